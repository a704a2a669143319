"""HTTP, retries and chat, for judges, targets and decomposition alike. httpx is imported with the first request."""
