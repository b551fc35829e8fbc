rules: {extends: standard, options: {same_dealer_redeals: true}}
scenarios:
  - name: After eight passes the same player deals
    dealer: N
    moves: [E pass, S pass, W pass, N pass, E pass, S pass, W pass, N pass]
    expect:
      hand_over: true
      next_dealer: N

  - name: After a hand that is played the deal moves on
    dealer: N
    hands:
      N: 9C QH KH KC AC
      E: JH JD AH 10C QC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner,
            E play JH, S play 9S, W play 9D, N play QH,
            E play JD, S play 10S, W play 10D, N play KH,
            E play AH, S play QS, W play QD, N play 9H,
            E play 10C, S play KS, W play KD, N play KC,
            N play AC, E play QC, S play AS, W play AD]
    expect:
      next_dealer: E
