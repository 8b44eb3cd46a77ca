// What to type to check a program with the one-file command. Each line works as it stands in PowerShell,
// cmd and a Unix shell: there is no `--`, which PowerShell removes, and a built program is `main.exe`
// everywhere, since Windows needs that name and the others do not mind it.

import { LANGUAGES } from "./languages.js";

/**
 * @typedef {object} Recipe
 * @property {string} name
 * @property {string} file What to save the code as.
 * @property {string} needs Beside Node.
 * @property {string} [build]
 * @property {string} [run] By default the command is given the file, and builds it itself.
 */

/** @type {Record<string, Recipe>} */
export const RECIPES = {
  java: { name: LANGUAGES.java.name, file: "Main.java", needs: "JDK" },
  kotlin: { name: LANGUAGES.kotlin.name, file: "Main.kt", needs: "kotlinc, JDK" },
  python: { name: LANGUAGES.python.name, file: "main.py", needs: "Python 3" },
  c: { name: LANGUAGES.c.name, file: "main.c", needs: "gcc / clang / cl" },
  cpp: { name: LANGUAGES.cpp.name, file: "main.cpp", needs: "g++ / clang++ / cl" },
  javascript: { name: LANGUAGES.javascript.name, file: "main.js", needs: "" },
  go: { name: "Go", file: "main.go", needs: "Go", build: "go build -o main.exe main.go", run: "./main.exe" },
  rust: {
    name: "Rust",
    file: "main.rs",
    needs: "rustc",
    build: "rustc -O --edition 2021 main.rs -o main.exe",
    run: "./main.exe",
  },
  swift: {
    name: "Swift",
    file: "main.swift",
    needs: "Swift",
    build: "swiftc -O main.swift -o main.exe",
    run: "./main.exe",
  },
  csharp: {
    name: "C#",
    file: "Main.cs",
    needs: ".NET 10 SDK",
    build: "dotnet build Main.cs -o out",
    run: "dotnet out/Main.dll",
  },
  ruby: { name: "Ruby", file: "main.rb", needs: "Ruby", run: "ruby main.rb" },
};

/**
 * The problem's number for a puzzle, which the command takes as its name.
 * @type {(puzzle: "2048" | "shark", maxMoves: number) => string}
 */
export const problemNumber = (puzzle, maxMoves) =>
  puzzle === "shark" ? "19236" : maxMoves === 10 ? "12094" : "12100";

/**
 * @param {string} problem
 * @param {Partial<Recipe>} recipe
 */
export const commandLines = (problem, { file, build, run = file }) => [
  ...(build ? [build] : []),
  `node tileshark.mjs check ${problem} ${run}`,
];
