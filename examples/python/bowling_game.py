"""The classic kata: keep the balls, and work out the score when it is asked for."""

from __future__ import annotations

PINS = 10
FRAMES = 10


class BowlingGame:
    def __init__(self) -> None:
        self._rolls: list[int] = []

    def roll(self, pins: int) -> None:
        self._rolls.append(pins)

    def score(self) -> int:
        total = 0
        ahead = self._rolls
        for _ in range(FRAMES):
            is_strike = ahead[:1] == [PINS]
            is_spare = not is_strike and sum(ahead[:2]) == PINS
            # A strike and its two bonus balls are three balls. So are a spare and its one.
            total += sum(ahead[:3] if is_strike or is_spare else ahead[:2])
            ahead = ahead[1:] if is_strike else ahead[2:]
        return total
