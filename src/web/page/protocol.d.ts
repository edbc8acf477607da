// Generated from src/web/protocol: MAKE24_WRITE_TYPES=1 cargo test --lib protocol

export type Attempt = { name: string, solved: number, ms: number, finished: boolean, 
/**
 * For each hand played.
 */
hands: Array<Square>, };

export type Card = { 
/**
 * 1 for an ace, to 13 for a king.
 */
value: number, suit: Suit, };

export type Challenge = { id: string, 
/**
 * Its full address at the table, and its link to the bot if there is one.
 */
link: string, telegram_link: string | null, made: string, hands: number, level: Level | null, seconds: number | null, 
/**
 * Best first, and how many more there are.
 */
attempts: Array<Attempt>, more: number, };

export type Choice = { value: string, text: string, chosen: boolean, };

export type FoundSolution = { solution: Solution, found_by: number, };

export type FromPage = { "type": "hello", token: string, version: string, language: string, } | { "type": "ping" } | { "type": "sync" } | { "type": "run", level: Level | null, } | { "type": "practice" } | { "type": "daily" } | { "type": "challenge", id: string, } | { "type": "move", game: string, hand: number, action: Move, } | { "type": "top", weekly: boolean, } | { "type": "daily_board" } | { "type": "stats" } | { "type": "solve", cards: string, } | { "type": "settings" } | { "type": "choose", setting: string, value: string, } | { "type": "privacy" } | { "type": "nameless", on: boolean, } | { "type": "erase" } | { "type": "rename", name: string, } | { "type": "sign_out" } | { "type": "make_challenge", hands: number, level: Level | null, timed: boolean, } | { "type": "challenges" } | { "type": "challenge_results", id: string, } | { "type": "challenge_csv", id: string, } | { "type": "make_room", settings: RoomSettings, name: string | null, } | { "type": "join", code: string, name: string | null, } | { "type": "leave" } | { "type": "room", request: RoomRequest, };

export type GameResult = { 
/**
 * As in `hand`.
 */
mode: string, 
/**
 * How the last hand ended, if it has just done so.
 */
after: Outcome | null, solved: number, points: number | null, 
/**
 * The level that another game like it would hold.
 */
level: Level | null, run: RunResult | null, set: SetResult | null, 
/**
 * Every hand of a game that was begun at the table; of a long one, the last hundred.
 */
review: Array<ReviewedHand>, };

export type Hand = { game: string, 
/**
 * `run`, `practice`, `daily` or `challenge`.
 */
mode: string, hand: number, of: number | null, 
/**
 * `null` while they lie face down, waiting for `next`.
 */
cards: [Card, Card, Card, Card] | null, level: Level | null, lives: Lives | null, points: number | null, ms_left: number | null, ms_in_all: number | null, 
/**
 * Some hands have no solution, and `no_solution` says so.
 */
traps: boolean, 
/**
 * A wrong total costs a life.
 */
strict: boolean, 
/**
 * `stop` only pauses.
 */
pauses: boolean, 
/**
 * The hint that the player has had.
 */
hint: string | null, 
/**
 * How the hand before ended, if it has just done so.
 */
after: Outcome | null, 
/**
 * The server was away, and this is a fresh clock.
 */
again: boolean, };

export type HandEnd = "solved" | "timed_out" | "skipped" | "looked_up" | "struck_out" | "stopped";

export type Leader = { 
/**
 * Equal points share a place.
 */
place: number, name: string, points: number, };

export type LeftRoom = "no_such_room" | "locked" | "full" | "removed" | "expired";

export type Level = "easy" | "medium" | "hard";

export type LevelStats = { level: Level, played: number, solved: number, typical_ms: number | null, };

export type Lives = { left: number, lost: number, };

export type Member = { seat: number, name: string, present: boolean, };

export type Move = { "type": "answer", sum: string, } | { "type": "no_solution" } | { "type": "hint" } | { "type": "skip" } | { "type": "next" } | { "type": "stop" };

export type Outcome = { end: HandEnd, values: [number, number, number, number], 
/**
 * What it paid, in a game with points.
 */
points: number | null, ms: number | null, 
/**
 * The simplest, unless the hand has none.
 */
solution: Solution | null, };

export type OwnRank = { rank: number, points: number, };

export type Qr = { size: number, path: string, };

export type Refusal = "session" | "version" | "erased" | "signed_out" | "too_many" | "malformed";

export type Reveal = { 
/**
 * The four values, lowest first.
 */
values: [number, number, number, number], solvers: number, 
/**
 * The name of the first to solve it.
 */
first: string | null, 
/**
 * All the hand's solutions, the most found first.
 */
solutions: Array<FoundSolution>, };

export type ReviewedHand = { values: [number, number, number, number], solved: boolean, 
/**
 * The sum that solved it.
 */
answer: string | null, hints: number, ms: number, 
/**
 * Simplest first.
 */
solutions: Array<Solution>, };

export type RoomRequest = { "type": "answer", game: string, hand: number, sum: string, } | { "type": "start" } | { "type": "pause" } | { "type": "next" } | { "type": "end_hand", hand: number, } | { "type": "finish" } | { "type": "lock", on: boolean, } | { "type": "rename", seat: number, name: string, } | { "type": "remove", seat: number, } | { "type": "csv" };

export type RoomSettings = { 
/**
 * 1 to 50.
 */
hands: number, 
/**
 * 5 to 600.
 */
seconds: number, 
/**
 * With none, the hands rise from easy to hard.
 */
level: Level | null, 
/**
 * 9, 10 or 13.
 */
highest_card: number, no_fractions: boolean, 
/**
 * Else the first right answer wins the hand.
 */
everyone_scores: boolean, moves_on_by_itself: boolean, 
/**
 * Else the host's screen is the projector.
 */
host_plays: boolean, };

export type RunResult = { 
/**
 * It was on the standard rules, and counts for the board.
 */
ranked: boolean, best: number | null, is_new_best: boolean, rank: number | null, };

export type SetResult = { 
/**
 * A challenge's id; `null` for the daily five.
 */
challenge: string | null, of: number, 
/**
 * With the time that hints cost.
 */
ms: number, rank: number | null, streak: number | null, 
/**
 * Two lines that give no hand away.
 */
share: string, leaders: Array<Attempt>, };

export type Setting = { 
/**
 * `language`, `clock`, `lives`, `level`, `deck`, `strict` or `traps`.
 */
name: string, choices: Array<Choice>, };

export type Solution = { 
/**
 * `8 ÷ (3 − 8 ÷ 3)`.
 */
sum: string, 
/**
 * `8 ÷ 3 = 8/3`, and two more.
 */
steps: Array<string>, };

export type Square = "solved" | "hinted" | "missed";

export type Stage = { "type": "lobby" } | { "type": "hand", game: string, hand: number, cards: [Card, Card, Card, Card], level: Level | null, ms_left: number, } | { "type": "paused", hand: number, ms_left: number, } | { "type": "reveal", hand: number, reveal: Reveal, leaders: Array<Leader>, next_in_ms: number | null, } | { "type": "end", reveal: Reveal | null, leaders: Array<Leader>, };

export type Stats = { best: number | null, solved: number, levels: Array<LevelStats>, fastest_ms: number | null, race_wins: number, streak: number, };

export type Suit = "spades" | "hearts" | "diamonds" | "clubs";

export type ToPage = { "type": "welcome", name: string | null, guest: boolean, language: string, } | { "type": "refused", reason: Refusal, text: string, } | { "type": "pong" } | { "type": "notice", key: string, text: string, } | { "type": "idle" } | { "type": "hand" } & Hand | { "type": "wrong", text: string, lives: Lives | null, } | { "type": "hint", text: string, } | { "type": "result" } & GameResult | { "type": "paused", id: string, } | { "type": "top", weekly: boolean, guests: boolean, rows: Array<TopRow>, own: OwnRank | null, } | { "type": "daily_board", day: string, guests: boolean, attempts: Array<Attempt>, own_rank: number | null, } | { "type": "stats" } & Stats | { "type": "solutions", values: [number, number, number, number], solutions: Array<Solution>, } | { "type": "settings", settings: Array<Setting>, } | { "type": "privacy", id: string | null, nameless: boolean, guest_days: number, } | { "type": "challenge_made" } & Challenge | { "type": "challenges", challenges: Array<Challenge>, } | { "type": "challenge_results" } & Challenge | { "type": "file", url: string, name: string, } | { "type": "name_wanted", code: string, } | { "type": "room", code: string, link: string, settings: RoomSettings, locked: boolean, group: boolean, stage: Stage, have: number, present: number, } | { "type": "seat", name: string, host: boolean, controls: boolean, plays: boolean, points: number, place: number | null, hand: number, solved: boolean, gained: number, out: boolean, } | { "type": "progress", have: number, present: number, } | { "type": "roster", members: Array<Member>, qr: Qr, } | { "type": "member" } & Member | { "type": "member_removed", seat: number, } | { "type": "left_room", reason: LeftRoom, text: string, };

export type TopRow = { name: string, points: number, day: string, };
