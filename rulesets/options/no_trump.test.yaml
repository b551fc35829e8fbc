rules: {extends: standard, options: {no_trump: true}}
scenarios:
  - name: No trump may be called in the second round
    dealer: N
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass]
    expect:
      legal: [pass, call C, call D, call S, call NT]

  - name: There are no bowers
    dealer: N
    hands:
      N: 9C QD KD AD 10D
      E: JC AS KS QS JS
      S: AC 9S 10S 9D JD
      W: KC AH KH QH JH
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E call NT, E partner, E play JC, S play AC,
            W play KC, N play 9C]
    expect:
      trump: NT
      turn: S

  - name: The joker cannot be played by someone who can follow suit
    rules: {extends: standard, deck: {jokers: 1}, options: {no_trump: true}}
    dealer: N
    hands:
      N: 9C QD KD AD 10D
      E: JC AS KS QS JS
      S: AC 9S 10S 9D JD
      W: JK KC AH KH QH
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E call NT, E partner, E play JC, S play AC]
    expect:
      legal: [play KC]

  - name: Played when void, the joker wins
    rules: {extends: standard, deck: {jokers: 1}, options: {no_trump: true}}
    dealer: N
    hands:
      N: 9C QD KD AD 10D
      E: JC AS KS QS JS
      S: AC 9S 10S 9D JD
      W: JK KC AH KH QH
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E call NT, E partner, E play AS, S play 9S,
            W play JK, N play 9C]
    expect:
      turn: W

  - name: When the joker is led the others play anything
    rules: {extends: standard, deck: {jokers: 1}, options: {no_trump: true}}
    dealer: N
    hands:
      N: 9C QD KD AD 10D
      E: JK AS KS QS JS
      S: AC 9S 10S 9D JD
      W: KC AH KH QH JH
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E call NT, E partner, E play JK]
    expect:
      legal: [play AC, play 9S, play 10S, play 9D, play JD]
