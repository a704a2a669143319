"""One statistic a file, in the standard library alone: every run computes them."""
