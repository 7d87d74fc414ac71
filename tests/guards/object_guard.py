"""Fails if x86 or ARM64 object code does floating-point arithmetic, or calls a clock or an unseeded generator.

    object_guard.py COMPILER OBJDUMP STATIC_LIBRARY...
"""

import re
import subprocess
import sys
import tempfile

# Compilers also move, shuffle and mask integers with "floating-point" instructions. Those compute nothing.
X86_ARITHMETIC = re.compile(
    r"""v?(add|addsub|sub|hadd|hsub|mul|div|dp|sqrt|rsqrt\d*|rcp\d*|min|max|round|rndscale|scalef|u?comi|cmp\w*)
          [sp][sdh]
      | v?cvt\w+ | vfn?m\w+ | f\w+""",
    re.VERBOSE,
)
ARM64_ARITHMETIC = re.compile(r"f(?!mov)\w+|[su]cvtf")
ARITHMETIC = {"x86-64": X86_ARITHMETIC, "i386": X86_ARITHMETIC, "aarch64": ARM64_ARITHMETIC}

FORBIDDEN_CALL = re.compile(
    r"""(a?(sin|cos|tan)h?|sincos|atan2|sqrt|cbrt|hypot|pow|exp2?|log(2|10)?|floor|ceil|trunc|l*round|l*rint
          |fmod|fma|ldexp|frexp)[fl]?
      | atof | strto(f|d|ld) | __(add|sub|mul|div|neg|cmp|eq|ne|[gl][et])[hsdxt]f[23] | __(fix|float)\w+
      | time | clock | clock_gettime | timespec_get | gettimeofday | std::.*chrono::.*::now\(\)
      | s?rand | s?random | rand_r | [dlm]rand48 | getrandom | getentropy | std::.*random_device::.*""",
    re.VERBOSE,
)


def disassemble(compiler, objdump, library):
    # Linking merges the section of each inline function into one, which objdump reads far faster.
    with tempfile.TemporaryDirectory() as folder:
        linked = f"{folder}/linked"
        subprocess.run([compiler, "-shared", "-nodefaultlibs", "-o", linked,
                        "-Wl,--whole-archive", library, "-Wl,--no-whole-archive"], check=True)
        return subprocess.run([objdump, "--disassemble", "--syms", "--demangle", "--no-show-raw-insn", linked],
                              check=True, stdout=subprocess.PIPE, text=True).stdout


def faults_in(path, listing):
    faults = set()
    arithmetic = function = None
    functions = 0
    for line in listing.splitlines():
        if found := re.match(r"\s*[0-9a-f]+:\s+(\w+)", line):
            if arithmetic.fullmatch(found[1]):
                faults.add(f"{path}: {function} has the floating-point instruction {found[1]}")
        elif found := re.match(r"[0-9a-f]+ <(.*)>:$", line):
            function = found[1]
            functions += "lockhit::" in function
        elif found := re.search(r"\*UND\*\s+[0-9a-f]+\s+(.*)", line):
            if FORBIDDEN_CALL.fullmatch(found[1]):
                faults.add(f"{path}: calls {found[1]}")
        elif found := re.search(r"file format (\S+)", line):
            arithmetic = next((names for end, names in ARITHMETIC.items() if found[1].endswith(end)), None)
            if arithmetic is None:
                return [f"{path}: the instructions of {found[1]} are not known"]
    return sorted(faults) if faults or functions else [f"{path}: holds none of our machine code"]


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    all_faults = [fault for path in sys.argv[3:] for fault in faults_in(path, disassemble(*sys.argv[1:3], path))]
    sys.exit("\n".join(all_faults) if all_faults else 0)
