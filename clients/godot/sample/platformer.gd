extends CharacterBody2D
## A character that jumps by a Hangtime profile. Set the project's engine to godot_character.

@export var tuning: HangtimeClient
@export var profile_name: String = "hero"
## If the game has ladders: a child area of the body's shape, whose mask has only those.
@export var ladder_sensor: Area2D

var _jumper: HangtimeEngineJumper = null


func _ready() -> void:
	await tuning.fetch()
	var profile: Dictionary = tuning.jump(profile_name)
	if profile.is_empty():
		return
	print(
		"%s: release %d, %s. %s" % [profile_name, profile.release, profile.source, tuning.problem]
	)
	_jumper = HangtimeEngineJumper.new(profile, {"y_down": true})
	tuning.changed.connect(_retune)


func _physics_process(delta: float) -> void:
	if _jumper == null:
		return
	var held: bool = Input.is_action_pressed("ui_accept")
	var pressed: bool = Input.is_action_just_pressed("ui_accept")
	var move: float = Input.get_axis("ui_left", "ui_right")
	var dash: bool = Input.is_physical_key_pressed(KEY_SHIFT)
	var climb: float = Input.get_axis("ui_down", "ui_up")
	_jumper.wall = _jumper.wall_beside(self)
	_jumper.at_ladder = ladder_sensor != null and ladder_sensor.has_overlapping_areas()
	var step: Dictionary = _jumper.steer(
		delta, velocity.x, velocity.y, is_on_floor(), move, held, pressed, dash, climb
	)
	velocity.x = step.vx
	velocity.y = (step.vy + step.gravity * delta) * exp(-_jumper.profile.drag * delta)
	move_and_slide()


func _retune() -> void:
	var profile: Dictionary = tuning.jump(profile_name)
	if not profile.is_empty():
		_jumper.profile = profile
