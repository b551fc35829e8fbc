rules: whist
scenarios:
  - name: The dealer's last card sets trump, and the next player leads
    dealer: N
    hands:
      N: 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH
      E: 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC
      S: 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD
    expect:
      trump: H
      turn: E

  - name: There are no bowers
    dealer: N
    hands:
      N: 2H 3H 4H 5H 6H 7H 8H 9H 10H 2C 3C KH AH
      E: JH
      S: QH
      W: JD
    moves: [E play JH, S play QH, W play JD, N play 2H]
    expect:
      turn: S

  - name: Each trick over six scores 1, and game is 5
    dealer: N
    hands:
      N: 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH
      E: 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC
      S: 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD
    moves: [E play 2C, S play 2S, W play 2D, N play 2H,
            N play 3H, E play 3C, S play 3S, W play 3D,
            N play 4H, E play 4C, S play 4S, W play 4D,
            N play 5H, E play 5C, S play 5S, W play 5D,
            N play 6H, E play 6C, S play 6S, W play 6D,
            N play 7H, E play 7C, S play 7S, W play 7D,
            N play 8H, E play 8C, S play 8S, W play 8D,
            N play 9H, E play 9C, S play 9S, W play 9D,
            N play 10H, E play 10C, S play 10S, W play 10D,
            N play JH, E play JC, S play JS, W play JD,
            N play QH, E play QC, S play QS, W play QD,
            N play KH, E play KC, S play KS, W play KD,
            N play AH, E play AC, S play AS, W play AD]
    expect:
      tricks: {NS: 13}
      points: {NS: 7, EW: 0}
      winner: NS
