"""The rule language: text to syntax tree (`parser`), and syntax tree to typed values (`checker`)."""
