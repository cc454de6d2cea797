// Starts Pyodide on the unpacked starter, and passes requests to web/workbench.py.

import { limitMemory, watchCalls } from "./limits.js";

const tell = (kind, data) => postMessage({ kind, data });

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave error ${response.status}.`);
  return response.arrayBuffer();
}

// Unlike the browser's own, this works whatever type the host gives to a .wasm file.
// Pyodide would only log a failure here, and then wait for ever.
WebAssembly.instantiateStreaming = async (response, imports) => {
  try {
    return await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
  } catch (error) {
    tell("failed", String(error));
    throw error;
  }
};

async function startPyodide(library) {
  const modules = [import(`${library}pyodide.js`), import(`${library}pyodide.asm.js`)];
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(modules);
  const quiet = { stdout() {}, stderr() {}, stdin: () => null };
  return loadPyodide({ indexURL: library, createPyodideModule, ...quiet });
}

async function start({ name, library, wheels, memory }) {
  const [pyodide, starter, frontEnd, ...packages] = await Promise.all([
    startPyodide(library),
    ...["starter.zip", "front-end.zip", ...wheels.map((each) => library + each)].map(download),
  ]);
  const engine = `/starter/${name}/checks/library`;
  pyodide.unpackArchive(starter, "zip", { extractDir: "/starter" });
  pyodide.unpackArchive(frontEnd, "zip", { extractDir: engine });
  const sys = pyodide.pyimport("sys");
  sys.path.remove(""); // as in the bundle, no file of the student's may hide a library
  sys.path.insert(0, engine);
  for (const wheel of packages) pyodide.unpackArchive(wheel, "zip", { extractDir: "/site-packages" });
  sys.path.append("/site-packages");
  limitMemory(memory);
  const page = { ...watchCalls(pyodide, tell), tell: (kind, json) => tell(kind, JSON.parse(json)) };
  const { Workbench } = pyodide.pyimport("plygrade.web.workbench");
  return Workbench(`/starter/${name}`, "/submission", page);
}

onmessage = async ({ data: about }) => {
  try {
    const workbench = await start(about);
    onmessage = ({ data: request }) => {
      try {
        workbench.answer(JSON.stringify(request));
      } catch (error) {
        tell("crashed", String(error.message ?? error).slice(-600));
      }
    };
    tell("ready");
  } catch (error) {
    tell("failed", String(error).slice(-600));
  }
};
