import { plural } from "@/core/i18n";
import { Badge } from "@/ui/Notice";

/** People by name. Those who gave none are counted together. */
export function Names({ people }: { people: { name: string }[] }) {
  if (people.length === 0) return null;
  const names = people.map(({ name }) => name).filter(Boolean);
  const unnamed = people.length - names.length;
  return (
    <ul class="row wrap names">
      {names.sort(new Intl.Collator().compare).map((name) => (
        <li key={name}>
          <Badge tone="accent">
            <bdi class="truncate">{name}</bdi>
          </Badge>
        </li>
      ))}
      {unnamed > 0 && (
        <li>
          <Badge>{plural(unnamed, "{n} without a name", "{n} without a name")}</Badge>
        </li>
      )}
    </ul>
  );
}
