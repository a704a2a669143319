"""The runner: ask, score and decide the outcome. Nothing here imports pytest."""
