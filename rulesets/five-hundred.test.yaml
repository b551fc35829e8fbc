rules: five-hundred
scenarios:
  - name: Bids rank by worth
    dealer: N
    moves: [E bid 10 C]
    expect:
      legal: [pass, bid 10 D, bid 10 H, bid 10 NT]

  - name: Misère outbids eight spades
    dealer: N
    moves: [E bid 8 S, S misere]
    expect:
      variables: {stake: 250}
      refused: [misere, bid 8 S]

  - name: It does not outbid eight clubs
    dealer: N
    moves: [E bid 8 C]
    expect:
      turn: S
      refused: [misere]

  - name: Who passes is out
    dealer: N
    moves: [E pass, S bid 6 S, W bid 6 C, N pass]
    expect:
      turn: S

  - name: Four passes throw the hand in
    dealer: N
    moves: [E pass, S pass, W pass, N pass]
    expect:
      hand_over: true
      points: {NS: 0, EW: 0}

  - name: The bidder takes the kitty, discards five cards and leads
    dealer: N
    hands:
      N: 4C 5C 6C 7C 8C 9C JC QC KC AC
      E: JK JH JD AH KH QH 10H 9H 8H 10C
      S: 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 4D 5D 6D 7D 8D 9D 10D QD KD AD
    kitty: 4H 5H 6H 7H 4S
    moves: [E bid 7 H, S pass, W pass, N pass, E discard 10C, E discard 4S, E discard 4H,
            E discard 5H, E discard 6H]
    expect:
      turn: E
      trump: H
      hands: {E: JK JH JD AH KH QH 10H 9H 8H 7H}
      refused: [discard 7H]

  - name: A made bid wins its worth, and the defenders 10 a trick
    dealer: N
    score: {NS: 0, EW: 300}
    hands:
      N: 4C 5C 6C 7C 8C 9C JC QC KC AC
      E: JK JH JD AH KH QH 10H 9H 8H 10C
      S: 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 4D 5D 6D 7D 8D 9D 10D QD KD AD
    kitty: 4H 5H 6H 7H 4S
    moves: [E bid 7 H, S pass, W pass, N pass, E discard 4H, E discard 5H, E discard 6H,
            E discard 7H, E discard 4S,
            E play JK, S play 5S, W play 4D, N play 4C,
            E play JH, S play 6S, W play 5D, N play 5C,
            E play JD, S play 7S, W play 6D, N play 6C,
            E play AH, S play 8S, W play 7D, N play 7C,
            E play KH, S play 9S, W play 8D, N play 8C,
            E play QH, S play 10S, W play 9D, N play 9C,
            E play 10H, S play JS, W play 10D, N play JC,
            E play 9H, S play QS, W play QD, N play QC,
            E play 8H, S play KS, W play KD, N play KC,
            E play 10C, S play AS, W play AD, N play AC]
    expect:
      tricks: {EW: 9}
      points: {NS: 10, EW: 200}
      winner: EW

  - name: A failed bid loses its worth, and a side loses at -500
    dealer: N
    hands:
      N: 4C 5C 6C 7C 8C 9C JC QC KC AC
      E: JK JH JD AH KH QH 10H 9H 8H 10C
      S: 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 4D 5D 6D 7D 8D 9D 10D QD KD AD
    kitty: 4H 5H 6H 7H 4S
    moves: [E bid 10 H, S pass, W pass, N pass, E discard 4H, E discard 5H, E discard 6H,
            E discard 7H, E discard 4S,
            E play JK, S play 5S, W play 4D, N play 4C,
            E play JH, S play 6S, W play 5D, N play 5C,
            E play JD, S play 7S, W play 6D, N play 6C,
            E play AH, S play 8S, W play 7D, N play 7C,
            E play KH, S play 9S, W play 8D, N play 8C,
            E play QH, S play 10S, W play 9D, N play 9C,
            E play 10H, S play JS, W play 10D, N play JC,
            E play 9H, S play QS, W play QD, N play QC,
            E play 8H, S play KS, W play KD, N play KC,
            E play 10C, S play AS, W play AD, N play AC]
    expect:
      tricks: {EW: 9}
      points: {NS: 10, EW: -500}
      winner: NS

  - name: The defenders cannot win on tricks alone
    dealer: N
    score: {NS: 490, EW: 0}
    hands:
      N: 4C 5C 6C 7C 8C 9C JC QC KC AC
      E: JK JH JD AH KH QH 10H 9H 8H 10C
      S: 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 4D 5D 6D 7D 8D 9D 10D QD KD AD
    kitty: 4H 5H 6H 7H 4S
    moves: [E bid 6 H, S pass, W pass, N pass, E discard 4H, E discard 5H, E discard 6H,
            E discard 7H, E discard 4S,
            E play JK, S play 5S, W play 4D, N play 4C,
            E play JH, S play 6S, W play 5D, N play 5C,
            E play JD, S play 7S, W play 6D, N play 6C,
            E play AH, S play 8S, W play 7D, N play 7C,
            E play KH, S play 9S, W play 8D, N play 8C,
            E play QH, S play 10S, W play 9D, N play 9C,
            E play 10H, S play JS, W play 10D, N play JC,
            E play 9H, S play QS, W play QD, N play QC,
            E play 8H, S play KS, W play KD, N play KC,
            E play 10C, S play AS, W play AD, N play AC]
    expect:
      score: {NS: 500, EW: 100}
      winner: none

  - name: Misère is played alone, and wins 250 for no trick
    dealer: N
    hands:
      N: AC KC QC JC 10C 9C 8C 7C 6C 5C
      E: 4C 4D 5D 6D 7D 8D 9D 10D JD QD
      S: 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: JK KD AD 8H 9H 10H JH QH KH AH
    kitty: 4H 5H 6H 7H 4S
    moves: [E misere, S pass, W pass, N pass, E discard 4H, E discard 5H, E discard 6H,
            E discard 7H, E discard 4S,
            E play 4C, S play 5S, N play AC,
            N play KC, E play 4D, S play 6S,
            N play QC, E play 5D, S play 7S,
            N play JC, E play 6D, S play 8S,
            N play 10C, E play 7D, S play 9S,
            N play 9C, E play 8D, S play 10S,
            N play 8C, E play 9D, S play JS,
            N play 7C, E play 10D, S play QS,
            N play 6C, E play JD, S play KS,
            N play 5C, E play QD, S play AS]
    expect:
      trump: NT
      tricks: {EW: 0}
      points: {NS: 0, EW: 250}

  - name: Misère loses 250 for any trick
    dealer: N
    hands:
      N: AC KC QC JC 10C 9C 8C 7C 6C 5C
      E: 4D 4C 5D 6D 7D 8D 9D 10D JD QD
      S: 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: JK KD AD 8H 9H 10H JH QH KH AH
    kitty: 4H 5H 6H 7H 4S
    moves: [E misere, S pass, W pass, N pass, E discard 4H, E discard 5H, E discard 6H,
            E discard 7H, E discard 4S,
            E play 4D, S play 5S, N play AC,
            E play 4C, S play 6S, N play KC,
            N play QC, E play 5D, S play 7S,
            N play JC, E play 6D, S play 8S,
            N play 10C, E play 7D, S play 9S,
            N play 9C, E play 8D, S play 10S,
            N play 8C, E play 9D, S play JS,
            N play 7C, E play 10D, S play QS,
            N play 6C, E play JD, S play KS,
            N play 5C, E play QD, S play AS]
    expect:
      tricks: {EW: 1}
      points: {NS: 0, EW: -250}
