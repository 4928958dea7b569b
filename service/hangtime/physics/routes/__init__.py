"""Finding what a player can reach in a level, and the inputs that prove it.

`search.find_routes` gives the routes, and `survey` only their slack, for the gate.

A route is a chain of hops, each from where the last one landed. `tree` grows them between the `targets`, taking the hop
with the most `slack` first. The `agenda` runs its searches, from the cheapest to the dearest:

    plain_hops, standing_hops   `flying` in the common `styles`, from all along a run-up or from a standstill
    timed_hops                  the same, after `waiting` for a mover
    hard_hops                   any keys, by a `flood` that is pruned by a measured `envelope`
    bunny_hops                  hopping along a platform first, where that gains speed
    tight_hops                  `saved_hops`, `hill_climbing` and other `alignments`, as `effort` allows

None of them knows a move: they ask `character.choices`, and play. Kernels are called by `hop_finder`.
"""
