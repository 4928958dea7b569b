extends CharacterBody2D

const V0 = 330.0
const GRAVITY = 1000.0
const RUN = 150.0
const ACCEL = 1500.0
const KICK = Vector2(210, -310)
const LOCK_TICKS = 9
const WALL_COYOTE_TICKS = 6
const SLIDE = 60.0
const DASH = 480.0
const DASH_END = 120.0
const DASH_TICKS = 12
const COOLDOWN_TICKS = 18
const CLIMB = 80.0

var _facing := 1.0
var _wall := 0.0  # the way that it faces
var _off_wall := 1000  # ticks
var _locked := 0
var _dashing := 0
var _cooling := 0
var _has_dash := true
var _climbs := false


func _physics_process(delta: float) -> void:
	var move := Input.get_axis("west", "east")
	if move and not (_locked or _dashing):
		_facing = move
	if Input.is_action_just_pressed("zip") and _has_dash and not (_dashing or _cooling):
		_dashing = DASH_TICKS
		_has_dash = false
		_climbs = false
		_locked = 0
	_cooling = maxi(0, _cooling - 1)
	if _dashing:
		velocity = Vector2(DASH * _facing, 0)
	else:
		_jump()
		_run_and_fall(move, delta)
	move_and_slide()
	if _dashing:
		_dashing -= 1
		if not _dashing:
			velocity.x = DASH_END * _facing
			_cooling = COOLDOWN_TICKS
	_off_wall = 0 if is_on_wall_only() else 1000 if is_on_floor() else _off_wall + 1
	_wall = get_wall_normal().x if is_on_wall() else _wall
	_has_dash = _has_dash or not _dashing and (is_on_floor() or _climbs)


func _jump() -> void:
	if not Input.is_action_just_pressed("hop"):
		return
	if is_on_floor() or _climbs:
		velocity.y = -V0
		_climbs = false
	elif _off_wall <= WALL_COYOTE_TICKS:
		velocity = KICK * Vector2(_wall, 1)
		_facing = _wall
		_locked = LOCK_TICKS
		_off_wall = 1000


func _run_and_fall(move: float, delta: float) -> void:
	var climb := Input.get_axis("north", "south")
	var own := Rect2(global_position - Vector2(6, 8), Vector2(12, 16))
	var vine: Area2D = get_node("../Vine")
	var is_at_vine := vine.collision_layer and own.intersects(Rect2(vine.position, Vector2(16, 240)))
	if is_at_vine and climb and velocity.y >= 0 and not _climbs:
		_climbs = true
		velocity.x = 0
	elif _climbs and not is_at_vine:
		_climbs = false
		velocity.y = maxf(velocity.y, 0)
	if _locked:
		_locked -= 1
	else:
		var top := RUN * (1.5 if Input.is_action_pressed("hurry") else 1.0)
		velocity.x = move_toward(velocity.x, move * top, ACCEL * delta)
	var slides := _off_wall == 0 and move * _wall < 0 and velocity.y >= 0
	velocity.y = climb * CLIMB if _climbs else velocity.y + GRAVITY * delta
	if slides:
		velocity.y = minf(velocity.y, SLIDE)
