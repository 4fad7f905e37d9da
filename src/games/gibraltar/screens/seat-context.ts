import { ButtonFor, DialogFor, FormFor } from '../../../web/campaign/commands.tsx';
import { useSeatContext } from '../../../web/campaign/seat-context.ts';
import type { GibraltarCommand, GibraltarView } from '../index.ts';
import type { Commander } from '../rules/state.ts';

/** The campaign's view and its commands, with the types of Gibraltar. */
export function useView(): GibraltarView {
  return useSeatContext().view as GibraltarView;
}

/** The player whose prompts the view has, if it is a player's. */
export function actorOf({ players, actor }: GibraltarView): Commander | undefined {
  return players.find(({ id }) => id === actor);
}

export const Button = ButtonFor<GibraltarCommand>;
export const Ask = DialogFor<GibraltarCommand>;
export const Orders = FormFor<GibraltarCommand>;
