extends RefCounted
## Dashing: a straight move at a set speed, with no gravity and no steering.

enum Phase { IDLE, PRESSED, DASHING }

const JumpRules = preload("jump_rules.gd")
const EPSILON = HangtimeLoop.EPSILON

var _phase: Phase = Phase.IDLE
var _left: float = 0.0  # s: of dash_cooldown, dash_delay or dash_time, by the phase
var _used: int = 0  # since the last refill
var _was_down: bool = false
var _aim: Vector2i = Vector2i.ZERO  # each -1, 0 or 1, with y up


func is_dashing() -> bool:
	return _phase == Phase.DASHING


## At the start of a frame. [param way] has the signs of move and climb.
func read_button(jump: Dictionary, down: bool, way: Vector2i, facing: int, grounded: bool) -> void:
	var pressed: bool = down and not _was_down
	_was_down = down
	var is_on: bool = jump.dash_speed > 0.0 and jump.dash_time > 0.0
	var is_ready: bool = is_on and _phase == Phase.IDLE and _left <= EPSILON
	if pressed and is_ready and (grounded or _used < jump.air_dashes):
		_aim = way if jump.dash_aim == "eight_way" and way.y != 0 else Vector2i(facing, 0)
		_begin(Phase.PRESSED, jump.dash_delay)
		_used += 1


func before_moving(rules: JumpRules) -> void:
	if _phase == Phase.PRESSED and _left <= EPSILON:
		_begin(Phase.DASHING, rules.profile.dash_time)
	if is_dashing():
		_set_speed(rules, rules.profile.dash_speed)


func after_moving(rules: JumpRules, wall_side: int, seconds: float) -> void:
	_left = maxf(0.0, _left - seconds)
	var is_stopped: bool = rules.profile.dash_ends_at_wall and wall_side * _aim.x > 0
	if is_dashing() and (_left <= EPSILON or is_stopped):
		_set_speed(rules, rules.profile.dash_end_speed)
		rules.sustain_for(rules.profile.dash_hang_time)
		end(rules.profile)


func end(jump: Dictionary) -> void:
	if is_dashing():
		_begin(Phase.IDLE, jump.dash_cooldown)


## Not while it goes on, so a dash off a ledge is spent.
func refill() -> void:
	if _phase == Phase.IDLE:
		_used = 0


func _begin(phase: Phase, seconds: float) -> void:
	_phase = phase
	_left = seconds


func _set_speed(rules: JumpRules, speed: float) -> void:
	var along_each: float = speed * sqrt(0.5) if _aim.x != 0 and _aim.y != 0 else speed
	rules.coast(_aim.x * along_each, _aim.y * along_each)
