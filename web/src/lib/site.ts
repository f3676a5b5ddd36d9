/** Whether this is a static atlas from `orrery export --site`: there is no server, and nothing can be changed. */
export const isSite = typeof document !== "undefined" && document.documentElement.hasAttribute("data-site");
