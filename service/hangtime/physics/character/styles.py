"""The ways in which people mostly cross from one platform to the next. A search tries these before any other keys."""

import math
from typing import NamedTuple

import numpy as np

from hangtime.physics.character.keys import DASH, DOWN, JUMP, UP, steering
from hangtime.physics.character.move_names import CLIMB
from hangtime.physics.character.moves import climb, dash, jump, wall
from hangtime.physics.character.state import Player
from hangtime.physics.exact.moves import has_dash, has_wall_jump
from hangtime.physics.jit import Floats, compiled_hot
from hangtime.physics.stepping.stages.button import has_air_jump
from hangtime.physics.stepping.structs import Params
from hangtime.physics.world.world import World

FORWARD, NEITHER, BACK = 1, 0, -1
NO_PRESS = -1.0
# When to press. BACK_DOWN is at the height of the last take-off, and AT_ONCE is in place of the jump.
NEVER, AT_THE_TOP, BACK_DOWN, AT_ONCE = range(4)
_BEAT = 0.1  # s. A press at the first moment falls ever further behind a game that gets back to the wall a little later
_LEAST_GAIN = 0.1  # of a wall jump's height. A slower climb has so many presses that its slack takes seconds to measure
_MOST_GRABS = 3  # a body that gets nowhere at a ladder's top takes hold again and again


class Style(NamedTuple):
    hold: float  # s, or NO_PRESS to run off the end
    rising: int  # the direction held until the top of the last jump
    falling: int  # and after it
    air_jumps: int = NEVER
    dashes: int = NEVER  # once the air jumps are spent
    wall_jumps: int = NEITHER  # the direction held after one: FORWARD climbs that wall, and BACK crosses to another
    climb: int = 0  # the key held for ladders
    beat: float = 0.0  # s for which it slides down a wall before it jumps off


class Progress(NamedTuple):
    """What a player remembers within one hop."""

    direction: int
    hold: float  # frames for which jump stays down
    took_off_at: float  # y
    kicked_at: float  # y of the last wall jump
    beat: float  # frames
    at_a_wall: int  # frames for which it has fallen along one
    grabs: int  # of a ladder
    has_flown: bool
    past_the_top: bool
    gave_up: bool


def styles_for(params: Params, world: World) -> Floats:
    """The simplest come first, and win a tie."""
    styles = [Style(NO_PRESS, FORWARD, falling) for falling in (FORWARD, NEITHER, BACK)]
    styles += [Style(math.inf, FORWARD, falling) for falling in (FORWARD, NEITHER, BACK)]
    styles += [Style(math.inf, NEITHER, falling) for falling in (FORWARD, NEITHER)]
    if jump.has_variable_height(params):
        rise_time = params.v0 / params.gravity_up + params.sustain_time
        styles += [Style(hold, FORWARD, FORWARD) for hold in (0.0, rise_time / 3)]
    if world.has_ladders:
        styles += [Style(NO_PRESS, FORWARD, FORWARD, climb=DOWN), Style(NO_PRESS, FORWARD, NEITHER, climb=UP)]
        styles += [Style(hold, FORWARD, end, climb=UP) for hold in (NO_PRESS, math.inf) for end in (FORWARD, BACK)]
    air_jumps = AT_THE_TOP if params.air_jumps else NEVER
    if air_jumps:
        styles += [Style(math.inf, FORWARD, FORWARD, when) for when in (AT_THE_TOP, BACK_DOWN)]
        styles += [Style(math.inf, FORWARD, NEITHER, AT_THE_TOP), Style(math.inf, NEITHER, FORWARD, AT_THE_TOP)]
    if has_dash(params) and params.air_dashes:
        styles += [Style(math.inf, FORWARD, falling, air_jumps, AT_THE_TOP) for falling in (FORWARD, NEITHER)]
        styles += [Style(math.inf, FORWARD, FORWARD, air_jumps, BACK_DOWN)]
    if has_dash(params):
        styles += [Style(0.0, FORWARD, FORWARD, dashes=AT_ONCE)]
    if has_wall_jump(params):
        beat = _BEAT if params.wall_slide_speed < math.inf else 0.0
        styles += [Style(math.inf, FORWARD, FORWARD, wall_jumps=then, beat=beat) for then in (BACK, FORWARD)]
    return np.array([*styles, Style(NO_PRESS, NEITHER, NEITHER)])  # the last rides a mover


@compiled_hot
def style_in(styles: Floats, row: int) -> Style:
    hold, rising, falling, air_jumps = styles[row, 0], int(styles[row, 1]), int(styles[row, 2]), int(styles[row, 3])
    return Style(
        hold, rising, falling, air_jumps, int(styles[row, 4]), int(styles[row, 5]), int(styles[row, 6]), styles[row, 7]
    )


@compiled_hot
def is_elaborate(style: Style) -> bool:
    """Whether it is worth using only where a jump is not easy."""
    return style.dashes != NEVER or style.wall_jumps != NEITHER


@compiled_hot
def leaves_at_once(style: Style) -> bool:
    return style.hold != NO_PRESS and style.dashes != AT_ONCE


@compiled_hot
def begin_alike(a: Style, b: Style) -> bool:
    """Whether they have the same keys and Progress until `is_at_a_top`."""
    are_alike = a.hold == b.hold and a.rising == b.rising and a.climb == b.climb and a.beat == b.beat
    return are_alike and (a.dashes == AT_ONCE) == (b.dashes == AT_ONCE)


@compiled_hot
def is_at_a_top(player: Player, progress: Progress) -> bool:
    return (progress.has_flown or not player.button.grounded) and player.state.body.vy <= 0


@compiled_hot
def may_go(player: Player, style: Style, progress: Progress, way: int) -> bool:
    """Whether its own moves may yet take the body that way along x: -1 or 1."""
    steer = way * progress.direction
    is_steered = style.falling == steer or (steer == FORWARD and not progress.past_the_top)
    return player.state.body.vx * way > 0 or is_steered or style.wall_jumps != NEITHER


@compiled_hot
def setting_out(player: Player, style: Style, direction: int, frames_per_second: float) -> Progress:
    hold = 0.0 if style.hold == NO_PRESS else max(1.0, style.hold * frames_per_second)
    return Progress(
        direction, hold, player.state.body.y, -math.inf, style.beat * frames_per_second, 0, 0, False, False, False
    )


@compiled_hot
def keys_in_style(
    params: Params, player: Player, style: Style, progress: Progress, is_first: bool
) -> tuple[int, Progress]:
    """For the next frame."""
    direction, hold, took_off_at, kicked_at, beat, at_a_wall, grabs, has_flown, past_the_top, gave_up = progress
    (_, y, _, vy), button, (_, its_wall, its_dash, grip, _) = player.state.body, player.button, player.moves
    keys = style.climb | (0 if hold <= 0 else DASH if style.dashes == AT_ONCE else JUMP)
    has_flown = has_flown or not (button.grounded or is_first)
    gave_up = gave_up or (style.dashes == AT_ONCE and its_dash.phase == dash.IDLE and not (has_flown or is_first))
    is_holding, grabs = grip == climb.HOLDING, grabs + (player.begun & CLIMB != 0)
    more_jumps = style.air_jumps != NEVER and has_air_jump(params, button)
    more_dashes = style.dashes in (AT_THE_TOP, BACK_DOWN) and its_dash.used < params.air_dashes
    at_a_wall = at_a_wall + 1 if vy <= 0 and wall.can_jump(params, its_wall) else 0
    if has_flown and vy <= 0:
        if style.wall_jumps != NEITHER and at_a_wall:
            least_gain = _LEAST_GAIN * params.wall_jump_vy**2 / (2 * params.gravity_up)
            keys, gave_up = 0 if button.down or at_a_wall <= beat else JUMP, y <= kicked_at + least_gain
            if keys:
                direction, kicked_at = its_wall.side * style.wall_jumps, y
        elif more_jumps and (style.air_jumps == AT_THE_TOP or y <= took_off_at):
            keys, took_off_at = 0 if button.down else JUMP, took_off_at if button.down else y
        elif more_dashes and not more_jumps and (style.dashes == AT_THE_TOP or y <= took_off_at):
            keys |= DASH if dash.can_start(params, its_dash, False) and not its_dash.down else 0
        past_the_top = past_the_top or not (
            more_jumps or more_dashes or (style.climb != 0 and (is_holding or grabs == 0))
        )

    steer = style.falling if past_the_top else style.rising
    if is_holding and not past_the_top:  # it steers only to get round what is in its way
        steer = FORWARD if button.grounded or player.contacts.on_ceiling else NEITHER
    hold, gave_up = 0.0 if its_dash.phase == dash.DASHING else hold - 1, gave_up or grabs > _MOST_GRABS
    progress = Progress(
        direction, hold, took_off_at, kicked_at, beat, at_a_wall, grabs, has_flown, past_the_top, gave_up
    )
    return keys | steering(direction * steer), progress
