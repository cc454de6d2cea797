"use strict";
// Search and sort the table of students.
const students = document.getElementById("students");
const search = students.querySelector("input");
const body = students.querySelector("tbody");
const rows = [...body.rows];

// The letters that have no plain form in Unicode, as people type them on an English keyboard.
const PLAIN = { ł: "l", ø: "o", đ: "d", ß: "ss", ı: "i", æ: "ae", "’": "'" };
const plain = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replace(/./g, (c) => PLAIN[c] ?? c);
const texts = new Map(
  rows.map((row) => {
    const cells = [...row.cells].map((cell) => cell.textContent);
    return [row, plain([...cells, row.dataset.submission].join(" "))];
  }),
);

function filter() {
  const words = plain(search.value).split(/[\s,]+/);
  for (const row of rows) row.hidden = !words.every((word) => texts.get(row).includes(word));
  const shown = rows.filter((row) => !row.hidden).length;
  students.querySelector("[role=status]").textContent = `${shown} of ${rows.length}`;
}

const collator = new Intl.Collator(undefined, { numeric: true });
const label = (cell) => cell.dataset.sort ?? cell.textContent;
const compare = (a, b) =>
  "number" in a.dataset ? a.dataset.number - b.dataset.number : collator.compare(label(a), label(b));

function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const each of heading.parentElement.cells) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const column = heading.cellIndex;
  body.append(...rows.sort((a, b) => sign * compare(a.cells[column], b.cells[column])));
}

search.addEventListener("input", filter);
students.addEventListener("toggle", () => students.open && search.focus());
for (const heading of students.querySelectorAll("th")) {
  heading.addEventListener("click", () => sortBy(heading));
}
filter();
