"""Where dialogues come from. Installed as `modeling_trip.dataset_scripts`."""
