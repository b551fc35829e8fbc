rules: six-handed
scenarios:
  - name: Both partners of a loner sit out
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      NE: JK JH JD AH KH
      SE: 9S 10S QS KS AS
      S: 9D 10D QD KD AD
      SW: 7C 8C JC 7D 8D
      NW: 7S 8S JS 7H 8H
    kitty: 9H
    moves: [NE order, N discard 9C, NE alone, NE play JK, SE play 9S, SW play 7C]
    expect:
      turn: N

  - name: A lone march scores 5
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      NE: JK JH JD AH KH
      SE: 9S 10S QS KS AS
      S: 9D 10D QD KD AD
      SW: 7C 8C JC 7D 8D
      NW: 7S 8S JS 7H 8H
    kitty: 9H
    moves: [NE order, N discard 9C, NE alone,
            NE play JK, SE play 9S, SW play 7C, N play 9H,
            NE play JH, SE play 10S, SW play 8C, N play 10C,
            NE play JD, SE play QS, SW play JC, N play QC,
            NE play AH, SE play KS, SW play 7D, N play KC,
            NE play KH, SE play AS, SW play 8D, N play AC]
    expect:
      points: {NE+S+NW: 5, N+SE+SW: 0}

  - name: A march with partners scores 2
    dealer: N
    hands:
      N: 9C 10C QC KC AC
      NE: JK JH JD AH KH
      SE: 9S 10S QS KS AS
      S: 9D 10D QD KD AD
      SW: 7C 8C JC 7D 8D
      NW: 7S 8S JS 7H 8H
    kitty: 9H
    moves: [NE order, N discard 9C, NE partner,
            NE play JK, SE play 9S, S play 9D, SW play 7C, NW play 7H, N play 9H,
            NE play JH, SE play 10S, S play 10D, SW play 8C, NW play 8H, N play 10C,
            NE play JD, SE play QS, S play QD, SW play JC, NW play 7S, N play QC,
            NE play AH, SE play KS, S play KD, SW play 7D, NW play 8S, N play KC,
            NE play KH, SE play AS, S play AD, SW play 8D, NW play JS, N play AC]
    expect:
      points: {NE+S+NW: 2, N+SE+SW: 0}
