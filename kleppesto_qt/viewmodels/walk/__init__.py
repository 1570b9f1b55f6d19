"""A walk round the board, through the places that have a story."""
