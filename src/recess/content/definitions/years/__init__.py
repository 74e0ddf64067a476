"""What a school year is drawn from."""
