"""Random expressions, each with its value in the hand of `position.py`, worked out in plain Python.

A seat, suit or card is a set of one, and `none` an empty one.
"""

import operator

SEATS = ["N", "E", "S", "W"]
RANKS = ["9", "10", "J", "Q", "K", "A"]
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
DECK = [rank + suit for suit in SUITS for rank in RANKS] + ["JK"]
TRUMPS = ["9H", "10H", "QH", "KH", "AH", "JD", "JH", "JK"]
HANDS = {"N": "10C QC KC AC", "E": "JD AH QH", "S": "10S QS KS", "W": "10D QD KD AD"}
MEMBERS = {"seat": SEATS, "suit": list(SUITS), "card": DECK}
SPOKEN = {"N": "North", "E": "East", "S": "South", "W": "West"}

ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "mod": operator.mod,
}
ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
EQUALITIES = {"==": operator.eq, "!=": operator.ne}


class Undefined(Exception):
    """The expression would be a fault in play."""


def the(single):
    if not single:
        raise Undefined
    return next(iter(single))


def suit_of(card):
    return "H" if card in TRUMPS else card[-1]


def power(card):
    return 100 + TRUMPS.index(card) if card in TRUMPS else RANKS.index(card[:-1])


def beats(card, other):
    return suit_of(card) in ("H", suit_of(other)) and power(card) > power(other)


def left(seat, steps):
    return SEATS[(SEATS.index(seat) + steps) % 4]


def side(seats):
    return {left(seat, steps) for seat in seats for steps in (0, 2)}


def hand(seats):
    return {card for seat in seats for card in HANDS[seat].split()}


def best(pick, kind, members, measure):
    """Of equals, the first in the deck's or the table's order."""
    listed = [each for each in MEMBERS[kind] if each in members]
    return {pick(listed, key=measure)} if listed else set()


def loops(kind):
    """Forms whose second part is worked out for each member, so that it comes as a function."""
    many = kind + "s"
    return [
        (many, "({} where {})", [many, "*flag"], lambda a, f: {x for x in a if f(x)}),
        ("number", "total({}, {})", [many, "*number"], lambda a, f: sum(map(f, a))),
        (kind, "highest({}, {})", [many, "*number"], lambda a, f: best(max, kind, a, f)),
        (kind, "lowest({}, {})", [many, "*number"], lambda a, f: best(min, kind, a, f)),
    ]


def on_sets(kind):
    many = kind + "s"
    return [
        *loops(kind),
        (many, "[{}, {}]", [kind, kind], operator.or_),
        (many, "({} + {} - {})", [many, kind, many], lambda a, b, c: (a | b) - c),
        (many, "both({}, {})", [many, many], operator.and_),
        ("number", "count({})", [many], len),
        ("flag", "any({})", [many], bool),
        ("flag", "({} in {})", [kind, many], lambda a, b: bool(a & b)),
        ("flag", "({} not in {})", [many, many], lambda a, b: not a <= b),
        *(("flag", f"({{}} {sign} {{}})", [many] * 2, how) for sign, how in EQUALITIES.items()),
    ]


# The type of the result, the text, the types of the parts, and the meaning.
FORMS = [
    *(form for kind in MEMBERS for form in on_sets(kind)),
    *(("number", f"({{}} {sign} {{}})", ["number"] * 2, how) for sign, how in ARITHMETIC.items()),
    *(
        ("flag", f"({{}} {sign} {{}})", ["number"] * 2, how)
        for sign, how in (ORDERS | EQUALITIES).items()
    ),
    *(
        (kind, "(if {} then {} else {})", ["flag", kind, kind], lambda a, b, c: b if a else c)
        for kind in ("number", "flag", "seat", "cards")
    ),
    ("number", "({} - {} * -{})", ["number"] * 3, lambda a, b, c: a + b * c),
    ("number", "max({}, abs({}))", ["number"] * 2, lambda a, b: max(a, abs(b))),
    ("number", "tricks({})", ["seats"], lambda a: int("E" in a)),
    ("flag", "({} in [{}, {}])", ["number"] * 3, lambda a, b, c: a in (b, c)),
    *[("flag", "({} and {} or not {})", ["flag"] * 3, lambda a, b, c: (a and b) or not c)] * 3,
    *[("flag", "(not ({} or {}) and {})", ["flag"] * 3, lambda a, b, c: not (a or b) and c)] * 3,
    ("flag", "beats({}, {})", ["card"] * 2, lambda a, b: beats(the(a), the(b))),
    ("seat", "left({}, {})", ["seat", "number"], lambda a, n: {left(the(a), n)}),
    ("seat", "right({}, {})", ["seat", "number"], lambda a, n: {left(the(a), -n)}),
    ("seat", "holder({})", ["card"], lambda a: {seat for seat in SEATS if a & hand([seat])}),
    ("seats", "partners({})", ["seats"], lambda a: side(a) - a),
    ("seats", "opponents({})", ["seats"], lambda a: set(SEATS) - side(a)),
    ("suit", "suit({})", ["card"], lambda a: {suit_of(the(a))}),
    ("card", "highest({})", ["cards"], lambda a: best(max, "card", a, power)),
    ("card", "lowest({})", ["cards"], lambda a: best(min, "card", a, power)),
    ("cards", "hand({})", ["seats"], hand),
    ("cards", "printed({})", ["suits"], lambda a: {card for card in DECK if card[-1] in a}),
    ("cards", "both({}, {})", ["cards", "suits"], lambda a, b: {c for c in a if suit_of(c) in b}),
]
LEAVES = {
    "number": {str(number): number for number in (0, 1, 2, 3, 7, 10)} | {"hands_played": 4},
    "flag": {"true": True, "false": False, "ordered": True, "lone": False},
    "seat": {seat: {seat} for seat in SEATS} | {"maker": {"E"}, "dealer": {"N"}},
    "seats": {"everyone": set(SEATS), "loners": set(), "makers": {"E", "W"}},
    "suit": {name: {suit} for suit, name in SUITS.items()} | {"trump": {"H"}},
    "suits": {"suits": set(SUITS), "[clubs, hearts]": {"C", "H"}},
    "card": {card: {card} for card in ("9C", "AS", "JD", "QH", "JK")} | {"upcard": {"9H"}},
    "cards": {"trumps": set(TRUMPS), "trick": {"KH", "AS"}, "hand(E)": hand("E")},
}


def expression(rng, kind, depth, member=None, slip=0.0):
    """The text, and a function from `it` to its value. At each part, `slip` mistakes the type."""
    if rng.random() < slip:
        kind = rng.choice(list(LEAVES))
    if depth == 0 or rng.random() < 0.1:
        if kind == member and rng.random() < 0.7:
            return "it", lambda it: {it}
        text, value = rng.choice(list(LEAVES[kind].items()))
        return text, lambda _: value
    _, text, kinds, meaning = rng.choice([form for form in FORMS if form[0] == kind])
    parts = [
        expression(rng, each.strip("*"), depth - 1, kinds[0][:-1] if "*" in each else member, slip)
        for each in kinds
    ]

    def value(it):
        pairs = zip(kinds, parts, strict=True)
        return meaning(*(part if "*" in each else part(it) for each, (_, part) in pairs))

    return text.format(*(part for part, _ in parts)), value


def spoken(kind, value):
    if kind in ("number", "flag"):
        return str(value) if kind == "number" else "yes" if value else "no"
    kind = kind.removesuffix("s")
    names = {"seat": SPOKEN, "suit": SUITS, "card": {}}[kind]
    words = [names.get(each, each) for each in MEMBERS[kind] if each in value]
    if not words:
        return "nobody" if kind == "seat" else "none"
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"
