class_name HangtimeRecorder
extends RefCounted
## Records what any controller does, as a trace for `hangtime fit` and `hangtime verify`.

const COLUMNS = ["dt", "x", "y", "jump", "move", "dash", "climb"]

var _rows: Array = []  # a ring, once it is full
var _oldest: int = 0
var _max_frames: int = 0


## It keeps the latest [param max_frames].
func _init(max_frames: int = 20000) -> void:
	if max_frames < 1:
		push_error("max_frames must be a whole number above 0, not %d." % [max_frames])
	_max_frames = maxi(1, max_frames)


## Call from _process, after the body has moved, with the input read during that frame: whether the
## [param jump] and [param dash] buttons are down, and [param move] and [param climb] from -1 to 1.
## A delta of 0 is skipped.
## Rows from _physics_process are the same at every frame rate, and so hide the tick.
func record(
	delta: float,
	x: float,
	y: float,
	jump: Variant = null,
	move: Variant = null,
	dash: Variant = null,
	climb: Variant = null
) -> void:
	if not (delta > 0.0 and is_finite(delta)):
		return
	var row: Array = [delta, x, y, _bit(jump), move, _bit(dash), climb]
	if _rows.size() < _max_frames:
		_rows.append(row)
	else:
		_rows[_oldest] = row
		_oldest = (_oldest + 1) % _max_frames


## How many frames it holds.
func frames() -> int:
	return _rows.size()


## The columns are dt, x and y, then each of the inputs that every frame gave.
func csv() -> String:
	var known: Array = range(COLUMNS.size()).filter(_is_known)
	var lines: PackedStringArray = [",".join(known.map(func(column): return COLUMNS[column]))]
	for row in _rows.slice(_oldest) + _rows.slice(0, _oldest):
		var cells: Array = known.map(func(column): return row[column])
		# JSON gives every digit, which str() does not.
		lines.append(JSON.stringify(cells, "", false, true).trim_prefix("[").trim_suffix("]"))
	return "\n".join(lines) + "\n"


## Writes [method csv] to a file, such as "user://trace.csv".
func save(path: String) -> Error:
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_string(csv())
	return file.get_error()


func clear() -> void:
	_rows.clear()
	_oldest = 0


func _bit(is_down: Variant) -> Variant:
	if is_down == null:
		return null
	return 1 if is_down else 0


func _is_known(column: int) -> bool:
	return _rows.all(func(row): return row[column] != null)
