// <tileshark-replay link="#v=1&…">: the replay of one link or input, for any page. docs/export.md is its manual.

/** @import { InputError } from "tileshark" */
/** @import { Frame, Replay } from "../replay/types.js" */
/** @import { Known } from "./known.js" */
// @ts-expect-error: the build provides this module.
import css from "text:./element.css";
import * as solver from "../entries/solve.js";
import { LinkError } from "../link.js";
import { DARK, FONT, LIGHT } from "../replay/figure.js";
import { createPicture, STEP_MS } from "../replay/picture.js";
import { createPlayer } from "../replay/player.js";
import { createReplay } from "../replay/replay.js";
import { patch } from "../replay/shapes.js";
import { wordsIn } from "../replay/words.js";
import { positionOf } from "./position.js";
import { search } from "./search.js";
import { drawError, drawReplay } from "./view.js";

const TAG = "tileshark-replay";
const ATTRIBUTES = ["link", "input", "puzzle"];
const CALM = "(prefers-reduced-motion: reduce)";
const NIGHT = "(prefers-color-scheme: dark)";

/**
 * @typedef {object} State
 * @property {Replay} replay
 * @property {boolean} followsBest Whether the link left the line to the search.
 * @property {Known} known
 * @property {number} step
 * @property {boolean} playing
 * @property {number} speed
 * @property {string} stepBy
 */

/** @type {(position: import("../link.js").Position) => State} */
function open({ line = [], step = 0, ...board }) {
  if (board.puzzle === "2048" && line.length > board.maxMoves) throw new LinkError("unreadable", "line");
  const replay = createReplay(solver, board, line);
  if (step >= replay.frames.length) throw new LinkError("unreadable", "step");
  const known = { status: /** @type {const} */ ("searching"), answer: 0, line: [] };
  return { replay, followsBest: !line.length, known, step, playing: false, speed: 1, stepBy: "fish" };
}

/**
 * The nearest `lang`, also beyond a shadow root.
 * @param {Element} element
 * @returns {string}
 */
function languageAt(element) {
  const root = element.getRootNode();
  const nearest = element.closest("[lang]")?.getAttribute("lang");
  return nearest || (root instanceof ShadowRoot ? languageAt(root.host) : navigator.language);
}

/**
 * A reader's dark mode counts only on a page that has one.
 * @param {Element} element
 */
function paletteAt(element) {
  const { colorScheme } = getComputedStyle(element);
  const isDark =
    colorScheme.includes("dark") && (matchMedia(NIGHT).matches || !colorScheme.includes("light"));
  return isDark ? DARK : LIGHT;
}

/**
 * A property that is its attribute.
 * @type {(name: string) => PropertyDescriptor & ThisType<Element>}
 */
const reflecting = (name) => ({
  get() {
    return this.getAttribute(name) ?? "";
  },
  set(value) {
    this.setAttribute(name, value);
  },
});

const define = () =>
  class extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    #root = this.attachShadow({ mode: "open" });
    #card = this.#root.appendChild(Object.assign(document.createElement("div"), { className: "card" }));
    /** @type {State | undefined} */
    #state;
    /** @type {LinkError | InputError | undefined} */
    #error;
    /** @type {AbortController | undefined} */
    #searching;
    /** @type {{ picture: ReturnType<typeof createPicture>, frame: Frame, look: string } | undefined} */
    #drawn;

    #player = createPlayer(
      () => {
        const { replay, stepBy = "fish", step = 0, playing = false, speed = 1 } = this.#state ?? {};
        return { stops: replay?.stops(stepBy) ?? [], step, playing, speed };
      },
      (step, playing) => this.#change({ step, playing }),
    );
    #redraw = () => this.#render();
    #resizes = new ResizeObserver(this.#redraw);
    #attributes = new MutationObserver(this.#redraw);
    #night = matchMedia(NIGHT);

    constructor() {
      super();
      // Unlike a <style>, an adopted sheet passes a strict Content-Security-Policy.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      this.#root.adoptedStyleSheets = [sheet];
    }

    /** @type {(name: string, before: string | null, after: string | null) => void} */
    attributeChangedCallback(_name, before, after) {
      if (before === after) return;
      this.#state = this.#error = this.#drawn = undefined;
      if (this.isConnected) this.#start();
    }

    connectedCallback() {
      // A property that was set before this script loaded hides the accessor.
      for (const [name, value] of Object.entries(this).filter(([name]) => ATTRIBUTES.includes(name))) {
        Reflect.deleteProperty(this, name);
        this.setAttribute(name, value);
      }
      this.#resizes.observe(this);
      this.#attributes.observe(document, { attributeFilter: ["lang"], subtree: true });
      // A page's own switch for dark mode sets some attribute of its root.
      this.#attributes.observe(document.documentElement, { attributes: true });
      this.#night.addEventListener("change", this.#redraw);
      if (!this.#searching || this.#searching.signal.aborted) this.#start();
    }

    disconnectedCallback() {
      this.#resizes.disconnect();
      this.#attributes.disconnect();
      this.#night.removeEventListener("change", this.#redraw);
      this.#searching?.abort();
      this.#change({ playing: false });
    }

    /** Reads the attributes and searches its board, where that is not done yet. */
    #start() {
      this.#searching?.abort();
      this.#searching = new AbortController();
      try {
        this.#state ??= open(positionOf(this));
        const { replay, known } = this.#state;
        if (known.status === "searching")
          search(replay.board, (news) => this.#hear(news), this.#searching.signal);
      } catch (error) {
        if (!(error instanceof LinkError || (error instanceof Error && error.name === "InputError")))
          throw error;
        [this.#state, this.#error] = [undefined, /** @type {LinkError | InputError} */ (error)];
      }
      this.#render();
    }

    /** @param {Known} known */
    #hear(known) {
      if (!this.#state) return;
      const { replay, followsBest, step, playing } = this.#state;
      // A line that is being viewed must not change underfoot.
      const isFree = followsBest && step === 0 && !playing && `${replay.line}` !== `${known.line}`;
      this.#change({ known, replay: isFree ? createReplay(solver, replay.board, known.line) : replay });
    }

    /** @param {Partial<State>} change */
    #change(change) {
      if (this.#state) this.#state = { ...this.#state, ...change };
      this.#render();
    }

    #render() {
      this.#player.keepTime();
      if (!this.isConnected) return;
      const words = wordsIn(languageAt(this));
      const palette = paletteAt(this);
      this.#card.lang = words.tag;
      for (const [name, value] of Object.entries({ ...palette, font: FONT })) {
        this.#card.style.setProperty(`--${name}`, value);
      }
      if (this.#error)
        patch(this.#card, [
          drawError(this.#error, words, !this.getAttribute("link") && this.hasAttribute("input")),
        ]);
      if (!this.#state) return;
      const controls = {
        ...this.#player,
        change: (/** @type {Partial<State>} */ change) => this.#change(change),
      };
      patch(this.#card, [drawReplay(this.#state, words, controls)]);
      this.#drawBoard(this.#state, palette);
    }

    /** @type {(state: State, palette: typeof LIGHT) => void} */
    #drawBoard({ replay, step, speed, known }, palette) {
      const holder = /** @type {Element} */ (this.#root.querySelector(".picture"));
      const frame = replay.frames[step];
      const answer = known.status === "proven" ? known.answer : undefined;
      const pixels = holder.clientWidth;
      const look = `${[pixels, palette.paper, answer]}`;
      const before = this.#drawn;
      if (before?.frame === frame && before.look === look) return;
      const picture = before?.picture ?? createPicture(holder);
      const moves = before && before.frame !== frame && !matchMedia(CALM).matches;
      picture.show(
        replay.draw(frame, { palette, pixels, answer, from: moves ? before.frame : undefined }),
        STEP_MS / speed,
      );
      this.#drawn = { picture, frame, look };
    }
  };

// A server that renders a page imports this too, and a blog may load it once for each post.
if (globalThis.customElements && !customElements.get(TAG)) {
  const element = define();
  for (const name of ATTRIBUTES) Object.defineProperty(element.prototype, name, reflecting(name));
  customElements.define(TAG, element);
}
