"""Listing a project's profiles: searched, filtered and sorted, each with the verdict that the gate would give it."""
