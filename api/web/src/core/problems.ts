import { letterOf, t, translateProblem } from "./i18n";

/** As in "items[3].options[1] must not be empty". */
const ABOUT_A_FIELD = /^(?:\w+\[(\d+)]\.)?(\w+)(?:\[(\d+)])? ((?:must|is|does|needs|\().*)$/s;

/** Puts what the server found wrong with an input or a file in the page's language, and its fields in the forms' words. */
export function reword(english: string): string {
  const [, item, field = "", index, problem = ""] = ABOUT_A_FIELD.exec(english) ?? [];
  const label = labelOf(field, index ? Number(index) : undefined);
  if (!label) return translateProblem(english, reword) ?? english;
  const sentence = t("{field} {problem}", { field: label, problem: reword(problem) });
  return item ? t("Question {n}: {reason}", { n: Number(item) + 1, reason: sentence }) : sentence;
}

function labelOf(field: string, index: number | undefined): string | undefined {
  const labels = {
    accepted: t("Accepted answers"),
    capacity: t("Capacity"),
    categories: t("Categories"),
    choices: t("Your answer"),
    code: t("Room code"),
    correct: t("Right answer"),
    count: t("Questions at random"),
    current: t("Current password"),
    description: t("Description"),
    email: t("Email"),
    emails: t("Email"),
    explanation: t("Explanation"),
    idleHours: t("Idle hours"),
    image: t("Image"),
    imageAlt: t("Description"),
    items: t("Polls"),
    key: t("Right answer"),
    kind: t("Kind"),
    label: t("Name"),
    leadSeconds: t("Lead-in seconds"),
    lives: t("Lives"),
    max: t("Highest"),
    min: t("Lowest"),
    name: t("Name"),
    number: t("Number"),
    options: index === undefined ? t("Options") : t("Option {letter}", { letter: letterOf(index) }),
    passcode: t("Passcode"),
    password: t("Password"),
    public: t("Public listing"),
    questions: t("Questions"),
    resultSeconds: t("Result seconds"),
    text: t("Text"),
    timeLimit: t("Time limit"),
    title: t("Title"),
    tolerance: t("Tolerance"),
    value: t("Number"),
    weight: t("Weight"),
    words: index === undefined ? t("Your answer") : t("Word {n}", { n: index + 1 }),
  };
  return new Map(Object.entries(labels)).get(field);
}
