"""Other ways to a stand. A body runs in whole strides, so its landing decides how near an edge it can take off."""

from itertools import pairwise

from hangtime.physics.routes.agenda import Agenda
from hangtime.physics.routes.arrivals import Arrival
from hangtime.physics.routes.space import NOWHERE


class Alignments:
    def __init__(self, agenda: Agenda) -> None:
        self._agenda, self._finder, self._count = agenda, agenda.finder, agenda.effort.alignments
        self._known: dict[Arrival, list[Arrival]] = {}
        self._work_left = agenda.effort.work  # steps, for the whole level

    def besides(self, last: Arrival) -> list[Arrival]:
        """Arrivals by way of the same platforms, that land at another fraction of a stride."""
        route = [last]
        while route[-1] not in self._known and route[-1].before and not route[-1].begins_a_leg:
            route.append(route[-1].before)
        self._known.setdefault(route[-1], [route[-1]])
        for before, arrival in pairwise(reversed(route)):
            found = {self._alignment(arrival): arrival}
            platform = self._finder.platform_under(arrival.player)
            for start in self._known[before] if platform != NOWHERE else ():
                if len(found) < self._count and self._work_left > 0:
                    self._add(found, start, platform)
            self._known[arrival] = list(found.values())
        return self._known[last][1:]

    def _add(self, found: dict[int, Arrival], start: Arrival, platform: int) -> None:
        work_left = self._finder.work_left
        for hop in sorted(self._finder.each_plain_hop(start.player, platform), key=lambda hop: -hop.slack):
            if len(found) < self._count and (other := self._agenda.after(start, hop.keys, platform)):
                found.setdefault(self._alignment(other), other)
        self._work_left -= work_left - self._finder.work_left

    def _alignment(self, arrival: Arrival) -> int:
        strides = arrival.player.state.body.x / self._finder.stride if self._finder.stride else 0
        return round(strides * self._count) % self._count
