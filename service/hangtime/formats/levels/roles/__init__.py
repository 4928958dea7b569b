"""What each thing in a drawing is: by the names that the options list, and as far as its own names say."""
