// Keys that work anywhere.

/** @import { Move } from "tileshark" */
import { byId } from "../dom.js";
import { keyName } from "../key-name.js";
import { choices, dismiss, editing, offerToEdit, play, redo, returnToBestLine, undo } from "../store.js";
import { isBoardOnShow } from "./panels.js";
import { controls } from "./playback.js";
import { cancelDrag, isDragging } from "./pointer.js";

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
};

/** @type {Record<string, number>} */
const ROVING = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -1, ArrowRight: 1 };

/**
 * A group of buttons is one stop for Tab, and the arrows move within it. A group marked `vertical`
 * leaves left and right to the replay.
 * @param {Element} target
 * @param {string} key
 */
function rove(target, key) {
  const group = target.closest("[data-roving]");
  const vertical = group?.getAttribute("data-roving") === "vertical";
  if (!group || !ROVING[key] || (vertical && /Left|Right/.test(key))) return undefined;
  const buttons = [...group.querySelectorAll("button")].filter(({ hidden }) => !hidden);
  const next = buttons.at(
    (buttons.indexOf(/** @type {HTMLButtonElement} */ (target)) + ROVING[key]) % buttons.length,
  );
  return () => {
    next?.focus();
    if (next?.role === "tab") next.click();
  };
}

/**
 * A button or a list that has the focus only because it was clicked leaves the replay its keys.
 * @type {Element | null}
 */
let clicked = null;
addEventListener("pointerdown", ({ target }) => {
  clicked = target instanceof Element ? target.closest("button, select") : null;
});

/**
 * Whether an element has its own use for what is typed or pasted on it.
 * @param {EventTarget | null} target
 */
export const takesText = (target) =>
  target instanceof Element &&
  target.closest("textarea, input:not([type=range]), [contenteditable], dialog") !== null;

/**
 * @param {Element} target
 * @param {string} key
 */
function replayAction(target, key) {
  if (key in MOVES) return () => play(MOVES[key]);
  if (!key.startsWith("Digit")) return ACTIONS[key];
  const choice = choices()[Number(key.slice(5)) - 1];
  if (choice) return () => play(choice.move);
  return !editing && target.closest("#board") ? offerToEdit : undefined;
}

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
  const key = keyName(event);
  if (!(target instanceof Element) || altKey) return undefined;
  if (isDragging()) return key === "Escape" ? cancelDrag : undefined;
  // Keys never act on a board that is out of sight.
  if (!isBoardOnShow()) return ctrlKey || metaKey || target === clicked ? undefined : rove(target, key);
  // The board and its text have one history between them.
  const undoes = target.id === "board-text" || !takesText(target);
  if (ctrlKey || metaKey) return undoes ? { KeyZ: shiftKey ? redo : undo, KeyY: redo }[key] : undefined;
  if (takesText(target)) return undefined;
  if (target.matches("select") && (target === clicked ? key === "Space" : !key.startsWith("Key")))
    return undefined;
  if (target.matches("input") && /Arrow|Home|End/.test(key)) return undefined;
  if (target.matches("button, summary") && target !== clicked && key === "Space") return undefined;
  if (key === "Escape") return dismiss;
  const roving = target !== clicked && rove(target, key);
  if (roving) return roving;
  const action = replayAction(target, key);
  // A control that changes the board gives up the focus, or the next key could change it unasked.
  if (action && target.matches("select:not(#speed), #side button, .rail button"))
    byId("board").focus({ preventScroll: true });
  return action;
}

addEventListener("keydown", (event) => {
  if (event.code === "Tab") clicked = null;
  const action = event.defaultPrevented ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
