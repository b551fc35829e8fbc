name: Whist
about: >-
  Two partnerships, 52 cards and no bidding. The dealer's last card is shown and sets trump. Each trick
  over six scores 1. Game 5.

seats: [N, E, S, W]
sides: [[N, S], [E, W]]
deck: {size: 52}
draw: {dealer: lowest, partners: true}
deal: {cards: 13}

phases:
  turn_up:
    about: The dealer's last card is shown, and its suit is trump.
    at: deal
    do: [show last_dealt, trump = suit(last_dealt)]
  play:
    tricks: {lead: left(dealer)}

scoring:
  odd_tricks:
    about: Each trick over six scores a point.
    when: tricks(side(player)) > 6
    to: everyone
    points: tricks(side(player)) - 6

game: {target: 5}
