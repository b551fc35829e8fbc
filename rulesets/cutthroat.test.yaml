rules: cutthroat
scenarios:
  - name: Play follows the discard, with no talk of partners
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
    kitty: 9H
    moves: [E order, N discard 9C]
    expect:
      legal: [E play JH, E play JD, E play AH, E play KH, E play QH]

  - name: Six passes throw the hand in
    dealer: N
    moves: [E pass, S pass, N pass, E pass, S pass, N pass]
    expect:
      hand_over: true
      next_dealer: E

  - name: Three tricks score 1
    dealer: N
    hands:
      N: 9C QH KH KC AC
      E: JH JD AH 10C QC
      S: 9S 10S QS KS AS
    kitty: 9H
    moves: [E order, N discard 9C,
            E play JH, S play 9S, N play QH,
            E play JD, S play 10S, N play KH,
            E play AH, S play QS, N play 9H,
            E play 10C, S play KS, N play KC,
            N play AC, E play QC, S play AS]
    expect:
      points: {N: 0, E: 1, S: 0}

  - name: A march scores 3
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
    kitty: 9H
    moves: [E order, N discard 9C,
            E play JH, S play 9S, N play 9H,
            E play JD, S play 10S, N play 10C,
            E play AH, S play QS, N play QC,
            E play KH, S play KS, N play KC,
            E play QH, S play AS, N play AC]
    expect:
      points: {N: 0, E: 3, S: 0}

  - name: A euchre gives each defender 2, and the better score wins
    dealer: N
    score: {N: 8, E: 0, S: 9}
    hands:
      N: 9C QH KH KC AC
      E: JH JD 10C QC JC
      S: 9S 10S QS KS AS
    kitty: 9H
    moves: [E order, N discard 9C,
            E play JH, S play 9S, N play QH,
            E play JD, S play 10S, N play KH,
            E play 10C, S play QS, N play KC,
            N play AC, E play QC, S play KS,
            N play 9H, E play JC, S play AS]
    expect:
      points: {N: 2, E: 0, S: 2}
      winner: S

  - name: A tie for first plays on
    dealer: N
    score: {N: 8, E: 0, S: 8}
    hands:
      N: 9C QH KH KC AC
      E: JH JD 10C QC JC
      S: 9S 10S QS KS AS
    kitty: 9H
    moves: [E order, N discard 9C,
            E play JH, S play 9S, N play QH,
            E play JD, S play 10S, N play KH,
            E play 10C, S play QS, N play KC,
            N play AC, E play QC, S play KS,
            N play 9H, E play JC, S play AS]
    expect:
      score: {N: 10, S: 10}
      winner: none
