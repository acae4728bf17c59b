"""joblib's calls as Dask tasks.

joblib's own Dask backend would play here rather than on a cluster of one thread, and would wait for ever on
a task that the scheduler has given up on.
"""

from collections.abc import Callable
from typing import Any

from joblib import ParallelBackendBase


class ClusterBackend(ParallelBackendBase):
    supports_retrieve_callback = True

    def __init__(self, client: Any) -> None:
        super().__init__(nesting_level=0)
        self._client = client
        self._pending: set[Any] = set()

    def effective_n_jobs(self, n_jobs: int) -> int:
        return n_jobs

    def submit(self, func: Callable[[], Any], callback: Callable[[Any], None]) -> Any:
        future = self._client.submit(func, pure=False)
        self._pending.add(future)
        future.add_done_callback(callback)
        return future

    def retrieve_result_callback(self, future: Any) -> Any:
        self._pending.discard(future)
        return future.result()

    def abort_everything(self, ensure_ready: bool = True) -> None:
        for future in list(self._pending):
            future.release()
        self._pending.clear()
