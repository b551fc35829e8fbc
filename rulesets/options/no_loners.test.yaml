rules: {extends: standard, options: {no_loners: true}}
scenarios:
  - name: The maker cannot play alone
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C]
    expect:
      legal: [E partner]
      refused: [alone]
