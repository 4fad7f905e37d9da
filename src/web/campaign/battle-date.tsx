import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Field, type Answers } from '../ui/form.tsx';
import { offeredFor } from './answers.tsx';
import { CommandDialog } from './commands.tsx';
import { useTable } from './table.ts';
import { When } from './when.tsx';

export function DateField(): ReactNode {
  return (
    <Field
      label="When"
      name="date"
      type="datetime-local"
      hint="Optional, by this device’s clock. It goes into both players’ calendars."
    />
  );
}

export function dateIn(answers: Answers): string | null {
  return answers.text('date') === '' ? null : new Date(answers.text('date')).toISOString();
}

/** When an open battle is to be fought: a button for those who may say, and plain text for the rest. */
export function BattleDate({ battle }: { readonly battle: string }): ReactNode {
  const { dates, prompts } = useTable().view;
  const date = dates[battle];
  const label = (
    <>
      <CalendarClock /> {date === undefined ? 'Set a date' : <When at={date} />}
    </>
  );
  if (!offeredFor(prompts['set-date'], battle))
    return date !== undefined && <span className="who">{label}</span>;
  return (
    <CommandDialog
      label={label}
      look="quiet"
      title="When will you fight?"
      submit="Save the date"
      command={(answers) => ({ do: 'set-date', battle, date: dateIn(answers) })}
    >
      <DateField />
    </CommandDialog>
  );
}
