"""What went wrong in the learner's code, and on which line."""

from __future__ import annotations

import contextlib
import dis
import os
import sys
import threading
import traceback
from types import FrameType
from typing import BinaryIO, Iterable

from loading import Loader
from unattended import Unattended

FATAL = {SystemExit: "exit", RecursionError: "recursion", MemoryError: "memory"}
RAISE = dis.opmap["RAISE_VARARGS"]
LOOK_EVERY_SECONDS = 0.1
MOST_BYTES = 1 << 30


def place_among(frames: Iterable[tuple[FrameType, int]], loader: Loader) -> str:
    """Such as " at game.py:12", for the first of these frames that is the learner's own."""
    for frame, line in frames:
        file = loader.own_files.get(frame.f_code.co_filename)
        if file:
            return " at {}:{}".format(file, line)
    return ""


def place_of(error: BaseException, loader: Loader) -> str:
    return place_among(reversed(list(traceback.walk_tb(error.__traceback__))), loader)


def describe(error: BaseException, loader: Loader) -> str:
    """Such as "IndexError: list index out of range at game.py:12"."""
    if isinstance(error, SyntaxError) and error.filename in loader.own_files:
        file = loader.own_files[error.filename]
        return "{}: {} at {}:{}".format(type(error).__name__, error.msg, file, error.lineno or 1)
    if isinstance(error, Unattended):
        return str(error) + place_of(error, loader)
    try:
        message = str(error)
    except Exception:
        message = ""
    return type(error).__name__ + (message and ": " + message) + place_of(error, loader)


def is_deliberate(error: BaseException, loader: Loader) -> bool:
    """Whether it began at the learner's own `raise` or `assert`.

    Its type can't tell: `raise IndexError("the game is over")` is a refusal,
    and `rolls[21]` is not.
    """
    origin = error.__traceback__
    assert origin
    while origin.tb_next:
        origin = origin.tb_next
    code = origin.tb_frame.f_code
    return code.co_filename in loader.own_files and code.co_code[origin.tb_lasti] == RAISE


def log(words: str, replies: BinaryIO) -> None:
    replies.write(words.encode(errors="replace") + b"\n")
    replies.flush()


def stop_if_fatal(error: BaseException, loader: Loader, replies: BinaryIO) -> None:
    """An exit, asking for input, or running out of stack or memory stops the check."""
    word = "input" if isinstance(error, Unattended) else FATAL.get(type(error))
    if word and not (isinstance(error, Exception) and is_deliberate(error, loader)):
        log(word + place_of(error, loader), replies)
        os._exit(1)


def bytes_mapped() -> int:
    """A free-threaded Python starts with over 1 GB mapped, of which it uses little."""
    with contextlib.suppress(OSError), open("/proc/self/status", encoding="ascii") as status:
        return sum(int(line.split()[1]) * 1024 for line in status if line.startswith("VmData:"))
    return 0


def limit_memory() -> None:
    """The harness weighs us a few times a second, which is too late for `[0] * 10**10`."""
    if sys.platform != "win32":
        import resource

        # There may be a lower limit already.
        with contextlib.suppress(ValueError):
            most = bytes_mapped() + MOST_BYTES
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def watch_for_loops(loader: Loader, replies: BinaryIO) -> None:
    """Logs where a call is stuck, so that the harness knows the line if it has to stop us."""
    main = threading.get_ident()

    def watch() -> None:
        before: list[FrameType] = []
        while True:
            threading.Event().wait(LOOK_EVERY_SECONDS)
            stack = list(traceback.walk_stack(sys._current_frames()[main]))
            # What a loop calls comes and goes. The loop's own frame stays.
            place = place_among([each for each in stack if each[0] in before], loader)
            if place:
                log("busy" + place, replies)
            before = [frame for frame, _ in stack]

    threading.Thread(target=watch, name="watchdog", daemon=True).start()
