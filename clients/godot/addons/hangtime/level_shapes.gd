@tool
extends RefCounted
## From Godot's shapes and tiles to pieces: outlines in the scene's own coordinates.

const Boxes = preload("level_boxes.gd")
const LINE = 1.0 / 16  # px; the thickness that a segment is given
const SQUARE = 0.001  # the share by which two lengths may differ and still be alike


class Piece:
	var node: Node2D  # the shape or the tile map that it came from
	var outline: PackedVector2Array
	var radius := 0.0  # if set, the outline is a box whose corners this rounds
	var type := "solid"
	var margin := 1.0  # px; of a one-way shape
	var normal := Vector2.ZERO  # of a world boundary, whose outline is a point on its line

	func _init(source: Node2D, points: PackedVector2Array) -> void:
		node = source
		outline = points


static func is_shape(node: Node) -> bool:
	return (node is CollisionShape2D or node is CollisionPolygon2D) and not node.disabled


static func is_map(node: Node) -> bool:
	return node is TileMapLayer or node is TileMap


## Whether `process_mode` has taken the body out of the physics.
static func is_removed(body: CollisionObject2D) -> bool:
	var node: Node = body
	while node and node.process_mode == Node.PROCESS_MODE_INHERIT:
		node = node.get_parent()
	var is_disabled := node != null and node.process_mode == Node.PROCESS_MODE_DISABLED
	return is_disabled and body.disable_mode == CollisionObject2D.DISABLE_MODE_REMOVE


## The node and all that is under it, of one class.
static func family(node: Node, type: String = "Node") -> Array:
	return ([node] if node.is_class(type) else []) + node.find_children("*", type, true, false)


## Its own shapes, and not those of a hit box that it carries. Failing that, those of its areas.
static func shapes_under(node: Node) -> Array:
	var own := node.get_children().filter(is_shape)
	if own:
		return own
	var all := family(node).filter(is_shape)
	var of_areas := all.filter(func(each: Node) -> bool: return each.get_parent() is Area2D)
	return of_areas if of_areas else all


static func pieces_under(node: Node, step: float = 4.0) -> Array:
	var pieces := []
	for shape: Node2D in shapes_under(node):
		pieces += pieces_of(shape, step)
	return pieces


static func bounds(pieces: Array) -> Array:
	return Boxes.bounds(pieces.map(func(each: Piece) -> PackedVector2Array: return each.outline))


## As `global_transform`, which a scene outside the tree does not have.
static func placing(node: Node) -> Transform2D:
	if not node is CanvasItem:
		return Transform2D.IDENTITY
	var own: Transform2D = node.get_transform()
	return own if node.top_level else placing(node.get_parent()) * own


## `step` is the length in pixels of the sides of a curve that no radius describes.
static func pieces_of(node: Node2D, step: float) -> Array:
	var place := placing(node)
	var shape: Shape2D = node.shape if node is CollisionShape2D else null
	if shape is WorldBoundaryShape2D:
		var line := Piece.new(node, [place * (shape.normal * shape.distance)])
		line.normal = place.basis_xform(shape.normal).normalized()
		return [line]
	if shape is CircleShape2D or shape is CapsuleShape2D:
		return [_rounded(node, place, step)]
	var pieces := []
	for outline: PackedVector2Array in _outlines(node):
		var points := place * outline
		pieces.append(Piece.new(node, _strip(points) if points.size() == 2 else points))
	return pieces


## The part of a world boundary that lies across a box.
static func half_plane(line: Piece, across: Array) -> PackedVector2Array:
	var rect := Rect2(across[0], across[1], across[2] - across[0], across[3] - across[1])
	var reach := ceilf(rect.size.length() / 2) + 256
	var along := line.normal.orthogonal()
	var middle := line.outline[0] + along * roundf(along.dot(rect.get_center() - line.outline[0]))
	var ends := [middle - along * reach, middle + along * reach]
	return [ends[0], ends[1], ends[1] - line.normal * 256, ends[0] - line.normal * 256]


## Each has its `tile`, which is null for a scene, and its `place`.
static func cells_of(map: Node2D) -> Array:
	var cells := []
	if map.tile_set == null:
		return cells
	var place := placing(map)
	var layers: Array = [[]] if map is TileMapLayer and map.enabled else []
	if map is TileMap:  # its methods take a layer first
		layers = range(map.get_layers_count()).filter(map.is_layer_enabled)
		layers = layers.map(func(layer: int) -> Array: return [layer])
	for layer: Array in layers:
		for cell: Vector2i in map.callv("get_used_cells", layer):
			var flips := _flipping(map.callv("get_cell_alternative_tile", layer + [cell]))
			var tile: TileData = map.callv("get_cell_tile_data", layer + [cell])
			cells.append(
				{"tile": tile, "place": place.translated_local(map.map_to_local(cell)) * flips}
			)
	return cells


## A cell's polygons on the collision layers in `mask`.
static func tile_pieces(map: Node2D, cell: Dictionary, mask: int) -> Array:
	var pieces := []
	var tile: TileData = cell.tile
	for layer: int in map.tile_set.get_physics_layers_count():
		if mask == -1 or map.tile_set.get_physics_layer_collision_layer(layer) & mask:
			for index in tile.get_collision_polygons_count(layer):
				var piece := Piece.new(
					map, cell.place * tile.get_collision_polygon_points(layer, index)
				)
				if tile.is_collision_polygon_one_way(layer, index):
					piece.type = "one_way"
					piece.margin = tile.get_collision_polygon_one_way_margin(layer, index)
				if piece.outline.size() > 2:
					pieces.append(piece)
	return pieces


## All of a cell's polygons, or else the whole cell.
static func tile_extent(map: Node2D, cell: Dictionary) -> Array:
	var pieces := tile_pieces(map, cell, -1)
	return (
		pieces if pieces else [Piece.new(map, cell.place * Boxes.corners(map.tile_set.tile_size))]
	)


## A segment is two points.
static func _outlines(node: Node2D) -> Array:
	var found := []
	var shape: Shape2D = node.shape if node is CollisionShape2D else null
	if node is CollisionPolygon2D and node.build_mode == CollisionPolygon2D.BUILD_SOLIDS:
		found = [node.polygon] if node.polygon.size() > 2 else []
	elif node is CollisionPolygon2D:
		for index: int in node.polygon.size():
			found.append([node.polygon[index - 1], node.polygon[index]])
	elif shape is RectangleShape2D:
		found = [Boxes.corners(shape.size)]
	elif shape is ConvexPolygonShape2D and shape.points.size() > 2:
		found = [Geometry2D.convex_hull(shape.points).slice(1)]
	elif shape is SegmentShape2D:
		found = [[shape.a, shape.b]]
	elif shape is SeparationRayShape2D:
		found = [[Vector2.ZERO, Vector2(0, shape.length)]]
	elif shape is ConcavePolygonShape2D:
		for index in range(1, shape.segments.size(), 2):
			found.append([shape.segments[index - 1], shape.segments[index]])
	return found


static func _rounded(node: CollisionShape2D, place: Transform2D, step: float) -> Piece:
	var radius: float = node.shape.radius
	var size := node.shape.get_rect().size
	var scale := place.x.length()
	var is_even := absf(place.y.length() / scale - 1) < SQUARE and absf(place.get_skew()) < SQUARE
	if is_even and is_equal_approx(size.x, size.y):
		place = Transform2D(0.0, Vector2(scale, scale), 0.0, place.origin)
	var piece := Piece.new(node, place * Boxes.corners(size))
	if is_even and not Boxes.is_sloped(piece.outline):
		piece.radius = radius * scale
		return piece
	var sides := 2 * clampi(ceili(PI * radius * scale / step / 2), 4, 32)  # of each half
	var points := PackedVector2Array()
	for half: int in [1, -1]:
		for index in sides + 1:
			var spoke := Vector2.from_angle(PI * index / sides) * radius
			points.append((spoke + Vector2(0, size.y / 2 - radius)) * half)
	piece.outline = Geometry2D.convex_hull(place * points).slice(1)
	return piece


## A line has no inside, so it is thickened: downward, to leave a floor where it was drawn.
static func _strip(ends: PackedVector2Array) -> PackedVector2Array:
	var along := (ends[1] - ends[0]).abs()
	var thickness := (Vector2.RIGHT if along.x < along.y else Vector2.DOWN) * LINE
	return [ends[0], ends[1], ends[1] + thickness, ends[0] + thickness]


static func _flipping(flags: int) -> Transform2D:
	var axes := Transform2D.IDENTITY
	if flags & TileSetAtlasSource.TRANSFORM_TRANSPOSE:
		axes = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	var across := -1 if flags & TileSetAtlasSource.TRANSFORM_FLIP_H else 1
	var down := -1 if flags & TileSetAtlasSource.TRANSFORM_FLIP_V else 1
	return axes.scaled(Vector2(across, down))
