"""What playing any game shares: the sitting, the controls, and the page with the table on it."""
