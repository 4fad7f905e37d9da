import type { ReactNode } from 'react';
import { ORGANISER } from '../../../engine/vocabulary/seat.ts';
import { Hint, type Advice } from '../../ui/clause.tsx';
import { Choice, Choices } from '../../ui/forms/form.tsx';
import { CommandDialog } from '../commands.tsx';
import { useSeatContext } from '../seat-context.ts';
import { offeredFor } from './answers.tsx';
import { byBanner, type Naming } from './winner-fields.tsx';

interface RulingProps {
  readonly battle: string;
  /** What follows from it. */
  readonly advice: Advice;
}

export function CallOff({ battle, advice }: RulingProps): ReactNode {
  const { prompts, actor } = useSeatContext().view;
  if (!offeredFor(prompts['call-off'], battle)) return null;
  return (
    <CommandDialog
      label="Call off"
      look="quiet"
      title="Call the battle off?"
      submit="Call it off"
      danger
      command={() => ({ do: 'call-off', battle })}
    >
      {actor !== ORGANISER && <p>It needs your opponent’s word.</p>}
      <Hint advice={advice} />
    </CommandDialog>
  );
}

/** For the organiser: gives a battle to one side, with no game. */
export function Award({ battle, advice, named = byBanner }: RulingProps & Naming): ReactNode {
  const choice = useSeatContext().view.prompts.award?.choices.find((one) => one.battle === battle);
  return (
    choice && (
      <CommandDialog
        label="Award"
        look="quiet"
        title="Award the battle"
        submit="Award it"
        command={(answers) => ({ do: 'award', battle, winner: answers.text('winner') })}
      >
        <Choices legend="Who gets it?">
          {choice.players.map((id) => (
            <Choice key={id} name="winner" value={id} required>
              {named(id)}
            </Choice>
          ))}
        </Choices>
        <Hint advice={advice} />
      </CommandDialog>
    )
  );
}
