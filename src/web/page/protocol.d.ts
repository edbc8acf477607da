// Generated from src/web/protocol: MAKE24_WRITE_TYPES=1 cargo test --lib protocol

export type Attempt = { name: string, solved: number, ms: number, finished: boolean, 
/**
 * For each hand played.
 */
hands: Array<Square>, };

export type Board = "runs" | "week" | "daily" | "rating";

export type BoardRow = { rank: number, name: string, is_own: boolean, score: BoardScore, };

export type BoardScore = { "type": "run", points: number, day: string, } | { "type": "daily", solved: number, ms: number, } | { "type": "rating" } & Rating;

export type Card = { 
/**
 * 1 for an ace, to 13 for a king.
 */
value: number, suit: Suit, };

export type Challenge = { id: string, 
/**
 * Its full address at the table, and its link to the bot if there is one.
 */
link: string, telegram_link: string | null, made: string, title: string | null, hands: number, level: Level | null, highest_card: number, technique: string | null, no_fractions: boolean, seconds: number | null, 
/**
 * Best first, and how many more there are.
 */
attempts: Array<Attempt>, more: number, };

export type Choice = { value: string, text: string, chosen: boolean, };

export type ClassBoardRow = { place: number, name: string, solved: number, is_own: boolean, };

export type ClassCode = { code: string, link: string, telegram_link: string | null, };

export type ClassHeading = { id: string, name: string, zone: string, archived: boolean, };

export type ClassInvitation = { as_teacher: boolean, class_name: string, teachers: Array<string>, 
/**
 * Whose personal code it is.
 */
pupil: string | null, };

export type ClassRequest = { "type": "open" } | { "type": "play", work: number, } | { "type": "review", work: number, } | { "type": "rename", name: string, } | { "type": "set_zone", zone: string, } | { "type": "board", on: boolean, } | { "type": "lock", on: boolean, } | { "type": "archive", on: boolean, } | { "type": "renew_code" } | { "type": "renew_all_codes", renew: boolean, } | { "type": "remove_teacher", teacher: number, } | { "type": "delete_work", work: number, } | { "type": "new_key" } | { "type": "invite_teacher" } | { "type": "delete" } | { "type": "pupils" } | { "type": "add_pupils", names: string, } | { "type": "rename_pupil", pupil: number, name: string, } | { "type": "merge", from: number, into: number, } | { "type": "remove_pupil", pupil: number, } | { "type": "reset_code", pupil: number, } | { "type": "work", work: number, } | { "type": "set_work", terms: WorkTerms, choice: HandChoice, } | { "type": "reuse", from: string, work: number, due: string, } | { "type": "edit_work", work: number, terms: WorkTerms, } | { "type": "remind", work: number, } | { "type": "reopen", work: number, pupil: number, } | { "type": "answers", work: number, pupil: number, } | { "type": "progress", pupil: number, } | { "type": "gradebook" } | { "type": "csv" };

export type Coach = { 
/**
 * Says why no strongest and no weakest are named.
 */
undecided: string | null, strongest: string | null, weakest: string | null, 
/**
 * The technique of the drill to play next.
 */
offer: string | null, techniques: Array<CoachedTechnique>, 
/**
 * The most hands that a technique's count goes back.
 */
hands_counted: number, };

export type CoachedTechnique = { 
/**
 * As the text `technique` and the frame `drill` take it.
 */
technique: string, solved: number, played: number, 
/**
 * The idea, and an example.
 */
lesson: Array<string>, 
/**
 * When its drill comes back, if one has been played.
 */
drill: string | null, };

export type Counts = { done: number, late: number, started: number, missing: number, open: number, erased: number, };

export type Desk = { class: ClassHeading, name: string, room: string | null, work: Array<[Work, Mark]>, board: Array<ClassBoardRow> | null, };

export type DrillResult = { technique: string, without_hints: number, of: number, 
/**
 * Whether it was passed, and when it comes back.
 */
text: string, };

export type Duel = { id: string, 
/**
 * Its full address at the table, and its link to the bot if there is one.
 */
link: string, telegram_link: string | null, rated: boolean, status: DuelStatus, 
/**
 * The reader's, or for one with no seat the inviter's.
 */
first: Duellist, second: Duellist | null, 
/**
 * `first` is the reader.
 */
is_own: boolean, 
/**
 * Until it expires, while it waits for someone to begin.
 */
hours_left: number | null, 
/**
 * Says why the reader's attempt is held off the rating.
 */
held: string | null, 
/**
 * What the reader can ask for.
 */
may_play: boolean, may_decline: boolean, may_withdraw: boolean, may_rematch: boolean, 
/**
 * The reader's own hands, once they have had their go. Empty in a list of duels.
 */
review: Array<ReviewedHand>, };

export type DuelRecord = { 
/**
 * `null` before the first rated result.
 */
rating: OwnRating | null, open: Array<Duel>, recent: Array<Duel>, };

export type DuelRequest = "show" | "play" | "decline" | "withdraw" | "rematch";

export type DuelStatus = "inviting" | "queued" | "invited" | "your_turn" | "playing" | "their_turn" | "they_play" | "taken" | "won" | "lost" | "drawn" | "declined" | "withdrawn" | "not_counted" | "expired";

export type Duellist = { name: string, 
/**
 * `null` until there is a result, or the reader has had their go.
 */
hands: Array<Pace> | null, 
/**
 * With the time that hints cost.
 */
ms: number, 
/**
 * In a rated duel: before it, and what it changed.
 */
rating: Rating | null, change: number | null, 
/**
 * In the running score of two friends.
 */
wins: number | null, };

export type FoundSolution = { solution: Solution, found_by: number, };

export type FromPage = { "type": "hello", token: string, version: string, language: string, } | { "type": "ping" } | { "type": "active" } | { "type": "sync" } | { "type": "continue" } | { "type": "run", level: Level | null, } | { "type": "practice" } | { "type": "drill", technique: string, } | { "type": "daily" } | { "type": "challenge", id: string, } | { "type": "move", game: string, hand: number, action: Move, } | { "type": "top", weekly: boolean, } | { "type": "daily_board" } | { "type": "ratings" } | { "type": "friends", board: Board, } | { "type": "reportable", board: Board, } | { "type": "report", row: string, } | { "type": "stats" } | { "type": "coach" } | { "type": "solve", cards: string, } | { "type": "settings" } | { "type": "choose", setting: string, value: string, } | { "type": "privacy" } | { "type": "nameless", on: boolean, } | { "type": "erase" } | { "type": "rename", name: string, } | { "type": "sign_out" } | { "type": "preview_hands", id: number, choice: HandChoice, swap: number | null, } | { "type": "make_challenge", title: string | null, timed: boolean, 
/**
 * How many are drawn.
 */
hands: number, level: Level | null, highest_card: number | null, 
/**
 * By its name, as `solve --json` gives it.
 */
technique: string | null, no_fractions: boolean, 
/**
 * The very hands, in place of a draw: as they were pasted, or those of a preview.
 */
list: string | null, } | { "type": "challenges", page: number, } | { "type": "challenge_results", id: string, } | { "type": "challenge_csv", id: string, } | { "type": "duels" } | { "type": "invite" } | { "type": "find_opponent" } | { "type": "duel", id: string, request: DuelRequest, } | { "type": "classes" } | { "type": "make_class", name: string, zone: string, } | { "type": "class_code", code: string, } | { "type": "join_class", code: string, name: string | null, 
/**
 * For a personal code on a shared computer.
 */
ends_when_idle: boolean, } | { "type": "class", id: string, request: ClassRequest, } | { "type": "make_room", settings: RoomSettings, name: string | null, class: RoomForClass | null, } | { "type": "join", code: string, name: string | null, } | { "type": "leave" } | { "type": "room", request: RoomRequest, };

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
level: Level | null, run: RunResult | null, set: SetResult | null, drill: DrillResult | null, 
/**
 * The technique of a drill that has come back.
 */
drill_due: string | null, 
/**
 * A duel's id. The duel itself has the result and the review.
 */
duel: string | null, 
/**
 * The ids of a class and of its work, whose `own_work` has the result and the review.
 */
work: [string, number] | null, 
/**
 * Says why the result is held off the boards.
 */
held: string | null, 
/**
 * Every hand of a game that was begun at the table; of a long one, the last hundred.
 */
review: Array<ReviewedHand>, };

export type Gradebook = { class: ClassHeading, 
/**
 * Oldest first.
 */
work: Array<Work>, 
/**
 * Each with two characters for each piece of work, so that the largest class fits a frame:
 * the first letter of its status, and the character that is `solved` places after `0`.
 */
pupils: Array<[Pupil, string, Total]>, };

export type Hand = { game: string, 
/**
 * `run`, `practice`, `drill`, `daily`, `challenge`, `duel` or `work`.
 */
mode: string, 
/**
 * A drill's.
 */
technique: string | null, hand: number, of: number | null, 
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
 * It is a class's work that has no hints, and no solutions yet.
 */
holds_solutions: boolean, 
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
again: boolean, 
/**
 * In a duel, once the other player has begun.
 */
opponent: Opponent | null, 
/**
 * A rated duel for which nobody has been found yet.
 */
awaits_opponent: boolean, 
/**
 * It is being played in the chat, and no further hand comes here before a move or `continue`.
 */
in_chat: boolean, };

export type HandChoice = { 
/**
 * How many are drawn.
 */
hands: number, level: Level | null, highest_card: number | null, 
/**
 * By its name, as `solve --json` gives it.
 */
technique: string | null, no_fractions: boolean, 
/**
 * The very hands, in place of a draw: as they were pasted, or those of a preview.
 */
list: string | null, };

export type HandEnd = "solved" | "timed_out" | "skipped" | "looked_up" | "struck_out" | "stopped";

export type History = { 
/**
 * Up to this one, with none left out.
 */
weeks: Array<Week>, weeks_kept: number, mastery: Array<TechniqueCount>, 
/**
 * The most hands that a count of mastery goes back.
 */
hands_counted: number, };

export type Leader = { 
/**
 * Equal points share a place.
 */
place: number, name: string, points: number, };

export type LeftRoom = "no_such_room" | "locked" | "class_only" | "full" | "removed" | "expired";

export type Level = "easy" | "medium" | "hard";

export type LevelStats = { level: Level, played: number, solved: number, typical_ms: number | null, };

export type ListedClass = { class: ClassHeading, teaches: boolean, to_do: number, };

export type Lives = { left: number, lost: number, };

export type Mark = { status: Status, solved: number | null, reopened: boolean, to_do: boolean, };

export type Member = { seat: number, name: string, present: boolean, removed: boolean, };

export type Move = { "type": "answer", sum: string, } | { "type": "no_solution" } | { "type": "hint" } | { "type": "skip" } | { "type": "next" } | { "type": "stop" };

export type Opponent = { name: string, rating: Rating | null, 
/**
 * They are playing now.
 */
live: boolean, 
/**
 * How many hands are behind them.
 */
progress: number, 
/**
 * Those that both have finished.
 */
hands: Array<Pace>, 
/**
 * The open hand, once it is behind them and the player has had it for as long.
 */
this_hand: Pace | null, };

export type Outcome = { end: HandEnd, values: [number, number, number, number], 
/**
 * What it paid, in a game with points.
 */
points: number | null, ms: number | null, 
/**
 * The simplest, unless the hand has none.
 */
solution: Solution | null, 
/**
 * A class holds its solution back.
 */
held: boolean, };

export type OwnRank = { rank: number, points: number, };

export type OwnRating = { now: Rating, peak: Rating, duels: number, rank: number | null, };

export type OwnWork = { class: ClassHeading, work: Work, mark: Mark, hands: Array<ReviewedHand>, held: boolean, board: Array<ClassBoardRow> | null, };

export type Pace = { end: Square, ms: number, };

export type PreviewedHand = { values: [number, number, number, number], level: Level, };

export type Pupil = { id: number, name: string, };

export type PupilAnswers = { class: ClassHeading, work: Work, pupil: Pupil, mark: Mark, hands: Array<ReviewedHand>, };

export type PupilProgress = { class: ClassHeading, pupil: Pupil, 
/**
 * Oldest first.
 */
work: Array<[Work, Mark, Tally]>, total: Total, techniques: Array<[string, Tally]>, };

export type Pupils = { class: ClassHeading, 
/**
 * Where a personal code is typed.
 */
address: string, pupils: Array<RosterRow>, 
/**
 * After a paste: how many names were added, and how many were there already.
 */
pasted: [number, number] | null, };

export type Qr = { size: number, path: string, };

export type Rating = { points: number, provisional: boolean, };

export type Refusal = "session" | "version" | "erased" | "signed_out" | "too_many" | "malformed";

export type ReportableRow = { 
/**
 * For `report`.
 */
id: string, row: BoardRow, };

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
 * All the hand's solutions, the most found first; none while they are held back.
 */
solutions: Array<FoundSolution>, };

export type ReviewedHand = { values: [number, number, number, number], solved: boolean, 
/**
 * The sum that solved it.
 */
answer: string | null, hints: number, ms: number, 
/**
 * Simplest first; `null` while they are held back.
 */
solutions: Array<Solution> | null, };

export type RoomForClass = { id: string, 
/**
 * Its pupils are shown the leaders, and their own places.
 */
ranked: boolean, };

export type RoomRequest = { "type": "answer", game: string, hand: number, sum: string, } | { "type": "start" } | { "type": "pause" } | { "type": "next" } | { "type": "end_hand", hand: number, } | { "type": "finish" } | { "type": "lock", on: boolean, } | { "type": "rename", seat: number, name: string, } | { "type": "remove", seat: number, } | { "type": "let_back_in", seat: number, } | { "type": "csv", game: number | null, };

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

export type RosterRow = { pupil: Pupil, code: string, has_joined: boolean, on_telegram: boolean, };

export type RunResult = { 
/**
 * It was on the standard rules, and counts for the board.
 */
ranked: boolean, best: number | null, is_new_best: boolean, rank: number | null, offers_practice: boolean, };

export type SetResult = { 
/**
 * A challenge's id; `null` for the daily five.
 */
challenge: string | null, title: string | null, of: number, 
/**
 * With the time that hints cost.
 */
ms: number, rank: number | null, streak: number | null, 
/**
 * Two lines that give no hand away.
 */
share: string, leaders: Array<Attempt>, 
/**
 * From 1. With nothing solved, a player has a row and no rank.
 */
own_row: number | null, };

export type Setting = { 
/**
 * `language`, `clock`, `lives`, `level`, `deck`, `strict`, `traps` or `news`.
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
steps: Array<string>, technique: string, thought: Thought, };

export type Square = "solved" | "hinted" | "missed";

export type Stage = { "type": "lobby" } | { "type": "hand", game: string, hand: number, cards: [Card, Card, Card, Card], level: Level | null, ms_left: number, } | { "type": "paused", hand: number, ms_left: number, } | { "type": "reveal", hand: number, reveal: Reveal, leaders: Array<Leader>, next_in_ms: number | null, } | { "type": "end", reveal: Reveal | null, leaders: Array<Leader>, };

export type Stats = { best: number | null, solved: number, levels: Array<LevelStats>, fastest_ms: number | null, race_wins: number, streak: number, duels: DuelRecord, history: History, };

export type Status = "missing" | "open" | "started" | "late" | "done" | "erased" | "absent";

export type Suit = "spades" | "hearts" | "diamonds" | "clubs";

export type Tally = { played: number, solved: number, mean_ms: number | null, };

export type TaughtClass = { class: ClassHeading, entrance: ClassCode, qr: Qr | null, board: boolean, locked: boolean, codes_are_out: boolean, room: string | null, is_owner: boolean, teachers: Array<Teacher>, pupils: number, work: Array<[Work, Counts]>, };

export type Teacher = { id: number, 
/**
 * Empty for a guest who has given none.
 */
name: string, is_owner: boolean, is_self: boolean, };

export type TechniqueCount = { technique: string, solved: number, played: number, };

export type Thought = { key: string, values: { [key in string]: string }, };

export type ToPage = { "type": "welcome", name: string | null, guest: boolean, 
/**
 * They are offered no strangers' boards and no duels.
 */
pupil: boolean, may_report: boolean, language: string, } | { "type": "refused", reason: Refusal, text: string, } | { "type": "pong" } | { "type": "notice", key: string, text: string, } | { "type": "idle" } | { "type": "hand" } & Hand | { "type": "wrong", text: string, lives: Lives | null, } | { "type": "hint", text: string, } | { "type": "result" } & GameResult | { "type": "paused", id: string, 
/**
 * Or else this work was, as in `result`.
 */
work: [string, number] | null, } | { "type": "top", weekly: boolean, guests: boolean, rows: Array<TopRow>, own: OwnRank | null, } | { "type": "daily_board", day: string, guests: boolean, attempts: Array<Attempt>, 
/**
 * From 1. With nothing solved, a player has a row and no rank.
 */
own_row: number | null, own_rank: number | null, } | { "type": "ratings", rows: Array<BoardRow>, own_rank: number | null, rating: Rating | null, } | { "type": "friends", board: Board, has_friends: boolean, rows: Array<BoardRow>, } | { "type": "reportable", board: Board, rows: Array<ReportableRow>, } | { "type": "reported" } | { "type": "stats" } & Stats | { "type": "coach" } & Coach | { "type": "solutions", values: [number, number, number, number], solutions: Array<Solution>, } | { "type": "settings", settings: Array<Setting>, } | { "type": "privacy", id: string | null, nameless: boolean, guest_days: number, } | { "type": "preview", id: number, hands: Array<PreviewedHand>, refusal: string | null, } | { "type": "challenge_made" } & Challenge | { "type": "challenges", challenges: Array<Challenge>, page: number, has_older: boolean, highest_card: number, } | { "type": "challenge_results" } & Challenge | { "type": "file", url: string, name: string, } | { "type": "duels" } & DuelRecord | { "type": "duel_made" } & Duel | { "type": "duel" } & Duel | { "type": "duel_news" } & Duel | { "type": "opponent", game: string, hand: number, opponent: Opponent, } | { "type": "classes", classes: Array<ListedClass>, } | { "type": "class_invitation" } & ClassInvitation | { "type": "pupil_session", token: string, class: string, } | { "type": "desk" } & Desk | { "type": "own_work" } & OwnWork | { "type": "class_news", class: string, text: string, } | { "type": "class" } & TaughtClass | { "type": "class_key", class: ClassHeading, key: ClassCode, } | { "type": "pupils" } & Pupils | { "type": "work" } & WorkReport | { "type": "answers" } & PupilAnswers | { "type": "pupil_progress" } & PupilProgress | { "type": "gradebook" } & Gradebook | { "type": "name_wanted", code: string, } | { "type": "room", code: string, link: string, settings: RoomSettings, locked: boolean, group: boolean, 
/**
 * The id of the class that it is for.
 */
class: string | null, 
/**
 * Else it has no leaders and no places.
 */
ranked: boolean, 
/**
 * The numbers of the games before this one, whose files are kept.
 */
earlier: Array<number>, 
/**
 * It is paused until a player is back.
 */
awaits_players: boolean, stage: Stage, have: number, present: number, } | { "type": "seat", name: string, host: boolean, controls: boolean, plays: boolean, points: number, place: number | null, hand: number, solved: boolean, gained: number, out: boolean, } | { "type": "progress", have: number, present: number, } | { "type": "roster", members: Array<Member>, qr: Qr, } | { "type": "member" } & Member | { "type": "member_removed", seat: number, } | { "type": "left_room", reason: LeftRoom, text: string, };

export type TopRow = { name: string, points: number, day: string, };

export type Total = { solved: number, out_of: number, };

export type Week = { monday: string, played: number, solved: number, typical_ms: number | null, rating: number | null, };

export type Work = { id: number, title: string, made: string, due: string | null, overdue: boolean, hands: number, seconds: number | null, holds_solutions: boolean, live: boolean, };

export type WorkReport = { class: ClassHeading, work: Work, counts: Counts, 
/**
 * Each with the milliseconds that their solved hands took.
 */
pupils: Array<[Pupil, Mark, number]>, 
/**
 * In the order dealt.
 */
hands: Array<[[number, number, number, number], Tally]>, 
/**
 * By their names, hardest first.
 */
techniques: Array<[string, Tally]>, reminded: boolean, };

export type WorkTerms = { title: string, 
/**
 * In the class's time zone, or empty.
 */
due: string, timed: boolean, holds_solutions: boolean, };
