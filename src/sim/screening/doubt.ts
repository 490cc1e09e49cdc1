/** Thrown where a screened block does anything that only the full checks can judge. */
export class Doubt extends Error {}
