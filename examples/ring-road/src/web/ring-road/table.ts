import type { RingCommand, RingView } from '../../rules/ring-road/index.ts';
import { CommandButton, CommandDialog } from '../campaign/commands.tsx';
import { useTable } from '../campaign/table.ts';

/** The campaign's view and its commands, with the types of Ring Road. */
export function useView(): RingView {
  return useTable().view as RingView;
}

export const Button = CommandButton<RingCommand>;
export const Ask = CommandDialog<RingCommand>;
