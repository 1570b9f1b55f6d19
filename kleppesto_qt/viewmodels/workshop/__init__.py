"""Making a board of one's own, and passing it on."""
