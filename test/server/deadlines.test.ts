import { describe, expect, test } from 'vitest';
import { ARRANGE, refusal } from './club.ts';
import { openTimed, TUESDAYS } from './timed.ts';

const dueOf = async (club, kind) => (await club.waits()).find((wait) => wait.kind === kind)?.due;
const reminders = async (club) =>
  (await club.log())
    .filter(({ event }) => event?.type === 'reminded')
    .map(({ at, event }) => ({ ...event, at }));

/** Ana has reported a win over Bo, at the start. */
async function reported(settings) {
  const club = await openTimed(settings);
  await club.must('organiser', ARRANGE);
  await club.must('ana', { do: 'report', battle: 'b1', winner: 'ana' });
  return club;
}

const SOLAR = {
  rules: 'solar-empires',
  position: undefined,
  players: ['ana', 'bo', 'cy'].map((id) => ({ id, army: 'orks' })),
};

async function solar(settings, options = {}) {
  const club = await openTimed(settings, { ...SOLAR, options });
  for (const step of ['generate-system', 'start-campaign']) await club.must('organiser', { do: step });
  return club;
}

describe('a schedule', () => {
  test('ends rounds on Tuesdays at 22:00, before and after the clocks go forward', async () => {
    const club = await openTimed({ schedule: TUESDAYS });
    await club.wait(28 * 24);
    const ends = (await club.log()).filter(({ kind }) => kind === 'play').map(({ at }) => at.slice(5, 16));
    expect(ends).toEqual(['03-09T22:00', '03-16T22:00', '03-23T22:00', '03-30T21:00']);
    expect((await reminders(club))[0]).toMatchObject({
      at: '2027-03-08T22:00:00.000Z',
      due: '2027-03-09T22:00:00.000Z',
      seats: ['ana', 'bo', 'cy'],
    });
  });

  test('ends one round after three weeks down, with no stale reminder, and gives the next its time', async () => {
    const club = await openTimed({ schedule: TUESDAYS });
    await club.goDown(20 * 24);
    expect((await club.view()).round).toBe(2);
    expect(await reminders(club)).toEqual([]);
    expect(await dueOf(club, 'round')).toBe('2027-03-30T21:00:00.000Z');
  });

  test('skips a holiday, unless that is dropped before it begins', async () => {
    const club = await openTimed({ schedule: TUESDAYS });
    const holiday = { do: 'add-holiday', first: '2027-03-08', last: '2027-03-16' };
    await club.must('organiser', holiday);
    expect(await dueOf(club, 'round')).toBe('2027-03-23T22:00:00.000Z');
    await club.must('organiser', { do: 'drop-holiday', first: holiday.first });
    expect(await dueOf(club, 'round')).toBe('2027-03-09T22:00:00.000Z');
    await club.must('organiser', holiday);
    await club.wait(7 * 24);
    expect((await club.view()).round).toBe(1);
    expect(await club.give('organiser', { do: 'drop-holiday', first: holiday.first })).toMatchObject(
      refusal(409, 'holiday-begun'),
    );
  });

  test('is the deadline of whatever has no limit', async () => {
    const club = await reported({ schedule: TUESDAYS });
    await club.wait(7 * 24);
    expect((await club.view()).battles[0].result.winner).toBe('ana');
    expect(await club.waits()).toMatchObject([{ from: ['ana'], due: '2027-03-16T22:00:00.000Z' }]);
  });

  test('waits for a landing, and ends the turn a day after that is settled', async () => {
    const club = await solar({ schedule: TUESDAYS, go: 1 }, { assaultRange: 12 });
    const [player] = (await club.waits())[0].from;
    const { choices } = (await club.view(player)).prompts.assault;
    const { planet, aims, sources } = choices.find(({ unopposed }) => !unopposed);
    await club.must(player, { do: 'assault', planet, tile: aims[0].tile, from: sources[0] });
    await club.wait(14 * 24);
    const [battle] = (await club.view('organiser')).prompts.award.choices;
    const { round } = await club.view();
    expect((await club.waits()).find(({ kind }) => kind === 'round').held).toBe(true);
    await club.must('organiser', { do: 'call-off', battle: battle.battle });
    await club.wait(23);
    expect((await club.view()).round).toBe(round);
    await club.wait(1);
    expect((await club.view()).round).toBe(round + 1);
  });
});

describe('a time limit', () => {
  test('brings one reminder, and then the report stands', async () => {
    const club = await reported({ answer: 48, remind: 6 });
    await club.wait(47);
    expect(await reminders(club)).toMatchObject([{ at: '2027-03-05T06:00:00.000Z', seats: ['bo'] }]);
    expect((await club.view()).battles[0].result).toBeNull();
    await club.wait(1);
    const { battles, latest } = await club.view();
    expect(battles[0].result.winner).toBe('ana');
    expect(latest.note).toMatch(/^Time was up, so Warmap acted for bo/i);
    expect(await club.due('2099-01-01T00:00:00.000Z')).toEqual([]);
  });

  test('lets a challenge lapse, each on its own clock', async () => {
    const club = await openTimed({ answer: 10 });
    await club.must('ana', ARRANGE);
    await club.wait(4);
    await club.must('ana', { ...ARRANGE, players: ['ana', 'cy'] });
    await club.wait(6);
    expect((await club.view()).battles.map(({ status }) => status)).toEqual(['declined', 'proposed']);
  });

  test('of 100 days runs out on the hundredth', async () => {
    const club = await reported({ answer: 2400 });
    await club.goDown(2399);
    expect(await dueOf(club, 'answer')).toBe('2027-06-11T12:00:00.000Z');
    await club.wait(1);
    expect(await club.waits('bo')).toMatchObject([{ kind: 'round' }]);
  });

  test('leaves a disputed result to the organiser', async () => {
    const club = await reported({ answer: 1 });
    await club.must('bo', { do: 'dispute', battle: 'b1' });
    await club.wait(5);
    expect(await club.waits()).toContainEqual(expect.objectContaining({ kind: 'ruling', due: null }));
  });

  test('missed in an outage costs one player the go, and the next has full time', async () => {
    const club = await solar({ go: 24 });
    const [first] = await club.waits();
    await club.goDown(10 * 24);
    const [second] = await club.waits();
    expect((await club.log()).filter(({ byClock }) => byClock)).toMatchObject([{ for: first.from[0] }]);
    expect(second).toMatchObject({ since: '2027-03-13T12:00:00.000Z', due: '2027-03-14T12:00:00.000Z' });
  });

  test('is not started again by playing and taking back', async () => {
    const club = await solar({ go: 24 });
    const [before] = await club.waits();
    await club.wait(20);
    for (const step of ['end-go', 'undo']) await club.must(before.from[0], { do: step });
    expect(await club.waits()).toEqual([before]);
  });

  test('stands still in a pause', async () => {
    const club = await reported({ answer: 48 });
    await club.wait(10);
    await club.must('organiser', { do: 'pause' });
    await club.goDown(100);
    expect(await dueOf(club, 'answer')).toBeNull();
    await club.must('organiser', { do: 'resume' });
    expect(await dueOf(club, 'answer')).toBe('2027-03-09T16:00:00.000Z');
  });

  test('can be extended, and is then reminded of again', async () => {
    const club = await reported({ answer: 48 });
    await club.wait(47);
    await club.must('organiser', { do: 'extend', wait: 'answer b1', hours: 72 });
    await club.wait(72);
    expect((await reminders(club)).map(({ due }) => due.slice(0, 10))).toEqual(['2027-03-05', '2027-03-08']);
    expect(await dueOf(club, 'answer')).toBe('2027-03-08T12:00:00.000Z');
  });
});

test.each([
  [{ do: 'set-timetable', zone: 'Holy/Terra' }, 400, /time zone/],
  [{ do: 'set-timetable', zone: 'UTC', go: 0 }, 400, /1 hour to 366 days/],
  [{ do: 'set-timetable', zone: 'UTC', schedule: { first: '2027-02-30', time: '22:00' } }, 400, /Give a day/],
  [{ do: 'resume' }, 409, /running/],
  [{ do: 'extend', wait: 'round 1', hours: 1 }, 409, /no deadline/],
  [{ do: 'add-holiday', first: '2027-05-02', last: '2027-05-01' }, 409, /before its first/],
  [{ do: 'add-holiday', first: '2027-01-01', last: '2027-01-02' }, 409, /past/],
  [{ do: 'pause', for: 'ana' }, 403, /Only the organiser/],
])('%j is refused with its cause', async (command, status, message) => {
  const answer = await (await openTimed({})).give('organiser', command);
  expect(answer).toMatchObject({ status, body: { message: expect.stringMatching(message) } });
});

describe('a calendar feed', () => {
  const pathOf = async (club, seat) => (await club.get(`${club.url}/calendar`, club.tokens[seat])).body.path;
  const linesOf = async (club, seat) =>
    (await club.fetch(await pathOf(club, seat))).body.replaceAll('\r\n ', '').split('\r\n');

  test('holds its player’s deadlines and dated battles, with names kept as text', async () => {
    const players = [
      { id: 'ana', name: 'Ana; END:VEVENT, \\n', army: 'eldar' },
      ...['bo', 'cy'].map((id) => ({ id, name: id, army: 'orks' })),
    ];
    const club = await openTimed({ schedule: TUESDAYS, answer: 48 }, { players });
    await club.must('ana', { ...ARRANGE, date: '2027-03-09T19:00:00Z' });
    expect(await linesOf(club, 'bo')).toEqual(
      expect.arrayContaining([
        'SUMMARY:Challenge: Ana\\; END:VEVENT\\, \\\\n against bo',
        ...['0309T190000', '0305T120000', '0309T220000', '0330T210000'].map((at) => `DTSTART:2027${at}Z`),
      ]),
    );
    const others = (await linesOf(club, 'cy')).filter((line) => line.startsWith('SUMMARY'));
    expect(new Set(others)).toEqual(new Set(['SUMMARY:Deadline: finish round 1', 'SUMMARY:Round ends']));
  });

  test('has a key that opens nothing else, and that ends with the player’s link', async () => {
    const club = await openTimed({});
    const path = await pathOf(club, 'ana');
    expect((await club.fetch(path)).headers['content-type']).toBe('text/calendar; charset=utf-8');
    expect((await club.get(club.url, path.split('/').at(-2))).status).toBe(401);
    await club.post(`${club.url}/links`, club.tokens.organiser, { seat: 'ana' });
    expect(await club.get(path)).toMatchObject(refusal(404, 'not-found'));
    expect((await club.fetch(await pathOf(club, 'bo'))).statusCode).toBe(200);
  });
});
