"""Finds and runs the tests where there is no pytest."""

from __future__ import annotations

import contextlib
import importlib
import io
import sys
import unittest
from pathlib import Path
from types import ModuleType
from typing import Any, Iterator

from failures import FOLDER, describe
from suite import Outcome, Suite, Test


class Result(unittest.TestResult):
    def __init__(self) -> None:
        super().__init__()
        self.outcome = Outcome()

    def addError(self, test: Any, err: Any) -> None:
        self.outcome.error = self.outcome.error or describe(err[1])

    def addFailure(self, test: Any, err: Any) -> None:
        self.addError(test, err)

    def addSubTest(self, test: Any, subtest: Any, err: Any) -> None:
        if err:
            self.addError(test, err)

    def addSkip(self, test: Any, reason: str) -> None:
        self.outcome.is_skipped = True

    def addExpectedFailure(self, test: Any, err: Any) -> None:
        self.outcome.is_skipped = True

    def addUnexpectedSuccess(self, test: Any) -> None:
        self.outcome.error = {"kind": "other", "message": "Unexpected success"}


def module_of(file: str) -> ModuleType:
    path = Path(FOLDER, file)
    root = path.parent
    while (root / "__init__.py").exists():
        root = root.parent
    if str(root) not in sys.path[:2]:
        sys.path.insert(0, str(root))
    return importlib.import_module(".".join(path.relative_to(root).with_suffix("").parts))


def cases_in(tests: Any) -> Iterator[unittest.TestCase]:
    if isinstance(tests, unittest.TestCase):
        yield tests
    else:
        for each in tests:
            yield from cases_in(each)


def tests_in(file: str) -> list[Test]:
    module = module_of(file)
    found = []
    for case in cases_in(unittest.defaultTestLoader.loadTestsFromModule(module)):
        owner, name = type(case), case._testMethodName
        title = "{} {}".format(owner.__name__, name)
        found.append(Test(title, name, getattr(case, name), owner, case))
    return found


def has_tests_for_pytest(file: str) -> bool:
    """Those are plain functions and classes, which unittest would pass over in silence."""
    module = module_of(file)
    return any(
        name.startswith("Test") and not issubclass(value, unittest.TestCase)
        if isinstance(value, type)
        else name.startswith("test_") and callable(value)
        for name, value in vars(module).items()
        if getattr(value, "__module__", None) == module.__name__
    )


class Runner:
    """Runs one test at a time, with the fixtures of its class and module around it."""

    def __init__(self) -> None:
        self.result = Result()

    def run(self, case: Any, next_case: Any) -> Outcome:
        result = self.result
        has_failed_set_up = getattr(type(case), "_classSetupFailed", False) or getattr(
            result, "_moduleSetUpFailed", False
        )
        before, result.outcome = result.outcome, Outcome()
        # A suite that takes itself for part of a larger one leaves its class set up.
        setattr(result, "_testRunEntered", True)
        fresh = type(case)(case._testMethodName) if has_plain_init(case) else case
        ran = result.testsRun
        printed = io.StringIO()
        with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
            unittest.TestSuite([fresh]).run(result)
            if next_case is None:
                setattr(result, "_testRunEntered", False)
                unittest.TestSuite().run(result)
                self.result = Result()
        if has_failed_set_up and result.testsRun == ran and result.outcome == Outcome():
            result.outcome = Outcome(before.error, before.is_skipped)
        result.outcome.printed = printed.getvalue()
        return result.outcome


def has_plain_init(case: unittest.TestCase) -> bool:
    return type(case).__init__ is unittest.TestCase.__init__


def run_with_unittest(suite: Suite) -> None:
    tests: list[Test] = []
    printed = io.StringIO()
    for file in suite.job["files"]:
        try:
            with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
                tests += tests_in(file)
            if has_tests_for_pytest(file):
                raise ModuleNotFoundError("No module named 'pytest'", name="pytest")
        except unittest.SkipTest as skip:
            case = unittest.FunctionTestCase(unittest.skip(str(skip))(lambda: None))
            tests.append(Test(file, file, None, None, case))
        except (Exception, SystemExit) as error:
            suite.note_broken(file, error)
    suite.printed = printed.getvalue()
    suite.serve(tests, Runner().run)
