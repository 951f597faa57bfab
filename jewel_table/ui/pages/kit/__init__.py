"""The teacher's kit: lessons, a box of one's own, and paper."""
