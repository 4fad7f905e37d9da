import { findPlayer, stillIn } from '../../../../engine/players/players.ts';
import { groupBy } from '../../../../util/arrays.ts';
import { RESULT_TRIGGERS } from '../../vocabulary/pack-terms.ts';
import type { BattleResult, OwnEvent } from '../events.ts';
import { isTrue } from '../formulas/evaluating.ts';
import type { Fight } from '../formulas/scope.ts';
import { holderOf, playersOfHolder } from '../map/land.ts';
import { cite, withId, type Rule } from '../pack/pack.ts';
import type { State } from '../state.ts';
import { applyEffects, giveTile, type Source } from './effects.ts';
import type { About, Step } from './step.ts';
import { leaderOn } from './tallies.ts';

/** Applies the pack's rules when they are set off. */

export function applyRule(
  step: Step,
  rule: Rule,
  { about, cause, late, half }: Omit<Source, 'id' | 'name' | 'clause'>,
): void {
  const { id, name, clause } = rule;
  if (isTrue(rule.if, step.scope(about), clause))
    applyEffects(step, rule.do, { id, name, clause, about, cause, late, half });
}

/** The first player of each holder stands for it. */
export function subjectsOf(
  state: State,
  { each }: Pick<Rule, 'each'>,
  players: readonly string[],
): readonly string[] {
  return each === 'player'
    ? players
    : [...groupBy(players, (id) => holderOf(state, id)).values()].flatMap((all) => all.slice(0, 1));
}

function settleControl(step: Step, id: string): void {
  const { state } = step;

  const tile = withId(state.tiles, id);
  const holder = leaderOn(state, id);
  if (tile)
    giveTile(step, tile, holder, {
      reason: holder === null ? 'as nobody has the largest share' : 'for the largest share',
      clause: cite(state, 'control'),
    });
}

/** All of a step's events, once control has been settled and the rules have heard of each capture. */
export function finished(step: Step): OwnEvent[] {
  for (const id of step.contested) settleControl(step, id);
  step.contested.clear();
  for (const { tile, by, from, cause } of step.captures.splice(0)) {
    for (const rule of step.rules.filter(({ when }) => when === 'capture')) {
      const players =
        rule.each === 'player' && !findPlayer(step.state, by) ? playersOfHolder(step.state, by) : [by];
      for (const me of players) applyRule(step, rule, { about: { me, tile, previous: from }, cause });
    }
  }
  return step.events;
}

/** The rules for a result, each applied to all whom it concerns before the next. */
export function afterResult(
  step: Step,
  fought: Omit<Fight, 'result'> & { readonly id: string },
  result: BattleResult,
  late = false,
): void {
  const { id, sides, size, tile, game, origin } = fought;
  const [battle, { winner }] = [{ sides, size, tile, game, origin, result }, result];
  for (const rule of step.rules.filter(({ when }) => RESULT_TRIGGERS.includes(when))) {
    const concerned = sides.filter((side) =>
      [winner === null ? 'draw' : winner === side.id ? 'win' : 'loss', 'result'].includes(rule.when),
    );
    for (const me of subjectsOf(
      step.state,
      rule,
      concerned.flatMap(({ players }) => players),
    ))
      applyRule(step, rule, {
        about: { me, tile, battle, narrow: result.moral },
        cause: { battle: id, tile: null },
        late,
      });
  }
}

export function atTurnOfRound(step: Step, trigger: 'round-start' | 'round-end'): void {
  for (const rule of step.rules.filter(({ when }) => when === trigger)) {
    const { state } = step;
    const players = subjectsOf(
      state,
      rule,
      stillIn(state).map(({ id }) => id),
    );
    const subjects: readonly About[] =
      rule.each === 'place'
        ? state.tiles.map(({ id, owner }) => ({ me: owner, tile: id }))
        : (rule.each === 'once' ? [null] : players).map((me) => ({
            me: rule.each === 'side' && me !== null ? holderOf(state, me) : me,
            tile: null,
          }));
    for (const about of subjects) applyRule(step, rule, { about });
  }
  finished(step);
}
