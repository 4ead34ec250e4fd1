"""Many positions at once. The reference cases also pass through these calls."""
import numpy as np
import pytest

import yatz

BOXES = yatz.layout().boxes
BLANK = np.full((3, 13), yatz.OPEN)
DICE = np.array([[6, 1, 6, 1, 6], [1, 2, 3, 4, 5], [2, 2, 3, 4, 6]])


def changed(array, place, value):
    copy = array.copy()
    copy[place] = value
    return copy


def test_rows_are_answered_as_single_questions_are_on_any_threads():
    random = np.random.default_rng(1)
    possible = [box["possible"] for box in yatz.call("describe")["boxes"]]
    sheets = np.column_stack([random.choice(points, 3000) for points in possible])
    sheets[random.random(sheets.shape) < 0.5] = yatz.OPEN
    sheets[:, -1] = yatz.OPEN
    dice, rolls_left = random.integers(1, 7, (3000, 5)), random.integers(0, 3, 3000)
    best = yatz.best_moves(sheets, dice, rolls_left=rolls_left)
    np.testing.assert_equal(tuple(best), tuple(yatz.Solver(threads=1).best_moves(sheets, dice, rolls_left=rolls_left)))
    np.testing.assert_allclose(yatz.move_values(sheets, dice, rolls_left=rolls_left).values.max(axis=1), best.values)
    before = yatz.sheet_values(sheets).values
    for row in range(0, 3000, 30):
        sheet = {box: points for box, points in zip(BOXES, sheets[row]) if points != yatz.OPEN}
        advice = yatz.advise(dice[row], sheet=sheet, rolls_left=rolls_left[row],
                             move=yatz.layout().move(best.actions[row], dice[row]))
        assert (advice.judged.loss, advice.value) == pytest.approx((0, best.values[row]), abs=1e-4)
        assert yatz.advise(sheet=sheet).value == pytest.approx(before[row], abs=1e-4)


@pytest.mark.parametrize("dice", [
    DICE.tolist(), DICE.astype(np.uint8), DICE.astype(np.uint64), DICE.astype(">i4"), np.asfortranarray(DICE, np.int32),
    DICE.astype(np.int32).repeat(2, axis=1)[:, ::2], np.ma.array(DICE),
    np.frombuffer(b"\0" + DICE.astype(np.int32).tobytes(), np.int32, offset=1).reshape(3, 5),
    np.frombuffer(DICE.astype(np.int32).tobytes(), np.int32).reshape(3, 5),
])
def test_any_integer_array_will_do(dice):
    assert yatz.best_moves(BLANK, dice).actions.tolist() == [0b10101, 32 + BOXES.index("large-straight"), 0b00011]


def test_an_argument_without_its_first_axis_is_shared():
    np.testing.assert_equal(yatz.move_values(BLANK[0], DICE, rolls_left=1).values,
                            yatz.move_values(BLANK, DICE, rolls_left=[1, 1, 1]).values)
    assert yatz.sheet_values(BLANK[0]).values == pytest.approx([254.588], abs=0.001)


def test_no_positions_give_no_answers():
    assert yatz.best_moves(BLANK[:0], DICE[:0], rolls_left=1).actions.shape == (0,)
    assert yatz.move_values([], []).values.shape == (0, 45)
    assert yatz.sheet_values(BLANK[:0]).exact.shape == (0,)


def test_points_may_be_unknown_and_a_sheet_may_be_full():
    sheet = [yatz.FILLED] * 11 + [0, yatz.OPEN]
    assert yatz.sheet_values(sheet, upper=0, score=100).values == pytest.approx([100 + 70 / 3])
    assert yatz.sheet_values([0] * 12 + [22]).values.tolist() == [22]
    actions, values, _ = yatz.best_moves(changed(BLANK, 1, 0), DICE)
    assert (actions[1], values[1]) == (-1, 0) and actions[0] >= 0


def test_an_error_gives_the_row_as_a_number():
    with pytest.raises(yatz.InputError) as caught:
        yatz.best_moves(changed(BLANK, (2, 1), 7), DICE)
    assert caught.value.details["row"] == 2


@pytest.mark.parametrize("arguments, field, words", [
    (dict(sheets=BLANK[:, :12]), "sheets", r"\(3, 12\).*\(n, 13\)"),
    (dict(sheets=BLANK.ravel()), "sheets", "shape"),
    (dict(sheets=BLANK[np.newaxis]), "sheets", "shape"),
    (dict(sheets=BLANK.astype(float)), "sheets", "float64"),
    (dict(sheets=BLANK == yatz.OPEN), "sheets", "bool"),
    (dict(sheets=BLANK.astype(np.uint8)), "sheets", "255"),
    (dict(sheets=BLANK.astype(np.uint64)), "sheets", "range"),
    (dict(sheets=np.ma.masked_equal(changed(BLANK, (0, 0), 3), 3)), "sheets", "masked"),
    (dict(sheets=changed(BLANK, (2, 1), 7)), "sheets", "2.*7"),
    (dict(sheets=changed(BLANK, (1, 1), -3)), "sheets", "1.*-3"),
    (dict(sheets=changed(BLANK, (1, 1), 2**31 - 1)), "sheets", "2147483647"),
    (dict(sheets=changed(BLANK, (1, 1), yatz.FILLED)), "upper", "upper"),
    (dict(dice=None), "dice", "None"),
    (dict(dice="11666"), "dice", "Integers"),
    (dict(dice=[[1, 2], [3]]), "dice", "not an array"),
    (dict(dice=DICE[:2]), "dice", "2 rows, but sheets has 3"),
    (dict(dice=DICE[:0]), "dice", "0 rows"),
    (dict(dice=DICE + 2**32), "dice", "range"),
    (dict(dice=DICE - 1), "dice", "0"),
    (dict(rolls_left=3), "rolls_left", "3"),
    (dict(rolls_left=-2**31), "rolls_left", "2147483648"),
    (dict(rolls_left=1.5), "rolls_left", "float"),
    (dict(rolls_left=[[1], [1], [1]]), "rolls_left", "shape"),
    (dict(announced=0), "announced", "Ones"),
    (dict(announced=13), "announced", "13"),
    (dict(all_thrown=2), "all_thrown", "2"),
    (dict(extra_yahtzees=1), "sheets", "(?i)yahtzee"),
    (dict(spare_rolls=1), "sheets", "spare"),
    (dict(upper=-1), "upper", "-1"),
])
def test_bad_arrays_and_impossible_states_are_refused(arguments, field, words):
    for call in yatz.best_moves, yatz.move_values:
        with pytest.raises(yatz.InputError, match=words) as caught:
            call(**{"sheets": BLANK, "dice": DICE, **arguments})
        assert caught.value.field == field
