import { t } from "@/core/i18n";
import { imageUrl } from "../library/set";
import type { Prompt } from "./game";

export function Picture({ prompt: { image, imageAlt } }: { prompt: Prompt }) {
  return image ? <img class="picture" src={imageUrl(image)} alt={imageAlt || t("The question’s image")} /> : null;
}
