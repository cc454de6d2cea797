// Steps through a search. The steps are the page's own list items, so no text is ever code.
"use strict";

const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };

function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

// Leaves stand too close together for a badge at the side.
function addBadge(group, number, isLeaf) {
  const box = (group.querySelector(".shape") ?? group).getBBox();
  const [x, y] = isLeaf ? [box.x + box.width / 2, box.y + box.height + 6] : [box.x - 8, box.y + 6];
  const badge = svgElement("g", { class: "badge" });
  badge.append(svgElement("circle", { cx: x, cy: y, r: 9 }), svgElement("text", { x, y: y + 3.5 }));
  badge.lastChild.textContent = number;
  group.append(badge);
}

// What has happened to each node after these steps. Pruning a node prunes all that is below it.
function statesAfter(steps, nodes) {
  const states = new Map();
  let visits = 0;
  for (const { at, kind } of steps.map((step) => step.dataset)) {
    if (kind === "pruned") {
      const below = nodes.filter((node) => node === at || node.startsWith(`${at}.`));
      for (const node of below) if (!states.has(node)) states.set(node, { kind });
    } else {
      const before = states.get(at);
      const order = before?.order ?? ++visits;
      states.set(at, { kind: before?.kind === "read" ? "read" : kind, order });
    }
  }
  return states;
}

function paint(stepper, steps, count) {
  const groups = [...stepper.querySelectorAll("[data-node]")];
  const nodes = groups.map((group) => group.dataset.node);
  const states = statesAfter(steps.slice(0, count), nodes);
  const current = steps[count - 1];
  for (const badge of stepper.querySelectorAll(".badge")) badge.remove();
  for (const group of groups) {
    const state = states.get(group.dataset.node);
    group.dataset.state = state?.kind ?? (count ? "ahead" : "start");
    group.classList.toggle("current", group.dataset.node === current?.dataset.at);
    if (state?.order) addBadge(group, state.order, !nodes.includes(`${group.dataset.node}.0`));
  }
  steps.forEach((step, index) => step.classList.toggle("ahead", index >= count));
  for (const step of steps) step.classList.toggle("current", step === current);
  stepper.querySelector(".now").textContent = current
    ? `Step ${count} of ${steps.length}: ${current.textContent}`
    : `Your search took ${steps.length} ${steps.length === 1 ? "step" : "steps"}.`;
}

// Scrolls `pane` alone, so that the page stays still under the buttons.
function reveal(pane, element) {
  if (!element) return;
  const [outer, inner] = [pane.getBoundingClientRect(), element.getBoundingClientRect()];
  pane.scrollBy(
    Math.min(0, inner.left - outer.left) + Math.max(0, inner.right - outer.right),
    Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom),
  );
}

function setUp(stepper) {
  const steps = [...stepper.querySelectorAll(".steps li")];
  const slider = stepper.querySelector("input");
  const show = (count) => {
    slider.value = count; // which keeps it in range
    paint(stepper, steps, slider.valueAsNumber);
    reveal(stepper.querySelector(".steps"), stepper.querySelector("li.current"));
    reveal(stepper.querySelector(".picture"), stepper.querySelector("g.current .shape"));
  };
  const go = (where) => {
    const now = slider.valueAsNumber;
    show({ first: 0, back: now - 1, next: now + 1, last: steps.length }[where]);
  };
  slider.max = steps.length;
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  for (const button of stepper.querySelectorAll("button")) {
    button.addEventListener("click", () => go(button.dataset.go));
  }
  steps.forEach((step, index) => step.addEventListener("click", () => show(index + 1)));
  stepper.addEventListener("keydown", (event) => {
    if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(KEYS[event.key]);
  });
  addEventListener("beforeprint", () => stepper.closest("details").open && go("last"));
  for (const part of stepper.querySelectorAll("[hidden]")) part.hidden = false;
  show(0);
}

document.querySelectorAll(".stepper").forEach(setUp);
