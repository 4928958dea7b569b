class_name HangtimeJumper
extends HangtimeBaseJumper
## A character that the client moves, step for step as the server simulates it.

var x: float = 0.0
var y: float = 0.0
## Steered by the move given to [method update]. The game may set it too.
var vx: float = 0.0
var vy: float = 0.0

var _loop: HangtimeLoop = HangtimeLoop.new()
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
	_rules.end_step(0.0, options.get("grounded", true), false)


## Runs one frame, and returns whether a jump began. [param pressed] catches a tap between frames.
## [br]
## [param collide] is called with (jumper, from_x, from_y) after every physics step. It moves the
## body out of whatever it hit, stops vx at a wall and a rising vy at a ceiling, and returns whether
## the body stands on ground. A body at rest may not move at all in a step, so touching must count.
## It also keeps wall, at_ladder and over_ladder up to date.
## [br]
## [param move] is the direction held, from -1 to 1. Without it the game sets vx. Walls and ladders
## need it, as does the [param dash] button. [param climb] goes from -1 (down) to 1 (up).
func update(
	delta: float,
	held: bool,
	pressed: bool = false,
	collide: Callable = Callable(),
	move: float = NAN,
	dash: bool = false,
	climb: float = 0.0
) -> bool:
	_loop.follow(profile, _approximate)
	_give_velocity()
	var jumped: bool = _read_inputs(held, pressed, move, dash, climb)
	var once_a_frame: bool = profile.loop.logic == "frame"
	if once_a_frame:
		_rules.pick_gravity()
	for step in _loop.steps(delta):
		_step(step, _before_moving(step, not once_a_frame), collide)
	_take_velocity()
	return jumped


func is_grounded() -> bool:
	return _rules.grounded


## Where to draw: x and y, or a blend of the last two ticks if the loop interpolates.
func draw_position() -> Vector2:
	return Vector2(x - _last_move_x * _loop.lag(), y - _last_move_y * _loop.lag())


# The game may have changed the velocity since the rules last saw it.
func _give_velocity() -> void:
	_rules.vx = vx
	_rules.vy = _up * vy


func _take_velocity() -> void:
	vx = _rules.vx
	vy = _up * _rules.vy


func _step(seconds: float, forces: Dictionary, collide: Callable) -> void:
	var from_x: float = x
	var from_y: float = y
	forces["drag_y"] = profile.drag
	_take_velocity()
	_loop.advance(self, seconds, _up, forces)

	var was_rising: bool = _up * vy > 0.0
	var on_ground: bool = collide.is_valid() and collide.call(self, from_x, from_y)
	if on_ground and _up * vy < 0.0:
		vy = 0.0
	_give_velocity()
	_after_moving(seconds, on_ground, was_rising and _up * vy <= 0.0)
	_last_move_x = x - from_x
	_last_move_y = y - from_y
