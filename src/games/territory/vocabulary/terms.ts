/** P13: what bonus points can buy. */
export const SPENDINGS = ['own', 'mercenaries', 'allies'] as const;
export type Spending = (typeof SPENDINGS)[number];

export const SPENDING_WORDS: Readonly<Record<Spending, string>> = {
  own: 'more of their own army',
  mercenaries: 'mercenaries',
  allies: 'allies',
};

/** The colours that a side can have. */
export const SIDE_COLOURS = ['red', 'blue', 'yellow', 'green', 'purple', 'orange', 'white', 'mauve'] as const;
export type SideColour = (typeof SIDE_COLOURS)[number];
