extends CharacterBody2D

const V0 = 320.0
const GRAVITY = 900.0
const MAX_FALL = 480.0
const RUN = 140.0
const ACCEL = 1200.0
const COYOTE_TICKS = 9
const BUFFER_TICKS = 6
const AIR_JUMPS = 1

var _off_floor := 1000  # ticks
var _since_press := 1000
var _air_jumps := AIR_JUMPS


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("hop"):
		_since_press = 0


func _physics_process(delta: float) -> void:
	if is_on_floor():
		_off_floor = 0
		_air_jumps = AIR_JUMPS
	var is_buffered := is_on_floor() and _since_press <= BUFFER_TICKS
	if is_buffered or _since_press == 0 and _off_floor <= COYOTE_TICKS:
		_jump()
	elif _since_press == 0 and _air_jumps:
		_air_jumps -= 1
		_jump()
	_off_floor += 1
	_since_press += 1
	velocity.y = minf(velocity.y + GRAVITY * delta, MAX_FALL)
	velocity.x = move_toward(velocity.x, Input.get_axis("west", "east") * RUN, ACCEL * delta)
	move_and_slide()


func _jump() -> void:
	velocity.y = -V0
	_off_floor = 1000
	_since_press = 1000
