// Finds the installed browsers: by a setting, or on the PATH.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(setting, names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? candidates.find(existsSync);
  if (!found) throw new Error(`Put ${names[0]} on the PATH, or its path in ${setting}.`);
  return found;
}

export const chromiumPath = () => find("CHROMIUM", ["chromium"]);
export const firefoxPath = () => find("FIREFOX", ["firefox", "firefox-esr"]);
