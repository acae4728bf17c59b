import pytest

import mcsim


@pytest.mark.parametrize(
    "study",
    [
        lambda toy: mcsim.sweep({"<i>": {"one": toy, "two": toy}}, trials=20),
        lambda toy: mcsim.robustness(toy, points=5, trials=10),
        lambda toy: mcsim.explain(mcsim.run(toy, trials=50)),
        lambda toy: mcsim.history(mcsim.run(toy, trials=50)),
    ],
    ids=["sweep", "robustness", "explain", "history"],
)
def test_a_study_shows_its_figures_as_html(fought, study):
    shown = study(fought)
    page, figures = shown._repr_html_(), [word for word in repr(shown).split() if word.endswith("%")]
    assert "<table>" in page and "<i>" not in page
    assert figures and all(figure in page for figure in figures)
