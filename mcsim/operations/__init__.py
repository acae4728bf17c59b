"""What both carrier games call: rules on one `Battle` record, which each game wraps in its own.

Time is in hours, speed in knots, and every roll is a D12 that succeeds at or below its number.
"""
