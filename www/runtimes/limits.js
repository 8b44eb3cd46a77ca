// What a program may use in the page.

/** As on the grading server. */
export const MOST_MEMORY = 512 * 2 ** 20;
export const STACK_BYTES = 8 * 2 ** 20;
