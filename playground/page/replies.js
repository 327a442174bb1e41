// The shapes of what playground/engine/ replies.

/** @typedef {"expand" | "clicks"} Game */
/** @typedef {{en: string, ko: string}} Both */

/** The command line's message. A line or column of 0 is unknown. @typedef {{text: string, line: number, column: number}} Message */

/**
 * @template Value
 * @typedef {{value?: Value, error?: Message, warnings: Message[], crashed?: boolean}} Outcome
 */

/**
 * @typedef {object} Sketch
 * @property {string[]} start the rows, as the judges write them
 * @property {string[]} end the same with a digit for each cell's owner, or for the number on an open cell
 * @property {[number, number][]} clicks x and y
 * @property {number[]} answer
 */

/**
 * @typedef {object} Solution
 * @property {string} answer as the command line prints it
 * @property {number} case which board the rest is about, from 1
 * @property {number} cases
 * @property {Sketch} [sketch] of a grid that is small enough to draw on
 * @property {string} [page]
 * @property {string[]} [speeds]
 * @property {string[][]} [grids] the rows of every board
 * @property {string | null} [pttacg]
 * @property {{clicks: number, proven: boolean, lower_bound: number}} [optimum] with chords
 */

/** @typedef {{name: string, description: Both, remedy: Both}} Mistake */
/** @typedef {{input: string, right: Sketch, wrong: Sketch}} Comparison */

/**
 * @typedef {object} Marking
 * @property {"passed" | "wrong-answer" | "wrong-format"} verdict
 * @property {string} korean the verdict in Korean
 * @property {number} cases
 * @property {number} answered the first cases, for which an answer was found
 * @property {number} wrong of those
 * @property {string} firstLine of the right output
 * @property {Mistake} [mistake]
 * @property {{number: number, input: string, expected: number, printed?: number, sketch?: Sketch}} [failing]
 * @property {Both[]} [traits] of a case without an answer
 */

/** With the keys of `review --json`. @typedef {Record<string, string | number | boolean | null>} Row */
/** @typedef {{row: Row, csvHeader: string, csv: string, summary: Row[], page: string}} Reviewed */

/**
 * @typedef {object} Replies
 * @property {{version: string, instructionSet: string, colours: number[]}} about
 * @property {Solution} expand
 * @property {Solution} clicks
 * @property {{game?: Game}} recognise
 * @property {Record<Game, Mistake[]>} mistakes
 * @property {Comparison} mistake
 * @property {{input: string}} worksheet
 * @property {Marking} mark
 * @property {object} startReviews
 * @property {{games: number}} openReplays
 * @property {Reviewed} reviewNext
 */

export {};
