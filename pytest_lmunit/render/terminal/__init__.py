"""Reports as rich renderables."""
