rules: hearts
scenarios:
  - name: The first hand passes left, and the two of clubs is led
    dealer: N
    hands:
      N: 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH
      E: 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC
      S: 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD
    moves: [N give 2H, N give 3H, N give 4H, E give 2C, E give 3C, E give 4C, S give 2S,
            S give 3S, S give 4S, W give 2D, W give 3D, W give 4D]
    expect:
      hands: {E: 2H 3H 4H 5C 6C 7C 8C 9C 10C JC QC KC AC}
      legal: [S play 2C]

  - name: The second passes right
    dealer: N
    hands_played: 1
    hands:
      N: 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH
      E: 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC
      S: 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD
    moves: [N give 2H, N give 3H, N give 4H, E give 2C, E give 3C, E give 4C, S give 2S,
            S give 3S, S give 4S, W give 2D, W give 3D, W give 4D]
    expect:
      legal: [N play 2C]

  - name: The third passes across
    dealer: N
    hands_played: 2
    hands:
      N: 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH
      E: 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC
      S: 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD
    moves: [N give 2H, N give 3H, N give 4H, E give 2C, E give 3C, E give 4C, S give 2S,
            S give 3S, S give 4S, W give 2D, W give 3D, W give 4D]
    expect:
      legal: [W play 2C]

  - name: The fourth does not pass, and no points fall on the first trick
    dealer: N
    hands_played: 3
    hands:
      N: 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH
      E: 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC
      S: 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD
    moves: [E play 2C]
    expect:
      turn: S
      refused: [play QS]

  - name: A hand of nothing but hearts may play one
    dealer: N
    hands_played: 3
    hands:
      N: 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH
      E: 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC
      S: 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD
    moves: [E play 2C, S play 2S, W play 2D, N play 2H]
    expect:
      tricks: {E: 1}

  - name: Hearts are not led until broken
    dealer: N
    hands_played: 3
    hands:
      N: 2D 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH
      E: 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AD
      S: 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: AC 2H 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
    moves: [E play 2C, S play 2S, W play AC, N play 2D]
    expect:
      turn: W
      refused: [play 2H]

  - name: Shooting the moon gives the others 26, and the lowest wins at 100
    dealer: N
    hands_played: 3
    score: {N: 80, E: 50, S: 10, W: 30}
    hands:
      N: 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH
      E: 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC
      S: 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD
    moves: [E play 2C, S play 2S, W play 2D, N play 2H,
            E play 3C, S play 3S, W play 3D, N play 3H,
            E play 4C, S play 4S, W play 4D, N play 4H,
            E play 5C, S play 5S, W play 5D, N play 5H,
            E play 6C, S play 6S, W play 6D, N play 6H,
            E play 7C, S play 7S, W play 7D, N play 7H,
            E play 8C, S play 8S, W play 8D, N play 8H,
            E play 9C, S play 9S, W play 9D, N play 9H,
            E play 10C, S play 10S, W play 10D, N play 10H,
            E play JC, S play JS, W play JD, N play JH,
            E play QC, S play QS, W play QD, N play QH,
            E play KC, S play KS, W play KD, N play KH,
            E play AC, S play AS, W play AD, N play AH]
    expect:
      points: {N: 26, E: 0, S: 26, W: 26}
      winner: S

  - name: A heart counts 1, and the queen of spades 13
    dealer: N
    hands_played: 3
    hands:
      N: 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH
      E: 2C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC 3D
      S: 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS
      W: 3C 2D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD
    moves: [E play 2C, S play 2S, W play 3C, N play 2H, W play 2D, N play 3H, E play 3D,
            S play 3S,
            E play 4C, S play 4S, W play 4D, N play 4H,
            E play 5C, S play 5S, W play 5D, N play 5H,
            E play 6C, S play 6S, W play 6D, N play 6H,
            E play 7C, S play 7S, W play 7D, N play 7H,
            E play 8C, S play 8S, W play 8D, N play 8H,
            E play 9C, S play 9S, W play 9D, N play 9H,
            E play 10C, S play 10S, W play 10D, N play 10H,
            E play JC, S play JS, W play JD, N play JH,
            E play QC, S play QS, W play QD, N play QH,
            E play KC, S play KS, W play KD, N play KH,
            E play AC, S play AS, W play AD, N play AH]
    expect:
      tricks: {W: 1, E: 12}
      points: {N: 0, E: 25, S: 0, W: 1}
