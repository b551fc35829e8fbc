name: Railroad Euchre
about: >-
  32 cards and the joker. A loner gets the partner's best card, and may be met by a lone defender.
  Game 10.
extends: standard

deck: {size: 32, jokers: 1}
options:
  partners_best: true
  defend_alone: true
