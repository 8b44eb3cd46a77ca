// The handles between the panes of the coding screen. Each sets the size of the pane before it.

import { byId } from "../dom.js";

const STEP = 3;
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP };

/**
 * @param {string} id
 * @param {string} property The style sheet's name for the size, in percent of the handle's parent.
 * @param {"x" | "y"} axis
 */
function split(id, property, axis) {
  const handle = byId(id);
  const parent = /** @type {HTMLElement} */ (handle.parentElement);
  const [start, length] =
    axis === "x" ? /** @type {const} */ (["left", "width"]) : /** @type {const} */ (["top", "height"]);

  /** @param {{ x: number, y: number }} point */
  function percentAt(point) {
    const whole = parent.getBoundingClientRect();
    return (100 * (point[axis] - whole[start])) / whole[length];
  }
  /** @param {number} percent */
  function resize(percent) {
    handle.ariaValueNow = `${Math.round(Math.min(80, Math.max(20, percent)))}`;
    parent.style.setProperty(property, `${Math.min(80, Math.max(20, percent))}%`);
  }

  handle.onpointerdown = (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  };
  handle.onpointermove = (event) => handle.hasPointerCapture(event.pointerId) && resize(percentAt(event));
  handle.ondblclick = () => parent.style.removeProperty(property);
  handle.onkeydown = (event) => {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    resize(percentAt(handle.getBoundingClientRect()) + KEYS[event.key]);
  };
}

split("split-sides", "--left-pane", "x");
split("split-editor", "--editor-pane", "y");
