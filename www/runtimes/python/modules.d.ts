declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}

/** Emscripten's file system, which Pyodide's types use and do not declare. */
declare const FS: {
  unlink(path: string): void;
  writeFile(path: string, text: string): void;
  lookupPath(path: string): { node: { stream_ops: { read(...args: unknown[]): number } } };
};
