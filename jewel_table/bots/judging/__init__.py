"""What a judge works out from a rule, whichever game it is for."""
