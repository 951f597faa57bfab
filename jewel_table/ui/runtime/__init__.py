"""What keeps Qt and Python safe together: guards, background work and memory."""
