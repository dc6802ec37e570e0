import { readFields } from "@scorecard/io";
import { pickOptions } from "@scorecard/runtime";
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { isSection, same } from "./choices/config";
import { type Fault, faultOf, mismatches } from "./choices/faults";
import { Frame } from "./frame";
import { Applicant } from "./screens/applicant";
import { CardScreen } from "./screens/card";
import { Challengers } from "./screens/challengers";
import { Data } from "./screens/data";
import { ConfigOnly, Download } from "./screens/download";
import { History } from "./screens/history";
import { Import } from "./screens/import";
import { Monitor } from "./screens/monitor";
import { Performance } from "./screens/performance";
import { Policy } from "./screens/policy";
import { SavedNotice } from "./screens/saved";
import { Selection } from "./screens/selection";
import { Variables } from "./screens/variables";
import { Alerts, Standing } from "./standing";
import { type Answer, useAnswer } from "./state/answer";
import { type Built, type CardProps, type Fitted, isSealed } from "./state/built";
import { config, files, model, options, project, study } from "./state/project";
import { rescaling } from "./state/rescale";
import { route } from "./state/route";
import { recordSeen } from "./state/seal";
import { Faults } from "./ui/faults";
import { ColumnNames } from "./ui/option";
import { Problem, Working } from "./ui/parts";

const SCREENS = {
  history: ["History", "From monthly statuses to goods and bads."],
  import: ["Import", "A points table or a PMML scorecard, as a card that scores exactly as it does."],
  data: ["Data", "Say what each column is for."],
  variables: ["Variables", "Ranked by information value. Each edit refits the card."],
  selection: ["Selection", "How the variables were chosen, and why the others were not."],
  card: ["Card", "A score is the sum of one line’s points from each variable."],
  performance: ["Performance", "How well the card ranks, and how well it is calibrated."],
  policy: ["Policy", "What is done with a score, what that earns, and whom it affects."],
  applicant: ["Applicant", "Score one applicant, as production would."],
  challengers: ["Challengers", "Other models on the training rows. The test sample plays no part."],
  monitor: ["Monitor", "Compare later applicants with those that the card was built on."],
  download: ["Download", "Take the card away, with all that is needed to rebuild it."],
} as const;

type Screen = keyof typeof SCREENS;

/** The screens of a card. Each keeps its controls in place while there is none, so that typing outlasts its arrival. */
const BODIES: Partial<Record<Screen, (props: Partial<CardProps>) => ComponentChildren>> = {
  variables: ({ built }) => built && <Variables {...built} />,
  selection: Selection,
  card: CardScreen,
  performance: Performance,
  policy: ({ built }) => <Policy {...built} />,
  applicant: ({ card }) => card && <Applicant card={card} />,
  challengers: ({ built }) => built && <Challengers {...built} />,
  monitor: ({ card }) => card && <Monitor card={card} />,
  download: ({ card, built }) => (card ? <Download card={card} built={built} /> : <ConfigOnly />),
};

const OF_SAVED_MODEL: readonly Screen[] = ["card", "applicant", "monitor", "download"];

function isOffered(screen: Screen): boolean {
  if (screen === "history") return files.value.history !== undefined && !model.value;
  if (screen === "import") return files.value.points !== undefined;
  return model.value ? OF_SAVED_MODEL.includes(screen) : files.value.loans !== undefined;
}

/** The faults of the choices: those that their declarations refuse, at once, and those that the fit found. */
function faultsOf(fit: Answer<Fitted>): Fault[] {
  const known = mismatches(config.value);
  const found = fit.error ? [faultOf(fit.error)] : fit.current ? (fit.value as Fitted).faults : [];
  const isFound = ({ path, message }: Fault): boolean =>
    found.some((fault) => same(fault.path, path) || (fit.error !== undefined && fault.message === message));
  return [...found, ...known.filter((fault) => !isFound(fault))];
}

/** A screen that cannot be drawn leaves the rest of the page working, and is tried again at the next change. */
function Guarded({ children }: { children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  useEffect(() => void (error && retry()), [project.value]);
  return error ? (
    <Problem error={{ message: `This screen cannot be shown: ${error}. Undo the last change.` }} />
  ) : (
    children
  );
}

export function Workspace() {
  const [saved, now] = [model.value, study.value];
  const { target, special, derive = {} } = options.value;
  const request = !saved && target !== undefined && now;
  const answer = useAnswer("fit", request);
  const fit = rescaling.value > 0 ? { ...answer, current: false, busy: true } : answer;
  const fitted = request ? fit.value : undefined;
  const opened = fitted !== undefined && fitted.heldBack > 0 && !isSealed(fitted);
  const checked = useAnswer("validate", fitted && fit.current && { study: fitted.study, opened });
  const validation = fit.error ? { ...checked, busy: false } : checked;
  const layout = { ...pickOptions(readFields, options.value), target, special };
  const reading = !saved && now && ({ upload: now.files.loans, role: "loans", config: layout } as const);
  const columns = useAnswer("columnNames", reading);
  const names = columns.value && [...columns.value, ...Object.keys(derive)];

  const screens = (Object.keys(SCREENS) as Screen[]).filter(isOffered);
  const usual = saved ? "card" : now ? (request ? "variables" : "data") : screens[0];
  const screen = screens.find((each) => each === route.value.screen) ?? usual;
  const overview = useAnswer("overview", screen === "data" && reading);
  // Without a target there is no fit, but the file can still be at fault.
  const standing: Answer<Fitted> = request ? fit : { current: false, busy: false, error: columns.error };
  const faults = faultsOf(standing);
  const built: Built | undefined = fitted && { fitted, ready: fit.current && fitted.faults.length === 0, validation };
  const card = saved ?? fitted?.card;

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${SCREENS[screen][0]} · Scorecard Studio`;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);
  // While the data is being defined, nothing is shown that could steer a card.
  const seen = screen === "data" ? undefined : fitted?.draw;
  useEffect(() => void (seen !== undefined && recordSeen("draws", seen)), [seen]);

  function body(): ComponentChildren {
    if (screen === "history") return <History />;
    if (screen === "import") return <Import />;
    if (screen === "data") return <Data overview={overview} fit={request ? fit : undefined} />;
    const Body = BODIES[screen];
    return (
      <>
        {card ? null : request && fit.busy ? (
          <Working what="Building the card" progress={fit.progress} />
        ) : (
          <p class="message">
            <span>There is no card yet.{!request && " Pick the target first."}</span>
            <a href="#data">Go to Data</a>
          </p>
        )}
        {Body && <Body card={card} built={built} />}
      </>
    );
  }

  const tabs = (
    <nav class="tabs" aria-label="Screens">
      {screens.map((each) => (
        <a key={each} href={`#${each}`} aria-current={each === screen ? "page" : undefined}>
          {SCREENS[each][0]}
        </a>
      ))}
    </nav>
  );
  return (
    <Frame
      tabs={tabs}
      standing={request && <Standing fit={fit} validation={validation} />}
      alerts={now && !saved && <Alerts fit={standing} faults={faults.filter(({ path }) => !isSection(path[0]))} />}
    >
      {saved && <SavedNotice card={saved} />}
      <div class="title">
        <h1 ref={heading} tabIndex={-1}>
          {SCREENS[screen][0]}
        </h1>
        <p>{SCREENS[screen][1]}</p>
      </div>
      <Faults value={faults}>
        <ColumnNames value={names}>
          <Guarded key={screen}>{body()}</Guarded>
        </ColumnNames>
      </Faults>
    </Frame>
  );
}
