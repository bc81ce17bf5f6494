"""For launchers: `accelerate launch -m modeling_trip.cli train ...`."""

from . import main

main()
