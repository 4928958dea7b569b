extends Node
## Brings the hero into each level, and saves the score.

var score := 0


func enter(level: Node, at: Vector2) -> void:
	var hero: Node2D = load("res://hero.tscn").instantiate()
	hero.position = at
	level.add_child(hero)


func collect() -> void:
	score += 1
	FileAccess.open("user://score.txt", FileAccess.WRITE).store_line(str(score))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("give_up"):
		get_tree().quit()
