// One chunk, which a phone fetches behind the page, for every poll that is not a plain choice.
export { KindInput } from "./Inputs";
export { Outcome } from "./Outcome";
