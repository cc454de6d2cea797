// The Play view: a game against the student's own search.

import { ask, isBusy } from "./engine.js";
import { $, element, showOutput } from "./page.js";

const WATCH_PAUSE_MS = { 2048: 60, "tic-tac-toe": 600, halving: 600 };
const RULES = {
  "tic-tac-toe": "Three in a row wins. X is MAX, and starts. Pick a square, or let your search start.",
  halving: "Subtract 1, or halve and round down. Whoever reaches 0 wins. MAX starts.",
  2048: "Slide the tiles to merge equal ones. The arrow keys work too. Your search looks two moves ahead.",
};
const CANNOT_SEARCH = { 2048: ["minimax", "alpha_beta"] }; // they know no chance states
let now = null; // the last answer of web/playing.py
let isWatching = false;

const DRAW = {
  "tic-tac-toe": (board) =>
    [...board].map((mark, cell) => {
      const square = moveButton(cell, mark === "." ? "" : mark);
      const place = `Row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}`;
      square.ariaLabel = `${place}: ${square.textContent || "empty"}`;
      return square;
    }),
  halving: ([number]) => [element("div", {}, number)],
  2048: ([rows]) =>
    rows.flat().map((tile) => {
      const made = element("div", {}, tile || "");
      if (tile) made.style.background = `hsl(${55 - 5 * Math.log2(tile)} 90% ${92 - 3 * Math.log2(tile)}%)`;
      return made;
    }),
};
const MOVES = { "tic-tac-toe": [], halving: ["subtract", "halve"], 2048: ["left", "up", "down", "right"] };

function moveButton(move, label) {
  const ariaDisabled = !now.moves.includes(move);
  return element("button", { id: `move-${move}`, ariaDisabled, onclick: () => play(move) }, label);
}

function draw() {
  const [game, focused] = [$("game").value, document.activeElement.id];
  $("rules").textContent = RULES[game];
  $("board").dataset.game = game;
  $("board").replaceChildren(...DRAW[game](now.position));
  $("moves").replaceChildren(...MOVES[game].map((move) => moveButton(move, move)));
  const score = game === "2048" ? `Score: ${now.position[1]}.` : "";
  $("turn").textContent = `${now.said} ${score} ${now.next}`;
  if (focused.startsWith("move-")) $(focused)?.focus();
}

// Whether the game can go on.
async function step(details) {
  const game = $("game").value;
  const turn = { game, search: $("search").value, state: now?.state ?? null, move: null, ask: false };
  const doing = details.ask ? "Your search is thinking…" : "";
  const answer = await ask("play", { turn: { ...turn, ...details } }, doing);
  if (!answer) return false;
  if (game !== $("game").value) return newGame();
  const failure = answer.error || answer.value?.failure || "";
  showOutput($("play-output"), answer.printed, failure);
  if (failure || !answer.value) return false;
  now = answer.value;
  draw();
  return now.moves.length > 0;
}

async function play(move) {
  if (isWatching || !now?.moves.includes(move)) return;
  if ((await step({ move })) && $("game").value !== "2048") await step({ ask: true });
}

function setWatching(value) {
  isWatching = value;
  $("watch").textContent = value ? "Pause" : "Watch it play";
  $("watch").toggleAttribute("data-runs", !value);
}

async function newGame() {
  setWatching(false);
  now = null;
  for (const id of ["board", "moves"]) $(id).replaceChildren();
  $("turn").textContent = "Press New game to start.";
  for (const option of $("search").options) {
    option.disabled = CANNOT_SEARCH[$("game").value]?.includes(option.value) ?? false;
    if (option.disabled && option.selected) $("search").value = "";
  }
  await step({});
  return false;
}

$("game").onchange = newGame;
$("new-game").onclick = () => (isBusy() ? setWatching(false) : newGame());
$("ask").onclick = () => now?.moves.length && step({ ask: true });
$("watch").onclick = async () => {
  const round = !isWatching && !isBusy() && now?.moves.length > 0 && {};
  setWatching(round);
  while (round && isWatching === round && (await step({ ask: true }))) {
    await new Promise((resolve) => setTimeout(resolve, WATCH_PAUSE_MS[$("game").value]));
  }
  if (isWatching === round) setWatching(false);
};
$("play").addEventListener("shown", () => now || newGame());
$("play").addEventListener("keydown", (event) => {
  if ($("game").value !== "2048" || !event.key.startsWith("Arrow") || event.target.matches("select")) return;
  event.preventDefault();
  play(event.key.slice("Arrow".length).toLowerCase());
});
