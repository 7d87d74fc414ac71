"""Runs the guards on the checkout, and on planted faults."""

import pathlib
import unittest

from layout_guards import combat_cycles, combat_direction, crowded_folders, version_readers
from source_guards import Source, floating_point, include_direction, read_sources, varying_results

ROOT = pathlib.Path(__file__).resolve().parents[2]
SOURCES = read_sources(ROOT)


def planted(code, path="core/src/combat/planted.cpp"):
    return [Source(path, f"// The fault is on line 2.\n{code}\n")]


class Checkout(unittest.TestCase):
    maxDiff = None

    def test_both_libraries_are_read(self):
        self.assertLessEqual({"core/src/math/rng.cpp", "replay/src/verify.cpp"}, {s.path for s in SOURCES})

    def test_nothing_is_floating_point(self):
        self.assertEqual(floating_point(SOURCES), [])

    def test_nothing_differs_between_machines(self):
        self.assertEqual(varying_results(SOURCES), [])

    def test_includes_point_one_way(self):
        self.assertEqual(include_direction(SOURCES), [])

    def test_combat_has_levels_and_no_cycle(self):
        self.assertEqual(combat_direction(SOURCES) + combat_cycles(SOURCES), [])

    def test_one_file_reads_the_combat_version(self):
        self.assertEqual(version_readers(SOURCES), [])

    def test_no_folder_is_crowded(self):
        paths = (path for top in ("core", "replay", "tools", "tests") for path in (ROOT / top).rglob("*"))
        self.assertEqual(crowded_folders(path.as_posix() for path in paths if path.is_file()), [])


class PlantedFaults(unittest.TestCase):
    def assert_each_found(self, guard, lines, path="core/src/combat/planted.cpp"):
        for line in lines:
            with self.subTest(line):
                faults = guard(planted(line, path))
                self.assertTrue(faults and faults[0].startswith(f"{path}:2: "), faults)

    def test_a_floating_type_or_function_is_found(self):
        lines = ["float x;", "long double x;", "std::vector<double> x;", "std::float_t x;", "_Float16 x;",
                 "auto x = std::stod(text);", "#include <cmath>", ' # include "lockhit/math/drawing.hpp"']
        self.assert_each_found(floating_point, lines)
        self.assert_each_found(floating_point, lines, "replay/include/lockhit/replay/planted.hpp")

    def test_every_form_of_floating_literal_is_found(self):
        literals = ["0.5", ".5", "5.", "1e6", "1E-3", "2.5f", "1'000.0L", "0x1p4", "0x1.8P-1", "1.5_km"]
        self.assert_each_found(floating_point, [f"auto x = n*{literal};" for literal in literals])

    def test_quotes_and_comments_hide_nothing_after_them(self):
        before = ["f('\"');", 'f("//");', r'f("\\");', "f(1'000);", 'f(R"x(")x");', "/* it's */"]
        self.assert_each_found(floating_point, [f"{text} double x; f('\"', \"'\");" for text in before])

    def test_integers_fixed_literals_and_prose_pass(self):
        code = """auto a = 0.5_fx + 1e3_amt + 0xE5 + 0x1E'2F + 10ULL + pair1.e + v2.x; // a double 0.5
                  auto doubled = "float 1.5"; /* 2.5
                  float */ auto raw = R"(double " 0.1)"; Wide time = contact.time(); VirtualClock clock;
                  auto h = world.hash(); Rng::sample(); Selection::random;"""
        self.assertEqual(floating_point(planted(code)) + varying_results(planted(code)), [])

    def test_clocks_chance_and_unordered_things_are_found(self):
        self.assert_each_found(varying_results, [
            "#include <chrono>", "#include <ctime>", "#include <random>", "auto t = steady_clock::now();",
            "auto t = std::time(&t);", "auto t = time(nullptr);", "auto t = ::clock();", "int r = rand();",
            "std::srand(1);", "std::random_device d;", "std :: hash<int> h;", "std::unordered_map<int, int> m;",
            "unordered_multiset<int> s;", "std::gamma_distribution<> d;", "uniform_int_distribution<int> d;",
            "std::shuffle(a, b, g);", "std::ranges::sample(a, b, 1, g);", "using namespace std;",
        ])

    def test_an_include_against_the_direction_is_found(self):
        for path, header, message in [
            ("core/src/math/x.cpp", '"lockhit/geometry/hit.hpp"', "math may not include geometry"),
            ("core/src/math/x.cpp", "<lockhit/state/command.hpp>", "math may not include state"),
            ("core/src/state/x.cpp", '"../geometry/grid.hpp"', "state may not include geometry"),
            ("core/src/geometry/x.cpp", '"combat/ruleset/rules.hpp"', "geometry may not include combat"),
            ("core/src/combat/x.cpp", '"table/table.hpp"', "combat may not include rules"),
            ("core/src/lockstep/x.cpp", '"lockhit/combat/world.hpp"', "lockstep may not include combat"),
            ("core/src/state/x.cpp", '"lockhit/replay/reader.hpp"', "state may not include replay"),
            ("replay/src/x.cpp", '"lockhit/combat/world.hpp"', "replay may not include combat"),
            ("replay/src/x.cpp", '"../../tools/x.hpp"', '"../../tools/x.hpp" is in neither core/ nor replay/'),
            ("core/rules/src/x.cpp", '"math/mix.hpp"', '"math/mix.hpp" is private to core/src'),
            ("core/internal/math/x.hpp", '"math/mix.hpp"', '"math/mix.hpp" is private to core/src'),
            ("core/include/lockhit/math/x.hpp", "<xxhash.h>", "a public header includes <xxhash.h>"),
            ("core/include/lockhit/math/x.hpp", '"math/mix.hpp"',
             'a public header includes the private "math/mix.hpp"'),
        ]:
            with self.subTest(message):
                faults = include_direction(SOURCES + planted(f"#include {header}", path))
                self.assertIn(f"{path}:2: {message}", faults)

    def test_an_include_up_the_levels_of_combat_is_found(self):
        for folder, header, other in [
            ("ruleset", "combat/state/table.hpp", "state"),
            ("state", "lockhit/combat/world.hpp", "world"),
            ("systems", "combat/effects/list.hpp", "effects"),
            ("orders", "combat/effects/list.hpp", "effects"),
            ("effects", "combat/phases/phases.hpp", "phases"),
        ]:
            path = f"core/src/combat/{folder}/x.cpp"
            self.assertEqual(combat_direction(SOURCES + planted(f'#include "{header}"', path)),
                             [f"{path}:2: combat/{folder} may not include combat/{other}"])

    def test_a_cycle_through_source_files_is_found(self):
        cycle = planted('#include "combat/systems/damage.hpp"', "core/src/combat/systems/stats.cpp")
        self.assertRegex(combat_cycles(SOURCES + cycle)[0], "systems/stats")

    def test_a_second_reader_of_the_combat_version_is_found(self):
        self.assert_each_found(version_readers, ["if (rules.combat_version > 1) {}"])

    def test_a_folder_of_41_files_is_found(self):
        self.assertEqual(crowded_folders(f"core/{n}" for n in range(40)), [])
        self.assertEqual(len(crowded_folders(f"core/{n}" for n in range(41))), 1)

    def test_a_new_part_must_be_given_its_place(self):
        self.assertEqual(include_direction(planted("", "core/src/audio/x.cpp")),
                         ["core/src/audio/x.cpp:1: audio is not a part that MAY_INCLUDE lists"])


if __name__ == "__main__":
    unittest.main()
