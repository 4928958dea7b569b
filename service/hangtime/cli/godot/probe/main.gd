extends SceneTree
## Answers the command line's questions, in a copy of the game.
## A line on stdin says that the question is in its file, and one on stdout that the answer is.

const Exporting = preload("exporting.gd")
const Playing = preload("playing.gd")
const Stage = preload("stage.gd")
const Survey = preload("survey.gd")
const Things = preload("things.gd")
const Touching = preload("touching.gd")


func _initialize() -> void:
	var folder := OS.get_environment("HANGTIME_PROBE")
	await process_frame
	var stage := Stage.new(self)
	while OS.read_string_from_stdin().strip_edges():
		var ask: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(folder + "/ask.json"))
		var answer: Variant = await _answer(stage, ask)
		var file := FileAccess.open(folder + "/answer.json", FileAccess.WRITE)
		file.store_string(JSON.stringify(answer, "", false))
		file.close()
		print("\nhangtime: answered")
	quit()


func _answer(stage: Stage, ask: Dictionary) -> Variant:
	if ask.question == "project":
		return Survey.project()
	if not await stage.open(ask):
		return {"no_player": true}
	var answers := {
		"scene": Survey.scene,
		"follow": Playing.follow,
		"record": Playing.record,
		"play": Playing.play,
		"things": Things.listed,
		"touch": Touching.effects,
		"launch": Exporting.launch,
		"level": Exporting.level,
	}
	return await answers[ask.question].call(stage, ask)
