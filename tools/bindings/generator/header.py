"""Reads lockhit.h. It knows only the forms of declaration that the header uses, and refuses every other."""

from __future__ import annotations

import re
from bisect import bisect
from dataclasses import dataclass
from functools import cached_property
from typing import Iterator

INTEGER_BYTES = {f"{sign}int{8 * size}_t": size for sign in ("", "u") for size in (1, 2, 4, 8)}
NAME = r"Lockhit[A-Z]\w*"
TYPE = r"(?:const )?(?:struct )?\w+(?:\* const\*|\*{0,2})"


class Refusal(Exception):
    """Its message gives the place, the cause and the way out."""


@dataclass
class Declaration:
    name: str
    place: str
    doc: str

    def refuse(self, cause: str) -> Refusal:
        return Refusal(f"{self.place}: {self.name}: {cause}")


@dataclass
class Constant(Declaration):
    value: int


@dataclass
class Alias(Declaration):
    """A typedef of an integer or a handle, with the values of the enum that follows it, if one does."""

    base: str
    values: list[Constant]

    @property
    def is_label(self) -> bool:
        """Whether it only says which enum or id a uint32_t holds."""
        return self.base == "uint32_t" and (bool(self.values) or self.name.endswith(("Id", "Seat")))


@dataclass
class Variable(Declaration):
    """A parameter or a field."""

    type: str
    length: int = 0

    @cached_property
    def base(self) -> str:
        return re.sub(r"\b(const|struct)\b|[ *]", "", self.type)

    @property
    def stars(self) -> int:
        return self.type.count("*")

    @property
    def is_const(self) -> bool:
        return self.type.startswith("const ")


@dataclass
class Function(Declaration):
    """An exported function, or a callback in a struct."""

    result: Variable
    parameters: list[Variable]


@dataclass
class Struct(Declaration):
    fields: list[Variable | Function]

    @property
    def is_sized(self) -> bool:
        return self.fields[0].name == "size"


class Header:
    """The declarations, each kind in the order of the text."""

    def __init__(self, text: str, path: str = "lockhit.h") -> None:
        self.constants: dict[str, Constant] = {}
        self.aliases: dict[str, Alias] = {}
        self.handles: set[str] = set()
        self.structs: dict[str, Struct] = {}
        self.functions: dict[str, Function] = {}
        self._path = path
        self._docs: dict[int, str] = {}
        self._line_starts = [line.start() for line in re.finditer(r"(?m)^", text)]
        self._code = re.sub(r"/\*.*?\*/", self._take_comment, text, flags=re.DOTALL)

        inside = re.fullmatch(r'[^;]*extern "C" {\n#endif\n(.*)#ifdef __cplusplus\n}[^;]*', self._code, re.DOTALL)
        if not inside:
            raise Refusal(f'{path}: every declaration must be inside the extern "C" block')
        for start, code in self._pieces(r"#.*|(?:[^;{]|{[^}]*})+;?", *inside.span(1)):
            self._declare(start, code)

    def _take_comment(self, comment: re.Match[str]) -> str:
        """Notes it as the doc of the line that it ends, or else of the next, and blanks it out."""
        line_start = comment.string.rfind("\n", 0, comment.start()) + 1
        is_alone = not comment.string[line_start : comment.start()].strip()
        line = bisect(self._line_starts, comment.end()) + (1 if is_alone else 0)
        self._docs[line] = " ".join(re.sub(r"\n *\*", " ", comment[0][2:-2]).split())
        return re.sub(r".", " ", comment[0])

    def _pieces(self, pattern: str, start: int, end: int) -> Iterator[tuple[int, str]]:
        """Where each match starts, and its text on one line."""
        for piece in re.compile(rf"(?=\S)(?:{pattern})").finditer(self._code, start, end):
            yield piece.start(), " ".join(piece[0].split())

    def _members(self, start: int, separator: str) -> Iterator[tuple[int, str]]:
        return self._pieces(f"[^{separator}]+", self._code.index("{", start) + 1, self._code.index("}", start))

    def _at(self, start: int) -> tuple[str, str]:
        """The place and the doc of what starts there."""
        line = bisect(self._line_starts, start)
        return f"{self._path}:{line}", self._docs.get(line, "")

    def _expect(self, pattern: str, start: int, code: str, form: str) -> re.Match[str]:
        if found := re.fullmatch(pattern, code):
            return found
        raise Refusal(f'{self._at(start)[0]}: "{code}" is not understood: expected {form}')

    def _declare(self, start: int, code: str) -> None:
        if re.match(r"#define LOCKHIT_\w+\(", code):
            return  # A macro with parameters is for C alone.
        if code.startswith("#"):
            found = self._expect(r"#define (LOCKHIT_\w+) (-?\d+|UINT32_MAX)", start, code,
                                 "#define LOCKHIT_NAME, and a decimal number or UINT32_MAX")
            value = 2**32 - 1 if found[2] == "UINT32_MAX" else int(found[2])
            self.constants[found[1]] = Constant(found[1], *self._at(start), value)
        elif found := re.fullmatch(rf"typedef struct ({NAME}) \1;", code):
            self.handles.add(found[1])
        elif found := re.fullmatch(rf"typedef struct ({NAME}) {{ \w.*; }} \1;", code):
            fields = [self._field(*member) for member in self._members(start, ";")]
            self.structs[found[1]] = Struct(found[1], *self._at(start), fields)
        elif found := re.fullmatch(rf"typedef (\w+) ({NAME});", code):
            alias = self.aliases[found[2]] = Alias(found[2], *self._at(start), found[1], [])
            if alias.base in self.handles:
                self.handles.add(alias.name)
            elif alias.base not in INTEGER_BYTES:
                raise alias.refuse(f"{alias.base} is neither a handle nor an integer of a fixed width")
        elif re.fullmatch(r"enum {.*};", code):
            self._enum(start)
        else:
            found = self._expect(rf"LOCKHIT_API ({TYPE}) (lockhit_\w+)\((.*)\);", start, code,
                                 "a typedef, an enum with no name, or a LOCKHIT_API function")
            self.functions[found[2]] = self._function(start, found)

    def _enum(self, start: int) -> None:
        typedef = re.search(rf"typedef u?int32_t ({NAME});\s*\Z", self._code[:start])
        if not typedef:
            raise Refusal(f"{self._at(start)[0]}: the enum has no type: put typedef uint32_t LockhitName; before it")
        for member, code in self._members(start, ","):
            found = self._expect(r"(LOCKHIT_\w+) = (\d+)", member, code, "LOCKHIT_NAME = a decimal number")
            self.aliases[typedef[1]].values.append(Constant(found[1], *self._at(member), int(found[2])))

    def _field(self, start: int, code: str) -> Variable | Function:
        if callback := re.fullmatch(rf"({TYPE}) \(\*(\w+)\)\((.*)\)", code):
            return self._function(start, callback)
        found = self._expect(rf"({TYPE}) (\w+)(?:\[([1-9]\d*)\])?", start, code, "one field or one callback")
        return self._variable(start, found[1], found[2], int(found[3] or 0))

    def _function(self, start: int, found: re.Match[str]) -> Function:
        result, name, listed = found.groups()
        parameters = [
            self._variable(start, *self._expect(rf"({TYPE}) (\w+)", start, one.strip(), "a type and a name").groups())
            for one in ([] if listed == "void" else listed.split(","))
        ]
        return Function(name, *self._at(start), self._variable(start, result, name), parameters)

    def _variable(self, start: int, spelling: str, name: str, length: int = 0) -> Variable:
        variable = Variable(name, *self._at(start), spelling, length)
        is_opaque = variable.base in {"char", *self.handles} or "struct " in spelling
        is_value = variable.base in {"void", "uintptr_t", *INTEGER_BYTES, *self.aliases, *self.structs}
        if not (variable.stars if is_opaque else is_value):
            raise variable.refuse(f"the type {spelling} is not understood: use an integer of a fixed width, "
                                  "uintptr_t, a type declared above, or a pointer to one or to a handle")
        return variable
