about: Sides are fixed, and cards are turned round the table until a jack picks the first dealer.
draw: {dealer: J, partners: false}
