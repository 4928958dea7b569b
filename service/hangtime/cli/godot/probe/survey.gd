extends RefCounted
## What a project holds, and what one of its scenes does once it runs.

const Shapes = preload("level_shapes.gd")
const Stage = preload("stage.gd")
const BUILT_IN = ["ui_left", "ui_right", "ui_up", "ui_accept", "ui_select"]


static func project() -> Dictionary:
	var main: String = ProjectSettings.get_setting("application/run/main_scene", "")
	if main.begins_with("uid://") and ResourceUID.has_id(ResourceUID.text_to_id(main)):
		main = ResourceUID.get_id_path(ResourceUID.text_to_id(main))
	var is_own := func(action: String) -> bool: return not action.begins_with("ui_")
	var settings := ConfigFile.new()
	settings.load("res://project.godot")
	var written: Array = settings.get_section_keys("input") if settings.has_section("input") else []
	var actions := {}
	for action: String in InputMap.get_actions().filter(is_own) + Array(written) + BUILT_IN:
		actions[action] = true
	var scenes := _scenes_in("res://")
	var nodes := {}
	var heading := RegEx.create_from_string('\\[node name="([^"]+)"')
	for file: String in scenes.filter(func(each: String) -> bool: return each.ends_with(".tscn")):
		for found in heading.search_all(FileAccess.get_file_as_string(file)):
			nodes[found.get_string(1)] = true
	return {
		"title": ProjectSettings.get_setting("application/config/name", ""),
		"tick_rate": Engine.physics_ticks_per_second,
		"main": main,
		"scenes": scenes,
		"nodes": nodes.keys(),
		"actions": actions.keys(),
	}


static func scene(stage: Stage, _ask: Dictionary) -> Dictionary:
	var is_thing := stage.is_running() and stage.scene is CollisionObject2D
	for tick in 0 if is_thing else Stage.PATIENCE * stage.rate:
		if tick < 2 or stage.characters().is_empty():
			await stage.tick()
	var nodes := Shapes.family(stage.scene) if stage.is_running() else []
	var markers := []
	var parts := {}
	for node: Node in nodes.slice(1):
		parts[node.scene_file_path] = true
		if node is Node2D and (node.name.containsn("spawn") or node.name.containsn("start")):
			markers.append(str(stage.scene.get_path_to(node)))
	var has := func(type: String) -> bool:
		return nodes.any(func(node: Node) -> bool: return node.is_class(type))
	var maps := nodes.filter(Shapes.is_map).filter(
		func(map: Node) -> bool: return map.get_used_rect().has_area()
	)
	return {
		"is_3d": has.call("Node3D") and not has.call("CollisionObject2D") and maps.is_empty(),
		"has_tiles": not maps.is_empty(),
		"has_terrain": not maps.is_empty() or has.call("StaticBody2D"),
		"has_characters": not stage.characters().is_empty(),
		"parts": parts.keys(),
		"markers": markers,
	}


static func _scenes_in(folder: String) -> Array:
	var found := []
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return found
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in ["tscn", "scn"]:
			found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			found += _scenes_in(folder.path_join(inner))
	return found
