"""The home screen, which takes touches before the rest of the program has been loaded."""
