rules: {extends: standard, options: {blind_loner: true}}
scenarios:
  - name: Each player in turn may go blind
    dealer: N
    kitty: 9H
    moves: [E pass]
    expect:
      legal: [S pass, S blind]

  - name: If nobody does, the bidding is as usual
    dealer: N
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass]
    expect:
      legal: [E pass, E order]

  - name: A blind march scores 8
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E blind, N discard 9C,
            E play JH, S play 9S, N play 9H,
            E play JD, S play 10S, N play 10C,
            E play AH, S play QS, N play QC,
            E play KH, S play KS, N play KC,
            E play QH, S play AS, N play AC]
    expect:
      tricks: {EW: 5}
      rows: [blind_march]
      points: {NS: 0, EW: 8}

  - name: Four tricks blind score 1
    dealer: N
    hands:
      N: 9C QH QC KC AC
      E: JH JD AH KH 10C
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E blind, N discard 9C,
            E play JH, S play 9S, N play QH,
            E play JD, S play 10S, N play 9H,
            E play AH, S play QS, N play QC,
            E play KH, S play KS, N play KC,
            E play 10C, S play AS, N play AC]
    expect:
      tricks: {EW: 4}
      points: {NS: 0, EW: 1}

  - name: A lone march with the cards seen scores 4
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E order, N discard 9C, E alone,
            E play JH, S play 9S, N play 9H,
            E play JD, S play 10S, N play 10C,
            E play AH, S play QS, N play QC,
            E play KH, S play KS, N play KC,
            E play QH, S play AS, N play AC]
    expect:
      tricks: {EW: 5}
      points: {NS: 0, EW: 4}

  - name: A dealer whose partner goes blind has no further move
    rules: {extends: standard, options: {blind_loner: true, no_ace_no_face: true}}
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S blind, E pass, S pass, W pass]
    expect:
      turn: E
      trump: H
      hands: {N: 9C 10C QC KC AC}
      refused: [pass]

  - name: A turned joker that ends the bidding comes first
    rules: {extends: standard, deck: {jokers: 1}, options: {blind_loner: true, turned_joker: dealer_blind}}
    dealer: N
    hands:
      N: 9C
    kitty: JK
    moves: [N call D, N discard 9C]
    expect:
      legal: [N partner, N alone]
