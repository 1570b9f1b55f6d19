"""What the hand panel shows, as pure functions of the live game. `current` picks the page."""
