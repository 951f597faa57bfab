"""Rules about which card may come next."""
