// Gathers the licences of the packages that reach the browser.
import { readdir, readFile } from "node:fs/promises";

/** The text of notices.txt, given every file that was bundled. */
export async function noticesFor(files) {
  const folders = new Set(files.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const notices = await Promise.all([...folders].sort().map(noticeOf));
  return ["Plenum's pages contain these libraries and fonts.\n", ...notices].join(`\n${"=".repeat(78)}\n`);
}

async function noticeOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  const file = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} has no licence file`);
  return `${name} ${version} (${license})\n\n${(await readFile(`${folder}/${file}`, "utf8")).trim()}\n`;
}
