class_name HangtimeEngineJumper
extends HangtimeBaseJumper
## A jump's rules for a body that Godot moves. It works under any loop.

const LEAST_MARGIN = 0.001  # px
const FLOOR_ANGLE_TOLERANCE = 0.01  # rad, as move_and_slide has it

var _last_step: float = 0.0
var _was_rising: bool = false  # by the end of the last step, unless something stopped it


## The one option is y_down, which a 2D game sets.
func _init(jump: Dictionary, options: Dictionary = {}) -> void:
	profile = jump
	_up = -1.0 if options.get("y_down", false) else 1.0


## Call before the body moves, with the direction held, from -1 to 1. Returns the vx, vy and gravity
## to give the body, signed along its axes, and whether it jumped. Only a tap between steps needs
## [param pressed]. The profile's drag is left to the game, as in the sample.
## [param dash] is whether that button is down, and [param climb] goes from -1 (down) to 1 (up).
## Set wall, at_ladder and over_ladder first, if the game has them.
func steer(
	delta: float,
	vx: float,
	vy: float,
	grounded: bool,
	move: float,
	held: bool,
	pressed: bool = false,
	dash: bool = false,
	climb: float = 0.0
) -> Dictionary:
	_end_last_step(vx, vy, grounded)
	var next: Dictionary = _next_step(delta, _read_inputs(held, pressed, move, dash, climb))
	next["vx"] = _rules.vx
	return next


## As [method steer], for a game that sets vx itself. run_jump_bonus then counts in full.
func step(delta: float, vy: float, grounded: bool, held: bool, pressed: bool = false) -> Dictionary:
	_end_last_step(profile.run_speed, vy, grounded)
	return _next_step(delta, _read_inputs(held, pressed, NAN, false, 0.0))


## What to set wall to: the side of a wall that the last move met, or of one within wall_reach.
func wall_beside(body: CharacterBody2D) -> int:
	if body.is_on_wall():
		return -1 if body.get_wall_normal().x > 0.0 else 1
	if profile.wall_reach > 0.0:
		var hit := KinematicCollision2D.new()
		for side in [-1, 1]:
			var reach := Vector2(side * profile.wall_reach, 0.0)
			if body.test_move(body.global_transform, reach, hit, LEAST_MARGIN):
				if absf(hit.get_normal().y) < cos(body.floor_max_angle + FLOOR_ANGLE_TOLERANCE):
					return side
	return 0


func _end_last_step(vx: float, vy: float, grounded: bool) -> void:
	_rules.vx = vx
	_rules.vy = _up * vy
	_after_moving(_last_step, grounded, _was_rising and _rules.vy <= 0.0)


func _next_step(delta: float, jumped: bool) -> Dictionary:
	var forces: Dictionary = _before_moving(delta, true)
	var gravity: float = forces.gravity
	var max_fall: float = forces.max_fall
	if max_fall > 0.0:
		_rules.vy = maxf(_rules.vy, -max_fall)
	if max_fall > 0.0 and profile.loop.fall_cap_order != "before_gravity":
		# Just enough gravity to end the engine's next step at the terminal speed.
		var tick_rate: float = profile.loop.tick_rate
		var seconds: float = maxf(delta, 1.0 / tick_rate if tick_rate > 0.0 else 0.0)
		if gravity * seconds > _rules.vy + max_fall:
			gravity = (_rules.vy + max_fall) / seconds
	_last_step = delta
	_was_rising = _rules.vy > gravity * delta
	return {"gravity": -_up * gravity, "vy": _up * _rules.vy, "jumped": jumped}
