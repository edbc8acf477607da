# Every text in Traditional Chinese, under the same keys as en.ftl.

## Units

points = { $points } 分
seconds = { $seconds } 秒
hours = { $hours } 小時
days = { $days } 天
hands = { $hands } 題
level-easy = 簡單
level-medium = 中等
level-hard = 困難
list-separator = 、
list-and = {" 和 "}
list-or = {" 或 "}
sentence-separator = {""}
no-name = 玩家
nameless = 匿名玩家
guest-names = 水獺，獵鷹，熊貓，老虎，海豚，貓頭鷹，無尾熊，山貓，企鵝，海狸，斑馬，長頸鹿，花豹，刺蝟，紅鶴，松鼠
said-to = { $name }：{ $text }

## Modes

mode-practice-title = 練習
mode-practice-intro = 不限時，不扣命，隨時可以 /stop 結束。
mode-practice-over = 練習結束：答對 { $solved } 題。
mode-daily-title = 每日五題
mode-work-title = 班級作業
mode-work-over = 答對 { $solved } 題。這份作業已被刪除，或者你已不在這個班級。
mode-challenge-title = 挑戰
mode-duel-title = 對決
mode-rush-title = 衝刺
mode-rush-intro = 三分鐘內，能做幾題做幾題。沒有提示，跳過扣 10 秒。
mode-cup-title = 淘汰賽

## A hand

hand-number = 第 { $number } 題
hand-number-of = 第 { $number }/{ $hands } 題
hand-play-off = 加賽
hand-rules = 算出 { $target }：每張牌用一次，可用 { $signs } 和括號。
hand-whole = 每一步的答案都要是整數，而且不能小於 0。
hand-every-way = 找出所有解法。同一個算式換個順序不算新解法。找不到更多時就跳過。
make-target = 算出 { $target }
ways-found = 已找到的解法：{ $found }/{ $all }
ways-all = 所有解法：
way-new = ✅ { $sum } 是新解法。
way-repeated = 這種解法你已經找到了：它和 { $sum } 一樣。
ways-left = { $count ->
        [1] 還剩一種解法。
       *[other] 還剩 { $count } 種解法。
    }
every-way = 找出所有解法
next-stage = 下一關
hand-letters = { $letters }。
all-letters = A=1、J=11、Q=12、K=13
hand-how = 直接輸入算式，或依序點牌、符號、牌。
hand-how-group = 依序點牌、符號、牌，或回覆這則訊息。
hand-how-keypad = 請用按鈕作答：依序點牌、符號、牌。
hand-traps = 有些題無解，遇到就答「無解」。
hand-strict = 算錯結果扣一條命。
hand-strict-race = 算錯則本題不能再答。
hand-unranked = 自訂規則：本局不計入世界榜。
hand-set = 不能重做，每次提示罰時 { seconds }。
hand-untimed = 傳送 /stop 可暫停。
hand-shrinking = 從這題起，時間會逐題縮短。
hand-again = 抱歉，剛才斷線了。你沒有任何損失，這題重新開始。
hand-scheduled = ⏰ 比賽時間到！
hand-covered = 準備好了就點「下一題」。
hand-covered-limit = 超過 { $time }（分:秒），餘下的題都算沒做出。

## How a hand ended

solved = ✅ { $name }：{ $answer }，用時 { $time } 秒
solved-too = ✅ { $name } 用時 { $time } 秒
with-prize = { $text }，{ $prize }
solved-more = ……還有 { $count } 人
solved-no-solution = 確實無解
prize-looked-up = 查過答案，不得分
timed-out = ⏰ 時間到。{ $way }
skipped = ⏭ 已跳過。{ $way }
rush-skipped = ⏭ 已跳過，扣 { seconds }。{ $way }
looked-up = ✅ 答對了，但查過答案，不得分，並且和跳過一樣扣一條命。
struck-out = 最後一條命用完了。{ $way }
stopped = 已結束。{ $way }
one-way = 一種解法：{ $sum }
no-way = 這題無解。

## Verdicts

right = { $sum } 等於 { $value }。
wrong-value = { $sum } 等於 { $value }。
breach-sign = 這一題不能用 { $sign }。用 { $signs } 試試看。
breach-below-zero = { $step } 不夠減。要用大的數減小的數。
breach-fraction = { $step } 不能整除。這裡每一步的答案都要是整數。
false-step = { $sum } 等於 { $value }，不是 { $claimed }。
division-by-zero = { $sum } 的除數是零。
cards-missing = 你漏用了 { $cards }。
cards-extra = { $held ->
        [0] 這手牌裡沒有 { $numbers }。
       *[other] 沒有多餘的 { $numbers }：這手牌裡只有 { $held } 張。
    }
result-used = 算出的 { $number } 已經用過了：每個結果只能用一次。
go-on = 目前都算對了。請用 { $numbers } 接著算，再把所有步驟寫在一則訊息裡。
read-as = 我讀到的是 { $sum }。
not-an-answer = 這不是算式。
false-claim = 這題是有解的。
flaw-unclosed-bracket = { $near } 處少了一個右括號。
flaw-stray-bracket = { $near } 處多了一個右括號。
flaw-missing-number = { $near } 處少了一個數。
flaw-missing-sign = { $near } 處少了一個運算符號。
flaw-power = 不能用次方（{ $near }），只能用 + − × ÷。
flaw-factorial = 不能用階乘（{ $near }），只能用 + − × ÷。
flaw-decimal = 小數和分數不能當牌用（{ $near }），請寫成除法，如 <code>8/3</code>。
flaw-unknown-sign = 看不懂 { $near }，只能用 + − × ÷ 和括號。
flaw-unclear = 沒看懂 { $near }。請只發算式，用 + − × ÷ 和括號。
flaw-several-sums = 這裡不止一個算式。請單獨發你要的那一個。
flaw-too-long = 太長了：請只發一個算式，最多 { $limit } 個字元。
flaw-too-deep = 括號太多了：最多 { $limit } 層。
try-again = 再試試，還剩 { seconds }。
try-again-untimed = 再試試。
try-again-undo = 可以點「復原」。
life-lost = 扣一條命：{ $hearts }
turn-lost = 本題你不能再答了。

## Remarks

too-late = 答對了，可惜晚了一步！
in-time = 你是按時發出的，只是我收到晚了。這題算數。
in-time-life = 你是按時發出的，只是我收到晚了。這條命還給你：{ $hearts }
looked-up-race = 答對了，但查過答案，不得分。其他人還可以繼續答。
cheer = 答對了！
nudge = 請用算式作答，每張牌用一次。卡住了？試試 /hint 或 /skip。
offer-stuck = 沒關係。/hint 給你提示，/skip 跳過並看解法。
offer-skip = /skip 放棄這一題。
offer-costs-life = 跳過會扣一條命。
offer-stop = /stop 結束這一局。
always-solvable = 這裡每題都有解。試試 /hint 或 /skip。
hint-last = 💡 想辦法湊出 { $last }。
hint-first = 💡 先算 { $first }，再湊出 { $last }。
hint-part = 💡 用 { $cards } 湊出 { $value }，最後算 { $last }。
hint-start = 先算 { $first }。
hint-no-solution = 💡 這題無解。
hint-prize = 本題現在值 { points }。
hint-time = 本題共罰時 { seconds }。
no-hints-left = 提示用完了：每局只有三次。
no-hints = 這一局沒有提示。
hint-by-button = 請點題目下方的「提示」，只有你看得到。
working = { $now } · 剩下：{ $others }
working-cleared = 牌：{ $others }
slip-card-first = 請先點一張牌。
slip-division-by-zero = 除數不能是零。
slip-nothing-to-undo = 沒有可復原的步驟。
slip-only-undo = 牌都用完了，請點「復原」。
scored = ✅ 答對了，{ $prize }
opened-window = ⚡ { $name } 算出來了！其他人 { seconds }內答對也得分。
window-open = 現在不能跳過，下一題馬上就來。
answer-by-keypad = 請用按鈕作答，打字會洩露答案。
already-solved = 你已經答對了，等等其他人。
confirm-skip = 再點一次「跳過」就放棄本題。
proposed = 已記下，還需要一位玩家同意。
proposed-skip = { $name } 想跳過，再有一人發 /skip 即可。
proposed-stop = { $name } 想結束，再有一人發 /stop 即可。
not-allowed-skip = 現在只有發牌人或管理員能跳過。
not-allowed-stop = 現在只有發牌人或管理員能結束比賽。
admins-stop = 只有管理員能提前結束這一局。
for-fun = 答對了！這題只是玩玩，不計成績。
stale = 這題已經結束了。
answer-too-late = 這個答案送達時，時間已經到了。

## Results

run-over = 🏁 本局結束：<b>{ points }</b>，答對 { $solved } 題。
run-best = 個人最佳：{ $best }
run-new-best = 🎉 刷新個人最佳：{ $best }
run-rank = 世界排名：第 { $rank } 名
run-unranked = 自訂規則：不計入世界榜。
run-try-practice = 多練幾次就順手了。/practice 不限時、不扣命，提示隨便用。
race-over = 🏁 比賽結束。
race-nobody = 這次沒有人得分。
race-alone = 沒有獲勝者：比賽要有對手才算贏。
race-top = 本群組排行榜：/top
leaders-level = 另有 { $count } 人與第三名同分
also-right = 👏 第 { $number } 題答對的還有：{ $names }
play-off = ⚖️ { $count } 人並列第一：{ $names }。其中先答對這題的獲勝。
rush-over = 🏁 衝刺結束：答對 <b>{ $solved }</b> 題。
practice-review = 沒做出的 { $count } 題下次還會出現。
set-daily = 每日 24 點 · { $day }
set-challenge = 24 點挑戰
set-offer = 你只有一次機會，點下面的按鈕就開始。
set-begun = 這一組你已經開始做了。
set-played = 這一組你已經做過了。
set-score = 答對 { $solved }/{ $hands } 題
set-rank = 第 { $rank } 名
set-streak = 🔥 連續挑戰 { $days } 天
set-tomorrow = 每天 UTC 零點（台灣時間 8 點）換新題。
set-left = 已暫停，進度已儲存。
set-unfinished = （進行中）
set-has-seen = 👀 看過題目
set-nobody = 還沒有人做過。

## The cup

cup-gathers = 🏆 <b>淘汰賽開始報名！</b>請在 { seconds }內點「報名」。
cup-rules = 大家同時拿到同一題，用按鈕作答，沒按時答對就出局。題目越來越難，時間越來越短。剩下兩人時，先拿下 { $wins } 題的獲勝。
cup-again = 抱歉，剛才斷線了。已報名的仍然有效。
cup-entered = 你已報名淘汰賽。
cup-full = 這場淘汰賽已額滿。
cup-starter-only = 只有淘汰賽的發起人或管理員能這樣做。
cup-too-few = 淘汰賽至少要兩位玩家。
cup-no-longer = 淘汰賽不能再等了。
cup-extended = ⏳ 淘汰賽再等一下：還有 { seconds }可以報名。
cup-has-begun = 淘汰賽已經開始。你可以跟著做，不計成績。
cup-no-skipping = 淘汰賽的題不能跳過。
cup-out = ❌ 出局（{ $count } 人）：{ $names }
cup-all-stay = 沒有人出局。
cup-left = 仍在場上（{ $count } 人）：{ $names }
cup-halves = ⚡ 只有最快的 { $count } 人晉級。
cup-final = ⚔️ 決賽，先拿下 { $wins } 題獲勝：{ $scores }
cup-over = 🏁 淘汰賽結束。
cup-off = 淘汰賽已取消：至少要兩位玩家。傳送 /cup 再開一場。
cup-undecided = 🏁 淘汰賽結束，沒有產生冠軍。

## The league

league-title = 🏅 <b>聯賽</b> · { $day } 起的一週
league-empty = 本週還沒有比過。傳送 /deal 或 /cup 來一場。
league-terms = 比賽和淘汰賽中至少有 { $field } 人答對過題，就按名次給積分，人越多積分越高。取你最好的 { $count } 場。本週到 { $time } 結束（{ $zone }）。
league-counts = 🏅 這一場計入本週聯賽：/league
league-over = 🏅 <b>{ $day } 起的這週聯賽結束了。</b>
league-new-week = 新的一週開始了：/league
league-champions = 🏅 <b>歷屆冠軍</b>
follow-noted = 那個群組的下一場比賽或淘汰賽開始時，我會私訊通知你一次。
follow-race = 🏁 { $group } 的比賽剛剛開始。
follow-cup = 🏆 { $group } 的淘汰賽開始報名了，快去群組裡參加吧。

## Boards

top-world = 🏆 世界榜
top-group = 🏆 本群組比賽積分
top-week = 本週
top-all-time = 總榜
top-season = 第 { $number } 賽季
top-own-runs = 🏆 你的最佳成績
top-rush = ⚡ 衝刺榜 · 答對題數，以及答對最後一題的時間
top-rush-empty = 還沒有衝刺成績。私訊我傳送 /rush 搶個第一。
top-empty = 還沒有成績。傳送 /deal 搶個第一。
top-own = 你的排名：第 { $rank } 名 · { $score }
top-own-named = { $name }：第 { $rank } 名 · { $score }
board-runs = 最佳成績
board-week = 本週
board-daily = 每日五題
board-rating = 等級分
board-rush = 衝刺
board-solved = 答對 { $solved } 題
board-empty = 還沒有成績。
friends-title = 👥 好友榜
friends-none = 在群組裡或房間裡和別人比賽，或邀請對方對決，他們就會出現在這裡。
stats-title = 📊 { $name }
stats-best = 最佳成績：{ points }（{ $day }）
stats-no-best = 最佳成績：暫無
stats-solved = 累計答對：{ $solved } 題
stats-level = · { $level }：{ $solved }/{ $played }（{ $percent }%）
stats-typical = ，一般用時 { $time } 秒
stats-fastest = 最快一題：{ $time } 秒
stats-wins = 比賽獲勝：{ $wins } 次
stats-no-streak = 🔥 還沒有連續紀錄：每天答對 /daily 裡的一題就行。
picture-speed = ⚡ <b>速度：</b>每週答對一題所用的秒數。最近是 { $time } 秒。
picture-no-speed = ⚡ <b>速度：</b>還沒有答對的題。
picture-rate = ✔ <b>每週正確率：</b>最近是 { $played } 題答對 { $solved } 題。
picture-no-rate = ✔ <b>正確率：</b>還沒有做過題。
picture-mastery = ★ 各技巧的<b>掌握度</b>。{ coach-counts }
picture-too-few = 還沒有計入的題
picture-rating = ⚔ <b>每週等級分。</b>
picture-no-rating = ⚔ <b>等級分：</b>暫無。用 /duel 打一場配對對決就有了。
picture-since = 紀錄從 { $day } 那一週開始。
picture-empty = 從你的下一題開始記錄。
picture-kept = 只保留最近 { $weeks } 週。
too-many-pictures = 圖畫得有點多了，請過一分鐘再試。

## Held play, reports, and the operator's list

held-run = ⚠️ 這個速度超出了真人的極限。本局成績為你保留，但暫不計入世界榜。機器人的營運者可以放行。
held-daily = ⚠️ 這個速度超出了真人的極限。成績為你保留，但暫不計入每日榜。機器人的營運者可以放行。
held-duel = ⚠️ 這個速度超出了真人的極限。成績為你保留，但暫不計等級分。機器人的營運者可以放行。
held-for-good = ⚠️ 這個速度超出了真人的極限。成績為你保留，但不計入公開榜單和等級分。
refunded = ⚔️ 曾贏過你的一位玩家已被停權，現退還你 { $count } 等級分。
released-yours = 營運者已放行你被暫緩的成績，現已生效。
report-title = 🚩 檢舉成績
report-how = 哪一筆像是作弊？點它的名次，營運者會看到它的答題用時。對方不會知道是誰檢舉的。
report-made = 🚩 謝謝，這筆成績已交給營運者：
report-no-row = 榜上沒有這一名次。傳送 /report 檢視可檢舉的成績。
report-moved = 榜單已有變動，請重新開啟後再選。
report-own = 這是你自己的成績。
reports-unread = 這裡沒有人處理檢舉，所以無法檢舉。
report-again = 這筆成績你已經檢舉過了。
too-many-reports = 24 小時內最多檢舉 { $most } 次，請稍後再試。
case-opened = 🚩 有玩家的成績等你處理：/reports
cases-title = 🚩 <b>被檢舉和暫緩的成績。</b>下面是每道答對的題所用的秒數，由易到難。題越難，真人越慢；腳本則不會。
cases-none = 沒有待處理的檢舉或暫緩成績。
case-reported = { $count } 人檢舉
case-held = 因過快被暫緩
case-run = 單局 { points }，{ $day }。
case-rush = 衝刺 { points }，{ $day }。
case-speed = { $solves ->
        [0] 沒有儲存每題用時。
       *[other] 答對 { $solves } 題，其中 { $quick } 題過快。
    }
case-duels = 最近的配對對決
case-times = · { $level }：{ $times }
case-closed = 這一筆已經處理過了。
dismissed = 玩家 { $id } 的紀錄已關閉，榜單保持不變。
released = 玩家 { $id } 被暫緩的成績現已生效。
nothing-held = 玩家 { $id } 沒有被暫緩的成績。
release-banned = 玩家 { $id } 已被停權，請先解除：<code>/unban { $id }</code>
operators-only = 只有機器人的營運者可以在私訊中這樣做。

## Choosing hands, and reading what is pasted or typed

order-words =
    <b>題型：</b>first sums（加減入門）、times tables（九九乘法）、junior（兒童 24 點）、target 10（目標數 10）、+-
    <b>難度：</b>簡單、中等、困難
    <b>牌組：</b>1-9、1-10、A-K
    <b>技巧：</b>加減、3x8、4x6、2x12、調整、除法、消去、分數
    <b>只用整數就能算：</b>不用分數
    <b>不計時：</b>不限時
    <b>標題：</b>寫在「引號」裡
    <b>自己出題：</b>另起一行，每行一題，如 <code>3 3 8 8</code>
list-or-filter = 自己出題時，請不要再指定難度、牌組或技巧。
every-way-alone = 「找出所有解法」只用於練習和班級作業。
stage-is-work = 「下一關」可以指派為班級作業。你自己的下一關見 /coach。
stage-holds-nothing = 每個學生下一關的題目都不一樣，所以沒有需要暫不公布的解法。
too-many-ways = 這些題目的解法總共超過 { $most } 種。請少選幾題。
paper-too-many = 一張學習單或白板最多放 { $most } 題。
too-few-hands = { $count ->
        [0] 沒有同時符合這些條件的題。請在這裡或設定裡更換題型、目標數或符號，或減少條件。
       *[other] 同時符合這些條件的只有 { $count } 題。請減少題數，或放寬條件。
    }
preview-title = 題目
preview-swap = 點序號可換成難度相近的另一題。有人開始做之後就不能換了。
swap-too-late = 題目已固定：只有在沒人開始做之前才能換題。
no-other-hand = 符合條件的題都已經在列表裡了。
bad-lines =
    { $lines }
    { $more ->
        [0] 什麼都沒有儲存。請改正後再試。
       *[other] ……另有 { $more } 行。什麼都沒有儲存。請改正後再試。
    }
line-not-a-hand = 列表第 { $line } 行「{ $text }」不是四張牌（1 到 13，或 A、J、Q、K）。
line-not-three-cards = 列表第 { $line } 行「{ $text }」不是三張牌加一個目標數（如 2 3 5 = 10）。
line-no-solution = 列表第 { $line } 行「{ $text }」無解。
line-same-hand = 列表第 { $line } 行「{ $text }」與第 { $first } 行的題重複。
line-no-name = 列表第 { $line } 行「{ $text }」裡沒有姓名。
line-long-name = 列表第 { $line } 行「{ $text }」的姓名超過 { $most } 個字。
list-too-long = 文字超過 { $most } KB。請只貼上需要的那幾欄。
no-names = 裡面沒有姓名。請每行寫一個。
too-many-names = 共有 { $count } 個姓名，最多只能有 { $most } 個。
no-hands = 裡面沒有題目。請每行寫一題，如 <code>3 3 8 8</code>。
too-many-hands = 共有 { $count } 題，最多只能有 { $most } 題。
due-unreadable = 看不懂日期「{ $text }」。可以寫成 <code>週五 17:00</code> 或 <code>1月15日</code>。
due-no-such-day = 日曆上沒有「{ $text }」這一天。請檢查月份和日期。
due-two-days = 「{ $text }」可能指兩個不同的日子。請寫明月份，如 <code>1月15日</code>。
due-two-times = 「{ $text }」分不清是上午還是下午。請寫成 <code>下午5點</code> 或 <code>17:00</code>。
due-date-or-time = 「{ $text }」裡有個數字既可能是時間，也可能是日期的一部分。時間請用冒號，月份請寫明，如 <code>週五 17:00</code> 或 <code>1月15日 17:00</code>。
due-wrong-weekday = 「{ $text }」的日期和星期對不上。寫其中一個就行。
due-skipped = 日光節約時間會跳過「{ $text }」。請延後一小時。
due-past = 按班級的時區，「{ $text }」已經過了。請選晚一些的時間。
due-too-far = 「{ $text }」在 { $most } 天以後。請檢查年份。
weekday = { $weekday ->
        [1] 週一
        [2] 週二
        [3] 週三
        [4] 週四
        [5] 週五
        [6] 週六
       *[7] 週日
    }
weekday-and-time = { $time }（{ weekday }）
no-such-zone = 無法確定「{ $text }」是哪個時區。請寫一個大城市，如 <code>台北</code>、<code>London</code>，或寫 <code>UTC+8</code>。
several-places = 叫「{ $text }」的地方不只一個。如果是 <code>{ $zone }</code>，請照這樣寫；否則請寫同一時區的大城市。
zone-now = 當地現在的時間：{ $time }
title-blank = 內容是空的，請寫幾個字。
title-too-long = 標題太長了，最多 { $most } 個字。

## Challenges

challenge-made = 挑戰已建好：{ $terms }。把連結發給朋友或全班：
challenge-in-group = 🃏 給本群組的挑戰：{ $terms }。大家題目相同，在私訊裡作答，每人一次機會。
challenge-see = 檢視成績：/challenges
challenge-in-browser = 用瀏覽器開啟：{ $link }
challenge-clock = 每題 { seconds }
challenge-untimed = 不限時
challenge-whole = 不需要分數
challenge-never-due = 挑戰沒有截止時間。要指派有截止時間的作業，請建一個班級。
challenges-title = 你的挑戰
challenges-page = 第 { $page } 頁
challenges-number = 挑戰 { $number }
challenges-none = 你還沒有建過挑戰。試試 /challenge。
csv-rank = 名次
csv-name = 姓名
csv-solved = 答對題數
csv-points = 得分
csv-hand-seconds = 第 { $number } 題用時（秒）
csv-seconds = 用時（秒）
csv-finished = 已完成
csv-yes = 是
csv-no = 否
csv-cards = 第 { $number } 題牌面
csv-answer = 第 { $number } 題答案
csv-tries = 第 { $number } 題作答次數
csv-hints = 第 { $number } 題提示次數
csv-league-place = 聯賽名次
csv-league-points = 聯賽積分
csv-season-place = 賽季名次
csv-season-points = 賽季積分
csv-week-place = 本週名次
csv-week-points = 本週積分

## Inline mode

inline-placeholder = 四張牌，如 3 3 8 8
inline-help =
    在任何聊天裡都能透過我來玩，即使我不在裡面。輸入下面的內容，再從列表裡選：
    <code>@{ $bot }</code> · 發起對決，傳送每日成績或你最新的 /challenge
    <code>@{ $bot } 3 3 8 8</code> · 把任意四張牌出成一道題，答案會被遮住。和 /solve 一樣，這手牌十分鐘內不會給你加分。
inline-duel = ⚔️ 在這個聊天裡發起對決
inline-duel-about = 每人五題，先應戰的上場。
inline-duel-sent = ⚔️ { $name } 向你發起 24 點對決：用四張牌算出 24，限時做五題。先應戰的上場，在和機器人的私訊裡作答，{ $time }內有效。
inline-result = 傳送你的成績
inline-challenge = 傳送你最新的挑戰
inline-challenge-sent = 🃏 來做我的 24 點挑戰：{ $terms }。大家題目相同，每人一次機會。
inline-puzzle = 把 { $hand } 出成一道題
inline-puzzle-about = 答案會被遮住。這手牌十分鐘內不會給你加分。
inline-puzzle-raced = 這手牌正在比賽中，所以不附答案。
inline-puzzle-sent = 🃏 你能用 { $hand } 算出 24 嗎？每張牌用一次，可以用 + − × ÷ 和括號。
inline-puzzle-answer = 答案：<tg-spoiler>{ $answer }</tg-spoiler>
inline-puzzle-impossible = 不能，這手牌無解。
inline-unreadable = 請輸入四張牌，如 3 3 8 8
inline-live-hand = 這題還在進行中，不能查！
inline-not-played = 你還沒有這項成績可以傳送
inline-no-challenge = 你還沒有建立過挑戰
inline-no-duel = 你沒有這場等人應戰的對決
inline-expired = 這個按鈕已過期，請對方重新邀請。
button-play-challenge = 接受挑戰
button-play-24 = 玩 24 點

## Classes

classes-title = 🏫 你的班級
classes-none =
    🏫 班級供老師和學生使用：指派有截止時間的作業，產生成績簿。

    老師請點「新增班級」。學生請開啟老師給的連結，或傳送 /class 加上班級代碼。
classes-taught = 你是老師
classes-to-do = { $count ->
        [0] 沒有待做作業
       *[other] { $count } 份待做
    }
class-archived = 已封存
class-page = 第 { $page }/{ $pages } 頁
class-pupils = { $count } 名學生
class-zone = 時區：{ $zone }
class-teachers = 任課老師：{ $names }
class-codes-out = 已離開的老師仍知道班級代碼和學生的個人代碼，可以用學生身分回來。更換後，憑個人代碼進入的學生都需要新代碼。成績會保留。
class-step-share = 點「邀請學生」取得加入連結。
class-step-work = 點「指派作業」給學生出第一份題。
class-tap-pupil = 點學生的名字檢視學習情況。
class-link =
    加入班級 { $class }：
    { $link }
    也可以傳這個給我：{ $command }
class-link-browser =
    沒有 Telegram 也能加入：
    { $link }
class-link-locked = 班級目前不接收新學生，可在「設定」裡開放。
class-teacher-link =
    把這個連結發給另一位老師。連結只能用一次，對方將可以檢視和管理 { $class }：
    { $link }
class-board-on = 學生能看到班級排行榜。
class-preset = 題型：{ $preset }
class-board-off = 學生只能看到自己的成績。
class-locked-on = 連結不再接收新學生。
class-locked-off = 有連結的人都能加入。
class-join-question = 🏫 要加入班級 { $class } 嗎？
class-join-as = 🏫 要以 { $name } 的身分加入班級 { $class } 嗎？
class-teach-question = 🏫 要成為 { $class } 的老師嗎？你將能檢視學生的作業，也能指派作業。
class-notice = 老師能看到你的名字，以及你在這個班的作業：答案、答錯的嘗試、用時和提示。你玩的其他內容，老師都看不到。只有老師開啟排行榜，同學才能看到你的成績。如果你刪除資料，名字仍會留在名單上，作業顯示為「已刪除」。
class-own-name = 你在名單上的名字是 { $name }。
class-no-work-yet = 還沒有作業。有了我會通知你。
class-board = 🏆 答對題數
ask-class-name = 班級叫什麼名字？請傳送名稱，如 <code>七年級二班</code>。
ask-class-zone = 班級在哪個時區？請傳送一個大城市，如 <code>台北</code>，或 <code>UTC+8</code>。已指派的作業，截止的時刻不變。
ask-work =
    用一則訊息描述作業，例如
    <code>10 簡單 「第一週」 截止 週五 17:00</code>
    每一項都可以省略。發給學生之前，你會先看到題目。
    加上 <code>every way</code> 可要求找出所有解法；傳送 <code>next stage</code> 則讓每個學生做各自闖關之路的下一關。

    { order-words }
ask-work-due = 什麼時候截止？點選一天即到當天結束，或傳送日期，如 <code>週五 17:00</code> 或 <code>1月15日</code>。
ask-pupil-name = 請傳送名單上要用的名字。
ask-own-name = 你叫什麼名字？請傳送老師認得的完整姓名。
class-to-match = 有人用名單上已有的名字加入了。點「學生」確認是不是同一位學生。
class-match = { $name } 加入時用的名字已在名單上。是同一位學生嗎？
button-same-pupil = 同一位學生
button-other-pupil = 另一個人
usage-class = 傳送 /class 檢視你的班級，傳送 <code>/class 新建 七年級二班</code> 新增班級，或傳送 /class 加上班級代碼加入班級。
usage-work = 沒看懂這份作業。最多 50 題，標題要加引號：<code>10 簡單 「第一週」 截止 週五</code>
work-untitled = { $day } 的作業
work-live = { $day } 的課堂對戰
work-starts = { $time } 開始
work-starts-too-late = 截止時間早於開始時間。請修改其中一個日期。
work-for-nobody = 請至少選擇一位學生，或指派給全班。
work-too-many-chosen = 不是給全班的作業，最多可指派給 { $most } 位學生。
work-signs = 💡 用提示答對 · ✗ 試過但答錯
work-due = { $due } 截止
work-was-due = 已於 { $due } 截止
work-held = 截止前不提供提示和解法。
work-draft = 還沒有發給學生。點編號可把那道題換成難度相近的題。
work-no-pupils = 還沒有學生加入。加入的學生都會看到這份作業。
work-reminded = 🔔 已提醒未完成的學生。
work-hardest = 錯得最多：{ $cards }
work-techniques = 最難的技巧在前：
work-seconds = { $time } 秒
work-news-set = 🏫 你有新作業。
work-news-reminder = 🔔 老師提醒你完成這份作業。
work-news-reopened = 🏫 老師為你重新開放了這份作業，不算遲交。
work-erased-own = 你做過這份作業，後來刪除了資料。想再做一次，請找老師。
status-to-do = 待做
status-missing = 缺交
status-started = 進行中
status-late = 遲交
status-done = 已完成
status-team = 小組完成
status-erased = 已刪除
status-absent = 缺席
status-not-set = 未指派
status-reopened = 已重新開放
status-count = { $status } { $count }
confirm-delete-class = 要刪除 { $class } 及其名單、作業和成績嗎？此操作無法復原。想保留的話，請改為封存。
confirm-leave-class = 要退出這個班級嗎？你將不再收到它的作業。老師仍保留你的成績，班級開放加入時，可透過連結回來。
confirm-delete-work = 要刪除這份作業和所有人的成績嗎？此操作無法復原。
confirm-remove-pupil = 要移除 { $name } 及其全部成績嗎？此操作無法復原。如果不想讓對方再加入，請同時更換連結。
hand-held = 只能做一次。截止前不提供提示和解法。
hints-held = 老師關閉了這手牌的提示。
solution-held = 作業截止後，老師才會公布解法。
no-such-class = 這個班級已不存在，或者你不在其中。
no-such-code = 沒有這個代碼。它可能已被更換，請問一下老師。
no-such-pupil = 這名學生已不在名單上。
no-such-work = 這份作業已被刪除。
class-is-archived = 這個班級已封存，只能檢視。老師可以恢復它。
class-is-locked = 這個班級暫不接收新學生，請老師開放後再試。
class-teachers-only = 只有本班老師可以這樣做。
class-owners-only = 只有班級的擁有者可以這樣做。
class-pupils-only = 這是給學生用的，而你是本班老師。
class-last-teacher = 班級至少要有一位老師。請先邀請另一位老師，或刪除班級。
class-already-pupil = 你已經以 { $name } 的身分在這個班裡了。請老師把兩筆紀錄合併。
class-one-per-code = 你正用個人代碼登入，個人代碼只用於一個班級。請先登出。
not-for-pupils = 這個瀏覽器以學生身分登入，所以沒有公開排行榜和對決。
class-name-wanted = 請填寫名字，好讓老師認出你。
class-merge-same = 請選擇兩名不同的學生。
work-begun-elsewhere = 你已在另一個帳號上開始做了。請在那裡完成，或請老師重新開放。
work-not-open-here = 這份作業已不在這裡進行。請開啟你的班級查看。
work-done-as-other = 你已經以 { $name } 的身分做過了。請老師把兩筆紀錄合併。
challenge-held = 這裡有一道題出自你的班級作業，解法暫未公布。請等作業截止後再玩。
work-no-draft = 這份作業已經指派或已被替換。請開啟班級檢視。
work-draft-overdue = 截止時間已過，請重新設定一個更晚的時間。
work-hold-needs-due = 解法要到截止時間才公布，請先設定截止時間。
work-reminded-already = 這份作業已經提醒過了，每份只能提醒一次。
too-many-classes = 每人最多 { $most } 個班級。請刪除已結束的班級。
too-many-teachers = 一個班最多 { $most } 位老師，請先移除一位。
too-many-pupils = 一個班最多 { $most } 名學生，其餘學生請另建一個班。
too-many-accounts = 一名學生最多關聯 { $most } 個帳號。老師可以重設其個人代碼。
too-much-work = 一個班最多 { $most } 份作業。請刪除一些，或新增班級。
too-much-held = 一個班最多同時隱藏 { $most } 份作業的解法。請等其中一份到期，或不隱藏這份的解法。
csv-out-of = 總題數
csv-done = 已完成
csv-late = 遲交
csv-missing = 缺交
csv-work-score = { $title }：答對（共 { $hands } 題）
csv-work-status = { $title }：狀態
csv-work-status-due = { $title }：狀態（{ $due } 截止）
csv-work-hinted = { $title }：其中用了提示
csv-id = 學號
csv-unaided-share = 獨立答對比例
csv-unaided = 獨立答對
csv-hinted = 用提示答對
csv-wrong = 試過但答錯的題數
csv-work = 作業
csv-set = 指派日期
csv-due = 截止日期
csv-heat = 預賽
csv-team = 小組
csv-final-place = 決賽名次
button-new-class = ➕ 新增班級
button-classes = 全部班級
button-join-class = 加入班級
button-teach = 成為老師
button-back = 返回
button-cancel = 取消
button-leave-class = 退出班級
button-leave-yes = 確認退出
button-own-work = 我的全部作業
button-play-work = ▶️ 開始
button-set-work = ➕ 指派作業
button-class-link = 邀請學生
button-renew = 更換連結
button-pupils = 學生
button-gradebook = 成績簿
button-class-settings = 設定
button-rename = 改名
button-zone = 時區
button-board-on = 開啟排行榜
button-board-off = 關閉排行榜
button-lock = 停止接收學生
button-unlock = 開放加入
button-invite-teacher = 邀請老師
button-remove-teacher = 移除老師 { $name }
button-stop-teaching = 退出任課
button-renew-codes = 更換全部代碼
button-keep-codes = 保持不變
button-archive = 封存
button-unarchive = 恢復班級
button-delete = 刪除
button-delete-yes = 確認刪除
button-remove = 移除
button-remove-yes = 確認移除
button-hold-solutions = 截止後才公布解法
button-show-solutions = 允許提示和解法
button-start-again = 重新設定
button-set-draft = ✅ 發給學生
button-remind = 🔔 提醒未完成的學生
button-work-hands = 題目分析
button-due = 截止時間
button-reopen = 為該學生重新開放

## Duels

duel-link =
    ⚔️ 和朋友對決：各做同樣的五題，隨時都可以做。做對多的贏，一樣多就比用時。把連結發給朋友。連結只限一位朋友，{ $time }內有效。
    { $link }
duel-choice =
    ⚔️ <b>對決：</b>各做同樣的五題，隨時都可以做。做對多的贏，一樣多就比用時。
    用連結邀請朋友，或和陌生人比等級分。
duel-offer = ⚔️ 和 { $other } 對決：各做同樣的五題。做對多的贏，一樣多就比用時。
duel-offer-rated = ⚔️ 和陌生人對決，計等級分：各做同樣的五題。做對多的贏，一樣多就比用時。
duel-share = 算 24 點，你能比我快嗎？五道題，大約兩分鐘。
duel-challenges-anyone = ⚔️ { $first } 向大家發起對決：在和我的私訊裡各做同樣的五題。先應戰的上場，{ $time }內有效。
duel-challenges = ⚔️ { $first } 向 { $second } 發起對決：在和我的私訊裡各做同樣的五題。{ $time }內有效。
duel-challenges-you = ⚔️ { $other } 向你發起對決。點「應戰」就立刻發第一題。{ $time }內有效。
duel-is-on = ⚔️ { $first } 對 { $second }：對決開始。雙方要在 { $time }內做題，結果會顯示在這裡。
duel-is-on-for-you = ⚔️ 你和 { $other } 的對決開始了。請在 { $time }內做題。
duel-your-turn = ⚔️ { $other } 做完了。輪到你：請在 { $time }內開始。
duel-under-way = ⚔️ 你和 { $other } 的對決正在進行。雙方都做完就出結果。
duel-waits-for = ⚔️ 正在等 { $other }，對方還有 { $time }。
duel-waits-link =
    ⚔️ 現在輪到你的朋友了。連結在 { $time }內有效：
    { $link }
duel-waits-rated = ⚔️ 你的成績在等下一位等級分相近的玩家，最多等 { $time }。對方做完後才計分。
duel-declined = ⚔️ { $second } 拒絕了和 { $first } 的對決。
duel-withdrawn = ⚔️ { $first } 撤回了對決。
duel-expired = ⚔️ 雙方沒有都做完，對決已過期，不計成績。
duel-not-counted = ⚔️ 這次成績不參加配對，也不計等級分。
duel-your-go = 你的成績：{ $score }
duel-none-fits = ⚔️ 現在沒有等級分相近的玩家在等，所以你先做，成績會留給下一位玩家來挑戰。
duel-against = ⚔️ 你的對手是 { $name }。
duel-they-solved = ⚔️ { $name } 用了 { $time } 秒
duel-they-hinted = ⚔️ { $name } 用了 { $time } 秒，看了提示
duel-they-missed = ⚔️ { $name } 沒做出這題
duel-they-trail = ⚔️ { $name } 還沒做完這題
duel-you-win = ⚔️ <b>你贏了！</b>
duel-wins = ⚔️ <b>{ $name } 獲勝。</b>
duel-draw = ⚔️ <b>平手。</b>
duel-running-score = 總比數：{ $first } { $score } { $second }
duel-rating = 你的等級分：{ $before } → <b>{ $after }</b>（{ $change }）
duel-not-rated = 這場對決不計等級分。
duels-open = ⚔️ 你最近還沒結束的對決：
rating-provisional = 問號表示暫定：多比幾場配對對決就會去掉。
stats-rating = ⚔️ 等級分：{ $rating } · 最高 { $peak } · 配對對決 { $duels } 場
stats-duels = 最近的對決：
stats-duel-won = · 勝 { $name }
stats-duel-lost = · 輸給 { $name }
stats-duel-drawn = · 戰平 { $name }
top-rating = ⚔️ 等級分榜 · 近 30 天活躍且分數已穩定的玩家
top-rating-empty = 還沒有人上榜。大約要比十幾場配對對決：/duel
top-rating-off = 你的等級分：{ $rating }。多比幾場配對對決就能上榜。
no-such-duel = 找不到這場對決，也許早已結束。請再要一個連結。
duel-taken = 已經有別人應戰了。
duel-for-another = 這場對決是向別人發起的。
duel-over = 這場對決已經結束。
duel-was-declined = 這場對決已被拒絕。
duel-was-withdrawn = 這場對決已撤回。
duel-has-expired = 這場對決已過期。
duel-your-own = 這是你自己發起的對決，請等別人應戰。
duel-not-invited = 只有被挑戰的人才能拒絕。
duel-not-inviter = 只有發起人才能撤回。
duel-too-late = 來不及了：對決已經有人應戰。
duel-stands = 配對對決的成績不能撤回。
duel-with-whom = 對決需要對手：傳送 /duel 加上對方的 @使用者名稱，或用它回覆對方的訊息，也可以直接發，向所有人挑戰。
duel-by-name-in-groups = 只有在你們都在的群組裡，才能點名對決。在這裡傳送 /duel，可以拿到連結發給對方。
duel-guests-unrated = 配對對決需要 Telegram 帳號。你可以用連結和朋友對決。
duel-awaits-operator = 你上一場配對對決因速度過快被暫緩。在營運者處理之前，你只能和朋友對決。
duel-banned = 營運者已禁止你參加配對對決。你仍可以和朋友對決。
too-many-invitations = 你已有 { $most } 個邀請沒人回應。請撤回一個，或等它們被回應或過期。
too-many-waiting = 現在沒有合適的對手，而你已有 { $most } 份成績在等待。請稍後再試，或和朋友對決。
rematch-not-yours = 只有對決的雙方才能再戰。
rematch-no-result = 這場對決還沒有結果。
rematch-gone = 這位玩家已經離開了。

## Rooms

room-invitation =
    🃏 房間開好了。把連結或房間號 { $code } 發給大家，不用註冊就能進。
    { $link }
room-invitation-group =
    🃏 房間開好了！大家同時拿到同一題，各自在自己的螢幕上算。得分計入本群組排行榜。

    房間號 { $code }，也可以用瀏覽器以訪客身分進入：{ $link }
room-entrance = 🃏 房間 { $code } 等你加入。用瀏覽器開啟：{ $link }
no-table = 開房間需要牌桌，但這個機器人還沒有網址。營運者可以設定 MAKE24_WEB_URL。現在可以先用 /deal 在這裡玩。
room-needs-https = 在聊天裡開房間，牌桌需要 https:// 網址，營運者可以在 MAKE24_WEB_URL 裡設定。現在可以直接在牌桌上開房間：私訊傳送 /start 即可獲得連結。
no-such-room = 沒有這個房間。請核對房間號，或向對方再要一個。
room-locked = 房主已鎖定房間。
room-no-hints = 這一題沒有提示。
room-handed-over = 你的座位已轉到另一台裝置。
room-seat-kept = 你在這裡已退出班級。座位仍為你保留：輸入你現在的個人代碼，再重新加入。
room-no-way = 這樣算不對，再試一種。
room-same-way = 這種解法你已經有了，再試一種。
room-name-wanted = 請輸入名字再加入房間。
room-class-only = 這個房間只對本班開放。請先輸入班級代碼或你的個人代碼。
room-full = 房間已滿。
room-removed = 你已不在這個房間裡。
room-expired = 房間已關閉。
room-needs-two = 淘汰賽至少需要兩名玩家。
room-field-full = 人數太多，淘汰賽最多 { $most } 人。
room-too-many-teams = 隊伍太多，最多 { $most } 隊。
room-too-many-sharers = 共用一臺裝置的人太多。除本人外最多 { $most } 人。
room-share-between-games = 請在一局開始前或結束後設定共用裝置的人。
room-another-pupil = 這是另一名學生。請讓其用個人碼登入，或在學生名單中合併兩人。
final-another-finalist = 這是另一名決賽選手。
room-contest-rules = 比賽房間只有一局，沒有提示，不能加時，不能共用裝置，答題中也不能暫停。
no-such-contest = 沒有這場比賽，或者你沒有參加它的預賽。
no-such-contest-code = 沒有比賽使用這個代碼。請詢問組織者。
contest-organisers-only = 只有比賽的組織者可以這樣做。
too-many-contests = 比賽太多，最多 { $most } 場。
too-many-heats = 這場比賽的預賽已滿：最多 { $most } 場。
too-many-finalists = 決賽選手太多，最多 { $most } 人。
heat-is-full = 這場預賽已滿，最多 { $most } 人。
heat-is-played = 這場預賽已經比完。組織者可以允許重賽。
heats-are-closed = 這場比賽的預賽已截止。
contest-reopen-first = 預賽已截止。請先把截止時間改晚。
contest-close-first = 請先截止預賽。
final-is-for-finalists = 這個房間只供決賽選手使用。請用參加預賽時的身份進入。
final-has-you = 你已在另一臺裝置上進入這場決賽。
final-invitation = 🏆 你進入了{ $title }的決賽，房間已開放。
host-only = 只有房主能這樣做。
host-does-not-play = 你在展示這個房間，不參與答題。

## What the table's server says

stored-too-much = 今天從你的網路儲存的內容太多了。請明天再試，或換一個網路。
slow-down = 操作太頻繁了，請等一分鐘再試。
request-failed = 出了點問題，沒有完成。請再試一次。
out-of-range = 有一項設定超出了範圍。
guests-only = 你的名字和登入狀態來自 Telegram。
blank-name = 請取一個別人看得懂的名字。
refused-session = 請重新登入。
refused-version = 遊戲已更新，請重新整理頁面。
refused-signed-out = 你已登出。
refused-malformed = 伺服器讀不懂這則訊息，請重新整理頁面。
browser-too-old = 這個瀏覽器太舊，無法執行遊戲。請更新瀏覽器，或使用 Safari 15.4、Chrome 100、Firefox 100 以上版本。
table-no-such-code = 這個代碼無效。請核對一下，或向老師要最新的代碼。
table-work-set = { $class } 有新作業：{ $title }
table-work-reminder = { $class } 提醒你：「{ $title }」還沒完成。
table-work-reopened = { $class }：「{ $title }」已為你重開。
news-duel = 你和 { $name } 的對決有新消息。
table-busy = 請先玩完或結束這一局。
table-always-solvable = 這裡每題都有解。試試提示吧。
table-usage-solve = 請給出四張牌，如 3 3 8 8 或 A 5 J K。
table-too-many-challenges = 今天建的挑戰夠多了。
table-stop-to-switch = 這一局還沒結束。想玩{ $level }題，請先結束它。
table-report-no-row = 這筆成績已經不在榜上了。
table-expired = 沒有這個選項。

## Solving

solutions = { $hand } { $count ->
        [0] 無解。
       *[other] 有 { $count } 種解法：
    }
solutions-steps = { $count ->
        [1] 一步一步算：
       *[other] 第一種，一步一步算：
    }
explanation = { $hand }，一步一步算：
explanation-all = 合起來：{ $sum }
explanation-others = 全部 { $count } 種解法：<code>/solve { $cards }</code>

## The coach

technique = { $technique ->
        [adding_up] 加加減減
        [three_times_eight] 3 × 8
        [four_times_six] 4 × 6
        [two_times_twelve] 2 × 12
        [product_then_adjust] 先乘再調整
        [dividing_down] 用除法縮小
        [cancelling_pair] 消去一對
       *[fraction] 藉助分數
    }
page-technique = { technique }
solutions-technique = 技巧：{ technique }
think-card = 一張 { $card }
think-add = 只用加減，{ $a }、{ $b }、{ $c }、{ $d } 能湊出 24 嗎？
think-add-three = 1 可以當作 × 1 消掉。只用加減，{ $a }、{ $b }、{ $c } 能湊出 24 嗎？
think-spare = { $step } 已經是 24。{ $a } 和 { $b } 能湊出 1 或 0 嗎？
think-factor = 你有{ think-card }。{ $a }、{ $b }、{ $c } 能湊出 { $goal } 嗎？
think-hold = 你有{ think-card }，而 { $step } 得 { $result }。{ $a }、{ $b }、{ $c } 能湊出 { $goal } 嗎？
think-hold-two = 你有{ think-card }，而 { $step } 得 { $result }。{ $a } 和 { $b } 能湊出 { $goal } 嗎？
think-start = 先算 { $step }，得 { $result }。還剩{ think-card }，怎樣得到 { $goal }？
think-shared = 想想 { $step }。你有兩張 { $card }，可以把它展開：{ $sum }。
think-near = { $step } 得 { $result }，和 24 差 { $goal }。{ $a } 和 { $b } 能湊出 { $goal } 嗎？
think-split = 想想 { $step }。能用 { $a } 和 { $b } 湊 { $goal }，用 { $c } 和 { $d } 湊 { $other } 嗎？
coach-title = 🎓 <b>你的教練</b>
coach-too-few = 做的題還太少，看不出來。任何模式再做 { $count } 題左右，就能看到你的強項和弱項。
coach-even = 目前各項技巧不相上下。再多做些不同類型的題，就能看出來。
coach-strongest = 💪 最強：<b>{ technique }</b>
coach-weakest = 🎯 最弱：<b>{ technique }</b>
coach-weighs = 最強和最弱還參考用時和提示。
coach-counts = 各技巧做對的題數，最多算最近 { $most } 題。
coach-count = { $played } 題對 { $solved } 題
coach-unknown = { picture-too-few }：{ $list }
coach-offer = 值得練一練：{ stage }。傳送 /drill 開始。
path-how = 每一關先有兩句講解，再做五道題，不限時。不用提示答對三題得一顆星，四題得兩顆星並過關，五題得三顆星。傳送 <code>/coach 2</code> 玩第 2 關。
path-newcomer = 第一次來？傳送 /drill 做幾題，看看該從哪一關開始。
path-placed = 🎓 你的闖關起點：<b>{ stage }</b>。傳送 /drill 開始。
drills-title = 🎓 任選一關開始。
drill-hands-held = 這項特訓的題出現在你還沒結束的作業或挑戰裡。請之後再練，或者換一項。
drill-over = 🏁 特訓結束：{ $hands } 題中有 { $count } 題沒用提示就答對。
drill-stopped = 特訓要做完才算數。
drill-failed = 要答對 { $count } 題才算通過。可以現在再試，明天也會再安排。
drill-passed = 通過！
drill-standing = 已通過 { $passes }/{ $all } 次，{ $days ->
        [0] 今天該複習了。
        [1] 明天複習。
       *[other] { $days } 天後複習。
    }
drill-holds = 已經掌握，不用再複習了。
drill-due = 🎓 有一項特訓該複習了：{ stage }。傳送 /drill 開始。
lesson-title = 🎓 <b>{ stage }</b>
stage = { $stage ->
        [adding] 加法
        [taking_away] 減法
        [up_to_twenty] 20 以內的加減
        [times] 九九乘法
        [times_and_more] 先乘再加減
        [four_cards] 四張牌
        [hardest] 最難的題目
       *[other] { technique }
    }
stage-idea = { $stage ->
        [adding] 先把兩張牌加起來，再加第三張。從最大的開始：例如 2、5、1，先算 5 + 2 = 7，再算 7 + 1 = 8。
        [taking_away] 加起來太多了，就減掉一張牌。用 2、3、6 算出 5：先算 6 + 2 = 8，再算 8 − 3 = 5。
        [up_to_twenty] 把最大的兩張牌加起來，看看多了多少。用 3、8、9 算出 14：先算 9 + 8 = 17，再算 17 − 3 = 14。
        [times] 想想看，幾乘以幾是目標數。用 2、3、4 算出 20：20 是 5 × 4，而 2 + 3 剛好是 5。
        [times_and_more] 先用乘法算出接近目標的數，再加上或減掉最後一張牌。用 4、5、8 算出 36：先算 8 × 5 = 40，再算 40 − 4 = 36。
        [four_cards] 現在用四張牌算出 24。兩張兩張算：2 + 6 = 8，7 − 4 = 3，再算 8 × 3 = 24。
        [hardest] 常用的方法行不通時，輪流留下一張牌，想想另外三張要湊出多少。可能是很大的數，也可能是分數。
       *[other] { lesson-idea }
    }
lesson-idea = { $technique ->
        [adding_up] 先把四張牌全加起來。多了就把一張改成減：總數會少掉這張牌的兩倍。
        [three_times_eight] 3 × 8 得 24。留下 3 或 8，用其餘的牌湊另一個；也可以各用兩張牌來湊。
        [four_times_six] 4 × 6 得 24。留下 4 或 6，用其餘的牌湊另一個；也可以各用兩張牌來湊。
        [two_times_twelve] 2 × 12 得 24。留下 2 或 12，用其餘的牌湊另一個；也可以各用兩張牌來湊。
        [product_then_adjust] 先乘到 24 附近，比如 18、20、21、28、30，再用其餘的牌補上差距。
        [dividing_down] 先湊到 48、72、96 或 120，再除回來；或者把大牌除小，再加起來。
        [cancelling_pair] 兩張相同的牌能變成 0 或 1，相鄰的牌能變成 1。消去它們，剩下的就好算了。
       *[fraction] 整數走不通時，留下一張牌，想想它要配哪個分數才能得 24。
    }
lesson-example = { $technique ->
        [adding_up] 比如拿到 3、8、9、10。加起來是 30，把 3 改成減：<code>10 + 9 + 8 − 3</code>
        [three_times_eight] 比如拿到 4、5、6、8。留下 8，再湊 3：<code>8 × (4 + 5 − 6)</code>
        [four_times_six] 比如拿到 2、5、6、11。留下 6，再湊 4：<code>6 × (11 − 5 − 2)</code>
        [two_times_twelve] 比如拿到 3、4、9、12。留下 12，再湊 2：<code>12 × (9 − 4 − 3)</code>
        [product_then_adjust] 比如拿到 2、4、5、6。5 × 6 多了 6：<code>5 × 6 − 4 − 2</code>
        [dividing_down] 比如拿到 1、2、7、7。留下 2，再湊 48：<code>(7 × 7 − 1) ÷ 2</code>
        [cancelling_pair] 比如拿到 3、7、7、8。兩個 7 相消：<code>3 × 8 + 7 − 7</code>
       *[fraction] 比如拿到 1、5、5、5。留下一個 5，再湊 24/5：<code>5 × (5 − 1 ÷ 5)</code>
    }
mode-drill-title = 特訓
mode-placing-title = 起點測驗
mode-placing-intro = 題目會越來越難。遇到第一個不會的題目就跳過。
button-drill = 特訓：{ stage }
button-drills = 所有關卡
button-place = 找出我的起點
button-drill-again = 再練一次
button-coach = 教練
button-practice = 練習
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
page-mode-drill = 特訓
page-mode-placing = { mode-placing-title }
page-stage = { stage }
page-stage-number = 第 { $number } 關
page-stars = 星星：{ $stars }/3
page-home-coach = 教練
page-home-join-live = { page-class-join-live }
page-home-to-do = { page-class-to-do-count }
page-home-coach-about = 一關一關往上闖
page-drill-clean = 沒用提示就答對
page-drill-due = 該複習特訓了：{ stage }
page-coach-strongest = 最強
page-coach-weakest = 最弱
page-coach-next = 你的下一關
page-coach-offer = 值得練一練
page-coach-start = 開始
page-coach-drill-about = 五道題，不限時。不用提示答對三題得一顆星，四題得兩顆星並過關，五題得三顆星。
page-coach-path = 你的闖關之路
page-coach-place = { button-place }
page-coach-place-about = 做幾題，看看該從哪一關開始。題目會越來越難：遇到第一個不會的題目就跳過。
page-coach-placed = 你的闖關起點
page-coach-go-on = 下一關：{ stage }
page-coach-weighs = { coach-weighs }
page-coach-counts = { coach-counts }
page-coach-count = { coach-count }

## Notices

no-game = 現在沒有進行中的遊戲。傳送 /deal 開始。
busy = 請先玩完這一局，或用 /stop 結束。
busy-offered-later = 請先玩完這一局，或傳送 /stop 結束。之後我會再把它發給你。
deferred = 剛才沒能開啟的，現在可以了：
under-way = 已經有一局在進行了，請看最新的題目。
stop-to-switch = 這一局還沒結束。想換難度，請先 /stop，再傳送 <code>/deal { $level }</code>。
file-under-way = 檔案正在產生，馬上就到。
backlog = 請稍等，之前的成績還在傳送。
private-only = 這個功能請私訊我使用。
groups-only = 這個功能請在群組裡使用。
admins-only = 只有管理員能修改設定。
admins-deal = 本群組只有管理員能發牌。
rights-unknown = 暫時無法向 Telegram 確認你是不是管理員，請稍後再試。
attachment = 我只能讀文字。請輸入算式，例如 (1+2+3)*4，或點題目下方的牌。
wrong-topic = 本群組只能在指定的話題裡玩。
level-is-set = 管理員已把本群組的難度設為{ $level }。請直接傳送 /deal。
level-rises = 管理員已把本群組的難度設為由易到難。請直接傳送 /deal。
cancelled = 已取消。
takes-no-arguments = { $command } 後面不用加內容，直接傳送即可。
live-hand = 這題還在進行中，不能查！試試提示吧。
nothing-to-explain = 這裡還沒有做完的題。試試 <code>/solve 3 3 8 8</code>。
no-such-challenge = 找不到這個挑戰，請對方重發連結。
too-many-challenges = 今天建的挑戰夠多了。用 /challenges 檢視。
saved = 已儲存，規則從下一局起生效。
expired = 這個按鈕已過期，請重新傳送指令。
banned = 玩家 { $id } 已從世界榜移除，也不能再參加配對對決。{ $refunded ->
        [0] {""}
       *[other] 已向 { $refunded } 位對手退還等級分。
    }復原：<code>/unban { $id }</code>
unbanned = 玩家 { $id } 已恢復到世界榜。
usage-deal = 傳送 /deal，或固定難度：<code>/deal 簡單</code>、<code>中等</code>、<code>困難</code>。選擇題型：<code>/deal first sums</code>、<code>/deal times tables</code>、<code>/deal junior</code>、<code>/deal target 10 +-</code>。
usage-top = 傳送 /top，或指定榜單：<code>/top week</code>（本週）、<code>daily</code>（每日）、<code>rating</code>（等級分）、<code>rush</code>（衝刺）、<code>world</code>（世界榜）。
usage-duel = 直接傳送 /duel，或在群組裡加上對手的 @使用者名稱。
usage-stats = 傳送 /stats，或在私訊裡傳送 <code>/stats picture</code> 看圖。
usage-settings = 直接傳送 /settings，再點要改的項目。
usage-language = 直接傳送 /language，再點一種語言。
usage-challenges = 傳送 /challenges，或指定頁碼：<code>/challenges 2</code>。
usage-drill = 傳送 /drill，或指定 1 到 8 的技巧編號：<code>/drill 2</code>。所有關卡見 /coach。
usage-coach = 傳送 /coach，或指定第 1 到 { $most } 關：<code>/coach 2</code>。
usage-practice = 傳送 /practice，或選擇題目：<code>/practice first sums</code>、<code>/practice times tables hard</code>、<code>/practice junior every way</code>、<code>/practice target 10 +-</code>。
usage-solve = 請給我四張牌，如 <code>/solve 3 3 8 8</code>，或者給出牌和目標數：<code>/solve 2 3 5 = 10</code>。
usage-challenge =
    可指定題數（最多 { $most }）和下面任意幾項，如 <code>/challenge 10 簡單 不限時 「第三週」</code>

    { order-words }
usage-friends = 傳送 /friends，或指定榜單：<code>/friends 每日</code>、<code>本週</code>、<code>等級分</code>。
usage-report = 傳送 /report 選擇一筆成績，或直接給出名次：<code>/report 3</code>、<code>/report 每日 1</code>。
usage-ban = 請在指令後面寫上玩家 ID（見 /top 和 /reports）。
unknown-command = 我不認識這個指令。請看 /help。
unknown-link = 我不認識這個連結或代碼。請向傳送者再要一個。

## Help

welcome =
    用四張牌和 + − × ÷ 算出 24。
    比如 1、2、3、5：<code>(1 + 2) × (3 + 5)</code>
welcome-private = 傳送 /deal 開始。
welcome-group = 傳送 /deal 開始搶答：點按鈕或回覆題目，先答對的得分。
help-rules = 四張牌各用一次，用 + − × ÷ 和括號算出 24。A=1，J=11，Q=12，K=13。答對得 10 分，超時或跳過扣一條命。
help-private = 直接輸入算式，或依序點牌、符號、牌。
help-group = 依序點牌、符號、牌，或回覆題目作答。最先答對的得分，大家共用生命。
help-group-all = 用按鈕依序點牌、符號、牌。第一人答對後 { seconds }內答對也得分，大家共用生命。
help-race = 本群組的比賽：{ $terms }
help-terminal = 指令：/hint、/skip、/stop、/deal、/rush、/daily、/practice、/coach、/drill、/solve、/top、/stats、/settings、/quit
terminal-again = /deal 再來一局，/quit 退出。
terminal-hand-covered = 準備好了就按 Enter。
terminal-hand-unranked = 自訂規則：本局不計入你的最佳成績。
terminal-run-unranked = 自訂規則：不計入你的最佳成績。
terminal-settings-title =
    ⚙️ <b>設定</b>
    <b>嚴格：</b>算錯結果扣一條命。
    <b>陷阱：</b>有些題無解。
    只有標準規則的成績計入你的最佳成績。
terminal-expired = 沒有這項設定或這個值。用 /settings 檢視全部。
terminal-privacy = 資料不會離開這台電腦。你的成績和設定儲存在 { $folder }，刪除該資料夾即可清除。
terminal-lacks = 終端機裡用不了這個功能。用 /help 檢視可用的指令。
bot-description =
    用四張牌和 + − × ÷ 算出 24。
    比如 1、2、3、5：(1 + 2) × (3 + 5)

    可以限時挑戰，也可以不限時練習；做每日五題，和朋友對決，或在群組裡搶答。老師還能給班級指派作業。
bot-short-description = 24 點：四張牌，加減乘除，算出 24。自己玩，和朋友對決，或在群組裡搶答。
command-deal = 開始遊戲
command-rush = 衝刺：三分鐘，能做幾題做幾題
command-cup = 開一場淘汰賽
command-league = 本週聯賽
command-drill = 特訓：兩句講解，五道題
command-friends = 好友之間的排行榜
command-hint = 要個提示
command-skip = 跳過本題
command-stop = 結束遊戲
command-top = 排行榜
command-duel = 和朋友對決，或配對對手
command-room = 開個房間，一起上牌桌
command-daily = 每日五題
command-practice = 練習：不限時，不扣命
command-coach = 闖關之路：從加減入門到最難的題目
command-challenge = 給朋友或全班出一組題
command-challenges = 檢視挑戰成績
command-class = 班級：指派作業或做作業
command-solve = 講解上一題，或求解任意四張牌
command-stats = 我的戰績
command-settings = 語言和規則
command-privacy = 我的資料
command-help = 玩法說明

## Settings

settings-title =
    ⚙️ <b>設定</b>
    只有標準規則的成績計入世界榜。
settings-title-group = ⚙️ <b>設定</b>（僅限管理員）
button-preset-classic = 經典
button-preset-friendly = 休閒
button-preset-expert = 高手
about-classic = <b>經典：</b>平常的規則。
about-friendly = <b>休閒：</b>1–10 的簡單題，每題兩分鐘，人人都能得分。
about-expert = <b>高手：</b>困難題，每題 30 秒，嚴格，有陷阱。
about-clock = <b>時限：</b>每題的時間。
about-lives = <b>生命：</b>超時或跳過扣一條。
about-level = <b>難度：</b>固定一種，或由易到難。
about-level-group = <b>難度：</b>固定一種，或由易到難。不限難度時由易到難，除非發牌的人指定一種。
about-deck = <b>牌組：</b>會發到哪些牌。
about-puzzle = <b>題型：</b>「加減入門」是三張牌，只用 + 和 −；「九九乘法」是三張牌，四種符號都能用；「兒童 24 點」是四張不超過 9 的牌。這三種題型每一步的答案都是整數。只有「24 點」計入世界榜。
about-target = <b>目標數：</b>要算出的數。
about-signs = <b>符號：</b>可以用哪些運算符號。
about-traps = <b>陷阱：</b>有些題無解。
about-strict = <b>嚴格：</b>算錯結果扣一條命。
about-strict-group = <b>嚴格：</b>算錯則本題不能再答。
about-hands = <b>題數：</b>一場比賽有幾題。
about-everyone = <b>人人得分：</b>第一人答對後 { seconds }內答對都得分，只能用按鈕作答。
about-news = <b>通知對決：</b>對手做完後傳訊息告訴你。
about-admins = <b>管理員發牌：</b>只有管理員能發起比賽、淘汰賽和對決。
about-quiet = <b>安靜：</b>我的訊息不響鈴，比賽結束後只留下結果。
about-pause = <b>間隔：</b>一場比賽結束後，要等多久才能再發牌。
about-home = <b>話題：</b>可以限定只在本話題裡玩。
about-language = 「自動」跟隨 Telegram 的語言；在群組裡，跟隨第一個發牌的人。
button-settings-house = 🏠 群組規則
button-settings-time = ⏱ 時限和生命
button-settings-cards = 🃏 牌
button-settings-puzzle = 🧩 題型
button-settings-scoring = 🎯 計分
button-settings-language = 🌐 語言
button-back-to-settings = ‹ 返回
choice-language = { $value ->
        [none] 🌐 自動
       *[other] { $value }
    }
choice-clock = { $value } 秒
choice-lives = { $value } 條命
choice-level = { $value ->
        [easy] { level-easy }
        [medium] { level-medium }
        [hard] { level-hard }
       *[none] 漸難
    }
choice-level-group = { $value ->
        [none] 不限難度
       *[other] { choice-level }
    }
choice-deck = { $value ->
        [13] A–K
       *[other] 1–{ $value }
    }
choice-puzzle = { $value ->
        [first_sums] 加減入門
        [times_tables] 九九乘法
        [junior] 兒童 24 點
       *[other] 24 點
    }
choice-target = { $value ->
        [none] 預設目標數
       *[other] 算出 { $value }
    }
choice-signs = { $value ->
        [none] 預設符號
       *[other] { $value }
    }
choice-strict = { $value ->
        [0] 寬鬆
       *[1] 嚴格
    }
choice-traps = { $value ->
        [0] 無陷阱
       *[1] 有陷阱
    }
choice-hands = { $value } 題
choice-news = { $value ->
        [0] 🔕 不通知對決
       *[1] 🔔 通知對決
    }
choice-everyone = { $value ->
        [0] 搶答得分
       *[1] 人人得分
    }
choice-admins = { $value ->
        [0] 人人可發牌
       *[1] 管理員發牌
    }
choice-quiet = { $value ->
        [0] 🔔 響鈴
       *[1] 🔕 安靜
    }
choice-pause = { $value ->
        [0] 無間隔
       *[other] { $value } 分鐘
    }
choice-home = { $value ->
        [none] 任意話題
       *[other] 僅本話題
    }

## A group's players and seasons, and set times

button-settings-players = 🚫 玩家
players-title =
    🚫 <b>玩家</b>
    點名字，禁止該玩家參加本群組的遊戲和排行榜。再點一次即可解除，積分也會恢復。
    不在列表裡的人：用 /shutout 回覆他的訊息。
shut-out-done = 已禁止該玩家參加。可在 /settings 的「玩家」裡解除。
let-back = 已解除，該玩家可以參加了。
shut-out = 管理員已禁止你參加本群組的遊戲。
too-many-shut-out = 一個群組最多禁止 { $most } 名玩家，請先解除一名。
resting = 本群組的比賽之間有間隔，{ $minutes } 分鐘後可以開始下一場。
quiet-needs-right = 我只能清理自己的訊息。要把玩家的答案也清理掉，請把我設為管理員，並允許刪除訊息。
button-settings-season = 🏆 賽季
season-title = 🏆 <b>第 { $number } 賽季</b>
season-question = 新賽季所有人從 0 分開始，以上獲勝者會保留在 /top 裡。此操作無法復原。
button-end-season = 開始新賽季
season-winners = 🏅 第 { $number } 賽季獲勝者
season-ended = 本賽季結束了。
season-begun = 新賽季開始了：/deal
button-settings-schedule = ⏰ 定時比賽
schedule-title =
    ⏰ <b>定時比賽</b>
    定時開一場比賽或淘汰賽，提前五分鐘預告。<b>每日五題</b>在 { $morning }:00 發題，{ $evening }:00 發本群組排行榜。哪一項連續 { $count } 次沒人參加，就自動停止。
schedule-off = 未開啟。請選擇星期和時間。
schedule-stopped = 最近 { $count } 場定時遊戲都沒人參加，我已停止。管理員可以在 /settings 裡重新開啟。
call-race = ⏰ 比賽 { $minutes } 分鐘後開始。
call-cup = ⏰ 淘汰賽 { $minutes } 分鐘後開始報名。
daily-post = ☀️ 今天的五題準備好了。請私訊我來做，晚上我會發本群組排行榜。
daily-post-stopped = 已經 { $count } 天沒人做每日五題，我已停止傳送。管理員可以在 /settings 裡重新開啟。
button-race = 比賽
button-cup = 淘汰賽
button-daily-post = ☀️ 每日五題
schedule-needs-right = ⚠️ 上一場沒能發出。我需要發訊息的權限，話題也必須是開啟的。
button-settings-reminder = 🔔 每日提醒
reminder-title =
    🔔 <b>每日提醒</b>
    當天還沒做每日五題時，提醒你一次。連續 { $count } 次沒理會就自動停止。
reminder-off = 未開啟。請選擇時間。
reminder = 🔔 今天的五題在等你。
reminder-last = 如果這次也不做，我就不再提醒了。
alarm-ask-zone = 用哪個時區？點一個城市，或這樣傳送：<code>/timezone Nairobi</code> 或 <code>/timezone UTC+3</code>
alarm-next = 下一次：{ $time }
alarm-hour-first = 請先選擇時間。
button-switch-off = 關閉

## The guided first hand

button-guide = 第一次玩？帶你做一題
guide-title = 你的第一題
guide-intro = 每張牌用一次，算出 { $target }。依序點牌、符號、牌，兩個數就合成一個。不限時。
guide-first-card = 先選一張牌：點 { $key }
guide-sign = 再選符號：點 { $key }
guide-second-card = 再選另一個數：點 { $key }
guide-undo = 這樣算不到 { $target }。沒關係，點「復原」。
guide-solved = 算出 { $target } 了：{ $sum }
guide-next = 練習不限時。正式遊戲要和時間賽跑，一題沒做出就扣一條命。
page-home-guide = { button-guide }
page-guide-title = { guide-title }
page-guide-intro = { guide-intro }
page-guide-first-card = { guide-first-card }
page-guide-sign = { guide-sign }
page-guide-second-card = { guide-second-card }
page-guide-undo = { guide-undo }
page-guide-solved = { guide-solved }
page-guide-next = { guide-next }
page-try-practice = 多練幾次就順手了。試試「練習」：不限時，提示隨便用。
page-deferred = 開啟剛才沒能開啟的連結

## Privacy

privacy =
    你的 ID：<code>{ $id }</code>

    我會保存你的 ID、名字和語言，你的設定、對局、成績、統計和特訓，你的對決和等級分，你在每日五題、挑戰和對決中的答案，以及你在哪些群組玩過、和誰玩過、檢舉過哪些成績。聊天內容從不保存。如果群組管理員禁止你參加，刪除資料也不會解除。

    挑戰的出題人能看到你的名字和答案。對決的對手能看到你的名字和用時；你刪除資料後，對方仍保留結果，但不再有你的名字。刪除的資料在備份中還會保留七天。

    我還會保存你的班級和你在班裡的作業。老師只能看到這些作業，看不到你的其他資料。你刪除資料後，名單上仍保留你的名字、你做過哪些作業，以及一個簡短的指紋，用於你再次加入時回到原來的紀錄。
privacy-named = 世界榜上會顯示你的名字。
privacy-nameless = 你在世界榜上顯示為「{ nameless }」。和你比賽過或應邀對決過的人，仍能在好友榜上看到你的名字。
confirm-erase = 要刪除你的全部成績、統計、設定和對局嗎？由你獨自任教的班級也會一併刪除。此操作無法復原。
erased = 你的資料已全部刪除，備份中的副本會在七天內清除。

## Buttons

button-undo = 復原
button-hint = 提示
button-skip = 跳過
button-stop = 結束遊戲
button-no-solution = 無解
button-next = 下一題
button-enter = 🙋 報名 · { $count }
button-extend = ⏳ 再等一分鐘
button-begin = ▶️ 馬上開始
button-follow = 🔔 下次叫我
button-more = 更多指令
button-invite-friend = 邀請朋友
button-deal = 發牌
button-again = 再來一局
button-resume = 繼續
button-share = 分享
button-table = 開啟牌桌
button-room = 開個房間一起玩
button-join = 進入房間
button-play-daily = 做今日五題
button-find-opponent = 配對對手
button-play-duel = 開始做題
button-open-duel = 開啟對決
button-accept = 應戰
button-decline = 拒絕
button-withdraw = 撤回
button-rematch = 再戰一局
button-ratings = 等級分榜
button-runs = 闖關榜
button-rush-board = 衝刺榜
button-league = 聯賽
button-last-week = 上週
button-champions = 歷屆冠軍
button-open-private = 開啟私訊
button-week = 本週
button-all-time = 總榜
button-whole-season = 整個賽季
button-world = 世界榜
button-group = 本群組
button-friends = 好友榜
button-report = 檢舉
button-ban = { $number }. 停權
button-release = { $number }. 放行
button-dismiss = { $number }. 忽略
button-results = { $number }. 成績
button-hands = 題目
button-csv = CSV 檔案
button-workbook = Excel 活頁簿
button-preview = 看題或換題
button-newer = ‹ 較新
button-older = 較早 ›
button-picture = 📈 我的進步圖
button-hide-name = 隱藏我的名字
button-show-name = 顯示我的名字
button-erase = 刪除我的資料
button-erase-yes = 確定全部刪除
button-erase-no = 保留

## The table's page

page-title = 24 點
page-tagline = 四張牌，加減乘除，算出 24。
page-loading = 載入中…
page-offline = 連線中斷，正在重新連線…
page-crowded = 請求太頻繁，稍後自動重試…
page-not-sent = 還沒連上，沒有傳送。
page-load-failed = 頁面無法載入，請檢查網路。
page-outdated = 遊戲已更新。
page-unverified = Telegram 登入失敗。請關閉後重新開啟，或以訪客身分玩。
page-as-guest = 以訪客身分玩
page-start-again = 重新開始
page-reload = 重新整理
page-retry = 重試
page-back = 返回
page-close = 關閉
page-cancel = 取消
page-home = 首頁
page-save = 儲存
page-saved = 已儲存。
page-start = 開始
page-share = 分享
page-copy = 複製
page-copy-link = 複製連結
page-copied = 已複製。
page-copy-by-hand = 請複製這段文字
page-csv = 下載 CSV
page-workbook = 下載 Excel 活頁簿
page-you = 你
page-seconds = { seconds }
page-points = { points }
page-hands = { hands }
page-seconds-a-hand = 每題 { seconds }
page-players = { $count } 位玩家
page-level-easy = 簡單
page-level-medium = 中等
page-level-hard = 困難
page-level-rising = 漸難
page-mode-run = 闖關
page-mode-rush = 衝刺
page-mode-practice = 練習
page-mode-daily = 每日五題
page-mode-challenge = 挑戰
page-mode-room = 房間
page-play = 開始遊戲
page-under-way = 繼續{ $mode }：第 { $number } 題
page-back-to-room = 回到房間 { $code }
page-home-daily = 每日五題
page-home-daily-about = 所有人同一組題
page-home-practice = 練習
page-home-practice-about = 不限時，不扣命
page-home-join = 加入房間
page-home-join-about = 輸入房間號
page-home-host = 建立房間
page-home-host-about = 和朋友或全班一起玩
page-challenges = 挑戰
page-top = 排行榜
page-stats = 戰績
page-solver = 求解
page-settings = 設定
page-help = 玩法說明
page-privacy = 隱私
page-cards = 牌
page-rank = { $value ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $value }
    }
page-card-spades = 黑桃 { $rank }
page-card-hearts = 紅心 { $rank }
page-card-diamonds = 方塊 { $rank }
page-card-clubs = 梅花 { $rank }
page-plus = 加
page-minus = 減
page-times = 乘
page-divide = 除以
page-undo = 復原
page-hint = 提示
page-skip = 跳過
page-type = 輸入
page-no-solution = 無解
page-next = 下一題
page-stop = 結束
page-send = 提交
page-your-sum = 你的算式
page-hand = 第 { $number } 題
page-hand-of = 第 { $number }/{ $hands } 題
page-lives = 生命：{ $left }/{ $all }
page-how = 用所有的牌算出 { $target }：依序點牌、符號、牌。
page-how-every-way = 找出所有解法。
page-how-traps = 有些題無解。
page-how-strict = 算錯結果扣一條命。
page-sign-next = { $step }：請選一個符號。
page-card-first = 請先點一張牌。
page-only-undo = 牌都用完了。請復原，或點牌堆重來。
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
        [first_sums] 三張牌，只用 + 和 −，目標數在 20 以內。大約五歲起就能玩。
        [times_tables] 三張牌，四種符號都能用，目標數來自九九乘法表。
        [junior] 用四張不超過 9 的牌算出 24，只用整數。
       *[other] 用 A 到 K 的四張牌算出 24，方法不限。
    }
page-division-by-zero = 除數不能是零。
page-not-24 = 結果是 { $value }。
page-will-send = 算出 { $target } 了，連上後會自動提交。
page-will-send-typed = 連上後會自動提交你的答案。
page-confirm-skip = 再點一次「跳過」就放棄本題。
page-again = 伺服器剛才中斷了。你沒有任何損失，重新計時。
page-face-down = 準備好了就點「下一題」。
page-solved = 答對了
page-solved-in = 答對了，用時 { $time }
page-end-timed-out = 時間到。
page-end-skipped = 已跳過。
page-end-looked-up = 答對了，但查過答案，不得分。
page-end-struck-out = 最後一條命用完了。
page-end-stopped = 已結束。
page-one-way = { $ending }一種解法：{ $sum }
page-no-way = { $ending }{ $cards } 無解。
page-stop-question = 結束這一局？
page-stop-run = 已得的分數仍然有效。
page-stop-rush = 已答對的題仍然有效。
page-stop-set = 結束後不能重做。
page-stop-yes = 結束本局
page-leave-question = 要離開這一題嗎？
page-leave-detail = 計時不會停。時間一到，這題就算沒解出。
page-leave-yes = 離開
page-busy = 你還有一局沒玩完。
page-continue = 回到那一局
page-busy-stop = 結束它，開始這一局
page-in-chat = 這一局正在聊天中進行。
page-play-here = 在這裡玩
page-resume = 繼續
page-challenge-paused = 已暫停，進度已儲存。
page-challenge-invited = 有人向你發起挑戰
page-challenge-name = 出題人和其他玩家會看到你的名字。只能做一次。
page-figure-points = 分
page-figure-solved = 答對
page-figure-best = 最佳成績
page-figure-best-rush = 最佳衝刺
page-figure-rank = 排名
page-figure-time = 用時
page-figure-streak = 連續天數
page-figure-fastest = 最快一題
page-figure-wins = 比賽獲勝
page-rank-number = { $rank }
page-new-best = 刷新個人最佳
page-unranked = 自訂規則：不計入排行榜。
page-daily-tomorrow = 每天 UTC 零點（台灣時間 8 點）換新題。
page-play-again = 再來一局
page-leaders = 領先者
page-review = 回顧
page-your-answer = 你的答案：{ $sum }
page-has-no-solution = 這題無解。
page-square-solved = 答對
page-square-hinted = 用提示答對
page-square-missed = 未答對
page-solved-count = 答對 { $solved } 題
page-still-playing = 進行中
page-your-name = 你的名字
page-top-runs = 總榜
page-top-week = 本週
page-top-daily = 每日五題
page-top-rating = 等級分
page-top-rush = 衝刺
page-top-rushes = 衝刺榜
page-top-previous = 上一頁
page-top-next = 下一頁
page-top-everyone = 所有人
page-top-friends = 好友
page-top-with-friends = 你和你的朋友
page-top-no-friends = 邀請別人對決，或在房間、群組裡比一場，他們就會出現在這裡。
page-top-ratings = 等級分榜
page-top-ratings-about = 近 30 天活躍且分數已穩定的玩家。
page-top-no-ratings = 還沒有人上榜。大約要比十幾場配對對決。
page-own-rating = 你的等級分暫為 { $rating } 分。多比幾場配對對決就能上榜。
page-report = 檢舉
page-report-row = 檢舉 { $name }
page-report-question = 檢舉這筆成績？
page-report-detail = 如果像是作弊，營運者會檢視它的作答過程。對方不會知道是誰檢舉的。
page-report-gone = 這筆成績已經不在榜上了。
page-reported = 謝謝，已經交給營運者了。
page-top-world = 世界榜
page-top-guests = 訪客榜
page-top-made-up = 訪客在這裡使用隨機名字。
page-top-daily-world = 世界榜 · { $day }
page-top-daily-guests = 訪客榜 · { $day }
page-top-empty = 還沒有成績，來搶個第一。
page-own-rank = 你的排名：第 { $rank } 名
page-stats-empty = 答對一題，這裡就有你的戰績了。
page-stats-levels = 各難度
page-stats-solved = 答對 { $solved }/{ $played } 題
page-stats-typical = 一般用時 { $time }
page-history-weeks = 每週表現
page-history-since = { picture-since }
page-history-empty = { picture-empty }
page-history-kept = { picture-kept }
page-history-speed = 每題用時（秒）
page-history-rate = 正確率
page-history-rating = 等級分
page-history-numbers = 具體數字
page-history-week = 週
page-history-time = 用時
page-history-solved = 答對
page-history-mastery = 掌握度
page-history-too-few = { picture-too-few }
page-history-counts = { coach-counts }
page-history-count = { coach-count }
page-history-coach = 跟教練練一練
page-solver-cards = 四張牌
page-solver-about = 輸入或點選任意四張牌，檢視全部解法和步驟。
page-solver-rule = 查過的題，十分鐘內答對不得分。
page-solve = 求解
page-solutions = { $count ->
        [0] 無解
       *[other] { $count } 種解法
    }
page-rules = 規則
page-rules-about = 從下一局起生效。只有標準規則的成績計入排行榜。
page-setting-language = 語言
page-setting-clock = 時限
page-setting-lives = 生命
page-setting-level = 難度
page-setting-deck = 牌組
page-setting-puzzle = 題型
page-setting-target = 目標數
page-setting-signs = 符號
page-setting-strict = 答錯時
page-setting-strict-about = 嚴格：算錯結果扣一條命。
page-setting-traps = 陷阱
page-setting-traps-about = 有陷阱時，約五分之一的題無解。
page-setting-hands = 題數
page-setting-news = 對決通知
page-setting-news-about = 對手做完後，在 Telegram 裡通知你。
page-setting-seconds = 每題秒數
page-other = 其他
page-other-number = { $label }：其他數值
page-guest = 你是訪客
page-guest-about = 這個瀏覽器會記住你。如果是公用電腦，用完請登出。
page-sign-out = 登出
page-sign-out-question = 在這個瀏覽器上登出？
page-sign-out-detail = 訪客登出後無法再登入，戰績、挑戰和房間都找不回來。班級可以憑金鑰或個人代碼再次開啟。
page-privacy-kept = 儲存了什麼
page-privacy-guest = 你是訪客，只憑這個瀏覽器裡的一個金鑰來識別。{ $days } 天沒有造訪，資料就會被刪除。
page-privacy-telegram = 你已透過 Telegram 登入，和聊天裡是同一個玩家。你的 ID 是 { $id }。
page-privacy-data = 伺服器會儲存你的名字和語言，你的設定、對局、成績、統計和特訓，你的對決和等級分，和你玩過的人、你的檢舉，以及你在每日五題、挑戰、對決和房間裡的答案。
page-privacy-others = 挑戰的出題人和房主能看到你的名字和答案。對決的對手能看到你的名字和用時；你刪除資料後，對方仍保留結果，但不再有你的名字。本頁面沒有廣告，也沒有追蹤。
page-privacy-classes = 伺服器還會保存你的班級和你在班裡的作業，老師只能看到這些作業。班級中的訪客不會因久未造訪而被刪除；老師兩年沒有開啟的班級會被刪除。你刪除資料後，名單上仍保留你的名字和你做過哪些作業；Telegram 玩家還會留下一個簡短的指紋，用於回到原來的紀錄。
page-privacy-contests = 參加比賽的預賽後，參賽的老師能看到你的名字、班級、做出的題數和用時。這些會保留 400 天。
page-hide-name = 隱藏我的名字
page-hide-name-about = 排行榜上會顯示為「{ nameless }」。房間、挑戰、邀請對決和好友榜裡仍顯示你的名字。
page-erase-about = 刪除後，你的成績、統計、設定和對局都會清除。備份中還會保留七天。
page-erase = 刪除我的資料
page-erase-question = 刪除你的全部資料？
page-erase-detail = 由你獨自任教的班級也會一併刪除。此操作無法復原。
page-erase-yes = 確定全部刪除
page-help-rules = 四張牌各用一次，用 + − × ÷ 算出 24。A=1，J=11，Q=12，K=13。中間可以出現分數。
page-help-answering = 怎麼作答
page-help-tap = 點按
page-help-tap-about = 依序點牌、符號、牌，兩張就合成一堆。第三步會自動提交。
page-help-drag = 拖曳
page-help-drag-about = 把一張牌拖到另一張上，再選符號。
page-help-type = 輸入
page-help-type-about = 直接寫出整個算式，可以用括號。
page-help-modes = 玩法
page-help-run = 答對得 10 分，超時或跳過扣一條命。每局三次提示；用一次本題得 5 分，用兩次得 2 分。
page-help-rush = { mode-rush-intro }
page-has-seen = 看過題目
page-help-practice = 不限時，不扣命，提示免費。跳過的題還會再出現。
page-help-drill = 由教練安排：先講一個技巧，再做五道要用它的題。
page-help-daily = 每天一次，所有人做同樣的五題。每次提示罰時 30 秒。
page-help-duel = 和一位對手做同樣的五題，各自找時間做。中途離開算沒做出。
page-help-challenge = 一組帶連結的題，朋友或同學可以各自找時間做。
page-help-room = 所有人同時拿到同一手牌，在各自的螢幕上作答。
page-help-keyboard = 鍵盤
page-key-card = 選中這個點數的牌
page-key-pile = 選中牌堆
page-key-sign = 選符號
page-key-move = 在牌之間移動並選中
page-key-reset = 本題重來
page-key-type = 輸入算式
page-days = { days }
page-hours = { hours }
page-mode-duel = 對決
page-duels = 對決
page-duel-pitch = 五道題，一決高下
page-duel-about = 雙方做同樣的五題，隨時都可以做。做對多的贏，一樣多就比用時。
page-duel-guests = 配對對決需要 Telegram 帳號。
page-duel-name = 對手會看到這個名字。
page-go-on = 繼續
page-find-opponent = 配對對手
page-find-another = 換個對手
page-invite-friend = 邀請朋友
page-accept = 應戰並開始
page-play-hands = 開始做題
page-decline = 拒絕
page-withdraw = 撤回
page-duels-all = 全部對決
page-duels-open = 進行中
page-duels-recent = 最近的對決
page-duel-rated = 配對對決
page-duel-your-link = 你的邀請
page-duel-invitation = 算 24 點，你能比我快嗎？五道題，大約兩分鐘。
page-duel-time-left = { $time }後過期。
page-duel-inviting = 等朋友應戰
page-about-inviting = 把連結發給一位朋友。你們不必同時做題。
page-duel-queued = 等待對手
page-about-queued = 你的成績在等下一位等級分相近的玩家，對方做完後才計分。
page-duel-invited = 有人向你挑戰
page-about-invited = { $name } 約你比五道題，大約兩分鐘。做對多的贏，一樣多就比用時。
page-duel-your-turn = 輪到你了
page-about-your-turn = 你和 { $name } 的五道題已經準備好了。
page-duel-playing = 你正在做題
page-about-playing = 沒做的題都算沒做出。
page-duel-their-turn = 輪到對手了
page-about-their-turn = { $name } 做完就出結果。
page-duel-they-play = 對手正在做題
page-about-they-play = { $name } 做完就出結果。
page-duel-taken = 已有對手
page-about-taken = 這場對決已經有兩位玩家了。你可以自己發起一場。
page-duel-declined = 已拒絕
page-about-declined = 這場對決已被拒絕，不計成績。
page-duel-withdrawn = 已撤回
page-about-withdrawn = 邀請已經撤回。
page-duel-not-counted = 不計等級分
page-about-not-counted = 這次成績不參加配對。
page-duel-expired = 已過期
page-about-expired = 雙方沒有都做完，對決已過期，不計成績。
page-duel-won = 獲勝
page-duel-lost = 落敗
page-duel-drawn = 平手
page-duel-you-win = 你贏了！
page-duel-wins = { $name } 獲勝
page-duel-not-rated = 這場對決不計等級分。
page-duel-had-rematch = 那場對決只能再戰一次，就是這一場。
page-duel-you = 你
page-duel-hand = 題
page-duel-total = 合計
page-duel-hints = 每次提示在合計裡罰時 30 秒。
page-duel-face-down = 離開太久，餘下的題都算沒做出。
page-stop-duel = 餘下的題都算沒做出。
page-pace = 對手的各題成績
page-pace-live = 線上 · 第 { $number } 題
page-pace-first = 你先做，給對手立個標竿。
page-pace-queued = 暫時沒有合適的對手，你的成績會留給下一位玩家。
page-figure-rating = 等級分
page-figure-change = 變化
page-figure-peak = 最高
page-figure-duels = 配對場數
page-figure-rivalry = 總比數
page-provisional = 問號表示暫定：多比幾場配對對決就會去掉。
page-new-challenge = 新增挑戰
page-challenge-about = 拿到連結的人各自找時間做同一組題，每人一次。時限取自你的設定。
page-timed = 限時
page-untimed = 不限時
page-make-challenge = 建立挑戰
page-your-challenges = 你的挑戰
page-no-challenges = 你還沒有建過挑戰。
page-link = 瀏覽器連結
page-link-telegram = Telegram 連結
page-challenge-invitation = 你能算出 24 嗎？來試試我的挑戰。
page-play-it = 自己做一遍
page-results = 成績
page-nobody-played = 還沒有人做過。把連結發給朋友或全班吧。
page-and-more = ……還有 { $count } 人
page-home-classes = 班級
page-home-classes-about = 老師和學生
page-mode-work = 班級作業
page-back-to-class = 返回班級
page-solution-held = 解法稍後公布。
page-too-long = 內容太長，無法傳送。請分幾次貼上。
page-room-for-class = 只有本班學生能加入，每局成績都會記入成績簿。此螢幕用於投影。
page-room-ranked = 向學生顯示領先者
page-class-tab-work = 作業
page-class-tab-pupils = 學生
page-class-tab-gradebook = 成績簿
page-class-tab-settings = 設定
page-class-all = 全部班級
page-class-yours = 你的班級
page-class-archive = 已封存
page-class-you-teach = 你是這個班的老師
page-class-to-do-count = { $count ->
        [0] 沒有待做的作業
       *[other] { $count } 份待做
    }
page-class-have-code = 有代碼嗎？
page-class-code = 代碼
page-class-code-about = 班級代碼、你的個人代碼，或老師的金鑰。
page-class-for-teachers = 老師專區
page-class-pitch = 指派作業，檢視完成情況，記錄成績。學生無需帳號。
page-class-make = 建立班級
page-class-make-yes = 建立
page-class-name = 班級名稱
page-class-teacher-name = 學生對你的稱呼
page-class-choose = 請選擇…
page-class-joining = 加入班級
page-class-taught-by = 老師：{ $names }
page-class-between-names = { list-separator }
page-class-code-is-of = 這是 { $name } 的個人代碼。老師也知道這個代碼，在瀏覽器裡請只用它做班級作業。
page-class-pupil-notice = { class-notice }
page-class-teacher-notice = 此代碼會讓你成為這個班的老師，可以檢視學生和作業，也可以指派作業。
page-class-join = 加入班級
page-class-join-teacher = 以老師身分進入
page-class-is-me = 是我
page-class-stay = 保持登入
page-class-stay-about = 只在自己的裝置上勾選。否則關閉此分頁或半小時沒有操作後，會自動登出。
page-class-signed-in-as = 已登入：{ $name }
page-class-sign-out-about = 如果是公用電腦，用完請登出。
page-class-sign-out-detail = 成績會保留，向老師要個人代碼即可再次進入。你在這裡玩過的其他內容將無法找回。
page-class-to-do = 待完成
page-class-all-done = 目前沒有要做的作業。
page-class-your-marks = 你的成績
page-class-board = 班級排行榜
page-class-join-live = 加入課堂對戰
page-class-times-in = 時間以班級時區為準：{ $zone }。
page-class-held-note = 老師設定了截止後才公布解法。
page-class-pupil-count = { $count ->
        [0] 還沒有學生
       *[other] { $count } 名學生
    }
page-class-first-steps = 用這個代碼邀請學生，或貼上名單，為每人列印個人代碼。
page-class-paste-names = 貼上名單
page-class-set-work = 指派作業
page-nearby-title = 在這臺電腦上上課
page-nearby-play-live = 現在和全班一起玩
page-nearby-pupils-go-to = 學生連上同一個 Wi-Fi，掃描二維碼或輸入：
page-nearby-qr = 網址的二維碼
page-nearby-if-it-fails = 如果打不開
page-nearby-firewall = 請在這臺電腦的防火牆中允許 make24。如果 Wi-Fi 把裝置互相隔離，請改用手機熱點。
page-nearby-other-network = 這臺電腦還連著另一個網路，在那裡的網址是 { $address }。
page-nearby-not-from-home = 學生在家連不上這臺電腦。只有在它的網路裡、make24 執行時才能做作業。
page-nearby-no-network = 這臺電腦沒有連上學生能訪問的網路。請連上他們的 Wi-Fi，再重新開始上課。
page-class-play-live = 課堂對戰
page-class-no-work = 還沒有指派作業。
page-class-invite = 邀請學生
page-class-join-at = 開啟 { $address }，點「班級」，輸入
page-class-qr = 班級連結 QR 碼
page-class-invitation = 來加入 24 點班級「{ $name }」。
page-class-locked-note = 班級已鎖定，此代碼暫時無法加入。可在「設定」中解鎖。
page-class-archived-note = 這個班已封存，只能檢視，不能更改。
page-class-zone = 時區
page-class-change = 更改
page-class-class-code = 班級代碼
page-class-renew = 更換
page-class-renew-question = 更換班級代碼？
page-class-renew-detail = 舊的代碼、連結和 QR 碼將失效。已加入的學生不受影響，個人代碼不變。
page-class-switch-board = 班級排行榜
page-class-switch-board-about = 學生可以看到彼此的名字和答對的題數。
page-class-switch-lock = 鎖定班級
page-class-switch-lock-about = 班級代碼不再允許新人加入，個人代碼仍可使用。
page-class-switch-archive = 封存
page-class-switch-archive-about = 適合學期結束時：成績保留，不能再指派或完成作業。
page-class-teachers = 老師
page-class-owner = 擁有者
page-class-nameless-teacher = 一位老師
page-class-leave = 退出班級
page-class-remove-name = 移除 { $name }
page-class-remove-teacher-detail = 要再次擔任這個班的老師，需要新的邀請。已指派的作業會保留。移除另一位擁有者會使班級金鑰失效。
page-class-codes-out = { class-codes-out }
page-class-renew-codes = { button-renew-codes }
page-class-keep-codes = { button-keep-codes }
page-class-invite-teacher = 邀請老師
page-class-invite-teacher-detail = 另一位老師可以檢視所有學生的作業、指派作業和修改名單。只有擁有者能刪除班級。
page-class-invite-teacher-about = 把這個代碼或連結交給一位老師，只能使用一次。
page-class-no-key = 金鑰屬於擁有者。要在另一台裝置上開啟這個班，請產生一份邀請，在那台裝置上使用。
page-class-new-key = 新金鑰
page-class-new-key-detail = 憑金鑰可在任何裝置上以擁有者身分開啟這個班。新金鑰會取代舊金鑰。
page-class-key = 這個班的金鑰
page-class-key-shown = 請記下來，不要讓學生看到。換了裝置或瀏覽器忘記你時，在「班級」中輸入它即可開啟這個班。只顯示這一次。
page-class-key-kept = 我已記下
page-class-key-copied = 「{ $name }」的老師金鑰：{ $key }
page-class-delete = 刪除班級
page-class-delete-question = 刪除這個班？
page-class-delete-detail = 名單、作業和成績將對所有人刪除，無法復原。請先下載成績簿。
page-class-delete-yes = 確認刪除
page-class-add-pupils = 新增學生
page-class-names = 名單
page-class-names-about = 每行一個，或直接從試算表貼上。每人會得到一個個人代碼。
page-class-added = 已新增 { $added } 人。{ $known ->
        [0] { "" }
       *[other] { $known } 人已在名單中。
    }
page-class-check = 核對名單
page-class-check-about = 目前還沒有儲存。請指明每一欄是什麼，並取消勾選不是學生的列。
page-class-column = 第 { $number } 欄
page-class-column-name = 姓名
page-class-column-id = 學號
page-class-column-unused = 不使用
page-class-left-aside = 已略過 { $count } 列，每列都註明了原因。
page-class-aside = { $why ->
        [heading] 標題列
        [no_name] 沒有姓名
        [long_name] 太長，不像姓名
        [several_names] 可能是多位學生
        [repeated] 姓名重複
        [known] 已在名單上
       *[no_pupil] 看起來不是學生
    }
page-class-add-ticked = 加入名單：{ $count } 人
page-class-undo-paste = 復原上次貼上（{ $count } 人）
page-class-to-match = 有人用名單上已有的名字加入了。
page-class-match = { class-match }
page-class-same-pupil = { button-same-pupil }
page-class-other-pupil = { button-other-pupil }
page-class-other-device = 在其他裝置上
page-class-leave-detail = { confirm-leave-class }
page-class-joined = 已加入
page-class-on-telegram = 已透過 Telegram 加入
page-class-not-joined = 尚未加入
page-class-manage = 管理 { $name }
page-class-no-pupils = 還沒有學生。
page-class-personal-code = 個人代碼
page-class-personal-codes = 個人代碼
page-class-rename = 改名
page-class-rename-detail = 只更改在本班的名字。
page-class-extra-time = 延長時間
page-class-extra-time-detail = 適用於計時作業和現場遊戲。不會告訴同學。
page-class-extra-none = 不延長
page-class-extra-percent = 延長 { $percent }%
page-class-reset = 重設代碼
page-class-reset-detail = 適用於代碼遺失或洩露。舊代碼將失效，成績保留。
page-class-merge = 合併
page-class-merge-detail = 適用於同一名學生出現兩次。這一行會消失，成績併入另一行；兩邊都有成績時，以較早的為準。
page-class-merge-into = 合併到
page-class-remove = 移除
page-class-remove-detail = 該學生將離開班級，其在本班的成績會被刪除，無法復原。
page-class-codes-about = 憑個人代碼可在任何電腦上登入。請把紙條分別發給本人。
page-class-only-new = 只顯示尚未加入的學生
page-class-copy-list = 複製名單
page-class-print-elsewhere = Telegram 內無法列印。請複製名單，或在「設定」中產生金鑰，再用瀏覽器開啟班級。
page-class-slip = 開啟 { $address }，點「班級」，輸入此代碼。不要告訴別人。
page-class-title = 標題
page-class-due-day = 截止日期
page-class-due-time = 截止時間
page-class-due-about = 時區：{ $zone }。不填日期即不設截止。
page-class-hold = 暫不公布解法
page-class-hold-about = 截止前沒有提示，也不顯示解法。
page-class-work-kind = 指派什麼
page-class-work-hands = 所有人同一組題
page-class-stage-about = 每個學生做自己下一關的五道題，不限時。你會看到是哪一關、得了幾顆星。
page-class-preset-about = 學生的練習和新手引導都用這個題型，新作業也預設用它。
page-class-held = 截止後公布解法
page-class-set-it = 指派
page-class-due = { $time } 截止
page-class-starts = { work-starts }
page-class-when = 稍後開始或定期重複
page-class-start-day = 開始日期
page-class-start-time = 開始時間
page-class-weekly = 每週重複
page-class-weekly-about = 開始一週後，會用新題指派一份同類作業。要停止，請修改最新的一份。
page-class-for-whom = 指派對象
page-class-for-all = 全班
page-class-for-some = 部分學生
page-class-status-not-set = 未指派
page-class-hinted = 用了提示：{ $count }
page-class-wrong = 試過但答錯：{ $count }
page-class-unaided = 獨立答對
page-class-with-hints = 用提示答對
page-class-report = 給家長的報告
page-class-report-about = 在這個遊戲裡，孩子用幾張牌和 + − × ÷ 算出一個數。
page-class-report-done = 已完成作業：{ $done } 份，共 { $all } 份。
page-class-then = 之前
page-class-now = 現在
page-class-level-unaided = { $level }：獨立答對
page-class-whole-class = 全班整體獨立答對
page-class-report-next = 接下來要練習：{ $name }。
page-class-report-note = 「之前」和「現在」分別指已完成作業的前一半和後一半。全班數據取自同樣的作業，做過的學生不足五人時不顯示。
page-class-was-due = 已於 { $time } 截止
page-class-no-due = 不設截止
page-class-played-live = 課堂對戰
page-class-raced = 競速，不計入總分
page-class-status-done = 已完成
page-class-status-team = 小組完成
page-class-status-late = 遲交
page-class-status-started = 進行中
page-class-status-missing = 缺交
page-class-status-open = 未開始
page-class-status-erased = 已刪除
page-class-status-absent = 缺席
page-class-status-reopened = 已重開
page-class-status-count = { $status } { $count }
page-class-hardest-hands = 各手牌（由難到易）
page-class-techniques = 各技巧（由難到易）
page-class-mean-time = 平均 { $time }
page-class-remind = 提醒未完成的 { $count } 人
page-class-remind-question = 傳送提醒？
page-class-remind-detail = 每份作業只能提醒一次。使用 Telegram 的學生會收到訊息；其他學生只有正開啟本頁面時才會看到，作業會一直列在「待完成」中。
page-class-reminded = 已傳送提醒。
page-class-edit = 修改
page-class-reuse = 沿用
page-class-reuse-title = 指派給另一個班
page-class-reuse-in = 班級
page-class-no-other = 你沒有別的班，請先建立一個。
page-class-delete-work = 刪除
page-class-delete-work-question = 刪除這份作業？
page-class-delete-work-detail = 它的成績和答案將從成績簿中刪除，無法復原。
page-class-answers = 答案
page-class-erased-note = 該學生刪除了自己的資料，這些答案也隨之刪除。只有老師能讓其重做。
page-class-reopen = 為該學生重開
page-class-reopen-yes = 重開
page-class-reopen-late = 該學生仍可完成，且不算遲交。
page-class-reopen-again = 該學生可以重做同樣的題。重做開始前，現有成績保留。
page-class-progress = 學習進度
page-class-figure-done = 已完成作業
page-class-figure-time = 平均用時
page-class-chart = 答對比例
page-class-book-empty = 有了學生和作業，這裡就會出現成績簿。
page-class-find = 搜尋學生
page-class-pupil = 學生
page-class-total = 總計
page-class-earlier = 更早的作業
page-class-later = 更晚的作業
page-class-stretch = 第 { $from }–{ $to } 份，共 { $all } 份
page-class-book-about = 數字是獨立答對的題數，點選可檢視答案。總計是獨立答對的題佔全部題目的比例。
page-pick-title = 標題（可不填）
page-pick-page = { challenges-page }
page-pick-newer = 較新
page-pick-older = 較早
page-pick-source = 題目
page-pick-drawn = 隨機出題
page-pick-own = 自己出題
page-pick-technique = 要用到的技巧
page-pick-any = 不限
page-pick-more = 更多選項
page-pick-changing = 每題不同
page-pick-list-target = 要換目標數，就寫在行末：= 10
page-pick-list = 你的題目
page-pick-list-about = 每行一題，最多 50 題。可以輸入，也可以從試算表貼上。
page-pick-preview = 預覽題目
page-pick-again = 全部換一批
page-pick-hands = 預覽
page-pick-swap = 換掉第 { $number } 題

## Paper and the whiteboard

page-paper = 紙本與白板
page-paper-kind = 要做什麼
page-paper-sheet = 學習單
page-paper-cards = 可剪下的題目卡
page-paper-whiteboard = 白板
page-paper-levels = 每個難度一張
page-paper-levels-about = 最多勾選三個。每張看起來都一樣，只能靠小圓點區分。
page-paper-make = 產生
page-print = 列印
page-paper-same = 這個網址的題目永遠不變。A4 和 Letter 紙都適用。
page-paper-elsewhere = Telegram 無法列印。請複製連結，在瀏覽器中開啟。
page-paper-both-sides = 選擇雙面列印、長邊翻頁，解法就會印在背面。
page-paper-name = 姓名
page-paper-rules = 算出圓圈裡的數。每張牌用一次，可以用 { $signs }。
page-paper-whole = { hand-whole }
page-paper-play = 線上玩這些題目
page-paper-key = 解答
page-paper-more-ways = 另有 { $count } 種
page-paper-clock = 計時
page-paper-solution = 解法
page-paper-solution-of = 解法 { $number }/{ $all }
page-paper-how = 誰想出來了？一邊聽，一邊點出來。
page-paper-other-hands = 換一組題

page-room-role = 這個螢幕
page-room-role-yes = 我也參加
page-room-role-no = 只用來投影
page-room-scoring = 計分
page-room-scoring-yes = 人人得分
page-room-scoring-no = 搶答得分
page-room-sound = 聲音
page-room-makes-names = 自動替玩家取名
page-room-hand-over = 轉到另一台裝置
page-room-hand-over-detail = 適用於換了裝置重新加入的玩家。對方會得到這個名字和它的分數。
page-room-hand-over-to = 對方現在的名字
room-is-empty = 還沒有人加入。沒有裝置時，可以用白板。
page-room-goal = 全班的目標
page-room-goal-reached = 你們達成了全班的目標！
page-room-another-way = 再找一種解法
page-room-extend = 加 30 秒
page-room-allow-hints = 允許提示
page-room-who-is-stuck = 誰卡住了？
page-room-who-is-stuck-detail = 這會顯示他們的名字，請在別人看不到的螢幕上開啟。
page-room-look-at-ways = 可以這樣解
page-room-together = 大家一共解出了 { $solved } 題！
page-room-good-ways = 你又找到了 { $count } 種解法。
page-room-good-solves = 你為全班解出了 { $count } 題。
page-room-good-stayed = 你堅持到了最後。
page-room-pace = 下一題
page-room-pace-yes = 自動開始
page-room-pace-no = 由我開始
page-room-format = 玩法
page-room-format-together = 同步
page-room-format-rush = { page-mode-rush }
page-room-format-knockout = 淘汰賽
page-room-format-together-about = 所有人同時做同一題。
page-room-format-rush-about = 三分鐘，各做各的。跳過扣 10 秒。做出最多的獲勝。
page-room-format-knockout-about = 每題都要按時做出，否則淘汰。大家都能看到誰還在。最後兩人先拿下三題的獲勝。
page-room-confirm-skip = 再點一次「跳過」，會扣 10 秒。
page-room-rush-done = 所有題都做過了。
page-room-solved-by-all = 題，大家一共做出
page-room-still-in = 剩餘：{ $count } 人
page-room-went-out = 本題淘汰：{ $count } 人
page-room-halves = 最快的 { $count } 人晉級
page-room-last-two = 每題快者得分，先得三分獲勝。
page-room-you-are-in = 你還在場上。
page-room-knocked-out = 你已出局，還可以跟著做著玩。
page-room-own-place = 你排第 { $place } 名
page-room-teams = 隊伍
page-room-team = 第 { $number } 隊
page-room-no-team = 不分隊
page-room-team-count = 隊伍數
page-room-draw-teams = 隨機分隊
page-room-teams-about = 填 0 表示不分隊。想自己安排，請點某位玩家。
page-room-teams-average = 隊伍得分是隊員的平均分。
page-room-share = 共用這臺裝置
page-room-share-about = 還有誰用這臺裝置？成績會記給每個人，並標為小組完成。
page-room-share-names = 每行一個名字
page-room-host-code = 房主代碼
page-room-host-code-about = 請記下它。這臺裝置出問題時，在另一臺上用它加入，就能拿回座位和控制權。
page-room-host-code-detail = 請只在玩家看不到的地方顯示。
page-room-of-heat = { $title }的預賽。參賽的老師能看到你的名字、班級、做出的題數和用時。
page-room-of-final = { $title }的決賽。所有觀眾都能看到決賽選手的名字。
page-contests = 比賽
page-back-to-contest = 返回比賽
page-contest-pitch = 各班在方便的時候做同一組題，成績最好的進入淘汰制決賽。
page-contest-make = 建立比賽
page-contest-through = 決賽名額
page-contest-closing-day = 預賽截止日
page-contest-closes = 預賽截止：{ $time }
page-contest-closed = 預賽已截止
page-contest-home = 組織者
page-contest-home-none = 只有我
page-contest-home-about = 選了班級後，該班所有老師在任何裝置上都是組織者。
page-contest-code-about = 給其他老師用，不要給學生。
page-contest-enter = 報名預賽
page-contest-who = 參賽者
page-contest-group = 沒有班級的小組
page-contest-group-name = 小組名稱
page-contest-who-sees = 參賽的其他老師只能看到每名學生的名字、班級、做出的題數和用時。
page-contest-close = 截止預賽
page-contest-close-detail = 正在進行的預賽會立即結束。之後所有老師都能看到題目和完整的成績表。
page-contest-heats = 預賽
page-contest-no-heats = 還沒有人報名。
page-contest-heat-waiting = 未比賽
page-contest-heat-playing = 房間已開放
page-contest-heat-played = 已比完
page-contest-heat-void = 成績作廢
page-contest-void-about = 作廢的預賽不計成績，但結果會保留。
page-contest-average = 平均做出 { $solved } 題
page-contest-play-heat = 開始
page-contest-manage = { $name }的更多操作
page-contest-rerun = 重賽
page-contest-remove-heat = 移除這場預賽
page-contest-results-go = 它的成績會被刪除，房間會關閉。題目保持不變。
page-contest-table = 成績表
page-contest-table-about = 先比做出的題數，再比用時；加時已折算。
page-contest-table-own = 你自己的學生。其他人在預賽截止後顯示。
page-contest-more = 顯示更多
page-contest-hands = 題目
page-contest-final = 決賽
page-contest-finalist = 晉級
page-contest-winner = 冠軍
page-contest-replace = 替換
page-contest-group-about = 他們憑房間碼加入。
page-contest-move-detail = 下一位憑房間碼進入決賽的新成員將作為這名選手參賽。
page-contest-in-their-place = 替補
page-contest-open-final = 開啟決賽
page-contest-final-code = 已邀請決賽選手。他們也可以用代碼 { $code } 加入。
page-contest-new-final = 重新決賽
page-contest-new-final-detail = 現在的房間會關閉，名次不再有效。
page-contest-change = 修改設定
page-contest-reopens = 改晚截止時間會重新開放預賽。老師們可能已經看過題目。
page-contest-renew = 更換代碼
page-contest-renew-detail = 舊代碼將失效，已報名的不受影響。
page-contest-delete = 刪除比賽
page-contest-delete-detail = 成績表和房間會對所有老師永久刪除。
page-contest-certificates = 證書
page-contest-certificate = 證書
page-contest-print-for = 列印範圍
page-contest-everyone = 所有參賽者
page-contest-print-elsewhere = Telegram 無法列印。請在班級設定裡生成金鑰，再用瀏覽器開啟比賽。
page-contest-award-winner = 榮獲冠軍
page-contest-award-placed = 榮獲第 { $place } 名
page-contest-award-finalist = 晉級決賽
page-contest-award-took-part = 參賽紀念
page-no-fractions = 不需要分數
page-make-room = 建立房間
page-room-code = 房間號
page-code-about = 六碼英文字母和數字，見房主的螢幕。
page-code-wrong = 房間號是六碼英文字母和數字，不含 0、1、I、L、O。
page-join = 加入
page-another-code = 輸入房間號
page-name-question = 你叫什麼名字？
page-room-name = 房主和其他玩家會看到這個名字。
page-room-title = 房間 { $code }
page-lobby = 等候室
page-join-at = 開啟 { $address }，輸入房間號
page-qr = 房間連結 QR 碼
page-invite = 邀請
page-room-invitation = 來房間 { $code } 一起玩 24 點。
page-you-are-in = { $name }，你已加入
page-wait-for-start = 等待房主開始。
page-players-title = 玩家
page-nobody-yet = 有人加入後，名字會顯示在這裡。
page-away = 離線
page-lock = 鎖定房間
page-name = 名字
page-rename = 改名
page-remove = 移出房間
page-remove-detail = 分數會一併移出房間。你可以讓對方帶著分數回來。
page-removed = 已移出
page-let-back-in = 允許回來
page-full-screen = 全螢幕
page-have-it = { $have }/{ $present } 人已算出
page-you-have-it = 你算出來了！
page-sit-out = 你查過這題的答案，本題不參加。
page-pause = 暫停
page-paused = 已暫停
page-paused-left = 還剩 { seconds }
page-awaits-players = 沒有玩家在線上。有人回來後會繼續。
page-end-hand = 結束本題
page-next-hand = 下一題
page-next-in = { seconds }後繼續
page-wait-for-host = 等待房主繼續。
page-not-this-time = 這題沒得分
page-own-place = 你排第 { $place } 名，共 { points }
page-solvers = { $count ->
        [0] 沒有人算出來
       *[other] { $count } 人算出
    }
page-first-solver = 最快：{ $name }
page-found-by = { $count } 人
page-unfound = 沒人想到的解法
page-no-leaders = 還沒有人領先。
page-finish = 結束比賽
page-finish-yes = 確定結束
page-finish-question = 現在就結束比賽？
page-finish-detail = 按目前的得分排名。
page-podium = 頒獎台
page-no-winner = 比賽結束
page-rematch = 再來一場
page-earlier-games = 之前各場的檔案
page-earlier-game = 第 { $number } 場
page-stay-for-rematch = 留在這裡，可以再來一場。

## Words that players type

words-plus = 加, 加上
words-minus = 減, 減去, 減掉, 負
words-times = 乘, 乘以, 乘上, 乘於
words-divided-by = 除, 除以, 除於
words-equals = 等於, 約等於
words-grammar =
    open: 左括號, close: 右括號, gives: 得/得到/得出/是/就是/為, and: 與/和/跟/又, of: 的, their-sum: 的和/之和/相加/加起來/加在一起,
    their-difference: 的差/之差/相減, their-product: 的積/之積/的乘積/相乘/乘起來/倍, their-quotient: 的商/之商/相除,
    it: 它/結果, scale: 千/萬/億, factorial: 階乘, suit: 黑桃/紅桃/紅心/方塊/方片/梅花
words-numbers =
    0: 零/〇, 1: 一/壹/幺, 2: 二/兩/貳, 3: 三/參, 4: 四/肆, 5: 五/伍, 6: 六/陸, 7: 七/柒, 8: 八/捌, 9: 九/玖, 10: 十/拾,
    20: 廿, 100: 百/佰
words-cards = 1: 尖/尖兒, 11: 勾/鉤/勾兒/丁/傑克, 12: 圈/圈兒/皮蛋/皇后/王后, 13: 凱/老K/國王, 2: 倆, 3: 仨
words-powers = 平方, 立方, 次方, 次冪, 乘方, 自乘
words-other-operations = 根號, 開方, 開根, 取整, 取餘, 一半, 減半, 翻倍, 加倍, 雙倍, 倒數, 相反數, 對數
words-units = 點, 秒, 分, 步, 題, 次, 種, 張, 個, 數
words-labels = 步驟, 方法, 解法, 方案
words-fillers = 再, 先, 然後, 最後, 後, 之後, 接著, 用, 把, 剩, 還剩, 剩下, 剩下的, 一個, 另一個, 約, 去, 所得, 所得到
words-also-talk = 加, 減, 乘, 除, 負, 尖, 勾, 鉤, 丁, 圈, 凱
words-sayings = 一下, 一共, 一定, 一起, 一樣, 十分, 加油, 不管三七二十一, 加減乘除
words-around-no-solution = 我覺得, 這題, 此題, 本題, 這個, 應該, 肯定, 是, 的, 吧, 啊, 呀, 啦, 哈
words-no-solution = 無解, 沒有解, 沒解, 沒有答案, 沒答案, 不可能, 不可解
words-hint = 提示, 提示一下, 給個提示, 給點提示, 要提示, 求提示
words-help = 幫助, 規則, 玩法, 怎麼玩, 幫幫我
words-again = 再來, 再來一局, 再來一次, 再玩一次, 再玩一局, 重來, 重新開始, 開始, 發牌
words-skip = 跳過, 過, 下一題, 換一題, 放棄
words-stop = 停, 停止, 結束, 退出, 不玩了
words-dont-know = 不會, 不會啊, 不會做, 我不會, 不知道, 我不知道, 想不出來, 算不出來, 太難了
words-name-column = 姓名, 名字, 名單, 學生
words-given-name-column = 名
words-family-name-column = 姓
words-id-column = 學號
words-other-column = 家長, 父親, 母親, 監護人, 老師, 學校, 班級, 名稱, 報名, 簽名, 電話
words-summary-row = 合計, 總計, 小計, 平均
words-today = 今天
words-tomorrow = 明天
words-weekdays = 週一, 週二, 週三, 週四, 週五, 週六, 週日/週天
words-months = 一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月
words-around-a-date = 之前, 前, 截止
words-zones =
    台北: Asia/Taipei, 香港: Asia/Hong_Kong, 澳門: Asia/Macau, 倫敦: Europe/London, 紐約: America/New_York,
    洛杉磯: America/Los_Angeles
