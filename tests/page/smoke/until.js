import { setTimeout as sleep } from "node:timers/promises";

/** Tries again until `attempt` does not throw. */
export async function until(attempt, milliseconds = 30_000) {
  for (const end = Date.now() + milliseconds; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}
