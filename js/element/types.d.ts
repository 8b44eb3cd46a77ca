/** `<tileshark-replay>`, which importing `tileshark/element` defines. */
export interface TilesharkReplayElement extends HTMLElement {
  /** The `link` attribute: a link from the page's Share, whole or from its `#`. */
  link: string;
  /** The `input` attribute: a board in judge format, which is shown where there is no link. */
  input: string;
  /** The `puzzle` attribute: that board's problem, such as "12094". By default 2048 or the shark, by its shape. */
  puzzle: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "tileshark-replay": TilesharkReplayElement;
  }
}
