import numpy as np

from mcsim.core.ledger import Ledger


def blank_ledger(ships, groups):
    """One trial in which nothing happened, for a test to fill in."""
    fates = np.zeros((1, ships), np.int8)
    return Ledger(np.arange(1), fates, fates.copy(), np.zeros((1, groups), np.int16))
