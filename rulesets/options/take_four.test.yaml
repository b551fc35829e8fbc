rules: {extends: standard, options: {take_four: true}}
scenarios:
  - name: Makers with three tricks are euchred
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
      rows: [euchre]
      points: {NS: 2, EW: 0}

  - name: So is a loner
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
      rows: [euchre]
      points: {NS: 2, EW: 0}

  - name: Four tricks score 1
    dealer: N
    hands:
      N: 9C QH QC KC AC
      E: JH JD AH KH 10C
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner,
            E play JH, S play 9S, W play 9D, N play QH,
            E play JD, S play 10S, W play 10D, N play 9H,
            E play AH, S play QS, W play QD, N play QC,
            E play KH, S play KS, W play KD, N play KC,
            E play 10C, S play AS, W play AD, N play AC]
    expect:
      tricks: {EW: 4}
      points: {NS: 0, EW: 1}
