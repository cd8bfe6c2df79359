type Params = Record<string, string | number>;
type Plurals = Partial<Record<Intl.LDMLPluralRule, string>>;

/** Translations by their English text. A plural's key is its English singular. */
export type Catalog = Record<string, string | Plurals>;

let locale = "en";
let catalog = new Map<string, string | Plurals>();
let rules = new Intl.PluralRules(locale);
let numbers = new Intl.NumberFormat(locale);
let times = new Intl.DateTimeFormat(locale, { timeStyle: "short" });

/** Call before the first render. Text is looked up when drawn, so never call t() at a module's top level. */
export function setLanguage(language: string, translations: Catalog): void {
  locale = language;
  catalog = new Map(Object.entries(translations));
  rules = new Intl.PluralRules(language);
  numbers = new Intl.NumberFormat(language);
  times = new Intl.DateTimeFormat(language, { timeStyle: "short" });
  document.documentElement.lang = language;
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
    return typeof value === "number" ? formatNumber(value) : value;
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
