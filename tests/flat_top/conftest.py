import numpy as np
import pytest


@pytest.fixture(autouse=True)
def wrapping_arithmetic():
    """The dice wrap on purpose, which NumPy warns of when rules run uncompiled."""
    with np.errstate(over="ignore"):
        yield
