"""Imports the learner's files as they stand, and again whenever asked.

It differs from a plain import in one way. Many a scorer shares its file with a
script that asks for input or opens a window. Nobody is there to answer, so that
part is passed over, and the rest of the file still gives its definitions.
"""

from __future__ import annotations

import __future__
import ast
import contextlib
import functools
import importlib
import importlib.abc
import importlib.util
import io
import os
import re
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, List, NoReturn, Sequence

NEEDS_A_PERSON = {"tkinter", "turtle", "pygame", "curses", "pytest", "nose"}
STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
NOWHERE = open(os.devnull, "w", encoding="utf-8")
SCRIPT_STATEMENTS = (ast.Expr, ast.For, ast.While, ast.With)


class Unattended(BaseException):
    """Not an Exception, or a loop that asks again after a bad answer would never end."""


class NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise Unattended("input() was called with nobody there to answer")

    readline = read


class NoArguments(List[str]):
    """For `sys.argv`."""

    def __getitem__(self, index: Any) -> Any:
        try:
            return super().__getitem__(index)
        except IndexError:
            raise Unattended("it wants a command-line argument") from None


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
        # For each file that was run only in part, the first line that needed a person.
        self.passed_over: dict[str, int] = {}
        self.specs: dict[str, ModuleSpec] = {}
        self.roots: list[str] = []
        self.library_path = list(sys.path)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def load(self, file: str) -> ModuleType:
        """A file's module, with nothing left of any earlier loading."""
        for name in self.specs:
            sys.modules.pop(name, None)
        name, path, roots = self.route_to(file)
        if roots != self.roots:
            self.roots, self.specs = roots, {}
            sys.path[:] = roots + self.library_path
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
            if name in NEEDS_A_PERSON:
                raise Unattended("it needs " + name)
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
        is_script = False
        # What a file prints as it loads belongs to no game.
        with contextlib.redirect_stdout(NOWHERE):
            for node, code in statements_of(path):
                if is_script and isinstance(node, SCRIPT_STATEMENTS):
                    continue
                try:
                    exec(code, module.__dict__)
                except (Unattended, SystemExit):
                    is_script = True
                    self.passed_over.setdefault(self.own_files[path], node.lineno)
                except Exception:
                    # It may want a name that the statement passed over would have set.
                    if not is_script:
                        raise
