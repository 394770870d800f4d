import { useSyncExternalStore } from "react";

const phone = matchMedia("(max-width: 46rem)");

function onResize(listener: () => void): () => void {
  phone.addEventListener("change", listener);
  return () => phone.removeEventListener("change", listener);
}

export const useIsPhone = (): boolean => useSyncExternalStore(onResize, () => phone.matches);

export const isTouch = (): boolean => matchMedia("(pointer: coarse)").matches;
