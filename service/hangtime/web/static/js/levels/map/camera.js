// Where a map looks, and moving that by pointer, wheel, pinch and keys.

import { set } from "../../lib/dom.js";
import { clamp } from "../../lib/numbers.js";

const MARGIN = 28; // pixels
const CLICK_SLOP = 5;
const KEY_STEP = 48;
const ZOOM_STEP = 1.5;
const CLOSEST = 240; // pixels to the body's height
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** `x` and `y` are the place in the middle of the screen, and `zoom` is pixels to a unit. */
export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  #subject = null; // kept in view as the screen changes size, until someone moves the camera

  constructor(onMove) {
    Object.assign(this, { onMove, width: 0, height: 0 });
  }

  pixel = ({ x, y }) => [this.width / 2 + (x - this.x) * this.zoom, this.height / 2 - (y - this.y) * this.zoom];

  place([left, top]) {
    return { x: this.x + (left - this.width / 2) / this.zoom, y: this.y - (top - this.height / 2) / this.zoom };
  }

  sees({ x, y, w = 0, h = 0 }) {
    const [[left, bottom], [right, top]] = [this.pixel({ x, y }), this.pixel({ x: x + w, y: y + h })];
    return right >= 0 && left <= this.width && bottom >= 0 && top <= this.height;
  }

  resize(width, height) {
    Object.assign(this, { width, height });
    if (this.#subject) this.#frame(this.#subject);
  }

  /** The `whole` level's rectangle and its `body` bound the zoom. `main` is the part to fit. */
  limit({ whole, main }, body) {
    Object.assign(this, { whole, main, body });
  }

  fit(rectangle = this.main) {
    this.#frame((this.#subject = rectangle));
    this.onMove();
  }

  pan(right, down) {
    this.#move(this.x - right / this.zoom, this.y + down / this.zoom);
  }

  /** The place at `pixel` stays there. */
  zoomBy(factor, pixel = [this.width / 2, this.height / 2]) {
    const before = this.place(pixel);
    this.zoom = clamp(this.zoom * factor, this.#zoomFor(this.whole) / 2, CLOSEST / this.body.h);
    const after = this.place(pixel);
    this.#move(this.x + before.x - after.x, this.y + before.y - after.y);
  }

  step = (direction) => this.zoomBy(ZOOM_STEP ** direction);

  /** Moves no more than it must to keep `place` clear of the edges. */
  follow(place) {
    const [left, top] = this.pixel(place);
    const over = (at, size) => clamp(at, MARGIN, size - MARGIN) - at;
    if (over(left, this.width) || over(top, this.height)) this.pan(over(left, this.width), over(top, this.height));
  }

  #zoomFor({ w, h }) {
    const room = (size) => Math.max(size - 2 * MARGIN, size / 2, 1);
    return Math.min(room(this.width) / w, room(this.height) / h, CLOSEST / 4 / this.body.h);
  }

  #frame({ x, y, w, h }) {
    Object.assign(this, { x: x + w / 2, y: y + h / 2, zoom: this.#zoomFor({ w, h }) });
  }

  #move(x, y) {
    const { whole } = this;
    [this.x, this.y] = [clamp(x, whole.x, whole.x + whole.w), clamp(y, whole.y, whole.y + 2 * whole.h)];
    this.#subject = null;
    this.onMove();
  }
}

/**
 * `hand()` gives what the pointer does: { click(place) }, and { sketch(from, to), drawn(from, to) } if a drag draws
 * rather than pans. A map among other things takes the wheel only once it has the focus, so the page still scrolls.
 */
export function steer(node, camera, hand) {
  const pointers = new Map();
  let press = null; // { pixel, moved }, while one pointer is all there has been
  const pixelOf = ({ clientX, clientY }) => {
    const { left, top } = node.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  function onpointermove(event) {
    const [before, now] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!before) return;
    if (press && !(press.moved ||= apart(press.pixel, now) > CLICK_SLOP)) return;
    pointers.set(event.pointerId, now);
    if (press && hand().sketch) return hand().sketch(camera.place(press.pixel), camera.place(now));
    const other = [...pointers.values()].find((each) => each !== now);
    if (other) camera.zoomBy(apart(other, now) / (apart(other, before) || 1), other);
    camera.pan((now[0] - before[0]) / pointers.size, (now[1] - before[1]) / pointers.size);
  }

  function onpointerup(event) {
    const ended = pointers.delete(event.pointerId) && press;
    press = null;
    if (!ended) return;
    const [from, to] = [camera.place(ended.pixel), camera.place(pixelOf(event))];
    if (ended.moved) hand().drawn?.(from, to);
    else hand().click?.(from);
  }

  function onkeydown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const zoom = { "+": 1, "=": 1, "-": -1 }[event.key];
    if (event.key in ARROWS) camera.pan(...ARROWS[event.key].map((each) => each * KEY_STEP));
    else if (zoom) camera.step(zoom);
    else if (event.key === "0") camera.fit();
    else if (event.key === "Enter") hand().click?.({ x: camera.x, y: camera.y });
    else return;
    event.preventDefault();
  }

  set(node, {
    onpointerdown(event) {
      node.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, pixelOf(event));
      press = pointers.size === 1 && event.button === 0 ? { pixel: pixelOf(event) } : null;
    },
    onpointercancel(event) {
      pointers.delete(event.pointerId);
      press = null;
    },
    onwheel(event) {
      if (!event.ctrlKey && document.activeElement !== node && !node.closest(".main-map")) return;
      event.preventDefault();
      camera.zoomBy(Math.exp(-clamp(event.deltaY * (event.deltaMode ? 16 : 1), -120, 120) / 400), pixelOf(event));
    },
    onpointermove,
    onpointerup,
    onkeydown,
  });
}
