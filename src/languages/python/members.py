"""Lists the classes and functions of a module, and their members. It builds and calls nothing."""

from __future__ import annotations

import ast
import functools
import inspect
from pathlib import Path
from types import ModuleType
from typing import Any, Dict, Iterator, Union

from loading import Loader, statements_of

Json = Dict[str, Any]
Definition = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
PROPERTIES = (property, functools.cached_property)


@functools.lru_cache(maxsize=None)
def definitions_in(path: str) -> dict[int, Definition]:
    """Each function of a file, by the line that its code gives as its first."""
    nodes = (node for statement, _ in statements_of(path) for node in ast.walk(statement))
    functions = [node for node in nodes if isinstance(node, DEFINITIONS)]
    return {
        min(each.lineno for each in [node, *getattr(node, "decorator_list", [])]): node
        for node in reversed(functions)
    }


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """What lies in a function, but not in the functions within it."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, DEFINITIONS):
            yield child
            yield from own_nodes(child)


def is_own_object(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id == "super"
    return isinstance(node, ast.Name) and node.id in ("self", "cls")


class Routine:
    """A function of the learner's, read from its source."""

    def __init__(self, function: Any, loader: Loader, is_bound: bool = False) -> None:
        self.function, self.is_bound = inspect.unwrap(function), is_bound
        code = getattr(self.function, "__code__", None)
        self.file = loader.own_files.get(code.co_filename) if code else None
        self.tree = (
            definitions_in(code.co_filename).get(code.co_firstlineno)
            if code and self.file
            else None
        )
        self.nodes = list(ast.walk(self.tree)) if self.tree else []
        self.locals = set(code.co_varnames + code.co_cellvars) if code else set()

    def parameters(self) -> list[Json]:
        try:
            found = list(inspect.signature(self.function).parameters.values())
        except (TypeError, ValueError):
            return []
        return [
            {
                "name": it.name,
                "isOptional": it.default is not it.empty,
                "isRest": it.kind == it.VAR_POSITIONAL,
            }
            for it in found[int(self.is_bound) :]
            if it.kind not in (it.KEYWORD_ONLY, it.VAR_KEYWORD)
        ]

    def needs_keywords(self) -> bool:
        """`roll(self, *, pins)` can't be given its argument by a plan."""
        code = getattr(self.function, "__code__", None)
        defaults = getattr(self.function, "__kwdefaults__", None) or {}
        return bool(code and code.co_kwonlyargcount > len(defaults))

    def outer_names(self) -> set[str]:
        """What it uses of the module, and of the modules and classes that it names."""
        names = {it.id for it in self.nodes if isinstance(it, ast.Name)} - self.locals
        return names | {
            it.attr
            for it in self.nodes
            if isinstance(it, ast.Attribute) and getattr(it.value, "id", None) in names
        }

    def own_members(self) -> list[ast.Attribute]:
        return [
            it for it in self.nodes if isinstance(it, ast.Attribute) and is_own_object(it.value)
        ]

    def returns_value(self) -> bool:
        if not self.tree or isinstance(self.tree, ast.Lambda):
            return True
        return any(isinstance(it, ast.Return) and it.value for it in own_nodes(self.tree))

    def describe(self, name: str, kind: str) -> Json:
        return {
            "name": name,
            "kind": kind,
            "parameters": [] if kind == "getter" else self.parameters(),
            "uses": sorted(self.outer_names() | {it.attr for it in self.own_members()}),
            "returnsValue": self.returns_value(),
            "isPrivate": name.startswith("_"),
        }


def field(name: str) -> Json:
    return {
        "name": name,
        "kind": "field",
        "parameters": [],
        "uses": [],
        "returnsValue": True,
        "isPrivate": name.startswith("_"),
    }


def routine_of(member: Any, loader: Loader) -> tuple[Routine, str] | None:
    if isinstance(member, PROPERTIES):
        getter = member.fget if isinstance(member, property) else member.func
        return Routine(getter, loader, is_bound=True), "getter"
    if isinstance(member, (staticmethod, classmethod)):
        return Routine(member.__func__, loader, isinstance(member, classmethod)), "method"
    if callable(member) and not inspect.isclass(member):
        return Routine(member, loader, is_bound=True), "method"
    return None


def describe_class(kind: type, loader: Loader) -> Json:
    own = [each for each in kind.__mro__ if each.__module__ in loader.specs]
    attributes = {name: member for each in reversed(own) for name, member in vars(each).items()}
    members: dict[str, Json] = {}
    routines: list[Routine] = []
    for name, attribute in attributes.items():
        found = routine_of(attribute, loader)
        routines += [found[0]] if found else []
        if not name.startswith("__") and not (found and found[0].needs_keywords()):
            members[name] = found[0].describe(name, found[1]) if found else field(name)

    constructor = Routine(getattr(kind, "__init__"), loader, is_bound=True)
    for routine in [constructor, *routines]:
        for target in (it for it in routine.own_members() if isinstance(it.ctx, ast.Store)):
            member = members.setdefault(target.attr, field(target.attr))
            if member["kind"] == "method" and routine is constructor:
                member.update(kind="field", hiddenAt="{}:{}".format(routine.file, target.lineno))
    for name in getattr(kind, "__dataclass_fields__", {}):
        members.setdefault(name, field(name))
    is_written = "__init__" in attributes
    return {
        "kind": "class",
        "parameters": constructor.parameters() if is_written else [],
        "uses": sorted(set().union(*(routine.outer_names() for routine in routines))),
        "returnsValue": True,
        "members": list(members.values()),
        "bases": [base.__name__ for base in own[1:]],
    }


def factories_of(kind: type, file: str, loader: Loader) -> list[Json]:
    """`Game.from_line(line)` needs no object, so it is a function in its own right."""
    found: list[Json] = []
    for name, member in vars(kind).items():
        if isinstance(member, classmethod):
            described = Routine(member.__func__, loader, is_bound=True).describe(name, "function")
            described["uses"].append(kind.__name__)
            address = [file, kind.__name__, name]
            found.append(
                {
                    **described,
                    "address": address,
                    "nameInCode": ".".join(address[1:]),
                    "members": [],
                }
            )
    return found


def candidates_in(module: ModuleType, file: str, loader: Loader) -> list[Json]:
    """Its classes and functions, and the module itself, whose functions may make up a scorer."""
    found: list[Json] = []
    members: list[Json] = []
    for name, value in vars(module).items():
        is_own = getattr(value, "__module__", None) == module.__name__
        named = {"name": name, "address": [file, name], "isPrivate": name.startswith("_")}
        if is_own and inspect.isclass(value) and not issubclass(value, BaseException):
            found.append({**describe_class(value, loader), **named})
            found += factories_of(value, file, loader)
        elif is_own and callable(value) and not name.startswith("test"):
            routine = Routine(value, loader)
            members.append(routine.describe(name, "method"))
            found.append({**members[-1], "kind": "function", "members": [], **named})
        elif isinstance(value, (int, list, tuple, dict)) and not name.startswith("__"):
            members.append(field(name))
    whole = {"name": Path(file).stem, "kind": "module", "address": [file], "members": members}
    return [*found, {**whole, "parameters": [], "uses": [], "returnsValue": True}]
