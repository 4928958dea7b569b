@tool
extends RefCounted
## From outlines to few boxes. A box is [left, top, right, bottom], in pixels with y down.

enum { LEFT, TOP, RIGHT, BOTTOM }

const GRAIN = 1.0 / 64  # px; coarser than a Vector2's rounding, so that edges which meet are equal


## Of a rectangle whose middle is the origin.
static func corners(size: Vector2) -> PackedVector2Array:
	var half := size / 2
	return PackedVector2Array([-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)])


static func bounds(all: Array) -> Array:
	var rect := Rect2(all[0][0], Vector2.ZERO)
	for outline: PackedVector2Array in all:
		for point in outline:
			rect = rect.expand(point)
	return _snapped([rect.position.x, rect.position.y, rect.end.x, rect.end.y])


static func is_sloped(outline: PackedVector2Array) -> bool:
	for index in outline.size():
		var edge := (outline[index] - outline[index - 1]).abs()
		if minf(edge.x, edge.y) > GRAIN:
			return true
	return false


## Of an outline that is not sloped. It is cut at each corner.
static func columns(outline: PackedVector2Array) -> Array:
	var cuts := _snapped(Array(outline).map(func(point: Vector2) -> float: return point.x))
	cuts.sort()
	var boxes := []
	for cut in range(1, cuts.size()):
		var heights := _crossings(outline, (cuts[cut - 1] + cuts[cut]) / 2)
		for index in range(1, heights.size(), 2):
			boxes.append(_snapped([cuts[cut - 1], heights[index - 1], cuts[cut], heights[index]]))
	return boxes.filter(_has_area)


## The convex pieces that Godot makes of an outline, each as its corners with y up.
static func polygons(outline: PackedVector2Array) -> Array:
	var found := []
	for piece in Geometry2D.decompose_polygon_in_convex(outline):
		var on_grain := func(point: Vector2) -> Vector2: return point.snapped(Vector2.ONE * GRAIN)
		var hull := Geometry2D.convex_hull(Array(piece).map(on_grain))  # it ends where it began
		if hull.size() > 3:
			var flipped := func(point: Vector2) -> Array: return [point.x, 0.0 - point.y]
			found.append(Array(hull).slice(1).map(flipped))
	return found


## One-way boxes are not `stackable`, because each has a top to stand on.
static func merged(boxes: Array, stackable: bool) -> Array:
	var rows := _joined(boxes, LEFT, TOP)
	return _joined(rows, TOP, LEFT) if stackable else rows


## With y up.
static func as_json(box: Array, radius: float = 0.0) -> Dictionary:
	var written := {
		"x": box[LEFT],
		"y": 0.0 - box[BOTTOM],
		"w": box[RIGHT] - box[LEFT],
		"h": box[BOTTOM] - box[TOP],
	}
	if radius > 0:
		written.radius = minf(snappedf(radius, GRAIN), minf(written.w, written.h) / 2)
	return written


## Joins those that touch along one axis, and have the same two edges across it.
static func _joined(boxes: Array, along: int, across: int) -> Array:
	var lines := {}
	for box: Array in boxes:
		lines.get_or_add([box[across], box[across + 2]], []).append(box.duplicate())
	var joined := []
	for line: Array in lines.values():
		line.sort_custom(func(a: Array, b: Array) -> bool: return a[along] < b[along])
		joined.append(line[0])
		for box: Array in line.slice(1):
			if box[along] <= joined[-1][along + 2]:
				joined[-1][along + 2] = maxf(joined[-1][along + 2], box[along + 2])
			else:
				joined.append(box)
	joined.sort()
	return joined


static func _crossings(outline: PackedVector2Array, x: float) -> Array:
	var heights := []
	for index in outline.size():
		var start := outline[index - 1]
		var end := outline[index]
		if (start.x < x) != (end.x < x):
			heights.append(remap(x, start.x, end.x, start.y, end.y))
	heights.sort()
	return heights


static func _has_area(box: Array) -> bool:
	return box[RIGHT] > box[LEFT] and box[BOTTOM] > box[TOP]


static func _snapped(lengths: Array) -> Array:
	return lengths.map(func(length: float) -> float: return snappedf(length, GRAIN) + 0.0)
