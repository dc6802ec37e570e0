import type { Context } from "@scorecard/numerics";

/** A context whose progress is shown as a part of `stage`. */
export function within(context: Context, stage: string): Context {
  const { onProgress } = context;
  onProgress?.({ stage, done: 0, total: 1 });
  return {
    ...context,
    onProgress: onProgress && ((inner) => onProgress({ ...inner, stage: `${stage}. ${inner.stage}` })),
  };
}
