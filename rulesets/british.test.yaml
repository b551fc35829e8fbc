rules: british
scenarios:
  - name: A dealer who turns the Benny names trump and takes it
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: JK
    moves: [N call C, N discard 9C]
    expect:
      hands: {N: JK 10C QC KC AC}
      legal: [N partner, N alone]

  - name: The dealer's partner who orders goes alone
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S order, N discard 9C]
    expect:
      legal: [S alone]

  - name: A defender may go alone against a partnership, and the next player leads
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner, S alone]
    expect:
      turn: W

  - name: Game is 11
    dealer: N
    score: {NS: 0, EW: 8}
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner, S partner, N partner,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10C,
            E play AH, S play QS, W play QD, N play QC,
            E play KH, S play KS, W play KD, N play KC,
            E play QH, S play AS, W play AD, N play AC]
    expect:
      score: {EW: 10}
      winner: none
