"""From a ledger of facts to scores, frames, estimates, saved folders and replays."""
