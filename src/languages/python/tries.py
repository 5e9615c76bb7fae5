"""Tries the learner's methods, of which some may loop, and some may save a file."""

from __future__ import annotations

import inspect
import os
import re
import sys
from typing import Any, Callable, Sequence, TypeVar

from loading import Loader
from scorer import Reading, Scorer

Result = TypeVar("Result")

MOST_LINES = 200_000
SIDE_EFFECT = re.compile(
    r"os\.(remove|rename|[mr][km]dir|system|exec|fork|\w*spawn|startfile)"
    r"|(shutil|socket|sqlite3|subprocess|webbrowser)\."
)

is_guarded = False


class Overstepped(BaseException):
    """Not an Exception, which the learner's code might catch."""


def forbid_side_effects(event: str, args: tuple[Any, ...]) -> None:
    """An audit hook. A method that was only guessed at must leave no trace."""
    if not is_guarded:
        return
    is_write = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)
    if is_write or SIDE_EFFECT.match(event):
        raise Overstepped()


def attempt(action: Callable[[], Result], guarded: bool = True) -> Result | None:
    """What an action gives, or None if it throws, goes on too long or has a side effect."""
    global is_guarded
    lines = 0

    def count(*_: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > MOST_LINES:
            raise Overstepped()
        return count

    is_guarded = guarded
    sys.settrace(count)
    try:
        return action()
    except BaseException:
        return None
    finally:
        sys.settrace(None)
        is_guarded = False


def made_for(loader: Loader, reading: Reading) -> Any:
    """The learner's own object, or None. The constructor is no guess, so it may open its log."""
    return attempt(Scorer(loader, reading).make, guarded=False)


def total(loader: Loader, reading: Reading, rolls: Sequence[object]) -> float | None:
    """The code is loaded anew, so that state shared between games can't spoil a try."""
    game = attempt(Scorer(loader, reading).new_game, guarded=False)
    if game is None:
        return None

    def play() -> object:
        for pins in rolls:
            game.roll(pins)
        return game.score()

    score = attempt(play)
    return score if isinstance(score, (int, float)) else None


def is_property(game: object, name: str) -> bool:
    return isinstance(inspect.getattr_static(game, name, None), property)


def takes(game: object, name: str, count: int) -> bool:
    """Whether this member is a method that can be called with so many arguments."""
    member = None if is_property(game, name) else attempt(lambda: getattr(game, name))
    if not inspect.isroutine(member):
        return False
    return attempt(lambda: inspect.signature(member).bind(*[0] * count)) is not None


def required_by(function: Callable[..., object]) -> list[str]:
    """The names of the arguments that a call can't leave out."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    stars = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    return [it.name for it in parameters if it.default is it.empty and it.kind not in stars]
