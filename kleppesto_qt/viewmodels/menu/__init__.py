"""What the menu leads to."""
