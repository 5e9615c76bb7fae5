"""Puts stand-ins in the scorer's file as it is imported, by whatever name that is."""

from __future__ import annotations

import functools
import inspect
import sys
from importlib.machinery import SourceFileLoader
from types import ModuleType
from typing import Any, Callable

from calling import Scored, Swap, file_of, in_order
from game_stand_in import GameStandIn


def swap_function(swap: Swap, owner: Any, name: str, stand_in: Callable[[list[Any]], Any]) -> None:
    real = getattr(owner, name)

    @functools.wraps(real)
    def call(*args: Any, **named: Any) -> Any:
        if swap.is_called_by_test():
            return stand_in(in_order(real, args, named))
        with swap.really():
            return real(*args, **named)

    setattr(owner, name, staticmethod(call) if inspect.isclass(owner) else call)


class StateStandIn:
    """For `roll(state, pins)` and `score(state)`.

    The states are still the learner's own, and the balls that led to each are kept beside it.
    """

    def __init__(self, swap: Swap, module: ModuleType) -> None:
        self.swap, self.module, self.way = swap, module, swap.way
        self.real_roll = getattr(module, self.way["roll"])
        start = self.way.get("start")
        first = getattr(module, start) if start else (self.way.get("made") or [None])[0]
        self.blank = first() if callable(first) else first

    def install(self) -> None:
        swap_function(self.swap, self.module, self.way["roll"], self.roll)
        if not self.way.get("isInResult"):
            swap_function(self.swap, self.module, self.way["score"], self.score)

    def behind(self, state: Any) -> tuple[Any, list[Any]]:
        """The real state, and its balls."""
        if id(state) in self.swap.known:
            _, real, rolls = self.swap.known[id(state)]
            return real, rolls
        if state not in (None, (), [], self.blank) and repr(state) != repr(self.blank):
            self.swap.note("open", "makes up a state of its own")
        return state, []

    def score(self, args: list[Any]) -> Any:
        return self.swap.harness.call("scoreAfter", self.behind(args[0])[1])

    def roll(self, args: list[Any]) -> Any:
        order = -1 if self.way.get("isBallFirst") else 1
        state, pins = args[:2][::order]
        real, rolls = self.behind(state)
        rolls = [*rolls, pins]
        self.swap.harness.call("replay", rolls)
        try:
            with self.swap.really():
                real = self.real_roll(*[real, pins][::order])
        except Exception:
            # A mistake in the learner's roll must not reach a test of the stand-in.
            real = object()
        if self.way.get("changesState"):
            self.swap.known[id(state)] = state, state, rolls
            return None
        following = real
        if self.way.get("isInResult"):
            following = Scored(self.swap, lambda: self.swap.harness.call("scoreAfter", rolls), real)
        self.swap.known[id(following)] = following, real, rolls
        return following


class Installer:
    def __init__(self, swap: Swap) -> None:
        self.swap = swap
        self.file, *self.names = swap.way["address"]

    def watch_imports(self) -> None:
        real = SourceFileLoader.exec_module

        def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
            real(loader, module)
            self.install(module)

        setattr(SourceFileLoader, "exec_module", exec_module)

    def install_in_loaded(self) -> None:
        """pytest has a loader of its own for a file with tests, and the scorer may be in one."""
        for module in list(sys.modules.values()):
            self.install(module)

    def install(self, module: ModuleType) -> None:
        names = getattr(module, "__dict__", {})
        path = names.get("__file__")
        if not isinstance(path, str) or "__swapped__" in names or file_of(path) != self.file:
            return
        names["__swapped__"] = True
        if self.swap.way["takes"] == "state":
            StateStandIn(self.swap, module).install()
            return
        owner = functools.reduce(getattr, self.names[:-1], module)
        if self.swap.way["kind"] == "class":
            GameStandIn(self.swap, getattr(owner, self.names[-1])).install()
        else:
            swap_function(self.swap, owner, self.names[-1], self.swap.score_whole)
