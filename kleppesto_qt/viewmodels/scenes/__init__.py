"""The big moments, as the table, the large screen and the replay show them."""
