rules: {extends: standard, options: {alone_must_take_five: true}}
scenarios:
  - name: A loner with four tricks is euchred
    dealer: N
    hands:
      N: 9C QH QC KC AC
      E: JH JD AH KH 10C
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone,
            E play JH, S play 9S, N play QH,
            E play JD, S play 10S, N play 9H,
            E play AH, S play QS, N play QC,
            E play KH, S play KS, N play KC,
            E play 10C, S play AS, N play AC]
    expect:
      tricks: {EW: 4}
      rows: [euchre]
      points: {NS: 2, EW: 0}

  - name: A partnership with three is not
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

  - name: The price of a euchred loner applies
    rules: {extends: standard, options: {alone_must_take_five: true, euchred_loner_pays_four: true}}
    dealer: N
    hands:
      N: 9C QH KH KC AC
      E: JH JD AH 10C QC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone,
            E play JH, S play 9S, N play QH,
            E play JD, S play 10S, N play KH,
            E play AH, S play QS, N play 9H,
            E play 10C, S play KS, N play KC,
            N play AC, E play QC, S play AS]
    expect:
      tricks: {EW: 3}
      points: {NS: 4, EW: 0}
