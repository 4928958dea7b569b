extends RefCounted
## Plays `ask.inputs`, each of which is a count of ticks and the actions to hold. Results have y up.

const Exporting = preload("exporting.gd")
const Reader = preload("level_reader.gd")
const Shapes = preload("level_shapes.gd")
const Stage = preload("stage.gd")
const Things = preload("things.gd")


## The path of the player, or of every character if it is not known yet.
## With `ask.feet`, the player is first put there.
static func follow(stage: Stage, ask: Dictionary) -> Dictionary:
	var bodies := [stage.player] if stage.player else stage.characters()
	var found := []
	if ask.has("feet"):
		stage.put(Vector2(ask.feet[0], -ask.feet[1]) - stage.to_feet(), Vector2.ZERO)
	for body: Node2D in bodies if stage.is_running() else []:
		var path := str(stage.scene.get_path_to(body))
		var name := Things.name_of_body(body, stage.scene)
		found.append({"name": name, "node": path, "path": []})
	for actions: Array in _ticks(ask):
		stage.hold(actions)
		await stage.tick()
		for index in found.size():
			if is_instance_valid(bodies[index]) and bodies[index].is_inside_tree():
				var at: Vector2 = bodies[index].global_position
				found[index].path.append([snappedf(at.x, 0.01), snappedf(-at.y, 0.01)])
	return {"bodies": found}


## On `ask.boxes` and nothing else. Their origin is under the player's feet, `ask.lift` higher up.
## The player is dropped onto them, and the first row is the last of `ask.settling` ticks.
static func record(stage: Stage, ask: Dictionary) -> Dictionary:
	var player := stage.player
	for node: Node in Shapes.family(stage.scene):
		if node == player or player.is_ancestor_of(node):
			continue
		stage.make_intangible(node)
		if (node is CollisionObject2D or node is Timer) and not node.is_ancestor_of(player):
			node.process_mode = Node.PROCESS_MODE_DISABLED
	var to_feet := stage.to_feet()
	var origin := (player.global_position + to_feet).round() + Vector2.UP * float(ask.lift)
	player.get_parent().add_child(_floor(ask.boxes, origin, player.collision_mask))
	stage.put(origin - to_feet + Vector2.UP * float(ask.drop), Vector2.ZERO)
	for _tick: int in ask.settling - 1:
		await stage.tick()
	var rows := []
	var in_frames := false
	var size := stage.collider().size if stage.has_player() else Vector2.ZERO
	var resizes := false
	for actions: Array in [[]] + _ticks(ask):
		if not stage.has_player():
			break
		var before := player.global_position
		stage.hold(actions)
		await stage.tree.physics_frame
		in_frames = in_frames or stage.has_player() and player.global_position != before
		await stage.tree.process_frame
		if stage.has_player():
			var feet := player.global_position + to_feet - origin
			rows.append([feet.x, -feet.y, _is_on_floor(player)])
			resizes = resizes or stage.collider().size.distance_to(size) > 0.5
	var is_rigid := stage.has_player() and player is RigidBody2D
	in_frames = in_frames and not is_rigid
	return {"rows": rows, "is_rigid": is_rigid, "in_frames": in_frames, "resizes": resizes}


## In the level as it is, until the player touches `ask.goal` or its try ends.
## With `ask.alone`, the other goals do nothing.
static func play(stage: Stage, ask: Dictionary) -> Dictionary:
	var reader := Reader.new(Exporting.exporter(stage, ask), stage.scene, stage.player)
	var goal := _goal(stage, reader, ask.goal)
	for other: Dictionary in reader.goals if ask.alone else []:
		for area: Area2D in Shapes.family(other.node, "Area2D"):
			if not area in goal:
				stage.make_intangible(area)
	var hazards := {}
	for piece: Shapes.Piece in reader.pieces:
		if piece.type == "hazard" and piece.node.get_parent() is Area2D:
			hazards[piece.node.get_parent()] = true
	var result := {"path": [], "end": "missed", "by_place": goal.is_empty()}
	if goal.is_empty():
		goal = [_stand_in(stage, ask.goal)]
	var to_feet := stage.to_feet()
	var killers := []
	for area: Area2D in hazards:
		var path := str(stage.scene.get_path_to(area))
		var note := func(entering: Node, victim: Node) -> void:
			if entering == victim:
				killers.append(path)
		if Reader.senses(area, stage.player):
			area.body_entered.connect(note.bind(stage.player))
			continue
		for own: Area2D in Shapes.family(stage.player, "Area2D"):
			if Reader.senses(own, area):
				own.area_entered.connect(note.bind(area))
			elif Reader.senses(area, own):
				area.area_entered.connect(note.bind(own))
	var last := stage.player.global_position
	var shapes := {}  # of each area, as last seen: a magnet may take a coin before the body is there
	for actions: Array in _ticks(ask):
		for index in goal.size():
			if is_instance_valid(goal[index]) and goal[index].is_inside_tree():
				shapes[index] = _shapes_of(goal[index], true)
		stage.hold(actions)
		await stage.tick()
		if killers or not stage.has_player() or not stage.collider().has_area():
			result.end = "died" if killers or stage.is_running() else "ended"
			break
		var at := stage.player.global_position
		if result.path and at.distance_to(last) > stage.velocity().length() / stage.rate + 64:
			result.end = "moved"
			break
		last = at
		result.path.append([at.x + to_feet.x, -at.y - to_feet.y])
		if shapes.values().any(_touches.bind(stage.player)):
			result.end = "arrived"
			break
	return result.merged({"killer": killers.pop_front()})


static func _ticks(ask: Dictionary) -> Array:
	var ticks := []
	for stretch: Array in ask.inputs:
		for _tick: int in stretch[0]:
			ticks.append(stretch[1])
	return ticks


static func _is_on_floor(body: PhysicsBody2D) -> bool:
	if body is CharacterBody2D:
		return body.is_on_floor()
	return body.test_move(body.global_transform, Vector2.DOWN * 0.5, null, 0.08, true)


static func _floor(boxes: Array, origin: Vector2, layers: int) -> StaticBody2D:
	var body := StaticBody2D.new()
	body.top_level = true
	body.position = origin
	body.collision_layer = layers
	for box: Dictionary in boxes:
		body.add_child(_rectangle(box))
	return body


static func _rectangle(box: Dictionary) -> CollisionShape2D:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(box.w, box.h)
	shape.position = Vector2(box.x + box.w / 2, -box.y - box.h / 2)
	return shape


## The game's own areas for the goal, wherever they are now.
static func _goal(stage: Stage, reader: Reader, wanted: Dictionary) -> Array:
	for goal: Dictionary in reader.goals:
		if goal.name == wanted.name and not Shapes.is_map(goal.node):
			var areas := Shapes.family(goal.node, "Area2D")
			return areas.filter(
				func(area: Node) -> bool: return not area.is_ancestor_of(stage.player)
			)
	return []


## For a goal that was authored, or is not an area.
static func _stand_in(stage: Stage, goal: Dictionary) -> Area2D:
	var area := Area2D.new()
	area.top_level = true
	area.collision_layer = 0
	area.add_child(_rectangle(goal))
	stage.scene.add_child(area)
	return area


## At once, where a signal would come two ticks later.
static func _touches(shapes: Array, player: PhysicsBody2D) -> bool:
	for own: Array in _shapes_of(player, false):
		for other: Array in shapes:
			if own[0].collide(own[1], other[0], other[1]):
				return true
	return false


static func _shapes_of(object: CollisionObject2D, even_disabled: bool) -> Array:
	var found := []
	for owner in object.get_shape_owners():
		if even_disabled or not object.is_shape_owner_disabled(owner):
			var place := object.global_transform * object.shape_owner_get_transform(owner)
			for index in object.shape_owner_get_shape_count(owner):
				found.append([object.shape_owner_get_shape(owner, index), place])
	return found
