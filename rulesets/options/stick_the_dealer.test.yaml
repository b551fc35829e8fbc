rules: {extends: standard, options: {stick_the_dealer: true}}
scenarios:
  - name: A stuck dealer must call, but not the suit turned down
    dealer: N
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E pass, S pass, W pass]
    expect:
      turn: N
      legal: [call C, call D, call S]

  - name: The dealer may still pass in the first round
    dealer: N
    kitty: 9H
    moves: [E pass, S pass, W pass]
    expect:
      legal: [N pass, N order]
