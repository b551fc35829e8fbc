rules: standard
scenarios:
  - name: Clause 1, partners sit opposite and pool their tricks
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD 9D 10D JS
      S: 9S 10S QS KS AS
      W: AH KH QH AD KD
    kitty: 9H
    moves: [E order, N discard 9C, E partner,
            E play JH, S play 9S, W play AH, N play 9H,
            E play JD, S play 10S, W play KH, N play 10C,
            E play 9D, S play QS, W play AD, N play QC,
            W play QH, N play KC, E play 10D, S play KS,
            W play KD, N play AC, E play JS, S play AS]
    expect:
      tricks: {E: 2, W: 3, EW: 5}
      points: {NS: 0, EW: 2}

  - name: Clause 2, a deck of 32 with a joker has sevens and eights
    rules: {extends: standard, deck: {size: 32, jokers: 1}}
    dealer: N
    hands:
      E: 7C 8D JK 7H 8S
    kitty: 8H
    expect:
      hands: {E: 7C 8D JK 7H 8S}

  - name: Clause 3, the lowest card deals, and the ace is high
    draw: {N: AS, E: KH, S: 10C, W: QD}
    expect:
      dealer: S
      turn: W

  - name: Clause 3, players who tie draw again
    draw: {N: AS, E: 9H KC, S: 10C, W: 9D QC}
    expect:
      dealer: W

  - name: Clause 5, five cards each and the rest is the kitty
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H 10H JC JS
    expect:
      kitty: 9H 10H JC JS
      variables: {upcard: 9H}

  - name: Clause 6, bidding starts on the dealer's left
    dealer: W
    expect:
      turn: N
      legal: [pass, order]

  - name: Clause 6, the dealer takes the upcard and discards another card
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order]
    expect:
      turn: N
      trump: H
      legal: [discard 9C, discard 10C, discard QC, discard KC, discard AC]
      refused: [discard 9H]

  - name: Clause 7, any suit but the one turned down may be called
    dealer: N
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass]
    expect:
      turn: E
      legal: [pass, call C, call D, call S]

  - name: Clause 7, no card is picked up in the second round
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S pass, W pass, N pass, E call D]
    expect:
      trump: D
      turn: E
      hands: {N: 9C 10C QC KC AC}

  - name: Clause 8, after eight passes nobody scores and the next player deals
    dealer: N
    moves: [E pass, S pass, W pass, N pass, E pass, S pass, W pass, N pass]
    expect:
      hand_over: true
      points: {NS: 0, EW: 0}
      next_dealer: E

  - name: Clause 9, the maker says partner or alone
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S order, N discard 9C]
    expect:
      turn: S
      legal: [partner, alone]

  - name: Clause 9, a loner's partner has no further move
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone, E play JH, S play 9S]
    expect:
      turn: N

  - name: Clause 10, the lead skips a seat that sits out
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E pass, S pass, W order, N discard 9C, W alone]
    expect:
      turn: S

  - name: Clause 10, players follow the suit led, not the suit winning
    dealer: N
    hands:
      N: 10H QC KC AC 10S
      E: 9H 9D 10D QD KD
      S: 9S QS KS AD JD
      W: AH AS JS JC JH
    kitty: 9C
    moves: [E pass, S pass, W pass, N pass, E pass, S call S, S partner, E play 9H,
            S play 9S]
    expect:
      legal: [W play AH, W play JH]

  - name: Clause 10, a low trump beats the ace of the suit led, and leads next
    dealer: N
    hands:
      N: 10H QC KC AC 10S
      E: 9H 9D 10D QD KD
      S: 9S QS KS AD JD
      W: AH AS JS JC JH
    kitty: 9C
    moves: [E pass, S pass, W pass, N pass, E pass, S call S, S partner, E play 9H,
            S play 9S, W play AH, N play 10H]
    expect:
      turn: S
      tricks: {NS: 1, EW: 0}

  - name: Clause 10, all five tricks are played
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10C,
            E play AH, S play QS, W play QD, N play QC,
            E play KH, S play KS, W play KD, N play KC]
    expect:
      hand_over: false
      tricks: {EW: 4}

  - name: Clause 11, the left bower follows trump
    dealer: N
    hands:
      N: 9C 9D 10D QD KD
      E: AH AD 9S 10S QS
      S: JD AC KC QC 10C
    kitty: 9H
    moves: [E order, N discard 9C, E partner, E play AH]
    expect:
      legal: [S play JD]

  - name: Clause 11, the left bower does not follow its printed suit
    dealer: N
    hands:
      N: 9C 9D 10D QD KD
      E: AH AD 9S 10S QS
      S: JD AC KC QC 10C
    kitty: 9H
    moves: [E order, N discard 9C, E partner, E play AD]
    expect:
      legal: [play JD, play AC, play KC, play QC, play 10C]

  - name: Clause 11, the left bower beats the ace and loses to the right
    dealer: N
    hands:
      E: AH
      S: JD
      W: JH
      N: 9C
    kitty: 9H
    moves: [E order, N discard 9C, E partner, E play AH, S play JD, W play JH, N play 9H]
    expect:
      turn: W

  - name: Clause 11, the joker beats the right bower
    rules: {extends: standard, deck: {jokers: 1}}
    dealer: N
    hands:
      E: JH
      S: JK
      W: AH
      N: 9C
    kitty: 9H
    moves: [E order, N discard 9C, E partner, E play JH, S play JK, W play AH, N play 9H]
    expect:
      turn: S

  - name: Clause 12, a turned joker proposes spades
    rules: {extends: standard, deck: {jokers: 1}}
    dealer: N
    kitty: JK
    moves: [E order]
    expect:
      trump: S

  - name: Clause 12, spades are barred once the joker is turned down
    rules: {extends: standard, deck: {jokers: 1}}
    dealer: N
    kitty: JK
    moves: [E pass, S pass, W pass, N pass]
    expect:
      legal: [pass, call C, call D, call H]

  - name: Clause 13, three tricks score 1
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
      tricks: {EW: 3}
      rows: [made]
      points: {NS: 0, EW: 1}

  - name: Clause 13, four tricks alone score 1
    dealer: N
    hands:
      N: 9C QH QC KC AC
      E: JH JD AH KH 10C
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone,
            E play JH, S play 9S, N play QH,
            E play JD, S play 10S, N play 9H,
            E play AH, S play QS, N play QC,
            E play KH, S play KS, N play KC,
            E play 10C, S play AS, N play AC]
    expect:
      tricks: {EW: 4}
      rows: [lone_made]
      points: {NS: 0, EW: 1}

  - name: Clause 13, a march scores 2
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner,
            E play JH, S play 9S, W play 9D, N play 9H,
            E play JD, S play 10S, W play 10D, N play 10C,
            E play AH, S play QS, W play QD, N play QC,
            E play KH, S play KS, W play KD, N play KC,
            E play QH, S play AS, W play AD, N play AC]
    expect:
      tricks: {EW: 5}
      rows: [march]
      points: {NS: 0, EW: 2}

  - name: Clause 13, a lone march scores 4
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      E: JH JD AH KH QH
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone,
            E play JH, S play 9S, N play 9H,
            E play JD, S play 10S, N play 10C,
            E play AH, S play QS, N play QC,
            E play KH, S play KS, N play KC,
            E play QH, S play AS, N play AC]
    expect:
      tricks: {EW: 5}
      rows: [lone_march]
      points: {NS: 0, EW: 4}

  - name: Clause 13, a euchre scores 2
    dealer: N
    hands:
      N: 9C QH KH KC AC
      E: JH JD 10C QC JC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E partner,
            E play JH, S play 9S, W play 9D, N play QH,
            E play JD, S play 10S, W play 10D, N play KH,
            E play 10C, S play QS, W play QD, N play KC,
            N play AC, E play QC, S play KS, W play KD,
            N play 9H, E play JC, S play AS, W play AD]
    expect:
      tricks: {EW: 2}
      rows: [euchre]
      points: {NS: 2, EW: 0}

  - name: Clause 13, a loner who takes no trick still gives only 2
    dealer: N
    hands:
      N: 9C JH JD AH KH
      E: 10C JC QC KC AC
      S: 9S 10S QS KS AS
      W: 9D 10D QD KD AD
    kitty: 9H
    moves: [E order, N discard 9C, E alone,
            E play 10C, S play 9S, N play JH,
            N play JD, E play JC, S play 10S,
            N play AH, E play QC, S play QS,
            N play KH, E play KC, S play KS,
            N play 9H, E play AC, S play AS]
    expect:
      tricks: {EW: 0}
      rows: [euchre]
      points: {NS: 2, EW: 0}

  - name: Clause 14, the deal moves left
    dealer: N
    score: {NS: 9, EW: 8}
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
      score: {NS: 9, EW: 9}
      winner: none
      next_dealer: E

  - name: Clause 14, the first side with 10 points wins
    dealer: N
    score: {NS: 9, EW: 9}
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
      winner: EW
