// The page's side of Python, which runs in a worker so that the page never waits for it.

import { allFiles } from "./files.js";
import { $, about, notify } from "./page.js";

const GRACE_MS = 1500; // for a late call to stop by itself
const RELOAD = "Check your connection and reload the page. Your work is saved.";

let worker, ready, endJob;

function start() {
  worker?.terminate();
  const own = (worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  own.postMessage({ ...about, library: new URL(`${about.library}/`, location).href });
  ready = new Promise((resolve) => {
    own.onmessage = ({ data }) => resolve(data);
    own.onerror = (event) => resolve({ kind: "failed", data: event.message ?? "worker.js is missing" });
  });
  ready.then(({ kind }) => {
    if (own !== worker || endJob) return;
    $("status").textContent = kind === "ready" ? "" : "Python could not start.";
  });
}

// One try. It ends with an answer, a failure, or the call that had to be stopped from outside.
async function attempt(request, listen, isCancelled) {
  const started = await ready;
  if (isCancelled()) return {};
  if (started.kind !== "ready") return { kind: "unstarted", data: started.data };
  listen("started");
  const own = worker;
  let call, callbacks, timer;
  return new Promise((resolve) => {
    own.onmessage = ({ data: { kind, data } }) => {
      if (own !== worker) return;
      if (kind === "watch" || kind === "crashed" || kind === "answer") clearTimeout(timer);
      if (kind === "watch") {
        [call, callbacks] = [data?.call, 0];
        if (data) timer = setTimeout(() => resolve({ kind: "stuck", call, callbacks }), data.ms + GRACE_MS);
      } else if (kind === "callbacks") callbacks = data;
      else if (kind === "stopped") Object.assign(request.stopped, data);
      else if (kind === "crashed") resolve({ kind, data, call, callbacks });
      else if (kind === "answer") resolve({ kind, data });
      else listen(kind, data);
    };
    own.postMessage(request);
  });
}

async function untilAnswered(request, listen, isCancelled) {
  for (;;) {
    const { kind, data, call, callbacks } = await attempt(request, listen, isCancelled);
    if (isCancelled()) return null;
    if (kind === "answer") return data;
    start();
    if (!call) {
      const what = kind === "unstarted" ? "Python could not start." : "Python stopped unexpectedly.";
      notify("python", `${what} ${RELOAD} If it happens again, tell the course staff:\n${data}`);
      return null;
    }
    const known = request.stopped[call] ?? {};
    // If repeating a part of the call has gone wrong too, none of it is repeated.
    const repeated = "crashed" in known ? 0 : callbacks;
    request.stopped[call] = { ...known, crashed: kind === "crashed", callbacks: repeated };
    $("status").textContent = "Your code had to be stopped. Starting Python again…";
  }
}

function setBusy(isBusy) {
  for (const button of document.querySelectorAll("[data-runs]")) button.ariaDisabled = isBusy;
  if (!isBusy && document.activeElement === $("stop")) $("test").focus();
  $("stop").hidden = !isBusy;
}

export const isBusy = () => Boolean(endJob);

// The answer of web/workbench.py, or null if there is none. `listen` hears of the progress.
export async function ask(action, details, doing, listen = () => {}) {
  if (endJob) return null;
  const request = { action, files: allFiles(), stopped: {}, ...details };
  let isCancelled = false;
  const cancelled = new Promise((resolve) => (endJob = resolve)).then(() => {
    isCancelled = true;
    start();
    return null;
  });
  const hear = (kind, data) => {
    if (kind === "started") $("status").textContent = doing;
    else listen(kind, data);
  };
  setBusy(true);
  $("notice-python")?.remove();
  $("status").textContent = "Starting Python…";
  const answer = await Promise.race([cancelled, untilAnswered(request, hear, () => isCancelled)]);
  endJob = null;
  setBusy(false);
  $("status").textContent = isCancelled ? "Stopped." : "";
  return answer;
}

$("stop").onclick = () => endJob?.();
$("status").textContent = "Starting Python. You can read and type meanwhile.";
start();
