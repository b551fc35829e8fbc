rules: {extends: standard, options: {alone_with_call: true}}
scenarios:
  - name: The maker decides before the discard
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order]
    expect:
      legal: [E partner, E alone]

  - name: The dealer then discards
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, E alone, N discard 9C]
    expect:
      turn: E
      hands: {N: 9H 10C QC KC AC}

  - name: A dealer who sits out picks nothing up
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S order, S alone]
    expect:
      turn: E
      hands: {N: 9C 10C QC KC AC}

  - name: The defenders still decide after the discard
    rules: {extends: standard, options: {alone_with_call: true, defend_alone: true}}
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, E alone, N discard 9C]
    expect:
      legal: [S partner, S alone]
