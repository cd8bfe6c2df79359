import { Bars } from "./Bars";
import { Cloud } from "./Cloud";
import { Distribution } from "./Distribution";
import { type Choice, hasResults, type Poll } from "./poll";
import { Ranking } from "./Ranking";
import "./chart.css";

export interface ChartProps {
  poll: Poll;
  /** The first round, to show the shift from. */
  before?: Poll;
  /** The viewer's own answer. */
  mine?: Choice;
}

/** The results of any kind of poll, from plain data: it needs no live room. Its size follows the font's. */
export function Chart({ poll, before, mine }: ChartProps) {
  const comparable = before?.kind === poll.kind && hasResults(before) && hasResults(poll);
  const View = { choice: Bars, ranking: Ranking, rating: Distribution, number: Distribution, words: Cloud }[poll.kind];
  return <View poll={poll} before={comparable ? before : undefined} mine={mine} />;
}
