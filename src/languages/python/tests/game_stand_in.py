"""Changes the learner's class, so that a game which a test makes is scored by the stand-in.

The class is changed in place, so isinstance, subclasses and every way of importing it still work.
"""

from __future__ import annotations

import contextlib
import copy
import functools
import inspect
import re
from dataclasses import dataclass, field
from typing import Any, Callable

from calling import Swap, defaults_of, in_order

ROLES = ("roll", "fill", "score", "start", "refresh")
COPYING = ("__dict__", "__reduce_ex__", "__deepcopy__", "__copy__")


@dataclass
class Played:
    game: Any
    name: str
    calls: list[tuple[str, list[Any]]] = field(default_factory=list)
    # Once a test reaches for any other member, the real game takes over.
    real: Any = None


@functools.lru_cache(maxsize=None)
def returns_self(method: Any) -> bool:
    try:
        return bool(re.search(r"return self\s*(#.*)?$", inspect.getsource(method), re.MULTILINE))
    except (OSError, TypeError):
        return False


class GameStandIn:
    def __init__(self, swap: Swap, kind: Any) -> None:
        self.swap, self.kind, self.way = swap, kind, swap.way
        self.members = set(dir(kind))
        self.real_get = kind.__getattribute__
        self.total_name = None if self.way.get("isInResult") else self.way.get("score")
        # Each of the scorer's methods, as we have replaced it.
        self.methods: dict[str, Any] = {}

    def install(self) -> None:
        for name in {self.way[role] for role in ROLES if role in self.way}:
            member = inspect.getattr_static(self.kind, name, None)
            if isinstance(member, (staticmethod, classmethod)) and self.way["takes"] == "game":
                self.methods[name] = self.static(getattr(self.kind, name))
                setattr(self.kind, name, staticmethod(self.methods[name]))
            elif callable(member):
                self.methods[name] = self.method(name, member)
                setattr(self.kind, name, self.methods[name])
        real_set, real_repr = self.kind.__setattr__, self.kind.__repr__

        def set_member(game: Any, name: str, value: Any) -> None:
            played = self.played(game)
            real_set(self.take_over(played, name) if played else game, name, value)

        def show(game: Any) -> Any:
            # pytest shows a game when an assertion fails, which is no doing of the test's.
            with self.swap.really():
                return real_repr(game)

        self.kind.__init__ = self.constructor(self.kind.__init__)
        self.kind.__getattribute__ = lambda game, name: self.get_member(game, name)
        self.kind.__setattr__ = set_member
        self.kind.__repr__ = show

    def played(self, game: Any) -> Played | None:
        return None if self.swap.is_real else self.swap.known.get(id(game))

    def constructor(self, real: Any) -> Callable[..., None]:
        @functools.wraps(real)
        def make(game: Any, *args: Any, **named: Any) -> None:
            is_tests = self.swap.is_called_by_test()
            given = in_order(real, [game, *args], named)[1:]
            played = Played(game, self.swap.harness.new_game()) if is_tests else None
            if played:
                self.swap.harness.call("new" if "roll" in self.way else "take", played.name, given)
            # A named tuple has taken its arguments already.
            if real is not object.__init__ or self.kind.__new__ is object.__new__:
                with self.swap.really():
                    real(game, *args, **named)
            if played:
                self.swap.known[id(game)] = played

        return make

    def static(self, real: Any) -> Callable[..., Any]:
        @functools.wraps(real)
        def call(*args: Any, **named: Any) -> Any:
            if not self.swap.is_called_by_test():
                return real(*args, **named)
            return self.swap.score_whole(in_order(real, args, named))

        return call

    def method(self, name: str, real: Any) -> Callable[..., Any]:
        @functools.wraps(real)
        def call(game: Any, *args: Any, **named: Any) -> Any:
            played = self.played(game)
            if not played:
                return real(game, *args, **named)
            if played.real is not None:
                return real(self.take_over(played, name), *args, **named)
            given = in_order(real, [game, *args], named)[1:]
            if name in (self.way.get("roll"), self.way.get("fill")):
                return self.take(played, name, given or defaults_of(real), real)
            if name == self.total_name:
                return self.total(played, given)
            played.calls.append((name, given))
            return game if returns_self(real) else None

        return call

    def take(self, played: Played, name: str, args: list[Any], real: Any) -> Any:
        if self.way["takes"] == "next-game":
            calls = [*played.calls, (name, args)]
            self.swap.harness.call("replay", [given[0] for _, given in calls])
            with self.swap.really():
                following = copy.copy(played.game)
            self.swap.known[id(following)] = Played(following, played.name, calls)
            return following
        self.swap.harness.call("take", played.name, args)
        played.calls.append((name, args))
        if not self.total_name:
            return self.swap.result_of(played.name)
        return played.game if returns_self(real) else None

    def total(self, played: Played, args: list[Any]) -> Any:
        if args and args[0] != self.way.get("scoreOf"):
            self.swap.note("open", "passes an argument to {}()".format(self.total_name))
        if self.way["takes"] == "next-game":
            return self.swap.harness.call("scoreAfter", [given[0] for _, given in played.calls])
        return self.swap.harness.call("score", played.name)

    def get_member(self, game: Any, name: str) -> Any:
        played = self.played(game)
        if not played:
            return self.real_get(game, name)
        if played.real is None and name in self.methods and self.is_method(name):
            if getattr(type(game), name) is not self.methods[name]:
                self.swap.note("spied", True)
            return self.real_get(game, name)
        if played.real is None and name == self.total_name:
            return self.total(played, [])
        if self.is_harmless(game, name):
            return self.real_get(game, name)
        return self.real_get(self.take_over(played, name), name)

    def is_method(self, name: str) -> bool:
        """A field may hide a method of the same name."""
        return name != self.total_name or bool(self.way.get("scoreIsMethod"))

    def is_harmless(self, game: Any, name: str) -> bool:
        """What pytest looks for on any object, or a helper that the tests added to the class."""
        if name.startswith("__"):
            return name not in COPYING
        if name.startswith(("_pytest", "pytest")):
            return True
        return name not in self.members and callable(getattr(type(game), name, None))

    def take_over(self, played: Played, member: str) -> Any:
        """What the real game would be after the calls so far."""
        self.swap.note("touched", member)
        if played.real is None:
            played.real = played.game
            with self.swap.really(), contextlib.suppress(Exception):
                for name, args in played.calls:
                    returned = getattr(played.real, name)(*args)
                    if self.way["takes"] == "next-game":
                        played.real = returned
        return played.real
