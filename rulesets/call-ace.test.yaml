rules: call-ace
scenarios:
  - name: The called card is plain, and not in the hand
    dealer: N
    hands:
      N: 9C QH QC KC AC
      E: JH JD AH KH 10C
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
      NW: 8C 8D 8S 8H JS
    kitty: 9H
    moves: [E order, N discard 9C]
    expect:
      turn: E
      refused: [name 10H, name JD, name 10C, partner]

  - name: The partner is secret until the card is played
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
      NW: 8C 8D 8S 8H JS
    kitty: 9H
    moves: [E order, N discard 9C, E name 9S, E play JH]
    expect:
      variables: {secret_partner: S, revealed: none}

  - name: Playing it shows the partner
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
      NW: 8C 8D 8S 8H JS
    kitty: 9H
    moves: [E order, N discard 9C, E name 9S, E play JH, S play 9S]
    expect:
      variables: {revealed: S}

  - name: Maker and partner score 1 each
    dealer: N
    hands:
      N: 9C QH QC KC AC
      E: JH JD AH KH 10C
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
      NW: 8C 8D 8S 8H JS
    kitty: 9H
    moves: [E order, N discard 9C, E name AS,
            E play JH, S play 9S, W play 9D, NW play 8H, N play QH,
            E play JD, S play 10S, W play 10D, NW play 8C, N play 9H,
            E play AH, S play QS, W play QD, NW play 8D, N play QC,
            E play KH, S play KS, W play KD, NW play 8S, N play KC,
            E play 10C, S play AS, W play AD, NW play JS, N play AC]
    expect:
      points: {N: 0, E: 1, S: 1, W: 0, NW: 0}

  - name: The partner's tricks count, and a march scores 2 each
    dealer: N
    hands:
      N: 9C QH QC KC AC
      E: JH JD AH KH 10C
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
      NW: 8C 8D 8S 8H JS
    kitty: 9H
    moves: [E order, N discard 9C, E name AC,
            E play JH, S play 9S, W play 9D, NW play 8H, N play QH,
            E play JD, S play 10S, W play 10D, NW play 8C, N play 9H,
            E play AH, S play QS, W play QD, NW play 8D, N play QC,
            E play KH, S play KS, W play KD, NW play 8S, N play KC,
            E play 10C, S play AS, W play AD, NW play JS, N play AC]
    expect:
      tricks: {E: 4, N: 1}
      points: {N: 2, E: 2, S: 0, W: 0, NW: 0}

  - name: A lone march scores 5
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
      NW: 8C 8D 8S 8H JS
    kitty: 9H
    moves: [E order, N discard 9C, E alone,
            E play JH, S play 9S, W play 9D, NW play 8H, N play 9H,
            E play JD, S play 10S, W play 10D, NW play 8C, N play 10C,
            E play AH, S play QS, W play QD, NW play 8D, N play QC,
            E play KH, S play KS, W play KD, NW play 8S, N play KC,
            E play QH, S play AS, W play AD, NW play JS, N play AC]
    expect:
      points: {N: 0, E: 5, S: 0, W: 0, NW: 0}

  - name: So does a march when the called card is buried
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
      NW: 8C 8D 8S 8H JS
    kitty: 9H
    moves: [E order, N discard 9C, E name 9C,
            E play JH, S play 9S, W play 9D, NW play 8H, N play 9H,
            E play JD, S play 10S, W play 10D, NW play 8C, N play 10C,
            E play AH, S play QS, W play QD, NW play 8D, N play QC,
            E play KH, S play KS, W play KD, NW play 8S, N play KC,
            E play QH, S play AS, W play AD, NW play JS, N play AC]
    expect:
      points: {N: 0, E: 5, S: 0, W: 0, NW: 0}

  - name: A euchre gives each defender 2
    dealer: N
    hands:
      N: 9C QH KH KC AC
      E: JH JD 10C QC JC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
      NW: 8C 8D 8S 8H JS
    kitty: 9H
    moves: [E order, N discard 9C, E name AS,
            E play JH, S play 9S, W play 9D, NW play 8H, N play QH,
            E play JD, S play 10S, W play 10D, NW play 8C, N play KH,
            E play 10C, S play QS, W play QD, NW play 8D, N play KC,
            N play AC, E play QC, S play KS, W play KD, NW play 8S,
            N play 9H, E play JC, S play AS, W play AD, NW play JS]
    expect:
      points: {N: 2, E: 0, S: 0, W: 2, NW: 2}
