import { ButtonFor, DialogFor } from '../../../web/campaign/commands.tsx';
import { useSeatContext } from '../../../web/campaign/seat-context.ts';
import type { RingCommand, RingView } from '../index.ts';

/** The campaign's view and its commands, with the types of Ring Road. */
export function useView(): RingView {
  return useSeatContext().view as RingView;
}

export const Button = ButtonFor<RingCommand>;
export const Ask = DialogFor<RingCommand>;
