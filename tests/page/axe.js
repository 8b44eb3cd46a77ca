// The accessibility audit, with what makes it quick.

import AxeBuilder from "@axe-core/playwright";

/**
 * By default axe is loaded anew each time, opens a second page, and describes every node that passes.
 * `within` is a selector, and `only` a list of axe's rules.
 */
export async function violations(page, { within, only } = {}) {
  const options = { resultTypes: ["violations"], ...(only && { runOnly: only }) };
  const axeSource = (await page.evaluate("!!window.axe")) ? "/* it is there already */" : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options(options);
  return (await (within ? axe.include(within) : axe).analyze()).violations;
}
