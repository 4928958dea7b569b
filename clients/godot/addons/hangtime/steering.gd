extends RefCounted
## What the held direction does to vx in one step.

const JumpRules = preload("jump_rules.gd")


## vx after a step. [param rules] know where the body is in its jump.
static func steer(rules: JumpRules, on_ground: bool, move: float, seconds: float) -> float:
	var vx: float = rules.vx
	if rules.top == JumpRules.Top.AT and absf(vx) > HangtimeLoop.EPSILON * rules.profile.v0:
		vx += signf(vx) * rules.profile.apex_boost
	if rules.profile.loop.jump_order != "last":
		return _toward_goal(rules, on_ground, move, _kicked(rules, move, vx), seconds)
	on_ground = on_ground or rules.take_off == JumpRules.TakeOff.GROUND
	return _kicked(rules, move, _toward_goal(rules, on_ground, move, vx, seconds))


static func _kicked(rules: JumpRules, move: float, vx: float) -> float:
	if rules.take_off == JumpRules.TakeOff.NONE or rules.take_off == JumpRules.TakeOff.WALL:
		return vx
	if rules.take_off == JumpRules.TakeOff.AIR:
		return vx * rules.profile.air_jump_vx_scale
	return vx + rules.profile.takeoff_boost * move


static func _toward_goal(
	rules: JumpRules, on_ground: bool, move: float, vx: float, seconds: float
) -> float:
	var jump: Dictionary = rules.profile
	if not on_ground and not jump.air_control:
		return vx
	var goal: float = move * jump.run_speed
	var accel: float = jump.ground_accel if on_ground else jump.air_accel
	if move == 0.0:
		accel = jump.ground_decel if on_ground else jump.air_decel
	if rules.near_apex:
		goal *= jump.apex_speed_scale
		accel *= jump.apex_accel_scale

	var forward: float = signf(move) * vx
	var still: float = HangtimeLoop.EPSILON * jump.v0
	var scale: float = 1.0
	if forward < -still:
		scale = jump.turn_scale
	elif forward > absf(goal) + still:
		scale = jump.overspeed_scale
	if scale == 0.0:
		return vx
	if accel == 0.0:  # which means at once
		return goal

	var by: float = accel * scale * seconds
	if jump.steering != "proportional":
		return clampf(goal, vx - by, vx + by)
	return vx + (goal - vx) * by / jump.run_speed if by < jump.run_speed else goal
