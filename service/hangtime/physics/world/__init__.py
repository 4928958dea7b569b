"""A level as something to collide with: its shapes, its movers, and the two rules by which a body moves among them."""
