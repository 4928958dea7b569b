"""`hangtime godot`: a real game, played as it is."""
