rules: {extends: standard, options: {no_ace_no_face: true}}
scenarios:
  - name: Nothing above a 10 earns a new deal by the same player
    dealer: N
    hands:
      E: 9C 9D 9S 10C 10D
    moves: [E redeal]
    expect:
      hand_over: true
      points: {NS: 0, EW: 0}
      next_dealer: N

  - name: An ace spoils the claim
    dealer: N
    hands:
      E: 9C 9D 9S 10C AH
    expect:
      legal: [E pass]

  - name: So does the joker
    rules: {extends: standard, deck: {jokers: 1}, options: {no_ace_no_face: true}}
    dealer: N
    hands:
      E: 9C 9D 9S 10C JK
    expect:
      legal: [E pass]

  - name: The claim need not be made
    dealer: N
    hands:
      E: 9C 9D 9S 10C 10D
    moves: [E pass, S pass, W pass, N pass]
    expect:
      legal: [E pass, E order]
