class_name HangtimeBaseJumper
extends RefCounted
## What both jumpers have, and how their moves take turns.
##
## A frame calls _read_inputs once, and _before_moving and _after_moving round each of its steps.
## A game with no wall moves or ladders need not say what the body touches.

const Bundle = preload("bundle.gd")
const Climb = preload("climb.gd")
const Dash = preload("dash.gd")
const JumpRules = preload("jump_rules.gd")
const Steering = preload("steering.gd")
const Wall = preload("wall.gd")

## May be replaced at any time, in mid-air too.
var profile: Dictionary = {}:
	set(jump):
		profile = Bundle.complete(jump, Bundle.KINDS.jumps)
		_rules.profile = profile
## -1 for a wall to the left, 1 for one to the right, or 0. One within wall_reach counts.
var wall: int = 0
## The body overlaps a ladder.
var at_ladder: bool = false
## Its feet are on a ladder's top, from where it can climb down.
var over_ladder: bool = false
## -1 or 1: the way that a dash would go.
var facing: int = 1

var _rules: JumpRules = JumpRules.new()
var _wall: Wall = Wall.new()
var _dash: Dash = Dash.new()
var _ladder: Climb = Climb.new()
var _up: float = 1.0  # the sign of up on the game's y axis; the rules work with y up
var _move: float = NAN  # if the game sets vx
var _climb: float = 0.0
var _spring_vx: float = NAN
var _spring_vy: float = NAN  # unless one is still to be carried out


func is_dashing() -> bool:
	return _dash.is_dashing()


## It holds a ladder. On its way down one, let it through one-way platforms.
func is_climbing() -> bool:
	return _ladder.is_holding()


## Throws the body as a level's spring does, before it next moves. That ends a jump or a dash, and
## lets go of a ladder. The jump button does not cut the rise short. Without [param new_vx], the
## horizontal speed stays.
func bounce(new_vy: float, new_vx: float = NAN) -> void:
	_spring_vx = new_vx
	_spring_vy = _up * new_vy


# Says whether a jump began.
func _read_inputs(held: bool, pressed: bool, move: float, dash: bool, climb: float) -> bool:
	_move = move if is_nan(move) else clampf(move, -1.0, 1.0)
	_climb = 0.0 if is_nan(climb) else clampf(climb, -1.0, 1.0)
	_take_spring()
	var way := Vector2i(0 if is_nan(move) else int(signf(move)), int(signf(_climb)))
	var jumped: bool = false
	if is_dashing():
		_rules.ignore_button(held)
	else:
		if way.x != 0 and not _wall.is_locked():
			facing = way.x
		jumped = _rules.read_button(held, pressed, _wall.can_jump(profile))
	_dash.read_button(profile, dash, way, facing, _rules.grounded or is_climbing())
	if jumped:
		_ladder.throw_off(at_ladder or over_ladder)
	if jumped and _rules.take_off == JumpRules.TakeOff.WALL:
		facing = -_wall.side
		_wall.jump_off(_rules)
		if profile.wall_refills_dash:
			_dash.refill()
	return jumped


# Sets the velocity for a step, and gives its gravity and max_fall, which is 0 for no limit.
func _before_moving(seconds: float, picks_gravity: bool) -> Dictionary:
	_dash.before_moving(_rules)
	if is_dashing():
		_ladder.let_go()
	else:
		_ladder.before_moving(_rules, at_ladder, over_ladder, _climb)
	var is_weightless: bool = is_dashing() or is_climbing()
	if is_weightless:
		_wall.forget()

	var weightless: Dictionary = {"has_gravity": false, "max_fall": 0.0}
	var fall: Dictionary = weightless if is_weightless else _slide(seconds)
	if picks_gravity:
		_rules.pick_gravity()
	if not is_nan(_move) and seconds > 0.0 and not is_dashing() and _wall.allows_steering(_rules):
		_rules.vx = Steering.steer(_rules, _rules.grounded or is_climbing(), _move, seconds)
	return {"gravity": _rules.gravity() if fall.has_gravity else 0.0, "max_fall": fall.max_fall}


# Slows a fall that pushes into a wall. Gives has_gravity and max_fall.
func _slide(seconds: float) -> Dictionary:
	var max_fall: float = profile.max_fall_speed
	var slide: float = profile.wall_slide_speed
	var is_pushed: bool = _wall.is_pushed(_move) and _rules.vy <= 0.0
	if is_pushed and profile.wall_refills_dash:
		_dash.refill()
	if not is_pushed or slide == 0.0:
		return {"has_gravity": true, "max_fall": max_fall}
	if profile.wall_slide_accel > 0.0:
		_rules.vy = move_toward(_rules.vy, -slide, profile.wall_slide_accel * seconds)
		return {"has_gravity": false, "max_fall": max_fall}
	_rules.vy = maxf(_rules.vy, -slide)
	return {"has_gravity": true, "max_fall": minf(max_fall, slide) if max_fall > 0.0 else slide}


func _after_moving(seconds: float, on_ground: bool, on_ceiling: bool) -> void:
	_rules.end_step(seconds, on_ground, on_ceiling)
	if seconds == 0.0:
		return
	if is_dashing() and not _rules.grounded:
		_rules.end_coyote_time()
	_dash.after_moving(_rules, signi(wall), seconds)
	_ladder.after_moving(_rules, at_ladder or over_ladder, _climb)
	var is_airborne: bool = not _rules.grounded and not is_climbing()
	if not is_airborne:
		_rules.refill()
		_dash.refill()
	_wall.after_moving(profile, signi(wall), is_airborne, seconds)
	_take_spring()


func _take_spring() -> void:
	if is_nan(_spring_vy):
		return
	_rules.coast(_rules.vx if is_nan(_spring_vx) else _spring_vx, _spring_vy)
	if is_climbing():
		_rules.end_coyote_time()
	_ladder.throw_off(at_ladder or over_ladder)
	_dash.end(profile)
	_spring_vy = NAN
