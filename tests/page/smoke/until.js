import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/** Tries again until `attempt` does not throw. */
export async function until(attempt) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}
