@tool
extends RefCounted
## From a position on each tick to a path that repeats. Times are in ticks until the very end.

const NEAR = 0.1  # px; how far a repeat may stray, besides one tick's move
const SIMPLER = 0.02  # px; how far a path may be from the positions that it leaves out


## The ticks after which the latest positions repeat, to a fraction of one. It is 0 if they do not.
static func period(points: PackedVector2Array) -> float:
	var last := points.size() - 2
	var anchor := last
	while anchor > 0 and _pace(points, anchor) < 0.001:
		anchor -= 1
	for lag in range(4, floori(last / 2.2)):
		if anchor - lag < 1:
			break
		if not _repeats_at(points, anchor, lag) or _spread(points, anchor - lag, anchor) < 4 * NEAR:
			continue
		var ticks := lag + _shortfall(points, lag)
		var since := steady_from(points, ticks)
		if absf(ticks - lag) <= 1 and last - since >= maxf(2.2 * ticks, last / 2.0):
			var cycles := floori((last - since) / ticks) - 1
			var whole := roundi(ticks * cycles)
			ticks = (whole + _shortfall(points.slice(since), whole)) / cycles
			return roundf(ticks) if absf(ticks - roundf(ticks)) < 0.004 else ticks
	return 0.0


## The first position from which all repeat.
static func steady_from(points: PackedVector2Array, ticks: float) -> int:
	for index in range(points.size() - 2, ceili(ticks), -1):
		if not _repeats_at(points, index, ticks):
			return ceili(index - ticks) + 1
	return 0


## Whether the cycle is away from its origin before tick `until`, when the shape had yet to move.
static func starts_late(points: PackedVector2Array, first: int, ticks: float, until: int) -> bool:
	var begins := _last_cycle(points, first, ticks)
	for tick in range(2, until):
		if _at(points, begins + fmod(tick, ticks)).length() > 1:
			return true
	return false


## The last whole cycle, as [seconds, dx, dy] with y up. `first` is the tick of the first position.
static func cycle(points: PackedVector2Array, first: int, ticks: float, rate: float) -> Array:
	var begins := _last_cycle(points, first, ticks)
	var times := [begins]
	for index in range(ceili(begins + 0.01), ceili(begins + ticks - 0.01)):
		times.append(float(index))
	times.append(begins + ticks)
	var path := []
	for time: float in _simplified(points, times):
		var offset := _at(points, time)
		var seconds := snappedf((time - begins) / rate, 1e-8)
		path.append([seconds, snappedf(offset.x, 0.001), 0.0 - snappedf(offset.y, 0.001)])
	return path


## Where among the positions it begins. Cycles count from tick 0.
static func _last_cycle(points: PackedVector2Array, first: int, ticks: float) -> float:
	return (floorf((first + points.size() - 2) / ticks) - 1) * ticks - first


static func _at(points: PackedVector2Array, time: float) -> Vector2:
	var index := clampi(floori(time), 0, points.size() - 2)
	return points[index].lerp(points[index + 1], time - index)


static func _pace(points: PackedVector2Array, index: int) -> float:
	var here := points[index]
	return maxf(here.distance_to(points[index - 1]), here.distance_to(points[index + 1]))


static func _repeats_at(points: PackedVector2Array, index: int, ticks: float) -> bool:
	var pace := maxf(_pace(points, index), _pace(points, maxi(1, roundi(index - ticks))))
	return points[index].distance_to(_at(points, index - ticks)) <= NEAR + pace


static func _spread(points: PackedVector2Array, from: int, to: int) -> float:
	var rect := Rect2(points[from], Vector2.ZERO)
	for index in range(from, to + 1):
		rect = rect.expand(points[index])
	return rect.size.length()


## The fraction of a tick by which `lag` is short of a repeat, by least squares where it is smooth.
static func _shortfall(points: PackedVector2Array, lag: int) -> float:
	var behind := 0.0
	var weight := 0.0
	for index in range(maxi(lag + 1, points.size() - 1 - lag), points.size() - 1):
		var velocity := (points[index + 1] - points[index - 1]) / 2
		var earlier := (points[index - lag + 1] - points[index - lag - 1]) / 2
		var bend := points[index + 1] - 2 * points[index] + points[index - 1]
		if maxf(bend.length(), velocity.distance_to(earlier)) < 0.3 * velocity.length():
			behind += (points[index - lag] - points[index]).dot(velocity)
			weight += velocity.length_squared()
	return behind / weight if weight else 0.0


## Halves each stretch at its worst point, until moving evenly along it is near enough.
static func _simplified(points: PackedVector2Array, times: Array) -> Array:
	var kept := [0]
	var ends := [times.size() - 1]
	while ends:
		var from: float = times[kept[-1]]
		var to: float = times[ends[-1]]
		var worst := -1
		var most := SIMPLER
		for index in range(kept[-1] + 1, ends[-1]):
			var even := _at(points, from).lerp(
				_at(points, to), inverse_lerp(from, to, times[index])
			)
			var off := even.distance_to(_at(points, times[index]))
			if off > most:
				worst = index
				most = off
		if worst < 0:
			kept.append(ends.pop_back())
		else:
			ends.append(worst)
	return kept.map(func(index: int) -> float: return times[index])
