/** @internal The command's and the page's search for a fix. It may change in any release. */
export function findFix(request: never): Promise<unknown>;
