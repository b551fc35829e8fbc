rules: {extends: standard, options: {partners_best: true}}
scenarios:
  - name: The loner's partner gives any card
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone]
    expect:
      turn: W
      legal: [give 9D, give 10D, give QD, give KD, give AD]

  - name: The loner discards any of the six
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone, W give AD]
    expect:
      turn: E
      legal: [discard JH, discard JD, discard AH, discard KH, discard QH, discard AD]

  - name: Nothing is given without a loner
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner]
    expect:
      turn: E
      hands: {E: JH JD AH KH QH}

  - name: The maker's side goes first, after all lone decisions
    rules: {extends: standard, options: {partners_best: true, defend_alone: true}}
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone, S alone, W give AD, E discard QH, N give 9H,
            S discard 9S]
    expect:
      turn: E
      hands: {E: JH JD AH KH AD, S: 9H 10S QS KS AS}

  - name: Of two partners, the first on the loner's left gives
    rules: {extends: six-handed, options: {partners_best: true}}
    dealer: N
    hands:
      N: 9C
    kitty: 9H
    moves: [NE pass, SE pass, S order, N discard 9C, S alone]
    expect:
      turn: NW
