// Running the tests, and showing the engine's own HTML report.

import { ask, isBusy } from "./engine.js";
import { allFiles, mark, open } from "./files.js";
import { $, element, notify, show } from "./page.js";
import * as storage from "./storage.js";
import { tryLines } from "./trying.js";

const frame = $("results").querySelector("iframe");
const titles = new Map([...$("which").options].slice(1).map((each) => [each.value, each.text]));
let tested; // the files that the report is about

export async function runTests() {
  if (isBusy()) return;
  const questions = $("which").value ? [$("which").value] : [...titles.keys()];
  const rows = new Map(questions.map((id) => [id, element("span", {}, "waiting")]));
  const finished = {};
  const listen = (kind, data) => {
    if (kind === "testing") {
      Object.assign(rows.get(data), { textContent: "testing…", className: "testing" });
    } else {
      Object.assign(rows.get(data.id), { textContent: data.words, className: data.state });
      finished[data.id] = data.data;
    }
  };
  $("progress").replaceChildren(...[...rows].map(([id, row]) => element("li", {}, titles.get(id), row)));
  $("score").textContent = "The tests are running. Code that never ends is stopped after a while.";
  if (document.activeElement === frame) $("test").focus();
  [$("progress").hidden, frame.hidden, tested] = [false, true, null];
  show("results");
  const files = JSON.stringify(allFiles());
  const answer = await ask("test", { questions, finished }, "Running the tests…", listen);
  if (answer) {
    tested = files;
    showReport(answer);
  } else {
    $("score").textContent = "The tests did not finish.";
    for (const row of $("progress").querySelectorAll("span:is(.testing, :not([class]))")) {
      Object.assign(row, { textContent: "not tested", className: "" });
    }
  }
}

function showReport({ score, questions, html, faults }) {
  const [failed, waiting] = ["failed", "waiting"].map((state) => questions.find((q) => q.state === state));
  const next = failed
    ? `Look at “${titles.get(failed.id)}” first.`
    : waiting
      ? `Next, write “${titles.get(waiting.id)}”.`
      : "They all pass. To hand in, press Download.";
  const stale = element("span", { id: "stale", hidden: true }, "Your code has changed since. Run the tests again.");
  $("score").replaceChildren(element("b", {}, `Public tests: ${score}.`), ` ${next} `, stale);
  $("status").textContent = `Finished: ${score}`;
  showIfStale();
  const marks = questions.flatMap(({ lines, reason }) => lines.map((place) => [...place, reason]));
  mark(stale.hidden ? marks : []);
  if (faults.length) notify("fault", `For the course staff:\n${faults[0].slice(-600)}`);
  else $("notice-fault")?.remove();
  frame.onload = () => {
    [$("progress").hidden, frame.hidden] = [true, false];
    connect(frame.contentDocument);
    if (failed) scrollTo(frame, frame.contentDocument.getElementById(failed.id));
    URL.revokeObjectURL(address);
  };
  const address = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  frame.contentWindow.location.replace(address); // which adds nothing to the Back button's list
}

function scrollTo(pane, target) {
  if (target) pane.contentWindow.scrollBy(0, target.getBoundingClientRect().top - 12);
}

// Adds what only a workbench can offer: ways to the code, the handout and the Try it view.
function connect(report) {
  const button = (label, onclick) => element("button", { onclick }, label);
  const style = "html { font-size: 15px } main { padding-top: 1rem } section > button { margin: 0 0.4rem 0.6rem 0 }";
  report.head.append(element("style", {}, style));
  report.querySelector(".code")?.remove();
  report.addEventListener("keydown", onShortcut);
  for (const link of report.querySelectorAll("a[href^='#']")) {
    link.onclick = (event) => {
      event.preventDefault();
      const target = report.getElementById(link.getAttribute("href").slice(1));
      Object.assign(target, { tabIndex: -1 }).focus({ preventScroll: true });
      scrollTo(frame, target);
    };
  }
  for (const paste of report.querySelectorAll(".paste")) {
    const lines = paste.querySelector("pre").textContent;
    paste.querySelector("p").replaceChildren(button("Run these lines in Try it", () => tryLines(lines)));
  }
  for (const listing of report.querySelectorAll(".listing")) {
    const [, line, file] = /(\d+).* of (.*):$/.exec(listing.previousElementSibling.textContent) ?? [];
    if (file) listing.after(button(`Go to line ${line}`, () => open(file, Number(line))));
  }
  for (const advice of report.querySelectorAll(".advice p")) {
    const [, section] = /\(Handout: "(.*)"\.\)$/.exec(advice.textContent) ?? [];
    if (section) advice.after(element("p", {}, button("Open that section", () => read(section))));
  }
}

function read(section) {
  const handout = $("handout").querySelector("iframe");
  const headings = [...handout.contentDocument.querySelectorAll("h2, h3, h4")];
  show("handout");
  handout.focus();
  scrollTo(handout, headings.find((heading) => heading.textContent.includes(section)));
}

function showIfStale() {
  if (tested) $("stale").hidden = tested === JSON.stringify(allFiles());
}

export function onShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "s") $("status").textContent = "Your work is saved as you type.";
  else $($("try").contains(event.target) ? "run-lines" : "test").click();
}

$("test").onclick = runTests;
$("which").value = titles.has(storage.load("question")) ? storage.load("question") : "";
$("which").onchange = () => storage.save("question", $("which").value);
addEventListener("edited", showIfStale);
storage.onChange(showIfStale);
