// Motion as data. A drawing lists the poses that a group passes through in one step; a screen hands
// them to the browser, and an exporter asks where everything is at a given moment.
//
//     [{ at: 0, x: -250, eased: true }, { at: 0.5 }]    slides in from the left, and rests from halfway

/** @import { Child, Shape } from "./shapes.js" */
import { h } from "./shapes.js";

/**
 * @typedef {object} Pose Whatever it leaves out is at rest. So is the end, unless a pose is `at` 1.
 * @property {number} at The part of the step that has passed. The first pose is at 0.
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [turn] Degrees clockwise about the origin.
 * @property {number} [scale]
 * @property {number} [opacity]
 * @property {boolean} [eased] The way to the next pose starts and ends slowly.
 */

const REST = { x: 0, y: 0, turn: 0, scale: 1, opacity: 1 };

/** One curve, as CSS spells it and as a function. */
const EASING = "cubic-bezier(0.333, 0, 0.667, 1)";
const ease = (/** @type {number} */ part) => part * part * (3 - 2 * part);

/**
 * A group that follows keyframes, if there are any.
 * @param {Pose[] | undefined} keyframes
 * @param {(Child | Child[])[]} children
 * @returns {Shape}
 */
export const moving = (keyframes, ...children) => ({ ...h("g", {}, ...children), keyframes });

/** @type {(start: number, end?: number) => Pose[]} */
export const appearing = (start, end = 1) => [{ at: 0, opacity: 0 }, { at: start, opacity: 0 }, { at: end }];

/** @param {Pose[]} keyframes */
const complete = (keyframes) =>
  (keyframes.at(-1)?.at === 1 ? keyframes : [...keyframes, { at: 1 }]).map((pose) => ({ ...REST, ...pose }));

/**
 * @param {Pose[]} keyframes
 * @returns {Keyframe[]} For `Element.animate`.
 */
export function webKeyframes(keyframes) {
  const fades = keyframes.some((pose) => "opacity" in pose);
  return complete(keyframes).map(({ at, x, y, turn, scale, opacity, eased }) => ({
    offset: at,
    easing: eased ? EASING : "linear",
    transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`,
    ...(fades && { opacity }),
  }));
}

/**
 * @param {Pose[]} keyframes
 * @param {number} time From 0 to 1.
 */
function propsAt(keyframes, time) {
  const poses = complete(keyframes);
  const next = time < 1 ? poses.findIndex(({ at }) => at > time) : poses.length - 1;
  const [from, to] = [poses[next - 1], poses[next]];
  const part = (time - from.at) / (to.at - from.at);
  /** @param {keyof typeof REST} name */
  const now = (name) => from[name] + (to[name] - from[name]) * (from.eased ? ease(part) : part);
  return {
    transform: `translate(${now("x")} ${now("y")}) rotate(${now("turn")}) scale(${now("scale")})`,
    opacity: now("opacity"),
  };
}

/** @type {(drawing: Child[]) => boolean} */
export const isMoving = (drawing) =>
  drawing.some((child) => typeof child === "object" && (child.keyframes || isMoving(child.children)));

/**
 * A drawing as it stands part of the way through its step.
 * @param {Child[]} drawing
 * @param {number} time From 0 to 1.
 * @returns {Child[]}
 */
export const stillAt = (drawing, time) =>
  drawing.map((child) => {
    if (typeof child !== "object") return child;
    const { tag, props, children, keyframes } = child;
    return h(tag, { ...props, ...(keyframes && propsAt(keyframes, time)) }, stillAt(children, time));
  });
