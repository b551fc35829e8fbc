name: Two-handed Euchre
about: >-
  Two players and 32 cards, with no partners or loners. The maker scores 1, or 2 for a march; a
  euchre scores 2. Game 5.
extends: cutthroat

seats: [N, S]
allies: remove
deck: {size: 32}
scoring: {march: 2}
game: {target: 5}
