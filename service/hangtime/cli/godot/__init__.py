"""Studying a real Godot game by running it. The scripts in `probe` do all that touches its scene tree."""
