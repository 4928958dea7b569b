extends RefCounted
## Measures each spring, and then runs the add-on's exporter on the level.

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
	made.ignore = ask.ignore
	return made


static func level(stage: Stage, ask: Dictionary) -> Dictionary:
	var launches := {}  # by the spring's place among the parts
	var unmeasured := []
	var uneven := []
	var parts := Things.parts_of(stage)
	var is_spring := func(index: int) -> bool:
		var part: Things.Part = parts[index]
		return (
			part.name in ask.springs
			or part.acts() and Things.is_under(part, ask.springs, stage.scene)
		)
	var springs := range(parts.size()).filter(is_spring)
	for index: int in springs:
		var tries := []
		for entry: Vector2 in [Touching.ENTRY, Touching.ENTRY * Vector2(1, 2)]:
			var part: Things.Part = Things.parts_of(stage)[index]
			tries.append((await Touching.touch(stage, part, stage.rate, entry)).launch)
			if not await stage.open(ask):
				return {"no_player": true}
		if tries[0] == null:
			unmeasured.append(Things.place_of(parts[index]))
		else:
			launches[index] = tries[0]
			if tries[1] == null or absf(_upward(tries[0]) - _upward(tries[1])) > 1:
				uneven.append(Things.place_of(parts[index]))

	var made := exporter(stage, ask)
	parts = Things.parts_of(stage)
	for index: int in parts.size():
		if launches.has(index):
			var part: Things.Part = parts[index]
			var is_tag: bool = Shapes.is_map(part.node) and "#" in part.name
			made.springs[part.name if is_tag else part.node] = launches[index]
		if parts[index].name in ask.platforms:
			made.platforms.append(parts[index].node)
	return {
		"level": await made.running_level(stage.scene), "unmeasured": unmeasured, "uneven": uneven
	}


static func _upward(launch: Variant) -> float:
	return launch.y if launch is Vector2 else launch
