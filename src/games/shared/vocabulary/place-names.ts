import { present } from '../../../util/arrays.ts';

const STEMS = (
  'Ash Kor Vel Dun Mor Tal Bran Sker Hal Grim Ost Cal Wyr Fen Lor Zar ' +
  'Eld Nar Bel Ruk Sul Thar Ith Pel Gal Dra Jor Quel Ul Cor Myr Ven'
).split(' ');

const ENDINGS = (
  'mere vane holt gard wick stead dor mark fell thorn hold crag ford by moor gate ' +
  'reach spire deep ton helm rest watch scar burn dale mont wold garth keep rift haven'
).split(' ');

/** A name for the nth tile of a campaign, so that players can talk about it. The first 1,024 all differ. */
export function placeName(index: number): string {
  const ending = ENDINGS[(index * 7 + Math.floor(index / STEMS.length)) % ENDINGS.length];
  return present(STEMS[index % STEMS.length], 'a stem') + present(ending, 'an ending');
}
