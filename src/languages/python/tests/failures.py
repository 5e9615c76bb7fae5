"""Says how a test failed, and where."""

from __future__ import annotations

import contextlib
import inspect
import linecache
import math
import os
import re
import traceback
from types import FrameType
from typing import Any, Dict, Iterable, Sequence

from harness import Refusal

Json = Dict[str, Any]
FOLDER = os.path.realpath(os.getcwd())
CRASHES = (TypeError, NameError, AttributeError, LookupError, ArithmeticError, RecursionError)
UNITTEST_COMPARISONS = ("assertEqual", "_baseAssertEqual")
LONGEST_MESSAGE = 400


def own_file(path: str) -> str | None:
    """Its path within the attempt, if it is the learner's."""
    if path.startswith("<"):
        return None
    real = os.path.realpath(os.path.join(FOLDER, path))
    if not real.startswith(FOLDER + os.sep):
        return None
    return os.path.relpath(real, FOLDER).replace(os.sep, "/")


def place_among(frames: Iterable[tuple[FrameType, int]]) -> str | None:
    """Such as "game.py:12", for the first of these frames that is the learner's own."""
    for frame, line in frames:
        file = own_file(frame.f_code.co_filename)
        if file:
            return "{}:{}".format(file, line)
    return None


def frames_of(error: BaseException) -> list[tuple[FrameType, int]]:
    """The innermost first."""
    return list(traceback.walk_tb(error.__traceback__))[::-1]


def place_of(error: BaseException) -> str | None:
    if isinstance(error, SyntaxError) and own_file(error.filename or "<>"):
        return "{}:{}".format(own_file(str(error.filename)), error.lineno or 1)
    return place_among(frames_of(error))


def text_of(error: BaseException) -> str:
    said = ""
    with contextlib.suppress(Exception):
        said = error.msg if isinstance(error, SyntaxError) else str(error)
    # The copy's path means nothing to the learner, and differs in each run.
    return type(error).__name__ + (said and ": " + said.replace(FOLDER + os.sep, ""))


def assertion_text(error: BaseException) -> str:
    # pytest goes on to say where each value came from, with addresses that differ in each run.
    said = re.split(r"\n\s*\+\s+(?:where|and) ", str(error))[0]
    if said:
        return said
    frame, line = frames_of(error)[0]
    return "This is false: " + linecache.getline(frame.f_code.co_filename, line)


def awaits_a_refusal(error: BaseException) -> bool:
    """`pytest.raises(ValueError)` lets another class through, though it wants a refusal."""
    for frame, _ in frames_of(error):
        with contextlib.suppress(OSError):
            is_own = own_file(frame.f_code.co_filename)
            if is_own and re.search(r"[rR]aises|\bexcept\b", inspect.getsource(frame.f_code)):
                return True
    return False


def kind_of(error: BaseException) -> str:
    if isinstance(error, Refusal):
        return "other" if awaits_a_refusal(error) else "refusal"
    # "Failed" is what pytest.fail() and pytest.raises() raise.
    if isinstance(error, AssertionError) or type(error).__name__ == "Failed":
        return "assertion"
    return "crash" if isinstance(error, CRASHES) else "other"


def compared_by_unittest(error: BaseException) -> Sequence[object]:
    for frame, _ in frames_of(error):
        if frame.f_code.co_name in UNITTEST_COMPARISONS:
            return frame.f_locals.get("first"), frame.f_locals.get("second")
    return ()


def is_number(value: object) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))


def describe(error: BaseException, compared: Sequence[object] = ()) -> Json:
    """`compared` has the two sides of the `==` that failed, if pytest saw one."""
    kind = kind_of(error)
    text = assertion_text(error) if kind == "assertion" else text_of(error)
    sides = (compared_by_unittest(error) or compared) if kind == "assertion" else ()
    return {
        "kind": kind,
        "message": " ".join(text.split())[:LONGEST_MESSAGE],
        "at": place_of(error),
        "sides": list(sides) if sides and all(map(is_number, sides)) else None,
        "counterexample": getattr(error, "bowling_counterexample", None),
        "missing": error.name if isinstance(error, ModuleNotFoundError) else None,
    }
