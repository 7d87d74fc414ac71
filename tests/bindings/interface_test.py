"""Holds the C library and the generated files to lockhit.h, and that to its pins."""

import hashlib
import pathlib
import platform
import re
import subprocess
import sys
import unittest

sys.path.insert(0, str(pathlib.Path(__file__).parents[2] / "tools/bindings"))
from generate import C_PINS, CSHARP, CSHARP_PINS, FIRST_SIZES, HEADER, ROOT, generate, read, stale
from generator.csharp_names import pascal
from generator.header import Header, Refusal

COMPILER, NM, LIBRARY = sys.argv[1:4]
TEXT = read(HEADER)
PINNED = read(C_PINS).splitlines()
DECLARED = Header(TEXT)
# How many lines of each file of pins the last release had, and how their SHA-256 starts.
RELEASED = {C_PINS: (866, "cbd040a410e5abf0"), CSHARP_PINS: (902, "47cf4e97c8ac211f")}


def warnings_of(text, *flags):
    command = [COMPILER, "-xc", "-std=c99", "-ffreestanding", "-fsyntax-only", "-Wall", "-Wpedantic", "-Wpadded"]
    return subprocess.run([*command, *flags, "-"], input=text, text=True, capture_output=True).stderr


def with_fields(struct, fields, text=TEXT):
    return text.replace(f"}} {struct};", f"    {fields}\n}} {struct};")


def with_declaration(declaration):
    return TEXT.replace("#ifdef __cplusplus\n}", f"{declaration}\n#ifdef __cplusplus\n}}")


class Interface(unittest.TestCase):
    def assert_refused(self, text, words):
        with self.assertRaisesRegex(Refusal, re.escape(words)):
            generate(text, PINNED)

    def test_the_generated_files_are_current(self):
        self.assertEqual(stale(generate(TEXT, PINNED)), [], "run tools/bindings/generate.py")

    def test_a_header_that_has_moved_on_is_noticed(self):
        changed = with_declaration("LOCKHIT_API LockhitResult lockhit_trial(const LockhitWorld* world);")
        self.assertEqual([pathlib.Path(path).name for path in stale(generate(changed, PINNED))],
                         ["Extern.g.cs", "Calls.g.cs", "interface.txt"])

    def test_the_released_pins_are_untouched(self):
        for path, (count, digest) in RELEASED.items():
            released = "".join(read(path).splitlines(keepends=True)[:count])
            self.assertEqual(hashlib.sha256(released.encode()).hexdigest()[:16], digest, path)

    def test_a_change_to_what_is_pinned_is_refused(self):
        for old, new, pin in [
            ("Fixed x;\n    LockhitFixed y;", "Fixed y;\n    LockhitFixed x;", "field LockhitVec2 x 0 4"),
            ("LOCKHIT_FULL = 5", "LOCKHIT_FULL = 15", "constant LOCKHIT_FULL 5"),
            ("lockhit_sin(LockhitAngle", "lockhit_sin(LockhitArc", "function lockhit_sin"),
            ("(*drop)(void* user, uint64_t", "(*drop)(void* user, uint32_t", "field LockhitTransportCallbacks drop"),
            ("    uint64_t bytes_held;", "    uint64_t trial;\n    uint64_t bytes_held;", "ServerStats bytes_held"),
            ("    uint64_t bytes_held;", "", "ServerStats bytes_held"),
        ]:
            self.assert_refused(TEXT.replace(old, new), pin)

    def test_a_struct_with_no_size_cannot_grow(self):
        self.assert_refused(with_fields("LockhitContact", "uint64_t trial;"), '"struct LockhitContact 16" is no longer')

    def test_a_struct_that_grows_twice_keeps_its_first_size(self):
        once = with_fields("LockhitLinkDef", "uint64_t one;")
        pinned = generate(once, PINNED)[C_PINS].splitlines()
        files = generate(with_fields("LockhitLinkDef", "uint64_t two;", once), pinned)
        self.assertEqual(files[C_PINS].splitlines()[: len(pinned)], pinned)
        first_added = re.search(r"field LockhitLinkDef (\w+) 40 ", files[C_PINS])[1]
        self.assertIn(f"offsetof(LockhitLinkDef, {first_added})", files[FIRST_SIZES])

    def test_what_the_generator_does_not_understand_is_refused_with_its_place(self):
        line = TEXT.count("\n", 0, TEXT.index("#ifdef __cplusplus\n}")) + 1
        for declaration, cause in [
            ("typedef union LockhitTrial { uint32_t a; } LockhitTrial;", "is not understood"),
            ("typedef struct LockhitTrial { uint32_t a : 3; } LockhitTrial;", "expected one field"),
            ("typedef struct LockhitTrial { float a; } LockhitTrial;", "the type float is not understood"),
            ("typedef struct LockhitTrial { uint32_t a; void* b; } LockhitTrial;", "padding before it with 8-byte"),
            ("typedef struct LockhitTrial { uint64_t a; void* b; } LockhitTrial;", "padding at its end with 4-byte"),
            ("typedef struct LockhitTrial { LockhitOrder a; } LockhitTrial;", "LockhitOrder can grow"),
            ("typedef struct LockhitTrial { void (*a)(void* user); } LockhitTrial;", "CALLBACK_CLASSES"),
            ("enum { LOCKHIT_TRIAL_A = 0 };", "the enum has no type"),
            ("typedef uint32_t LockhitTrial; enum { LOCKHIT_TRIAL_A };", "a decimal number"),
            ("typedef uint32_t LockhitTrial; enum { LOCKHIT_A_B = 0, LOCKHIT_C_D = 1 };", "start it with LOCKHIT_A_"),
            ("#ifdef LOCKHIT_TRIAL", "is not understood"),
            ("LockhitResult lockhit_trial(void);", "a LOCKHIT_API function"),
            ("LOCKHIT_API LockhitResult lockhit_trial(uint32_t);", "a type and a name"),
            ("LOCKHIT_API LockhitResult lockhit_trial(LockhitVec2 point);", "pass a pointer"),
            ("LOCKHIT_API LockhitResult lockhit_trial(LockhitVec2* points, uint32_t room);", "its outputs last"),
        ]:
            with self.assertRaisesRegex(Refusal, f"^{HEADER}:{line}: .*{cause}", msg=declaration):
                generate(with_declaration(declaration), PINNED)

    def test_the_library_exports_those_functions_and_nothing_else(self):
        listed = subprocess.run([NM, "-D", "--defined-only", LIBRARY], capture_output=True, text=True, check=True)
        self.assertEqual({line.split()[-1] for line in listed.stdout.splitlines()}, set(DECLARED.functions))

    def test_the_compiler_gives_each_struct_its_pinned_size_and_no_padding(self):
        self.assertIn("padd", warnings_of("struct Loose { long long a; char b; }; char one[sizeof(struct Loose)];"))
        sizes = dict(line.split()[1:] for line in PINNED if line.startswith("struct "))
        pinned = "".join(f"char is_{name}[sizeof({name}) == {size} ? 1 : -1];\n" for name, size in sizes.items())
        self.assertEqual(warnings_of(TEXT + pinned), "")
        if platform.machine() == "x86_64":
            # Clang lays a struct out only when its size is asked for.
            asked = "".join(f"char one_{name}[sizeof({name})];\n" for name in sizes)
            self.assertEqual(warnings_of(TEXT + asked, "-m32"), "")
            # As 32-bit ARM, Windows and WebAssembly lay structs out.
            self.assertEqual(warnings_of(TEXT + asked, "-m32", "-malign-double"), "")

    def test_every_function_that_takes_a_pointer_is_tried_with_null(self):
        tried = set(re.findall(r"lockhit_\w+", read("tests/bindings/null_test.cpp")))
        wanted = {name for name, one in DECLARED.functions.items() if any(given.stars for given in one.parameters)}
        self.assertEqual(wanted - tried, set())

    def test_csharp_offers_every_function_but_the_sums_that_it_does_itself(self):
        sources = [path.read_text() for path in (ROOT / CSHARP).rglob("*.cs") if path.name != "Calls.g.cs"]
        used = set(re.findall(r"(?:Calls|Extern)\.(\w+)", "".join(sources)))
        sums = r"lockhit_((fixed|amount)_(add|multiply|divide)|dot|cross)"
        unused = [name for name in DECLARED.functions if not used & {name, pascal(name)}]
        self.assertEqual([name for name in unused if not re.fullmatch(sums, name)], [])


unittest.main(argv=sys.argv[:1])
