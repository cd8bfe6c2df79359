// Writes dist/, which is committed and embedded in the server.
import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await mkdir("dist/assets", { recursive: true });
await copyFile("src/ui/icon.svg", "dist/assets/icon.svg");

// One build a page: a chunk shared with the dashboard would make phones load code they never run.
for (const page of ["phone", "screen", "host"]) {
  const { outputFiles } = await build({
    entryPoints: { [page]: `src/${page}/main.tsx` },
    outdir: "dist/assets",
    chunkNames: `${page}-[hash]`,
    assetNames: "[name]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["es2020", "chrome90", "firefox98", "safari15.4"],
    loader: { ".woff2": "file" },
    legalComments: "none",
    write: false,
  });
  for (const { path, contents } of outputFiles) {
    // The page's stylesheet already holds the rules of its lazy chunks.
    const repeated = path.endsWith(".css") && basename(path) !== `${page}.css`;
    if (!repeated) await writeFile(path, contents);
  }
  await copyFile(`src/${page}/index.html`, `dist/${page}.html`);
}
