"""Finds what the sources of core/ and replay/ must not hold. Each guard returns one line for each fault."""

from __future__ import annotations

import posixpath
import re

DRAWING_HEADER = "core/include/lockhit/math/drawing.hpp"
SOURCE_SUFFIXES = {".c", ".cc", ".cpp", ".h", ".hpp", ".inc", ".inl"}
INCLUDE_FOLDERS = [
    f"{library}/{folder}" for library in ("core", "core/rules", "replay") for folder in ("include", "internal", "src")
]

# The other parts that each part may include.
MAY_INCLUDE = {
    "base": set(),
    "math": {"base"},
    "geometry": {"base", "math"},
    "map": {"base", "math", "geometry"},
    "state": {"base", "math"},
    "lockstep": {"base", "math", "state"},
    "replay": {"base", "math", "state"},
    "combat": {"base", "math", "geometry", "map", "state"},
    "rules": {"base", "math", "geometry", "map", "state", "combat"},
    "selftest": {"base", "math", "geometry", "map", "state", "combat"},
}

TOKEN = re.compile(
    r"""(?P<include>^[ \t]*\#[ \t]*include[ \t]*(?P<header><[^>\n]*>|"[^"\n]*"))
      | (?P<ignored>//(?:\\\n|[^\n])* | /\*.*?\*/
          | (?:u8|[uUL])?R"(?P<fence>[^\s()\\]*)\(.*?\)(?P=fence)"
          | (?:u8|[uUL])?(?:"(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'))
      | (?P<number>\.?\d(?:[eEpP][+-]|'?\w|\.)*)
      | \w+""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)

FLOAT_HEADERS = {"cfenv", "cfloat", "cmath", "complex", "fenv.h", "float.h", "math.h", "numbers", "stdfloat"}
FLOAT_NAME = re.compile(
    r"\b(?:float|double|(?:b?float\d*|double)_t|_Float\d+x?|__float\d+|__fp16|__bf16"
    r"|atof|strto(?:f|d|ld)|sto(?:f|d|ld))\b"
)
FLOAT_LITERAL = re.compile(r"0[xX].*[pP]|(?!0[xX])[\d']*[.eE]")
# These are read as digits while compiling, and never become a float.
FIXED_SUFFIXES = ("_fx", "_amt", "_pct", "_deg")

VARYING_HEADERS = {
    "chrono", "ctime", "random", "sys/random.h", "sys/time.h", "time.h", "unordered_map", "unordered_set",
}
VARYING_NAME = re.compile(
    r"""\b(?:chrono|(?:system|steady|high_resolution|file)_clock|clock_gettime|timespec_get|gettimeofday|_*rdtscp?
          | s?rand|rand_r|[dlm]rand48|arc4random|random_device|random_shuffle
          | unordered_(?:multi)?(?:map|set)
          | (?:uniform_int|uniform_real|normal|bernoulli|binomial|poisson|discrete)_distribution)\b
      | \bstd\s*::\s*(?:ranges\s*::\s*)?(?:hash|time|clock|shuffle|sample|\w+_distribution)\b
      | (?<![\w>])::\s*(?:time|clock|random)\s*\(
      | (?<![\w.>])time\s*\(\s*(?:nullptr|NULL|0)\s*\)
      | \busing\s+namespace\s+std\b""",
    re.VERBOSE,
)


class Source:
    """One file, with its comments and quoted text blanked out."""

    def __init__(self, path, text):
        self.path = path
        self.includes = []
        self.numbers = []
        self.code = TOKEN.sub(self._note, text)

    def _note(self, token):
        if token["include"]:
            self.includes.append((token.start(), token["header"]))
        elif token["number"]:
            self.numbers.append((token.start(), token["number"]))
        return re.sub(r"[^\n]", " ", token[0]) if token["include"] or token["ignored"] else token[0]

    def fault(self, offset, message):
        line = self.code.count("\n", 0, offset) + 1
        return f"{self.path}:{line}: {message}"

    def uses(self, headers, names):
        """Where it includes one of `headers` or spells one of `names`."""
        yield from ((at, header) for at, header in self.includes if header[1:-1] in headers)
        yield from ((name.start(), name[0]) for name in names.finditer(self.code))


def read_sources(root):
    paths = sorted(path for top in ("core", "replay") for path in (root / top).rglob("*"))
    return [
        Source(path.relative_to(root).as_posix(), path.read_text(encoding="utf-8"))
        for path in paths
        if path.suffix in SOURCE_SUFFIXES
    ]


def floating_point(sources):
    faults = []
    for source in sources:
        if source.path == DRAWING_HEADER:
            continue
        found = list(source.uses(FLOAT_HEADERS, FLOAT_NAME))
        found += [(at, name) for at, name in source.includes if name[1:-1].endswith("drawing.hpp")]
        found += [
            (at, number)
            for at, number in source.numbers
            if FLOAT_LITERAL.match(number) and not number.endswith(FIXED_SUFFIXES)
        ]
        faults += [source.fault(at, f"{what} is floating point") for at, what in found]
    return faults


def varying_results(sources):
    """Clocks, unseeded chance, and the parts of the standard library whose results differ between its makers."""
    return [
        source.fault(at, f"{what} can differ between machines")
        for source in sources
        if source.path.startswith("core/")
        for at, what in source.uses(VARYING_HEADERS, VARYING_NAME)
    ]


def part_of(path):
    if path.startswith("replay/"):
        return "replay"
    if path.startswith("core/rules/"):
        return "rules"
    return re.sub(r"^core/(include/lockhit|internal|src)/", "", path).split("/")[0]


def is_public(path):
    return path.startswith(("core/include/", "core/rules/include/", "replay/include/"))


def resolve(source: Source, header: str, paths: set[str]) -> str | None:
    """The file of ours that an include names."""
    folders = (posixpath.dirname(source.path), *INCLUDE_FOLDERS)
    candidates = (posixpath.normpath(posixpath.join(folder, header[1:-1])) for folder in folders)
    return next((path for path in candidates if path in paths), None)


def include_fault(source, header, paths):
    name = header[1:-1]
    included = resolve(source, header, paths)
    if included is None:
        if header.startswith('"'):
            return f"{header} is in neither core/ nor replay/"
        is_standard = re.fullmatch(r"[a-z_]+|std(bool|def|int)\.h", name)
        return f"a public header includes {header}" if is_public(source.path) and not is_standard else None
    part = part_of(source.path)
    if part_of(included) not in MAY_INCLUDE[part] | {part}:
        return f"{part} may not include {part_of(included)}"
    if is_public(source.path) and not is_public(included):
        return f"a public header includes the private {header}"
    if "/src/" in included and not source.path.startswith(included.split("/src/")[0] + "/src/"):
        return f"{header} is private to {included.split('/src/')[0]}/src"
    return None


def include_direction(sources):
    paths = {source.path for source in sources}
    faults = []
    for source in sources:
        if part_of(source.path) not in MAY_INCLUDE:
            faults.append(source.fault(0, f"{part_of(source.path)} is not a part that MAY_INCLUDE lists"))
            continue
        for at, header in source.includes:
            if message := include_fault(source, header, paths):
                faults.append(source.fault(at, message))
    return faults
