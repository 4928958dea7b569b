// The bar along the top.

import { h } from "../lib/dom.js";
import { pageUrl } from "../lib/places.js";
import { remember } from "../lib/remember.js";
import { may, ownsServer, session } from "../lib/session.js";
import { button, iconButton, linkButton, menu } from "./buttons.js";
import { icon } from "./icons.js";

export const logo = (size) => h("img", { src: "/static/icon.svg", alt: "", width: size, height: size });

export const brand = (href) => h("a.brand", { href, "aria-label": "Hangtime" }, logo(26), h("b", "Hangtime"));

export function themeButton() {
  return iconButton("theme", "Switch between light and dark", () => {
    const { dataset } = document.documentElement;
    const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = dark ? "light" : "dark";
    remember("theme", dataset.theme);
  });
}

function sections(project) {
  if (!project) {
    return [["Projects", "#/projects"], may("admin") && ["Tokens", "#/tokens"], ownsServer() && ["Audit", "#/audit"]];
  }
  const at = (title) => [title, pageUrl(project, title.toLowerCase())];
  const forAdmins = may("admin") ? [at("Tokens"), at("Audit")] : [];
  return [["Library", pageUrl(project)], at("Reports"), at("Releases"), at("Settings"), ...forAdmins];
}

export function masthead({ project, section, onSignOut }) {
  const link = ([title, href]) => h("a", { href, "aria-current": title === section && "page" }, title);
  const { name, role } = session.me;
  const account = [
    h("p.soft", `Signed in as ${name}, with the ${role} role`),
    linkButton("API reference", "/docs"),
    button("Sign out", onSignOut),
  ];
  const accountMenu = menu([h("span", name), icon("down")], account, { look: "quiet", label: "Account" });
  return h(
    "header.masthead",
    brand("#/projects"),
    project && h("a.project", { href: "#/projects", title: "Switch project" }, project.title || project.name),
    h("nav", { "aria-label": "Sections" }, sections(project).filter(Boolean).map(link)),
    h("div.row.tight.end", themeButton(), accountMenu),
  );
}
