// Nothing here needs wasm, so the page can still speak when wasm does not start.

import { byId } from "./dom.js";
import { translatePage } from "./words/index.js";

translatePage();
import("./app.js").catch((error) => {
  byId("cannot-start").hidden = false;
  byId("cannot-start-cause").textContent = `${error}`;
});
