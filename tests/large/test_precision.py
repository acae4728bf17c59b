import json

import pytest

import mcsim
from mcsim.cli import main
from mcsim.execution.runner import trials_for
from mcsim.results.intervals import rate


@pytest.mark.parametrize(("precision", "trials"), [(0.05, 385), (0.01, 9_604), (0.005, 38_415)])
def test_no_rate_is_less_sure_than_asked(precision, trials):
    assert trials_for(None, precision) == trials
    estimates = (rate(successes, trials) for successes in range(trials + 1))
    widest = max(max(high - value, value - low) for value, low, high in estimates)
    assert 0.99 * precision < widest <= precision


def test_functions_and_commands_take_a_precision(toy, capsys):
    assert len(mcsim.run(toy, precision=0.05)) == 385
    assert len(mcsim.compare("toy", precision=0.05).frame) == 2 * 385
    with pytest.raises(SystemExit):
        main(["run", "toy/duel", "--precision", "0.05", "--json"])
    assert json.loads(capsys.readouterr().out)["trials"] == 385


@pytest.mark.parametrize("precision", [0, -0.01, 0.5, 5, 1e-200, float("nan"), "0.01", True])
def test_a_bad_precision_is_named(toy, precision):
    with pytest.raises(mcsim.McsimError, match="precision must be"):
        mcsim.run(toy, precision=precision)


def test_trials_and_precision_do_not_go_together(toy):
    with pytest.raises(mcsim.McsimError, match="not both"):
        mcsim.run(toy, trials=10_000, precision=0.01)
