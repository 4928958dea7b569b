// A project's traces: choosing some, and fitting a profile to them or verifying one against them.

import { dialog } from "../forms/dialog.js";
import { field } from "../forms/fields.js";
import { form } from "../forms/form.js";
import { profileField } from "../forms/profile-field.js";
import { fill, h } from "../lib/dom.js";
import { keepInAddress } from "../lib/router.js";
import { asName } from "../lib/words.js";
import { Problem, get, getAll, physics, withQuery } from "../server/api.js";
import { catalogue } from "../server/catalogue.js";
import { postJob } from "../server/jobs.js";
import { apiUrl, pageUrl } from "../server/places.js";
import { button, tabs } from "../ui/buttons.js";
import { empty, loading, pageHead } from "../ui/parts.js";
import { howToRecord } from "./recording.js";
import { fitResult, verifyResult } from "./result/result.js";
import { traceList } from "./trace-list.js";
import { uploader } from "./uploading.js";

const ABOUT = "Recorded play shows what your game really does, and whether a build matches its profile.";
const MOST_TRACES = 20; // in one request
const WORKING = "Following each flight. This takes a few seconds, and longer when nothing matches.";
const KINDS = [["jump", "Jumps"], ["projectile", "Projectiles"]];

export async function tracesPage({ project, query, signal }) {
  const stored = await getAll(apiUrl(project, "traces"), { limit: 1000 });
  if (signal.aborted) return null;
  const result = h("div.stack");
  const list = traceList(project, stored, query.traces?.split(",") ?? [], onChoice);
  const uploads = uploader(project, { names: list.names, onStored: list.add, signal });
  let asking = new AbortController();

  /** A result stands only beside the traces that it is of. */
  function forgetResult(question = {}) {
    asking.abort();
    asking = new AbortController();
    fill(result);
    const address = withQuery(pageUrl(project, "traces"), { traces: list.chosen().join(), ...question });
    if (!signal.aborted) keepInAddress(address);
  }

  function onChoice() {
    forgetResult();
    showParts();
  }

  /** `answer(send, names)` gives what to show. The address keeps the `question`, so that Back asks it again. */
  async function ask(question, answer) {
    const names = list.chosen();
    if (!names.length) throw new Problem({ detail: "Tick one or more traces first." });
    if (names.length > MOST_TRACES) throw new Problem({ detail: `Tick at most ${MOST_TRACES} traces.` });
    forgetResult(question);
    const unwanted = AbortSignal.any([signal, asking.signal]);
    const traces = names.map((name) => `${project.name}/${name}`);
    const fit = (body) => postJob("/v1/physics/fit", body, { signal: unwanted });
    const send = (route, body) => (route === "fit" ? fit({ ...body, traces }) : physics(route, { ...body, traces }));
    fill(result, loading(WORKING));
    try {
      const nodes = await answer(send, names);
      if (!unwanted.aborted) fill(result, nodes).firstChild.scrollIntoView();
    } catch (error) {
      if (unwanted.aborted) return;
      fill(result);
      throw error;
    }
  }

  const panels = { Fit: fitForm(project, query, ask), Verify: verifyForm(project, query, ask) };
  const ways = tabs("What to do", panels);
  const questions = h("div.asking", ways, Object.values(panels));
  const card = h("section.card.stack", { "aria-label": "Traces" }, list.node, questions);
  const none = empty("No traces yet", "Record one as below, and drop the file on this page.");
  const welcome = h("section.card", { "aria-label": "How to record" }, none, howToRecord());
  const help = button("How to record", () => dialog({ title: "How to record a trace", wide: true }, howToRecord));
  function showParts() {
    card.hidden = help.hidden = !list.names().length;
    welcome.hidden = !card.hidden;
  }
  showParts();

  const add = button("Add traces", uploads.pick, { look: "primary", icon: "upload" });
  const head = pageHead({ title: "Traces", about: ABOUT }, help, add);
  const node = h("div.page.traces", head, uploads.node, welcome, card, result);
  // A form cannot be sent until it is on the page.
  setTimeout(() => {
    if (!node.isConnected || !list.chosen().length || !(query.fit || query.verify)) return;
    if (query.verify) ways.querySelectorAll("input")[1].click();
    panels[query.verify ? "Verify" : "Fit"].requestSubmit();
  });
  return node;
}

function fitForm(project, query, ask) {
  const engines = catalogue.engines.filter(({ name }) => name !== "custom").map(({ name, title }) => [name, title]);
  const fields = [
    field({ name: "kind", label: "They record", choices: KINDS, value: query.fit ?? "jump" }),
    field({ name: "engine", label: "Game loop", choices: [["", "Learn it too"], ...engines], value: query.engine }),
  ];
  const submit = ({ kind, engine }) => ask({ fit: kind, engine }, async (send, names) => {
    const fits = new Map();
    async function fitUnder(baseLoop) {
      const key = JSON.stringify(baseLoop);
      if (!fits.has(key)) fits.set(key, await send("fit", { kind, loop: engine && { engine }, base_loop: baseLoop }));
      return fits.get(key);
    }
    const settings = await get(apiUrl(project));
    return fitResult(settings, names, await fitUnder(settings.loop), { engine, fitUnder });
  });
  return form({ action: "Fit a profile", fields, submit });
}

function verifyForm(project, query, ask) {
  const spec = { name: "profile", label: "Profile", required: true, value: query.verify };
  const submit = (values) => ask({ verify: values.profile }, async (send, names) => {
    const profile = await get(apiUrl(project, "profiles", asName(values.profile)));
    const reply = await send("verify", { profile: `${project.name}/${profile.name}` });
    return verifyResult(project, names, reply, profile);
  });
  return form({ action: "Verify the build", fields: [profileField(project, spec, { kinds: [undefined] })], submit });
}
