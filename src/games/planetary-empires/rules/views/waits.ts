import type { Command } from '../../../../engine/contract/command.ts';
import { namesOf, stillIn } from '../../../../engine/players/players.ts';
import { battleWaits, playerWait, type Wait } from '../../../../engine/views/waits.ts';
import { ORGANISER } from '../../../../engine/vocabulary/seat.ts';
import { bestBy, present, unique } from '../../../../util/arrays.ts';
import { attemptsOf, bestAttempt } from '../../../shared/rules/attempts.ts';
import { sites } from '../../../shared/rules/random-map.ts';
import { build, conquer, conquersAtOnce } from '../end-of-round/attempts.ts';
import { claimable, draftsAlone } from '../map/draft.ts';
import { newcomers } from '../players/newcomers.ts';
import type { State } from '../state.ts';
import { go, playerToGo } from '../turns.ts';
import { battleSummary } from './chronicle.ts';

function useAttempt(state: State, player: string): Command {
  const site = build.prompt(state, player);
  return (
    bestAttempt(conquer.prompt(state, player)?.choices) ??
    (site
      ? { do: 'build', battle: site.battles[0], tile: site.tiles[0], piece: site.pieces[0] }
      : { do: 'pass' })
  );
}

/** Attempts are used oldest first, so that all of them fall under the newest one's clock. */
function attemptsWait(state: State, player: string): Wait {
  const key = [
    'attempts',
    state.round,
    state.phase.name,
    player,
    attemptsOf(state, player).at(-1)?.battle,
  ].join(' ');
  return playerWait(player, { key, kind: 'go', task: 'try for a tile' }, () => useAttempt(state, player));
}

function turnWait(state: State, player: string): Wait {
  const { draft, phase, tiles, options } = state;
  const pick = (task: string, command: () => Command): Wait =>
    playerWait(player, { key: `pick ${go(state)}`, kind: 'pick', task }, command);
  if (draftsAlone(state)) return pick('claim the tiles', () => ({ do: 'claim-rest' }));
  if (draft) {
    return pick('claim a tile', () => {
      const [tile] = bestBy(claimable(state, player), ({ piece }) => (piece ? 1 : 0));
      return { do: 'claim', tile: present(tile, 'a free tile').id };
    });
  }
  if (phase.name === 'laying')
    return pick('lay a tile', () => ({ do: 'lay-tile', at: sites(tiles, options)[0]?.at }));
  if (phase.name === 'placing') return pick('place a piece, or stop', () => ({ do: 'pass' }));
  return attemptsWait(state, player);
}

function mapWait(newcomers: string): Wait {
  return { key: 'new map', kind: 'ruling', from: [ORGANISER], task: `open a map for ${newcomers}` };
}

function roundWaits(state: State): Wait[] {
  const { battles, attempts, round, draft } = state;
  const winners = conquersAtOnce(state) ? unique(attempts.map(({ player }) => player)) : [];
  const mapless = draft ? [] : newcomers(state);
  return [
    ...battles.open.flatMap((battle) =>
      battleWaits(state, battle, battleSummary(state, battle).title, battle.status === 'agreed'),
    ),
    ...winners.map((player) => attemptsWait(state, player)),
    ...(mapless.length > 0 ? [mapWait(namesOf(state, mapless))] : []),
    {
      key: `round ${round}`,
      kind: 'round',
      from: stillIn(state).map(({ id }) => id),
      task: `finish round ${round}`,
      held: draft !== null,
      standIn: () => ({ do: 'end-round' }),
    },
  ];
}

export function waits(state: State): Wait[] {
  const player = playerToGo(state);
  return [
    ...(player === undefined ? [] : [turnWait(state, player)]),
    ...(state.phase.name === 'battles' ? roundWaits(state) : []),
  ];
}
