import type { View } from '../../campaign/view.ts';
import { NO_MARGIN } from '../../engine/battles/results.ts';
import type { CommandOf, PromptsOf } from '../../engine/contract/command.ts';
import { defineRuleSet } from '../../engine/contract/define-rule-set.ts';
import { STEADY_CLUB } from '../../engine/contract/habits.ts';
import { standardCommands } from '../../engine/contract/standard-commands.ts';
import { shuffled } from '../../engine/dice/dice.ts';
import { setOptionsCommand } from '../../engine/editing/options.ts';
import { samplePlayers } from '../../engine/players/players.ts';
import { battleRules, challenge, report } from './rules/battles.ts';
import { describe, describeProposal } from './rules/chronicle.ts';
import { apply, archive, type Event } from './rules/events.ts';
import { deal, join } from './rules/joining.ts';
import { endCampaign, endRound, victory, waits } from './rules/rounds.ts';
import { rulebook } from './rules/rulebook.ts';
import { optionsSchema, setup, start, type Setup, type State } from './rules/state.ts';
import { battleSummary, position, standings, view, type RingBoard } from './rules/view.ts';

const commands = {
  join,
  'set-options': setOptionsCommand<State>(() => optionsSchema),
  deal,
  challenge,
  report,
  ...standardCommands(battleRules, NO_MARGIN),
  'end-round': endRound,
  'end-campaign': endCampaign,
};

export type RingView = View<RingBoard, PromptsOf<typeof commands>>;
export type RingCommand = CommandOf<typeof commands>;

export const ringRoad = defineRuleSet<State, Event, Setup>({
  id: 'ring-road',
  name: 'Ring Road',
  summary: 'Twelve strongholds on one road. Beat a neighbour, roll to take theirs, and hold eight to win.',
  setup,
  optionsSchema,
  commands,
  start,
  consequences: victory,
  apply,
  waits,
  position,
  view,
  describe,
  describeProposal,
  battleSummary,
  standings,
  rulebook,
  archive,
  reporting: {
    isNews: ({ type }) => type === 'stormed' || type === 'lapsed',
    endsRound: ({ type }) => type === 'round-ended',
  },

  forecasting: {
    organise: (botView) => botView.prompt(deal) && { do: 'deal' },
    bot: {
      act: () => undefined,
      challenge(botView, free, dice) {
        const choices = shuffled(botView.prompt(challenge)?.choices ?? [], dice);
        const choice = choices.find(({ holder }) => free.includes(holder));
        return choice && { do: 'challenge', stronghold: choice.stronghold };
      },
    },
  },
  samples: [
    {
      name: 'Sample: the Ring Road',
      setup: { players: samplePlayers(['Orks', 'Aeldari', 'Necrons', 'Tyranids']) },
      habits: { ...STEADY_CLUB, 'end-round': 10 },
      worthShowing: ({ round, battles }) => round > 2 && battles.open.length > 0,
    },
  ],
});
