"""What the wording of card rules and of jewel rules has in common, and the reading of it."""
