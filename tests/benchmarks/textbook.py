"""A Euchre player from the books: a point count to bid, and the usual maxims to play.

It is written for the standard game alone, on the public API, and shares no code with our bots.
"""

from euchre_dsl import events

OTHER = {"C": "S", "S": "C", "D": "H", "H": "D"}
RANKS = ["9", "10", "J", "Q", "K", "A"]
SEATS = "NESW"
TO_CALL, TO_GO_ALONE = 7.0, 11.0


def suit_of(card, trump):
    return trump if card == "J" + OTHER[trump] else card[-1]


def power(card, trump):
    if card[0] == "J" and suit_of(card, trump) == trump:
        return 20 if card[-1] == trump else 19
    return RANKS.index(card[:-1]) + (10 if card[-1] == trump else 0)


def card_points(card, trump):
    if suit_of(card, trump) == trump:
        return {20: 3.0, 19: 2.6, 15: 2.2, 14: 2.0}.get(power(card, trump), 1.7)
    return 1.0 if card[0] == "A" else 0.0


def count_points(hand, trump):
    suits = [suit_of(card, trump) for card in hand]
    voids = 4 - len({*suits, trump}) if suits.count(trump) > 1 else 0
    return sum(card_points(card, trump) for card in hand) + 0.5 * voids


def worst_card(cards, hand, trump):
    """The lowest plain card, from a short suit if that makes a void."""

    def keep(card):
        length = sum(suit_of(each, trump) == suit_of(card, trump) for each in hand)
        return (power(card, trump) >= 5, length > 1, power(card, trump))

    return min(cards, key=keep)


class Textbook:
    def choose(self, view):
        legal = {str(move): move for move in view.legal_moves()}
        return legal[getattr(self, view.phase)(view, legal)]

    def order_up(self, view, legal):
        upcard = next(each for each in view.history if isinstance(each, events.Shown)).cards[0]
        trump, hand = upcard[-1], list(view.hand)
        if view.seat == view.dealer:
            hand = [*hand, upcard]
            hand.remove(worst_card(hand[:-1], hand, trump))
            points = count_points(hand, trump)
        else:
            ours = SEATS.index(view.seat) % 2 == SEATS.index(view.dealer) % 2
            points = count_points(hand, trump) + card_points(upcard, trump) * (
                0.5 if ours else -0.3
            )
        return "order" if points >= TO_CALL else "pass"

    def name_trump(self, view, legal):
        suits = [move[-1] for move in legal if move != "pass"]
        best = max(suits, key=lambda suit: count_points(view.hand, suit))
        calls = count_points(view.hand, best) >= TO_CALL - 0.5 or "pass" not in legal
        return f"call {best}" if calls else "pass"

    def pick_up(self, view, legal):
        return "discard " + worst_card([move.split()[1] for move in legal], view.hand, view.trump)

    def go_alone(self, view, legal):
        return "alone" if count_points(view.hand, view.trump) >= TO_GO_ALONE else "partner"

    def play(self, view, legal):
        cards = sorted((move.split()[1] for move in legal), key=lambda c: power(c, view.trump))
        return "play " + (self.follow if view.trick else self.lead)(view, cards)

    def is_boss(self, view, card):
        moves = [each.move for each in view.history if isinstance(each, events.Moved)]
        seen = {*view.hand, *(move.choices[0] for move in moves if move.name == "play")}
        return not any(
            suit_of(other, view.trump) == suit_of(card, view.trump)
            and power(other, view.trump) > power(card, view.trump)
            for other in (rank + suit for rank in RANKS for suit in OTHER)
            if other not in seen
        )

    def lead(self, view, cards):
        """Makers draw trumps, and so does their partner once; defenders cash aces."""
        moves = [each for each in view.history if isinstance(each, events.Moved)]
        maker = next(each.seat for each in moves if each.move.name in ("order", "call"))
        trumps = [card for card in cards if suit_of(card, view.trump) == view.trump]
        plain = [card for card in cards if card not in trumps]
        if trumps and SEATS.index(maker) % 2 == SEATS.index(view.seat) % 2:
            first_trick = not any(view.tricks.values())
            if self.is_boss(view, trumps[-1]) or (first_trick and maker != view.seat):
                return trumps[-1]
            if len(trumps) >= 3:
                return trumps[0]
        bosses = [card for card in plain if self.is_boss(view, card)]
        if bosses or not plain:
            return (bosses or trumps)[-1]
        return worst_card(plain, view.hand, view.trump)

    def follow(self, view, cards):
        """Never trump partner's winner; third hand high; last hand as cheaply as will do."""
        trump, led = view.trump, suit_of(view.trick[0][1], view.trump)

        def force(card):
            return power(card, trump) if suit_of(card, trump) in (led, trump) else -1

        seat, best = max(view.trick, key=lambda play: force(play[1]))
        winners = [card for card in cards if force(card) > force(best)]
        last = len(view.trick) == len(view.playing) - 1
        partner_has_it = SEATS.index(seat) % 2 == SEATS.index(view.seat) % 2
        safe = last or self.is_boss(view, best) or suit_of(best, trump) != led
        if not winners or (partner_has_it and safe):
            following = suit_of(cards[0], trump) == led
            return cards[0] if following else worst_card(cards, view.hand, trump)
        if last or suit_of(winners[0], trump) != led:
            return winners[0]
        return next((card for card in winners if self.is_boss(view, card)), winners[-1])
