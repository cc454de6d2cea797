// The student's files. The storage is the one copy that counts, and the editors follow it.

import { Editor } from "./editor.js";
import { $, about, element, notify, select, show, useArrowKeys } from "./page.js";
import * as storage from "./storage.js";

const KEY = "file ";
const stubs = new Map(about.stubs);
const toRead = new Map(about.given);
const editors = new Map();
let current = storage.load("open file");

// A file is saved with the stub that it began from. One that is untouched follows the starter.
const saved = (name) => storage.load(KEY + name);
const textOf = (name) => saved(name)?.text ?? stubs.get(name) ?? null;

function write(name, text, stub = saved(name)?.stub ?? stubs.get(name)) {
  const isUntouched = text === null || text === stubs.get(name);
  storage.save(KEY + name, isUntouched ? null : { text, stub });
  $("notice-replaced")?.remove(); // its Undo would now lose this change
  dispatchEvent(new Event("edited"));
}

export function allFiles() {
  const own = storage.keys().filter((key) => key.startsWith(KEY));
  const names = [...stubs.keys(), ...own.map((key) => key.slice(KEY.length))];
  return Object.fromEntries(names.map((name) => [name, textOf(name)]));
}

export const currentFile = () => (textOf(current) === null ? [...stubs.keys()][0] : current);

function refresh() {
  const own = new Map(Object.entries(allFiles()));
  const texts = new Map([...own, ...toRead, ...own]);
  for (const [name, { editor, tab }] of editors) {
    if (texts.has(name)) continue;
    editor.view.destroy();
    tab.remove();
    editors.delete(name);
  }
  if (!texts.has(current)) [current] = texts.keys();
  for (const [name, text] of texts) {
    if (!editors.has(name)) add(name, text, own.has(name));
    const { editor, tab } = editors.get(name);
    editor.text = text;
    editor.view.dom.hidden = name !== current;
    select(tab, name === current);
  }
  $("discard").textContent = stubs.has(current) ? "Reset file" : "Delete file";
  $("discard").hidden = !own.has(current);
  $("run-file").textContent = `Run ${currentFile()}`;
}

function add(name, text, isOwn) {
  const label = isOwn ? name : `${name} (read only)`;
  const editor = new Editor(label, text, isOwn ? (edited) => write(name, edited) : null);
  const tab = element("button", { role: "tab", onclick: () => open(name) }, label);
  editors.set(name, { editor, tab });
  $("files").append(tab);
  $("editor").append(editor.view.dom);
}

export function open(name, line) {
  storage.save("open file", (current = name));
  refresh();
  show("code");
  if (line) editors.get(name)?.editor.goTo(line);
}

// `marks` are triples of a file, a line and a message.
export function mark(marks) {
  for (const [name, { editor }] of editors) {
    editor.mark(marks.filter(([file]) => file === name).map(([, ...rest]) => rest));
  }
}

// A text of null deletes the file. The notice offers to put back what was there.
export function replace(texts, message) {
  const before = Object.keys(texts).map((name) => [name, saved(name)]);
  for (const [name, text] of Object.entries(texts)) write(name, text);
  open(before[0][0]);
  const Undo = () => {
    for (const [name, old] of before) write(name, old?.text ?? null, old?.stub);
    open(before[0][0]);
  };
  notify("replaced", message, { Undo });
}

function tellOfNewStubs() {
  const changed = [...stubs].filter(([name, stub]) => saved(name) && saved(name).stub !== stub);
  if (!changed.length) return;
  const names = changed.map(([name]) => name).join(" and ");
  const compare = () => {
    for (const [name, stub] of changed) toRead.set(`new ${name}`, stub);
    open(`new ${changed[0][0]}`);
    tellOfNewStubs();
  };
  const accept = () => changed.forEach(([name, stub]) => write(name, textOf(name), stub));
  notify(
    "updated",
    `The course has changed the starter's ${names} since you began. Your work is as you left it. ` +
      "Look at the new version, and copy over anything that you need.",
    { "Show the new version": compare, "Do not remind me": accept },
  );
}

const newName = () => $("file-name").value.trim().replace(/(\.py)?$/i, ".py");

$("file-name").oninput = () => {
  const isTaken = [...editors.keys()].some((name) => name.toLowerCase() === newName().toLowerCase());
  const isValid = /^[A-Za-z_]\w{0,60}\.py$/.test(newName());
  const rule = isValid ? "" : "Use only letters, digits and _, and start with a letter.";
  $("file-name").setCustomValidity(isTaken ? "There is already a file with this name." : rule);
};
$("naming").onsubmit = (event) => {
  event.preventDefault();
  $("naming").close();
  write(newName(), "");
  open(newName(), 1);
  event.target.reset();
};
$("new-file").onclick = () => $("naming").showModal();
$("cancel-naming").onclick = () => $("naming").close();
$("discard").onclick = () => {
  const done = stubs.has(current) ? "was reset to the starter's version" : "was deleted";
  replace({ [current]: null }, `${current} ${done}.`);
};

useArrowKeys($("files"));
storage.onChange(refresh);
refresh();
storage.save("open file", current); // shows at once whether this browser saves anything
tellOfNewStubs();
