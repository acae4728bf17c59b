"""Playing an experiment: on threads or a Dask cluster, with progress, saving and resuming."""
