import type { Clause } from '../../../engine/contract/rulebook.ts';
import { countOf, signed } from '../../../util/text.ts';
import type { ConquestNumbers, LayingNumbers } from './borrowed.ts';

export function layingClause({ tilesToTouch, tilesPerSpaceport }: LayingNumbers): Clause {
  return {
    id: 'P2',
    title: 'Laying tiles',
    text: `A random map starts as one spaceport joined to one random tile. Each further tile is drawn at random (never a spaceport) and must touch at least ${countOf(tilesToTouch, 'tile')} already laid. Whoever lays it may lay a spaceport instead, but never next to another spaceport.`,
    ruling: `The generator makes about one tile in ${tilesPerSpaceport} a spaceport.`,
  };
}

export function conquestClause(numbers: ConquestNumbers): Clause {
  return {
    id: 'P19',
    title: 'The conquest roll',
    text: `Roll 2D6 and add the modifiers. The tile falls on ${numbers.touchingNeeds}+ if it touches one of the winner’s tiles, on ${numbers.distantNeeds}+ if not. A player who holds a spaceport counts as touching every spaceport, on every map.`,
    table: {
      head: ['When', 'Modifier'],
      rows: [
        ['The win was moral', signed(numbers.moralModifier)],
        ['Defence lines', signed(numbers.defenceLinesModifier)],
        ['Ruins', signed(numbers.ruinsModifier)],
        ['River', signed(numbers.riverModifier)],
        ['Mountain', signed(numbers.mountainModifier)],
        ['Spaceport or hive city', signed(numbers.spaceportModifier)],
        ['Each earlier attempt by this player in this round', signed(numbers.earlierAttemptModifier)],
      ],
    },
    ruling:
      'Failed attempts count as earlier attempts. There is no automatic success or failure. Ownership is as it stands at the moment of the attempt.',
  };
}
