/** Classes for the panels beside a board. */

/** For what gives its place to an explanation or an aim where space is short. */
export const HIDDEN_IF_CRAMPED = "narrow:hidden not-tall:hidden";

/** For the list of moves, which takes what room is left. */
export const MOVES_CARD =
  "roomy:flex-1 roomy:rounded-2xl roomy:bg-card roomy:p-1.5 roomy:shadow-card";
