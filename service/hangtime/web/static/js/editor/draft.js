// A profile being edited: its unsaved document, and the way back through its changes.

import { physics } from "../server/api.js";
import { resolvedParams } from "../server/catalogue.js";
import { documentOf, flies, fromNumbers, numbersOf, only, same, withoutBlanks } from "../server/documents.js";
import { fetchBase, laidOver } from "../server/variants.js";

const ANY_JUMP = { kind: "jump", params: { v0: 1, gravity_up: 1 } };

/**
 * `source` is what is written, and saved. `document` is the whole that it makes, with all that a variant inherits.
 * Emits "change", with the gesture that made the change as its `detail`.
 */
export class Draft extends EventTarget {
  #past = [];
  #future = [];
  #gesture = null;
  #coming = new Set(); // a promise for each edit that is still being worked out
  #bases = new Map(); // each that it has had, by name, so that undo can go back to one

  /** Typed for a save that has not gone through. */
  message = "";

  /** The source of a save that had no reply, and so may have been stored. */
  unanswered = null;

  static async open(project, saved) {
    const draft = Object.assign(new Draft(), { project });
    await draft.rebase(saved);
    return draft;
  }

  /** Whole, or undefined if it has none. */
  get base() {
    return this.#bases.get(this.source.base);
  }

  /** In the shape of a saved revision. */
  get version() {
    const { values, checks } = this.document;
    return { ...this.source, resolved: { params: resolvedParams(this.document), values, checks } };
  }

  get dirty() {
    return !same(this.source, documentOf(this.saved));
  }

  get settling() {
    return this.#coming.size > 0;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** As authored: the profile's own or its base's, or else its project's. */
  get loop() {
    return this.document.loop ?? this.project.loop;
  }

  /** Changes the source. Those with the same `gesture` object, such as the moves of one drag, are undone together. */
  write(changes, gesture = {}) {
    const next = { ...this.source, ...changes };
    if (same(next, this.source)) return;
    if (gesture !== this.#gesture) this.#past.push(this.source);
    this.#future = [];
    this.#become(next, gesture);
  }

  /** Takes whole `params` and `checks`, of which a variant makes its own only those that moved. */
  edit({ params, checks, ...rest }, gesture) {
    const { base, source } = this;
    const now = resolvedParams(this.document);
    const moved = (name, value) => !base || name in source.params || value !== now[name];
    const inherited = (check) => this.inherits(check.name) && base.checks.some((each) => same(each, check));
    const own = params && only(params, moved);
    const numbers = own && { params: own, scale: only(source.scale, (key) => !(key in own)) };
    this.write({ ...rest, ...numbers, ...(checks && { checks: checks.filter((each) => !inherited(each)) }) }, gesture);
  }

  /** Parameters, or `values.NAME`. An undefined one goes back to the base's, or to its default. */
  setParams(numbers, gesture) {
    const scale = only(this.source.scale, (key) => !(key in numbers));
    this.write({ ...fromNumbers(withoutBlanks({ ...numbersOf(this.source), ...numbers })), scale }, gesture);
  }

  /** The changes that make a number the base's times `factor` or, with none, simply the base's. */
  scaled(key, factor) {
    const numbers = only(numbersOf(this.source), (each) => each !== key);
    return { ...fromNumbers(numbers), scale: withoutBlanks({ ...this.source.scale, [key]: factor }) };
  }

  /** Whether the check of this name is its base's. */
  inherits(check) {
    const named = ({ name }) => name === check;
    return !this.source.checks.some(named) && this.document.checks.some(named);
  }

  /** Gives back `changes` to the source, unless the server finds fault with what they would make. */
  async vet(changes) {
    const source = { ...this.source, ...changes };
    const whole = laidOver(source, this.#bases.get(source.base));
    await physics("metrics", { profile: flies(whole) ? whole : { ...whole, ...ANY_JUMP } }); // only a flight is taken
    return changes;
  }

  /** Needed before the source names it. */
  async loadBase(name) {
    const found = await fetchBase(this.project, name);
    this.#bases.set(name, found.whole);
    return found;
  }

  /** Announces an edit that waits on the server. Gives the function to call when it has come, or never will. */
  expectEdit() {
    let arrive;
    const coming = new Promise((resolve) => (arrive = resolve));
    this.#coming.add(coming);
    return () => {
      this.#coming.delete(coming);
      arrive();
    };
  }

  /** Resolves once the document holds everything that the designer has asked for. */
  async settled() {
    while (this.settling) await Promise.all(this.#coming);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** Makes `saved` the revision that the next save builds on. Its base may have changed too. */
  async rebase(saved, source = documentOf(saved)) {
    for (const name of new Set([saved.base, source.base])) if (name) await this.loadBase(name);
    this.saved = saved;
    if (this.source && !same(source, this.source)) this.#past.push(this.source);
    this.#become(source);
  }

  /** The source `sent` is now `saved`. The designer may not have waited for that. */
  stored(sent, saved) {
    if (saved.base) this.#bases.set(saved.base, this.#bases.get(sent.base)); // which may have been renamed
    [this.saved, this.message, this.unanswered] = [saved, "", null];
    this.#become(this.source === sent ? documentOf(saved) : this.source);
  }

  onChange(listener) {
    this.addEventListener("change", (event) => listener(event.detail));
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.source);
    this.#become(from.pop());
  }

  #become(source, gesture = {}) {
    [this.source, this.#gesture] = [source, gesture];
    this.document = laidOver(source, this.base);
    this.dispatchEvent(new CustomEvent("change", { detail: gesture }));
  }
}
