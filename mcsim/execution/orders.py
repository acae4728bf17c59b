"""What a worker is sent, and what it does with it."""

import hashlib
import json
import zlib
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from mcsim.core.errors import McsimError
from mcsim.core.jit import source_hash
from mcsim.core.ledger import Ledger
from mcsim.engine.game import Packed
from mcsim.library import GAMES, game_named
from mcsim.results.scoring import by_column
from mcsim.storage.recipe import Recipe

PROBE_TRIALS = range(20)
SAME_MCSIM = "Install the same mcsim on the scheduler and every worker, and restart them."


@cache
def _source(package: str) -> str:
    spec = find_spec(package)
    assert spec and spec.origin
    return source_hash("operations", str(Path(spec.origin).parent))


def rules_here(game: str) -> str:
    """This process's rules for a game, in words that match another's only if the code does."""
    if game not in GAMES:
        return "no such game"
    return f"version {game_named(game).rules_version} (source {_source(GAMES[game])})"


def _probe(table: Packed, seed: int) -> str:
    """A digest of a few battles. It catches what the source on disk cannot, such as a stale process."""
    ledger = table.play(seed, PROBE_TRIALS)
    columns: tuple[Any, ...] = (ledger.fates, ledger.hits, ledger.air_lost, *ledger.facts.values())
    return hashlib.sha256(repr([column.tolist() for column in columns]).encode()).hexdigest()


def orders_for(recipe: Recipe) -> bytes:
    """The whole scenario, and how to tell that a worker would play it as this process does."""
    game = recipe.definition.schema.game
    checks = {"game": game, "rules": rules_here(game), "probe": _probe(recipe.packed(), recipe.seed)}
    return zlib.compress(json.dumps(checks | recipe.to_json()).encode())


def other_rules(worker: str, game: str, theirs: str, ours: str) -> McsimError:
    return McsimError(f"{worker} has different rules for {game}: {theirs} there, {ours} here. {SAME_MCSIM}")


@lru_cache(maxsize=8)
def _accepted(orders: bytes) -> Recipe:
    from distributed import get_worker

    content, worker = json.loads(zlib.decompress(orders)), f"worker {get_worker().address}"
    game = content["game"]
    if rules_here(game) != content["rules"]:
        raise other_rules(worker, game, rules_here(game), content["rules"])
    recipe = Recipe.from_json(content)
    if _probe(recipe.packed(), recipe.seed) != content["probe"]:
        raise McsimError(f"{worker} has different rules: the same dice give other battles. {SAME_MCSIM}")
    return recipe


def play_orders(orders: bytes, trials: range) -> Ledger:
    """Run on a worker. Every chunk is checked, since a worker may join at any time."""
    recipe = _accepted(orders)
    return by_column(recipe.packed().play(recipe.seed, trials))
