// Puzzles for the tests and the benchmarks. A grid is 81 characters, with dots for blanks.

export const EMPTY = ".".repeat(81);
// From Wikipedia's article on Sudoku.
export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const ANSWER = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
// Arto Inkala, 2012.
export const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/** @type {(start: string) => string} */
export const padded = (start) => start.padEnd(81, ".");
/** @type {(grid: string, index: number, character: string) => string} */
export const withCell = (grid, index, character) => grid.slice(0, index) + character + grid.slice(index + 1);

/** PUZZLE with the 8 in row 9, column 5 mistyped as a 3. */
export const MISTYPED = withCell(PUZZLE, 76, "3");
/** ANSWER without four cells whose digits can be swapped. */
export const TWO_WAYS = [32, 35, 41, 44].reduce((grid, index) => withCell(grid, index, "."), ANSWER);

/** PUZZLE with a second 5 in row 1. */
export const CLASHING = withCell(PUZZLE, 2, "5");
/** Two clues too many, far apart: they clash with nothing, and no single slip explains them. */
export const TWO_SLIPS = withCell(withCell(PUZZLE, 2, "1"), 78, "6");

/** @type {(grid: string) => string[]} */
export const rows = (grid) => grid.match(/.{9}/g) ?? [];
/**
 * The same puzzle with every digit moved on.
 * @type {(grid: string, shift: number) => string}
 */
export const relabelled = (grid, shift) => grid.replace(/\d/g, (digit) => `${((Number(digit) + shift - 1) % 9) + 1}`);

/**
 * Checks an answer by the rules alone.
 * @param {string} answer
 * @param {string} puzzle
 */
export function solves(answer, puzzle) {
  const units = new Map();
  [...answer].forEach((digit, index) => {
    const [row, column] = [Math.floor(index / 9), index % 9];
    for (const unit of [`r${row}`, `c${column}`, `b${Math.floor(row / 3)}${Math.floor(column / 3)}`]) {
      units.set(unit, [...(units.get(unit) ?? []), digit]);
    }
  });
  const complete = [...units.values()].every((digits) => digits.sort().join("") === "123456789");
  return complete && [...puzzle].every((clue, index) => clue === "." || clue === answer[index]);
}
