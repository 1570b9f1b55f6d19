"""Computer players and the simulator. They read the table, and never the generator or the order of the decks."""
