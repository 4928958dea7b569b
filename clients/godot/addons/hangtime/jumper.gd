class_name HangtimeJumper
extends RefCounted
## A character that the client moves, step for step as the server simulates it.

const JumpRules = preload("jump_rules.gd")

## May be replaced at any time, in mid-air too.
var profile: Dictionary = {}
var x: float = 0.0
var y: float = 0.0
## The game sets this: direction * profile.run_speed.
var vx: float = 0.0
var vy: float = 0.0

var _rules: JumpRules = JumpRules.new()
var _loop: HangtimeLoop = HangtimeLoop.new()
var _up: float = 1.0
var _approximate: bool = false
var _last_move_x: float = 0.0
var _last_move_y: float = 0.0


## The options are x, y, grounded (true by default), y_down and approximate.
func _init(jump: Dictionary, options: Dictionary = {}) -> void:
	profile = jump
	x = options.get("x", 0.0)
	y = options.get("y", 0.0)
	_up = -1.0 if options.get("y_down", false) else 1.0
	_approximate = options.get("approximate", false)
	_loop.follow(profile, _approximate)
	_rules.end_step(0.0, options.get("grounded", true))


## Runs one frame, and returns whether a jump began. [param pressed] catches a tap between frames.
## [br]
## [param collide] is called with (jumper, from_x, from_y) after every physics step. It moves the
## body out of whatever it hit, sets vy to 0 at a ceiling, and returns whether the body stands on
## ground. A body at rest may not move at all in a step, so touching must count as standing.
func update(
	delta: float, held: bool, pressed: bool = false, collide: Callable = Callable()
) -> bool:
	_loop.follow(profile, _approximate)
	_rules.profile = profile
	_rules.vy = _up * vy
	var jumped: bool = _rules.read_button(held, pressed)
	vy = _up * _rules.vy
	var once_a_frame: bool = profile.loop.logic == "frame"
	var frame_gravity: float = _pick_gravity() if once_a_frame else 0.0
	for step in _loop.steps(delta):
		_step(step, frame_gravity if once_a_frame else _pick_gravity(), collide)
	return jumped


func is_grounded() -> bool:
	return _rules.grounded


## Where to draw: x and y, or a blend of the last two ticks if the loop interpolates.
func draw_position() -> Vector2:
	return Vector2(x - _last_move_x * _loop.lag(), y - _last_move_y * _loop.lag())


func _pick_gravity() -> float:
	_rules.vy = _up * vy
	var gravity: float = _rules.pick_gravity()
	vy = _up * _rules.vy
	return gravity


func _step(seconds: float, gravity: float, collide: Callable) -> void:
	var from_x: float = x
	var from_y: float = y
	var forces: Dictionary = {
		"gravity": gravity, "drag_y": profile.drag, "max_fall": profile.max_fall_speed
	}
	_loop.advance(self, seconds, _up, forces)

	var was_rising: bool = _up * vy > 0.0
	var on_ground: bool = collide.is_valid() and collide.call(self, from_x, from_y)
	if on_ground and _up * vy < 0.0:
		vy = 0.0
	if was_rising and _up * vy <= 0.0:
		_rules.end_sustain()
	_rules.vy = _up * vy
	_rules.end_step(seconds, on_ground)
	_last_move_x = x - from_x
	_last_move_y = y - from_y
