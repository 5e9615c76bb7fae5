"""A plug-in that lets pytest find the tests and run each, but takes over the loop."""

from __future__ import annotations

import contextlib
import io
from typing import Any, Callable, Generator, Sequence, TypeVar, cast

import pytest
from _pytest.runner import runtestprotocol

from failures import describe, own_file
from suite import Outcome, Suite, Test

Hook = TypeVar("Hook")
Wrapper = Generator[None, Any, None]
# A native traceback costs least to make, and nobody reads it.
OPTIONS = ["--tb=native", "--capture=fd", "--color=no"]


def hook(**options: Any) -> Callable[[Hook], Hook]:
    """Before pytest 8, its own decorator has no types."""
    return cast(Callable[[Hook], Hook], cast(Any, pytest).hookimpl(**options))


def cause_of(error: BaseException) -> BaseException:
    """pytest wraps what a file raises as it is imported."""
    is_wrapped = type(error).__name__ in ("CollectError", "ConftestImportFailure")
    return (is_wrapped and (error.__cause__ or error.__context__)) or error


def as_test(item: Any) -> Test:
    title = " ".join(item.nodeid.split("::", 1)[-1].split("::"))
    return Test(title, item.name, getattr(item, "function", None), getattr(item, "cls", None), item)


class Plugin:
    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        self.outcome = Outcome()
        self.compared: Sequence[object] = ()
        self.skipped_files: list[str] = []

    @hook(hookwrapper=True)
    def pytest_load_initial_conftests(self) -> Wrapper:
        raised = (yield).excinfo
        if raised:
            self.suite.note_broken("conftest.py", cause_of(raised[1]))

    @hook(hookwrapper=True)
    def pytest_cmdline_main(self, config: Any) -> Wrapper:
        # The stand-in is in this process, so pytest-xdist must start no others.
        vars(config.option).update(numprocesses=0, dist="no", usepdb=False)
        yield

    @hook(hookwrapper=True, tryfirst=True)
    def pytest_make_collect_report(self, collector: Any) -> Wrapper:
        result = yield
        file = own_file(str(collector.fspath)) or collector.name
        if result.excinfo:
            # It exited as it was imported.
            self.suite.note_broken(file, result.excinfo[1])
            return
        report = result.get_result()
        self.suite.printed += report.capstdout + report.capstderr
        if report.failed:
            self.suite.note_broken(file, cause_of(report.call.excinfo.value))
        elif report.skipped:
            self.skipped_files.append(file)

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self.compared = (left, right) if op == "==" else ()

    @hook(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: Any) -> Wrapper:
        report = (yield).get_result()
        self.outcome.printed = report.capstdout + report.capstderr
        self.outcome.is_skipped |= report.skipped
        if not report.failed or self.outcome.error:
            return
        if not call.excinfo:
            self.outcome.error = {"kind": "other", "message": str(report.longrepr)}
        elif isinstance(call.excinfo.value, pytest.FixtureLookupError):
            message = "fixture '{}' not found".format(call.excinfo.value.argname)
            self.outcome.error = {"kind": "other", "message": message}
        else:
            self.outcome.error = describe(call.excinfo.value, self.compared)

    @hook(tryfirst=True)
    def pytest_runtest_protocol(self, item: Any, nextitem: Any) -> bool:
        runtestprotocol(item, log=False, nextitem=nextitem)
        return True

    def run(self, item: Any, next_item: Any) -> Outcome:
        if item is None:
            return Outcome(is_skipped=True)
        self.outcome, self.compared = Outcome(), ()
        item.ihook.pytest_runtest_protocol(item=item, nextitem=next_item)
        # Its next run gets a new object of its class, and none of this one's output.
        item._report_sections.clear()
        if getattr(item, "cls", None):
            item._obj = None
            vars(item).pop("_instance", None)
        return self.outcome

    @hook(tryfirst=True)
    def pytest_runtestloop(self, session: Any) -> None:
        skipped = [Test(file, file, None, None, None) for file in self.skipped_files]
        self.suite.serve([*map(as_test, session.items), *skipped], self.run)


def run_with_pytest(suite: Suite) -> None:
    complaints = io.StringIO()
    with contextlib.redirect_stderr(complaints), contextlib.suppress(SystemExit):
        pytest.main([*OPTIONS, *suite.job["named"]], plugins=[Plugin(suite)])
    # It returns only if it never came to the tests.
    if not suite.broken:
        said = complaints.getvalue().strip().splitlines()
        reason = next((line for line in reversed(said) if "error" in line.lower()), "")
        message = "pytest did not start. " + reason
        suite.broken.append({"file": suite.job["files"][0], "kind": "other", "message": message})
    suite.serve([], lambda item, next_item: Outcome())
