"""The most that a suite or dataset may hold. Each is far above real use, and past one a file is refused at once."""

MAX_FILE_BYTES = 500_000_000
MAX_FIELD_CHARACTERS = 10_000_000
MAX_DEPTH = 64
MAX_ALIAS_EXPANSION = 100_000_000

FILE_TOO_LARGE = f"is larger than the limit of {MAX_FILE_BYTES // 10**6} MB"
FIELD_TOO_LONG = f"a value is longer than the limit of {MAX_FIELD_CHARACTERS:,} characters"
TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
TOO_MANY_ALIASES = f"aliases expand to more than the limit of {MAX_ALIAS_EXPANSION:,} characters"
