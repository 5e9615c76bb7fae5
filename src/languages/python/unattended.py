"""What stands in for a person: nobody is there to type, to give arguments, or to wait."""

from __future__ import annotations

import ast
import io
import sys
import threading
import time
from types import CodeType
from typing import Any, Iterable, List, NoReturn

NEEDS_A_WINDOW = {"tkinter", "turtle", "pygame", "curses"}
TEST_RUNNERS = {"pytest", "nose"}
MOST_LINES = 100_000


class Unattended(BaseException):
    """Not an Exception, or a loop that asks again after a bad answer would never end."""


class NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise Unattended("input() was called with nobody there to answer")

    readline = read  # type: ignore[assignment]


class NoArguments(List[str]):
    """For `sys.argv`."""

    def __getitem__(self, index: Any) -> Any:
        try:
            return super().__getitem__(index)
        except IndexError:
            raise Unattended("it wants a command-line argument") from None


class Sleep:
    """For `time.sleep`. A pause for suspense changes no score, and would be sat through for every ball."""

    def __init__(self) -> None:
        self.loading_is_over = threading.Event()
        self.is_loading = False
        self.real = time.sleep

    def __call__(self, seconds: float) -> None:
        if threading.current_thread() is not threading.main_thread():
            # A thread that ticks must really wait, and must end with the loading that started it.
            if self.loading_is_over.wait(seconds):
                raise SystemExit
        elif self.is_loading and any(each.name != "watchdog" for each in threading.enumerate()[1:]):
            # It may be waiting for a thread of its own.
            self.real(min(seconds, 0.25))

    def end_threads(self) -> None:
        self.loading_is_over.set()
        self.loading_is_over = threading.Event()


def run_briefly(code: CodeType, names: dict[str, Any]) -> None:
    """For a statement below one that was passed over, which may now loop without end."""
    lines = 0

    def count(*_: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > MOST_LINES:
            raise Unattended("it waits for something that was passed over")
        return count

    sys.settrace(count)
    try:
        exec(code, names)
    finally:
        sys.settrace(None)


def names_in(nodes: Iterable[ast.AST], context: type = ast.expr_context) -> set[str]:
    within = (each for node in nodes for each in ast.walk(node))
    return {
        each.id if isinstance(each, ast.Name) else each.attr
        for each in within
        if isinstance(each, (ast.Name, ast.Attribute)) and isinstance(each.ctx, context)
    }


def changed_by(nodes: list[ast.stmt], values: dict[str, Any]) -> set[str]:
    """The names that a statement and the functions that it calls may set, or whose tables they may fill."""
    within = [each for node in nodes for each in ast.walk(node)]
    return (
        names_in(nodes[:1], ast.Store)
        | {name for each in within if isinstance(each, ast.Global) for name in each.names}
        | {each.asname or each.name for each in within if isinstance(each, ast.alias)}
        | {name for name in names_in(nodes) if isinstance(values.get(name), (list, dict, set))}
    )


def used_by(function: ast.FunctionDef) -> set[str]:
    """The names that it reads, other than its own variables."""
    within = list(ast.walk(function))
    own = {each.arg for each in within if isinstance(each, ast.arg)}
    own |= {it.id for it in within if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    shared = {name for each in within if isinstance(each, ast.Global) for name in each.names}
    return names_in([function], ast.Load) - (own - shared)


def is_needed(statement: ast.stmt, body: list[ast.stmt], values: dict[str, Any]) -> bool:
    """Whether a statement that was passed over would have set something that a function uses."""
    within = (each for top in body for each in ast.walk(top))
    functions = [each for each in within if isinstance(each, ast.FunctionDef)]
    mentioned = names_in([statement])
    called: list[ast.stmt] = [each for each in functions if each in body and each.name in mentioned]
    changed = changed_by([statement, *called], values)
    # A function that asks for input is part of the script, and no part of the scorer.
    return any(used & changed for used in map(used_by, functions) if "input" not in used)
