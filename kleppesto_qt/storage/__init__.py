"""Files in and out: editions, scenarios, saves and settings. Pydantic stays in here."""
