// Everything that the page can say. The type checker holds each language to it.

import type { InputError, Move } from "tileshark";
import type { LinkError } from "../../js/link.js";

type ByPuzzle<T = string> = Record<"2048" | "shark", T>;
/** Key caps, separated by spaces, and what they do. */
type Keys = [caps: string, action: string][];

export interface Sentences {
  place(cell: number, n: number): string;
  fish(fish: number): string;
  sample(number: number | undefined): string;
  stepOf(step: number, last: number): string;
  choice(name: string, note: string | undefined, reach: string, isBest: boolean): string;
  bite(path: number[], score: number, best: number, isBest: boolean): string;

  reachedIn(moves: number, limit: number): string;
  sumOf(eaten: number[]): string;
  bounds(best: number, upperBound: number, depth: number | undefined): string;

  tilesStart(largest: number, isAnswer: boolean): string;
  tilesMove(step: {
    played: number;
    move: Move;
    moved: boolean;
    pairs: number;
    value: number;
    isAnswer: boolean;
  }): string;
  eats(fish: number, isFirst: boolean, arrow: string, sum: number): string;
  swims(fish: number, obstacles: ("wall" | "shark")[], arrow: string, swappedWith: number | null): string;
  looks(arrow: string, prey: number[]): string;
  goesHome(arrow: string, facesWall: boolean, sum: number): string;

  error(error: InputError): string;
  linkError(error: LinkError): string;
  refused(cause: string): string;
  damagedLink(cause: string): string;
  damagedLine(cause: string): string;

  help: ByPuzzle<{ title: string; rules: string[]; keys: Keys }>;
  commonKeys: Keys;
}
