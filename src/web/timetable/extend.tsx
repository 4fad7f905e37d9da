import type { ReactNode } from 'react';
import { hoursInWords } from '../../club/vocabulary/timetable.ts';
import { CommandDialog } from '../campaign/commands.tsx';
import { When } from '../campaign/when.tsx';
import { Choice, Choices } from '../ui/forms/form.tsx';
import type { DueWait } from './deadline.tsx';

const MORE_HOURS = [2, 24, 72, 168, 336];

export function Extend({ wait: { key, task, due } }: { readonly wait: DueWait }): ReactNode {
  return (
    <CommandDialog
      label="Extend"
      title="Give more time"
      about={key}
      submit="Extend the deadline"
      command={(answers) => ({ do: 'extend', wait: key, hours: Number(answers.text('hours')) })}
    >
      <p>
        The deadline to {task} is <When at={due} />.
      </p>
      <Choices legend="How much longer?">
        {MORE_HOURS.map((hours) => (
          <Choice key={hours} name="hours" value={hours} defaultChecked={hours === 24}>
            {hoursInWords(hours)}
          </Choice>
        ))}
      </Choices>
    </CommandDialog>
  );
}
