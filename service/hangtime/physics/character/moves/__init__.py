"""What a character can do, a file each. `player` plays them, and `choices` offers them to a search."""
