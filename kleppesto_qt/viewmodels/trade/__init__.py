"""A trade, while it is put together and while it is answered."""
