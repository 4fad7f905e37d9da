import type { ReactNode } from 'react';
import type { ArmyPrompt } from '../../engine/army-change.ts';
import { LIMITS } from '../../engine/limits.ts';
import { ORGANISER } from '../../engine/seat.ts';
import type { Player } from '../../engine/state.ts';
import { slug } from '../../engine/words.ts';
import { Opener } from '../ui/dialog.tsx';
import { Choice, Choices, Field } from '../ui/form.tsx';
import { CommandForm } from './commands.tsx';
import { useTable } from './table.ts';

/** Puts right a player's name or army: one's own or, for the organiser, anybody's. */
export function EditPlayer({
  player,
  label,
}: {
  readonly player: Player;
  readonly label: string;
}): ReactNode {
  const { prompts, viewer } = useTable().view;
  const { id, name } = player;
  const armies = prompts['change-army'] as ArmyPrompt | undefined;
  return (
    <Opener label={label} title="Name and army">
      {(close) => (
        <>
          <CommandForm
            submit="Save the name"
            command={(answers) => ({ do: 'rename-player', player: id, name: answers.text('name') })}
            then={close}
          >
            <Field
              label="Name"
              name="name"
              required
              maxLength={LIMITS.nameLength}
              defaultValue={name}
              hint={
                viewer === ORGANISER ? 'For the same person. To seat somebody else, use Replace.' : undefined
              }
            />
          </CommandForm>
          {armies?.choices.some((choice) => choice.player === id) ? (
            <CommandForm
              submit="Save the army"
              command={(answers) => ({ do: 'change-army', player: id, army: answers.text('army') })}
              then={close}
            >
              <ArmyChoices prompt={armies} saved={player.army} />
            </CommandForm>
          ) : (
            <p className="hint">
              {viewer === ORGANISER
                ? 'The army cannot be changed just now.'
                : 'Once play has begun, ask the organiser to change your army.'}
            </p>
          )}
        </>
      )}
    </Opener>
  );
}

function ArmyChoices({
  prompt: { armies, only },
  saved,
}: {
  readonly prompt: ArmyPrompt;
  readonly saved: string;
}): ReactNode {
  if (only) {
    return (
      <Choices legend="Army">
        {armies.map(({ army, name }) => (
          <Choice key={army} name="army" value={army} required defaultChecked={army === saved}>
            {name}
          </Choice>
        ))}
      </Choices>
    );
  }
  return (
    <Field
      label="Army"
      name="army"
      required
      maxLength={LIMITS.nameLength}
      defaultValue={armies.find(({ army }) => slug(army) === slug(saved))?.name ?? saved}
      suggestions={armies.map(({ name }) => name)}
      hint="Battle sheets that are drawn up already stay as they are."
    />
  );
}
