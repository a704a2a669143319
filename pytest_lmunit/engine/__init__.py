"""Scheduling and the cache."""
