// Names, counts and times as people read them.

const SPOKEN = {
  v0: "launch speed",
  sd: "spread",
  hz: "rate",
  deg: "",
  fps: "frame rates",
  euler: "Euler",
  verlet: "Verlet",
  rk4: "RK4",
};

/** Names whose words alone would not say what they are. */
const PHRASES = {
  air_jump_vx_scale: "air jump forward scale",
  wall_jump_vx: "wall jump speed away",
  wall_jump_vy: "wall jump speed up",
  force_reason: "reason to override",
  expires_at: "last day",
  tolerance_percent: "tolerance",
  min_slack: "least slack",
  max_percent: "most drift",
  max_drift_percent: "drift limit",
};

/** The server lists them in the page, so a new field needs nothing here. */
const API_NAMES = new Set(JSON.parse(document.getElementById("api-names").textContent));

function wordsOf(name) {
  const word = (each) => (Object.hasOwn(SPOKEN, each) ? SPOKEN[each] : each);
  if (Object.hasOwn(PHRASES, name)) return PHRASES[name];
  return name.split(/[_.]/).map(word).join(" ").replace("semi ", "semi-").trim();
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "air_jump_v0" is "Air jump launch speed". */
export const labelOf = (name) => capitalised(wordsOf(name));

/** A sentence from the API, with each of the API's names in it said as the forms say it. Other words are left alone. */
export function plainly(sentence) {
  return sentence.replace(/`([^`]*)`|[\p{L}\p{N}_-]+/gu, (whole, quoted, at) => {
    const name = quoted ?? whole;
    if (!API_NAMES.has(name)) return whole;
    return /(^|\. )$/.test(sentence.slice(0, at)) ? labelOf(name) : wordsOf(name);
  });
}

export const count = (amount, noun) => `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;

/** What an import would make of it: "Boss (phase 2)" is "boss-phase-2". With no letter or digit, it stays as typed. */
export function asName(text) {
  const name = text.trim().toLowerCase().normalize("NFC").replace(/\s+-\s+|\s+/g, "-");
  if (/^[\p{L}\p{M}\p{Nd}][\p{L}\p{M}\p{Nd}_.-]{0,63}$/u.test(name)) return name;
  return nearestName(name.replace(/['’]/g, "")).replace(/-$/, "") || text;
}

/** A legal name from any text, such as a file's: "Run (2)" is "run-2". Empty if it has no letter or digit. */
export function nearestName(text) {
  const words = text.toLowerCase().normalize("NFC").match(/[\p{L}\p{M}\p{Nd}_.]+/gu) ?? [];
  return [...words.join("-").replace(/^[-_.]+/, "")].slice(0, 64).join("");
}

/** Without its suffix. */
export const nameOfFile = ({ name }) => nearestName(name.replace(/(?<=.)\.\w+$/, ""));

/** The random end of an id, which is enough to tell it from the others in a list. */
export const shortId = (id) => `#${id.slice(-6)}`;

export function ago(moment) {
  const minutes = Math.floor((Date.now() - new Date(moment)) / 60_000);
  if (minutes < 0 || minutes >= 24 * 60) return new Date(moment).toLocaleDateString("en-GB", { dateStyle: "medium" });
  if (minutes >= 60) return `${count(Math.floor(minutes / 60), "hour")} ago`;
  return minutes ? `${count(minutes, "minute")} ago` : "just now";
}
