name: Progressive Euchre
about: >-
  A tournament round of eight scored hands, with the same dealer after a pass-out. The highest total
  wins, and it may be a tie.
extends: standard

options: {same_dealer_redeals: true}
game: {hands: 8}
