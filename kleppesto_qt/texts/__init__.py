"""Turns ids and amounts into sentences. The source is English; Qt's translation tools do the rest."""
