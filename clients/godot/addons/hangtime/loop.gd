class_name HangtimeLoop
extends RefCounted
## An entry's loop: how frames become steps, and what a step does to a body.
##
## A game needs only [method unsupported]; the rest serves the steppers.

const Fields = preload("fields.gd")

## Times this close, and speeds this close as a share of v0, are equal.
const EPSILON = 1e-9

# How much of a move is made at the new velocity. Verlet takes half.
const NEW_SHARE = {"semi_implicit_euler": 1.0, "explicit_euler": 0.0}

var _loop: Dictionary = {}
var _unspent: float = 0.0  # seconds in the accumulator


## A phrase for each part of [param loop] that the steppers cannot follow. Empty if there is none.
static func unsupported(loop: Dictionary) -> PackedStringArray:
	var gaps: PackedStringArray = PackedStringArray()
	for field in Fields.LOOP:
		var choices: Array = Fields.LOOP[field].get("choices", [])
		if not choices.is_empty() and loop.get(field, choices[0]) not in choices:
			var phrase: String = "%s is %s, and the nearest that this stepper has is %s"
			gaps.append(phrase % [field, loop[field], choices[0]])
	return gaps


func follow(profile: Dictionary, approximate: bool) -> void:
	if profile.loop == _loop:
		return
	_loop = profile.loop
	var gaps: PackedStringArray = unsupported(_loop)
	if not gaps.is_empty() and not approximate:
		var fault: String = (
			"Hangtime cannot follow the loop of %s: %s. " % [profile.name, "; ".join(gaps)]
		)
		push_error(
			fault + "Pass approximate: true to accept that, or let the engine move the body."
		)


## The length of each step that a frame of [param delta] seconds makes.
func steps(delta: float) -> Array[float]:
	var made: Array[float] = []
	if not (delta > 0.0 and is_finite(delta)):
		return made
	if _loop.whole_ms:
		delta = maxf(1.0, floorf((delta + EPSILON) * 1000.0)) / 1000.0
	if _loop.max_dt > 0.0:
		delta = minf(delta, _loop.max_dt)

	_unspent += delta
	if _loop.tick_rate > 0.0:
		var tick: float = 1.0 / _loop.tick_rate
		while _unspent >= tick - EPSILON:
			made.append(tick)
			_unspent -= tick
	elif _unspent >= _loop.min_step - EPSILON:
		while _loop.max_step > 0.0 and _unspent > _loop.max_step + EPSILON:
			made.append(_loop.max_step)
			_unspent -= _loop.max_step
		made.append(_unspent)
		_unspent = 0.0
	return made


## The share of the last step that is still to be drawn: 0 unless the loop interpolates.
func lag() -> float:
	if _loop.interpolate and _loop.tick_rate > 0.0:
		return maxf(0.0, 1.0 - _unspent * _loop.tick_rate)
	return 0.0


## Moves [param body], which has x, y, vx and vy, through one step. They are floats because a
## Vector2 has only 32 bits. [param up] is the sign of up on the y axis; forces are magnitudes.
func advance(body: Variant, step: float, up: float, forces: Dictionary) -> void:
	var drag_x: float = forces.get("drag_x", 0.0)
	var max_fall: float = forces.get("max_fall", 0.0)
	var new_share: float = NEW_SHARE.get(_loop.integrator, 0.5)
	var h: float = step / _loop.substeps
	var speed_cap: float = INF
	if _loop.max_speed > 0.0:
		speed_cap = _loop.max_speed * _loop.units_per_meter
	if _loop.max_travel > 0.0:
		speed_cap = minf(speed_cap, _loop.max_travel * _loop.units_per_meter / h)

	var from_x: float = body.x
	var from_y: float = body.y
	var caps_first: bool = _loop.fall_cap_order == "before_gravity"
	if caps_first and max_fall > 0.0 and up * body.vy < -max_fall:
		body.vy = -up * max_fall
	for _substep in range(int(_loop.substeps)):
		var resistance: float = forces.get("quadratic_drag", 0.0) * _length(body.vx, body.vy)
		var pull: float = -up * forces.gravity - resistance * body.vy
		var vx: float = _accelerate(body.vx, -resistance * body.vx * h, drag_x * h)
		var vy: float = _accelerate(body.vy, pull * h, forces.drag_y * h)
		if not caps_first and max_fall > 0.0 and up * vy < -max_fall:
			vy = -up * max_fall
		var speed: float = _length(vx, vy)
		if speed > speed_cap:
			vx *= speed_cap / speed
			vy *= speed_cap / speed
		body.x += (new_share * vx + (1.0 - new_share) * body.vx) * h
		body.y += (new_share * vy + (1.0 - new_share) * body.vy) * h
		body.vx = vx
		body.vy = vy
	if _loop.drag_order == "after_step":
		body.vx *= _kept(drag_x * step)
		body.vy *= _kept(forces.drag_y * step)
	if _loop.round_velocity:
		body.vx = _round_half_to_even(body.vx)
		body.vy = _round_half_to_even(body.vy)
	if _loop.round_move:
		body.x = from_x + _round_half_away(body.x - from_x)
		body.y = from_y + _round_half_away(body.y - from_y)


func _accelerate(speed: float, change: float, loss: float) -> float:
	if _loop.drag_order == "after_step":
		return speed + change
	if _loop.drag_order == "before_gravity":
		return speed * _kept(loss) + change
	return (speed + change) * _kept(loss)


# The share of speed that drag leaves; loss is drag times seconds.
func _kept(loss: float) -> float:
	if _loop.drag_form == "linear":
		return maxf(0.0, 1.0 - loss)
	return 1.0 / (1.0 + loss) if _loop.drag_form == "pade" else exp(-loss)


func _length(x: float, y: float) -> float:
	return sqrt(x * x + y * y)


func _round_half_away(value: float) -> float:
	return signf(value) * floorf(absf(value) + 0.5 + EPSILON)


func _round_half_to_even(value: float) -> float:
	var halfway: bool = absf(value - floorf(value) - 0.5) <= EPSILON
	return 2.0 * roundf(value / 2.0) if halfway else roundf(value)
