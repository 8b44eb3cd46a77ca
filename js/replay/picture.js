// Shows drawings in an element, and plays their keyframes.

/** @import { Child } from "./shapes.js" */
import { figure } from "./figure.js";
import { webKeyframes } from "./motion.js";
import { patch } from "./shapes.js";

/** How long the motion of one step takes at normal speed. */
export const STEP_MS = 460;

/** @param {Element} holder */
export function createPicture(holder) {
  /** @type {Animation[]} */
  const begun = [];
  return {
    /** @param {Child[]} drawing */
    show(drawing, ms = STEP_MS) {
      // Elements are reused, so what they were doing must end before they are redrawn.
      for (const animation of begun.splice(0)) animation.cancel();
      const props = { display: "block", "text-rendering": "geometricPrecision" };
      patch(holder, [figure(drawing, props)], (element, keyframes) => {
        begun.push(element.animate(webKeyframes(keyframes), ms));
      });
    },
  };
}
