# Your table's rules. List only what differs from the game that you extend.
# Play them with `euchre run --rules house.yaml`; check them with `euchre validate house.yaml`.
name: Friday night
extends: standard           # `euchre list` shows every game and option

deck:
  size: 32                  # 24 (9 to ace), 28 (with 8s) or 32 (with 7s too)
  jokers: 1                 # the joker is the highest trump

deal:
  pattern: [2, 3]           # two cards each, then three

options:
  stick_the_dealer: true    # the dealer may not pass in the second round

scoring:                    # rows: made, march, lone_made, lone_march, euchre
  lone_march: 5

game:
  target: 11                # or `hands: 8` for a fixed number of hands
