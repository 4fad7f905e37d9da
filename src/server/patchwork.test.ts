import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { BLANK, patchwork } from './patchwork.ts';

test('a patchwork reads as its parts do, whatever it was cut from', () => {
  const part = fc.constantFrom('', ',', 'T’au', '⚔𝔚', {}, [], { name: '“Bo”\n' }, { name: 'Cy' }, [1, null]);
  fc.assert(
    fc.property(fc.array(fc.array(part, { maxLength: 12 }), { minLength: 2 }), (rows) => {
      let written = BLANK;
      for (const parts of rows) {
        written = patchwork(parts, written);
        const text = parts.map((each) => (typeof each === 'string' ? each : JSON.stringify(each))).join('');
        expect(written.bytes.toString()).toBe(text);
      }
    }),
    { seed: 1 },
  );
});

test('a value that has moved is not written again', () => {
  const value = { toJSON: vi.fn(() => 'kept') };
  const { bytes } = patchwork(['[1,', value, ']'], patchwork(['[', value, ']'], BLANK));
  expect(bytes.toString()).toBe('[1,"kept"]');
  expect(value.toJSON).toHaveBeenCalledOnce();
});
