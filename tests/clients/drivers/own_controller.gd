extends SceneTree
## A game with a controller of its own, which uses nothing of the add-on but the recorder.
## The argument is JSON: `play` lists [seconds, move, jump], and `scene` is "frame" or "tick", for where it moves.


class Hero:
	extends CharacterBody2D
	var moves_each_frame: bool
	var play: Array
	var recorder := HangtimeRecorder.new()
	var clock := 0.0
	var move := 0.0
	var jump := false
	var jumped := false

	func _physics_process(delta: float) -> void:
		if not moves_each_frame:
			_control(delta)

	func _process(delta: float) -> void:
		if moves_each_frame:
			_control(delta)
		recorder.record(delta, position.x, position.y, jump, move)
		clock += delta
		while play and clock >= play[0][0]:
			clock -= play.pop_front()[0]
		move = play[0][1] if play else 0.0
		jump = play and play[0][2]

	func _control(delta: float) -> void:
		var gravity := 1310.0 if velocity.y <= 0 else 2140.0
		if velocity.y < 0 and not jump:
			gravity *= 2.7
		velocity.y = minf(velocity.y + gravity * delta, 430.0)
		if jump and not jumped and is_on_floor():
			velocity.y = -487.0
		jumped = jump
		var accel := 1900.0 if is_on_floor() else 1150.0
		velocity.x = move_toward(velocity.x, move * 215.0, accel * delta)
		move_and_slide()


func _initialize() -> void:
	var ask: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[0])
	Engine.physics_ticks_per_second = ask.tick_rate
	_add(StaticBody2D.new(), Vector2(0, 550), Vector2(8000, 100))
	_add(StaticBody2D.new(), Vector2(ask.wall, 0), Vector2(20, 1200))
	var hero := Hero.new()
	hero.moves_each_frame = ask.scene == "frame"
	hero.play = [[0.3, 0, 0]] + ask.play
	_add(hero, Vector2(300, 484), Vector2(20, 30))
	while hero.play:
		await process_frame
	print(JSON.stringify({"answer": [hero.recorder.csv()]}))
	quit()


func _add(body: PhysicsBody2D, place: Vector2, size: Vector2) -> void:
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = size
	body.add_child(collider)
	body.position = place
	root.add_child(body)
