// Keeps the second half of a double click from doing something that nobody has seen. A control ignores presses for a
// moment after it appears, changes or moves, and so does the place that was pressed last. A control that is meant to be
// pressed quickly, such as a replay's Next, says so with `data-repeats`.

/** Longer than the slowest double click that systems allow by default. */
const MOMENT_MS = 650;
const NEAR_PX = 12;
const CONTROLS = 'button, a[href], [type=checkbox], [data-control]';
const MARK = 'data-unsettled';

type Root = Document | ShadowRoot;
type Point = [x: number, y: number];

interface Look {
  words: string;
  inWindow: Point;
  onPage: Point;
}

/** Each with the selector of its controls. They are looked at together, since a change in one can move another. */
const roots = new Map<Root, string>();
const looks = new WeakMap<Element, Look>();
const timers = new Map<object, number>();
let lastPress: MouseEvent | undefined;
let lastKey: string | undefined;

const isNear = ([x, y]: Point, [otherX, otherY]: Point): boolean =>
  Math.hypot(x - otherX, y - otherY) < NEAR_PX;

/** A key's press is at 0, 0. */
const placeOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];

function inAMoment(owner: object, work: () => void): void {
  clearTimeout(timers.get(owner));
  timers.set(
    owner,
    setTimeout(() => (timers.delete(owner), work()), MOMENT_MS),
  );
}

function unsettle(control: HTMLElement, because: 'changed' | 'moved'): void {
  if (control.getAttribute(MARK) !== 'changed') control.setAttribute(MARK, because);
  control.style.pointerEvents = 'none';
  inAMoment(control, () => {
    control.removeAttribute(MARK);
    control.style.pointerEvents = '';
  });
}

function lookOf(control: Element): Look {
  const { x, y } = control.getBoundingClientRect();
  // A link to a game has a countdown in its text.
  const words = control.matches('a, [data-repeats]') ? '' : `${control.ariaDisabled} ${control.textContent}`;
  return { words, inWindow: [x, y], onPage: [x + scrollX, y + scrollY] };
}

function lookAround(): void {
  const controls = [...roots].flatMap(([root, selector]) => [
    ...root.querySelectorAll<HTMLElement>(selector),
  ]);
  // All are measured before any is marked, so that the browser lays the page out once.
  for (const [control, now] of controls.map((each) => [each, lookOf(each)] as const)) {
    const before = looks.get(control);
    looks.set(control, now);
    if (before?.words !== now.words) unsettle(control, 'changed');
    // Scrolling changes only one of the two.
    else if (!isNear(before.inWindow, now.inWindow) && !isNear(before.onPage, now.onPage))
      unsettle(control, 'moved');
  }
}

function judge(press: MouseEvent, control: HTMLElement): void {
  const repeats = control.hasAttribute('data-repeats');
  const isByKey = isNear(placeOf(press), [0, 0]);
  const mark = control.getAttribute(MARK);
  const isSecond = !repeats && lastPress && isNear(placeOf(lastPress), placeOf(press));
  // The focus goes with a control that moves.
  if (isSecond || mark === 'changed' || (mark && !isByKey)) {
    press.preventDefault();
    return press.stopImmediatePropagation();
  }
  lastPress = press;
  inAMoment(roots, () => (lastPress = undefined));
  if (!repeats) unsettle(control, 'moved');
}

function noteKey({ key }: KeyboardEvent): void {
  if (key !== lastKey) lastPress = undefined;
  lastKey = key;
}

/** Guards the controls that are in `root` itself. Returns the way to stop. */
export function ignoreSecondPresses(root: Root, selector = CONTROLS): () => void {
  const stopping = new AbortController();
  const options = { capture: true, signal: stopping.signal };
  const onClick = (press: Event): void => {
    const control = (press.target as Element).closest<HTMLElement>(selector);
    if (control?.getRootNode() === root) judge(press as MouseEvent, control);
  };
  root.addEventListener('click', onClick, options);
  root.addEventListener('keydown', noteKey as EventListener, options);
  const changes = new MutationObserver(lookAround);
  const attributeFilter = ['class', 'open', 'aria-disabled'];
  changes.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter });
  roots.set(root, selector);
  return () => {
    stopping.abort();
    changes.disconnect();
    roots.delete(root);
    if (roots.size > 0) return;
    timers.forEach((timer) => clearTimeout(timer));
    timers.clear();
    lastPress = undefined;
  };
}
