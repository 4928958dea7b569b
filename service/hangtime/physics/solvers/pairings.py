"""Which wishes can be designed, and which parameter each wanted metric then settles."""

from collections.abc import Collection, Iterator

from hangtime.errors import Fault, Invalid
from hangtime.physics.model.profiles import ALTERNATIVES
from hangtime.physics.solvers.solver import Unknown

Pairing = dict[
    str, Unknown
]  # by the parameter that it settles; an earlier one is solved again at each try of a later one

_SPEED_FOR_HEIGHT = Unknown("up", "apex_height", 2)
_ACROSS_FOR_RANGE = Unknown("across", "range", 1)

# The first pairing of a kind settles every basic parameter. The others leave some out, which must then be kept.
_PAIRINGS: dict[str, list[Pairing]] = {
    "jump": [
        {"v0": _SPEED_FOR_HEIGHT, "gravity_up": Unknown("gravity", "apex_time", -0.5)},
        {"v0": _SPEED_FOR_HEIGHT},
        {"v0": Unknown("up", "apex_time", 1)},
        *({"gravity_up": Unknown("gravity", metric, -1)} for metric in ("apex_height", "apex_time")),
        {},
    ],
    "projectile": [
        {"v0": _SPEED_FOR_HEIGHT, "gravity": Unknown("gravity", "airtime", -0.5), "angle_deg": _ACROSS_FOR_RANGE},
        {"v0": _SPEED_FOR_HEIGHT, "angle_deg": _ACROSS_FOR_RANGE},
        {"v0": Unknown("up", "airtime", 1), "angle_deg": _ACROSS_FOR_RANGE},
        # With the angle kept, `up` is the whole speed.
        {"v0": _SPEED_FOR_HEIGHT, "gravity": Unknown("gravity", "airtime", -0.5)},
        {"gravity": Unknown("gravity", "airtime", -1), "v0": Unknown("up", "range", 1)},
        {"v0": _SPEED_FOR_HEIGHT},
        {"v0": Unknown("up", "airtime", 1)},
        {"v0": Unknown("up", "range", 2)},
        *({"gravity": Unknown("gravity", metric, -1)} for metric in ("apex_height", "airtime", "range")),
        {},
    ],
}
# A jump's rise is settled first, and these cannot disturb it.
_AFTERWARDS: dict[str, Pairing] = {
    "jump": {
        "gravity_down": Unknown("gravity_down", "fall_time", -0.5),
        "hold_penalty": Unknown("hold_penalty", "min_apex_height", -1, 1, 100),
        "run_speed": _ACROSS_FOR_RANGE,
    },
    "projectile": {},
}
# The parameter that each metric settles when all are wanted.
SETTLES = {
    kind: {unknown.metric: name for name, unknown in (pairings[0] | _AFTERWARDS[kind]).items()}
    for kind, pairings in _PAIRINGS.items()
}
_WHAT_TO_GIVE = {
    "jump": "Give two of `apex_height`, `apex_time`, `params.v0` and `params.gravity_up`.",
    "projectile": (
        "Give three things: `range` with two of `apex_height`, `airtime` and `params.gravity`; or `params.angle_deg` "
        "with two of `params.v0`, `params.gravity`, `airtime`, and either `apex_height` or `range`. To find an angle "
        "for a speed that you have, use `aim`."
    ),
}


def pairing_for(kind: str, wanted: Collection[str], kept: Collection[str]) -> tuple[Pairing, Pairing]:
    """What to solve together, and what afterwards. Raises Invalid when too much or too little is given."""
    basics = _PAIRINGS[kind][0]
    twins = {name: ALTERNATIVES[kind][name].twin if name in ALTERNATIVES[kind] else name for name in kept}
    metrics = [unknown.metric for unknown in basics.values()]
    asked, free = set(metrics) & set(wanted), basics.keys() - twins.values()
    fitting = (
        pairing
        for pairing in _PAIRINGS[kind]
        if pairing.keys() == free and {unknown.metric for unknown in pairing.values()} == asked
    )
    pairing = next(fitting, None)
    afterwards = {name: unknown for name, unknown in _AFTERWARDS[kind].items() if unknown.metric in wanted}

    def faults() -> Iterator[Fault]:
        settled = afterwards | (basics if len(asked) == len(basics) else {})
        for name, twin in twins.items():
            if twin in settled:
                detail = f"`{name}` cannot be kept, since `{settled[twin].metric}` settles it. Remove one of them."
                yield Fault(f"/params/{name}", detail)
            elif twin in basics and pairing is None and len(asked) >= len(free):
                yield Fault(f"/params/{name}", f"`{name}` cannot be kept with all of this. {_WHAT_TO_GIVE[kind]}")
        if len(asked) < len(free):
            for metric in metrics:
                if metric not in asked:
                    yield Fault(
                        f"/{metric}", f"`{metric}` is missing, or something in its place. {_WHAT_TO_GIVE[kind]}"
                    )

    if (found := list(faults())) or pairing is None:
        raise Invalid.listing(found)
    return pairing, afterwards
