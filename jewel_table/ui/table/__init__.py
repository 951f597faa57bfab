"""The table: pictures of a view, the scene that shows them, and the controls that act on them."""
