"""What every kernel is built from: dice, hexes, records, the event log and the jit decorators."""
