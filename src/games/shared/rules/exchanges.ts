import type { CoreBattle } from '../../../engine/battles/battle.ts';
import type { Exchange } from '../../../engine/contract/reporting.ts';
import type { Spoil } from './spoils.ts';

/** The tiles that true winners took. One that a wrong result won is no gain, and no loss when it is taken again. */
export function tileExchanges(spoils: readonly Spoil[], closed: readonly CoreBattle[]): Exchange[] {
  const battles = new Map(closed.map((battle) => [battle.id, battle]));
  const wronglyHeld = new Map<string, string>();
  const exchanges: Exchange[] = [];
  for (const { battle: id, player, planet, tile, from } of spoils.filter(({ piece }) => piece === null)) {
    const [battle, place] = [battles.get(id), JSON.stringify([planet, tile])];
    const winners = battle?.sides.find((side) => side.id === battle.result?.winner);
    if (!battle || !(winners?.id === player || winners?.players?.includes(player))) {
      wronglyHeld.set(place, player);
      continue;
    }
    const { round } = battle;
    exchanges.push({ holder: player, round, by: 1 });
    if (from !== null && from !== wronglyHeld.get(place)) exchanges.push({ holder: from, round, by: -1 });
    wronglyHeld.delete(place);
  }
  return exchanges;
}
