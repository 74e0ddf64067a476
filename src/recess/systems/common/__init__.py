"""What the rules of two worlds share."""
