"""Writes C#'s constants, enums, numbers and structs."""

from __future__ import annotations

from typing import Iterator

from . import csharp_names as names
from .csharp_names import block, camel, pascal, summary, type_name
from .csharp_numbers import number
from .header import Alias, Function, Header, Struct, Variable

SEQUENTIAL = "[StructLayout(LayoutKind.Sequential)]"


def enums(header: Header) -> Iterator[list[str]]:
    yield block("static class Constants", [
        f"internal const {'int' if one.value < 2**31 else 'uint'} {pascal(one.name)} = {one.value};"
        for one in header.constants.values()
    ])
    for alias in header.aliases.values():
        if alias.values or alias.is_label:
            access = "" if alias.name in names.INTERNAL else "public "
            title = f"{access}enum {type_name(header, alias.name)} : {names.PLAIN[alias.base]}"
            flags = ["[Flags]"] if alias.name in names.FLAGS else []
            yield summary(alias) + flags + block(title, list(enumerators(header, alias)))


def enumerators(header: Header, alias: Alias) -> Iterator[str]:
    if not alias.values:
        none = header.constants.get("LOCKHIT_NO_" + type_name(header, alias.name).upper())
        yield f"None = {none.value if none else 0}"
        return
    # A result has no word of its own, and in C# one that is no error is no exception.
    prefix = "LOCKHIT_" if alias.name == "LockhitResult" else f"LOCKHIT_{alias.values[0].name.split('_')[1]}_"
    for value in alias.values:
        if not value.name.startswith(prefix):
            raise value.refuse(f"start it with {prefix}, as the first value of {alias.name} does")
        if value.name != "LOCKHIT_OK":
            yield from [*summary(value), f"{pascal(value.name[len(prefix):])} = {value.value},"]


def structs(header: Header) -> Iterator[list[str]]:
    for alias in header.aliases.values():
        if names.is_number(header, alias.name):
            yield [SEQUENTIAL, *number(type_name(header, alias.name), names.PLAIN[alias.base])]
    for struct in header.structs.values():
        title = f"struct {type_name(header, struct.name)}"
        if names.is_public(struct):
            members = [line for field in struct.fields for line in public_members(header, struct, field)]
            if parameters := names.CONSTRUCTORS.get(struct.name):
                members += block(f"public {type_name(header, struct.name)}({parameters})",
                                 [f"{pascal(field.name)} = {camel(field.name)};" for field in struct.fields])
            yield [*summary(struct), SEQUENTIAL, *block(f"public partial {title}", members)]
        else:
            yield [SEQUENTIAL, *block(title, [internal_field(header, struct, field) for field in struct.fields])]


def internal_field(header: Header, struct: Struct, field: Variable | Function) -> str:
    if isinstance(field, Function) or field.stars:
        kind = "IntPtr"
    else:
        kind = names.stored(header, struct.name, field)
    length = field.length if isinstance(field, Variable) else 0
    elements = ", ".join(f"{camel(field.name)}{index}" for index in range(length))
    return f"internal {kind} {elements or camel(field.name)};"


def public_members(header: Header, struct: Struct, field: Variable | Function) -> list[str]:
    """A public field where C's form suits C#, and else a property: a bool, or a nullable for `x` with `has_x`."""
    siblings = {one.name for one in struct.fields}
    is_flag = field.name.startswith("has_") and field.name[len("has_") :] in siblings
    is_hidden = f"{struct.name}.{field.name}" in names.HIDDEN or field.name.startswith("reserved")
    if isinstance(field, Function) or field.name == "size" or is_flag or is_hidden:
        return [internal_field(header, struct, field)]
    if field.length:
        raise field.refuse("a public struct cannot show an array: list it in HIDDEN, and write an accessor")

    is_input = any(one.base == struct.name and one.is_const
                   for function in header.functions.values() for one in function.parameters)
    is_writable = names.WRITABLE.get(struct.name, is_input)
    kind, own, flag = names.stored(header, struct.name, field), camel(field.name), camel("has_" + field.name)
    if "has_" + field.name in siblings:
        kind, getter = f"{kind}?", f"{flag} != 0 ? {own} : ({kind}?)null"
        setter = f"{flag} = value.HasValue ? 1 : 0; this.{own} = value.GetValueOrDefault();"
    elif field.base == "LockhitBool":
        kind, getter, setter = "bool", f"{own} != 0", f"this.{own} = value ? 1 : 0;"
    else:
        return [*summary(field), f"public {'' if is_writable else 'readonly '}{kind} {pascal(field.name)};"]
    accessors = f"{{ get {{ return {getter}; }} set {{ {setter} }} }}" if is_writable else f"=> {getter};"
    return [internal_field(header, struct, field), *summary(field), f"public {kind} {pascal(field.name)} {accessors}"]
