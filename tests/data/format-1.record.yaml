# A game record: see `euchre replay`, `euchre review` and `euchre run --resume`.
format: 1
seed: 2026
players: {N: casual, E: casual, S: casual, W: casual}
draw:
  cards: [N AC, E JH, W 7H, S KS]
  picked_sides: true

deals:
  # Hand 1
  - dealer: W
    cut: 15
    hands:
      N: 9D 9S QD 8C 8D
      E: 7D 8S 10C 10S 7C
      S: QH JC 10H JH QS
      W: AH JS QC AS JK
    kitty: AD KC KS 10D AC 7S 9H KH KD 7H 8H JD 9C
    moves: [N pass, E pass, S pass, W pass, N pass, E pass, S pass, W pass, N pass, E pass, S pass,
            W call C, W alone, N play 9S, S play QS, W play AS, W play JK, N play 8C, S play JC,
            W play JS, N play 8D, S play 10H, W play AH, N play 9D, S play JH, W play QC, N play QD,
            S play QH]
    score: {NS: 0, EW: 5}
  # Hand 2
  - dealer: N
    cut: 18
    hands:
      N: QS JD 7S KD JC
      E: JK 7H 10H 9S QC
      S: 8D JH KC 10D 8H
      W: JS 8C 9C 7D 8S
    kitty: 7C 9H KH 10C 9D AC AD QD QH AH KS AS 10S
    moves: [E pass, S pass, W pass, N pass, E pass, S pass, W pass, N pass, E pass, S call D,
            S partner, E play 9S, S play 8H, W play 8S, N play QS, N play 7S, E play JK, S play KC,
            W play JS, E play QC, S play 8D, W play 8C, N play JC, S play JH, W play 7D, N play KD,
            E play 7H, S play 10D, W play 9C, N play JD, E play 10H]
    score: {NS: 1, EW: 5}
  # Hand 3
  - dealer: E
    cut: 28
    hands:
      N: 10C AC 7S QC 10H
      E: JK 8C JS KS KC
      S: 8H 8D JH KD JC
      W: 10D AD AS 7H 8S
    kitty: AH 9C QH 9D QS 9H 7D JD KH QD 7C 9S 10S
    moves: [S pass, W pass, N pass, E pass, S pass, W pass, N pass, E pass, S call D, S partner,
            S play JH, W play 10D, N play 7S, E play JK, E play 8C, S play JC, W play AD,
            N play 10C, W play AS, N play 10H, E play JS, S play 8D, S play KD, W play 7H,
            N play QC, E play KS, S play 8H, W play 8S, N play AC, E play KC]
    score: {NS: 2, EW: 5}
  # Hand 4
  - dealer: S
    cut: 4
    hands:
      N: 7D JK QC 7S QS
      E: KS 7H 8H 9S 9D
      S: AH KC JD 10S 8S
      W: AD JC 10C 8C 9H
    kitty: KH AS 8D JS 7C 10H QH JH AC 9C KD QD 10D
    moves: [W pass, N pass, E pass, S pass, W pass, N pass, E pass, S order, S discard 8S,
            S partner, W play AD, N play 7D, E play 9D, S play KH, S play 10S, W play 9H, N play 7S,
            E play 9S, W play 8C, N play QC, E play 7H, S play KC, E play KS, S play AH, W play 10C,
            N play QS, S play JD, W play JC, N play JK, E play 8H]
    score: {NS: 3, EW: 5}
  # Hand 5
  - dealer: W
    cut: 4
    hands:
      N: 9H JH 9S AS 10S
      E: 8D QH KC KH JC
      S: 10C QD 10H 7S 8C
      W: 9C QC 8S QS 10D
    kitty: 8H JD 9D 7C JK AC JS AH KS AD 7D 7H KD
    moves: [N pass, E pass, S pass, W pass, N order, W discard 10D, N partner, N play AS, E play QH,
            S play 7S, W play 8S, E play 8D, S play QD, W play 8H, N play 9H, N play 9S, E play KH,
            S play 8C, W play QS, E play JC, S play 10C, W play 9C, N play JH, N play 10S,
            E play KC, S play 10H, W play QC]
    score: {NS: 4, EW: 5}
  # Hand 6
  - dealer: N
    cut: 6
    hands:
      N: 10D AH JS KS 10S
      E: 9H JC 7S 7D 8H
      S: QD 8C KH AC KD
      W: AS QC JH 10H 7H
    kitty: 9S 9D 10C KC QH 8S JD AD JK 8D 9C 7C QS
    moves: [E pass, S pass, W pass, N pass, E pass, S pass, W pass, N order, N discard 10D, N alone,
            E play 7D, W play AS, N play JS, N play KS, E play JC, W play 7H, E play 8H, W play 10H,
            N play AH, N play 10S, E play 7S, W play JH, N play 9S, E play 9H, W play QC]
    score: {NS: 5, EW: 5}
  # Hand 7
  - dealer: E
    cut: 25
    hands:
      N: 9H 8C KH 9D AS
      E: 9S 10S 9C JS JD
      S: 10C AH JC 7C KS
      W: JK 8H 7S AC 8S
    kitty: 7H KC 10H QD QS QH KD 8D 7D AD QC JH 10D
    moves: [S pass, W pass, N pass, E pass, S pass, W order, E discard 9C, W partner, S play KS,
            W play 7S, N play AS, E play 9S, N play 8C, E play 7H, S play 7C, W play AC, E play 10S,
            S play AH, W play 8S, N play 9D, S play 10C, W play 8H, N play 9H, E play JD, E play JS,
            S play JC, W play JK, N play KH]
    score: {NS: 5, EW: 6}
  # Hand 8
  - dealer: S
    cut: 22
    hands:
      N: KD 8S 10H 9S 9C
      E: 10C 7C QH AH AS
      S: 8H 10S QC 7H 8D
      W: 7D 8C AC 7S JS
    kitty: QS JD AD JH QD JC 9H 9D KC KH KS JK 10D
    moves: [W pass, N pass, E pass, S pass, W pass, N pass, E pass, S pass, W call C, W partner,
            W play JS, N play 9C, E play 7C, S play QC, W play 7D, N play KD, E play 10C, S play 8D,
            E play AS, S play 10S, W play 7S, N play 8S, E play AH, S play 7H, W play 8C,
            N play 10H, W play AC, N play 9S, E play QH, S play 8H]
    score: {NS: 5, EW: 8}
  # Hand 9
  - dealer: W
    cut: 7
    hands:
      N: 8H 7C JH AD 9H
      E: AH AS JK JD 8S
      S: 10S 8D 9C JS KD
      W: 10C KH JC QH 9S
    kitty: 7H KS 7D 7S QD QS 9D 8C QC 10H KC AC 10D
    moves: [N pass, E pass, S pass, W pass, N pass, E order, W discard 9S, E alone, N play JH,
            E play JK, S play 8D, E play JD, S play 9C, N play 8H, E play AH, S play 10S, N play 9H,
            E play AS, S play JS, N play 7C, E play 8S, S play KD, N play AD]
    score: {NS: 5, EW: 13}

rules:
  format: 1
  name: Friday night
  about: "Four players in two partnerships, 24 cards, game 10. Our defaults: in the draw the ace is high and the joker above it, a cut leaves four cards in either part, and a turned joker proposes spades."
  seats: [N, E, S, W]
  sides: [[N, S], [E, W]]

  deck:
    size: 32
    jokers: 1

  draw:
    dealer: lowest
    partners: true

  deal:
    cards: 5
    pattern: [2, 3]
    cut:
      by: right(dealer)
      least: 4

  top_trumps:
    best_bower: joker
    right_bower: J of trump
    left_bower: J of same_colour(trump)

  piles:
    discards:
      seen_by: nobody

  variables:
    upcard: card
    turned_suit: suit
    ordered: flag
    maker: seat
    loners: seats

  terms:
    undecided: maker == none
    makers: side(maker)
    defenders: opponents(maker)
    lone: maker in loners
    sidelined: partners(loners)
    euchred: tricks(makers) < 3
    swept: tricks(defenders) == 0

  phases:
    turn_up:
      about: The top card of the kitty is turned up, and proposes its suit as trump.
      at: deal
      do:
        - upcard = top(kitty)
        - show upcard
        - turned_suit = if upcard == joker then spades else suit(upcard)
    farmers_hand:
      about: One player may swap three low cards for the three under the upcard.
      when: count(kitty) > 3
      ask: everyone - sidelined from left(dealer)
      prompt: Swap three low cards for three from the kitty?
      moves:
        pass:
          says: Pass
        swap:
          choose: 3 cards in hand(player)
          do: ["move top(kitty, 4) - upcard to hand(player)", move cards to kitty, done]
          says: Farmer's hand!
    order_up:
      about: The first round of bidding.
      when: undecided
      ask: everyone from left(dealer)
      prompt: Make {turned_suit} trump?
      moves:
        pass:
          says: Pass
        order:
          do: [maker = player, trump = turned_suit, ordered = true, done]
          says:
            - {when: player == dealer, text: I pick it up}
            - {when: player in side(dealer), text: I assist}
            - Order it up
    name_trump:
      about: The card is turned down for a second round of bidding.
      when: undecided
      do: hide upcard
      announce: The {upcard} is turned down.
      ask: everyone from left(dealer)
      prompt: Name trump?
      moves:
        pass:
          says: Pass
        call:
          choose: suit in strains
          do: [maker = player, trump = suit, done]
          says: I call {suit}
    throw_in:
      about: If everyone passes, nobody scores.
      when: undecided
      do: throw in
    pick_up:
      about: The dealer takes the turned card and discards another, face down.
      when: ordered and dealer not in sidelined
      do: move upcard to hand(dealer)
      ask: dealer
      prompt: Discard a card.
      moves:
        discard:
          choose: card in hand(player)
          do: move card to discards
          secret: true
    go_alone:
      about: The maker, and only the maker, may play without a partner.
      when: not lone
      ask: maker
      prompt: Play with your partner, or alone?
      moves:
        partner:
          says: With my partner
        alone:
          do: loners += player
          says: Alone!
    put_away:
      about: A loner's partner puts the hand away.
      do: [sit out sidelined, hide upcard]
    play:
      tricks:
        lead: left(dealer)

  restrictions:
    turned_down:
      forbid: name_trump.call
      when: suit == turned_suit
      because: The turned-down suit, {turned_suit}, cannot be called.
    keep_upcard:
      forbid: pick_up.discard
      when: card == upcard
      because: The dealer keeps the card just picked up and discards another.
    stick_the_dealer:
      forbid: name_trump.pass
      when: player == dealer
      because: The dealer is stuck and must name a suit.
    low_cards_only:
      forbid: farmers_hand.swap
      when: any(cards where rank(it) > 10)
      because: Only cards of 10 or lower may be swapped.
    three_alike:
      forbid: farmers_hand.swap
      when: cards not in rank(highest(cards))
      because: The three cards must be of one rank.

  scoring:
    made:
      when: not (lone or euchred or swept)
      to: makers
      points: 1
    march:
      when: swept and not lone
      to: makers
      points: 2
    lone_made:
      when: lone and not (euchred or swept)
      to: makers
      points: 1
    lone_march:
      when: lone and swept
      to: makers
      points: 5
      group: lone_march
    euchre:
      when: euchred
      to: defenders
      points: 2
      group: euchre

  game:
    target: 11

  display:
    score_cards: [5, 5]
    labels:
      maker:
        when: maker != none
        text:
          - {when: lone, text: "Maker: {maker}, alone"}
          - "Maker: {maker}"

complete: true  # without this line, the file has been cut short
