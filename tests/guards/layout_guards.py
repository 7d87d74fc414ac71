"""Holds the source to docs/architecture.md. Each guard returns one line for each fault."""

from __future__ import annotations

import collections
import graphlib
import posixpath
import re
from collections.abc import Iterable, Iterator

from source_guards import Source, resolve

MOST_FILES_IN_A_FOLDER = 40

# A folder of combat may include itself and those on a lower level.
COMBAT_LEVELS = {"ruleset": 0, "state": 1, "systems": 2, "effects": 3, "orders": 3, "phases": 4, "world": 5}

# Besides the one file that reads it, these declare the key and give files their default.
MAY_NAME_COMBAT_VERSION = {
    "core/src/combat/ruleset/versions.cpp",
    "core/internal/combat/ruleset/rules.hpp",
    "core/internal/combat/ruleset/schema.hpp",
    "core/rules/src/scenario/schema.hpp",
}


def combat_module(path: str) -> str | None:
    """Such as `systems/stats`, for both the header and the source."""
    if path == "core/include/lockhit/combat/world.hpp":
        return "world/world"
    found = re.fullmatch(r"core/(?:src|internal)/combat/(.*)\.\w+", path)
    return found[1] if found else None


def combat_includes(sources: list[Source]) -> Iterator[tuple[Source, int, str, str]]:
    """Each include between two modules of combat: the file, the place in it, its module and the other."""
    paths = {source.path for source in sources}
    for source in sources:
        for at, header in source.includes:
            own, other = combat_module(source.path), combat_module(resolve(source, header, paths) or "")
            if own and other and own != other:
                yield source, at, own, other


def combat_direction(sources: list[Source]) -> list[str]:
    faults = []
    for source, at, own, other in combat_includes(sources):
        upper, lower = own.split("/")[0], other.split("/")[0]
        if upper not in COMBAT_LEVELS:
            faults.append(source.fault(at, f"combat/{upper} is not a folder that COMBAT_LEVELS lists"))
        elif upper != lower and COMBAT_LEVELS.get(lower, -1) >= COMBAT_LEVELS[upper]:
            faults.append(source.fault(at, f"combat/{upper} may not include combat/{lower}"))
    return faults


def combat_cycles(sources: list[Source]) -> list[str]:
    modules: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    for _, _, own, other in combat_includes(sources):
        modules.add(own, other)
    try:
        modules.prepare()
    except graphlib.CycleError as error:
        return ["these include each other: " + " <- ".join(error.args[1])]
    return []


def version_readers(sources: list[Source]) -> list[str]:
    return [
        source.fault(found.start(), "ask for a Feature, and not for the combat_version")
        for source in sources
        if source.path not in MAY_NAME_COMBAT_VERSION
        for found in re.finditer(r"\bcombat_version\b", source.code)
    ]


def crowded_folders(paths: Iterable[str]) -> list[str]:
    counts = collections.Counter(posixpath.dirname(path) for path in paths)
    return [
        f"{folder} has {count} files, and the limit is {MOST_FILES_IN_A_FOLDER}"
        for folder, count in counts.items()
        if count > MOST_FILES_IN_A_FOLDER
    ]
