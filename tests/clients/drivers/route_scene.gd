extends SceneTree
## Plays routes with a CharacterBody2D among a level's boxes, under Godot's own physics.
## The argument is JSON, whose `file` holds the routes. All play at once, each in a world of its own.


class Runner:
	extends CharacterBody2D

	const AT_REST = {"move": 0, "jump": false, "dash": false, "climb": 0}

	var route: Dictionary
	var keys: Array = []
	var path: Array = []
	var _jumper: HangtimeEngineJumper
	var _settling: int = 5

	func _ready() -> void:
		_jumper = HangtimeEngineJumper.new(route.profile, {"y_down": true})
		for stretch in route.inputs:
			for _frame in range(stretch.frames):
				keys.append(stretch)

	func _physics_process(delta: float) -> void:
		if path.size() == keys.size():
			return
		var held: Dictionary = keys[path.size()] if _settling == 0 else AT_REST
		_jumper.wall = _jumper.wall_beside(self)
		var step: Dictionary = _jumper.steer(
			delta,
			velocity.x,
			velocity.y,
			is_on_floor(),
			held.move,
			held.jump,
			false,
			held.dash,
			held.climb
		)
		velocity = Vector2(step.vx, step.vy + step.gravity * delta)
		move_and_slide()
		if _settling > 0:
			_settling -= 1
		else:
			path.append([position.x, -position.y])


func _initialize() -> void:
	await process_frame
	var ask: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[0])
	var runners: Array = JSON.parse_string(FileAccess.get_file_as_string(ask.file)).map(_start)
	while runners.any(func(runner): return runner.path.size() < runner.keys.size()):
		await physics_frame
	print(JSON.stringify({"answer": runners.map(func(runner): return runner.path)}))
	quit()


func _start(route: Dictionary) -> Runner:
	var world := SubViewport.new()
	world.disable_3d = true
	root.add_child(world)
	for box in route.level.boxes:
		if box.type != "hazard":
			world.add_child(_shaped(StaticBody2D.new(), box))
	var size: Dictionary = route.level.body
	var runner: Runner = _shaped(
		Runner.new(), {"x": -size.w / 2, "y": 0, "w": size.w, "h": size.h, "type": "solid"}
	)
	runner.route = route
	runner.position = Vector2(route.level.start.x, -route.level.start.y)
	world.add_child(runner)
	return runner


func _shaped(body: PhysicsBody2D, box: Dictionary) -> PhysicsBody2D:
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = Vector2(box.w, box.h)
	collider.position = Vector2(box.x + box.w / 2, -box.y - box.h / 2)
	collider.one_way_collision = box.type == "one_way"
	body.add_child(collider)
	return body
