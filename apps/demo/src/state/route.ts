import { signal } from "@preact/signals";

// The screen is in the address's fragment, which a static host never sees.
const read = () => {
  const [screen, query] = location.hash.slice(1).split("?");
  return { screen, column: new URLSearchParams(query).get("column") ?? undefined };
};

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

export function go(screen: string): void {
  location.hash = screen;
  route.value = read();
}

export const editorLink = (column: string): string => `#variables?${new URLSearchParams({ column })}`;
