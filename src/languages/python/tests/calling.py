"""What every stand-in needs to know of a call: who makes it, and with what."""

from __future__ import annotations

import contextlib
import functools
import inspect
import sys
from typing import Any, Callable, Iterator

from failures import Json, own_file
from harness import Harness

signature_of = functools.lru_cache(maxsize=None)(inspect.signature)
file_of = functools.lru_cache(maxsize=None)(own_file)


def in_order(function: Callable[..., Any], args: Any, named: Json) -> list[Any]:
    """The arguments of `roll(pins=3)` as those of `roll(3)`."""
    if not named:
        return list(args)
    call = signature_of(function).bind(*args, **named)
    return [*call.args, *call.kwargs.values()]


def defaults_of(method: Callable[..., Any]) -> list[Any]:
    """What a bare `roll()` stands for, where it is `def roll(self, pins=0)`."""
    call = signature_of(method).bind(None)
    call.apply_defaults()
    return list(call.args[1:])


class Swap:
    """Only the tests see the stand-in. The learner's own code goes on using the real thing."""

    def __init__(self, harness: Harness, job: Json) -> None:
        self.harness = harness
        self.way: Json = job["way"]
        self.sources = set(job["sources"])
        self.is_real = False
        # What is known of each game or state, by its id. It is kept, so that no other gets that id.
        self.known: dict[int, Any] = {}

    @contextlib.contextmanager
    def really(self) -> Iterator[None]:
        was_real, self.is_real = self.is_real, True
        try:
            yield
        finally:
            self.is_real = was_real

    def is_called_by_test(self) -> bool:
        """Of the function that asks."""
        return not self.is_real and file_of(sys._getframe(2).f_code.co_filename) not in self.sources

    def note(self, what: str, detail: object) -> None:
        self.harness.call("note", what, detail)

    def result_of(self, game: str) -> Any:
        """What a call that takes a whole game gives: the total, or an object that has it."""
        total = self.harness.call("score", game)
        return Scored(self, lambda: total) if "score" in self.way else total

    def score_whole(self, args: list[Any]) -> Any:
        game = self.harness.new_game()
        self.harness.call("take", game, args)
        return self.result_of(game)


class Scored:
    """Stands for an object or dictionary that has the total among its members."""

    def __init__(self, swap: Swap, total: Callable[[], Any], real: Any = None) -> None:
        self._swap, self._total, self._real = swap, total, real

    def __getattr__(self, name: str) -> Any:
        if name == self._swap.way["score"]:
            return self._total if self._swap.way.get("scoreIsMethod") else self._total()
        if not name.startswith("_"):
            self._swap.note("touched", name)
        return getattr(self._real, name)

    def __getitem__(self, key: Any) -> Any:
        if key == self._swap.way["score"]:
            return self._total()
        self._swap.note("touched", str(key))
        return self._real[key]

    def __eq__(self, other: object) -> bool:
        self._swap.note("touched", "__eq__")
        return bool(self._real == other)
