import type { PlanetaryCommand, PlanetaryView } from '../../rules/planetary-empires/index.ts';
import { CommandButton, CommandDialog, CommandForm } from '../campaign/commands.tsx';
import { useTable } from '../campaign/table.ts';

/** The campaign's view and its commands, with the types of Planetary Empires. */
export function useView(): PlanetaryView {
  return useTable().view as PlanetaryView;
}

export const Button = CommandButton<PlanetaryCommand>;
export const Ask = CommandDialog<PlanetaryCommand>;
export const Orders = CommandForm<PlanetaryCommand>;
