"""Finds out through which members a class can be played.

It goes by names and a few simple games, and never prefers the reading that
would pass more of the spec.
"""

from __future__ import annotations

import inspect
import re
from typing import Any

from loading import Loader
from scorer import Reading
from tries import attempt, is_property, made_for, required_by, takes, total

# No mark, no zero and no neighbours that reach ten.
OPEN_GAMES = [[1] * 20, [3, 4, 2, 5] * 5, [2, 1, 6, 2, 4] * 4]
GAME_WITH_MARKS = [7, 3, 4, 2, 10, 3, 5] + [1] * 12
ITS_SCORE = 14 + 6 + 18 + 8 + 12
# Twenty ones, as the argument of one call, or as marks or frames.
OTHER_SHAPES: list[Any] = [[[1] * 20], ["1" * 20], "1" * 20, [[1, 1]] * 10]

ROLL = re.compile(
    r"(\w+_|add|record)?(roll|bowl|throw|ball|shot)(_?(ball|pins))?|add(_?pins)?|play", re.I
)
SCORE = re.compile(r"\w*(score|total|points|result)(_?(game|total))?", re.I)
GAME_SCORE = re.compile(r"((get|calc|calculate|compute|total|final|game)_?)*(score|total)", re.I)
SETTLES = re.compile("score|calc|total|comput", re.I)
NOT_ONE_BALL = re.compile("rolls|throws|balls|list|frame|line|string|seq|game|player|name", re.I)


def members_of(game: object) -> list[str]:
    names = [name for name in dir(game) if not name.startswith("__")]
    if not inspect.ismodule(game):
        return names
    home = game.__name__
    return [name for name in names if getattr(vars(game)[name], "__module__", home) == home]


def rank(name: str, exact: str, usual: re.Pattern[str]) -> int:
    """Lower is likelier."""
    return 0 if name == exact else 3 if name.startswith("_") else 1 if usual.fullmatch(name) else 2


def adds_up(loader: Loader, reading: Reading) -> bool:
    return all(total(loader, reading, rolls) == sum(rolls) for rolls in OPEN_GAMES)


def earns_bonuses(loader: Loader, reading: Reading) -> bool:
    """A count of the pins, a stale attribute and a helper that adds all add up open games too."""
    return total(loader, reading, GAME_WITH_MARKS) != sum(GAME_WITH_MARKS)


def readings_through(loader: Loader, asked: Reading) -> list[Reading]:
    """Each way to get a score that adds up open games, with balls given to `asked.roll`."""
    game = made_for(loader, asked)
    following = attempt(lambda: getattr(game, asked.roll)(1))
    asked = asked._replace(immutable=type(following) is type(game) and following is not game)
    # Some attributes appear only once balls have been rolled.
    attempt(lambda: [getattr(game, asked.roll)(1) for _ in range(19)])
    names = [name for name in members_of(game) if name != asked.roll]
    methods = [name for name in names if takes(game, name, 0)]
    values = [it for it in names if not inspect.isroutine(attempt(lambda: getattr(game, it)))]
    ways = [asked._replace(score=name) for name in methods + values]
    ways += [
        asked._replace(score=name, first=first)
        for name in filter(SCORE.fullmatch, values)
        for first in filter(SETTLES.search, methods)
    ]
    return [it for it in ways if asked.score in ("", it.score) and adds_up(loader, it)]


def likeliest(loader: Loader, game: object, found: list[Reading]) -> list[Reading]:
    """There are several only if they give different answers."""

    def order(it: Reading) -> tuple[int, bool]:
        return rank(it.score, "score", SCORE) + 2 * bool(it.first), not takes(game, it.score, 0)

    best = [it for it in found if order(it) == min(map(order, found))]
    return list({total(loader, it, GAME_WITH_MARKS): it for it in reversed(best)}.values())


def by_names(loader: Loader, game: object, asked: Reading) -> Reading | None:
    """A scorer that is plainly one by its names, however little of it works yet."""
    names = [name for name in members_of(game) if not name.startswith("_")]
    rolls = [it for it in names if takes(game, it, 1) and ROLL.fullmatch(it)]
    scores = [it for it in names if GAME_SCORE.fullmatch(it)]
    methods = [it for it in scores if takes(game, it, 0) or is_property(game, it)]
    # An attribute may be stale until some method is called.
    if not any(SETTLES.search(it) and callable(getattr(type(game), it, None)) for it in names):
        methods = methods or [it for it in scores if not callable(getattr(game, it))]

    def the_one(given: str, exact: str, usual: list[str]) -> str:
        return given or (exact if exact in usual else usual[0] if len(usual) == 1 else "")

    roll, score = the_one(asked.roll, "roll", rolls), the_one(asked.score, "score", methods)
    reading = asked._replace(roll=roll, score=score)
    if not takes(game, roll, 1) or score not in dir(game):
        return None
    if NOT_ONE_BALL.search(" ".join(required_by(getattr(game, roll)))):
        return None
    # It may want a whole game, or marks, under any name.
    if any(total(loader, reading, balls) == 20 for balls in OTHER_SHAPES):
        return None
    # Under other names it must at least heed the balls, or we may be calling it wrongly.
    is_named = (roll, score) == (asked.roll or "roll", asked.score or "score")
    answers = {total(loader, reading, rolls) for rolls in OPEN_GAMES}
    return reading if is_named or (None not in answers and len(answers) > 1) else None


def readings_of(loader: Loader, asked: Reading, is_guess: bool) -> list[Reading]:
    """The likeliest ways to play a class.

    `asked` has an empty `roll` or `score` unless the user named it. If the
    constructor's arguments are a guess, a wrong score might be our doing, so
    one spare and one strike must come out right before any verdict is given.
    """
    game = made_for(loader, asked)
    public = [name for name in members_of(game) if not name.startswith("_")]
    rolls = [name for name in ([asked.roll] if asked.roll else public) if takes(game, name, 1)]
    named = None if is_guess else by_names(loader, game, asked)
    for tier in range(4):
        names = [name for name in rolls if rank(name, "roll", ROLL) == tier]
        found = [it for name in names for it in readings_through(loader, asked._replace(roll=name))]
        if is_guess:
            found = [it for it in found if total(loader, it, GAME_WITH_MARKS) == ITS_SCORE]
        with_bonuses = [it for it in found if earns_bonuses(loader, it)]
        if with_bonuses:
            return likeliest(loader, game, with_bonuses)
        # Under any other name, a method that only adds is more likely a helper than a first step.
        if found and (tier < 2 or asked.roll):
            # A running count of the pins must not stand in for a score() that is wrong.
            counts = [it.score for it in found if not it.first]
            if named and takes(game, named.score, 0) and counts and named.score not in counts:
                return [named]
            return likeliest(loader, game, found)
    return [named] if named else []
