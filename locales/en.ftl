# Every text in English. Messages are Telegram HTML: sums go in <code>, and a literal < or &
# must be written as an entity. ❤️ and 🖤 mean lives and nothing else.

## Units

points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
seconds = { $seconds } s
hours = { $hours ->
        [one] 1 hour
       *[other] { $hours } hours
    }
days = { $days } days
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
guest-names = Otter, Falcon, Panda, Tiger, Dolphin, Owl, Koala, Lynx, Penguin, Beaver, Zebra, Giraffe, Leopard, Hedgehog, Flamingo, Squirrel
said-to = { $name }: { $text }

## Modes: a title for the heading, an intro under the first hand, and if the result goes to no
## board, how it ends. Only the last is needed.

mode-practice-title = Practice
mode-practice-intro = No clock, no lives. /stop when you like.
mode-practice-over = Practice over: { $solved } solved.
mode-daily-title = Daily
mode-work-title = Class work
mode-work-over = { $solved } solved. This work has been deleted, or you are no longer in its class.
mode-challenge-title = Challenge
mode-duel-title = Duel
mode-rush-title = Rush
mode-rush-intro = As many hands as you can in three minutes. No hints, and a skip costs 10 s.
mode-cup-title = Cup

## A hand

hand-number = Hand { $number }
hand-number-of = Hand { $number }/{ $hands }
hand-play-off = Play-off
hand-rules = Make { $target }: each card once, with { $signs } and brackets.
hand-whole = Every step must make a whole number, and none may go below zero.
hand-every-way = Find every way. The same sum in another order does not count twice. Skip when you have no more.
make-target = Make { $target }
ways-found = Ways found: { $found } of { $all }
ways-all = All the ways:
way-new = ✅ { $sum } is a new way.
way-repeated = You have that way already: it is the same as { $sum }.
ways-left = { $count ->
        [1] One way is left.
       *[other] { $count } ways are left.
    }
every-way = Find every way
next-stage = The next stage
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
hand-scheduled = ⏰ Time for the race!
hand-covered = Tap Next when you are ready.
hand-covered-limit = If you wait over { $time } minutes, the rest count as missed.

## How a hand ended

solved = ✅ { $name }: { $answer } in { $time } s
solved-too = ✅ { $name } in { $time } s
with-prize = { $text }, { $prize }
solved-more = …and { $count } more
solved-no-solution = no solution, rightly called
prize-looked-up = no points, as it was looked up
timed-out = ⏰ Time's up. { $way }
skipped = ⏭ Skipped. { $way }
rush-skipped = ⏭ Skipped, for { seconds }. { $way }
looked-up = ✅ Right, but no points, as it was looked up. Like a skip, that costs a life.
struck-out = That was the last life. { $way }
stopped = Stopped. { $way }
one-way = One way: { $sum }
no-way = That hand had no solution.

## Verdicts

right = { $sum } makes { $value }.
wrong-value = { $sum } makes { $value }.
breach-sign = This hand is played without { $sign }. Try it with { $signs }.
breach-below-zero = { $step } would go below zero. Take the smaller number from the larger.
breach-fraction = { $step } does not come out even. Here every step makes a whole number.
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
nudge = Answer with a sum that uses each card once. Stuck? /hint or /skip.
# Replies to a plain word. Each comes with buttons for the commands that it names.
offer-stuck = No problem. /hint gives you a push, and /skip shows a way.
offer-skip = /skip gives up this hand.
offer-costs-life = A skip costs a life.
offer-stop = /stop ends this game.
always-solvable = Every hand here has a solution. Try /hint or /skip.
hint-last = 💡 Aim for { $last }.
hint-first = 💡 Start with { $first }, and aim for { $last }.
hint-part = 💡 Make { $value } from { $cards }, to finish with { $last }.
hint-start = Start with { $first }.
hint-no-solution = 💡 This hand has no solution.
hint-prize = This hand now pays { points }.
hint-time = Penalty on this hand: { seconds }.
no-hints-left = No hints left: a run has three.
no-hints = This game has no hints.
hint-by-button = Tap Hint under the hand: only you will see it.
working = { $now } · left: { $others }
working-cleared = Cards: { $others }
slip-card-first = Tap a card first.
slip-division-by-zero = That would divide by zero.
slip-nothing-to-undo = Nothing to undo.
slip-only-undo = All the cards are used. Tap Undo.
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
admins-stop = Only an admin can end this game early.
for-fun = Right! That one was just for fun.
stale = That hand is over.
answer-too-late = That answer came after the time ran out.

## Results

run-over = 🏁 Run over: <b>{ points }</b>, { $solved } solved.
run-best = Personal best: { $best }
run-new-best = 🎉 New personal best: { $best }
run-rank = World rank: #{ $rank }
run-unranked = Custom rules: not on the world board.
run-try-practice = It gets easier. /practice has no clock and no lives, and its hints are free.
race-over = 🏁 Race over.
race-nobody = Nobody scored this time.
race-alone = No winner: a race is won against somebody.
race-top = The group's board: /top
leaders-level = { $count } more level with third
also-right = 👏 Also right on hand { $number }: { $names }
play-off = ⚖️ { $count } are level at the top: { $names }. The first of them to solve this wins.
rush-over = 🏁 Rush over: <b>{ $solved }</b> solved.
practice-review = { $count ->
        [one] The hand you missed comes back next time.
       *[other] The { $count } hands you missed come back next time.
    }
set-daily = Daily 24 · { $day }
set-challenge = 24 challenge
# Under the terms of the daily five, a challenge or a duel, when its link is opened.
set-offer = You get one go. It starts when you tap the button.
set-begun = You have begun this one.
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
set-has-seen = 👀 saw the hands
set-nobody = Nobody has played yet.

## The cup

cup-gathers = 🏆 <b>A cup is open!</b> Tap Join within { seconds }.
cup-rules = Everyone gets each hand at once, and answers on the keypad. Solve it in time or you are out. Hands harden and the clock shortens. When two are left, the first to take { $wins } hands wins.
cup-again = Sorry, I was cut off. Those who joined are still in.
cup-entered = You are in the cup.
cup-full = This cup is full.
cup-starter-only = Only whoever opened the cup, or an admin, can do that.
cup-too-few = A cup needs two players.
cup-no-longer = The cup cannot wait any longer.
cup-extended = ⏳ The cup waits a little longer: { seconds } to join.
cup-has-begun = The cup has begun. You can solve along for fun.
cup-no-skipping = A cup's hands cannot be skipped.
cup-out = ❌ Out ({ $count }): { $names }
cup-all-stay = Nobody is out.
cup-left = Still in ({ $count }): { $names }
cup-halves = ⚡ Only the quickest { $count } go through.
cup-final = ⚔️ Final, first to { $wins }: { $scores }
cup-over = 🏁 The cup is over.
cup-off = The cup is off. It takes two players: /cup opens another.
cup-undecided = 🏁 The cup ended without a winner.

## The league

league-title = 🏅 <b>League</b> · week of { $day }
league-empty = No contest yet this week. /deal or /cup starts one.
league-terms = Points come from your places in races and cups where { $field } or more get a hand right, and a larger field gives more. Your best { $count } count. The week ends { $time } ({ $zone }).
league-counts = 🏅 That counts for this week's /league.
league-over = 🏅 <b>The league's week of { $day } is over.</b>
league-new-week = A new week has begun: /league
league-champions = 🏅 <b>Champions</b>
follow-noted = I will send you one private message when that group's next race or cup starts.
follow-race = 🏁 A race has just started in { $group }.
follow-cup = 🏆 A cup has just opened in { $group }. Join it there now.

## Boards

top-world = 🏆 World's best runs
top-group = 🏆 This group's race points
top-week = this week
top-all-time = all time
top-season = season { $number }
top-own-runs = 🏆 Your best runs
top-rush = ⚡ Best rushes · hands solved, and the time of the last
top-rush-empty = No rushes yet. Send me /rush in private to set the first.
top-empty = No scores yet. /deal to set the first.
top-own = Your rank: #{ $rank } · { $score }
top-own-named = { $name }: #{ $rank } · { $score }
board-runs = Best runs
board-week = This week
board-daily = Daily five
board-rating = Rating
board-rush = Rush
board-solved = { $solved } solved
board-empty = No scores yet.
friends-title = 👥 Friends
friends-none = Race someone in a group or a room, or invite them to a duel, and they show here.
stats-title = 📊 { $name }
stats-best = Best run: { points } ({ $day })
stats-no-best = Best run: none yet
stats-solved = Hands solved: { $solved }
stats-level = · { $level }: { $solved } of { $played } ({ $percent }%)
stats-typical = , typically { $time } s
stats-fastest = Fastest solve: { $time } s
stats-wins = Race wins: { $wins }
stats-no-streak = 🔥 No streak yet: solve one of the /daily hands each day.
picture-speed = ⚡ <b>Speed:</b> seconds for a solve, week by week. Lately { $time } s.
picture-no-speed = ⚡ <b>Speed:</b> no solves yet.
picture-rate = ✔ <b>Solve rate,</b> week by week. Lately { $solved } of { $played }.
picture-no-rate = ✔ <b>Solve rate:</b> no hands yet.
picture-mastery = ★ <b>Mastery</b> of each technique. { coach-counts }
picture-too-few = None counted yet
picture-rating = ⚔ <b>Rating,</b> week by week.
picture-no-rating = ⚔ <b>Rating:</b> none yet. It starts with a rated /duel.
picture-since = This goes back to the week of { $day }.
picture-empty = Your history starts with your next hand.
picture-kept = The last { $weeks } weeks are kept.
too-many-pictures = That is enough drawing for now. Try again in a minute.

## Held play, reports, and the operator's list

held-run = ⚠️ That was faster than a person can play. The run is kept for you, but held off the world board. The bot's operator can release it.
held-daily = ⚠️ That was faster than a person can play. The result is kept for you, but held off the daily board. The bot's operator can release it.
held-duel = ⚠️ That was faster than a person can play. The result is kept for you, but held off the rating. The bot's operator can release it.
held-for-good = ⚠️ That was faster than a person can play. It is kept for you, but counts on no public board and for no rating.
refunded = ⚔️ You lost to a player who has since been banned. Rating points given back: { $count }.
released-yours = The operator has released your held results: they count now.
report-title = 🚩 Report a row
report-how = Does one look like cheating? Tap its number, and the operator will see how it was played. Its player is not told who reported it.
report-made = 🚩 Thank you. This row is on the operator's list:
report-no-row = That board shows no such row. /report lists the rows.
report-moved = The board has changed since. Open it again, and pick the row.
report-own = That row is your own.
reports-unread = Nobody here reads reports, so none can be made.
report-again = You have reported that row already.
too-many-reports = You can make { $most } reports in 24 hours. Try again later.
case-opened = 🚩 A player's results wait for your decision: /reports
cases-title = 🚩 <b>Reported and held.</b> Seconds for each hand solved, the easiest first. People slow down on harder hands; a script does not.
cases-none = No reports or held results are waiting.
case-reported = reported by { $count }
case-held = held as too fast
case-run = Run of { points }, { $day }.
case-rush = Rush of { points }, { $day }.
case-speed = { $solves ->
        [0] Its times were not kept.
       *[other] Too quick: { $quick } of { $solves } solves.
    }
case-duels = Latest rated duels
case-times = · { $level }: { $times }
case-closed = That case is closed already.
dismissed = The case of player { $id } is closed. The boards stay as they are.
released = The held results of player { $id } count now.
nothing-held = Nothing of player { $id } is held.
release-banned = Player { $id } is banned. Lift that first: <code>/unban { $id }</code>
operators-only = Only the bot's operator can do that, in a private chat.

## Choosing hands, and reading what is pasted or typed

order-words =
    <b>Puzzle:</b> first sums, times tables, junior, target 10, +-
    <b>Level:</b> easy, medium, hard
    <b>Deck:</b> 1-9, 1-10, A-K
    <b>Technique:</b> adding, 3x8, 4x6, 2x12, adjust, dividing, pair, fractions
    <b>No fractions needed:</b> whole
    <b>No clock:</b> untimed
    <b>Title:</b> in "quotation marks"
    <b>Your own hands:</b> one on each line below, like <code>3 3 8 8</code>
list-or-filter = With your own hands, leave out the level, the deck and the technique.
every-way-alone = Finding every way is for practice and for class work.
stage-is-work = The next stage can be set as class work. Your own is under /coach.
stage-holds-nothing = Each pupil has other hands in the next stage, so there are no solutions to hold back.
too-many-ways = These hands have more than { $most } ways in all. Choose fewer.
paper-too-many = A sheet or the whiteboard takes { $most } hands at most.
too-few-hands = { $count ->
        [0] No hand fits all of that. Choose another puzzle, target or signs, here or in the settings, or ask for less.
        [one] Only one hand fits all of that. Ask for one, or choose more widely.
       *[other] Only { $count } hands fit all of that. Ask for fewer, or choose more widely.
    }
preview-title = The hands
preview-swap = Tap a number to swap that hand for one about as hard. You can, until someone begins.
swap-too-late = These hands are fixed: they can be swapped only until someone begins.
no-other-hand = Every other hand that fits is in the list already.
bad-lines =
    { $lines }
    { $more ->
        [0] Nothing was saved. Correct the list, and try again.
       *[other] …and { $more } more. Nothing was saved. Correct the list, and try again.
    }
line-not-a-hand = Line { $line } of the list, “{ $text }”, is not four cards from 1 to 13 or A, J, Q, K.
line-not-three-cards = Line { $line } of the list, “{ $text }”, is not three cards and a target, like 2 3 5 = 10.
line-no-solution = Line { $line } of the list, “{ $text }”, has no solution.
line-same-hand = Line { $line } of the list, “{ $text }”, repeats a hand of line { $first }.
line-no-name = Line { $line } of the list, “{ $text }”, has no name in it.
line-long-name = Line { $line } of the list, “{ $text }”, has a name of over { $most } characters.
list-too-long = That is over { $most } KB of text. Paste only the columns that are needed.
no-names = There are no names in that. Put one on each line.
too-many-names = That is { $count } names, and a list can have { $most }.
no-hands = There are no hands in that. Put one on each line, like <code>3 3 8 8</code>.
too-many-hands = That is { $count } hands, and a list can have { $most }.
due-unreadable = I can't read “{ $text }” as a date. Write it like <code>friday 17:00</code> or <code>15 Jan</code>.
due-no-such-day = “{ $text }” is not on the calendar. Check the day and the month.
due-two-days = “{ $text }” could be two different days. Name the month, like <code>15 Jan</code>.
due-two-times = “{ $text }” could be morning or afternoon. Write the time like <code>5pm</code> or <code>17:00</code>.
due-date-or-time = In “{ $text }”, a number could be the time or part of the date. Write the time with a colon and name the month, like <code>friday 17:00</code> or <code>15 Jan 17:00</code>.
due-wrong-weekday = In “{ $text }”, the date is on another day of the week. Give one or the other.
due-skipped = The clocks go forward over “{ $text }”. Choose an hour later.
due-past = “{ $text }” has passed in the class's time zone. Choose a later date.
due-too-far = “{ $text }” is over { $most } days away. Check the year.
weekday = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
weekday-and-time = { weekday } { $time }
no-such-zone = I can't tell which time zone “{ $text }” is. Give a large city, like <code>London</code> or <code>New York</code>, or <code>UTC+8</code>.
several-places = More than one place is called “{ $text }”. If you mean <code>{ $zone }</code>, write that. If not, give a large city in your time zone.
zone-now = The time there now: { $time }
title-blank = That is blank. Write a few words.
title-too-long = That is too long for a title: { $most } characters at most.

## Challenges

challenge-made = Your challenge is ready: { $terms }. Send this link to a friend or a class:
challenge-in-group = 🃏 A challenge for this group: { $terms }. Everyone gets the same hands, in private, and one go.
challenge-see = Results: /challenges
challenge-in-browser = In any browser: { $link }
challenge-clock = { seconds } a hand
challenge-untimed = untimed
challenge-whole = no fractions needed
challenge-never-due = A challenge has no due date. For work with one, make a class.
challenges-title = Your challenges
challenges-page = page { $page }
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
csv-league-place = League place
csv-league-points = League points
csv-season-place = Season place
csv-season-points = Season points
csv-week-place = Week place
csv-week-points = Week points

## Inline mode

inline-placeholder = four cards, like 3 3 8 8
inline-help =
    You can play through me in any chat, even one that I am not in. Type there, and pick from the list:
    <code>@{ $bot }</code> · a duel, your daily result or your newest /challenge
    <code>@{ $bot } 3 3 8 8</code> · any four cards as a puzzle, with the answer hidden. As with /solve, that hand then earns you nothing for ten minutes.
inline-duel = ⚔️ Challenge this chat to a duel
inline-duel-about = Five hands each. The first to accept plays you.
inline-duel-sent = ⚔️ { $name } challenges you to a duel at 24: make 24 from four cards, five times, against the clock. The first to accept plays, in their own chat with the bot. Open for { $time }.
inline-result = Send your result
inline-challenge = Send your newest challenge
inline-challenge-sent = 🃏 Take my 24 challenge: { $terms }. Everyone gets the same hands, and one go.
inline-puzzle = Send { $hand } as a puzzle
inline-puzzle-about = The answer is hidden. This hand now earns you nothing for ten minutes.
inline-puzzle-raced = It goes without its answer, since people are racing on this hand.
inline-puzzle-sent = 🃏 Can you make 24 from { $hand }? Use each once, with + − × ÷ and brackets.
inline-puzzle-answer = Answer: <tg-spoiler>{ $answer }</tg-spoiler>
inline-puzzle-impossible = No, it cannot be done.
inline-unreadable = Type four cards, like 3 3 8 8
inline-live-hand = Not while that hand is in play!
inline-not-played = You have no such result to send yet
inline-no-challenge = You have made no challenge yet
inline-no-duel = You have no such duel open
inline-expired = That button has expired. Ask for a new invitation.
button-play-challenge = Take the challenge
button-play-24 = Play 24

## Classes

classes-title = 🏫 Your classes
classes-none =
    🏫 Classes are for a teacher and their pupils: work with due dates, and a gradebook.

    Teachers, tap New class. Pupils, open your teacher's link, or send /class with the code.
classes-taught = you teach it
classes-to-do = { $count ->
        [0] nothing to do
       *[other] { $count } to do
    }
class-archived = archived
class-page = page { $page } of { $pages }
class-pupils = { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
class-zone = Time zone: { $zone }
class-teachers = Taught by { $names }
class-codes-out = A teacher who has gone still knows the class's code and the pupils' personal codes, and could come back as a pupil. If you renew them, whoever came in by a personal code needs their new one. The marks stay.
class-step-share = Tap Invite pupils for the link that lets them in.
class-step-work = Tap Set work to give them their first hands.
class-tap-pupil = Tap a pupil for their progress.
class-link =
    Join the class { $class }:
    { $link }
    Or send me { $command }
class-link-browser =
    Without Telegram:
    { $link }
class-link-locked = The class is closed to new pupils. Open it under Settings.
class-teacher-link =
    Send this link to one other teacher. It works once, and lets them see and run { $class }:
    { $link }
class-board-on = Pupils see a board of the class's marks.
class-preset = Puzzles: { $preset }
class-board-off = Pupils see only their own marks.
class-locked-on = The link lets nobody else in.
class-locked-off = Anyone with the link can join.
class-join-question = 🏫 Join the class { $class }?
class-join-as = 🏫 Join the class { $class } as { $name }?
class-teach-question = 🏫 Become a teacher of { $class }? You will see its pupils' work, and can set more.
class-notice = Its teachers will see your name and your work for this class: answers, wrong tries, times and hints. They see nothing else that you play. Classmates see your marks only if a teacher turns the board on. If you erase your data, your name stays on the roster, and your work shows as erased.
class-own-name = You are on the roster as { $name }.
class-no-work-yet = No work yet. I'll tell you when there is some.
class-board = 🏆 Hands solved
ask-class-name = What is the class called? Send a name, like <code>7B Maths</code>.
ask-class-zone = Which time zone is the class in? Send a large city, like <code>London</code>, or <code>UTC+8</code>. Work that is set already stays due at the same moment.
ask-work =
    Describe the work in one message, like
    <code>10 easy "Week 1" due friday 17:00</code>
    Each part is optional. You will see the hands before your pupils do.
    Add <code>every way</code> to have every solution found, or send <code>next stage</code> to give each pupil their own next stage of the path.

    { order-words }
ask-work-due = When is it due? Tap a day for the end of that day, or send a date, like <code>friday 17:00</code> or <code>15 Jan</code>.
ask-pupil-name = Send the name for the roster.
ask-own-name = What is your name, as your teacher knows it? Send your first name and your surname.
class-to-match = Somebody has joined under a name that is on the roster. Tap Pupils to say whether it is the same pupil.
class-match = { $name } has joined under a name that is on the roster already. Is it the same pupil?
button-same-pupil = Same pupil
button-other-pupil = Somebody else
usage-class = Send /class for your classes, <code>/class new 7B</code> to make one, or /class with a code to join one.
usage-work = I can't read that as work. Give up to 50 hands, and put the title in quotation marks: <code>10 easy "Week 1" due friday</code>
work-untitled = Work of { $day }
work-live = Live game of { $day }
work-starts = Starts { $time }
work-starts-too-late = It would be due before it starts. Change one of the two dates.
work-for-nobody = Choose at least one pupil, or set it for the whole class.
work-too-many-chosen = Work that is not for the whole class can go to { $most } pupils at most.
work-signs = 💡 solved with a hint · ✗ tried wrongly
work-due = due { $due }
work-was-due = was due { $due }
work-held = No hints or solutions until it is due.
work-draft = Your pupils don't have it yet. Tap a number to swap that hand for one about as hard.
work-no-pupils = Nobody has joined the class yet. Whoever joins will get this work.
work-reminded = 🔔 The reminder has gone to those who had not finished.
work-hardest = Missed most: { $cards }
work-techniques = Hardest techniques first:
work-seconds = { $time } s
work-news-set = 🏫 You have new work.
work-news-reminder = 🔔 Your teacher reminds you of this work.
work-news-reopened = 🏫 Your teacher has reopened this work for you. It will not count as late.
work-erased-own = You had your go, and erased it. Ask your teacher if you would like another.
status-to-do = to do
status-missing = missing
status-started = started
status-late = late
status-done = done
status-team = as a team
status-erased = erased
status-absent = absent
status-not-set = not set
status-reopened = reopened
status-count = { $count } { $status }
confirm-delete-class = Delete { $class }, with its roster, work and marks? This cannot be undone. To keep them, archive it instead.
confirm-leave-class = Leave this class? You will get no more of its work. Your teacher keeps your marks, and the class's link brings you back to them while it takes new pupils.
confirm-delete-work = Delete this work, with everyone's marks for it? This cannot be undone.
confirm-remove-pupil = Remove { $name }, with all their marks? This cannot be undone. Renew the link too, if they are not to join again.
hand-held = One go. No hints or solutions until it is due.
hints-held = Your teacher has turned hints off for this hand.
solution-held = Your teacher is holding the solutions back until the work is due.
no-such-class = That class is gone, or you are not in it.
no-such-code = I don't know that code. It may have been renewed: ask your teacher.
no-such-pupil = That pupil is no longer on the roster.
no-such-work = That work has been deleted.
class-is-archived = This class is archived. It can be read, and a teacher can bring it back.
class-is-locked = This class takes no new pupils just now. Ask your teacher to open it.
class-teachers-only = Only the class's teachers can do that.
class-owners-only = Only the teacher who owns the class can do that.
class-pupils-only = That is for a pupil, and you teach this class.
class-last-teacher = A class needs a teacher. Invite another first, or delete the class.
class-already-pupil = You are in this class already, as { $name }. Ask your teacher to merge the two.
class-one-per-code = You are signed in with a personal code, which is for one class. Sign out first.
not-for-pupils = This browser is signed in as a pupil, so it has no public boards and no duels.
class-name-wanted = Give your name, so that your teacher knows you.
class-merge-same = Choose two different pupils.
work-begun-elsewhere = You began this on another account. Finish it there, or ask your teacher to reopen it.
work-not-open-here = This work is no longer open here. Open your class to see where it stands.
work-done-as-other = You have had a go at this as { $name }. Ask your teacher to merge the two.
challenge-held = This has a hand from your class work, whose solutions are held back. Play it once that work is due.
work-no-draft = That has been set already, or replaced. Open the class to see its work.
work-draft-overdue = Its due date has passed. Start again with a later one.
work-hold-needs-due = Solutions are held back until the due date, so give one.
work-reminded-already = The reminder for this work has been sent. There is only one.
too-many-classes = One person can have { $most } classes. Delete one that is over.
too-many-teachers = A class can have { $most } teachers. Remove one first.
too-many-pupils = A class can have { $most } pupils. Make a second class for the rest.
too-many-accounts = One pupil can come in from { $most } accounts. A teacher can reset their code.
too-much-work = A class can have { $most } pieces of work. Delete some, or make a new class.
too-much-held = A class can hold back the solutions of { $most } pieces of work at a time. Wait until some is due, or set this without.
csv-out-of = Out of
csv-done = Done
csv-late = Late
csv-missing = Missing
csv-work-score = { $title }: solved of { $hands }
csv-work-status = { $title }: status
csv-work-status-due = { $title }: status, due { $due }
csv-work-hinted = { $title }: of those, with a hint
csv-id = Id
csv-unaided-share = Share solved unaided
csv-unaided = Solved unaided
csv-hinted = Solved with a hint
csv-wrong = Hands tried wrongly
csv-work = Work
csv-set = Set
csv-due = Due
csv-heat = Heat
csv-team = Team
csv-final-place = Place in the final
button-new-class = ➕ New class
button-classes = All classes
button-join-class = Join the class
button-teach = Teach the class
button-back = Back
button-cancel = Cancel
button-leave-class = Leave
button-leave-yes = Yes, leave it
button-own-work = All my work
button-play-work = ▶️ Start
button-set-work = ➕ Set work
button-class-link = Invite pupils
button-renew = Renew the link
button-pupils = Pupils
button-gradebook = Gradebook
button-class-settings = Settings
button-rename = Rename
button-zone = Time zone
button-board-on = Turn the board on
button-board-off = Turn the board off
button-lock = Close to new pupils
button-unlock = Open to new pupils
button-invite-teacher = Invite a teacher
button-remove-teacher = Remove the teacher { $name }
button-stop-teaching = Stop teaching this class
button-renew-codes = Renew all codes
button-keep-codes = Keep them
button-archive = Archive
button-unarchive = Bring it back
button-delete = Delete
button-delete-yes = Yes, delete it
button-remove = Remove
button-remove-yes = Yes, remove them
button-hold-solutions = Hold solutions back until it is due
button-show-solutions = Allow hints and solutions
button-start-again = Start again
button-set-draft = ✅ Send to pupils
button-remind = 🔔 Remind the missing
button-work-hands = The hands
button-due = Due date
button-reopen = Reopen for this pupil

## Duels

duel-link =
    ⚔️ Duel a friend: five hands each, whenever it suits you. Most solved wins, then the fastest. Send this link. It is for one friend, and lasts { $time }.
    { $link }
duel-choice =
    ⚔️ <b>A duel:</b> the same five hands each, whenever it suits you. Most solved wins, then the fastest.
    Invite a friend by a link, or play a stranger for your rating.
duel-offer = ⚔️ A duel with { $other }: the same five hands each. Most solved wins, then the fastest.
duel-offer-rated = ⚔️ A rated duel with a stranger: the same five hands each. Most solved wins, then the fastest.
duel-share = Can you make 24 faster than me? Five hands, about two minutes.
duel-challenges-anyone = ⚔️ { $first } challenges anyone to a duel: the same five hands each, in a private chat with me. The first to accept plays. Open for { $time }.
duel-challenges = ⚔️ { $first } challenges { $second } to a duel: the same five hands each, in a private chat with me. Open for { $time }.
duel-challenges-you = ⚔️ { $other } challenges you to a duel. Accept, and your first hand is dealt at once. Open for { $time }.
duel-is-on = ⚔️ { $first } against { $second }: the duel is on. Both have { $time } to play their hands, and the result will show here.
duel-is-on-for-you = ⚔️ Your duel with { $other } is on. You have { $time } to play your hands.
duel-your-turn = ⚔️ { $other } has played. Your turn: you have { $time } to begin.
duel-under-way = ⚔️ Your duel with { $other } is under way. The result comes when you have both finished.
duel-waits-for = ⚔️ Waiting for { $other }, who has { $time } to play.
duel-waits-link =
    ⚔️ Now it is your friend's turn. The link lasts { $time } more:
    { $link }
duel-waits-rated = ⚔️ Your attempt waits for the next player near your rating, for up to { $time }. It is rated once they have played.
duel-declined = ⚔️ { $second } declined the duel with { $first }.
duel-withdrawn = ⚔️ { $first } withdrew the duel.
duel-expired = ⚔️ The duel expired before both had played. It counts for nothing.
duel-not-counted = ⚔️ This attempt does not wait for an opponent, and is not rated.
duel-your-go = Your hands: { $score }
duel-none-fits = ⚔️ Nobody near your rating is waiting, so you play first, and your attempt waits for the next player.
duel-against = ⚔️ You are playing { $name }.
duel-they-solved = ⚔️ { $name } took { $time } s
duel-they-hinted = ⚔️ { $name } took { $time } s, with a hint
duel-they-missed = ⚔️ { $name } missed that one
duel-they-trail = ⚔️ { $name } has yet to finish that one
duel-you-win = ⚔️ <b>You win!</b>
duel-wins = ⚔️ <b>{ $name } wins.</b>
duel-draw = ⚔️ <b>A draw.</b>
duel-running-score = Score so far: { $first } { $score } { $second }
duel-rating = Your rating: { $before } → <b>{ $after }</b> ({ $change })
duel-not-rated = This duel changes no rating.
duels-open = ⚔️ Your newest open duels:
rating-provisional = The ? means provisional. It goes away after more rated duels.
stats-rating = ⚔️ Rating: { $rating } · peak { $peak } · { $duels ->
        [one] 1 rated duel
       *[other] { $duels } rated duels
    }
stats-duels = Recent duels:
stats-duel-won = · beat { $name }
stats-duel-lost = · lost to { $name }
stats-duel-drawn = · drew with { $name }
top-rating = ⚔️ Duel ratings · established players of the last 30 days
top-rating-empty = Nobody yet. It takes a dozen or so rated duels: /duel
top-rating-off = Your rating is { $rating }, and more rated duels put you on the board.
no-such-duel = I don't know that duel, or it is long over. Ask for a new link.
duel-taken = Someone else has accepted that duel.
duel-for-another = That duel is meant for someone else.
duel-over = That duel is over.
duel-was-declined = That duel was declined.
duel-was-withdrawn = That duel was withdrawn.
duel-has-expired = That duel has expired.
duel-your-own = That is your own challenge. Wait for someone to accept it.
duel-not-invited = Only the player who was challenged can decline.
duel-not-inviter = Only the challenger can withdraw it.
duel-too-late = Too late: the duel has been accepted.
duel-stands = A rated attempt cannot be withdrawn.
duel-with-whom = A duel needs another person: send /duel with their @name, in reply to them, or by itself to challenge anyone.
duel-by-name-in-groups = I can challenge someone by name only in a group that you are both in. Here, /duel gives you a link to send them.
duel-guests-unrated = Rated duels need a Telegram account. You can duel a friend by link.
duel-awaits-operator = Your last rated duel was held as too fast. Until the operator has looked at it, you can duel only friends.
duel-banned = The operator has taken you out of rated duels. You can still duel a friend.
too-many-invitations = You have { $most } invitations open. Withdraw one, or wait until one is answered or expires.
too-many-waiting = Nobody fits just now, and { $most } of your attempts are waiting already. Try later, or duel a friend.
rematch-not-yours = Only the two who played can ask for a rematch.
rematch-no-result = That duel has no result yet.
rematch-gone = That player has left the game.

## Rooms

room-invitation =
    🃏 Your room is ready. Send others its link, or its code { $code }; they need no account.
    { $link }
room-invitation-group =
    🃏 A room is open! Everyone gets the same hand at once, on their own screen. Points go on this group's board.

    Code { $code }, or as a guest in any browser: { $link }
room-entrance = 🃏 Room { $code } is waiting for you. In a browser: { $link }
no-table = Rooms need the table, and this bot has no web address for it. Its operator can set MAKE24_WEB_URL. Meanwhile, /deal plays here.
room-needs-https = A room made in a chat needs an https:// address for the table, which its operator can set as MAKE24_WEB_URL. Meanwhile, make a room at the table itself: /start in private has the link.
no-such-room = There is no room with that code. Check it, or ask for a new one.
room-locked = The host has locked this room.
room-no-hints = There are no hints for this hand.
room-handed-over = Your seat has moved to another device.
room-seat-kept = You are no longer signed in to your class here. Your seat is kept: enter your current personal code, and join again.
room-no-way = That is not a way. Try another.
room-same-way = You have that way already. Try another.
room-name-wanted = Give your name to join this room.
room-class-only = This room is for one class. Enter its code or your personal code first.
room-full = This room is full.
room-removed = You are no longer in this room.
room-expired = This room has closed.
room-needs-two = A knockout needs two players.
room-field-full = Too many players for a knockout. The limit is { $most }.
room-too-many-teams = Too many teams. The limit is { $most }.
room-too-many-sharers = Too many at one device. Besides its player, the limit is { $most }.
room-share-between-games = Say who shares a device before a game, or after it.
room-another-pupil = That is another pupil. Have them sign in with their personal code, or merge the two under Pupils.
final-another-finalist = That is another finalist.
room-contest-rules = A contest's room has one game, with no hints, added time, shared devices or pause during a hand.
no-such-contest = There is no such contest, or you have no heat in it.
no-such-contest-code = No contest has that code. Ask its organiser.
contest-organisers-only = Only the contest's organiser can do that.
too-many-contests = Too many contests. The limit is { $most }.
too-many-heats = This contest has all the heats that it can: { $most }.
too-many-finalists = Too many finalists. The limit is { $most }.
heat-is-full = This heat is full. The limit is { $most }.
heat-is-played = This heat has been played. The organiser can let it be played again.
heats-are-closed = This contest's heats have closed.
contest-reopen-first = The heats have closed. Give them a later closing time first.
contest-close-first = Close the heats first.
final-is-for-finalists = This room is for a contest's finalists. Come in as you did for your heat.
final-has-you = You are in this final on another device.
final-invitation = 🏆 You are in the final of { $title }. Its room is open.
host-only = Only the host can do that.
host-does-not-play = You are showing this room, not playing in it.

## What the table's server says. A key that starts with table- stands in for the one without.

stored-too-much = Too much has been saved from your network today. Try again tomorrow, or from another network.
slow-down = That was too much at once. Wait a minute, and try again.
request-failed = Something went wrong, and that was not done. Try again.
out-of-range = One of those settings is out of range.
guests-only = Your name and your sign-in come from Telegram.
blank-name = Give a name that others can read.
refused-session = You need to sign in again.
refused-version = The game has been updated. Reload the page.
refused-signed-out = You are signed out.
refused-malformed = The server could not read that. Reload the page.
browser-too-old = This browser is too old for the game. Update it, or use Safari 15.4, Chrome 100, Firefox 100 or later.
table-no-such-code = That code opens nothing. Check it, or ask your teacher for the present one.
table-work-set = { $class } has new work: { $title }
table-work-reminder = A reminder from { $class }: { $title } is still to do.
table-work-reopened = { $class }: { $title } is open for you again.
news-duel = There is news of your duel with { $name }.
table-busy = Finish or end your game first.
table-always-solvable = Every hand here has a solution. Try a hint.
table-usage-solve = Give four cards, like 3 3 8 8 or A 5 J K.
table-too-many-challenges = That is enough challenges for one day.
table-stop-to-switch = A game is under way. End it first, to play { $level } hands.
table-report-no-row = That row has left the board.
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

## The coach

technique = { $technique ->
        [adding_up] Adding up
        [three_times_eight] 3 × 8
        [four_times_six] 4 × 6
        [two_times_twelve] 2 × 12
        [product_then_adjust] A product, then adjust
        [dividing_down] Dividing down
        [cancelling_pair] Getting rid of a pair
       *[fraction] Through a fraction
    }
page-technique = { technique }
solutions-technique = Technique: { technique }
think-card = { $card ->
        [8] an 8
        [11] an 11
       *[other] a { $card }
    }
think-add = Can { $a }, { $b }, { $c } and { $d } make 24 with + and − alone?
think-add-three = A 1 can go as × 1. Can { $a }, { $b } and { $c } make 24 with + and −?
think-spare = { $step } is 24 already. Can { $a } and { $b } make 1 or 0?
think-factor = You hold { think-card }. Can { $a }, { $b } and { $c } make { $goal }?
think-hold = You hold { think-card }, and { $step } is { $result }. Can { $a }, { $b } and { $c } make { $goal }?
think-hold-two = You hold { think-card }, and { $step } is { $result }. Can { $a } and { $b } make { $goal }?
think-start = Start with { $step }, which is { $result }. How does { think-card } turn that into { $goal }?
think-shared = Think { $step }. You hold the { $card } twice, so spread it out: { $sum }.
think-near = { $step } is { $result }, which is { $goal } away. Can { $a } and { $b } make { $goal }?
think-split = Think { $step }. Can { $a } and { $b } make { $goal }, and { $c } and { $d } make { $other }?
coach-title = 🎓 <b>Your coach</b>
coach-too-few = Too few hands to tell yet. Play about { $count } more, in any mode, and you will see what you are strong and weak in.
coach-even = No technique stands out so far. More hands, of all kinds, will tell.
coach-strongest = 💪 Strongest: <b>{ technique }</b>
coach-weakest = 🎯 Weakest: <b>{ technique }</b>
coach-weighs = Strongest and weakest also go by time and hints.
coach-counts = Hands solved, of the last { $most } at most for each technique.
coach-count = { $solved } of { $played }
coach-unknown = { picture-too-few }: { $list }
coach-offer = Worth a drill: { stage }. /drill starts it.
path-how = Each stage is a short lesson and five hands, with no clock. Three solved without a hint earn a star, four earn two and pass the stage, and five earn three. <code>/coach 2</code> plays stage 2.
path-newcomer = New here? /drill deals a few hands that find where you start.
path-placed = 🎓 Your path starts at: <b>{ stage }</b>. /drill plays it.
drills-title = 🎓 Pick any stage of the path.
drill-hands-held = This drill's hands are in work or a challenge that is still open for you. Try it after that, or pick another.
drill-over = 🏁 Drill over: { $count } of { $hands } without a hint.
drill-stopped = A drill counts only when it is played to the end.
drill-failed = It takes { $count } to pass. Try again now, or it comes back tomorrow.
drill-passed = Passed!
drill-standing = { $passes } of { $all } passes, { $days ->
        [0] due today.
        [one] due again tomorrow.
       *[other] due again in { $days } days.
    }
drill-holds = It holds, and is off your list.
drill-due = 🎓 A drill is due: { stage }. /drill starts it.
lesson-title = 🎓 <b>{ stage }</b>
stage = { $stage ->
        [adding] Adding
        [taking_away] Taking away
        [up_to_twenty] Up to 20
        [times] Times tables
        [times_and_more] Times, and a step more
        [four_cards] Four cards
        [hardest] The hardest hands
       *[other] { technique }
    }
stage-idea = { $stage ->
        [adding] Add two cards, then add the third. Start with the biggest: for 2, 5 and 1, think 5 + 2 = 7, then 7 + 1 = 8.
        [taking_away] If adding makes too much, take a card away. For 2, 3 and 6, to make 5: 6 + 2 = 8, then 8 − 3 = 5.
        [up_to_twenty] Add the two biggest cards, and see how far over you are. For 3, 8 and 9, to make 14: 9 + 8 = 17, then 17 − 3 = 14.
        [times] Ask which two numbers multiply to the target. For 2, 3 and 4, to make 20: that is 5 × 4, and 2 + 3 makes the 5.
        [times_and_more] Multiply to land near the target, then mend it with the last card. For 4, 5 and 8, to make 36: 8 × 5 = 40, then 40 − 4 = 36.
        [four_cards] Now make 24 from four cards. Join them in pairs: 2 + 6 = 8 and 7 − 4 = 3, and 8 × 3 = 24.
        [hardest] When the usual ways fail, hold each card in turn and ask what the other three must make. It may be large, or a fraction.
       *[other] { lesson-idea }
    }
lesson-idea = { $technique ->
        [adding_up] Add all four first. If that is too much, take one away instead: the total drops by twice that card.
        [three_times_eight] 3 × 8 is 24. Hold a 3 or an 8 and make the other from the rest, or make each from two cards.
        [four_times_six] 4 × 6 is 24. Hold a 4 or a 6 and make the other from the rest, or make each from two cards.
        [two_times_twelve] 2 × 12 is 24. Hold a 2 or a 12 and make the other from the rest, or make each from two cards.
        [product_then_adjust] Multiply to land near 24, at 18, 20, 21, 28 or 30, then close the gap with the rest.
        [dividing_down] Overshoot to 48, 72, 96 or 120 and divide back, or divide a large card to a size that adds up.
        [cancelling_pair] Two equal cards make 0 or 1, and neighbours make 1. Be rid of them, and the others are easy.
       *[fraction] When whole numbers fail, hold one card and ask which fraction would turn it into 24.
    }
lesson-example = { $technique ->
        [adding_up] Dealt 3, 8, 9, 10? They add up to 30, so take the 3 away: <code>10 + 9 + 8 − 3</code>
        [three_times_eight] Dealt 4, 5, 6, 8? Hold the 8, and make 3: <code>8 × (4 + 5 − 6)</code>
        [four_times_six] Dealt 2, 5, 6, 11? Hold the 6, and make 4: <code>6 × (11 − 5 − 2)</code>
        [two_times_twelve] Dealt 3, 4, 9, 12? Hold the 12, and make 2: <code>12 × (9 − 4 − 3)</code>
        [product_then_adjust] Dealt 2, 4, 5, 6? 5 × 6 is 6 too many: <code>5 × 6 − 4 − 2</code>
        [dividing_down] Dealt 1, 2, 7, 7? Hold the 2, and make 48: <code>(7 × 7 − 1) ÷ 2</code>
        [cancelling_pair] Dealt 3, 7, 7, 8? The sevens cancel: <code>3 × 8 + 7 − 7</code>
       *[fraction] Dealt 1, 5, 5, 5? Hold a 5, and make 24/5: <code>5 × (5 − 1 ÷ 5)</code>
    }
mode-drill-title = Drill
mode-placing-title = Finding your stage
mode-placing-intro = The hands get harder. Skip the first that you cannot do.
button-drill = Drill: { stage }
button-drills = All stages
button-place = Find my stage
button-drill-again = Drill again
button-coach = Coach
button-practice = Practice
page-think-add = { think-add }
page-think-add-three = { think-add-three }
page-think-spare = { think-spare }
page-think-factor = { think-factor }
page-think-hold = { think-hold }
page-think-hold-two = { think-hold-two }
page-think-start = { think-start }
page-think-shared = { think-shared }
page-think-near = { think-near }
page-think-split = { think-split }
page-solution-technique = { solutions-technique }
page-mode-drill = Drill
page-mode-placing = { mode-placing-title }
page-stage = { stage }
page-stage-number = Stage { $number }
page-stars = Stars: { $stars } of 3
page-home-coach = Coach
page-home-join-live = { page-class-join-live }
page-home-to-do = { page-class-to-do-count }
page-home-coach-about = Climb the path
page-drill-clean = without a hint
page-drill-due = A drill is due: { stage }
page-coach-strongest = Strongest
page-coach-weakest = Weakest
page-coach-next = Your next stage
page-coach-offer = Worth a drill
page-coach-start = Start
page-coach-drill-about = Five hands with no clock. Three without a hint earn a star, four earn two and pass the stage, and five earn three.
page-coach-path = Your path
page-coach-place = { button-place }
page-coach-place-about = A few hands find where you start. They get harder: skip the first that you cannot do.
page-coach-placed = Your path starts at
page-coach-go-on = On to: { stage }
page-coach-weighs = { coach-weighs }
page-coach-counts = { coach-counts }
page-coach-count = { coach-count }

## Notices

no-game = No game is running. /deal starts one.
busy = Finish your game first, or /stop it.
busy-offered-later = Finish your game first, or /stop it. I will offer this again when it ends.
deferred = Now you can open what had to wait:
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
level-is-set = An admin has set this group's level to { $level }. Send /deal by itself.
level-rises = An admin has set this group's level to rise from easy to hard. Send /deal by itself.
cancelled = Cancelled.
takes-no-arguments = { $command } takes nothing after it. Send it by itself.
live-hand = Not while that hand is in play! Try a hint.
nothing-to-explain = No hand has been played here yet. Try <code>/solve 3 3 8 8</code>.
no-such-challenge = I don't know that challenge. Ask for the link again.
too-many-challenges = That is enough challenges for one day. See /challenges.
saved = Saved. Rules change from the next game.
expired = That button has expired. Send the command again.
banned = Player { $id } is off the world boards and out of rated duels.{ $refunded ->
        [0] {""}
       *[other] {" "}Opponents who got rating points back: { $refunded }.
    } To undo: <code>/unban { $id }</code>
unbanned = Player { $id } is back on the world boards.
usage-deal = Send /deal, or hold one level: <code>/deal easy</code>, <code>medium</code> or <code>hard</code>. To choose the puzzle: <code>/deal first sums</code>, <code>/deal times tables</code>, <code>/deal junior</code>, <code>/deal target 10 +-</code>.
usage-top = Send /top, or name a board: <code>/top week</code>, <code>daily</code>, <code>rating</code>, <code>rush</code> or <code>world</code>.
usage-duel = Send /duel by itself, or in a group with the @name of whom you challenge.
usage-stats = Send /stats, or in private <code>/stats picture</code>.
usage-settings = Send /settings by itself, and tap what you want.
usage-language = Send /language by itself, and tap one.
usage-challenges = Send /challenges, or name a page: <code>/challenges 2</code>.
usage-drill = Send /drill, or name a technique from 1 to 8: <code>/drill 2</code>. /coach has the whole path.
usage-coach = Send /coach, or name a stage from 1 to { $most }: <code>/coach 2</code>.
usage-practice = Send /practice, or choose the hands: <code>/practice first sums</code>, <code>/practice times tables hard</code>, <code>/practice junior every way</code>, <code>/practice target 10 +-</code>.
usage-solve = Give me four cards, like <code>/solve 3 3 8 8</code>, or cards and a target: <code>/solve 2 3 5 = 10</code>.
usage-challenge =
    Up to { $most } hands, and any of these: <code>/challenge 10 easy untimed "Week 3"</code>

    { order-words }
usage-friends = Send /friends, or name a board: <code>/friends daily</code>, <code>week</code> or <code>rating</code>.
usage-report = Send /report to pick a row, or name it: <code>/report 3</code>, <code>/report daily 1</code>.
usage-ban = Give the player's id after the command. /top and /reports show it to you.
unknown-command = I don't know that command. See /help.
unknown-link = I don't know that link or code. Ask its sender for a new one.

## Help

welcome =
    Make 24 from four cards, with + − × ÷.
    For 1, 2, 3, 5: <code>(1 + 2) × (3 + 5)</code>
welcome-private = Send /deal to start.
welcome-group = Send /deal to race: tap or reply, and the first right answer scores.
help-rules = Make 24 from four cards, each used once, with + − × ÷ and brackets. A=1, J=11, Q=12, K=13. A solve pays 10; a timeout or a skip costs a life.
help-private = Type your answer, or tap card, sign, card.
help-group = Tap card, sign, card, or reply to the hand. The first right answer scores, and everyone shares the lives.
help-group-all = Tap card, sign, card on the keypad. Whoever solves within { seconds } of the first scores too, and everyone shares the lives.
help-race = A race here: { $terms }
help-terminal = Commands: /hint, /skip, /stop, /deal, /rush, /daily, /practice, /coach, /drill, /solve, /top, /stats, /settings, /quit
terminal-again = /deal plays again; /quit leaves.
# The terminal has one player and no buttons. There, terminal-x stands in for the text x.
terminal-hand-covered = Press Enter when you are ready.
terminal-hand-unranked = Custom rules: this run stays off your best runs.
terminal-run-unranked = Custom rules: not among your best runs.
terminal-settings-title =
    ⚙️ <b>Settings</b>
    <b>Strict:</b> a wrong total costs a life.
    <b>Traps:</b> some hands have no solution.
    Only runs on the standard rules count among your best.
terminal-expired = That is not a setting, or not one of its values. /settings lists them.
terminal-privacy = Nothing leaves this computer. Your scores and settings are in { $folder }: delete that folder to erase them.
terminal-lacks = That does not work in the terminal. /help lists what does.
# The bot's profile in Telegram: plain text, of at most 512 characters for the description, which an
# empty chat shows above Start, and 120 on one line for the short one.
bot-description =
    Make 24 from four cards, with + − × ÷.
    For 1, 2, 3, 5: (1 + 2) × (3 + 5)

    Play against the clock or practise without one, solve the daily five, duel a friend, or race in a group. Teachers can set work for a class.
bot-short-description = The 24 card game: four cards, + − × ÷, make 24. Play alone, duel a friend, or race in a group.
command-deal = Start a game
command-rush = Three minutes, as many hands as you can
command-cup = Open a knockout cup
command-league = This week's league
command-drill = A short lesson, and five hands
command-friends = The boards among your friends
command-hint = Get a hint
command-skip = Give up this hand
command-stop = End the game
command-top = Leaderboard
command-duel = Duel a friend, or find an opponent
command-room = Play live at the table, together
command-daily = Today's five hands
command-practice = No clock, no lives
command-coach = Your path, from first sums to the hardest hands
command-challenge = Make a set for friends or a class
command-challenges = Your challenges' results
command-class = Classes: set work, or do yours
command-solve = Explain the last hand, or solve any four cards
command-stats = Your record
command-settings = Language and rules
command-privacy = Your data
command-help = How to play

## Settings

settings-title =
    ⚙️ <b>Settings</b>
    Only runs on the standard rules enter the world board.
settings-title-group = ⚙️ <b>Settings</b> (admins only)
button-preset-classic = Classic
button-preset-friendly = Friendly
button-preset-expert = Expert
about-classic = <b>Classic:</b> the usual rules.
about-friendly = <b>Friendly:</b> easy hands from 1–10, two minutes each, and everyone can score.
about-expert = <b>Expert:</b> hard hands, 30 s each, strict, with traps.
about-clock = <b>Clock:</b> the time for each hand.
about-lives = <b>Lives:</b> a timeout or a skip costs one.
about-level = <b>Level:</b> one for all hands, or rising from easy to hard.
about-level-group = <b>Level:</b> one for all hands, or rising from easy to hard. With any level, it rises unless the dealer asks for one.
about-deck = <b>Deck:</b> the cards that are dealt.
about-puzzle = <b>Puzzle:</b> First sums has three cards with + and −, Times tables has three with all four signs, and Junior 24 has four up to 9. In all three, every step makes a whole number. Only 24 counts for the world board.
about-target = <b>Target:</b> the number to make.
about-signs = <b>Signs:</b> those that may be used.
about-traps = <b>Traps:</b> some hands have no solution.
about-strict = <b>Strict:</b> a wrong total costs a life.
about-strict-group = <b>Strict:</b> a wrong total costs that player's turn.
about-hands = <b>Hands:</b> the length of a race.
about-everyone = <b>All score:</b> a right answer by buttons within { seconds } of the first scores too.
about-news = <b>Duel news:</b> a message when an opponent has played.
about-admins = <b>Admins deal:</b> only they start races, cups and duels.
about-quiet = <b>Quiet:</b> my messages make no sound, and a race leaves only its result.
about-pause = <b>Pause:</b> the time after a race until the next can be dealt.
about-home = <b>Topic:</b> games can be kept to this one.
about-language = Auto is your language in Telegram; in a group, that of whoever dealt first.
# The door on the settings' front page, half a phone's width, and the page that it opens.
button-settings-house = 🏠 House rules
button-settings-time = ⏱ Clock and lives
button-settings-cards = 🃏 Cards
button-settings-puzzle = 🧩 Puzzle
button-settings-scoring = 🎯 Scoring
button-settings-language = 🌐 Language
button-back-to-settings = ‹ Back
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
choice-level-group = { $value ->
        [none] any level
       *[other] { choice-level }
    }
choice-deck = { $value ->
        [13] A–K
       *[other] 1–{ $value }
    }
choice-puzzle = { $value ->
        [first_sums] First sums
        [times_tables] Times tables
        [junior] Junior 24
       *[other] 24
    }
choice-target = { $value ->
        [none] Usual target
       *[other] Make { $value }
    }
choice-signs = { $value ->
        [none] Usual signs
       *[other] { $value }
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
choice-news = { $value ->
        [0] 🔕 No duel news
       *[1] 🔔 Duel news
    }
choice-everyone = { $value ->
        [0] First scores
       *[1] All score
    }
choice-admins = { $value ->
        [0] Anyone deals
       *[1] Admins deal
    }
choice-quiet = { $value ->
        [0] 🔔 With sound
       *[1] 🔕 Quiet
    }
choice-pause = { $value ->
        [0] No pause
       *[other] { $value } min
    }
choice-home = { $value ->
        [none] Any topic
       *[other] This topic only
    }

## A group's players and seasons, and set times

button-settings-players = 🚫 Players
players-title =
    🚫 <b>Players</b>
    Tap a name to shut that player out of this group's games and board. Tap it again to let them back, with their points.
    For someone who is not listed, reply to a message of theirs with /shutout.
shut-out-done = That player is shut out. Players, in /settings, lets them back.
let-back = That player is back.
shut-out = An admin has shut you out of this group's games.
too-many-shut-out = A group can shut out { $most } players. Let one back first.
resting = This group has a pause between races. The next can start in { $minutes } min.
quiet-needs-right = I can tidy away only my own messages. To remove players' answers too, make me an admin who can delete messages.
button-settings-season = 🏆 Season
season-title = 🏆 <b>Season { $number }</b>
season-question = A new season starts everyone at 0, and keeps these winners under /top. It cannot be undone.
button-end-season = Start a new season
season-winners = 🏅 Winners of season { $number }
season-ended = The season is over.
season-begun = The new season has begun: /deal
button-settings-schedule = ⏰ Schedule
schedule-title =
    ⏰ <b>Schedule</b>
    A race or a cup at a set time, called five minutes ahead. <b>Daily five</b> posts them at { $morning }:00, and the group's table at { $evening }:00. Each stops after { $count } in a row that nobody plays.
schedule-off = Off. Pick the days and the hour.
schedule-stopped = Nobody played the last { $count } scheduled games, so I have stopped them. An admin can start them again in /settings.
call-race = ⏰ The race starts in { $minutes } min.
call-cup = ⏰ The cup opens in { $minutes } min.
daily-post = ☀️ Today's five hands are ready. Play them in private, and I will post the group's table this evening.
daily-post-stopped = Nobody played the daily five for { $count } days, so I have stopped posting them. An admin can start them again in /settings.
button-race = Race
button-cup = Cup
button-daily-post = ☀️ Daily five
schedule-needs-right = ⚠️ I could not post the last one. I need the right to send messages, in a topic that is open.
button-settings-reminder = 🔔 Daily reminder
reminder-title =
    🔔 <b>Daily reminder</b>
    One message on a day when you have not played the daily five. It stops after { $count } that you let pass.
reminder-off = Off. Pick the hour.
reminder = 🔔 Today's five hands are waiting.
reminder-last = If you let this one pass too, I will stop reminding you.
alarm-ask-zone = Which time zone? Tap a city, or send another like this: <code>/timezone Nairobi</code> or <code>/timezone UTC+3</code>
alarm-next = Next: { $time }
alarm-hour-first = Pick the hour first.
button-switch-off = Switch off

## The guided first hand. $key is what the key to tap shows.

button-guide = New to 24? Try a guided hand
guide-title = Your first hand
guide-intro = Make { $target }, using each card once. Card, sign, card joins two into one number. There is no clock.
guide-first-card = First a card: tap { $key }
guide-sign = Now a sign: tap { $key }
guide-second-card = Now the other number: tap { $key }
guide-undo = That does not lead to { $target }. No harm done: tap Undo.
guide-solved = That makes { $target }: { $sum }
guide-next = Practice has no clock. In a real game you race the clock, and a missed hand costs a life.
page-home-guide = { button-guide }
page-guide-title = { guide-title }
page-guide-intro = { guide-intro }
page-guide-first-card = { guide-first-card }
page-guide-sign = { guide-sign }
page-guide-second-card = { guide-second-card }
page-guide-undo = { guide-undo }
page-guide-solved = { guide-solved }
page-guide-next = { guide-next }
page-try-practice = It gets easier. Try Practice: no clock, and free hints.
page-deferred = Open the link that had to wait

## Privacy

privacy =
    Your id: <code>{ $id }</code>

    I keep your id, name and language; your settings, games, scores, stats and drills; your daily, challenge and duel answers; your duels and rating; which groups you play in and whom you have played with; and your reports. Conversation is never stored. If a group's admin has shut you out, that outlasts erasing.

    A challenge's maker sees your name and answers. A duel's opponent sees your name and times, and keeps the result without your name if you erase your data. Backups keep erased data for seven more days.

    I keep your classes, and your work in them. A class's teachers see that work and nothing else of yours. If you erase your data, the roster keeps your name, which work you had a go at, and a short fingerprint that leads you back there if you join again.
privacy-named = The world boards show your name.
privacy-nameless = The world boards show you as "{ nameless }". Those whom you have raced, or duelled by invitation, still see your name on their friends' board.
confirm-erase = Erase all your scores, stats, settings and games? A class that only you teach is deleted too. This cannot be undone.
erased = All your data is erased. Backups drop it within seven days.

## Buttons

button-undo = Undo
button-hint = Hint
button-skip = Skip
button-stop = End the game
button-no-solution = No solution
button-next = Next
button-enter = 🙋 Join · { $count }
button-extend = ⏳ One more minute
button-begin = ▶️ Start now
button-follow = 🔔 Tell me next time
button-more = More commands
button-invite-friend = Invite a friend
button-deal = Deal
button-again = Play again
button-resume = Resume
button-share = Share
button-table = Open the table
button-room = Play in a live room
button-join = Join the room
button-play-daily = Play today's five
button-find-opponent = Find an opponent
button-play-duel = Play my hands
button-open-duel = Open the duel
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-rematch = Rematch
button-ratings = Duel ratings
button-runs = Best runs
button-rush-board = Best rushes
button-league = League
button-last-week = Last week
button-champions = Champions
button-open-private = Open a private chat
button-week = This week
button-all-time = All time
button-whole-season = Whole season
button-world = World
button-group = This group
button-friends = Friends
button-report = Report
button-ban = { $number }. Ban
button-release = { $number }. Release
button-dismiss = { $number }. Dismiss
button-results = { $number }. Results
button-hands = The hands
button-csv = CSV file
button-workbook = Workbook (Excel)
button-preview = See or swap the hands
button-newer = ‹ Newer
button-older = Older ›
button-picture = 📈 Picture of my progress
button-hide-name = Hide my name
button-show-name = Show my name
button-erase = Erase my data
button-erase-yes = Yes, erase it all
button-erase-no = Keep it

## The table's page

# Plain text, with no markup. The page asks for each by its key without `page-`.

page-title = Make 24
page-tagline = Four cards, four signs, one target.
page-loading = Loading…
page-offline = No connection. Trying again…
page-crowded = Too many tries. Waiting a moment…
page-not-sent = Not sent: there is no connection yet.
page-load-failed = This screen did not load. Check your connection.
page-outdated = The game has been updated.
page-unverified = Telegram's sign-in was not accepted. Close the game and open it again, or play as a guest.
page-as-guest = Play as a guest
page-start-again = Start again
page-reload = Reload
page-retry = Try again
page-back = Back
page-close = Close
page-cancel = Cancel
page-home = Home
page-save = Save
page-saved = Saved.
page-start = Start
page-share = Share
page-copy = Copy
page-copy-link = Copy link
page-copied = Copied.
page-copy-by-hand = Copy this text
page-csv = Download CSV
page-workbook = Download a workbook
page-you = you
page-seconds = { seconds }
page-points = { points }
page-hands = { hands }
page-seconds-a-hand = { seconds } a hand
page-players = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
page-level-easy = Easy
page-level-medium = Medium
page-level-hard = Hard
page-level-rising = Rising
page-mode-run = Run
page-mode-rush = Rush
page-mode-practice = Practice
page-mode-daily = Daily five
page-mode-challenge = Challenge
page-mode-room = Room

page-play = Play
page-under-way = Continue: { $mode }, hand { $number }
page-back-to-room = Back to room { $code }
page-home-daily = Daily five
page-home-daily-about = The same for everyone
page-home-practice = Practice
page-home-practice-about = No clock, no lives
page-home-join = Join a room
page-home-join-about = With a code
page-home-host = Host a room
page-home-host-about = For friends or a class
page-challenges = Challenges
page-top = Boards
page-stats = Stats
page-solver = Solver
page-settings = Settings
page-help = How to play
page-privacy = Privacy

page-cards = Cards
page-rank = { $value ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other] { $value }
    }
page-card-spades = { $rank } of spades
page-card-hearts = { $rank } of hearts
page-card-diamonds = { $rank } of diamonds
page-card-clubs = { $rank } of clubs
page-plus = plus
page-minus = minus
page-times = times
page-divide = divided by
page-undo = Undo
page-hint = Hint
page-skip = Skip
page-type = Type
page-no-solution = No solution
page-next = Next
page-stop = Stop
page-send = Send
page-your-sum = Your sum
page-hand = Hand { $number }
page-hand-of = Hand { $number } of { $hands }
page-lives = Lives: { $left } of { $all }
page-how = Make { $target } with all the cards. Tap card, sign, card.
page-how-every-way = Find every way.
page-how-traps = Some hands have no solution.
page-how-strict = A wrong total costs a life.
page-sign-next = { $step }: now pick the sign.
page-card-first = Tap a card first.
page-only-undo = All the cards are used. Undo, or tap the pile to start over.
page-make-target = { make-target }
page-breach-sign = { breach-sign }
page-breach-below-zero = { breach-below-zero }
page-breach-fraction = { breach-fraction }
page-ways-found = { ways-found }
page-ways-all = { ways-all }
page-ways-left = { ways-left }
page-every-way = { every-way }
page-next-stage = { next-stage }
page-preset = { choice-puzzle }
page-preset-about = { $value ->
        [first_sums] Three cards, + and −, and a target up to 20. From about five years of age.
        [times_tables] Three cards, all four signs, and a target from the times tables.
        [junior] Four cards up to 9 make 24, in whole numbers.
       *[other] Four cards from A to K make 24, in any way.
    }
page-division-by-zero = That would divide by zero.
page-not-24 = That makes { $value }.
page-will-send = That makes { $target }. It will be sent once you are connected.
page-will-send-typed = Your answer will be sent once you are connected.
page-confirm-skip = Tap Skip again to give up this hand.
page-again = The server was away. Nothing is lost, and the clock starts afresh.
page-face-down = Tap Next when you are ready.
page-solved = Solved
page-solved-in = Solved in { $time }
page-end-timed-out = Time's up.
page-end-skipped = Skipped.
page-end-looked-up = Right, but no points, as it was looked up.
page-end-struck-out = That was the last life.
page-end-stopped = Stopped.
page-one-way = { $ending } One way was { $sum }
page-no-way = { $ending } { $cards } had no solution.
page-stop-question = End this game?
page-stop-run = Your points so far will count.
page-stop-rush = The hands that you have solved will count.
page-stop-set = It cannot be played again.
page-stop-yes = End the game
page-leave-question = Leave this hand?
page-leave-detail = The clock keeps running. If the time runs out, the hand is lost.
page-leave-yes = Leave
page-busy = You have another game under way.
page-continue = Go back to it
page-busy-stop = End it and start this one
page-in-chat = This game is going on in the chat.
page-play-here = Play here
page-resume = Resume
page-challenge-paused = Paused. Your place is kept.
page-challenge-invited = You have a challenge
page-challenge-name = Its maker and the other players will see your name. You get one go.

page-figure-points = points
page-figure-solved = solved
page-figure-best = best run
page-figure-best-rush = best rush
page-figure-rank = rank
page-figure-time = time
page-figure-streak = day streak
page-figure-fastest = fastest solve
page-figure-wins = race wins
page-rank-number = #{ $rank }
page-new-best = New personal best
page-unranked = Custom rules: not on the board.
page-daily-tomorrow = New hands at midnight UTC.
page-play-again = Play again
page-leaders = Leaders
page-review = Review
page-your-answer = You played { $sum }
page-has-no-solution = This hand has no solution.
page-square-solved = solved
page-square-hinted = solved with a hint
page-square-missed = not solved
page-solved-count = { $solved } solved
page-still-playing = still playing
page-your-name = Your name

page-top-runs = All time
page-top-week = This week
page-top-daily = Daily
page-top-rating = Rating
page-top-rush = Rush
page-top-rushes = Best rushes
page-top-previous = Previous
page-top-next = Next
page-top-everyone = Everyone
page-top-friends = Friends
page-top-with-friends = You and your friends
page-top-no-friends = Duel someone by invitation, or race them in a room or a group, and they show here.
page-top-ratings = Duel ratings
page-top-ratings-about = Established players of the last 30 days.
page-top-no-ratings = Nobody yet. It takes a dozen or so rated duels.
page-own-rating = Your rating is { $rating } for now. More rated duels put you on the board.
page-report = Report
page-report-row = Report { $name }
page-report-question = Report this row?
page-report-detail = If it looks like cheating, the operator will see how it was played. Its player is not told who reported it.
page-report-gone = That row has left the board.
page-reported = Thank you. The row is on the operator's list.
page-top-world = The world's best runs
page-top-guests = Guests' best runs
page-top-made-up = Guests go by made-up names here.
page-top-daily-world = The world on { $day }
page-top-daily-guests = Guests on { $day }
page-top-empty = No scores yet. Set the first.
page-own-rank = Your rank: #{ $rank }
page-stats-empty = Solve a hand, and your record starts here.
page-stats-levels = By level
page-stats-solved = { $solved } of { $played } solved
page-stats-typical = Typically { $time }
page-history-weeks = Week by week
page-history-since = { picture-since }
page-history-empty = { picture-empty }
page-history-kept = { picture-kept }
page-history-speed = Seconds for a solve
page-history-rate = Solve rate
page-history-rating = Rating
page-history-numbers = The numbers
page-history-week = Week of
page-history-time = Time
page-history-solved = Solved
page-history-mastery = Mastery
page-history-too-few = { picture-too-few }
page-history-counts = { coach-counts }
page-history-count = { coach-count }
page-history-coach = Train with the coach
page-solver-cards = Four cards
page-solver-about = Type or tap any four cards to see every solution, step by step.
page-solver-rule = A hand that you look up earns you nothing for ten minutes.
page-solve = Solve
page-solutions = { $count ->
        [0] No solution
        [one] One solution
       *[other] { $count } solutions
    }

page-rules = Rules
page-rules-about = They apply from your next game. Only runs on the standard rules enter the boards.
page-setting-language = Language
page-setting-clock = Clock
page-setting-lives = Lives
page-setting-level = Level
page-setting-deck = Deck
page-setting-puzzle = Puzzle
page-setting-target = Target
page-setting-signs = Signs
page-setting-strict = Wrong answers
page-setting-strict-about = Strict: a wrong total costs a life.
page-setting-traps = Traps
page-setting-traps-about = With traps, about one hand in five has no solution.
page-setting-hands = Hands
page-setting-news = Duel news
page-setting-news-about = A message in Telegram when an opponent has played.
page-setting-seconds = Seconds a hand
page-other = Other
page-other-number = { $label }: another number
page-guest = You play as a guest
page-guest-about = This browser remembers you. On a shared computer, sign out when you finish.
page-sign-out = Sign out
page-sign-out-question = Sign out of this browser?
page-sign-out-detail = A guest cannot sign in again, so you will lose the way to your stats, challenges and rooms. A class can be opened again by its key, or by your personal code.
page-privacy-kept = What is kept
page-privacy-guest = You are a guest, known only by a secret in this browser. After { $days } days without a visit, your data is erased.
page-privacy-telegram = You are signed in by Telegram, as the same player as in the chat. Your id is { $id }.
page-privacy-data = The server keeps your name and language; your settings, games, scores, stats and drills; your duels and rating; whom you have played with, and your reports; and your answers in the daily five, challenges, duels and rooms.
page-privacy-others = A challenge's maker and a room's host see your name and answers. A duel's opponent sees your name and times, and keeps the result without your name if you erase your data. This page has no ads and no trackers.
page-privacy-classes = Your classes are kept, and your work in them, which is all that their teachers see of yours. A guest who is in a class is not erased for staying away; a class that no teacher opens for two years is deleted. If you erase your data, the roster keeps your name and which work you had a go at, and for a Telegram player a short fingerprint that leads back to that row.
page-privacy-contests = If you play a contest's heat, its teachers see your name, your class, how many you solved and your time. That is kept for 400 days.
page-hide-name = Hide my name
page-hide-name-about = The boards then show you as "{ nameless }". Rooms, challenges, duels by invitation and friends' boards still show your name.
page-erase-about = Erasing removes your scores, stats, settings and games. Backups keep them for seven more days.
page-erase = Erase my data
page-erase-question = Erase all your data?
page-erase-detail = A class that only you teach is deleted too. This cannot be undone.
page-erase-yes = Yes, erase it all

page-help-rules = Use each of the four cards once, with + − × ÷, to make 24. A=1, J=11, Q=12, K=13. Fractions on the way are fine.
page-help-answering = Giving an answer
page-help-tap = Tap
page-help-tap-about = Card, sign, card joins two into a pile. The third step sends your answer.
page-help-drag = Drag
page-help-drag-about = Drop one card on another, then pick the sign.
page-help-type = Type
page-help-type-about = Write the whole sum, with brackets.
page-help-modes = Ways to play
page-help-run = A solve pays 10, and a timeout or a skip costs a life. You have three hints; a hand pays 5 after one, and 2 after two.
page-help-rush = { mode-rush-intro }
page-has-seen = saw the hands
page-help-practice = No clock, no lives, and free hints. The hands that you skip come back.
page-help-drill = From the coach: a short lesson in one technique, then five hands that need it.
page-help-daily = The same five hands for everyone, once a day. Each hint adds 30 s to your time.
page-help-duel = The same five hands against one opponent, each in their own time. Leaving counts as hands missed.
page-help-challenge = A set of hands with a link, for friends or a class to play in their own time.
page-help-room = Everyone gets the same hand at the same moment, each on their own screen.
page-help-keyboard = Keyboard
page-key-card = Pick the card of that value
page-key-pile = Pick a pile
page-key-sign = Pick a sign
page-key-move = Move among the cards, and pick one
page-key-reset = Start the hand over
page-key-type = Type the sum

page-days = { days }
page-hours = { hours }
page-mode-duel = Duel
page-duels = Duels
page-duel-pitch = Five hands, one rival
page-duel-about = You both get the same hands, whenever it suits you. Most solved wins, then the fastest.
page-duel-guests = Rated duels need a Telegram account.
page-duel-name = Your opponent will see it.
page-go-on = Continue
page-find-opponent = Find an opponent
page-find-another = New opponent
page-invite-friend = Invite a friend
page-accept = Accept and play
page-play-hands = Play my hands
page-decline = Decline
page-withdraw = Withdraw
page-duels-all = All duels
page-duels-open = Under way
page-duels-recent = Recent duels
page-duel-rated = Rated duel
page-duel-your-link = Your invitation
page-duel-invitation = Can you make 24 faster than me? Five hands, about two minutes.
page-duel-time-left = It expires in { $time }.
page-duel-inviting = Waiting for a friend
page-about-inviting = Send the link to one friend. You need not play at the same time.
page-duel-queued = Waiting for an opponent
page-about-queued = Your attempt waits for the next player near your rating, and is rated once they have played.
page-duel-invited = You are challenged
page-about-invited = { $name } challenges you to five hands, about two minutes. Most solved wins, then the fastest.
page-duel-your-turn = Your turn
page-about-your-turn = Your five hands against { $name } are ready.
page-duel-playing = You are playing
page-about-playing = The hands that you leave count as missed.
page-duel-their-turn = Their turn
page-about-their-turn = The result comes when { $name } has played.
page-duel-they-play = They are playing
page-about-they-play = The result comes when { $name } has finished.
page-duel-taken = Already taken
page-about-taken = This duel has its two players. Start one of your own.
page-duel-declined = Declined
page-about-declined = This duel was declined, and counts for nothing.
page-duel-withdrawn = Withdrawn
page-about-withdrawn = The invitation was withdrawn.
page-duel-not-counted = Not rated
page-about-not-counted = This attempt does not wait for an opponent.
page-duel-expired = Expired
page-about-expired = The duel expired before both had played. It counts for nothing.
page-duel-won = Won
page-duel-lost = Lost
page-duel-drawn = A draw
page-duel-you-win = You win!
page-duel-wins = { $name } wins
page-duel-not-rated = This duel changes no rating.
page-duel-had-rematch = That duel has one rematch, and this is it.
page-duel-you = You
page-duel-hand = Hand
page-duel-total = Total
page-duel-hints = Each hint adds 30 s to the total.
page-duel-face-down = If you stay away, the rest count as missed.
page-stop-duel = The hands that are left count as missed.
page-pace = Your opponent's hands
page-pace-live = Live · hand { $number }
page-pace-first = You play first: set the pace.
page-pace-queued = Nobody fits yet. Your attempt will wait for the next player.
page-figure-rating = rating
page-figure-change = change
page-figure-peak = peak
page-figure-duels = rated duels
page-figure-rivalry = score so far
page-provisional = The ? means provisional: it goes with more rated duels.

page-new-challenge = New challenge
page-challenge-about = Everyone with the link plays the same hands, once, in their own time. The clock comes from your settings.
page-timed = Against the clock
page-untimed = No clock
page-make-challenge = Make the challenge
page-your-challenges = Your challenges
page-no-challenges = You have made none yet.
page-link = Link for a browser
page-link-telegram = Link for Telegram
page-challenge-invitation = Can you make 24? Try my challenge.
page-play-it = Play it yourself
page-results = Results
page-nobody-played = Nobody has played yet. Send the link to a friend or a class.
page-and-more = …and { $count } more

page-home-classes = Classes
page-home-classes-about = For teachers and pupils
page-mode-work = Class work
page-back-to-class = Back to the class
page-solution-held = Its solution comes later.
page-too-long = That is too long to send. Paste less at once.
page-room-for-class = Only your class can join, and each game goes in its gradebook. This screen is the projector.
page-room-ranked = Show pupils the leaders

page-class-tab-work = Work
page-class-tab-pupils = Pupils
page-class-tab-gradebook = Gradebook
page-class-tab-settings = Settings
page-class-all = All classes
page-class-yours = Your classes
page-class-archive = Archived
page-class-you-teach = You teach this class
page-class-to-do-count = { $count ->
        [0] Nothing to do
       *[other] { $count } to do
    }
page-class-have-code = Have a code?
page-class-code = Code
page-class-code-about = A class's code, your personal code, or a teacher's key.
page-class-for-teachers = For teachers
page-class-pitch = Set work, see who has done it, and keep a gradebook. Pupils need no account.
page-class-make = Make a class
page-class-make-yes = Make the class
page-class-name = Class name
page-class-teacher-name = Your name, as pupils know it
page-class-choose = Choose…

page-class-joining = Join a class
page-class-taught-by = Taught by { $names }
page-class-between-names = { list-separator }
page-class-code-is-of = This is the personal code of { $name }. Teachers know it, so in a browser keep it for class work.
page-class-pupil-notice = { class-notice }
page-class-teacher-notice = This code makes you a teacher of the class. You will see its pupils and their work, and can set more.
page-class-join = Join the class
page-class-join-teacher = Open it as a teacher
page-class-is-me = That's me
page-class-stay = Stay signed in
page-class-stay-about = Only on your own device. Otherwise you are signed out when you close this tab, or leave it alone for half an hour.
page-class-signed-in-as = Signed in as { $name }
page-class-sign-out-about = On a shared computer, sign out when you finish.
page-class-sign-out-detail = Your marks stay. To get back to them, ask your teacher for your personal code. You lose the way to all else that you have played here.
page-class-to-do = To do
page-class-all-done = Nothing to do just now.
page-class-your-marks = Your marks
page-class-board = Class board
page-class-join-live = Join the live game
page-class-times-in = Due dates are in the time zone { $zone }.
page-class-held-note = Your teacher is holding the solutions back until this work is due.

page-class-pupil-count = { $count ->
        [0] No pupils yet
        [one] 1 pupil
       *[other] { $count } pupils
    }
page-class-first-steps = Invite pupils with this code, or paste their names and print a personal code for each.
page-class-paste-names = Paste names
page-class-set-work = Set work
page-nearby-title = A lesson on this computer
page-nearby-play-live = Play with the class now
page-nearby-pupils-go-to = Pupils join the same Wi-Fi, and scan the code or type:
page-nearby-qr = QR code of the address
page-nearby-if-it-fails = If it does not open
page-nearby-firewall = Allow make24 in this computer's firewall. If the Wi-Fi keeps devices apart, use a phone's hotspot.
page-nearby-other-network = This computer is on another network too, where its address is { $address }.
page-nearby-not-from-home = Pupils cannot reach this computer from home. They can do work only on its network, while make24 runs.
page-nearby-no-network = This computer is on no network that pupils can reach. Connect it to their Wi-Fi, and start the lesson again.
page-class-play-live = Play live
page-class-no-work = No work has been set yet.
page-class-invite = Invite pupils
page-class-join-at = At { $address }, tap Classes and type
page-class-qr = QR code of the class's link
page-class-invitation = Join the class { $name } on Make 24.
page-class-locked-note = The class is locked, so this code lets nobody in. Unlock it in Settings.
page-class-archived-note = This class is archived. It can be read, but not changed.

page-class-zone = Time zone
page-class-change = Change
page-class-class-code = Class code
page-class-renew = Renew
page-class-renew-question = Renew the class's code?
page-class-renew-detail = The old code, link and QR code stop working. Pupils who have joined stay, and personal codes do not change.
page-class-switch-board = Class board
page-class-switch-board-about = Pupils see each other's names and hands solved.
page-class-switch-lock = Lock the class
page-class-switch-lock-about = Its code lets nobody else in. Personal codes still work.
page-class-switch-archive = Archive
page-class-switch-archive-about = For the end of term: the marks stay, and no more work can be set or done.
page-class-teachers = Teachers
page-class-owner = Owner
page-class-nameless-teacher = A teacher
page-class-leave = Leave the class
page-class-remove-name = Remove { $name }
page-class-remove-teacher-detail = It takes a new invitation to teach this class again. The work that was set stays. Removing another owner ends the class's key.
page-class-codes-out = { class-codes-out }
page-class-renew-codes = { button-renew-codes }
page-class-keep-codes = { button-keep-codes }
page-class-invite-teacher = Invite a teacher
page-class-invite-teacher-detail = Another teacher sees every pupil's work, and can set work and change the roster. Only an owner can delete the class.
page-class-invite-teacher-about = Give this code or its link to one teacher. It works once.
page-class-no-key = The key is the owner's. To open the class on another device, make an invitation and use it there.
page-class-new-key = New key
page-class-new-key-detail = A key opens this class as its owner, on any device. A new one replaces the last.
page-class-key = Your key to this class
page-class-key-shown = Write it down, and keep it from pupils. Typed under Classes, it opens this class on another device, or if this browser forgets you. It is shown only now.
page-class-key-kept = I have kept it
page-class-key-copied = Teacher's key to { $name }: { $key }
page-class-delete = Delete the class
page-class-delete-question = Delete this class?
page-class-delete-detail = Its roster, work and marks are deleted for everyone, and this cannot be undone. Download the gradebook first.
page-class-delete-yes = Yes, delete it

page-class-add-pupils = Add pupils
page-class-names = Names
page-class-names-about = One to a line, or straight from a spreadsheet. Each gets a personal code.
page-class-added = Added { $added }.{ $known ->
        [0] { "" }
       *[other] { " " }Already on the roster: { $known }.
    }
page-class-check = Check the list
page-class-check-about = Nothing is saved yet. Say what each column is, and untick any row that is no pupil.
page-class-column = Column { $number }
page-class-column-name = Name
page-class-column-id = Id
page-class-column-unused = Not used
page-class-left-aside = Rows left aside: { $count }. Each says why.
page-class-aside = { $why ->
        [heading] A heading
        [no_name] No name
        [long_name] Too long for a name
        [several_names] May be several pupils
        [repeated] The same name again
        [known] On the roster already
       *[no_pupil] Does not look like a pupil
    }
page-class-add-ticked = Add to the roster: { $count }
page-class-undo-paste = Undo the last paste ({ $count })
page-class-to-match = Somebody has joined under a name that is on the roster.
page-class-match = { class-match }
page-class-same-pupil = { button-same-pupil }
page-class-other-pupil = { button-other-pupil }
page-class-other-device = On another device
page-class-leave-detail = { confirm-leave-class }
page-class-joined = Has joined
page-class-on-telegram = On Telegram
page-class-not-joined = Not joined yet
page-class-manage = Manage { $name }
page-class-no-pupils = There are no pupils yet.
page-class-personal-code = Personal code
page-class-personal-codes = Personal codes
page-class-rename = Rename
page-class-rename-detail = The name changes in this class only.
page-class-extra-time = Extra time
page-class-extra-time-detail = It holds in timed work and in live games. Classmates are not told.
page-class-extra-none = None
page-class-extra-percent = { $percent }% more
page-class-reset = Reset the code
page-class-reset-detail = For a code that was lost or shared. The old one stops working, and the marks stay.
page-class-merge = Merge
page-class-merge-detail = For one pupil who is listed twice. This row goes, and its marks move to the other. Where both have a mark, the earlier counts.
page-class-merge-into = Merge into
page-class-remove = Remove
page-class-remove-detail = They leave the class, and their marks in it are deleted. This cannot be undone.
page-class-codes-about = A personal code signs its pupil in on any computer. Give each their own slip.
page-class-only-new = Only those who have not joined
page-class-copy-list = Copy the list
page-class-print-elsewhere = Telegram cannot print. Copy the list, or make a key in Settings and open the class in a browser.
page-class-slip = At { $address }, tap Classes and type this code. Keep it to yourself.

page-class-title = Title
page-class-due-day = Due on
page-class-due-time = At
page-class-due-about = Time zone: { $zone }. Leave the day empty for no due date.
page-class-hold = Hold solutions back
page-class-hold-about = No hints and no solutions until it is due.
page-class-work-kind = What to set
page-class-work-hands = The same hands for all
page-class-stage-about = Each pupil plays five hands of their own next stage, with no clock. You see which stage that was, and its stars.
page-class-preset-about = Your pupils' practice and guided hand follow it, and new work starts from it.
page-class-held = Solutions held until due
page-class-set-it = Set the work
page-class-due = Due { $time }
page-class-starts = { work-starts }
page-class-when = Start later, or repeat
page-class-start-day = Starts on
page-class-start-time = From
page-class-weekly = Every week
page-class-weekly-about = A week after it starts, work like it is set with fresh hands. Edit the latest to stop.
page-class-for-whom = For whom
page-class-for-all = The whole class
page-class-for-some = Some pupils
page-class-status-not-set = Not set
page-class-hinted = With a hint: { $count }
page-class-wrong = Tried wrongly: { $count }
page-class-unaided = Solved unaided
page-class-with-hints = Solved with a hint
page-class-report = Page for parents
page-class-report-about = In this game a child makes a number from a few cards, with + − × ÷.
page-class-report-done = Work finished: { $done } of { $all }.
page-class-then = Then
page-class-now = Now
page-class-level-unaided = { $level }: solved unaided
page-class-whole-class = The class as a whole, unaided
page-class-report-next = To work on next: { $name }.
page-class-report-note = Then and now are the earlier and the later half of the finished work. The class's figure is of the same work, and is left out if fewer than five pupils did it.
page-class-was-due = Was due { $time }
page-class-no-due = No due date
page-class-played-live = Played live
page-class-raced = A race, not in the total
page-class-status-done = Done
page-class-status-team = As a team
page-class-status-late = Late
page-class-status-started = Started
page-class-status-missing = Missing
page-class-status-open = Not started
page-class-status-erased = Erased
page-class-status-absent = Absent
page-class-status-reopened = Reopened
page-class-status-count = { $status } { $count }
page-class-hardest-hands = Hands, hardest first
page-class-techniques = Techniques, hardest first
page-class-mean-time = { $time } a solve
page-class-remind = Remind the { $count } not finished
page-class-remind-question = Send the reminder?
page-class-remind-detail = Each piece of work has one. Pupils on Telegram get a message; the others see it only if they have this page open, and find the work under To do.
page-class-reminded = The reminder has been sent.
page-class-edit = Edit
page-class-reuse = Reuse
page-class-reuse-title = Set it in another class
page-class-reuse-in = Class
page-class-no-other = You teach no other class. Make one first.
page-class-delete-work = Delete
page-class-delete-work-question = Delete this work?
page-class-delete-work-detail = Its marks and answers leave the gradebook. This cannot be undone.
page-class-answers = Answers
page-class-erased-note = This pupil erased their data, and with it these answers. Only you can give them another go.
page-class-reopen = Reopen for this pupil
page-class-reopen-yes = Reopen
page-class-reopen-late = They can still do it, and it will not count as late.
page-class-reopen-again = They get another go at the same hands. This mark stands until they begin it.

page-class-progress = Progress
page-class-figure-done = work done
page-class-figure-time = a solve
page-class-chart = Share of hands solved
page-class-book-empty = The gradebook starts once there are pupils and work.
page-class-find = Find a pupil
page-class-pupil = Pupil
page-class-total = Total
page-class-earlier = Earlier work
page-class-later = Later work
page-class-stretch = Work { $from }–{ $to } of { $all }
page-class-book-about = A number is the hands solved unaided: tap it for the answers. The total is their share of all hands set.

page-pick-title = Title (optional)
page-pick-page = { challenges-page }
page-pick-newer = Newer
page-pick-older = Older
page-pick-source = Which hands
page-pick-drawn = Deal them
page-pick-own = My own list
page-pick-technique = Technique they need
page-pick-any = Any
page-pick-more = More choices
page-pick-changing = Changes
page-pick-list-target = For another target, end a line with it: = 10
page-pick-list = Your hands
page-pick-list-about = One on each line, up to 50. Type them, or paste them from a spreadsheet.
page-pick-preview = Preview the hands
page-pick-again = Deal them afresh
page-pick-hands = Preview
page-pick-swap = Swap hand { $number }

## Paper and the whiteboard

page-paper = Paper and whiteboard
page-paper-kind = What to make
page-paper-sheet = Worksheet
page-paper-cards = Cards to cut out
page-paper-whiteboard = Whiteboard
page-paper-levels = A sheet for each level
page-paper-levels-about = Tick up to three. The sheets look alike, and only the dots tell them apart.
page-paper-make = Make it
page-print = Print
page-paper-same = This address always gives the same hands. It fits A4 and Letter.
page-paper-elsewhere = Telegram cannot print. Copy the link, and open it in a browser.
page-paper-both-sides = Print on both sides, turning on the long edge, to have the solutions on the back.
page-paper-name = Name
page-paper-rules = Make the number in the ring. Use each card once, with { $signs }.
page-paper-whole = { hand-whole }
page-paper-play = Play these hands
page-paper-key = Answer key
page-paper-more-ways = and { $count } more
page-paper-clock = Clock
page-paper-solution = Solution
page-paper-solution-of = Solution { $number } of { $all }
page-paper-how = Who has a way? Tap it in as they say it.
page-paper-other-hands = Other hands

page-room-role = This screen
page-room-role-yes = I play too
page-room-role-no = Projector only
page-room-scoring = Scoring
page-room-scoring-yes = Everyone scores
page-room-scoring-no = First wins
page-room-sound = Sound
page-room-makes-names = Make up the players' names
page-room-hand-over = Move to another device
page-room-hand-over-detail = For a player who has joined again on another device. They get this name and its points.
page-room-hand-over-to = They are now here as
room-is-empty = Nobody has joined yet. For a game with no devices, use the whiteboard.
page-room-goal = The class's goal
page-room-goal-reached = You reached the class's goal!
page-room-another-way = Find another way
page-room-extend = 30 s more
page-room-allow-hints = Allow hints
page-room-who-is-stuck = Who is stuck?
page-room-who-is-stuck-detail = This shows their names. Do it on a screen that the others cannot see.
page-room-look-at-ways = Here is how it can go
page-room-together = { $solved ->
        [one] Together you solved a hand!
       *[other] Together you solved { $solved } hands!
    }
page-room-good-ways = { $count ->
        [one] You found another way.
       *[other] You found { $count } other ways.
    }
page-room-good-solves = { $count ->
        [one] You solved a hand for the class.
       *[other] You solved { $count } hands for the class.
    }
page-room-good-stayed = You stayed with it to the end.
page-room-pace = The next hand comes
page-room-pace-yes = By itself
page-room-pace-no = When I say
page-room-format = Game
page-room-format-together = Together
page-room-format-rush = { page-mode-rush }
page-room-format-knockout = Knockout
page-room-format-together-about = Everyone gets each hand at once.
page-room-format-rush-about = Three minutes, each at their own pace. A skip costs 10 s. Most solved wins.
page-room-format-knockout-about = Solve each hand in time, or you are out. Everyone sees who is left. The last two play for three hands.
page-room-confirm-skip = Tap Skip again. It costs 10 s.
page-room-rush-done = You have had every hand.
page-room-solved-by-all = solved by all together
page-room-still-in = Still in: { $count }
page-room-went-out = Out on this hand: { $count }
page-room-halves = Places for the quickest: { $count }
page-room-last-two = The quicker takes each hand. Three win.
page-room-you-are-in = You are still in.
page-room-knocked-out = You are out, and can solve along for fun.
page-room-own-place = You are #{ $place }
page-room-teams = Teams
page-room-team = Team { $number }
page-room-no-team = No team
page-room-team-count = How many teams
page-room-draw-teams = Draw at random
page-room-teams-about = 0 leaves no teams. To choose yourself, tap a player.
page-room-teams-average = A team scores its members' average.
page-room-share = Share this device
page-room-share-about = Who else plays at this device? Its result goes to each of them, as a team's.
page-room-share-names = A name on each line
page-room-host-code = Host's code
page-room-host-code-about = Note it down. If this device fails, join with it on another, and you have your seat and the controls back.
page-room-host-code-detail = Show it only where the players cannot see it.
page-room-of-heat = A heat of { $title }. The contest's teachers see your name, your class, how many you solved and your time.
page-room-of-final = The final of { $title }. Everyone who watches sees the finalists' names.
page-contests = Contests
page-back-to-contest = Back to the contest
page-contest-pitch = Classes play the same hands when it suits them, and the best meet in a knockout final.
page-contest-make = Make a contest
page-contest-through = Places in the final
page-contest-closing-day = Heats close on
page-contest-closes = Heats close { $time }
page-contest-closed = The heats have closed
page-contest-home = Organised by
page-contest-home-none = Only me
page-contest-home-about = With a class chosen, all its teachers organise, on any of their devices.
page-contest-code-about = For the other teachers, and not for pupils.
page-contest-enter = Enter a heat
page-contest-who = Who plays
page-contest-group = A group with no class
page-contest-group-name = The group's name
page-contest-who-sees = The contest's other teachers see each pupil's name, class, hands solved and time, and nothing else.
page-contest-close = Close the heats
page-contest-close-detail = A heat that is under way ends now. Every teacher then sees the hands and the whole table.
page-contest-heats = Heats
page-contest-no-heats = Nobody has entered yet.
page-contest-heat-waiting = Not played
page-contest-heat-playing = Its room is open
page-contest-heat-played = Played
page-contest-heat-void = Void
page-contest-void-about = A void heat counts for nothing. Its results are kept.
page-contest-average = { $solved } solved on average
page-contest-play-heat = Play
page-contest-manage = More for { $name }
page-contest-rerun = Play it again
page-contest-remove-heat = Remove the heat
page-contest-results-go = Its results are deleted, and its room closes. The hands stay the same.
page-contest-table = Table
page-contest-table-about = By hands solved, and then by time, with extra time allowed for.
page-contest-table-own = Your own pupils. The others show when the heats close.
page-contest-more = Show more
page-contest-hands = The hands
page-contest-final = Final
page-contest-finalist = Finalist
page-contest-winner = Winner
page-contest-replace = Replace
page-contest-group-about = They join a room by its code.
page-contest-move-detail = The next newcomer who joins the final by its code plays as this finalist.
page-contest-in-their-place = In their place
page-contest-open-final = Open the final
page-contest-final-code = Finalists have been invited. They can also join by the code { $code }.
page-contest-new-final = Start the final anew
page-contest-new-final-detail = Its room closes, and its places no longer count.
page-contest-change = Change the terms
page-contest-reopens = A later time opens the heats again. Teachers may have seen the hands.
page-contest-renew = Renew the code
page-contest-renew-detail = The old code stops working. Those who have entered stay.
page-contest-delete = Delete the contest
page-contest-delete-detail = Its table and its rooms go for good, for every teacher.
page-contest-certificates = Certificates
page-contest-certificate = Certificate
page-contest-print-for = For whom
page-contest-everyone = All who took part
page-contest-print-elsewhere = Telegram cannot print. Make a key in your class's Settings, and open the contest in a browser.
page-contest-award-winner = Winner of the contest
page-contest-award-placed = Place { $place } in the contest
page-contest-award-finalist = Finalist of the contest
page-contest-award-took-part = For taking part in the contest
page-no-fractions = No fractions needed
page-make-room = Make the room
page-room-code = Room code
page-code-about = Six letters and digits, from the host's screen.
page-code-wrong = A code has six letters and digits, and never 0, 1, I, L or O.
page-join = Join
page-another-code = Enter a code
page-name-question = What is your name?
page-room-name = The host and the other players will see it.
page-room-title = Room { $code }
page-lobby = Lobby
page-join-at = Join at { $address } with the code
page-qr = QR code of the room's link
page-invite = Invite
page-room-invitation = Play 24 with me in room { $code }.
page-you-are-in = You're in, { $name }
page-wait-for-start = Waiting for the host to start.
page-players-title = Players
page-nobody-yet = Names appear here as people join.
page-away = away
page-lock = Lock the room
page-name = Name
page-rename = Rename
page-remove = Remove from the room
page-remove-detail = Their points leave the room with them. You can let them back in, with their points.
page-removed = removed
page-let-back-in = Let back in
page-full-screen = Full screen
page-have-it = { $have ->
        [one] 1 of { $present } has it
       *[other] { $have } of { $present } have it
    }
page-you-have-it = You have it!
page-sit-out = You looked this hand up, so you sit it out.
page-pause = Pause
page-paused = Paused
page-paused-left = { seconds } left on the clock
page-awaits-players = No player is connected. It goes on when one is back.
page-end-hand = End this hand
page-next-hand = Next hand
page-next-in = Next in { seconds }
page-wait-for-host = Waiting for the host.
page-not-this-time = Not this time
page-own-place = You are #{ $place }, with { points }
page-solvers = { $count ->
        [0] Nobody solved it
       *[other] { $count } solved it
    }
page-first-solver = First: { $name }
page-found-by = found by { $count }
page-unfound = Nobody found
page-no-leaders = No leaders yet.
page-finish = Finish
page-finish-yes = End the game
page-finish-question = End the game now?
page-finish-detail = The points so far decide the podium.
page-podium = Podium
page-no-winner = Game over
page-rematch = Rematch
page-earlier-games = Earlier games, as files
page-earlier-game = Game { $number }
page-stay-for-rematch = Stay here for a rematch.

## Words that players type

# Lists, with commas between the words. Every language's are understood everywhere, and each word
# must mean one thing in all of them. The signs are those that stand between two numbers.
words-plus =
    plus, add, adds, added, adding, add on, added on, add in, add up, added up, add together,
    and another, then another, increase, increased
words-minus =
    minus, negative, less, subtract, subtracts, subtracted, subtracting, minused, deduct, deducted,
    take away, takeaway, took away, taking away, take off, took off, decrease, decreased, reduce,
    reduced
words-times = times, timesed, multiply, multiplies, multiplied, multiplying, mul, multiplied by, cdot
words-divided-by =
    over, divide, divides, divided, dividing, divided by, div, shared by, shared between,
    shared among, split between
words-equals = equals, equal, equal to, equals to, is equal to
# Words with a part to play in arithmetic that is told in words. src/puzzle/reader/lexicon.rs names
# the parts. From here to words-sayings, / parts the spellings of one entry and * is any ending.
words-grammar =
    open: open bracket/open paren/open parenthesis,
    close: close bracket/close paren/close parenthesis,
    gives: is/are/was/make/makes/made/making/to make/give/gives/gave/giving/to give/get,
    gives: gets/got/getting/to get/leaves/yields/becomes/comes to/that's, and: and/with/to/onto,
    by: by, from: from/away/away from/off/taken from/less than, into: into/goes into, of: of,
    between: between, more-than: more than, take: take/took,
    lots-of: lots of/lot of/groups of/group of/sets of/set of/rows of/copies of, upon: upon,
    sum: sum/total, difference: difference, product: product, quotient: quotient/ratio,
    their-sum: their sum, their-difference: their difference, their-product: their product,
    their-quotient: their quotient, it: it/that/this/result/the answer/whole thing/everything,
    them: them/these/those/both/results/answers/these two/those two/two results, them: two answers,
    scale: hundred/thousand/million/billion/trillion/dozen/lot/bit/half/halves/third/thirds,
    scale: quarter/quarters/fourth/fourths/fifth/fifths/sixth/sixths/seventh/sevenths,
    scale: eighth/eighths/ninth/ninths/tenth/tenths,
    factor: twice/thrice/double/triple/treble/quadruple,
    cheer: lol/lmao/haha/hehe/yay/please/pls/plz/thanks/okay/maybe/obviously/too/again/done,
    cheer: correct/right, factorial: factorial, half-of: half of/a half of/one half of,
    and-a-half: and a half/and a third/and a quarter/and a bit
# Each value with its names. Tens and ones in a row are one number.
words-numbers =
    0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine,
    10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
    17: seventeen, 18: eighteen, 19: nineteen, 20: twenty/twenty-, 30: thirty/thirty-,
    40: forty/forty-, 50: fifty/fifty-, 60: sixty/sixty-, 70: seventy/seventy-, 80: eighty/eighty-,
    90: ninety/ninety-
# The same for the cards that have a name or a letter of their own.
words-cards = 1: ace, 11: jack, 12: queen, 13: king
# Arithmetic that the game does not have. An answer with one of these is refused.
words-powers = squared, cubed, pow, power of, to the power
words-other-operations =
    sqrt, cbrt, square root, cube root, root of, mod, modulo, log, ln, exp, abs, floor, ceil, sin,
    cos, tan, halve, halved, doubled, double it, double that, tripled, square it, square that,
    negate, rounded, percent
# What a number may count ("5 seconds"), or name and count ("step 2"). It is then no card.
words-units =
    s, sec, secs, second, seconds, min, mins, minute, minutes, time, point, points, pts, tries,
    attempts, steps, ways, cards, numbers, nums, digits, values, signs, operations, of them, lives,
    st, nd, rd, th, am, pm
words-labels =
    step, hand, round, try, attempt, answer, solution, puzzle, question, all, option, method, way,
    number, day, level, game, part, no.
# They change nothing, so they may stand inside a sum.
words-fillers =
    the, an, another, other, one more, remaining, last, final, leftover, your, my, i, me, we, us,
    you, then, so, now, next, first, finally, which, where, or, together, up, left, leaving, about,
    roughly, approx, approximately
# Card letters, and words of the lists above, that ordinary talk has too. They count only where
# the sum leaves no doubt.
words-also-talk =
    a, k, one, once, as, plus, less, over, add, added, adding, and another, then another, try,
    answer, solution, sin, cos, tan, take, took, into, upon, of, from
# They only look as if they held a card or a sign.
words-sayings = i.e, a.k.a
# They may stand around "no solution".
words-around-no-solution =
    i think, there is, theres, there are, it is, its, it has, it, this one, this hand, this, is,
    has, definitely, exists, here, lol, haha
words-no-solution =
    no solution, none, no solutions, no answer, impossible, not possible, unsolvable, insoluble,
    not solvable, can't be done, cannot be done, can't be solved, cannot be solved
# Each of these is a whole message, in private.
words-hint = hint, a hint, hint please, hint pls, give me a hint, I need a hint, another hint, clue
words-help = help, help me, help please, rules, how to play, how do I play
words-again = again, play again, once more, one more, another, new game, restart, play, start, deal
words-skip = skip, skip it, skip this, skip please, pass, next, give up, I give up
words-stop = stop, stop please, quit, exit, end, end the game, enough, I'm done
words-dont-know = I don't know, don't know, I do not know, idk, dunno, no idea, no clue, stuck, I'm stuck, I can't, too hard
# Headings in a pasted class list.
words-name-column = name, names, full name, pupil, pupils, student, students, learner, child
words-given-name-column = first, first name, firstname, forename, given name, middle, middle name, initial
words-family-name-column = last name, lastname, last, surname, family name
words-id-column = id, upn, student number, pupil number, admission number, admission no, roll no, roll number
words-other-column = parent, parents, guardian, father, mother, teacher, tutor, contact, school, class, group, course, user, username, login, file, email, mail, phone, address, access, date, grade, score, house, form
words-summary-row = total, totals, average, class average, mean, median, points possible, max points, test student, student test
# Due dates. Weekdays run from Monday and months from January, with / between the spellings of one.
words-today = today
words-tomorrow = tomorrow
words-weekdays = monday, tuesday, wednesday, thursday, friday, saturday, sunday
words-months = january, february, march, april, may, june, july, august, september, october, november, december
# They add nothing to a date.
words-around-a-date = at, on, by, the, of, in, due, until, before
# The cities on the buttons that choose a time zone, each with its zone. They can be typed too.
words-zones =
    London: Europe/London, Berlin: Europe/Berlin, Delhi: Asia/Kolkata, Sydney: Australia/Sydney,
    New York: America/New_York, Los Angeles: America/Los_Angeles
