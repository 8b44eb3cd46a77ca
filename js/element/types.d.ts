/** `<tileshark-replay>`, which importing `tileshark/element` defines. */
export interface TilesharkReplayElement extends HTMLElement {
  /** The `link` attribute: a link from the page's Share, whole or from its `#`. */
  link: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "tileshark-replay": TilesharkReplayElement;
  }
}
