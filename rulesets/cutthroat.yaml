name: Cutthroat Euchre
about: >-
  Three players, each scoring alone. The maker faces the other two, for 1 point or 3 for a march; a
  euchre gives each defender 2. Game 10. Our default: a tie for first plays on.
extends: standard

seats: [N, E, S]
sides: remove
allies: if undecided or player == maker then player else defenders
draw: {partners: false}

variables: {loners: remove}
terms:
  lone: remove
  sidelined: none

phases:
  go_alone: remove
  put_away: remove

scoring:
  made: {when: not (euchred or swept)}
  march: {when: swept, points: 3}
  lone_made: remove
  lone_march: remove

display:
  labels:
    maker: {text: "Maker: {maker}"}
