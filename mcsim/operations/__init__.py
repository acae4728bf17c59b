"""What the carrier games share: weather, movement, fuel, search, air operations and doctrine.

This is a library of steps on one `Battle` record. A game wraps that record in its own, calls the steps
in its sequence of play, and supplies the combat. Time is in hours, speed in knots, and every roll is a
D12 that succeeds at or below its number.
"""
