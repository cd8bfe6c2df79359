import { FileUp, Plus, SearchX, UsersRound } from "lucide";
import { useState } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import { hrefOf } from "@/host/router";
import { Button } from "@/ui/Button";
import { useTitle } from "@/ui/hooks";
import { Icon } from "@/ui/Icon";
import { Badge, Empty } from "@/ui/Notice";
import { More } from "@/ui/pages";
import { useDroppedFile } from "./files";
import { ImportDialog } from "./ImportDialog";
import { SetActions } from "./SetActions";
import { useSetSearch } from "./SetSearch";
import type { SetSummary } from "./set";

export function SetList() {
  const { sets, fields, reload } = useSetSearch();
  const [importing, setImporting] = useState(false);
  const [file, setFile] = useState<File>();
  const dragging = useDroppedFile(setFile);
  useTitle(t("Quiz library"));

  function closeImport() {
    setImporting(false);
    setFile(undefined);
  }

  return (
    <>
      <div class="row wrap">
        <h1 class="set-heading">{t("Quiz library")}</h1>
        <Button icon={FileUp} onClick={() => setImporting(true)}>
          {t("Import a file")}
        </Button>
        <a class="button primary" href={hrefOf("library", "new")}>
          <Icon of={Plus} />
          {t("New set")}
        </a>
      </div>
      {fields}
      {sets.loaded && sets.items.length === 0 && (
        <div class="card">
          <Empty icon={SearchX} title={t("No set matches")} text={t("Try fewer words, or another category.")} />
        </div>
      )}
      <ul class="tiles">
        {sets.items.map((set) => (
          <Tile key={set.id} set={set} onDeleted={reload} />
        ))}
      </ul>
      <More pages={sets} />
      {(importing || file) && <ImportDialog file={file} dragging={dragging} onFile={setFile} onClose={closeImport} />}
      {dragging && !importing && !file && (
        <div class="drop-zone ready over-page">
          <Empty icon={FileUp} title={t("Drop the file to import it")} />
        </div>
      )}
    </>
  );
}

function Tile({ set, onDeleted }: { set: SetSummary; onDeleted(): unknown }) {
  return (
    <li class="card set-tile">
      <h2 dir="auto">
        <a href={hrefOf("library", set.id)}>{set.title}</a>
      </h2>
      <p class="muted small">{plural(set.questionCount, "{n} question", "{n} questions")}</p>
      {set.description && (
        <p class="muted set-excerpt" dir="auto">
          {set.description}
        </p>
      )}
      <Labels set={set} />
      <SetActions set={set} onDeleted={onDeleted} />
    </li>
  );
}

/** Whose a set is, and its categories. */
export function Labels({ set }: { set: SetSummary }) {
  return (
    <div class="row wrap set-labels">
      {set.builtIn && <Badge tone="good">{t("Built in")}</Badge>}
      {!set.mine && !set.builtIn && (
        <Badge tone="accent" icon={UsersRound}>
          <bdi class="truncate">{set.owner || t("Shared with me")}</bdi>
        </Badge>
      )}
      {set.categories.map((name) => (
        <Badge key={name}>
          <bdi class="truncate">{name}</bdi>
        </Badge>
      ))}
    </div>
  );
}
