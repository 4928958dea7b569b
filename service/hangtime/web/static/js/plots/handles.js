// Points on a plot that are dragged by pointer, or moved with the arrow keys.

import { set, svg } from "../lib/dom.js";
import { roundStep, snap } from "../lib/numbers.js";
import { LETTER_WIDTH } from "./surface.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const DRAG_SNAP_PIXELS = 1;
const KEY_STEP_PIXELS = 6;

/**
 * A handle is { name, x, t, y, text, beside, move(across, up), drop() }. Its element outlives each redraw, and so
 * keeps the pointer and the keyboard.
 */
export class Handles {
  node = svg("g");
  dragging = false;
  #elements = new Map();
  #canvas;
  #redraw;
  #shown;

  constructor(canvas, redraw) {
    this.#canvas = canvas;
    this.#redraw = redraw;
  }

  show(handles, axis, x, y) {
    this.#shown = { handles, axis, x, y };
    for (const [name, element] of this.#elements) {
      if (handles.some((handle) => handle.name === name)) continue;
      element.remove();
      this.#elements.delete(name);
    }
    for (const handle of handles) {
      const element = this.#elements.get(handle.name) ?? this.#add(handle.name);
      const transform = `translate(${x(handle[axis])} ${y(handle.y)})`;
      const half = (LETTER_WIDTH * handle.text.length) / 2;
      const across = Math.min(handle.beside ? half + 10 : 0, x.to - x(handle[axis]) - half); // but inside the plot
      set(element, { transform, "aria-valuenow": handle.y, "aria-valuetext": handle.text });
      set(element.lastChild, { x: across, y: handle.beside ? -10 : -16 }).textContent = handle.text;
    }
  }

  #add(name) {
    const current = () => this.#shown.handles.find((handle) => handle.name === name);
    let grip = null; // from the pointer to the handle's middle, in pixels
    const element = svg(
      "g.handle",
      { tabindex: 0, role: "slider", "aria-label": name },
      svg("circle.grip", { r: 20 }),
      svg("circle.knob", { r: 7 }),
      svg("text", { "text-anchor": "middle" }),
    );
    set(element, {
      onpointerdown: (event) => {
        const { axis, x, y } = this.#shown;
        const [left, top] = this.#pointer(event);
        grip = [x(current()[axis]) - left, y(current().y) - top];
        element.setPointerCapture(event.pointerId);
        this.dragging = true;
      },
      onpointermove: (event) => {
        if (!grip) return;
        const { x, y } = this.#shown;
        const [left, top] = this.#pointer(event);
        const [across, up] = [x.invert(left + grip[0]), y.invert(top + grip[1])];
        current().move(snap(across, stepOf(x, DRAG_SNAP_PIXELS)), snap(up, stepOf(y, DRAG_SNAP_PIXELS)));
      },
      onlostpointercapture: () => {
        [grip, this.dragging] = [null, false];
        current()?.drop?.();
        this.#redraw();
      },
      ontouchstart: (event) => event.preventDefault(), // or the page would scroll; CSS cannot say so for part of an SVG
      onkeydown: (event) => this.#nudge(current(), event),
      onkeyup: (event) => ARROWS[event.key] && current().drop?.(),
    });
    this.#elements.set(name, element);
    return this.node.appendChild(element);
  }

  #nudge(handle, event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const { axis, x, y } = this.#shown;
    const moved = (value, along, sign) => {
      const step = stepOf(along, KEY_STEP_PIXELS);
      return sign ? snap(value + sign * step * (event.shiftKey ? 10 : 1), step) : value;
    };
    const [right, up] = ARROWS[event.key];
    handle.move(moved(handle[axis], x, right), moved(handle.y, y, up));
  }

  #pointer(event) {
    const box = this.#canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }
}

const stepOf = (along, pixels) => roundStep(pixels / Math.abs(along.perUnit));
