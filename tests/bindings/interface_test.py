"""Holds the C library to interface.txt. A release may add lines to that file, and raise the size of a struct that
starts with `size`. It may change nothing else."""

import pathlib
import platform
import re
import subprocess
import sys
import unittest

from interface import HEADER, describe

COMPILER, NM, LIBRARY = sys.argv[1:4]
HERE = pathlib.Path(__file__).parent
PINNED = (HERE / "interface.txt").read_text()
FUNCTIONS = dict(re.findall(r"^function (\w+) (.*)$", PINNED, re.MULTILINE))


def warnings_of(text, *flags):
    # Clang lays a struct out only when its size is asked for.
    text += "".join(f"\nchar one_{name}[sizeof(struct {name})];\n" for name in re.findall(r"struct (\w+) \{", text))
    command = [COMPILER, "-xc", "-std=c99", "-ffreestanding", "-fsyntax-only", "-Wall", "-Wpedantic", "-Wpadded"]
    return subprocess.run([*command, *flags, "-"], input=text, text=True, capture_output=True).stderr


class Interface(unittest.TestCase):
    maxDiff = None

    def test_the_header_is_as_pinned(self):
        self.assertEqual(describe(HEADER.read_text(), COMPILER).splitlines(), PINNED.splitlines())

    def test_a_changed_header_is_noticed(self):
        for old, new in [
            ("    LockhitFixed x;\n    LockhitFixed y;", "    LockhitFixed y;\n    LockhitFixed x;"),
            ("LOCKHIT_FULL = 5", "LOCKHIT_FULL = 15"),
            ("lockhit_sin(LockhitAngle", "lockhit_sin(LockhitArc"),
            ("(*drop)(void* user, uint64_t", "(*drop)(void* user, uint32_t"),
        ]:
            self.assertNotEqual(describe(HEADER.read_text().replace(old, new), COMPILER), PINNED, new)

    def test_the_library_exports_those_functions_and_nothing_else(self):
        listed = subprocess.run([NM, "-D", "--defined-only", LIBRARY], capture_output=True, text=True, check=True)
        self.assertEqual({line.split()[-1] for line in listed.stdout.splitlines()}, set(FUNCTIONS))

    def test_no_struct_has_padding_in_which_a_new_field_could_hide(self):
        self.assertIn("padd", warnings_of("struct Loose { long long a; char b; };"))
        self.assertEqual(warnings_of(HEADER.read_text()), "")
        if platform.machine() == "x86_64":
            self.assertEqual(warnings_of(HEADER.read_text(), "-m32"), "")
            # As 32-bit ARM, Windows and WebAssembly lay structs out.
            self.assertEqual(warnings_of(HEADER.read_text(), "-m32", "-malign-double"), "")

    def test_every_function_that_takes_a_pointer_is_tried_with_null(self):
        tried = set(re.findall(r"lockhit_\w+", (HERE / "bad_input_test.cpp").read_text()))
        self.assertEqual({name for name, types in FUNCTIONS.items() if "*" in types.split("(")[1]} - tried, set())


unittest.main(argv=sys.argv[:1])
