extends RefCounted
## What the jump button means: when a jump starts, and which gravity applies. Here vy is always up.

const EPSILON = HangtimeLoop.EPSILON

var profile: Dictionary = {}
var vy: float = 0.0
var grounded: bool = false

var _was_held: bool = false
var _holding: bool = false  # the button has been down ever since take-off
var _cut_pending: bool = false  # release_speed_scale is still to be applied
var _air_jumps_used: int = 0
var _launch_speed: float = 0.0
# Seconds of game time. INF when there is nothing to count from.
var _since_jump: float = INF
var _since_ground: float = INF
var _since_press: float = INF


## Reads the button at the start of a frame, and says whether a jump began.
func read_button(held: bool, pressed: bool) -> bool:
	pressed = pressed or (held and not _was_held)
	_was_held = held
	var buffered: bool = grounded and _since_press <= profile.jump_buffer + EPSILON
	var from_ground: bool = buffered or (pressed and _since_ground <= profile.coyote_time + EPSILON)
	var from_air: bool = not from_ground and pressed and _air_jumps_used < profile.air_jumps
	if pressed:
		_since_press = 0.0
	if from_ground:
		_launch(profile.v0)
	elif from_air:
		_launch(profile.air_jump_v0)
		_air_jumps_used += 1
	_holding = _holding and held
	return from_ground or from_air


## The gravity to use now, as a magnitude. An early release also cuts vy.
func pick_gravity() -> float:
	var still: float = EPSILON * (_launch_speed if _launch_speed > 0.0 else profile.v0)
	if not _holding and vy > still:
		if _cut_pending:
			vy *= profile.release_speed_scale
		if profile.release_speed_cap > 0.0:
			vy = minf(vy, profile.release_speed_cap)
		_cut_pending = false
	var rising: bool = vy > still
	var falling: bool = vy < -still or (not rising and profile.loop.apex_tie == "down")
	var gravity: float = profile.gravity_down if falling else profile.gravity_up
	if not _holding:
		return gravity * profile.hold_penalty if rising else gravity
	if _since_jump < profile.sustain_time - EPSILON:
		return 0.0
	var near_apex: bool = absf(vy) < profile.apex_threshold - still
	return gravity * profile.apex_gravity_scale if near_apex else gravity


func end_step(seconds: float, on_ground: bool) -> void:
	_since_jump += seconds
	_since_ground += seconds
	if not grounded:  # a buffered press that has landed waits for the next frame
		_since_press += seconds

	# An engine can go on reporting ground just after take-off.
	var taking_off: bool = _since_jump < INF and vy > 0.0
	grounded = on_ground and not taking_off
	if grounded:
		_holding = false
		_cut_pending = false
		_air_jumps_used = 0
		_since_ground = 0.0
		_since_jump = INF


## A ceiling has stopped the rise, so sustain_time must not hold the body against it.
func end_sustain() -> void:
	_since_jump = maxf(_since_jump, profile.sustain_time)


func _launch(speed: float) -> void:
	vy = speed
	grounded = false
	_launch_speed = speed
	_holding = true
	_cut_pending = true
	_since_jump = 0.0
	_since_ground = INF
	_since_press = INF
