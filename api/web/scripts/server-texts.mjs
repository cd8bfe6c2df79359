// Finds what the server's source says that a page may show.
import { readdirSync, readFileSync } from "node:fs";

const REFUSAL = /(?:Refuse\([^,]+, |Conflict\(|Code: +)"(\w+)"|NotFound\("(\w+)"/g;
/** A Go string, or several joined by plus signs. Comments and runes match too, so that their quotes start none. */
const LITERAL = /\/\/.*|'(?:\\.|[^'])'|`[^`]*`|"(?:\\.|[^"\\])*"(?:\s*\+\s*"(?:\\.|[^"\\])*")*/g;
const BEFORE_PROBLEM = /[iI]nvalid\(.+, $/;
const BEFORE_NOTE =
  /(errors\.New\(|Errorf\(|warn\(|unplayable\(|skip\(.+, |Warning += |(skip|note)\(.*Sprintf\(|reason = .*\()$/;

export function filesIn(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => `${folder}/${file}`);
}

const sources = () => ["../../api", "../../modules"].flatMap((folder) => filesIn(folder, /^(?!web).*(?<!_test)\.go$/));

/** Each string in a Go file, with what stands before it on its line. */
function literalsIn(file) {
  const source = readFileSync(file, "utf8");
  return [...source.matchAll(LITERAL)]
    .filter(([code]) => /^["`]/.test(code))
    .map(({ 0: code, index }) => ({
      text: code[0] === "`" ? code.slice(1, -1) : code.replace(/"\s*\+\s*"/g, "").slice(1, -1),
      before: source.slice(source.lastIndexOf("\n", index) + 1, index),
    }));
}

/** The codes that the source spells out. It puts a few more together, so a language may have more. */
export function refusalCodes() {
  const found = sources().flatMap((file) => [...readFileSync(file, "utf8").matchAll(REFUSAL)]);
  return new Set(found.map(([, code, thing]) => code ?? `${thing}_not_found`));
}

/** The formats of what is wrong with a field or a file, with their verbs numbered: "must be from {0} to {1}". */
export function problemFormats({ library = true } = {}) {
  const formats = sources().flatMap((file) => {
    if (!library && file.includes("/library/")) return [];
    const isProblem = ({ text, before }) =>
      BEFORE_PROBLEM.test(before) ||
      (file.includes("/quizfile/") && BEFORE_NOTE.test(before)) ||
      (file.endsWith("command/validate.go") && /^(must|is) /.test(text));
    return literalsIn(file)
      .filter(isProblem)
      .map(({ text }) => {
        let verbs = 0;
        return text.replace(/%[dqsvw]/g, () => `{${verbs++}}`);
      });
  });
  return new Set(formats.filter((format) => /[a-z]/.test(format)));
}

/** The content that the server makes up: the rehearsal's script and the built-in quiz set. */
export function sampleTexts() {
  const texts = ["rehearsal/script.go", "library/builtin.go"].flatMap((file) => literalsIn(`../../modules/${file}`));
  // What is left out is a number, a separator, a package, an id or the product's name.
  return new Set(texts.map(({ text }) => text).filter((text) => !/^([^a-z]*|[a-z/]+|Plenum)$/.test(text)));
}
