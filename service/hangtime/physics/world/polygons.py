"""Polygons, by way of Shapely. It is loaded on first use, since most levels have none."""

from collections.abc import Sequence

from hangtime.physics.jit import Floats

Points = Sequence[Sequence[float]]


def fault_in(points: Points) -> str | None:
    """Why these corners enclose no single area, such as "Self-intersection[2 1]"."""
    import shapely

    outline = shapely.Polygon(points)
    return None if outline.is_valid else shapely.is_valid_reason(outline)


def contains(points: Points, x: float, y: float) -> bool:
    import shapely

    return bool(shapely.contains_xy(shapely.Polygon(points), x, y))


def convex_pieces(points: Points) -> list[Floats]:
    """The corners of each, anticlockwise, with none in the middle of a side."""
    import shapely

    outline = shapely.Polygon(points)
    is_convex = outline.convex_hull.area <= outline.area * (1 + 1e-9)
    pieces = [outline] if is_convex else shapely.get_parts(shapely.constrained_delaunay_triangles(outline))
    hulls = (each.convex_hull for each in pieces if each.area)
    return [shapely.get_coordinates(shapely.orient_polygons(hull))[:-1] for hull in hulls]
