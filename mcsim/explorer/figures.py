"""A comparison's figures for the explorer: narrow panels that sit beside its controls at full size."""

from collections.abc import Sequence

from mcsim.display.content import Picture
from mcsim.display.markup import page, paragraph, picture, tag
from mcsim.plots.files import data_url, figure_of, in_one_column
from mcsim.plots.style import wrapped_name
from mcsim.studies.compare.comparison import Comparison
from mcsim.studies.compare.gallery import outcome_galleries

FIGURES = {
    "Means": "means",
    "Differences": "differences",
    "Losses on each side": "losses",
    "Each ship's fate": "fates",
    "Margin, cumulative": "margin-cumulative",
    "Margin, histogram": "histogram",
}
# A panel of estimates is kept low, so that three fit a laptop's screen.
AXIS_INCHES, LINE_INCHES, LEAST_LINES = 0.95, 0.17, 2.4
HISTOGRAM_INCHES = 2.5


def _gallery(comparison: Comparison, kind: str) -> tuple[Sequence[Picture], str]:
    """The pictures, and their caption."""
    if kind in ("means", "differences"):
        estimates = comparison.summary() if kind == "means" else comparison.differences()
        _, caption, pictures = comparison._gallery("", estimates)
        labels = [wrapped_name(comparison._names[label]) for label in estimates["scenario"].unique()]
        lines = max(LEAST_LINES, *(label.count("\n") + 1.2 for label in labels))
        height = AXIS_INCHES + LINE_INCHES * lines * len(labels)
        return [one._replace(height=height) for one in pictures], caption
    warning = comparison._warning and f"The {comparison._warning}"
    if kind == "histogram":
        stack = Picture(
            kind,
            "A histogram of the margin in each scenario",
            lambda: in_one_column(comparison.plot(kind=kind), HISTOGRAM_INCHES),
        )
        return [stack], warning
    galleries = outcome_galleries(comparison.results, comparison._names, comparison.plot, warning)
    gallery = next(one for one in galleries if one.pictures[0].name.startswith(kind))
    return gallery.pictures, gallery.caption


def figure_page(comparison: Comparison, kind: str) -> str:
    """As many panels go side by side as the window has room for."""
    pictures, caption = _gallery(comparison, kind)
    images = [picture(data_url(figure_of(one)), one.alt) for one in pictures]
    baseline = f"The baseline is {next(iter(comparison._names.values()))}. " * (kind == "differences")
    return page("", tag("div", *images, style="panels"), paragraph(baseline + caption, "note"))
