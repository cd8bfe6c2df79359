type Params = Record<string, string | number>;
type Plurals = Partial<Record<Intl.LDMLPluralRule, string>>;

interface Catalog {
  /** By their English text. A plural's key is its English singular. */
  texts: Record<string, string | Plurals>;
  /** The server's refusals by their code. {message} stands for the server's own words. */
  errors: Record<string, string>;
  /** What the server finds wrong with a field or a file, by its English format: "must be at most {0}". */
  problems: Record<string, string>;
}

/** Every language but English, which the source is written in. */
const catalogs: Record<string, () => Promise<{ default: Catalog }>> = {
  ko: () => import("../../../../internal/locales/ko.json"),
};

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

let locale = "en";
let catalog = new Map<string, string | Plurals>();
let refusals = new Map<string, string>();
let problems: [english: RegExp, translation: string][] = [];

/** Made when first used, since loading a locale's data holds up a slow phone's start. */
function onDemand<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const rules = onDemand(() => new Intl.PluralRules(locale));
const numbers = onDemand(() => new Intl.NumberFormat(locale));
const percents = onDemand(() => new Intl.NumberFormat(locale, { style: "percent" }));
const times = onDemand(() => new Intl.DateTimeFormat(locale, { timeStyle: "short" }));

/**
 * Takes the first of the browser's languages that the pages speak, with its region's dates and numbers.
 * Text is looked up when drawn, so never call t() at a module's top level.
 */
export async function chooseLanguage(): Promise<void> {
  for (const wanted of navigator.languages) {
    // Intl refuses the rest of some tags, such as Linux's "en-US@posix".
    const [tag = "", language = ""] = wanted.match(/^([a-z]+)(?:-[A-Z]{2}\b)?/) ?? [];
    const load = catalogs[language];
    if (load) {
      const { texts, errors, problems: formats } = (await load()).default;
      catalog = new Map(Object.entries(texts));
      refusals = new Map(Object.entries(errors));
      // The longest first, so that "must be at most {0}" is tried before "must be {0}".
      problems = Object.entries(formats)
        .sort(([a], [b]) => b.length - a.length)
        .map(([format, translation]) => [patternOf(format), translation]);
    } else if (language !== "en") continue;
    document.documentElement.lang = locale = tag;
    return;
  }
}

/** Loads what nearly every screen needs of the locale, for a page that is waiting for the network anyway. */
export function prepareFormats(): void {
  rules();
  numbers();
}

/** The tag of the page's language, for content that the server makes up. */
export function language(): string {
  return locale;
}

/** A refusal's message is the problem with a capital and a full stop. */
function patternOf(format: string): RegExp {
  const literals = format.split(/{\d}/).map((literal) => literal.replace(/[^\w ]/g, "\\$&"));
  return new RegExp(`^${literals.join("(.+?)")}\\.?$`, "is");
}

/** Translates a problem that the server worded. Its values go through `inner`, as they may be problems too. */
export function translateProblem(english: string, inner: (value: string) => string): string | undefined {
  for (const [pattern, translation] of problems) {
    const [whole, ...values] = pattern.exec(english) ?? [];
    if (whole) return fill(translation, Object.fromEntries(values.map(inner).entries()));
  }
  return undefined;
}

/** The server speaks English, which stands unless the language has its own words for the code. */
export function refusal(code: string, message: string): string {
  return fill(refusals.get(code) ?? "{message}", { message });
}

export function t(text: string, params: Params = {}): string {
  const translated = catalog.get(text);
  return fill(typeof translated === "string" ? translated : text, params);
}

/** plural(3, "{n} vote", "{n} votes") */
export function plural(n: number, one: string, other: string, params: Params = {}): string {
  const forms = catalog.get(one) ?? { one, other };
  const text = typeof forms === "string" ? forms : (forms[rules().select(n)] ?? forms.other ?? other);
  return fill(text, { ...params, n });
}

function fill(text: string, params: Params): string {
  return text.replace(/{(\w+)}/g, (placeholder, name: string) => {
    const value = params[name] ?? placeholder;
    if (typeof value === "number") return formatNumber(value);
    // Isolated like a <bdi>, or it would pull the numbers and punctuation beside it out of order.
    return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  });
}

export function formatNumber(n: number): string {
  return numbers().format(n);
}

export function formatPercent(fraction: number): string {
  return percents().format(fraction);
}

export function formatDateTime(ms: number): string {
  return new Date(ms).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

export function formatTime(ms: number): string {
  return times().format(ms);
}

/** 75 as "1:15". */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** 12345678 as "1234 5678", which is easier to copy from a wall. */
export function formatCode(code: string): string {
  return code.replace(/(\d{4})(?=\d)/g, "$1 ");
}

/** An option's letter. */
export function letterOf(index: number): string {
  return String.fromCharCode(65 + index);
}

/** 1, 2, 3, 5 as "1–3, 5". */
export function formatRanges(numbers: number[]): string {
  const all = new Set(numbers);
  const ends = [...all].filter((n) => !all.has(n + 1));
  const starts = [...all].filter((n) => !all.has(n - 1));
  return starts.map((start, i) => (start === ends[i] ? start : `${start}–${ends[i]}`)).join(", ");
}
