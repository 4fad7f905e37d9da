import { dequal } from 'dequal/lite';
import { use, useState, useSyncExternalStore, type ReactNode } from 'react';
import { stored } from '../api/stored.ts';
import type { Stroke } from '../ui/strokes.ts';
import { TableContext } from './table.ts';

/** Work that has not been sent, by campaign, seat and form. It outlasts Back, Escape and a reload. */
const drafts = stored<Readonly<Record<string, { readonly value: unknown; readonly at: number }>>>(
  'warmap.drafts',
  {},
);

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

function keep(key: string, value: unknown): void {
  const now = Date.now();
  drafts.change((all) => ({
    ...Object.fromEntries(
      Object.entries(all).filter(([other, { at }]) => other !== key && at > now - KEPT_MS),
    ),
    ...(value !== undefined && { [key]: { value, at: now } }),
  }));
}

export interface KeptDraft<Value> {
  readonly value: Value;
  readonly change: (change: Stroke<Value>) => void;
  /** Goes back to what is saved. Call it also once the work has been accepted. */
  readonly discard: () => void;
  /** The form has opened with earlier work. */
  readonly restored: boolean;
}

/** A form's work, which starts from what is `saved`. It must be plain data, and hold no sealed plan. */
export function useDraft<Value>(name: string, saved: Value): KeptDraft<Value> {
  const table = use(TableContext);
  const key = [table?.campaign, table?.view.actor, name].join(' ');
  const kept = (): Value | undefined => drafts.current()[key]?.value as Value | undefined;
  const draft = useSyncExternalStore(drafts.subscribe, kept);
  const [restored, setRestored] = useState(() => draft !== undefined && !dequal(draft, saved));
  return {
    value: draft ?? saved,
    change: (change) => keep(key, change(kept() ?? saved)),
    discard() {
      keep(key, undefined);
      setRestored(false);
    },
    restored,
  };
}

/** Says that a form has opened with unsent work, and offers to drop that. */
export function DraftNote({
  draft,
}: {
  readonly draft: Pick<KeptDraft<never>, 'restored' | 'discard'>;
}): ReactNode {
  return (
    draft.restored && (
      <p className="strip draft">
        <span>This is your draft from before. It has not been saved.</span>
        <button type="button" onClick={draft.discard}>
          Start again
        </button>
      </p>
    )
  );
}
