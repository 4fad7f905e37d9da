import { amendClosed } from '../../engine/ledger.ts';
import { amend } from '../../engine/lists.ts';
import { pastOf } from '../../engine/past-results.ts';
import { changesOfBattle } from './apply-battles.ts';
import type { OwnEvent } from './events.ts';
import { withAdded, withMoved } from './field.ts';
import type { State } from './state.ts';

export function apply(state: State, event: OwnEvent): State {
  return { ...state, ...changesOf(state, event) };
}

function changesOf(state: State, event: OwnEvent): Partial<State> {
  const { players, field, toGo } = state;
  switch (event.type) {
    case 'joined':
      return { players: [...players, { ...event.player, status: 'playing', list: [] }] };
    case 'dropped-out':
      return { players: amend(players, event.player, { status: 'left' }) };
    case 'list-registered':
      return { players: amend(players, event.player, { list: event.list }) };
    case 'service-recorded':
      return {
        players: players.map((one) =>
          one.id === event.player
            ? { ...one, list: amend(one.list, event.detachment.id, event.record) }
            : one,
        ),
      };
    case 'results-recorded':
      return { past: [...pastOf(state), ...event.results] };
    case 'map-edited': {
      const { round, forces, ...land } = event.position;
      return { round, field: { land, forces }, step: event.opening ? 'initiative' : state.step };
    }
    case 'map-made':
      return { field: { ...field, land: event.land } };
    case 'deployment-begun':
      return {
        field: { ...field, land: { ...field.land, depots: event.depots } },
        step: 'deployment',
        toGo: event.sides,
      };
    case 'deployed':
      return { field: withAdded(field, event.side, event.counters), toGo: toGo.slice(1) };

    case 'turn-begun':
      return { round: event.round, step: 'initiative', toGo: [], initiative: [], aftermath: null };
    case 'step-begun':
      return { step: event.step, toGo: event.sides };
    case 'initiative-rolled':
      return { initiative: event.order, step: 'move', toGo: event.order };
    case 'moved':
    case 'advanced':
      return { field: withMoved(field, event.side, event.from, event.to), toGo: toGo.slice(1) };
    case 'passed':
      return { toGo: toGo.slice(1) };
    case 'force-destroyed':
      return { field: withAdded(field, event.side, { [event.square]: -event.counters }) };
    case 'retreated':
      return {
        field: withMoved(field, event.side, event.from, {
          [event.path.at(-1) ?? event.from]: event.counters,
        }),
      };
    case 'result-corrected':
      return { battles: amendClosed(state.battles, event.battle, { result: event.result }), ...event.ground };
    case 'reinforced':
      return {
        field: event.arrivals.reduce(
          (now, { side, depot, counters }) => withAdded(now, side, { [depot]: counters }),
          field,
        ),
        step: 'turn-over',
      };
    default:
      return changesOfBattle(state, event);
  }
}
