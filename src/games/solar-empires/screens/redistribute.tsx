import { Expand } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../../util/text.ts';
import { ClauseLink, Hint } from '../../../web/ui/clause.tsx';
import type { World } from '../rules/shapes.ts';
import { WHOLE_SYSTEM, type Focused, type PlanetFocus } from './map/focus.ts';
import { Ask, Button, useView } from './seat-context.ts';

interface Props extends Focused<PlanetFocus> {
  readonly world: World;
  readonly holdable: readonly string[];
}

export function Redistribute({ world, holdable, focus: { holding }, look }: Props): ReactNode {
  const { actor } = useView();
  const { id: planet, name } = world;
  const held = world.tiles.filter(({ owner }) => owner === actor).map(({ id }) => id);
  const stopChoosing = (): void => look({ on: 'planet', planet });
  const withdraw = (
    <Ask
      label="Withdraw"
      title={`Withdraw from ${name}?`}
      submit="Withdraw"
      danger
      command={() => ({ do: 'redistribute', planet, tiles: [] })}
      then={stopChoosing}
    >
      <p>
        You give up {countOf(held.length, 'tile')}, and need an assault to come back. <ClauseLink id="S8" />
      </p>
    </Ask>
  );
  if (holding) {
    return (
      <>
        <Hint
          advice={[
            'Tap tiles to hold or leave them. You control the planet only if you hold them all.',
            'S8',
          ]}
        />
        <div className="row">
          {holding.length === 0 ? (
            withdraw
          ) : (
            <Button
              command={{ do: 'redistribute', planet, tiles: [...holding] }}
              look="primary"
              then={stopChoosing}
            >
              Hold {countOf(holding.length, 'tile')}
            </Button>
          )}
          <button type="button" onClick={stopChoosing}>
            Cancel
          </button>
        </div>
      </>
    );
  }
  return (
    <div className="row">
      {holdable.length > held.length && (
        <Button
          command={{ do: 'redistribute', planet, tiles: [...holdable] }}
          look="primary"
          then={() => look(WHOLE_SYSTEM)}
        >
          <Expand /> Take all of {name}
        </Button>
      )}
      {holdable.length > 0 && (
        <button type="button" onClick={() => look({ on: 'planet', planet, holding: held })}>
          Choose tiles
        </button>
      )}
      {withdraw}
    </div>
  );
}
