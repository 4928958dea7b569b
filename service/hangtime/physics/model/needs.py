"""What a game's client must know to run a profile. A client that lacks one of an entry's needs does not use it."""

from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import non_defaults_of
from hangtime.physics.model.profiles import Profile

# The fields of the first release, which every client knows and every bundle has. Never add to the list.
FIRST_FIELDS = frozenset(
    """
    v0 gravity_up gravity_down hold_penalty release_speed_scale release_speed_cap sustain_time apex_threshold
    apex_gravity_scale max_fall_speed run_speed drag coyote_time jump_buffer air_jumps air_jump_v0

    angle_deg gravity launch_height quadratic_drag lifetime speed_sd angle_sd_deg wave_amplitude wave_hz
    wave_phase_deg orbit_radius orbit_hz orbit_phase_deg orbit_growth

    engine integrator tick_rate logic max_dt max_step substeps drag_form drag_order max_speed max_travel
    units_per_meter whole_ms round_velocity apex_tie interpolate
    """.split()  # noqa: SIM905
)
CLIENT_INTEGRATORS = ("semi_implicit_euler", "explicit_euler", "velocity_verlet")  # no client steps `rk4`: it throws


def needs_of(profile: Profile, loop: Loop) -> list[str]:
    """The parameters and loop fields that are newer than FIRST_FIELDS, and not at their defaults."""
    return [name for name in non_defaults_of(profile) | non_defaults_of(loop) if name not in FIRST_FIELDS]
