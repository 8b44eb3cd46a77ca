// The controls of a replay, and the clock that plays it. The place in the replay stays with the
// player's owner, so that there is one copy of it.

/** From one step to the next at normal speed. */
export const BEAT_MS = 1200;
export const SPEEDS = [0.5, 1, 2, 4];

/**
 * @param {() => { stops: number[], step: number, playing: boolean, speed: number }} now
 * @param {(step: number, playing: boolean) => void} seek Asks the owner to go to a step.
 */
export function createPlayer(now, seek) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const ahead = () => now().stops.find((stop) => stop > now().step);
  /** @type {(step: number | undefined, playing?: boolean) => void} */
  const go = (step, playing = false) => {
    if (step !== undefined) seek(step, playing && step !== now().stops.at(-1));
  };

  return {
    first: () => go(0),
    back: () => go(now().stops.findLast((stop) => stop < now().step)),
    next: () => go(ahead()),
    last: () => go(now().stops.at(-1)),
    /** Pauses, or plays on; at the end, plays again. */
    toggle: () => (now().playing ? go(now().step) : go(ahead() ?? 0, true)),

    /** Starts or stops the clock. The owner calls it after every change. */
    keepTime() {
      if (!now().playing) {
        clearTimeout(timer);
        timer = undefined;
        return;
      }
      timer ??= setTimeout(() => {
        timer = undefined;
        go(ahead() ?? now().step, true);
      }, BEAT_MS / now().speed);
    },
  };
}
