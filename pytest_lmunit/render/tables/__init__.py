"""What each table says, apart from how the terminal, Markdown or HTML draws it."""
