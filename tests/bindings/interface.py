"""Describes lockhit.h, one fact a line: each function's types, each field's place, each constant's value.

    python3 tests/bindings/interface.py cc > tests/bindings/interface.txt
"""

import pathlib
import re
import subprocess
import sys
import tempfile

HEADER = pathlib.Path(__file__).parents[2] / "tools/bindings/c/include/lockhit/lockhit.h"


def types_of(parameters):
    return "(" + ", ".join(re.sub(r"(?<=[ *])\w+$", "", one.strip()).strip() for one in parameters.split(",")) + ")"


def field_of(declaration):
    """Its name and its type."""
    if callback := re.fullmatch(r"(.+?) \(\*(\w+)\)\((.*)\)", declaration):
        return callback[2], callback[1] + types_of(callback[3])
    plain = re.fullmatch(r"(.+?) (\w+)(\[\d+\])?", declaration)
    return plain[2], plain[1] + (plain[3] or "")


def describe(text, compiler):
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    macros = re.findall(r"^#define (LOCKHIT_(?!API|LOCKHIT_H)\w+) ", code, re.MULTILINE)
    code = " ".join(re.sub(r"^#.*", "", code, flags=re.MULTILINE).split())

    prints = [f'puts("type {name} {base}");' for base, name in re.findall(r"typedef (\w+) (\w+);", code)]
    for name in macros + re.findall(r"(LOCKHIT_\w+) = ", code):
        prints.append(f'printf("constant {name} %lld\\n", (long long){name});')
    for struct, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", code):
        prints.append(f'printf("struct {struct} %zu\\n", sizeof({struct}));')
        for name, kind in (field_of(one.strip()) for one in body.split(";")[:-1]):
            place = f"offsetof({struct}, {name}), sizeof((({struct}*)0)->{name})"
            prints.append(f'printf("field {struct} {name} %zu %zu {kind}\\n", {place});')
    for result, name, parameters in re.findall(r"LOCKHIT_API ([\w *]+?) (lockhit_\w+)\((.*?)\);", code):
        prints.append(f'puts("function {name} {result} {types_of(parameters)}");')

    with tempfile.TemporaryDirectory() as folder:
        program = "#include <stddef.h>\n#include <stdio.h>\nint main(void) {\n" + "\n".join(prints) + "\n}\n"
        subprocess.run([compiler, "-xc", "-", "-o", f"{folder}/describe"], input=text + program, text=True, check=True)
        return subprocess.run([f"{folder}/describe"], capture_output=True, text=True, check=True).stdout


if __name__ == "__main__":
    sys.stdout.write(describe(HEADER.read_text(), sys.argv[1]))
