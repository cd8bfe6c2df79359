import type { ScreenFeature } from "@/screen/feature";
import { CrowdKeeper } from "./arena/crowd";
import { isUnderWay, reducers } from "./game";
import { Show } from "./screen/Show";

export const quiz: ScreenFeature = {
  reducers,
  Overlay: CrowdKeeper,
  takeover: ({ quiz, room }) =>
    quiz && (isUnderWay(quiz) || room.stage === quiz.id) && <Show key={quiz.id} game={quiz} />,
};
