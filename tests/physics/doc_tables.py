"""The manual's tables that follow from the code. To rewrite them: python -m tests.physics.doc_tables"""

import re

from hangtime.physics.model.engines import ENGINES
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.metric_names import ANY_METRIC, METRICS
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump, Projectile
from hangtime.physics.stepping.frames import Jitter
from tests.support.programs import ROOT

PAGES = [ROOT / "docs/model.md", ROOT / "docs/engines.md"]


def table(header, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def shown(value):
    return f"`{value}`" if isinstance(value, str) else str(value).lower() if isinstance(value, bool) else f"{value:.4g}"


def prose(text):
    """With names in code type, and nothing that Markdown would take for a cell's end or for emphasis."""
    return re.sub(r"\b[a-z]+(_[a-z0-9]+)+\b", r"`\g<0>`", text).replace("|", r"\|").replace("*", "·")


def unit(text):
    return text.replace("{unit}", "unit").replace("x", "×")


def parameters(described):
    def row(each):
        default = "required" if each.required else shown(each.follows or each.default)
        choices = f" One of {', '.join(map(shown, each.choices))}." if each.choices else ""
        bounds = f" From {each.minimum:g} to {each.maximum:,g}." if each.maximum < 1e9 else ""
        return f"`{each.name}`", unit(each.unit), default, prose(each.help) + choices + bounds

    return table(("Name", "Unit", "Default", "Meaning"), map(row, parameters_of(described).values()))


def metrics():
    def row(name, metric):
        kinds = [kind for kind in METRICS if name in METRICS[kind]]
        return f"`{name}`", unit(metric.unit), kinds[0] if len(kinds) == 1 else "both", prose(metric.help)

    return table(("Name", "Unit", "Kind", "Meaning"), (row(*each) for each in ANY_METRIC.items()))


def engines():
    def row(name, engine):
        loop = ", ".join(f"`{field}` {shown(value)}" for field, value in engine.loop.items())
        return f"`{name}`", engine.title, loop, engine.evidence

    return table(("`engine`", "For", "Sets", "Evidence"), (row(*each) for each in ENGINES.items()))


def damping():
    rows = [
        (f"`{name}`", prose(damping.setting), damping.formula, shown(damping.default), prose(damping.note))
        for name, engine in ENGINES.items()
        if (damping := engine.damping)
    ]
    return table(("`engine`", "Setting", "Set it to", "Damping unless set", "Note"), rows)


def limits():
    """A limit that several engines share is given once."""
    engines_with = {}
    for name, engine in ENGINES.items():
        for limit in engine.limits:
            engines_with.setdefault(limit, []).append(shown(name))
    limits_of = {}
    for limit, names in engines_with.items():
        limits_of.setdefault(", ".join(names), []).append(prose(limit))
    return table(("`engine`", "Limits"), ((names, " ".join(each)) for names, each in limits_of.items()))


TABLES = {
    "jump": lambda: parameters(Jump),
    "projectile": lambda: parameters(Projectile),
    "loop": lambda: parameters(Loop),
    "jitter": lambda: parameters(Jitter),
    "metrics": metrics,
    "engines": engines,
    "damping": damping,
    "limits": limits,
}


def with_current_tables(page):
    """Each table follows a comment that names it."""
    return re.sub(
        r"(<!-- generated: (\w+) -->\n)(\|.*\n)*", lambda found: found[1] + TABLES[found[2]](), page.read_text("utf-8")
    )


if __name__ == "__main__":
    for each in PAGES:
        each.write_text(with_current_tables(each), "utf-8")
