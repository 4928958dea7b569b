extends RefCounted
## Measures springs, and runs the add-on's exporter on the level.

const Exporter = preload("level_export.gd")
const Shapes = preload("level_shapes.gd")
const Stage = preload("stage.gd")
const Things = preload("things.gd")
const Touching = preload("touching.gd")


static func exporter(stage: Stage, ask: Dictionary) -> Exporter:
	var made := Exporter.new()
	made.player = stage.player
	made.goals = ask.goals
	made.hazards = ask.hazards
	made.ladders = ask.ladders
	made.ignore = ask.ignore
	return made


## What spring number `ask.spring` does to a player who comes down `ask.harder` times as fast.
static func launch(stage: Stage, ask: Dictionary) -> Dictionary:
	var springs := _springs(stage, ask)
	if ask.spring >= springs.size():
		return {"place": null}
	var part: Things.Part = springs[int(ask.spring)]
	var place := Things.place_of(part)
	var entry := Touching.ENTRY * Vector2(1, ask.harder)
	var velocity: Variant = (await Touching.touch(stage, part, stage.rate, entry)).launch
	if velocity is Vector2:
		return {"place": place, "vx": velocity.x, "vy": velocity.y}
	return {"place": place, "vx": null, "vy": velocity}


## `ask.launches` has what `launch` gave for each spring.
static func level(stage: Stage, ask: Dictionary) -> Dictionary:
	var made := exporter(stage, ask)
	var springs := _springs(stage, ask)
	for index in mini(springs.size(), ask.launches.size()):
		var part: Things.Part = springs[index]
		var seen: Dictionary = ask.launches[index]
		if seen.vy != null:
			var key: Variant = (
				part.name if Shapes.is_map(part.node) and "#" in part.name else part.node
			)
			made.springs[key] = seen.vy if seen.vx == null else Vector2(seen.vx, seen.vy)
	for part: Things.Part in Things.parts_of(stage):
		if part.name in ask.platforms:
			made.platforms.append(part.node)
	return {"level": await made.running_level(stage.scene)}


static func _springs(stage: Stage, ask: Dictionary) -> Array:
	var is_spring := func(part: Things.Part) -> bool:
		return (
			part.name in ask.springs
			or part.acts() and Things.is_under(part, ask.springs, stage.scene)
		)
	return Things.parts_of(stage).filter(is_spring)
