import pytest

import mcsim

CASES = {
    "japan_carriers_lost >= 1 and Eagle == 'sunk'": lambda f, s: (
        (f.japan_carriers_lost >= 1) & (s.Eagle == "sunk")
    ),
    "not island_captured or margin < -10": lambda f, s: ~f.island_captured | (f.margin < -10),
    "(margin > 0) & ~(island_captured == True)": lambda f, s: (f.margin > 0) & ~f.island_captured,
    "-3 <= margin < 4": lambda f, s: (f.margin >= -3) & (f.margin < 4),
    "japan_vp - 2 * allies_vp > 0": lambda f, s: f.japan_vp > 2 * f.allies_vp,
    "winner in ['Allies', 'draw']": lambda f, s: f.winner != "japan",
    "japan_ships_lost not in (1, 2)": lambda f, s: ~f.japan_ships_lost.isin([1, 2]),
    "allies_win": lambda f, s: f.winner == "allies",
    "`St. Elmo` == 'sunk'": lambda f, s: s["St. Elmo"] == "sunk",
    '`picket 1 (red)` != "sunk"': lambda f, s: s["Picket 1 (Red)"] != "sunk",
    "Hiryū >= 'crippled'": lambda f, s: s.Hiryu.isin(["crippled", "sunk"]),
    "Eagle > Hiryu": lambda f, s: s.Eagle > s.Hiryu,
}


@pytest.mark.parametrize("condition", CASES)
def test_a_condition_keeps_the_trials_that_meet_it(results, condition):
    expected = results.frame[CASES[condition](results.frame, results.fates)]
    assert 0 < len(expected) < len(results)
    assert results.given(condition).frame.equals(expected)


def test_a_known_ship_that_took_no_part_is_absent(results):
    assert "Osprey" not in results.fates
    assert len(results.given("Osprey == 'absent'")) == len(results)


def test_a_subset_keeps_its_trial_numbers(results):
    wins = results.given("allies_win").given("trial > 100")
    trial = wins.frame["trial"].iloc[0]
    assert wins.replay(trial).outcome.equals(results.frame.loc[trial])
    with pytest.raises(mcsim.McsimError, match="not among"):
        wins.replay(0)


def test_an_empty_subset_has_no_estimates(results):
    nothing = results.given("margin > 1000")
    assert nothing.frame.empty and nothing.fates.empty and nothing.summary().empty
    assert "0 trials" in repr(nothing)


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("Eagel == 'sunk'", "Did you mean 'Eagle'"),
        ("Eagle == 'sank'", "Did you mean 'sunk'"),
        ("Eagle == sunk", "quotes"),
        ("Eagle == 4", "not one of the labels"),
        ("margin == 'sunk'", "not a number"),
        ("winner > 'japan'", "no order"),
        ("margin", "not true or false"),
        ("margin = 3", "cannot read"),
        ("Picket 1 (Red) == 'sunk'", "backticks"),
        ("", "cannot read"),
        ("print(1)", "not allowed"),
        ("margin.real > 0", "not allowed"),
        ("margin ** 2 > 0", "not allowed"),
        ("margin is None", "compare with"),
        ("-" * 1900 + "margin > 0", "cannot read"),
        ("margin > 0 or " * 500, "at most 2,000"),
        (None, "is text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_condition_says_why(results, condition, message):
    with pytest.raises(mcsim.McsimError, match=message):
        results.given(condition)
