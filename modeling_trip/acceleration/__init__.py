"""What exists only for speed. The results are the same without it."""
