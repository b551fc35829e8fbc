rules: two-handed
scenarios:
  - name: The deck has sevens, and the other player leads
    dealer: N
    hands:
      N: 9C
      S: 7C 7D 7H 7S 8C
    kitty: 9H
    moves: [S order, N discard 9C]
    expect:
      turn: S
      legal: [play 7C, play 7D, play 7H, play 7S, play 8C]

  - name: Three tricks score 1
    dealer: N
    hands:
      N: 9C QH KH KC AC
      S: JH JD AH 10C QC
    kitty: 9H
    moves: [S order, N discard 9C,
            S play JH, N play QH,
            S play JD, N play KH,
            S play AH, N play 9H,
            S play 10C, N play KC,
            N play AC, S play QC]
    expect:
      points: {N: 0, S: 1}

  - name: A march scores 2, and game is 5
    dealer: N
    score: {N: 4, S: 3}
    hands:
      N: 9C 10C QC KC AC
      S: JH JD AH KH QH
    kitty: 9H
    moves: [S order, N discard 9C,
            S play JH, N play 9H,
            S play JD, N play 10C,
            S play AH, N play QC,
            S play KH, N play KC,
            S play QH, N play AC]
    expect:
      points: {N: 0, S: 2}
      winner: S

  - name: A euchre scores 2
    dealer: N
    hands:
      N: 9C QH KH KC AC
      S: JH JD 10C QC JC
    kitty: 9H
    moves: [S order, N discard 9C,
            S play JH, N play QH,
            S play JD, N play KH,
            S play 10C, N play KC,
            N play AC, S play QC,
            N play 9H, S play JC]
    expect:
      points: {N: 2, S: 0}
