import jsep from 'jsep';
import type { Formula } from '../pack/schema/fields.ts';

/** A formula cannot be read. The message is for whoever wrote it. */
export class BadFormula extends Error {}

/** A name on its own, and an operator, are calls too. */
export type Term =
  { readonly value: number | string } | { readonly name: string; readonly args: readonly Term[] };

/** As a spreadsheet writes them, with their precedence. */
const OPERATORS = { or: 1, OR: 1, and: 2, AND: 2, '=': 6, '<>': 6, '&': 8 };
for (const [operator, precedence] of Object.entries(OPERATORS)) jsep.addBinaryOp(operator, precedence);
for (const operator of ['not', 'NOT']) jsep.addUnaryOp(operator);

const SPELLINGS: Readonly<Record<string, string>> = {
  '==': '=',
  '===': '=',
  '!=': '<>',
  '!==': '<>',
  '&&': 'and',
  '||': 'or',
  '!': 'not',
};
const SIGNS: Readonly<Record<string, string>> = {
  '−': '-',
  '–': '-',
  '×': '*',
  '÷': '/',
  '≥': '>=',
  '≤': '<=',
  '≠': '<>',
};

/** Phones curl quotes, and spreadsheets start a formula with =. Words in straight quotes stay as they are. */
function asTyped(text: string): string {
  return text
    .replace(/^\s*=/, '')
    .replace(/'[^']*'|"[^"]*"|[‘“]([^’”]*)[’”]|[−–×÷≥≤≠]/g, (match, curled?: string) =>
      curled === undefined ? (SIGNS[match] ?? match) : JSON.stringify(curled),
    );
}

function termOf(expression: jsep.Expression): Term {
  const node = expression as jsep.CoreExpression;
  const call = (name: string, args: jsep.Expression[]): Term => ({
    name: SPELLINGS[name.replace(/\w+/, '')] ?? name,
    args: args.map(termOf),
  });
  switch (node.type) {
    case 'Literal':
      if (typeof node.value === 'number' || typeof node.value === 'string') return { value: node.value };
      return call(node.raw, []);
    case 'Identifier':
      return call(node.name, []);
    case 'UnaryExpression':
      if (node.operator === '+') return termOf(node.argument);
      return call(node.operator === '-' ? 'negative' : node.operator, [node.argument]);
    case 'BinaryExpression':
      return call(node.operator, [node.left, node.right]);
    case 'ConditionalExpression':
      return call('if', [node.test, node.consequent, node.alternate]);
    case 'CallExpression':
      if (node.callee.type === 'Identifier')
        return call((node.callee as jsep.Identifier).name, node.arguments);
      break;
    case 'Compound':
      throw new BadFormula(
        node.body.length === 0
          ? 'This formula is empty'
          : 'Something is missing between two parts of this formula, such as + or “and”',
      );
    default:
  }
  throw new BadFormula('A formula has only numbers, names, sums and calls such as held(me)');
}

export function parseFormula(formula: Formula): Term {
  if (typeof formula !== 'string')
    return typeof formula === 'number' ? { value: formula } : { name: String(formula), args: [] };
  try {
    return termOf(jsep(asTyped(formula)));
  } catch (error) {
    if (error instanceof BadFormula) throw error;
    throw new BadFormula(`This formula cannot be read: ${(error as Error).message}`);
  }
}

/** Words and the formulas among them, by turns. */
export function piecesOf(words: string): string[] {
  return words.split(/\{([^{}]*)\}/);
}

export function formulasIn(words: string): string[] {
  return piecesOf(words).filter((_, index) => index % 2 === 1);
}
