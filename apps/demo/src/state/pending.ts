import { useState } from "preact/hooks";

/** Whether any of the promises that were given to `track` has yet to settle. */
export function usePending(): [isPending: boolean, track: <T>(work: Promise<T>) => Promise<T>] {
  const [count, setCount] = useState(0);
  const track = <T>(work: Promise<T>): Promise<T> => {
    setCount((before) => before + 1);
    return work.finally(() => setCount((before) => before - 1));
  };
  return [count > 0, track];
}
