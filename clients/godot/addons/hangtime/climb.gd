extends RefCounted
## Climbing a ladder. The body jumps from one as from the ground.

enum Grip { FREE, HOLDING, THROWN }  # thrown, until a rise at a ladder is over

const JumpRules = preload("jump_rules.gd")

var _grip: Grip = Grip.FREE


func is_holding() -> bool:
	return _grip == Grip.HOLDING


## Taking hold stops the body.
func before_moving(rules: JumpRules, at_ladder: bool, over_ladder: bool, climb: float) -> void:
	if _grip == Grip.FREE and ((at_ladder and climb != 0.0) or (over_ladder and climb < 0.0)):
		_grip = Grip.HOLDING
		rules.vx = 0.0
	if is_holding():
		rules.coast(rules.vx, climb * rules.profile.climb_speed)


func after_moving(rules: JumpRules, has_ladder: bool, climb: float) -> void:
	if is_holding() and (not has_ladder or (rules.grounded and climb == 0.0)):
		_grip = Grip.FREE
		rules.vy = minf(rules.vy, 0.0)
	if _grip == Grip.THROWN and (not has_ladder or rules.vy <= 0.0):
		_grip = Grip.FREE


func let_go() -> void:
	_grip = Grip.FREE


## By a jump or a spring. The body takes hold again only once it stops rising.
func throw_off(has_ladder: bool) -> void:
	_grip = Grip.THROWN if has_ladder else Grip.FREE
