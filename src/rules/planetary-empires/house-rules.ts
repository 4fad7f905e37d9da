import type { Chapter } from '../../engine/rulebook.ts';
import { countOf } from '../../engine/words.ts';
import type { Options } from './options.ts';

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
