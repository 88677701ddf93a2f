/** Stands for a message in the site's scripts, until the build puts each language's in its place. */
export function markOf(part: string, key: string): string {
  return `@@${part} ${key}@@`;
}

/** A mark as a bundler writes it, with the brackets of a call that has no arguments. */
export const MARK = /["'`](@@[\w-]+ [^@\s]+@@)["'`](\(\))?/g;
