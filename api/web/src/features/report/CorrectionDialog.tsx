import { plural, t } from "@/core/i18n";
import type { Input } from "@/core/types";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Checkbox, Form, TextArea, TextField } from "@/ui/Form";
import { useFields } from "@/ui/hooks";
import { Rich } from "@/ui/rich/Rich";
import type { Round } from "./report";

export type Correction = Pick<Input<"report.correct">, "key" | "void">;

interface Props {
  round: Round;
  onSave(correction: Correction): Promise<void>;
  onClose(): void;
}

export function CorrectionDialog({ round, onSave, onClose }: Props) {
  const { question } = round;
  const played = {
    correct: question.correct ?? [],
    accepted: question.accepted?.join("\n") ?? "",
    number: String(question.number ?? ""),
    tolerance: String(question.tolerance ?? 0),
  };
  const [fields, change] = useFields(played);
  const [options, changeOptions] = useFields({ void: round.void ?? false });

  function key(): Correction["key"] {
    if (!round.corrected && JSON.stringify(fields) === JSON.stringify(played)) return undefined;
    if (question.kind === "typed") return { accepted: fields.accepted.split("\n").filter((line) => line.trim()) };
    if (question.kind === "number") return { number: Number(fields.number), tolerance: Number(fields.tolerance) };
    return { correct: fields.correct };
  }
  const mark = (index: number, right: boolean) =>
    change({ correct: [...fields.correct.filter((other) => other !== index), ...(right ? [index] : [])] });

  return (
    <Dialog title={t("Correct question {n}", { n: round.index + 1 })} onClose={onClose}>
      <Form
        action={t("Score again")}
        onSubmit={() => onSave({ key: key(), void: options.void })}
        secondary={
          (round.void || round.corrected) && <Button onClick={() => onSave({})}>{t("Back to as played")}</Button>
        }
      >
        <p class="prose" dir="auto">
          <Rich text={question.title} />
        </p>
        {question.kind === "typed" ? (
          <TextArea
            label={t("Accepted answers, one to a line")}
            hint={round.common?.map(({ text, count }) => `${text} (${count})`).join(", ")}
            rows={4}
            required
            value={fields.accepted}
            onChange={(accepted) => change({ accepted })}
          />
        ) : question.kind === "number" ? (
          (["number", "tolerance"] as const).map((field) => (
            <TextField
              key={field}
              type="number"
              step="any"
              required
              label={field === "number" ? t("Right number") : t("Tolerance")}
              value={fields[field]}
              onChange={(value) => change({ [field]: value })}
            />
          ))
        ) : (
          <fieldset class="stack tight">
            <legend class="muted">{t("Right options")}</legend>
            {question.options?.map((option, index) => (
              <Checkbox
                key={index}
                label={option}
                hint={plural(round.counts?.[index] ?? 0, "{n} person", "{n} people")}
                value={fields.correct.includes(index)}
                onChange={(right) => mark(index, right)}
              />
            ))}
          </fieldset>
        )}
        <Checkbox
          label={t("Void this question")}
          hint={t("It then counts for nobody.")}
          value={options.void}
          onChange={(value) => changeOptions({ void: value })}
        />
      </Form>
    </Dialog>
  );
}
