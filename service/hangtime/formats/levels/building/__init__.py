"""From a drawing whose things have their roles to a level.
Here y is up and lengths are the file's pixels, until the last step scales them.
"""
