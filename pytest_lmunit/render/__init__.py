"""Report -> terminal, Markdown, HTML, GitHub."""
