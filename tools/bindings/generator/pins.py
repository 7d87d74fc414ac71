"""The pins: files of facts about the C and C# interfaces, one a line. They only ever gain lines, at their end."""

from __future__ import annotations

import re
from typing import Iterable, Iterator

from .header import Function, Header, Refusal, Variable
from .layout import offsets_of


def extend(path: str, pinned: list[str], facts: list[str], outgrown: Iterable[str] = ()) -> list[str]:
    """The pinned lines and then the new facts. A pinned line that is no longer true is refused."""
    true = {*facts, *outgrown}
    broken = [f'{path}:{number}: "{line}" is no longer so' for number, line in enumerate(pinned, 1) if line not in true]
    if broken:
        raise Refusal("\n".join([*broken, "Programs rely on that. Add a declaration, and leave the old one as it was.",
                                 "Only a struct that starts with size may gain fields, and only at its end.",
                                 "If no release has had the line, delete it."]))
    known = set(pinned)
    return pinned + [fact for fact in facts if fact not in known]


def type_of(header: Header, one: Variable | Function, gap: str = "") -> str:
    if isinstance(one, Function):
        parameters = ", ".join(type_of(header, parameter) for parameter in one.parameters)
        return f"{type_of(header, one.result)}{gap}({parameters or 'void'})"
    alias = header.aliases.get(one.base)
    spelling = one.type.replace(alias.name, alias.base) if alias and alias.is_label else one.type
    return spelling + (f"[{one.length}]" if one.length else "")


def c_facts(header: Header) -> Iterator[str]:
    for constant in header.constants.values():
        yield f"constant {constant.name} {constant.value}"
    for alias in header.aliases.values():
        yield f"type {alias.name} {alias.base}"
        yield from (f"constant {value.name} {value.value}" for value in alias.values)
    for struct in header.structs.values():
        offsets = offsets_of(header, struct)
        yield f"struct {struct.name} {offsets[-1]}"
        for field, start, end in zip(struct.fields, offsets, offsets[1:]):
            yield f"field {struct.name} {field.name} {start} {end - start} {type_of(header, field)}"
    for function in header.functions.values():
        yield f"function {function.name} {type_of(header, function, ' ')}"


def extend_c(path: str, pinned: list[str], header: Header) -> list[str]:
    """A struct that starts with `size` keeps a line for each size that it has had."""
    sized = [struct for struct in header.structs.values() if struct.is_sized]
    outgrown = [f"struct {struct.name} {offset}" for struct in sized for offset in offsets_of(header, struct)]
    return extend(path, pinned, list(c_facts(header)), outgrown)


def first_sizes(pinned: list[str], header: Header) -> Iterator[str]:
    """The C++ that has the library accept each struct from the smallest size that is pinned for it."""
    yield from ["#pragma once", "", '#include "lockhit/lockhit.h"', "", "#include <cstddef>", ""]
    yield from ["namespace lockhit::c {", ""]
    yield "/// The size that a struct had before it first grew. Only a struct that starts with `size` has one."
    yield from ["template <class T> struct FirstSize;", ""]
    sizes = re.findall(r"^struct (\w+) (\d+)$", "\n".join(pinned), re.MULTILINE)
    for struct in (one for one in header.structs.values() if one.is_sized):
        first = min(int(size) for name, size in sizes if name == struct.name)
        added = struct.fields[offsets_of(header, struct).index(first) :]
        size = f"offsetof({struct.name}, {added[0].name})" if added else f"sizeof({struct.name})"
        yield f"template <> struct FirstSize<{struct.name}> {{ static constexpr std::size_t value = {size}; }};"
    yield from ["", "} // namespace lockhit::c"]
