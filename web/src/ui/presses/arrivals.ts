// When each part of the page last appeared, or jumped.
export interface Arrival {
  readonly at: number;
  readonly isSurprise: boolean;
}

interface LayoutShift extends PerformanceEntry {
  readonly hadRecentInput: boolean;
  readonly sources: { node: Node | null; previousRect: DOMRect; currentRect: DOMRect }[];
}

/** A control that moves less is still under the finger that was aimed at it. */
const JUMP_PX = 24;

const arrivals = new WeakMap<Node, Arrival>();

/** Notes arrivals, for as long as the site is open. */
export function watchArrivals(isExpecting: (now: number) => boolean): void {
  new MutationObserver((records) => {
    const at = performance.now();
    const arrival = { at, isSurprise: !isExpecting(at) };
    for (const { addedNodes } of records) addedNodes.forEach((node) => arrivals.set(node, arrival));
  }).observe(document.body, { childList: true, subtree: true });

  const shifts = new PerformanceObserver((list) => {
    for (const { hadRecentInput, sources, startTime } of list.getEntries() as LayoutShift[]) {
      for (const { node, previousRect, currentRect } of hadRecentInput ? [] : sources) {
        if (node && Math.abs(currentRect.y - previousRect.y) > JUMP_PX)
          arrivals.set(node, { at: startTime, isSurprise: true });
      }
    }
  });
  // Only Chromium reports these.
  const type = "layout-shift";
  if (PerformanceObserver.supportedEntryTypes.includes(type)) shifts.observe({ type });
}

/** The latest of an element's own arrival and its ancestors'. */
export function arrivalOf(element: Node | null): Arrival | undefined {
  if (!element) return undefined;
  const [own, outer] = [arrivals.get(element), arrivalOf(element.parentNode)];
  return own && own.at > (outer?.at ?? -Infinity) ? own : outer;
}
