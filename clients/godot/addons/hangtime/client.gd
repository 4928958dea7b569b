class_name HangtimeClient
extends Node
## Gets profiles to the game: from the server, else the last good copy, else the baked bundle.
##
## Set its properties, add it to the tree, and await [method fetch].

## A reply has changed the bundle.
signal changed
## A request has ended, well or not.
signal fetched

const Bundle = preload("bundle.gd")
const Library = preload("library.gd")
const POLL_MS = 500

@export var url: String = "https://tuning.example.com"
## A token with the game role. It ships in the build, so treat it as public.
@export var token: String = ""
@export var project: String = ""
@export var channel: String = "live"
## Above 0, fetch this release and ignore the channel.
@export var release: int = 0
## The file that `hangtime pull` wrote.
@export_file("*.json") var baked: String = ""
## The longest that [method fetch] takes, all told, in seconds.
@export var timeout: float = 2.0
## Keep asking, so that a designer's save shows in a running playtest of the draft channel.
@export var poll: bool = false

## Why the last request gave nothing usable; empty when it worked.
var problem: String = "The server has not been asked yet."

var _library: Library = null
var _request: HTTPRequest = null
var _asking: bool = false
# On the wall clock: HTTPRequest's own timeout runs on game time, which a game can slow or stop.
var _deadline_ms: int = 0
var _next_poll_ms: int = 0


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _process(_delta: float) -> void:
	if poll and Time.get_ticks_msec() >= _next_poll_ms:
		_ask()
	if _asking and Time.get_ticks_msec() >= _deadline_ms:
		_finish("it took more than %s s" % [timeout], false)
	elif _asking and _request == null:
		_send()  # not in fetch, which may be called while the tree is too busy to take a child


## Asks the server once. It ends by the deadline, whatever happens.
func fetch() -> void:
	_ask()
	await fetched


## The parameters and loop, with source and release. Empty, with an error, if there is none.
func jump(profile_name: String) -> Dictionary:
	return _find("jumps", profile_name)


## As [method jump], for a projectile.
func projectile(profile_name: String) -> Dictionary:
	return _find("projectiles", profile_name)


func _find(kind: String, profile_name: String) -> Dictionary:
	var entry: Dictionary = _open().find("%s/%s" % [kind, profile_name.to_lower()])
	if entry.is_empty():
		var places: String = "of the server, the saved copy or the baked bundle"
		push_error(
			'Hangtime has no "%s" among the %s %s. %s' % [profile_name, kind, places, problem]
		)
	return entry


func _open() -> Library:
	if _library == null:
		var build: String = str(ProjectSettings.get_setting("application/config/version", ""))
		_library = Library.new(project.to_lower(), _read_baked(), build, _address())
	return _library


func _read_baked() -> Array:
	if baked == "":
		return []
	var bundle: Bundle = Bundle.new(FileAccess.get_file_as_string(baked), project.to_lower())
	if bundle.fault == "":
		return [bundle]
	push_error(
		"The baked bundle is unusable: %s. Write it again with `hangtime pull`." % [bundle.fault]
	)
	return []


func _address() -> String:
	var source: String = "channels/" + channel.to_lower().uri_encode()
	if release > 0:
		source = "releases/%d" % [release]
	var parts: Array = [url.rstrip("/"), project.to_lower().uri_encode(), source, Bundle.FORMAT]
	return "%s/v1/projects/%s/%s/bundle?format=%d" % parts


func _ask() -> void:
	if not _asking:
		_asking = true
		_deadline_ms = Time.get_ticks_msec() + int(timeout * 1000.0)


func _send() -> void:
	var headers: PackedStringArray = PackedStringArray(
		["Authorization: Bearer " + token.strip_edges()]
	)
	if _open().etag != "":
		headers.append("If-None-Match: " + _library.etag)
	_request = HTTPRequest.new()
	_request.max_redirects = 0  # only a captive portal would redirect
	_request.accept_gzip = not OS.has_feature("web")  # a browser unpacks the reply itself
	_request.request_completed.connect(_on_reply)
	add_child(_request)
	var error: Error = _request.request(_address(), headers)
	if error != OK:
		_finish(error_string(error), false)


func _on_reply(result: int, status: int, headers: PackedStringArray, body: PackedByteArray) -> void:
	if result != HTTPRequest.RESULT_SUCCESS:
		_finish("the request failed with HTTPRequest result %d" % [result], false)
	elif status == 304 and _library.etag != "":
		_finish("", false)
	elif status != 200:
		_finish("HTTP %d%s" % [status, _detail_of(body.get_string_from_utf8())], false)
	else:
		_accept(Bundle.new(body.get_string_from_utf8(), project.to_lower()), headers)


func _accept(bundle: Bundle, headers: PackedStringArray) -> void:
	if bundle.fault != "":
		_finish(bundle.fault, false)
	elif release > 0 and bundle.release != release:
		_finish("it is release %d" % [bundle.release], false)
	else:
		var etag: String = ""
		for header in headers:
			if header.to_lower().begins_with("etag:"):
				etag = header.substr(5).strip_edges()
		_finish("", _library.accept(bundle, etag))


func _finish(fault: String, bundle_changed: bool) -> void:
	if _request != null:
		_request.request_completed.disconnect(_on_reply)
		_request.cancel_request()
		_request.queue_free()
		_request = null
	_asking = false
	_next_poll_ms = Time.get_ticks_msec() + POLL_MS
	problem = "" if fault == "" else "No usable reply from the server: %s." % [fault.rstrip(".")]
	if fault == "":
		_library.confirmed = true
	if bundle_changed:
		changed.emit()
	fetched.emit()


# What a problem+json reply says, ready to follow its status.
func _detail_of(body: String) -> String:
	var json: JSON = JSON.new()
	if json.parse(body) == OK and typeof(json.data) == TYPE_DICTIONARY and json.data.has("detail"):
		return ": " + str(json.data["detail"])
	return ""
