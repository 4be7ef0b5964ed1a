import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readPages, type PageLoader } from '../api/client';
import { useLoaded } from './hooks';
import { Failure } from './notices';
import { say } from './page-language';

interface Props<T> {
  title: string;
  load: PageLoader<T>;
  /** Shown for an empty list. Without it, an empty list has no heading either. */
  empty?: string;
  class: string;
  children: (item: T) => JSX.Element;
}

export function PagedList<T>({ title, load, empty, class: style, children }: Props<T>): JSX.Element | null {
  const [count, setCount] = useState(1);
  const loaded = useLoaded(() => readPages(load, count), [count]);
  const { items, nextCursor } = loaded.value ?? {};
  if (!loaded.error && !items?.length && !empty) return null;
  return (
    <section>
      <h2>{title}</h2>
      <Failure of={loaded} />
      {items?.length === 0 ? (
        <p class="note">{empty}</p>
      ) : (
        <ul class={style}>{items?.map((item) => children(item))}</ul>
      )}
      {nextCursor && <button onClick={() => setCount(count + 1)}>{say('page.show-more')}</button>}
    </section>
  );
}
