import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import type { Clause, Rulebook, Table } from '../src/engine/contract/rulebook.ts';
import { printedRuleSets } from './cases.ts';

/** A rulebook is plain text, in which an asterisk marks a footnote and must not start emphasis or a list. */
function escaped(text: string): string {
  return text.replace(/[\\*_|<[`]/g, '\\$&');
}

function tableBlocks({ head, rows, note }: Table): string[] {
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(escaped).join(' | ')} |`);
  return [lines.join('\n'), ...(note ? [escaped(note)] : [])];
}

function clauseBlocks({ id, title, text, table, ruling }: Clause): string[] {
  return [
    `### ${id} ${escaped(title)}`,
    ...(text ? [escaped(text)] : []),
    ...(table ? tableBlocks(table) : []),
    ...(ruling ? [`**Ruling:** ${escaped(ruling)}`] : []),
  ];
}

function pageOf({ title, credit, chapters }: Rulebook): string {
  return [
    '<!-- Generated from the rulebook by test/rule-docs.test.ts. To refresh it, see docs/contributing.md. -->',
    `# ${escaped(title)}`,
    escaped(credit),
    'The numbers here are the defaults; a campaign’s **Rules** tab shows its own. A **Ruling** is Warmap’s answer to a question that the source leaves open.',
    ...chapters.flatMap((chapter) => [
      `## ${escaped(chapter.title)}`,
      ...chapter.clauses.flatMap(clauseBlocks),
    ]),
  ].join('\n\n');
}

test.each(printedRuleSets)(
  'the rules page of $name is its rulebook with the default options',
  async (rules) => {
    const filepath = `docs/rules/${rules.id}.md`;
    const page = pageOf(rules.rulebook(rules.optionsSchema.parse({})));
    const style = { ...(await resolveConfig(filepath)), filepath, proseWrap: 'always' } as const;
    await expect(await format(page, style)).toMatchFileSnapshot(`../${filepath}`);
  },
);
