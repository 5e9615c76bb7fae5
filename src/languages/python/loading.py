"""Imports the learner's files as they stand, and again whenever asked.

It differs from a plain import in one way. Many a scorer shares its file with a
script that asks for input or opens a window. Nobody is there to answer, so those
statements are passed over, and the rest of the file is still run.
"""

from __future__ import annotations

import __future__
import ast
import contextlib
import functools
import importlib
import importlib.abc
import importlib.util
import os
import re
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import CodeType, ModuleType
from typing import Callable, Sequence

from unattended import NEEDS_A_WINDOW, TEST_RUNNERS, Sleep, NoWindow, Unattended, run_briefly

STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
NOWHERE = open(os.devnull, "w", encoding="utf-8")


@functools.lru_cache(maxsize=None)
def statements_of(path: str) -> list[tuple[ast.stmt, CodeType]]:
    """Each statement at the top of a file, with its code."""
    tree = ast.parse(Path(path).read_bytes(), path)
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            # A bare `except:` would catch Unattended too.
            node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
    whole = compile(tree, path, "exec", dont_inherit=True)
    flags = whole.co_flags & __future__.annotations.compiler_flag
    return [
        (node, compile(ast.Module([node], []), path, "exec", flags, dont_inherit=True, optimize=0))
        for node in tree.body
    ]


@functools.lru_cache(maxsize=None)
def root_of(path: Path) -> Path:
    """The folder from which a file is imported: its own, or the one above its package."""
    text = path.read_text(errors="replace")
    # A package needs no __init__.py, and then only its imports tell.
    dots = re.findall(r"^\s*from (\.+)", text, re.MULTILINE)
    by_name = re.search(r"^\s*(from|import) {}\.".format(re.escape(path.parent.name)), text, re.M)
    root = path.parents[min(max(map(len, dots), default=int(bool(by_name))), len(path.parents) - 1)]
    while (root / "__init__.py").exists() and root != root.parent:
        root = root.parent
    names = path.relative_to(root).with_suffix("").parts
    return path.parent if any("." in name for name in names) else root


class Loader(importlib.abc.Loader):
    """Sits in `sys.meta_path`, as both the finder and the loader of the learner's modules."""

    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        # For each file that has been run, its path within the attempt.
        self.own_files: dict[str, str] = {}
        # By place, as in "game.py:1": a statement that was passed over, and its module's values.
        self.passed_over: dict[str, tuple[ast.stmt, dict[str, object]]] = {}
        # What to do with a file's module, whenever it has been run.
        self.on_loaded: dict[str, Callable[[ModuleType], None]] = {}
        self.modules: dict[str, ModuleType] = {}
        self.sleep = Sleep()
        self.specs: dict[str, ModuleSpec] = {}
        self.roots: list[str] = []
        self.library_path = list(sys.path)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def forget(self) -> None:
        """Leaves nothing of this loading, so that each file is run again when it is next needed."""
        for name in self.specs:
            sys.modules.pop(name, None)
        self.modules = {}
        self.sleep.end_threads()

    def module_of(self, file: str) -> ModuleType:
        if file not in self.modules:
            self.modules[file] = self.load(file)
        return self.modules[file]

    def load(self, file: str) -> ModuleType:
        name, path, roots = self.route_to(file)
        if not self.modules and roots != self.roots:
            self.roots, self.specs = roots, {}
            sys.path[:] = roots + self.library_path
        if getattr(sys.modules.get(name), "__file__", None) == path:
            return sys.modules[name]
        if "." in name:
            return importlib.import_module(name)
        # By its path, since it may be called code.py or bowling.v2.py.
        spec = importlib.util.spec_from_file_location(name, path, loader=self)
        assert spec
        self.specs[name] = spec
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        self.exec_module(module)
        return module

    @functools.lru_cache(maxsize=None)
    def route_to(self, file: str) -> tuple[str, str, list[str]]:
        path = self.folder / file
        root = root_of(path)
        names = path.relative_to(root).with_suffix("").parts
        name = ".".join(each.replace(".", "_") for each in names if each != "__init__")
        within = [each for each in path.parents if self.folder in (each, *each.parents)]
        roots = [root, *reversed(within), self.folder / "src"]
        return name, str(path), [str(each) for each in dict.fromkeys(roots)]

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name in self.specs:
            return self.specs[name]
        spec = PathFinder.find_spec(name, path)
        where = spec and (spec.origin or next(iter(spec.submodule_search_locations or []), ""))
        if not spec or not where or not self.is_own(where):
            if name in NEEDS_A_WINDOW or (name in TEST_RUNNERS and not spec):
                raise NoWindow("it needs " + name)
            return spec
        if where.endswith(".py"):
            spec.loader = self
        self.specs[name] = spec
        return spec

    def is_own(self, path: str) -> bool:
        """A virtual environment may lie within the attempt."""
        is_library = "site-packages" in path or path.startswith(STANDARD_LIBRARY)
        return not is_library and path.startswith(tuple(root + os.sep for root in self.roots))

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__file__)
        if path not in self.own_files:
            self.own_files[path] = Path(os.path.relpath(path, self.folder)).as_posix()
        was_loading, self.sleep.is_loading = self.sleep.is_loading, True
        try:
            # What a file prints as it loads belongs to no game.
            with contextlib.redirect_stdout(NOWHERE):
                self.run_statements(path, vars(module))
        finally:
            self.sleep.is_loading = was_loading
        if self.own_files[path] in self.on_loaded:
            self.on_loaded[self.own_files[path]](module)

    def run_statements(self, path: str, names: dict[str, object]) -> None:
        is_script = False
        for node, code in statements_of(path):
            setattr(sys.stdin, "times_asked", 0)
            try:
                run_briefly(code, names) if is_script else exec(code, names)
            except (Unattended, SystemExit, Exception) as error:
                # Below a statement that was passed over, another may miss what that would have set.
                if not is_script and not isinstance(error, (Unattended, SystemExit)):
                    raise
                is_script = True
                place = "{}:{}".format(self.own_files[path], node.lineno)
                self.passed_over[place] = node, names
