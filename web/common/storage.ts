const memory = new Map<string, string>();

// A browser may refuse storage, and the page then remembers only while it is open.

type Area = 'localStorage' | 'sessionStorage';

export function recall(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return window[area].getItem(`taba.${key}`) ?? undefined;
  } catch {
    return memory.get(key);
  }
}

export function remember(key: string, value: string | undefined, area: Area = 'localStorage'): void {
  try {
    if (value === undefined) window[area].removeItem(`taba.${key}`);
    else window[area].setItem(`taba.${key}`, value);
  } catch {
    if (value === undefined) memory.delete(key);
    else memory.set(key, value);
  }
}
