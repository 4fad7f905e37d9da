import { DateTime } from 'luxon';
import type { Campaign } from '../../engine/campaign.ts';
import type { Dice } from '../../engine/dice.ts';
import type { Entry } from '../../engine/entry.ts';
import { DRAW } from '../../engine/fields.ts';
import { resultsOnRecord, type ResultsOnRecord } from '../../engine/history/results.ts';
import { LIMITS } from '../../engine/limits.ts';
import { judgeResult, pastResultInWords } from '../../engine/past-results.ts';
import { nameOf } from '../../engine/players.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { ORGANISER } from '../../engine/seat.ts';
import type { PastResult } from '../../engine/state.ts';
import { submit } from '../../engine/submit.ts';
import { calendarOf, type Calendar, type DateQuestion } from './calendar.ts';
import { BadRow, folded, quoted } from './cells.ts';
import type { Kind } from './headings.ts';
import { joinFrom } from './players.ts';
import type { Row, Sheets } from './read-sheets.ts';
import { noveltyOf } from './repeats.ts';
import { finderIn, resultIn } from './results.ts';
import type { DateOrder, Place } from './words.ts';

export interface Remark extends Place {
  readonly text: string;
}

/** A row in words. One that is `known` is in the campaign already, and is left out. */
export interface Finding extends Remark {
  readonly known: boolean;
}

/** What a file would do to a campaign. It can go in once it has no problem and no question. */
export interface SheetPreview {
  readonly players: readonly Finding[];
  readonly results: readonly Finding[];
  readonly problems: readonly Remark[];
  readonly question: DateQuestion | null;
  readonly passedOver: readonly string[];
  /** The names of those who would win the campaign by it. */
  readonly winners: readonly string[];
}

export interface Occasion {
  readonly log: readonly Entry[];
  readonly dates: DateOrder | undefined;
  readonly dice: Dice;
  readonly now: string;
}

/** A date after this is a slip in the year. A nearer one can be a club night's, with its game played early. */
function latestDay(now: string): string {
  return DateTime.fromISO(now, { zone: 'utc' }).plus({ years: 1 }).toFormat('yyyy-MM-dd');
}

/** Plays a file's rows as the organiser's commands, and notes what comes of each. Nothing is stored. */
export class Intake {
  readonly preview: SheetPreview;
  readonly entries: Entry[] = [];
  #campaign: Campaign;
  readonly #occasion: Occasion;
  readonly #onRecord: ResultsOnRecord;
  readonly #problems: Remark[] = [];

  constructor(before: Campaign, { players, results, passedOver }: Sheets, occasion: Occasion) {
    this.#campaign = before;
    this.#occasion = occasion;
    this.#onRecord = resultsOnRecord(before, occasion.log);
    const calendar = calendarOf(results, occasion.dates, latestDay(occasion.now));
    const findings = { players: this.#admit(players), results: this.#record(results, calendar) };
    const { state } = this.#campaign;
    const winners =
      state.winners === before.state.winners ? [] : state.winners.map((id) => nameOf(state, id));
    this.preview = {
      ...findings,
      problems: this.#problems,
      question: calendar.question,
      passedOver,
      winners,
    };
  }

  /** As the entries leave it. */
  get campaign(): Campaign {
    return this.#campaign;
  }

  #admit(rows: readonly Row<'players'>[]): Finding[] {
    const { dice, now } = this.#occasion;
    const listed = new Map<string, number>();
    return this.#each(rows, (row) => {
      const { name = '' } = row.cells;
      const key = JSON.stringify([row.sheet, folded(name)]);
      const twin = listed.get(key);
      if (name !== '' && twin !== undefined)
        throw new BadRow(`${quoted(name)} is in row ${twin} as well. Add an initial or a nickname to one.`);
      listed.set(key, row.row);
      const { state } = this.#campaign;
      const isNamed = (one: { readonly name: string }): boolean => folded(one.name) === folded(name);
      if (state.players.some(isNamed)) return { text: name, known: true };
      const former = this.#onRecord.formerNames.findLast(isNamed);
      if (former) return { text: `${name} (now ${nameOf(state, former.id)})`, known: true };
      const { campaign, text } = joinFrom(this.#campaign, row, dice, now);
      this.#advance(campaign);
      return { text, known: false };
    });
  }

  #record(rows: readonly Row<'results'>[], calendar: Calendar): Finding[] {
    const { rules, state } = this.#campaign;
    const find = finderIn(state, this.#onRecord.formerNames);
    const read = this.#each(rows, (row) => {
      const result = judgeResult(rules.bookkeeping, state, {
        ...resultIn(row, find),
        date: calendar.dayIn(row),
      });
      if (isRefusal(result)) throw new BadRow(result.message);
      return { result };
    });
    if (calendar.question || read.length === 0) return [];

    const novelty = noveltyOf(
      state,
      read.map(({ result }) => result),
      this.#onRecord,
    );
    this.#enter(read.filter((_row, index) => novelty[index] === 'new'));
    return read.flatMap(({ sheet, row, result }, index) => {
      const text = pastResultInWords(state, result);
      if (novelty[index] !== 'at-odds') return [{ sheet, row, text, known: novelty[index] === 'known' }];
      const advice = 'They have another result on record for that day. If they fought twice, list both.';
      this.#problems.push({ sheet, row, text: `${text} ${advice}` });
      return [];
    });
  }

  /** In batches, since a view carries all the lines of the latest entry. */
  #enter(rows: readonly (Place & { readonly result: PastResult })[]): void {
    const { dice, now } = this.#occasion;
    for (const [index, { sheet, row }] of rows.entries()) {
      if (index % LIMITS.resultsAtOnce !== 0) continue;
      const results = rows
        .slice(index, index + LIMITS.resultsAtOnce)
        .map(({ result }) => ({ ...result, winner: result.winner ?? DRAW }));
      const after = submit(this.#campaign, ORGANISER, { do: 'record-results', results }, dice, now);
      if (isRefusal(after)) {
        this.#problems.push({ sheet, row, text: `No results can go in from here on. ${after.message}` });
        return;
      }
      this.#advance(after);
    }
  }

  #advance(campaign: Campaign): void {
    this.#campaign = campaign;
    this.entries.push(campaign.latest);
  }

  /** What `read` makes of each row. A bad one is noted, and left out. */
  #each<Of extends Kind, Found>(rows: readonly Row<Of>[], read: (row: Row<Of>) => Found): (Place & Found)[] {
    return rows.flatMap((row) => {
      const place = { sheet: row.sheet, row: row.row };
      try {
        if (row.stray !== undefined)
          throw new BadRow(
            `${quoted(row.stray)} is under no heading. Put quotes round a value that has a comma in it.`,
          );
        return [{ ...place, ...read(row) }];
      } catch (error) {
        if (!(error instanceof BadRow)) throw error;
        this.#problems.push({ ...place, text: error.message });
        return [];
      }
    });
  }
}
