"""Playing on a Dask cluster. Workers are sent the scenario and send back ledgers, so no disk is shared."""
