// The workbench: signs in, and shows the page that the address names.

import { editorPage } from "./editor/editor.js";
import { levelPage } from "./levels/view/level-page.js";
import { fill, h } from "./lib/dom.js";
import { recall, remember, whenForgotten } from "./lib/remember.js";
import { go, hasUnsavedWork, keepInAddress, match, mayLeave, refresh, startRouter } from "./lib/router.js";
import { auditPage } from "./pages/access/audit.js";
import { renewToken, signInPage } from "./pages/access/sign-in.js";
import { tokensPage } from "./pages/access/tokens.js";
import { levelHistoryPage } from "./pages/levels/history.js";
import { levelsPage } from "./pages/levels/levels.js";
import { comparePage } from "./pages/library/compare.js";
import { historyPage } from "./pages/library/history.js";
import { libraryPage } from "./pages/library/library.js";
import { projectsPage } from "./pages/projects/projects.js";
import { settingsPage } from "./pages/projects/settings.js";
import { releasesPage } from "./pages/releases/releases.js";
import { reportPage } from "./pages/reports/report.js";
import { reportsPage } from "./pages/reports/reports.js";
import { Problem, credentials, get, getAll } from "./server/api.js";
import { catalogue, loadCatalogue } from "./server/catalogue.js";
import { apiUrl, pageUrl } from "./server/places.js";
import { session, signIn, signOut } from "./server/session.js";
import { tracesPage } from "./traces/traces-page.js";
import { button, linkButton } from "./ui/buttons.js";
import { showJobs } from "./ui/job-tray.js";
import { masthead } from "./ui/masthead.js";
import { empty, loading } from "./ui/parts.js";

// Each page is an async function of the address's parts, its `query`, and a `signal` that aborts when it is left.
const ROUTES = [
  ["/projects", "Projects", projectsPage],
  ["/tokens", "Tokens", tokensPage],
  ["/audit", "Audit", auditPage],
  ["/projects/:project", "Library", libraryPage],
  ["/projects/:project/profiles/:name", "Library", editorPage],
  ["/projects/:project/profiles/:name/history", "Library", historyPage],
  ["/projects/:project/compare", "Library", comparePage],
  ["/projects/:project/levels", "Levels", levelsPage],
  ["/projects/:project/levels/:name", "Levels", levelPage],
  ["/projects/:project/levels/:name/history", "Levels", levelHistoryPage],
  ["/projects/:project/traces", "Traces", tracesPage],
  ["/projects/:project/reports", "Reports", reportsPage],
  ["/projects/:project/reports/:id", "Reports", reportPage],
  ["/projects/:project/releases", "Releases", releasesPage],
  ["/projects/:project/settings", "Settings", settingsPage],
  ["/projects/:project/tokens", "Tokens", tokensPage],
  ["/projects/:project/audit", "Audit", auditPage],
];

const app = document.getElementById("app");
const [top, main] = [h("div"), h("main", { tabindex: -1 })];
let shownAt = {}; // the project and section that the masthead names

async function show({ route, query, signal }) {
  fill(main, loading());
  let page;
  try {
    if (!(await ensureSignedIn(route))) return;
    if (!main.isConnected) fill(app, top, main);
    if (["", "/"].includes(route) || route.startsWith("token=")) return await goHome(signal);
    page = await pageAt(route, query, signal);
  } catch (error) {
    page = failurePage(error);
    if (!(error instanceof Problem || error instanceof URIError)) reportError(error);
  }
  if (signal.aborted) return;
  if (!main.isConnected) fill(app, top, main);
  fill(main, page).focus({ preventScroll: true });
  scrollTo(0, 0);
  document.title = `${main.querySelector("h1, h2").textContent} · Hangtime`;
}

/** By the link that `serve` prints, or by the token that this browser remembers. Otherwise shows the sign-in page. */
async function ensureSignedIn(route) {
  const linked = route.startsWith("token=");
  if (linked) keepInAddress("#/");
  const token = linked ? decodeURIComponent(route.slice("token=".length)) : !session.me && recall("token");
  let refusal = null;
  if (token) {
    await signIn(token).catch((problem) => {
      if (![401, 403].includes(problem.status)) throw problem;
      if (!linked) signOut();
      refusal = problem.message;
    });
  }
  if (refusal || !session.me) {
    fill(app, signInPage(refusal, refresh)).querySelector("input").focus();
    return false;
  }
  showJobs();
  if (!catalogue.engines.length) await loadCatalogue();
  return true;
}

/** The project that was open last, or the only one. */
async function goHome(signal) {
  const projects = await getAll("/v1/projects");
  const home = projects.length === 1 ? projects[0] : projects.find(({ name }) => name === recall("project"));
  if (signal.aborted) return;
  keepInAddress(home ? pageUrl(home) : "#/projects");
  refresh();
}

async function pageAt(route, query, signal) {
  const [pattern, section, page] = ROUTES.find(([each]) => match(each, route)) ?? [];
  const parts = page ? match(pattern, route) : {};
  let project;
  try {
    project = parts.project && (await get(apiUrl({ name: parts.project })));
  } finally {
    if (!signal.aborted) showMasthead({ project, section });
  }
  if (!page) throw new Problem({ status: 404, detail: "There is no such page. The address may be cut short." });
  if (signal.aborted) return null;
  if (project) remember("project", project.name);
  return page({ ...parts, project, query, signal });
}

function showMasthead(at = shownAt) {
  shownAt = at;
  fill(top, masthead({ ...at, onSignOut }));
  top.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }); // on a phone, the sections scroll
}

function failurePage({ status, message }) {
  const title = { 403: "Not for this role", 404: "Nothing here" }[status];
  const onward = title ? linkButton("Back to the start", "#/") : button("Try again", refresh);
  return empty(title ?? "That did not load", message, onward);
}

async function onSignOut() {
  if (!(await mayLeave())) return;
  signOut();
  go("#/");
}

/** Unsaved work gets one chance to be kept, by signing in again. */
async function onSignedOutElsewhere() {
  if (!session.me) return;
  credentials.token = null;
  if (hasUnsavedWork() && (await signInAgain("You signed out in another tab, and this one has unsaved work."))) return;
  signOut();
  for (const open of document.querySelectorAll("dialog")) open.close();
  refresh();
}

/** The page stays as it is, since it may hold unsaved work. */
async function signInAgain(why) {
  const renewed = await renewToken(why);
  if (renewed) showMasthead();
  return renewed;
}

credentials.renew = signInAgain;
whenForgotten("token", onSignedOutElsewhere);
startRouter(show);
