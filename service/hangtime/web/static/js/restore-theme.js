// A classic script, so that the chosen theme is in place before the first paint.
try {
  document.documentElement.dataset.theme = localStorage.getItem("hangtime.theme") ?? "";
} catch {
  // Storage is blocked, so the system's theme applies.
}
