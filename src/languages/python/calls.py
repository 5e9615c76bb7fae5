"""Makes the calls of a plan on the learner's code."""

from __future__ import annotations

from typing import Any, Callable, Dict, Sequence

from loading import Loader

# The values that one game keeps between its steps.
Held = Dict[str, Any]
Step = Callable[[Held], Any]


class Caller:
    """It loads a file when a plan first needs it, and keeps that until a plan says "load"."""

    def __init__(self, loader: Loader) -> None:
        self.loader = loader

    def value_at(self, address: Sequence[str]) -> Any:
        file, *names = address
        value = self.loader.module_of(file)
        for name in names:
            value = getattr(value, name)
        return value

    def adopt(self, data: Any, held: Held) -> Any:
        """A fresh copy of an argument, since the scorer may change what it is given."""
        if isinstance(data, list):
            return [self.adopt(item, held) for item in data]
        if not isinstance(data, dict):
            return data
        if "$held" in data:
            return held[data["$held"]]
        if "$nan" in data:
            return float("nan")
        if "$tuple" in data:
            return tuple(self.adopt(data["$tuple"], held))
        if "$new" in data:
            return self.value_at(data["$new"])(*self.adopt(data["args"], held))
        return {key: self.adopt(value, held) for key, value in data.items()}

    def step(self, does: str, target: Any, name: str, args: list[Any]) -> Step:
        if does == "load":
            return lambda held: self.loader.forget()
        if does == "open":
            return lambda held: self.value_at(target)
        if does in ("new", "apply"):
            return lambda held: self.value_at(target)(*self.adopt(args, held))
        if does == "call" and not any(isinstance(arg, (list, dict)) for arg in args):
            # Nearly every request is one of these, and needs no copying.
            return lambda held: getattr(held[target], name)(*args)
        if does == "call":
            return lambda held: getattr(held[target], name)(*self.adopt(args, held))
        if does == "read":
            return lambda held: read(held[target], name)
        if does == "last":
            return lambda held: last(held[target])
        return lambda held: self.adopt(args[0], held)

    def compile(self, plan: list[list[Any]]) -> Step:
        """A function that takes the steps, and gives the value of the last."""
        steps = [(self.step(*step[:4]), step[4:]) for step in plan]
        if len(steps) == 1 and not steps[0][1]:
            return steps[0][0]

        def run(held: Held) -> Any:
            value = None
            for step, slots in steps:
                value = step(held)
                for slot in slots:
                    held[slot] = value
            return value

        return run


def read(owner: Any, name: str) -> Any:
    member = owner[name] if isinstance(owner, dict) else getattr(owner, name)
    return member() if callable(member) else member


def last(items: Any) -> Any:
    return items[-1] if isinstance(items, (list, tuple)) and items else None
