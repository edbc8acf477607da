# Every text in Simplified Chinese, under the same keys as en.ftl.

## Units

points = { $points } 分
seconds = { $seconds } 秒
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
said-to = { $name }：{ $text }

## Modes

mode-practice-title = 练习
mode-practice-intro = 不限时，不扣命，随时可以 /stop 结束。
mode-practice-over = 练习结束：答对 { $solved } 题。
mode-daily-title = 每日五题
mode-challenge-title = 挑战

## A hand

hand-number = 第 { $number } 题
hand-number-of = 第 { $number }/{ $hands } 题
hand-rules = 算出 24：每张牌用一次，可用 + − × ÷ 和括号。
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
hand-covered = 准备好了就点“下一题”。

## How a hand ended

solved = ✅ { $name }：{ $answer }，用时 { $time } 秒
solved-too = ✅ { $name } 用时 { $time } 秒
with-prize = { $text }，{ $prize }
solved-more = ……还有 { $count } 人
solved-no-solution = 确实无解
prize-looked-up = 查过答案，不得分
timed-out = ⏰ 时间到。{ $way }
skipped = ⏭ 已跳过。{ $way }
looked-up = ✅ 答对了，但查过答案，不得分，并且和跳过一样扣一条命。
struck-out = 最后一条命用完了。{ $way }
stopped = 已结束。{ $way }
one-way = 一种解法：{ $sum }
no-way = 这题无解。

## Verdicts

right = { $sum } 等于 24。
wrong-value = { $sum } 等于 { $value }。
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
nudge = 请用这四张牌算出 24。卡住了？试试 /hint 或 /skip。
always-solvable = 这里每题都有解。试试 /hint 或 /skip。
hint-last = 💡 想办法凑出 { $last }。
hint-first = 💡 先算 { $first }，再凑出 { $last }。
hint-no-solution = 💡 这题无解。
hint-prize = 本题现在值 { points }。
hint-time = 本题共罚时 { seconds }。
no-hints-left = 提示用完了：每局只有三次。
hint-by-button = 请点题目下方的“提示”，只有你看得到。
working = { $now } · 剩下：{ $others }
working-cleared = 牌：{ $others }
slip-card-first = 请先点一张牌。
slip-division-by-zero = 除数不能是零。
slip-nothing-to-undo = 没有可撤销的步骤。
slip-only-undo = 四张牌都用完了，请点“撤销”。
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
stale = 这题已经结束了。

## Results

run-over = 🏁 本局结束：<b>{ points }</b>，答对 { $solved } 题。
run-best = 个人最佳：{ $best }
run-new-best = 🎉 刷新个人最佳：{ $best }
run-rank = 世界排名：第 { $rank } 名
run-unranked = 自定义规则：不计入世界榜。
race-over = 🏁 比赛结束。
race-nobody = 这次没有人得分。
race-top = 本群排行榜：/top
practice-review = 没做出的 { $count } 题下次还会出现。
set-daily = 每日 24 点 · { $day }
set-challenge = 24 点挑战
set-played = 这一组你已经做过了。
set-score = 答对 { $solved }/{ $hands } 题
set-rank = 第 { $rank } 名
set-streak = 🔥 连续打卡 { $days } 天
set-tomorrow = 每天 UTC 零点（北京时间 8 点）换新题。
set-left = 已暂停，进度已保存。
set-unfinished = （进行中）
set-nobody = 还没有人做过。

## Boards

top-world = 🏆 世界榜
top-group = 🏆 本群比赛积分
top-week = 本周
top-all-time = 总榜
top-own-runs = 🏆 你的最佳成绩
top-empty = 还没有成绩。发送 /deal 抢个第一。
top-own = 你的排名：第 { $rank } 名 · { $score }
top-own-named = { $name }：第 { $rank } 名 · { $score }
stats-title = 📊 { $name }
stats-best = 最佳成绩：{ points }（{ $day }）
stats-no-best = 最佳成绩：暂无
stats-solved = 累计答对：{ $solved } 题
stats-level = · { $level }：{ $solved }/{ $played }（{ $percent }%）
stats-typical = ，一般用时 { $time } 秒
stats-fastest = 最快一题：{ $time } 秒
stats-wins = 比赛获胜：{ $wins } 次

## Challenges

challenge-made = 挑战已建好：{ $terms }。把链接发给朋友或全班：
challenge-see = 查看成绩：/challenges
challenge-in-browser = 用浏览器打开：{ $link }
challenge-clock = 每题 { seconds }
challenge-untimed = 不限时
challenges-title = 你的挑战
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

## Rooms

room-invitation =
    🃏 房间开好了。把链接或房间号 { $code } 发给大家，不用注册就能进。
    { $link }
room-invitation-group =
    🃏 房间开好了！大家同时拿到同一题，各自在自己的屏幕上算。得分计入本群排行榜。

    房间号 { $code }，也可以用浏览器以游客身份进入：{ $link }
room-entrance = 🃏 房间 { $code } 等你加入。用浏览器打开：{ $link }
no-table = 开房间需要牌桌，但这个机器人还没有网址。运营者可以设置 MAKE24_WEB_URL。现在可以先用 /deal 在这里玩。
no-such-room = 没有这个房间。请核对房间号，或向对方再要一个。
room-locked = 房主已锁定房间。
room-full = 房间已满。
room-removed = 你已不在这个房间里。
room-expired = 房间已关闭。
host-only = 只有房主能这样做。
host-does-not-play = 你在展示这个房间，不参与答题。

## What the table's server says

slow-down = 操作太频繁了，请等一分钟再试。
out-of-range = 有一项设置超出了范围。
guests-only = 你的名字和登录状态来自 Telegram。
blank-name = 请起一个别人看得见的名字。
refused-session = 请重新登录。
refused-version = 游戏已更新，请刷新页面。
refused-signed-out = 你已退出。
refused-malformed = 服务器读不懂这条消息，请刷新页面。
table-busy = 请先玩完或结束这一局。
table-always-solvable = 这里每题都有解。试试提示吧。
table-usage-solve = 请给出四张牌，如 3 3 8 8 或 A 5 J K。
table-too-many-challenges = 今天建的挑战够多了。
table-stop-to-switch = 这一局还没结束。想玩{ $level }题，请先结束它。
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

## Notices

no-game = 现在没有进行中的游戏。发送 /deal 开始。
busy = 请先玩完这一局，或用 /stop 结束。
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
live-hand = 这题还在进行中，不能查！试试提示吧。
nothing-to-explain = 这里还没有做完的题。试试 <code>/solve 3 3 8 8</code>。
no-such-challenge = 找不到这个挑战，请对方重发链接。
too-many-challenges = 今天建的挑战够多了。用 /challenges 查看。
saved = 已保存，规则从下一局起生效。
expired = 这个按钮已过期，请重新发送命令。
banned = 玩家 { $id } 已从世界榜移除。撤销：<code>/unban { $id }</code>
unbanned = 玩家 { $id } 已恢复到世界榜。
usage-deal = 发送 /deal，或固定难度：<code>/deal 简单</code>、<code>中等</code>、<code>困难</code>。
usage-solve = 请给我四张牌，如 <code>/solve 3 3 8 8</code>。
usage-challenge = 可指定题数（最多 { $most }）、难度和“不限时”，如 <code>/challenge 10 简单 不限时</code>
usage-ban = 请给出玩家 ID（见 /top），如 <code>/ban 12345</code>
unknown-command = 我不认识这个命令。请看 /help。

## Help

welcome =
    用四张牌和 + − × ÷ 算出 24。
    比如 1、2、3、5：<code>(1 + 2) × (3 + 5)</code>
welcome-private = 发送 /deal 开始。
welcome-group = 发送 /deal 开始抢答：点按钮或回复题目，先答对的得分。
help-rules = 四张牌各用一次，用 + − × ÷ 和括号算出 24。A=1，J=11，Q=12，K=13。答对得 10 分，超时或跳过扣一条命。
help-private = 直接输入算式，或依次点牌、符号、牌。
help-group = 依次点牌、符号、牌，或回复题目作答。最先答对的得分，大家共用生命。
help-terminal = 命令：/hint、/skip、/stop、/deal、/practice、/solve、/top、/stats、/quit
terminal-again = /deal 再来一局，/quit 退出。
command-deal = 开始游戏
command-hint = 要个提示
command-skip = 跳过本题
command-stop = 结束游戏
command-top = 排行榜
command-room = 开个房间，一起上牌桌
command-daily = 每日五题
command-practice = 练习：不限时，不扣命
command-challenge = 给朋友或全班出一组题
command-challenges = 查看挑战成绩
command-solve = 讲解上一题，或求解任意四张牌
command-stats = 我的战绩
command-settings = 语言和规则
command-privacy = 我的数据
command-help = 玩法说明

## Settings

settings-title =
    ⚙️ <b>设置</b>
    <b>严格：</b>算错结果扣一条命。
    <b>陷阱：</b>有些题无解。
    只有标准规则的成绩计入世界榜。
settings-title-group =
    ⚙️ <b>设置</b>（仅限管理员）
    <b>严格：</b>算错则本题不能再答。
    <b>陷阱：</b>有些题无解。
    <b>人人得分：</b>第一人答对后 { seconds }内答对都得分，只能用按钮作答。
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
choice-deck = { $value ->
        [13] A–K
       *[other] 1–{ $value }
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
choice-everyone = { $value ->
        [0] 抢答得分
       *[1] 人人得分
    }
choice-admins = { $value ->
        [0] 人人可发牌
       *[1] 管理员发牌
    }
choice-home = { $value ->
        [none] 任意话题
       *[other] 仅本话题
    }

## Privacy

privacy =
    你的 ID：<code>{ $id }</code>

    我会保存你的 ID、名字和语言，你的设置、对局、成绩和统计，你在每日五题和挑战中的答案，以及你在哪些群玩过。聊天内容从不保存。

    挑战的出题人能看到你的名字和答案。删除的数据在备份中还会保留七天。
privacy-named = 世界榜上会显示你的名字。
privacy-nameless = 你在世界榜上显示为“{ nameless }”。
confirm-erase = 要删除你的全部成绩、统计、设置和对局吗？此操作无法撤销。
erased = 你的数据已全部删除，备份中的副本会在七天内清除。

## Buttons

button-undo = 撤销
button-hint = 提示
button-skip = 跳过
button-no-solution = 无解
button-next = 下一题
button-deal = 发牌
button-again = 再来一局
button-resume = 继续
button-share = 分享
button-table = 打开牌桌
button-room = 开个房间一起玩
button-join = 进入房间
button-play-daily = 做今日五题
button-open-private = 打开私聊
button-week = 本周
button-all-time = 总榜
button-world = 世界榜
button-group = 本群
button-results = { $number }. 成绩
button-csv = { $number }. CSV 文件
button-hide-name = 隐藏我的名字
button-show-name = 显示我的名字
button-erase = 删除我的数据
button-erase-yes = 确定全部删除
button-erase-no = 保留
