// Directions as the screen sees them. Direction 1 points up, and each next one is 45° counter-clockwise.

/** Clockwise from pointing right. */
export const degrees = (/** @type {number} */ direction) => -45 - 45 * direction;

/** One cell's worth of a direction. */
export function heading(/** @type {number} */ direction) {
  const radians = (degrees(direction) * Math.PI) / 180;
  return { dx: Math.round(Math.cos(radians)), dy: Math.round(Math.sin(radians)) };
}
