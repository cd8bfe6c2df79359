import { useState } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import { useLive } from "@/core/live";
import type { EditorProps } from "@/host/feature";
import { Form, TextArea } from "@/ui/Form";
import { useFields } from "@/ui/hooks";
import { Notice } from "@/ui/Notice";
import { defaultRules, RuleFields } from "../activity/ActivityEditor";
import { MAX_OPTIONS, MIN_OPTIONS } from "./poll";

const LIST_MARKER = /^(?:[-*•]|[a-z][.)]|\d{1,2}[.)])\s+/i;

/** A poll is a block of lines: its question, then its options. */
function parsePolls(text: string): { title: string; options: string[] }[] {
  return text
    .split(/\n\s*\n/)
    .map((block) =>
      block
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
    )
    .flatMap(([title, ...lines]) => {
      // Only a whole list loses its markers: "E. coli" among plain options is an option.
      const listed = lines.every((line) => LIST_MARKER.test(line));
      return title ? [{ title, options: listed ? lines.map((line) => line.replace(LIST_MARKER, "")) : lines }] : [];
    });
}

export function PastePolls({ onDone }: EditorProps) {
  const live = useLive();
  const [text, setText] = useState("");
  const [rules, changeRules] = useFields(defaultRules);
  const polls = parsePolls(text);
  const unfit = polls.find(({ options }) => options.length < MIN_OPTIONS || options.length > MAX_OPTIONS);

  async function save() {
    const { items } = await live.call("poll.batch", {
      room: live.room,
      items: polls.map((poll) => ({ ...poll, ...rules })),
    });
    onDone(items[0]?.id);
  }

  return (
    <Form
      action={plural(polls.length, "Add {n} poll", "Add {n} polls")}
      disabled={polls.length === 0 || Boolean(unfit)}
      onSubmit={save}
    >
      <TextArea
        label={t("Polls")}
        hint={t("Write the question, then one option a line. Leave an empty line between polls.")}
        placeholder={t("Which planet is largest?\nMars\nJupiter\nSaturn\n\nIs Pluto a planet?\nYes\nNo")}
        rows={10}
        autofocus
        value={text}
        onChange={setText}
      />
      {unfit && (
        <Notice tone="warn">
          {t("“{title}” needs {min} to {max} options.", { title: unfit.title, min: MIN_OPTIONS, max: MAX_OPTIONS })}
        </Notice>
      )}
      <RuleFields rules={rules} onChange={changeRules} />
    </Form>
  );
}
