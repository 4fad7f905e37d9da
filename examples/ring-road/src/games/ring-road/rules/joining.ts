import { noChoice } from '../../../engine/contract/command.ts';
import { joinCommand, joinFields } from '../../../engine/players/joining.ts';
import { refuse, type Refusal } from '../../../engine/validation/refusal.ts';
import { present } from '../../../util/arrays.ts';
import { STRONGHOLDS } from '../vocabulary/terms.ts';
import { command, type Event } from './events.ts';
import { inMuster, type State } from './state.ts';

const BEGUN = refuse('begun', 'The strongholds have been dealt.', 'R1');
const FULL = refuse('too-many-players', 'The road has a stronghold for twelve players at most.', 'R1');
const TOO_FEW = refuse('too-few-players', 'A campaign needs two players.', 'R1');

export function notBegun(state: State): Refusal | undefined {
  return inMuster(state) ? refuse('not-begun', 'The strongholds have not been dealt yet.', 'R1') : undefined;
}

export const join = joinCommand({
  summary: 'Join the campaign (R1).',
  fields: joinFields,
  barred: (state: State) =>
    !inMuster(state) ? BEGUN : state.players.length >= STRONGHOLDS.length ? FULL : undefined,
  offer: () => ({}),
  joined: (_state, player): Event[] => [{ type: 'joined', player }],
  examples: (_offer, name) => [{ name, army: 'Orks' }],
});

export const deal = command({
  summary: 'Deal the strongholds, and begin (R1).',
  givenBy: ['organiser'],
  ...noChoice,
  barred: (state) => (!inMuster(state) ? BEGUN : state.players.length < 2 ? TOO_FEW : undefined),
  decide: ({ players }) => [
    {
      type: 'dealt',
      holders: STRONGHOLDS.map((_, at) => present(players[at % players.length], 'a player').id),
    },
  ],
});
