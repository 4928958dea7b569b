"""The character's common `styles`, each tried from all along a run-up."""

import math
from typing import NamedTuple

import numpy as np

from hangtime.limits import FRAMES_PER_REPLY
from hangtime.physics.character.state import Player
from hangtime.physics.character.styles import (
    NO_PRESS,
    Style,
    is_elaborate,
    keys_in_style,
    leaves_at_once,
    setting_out,
    style_in,
)
from hangtime.physics.jit import Floats, Indices, compiled, compiled_hot, compiled_hot_apart
from hangtime.physics.routes.envelope import Envelopes, may_reach
from hangtime.physics.routes.run_ups import LONGEST_RUN, after_a_run, run_ups_from
from hangtime.physics.routes.space import (
    NOWHERE,
    SearchSpace,
    advance_inlined,
    distance_to,
    forget_touch,
    frames_in,
    has_reached,
    platform_under,
)
from hangtime.physics.world.shapes import NOTHING

MOST_SLACK = 1.0  # s; a press with more is as easy as no press
EASY = 0.5  # s; a hop with this much slack is good enough to look for no other
SPACING = 1 / 8  # s between the take-offs that are tried first
_MOST_BOUNCES = 4  # on springs


class HopCandidate(NamedTuple):
    target: int
    slack: float  # s, an upper bound; `slack.centre_presses` measures it
    keys: Indices


@compiled
def plain_hops(
    space: SearchSpace,
    envelopes: Envelopes,
    styles: Floats,
    arrival: Player,
    wanted: Indices,
    every: float,
    nearest: Floats,
) -> list[HopCandidate]:
    """For each wanted target and each run-up, the hop from the middle of the longest streak of take-offs that reach it.

    Take-offs are tried `every` so many seconds. `nearest`, unless empty, is lowered to how near each was passed.
    """
    hops, keys = [HopCandidate(0, 0.0, wanted)][:0], np.empty(FRAMES_PER_REPLY, np.int64)
    floor, spacing = lowest_of(space, wanted), frames_in(space, every)
    for run in run_ups_from(space, arrival, space.world.half_width):
        last, most = len(run.players) - 1, np.zeros(len(wanted))
        chosen = np.zeros((len(wanted), 2), np.int64)
        is_near = np.zeros(last + 1, np.bool_)
        for frame in range(last, -1, -spacing):
            is_near[frame] = len(nearest) > 0 or may_reach(space, envelopes, run.players[frame], wanted)
        for s in range(len(styles)):
            if not len(nearest) and (most >= MOST_SLACK).all():
                break
            style, streaks = style_in(styles, s), np.zeros(len(wanted), np.int64)
            pressed, is_needless = style.hold != NO_PRESS, most >= EASY
            for frame in range(last if pressed else 0, -1, -spacing):
                for target in wanted:
                    forget_touch(space, target)
                end = run.players[frame]
                if is_near[frame] or not pressed:
                    end, _ = fly_in_style(space, end, style, run.direction, floor, keys, wanted, nearest)
                landed_on = platform_under(space, end)
                for i, target in enumerate(wanted):
                    hit = has_reached(space, target, landed_on)
                    streaks[i] = streaks[i] + 1 if hit else 0
                    latest = frame + (streaks[i] - 1) * spacing
                    slack = min(MOST_SLACK, ((streaks[i] + 1) * spacing - 1) * space.dt)
                    if not pressed or (run.blocked and latest == last):
                        slack = MOST_SLACK
                    if hit and slack > most[i] and not (is_needless[i] and is_elaborate(style)):
                        most[i], chosen[i, 0], chosen[i, 1] = slack, s, (frame + latest) // 2
                space.allowance[0] -= len(wanted) // 8
        for i, target in enumerate(wanted):
            if most[i] > 0:
                style, frame = style_in(styles, chosen[i, 0]), chosen[i, 1]
                _, flown = fly_in_style(space, run.players[frame], style, run.direction, floor, keys, wanted, nearest)
                hops.append(HopCandidate(target, most[i], after_a_run(run.direction, run.backed, frame, keys[:flown])))
    return hops


@compiled_hot
def lowest_of(space: SearchSpace, targets: Indices) -> float:
    lowest = math.inf
    for target in targets:
        lowest = min(lowest, space.targets[target]["bottom"])
    return lowest


@compiled_hot_apart
def fly_in_style(
    space: SearchSpace,
    player: Player,
    style: Style,
    direction: int,
    floor: float,
    keys: Indices,
    wanted: Indices,
    nearest: Floats,
) -> tuple[Player, int]:
    """Until it is on a platform again, dies, is stuck or falls below `floor`. Fills in `keys`, and gives how many."""
    pressing, progress = leaves_at_once(style), setting_out(player, style, direction, space.frames_per_second)
    patience, second, longest = frames_in(space, 0.0), frames_in(space, 1.0), frames_in(space, LONGEST_RUN)
    origin, still, on_foot, bounces = platform_under(space, player), 0, 0, 0
    checked, next_check = player.state.body, second
    for frame in range(len(keys)):
        keys[frame], progress = keys_in_style(space.params, player, style, progress, frame == 0)
        before, player = player, advance_inlined(space, player, keys[frame])
        body, grounded = player.state.body, player.button.grounded
        for i in range(len(nearest)):
            nearest[i] = min(nearest[i], distance_to(space, wanted[i], player))
        on_foot += grounded
        bounces += player.contacts.spring not in (NOTHING, before.contacts.spring)
        still = still + 1 if body == before.state.body else 0
        if frame == next_check:  # a body that is wedged between slopes never lands, and is never quite still
            still += longest * (abs(body.x - checked.x) + abs(body.y - checked.y) < space.world.pixel)
            checked, next_check = body, frame + second
        landed = grounded and platform_under(space, player) not in (NOWHERE, NOWHERE if pressing else origin)
        is_lost = progress.gave_up or (progress.past_the_top and before.state.body.y < floor)
        if player.dead or landed or is_lost or still > patience or on_foot > longest or bounces > _MOST_BOUNCES:
            return player, frame + 1
    return player, len(keys)
