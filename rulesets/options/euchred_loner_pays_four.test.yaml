rules: {extends: standard, options: {euchred_loner_pays_four: true}}
scenarios:
  - name: A euchred loner gives 4
    dealer: N
    hands:
      N: 9C QH KH KC AC
      E: JH JD 10C QC JC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone,
            E play JH, S play 9S, N play QH,
            E play JD, S play 10S, N play KH,
            E play 10C, S play QS, N play KC,
            N play AC, E play QC, S play KS,
            N play 9H, E play JC, S play AS]
    expect:
      tricks: {EW: 2}
      points: {NS: 4, EW: 0}

  - name: A euchred partnership gives 2
    dealer: N
    hands:
      N: 9C QH KH KC AC
      E: JH JD 10C QC JC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner,
            E play JH, S play 9S, W play 9D, N play QH,
            E play JD, S play 10S, W play 10D, N play KH,
            E play 10C, S play QS, W play QD, N play KC,
            N play AC, E play QC, S play KS, W play KD,
            N play 9H, E play JC, S play AS, W play AD]
    expect:
      tricks: {EW: 2}
      points: {NS: 2, EW: 0}
