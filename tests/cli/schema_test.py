"""Checks the schema that `lockhit check --schema` prints, with a validator that is not ours.

    schema_test.py LOCKHIT
"""

import json
import pathlib
import subprocess
import sys
import unittest

import jsonschema
import yaml

ROOT = pathlib.Path(__file__).resolve().parents[2]
SCHEMA = json.loads(subprocess.check_output([sys.argv.pop(1), "check", "--schema"]))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
COOKBOOK = sorted(ROOT.glob("tools/scenarios/cookbook/**/*.yaml"))
NAMED_SECTIONS = {"units", "skills", "statuses", "carriers", "actions", "damage_types", "scenarios", "stats", "modifiers",
                  "walls", "variables", "swaps"}


def faults(rules):
    return [error.message for error in VALIDATOR.iter_errors(rules)]


def keyed_maps(value, holds_names=False):
    """Each map whose keys are the schema's, and not the names of entries."""
    if isinstance(value, list):
        for item in value:
            yield from keyed_maps(item)
    elif isinstance(value, dict):
        if not holds_names:
            yield value
        for key, inner in value.items():
            yield from keyed_maps(inner, not holds_names and key in NAMED_SECTIONS)


class Schema(unittest.TestCase):
    def test_it_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_it_accepts_the_cookbook_and_the_golden_rules(self):
        self.assertGreater(len(COOKBOOK), 20)
        for path in [*ROOT.glob("tools/**/*.yaml"), *ROOT.glob("tests/golden/**/*.yaml")]:
            with self.subTest(path.name):
                self.assertEqual(faults(yaml.safe_load(path.read_text(encoding="utf-8"))), [])

    def test_it_rejects_each_key_of_the_cookbook_when_it_is_misspelt(self):
        for path in COOKBOOK:
            rules = yaml.safe_load(path.read_text(encoding="utf-8"))
            for keys in list(keyed_maps(rules)):
                for key in list(keys):
                    keys[key + "x"] = keys.pop(key)
                    self.assertIn(repr(key + "x"), " ".join(faults(rules)), path.name)
                    keys[key] = keys.pop(key + "x")

    def test_it_accepts_the_other_spellings_that_the_loader_does(self):
        skill = {"Wind Up": "1s", "aim": "POINT", "interrupted_by": "move, Damage", "note": {"any": 1}, "cooldown": 0}
        self.assertEqual(faults({"$schema": "a.json", "skills": {"a": skill, "note": "text"}}), [])

    def test_it_knows_maps(self):
        rules = yaml.safe_load((ROOT / "tests/rules/files/maps/keep.yaml").read_text(encoding="utf-8"))
        self.assertEqual(faults(rules), [])
        self.assertEqual(faults({"map": {"grid": ["#.", "WB"], "ground": ["box from=(0 0) to=(1 1)"]}}), [])
        for bad in {"grid": "..\n.x\n"}, {"grid": [None, ".."]}, {"off_ground": "wlaking"}, {"cellsise": 2}:
            self.assertNotEqual(faults({"map": bad}), [], bad)
        for bad in {"blocks": "shot"}, {"aera": "circle radius=1"}, {"area": [{"circle": 1}]}:
            self.assertNotEqual(faults({"walls": {"a": bad}}), [], bad)

    def test_it_rejects_a_bad_value(self):
        for skill in {"aim": "piont"}, {"cooldown": 8}, {"charges": 101}, {"interrupted_by": ["mvoe"]}, {"actions": 5}:
            self.assertNotEqual(faults({"skills": {"a": skill}}), [], skill)


unittest.main()
