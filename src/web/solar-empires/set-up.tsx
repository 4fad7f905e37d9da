import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import { capitalised, countOf, listOf } from '../../engine/words.ts';
import type { Kind } from '../../rules/solar-empires/options.ts';
import { ECOSYSTEMS } from '../../rules/solar-empires/words.ts';
import { playerName } from '../campaign/table.ts';
import { SavedMapField } from '../files/saved-map-field.tsx';
import { ClauseLink, Hint } from '../ui/clause.tsx';
import { Opener } from '../ui/dialog.tsx';
import { Choice, Choices, Field } from '../ui/form.tsx';
import { SeedField, seedIn } from '../ui/seed-field.tsx';
import { Segments } from '../ui/segments.tsx';
import { KindFields, NEW_KIND, withKind } from './kinds-editor.tsx';
import { Ask, Orders, useView, worldOf } from './table.ts';

export function ChartSystem(): ReactNode {
  const { prompts, position } = useView();
  const prompt = prompts['generate-system'];
  if (!prompt) return null;
  return (
    <Opener label="Chart the system" title="Chart the system" look="quiet">
      {(close) => (
        <>
          <Orders
            then={close}
            submit="Generate it"
            command={(answers) => ({ do: 'generate-system', seed: seedIn(answers) })}
          >
            <p>Starting the campaign charts one for you. Do it here only to see it or change it first.</p>
            <p>
              With those who have joined so far, it has {countOf(prompt.planets, 'planet')}. Tap one
              afterwards to rename or change it.{' '}
              {position.planets.length > 0 && 'This replaces the present system. '}
              <ClauseLink id="S2" />
            </p>
            <SeedField />
          </Orders>
          <SavedMapField then={close} />
        </>
      )}
    </Opener>
  );
}

export function StartCampaign(): ReactNode {
  const view = useView();
  const prompt = view.prompts['start-campaign'];
  if (!prompt) return null;
  const { generates, fleetless, proposedRange } = prompt;
  return (
    <Ask
      label="Start the campaign"
      look="primary"
      title="Start the campaign"
      submit="Start"
      command={(answers) => ({ do: 'start-campaign', assaultRange: answers.number('range') })}
    >
      <p>
        {generates &&
          (view.position.planets.length > 0
            ? 'The system is the wrong size for these players, so a new one is charted. '
            : 'A system is charted. ')}
        Each player is dealt a home world, and turn 1 begins. <ClauseLink id="S4" />
      </p>
      {proposedRange !== null && (
        <Choice
          type="checkbox"
          name="range"
          value={proposedRange}
          defaultChecked
          hint={`Without a fleet, ${listOf(fleetless.map((id) => playerName(view, id)))} would otherwise seldom have a planet in reach.`}
        >
          Assault from a planet at {countOf(proposedRange, 'sector')} <ClauseLink id="S18" />
        </Choice>
      )}
    </Ask>
  );
}

export function EditPlanet({ planet }: { readonly planet: string }): ReactNode {
  const view = useView();
  const world = worldOf(view, planet);
  const [kind, chooseKind] = useState<string>();
  const [ecosystem, chooseEcosystem] = useState(world?.ecosystem);
  if (!world || !view.prompts['edit-planet']) return null;
  return (
    <Ask
      label={
        <>
          <Pencil /> Edit
        </>
      }
      title={`Edit ${world.name}`}
      submit="Save the planet"
      command={(answers) => ({ do: 'edit-planet', planet, name: answers.text('name'), kind, ecosystem })}
    >
      <Field label="Name" name="name" required maxLength={LIMITS.nameLength} defaultValue={world.name} />
      <Choices legend="Kind">
        <Segments
          label="Kind"
          values={Object.keys(view.kinds)}
          value={kind ?? world.kind}
          onChange={chooseKind}
        >
          {(id) => view.kinds[id]?.name}
        </Segments>
        <AddKind onAdded={chooseKind} />
      </Choices>
      <Choices legend="Ecosystem">
        <Segments label="Ecosystem" values={ECOSYSTEMS} value={ecosystem} onChange={chooseEcosystem}>
          {capitalised}
        </Segments>
      </Choices>
    </Ask>
  );
}

function AddKind({ onAdded }: { readonly onAdded: (id: string) => void }): ReactNode {
  const [kind, setKind] = useState<Kind>(NEW_KIND);
  const { id, kinds } = withKind(useView().kinds, kind);
  return (
    <Ask
      label="Add a kind"
      look="quiet"
      title="A new kind of planet"
      submit="Add it"
      command={() => ({ do: 'set-options', options: { kinds } })}
      then={() => {
        onAdded(id);
        setKind(NEW_KIND);
      }}
    >
      <KindFields path={`options.kinds.${id}`} kind={kind} onChange={setKind} />
      <Hint
        advice={[
          'Its bonus goes to a player who defends the planet, or attacks from it, while in control.',
          'S25',
        ]}
      />
    </Ask>
  );
}
