"""What counts as a press, and the buttons that take one."""
