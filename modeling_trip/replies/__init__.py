"""From a plan to the reply: its brief, its facts, and the writers that keep to them."""
