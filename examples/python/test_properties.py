"""Rules that hold for every game of a kind. Hypothesis tries a hundred of each."""

from __future__ import annotations

import pytest

pytest.importorskip("hypothesis")

from hypothesis import given, strategies as st  # noqa: E402

from test_bowling_game import score_of  # noqa: E402


@st.composite
def open_frames(draw: st.DrawFn, count: int) -> list[int]:
    """The second ball is drawn from what the first left, so each frame is legal and open."""
    rolls = []
    for _ in range(count):
        first = draw(st.integers(0, 9))
        rolls += [first, draw(st.integers(0, 9 - first))]
    return rolls


@given(open_frames(10))
def test_any_open_frames_score_their_pins(rolls: list[int]) -> None:
    assert score_of(rolls) == sum(rolls)


@given(open_frames(9))
def test_a_strike_earns_whatever_two_balls_follow(rest: list[int]) -> None:
    assert score_of([10] + rest) == 10 + sum(rest[:2]) + sum(rest)
