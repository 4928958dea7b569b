extends RefCounted
## Holds the player in an area, or on a body, and reports what the game does about it.

const Shapes = preload("level_shapes.gd")
const Stage = preload("stage.gd")
const Things = preload("things.gd")
const SECONDS = 3
const ENTRY = Vector2(1, 60)  # px/s; many springs answer only to a body that comes down


## Each effect is a verb, and some have an object: `reloads`, `lowers health`, `shows WinScreen`.
## With no `ask.thing` it is what happens anyway, to a player who is held at the start.
static func effects(stage: Stage, ask: Dictionary) -> Dictionary:
	var parts := Things.parts_of(stage).filter(
		func(each: Things.Part) -> bool: return each.name == ask.thing
	)
	return await touch(stage, parts.pop_front(), SECONDS * stage.rate, ENTRY)


## Also gives the `launch`: the `velocity.y` that was set, or the whole velocity.
static func touch(stage: Stage, part: Things.Part, ticks: int, entry: Vector2) -> Dictionary:
	var file := stage.scene.scene_file_path
	var start := stage.player.global_position
	var size := stage.collider().size.length()
	_isolate(stage, part)
	var spot := _spot(stage, part) if part else start
	var anchor: Node2D = part.pieces[0].node if part else null
	var anchored := anchor.global_position if part else Vector2.ZERO
	var solids := _solids(stage, part)
	var before := _readings(stage)
	var found := {}
	var launch: Variant = null
	var is_held := true
	var ticks_free := 0
	for tick in ticks:
		if is_instance_valid(anchor) and anchor.is_inside_tree():
			spot += anchor.global_position - anchored
			anchored = anchor.global_position
		# It steps out and in again, since a player may be immune at first.
		var at := start if absi(tick - SECONDS * stage.rate * 2 / 3) < 3 else spot
		if is_held and stage.has_player():
			stage.put(at, entry)
		var set_to: Variant = await _launch(stage, at, entry, is_held and launch == null)
		launch = launch if launch != null else set_to
		if stage.tree.paused:
			found.pauses = true
		if not stage.is_running():
			await stage.tick()
			var next := stage.tree.current_scene.scene_file_path if stage.tree.current_scene else ""
			found["reloads" if next == file else "opens " + next] = true
			break
		if not stage.has_player() or not stage.collider().has_area():
			found.removes = true
		elif (
			is_held
			and (
				stage.player.global_position.distance_to(at)
				> size + 3 * stage.velocity().length() / stage.rate
			)
		):
			found["respawns" if stage.player.global_position.distance_to(start) < size else "moves"] = true
			found.merge(_changes(before, _readings(stage)))
			is_held = false
		if tick % 15 == 5 and is_held:
			found.merge(_changes(before, _readings(stage)))
		if part and not (is_instance_valid(part.node) and part.node.is_visible_in_tree()):
			found.vanishes = true
		if solids.any(_has_given_way):
			found.gives = true
		ticks_free += int(not is_held)
		if ticks_free > stage.rate:  # before it falls into something else
			break
	return {"effects": found.keys() + (["launches"] if launch != null else []), "launch": launch}


## Plays a tick. A signal sets the velocity before the controller runs, and a script during it.
static func _launch(stage: Stage, spot: Vector2, entry: Vector2, is_wanted: bool) -> Variant:
	stage.tree.paused = false
	await stage.tree.physics_frame
	var set_to := stage.velocity() if stage.has_player() else entry
	await stage.tree.process_frame
	if not is_wanted or not stage.has_player():
		return null
	if set_to.y < -entry.y or absf(set_to.x) > 100:
		return set_to.y if set_to.x == entry.x else set_to
	var first := stage.velocity()
	if first.y >= -entry.y or stage.player.global_position.distance_to(spot) > first.length() / 10:
		return null
	await stage.tick()
	var gravity := stage.velocity().y - first.y if stage.has_player() else 0.0  # of one tick
	return first.y - gravity if absf(first.x) <= entry.x else first - Vector2(0, gravity)


## No other area or character may act on the player.
static func _isolate(stage: Stage, part: Things.Part) -> void:
	for node: Node in Shapes.family(stage.scene, "CollisionObject2D"):
		var is_own := node == stage.player or stage.player.is_ancestor_of(node)
		var is_tried: bool = (
			part != null
			and (node == part.node or node is PhysicsBody2D and node in Shapes.family(part.whole))
		)
		if not (is_own or is_tried or node is StaticBody2D):
			node.collision_layer = 0
			node.collision_mask = 0


## Where the player's origin must be: on a solid, or else in the part and clear of any solid.
static func _spot(stage: Stage, part: Things.Part) -> Vector2:
	var body := stage.collider().size
	var piece: Shapes.Piece = part.pieces[0]
	var box := Shapes.bounds([piece])
	var middle := Vector2(box[0] + box[2], box[1] + box[3]) / 2 - piece.normal * body.length()
	var reach := (Vector2(box[2] - box[0], box[3] - box[1]) + body) / 2
	var ways := [Vector2.ZERO, Vector2.UP * 0.4, Vector2.UP * 0.8, Vector2.DOWN * 0.8]
	ways += [Vector2.LEFT * 0.8, Vector2.RIGHT * 0.8]
	if part.is_solid:
		ways = [Vector2.UP * (1 + 0.2 / reach.y)]
	var spots := ways.map(
		func(way: Vector2) -> Vector2:
			return middle + way * reach + Vector2(0, body.y / 2) - stage.to_feet()
	)
	for spot: Vector2 in spots:
		var place := stage.player.global_transform
		place.origin = spot
		if not stage.player.test_move(place, Vector2.ZERO, null, 0.01, true):
			return spot
	return spots[0]


## The shapes of the same thing that the player can stand on, each with where it is.
static func _solids(stage: Stage, part: Things.Part) -> Array:
	var found := []
	var whole: Node = part.whole if part else null
	if whole is Area2D and whole.get_parent() is PhysicsBody2D:
		whole = whole.get_parent()
	for body: Node in (
		Shapes.family(whole, "PhysicsBody2D") if whole and not Shapes.is_map(whole) else []
	):
		if body != stage.player and body.collision_layer & stage.player.collision_mask:
			for shape: Node2D in body.get_children().filter(Shapes.is_shape):
				found.append([shape, shape.global_position])
	return found


static func _has_given_way(solid: Array) -> bool:
	if not is_instance_valid(solid[0]) or not solid[0].is_inside_tree() or solid[0].disabled:
		return true
	return (
		solid[0].get_parent().collision_layer == 0
		or solid[0].global_position.distance_to(solid[1]) > 4
	)


## Scripts' numbers and flags, and which parts of the interface show, by object and name.
static func _readings(stage: Stage) -> Dictionary:
	var found := {}
	var objects := Shapes.family(stage.tree.root)
	for object: Object in objects:
		if object is Control and object.is_visible_in_tree():
			found[[object.get_instance_id(), str(object.name)]] = "shown"
		for name: String in Stage.variables_of(object):
			var value: Variant = object.get(name)
			if value is int or value is float or value is bool:
				found[[object.get_instance_id(), name]] = value
			elif object is Node and is_instance_valid(value) and value is Resource:
				objects.append(value)
	return found


static func _changes(before: Dictionary, after: Dictionary) -> Dictionary:
	var found := {}
	for key: Array in after:
		var now: Variant = after[key]
		if now is String:
			if not before.has(key):
				found["shows " + key[1]] = true
		elif before.has(key) and float(now) != float(before[key]):
			found[("raises " if float(now) > float(before[key]) else "lowers ") + key[1]] = true
	return found
