"""Bringing levels in from an editor's file. `planning` leads: it settles each level's `options`, then `deciding` says
what each thing is, `rooms` joins, `making` builds, `revising` keeps what was authored, and `guarding` plays the result.
"""
