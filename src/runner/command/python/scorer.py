"""Makes the learner's class look like any other: a game with `roll(pins)` and `score()`."""

import inspect
import types

PLAYER = "Ann"


def required_by(function):
    """The names of the arguments that a call can't leave out."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    stars = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    return [it.name for it in parameters if it.default is it.empty and it.kind not in stars]


class Scorer:
    """One way to play one class. With no `name`, the module itself is the game.

    `first` is a method that has to be called before the score is read. With
    `immutable`, each roll gives the next game.
    """

    def __init__(self, loader, file, name, roll, score, first=None, immutable=False):
        self.load = lambda: loader.load(file)
        self.name, self.roll, self.score = name, roll, score
        self.first, self.immutable = first, immutable
        self.kind = self.arguments = None

    def reload(self):
        self.kind = None

    def make(self):
        if not self.name:
            return self.load()
        self.kind = self.kind or getattr(self.load(), self.name)
        if self.arguments is None:
            self.arguments = dict.fromkeys(required_by(self.kind), PLAYER)
        return self.kind(**self.arguments)

    def new_game(self):
        game = self.make()
        # One that overwrites itself with its answer must not pass for an attribute.
        is_method = callable(inspect.getattr_static(type(game), self.score, None))

        def roll(pins):
            nonlocal game
            result = getattr(game, self.roll)(pins)
            if self.immutable:
                game = result

        def score():
            if self.first:
                getattr(game, self.first)()
            member = getattr(game, self.score)
            return member() if is_method or callable(member) else member

        return types.SimpleNamespace(roll=roll, score=score)
