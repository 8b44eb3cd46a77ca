// A dialog closes on a click outside it. Closing on the press would hand the rest of a tap to the board.

/**
 * The backdrop and the dialog's own scrollbar both report the dialog as their target.
 * @param {MouseEvent} event
 */
function isOutside({ target, clientX: x, clientY: y }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/** A selection dragged out of the dialog also ends in a click outside it. */
let pressedOutside = false;

document.addEventListener("pointerdown", (event) => {
  pressedOutside = isOutside(event);
});
document.addEventListener("click", (event) => {
  if (pressedOutside && isOutside(event)) /** @type {HTMLDialogElement} */ (event.target).close();
});
