import { countOf, signed } from '../../../util/text.ts';
import type { Format1Half, Half, Use } from './events.ts';

/** Format 1 knew only Planetary Empires, so its events leave out what that pack has always said. */

export function actionOf({ type, action }: Use): NonNullable<Use['action']> {
  return (
    action ??
    (type === 'piece-built'
      ? { id: 'build', name: 'Build', clause: 'P22' }
      : { id: 'conquer', name: 'Conquer', clause: 'P19' })
  );
}

export function inFull(half: Half | Format1Half): Half {
  if ('lines' in half) return half;
  const { strengths, power, bastionDice, bastionRolls, specialRules, ...brought } = half;
  const stations = {
    rule: 'power-stations',
    name: 'Power stations',
    clause: 'P11',
    text: `${signed(power)} on the rolls for deployment area, first turn and reserves`,
  };
  const bastions = {
    rule: 'command-bastions',
    name: 'Command bastions',
    clause: 'P12',
    text: countOf(specialRules, 'special rule'),
    faces: bastionRolls,
  };
  return {
    ...brought,
    strengths: {
      power: { of: 'power station', ...strengths.power },
      bastion: { of: 'command bastion', ...strengths.bastion },
      manufactorum: { of: 'manufactorum', ...strengths.manufactorum },
    },
    lines: [...(power > 0 ? [stations] : []), ...(bastionDice > 0 ? [bastions] : [])],
    figures: { power, bastionDice, bastionRolls, specialRules },
  };
}
