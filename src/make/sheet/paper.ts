// Lengths on paper, in millimetres.

export const MARGIN = 12;
/** What A4 and Letter both leave inside the margins, A4 being narrower and Letter shorter. */
export const PAGE_WIDTH = 186;
export const PAGE_HEIGHT = 253;
export const POINT = 25.4 / 72;
