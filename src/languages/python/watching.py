"""Runs the learner's tests, and writes down how they call one class or function."""

from __future__ import annotations

import contextlib
import functools
import importlib
import inspect
import unittest
from types import ModuleType
from typing import Any, Callable, Sequence

from loading import NOWHERE, Loader

MOST_USES = 200
MOST_CALLS = 60


def plain(value: Any) -> Any:
    """A copy, taken before the scorer can change it. An object of a class is no plain data."""
    if value is None or isinstance(value, (int, str)):
        return value
    if isinstance(value, (list, tuple)):
        items = [plain(item) for item in value[:MOST_CALLS]]
        return items if isinstance(value, list) else {"$tuple": items}
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    return {"$opaque": True}


class Watcher:
    def __init__(self) -> None:
        self.uses: list[dict[str, Any]] = []
        # Each object is kept, so that no other gets its id.
        self.objects: dict[int, tuple[object, dict[str, Any]]] = {}
        self.is_inside = False

    def begin(self, made: Sequence[Any]) -> dict[str, Any]:
        use = {"made": plain(list(made)), "calls": []}
        self.uses.append(use)
        return use

    def note_call(self, name: str, args: Sequence[Any]) -> None:
        owner, *given = args
        if id(owner) not in self.objects:
            self.objects[id(owner)] = owner, self.begin(given if name == "__init__" else [])
        calls = self.objects[id(owner)][1]["calls"]
        if name != "__init__" and len(calls) < MOST_CALLS:
            calls.append({"name": name, "args": plain(given)})

    def watched(self, function: Callable[..., Any], note: Callable[[list[Any]], object]) -> Any:
        """Only a call from outside is noted, not those that the scorer makes of itself."""

        @functools.wraps(function)
        def call(*args: Any, **named: Any) -> Any:
            if self.is_inside or len(self.uses) >= MOST_USES:
                return function(*args, **named)
            note(list(inspect.signature(function).bind(*args, **named).args))
            self.is_inside = True
            try:
                return function(*args, **named)
            finally:
                self.is_inside = False

        return call

    def install(self, module: ModuleType, name: str, *inner: str) -> None:
        value = getattr(module, name)
        if inner:
            factory = self.watched(getattr(value, inner[0]), self.begin)
            setattr(value, inner[0], staticmethod(factory))
            return
        if not inspect.isclass(value):
            setattr(module, name, self.watched(value, self.begin))
            return
        for key, member in inspect.getmembers(value, inspect.isfunction):
            if isinstance(inspect.getattr_static(value, key), staticmethod):
                note = functools.partial(self.note_static, key)
                setattr(value, key, staticmethod(self.watched(member, note)))
            elif key == "__init__" or not key.startswith("__"):
                setattr(value, key, self.watched(member, functools.partial(self.note_call, key)))

    def note_static(self, name: str, args: Sequence[Any]) -> None:
        self.note_call(name, [object(), *args])


def run_without_pytest(module: ModuleType) -> None:
    unittest.defaultTestLoader.loadTestsFromModule(module).run(unittest.TestResult())
    for name, test in list(vars(module).items()):
        if name.startswith("test") and callable(test):
            with contextlib.suppress(Exception):
                test()


def watch(loader: Loader, address: Sequence[str], tests: Sequence[str]) -> list[dict[str, Any]]:
    file, *names = address
    watcher = Watcher()
    loader.on_loaded[file] = lambda module: watcher.install(module, *names)
    loader.module_of(file)
    with contextlib.redirect_stdout(NOWHERE):
        with contextlib.suppress(ImportError):
            importlib.import_module("pytest").main(["-p", "no:cacheprovider", "-s", *tests])
        for test in [] if watcher.uses else tests:
            with contextlib.suppress(Exception):
                run_without_pytest(loader.module_of(test))
    return watcher.uses
