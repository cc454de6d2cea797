// Not a module, because a page that is opened as a file may not load modules.
if (location.protocol === "file:") {
  document.getElementById("opening-page").hidden = true;
  document.getElementById("opening-file").hidden = false;
}
