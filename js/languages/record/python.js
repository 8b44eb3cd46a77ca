// Python can trace itself, so its source is not rewritten: the recorder is given it as a string.

import recorder from "./support/recorder.py";

/** @param {string} source */
export const instrument = (source) => `${recorder}\n\nwatch(${JSON.stringify(source)})\n`;
