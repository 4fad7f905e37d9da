import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { ORGANISER } from '../../../../engine/vocabulary/seat.ts';
import { capitalised, countOf, listOf, pluralOf } from '../../../../util/text.ts';
import { useDraft } from '../../../../web/campaign/drafts.ts';
import { playerName } from '../../../../web/campaign/seat-context.ts';
import { SavedMapField } from '../../../../web/files/saved-map-field.tsx';
import { ClauseLink, Hint } from '../../../../web/ui/clause.tsx';
import { Opener } from '../../../../web/ui/dialogs/dialog.tsx';
import { DraftNote } from '../../../../web/ui/forms/draft-note.tsx';
import { Choice, Choices, Field, type Answers } from '../../../../web/ui/forms/form.tsx';
import { KeptAnswers, type ChangedAnswers } from '../../../../web/ui/forms/kept-answers.tsx';
import { SeedField, seedIn } from '../../../../web/ui/forms/seed-field.tsx';
import { Segments } from '../../../../web/ui/forms/segments.tsx';
import type { Ground } from '../../../shared/rules/tiles.ts';
import { MAIN_MAP } from '../../../shared/vocabulary/tiles.ts';
import type { TerritoryView } from '../../index.ts';
import type { MapSizes } from '../../rules/map/readiness.ts';
import { linksByNumber } from '../../vocabulary/links.ts';
import { isLinked } from '../../vocabulary/pack-terms.ts';
import { Ask, Orders, useCites, useView } from '../seat-context.ts';
import { MapEditor } from './map-editor.tsx';
import type { PlacesDraft } from './places-draft.ts';
import { PlacesEditor } from './places-editor.tsx';

type Way = 'generate' | 'lay' | 'draw';

const WAYS: Readonly<Record<Way, string>> = {
  generate: 'Generate it',
  lay: 'Lay it in turns',
  draw: 'Draw it',
};

function generatorFields(answers: Answers): { size: number; seed: string | undefined } {
  return { size: Number(answers.text('size')), seed: seedIn(answers) };
}

export function MakeMap(): ReactNode {
  const { prompts, position, awaited } = useView();
  const sizes = prompts['generate-map'];
  if (!sizes) return null;
  // While players are still wanted, a map would only be of the wrong size.
  const isNext = awaited.from.includes(ORGANISER) && !prompts['start-draft'];
  const label = position.tiles.length > 0 ? 'Change the map' : 'Make the map';
  return (
    <Opener label={label} title={label} look={isNext ? 'primary' : undefined} large>
      {(close) => <FirstMap sizes={sizes} close={close} />}
    </Opener>
  );
}

function FirstMap({
  sizes: { fewest, most },
  close,
}: {
  readonly sizes: MapSizes;
  readonly close: () => void;
}): ReactNode {
  const { position, legend } = useView();
  const drawing = useDraft<readonly Ground[]>(
    'map',
    position.tiles
      .filter(({ map }) => map === MAIN_MAP)
      .map(({ at, terrain, piece }) => ({ at, terrain, piece })),
  );
  // A saved map can bring others, which redrawing the first leaves as they are.
  const otherMaps = position.tiles
    .filter(({ map }) => map !== MAIN_MAP)
    .map(({ at, terrain, piece, name, map }) => ({ at, terrain, piece, name, map }));
  const linked = isLinked(legend.shape);
  const places = useDraft<PlacesDraft>('places', { tiles: position.tiles, links: position.links ?? [] });
  const numbers = useDraft<ChangedAnswers>('map numbers', {});
  const done = (): void => {
    numbers.discard();
    close();
  };
  const tiles = drawing.value;
  const [way, choose] = useState<Way>(drawing.restored || places.restored ? 'draw' : 'generate');
  const need = (
    <>
      With those who have joined so far, it needs {fewest} to {most} {pluralOf(legend.word)}.{' '}
      <ClauseLink id={legend.cites.map} />
    </>
  );
  const size = (
    <Field
      label={capitalised(pluralOf(legend.word))}
      name="size"
      type="number"
      required
      defaultValue={most}
      hint={need}
    />
  );
  return (
    <>
      <Segments<Way>
        label="How to make the map"
        values={linked ? ['generate', 'draw'] : ['generate', 'lay', 'draw']}
        value={way}
        onChange={choose}
      >
        {(one) => WAYS[one]}
      </Segments>
      {way === 'generate' && (
        <Orders
          submit="Generate the map"
          then={done}
          command={(answers) => ({
            do: 'generate-map',
            ...generatorFields(answers),
            pieces: answers.text('pieces') !== '',
          })}
        >
          <p>You see the map before play starts, and can generate another or redraw it.</p>
          <KeptAnswers draft={numbers}>
            {size}
            <SeedField />
            {Object.values(legend.buildings).some(({ atStart }) => atStart) && (
              <Choice
                type="checkbox"
                name="pieces"
                defaultChecked
                hint="Half of the map starts with a building."
              >
                Place the pieces too
              </Choice>
            )}
          </KeptAnswers>
        </Orders>
      )}
      {way === 'generate' && <SavedMapField then={close} />}
      {way === 'lay' && (
        <Orders
          submit="Start laying"
          then={done}
          command={(answers) => ({ do: 'start-laying', size: Number(answers.text('size')) })}
        >
          <p>
            The players take turns to lay tiles from their phones, then place the pieces and claim. Wait until
            everybody has joined. <ClauseLink id={legend.cites.laying} />
          </p>
          <KeptAnswers draft={numbers}>{size}</KeptAnswers>
        </Orders>
      )}
      {way === 'draw' && linked && (
        <Orders
          submit={`Use these ${countOf(places.value.tiles.length, legend.word)}`}
          then={() => {
            places.discard();
            close();
          }}
          command={() => ({
            do: 'draw-map',
            tiles: places.value.tiles.map(({ at, terrain, piece, name }) => ({ at, terrain, piece, name })),
            links: linksByNumber(places.value),
          })}
        >
          <DraftNote draft={places} />
          <PlacesEditor draft={places.value} change={places.change} />
          <p className="hint">{need}</p>
        </Orders>
      )}
      {way === 'draw' && !linked && (
        <Orders
          submit={`Use these ${countOf(tiles.length, 'tile')}`}
          then={() => {
            drawing.discard();
            close();
          }}
          command={() => ({ do: 'draw-map', tiles: [...tiles, ...otherMaps] })}
        >
          <DraftNote draft={drawing} />
          <MapEditor tiles={tiles} onChange={drawing.change} />
          {otherMaps.length > 0 && (
            <p className="hint">The other maps keep their {countOf(otherMaps.length, 'tile')}.</p>
          )}
          <p className="hint">{need}</p>
        </Orders>
      )}
    </>
  );
}

export function Start(): ReactNode {
  const { prompts, position, legend } = useView();
  if (!prompts['start-draft']) return null;
  const bare = position.tiles.every(({ piece }) => !piece);
  return (
    <Ask
      label="Start the campaign"
      look="primary"
      title="Start the campaign"
      submit="Start"
      command={(answers) => ({ do: answers.text('next') === 'placing' ? 'start-placing' : 'start-draft' })}
    >
      {!prompts['start-placing'] && (
        <p>
          {legend.claims
            ? `The players take turns to claim ${pluralOf(legend.word)} on their phones, or you can deal them.`
            : 'The first round begins at once.'}
        </p>
      )}
      {prompts['start-placing'] && (
        <Choices legend="What comes first?">
          <Choice
            name="next"
            value="draft"
            defaultChecked={!bare}
            hint="They take turns on their phones, or you can deal the tiles. The pieces stay as they are."
          >
            {legend.claims ? `The players claim ${pluralOf(legend.word)}` : 'The first round'}
          </Choice>
          <Choice name="next" value="placing" defaultChecked={bare} hint="They claim tiles afterwards.">
            The players place pieces
          </Choice>
        </Choices>
      )}
      <Hint advice={['Anybody who joins later is a latecomer.', legend.cites.newcomers]} />
    </Ask>
  );
}

export function OpenMap(): ReactNode {
  const view = useView();
  const prompt = view.prompts['open-map'];
  if (!prompt) return null;
  const title = `A new map for ${listOf(prompt.players.map((id) => playerName(view, id)))}`;
  return (
    <Opener label="Open a new map" look="primary" large title={title}>
      {(close) => <NewMap prompt={prompt} close={close} />}
    </Opener>
  );
}

function NewMap({
  prompt,
  close,
}: {
  readonly prompt: NonNullable<TerritoryView['prompts']['open-map']>;
  readonly close: () => void;
}): ReactNode {
  const drawing = useDraft<readonly Ground[]>('new map', []);
  const numbers = useDraft<ChangedAnswers>('new map numbers', {});
  const tiles = drawing.value;
  const [way, choose] = useState<Way>(drawing.restored ? 'draw' : 'generate');
  return (
    <Orders
      submit="Open the map"
      then={() => {
        numbers.discard();
        drawing.discard();
        close();
      }}
      command={(answers) => ({
        do: 'open-map',
        name: answers.text('name'),
        ...(way === 'draw' ? { tiles: [...tiles] } : generatorFields(answers)),
      })}
    >
      <KeptAnswers draft={numbers}>
        <Field
          label="Its name"
          name="name"
          required
          maxLength={LIMITS.nameLength}
          defaultValue={prompt.name}
        />
        <Segments<Way>
          label="How to make the map"
          values={['generate', 'draw']}
          value={way}
          onChange={choose}
        >
          {(one) => WAYS[one]}
        </Segments>
        {way === 'draw' ? (
          <>
            <DraftNote draft={drawing} />
            <MapEditor tiles={tiles} onChange={drawing.change} />
          </>
        ) : (
          <>
            <Field label="Tiles" name="size" type="number" required defaultValue={prompt.size} />
            <SeedField />
          </>
        )}
      </KeptAnswers>
      <Hint advice={[`About ${prompt.size} tiles.`, useCites().newcomers]} />
    </Orders>
  );
}
