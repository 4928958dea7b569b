extends SceneTree
## Builds a level of every kind of shape, exports it, and asks Godot's own physics what is solid.
## The argument is JSON: the `path` to write, and the `points` to probe.

enum Tile { WALL, LEDGE, SPIKE, CORNER, RAMP, GRASS }

const SQUARE = [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
const CORNER = [Vector2(-8, -8), Vector2(4, -8), Vector2(4, -4), Vector2(-8, -4)]
const RAMP = [Vector2(-8, 8), Vector2(8, -8), Vector2(8, 8)]


func _initialize() -> void:
	await process_frame
	var ask: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[0])
	var scene := _scene()
	if ask.get("rival"):
		_add(scene, CharacterBody2D.new(), Vector2(64, -8), Vector2(16, 16))
	var exporter := HangtimeLevelExport.new()
	exporter.goals = ["Ring"]
	exporter.springs = {scene.get_node("Pad"): -400}
	var answer := {"outside": exporter.level(scene)}
	scene.ready.connect(func() -> void: answer.from_ready = exporter.level(scene))
	root.add_child(scene)
	for _tick in 3:
		await physics_frame
	var error := exporter.save(scene, ask.path)
	var query := PhysicsPointQueryParameters2D.new()
	query.collision_mask = 1
	var hits := []
	for point: Array in ask.points:
		query.position = Vector2(point[0], point[1])
		hits.append(not scene.get_world_2d().direct_space_state.intersect_point(query).is_empty())
	print(JSON.stringify({"answer": answer.merged({"error": error, "hits": hits})}))
	quit()


func _scene() -> Node2D:
	var scene := Node2D.new()
	var map := TileMapLayer.new()
	map.tile_set = _tile_set()
	map.position = Vector2(16, 0)
	for x in 10:
		for y in 2:
			map.set_cell(Vector2i(x, y), 0, Vector2i(Tile.WALL, 0))
	for cell: Vector2i in [Vector2i(2, -3), Vector2i(3, -3), Vector2i(2, -4), Vector2i(3, -4)]:
		map.set_cell(cell, 0, Vector2i(Tile.LEDGE, 0))
	map.set_cell(Vector2i(5, -1), 0, Vector2i(Tile.SPIKE, 0))
	map.set_cell(Vector2i(7, -1), 0, Vector2i(Tile.RAMP, 0))
	map.set_cell(Vector2i(8, -1), 0, Vector2i(Tile.GRASS, 0))
	for flips in 8:  # every mix of the three transform flags
		var flags := flips * TileSetAtlasSource.TRANSFORM_FLIP_H
		map.set_cell(Vector2i(flips, -7), 0, Vector2i(Tile.CORNER, 0), flags)
	map.set_cell(Vector2i(14, 1), 1, Vector2i.ZERO, 1)
	scene.add_child(map)
	var old_map := TileMap.new()
	old_map.tile_set = map.tile_set
	old_map.set_cell(0, Vector2i(12, 0), 0, Vector2i(Tile.WALL, 0))
	scene.add_child(old_map)

	var turned := Node2D.new()
	turned.transform = Transform2D(PI / 2, Vector2(2, 2), 0, Vector2(240, -32))
	_add(turned, StaticBody2D.new(), Vector2(8, 0), Vector2(32, 8))
	scene.add_child(turned)
	_add(scene, StaticBody2D.new(), Vector2(280, -8), Vector2(16, 16)).collision_layer = 2
	_add(scene, StaticBody2D.new(), Vector2(280, -40), Vector2(16, 16)).get_child(0).disabled = true
	_add(scene, Area2D.new(), Vector2(280, -72), Vector2(16, 16))
	_add(scene, Area2D.new(), Vector2(184, 40), Vector2(16, 8)).add_to_group("hazard")
	var exit := _add(scene, Area2D.new(), Vector2(168, -16), Vector2(16, 32))
	exit.name = "Exit"
	exit.add_to_group("goal")
	var podium := _add(scene, StaticBody2D.new(), Vector2(200, -72), Vector2(16, 16))
	podium.name = "Podium"
	podium.add_to_group("goal")
	_add(scene, RigidBody2D.new(), Vector2(200, -104), Vector2(16, 16)).freeze = true
	var crate := _add(scene, RigidBody2D.new(), Vector2(500, -8), Vector2(16, 16))
	crate.gravity_scale = 0
	crate.collision_layer = 8
	var boulder := _add(scene, StaticBody2D.new(), Vector2(400, -20), Vector2.ONE)
	boulder.get_child(0).shape = CircleShape2D.new()
	_add_odd_shapes(scene)
	var flags := _layer(
		scene, map.tile_set, Tile.GRASS, [Vector2i(2, -7), Vector2i(2, -6), Vector2i(6, -6)]
	)
	flags.name = "Flags"
	flags.add_to_group("goal")
	var lava := _layer(scene, map.tile_set, Tile.WALL, [Vector2i(20, 3)])
	lava.collision_enabled = false
	lava.add_to_group("hazard")
	_add(scene, Area2D.new(), Vector2(600, -2), Vector2(16, 4)).name = "Pad"
	var ring := _add(scene, Area2D.new(), Vector2(600, -100), Vector2.ONE)
	ring.name = "Ring"
	ring.get_child(0).shape = CircleShape2D.new()

	var hero := _add(scene, CharacterBody2D.new(), Vector2(24, -16), Vector2.ONE)
	hero.get_child(0).shape = CapsuleShape2D.new()
	hero.get_child(0).shape.radius = 6
	hero.get_child(0).shape.height = 16
	hero.add_child(CollisionShape2D.new())
	hero.get_child(1).shape = SeparationRayShape2D.new()
	hero.get_child(1).shape.length = 16
	hero.collision_layer = 4
	hero.collision_mask = 1 | 8
	hero.floor_snap_length = 4
	hero.floor_max_angle = PI / 3
	_add(hero, Area2D.new(), Vector2.ZERO, Vector2(64, 64))
	return scene


func _add_odd_shapes(scene: Node) -> void:
	var panel := Control.new()
	panel.position = Vector2(320, -100)
	panel.scale = Vector2(2, 1)
	_add(panel, StaticBody2D.new(), Vector2(8, 8), Vector2(16, 16))
	scene.add_child(panel)
	var asleep := Node2D.new()
	asleep.process_mode = Node.PROCESS_MODE_DISABLED
	_add(asleep, StaticBody2D.new(), Vector2(336, -40), Vector2(16, 16))
	scene.add_child(asleep)
	var log := _add(scene, StaticBody2D.new(), Vector2(440, -60), Vector2.ONE)
	log.get_child(0).shape = CapsuleShape2D.new()
	log.rotation = 0.6
	var hook := CollisionPolygon2D.new()
	hook.polygon = [
		Vector2(0, 0), Vector2(50, -10), Vector2(20, 15), Vector2(45, 40), Vector2(-5, 30)
	]
	_add(scene, StaticBody2D.new(), Vector2(520, -90), Vector2(4, 4)).add_child(hook)
	var wire := _add(scene, StaticBody2D.new(), Vector2(620, -40), Vector2.ONE).get_child(0)
	wire.shape = SegmentShape2D.new()
	wire.shape.b = Vector2(40, 0)
	_add(scene, StaticBody2D.new(), Vector2(0, 100), Vector2.ONE).get_child(0).shape = (
		WorldBoundaryShape2D.new()
	)


func _layer(scene: Node, tiles: TileSet, tile: Tile, cells: Array) -> TileMapLayer:
	var layer := TileMapLayer.new()
	layer.tile_set = tiles
	for cell: Vector2i in cells:
		layer.set_cell(cell, 0, Vector2i(tile, 0))
	scene.add_child(layer)
	return layer


func _add(parent: Node, body: CollisionObject2D, at: Vector2, size: Vector2) -> CollisionObject2D:
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = size
	body.position = at
	body.add_child(collider)
	parent.add_child(body)
	return body


func _tile_set() -> TileSet:
	var tiles := TileSet.new()
	tiles.add_physics_layer()
	tiles.add_custom_data_layer()
	tiles.set_custom_data_layer_name(0, "hazard")
	tiles.set_custom_data_layer_type(0, TYPE_BOOL)
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(96, 16, false, Image.FORMAT_RGB8))
	tiles.add_source(atlas, 0)
	tiles.add_source(_crates(), 1)
	var outlines := {Tile.WALL: SQUARE, Tile.LEDGE: SQUARE, Tile.CORNER: CORNER, Tile.RAMP: RAMP}
	for kind: int in Tile.values():
		atlas.create_tile(Vector2i(kind, 0))
		var tile := atlas.get_tile_data(Vector2i(kind, 0), 0)
		tile.set_custom_data("hazard", kind == Tile.SPIKE)
		if kind in outlines:
			tile.add_collision_polygon(0)
			tile.set_collision_polygon_points(0, 0, PackedVector2Array(outlines[kind]))
			tile.set_collision_polygon_one_way(0, 0, kind == Tile.LEDGE)
	return tiles


func _crates() -> TileSetScenesCollectionSource:
	var crate := Node2D.new()
	var body := _add(crate, StaticBody2D.new(), Vector2.ZERO, Vector2(8, 8))
	body.owner = crate
	body.get_child(0).owner = crate
	var packed := PackedScene.new()
	packed.pack(crate)
	crate.free()
	var source := TileSetScenesCollectionSource.new()
	source.create_scene_tile(packed, 1)
	return source
