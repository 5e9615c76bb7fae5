"""Makes a Hypothesis property give the same result each time, and give it soon."""

from __future__ import annotations

import contextlib
import copy
import functools
import importlib
import inspect
import json
import sys
from typing import Any

SETTINGS = "_hypothesis_internal_use_settings"


def steadied(settings: Any, is_graded: bool, **changes: object) -> Any:
    hypothesis = importlib.import_module("hypothesis")
    left_out = ("explain", "shrink", "target") if is_graded else ("explain",)
    if is_graded:
        changes.update(deadline=None, suppress_health_check=list(hypothesis.HealthCheck))
    return hypothesis.settings(
        settings,
        derandomize=True,
        database=None,
        report_multiple_bugs=False,
        phases=[phase for phase in settings.phases if phase.name not in left_out],
        **changes,
    )


def is_plain(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(is_plain, value.values()))
    if isinstance(value, (list, tuple)):
        return all(map(is_plain, value))
    return value is None or isinstance(value, (int, float, str))


class Property:
    """Stands between `@given` and the learner's function.

    Generating examples takes far longer than trying them. So those of the first
    run are kept, and a later run tries them all within one example of Hypothesis's.
    """

    def __init__(self, test: Any, is_graded: bool) -> None:
        self.test, self.is_graded = test, is_graded
        self.inner = test.hypothesis.inner_test
        self.settings = getattr(test, SETTINGS)
        self.signature = inspect.signature(self.inner)
        self.passed_in = set(inspect.signature(test).parameters)
        # By test: a parametrized property is several.
        self.kept: dict[int, list[dict[str, Any]]] = {}
        self.examples: list[dict[str, Any]] = []
        self.is_replay = False

        @functools.wraps(self.inner)
        def each_example(*args: Any, **named: Any) -> None:
            self.run(self.signature.bind(*args, **named))

        test.hypothesis.inner_test = each_example

    def begin(self, number: int) -> None:
        self.is_replay = number in self.kept
        self.examples = self.kept.get(number, [])
        changes = {"max_examples": 1} if self.is_replay else {}
        setattr(self.test, SETTINGS, steadied(self.settings, self.is_graded, **changes))

    def passed(self, number: int) -> None:
        """What `st.data()` draws is not among the arguments, so it can't be kept."""
        if not self.is_replay and self.examples and is_plain(self.examples):
            self.kept[number] = self.examples

    def run(self, call: inspect.BoundArguments) -> None:
        if not self.is_replay:
            drawn = {name: it for name, it in call.arguments.items() if name not in self.passed_in}
            self.examples.append(copy.deepcopy(drawn) if is_plain(drawn) else drawn)
            self.try_example(call, self.examples[-1])
            return
        for example in self.examples:
            call.arguments.update(copy.deepcopy(example))
            with contextlib.suppress(sys.modules["hypothesis.errors"].UnsatisfiedAssumption):
                self.try_example(call, example)

    def try_example(self, call: inspect.BoundArguments, example: dict[str, Any]) -> None:
        try:
            self.inner(*call.args, **call.kwargs)
        except BaseException as error:
            if is_plain(example):
                text = json.dumps(list(example.values()), separators=(",", ":"), skipkeys=True)
                vars(error)["bowling_counterexample"] = text
            raise


def property_of(function: Any, owner: Any, is_graded: bool) -> Property | None:
    """Readies a test, if it is one of Hypothesis's. `owner` is its class, if it has one."""
    if "hypothesis" not in sys.modules:
        return None
    if type(getattr(owner, "settings", None)).__module__.startswith("hypothesis"):
        # The TestCase of a state machine.
        owner.settings = steadied(owner.settings, is_graded)
    test = getattr(function, "__func__", function)
    if not hasattr(test, "hypothesis") or not hasattr(test, SETTINGS):
        return None
    if not hasattr(test, "bowling_property"):
        test.bowling_property = Property(test, is_graded)
    found: Property = test.bowling_property
    return found
