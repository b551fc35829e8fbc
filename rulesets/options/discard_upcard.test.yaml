rules: {extends: standard, options: {discard_upcard: true}}
scenarios:
  - name: The dealer discards the card just picked up
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9H]
    expect:
      hands: {N: 9C 10C QC KC AC}
      turn: E
