"""Hangtime. The public surface is the HTTP API, the command line, the file formats and the clients, not this code."""

__version__ = "2.0.0"
