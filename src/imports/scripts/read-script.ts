import { z } from 'zod';
import type { RuleSet } from '../../engine/contract/rule-set.ts';
import type { Dice } from '../../engine/dice/dice.ts';
import type { Entry } from '../../engine/log/entry.ts';
import { playScript, type Playthrough } from './play-script.ts';
import { invalid, parseScript, type Script } from './script.ts';
import { withLines } from './yaml-lines.ts';

/** Reads a script from YAML or JSON text. An `InvalidScript` names the line of each problem. */
export function readScript(text: string, ruleSets: readonly RuleSet[]): Script {
  return withLines(text, (value) => parseScript(value, ruleSets));
}

/** Reads and plays a script, so that a problem which only play reveals has its line named too. */
export function playText(
  text: string,
  ruleSets: readonly RuleSet[],
  packFile?: (path: string) => object,
): Playthrough {
  return withLines(text, (value) =>
    playScript(parseScript(packFile ? withPackFile(value, packFile) : value, ruleSets)),
  );
}

const namingAFile = z.looseObject({ pack: z.string().regex(/\.(ya?ml|json)$/i) });

/** A script that is itself a file may name its pack's file. */
function withPackFile(value: unknown, packFile: (path: string) => object): unknown {
  const { data: script } = namingAFile.safeParse(value);
  return script ? { ...script, pack: packFile(script.pack) } : value;
}

/** The log of a script that is to become a campaign. It must have a name, and every step must hold. */
export function playToTheEnd(
  text: string,
  ruleSets: readonly RuleSet[],
  dice: Dice,
  called?: string,
): readonly Entry[] {
  return withLines(text, (value) => {
    const script = parseScript(value, ruleSets);
    const name = called ?? script.name;
    if (name === undefined) throw invalid(['name'], 'Give the campaign a name');
    const { log, failure } = playScript({ ...script, name }, dice);
    if (failure) throw invalid(['steps', failure.step - 1], failure.message);
    return log;
  });
}
