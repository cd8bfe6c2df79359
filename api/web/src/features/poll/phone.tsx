import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import type { PhoneFeature } from "@/phone/feature";
import { Button } from "@/ui/Button";
import { Form } from "@/ui/Form";
import { Receipt, useBallot } from "../activity/ballot";
import { Bars, OptionLabel, seriesOf } from "./Bars";
import { letterOf, type Poll, reducers } from "./poll";
import "./phone.css";

export const poll: PhoneFeature = {
  reducers,
  items: ({ polls }) => polls.map((poll) => ({ activity: poll, body: <Vote poll={poll} /> })),
};

function Vote({ poll }: { poll: Poll }) {
  const live = useLive();
  const known = useSnapshot().you.polls?.[poll.id];
  const ballot = useBallot(poll.id, known && { value: known.choices, seq: known.seq });
  const [picked, setPicked] = useState<number[]>([]);
  const [changing, setChanging] = useState(false);
  const open = poll.status === "open";
  const editing = open && (changing || !ballot.saved);

  async function vote() {
    const saved = await ballot.cast(picked, (seq, onRetry) =>
      live.submit("poll.vote", { poll: poll.id, choices: picked, ...(poll.changeable && { seq }) }, onRetry),
    );
    if (saved) setChanging(false);
  }

  function change() {
    setPicked(ballot.value ?? []);
    setChanging(true);
  }

  return (
    <>
      <Receipt ballot={ballot} editing={editing} />
      {editing ? (
        <Form large action={t("Send")} disabled={picked.length === 0} onSubmit={() => ballot.busy || vote()}>
          <Choices poll={poll} picked={picked} disabled={ballot.busy} onChange={setPicked} />
        </Form>
      ) : (
        <Bars poll={poll} mine={ballot.value} />
      )}
      {open && poll.changeable && !editing && <Button onClick={change}>{t("Change my answer")}</Button>}
    </>
  );
}

function Choices(props: { poll: Poll; picked: number[]; disabled: boolean; onChange(picked: number[]): void }) {
  const { poll, picked, disabled, onChange } = props;
  const toggle = (index: number) =>
    picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index].sort((a, b) => a - b);
  return (
    <fieldset class="stack tight choices" disabled={disabled}>
      <legend class="muted small">{poll.multiple ? t("Choose all that apply") : t("Choose one")}</legend>
      {poll.options.map((text, index) => (
        <label
          key={letterOf(index)}
          class={picked.includes(index) ? "choice picked" : "choice"}
          style={seriesOf(index)}
        >
          <OptionLabel index={index} text={text} />
          <input
            type={poll.multiple ? "checkbox" : "radio"}
            name={poll.id}
            checked={picked.includes(index)}
            onChange={() => onChange(poll.multiple ? toggle(index) : [index])}
          />
        </label>
      ))}
    </fieldset>
  );
}
