"""Plays a Python scorer over the line protocol (docs/other-languages.md).

The harness runs it twice. The first time it only asks `survey`, to learn what
each file holds. The second time the argument names the scorer that it picked,
and the games begin. `reload` loads the code anew, for games that share state.
"""

from __future__ import annotations

import functools
import io
import json
import os
import sys
import time
from typing import Any, BinaryIO, Iterable

import mishaps
from loading import Loader, NoArguments, NoKeyboard
from scorer import Game, Reading, Scorer
from survey import survey
from tries import forbid_side_effects

OK = b"= ok\n"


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
    sys.stdin = NoKeyboard()
    sys.stdout = sys.stderr = open(2, "w", encoding="utf-8", errors="replace", closefd=False)
    return requests, replies


def reply_with(text: str) -> bytes:
    return "= {}\n".format(" ".join(text.splitlines())).encode(errors="replace")


def score_text(score: Any) -> str:
    """An object's repr would differ from run to run, by its address."""
    if score is None or isinstance(score, (bool, str, list, tuple, dict)):
        return repr(score)
    if hasattr(score, "__float__"):
        return format(float(score), ".15g")
    return "an object of type " + type(score).__name__


@functools.lru_cache(maxsize=None)
def parse(line: bytes) -> tuple[str, str, object]:
    """b"roll 0 7" is ("roll", "0", 7). A check sends the same few lines over and over."""
    verb, _, rest = line.decode().strip().partition(" ")
    if verb != "roll":
        return verb, rest, None
    game, pins = rest.split()
    return verb, game, json.loads(pins)


def serve(
    requests: Iterable[bytes], replies: BinaryIO, loader: Loader, scorer: Scorer | None
) -> None:
    games: dict[str, Game] = {}
    for line in requests:
        verb, subject, pins = parse(line)
        reply = OK
        try:
            if verb == "roll":
                games[subject].roll(pins)
            elif verb == "score":
                reply = reply_with(score_text(games[subject].score()))
            elif verb == "new" and scorer:
                games[subject] = scorer.new_game()
            elif verb == "reload" and scorer:
                scorer.reload()
            elif verb == "survey":
                reply = reply_with(json.dumps(survey(loader, **json.loads(subject))))
        except BaseException as error:
            mishaps.stop_if_fatal(error, loader, replies)
            word = "refused " if mishaps.is_deliberate(error, loader) else "crashed "
            reply = reply_with(word + mishaps.describe(error, loader))
        replies.write(reply)


def main() -> None:
    requests, replies = take_streams()
    # The learner may have a driver.py or a scorer.py too.
    del sys.path[0]
    for name in ("loading", "mishaps", "readings", "scorer", "survey", "tries"):
        del sys.modules[name]
    picked = Reading(**json.loads(sys.argv[1])) if len(sys.argv) > 1 else None
    sys.argv = NoArguments(sys.argv[:1])
    # A pause for suspense changes no score, and would be sat through for every ball.
    setattr(time, "sleep", lambda seconds: None)
    if not picked:
        sys.addaudithook(forbid_side_effects)

    loader = Loader(os.getcwd())
    mishaps.limit_memory()
    mishaps.watch_for_loops(loader, replies)
    serve(requests, replies, loader, Scorer(loader, picked) if picked else None)


if __name__ == "__main__":
    main()
