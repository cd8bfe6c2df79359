import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import { useSnapshot } from "@/core/live";
import { Checkbox, Form, Select, TextArea } from "@/ui/Form";
import { parse } from "@/ui/rich/parse";
import { Rich } from "@/ui/rich/Rich";
import type { Activity } from "./activity";

export type Rules = Pick<Activity, "named" | "timeLimit" | "results">;
export type Draft = Rules & Pick<Activity, "title">;

export const defaultRules: Rules = { named: false, timeLimit: 0, results: "live" };

/** The fields of an activity that the presenter writes. */
export function draftOf(activity: Activity | undefined): Draft {
  const { title, named, timeLimit, results } = activity ?? { ...defaultRules, title: "" };
  return { title, named, timeLimit, results };
}

export function describeTimeLimit(seconds: number): string {
  if (seconds === 0) return t("No time limit");
  if (seconds % 60 === 0) return plural(seconds / 60, "{n} minute", "{n} minutes");
  return plural(seconds, "{n} second", "{n} seconds");
}

const USUAL_LIMITS = [0, 10, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1800, 3600];

export function RuleFields({ rules, onChange }: { rules: Rules; onChange(change: Partial<Rules>): void }) {
  const limits = [...new Set([...USUAL_LIMITS, rules.timeLimit])].sort((a, b) => a - b);
  return (
    <>
      <div class="columns">
        <Select
          label={t("Time limit")}
          value={rules.timeLimit}
          options={limits.map((limit) => [limit, describeTimeLimit(limit)])}
          onChange={(timeLimit) => onChange({ timeLimit })}
        />
        <Select
          label={t("The audience sees results")}
          value={rules.results}
          options={[
            ["live", t("As they arrive")],
            ["after_close", t("After it closes")],
            ["host", t("Only if I reveal them")],
          ]}
          onChange={(results) => onChange({ results })}
        />
      </div>
      <Checkbox
        label={t("Record names")}
        hint={t("You will see who gave which answer. Participants are told so.")}
        value={rules.named}
        onChange={(named) => onChange({ named })}
      />
    </>
  );
}

interface Props {
  draft: Draft;
  isNew: boolean;
  onChange(change: Partial<Draft>): void;
  /** `open` asks for a new activity to be launched at once. */
  onSave(open: boolean): Promise<unknown>;
  /** The fields of this kind of activity. */
  children?: ComponentChildren;
}

export function ActivityEditor({ draft, isNew, onChange, onSave, children }: Props) {
  const canLaunch = useSnapshot().room.status === "live" && isNew;
  const launch = useRef(false);
  const save = () => {
    const open = launch.current;
    launch.current = false;
    return onSave(open);
  };
  // Not a submit button: it would be the form's first, and Enter would then launch a half-written draft.
  const launchButton = (
    <button
      type="button"
      class="button"
      onClick={({ currentTarget: { form } }) => {
        launch.current = form?.reportValidity() ?? false;
        form?.requestSubmit();
      }}
    >
      {t("Launch now")}
    </button>
  );
  return (
    <Form action={t("Save")} onSubmit={save} secondary={canLaunch && launchButton}>
      <TextArea
        rows={Math.min(10, Math.max(2, draft.title.split("\n").length))}
        hint={t("Here and in options you can write `code`, a block between lines of ```, and $x^2$.")}
        label={t("Question")}
        placeholder={t("What would you like to ask?")}
        required
        autofocus
        value={draft.title}
        onChange={(title) => onChange({ title })}
      />
      {parse(draft.title).some(({ kind }) => kind !== "text") && (
        <section aria-label={t("Preview")} dir="auto">
          <h2>
            <Rich text={draft.title} />
          </h2>
        </section>
      )}
      {children}
      <RuleFields rules={draft} onChange={onChange} />
    </Form>
  );
}
