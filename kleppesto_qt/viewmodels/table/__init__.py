"""The table as a whole: its clock, its computers, its effects and its result."""
