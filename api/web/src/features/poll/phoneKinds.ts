// One chunk, which a phone fetches when it meets its first poll that is not a plain choice.
export { KindInput } from "./Inputs";
export { Outcome } from "./Outcome";
