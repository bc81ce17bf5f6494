"""Saving and loading models, their cards, and their copy of the code."""
