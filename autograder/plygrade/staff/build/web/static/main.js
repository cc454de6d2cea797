import { $, show } from "./page.js";
import { onShortcut } from "./results.js";
import "./transfer.js";

// Other sites open in a new tab, because this page allows none in its frames.
const handout = $("handout").querySelector("iframe");
function connectHandout() {
  const inside = handout.contentDocument;
  inside.addEventListener("keydown", onShortcut);
  for (const link of inside.querySelectorAll("a[href]:not([href^='#'])")) link.target = "_blank";
}
handout.onload = connectHandout;
connectHandout();

if ($("play")) await import("./playing.js");
addEventListener("keydown", onShortcut);
$("opening").remove();
$("workbench").hidden = false;
show("handout");
