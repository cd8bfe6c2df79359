// Fails if a language lacks a text or a refusal, keeps a text that nothing uses, or garbles a placeholder.
import { readFileSync } from "node:fs";
import { filesIn, problemFormats, refusalCodes, sampleTexts } from "./server-texts.mjs";
import { textsIn } from "./texts.mjs";

const placeholders = (text) => [...new Set(text.match(/{\w+}/g))].sort().join();

function* textFaults(language, texts, english) {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  for (const key of Object.keys(texts)) if (!english.has(key)) yield `unused: ${key}`;
  for (const [key, forms] of english) {
    const translation = texts[key];
    if (!translation) {
      yield `missing: ${key}`;
      continue;
    }
    const own = typeof translation === "string" ? { other: translation } : translation;
    // The key is the singular, but "other" has to say what the plural says.
    const fitting = (category) => (category === "other" ? forms.slice(-1) : forms);
    for (const category of forms.length > 1 ? pluralCategories : ["other"]) {
      if (!own[category]) yield `no "${category}" form: ${key}`;
      else if (!fitting(category).map(placeholders).includes(placeholders(own[category])))
        yield `placeholders differ: ${key}`;
    }
  }
}

function* errorFaults(errors) {
  for (const code of refusalCodes()) if (!errors[code]) yield `missing error: ${code}`;
  for (const [code, text] of Object.entries(errors)) {
    if (!["", "{message}"].includes(placeholders(text))) yield `unknown placeholder: ${code}`;
  }
}

const single = (texts) => new Map([...texts].map((text) => [text, [text]]));
const english = {
  texts: textsIn(filesIn("src", /\.tsx?$/)),
  problems: single(problemFormats()),
  samples: single(sampleTexts()),
};
for (const file of filesIn("../../internal/locales", /\.json$/)) {
  const [, language] = file.match(/(\w+)\.json$/);
  const catalog = JSON.parse(readFileSync(file, "utf8"));
  const faults = Object.entries(english).flatMap(([part, texts]) =>
    [...textFaults(language, catalog[part], texts)].map((fault) => `${part}: ${fault}`),
  );
  for (const fault of [...faults, ...errorFaults(catalog.errors)]) {
    console.error(`${file}: ${fault}`);
    process.exitCode = 1;
  }
}
