rules: double-deck
scenarios:
  - name: Only more tricks outbid
    dealer: N
    moves: [E bid 11 C]
    expect:
      legal: [pass, bid 12 C, bid 12 D, bid 12 H, bid 12 S, bid 12 NT]

  - name: The dealer is stuck, and the least bid is 3
    dealer: N
    moves: [E pass, S pass, W pass]
    expect:
      turn: N
      refused: [pass, bid 2 H]

  - name: The winning bid sets trump, and the bidder leads
    dealer: N
    moves: [E bid 3 C, S bid 7 H, W pass, N pass]
    expect:
      trump: H
      turn: S

  - name: The first of equal cards wins
    dealer: N
    hands:
      E: AH
      S: JD
      W: JD
      N: KH
    moves: [E bid 3 H, S pass, W pass, N pass, E play AH, S play JD, W play JD, N play KH]
    expect:
      turn: S

  - name: Each side scores its tricks, and game is 50
    dealer: N
    score: {NS: 0, EW: 42}
    hands:
      N: 9H 9H 10H 10H QH QH QC QC KC KC AC AC
      E: JH JH JD JD AH AH KH KH 9C 9C 10C 10C
      S: 9S 9S 10S 10S JS JS QS QS KS KS AS AS
      W: 9D 9D 10D 10D QD QD KD KD AD AD JC JC
    moves: [E bid 7 H, S pass, W pass, N pass,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10H,
            E play JD, S play 10S, W play 10D, N play 10H,
            E play AH, S play JS, W play QD, N play QH,
            E play AH, S play JS, W play QD, N play QH,
            E play KH, S play QS, W play KD, N play QC,
            E play KH, S play QS, W play KD, N play QC,
            E play 9C, S play KS, W play JC, N play KC,
            N play KC, E play 9C, S play KS, W play JC,
            N play AC, E play 10C, S play AS, W play AD,
            N play AC, E play 10C, S play AS, W play AD]
    expect:
      tricks: {EW: 8}
      points: {NS: 4, EW: 8}
      winner: EW

  - name: Failed bidders lose the bid
    dealer: N
    hands:
      N: 9H 9H 10H 10H QH QH QC QC KC KC AC AC
      E: JH JH JD JD AH AH KH KH 9C 9C 10C 10C
      S: 9S 9S 10S 10S JS JS QS QS KS KS AS AS
      W: 9D 9D 10D 10D QD QD KD KD AD AD JC JC
    moves: [E bid 9 H, S pass, W pass, N pass,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10H,
            E play JD, S play 10S, W play 10D, N play 10H,
            E play AH, S play JS, W play QD, N play QH,
            E play AH, S play JS, W play QD, N play QH,
            E play KH, S play QS, W play KD, N play QC,
            E play KH, S play QS, W play KD, N play QC,
            E play 9C, S play KS, W play JC, N play KC,
            N play KC, E play 9C, S play KS, W play JC,
            N play AC, E play 10C, S play AS, W play AD,
            N play AC, E play 10C, S play AS, W play AD]
    expect:
      tricks: {EW: 8}
      points: {NS: 4, EW: -9}
