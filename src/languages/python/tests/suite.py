"""Runs the tests that pytest or unittest has found, as often as the harness asks."""

from __future__ import annotations

import contextlib
import inspect
import random
from dataclasses import dataclass, field
from typing import Any, Callable, Iterator, NoReturn, Sequence

from failures import Json, describe, own_file
from harness import Harness
from properties import property_of


@dataclass
class Outcome:
    error: Json | None = None
    is_skipped: bool = False
    printed: str = ""


@dataclass
class Test:
    title: str
    name: str
    function: Any
    owner: type | None
    # What the framework knows it by.
    item: Any


def declared_at(function: Any) -> str | None:
    code = getattr(inspect.unwrap(function), "__code__", None)
    file = code and own_file(code.co_filename)
    return "{}:{}".format(file, code.co_firstlineno) if code and file else None


@dataclass
class Suite:
    harness: Harness
    job: Json
    # Called once the tests are loaded, and after each run.
    on_loaded: Callable[[], None] = lambda: None
    on_finished: Callable[[], None] = lambda: None
    broken: list[Json] = field(default_factory=list)
    printed: str = ""

    def note_broken(self, file: str, error: BaseException) -> None:
        self.broken.append({"file": file, **describe(error)})

    @contextlib.contextmanager
    def steady_chance(self, luck: int | None, is_property: bool) -> Iterator[None]:
        """Beside a stand-in, a test draws the same numbers in every run that has this luck."""
        if luck is None:
            yield
            return
        random.seed(luck)
        before = random.getstate()
        yield
        if is_property:
            self.harness.call("note", "isProperty", True)
        elif random.getstate() != before:
            self.harness.call("note", "drewByChance", True)

    def serve(self, tests: Sequence[Test], run: Callable[[Any, Any], Outcome]) -> NoReturn:
        """`run` is given an item and the one that comes next, which may share its fixtures."""
        self.on_loaded()
        listed = [
            {"title": it.title, "name": it.name, "at": declared_at(it.function)} for it in tests
        ]
        self.harness.tell("loaded", tests=listed, broken=self.broken, printed=self.printed)
        properties = [property_of(it.function, it.owner, "way" in self.job) for it in tests]
        while True:
            request = self.harness.listen()
            omit = set(request["omit"])
            numbers = [number for number in range(len(tests)) if number not in omit]
            following = [tests[number].item for number in numbers[1:]] + [None]
            for number, next_item in zip(numbers, following):
                self.harness.begin(number)
                its_property = properties[number]
                if its_property:
                    its_property.begin(number)
                with self.steady_chance(request.get("luck"), its_property is not None):
                    outcome = run(tests[number].item, next_item)
                if its_property and not outcome.error:
                    its_property.passed(number)
                self.harness.tell(
                    "end",
                    number=number,
                    error=outcome.error,
                    isSkipped=outcome.is_skipped,
                    printed=outcome.printed,
                )
            self.on_finished()
            self.harness.tell("finished")
