extends RefCounted
## The bundles at hand, saved and baked, and which of them answers for a profile.

const Bundle = preload("bundle.gd")

## Of the last good bundle; empty if this build has saved none.
var etag: String = ""
## The server has vouched for the last good bundle since the game started.
var confirmed: bool = false

var _path: String = ""
var _stamp: String = ""  # which build this is
var _baked: Array = []  # one bundle, or none
var _saved: Array = []  # the last good bundle, then older ones with profiles that it dropped
var _saved_by_this_build: bool = false


func _init(project: String, baked: Array, build: String, address: String) -> void:
	_baked = baked
	_path = "user://hangtime-%s" % [address.md5_text()]
	_stamp = ("%s/%s" % [build, "" if baked.is_empty() else baked[0].text]).md5_text()
	_restore(project)


## A copy of the best entry, such as "jumps/hero", with its source and release. May be empty.
func find(key: String) -> Dictionary:
	# Release numbers cannot rank the two, because a rollback lowers them.
	# What counts is which build saved the copy.
	var ranked: Array = _saved + _baked if _saved_by_this_build else _baked + _saved
	for bundle in ranked:
		if bundle.entries.has(key):
			var entry: Dictionary = bundle.entries[key].duplicate(true)
			entry["release"] = bundle.release
			entry["source"] = "baked" if bundle in _baked else "saved"
			if confirmed and bundle == _saved[0]:
				entry["source"] = "server"
			return entry
	return {}


## Makes this the last good bundle, and says whether it differs from the one before.
func accept(bundle: Bundle, new_etag: String) -> bool:
	var before: Array = _saved if _saved_by_this_build else []
	var known: Dictionary = bundle.entries.duplicate()
	_saved = [bundle]
	for old in before:
		# Keep what a later release dropped, since this build may need it,
		# but nothing that a rollback withdrew.
		if old.release < bundle.release and not known.has_all(old.entries.keys()):
			_saved.append(old)
			known.merge(old.entries)
	_saved_by_this_build = true
	etag = new_etag
	_save()
	return before.is_empty() or before[0].text != bundle.text


# The saved copy is lines of text: the stamp, the ETag, and then one for each bundle.
func _save() -> void:
	var text: String = _stamp + "\n" + etag
	for bundle in _saved:
		text += "\n" + bundle.text.replace("\n", " ")
	var unfinished: String = _path + ".tmp"
	var file: FileAccess = FileAccess.open(unfinished, FileAccess.WRITE)
	if file == null:
		return
	file.store_string(text)
	file.close()
	if FileAccess.get_file_as_string(unfinished) == text:  # a full disk cuts it short
		DirAccess.rename_absolute(unfinished, _path)


func _restore(project: String) -> void:
	if not FileAccess.file_exists(_path):
		return
	var lines: PackedStringArray = FileAccess.get_file_as_string(_path).split("\n")
	var bundles: Array = []
	for line in lines.slice(2):
		var bundle: Bundle = Bundle.new(line, project)
		if bundle.fault != "":
			return
		bundles.append(bundle)
	_saved = bundles
	_saved_by_this_build = not bundles.is_empty() and lines[0] == _stamp
	if _saved_by_this_build:
		etag = lines[1]
