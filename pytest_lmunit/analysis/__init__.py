"""Reports -> segments, gates, baselines, agreement and weights. All of it is pure."""
