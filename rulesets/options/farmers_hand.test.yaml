rules: {extends: standard, options: {farmers_hand: true}}
scenarios:
  - name: Three low cards of one rank may be swapped
    dealer: N
    hands:
      E: 9C 9D 9S 10C AH
      S: 10D 10H 10S KC KD
    kitty: QH JH JD KH
    expect:
      legal: [pass, swap 9C 9D 9S]

  - name: They go under the upcard, and only the first claim counts
    dealer: N
    hands:
      E: 9C 9D 9S 10C AH
      S: 10D 10H 10S KC KD
    kitty: QH JH JD KH
    moves: [E swap 9C 9D 9S]
    expect:
      hands: {E: JH JD KH 10C AH}
      kitty: QH 9C 9D 9S
      legal: [E pass, E order]

  - name: In a longer kitty they go to the bottom
    rules: {extends: standard, deck: {size: 28}, options: {farmers_hand: true}}
    dealer: N
    hands:
      E: 9C 9D 9S 10C AH
    kitty: QH JH JD KH 8C 8D 8H 8S
    moves: [E swap 9C 9D 9S]
    expect:
      kitty: QH 8C 8D 8H 8S 9C 9D 9S

  - name: A player who does not qualify is asked all the same
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    expect:
      legal: [E pass]

  - name: With any_three the ranks may differ, but a joker is never low
    rules: {extends: standard, deck: {jokers: 1}, options: {farmers_hand: any_three}}
    dealer: N
    hands:
      E: 9C 9D 10C JK AH
    expect:
      legal: [pass, swap 9C 9D 10C]

  - name: With all_five one high card spoils the hand
    rules: {extends: standard, options: {farmers_hand: all_five}}
    dealer: N
    hands:
      E: 9C 9D 9S 10C AH
      S: 10D 10H 10S KC KD
    kitty: QH JH JD KH
    expect:
      legal: [pass]

  - name: With all_five any three of five low cards go
    rules: {extends: standard, options: {farmers_hand: all_five}}
    dealer: N
    hands:
      E: 9C 9D 9S 10C 10D
    kitty: QH JH JD KH
    moves: [E swap 9C 10C 10D]
    expect:
      hands: {E: 9D 9S JH JD KH}

  - name: Claims to a redeal come first
    rules: {extends: standard, options: {farmers_hand: true, no_ace_no_face: true}}
    dealer: N
    hands:
      E: 9C 9D 9S 10C AH
      S: 10D 10H 10S KC KD
    kitty: QH JH JD KH
    moves: [E pass, S pass, W pass, N pass]
    expect:
      legal: [E pass, E swap 9C 9D 9S]
