/** Focuses the main button, or else the headline. */
export function focusIn(root: ShadowRoot, options?: FocusOptions): void {
  const target = ['[part~=throw]', '[part~=start]', '[part~=status]']
    .map((selector) => root.querySelector<HTMLElement>(selector))
    .find(Boolean);
  target?.focus(options);
}

/** When the control that has the focus is removed, this keeps the focus in the game. Returns the way to stop. */
export function keepFocus(root: ShadowRoot): () => void {
  const focused = (): Element | null =>
    root.activeElement ?? (root.host.contains(document.activeElement) ? document.activeElement : null);
  let last = focused();
  const noteFocus = (): void => void (last = focused());
  // Some browsers fire focusout just before a removal, so look once that has happened.
  const noteBlur = (): void => queueMicrotask(() => last?.isConnected && noteFocus());
  const removals = new MutationObserver(() => {
    if (!last || last.isConnected) return;
    last = null;
    if (document.activeElement === document.body) focusIn(root, { preventScroll: true });
  });
  for (const tree of [root, root.host]) removals.observe(tree, { subtree: true, childList: true });
  root.addEventListener('focusin', noteFocus);
  root.addEventListener('focusout', noteBlur);
  return () => {
    removals.disconnect();
    root.removeEventListener('focusin', noteFocus);
    root.removeEventListener('focusout', noteBlur);
  };
}
