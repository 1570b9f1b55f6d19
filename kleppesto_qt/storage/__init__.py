"""Files in and out: editions, scenarios, saves and settings. No other part imports pydantic or calls its methods."""
