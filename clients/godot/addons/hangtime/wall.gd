extends RefCounted
## Wall jumps and wall slides. A side is -1 for a wall to the left, 1 for one to the right, or 0.

const JumpRules = preload("jump_rules.gd")
const EPSILON = HangtimeLoop.EPSILON

## Of the wall that the body is against in the air, or left within wall_coyote_time.
var side: int = 0

var _since_touch: float = 0.0  # s
var _lock: float = 0.0  # s that are left


func is_locked() -> bool:
	return _lock > EPSILON


func can_jump(jump: Dictionary) -> bool:
	return side != 0 and (jump.wall_jump_vx > 0.0 or jump.wall_jump_vy > 0.0)


## The rules have set vy.
func jump_off(rules: JumpRules) -> void:
	rules.vx = -side * rules.profile.wall_jump_vx
	_lock = rules.profile.wall_jump_lock
	side = 0


## A game that jumps after it steers overwrites that step's steering.
func allows_steering(rules: JumpRules) -> bool:
	var is_leaving: bool = rules.take_off == JumpRules.TakeOff.WALL
	return not (is_locked() or (is_leaving and rules.profile.loop.jump_order == "last"))


func is_pushed(move: float) -> bool:
	return _since_touch == 0.0 and move * side > 0.0


func forget() -> void:
	side = 0
	_lock = 0.0


func after_moving(jump: Dictionary, touched: int, is_airborne: bool, seconds: float) -> void:
	_lock = maxf(0.0, _lock - seconds)
	_since_touch = 0.0 if touched != 0 else _since_touch + seconds
	if touched != 0:
		side = touched
	if not is_airborne or _since_touch > jump.wall_coyote_time + EPSILON:
		side = 0
