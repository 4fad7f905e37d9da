import { Dices, Flag, Swords, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { pluralOf, withArticle } from '../../../../util/text.ts';
import { Steps } from '../../../../web/ui/steps.tsx';
import type { Legend } from '../../rules/views/legend.ts';
import { TIMINGS } from '../../vocabulary/pack-terms.ts';
import { useView } from '../seat-context.ts';

const FIGHTING: Readonly<Record<Legend['battlePlace'], (word: string) => string>> = {
  none: () => 'Challenge anybody',
  optional: () => 'Challenge anybody',
  named: (word) => `Challenge anybody over ${withArticle(word)}`,
  attacked: (word) => `Declare an attack on a rival’s ${word}`,
};

/** The whole campaign in a few steps, with its own numbers. */
export function Primer(): ReactNode {
  const { word, claims, battlePlace, actions, rewardsAtOnce, aim, cites } = useView().legend;
  const whenOf = ({ when }: Legend['actions'][number]): string =>
    when === 'after-win' && !rewardsAtOnce ? 'as the reward for a win, when the round ends' : TIMINGS[when];
  return (
    <Steps
      steps={[
        ...(claims
          ? [
              {
                icon: <Flag />,
                title: 'Claim',
                text: `Take turns to pick the ${pluralOf(word)} of your empire.`,
                clause: cites.claiming,
              },
            ]
          : []),
        {
          icon: <Swords />,
          title: 'Fight',
          text: `${FIGHTING[battlePlace](word)}, play it on a real table, and report who won.`,
          clause: cites.battles,
        },
        ...actions
          .filter((action, index) => index === 0 || action.when !== 'after-win')
          .map((action) => ({
            icon: <Dices />,
            title: action.name,
            text:
              action.text ||
              `${{ take: `Go for ${withArticle(word)}`, build: `Build on ${withArticle(word)}`, other: 'Do this' }[action.kind]} ${whenOf(action)}.`,
            clause: action.clause,
          })),
        { icon: <Trophy />, title: 'Win', text: aim, clause: cites.victory },
      ]}
    />
  );
}
