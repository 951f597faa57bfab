"""Which screen the class sees, and the window that is drawn for it."""
