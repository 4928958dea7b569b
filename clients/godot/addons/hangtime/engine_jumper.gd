class_name HangtimeEngineJumper
extends RefCounted
## A jump's rules for a body that Godot moves. It works under any loop.

const JumpRules = preload("jump_rules.gd")

## May be replaced at any time, in mid-air too.
var profile: Dictionary = {}

var _rules: JumpRules = JumpRules.new()
var _up: float = 1.0
var _last_step: float = 0.0


## The one option is y_down, which a 2D game sets.
func _init(jump: Dictionary, options: Dictionary = {}) -> void:
	profile = jump
	_up = -1.0 if options.get("y_down", false) else 1.0


## Call before the body moves. Returns the gravity and vy to give it, both signed along the y axis,
## and whether it jumped. Only a tap between steps needs [param pressed].
func step(delta: float, vy: float, grounded: bool, held: bool, pressed: bool = false) -> Dictionary:
	_rules.profile = profile
	_rules.vy = _up * vy
	_rules.end_step(_last_step, grounded)
	_last_step = delta
	if _rules.vy <= 0.0:
		_rules.end_sustain()

	var jumped: bool = _rules.read_button(held, pressed)
	var gravity: float = _rules.pick_gravity()
	var max_fall: float = profile.max_fall_speed
	if max_fall > 0.0:
		# Just enough gravity to end the engine's next step at the terminal speed.
		var tick_rate: float = profile.loop.tick_rate
		var seconds: float = maxf(delta, 1.0 / tick_rate if tick_rate > 0.0 else 0.0)
		_rules.vy = maxf(_rules.vy, -max_fall)
		if gravity * seconds > _rules.vy + max_fall:
			gravity = (_rules.vy + max_fall) / seconds
	return {"gravity": -_up * gravity, "vy": _up * _rules.vy, "jumped": jumped}
