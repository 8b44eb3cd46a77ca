import type { Limits as Asked, Crash, Exit, Source } from "../../js/check/types.js";

/** Why a program died. */
export interface Fault {
  /** Left out where the message tells it. */
  cause?: Crash["cause"];
  message: string;
  /** A native build may have run on. */
  undefinedBehaviour?: boolean;
}

/** How a program ended in a worker. */
export interface Ending extends Exit {
  fault?: Fault;
  /** What it needed that the page lacks. The run then says nothing about the program. */
  unsupported?: string;
  /** Where a wasm program died or was stopped, innermost first, until the compiler turns them into a line. */
  addresses?: string[];
  /** The worker cannot run another program. */
  spent?: boolean;
}

export type Limits = Omit<Asked, "signal">;

/** Why a source does not build. */
export interface Rejection {
  output: string;
  line?: number;
  /** It may well build on the grading server. */
  unsupported?: boolean;
}

/** Gzipped, by name. */
export type Files = Record<string, Blob>;

/** What a worker that runs programs offers. */
export type Runner<Program = unknown> = {
  /** Takes the program that `run` will run. */
  load(program: Program): Promise<Rejection | undefined>;
  run(input: string, limits: Limits): Promise<Ending>;
};

/** What a worker that compiles offers. */
export type Compiler<Program = unknown> = {
  compile(code: Source): Promise<{ program: Program } | Rejection>;
  /** The line of a run's `addresses`. */
  locate(program: Program, addresses: string[]): Promise<number | undefined>;
};

/** A worker's code, and its files in numbered parts, as the build script writes them. */
export interface Packed {
  code: string;
  parts: Record<string, string[]>;
}
