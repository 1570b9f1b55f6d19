"""What a game is set up from: an edition, its seats, a language and a length. It reads no files."""
