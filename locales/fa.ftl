# Every text in Persian, under the same keys as en.ftl.

## Units

points = { $points } امتیاز
seconds = { $seconds } ثانیه
hours = { $hours } ساعت
days = { $days } روز
hands = { $hands } دست
level-easy = آسان
level-medium = متوسط
level-hard = سخت
list-separator = {"، "}
list-and = {" و "}
list-or = {" یا "}
sentence-separator = {" "}
no-name = بازیکن
nameless = ناشناس
guest-names = آهو، شاهین، پاندا، ببر، دلفین، طاووس، کوالا، شیر، پنگوئن، خرگوش، عقاب، زرافه، پلنگ، قو، فلامینگو، سنجاب
said-to = { $name }: { $text }

## Modes

mode-practice-title = تمرین
mode-practice-intro = بدون زمان و بدون جان. هر وقت خواستید { LTR("/stop") } را بفرستید.
mode-practice-over = تمرین تمام شد: { $solved } دست حل شد.
mode-daily-title = پنج دست روز
mode-work-title = تکلیف کلاس
mode-work-over = { $solved } دست حل شد. این تکلیف حذف شده است، یا دیگر در کلاس آن نیستید.
mode-challenge-title = چالش
mode-duel-title = دوئل
mode-rush-title = سرعتی
mode-rush-intro = در سه دقیقه هر چند دست که می‌توانید حل کنید. راهنمایی ندارد، و رد کردن 10 ثانیه کم می‌کند.
mode-cup-title = جام

## A hand

hand-number = دست { $number }
hand-number-of = دست { $number } از { $hands }
hand-play-off = دست سرنوشت‌ساز
hand-rules = 24 بسازید: هر کارت یک بار، با { LTR("+ − × ÷") } و پرانتز.
hand-letters = { $letters }.
all-letters = { LTR("A=1") }، { LTR("J=11") }، { LTR("Q=12") }، { LTR("K=13") }
hand-how = جواب را بنویسید، یا به ترتیب کارت، علامت و کارت را بزنید.
hand-how-group = به ترتیب کارت، علامت و کارت را بزنید، یا به این پیام پاسخ دهید.
hand-how-keypad = با دکمه‌ها جواب دهید: کارت، علامت، کارت.
hand-traps = بعضی دست‌ها جواب ندارند: در آن صورت بنویسید «جواب ندارد».
hand-strict = حاصل اشتباه یک جان کم می‌کند.
hand-strict-race = با حاصل اشتباه نوبتتان می‌سوزد.
hand-unranked = قوانین دلخواه: این دور در جدول جهانی ثبت نمی‌شود.
hand-set = فقط یک بار می‌شود بازی کرد. هر راهنمایی { seconds } جریمه دارد.
hand-untimed = برای توقف موقت { LTR("/stop") } را بفرستید.
hand-shrinking = از اینجا به بعد، زمان با هر دست کمتر می‌شود.
hand-again = ببخشید، ارتباطم قطع شد. چیزی از دست نرفته: این هم دوباره دست شما.
hand-scheduled = ⏰ وقت مسابقه است!
hand-covered = هر وقت آماده بودید «بعدی» را بزنید.
hand-covered-limit = اگر بیش از { $time } دقیقه صبر کنید، بقیه حل‌نشده حساب می‌شوند.

## How a hand ended

solved = ✅ { $name }: { $answer } در { $time } ثانیه
solved-too = ✅ { $name } در { $time } ثانیه
with-prize = { $text }، { $prize }
solved-more = …و { $count } مورد دیگر
solved-no-solution = درست است، جواب ندارد
prize-looked-up = بدون امتیاز، چون جوابش دیده شده بود
timed-out = ⏰ وقت تمام شد. { $way }
skipped = ⏭ رد شد. { $way }
rush-skipped = ⏭ رد شد، با { seconds } جریمه. { $way }
looked-up = ✅ درست است، اما امتیاز ندارد، چون جوابش دیده شده بود. مثل رد کردن، یک جان کم می‌کند.
struck-out = این آخرین جان بود. { $way }
stopped = بازی متوقف شد. { $way }
one-way = یک راه‌حل: { $sum }
no-way = آن دست جواب نداشت.

## Verdicts

right = { $sum } می‌شود 24.
wrong-value = { $sum } می‌شود { $value }.
false-step = { $sum } می‌شود { $value }، نه { $claimed }.
division-by-zero = در { $sum } تقسیم بر صفر هست.
cards-missing = از { $cards } استفاده نکردید.
cards-extra = { $numbers } اضافه است: این دست { $held ->
        [0] چنین کارتی ندارد
        [1] فقط یکی از آن دارد
        [2] فقط دو تا از آن دارد
        [3] فقط سه تا از آن دارد
       *[other] فقط چهار تا از آن دارد
    }.
result-used = عدد { $number } که ساختید قبلاً به کار رفته: هر حاصل فقط در یک مرحله می‌آید.
go-on = تا اینجا درست است. با { $numbers } ادامه دهید و همهٔ مرحله‌ها را در یک پیام بفرستید.
read-as = من آن را { $sum } خواندم.
not-an-answer = این یک عبارت ریاضی نیست.
false-claim = این دست جواب دارد.
flaw-unclosed-bracket = در { $near } یک پرانتز بسته نشده است.
flaw-stray-bracket = در { $near } یک پرانتز باز نشده است.
flaw-missing-number = در { $near } یک عدد جا افتاده است.
flaw-missing-sign = در { $near } یک علامت جا افتاده است.
flaw-power = توان مجاز نیست ({ $near }): فقط { LTR("+ − × ÷") }.
flaw-factorial = فاکتوریل مجاز نیست ({ $near }): فقط { LTR("+ − × ÷") }.
flaw-decimal = عدد اعشاری یا کسر، کارت نیست ({ $near }): تقسیم را بنویسید، مثل <code>8/3</code>.
flaw-unknown-sign = نمی‌توانم { $near } را بخوانم: فقط { LTR("+ − × ÷") } و پرانتز.
flaw-unclear = منظورتان از { $near } را نفهمیدم. فقط خود عبارت را با { LTR("+ − × ÷") } و پرانتز بفرستید.
flaw-several-sums = این بیش از یک عبارت است. همانی را که منظورتان است جدا بفرستید.
flaw-too-long = برای من خیلی طولانی است: یک عبارت، با حداکثر { $limit } نویسه.
flaw-too-deep = پرانتزها زیادند: حداکثر { $limit } لایه.
try-again = دوباره امتحان کنید: { seconds } مانده.
try-again-untimed = دوباره امتحان کنید.
try-again-undo = «برگردان» هنوز کار می‌کند.
life-lost = یک جان کم شد: { $hearts }
turn-lost = در بقیهٔ این دست نمی‌توانید بازی کنید.

## Remarks

too-late = درست است، اما دیر شد!
in-time = به‌موقع فرستادید و دیر به من رسید. حساب می‌شود.
in-time-life = به‌موقع فرستادید و دیر به من رسید. جانتان برگشت: { $hearts }
looked-up-race = درست است، اما امتیاز ندارد، چون جوابش دیده شده بود. این دست برای بقیه باز می‌ماند.
cheer = درست است!
nudge = با این چهار کارت 24 بسازید. گیر کرده‌اید؟ { LTR("/hint") } یا { LTR("/skip") } را بفرستید.
offer-stuck = اشکالی ندارد. { LTR("/hint") } راهنمایی می‌کند و { LTR("/skip") } یک راه‌حل نشان می‌دهد.
offer-skip = با { LTR("/skip") } از این دست می‌گذرید.
offer-costs-life = رد کردن یک جان کم می‌کند.
offer-stop = با { LTR("/stop") } این بازی تمام می‌شود.
always-solvable = اینجا همهٔ دست‌ها جواب دارند. { LTR("/hint") } یا { LTR("/skip") } را امتحان کنید.
hint-last = 💡 سعی کنید به { $last } برسید.
hint-first = 💡 با { $first } شروع کنید و سعی کنید به { $last } برسید.
hint-no-solution = 💡 این دست جواب ندارد.
hint-prize = این دست حالا { points } دارد.
hint-time = جریمهٔ این دست: { seconds }.
no-hints-left = راهنمایی‌ها تمام شد: هر دور سه تا دارد.
no-hints = این بازی راهنمایی ندارد.
hint-by-button = «راهنمایی» را زیر کارت‌ها بزنید: فقط خودتان آن را می‌بینید.
working = { $now } · مانده: { $others }
working-cleared = کارت‌ها: { $others }
slip-card-first = اول یک کارت بزنید.
slip-division-by-zero = این تقسیم بر صفر می‌شود.
slip-nothing-to-undo = چیزی برای برگرداندن نیست.
slip-only-undo = هر چهار کارت به کار رفته‌اند. «برگردان» را بزنید.
scored = ✅ درست است، { $prize }
opened-window = ⚡ { $name } حلش کرد! بقیه { seconds } وقت دارند تا امتیاز بگیرند.
window-open = الان نمی‌شود رد کرد: دست بعدی همین حالا می‌آید.
answer-by-keypad = اینجا با دکمه‌ها جواب دهید: جواب نوشته‌شده لو می‌رود.
already-solved = این یکی را حل کرده‌اید. بقیه هنوز مشغول‌اند.
confirm-skip = برای گذشتن از این دست، دوباره «رد کردن» را بزنید.
proposed = ثبت شد. یک بازیکن دیگر هم لازم است.
proposed-skip = { $name } می‌خواهد رد کند. یک { LTR("/skip") } دیگر کافی است.
proposed-stop = { $name } می‌خواهد بازی تمام شود. یک { LTR("/stop") } دیگر کافی است.
not-allowed-skip = فعلاً فقط شروع‌کنندهٔ بازی یا یک مدیر می‌تواند رد کند.
not-allowed-stop = فعلاً فقط شروع‌کنندهٔ بازی یا یک مدیر می‌تواند مسابقه را تمام کند.
admins-stop = فقط یک مدیر می‌تواند این بازی را زودتر تمام کند.
for-fun = درست است! این یکی فقط برای سرگرمی بود.
stale = آن دست تمام شده است.
answer-too-late = این پاسخ بعد از تمام شدن وقت رسید.

## Results

run-over = 🏁 پایان دور: <b>{ points }</b>، { $solved } دست حل شد.
run-best = رکورد شما: { $best }
run-new-best = 🎉 رکورد تازهٔ شما: { $best }
run-rank = رتبهٔ جهانی: { $rank }
run-unranked = قوانین دلخواه: در جدول جهانی ثبت نمی‌شود.
run-try-practice = کم‌کم آسان می‌شود. در { LTR("/practice") } نه زمان هست و نه جان، و راهنمایی‌ها رایگان‌اند.
race-over = 🏁 پایان مسابقه.
race-nobody = این بار کسی امتیاز نگرفت.
race-alone = برنده‌ای نیست: بردن مسابقه حریف می‌خواهد.
race-top = جدول گروه: { LTR("/top") }
leaders-level = { $count } نفر دیگر هم‌امتیاز با سومی
also-right = 👏 این‌ها هم دست { $number } را درست حل کردند: { $names }
play-off = ⚖️ { $count } نفر در صدر مساوی‌اند: { $names }. هر کدام زودتر این دست را حل کند می‌برد.
rush-over = 🏁 پایان بازی سرعتی: <b>{ $solved }</b> دست حل شد.
practice-review = { $count ->
        [1] دستی که حل نکردید دفعهٔ بعد برمی‌گردد.
       *[other] { $count } دستی که حل نکردید دفعهٔ بعد برمی‌گردند.
    }
set-daily = 24 روزانه · { $day }
set-challenge = چالش 24
set-played = این یکی را بازی کرده‌اید.
set-score = { $solved } از { $hands } حل شد
set-rank = رتبهٔ { $rank }
set-streak = 🔥 پشت سر هم: { $days } روز
set-tomorrow = دست‌های تازه: نیمه‌شب UTC، ساعت 3:30 به وقت ایران.
set-left = بازی موقتاً متوقف شد. از همین‌جا ادامه خواهید داد.
set-unfinished = (ناتمام)
set-has-seen = 👀 دست‌ها را دیده بود
set-nobody = هنوز کسی بازی نکرده است.

## The cup

cup-gathers = 🏆 <b>یک جام باز شد!</b> تا { seconds } دیگر «من هستم» را بزنید.
cup-rules = همه هر دست را هم‌زمان می‌گیرند و با دکمه‌ها جواب می‌دهند. به‌موقع حل نکنید، حذف می‌شوید. دست‌ها سخت‌تر و زمان کمتر می‌شود. وقتی دو نفر بمانند، هر که زودتر { $wins } دست را ببرد برنده است.
cup-again = ببخشید، ارتباطم قطع شد. کسانی که وارد شده بودند هنوز در جام هستند.
cup-entered = وارد جام شدید.
cup-full = ظرفیت این جام پر است.
cup-starter-only = این کار فقط از شروع‌کنندهٔ جام یا یک مدیر برمی‌آید.
cup-too-few = جام دو بازیکن لازم دارد.
cup-no-longer = جام بیش از این نمی‌تواند منتظر بماند.
cup-extended = ⏳ جام کمی بیشتر منتظر می‌ماند: برای ورود { seconds } وقت هست.
cup-has-begun = جام شروع شده است. می‌توانید برای سرگرمی همراه بقیه حل کنید.
cup-no-skipping = دست‌های جام را نمی‌شود رد کرد.
cup-out = ❌ حذف‌شده ({ $count } نفر): { $names }
cup-all-stay = کسی حذف نشد.
cup-left = هنوز در بازی ({ $count } نفر): { $names }
cup-halves = ⚡ فقط { $count } نفری که سریع‌ترند بالا می‌روند.
cup-final = ⚔️ فینال، تا { $wins } برد: { $scores }
cup-over = 🏁 پایان جام.
cup-off = جام لغو شد، چون دو بازیکن لازم دارد. با { LTR("/cup") } جام دیگری باز کنید.
cup-undecided = 🏁 جام بدون برنده تمام شد.

## The league

league-title = 🏅 <b>لیگ</b> · هفتهٔ { $day }
league-empty = این هفته هنوز رقابتی نبوده. با { LTR("/deal") } یا { LTR("/cup") } شروع کنید.
league-terms = امتیاز از رتبهٔ شما در مسابقه‌ها و جام‌هایی می‌آید که دست‌کم { $field } نفر در آن‌ها دستی را حل کنند، و هر چه بازیکن بیشتر، امتیاز بیشتر. { $count } نتیجهٔ برتر شما حساب می‌شود. پایان هفته: { $time }، به وقت { $zone }.
league-counts = 🏅 این در لیگ این هفته حساب می‌شود: { LTR("/league") }
league-over = 🏅 <b>هفتهٔ { $day } لیگ تمام شد.</b>
league-new-week = هفتهٔ جدید شروع شد: { LTR("/league") }
league-champions = 🏅 <b>قهرمانان</b>
follow-noted = وقتی مسابقه یا جام بعدی آن گروه شروع شود، یک پیام خصوصی برایتان می‌فرستم.
follow-race = 🏁 همین حالا در { $group } مسابقه‌ای شروع شد.
follow-cup = 🏆 همین حالا در { $group } جامی باز شد. زود همان‌جا واردش شوید.

## Boards

top-world = 🏆 بهترین دورهای جهان
top-group = 🏆 امتیاز مسابقه‌های این گروه
top-week = این هفته
top-all-time = از ابتدا
top-season = فصل { $number }
top-own-runs = 🏆 بهترین دورهای شما
top-rush = ⚡ بهترین بازی‌های سرعتی · دست‌های حل‌شده، و زمان آخری
top-rush-empty = هنوز بازی سرعتی ثبت نشده. در گفت‌وگوی خصوصی { LTR("/rush") } را برایم بفرستید و اولین نفر باشید.
top-empty = هنوز امتیازی ثبت نشده. با { LTR("/deal") } اولین نفر باشید.
top-own = رتبهٔ شما: { $rank } · { $score }
top-own-named = { $name }: رتبهٔ { $rank } · { $score }
board-runs = بهترین دورها
board-week = این هفته
board-daily = پنج دست روز
board-rating = ریتینگ
board-rush = سرعتی
board-solved = { $solved } حل‌شده
board-empty = هنوز امتیازی ثبت نشده.
friends-title = 👥 دوستان
friends-none = با کسی در گروه یا اتاق مسابقه بدهید، یا او را به دوئل دعوت کنید، تا نامش اینجا بیاید.
stats-title = 📊 { $name }
stats-best = بهترین دور: { points } ({ $day })
stats-no-best = بهترین دور: هنوز هیچ
stats-solved = دست‌های حل‌شده: { $solved }
stats-level = · { $level }: { $solved } از { $played }، یعنی { $percent } درصد
stats-typical = ، معمولاً { $time } ثانیه
stats-fastest = سریع‌ترین حل: { $time } ثانیه
stats-wins = برد در مسابقه: { $wins }
stats-no-streak = 🔥 هنوز روزهای پشت سر هم ندارید: هر روز یکی از دست‌های { LTR("/daily") } را حل کنید.
picture-speed = ⚡ <b>سرعت:</b> ثانیه برای هر حل، هفته به هفته. این اواخر { $time } ثانیه.
picture-no-speed = ⚡ <b>سرعت:</b> هنوز دستی حل نشده.
picture-rate = ✔ <b>درصد حل،</b> هفته به هفته. این اواخر { $solved } از { $played }.
picture-no-rate = ✔ <b>درصد حل:</b> هنوز دستی بازی نشده.
picture-mastery = ★ <b>تسلط</b> بر هر روش. { coach-counts }
picture-too-few = هنوز دستی شمرده نشده
picture-rating = ⚔ <b>ریتینگ،</b> هفته به هفته.
picture-no-rating = ⚔ <b>ریتینگ:</b> هنوز ندارید. با یک دوئل رده‌بندی شروع می‌شود: { LTR("/duel") }
picture-since = این نمودار از هفتهٔ { $day } شروع می‌شود.
picture-empty = سابقهٔ شما از دست بعدی شروع می‌شود.
picture-kept = { $weeks } هفتهٔ آخر نگه داشته می‌شود.
too-many-pictures = فعلاً نمودار بس است. یک دقیقهٔ دیگر امتحان کنید.

## Held play, reports, and the operator's list

held-run = ⚠️ این سریع‌تر از توان یک انسان بود. این دور برای خودتان می‌ماند، اما فعلاً وارد جدول جهانی نمی‌شود. گردانندهٔ ربات می‌تواند آن را تأیید کند.
held-daily = ⚠️ این سریع‌تر از توان یک انسان بود. نتیجه برای خودتان می‌ماند، اما فعلاً وارد جدول روز نمی‌شود. گردانندهٔ ربات می‌تواند آن را تأیید کند.
held-duel = ⚠️ این سریع‌تر از توان یک انسان بود. نتیجه برای خودتان می‌ماند، اما فعلاً در ریتینگ حساب نمی‌شود. گردانندهٔ ربات می‌تواند آن را تأیید کند.
refunded = ⚔️ به بازیکنی باخته بودید که حالا محروم شده است. امتیاز ریتینگی که برگشت: { $count }.
released-yours = گرداننده نتیجه‌های معلق شما را تأیید کرد: حالا حساب می‌شوند.
report-title = 🚩 گزارش یک ردیف
report-how = ردیفی مشکوک به تقلب است؟ شماره‌اش را بزنید تا گرداننده ببیند چطور بازی شده است. بازیکن نمی‌فهمد چه کسی گزارش داده.
report-made = 🚩 ممنون. این ردیف در فهرست گرداننده است:
report-no-row = آن جدول چنین ردیفی ندارد. فهرست ردیف‌ها: { LTR("/report") }
report-moved = جدول عوض شده است. دوباره بازش کنید و ردیف را انتخاب کنید.
report-own = این ردیف خودتان است.
reports-unread = اینجا کسی گزارش‌ها را نمی‌خواند، پس نمی‌شود گزارش داد.
report-again = این ردیف را قبلاً گزارش کرده‌اید.
too-many-reports = در 24 ساعت می‌توانید { $most } گزارش بدهید. بعداً امتحان کنید.
case-opened = 🚩 نتیجه‌های یک بازیکن منتظر تصمیم شماست: { LTR("/reports") }
cases-title = 🚩 <b>گزارش‌شده‌ها و معلق‌ها.</b> ثانیه برای هر دست حل‌شده، از آسان به سخت. آدم‌ها در دست‌های سخت کند می‌شوند؛ برنامه نه.
cases-none = گزارش یا نتیجهٔ معلقی در انتظار نیست.
case-reported = گزارش از { $count } نفر
case-held = معلق به‌خاطر سرعت زیاد
case-run = دوری با { points }، { $day }.
case-rush = بازی سرعتی با { points }، { $day }.
case-speed = { $solves ->
        [0] زمان‌هایش ثبت نشده است.
       *[other] بیش از حد سریع: { $quick } از { $solves } حل.
    }
case-duels = آخرین دوئل‌های رده‌بندی
case-times = · { $level }: { $times }
case-closed = این پرونده قبلاً بسته شده است.
dismissed = پروندهٔ بازیکن { $id } بسته شد. جدول‌ها تغییری نمی‌کنند.
released = نتیجه‌های معلق بازیکن { $id } حالا حساب می‌شوند.
nothing-held = چیزی از بازیکن { $id } معلق نیست.
release-banned = بازیکن { $id } محروم است. اول محرومیت را بردارید: <code>/unban { $id }</code>
operators-only = این کار فقط از گردانندهٔ ربات و در گفت‌وگوی خصوصی برمی‌آید.

## Choosing hands, and reading what is pasted or typed

order-words =
    <b>سطح:</b> آسان، متوسط، سخت
    <b>کارت‌ها:</b> { LTR("1-9") }، { LTR("1-10") }، A-K
    <b>روش:</b> adding برای جمع، 3x8، 4x6، 2x12، adjust برای ضرب و تنظیم، dividing برای تقسیم، pair برای جفت، fractions برای کسر
    <b>بدون کسر:</b> whole
    <b>بدون زمان:</b> untimed
    <b>عنوان:</b> داخل «گیومه»
    <b>دست‌های خودتان:</b> در خط‌های بعد، هر خط یکی، مثل <code>3 3 8 8</code>
list-or-filter = اگر دست‌های خودتان را می‌دهید، سطح و کارت‌ها و روش را ننویسید.
too-few-hands = { $count ->
        [0] هیچ دستی با همهٔ این‌ها جور نیست. سطح، کارت‌ها یا روش را حذف کنید.
       *[other] فقط { $count } دست با همهٔ این‌ها جور است. کمتر بخواهید، یا شرط‌ها را بازتر کنید.
    }
preview-title = دست‌ها
preview-swap = شمارهٔ یک دست را بزنید تا با دستی به همان سختی عوض شود. تا کسی شروع نکرده، می‌توانید.
swap-too-late = این دست‌ها قطعی شده‌اند: فقط تا وقتی کسی شروع نکرده می‌شود عوضشان کرد.
no-other-hand = همهٔ دست‌های مناسب دیگر در فهرست هستند.
bad-lines =
    { $lines }
    { $more ->
        [0] چیزی ذخیره نشد. فهرست را درست کنید و دوباره بفرستید.
       *[other] …و { $more } مورد دیگر. چیزی ذخیره نشد. فهرست را درست کنید و دوباره بفرستید.
    }
line-not-a-hand = خط { $line } فهرست، «{ $text }»، چهار کارت از 1 تا 13 یا A، J، Q، K نیست.
line-no-solution = خط { $line } فهرست، «{ $text }»، جواب ندارد.
line-same-hand = خط { $line } فهرست، «{ $text }»، تکرار دستی در خط { $first } است.
line-no-name = در خط { $line } فهرست، «{ $text }»، نامی نیست.
line-long-name = در خط { $line } فهرست، «{ $text }»، نام بیش از { $most } نویسه دارد.
line-several-names = خط { $line } فهرست، «{ $text }»، شاید چند دانش‌آموز باشد. هر کدام را در یک خط بنویسید، یا بالای ستونشان «نام» بگذارید.
line-same-name = خط { $line } فهرست، «{ $text }»، تکرار نامی در خط { $first } است. حرفی اضافه کنید تا از هم جدا شوند.
list-too-long = این متن بیش از { $most } کیلوبایت است. فقط ستون‌های لازم را بچسبانید.
no-names = در این متن نامی نیست. در هر خط یکی بنویسید.
too-many-names = این { $count } نام است، و هر فهرست حداکثر { $most } تا دارد.
no-hands = در این متن دستی نیست. در هر خط یکی بنویسید، مثل <code>3 3 8 8</code>.
too-many-hands = این { $count } دست است، و هر فهرست حداکثر { $most } تا دارد.
due-unreadable = نمی‌توانم «{ $text }» را به‌عنوان تاریخ بخوانم. تاریخ میلادی یا روز هفته بنویسید، مثل <code>شنبه 17:00</code> یا <code>15 ژانویه</code>.
due-no-such-day = «{ $text }» در تقویم میلادی نیست. روز و ماه را بررسی کنید.
due-two-days = «{ $text }» می‌تواند دو روز متفاوت باشد. نام ماه را بنویسید، مثل <code>15 ژانویه</code>.
due-two-times = «{ $text }» می‌تواند صبح یا عصر باشد. ساعت را مثل <code>05:00</code> یا <code>17:00</code> بنویسید.
due-date-or-time = در «{ $text }» یک عدد می‌تواند ساعت باشد یا بخشی از تاریخ. ساعت را با دونقطه و ماه را با نامش بنویسید، مثل <code>شنبه 17:00</code> یا <code>15 ژانویه 17:00</code>.
due-wrong-weekday = در «{ $text }» تاریخ به روز دیگری از هفته می‌افتد. فقط یکی را بنویسید.
due-skipped = با جلو رفتن ساعت‌ها، «{ $text }» وجود ندارد. یک ساعت بعد را انتخاب کنید.
due-past = «{ $text }» در منطقهٔ زمانی کلاس گذشته است. تاریخ میلادی دیرتری انتخاب کنید.
due-too-far = تا «{ $text }» بیش از { $most } روز مانده. سال را بررسی کنید.
weekday = { $weekday ->
        [1] دوشنبه
        [2] سه‌شنبه
        [3] چهارشنبه
        [4] پنجشنبه
        [5] جمعه
        [6] شنبه
       *[7] یکشنبه
    }
weekday-and-time = { weekday } { $time }
no-such-zone = نفهمیدم «{ $text }» کدام منطقهٔ زمانی است. یک شهر بزرگ بنویسید، مثل <code>تهران</code> یا <code>London</code>، یا <code>UTC+3:30</code>.
several-places = بیش از یک جا «{ $text }» نام دارد. اگر منظورتان <code>{ $zone }</code> است، همین را بنویسید. وگرنه یک شهر بزرگ از منطقهٔ زمانی خودتان را بنویسید.
zone-now = ساعت آنجا الان: { $time }
title-blank = خالی است. چند کلمه بنویسید.
title-too-long = برای عنوان طولانی است: حداکثر { $most } نویسه.

## Challenges

challenge-made = چالش شما آماده است: { $terms }. این لینک را برای یک دوست یا یک کلاس بفرستید:
challenge-in-group = 🃏 چالشی برای این گروه: { $terms }. دست‌های همه یکی است و هر کس یک فرصت دارد، در گفت‌وگوی خصوصی.
challenge-see = نتیجه‌ها: { LTR("/challenges") }
challenge-in-browser = در هر مرورگری: { $link }
challenge-clock = هر دست { seconds }
challenge-untimed = بدون زمان
challenge-whole = بدون نیاز به کسر
challenge-never-due = چالش مهلت ندارد. برای تکلیف مهلت‌دار، کلاس بسازید.
challenges-title = چالش‌های شما
challenges-page = صفحهٔ { $page }
challenges-number = چالش { $number }
challenges-none = هنوز چالشی نساخته‌اید. { LTR("/challenge") } را امتحان کنید.
csv-rank = رتبه
csv-name = نام
csv-solved = حل‌شده
csv-points = امتیاز
csv-hand-seconds = ثانیه‌های دست { $number }
csv-seconds = ثانیه
csv-finished = تمام‌شده
csv-yes = بله
csv-no = خیر
csv-cards = کارت‌های دست { $number }
csv-answer = جواب دست { $number }
csv-tries = تلاش‌های دست { $number }
csv-hints = راهنمایی‌های دست { $number }
csv-league-place = رتبهٔ لیگ
csv-league-points = امتیاز لیگ
csv-season-place = رتبهٔ فصل
csv-season-points = امتیاز فصل
csv-week-place = رتبهٔ هفته
csv-week-points = امتیاز هفته

## Inline mode

inline-placeholder = چهار کارت، مثل 3 3 8 8
inline-help =
    در هر گفت‌وگویی می‌توانید از طریق من بازی کنید، حتی اگر عضوش نباشم. همان‌جا بنویسید و از فهرست انتخاب کنید:
    <code>@{ $bot }</code> · یک دوئل، نتیجهٔ امروزتان یا تازه‌ترین { LTR("/challenge") } شما
    <code>@{ $bot } 3 3 8 8</code> · هر چهار کارتی به شکل معما، با جواب پنهان. مثل { LTR("/solve") }، آن دست تا ده دقیقه برایتان امتیازی ندارد.
inline-duel = ⚔️ این گفت‌وگو را به دوئل دعوت کنید
inline-duel-about = هر نفر پنج دست. اولین کسی که قبول کند حریف شماست.
inline-duel-sent = ⚔️ { $name } شما را به دوئل 24 دعوت کرده: پنج بار با چهار کارت 24 بسازید، با زمان محدود. اولین کسی که قبول کند در گفت‌وگوی خودش با ربات بازی می‌کند. مهلت: { $time }.
inline-result = فرستادن نتیجهٔ شما
inline-challenge = فرستادن تازه‌ترین چالش شما
inline-challenge-sent = 🃏 چالش 24 من را امتحان کنید: { $terms }. دست‌های همه یکی است و هر کس یک فرصت دارد.
inline-puzzle = فرستادن { $hand } به شکل معما
inline-puzzle-about = جواب پنهان است. این دست تا ده دقیقه برایتان امتیازی ندارد.
inline-puzzle-raced = بدون جواب فرستاده می‌شود، چون با این دست مسابقه‌ای در جریان است.
inline-puzzle-sent = 🃏 می‌توانید با { $hand } عدد 24 را بسازید؟ هر کارت یک بار، با { LTR("+ − × ÷") } و پرانتز.
inline-puzzle-answer = جواب: <tg-spoiler>{ $answer }</tg-spoiler>
inline-puzzle-impossible = نه، شدنی نیست.
inline-unreadable = چهار کارت بنویسید، مثل { LTR("3 3 8 8") }
inline-live-hand = تا وقتی آن دست در جریان است نمی‌شود!
inline-not-played = هنوز چنین نتیجه‌ای برای فرستادن ندارید
inline-no-challenge = هنوز چالشی نساخته‌اید
inline-no-duel = چنین دوئلی در جریان ندارید
inline-expired = این دکمه منقضی شده است. دعوت تازه‌ای بخواهید.
button-play-challenge = شرکت در چالش
button-play-24 = بازی 24

## Classes

classes-title = 🏫 کلاس‌های شما
classes-none =
    🏫 کلاس برای معلم و دانش‌آموزان اوست: تکلیف مهلت‌دار، و دفتر نمره.

    معلم‌ها «کلاس جدید» را بزنند. دانش‌آموزان لینک معلم را باز کنند، یا { LTR("/class") } را همراه کد بفرستند.
classes-taught = معلم آن هستید
classes-to-do = { $count ->
        [0] تکلیفی نمانده
       *[other] { $count } تکلیف مانده
    }
class-archived = بایگانی‌شده
class-page = صفحهٔ { $page } از { $pages }
class-pupils = { $count } دانش‌آموز
class-zone = منطقهٔ زمانی: { $zone }
class-teachers = معلم: { $names }
class-codes-out = معلمی که رفته هنوز کد کلاس و کدهای شخصی دانش‌آموزان را می‌داند و می‌تواند به‌جای دانش‌آموز برگردد. اگر کدها را تازه کنید، هر کس با کد شخصی وارد شده کد تازه‌اش را لازم دارد. نمره‌ها می‌مانند.
class-step-share = برای گرفتن لینک ورود، «دعوت دانش‌آموزان» را بزنید. مهلت‌ها تابع منطقهٔ زمانی‌اند که در تنظیمات است.
class-step-work = برای دادن اولین دست‌ها «دادن تکلیف» را بزنید.
class-tap-pupil = برای دیدن پیشرفت هر دانش‌آموز، نامش را بزنید.
class-link =
    به کلاس { $class } بپیوندید:
    { $link }
    یا این را برایم بفرستید: { $command }
class-link-browser =
    بدون تلگرام:
    { $link }
class-link-locked = کلاس به روی دانش‌آموزان جدید بسته است. در تنظیمات بازش کنید.
class-teacher-link =
    این لینک را برای یک معلم دیگر بفرستید. یک بار کار می‌کند و به او اجازه می‌دهد { $class } را ببیند و اداره کند:
    { $link }
class-board-on = دانش‌آموزان جدول نمره‌های کلاس را می‌بینند.
class-board-off = دانش‌آموزان فقط نمره‌های خودشان را می‌بینند.
class-locked-on = دیگر کسی با لینک وارد نمی‌شود.
class-locked-off = هر کس لینک را داشته باشد می‌تواند عضو شود.
class-join-question = 🏫 عضو کلاس { $class } می‌شوید؟
class-join-as = 🏫 با نام { $name } عضو کلاس { $class } می‌شوید؟
class-teach-question = 🏫 معلم { $class } می‌شوید؟ تکلیف‌های دانش‌آموزانش را می‌بینید و می‌توانید تکلیف بدهید.
class-notice = معلم‌ها نام شما و تکلیف‌هایتان در این کلاس را می‌بینند: جواب‌ها، زمان‌ها و راهنمایی‌ها. بازی‌های دیگرتان را نمی‌بینند. هم‌کلاسی‌ها فقط وقتی نمره‌هایتان را می‌بینند که معلم جدول را روشن کند. اگر داده‌هایتان را پاک کنید، نامتان در فهرست می‌ماند و تکلیف‌هایتان «پاک‌شده» نشان داده می‌شود.
class-own-name = نام شما در فهرست: { $name }.
class-no-work-yet = هنوز تکلیفی نیست. هر وقت بود خبرتان می‌کنم.
class-board = 🏆 دست‌های حل‌شده
ask-class-name = نام کلاس چیست؟ یک نام بفرستید، مثل <code>ریاضی هفتم ب</code>.
ask-class-zone = کلاس در کدام منطقهٔ زمانی است؟ یک شهر بزرگ بفرستید، مثل <code>تهران</code>، یا <code>UTC+3:30</code>. مهلت تکلیف‌های قبلی در همان لحظهٔ قبلی تمام می‌شود.
ask-work =
    تکلیف را در یک پیام شرح دهید، مثل
    <code>10 آسان «هفتهٔ اول» مهلت شنبه 17:00</code>
    همهٔ بخش‌ها اختیاری‌اند. دست‌ها را پیش از دانش‌آموزان می‌بینید.

    { order-words }
ask-work-due = مهلتش کی است؟ برای پایان یک روز، روی آن بزنید، یا روز هفته یا تاریخ میلادی بفرستید، مثل <code>شنبه 17:00</code> یا <code>15 ژانویه</code>.
ask-pupil-name = نامی را که باید در فهرست بیاید بفرستید.
usage-class = برای دیدن کلاس‌هایتان { LTR("/class") } را بفرستید، برای ساختن کلاس <code>/class new 7B</code> را، و برای عضو شدن { LTR("/class") } را همراه کد.
usage-work = نمی‌توانم این را به‌عنوان تکلیف بخوانم. حداکثر 50 دست بدهید و عنوان را داخل گیومه بگذارید: <code>10 آسان «هفتهٔ اول» مهلت شنبه</code>
work-untitled = تکلیف { $day }
work-live = بازی زندهٔ { $day }
work-due = مهلت: { $due }
work-was-due = مهلت گذشته: { $due }
work-held = تا پایان مهلت، راهنمایی و راه‌حلی نیست.
work-draft = هنوز به دست دانش‌آموزان نرسیده است. شمارهٔ یک دست را بزنید تا با دستی به همان سختی عوض شود.
work-no-pupils = هنوز کسی عضو کلاس نشده. هر کس عضو شود این تکلیف را می‌گیرد.
work-reminded = 🔔 یادآوری برای کسانی که تمام نکرده بودند فرستاده شد.
work-hardest = بیش از همه حل‌نشده: { $cards }
work-techniques = روش‌ها، از سخت به آسان:
work-seconds = { $time } ثانیه
work-news-set = 🏫 تکلیف تازه دارید.
work-news-reminder = 🔔 معلمتان این تکلیف را یادآوری می‌کند.
work-news-reopened = 🏫 معلمتان این تکلیف را دوباره برایتان باز کرد. تأخیر حساب نمی‌شود.
work-erased-own = از فرصتتان استفاده کرده و آن را پاک کرده‌اید. اگر فرصت دیگری می‌خواهید، به معلمتان بگویید.
status-to-do = در انتظار انجام
status-missing = انجام‌نشده
status-started = شروع‌شده
status-late = با تأخیر
status-done = انجام‌شده
status-erased = پاک‌شده
status-absent = غایب
status-reopened = دوباره بازشده
status-count = { $count } { $status }
confirm-delete-class = { $class } با فهرست، تکلیف‌ها و نمره‌هایش حذف شود؟ این کار برگشت ندارد. برای نگه داشتن آن‌ها، کلاس را بایگانی کنید.
confirm-leave-class = از این کلاس خارج می‌شوید؟ دیگر تکلیفی از آن نمی‌گیرید. نمره‌هایتان پیش معلم می‌ماند، و تا وقتی کلاس عضو جدید می‌پذیرد، لینکش شما را به آن‌ها برمی‌گرداند.
confirm-delete-work = این تکلیف با نمره‌های همه حذف شود؟ این کار برگشت ندارد.
confirm-remove-pupil = { $name } با همهٔ نمره‌هایش حذف شود؟ این کار برگشت ندارد. اگر نباید دوباره عضو شود، لینک را هم عوض کنید.
hand-held = یک فرصت دارید. تا پایان مهلت، راهنمایی و راه‌حلی نیست.
hints-held = معلمتان راهنمایی را برای این دست خاموش کرده است.
solution-held = معلمتان راه‌حل‌ها را تا پایان مهلت تکلیف پنهان کرده است.
no-such-class = آن کلاس دیگر نیست، یا شما عضوش نیستید.
no-such-code = این کد را نمی‌شناسم. شاید عوض شده باشد: از معلمتان بپرسید.
no-such-pupil = آن دانش‌آموز دیگر در فهرست نیست.
no-such-work = آن تکلیف حذف شده است.
class-is-archived = این کلاس بایگانی شده است. می‌شود آن را دید، و معلم می‌تواند برش گرداند.
class-is-locked = این کلاس فعلاً دانش‌آموز جدید نمی‌پذیرد. از معلمتان بخواهید بازش کند.
class-teachers-only = این کار فقط از معلم‌های کلاس برمی‌آید.
class-owners-only = این کار فقط از معلمی برمی‌آید که صاحب کلاس است.
class-pupils-only = این برای دانش‌آموزان است، و شما معلم این کلاس هستید.
class-last-teacher = کلاس معلم لازم دارد. اول معلم دیگری دعوت کنید، یا کلاس را حذف کنید.
class-already-pupil = شما با نام { $name } در این کلاس هستید. از معلمتان بخواهید این دو را یکی کند.
class-one-per-code = با کد شخصی وارد شده‌اید، که فقط برای یک کلاس است. اول خارج شوید.
not-for-pupils = این مرورگر با حساب دانش‌آموز وارد شده، پس جدول عمومی و دوئل ندارد.
class-name-wanted = نامتان را بنویسید تا معلم شما را بشناسد.
class-name-taken = نام دانش‌آموز دیگری هم { $name } است. حرفی اضافه کنید، یا این دو را یکی کنید.
class-merge-same = دو دانش‌آموز متفاوت انتخاب کنید.
work-begun-elsewhere = این را با حساب دیگری شروع کرده‌اید. همان‌جا تمامش کنید، یا از معلمتان بخواهید دوباره بازش کند.
work-not-open-here = این تکلیف دیگر اینجا باز نیست. کلاستان را باز کنید تا وضعیتش را ببینید.
work-done-as-other = این را قبلاً با نام { $name } انجام داده‌اید. از معلمتان بخواهید این دو را یکی کند.
challenge-held = اینجا دستی از تکلیف کلاستان هست که راه‌حل‌هایش پنهان است. بعد از مهلت آن تکلیف بازی کنید.
work-no-draft = این تکلیف قبلاً داده یا جایگزین شده است. برای دیدن تکلیف‌ها کلاس را باز کنید.
work-draft-overdue = مهلتش گذشته است. با مهلتی دیرتر از نو شروع کنید.
work-hold-needs-due = راه‌حل‌ها تا پایان مهلت پنهان می‌مانند، پس مهلتی تعیین کنید.
work-reminded-already = یادآوری این تکلیف فرستاده شده است. فقط یک بار می‌شود.
too-many-classes = هر نفر می‌تواند { $most } کلاس داشته باشد. یکی را که تمام شده حذف کنید.
too-many-teachers = هر کلاس می‌تواند { $most } معلم داشته باشد. اول یکی را حذف کنید.
too-many-pupils = هر کلاس می‌تواند { $most } دانش‌آموز داشته باشد. برای بقیه کلاس دومی بسازید.
too-many-accounts = هر دانش‌آموز می‌تواند از { $most } حساب وارد شود. معلم می‌تواند کد او را عوض کند.
too-much-work = هر کلاس می‌تواند { $most } تکلیف داشته باشد. چند تا را حذف کنید، یا کلاس تازه‌ای بسازید.
too-much-held = هر کلاس هم‌زمان می‌تواند راه‌حل‌های { $most } تکلیف را پنهان نگه دارد. صبر کنید مهلت یکی برسد، یا این یکی را بدون پنهان‌کردن بدهید.
csv-out-of = از مجموع
csv-done = انجام‌شده
csv-late = با تأخیر
csv-missing = انجام‌نشده
csv-work-score = { $title }: حل‌شده از { $hands }
csv-work-status = { $title }: وضعیت
csv-work-status-due = { $title }: وضعیت، مهلت { $due }
button-new-class = ➕ کلاس جدید
button-classes = همهٔ کلاس‌ها
button-join-class = عضویت در کلاس
button-teach = تدریس در کلاس
button-back = بازگشت
button-cancel = لغو
button-leave-class = ترک کلاس
button-leave-yes = بله، خارج می‌شوم
button-own-work = همهٔ تکلیف‌های من
button-play-work = ▶️ شروع
button-set-work = ➕ دادن تکلیف
button-class-link = دعوت دانش‌آموزان
button-renew = عوض کردن لینک
button-pupils = دانش‌آموزان
button-gradebook = دفتر نمره (CSV)
button-class-settings = تنظیمات
button-rename = تغییر نام
button-zone = منطقهٔ زمانی
button-board-on = روشن کردن جدول
button-board-off = خاموش کردن جدول
button-lock = بستن به روی اعضای جدید
button-unlock = باز کردن برای اعضای جدید
button-invite-teacher = دعوت معلم
button-remove-teacher = حذف معلم: { $name }
button-stop-teaching = پایان تدریس در این کلاس
button-renew-codes = تازه‌کردن همهٔ کدها
button-keep-codes = بمانند
button-archive = بایگانی
button-unarchive = برگرداندن کلاس
button-delete = حذف
button-delete-yes = بله، حذف شود
button-remove = حذف از کلاس
button-remove-yes = بله، حذف شود
button-hold-solutions = پنهان کردن راه‌حل‌ها تا پایان مهلت
button-show-solutions = اجازهٔ راهنمایی و راه‌حل
button-start-again = شروع دوباره
button-set-draft = ✅ فرستادن به دانش‌آموزان
button-remind = 🔔 یادآوری به بقیه
button-work-hands = دست‌ها
button-due = مهلت
button-reopen = باز کردن برای این دانش‌آموز

## Duels

duel-link =
    ⚔️ دوئل با یک دوست: هر نفر پنج دست، هر وقت که خواست. هر که بیشتر حل کند می‌برد، و در تساوی، هر که سریع‌تر باشد. این لینک را بفرستید و خودتان هم برای بازی بازش کنید. برای یک دوست است و { $time } اعتبار دارد.
    { $link }
duel-choice =
    ⚔️ <b>دوئل:</b> هر نفر همان پنج دست، هر وقت که خواست. هر که بیشتر حل کند می‌برد، و در تساوی، هر که سریع‌تر باشد.
    دوستی را با لینک دعوت کنید، یا برای ریتینگ با یک غریبه بازی کنید.
duel-share = می‌توانی سریع‌تر از من 24 بسازی؟ پنج دست، حدود دو دقیقه.
duel-challenges-anyone = ⚔️ { $first } همه را به دوئل دعوت کرده: هر نفر همان پنج دست، در گفت‌وگوی خصوصی با من. اولین کسی که قبول کند بازی می‌کند. مهلت: { $time }.
duel-challenges = ⚔️ { $first } از { $second } برای دوئل دعوت کرده: هر نفر همان پنج دست، در گفت‌وگوی خصوصی با من. مهلت: { $time }.
duel-challenges-you = ⚔️ { $other } شما را به دوئل دعوت کرده. با قبول کردن، دست اولتان فوراً پخش می‌شود. مهلت: { $time }.
duel-is-on = ⚔️ { $first } در برابر { $second }: دوئل شروع شد. هر دو { $time } وقت دارند، و نتیجه همین‌جا می‌آید.
duel-is-on-for-you = ⚔️ دوئل شما با { $other } شروع شد. برای بازی { $time } وقت دارید.
duel-your-turn = ⚔️ { $other } بازی کرد. نوبت شماست: برای شروع { $time } وقت دارید.
duel-under-way = ⚔️ دوئل شما با { $other } در جریان است. وقتی هر دو تمام کنید نتیجه می‌آید.
duel-waits-for = ⚔️ در انتظار { $other }، که { $time } وقت دارد.
duel-waits-link =
    ⚔️ حالا نوبت دوستتان است. لینک { $time } دیگر اعتبار دارد:
    { $link }
duel-waits-rated = ⚔️ بازی شما حداکثر { $time } منتظر بازیکن بعدی با ریتینگ نزدیک می‌ماند. بعد از بازی او در ریتینگ حساب می‌شود.
duel-declined = ⚔️ { $second } دوئل با { $first } را نپذیرفت.
duel-withdrawn = ⚔️ { $first } دعوت دوئل را پس گرفت.
duel-expired = ⚔️ پیش از اینکه هر دو بازی کنند مهلت دوئل تمام شد. حساب نمی‌شود.
duel-not-counted = ⚔️ این بازی منتظر حریف نمی‌ماند و در ریتینگ حساب نمی‌شود.
duel-your-go = دست‌های شما: { $score }
duel-none-fits = ⚔️ کسی با ریتینگ نزدیک به شما منتظر نیست، پس اول شما بازی می‌کنید و بازی‌تان منتظر نفر بعدی می‌ماند.
duel-against = ⚔️ حریف شما { $name } است.
duel-they-solved = ⚔️ { $name } در { $time } ثانیه حل کرد
duel-they-hinted = ⚔️ { $name } در { $time } ثانیه حل کرد، با راهنمایی
duel-they-missed = ⚔️ { $name } آن را حل نکرد
duel-they-trail = ⚔️ { $name } هنوز آن را تمام نکرده
duel-you-win = ⚔️ <b>شما بردید!</b>
duel-wins = ⚔️ <b>{ $name } برد.</b>
duel-draw = ⚔️ <b>مساوی.</b>
duel-running-score = نتیجه تا اینجا: { $first } { $score } { $second }
duel-rating = ریتینگ شما: از { $before } به <b>{ $after }</b>، تغییر { $change }
duel-not-rated = این دوئل ریتینگ را تغییر نمی‌دهد.
duels-open = ⚔️ تازه‌ترین دوئل‌های باز شما:
rating-provisional = علامت سؤال یعنی ریتینگ موقت است. بعد از چند دوئل رده‌بندی دیگر برداشته می‌شود.
stats-rating = ⚔️ ریتینگ: { $rating } · بالاترین { $peak } · { $duels } دوئل رده‌بندی
stats-duels = دوئل‌های اخیر:
stats-duel-won = · برد از { $name }
stats-duel-lost = · باخت به { $name }
stats-duel-drawn = · مساوی با { $name }
top-rating = ⚔️ ریتینگ دوئل‌ها · بازیکنان ثابت 30 روز اخیر
top-rating-empty = هنوز کسی نیست. ده دوازده دوئل رده‌بندی لازم است: { LTR("/duel") }
top-rating-off = ریتینگ شما { $rating } است، و با چند دوئل رده‌بندی دیگر وارد جدول می‌شوید.
no-such-duel = این دوئل را نمی‌شناسم، یا خیلی وقت است تمام شده. لینک تازه‌ای بخواهید.
duel-taken = کس دیگری این دوئل را قبول کرده است.
duel-for-another = این دوئل برای کس دیگری است.
duel-over = این دوئل تمام شده است.
duel-was-declined = این دوئل پذیرفته نشد.
duel-was-withdrawn = این دوئل پس گرفته شد.
duel-has-expired = مهلت این دوئل تمام شده است.
duel-your-own = این دعوت خودتان است. صبر کنید تا کسی قبولش کند.
duel-not-invited = فقط کسی که دعوت شده می‌تواند آن را نپذیرد.
duel-not-inviter = فقط دعوت‌کننده می‌تواند آن را پس بگیرد.
duel-too-late = دیر شد: دوئل قبول شده است.
duel-stands = بازی رده‌بندی را نمی‌شود پس گرفت.
duel-with-whom = دوئل حریف می‌خواهد: { LTR("/duel") } را همراه { LTR("@name") } او یا در پاسخ به پیامش بفرستید، یا تنها بفرستید تا همه دعوت شوند.
duel-by-name-in-groups = دعوت با نام فقط در گروهی ممکن است که هر دو عضوش باشید. اینجا { LTR("/duel") } لینکی می‌دهد تا برایش بفرستید.
duel-guests-unrated = دوئل رده‌بندی حساب تلگرام می‌خواهد. با لینک می‌توانید با یک دوست دوئل کنید.
duel-awaits-operator = آخرین دوئل رده‌بندی شما به‌خاطر سرعت زیاد معلق شد. تا گرداننده آن را ببیند، فقط با دوستان می‌توانید دوئل کنید.
duel-banned = گرداننده شما را از دوئل‌های رده‌بندی کنار گذاشته است. هنوز می‌توانید با یک دوست دوئل کنید.
too-many-invitations = { $most } دعوت باز دارید. یکی را پس بگیرید، یا صبر کنید تا یکی جواب بگیرد یا منقضی شود.
too-many-waiting = فعلاً حریف مناسبی نیست، و { $most } بازی شما در انتظار است. بعداً امتحان کنید، یا با یک دوست دوئل کنید.
rematch-not-yours = فقط دو نفری که بازی کردند می‌توانند بازی برگشت بخواهند.
rematch-no-result = آن دوئل هنوز نتیجه ندارد.
rematch-gone = آن بازیکن از بازی رفته است.

## Rooms

room-invitation =
    🃏 اتاق شما آماده است. لینک یا کد { $code } را برای بقیه بفرستید؛ حساب لازم ندارند.
    { $link }
room-invitation-group =
    🃏 یک اتاق باز شد! همه هم‌زمان یک دست می‌گیرند، هر کس روی صفحهٔ خودش. امتیازها به جدول این گروه می‌رود.

    کد { $code }، یا به‌عنوان مهمان در هر مرورگری: { $link }
room-entrance = 🃏 اتاق { $code } منتظر شماست. در مرورگر: { $link }
no-table = اتاق به میز نیاز دارد، و این ربات نشانی وبی برای آن ندارد. گرداننده می‌تواند MAKE24_WEB_URL را تنظیم کند. تا آن موقع با { LTR("/deal") } همین‌جا بازی کنید.
room-needs-https = اتاقی که در گفت‌وگو ساخته می‌شود نشانی https برای میز لازم دارد، که گرداننده می‌تواند در MAKE24_WEB_URL بگذارد. تا آن موقع اتاق را روی خود میز بسازید: { LTR("/start") } در گفت‌وگوی خصوصی لینکش را می‌دهد.
no-such-room = اتاقی با این کد نیست. کد را بررسی کنید، یا کد تازه‌ای بخواهید.
room-locked = میزبان این اتاق را قفل کرده است.
room-name-wanted = برای ورود به این اتاق نامتان را بنویسید.
room-class-only = این اتاق مخصوص یک کلاس است. اول کد کلاس یا کد شخصی‌تان را وارد کنید.
room-full = این اتاق پر است.
room-removed = شما دیگر در این اتاق نیستید.
room-expired = این اتاق بسته شده است.
host-only = این کار فقط از میزبان برمی‌آید.
host-does-not-play = شما این اتاق را نمایش می‌دهید و در آن بازی نمی‌کنید.

## What the table's server says

stored-too-much = امروز از شبکهٔ شما بیش از حد ذخیره شده است. فردا یا از شبکه‌ای دیگر امتحان کنید.
slow-down = یک‌باره زیاد شد. یک دقیقه صبر کنید و دوباره امتحان کنید.
request-failed = مشکلی پیش آمد و این کار انجام نشد. دوباره امتحان کنید.
out-of-range = یکی از این تنظیمات خارج از محدوده است.
guests-only = نام و ورود شما از تلگرام می‌آید.
blank-name = نامی بنویسید که دیگران بتوانند بخوانند.
refused-session = باید دوباره وارد شوید.
refused-version = بازی به‌روز شده است. صفحه را دوباره بارگیری کنید.
refused-signed-out = خارج شدید.
refused-malformed = سرور نتوانست این را بخواند. صفحه را دوباره بارگیری کنید.
browser-too-old = این مرورگر برای بازی خیلی قدیمی است. آن را به‌روز کنید، یا دست‌کم از Safari 15.4 یا Chrome 100 یا Firefox 100 استفاده کنید.
table-no-such-code = این کد چیزی را باز نمی‌کند. بررسی‌اش کنید، یا کد فعلی را از معلمتان بگیرید.
table-work-set = تکلیف تازه در { $class }: { $title }
table-work-reminder = یادآوری از { $class }: تکلیف { $title } هنوز مانده است.
table-work-reopened = { $class }: تکلیف { $title } دوباره برایتان باز شد.
news-duel = از دوئل شما با { $name } خبر تازه‌ای هست.
table-busy = اول بازی‌تان را تا آخر ادامه دهید، یا به آن پایان دهید.
table-always-solvable = اینجا همهٔ دست‌ها جواب دارند. راهنمایی را امتحان کنید.
table-usage-solve = چهار کارت بدهید، مثل { LTR("3 3 8 8") } یا { LTR("A 5 J K") }.
table-too-many-challenges = برای یک روز چالش بس است.
table-stop-to-switch = یک بازی در جریان است. برای دست‌های { $level }، اول آن را تمام کنید.
table-report-no-row = آن ردیف از جدول رفته است.
table-expired = این گزینه در دسترس نیست.

## Solving

solutions = { $hand } { $count ->
        [0] جواب ندارد.
        [1] یک راه‌حل دارد:
       *[other] دارای { $count } راه‌حل است:
    }
solutions-steps = { $count ->
        [1] قدم به قدم:
       *[other] اولی، قدم به قدم:
    }
explanation = { $hand }، قدم به قدم:
explanation-all = در یک خط: { $sum }
explanation-others = هر { $count } راه‌حل: <code>/solve { $cards }</code>

## The coach

technique = { $technique ->
        [adding_up] جمع زدن
        [three_times_eight] { LTR("3 × 8") }
        [four_times_six] { LTR("4 × 6") }
        [two_times_twelve] { LTR("2 × 12") }
        [product_then_adjust] ضرب، بعد تنظیم
        [dividing_down] کوچک کردن با تقسیم
        [cancelling_pair] حذف یک جفت
       *[fraction] از راه کسر
    }
page-technique = { technique }
solutions-technique = روش: { technique }
think-card = { $card ->
        [1] آس
       *[other] { $card }
    }
think-add = با { $a }، { $b }، { $c } و { $d } فقط با + و − می‌شود 24 ساخت؟
think-add-three = آس با ضرب در 1 حذف می‌شود. با { $a }، { $b } و { $c } و علامت + و − می‌شود 24 ساخت؟
think-spare = { $step } خودش 24 است. با { $a } و { $b } می‌شود 1 یا 0 ساخت؟
think-factor = یک { think-card } دارید. با { $a }، { $b } و { $c } می‌شود { $goal } ساخت؟
think-hold = یک { think-card } دارید و { $step } می‌شود 24. با { $a }، { $b } و { $c } می‌شود { $goal } ساخت؟
think-near = { $step } می‌شود { $result }، با اختلاف { $goal }. با { $a } و { $b } می‌شود { $goal } ساخت؟
think-split = به { $step } فکر کنید. می‌شود با { $a } و { $b } به { $goal } رسید و با { $c } و { $d } به { $other }؟
coach-title = 🎓 <b>مربی شما</b>
coach-too-few = تعداد دست‌ها هنوز برای قضاوت کم است. حدود { $count } دست دیگر در هر حالتی بازی کنید تا نقاط قوت و ضعفتان را ببینید.
coach-even = تا اینجا هیچ روشی با بقیه فرق ندارد. با دست‌های بیشتر و متنوع‌تر معلوم می‌شود.
coach-strongest = 💪 قوی‌ترین: <b>{ technique }</b>
coach-weakest = 🎯 ضعیف‌ترین: <b>{ technique }</b>
coach-weighs = در انتخاب قوی‌ترین و ضعیف‌ترین، زمان و راهنمایی‌ها هم حساب می‌شود.
coach-counts = دست‌های حل‌شده، از حداکثر { $most } دست آخر هر روش.
coach-count = { $solved } از { $played }
coach-unknown = { picture-too-few }: { $list }
coach-drill = 🔁 { technique }
coach-offer = بعدی: { technique }. با { LTR("/drill") } یک توضیح کوتاه می‌بینید و بعد پنج دست که آن را لازم دارند.
drills-title = 🎓 هر درس یک توضیح کوتاه است و بعد پنج دست که آن را لازم دارند.
drills-how = یکی را انتخاب کنید، یا شماره‌اش را بفرستید: <code>/drill 2</code>
drill-hands-held = دست‌های این درس در تکلیف یا چالشی است که هنوز برایتان باز است. بعد از آن امتحان کنید، یا درس دیگری بردارید.
drill-over = 🏁 پایان درس: { $count } از { $hands } بدون راهنمایی.
drill-stopped = درس فقط وقتی حساب می‌شود که تا آخر بازی شود.
drill-failed = برای قبولی { $count } تا لازم است. همین حالا دوباره امتحان کنید، وگرنه فردا برمی‌گردد.
drill-passed = قبول شدید!
drill-standing = { $passes } قبولی از { $all }، { $days ->
        [0] نوبتش امروز است.
        [1] نوبت بعدی فرداست.
       *[other] نوبت بعدی { $days } روز دیگر است.
    }
drill-holds = این روش را یاد گرفته‌اید و از فهرستتان حذف شد.
drill-due = 🎓 نوبت یک درس است: { technique }. با { LTR("/drill") } شروع می‌شود.
lesson-title = 🎓 <b>{ technique }</b>
lesson-idea = { $technique ->
        [adding_up] اول هر چهار تا را جمع کنید. اگر زیاد شد، یکی را به‌جای جمع کم کنید: حاصل به اندازهٔ دو برابر آن کارت پایین می‌آید.
        [three_times_eight] { LTR("3 × 8") } می‌شود 24. یک 3 یا 8 نگه دارید و دیگری را با بقیه بسازید، یا هر کدام را با دو کارت بسازید.
        [four_times_six] { LTR("4 × 6") } می‌شود 24. یک 4 یا 6 نگه دارید و دیگری را با بقیه بسازید، یا هر کدام را با دو کارت بسازید.
        [two_times_twelve] { LTR("2 × 12") } می‌شود 24. یک 2 یا 12 نگه دارید و دیگری را با بقیه بسازید، یا هر کدام را با دو کارت بسازید.
        [product_then_adjust] با ضرب به نزدیک 24 برسید، مثلاً 18، 20، 21، 28 یا 30، و بعد اختلاف را با بقیه جبران کنید.
        [dividing_down] تا 48، 72، 96 یا 120 بالا بروید و با تقسیم برگردید، یا کارت بزرگی را تقسیم کنید تا جمع جور شود.
        [cancelling_pair] دو کارت برابر 0 یا 1 می‌سازند، و دو کارت پشت سر هم 1. از آن‌ها خلاص شوید تا بقیه آسان شود.
       *[fraction] وقتی عددهای صحیح جواب نمی‌دهند، یک کارت نگه دارید و ببینید چه کسری آن را 24 می‌کند.
    }
lesson-example = { $technique ->
        [adding_up] 3، 8، 9، 10 آمده؟ جمعشان 30 است، پس 3 را کم کنید: <code>10 + 9 + 8 − 3</code>
        [three_times_eight] 4، 5، 6، 8 آمده؟ 8 را نگه دارید و 3 بسازید: <code>8 × (4 + 5 − 6)</code>
        [four_times_six] 2، 5، 6، 11 آمده؟ 6 را نگه دارید و 4 بسازید: <code>6 × (11 − 5 − 2)</code>
        [two_times_twelve] 3، 4، 9، 12 آمده؟ 12 را نگه دارید و 2 بسازید: <code>12 × (9 − 4 − 3)</code>
        [product_then_adjust] 2، 4، 5، 6 آمده؟ { LTR("5 × 6") } شش تا زیاد است: <code>5 × 6 − 4 − 2</code>
        [dividing_down] 1، 2، 7، 7 آمده؟ 2 را نگه دارید و 48 بسازید: <code>(7 × 7 − 1) ÷ 2</code>
        [cancelling_pair] 3، 7، 7، 8 آمده؟ هفت‌ها همدیگر را خنثی می‌کنند: <code>3 × 8 + 7 − 7</code>
       *[fraction] 1، 5، 5، 5 آمده؟ یک 5 نگه دارید و { LTR("24/5") } بسازید: <code>5 × (5 − 1 ÷ 5)</code>
    }
mode-drill-title = درس
button-drill = درس: { technique }
button-drills = همهٔ درس‌ها
button-drill-again = تکرار درس
button-coach = مربی
button-practice = تمرین
page-think-add = { think-add }
page-think-add-three = { think-add-three }
page-think-spare = { think-spare }
page-think-factor = { think-factor }
page-think-hold = { think-hold }
page-think-near = { think-near }
page-think-split = { think-split }
page-solution-technique = { solutions-technique }
page-mode-drill = درس
page-home-coach = مربی
page-home-coach-about = نقطه‌ضعفتان را بیابید
page-drill-clean = بدون راهنمایی
page-drill-due = نوبت یک درس است: { technique }
page-coach-strongest = قوی‌ترین
page-coach-weakest = ضعیف‌ترین
page-coach-next = درس بعدی شما
page-coach-start = شروع درس
page-coach-drill-about = پنج دست که این روش را لازم دارند، از آسان به سخت و بدون زمان. چهار تا بدون راهنمایی یعنی قبولی، و تا یاد بگیرید در روزهای بعد برمی‌گردد.
page-coach-techniques = روش‌ها
page-coach-techniques-about = بر اساس دست‌های شما در همهٔ حالت‌ها. یکی را برای توضیح و درسش انتخاب کنید.
page-coach-unknown = { picture-too-few }
page-coach-weighs = { coach-weighs }
page-coach-counts = { coach-counts }
page-coach-count = { coach-count }

## Notices

no-game = بازی‌ای در جریان نیست. با { LTR("/deal") } شروع کنید.
busy = اول بازی‌تان را تمام کنید، یا { LTR("/stop") } را بفرستید.
busy-offered-later = اول بازی‌تان را تمام کنید، یا { LTR("/stop") } را بفرستید. بعد از آن دوباره این را پیشنهاد می‌کنم.
deferred = حالا می‌توانید آنچه را منتظر مانده بود باز کنید:
under-way = یک بازی در جریان است: آخرین دست را ببینید.
stop-to-switch = یک بازی در جریان است. برای تغییر، اول { LTR("/stop") } و بعد <code>/deal { $level }</code> را بفرستید.
file-under-way = فایلتان در راه است.
backlog = یک لحظه: هنوز دارم نتیجه‌های قبلی را می‌فرستم.
private-only = این در گفت‌وگوی خصوصی با من کار می‌کند.
groups-only = این در گروه کار می‌کند.
admins-only = فقط مدیران می‌توانند تنظیمات را تغییر دهند.
admins-deal = اینجا فقط مدیران می‌توانند بازی را شروع کنند.
rights-unknown = نتوانستم از تلگرام بپرسم مدیر هستید یا نه. کمی بعد امتحان کنید.
attachment = من فقط متن می‌خوانم. عبارتتان را بنویسید، مثل { LTR("(1+2+3)*4") }، یا کارت‌های زیر پیام بازی را بزنید.
wrong-topic = اینجا بازی‌ها در تاپیک دیگری برگزار می‌شوند.
level-is-set = یکی از مدیران سطح این گروه را روی { $level } گذاشته است. { LTR("/deal") } را تنها بفرستید.
cancelled = لغو شد.
takes-no-arguments = بعد از { $command } چیزی لازم نیست. آن را تنها بفرستید.
live-hand = تا وقتی آن دست در جریان است نمی‌شود! راهنمایی را امتحان کنید.
nothing-to-explain = اینجا هنوز دستی بازی نشده. <code>/solve 3 3 8 8</code> را امتحان کنید.
no-such-challenge = این چالش را نمی‌شناسم. لینک را دوباره بخواهید.
too-many-challenges = برای یک روز چالش بس است. { LTR("/challenges") } را ببینید.
saved = ذخیره شد. قوانین از بازی بعد عوض می‌شوند.
expired = این دکمه منقضی شده است. دستور را دوباره بفرستید.
banned = بازیکن { $id } از جدول‌های جهانی و دوئل‌های رده‌بندی کنار گذاشته شد.{ $refunded ->
        [0] {""}
       *[other] {" "}حریفانی که امتیاز ریتینگشان برگشت: { $refunded }.
    } برای لغو: <code>/unban { $id }</code>
unbanned = بازیکن { $id } به جدول‌های جهانی برگشت.
usage-deal = دستور { LTR("/deal") } را بفرستید، یا یک سطح را ثابت کنید: <code>/deal آسان</code>، <code>متوسط</code> یا <code>سخت</code>.
usage-top = دستور { LTR("/top") } را بفرستید، یا جدول را نام ببرید: <code>/top week</code>، <code>daily</code>، <code>rating</code>، <code>rush</code> یا <code>world</code>.
usage-duel = دستور { LTR("/duel") } را تنها بفرستید، یا در گروه همراه { LTR("@name") } حریفتان.
usage-stats = دستور { LTR("/stats") } را بفرستید، یا در گفت‌وگوی خصوصی <code>/stats picture</code> را.
usage-settings = دستور { LTR("/settings") } را تنها بفرستید و گزینهٔ دلخواه را بزنید.
usage-language = دستور { LTR("/language") } را تنها بفرستید و یک زبان را بزنید.
usage-challenges = دستور { LTR("/challenges") } را بفرستید، یا شمارهٔ صفحه را بدهید: <code>/challenges 2</code>.
usage-drill = دستور { LTR("/drill") } را بفرستید، یا شماره‌ای از 1 تا 8 بدهید: <code>/drill 2</code>. فهرستشان در { LTR("/coach") } است.
usage-solve = چهار کارت بدهید، مثل <code>/solve 3 3 8 8</code>.
usage-challenge =
    حداکثر { $most } دست، و هر کدام از این‌ها که خواستید: <code>/challenge 10 easy untimed "Week 3"</code>

    { order-words }
usage-friends = دستور { LTR("/friends") } را بفرستید، یا جدول را نام ببرید: <code>/friends daily</code>، <code>week</code> یا <code>rating</code>.
usage-report = برای انتخاب ردیف { LTR("/report") } را بفرستید، یا شماره‌اش را بدهید: <code>/report 3</code>، <code>/report daily 1</code>.
usage-ban = شناسهٔ بازیکن را بعد از دستور بنویسید. { LTR("/top") } و { LTR("/reports") } آن را نشانتان می‌دهند.
unknown-command = این دستور را نمی‌شناسم. { LTR("/help") } را ببینید.

## Help

welcome =
    با چهار کارت و { LTR("+ − × ÷") } عدد 24 را بسازید.
    برای 1، 2، 3، 5: <code>(1 + 2) × (3 + 5)</code>
welcome-private = برای شروع { LTR("/deal") } را بفرستید.
welcome-group = برای مسابقه { LTR("/deal") } را بفرستید: دکمه بزنید یا به پیام کارت‌ها پاسخ دهید. اولین جواب درست امتیاز می‌گیرد.
help-rules = با چهار کارت 24 بسازید: هر کارت یک بار، با { LTR("+ − × ÷") } و پرانتز. { LTR("A=1") }، { LTR("J=11") }، { LTR("Q=12") }، { LTR("K=13") }. هر حل 10 امتیاز دارد؛ تمام شدن وقت یا رد کردن یک جان کم می‌کند.
help-private = جواب را بنویسید، یا به ترتیب کارت، علامت و کارت را بزنید.
help-group = به ترتیب کارت، علامت و کارت را بزنید، یا به پیام کارت‌ها پاسخ دهید. اولین جواب درست امتیاز می‌گیرد، و جان‌ها بین همه مشترک است.
help-group-all = با دکمه‌ها به ترتیب کارت، علامت و کارت را بزنید. هر که تا { seconds } بعد از اولی حل کند هم امتیاز می‌گیرد، و جان‌ها بین همه مشترک است.
help-race = مسابقه در این گروه: { $terms }
help-terminal = دستورها: /hint، /skip، /stop، /deal، /rush، /daily، /practice، /coach، /drill، /solve، /top، /stats، /settings، /quit
terminal-again = بازی دوباره با /deal و خروج با /quit
terminal-hand-covered = هر وقت آماده بودید Enter را بزنید.
terminal-hand-unranked = قوانین دلخواه: این دور جزو بهترین دورهایتان ثبت نمی‌شود.
terminal-run-unranked = قوانین دلخواه: جزو بهترین دورهایتان نیست.
terminal-drills-how = شمارهٔ یک درس را بنویسید: <code>/drill 2</code>
terminal-settings-title =
    ⚙️ <b>تنظیمات</b>
    <b>سخت‌گیر:</b> حاصل اشتباه یک جان کم می‌کند.
    <b>تله:</b> بعضی دست‌ها جواب ندارند.
    فقط دورهای با قوانین استاندارد جزو بهترین‌هایتان حساب می‌شوند.
terminal-expired = چنین تنظیم یا مقداری نیست. فهرستشان: /settings
terminal-privacy = چیزی از این رایانه بیرون نمی‌رود. امتیازها و تنظیماتتان در { $folder } است: برای پاک کردنشان آن پوشه را حذف کنید.
terminal-lacks = این در ترمینال کار نمی‌کند. آنچه کار می‌کند: /help
bot-description =
    با چهار کارت و { LTR("+ − × ÷") } عدد 24 را بسازید.
    برای 1، 2، 3، 5: { LTR("(1 + 2) × (3 + 5)") }

    با زمان بازی کنید یا بدون آن تمرین کنید، پنج دست روز را حل کنید، با دوستتان دوئل کنید یا در گروه مسابقه بدهید. معلم‌ها می‌توانند به کلاسشان تکلیف بدهند.
bot-short-description = بازی کارتی 24: با چهار کارت و { LTR("+ − × ÷") } عدد 24 را بسازید. تنها، در دوئل با دوست، یا در مسابقهٔ گروهی.
command-deal = شروع بازی
command-rush = سه دقیقه، هر چند دست که بتوانید
command-cup = باز کردن جام حذفی
command-league = لیگ این هفته
command-drill = یک توضیح کوتاه، و پنج دست
command-friends = جدول‌های دوستان شما
command-hint = گرفتن راهنمایی
command-skip = رد کردن این دست
command-stop = پایان بازی
command-top = جدول امتیازها
command-duel = دوئل با دوست، یا پیدا کردن حریف
command-room = بازی زنده و دسته‌جمعی روی میز
command-daily = پنج دست امروز
command-practice = بدون زمان و بدون جان
command-coach = نقاط قوت و ضعف شما، و درس‌ها
command-challenge = ساختن چالش برای دوستان یا کلاس
command-challenges = نتیجهٔ چالش‌های شما
command-class = کلاس‌ها: دادن یا انجام تکلیف
command-solve = توضیح دست قبل، یا حل هر چهار کارتی
command-stats = کارنامهٔ شما
command-settings = زبان و قوانین
command-privacy = داده‌های شما
command-help = روش بازی

## Settings

settings-title =
    ⚙️ <b>تنظیمات</b>
    فقط دورهای با قوانین استاندارد وارد جدول جهانی می‌شوند.
settings-title-group = ⚙️ <b>تنظیمات</b> (فقط مدیران)
button-preset-classic = کلاسیک
button-preset-friendly = دوستانه
button-preset-expert = حرفه‌ای
about-classic = <b>کلاسیک:</b> قوانین همیشگی.
about-friendly = <b>دوستانه:</b> دست‌های آسان با کارت‌های 1 تا 10، هر کدام دو دقیقه، و همه می‌توانند امتیاز بگیرند.
about-expert = <b>حرفه‌ای:</b> دست‌های سخت، هر کدام 30 ثانیه، سخت‌گیر و با تله.
about-clock = <b>زمان:</b> وقت هر دست.
about-lives = <b>جان:</b> تمام شدن وقت یا رد کردن یکی کم می‌کند.
about-level = <b>سطح:</b> یکی برای همهٔ دست‌ها، یا افزایشی از آسان به سخت.
about-deck = <b>کارت‌ها:</b> کارت‌هایی که پخش می‌شوند.
about-traps = <b>تله:</b> بعضی دست‌ها جواب ندارند.
about-strict = <b>سخت‌گیر:</b> حاصل اشتباه یک جان کم می‌کند.
about-strict-group = <b>سخت‌گیر:</b> با حاصل اشتباه نوبت آن بازیکن می‌سوزد.
about-hands = <b>دست‌ها:</b> طول یک مسابقه.
about-everyone = <b>امتیاز برای همه:</b> جواب درست با دکمه‌ها تا { seconds } بعد از اولی هم امتیاز می‌گیرد.
about-news = <b>خبر دوئل:</b> یک پیام، وقتی حریف بازی کرده است.
about-admins = <b>شروع با مدیران:</b> فقط آن‌ها مسابقه، جام و دوئل را شروع می‌کنند.
about-quiet = <b>بی‌صدا:</b> پیام‌هایم صدا ندارند، و از مسابقه فقط نتیجه‌اش می‌ماند.
about-pause = <b>فاصله:</b> مدتی که بعد از هر مسابقه باید تا بعدی صبر کرد.
about-home = <b>تاپیک:</b> می‌شود بازی‌ها را به همین تاپیک محدود کرد.
about-language = «خودکار» یعنی زبان شما در تلگرام؛ و در گروه، زبان کسی که اولین بار بازی را شروع کرد.
button-settings-house = 🏠 قوانین گروه
button-settings-time = ⏱ زمان و جان
button-settings-cards = 🃏 کارت‌ها
button-settings-scoring = 🎯 امتیازدهی
button-settings-language = 🌐 زبان
button-back-to-settings = ‹ بازگشت
choice-language = { $value ->
        [none] 🌐 خودکار
       *[other] { $value }
    }
choice-clock = { $value } ث
choice-lives = { $value } جان
choice-level = { $value ->
        [easy] { level-easy }
        [medium] { level-medium }
        [hard] { level-hard }
       *[none] افزایشی
    }
choice-deck = { $value ->
        [13] A–K
       *[other] 1–{ $value }
    }
choice-strict = { $value ->
        [0] آسان‌گیر
       *[1] سخت‌گیر
    }
choice-traps = { $value ->
        [0] بدون تله
       *[1] با تله
    }
choice-hands = { $value } دست
choice-news = { $value ->
        [0] 🔕 بدون خبر دوئل
       *[1] 🔔 خبر دوئل
    }
choice-everyone = { $value ->
        [0] امتیاز برای اولی
       *[1] امتیاز برای همه
    }
choice-admins = { $value ->
        [0] شروع با همه
       *[1] شروع با مدیران
    }
choice-quiet = { $value ->
        [0] 🔔 با صدا
       *[1] 🔕 بی‌صدا
    }
choice-pause = { $value ->
        [0] بی‌فاصله
       *[other] { $value } دقیقه
    }
choice-home = { $value ->
        [none] هر تاپیکی
       *[other] فقط این تاپیک
    }

## A group's players and seasons, and set times

button-settings-players = 🚫 بازیکنان
players-title =
    🚫 <b>بازیکنان</b>
    نام یک بازیکن را بزنید تا از بازی‌ها و جدول این گروه کنار گذاشته شود. دوباره بزنید تا با امتیازهایش برگردد.
    اگر کسی در فهرست نیست، به یکی از پیام‌هایش با { LTR("/shutout") } پاسخ دهید.
shut-out-done = آن بازیکن کنار گذاشته شد. از بخش «بازیکنان» در { LTR("/settings") } می‌شود برش گرداند.
let-back = آن بازیکن برگشت.
shut-out = یکی از مدیران شما را از بازی‌های این گروه کنار گذاشته است.
too-many-shut-out = هر گروه می‌تواند { $most } بازیکن را کنار بگذارد. اول یکی را برگردانید.
resting = این گروه بین مسابقه‌ها فاصله دارد. بعدی { $minutes } دقیقهٔ دیگر می‌تواند شروع شود.
quiet-needs-right = فقط پیام‌های خودم را می‌توانم پاک کنم. برای پاک شدن جواب‌های بازیکنان، مرا مدیر کنید و اجازهٔ حذف پیام بدهید.
button-settings-season = 🏆 فصل
season-title = 🏆 <b>فصل { $number }</b>
season-question = در فصل جدید همه از صفر شروع می‌کنند، و این برندگان در { LTR("/top") } می‌مانند. این کار برگشت ندارد.
button-end-season = شروع فصل جدید
season-winners = 🏅 برندگان فصل { $number }
season-ended = فصل تمام شد.
season-begun = فصل جدید شروع شد: { LTR("/deal") }
button-settings-schedule = ⏰ زمان‌بندی
schedule-title =
    ⏰ <b>زمان‌بندی</b>
    مسابقه یا جام در ساعتی معین، با اعلام از پنج دقیقه قبل. <b>پنج دست روز</b> ساعت { $morning } فرستاده می‌شود، و جدول گروه ساعت { $evening }. هر کدام اگر { $count } بار پشت سر هم کسی بازی نکند، خاموش می‌شود.
schedule-off = خاموش است. روزها و ساعت را انتخاب کنید.
schedule-stopped = در { $count } بازی زمان‌بندی‌شدهٔ آخر کسی شرکت نکرد، پس خاموششان کردم. مدیر می‌تواند در { LTR("/settings") } دوباره روشنشان کند.
call-race = ⏰ مسابقه { $minutes } دقیقهٔ دیگر شروع می‌شود.
call-cup = ⏰ جام { $minutes } دقیقهٔ دیگر باز می‌شود.
daily-post = ☀️ پنج دست امروز آماده است. در گفت‌وگوی خصوصی بازی کنید؛ جدول گروه را امشب می‌فرستم.
daily-post-stopped = { $count } روز کسی پنج دست روز را بازی نکرد، پس دیگر آن را نمی‌فرستم. مدیر می‌تواند در { LTR("/settings") } دوباره روشنش کند.
button-race = مسابقه
button-cup = جام
button-daily-post = ☀️ پنج دست روز
schedule-needs-right = ⚠️ نتوانستم مسابقهٔ قبلی را بفرستم. اجازهٔ فرستادن پیام لازم دارم، و تاپیک باید باز باشد.
button-settings-reminder = 🔔 یادآور روزانه
reminder-title =
    🔔 <b>یادآور روزانه</b>
    یک پیام در روزی که پنج دست روز را بازی نکرده‌اید. اگر { $count } بار پشت سر هم نادیده بگیرید، خاموش می‌شود.
reminder-off = خاموش است. ساعت را انتخاب کنید.
reminder = 🔔 پنج دست امروز منتظر شماست.
reminder-last = اگر از این یکی هم بگذرید، دیگر یادآوری نمی‌کنم.
alarm-ask-zone = کدام منطقهٔ زمانی؟ یک شهر را بزنید، یا شهر دیگری را این‌طور بفرستید: <code>/timezone Dubai</code> یا <code>/timezone UTC+3</code>
alarm-next = نوبت بعد: { $time }
alarm-hour-first = اول ساعت را انتخاب کنید.
button-switch-off = خاموش کردن

## The guided first hand

button-guide = بار اول است؟ با هم حل کنیم
guide-title = اولین دست شما
guide-intro = با یک بار استفاده از هر کارت 24 بسازید. کارت، علامت، کارت: دو عدد یکی می‌شوند. زمان هم محدود نیست.
guide-first-card = اول یک کارت: روی { $key } بزنید
guide-sign = حالا یک علامت: روی { $key } بزنید
guide-second-card = حالا عدد دیگر: روی { $key } بزنید
guide-undo = این به 24 نمی‌رسد. اشکالی ندارد: «برگردان» را بزنید.
guide-solved = شد 24! راه‌حل: { $sum }
guide-next = تمرین زمان ندارد. در بازی اصلی زمان محدود است، و هر دست حل‌نشده یک جان کم می‌کند.
page-home-guide = { button-guide }
page-guide-title = { guide-title }
page-guide-intro = { guide-intro }
page-guide-first-card = { guide-first-card }
page-guide-sign = { guide-sign }
page-guide-second-card = { guide-second-card }
page-guide-undo = { guide-undo }
page-guide-solved = { guide-solved }
page-guide-next = { guide-next }
page-try-practice = کم‌کم آسان می‌شود. تمرین را امتحان کنید: بدون زمان و با راهنمایی رایگان.
page-deferred = باز کردن لینکی که منتظر ماند

## Privacy

privacy =
    شناسهٔ شما: <code>{ $id }</code>

    این‌ها را نگه می‌دارم: شناسه، نام و زبان شما؛ تنظیمات، بازی‌ها، امتیازها، آمار و درس‌هایتان؛ جواب‌هایتان در پنج دست روز، چالش‌ها و دوئل‌ها؛ دوئل‌ها و ریتینگتان؛ اینکه در کدام گروه‌ها و با چه کسانی بازی کرده‌اید؛ و گزارش‌هایتان. گفت‌وگوها هرگز ذخیره نمی‌شوند. اگر مدیر گروهی شما را کنار گذاشته باشد، با پاک کردن داده‌ها لغو نمی‌شود.

    سازندهٔ چالش نام و جواب‌های شما را می‌بیند. حریف دوئل نام و زمان‌هایتان را می‌بیند، و اگر داده‌هایتان را پاک کنید نتیجه را بدون نام شما نگه می‌دارد. داده‌های پاک‌شده هفت روز دیگر در نسخه‌های پشتیبان می‌مانند.

    کلاس‌هایتان و تکلیف‌هایتان در آن‌ها را نگه می‌دارم. معلم‌های کلاس فقط همان تکلیف‌ها را می‌بینند. اگر داده‌هایتان را پاک کنید، فهرست کلاس نام شما را نگه می‌دارد، و اینکه کدام تکلیف‌ها را انجام داده‌اید، و نشانهٔ کوتاهی که اگر دوباره عضو شوید شما را به همان‌جا برمی‌گرداند.
privacy-named = جدول‌های جهانی نام شما را نشان می‌دهند.
privacy-nameless = جدول‌های جهانی شما را «{ nameless }» نشان می‌دهند. کسانی که با آن‌ها مسابقه یا دوئل دعوتی داده‌اید، همچنان نامتان را در جدول دوستان می‌بینند.
confirm-erase = همهٔ امتیازها، آمار، تنظیمات و بازی‌هایتان پاک شود؟ کلاسی که فقط شما معلمش هستید هم حذف می‌شود. این کار برگشت ندارد.
erased = همهٔ داده‌هایتان پاک شد. تا هفت روز دیگر از نسخه‌های پشتیبان هم می‌رود.

## Buttons

button-undo = برگردان
button-hint = راهنمایی
button-skip = رد کردن
button-stop = پایان بازی
button-no-solution = جواب ندارد
button-next = بعدی
button-enter = 🙋 من هستم · { $count }
button-extend = ⏳ یک دقیقهٔ دیگر
button-begin = ▶️ همین حالا شروع
button-follow = 🔔 دفعهٔ بعد خبرم کن
button-more = دستورهای بیشتر
button-invite-friend = دعوت یک دوست
button-deal = پخش کارت
button-again = بازی دوباره
button-resume = ادامه
button-share = هم‌رسانی
button-table = باز کردن میز
button-room = بازی زنده در اتاق
button-join = ورود به اتاق
button-play-daily = بازی پنج دست امروز
button-find-opponent = پیدا کردن حریف
button-play-duel = بازی دست‌های من
button-open-duel = باز کردن دوئل
button-accept = قبول
button-decline = نمی‌پذیرم
button-withdraw = پس گرفتن
button-rematch = بازی برگشت
button-ratings = ریتینگ دوئل‌ها
button-runs = بهترین دورها
button-rush-board = بهترین‌های سرعتی
button-league = لیگ
button-last-week = هفتهٔ قبل
button-champions = قهرمانان
button-table-file = فایل جدول
button-open-private = گفت‌وگوی خصوصی
button-week = این هفته
button-all-time = از ابتدا
button-whole-season = کل فصل
button-world = جهان
button-group = این گروه
button-friends = دوستان
button-report = گزارش
button-ban = { $number }. محرومیت
button-release = { $number }. تأیید
button-dismiss = { $number }. بستن
button-results = { $number }. نتیجه‌ها
button-hands = دست‌ها
button-csv = فایل CSV
button-preview = دیدن یا عوض کردن دست‌ها
button-newer = ‹ جدیدتر
button-older = قدیمی‌تر ›
button-picture = 📈 نمودار پیشرفت من
button-hide-name = پنهان کردن نام من
button-show-name = نمایش نام من
button-erase = پاک کردن داده‌های من
button-erase-yes = بله، همه پاک شود
button-erase-no = نگه دار

## The table's page

page-title = 24 بساز
page-tagline = چهار کارت، چهار علامت، یک هدف.
page-loading = در حال بارگیری…
page-offline = اتصال برقرار نیست. در حال تلاش دوباره…
page-crowded = تلاش‌ها زیاد شد. کمی صبر می‌کنیم…
page-not-sent = فرستاده نشد: هنوز اتصالی نیست.
page-load-failed = این صفحه بارگیری نشد. اتصالتان را بررسی کنید.
page-outdated = بازی به‌روز شده است.
page-unverified = ورود با تلگرام پذیرفته نشد. بازی را ببندید و دوباره باز کنید، یا به‌عنوان مهمان بازی کنید.
page-as-guest = بازی به‌عنوان مهمان
page-start-again = شروع دوباره
page-reload = بارگیری دوباره
page-retry = تلاش دوباره
page-back = بازگشت
page-close = بستن
page-cancel = لغو
page-home = خانه
page-save = ذخیره
page-saved = ذخیره شد.
page-start = شروع
page-share = هم‌رسانی
page-copy = کپی
page-copy-link = کپی لینک
page-copied = کپی شد.
page-copy-by-hand = این متن را کپی کنید
page-csv = دریافت CSV
page-you = شما
page-seconds = { seconds }
page-points = { points }
page-hands = { hands }
page-seconds-a-hand = هر دست { seconds }
page-players = { $count } بازیکن
page-level-easy = آسان
page-level-medium = متوسط
page-level-hard = سخت
page-level-rising = افزایشی
page-mode-run = دور
page-mode-rush = سرعتی
page-mode-practice = تمرین
page-mode-daily = پنج دست روز
page-mode-challenge = چالش
page-mode-room = اتاق
page-play = بازی
page-under-way = ادامه: { $mode }، دست { $number }
page-back-to-room = بازگشت به اتاق { $code }
page-home-daily = پنج دست روز
page-home-daily-about = برای همه یکسان
page-home-practice = تمرین
page-home-practice-about = بدون زمان و بدون جان
page-home-join = ورود به اتاق
page-home-join-about = با کد
page-home-host = ساختن اتاق
page-home-host-about = برای دوستان یا کلاس
page-challenges = چالش‌ها
page-top = جدول‌ها
page-stats = آمار
page-solver = حل‌کننده
page-settings = تنظیمات
page-help = روش بازی
page-privacy = حریم خصوصی
page-cards = کارت‌ها
page-rank = { $value ->
        [1] آس
        [11] سرباز
        [12] بی‌بی
        [13] شاه
       *[other] { $value }
    }
page-card-spades = { $rank } پیک
page-card-hearts = { $rank } دل
page-card-diamonds = { $rank } خشت
page-card-clubs = { $rank } گشنیز
page-plus = به‌علاوه
page-minus = منهای
page-times = ضرب در
page-divide = تقسیم بر
page-undo = برگردان
page-hint = راهنمایی
page-skip = رد کردن
page-type = نوشتن
page-no-solution = جواب ندارد
page-next = بعدی
page-stop = پایان
page-send = فرستادن
page-your-sum = عبارت شما
page-hand = دست { $number }
page-hand-of = دست { $number } از { $hands }
page-lives = جان: { $left } از { $all }
page-how = با هر چهار کارت 24 بسازید. به ترتیب کارت، علامت و کارت را بزنید.
page-how-traps = بعضی دست‌ها جواب ندارند.
page-how-strict = حاصل اشتباه یک جان کم می‌کند.
page-sign-next = { $step }: حالا علامت را انتخاب کنید.
page-card-first = اول یک کارت بزنید.
page-only-undo = هر چهار کارت به کار رفته‌اند. برگردانید، یا برای شروع دوباره روی دسته بزنید.
page-division-by-zero = این تقسیم بر صفر می‌شود.
page-not-24 = این می‌شود { $value }.
page-will-send = این می‌شود 24. به‌محض وصل شدن فرستاده می‌شود.
page-will-send-typed = پاسخ شما به‌محض وصل شدن فرستاده می‌شود.
page-confirm-skip = برای گذشتن از این دست، دوباره «رد کردن» را بزنید.
page-again = سرور در دسترس نبود. چیزی از دست نرفته، و زمان از نو شروع می‌شود.
page-face-down = هر وقت آماده بودید «بعدی» را بزنید.
page-solved = حل شد
page-solved-in = در { $time } حل شد
page-end-timed-out = وقت تمام شد.
page-end-skipped = رد شد.
page-end-looked-up = درست است، اما امتیاز ندارد، چون جوابش دیده شده بود.
page-end-struck-out = این آخرین جان بود.
page-end-stopped = بازی متوقف شد.
page-one-way = { $ending } یک راه‌حل: { $sum }
page-no-way = { $ending } دست { $cards } جواب نداشت.
page-stop-question = این بازی تمام شود؟
page-stop-run = امتیازهایتان تا اینجا حساب می‌شود.
page-stop-rush = دست‌هایی که حل کرده‌اید حساب می‌شوند.
page-stop-set = نمی‌شود دوباره بازی‌اش کرد.
page-stop-yes = پایان بازی
page-leave-question = از این دست بیرون می‌روید؟
page-leave-detail = زمان همچنان می‌گذرد. اگر وقت تمام شود، این دست را می‌بازید.
page-leave-yes = خروج
page-busy = بازی دیگری در جریان دارید.
page-continue = بازگشت به آن
page-busy-stop = پایان آن و شروع این یکی
page-in-chat = این بازی در گفت‌وگو ادامه دارد.
page-play-here = همین‌جا بازی کنید
page-resume = ادامه
page-challenge-paused = بازی موقتاً متوقف شد. از همین‌جا ادامه خواهید داد.
page-challenge-invited = یک چالش برای شما هست
page-challenge-name = سازنده‌اش و بازیکنان دیگر نام شما را می‌بینند. یک فرصت دارید.
page-figure-points = امتیاز
page-figure-solved = حل‌شده
page-figure-best = بهترین دور
page-figure-best-rush = رکورد سرعتی
page-figure-rank = رتبه
page-figure-time = زمان
page-figure-streak = روز پشت سر هم
page-figure-fastest = سریع‌ترین حل
page-figure-wins = برد در مسابقه
page-rank-number = { $rank }
page-new-best = رکورد تازهٔ شما
page-unranked = قوانین دلخواه: در جدول ثبت نمی‌شود.
page-daily-tomorrow = دست‌های تازه: نیمه‌شب UTC، ساعت 3:30 به وقت ایران.
page-play-again = بازی دوباره
page-leaders = صدرنشینان
page-review = مرور
page-your-answer = جواب شما: { $sum }
page-has-no-solution = این دست جواب ندارد.
page-square-solved = حل‌شده
page-square-hinted = حل‌شده با راهنمایی
page-square-missed = حل‌نشده
page-solved-count = { $solved } حل‌شده
page-still-playing = در حال بازی
page-your-name = نام شما
page-top-runs = از ابتدا
page-top-week = این هفته
page-top-daily = روزانه
page-top-rating = ریتینگ
page-top-rush = سرعتی
page-top-rushes = بهترین بازی‌های سرعتی
page-top-previous = قبلی
page-top-next = بعدی
page-top-everyone = همه
page-top-friends = دوستان
page-top-with-friends = شما و دوستانتان
page-top-no-friends = کسی را به دوئل دعوت کنید، یا در اتاق یا گروه با او مسابقه بدهید، تا نامش اینجا بیاید.
page-top-ratings = ریتینگ دوئل‌ها
page-top-ratings-about = بازیکنان ثابت 30 روز اخیر.
page-top-no-ratings = هنوز کسی نیست. ده دوازده دوئل رده‌بندی لازم است.
page-own-rating = ریتینگ شما فعلاً { $rating } است. با چند دوئل رده‌بندی دیگر وارد جدول می‌شوید.
page-report = گزارش
page-report-row = گزارش { $name }
page-report-question = این ردیف گزارش شود؟
page-report-detail = اگر مشکوک به تقلب است، گرداننده می‌بیند چطور بازی شده است. بازیکن نمی‌فهمد چه کسی گزارش داده.
page-report-gone = آن ردیف از جدول رفته است.
page-reported = ممنون. این ردیف در فهرست گرداننده است.
page-top-world = بهترین دورهای جهان
page-top-guests = بهترین دورهای مهمان‌ها
page-top-made-up = نام مهمان‌ها در اینجا ساختگی است.
page-top-daily-world = جهان در { $day }
page-top-daily-guests = مهمان‌ها در { $day }
page-top-empty = هنوز امتیازی ثبت نشده. اولین نفر باشید.
page-own-rank = رتبهٔ شما: { $rank }
page-stats-empty = یک دست حل کنید تا کارنامه‌تان اینجا شروع شود.
page-stats-levels = بر اساس سطح
page-stats-solved = { $solved } از { $played } حل شد
page-stats-typical = معمولاً { $time }
page-history-weeks = هفته به هفته
page-history-since = { picture-since }
page-history-empty = { picture-empty }
page-history-kept = { picture-kept }
page-history-speed = ثانیه برای هر حل
page-history-rate = درصد حل
page-history-rating = ریتینگ
page-history-numbers = عددها
page-history-week = هفته
page-history-time = زمان
page-history-solved = حل‌شده
page-history-mastery = تسلط
page-history-too-few = { picture-too-few }
page-history-counts = { coach-counts }
page-history-count = { coach-count }
page-history-coach = تمرین با مربی
page-solver-cards = چهار کارت
page-solver-about = هر چهار کارتی را بنویسید یا بزنید تا همهٔ راه‌حل‌ها را قدم به قدم ببینید.
page-solver-rule = دستی که جوابش را ببینید تا ده دقیقه برایتان امتیازی ندارد.
page-solve = حل کن
page-solutions = { $count ->
        [0] جواب ندارد
        [1] یک راه‌حل
       *[other] { $count } راه‌حل
    }
page-rules = قوانین
page-rules-about = از بازی بعدی اعمال می‌شوند. فقط دورهای با قوانین استاندارد وارد جدول‌ها می‌شوند.
page-setting-language = زبان
page-setting-clock = زمان
page-setting-lives = جان
page-setting-level = سطح
page-setting-deck = کارت‌ها
page-setting-strict = جواب‌های اشتباه
page-setting-strict-about = سخت‌گیر: حاصل اشتباه یک جان کم می‌کند.
page-setting-traps = تله
page-setting-traps-about = با تله، از هر پنج دست حدود یکی جواب ندارد.
page-setting-hands = دست‌ها
page-setting-news = خبر دوئل
page-setting-news-about = پیامی در تلگرام، وقتی حریف بازی کرده است.
page-setting-seconds = ثانیه برای هر دست
page-other = دیگر
page-other-number = { $label }: عددی دیگر
page-guest = به‌عنوان مهمان بازی می‌کنید
page-guest-about = این مرورگر شما را به یاد دارد. روی رایانهٔ مشترک، در پایان خارج شوید.
page-sign-out = خروج
page-sign-out-question = از این مرورگر خارج می‌شوید؟
page-sign-out-detail = مهمان نمی‌تواند دوباره وارد شود، پس دسترسی به آمار، چالش‌ها و اتاق‌هایتان را از دست می‌دهید. کلاس را می‌شود با کلیدش یا با کد شخصی‌تان دوباره باز کرد.
page-privacy-kept = چه چیزی نگه داشته می‌شود
page-privacy-guest = شما مهمان هستید و فقط با رمزی در این مرورگر شناخته می‌شوید. بعد از { $days } روز سر نزدن، داده‌هایتان پاک می‌شود.
page-privacy-telegram = با تلگرام وارد شده‌اید، به‌عنوان همان بازیکنی که در گفت‌وگو هستید. شناسهٔ شما { $id } است.
page-privacy-data = سرور این‌ها را نگه می‌دارد: نام و زبان شما؛ تنظیمات، بازی‌ها، امتیازها، آمار و درس‌هایتان؛ دوئل‌ها و ریتینگتان؛ اینکه با چه کسانی بازی کرده‌اید، و گزارش‌هایتان؛ و جواب‌هایتان در پنج دست روز، چالش‌ها، دوئل‌ها و اتاق‌ها.
page-privacy-others = سازندهٔ چالش و میزبان اتاق نام و جواب‌های شما را می‌بینند. حریف دوئل نام و زمان‌هایتان را می‌بیند، و اگر داده‌هایتان را پاک کنید نتیجه را بدون نام شما نگه می‌دارد. این صفحه نه تبلیغ دارد و نه ردیاب.
page-privacy-classes = کلاس‌هایتان و تکلیف‌هایتان در آن‌ها نگه داشته می‌شود، و معلم‌ها از شما فقط همین را می‌بینند. مهمانی که عضو کلاسی است به‌خاطر سر نزدن پاک نمی‌شود؛ کلاسی که دو سال هیچ معلمی بازش نکند حذف می‌شود. اگر داده‌هایتان را پاک کنید، فهرست کلاس نامتان را نگه می‌دارد و اینکه کدام تکلیف‌ها را انجام داده‌اید، و برای بازیکن تلگرامی نشانهٔ کوتاهی که به همان ردیف برمی‌گردد.
page-hide-name = پنهان کردن نام من
page-hide-name-about = آن وقت جدول‌ها شما را «{ nameless }» نشان می‌دهند. اتاق‌ها، چالش‌ها، دوئل‌های دعوتی و جدول دوستان همچنان نامتان را نشان می‌دهند.
page-erase-about = با پاک کردن، امتیازها، آمار، تنظیمات و بازی‌هایتان حذف می‌شود. هفت روز دیگر در نسخه‌های پشتیبان می‌مانند.
page-erase = پاک کردن داده‌های من
page-erase-question = همهٔ داده‌هایتان پاک شود؟
page-erase-detail = کلاسی که فقط شما معلمش هستید هم حذف می‌شود. این کار برگشت ندارد.
page-erase-yes = بله، همه پاک شود
page-help-rules = هر یک از چهار کارت را یک بار با { LTR("+ − × ÷") } به کار ببرید تا 24 بسازید. { LTR("A=1") }، { LTR("J=11") }، { LTR("Q=12") }، { LTR("K=13") }. کسر در میانهٔ راه اشکالی ندارد.
page-help-answering = جواب دادن
page-help-tap = زدن
page-help-tap-about = کارت، علامت، کارت: دو کارت به یک دسته تبدیل می‌شوند. قدم سوم جوابتان را می‌فرستد.
page-help-drag = کشیدن
page-help-drag-about = یک کارت را روی دیگری رها کنید و بعد علامت را انتخاب کنید.
page-help-type = نوشتن
page-help-type-about = کل عبارت را با پرانتز بنویسید.
page-help-modes = حالت‌های بازی
page-help-run = هر حل 10 امتیاز دارد، و تمام شدن وقت یا رد کردن یک جان کم می‌کند. سه راهنمایی دارید؛ هر دست با یک راهنمایی 5 امتیاز دارد و با دو راهنمایی 2 امتیاز.
page-help-rush = { mode-rush-intro }
page-has-seen = دست‌ها را دیده بود
page-help-practice = بدون زمان، بدون جان، و با راهنمایی رایگان. دست‌هایی که رد کنید برمی‌گردند.
page-help-drill = از طرف مربی: توضیح کوتاه یک روش، و بعد پنج دست که آن را لازم دارند.
page-help-daily = همان پنج دست برای همه، روزی یک بار. هر راهنمایی 30 ثانیه به زمانتان اضافه می‌کند.
page-help-duel = همان پنج دست در برابر یک حریف، هر کس در وقت خودش. اگر بروید، دست‌ها حل‌نشده حساب می‌شوند.
page-help-challenge = چند دست با یک لینک، تا دوستان یا یک کلاس هر وقت خواستند بازی کنند.
page-help-room = همه در یک لحظه همان دست را می‌گیرند، هر کس روی صفحهٔ خودش.
page-help-keyboard = صفحه‌کلید
page-key-card = انتخاب کارتی با آن مقدار
page-key-pile = انتخاب یک دسته
page-key-sign = انتخاب علامت
page-key-move = حرکت بین کارت‌ها و انتخاب یکی
page-key-reset = شروع دوبارهٔ دست
page-key-type = نوشتن عبارت
page-days = { days }
page-hours = { hours }
page-mode-duel = دوئل
page-duels = دوئل‌ها
page-duel-pitch = پنج دست، یک حریف
page-duel-about = دست‌های هر دو یکی است، هر وقت که خواستید. هر که بیشتر حل کند می‌برد، و در تساوی، هر که سریع‌تر باشد.
page-duel-guests = دوئل رده‌بندی حساب تلگرام می‌خواهد.
page-duel-name = حریفتان آن را می‌بیند.
page-go-on = ادامه
page-find-opponent = پیدا کردن حریف
page-find-another = حریف تازه
page-invite-friend = دعوت یک دوست
page-accept = قبول و بازی
page-play-hands = بازی دست‌های من
page-decline = نمی‌پذیرم
page-withdraw = پس گرفتن
page-duels-all = همهٔ دوئل‌ها
page-duels-open = در جریان
page-duels-recent = دوئل‌های اخیر
page-duel-rated = دوئل رده‌بندی
page-duel-your-link = دعوت شما
page-duel-invitation = می‌توانی سریع‌تر از من 24 بسازی؟ پنج دست، حدود دو دقیقه.
page-duel-time-left = تا { $time } دیگر اعتبار دارد.
page-duel-inviting = در انتظار یک دوست
page-about-inviting = لینک را برای یک دوست بفرستید. لازم نیست هم‌زمان بازی کنید.
page-duel-queued = در انتظار حریف
page-about-queued = بازی شما منتظر بازیکن بعدی با ریتینگ نزدیک می‌ماند، و بعد از بازی او در ریتینگ حساب می‌شود.
page-duel-invited = به دوئل دعوت شده‌اید
page-about-invited = { $name } شما را به پنج دست دعوت کرده، حدود دو دقیقه. هر که بیشتر حل کند می‌برد، و در تساوی، هر که سریع‌تر باشد.
page-duel-your-turn = نوبت شما
page-about-your-turn = پنج دست شما در برابر { $name } آماده است.
page-duel-playing = در حال بازی هستید
page-about-playing = دست‌هایی که رها کنید حل‌نشده حساب می‌شوند.
page-duel-their-turn = نوبت حریف
page-about-their-turn = وقتی { $name } بازی کند نتیجه می‌آید.
page-duel-they-play = حریف در حال بازی است
page-about-they-play = وقتی { $name } تمام کند نتیجه می‌آید.
page-duel-taken = پر شده
page-about-taken = این دوئل دو بازیکنش را دارد. خودتان یکی شروع کنید.
page-duel-declined = پذیرفته نشد
page-about-declined = این دوئل پذیرفته نشد و حساب نمی‌شود.
page-duel-withdrawn = پس گرفته شد
page-about-withdrawn = دعوت پس گرفته شد.
page-duel-not-counted = بدون ریتینگ
page-about-not-counted = این بازی منتظر حریف نمی‌ماند.
page-duel-expired = منقضی شد
page-about-expired = پیش از اینکه هر دو بازی کنند مهلت دوئل تمام شد. حساب نمی‌شود.
page-duel-won = برد
page-duel-lost = باخت
page-duel-drawn = مساوی
page-duel-you-win = شما بردید!
page-duel-wins = { $name } برد
page-duel-not-rated = این دوئل ریتینگ را تغییر نمی‌دهد.
page-duel-had-rematch = هر دوئل یک بازی دوباره دارد، و این همان است.
page-duel-you = شما
page-duel-hand = دست
page-duel-total = مجموع
page-duel-hints = هر راهنمایی 30 ثانیه به مجموع اضافه می‌کند.
page-duel-face-down = اگر برنگردید، بقیه حل‌نشده حساب می‌شوند.
page-stop-duel = دست‌های مانده حل‌نشده حساب می‌شوند.
page-pace = دست‌های حریف
page-pace-live = زنده · دست { $number }
page-pace-first = اول شما بازی می‌کنید: سرعت را شما تعیین کنید.
page-pace-queued = هنوز حریف مناسبی نیست. بازی‌تان منتظر نفر بعدی می‌ماند.
page-figure-rating = ریتینگ
page-figure-change = تغییر
page-figure-peak = بالاترین
page-figure-duels = دوئل رده‌بندی
page-figure-rivalry = نتیجه تا اینجا
page-provisional = علامت سؤال یعنی ریتینگ موقت است: با دوئل‌های رده‌بندی بیشتر برداشته می‌شود.
page-new-challenge = چالش جدید
page-challenge-about = هر کس لینک را داشته باشد همان دست‌ها را یک بار و در وقت خودش بازی می‌کند. زمان از تنظیمات شما می‌آید.
page-timed = با زمان
page-untimed = بدون زمان
page-make-challenge = ساختن چالش
page-your-challenges = چالش‌های شما
page-no-challenges = هنوز چالشی نساخته‌اید.
page-link = لینک برای مرورگر
page-link-telegram = لینک برای تلگرام
page-challenge-invitation = می‌توانی 24 بسازی؟ چالش من را امتحان کن.
page-play-it = خودتان بازی کنید
page-results = نتیجه‌ها
page-nobody-played = هنوز کسی بازی نکرده. لینک را برای یک دوست یا یک کلاس بفرستید.
page-and-more = …و { $count } مورد دیگر
page-home-classes = کلاس‌ها
page-home-classes-about = معلم و دانش‌آموز
page-mode-work = تکلیف کلاس
page-back-to-class = بازگشت به کلاس
page-solution-held = راه‌حلش بعداً می‌آید.
page-too-long = برای فرستادن طولانی است. هر بار کمتر بچسبانید.
page-room-for-class = فقط کلاس شما می‌تواند وارد شود، و هر بازی در دفتر نمره‌اش ثبت می‌شود. این صفحه برای پروژکتور است.
page-room-ranked = نمایش صدرنشینان به دانش‌آموزان
page-class-tab-work = تکلیف‌ها
page-class-tab-pupils = دانش‌آموزان
page-class-tab-gradebook = دفتر نمره
page-class-tab-settings = تنظیمات
page-class-all = همهٔ کلاس‌ها
page-class-yours = کلاس‌های شما
page-class-archive = بایگانی‌شده
page-class-you-teach = معلم این کلاس هستید
page-class-to-do-count = { $count ->
        [0] تکلیفی نمانده
       *[other] { $count } تکلیف مانده
    }
page-class-have-code = کد دارید؟
page-class-code = کد
page-class-code-about = کد کلاس، کد شخصی شما، یا کلید معلم.
page-class-for-teachers = برای معلم‌ها
page-class-pitch = تکلیف بدهید، ببینید چه کسی انجام داده، و دفتر نمره داشته باشید. دانش‌آموزان حساب لازم ندارند.
page-class-make = ساختن کلاس
page-class-make-yes = کلاس را بساز
page-class-name = نام کلاس
page-class-teacher-name = نام شما، آن‌طور که دانش‌آموزان می‌شناسند
page-class-choose = انتخاب کنید…
page-class-joining = عضویت در کلاس
page-class-taught-by = معلم: { $names }
page-class-between-names = { list-separator }
page-class-code-is-of = این کد شخصی { $name } است. معلم‌ها آن را می‌دانند، پس در مرورگر فقط برای تکلیف‌ها از آن استفاده کنید.
page-class-pupil-notice = { class-notice }
page-class-teacher-notice = این کد شما را معلم کلاس می‌کند. دانش‌آموزان و تکلیف‌هایشان را می‌بینید و می‌توانید تکلیف بدهید.
page-class-join = عضویت در کلاس
page-class-join-teacher = باز کردن به‌عنوان معلم
page-class-is-me = خودم هستم
page-class-stay = خارج نشوم
page-class-stay-about = فقط روی دستگاه خودتان. وگرنه با بستن این زبانه، یا نیم ساعت کار نکردن با آن، خارج می‌شوید.
page-class-signed-in-as = با نام { $name } وارد شده‌اید
page-class-sign-out-about = روی رایانهٔ مشترک، در پایان خارج شوید.
page-class-sign-out-detail = نمره‌هایتان می‌ماند. برای برگشتن به آن‌ها کد شخصی‌تان را از معلم بگیرید. دسترسی به هر چیز دیگری که اینجا بازی کرده‌اید از دست می‌رود.
page-class-to-do = تکلیف‌های مانده
page-class-all-done = فعلاً تکلیفی نمانده.
page-class-your-marks = نمره‌های شما
page-class-board = جدول کلاس
page-class-join-live = ورود به بازی زنده
page-class-times-in = مهلت‌ها به وقت { $zone } است.
page-class-held-note = معلمتان راه‌حل‌ها را تا پایان مهلت این تکلیف پنهان کرده است.
page-class-pupil-count = { $count ->
        [0] هنوز دانش‌آموزی نیست
       *[other] { $count } دانش‌آموز
    }
page-class-first-steps = دانش‌آموزان را با این کد دعوت کنید، یا نام‌هایشان را بچسبانید و برای هر کدام یک کد شخصی چاپ کنید.
page-class-paste-names = چسباندن نام‌ها
page-class-set-work = دادن تکلیف
page-class-play-live = بازی زنده
page-class-no-work = هنوز تکلیفی داده نشده.
page-class-invite = دعوت دانش‌آموزان
page-class-join-at = در { $address } روی «کلاس‌ها» بزنید و این را بنویسید
page-class-qr = کد QR لینک کلاس
page-class-invitation = در «24 بساز» عضو کلاس { $name } شوید.
page-class-locked-note = کلاس قفل است، پس کسی با این کد وارد نمی‌شود. در تنظیمات بازش کنید.
page-class-archived-note = این کلاس بایگانی شده است. می‌شود آن را دید، اما نمی‌شود تغییر داد.
page-class-zone = منطقهٔ زمانی
page-class-change = تغییر
page-class-class-code = کد کلاس
page-class-renew = عوض کردن
page-class-renew-question = کد کلاس عوض شود؟
page-class-renew-detail = کد، لینک و کد QR قبلی از کار می‌افتند. دانش‌آموزانی که عضو شده‌اند می‌مانند، و کدهای شخصی تغییر نمی‌کنند.
page-class-switch-board = جدول کلاس
page-class-switch-board-about = دانش‌آموزان نام و تعداد دست‌های حل‌شدهٔ همدیگر را می‌بینند.
page-class-switch-lock = قفل کردن کلاس
page-class-switch-lock-about = دیگر کسی با کدش وارد نمی‌شود. کدهای شخصی همچنان کار می‌کنند.
page-class-switch-archive = بایگانی
page-class-switch-archive-about = برای پایان ترم: نمره‌ها می‌مانند، و دیگر نمی‌شود تکلیف داد یا انجام داد.
page-class-teachers = معلم‌ها
page-class-owner = صاحب کلاس
page-class-nameless-teacher = یک معلم
page-class-leave = ترک کلاس
page-class-remove-name = حذف { $name }
page-class-remove-teacher-detail = برای تدریس دوباره در این کلاس، دعوت تازه لازم است. تکلیف‌های داده‌شده می‌مانند. با حذف مالک دیگر، کلید کلاس باطل می‌شود.
page-class-codes-out = { class-codes-out }
page-class-renew-codes = { button-renew-codes }
page-class-keep-codes = { button-keep-codes }
page-class-invite-teacher = دعوت معلم
page-class-invite-teacher-detail = معلم دیگر تکلیف همهٔ دانش‌آموزان را می‌بیند و می‌تواند تکلیف بدهد و فهرست را تغییر دهد. فقط صاحب کلاس می‌تواند آن را حذف کند.
page-class-invite-teacher-about = این کد یا لینکش را به یک معلم بدهید. یک بار کار می‌کند.
page-class-no-key = کلید مال صاحب کلاس است. برای باز کردن کلاس در دستگاهی دیگر، یک دعوت بسازید و آنجا به کار ببرید.
page-class-new-key = کلید جدید
page-class-new-key-detail = کلید، این کلاس را در هر دستگاهی با اختیار صاحبش باز می‌کند. کلید جدید جای قبلی را می‌گیرد.
page-class-key = کلید شما برای این کلاس
page-class-key-shown = یادداشتش کنید و به دانش‌آموزان نشان ندهید. اگر در بخش «کلاس‌ها» نوشته شود، این کلاس را در دستگاهی دیگر، یا وقتی این مرورگر شما را فراموش کند، باز می‌کند. فقط همین حالا نشان داده می‌شود.
page-class-key-kept = یادداشت کردم
page-class-key-copied = کلید معلم برای { $name }: { $key }
page-class-delete = حذف کلاس
page-class-delete-question = این کلاس حذف شود؟
page-class-delete-detail = فهرست، تکلیف‌ها و نمره‌هایش برای همه حذف می‌شود و این کار برگشت ندارد. اول دفتر نمره را دریافت کنید.
page-class-delete-yes = بله، حذف شود
page-class-add-pupils = افزودن دانش‌آموز
page-class-names = نام‌ها
page-class-names-about = هر خط یکی، یا مستقیم از صفحه‌گسترده. هر کس یک کد شخصی می‌گیرد.
page-class-add = افزودن به فهرست
page-class-added = { $added } نفر افزوده شد.{ $known ->
        [0] {""}
       *[other] {" "}از قبل در فهرست: { $known }.
    }
page-class-joined = عضو شده
page-class-on-telegram = در تلگرام
page-class-not-joined = هنوز عضو نشده
page-class-manage = مدیریت { $name }
page-class-no-pupils = هنوز دانش‌آموزی نیست.
page-class-personal-code = کد شخصی
page-class-personal-codes = کدهای شخصی
page-class-rename = تغییر نام
page-class-rename-detail = نام فقط در این کلاس عوض می‌شود.
page-class-reset = عوض کردن کد
page-class-reset-detail = برای کدی که گم شده یا به دست دیگران افتاده. کد قبلی از کار می‌افتد و نمره‌ها می‌مانند.
page-class-merge = یکی کردن
page-class-merge-detail = برای دانش‌آموزی که دو بار ثبت شده. این ردیف حذف می‌شود و نمره‌هایش به دیگری می‌رود. هر جا هر دو نمره دارند، قدیمی‌تر حساب می‌شود.
page-class-merge-into = یکی شود با
page-class-remove = حذف از کلاس
page-class-remove-detail = از کلاس خارج می‌شود و نمره‌هایش در آن حذف می‌شود. این کار برگشت ندارد.
page-class-codes-about = دانش‌آموز با کد شخصی در هر رایانه‌ای وارد می‌شود. به هر کس برگهٔ خودش را بدهید.
page-class-only-new = فقط کسانی که عضو نشده‌اند
page-class-print = چاپ
page-class-copy-list = کپی فهرست
page-class-print-elsewhere = تلگرام نمی‌تواند چاپ کند. فهرست را کپی کنید، یا در تنظیمات کلیدی بسازید و کلاس را در مرورگر باز کنید.
page-class-slip = در { $address } روی «کلاس‌ها» بزن و این کد را بنویس. آن را به کسی نشان نده.
page-class-title = عنوان
page-class-due-day = روز مهلت
page-class-due-time = ساعت
page-class-due-about = منطقهٔ زمانی: { $zone }. اگر مهلت ندارد، روز را خالی بگذارید.
page-class-hold = پنهان کردن راه‌حل‌ها
page-class-hold-about = تا پایان مهلت، نه راهنمایی و نه راه‌حل.
page-class-held = راه‌حل‌ها تا پایان مهلت پنهان است
page-class-set-it = ثبت تکلیف
page-class-due = مهلت: { $time }
page-class-was-due = مهلت گذشته: { $time }
page-class-no-due = بدون مهلت
page-class-played-live = زنده بازی شد
page-class-status-done = انجام‌شده
page-class-status-late = با تأخیر
page-class-status-started = شروع‌شده
page-class-status-missing = انجام‌نشده
page-class-status-open = شروع‌نشده
page-class-status-erased = پاک‌شده
page-class-status-absent = غایب
page-class-status-reopened = دوباره بازشده
page-class-status-count = { $status } { $count }
page-class-hardest-hands = دست‌ها، از سخت به آسان
page-class-techniques = روش‌ها، از سخت به آسان
page-class-mean-time = هر حل { $time }
page-class-remind = یادآوری به { $count } نفری که تمام نکرده‌اند
page-class-remind-question = یادآوری فرستاده شود؟
page-class-remind-detail = هر تکلیف یک یادآوری دارد. دانش‌آموزان تلگرامی پیام می‌گیرند؛ بقیه فقط اگر این صفحه برایشان باز باشد آن را می‌بینند، و تکلیف را در «تکلیف‌های مانده» پیدا می‌کنند.
page-class-reminded = یادآوری فرستاده شد.
page-class-edit = ویرایش
page-class-reuse = استفادهٔ دوباره
page-class-reuse-title = دادن در کلاسی دیگر
page-class-reuse-in = کلاس
page-class-no-other = معلم کلاس دیگری نیستید. اول یکی بسازید.
page-class-delete-work = حذف
page-class-delete-work-question = این تکلیف حذف شود؟
page-class-delete-work-detail = نمره‌ها و جواب‌هایش از دفتر نمره می‌رود. این کار برگشت ندارد.
page-class-answers = جواب‌ها
page-class-erased-note = این دانش‌آموز داده‌هایش را پاک کرده، و این جواب‌ها را هم با آن. فقط شما می‌توانید فرصت دیگری به او بدهید.
page-class-reopen = باز کردن برای این دانش‌آموز
page-class-reopen-yes = باز کردن دوباره
page-class-reopen-late = هنوز می‌تواند انجامش دهد، و تأخیر حساب نمی‌شود.
page-class-reopen-again = برای همان دست‌ها یک فرصت دیگر می‌گیرد. تا شروع نکرده، این نمره سر جایش است.
page-class-progress = پیشرفت
page-class-figure-done = تکلیف انجام‌شده
page-class-figure-total = حل‌شده، از تکلیف‌های تمام‌شده یا سررسیده
page-class-figure-time = برای هر حل
page-class-chart = سهم دست‌های حل‌شده
page-class-book-empty = دفتر نمره وقتی شروع می‌شود که دانش‌آموز و تکلیف باشد.
page-class-find = جست‌وجوی دانش‌آموز
page-class-pupil = دانش‌آموز
page-class-total = مجموع
page-class-earlier = تکلیف‌های قبلی
page-class-later = تکلیف‌های بعدی
page-class-stretch = تکلیف { $from } تا { $to } از { $all }
page-class-book-about = هر عدد تعداد دست‌های حل‌شده است: برای دیدن جواب‌ها آن را بزنید. مجموع، سهم آن‌ها از همهٔ دست‌های داده‌شده است.
page-pick-title = عنوان (اختیاری)
page-pick-page = { challenges-page }
page-pick-newer = جدیدتر
page-pick-older = قدیمی‌تر
page-pick-source = کدام دست‌ها
page-pick-drawn = پخش تصادفی
page-pick-own = فهرست خودم
page-pick-technique = روش لازم
page-pick-any = هر کدام
page-pick-list = دست‌های شما
page-pick-list-about = هر خط یکی، حداکثر 50 تا. بنویسید، یا از صفحه‌گسترده بچسبانید.
page-pick-preview = پیش‌نمایش دست‌ها
page-pick-again = پخش دوباره
page-pick-hands = پیش‌نمایش
page-pick-swap = عوض کردن دست { $number }
page-room-role = این صفحه
page-room-role-yes = من هم بازی می‌کنم
page-room-role-no = فقط پروژکتور
page-room-scoring = امتیازدهی
page-room-scoring-yes = امتیاز برای همه
page-room-scoring-no = امتیاز برای اولی
page-room-pace = دست بعدی می‌آید
page-room-pace-yes = خودکار
page-room-pace-no = وقتی من بگویم
page-no-fractions = بدون نیاز به کسر
page-make-room = ساختن اتاق
page-room-code = کد اتاق
page-code-about = شش حرف و رقم، از روی صفحهٔ میزبان.
page-code-wrong = کد شش حرف و رقم لاتین دارد، و هرگز 0، 1، I، L یا O ندارد.
page-join = ورود
page-another-code = وارد کردن کد
page-name-question = نام شما چیست؟
page-room-name = میزبان و بازیکنان دیگر آن را می‌بینند.
page-room-title = اتاق { $code }
page-lobby = اتاق انتظار
page-join-at = در { $address } با این کد وارد شوید
page-qr = کد QR لینک اتاق
page-invite = دعوت
page-room-invitation = در اتاق { $code } با من 24 بازی کن.
page-you-are-in = { $name }، وارد شدید
page-wait-for-start = منتظریم میزبان شروع کند.
page-players-title = بازیکنان
page-nobody-yet = نام هر کس وارد شود اینجا می‌آید.
page-away = غایب
page-lock = قفل کردن اتاق
page-name = نام
page-rename = تغییر نام
page-remove = حذف از اتاق
page-remove-detail = امتیازهایش هم از اتاق بیرون می‌رود. می‌توانید او را با امتیازهایش برگردانید.
page-removed = حذف‌شده
page-let-back-in = برگرداندن
page-full-screen = تمام‌صفحه
page-have-it = { $have } نفر از { $present } نفر حل کرده‌اند
page-you-have-it = حلش کردید!
page-sit-out = جواب این دست را دیده‌اید، پس در آن بازی نمی‌کنید.
page-pause = توقف
page-paused = متوقف
page-paused-left = { seconds } مانده
page-awaits-players = هیچ بازیکنی وصل نیست. با برگشتن یک نفر، بازی ادامه پیدا می‌کند.
page-end-hand = پایان این دست
page-next-hand = دست بعدی
page-next-in = بعدی تا { seconds } دیگر
page-wait-for-host = منتظر میزبان هستیم.
page-not-this-time = این بار نشد
page-own-place = رتبهٔ شما { $place } است، با { points }
page-solvers = { $count ->
        [0] کسی حل نکرد
       *[other] { $count } نفر حل کردند
    }
page-first-solver = نفر اول: { $name }
page-found-by = { $count } نفر پیدا کردند
page-unfound = کسی پیدا نکرد
page-no-leaders = هنوز صدرنشینی نیست.
page-finish = پایان
page-finish-yes = پایان بازی
page-finish-question = بازی همین حالا تمام شود؟
page-finish-detail = امتیازهای تا اینجا برندگان را تعیین می‌کند.
page-podium = سکوی برندگان
page-no-winner = بازی تمام شد
page-rematch = بازی دوباره
page-earlier-games = بازی‌های قبلی، به‌صورت CSV
page-earlier-game = بازی { $number }
page-stay-for-rematch = برای بازی دوباره همین‌جا بمانید.

## Words that players type

words-plus = به‌علاوه, به علاوه, بعلاوه, به‌علاوهٔ, به‌اضافه, به اضافه, باضافه, جمع
words-minus = منهای, منها
words-times = ضرب در, ضربدر, ضرب
words-divided-by = تقسیم بر, تقسیم, بخش بر
words-equals = مساوی, مساوی است با, برابر, برابر است با, می‌شود, میشه
words-grammar = open: پرانتز باز, close: پرانتز بسته, cheer: درسته/دیگه
words-numbers =
    0: صفر, 1: یک/یه, 2: دو, 3: سه, 4: چهار/چار, 5: پنج, 6: شش/شیش, 7: هفت, 8: هشت, 9: نه, 10: ده,
    11: یازده, 12: دوازده, 13: سیزده, 14: چهارده, 15: پانزده/پونزده, 16: شانزده/شونزده, 17: هفده,
    18: هجده/هیجده, 19: نوزده, 20: بیست/بیست و, 30: سی/سی و, 40: چهل/چهل و, 50: پنجاه/پنجاه و,
    60: شصت/شصت و, 70: هفتاد/هفتاد و, 80: هشتاد/هشتاد و, 90: نود/نود و, 100: صد, 1000: هزار,
    1000000: میلیون, 1/2: نیم
words-cards = 1: آس/تک, 11: سرباز, 12: بی‌بی/بی بی/ملکه, 13: شاه
words-powers = به توان, بتوان, توان, مربع, مجذور, مکعب
words-other-operations =
    جذر*, رادیکال, ریشه, فاکتوریل, لگاریتم, درصد, نصف*, ثلث, دو برابر, دوبرابر*, سه برابر, و نیم
words-units = ثانیه*, دقیقه*, بار, کارت*, عدد*, امتیاز, تا
words-labels = مرحله*, گام, قدم, روش, راه, تلاش, سوال, سؤال, دور, شماره, جواب, پاسخ, راه حل
words-fillers = و, بعد, بعدش, سپس, حالا, حاصل
words-also-talk = یک, یه, نه, ده, تک, نیم, صد, جمع, توان, جواب, پاسخ, راه حل
words-sayings = صد درصد, صد در صد, می توان
words-around-no-solution = فکر کنم, فکر می‌کنم, به نظرم, این
words-no-solution =
    جواب ندارد, جواب نداره, راه‌حل ندارد, راه حل نداره, بدون جواب, غیرممکن, نمی‌شود, نمیشه
words-hint = راهنمایی, راهنمایی کن, یه راهنمایی, سرنخ
words-help = کمک, راهنما, قوانین, روش بازی
words-again = دوباره, از نو, یکی دیگه, یک بار دیگر, بازی دوباره, بازی جدید, شروع
words-skip = رد, رد کن, رد کردن, بعدی, پاس, تسلیم
words-stop = توقف, بسه, بس است, تمام, پایان, خروج
words-dont-know = نمی‌دانم, نمی‌دونم, بلد نیستم, نمی‌توانم, نمی‌تونم, سخته
words-name-column = نام و نام خانوادگی, نام کامل, نام دانش‌آموز, دانش‌آموز, اسامی
words-given-name-column = نام, اسم, نام کوچک
words-family-name-column = نام خانوادگی, فامیل, فامیلی
words-today = امروز
words-tomorrow = فردا
words-weekdays =
    دوشنبه/دو شنبه, سه‌شنبه/سه شنبه, چهارشنبه/چهار شنبه, پنجشنبه/پنج شنبه, جمعه, شنبه,
    یکشنبه/یک شنبه
words-months =
    ژانویه, فوریه, مارس, آوریل, مه, ژوئن, ژوئیه/جولای, اوت/آگوست, سپتامبر, اکتبر, نوامبر, دسامبر
words-around-a-date = تا, ساعت, روز, در
words-zones =
    تهران: Asia/Tehran, کابل: Asia/Kabul, دوشنبه: Asia/Dushanbe, استانبول: Europe/Istanbul,
    برلین: Europe/Berlin, تورنتو: America/Toronto
