name: British Euchre
about: >-
  The pub game of south-west England: 24 cards and the joker, called the Benny. A dealer who turns it
  up names trump unseen. Our defaults: the dealer's partner who orders goes alone, a defender may
  always go alone, the player on a loner's left leads, and game is 11.
extends: standard

deck: {jokers: 1}
options:
  turned_joker: dealer_blind
  canadian_loner: true
  defend_alone: always
  lead_left_of_loner: true
game: {target: 11}
display: {score_cards: [5, 6]}
