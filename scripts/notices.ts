import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const LIBRARY_FOLDER = /^[^\0].*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license = "see below" } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The notices of the libraries among a bundle's source files, as their licences ask. */
export function noticesOf(sources: readonly string[]): string {
  const folders = new Set(sources.flatMap((path) => LIBRARY_FOLDER.exec(path)?.[0] ?? []));
  return `# Bundled libraries\n\n${[...folders].map(noticeOf).sort().join("\n\n")}\n`;
}
