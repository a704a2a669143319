"""The nouns that every other layer shares."""
