"""The pages that are not a table: the start screen, set-up, help, secrets, results and the kit."""
