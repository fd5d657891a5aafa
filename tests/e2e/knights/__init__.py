"""A second referee for Cities & Knights, which plays whole games against `settlerd referee`.

It was written from the rules and the record format, without a look at the C. Keep it so: where the
two disagree, the rules decide which one to change.

The rules are in `board`, `state`, `routes`, `building`, `trading`, `robber`, `army`, `rolling`,
`progress`, `turns` and `referee`. `player`, `chance` and `mistakes` make up the lines of a game,
`notation` writes them, and `match` sends them and compares the answers.

A move is a tuple of the seat, the name and the values that `notation.KEYS` lists. A rule that needs
a decision is a generator: it yields the legal moves, and is sent the one that was made.
"""
