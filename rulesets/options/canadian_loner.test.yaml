rules: {extends: standard, options: {canadian_loner: true}}
scenarios:
  - name: The dealer's partner who orders must play alone
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S order, N discard 9C]
    expect:
      legal: [S alone]

  - name: The dealer who picks it up need not
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S pass, W pass, N order, N discard 9C]
    expect:
      legal: [N partner, N alone]

  - name: Nor need the dealer's partner in the second round
    dealer: N
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E pass, S call S]
    expect:
      legal: [S partner, S alone]
