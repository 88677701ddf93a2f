// A browser's own translator takes text nodes out of the page, and puts its own in their place.
// Svelte would go on writing to the ones that are out. So each is put back, empty, beside what stands
// in for it. When anything in their element changes, the stand-ins go and the translator starts again.

interface Translation {
  /** The page's own nodes, each with what it said. */
  readonly originals: Map<Text, string>;
  readonly standIns: Node[];
}

/** Returns the function that stops it. */
export function surviveTranslators(root: Node): () => void {
  const translations = new WeakMap<Node, Translation>();

  function keep({ target, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
    const translation: Translation = translations.get(target) ?? {
      originals: new Map(),
      standIns: [],
    };
    translations.set(target, translation);
    translation.standIns.push(...addedNodes);
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.isConnected) continue;
      translation.originals.set(node, node.data);
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }

  function restore(element: Node): void {
    const translation = translations.get(element);
    translations.delete(element);
    translation?.originals.forEach((text, node) => (node.data = text));
    translation?.standIns.forEach((node) => node.parentNode?.removeChild(node));
  }

  const observer = new MutationObserver((records) => {
    const translated = new Set(records.filter(isTranslating).map(({ target }) => target));
    // From the last, so that each node finds the one that followed it back in its place.
    for (const record of records.toReversed()) if (translated.has(record.target)) keep(record);

    const changed = records.map(({ target }) => target).filter((node) => !translated.has(node));
    const elementOf = (node: Node): Node => (node instanceof Text && node.parentNode) || node;
    for (const node of changed) translations.get(elementOf(node))?.originals.delete(node as Text);
    changed.map(elementOf).forEach(restore);
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  return () => observer.disconnect();
}

/** Chrome and Edge write `<font>`, which the site never does. Nor does it swap text for an element. */
function isTranslating({ addedNodes, removedNodes }: MutationRecord): boolean {
  const isSwap = removedNodes[0] instanceof Text && addedNodes[0] instanceof Element;
  return isSwap || [...addedNodes].some(({ nodeName }) => nodeName === "FONT");
}
