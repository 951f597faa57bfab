"""What every game shares: the protocol, the turn controller, points, seats and cards."""
