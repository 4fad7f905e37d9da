import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ruleSets } from '../../src/index.ts';
import { openServer, refusal, scratch } from './club.ts';

test('health and the rule sets need no token', async () => {
  const { get } = await openServer();
  expect(await get('/api/health')).toEqual({ status: 200, body: { ok: true } });
  const { body } = await get('/api/rules');
  expect(body.map(({ id }) => id)).toEqual(ruleSets.map(({ id }) => id));
  expect(body.find(({ id }) => id === 'planetary-empires').options.tilesToWin).toBe(10);
});

test('the OpenAPI document holds the routes and every command', async () => {
  const { status, body } = await (await openServer()).get('/api/openapi.json');
  expect(status).toBe(200);
  expect(body).toMatchObject({ openapi: '3.1.0', info: { version: '1.2.3' } });
  expect(Object.keys(body.paths).filter((path) => !path.startsWith('/api/'))).toEqual([]);
  expect(body.paths['/api/campaigns'].post.responses).toHaveProperty('201');
  const commands = JSON.stringify(body.paths['/api/campaigns/{id}/commands'].post.requestBody);
  const names = ['undo', ...ruleSets.flatMap((rules) => Object.keys(rules.commands))];
  expect(names.filter((name) => !commands.includes(`"${name}"`))).toEqual([]);
});

test('an address that cannot be decoded is refused in the usual shape', async () => {
  expect(await (await openServer()).get('/api/campaigns/%zz')).toMatchObject(refusal(400, 'malformed'));
});

describe('the pages', () => {
  async function fetchPage(url, method = 'GET', encodings = 'gzip, deflate, br') {
    const pages = scratch();
    mkdirSync(join(pages, 'assets'));
    for (const file of [
      'index.html',
      'icon.svg',
      'assets/index-B3xk.js',
      'assets/map-7f.js',
      'assets/map-7f.js.gz',
    ])
      writeFileSync(join(pages, file), file);
    return (await openServer({ pages })).app.inject({
      url,
      method,
      headers: { 'accept-encoding': encodings },
    });
  }

  test.each([
    ['/', 'index.html', 'no-cache'],
    ['/c/any-campaign?tab=map', 'index.html', 'no-cache'],
    ['/icon.svg', 'icon.svg', 'no-cache'],
    ['/assets/index-B3xk.js', 'assets/index-B3xk.js', 'max-age=31536000, immutable'],
  ])('%s is %s, with %s', async (url, body, caching) => {
    expect(await fetchPage(url)).toMatchObject({
      statusCode: 200,
      body,
      headers: { 'cache-control': caching },
    });
  });

  test.each([
    ['gzip, deflate, br', 'assets/map-7f.js.gz', 'gzip'],
    ['identity', 'assets/map-7f.js', undefined],
  ])('a script asked for with %s is %s', async (encodings, file, encoding) => {
    const { body, headers } = await fetchPage('/assets/map-7f.js', 'GET', encodings);
    expect([body, headers['content-encoding']]).toEqual([file, encoding]);
    expect(headers).toMatchObject({
      'content-type': expect.stringContaining('javascript'),
      'cache-control': 'max-age=31536000, immutable',
      vary: 'accept-encoding',
    });
  });

  test('answer the HEAD with which a chat checks a link', async () => {
    expect((await fetchPage('/c/any-campaign', 'HEAD')).statusCode).toBe(200);
  });

  test.each([
    ['GET', '/api/nothing'],
    ['GET', '/assets/index-0ld.js'],
    ['POST', '/c/any-campaign'],
  ])('do not stand in for %s %s', async (method, url) => {
    const response = await fetchPage(url, method);
    expect([response.statusCode, response.json().code]).toEqual([404, 'not-found']);
  });

  test('send no referrer, and work over plain HTTP', async () => {
    const { headers } = await fetchPage('/');
    expect(headers['referrer-policy']).toBe('no-referrer');
    expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
    expect(headers).not.toHaveProperty('strict-transport-security');
  });

  test('are not found if they have not been built', async () => {
    const { app } = await openServer();
    expect((await app.inject('/c/any-campaign')).statusCode).toBe(404);
  });
});
