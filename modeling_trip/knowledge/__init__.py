"""Catalogues, the graph that a turn sees of them, and finding names in text."""
