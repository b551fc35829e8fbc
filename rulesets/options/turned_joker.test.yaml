rules: {extends: standard, deck: {jokers: 1}, options: {turned_joker: dealer_names}}
scenarios:
  - name: The dealer names any suit, without bidding
    rules: {extends: standard, deck: {jokers: 1}, options: {turned_joker: dealer_names, no_trump: true}}
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: JK
    expect:
      turn: N
      legal: [call C, call D, call H, call S]

  - name: The dealer is the maker and takes the joker
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: JK
    moves: [N call C, N discard 9C]
    expect:
      trump: C
      hands: {N: JK 10C QC KC AC}
      legal: [N partner, N alone]

  - name: Any other card is bid for as usual
    dealer: N
    kitty: 9H
    expect:
      legal: [E pass, E order]

  - name: With dealer_names, claims to a redeal come first
    rules: {extends: standard, deck: {jokers: 1}, options: {turned_joker: dealer_names, no_ace_no_face: true}}
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: JK
    expect:
      legal: [E pass]

  - name: With dealer_blind, the dealer names trump before anyone looks
    rules: {extends: standard, deck: {jokers: 1}, options: {turned_joker: dealer_blind, no_ace_no_face: true}}
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: JK
    moves: [N call D]
    expect:
      trump: D
      legal: [E pass]

  - name: With spades, the joker proposes spades
    rules: {extends: standard, deck: {jokers: 1}, options: {turned_joker: spades}}
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: JK
    moves: [E order]
    expect:
      trump: S
