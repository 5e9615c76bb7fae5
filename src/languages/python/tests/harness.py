"""The line to the harness. protocol.ts has what is said on it."""

from __future__ import annotations

import json
import os
import threading
from collections import deque
from typing import Any, Iterator, SupportsFloat


class Refusal(Exception):
    """The stand-in refused a ball, or to give a score."""


class OtherRefusal(Refusal, LookupError):
    """From the second right scorer, so that a test of an error's class is found out."""


def as_data(value: object) -> object:
    if isinstance(value, (range, deque, Iterator)):
        return list(value)
    return float(value) if isinstance(value, SupportsFloat) else {"$opaque": True}


ENCODER = json.JSONEncoder(default=as_data, skipkeys=True)


class Harness:
    """It takes standard input and output for itself. What tests print goes to standard error."""

    def __init__(self) -> None:
        self.incoming = open(os.dup(0), "rb")
        self.outgoing = open(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.lock = threading.Lock()
        # The calls that the running test is likely to make, each with its answer.
        self.foreseen: deque[tuple[str, dict[str, Any]]] = deque()
        self.test = -1
        self.games = 0

    def write(self, mark: str, text: str) -> None:
        self.outgoing.write((mark + text + "\n").encode())

    def tell(self, event: str, **details: object) -> None:
        self.write(" ", json.dumps({"event": event, **details}))
        self.outgoing.flush()

    def listen(self) -> Any:
        line = self.incoming.readline()
        if not line:
            os._exit(0)
        return json.loads(line)

    def begin(self, number: int) -> None:
        self.test, self.games = number, 0
        self.tell("begin", number=number)
        self.foreseen = deque(self.listen())

    def new_game(self) -> str:
        """A name that is the same in each run of the tests."""
        self.games += 1
        return "{}.{}".format(self.test, self.games)

    def call(self, *call: object) -> Any:
        """Makes a call on the stand-in, and gives the score, if that is what it asks for."""
        text = ENCODER.encode(call)
        with self.lock:
            if self.foreseen and self.foreseen[0][0] == text:
                self.write("!", text)
                answer = self.foreseen.popleft()[1]
            else:
                self.foreseen.clear()
                self.write("?", text)
                self.outgoing.flush()
                answer = self.listen()
        if "refused" in answer:
            raise (OtherRefusal if answer.get("isOther") else Refusal)(answer["refused"])
        if "failed" in answer:
            raise RuntimeError(answer["failed"])
        return answer.get("score", float("nan"))
