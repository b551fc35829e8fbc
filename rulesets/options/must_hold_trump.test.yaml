rules: {extends: standard, options: {must_hold_trump: true}}
scenarios:
  - name: The left bower and the joker are not enough to order
    rules: {extends: standard, deck: {jokers: 1}, options: {must_hold_trump: true}}
    dealer: N
    hands:
      E: JD JK 9C 10C QC
    kitty: 9H
    expect:
      legal: [pass]

  - name: One card printed with the suit is enough
    dealer: N
    hands:
      E: 10H 9C 10C QC KC
    kitty: 9H
    expect:
      legal: [pass, order]

  - name: The upcard does not count for the dealer
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S pass, W pass]
    expect:
      legal: [N pass]

  - name: A jack counts for the suit printed on it, and no trump is free
    rules: {extends: standard, options: {must_hold_trump: true, no_trump: true}}
    dealer: N
    hands:
      E: JC 10H QH KH AH
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass]
    expect:
      legal: [pass, call C, call NT]

  - name: A stuck dealer must call a suit held
    rules: {extends: standard, options: {must_hold_trump: true, stick_the_dealer: true}}
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E pass, S pass, W pass]
    expect:
      legal: [call C]

  - name: It is waived for a stuck dealer with no suit to call, even beside no trump
    rules: {extends: standard, options: {must_hold_trump: true, stick_the_dealer: true, no_trump: true}}
    dealer: N
    hands:
      N: 10H JH QH KH AH
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E pass, S pass, W pass]
    expect:
      legal: [call C, call D, call S, call NT]

  - name: It is not waived for a dealer who may pass
    dealer: N
    hands:
      N: 10H JH QH KH AH
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E pass, S pass, W pass]
    expect:
      legal: [pass]

  - name: It is waived for a call made unseen
    rules: {extends: standard, options: {must_hold_trump: true, blind_loner: true}}
    dealer: N
    hands:
      N: 9C JH JD AH KH
      E: 10C JC QC KC AC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    expect:
      legal: [pass, blind]

  - name: It is waived for a call forced by the joker
    rules: {extends: standard, deck: {jokers: 1}, options: {must_hold_trump: true, turned_joker: dealer_names}}
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: JK
    expect:
      legal: [N call C, N call D, N call H, N call S]
