rules: {extends: standard, options: {fast_break: true}}
scenarios:
  - name: The defenders win the first two tricks and no more, so nobody scores
    dealer: N
    hands:
      N: 9C KC AC QH KH
      E: 10C QC JH JD AH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner,
            E play 10C, S play 9S, W play 9D, N play KC,
            N play AC, E play QC, S play 10S, W play 10D,
            N play QH, E play JH, S play QS, W play QD,
            E play JD, S play KS, W play KD, N play KH,
            E play AH, S play AS, W play AD, N play 9H]
    expect:
      tricks: {EW: 3}
      rows: [fast_break]
      points: {NS: 0, EW: 0}
      next_dealer: E

  - name: Any other two tricks do not count
    dealer: N
    hands:
      N: 9C QH KH KC AC
      E: JH JD AH 10C QC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner,
            E play JH, S play 9S, W play 9D, N play QH,
            E play JD, S play 10S, W play 10D, N play KH,
            E play AH, S play QS, W play QD, N play 9H,
            E play 10C, S play KS, W play KD, N play KC,
            N play AC, E play QC, S play AS, W play AD]
    expect:
      tricks: {EW: 3}
      points: {NS: 0, EW: 1}

  - name: Defenders who go on winning score their euchre
    dealer: N
    hands:
      N: 9C JH JD AH KH
      E: 10C JC QC KC AC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner,
            E play 10C, S play 9S, W play 9D, N play JH,
            N play JD, E play JC, S play 10S, W play 10D,
            N play AH, E play QC, S play QS, W play QD,
            N play KH, E play KC, S play KS, W play KD,
            N play 9H, E play AC, S play AS, W play AD]
    expect:
      tricks: {EW: 0}
      points: {NS: 2, EW: 0}

  - name: It beats every other rule
    rules: {extends: standard, options: {fast_break: true, take_four: true, alone_must_take_five: true, euchred_loner_pays_four: true}}
    dealer: N
    hands:
      N: 9C KC AC QH KH
      E: 10C QC JH JD AH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone,
            E play 10C, S play 9S, N play KC,
            N play AC, E play QC, S play 10S,
            N play QH, E play JH, S play QS,
            E play JD, S play KS, N play KH,
            E play AH, S play AS, N play 9H]
    expect:
      tricks: {EW: 3}
      points: {NS: 0, EW: 0}
