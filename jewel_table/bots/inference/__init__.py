"""Weighing many possible rules at once. It builds them from the rule language, and never looks in the box."""
