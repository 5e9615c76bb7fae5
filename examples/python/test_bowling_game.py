"""Examples, in the order in which they would be written."""

from __future__ import annotations

import pytest

from bowling_game import BowlingGame

NINE_EMPTY_FRAMES = [0] * 18


def game_of(rolls: list[int]) -> BowlingGame:
    game = BowlingGame()
    for pins in rolls:
        game.roll(pins)
    return game


def score_of(rolls: list[int]) -> int:
    return game_of(rolls).score()


def test_a_gutter_game_scores_0() -> None:
    assert score_of([0] * 20) == 0


def test_open_frames_score_their_pins() -> None:
    assert score_of([3, 4] * 10) == 70


def test_ten_pins_across_two_frames_are_no_spare() -> None:
    assert score_of([1, 6, 4, 2, 3, 0] + [0] * 14) == 16


def test_a_spare_earns_the_next_ball() -> None:
    assert score_of([7, 3, 4, 2] + [0] * 16) == 20


def test_a_miss_and_then_ten_is_a_spare() -> None:
    assert score_of([0, 10, 4, 2] + [0] * 16) == 20


def test_a_strike_earns_the_next_two_balls() -> None:
    assert score_of([10, 3, 4] + [0] * 16) == 24


def test_a_miss_is_a_bonus_ball_like_any_other() -> None:
    assert score_of([10, 0, 4, 6, 4, 0, 3] + [0] * 12) == 31


def test_marks_in_a_row_each_earn_their_bonus() -> None:
    assert score_of([10, 10, 10, 6, 4, 7, 3, 10, 2, 1] + [0] * 6) == 129


def test_marks_apart_each_earn_their_bonus() -> None:
    assert score_of([10, 3, 4, 8, 2, 5, 0] + [0] * 12) == 44


@pytest.mark.parametrize(
    ("tenth", "score"),
    [([7, 3, 5], 15), ([7, 3, 10], 20), ([10, 3, 4], 17), ([10, 6, 4], 20), ([10, 10, 3], 23)],
)
def test_fill_balls_count_once(tenth: list[int], score: int) -> None:
    assert score_of(NINE_EMPTY_FRAMES + tenth) == score


def test_the_ninth_frame_takes_its_bonus_from_the_tenth() -> None:
    assert score_of([0] * 16 + [10, 10, 3, 4]) == 40
    assert score_of([0] * 16 + [10, 7, 3, 5]) == 35


def test_a_perfect_game_scores_300() -> None:
    assert score_of([10] * 12) == 300


def test_a_game_has_a_score_before_it_is_over() -> None:
    assert score_of([7, 3, 6, 2]) == 24


def test_asking_for_the_score_changes_nothing() -> None:
    game = BowlingGame()
    for pins in [10, 3, 4] + [0] * 16:
        game.score()
        game.roll(pins)

    assert (game.score(), game.score()) == (24, 24)


def test_games_do_not_affect_each_other() -> None:
    first, second = game_of([1] * 20), game_of([2] * 20)

    assert (first.score(), second.score()) == (20, 40)
