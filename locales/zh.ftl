# Every text in Simplified Chinese, under the same keys as en.ftl.

## Units

points = { $points } 分
seconds = { $seconds } 秒
hours = { $hours } 小时
days = { $days } 天
hands = { $hands } 题
level-easy = 简单
level-medium = 中等
level-hard = 困难
list-separator = 、
list-and = {" 和 "}
list-or = {" 或 "}
sentence-separator = {""}
no-name = 玩家
nameless = 匿名玩家
guest-names = 水獭，猎鹰，熊猫，老虎，海豚，猫头鹰，考拉，山猫，企鹅，海狸，斑马，长颈鹿，花豹，刺猬，火烈鸟，松鼠
said-to = { $name }：{ $text }

## Modes

mode-practice-title = 练习
mode-practice-intro = 不限时，不扣命，随时可以 /stop 结束。
mode-practice-over = 练习结束：答对 { $solved } 题。
mode-daily-title = 每日五题
mode-work-title = 班级作业
mode-work-over = 答对 { $solved } 题。这份作业已被删除，或者你已不在这个班级。
mode-challenge-title = 挑战
mode-duel-title = 对决
mode-rush-title = 冲刺
mode-rush-intro = 三分钟内，能做几题做几题。没有提示，跳过扣 10 秒。
mode-cup-title = 淘汰赛

## A hand

hand-number = 第 { $number } 题
hand-number-of = 第 { $number }/{ $hands } 题
hand-play-off = 加赛
hand-rules = 算出 { $target }：每张牌用一次，可用 { $signs } 和括号。
hand-whole = 每一步的得数都要是整数，而且不能小于 0。
hand-every-way = 找出所有解法。同一个算式换个顺序不算新解法。找不到更多时就跳过。
make-target = 算出 { $target }
ways-found = 已找到的解法：{ $found }/{ $all }
ways-all = 所有解法：
way-new = ✅ { $sum } 是新解法。
way-repeated = 这种解法你已经找到了：它和 { $sum } 一样。
ways-left = { $count ->
        [1] 还剩一种解法。
       *[other] 还剩 { $count } 种解法。
    }
every-way = 找出所有解法
next-stage = 下一关
hand-letters = { $letters }。
all-letters = A=1、J=11、Q=12、K=13
hand-how = 直接输入算式，或依次点牌、符号、牌。
hand-how-group = 依次点牌、符号、牌，或回复这条消息。
hand-how-keypad = 请用按钮作答：依次点牌、符号、牌。
hand-traps = 有些题无解，遇到就答“无解”。
hand-strict = 算错结果扣一条命。
hand-strict-race = 算错则本题不能再答。
hand-unranked = 自定义规则：本局不计入世界榜。
hand-set = 不能重做，每次提示罚时 { seconds }。
hand-untimed = 发送 /stop 可暂停。
hand-shrinking = 从这题起，时间会逐题缩短。
hand-again = 抱歉，刚才断线了。你没有任何损失，这题重新开始。
hand-scheduled = ⏰ 比赛时间到！
hand-covered = 准备好了就点“下一题”。
hand-covered-limit = 超过 { $time }（分:秒），余下的题都算没做出。

## How a hand ended

solved = ✅ { $name }：{ $answer }，用时 { $time } 秒
solved-too = ✅ { $name } 用时 { $time } 秒
with-prize = { $text }，{ $prize }
solved-more = ……还有 { $count } 条
solved-no-solution = 确实无解
prize-looked-up = 查过答案，不得分
timed-out = ⏰ 时间到。{ $way }
skipped = ⏭ 已跳过。{ $way }
rush-skipped = ⏭ 已跳过，扣 { seconds }。{ $way }
looked-up = ✅ 答对了，但查过答案，不得分，并且和跳过一样扣一条命。
struck-out = 最后一条命用完了。{ $way }
stopped = 已结束。{ $way }
one-way = 一种解法：{ $sum }
no-way = 这题无解。

## Verdicts

right = { $sum } 等于 { $value }。
wrong-value = { $sum } 等于 { $value }。
breach-sign = 这道题不能用 { $sign }。用 { $signs } 试试。
breach-below-zero = { $step } 不够减。要用大数减小数。
breach-fraction = { $step } 有余数。这里每一步的得数都要是整数。
false-step = { $sum } 等于 { $value }，不是 { $claimed }。
division-by-zero = { $sum } 的除数是零。
cards-missing = 你漏用了 { $cards }。
cards-extra = { $held ->
        [0] 这手牌里没有 { $numbers }。
       *[other] 没有多余的 { $numbers }：这手牌里只有 { $held } 张。
    }
result-used = 算出的 { $number } 已经用过了：每个结果只能用一次。
go-on = 目前都算对了。请用 { $numbers } 接着算，再把所有步骤写在一条消息里。
read-as = 我读到的是 { $sum }。
not-an-answer = 这不是算式。
false-claim = 这题是有解的。
flaw-unclosed-bracket = { $near } 处的括号没有闭合。
flaw-stray-bracket = { $near } 处多了一个右括号。
flaw-missing-number = { $near } 处少了一个数。
flaw-missing-sign = { $near } 处少了一个运算符号。
flaw-power = 不能用乘方（{ $near }），只能用 + − × ÷。
flaw-factorial = 不能用阶乘（{ $near }），只能用 + − × ÷。
flaw-decimal = 小数和分数不能当牌用（{ $near }），请写成除法，如 <code>8/3</code>。
flaw-unknown-sign = 看不懂 { $near }，只能用 + − × ÷ 和括号。
flaw-unclear = 没看懂 { $near }。请只发算式，用 + − × ÷ 和括号。
flaw-several-sums = 这里不止一个算式。请单独发你要的那一个。
flaw-too-long = 太长了：请只发一个算式，最多 { $limit } 个字符。
flaw-too-deep = 括号太多了：最多 { $limit } 层。
try-again = 再试试，还剩 { seconds }。
try-again-untimed = 再试试。
try-again-undo = 可以点“撤销”。
life-lost = 扣一条命：{ $hearts }
turn-lost = 本题你不能再答了。

## Remarks

too-late = 答对了，可惜晚了一步！
in-time = 你是按时发出的，只是我收到晚了。这题算数。
in-time-life = 你是按时发出的，只是我收到晚了。这条命还给你：{ $hearts }
looked-up-race = 答对了，但查过答案，不得分。其他人还可以继续答。
cheer = 答对了！
nudge = 请用算式作答，每张牌用一次。卡住了？试试 /hint 或 /skip。
offer-stuck = 没关系。/hint 给你提示，/skip 跳过并看解法。
offer-skip = /skip 放弃这一题。
offer-costs-life = 跳过会扣一条命。
offer-stop = /stop 结束这一局。
always-solvable = 这里每题都有解。试试 /hint 或 /skip。
hint-last = 💡 想办法凑出 { $last }。
hint-first = 💡 先算 { $first }，再凑出 { $last }。
hint-part = 💡 用 { $cards } 凑出 { $value }，最后算 { $last }。
hint-start = 先算 { $first }。
hint-no-solution = 💡 这题无解。
hint-prize = 本题现在值 { points }。
hint-time = 本题共罚时 { seconds }。
no-hints-left = 提示用完了：每局只有三次。
no-hints = 这一局没有提示。
hint-by-button = 请点题目下方的“提示”，只有你看得到。
working = { $now } · 剩下：{ $others }
working-cleared = 牌：{ $others }
slip-card-first = 请先点一张牌。
slip-division-by-zero = 除数不能是零。
slip-nothing-to-undo = 没有可撤销的步骤。
slip-only-undo = 牌都用完了，请点“撤销”。
scored = ✅ 答对了，{ $prize }
opened-window = ⚡ { $name } 算出来了！其他人 { seconds }内答对也得分。
window-open = 现在不能跳过，下一题马上就来。
answer-by-keypad = 请用按钮作答，打字会泄露答案。
already-solved = 你已经答对了，等等其他人。
confirm-skip = 再点一次“跳过”就放弃本题。
proposed = 已记下，还需要一位玩家同意。
proposed-skip = { $name } 想跳过，再有一人发 /skip 即可。
proposed-stop = { $name } 想结束，再有一人发 /stop 即可。
not-allowed-skip = 现在只有发牌人或管理员能跳过。
not-allowed-stop = 现在只有发牌人或管理员能结束比赛。
admins-stop = 只有管理员能提前结束这一局。
for-fun = 答对了！这题只是玩玩，不计成绩。
stale = 这题已经结束了。
answer-too-late = 这个答案送达时，时间已经到了。

## Results

run-over = 🏁 本局结束：<b>{ points }</b>，答对 { $solved } 题。
run-best = 个人最佳：{ $best }
run-new-best = 🎉 刷新个人最佳：{ $best }
run-rank = 世界排名：第 { $rank } 名
run-unranked = 自定义规则：不计入世界榜。
run-try-practice = 多练几次就顺手了。/practice 不限时、不扣命，提示随便用。
race-over = 🏁 比赛结束。
race-nobody = 这次没有人得分。
race-alone = 没有获胜者：比赛要有对手才算赢。
race-top = 本群排行榜：/top
leaders-level = 另有 { $count } 人与第三名同分
also-right = 👏 第 { $number } 题答对的还有：{ $names }
play-off = ⚖️ { $count } 人并列第一：{ $names }。其中先答对这题的获胜。
rush-over = 🏁 冲刺结束：答对 <b>{ $solved }</b> 题。
practice-review = 没做出的 { $count } 题下次还会出现。
set-daily = 每日 24 点 · { $day }
set-challenge = 24 点挑战
set-offer = 你只有一次机会，点下面的按钮就开始。
set-begun = 这一组你已经开始做了。
set-played = 这一组你已经做过了。
set-score = 答对 { $solved }/{ $hands } 题
set-rank = 第 { $rank } 名
set-streak = 🔥 连续打卡 { $days } 天
set-tomorrow = 每天 UTC 零点（北京时间 8 点）换新题。
set-left = 已暂停，进度已保存。
set-unfinished = （进行中）
set-has-seen = 👀 看过题目
set-nobody = 还没有人做过。

## The cup

cup-gathers = 🏆 <b>淘汰赛开始报名！</b>请在 { seconds }内点“报名”。
cup-rules = 大家同时拿到同一题，用按钮作答，没按时答对就出局。题目越来越难，时间越来越短。剩下两人时，先拿下 { $wins } 题的获胜。
cup-again = 抱歉，刚才断线了。已报名的仍然有效。
cup-entered = 你已报名淘汰赛。
cup-full = 这场淘汰赛已满员。
cup-starter-only = 只有淘汰赛的发起人或管理员能这样做。
cup-too-few = 淘汰赛至少要两位玩家。
cup-no-longer = 淘汰赛不能再等了。
cup-extended = ⏳ 淘汰赛再等一会儿：还有 { seconds }可以报名。
cup-has-begun = 淘汰赛已经开始。你可以跟着做，不计成绩。
cup-no-skipping = 淘汰赛的题不能跳过。
cup-out = ❌ 出局（{ $count } 人）：{ $names }
cup-all-stay = 没有人出局。
cup-left = 仍在场上（{ $count } 人）：{ $names }
cup-halves = ⚡ 只有最快的 { $count } 人晋级。
cup-final = ⚔️ 决赛，先拿下 { $wins } 题获胜：{ $scores }
cup-over = 🏁 淘汰赛结束。
cup-off = 淘汰赛已取消：至少要两位玩家。发送 /cup 再开一场。
cup-undecided = 🏁 淘汰赛结束，没有决出冠军。

## The league

league-title = 🏅 <b>联赛</b> · { $day } 起的一周
league-empty = 本周还没有比过。发送 /deal 或 /cup 来一场。
league-terms = 比赛和淘汰赛中至少有 { $field } 人答对过题，就按名次给积分，人越多积分越高。取你最好的 { $count } 场。本周到 { $time } 结束（{ $zone }）。
league-counts = 🏅 这一场计入本周联赛：/league
league-over = 🏅 <b>{ $day } 起的这周联赛结束了。</b>
league-new-week = 新的一周开始了：/league
league-champions = 🏅 <b>历届冠军</b>
follow-noted = 那个群的下一场比赛或淘汰赛开始时，我会私聊通知你一次。
follow-race = 🏁 { $group } 的比赛刚刚开始。
follow-cup = 🏆 { $group } 的淘汰赛开始报名了，快去群里参加吧。

## Boards

top-world = 🏆 世界榜
top-group = 🏆 本群比赛积分
top-week = 本周
top-all-time = 总榜
top-season = 第 { $number } 赛季
top-own-runs = 🏆 你的最佳成绩
top-rush = ⚡ 冲刺榜 · 答对题数，以及答对最后一题的时间
top-rush-empty = 还没有冲刺成绩。私聊我发送 /rush 抢个第一。
top-empty = 还没有成绩。发送 /deal 抢个第一。
top-own = 你的排名：第 { $rank } 名 · { $score }
top-own-named = { $name }：第 { $rank } 名 · { $score }
board-runs = 最佳成绩
board-week = 本周
board-daily = 每日五题
board-rating = 等级分
board-rush = 冲刺
board-solved = 答对 { $solved } 题
board-empty = 还没有成绩。
friends-title = 👥 好友榜
friends-none = 在群里或房间里和别人比赛，或邀请对方对决，他们就会出现在这里。
stats-title = 📊 { $name }
stats-best = 最佳成绩：{ points }（{ $day }）
stats-no-best = 最佳成绩：暂无
stats-solved = 累计答对：{ $solved } 题
stats-level = · { $level }：{ $solved }/{ $played }（{ $percent }%）
stats-typical = ，一般用时 { $time } 秒
stats-fastest = 最快一题：{ $time } 秒
stats-wins = 比赛获胜：{ $wins } 次
stats-no-streak = 🔥 还没有连续打卡：每天答对 /daily 里的一题就行。
picture-speed = ⚡ <b>速度：</b>每周答对一题所用的秒数。最近是 { $time } 秒。
picture-no-speed = ⚡ <b>速度：</b>还没有答对的题。
picture-rate = ✔ <b>每周正确率：</b>最近是 { $played } 题答对 { $solved } 题。
picture-no-rate = ✔ <b>正确率：</b>还没有做过题。
picture-mastery = ★ 各技巧的<b>掌握度</b>。{ coach-counts }
picture-too-few = 还没有计入的题
picture-rating = ⚔ <b>每周等级分。</b>
picture-no-rating = ⚔ <b>等级分：</b>暂无。用 /duel 打一场匹配对决就有了。
picture-since = 记录从 { $day } 那一周开始。
picture-empty = 从你的下一题开始记录。
picture-kept = 只保留最近 { $weeks } 周。
too-many-pictures = 图画得有点多了，请过一分钟再试。

## Held play, reports, and the operator's list

held-run = ⚠️ 这个速度超出了真人的极限。本局成绩为你保留，但暂不计入世界榜。机器人的运营者可以放行。
held-daily = ⚠️ 这个速度超出了真人的极限。成绩为你保留，但暂不计入每日榜。机器人的运营者可以放行。
held-duel = ⚠️ 这个速度超出了真人的极限。成绩为你保留，但暂不计等级分。机器人的运营者可以放行。
held-for-good = ⚠️ 这个速度超出了真人的极限。成绩为你保留，但不计入公开榜单和等级分。
refunded = ⚔️ 曾赢过你的一位玩家已被封禁，现退还你 { $count } 等级分。
released-yours = 运营者已放行你被暂扣的成绩，现已生效。
report-title = 🚩 举报成绩
report-how = 哪一条像是作弊？点它的名次，运营者会看到它的答题用时。对方不会知道是谁举报的。
report-made = 🚩 谢谢，这条成绩已交给运营者：
report-no-row = 榜上没有这一名次。发送 /report 查看可举报的成绩。
report-moved = 榜单已有变动，请重新打开后再选。
report-own = 这是你自己的成绩。
reports-unread = 这里没有人处理举报，所以无法举报。
report-again = 这条成绩你已经举报过了。
too-many-reports = 24 小时内最多举报 { $most } 次，请稍后再试。
case-opened = 🚩 有玩家的成绩等你处理：/reports
cases-title = 🚩 <b>被举报和暂扣的成绩。</b>下面是每道答对的题所用的秒数，由易到难。题越难，真人越慢；脚本则不会。
cases-none = 没有待处理的举报或暂扣成绩。
case-reported = { $count } 人举报
case-held = 因过快被暂扣
case-run = 单局 { points }，{ $day }。
case-rush = 冲刺 { points }，{ $day }。
case-speed = { $solves ->
        [0] 没有保存每题用时。
       *[other] 答对 { $solves } 题，其中 { $quick } 题过快。
    }
case-duels = 最近的匹配对决
case-times = · { $level }：{ $times }
case-closed = 这一条已经处理过了。
dismissed = 玩家 { $id } 的记录已关闭，榜单保持不变。
released = 玩家 { $id } 被暂扣的成绩现已生效。
nothing-held = 玩家 { $id } 没有被暂扣的成绩。
release-banned = 玩家 { $id } 已被封禁，请先解除：<code>/unban { $id }</code>
operators-only = 只有机器人的运营者可以在私聊中这样做。

## Choosing hands, and reading what is pasted or typed

order-words =
    <b>题型：</b>first sums（加减入门）、times tables（乘法口诀）、junior（少儿 24 点）、target 10（目标数 10）、+-
    <b>难度：</b>简单、中等、困难
    <b>牌组：</b>1-9、1-10、A-K
    <b>技巧：</b>加减、3x8、4x6、2x12、调整、除法、消去、分数
    <b>只用整数就能算：</b>不用分数
    <b>不计时：</b>不限时
    <b>标题：</b>写在“引号”里
    <b>自己出题：</b>另起一行，每行一题，如 <code>3 3 8 8</code>
list-or-filter = 自己出题时，请不要再指定难度、牌组或技巧。
every-way-alone = “找出所有解法”只用于练习和班级作业。
stage-is-work = “下一关”可以布置成班级作业。你自己的下一关见 /coach。
stage-holds-nothing = 每个学生下一关的题目各不相同，所以没有需要暂不公布的解法。
too-many-ways = 这些题的解法总共超过 { $most } 种。请少选几题。
paper-too-many = 一张练习纸或白板最多放 { $most } 题。
too-few-hands = { $count ->
        [0] 没有同时符合这些条件的题。请在这里或设置里更换题型、目标数或符号，或减少条件。
       *[other] 同时符合这些条件的只有 { $count } 题。请减少题数，或放宽条件。
    }
preview-title = 题目
preview-swap = 点序号可换成难度相近的另一题。有人开始做之后就不能换了。
swap-too-late = 题目已固定：只有在没人开始做之前才能换题。
no-other-hand = 符合条件的题都已经在列表里了。
bad-lines =
    { $lines }
    { $more ->
        [0] 什么都没有保存。请改正后再试。
       *[other] ……另有 { $more } 行。什么都没有保存。请改正后再试。
    }
line-not-a-hand = 列表第 { $line } 行“{ $text }”不是四张牌（1 到 13，或 A、J、Q、K）。
line-not-three-cards = 列表第 { $line } 行“{ $text }”不是三张牌加一个目标数（如 2 3 5 = 10）。
line-no-solution = 列表第 { $line } 行“{ $text }”无解。
line-same-hand = 列表第 { $line } 行“{ $text }”与第 { $first } 行的题重复。
line-no-name = 列表第 { $line } 行“{ $text }”里没有姓名。
line-long-name = 列表第 { $line } 行“{ $text }”的姓名超过 { $most } 个字。
list-too-long = 文字超过 { $most } KB。请只粘贴需要的那几列。
no-names = 里面没有姓名。请每行写一个。
too-many-names = 共有 { $count } 个姓名，最多只能有 { $most } 个。
no-hands = 里面没有题目。请每行写一题，如 <code>3 3 8 8</code>。
too-many-hands = 共有 { $count } 题，最多只能有 { $most } 题。
due-unreadable = 看不懂日期“{ $text }”。可以写成 <code>周五 17:00</code> 或 <code>1月15日</code>。
due-no-such-day = 日历上没有“{ $text }”这一天。请检查月份和日期。
due-two-days = “{ $text }”可能指两个不同的日子。请写明月份，如 <code>1月15日</code>。
due-two-times = “{ $text }”分不清是上午还是下午。请写成 <code>下午5点</code> 或 <code>17:00</code>。
due-date-or-time = “{ $text }”里有个数字既可能是时间，也可能是日期的一部分。时间请用冒号，月份请写明，如 <code>周五 17:00</code> 或 <code>1月15日 17:00</code>。
due-wrong-weekday = “{ $text }”的日期和星期对不上。写其中一个就行。
due-skipped = 夏令时会跳过“{ $text }”。请推后一小时。
due-past = 按班级的时区，“{ $text }”已经过了。请选晚一些的时间。
due-too-far = “{ $text }”在 { $most } 天以后。请检查年份。
weekday = { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
weekday-and-time = { $time }（{ weekday }）
no-such-zone = 无法确定“{ $text }”是哪个时区。请写一个大城市，如 <code>北京</code>、<code>London</code>，或写 <code>UTC+8</code>。
several-places = 叫“{ $text }”的地方不止一个。如果是 <code>{ $zone }</code>，请照这样写；否则请写同一时区的大城市。
zone-now = 当地现在的时间：{ $time }
title-blank = 内容是空的，请写几个字。
title-too-long = 标题太长了，最多 { $most } 个字。

## Challenges

challenge-made = 挑战已建好：{ $terms }。把链接发给朋友或全班：
challenge-in-group = 🃏 给本群的挑战：{ $terms }。大家题目相同，在私聊里作答，每人一次机会。
challenge-see = 查看成绩：/challenges
challenge-in-browser = 用浏览器打开：{ $link }
challenge-clock = 每题 { seconds }
challenge-untimed = 不限时
challenge-whole = 不需要分数
challenge-never-due = 挑战没有截止时间。要布置有截止时间的作业，请建一个班级。
challenges-title = 你的挑战
challenges-page = 第 { $page } 页
challenges-number = 挑战 { $number }
challenges-none = 你还没有建过挑战。试试 /challenge。
csv-rank = 名次
csv-name = 姓名
csv-solved = 答对题数
csv-points = 得分
csv-hand-seconds = 第 { $number } 题用时（秒）
csv-seconds = 用时（秒）
csv-finished = 已完成
csv-yes = 是
csv-no = 否
csv-cards = 第 { $number } 题牌面
csv-answer = 第 { $number } 题答案
csv-tries = 第 { $number } 题作答次数
csv-hints = 第 { $number } 题提示次数
csv-league-place = 联赛名次
csv-league-points = 联赛积分
csv-season-place = 赛季名次
csv-season-points = 赛季积分
csv-week-place = 本周名次
csv-week-points = 本周积分

## Inline mode

inline-placeholder = 四张牌，如 3 3 8 8
inline-help =
    在任何聊天里都能通过我来玩，即使我不在里面。输入下面的内容，再从列表里选：
    <code>@{ $bot }</code> · 发起对决，发送每日成绩或你最新的 /challenge
    <code>@{ $bot } 3 3 8 8</code> · 把任意四张牌出成一道题，答案会被遮住。和 /solve 一样，这手牌十分钟内不会给你加分。
inline-duel = ⚔️ 在这个聊天里发起对决
inline-duel-about = 每人五题，先应战的上场。
inline-duel-sent = ⚔️ { $name } 向你发起 24 点对决：用四张牌算出 24，限时做五题。先应战的上场，在和机器人的私聊里作答，{ $time }内有效。
inline-result = 发送你的成绩
inline-challenge = 发送你最新的挑战
inline-challenge-sent = 🃏 来做我的 24 点挑战：{ $terms }。大家题目相同，每人一次机会。
inline-puzzle = 把 { $hand } 出成一道题
inline-puzzle-about = 答案会被遮住。这手牌十分钟内不会给你加分。
inline-puzzle-raced = 这手牌正在比赛中，所以不附答案。
inline-puzzle-sent = 🃏 你能用 { $hand } 算出 24 吗？每张牌用一次，可以用 + − × ÷ 和括号。
inline-puzzle-answer = 答案：<tg-spoiler>{ $answer }</tg-spoiler>
inline-puzzle-impossible = 不能，这手牌无解。
inline-unreadable = 请输入四张牌，如 3 3 8 8
inline-live-hand = 这题还在进行中，不能查！
inline-not-played = 你还没有这项成绩可以发送
inline-no-challenge = 你还没有创建过挑战
inline-no-duel = 你没有这场等人应战的对决
inline-expired = 这个按钮已过期，请对方重新邀请。
button-play-challenge = 接受挑战
button-play-24 = 玩 24 点

## Classes

classes-title = 🏫 你的班级
classes-none =
    🏫 班级供老师和学生使用：布置有截止时间的作业，生成成绩册。

    老师请点“新建班级”。学生请打开老师给的链接，或发送 /class 加上班级代码。
classes-taught = 你是老师
classes-to-do = { $count ->
        [0] 没有待做作业
       *[other] { $count } 份待做
    }
class-archived = 已归档
class-page = 第 { $page }/{ $pages } 页
class-pupils = { $count } 名学生
class-zone = 时区：{ $zone }
class-teachers = 任课老师：{ $names }
class-codes-out = 已离开的老师仍知道班级代码和学生的个人代码，可以用学生身份回来。更换后，凭个人代码进入的学生都需要新代码。成绩会保留。
class-step-share = 点“邀请学生”获取加入链接。
class-step-work = 点“布置作业”给学生出第一份题。
class-tap-pupil = 点学生的名字查看学习情况。
class-link =
    加入班级 { $class }：
    { $link }
    也可以给我发送 { $command }
class-link-browser =
    没有 Telegram 也能加入：
    { $link }
class-link-locked = 班级目前不接收新学生，可在“设置”里开放。
class-teacher-link =
    把这个链接发给另一位老师。链接只能用一次，对方将可以查看和管理 { $class }：
    { $link }
class-board-on = 学生能看到班级排行榜。
class-preset = 题型：{ $preset }
class-board-off = 学生只能看到自己的成绩。
class-locked-on = 链接不再接收新学生。
class-locked-off = 有链接的人都能加入。
class-join-question = 🏫 要加入班级 { $class } 吗？
class-join-as = 🏫 要以 { $name } 的身份加入班级 { $class } 吗？
class-teach-question = 🏫 要成为 { $class } 的老师吗？你将能查看学生的作业，也能布置作业。
class-notice = 老师能看到你的名字，以及你在这个班的作业：答案、答错的尝试、用时和提示。你玩的其他内容，老师都看不到。只有老师开启排行榜，同学才能看到你的成绩。如果你删除数据，名字仍会留在名单上，作业显示为“已删除”。
class-own-name = 你在名单上的名字是 { $name }。
class-no-work-yet = 还没有作业。有了我会通知你。
class-board = 🏆 答对题数
ask-class-name = 班级叫什么名字？请发送名称，如 <code>七年级二班</code>。
ask-class-zone = 班级在哪个时区？请发送一个大城市，如 <code>上海</code>，或 <code>UTC+8</code>。已布置的作业，截止的时刻不变。
ask-work =
    用一条消息描述作业，例如
    <code>10 简单 “第一周” 截止 周五 17:00</code>
    每一项都可以省略。发给学生之前，你会先看到题目。
    加上 <code>every way</code> 可要求找出所有解法；发送 <code>next stage</code> 则让每个学生做各自闯关之路的下一关。

    { order-words }
ask-work-due = 什么时候截止？点选一天即到当天结束，或发送日期，如 <code>周五 17:00</code> 或 <code>1月15日</code>。
ask-pupil-name = 请发送名单上要用的名字。
ask-own-name = 你叫什么名字？请发送老师认得的完整姓名。
class-to-match = 有人用名单上已有的名字加入了。点“学生”确认是不是同一名学生。
class-match = { $name } 加入时用的名字已在名单上。是同一名学生吗？
button-same-pupil = 同一名学生
button-other-pupil = 另一个人
usage-class = 发送 /class 查看你的班级，发送 <code>/class 新建 七年级二班</code> 新建班级，或发送 /class 加上班级代码加入班级。
usage-work = 没看懂这份作业。最多 50 题，标题要加引号：<code>10 简单 “第一周” 截止 周五</code>
work-untitled = { $day } 的作业
work-live = { $day } 的课堂对战
work-starts = { $time } 开始
work-starts-too-late = 截止时间早于开始时间。请修改其中一个日期。
work-for-nobody = 请至少选择一名学生，或布置给全班。
work-too-many-chosen = 不是给全班的作业，最多可布置给 { $most } 名学生。
work-signs = 💡 用提示答对 · ✗ 试过但答错
work-due = { $due } 截止
work-was-due = 已于 { $due } 截止
work-held = 截止前不提供提示和解法。
work-draft = 还没有发给学生。点编号可把那道题换成难度相近的题。
work-no-pupils = 还没有学生加入。加入的学生都会看到这份作业。
work-reminded = 🔔 已提醒未完成的学生。
work-hardest = 错得最多：{ $cards }
work-techniques = 最难的技巧在前：
work-seconds = { $time } 秒
work-news-set = 🏫 你有新作业。
work-news-reminder = 🔔 老师提醒你完成这份作业。
work-news-reopened = 🏫 老师为你重新开放了这份作业，不算迟交。
work-erased-own = 你做过这份作业，后来删除了数据。想再做一次，请找老师。
status-to-do = 待做
status-missing = 未交
status-started = 进行中
status-late = 迟交
status-done = 已完成
status-team = 小组完成
status-erased = 已删除
status-absent = 缺席
status-not-set = 未布置
status-reopened = 已重新开放
status-count = { $status } { $count }
confirm-delete-class = 要删除 { $class } 及其名单、作业和成绩吗？此操作无法撤销。想保留的话，请改为归档。
confirm-leave-class = 要退出这个班级吗？你将不再收到它的作业。老师仍保留你的成绩，班级开放加入时，可通过链接回来。
confirm-delete-work = 要删除这份作业和所有人的成绩吗？此操作无法撤销。
confirm-remove-pupil = 要移除 { $name } 及其全部成绩吗？此操作无法撤销。如果不想让对方再加入，请同时更换链接。
hand-held = 只能做一次。截止前不提供提示和解法。
hints-held = 老师关闭了这手牌的提示。
solution-held = 作业截止后，老师才会公布解法。
no-such-class = 这个班级已不存在，或者你不在其中。
no-such-code = 没有这个代码。它可能已被更换，请问一下老师。
no-such-pupil = 这名学生已不在名单上。
no-such-work = 这份作业已被删除。
class-is-archived = 这个班级已归档，只能查看。老师可以恢复它。
class-is-locked = 这个班级暂不接收新学生，请老师开放后再试。
class-teachers-only = 只有本班老师可以这样做。
class-owners-only = 只有班级的所有者可以这样做。
class-pupils-only = 这是给学生用的，而你是本班老师。
class-last-teacher = 班级至少要有一位老师。请先邀请另一位老师，或删除班级。
class-already-pupil = 你已经以 { $name } 的身份在这个班里了。请老师把两条记录合并。
class-one-per-code = 你正用个人代码登录，个人代码只用于一个班级。请先退出登录。
not-for-pupils = 这个浏览器以学生身份登录，所以没有公开排行榜和对决。
class-name-wanted = 请填写名字，好让老师认出你。
class-merge-same = 请选择两名不同的学生。
work-begun-elsewhere = 你已在另一个账号上开始做了。请在那里完成，或请老师重新开放。
work-not-open-here = 这份作业已不在这里进行。请打开你的班级查看。
work-done-as-other = 你已经以 { $name } 的身份做过了。请老师把两条记录合并。
challenge-held = 这里有一道题出自你的班级作业，解法暂未公布。请等作业截止后再玩。
work-no-draft = 这份作业已经布置或已被替换。请打开班级查看。
work-draft-overdue = 截止时间已过，请重新设置一个更晚的时间。
work-hold-needs-due = 解法要到截止时间才公布，请先设置截止时间。
work-reminded-already = 这份作业已经提醒过了，每份只能提醒一次。
too-many-classes = 每人最多 { $most } 个班级。请删除已结束的班级。
too-many-teachers = 一个班最多 { $most } 位老师，请先移除一位。
too-many-pupils = 一个班最多 { $most } 名学生，其余学生请另建一个班。
too-many-accounts = 一名学生最多关联 { $most } 个账号。老师可以重置其个人代码。
too-much-work = 一个班最多 { $most } 份作业。请删除一些，或新建班级。
too-much-held = 一个班最多同时隐藏 { $most } 份作业的解法。请等其中一份到期，或不隐藏这份的解法。
csv-out-of = 总题数
csv-done = 已完成
csv-late = 迟交
csv-missing = 未交
csv-work-score = { $title }：答对（共 { $hands } 题）
csv-work-status = { $title }：状态
csv-work-status-due = { $title }：状态（{ $due } 截止）
csv-work-hinted = { $title }：其中用了提示
csv-id = 学号
csv-unaided-share = 独立答对比例
csv-unaided = 独立答对
csv-hinted = 用提示答对
csv-wrong = 试过但答错的题数
csv-work = 作业
csv-set = 布置日期
csv-due = 截止日期
csv-heat = 预赛
csv-team = 小组
csv-final-place = 决赛名次
button-new-class = ➕ 新建班级
button-classes = 全部班级
button-join-class = 加入班级
button-teach = 成为老师
button-back = 返回
button-cancel = 取消
button-leave-class = 退出班级
button-leave-yes = 确认退出
button-own-work = 我的全部作业
button-play-work = ▶️ 开始
button-set-work = ➕ 布置作业
button-class-link = 邀请学生
button-renew = 更换链接
button-pupils = 学生
button-gradebook = 成绩册
button-class-settings = 设置
button-rename = 改名
button-zone = 时区
button-board-on = 开启排行榜
button-board-off = 关闭排行榜
button-lock = 停止接收学生
button-unlock = 开放加入
button-invite-teacher = 邀请老师
button-remove-teacher = 移除老师 { $name }
button-stop-teaching = 退出任课
button-renew-codes = 更换全部代码
button-keep-codes = 保持不变
button-archive = 归档
button-unarchive = 恢复班级
button-delete = 删除
button-delete-yes = 确认删除
button-remove = 移除
button-remove-yes = 确认移除
button-hold-solutions = 截止后才公布解法
button-show-solutions = 允许提示和解法
button-start-again = 重新设置
button-set-draft = ✅ 发给学生
button-remind = 🔔 提醒未完成的学生
button-work-hands = 题目分析
button-due = 截止时间
button-reopen = 为该学生重新开放

## Duels

duel-link =
    ⚔️ 和朋友对决：各做同样的五题，随时都可以做。做对多的赢，一样多就比用时。把链接发给朋友。链接只限一位朋友，{ $time }内有效。
    { $link }
duel-choice =
    ⚔️ <b>对决：</b>各做同样的五题，随时都可以做。做对多的赢，一样多就比用时。
    用链接邀请朋友，或和陌生人比等级分。
duel-offer = ⚔️ 和 { $other } 对决：各做同样的五题。做对多的赢，一样多就比用时。
duel-offer-rated = ⚔️ 和陌生人对决，计等级分：各做同样的五题。做对多的赢，一样多就比用时。
duel-share = 算 24 点，你能比我快吗？五道题，大约两分钟。
duel-challenges-anyone = ⚔️ { $first } 向大家发起对决：在和我的私聊里各做同样的五题。先应战的上场，{ $time }内有效。
duel-challenges = ⚔️ { $first } 向 { $second } 发起对决：在和我的私聊里各做同样的五题。{ $time }内有效。
duel-challenges-you = ⚔️ { $other } 向你发起对决。点“应战”就立刻发第一题。{ $time }内有效。
duel-is-on = ⚔️ { $first } 对 { $second }：对决开始。双方要在 { $time }内做题，结果会显示在这里。
duel-is-on-for-you = ⚔️ 你和 { $other } 的对决开始了。请在 { $time }内做题。
duel-your-turn = ⚔️ { $other } 做完了。轮到你：请在 { $time }内开始。
duel-under-way = ⚔️ 你和 { $other } 的对决正在进行。双方都做完就出结果。
duel-waits-for = ⚔️ 正在等 { $other }，对方还有 { $time }。
duel-waits-link =
    ⚔️ 现在轮到你的朋友了。链接在 { $time }内有效：
    { $link }
duel-waits-rated = ⚔️ 你的成绩在等下一位等级分相近的玩家，最多等 { $time }。对方做完后才计分。
duel-declined = ⚔️ { $second } 拒绝了和 { $first } 的对决。
duel-withdrawn = ⚔️ { $first } 撤回了对决。
duel-expired = ⚔️ 还没等双方都做完，对决就过期了，不计成绩。
duel-not-counted = ⚔️ 这次成绩不参加匹配，也不计等级分。
duel-your-go = 你的成绩：{ $score }
duel-none-fits = ⚔️ 现在没有等级分相近的玩家在等，所以你先做，成绩会留给下一位玩家来挑战。
duel-against = ⚔️ 你的对手是 { $name }。
duel-they-solved = ⚔️ { $name } 用了 { $time } 秒
duel-they-hinted = ⚔️ { $name } 用了 { $time } 秒，看了提示
duel-they-missed = ⚔️ { $name } 没做出这题
duel-they-trail = ⚔️ { $name } 还没做完这题
duel-you-win = ⚔️ <b>你赢了！</b>
duel-wins = ⚔️ <b>{ $name } 获胜。</b>
duel-draw = ⚔️ <b>平局。</b>
duel-running-score = 总比分：{ $first } { $score } { $second }
duel-rating = 你的等级分：{ $before } → <b>{ $after }</b>（{ $change }）
duel-not-rated = 这场对决不计等级分。
duels-open = ⚔️ 你最近还没结束的对决：
rating-provisional = 问号表示暂定：多比几场匹配对决就会去掉。
stats-rating = ⚔️ 等级分：{ $rating } · 最高 { $peak } · 匹配对决 { $duels } 场
stats-duels = 最近的对决：
stats-duel-won = · 胜 { $name }
stats-duel-lost = · 负于 { $name }
stats-duel-drawn = · 战平 { $name }
top-rating = ⚔️ 等级分榜 · 近 30 天活跃且分数已稳定的玩家
top-rating-empty = 还没有人上榜。大约要比十几场匹配对决：/duel
top-rating-off = 你的等级分：{ $rating }。多比几场匹配对决就能上榜。
no-such-duel = 找不到这场对决，也许早已结束。请再要一个链接。
duel-taken = 已经有别人应战了。
duel-for-another = 这场对决是向别人发起的。
duel-over = 这场对决已经结束。
duel-was-declined = 这场对决已被拒绝。
duel-was-withdrawn = 这场对决已撤回。
duel-has-expired = 这场对决已过期。
duel-your-own = 这是你自己发起的对决，请等别人应战。
duel-not-invited = 只有被挑战的人才能拒绝。
duel-not-inviter = 只有发起人才能撤回。
duel-too-late = 来不及了：对决已经有人应战。
duel-stands = 匹配对决的成绩不能撤回。
duel-with-whom = 对决需要对手：发送 /duel 加上对方的 @用户名，或用它回复对方的消息，也可以直接发，向所有人挑战。
duel-by-name-in-groups = 只有在你们都在的群里，才能点名对决。在这里发送 /duel，可以拿到链接发给对方。
duel-guests-unrated = 匹配对决需要 Telegram 账号。你可以用链接和朋友对决。
duel-awaits-operator = 你上一场匹配对决因速度过快被暂扣。在运营者处理之前，你只能和朋友对决。
duel-banned = 运营者已禁止你参加匹配对决。你仍可以和朋友对决。
too-many-invitations = 你已有 { $most } 个邀请没人回应。请撤回一个，或等它们被回应或过期。
too-many-waiting = 现在没有合适的对手，而你已有 { $most } 份成绩在等待。请稍后再试，或和朋友对决。
rematch-not-yours = 只有对决的双方才能再战。
rematch-no-result = 这场对决还没有结果。
rematch-gone = 这位玩家已经离开了。

## Rooms

room-invitation =
    🃏 房间开好了。把链接或房间号 { $code } 发给大家，不用注册就能进。
    { $link }
room-invitation-group =
    🃏 房间开好了！大家同时拿到同一题，各自在自己的屏幕上算。得分计入本群排行榜。

    房间号 { $code }，也可以用浏览器以游客身份进入：{ $link }
room-entrance = 🃏 房间 { $code } 等你加入。用浏览器打开：{ $link }
no-table = 开房间需要牌桌，但这个机器人还没有网址。运营者可以设置 MAKE24_WEB_URL。现在可以先用 /deal 在这里玩。
room-needs-https = 在聊天里开房间，牌桌需要 https:// 网址，运营者可以在 MAKE24_WEB_URL 里设置。现在可以直接在牌桌上开房间：私聊发送 /start 即可获得链接。
no-such-room = 没有这个房间。请核对房间号，或向对方再要一个。
room-locked = 房主已锁定房间。
room-no-hints = 这一题没有提示。
room-handed-over = 你的座位已转到另一台设备。
room-seat-kept = 你在这里已退出班级。座位仍为你保留：输入你现在的个人代码，再重新加入。
room-no-way = 这样算不对，再试一种。
room-same-way = 这种解法你已经有了，再试一种。
room-name-wanted = 请输入名字再加入房间。
room-class-only = 这个房间只对本班开放。请先输入班级代码或你的个人代码。
room-full = 房间已满。
room-removed = 你已不在这个房间里。
room-expired = 房间已关闭。
room-needs-two = 淘汰赛至少需要两名玩家。
room-field-full = 人数太多，淘汰赛最多 { $most } 人。
room-too-many-teams = 队伍太多，最多 { $most } 队。
room-too-many-sharers = 共用一台设备的人太多。除本人外最多 { $most } 人。
room-share-between-games = 请在一局开始前或结束后设置共用设备的人。
room-another-pupil = 这是另一名学生。请让其用个人码登录，或在学生名单中合并两人。
final-another-finalist = 这是另一名决赛选手。
room-contest-rules = 比赛房间只有一局，没有提示，不能加时，不能共用设备，答题中也不能暂停。
no-such-contest = 没有这场比赛，或者你没有参加它的预赛。
no-such-contest-code = 没有比赛使用这个代码。请询问组织者。
contest-organisers-only = 只有比赛的组织者可以这样做。
too-many-contests = 比赛太多，最多 { $most } 场。
too-many-heats = 这场比赛的预赛已满：最多 { $most } 场。
too-many-finalists = 决赛选手太多，最多 { $most } 人。
heat-is-full = 这场预赛已满，最多 { $most } 人。
heat-is-played = 这场预赛已经比完。组织者可以允许重赛。
heats-are-closed = 这场比赛的预赛已截止。
contest-reopen-first = 预赛已截止。请先把截止时间改晚。
contest-close-first = 请先截止预赛。
final-is-for-finalists = 这个房间只供决赛选手使用。请用参加预赛时的身份进入。
final-has-you = 你已在另一台设备上进入这场决赛。
final-invitation = 🏆 你进入了{ $title }的决赛，房间已开放。
host-only = 只有房主能这样做。
host-does-not-play = 你在展示这个房间，不参与答题。

## What the table's server says

stored-too-much = 今天从你的网络保存的内容太多了。请明天再试，或换一个网络。
slow-down = 操作太频繁了，请等一分钟再试。
request-failed = 出了点问题，没有完成。请再试一次。
out-of-range = 有一项设置超出了范围。
guests-only = 你的名字和登录状态来自 Telegram。
blank-name = 请起一个别人看得见的名字。
refused-session = 请重新登录。
refused-version = 游戏已更新，请刷新页面。
refused-signed-out = 你已退出。
refused-malformed = 服务器读不懂这条消息，请刷新页面。
browser-too-old = 这个浏览器太旧，无法运行游戏。请更新浏览器，或使用 Safari 15.4、Chrome 100、Firefox 100 及以上版本。
table-no-such-code = 这个代码无效。请核对一下，或向老师要最新的代码。
table-work-set = { $class } 有新作业：{ $title }
table-work-reminder = { $class } 提醒你：“{ $title }”还没完成。
table-work-reopened = { $class }：“{ $title }”已为你重开。
news-duel = 你和 { $name } 的对决有新消息。
table-busy = 请先玩完或结束这一局。
table-always-solvable = 这里每题都有解。试试提示吧。
table-usage-solve = 请给出四张牌，如 3 3 8 8 或 A 5 J K。
table-too-many-challenges = 今天建的挑战够多了。
table-stop-to-switch = 这一局还没结束。想玩{ $level }题，请先结束它。
table-report-no-row = 这条成绩已经不在榜上了。
table-expired = 没有这个选项。

## Solving

solutions = { $hand } { $count ->
        [0] 无解。
       *[other] 有 { $count } 种解法：
    }
solutions-steps = { $count ->
        [1] 一步一步算：
       *[other] 第一种，一步一步算：
    }
explanation = { $hand }，一步一步算：
explanation-all = 合起来：{ $sum }
explanation-others = 全部 { $count } 种解法：<code>/solve { $cards }</code>

## The coach

technique = { $technique ->
        [adding_up] 加加减减
        [three_times_eight] 3 × 8
        [four_times_six] 4 × 6
        [two_times_twelve] 2 × 12
        [product_then_adjust] 先乘再调整
        [dividing_down] 用除法缩小
        [cancelling_pair] 消去一对
       *[fraction] 借助分数
    }
page-technique = { technique }
solutions-technique = 技巧：{ technique }
think-card = 一张 { $card }
think-add = 只用加减，{ $a }、{ $b }、{ $c }、{ $d } 能凑出 24 吗？
think-add-three = 1 可以当作 × 1 消掉。只用加减，{ $a }、{ $b }、{ $c } 能凑出 24 吗？
think-spare = { $step } 已经是 24。{ $a } 和 { $b } 能凑出 1 或 0 吗？
think-factor = 你有{ think-card }。{ $a }、{ $b }、{ $c } 能凑出 { $goal } 吗？
think-hold = 你有{ think-card }，而 { $step } 得 { $result }。{ $a }、{ $b }、{ $c } 能凑出 { $goal } 吗？
think-hold-two = 你有{ think-card }，而 { $step } 得 { $result }。{ $a } 和 { $b } 能凑出 { $goal } 吗？
think-start = 先算 { $step }，得 { $result }。还剩{ think-card }，怎样得到 { $goal }？
think-shared = 想想 { $step }。你有两张 { $card }，可以把它展开：{ $sum }。
think-near = { $step } 得 { $result }，和 24 差 { $goal }。{ $a } 和 { $b } 能凑出 { $goal } 吗？
think-split = 想想 { $step }。能用 { $a } 和 { $b } 凑 { $goal }，用 { $c } 和 { $d } 凑 { $other } 吗？
coach-title = 🎓 <b>你的教练</b>
coach-too-few = 做的题还太少，看不出来。任何模式再做 { $count } 题左右，就能看到你的强项和弱项。
coach-even = 目前各项技巧不相上下。再多做些不同类型的题，就能看出来。
coach-strongest = 💪 最强：<b>{ technique }</b>
coach-weakest = 🎯 最弱：<b>{ technique }</b>
coach-weighs = 最强和最弱还参考用时和提示。
coach-counts = 各技巧做对的题数，最多算最近 { $most } 题。
coach-count = { $played } 题对 { $solved } 题
coach-unknown = { picture-too-few }：{ $list }
coach-offer = 值得练一练：{ stage }。发送 /drill 开始。
path-how = 每一关先有两句讲解，再做五道题，不限时。不用提示答对三题得一颗星，四题得两颗星并过关，五题得三颗星。发送 <code>/coach 2</code> 玩第 2 关。
path-newcomer = 第一次来？发送 /drill 做几道题，看看该从哪一关开始。
path-placed = 🎓 你的闯关起点：<b>{ stage }</b>。发送 /drill 开始。
drills-title = 🎓 任选一关开始。
drill-hands-held = 这项特训的题出现在你还没结束的作业或挑战里。请之后再练，或者换一项。
drill-over = 🏁 特训结束：{ $hands } 题中有 { $count } 题没用提示就答对。
drill-stopped = 特训要做完才算数。
drill-failed = 要答对 { $count } 题才算通过。可以现在再试，明天也会再安排。
drill-passed = 通过！
drill-standing = 已通过 { $passes }/{ $all } 次，{ $days ->
        [0] 今天该复习了。
        [1] 明天复习。
       *[other] { $days } 天后复习。
    }
drill-holds = 已经掌握，不用再复习了。
drill-due = 🎓 有一项特训该复习了：{ stage }。发送 /drill 开始。
lesson-title = 🎓 <b>{ stage }</b>
stage = { $stage ->
        [adding] 加法
        [taking_away] 减法
        [up_to_twenty] 20 以内加减法
        [times] 乘法口诀
        [times_and_more] 乘加乘减
        [four_cards] 四张牌
        [hardest] 最难的题
       *[other] { technique }
    }
stage-idea = { $stage ->
        [adding] 先把两张牌加起来，再加第三张。从最大的开始：比如 2、5、1，先算 5 + 2 = 7，再算 7 + 1 = 8。
        [taking_away] 加起来太多了，就减去一张牌。用 2、3、6 算出 5：先算 6 + 2 = 8，再算 8 − 3 = 5。
        [up_to_twenty] 把最大的两张牌加起来，看看多了几。用 3、8、9 算出 14：先算 9 + 8 = 17，再算 17 − 3 = 14。
        [times] 想一想几乘几得目标数。用 2、3、4 算出 20：20 是 5 × 4，而 2 + 3 正好得 5。
        [times_and_more] 先用乘法算出接近目标的数，再加上或减去最后一张牌。用 4、5、8 算出 36：先算 8 × 5 = 40，再算 40 − 4 = 36。
        [four_cards] 现在用四张牌算出 24。两张两张地算：2 + 6 = 8，7 − 4 = 3，再算 8 × 3 = 24。
        [hardest] 常用的办法行不通时，轮流留下一张牌，想想另外三张要凑出几。可能是很大的数，也可能是分数。
       *[other] { lesson-idea }
    }
lesson-idea = { $technique ->
        [adding_up] 先把四张牌全加起来。多了就把一张改成减：总数会少掉这张牌的两倍。
        [three_times_eight] 3 × 8 得 24。留下 3 或 8，用其余的牌凑另一个；也可以各用两张牌来凑。
        [four_times_six] 4 × 6 得 24。留下 4 或 6，用其余的牌凑另一个；也可以各用两张牌来凑。
        [two_times_twelve] 2 × 12 得 24。留下 2 或 12，用其余的牌凑另一个；也可以各用两张牌来凑。
        [product_then_adjust] 先乘到 24 附近，比如 18、20、21、28、30，再用其余的牌补上差距。
        [dividing_down] 先凑到 48、72、96 或 120，再除回来；或者把大牌除小，再加起来。
        [cancelling_pair] 两张相同的牌能变成 0 或 1，相邻的牌能变成 1。消去它们，剩下的就好算了。
       *[fraction] 整数走不通时，留下一张牌，想想它要配哪个分数才能得 24。
    }
lesson-example = { $technique ->
        [adding_up] 比如拿到 3、8、9、10。加起来是 30，把 3 改成减：<code>10 + 9 + 8 − 3</code>
        [three_times_eight] 比如拿到 4、5、6、8。留下 8，再凑 3：<code>8 × (4 + 5 − 6)</code>
        [four_times_six] 比如拿到 2、5、6、11。留下 6，再凑 4：<code>6 × (11 − 5 − 2)</code>
        [two_times_twelve] 比如拿到 3、4、9、12。留下 12，再凑 2：<code>12 × (9 − 4 − 3)</code>
        [product_then_adjust] 比如拿到 2、4、5、6。5 × 6 多了 6：<code>5 × 6 − 4 − 2</code>
        [dividing_down] 比如拿到 1、2、7、7。留下 2，再凑 48：<code>(7 × 7 − 1) ÷ 2</code>
        [cancelling_pair] 比如拿到 3、7、7、8。两个 7 相消：<code>3 × 8 + 7 − 7</code>
       *[fraction] 比如拿到 1、5、5、5。留下一个 5，再凑 24/5：<code>5 × (5 − 1 ÷ 5)</code>
    }
mode-drill-title = 特训
mode-placing-title = 起点测试
mode-placing-intro = 题目会越来越难。遇到第一道不会做的就跳过。
button-drill = 特训：{ stage }
button-drills = 所有关卡
button-place = 测测我的起点
button-drill-again = 再练一次
button-coach = 教练
button-practice = 练习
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
page-mode-drill = 特训
page-mode-placing = { mode-placing-title }
page-stage = { stage }
page-stage-number = 第 { $number } 关
page-stars = 星星：{ $stars }/3
page-home-coach = 教练
page-home-join-live = { page-class-join-live }
page-home-to-do = { page-class-to-do-count }
page-home-coach-about = 一关一关往上闯
page-drill-clean = 没用提示就答对
page-drill-due = 该复习特训了：{ stage }
page-coach-strongest = 最强
page-coach-weakest = 最弱
page-coach-next = 你的下一关
page-coach-offer = 值得练一练
page-coach-start = 开始
page-coach-drill-about = 五道题，不限时。不用提示答对三题得一颗星，四题得两颗星并过关，五题得三颗星。
page-coach-path = 你的闯关之路
page-coach-place = { button-place }
page-coach-place-about = 做几道题，看看该从哪一关开始。题目会越来越难：遇到第一道不会做的就跳过。
page-coach-placed = 你的闯关起点
page-coach-go-on = 下一关：{ stage }
page-coach-weighs = { coach-weighs }
page-coach-counts = { coach-counts }
page-coach-count = { coach-count }

## Notices

no-game = 现在没有进行中的游戏。发送 /deal 开始。
busy = 请先玩完这一局，或用 /stop 结束。
busy-offered-later = 请先玩完这一局，或发送 /stop 结束。之后我会再把它发给你。
deferred = 刚才没能打开的，现在可以了：
under-way = 已经有一局在进行了，请看最新的题目。
stop-to-switch = 这一局还没结束。想换难度，请先 /stop，再发送 <code>/deal { $level }</code>。
file-under-way = 文件正在生成，马上就到。
backlog = 请稍等，之前的成绩还在发送。
private-only = 这个功能请私聊我使用。
groups-only = 这个功能请在群里使用。
admins-only = 只有管理员能修改设置。
admins-deal = 本群只有管理员能发牌。
rights-unknown = 暂时无法向 Telegram 确认你是不是管理员，请稍后再试。
attachment = 我只能读文字。请输入算式，例如 (1+2+3)*4，或点题目下方的牌。
wrong-topic = 本群只能在指定的话题里玩。
level-is-set = 管理员已把本群的难度设为{ $level }。请直接发送 /deal。
level-rises = 管理员已把本群的难度设为由易到难。请直接发送 /deal。
cancelled = 已取消。
takes-no-arguments = { $command } 后面不用加内容，直接发送即可。
live-hand = 这题还在进行中，不能查！试试提示吧。
nothing-to-explain = 这里还没有做完的题。试试 <code>/solve 3 3 8 8</code>。
no-such-challenge = 找不到这个挑战，请对方重发链接。
too-many-challenges = 今天建的挑战够多了。用 /challenges 查看。
saved = 已保存，规则从下一局起生效。
expired = 这个按钮已过期，请重新发送命令。
banned = 玩家 { $id } 已从世界榜移除，也不能再参加匹配对决。{ $refunded ->
        [0] {""}
       *[other] 已向 { $refunded } 位对手退还等级分。
    }撤销：<code>/unban { $id }</code>
unbanned = 玩家 { $id } 已恢复到世界榜。
usage-deal = 发送 /deal，或固定难度：<code>/deal 简单</code>、<code>中等</code>、<code>困难</code>。选择题型：<code>/deal first sums</code>、<code>/deal times tables</code>、<code>/deal junior</code>、<code>/deal target 10 +-</code>。
usage-top = 发送 /top，或指定榜单：<code>/top week</code>（本周）、<code>daily</code>（每日）、<code>rating</code>（等级分）、<code>rush</code>（冲刺）、<code>world</code>（世界榜）。
usage-duel = 直接发送 /duel，或在群里加上对手的 @用户名。
usage-stats = 发送 /stats，或在私聊里发送 <code>/stats picture</code> 看图。
usage-settings = 直接发送 /settings，再点要改的项目。
usage-language = 直接发送 /language，再点一种语言。
usage-challenges = 发送 /challenges，或指定页码：<code>/challenges 2</code>。
usage-drill = 发送 /drill，或指定 1 到 8 的技巧编号：<code>/drill 2</code>。所有关卡见 /coach。
usage-coach = 发送 /coach，或指定第 1 到 { $most } 关：<code>/coach 2</code>。
usage-practice = 发送 /practice，或选择题目：<code>/practice first sums</code>、<code>/practice times tables hard</code>、<code>/practice junior every way</code>、<code>/practice target 10 +-</code>。
usage-solve = 请给我四张牌，如 <code>/solve 3 3 8 8</code>，或者给出牌和目标数：<code>/solve 2 3 5 = 10</code>。
usage-challenge =
    可指定题数（最多 { $most }）和下面任意几项，如 <code>/challenge 10 简单 不限时 “第三周”</code>

    { order-words }
usage-friends = 发送 /friends，或指定榜单：<code>/friends 每日</code>、<code>本周</code>、<code>等级分</code>。
usage-report = 发送 /report 选择一条成绩，或直接给出名次：<code>/report 3</code>、<code>/report 每日 1</code>。
usage-ban = 请在命令后面写上玩家 ID（见 /top 和 /reports）。
unknown-command = 我不认识这个命令。请看 /help。
unknown-link = 我不认识这个链接或代码。请向发送者再要一个。

## Help

welcome =
    用四张牌和 + − × ÷ 算出 24。
    比如 1、2、3、5：<code>(1 + 2) × (3 + 5)</code>
welcome-private = 发送 /deal 开始。
welcome-group = 发送 /deal 开始抢答：点按钮或回复题目，先答对的得分。
help-rules = 四张牌各用一次，用 + − × ÷ 和括号算出 24。A=1，J=11，Q=12，K=13。答对得 10 分，超时或跳过扣一条命。
help-private = 直接输入算式，或依次点牌、符号、牌。
help-group = 依次点牌、符号、牌，或回复题目作答。最先答对的得分，大家共用生命。
help-group-all = 用按钮依次点牌、符号、牌。第一人答对后 { seconds }内答对也得分，大家共用生命。
help-race = 本群的比赛：{ $terms }
help-terminal = 命令：/hint、/skip、/stop、/deal、/rush、/daily、/practice、/coach、/drill、/solve、/top、/stats、/settings、/quit
terminal-again = /deal 再来一局，/quit 退出。
terminal-hand-covered = 准备好了就按回车。
terminal-hand-unranked = 自定义规则：本局不计入你的最佳成绩。
terminal-run-unranked = 自定义规则：不计入你的最佳成绩。
terminal-settings-title =
    ⚙️ <b>设置</b>
    <b>严格：</b>算错结果扣一条命。
    <b>陷阱：</b>有些题无解。
    只有标准规则的成绩计入你的最佳成绩。
terminal-expired = 没有这项设置或这个值。用 /settings 查看全部。
terminal-privacy = 数据不会离开这台电脑。你的成绩和设置保存在 { $folder }，删除该文件夹即可清除。
terminal-lacks = 终端里用不了这个功能。用 /help 查看可用的命令。
bot-description =
    用四张牌和 + − × ÷ 算出 24。
    比如 1、2、3、5：(1 + 2) × (3 + 5)

    可以限时挑战，也可以不限时练习；做每日五题，和朋友对决，或在群里抢答。老师还能给班级布置作业。
bot-short-description = 24 点：四张牌，加减乘除，算出 24。自己玩，和朋友对决，或在群里抢答。
command-deal = 开始游戏
command-rush = 冲刺：三分钟，能做几题做几题
command-cup = 开一场淘汰赛
command-league = 本周联赛
command-drill = 特训：两句讲解，五道题
command-friends = 好友之间的排行榜
command-hint = 要个提示
command-skip = 跳过本题
command-stop = 结束游戏
command-top = 排行榜
command-duel = 和朋友对决，或匹配对手
command-room = 开个房间，一起上牌桌
command-daily = 每日五题
command-practice = 练习：不限时，不扣命
command-coach = 闯关之路：从加减入门到最难的题
command-challenge = 给朋友或全班出一组题
command-challenges = 查看挑战成绩
command-class = 班级：布置作业或做作业
command-solve = 讲解上一题，或求解任意四张牌
command-stats = 我的战绩
command-settings = 语言和规则
command-privacy = 我的数据
command-help = 玩法说明

## Settings

settings-title =
    ⚙️ <b>设置</b>
    只有标准规则的成绩计入世界榜。
settings-title-group = ⚙️ <b>设置</b>（仅限管理员）
button-preset-classic = 经典
button-preset-friendly = 休闲
button-preset-expert = 高手
about-classic = <b>经典：</b>平常的规则。
about-friendly = <b>休闲：</b>1–10 的简单题，每题两分钟，人人都能得分。
about-expert = <b>高手：</b>困难题，每题 30 秒，严格，有陷阱。
about-clock = <b>时限：</b>每题的时间。
about-lives = <b>生命：</b>超时或跳过扣一条。
about-level = <b>难度：</b>固定一种，或由易到难。
about-level-group = <b>难度：</b>固定一种，或由易到难。不限难度时由易到难，除非发牌的人指定一种。
about-deck = <b>牌组：</b>会发到哪些牌。
about-puzzle = <b>题型：</b>“加减入门”是三张牌，只用 + 和 −；“乘法口诀”是三张牌，四种符号都能用；“少儿 24 点”是四张不超过 9 的牌。这三种题型每一步的得数都是整数。只有“24 点”计入世界榜。
about-target = <b>目标数：</b>要算出的数。
about-signs = <b>符号：</b>可以用哪些运算符号。
about-traps = <b>陷阱：</b>有些题无解。
about-strict = <b>严格：</b>算错结果扣一条命。
about-strict-group = <b>严格：</b>算错则本题不能再答。
about-hands = <b>题数：</b>一场比赛有几题。
about-everyone = <b>人人得分：</b>第一人答对后 { seconds }内答对都得分，只能用按钮作答。
about-news = <b>通知对决：</b>对手做完后发消息告诉你。
about-admins = <b>管理员发牌：</b>只有管理员能发起比赛、淘汰赛和对决。
about-quiet = <b>安静：</b>我的消息不响铃，比赛结束后只留下结果。
about-pause = <b>间隔：</b>一场比赛结束后，要等多久才能再发牌。
about-home = <b>话题：</b>可以限定只在本话题里玩。
about-language = “自动”跟随 Telegram 的语言；在群里，跟随第一个发牌的人。
button-settings-house = 🏠 群规
button-settings-time = ⏱ 时限和生命
button-settings-cards = 🃏 牌
button-settings-puzzle = 🧩 题型
button-settings-scoring = 🎯 计分
button-settings-language = 🌐 语言
button-back-to-settings = ‹ 返回
choice-language = { $value ->
        [none] 🌐 自动
       *[other] { $value }
    }
choice-clock = { $value } 秒
choice-lives = { $value } 条命
choice-level = { $value ->
        [easy] { level-easy }
        [medium] { level-medium }
        [hard] { level-hard }
       *[none] 渐难
    }
choice-level-group = { $value ->
        [none] 不限难度
       *[other] { choice-level }
    }
choice-deck = { $value ->
        [13] A–K
       *[other] 1–{ $value }
    }
choice-puzzle = { $value ->
        [first_sums] 加减入门
        [times_tables] 乘法口诀
        [junior] 少儿 24 点
       *[other] 24 点
    }
choice-target = { $value ->
        [none] 默认目标数
       *[other] 算出 { $value }
    }
choice-signs = { $value ->
        [none] 默认符号
       *[other] { $value }
    }
choice-strict = { $value ->
        [0] 宽松
       *[1] 严格
    }
choice-traps = { $value ->
        [0] 无陷阱
       *[1] 有陷阱
    }
choice-hands = { $value } 题
choice-news = { $value ->
        [0] 🔕 不通知对决
       *[1] 🔔 通知对决
    }
choice-everyone = { $value ->
        [0] 抢答得分
       *[1] 人人得分
    }
choice-admins = { $value ->
        [0] 人人可发牌
       *[1] 管理员发牌
    }
choice-quiet = { $value ->
        [0] 🔔 响铃
       *[1] 🔕 安静
    }
choice-pause = { $value ->
        [0] 无间隔
       *[other] { $value } 分钟
    }
choice-home = { $value ->
        [none] 任意话题
       *[other] 仅本话题
    }

## A group's players and seasons, and set times

button-settings-players = 🚫 玩家
players-title =
    🚫 <b>玩家</b>
    点名字，禁止该玩家参加本群的游戏和排行榜。再点一次即可解除，积分也会恢复。
    不在列表里的人：用 /shutout 回复他的消息。
shut-out-done = 已禁止该玩家参加。可在 /settings 的“玩家”里解除。
let-back = 已解除，该玩家可以参加了。
shut-out = 管理员已禁止你参加本群的游戏。
too-many-shut-out = 一个群最多禁止 { $most } 名玩家，请先解除一名。
resting = 本群的比赛之间有间隔，{ $minutes } 分钟后可以开始下一场。
quiet-needs-right = 我只能清理自己的消息。要把玩家的答案也清理掉，请把我设为管理员，并允许删除消息。
button-settings-season = 🏆 赛季
season-title = 🏆 <b>第 { $number } 赛季</b>
season-question = 新赛季所有人从 0 分开始，以上获胜者会保留在 /top 里。此操作无法撤销。
button-end-season = 开始新赛季
season-winners = 🏅 第 { $number } 赛季获胜者
season-ended = 本赛季结束了。
season-begun = 新赛季开始了：/deal
button-settings-schedule = ⏰ 定时比赛
schedule-title =
    ⏰ <b>定时比赛</b>
    定时开一场比赛或淘汰赛，提前五分钟预告。<b>每日五题</b>在 { $morning }:00 发题，{ $evening }:00 发本群排行榜。哪一项连续 { $count } 次没人参加，就自动停止。
schedule-off = 未开启。请选择星期和钟点。
schedule-stopped = 最近 { $count } 场定时游戏都没人参加，我已停止。管理员可以在 /settings 里重新开启。
call-race = ⏰ 比赛 { $minutes } 分钟后开始。
call-cup = ⏰ 淘汰赛 { $minutes } 分钟后开始报名。
daily-post = ☀️ 今天的五题准备好了。请私聊我来做，晚上我会发本群排行榜。
daily-post-stopped = 已经 { $count } 天没人做每日五题，我已停止发送。管理员可以在 /settings 里重新开启。
button-race = 比赛
button-cup = 淘汰赛
button-daily-post = ☀️ 每日五题
schedule-needs-right = ⚠️ 上一场没能发出。我需要发消息的权限，话题也必须是开启的。
button-settings-reminder = 🔔 每日提醒
reminder-title =
    🔔 <b>每日提醒</b>
    当天还没做每日五题时，提醒你一次。连续 { $count } 次没理会就自动停止。
reminder-off = 未开启。请选择钟点。
reminder = 🔔 今天的五题在等你。
reminder-last = 如果这次也不做，我就不再提醒了。
alarm-ask-zone = 用哪个时区？点一个城市，或这样发送：<code>/timezone Nairobi</code> 或 <code>/timezone UTC+3</code>
alarm-next = 下一次：{ $time }
alarm-hour-first = 请先选择钟点。
button-switch-off = 关闭

## The guided first hand

button-guide = 第一次玩？带你做一题
guide-title = 你的第一题
guide-intro = 每张牌用一次，算出 { $target }。依次点牌、符号、牌，两个数就合成一个。不限时。
guide-first-card = 先选一张牌：点 { $key }
guide-sign = 再选符号：点 { $key }
guide-second-card = 再选另一个数：点 { $key }
guide-undo = 这样算不到 { $target }。没关系，点“撤销”。
guide-solved = 算出 { $target } 了：{ $sum }
guide-next = 练习不限时。正式游戏要和时间赛跑，一题没做出就扣一条命。
page-home-guide = { button-guide }
page-guide-title = { guide-title }
page-guide-intro = { guide-intro }
page-guide-first-card = { guide-first-card }
page-guide-sign = { guide-sign }
page-guide-second-card = { guide-second-card }
page-guide-undo = { guide-undo }
page-guide-solved = { guide-solved }
page-guide-next = { guide-next }
page-try-practice = 多练几次就顺手了。试试“练习”：不限时，提示随便用。
page-deferred = 打开刚才没能打开的链接

## Privacy

privacy =
    你的 ID：<code>{ $id }</code>

    我会保存你的 ID、名字和语言，你的设置、对局、成绩、统计和特训，你的对决和等级分，你在每日五题、挑战和对决中的答案，以及你在哪些群玩过、和谁玩过、举报过哪些成绩。聊天内容从不保存。如果群管理员禁止你参加，删除数据也不会解除。

    挑战的出题人能看到你的名字和答案。对决的对手能看到你的名字和用时；你删除数据后，对方仍保留结果，但不再有你的名字。删除的数据在备份中还会保留七天。

    我还会保存你的班级和你在班里的作业。老师只能看到这些作业，看不到你的其他数据。你删除数据后，名单上仍保留你的名字、你做过哪些作业，以及一个简短的指纹，用于你再次加入时回到原来的记录。
privacy-named = 世界榜上会显示你的名字。
privacy-nameless = 你在世界榜上显示为“{ nameless }”。和你比赛过或应邀对决过的人，仍能在好友榜上看到你的名字。
confirm-erase = 要删除你的全部成绩、统计、设置和对局吗？仅由你一人任课的班级也会一并删除。此操作无法撤销。
erased = 你的数据已全部删除，备份中的副本会在七天内清除。

## Buttons

button-undo = 撤销
button-hint = 提示
button-skip = 跳过
button-stop = 结束游戏
button-no-solution = 无解
button-next = 下一题
button-enter = 🙋 报名 · { $count }
button-extend = ⏳ 再等一分钟
button-begin = ▶️ 马上开始
button-follow = 🔔 下次叫我
button-more = 更多命令
button-invite-friend = 邀请朋友
button-deal = 发牌
button-again = 再来一局
button-resume = 继续
button-share = 分享
button-table = 打开牌桌
button-room = 开个房间一起玩
button-join = 进入房间
button-play-daily = 做今日五题
button-find-opponent = 匹配对手
button-play-duel = 开始做题
button-open-duel = 打开对决
button-accept = 应战
button-decline = 拒绝
button-withdraw = 撤回
button-rematch = 再战一局
button-ratings = 等级分榜
button-runs = 世界榜
button-rush-board = 冲刺榜
button-league = 联赛
button-last-week = 上周
button-champions = 历届冠军
button-open-private = 打开私聊
button-week = 本周
button-all-time = 总榜
button-whole-season = 整个赛季
button-world = 世界榜
button-group = 本群
button-friends = 好友榜
button-report = 举报
button-ban = { $number }. 封禁
button-release = { $number }. 放行
button-dismiss = { $number }. 忽略
button-results = { $number }. 成绩
button-hands = 题目
button-csv = CSV 文件
button-workbook = Excel 工作簿
button-preview = 看题或换题
button-newer = ‹ 较新
button-older = 较早 ›
button-picture = 📈 我的进步图
button-hide-name = 隐藏我的名字
button-show-name = 显示我的名字
button-erase = 删除我的数据
button-erase-yes = 确定全部删除
button-erase-no = 保留

## The table's page

page-title = 24 点
page-tagline = 四张牌，加减乘除，算出 24。
page-loading = 加载中…
page-offline = 连接已断开，正在重连…
page-crowded = 请求太频繁，稍后自动重试…
page-not-sent = 还没连上，没有发送。
page-load-failed = 页面没有加载出来，请检查网络。
page-outdated = 游戏已更新。
page-unverified = Telegram 登录没有通过。请关闭后重新打开，或以游客身份玩。
page-as-guest = 以游客身份玩
page-start-again = 重新开始
page-reload = 刷新
page-retry = 重试
page-back = 返回
page-close = 关闭
page-cancel = 取消
page-home = 首页
page-save = 保存
page-saved = 已保存。
page-start = 开始
page-share = 分享
page-copy = 复制
page-copy-link = 复制链接
page-copied = 已复制。
page-copy-by-hand = 请复制这段文字
page-csv = 下载 CSV
page-workbook = 下载 Excel 工作簿
page-you = 你
page-seconds = { seconds }
page-points = { points }
page-hands = { hands }
page-seconds-a-hand = 每题 { seconds }
page-players = { $count } 位玩家
page-level-easy = 简单
page-level-medium = 中等
page-level-hard = 困难
page-level-rising = 渐难
page-mode-run = 闯关
page-mode-rush = 冲刺
page-mode-practice = 练习
page-mode-daily = 每日五题
page-mode-challenge = 挑战
page-mode-room = 房间
page-play = 开始游戏
page-under-way = 继续{ $mode }：第 { $number } 题
page-back-to-room = 回到房间 { $code }
page-home-daily = 每日五题
page-home-daily-about = 所有人同一组题
page-home-practice = 练习
page-home-practice-about = 不限时，不扣命
page-home-join = 加入房间
page-home-join-about = 输入房间号
page-home-host = 创建房间
page-home-host-about = 和朋友或全班一起玩
page-challenges = 挑战
page-top = 排行榜
page-stats = 战绩
page-solver = 求解
page-settings = 设置
page-help = 玩法说明
page-privacy = 隐私
page-cards = 牌
page-rank = { $value ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $value }
    }
page-card-spades = 黑桃 { $rank }
page-card-hearts = 红桃 { $rank }
page-card-diamonds = 方块 { $rank }
page-card-clubs = 梅花 { $rank }
page-plus = 加
page-minus = 减
page-times = 乘
page-divide = 除以
page-undo = 撤销
page-hint = 提示
page-skip = 跳过
page-type = 输入
page-no-solution = 无解
page-next = 下一题
page-stop = 结束
page-send = 提交
page-your-sum = 你的算式
page-hand = 第 { $number } 题
page-hand-of = 第 { $number }/{ $hands } 题
page-lives = 生命：{ $left }/{ $all }
page-how = 用所有的牌算出 { $target }：依次点牌、符号、牌。
page-how-every-way = 找出所有解法。
page-how-traps = 有些题无解。
page-how-strict = 算错结果扣一条命。
page-sign-next = { $step }：请选一个符号。
page-card-first = 请先点一张牌。
page-only-undo = 牌都用完了。请撤销，或点牌堆重来。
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
        [first_sums] 三张牌，只用 + 和 −，目标数在 20 以内。适合五岁左右起。
        [times_tables] 三张牌，四种符号都能用，目标数来自乘法口诀。
        [junior] 用四张不超过 9 的牌算出 24，只用整数。
       *[other] 用 A 到 K 的四张牌算出 24，方法不限。
    }
page-division-by-zero = 除数不能是零。
page-not-24 = 结果是 { $value }。
page-will-send = 算出 { $target } 了，连上后会自动提交。
page-will-send-typed = 连上后会自动提交你的答案。
page-confirm-skip = 再点一次“跳过”就放弃本题。
page-again = 服务器刚才中断了。你没有任何损失，重新计时。
page-face-down = 准备好了就点“下一题”。
page-solved = 答对了
page-solved-in = 答对了，用时 { $time }
page-end-timed-out = 时间到。
page-end-skipped = 已跳过。
page-end-looked-up = 答对了，但查过答案，不得分。
page-end-struck-out = 最后一条命用完了。
page-end-stopped = 已结束。
page-one-way = { $ending }一种解法：{ $sum }
page-no-way = { $ending }{ $cards } 无解。
page-stop-question = 结束这一局？
page-stop-run = 已得的分数仍然有效。
page-stop-rush = 已答对的题仍然有效。
page-stop-set = 结束后不能重做。
page-stop-yes = 结束本局
page-leave-question = 要离开这一题吗？
page-leave-detail = 计时不会停。时间一到，这题就算没解出。
page-leave-yes = 离开
page-busy = 你还有一局没玩完。
page-continue = 回到那一局
page-busy-stop = 结束它，开始这一局
page-in-chat = 这一局正在聊天中进行。
page-play-here = 在这里玩
page-resume = 继续
page-challenge-paused = 已暂停，进度已保存。
page-challenge-invited = 有人向你发起挑战
page-challenge-name = 出题人和其他玩家会看到你的名字。只能做一次。
page-figure-points = 分
page-figure-solved = 答对
page-figure-best = 最佳成绩
page-figure-best-rush = 最佳冲刺
page-figure-rank = 排名
page-figure-time = 用时
page-figure-streak = 连续天数
page-figure-fastest = 最快一题
page-figure-wins = 比赛获胜
page-rank-number = { $rank }
page-new-best = 刷新个人最佳
page-unranked = 自定义规则：不计入排行榜。
page-daily-tomorrow = 每天 UTC 零点（北京时间 8 点）换新题。
page-play-again = 再来一局
page-leaders = 领先者
page-review = 回顾
page-your-answer = 你的答案：{ $sum }
page-has-no-solution = 这题无解。
page-square-solved = 答对
page-square-hinted = 用提示答对
page-square-missed = 未答对
page-solved-count = 答对 { $solved } 题
page-still-playing = 进行中
page-your-name = 你的名字
page-top-runs = 总榜
page-top-week = 本周
page-top-daily = 每日五题
page-top-rating = 等级分
page-top-rush = 冲刺
page-top-rushes = 冲刺榜
page-top-previous = 上一页
page-top-next = 下一页
page-top-everyone = 所有人
page-top-friends = 好友
page-top-with-friends = 你和你的好友
page-top-no-friends = 邀请别人对决，或在房间、群里比一场，他们就会出现在这里。
page-top-ratings = 等级分榜
page-top-ratings-about = 近 30 天活跃且分数已稳定的玩家。
page-top-no-ratings = 还没有人上榜。大约要比十几场匹配对决。
page-own-rating = 你的等级分暂为 { $rating } 分。多比几场匹配对决就能上榜。
page-report = 举报
page-report-row = 举报 { $name }
page-report-question = 举报这条成绩？
page-report-detail = 如果像是作弊，运营者会查看它的作答过程。对方不会知道是谁举报的。
page-report-gone = 这条成绩已经不在榜上了。
page-reported = 谢谢，已经交给运营者了。
page-top-world = 世界榜
page-top-guests = 游客榜
page-top-made-up = 游客在这里使用随机名字。
page-top-daily-world = 世界榜 · { $day }
page-top-daily-guests = 游客榜 · { $day }
page-top-empty = 还没有成绩，来抢个第一。
page-own-rank = 你的排名：第 { $rank } 名
page-stats-empty = 答对一题，这里就有你的战绩了。
page-stats-levels = 各难度
page-stats-solved = 答对 { $solved }/{ $played } 题
page-stats-typical = 一般用时 { $time }
page-history-weeks = 每周表现
page-history-since = { picture-since }
page-history-empty = { picture-empty }
page-history-kept = { picture-kept }
page-history-speed = 每题用时（秒）
page-history-rate = 正确率
page-history-rating = 等级分
page-history-numbers = 具体数字
page-history-week = 周
page-history-time = 用时
page-history-solved = 答对
page-history-mastery = 掌握度
page-history-too-few = { picture-too-few }
page-history-counts = { coach-counts }
page-history-count = { coach-count }
page-history-coach = 跟教练练一练
page-solver-cards = 四张牌
page-solver-about = 输入或点选任意四张牌，查看全部解法和步骤。
page-solver-rule = 查过的题，十分钟内答对不得分。
page-solve = 求解
page-solutions = { $count ->
        [0] 无解
       *[other] { $count } 种解法
    }
page-rules = 规则
page-rules-about = 从下一局起生效。只有标准规则的成绩计入排行榜。
page-setting-language = 语言
page-setting-clock = 时限
page-setting-lives = 生命
page-setting-level = 难度
page-setting-deck = 牌组
page-setting-puzzle = 题型
page-setting-target = 目标数
page-setting-signs = 符号
page-setting-strict = 答错时
page-setting-strict-about = 严格：算错结果扣一条命。
page-setting-traps = 陷阱
page-setting-traps-about = 有陷阱时，约五分之一的题无解。
page-setting-hands = 题数
page-setting-news = 对决通知
page-setting-news-about = 对手做完后，在 Telegram 里通知你。
page-setting-seconds = 每题秒数
page-other = 其他
page-other-number = { $label }：其他数值
page-guest = 你是游客
page-guest-about = 这个浏览器会记住你。如果是公用电脑，用完请退出。
page-sign-out = 退出登录
page-sign-out-question = 在这个浏览器上退出？
page-sign-out-detail = 游客退出后无法再登录，战绩、挑战和房间都找不回来。班级可以凭密钥或个人代码再次打开。
page-privacy-kept = 保存了什么
page-privacy-guest = 你是游客，只凭这个浏览器里的一个密钥来识别。{ $days } 天没有访问，数据就会被删除。
page-privacy-telegram = 你已通过 Telegram 登录，和聊天里是同一个玩家。你的 ID 是 { $id }。
page-privacy-data = 服务器会保存你的名字和语言，你的设置、对局、成绩、统计和特训，你的对决和等级分，和你玩过的人、你的举报，以及你在每日五题、挑战、对决和房间里的答案。
page-privacy-others = 挑战的出题人和房主能看到你的名字和答案。对决的对手能看到你的名字和用时；你删除数据后，对方仍保留结果，但不再有你的名字。本页面没有广告，也没有追踪。
page-privacy-classes = 服务器还会保存你的班级和你在班里的作业，老师只能看到这些作业。班级中的游客不会因久未访问而被删除；老师两年没有打开的班级会被删除。你删除数据后，名单上仍保留你的名字和你做过哪些作业；Telegram 玩家还会留下一个简短的指纹，用于回到原来的记录。
page-privacy-contests = 参加比赛的预赛后，参赛的老师能看到你的名字、班级、做出的题数和用时。这些会保留 400 天。
page-hide-name = 隐藏我的名字
page-hide-name-about = 排行榜上会显示为“{ nameless }”。房间、挑战、邀请对决和好友榜里仍显示你的名字。
page-erase-about = 删除后，你的成绩、统计、设置和对局都会清除。备份中还会保留七天。
page-erase = 删除我的数据
page-erase-question = 删除你的全部数据？
page-erase-detail = 仅由你一人任课的班级也会一并删除。此操作无法撤销。
page-erase-yes = 确定全部删除
page-help-rules = 四张牌各用一次，用 + − × ÷ 算出 24。A=1，J=11，Q=12，K=13。中间可以出现分数。
page-help-answering = 怎么作答
page-help-tap = 点按
page-help-tap-about = 依次点牌、符号、牌，两张就合成一堆。第三步会自动提交。
page-help-drag = 拖动
page-help-drag-about = 把一张牌拖到另一张上，再选符号。
page-help-type = 输入
page-help-type-about = 直接写出整个算式，可以用括号。
page-help-modes = 玩法
page-help-run = 答对得 10 分，超时或跳过扣一条命。每局三次提示；用一次本题得 5 分，用两次得 2 分。
page-help-rush = { mode-rush-intro }
page-has-seen = 看过题目
page-help-practice = 不限时，不扣命，提示免费。跳过的题还会再出现。
page-help-drill = 由教练安排：先讲一个技巧，再做五道要用它的题。
page-help-daily = 每天一次，所有人做同样的五题。每次提示罚时 30 秒。
page-help-duel = 和一位对手做同样的五题，各自找时间做。中途离开算没做出。
page-help-challenge = 一组带链接的题，朋友或同学可以各自找时间做。
page-help-room = 所有人同时拿到同一手牌，在各自的屏幕上作答。
page-help-keyboard = 键盘
page-key-card = 选中这个点数的牌
page-key-pile = 选中牌堆
page-key-sign = 选符号
page-key-move = 在牌之间移动并选中
page-key-reset = 本题重来
page-key-type = 输入算式
page-days = { days }
page-hours = { hours }
page-mode-duel = 对决
page-duels = 对决
page-duel-pitch = 五道题，一决高下
page-duel-about = 双方做同样的五题，随时都可以做。做对多的赢，一样多就比用时。
page-duel-guests = 匹配对决需要 Telegram 账号。
page-duel-name = 对手会看到这个名字。
page-go-on = 继续
page-find-opponent = 匹配对手
page-find-another = 换个对手
page-invite-friend = 邀请朋友
page-accept = 应战并开始
page-play-hands = 开始做题
page-decline = 拒绝
page-withdraw = 撤回
page-duels-all = 全部对决
page-duels-open = 进行中
page-duels-recent = 最近的对决
page-duel-rated = 匹配对决
page-duel-your-link = 你的邀请
page-duel-invitation = 算 24 点，你能比我快吗？五道题，大约两分钟。
page-duel-time-left = { $time }后过期。
page-duel-inviting = 等朋友应战
page-about-inviting = 把链接发给一位朋友。你们不必同时做题。
page-duel-queued = 等待对手
page-about-queued = 你的成绩在等下一位等级分相近的玩家，对方做完后才计分。
page-duel-invited = 有人向你挑战
page-about-invited = { $name } 约你比五道题，大约两分钟。做对多的赢，一样多就比用时。
page-duel-your-turn = 轮到你了
page-about-your-turn = 你和 { $name } 的五道题已经准备好了。
page-duel-playing = 你正在做题
page-about-playing = 没做的题都算没做出。
page-duel-their-turn = 轮到对手了
page-about-their-turn = { $name } 做完就出结果。
page-duel-they-play = 对手正在做题
page-about-they-play = { $name } 做完就出结果。
page-duel-taken = 已有对手
page-about-taken = 这场对决已经有两位玩家了。你可以自己发起一场。
page-duel-declined = 已拒绝
page-about-declined = 这场对决已被拒绝，不计成绩。
page-duel-withdrawn = 已撤回
page-about-withdrawn = 邀请已经撤回。
page-duel-not-counted = 不计等级分
page-about-not-counted = 这次成绩不参加匹配。
page-duel-expired = 已过期
page-about-expired = 还没等双方都做完，对决就过期了，不计成绩。
page-duel-won = 获胜
page-duel-lost = 落败
page-duel-drawn = 平局
page-duel-you-win = 你赢了！
page-duel-wins = { $name } 获胜
page-duel-not-rated = 这场对决不计等级分。
page-duel-had-rematch = 那场对决只能再战一次，就是这一场。
page-duel-you = 你
page-duel-hand = 题
page-duel-total = 合计
page-duel-hints = 每次提示在合计里罚时 30 秒。
page-duel-face-down = 离开太久，余下的题都算没做出。
page-stop-duel = 余下的题都算没做出。
page-pace = 对手的各题成绩
page-pace-live = 在线 · 第 { $number } 题
page-pace-first = 你先做，给对手立个标杆。
page-pace-queued = 暂时没有合适的对手，你的成绩会留给下一位玩家。
page-figure-rating = 等级分
page-figure-change = 变化
page-figure-peak = 最高
page-figure-duels = 匹配场数
page-figure-rivalry = 总比分
page-provisional = 问号表示暂定：多比几场匹配对决就会去掉。
page-new-challenge = 新建挑战
page-challenge-about = 拿到链接的人各自找时间做同一组题，每人一次。时限取自你的设置。
page-timed = 限时
page-untimed = 不限时
page-make-challenge = 生成挑战
page-your-challenges = 你的挑战
page-no-challenges = 你还没有建过挑战。
page-link = 浏览器链接
page-link-telegram = Telegram 链接
page-challenge-invitation = 你能算出 24 吗？来试试我的挑战。
page-play-it = 自己做一遍
page-results = 成绩
page-nobody-played = 还没有人做过。把链接发给朋友或全班吧。
page-and-more = ……还有 { $count } 人
page-home-classes = 班级
page-home-classes-about = 老师和学生
page-mode-work = 班级作业
page-back-to-class = 返回班级
page-solution-held = 解法稍后公布。
page-too-long = 内容太长，无法发送。请分几次粘贴。
page-room-for-class = 只有本班学生能加入，每局成绩都会记入成绩册。此屏幕用于投影。
page-room-ranked = 向学生显示领先者
page-class-tab-work = 作业
page-class-tab-pupils = 学生
page-class-tab-gradebook = 成绩册
page-class-tab-settings = 设置
page-class-all = 全部班级
page-class-yours = 你的班级
page-class-archive = 已归档
page-class-you-teach = 你是这个班的老师
page-class-to-do-count = { $count ->
        [0] 没有待做的作业
       *[other] { $count } 份待做
    }
page-class-have-code = 有代码吗？
page-class-code = 代码
page-class-code-about = 班级代码、你的个人代码，或老师的密钥。
page-class-for-teachers = 老师专区
page-class-pitch = 布置作业，查看完成情况，记录成绩。学生无需账号。
page-class-make = 创建班级
page-class-make-yes = 创建
page-class-name = 班级名称
page-class-teacher-name = 学生对你的称呼
page-class-choose = 请选择…
page-class-joining = 加入班级
page-class-taught-by = 老师：{ $names }
page-class-between-names = { list-separator }
page-class-code-is-of = 这是 { $name } 的个人代码。老师也知道这个代码，在浏览器里请只用它做班级作业。
page-class-pupil-notice = { class-notice }
page-class-teacher-notice = 此代码会让你成为这个班的老师，可以查看学生和作业，也可以布置作业。
page-class-join = 加入班级
page-class-join-teacher = 以老师身份进入
page-class-is-me = 是我
page-class-stay = 保持登录
page-class-stay-about = 只在自己的设备上勾选。否则关闭此标签页或半小时不操作后，会自动退出。
page-class-signed-in-as = 已登录：{ $name }
page-class-sign-out-about = 如果是公用电脑，用完请退出。
page-class-sign-out-detail = 成绩会保留，向老师要个人代码即可再次进入。你在这里玩过的其他内容将无法找回。
page-class-to-do = 待完成
page-class-all-done = 目前没有要做的作业。
page-class-your-marks = 你的成绩
page-class-board = 班级排行榜
page-class-join-live = 加入课堂对战
page-class-times-in = 时间以班级时区为准：{ $zone }。
page-class-held-note = 老师设置了截止后才公布解法。
page-class-pupil-count = { $count ->
        [0] 还没有学生
       *[other] { $count } 名学生
    }
page-class-first-steps = 用这个代码邀请学生，或粘贴名单，为每人打印个人代码。
page-class-paste-names = 粘贴名单
page-class-set-work = 布置作业
page-nearby-title = 在这台电脑上上课
page-nearby-play-live = 现在和全班一起玩
page-nearby-pupils-go-to = 学生连上同一个 Wi-Fi，扫描二维码或输入：
page-nearby-qr = 网址的二维码
page-nearby-if-it-fails = 如果打不开
page-nearby-firewall = 请在这台电脑的防火墙中允许 make24。如果 Wi-Fi 把设备互相隔离，请改用手机热点。
page-nearby-other-network = 这台电脑还连着另一个网络，在那里的网址是 { $address }。
page-nearby-not-from-home = 学生在家连不上这台电脑。只有在它的网络里、make24 运行时才能做作业。
page-nearby-no-network = 这台电脑没有连上学生能访问的网络。请连上他们的 Wi-Fi，再重新开始上课。
page-class-play-live = 课堂对战
page-class-no-work = 还没有布置作业。
page-class-invite = 邀请学生
page-class-join-at = 打开 { $address }，点“班级”，输入
page-class-qr = 班级链接的二维码
page-class-invitation = 来加入 24 点班级“{ $name }”。
page-class-locked-note = 班级已锁定，暂时无法用此代码加入。可在“设置”中解锁。
page-class-archived-note = 这个班已归档，只能查看，不能更改。
page-class-zone = 时区
page-class-change = 更改
page-class-class-code = 班级代码
page-class-renew = 更换
page-class-renew-question = 更换班级代码？
page-class-renew-detail = 旧的代码、链接和二维码将失效。已加入的学生不受影响，个人代码不变。
page-class-switch-board = 班级排行榜
page-class-switch-board-about = 学生可以看到彼此的名字和答对的题数。
page-class-switch-lock = 锁定班级
page-class-switch-lock-about = 班级代码不再允许新人加入，个人代码仍可使用。
page-class-switch-archive = 归档
page-class-switch-archive-about = 适合学期结束时：成绩保留，不能再布置或完成作业。
page-class-teachers = 老师
page-class-owner = 所有者
page-class-nameless-teacher = 一位老师
page-class-leave = 退出班级
page-class-remove-name = 移除 { $name }
page-class-remove-teacher-detail = 要再次担任这个班的老师，需要新的邀请。已布置的作业会保留。移除另一位所有者会使班级密钥失效。
page-class-codes-out = { class-codes-out }
page-class-renew-codes = { button-renew-codes }
page-class-keep-codes = { button-keep-codes }
page-class-invite-teacher = 邀请老师
page-class-invite-teacher-detail = 另一位老师可以查看所有学生的作业、布置作业和修改名单。只有所有者能删除班级。
page-class-invite-teacher-about = 把这个代码或链接交给一位老师，只能使用一次。
page-class-no-key = 密钥属于所有者。要在另一台设备上打开这个班，请生成一份邀请，在那台设备上使用。
page-class-new-key = 新密钥
page-class-new-key-detail = 凭密钥可在任何设备上以所有者身份打开这个班。新密钥会取代旧密钥。
page-class-key = 这个班的密钥
page-class-key-shown = 请记下来，不要让学生看到。换了设备或浏览器忘记你时，在“班级”中输入它即可打开这个班。只显示这一次。
page-class-key-kept = 我已记下
page-class-key-copied = “{ $name }”的老师密钥：{ $key }
page-class-delete = 删除班级
page-class-delete-question = 删除这个班？
page-class-delete-detail = 名单、作业和成绩将对所有人删除，无法撤销。请先下载成绩册。
page-class-delete-yes = 确认删除
page-class-add-pupils = 添加学生
page-class-names = 名单
page-class-names-about = 每行一个，或直接从表格粘贴。每人会得到一个个人代码。
page-class-added = 已添加 { $added } 人。{ $known ->
        [0] { "" }
       *[other] { $known } 人已在名单中。
    }
page-class-check = 核对名单
page-class-check-about = 目前还没有保存。请指明每一列是什么，并取消勾选不是学生的行。
page-class-column = 第 { $number } 列
page-class-column-name = 姓名
page-class-column-id = 学号
page-class-column-unused = 不使用
page-class-left-aside = 已略过 { $count } 行，每行都注明了原因。
page-class-aside = { $why ->
        [heading] 表头
        [no_name] 没有姓名
        [long_name] 太长，不像姓名
        [several_names] 可能是多名学生
        [repeated] 姓名重复
        [known] 已在名单上
       *[no_pupil] 看起来不是学生
    }
page-class-add-ticked = 加入名单：{ $count } 人
page-class-undo-paste = 撤销上次粘贴（{ $count } 人）
page-class-to-match = 有人用名单上已有的名字加入了。
page-class-match = { class-match }
page-class-same-pupil = { button-same-pupil }
page-class-other-pupil = { button-other-pupil }
page-class-other-device = 在其他设备上
page-class-leave-detail = { confirm-leave-class }
page-class-joined = 已加入
page-class-on-telegram = 已通过 Telegram 加入
page-class-not-joined = 尚未加入
page-class-manage = 管理 { $name }
page-class-no-pupils = 还没有学生。
page-class-personal-code = 个人代码
page-class-personal-codes = 个人代码
page-class-rename = 改名
page-class-rename-detail = 只更改在本班的名字。
page-class-extra-time = 延长时间
page-class-extra-time-detail = 适用于计时作业和现场游戏。不会告诉同学。
page-class-extra-none = 不延长
page-class-extra-percent = 延长 { $percent }%
page-class-reset = 重置代码
page-class-reset-detail = 适用于代码丢失或泄露。旧代码将失效，成绩保留。
page-class-merge = 合并
page-class-merge-detail = 适用于同一名学生出现两次。这一行会消失，成绩并入另一行；两边都有成绩时，以较早的为准。
page-class-merge-into = 合并到
page-class-remove = 移除
page-class-remove-detail = 该学生将离开班级，其在本班的成绩会被删除，无法撤销。
page-class-codes-about = 凭个人代码可在任何电脑上登录。请把纸条分别发给本人。
page-class-only-new = 只显示尚未加入的学生
page-class-copy-list = 复制名单
page-class-print-elsewhere = Telegram 内无法打印。请复制名单，或在“设置”中生成密钥，再用浏览器打开班级。
page-class-slip = 打开 { $address }，点“班级”，输入此代码。不要告诉别人。
page-class-title = 标题
page-class-due-day = 截止日期
page-class-due-time = 截止时间
page-class-due-about = 时区：{ $zone }。不填日期即不设截止。
page-class-hold = 暂不公布解法
page-class-hold-about = 截止前没有提示，也不显示解法。
page-class-work-kind = 布置什么
page-class-work-hands = 所有人同一组题
page-class-stage-about = 每个学生做自己下一关的五道题，不限时。你会看到是哪一关、得了几颗星。
page-class-preset-about = 学生的练习和新手引导都用这个题型，新作业也默认用它。
page-class-held = 截止后公布解法
page-class-set-it = 布置
page-class-due = { $time } 截止
page-class-starts = { work-starts }
page-class-when = 稍后开始或定期重复
page-class-start-day = 开始日期
page-class-start-time = 开始时间
page-class-weekly = 每周重复
page-class-weekly-about = 开始一周后，会用新题布置一份同类作业。要停止，请修改最新的一份。
page-class-for-whom = 布置给谁
page-class-for-all = 全班
page-class-for-some = 部分学生
page-class-status-not-set = 未布置
page-class-hinted = 用了提示：{ $count }
page-class-wrong = 试过但答错：{ $count }
page-class-unaided = 独立答对
page-class-with-hints = 用提示答对
page-class-report = 给家长的报告
page-class-report-about = 在这个游戏里，孩子用几张牌和 + − × ÷ 算出一个数。
page-class-report-done = 已完成作业：{ $done } 份，共 { $all } 份。
page-class-then = 之前
page-class-now = 现在
page-class-level-unaided = { $level }：独立答对
page-class-whole-class = 全班整体独立答对
page-class-report-next = 接下来要练习：{ $name }。
page-class-report-note = “之前”和“现在”分别指已完成作业的前一半和后一半。全班数据取自同样的作业，做过的学生不足五人时不显示。
page-class-was-due = 已于 { $time } 截止
page-class-no-due = 不设截止
page-class-played-live = 课堂对战
page-class-raced = 竞速，不计入总分
page-class-status-done = 已完成
page-class-status-team = 小组完成
page-class-status-late = 迟交
page-class-status-started = 进行中
page-class-status-missing = 未交
page-class-status-open = 未开始
page-class-status-erased = 已删除
page-class-status-absent = 缺席
page-class-status-reopened = 已重开
page-class-status-count = { $status } { $count }
page-class-hardest-hands = 各题（由难到易）
page-class-techniques = 各技巧（由难到易）
page-class-mean-time = 平均 { $time }
page-class-remind = 提醒未完成的 { $count } 人
page-class-remind-question = 发送提醒？
page-class-remind-detail = 每份作业只能提醒一次。使用 Telegram 的学生会收到消息；其他学生只有正打开本页面时才会看到，作业会一直列在“待完成”中。
page-class-reminded = 已发送提醒。
page-class-edit = 修改
page-class-reuse = 复用
page-class-reuse-title = 布置给另一个班
page-class-reuse-in = 班级
page-class-no-other = 你没有别的班，请先创建一个。
page-class-delete-work = 删除
page-class-delete-work-question = 删除这份作业？
page-class-delete-work-detail = 它的成绩和答案将从成绩册中删除，无法撤销。
page-class-answers = 答案
page-class-erased-note = 该学生删除了自己的数据，这些答案也随之删除。只有老师能让其重做。
page-class-reopen = 为该学生重开
page-class-reopen-yes = 重开
page-class-reopen-late = 该学生仍可完成，且不算迟交。
page-class-reopen-again = 该学生可以重做同样的题。重做开始前，现有成绩保留。
page-class-progress = 学习进度
page-class-figure-done = 已完成作业
page-class-figure-time = 平均用时
page-class-chart = 答对比例
page-class-book-empty = 有了学生和作业，这里就会出现成绩册。
page-class-find = 查找学生
page-class-pupil = 学生
page-class-total = 总计
page-class-earlier = 更早的作业
page-class-later = 更晚的作业
page-class-stretch = 第 { $from }–{ $to } 份，共 { $all } 份
page-class-book-about = 数字是独立答对的题数，点击可查看答案。总计是独立答对的题占全部题目的比例。
page-pick-title = 标题（可不填）
page-pick-page = { challenges-page }
page-pick-newer = 较新
page-pick-older = 较早
page-pick-source = 题目
page-pick-drawn = 随机出题
page-pick-own = 自己出题
page-pick-technique = 要用到的技巧
page-pick-any = 不限
page-pick-more = 更多选项
page-pick-changing = 每题不同
page-pick-list-target = 要换目标数，就写在行末：= 10
page-pick-list = 你的题目
page-pick-list-about = 每行一题，最多 50 题。可以输入，也可以从表格粘贴。
page-pick-preview = 预览题目
page-pick-again = 全部换一批
page-pick-hands = 预览
page-pick-swap = 换掉第 { $number } 题

## Paper and the whiteboard

page-paper = 打印与白板
page-paper-kind = 要做什么
page-paper-sheet = 练习纸
page-paper-cards = 可剪下的题卡
page-paper-whiteboard = 白板
page-paper-levels = 每个难度一张
page-paper-levels-about = 最多勾选三个。各张看起来一样，只能靠小圆点区分。
page-paper-make = 生成
page-print = 打印
page-paper-same = 这个网址的题目始终不变。A4 和 Letter 纸都适用。
page-paper-elsewhere = Telegram 无法打印。请复制链接，在浏览器中打开。
page-paper-both-sides = 选择双面打印、长边翻转，解法就会印在背面。
page-paper-name = 姓名
page-paper-rules = 算出圆圈里的数。每张牌用一次，可以用 { $signs }。
page-paper-whole = { hand-whole }
page-paper-play = 在线做这些题
page-paper-key = 参考答案
page-paper-more-ways = 另有 { $count } 种
page-paper-clock = 计时
page-paper-solution = 解法
page-paper-solution-of = 解法 { $number }/{ $all }
page-paper-how = 谁想出来了？一边听，一边点出来。
page-paper-other-hands = 换一组题

page-room-role = 这块屏幕
page-room-role-yes = 我也参加
page-room-role-no = 只用来投影
page-room-scoring = 计分
page-room-scoring-yes = 人人得分
page-room-scoring-no = 抢答得分
page-room-sound = 声音
page-room-makes-names = 自动给玩家起名
page-room-hand-over = 转到另一台设备
page-room-hand-over-detail = 适用于换了设备重新加入的玩家。对方会得到这个名字和它的分数。
page-room-hand-over-to = 对方现在的名字
room-is-empty = 还没有人加入。没有设备时，可以用白板。
page-room-goal = 全班的目标
page-room-goal-reached = 你们达成了全班的目标！
page-room-another-way = 再找一种解法
page-room-extend = 加 30 秒
page-room-allow-hints = 允许提示
page-room-who-is-stuck = 谁卡住了？
page-room-who-is-stuck-detail = 这会显示他们的名字，请在别人看不到的屏幕上打开。
page-room-look-at-ways = 可以这样解
page-room-together = 大家一共解出了 { $solved } 题！
page-room-good-ways = 你又找到了 { $count } 种解法。
page-room-good-solves = 你为全班解出了 { $count } 题。
page-room-good-stayed = 你坚持到了最后。
page-room-pace = 下一题
page-room-pace-yes = 自动开始
page-room-pace-no = 由我开始
page-room-format = 玩法
page-room-format-together = 同步
page-room-format-rush = { page-mode-rush }
page-room-format-knockout = 淘汰赛
page-room-format-together-about = 所有人同时做同一题。
page-room-format-rush-about = 三分钟，各做各的。跳过扣 10 秒。做出最多的获胜。
page-room-format-knockout-about = 每题都要按时做出，否则淘汰。大家都能看到谁还在。最后两人先拿下三题的获胜。
page-room-confirm-skip = 再点一次“跳过”，会扣 10 秒。
page-room-rush-done = 所有题都做过了。
page-room-solved-by-all = 题，大家一共做出
page-room-still-in = 剩余：{ $count } 人
page-room-went-out = 本题淘汰：{ $count } 人
page-room-halves = 最快的 { $count } 人晋级
page-room-last-two = 每题快者得分，先得三分获胜。
page-room-you-are-in = 你还在场上。
page-room-knocked-out = 你已出局，还可以跟着做着玩。
page-room-own-place = 你排第 { $place } 名
page-room-teams = 队伍
page-room-team = 第 { $number } 队
page-room-no-team = 不分队
page-room-team-count = 队伍数
page-room-draw-teams = 随机分队
page-room-teams-about = 填 0 表示不分队。想自己安排，请点某位玩家。
page-room-teams-average = 队伍得分是队员的平均分。
page-room-share = 共用这台设备
page-room-share-about = 还有谁用这台设备？成绩会记给每个人，并标为小组完成。
page-room-share-names = 每行一个名字
page-room-host-code = 房主代码
page-room-host-code-about = 请记下它。这台设备出问题时，在另一台上用它加入，就能拿回座位和控制权。
page-room-host-code-detail = 请只在玩家看不到的地方显示。
page-room-of-heat = { $title }的预赛。参赛的老师能看到你的名字、班级、做出的题数和用时。
page-room-of-final = { $title }的决赛。所有观众都能看到决赛选手的名字。
page-contests = 比赛
page-back-to-contest = 返回比赛
page-contest-pitch = 各班在方便的时候做同一组题，成绩最好的进入淘汰制决赛。
page-contest-make = 创建比赛
page-contest-through = 决赛名额
page-contest-closing-day = 预赛截止日
page-contest-closes = 预赛截止：{ $time }
page-contest-closed = 预赛已截止
page-contest-home = 组织者
page-contest-home-none = 只有我
page-contest-home-about = 选了班级后，该班所有老师在任何设备上都是组织者。
page-contest-code-about = 给其他老师用，不要给学生。
page-contest-enter = 报名预赛
page-contest-who = 参赛者
page-contest-group = 没有班级的小组
page-contest-group-name = 小组名称
page-contest-who-sees = 参赛的其他老师只能看到每名学生的名字、班级、做出的题数和用时。
page-contest-close = 截止预赛
page-contest-close-detail = 正在进行的预赛会立即结束。之后所有老师都能看到题目和完整的成绩表。
page-contest-heats = 预赛
page-contest-no-heats = 还没有人报名。
page-contest-heat-waiting = 未比赛
page-contest-heat-playing = 房间已开放
page-contest-heat-played = 已比完
page-contest-heat-void = 成绩作废
page-contest-void-about = 作废的预赛不计成绩，但结果会保留。
page-contest-average = 平均做出 { $solved } 题
page-contest-play-heat = 开始
page-contest-manage = { $name }的更多操作
page-contest-rerun = 重赛
page-contest-remove-heat = 移除这场预赛
page-contest-results-go = 它的成绩会被删除，房间会关闭。题目保持不变。
page-contest-table = 成绩表
page-contest-table-about = 先比做出的题数，再比用时；加时已折算。
page-contest-table-own = 你自己的学生。其他人在预赛截止后显示。
page-contest-more = 显示更多
page-contest-hands = 题目
page-contest-final = 决赛
page-contest-finalist = 晋级
page-contest-winner = 冠军
page-contest-replace = 替换
page-contest-group-about = 他们凭房间码加入。
page-contest-move-detail = 下一位凭房间码进入决赛的新成员将作为这名选手参赛。
page-contest-in-their-place = 替补
page-contest-open-final = 开启决赛
page-contest-final-code = 已邀请决赛选手。他们也可以用代码 { $code } 加入。
page-contest-new-final = 重新决赛
page-contest-new-final-detail = 现在的房间会关闭，名次不再有效。
page-contest-change = 修改设置
page-contest-reopens = 改晚截止时间会重新开放预赛。老师们可能已经看过题目。
page-contest-renew = 更换代码
page-contest-renew-detail = 旧代码将失效，已报名的不受影响。
page-contest-delete = 删除比赛
page-contest-delete-detail = 成绩表和房间会对所有老师永久删除。
page-contest-certificates = 证书
page-contest-certificate = 证书
page-contest-print-for = 打印范围
page-contest-everyone = 所有参赛者
page-contest-print-elsewhere = Telegram 无法打印。请在班级设置里生成密钥，再用浏览器打开比赛。
page-contest-award-winner = 荣获冠军
page-contest-award-placed = 荣获第 { $place } 名
page-contest-award-finalist = 晋级决赛
page-contest-award-took-part = 参赛纪念
page-no-fractions = 不需要分数
page-make-room = 生成房间
page-room-code = 房间号
page-code-about = 六位字母和数字，见房主的屏幕。
page-code-wrong = 房间号是六位字母和数字，不含 0、1、I、L、O。
page-join = 加入
page-another-code = 输入房间号
page-name-question = 你叫什么名字？
page-room-name = 房主和其他玩家会看到这个名字。
page-room-title = 房间 { $code }
page-lobby = 等候室
page-join-at = 打开 { $address }，输入房间号
page-qr = 房间链接的二维码
page-invite = 邀请
page-room-invitation = 来房间 { $code } 一起玩 24 点。
page-you-are-in = { $name }，你已加入
page-wait-for-start = 等待房主开始。
page-players-title = 玩家
page-nobody-yet = 有人加入后，名字会显示在这里。
page-away = 离线
page-lock = 锁定房间
page-name = 名字
page-rename = 改名
page-remove = 移出房间
page-remove-detail = 分数会一并移出房间。你可以让对方带着分数回来。
page-removed = 已移出
page-let-back-in = 允许回来
page-full-screen = 全屏
page-have-it = { $have }/{ $present } 人已算出
page-you-have-it = 你算出来了！
page-sit-out = 你查过这题的答案，本题不参加。
page-pause = 暂停
page-paused = 已暂停
page-paused-left = 还剩 { seconds }
page-awaits-players = 没有玩家在线。有人回来后会继续。
page-end-hand = 结束本题
page-next-hand = 下一题
page-next-in = { seconds }后继续
page-wait-for-host = 等待房主继续。
page-not-this-time = 这题没得分
page-own-place = 你排第 { $place } 名，共 { points }
page-solvers = { $count ->
        [0] 没有人算出来
       *[other] { $count } 人算出
    }
page-first-solver = 最快：{ $name }
page-found-by = { $count } 人
page-unfound = 没人想到的解法
page-no-leaders = 还没有人领先。
page-finish = 结束比赛
page-finish-yes = 确定结束
page-finish-question = 现在就结束比赛？
page-finish-detail = 按目前的得分排名。
page-podium = 领奖台
page-no-winner = 比赛结束
page-rematch = 再来一场
page-earlier-games = 之前各场的文件
page-earlier-game = 第 { $number } 场
page-stay-for-rematch = 留在这里，可以再来一场。

## Words that players type

words-plus = 加, 加上
words-minus = 减, 减去, 减掉, 负
words-times = 乘, 乘以, 乘上, 乘于
words-divided-by = 除, 除以, 除于
words-equals = 等于, 约等于
words-grammar =
    open: 左括号, close: 右括号, gives: 得/得到/得出/是/就是/为, and: 与/和/跟/又, of: 的, their-sum: 的和/之和/相加/加起来/加在一起,
    their-difference: 的差/之差/相减, their-product: 的积/之积/的乘积/相乘/乘起来/倍, their-quotient: 的商/之商/相除,
    it: 它/结果, scale: 千/万/亿, factorial: 阶乘, suit: 黑桃/红桃/红心/方块/方片/梅花
words-numbers =
    0: 零/〇, 1: 一/壹/幺, 2: 二/两/贰, 3: 三/叁, 4: 四/肆, 5: 五/伍, 6: 六/陆, 7: 七/柒, 8: 八/捌, 9: 九/玖, 10: 十/拾,
    20: 廿, 100: 百/佰
words-cards = 1: 尖/尖儿, 11: 勾/钩/勾儿/丁/杰克, 12: 圈/圈儿/皮蛋/皇后/王后, 13: 凯/老K/国王, 2: 俩, 3: 仨
words-powers = 平方, 立方, 次方, 次幂, 乘方, 自乘
words-other-operations = 根号, 开方, 开根, 取整, 取余, 一半, 减半, 翻倍, 加倍, 双倍, 倒数, 相反数, 对数
words-units = 点, 秒, 分, 步, 题, 次, 种, 张, 个, 数
words-labels = 步骤, 方法, 解法, 方案
words-fillers = 再, 先, 然后, 最后, 后, 之后, 接着, 用, 把, 剩, 还剩, 剩下, 剩下的, 一个, 另一个, 约, 去, 所得, 所得到
words-also-talk = 加, 减, 乘, 除, 负, 尖, 勾, 钩, 丁, 圈, 凯
words-sayings = 一下, 一共, 一定, 一起, 一样, 十分, 加油, 不管三七二十一, 加减乘除
words-around-no-solution = 我觉得, 这题, 此题, 本题, 这个, 应该, 肯定, 是, 的, 吧, 啊, 呀, 啦, 哈
words-no-solution = 无解, 没有解, 没解, 没有答案, 没答案, 不可能, 不可解
words-hint = 提示, 提示一下, 给个提示, 给点提示, 要提示, 求提示
words-help = 帮助, 规则, 玩法, 怎么玩, 帮帮我
words-again = 再来, 再来一局, 再来一次, 再玩一次, 再玩一局, 重来, 重新开始, 开始, 发牌
words-skip = 跳过, 过, 下一题, 换一题, 放弃
words-stop = 停, 停止, 结束, 退出, 不玩了
words-dont-know = 不会, 不会啊, 不会做, 我不会, 不知道, 我不知道, 想不出来, 算不出来, 太难了
words-name-column = 姓名, 名字, 名单, 学生
words-given-name-column = 名
words-family-name-column = 姓
words-id-column = 学号, 学籍号
words-other-column = 家长, 父亲, 母亲, 监护人, 老师, 学校, 班级, 用户, 排名, 名次, 名称, 报名, 签名, 电话
words-summary-row = 合计, 总计, 小计, 平均, 平均分
words-today = 今天
words-tomorrow = 明天
words-weekdays = 周一, 周二, 周三, 周四, 周五, 周六, 周日/周天
words-months = 一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月
words-around-a-date = 之前, 前, 截止
words-zones =
    北京: Asia/Shanghai, 新加坡: Asia/Singapore, 东京: Asia/Tokyo, 伦敦: Europe/London,
    纽约: America/New_York, 洛杉矶: America/Los_Angeles
