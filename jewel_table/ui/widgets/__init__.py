"""What every page is made of: buttons and layouts, sheets, and file dialogs."""
