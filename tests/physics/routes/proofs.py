"""Checking what a search claims, by replay alone."""

from itertools import groupby

from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay


def assert_proved(played, fps, level, routes, enough):
    """Each route arrives, and each press of a platform's hop has the window that it claims, up to `enough` seconds.

    The level has no links.
    """

    def frames_to(hop):
        before = frames_to(routes.platforms[hop.after].hop) if hop.after is not None else []
        return before + [(each.move, each.jump) for each in hop.legs[0].inputs for _ in range(each.frames)]

    def stood_on(frames, since):
        inputs = [Stretch(len(list(same)), *keys) for keys, same in groupby(frames + frames[-1:] * fps)]
        places = {(at.x, at.y) for at in replay(played, [1 / fps], inputs, level).frames[since:] if at.grounded}
        return {
            each
            for each in range(len(routes.platforms))
            if any(_holds(routes.platforms[each], level.body.w, x, y) for x, y in places)
        }

    def window(frames, press, most):
        """By platform, for each that the hop stands on after the press: a hop may be several jumps."""
        run_up, counts = [(frames[press - 1][0], False)], dict.fromkeys(stood_on(frames, press + fps // 10), 1)
        for sign in (-1, 1):
            still = set(counts)
            for by in range(1, most if sign > 0 else min(most, press)):
                before = frames[: press - by - 1] + run_up if sign < 0 else frames[:press] + run_up * by
                if not (still := still & stood_on(before + frames[press:], len(before) + fps // 10)):
                    break
                counts |= {each: counts[each] + 1 for each in still}
        return counts

    for goal in (each for each in routes.goals if each.reached):
        assert goal.name in replay(played, [1 / fps], goal.legs[0].inputs, level).goals
    for number, platform in enumerate(routes.platforms):
        if not platform.reached or not platform.hop.legs[0].inputs:
            continue
        frames, own = frames_to(platform.hop), sum(each.frames for each in platform.hop.legs[0].inputs)
        assert number in stood_on(frames, len(frames))
        claimed = round(min(platform.hop.slack, enough) * fps)
        presses = [i for i in range(max(1, len(frames) - own), len(frames)) if frames[i][1] > frames[i - 1][1]]
        for press in presses:
            counts = window(frames, press, claimed)
            assert (counts[number] if press == presses[-1] else max(counts.values())) >= claimed


def _holds(platform, body_width, x, y):
    return abs(y - platform.y) < 1e-6 and abs(x - platform.x - platform.w / 2) < (platform.w + body_width) / 2 + 1e-6
