"""Writes C#'s calls into the library: `Extern` as C declares them, and `Calls`, which follows C's conventions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Iterator

from . import csharp_names as names
from .csharp_names import block, camel, pascal
from .header import Function, Header, Variable


@dataclass
class Passing:
    """How one parameter crosses over."""

    extern: str
    argument: str
    # The parameter of the method in Calls, if it has one, and a statement to run before the call.
    parameter: str = ""
    before: str = ""
    # For an output that the method can return in place of that parameter: its type and its value.
    returned: tuple[str, str] | None = None


def passing(header: Header, function: Function, one: Variable, following: Variable | None) -> Passing:
    next_name = following.name if following else ""
    name, kind = camel(one.name), names.stored(header, function.name, one)
    is_handle = one.base in header.handles
    is_sized = one.base in header.structs and header.structs[one.base].is_sized
    size = names.size_of(header, one.base) if is_sized else ""

    def as_it_is(declared: str, mode: str = "") -> Passing:
        return Passing(f"{mode}{declared} {name}", mode + name, f"{mode}{declared} {name}")

    if not one.stars and names.is_number(header, one.base):
        return Passing(f"{names.bare(header, function.name, one)} {name}", f"{name}.Raw", f"{kind} {name}")
    if one.type == "LockhitBool":
        return Passing(f"int {name}", f"{name} ? 1 : 0", f"bool {name}")
    is_destroyed = is_handle and function.name.endswith("_destroy")
    if not one.stars or one.type == "void*" or is_destroyed or f"{function.name}.{one.name}" in names.BARE:
        return as_it_is(names.bare(header, function.name, one))
    if one.type == "const char*":
        return Passing(f"[MarshalAs(Native.Utf8)] string {name}", f"Native.Text({name})", f"string {name}")
    if one.type == "const char* const*":
        return as_it_is("IntPtr")
    if is_handle and "const*" not in one.type:
        return as_it_is("Handle") if one.stars == 1 else as_it_is("IntPtr", "out ")
    if one.type == "void**":
        kind = "IntPtr"
    elif one.stars > 1 or one.base == "void" or (one.base == "char" and next_name != "capacity"):
        raise one.refuse(f"{function.name} takes it as {one.type}, which C# has no way to pass")

    if one.is_const and (one.base not in header.structs or next_name.endswith("_count")):
        return as_it_is(f"{kind}[]")
    if one.is_const:
        return Passing(f"ref {kind} {name}", f"ref {name}", f"{kind} {name}", size and f"{name}.size = {size};")
    if next_name == "capacity":
        first = size and f"new {kind} {{ size = {size} }}"
        return Passing(f"[In, Out] {kind}[] {name}", "room.Items", before=f"var room = Room<{kind}>.Rent({first});",
                       returned=("string", "room.ToText()") if one.base == "char" else (f"Room<{kind}>", "room"))
    if one.base in names.READ_AND_WRITTEN:
        return as_it_is(kind, "ref ")
    if following and not following.stars:
        raise one.refuse(f"{function.name} must take its outputs last, and a list with capacity and count")
    output = as_it_is(kind, "out ")
    if is_sized:
        output.extern, output.argument = f"ref {kind} {name}", f"ref {name}"
        output.before = f"{name} = new {kind} {{ size = {size} }};"
    output.returned = ("bool", f"{name} != 0") if one.base == "LockhitBool" else (kind, name)
    return output


def passings(header: Header, function: Function) -> list[Passing]:
    following = [*function.parameters[1:], None]
    every = [passing(header, function, *pair) for pair in zip(function.parameters, following)]
    if "room.Items" in (one.argument for one in every):
        if [one.extern for one in every[-2:]] != ["uint capacity", "out uint count"]:
            raise function.refuse("a list that the library writes comes last, with uint32_t capacity, uint32_t* count")
        every[-2:] = [Passing("uint capacity", "room.Capacity"), Passing("out uint count", "out room.Count")]
    return every


def extern(header: Header, function: Function) -> list[str]:
    parameters = ", ".join(one.extern for one in passings(header, function))
    return ["[DllImport(Native.Name, CallingConvention = Native.C)]",
            f"internal static extern {names.bare(header, '', function.result)} {function.name}({parameters});"]


def call(header: Header, function: Function) -> list[str]:
    """A method that sets each size, checks text, makes room for a list, throws a failure and returns an output."""
    every = passings(header, function)
    invocation = f"Extern.{function.name}({', '.join(one.argument for one in every)})"
    body = [one.before for one in every if one.before]
    outputs = [one for one in every if one.returned]
    result, value = "void", ""
    if any(one.base in header.handles and one.stars == 2 for one in function.parameters):
        # Whoever takes a new handle must do so before anything is thrown.
        result, value = "int", invocation
    else:
        is_list = invocation.endswith("room.Count)")
        body.append(f"while (room.Retry({invocation})) {{ }}" if is_list else f"Native.Check({invocation});")
        if outputs:
            output = outputs[-1 if is_list else 0]
            result, value = output.returned or (result, value)
            if output.parameter:
                body.insert(0, output.parameter[len("out ") :] + ";")
                output.parameter = ""
    parameters = ", ".join(one.parameter for one in every if one.parameter)
    title = f"internal static {result} {pascal(function.name)}({parameters})"
    return block(title, [*body, f"return {value};"] if value else body)


def externs(header: Header) -> Iterator[list[str]]:
    lines = [line for one in header.functions.values() for line in extern(header, one)]
    yield block("static unsafe class Extern", lines)


def calls(header: Header) -> Iterator[list[str]]:
    can_fail = [one for one in header.functions.values() if one.result.type == "LockhitResult"]
    yield [
        "/// <summary>Each throws if it fails, but one that makes a handle returns its result for Adopt.</summary>",
        *block("static unsafe class Calls", [line for one in can_fail for line in ["", *call(header, one)]][1:]),
    ]
