"""What stands in for a person: nobody is there to type, to give arguments, or to wait."""

from __future__ import annotations

import ast
import io
import sys
import threading
from types import CodeType
from typing import Any, Iterable, List, NoReturn

NEEDS_A_WINDOW = {"tkinter", "turtle", "pygame", "curses"}
TEST_RUNNERS = {"pytest", "nose"}
MOST_LINES = 1_000_000
# After so many in a row, it is a loop that asks again whatever goes wrong.
MOST_PROMPTS = 20


class Unattended(BaseException):
    """Not an Exception, or a loop that asks again after a bad answer would never end."""


# Code that allows for having no input, arguments or window catches these as it would anywhere.
class NoInput(Unattended, EOFError):
    pass


class NoArgument(Unattended, IndexError):
    pass


class NoWindow(Unattended, ImportError):
    pass


class NoKeyboard(io.TextIOBase):
    times_asked = 0

    def read(self, size: int | None = -1) -> NoReturn:
        self.times_asked += 1
        kind = NoInput if self.times_asked <= MOST_PROMPTS else Unattended
        raise kind("input() was called with nobody there to answer")

    readline = read


class NoArguments(List[str]):
    """For `sys.argv`."""

    def __getitem__(self, index: Any) -> Any:
        try:
            return super().__getitem__(index)
        except IndexError:
            raise NoArgument("it wants a command-line argument") from None


class Sleep:
    """For `time.sleep`. A pause changes no score, and would be sat through for every ball."""

    def __init__(self) -> None:
        self.loading_is_over = threading.Event()
        self.is_loading = False

    def __call__(self, seconds: float) -> None:
        if threading.current_thread() is not threading.main_thread():
            # A thread that ticks must really wait, and must end with the loading that started it.
            if self.loading_is_over.wait(seconds):
                raise SystemExit
            return
        # It may be waiting for a thread of its own.
        for thread in threading.enumerate()[1:]:
            if not thread.daemon or (self.is_loading and thread.name != "watchdog"):
                thread.join(min(seconds, 0.25))

    def end_threads(self) -> None:
        self.loading_is_over.set()
        self.loading_is_over = threading.Event()


# Statements that were waited for once, and need not be at each loading.
ENDLESS: set[CodeType] = set()


def run_briefly(code: CodeType, names: dict[str, Any]) -> None:
    """For a statement below one that was passed over, which may now loop without end."""
    if code in ENDLESS:
        raise Unattended("it waits for something that was passed over")
    lines = 0

    def count(*_: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > MOST_LINES:
            ENDLESS.add(code)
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
    """The names that a statement, or a function that it calls, may set or fill."""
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


def is_needed(statement: ast.stmt, bodies: list[list[ast.stmt]], values: dict[str, Any]) -> bool:
    """Whether a statement that was passed over would have set something that a function uses."""
    tops = [top for body in bodies for top in body]
    mentioned = names_in([statement])
    called: list[ast.stmt] = [
        top for top in tops if isinstance(top, ast.FunctionDef) and top.name in mentioned
    ]
    changed = changed_by([statement, *called], values)
    # What is worked out from it is missing too. Files come in no order, hence two passes.
    for top in tops * 2:
        if isinstance(top, ast.Assign) and names_in([top], ast.Load) & changed:
            changed |= names_in([top], ast.Store)
    functions = [it for top in tops for it in ast.walk(top) if isinstance(it, ast.FunctionDef)]
    # A function that asks for input is part of the script, and no part of the scorer.
    return any(used & changed for used in map(used_by, functions) if "input" not in used)
