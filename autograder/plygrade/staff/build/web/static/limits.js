// Limits on time, stack and memory, which need no special headers from the host.

const [LATE, TOO_DEEP] = [2, 15]; // the signals that web/watch.py handles
const REPEAT_MS = 20;
const POLLS_FOR_A_LOOK = 20;
const ENGINE_MB = 120;
const SHALLOW_BYTES = 8000; // of Python's own stack; up to here the browser's cannot be full
const SPARE_STACK = new Array(12_000).fill(0); // more than Python can use between two polls

function hasSpareStack() {
  try {
    Reflect.apply(Math.max, null, SPARE_STACK);
    return true;
  } catch {
    return false;
  }
}

// Python polls its interrupt buffer for a signal. Ours is not shared memory, but works one out.
// It also ends a deep recursion before the browser's stack overflows, which would end Python.
export function watchCalls(pyodide, tell) {
  const stack = pyodide._module._emscripten_stack_get_current;
  const deep = stack() - SHALLOW_BYTES;
  let [deadline, polls, top] = [Infinity, 0, deep];
  pyodide.setInterruptBuffer({
    get 0() {
      const before = top;
      top = stack(); // which grows downwards
      if (top < Math.min(deep, before) && !hasSpareStack()) return TOO_DEEP;
      if (++polls % POLLS_FOR_A_LOOK || performance.now() < deadline) return 0;
      deadline = performance.now() + REPEAT_MS;
      return LATE;
    },
    set 0(cleared) {},
  });
  return {
    watch(call, seconds) {
      deadline = performance.now() + 1000 * seconds;
      tell("watch", { call, ms: 1000 * seconds });
    },
    unwatch() {
      deadline = Infinity;
      tell("watch", null);
    },
  };
}

// Python then raises MemoryError, before a small computer has to close the tab.
export function limitMemory(megabytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const wanted = this.buffer.byteLength + pages * 2 ** 16;
    if (wanted > (megabytes + ENGINE_MB) * 2 ** 20) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}
