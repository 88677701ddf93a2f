<!-- Shows every press on the site to the guard, before any control hears of it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { arrivalOf, watchArrivals } from "./arrivals.ts";
  import { presses, type Press } from "./guard.ts";

  const CONTROLS = "button, a, summary, input, select, textarea";

  let isByKey = false;
  let by: "mouse" | "finger" = "finger";
  /**
   * What came before these times, the player has seen: they have since moved the mouse, typed in a
   * field or pressed Tab. A page's first press interrupts nothing.
   */
  const aimedAt = { pointer: Infinity, focus: Infinity };

  onMount(() => watchArrivals((now) => presses.isExpecting(now)));

  function judge(event: Event, press: Omit<Press, "at">, aimed: number): void {
    const arrival = arrivalOf((press.control?.element as Node | undefined) ?? null);
    const came = arrival && arrival.at > aimed ? arrival : undefined;
    const at = event.timeStamp;
    aimedAt.pointer = Math.min(aimedAt.pointer, at);
    aimedAt.focus = Math.min(aimedAt.focus, at);
    if (presses.admits({ ...press, at, arrivedAt: came?.at, isSurprise: came?.isSurprise })) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** A control is another once it, or its row, says something else. */
  function describe(element: Element): Press["control"] {
    const text = (element.closest("li, tr") ?? element).textContent;
    return { element, text, isInDialog: element.closest("dialog") !== null };
  }

  function onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!(target instanceof Element)) return;
    isByKey = key === "Enter" || key === " ";
    if (key === "Tab") aimedAt.focus = event.timeStamp;
    judge(
      event,
      { place: { key }, control: isByKey ? describe(target) : undefined },
      aimedAt.focus,
    );
  }

  function onClick(event: MouseEvent): void {
    const { target, detail } = event;
    const hasPointer = detail > 0;
    if ((isByKey && !hasPointer) || !(target instanceof Element)) return;
    const hit = target.closest(`${CONTROLS}, label`);
    const area = hit?.getBoundingClientRect() ?? null;
    const [x, y] = hasPointer ? [event.clientX, event.clientY] : [area?.left ?? 0, area?.top ?? 0];
    // A label passes its click on to its field.
    const element = (hit instanceof HTMLLabelElement ? hit.control : hit) ?? target;
    judge(
      event,
      { place: { x, y, by, area }, control: describe(element) },
      hasPointer ? aimedAt.pointer : Infinity,
    );
  }

  function onInput(event: Event): void {
    aimedAt.focus = event.timeStamp;
    if (event instanceof InputEvent) presses.forget();
  }

  function onPointer({ type, pointerType, timeStamp }: PointerEvent): void {
    by = pointerType === "mouse" ? "mouse" : "finger";
    if (by === "mouse" && type === "pointermove") aimedAt.pointer = timeStamp;
  }
</script>

<svelte:window
  onkeydowncapture={onKey}
  onclickcapture={onClick}
  onpointerdowncapture={onPointer}
  onpointermovecapture={onPointer}
  oninputcapture={onInput}
/>
