"""The HTTP API: one module a resource, with thin views and their schemas."""
