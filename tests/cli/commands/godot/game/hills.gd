extends Node2D
## Lays its tiles as it starts, and waits for a key. # is ground, / and % are slopes, = is a one-way
## shelf, ^ is thorns on a physics layer of their own, and o is a coin that is placed as a tile.

const ROWS = [
	"                                       ",
	"                                       ",
	"                                       ",
	"                                 ######",
	"                                       ",
	"                                       ",
	"                                       ",
	"                                       ",
	"                                       ",
	"                                       ",
	"             o                         ",
	"            ===                        ",
	"        o                              ",
	"                                       ",
	"       /##%                            ",
	"      /####%  ^^                       ",
	"##################            #########",
]
const SQUARE = [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
const OUTLINES = {
	"#": SQUARE,
	"/": [Vector2(-8, 8), Vector2(8, -8), Vector2(8, 8)],
	"=": [Vector2(-8, -8), Vector2(8, -8), Vector2(8, -4), Vector2(-8, -4)],
	"^": [Vector2(-8, 2), Vector2(8, 2), Vector2(8, 8), Vector2(-8, 8)],
}

var _time := 0.0


func _ready() -> void:
	var map: TileMapLayer = $Tiles
	map.tile_set = _tile_set()
	for y in ROWS.size():
		for x: int in ROWS[y].length():
			var mark: String = ROWS[y][x]
			var cell := Vector2i(x, y + 1 - ROWS.size())
			if mark == "o":
				map.set_cell(cell, 1, Vector2i.ZERO, 1)
			elif mark == "%":
				map.set_cell(cell, 0, Vector2i(1, 0), TileSetAtlasSource.TRANSFORM_FLIP_H)
			elif mark != " ":
				map.set_cell(cell, 0, Vector2i(OUTLINES.keys().find(mark), 0))
	Run.enter(self, Vector2(24, -20))

	var ride := create_tween().set_loops().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	ride.tween_property($Lift, "position:x", 448.0, 1.7)
	ride.tween_property($Lift, "position:x", 320.0, 1.7)
	get_tree().paused = true


func _physics_process(delta: float) -> void:
	_time += delta
	$Saw.position.y = -150 + 30 * sin(TAU * _time / 2.35)


func _tile_set() -> TileSet:
	var tiles := TileSet.new()
	tiles.add_physics_layer()
	tiles.add_physics_layer()
	tiles.set_physics_layer_collision_layer(1, 4)
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(64, 16, false, Image.FORMAT_RGB8))
	tiles.add_source(atlas, 0)
	for mark: String in OUTLINES:
		var at := Vector2i(OUTLINES.keys().find(mark), 0)
		var layer := int(mark == "^")
		atlas.create_tile(at)
		var tile := atlas.get_tile_data(at, 0)
		tile.add_collision_polygon(layer)
		tile.set_collision_polygon_points(layer, 0, PackedVector2Array(OUTLINES[mark]))
		tile.set_collision_polygon_one_way(layer, 0, mark == "=")
	var scenes := TileSetScenesCollectionSource.new()
	scenes.create_scene_tile(load("res://coin.tscn"), 1)
	tiles.add_source(scenes, 1)
	return tiles
