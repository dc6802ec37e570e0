import type { ComponentChildren } from "preact";
import type { JobName, Reply, Request } from "../engine/client";
import type { LongJob } from "../state/long-job";
import { Problem, Working } from "./parts";

interface Props<K extends JobName> {
  readonly job: LongJob<K>;
  readonly request: Request<K>;
  readonly label: string;
  readonly children: (value: Reply<K>) => ComponentChildren;
}

/** The button that starts or cancels a long job, with its progress and then its result. */
export function Runner<K extends JobName>({ job, request, label, children }: Props<K>) {
  const { busy, value, error, progress, request: answered } = job.state.value;
  return (
    <>
      <div class="actions">
        <button
          type="button"
          class={busy ? undefined : "primary"}
          onClick={() => (busy ? job.cancel() : job.start(request))}
        >
          {busy ? "Cancel" : label}
        </button>
        {busy && <Working what="Working" progress={progress} />}
      </div>
      <Problem text={error} />
      {value && JSON.stringify(answered) !== JSON.stringify(request) && (
        <p class="message amber">Choices have changed since these results. Run it again to bring them up to date.</p>
      )}
      {value && children(value)}
    </>
  );
}
