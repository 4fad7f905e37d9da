import type { ReactNode } from 'react';
import { Prose } from '../../ui/clause.tsx';
import { CommandDialog } from '../commands.tsx';
import { playerName, useSeatContext } from '../seat-context.ts';

export function DropOut({ player, label }: { readonly player: string; readonly label: string }): ReactNode {
  const { view, screens } = useSeatContext();
  const { choices = [] } = view.prompts['drop-out'] ?? {};
  if (!choices.some((choice) => choice.player === player)) return null;
  return (
    <CommandDialog
      label={label}
      title={`${playerName(view, player)} drops out?`}
      submit="Drop out"
      danger
      command={() => ({ do: 'drop-out', player })}
    >
      {screens.leaving !== undefined && (
        <p>
          <Prose>{screens.leaving}</Prose>
        </p>
      )}
    </CommandDialog>
  );
}
