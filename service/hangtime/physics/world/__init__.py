"""A level as something to collide with: its shapes, its movers, and the two rules by which a body moves among them.

Each shape is grown by the body's (a Minkowski sum), so the body is only a point: the middle of its feet.
`axes` and `slide` are the rules. Each turns a step's move into where the body ends and its `contacts`.
"""
