// Runs a program with switches on boards. rig.js says what it reads and writes.
// The program follows, as the function `tsProgram`, which is given as much of Node as solutions use.

const tsOn = new Int32Array(1 << 14);
let tsLeft = 0;

// biome-ignore lint/correctness/noUnusedVariables: the program calls it
function tsStep() {
  if (--tsLeft < 0) throw new RangeError("out of steps");
  return true;
}

async function tsTrial(answer, board) {
  const ended = new Error();
  let printed = "";
  const write = (text) => {
    printed += text;
  };
  const listeners = [];
  const emit = (event, value) => {
    for (const [name, listener] of listeners) if (name === event) listener.call(reader, value);
  };
  function on(event, listener) {
    listeners.push([event, listener]);
    return this;
  }
  function self() {
    return this;
  }
  const lines = board.trimEnd().split("\n");
  let isOpen = true;
  const reader = {
    on,
    once: on,
    close() {
      if (!isOpen) return;
      isOpen = false;
      emit("close");
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  };
  const process = {
    stdin: { fd: 0, on, once: on, setEncoding: self, resume: self },
    stdout: { write },
    platform: "linux",
    argv: [],
    env: {},
    exit(status) {
      throw status ? new Error() : ended;
    },
  };
  const modules = { fs: { readFileSync: () => board }, readline: { createInterface: () => reader }, process };
  const load = (name) => modules[name.replace("node:", "")] ?? require(name);
  const console = { log: (...values) => write(`${values.join(" ")}\n`), error() {} };
  try {
    await tsProgram(load, process, console);
    emit("data", board);
    for (const line of lines) emit("line", line);
    emit("end");
    reader.close();
    if (!printed) await new Promise((resolve) => setImmediate(resolve));
  } catch (thrown) {
    if (thrown !== ended) return "C";
  }
  return printed.trim().replace(/\s+/g, ",") === answer ? "R" : "W";
}

(async () => {
  const { readFileSync, writeSync } = require("node:fs");
  const [[boards, , mostMisses], ...rows] = readFileSync(0, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" "));
  for (const switches of rows.slice(boards)) {
    tsOn.fill(0);
    for (let at = 1; at < switches.length; at += 2) tsOn[switches[at]] = switches[at + 1];
    let misses = 0;
    for (const [answer, steps, board] of rows.slice(0, boards)) {
      tsLeft = Number(steps);
      const letter = await tsTrial(answer, board.replaceAll(",", " ").replaceAll("/", "\n"));
      writeSync(1, `${letter}${steps - Math.max(tsLeft, 0)} `);
      if (letter !== "R" && ++misses > mostMisses) break;
    }
    writeSync(1, "\n");
  }
})();
