"""What the user's messages mean. It knows nothing of plans."""
