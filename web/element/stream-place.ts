// Over HTTP/1.1 a browser has six connections to a server, and the stream of a live game holds one. So only the
// elements and pages that were opened or used last have a stream, and the others poll. They tell each other on a channel,
// which reaches those in other tabs and in iframes.

const PLACES = 3;

/** When an element was last used, or 0 when it needs no stream any more. */
type Claim = [id: number, time: number];

export class StreamPlace {
  isHeld = true;

  constructor(
    private readonly server: string,
    private readonly onChange: () => void,
  ) {}

  /** Claims a place now, and whenever the element is used. Returns the function that gives it up. */
  claimFor(element: HTMLElement | Window): () => void {
    const channel = new BroadcastChannel(`taba-game ${this.server}`);
    const id = Math.random();
    const usedLater = new Set<number>();
    let usedAt = 0;
    const claim = (): void => {
      // The id breaks ties.
      usedAt = Date.now() + id;
      usedLater.clear();
      channel.postMessage([id, usedAt] satisfies Claim);
      this.hold(true);
    };
    channel.onmessage = ({ data: [other, time] }: MessageEvent<Claim>) => {
      if (time > usedAt) usedLater.add(other);
      else usedLater.delete(other);
      this.hold(usedLater.size < PLACES);
    };
    const giveUp = (): void => channel.postMessage([id, 0] satisfies Claim);
    const stopping = new AbortController();
    const { signal } = stopping;
    for (const use of ['pointerdown', 'focusin', 'focus']) element.addEventListener(use, claim, { signal });
    addEventListener('pagehide', giveUp, { signal });
    addEventListener('pageshow', claim, { signal });
    claim();
    return () => {
      stopping.abort();
      giveUp();
      channel.close();
    };
  }

  private hold(isHeld: boolean): void {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.onChange();
  }
}
