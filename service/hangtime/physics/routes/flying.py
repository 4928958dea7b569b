"""Flying in one of the character's `styles`, for as long as something that is wanted may be in reach.

A flight is in parts, which end at its first top and at its last. Many styles share the first part.
"""

import math
from typing import NamedTuple

from hangtime.physics.character.state import Player
from hangtime.physics.character.styles import (
    NO_PRESS,
    Progress,
    Style,
    is_at_a_top,
    keys_in_style,
    leaves_at_once,
    may_go,
    setting_out,
)
from hangtime.physics.jit import Indices, compiled_hot, compiled_hot_apart
from hangtime.physics.routes.envelope import Envelopes, lowest_in_reach, slot_of
from hangtime.physics.routes.run_ups import LONGEST_RUN
from hangtime.physics.routes.space import (
    NOWHERE,
    Bounds,
    SearchSpace,
    advance_inlined,
    distance_to,
    frames_in,
    platform_under,
)
from hangtime.physics.world.shapes import NOTHING

_MOST_BOUNCES = 4  # on springs


class Flying(NamedTuple):
    player: Player
    progress: Progress
    origin: int  # the platform that it left
    frames: int
    is_over: bool


@compiled_hot
def taking_off(space: SearchSpace, player: Player, style: Style, direction: int) -> Flying:
    progress = setting_out(player, style, direction, space.frames_per_second)
    return Flying(player, progress, platform_under(space, player), 0, False)


@compiled_hot_apart
def fly_in_style(
    space: SearchSpace, envelopes: Envelopes, player: Player, style: Style, way: int, keys: Indices, wanted: Indices
) -> tuple[Player, int]:
    """Every part, cut short only if something is `wanted`. Fills in `keys`, and also gives how many."""
    flying = taking_off(space, player, style, way)
    while not flying.is_over:
        floor = floor_for(space, envelopes, flying, style, wanted) if len(wanted) else -math.inf
        if floor == math.inf:
            break
        flying = fly_on(space, flying, style, floor, keys, wanted)
    return flying.player, flying.frames


@compiled_hot
def floor_for(space: SearchSpace, envelopes: Envelopes, flying: Flying, style: Style, wanted: Indices) -> float:
    """The height below which it can reach nothing that is wanted, or inf if it can reach nothing at all."""
    player, progress, _, frames, _ = flying
    if frames == 0 and style.hold == NO_PRESS:  # it has yet to run to its take-off
        return -math.inf
    region = _region(space, player, style, keys_in_style(space.params, player, style, progress, frames == 0)[1])
    return lowest_in_reach(space, envelopes.table, slot_of(space, envelopes, player), player, wanted, region)


@compiled_hot
def _region(space: SearchSpace, player: Player, style: Style, progress: Progress) -> Bounds:
    """Where the style can still take the body, without an aid. One that slides may be turned either way."""
    (x, y, _, vy), slides, spare = player.state.body, space.world.slides, space.world.pixel
    left = -math.inf if slides or may_go(player, style, progress, -1) else x - spare
    right = math.inf if slides or may_go(player, style, progress, 1) else x + spare
    return Bounds(left, -math.inf, right, y + spare if progress.past_the_top and vy <= 0 else math.inf)


@compiled_hot_apart
def fly_on(space: SearchSpace, flying: Flying, style: Style, floor: float, keys: Indices, wanted: Indices) -> Flying:
    """The next part. It is over once it is on a platform again, dies, is stuck or falls below `floor`."""
    (player, progress, origin, first, _), pressing = flying, leaves_at_once(style)
    patience, second, longest = frames_in(space, 0.0), frames_in(space, 1.0), frames_in(space, LONGEST_RUN)
    still, on_foot, bounces, checked, next_check = 0, 0, 0, player.state.body, first + second
    for frame in range(first, len(keys)):
        was_past_the_top = progress.past_the_top
        keys[frame], progress = keys_in_style(space.params, player, style, progress, frame == 0)
        before, player = player, advance_inlined(space, player, keys[frame])
        body, grounded = player.state.body, player.button.grounded
        for i in range(len(space.nearest)):
            space.nearest[i] = min(space.nearest[i], distance_to(space, wanted[i], player))
        on_foot += grounded
        bounces += player.contacts.spring not in (NOTHING, before.contacts.spring)
        still = still + 1 if body == before.state.body else 0
        if frame == next_check:  # a body that is wedged between slopes never lands, and is never quite still
            still += longest * (abs(body.x - checked.x) + abs(body.y - checked.y) < space.world.pixel)
            checked, next_check = body, frame + second
        landed = grounded and platform_under(space, player) not in (NOWHERE, NOWHERE if pressing else origin)
        is_lost = progress.gave_up or (progress.past_the_top and before.state.body.y < floor)
        is_over = player.dead or landed or is_lost or still > patience or on_foot > longest or bounces > _MOST_BOUNCES
        is_at_the_last_top = frame > first and progress.past_the_top and not was_past_the_top
        if is_over or is_at_the_last_top or (first == 0 and is_at_a_top(player, progress)):
            return Flying(player, progress, origin, frame + 1, is_over)
    return Flying(player, progress, origin, len(keys), True)
