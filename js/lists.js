// What JavaScript's arrays lack.

/** @param {number} length */
export const range = (length) => [...Array(length).keys()];

/**
 * @param {readonly unknown[]} line
 * @param {readonly unknown[]} start
 */
export const startsWith = (line, start) => start.every((move, i) => move === line[i]);
