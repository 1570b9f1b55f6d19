"""The ready lessons: their list, and the steps that a presenter taps through."""
