"""The pages on which a secret is chosen."""
