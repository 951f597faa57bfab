"""The pages of the window, and the widgets around the table."""
