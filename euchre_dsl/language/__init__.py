"""The rule language: from text to a syntax tree (`parser`), then to typed values (`checker`)."""
