// The type checker holds each language to these.

import type { InputError, Move } from "tileshark";
import type { LinkError } from "../link.js";

export interface Sentences {
  place(cell: number, n: number): string;
  fish(fish: number): string;
  stepOf(step: number, last: number): string;

  tilesStart(largest: number, isAnswer: boolean): string;
  tilesMove(step: {
    played: number;
    move: Move;
    moved: boolean;
    pairs: number;
    value: number;
    isAnswer: boolean;
  }): string;
  eats(fish: number, isFirst: boolean, direction: number, sum: number): string;
  swims(fish: number, obstacles: ("wall" | "shark")[], direction: number, swappedWith: number | null): string;
  looks(direction: number, prey: number[]): string;
  goesHome(direction: number, facesWall: boolean, sum: number): string;

  lineReaches(isOwn: boolean, value: number, answer?: number): string;

  error(error: InputError): string;
  linkError(error: LinkError): string;
  damagedLink(cause: string): string;
}
