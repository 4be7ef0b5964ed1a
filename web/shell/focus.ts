/**
 * A change of page removes the control that had the focus. This gives it to the new page's heading once that has
 * loaded, unless something else has taken it. Returns the function that stops waiting.
 */
export function focusNewPage(): () => void {
  const observer = new MutationObserver(focusIfLoaded);
  const before = document.activeElement;
  function focusIfLoaded(): void {
    const main = document.querySelector<HTMLElement>('main:not([aria-busy=true])');
    if (!main) return;
    observer.disconnect();
    if (document.activeElement !== before && document.activeElement !== document.body) return;
    if (main.contains(document.activeElement)) return;
    const target = main.querySelector('h1') ?? main;
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
  focusIfLoaded();
  return () => observer.disconnect();
}
