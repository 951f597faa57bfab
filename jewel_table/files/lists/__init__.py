"""Reading what a teacher has in a spreadsheet, in a text file or on the clipboard."""
