"""Finds out which classes of a file can be played, and through which members.

It goes by names and a few simple games. Nothing here knows the right score of
a spare or a strike, so it can't prefer the code that would pass.
"""

import ast
import inspect
import re
import sys

import mishaps
from loading import Unattended, statements_of
from scorer import Scorer, required_by

# No mark, no zero and no neighbours that reach ten.
OPEN_GAMES = [[1] * 20, [3, 4, 2, 5] * 5, [2, 1, 6, 2, 4] * 4]
GAME_WITH_MARKS = [7, 3, 4, 2, 10, 3, 5] + [1] * 12
MOST_LINES = 200_000

ROLL = re.compile(r"(\w+_|add|record)?(roll|bowl|throw|ball|shot)(_?(ball|pins))?|add(_?pins)?|play", re.I)
SCORE = re.compile(r"\w*(score|total|points|result)(_?(game|total))?", re.I)
NEVER_TRIED = re.compile(r"__|main|run|start|save|write|export|dump|delete|remove|clear|reset", re.I)


class TooLong(BaseException):
    pass


def attempt(action):
    """What an action gives, or None if it throws or goes on too long."""
    lines = 0

    def count(frame, event, argument):
        nonlocal lines
        lines += 1
        if lines > MOST_LINES:
            raise TooLong()
        return count

    sys.settrace(count)
    try:
        return action()
    except BaseException:
        return None
    finally:
        sys.settrace(None)


def total(scorer, rolls):
    def play():
        game = scorer.new_game()
        for pins in rolls:
            game.roll(pins)
        score = game.score()
        return score if isinstance(score, (int, float)) else None

    # Loaded anew, so that state shared between games can't spoil a try.
    scorer.reload()
    return attempt(play)


def adds_up(scorer):
    return all(total(scorer, rolls) == sum(rolls) for rolls in OPEN_GAMES)


def takes(game, name, count):
    """Whether this member is a method that can be called with so many arguments."""
    if isinstance(inspect.getattr_static(game, name, None), property):
        return False
    member = attempt(lambda: getattr(game, name))
    return inspect.isroutine(member) and bool(attempt(lambda: inspect.signature(member).bind(*[0] * count)))


def members_of(game):
    names = [name for name in dir(game) if not NEVER_TRIED.match(name)]
    if inspect.ismodule(game):
        return [it for it in names if getattr(vars(game)[it], "__module__", game.__name__) == game.__name__]
    return names


def rank(name, exact, usual):
    """Lower is likelier."""
    return 0 if name == exact else 3 if name.startswith("_") else 1 if usual.fullmatch(name) else 2


def readings_through(roll, scorer_for, asked_score):
    """Each way to get a score that adds up open games, with balls given to `roll`."""
    game = scorer_for(roll, "").make()
    following = attempt(lambda: getattr(game, roll)(1))
    immutable = type(following) is type(game) and following is not game
    # Some attributes appear only once balls have been rolled.
    attempt(lambda: [getattr(game, roll)(1) for _ in range(19)])
    names = [name for name in members_of(game) if name != roll]
    methods = [name for name in names if takes(game, name, 0)]
    values = [name for name in names if not inspect.isroutine(attempt(lambda: getattr(game, name)))]
    settling = [name for name in methods if re.search("score|calc|total|comput", name, re.I)]
    ways = [(name, None) for name in methods + values]
    ways += [(name, first) for name in values if SCORE.fullmatch(name) for first in settling]
    scorers = [scorer_for(roll, name, first, immutable) for name, first in ways if asked_score in (None, name)]
    return [scorer for scorer in scorers if adds_up(scorer)]


def earns_bonuses(scorer):
    """A count of the pins, a stale attribute and a helper that adds all add up open games too."""
    return total(scorer, GAME_WITH_MARKS) != sum(GAME_WITH_MARKS)


def best_readings(game, scorer_for, roll, score):
    """The likeliest ways to play it. There are several only if they give different answers."""
    rolls = [name for name in members_of(game) if takes(game, name, 1)]
    rolls = [name for name in rolls if not name.startswith("_")] if roll is None else [roll] * takes(game, roll, 1)
    for tier in (0, 1, 2, 3):
        names = [name for name in rolls if rank(name, "roll", ROLL) == tier]
        found = [each for name in names for each in readings_through(name, scorer_for, score)]
        # Under any other name, a method that only adds is more likely a helper than a first step.
        found = [each for each in found if earns_bonuses(each)] or (found if tier < 2 or roll else [])
        if found:
            order = lambda it: (rank(it.score, "score", SCORE) + 2 * bool(it.first), not takes(game, it.score, 0))
            best = [each for each in found if order(each) == min(map(order, found))]
            return list({total(each, GAME_WITH_MARKS): each for each in reversed(best)}.values())
    return []


def is_unfinished_scorer(game, scorer):
    """With the very names and arguments it is a scorer, however little of it works yet."""
    if not takes(game, scorer.roll, 1) or required_by(scorer.kind or (lambda: None)):
        return False
    wants = " ".join(required_by(getattr(game, scorer.roll)))
    if re.search("rolls|throws|balls|list|frame|line|string|seq|game|player|name", wants, re.I):
        return False
    # It may want a whole game, or marks, under any name.
    if any(total(scorer, balls) == 20 for balls in ([[1] * 20], ["1" * 20], "1" * 20, [[1, 1]] * 10)):
        return False
    is_property = isinstance(inspect.getattr_static(game, scorer.score, None), property)
    return is_property or takes(game, scorer.score, 0)


def candidate(loader, file, node, roll, score):
    name = node.name if isinstance(node, ast.ClassDef) else ""
    scorer_for = lambda *way: Scorer(loader, file, name, *way)
    plain = scorer_for(roll or "roll", score or "score")
    words = {getattr(each, "id", None) or getattr(each, "attr", "") for each in ast.walk(node)}
    found = {"file": file, "name": name, "mentions": sorted(words), "readings": [], "addsUp": False}
    game = attempt(plain.make)
    if game is None:
        # The check will show what the constructor does, if this is a scorer by its names.
        kind = plain.kind
        has_names = all(hasattr(kind, it) for it in (plain.roll, plain.score))
        is_scorer = has_names and not required_by(kind) and not inspect.isabstract(kind)
        readings = [plain] if is_scorer else []
    else:
        readings = best_readings(game, scorer_for, roll, score)
        found["addsUp"] = bool(readings)
        readings = readings or ([plain] if is_unfinished_scorer(game, plain) else [])
    found["readings"] = [
        {"roll": it.roll, "score": it.score, "first": it.first, "immutable": it.immutable}
        for it in readings
    ]
    return {**found, "wants": list(plain.arguments or [])}


def survey(loader, file, export=None, roll=None, score=None):
    try:
        module = loader.load(file)
    except (RecursionError, MemoryError):
        raise
    except (Exception, Unattended) as error:
        return {"threw": mishaps.describe(error, loader), "candidates": []}
    passed_over = dict(loader.passed_over)
    nodes = [node for node, _ in statements_of(module.__file__)]
    classes = {
        node.name: node
        for node in nodes
        if isinstance(node, ast.ClassDef) and inspect.isclass(vars(module).get(node.name))
        if not hasattr(vars(module)[node.name], "assertEqual") and export in (None, node.name)
    }
    wholes = list(classes.values())
    if not export and any(isinstance(it, ast.FunctionDef) and (it.name == roll or ROLL.fullmatch(it.name)) for it in nodes):
        wholes.append(ast.Module([], []))
    candidates = [candidate(loader, file, node, roll, score) for node in wholes]
    return {"candidates": candidates, "passedOver": passed_over}
