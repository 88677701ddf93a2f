import type { GameId } from "#rules";
import { Analyst } from "#web/coach/analyst.ts";
import { isInRankedPlay, RANKED_POSITION } from "#web/coach/ranked-position.ts";
import { messageOf } from "#web/platform/loading/faults.ts";

export interface Advice<Answer> {
  /** `null` until the engine has answered for the present position. */
  readonly answer: Answer | null;
  /** Why there will be none, as a sentence. */
  readonly error: string | null;
}

/** `show` takes a first answer, for an engine that has more to add. */
type Ask<View, Answer> = (
  analyst: Analyst,
  view: View,
  show: (draft: Answer) => void,
) => Promise<Answer>;

/** What an engine says of a tool's position, asked again whenever that changes. */
export function adviceOn<View extends object, Answer>(
  game: GameId,
  position: () => View | null,
  ask: Ask<View, Answer>,
): Advice<Answer> {
  const analyst = new Analyst();
  const view = $derived(position());
  let latest = $state.raw<{ view: View; answer?: Answer; error?: string }>();
  const current = $derived(latest?.view === view ? latest : undefined);

  async function consult(about: View): Promise<void> {
    const show = (found: { answer: Answer } | { error: string }): void => {
      if (about === view) latest = { view: about, ...found };
    };
    try {
      if (await isInRankedPlay(game, about)) return show({ error: RANKED_POSITION() });
      if (about === view) show({ answer: await ask(analyst, about, (answer) => show({ answer })) });
    } catch (error) {
      show({ error: messageOf(error) });
    }
  }

  $effect(() => void (view && consult(view)));
  $effect(() => () => analyst.dismiss());

  return {
    get answer() {
      return current?.answer ?? null;
    },
    get error() {
      return current?.error ?? null;
    },
  };
}

/** For a tool that shows the game's own hint. */
export function hintOn<GameHint>(game: GameId, position: () => object | null): Advice<GameHint> {
  return adviceOn(game, position, async (analyst, view, show: (draft: GameHint) => void) => {
    return (await analyst.explore(game, view, (draft) => show(draft as GameHint))) as GameHint;
  });
}
