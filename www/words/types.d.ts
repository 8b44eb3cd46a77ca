// Everything that the page can say. The type checker holds each language to it.

type ByPuzzle<T = string> = Record<"2048" | "shark", T>;
/** Key caps, separated by spaces, and what they do. */
type Keys = [caps: string, action: string][];

export interface Sentences {
  sample(number: number | undefined): string;
  trap(mistake: string, number: number | undefined, answer: number): string;
  choice(name: string, note: string | undefined, reach: string, isBest: boolean): string;
  bite(path: number[], score: number, best: number, isBest: boolean): string;

  reachedIn(moves: number, limit: number): string;
  sumOf(eaten: number[]): string;
  bounds(best: number, upperBound: number, depth: number | undefined): string;

  refused(cause: string): string;
  damagedLine(cause: string): string;

  help: ByPuzzle<{ title: string; legend: Record<string, string>; keys: Keys }>;
  commonKeys: Keys;
  codeKeys: Keys;
}
