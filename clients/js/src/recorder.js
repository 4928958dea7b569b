// Records what any controller does, as a trace for `hangtime fit` and `hangtime verify`.

import { checkSeconds } from "./loop.js";

const COLUMNS = ["dt", "x", "y", "jump", "move", "dash", "climb"];
const ALWAYS = 3; // the first columns, which every trace has

const bit = (isDown) => (isDown == null ? null : Number(Boolean(isDown)));

export class Recorder {
  #rows = []; // a ring, once it is full
  #oldest = 0;
  #maxFrames;

  constructor({ maxFrames = 20000 } = {}) {
    if (!(Number.isInteger(maxFrames) && maxFrames > 0)) {
      throw new RangeError(`maxFrames must be a whole number above 0, not ${maxFrames}.`);
    }
    this.#maxFrames = maxFrames;
  }

  get frames() {
    return this.#rows.length;
  }

  record(dt, x, y, { jump, move, dash, climb } = {}) {
    checkSeconds(dt);
    if (dt === 0) return;
    const row = [dt, x, y, bit(jump), move, bit(dash), climb];
    if (this.frames < this.#maxFrames) {
      this.#rows.push(row);
    } else {
      this.#rows[this.#oldest] = row;
      this.#oldest = (this.#oldest + 1) % this.#maxFrames;
    }
  }

  csv() {
    const rows = [...this.#rows.slice(this.#oldest), ...this.#rows.slice(0, this.#oldest)];
    const known = COLUMNS.map((_, column) => column < ALWAYS || rows.every((row) => row[column] != null));
    return [COLUMNS, ...rows].map((row) => `${row.filter((_, column) => known[column]).join(",")}\n`).join("");
  }

  clear() {
    [this.#rows, this.#oldest] = [[], 0];
  }
}
