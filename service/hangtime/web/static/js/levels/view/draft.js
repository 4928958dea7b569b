// A level being edited: its unsaved document, and the way back through its changes.

import { same } from "../../server/documents.js";
import { levelChanges, levelOf } from "../documents.js";

export class LevelDraft extends EventTarget {
  past = [];
  future = [];

  /** Typed for a save that has not gone through. */
  message = "";

  constructor(project, saved) {
    super();
    Object.assign(this, { project, saved, level: levelOf(saved) });
  }

  get changes() {
    return levelChanges(this.saved, this.level);
  }

  get dirty() {
    return this.changes.length > 0;
  }

  edit(changes, level = this.level) {
    this.past.push(this.level);
    this.future = [];
    this.#become({ ...level, ...changes });
  }

  discard() {
    this.edit({}, levelOf(this.saved));
  }

  /** In the list `part`. With no `old` it adds, and with no `next` it removes. */
  replace(part, old, next) {
    const all = this.level[part] ?? [];
    const replaced = all.includes(old) ? all.map((each) => (each === old ? next : each)) : [...all, next];
    this.edit({ [part]: replaced.filter(Boolean) });
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** `sent` is now `saved`. Its shapes are kept, so that they are not drawn and searched afresh. */
  stored(sent, saved) {
    [this.saved, this.message] = [{ ...saved, boxes: sent.boxes, polygons: sent.polygons }, ""];
    const isRenamed = this.level === sent && !same(sent.profiles, saved.profiles); // a player was, meanwhile
    this.#become(isRenamed ? levelOf(this.saved) : this.level);
  }

  /** Makes someone else's revision the one that the next save builds on. An undo would bring their old shapes back. */
  rebase(saved, level) {
    [this.saved, this.past, this.future] = [saved, [], []];
    this.#become(level);
  }

  onChange(listener) {
    this.addEventListener("change", listener);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.level);
    this.#become(from.pop());
  }

  #become(level) {
    this.level = level;
    this.dispatchEvent(new Event("change"));
  }
}
