// The replay, with no page: frames, drawings and keyframes are plain data.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as solver from "tileshark";
import { readLink } from "../../js/link.js";
import { centre, LIGHT, squares } from "../../js/replay/figure.js";
import { stillAt } from "../../js/replay/motion.js";
import { BEAT_MS, createPlayer } from "../../js/replay/player.js";
import { createReplay } from "../../js/replay/replay.js";
import { wordsIn } from "../../js/replay/words.js";
import { SAMPLES_SHARK } from "../../js/samples.js";

const LOOK = { palette: LIGHT, pixels: 500 };
const TILES = "#v=1&puzzle=2048&n=4&moves=3&line=LLL&step=1&board=1123-0000-0000-0000";
const SEA = "#v=1&puzzle=shark&line=7.12&step=18&board=7f2c15f9h-3a1h14g10a-6a13f4c11d-16a8g5b12b";

function replayOf(link) {
  const { line, step: _, ...board } = readLink(link);
  return createReplay(solver, board, line);
}

const hunts = SAMPLES_SHARK.map(solver.parseShark).map((cells) =>
  createReplay(solver, { puzzle: "shark", cells }, solver.solveShark(cells).eaten),
);

/** Every shape of a drawing, with the place that its groups' translations put it at. */
function placed(drawing, origin = { x: 0, y: 0 }) {
  return drawing.flatMap((shape) => {
    if (typeof shape !== "object") return [];
    const [, dx = 0, dy = 0] = shape.props.transform?.match(/translate\((\S+) (\S+)\)/) ?? [];
    const at = { x: origin.x + Number(dx), y: origin.y + Number(dy) };
    return [{ ...shape, at }, ...placed(shape.children, at)];
  });
}

const withClass = (drawing, name) => placed(drawing).filter(({ props }) => props.class === name);

test("a still shows a tile on its way, and at rest by the end", () => {
  const { frames, draw } = replayOf(TILES);
  const drawing = draw(frames[1], { ...LOOK, from: frames[0] });
  assert.deepEqual(structuredClone(drawing), drawing);
  const eightAt = (time) => {
    const { at, props } = placed(stillAt(drawing, time)).find(({ children }) => children[0] === "8");
    return Math.round(at.x + props.x);
  };
  assert.deepEqual([0, 0.275, 0.55, 1].map(eightAt), [875, 750, 625, 625]);
});

test("the blocked marks start with the fish that was blocked, and end inside its new cell", () => {
  let blocked = 0;
  for (const { frames, draw } of hunts) {
    for (const [i, frame] of frames.entries()) {
      if (!frame.step?.blocked?.length) continue;
      blocked++;
      const drawing = draw(frame, { ...LOOK, from: frames[i - 1] });
      assert.deepEqual(withClass(stillAt(drawing, 0), "blocked")[0].at, centre(frame.step.from, 4));
      const [{ at, children }] = withClass(draw(frame, LOOK), "blocked");
      const signs = placed(children, at).filter(({ tag }) => tag === "circle");
      const cells = signs.map(({ at }) => Math.floor(at.y / 250) * 4 + Math.floor(at.x / 250));
      assert.deepEqual(cells, Array(frame.step.blocked.length).fill(frame.step.to));
    }
  }
  assert.ok(blocked > 20);
});

test("a large board marks the tiles that end up in the answer, and no others", () => {
  const n = 10;
  const flat = Object.assign(Array(n * n).fill(0), { 3: 2, 7: 2, 19: 4, 55: 2, 98: 4 });
  const marked = (line, step, answer) => {
    const { frames, draw } = createReplay(solver, { puzzle: "2048", flat, n, maxMoves: 2 }, line);
    return withClass(draw(frames[step], { ...LOOK, answer }), "in-answer")[0]?.props.d;
  };
  assert.equal(marked(["left", "up"], 0, 8), squares([3, 7, 19], n));
  assert.equal(marked(["left", "up"], 1, 8), squares([0, 10], n));
  assert.equal(marked(["left", "up"], 2, 8), squares([0], n));
  assert.equal(marked(["left", "up"], 0, 16), undefined, "this line misses the answer");
  assert.equal(marked(["left", "up"], 0, undefined), undefined, "nothing is proven");
});

test("captions name directions, and leave nothing to a font's arrows", () => {
  for (const words of ["en", "ko"].map(wordsIn)) {
    const captions = hunts.flatMap(({ frames, caption }) => frames.map((frame) => caption(frame, words)));
    assert.doesNotMatch(captions.join(), /[←-↙]|undefined/);
    for (const direction of words.directions) assert.ok(captions.join().includes(direction), direction);
  }
});

test("two players keep their own time, and stop at the end", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [slow, fast] = [1, 2].map((speed) => {
    const state = { stops: [0, 1, 17, 18], step: 0, playing: false, speed };
    const player = createPlayer(
      () => state,
      (step, playing) => {
        Object.assign(state, { step, playing });
        player.keepTime();
      },
    );
    player.toggle();
    return state;
  });
  const afterHalfABeat = () => {
    t.mock.timers.tick(BEAT_MS / 2);
    return [slow.step, fast.step];
  };
  assert.deepEqual([1, 2, 3].map(afterHalfABeat).join(" "), "1,17 17,18 17,18");
  assert.deepEqual([slow.playing, fast.playing], [true, false]);
});

test("a link cut anywhere says that it may be cut short, and a misspelt one does not", () => {
  const messages = (link) => {
    try {
      readLink(link);
    } catch (error) {
      return ["en", "ko"].map((language) => wordsIn(language).linkError(error)).join();
    }
  };
  for (const link of [TILES, SEA]) {
    for (let end = 1; end < link.length; end++) assert.match(messages(link.slice(0, end)), /cut short.*잘렸/);
    for (const misspelt of [
      `${link}&x=1`,
      `${link.slice(0, -1)}!`,
      link.replace("step=", "step=x"),
      "#top",
    ]) {
      assert.doesNotMatch(messages(misspelt), /cut short|잘렸/);
    }
  }
});
