// Taking in trace files, dropped or picked, with a line for each that needs an answer.

import { encodingField } from "../forms/encoding-field.js";
import { fill, h, set, verbatim } from "../lib/dom.js";
import { ago, count, nameOfFile } from "../lib/words.js";
import { Problem, getIfThere, oneAtATime, put } from "../server/api.js";
import { apiUrl } from "../server/places.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";

const MOST_FILES = 50;
const MOST_BYTES = 16 * 2 ** 20; // as on the server, whose refusal a browser may not hear while it is still sending
const NUMBERED_STEM = 58; // letters of a name that leave room for a number

/** `onStored(trace)` follows each upload, and `names()` gives those in use. A drop anywhere on the page counts. */
export function uploader(project, { names, onStored, signal }) {
  const lines = h("div.stack", { role: "status", "aria-label": "Uploads" });
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  set(picker, { onchange: () => (take([...picker.files]), (picker.value = "")) });

  function take(files) {
    if (files.length > MOST_FILES) return toast(`Add at most ${count(MOST_FILES, "file")} at once.`, { tone: "fail" });
    for (const old of lines.querySelectorAll(".fail")) old.parentElement.remove();
    for (const file of files) upload(file, lines.appendChild(h("div")), nameOfFile(file) || "trace");
  }

  function freeName(name) {
    const stem = [...name].slice(0, NUMBERED_STEM).join("");
    for (let suffix = 2; ; suffix++) if (!names().includes(`${stem}-${suffix}`)) return `${stem}-${suffix}`;
  }

  async function upload(file, line, name, options = { create: true }) {
    const url = apiUrl(project, "traces", name);
    const { query } = options;
    const again = (text, how) => button(text, () => upload(file, line, name, { query, ...how }));
    const skip = (text) => button(text, () => line.remove());
    function say(tone, text, ...actions) {
      const words = h("p", h("b", file.name), ": ", verbatim(text));
      fill(line, h(`div.note.${tone}`, icon(tone), h("div", words, h("div.row", actions))));
    }

    async function store() {
      await requireSendable(file);
      await onStored(await put(url, file, options));
      line.remove();
    }

    async function offerToReplace() {
      const taken = await getIfThere(url);
      if (!taken) return upload(file, line, name, { query, create: true });
      say(
        "warning",
        `There is a trace \`${name}\` already. ${taken.created_by} uploaded it ${ago(taken.created_at)}.`,
        button("Keep both", () => upload(file, line, freeName(name), { query, create: true })),
        again("Replace it", { revision: taken.sha256 }),
        skip("Skip"),
      );
    }

    say("info", "Uploading…");
    try {
      await oneAtATime(store).catch((problem) => (problem.status === 412 ? offerToReplace() : Promise.reject(problem)));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const passing = !error.status || error.status === 429 || error.status >= 500;
      const pointing = (y) => again(`y points ${y}`, { ...options, query: { ...query, y } });
      const ways = error.code === "no_flight" && error.message.includes("`y`") && ["up", "down"].map(pointing);
      const encoding = encodingField();
      encoding.show(query?.encoding);
      const readAgain = () => upload(file, line, name, { ...options, query: { ...query, encoding: encoding.read() } });
      encoding.input.addEventListener("change", readAgain);
      const { message } = encoding.offerFor(error);
      say("fail", message, encoding.node, passing && again("Try again", options), ways, skip("Dismiss"));
    }
  }

  onDrop(take, signal);
  return { node: h("div.uploads", picker, lines), pick: () => picker.click() };
}

async function requireSendable(file) {
  const refuse = (detail) => Promise.reject(new Problem({ status: 422, detail }));
  if (!file.size) return refuse("This is empty. Save the recording after some play, and add it again.");
  if (file.size > MOST_BYTES) return refuse(`A trace may have ${MOST_BYTES / 2 ** 20} MiB. Record a shorter one.`);
  const unreadable = () => refuse("This cannot be read. If it is a folder, drop the files that are in it.");
  return file.arrayBuffer().catch(unreadable);
}

function onDrop(take, signal) {
  const showTarget = (shown) => document.querySelector(".traces")?.classList.toggle("dropping", shown);
  function listen(type, act) {
    const listener = (event) => event.dataTransfer.types.includes("Files") && (event.preventDefault(), act(event));
    addEventListener(type, listener, { signal });
  }
  listen("dragover", () => showTarget(true));
  listen("dragleave", ({ relatedTarget }) => relatedTarget || showTarget(false));
  listen("drop", ({ dataTransfer }) => (showTarget(false), take([...dataTransfer.files])));
}
