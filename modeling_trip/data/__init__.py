"""Samples and their labels, splits, text, tokens and files."""
