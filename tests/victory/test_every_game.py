import pytest

import mcsim

ONE_OF_EACH = mcsim.scenarios().drop_duplicates("game").index


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_a_shipped_table_is_taken_apart_and_fitted(name):
    results = mcsim.run(name, trials=200)
    lines = mcsim.points(results).frame
    assert lines["mean"].sum() == pytest.approx(results.frame["margin"].mean())

    top = lines.index[0]
    fit = mcsim.balance(results, adjust=["vp.handicap.japan", top], bounds={top: (-50, 50)}, tolerance=0)
    shares = [
        results.rescore(fit.values | {"vp.handicap.japan": fit.values["vp.handicap.japan"] + nudge})
        .frame["winner"]
        .map({"allies": 1, "draw": 0.5, "japan": 0})
        .astype(float)
        .mean()
        for nudge in (0, -1, 1)
    ]
    assert abs(shares[0] - 0.5) == pytest.approx(min(abs(share - 0.5) for share in shares))
