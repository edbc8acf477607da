# Every text in English. Messages are Telegram HTML: sums go in <code>, and a literal < or &
# must be written as an entity. ❤️ and 🖤 mean lives and nothing else.

## Units

points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
seconds = { $seconds } s
hands = { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
level-easy = easy
level-medium = medium
level-hard = hard
list-separator = {", "}
list-and = {" and "}
list-or = {" or "}
sentence-separator = {" "}
no-name = Player
nameless = Anonymous
said-to = { $name }: { $text }

## Modes: a title for the heading, an intro under the first hand, and if the result goes to no
## board, how it ends. Only the last is needed.

mode-practice-title = Practice
mode-practice-intro = No clock, no lives. /stop when you like.
mode-practice-over = Practice over: { $solved } solved.
mode-daily-title = Daily
mode-challenge-title = Challenge

## A hand

hand-number = Hand { $number }
hand-number-of = Hand { $number }/{ $hands }
hand-rules = Make 24: each card once, with + − × ÷ and brackets.
hand-letters = { $letters }.
all-letters = A=1, J=11, Q=12, K=13
hand-how = Type your answer, or tap card, sign, card.
hand-how-group = Tap card, sign, card, or reply to this message.
hand-how-keypad = Tap your answer: card, sign, card.
hand-traps = Some hands have no solution: then answer "no solution".
hand-strict = A wrong total costs a life.
hand-strict-race = A wrong total costs your turn.
hand-unranked = Custom rules: this run stays off the world board.
hand-set = No replays. Each hint is a { seconds } penalty.
hand-untimed = /stop to pause.
hand-shrinking = From here the clock shrinks with each hand.
hand-again = Sorry, I was cut off. Nothing is lost: here is your hand again.
hand-covered = Tap Next when you are ready.

## How a hand ended

solved = ✅ { $name }: { $answer } in { $time } s
solved-too = ✅ { $name } in { $time } s
with-prize = { $text }, { $prize }
solved-more = …and { $count } more
solved-no-solution = no solution, rightly called
prize-looked-up = no points, as it was looked up
timed-out = ⏰ Time's up. { $way }
skipped = ⏭ Skipped. { $way }
looked-up = ✅ Right, but no points, as it was looked up. Like a skip, that costs a life.
struck-out = That was the last life. { $way }
stopped = Stopped. { $way }
one-way = One way: { $sum }
no-way = That hand had no solution.

## Verdicts

right = { $sum } makes 24.
wrong-value = { $sum } makes { $value }.
false-step = { $sum } makes { $value }, not { $claimed }.
division-by-zero = { $sum } divides by zero.
cards-missing = You left out the { $cards }.
cards-extra = There is no spare { $numbers }: this hand has { $held ->
        [0] none
        [1] only one
        [2] only two
        [3] only three
       *[other] only four
    }.
result-used = The { $number } that you made is used already: each result goes into one step.
go-on = True so far. Go on with { $numbers }, and send all the steps in one message.
read-as = I read it as { $sum }.
not-an-answer = That is not a sum.
false-claim = This hand does have a solution.
flaw-unclosed-bracket = A bracket is left open at { $near }.
flaw-stray-bracket = A bracket was never opened at { $near }.
flaw-missing-number = A number is missing at { $near }.
flaw-missing-sign = A sign is missing at { $near }.
flaw-power = No powers ({ $near }): only + − × ÷.
flaw-factorial = No factorials ({ $near }): only + − × ÷.
flaw-decimal = A decimal or a fraction is no card ({ $near }): write the division, like <code>8/3</code>.
flaw-unknown-sign = I can't read { $near }: only + − × ÷ and brackets.
flaw-unclear = I can't follow { $near }. Send the sum alone, with + − × ÷ and brackets.
flaw-several-sums = That is more than one sum. Send the one that you mean by itself.
flaw-too-long = That is too long for me: one sum, in { $limit } characters at most.
flaw-too-deep = Too many brackets: { $limit } deep at most.
try-again = Try again: { seconds } left.
try-again-untimed = Try again.
try-again-undo = Undo still works.
life-lost = That costs a life: { $hearts }
turn-lost = You sit out the rest of this hand.

## Remarks

too-late = Right, but too late!
in-time = You sent that in time, and it reached me late. It counts.
in-time-life = You sent that in time, and it reached me late. The life is back: { $hearts }
looked-up-race = Right, but no points, as it was looked up. The hand stays open for the others.
cheer = Right!
nudge = Make 24 from the four cards. Stuck? /hint or /skip.
always-solvable = Every hand here has a solution. Try /hint or /skip.
hint-last = 💡 Aim for { $last }.
hint-first = 💡 Start with { $first }, and aim for { $last }.
hint-no-solution = 💡 This hand has no solution.
hint-prize = This hand now pays { points }.
hint-time = Penalty on this hand: { seconds }.
no-hints-left = No hints left: a run has three.
hint-by-button = Tap Hint under the hand: only you will see it.
working = { $now } · left: { $others }
working-cleared = Cards: { $others }
slip-card-first = Tap a card first.
slip-division-by-zero = That would divide by zero.
slip-nothing-to-undo = Nothing to undo.
slip-only-undo = All four cards are used. Tap Undo.
scored = ✅ Right, { $prize }
opened-window = ⚡ { $name } has it! Everyone else: { seconds } to score too.
window-open = No skipping now: the next hand comes in a moment.
answer-by-keypad = Use the buttons here: a typed answer gives it away.
already-solved = You have this one. The others are still on it.
confirm-skip = Tap Skip again to give up this hand.
proposed = Noted. It takes one more player.
proposed-skip = { $name } wants to skip. One more /skip does it.
proposed-stop = { $name } wants to stop. One more /stop does it.
not-allowed-skip = For now, only the dealer or an admin can skip.
not-allowed-stop = For now, only the dealer or an admin can stop the race.
stale = That hand is over.

## Results

run-over = 🏁 Run over: <b>{ points }</b>, { $solved } solved.
run-best = Personal best: { $best }
run-new-best = 🎉 New personal best: { $best }
run-rank = World rank: #{ $rank }
run-unranked = Custom rules: not on the world board.
race-over = 🏁 Race over.
race-nobody = Nobody scored this time.
race-top = The group's board: /top
practice-review = { $count ->
        [one] The hand you missed comes back next time.
       *[other] The { $count } hands you missed come back next time.
    }
set-daily = Daily 24 · { $day }
set-challenge = 24 challenge
set-played = You have played this one.
set-score = { $solved } of { $hands } solved
set-rank = rank #{ $rank }
set-streak = 🔥 Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
set-tomorrow = New hands at midnight UTC.
set-left = Paused. Your place is kept.
set-unfinished = (playing)
set-nobody = Nobody has played yet.

## Boards

top-world = 🏆 World's best runs
top-group = 🏆 This group's race points
top-week = this week
top-all-time = all time
top-own-runs = 🏆 Your best runs
top-empty = No scores yet. /deal to set the first.
top-own = Your rank: #{ $rank } · { $score }
top-own-named = { $name }: #{ $rank } · { $score }
stats-title = 📊 { $name }
stats-best = Best run: { points } ({ $day })
stats-no-best = Best run: none yet
stats-solved = Hands solved: { $solved }
stats-level = · { $level }: { $solved } of { $played } ({ $percent }%)
stats-typical = , typically { $time } s
stats-fastest = Fastest solve: { $time } s
stats-wins = Race wins: { $wins }

## Challenges

challenge-made = Your challenge is ready: { $terms }. Send this link to a friend or a class:
challenge-see = Results: /challenges
challenge-in-browser = In any browser: { $link }
challenge-clock = { seconds } a hand
challenge-untimed = untimed
challenges-title = Your challenges
challenges-number = Challenge { $number }
challenges-none = You have made none yet. Try /challenge.
csv-rank = Rank
csv-name = Name
csv-solved = Solved
csv-points = Points
csv-hand-seconds = Hand { $number } seconds
csv-seconds = Seconds
csv-finished = Finished
csv-yes = yes
csv-no = no
csv-cards = Hand { $number } cards
csv-answer = Hand { $number } answer
csv-tries = Hand { $number } tries
csv-hints = Hand { $number } hints

## Rooms

room-invitation =
    🃏 Your room is ready. Send others its link, or its code { $code }; they need no account.
    { $link }
room-invitation-group =
    🃏 A room is open! Everyone gets the same hand at once, on their own screen. Points go on this group's board.

    Code { $code }, or as a guest in any browser: { $link }
room-entrance = 🃏 Room { $code } is waiting for you. In a browser: { $link }
no-table = Rooms need the table, and this bot has no web address for it. Its operator can set MAKE24_WEB_URL. Meanwhile, /deal plays here.
no-such-room = There is no room with that code. Check it, or ask for a new one.
room-locked = The host has locked this room.
room-full = This room is full.
room-removed = You are no longer in this room.
room-expired = This room has closed.
host-only = Only the host can do that.
host-does-not-play = You are showing this room, not playing in it.

## What the table's server says. A key that starts with table- stands in for the one without.

slow-down = That was too much at once. Wait a minute, and try again.
out-of-range = One of those settings is out of range.
guests-only = Your name and your sign-in come from Telegram.
blank-name = Give a name that others can read.
refused-session = You need to sign in again.
refused-version = The game has been updated. Reload the page.
refused-signed-out = You are signed out.
refused-malformed = The server could not read that. Reload the page.
table-busy = Finish or end your game first.
table-always-solvable = Every hand here has a solution. Try a hint.
table-usage-solve = Give four cards, like 3 3 8 8 or A 5 J K.
table-too-many-challenges = That is enough challenges for one day.
table-stop-to-switch = A game is under way. End it first, to play { $level } hands.
table-expired = That choice is not on offer.

## Solving

solutions = { $hand } has { $count ->
        [0] no solution.
        [one] one solution:
       *[other] { $count } solutions:
    }
solutions-steps = { $count ->
        [one] Step by step:
       *[other] The first, step by step:
    }
explanation = { $hand }, step by step:
explanation-all = In one line: { $sum }
explanation-others = All { $count } solutions: <code>/solve { $cards }</code>

## Notices

no-game = No game is running. /deal starts one.
busy = Finish your game first, or /stop it.
under-way = A game is under way already: see the newest hand.
stop-to-switch = A game is under way. To switch, /stop it, then send <code>/deal { $level }</code>.
file-under-way = Your file is on its way.
backlog = One moment: I am still sending the last results.
private-only = That works in a private chat with me.
groups-only = That works in a group.
admins-only = Only admins can change the settings.
admins-deal = Only admins can deal here.
rights-unknown = I couldn't check with Telegram whether you're an admin. Try again in a moment.
attachment = I can only read text. Type your sum, like (1+2+3)*4, or tap the cards under a hand.
wrong-topic = Games here are kept to another topic.
live-hand = Not while that hand is in play! Try a hint.
nothing-to-explain = No hand has been played here yet. Try <code>/solve 3 3 8 8</code>.
no-such-challenge = I don't know that challenge. Ask for the link again.
too-many-challenges = That is enough challenges for one day. See /challenges.
saved = Saved. Rules change from the next game.
expired = That button has expired. Send the command again.
banned = Player { $id } is off the world boards. To undo: <code>/unban { $id }</code>
unbanned = Player { $id } is back on the world boards.
usage-deal = Send /deal, or hold one level: <code>/deal easy</code>, <code>medium</code> or <code>hard</code>.
usage-solve = Give me four cards, like <code>/solve 3 3 8 8</code>.
usage-challenge = Up to { $most } hands, a level and "untimed", each optional: <code>/challenge 10 easy untimed</code>
usage-ban = Give the player's id, as /top shows it to you: <code>/ban 12345</code>
unknown-command = I don't know that command. See /help.

## Help

welcome =
    Make 24 from four cards, with + − × ÷.
    For 1, 2, 3, 5: <code>(1 + 2) × (3 + 5)</code>
welcome-private = Send /deal to start.
welcome-group = Send /deal to race: tap or reply, and the first right answer scores.
help-rules = Make 24 from four cards, each used once, with + − × ÷ and brackets. A=1, J=11, Q=12, K=13. A solve pays 10; a timeout or a skip costs a life.
help-private = Type your answer, or tap card, sign, card.
help-group = Tap card, sign, card, or reply to the hand. The first right answer scores, and everyone shares the lives.
help-terminal = Commands: /hint, /skip, /stop, /deal, /practice, /solve, /top, /stats, /quit
terminal-again = /deal plays again; /quit leaves.
command-deal = Start a game
command-hint = Get a hint
command-skip = Give up this hand
command-stop = End the game
command-top = Leaderboard
command-room = Play live at the table, together
command-daily = Today's five hands
command-practice = No clock, no lives
command-challenge = Make a set for friends or a class
command-challenges = Your challenges' results
command-solve = Explain the last hand, or solve any four cards
command-stats = Your record
command-settings = Language and rules
command-privacy = Your data
command-help = How to play

## Settings

settings-title =
    ⚙️ <b>Settings</b>
    <b>Strict:</b> a wrong total costs a life.
    <b>Traps:</b> some hands have no solution.
    Only runs on the standard rules enter the world board.
settings-title-group =
    ⚙️ <b>Settings</b> (admins only)
    <b>Strict:</b> a wrong total costs that player's turn.
    <b>Traps:</b> some hands have no solution.
    <b>All score:</b> a right answer by buttons within { seconds } of the first scores too.
choice-language = { $value ->
        [none] 🌐 Auto
       *[other] { $value }
    }
choice-clock = { $value } s
choice-lives = { $value ->
        [one] 1 life
       *[other] { $value } lives
    }
choice-level = { $value ->
        [easy] { level-easy }
        [medium] { level-medium }
        [hard] { level-hard }
       *[none] rising
    }
choice-deck = { $value ->
        [13] A–K
       *[other] 1–{ $value }
    }
choice-strict = { $value ->
        [0] Forgiving
       *[1] Strict
    }
choice-traps = { $value ->
        [0] No traps
       *[1] Traps
    }
choice-hands = { $value } hands
choice-everyone = { $value ->
        [0] First scores
       *[1] All score
    }
choice-admins = { $value ->
        [0] Anyone deals
       *[1] Admins deal
    }
choice-home = { $value ->
        [none] Any topic
       *[other] This topic only
    }

## Privacy

privacy =
    Your id: <code>{ $id }</code>

    I keep your id, name and language; your settings, games, scores and stats; your daily and challenge answers; and which groups you play in. Conversation is never stored.

    A challenge's maker sees your name and answers. Backups keep erased data for seven more days.
privacy-named = The world boards show your name.
privacy-nameless = The world boards show you as "{ nameless }".
confirm-erase = Erase all your scores, stats, settings and games? This cannot be undone.
erased = All your data is erased. Backups drop it within seven days.

## Buttons

button-undo = Undo
button-hint = Hint
button-skip = Skip
button-no-solution = No solution
button-next = Next
button-deal = Deal
button-again = Play again
button-resume = Resume
button-share = Share
button-table = Open the table
button-room = Play in a live room
button-join = Join the room
button-play-daily = Play today's five
button-open-private = Open a private chat
button-week = This week
button-all-time = All time
button-world = World
button-group = This group
button-results = { $number }. Results
button-csv = { $number }. CSV file
button-hide-name = Hide my name
button-show-name = Show my name
button-erase = Erase my data
button-erase-yes = Yes, erase it all
button-erase-no = Keep it
