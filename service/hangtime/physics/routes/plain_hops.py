"""The ways in which people mostly jump, each tried from all along a run-up."""

import math
from typing import NamedTuple

import numpy as np

from hangtime.limits import FRAMES_PER_REPLY
from hangtime.physics.character.keys import JUMP, steering
from hangtime.physics.character.moves.jump import has_variable_height
from hangtime.physics.character.state import Player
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
from hangtime.physics.stepping.stages.button import has_air_jump
from hangtime.physics.stepping.structs import Params
from hangtime.physics.world.shapes import NOTHING

MOST_SLACK = 1.0  # s; a press with more is as easy as no press
SPACING = 1 / 8  # s between the take-offs that are tried first
FORWARD, NEITHER, BACK = 1, 0, -1
NO_PRESS = -1.0
NEVER, AT_THE_TOP, BACK_DOWN = range(3)  # when to air jump; BACK_DOWN is at the height of the last take-off
_MOST_BOUNCES = 4  # on springs


class Style(NamedTuple):
    """A fixed way to play one jump."""

    hold: float  # s, or NO_PRESS to run off the end
    rising: int  # the direction held until the top of the last jump
    falling: int  # and after it
    air_jumps: int = NEVER


class HopCandidate(NamedTuple):
    target: int
    slack: float  # s, an upper bound; `slack.centre_presses` measures it
    keys: Indices


def styles_for(params: Params) -> Floats:
    """The simplest come first, and win a tie."""
    styles = [Style(NO_PRESS, FORWARD, falling) for falling in (FORWARD, NEITHER, BACK)]
    styles += [Style(math.inf, FORWARD, falling) for falling in (FORWARD, NEITHER, BACK)]
    styles += [Style(math.inf, NEITHER, falling) for falling in (FORWARD, NEITHER)]
    if has_variable_height(params):
        rise_time = params.v0 / params.gravity_up + params.sustain_time
        styles += [Style(hold, FORWARD, FORWARD) for hold in (0.0, rise_time / 3)]
    if params.air_jumps:
        styles += [Style(math.inf, FORWARD, FORWARD, when) for when in (AT_THE_TOP, BACK_DOWN)]
        styles += [Style(math.inf, FORWARD, NEITHER, AT_THE_TOP), Style(math.inf, NEITHER, FORWARD, AT_THE_TOP)]
    return np.array([*styles, Style(NO_PRESS, NEITHER, NEITHER)])  # the last rides a mover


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
            style, streaks = style_in(styles, s), np.zeros(len(wanted), np.int64)
            pressed = style.hold != NO_PRESS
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
                    if hit and slack > most[i]:
                        most[i], chosen[i, 0], chosen[i, 1] = slack, s, (frame + latest) // 2
                space.allowance[0] -= len(wanted) // 8
        for i, target in enumerate(wanted):
            if most[i] > 0:
                style, frame = style_in(styles, chosen[i, 0]), chosen[i, 1]
                _, flown = fly_in_style(space, run.players[frame], style, run.direction, floor, keys, wanted, nearest)
                hops.append(HopCandidate(target, most[i], after_a_run(run.direction, run.backed, frame, keys[:flown])))
    return hops


@compiled_hot
def style_in(styles: Floats, row: int) -> Style:
    return Style(styles[row, 0], int(styles[row, 1]), int(styles[row, 2]), int(styles[row, 3]))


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
    pressing, held = style.hold != NO_PRESS, max(1.0, style.hold * space.frames_per_second)
    took_off_at, has_flown, past_the_top = player.state.body.y, False, False
    patience, second, longest = frames_in(space, 0.0), frames_in(space, 1.0), frames_in(space, LONGEST_RUN)
    origin, still, on_foot, bounces = platform_under(space, player), 0, 0, 0
    checked, next_check = player.state.body, second
    for frame in range(len(keys)):
        (_, y, _, vy), button = player.state.body, player.button
        jump = pressing and frame < held
        more_jumps = style.air_jumps != NEVER and has_air_jump(space.params, button)
        if has_flown and more_jumps and vy <= 0 and (style.air_jumps == AT_THE_TOP or y <= took_off_at):
            jump, took_off_at = not button.down, y if not button.down else took_off_at
        past_the_top = past_the_top or (has_flown and vy <= 0 and not more_jumps)
        keys[frame] = steering(direction * (style.falling if past_the_top else style.rising)) | (JUMP if jump else 0)
        before, player = player, advance_inlined(space, player, keys[frame])
        body, grounded = player.state.body, player.button.grounded
        for i in range(len(nearest)):
            nearest[i] = min(nearest[i], distance_to(space, wanted[i], player))
        has_flown, on_foot = has_flown or not grounded, on_foot + grounded
        bounces += player.contacts.spring not in (NOTHING, before.contacts.spring)
        still = still + 1 if body == before.state.body else 0
        if frame == next_check:  # a body that is wedged between slopes never lands, and is never quite still
            still += longest * (abs(body.x - checked.x) + abs(body.y - checked.y) < space.world.pixel)
            checked, next_check = body, frame + second
        landed = grounded and platform_under(space, player) not in (NOWHERE, NOWHERE if pressing else origin)
        is_over = still > patience or on_foot > longest or bounces > _MOST_BOUNCES or (past_the_top and y < floor)
        if player.dead or landed or is_over:
            return player, frame + 1
    return player, len(keys)
