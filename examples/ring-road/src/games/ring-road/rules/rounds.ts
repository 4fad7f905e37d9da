import { endCampaignCommand } from '../../../engine/battles/ending.ts';
import { proposalOn } from '../../../engine/battles/proposals.ts';
import { noChoice } from '../../../engine/contract/command.ts';
import type { CoreEvent } from '../../../engine/log/events.ts';
import { battleWaits, type Wait } from '../../../engine/views/waits.ts';
import { bestBy } from '../../../util/arrays.ts';
import { command, type Event } from './events.ts';
import { notBegun } from './joining.ts';
import { heldBy, inMuster, type State } from './state.ts';
import { battleSummary } from './view.ts';

export const endRound = command({
  summary: 'End the round. Battles with no report lapse (R5).',
  givenBy: ['organiser'],
  ...noChoice,
  answers: 'go',
  barred: notBegun,
  decide: (state) => [
    ...state.battles.open
      .filter(({ id }) => !proposalOn(state, id))
      .map(({ id, stronghold }): Event => ({ type: 'lapsed', battle: id, stronghold })),
    { type: 'round-ended' },
  ],
});

/** Deadlines, reminders and the organiser's list of hold-ups all come from this. */
export function waits(state: State): Wait[] {
  if (inMuster(state)) return [];
  return [
    ...state.battles.open.flatMap((battle) =>
      battleWaits(state, battle, battleSummary(state, battle).title, true),
    ),
    {
      key: `round ${state.round}`,
      kind: 'round',
      from: state.players.map(({ id }) => id),
      task: `finish round ${state.round}`,
      standIn: () => ({ do: 'end-round' }),
    },
  ];
}

function leadersWin(state: State, reason: string): CoreEvent<never>[] {
  const winners = bestBy(state.players, ({ id }) => heldBy(state, id)).map(({ id }) => id);
  return [{ type: 'won', winners, reason, clause: 'R6' }];
}

export function victory(state: State): CoreEvent<never>[] {
  const { toWin } = state.options;
  const reached = state.players.some(({ id }) => heldBy(state, id) >= toWin);
  return reached ? leadersWin(state, `${toWin} strongholds or more held`) : [];
}

export const endCampaign = endCampaignCommand<State>({
  summary: 'End the campaign now. Most strongholds wins (R6).',
  barred: notBegun,
  won: (state) => leadersWin(state, 'most strongholds when the organiser called time'),
});
