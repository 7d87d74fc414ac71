"""Works out where the fields of a struct are. No struct may have padding, in which a new field could hide."""

from __future__ import annotations

from .header import INTEGER_BYTES, Function, Header, Struct, Variable


def measure(header: Header, field: Variable | Function, pointer_bytes: int) -> tuple[int, int]:
    """Its size, and the strictest alignment that any platform gives it."""
    if isinstance(field, Function):
        return pointer_bytes, pointer_bytes
    if field.stars or field.base == "uintptr_t":
        size = alignment = pointer_bytes
    elif inner := header.structs.get(field.base):
        if inner.is_sized:
            raise field.refuse(f"{inner.name} can grow, so another struct may only point to it")
        sizes, alignments = zip(*(measure(header, one, pointer_bytes) for one in inner.fields))
        size, alignment = sum(sizes), max(alignments)
    else:
        alias = header.aliases.get(field.base)
        size = alignment = INTEGER_BYTES[alias.base if alias else field.base]
    return size * (field.length or 1), alignment


def offsets_of(header: Header, struct: Struct) -> list[int]:
    """Where each field starts with 64-bit pointers, and then where the struct ends."""
    for pointer_bytes in (4, 8):
        offsets, strictest = [0], 1
        way_out = f"with {pointer_bytes}-byte pointers: reorder the new fields, or add a reserved one"
        for field in struct.fields:
            size, alignment = measure(header, field, pointer_bytes)
            if offsets[-1] % alignment:
                raise field.refuse(f"there is padding before it {way_out}")
            offsets.append(offsets[-1] + size)
            strictest = max(strictest, alignment)
        if offsets[-1] % strictest:
            raise struct.refuse(f"there is padding at its end {way_out}")
    return offsets
