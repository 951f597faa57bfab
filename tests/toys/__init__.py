"""A domain and a game that the package knows nothing of, as docs/architecture.md says to write them."""
