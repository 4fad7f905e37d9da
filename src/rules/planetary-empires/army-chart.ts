import { z } from 'zod';
import { diceValueSchema, type DiceValue } from '../../engine/dice-value.ts';
import { nameField } from '../../engine/fields.ts';
import { LIMITS } from '../../engine/limits.ts';
import { present } from '../../engine/lists.ts';
import { remembered } from '../../engine/remembered.ts';
import { capitalised, slug } from '../../engine/words.ts';

/** What each piece is worth to one army. A shield's figures are taken off the attacker's roll. */
export interface ArmyRow {
  readonly name: string;
  readonly power: DiceValue;
  readonly bastion: DiceValue;
  readonly shieldOwn: DiceValue;
  readonly shieldAdjacent: DiceValue;
  readonly manufactorum: DiceValue;
}

export type ArmyChart = Readonly<Record<string, ArmyRow>>;

/** Only the Imperial Guard's bastion value is known. It stands in for every other army's. */
const KNOWN_BASTION = { army: 'imperial-guard', value: 8 };

function row(
  name: string,
  power: DiceValue,
  own: DiceValue,
  adjacent: DiceValue,
  manufactorum: DiceValue,
): ArmyRow {
  return {
    name,
    power,
    bastion: KNOWN_BASTION.value,
    shieldOwn: own,
    shieldAdjacent: adjacent,
    manufactorum,
  };
}

export const PRINTED_CHART: ArmyChart = {
  'space-marines': row('Space Marines', 10, 4, 1, 6),
  'imperial-guard': row('Imperial Guard', 6, 5, 2, 11),
  orks: row('Orks', 9, 3, 1, 9),
  tyranids: row('Tyranids', 8, 4, 2, 10),
  eldar: row('Eldar', 10, 2, 1, 6),
  tau: row('Tau', 8, 4, 2, 8),
  necrons: row('Necrons', 7, 5, 2, 9),
  'dark-eldar': row('Dark Eldar', 11, 2, 1, 7),
  'chaos-marines': row('Chaos Marines', 10, 4, 2, 6),
  daemons: row('Daemons', 'D6+5', 'D6', 'D3', 'D6+5'),
  other: row('Other', 9, 4, 1, 8),
};

/** P16: present-day faction names, and the chapters and legions that players name instead. */
const ALIASES: Readonly<Record<string, string>> = {
  'space-marines':
    'space-marine adeptus-astartes astartes ultramarines blood-angels dark-angels space-wolves black-templars ' +
    'imperial-fists crimson-fists iron-hands raven-guard salamanders white-scars deathwatch',
  'imperial-guard': 'astra-militarum guard militarum-tempestus',
  orks: 'ork',
  tyranids: 'tyranid',
  eldar: 'aeldari asuryani craftworlds craftworld-eldar',
  tau: 'tau-empire',
  necrons: 'necron',
  'dark-eldar': 'drukhari',
  'chaos-marines':
    'chaos-space-marines heretic-astartes death-guard thousand-sons world-eaters emperors-children ' +
    'black-legion iron-warriors night-lords word-bearers alpha-legion',
  daemons: 'chaos-daemons daemons-of-chaos legiones-daemonica',
};

const ROW_OF_ALIAS = new Map(
  Object.entries(ALIASES).flatMap(([id, aliases]) => aliases.split(' ').map((alias) => [alias, id] as const)),
);

function lookUp(chart: ArmyChart, id: string): ArmyRow | undefined {
  return Object.hasOwn(chart, id) ? chart[id] : undefined;
}

/** The rows of a chart by every slug that leads to one. An id comes before a name, and a name before an alias. */
const rowsBySlug = remembered((chart: ArmyChart) => {
  const rows = Object.entries(chart);
  return new Map([
    ...[...ROW_OF_ALIAS].map(([alias, id]) => [alias, lookUp(chart, id)] as const),
    ...rows.toReversed().map(([, row]) => [slug(row.name), row] as const),
    ...rows,
  ]);
});

/** The army's own row, if it has one, however its name was typed (P16). */
export function ownRow(chart: ArmyChart, army: string): ArmyRow | undefined {
  const rows = rowsBySlug(chart);
  // Most names are their slug but for case and spaces, and `slug` is slow.
  return rows.get(army.toLowerCase().replaceAll(' ', '-')) ?? rows.get(slug(army));
}

/** The row that an army uses (P16). */
export function rowFor(chart: ArmyChart, army: string): ArmyRow {
  return ownRow(chart, army) ?? present(lookUp(chart, 'other'), `the chart’s row for ${army}`);
}

/** An army as a page shows it: as the player typed it, unless that was a row's id. */
export function armyName(chart: ArmyChart, army: string): string {
  return lookUp(chart, army)?.name ?? army;
}

export function hasStandIn(id: string, { bastion }: ArmyRow): boolean {
  return id !== KNOWN_BASTION.army && bastion === KNOWN_BASTION.value;
}

const changesToRow = z.strictObject({
  name: nameField.exactOptional(),
  power: diceValueSchema.exactOptional(),
  bastion: diceValueSchema.exactOptional(),
  shieldOwn: diceValueSchema.exactOptional(),
  shieldAdjacent: diceValueSchema.exactOptional(),
  manufactorum: diceValueSchema.exactOptional(),
});

/** Changes to the printed chart, by army. A new army starts from the row that it would have used (P16). */
export const armyChartField = z
  .record(nameField, changesToRow)
  .transform((rows): ArmyChart => {
    const changed = Object.entries(rows).map(([army, changes]): [string, ArmyRow] => {
      const id = slug(army);
      const printed = lookUp(PRINTED_CHART, id) ?? {
        ...rowFor(PRINTED_CHART, army),
        name: capitalised(army),
      };
      return [id, { ...printed, ...changes }];
    });
    return { ...PRINTED_CHART, ...Object.fromEntries(changed) };
  })
  .refine(
    (chart) => Object.keys(chart).length <= LIMITS.armies,
    `The chart holds ${LIMITS.armies} armies at most`,
  )
  .prefault({});
