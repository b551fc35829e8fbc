rules: hasenpfeffer
scenarios:
  - name: Bids run from 1 to 6, and the dealer may pass
    dealer: N
    moves: [E pass, S pass, W pass]
    expect:
      legal: [pass, bid 1, bid 2, bid 3, bid 4, bid 5, bid 6]

  - name: If all pass, the joker's holder must bid 3
    dealer: N
    hands:
      W: JK
    moves: [E pass, S pass, W pass, N pass]
    expect:
      legal: [W bid 3]

  - name: If the joker is the widow, the hand is thrown in
    dealer: N
    kitty: JK
    moves: [E pass, S pass, W pass, N pass]
    expect:
      hand_over: true
      points: {NS: 0, EW: 0}

  - name: The bidder takes the widow and discards
    dealer: N
    hands:
      N: 9H 10H QH QC KC AC
      E: JH JD AH KH 9C 10C
      S: 9S 10S JS QS KS AS
      W: 9D 10D QD KD AD JC
    kitty: JK
    moves: [E bid 3, S pass, W pass, N pass, E call H, E discard 9C]
    expect:
      turn: E
      hands: {E: JK JH JD AH KH 10C}

  - name: The bidders count out first
    dealer: N
    score: {NS: 9, EW: 6}
    hands:
      N: 9H 10H QH QC KC AC
      E: JH JD AH KH 9C 10C
      S: 9S 10S JS QS KS AS
      W: 9D 10D QD KD AD JC
    kitty: JK
    moves: [E bid 3, S pass, W pass, N pass, E call H, E discard JK,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10H,
            E play AH, S play JS, W play QD, N play QH,
            E play KH, S play QS, W play KD, N play QC,
            E play 9C, S play KS, W play JC, N play KC,
            N play AC, E play 10C, S play AS, W play AD]
    expect:
      score: {NS: 11, EW: 10}
      winner: EW

  - name: Failed bidders lose the bid
    dealer: N
    hands:
      N: 9H 10H QH QC KC AC
      E: JH JD AH KH 9C 10C
      S: 9S 10S JS QS KS AS
      W: 9D 10D QD KD AD JC
    kitty: JK
    moves: [E bid 6, S pass, W pass, N pass, E call H, E discard JK,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10H,
            E play AH, S play JS, W play QD, N play QH,
            E play KH, S play QS, W play KD, N play QC,
            E play 9C, S play KS, W play JC, N play KC,
            N play AC, E play 10C, S play AS, W play AD]
    expect:
      tricks: {EW: 4}
      points: {NS: 2, EW: -6}
