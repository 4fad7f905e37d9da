import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { capitalised } from '../../engine/words.ts';
import type { GibraltarView } from '../../rules/gibraltar/index.ts';
import type { BattleView } from '../../rules/gibraltar/battle-view.ts';
import { FLANKS, planInWords, type Plan } from '../../rules/gibraltar/words.ts';
import { ClauseLink } from '../ui/clause.tsx';
import { Opener } from '../ui/dialog.tsx';
import { Choice, Choices } from '../ui/form.tsx';
import { Orders, useView } from './table.ts';

const GISTS: Readonly<Record<Plan, string>> = {
  standard: 'The whole army, with no tricks.',
  fast: 'Only fast detachments start, but the defender cannot hide or dig in.',
  flank: 'A third or more come on from a side edge, in the enemy’s half.',
  cordon: 'A third stay off the table, to drive off a flank march.',
  counter: 'Meet them in the open, before their slow detachments arrive.',
  retreat: 'Give up the square, and lose counters on 1s only.',
  'false-retreat': 'Set up as if to flee, with a third or more waiting in reserve.',
};

export function SealPlan({ battle }: { readonly battle: BattleView }): ReactNode {
  const { 'seal-plan': prompt, 'pick-detachments': picking } = useView().prompts;
  if (!prompt) return null;
  const { sealed, contingents } = battle[prompt.role];
  const next = !sealed && (!picking || contingents.some(({ picked }) => picked));
  return (
    <Opener
      label={
        <>
          <Lock /> {sealed ? 'Reseal' : 'Seal a plan'}
        </>
      }
      title="Your secret plan"
      look={next ? 'primary' : undefined}
    >
      {(close) => <PlanForm prompt={prompt} close={close} />}
    </Opener>
  );
}

function PlanForm({
  prompt: { battle, role, choices },
  close,
}: {
  readonly prompt: NonNullable<GibraltarView['prompts']['seal-plan']>;
  readonly close: () => void;
}): ReactNode {
  const [plan, choose] = useState<Plan>();
  const bluff = choices.find((choice) => choice.plan === plan)?.bluff;
  return (
    <Orders
      submit="Seal it"
      then={close}
      command={(answers) => ({
        do: 'seal-plan',
        battle,
        plan: plan ?? 'standard',
        declared: bluff && answers.text('bluff') === 'yes' ? bluff : plan,
        flank: FLANKS.find((flank) => flank === answers.text('flank')),
      })}
    >
      <Choices legend="What will you really do?">
        {choices.map((choice) => (
          <Choice
            key={choice.plan}
            name="plan"
            required
            onChange={() => choose(choice.plan)}
            hint={
              <>
                {GISTS[choice.plan]} <b className="problem">{choice.caution}</b>
              </>
            }
          >
            {capitalised(planInWords(role, choice.plan))}
          </Choice>
        ))}
      </Choices>
      {plan === 'flank' && (
        <Choices legend="On which flank?">
          <div className="pair">
            {FLANKS.map((flank) => (
              <Choice key={flank} name="flank" value={flank} required>
                On my {flank}
              </Choice>
            ))}
          </div>
        </Choices>
      )}
      {plan && bluff && (
        <Choices key={plan} legend="What is the enemy told?">
          <div className="pair">
            <Choice name="bluff" value="yes" defaultChecked hint={capitalised(planInWords(role, bluff))}>
              A bluff
            </Choice>
            <Choice name="bluff" value="no">
              The truth
            </Choice>
          </div>
        </Choices>
      )}
      <p className="hint">
        Only your side can see it. You may reseal until the enemy has sealed too. <ClauseLink id="G27" />{' '}
        <ClauseLink id="G29" />
      </p>
    </Orders>
  );
}
