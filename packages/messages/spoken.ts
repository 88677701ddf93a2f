/**
 * The language of a program that holds them all: the prerenderer, `npm run dev` or a test. A built
 * page holds only its own, and never reads this.
 */
export const spoken = { language: globalThis.document?.documentElement.lang.slice(0, 2) ?? "en" };
