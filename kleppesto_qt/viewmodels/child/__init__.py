"""A child's seat, where every decision is a picture and the voice says what to do."""
