import { catalogs } from "@/locales";

type Params = Record<string, string | number>;
type Plurals = Partial<Record<Intl.LDMLPluralRule, string>>;

export interface Catalog {
  /** By their English text. A plural's key is its English singular. */
  texts: Record<string, string | Plurals>;
  /** The server's refusals by their code. {message} stands for the server's own words. */
  errors: Record<string, string>;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

let locale = "en";
let catalog = new Map<string, string | Plurals>();
let refusals = new Map<string, string>();
let rules = new Intl.PluralRules(locale);
let numbers = new Intl.NumberFormat(locale);
let times = new Intl.DateTimeFormat(locale, { timeStyle: "short" });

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
      const { texts, errors } = (await load()).default;
      catalog = new Map(Object.entries(texts));
      refusals = new Map(Object.entries(errors));
    } else if (language !== "en") continue;
    document.documentElement.lang = locale = tag;
    rules = new Intl.PluralRules(tag);
    numbers = new Intl.NumberFormat(tag);
    times = new Intl.DateTimeFormat(tag, { timeStyle: "short" });
    return;
  }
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
  const text = typeof forms === "string" ? forms : (forms[rules.select(n)] ?? forms.other ?? other);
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
  return numbers.format(n);
}

export function formatPercent(fraction: number): string {
  return fraction.toLocaleString(locale, { style: "percent" });
}

export function formatDateTime(ms: number): string {
  return new Date(ms).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

export function formatTime(ms: number): string {
  return times.format(ms);
}

/** 12345678 as "1234 5678", which is easier to copy from a wall. */
export function formatCode(code: string): string {
  return code.replace(/(\d{4})(?=\d)/g, "$1 ");
}
