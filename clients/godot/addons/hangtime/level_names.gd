@tool
extends RefCounted
## What a thing in a scene can be called: `res://coin.tscn`, `coin.tscn`, `Coin` or `Coins/Coin`.
## After a `#` comes a part of it: a path within it, or a tag of a map's tiles.


static func is_named(node: Node, names: Array, scene: Node) -> bool:
	for name: String in names:
		if not "#" in name:
			if _answers_to(node, name, scene):
				return true
			continue
		var whole := node
		while whole:
			var is_part := str(whole.get_path_to(node)) == name.get_slice("#", 1)
			if is_part and _answers_to(whole, name.get_slice("#", 0), scene):
				return true
			whole = whole.get_parent()
	return false


## The tags that these names give of a map.
static func tags_named(map: Node, names: Array, scene: Node) -> Array:
	var tags := []
	for name: String in names:
		if "#" in name and _answers_to(map, name.get_slice("#", 0), scene):
			tags.append(name.get_slice("#", 1))
	return tags


## Each physics layer with a polygon of the tile's, as `physics_0`, and any custom data that is set.
static func tags_of(tile: TileData, tiles: TileSet) -> Array:
	var tags := []
	for layer in tiles.get_physics_layers_count():
		if tile.get_collision_polygons_count(layer):
			tags.append("physics_%d" % layer)
	for layer in tiles.get_custom_data_layers_count():
		var value: Variant = tile.get_custom_data_by_layer_id(layer)
		if value:
			var name := tiles.get_custom_data_layer_name(layer)
			tags.append(name if value is bool or name == "hazard" else "%s=%s" % [name, value])
	return tags


static func _answers_to(node: Node, name: String, scene: Node) -> bool:
	var file := node.scene_file_path
	if name == file or file.ends_with("/" + name) or name == node.name:
		return true
	return name.ends_with("/" + node.name) and name == str(scene.get_path_to(node))
