import { useState } from "preact/hooks";
import { letterOf, t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import type { PhoneFeature } from "@/phone/feature";
import { Button } from "@/ui/Button";
import { Form } from "@/ui/Form";
import { lazy } from "@/ui/lazy";
import { Receipt, useBallot } from "../activity/ballot";
import { Bars, OptionLabel, seriesOf } from "./Bars";
import type { InputProps } from "./Inputs";
import { type Choice, firstRoundOf, type Poll, reducers } from "./poll";
import "./phone.css";

const loadKinds = () => import("./phoneKinds");
const KindInput = lazy(async () => (await loadKinds()).KindInput);
const Outcome = lazy(async () => (await loadKinds()).Outcome);
// While joining, or a whole hall would fetch it at the moment when such a poll opens. lazy() reports a failure.
loadKinds().catch(() => {});

export const poll: PhoneFeature = {
  reducers,
  items: ({ polls }) => polls.map((poll) => ({ activity: poll, body: <Vote poll={poll} /> })),
};

function Vote({ poll }: { poll: Poll }) {
  const live = useLive();
  const { you, polls } = useSnapshot();
  const known = you.polls?.[poll.id];
  const { seq = 0, ...sent } = known ?? {};
  const ballot = useBallot<Choice>(poll.id, known && { value: Object.keys(sent).length > 0 ? sent : undefined, seq });
  const [answer, setAnswer] = useState<Choice>();
  const [changing, setChanging] = useState(false);
  const open = poll.status === "open";
  const editing = open && (changing || !ballot.saved);
  const Input = poll.kind === "choice" ? Choices : KindInput;
  const Results = poll.kind === "choice" ? Bars : Outcome;

  async function vote() {
    if (ballot.busy || !answer) return;
    const saved = await ballot.cast(answer, (seq, onRetry) =>
      live.submit("poll.vote", { poll: poll.id, ...answer, ...(poll.changeable && { seq }) }, onRetry),
    );
    if (saved) setChanging(false);
  }

  function change() {
    setAnswer(ballot.value);
    setChanging(true);
  }

  return (
    <>
      {editing && poll.follows && <p class="muted">{t("Second round: answer again, the same or differently.")}</p>}
      <Receipt ballot={ballot} editing={editing} />
      {editing ? (
        <Form large action={t("Send")} disabled={!answer} onSubmit={vote}>
          <fieldset disabled={ballot.busy}>
            <Input poll={poll} answer={answer} onChange={setAnswer} />
          </fieldset>
        </Form>
      ) : (
        <Results poll={poll} before={firstRoundOf(poll, polls)} mine={ballot.value} />
      )}
      {open && poll.changeable && !editing && <Button onClick={change}>{t("Change my answer")}</Button>}
    </>
  );
}

function Choices({ poll, answer, onChange }: InputProps) {
  const picked = answer?.choices ?? [];
  function pick(index: number) {
    const toggled = picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index];
    const choices = poll.multiple ? toggled : [index];
    onChange(choices.length > 0 ? { choices } : undefined);
  }
  return (
    <fieldset class="stack tight choices">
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
            onChange={() => pick(index)}
          />
        </label>
      ))}
    </fieldset>
  );
}
