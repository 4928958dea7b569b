"""The stepper with a player at the controls: on the ground, in the air and among a level's shapes.

It follows inputs that it is given. Choosing them is the work of `reach` and `routes`, and `choices` tells a search all
that it needs to know of the `moves`.
"""
