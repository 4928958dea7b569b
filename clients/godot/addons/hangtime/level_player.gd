@tool
extends RefCounted
## What a level takes from its player: the body, the start and the settings of `move_and_slide`.

const Boxes = preload("level_boxes.gd")
const Shapes = preload("level_shapes.gd")
const ON_LEAVE = ["add_velocity", "add_upward_velocity", "do_nothing"]
const SETTINGS = [
	"floor_snap_length",
	"safe_margin",
	"floor_stop_on_slope",
	"floor_constant_speed",
	"floor_block_on_wall",
	"slide_on_ceiling",
	"max_slides",
]


## Null unless just one body is in the group `player`, is called that, or is a CharacterBody2D.
static func find(scene: Node) -> CollisionObject2D:
	var bodies := scene.find_children("*", "PhysicsBody2D", true, false)
	var tests := [
		func(each: Node) -> bool: return each.is_in_group(&"player"),
		func(each: Node) -> bool:
			return each is CharacterBody2D and each.name.to_lower() == "player",
		func(each: Node) -> bool: return each is CharacterBody2D,
	]
	for test: Callable in tests:
		var found := bodies.filter(test)
		if found.size() == 1 or found and test == tests[0]:
			return found[0]
	return null


## Whether one rectangle with a radius is its very shape.
static func is_exact(pieces: Array) -> bool:
	var outline: PackedVector2Array = pieces[0].outline
	return pieces.size() == 1 and outline.size() == 4 and not Boxes.is_sloped(outline)


static func described(player: CollisionObject2D, pieces: Array) -> Dictionary:
	var radii := pieces.map(func(each: Shapes.Piece) -> float: return each.radius)
	var box := Boxes.as_json(Shapes.bounds(pieces), radii.max())
	var way_out := _way_out(player)
	var start := {"x": box.x + box.w / 2 + way_out.x, "y": box.y - way_out.y}
	box.erase("x")
	box.erase("y")
	var written := {"body": box, "start": start, "collisions": "slide"}
	var slide := _slide(player) if player is CharacterBody2D else {}
	return written.merged({"slide": slide} if slide else {})


## A player that is placed a little inside the floor is pushed out on its first ticks.
static func _way_out(player: CollisionObject2D) -> Vector2:
	var moved := Vector2.ZERO
	if player is PhysicsBody2D and player.is_inside_tree() and not Shapes.is_removed(player):
		var motion := PhysicsTestMotionParameters2D.new()
		var result := PhysicsTestMotionResult2D.new()
		motion.margin = 0.04
		for _push in 8:
			motion.from = player.global_transform.translated(moved)
			PhysicsServer2D.body_test_motion(player.get_rid(), motion, result)
			moved += result.get_travel()
	return moved.snapped(Vector2.ONE * Boxes.GRAIN) if moved.length() > 0.045 else Vector2.ZERO


static func _slide(player: CharacterBody2D) -> Dictionary:
	var stock := CharacterBody2D.new()
	var slide := {}
	for setting: String in SETTINGS:
		var value: Variant = player.get(setting)
		if value != stock.get(setting):
			slide[setting] = snappedf(value, 0.0001) if value is float else value
	if not is_equal_approx(player.floor_max_angle, stock.floor_max_angle):
		slide.floor_max_angle_deg = minf(89, snappedf(rad_to_deg(player.floor_max_angle), 0.001))
	if player.platform_on_leave != stock.platform_on_leave:
		slide.platform_on_leave = ON_LEAVE[player.platform_on_leave]
	stock.free()
	return slide
