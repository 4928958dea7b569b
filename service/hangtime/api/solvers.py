"""Solving for what the designer wants. Nothing is stored."""

from hangtime.api.routes import Routes

routes = Routes("solvers", "From what a designer wants to the numbers that give it. Nothing is stored.", "/v1")
