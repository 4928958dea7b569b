extends RefCounted
## Reads a bundle. Anything short of a whole, well-formed one has a fault.
## Unknown fields are ignored.

const FORMAT = 1

# The fields that must be there, by type. Godot reads every JSON number as a float.
const ROOT = {TYPE_STRING: "project", TYPE_FLOAT: "release", TYPE_ARRAY: "jumps projectiles"}
const ENTRY = {
	TYPE_STRING: "name unit",
	TYPE_FLOAT: "revision v0 drag",
	TYPE_ARRAY: "tags",
	TYPE_DICTIONARY: "loop",
}
const LOOP = {
	TYPE_STRING: "engine integrator logic drag_form drag_order apex_tie",
	TYPE_FLOAT: "tick_rate max_dt max_step substeps max_speed max_travel units_per_meter",
	TYPE_BOOL: "whole_ms round_velocity interpolate",
}
const JUMP_NUMBERS = (
	"gravity_up gravity_down hold_penalty release_speed_scale release_speed_cap sustain_time "
	+ "apex_threshold apex_gravity_scale max_fall_speed run_speed coyote_time jump_buffer "
	+ "air_jumps air_jump_v0"
)
const PROJECTILE_NUMBERS = (
	"angle_deg gravity launch_height quadratic_drag lifetime speed_sd angle_sd_deg wave_amplitude "
	+ "wave_hz wave_phase_deg orbit_radius orbit_hz orbit_phase_deg orbit_growth"
)
const KINDS = {"jumps": JUMP_NUMBERS, "projectiles": PROJECTILE_NUMBERS}

var text: String = ""
## What is wrong with the text; empty for a good bundle.
var fault: String = ""
var release: int = 0
## By kind and name, as in "jumps/hero".
var entries: Dictionary = {}


func _init(json_text: String, project: String) -> void:
	text = json_text
	var json: JSON = JSON.new()
	if json.parse(text) != OK:
		fault = "it is not complete JSON"
	elif _has(json.data, {TYPE_FLOAT: "format"}):
		_read(json.data, project)


func _read(bundle: Dictionary, project: String) -> void:
	if bundle["format"] != FORMAT:
		fault = "its format is %d, and this client reads %d" % [bundle["format"], FORMAT]
		return
	if not _has(bundle, ROOT):
		return
	if bundle.project != project:
		fault = "it belongs to the project %s, not %s" % [bundle.project, project]
		return
	release = int(bundle.release)
	for kind in KINDS:
		for entry in bundle[kind]:
			if not (
				_has(entry, ENTRY)
				and _has(entry, {TYPE_FLOAT: KINDS[kind]})
				and _has(entry.loop, LOOP)
			):
				return
			if entry.v0 <= 0.0 or entry.loop.substeps < 1.0:
				fault = "%s cannot move" % [entry.name]
				return
			entries["%s/%s" % [kind, entry.name]] = entry


# Whether value is an object with these fields. If not, it sets the fault.
func _has(value: Variant, fields: Dictionary) -> bool:
	for type in fields:
		for field in fields[type].split(" "):
			var found: Variant = value.get(field) if typeof(value) == TYPE_DICTIONARY else null
			if typeof(found) != type or (type == TYPE_FLOAT and not is_finite(found)):
				fault = "%s is missing or of the wrong type" % [field]
				return false
	return true
