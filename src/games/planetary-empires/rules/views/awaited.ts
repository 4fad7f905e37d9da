import { opponentOf, pairOf } from '../../../../engine/battles/battle.ts';
import { proposalOn } from '../../../../engine/battles/proposals.ts';
import type { Proposal } from '../../../../engine/log/state.ts';
import { findPlayer, nameOf, namesOf, stillIn } from '../../../../engine/players/players.ts';
import { playersIn } from '../../../../engine/players/sides.ts';
import { afterVictory, morePlayers } from '../../../../engine/views/awaited.ts';
import type { Awaited } from '../../../../engine/views/board.ts';
import { line, type Line } from '../../../../engine/views/lines.ts';
import { ORGANISER, type Seat } from '../../../../engine/vocabulary/seat.ts';
import { countOf, figure, listOf } from '../../../../util/text.ts';
import { attemptsOf } from '../../../shared/rules/attempts.ts';
import { mapName, wordFor } from '../../../shared/vocabulary/tiles.ts';
import { conquersAtOnce } from '../end-of-round/attempts.ts';
import type { BattleTerms } from '../events.ts';
import { draftsAlone } from '../map/draft.ts';
import { notReady, tooFewPlayers } from '../players/joining.ts';
import { newcomers } from '../players/newcomers.ts';
import type { State } from '../state.ts';
import { founders, playerToGo } from '../turns.ts';

/** What is awaited and from whom, in the one sentence that matters most to this viewer. */
export function awaited(state: State, viewer: Seat): Awaited {
  const { winners, phase } = state;
  if (winners.length > 0) return afterVictory(state);
  if (phase.name === 'muster') return beforePlay(state, viewer);
  const notes = notesFor(state, viewer);
  // A newcomers' draft goes on beside the round's battles, and must not hide them.
  if (phase.name === 'battles') return { notes, ...inBattles(state, viewer) };
  return { notes, ...(goOf(state, viewer) ?? inBattles(state, viewer)) };
}

function goOf(state: State, viewer: Seat): Awaited | undefined {
  const player = playerToGo(state);
  if (player === undefined) return undefined;
  const lead = player === viewer ? 'Your go:' : `Waiting for ${nameOf(state, player)} to`;
  return { sentence: `${lead} ${task(state, player)}.`, from: [player] };
}

function notesFor(state: State, viewer: Seat): Line[] {
  const { phase, battles } = state;
  const player = findPlayer(state, viewer);
  if (player?.status === 'leaving')
    return line('You leave the campaign when the round next ends. Until then you can still fight.', 'P24');
  if (phase.name === 'battles') return [];
  if (phase.name === 'attempts') {
    return battles.open.some((battle) => playersIn(state, battle).includes(viewer))
      ? line(
          'Your open battle carries over. It can be answered or reported once the next round begins.',
          'P14',
        )
      : [];
  }
  return player?.newcomer
    ? line(
        'You joined after set-up had begun, so you claim no tile of this map. The organiser opens a new one for you once round 1 begins.',
        'P25',
      )
    : [];
}

function beforePlay(state: State, viewer: Seat): Awaited {
  if (tooFewPlayers(state)) return morePlayers(state.options.minPlayers - founders(state).length, viewer);
  const mapping = state.tiles.length > 0 ? 'change the map to suit' : 'make a map for';
  const step = notReady(state)
    ? `${mapping} ${countOf(founders(state).length, 'player')}`
    : 'start the campaign';
  const sentence =
    viewer === ORGANISER ? `When everybody has joined, ${step}.` : `Waiting for the organiser to ${step}.`;
  return { sentence, from: [ORGANISER] };
}

function task(state: State, player: string): string {
  const { phase, draft, tiles, attempts } = state;
  if (draft && draftsAlone(state)) return `claim the tiles of ${mapName(draft.map)}`;
  if (draft) return phase.name === 'draft' ? 'claim a tile' : `claim a tile of ${mapName(draft.map)}`;
  if (phase.name === 'laying')
    return `lay tile ${tiles.length + 1} of ${phase.size} (${wordFor(phase.drawn ?? 'plain')})`;
  if (phase.name === 'placing')
    return phase.turnsLeft ? 'place a last piece, or stop' : 'place a piece, or stop';
  return `use ${countOf(attempts.filter((attempt) => attempt.player === player).length, 'attempt')} at conquest`;
}

function question(terms: BattleTerms): string {
  if (terms.kind === 'battle') return `challenges you at ${figure(terms.points)} points: accept or decline`;
  return terms.kind === 'result'
    ? 'has reported your battle: confirm or dispute it'
    : 'asks to call off your battle';
}

function roundSoFar({ round, battles, attempts }: State): string {
  const tallies = [
    ...(attempts.length > 0 ? [`${countOf(attempts.length, 'attempt')} waiting`] : []),
    ...(battles.open.length > 0 ? [`${countOf(battles.open.length, 'battle')} open`] : []),
  ];
  return tallies.length > 0
    ? `Round ${round} has ${listOf(tallies)}: end it when the club is ready.`
    : `Round ${round}: the players arrange their own battles. End it when they have fought.`;
}

function inBattles(state: State, viewer: Seat): Awaited {
  const { proposals, battles, round } = state;
  const from = (seat: Seat, sentence: string): Awaited => ({ sentence, from: [seat] });
  const involves = ({ by, awaiting }: Proposal): boolean => [by, awaiting, ORGANISER].includes(viewer);

  const owed = proposals.find(({ awaiting, dispute }) => awaiting === viewer && !dispute);
  if (owed)
    return { ...from(viewer, `${nameOf(state, owed.by)} ${question(owed.terms)}.`), battle: owed.battle };

  const claiming = goOf(state, viewer);
  if (claiming?.from.includes(viewer)) return claiming;

  const disputed = proposals.find((proposal) => proposal.dispute && involves(proposal));
  const between =
    disputed && `the disputed result between ${namesOf(state, [disputed.by, disputed.awaiting])}`;
  if (between && viewer === ORGANISER)
    return { ...from(viewer, `Settle ${between}.`), battle: disputed.battle };

  const waiting = claiming ? [] : newcomers(state);
  if (viewer === ORGANISER && waiting.length > 0)
    return from(viewer, `Open a new map for ${namesOf(state, waiting)}.`);

  if (conquersAtOnce(state) && attemptsOf(state, viewer).length > 0)
    return from(viewer, 'Your go: use your attempt at conquest.');
  const toFight = battles.open.find(
    (battle) => playersIn(state, battle).includes(viewer) && !proposalOn(state, battle.id),
  );
  if (toFight) {
    const opponent = nameOf(state, opponentOf(pairOf(toFight), viewer));
    const sentence = `Fight your battle with ${opponent}, then report the result.`;
    return { sentence, from: pairOf(toFight), battle: toFight.id };
  }

  if (between) return from(ORGANISER, `Waiting for the organiser to settle ${between}.`);

  const put = proposals.find(({ by }) => by === viewer);
  if (put) return from(put.awaiting, `Waiting for ${nameOf(state, put.awaiting)} to answer you.`);
  if (waiting.includes(viewer))
    return from(ORGANISER, 'Waiting for the organiser to open a map for you; you may fight meanwhile.');

  const drafting = state.draft?.players.includes(viewer) === true || !findPlayer(state, viewer);
  if (claiming && drafting) return claiming;
  if (viewer === ORGANISER) return from(viewer, roundSoFar(state));
  const playing = stillIn(state).some(({ id }) => id === viewer);
  return from(
    ORGANISER,
    `Round ${round}: ${playing ? 'challenge anybody' : 'battles are being fought'} until it ends.`,
  );
}
