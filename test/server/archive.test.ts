import { expect, test } from 'vitest';
import { ARRANGE, openCampaign, refusal } from './club.ts';

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const ids = (battles) => battles.map(({ id }) => Number(id.slice(1)));

/** 45 battles, of which only the first is still open: 90 entries in all. */
const steps = [
  ...range(1, 45).map(() => ({ by: 'organiser', ...ARRANGE })),
  ...range(2, 45).map((number) => ({ by: 'organiser', do: 'call-off', battle: `b${number}` })),
];

async function pagesOf({ get, url, tokens }, list) {
  const pages = [(await get(`${url}/${list}`, tokens.spectator)).body];
  while (pages.at(-1).before !== null)
    pages.push((await get(`${url}/${list}?before=${pages.at(-1).before}`, tokens.spectator)).body);
  return pages;
}

test('a view holds the open battles and the latest 20', async () => {
  const { battles, battleCount } = await (await openCampaign({ steps })).view();
  expect(ids(battles)).toEqual([1, ...range(26, 45)]);
  expect(battleCount).toBe(45);
});

test('the pages of battles hold each one once', async () => {
  const pages = await pagesOf(await openCampaign({ steps }), 'battles');
  expect(pages.map(({ battles }) => ids(battles))).toEqual([range(26, 45), range(6, 25), range(1, 5)]);
});

test('the pages of the chronicle hold each entry once, newest first, dated by the server', async () => {
  const pages = await pagesOf(await openCampaign({ steps }), 'chronicle');
  const numbers = pages.map(({ entries }) => entries.map(({ number }) => number));
  expect(numbers).toEqual([range(41, 90).reverse(), range(1, 40).reverse()]);
  expect(pages[0].entries[0].at).toMatch(/^\d{4}-.+Z$/);
});

test('a page before the first is empty, and one with no number is malformed', async () => {
  const { get, url, tokens } = await openCampaign();
  expect((await get(`${url}/chronicle?before=1`, tokens.ana)).body).toEqual({ entries: [], before: null });
  expect(await get(`${url}/chronicle?before=x`, tokens.ana)).toMatchObject(refusal(400, 'malformed'));
});

test('an entry that was undone stays in the chronicle', async () => {
  const { get, give, url, tokens } = await openCampaign();
  await give('ana', ARRANGE);
  await give('ana', { do: 'undo' });
  const { body } = await get(`${url}/chronicle`, tokens.bo);
  expect(body.entries.map(({ undone }) => undone)).toEqual([false, true, false]);
});

test('the rulebook is worded with the campaign’s own numbers', async () => {
  const { get, url, tokens } = await openCampaign({ options: { tilesToWin: 37 } });
  const { body } = await get(`${url}/rulebook`, tokens.spectator);
  expect(body.options.tilesToWin).toBe(37);
  expect(JSON.stringify(body.rulebook)).toContain('37');
});
