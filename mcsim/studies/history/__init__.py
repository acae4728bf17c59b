"""`history`: where the real outcome, or a set of real games, falls among the battles played."""

from typing import overload

from mcsim.core.errors import McsimError
from mcsim.library import ScenarioLike
from mcsim.results.calls import Call, kept
from mcsim.results.model import Results, checked_results
from mcsim.results.records import Records
from mcsim.studies.history.games import TableGames
from mcsim.studies.history.record import History


@overload
def history(results: Results, *, against: ScenarioLike | None = None, records: None = None) -> History: ...
@overload
def history(results: Results, *, against: None = None, records: Records) -> TableGames: ...
def history(
    results: Results, *, against: ScenarioLike | None = None, records: Records | None = None
) -> History | TableGames:
    """Where the real outcome falls among the battles in `results`.

    A what-if has no real outcome, so name a real battle's scenario with `against`. The answer prints and
    plots. Its `verdict` says how rare so one-sided a battle was, and its `frame` has a row per known fact.
    `records` are your own games instead: a DataFrame or a sheet with a row for each, in columns of the frame.
    The `verdict` is then whether they fit the model.
    """
    results = checked_results(results)
    if records is not None:
        if against is not None:
            raise McsimError(
                "give against or records, not both: each is something to set the battles beside."
            )
        return TableGames(results, records)
    found = History(results, against)
    found._made_by = Call("study", "history", (results._call,), {"against": kept(against)} if against else {})
    return found
