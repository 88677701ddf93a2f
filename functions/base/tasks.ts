/**
 * Like `Promise.all`, but it fails only once everything has stopped. Lambda freezes a function
 * when it answers, and would leave the other tasks half done.
 */
export async function allDone<T>(tasks: readonly T[]): Promise<Awaited<T>[]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}
