import type { NameReport } from "#api";
import { session } from "#web/session/session.svelte.ts";

export interface Reportable {
  readonly label: string;
  readonly subject: NameReport;
}

/** Everyone in a table but the viewer, from their labels by id. */
export function reportable(labels: ReadonlyMap<string, string>): Reportable[] {
  return [...labels]
    .filter(([playerId]) => playerId !== session.player?.id)
    .map(([playerId, label]) => ({ label, subject: { playerId } }));
}
