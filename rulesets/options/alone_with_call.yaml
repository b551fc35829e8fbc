about: >-
  The maker says "partner" or "alone" before the dealer's discard. A dealer who sits out picks nothing up.
needs: [phases.go_alone, phases.pick_up]
phases:
  go_alone: {before: pick_up}
