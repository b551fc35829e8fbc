rules: oh-hell
scenarios:
  - name: The first hand has ten cards, and the turned card sets trump
    dealer: N
    kitty: 9H
    expect:
      trump: H
      turn: E
      legal: [bid 0, bid 1, bid 2, bid 3, bid 4, bid 5, bid 6, bid 7, bid 8, bid 9, bid 10]

  - name: The dealer may not make the bids add up
    dealer: N
    hands_played: 8
    hands:
      N: 2H 3C
      E: AC KC
      S: 2S 3S
      W: 2D 3D
    kitty: 9H
    moves: [E bid 1, S bid 0, W bid 0]
    expect:
      legal: [N bid 0, N bid 2]

  - name: A trick scores 1, and an exact bid 10 more
    dealer: N
    hands_played: 8
    hands:
      N: 2H 3C
      E: AC KC
      S: 2S 3S
      W: 2D 3D
    kitty: 9H
    moves: [E bid 1, S bid 0, W bid 1, N bid 2,
            E play AC, S play 2S, W play 2D, N play 3C,
            E play KC, S play 3S, W play 3D, N play 2H]
    expect:
      points: {N: 1, E: 11, S: 10, W: 0}
      winner: none

  - name: The game ends after the hand of one card
    dealer: N
    hands_played: 9
    hands:
      N: 2H
      E: AC
      S: 2S
      W: 2D
    kitty: 9H
    moves: [E bid 1, S bid 1, W bid 1, N bid 1,
            E play AC, S play 2S, W play 2D, N play 2H]
    expect:
      winner: N
