@tool
extends RefCounted
## Follows a running scene's shapes, as the physics server has them, until their paths repeat.

const Paths = preload("level_paths.gd")
const Shapes = preload("level_shapes.gd")
const SECONDS = [24, 60, 150]  # of game time; it goes on to the next while a path is unsettled
const GLANCE = 12  # ticks between looks at what has not moved yet


class Track:
	var node: Node2D
	var is_area: bool
	var stood: Transform2D  # when its pieces were read
	var middle: Vector2  # of its pieces, in its own coordinates
	var first := 0  # the tick of the first offset
	var offsets := PackedVector2Array()
	var period := 0.0  # ticks
	var turns := false
	var comes_and_goes := false

	func path() -> Array:
		return Paths.cycle(offsets, first, period, Engine.physics_ticks_per_second)

	func has_lead_in() -> bool:
		var is_late := Paths.starts_late(offsets, first, period, first - GLANCE)
		return is_late or Paths.steady_from(offsets, period) > 4

	func reach() -> float:
		var most := 0.0
		for offset in offsets:
			most = maxf(most, offset.length())
		return most


var tracks := {}  # by the instance id of the node
var late := {}  # as keys, the box of each shape that came after the first tick


func add(node: Node2D, middle: Vector2) -> void:
	var track := Track.new()
	track.node = node
	track.is_area = node.get_parent() is Area2D and not Shapes.is_map(node)
	track.stood = Shapes.placing(node)
	track.middle = track.stood.affine_inverse() * middle
	tracks[node.get_instance_id()] = track


## The next tick is the level's first. Each frame must have one tick, as with `--fixed-fps`.
func follow(scene: Node) -> void:
	var tree := scene.get_tree()
	var moving := []
	var tick := 0
	var added := []
	var note := func(node: Node) -> void: added.append(node)
	tree.node_added.connect(note)
	for seconds: int in SECONDS:
		while tick < seconds * Engine.physics_ticks_per_second:
			tick += 1
			await tree.physics_frame
			if not is_instance_valid(scene) or not scene.is_inside_tree():  # a time limit ended it
				break
			_note_late(added)
			if tick % GLANCE == 2:
				moving = tracks.values().filter(_has_stirred)
			_sample(moving, false, tick)
			await tree.process_frame
			_sample(moving, true, tick - 1)  # a step tests areas against the last tick's move
		var is_settled := true
		for track: Track in moving:
			track.period = Paths.period(track.offsets)
			is_settled = is_settled and (track.period > 0 or track.turns or track.comes_and_goes)
		if is_settled or not is_instance_valid(scene):
			break
	tree.node_added.disconnect(note)


## A tick after they were added, since a script may place one only then.
func _note_late(added: Array) -> void:
	for node: Variant in added:
		if (
			is_instance_valid(node)
			and Shapes.is_shape(node)
			and not node.get_instance_id() in tracks
		):
			for piece: Shapes.Piece in Shapes.pieces_of(node, 4).slice(0, 1):
				late[Shapes.bounds([piece])] = true
	added.clear()


func _has_stirred(track: Track) -> bool:
	if not _is_there(track):
		track.comes_and_goes = true
	elif track.offsets.is_empty():
		return not _placing(track).is_equal_approx(track.stood)
	return not track.offsets.is_empty()


func _sample(moving: Array, areas: bool, tick: int) -> void:
	for track: Track in moving:
		if track.is_area != areas or not is_instance_valid(track.node):
			continue
		if not track.node.is_inside_tree():
			continue
		var place := _placing(track)
		if track.offsets.is_empty():
			track.first = tick
		track.offsets.append(place * track.middle - track.stood * track.middle)
		track.turns = track.turns or absf(place.x.cross(track.stood.x)) > 0.01


func _is_there(track: Track) -> bool:
	if not is_instance_valid(track.node) or not track.node.is_inside_tree():
		return false
	return Shapes.is_map(track.node) or Shapes.is_shape(track.node)


func _placing(track: Track) -> Transform2D:
	var holder := track.node.get_parent()
	if Shapes.is_map(track.node) or not holder is CollisionObject2D:
		return track.node.global_transform
	if holder is Area2D:
		return PhysicsServer2D.area_get_transform(holder.get_rid()) * track.node.transform
	var state := PhysicsServer2D.BODY_STATE_TRANSFORM
	return PhysicsServer2D.body_get_state(holder.get_rid(), state) * track.node.transform
