// What every part of the page uses. Text goes in as text, never as HTML.

export const $ = (id) => document.getElementById(id);
export const about = JSON.parse($("about").textContent);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A message that stays until it is closed, or another of its kind replaces it.
export function notify(kind, text, actions = {}) {
  const id = `notice-${kind}`;
  const buttons = Object.entries({ ...actions, Close: () => {} }).map(([label, action]) => {
    const onclick = () => {
      $(id).remove();
      $("test").focus();
      action();
    };
    return element("button", { onclick }, label);
  });
  $(id)?.remove();
  $("notices").append(element("div", { id }, element("p", {}, text), ...buttons));
}

export function showOutput(block, printed, error) {
  block.replaceChildren(printed);
  if (!error) return;
  block.append(element("span", { className: "failed" }, error));
  block.lastChild.scrollIntoView({ block: "nearest" });
}

// One stop for the Tab key, with the arrow keys moving between the tabs.
export function useArrowKeys(list) {
  list.addEventListener("keydown", (event) => {
    const tabs = [...list.children].filter((tab) => tab.offsetParent);
    const now = tabs.indexOf(event.target);
    const next = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    tabs.at(next % tabs.length).click();
    list.querySelector("[aria-selected=true]").focus();
  });
}

export function select(tab, isSelected) {
  tab.setAttribute("aria-selected", isSelected);
  tab.tabIndex = isSelected ? 0 : -1;
}

// On a wide screen the code is always there, beside the view. On a narrow one it is a view too.
const wide = matchMedia("(min-width: 56rem)");
let view = "handout";

export function show(name) {
  if (name === "code" && wide.matches) name = view === "code" ? "handout" : view;
  view = name;
  for (const tab of $("views").children) {
    const panel = $(tab.getAttribute("aria-controls"));
    select(tab, panel.id === name);
    panel.classList.toggle("shown", panel.id === name);
  }
  $(name).dispatchEvent(new Event("shown"));
}

for (const tab of $("views").children) tab.onclick = () => show(tab.getAttribute("aria-controls"));
useArrowKeys($("views"));
wide.addEventListener("change", () => show(view));
