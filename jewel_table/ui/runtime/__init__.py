"""What keeps Qt and Python safe together: guards, background work and memory."""

unfinished: set[object] = set()
"""What other threads are still working on, wanted or not. It is here so that launch need not import them."""
