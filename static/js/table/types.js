/** The shapes that the server sends, and the seam between the shared client and a game's table. */

/**
 * One physical card. A game adds its own fields, such as `counters` or `why_not`.
 * @typedef {{id: string, key: string, name: string} & Record<string, any>} CardRef
 */

/**
 * What is printed on a card.
 * @typedef {object} Face
 * @property {string} key
 * @property {string} name
 * @property {string[]} types
 * @property {string} text One paragraph a line.
 * @property {string | null} [lesson]
 * @property {number | null} [cost]
 * @property {number | null} [damage]
 * @property {number | null} [health]
 * @property {Record<string, number> | null} [provides]
 * @property {string[]} [keywords]
 * @property {Record<string, any>} [extra]
 * @property {string | null} [art] The address of a picture that an admin uploaded.
 */

/** @typedef {{count: number, cards: CardRef[]}} Zone */

/**
 * @typedef {{name: string, bot: string | null, open: boolean, zones: Record<string, Zone>}
 *   & Record<string, any>} Seat
 */

/**
 * @typedef {{id: string, verb: string, label: string, cards: CardRef[], seat: number | null}
 *   & Record<string, any>} Option
 */

/**
 * @typedef {{seat: number, prompt: string, min: number, max: number, options: Option[],
 *   kind: string, ordered: boolean, source: CardRef | null} & Record<string, any>} Decision
 */

/**
 * @typedef {object} SharedView
 * @property {string} id
 * @property {string} game
 * @property {"waiting" | "playing" | "finished"} status
 * @property {number} version
 * @property {number | null} you Null for a spectator.
 * @property {number | null} turn
 * @property {string} now
 * @property {string | null} deadline
 * @property {string | null} paused_until A vacation holds the clock until then.
 * @property {boolean} correspondence
 * @property {boolean} rated
 * @property {{by: number} | null} draw_offer
 * @property {({seconds_per_move: number} & Record<string, any>) | null} clock
 * @property {{winners: number[], reason: string} | null} result
 * @property {Seat[]} seats
 * @property {Decision | null} decision
 * @property {number[]} waiting_on
 * @property {boolean} sandbox
 * @property {boolean} real_time
 * @property {boolean} can_take_back
 * @property {boolean} faulted
 * @property {boolean} [replay] Set by the replay page, where nothing can be played.
 * @property {{id: string, by: number} | null} rematch
 */

/** @typedef {SharedView & Record<string, any>} View */

/**
 * @typedef {object} GameEvent
 * @property {string} kind
 * @property {number} version
 * @property {number | null} seat
 * @property {string} text
 * @property {(string | CardRef)[]} parts
 * @property {CardRef[]} cards
 * @property {CardRef | null} source
 * @property {Record<string, any>} data
 */

/** @typedef {{view: View, events: GameEvent[]}} Update */

/**
 * @typedef {object} DialogOptions
 * @property {string} title
 * @property {Node | string | (Node | string)[]} [body]
 * @property {{label: string, primary?: boolean, danger?: boolean, run?: () => unknown}[]} [actions]
 *   Buttons along the foot. Each closes the dialog, then runs.
 * @property {boolean} [dismissible] Escape, the backdrop and a cross close it. True by default.
 * @property {boolean} [wide]
 * @property {string} [className]
 * @property {() => void} [onClose]
 */

/** @typedef {{element: HTMLDialogElement, close: () => void}} Dialog */

/**
 * What the shared client offers a game.
 * @typedef {object} Table
 * @property {Record<string, Face>} faces Every card that the match pins, by key.
 * @property {(optionIds: string[], extra?: {reaction_ms?: number, version?: number}) => Promise<boolean>} choose
 *   Answers the decision on show; false if it was refused or ignored. Unless the game is real-time,
 *   it is ignored while a move is in flight or a newer view is waiting.
 * @property {() => Promise<boolean>} takeBack
 * @property {() => Promise<boolean>} comeBack Takes the player's seat back from a stand-in.
 * @property {(ref: CardRef) => void} inspect
 * @property {(key: string) => any} setting
 * @property {(key: string, value: unknown) => void} remember Keeps a setting in this browser.
 * @property {(settings: object) => Promise<boolean>} configure Changes the seat's settings in the
 *   rules; false if that was refused.
 * @property {(seat: number) => HTMLElement} clockFor Ticks by itself, and hides when not running.
 * @property {() => number} now The server's time, in milliseconds since the epoch.
 * @property {(text: string) => void} toast
 * @property {(options: DialogOptions) => Dialog} openDialog
 * @property {(ms: number) => Promise<void>} pause Scaled by the pace setting; nothing when catching up.
 */

/** @typedef {{name: string, numberOf: (view: View) => number}} Chapter */

/** @typedef {{key: string, label: string, default: boolean}} Setting */

/**
 * What a game's `mount(root, table)` returns.
 * @typedef {object} GameTable
 * @property {(view: View, events: GameEvent[], how: {animate: boolean, afresh?: boolean}) => Promise<void> | void} show
 *   Called for each view in turn, never while the match is `waiting`; the next waits for this one,
 *   unless the game is real-time.
 *   It is called again with the same view and no events after a setting changes or a move is refused.
 *   A replay that jumps passes `afresh`: any view may follow any other, with all the events up to it.
 * @property {(ref: CardRef) => Element} cardFace The card at full size, for the inspector.
 * @property {(ref: CardRef) => string} [cardName] What the log calls a card, if not by its name.
 * @property {(text: string) => string} [words] A sentence from the rules, as the table shows it.
 * @property {(options: Option[]) => string[]} [controlsFor] Selectors for what to press to give
 *   this answer, which a hint marks.
 * @property {(view: View) => Node | null} [summary] More for the result screen.
 * @property {(text: string) => void} [refused] Hears why a real-time move was refused. Such moves
 *   are common, so the shared client says nothing.
 * @property {Setting[]} [settings]
 * @property {Chapter} [chapter] What a replay jumps between, if not turns.
 */

/** @typedef {{mount: (root: HTMLElement, table: Table) => GameTable}} GameModule */

export {};
