import { useEffect, useState } from "preact/hooks";
import { language, t } from "@/core/i18n";
import { api } from "@/host/session";
import { Select, TextField } from "@/ui/Form";
import { useFields } from "@/ui/hooks";
import { usePages } from "@/ui/pages";

const TYPING_PAUSE_MS = 200;

/** The sets that the account can play, and the fields that narrow them. */
export function useSetSearch() {
  const [{ words, category, scope }, change] = useFields({
    words: "",
    category: "",
    scope: "" as "" | "mine" | "shared",
  });
  const [q, setQ] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setQ(words), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [words]);

  const sets = usePages(
    (after) => api("quizSet.list", { after, language: language(), q, category, scope: scope || undefined }),
    [q, category, scope],
  );
  const categories = usePages((after) => api("quizSet.categories", { after, language: language() }));

  const fields = (
    <div class="set-search">
      <TextField
        label={t("Search")}
        type="search"
        placeholder={t("Titles and questions")}
        maxLength={200}
        value={words}
        onChange={(words) => change({ words })}
      />
      <Select
        label={t("Category")}
        value={category}
        options={[
          ["", t("All categories")],
          ...categories.items.map(({ name, sets }): [string, string] => [name, t("{name} ({n})", { name, n: sets })]),
        ]}
        onChange={(category) => change({ category })}
      />
      <Select
        label={t("Owner")}
        value={scope}
        options={[
          ["", t("Anyone")],
          ["mine", t("Only mine")],
          ["shared", t("Shared with me")],
        ]}
        onChange={(scope) => change({ scope })}
      />
    </div>
  );
  return { sets, fields, reload: () => Promise.all([sets.reload(), categories.reload()]) };
}
