// A small level, built from a profile's checks. Lengths are in the profile's unit, and y is up.

import { clamp, number, rounded } from "../lib/numbers.js";
import { distanceNeeded } from "../plots/ledges.js";

const DROP = 3; // onto a thin platform, in jumps' heights
const LONGEST_RUN_UP = 20; // in jumps' widths

/** How big a flight is, for laying out a level and framing it. A jump that has no run speed borrows one. */
export function sizeOf({ document: { kind }, metrics: { apex_height, max_height, range, airtime } }) {
  const height = Math.max(max_height ?? apex_height, kind === "jump" ? 0 : Math.abs(range) / 8) || 1;
  const width = range || 2 * apex_height || 1;
  return { height, width, apex: apex_height, runSpeed: Math.abs(width) / airtime };
}

/** The ground that it takes to reach the run speed, or 95% of it if steering only ever gets nearer. */
function runUpOf({ run_speed = 0, ground_accel, steering }) {
  return ground_accel ? ((steering === "proportional" ? 2 : 0.5) * run_speed ** 2) / ground_accel : 0;
}

function stationsOf(checks, size, unit) {
  const fromChecks = checks.flatMap((check) => {
    const { name, type, height = 0, thickness, expect } = check;
    if (type === "tunnelling") return { name, check, gap: 0, rise: -DROP * size.height, thickness };
    if (type !== "reach") return [];
    return { name, check, gap: distanceNeeded(check), rise: height, forbidden: expect === false };
  });
  if (fromChecks.length) return fromChecks.toSorted((a, b) => Boolean(a.forbidden) - Boolean(b.forbidden));

  const [step, gap, ledge] = [0.4 * size.apex, 0.7 * size.width, 0.8 * size.apex].map((each) => rounded(each, 2));
  return [
    { name: `${number(step)} ${unit} step`, gap: 0, rise: step },
    { name: `${number(gap)} ${unit} gap`, gap, rise: 0 },
    { name: `${number(ledge)} ${unit} ledge`, gap: gap / 3, rise: ledge },
  ];
}

/**
 * { platforms, stations, size, scrolls }. A jump's station is a run-up and a ledge, which is the next one's run-up
 * unless it is meant to be out of reach. A station's `check`, if it has one, may set values of its own. A platform is
 * { left, right, top }. As in a reach check, it holds only what comes down onto it. With `hasWall` there is
 * also a `wall`, which is the x of the level's left end.
 */
export function buildLevel({ kind, params, checks, unit }, size, hasWall) {
  if (kind !== "jump") return firingRange(checks, size, params.gravity > 0);
  const runUps = [2 * runUpOf(params), ...checks.map((check) => check.run_up ?? 0)];
  const length = clamp(Math.max(...runUps), 1.1 * size.width, LONGEST_RUN_UP * size.width);
  const platforms = [{ left: -2 * length, right: 0, top: 0 }];
  const stations = stationsOf(checks, size, unit).map(({ name, check, gap, rise, ...look }) => {
    const last = platforms.at(-1);
    if (last.forbidden) platforms.push({ left: last.right + 2 * length, right: last.right + 3 * length, top: 0 });
    const runUp = platforms.at(-1);
    const ledge = { left: runUp.right + gap, right: runUp.right + gap + length, top: runUp.top + rise, name, ...look };
    platforms.push(ledge);
    const back = Math.min(check?.run_up ?? 0.5 * length, length);
    return { name, check, runUp, ledge, start: { x: runUp.right - back, y: runUp.top } };
  });
  const level = { platforms, stations, size, scrolls: true };
  if (!hasWall) return level;
  const [floor] = platforms;
  stations.push({ name: "Wall", runUp: floor, ledge: floor, start: { x: floor.left + 0.3 * size.width, y: 0 } });
  return { ...level, wall: floor.left };
}

/** A weightless shot gets no floor, since it may weave below the line that it is fired along. */
function firingRange(checks, size, hasFloor) {
  const reach = Math.abs(size.width);
  const reaches = checks.filter((check) => check.type === "reach");
  const ledges = reaches.map((check) => {
    const [left, { name, height: top = 0, expect }] = [distanceNeeded(check), check];
    return { left, right: left + reach / 6, top, name, forbidden: expect === false };
  });
  const floor = hasFloor ? [{ left: -4 * reach, right: 4 * reach, top: 0 }] : [];
  const others = reaches.filter((check) => check.params).map((check) => ({ name: check.name, check }));
  return { platforms: [...floor, ...ledges], stations: [{ name: "Its own values" }, ...others], size };
}

const TOUCH = 1e-9;

/** How much of a step has gone when it comes down through `height`. One who stands there is judged at its end. */
export const shareAt = (height, from, to) => (from.y <= height + TOUCH ? 1 : (from.y - height) / (from.y - to.y));

export const xAt = (share, from, to) => from.x + (to.x - from.x) * share;

/** The first platform that a step comes down onto. The whole step is tested, so no fall is too fast to be caught. */
export function landingOf(platforms, from, to) {
  const crosses = ({ left, right, top }) => {
    if (from.y < top - TOUCH || to.y > top + TOUCH) return false;
    const x = xAt(shareAt(top, from, to), from, to);
    return x >= left - TOUCH && x <= right + TOUCH;
  };
  return platforms.filter(crosses).sort((a, b) => b.top - a.top)[0];
}
