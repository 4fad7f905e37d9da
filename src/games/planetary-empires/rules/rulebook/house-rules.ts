import type { Chapter } from '../../../../engine/contract/rulebook.ts';
import type { OptionChange } from '../../../../engine/log/events.ts';
import { namesOf } from '../../../../engine/players/players.ts';
import type { Line } from '../../../../engine/views/lines.ts';
import { countOf, listOf } from '../../../../util/text.ts';
import type { ArmyChart } from '../../../shared/rules/army-chart.ts';
import type { Options } from '../options.ts';
import type { State } from '../state.ts';

function inForce(on: boolean, text: string): string {
  return `${on ? 'In force' : 'Not in force'}. ${text}`;
}

export function houseRules({ conquest, attemptsPerRound, teams, mustFightEveryone }: Options): Chapter {
  const cap = attemptsPerRound === null ? 'so many attempts' : countOf(attemptsPerRound, 'attempt');
  return {
    title: 'House rules',
    clauses: [
      {
        id: 'P27',
        title: 'Immediate conquest',
        text: inForce(
          conquest === 'immediate',
          'The winner makes the attempt as soon as the result is confirmed, for groups that never meet all at once.',
        ),
        ruling: 'An attempt that is still unused when the round ends is made then, under P18.',
      },
      {
        id: 'P28',
        title: 'A cap on attempts',
        text: inForce(
          attemptsPerRound !== null,
          `A player has at most ${cap} in a round, so that whoever has the most free evenings does not run away with it.`,
        ),
        ruling: 'The player picks which wins to use. Building in place of an attempt counts towards the cap.',
      },
      {
        id: 'P29',
        title: 'Teams',
        text: inForce(
          teams.length > 0,
          'Team-mates do not fight each other, count each other’s tiles as touching, and win together on a joint target. P23 then asks that each has fought every opponent.',
        ),
        ruling:
          'The joint target is the number of P23, counted over the team’s tiles. A team-mate’s spaceport counts as the player’s own. A player in no team is a team of one.',
      },
      {
        id: 'P30',
        title: 'No need to fight everybody',
        text: inForce(
          !mustFightEveryone,
          'Holding enough tiles wins by itself (P23), so that one absentee cannot block the ending.',
        ),
      },
    ],
  };
}

function changesOfChart(before: ArmyChart, after: ArmyChart): string {
  const rows = Object.entries(after).filter(
    ([id, row]) => JSON.stringify(row) !== JSON.stringify(before[id]),
  );
  return listOf(
    rows.map(([id, { name }]) =>
      Object.hasOwn(before, id) ? `changes the figures for ${name}` : `adds ${name}`,
    ),
  );
}

export function describeOption({ option, from, to }: OptionChange, state: State): Line | undefined {
  switch (option) {
    case 'conquest': {
      const when = to === 'immediate' ? 'at once' : 'at the end of the round';
      return { text: `From now on a winner makes the attempt ${when}.`, clause: 'P27' };
    }
    case 'teams': {
      const teams = (to as Options['teams'])
        .filter((team) => team.length > 1)
        .map((team) => namesOf(state, team));
      return {
        text: teams.length > 0 ? `The teams are now: ${teams.join('; ')}.` : 'There are no teams any more.',
        clause: 'P29',
      };
    }
    case 'armyChart': {
      const changes = changesOfChart(from as ArmyChart, to as ArmyChart);
      return changes === ''
        ? undefined
        : { text: `On the army chart, the organiser ${changes}.`, clause: 'P16' };
    }
    default:
      return undefined;
  }
}
