"""Lists that a teacher types, pastes or opens: a file becomes tables, a table a plan, and a plan a list."""
