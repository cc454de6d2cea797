// Saved work, by the page's folder, so that it outlives a new version at the same address.

import { $, about, notify } from "./page.js";

const PREFIX = `plygrade ${about.name} ${new URL(".", location).pathname} `;
const unsaved = new Map(); // what the browser has refused to keep

export function load(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

// A value of null deletes the key.
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    if (!unsaved.size) {
      const why = "This browser is not saving your work: its storage is full or switched off.";
      notify("unsaved", `${why} Download your files before you close the page.`);
    }
    unsaved.set(key, value);
  }
  $("saved").textContent = unsaved.size ? "Not saved" : "Saved in this browser";
  $("saved").className = unsaved.size ? "failed" : "passed";
  if (!unsaved.size) $("notice-unsaved")?.remove();
}

export function keys() {
  let stored = [];
  try {
    stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // There is no storage, and `save` says so.
  }
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((key) => load(key) !== null).sort();
}

// `action` runs when another tab may have saved something.
export function onChange(action) {
  for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, action);
}

addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
