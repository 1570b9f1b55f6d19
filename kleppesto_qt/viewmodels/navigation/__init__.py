"""Which screens and dialogs are open, and what this place allows."""
