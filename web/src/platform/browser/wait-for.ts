/** Resolves after `ms`, or as soon as `target` has the event. */
export function waitFor(ms: number, target: EventTarget, event: string): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, ms);
    target.addEventListener(event, finish);

    function finish(): void {
      clearTimeout(timer);
      target.removeEventListener(event, finish);
      resolve();
    }
  });
}
