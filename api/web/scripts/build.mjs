// Writes dist/, which is committed and embedded in the server.
import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await mkdir("dist/assets", { recursive: true });
await copyFile("src/ui/icon.svg", "dist/assets/icon.svg");

const common = {
  outdir: "dist/assets",
  assetNames: "[name]",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2020", "chrome90", "firefox98", "safari15.4"],
  loader: { ".woff2": "file" },
  legalComments: "none",
  write: false,
};

/** The files that a page loads at once: all that it reaches without a dynamic import. */
async function eagerFiles(entry) {
  const { metafile } = await build({ ...common, entryPoints: [entry], metafile: true });
  const files = new Set([entry]);
  for (const file of files) {
    for (const { path, kind } of metafile.inputs[file]?.imports ?? []) if (kind !== "dynamic-import") files.add(path);
  }
  return new Set([...files].map((file) => resolve(file)));
}

/**
 * Puts a lazy chunk's styles inside its script, so they arrive together. The script adds them to the
 * page's stylesheet, as the content security policy forbids a style element.
 */
function lazyStyles(eager) {
  async function asScript({ path }) {
    if (eager.has(path)) return undefined;
    const { outputFiles } = await build({ ...common, entryPoints: [path] });
    const [{ text }] = outputFiles.filter((file) => file.path.endsWith(".css"));
    for (const font of outputFiles.filter((file) => !file.path.endsWith(".css")))
      await writeFile(font.path, font.contents);
    return {
      contents: `const { sheet } = document.querySelector("link[rel=stylesheet]");
        sheet.insertRule(${JSON.stringify(`@media all{${text}}`)}, sheet.cssRules.length);`,
    };
  }
  return { name: "lazy-styles", setup: ({ onLoad }) => onLoad({ filter: /\.css$/ }, asScript) };
}

// One build a page: a chunk shared with the dashboard would make phones load code they never run.
for (const page of ["phone", "screen", "host"]) {
  const entry = `src/${page}/main.tsx`;
  const { outputFiles } = await build({
    ...common,
    entryPoints: { [page]: entry },
    chunkNames: `${page}-[hash]`,
    splitting: true,
    plugins: page === "phone" ? [lazyStyles(await eagerFiles(entry))] : [],
  });
  for (const { path, contents } of outputFiles) {
    // The page's stylesheet or the lazy chunk itself already holds these rules.
    const repeated = path.endsWith(".css") && basename(path) !== `${page}.css`;
    if (!repeated) await writeFile(path, contents);
  }
  await copyFile(`src/${page}/index.html`, `dist/${page}.html`);
}
