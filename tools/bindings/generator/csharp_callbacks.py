"""Writes C#'s ways in from the library. Each is a static method that ahead-of-time compilers can find, and that lets
no exception through C. The one for the callback `on_tick` calls the hand-written `OnTickCallback`."""

from __future__ import annotations

from typing import Iterator

from . import csharp_names as names
from .csharp_names import block, camel, pascal
from .header import Function, Header


def on_exception(callback: Function) -> str:
    if callback.result.type == "LockhitResult":
        return "return Callback.Refuse(exception);"
    for one in callback.parameters:
        if one.base == "LockhitWalker":
            return f"Callback.FailWalk(exception, {camel(one.name)});"
        if one.base in ("LockhitSimulation", "LockhitWorld"):
            return f"Callback.FailTick(exception, {camel(one.name)});"
    return "Callback.Keep(exception);"


def entry(header: Header, callback: Function) -> list[str]:
    name, result = pascal(callback.name), names.bare(header, "", callback.result)
    parameters = ", ".join(f"{names.bare(header, '', one)} {camel(one.name)}" for one in callback.parameters)
    arguments = ", ".join(f"{camel(one.name)} != 0" if one.type == "LockhitBool" else camel(one.name)
                          for one in callback.parameters)
    answer = ("Callback.ReleaseUser" if callback.name == "release" else f"{name}Callback") + f"({arguments})"
    if callback.result.type == "LockhitBool":
        answer = f"return {answer} ? 1 : 0"
    elif callback.result.type not in ("void", "LockhitResult"):
        answer = f"return {answer}"
    return [
        "",
        f"[UnmanagedFunctionPointer(Native.C)] delegate {result} {name}Function({parameters});",
        f"[MonoPInvokeCallback(typeof({name}Function))]",
        *block(f"static {result} Enter{name}({parameters})", [
            "using (Callback.Begin())",
            f"try {{ {answer}; }}",
            f"catch (Exception exception) {{ {on_exception(callback)} }}",
            *([] if result == "void" else [f"return default({result});"]),
        ]),
    ]


def callbacks(header: Header) -> Iterator[list[str]]:
    for struct in header.structs.values():
        functions = [field for field in struct.fields if isinstance(field, Function)]
        if not functions:
            continue
        if struct.name not in names.CALLBACK_CLASSES:
            raise struct.refuse("it has callbacks: name the class that answers them in CALLBACK_CLASSES")
        native = names.type_name(header, struct.name)
        table = block(f"static readonly {native} Callbacks = new {native}", [
            f"size = {names.size_of(header, struct.name)},",
            *(f"{camel(one.name)} = Callback.Pointer<{pascal(one.name)}Function>(Enter{pascal(one.name)}),"
              for one in functions),
        ])
        entries = [line for one in functions for line in entry(header, one)]
        yield block(f"unsafe partial class {names.CALLBACK_CLASSES[struct.name]}", [*table[:-1], "};", *entries])
