// The Try it view: a few lines of Python, or a whole file, and what they print.

import { Editor } from "./editor.js";
import { ask, isBusy } from "./engine.js";
import { currentFile } from "./files.js";
import { $, show, showOutput } from "./page.js";
import * as storage from "./storage.js";

const first = `from ${currentFile().replace(/\.py$/, "")} import *\n\nprint("Hello")\n`;
const keep = (text) => storage.save("scratch", text);
const scratch = new Editor("Lines to try", storage.load("scratch") ?? first, keep);

async function run(details) {
  if (isBusy()) return;
  $("output").textContent = "";
  const answer = await ask("run", { ...details, input: $("input").value }, "Running your code…");
  if (!answer) return;
  const { printed, error } = answer;
  const said = printed || error ? printed : "The code ran, and printed nothing.";
  showOutput($("output"), said, error);
}

export function tryLines(lines) {
  show("try");
  keep((scratch.text = lines));
  $("run-lines").focus();
  run({ code: lines });
}

$("scratch").append(scratch.view.dom);
$("run-lines").onclick = () => run({ code: scratch.text });
$("run-file").onclick = () => run({ file: currentFile() });
storage.onChange(() => (scratch.text = storage.load("scratch") ?? first));
