@tool
extends RefCounted
## Walks a scene once, and sorts its shapes into terrain, hazards, goals, springs and ladders.

const Boxes = preload("level_boxes.gd")
const LevelPlayer = preload("level_player.gd")
const Names = preload("level_names.gd")
const Shapes = preload("level_shapes.gd")
## A body cannot overlap a solid, so a goal or a spring that is one reaches this many pixels out.
const TOUCH := 1.0

var pieces := []
var goals := []  # each has its `node`, its `name` and its rectangle
var springs := []
var ladders := []  # boxes
var doubts := {}  # boxes, by a warning's code

var _options: RefCounted  # the exporter
var _scene: Node
var _player: CollisionObject2D


func _init(options: RefCounted, scene: Node, player: CollisionObject2D) -> void:
	_options = options
	_scene = scene
	_player = player
	_visit(scene, "")
	_name_goals()
	_check_hurt_boxes()


## Whether `area` is an Area2D that has a listener for when `other` enters it.
static func senses(area: Node, other: Node) -> bool:
	if not area is Area2D:
		return false
	var kind := "area" if other is Area2D else "body"
	var listeners := area.get_signal_connection_list(kind + "_entered")
	listeners += area.get_signal_connection_list(kind + "_shape_entered")
	var layers: int = other.collision_layer if other is CollisionObject2D else -1
	return area.collision_mask & layers != 0 and not listeners.is_empty()


func doubt(code: String, box: Array) -> void:
	doubts.get_or_add(code, []).append(Boxes.as_json(box))


func _check_hurt_boxes() -> void:
	var things := {}
	for piece: Shapes.Piece in pieces:
		if piece.type == "hazard":
			things[piece.node if Shapes.is_map(piece.node) else piece.node.get_parent()] = true
	for goal: Dictionary in goals:
		for area: Node in Shapes.family(goal.node, "Area2D"):
			things[area] = true
	var body := Boxes.as_json(Shapes.bounds(Shapes.pieces_under(_player)))
	for area: Node in Shapes.family(_player, "Area2D"):
		var own := Shapes.pieces_under(area)
		var meets := func(thing: Node) -> bool: return senses(area, thing) or senses(thing, area)
		if own and Boxes.as_json(Shapes.bounds(own)) != body and things.keys().any(meets):
			doubt("hurt_box", Shapes.bounds(own))


func _visit(node: Node, role: String) -> void:
	if node == _player or Names.is_named(node, _options.ignore, _scene):
		return
	if Shapes.is_map(node) and node.is_inside_tree():
		node.update_internals()  # scenes that are placed as tiles otherwise come a frame later
	var is_goal := node.is_in_group(_options.goal_group) or _is_named(node, _options.goals)
	if is_goal or role == "goals" and (node is Area2D or _is_whole(node)):
		role = "goals" if _holds_several(node) else "goal"
		if role == "goal":
			_add_goals(node, _reaches_of(node))
	if node.is_in_group(_options.hazard_group) or _is_named(node, _options.hazards):
		role = "hazard"
	if node.is_in_group(_options.ladder_group) or _is_named(node, _options.ladders):
		_add_ladders(node)
	if _options.springs.has(node):
		for reach: Dictionary in _reaches_of(node):
			_add_spring(node, reach, _options.springs[node])
	if Shapes.is_map(node):
		_add_tiles(node, role == "hazard")
	elif Shapes.is_shape(node):
		_add_shape(node, role == "hazard")
	for child in node.get_children():
		_visit(child, role)


func _is_named(node: Node, names: Array) -> bool:
	return Names.is_named(node, names, _scene)


func _is_whole(node: Node) -> bool:
	return not node.scene_file_path.is_empty()


## As a node called Coins does, or a map of scene tiles.
func _holds_several(node: Node) -> bool:
	if node is CollisionObject2D or _is_whole(node):
		return false
	return Shapes.family(node, "Area2D").size() > (0 if Shapes.is_map(node) else 1)


func _is_in_the_way(holder: Node) -> bool:
	var is_body: bool = holder is PhysicsBody2D and not Shapes.is_removed(holder)
	return is_body and holder.collision_layer & _player.collision_mask != 0


func _is_loose(body: PhysicsBody2D) -> bool:
	if body is CharacterBody2D:
		return body.get_script() != null and not body in _options.platforms
	return body is RigidBody2D and not body.freeze


## The block under a spike is solid, where an area of the same thing does the killing.
func _has_area(body: Node) -> bool:
	var whole := body
	if not _is_whole(body) and (_is_whole(body.get_parent()) or body.get_parent() is Area2D):
		whole = body.get_parent()
	return not Shapes.family(body if whole == _scene else whole, "Area2D").is_empty()


func _add_shape(shape: Node2D, kills: bool) -> void:
	var holder := shape.get_parent()
	if holder is CollisionObject2D and Shapes.is_removed(holder):
		return
	kills = kills and not (holder is PhysicsBody2D and _has_area(holder))
	if not kills and not _is_in_the_way(holder):
		return
	var found := Shapes.pieces_of(shape, _options.step)
	if found.is_empty() or shape.get("shape") is SeparationRayShape2D:
		doubt("unknown_shape", _around(shape))
		return
	if not kills and _is_loose(holder):
		doubt("loose_body", Shapes.bounds(found))
		return
	if holder is StaticBody2D and holder.constant_linear_velocity:
		doubt("conveyor", Shapes.bounds(found))
	if shape.one_way_collision and absf(Shapes.placing(shape).y.angle_to(Vector2.DOWN)) > PI / 3:
		doubt("one_way_turned", Shapes.bounds(found))
	for piece: Shapes.Piece in found:
		piece.type = "hazard" if kills else "one_way" if shape.one_way_collision else "solid"
		piece.margin = shape.one_way_collision_margin
	pieces += found


func _add_tiles(map: Node2D, kills: bool) -> void:
	var collides: bool = map is TileMap or map.collision_enabled
	var deadly := Names.tags_named(map, _options.hazards, _scene) + ["hazard"]
	var ignored := Names.tags_named(map, _options.ignore, _scene)
	var tags := {}
	var by_tag := {}
	for cell: Dictionary in Shapes.cells_of(map):
		if cell.tile == null:
			if not map.is_inside_tree():
				doubt("scene_tile", Boxes.bounds([cell.place * Boxes.corners(Vector2(16, 16))]))
			continue
		if not tags.has(cell.tile):
			tags[cell.tile] = Names.tags_of(cell.tile, map.tile_set)
		if ignored.any(tags[cell.tile].has):
			continue
		for tag: String in tags[cell.tile]:
			by_tag.get_or_add(tag, []).append(cell)
		if kills or deadly.any(tags[cell.tile].has):
			for piece: Shapes.Piece in Shapes.tile_extent(map, cell):
				piece.type = "hazard"
				pieces.append(piece)
		elif collides:
			pieces.append_array(Shapes.tile_pieces(map, cell, _player.collision_mask))
	for tag: String in Names.tags_named(map, _options.goals, _scene):
		_add_goals(map, _blocks_of(map, by_tag.get(tag, [])))
	for tag: String in Names.tags_named(map, _options.ladders, _scene) + ["ladder"]:
		_add_ladder_cells(map, by_tag.get(tag, []))
	for name: Variant in _options.springs:
		for tag: String in Names.tags_named(map, [name] if name is String else [], _scene):
			for block: Dictionary in _blocks_of(map, by_tag.get(tag, [])):
				_add_spring(map, block, _options.springs[name])


## A body in it, such as a one-way top, stays terrain.
func _add_ladders(whole: Node) -> void:
	for node: Node in Shapes.family(whole):
		if Shapes.is_map(node):
			_add_ladder_cells(node, Shapes.cells_of(node))
		elif Shapes.is_shape(node) and node.get_parent() is Area2D:
			for piece: Shapes.Piece in Shapes.pieces_of(node, _options.step):
				ladders.append(Shapes.bounds([piece]))


func _add_ladder_cells(map: Node2D, cells: Array) -> void:
	for cell: Dictionary in cells:
		if cell.tile:
			ladders.append(Shapes.bounds(Shapes.tile_extent(map, cell)))


func _add_goals(node: Node, reaches: Array) -> void:
	for reach: Dictionary in reaches:
		goals.append(reach.merged({"node": node}))


## The rectangles that a body must overlap to touch it.
func _reaches_of(node: Node) -> Array:
	return _blocks_of(node, Shapes.cells_of(node)) if Shapes.is_map(node) else [_reach_of(node)]


func _blocks_of(map: Node2D, cells: Array) -> Array:
	var boxes := []
	var reach := 0.0
	var collides: bool = map is TileMap or map.collision_enabled
	for cell: Dictionary in cells:
		if cell.tile:
			boxes.append(Shapes.bounds(Shapes.tile_extent(map, cell)))
			if collides and Shapes.tile_pieces(map, cell, _player.collision_mask):
				reach = TOUCH
	return Boxes.merged(boxes, true).map(
		func(box: Array) -> Dictionary: return Boxes.as_json(_grown(box, reach))
	)


func _add_spring(node: Node, spring: Dictionary, velocity: Variant) -> void:
	spring.erase("radius")
	spring.name = str(node.name).right(100)
	spring.vy = 0.0 - snappedf(velocity.y if velocity is Vector2 else velocity, 0.001)
	if velocity is Vector2:
		spring.vx = snappedf(velocity.x, 0.001)
	springs.append(spring)


func _reach_of(node: Node) -> Dictionary:
	var found := Shapes.pieces_under(node, _options.step)
	if found.is_empty():  # a locked exit
		for shape: Node2D in Shapes.family(node, "CollisionShape2D"):
			found += Shapes.pieces_of(shape, _options.step)
	if found.is_empty():
		return Boxes.as_json(_around(node))
	if found[0].normal:
		found[0].outline = Shapes.half_plane(found[0], _grown(_around(_player), 4096))
	if not LevelPlayer.is_exact(found):
		doubt("goal_shape", Shapes.bounds(found))
	var reach := TOUCH if _is_in_the_way(found[0].node.get_parent()) else 0.0
	var radius: float = found[0].radius if found.size() == 1 else 0.0
	return Boxes.as_json(_grown(Shapes.bounds(found), reach), radius + reach if radius else 0.0)


## An import knows a goal by its name, so namesakes must not take each other's.
func _name_goals() -> void:
	var namesakes := {}
	var counts := {}
	for goal: Dictionary in goals:
		namesakes.get_or_add(goal.node.name, {})[goal.node] = true
	for goal: Dictionary in goals:
		var is_shared: bool = namesakes[goal.node.name].size() > 1
		var name := str(_scene.get_path_to(goal.node) if is_shared else goal.node.name).right(95)
		counts[name] = counts.get(name, 0) + 1
		goal.name = name if counts[name] == 1 else "%s-%d" % [name, counts[name]]


func _grown(box: Array, by: float) -> Array:
	return [box[0] - by, box[1] - by, box[2] + by, box[3] + by]


## A small box, for what has a place but no size.
func _around(node: Node) -> Array:
	var place := Transform2D(0.0, Shapes.placing(node).origin)
	return Boxes.bounds([place * Boxes.corners(Vector2(16, 16))])
