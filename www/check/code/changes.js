// How one text became another.

/**
 * How many items two lists share at the start, and how many of the rest at the end.
 * @param {ArrayLike<string>} before
 * @param {ArrayLike<string>} after
 */
export function sharedEnds(before, after) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { head, tail };
}

/**
 * Where a line of `before` is in `after`. One that was itself changed is looked for in the same place.
 * @param {string} before
 * @param {string} after
 * @param {number} number
 */
export function followLine(before, after, number) {
  const [was, is] = [before, after].map((text) => text.split("\n").map((line) => line.trim()));
  const { head, tail } = sharedEnds(was, is);
  if (number <= head) return number;
  if (number > was.length - tail) return number + is.length - was.length;
  /** @param {string[]} lines */
  const twins = (lines) =>
    lines.flatMap((line, i) =>
      line === was[number - 1] && i >= head && i < lines.length - tail ? i + 1 : [],
    );
  return (
    twins(is)[twins(was).indexOf(number)] ?? Math.min(number, Math.max(head + 1, is.length - tail), is.length)
  );
}
