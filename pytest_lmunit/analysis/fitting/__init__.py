"""Learning the threshold and the weights from stored scores and labels."""
