import { ImagePlus, X } from "lucide";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { api } from "@/host/session";
import { Button } from "@/ui/Button";
import { Select, TextArea, TextField } from "@/ui/Form";
import { toastError } from "@/ui/toast";
import { OptionFields } from "../poll/OptionFields";
import type { QuestionDraft } from "./draft";
import { FileButton } from "./files";
import { imageUrl, type Kind, kindNames, TRANSFER } from "./set";

interface Props {
  draft: QuestionDraft;
  onChange(fields: Partial<QuestionDraft>): void;
}

export function QuestionForm({ draft, onChange }: Props) {
  return (
    <>
      <TextArea label={t("Question")} rows={2} value={draft.title} onChange={(title) => onChange({ title })} />
      <div class="question-settings">
        <Select
          label={t("Kind")}
          value={draft.kind}
          options={Object.entries(kindNames()) as [Kind, string][]}
          onChange={(kind) => onChange({ kind })}
        />
        <TextField
          label={t("Seconds to answer")}
          type="number"
          min={1}
          value={draft.timeLimit}
          onChange={(timeLimit) => onChange({ timeLimit })}
        />
        <TextField
          label={t("Weight")}
          hint={t("2 doubles the points; 0 is a warm-up.")}
          type="number"
          step="any"
          min={0}
          value={draft.weight}
          onChange={(weight) => onChange({ weight })}
        />
      </div>
      <Key draft={draft} onChange={onChange} />
      <TextArea
        label={t("Explanation")}
        hint={t("Optional. Shown with the result.")}
        rows={2}
        value={draft.explanation}
        onChange={(explanation) => onChange({ explanation })}
      />
      <Picture draft={draft} onChange={onChange} />
    </>
  );
}

function Key({ draft, onChange }: Props) {
  switch (draft.kind) {
    case "typed":
      return (
        <TextArea
          label={t("Accepted answers")}
          hint={t("One spelling a line. Letter case and spaces do not matter.")}
          rows={3}
          value={draft.accepted}
          onChange={(accepted) => onChange({ accepted })}
        />
      );
    case "number":
      return (
        <div class="columns">
          <TextField
            label={t("Right number")}
            type="number"
            step="any"
            value={draft.number}
            onChange={(number) => onChange({ number })}
          />
          <TextField
            label={t("Tolerance")}
            hint={t("How far off an answer may be, either way.")}
            type="number"
            step="any"
            min={0}
            value={draft.tolerance}
            onChange={(tolerance) => onChange({ tolerance })}
          />
        </div>
      );
    case "true_false":
      return <OptionFields marks="either" options={draft.verdicts} onChange={(verdicts) => onChange({ verdicts })} />;
    default:
      return (
        <OptionFields
          marks="any"
          options={draft.choices}
          hint={
            draft.kind === "multiple"
              ? t("Players must pick every right option, and no other.")
              : t("Players pick one. Any that is marked right scores.")
          }
          onChange={(choices) => onChange({ choices })}
        />
      );
  }
}

function Picture({ draft, onChange }: Props) {
  const [busy, setBusy] = useState(false);
  function upload(file: File) {
    setBusy(true);
    api("image.upload", {}, { ...TRANSFER, file })
      .then(({ id }) => onChange({ image: id }), toastError)
      .finally(() => setBusy(false));
  }
  const choose = (
    <FileButton
      label={draft.image ? t("Replace image") : t("Add an image")}
      icon={ImagePlus}
      accept="image/png,image/jpeg,image/gif,image/webp"
      busy={busy}
      onFile={upload}
    />
  );
  if (!draft.image) return <div>{choose}</div>;
  return (
    <div class="question-picture">
      <img class="question-image" src={imageUrl(draft.image)} alt={draft.imageAlt} />
      <div class="stack tight">
        <TextField
          label={t("Describe the image")}
          hint={t("Read aloud to players who cannot see it. Do not give the answer away.")}
          value={draft.imageAlt}
          onChange={(imageAlt) => onChange({ imageAlt })}
        />
        <div class="row wrap">
          {choose}
          <Button variant="quiet" icon={X} onClick={() => onChange({ image: "", imageAlt: "" })}>
            {t("Remove image")}
          </Button>
        </div>
      </div>
    </div>
  );
}
