import { ButtonFor, DialogFor, FormFor } from '../../../web/campaign/commands.tsx';
import { useRulesInForce } from '../../../web/campaign/rulebook.tsx';
import { useSeatContext } from '../../../web/campaign/seat-context.ts';
import type { PlanetaryCommand, PlanetaryView } from '../index.ts';
import type { Options } from '../rules/options.ts';

/** The campaign's view and its commands, with the types of Planetary Empires. */
export function useView(): PlanetaryView {
  return useSeatContext().view as PlanetaryView;
}

/** The campaign's numbers, once they have been fetched. */
export function useOptions(): Options | undefined {
  const { campaign, token, view } = useSeatContext();
  return useRulesInForce(campaign, token, view)?.options as Options | undefined;
}

export const Button = ButtonFor<PlanetaryCommand>;
export const Ask = DialogFor<PlanetaryCommand>;
export const Orders = FormFor<PlanetaryCommand>;
