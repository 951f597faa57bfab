"""Everything that is kept on disk: saves, settings, lessons, the teacher's box, lists and the log."""
