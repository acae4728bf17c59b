"""One package per game. Each exposes a `Game` as `GAME`, and has a line in `mcsim.library.GAMES`."""
