"""The character's common `styles`, each tried from all along a run-up."""

import math
from typing import NamedTuple

import numpy as np

from hangtime.limits import FRAMES_PER_REPLY
from hangtime.physics.character.state import Player
from hangtime.physics.character.styles import NO_PRESS, begin_alike, is_elaborate, style_in
from hangtime.physics.jit import Floats, Indices, compiled, compiled_hot
from hangtime.physics.routes.envelope import Envelopes, may_reach
from hangtime.physics.routes.flying import floor_for, fly_in_style, fly_on, taking_off
from hangtime.physics.routes.run_ups import after_a_run, run_ups_from
from hangtime.physics.routes.space import NOWHERE, SearchSpace, forget_touch, frames_in, has_reached, platform_under

MOST_SLACK = 1.0  # s; a press with more is as easy as no press
EASY = 0.5  # s; a hop with this much slack is good enough to look for no other
SPACING = 1 / 8  # s between the take-offs that are tried first


class HopCandidate(NamedTuple):
    target: int
    slack: float  # s, an upper bound; `slack.centre_presses` measures it
    keys: Indices


@compiled
def plain_hops(
    space: SearchSpace, envelopes: Envelopes, styles: Floats, arrival: Player, wanted: Indices, every: float
) -> list[HopCandidate]:
    """For each wanted target and each run-up, the hop from the middle of the longest streak of take-offs that reach it.

    Take-offs are tried `every` so many seconds.
    """
    hops, keys = [HopCandidate(0, 0.0, wanted)][:0], np.empty(FRAMES_PER_REPLY, np.int64)
    spacing, is_watched, lowest = frames_in(space, every), len(space.nearest) > 0, _lowest_of(space, wanted)
    for run in run_ups_from(space, arrival, space.world.half_width):
        last, most = len(run.players) - 1, np.zeros(len(wanted))
        chosen = np.zeros((len(wanted), 2), np.int64)
        is_near = np.zeros(last + 1, np.bool_)
        for frame in range(last, -1, -spacing):
            is_near[frame] = is_watched or may_reach(space, envelopes, run.players[frame], wanted)
        # Styles that begin alike share their rise. `risen` has its place in `tops`, by the first of them and take-off.
        tops = [taking_off(space, arrival, style_in(styles, 0), run.direction)]
        risen = np.zeros((len(styles), last + 1), np.int64)
        for s in range(len(styles)):
            if not is_watched and (most >= MOST_SLACK).all():
                break
            style, streaks, first = style_in(styles, s), np.zeros(len(wanted), np.int64), 0
            pressed, is_needless = style.hold != NO_PRESS, most >= EASY
            while not begin_alike(style_in(styles, first), style):
                first += 1
            for frame in range(last if pressed else 0, -1, -spacing):
                for target in wanted:
                    forget_touch(space, target)
                place = risen[first, frame]
                flying = tops[place] if place else taking_off(space, run.players[frame], style, run.direction)
                while (is_near[frame] or not pressed) and not flying.is_over:
                    floor = lowest if is_watched else floor_for(space, envelopes, flying, style, wanted)
                    if floor == math.inf:
                        break
                    is_rising, flying = flying.frames == 0, fly_on(space, flying, style, floor, keys, wanted)
                    if is_rising and not _has_touched(space, wanted):
                        risen[first, frame] = len(tops)
                        tops.append(flying)
                landed_on = platform_under(space, flying.player)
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
                _, flown = fly_in_style(space, envelopes, run.players[frame], style, run.direction, keys, wanted)
                hops.append(HopCandidate(target, most[i], after_a_run(run.direction, run.backed, frame, keys[:flown])))
    return hops


@compiled_hot
def _lowest_of(space: SearchSpace, targets: Indices) -> float:
    lowest = math.inf
    for target in targets:
        lowest = min(lowest, space.targets[target]["bottom"])
    return lowest


@compiled_hot
def _has_touched(space: SearchSpace, targets: Indices) -> bool:
    count = 0
    for target in targets:
        count += has_reached(space, target, NOWHERE)
    return count > 0
