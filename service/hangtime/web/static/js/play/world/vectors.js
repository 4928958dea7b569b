// Vectors in the plane.

export const ZERO = { x: 0, y: 0 };

/** a + b * times. */
export const plus = (a, b, times = 1) => ({ x: a.x + b.x * times, y: a.y + b.y * times });

export const minus = (a, b) => plus(a, b, -1);

export const scaled = ({ x, y }, times) => ({ x: x * times, y: y * times });

export const dot = (a, b) => a.x * b.x + a.y * b.y;

export const length = (a) => Math.sqrt(dot(a, a));

/** ZERO stays ZERO. */
export function normalized(a) {
  const size = length(a);
  return size ? { x: a.x / size, y: a.y / size } : a;
}

/** By a right angle, anticlockwise. */
export const turned = ({ x, y }) => ({ x: -y, y: x });

/** The part of `a` that is along a surface. */
export const slid = (a, normal) => plus(a, normal, -dot(a, normal));
