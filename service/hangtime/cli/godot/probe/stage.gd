extends RefCounted
## Runs a scene tick by tick, and presses its actions. Callers run between a tick and its frame.

const Names = preload("level_names.gd")
const Shapes = preload("level_shapes.gd")
const PATIENCE = 3  # s of game time for a player to appear

var tree: SceneTree
var scene: Node
var player: PhysicsBody2D
var rate := Engine.physics_ticks_per_second
var notes := {}  # what was done to make the scene run, by a code

var _held := []
var _lasting := []  # the nodes that were there before any scene
var _variables := []  # [node, name, value] of the autoloads, as they began
var _kept := []  # the nodes that autoloads began with
var _has_lasting_body := false
var _assets := {}  # by path
var _is_used := false


func _init(running: SceneTree) -> void:
	tree = running
	_lasting = Shapes.family(tree.root)
	for node: Node in _lasting:
		for name: String in variables_of(node):
			if not node.get(name) is Object:
				_variables.append([node, name, _copy(node.get(name))])
			elif node.get(name) is Node:
				_kept.append(node.get(name))
	_has_lasting_body = not characters().is_empty()


static func variables_of(object: Object) -> Array:
	var names := []
	for property: Dictionary in object.get_property_list() if object.get_script() else []:
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			names.append(property.name)
	return names


## Starts `ask.scene` afresh, and stops before its first tick. False if `ask.player` never came.
func open(ask: Dictionary) -> bool:
	await _close()
	var is_gone := func(node: Variant) -> bool: return not is_instance_valid(node)
	if _is_used and (_has_lasting_body or _kept.any(is_gone)):
		return false  # an autoload owns the player, so only a new process starts afresh
	_is_used = true
	seed(1)
	var packed := load(ask.scene) as PackedScene
	_keep_assets(ask.scene)
	scene = packed.instantiate() if packed else Node.new()
	if ask.get("marker"):
		var added: Node2D = load(ask.player).instantiate()
		added.position = Shapes.placing(scene.get_node(ask.marker)).origin
		scene.add_child(added)
	scene.tree_entered.connect(tree.set_current_scene.bind(scene), CONNECT_ONE_SHOT)
	await tree.physics_frame
	tree.root.add_child.call_deferred(scene)
	await tree.process_frame
	_wake()
	if ask.get("player") and not await _find_player(ask):
		return false
	for _tick: int in ask.get("wait", 0):
		await tick()
	_name_the_nameless()
	if is_running():
		for node: Node in Shapes.family(scene):
			if (
				Names.is_named(node, ask.get("ignore", []), scene)
				and not node.is_ancestor_of(player)
			):
				switch_off(node)
	return not ask.get("player") or has_player()


func tick() -> void:
	tree.paused = false
	await tree.physics_frame
	await tree.process_frame


## Holds just these actions, or keys. Both a script that polls and one that takes events see them.
func hold(actions: Array) -> void:
	for action: String in _held:
		if not action in actions:
			_send(action, false)
	for action: String in actions:
		if not action in _held:
			_send(action, true)
	_held = actions.duplicate()


func is_running() -> bool:
	return is_instance_valid(scene) and scene.is_inside_tree()


func has_player() -> bool:
	return is_running() and is_instance_valid(player) and player.is_inside_tree()


## The bodies that could be a player.
func characters() -> Array:
	var is_free := func(body: Node) -> bool: return body is CharacterBody2D or body is RigidBody2D
	return Shapes.family(tree.root, "PhysicsBody2D").filter(is_free)


## The player's collider, or nothing while it has none.
func collider() -> Rect2:
	var pieces := Shapes.pieces_under(player).filter(
		func(each: Shapes.Piece) -> bool: return each.node.get_parent() == player
	)
	var rect := Rect2(pieces[0].outline[0], Vector2.ZERO) if pieces else Rect2()
	for piece: Shapes.Piece in pieces:
		for point in piece.outline:
			rect = rect.expand(point)
	return rect


## From the player's origin to the middle of its feet.
func to_feet() -> Vector2:
	var rect := collider()
	return Vector2(rect.get_center().x, rect.end.y) - player.global_position


func velocity() -> Vector2:
	return player.get("velocity" if player is CharacterBody2D else "linear_velocity")


func put(at: Vector2, moving: Vector2) -> void:
	player.global_position = at
	player.set("velocity" if player is CharacterBody2D else "linear_velocity", moving)
	player.force_update_transform()


## Freeing it would break the scripts that refer to it.
func switch_off(node: Node) -> void:
	node.process_mode = Node.PROCESS_MODE_DISABLED
	for part: Node in Shapes.family(node):
		make_intangible(part)


func make_intangible(node: Node) -> void:
	if node is CollisionObject2D:
		node.collision_layer = 0
		node.collision_mask = 0
	elif node is TileMapLayer:
		node.collision_enabled = false
	elif node is TileMap:
		node.clear()


func _find_player(ask: Dictionary) -> bool:
	for _tick in PATIENCE * rate:
		if not is_running():
			break
		var found := characters().filter(_is_called.bind(ask.player))
		if found.size() > ask.get("seat", 0):
			player = found[ask.get("seat", 0)]
			return true
		notes.late_player = true
		await tick()
	return false


## Pictures and sounds are loaded once. Scripts change other resources, so each run has its own.
func _keep_assets(path: String) -> void:
	if not path in _assets and ResourceLoader.exists(path):
		_assets[path] = load(path) if FileAccess.file_exists(path + ".import") else null
		for dependency in ResourceLoader.get_dependencies(path):
			_keep_assets(dependency.split("::")[-1])


## A player's scene may have the body under its root.
func _is_called(body: Node, name: String) -> bool:
	var is_wrapped := body.owner != null and body.owner != scene and body.scene_file_path.is_empty()
	return (
		Names.is_named(body, [name], scene)
		or is_wrapped and Names.is_named(body.owner, [name], scene)
	)


## Nothing is on screen here, and nobody presses Start.
func _wake() -> void:
	if tree.paused or Engine.time_scale == 0:
		notes.paused = true
		tree.paused = false
		Engine.time_scale = 1
	for enabler: Node in Shapes.family(tree.root, "VisibleOnScreenEnabler2D"):
		var sleeper := enabler.get_node_or_null(enabler.enable_node_path)
		if sleeper:
			notes.on_screen = true
			sleeper.process_mode = Node.PROCESS_MODE_INHERIT


## Godot numbers them anew in each run, so they are named for where they start.
func _name_the_nameless() -> void:
	for node: Node in Shapes.family(scene) if is_running() else []:
		if node.name.begins_with("@"):
			var kind := node.scene_file_path.get_file().get_basename()
			var at := Shapes.placing(node).origin.round()
			node.name = "%s_%d_%d" % [kind if kind else node.get_class(), at.x, at.y]


func _close() -> void:
	hold([])
	for node: Node in tree.root.get_children() + characters():
		if not node in _lasting:
			node.queue_free()
	for tween in tree.get_processed_tweens():
		tween.kill()
	Engine.time_scale = 1
	for _tick in 2:
		await tick()
	for saved: Array in _variables:
		if is_instance_valid(saved[0]) and not is_same(saved[0].get(saved[1]), saved[2]):
			if saved[2] != null:
				saved[0].set(saved[1], _copy(saved[2]))
	player = null
	notes = {}


func _copy(value: Variant) -> Variant:
	return value.duplicate(true) if value is Array or value is Dictionary else value


func _send(action: String, pressed: bool) -> void:
	var event: InputEvent
	if InputMap.has_action(action):
		event = InputEventAction.new()
		event.action = action
		event.strength = float(pressed)
	else:
		event = InputEventKey.new()
		event.keycode = OS.find_keycode_from_string(action.trim_prefix("key:"))
		event.physical_keycode = event.keycode
	event.pressed = pressed
	Input.parse_input_event(event)
	Input.flush_buffered_events()
