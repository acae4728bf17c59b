import matplotlib.pyplot as plt
import pytest

from tests.scenario.test_history_section import fought
from tests.test_cli import cli

__all__ = ["cli", "fought"]


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    plt.close("all")
