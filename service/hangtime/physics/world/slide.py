"""Collisions by sliding, with the results of `move_and_slide` on a grounded CharacterBody2D in Godot 4."""

from hangtime.physics.jit import Indices, address_of, call_at, compiled_hot
from hangtime.physics.model.levels import PLATFORM_ON_LEAVE
from hangtime.physics.stepping.stages.engine import Body, Step
from hangtime.physics.stepping.structs import codes
from hangtime.physics.world.areas import first_overlap, touch
from hangtime.physics.world.contacts import NO_CONTACT, NO_CONTACTS, Collided, Contact, Contacts
from hangtime.physics.world.motion import TINY, Collision, cast
from hangtime.physics.world.movers import velocity_at
from hangtime.physics.world.separation import separation
from hangtime.physics.world.shapes import NOTHING, ONE_WAY, SPRING
from hangtime.physics.world.vectors import ZERO, Vector, dot, length, normalized, plus, scaled, slid
from hangtime.physics.world.world import World, gather

ADD_VELOCITY, ADD_UPWARD_VELOCITY, DO_NOTHING = codes(PLATFORM_ON_LEAVE)
_ANY_MOVE = Collided(Body(0.0, 0.0, 0.0, 0.0), NO_CONTACTS, False, False, 0)
_UP = Vector(0.0, 1.0)
_UPRIGHT = 0.01  # a direction this near to straight down is straight down
_PRECISION = 0.001  # px
_TRIED_IN_A_STEP = 32  # shapes and cells that take as long to look at as a step takes
_SIDES_IN_A_STEP = 3  # and sides of nearby shapes


@compiled_hot
def move_and_slide(world: World, step: Step, was: Contacts, passed: int, touched: Indices, stamp: int) -> Collided:
    """`was` is from the step before. See `gather` for `passed`."""
    start, h, rules = Vector(step.before.x, step.before.y), step.h, world.slide
    carried = velocity_at(world.movers, world.paths, was.carrier, step.game_time, h)
    reach = abs(step.dx) + abs(step.dy) + (abs(carried.x) + abs(carried.y)) * h + rules.floor_snap_length
    count, tried = _gather_round(world, start, reach + 2 * rules.safe_margin, step.game_time, passed)
    if not count and carried == ZERO:
        return Collided(step.after, NO_CONTACTS, False, False, 1 + tried // _TRIED_IN_A_STEP)
    return call_at(world.slide_address, _ANY_MOVE, (world, step, was, carried, reach, passed, touched, stamp))


def address_for(world: World) -> int:
    step = Step(_ANY_MOVE.body, _ANY_MOVE.body, 0.0, 0.0, 0.0, 0.0, 0.0, False)
    return address_of(_move_among_shapes, _ANY_MOVE, world, step, NO_CONTACTS, ZERO, 0.0, NOTHING, world.grid.firsts, 0)


@compiled_hot
def _gather_round(world: World, at: Vector, reach: float, time: float, passed: int) -> tuple[int, int]:
    return gather(world, Vector(at.x - reach, at.y - reach), Vector(at.x + reach, at.y + reach), time, passed)


@compiled_hot
def _move_among_shapes(
    world: World, step: Step, was: Contacts, carried: Vector, reach: float, passed: int, touched: Indices, stamp: int
) -> Collided:
    start, h, rules = Vector(step.before.x, step.before.y), step.h, world.slide
    pushed = 2 * rules.safe_margin + min(world.half_width, world.height / 2) / 2  # out of an overlap, at most
    count, tried = _gather_round(world, start, reach + pushed, step.game_time, passed)
    asked, at, contacts = Vector(step.dx / h, step.dy / h), start, NO_CONTACTS
    if not _is_zero(world, carried):
        hit = cast(world, count, step, at, scaled(carried, h), was.carrier)
        floor, wall, on_ceiling, _, _ = _with_contact(world, contacts, hit.contact)
        at, contacts = plus(at, hit.travel, 1.0), Contacts(floor, wall, on_ceiling, NOTHING, NOTHING)
    at, velocity, contacts = _slide(world, count, step, at, asked, was.floor, contacts)
    floor, wall, on_ceiling, carrier, _ = contacts

    vx, vy = velocity.x + (step.after.vx - asked.x), velocity.y  # an integrator may change them after the move too
    if floor.shape == NOTHING:
        vy, carrier = vy + (step.after.vy - asked.y), NOTHING
        if wall.shape == NOTHING and rules.platform_on_leave != DO_NOTHING:
            vx += carried.x
            vy += carried.y if rules.platform_on_leave == ADD_VELOCITY else max(0.0, carried.y)
    spring = first_overlap(world, count, SPRING, start, start)  # Godot reports an overlap a step late
    is_hurt = touch(world, count, at, at, touched, stamp)
    work = 2 + tried // _TRIED_IN_A_STEP + _sides_nearby(world, count) // _SIDES_IN_A_STEP
    return Collided(Body(at.x, at.y, vx, vy), Contacts(floor, wall, on_ceiling, carrier, spring), is_hurt, True, work)


@compiled_hot
def floor_within_margin(world: World, count: int, at: Vector) -> Contact:
    """The floor that a body which is put there rests on."""
    for near in range(count):
        i, (gap, normal, _) = world.nearby[near]["shape"], separation(world, near, at)
        is_floor = world.shapes[i]["kind"] <= ONE_WAY and normal.y >= world.slide.floor_normal_y
        if is_floor and abs(gap) <= world.slide.safe_margin:
            return Contact(i, normal)
    return NO_CONTACT


@compiled_hot
def _slide(
    world: World, count: int, step: Step, at: Vector, velocity: Vector, last_floor: Contact, contacts: Contacts
) -> tuple[Vector, Vector, Contacts]:
    """Moves, and goes on along whatever it hits. Gives the position, the velocity and the contacts."""
    rules, motion, is_rising = world.slide, scaled(velocity, step.h), velocity.y > 0
    was_on_floor, across, came_across, is_pushed_down = last_floor.shape != NOTHING, motion.x, 0.0, False
    may_snap = was_on_floor and not is_rising
    first_slide = 1 if rules.floor_stop_on_slope else 0  # a first move that slid would creep down a slope
    keeps_speed = rules.floor_constant_speed and was_on_floor

    for attempt in range(rules.max_slides):
        hit = cast(world, count, step, at, motion, NOTHING)
        if attempt < first_slide:
            hit = _straightened(world, hit, motion)
        before, at, normal = at, plus(at, hit.travel, 1.0), hit.contact.normal
        if hit.contact.shape == NOTHING:
            goes_downhill = keeps_speed and may_snap and attempt == 0 and contacts.floor.shape == NOTHING
            if not (goes_downhill and _snapped(world, count, step, at, contacts, False)[1].floor.shape != NOTHING):
                break
            at, motion, keeps_speed = before, scaled(normalized(slid(motion, last_floor.normal)), abs(across)), False
            continue

        contacts = _with_contact(world, contacts, hit.contact)
        on_floor, on_wall = contacts.floor.shape != NOTHING, contacts.wall.shape != NOTHING
        on_ceiling = contacts.on_ceiling
        goes_uphill = on_floor and not (on_wall or on_ceiling) and dot(motion, normal) < 0
        if on_ceiling and (not rules.slide_on_ceiling or motion.y < 0 or _is_downward(normal)):
            mover = world.shapes[hit.contact.shape]["mover"]
            its_vy = velocity_at(world.movers, world.paths, mover, step.game_time, step.h).y
            if its_vy < 0:
                velocity, is_pushed_down = Vector(velocity.x, min(velocity.y, its_vy)), True

        has_barely_moved = length(hit.travel) <= rules.safe_margin + TINY * world.pixel
        if on_floor and rules.floor_stop_on_slope and _is_downward(normalized(velocity)):
            at, velocity = before if has_barely_moved else at, ZERO
            break
        if _is_zero(world, hit.remainder):
            break
        if rules.floor_block_on_wall and on_wall and across * normal.x <= 0:
            if may_snap and not on_floor:
                at, contacts = _snapped(world, count, step, before if has_barely_moved else at, contacts, True)
                velocity = ZERO
                break
            motion = hit.remainder if on_floor else slid(Vector(0.0, hit.remainder.y), normal)
        elif keeps_speed and attempt == first_slide and goes_uphill:
            motion = scaled(normalized(slid(hit.remainder, normal)), abs(across) - abs(hit.travel.x) - came_across)
        elif on_ceiling and is_rising and not rules.slide_on_ceiling:
            motion, velocity = Vector(hit.remainder.x, 0.0), Vector(velocity.x, 0.0)
        elif is_pushed_down or (on_floor and attempt < first_slide):
            motion = hit.remainder
        else:
            motion = slid(hit.remainder, normal)
            motion = motion if dot(motion, velocity) > 0 else ZERO
            if on_ceiling and rules.slide_on_ceiling:
                velocity = slid(velocity, normal) if is_rising else Vector(0.0, velocity.y)
        came_across = abs(hit.travel.x)
        if _is_zero(world, motion):
            break

    if may_snap and contacts.floor.shape == NOTHING:
        at, contacts = _snapped(world, count, step, at, contacts, False)
    return at, _stopped(velocity, across, is_rising, contacts), contacts


@compiled_hot
def _stopped(velocity: Vector, across: float, is_rising: bool, contacts: Contacts) -> Vector:
    """A floor takes a fall's speed. In the air, a wall takes the speed along x that would go into it."""
    if contacts.floor.shape != NOTHING:
        return velocity if is_rising else Vector(velocity.x, 0.0)
    if contacts.on_ceiling or across * contacts.wall.normal.x >= 0:
        return velocity
    vx = slid(velocity, contacts.wall.normal).x
    return Vector(0.0 if across * vx < 0 else vx, velocity.y)


@compiled_hot
def _straightened(world: World, hit: Collision, motion: Vector) -> Collision:
    """Without the sideways part of a shallow push out of an overlap."""
    shallow = world.slide.safe_margin + _PRECISION * world.pixel + hit.precision
    way = normalized(motion) if length(motion) > TINY * world.pixel else ZERO
    travel = scaled(way, dot(hit.travel, way))
    if hit.depth > shallow or length(plus(hit.travel, travel, -1.0)) >= shallow:
        return hit
    return Collision(travel, plus(motion, travel, -1.0), hit.contact, hit.depth, hit.precision)


@compiled_hot
def _snapped(
    world: World, count: int, step: Step, at: Vector, contacts: Contacts, walls_are_floors: bool
) -> tuple[Vector, Contacts]:
    """Down onto a floor that is within the snap length."""
    rules = world.slide
    hit = cast(world, count, step, at, Vector(0.0, -max(rules.floor_snap_length, rules.safe_margin)), NOTHING)
    least = -rules.floor_normal_y if walls_are_floors else rules.floor_normal_y
    if hit.contact.shape == NOTHING or hit.contact.normal.y < least:
        return at, contacts
    y = at.y + hit.travel.y if length(hit.travel) > rules.safe_margin else at.y
    mover = world.shapes[hit.contact.shape]["mover"]
    return Vector(at.x, y), Contacts(hit.contact, contacts.wall, contacts.on_ceiling, mover, NOTHING)


@compiled_hot
def _with_contact(world: World, contacts: Contacts, contact: Contact) -> Contacts:
    """It keeps the last floor and the first wall. The carrier is the last of either."""
    floor, wall, on_ceiling, carrier, _ = contacts
    if contact.shape == NOTHING:
        return contacts
    if contact.normal.y <= -world.slide.floor_normal_y:
        return Contacts(floor, wall, True, carrier, NOTHING)
    if contact.normal.y >= world.slide.floor_normal_y:
        floor = contact
    elif wall.shape == NOTHING:
        wall = contact
    return Contacts(floor, wall, on_ceiling, world.shapes[contact.shape]["mover"], NOTHING)


@compiled_hot
def _is_downward(direction: Vector) -> bool:
    return length(plus(direction, _UP, 1.0)) < _UPRIGHT


@compiled_hot
def _is_zero(world: World, vector: Vector) -> bool:
    return max(abs(vector.x), abs(vector.y)) < TINY * world.pixel


@compiled_hot
def _sides_nearby(world: World, count: int) -> int:
    sides = 0
    for near in range(count):
        shape = world.shapes[world.nearby[near]["shape"]]
        sides += shape["end_side"] - shape["first_side"]
    return sides
