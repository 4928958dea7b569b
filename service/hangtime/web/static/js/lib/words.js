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

/** "air_jump_v0" is "Air jump launch speed". */
export function labelOf(name) {
  const words = name.split(/[_.]/).map((word) => SPOKEN[word] ?? word).join(" ").replace("semi ", "semi-").trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const count = (amount, noun) => `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;

/** "Hero Jump" is "hero-jump". The server judges the rest. */
export const asName = (text) => text.trim().toLowerCase().replace(/\s+/g, "-");

export function ago(moment) {
  const minutes = Math.floor((Date.now() - new Date(moment)) / 60_000);
  if (minutes < 0 || minutes >= 24 * 60) return new Date(moment).toLocaleDateString("en-GB", { dateStyle: "medium" });
  if (minutes >= 60) return `${count(Math.floor(minutes / 60), "hour")} ago`;
  return minutes ? `${count(minutes, "minute")} ago` : "just now";
}
