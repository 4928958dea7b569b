"""Finding what a player can reach in a level, and the inputs that prove it.

`search.find_routes` gives the routes, and `survey` only their slack, for the gate.

A route is a chain of hops, each from where the last one landed. `tree` grows them, taking the hop with the most
`slack` first. It gets its hops through `hop_finder`, from the cheapest search to the dearest:

    plain_hops, standing_hops   the common ways to jump, from all along a run-up or from a standstill
    best_first                  any input, pruned by `bounds` and ordered by a `distance_field`
    bunny_hops                  hopping along a platform first, where that gains speed
    saved_hops, hill_climbing   for a tight hop: those of an earlier search, and random changes, as `effort` allows
"""
