"""Lists the classes of a file, each with the ways in which it can be played."""

from __future__ import annotations

import ast
import inspect
import itertools
import re
from typing import Any

import mishaps
from loading import Loader, Unattended, statements_of
from readings import ROLL, adds_up, readings_of
from scorer import Reading
from tries import made_for, required_by

PLAYER = re.compile(r"\w*name|player|bowler", re.I)
# What a constructor may want for an argument, by its name. The first row that fits counts.
ARGUMENTS: list[tuple[str, list[object]]] = [
    (r"(players|names|bowlers)", [["Ann"], 1]),
    (r"\w*(score|total)", [0]),
    (r"\w*(frame|round|pin)\w*", [10, []]),
    (r"\w*s", [[]]),
    (r"\w*", ["Ann", 10]),
]
MOST_ARGUMENTS = 4


def arguments_for(wanted: list[str]) -> list[dict[str, object]]:
    """Each set of arguments that is worth a try."""
    choices = [
        next(values for pattern, values in ARGUMENTS if re.fullmatch(pattern, name, re.I))
        for name in wanted
    ]
    sets = itertools.product(*choices) if len(wanted) <= MOST_ARGUMENTS else []
    return [dict(zip(wanted, values)) for values in sets]


def unplayed(asked: Reading, kind: Any) -> list[Reading]:
    """The one reading that needs no game to tell it, if the class has the very names."""
    plain = asked._replace(roll=asked.roll or "roll", score=asked.score or "score")
    can_be_made = not asked.name or not (required_by(kind) or inspect.isabstract(kind))
    return [plain] if can_be_made and {plain.roll, plain.score} <= set(dir(kind)) else []


def readings_for(loader: Loader, asked: Reading, kind: Any) -> list[Reading]:
    wanted = required_by(kind) if asked.name else []
    is_guess = not all(map(PLAYER.fullmatch, wanted))
    for arguments in arguments_for(wanted):
        way = asked._replace(arguments=arguments)
        # If the constructor throws, the check will show that.
        is_made = made_for(loader, way) is not None
        readings = readings_of(loader, way, is_guess) if is_made else unplayed(way, kind)
        if readings:
            return readings
    return []


def candidate(
    loader: Loader, asked: Reading, kind: Any, source: ast.AST, plays: bool
) -> dict[str, object]:
    """A `Candidate` of choose.ts."""
    readings = readings_for(loader, asked, kind) if plays else unplayed(asked, kind)
    words = {getattr(it, "id", "") or getattr(it, "attr", "") for it in ast.walk(source)}
    return {
        "file": asked.file,
        "name": asked.name,
        "mentions": sorted(words),
        "readings": [it._asdict() for it in readings],
        "addsUp": plays and any(adds_up(loader, it) for it in readings),
    }


def survey(
    loader: Loader, file: str, plays: bool, export: str = "", roll: str = "", score: str = ""
) -> dict[str, object]:
    """A `Survey` of surveys.ts."""
    try:
        module = loader.load(file)
    except (RecursionError, MemoryError):
        raise
    except (Exception, Unattended) as error:
        return {"threw": mishaps.describe(error, loader), "candidates": []}
    passed_over = dict(loader.passed_over)
    nodes = [node for node, _ in statements_of(module.__file__)]
    classes = {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}
    asked = Reading(file, "", roll, score, {})
    candidates = [
        candidate(loader, asked._replace(name=name), kind, classes[name], plays)
        for name, kind in list(vars(module).items())
        if name in classes and export in ("", name)
        if inspect.isclass(kind) and not hasattr(kind, "assertEqual")
    ]
    functions = [node.name for node in nodes if isinstance(node, ast.FunctionDef)]
    if not export and any(name == roll or ROLL.fullmatch(name) for name in functions):
        candidates.append(candidate(loader, asked, module, ast.Pass(), plays))
    return {"candidates": candidates, "passedOver": passed_over}
