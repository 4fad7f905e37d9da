import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { Who } from '../../../../web/campaign/players/who.tsx';
import { Hint } from '../../../../web/ui/clause.tsx';
import { Choice, Choices } from '../../../../web/ui/forms/form.tsx';
import { Ask, useView } from '../seat-context.ts';

export function RollOff(): ReactNode {
  const { prompts, legend } = useView();
  const choices = prompts['roll-off']?.choices;
  if (!choices) return null;
  return (
    <Ask
      label={
        <>
          <Dices /> Roll off
        </>
      }
      look="primary"
      title="Roll off for the initiative"
      submit="Roll"
      command={(answers) => ({ do: 'roll-off', rival: answers.text('rival') })}
    >
      <Choices legend="Against">
        {choices.map(({ rival }) => (
          <Choice key={rival} name="rival" value={rival} required defaultChecked={choices.length === 1}>
            <Who id={rival} />
          </Choice>
        ))}
      </Choices>
      <Hint
        advice={[
          'Whoever rolls higher declares an attack on the other, who cannot decline.',
          legend.cites.battles,
        ]}
      />
    </Ask>
  );
}
