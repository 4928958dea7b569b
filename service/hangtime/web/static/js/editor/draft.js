// A profile being edited: its unsaved document, and the way back through its changes.

import { documentOf, same, withoutBlanks } from "../lib/documents.js";

/** Emits "change", with the gesture that made the change as its `detail`. */
export class Draft extends EventTarget {
  #past = [];
  #future = [];
  #gesture = null;

  constructor(project, saved) {
    super();
    this.project = project;
    this.saved = saved;
    this.document = documentOf(saved);
  }

  get dirty() {
    return !same(this.document, documentOf(this.saved));
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** As authored: the profile's own, or else its project's. */
  get loop() {
    return this.document.loop ?? this.project.loop;
  }

  /** Edits with the same `gesture` object, such as the moves of one drag, are undone together. */
  edit(changes, gesture = {}) {
    const next = { ...this.document, ...changes };
    if (same(next, this.document)) return;
    if (gesture !== this.#gesture) this.#past.push(this.document);
    this.#future = [];
    this.#become(next, gesture);
  }

  /** An undefined value puts that parameter back to its default. */
  setParams(params, gesture) {
    this.edit({ params: withoutBlanks({ ...this.document.params, ...params }) }, gesture);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** Makes `saved` the revision that the next save builds on. */
  rebase(saved, document = documentOf(saved)) {
    this.saved = saved;
    if (!same(document, this.document)) this.#past.push(this.document);
    this.#become(document);
  }

  onChange(listener) {
    this.addEventListener("change", (event) => listener(event.detail));
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.document);
    this.#become(from.pop());
  }

  #become(document, gesture = {}) {
    [this.document, this.#gesture] = [document, gesture];
    this.dispatchEvent(new CustomEvent("change", { detail: gesture }));
  }
}
