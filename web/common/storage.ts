const memory = new Map<string, string>();

// A browser may refuse storage, and the page then remembers only while it is open.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`taba.${key}`) ?? undefined;
  } catch {
    return memory.get(key);
  }
}

export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`taba.${key}`);
    else localStorage.setItem(`taba.${key}`, value);
  } catch {
    if (value === undefined) memory.delete(key);
    else memory.set(key, value);
  }
}
