"""Files -> Suite. Nothing here calls a model or the network, so ids are the same on every run and worker."""
