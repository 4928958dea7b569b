extends RefCounted
## A level's areas, bodies and kinds of tile, under the names that options take.

const Names = preload("level_names.gd")
const Shapes = preload("level_shapes.gd")
const Stage = preload("stage.gd")
const ROLES = ["ignore", "goals", "hazards", "springs", "ladders"]
const WATCHED = 4  # s; longer than a touch lasts


class Part:
	var name: String
	var node: Node2D  # an area, a body or a map
	var whole: Node  # the scene that it is part of, or else itself
	var pieces: Array  # of a map, one cell's
	var is_solid := false

	## Where a thing has an area, that is what acts, and its body is only solid.
	func acts() -> bool:
		return not node is PhysicsBody2D or Shapes.family(whole, "Area2D").is_empty()


## By name, which is the user's own if an option lists it: what it is, and where each one is.
static func listed(stage: Stage, ask: Dictionary) -> Dictionary:
	var things := {}
	var parts := parts_of(stage)
	var known := _known_names(stage, ask, parts)
	for part: Part in parts:
		var described := _described(part, stage)
		for role: String in ROLES:
			for name: String in ask.lists[role]:
				if not described.listed and is_under(part, [name], stage.scene):
					described.listed = role
					part.name = name
		var thing: Dictionary = things.get_or_add(part.name, described)
		thing.places.append(place_of(part))
	var notes := stage.notes.keys()
	var stood := parts.map(func(part: Part) -> Transform2D: return part.node.global_transform)
	var bodies := {}
	for part: Part in parts:
		var body := _character_of(part, stage)
		if body:
			bodies[part] = [body, name_of_body(body, stage.scene)]
	stage.player.process_mode = Node.PROCESS_MODE_DISABLED
	for tick in WATCHED * stage.rate:
		await stage.tick()
		for index in parts.size() if tick % 10 == 0 and stage.is_running() else 0:
			var part: Part = parts[index]
			if not (
				is_instance_valid(part.node)
				and stood[index].is_equal_approx(part.node.global_transform)
			):
				things[part.name].moves = true
			if bodies.has(part) and _roams(bodies[part][0]):
				things[part.name].enemy = bodies[part][1]
	return {"things": things, "known": known, "notes": notes}


static func parts_of(stage: Stage) -> Array:
	var parts := []
	for node: Node in Shapes.family(stage.scene):
		if node == stage.player or stage.player.is_ancestor_of(node):
			continue
		if Shapes.is_map(node) and not node.get_parent() is TileMap:  # nor that map's hidden layers
			parts += _kinds_of_tile(node, stage)
		elif node is CollisionObject2D and not Shapes.is_removed(node):
			var part := Part.new()
			part.node = node
			part.whole = _whole_of(node, stage.scene)
			part.name = _name_of(node, part.whole, stage.scene)
			part.is_solid = (
				node is PhysicsBody2D and node.collision_layer & stage.player.collision_mask
			)
			for shape: Node2D in node.get_children().filter(Shapes.is_shape):
				part.pieces += Shapes.pieces_of(shape, 4)
			if part.pieces:
				parts.append(part)
	return parts


static func place_of(part: Part) -> Array:
	var box := Shapes.bounds(part.pieces)
	return [roundi((box[0] + box[2]) / 2), roundi((box[1] + box[3]) / 2)]


static func name_of_body(body: Node, scene: Node) -> String:
	var whole := _whole_of(body, scene)
	var is_alone := Shapes.family(whole, "PhysicsBody2D").size() == 1
	if body.scene_file_path or whole != body and is_alone:
		return body.scene_file_path if body.scene_file_path else whole.scene_file_path
	return str(scene.get_path_to(body)) if scene.is_ancestor_of(body) else str(body.name)


## Whether one of the names is of the part, or of what holds it.
static func is_under(part: Part, names: Array, scene: Node) -> bool:
	var node: Node = part.node
	while node != scene.get_parent():
		if Names.is_named(node, names, scene):
			return true
		node = node.get_parent()
	return names.any(
		func(name: String) -> bool: return part.name == name or part.name.ends_with("/" + name)
	)


static func _described(part: Part, stage: Stage) -> Dictionary:
	var node := part.node
	var groups := []
	var above: Node = node
	while above != stage.scene:
		groups += above.get_groups().map(str)
		above = above.get_parent()
	var is_plain := (
		node.get_class() == "StaticBody2D" and part.whole == node and not node.scene_file_path
	)
	var listens: bool = (
		node is Area2D and (node.get_script() != null or node.gravity_space_override != 0)
	)
	for event: String in (
		["body_entered", "area_entered", "body_shape_entered"] if node is Area2D else []
	):
		listens = listens or not node.get_signal_connection_list(event).is_empty()
	return {
		"is_area": node is Area2D,
		"is_character": node is CharacterBody2D,
		"is_plain": is_plain and node.get_script() == null and groups.is_empty(),
		"listens": listens,
		"listed": null,
		"groups": groups,
		"label": "%s %s" % [part.whole.name, node.name],
		"places": [],
		"moves": false,
		"enemy": null,
	}


static func _known_names(stage: Stage, ask: Dictionary, parts: Array) -> Array:
	var nodes := Shapes.family(stage.scene)
	var known := []
	for role: String in ROLES:
		for name: String in ask.lists[role]:
			var is_it := func(node: Node) -> bool: return Names.is_named(node, [name], stage.scene)
			if nodes.any(is_it) or parts.any(is_under.bind([name], stage.scene)):
				known.append(name)
	return known


## The free body that the part is, or that carries it.
static func _character_of(part: Part, stage: Stage) -> Node:
	var node: Node = part.node
	while node != stage.scene and not (node is CharacterBody2D or node is RigidBody2D):
		node = node.get_parent()
	return null if node == stage.scene else node


## A platform does not stand on the ground, nor fall, nor call itself an enemy.
static func _roams(body: Variant) -> bool:
	if not is_instance_valid(body):
		return true
	if body is RigidBody2D:
		return not body.freeze
	var words := "%s %s %s" % [body.name, body.scene_file_path, body.get_groups()]
	var patrols: bool = body.is_on_wall() and not Shapes.family(body, "Area2D").is_empty()
	return body.is_on_floor() or body.velocity.y > 500 or patrols or words.containsn("enem")


## The scene that a node belongs to, such as a saw's. A killing area inside that is still the saw.
static func _whole_of(node: Node, scene: Node) -> Node:
	var whole := node
	var above := node
	while above and above != scene and scene.is_ancestor_of(above):
		if above.scene_file_path:
			var has_more := whole.scene_file_path and Shapes.family(above, "Area2D").size() > 1
			if above != node and (has_more or _is_room(above)):
				break
			whole = above
		above = above.get_parent()
	return whole


## A part of the level, and too much to be one thing.
static func _is_room(node: Node) -> bool:
	var parts := Shapes.family(node, "CollisionObject2D")
	if parts.size() > 6 or Shapes.family(node).any(Shapes.is_map):
		return true
	var pieces := []
	for part: Node in parts:
		pieces += Shapes.pieces_under(part)
	var is_one: bool = parts.is_empty() or parts.slice(1).all(parts[0].is_ancestor_of)
	return not is_one and pieces and Shapes.bounds(pieces)[2] - Shapes.bounds(pieces)[0] > 320


static func _name_of(node: Node, whole: Node, scene: Node) -> String:
	if not whole.scene_file_path or whole == scene:
		return str(scene.get_path_to(node))
	var areas := Shapes.family(whole, "Area2D")
	if areas == [node] or Shapes.family(whole, "CollisionObject2D") == [node]:
		return whole.scene_file_path
	return "%s#%s" % [whole.scene_file_path, whole.get_path_to(node)]


## One for each tag that sets some of a map's tiles apart, and one for the map if none does.
static func _kinds_of_tile(map: Node2D, stage: Stage) -> Array:
	var cells := Shapes.cells_of(map).filter(
		func(cell: Dictionary) -> bool: return cell.tile != null
	)
	cells.sort_custom(
		func(a: Dictionary, b: Dictionary) -> bool: return a.place.origin.y < b.place.origin.y
	)
	var first := {}  # the highest cell of each tile
	for cell: Dictionary in cells:
		first.get_or_add(cell.tile, cell)
	var tagged := {}
	for tile: TileData in first:
		for tag: String in Names.tags_of(tile, map.tile_set):
			tagged.get_or_add(tag, []).append(first[tile])
	if tagged.is_empty() and cells:
		tagged[""] = first.values()
	var parts := []
	for tag: String in tagged:
		var part := Part.new()
		var is_all: bool = tagged[tag].size() == first.size()
		part.node = map
		part.whole = map
		part.name = str(stage.scene.get_path_to(map)) + ("" if is_all else "#" + tag)
		part.pieces = Shapes.tile_extent(map, tagged[tag][0])
		part.is_solid = not (
			Shapes.tile_pieces(map, tagged[tag][0], stage.player.collision_mask).is_empty()
		)
		parts.append(part)
	return parts
