import { Circle, CircleCheck } from "lucide";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import { Receipt, useBallot } from "@/features/activity/ballot";
import { NumberField } from "@/features/poll/NumberField";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { Form, TextField } from "@/ui/Form";
import { Icon, Spinner } from "@/ui/Icon";
import type { Answer, Game, Own, Prompt } from "../game";
import { isWordy, lookOf, Option } from "../Tile";
import { answerText, instructionOf } from "../words";

export function Answering({ game, prompt, own }: { game: Game; prompt: Prompt; own: Own }) {
  const live = useLive();
  const ballot = useBallot<Answer>(`${game.id}/${game.question}`, own.answer && { value: own.answer, seq: 0 });
  const [picked, setPicked] = useState<number[]>([]);
  const [typed, setTyped] = useState("");
  const [number, setNumber] = useState<number>();
  const { kind, options } = prompt;
  const locked = Boolean(ballot.saved || ballot.busy || game.paused || own.out);
  const receipt = <Receipt ballot={ballot} editing={false} />;

  const send = (answer: Answer) =>
    ballot.cast(answer, (_, onRetry) =>
      live.submit("quiz.answer", { quiz: game.id, question: game.question, ...answer }, onRetry),
    );

  if (!options) {
    return (
      <>
        {receipt}
        {ballot.value && (
          <div class="hero grow">
            {t("Your answer")}
            <h2 dir="auto">{answerText(prompt, ballot.value)}</h2>
          </div>
        )}
        {!ballot.saved && !own.out && (
          <Form
            large
            action={t("Send")}
            disabled={game.paused || (number === undefined && !typed.trim())}
            onSubmit={() => send(kind === "number" ? { number } : { text: typed })}
          >
            {kind === "number" ? (
              <NumberField signed label={instructionOf(prompt)} value={number} onChange={setNumber} />
            ) : (
              <TextField
                label={instructionOf(prompt)}
                autocapitalize="none"
                autofocus
                maxLength={1000}
                value={typed}
                onChange={setTyped}
              />
            )}
          </Form>
        )}
      </>
    );
  }

  const several = kind === "multiple";
  const chosen = ballot.value?.choices ?? (several || ballot.busy ? picked : []);
  function pick(index: number) {
    if (locked) return;
    if (several)
      return setPicked(chosen.includes(index) ? chosen.filter((other) => other !== index) : [...chosen, index]);
    setPicked([index]);
    send({ choices: [index] });
  }

  return (
    <>
      {several && !ballot.saved && <p class="muted">{instructionOf(prompt)}</p>}
      <div
        class={classes("answers grow", options.length > 3 && !isWordy(options) && options.every(isShort) && "paired")}
      >
        {options.map((text, index) => {
          const mine = chosen.includes(index);
          const removed = own.removed?.includes(index);
          return (
            <button
              key={index}
              type="button"
              class={classes("answer", (removed || (locked && !mine)) && "faded")}
              style={lookOf(index)}
              disabled={removed}
              aria-disabled={locked}
              aria-pressed={mine}
              onClick={() => pick(index)}
            >
              <Option index={index} text={text} />
              {mine && ballot.busy ? <Spinner /> : (mine || several) && <Icon of={mine ? CircleCheck : Circle} />}
            </button>
          );
        })}
      </div>
      <div class="play-foot">
        {receipt}
        {several && !ballot.saved && !own.out && (
          <Button
            large
            variant="primary"
            disabled={game.paused || picked.length === 0}
            onClick={() => send({ choices: [...picked].sort((a, b) => a - b) })}
          >
            {t("Send")}
          </Button>
        )}
      </div>
    </>
  );
}

/** Whether half a phone's width holds the text without breaking a word. */
function isShort(text: string): boolean {
  return text.split(" ").every((word) => word.length <= 12);
}
