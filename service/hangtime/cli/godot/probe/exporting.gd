extends RefCounted
## Measures each spring, and then runs the add-on's exporter on the level.

const Exporter = preload("level_export.gd")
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
	var springs := range(parts.size()).filter(
		func(index: int) -> bool: return parts[index].name in ask.springs
	)
	for index: int in springs:
		var tries := []
		for entry: Vector2 in [Touching.ENTRY, Touching.ENTRY * Vector2(1, 2)]:
			var part: Things.Part = Things.parts_of(stage)[index]
			tries.append((await Touching.touch(stage, part, stage.rate, entry)).launch)
			if not await stage.open(ask):
				return {"no_player": true}
		if tries[0] == null:
			unmeasured.append(parts[index].name)
		else:
			launches[index] = tries[0]
			if tries[1] == null or absf(_upward(tries[0]) - _upward(tries[1])) > 1:
				uneven.append(parts[index].name)

	var made := exporter(stage, ask)
	parts = Things.parts_of(stage)
	for index: int in parts.size():
		if launches.has(index):
			made.springs[parts[index].node] = launches[index]
		if parts[index].name in ask.platforms:
			made.platforms.append(parts[index].node)
	return {
		"level": await made.running_level(stage.scene), "unmeasured": unmeasured, "uneven": uneven
	}


static func _upward(launch: Variant) -> float:
	return launch.y if launch is Vector2 else launch
