import { expose } from 'comlink';
import { fold, type Campaign } from '../../campaign/campaign.ts';
import type { Entry } from '../../engine/log/entry.ts';
import { sampleSeat } from '../../engine/players/players.ts';
import type { Path } from '../../engine/validation/problems.ts';
import { usualGames } from '../../forecast/calendar.ts';
import type { Assumptions } from '../../forecast/client/assumptions.ts';
import { runnerFor } from '../../forecast/client/worker-pool.ts';
import { foundingLog, inspection, samplePlay } from '../../forecast/pack-trial.ts';
import { horizonOf, type Question } from '../../forecast/run.ts';
import { asItStands } from '../../forecast/subject.ts';
import { ruleSets } from '../../games/index.ts';
import { decodeText } from '../../imports/files/decode-text.ts';
import { packsIn, readPack, writePack } from '../../imports/packs/pack-file.ts';
import { InvalidScript, rulesFor } from '../../imports/scripts/script.ts';
import { present, times } from '../../util/arrays.ts';
import { capitalised, figure, minus, optionLabel } from '../../util/text.ts';
import { FEWEST_PLAYERS, USUAL_PLAYERS, type Brief, type Setting } from './answer.ts';

/** Everybody who asks the same question gets the same answer. */
const SEED = 1;

function inWords(value: unknown): Omit<Setting, 'label'> {
  if (value === null || value === undefined) return { words: 'None' };
  if (typeof value === 'number') return { words: minus(value) };
  if (typeof value === 'boolean') return { words: value ? 'Yes' : 'No' };
  if (typeof value === 'string') return { words: capitalised(value.replaceAll('-', ' ')) };
  return { words: 'As it was', whole: JSON.stringify(value) };
}

function settingsOf({ rules, state, club }: Campaign, begun: boolean): Setting[] {
  const ground = rules.archive.ground(state);
  const options = Object.entries(state.options).flatMap(([name, value]) => {
    const described = optionLabel(rules.optionsSchema.shape[name]?.description);
    return described ? [{ label: `${described.label} (${described.clause})`, ...inWords(value) }] : [];
  });
  return [
    { label: 'Rules', words: rules.name },
    { label: 'Map', words: ground ? 'Laid out already' : 'New in each run', whole: JSON.stringify(ground) },
    {
      label: 'Position',
      words: begun ? `${capitalised(rules.pace.period)} ${state.round}` : 'Not begun',
      whole: begun ? JSON.stringify([rules.position(state), state.battles]) : '',
    },
    {
      label: 'Holidays',
      words: figure(club.timetable.holidays.length),
      whole: JSON.stringify(club.timetable.holidays),
    },
    ...options,
  ];
}

/** The question that a public log poses. A campaign that has not begun is filled up to so many players. */
function pose(
  log: readonly Entry[],
  players: number | null,
  assumptions: Assumptions,
): { question: Question; brief: Brief } {
  const campaign = fold(ruleSets, log);
  const { rules, state, latest } = campaign;
  const begun = rules.waits(state).length > 0;
  const joined = state.players.length;
  const wanted = players ?? (joined < FEWEST_PLAYERS ? USUAL_PLAYERS : joined);
  const recruits = begun ? 0 : Math.max(0, wanted - joined);
  // A phone's clock can be behind the server's.
  const now = new Date(
    Math.max(Date.now(), latest.at === undefined ? 0 : Date.parse(latest.at)),
  ).toISOString();
  const question = { ...asItStands(campaign, recruits, now), assumptions, seed: SEED };
  const { calendar } = question;
  const clocks = campaign.club.timetable.pausedAt === null ? 'running' : 'paused';
  const madeUp = times(recruits, (index) => {
    const seat = joined + index;
    return { id: sampleSeat(seat).id, name: `Seat ${seat + 1}` };
  });
  const brief: Brief = {
    version: latest.number,
    begun,
    joined,
    period: rules.pace.period,
    weeks: (calendar ?? rules.pace).weeks,
    schedule: calendar ? clocks : 'none',
    games: usualGames(rules, calendar),
    horizon: horizonOf(rules, question),
    seats: [...state.players.map(({ id, name }) => ({ id, name })), ...madeUp],
    assumptions,
    settings: settingsOf(campaign, begun),
  };
  return { question, brief };
}

const anyPack = present(rulesFor(undefined, ruleSets), 'a rule set that plays packs');

/** A pack's file, or what is wrong with it. */
function read(bytes: Uint8Array): object | string {
  try {
    return readPack(decodeText(bytes), ruleSets);
  } catch (error) {
    if (error instanceof InvalidScript) return error.message;
    throw error;
  }
}

const services = {
  pose,
  play: runnerFor(ruleSets),
  inspect: (base: object, changed: object) => inspection(anyPack, base, changed),
  factsAt: (pack: object, path: Path) => packsIn(ruleSets).factsAt(pack, path),
  sample: (pack: object) => samplePlay(anyPack, pack),
  foundingLog: (pack: object) => foundingLog(anyPack, pack),
  read,
  write: writePack,
};
export type Services = typeof services;

expose(services);
