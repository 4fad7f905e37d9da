import { asDice } from '../../../../engine/dice/dice.ts';
import { line, type Line } from '../../../../engine/views/lines.ts';
import { sum } from '../../../../util/arrays.ts';
import { countOf } from '../../../../util/text.ts';
import { EDGES } from '../../vocabulary/terms.ts';
import type { FleetEvent, Passage } from '../events.ts';

const PASSAGES: Readonly<Record<Passage, readonly [text: string, clause: string]>> = {
  launched: ['starts at', 'S9'],
  relaunched: ['is launched at full strength at', 'S15'],
  jumped: ['jumps to', 'S11'],
  'driven-off': ['is driven off to', 'S16'],
  'sent-back': ['goes back to', 'S7'],
  travelled: ['travels with its planet to', 'S13'],
};

export function describeFleet(event: FleetEvent, fleet: string): Line[] {
  switch (event.type) {
    case 'fleet-moved':
      return [
        ...line(`${fleet} moves from ${event.from} to ${event.path.join(', ')}.`, 'S10'),
        ...event.gravity.map(({ sector, faces, fails }) => ({
          text: `Near the sun at ${sector}: rolled ${faces.join('+')} = ${sum(faces)}, ${fails ? 'an emergency jump' : 'safe'}.`,
          clause: 'S11',
          dice: faces.map((face) => ({ sides: 6, face, hit: fails })),
        })),
      ];
    case 'jump-forced': {
      const [scatter, arrow] = event.faces;
      if (scatter === undefined) return line(`${fleet} has nowhere to jump, and stays.`, 'S11');
      const text =
        arrow === undefined
          ? 'a hit: its owner picks the sector'
          : `an arrow, to the ${EDGES[arrow - 1] ?? ''}`;
      const dice = [...asDice([scatter]), ...asDice(event.faces.slice(1), EDGES.length)];
      return [{ text: `The scatter die for ${fleet} shows ${text}.`, clause: 'S11', dice }];
    }
    case 'fleet-placed': {
      const [text, clause] = PASSAGES[event.how];
      return line(`${fleet} ${text} ${event.at}.`, clause);
    }
    case 'fleet-restored': {
      const { at, disengaged } = event;
      const points = countOf(event.left, 'point');
      if (at === null) return line(`${fleet} is crippled, and is off the map.`, 'S15');
      return line(
        disengaged
          ? `${fleet} is at ${at} with ${points}, having disengaged.`
          : `${fleet} is back at ${at} with ${points}, and holds its ground.`,
        'S16',
      );
    }
    case 'fleet-refitted':
      return line(`${fleet} refits to full strength.`, 'S15');
  }
}
