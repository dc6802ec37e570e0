import { signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Section } from "../choices/config";
import { type Fault, faultOf } from "../choices/faults";
import { set } from "../state/project";
import { withLabels } from "./words";

export const Faults = createContext<readonly Fault[]>([]);

/** The faults that are on the screen beside their controls, each with the way to bring it into view. */
export const shownFaults = signal<readonly { readonly message: string; readonly show: () => void }[]>([]);

export const besideControl = (message: string) => shownFaults.value.find((each) => each.message === message);

/** Puts a job's error beside the control of its option, among the controls of a section. */
export function FaultsOf({
  error,
  section,
  children,
}: {
  error?: Error;
  section: Section;
  children: ComponentChildren;
}) {
  const outer = useContext(Faults);
  return <Faults value={error ? [...outer, faultOf(error, section)] : outer}>{children}</Faults>;
}

export function DropButton({ fault: { choice } }: { fault: Fault }) {
  return choice ? (
    <button type="button" class="link" onClick={() => set(choice, undefined)}>
      Drop this choice
    </button>
  ) : null;
}

function FaultNote({ fault }: { fault: Fault }) {
  const note = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    for (let fold = note.current?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
      fold.open = true;
    const entry = { message: fault.message, show: () => note.current?.scrollIntoView({ block: "center" }) };
    shownFaults.value = [...shownFaults.peek(), entry];
    return () => {
      shownFaults.value = shownFaults.peek().filter((other) => other !== entry);
    };
  }, [fault.message]);
  return (
    <p ref={note} class="note red" role="alert">
      {withLabels(fault.message)} <DropButton fault={fault} />
    </p>
  );
}

/** The faults that belong here. */
export function FaultsHere({ where }: { where: (fault: Fault) => boolean }) {
  return (
    <>
      {useContext(Faults)
        .filter(where)
        .map((fault) => (
          <FaultNote key={fault.path.join()} fault={fault} />
        ))}
    </>
  );
}
