rules: {extends: standard, options: {low_no_trump: true}}
scenarios:
  - name: The lowest card of the suit led wins
    dealer: N
    hands:
      N: 9C QD KD AD 10D
      E: JC AS KS QS JS
      S: AC 9S 10S 9D JD
      W: KC AH KH QH JH
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E call LOW, E partner, E play JC, S play AC,
            W play KC, N play 9C]
    expect:
      trump: LOW
      turn: N

  - name: A lower card of another suit does not
    dealer: N
    hands:
      N: 9C QD KD AD 10D
      E: JC AS KS QS JS
      S: AC 9S 10S 9D JD
      W: KC AH KH QH JH
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E call LOW, E partner, E play JS, S play 10S,
            W play JH, N play 9C]
    expect:
      turn: S

  - name: The joker is still the only trump
    rules: {extends: standard, deck: {jokers: 1}, options: {low_no_trump: true}}
    dealer: N
    hands:
      N: 9C QD KD AD 10D
      E: JC AS KS QS JS
      S: AC 9S 10S 9D JD
      W: JK KC AH KH QH
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E call LOW, E partner, E play AS, S play 9S,
            W play JK, N play 9C]
    expect:
      turn: W
