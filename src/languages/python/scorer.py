"""Makes the learner's class look like any other: a game with `roll(pins)` and `score()`."""

from __future__ import annotations

import copy
import inspect
from typing import Any, Callable, NamedTuple

from loading import Loader


class Reading(NamedTuple):
    """One way to play one class. With no `name`, the module itself is the game."""

    file: str
    name: str
    roll: str
    score: str
    # What the constructor is given.
    arguments: dict[str, Any]
    # A method that has to be called before the score is read.
    first: str | None = None
    # Whether each roll gives the next game.
    immutable: bool = False


class Game(NamedTuple):
    roll: Callable[[Any], None]
    score: Callable[[], Any]


class Scorer:
    """It loads the code for its first game, and keeps that loading for the later ones."""

    def __init__(self, loader: Loader, reading: Reading) -> None:
        self.loader, self.reading = loader, reading
        self.kind: Any = None

    def reload(self) -> None:
        self.kind = None

    def make(self) -> Any:
        file, name, _, _, arguments, _, _ = self.reading
        if not name:
            return self.loader.load(file)
        self.kind = self.kind or getattr(self.loader.load(file), name)
        # Two games must not be handed one list.
        return self.kind(**{key: copy.copy(value) for key, value in arguments.items()})

    def new_game(self) -> Game:
        game = self.make()
        _, _, roll_name, score_name, _, first, immutable = self.reading
        # One that overwrites itself with its answer must not pass for an attribute.
        is_method = inspect.isfunction(getattr(type(game), score_name, None))

        def roll(pins: Any) -> None:
            nonlocal game
            result = getattr(game, roll_name)(pins)
            if immutable:
                game = result

        def score() -> Any:
            if first:
                getattr(game, first)()
            member = getattr(game, score_name)
            return member() if is_method or callable(member) else member

        return Game(roll, score)
