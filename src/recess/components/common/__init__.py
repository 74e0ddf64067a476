"""What every world's components are made of, and the few that two worlds share."""
