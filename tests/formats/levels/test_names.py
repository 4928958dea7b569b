import numpy as np

from hangtime.formats.levels.drawings import Drawing, Label, Thing
from hangtime.formats.levels.roles.names import NameIndex
from hangtime.physics.model.levels import Rectangle, Size


def test_the_work_of_indexing_a_thing_grows_in_proportion_to_its_names():
    hashed = []

    class Counted(str):
        def __hash__(self):
            hashed.append(self)
            return super().__hash__()

    labels = tuple(Label("property", Counted(f"flag{n}")) for n in range(300))
    drawing = Drawing("room", Rectangle(0, 0, 9, 9), Size(1, 1), [Thing(labels, [], np.zeros((1, 2)))])

    assert list(NameIndex([drawing]).picked_by("flag7")) == [labels]
    assert len(hashed) < 10 * len(labels)
