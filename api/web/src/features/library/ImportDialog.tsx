import { FileText, FileUp, FolderOpen, TriangleAlert } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { describe, hasCode } from "@/core/errors";
import { formatRanges, plural, t } from "@/core/i18n";
import { reword } from "@/core/problems";
import type { Output } from "@/core/types";
import { navigate } from "@/host/router";
import { api } from "@/host/session";
import { classes } from "@/ui/classes";
import { Dialog } from "@/ui/Dialog";
import { Form, Select } from "@/ui/Form";
import { Icon } from "@/ui/Icon";
import { Badge, Loading, Notice, type Tone } from "@/ui/Notice";
import { toast } from "@/ui/toast";
import { FileButton } from "./files";
import { QuestionList } from "./QuestionList";
import { useFirst } from "./ShowMore";
import { TRANSFER } from "./set";

type Import = Output<"quizSet.import">;

const MAX_FILE_MB = 64;

interface Props {
  file: File | undefined;
  dragging: boolean;
  onFile(file: File): void;
  onClose(): void;
}

export function ImportDialog({ file, dragging, onFile, onClose }: Props) {
  return (
    <Dialog wide title={t("Import a file")} onClose={onClose}>
      {file ? (
        <div class="stack">
          <div class="row">
            <Icon of={FileText} />
            <b class="grow truncate" dir="auto">
              {file.name}
            </b>
            <FileButton label={t("Choose another")} icon={FolderOpen} onFile={onFile} />
          </div>
          {file.size > MAX_FILE_MB * 2 ** 20 ? (
            <Notice tone="bad">{t("The file is too large: the limit is {n} MB.", { n: MAX_FILE_MB })}</Notice>
          ) : (
            <Reading key={`${file.name} ${file.lastModified}`} file={file} />
          )}
        </div>
      ) : (
        <div class="stack">
          <div class={classes("empty drop-zone", dragging && "ready")}>
            <Icon of={FileUp} />
            <h3>{t("Drop a file here")}</h3>
            <p class="muted">
              {t(
                "Kahoot, Quizizz, Blooket, Moodle XML, GIFT, Aiken, Open Trivia DB, a spreadsheet or a Plenum export.",
              )}
            </p>
            <FileButton label={t("Choose a file")} icon={FolderOpen} onFile={onFile} />
          </div>
          <p class="row wrap muted">
            {t("Starting from nothing? Fill in a template:")}
            <a href="api/v1/quiz-sets/template?format=xlsx" download>
              {t("Excel template")}
            </a>
            <a href="api/v1/quiz-sets/template?format=csv" download>
              {t("CSV template")}
            </a>
          </p>
        </div>
      )}
    </Dialog>
  );
}

function Reading({ file }: { file: File }) {
  // Undefined until the server asks for one.
  const [encoding, setEncoding] = useState<string>();
  const [preview, setPreview] = useState<Import>();
  const [problem, setProblem] = useState<unknown>();
  const request = { name: file.name, encoding: encoding || undefined };

  useEffect(() => {
    const reading = new AbortController();
    const { signal } = reading;
    setPreview(undefined);
    setProblem(undefined);
    api("quizSet.import", { ...request, preview: true }, { ...TRANSFER, file, signal }).then(setPreview, (error) => {
      if (signal.aborted) return;
      setProblem(error);
      if (hasCode(error, "encoding_needed")) setEncoding((named) => named ?? "");
    });
    return () => reading.abort();
  }, [file, request.encoding]);

  async function store() {
    const { id, questions } = await api("quizSet.import", request, { ...TRANSFER, file });
    toast(plural(questions.length, "{n} question imported", "{n} questions imported"));
    navigate("library", id ?? "");
  }

  return (
    <>
      {encoding === "" ? (
        <Notice tone="warn">{t("This text is not Unicode, and a guess could garble it. Say how it was saved.")}</Notice>
      ) : (
        problem !== undefined && <Notice tone="bad">{describe(problem)}</Notice>
      )}
      {encoding !== undefined && (
        <Select
          label={t("Encoding")}
          hint={t("Check that accents and other letters look right in the preview.")}
          value={encoding}
          options={encodings()}
          onChange={(named: string) => setEncoding(named)}
        />
      )}
      {!preview && problem === undefined && <Loading />}
      {preview && (
        <Form
          action={plural(preview.questions.length, "Import {n} question", "Import {n} questions")}
          disabled={preview.questions.length === 0}
          onSubmit={store}
        >
          <Preview preview={preview} />
        </Form>
      )}
    </>
  );
}

function Preview({ preview: { format, questions, images, skipped, warnings } }: { preview: Import }) {
  const formats: Record<Import["format"], string> = {
    gift: "GIFT",
    aiken: "Aiken",
    moodle_xml: "Moodle XML",
    kahoot: "Kahoot",
    quizizz: "Quizizz",
    blooket: "Blooket",
    opentdb: "Open Trivia DB",
    spreadsheet: t("Spreadsheet"),
    plenum: "Plenum",
  };
  return (
    <>
      <div class="row wrap" role="status">
        <Badge tone="accent">{formats[format]}</Badge>
        <Badge tone={questions.length > 0 ? "good" : "bad"}>
          {plural(questions.length, "{n} question can be played", "{n} questions can be played")}
        </Badge>
        {images > 0 && <Badge>{plural(images, "{n} image", "{n} images")}</Badge>}
      </div>
      <Notes tone="bad" notes={skipped} title={plural(skipped.length, "{n} is skipped", "{n} are skipped")} />
      <Notes tone="warn" notes={warnings} title={plural(warnings.length, "{n} warning", "{n} warnings")} />
      <QuestionList questions={questions} />
    </>
  );
}

function Notes({ tone, title, notes }: { tone: Tone; title: string; notes: Import["skipped"] }) {
  const linesByReason = new Map<string, number[]>();
  for (const { line, reason } of notes) {
    if (!linesByReason.get(reason)?.push(line)) linesByReason.set(reason, [line]);
  }
  const [shown, more] = useFirst([...linesByReason], 5);
  if (notes.length === 0) return null;
  return (
    <section class={classes("notice import-notes", tone)}>
      <Icon of={TriangleAlert} />
      <div class="grow stack tight">
        <h3>{title}</h3>
        <ul>
          {shown.map(([reason, lines]) => (
            <li key={reason}>
              <b>{plural(lines.length, "Line {lines}", "Lines {lines}", { lines: formatRanges(lines) })}</b>{" "}
              {reword(reason)}
            </li>
          ))}
        </ul>
        {more}
      </div>
    </section>
  );
}

function encodings(): [string, string][] {
  const named: [string, string][] = [
    ["windows-1252", t("Western European")],
    ["macintosh", t("Western European, Mac")],
    ["windows-1250", t("Central European")],
    ["iso-8859-2", t("Central European")],
    ["windows-1257", t("Baltic")],
    ["windows-1251", t("Cyrillic")],
    ["koi8-r", t("Cyrillic")],
    ["windows-1253", t("Greek")],
    ["windows-1254", t("Turkish")],
    ["windows-1255", t("Hebrew")],
    ["windows-1256", t("Arabic")],
    ["windows-874", t("Thai")],
    ["windows-1258", t("Vietnamese")],
    ["gb18030", t("Simplified Chinese")],
    ["big5", t("Traditional Chinese")],
    ["shift_jis", t("Japanese")],
    ["euc-jp", t("Japanese")],
    ["euc-kr", t("Korean")],
    ["utf-16le", t("Unicode")],
  ];
  return [["", t("Choose…")], ...named.map(([label, name]): [string, string] => [label, `${name} (${label})`])];
}
