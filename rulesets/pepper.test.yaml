rules: pepper
scenarios:
  - name: Bids are 1 to 5, little pepper and big pepper
    dealer: N
    expect:
      legal: [pass, bid 1, bid 2, bid 3, bid 4, bid 5, bid 6, bid 12]

  - name: The dealer is stuck
    dealer: N
    moves: [E pass, S pass, W pass]
    expect:
      turn: N
      refused: [pass]

  - name: Who passed may bid again
    dealer: N
    moves: [E pass, S pass, W pass, N bid 1, E pass, S bid 6, W pass, N pass]
    expect:
      legal: [E pass, E bid 12]

  - name: Three passes in a row end the bidding
    dealer: N
    moves: [E bid 2, S pass, W pass, N bid 3, E pass, S pass, W pass]
    expect:
      turn: N
      legal: [call C, call D, call H, call S, call NT]

  - name: Little pepper scores its tricks, and game is 30
    dealer: N
    score: {NS: 0, EW: 24}
    hands:
      N: 9H 9C 10C QC KC AC
      E: JH JD AH KH QH 10H
      S: 9S 10S JS QS KS AS
      W: 9D 10D QD KD AD JC
    moves: [E bid 6, S pass, W pass, N pass, E call H,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 9C,
            E play AH, S play JS, W play QD, N play 10C,
            E play KH, S play QS, W play KD, N play QC,
            E play QH, S play KS, W play AD, N play KC,
            E play 10H, S play AS, W play JC, N play AC]
    expect:
      tricks: {EW: 6}
      points: {NS: 0, EW: 6}
      winner: EW

  - name: Big pepper wins 12
    dealer: N
    hands:
      N: 9H 9C 10C QC KC AC
      E: JH JD AH KH QH 10H
      S: 9S 10S JS QS KS AS
      W: 9D 10D QD KD AD JC
    moves: [E bid 12, S pass, W pass, N pass, E call H,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 9C,
            E play AH, S play JS, W play QD, N play 10C,
            E play KH, S play QS, W play KD, N play QC,
            E play QH, S play KS, W play AD, N play KC,
            E play 10H, S play AS, W play JC, N play AC]
    expect:
      tricks: {EW: 6}
      points: {NS: 0, EW: 12}

  - name: Big pepper loses 12
    dealer: N
    hands:
      N: 9H 10H QH QC KC AC
      E: JH JD AH KH 9C 10C
      S: 9S 10S JS QS KS AS
      W: 9D 10D QD KD AD JC
    moves: [E bid 12, S pass, W pass, N pass, E call H,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10H,
            E play AH, S play JS, W play QD, N play QH,
            E play KH, S play QS, W play KD, N play QC,
            E play 9C, S play KS, W play JC, N play KC,
            N play AC, E play 10C, S play AS, W play AD]
    expect:
      tricks: {EW: 4}
      points: {NS: 2, EW: -12}

  - name: Any other failed bid costs 6
    dealer: N
    hands:
      N: 9H 10H QH QC KC AC
      E: JH JD AH KH 9C 10C
      S: 9S 10S JS QS KS AS
      W: 9D 10D QD KD AD JC
    moves: [E bid 5, S pass, W pass, N pass, E call H,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10H,
            E play AH, S play JS, W play QD, N play QH,
            E play KH, S play QS, W play KD, N play QC,
            E play 9C, S play KS, W play JC, N play KC,
            N play AC, E play 10C, S play AS, W play AD]
    expect:
      tricks: {EW: 4}
      points: {NS: 2, EW: -6}
