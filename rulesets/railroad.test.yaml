rules: railroad
scenarios:
  - name: A loner gets the partner's best card
    dealer: N
    hands:
      N: 9C QH QC KC AC
      E: JH JD AH KH 10C
      S: 9S 10S QS KS AS
      W: JK 7D 8D 9D 10D
    kitty: 9H
    moves: [E order, N discard 9C, E alone, S partner, N partner, W give JK, E discard 10C]
    expect:
      hands: {E: JK JH JD AH KH}
      turn: E

  - name: A lone defender who euchres scores 4
    dealer: N
    score: {NS: 6, EW: 0}
    hands:
      N: 9C JH JD AH KH
      E: 10C JC QC KC AC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone, S partner, N alone, W give AD, E discard AD,
            S give AS, N discard AS,
            E play 10C, N play JH,
            N play JD, E play JC,
            N play AH, E play QC,
            N play KH, E play KC,
            N play 9H, E play AC]
    expect:
      tricks: {EW: 0}
      points: {NS: 4, EW: 0}
      winner: NS
