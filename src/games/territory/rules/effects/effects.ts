import type { Modifier } from '../../../../engine/dice/modifier.ts';
import { RuleFailure } from '../../../../engine/validation/refusal.ts';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { countWhere, present, sum, times } from '../../../../util/arrays.ts';
import type { Tile } from '../../../shared/rules/tiles.ts';
import type { Cause, Counter, SheetLine } from '../events.ts';
import { amountOf, isTrue, playerOf, textOf } from '../formulas/evaluating.ts';
import type { Scope } from '../formulas/scope.ts';
import { holderOf, neverFalls } from '../map/land.ts';
import { takesBuilding } from '../map/supply.ts';
import { packOf, rangeOf, withId, type PackTable, type PackTally } from '../pack/pack.ts';
import type { Effect } from '../pack/schema/rules.ts';
import { setting } from '../settings.ts';
import type { State } from '../state.ts';
import type { About, Step } from './step.ts';
import { counterOf, sharesOf, tallyOf } from './tallies.ts';

/** What rules on a sheet have given one player so far. */
export interface HalfInHand {
  readonly bonuses: Modifier[];
  readonly lines: SheetLine[];
  readonly figures: Record<string, number | readonly number[]>;
  /** The lines of the pair's sheets that were called off, whose dice are kept (P14). */
  readonly kept: readonly SheetLine[];
}

/** A rule or an action, as it is being applied. */
export interface Source {
  readonly id: string;
  readonly name: string;
  readonly clause: string;
  readonly about: About;
  /** The battle that it follows from, so that a correction can take it back. */
  readonly cause?: Cause | undefined;
  /** That battle's round is over, so whatever resets each round is left alone. */
  readonly late?: boolean;
  readonly half?: HalfInHand;
}

export interface Why {
  readonly reason: string;
  readonly clause: string | null;
  readonly cause?: Cause | undefined;
}

/** The values that one count can take now. */
export function boundsOf(
  state: State,
  tally: PackTally,
  counter: Counter,
): readonly [least: number, most: number] {
  const { control } = packOf(state).board;
  const others =
    control?.tally === tally.id
      ? [...sharesOf(state, counter.tile ?? '')].filter(([holder]) => holder !== counter.who)
      : undefined;
  const room = others ? setting(state, control?.total) - sum(others.map(([, share]) => share)) : Infinity;
  return [tally.least, Math.max(tally.least, Math.min(LIMITS.tally, setting(state, tally.most), room))];
}

/** Changes a count as far as its bounds allow, and says by how much. */
export function addToTally(
  step: Step,
  tally: PackTally,
  counter: Counter,
  add: number,
  { cause, ...why }: Why,
): number {
  const { state } = step;
  const [least, most] = boundsOf(state, tally, counter);
  const was = tallyOf(state, tally, counter.who, counter.tile);
  const value = Math.max(Math.min(least, was), Math.min(Math.max(most, was), was + add));
  if (value === was) return 0;
  step.emit({
    type: 'tally-changed',
    ...counter,
    name: tally.name,
    by: value - was,
    value,
    ...why,
    ...(cause && { cause }),
  });
  if (counter.tile !== null && tally.id === packOf(state).board.control?.tally)
    step.contested.add(counter.tile);
  return value - was;
}

export function giveTile(
  step: Step,
  { id: tile, owner: from }: Tile,
  who: string | null,
  { cause, ...why }: Why,
): void {
  const to = who === null ? null : holderOf(step.state, who);
  if (to === from) return;
  step.emit({ type: 'tile-given', tile, to, from, ...why, ...(cause && { cause }) });
  if (who !== null)
    step.captures.push({ tile, by: who, from, cause: cause && { battle: cause.battle, tile } });
}

/** P14: a pool has the faces that it had on a sheet that was called off, as far as those go. */
function rollPool(step: Step, count: number, { id, name, clause, about, half }: Source): number[] {
  if (count > LIMITS.usesInRound)
    throw new RuleFailure(`a pool comes to more than ${LIMITS.usesInRound} dice`, clause);
  const earlier = half?.kept.filter((line) => line.rule === id).reverse() ?? [];
  const purpose = { what: `the ${name.toLowerCase()}`, whose: about.me === null ? [] : [about.me] };
  return times(
    count,
    (index) => earlier.map(({ faces }) => faces?.[index]).find(Boolean) ?? step.dice.roll(6, purpose),
  );
}

function addLine(
  step: Step,
  { line = '', amount: formula = 1, pool, hitsOn = 4, as }: Effect,
  scope: Scope,
  source: Source,
): void {
  const { id: rule, name, clause } = source;
  const { figures, lines } = present(source.half, 'a sheet');
  const count = pool === undefined ? 0 : Math.max(0, amountOf(pool, scope, clause));
  const faces = count > 0 ? rollPool(step, count, source) : [];
  const on = count > 0 ? amountOf(hitsOn, scope, clause) : 0;
  const amount =
    pool === undefined ? amountOf(formula, scope, clause) : countWhere(faces, (face) => face >= on);

  if (as?.amount !== undefined) figures[as.amount] = amount;
  if (as?.pool !== undefined) figures[as.pool] = count;
  if (as?.faces !== undefined) figures[as.faces] = faces;
  const text = amount === 0 && count === 0 ? '' : textOf(line, { ...scope, amount }, clause);
  if (text !== '')
    lines.push(count > 0 ? { rule, name, text, clause, faces, hitsOn: on } : { rule, name, text, clause });
}

function rollOn(step: Step, table: PackTable, source: Source): void {
  const { id, name, dice, clause, lasts, rows } = table;
  const { me: who, tile } = source.about;
  const purpose = { what: name, ...(who !== null && { whose: [who] }) };
  const sides = dice === 'D3' ? 3 : 6;
  const faces = times({ D3: 1, D6: 1, '2D6': 2, '3D6': 3, D66: 2 }[dice], () =>
    step.dice.roll(sides, purpose),
  );
  const result = dice === 'D66' ? Number(faces.join('')) : sum(faces);
  const row = present(
    rows.find(({ on }) => rangeOf(on)[0] <= result && result <= rangeOf(on)[1]),
    'a row for each result',
  );
  const text = textOf(row.text, step.scope(source.about), clause);
  step.emit({
    type: 'table-rolled',
    table: id,
    name,
    who,
    tile,
    sides,
    faces,
    result,
    text,
    clause,
    lasts: lasts && !source.half,
  });
  source.half?.lines.push({ rule: id, name, text, clause });
  applyEffects(step, row.do, { ...source, id, name, clause });
}

function applyEffect(step: Step, effect: Effect, source: Source): void {
  const { clause, cause, half } = source;
  const scope = step.scope(source.about);
  const { state, tile } = scope;
  if (!isTrue(effect.if ?? true, scope, clause)) return;
  const why = (): Why => ({
    reason: effect.reason === undefined ? `for “${source.name}”` : textOf(effect.reason, scope, clause),
    clause,
    cause,
  });
  const tally = withId(packOf(state).tallies, effect.tally);
  const table = withId(packOf(state).tables, effect.roll);

  if (tally) {
    const counter = counterOf(
      state,
      tally,
      effect.for === undefined ? scope.me : playerOf(effect.for, scope, clause),
      tile?.id ?? null,
    );
    if (!counter || (source.late && tally.resets)) return;
    const from = effect.set === undefined ? 0 : tallyOf(state, tally, counter.who, counter.tile);
    addToTally(step, tally, counter, amountOf(effect.set ?? effect.add ?? 0, scope, clause) - from, why());
  } else if (table) rollOn(step, table, source);
  else if (effect.announce !== undefined)
    step.emit({ type: 'announced', text: textOf(effect.announce, scope, clause), clause });
  else if (effect.points !== undefined) {
    const value = amountOf(effect.points, scope, clause);
    if (value !== 0) half?.bonuses.push({ reason: why().reason, value, clause });
  } else if (effect.line !== undefined) addLine(step, effect, scope, source);
  else if (!tile) return;
  else if (effect.give !== undefined) {
    if (!neverFalls(state, tile)) giveTile(step, tile, playerOf(effect.give, scope, clause), why());
  } else {
    const piece = effect.build ?? null;
    if (piece !== tile.piece && (piece === null || takesBuilding(state, tile)))
      step.emit({
        type: 'piece-changed',
        tile: tile.id,
        piece,
        was: tile.piece,
        reason: why().reason,
        clause,
        ...(cause && { cause }),
      });
  }
}

export function applyEffects(step: Step, effects: readonly Effect[], source: Source): void {
  const { about } = source;
  for (const effect of effects)
    applyEffect(
      step,
      effect,
      effect.at === 'origin'
        ? { ...source, about: { ...about, tile: about.battle?.origin ?? null } }
        : source,
    );
}
