"""Finding what a player can reach in a level, and the inputs that prove it.

`search.find_routes` gives the routes, and `survey` only their slack, for the gate.

A route is a chain of hops, each from where the last one landed. `plain_hops` tries the common ways to jump.
For what those miss, `hard_hops` tries any input, in the order and within the bounds that `envelope` and `guide` give.
`gathering` hops along a platform first, where that builds speed, and `standing` jumps from a standstill.
`slack` says how forgiving a hop is, and the search takes the most forgiving first.
Before it takes a tight one, it tries as hard as its `effort` says: `widening` changes the hop's keys,
and `recall` brings back the hops of an earlier search.
"""
