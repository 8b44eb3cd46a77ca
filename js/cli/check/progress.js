// Progress on standard error: one live line in a terminal, and one line a stage in a log.

export function progress() {
  const live = process.stderr.isTTY;
  /** @param {string} text */
  const rewrite = (text) => live && process.stderr.write(`\r\x1b[K${text}`);
  let [stage, outOf, done] = ["", "", 0];
  return {
    /** @type {(name: string, total?: number) => void} */
    begin(name, total) {
      [stage, outOf, done] = [name, total ? `/${total}` : "", 0];
      if (live) rewrite(`${name}…`);
      else console.error(`${name}…`);
    },
    tick: () => void rewrite(`${stage}… ${++done}${outOf}`),
    end: () => void rewrite(""),
  };
}
