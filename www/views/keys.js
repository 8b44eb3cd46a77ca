// Keys that work anywhere. They go by `code`, the key's place, so they work while typing Hangul is on.

/** @import { Move } from "tileshark" */
import { choices, play, redo, returnToBestLine, undo } from "../store.js";
import { dismiss } from "./notice.js";
import { isDragging } from "./painting.js";
import { controls } from "./playback.js";

/** @type {Record<string, Move>} */
const MOVES = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };

/** @type {Record<string, () => void>} */
const ACTIONS = {
  Home: controls.first,
  KeyH: controls.first,
  ArrowLeft: controls.back,
  KeyJ: controls.back,
  Space: controls.play,
  KeyK: controls.play,
  ArrowRight: controls.next,
  KeyL: controls.next,
  End: controls.last,
  Semicolon: controls.last,
  Minus: () => controls.speedUp(-1),
  Equal: () => controls.speedUp(1),
  KeyB: returnToBestLine,
  Escape: dismiss,
};

/** @type {Record<string, number>} */
const ROVING = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -1, ArrowRight: 1 };

/**
 * A group of buttons is one stop for Tab, and the arrows move within it. A group marked `vertical`
 * leaves left and right to the replay.
 * @param {Element} target
 * @param {string} code
 */
function rove(target, code) {
  const group = target.closest("[data-roving]");
  const vertical = group?.getAttribute("data-roving") === "vertical";
  if (!group || !ROVING[code] || (vertical && /Left|Right/.test(code))) return undefined;
  const buttons = [...group.querySelectorAll("button")];
  const next = buttons.at(
    (buttons.indexOf(/** @type {HTMLButtonElement} */ (target)) + ROVING[code]) % buttons.length,
  );
  return () => {
    next?.focus();
    if (next?.role === "tab") next.click();
  };
}

/**
 * A button that has the focus only because it was clicked leaves the arrows and Space to the replay.
 * @type {Element | null}
 */
let clicked = null;
addEventListener("pointerdown", ({ target }) => {
  clicked = target instanceof Element ? target.closest("button") : null;
});

/** @param {KeyboardEvent} event */
function actionFor({ code, target, ctrlKey, metaKey, altKey, shiftKey }) {
  if (!(target instanceof Element) || altKey || isDragging()) return undefined;
  if (target.closest("textarea, input:not([type=range]), dialog")) return undefined;
  if (ctrlKey || metaKey) return { KeyZ: shiftKey ? redo : undo, KeyY: redo }[code];
  if (target.matches("select") && !code.startsWith("Key")) return undefined;
  if (target.matches("input") && /Arrow|Home|End/.test(code)) return undefined;
  if (target.matches("button, summary") && target !== clicked && code === "Space") return undefined;
  if (code in MOVES) return () => play(MOVES[code]);
  if (/^Digit[1-4]$/.test(code)) return () => play(choices()[Number(code[5]) - 1]?.move);
  return (target !== clicked && rove(target, code)) || ACTIONS[code];
}

addEventListener("keydown", (event) => {
  if (event.code === "Tab") clicked = null;
  const action = event.defaultPrevented ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
