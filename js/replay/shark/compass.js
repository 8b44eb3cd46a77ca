// Directions as the screen sees them. Direction 1 points up, and each next one is 45° counter-clockwise.

/** Clockwise from pointing right. */
export const degrees = (/** @type {number} */ direction) => -45 - 45 * direction;

/** One cell's worth of a direction. */
export function heading(/** @type {number} */ direction) {
  const radians = (degrees(direction) * Math.PI) / 180;
  return { dx: Math.round(Math.cos(radians)), dy: Math.round(Math.sin(radians)) };
}

/**
 * The cells between a cell and the wall, nearest first.
 * @param {{ cell: number, direction: number }} from
 */
export function cellsAhead({ cell, direction }) {
  const { dx, dy } = heading(direction);
  return [1, 2, 3].flatMap((distance) => {
    const [row, column] = [(cell >> 2) + dy * distance, (cell % 4) + dx * distance];
    return Math.min(row, column) >= 0 && Math.max(row, column) < 4 ? row * 4 + column : [];
  });
}
