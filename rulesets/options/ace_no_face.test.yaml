rules: {extends: standard, options: {ace_no_face: true}}
scenarios:
  - name: One ace and nothing else above a 10 earns a new deal
    dealer: N
    hands:
      E: 9C 9D 9S 10C AH
    moves: [E redeal]
    expect:
      hand_over: true
      next_dealer: N

  - name: Two aces are too many
    dealer: N
    hands:
      E: 9C 9D 9S AC AH
    expect:
      legal: [E pass]

  - name: A king is no ace
    dealer: N
    hands:
      E: 9C 9D 9S 10C KH
    expect:
      legal: [E pass]

  - name: No ace is too few
    dealer: N
    hands:
      E: 9C 9D 9S 10C 10D
    expect:
      legal: [E pass]

  - name: Beside no_ace_no_face either hand qualifies, in one round
    rules: {extends: standard, deck: {size: 28}, options: {ace_no_face: true, no_ace_no_face: true}}
    dealer: N
    hands:
      E: 9C 9D 9S 10C AH
      S: 9H 10H 10D 10S 8C
    moves: [E pass]
    expect:
      legal: [S pass, S redeal]
