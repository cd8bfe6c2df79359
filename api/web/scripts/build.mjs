// Writes dist/, which is committed and embedded in the server.
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, resolve } from "node:path";
import { build } from "esbuild";
import { noticesFor } from "./notices.mjs";
import { problemFormats } from "./server-texts.mjs";
import { textsIn } from "./texts.mjs";

await rm("dist", { recursive: true, force: true });
await mkdir("dist/assets", { recursive: true });
await copyFile("src/ui/icon.svg", "dist/assets/icon.svg");

/** Temml's script font forbids commercial use in its own metadata, so the maths font stands in. */
async function withoutFont({ path }) {
  const css = await readFile(path, "utf8");
  return { loader: "css", contents: css.replace(/@font-face {[^}]*}|font-family: "?Temml"?;/g, "") };
}

const common = {
  outdir: "dist/assets",
  assetNames: "[name]",
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["chrome105", "firefox110", "safari16"],
  loader: { ".woff2": "file" },
  legalComments: "none",
  write: false,
  plugins: [{ name: "temml", setup: ({ onLoad }) => onLoad({ filter: /Temml-Local\.css$/ }, withoutFont) }],
};

/** The files that a page loads at once: all that it reaches without a dynamic import. */
function eagerFiles(entry, inputs) {
  const files = new Set([entry]);
  for (const file of files) {
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind !== "dynamic-import") files.add(path);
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
    const { text } = outputFiles.find(({ path }) => path.endsWith(".css"));
    return {
      contents: `const { sheet } = document.querySelector("link[rel=stylesheet]");
        sheet.insertRule(${JSON.stringify(`@media all{${text}}`)}, sheet.cssRules.length);`,
    };
  }
  return { name: "lazy-styles", setup: ({ onLoad }) => onLoad({ filter: /\.css$/ }, asScript) };
}

/**
 * esbuild cuts the page's code into a chunk for each set of lazy chunks that shares it, a dozen requests in all.
 * When every lazy module imports the whole page, there is one such set.
 */
function oneEagerChunk(entry, inputs) {
  const imports = Object.values(inputs).flatMap(({ imports }) => imports);
  const lazy = new Set(imports.filter(({ kind }) => kind === "dynamic-import").map(({ path }) => resolve(path)));
  async function withPage({ path }) {
    if (!lazy.has(path)) return undefined;
    const contents = `import ${JSON.stringify(resolve(entry))};${await readFile(path, "utf8")}`;
    return { contents, loader: extname(path).slice(1) };
  }
  return { name: "one-eager-chunk", setup: ({ onLoad }) => onLoad({ filter: /\.tsx?$/ }, withPage) };
}

/** Leaves in a language's file only what the page may show. */
function ownTexts(page, files) {
  const used = textsIn(files.filter((file) => /^src.*\.tsx?$/.test(file)));
  const formats = problemFormats({ library: page === "host" });
  const only = (keys, part) => Object.fromEntries(Object.entries(part).filter(([key]) => keys.has(key)));
  async function trimmed({ path }) {
    const { texts, errors, problems } = JSON.parse(await readFile(path, "utf8"));
    const kept = { texts: only(used, texts), errors, problems: only(formats, problems) };
    return { contents: `export default ${JSON.stringify(kept)}` };
  }
  return { name: "own-texts", setup: ({ onLoad }) => onLoad({ filter: /locales.\w+\.json$/ }, trimmed) };
}

const bundled = [];
// One build a page: a chunk shared with the dashboard would make phones load code they never run.
for (const page of ["phone", "screen", "host"]) {
  const entry = `src/${page}/main.tsx`;
  const { inputs } = (await build({ ...common, entryPoints: [entry], metafile: true })).metafile;
  const files = Object.keys(inputs);
  bundled.push(...files);
  const { outputFiles, metafile } = await build({
    ...common,
    metafile: true,
    entryPoints: { [page]: entry },
    // The server finds a language's file by this name.
    chunkNames: `${page}-[name]-[hash]`,
    splitting: true,
    plugins: [
      ownTexts(page, files),
      oneEagerChunk(entry, inputs),
      ...(page === "phone" ? [lazyStyles(eagerFiles(entry, inputs))] : []),
      ...common.plugins,
    ],
  });
  // The entry is left as one import of that chunk, which the page names in its place.
  const [script, ...others] = metafile.outputs[`dist/assets/${page}.js`].imports;
  if (script?.kind !== "import-statement" || others.length > 0) throw new Error(`${page}.js is not a single import`);
  for (const { path, contents } of outputFiles) {
    // The page's stylesheet or the lazy chunk itself already holds these rules.
    const repeated = path.endsWith(".css") && basename(path) !== `${page}.css`;
    if (!repeated && basename(path) !== `${page}.js`) await writeFile(path, contents);
  }
  const html = await readFile("src/page.html", "utf8");
  await writeFile(`dist/${page}.html`, html.replace("{page}.js", basename(script.path)).replace("{page}", page));
}
await writeFile("dist/notices.txt", await noticesFor(bundled));
