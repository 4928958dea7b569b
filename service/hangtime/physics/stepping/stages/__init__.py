"""The stages of a game loop, a file each: the clock, the button, the game's code, the engine's step, contacts.
Each takes its part of the state as a tuple and gives back a new one, which costs nothing once compiled.
"""
