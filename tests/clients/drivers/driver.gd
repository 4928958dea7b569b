extends SceneTree
## Runs the GDScript client for the tests: a JSON command on each line in, a JSON answer out.
## tests/clients/rig/games.py describes the commands.

const SKIN = 1e-9

var client: HangtimeClient = null
var changes: int = 0


func _initialize() -> void:
	await process_frame
	while true:
		var ask: Variant = JSON.parse_string(OS.read_string_from_stdin(1 << 20))
		if ask == null:
			break
		var answer: Variant = await call("_" + ask.command, ask)
		print(JSON.stringify({"answer": answer}, "", false, true))
	quit()


func _start(ask: Dictionary) -> Dictionary:
	_quit(ask)
	# user:// is looked up afresh each time, so one process can stand for many devices.
	OS.set_environment("XDG_DATA_HOME", ask.folder.get_base_dir())
	ProjectSettings.set_setting("application/config/custom_user_dir_name", ask.folder.get_file())
	ProjectSettings.set_setting("application/config/version", ask.build)
	if not FileAccess.file_exists(ask.folder):
		DirAccess.make_dir_absolute(ask.folder)

	var began: int = Time.get_ticks_msec()
	client = _baked(ask.baked)
	for property in ["url", "token", "project", "channel", "release", "timeout"]:
		if ask[property]:
			client.set(property, ask[property])
	client.bucket = ask.get("bucket", -1)
	root.add_child(client)
	var ended: Array = []
	client.fetched.connect(func(): ended.append(true))
	client.fetch()
	while ended.is_empty():
		if not ask.long_frames.is_empty():
			OS.delay_msec(int(ask.long_frames.pop_front() * 1000.0))
		await process_frame
	var seconds: float = (Time.get_ticks_msec() - began) / 1000.0
	return {"seconds": seconds, "problem": client.problem, "bucket": client.current_bucket()}


func _quit(_ask: Dictionary) -> Dictionary:
	if client != null:
		client.free()
		client = null
	return {}


func _find(ask: Dictionary) -> Dictionary:
	return client.call(ask.kind, ask.name)


func _value(ask: Dictionary) -> float:
	var profile: Dictionary = client.call(
		"value_set" if ask.kind == "values" else ask.kind, ask.name
	)
	return client.value(profile, ask.value, ask.get("fallback", NAN))


func _has(ask: Dictionary) -> bool:
	return client.has(ask.name, ask.get("kind", ""))


func _names(ask: Dictionary) -> PackedStringArray:
	return client.names(ask.get("kind", ""), ask.get("tag", ""))


func _poll(_ask: Dictionary) -> Dictionary:
	changes = 0
	client.changed.connect(func(): changes += 1)
	client.poll = true
	return {}


func _wait(ask: Dictionary) -> Dictionary:
	var before: int = changes
	var end: float = Time.get_ticks_msec() + ask.seconds * 1000.0
	while changes == before and Time.get_ticks_msec() < end:
		await process_frame
	return {"changes": changes, "problem": client.problem}


func _jump(ask: Dictionary) -> Array:
	ask["grounded"] = ask.y == 0.0
	var hero := HangtimeJumper.new(_entry(ask, "jump"), ask)
	hero.vx = ask.vx
	hero.vy = ask.vy
	_look_round(hero, hero, ask)
	var rows: Array = []
	for frame in ask.frames:
		var jumped: bool = hero.callv(
			"update", frame.slice(0, 3) + [_collide.bind(hero, ask)] + frame.slice(3)
		)
		var drawn: Vector2 = hero.draw_position()
		rows.append([drawn.x, drawn.y, hero.vx, hero.vy, jumped, hero.is_grounded()])
	return rows


func _steer(ask: Dictionary) -> Array:
	var hero := HangtimeEngineJumper.new(_entry(ask, "jump"), ask)
	var body: Dictionary = {"x": 0.0, "y": 0.0, "vx": 0.0, "vy": 0.0}
	var grounded: bool = true
	_look_round(body, hero, ask)
	var rows: Array = []
	for frame in ask.frames:
		var step: Dictionary = (
			hero.callv(
				"steer",
				(
					[frame[0], body.vx, body.vy, grounded, frame[3], frame[1], frame[2]]
					+ frame.slice(4)
				)
			)
			if frame.size() > 3
			else hero.step(frame[0], body.vy, grounded, frame[1], frame[2])
		)
		var from: Dictionary = body.duplicate()
		body.vx = step.get("vx", 0.0)
		body.vy = step.vy + step.gravity * frame[0]
		body.x += body.vx * frame[0]
		body.y += body.vy * frame[0]
		grounded = _collide(body, from.x, from.y, hero, ask)
		if grounded:
			body.vy = 0.0
		rows.append([body.x, body.y, body.vx, body.vy, step.jumped, grounded])
	return rows


func _collide(body: Variant, from_x: float, from_y: float, hero: Object, level: Dictionary) -> bool:
	var up: float = -1.0 if level.y_down else 1.0
	if body.x < level.left_wall - SKIN or body.x > level.right_wall + SKIN:
		body.vx = 0.0
	body.x = clampf(body.x, level.left_wall, level.right_wall)
	if up * body.y > level.ceiling:
		body.y = up * level.ceiling
		body.vy = up * minf(0.0, up * body.vy)
	var passes: bool = hero.is_climbing() and level.ladder.through and up * body.y < up * from_y
	var crosses: bool = up * from_y >= -SKIN and up * body.y <= SKIN and up * body.vy <= 0.0
	var lands: bool = not passes and body.x <= level.ledge and crosses
	if lands:
		body.y = 0.0
	_look_round(body, hero, level)
	var is_in_spring: bool = level.has("spring") and maxf(from_x, body.x) > level.spring.x
	if is_in_spring and not level.get("was_in_spring", false):
		hero.bounce(up * level.spring.vy, level.spring.get("vx", NAN))
	level["was_in_spring"] = is_in_spring
	return lands


func _look_round(body: Variant, hero: Object, level: Dictionary) -> void:
	var reach: float = hero.profile.wall_reach + SKIN
	hero.wall = int(body.x + reach > level.right_wall) - int(body.x - reach < level.left_wall)
	if level.has("ladder"):
		var ladder: Dictionary = level.ladder
		var y: float = -body.y if level.y_down else body.y
		var is_in_line: bool = body.x > ladder.left and body.x < ladder.right
		hero.at_ladder = is_in_line and y < ladder.top - SKIN and (ladder.through or y > -1.0)
		hero.over_ladder = is_in_line and absf(y - ladder.top) <= SKIN


func _shoot(ask: Dictionary) -> Array:
	var shot := HangtimeProjectile.new(_entry(ask, "projectile"), ask)
	var rows: Array = []
	for frame in ask.frames:
		shot.update(
			frame[0], func(to, from_x, _from_y): return from_x < ask.wall and to.x >= ask.wall
		)
		var drawn: Vector2 = shot.draw_position()
		rows.append([drawn.x, drawn.y, shot.vx, shot.vy, false, shot.done])
	return rows


func _record(ask: Dictionary) -> Dictionary:
	var recorder := HangtimeRecorder.new(ask.max_frames)
	for frame in ask.frames:
		if frame.has("clear"):
			recorder.clear()
		var inputs: Array = ["jump", "move", "dash", "climb"].map(
			func(name): return frame.get(name)
		)
		recorder.callv("record", [frame.dt, frame.x, frame.y] + inputs)
	assert(recorder.save("res://trace.csv") == OK)
	return {"csv": FileAccess.get_file_as_string("res://trace.csv"), "frames": recorder.frames()}


func _baked(text: String) -> HangtimeClient:
	var made := HangtimeClient.new()
	if text != "":
		made.baked = "res://baked.json"
		FileAccess.open(made.baked, FileAccess.WRITE).store_string(text)
	return made


func _entry(ask: Dictionary, kind: String) -> Dictionary:
	if ask.has("by_hand"):
		return JSON.parse_string(ask.baked).jumps[0]
	var reader: HangtimeClient = _baked(ask.baked)
	reader.project = "game"
	var entry: Dictionary = reader.call(kind, "it")
	reader.free()
	return entry
