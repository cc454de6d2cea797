import { $, show } from "./page.js";
import { onShortcut } from "./results.js";
import "./transfer.js";

if ($("play")) await import("./playing.js");
addEventListener("keydown", onShortcut);
$("opening").remove();
$("workbench").hidden = false;
show("handout");
