"""Runs a learner's tests, on their own scorer or with a stand-in for it.

It knows nothing of bowling: each call on a stand-in goes to the harness.
"""

from __future__ import annotations

import importlib.util
import os
import random
import sys
import threading
import traceback
from types import FrameType

from calling import Swap, file_of
from failures import FOLDER, place_among
from harness import Harness
from suite import Suite
from swapping import Installer

HERE = os.path.dirname(os.path.abspath(__file__))
LOOK_EVERY_SECONDS = 0.25


def watch_for_loops(harness: Harness) -> None:
    """A property may take long, but no one call of the learner's code lasts while it does."""
    main = threading.get_ident()

    def watch() -> None:
        before: list[FrameType] = []
        while not threading.Event().wait(LOOK_EVERY_SECONDS):
            stack = traceback.walk_stack(sys._current_frames()[main])
            own = [each for each in stack if file_of(each[0].f_code.co_filename)]
            harness.tell("busy", at=place_among(each for each in own if each[0] in before))
            before = [frame for frame, _ in own]

    threading.Thread(target=watch, daemon=True).start()


def make_way_for_learner(roots: list[str]) -> None:
    """The learner may have a suite.py too, and imports as under `python -m pytest`."""
    for name, module in list(sys.modules.items()):
        path = getattr(module, "__file__", None) or ""
        if name != "__main__" and os.path.dirname(path) == HERE:
            del sys.modules[name]
    library = [each for each in sys.path if each != HERE]
    # src/ comes before the libraries, since an installed copy of the project would hide it.
    last_resorts = [os.path.normpath(os.path.join(FOLDER, root)) for root in roots]
    sys.path[:] = [FOLDER, os.path.join(FOLDER, "src"), *library, *last_resorts]
    # -B was for our own files. pytest is slow unless it can keep its plug-ins compiled.
    sys.dont_write_bytecode = bool(os.environ.get("PYTHONDONTWRITEBYTECODE"))


def main() -> None:
    harness = Harness()
    watch_for_loops(harness)
    suite = Suite(harness, harness.listen())
    if importlib.util.find_spec("pytest"):
        from with_pytest import run_with_pytest as run
    else:
        from with_unittest import run_with_unittest as run
    if "way" in suite.job:
        # For what is drawn as the tests are imported.
        random.seed(0)
        swap = Swap(harness, suite.job)
        installer = Installer(swap)
        installer.watch_imports()
        suite.on_loaded, suite.on_finished = installer.install_in_loaded, swap.known.clear
    make_way_for_learner(suite.job["roots"])
    run(suite)


if __name__ == "__main__":
    main()
