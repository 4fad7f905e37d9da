import type { ReactNode } from 'react';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { present } from '../../../../util/arrays.ts';
import { capitalised, withArticle } from '../../../../util/text.ts';
import { Who } from '../../../../web/campaign/players/who.tsx';
import { ReasonField } from '../../../../web/campaign/reason-field.tsx';
import { Choice, Choices, Field } from '../../../../web/ui/forms/form.tsx';
import { useAnswer } from '../../../../web/ui/forms/kept-answers.tsx';
import { SegmentsField } from '../../../../web/ui/forms/segments.tsx';
import { SelectField } from '../../../../web/ui/forms/select-field.tsx';
import { tileInWords } from '../../../shared/screens/tile-in-words.ts';
import type { TerritoryView } from '../../index.ts';
import { Ask, useView } from '../seat-context.ts';
import { ChangeSide } from '../sides.tsx';

/** What the organiser can always do by hand. */
export default function SteppingIn(): ReactNode {
  const { winners } = useView();
  if (winners.length > 0) return <p className="hint">The campaign is over.</p>;
  return (
    <>
      <p className="hint">For whatever the rules leave to you. Everybody is told what you did, and why.</p>
      <div className="row">
        <ChangeTally />
        <GivePlace />
        <Announce />
        <ChangeSide />
        <NameWinner />
      </div>
    </>
  );
}

function Holders({
  legend,
  name,
  ids,
  type = 'radio',
}: {
  readonly legend: string;
  readonly name: string;
  readonly ids: readonly (string | null)[];
  readonly type?: 'radio' | 'checkbox';
}): ReactNode {
  return (
    <Choices legend={legend}>
      {ids.map((id) => (
        <Choice key={id} type={type} name={name} value={id ?? ''} required={type === 'radio'}>
          {id === null ? 'Nobody' : <Who id={id} />}
        </Choice>
      ))}
    </Choices>
  );
}

function holdersShown({ sides, players }: TerritoryView): string[] {
  return (sides.length > 0 ? sides : players.filter(({ status }) => status !== 'left')).map(({ id }) => id);
}

function PlaceChoice(): ReactNode {
  const view = useView();
  const options = view.position.tiles
    .map((tile) => [tile.id, tileInWords(view, tile, view.legend)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  const [tile, setTile] = useAnswer('tile', options[0]?.[0] ?? '');
  return (
    <SelectField
      label={capitalised(view.legend.word)}
      name="tile"
      options={options}
      value={tile}
      onChange={setTile}
    />
  );
}

function TallyFields(): ReactNode {
  const view = useView();
  const { tallies } = view.legend;
  const [chosen, choose] = useAnswer('tally', '');
  const { id, on } = tallies.find((tally) => tally.id === chosen) ?? present(tallies[0], 'a tally');
  return (
    <>
      <SelectField
        label="Tally"
        name="tally"
        options={tallies.map((tally) => [tally.id, capitalised(tally.name)])}
        value={id}
        onChange={choose}
      />
      {on !== 'place' && (
        <Holders
          legend="Whose"
          name="who"
          ids={on === 'player' ? view.players.map((player) => player.id) : holdersShown(view)}
        />
      )}
      {(on === 'place' || on === 'share') && <PlaceChoice />}
      <SegmentsField label="Add or take away" name="sign" values={[1, -1]} saved={1}>
        {(sign) => (sign > 0 ? 'Add' : 'Take away')}
      </SegmentsField>
      <Field
        label="How much"
        name="add"
        type="number"
        inputMode="numeric"
        required
        min={1}
        defaultValue={1}
      />
    </>
  );
}

function ChangeTally(): ReactNode {
  return (
    useView().prompts['change-tally'] && (
      <Ask
        label="Change a tally"
        title="Change a tally"
        submit="Change it"
        command={(answers) => ({
          do: 'change-tally',
          tally: answers.text('tally'),
          who: answers.text('who') || null,
          tile: answers.text('tile') || null,
          add: Number(answers.text('sign')) * Number(answers.text('add')),
          reason: answers.text('reason'),
        })}
      >
        <TallyFields />
        <ReasonField />
      </Ask>
    )
  );
}

function GivePlace(): ReactNode {
  const view = useView();
  const prompt = view.prompts['give-tile'];
  const title = `Give ${withArticle(view.legend.word)}`;
  return (
    prompt && (
      <Ask
        label={title}
        title={title}
        submit="Give it"
        command={(answers) => ({
          do: 'give-tile',
          tile: answers.text('tile'),
          to: answers.text('to') || null,
          reason: answers.text('reason'),
        })}
      >
        <PlaceChoice />
        <Holders legend="To whom" name="to" ids={[...holdersShown(view), ...(prompt.nobody ? [null] : [])]} />
        <ReasonField />
      </Ask>
    )
  );
}

function Announce(): ReactNode {
  return (
    <Ask
      label="Post an announcement"
      title="Post an announcement"
      submit="Post it"
      command={(answers) => ({ do: 'announce', text: answers.text('text') })}
    >
      <Field
        label="Announcement"
        name="text"
        required
        maxLength={LIMITS.reasonLength}
        hint="It is on every player’s page until the round ends, and in the bulletin."
      />
    </Ask>
  );
}

function NameWinner(): ReactNode {
  const choices = useView().prompts['name-winner']?.choices;
  return (
    choices && (
      <Ask
        label="Name the winner"
        title="Name the winner?"
        submit="End the campaign"
        danger
        command={(answers) => ({
          do: 'name-winner',
          winners: answers.all('winners'),
          reason: answers.text('reason'),
        })}
      >
        <p>The campaign ends at once, whatever the scores are. Only a rewind takes this back.</p>
        <Holders
          legend="Who has won?"
          name="winners"
          type="checkbox"
          ids={choices.map(({ winner }) => winner)}
        />
        <ReasonField />
      </Ask>
    )
  );
}
