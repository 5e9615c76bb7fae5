"""Lists what a Python attempt offers, and makes calls on it.

It knows nothing of bowling: the harness says what to call. docs/architecture.md
has the requests and their replies.
"""

from __future__ import annotations

import functools
import io
import json
import os
import sys
import threading
import time
from collections import defaultdict
from typing import Any, BinaryIO, Callable, Iterable

import mishaps
from calls import Caller, Held
from loading import Loader, statements_of
from members import candidates_in
from unattended import NoArguments, NoKeyboard, is_needed
from watching import watch

OK = b"= ok\n"
# How a request starts that only tries a way of calling.
GUESS = b'ask 0 [["load"'
OUR_MODULES = ("calls", "loading", "members", "mishaps", "unattended", "watching")
# Each loading may start threads, and their stacks count towards the limit on memory.
THREAD_STACK_BYTES = 1 << 20


def take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keeps standard input and output for the protocol alone.

    From here on the learner's print() goes to standard error, and input()
    can't swallow a request.
    """
    replies = open(os.dup(1), "wb")

    class Requests(io.FileIO):
        def readinto(self, buffer: Any) -> Any:
            # Flushing each reply would treble the time of a check, so they are
            # flushed only here, when we may have to wait for more requests.
            sys.stdout.flush()
            sys.stderr.flush()
            replies.flush()
            return super().readinto(buffer)

    requests = io.BufferedReader(Requests(os.dup(0)))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    setattr(sys, "stdin", NoKeyboard())
    sys.stdout = sys.stderr = open(2, "w", encoding="utf-8", errors="replace", closefd=False)
    return requests, replies


def reply_with(text: str) -> bytes:
    return "= {}\n".format(" ".join(text.splitlines())).encode(errors="replace")


def text_of(value: Any) -> str:
    """An object's repr would differ from run to run, by its address."""
    if value is None or isinstance(value, (bool, str, list, tuple, dict)):
        return repr(value)
    if hasattr(value, "__float__"):
        return format(float(value), ".15g")
    return "an object of type " + type(value).__name__


def listing_of(file: str, loader: Loader) -> dict[str, Any]:
    loader.forget()
    loader.passed_over.clear()
    loader.own_files.clear()
    candidates = candidates_in(loader.module_of(file), file, loader)
    bodies = [[node for node, _ in statements_of(path)] for path in loader.own_files]
    passed_over = [
        {"at": at, "isNeeded": is_needed(statement, bodies, values)}
        for at, (statement, values) in loader.passed_over.items()
    ]
    return {"candidates": candidates, "passedOver": passed_over}


def serve(requests: Iterable[bytes], replies: BinaryIO, loader: Loader) -> None:
    caller = Caller(loader)
    games: dict[str, Held] = defaultdict(dict)

    @functools.lru_cache(maxsize=256)
    def handler_of(line: bytes) -> Callable[[], bytes]:
        """A check sends the same few lines over and over."""
        verb, _, rest = line.decode().partition(" ")
        if verb == "list":
            return lambda: reply_with(json.dumps(listing_of(json.loads(rest), loader)))
        if verb == "watch":
            return lambda: reply_with(json.dumps(watch(loader, **json.loads(rest))))
        game, _, plan = rest.partition(" ")
        run, held = caller.compile(json.loads(plan)), games[game]

        def do() -> bytes:
            run(held)
            return OK

        def ask() -> bytes:
            # A guess may never end, and the replies before it must not be lost.
            if line.startswith(GUESS):
                replies.flush()
            return reply_with(text_of(run(held)))

        return do if verb == "do" else ask

    for line in requests:
        try:
            reply = handler_of(line)()
        except BaseException as error:
            if not line.startswith(GUESS):
                mishaps.stop_if_fatal(error, loader, replies)
            word = "refused " if mishaps.is_deliberate(error, loader) else "crashed "
            reply = reply_with(word + mishaps.describe(error, loader))
        replies.write(reply)


def main() -> None:
    requests, replies = take_streams()
    # The learner may have a driver.py or a members.py too.
    del sys.path[0]
    for name in OUR_MODULES:
        del sys.modules[name]
    loader = Loader(os.getcwd())
    sys.argv = NoArguments(sys.argv[:1])
    setattr(time, "sleep", loader.sleep)
    threading.stack_size(THREAD_STACK_BYTES)
    mishaps.limit_memory()
    mishaps.watch_for_loops(loader, replies)
    serve(requests, replies, loader)
    # A thread of the learner's must not keep us alive.
    replies.flush()
    os._exit(0)


if __name__ == "__main__":
    main()
