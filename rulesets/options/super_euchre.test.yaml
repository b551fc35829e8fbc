rules: {extends: standard, options: {super_euchre: true}}
scenarios:
  - name: Makers who take no trick give 4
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
      points: {NS: 4, EW: 0}

  - name: Any other euchre gives 2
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

  - name: Several prices for one euchre are paid once
    rules: {extends: standard, options: {super_euchre: true, defend_alone: true, euchred_loner_pays_four: true}}
    dealer: N
    hands:
      N: 9C JH JD AH KH
      E: 10C JC QC KC AC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone, S partner, N alone,
            E play 10C, N play JH,
            N play JD, E play JC,
            N play AH, E play QC,
            N play KH, E play KC,
            N play 9H, E play AC]
    expect:
      tricks: {EW: 0}
      points: {NS: 4, EW: 0}
