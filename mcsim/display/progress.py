"""Telling the user that work is going on: on a terminal's stderr, in Jupyter, and nowhere else."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from html import escape
from typing import TypeVar

from mcsim.core.jit import when_compiling

T = TypeVar("T")
Advance = Callable[[int], None]
COMPILING = "Compiling the rules. This takes up to a minute, and is usually needed only once."
REDRAW_SECONDS = 0.25


def _in_jupyter() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


def remark(text: str) -> None:
    """Say something on stderr, or on stdout in Jupyter, where stderr looks like a failure."""
    print(text, file=sys.stdout if _in_jupyter() else sys.stderr, flush=True)


def patiently(call: Callable[[], T]) -> T:
    """Make a call that may have to compile a kernel, and say so if it does.

    The compiler cannot be interrupted, so it runs in a daemon thread and leaves this one to hear Ctrl-C.
    """
    answer: Future[T] = Future()
    compiling, announced = threading.Event(), False

    def work() -> None:
        try:
            with when_compiling(compiling.set):
                answer.set_result(call())
        except BaseException as error:
            answer.set_exception(error)

    thread = threading.Thread(target=work, name="mcsim-compile", daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(0.05)
        if compiling.is_set() and not announced:
            remark(COMPILING)
            announced = True
    return answer.result()


@contextmanager
def _notebook_bar(label: str, total: int) -> Iterator[Advance]:
    from IPython.display import DisplayHandle

    handle, done, drawn, shown = DisplayHandle(), 0, time.monotonic(), False

    def advance(trials: int) -> None:
        nonlocal done, drawn, shown
        done += trials
        if time.monotonic() - drawn >= REDRAW_SECONDS:
            text = f"{label}: {done:,} of {total:,}"
            html = f'<progress value="{done}" max="{total}"></progress> {escape(text)}'
            (handle.update if shown else handle.display)({"text/plain": text, "text/html": html}, raw=True)
            drawn, shown = time.monotonic(), True

    try:
        yield advance
    finally:
        if shown:
            handle.update({"text/plain": "", "text/html": ""}, raw=True)


@contextmanager
def _terminal_bar(label: str, total: int) -> Iterator[Advance]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    name = TextColumn("{task.description}", markup=False)
    columns = (name, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda trials: bar.advance(task, trials)


@contextmanager
def progress(label: str, total: int) -> Iterator[Advance]:
    """Yield a function to call with each number of trials finished. The bar goes when the work ends."""
    if total and (_in_jupyter() or (sys.stderr is not None and sys.stderr.isatty())):
        with (_notebook_bar if _in_jupyter() else _terminal_bar)(label, total) as advance:
            yield advance
    else:
        yield lambda _: None
