import type { Progress } from "@scorecard/numerics";
import type { ComponentChildren } from "preact";
import type { Answer } from "../state/answer";
import { withLabels } from "./words";

interface Parent {
  readonly children?: ComponentChildren;
}

export function Panel({
  title,
  note,
  aside,
  children,
}: Parent & { title: string; note?: ComponentChildren; aside?: ComponentChildren }) {
  return (
    <section class="panel">
      <div class="panel-head">
        <div>
          <h2>{title}</h2>
          {note && <p class="note">{note}</p>}
        </div>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Fold({ title, open, children }: Parent & { title: string; open?: boolean }) {
  return (
    <details class="panel" open={open}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

export function Figure({
  name,
  value,
  detail,
  stale,
}: {
  name: string;
  value: ComponentChildren;
  detail?: ComponentChildren;
  stale?: boolean;
}) {
  return (
    <div aria-busy={stale}>
      <dt>{name}</dt>
      <dd class="value">{value}</dd>
      {detail && <dd class="note">{detail}</dd>}
    </div>
  );
}

export const Figures = ({ children }: Parent) => <dl class="figures">{children}</dl>;

export function Problem({ text, children }: Parent & { text?: string }) {
  if (!text) return null;
  return (
    <div class="message red" role="alert">
      <p>{withLabels(text)}</p>
      {children}
    </div>
  );
}

export function Warnings({ texts }: { texts: readonly string[] }) {
  if (texts.length === 0) return null;
  return (
    <ul class="message amber" aria-label="Warnings">
      {texts.map((text) => (
        <li key={text}>{withLabels(text)}</li>
      ))}
    </ul>
  );
}

export function Working({ what, progress, children }: Parent & { what: string; progress?: Progress }) {
  const counted = progress && progress.total > 1;
  return (
    <div class="working">
      {children}
      {counted ? (
        <progress aria-label={what} value={progress.done} max={progress.total} />
      ) : (
        <progress aria-label={what} />
      )}
      <span>{progress?.stage ?? what}…</span>
    </div>
  );
}

/** An answer's error, or its progress until there is something to show, or what `children` makes of it. */
export function Awaited<T>({
  answer,
  what,
  children,
}: {
  answer: Answer<T>;
  what: string;
  children: (value: T) => ComponentChildren;
}) {
  if (answer.error) return <Problem text={answer.error} />;
  if (answer.value === undefined) return <Working what={what} progress={answer.progress} />;
  return <>{children(answer.value)}</>;
}
