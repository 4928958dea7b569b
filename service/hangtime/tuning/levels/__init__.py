"""Stored levels. As with profiles, a revision is never altered or removed."""
