@tool
class_name HangtimeLevelExport
extends RefCounted
## Writes a scene's collision shapes, tile maps included, as a level for `hangtime level import`.
##
##     HangtimeLevelExport.new().save(get_tree().current_scene, "res://cave.json")
##
## Lengths are pixels. x is the scene's x, and y is the scene's y negated, so that it points up.

const Boxes = preload("level_boxes.gd")
const LevelPlayer = preload("level_player.gd")
const Reader = preload("level_reader.gd")
const Shapes = preload("level_shapes.gd")
const Watch = preload("level_watch.gd")
const WARNINGS = {
	"body_shape":
	"The player is not one rectangle, circle or capsule, so it is the box round its shapes",
	"comes_and_goes": "Shapes that come and go stay as they first stand",
	"conveyor": "Conveyors are plain floors",
	"goal_shape": "Goals and springs that are polygons, or several shapes, are the box round them",
	"hurt_box":
	"Hazards and goals are tested against the player's body, not its areas of another size",
	"late": "Shapes that appear after the first tick, such as bullets, are left out",
	"lead_in": "Movers that take a while to settle into their paths follow them from the start",
	"loose_body": "Other characters, and rigid bodies that are not frozen, are left out",
	"moving": "Moving platforms stand still. `hangtime godot import` records their paths",
	"moving_goal": "Goals and springs that move stay as they first stand",
	"no_repeat": "Shapes that fall, or move and do not repeat, stay as they first stand",
	"one_way_turned": "One-way shapes that face sideways or down are taken to face up",
	"scene_tile": "Scenes placed as tiles are left out. Export while the scene runs",
	"turning": "Shapes that turn stay as they first stand",
	"turning_hazard": "Hazards that turn keep their first angle",
	"unknown_shape": "Empty shapes and rays are left out",
}

## The player gives the level its body and start, and its collision mask says what is in the way.
## Without this, it is the first body in the group `player`, or else the CharacterBody2D that is
## called Player, or else the only one.
var player: CollisionObject2D
## The shapes at or under a node in this group kill. So do tiles whose custom data `hazard` is true.
var hazard_group: StringName = &"hazard"
## Each node in this group is a goal, as large as the shapes at or under it.
var goal_group: StringName = &"goal"
## The areas and tiles at or under a node in this group are ladders.
## So are tiles whose custom data `ladder` is true.
var ladder_group: StringName = &"ladder"
## More goals, by scene or by node: "res://coin.tscn", "coin.tscn", "Exit" or "Doors/Exit".
var goals: Array = []
## More hazards, named in the same way.
var hazards: Array = []
## More ladders, named in the same way.
var ladders: Array = []
## What to leave out, named in the same way.
var ignore: Array = []
## By node, or by a tag such as "Tiles#bouncy": the `velocity.y` that it sets, or all of `velocity`.
var springs: Dictionary = {}
## The CharacterBody2D nodes that have a script and yet are terrain.
var platforms: Array = []
## The length in pixels of the sides of a stretched circle or a tilted capsule.
var step: float = 4.0


## Pushes an error and writes nothing if the scene has no player, or the file cannot be written.
func save(scene: Node, path: String) -> Error:
	var written := level(scene)
	if written.is_empty():
		return ERR_DOES_NOT_EXIST
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		push_error("Hangtime: cannot write %s." % path)
		return FileAccess.get_open_error()
	file.store_string(JSON.stringify(written, "", false) + "\n")
	for warning: Dictionary in written.warnings:
		push_warning("Hangtime: " + warning.detail)
	return OK


## The scene as it stands. It need not be in the tree. The result is empty if it has no player.
func level(scene: Node) -> Dictionary:
	var written := {}
	var reader := _read(scene, written)
	if reader == null:
		return {}
	for piece: Shapes.Piece in reader.pieces:
		if piece.node.get_parent() is AnimatableBody2D:
			reader.doubt("moving", Shapes.bounds([piece]))
	return _finished(written, reader, reader.pieces)


## As `level`, with the paths of what moves. Await it just before the scene's first tick, under
## `--fixed-fps` at the tick rate. It disables the player, and lets the game run for some minutes.
func running_level(scene: Node) -> Dictionary:
	var written := {}
	var reader := _read(scene, written)
	if reader == null:
		return {}
	var watch := Watch.new()
	var groups := _grouped(scene, reader.pieces)
	for group: Dictionary in groups:
		watch.add(group.pieces[0].node, _middle(Shapes.bounds(group.pieces)))
	var touched := {}
	for node: Variant in (
		springs.keys() + reader.goals.map(func(goal: Dictionary) -> Node: return goal.node)
	):
		for piece: Shapes.Piece in Shapes.pieces_under(node).slice(0, 1) if node is Node else []:
			touched[piece.node.get_instance_id()] = Shapes.bounds([piece])
			watch.add(piece.node, _middle(Shapes.bounds([piece])))
	(player if player else LevelPlayer.find(scene)).process_mode = Node.PROCESS_MODE_DISABLED
	await watch.follow(scene)

	for box: Array in watch.late:
		reader.doubt("late", box)
	for id: int in touched:
		if watch.tracks[id].reach() > (touched[id][2] - touched[id][0]) / 2:
			reader.doubt("moving_goal", touched[id])
	var still := []
	var movers := {}
	for group: Dictionary in groups:
		var track: Watch.Track = watch.tracks[group.id]
		if _moves(track, group.pieces, reader):
			var mover := {"name": group.name, "path": track.path(), "carries": group.carries}
			movers.get_or_add(mover, []).append_array(group.pieces)
		else:
			still += group.pieces
	var counts := {}
	for mover: Dictionary in movers:
		var moving := mover.merged(_shapes(movers[mover]))
		counts[mover.name] = counts.get(mover.name, 0) + 1
		if counts[mover.name] > 1:  # an import knows a mover by its name
			moving.name += "-%d" % counts[mover.name]
		if moving.carries:
			moving.erase("carries")
		if moving.boxes or moving.has("polygons"):
			written.get_or_add("movers", []).append(moving)
	return _finished(written, reader, still)


## Adds the player's part to `written`.
func _read(scene: Node, written: Dictionary) -> Reader:
	var hero := player if player else LevelPlayer.find(scene)
	var body := Shapes.pieces_under(hero, step) if hero else []
	if body.is_empty():
		push_error("Hangtime: no one body with a collision shape is the player. Set `player`.")
		return null
	var reader := Reader.new(self, scene, hero)
	written.merge(LevelPlayer.described(hero, body))
	if not LevelPlayer.is_exact(body):
		reader.doubt("body_shape", Shapes.bounds(body))
	var extent := Shapes.bounds(reader.pieces + body)
	for piece: Shapes.Piece in reader.pieces:
		if piece.normal:
			piece.outline = Shapes.half_plane(piece, extent)
	return reader


## By node, with all that must be known of it even if the game then frees it.
func _grouped(scene: Node, pieces: Array) -> Array:
	var groups := {}
	for piece: Shapes.Piece in pieces:
		if not groups.has(piece.node):
			var holder := piece.node if Shapes.is_map(piece.node) else piece.node.get_parent()
			var is_static := holder is StaticBody2D and not holder is AnimatableBody2D
			if Shapes.is_map(holder):
				is_static = not (
					holder.get("use_kinematic_bodies") or holder.get("collision_animatable")
				)
			groups[piece.node] = {
				"id": piece.node.get_instance_id(),
				"name": str(scene.get_path_to(holder)).right(95),
				"carries": not is_static,
				"pieces": [],
			}
		groups[piece.node].pieces.append(piece)
	return groups.values()


## Whether the pieces are a mover. It notes what that leaves out.
func _moves(track: Watch.Track, pieces: Array, reader: Reader) -> bool:
	var box := Shapes.bounds(pieces)
	var kills: bool = pieces[0].type == "hazard"
	if track.comes_and_goes:
		reader.doubt("comes_and_goes", box)
	if track.turns and not kills:
		reader.doubt("turning", box)
		return false
	if track.turns and 2 * pieces[0].radius < maxf(box[2] - box[0], box[3] - box[1]) - 0.1:
		reader.doubt("turning_hazard", box)
	if track.period == 0 and track.reach() > 0.5:
		reader.doubt("no_repeat", box)
	elif track.period > 0 and track.has_lead_in():
		reader.doubt("lead_in", box)
	return track.period > 0


func _middle(box: Array) -> Vector2:
	return Vector2(box[0] + box[2], box[1] + box[3]) / 2


func _finished(written: Dictionary, reader: Reader, still: Array) -> Dictionary:
	written.merge(_shapes(still))
	for goal: Dictionary in reader.goals:
		goal.erase("node")
		goal.optional = true
	written.goals = reader.goals
	if reader.springs:
		written.springs = reader.springs
	if reader.ladders:
		written.ladders = Boxes.merged(reader.ladders, true).map(Boxes.as_json)
	written.warnings = []
	for code: String in reader.doubts:
		var places: Array = reader.doubts[code]
		var first := [
			places.size(), places[0].x + places[0].w / 2, 0.0 - places[0].y - places[0].h / 2
		]
		var detail: String = (
			WARNINGS[code] + ": %d in all, the first at (%.0f, %.0f) in the scene." % first
		)
		written.warnings.append({"code": code, "detail": detail, "places": places.slice(0, 1000)})
	return written


## As `boxes` and `polygons`.
func _shapes(pieces: Array) -> Dictionary:
	var written := {"boxes": []}
	var plain := {}
	for piece: Shapes.Piece in pieces:
		var kind := {} if piece.type == "solid" else {"type": piece.type}
		if piece.type == "one_way" and piece.margin != 1:
			kind.one_way_margin = piece.margin
		if piece.radius:
			written.boxes.append(Boxes.as_json(Shapes.bounds([piece]), piece.radius).merged(kind))
		elif Boxes.is_sloped(piece.outline):
			for points: Array in Boxes.polygons(piece.outline):
				written.get_or_add("polygons", []).append({"points": points}.merged(kind))
		else:
			plain.get_or_add(kind, []).append_array(Boxes.columns(piece.outline))
	for kind: Dictionary in plain:
		for box: Array in Boxes.merged(plain[kind], kind.get("type") != "one_way"):
			written.boxes.append(Boxes.as_json(box).merged(kind))
	return written
