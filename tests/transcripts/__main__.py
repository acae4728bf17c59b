"""Write the transcripts again, for the games named or for all."""

import sys

from tests.transcripts import first_scenarios, path_of, transcript

for game, name in first_scenarios().items():
    if game in sys.argv[1:] or len(sys.argv) == 1:
        path_of(game).write_text(transcript(game, name), encoding="utf-8", newline="\n")
        print(path_of(game))
