"""TRIP's planner: section 4 of Wang, Lin and Li (2024). It knows nothing of replies."""
