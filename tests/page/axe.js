// The accessibility audit, with what makes it quick.

import AxeBuilder from "@axe-core/playwright";

/**
 * By default axe opens a second page to gather its results, and describes every node that passes.
 * `within` is a selector, and `only` a list of axe's rules.
 */
export async function violations(page, { within, only } = {}) {
  const options = { resultTypes: ["violations"], ...(only && { runOnly: only }) };
  const axe = new AxeBuilder({ page }).setLegacyMode().options(options);
  return (await (within ? axe.include(within) : axe).analyze()).violations;
}
