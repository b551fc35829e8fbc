rules: progressive
scenarios:
  - name: A pass-out is dealt again by the same player, and is not one of the eight hands
    dealer: N
    hands_played: 7
    moves: [E pass, S pass, W pass, N pass, E pass, S pass, W pass, N pass]
    expect:
      next_dealer: N
      winner: none

  - name: Ten points do not end it
    dealer: N
    hands_played: 6
    score: {NS: 0, EW: 12}
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10C,
            E play AH, S play QS, W play QD, N play QC,
            E play KH, S play KS, W play KD, N play KC,
            E play QH, S play AS, W play AD, N play AC]
    expect:
      winner: none

  - name: The highest total after eight hands wins
    dealer: N
    hands_played: 7
    score: {NS: 6, EW: 4}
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
      winner: NS

  - name: It may be a tie
    dealer: N
    hands_played: 7
    score: {NS: 5, EW: 4}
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
      winner: tie
