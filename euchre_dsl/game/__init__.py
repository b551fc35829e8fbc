"""A game in the players' own words: moves, views, events, scenarios and records."""
