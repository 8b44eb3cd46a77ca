// Builds, serves the page and prints its address.

import { build } from "./build.js";
import { serve } from "./serve.js";
import { fail } from "./shell.js";

const { PORT } = process.env;
if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) < 2 ** 16)) fail(`PORT is "${PORT}"; expected 0 to 65535`);

await build();
const { url } = await serve(Number(PORT || 8048)).catch((error) =>
  PORT ? fail(`cannot listen on port ${PORT}: ${error.message}`) : serve(0),
);
console.log(`\nOpen ${url}  (Ctrl-C stops the server)`);
