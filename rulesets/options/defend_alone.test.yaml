rules: {extends: standard, options: {defend_alone: true}}
scenarios:
  - name: The defenders are asked from the maker's left
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S pass, W order, N discard 9C, W alone]
    expect:
      legal: [N partner, N alone]

  - name: The first alone ends the asking, and that partner sits out
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone, S alone, E play JH, S play 9S]
    expect:
      turn: E
      tricks: {EW: 1}

  - name: They are not asked against a partnership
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

  - name: With always, they are
    rules: {extends: standard, options: {defend_alone: always}}
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner]
    expect:
      legal: [S partner, S alone]

  - name: A lone defender's euchre scores 4
    dealer: N
    hands:
      N: 9C QH KH KC AC
      E: JH JD 10C QC JC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone, S partner, N alone,
            E play JH, N play QH,
            E play JD, N play KH,
            E play 10C, N play KC,
            N play AC, E play QC,
            N play 9H, E play JC]
    expect:
      tricks: {EW: 2}
      rows: [lone_defence]
      points: {NS: 4, EW: 0}

  - name: Two defenders' euchre scores 2
    dealer: N
    hands:
      N: 9C QH KH KC AC
      E: JH JD 10C QC JC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone, S partner, N partner,
            E play JH, S play 9S, N play QH,
            E play JD, S play 10S, N play KH,
            E play 10C, S play QS, N play KC,
            N play AC, E play QC, S play KS,
            N play 9H, E play JC, S play AS]
    expect:
      tricks: {EW: 2}
      points: {NS: 2, EW: 0}

  - name: A higher price of the house's own stands
    rules: {extends: standard, scoring: {euchre: 5}, options: {defend_alone: true}}
    dealer: N
    hands:
      N: 9C QH KH KC AC
      E: JH JD 10C QC JC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone, S partner, N alone,
            E play JH, N play QH,
            E play JD, N play KH,
            E play 10C, N play KC,
            N play AC, E play QC,
            N play 9H, E play JC]
    expect:
      tricks: {EW: 2}
      rows: [euchre]
      points: {NS: 5, EW: 0}
