"""The most that a suite or dataset may hold. Each is far above real use, and past one a file is refused at once."""

MAX_FILE_BYTES = 500_000_000
MAX_FIELD_CHARACTERS = 10_000_000
MAX_DEPTH = 64
MAX_ALIAS_EXPANSION = 100_000_000
