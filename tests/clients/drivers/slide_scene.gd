extends SceneTree
## Plays inputs with a plain controller and move_and_slide, in levels that are built from their JSON.
## The argument is JSON, whose `file` holds the cases. All play at once, each in a world of its own.


class Runner:
	extends CharacterBody2D

	var case: Dictionary
	var keys: Array = []
	var result := {"path": [], "goals": []}
	var _was_down := false

	func _physics_process(delta: float) -> void:
		if result.path.size() == keys.size():
			return
		var held: Dictionary = keys[result.path.size()]
		var jumps: bool = held.jump and not _was_down and is_on_floor()
		_was_down = held.jump
		if jumps:
			velocity.y = -case.v0
		if not (case.is_stock and is_on_floor()):
			velocity.y += case.gravity * delta
		velocity.x = move_toward(velocity.x, held.move * case.run_speed, case.accel * delta)
		move_and_slide()
		result.path.append([position.x, -position.y, is_on_floor()])


class Mover:
	extends Node

	var body: Node2D
	var path: Array
	var ticks := 1

	func offset_at(time: float) -> Vector2:
		time = fposmod(time + 1e-9, path[-1][0])
		var i := 1
		while path[i][0] < time:
			i += 1
		var share: float = (time - path[i - 1][0]) / (path[i][0] - path[i - 1][0])
		return Vector2(path[i - 1][1], -path[i - 1][2]).lerp(Vector2(path[i][1], -path[i][2]), share)

	func _enter_tree() -> void:
		body.position = offset_at(1.0 / Engine.physics_ticks_per_second)

	# The physics server takes the new place after this tick, so it is the next tick's.
	func _physics_process(delta: float) -> void:
		ticks += 1
		body.position = offset_at(ticks * delta)


func _initialize() -> void:
	await process_frame
	var ask: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[0])
	var runners: Array = JSON.parse_string(FileAccess.get_file_as_string(ask.file)).map(_start)
	while runners.any(func(runner): return runner.result.path.size() < runner.keys.size()):
		await physics_frame
	print(JSON.stringify({"answer": runners.map(func(runner): return runner.result)}))
	quit()


func _start(case: Dictionary) -> Runner:
	var world := SubViewport.new()
	var level: Dictionary = case.level
	var runner := Runner.new()
	world.disable_3d = true
	runner.case = case
	for stretch in case.inputs:
		for _frame in range(stretch.frames):
			runner.keys.append(stretch)
	runner.add_child(_collider(level.body.merged({"x": -level.body.w / 2, "y": 0})))
	runner.position = Vector2(level.start.x, -level.start.y)
	for setting in level.get("slide", {}):
		var value: Variant = level.slide[setting]
		if setting == "floor_max_angle_deg":
			runner.floor_max_angle = deg_to_rad(value)
		elif setting == "platform_on_leave":
			runner.set(setting, ["add_velocity", "add_upward_velocity", "do_nothing"].find(value))
		else:
			runner.set(setting, value)
	world.add_child(runner)

	world.add_child(_with_shapes(StaticBody2D.new(), level))
	for each in level.get("movers", []):
		var mover := Mover.new()
		mover.body = _with_shapes(AnimatableBody2D.new(), each)
		mover.body.sync_to_physics = false
		mover.path = each.path
		mover.add_child(mover.body)
		world.add_child(mover)
	for spring in level.get("springs", []):
		var launch := func():
			runner.velocity = Vector2(spring.get("vx", runner.velocity.x), -spring.vy)
		world.add_child(_area(spring, runner, launch))
	for goal in level.get("goals", []):
		world.add_child(_area(goal, runner, func(): runner.result.goals.append(goal.name)))
	root.add_child(world)
	return runner


func _area(box: Dictionary, runner: Runner, on_entry: Callable) -> Area2D:
	var area := Area2D.new()
	area.add_child(_collider(box))
	area.body_entered.connect(
		func(body):
			if body == runner:
				on_entry.call()
	)
	return area


func _with_shapes(body: PhysicsBody2D, owner: Dictionary) -> PhysicsBody2D:
	for each in owner.get("boxes", []) + owner.get("polygons", []):
		if each.get("type") != "hazard":
			var collider := _collider(each)
			collider.one_way_collision = each.get("type") == "one_way"
			collider.one_way_collision_margin = each.get("one_way_margin", 1.0)
			body.add_child(collider)
	return body


func _collider(shape: Dictionary) -> Node2D:
	if shape.has("points"):
		var outline := CollisionPolygon2D.new()
		outline.polygon = PackedVector2Array(shape.points.map(func(at): return Vector2(at[0], -at[1])))
		return outline
	var collider := CollisionShape2D.new()
	collider.position = Vector2(shape.x + shape.w / 2, -shape.y - shape.h / 2)
	if not shape.get("radius"):
		collider.shape = RectangleShape2D.new()
		collider.shape.size = Vector2(shape.w, shape.h)
	elif shape.w == shape.h:
		collider.shape = CircleShape2D.new()
		collider.shape.radius = shape.radius
	else:
		collider.shape = CapsuleShape2D.new()
		collider.shape.height = shape.h
		collider.shape.radius = shape.radius
	return collider
