// Fails if a language lacks a text or a refusal, keeps a text that nothing uses, or garbles a placeholder.
import { readdirSync, readFileSync } from "node:fs";
import { textsIn } from "./texts.mjs";

const REFUSAL = /(?:Refuse\([^,]+, |Conflict\(|Code: +)"(\w+)"|NotFound\("(\w+)"/g;

function filesIn(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => `${folder}/${file}`);
}

/** The codes that the server's source spells out. It puts a few more together, so a language may have more. */
function refusalCodes() {
  const files = ["../../api", "../../modules"].flatMap((folder) => filesIn(folder, /^(?!web).*(?<!_test)\.go$/));
  const found = files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(REFUSAL)]);
  return new Set(found.map(([, code, thing]) => code ?? `${thing}_not_found`));
}

const placeholders = (text) => [...new Set(text.match(/{\w+}/g))].sort().join();

function* problemsOf(language, { texts, errors }, english, codes) {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  for (const key of Object.keys(texts)) if (!english.has(key)) yield `unused: ${key}`;
  for (const [key, forms] of english) {
    const translation = texts[key];
    if (!translation) {
      yield `missing: ${key}`;
      continue;
    }
    const own = typeof translation === "string" ? { other: translation } : translation;
    for (const category of forms.length > 1 ? pluralCategories : ["other"]) {
      if (!own[category]) yield `no "${category}" form: ${key}`;
      else if (!forms.map(placeholders).includes(placeholders(own[category]))) yield `placeholders differ: ${key}`;
    }
  }
  for (const code of codes) if (!errors[code]) yield `missing error: ${code}`;
  for (const [code, text] of Object.entries(errors)) {
    if (!["", "{message}"].includes(placeholders(text))) yield `unknown placeholder: ${code}`;
  }
}

const english = textsIn(filesIn("src", /\.tsx?$/));
for (const file of filesIn("src/locales", /\.json$/)) {
  const [, language] = file.match(/(\w+)\.json$/);
  for (const problem of problemsOf(language, JSON.parse(readFileSync(file, "utf8")), english, refusalCodes())) {
    console.error(`${file}: ${problem}`);
    process.exitCode = 1;
  }
}
