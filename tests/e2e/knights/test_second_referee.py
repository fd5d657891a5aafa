"""`settlerd referee` and the second referee agree through whole games of Cities & Knights.

For the long trial, which also prints how often each move and rare rule came up:

    KNIGHTS_GAMES=200 pytest -s tests/e2e/knights
"""

import os
from collections import Counter

from . import notation
from .match import play_match
from .state import POINT_CARDS
from .tables import header_of

GAMES = int(os.environ.get("KNIGHTS_GAMES", 10))
SPARE_GAMES = 20  # played only while some move or card has not come up


def test_both_referees_agree_on_games_with_every_move_and_card(tmp_path):
    seen, missing = Counter(), [*notation.KEYS, *POINT_CARDS]
    for number in range(GAMES + SPARE_GAMES):
        header = header_of(number, tmp_path)
        seen += play_match(header, number, tmp_path / f"game-{number}.jsonl")
        seen["games"] += 1
        missing = [name for name in missing if not seen[name]]
        if seen["games"] >= GAMES and not missing:
            break
    print("", *(f"{count:8} {name}" for name, count in seen.most_common()), sep="\n")
    assert missing == []
