// Files in and out. A single file can be downloaded even if Python has not started.

import { ask, isBusy } from "./engine.js";
import { allFiles, replace } from "./files.js";
import { $, about, element, notify } from "./page.js";

const MOST_MB = 20;

function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, reader.result.split(",")[1] ?? ""]);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

async function load(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MB * 2 ** 20) {
    throw new Error(`These files are larger than ${MOST_MB} MB. Pick only your code.`);
  }
  const picked = Object.fromEntries(await Promise.all(files.map(asBase64)));
  if (isBusy()) throw new Error("Your code is still running. Wait for it, or press Stop.");
  const answer = await ask("unpack", { picked }, "Reading your files…");
  if (!answer) return;
  const names = Object.keys(answer.files);
  if (!names.length) throw new Error(answer.notes.join(" "));
  $("notice-unopened")?.remove();
  replace(answer.files, [`Opened ${names.join(", ")}.`, ...answer.notes].join(" "));
}

$("open").onclick = () => isBusy() || $("picker").click();
$("picker").onchange = async () => {
  const files = [...$("picker").files];
  $("picker").value = "";
  try {
    if (files.length) await load(files);
  } catch (error) {
    notify("unopened", `Nothing was opened. ${error.message}`);
  }
};

$("hand-in").onclick = () => {
  const buttons = Object.keys(allFiles()).map((name) =>
    element("button", { className: "primary", onclick: () => download(name, allFiles()[name]) }, name),
  );
  $("download-list").replaceChildren(...buttons);
  $("download-all").hidden = buttons.length < 2;
  $("downloads").showModal();
};
$("download-all").onclick = async () => {
  const packed = await ask("pack", {}, "Making the zip…");
  if (packed) download(`${about.name}.zip`, Uint8Array.from(atob(packed), (c) => c.charCodeAt(0)));
};
