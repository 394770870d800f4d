import { useState } from "react";

export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    // The browser keeps no site data, or has no room. A choice then lasts as long as the page.
    return undefined;
  }
}

/** A choice that this device remembers. It is empty until one is made. */
export function useStored(key: string): [value: string, set: (value: string) => void] {
  const [value, setValue] = useState(() => withStorage((storage) => storage.getItem(key)) ?? "");
  const set = (next: string): void => {
    setValue(next);
    withStorage((storage) => storage.setItem(key, next));
  };
  return [value, set];
}
