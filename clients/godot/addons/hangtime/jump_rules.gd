extends RefCounted
## What the jump button means: when a jump starts, and which gravity applies. Here vy is always up.

enum TakeOff { NONE, GROUND, COYOTE, WALL, AIR }
enum Top { BEFORE, AT, PAST }

const EPSILON = HangtimeLoop.EPSILON

var profile: Dictionary = {}
var vx: float = 0.0
var vy: float = 0.0
var grounded: bool = false
## The jump that the next step carries out.
var take_off: TakeOff = TakeOff.NONE
## As of the last pick of gravity.
var near_apex: bool = false
## The body is at the top for the first step of a jump that does not rise.
var top: Top = Top.PAST

var _picked: float = 0.0
var _picked_before: float = NAN  # for the step before; NAN stands for gravity_up
var _was_held: bool = false
var _jumping: bool = false  # in the air after a jump
var _holding: bool = false  # the button has been down ever since take-off
var _cut_pending: bool = false  # release_speed_scale is still to be applied
var _coasting: bool = false  # the rise is another move's, so letting go does not cut it short
var _air_jumps_used: int = 0
var _launch_speed: float = 0.0
var _sustain_left: float = 0.0  # s with no gravity
# Seconds of game time. INF when there is nothing to count from.
var _since_ground: float = INF
var _since_press: float = INF


## Reads the button at the start of a frame, and says whether a jump began.
func read_button(held: bool, pressed: bool, at_wall: bool) -> bool:
	pressed = pressed or (held and not _was_held)
	_was_held = held
	_holding = _holding and held
	var buffered: bool = _since_press <= profile.jump_buffer + EPSILON
	if pressed:
		_since_press = 0.0
	if (buffered and grounded) or (pressed and _since_ground <= profile.coyote_time + EPSILON):
		var run: float = minf(1.0, absf(vx) / profile.run_speed) if profile.run_speed > 0.0 else 0.0
		var speed: float = profile.v0 + profile.run_jump_bonus * run
		_launch(TakeOff.GROUND if grounded else TakeOff.COYOTE, speed)
	elif at_wall and (pressed or buffered):
		_launch(TakeOff.WALL, profile.wall_jump_vy)
	elif pressed and _air_jumps_used < profile.air_jumps:
		_launch(TakeOff.AIR, profile.air_jump_v0)
		_air_jumps_used += 1
	else:
		return false
	return true


## In place of [method read_button], while a press can do nothing.
func ignore_button(held: bool) -> void:
	_was_held = held
	_since_press = INF


## Picks the gravity for what the body is doing now. An early release also cuts vy.
func pick_gravity() -> void:
	var still: float = EPSILON * (_launch_speed if _launch_speed > 0.0 else profile.v0)
	var released: bool = not _holding and not _coasting
	if released and vy > still:
		if _cut_pending:
			vy *= profile.release_speed_scale
		if profile.release_speed_cap > 0.0:
			vy = minf(vy, profile.release_speed_cap)
		_cut_pending = false
	var rising: bool = vy > still
	var falling: bool = vy < -still or (not rising and profile.loop.apex_tie == "down")
	_picked = profile.gravity_down if falling else profile.gravity_up
	if rising and released:
		_picked *= profile.hold_penalty
	if falling and _jumping and not _cut_pending:
		_picked *= profile.released_fall_scale
	if falling and not _holding:
		_picked *= profile.unheld_fall_scale
	near_apex = _jumping and absf(vy) < profile.apex_threshold - still
	if near_apex and _holding:
		_picked *= profile.apex_fall_scale if falling else profile.apex_gravity_scale
	elif near_apex:
		_picked *= profile.apex_released_fall_scale if falling else profile.apex_released_scale
	if top == Top.BEFORE and not rising:
		top = Top.AT
	if (_holding or not _jumping) and _sustain_left > EPSILON:
		_picked = 0.0


## The gravity of the next step, as a magnitude.
func gravity() -> float:
	if take_off != TakeOff.NONE and profile.loop.jump_order == "last":
		return 0.0
	if not profile.loop.gravity_lag:
		return _picked
	return profile.gravity_up if is_nan(_picked_before) else _picked_before


func end_step(seconds: float, on_ground: bool, on_ceiling: bool) -> void:
	if seconds > 0.0:
		take_off = TakeOff.NONE
		_picked_before = _picked
		top = Top.PAST if top == Top.AT else top
	_sustain_left = 0.0 if on_ceiling else _sustain_left - seconds  # or it would hang there
	_since_ground += seconds
	if not grounded:  # a buffered press that has landed waits for the next frame
		_since_press += seconds

	# An engine can go on reporting ground just after take-off.
	_coasting = _coasting and vy > 0.0
	var taking_off: bool = (_jumping or _coasting) and vy > 0.0
	grounded = on_ground and not taking_off
	if grounded:
		refill()
		_end_jump()


## Another move sets the velocity, which ends a jump as a floor does.
func coast(new_vx: float, new_vy: float) -> void:
	_end_jump()
	vx = new_vx
	vy = new_vy
	take_off = TakeOff.NONE
	_coasting = vy > 0.0


func sustain_for(seconds: float) -> void:
	_sustain_left = seconds


## The body has all of its jumps, on the ground or not.
func refill() -> void:
	_air_jumps_used = 0
	_since_ground = 0.0


func end_coyote_time() -> void:
	_since_ground = INF


func _end_jump() -> void:
	near_apex = false
	top = Top.PAST
	_jumping = false
	_holding = false
	_cut_pending = false
	_sustain_left = 0.0


func _launch(from: TakeOff, speed: float) -> void:
	vy = speed
	grounded = false
	take_off = from
	top = Top.BEFORE
	_picked_before = NAN
	_launch_speed = speed
	_jumping = true
	_coasting = false
	_holding = _was_held
	_cut_pending = true
	_sustain_left = profile.sustain_time
	_since_ground = INF
	_since_press = INF
