about: Makers need four tricks; with three they are euchred.
needs: [terms.euchred]
terms:
  euchred:
    or: {take_four: tricks(makers) == 3}
