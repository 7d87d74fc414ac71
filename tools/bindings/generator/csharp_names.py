"""What C# calls the header's names and types. The tables hold all that the header does not say."""

from __future__ import annotations

import html
import re

from .header import Declaration, Header, Struct, Variable

# Any other type drops its prefix. Unity has a Pose and an Event of its own.
RENAMED = {
    "LockhitPose": "ShapePose", "LockhitEvent": "WorldEvent", "LockhitResult": "ErrorCode",
}

# Every enum is public, and so is every struct that holds no pointer, but for these.
INTERNAL = {"LockhitFieldType", "LockhitFigure", "LockhitEntryKind", "LockhitLinkDef", "LockhitVerification"}

# Enums whose values are bits to combine.
FLAGS = {"LockhitBlocks"}

# A public struct can be written if a function takes it as an input, but for these.
WRITABLE = {"LockhitEventKey": True, "LockhitDesync": False}

# The parameters of a public struct's constructor. Each sets the field of its name.
CONSTRUCTORS = {
    "LockhitVec2": "Fixed x, Fixed y",
    "LockhitBody": "Vec2 position, Fixed radius = default(Fixed)",
    "LockhitMovingBody": "Vec2 from, Vec2 to, Fixed radius = default(Fixed)",
    "LockhitIndexEntry": "ulong id, Body body, uint groups = 1, Vec2 moved = default(Vec2)",
}

# Fields of public structs that the hand-written part of the struct shows in another form, or not at all.
HIDDEN = {
    "LockhitRng.words", "LockhitPose.direction_x", "LockhitPose.direction_y", "LockhitEvent.detail",
    "LockhitUnitDef.seat", "LockhitStatusView.ends_at", "LockhitClientStats.round_trip",
    "LockhitWallContact.normal_x", "LockhitWallContact.normal_y", "LockhitUnitView.has_order",
    "LockhitUnitView.order_kind", "LockhitUnitView.order_target", "LockhitUnitView.order_point",
    "LockhitUnitView.order_slot", "LockhitUnitView.cast", "LockhitUnitView.respawns_at",
}

# Each is a uint32_t in C, and an int in C#.
SIGNED = {
    "LockhitOutlinePoint.loop", "LockhitOutlinePoint.carrier", "LockhitHookCall.level", "LockhitOrder.slot",
    "LockhitUnitDef.team", "LockhitUnitDef.level", "LockhitUnitView.team", "LockhitSkillView.level",
    "LockhitEventReport.index", "lockhit_shape_find_hits.found", "LockhitUnitView.level",
    "LockhitUnitView.skill_points", "LockhitUnitView.order_slot", "LockhitCastView.slot", "LockhitMatchEnd.winner",
    "LockhitVisionGrid.width", "LockhitVisionGrid.height", "lockhit_world_grant_skill.slot",
}

# A function only writes through a pointer that is not const, but it also reads these types.
READ_AND_WRITTEN = {"LockhitRng"}

# Parameters that are passed as a callback would see them: with no Handle round them, or as a pointer that may be null.
BARE = {
    "lockhit_simulation_fail.simulation", "lockhit_walk_fail.walker", "lockhit_world_user.world",
    "lockhit_walk_column.rows",
}

# The class whose static methods answer each struct of callbacks.
CALLBACK_CLASSES = {
    "LockhitSimulationCallbacks": "CustomSimulation",
    "LockhitHook": "Hooks",
    "LockhitWorldCallbacks": "World",
    "LockhitTransportCallbacks": "CustomTransport",
    "LockhitMatchListener": "MatchListener",
    "LockhitSimulationFactory": "Maker",
}

PLAIN = {
    "void": "void", "char": "byte", "uintptr_t": "UIntPtr", "LockhitBool": "int", "LockhitResult": "int",
    "int8_t": "sbyte", "int16_t": "short", "int32_t": "int", "int64_t": "long",
    "uint8_t": "byte", "uint16_t": "ushort", "uint32_t": "uint", "uint64_t": "ulong",
}

# The keywords of C# that C allows as a name.
KEYWORDS = set("""abstract as base byte checked decimal delegate event finally fixed foreach implicit in interface
    internal is lock null object out override params readonly ref sbyte sealed stackalloc string typeof uint ulong
    unchecked unsafe ushort""".split())


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in re.sub(r"(?i)^lockhit_", "", name).split("_"))


def camel(name: str) -> str:
    return "@" + name if name in KEYWORDS else name[0] + pascal(name)[1:]


def summary(declaration: Declaration) -> list[str]:
    text = re.sub(r"`(.*?)`", r"<c>\1</c>", html.escape(declaration.doc, quote=False))
    return [f"/// <summary>{text}</summary>"] if text else []


def block(title: str, body: list[str]) -> list[str]:
    return [title, "{", *(f"    {line}".rstrip() for line in body), "}"]


def is_public(struct: Struct) -> bool:
    has_pointer = any(not isinstance(field, Variable) or field.stars for field in struct.fields)
    return not has_pointer and struct.name not in INTERNAL


def is_number(header: Header, name: str) -> bool:
    """Whether C# wraps this typedef in a struct, as it does LockhitFixed."""
    alias = header.aliases.get(name)
    return alias is not None and not (alias.is_label or name in PLAIN or name in header.handles)


def type_name(header: Header, name: str) -> str:
    is_native = name in header.structs and not is_public(header.structs[name])
    return RENAMED.get(name) or name.replace("Lockhit", "Native" if is_native else "")


def stored(header: Header, owner: str, variable: Variable) -> str:
    """The type of the value in memory, or of the value that it points to."""
    if f"{owner}.{variable.name}" in SIGNED:
        return "int"
    return PLAIN.get(variable.base) or type_name(header, variable.base)


def bare(header: Header, owner: str, variable: Variable) -> str:
    """The type that passes it with no marshalling. A number goes as its integer, and not as a struct."""
    if variable.base in header.handles or (variable.stars and variable.base in ("void", "char")):
        return "IntPtr" + "*" * (variable.stars - 1)
    if variable.stars:
        return stored(header, owner, variable) + "*" * variable.stars
    if variable.base in header.structs:
        raise variable.refuse(f"platforms differ in how they pass a struct: pass a pointer to the {variable.base}")
    if is_number(header, variable.base):
        return PLAIN[header.aliases[variable.base].base]
    return stored(header, owner, variable)


def size_of(header: Header, name: str) -> str:
    """The value for the `size` of that struct."""
    size = header.structs[name].fields[0]
    if not isinstance(size, Variable) or size.type not in ("uint32_t", "uintptr_t"):
        raise size.refuse("make it a uint32_t or a uintptr_t")
    return f"({PLAIN[size.type]})sizeof({type_name(header, name)})"
