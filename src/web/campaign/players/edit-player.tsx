import type { ReactNode } from 'react';
import type { Player } from '../../../engine/log/state.ts';
import type { ArmyPrompt } from '../../../engine/players/army-change.ts';
import { LIMITS } from '../../../engine/vocabulary/limits.ts';
import { ORGANISER } from '../../../engine/vocabulary/seat.ts';
import { slug } from '../../../util/text.ts';
import { Choice, Choices, Field, Form, type Answers } from '../../ui/forms/form.tsx';
import { FormOpener } from '../form-opener.tsx';
import { useCommand, useSeatContext } from '../seat-context.ts';
import { ArmyField } from './army-field.tsx';

/** Puts right a player's name or army: one's own or, for the organiser, anybody's. */
export function EditPlayer({
  player,
  label,
}: {
  readonly player: Player;
  readonly label: string;
}): ReactNode {
  return (
    <FormOpener label={label} title="Name and army" about={player.id}>
      {(close) => <PlayerForm player={player} close={close} />}
    </FormOpener>
  );
}

function PlayerForm({ player, close }: { readonly player: Player; readonly close: () => void }): ReactNode {
  const { prompts, viewer } = useSeatContext().view;
  const prompt = prompts['change-army'];
  const choice = prompt?.choices.find((one) => one.player === player.id);
  const armies = choice && prompt;
  const [renaming, rearming] = [useCommand(), useCommand()];
  const known = armies?.armies.find(({ army }) => slug(army) === slug(player.army));

  function save(answers: Answers): void {
    const [name, army] = [answers.text('name').trim(), answers.text('army').trim()];
    const change = { do: 'change-army', player: player.id, army } as const;
    const rename = { do: 'rename-player', player: player.id, name } as const;
    const changeArmy = (): void =>
      !armies || ([player.army, known?.name].includes(army) && answers.text('rematch') === '')
        ? close()
        : rearming.give(change, { step: 'Change the army', then: close });
    if (name === player.name) changeArmy();
    else renaming.give(rename, { step: 'Change the name', then: changeArmy });
  }

  return (
    <Form
      progress={{ busy: renaming.busy || rearming.busy, error: renaming.error ?? rearming.error }}
      submit="Save"
      onSubmit={save}
    >
      <Field
        label="Name"
        name="name"
        required
        maxLength={LIMITS.nameLength}
        defaultValue={player.name}
        hint={viewer === ORGANISER ? 'For the same person. To seat somebody else, use Replace.' : undefined}
      />
      {armies ? (
        <ArmyChoices
          prompt={armies}
          betterMatch={choice.betterMatch}
          saved={armies.only ? player.army : (known?.name ?? player.army)}
        />
      ) : (
        <p className="hint">
          {viewer === ORGANISER
            ? 'The army cannot be changed just now.'
            : 'Once play has begun, ask the organiser to change your army.'}
        </p>
      )}
    </Form>
  );
}

function ArmyChoices({
  prompt: { armies, only },
  saved,
  betterMatch,
}: {
  readonly prompt: ArmyPrompt;
  readonly betterMatch: string | undefined;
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
    <>
      <ArmyField saved={saved} armies={armies.map(({ name }) => name)} />
      {betterMatch !== undefined && (
        <Choice type="checkbox" name="rematch" hint="It has played by other figures so far.">
          Play as {betterMatch} from now on
        </Choice>
      )}
      <p className="hint">Battle sheets that are drawn up already stay as they are.</p>
    </>
  );
}
