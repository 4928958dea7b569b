"""Files as people and tools write them: bytes to values, and back."""
