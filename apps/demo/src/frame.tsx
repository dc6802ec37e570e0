import { effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { clearAll, closeAll } from "./state/open";
import { future, loans, notice, past, redo, savedCard, undo } from "./state/project";
import { keep, recall, storageFailed } from "./state/storage";
import { withLabels } from "./ui/words";

/** The system's theme holds until the user picks one. */
const theme = signal(await recall("theme"));

effect(() => {
  if (theme.value) document.documentElement.dataset.theme = theme.value;
});

function switchTheme(): void {
  const dark = theme.value ? theme.value === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  theme.value = dark ? "light" : "dark";
  void keep("theme", theme.value);
}

addEventListener("keydown", (event) => {
  // A text box has its own undo.
  if (!(event.ctrlKey || event.metaKey) || (event.target as Element).matches("input[type=text], input[type=search]"))
    return;
  const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
});

function storageText(): string {
  if (storageFailed.value)
    return "This browser refused to store your work, so a reload may lose it. Download the config to keep your edits.";
  return loans.value?.served
    ? "The loans are read from this computer and sent nowhere. To survive a reload, your edits are kept in this browser’s storage, without the loans."
    : "Nothing is sent anywhere. To survive a reload, a copy of the file that you open and your edits are kept in this browser’s storage, on this computer.";
}

function Notice() {
  const { text, failed } = notice.value ?? {};
  if (!text) return null;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div class={failed ? "message red" : "message"} role={failed ? "alert" : "status"}>
      <p>{withLabels(text)}</p>
      <button type="button" class="link" onClick={dismiss}>
        Dismiss
      </button>
    </div>
  );
}

/** What surrounds every screen. */
export function Frame({
  kind,
  tabs,
  children,
}: {
  kind?: string;
  tabs?: ComponentChildren;
  children: ComponentChildren;
}) {
  const name = loans.value?.file.name ?? (savedCard.value && `Model ${savedCard.value.id}`);
  return (
    <div class="shell">
      <header class="top">
        <div class="bar">
          <div class="brand">
            <img src="icon.svg" alt="" width="26" height="26" />
            <span>Scorecard Studio</span>
          </div>
          {name && <span class="file">{name}</span>}
          <div class="tools">
            {loans.value && (
              <>
                <button type="button" class="quiet" disabled={past.value.length === 0} onClick={undo} title="Ctrl+Z">
                  Undo
                </button>
                <button
                  type="button"
                  class="quiet"
                  disabled={future.value.length === 0}
                  onClick={redo}
                  title="Ctrl+Shift+Z"
                >
                  Redo
                </button>
              </>
            )}
            {name && (
              <button type="button" class="quiet" onClick={closeAll}>
                Close
              </button>
            )}
            <button
              type="button"
              class="quiet"
              onClick={switchTheme}
              aria-label="Switch between light and dark"
              title="Light or dark"
            >
              ◐
            </button>
          </div>
        </div>
        {tabs}
      </header>
      <main class={kind}>
        <Notice />
        {children}
      </main>
      <footer>
        {storageText()}{" "}
        <button
          type="button"
          class="link"
          onClick={() =>
            confirm("Remove the loans and all edits from this browser? Your own files are not touched.") && clearAll()
          }
        >
          Clear stored data
        </button>
      </footer>
    </div>
  );
}
