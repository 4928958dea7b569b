"""Import and export."""

from hangtime.api.routes import PROJECT, Routes

routes = Routes("transfer", "Profiles to and from spreadsheets, and whole projects between servers.", PROJECT)
