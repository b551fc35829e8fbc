rules: bid-euchre
scenarios:
  - name: Bids run from 3 to 6
    dealer: N
    expect:
      legal: [E pass, E bid 3, E bid 4, E bid 5, E bid 6]

  - name: Bids rise
    dealer: N
    moves: [E bid 4]
    expect:
      legal: [S pass, S bid 5, S bid 6]

  - name: The dealer is stuck
    dealer: N
    moves: [E pass, S pass, W pass]
    expect:
      legal: [N bid 3, N bid 4, N bid 5, N bid 6]

  - name: After one round the winner names trump or no trump
    dealer: N
    moves: [E bid 3, S bid 4, W pass, N pass]
    expect:
      turn: S
      legal: [call C, call D, call H, call S, call NT]

  - name: The winner leads
    dealer: N
    moves: [E bid 3, S pass, W bid 4, N pass, W call NT]
    expect:
      turn: W
      trump: NT

  - name: Each side scores its tricks
    dealer: N
    score: {NS: 29, EW: 28}
    hands:
      N: 9H 10H QH QC KC AC
      E: JH JD AH KH 9C 10C
      S: 9S 10S JS QS KS AS
      W: 9D 10D QD KD AD JC
    moves: [E bid 3, S pass, W pass, N pass, E call H,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10H,
            E play AH, S play JS, W play QD, N play QH,
            E play KH, S play QS, W play KD, N play QC,
            E play 9C, S play KS, W play JC, N play KC,
            N play AC, E play 10C, S play AS, W play AD]
    expect:
      tricks: {EW: 4}
      points: {NS: 2, EW: 4}
      winner: EW

  - name: Failed bidders lose the bid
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
      points: {NS: 2, EW: -5}

  - name: A tie at game plays on
    dealer: N
    score: {NS: 30, EW: 28}
    hands:
      N: 9H 10H QH QC KC AC
      E: JH JD AH KH 9C 10C
      S: 9S 10S JS QS KS AS
      W: 9D 10D QD KD AD JC
    moves: [E bid 4, S pass, W pass, N pass, E call H,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10H,
            E play AH, S play JS, W play QD, N play QH,
            E play KH, S play QS, W play KD, N play QC,
            E play 9C, S play KS, W play JC, N play KC,
            N play AC, E play 10C, S play AS, W play AD]
    expect:
      score: {NS: 32, EW: 32}
      winner: none
