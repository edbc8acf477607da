# Every text in Hindi, under the same keys as en.ftl.

## Units

points = { $points } अंक
seconds = { $seconds } सेकंड
hours = { $hours ->
        [1] 1 घंटा
       *[other] { $hours } घंटे
    }
days = { $days } दिन
hands = { $hands } सवाल
level-easy = आसान
level-medium = मध्यम
level-hard = कठिन
list-separator = {", "}
list-and = {" और "}
list-or = {" या "}
sentence-separator = {" "}
no-name = खिलाड़ी
nameless = गुमनाम
guest-names = हिरण, बाज़, पांडा, बाघ, डॉल्फ़िन, मोर, कोआला, शेर, पेंगुइन, खरगोश, ज़ेबरा, जिराफ़, तेंदुआ, चीता, राजहंस, गिलहरी
said-to = { $name }: { $text }

## Modes

mode-practice-title = अभ्यास
mode-practice-intro = न घड़ी, न लाइफ़। जब चाहें /stop भेजें।
mode-practice-over = अभ्यास खत्म। हल किए: { $solved }
mode-daily-title = आज के पाँच
mode-work-title = कक्षा का काम
mode-work-over = हल किए: { $solved }। यह काम हटा दिया गया है, या आप अब इस कक्षा में नहीं हैं।
mode-challenge-title = चैलेंज
mode-duel-title = मुकाबला
mode-rush-title = फ़र्राटा
mode-rush-intro = तीन मिनट में जितने हो सकें, उतने सवाल। संकेत नहीं मिलते, और छोड़ने पर 10 सेकंड कटते हैं।
mode-cup-title = कप

## A hand

hand-number = सवाल { $number }
hand-number-of = सवाल { $number }/{ $hands }
hand-play-off = टाई-ब्रेकर
hand-rules = { $target } बनाइए: हर पत्ता एक बार, { $signs } और कोष्ठक के साथ।
hand-whole = हर कदम पर पूरी संख्या आनी चाहिए, और वह शून्य से कम न हो।
hand-every-way = सारे तरीके खोजें। वही हिसाब दूसरे क्रम में दोबारा नहीं गिना जाता। और न सूझें, तो "छोड़ें" दबाएँ।
make-target = { $target } बनाइए
ways-found = तरीके मिले: { $all } में से { $found }
ways-all = सारे तरीके:
way-new = ✅ { $sum } नया तरीका है।
way-repeated = यह तरीका आप खोज चुके हैं: यह { $sum } जैसा ही है।
ways-left = { $count ->
        [1] एक तरीका बाकी है।
       *[other] { $count } तरीके बाकी हैं।
    }
every-way = सारे तरीके खोजें
next-stage = अगला पड़ाव
hand-letters = { $letters }।
all-letters = A=1, J=11, Q=12, K=13
hand-how = जवाब लिखें, या पत्ता, चिह्न, पत्ता दबाएँ।
hand-how-group = पत्ता, चिह्न, पत्ता दबाएँ, या इस संदेश का जवाब दें।
hand-how-keypad = बटनों से जवाब दें: पत्ता, चिह्न, पत्ता।
hand-traps = कुछ सवालों का कोई हल नहीं होता: तब "कोई हल नहीं" लिखें।
hand-strict = गलत नतीजे पर एक लाइफ़ जाती है।
hand-strict-race = गलत नतीजे पर आपकी बारी जाती है।
hand-unranked = अपने नियम: यह पारी विश्व रैंकिंग में नहीं जाएगी।
hand-set = दोबारा मौका नहीं मिलेगा। हर संकेत पर { seconds } जुड़ते हैं।
hand-untimed = कुछ देर रुकने के लिए /stop भेजें।
hand-shrinking = अब से हर सवाल के साथ समय घटेगा।
hand-again = माफ़ कीजिए, संपर्क टूट गया था। कुछ नहीं गया: आपका सवाल फिर से हाज़िर है।
hand-scheduled = ⏰ रेस का समय हो गया!
hand-covered = तैयार हों तो "अगला" दबाएँ।
hand-covered-limit = { $time } मिनट से ज़्यादा रुके, तो बाकी सवाल छूटे हुए माने जाएँगे।

## How a hand ended

solved = ✅ { $name }: { $answer }, { $time } सेकंड में
solved-too = ✅ { $name }, { $time } सेकंड में
with-prize = { $text }, { $prize }
solved-more = …और { $count } अन्य
solved-no-solution = सही कहा, कोई हल नहीं
prize-looked-up = कोई अंक नहीं, क्योंकि हल देख लिया था
timed-out = ⏰ समय खत्म। { $way }
skipped = ⏭ छोड़ दिया। { $way }
rush-skipped = ⏭ छोड़ दिया, { seconds } कटे। { $way }
looked-up = ✅ सही, पर कोई अंक नहीं, क्योंकि हल देख लिया था। सवाल छोड़ने की तरह इसमें भी एक लाइफ़ जाती है।
struck-out = यह आखिरी लाइफ़ थी। { $way }
stopped = खेल रोक दिया। { $way }
one-way = एक तरीका: { $sum }
no-way = उस सवाल का कोई हल नहीं था।

## Verdicts

right = { $sum } से { $value } बनता है।
wrong-value = { $sum } से { $value } बनता है।
breach-sign = यह सवाल { $sign } के बिना करना है। { $signs } से कोशिश करें।
breach-below-zero = { $step } शून्य से कम हो जाएगा। बड़ी संख्या में से छोटी घटाएँ।
breach-fraction = { $step } में भाग पूरा नहीं जाता। यहाँ हर कदम पर पूरी संख्या आनी चाहिए।
false-step = { $sum } से { $value } बनता है, { $claimed } नहीं।
division-by-zero = { $sum } में शून्य से भाग है।
cards-missing = आपने { $cards } का इस्तेमाल नहीं किया।
cards-extra = { $numbers } फ़ालतू है: इस सवाल में { $held ->
        [0] ऐसा कोई पत्ता नहीं है
        [1] ऐसा सिर्फ़ एक पत्ता है
        [2] ऐसे सिर्फ़ दो पत्ते हैं
        [3] ऐसे सिर्फ़ तीन पत्ते हैं
       *[other] ऐसे सिर्फ़ चार पत्ते हैं
    }।
result-used = आपका बनाया { $number } इस्तेमाल हो चुका है: हर नतीजा एक ही चरण में जाता है।
go-on = यहाँ तक सही है। { $numbers } के साथ आगे बढ़ें, और सारे चरण एक ही संदेश में भेजें।
read-as = मैंने इसे { $sum } पढ़ा।
not-an-answer = यह कोई हिसाब नहीं है।
false-claim = इस सवाल का हल है।
flaw-unclosed-bracket = { $near } पर एक कोष्ठक बंद नहीं हुआ।
flaw-stray-bracket = { $near } पर एक कोष्ठक खोला ही नहीं गया।
flaw-missing-number = { $near } पर एक संख्या छूट गई है।
flaw-missing-sign = { $near } पर एक चिह्न छूट गया है।
flaw-power = घात नहीं चलेगी ({ $near }): सिर्फ़ + − × ÷।
flaw-factorial = फ़ैक्टोरियल नहीं चलेगा ({ $near }): सिर्फ़ + − × ÷।
flaw-decimal = दशमलव या भिन्न पत्ता नहीं है ({ $near }): भाग लिखें, जैसे <code>8/3</code>।
flaw-unknown-sign = { $near } पढ़ा नहीं जा रहा: सिर्फ़ + − × ÷ और कोष्ठक।
flaw-unclear = { $near } समझ नहीं आया। सिर्फ़ हिसाब भेजें, + − × ÷ और कोष्ठक के साथ।
flaw-several-sums = इसमें एक से ज़्यादा हिसाब हैं। जो आपका जवाब है, वही अलग से भेजें।
flaw-too-long = यह बहुत लंबा है: एक हिसाब, ज़्यादा से ज़्यादा { $limit } अक्षरों में।
flaw-too-deep = कोष्ठक बहुत ज़्यादा हैं: अधिकतम { $limit } स्तर।
try-again = फिर कोशिश करें: { seconds } बाकी।
try-again-untimed = फिर कोशिश करें।
try-again-undo = "वापस लें" अब भी चलेगा।
life-lost = एक लाइफ़ गई: { $hearts }
turn-lost = इस सवाल में अब आप बाहर हैं।

## Remarks

too-late = सही, पर देर हो गई!
in-time = आपने समय पर भेजा था, मुझ तक देर से पहुँचा। यह गिना जाएगा।
in-time-life = आपने समय पर भेजा था, मुझ तक देर से पहुँचा। लाइफ़ वापस: { $hearts }
looked-up-race = सही, पर कोई अंक नहीं, क्योंकि हल देख लिया था। बाकी लोगों के लिए सवाल खुला है।
cheer = सही!
nudge = ऐसा हिसाब भेजें जिसमें हर पत्ता एक बार आए। अटक गए? /hint या /skip भेजें।
offer-stuck = कोई बात नहीं। /hint से संकेत मिलेगा, और /skip से हल दिखेगा।
offer-skip = /skip से यह सवाल छूट जाएगा।
offer-costs-life = छोड़ने पर एक लाइफ़ जाती है।
offer-stop = /stop से यह खेल खत्म हो जाएगा।
always-solvable = यहाँ हर सवाल का हल है। /hint या /skip आज़माएँ।
hint-last = 💡 { $last } तक पहुँचने की सोचें।
hint-first = 💡 { $first } से शुरू करें, और { $last } तक पहुँचने की सोचें।
hint-part = 💡 { $cards } से { $value } बनाएँ, ताकि आखिर में { $last } कर सकें।
hint-start = { $first } से शुरू करें।
hint-no-solution = 💡 इस सवाल का कोई हल नहीं है।
hint-prize = अब इस सवाल के { points } मिलेंगे।
hint-time = इस सवाल पर पेनल्टी: { seconds }
no-hints-left = संकेत खत्म: एक पारी में तीन मिलते हैं।
no-hints = इस खेल में संकेत नहीं मिलते।
hint-by-button = सवाल के नीचे "संकेत" दबाएँ: वह सिर्फ़ आपको दिखेगा।
working = { $now } · बाकी: { $others }
working-cleared = पत्ते: { $others }
slip-card-first = पहले कोई पत्ता दबाएँ।
slip-division-by-zero = यह शून्य से भाग होगा।
slip-nothing-to-undo = वापस लेने को कुछ नहीं है।
slip-only-undo = सारे पत्ते इस्तेमाल हो चुके हैं। "वापस लें" दबाएँ।
scored = ✅ सही, { $prize }
opened-window = ⚡ { $name } ने हल कर लिया! बाकी सबके पास अंक पाने के लिए { seconds } हैं।
window-open = अभी नहीं छोड़ सकते: अगला सवाल बस आ ही रहा है।
answer-by-keypad = यहाँ बटनों से जवाब दें: लिखा हुआ जवाब सबको दिख जाता है।
already-solved = यह आप हल कर चुके हैं। बाकी लोग अभी लगे हैं।
confirm-skip = यह सवाल छोड़ने के लिए "छोड़ें" फिर से दबाएँ।
proposed = ठीक है। एक और खिलाड़ी की हामी चाहिए।
proposed-skip = { $name } को यह सवाल छोड़ना है। बस एक और /skip चाहिए।
proposed-stop = { $name } को खेल रोकना है। बस एक और /stop चाहिए।
not-allowed-skip = अभी सिर्फ़ खेल शुरू करने वाला या एडमिन ही सवाल छोड़ सकता है।
not-allowed-stop = अभी सिर्फ़ खेल शुरू करने वाला या एडमिन ही रेस रोक सकता है।
admins-stop = यह खेल बीच में सिर्फ़ एडमिन खत्म कर सकते हैं।
for-fun = सही! यह बस मज़े के लिए था।
stale = वह सवाल खत्म हो चुका है।
answer-too-late = यह जवाब समय खत्म होने के बाद आया।

## Results

run-over = 🏁 पारी खत्म: <b>{ points }</b>, हल किए: { $solved }
run-best = आपका रिकॉर्ड: { $best }
run-new-best = 🎉 आपका नया रिकॉर्ड: { $best }
run-rank = विश्व रैंक: #{ $rank }
run-unranked = अपने नियम: विश्व रैंकिंग में शामिल नहीं।
run-try-practice = धीरे-धीरे आसान हो जाएगा। /practice में न घड़ी है न लाइफ़, और संकेत मुफ़्त हैं।
race-over = 🏁 रेस खत्म।
race-nobody = इस बार किसी को अंक नहीं मिले।
race-alone = कोई विजेता नहीं: रेस जीतने के लिए सामने कोई होना चाहिए।
race-top = ग्रुप की रैंकिंग: /top
leaders-level = { $count } और, तीसरे स्थान की बराबरी पर
also-right = 👏 सवाल { $number } पर इनका जवाब भी सही: { $names }
play-off = ⚖️ सबसे ऊपर { $count } खिलाड़ी बराबरी पर हैं: { $names }। इनमें से जो इसे पहले हल करे, जीत उसकी।
rush-over = 🏁 फ़र्राटा खत्म। हल किए: <b>{ $solved }</b>
practice-review = { $count ->
        [1] छूटा हुआ सवाल अगली बार फिर आएगा।
       *[other] छूटे हुए { $count } सवाल अगली बार फिर आएँगे।
    }
set-daily = आज का 24 · { $day }
set-challenge = 24 चैलेंज
set-offer = आपको एक मौका मिलेगा। बटन दबाते ही खेल शुरू होगा।
set-begun = यह आप शुरू कर चुके हैं।
set-played = यह आप खेल चुके हैं।
set-score = { $hands } में से { $solved } हल
set-rank = रैंक #{ $rank }
set-streak = 🔥 लगातार: { $days } दिन
set-tomorrow = नए सवाल UTC की आधी रात को (भारत में सुबह 5:30 बजे)।
set-left = खेल रुका है। आप यहीं से आगे खेल सकेंगे।
set-unfinished = (खेल जारी)
set-has-seen = 👀 सवाल देखे हुए थे
set-nobody = अभी तक किसी ने नहीं खेला।

## The cup

cup-gathers = 🏆 <b>कप खुल गया!</b> { seconds } के भीतर "जुड़ें" दबाएँ।
cup-rules = हर सवाल सबको एक साथ मिलता है, और जवाब बटनों से देना है। समय रहते हल करें, वरना आप बाहर। सवाल कठिन होते जाते हैं और समय घटता जाता है। दो खिलाड़ी बचने पर जो पहले { $wins } सवाल जीते, कप उसका।
cup-again = माफ़ कीजिए, संपर्क टूट गया था। जो जुड़ चुके थे, वे अब भी शामिल हैं।
cup-entered = आप कप में शामिल हैं।
cup-full = यह कप भर चुका है।
cup-starter-only = यह सिर्फ़ कप खोलने वाला या एडमिन ही कर सकता है।
cup-too-few = कप के लिए दो खिलाड़ी चाहिए।
cup-no-longer = कप अब और इंतज़ार नहीं कर सकता।
cup-extended = ⏳ कप थोड़ा और रुकेगा: जुड़ने के लिए { seconds } हैं।
cup-has-begun = कप शुरू हो चुका है। आप मज़े के लिए साथ-साथ हल कर सकते हैं।
cup-no-skipping = कप के सवाल छोड़े नहीं जा सकते।
cup-out = ❌ बाहर ({ $count }): { $names }
cup-all-stay = कोई बाहर नहीं हुआ।
cup-left = अब भी खेल में ({ $count }): { $names }
cup-halves = ⚡ सिर्फ़ सबसे तेज़ { $count } आगे जाएँगे।
cup-final = ⚔️ फ़ाइनल, जो पहले { $wins } जीते: { $scores }
cup-over = 🏁 कप खत्म।
cup-off = कप रद्द हो गया। दो खिलाड़ी चाहिए: /cup से नया खोलें।
cup-undecided = 🏁 कप बिना विजेता के खत्म हुआ।

## The league

league-title = 🏅 <b>लीग</b> · { $day } का हफ़्ता
league-empty = इस हफ़्ते अभी कोई खेल नहीं हुआ। /deal या /cup से शुरू करें।
league-terms = अंक उन रेसों और कपों में आपके स्थान से मिलते हैं जिनमें { $field } या ज़्यादा खिलाड़ी कोई सवाल हल करें; जितने ज़्यादा खिलाड़ी, उतने ज़्यादा अंक। आपके सबसे अच्छे { $count } नतीजे गिने जाते हैं। हफ़्ता खत्म होगा: { $time } ({ $zone })।
league-counts = 🏅 यह इस हफ़्ते की लीग में गिना जाएगा: /league
league-over = 🏅 <b>लीग का { $day } वाला हफ़्ता खत्म हुआ।</b>
league-new-week = नया हफ़्ता शुरू: /league
league-champions = 🏅 <b>चैंपियन</b>
follow-noted = उस ग्रुप की अगली रेस या कप शुरू होने पर मैं आपको एक निजी संदेश भेजूँगा।
follow-race = 🏁 { $group } में अभी-अभी रेस शुरू हुई है।
follow-cup = 🏆 { $group } में अभी-अभी कप खुला है। वहाँ जाकर तुरंत जुड़ें।

## Boards

top-world = 🏆 दुनिया की सबसे अच्छी पारियाँ
top-group = 🏆 इस ग्रुप के रेस अंक
top-week = इस हफ़्ते
top-all-time = अब तक
top-season = सीज़न { $number }
top-own-runs = 🏆 आपकी सबसे अच्छी पारियाँ
top-rush = ⚡ सबसे अच्छे फ़र्राटे · हल किए सवाल, और आखिरी हल का समय
top-rush-empty = अभी कोई फ़र्राटा नहीं। पहला खेलने के लिए मुझे निजी चैट में /rush भेजें।
top-empty = अभी कोई स्कोर नहीं। पहला बनाने के लिए /deal भेजें।
top-own = आपकी रैंक: #{ $rank } · { $score }
top-own-named = { $name }: #{ $rank } · { $score }
board-runs = सबसे अच्छी पारियाँ
board-week = इस हफ़्ते
board-daily = आज के पाँच
board-rating = रेटिंग
board-rush = फ़र्राटा
board-solved = { $solved } हल
board-empty = अभी कोई स्कोर नहीं।
friends-title = 👥 दोस्त
friends-none = किसी के साथ ग्रुप या रूम में रेस करें, या मुकाबले के लिए बुलाएँ, तो उनका नाम यहाँ दिखेगा।
stats-title = 📊 { $name }
stats-best = सबसे अच्छी पारी: { points } ({ $day })
stats-no-best = सबसे अच्छी पारी: अभी कोई नहीं
stats-solved = हल किए सवाल: { $solved }
stats-level = · { $level }: { $played } में से { $solved } ({ $percent }%)
stats-typical = , आम तौर पर { $time } सेकंड
stats-fastest = सबसे तेज़ हल: { $time } सेकंड
stats-wins = जीती हुई रेस: { $wins }
stats-no-streak = 🔥 अभी कोई सिलसिला नहीं: रोज़ /daily का एक सवाल हल करें।
picture-speed = ⚡ <b>रफ़्तार:</b> एक हल में लगे सेकंड, हफ़्ते-दर-हफ़्ते। हाल में { $time } सेकंड
picture-no-speed = ⚡ <b>रफ़्तार:</b> अभी कोई हल नहीं।
picture-rate = ✔ <b>हल की दर,</b> हफ़्ते-दर-हफ़्ते। हाल में { $played } में से { $solved }।
picture-no-rate = ✔ <b>हल की दर:</b> अभी कोई सवाल नहीं खेला।
picture-mastery = ★ हर तरकीब पर <b>पकड़</b>। { coach-counts }
picture-too-few = अभी कोई सवाल नहीं गिना
picture-rating = ⚔ <b>रेटिंग,</b> हफ़्ते-दर-हफ़्ते।
picture-no-rating = ⚔ <b>रेटिंग:</b> अभी नहीं। यह रेटिंग वाले /duel से शुरू होती है।
picture-since = यह { $day } के हफ़्ते से है।
picture-empty = आपका इतिहास अगले सवाल से शुरू होगा।
picture-kept = पिछले { $weeks } हफ़्ते रखे जाते हैं।
too-many-pictures = अभी के लिए इतने चित्र काफ़ी हैं। एक मिनट बाद कोशिश करें।

## Held play, reports, and the operator's list

held-run = ⚠️ कोई इंसान इतना तेज़ नहीं खेल सकता। पारी आपके लिए सहेजी गई है, पर विश्व रैंकिंग से रोकी गई है। बॉट का संचालक इसे मंज़ूर कर सकता है।
held-daily = ⚠️ कोई इंसान इतना तेज़ नहीं खेल सकता। नतीजा आपके लिए सहेजा गया है, पर आज की रैंकिंग से रोका गया है। बॉट का संचालक इसे मंज़ूर कर सकता है।
held-duel = ⚠️ कोई इंसान इतना तेज़ नहीं खेल सकता। नतीजा आपके लिए सहेजा गया है, पर रेटिंग से रोका गया है। बॉट का संचालक इसे मंज़ूर कर सकता है।
held-for-good = ⚠️ कोई इंसान इतना तेज़ नहीं खेल सकता। नतीजा आपके लिए सहेजा गया है, पर किसी सार्वजनिक रैंकिंग या रेटिंग में नहीं गिना जाएगा।
refunded = ⚔️ आप जिस खिलाड़ी से हारे थे, उस पर अब प्रतिबंध है। लौटाए गए रेटिंग अंक: { $count }
released-yours = संचालक ने आपके रोके गए नतीजे मंज़ूर कर दिए हैं: अब वे गिने जाएँगे।
report-title = 🚩 किसी स्कोर की शिकायत करें
report-how = कोई स्कोर बेईमानी जैसा लगता है? उसका नंबर दबाएँ, और संचालक देखेगा कि वह कैसे खेला गया। खिलाड़ी को पता नहीं चलेगा कि शिकायत किसने की।
report-made = 🚩 धन्यवाद। यह स्कोर संचालक की सूची में है:
report-no-row = उस रैंकिंग में ऐसा कोई नंबर नहीं है। /report से सूची देखें।
report-moved = रैंकिंग बदल चुकी है। उसे फिर खोलें और स्कोर चुनें।
report-own = यह आपका अपना स्कोर है।
reports-unread = यहाँ शिकायतें पढ़ने वाला कोई नहीं है, इसलिए शिकायत नहीं की जा सकती।
report-again = आप इस स्कोर की शिकायत कर चुके हैं।
too-many-reports = आप 24 घंटे में { $most } शिकायतें कर सकते हैं। बाद में कोशिश करें।
case-opened = 🚩 एक खिलाड़ी के नतीजों पर आपका फ़ैसला बाकी है: /reports
cases-title = 🚩 <b>शिकायतें और रोके गए नतीजे।</b> हर हल किए सवाल के सेकंड, सबसे आसान पहले। कठिन सवालों पर इंसान धीमा होता है; स्क्रिप्ट नहीं।
cases-none = कोई शिकायत या रोका गया नतीजा बाकी नहीं है।
case-reported = शिकायतें: { $count }
case-held = बहुत तेज़ होने से रोका गया
case-run = { points } की पारी, { $day }।
case-rush = { points } का फ़र्राटा, { $day }।
case-speed = { $solves ->
        [0] इसके समय सहेजे नहीं गए।
       *[other] बहुत तेज़: { $solves } में से { $quick } हल।
    }
case-duels = हाल के रेटिंग वाले मुकाबले
case-times = · { $level }: { $times }
case-closed = यह मामला पहले ही बंद है।
dismissed = खिलाड़ी { $id } का मामला बंद हुआ। रैंकिंग जैसी थी वैसी रहेगी।
released = खिलाड़ी { $id } के रोके गए नतीजे अब गिने जाएँगे।
nothing-held = खिलाड़ी { $id } का कुछ भी रोका नहीं गया है।
release-banned = खिलाड़ी { $id } पर प्रतिबंध है। पहले उसे हटाएँ: <code>/unban { $id }</code>
operators-only = यह सिर्फ़ बॉट का संचालक कर सकता है, निजी चैट में।

## Choosing hands, and reading what is pasted or typed

order-words =
    <b>पहेली:</b> first sums (पहला जोड़-घटाव), times tables (पहाड़े), junior (जूनियर), target 10 (लक्ष्य 10), +-
    <b>स्तर:</b> आसान, मध्यम, कठिन
    <b>गड्डी:</b> 1-9, 1-10, A-K
    <b>तरकीब:</b> adding (जोड़), 3x8, 4x6, 2x12, adjust (घट-बढ़), dividing (भाग), pair (जोड़ी), fractions (भिन्न)
    <b>भिन्न के बिना:</b> whole
    <b>घड़ी के बिना:</b> untimed
    <b>शीर्षक:</b> "उद्धरण चिह्नों" में
    <b>अपने सवाल:</b> नीचे हर पंक्ति में एक, जैसे <code>3 3 8 8</code>
list-or-filter = अपने सवाल दें, तो स्तर, गड्डी और तरकीब न लिखें।
every-way-alone = सारे तरीके खोजना अभ्यास और कक्षा के काम के लिए है।
stage-is-work = अगला पड़ाव कक्षा के काम के रूप में दिया जा सकता है। आपका अपना पड़ाव /coach में है।
stage-holds-nothing = अगले पड़ाव में हर छात्र के सवाल अलग होते हैं, इसलिए छिपाकर रखने को कोई हल नहीं है।
too-many-ways = इन सवालों के कुल तरीके { $most } से ज़्यादा हैं। कम सवाल चुनें।
paper-too-many = एक शीट या व्हाइटबोर्ड पर ज़्यादा से ज़्यादा { $most } सवाल आते हैं।
too-few-hands = { $count ->
        [0] इन सब शर्तों पर कोई सवाल खरा नहीं उतरता। यहाँ या सेटिंग में दूसरी पहेली, लक्ष्य या चिह्न चुनें, या शर्तें कम करें।
        [1] इन सब शर्तों पर सिर्फ़ एक सवाल है। एक ही माँगें, या शर्तें ढीली करें।
       *[other] इन सब शर्तों पर सिर्फ़ { $count } सवाल हैं। कम माँगें, या शर्तें ढीली करें।
    }
preview-title = सवाल
preview-swap = किसी सवाल को लगभग उतने ही कठिन सवाल से बदलने के लिए उसका नंबर दबाएँ। किसी के शुरू करने तक बदल सकते हैं।
swap-too-late = ये सवाल तय हो चुके हैं: इन्हें किसी के शुरू करने तक ही बदला जा सकता है।
no-other-hand = शर्तों पर खरे बाकी सारे सवाल पहले से सूची में हैं।
bad-lines =
    { $lines }
    { $more ->
        [0] कुछ सहेजा नहीं गया। सूची सुधारकर फिर कोशिश करें।
       *[other] …और { $more } अन्य। कुछ सहेजा नहीं गया। सूची सुधारकर फिर कोशिश करें।
    }
line-not-a-hand = सूची की पंक्ति { $line }, “{ $text }”, में 1 से 13 या A, J, Q, K के चार पत्ते नहीं हैं।
line-not-three-cards = सूची की पंक्ति { $line }, “{ $text }”, में तीन पत्ते और एक लक्ष्य नहीं हैं, जैसे 2 3 5 = 10।
line-no-solution = सूची की पंक्ति { $line }, “{ $text }”, का कोई हल नहीं है।
line-same-hand = सूची की पंक्ति { $line }, “{ $text }”, पंक्ति { $first } का सवाल दोहराती है।
line-no-name = सूची की पंक्ति { $line }, “{ $text }”, में कोई नाम नहीं है।
line-long-name = सूची की पंक्ति { $line }, “{ $text }”, का नाम { $most } अक्षरों से लंबा है।
list-too-long = यह { $most } KB से ज़्यादा है। सिर्फ़ ज़रूरी कॉलम पेस्ट करें।
no-names = इसमें कोई नाम नहीं है। हर पंक्ति में एक लिखें।
too-many-names = ये { $count } नाम हैं, और एक सूची में { $most } हो सकते हैं।
no-hands = इसमें कोई सवाल नहीं है। हर पंक्ति में एक लिखें, जैसे <code>3 3 8 8</code>।
too-many-hands = ये { $count } सवाल हैं, और एक सूची में { $most } हो सकते हैं।
due-unreadable = “{ $text }” तारीख की तरह पढ़ा नहीं जा रहा। ऐसे लिखें: <code>शुक्रवार 17:00</code> या <code>15 जनवरी</code>।
due-no-such-day = “{ $text }” कैलेंडर में नहीं है। दिन और महीना जाँचें।
due-two-days = “{ $text }” दो अलग दिन हो सकते हैं। महीने का नाम लिखें, जैसे <code>15 जनवरी</code>।
due-two-times = “{ $text }” सुबह भी हो सकता है और शाम भी। समय ऐसे लिखें: <code>5pm</code> या <code>17:00</code>।
due-date-or-time = “{ $text }” में एक संख्या समय भी हो सकती है और तारीख का हिस्सा भी। समय कोलन के साथ और महीना नाम से लिखें, जैसे <code>शुक्रवार 17:00</code> या <code>15 जनवरी 17:00</code>।
due-wrong-weekday = “{ $text }” में तारीख हफ़्ते के किसी और दिन पड़ती है। दोनों में से एक ही लिखें।
due-skipped = घड़ियाँ आगे होने से “{ $text }” आता ही नहीं। एक घंटे बाद का समय चुनें।
due-past = कक्षा के टाइम ज़ोन में “{ $text }” बीत चुका है। आगे की तारीख चुनें।
due-too-far = “{ $text }” { $most } दिन से ज़्यादा दूर है। साल जाँचें।
weekday = { $weekday ->
        [1] सोम
        [2] मंगल
        [3] बुध
        [4] गुरु
        [5] शुक्र
        [6] शनि
       *[7] रवि
    }
weekday-and-time = { weekday } { $time }
no-such-zone = “{ $text }” का टाइम ज़ोन समझ नहीं आया। कोई बड़ा शहर लिखें, जैसे <code>दिल्ली</code> या <code>London</code>, या <code>UTC+5:30</code>।
several-places = “{ $text }” नाम की एक से ज़्यादा जगहें हैं। अगर आपका मतलब <code>{ $zone }</code> है, तो यही लिखें। नहीं तो अपने टाइम ज़ोन का कोई बड़ा शहर बताएँ।
zone-now = वहाँ अभी का समय: { $time }
title-blank = यह खाली है। कुछ शब्द लिखें।
title-too-long = शीर्षक के लिए यह बहुत लंबा है: अधिकतम { $most } अक्षर।

## Challenges

challenge-made = आपका चैलेंज तैयार है: { $terms }। यह लिंक किसी दोस्त या कक्षा को भेजें:
challenge-in-group = 🃏 इस ग्रुप के लिए चैलेंज: { $terms }। सबको निजी चैट में वही सवाल और एक मौका मिलेगा।
challenge-see = नतीजे: /challenges
challenge-in-browser = किसी भी ब्राउज़र में: { $link }
challenge-clock = हर सवाल के { seconds }
challenge-untimed = बिना घड़ी
challenge-whole = भिन्न की ज़रूरत नहीं
challenge-never-due = चैलेंज की कोई अंतिम तारीख नहीं होती। अंतिम तारीख वाले काम के लिए कक्षा बनाएँ।
challenges-title = आपके चैलेंज
challenges-page = पेज { $page }
challenges-number = चैलेंज { $number }
challenges-none = आपने अभी कोई नहीं बनाया। /challenge आज़माएँ।
csv-rank = रैंक
csv-name = नाम
csv-solved = हल किए
csv-points = अंक
csv-hand-seconds = सवाल { $number }: सेकंड
csv-seconds = सेकंड
csv-finished = पूरा किया
csv-yes = हाँ
csv-no = नहीं
csv-cards = सवाल { $number }: पत्ते
csv-answer = सवाल { $number }: जवाब
csv-tries = सवाल { $number }: कोशिशें
csv-hints = सवाल { $number }: संकेत
csv-league-place = लीग में स्थान
csv-league-points = लीग के अंक
csv-season-place = सीज़न में स्थान
csv-season-points = सीज़न के अंक
csv-week-place = हफ़्ते में स्थान
csv-week-points = हफ़्ते के अंक

## Inline mode

inline-placeholder = चार पत्ते, जैसे 3 3 8 8
inline-help =
    आप मेरे ज़रिए किसी भी चैट में खेल सकते हैं, चाहे मैं उसमें न होऊँ। वहाँ यह लिखें और सूची से चुनें:
    <code>@{ $bot }</code> · मुकाबला, आपका आज का नतीजा या आपका सबसे नया /challenge
    <code>@{ $bot } 3 3 8 8</code> · कोई भी चार पत्ते पहेली के रूप में, जवाब छिपाकर। /solve की तरह, उस सवाल से आपको दस मिनट तक कुछ नहीं मिलेगा।
inline-duel = ⚔️ इस चैट को मुकाबले की चुनौती दें
inline-duel-about = दोनों को पाँच सवाल। जो पहले स्वीकार करे, वही आपसे खेलेगा।
inline-duel-sent = ⚔️ { $name } ने आपको 24 के मुकाबले की चुनौती दी है: समय रहते पाँच बार चार पत्तों से 24 बनाइए। जो पहले स्वीकार करे, वह बॉट के साथ अपनी चैट में खेलेगा। समय सीमा: { $time }।
inline-result = अपना नतीजा भेजें
inline-challenge = अपना सबसे नया चैलेंज भेजें
inline-challenge-sent = 🃏 मेरा 24 चैलेंज खेलिए: { $terms }। सबको वही सवाल और एक मौका मिलेगा।
inline-puzzle = { $hand } को पहेली की तरह भेजें
inline-puzzle-about = जवाब छिपा रहेगा। इस सवाल से आपको दस मिनट तक कुछ नहीं मिलेगा।
inline-puzzle-raced = जवाब साथ नहीं जाएगा, क्योंकि इस सवाल पर रेस चल रही है।
inline-puzzle-sent = 🃏 क्या आप { $hand } से 24 बना सकते हैं? हर पत्ता एक बार, + − × ÷ और कोष्ठक के साथ।
inline-puzzle-answer = जवाब: <tg-spoiler>{ $answer }</tg-spoiler>
inline-puzzle-impossible = नहीं, यह नहीं हो सकता।
inline-unreadable = चार पत्ते लिखें, जैसे 3 3 8 8
inline-live-hand = जब तक वह सवाल चल रहा है, नहीं!
inline-not-played = भेजने के लिए आपका ऐसा कोई नतीजा अभी नहीं है
inline-no-challenge = आपने अभी कोई चैलेंज नहीं बनाया
inline-no-duel = आपका ऐसा कोई मुकाबला खुला नहीं है
inline-expired = यह बटन पुराना हो चुका है। नया न्योता माँगें।
button-play-challenge = चैलेंज खेलें
button-play-24 = 24 खेलें

## Classes

classes-title = 🏫 आपकी कक्षाएँ
classes-none =
    🏫 कक्षाएँ शिक्षक और उनके छात्रों के लिए हैं: अंतिम तारीख वाले काम, और अंक रजिस्टर।

    शिक्षक "नई कक्षा" दबाएँ। छात्र अपने शिक्षक का लिंक खोलें, या कोड के साथ /class भेजें।
classes-taught = आप पढ़ाते हैं
classes-to-do = { $count ->
        [0] कुछ बाकी नहीं
       *[other] { $count } बाकी
    }
class-archived = आर्काइव में
class-page = पेज { $page }/{ $pages }
class-pupils = { $count } छात्र
class-zone = टाइम ज़ोन: { $zone }
class-teachers = शिक्षक: { $names }
class-codes-out = जा चुके शिक्षक को कक्षा का कोड और छात्रों के निजी कोड अब भी पता हैं, और वे छात्र बनकर लौट सकते हैं। कोड बदलने पर निजी कोड से आए हर छात्र को नया कोड चाहिए होगा। अंक बने रहेंगे।
class-step-share = छात्रों के जुड़ने का लिंक पाने के लिए "छात्रों को बुलाएँ" दबाएँ।
class-step-work = पहले सवाल देने के लिए "काम दें" दबाएँ।
class-tap-pupil = किसी छात्र की प्रगति देखने के लिए उसका नाम दबाएँ।
class-link =
    कक्षा { $class } से जुड़ें:
    { $link }
    या मुझे { $command } भेजें
class-link-browser =
    Telegram के बिना:
    { $link }
class-link-locked = कक्षा नए छात्रों के लिए बंद है। इसे सेटिंग में खोलें।
class-teacher-link =
    यह लिंक किसी एक शिक्षक को भेजें। यह एक बार चलता है, और इससे वे { $class } को देख और चला सकेंगे:
    { $link }
class-board-on = छात्रों को कक्षा के अंकों की रैंकिंग दिखती है।
class-preset = पहेलियाँ: { $preset }
class-board-off = छात्रों को सिर्फ़ अपने अंक दिखते हैं।
class-locked-on = लिंक से अब कोई और नहीं जुड़ सकता।
class-locked-off = जिसके पास लिंक है, वह जुड़ सकता है।
class-join-question = 🏫 कक्षा { $class } से जुड़ना है?
class-join-as = 🏫 कक्षा { $class } से { $name } के नाम से जुड़ना है?
class-teach-question = 🏫 { $class } का शिक्षक बनना है? आप छात्रों का काम देख सकेंगे और नया काम दे सकेंगे।
class-notice = शिक्षक आपका नाम और इस कक्षा का आपका काम देखेंगे: जवाब, गलत कोशिशें, समय और संकेत। आपका बाकी खेल उन्हें नहीं दिखता। सहपाठियों को आपके अंक तभी दिखते हैं जब शिक्षक रैंकिंग चालू करें। अपना डेटा मिटाने पर आपका नाम सूची में रहेगा, और काम "मिटाया गया" दिखेगा।
class-own-name = सूची में आपका नाम { $name } है।
class-no-work-yet = अभी कोई काम नहीं है। आने पर बता दूँगा।
class-board = 🏆 हल किए सवाल
ask-class-name = कक्षा का नाम क्या है? नाम भेजें, जैसे <code>7B गणित</code>।
ask-class-zone = कक्षा किस टाइम ज़ोन में है? कोई बड़ा शहर भेजें, जैसे <code>दिल्ली</code>, या <code>UTC+5:30</code>। पहले दिए काम की समय सीमा उसी पल रहेगी।
ask-work =
    काम एक संदेश में बताएँ, जैसे
    <code>10 आसान "हफ़्ता 1" due शुक्रवार 17:00</code>
    हर हिस्सा वैकल्पिक है। सवाल छात्रों से पहले आपको दिखेंगे।
    सारे हल खोजने को देने हों, तो <code>every way</code> जोड़ें। हर छात्र को उसके सफ़र का अगला पड़ाव देना हो, तो <code>next stage</code> भेजें।

    { order-words }
ask-work-due = अंतिम तारीख क्या है? किसी दिन के अंत तक के लिए उस दिन पर टैप करें, या तारीख भेजें, जैसे <code>शुक्रवार 17:00</code> या <code>15 जनवरी</code>।
ask-pupil-name = सूची के लिए नाम भेजें।
ask-own-name = आपके शिक्षक आपको किस नाम से जानते हैं? अपना नाम और सरनेम भेजें।
class-to-match = कोई ऐसे नाम से जुड़ा है जो सूची में है। "छात्र" दबाकर बताएँ कि यह वही छात्र है या नहीं।
class-match = { $name } ऐसे नाम से जुड़े हैं जो सूची में पहले से है। क्या यह वही छात्र है?
button-same-pupil = वही छात्र
button-other-pupil = कोई और
usage-class = अपनी कक्षाओं के लिए /class भेजें, नई बनाने के लिए <code>/class new 7B</code>, या जुड़ने के लिए कोड के साथ /class भेजें।
usage-work = यह काम की तरह पढ़ा नहीं जा रहा। 50 तक सवाल दें, और शीर्षक उद्धरण चिह्नों में लिखें: <code>10 आसान "हफ़्ता 1" due शुक्रवार</code>
work-untitled = { $day } का काम
work-live = { $day } का लाइव खेल
work-starts = शुरुआत { $time }
work-starts-too-late = अंतिम तारीख शुरुआत से पहले पड़ रही है। दोनों में से एक तारीख बदलें।
work-for-nobody = कम से कम एक छात्र चुनें, या काम पूरी कक्षा को दें।
work-too-many-chosen = जो काम पूरी कक्षा के लिए नहीं है, वह ज़्यादा से ज़्यादा { $most } छात्रों को दिया जा सकता है।
work-signs = 💡 संकेत से हल · ✗ गलत कोशिश
work-due = अंतिम तारीख { $due }
work-was-due = अंतिम तारीख { $due } थी
work-held = अंतिम तारीख तक न संकेत, न हल।
work-draft = यह अभी छात्रों को नहीं मिला है। किसी सवाल को लगभग उतने ही कठिन सवाल से बदलने के लिए उसका नंबर दबाएँ।
work-no-pupils = अभी कक्षा से कोई नहीं जुड़ा। जो भी जुड़ेगा, उसे यह काम मिलेगा।
work-reminded = 🔔 जिन्होंने पूरा नहीं किया था, उन्हें याद दिला दिया गया है।
work-hardest = सबसे ज़्यादा छूटा: { $cards }
work-techniques = तरकीबें, सबसे कठिन पहले:
work-seconds = { $time } सेकंड
work-news-set = 🏫 आपको नया काम मिला है।
work-news-reminder = 🔔 आपके शिक्षक ने इस काम की याद दिलाई है।
work-news-reopened = 🏫 शिक्षक ने यह काम आपके लिए फिर खोला है। इसे देर से किया नहीं माना जाएगा।
work-erased-own = आप अपना मौका ले चुके हैं और उसे मिटा चुके हैं। दूसरा मौका चाहिए तो शिक्षक से कहें।
status-to-do = बाकी
status-missing = नहीं किया
status-started = शुरू किया
status-late = देर से
status-done = पूरा
status-team = टीम के साथ
status-erased = मिटाया गया
status-absent = अनुपस्थित
status-not-set = नहीं दिया गया
status-reopened = फिर खोला
status-count = { $status }: { $count }
confirm-delete-class = { $class } को उसकी सूची, काम और अंकों समेत हटाना है? यह वापस नहीं होगा। इन्हें रखना हो तो कक्षा आर्काइव करें।
confirm-leave-class = यह कक्षा छोड़नी है? आपको इसका और काम नहीं मिलेगा। आपके अंक शिक्षक के पास रहेंगे, और जब तक कक्षा नए छात्र लेती है, उसके लिंक से आप लौट सकते हैं।
confirm-delete-work = यह काम सबके अंकों समेत हटाना है? यह वापस नहीं होगा।
confirm-remove-pupil = { $name } को सारे अंकों समेत निकालना है? यह वापस नहीं होगा। दोबारा जुड़ने से रोकना हो तो लिंक भी बदल दें।
hand-held = एक ही मौका। अंतिम तारीख तक न संकेत, न हल।
hints-held = शिक्षक ने इस सवाल में संकेत बंद रखे हैं।
solution-held = शिक्षक ने काम की अंतिम तारीख तक हल छिपा रखे हैं।
no-such-class = वह कक्षा अब नहीं है, या आप उसमें नहीं हैं।
no-such-code = यह कोड मुझे नहीं पता। शायद बदल गया हो: शिक्षक से पूछें।
no-such-pupil = वह छात्र अब सूची में नहीं है।
no-such-work = वह काम हटा दिया गया है।
class-is-archived = यह कक्षा आर्काइव में है। इसे देखा जा सकता है, और शिक्षक इसे वापस ला सकते हैं।
class-is-locked = यह कक्षा अभी नए छात्र नहीं ले रही। शिक्षक से इसे खोलने को कहें।
class-teachers-only = यह सिर्फ़ कक्षा के शिक्षक कर सकते हैं।
class-owners-only = यह सिर्फ़ वही शिक्षक कर सकते हैं जिनकी यह कक्षा है।
class-pupils-only = यह छात्रों के लिए है, और आप इस कक्षा के शिक्षक हैं।
class-last-teacher = कक्षा में एक शिक्षक ज़रूरी है। पहले किसी और को बुलाएँ, या कक्षा हटा दें।
class-already-pupil = आप { $name } के नाम से पहले से इस कक्षा में हैं। शिक्षक से दोनों को मिलाने को कहें।
class-one-per-code = आपने निजी कोड से साइन इन किया है, जो एक ही कक्षा के लिए है। पहले साइन आउट करें।
not-for-pupils = इस ब्राउज़र में छात्र ने साइन इन किया है, इसलिए यहाँ सार्वजनिक रैंकिंग और मुकाबले नहीं हैं।
class-name-wanted = अपना नाम लिखें, ताकि शिक्षक आपको पहचान सकें।
class-merge-same = दो अलग छात्र चुनें।
work-begun-elsewhere = आपने इसे दूसरे खाते से शुरू किया था। वहीं पूरा करें, या शिक्षक से इसे फिर खोलने को कहें।
work-not-open-here = यह काम अब यहाँ खुला नहीं है। इसकी स्थिति देखने के लिए अपनी कक्षा खोलें।
work-done-as-other = आप इसे { $name } के नाम से कर चुके हैं। शिक्षक से दोनों को मिलाने को कहें।
challenge-held = इसमें आपकी कक्षा के काम का एक सवाल है, जिसके हल अभी छिपे हैं। उस काम की अंतिम तारीख के बाद खेलें।
work-no-draft = यह काम दिया जा चुका है या बदल दिया गया है। काम देखने के लिए कक्षा खोलें।
work-draft-overdue = इसकी अंतिम तारीख बीत चुकी है। आगे की तारीख के साथ फिर शुरू करें।
work-hold-needs-due = हल अंतिम तारीख तक छिपे रहते हैं, इसलिए तारीख दें।
work-reminded-already = इस काम की याद दिलाई जा चुकी है। यह एक ही बार होता है।
too-many-classes = एक व्यक्ति की { $most } कक्षाएँ हो सकती हैं। कोई पुरानी कक्षा हटाएँ।
too-many-teachers = एक कक्षा में { $most } शिक्षक हो सकते हैं। पहले किसी एक को हटाएँ।
too-many-pupils = एक कक्षा में { $most } छात्र हो सकते हैं। बाकी के लिए दूसरी कक्षा बनाएँ।
too-many-accounts = एक छात्र { $most } खातों से आ सकता है। शिक्षक उसका कोड रीसेट कर सकते हैं।
too-much-work = एक कक्षा में { $most } काम हो सकते हैं। कुछ हटाएँ, या नई कक्षा बनाएँ।
too-much-held = एक कक्षा एक समय में { $most } कामों के हल रोक सकती है। किसी की तारीख निकलने दें, या यह काम हल रोके बिना दें।
csv-out-of = कुल सवाल
csv-done = पूरा
csv-late = देर से
csv-missing = नहीं किया
csv-work-score = { $title }: { $hands } में से हल
csv-work-status = { $title }: स्थिति
csv-work-status-due = { $title }: स्थिति, अंतिम तारीख { $due }
csv-work-hinted = { $title }: इनमें से संकेत से हल
csv-id = छात्र आईडी
csv-unaided-share = बिना मदद हल का हिस्सा
csv-unaided = बिना मदद हल किए
csv-hinted = संकेत से हल किए
csv-wrong = गलत कोशिश वाले सवाल
csv-work = काम
csv-set = देने की तारीख
csv-due = अंतिम तारीख
csv-heat = दौर
csv-team = टीम
csv-final-place = फ़ाइनल में स्थान
button-new-class = ➕ नई कक्षा
button-classes = सभी कक्षाएँ
button-join-class = कक्षा से जुड़ें
button-teach = कक्षा पढ़ाएँ
button-back = पीछे
button-cancel = रद्द करें
button-leave-class = कक्षा छोड़ें
button-leave-yes = हाँ, छोड़ें
button-own-work = मेरा सारा काम
button-play-work = ▶️ शुरू करें
button-set-work = ➕ काम दें
button-class-link = छात्रों को बुलाएँ
button-renew = लिंक बदलें
button-pupils = छात्र
button-gradebook = अंक रजिस्टर
button-class-settings = सेटिंग
button-rename = नाम बदलें
button-zone = टाइम ज़ोन
button-board-on = रैंकिंग चालू करें
button-board-off = रैंकिंग बंद करें
button-lock = नए छात्रों के लिए बंद करें
button-unlock = नए छात्रों के लिए खोलें
button-invite-teacher = शिक्षक को बुलाएँ
button-remove-teacher = शिक्षक { $name } को हटाएँ
button-stop-teaching = यह कक्षा पढ़ाना छोड़ें
button-renew-codes = सभी कोड बदलें
button-keep-codes = रहने दें
button-archive = आर्काइव करें
button-unarchive = वापस लाएँ
button-delete = हटाएँ
button-delete-yes = हाँ, हटाएँ
button-remove = निकालें
button-remove-yes = हाँ, निकालें
button-hold-solutions = अंतिम तारीख तक हल छिपाएँ
button-show-solutions = संकेत और हल दिखने दें
button-start-again = फिर से शुरू करें
button-set-draft = ✅ छात्रों को भेजें
button-remind = 🔔 बाकी को याद दिलाएँ
button-work-hands = सवाल
button-due = अंतिम तारीख
button-reopen = इस छात्र के लिए फिर खोलें

## Duels

duel-link =
    ⚔️ दोस्त से मुकाबला: दोनों को पाँच सवाल, जब भी समय मिले। ज़्यादा हल करने वाला जीतता है, बराबरी पर तेज़ वाला। यह लिंक भेजें। यह एक दोस्त के लिए है। समय सीमा: { $time }।
    { $link }
duel-choice =
    ⚔️ <b>मुकाबला:</b> दोनों को वही पाँच सवाल, जब भी समय मिले। ज़्यादा हल करने वाला जीतता है, बराबरी पर तेज़ वाला।
    लिंक से दोस्त को बुलाएँ, या रेटिंग के लिए किसी अनजान से खेलें।
duel-offer = ⚔️ { $other } से मुकाबला: दोनों को वही पाँच सवाल। ज़्यादा हल करने वाला जीतता है, बराबरी पर तेज़ वाला।
duel-offer-rated = ⚔️ किसी अनजान से रेटिंग वाला मुकाबला: दोनों को वही पाँच सवाल। ज़्यादा हल करने वाला जीतता है, बराबरी पर तेज़ वाला।
duel-share = क्या आप मुझसे तेज़ 24 बना सकते हैं? पाँच सवाल, करीब दो मिनट।
duel-challenges-anyone = ⚔️ { $first } ने सबको मुकाबले की चुनौती दी है: दोनों को वही पाँच सवाल, मेरे साथ निजी चैट में। जो पहले स्वीकार करे, वह खेलेगा। समय सीमा: { $time }।
duel-challenges = ⚔️ { $first } ने { $second } को मुकाबले की चुनौती दी है: दोनों को वही पाँच सवाल, मेरे साथ निजी चैट में। समय सीमा: { $time }।
duel-challenges-you = ⚔️ { $other } ने आपको मुकाबले की चुनौती दी है। स्वीकार करते ही पहला सवाल आ जाएगा। समय सीमा: { $time }।
duel-is-on = ⚔️ { $first } बनाम { $second }: मुकाबला शुरू। खेलने के लिए दोनों के पास समय: { $time }। नतीजा यहीं दिखेगा।
duel-is-on-for-you = ⚔️ { $other } से आपका मुकाबला शुरू। खेलने के लिए समय: { $time }।
duel-your-turn = ⚔️ { $other } ने खेल लिया। अब आपकी बारी। शुरू करने के लिए समय: { $time }।
duel-under-way = ⚔️ { $other } से आपका मुकाबला जारी है। दोनों के पूरा करने पर नतीजा आएगा।
duel-waits-for = ⚔️ { $other } का इंतज़ार है। उनके पास समय: { $time }।
duel-waits-link =
    ⚔️ अब आपके दोस्त की बारी है। लिंक { $time } और चलेगा:
    { $link }
duel-waits-rated = ⚔️ आपकी कोशिश आपकी रेटिंग के आसपास के अगले खिलाड़ी का इंतज़ार करेगी, अधिकतम { $time }। उनके खेलने पर रेटिंग बदलेगी।
duel-declined = ⚔️ { $second } ने { $first } से मुकाबले के लिए मना कर दिया।
duel-withdrawn = ⚔️ { $first } ने चुनौती वापस ले ली।
duel-expired = ⚔️ दोनों के खेलने से पहले मुकाबले का समय बीत गया। यह नहीं गिना जाएगा।
duel-not-counted = ⚔️ यह कोशिश किसी प्रतिद्वंद्वी का इंतज़ार नहीं करेगी, और इससे रेटिंग नहीं बदलेगी।
duel-your-go = आपके सवाल: { $score }
duel-none-fits = ⚔️ आपकी रेटिंग के आसपास का कोई इंतज़ार में नहीं है, इसलिए पहले आप खेलें। आपकी कोशिश अगले खिलाड़ी का इंतज़ार करेगी।
duel-against = ⚔️ आपका मुकाबला { $name } से है।
duel-they-solved = ⚔️ { $name } को { $time } सेकंड लगे
duel-they-hinted = ⚔️ { $name } को { $time } सेकंड लगे, संकेत के साथ
duel-they-missed = ⚔️ { $name } से वह सवाल छूट गया
duel-they-trail = ⚔️ { $name } ने वह सवाल अभी पूरा नहीं किया
duel-you-win = ⚔️ <b>आप जीत गए!</b>
duel-wins = ⚔️ <b>{ $name } की जीत।</b>
duel-draw = ⚔️ <b>बराबरी।</b>
duel-running-score = अब तक का स्कोर: { $first } { $score } { $second }
duel-rating = आपकी रेटिंग: { $before } → <b>{ $after }</b> ({ $change })
duel-not-rated = इस मुकाबले से रेटिंग नहीं बदलती।
duels-open = ⚔️ आपके सबसे नए खुले मुकाबले:
rating-provisional = ? का मतलब है अस्थायी। कुछ और रेटिंग वाले मुकाबलों के बाद यह हट जाता है।
stats-rating = ⚔️ रेटिंग: { $rating } · सर्वोच्च { $peak } · रेटिंग वाले मुकाबले: { $duels }
stats-duels = हाल के मुकाबले:
stats-duel-won = · { $name } से जीत
stats-duel-lost = · { $name } से हार
stats-duel-drawn = · { $name } से बराबरी
top-rating = ⚔️ मुकाबलों की रेटिंग · पिछले 30 दिन के नियमित खिलाड़ी
top-rating-empty = अभी कोई नहीं। करीब एक दर्जन रेटिंग वाले मुकाबले लगते हैं: /duel
top-rating-off = आपकी रेटिंग { $rating } है। कुछ और रेटिंग वाले मुकाबलों से आप रैंकिंग में आ जाएँगे।
no-such-duel = यह मुकाबला मुझे नहीं पता, या कब का खत्म हो चुका है। नया लिंक माँगें।
duel-taken = यह मुकाबला कोई और स्वीकार कर चुका है।
duel-for-another = यह मुकाबला किसी और के लिए है।
duel-over = यह मुकाबला खत्म हो चुका है।
duel-was-declined = इस मुकाबले के लिए मना कर दिया गया था।
duel-was-withdrawn = यह चुनौती वापस ले ली गई थी।
duel-has-expired = इस मुकाबले का समय बीत चुका है।
duel-your-own = यह आपकी अपनी चुनौती है। किसी के स्वीकार करने का इंतज़ार करें।
duel-not-invited = मना सिर्फ़ वही कर सकता है जिसे चुनौती मिली है।
duel-not-inviter = इसे सिर्फ़ चुनौती देने वाला वापस ले सकता है।
duel-too-late = देर हो गई: मुकाबला स्वीकार हो चुका है।
duel-stands = रेटिंग वाली कोशिश वापस नहीं ली जा सकती।
duel-with-whom = मुकाबले के लिए कोई और भी चाहिए: /duel उनके @नाम के साथ या उनके संदेश के जवाब में भेजें, या सबको चुनौती देने के लिए इसे सीधे भेजें।
duel-by-name-in-groups = नाम से चुनौती मैं उसी ग्रुप में दे सकता हूँ जिसमें आप दोनों हों। यहाँ /duel से आपको उन्हें भेजने के लिए लिंक मिलेगा।
duel-guests-unrated = रेटिंग वाले मुकाबलों के लिए Telegram खाता चाहिए। दोस्त से लिंक के ज़रिए मुकाबला कर सकते हैं।
duel-awaits-operator = आपका पिछला रेटिंग वाला मुकाबला बहुत तेज़ होने से रोका गया है। संचालक के देखने तक आप सिर्फ़ दोस्तों से खेल सकते हैं।
duel-banned = संचालक ने आपको रेटिंग वाले मुकाबलों से हटा दिया है। दोस्त से अब भी खेल सकते हैं।
too-many-invitations = आपके { $most } न्योते खुले हैं। एक वापस लें, या किसी का जवाब आने या समय बीतने तक रुकें।
too-many-waiting = अभी कोई जोड़ का नहीं है, और आपकी { $most } कोशिशें पहले से इंतज़ार में हैं। बाद में आएँ, या दोस्त से खेलें।
rematch-not-yours = दोबारा मुकाबला वही दोनों माँग सकते हैं जो खेले थे।
rematch-no-result = उस मुकाबले का नतीजा अभी नहीं आया।
rematch-gone = वह खिलाड़ी खेल छोड़ चुका है।

## Rooms

room-invitation =
    🃏 आपका रूम तैयार है। दूसरों को इसका लिंक या कोड { $code } भेजें; उन्हें खाते की ज़रूरत नहीं।
    { $link }
room-invitation-group =
    🃏 रूम खुल गया! सबको एक साथ वही सवाल मिलेगा, अपनी-अपनी स्क्रीन पर। अंक इस ग्रुप की रैंकिंग में जुड़ेंगे।

    कोड { $code }, या किसी भी ब्राउज़र में मेहमान बनकर: { $link }
room-entrance = 🃏 रूम { $code } आपका इंतज़ार कर रहा है। ब्राउज़र में: { $link }
no-table = रूम के लिए टेबल चाहिए, और इस बॉट के पास उसका वेब पता नहीं है। संचालक MAKE24_WEB_URL सेट कर सकता है। तब तक /deal से यहीं खेलें।
room-needs-https = चैट में बने रूम के लिए टेबल का https:// पता चाहिए, जिसे संचालक MAKE24_WEB_URL में सेट कर सकता है। तब तक टेबल पर ही रूम बनाएँ: निजी चैट में /start से लिंक मिलेगा।
no-such-room = इस कोड का कोई रूम नहीं है। कोड जाँचें, या नया माँगें।
room-locked = होस्ट ने यह रूम लॉक कर दिया है।
room-no-hints = इस सवाल के लिए कोई संकेत नहीं है।
room-handed-over = आपकी जगह दूसरे डिवाइस पर चली गई है।
room-no-way = यह तरीका सही नहीं है। दूसरा आज़माएँ।
room-same-way = यह तरीका आप पा चुके हैं। दूसरा आज़माएँ।
room-name-wanted = इस रूम में आने के लिए अपना नाम लिखें।
room-class-only = यह रूम एक कक्षा के लिए है। पहले उसका कोड या अपना निजी कोड डालें।
room-full = यह रूम भर चुका है।
room-removed = आप अब इस रूम में नहीं हैं।
room-expired = यह रूम बंद हो चुका है।
room-needs-two = नॉकआउट के लिए दो खिलाड़ी चाहिए।
room-field-full = नॉकआउट के लिए खिलाड़ी बहुत ज़्यादा हैं। सीमा { $most } है।
room-too-many-teams = टीमें बहुत ज़्यादा हैं। सीमा { $most } है।
room-too-many-sharers = एक डिवाइस पर बहुत लोग हैं। उसके खिलाड़ी के अलावा सीमा { $most } है।
room-share-between-games = डिवाइस कौन बाँट रहा है, यह खेल से पहले या बाद में बताएँ।
room-another-pupil = यह दूसरा विद्यार्थी है। उससे निजी कोड से साइन इन कराएँ, या विद्यार्थियों की सूची में दोनों को मिला दें।
final-another-finalist = यह दूसरा फ़ाइनलिस्ट है।
room-contest-rules = प्रतियोगिता के कमरे में एक ही खेल होता है: न संकेत, न बढ़ा समय, न साझा डिवाइस, न सवाल के बीच विराम।
no-such-contest = ऐसी कोई प्रतियोगिता नहीं है, या उसमें आपका कोई दौर नहीं है।
no-such-contest-code = इस कोड की कोई प्रतियोगिता नहीं है। आयोजक से पूछें।
contest-organisers-only = यह सिर्फ़ प्रतियोगिता के आयोजक कर सकते हैं।
too-many-contests = प्रतियोगिताएँ बहुत ज़्यादा हैं। सीमा { $most } है।
too-many-heats = इस प्रतियोगिता के सारे दौर भर चुके हैं: { $most }।
too-many-finalists = फ़ाइनल के खिलाड़ी बहुत ज़्यादा हैं। सीमा { $most } है।
heat-is-full = यह दौर भर चुका है। सीमा { $most } है।
heat-is-played = यह दौर खेला जा चुका है। आयोजक इसे दोबारा खेलने दे सकते हैं।
heats-are-closed = इस प्रतियोगिता के दौर बंद हो चुके हैं।
contest-reopen-first = दौर बंद हो चुके हैं। पहले बंद होने का समय आगे बढ़ाएँ।
contest-close-first = पहले दौर बंद करें।
final-is-for-finalists = यह कमरा प्रतियोगिता के फ़ाइनल के खिलाड़ियों के लिए है। वैसे ही आएँ जैसे अपने दौर में आए थे।
final-has-you = आप दूसरे डिवाइस से इस फ़ाइनल में हैं।
final-invitation = 🏆 आप { $title } के फ़ाइनल में हैं। कमरा खुल गया है।
host-only = यह सिर्फ़ होस्ट कर सकता है।
host-does-not-play = आप यह रूम दिखा रहे हैं, इसमें खेल नहीं रहे।

## What the table's server says

stored-too-much = आज आपके नेटवर्क से बहुत ज़्यादा सहेजा जा चुका है। कल या किसी दूसरे नेटवर्क से कोशिश करें।
slow-down = एक साथ बहुत ज़्यादा हो गया। एक मिनट रुककर फिर कोशिश करें।
request-failed = कुछ गड़बड़ हुई और यह नहीं हो सका। फिर कोशिश करें।
out-of-range = इनमें से एक सेटिंग सीमा से बाहर है।
guests-only = आपका नाम और साइन इन Telegram से आते हैं।
blank-name = ऐसा नाम लिखें जो दूसरे पढ़ सकें।
refused-session = आपको फिर से साइन इन करना होगा।
refused-version = खेल अपडेट हुआ है। पेज फिर से लोड करें।
refused-signed-out = आप साइन आउट हो गए हैं।
refused-malformed = सर्वर इसे पढ़ नहीं सका। पेज फिर से लोड करें।
browser-too-old = यह ब्राउज़र इस खेल के लिए बहुत पुराना है। इसे अपडेट करें, या Safari 15.4, Chrome 100, Firefox 100 या इनसे नया ब्राउज़र इस्तेमाल करें।
table-no-such-code = इस कोड से कुछ नहीं खुलता। इसे जाँचें, या शिक्षक से मौजूदा कोड माँगें।
table-work-set = { $class } में नया काम: { $title }
table-work-reminder = { $class } से रिमाइंडर: { $title } अभी बाकी है।
table-work-reopened = { $class }: { $title } आपके लिए फिर खुला है।
news-duel = { $name } के साथ आपके मुकाबले की नई खबर है।
table-busy = पहले अपना खेल पूरा या खत्म करें।
table-always-solvable = यहाँ हर सवाल का हल है। संकेत आज़माएँ।
table-usage-solve = चार पत्ते दें, जैसे 3 3 8 8 या A 5 J K।
table-too-many-challenges = एक दिन के लिए इतने चैलेंज काफ़ी हैं।
table-stop-to-switch = एक खेल चल रहा है। { $level } सवाल खेलने के लिए पहले उसे खत्म करें।
table-report-no-row = वह स्कोर अब रैंकिंग में नहीं है।
table-expired = यह विकल्प उपलब्ध नहीं है।

## Solving

solutions = { $hand } { $count ->
        [0] का कोई हल नहीं है।
        [1] का एक हल है:
       *[other] के { $count } हल हैं:
    }
solutions-steps = { $count ->
        [1] एक-एक चरण:
       *[other] पहला हल, एक-एक चरण:
    }
explanation = { $hand }, एक-एक चरण:
explanation-all = एक पंक्ति में: { $sum }
explanation-others = सभी { $count } हल: <code>/solve { $cards }</code>

## The coach

technique = { $technique ->
        [adding_up] जोड़ते जाना
        [three_times_eight] 3 × 8
        [four_times_six] 4 × 6
        [two_times_twelve] 2 × 12
        [product_then_adjust] गुणा, फिर घट-बढ़
        [dividing_down] भाग से छोटा करना
        [cancelling_pair] जोड़ी हटाना
       *[fraction] भिन्न के रास्ते
    }
page-technique = { technique }
solutions-technique = तरकीब: { technique }
think-card = { $card }
think-add = क्या { $a }, { $b }, { $c } और { $d } से सिर्फ़ + और − करके 24 बनेगा?
think-add-three = 1 का पत्ता × 1 में खप सकता है। क्या { $a }, { $b } और { $c } से + और − करके 24 बनेगा?
think-spare = { $step } तो 24 है ही। क्या { $a } और { $b } से 1 या 0 बनेगा?
think-factor = आपके पास { think-card } है। क्या { $a }, { $b } और { $c } से { $goal } बनेगा?
think-hold = { think-card } रखें: { $step } से { $result } बनता है। क्या { $a }, { $b } और { $c } से { $goal } बनेगा?
think-hold-two = { think-card } रखें: { $step } से { $result } बनता है। क्या { $a } और { $b } से { $goal } बनेगा?
think-start = { $step } से शुरू करें, जो { $result } है। अब { think-card } से { $goal } कैसे बनेगा?
think-shared = { $step } सोचें। { $card } दो बार है, तो कोष्ठक खोलें: { $sum }।
think-near = { $step } से { $result } बनता है, यानी { $goal } का फ़र्क। क्या { $a } और { $b } से { $goal } बनेगा?
think-split = { $step } सोचें। क्या { $a } और { $b } से { $goal }, और { $c } और { $d } से { $other } बनेगा?
coach-title = 🎓 <b>आपका कोच</b>
coach-too-few = कुछ कहने के लिए सवाल अभी कम हैं। किसी भी मोड में करीब { $count } और खेलें, फिर आपकी ताकत और कमज़ोरी दिखेगी।
coach-even = अब तक कोई तरकीब अलग नहीं दिखती। हर तरह के और सवालों से पता चलेगा।
coach-strongest = 💪 सबसे मज़बूत: <b>{ technique }</b>
coach-weakest = 🎯 सबसे कमज़ोर: <b>{ technique }</b>
coach-weighs = सबसे मज़बूत और कमज़ोर तरकीब में समय और संकेत भी गिने जाते हैं।
coach-counts = हल हुए सवाल, हर तरकीब के पिछले अधिकतम { $most } सवालों में से।
coach-count = { $played } में से { $solved }
coach-unknown = { picture-too-few }: { $list }
coach-offer = इसकी ड्रिल काम आएगी: { stage }। /drill से शुरू करें।
path-how = हर पड़ाव में छोटा-सा पाठ और पाँच सवाल हैं, बिना घड़ी के। बिना संकेत के तीन हल हों तो एक सितारा, चार पर दो सितारे और पड़ाव पार, पाँच पर तीन सितारे। <code>/coach 2</code> से पड़ाव 2 खेलें।
path-newcomer = पहली बार आए हैं? /drill के कुछ सवालों से पता चलेगा कि कहाँ से शुरू करें।
path-placed = 🎓 आपका सफ़र यहाँ से शुरू होता है: <b>{ stage }</b>। /drill से खेलें।
drills-title = 🎓 सफ़र का कोई भी पड़ाव चुनें।
drill-hands-held = इस ड्रिल के सवाल किसी काम या चैलेंज में हैं, जो आपके लिए अभी खुला है। उसके बाद आज़माएँ, या दूसरी चुनें।
drill-over = 🏁 ड्रिल खत्म: { $hands } में से { $count } बिना संकेत के।
drill-stopped = ड्रिल तभी गिनी जाती है जब आखिर तक खेली जाए।
drill-failed = पास होने के लिए { $count } चाहिए। अभी फिर कोशिश करें, नहीं तो यह कल फिर आएगी।
drill-passed = पास!
drill-standing = { $all } में से { $passes } बार पास, { $days ->
        [0] आज करनी है।
        [1] कल फिर करनी है।
       *[other] { $days } दिन बाद फिर करनी है।
    }
drill-holds = यह पक्की हो गई, और आपकी सूची से हट गई।
drill-due = 🎓 ड्रिल का समय: { stage }। /drill से शुरू करें।
lesson-title = 🎓 <b>{ stage }</b>
stage = { $stage ->
        [adding] जोड़
        [taking_away] घटाव
        [up_to_twenty] 20 तक
        [times] पहाड़े
        [times_and_more] गुणा, और एक कदम और
        [four_cards] चार पत्ते
        [hardest] सबसे कठिन सवाल
       *[other] { technique }
    }
stage-idea = { $stage ->
        [adding] दो पत्ते जोड़ें, फिर तीसरा जोड़ें। सबसे बड़े से शुरू करें: 2, 5 और 1 हों, तो 5 + 2 = 7, फिर 7 + 1 = 8।
        [taking_away] जोड़ने पर ज़्यादा आए, तो एक पत्ता घटाएँ। 2, 3 और 6 से 5 बनाना हो: 6 + 2 = 8, फिर 8 − 3 = 5।
        [up_to_twenty] दो सबसे बड़े पत्ते जोड़ें, और देखें कितना ज़्यादा आया। 3, 8 और 9 से 14 बनाना हो: 9 + 8 = 17, फिर 17 − 3 = 14।
        [times] सोचें कि किन दो संख्याओं का गुणा करने पर लक्ष्य आता है। 2, 3 और 4 से 20 बनाना हो: 20 है 5 × 4, और 2 + 3 से 5 बनता है।
        [times_and_more] गुणा करके लक्ष्य के पास पहुँचें, फिर आखिरी पत्ता जोड़ें या घटाएँ। 4, 5 और 8 से 36 बनाना हो: 8 × 5 = 40, फिर 40 − 4 = 36।
        [four_cards] अब चार पत्तों से 24 बनाएँ। दो-दो की जोड़ी लें: 2 + 6 = 8 और 7 − 4 = 3, फिर 8 × 3 = 24।
        [hardest] आम तरीके न चलें, तो बारी-बारी से हर पत्ता अलग रखें और सोचें कि बाकी तीन से क्या बनना चाहिए। वह बड़ी संख्या भी हो सकती है, और भिन्न भी।
       *[other] { lesson-idea }
    }
lesson-idea = { $technique ->
        [adding_up] पहले चारों को जोड़ें। ज़्यादा आए, तो एक पत्ता जोड़ने की जगह घटाएँ: कुल में से उस पत्ते का दोगुना घट जाएगा।
        [three_times_eight] 3 × 8 होता है 24। 3 या 8 रख लें और दूसरा बाकी पत्तों से बनाएँ, या दोनों को दो-दो पत्तों से बनाएँ।
        [four_times_six] 4 × 6 होता है 24। 4 या 6 रख लें और दूसरा बाकी पत्तों से बनाएँ, या दोनों को दो-दो पत्तों से बनाएँ।
        [two_times_twelve] 2 × 12 होता है 24। 2 या 12 रख लें और दूसरा बाकी पत्तों से बनाएँ, या दोनों को दो-दो पत्तों से बनाएँ।
        [product_then_adjust] गुणा करके 24 के पास पहुँचें, जैसे 18, 20, 21, 28 या 30 पर, फिर बाकी पत्तों से फ़र्क पूरा करें।
        [dividing_down] 48, 72, 96 या 120 तक जाएँ और भाग देकर लौटें, या बड़े पत्ते को भाग देकर इतना छोटा करें कि जोड़ बैठ जाए।
        [cancelling_pair] दो बराबर पत्तों से 0 या 1 बनता है, और दो लगातार पत्तों से 1। उन्हें हटा दें, बाकी आसान है।
       *[fraction] पूरी संख्याओं से बात न बने, तो एक पत्ता रख लें और सोचें कि कौन-सी भिन्न उसे 24 बना देगी।
    }
lesson-example = { $technique ->
        [adding_up] 3, 8, 9, 10 मिले? इनका जोड़ 30 है, तो 3 घटाएँ: <code>10 + 9 + 8 − 3</code>
        [three_times_eight] 4, 5, 6, 8 मिले? 8 रखें, और 3 बनाएँ: <code>8 × (4 + 5 − 6)</code>
        [four_times_six] 2, 5, 6, 11 मिले? 6 रखें, और 4 बनाएँ: <code>6 × (11 − 5 − 2)</code>
        [two_times_twelve] 3, 4, 9, 12 मिले? 12 रखें, और 2 बनाएँ: <code>12 × (9 − 4 − 3)</code>
        [product_then_adjust] 2, 4, 5, 6 मिले? 5 × 6 में 6 ज़्यादा है: <code>5 × 6 − 4 − 2</code>
        [dividing_down] 1, 2, 7, 7 मिले? 2 रखें, और 48 बनाएँ: <code>(7 × 7 − 1) ÷ 2</code>
        [cancelling_pair] 3, 7, 7, 8 मिले? दोनों 7 कट जाते हैं: <code>3 × 8 + 7 − 7</code>
       *[fraction] 1, 5, 5, 5 मिले? एक 5 रखें, और 24/5 बनाएँ: <code>5 × (5 − 1 ÷ 5)</code>
    }
mode-drill-title = ड्रिल
mode-placing-title = आपके पड़ाव की खोज
mode-placing-intro = सवाल कठिन होते जाएँगे। जो पहला सवाल न बने, उसे छोड़ दें।
button-drill = ड्रिल: { stage }
button-drills = सारे पड़ाव
button-place = मेरा पड़ाव खोजें
button-drill-again = फिर ड्रिल करें
button-coach = कोच
button-practice = अभ्यास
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
page-mode-drill = ड्रिल
page-mode-placing = { mode-placing-title }
page-stage = { stage }
page-stage-number = पड़ाव { $number }
page-stars = सितारे: 3 में से { $stars }
page-home-coach = कोच
page-home-join-live = { page-class-join-live }
page-home-to-do = { page-class-to-do-count }
page-home-coach-about = एक-एक पड़ाव चढ़ें
page-drill-clean = बिना संकेत के
page-drill-due = ड्रिल का समय: { stage }
page-coach-strongest = सबसे मज़बूत
page-coach-weakest = सबसे कमज़ोर
page-coach-next = आपका अगला पड़ाव
page-coach-offer = इसकी ड्रिल काम आएगी
page-coach-start = शुरू करें
page-coach-drill-about = पाँच सवाल, बिना घड़ी के। बिना संकेत के तीन हल हों तो एक सितारा, चार पर दो सितारे और पड़ाव पार, पाँच पर तीन सितारे।
page-coach-path = आपका सफ़र
page-coach-place = { button-place }
page-coach-place-about = कुछ सवालों से पता चलेगा कि कहाँ से शुरू करें। वे कठिन होते जाएँगे: जो पहला सवाल न बने, उसे छोड़ दें।
page-coach-placed = आपके सफ़र का पहला पड़ाव
page-coach-go-on = आगे: { stage }
page-coach-weighs = { coach-weighs }
page-coach-counts = { coach-counts }
page-coach-count = { coach-count }

## Notices

no-game = कोई खेल नहीं चल रहा। /deal से शुरू करें।
busy = पहले अपना खेल पूरा करें, या /stop से खत्म करें।
busy-offered-later = पहले अपना खेल पूरा करें, या /stop से खत्म करें। उसके बाद मैं इसे फिर भेज दूँगा।
deferred = जो रुक गया था, उसे अब खोल सकते हैं:
under-way = खेल पहले से चल रहा है: सबसे नया सवाल देखें।
stop-to-switch = एक खेल चल रहा है। बदलने के लिए /stop भेजें, फिर <code>/deal { $level }</code>।
file-under-way = आपकी फ़ाइल आ रही है।
backlog = एक पल: पिछले नतीजे अभी भेज रहा हूँ।
private-only = यह मेरे साथ निजी चैट में चलता है।
groups-only = यह ग्रुप में चलता है।
admins-only = सेटिंग सिर्फ़ एडमिन बदल सकते हैं।
admins-deal = यहाँ खेल सिर्फ़ एडमिन शुरू कर सकते हैं।
rights-unknown = Telegram से पता नहीं चल सका कि आप एडमिन हैं या नहीं। थोड़ी देर में कोशिश करें।
attachment = मैं सिर्फ़ लिखा हुआ पढ़ सकता हूँ। अपना हिसाब लिखें, जैसे (1+2+3)*4, या सवाल के नीचे के पत्ते दबाएँ।
wrong-topic = यहाँ खेल किसी दूसरे टॉपिक में ही होते हैं।
level-is-set = एडमिन ने इस ग्रुप का स्तर { $level } तय किया है। सिर्फ़ /deal भेजें।
level-rises = एडमिन ने इस ग्रुप का स्तर आसान से कठिन की ओर बढ़ता तय किया है। सिर्फ़ /deal भेजें।
cancelled = रद्द कर दिया।
takes-no-arguments = { $command } के बाद कुछ नहीं लिखना है। सिर्फ़ कमांड भेजें।
live-hand = जब तक वह सवाल चल रहा है, नहीं! संकेत आज़माएँ।
nothing-to-explain = यहाँ अभी कोई सवाल नहीं खेला गया। <code>/solve 3 3 8 8</code> आज़माएँ।
no-such-challenge = यह चैलेंज मुझे नहीं पता। लिंक फिर से माँगें।
too-many-challenges = एक दिन के लिए इतने चैलेंज काफ़ी हैं। /challenges देखें।
saved = सहेज लिया। नियम अगले खेल से बदलेंगे।
expired = यह बटन पुराना हो चुका है। कमांड फिर से भेजें।
banned = खिलाड़ी { $id } विश्व रैंकिंग और रेटिंग वाले मुकाबलों से बाहर है।{ $refunded ->
        [0] {""}
       *[other] {" "}जिन प्रतिद्वंद्वियों को रेटिंग अंक लौटाए गए: { $refunded }।
    } पलटने के लिए: <code>/unban { $id }</code>
unbanned = खिलाड़ी { $id } विश्व रैंकिंग में वापस है।
usage-deal = /deal भेजें, या एक स्तर तय करें: <code>/deal आसान</code>, <code>मध्यम</code> या <code>कठिन</code>। पहेली चुनने के लिए: <code>/deal first sums</code>, <code>/deal times tables</code>, <code>/deal junior</code>, <code>/deal target 10 +-</code>।
usage-top = /top भेजें, या रैंकिंग बताएँ: <code>/top week</code>, <code>daily</code>, <code>rating</code>, <code>rush</code> या <code>world</code>।
usage-duel = सिर्फ़ /duel भेजें, या ग्रुप में उसके साथ उनका @नाम लिखें जिन्हें चुनौती देनी है।
usage-stats = /stats भेजें, या निजी चैट में <code>/stats picture</code>।
usage-settings = सिर्फ़ /settings भेजें, और जो चाहिए उसे दबाएँ।
usage-language = सिर्फ़ /language भेजें, और कोई भाषा चुनें।
usage-challenges = /challenges भेजें, या पेज बताएँ: <code>/challenges 2</code>।
usage-drill = /drill भेजें, या 1 से 8 तक तरकीब का नंबर दें: <code>/drill 2</code>। पूरा सफ़र /coach में है।
usage-coach = /coach भेजें, या 1 से { $most } तक पड़ाव का नंबर दें: <code>/coach 2</code>।
usage-practice = /practice भेजें, या सवाल चुनें: <code>/practice first sums</code>, <code>/practice times tables hard</code>, <code>/practice junior every way</code>, <code>/practice target 10 +-</code>।
usage-solve = मुझे चार पत्ते दें, जैसे <code>/solve 3 3 8 8</code>, या पत्ते और लक्ष्य: <code>/solve 2 3 5 = 10</code>।
usage-challenge =
    { $most } तक सवाल, और इनमें से जो चाहें: <code>/challenge 10 आसान untimed "हफ़्ता 3"</code>

    { order-words }
usage-friends = /friends भेजें, या रैंकिंग बताएँ: <code>/friends daily</code>, <code>week</code> या <code>rating</code>।
usage-report = स्कोर चुनने के लिए /report भेजें, या उसका नंबर दें: <code>/report 3</code>, <code>/report daily 1</code>।
usage-ban = कमांड के बाद खिलाड़ी की ID दें। वह आपको /top और /reports में दिखती है।
unknown-command = यह कमांड मुझे नहीं पता। /help देखें।
unknown-link = यह लिंक या कोड मेरी पहचान में नहीं है। भेजने वाले से नया माँगें।

## Help

welcome =
    चार पत्तों से + − × ÷ करके 24 बनाइए।
    1, 2, 3, 5 के लिए: <code>(1 + 2) × (3 + 5)</code>
welcome-private = शुरू करने के लिए /deal भेजें।
welcome-group = रेस के लिए /deal भेजें: बटन दबाएँ या सवाल वाले संदेश का जवाब दें। पहले सही जवाब को अंक मिलते हैं।
help-rules = चार पत्तों से 24 बनाइए: हर पत्ता एक बार, + − × ÷ और कोष्ठक के साथ। A=1, J=11, Q=12, K=13। एक हल के 10 अंक हैं; समय खत्म होने या सवाल छोड़ने पर एक लाइफ़ जाती है।
help-private = जवाब लिखें, या पत्ता, चिह्न, पत्ता दबाएँ।
help-group = पत्ता, चिह्न, पत्ता दबाएँ, या सवाल वाले संदेश का जवाब दें। पहले सही जवाब को अंक मिलते हैं, और लाइफ़ सबकी साझा हैं।
help-group-all = बटनों पर पत्ता, चिह्न, पत्ता दबाएँ। पहले हल के { seconds } के भीतर हल करने वालों को भी अंक मिलते हैं, और लाइफ़ सबकी साझा हैं।
help-race = यहाँ की रेस: { $terms }
help-terminal = कमांड: /hint, /skip, /stop, /deal, /rush, /daily, /practice, /coach, /drill, /solve, /top, /stats, /settings, /quit
terminal-again = /deal से फिर खेलें; /quit से बाहर जाएँ।
terminal-hand-covered = तैयार हों तो Enter दबाएँ।
terminal-hand-unranked = अपने नियम: यह पारी आपकी सबसे अच्छी पारियों में नहीं जाएगी।
terminal-run-unranked = अपने नियम: आपकी सबसे अच्छी पारियों में शामिल नहीं।
terminal-settings-title =
    ⚙️ <b>सेटिंग</b>
    <b>सख्त:</b> गलत नतीजे पर एक लाइफ़ जाती है।
    <b>जाल:</b> कुछ सवालों का कोई हल नहीं होता।
    सिर्फ़ मानक नियमों वाली पारियाँ आपकी सबसे अच्छी पारियों में गिनी जाती हैं।
terminal-expired = ऐसी कोई सेटिंग या उसका ऐसा कोई मान नहीं है। सूची /settings में है।
terminal-privacy = इस कंप्यूटर से बाहर कुछ नहीं जाता। आपके स्कोर और सेटिंग { $folder } में हैं: उन्हें मिटाने के लिए वह फ़ोल्डर हटा दें।
terminal-lacks = यह टर्मिनल में नहीं चलता। जो चलता है, वह /help में है।
bot-description =
    चार पत्तों से + − × ÷ करके 24 बनाइए।
    1, 2, 3, 5 के लिए: (1 + 2) × (3 + 5)

    घड़ी के साथ खेलें या आराम से अभ्यास करें, आज के पाँच सवाल हल करें, दोस्त से मुकाबला करें, या ग्रुप में रेस लगाएँ। शिक्षक अपनी कक्षा को काम दे सकते हैं।
bot-short-description = ताश का खेल 24: चार पत्ते, + − × ÷, 24 बनाइए। अकेले खेलें, दोस्त से मुकाबला करें, या ग्रुप में रेस लगाएँ।
command-deal = खेल शुरू करें
command-rush = तीन मिनट, जितने हो सकें उतने सवाल
command-cup = नॉकआउट कप खोलें
command-league = इस हफ़्ते की लीग
command-drill = छोटा-सा पाठ, और पाँच सवाल
command-friends = आपके दोस्तों के बीच रैंकिंग
command-hint = संकेत लें
command-skip = यह सवाल छोड़ें
command-stop = खेल खत्म करें
command-top = रैंकिंग
command-duel = दोस्त से मुकाबला करें, या प्रतिद्वंद्वी खोजें
command-room = टेबल पर साथ में लाइव खेलें
command-daily = आज के पाँच सवाल
command-practice = न घड़ी, न लाइफ़
command-coach = आपका सफ़र, पहले जोड़-घटाव से सबसे कठिन सवालों तक
command-challenge = दोस्तों या कक्षा के लिए सवालों का सेट बनाएँ
command-challenges = आपके चैलेंज के नतीजे
command-class = कक्षाएँ: काम दें, या अपना काम करें
command-solve = पिछला सवाल समझें, या कोई भी चार पत्ते हल कराएँ
command-stats = आपका रिकॉर्ड
command-settings = भाषा और नियम
command-privacy = आपका डेटा
command-help = कैसे खेलें

## Settings

settings-title =
    ⚙️ <b>सेटिंग</b>
    सिर्फ़ मानक नियमों वाली पारियाँ विश्व रैंकिंग में जाती हैं।
settings-title-group = ⚙️ <b>सेटिंग</b> (सिर्फ़ एडमिन)
button-preset-classic = क्लासिक
button-preset-friendly = दोस्ताना
button-preset-expert = उस्ताद
about-classic = <b>क्लासिक:</b> सामान्य नियम।
about-friendly = <b>दोस्ताना:</b> 1–10 के पत्तों से आसान सवाल, हर एक के दो मिनट, और सबको अंक मिल सकते हैं।
about-expert = <b>उस्ताद:</b> कठिन सवाल, हर एक के 30 सेकंड, सख्त, जाल के साथ।
about-clock = <b>घड़ी:</b> हर सवाल का समय।
about-lives = <b>लाइफ़:</b> समय खत्म होने या सवाल छोड़ने पर एक जाती है।
about-level = <b>स्तर:</b> सब सवालों का एक ही, या आसान से कठिन की ओर बढ़ता।
about-level-group = <b>स्तर:</b> सब सवालों का एक ही, या आसान से कठिन की ओर बढ़ता। ‘कोई भी स्तर’ में यह बढ़ता है, जब तक बाँटने वाला कोई स्तर न माँगे।
about-deck = <b>गड्डी:</b> कौन-से पत्ते बाँटे जाएँ।
about-puzzle = <b>पहेली:</b> "पहला जोड़-घटाव" में + और − के साथ तीन पत्ते हैं, "पहाड़े" में चारों चिह्नों के साथ तीन, और "जूनियर 24" में 9 तक के चार। तीनों में हर कदम पर पूरी संख्या आती है। विश्व रैंकिंग में सिर्फ़ 24 गिना जाता है।
about-target = <b>लक्ष्य:</b> जो संख्या बनानी है।
about-signs = <b>चिह्न:</b> जो इस्तेमाल किए जा सकते हैं।
about-traps = <b>जाल:</b> कुछ सवालों का कोई हल नहीं होता।
about-strict = <b>सख्त:</b> गलत नतीजे पर एक लाइफ़ जाती है।
about-strict-group = <b>सख्त:</b> गलत नतीजे पर उस खिलाड़ी की बारी जाती है।
about-hands = <b>सवाल:</b> रेस कितनी लंबी हो।
about-everyone = <b>सबको अंक:</b> पहले जवाब के { seconds } के भीतर बटनों से दिए सही जवाब को भी अंक मिलते हैं।
about-news = <b>मुकाबले की खबर:</b> प्रतिद्वंद्वी के खेल लेने पर संदेश।
about-admins = <b>एडमिन शुरू करें:</b> रेस, कप और मुकाबले सिर्फ़ वही शुरू कर सकते हैं।
about-quiet = <b>शांत:</b> मेरे संदेशों से आवाज़ नहीं होती, और रेस का सिर्फ़ नतीजा बचता है।
about-pause = <b>अंतराल:</b> एक रेस के बाद अगली शुरू होने तक का समय।
about-home = <b>टॉपिक:</b> खेल सिर्फ़ इसी टॉपिक में रखे जा सकते हैं।
about-language = "अपने-आप" यानी Telegram में आपकी भाषा; ग्रुप में उसकी, जिसने सबसे पहले खेल शुरू किया।
button-settings-house = 🏠 ग्रुप के नियम
button-settings-time = ⏱ घड़ी और लाइफ़
button-settings-cards = 🃏 पत्ते
button-settings-puzzle = 🧩 पहेली
button-settings-scoring = 🎯 अंक
button-settings-language = 🌐 भाषा
button-back-to-settings = ‹ पीछे
choice-language = { $value ->
        [none] 🌐 अपने-आप
       *[other] { $value }
    }
choice-clock = { $value } से.
choice-lives = { $value } लाइफ़
choice-level = { $value ->
        [easy] { level-easy }
        [medium] { level-medium }
        [hard] { level-hard }
       *[none] बढ़ता
    }
choice-level-group = { $value ->
        [none] कोई भी स्तर
       *[other] { choice-level }
    }
choice-deck = { $value ->
        [13] A–K
       *[other] 1–{ $value }
    }
choice-puzzle = { $value ->
        [first_sums] पहला जोड़-घटाव
        [times_tables] पहाड़े
        [junior] जूनियर 24
       *[other] 24
    }
choice-target = { $value ->
        [none] सामान्य लक्ष्य
       *[other] { $value } बनाइए
    }
choice-signs = { $value ->
        [none] सामान्य चिह्न
       *[other] { $value }
    }
choice-strict = { $value ->
        [0] नरम
       *[1] सख्त
    }
choice-traps = { $value ->
        [0] बिना जाल
       *[1] जाल
    }
choice-hands = { $value } सवाल
choice-news = { $value ->
        [0] 🔕 मुकाबले की खबर नहीं
       *[1] 🔔 मुकाबले की खबर
    }
choice-everyone = { $value ->
        [0] पहले को अंक
       *[1] सबको अंक
    }
choice-admins = { $value ->
        [0] कोई भी शुरू करे
       *[1] एडमिन शुरू करें
    }
choice-quiet = { $value ->
        [0] 🔔 आवाज़ के साथ
       *[1] 🔕 शांत
    }
choice-pause = { $value ->
        [0] बिना अंतराल
       *[other] { $value } मिनट
    }
choice-home = { $value ->
        [none] कोई भी टॉपिक
       *[other] सिर्फ़ यह टॉपिक
    }

## A group's players and seasons, and set times

button-settings-players = 🚫 खिलाड़ी
players-title =
    🚫 <b>खिलाड़ी</b>
    किसी खिलाड़ी को इस ग्रुप के खेलों और रैंकिंग से बाहर करने के लिए उसका नाम दबाएँ। अंकों समेत वापस लाने के लिए फिर दबाएँ।
    जो सूची में नहीं है, उसके किसी संदेश के जवाब में /shutout भेजें।
shut-out-done = वह खिलाड़ी बाहर है। /settings में "खिलाड़ी" से उसे वापस ला सकते हैं।
let-back = वह खिलाड़ी वापस आ गया है।
shut-out = एडमिन ने आपको इस ग्रुप के खेलों से बाहर कर दिया है।
too-many-shut-out = एक ग्रुप { $most } खिलाड़ियों को बाहर कर सकता है। पहले किसी एक को वापस लाएँ।
resting = इस ग्रुप में दो रेसों के बीच अंतराल है। अगली { $minutes } मिनट में शुरू हो सकती है।
quiet-needs-right = मैं सिर्फ़ अपने संदेश हटा सकता हूँ। खिलाड़ियों के जवाब भी हटाने के लिए मुझे संदेश हटाने के अधिकार वाला एडमिन बनाएँ।
button-settings-season = 🏆 सीज़न
season-title = 🏆 <b>सीज़न { $number }</b>
season-question = नए सीज़न में सब 0 से शुरू करेंगे, और ये विजेता /top में बने रहेंगे। यह वापस नहीं होगा।
button-end-season = नया सीज़न शुरू करें
season-winners = 🏅 सीज़न { $number } के विजेता
season-ended = सीज़न खत्म हुआ।
season-begun = नया सीज़न शुरू: /deal
button-settings-schedule = ⏰ तय समय
schedule-title =
    ⏰ <b>तय समय</b>
    तय समय पर रेस या कप, जिसकी सूचना पाँच मिनट पहले आती है। <b>आज के पाँच</b> चालू हो, तो सवाल { $morning }:00 बजे और ग्रुप की रैंकिंग { $evening }:00 बजे आती है। जिसे लगातार { $count } बार कोई न खेले, वह बंद हो जाता है।
schedule-off = बंद है। दिन और घंटा चुनें।
schedule-stopped = तय समय के पिछले { $count } खेल किसी ने नहीं खेले, इसलिए मैंने उन्हें बंद कर दिया है। एडमिन /settings में फिर चालू कर सकते हैं।
call-race = ⏰ रेस { $minutes } मिनट में शुरू होगी।
call-cup = ⏰ कप { $minutes } मिनट में खुलेगा।
daily-post = ☀️ आज के पाँच सवाल तैयार हैं। इन्हें निजी चैट में खेलें, शाम को मैं ग्रुप की रैंकिंग भेजूँगा।
daily-post-stopped = { $count } दिन से किसी ने "आज के पाँच" नहीं खेले, इसलिए मैंने उन्हें भेजना बंद कर दिया है। एडमिन /settings में फिर चालू कर सकते हैं।
button-race = रेस
button-cup = कप
button-daily-post = ☀️ आज के पाँच
schedule-needs-right = ⚠️ पिछली रेस मैं भेज नहीं सका। मुझे संदेश भेजने का अधिकार चाहिए, और टॉपिक खुला होना चाहिए।
button-settings-reminder = 🔔 रोज़ का रिमाइंडर
reminder-title =
    🔔 <b>रोज़ का रिमाइंडर</b>
    जिस दिन आपने आज के पाँच न खेले हों, उस दिन एक संदेश। लगातार { $count } बार अनदेखा करने पर यह बंद हो जाता है।
reminder-off = बंद है। घंटा चुनें।
reminder = 🔔 आज के पाँच सवाल आपका इंतज़ार कर रहे हैं।
reminder-last = इसे भी जाने दिया, तो मैं याद दिलाना बंद कर दूँगा।
alarm-ask-zone = कौन-सा टाइम ज़ोन? कोई शहर दबाएँ, या दूसरा ऐसे भेजें: <code>/timezone Singapore</code> या <code>/timezone UTC+3</code>
alarm-next = अगली बार: { $time }
alarm-hour-first = पहले घंटा चुनें।
button-switch-off = बंद करें

## The guided first hand

button-guide = पहली बार? साथ में हल करें
guide-title = आपका पहला सवाल
guide-intro = हर पत्ता एक बार लेकर { $target } बनाइए। पत्ता, चिह्न, पत्ता दबाने से दो संख्याएँ एक बन जाती हैं। कोई घड़ी नहीं है।
guide-first-card = पहले एक पत्ता: { $key } दबाएँ
guide-sign = अब चिह्न: { $key } दबाएँ
guide-second-card = अब दूसरी संख्या: { $key } दबाएँ
guide-undo = इससे { $target } नहीं बनेगा। कोई बात नहीं: "वापस लें" दबाएँ।
guide-solved = { $target } बन गया: { $sum }
guide-next = अभ्यास में घड़ी नहीं होती। असली खेल में घड़ी चलती है, और सवाल छूटने पर एक लाइफ़ जाती है।
page-home-guide = { button-guide }
page-guide-title = { guide-title }
page-guide-intro = { guide-intro }
page-guide-first-card = { guide-first-card }
page-guide-sign = { guide-sign }
page-guide-second-card = { guide-second-card }
page-guide-undo = { guide-undo }
page-guide-solved = { guide-solved }
page-guide-next = { guide-next }
page-try-practice = धीरे-धीरे आसान हो जाएगा। अभ्यास आज़माएँ: घड़ी नहीं, और संकेत मुफ़्त।
page-deferred = रुका हुआ लिंक खोलें

## Privacy

privacy =
    आपकी ID: <code>{ $id }</code>

    मैं रखता हूँ: आपकी ID, नाम और भाषा; आपकी सेटिंग, खेल, स्कोर, आँकड़े और ड्रिल; आज के पाँच, चैलेंज और मुकाबलों के आपके जवाब; आपके मुकाबले और रेटिंग; आप किन ग्रुपों में और किनके साथ खेले; और आपकी शिकायतें। बातचीत कभी सहेजी नहीं जाती। किसी ग्रुप के एडमिन ने आपको बाहर किया हो, तो यह रोक डेटा मिटाने के बाद भी लागू रहती है।

    चैलेंज बनाने वाले को आपका नाम और जवाब दिखते हैं। मुकाबले के प्रतिद्वंद्वी को आपका नाम और समय दिखता है, और आपके डेटा मिटाने पर नतीजा उसके पास आपके नाम के बिना रहता है। मिटाया गया डेटा बैकअप में सात दिन और रहता है।

    मैं आपकी कक्षाएँ और उनमें किया काम रखता हूँ। कक्षा के शिक्षकों को वही काम दिखता है, आपका और कुछ नहीं। डेटा मिटाने पर सूची में आपका नाम रहता है, यह भी कि आपने कौन-से काम किए थे, और एक छोटी पहचान, जो दोबारा जुड़ने पर आपको वहीं पहुँचाती है।
privacy-named = विश्व रैंकिंग में आपका नाम दिखता है।
privacy-nameless = विश्व रैंकिंग में आप "{ nameless }" दिखते हैं। जिनके साथ आपने रेस या न्योते वाला मुकाबला खेला है, उन्हें दोस्तों की रैंकिंग में आपका नाम अब भी दिखता है।
confirm-erase = आपके सारे स्कोर, आँकड़े, सेटिंग और खेल मिटाने हैं? जो कक्षा सिर्फ़ आप पढ़ाते हैं, वह भी हट जाएगी। यह वापस नहीं होगा।
erased = आपका सारा डेटा मिट गया है। सात दिन के भीतर यह बैकअप से भी हट जाएगा।

## Buttons

button-undo = वापस लें
button-hint = संकेत
button-skip = छोड़ें
button-stop = खेल खत्म करें
button-no-solution = कोई हल नहीं
button-next = अगला
button-enter = 🙋 जुड़ें · { $count }
button-extend = ⏳ एक मिनट और
button-begin = ▶️ अभी शुरू करें
button-follow = 🔔 अगली बार बताएँ
button-more = और कमांड
button-invite-friend = दोस्त को बुलाएँ
button-deal = पत्ते बाँटें
button-again = फिर खेलें
button-resume = जारी रखें
button-share = शेयर करें
button-table = टेबल खोलें
button-room = लाइव रूम में खेलें
button-join = रूम में जाएँ
button-play-daily = आज के पाँच खेलें
button-find-opponent = प्रतिद्वंद्वी खोजें
button-play-duel = अपने सवाल खेलें
button-open-duel = मुकाबला खोलें
button-accept = स्वीकार करें
button-decline = मना करें
button-withdraw = न्योता वापस लें
button-rematch = फिर मुकाबला
button-ratings = मुकाबलों की रेटिंग
button-runs = सबसे अच्छी पारियाँ
button-rush-board = सबसे अच्छे फ़र्राटे
button-league = लीग
button-last-week = पिछले हफ़्ते
button-champions = चैंपियन
button-open-private = निजी चैट खोलें
button-week = इस हफ़्ते
button-all-time = अब तक
button-whole-season = पूरा सीज़न
button-world = दुनिया
button-group = यह ग्रुप
button-friends = दोस्त
button-report = शिकायत
button-ban = { $number }. प्रतिबंध
button-release = { $number }. मंज़ूर
button-dismiss = { $number }. खारिज
button-results = { $number }. नतीजे
button-hands = सवाल
button-csv = CSV फ़ाइल
button-workbook = Excel फ़ाइल
button-preview = सवाल देखें या बदलें
button-newer = ‹ नए
button-older = पुराने ›
button-picture = 📈 मेरी प्रगति का चित्र
button-hide-name = मेरा नाम छिपाएँ
button-show-name = मेरा नाम दिखाएँ
button-erase = मेरा डेटा मिटाएँ
button-erase-yes = हाँ, सब मिटाएँ
button-erase-no = रहने दें

## The table's page

page-title = 24 बनाओ
page-tagline = चार पत्ते, चार चिह्न, एक लक्ष्य।
page-loading = लोड हो रहा है…
page-offline = कनेक्शन नहीं है। फिर कोशिश हो रही है…
page-crowded = बहुत ज़्यादा कोशिशें हुईं। थोड़ा रुकते हैं…
page-not-sent = नहीं भेजा गया: अभी कनेक्शन नहीं है।
page-load-failed = यह स्क्रीन लोड नहीं हुई। अपना कनेक्शन जाँचें।
page-outdated = खेल अपडेट हुआ है।
page-unverified = Telegram का साइन इन स्वीकार नहीं हुआ। खेल बंद करके फिर खोलें, या मेहमान बनकर खेलें।
page-as-guest = मेहमान बनकर खेलें
page-start-again = फिर से शुरू करें
page-reload = फिर लोड करें
page-retry = फिर कोशिश करें
page-back = पीछे
page-close = बंद करें
page-cancel = रद्द करें
page-home = होम
page-save = सहेजें
page-saved = सहेज लिया।
page-start = शुरू करें
page-share = शेयर करें
page-copy = कॉपी करें
page-copy-link = लिंक कॉपी करें
page-copied = कॉपी हो गया।
page-copy-by-hand = इसे कॉपी करें
page-csv = CSV डाउनलोड करें
page-workbook = Excel फ़ाइल डाउनलोड करें
page-you = आप
page-seconds = { seconds }
page-points = { points }
page-hands = { hands }
page-seconds-a-hand = हर सवाल के { seconds }
page-players = { $count } खिलाड़ी
page-level-easy = आसान
page-level-medium = मध्यम
page-level-hard = कठिन
page-level-rising = बढ़ता
page-mode-run = पारी
page-mode-rush = फ़र्राटा
page-mode-practice = अभ्यास
page-mode-daily = आज के पाँच
page-mode-challenge = चैलेंज
page-mode-room = रूम
page-play = खेलें
page-under-way = जारी रखें: { $mode }, सवाल { $number }
page-back-to-room = रूम { $code } में लौटें
page-home-daily = आज के पाँच
page-home-daily-about = सबके लिए एक जैसे
page-home-practice = अभ्यास
page-home-practice-about = न घड़ी, न लाइफ़
page-home-join = रूम में जाएँ
page-home-join-about = कोड से
page-home-host = रूम बनाएँ
page-home-host-about = दोस्तों या कक्षा के लिए
page-challenges = चैलेंज
page-top = रैंकिंग
page-stats = आँकड़े
page-solver = हल देखें
page-settings = सेटिंग
page-help = कैसे खेलें
page-privacy = निजता
page-cards = पत्ते
page-rank = { $value ->
        [1] इक्का
        [11] गुलाम
        [12] बेगम
        [13] बादशाह
       *[other] { $value }
    }
page-card-spades = { $rank }, हुकुम
page-card-hearts = { $rank }, पान
page-card-diamonds = { $rank }, ईंट
page-card-clubs = { $rank }, चिड़ी
page-plus = जोड़
page-minus = घटा
page-times = गुणा
page-divide = भाग
page-undo = वापस लें
page-hint = संकेत
page-skip = छोड़ें
page-type = लिखें
page-no-solution = कोई हल नहीं
page-next = अगला
page-stop = खत्म
page-send = भेजें
page-your-sum = आपका हिसाब
page-hand = सवाल { $number }
page-hand-of = सवाल { $number }/{ $hands }
page-lives = लाइफ़: { $all } में से { $left }
page-how = सारे पत्तों से { $target } बनाइए। पत्ता, चिह्न, पत्ता दबाएँ।
page-how-every-way = सारे तरीके खोजें।
page-how-traps = कुछ सवालों का कोई हल नहीं होता।
page-how-strict = गलत नतीजे पर एक लाइफ़ जाती है।
page-sign-next = { $step }: अब चिह्न चुनें।
page-card-first = पहले कोई पत्ता दबाएँ।
page-only-undo = सारे पत्ते इस्तेमाल हो चुके हैं। वापस लें, या फिर से शुरू करने के लिए ढेर दबाएँ।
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
        [first_sums] तीन पत्ते, + और −, और 20 तक का लक्ष्य। लगभग पाँच साल की उम्र से।
        [times_tables] तीन पत्ते, चारों चिह्न, और पहाड़ों में से कोई लक्ष्य।
        [junior] 9 तक के चार पत्तों से 24 बनाना, पूरी संख्याओं में।
       *[other] A से K तक के चार पत्तों से 24 बनाना, किसी भी तरीके से।
    }
page-division-by-zero = यह शून्य से भाग होगा।
page-not-24 = इससे { $value } बनता है।
page-will-send = इससे { $target } बनता है। कनेक्शन आते ही भेज दिया जाएगा।
page-will-send-typed = कनेक्शन आते ही आपका जवाब भेज दिया जाएगा।
page-confirm-skip = यह सवाल छोड़ने के लिए "छोड़ें" फिर से दबाएँ।
page-again = सर्वर कुछ देर बंद था। कुछ नहीं गया, और घड़ी फिर से शुरू होगी।
page-face-down = तैयार हों तो "अगला" दबाएँ।
page-solved = हल हो गया
page-solved-in = { $time } में हल
page-end-timed-out = समय खत्म।
page-end-skipped = छोड़ दिया।
page-end-looked-up = सही, पर कोई अंक नहीं, क्योंकि हल देख लिया था।
page-end-struck-out = यह आखिरी लाइफ़ थी।
page-end-stopped = खेल रोक दिया।
page-one-way = { $ending } एक तरीका था { $sum }
page-no-way = { $ending } { $cards } का कोई हल नहीं था।
page-stop-question = यह खेल खत्म करना है?
page-stop-run = अब तक के अंक गिने जाएँगे।
page-stop-rush = अब तक हल किए सवाल गिने जाएँगे।
page-stop-set = इसे दोबारा नहीं खेल सकेंगे।
page-stop-yes = खेल खत्म करें
page-leave-question = यह सवाल छोड़कर जाना है?
page-leave-detail = घड़ी चलती रहेगी। समय खत्म हुआ तो यह सवाल हाथ से जाएगा।
page-leave-yes = छोड़कर जाएँ
page-busy = आपका एक और खेल चल रहा है।
page-continue = उसी पर लौटें
page-busy-stop = उसे खत्म करके यह शुरू करें
page-in-chat = यह खेल चैट में चल रहा है।
page-play-here = यहाँ खेलें
page-resume = जारी रखें
page-challenge-paused = खेल रुका है। आप यहीं से आगे खेल सकेंगे।
page-challenge-invited = आपके लिए एक चैलेंज है
page-challenge-name = इसे बनाने वाले और बाकी खिलाड़ियों को आपका नाम दिखेगा। एक ही मौका मिलेगा।
page-figure-points = अंक
page-figure-solved = हल किए
page-figure-best = रिकॉर्ड
page-figure-best-rush = फ़र्राटा रिकॉर्ड
page-figure-rank = रैंक
page-figure-time = समय
page-figure-streak = दिन लगातार
page-figure-fastest = सबसे तेज़ हल
page-figure-wins = रेस जीतीं
page-rank-number = #{ $rank }
page-new-best = आपका नया रिकॉर्ड
page-unranked = अपने नियम: रैंकिंग में शामिल नहीं।
page-daily-tomorrow = नए सवाल UTC की आधी रात को (भारत में सुबह 5:30 बजे)।
page-play-again = फिर खेलें
page-leaders = सबसे आगे
page-review = समीक्षा
page-your-answer = आपका जवाब: { $sum }
page-has-no-solution = इस सवाल का कोई हल नहीं है।
page-square-solved = हल किया
page-square-hinted = संकेत से हल किया
page-square-missed = हल नहीं हुआ
page-solved-count = { $solved } हल
page-still-playing = खेल जारी
page-your-name = आपका नाम
page-top-runs = अब तक
page-top-week = इस हफ़्ते
page-top-daily = आज
page-top-rating = रेटिंग
page-top-rush = फ़र्राटा
page-top-rushes = सबसे अच्छे फ़र्राटे
page-top-previous = पिछला
page-top-next = अगला
page-top-everyone = सभी
page-top-friends = दोस्त
page-top-with-friends = आप और आपके दोस्त
page-top-no-friends = किसी को मुकाबले के लिए बुलाएँ, या रूम या ग्रुप में रेस करें, तो उनका नाम यहाँ दिखेगा।
page-top-ratings = मुकाबलों की रेटिंग
page-top-ratings-about = पिछले 30 दिन के नियमित खिलाड़ी।
page-top-no-ratings = अभी कोई नहीं। करीब एक दर्जन रेटिंग वाले मुकाबले लगते हैं।
page-own-rating = फ़िलहाल आपकी रेटिंग { $rating } है। कुछ और रेटिंग वाले मुकाबलों से आप रैंकिंग में आ जाएँगे।
page-report = शिकायत
page-report-row = { $name } की शिकायत करें
page-report-question = इस स्कोर की शिकायत करनी है?
page-report-detail = अगर यह बेईमानी जैसा लगता है, तो संचालक देखेगा कि यह कैसे खेला गया। खिलाड़ी को पता नहीं चलेगा कि शिकायत किसने की।
page-report-gone = वह स्कोर अब रैंकिंग में नहीं है।
page-reported = धन्यवाद। यह स्कोर संचालक की सूची में है।
page-top-world = दुनिया की सबसे अच्छी पारियाँ
page-top-guests = मेहमानों की सबसे अच्छी पारियाँ
page-top-made-up = यहाँ मेहमानों के नाम काल्पनिक हैं।
page-top-daily-world = दुनिया, { $day }
page-top-daily-guests = मेहमान, { $day }
page-top-empty = अभी कोई स्कोर नहीं। पहला आप बनाइए।
page-own-rank = आपकी रैंक: #{ $rank }
page-stats-empty = एक सवाल हल करें, और आपका रिकॉर्ड यहाँ शुरू हो जाएगा।
page-stats-levels = स्तर के हिसाब से
page-stats-solved = { $played } में से { $solved } हल
page-stats-typical = आम तौर पर { $time }
page-history-weeks = हफ़्ते-दर-हफ़्ते
page-history-since = { picture-since }
page-history-empty = { picture-empty }
page-history-kept = { picture-kept }
page-history-speed = एक हल में लगे सेकंड
page-history-rate = हल की दर
page-history-rating = रेटिंग
page-history-numbers = आँकड़े
page-history-week = हफ़्ता
page-history-time = समय
page-history-solved = हल किए
page-history-mastery = पकड़
page-history-too-few = { picture-too-few }
page-history-counts = { coach-counts }
page-history-count = { coach-count }
page-history-coach = कोच के साथ सीखें
page-solver-cards = चार पत्ते
page-solver-about = कोई भी चार पत्ते लिखें या चुनें, और सारे हल एक-एक चरण में देखें।
page-solver-rule = जिस सवाल का हल आप देख लेते हैं, उससे दस मिनट तक कुछ नहीं मिलता।
page-solve = हल करें
page-solutions = { $count ->
        [0] कोई हल नहीं
       *[other] { $count } हल
    }
page-rules = नियम
page-rules-about = ये अगले खेल से लागू होंगे। सिर्फ़ मानक नियमों वाली पारियाँ रैंकिंग में जाती हैं।
page-setting-language = भाषा
page-setting-clock = घड़ी
page-setting-lives = लाइफ़
page-setting-level = स्तर
page-setting-deck = गड्डी
page-setting-puzzle = पहेली
page-setting-target = लक्ष्य
page-setting-signs = चिह्न
page-setting-strict = गलत जवाब
page-setting-strict-about = सख्त: गलत नतीजे पर एक लाइफ़ जाती है।
page-setting-traps = जाल
page-setting-traps-about = जाल के साथ, करीब पाँच में से एक सवाल का कोई हल नहीं होता।
page-setting-hands = सवाल
page-setting-news = मुकाबले की खबर
page-setting-news-about = प्रतिद्वंद्वी के खेल लेने पर Telegram में संदेश।
page-setting-seconds = हर सवाल के सेकंड
page-other = अन्य
page-other-number = { $label }: कोई और संख्या
page-guest = आप मेहमान के रूप में खेल रहे हैं
page-guest-about = यह ब्राउज़र आपको याद रखता है। साझा कंप्यूटर पर काम खत्म करके साइन आउट करें।
page-sign-out = साइन आउट
page-sign-out-question = इस ब्राउज़र से साइन आउट करना है?
page-sign-out-detail = मेहमान दोबारा साइन इन नहीं कर सकता, इसलिए आप अपने आँकड़ों, चैलेंज और रूम तक नहीं पहुँच सकेंगे। कक्षा उसकी कुंजी या आपके निजी कोड से फिर खुल सकती है।
page-privacy-kept = क्या रखा जाता है
page-privacy-guest = आप मेहमान हैं, और आपकी पहचान सिर्फ़ इस ब्राउज़र में रखे एक गुप्त कोड से होती है। { $days } दिन तक न आने पर आपका डेटा मिट जाता है।
page-privacy-telegram = आपने Telegram से साइन इन किया है, उसी खिलाड़ी के रूप में जो चैट में है। आपकी ID { $id } है।
page-privacy-data = सर्वर रखता है: आपका नाम और भाषा; आपकी सेटिंग, खेल, स्कोर, आँकड़े और ड्रिल; आपके मुकाबले और रेटिंग; आप किनके साथ खेले, और आपकी शिकायतें; और आज के पाँच, चैलेंज, मुकाबलों और रूम के आपके जवाब।
page-privacy-others = चैलेंज बनाने वाले और रूम के होस्ट को आपका नाम और जवाब दिखते हैं। मुकाबले के प्रतिद्वंद्वी को आपका नाम और समय दिखता है, और आपके डेटा मिटाने पर नतीजा उसके पास आपके नाम के बिना रहता है। इस पेज पर न विज्ञापन हैं, न ट्रैकर।
page-privacy-classes = आपकी कक्षाएँ और उनमें किया काम रखा जाता है, और शिक्षकों को आपका बस उतना ही दिखता है। जो मेहमान किसी कक्षा में है, वह लंबे समय तक न आए, तब भी उसका डेटा नहीं मिटता; जिस कक्षा को दो साल तक कोई शिक्षक न खोले, वह हट जाती है। डेटा मिटाने पर सूची में आपका नाम रहता है और यह कि आपने कौन-से काम किए थे, और Telegram के खिलाड़ी की एक छोटी पहचान भी, जो उसी पंक्ति तक पहुँचाती है।
page-privacy-contests = प्रतियोगिता का दौर खेलने पर उसके शिक्षक आपका नाम, कक्षा, हल किए सवालों की गिनती और समय देखते हैं। यह 400 दिन रखा जाता है।
page-hide-name = मेरा नाम छिपाएँ
page-hide-name-about = तब रैंकिंग में आप "{ nameless }" दिखेंगे। रूम, चैलेंज, न्योते वाले मुकाबलों और दोस्तों की रैंकिंग में आपका नाम दिखता रहेगा।
page-erase-about = मिटाने से आपके स्कोर, आँकड़े, सेटिंग और खेल हट जाते हैं। बैकअप में ये सात दिन और रहते हैं।
page-erase = मेरा डेटा मिटाएँ
page-erase-question = आपका सारा डेटा मिटाना है?
page-erase-detail = जो कक्षा सिर्फ़ आप पढ़ाते हैं, वह भी हट जाएगी। यह वापस नहीं होगा।
page-erase-yes = हाँ, सब मिटाएँ
page-help-rules = चारों पत्तों को एक-एक बार लेकर + − × ÷ से 24 बनाइए। A=1, J=11, Q=12, K=13। बीच में भिन्न आना ठीक है।
page-help-answering = जवाब कैसे दें
page-help-tap = दबाकर
page-help-tap-about = पत्ता, चिह्न, पत्ता दबाने से दो पत्तों का एक ढेर बनता है। तीसरे चरण पर जवाब चला जाता है।
page-help-drag = खींचकर
page-help-drag-about = एक पत्ता दूसरे पर छोड़ें, फिर चिह्न चुनें।
page-help-type = लिखकर
page-help-type-about = पूरा हिसाब कोष्ठकों के साथ लिखें।
page-help-modes = खेलने के तरीके
page-help-run = एक हल के 10 अंक हैं, और समय खत्म होने या सवाल छोड़ने पर एक लाइफ़ जाती है। आपके पास तीन संकेत हैं; एक संकेत के बाद सवाल के 5 अंक रहते हैं, दो के बाद 2।
page-help-rush = { mode-rush-intro }
page-has-seen = सवाल देखे हुए थे
page-help-practice = न घड़ी, न लाइफ़, और संकेत मुफ़्त। छोड़े हुए सवाल फिर आते हैं।
page-help-drill = कोच की ओर से: एक तरकीब का छोटा-सा पाठ, फिर उसी के पाँच सवाल।
page-help-daily = सबके लिए वही पाँच सवाल, दिन में एक बार। हर संकेत से आपके समय में 30 सेकंड जुड़ते हैं।
page-help-duel = एक प्रतिद्वंद्वी के खिलाफ़ वही पाँच सवाल, दोनों अपने समय पर खेलते हैं। बीच में जाने पर सवाल छूटे हुए माने जाते हैं।
page-help-challenge = लिंक वाला सवालों का सेट, जिसे दोस्त या कक्षा अपने समय पर खेलें।
page-help-room = सबको एक ही पल में वही सवाल मिलता है, अपनी-अपनी स्क्रीन पर।
page-help-keyboard = कीबोर्ड
page-key-card = उस मान का पत्ता चुनें
page-key-pile = ढेर चुनें
page-key-sign = चिह्न चुनें
page-key-move = पत्तों के बीच चलें, और एक चुनें
page-key-reset = सवाल फिर से शुरू करें
page-key-type = हिसाब लिखें
page-days = { days }
page-hours = { hours }
page-mode-duel = मुकाबला
page-duels = मुकाबले
page-duel-pitch = पाँच सवाल, एक प्रतिद्वंद्वी
page-duel-about = दोनों को वही सवाल मिलते हैं, जब भी समय मिले खेलें। ज़्यादा हल करने वाला जीतता है, बराबरी पर तेज़ वाला।
page-duel-guests = रेटिंग वाले मुकाबलों के लिए Telegram खाता चाहिए।
page-duel-name = यह आपके प्रतिद्वंद्वी को दिखेगा।
page-go-on = आगे बढ़ें
page-find-opponent = प्रतिद्वंद्वी खोजें
page-find-another = नया प्रतिद्वंद्वी
page-invite-friend = दोस्त को बुलाएँ
page-accept = स्वीकार करें और खेलें
page-play-hands = अपने सवाल खेलें
page-decline = मना करें
page-withdraw = न्योता वापस लें
page-duels-all = सभी मुकाबले
page-duels-open = जारी
page-duels-recent = हाल के मुकाबले
page-duel-rated = रेटिंग वाला मुकाबला
page-duel-your-link = आपका न्योता
page-duel-invitation = क्या आप मुझसे तेज़ 24 बना सकते हैं? पाँच सवाल, करीब दो मिनट।
page-duel-time-left = बचा हुआ समय: { $time }।
page-duel-inviting = दोस्त का इंतज़ार
page-about-inviting = लिंक किसी एक दोस्त को भेजें। एक ही समय पर खेलना ज़रूरी नहीं।
page-duel-queued = प्रतिद्वंद्वी का इंतज़ार
page-about-queued = आपकी कोशिश आपकी रेटिंग के आसपास के अगले खिलाड़ी का इंतज़ार करेगी। उनके खेलने पर रेटिंग बदलेगी।
page-duel-invited = आपको चुनौती मिली है
page-about-invited = { $name } ने आपको पाँच सवालों की चुनौती दी है, करीब दो मिनट की। ज़्यादा हल करने वाला जीतता है, बराबरी पर तेज़ वाला।
page-duel-your-turn = आपकी बारी
page-about-your-turn = { $name } के खिलाफ़ आपके पाँच सवाल तैयार हैं।
page-duel-playing = आप खेल रहे हैं
page-about-playing = जो सवाल आप नहीं खेलेंगे, वे छूटे हुए माने जाएँगे।
page-duel-their-turn = उनकी बारी
page-about-their-turn = { $name } के खेलने पर नतीजा आएगा।
page-duel-they-play = वे खेल रहे हैं
page-about-they-play = { $name } के पूरा करने पर नतीजा आएगा।
page-duel-taken = जगह भर चुकी
page-about-taken = इस मुकाबले के दोनों खिलाड़ी तय हैं। अपना मुकाबला शुरू करें।
page-duel-declined = मना किया
page-about-declined = इस मुकाबले के लिए मना कर दिया गया, और यह नहीं गिना जाएगा।
page-duel-withdrawn = वापस लिया
page-about-withdrawn = न्योता वापस ले लिया गया।
page-duel-not-counted = बिना रेटिंग
page-about-not-counted = यह कोशिश किसी प्रतिद्वंद्वी का इंतज़ार नहीं करेगी।
page-duel-expired = समय बीत गया
page-about-expired = दोनों के खेलने से पहले मुकाबले का समय बीत गया। यह नहीं गिना जाएगा।
page-duel-won = जीत
page-duel-lost = हार
page-duel-drawn = बराबरी
page-duel-you-win = आप जीत गए!
page-duel-wins = { $name } की जीत
page-duel-not-rated = इस मुकाबले से रेटिंग नहीं बदलती।
page-duel-had-rematch = उस मुकाबले का एक ही रीमैच होता है, और वह यही है।
page-duel-you = आप
page-duel-hand = सवाल
page-duel-total = कुल
page-duel-hints = हर संकेत से कुल समय में 30 सेकंड जुड़ते हैं।
page-duel-face-down = आप न लौटे, तो बाकी सवाल छूटे हुए माने जाएँगे।
page-stop-duel = बचे हुए सवाल छूटे हुए माने जाएँगे।
page-pace = प्रतिद्वंद्वी के सवाल
page-pace-live = लाइव · सवाल { $number }
page-pace-first = पहले आप खेलें: रफ़्तार आप तय करें।
page-pace-queued = अभी कोई जोड़ का नहीं है। आपकी कोशिश अगले खिलाड़ी का इंतज़ार करेगी।
page-figure-rating = रेटिंग
page-figure-change = बदलाव
page-figure-peak = सर्वोच्च
page-figure-duels = रेटिंग वाले मुकाबले
page-figure-rivalry = अब तक का स्कोर
page-provisional = ? का मतलब है अस्थायी: कुछ और रेटिंग वाले मुकाबलों से यह हट जाता है।
page-new-challenge = नया चैलेंज
page-challenge-about = जिसके पास लिंक है, वह वही सवाल एक बार, अपने समय पर खेलता है। घड़ी आपकी सेटिंग से आती है।
page-timed = घड़ी के साथ
page-untimed = बिना घड़ी
page-make-challenge = चैलेंज बनाएँ
page-your-challenges = आपके चैलेंज
page-no-challenges = आपने अभी कोई नहीं बनाया।
page-link = ब्राउज़र के लिए लिंक
page-link-telegram = Telegram के लिए लिंक
page-challenge-invitation = क्या आप 24 बना सकते हैं? मेरा चैलेंज खेलिए।
page-play-it = खुद खेलें
page-results = नतीजे
page-nobody-played = अभी तक किसी ने नहीं खेला। लिंक किसी दोस्त या कक्षा को भेजें।
page-and-more = …और { $count } अन्य
page-home-classes = कक्षाएँ
page-home-classes-about = शिक्षकों, छात्रों के लिए
page-mode-work = कक्षा का काम
page-back-to-class = कक्षा में लौटें
page-solution-held = इसका हल बाद में मिलेगा।
page-too-long = यह भेजने के लिए बहुत लंबा है। एक बार में कम पेस्ट करें।
page-room-for-class = सिर्फ़ आपकी कक्षा जुड़ सकती है, और हर खेल उसके अंक रजिस्टर में जाता है। यह स्क्रीन प्रोजेक्टर है।
page-room-ranked = छात्रों को दिखाएँ कि कौन आगे है
page-class-tab-work = काम
page-class-tab-pupils = छात्र
page-class-tab-gradebook = रजिस्टर
page-class-tab-settings = सेटिंग
page-class-all = सभी कक्षाएँ
page-class-yours = आपकी कक्षाएँ
page-class-archive = आर्काइव
page-class-you-teach = आप यह कक्षा पढ़ाते हैं
page-class-to-do-count = { $count ->
        [0] कुछ बाकी नहीं
       *[other] { $count } बाकी
    }
page-class-have-code = कोड है?
page-class-code = कोड
page-class-code-about = कक्षा का कोड, आपका निजी कोड, या शिक्षक की कुंजी।
page-class-for-teachers = शिक्षकों के लिए
page-class-pitch = काम दें, देखें किसने किया, और अंक रजिस्टर रखें। छात्रों को खाते की ज़रूरत नहीं।
page-class-make = कक्षा बनाएँ
page-class-make-yes = कक्षा बनाएँ
page-class-name = कक्षा का नाम
page-class-teacher-name = आपका नाम, जिससे छात्र आपको जानते हैं
page-class-choose = चुनें…
page-class-joining = कक्षा से जुड़ें
page-class-taught-by = शिक्षक: { $names }
page-class-between-names = { list-separator }
page-class-code-is-of = यह { $name } का निजी कोड है। शिक्षक इसे जानते हैं, इसलिए ब्राउज़र में इसे कक्षा के काम के लिए ही रखें।
page-class-pupil-notice = { class-notice }
page-class-teacher-notice = इस कोड से आप कक्षा के शिक्षक बन जाएँगे। आप छात्रों को और उनके काम को देख सकेंगे, और नया काम दे सकेंगे।
page-class-join = कक्षा से जुड़ें
page-class-join-teacher = शिक्षक के रूप में खोलें
page-class-is-me = हाँ, मैं ही हूँ
page-class-stay = साइन इन रहें
page-class-stay-about = सिर्फ़ अपने डिवाइस पर। वरना यह टैब बंद करने या आधे घंटे तक कुछ न करने पर आप साइन आउट हो जाएँगे।
page-class-signed-in-as = { $name } के नाम से साइन इन
page-class-sign-out-about = साझा कंप्यूटर पर काम खत्म करके साइन आउट करें।
page-class-sign-out-detail = आपके अंक बने रहेंगे। उन तक लौटने के लिए शिक्षक से अपना निजी कोड माँगें। यहाँ आपने और जो कुछ खेला है, उस तक नहीं पहुँच सकेंगे।
page-class-to-do = बाकी काम
page-class-all-done = अभी कुछ बाकी नहीं है।
page-class-your-marks = आपके अंक
page-class-board = कक्षा की रैंकिंग
page-class-join-live = लाइव खेल से जुड़ें
page-class-times-in = अंतिम तारीखें टाइम ज़ोन { $zone } में हैं।
page-class-held-note = शिक्षक ने इस काम की अंतिम तारीख तक हल छिपा रखे हैं।
page-class-pupil-count = { $count ->
        [0] अभी कोई छात्र नहीं
       *[other] { $count } छात्र
    }
page-class-first-steps = इस कोड से छात्रों को बुलाएँ, या उनके नाम पेस्ट करके हर एक का निजी कोड प्रिंट करें।
page-class-paste-names = नाम पेस्ट करें
page-class-set-work = काम दें
page-nearby-title = इस कंप्यूटर पर पाठ
page-nearby-play-live = अभी कक्षा के साथ खेलें
page-nearby-pupils-go-to = विद्यार्थी इसी Wi-Fi से जुड़ें, और कोड स्कैन करें या लिखें:
page-nearby-qr = पते का QR कोड
page-nearby-if-it-fails = अगर यह न खुले
page-nearby-firewall = इस कंप्यूटर के फ़ायरवॉल में make24 को अनुमति दें। अगर Wi-Fi उपकरणों को अलग रखता है, तो फ़ोन का हॉटस्पॉट इस्तेमाल करें।
page-nearby-other-network = यह कंप्यूटर एक और नेटवर्क पर भी है, जहाँ इसका पता { $address } है।
page-nearby-not-from-home = विद्यार्थी घर से इस कंप्यूटर तक नहीं पहुँच सकते। काम सिर्फ़ इसी नेटवर्क पर हो सकता है, जब make24 चल रहा हो।
page-nearby-no-network = यह कंप्यूटर ऐसे किसी नेटवर्क पर नहीं है जहाँ विद्यार्थी पहुँच सकें। इसे उनके Wi-Fi से जोड़ें और पाठ फिर शुरू करें।
page-class-play-live = लाइव खेलें
page-class-no-work = अभी कोई काम नहीं दिया गया।
page-class-invite = छात्रों को बुलाएँ
page-class-join-at = { $address } पर "कक्षाएँ" दबाएँ और यह लिखें
page-class-qr = कक्षा के लिंक का QR कोड
page-class-invitation = "24 बनाओ" पर कक्षा { $name } से जुड़ें।
page-class-locked-note = कक्षा लॉक है, इसलिए इस कोड से कोई नहीं जुड़ सकता। इसे सेटिंग में खोलें।
page-class-archived-note = यह कक्षा आर्काइव में है। इसे देखा जा सकता है, बदला नहीं।
page-class-zone = टाइम ज़ोन
page-class-change = बदलें
page-class-class-code = कक्षा का कोड
page-class-renew = नया करें
page-class-renew-question = कक्षा का कोड नया करना है?
page-class-renew-detail = पुराना कोड, लिंक और QR कोड बंद हो जाएँगे। जुड़ चुके छात्र बने रहेंगे, और निजी कोड नहीं बदलेंगे।
page-class-switch-board = कक्षा की रैंकिंग
page-class-switch-board-about = छात्रों को एक-दूसरे के नाम और हल किए सवाल दिखते हैं।
page-class-switch-lock = कक्षा लॉक करें
page-class-switch-lock-about = इसके कोड से कोई और नहीं जुड़ सकेगा। निजी कोड चलते रहेंगे।
page-class-switch-archive = आर्काइव करें
page-class-switch-archive-about = सत्र खत्म होने पर: अंक बने रहते हैं, और आगे कोई काम दिया या किया नहीं जा सकता।
page-class-teachers = शिक्षक
page-class-owner = मालिक
page-class-nameless-teacher = एक शिक्षक
page-class-leave = कक्षा छोड़ें
page-class-remove-name = { $name } को निकालें
page-class-remove-teacher-detail = यह कक्षा फिर पढ़ाने के लिए नया न्योता लगेगा। दिया हुआ काम बना रहेगा। दूसरे मालिक को हटाने पर कक्षा की कुंजी बंद हो जाती है।
page-class-codes-out = { class-codes-out }
page-class-renew-codes = { button-renew-codes }
page-class-keep-codes = { button-keep-codes }
page-class-invite-teacher = शिक्षक को बुलाएँ
page-class-invite-teacher-detail = दूसरे शिक्षक हर छात्र का काम देख सकते हैं, काम दे सकते हैं और सूची बदल सकते हैं। कक्षा सिर्फ़ मालिक हटा सकता है।
page-class-invite-teacher-about = यह कोड या इसका लिंक किसी एक शिक्षक को दें। यह एक बार चलता है।
page-class-no-key = कुंजी मालिक के पास है। दूसरे डिवाइस पर कक्षा खोलने के लिए न्योता बनाएँ और वहाँ इस्तेमाल करें।
page-class-new-key = नई कुंजी
page-class-new-key-detail = कुंजी से यह कक्षा किसी भी डिवाइस पर मालिक के रूप में खुलती है। नई कुंजी पुरानी की जगह लेती है।
page-class-key = इस कक्षा की आपकी कुंजी
page-class-key-shown = इसे लिख लें, और छात्रों को न दिखाएँ। "कक्षाएँ" में लिखने पर यह दूसरे डिवाइस पर, या इस ब्राउज़र के आपको भूल जाने पर, यह कक्षा खोलती है। यह सिर्फ़ अभी दिखेगी।
page-class-key-kept = मैंने लिख ली
page-class-key-copied = { $name } की शिक्षक कुंजी: { $key }
page-class-delete = कक्षा हटाएँ
page-class-delete-question = यह कक्षा हटानी है?
page-class-delete-detail = इसकी सूची, काम और अंक सबके लिए हट जाएँगे, और यह वापस नहीं होगा। पहले अंक रजिस्टर डाउनलोड कर लें।
page-class-delete-yes = हाँ, हटाएँ
page-class-add-pupils = छात्र जोड़ें
page-class-names = नाम
page-class-names-about = हर पंक्ति में एक, या सीधे स्प्रेडशीट से। हर एक को निजी कोड मिलेगा।
page-class-added = जोड़े गए: { $added }।{ $known ->
        [0] {""}
       *[other] {" "}पहले से सूची में: { $known }।
    }
page-class-check = सूची जाँचें
page-class-check-about = अभी कुछ सहेजा नहीं गया है। बताएँ कि हर कॉलम में क्या है, और जो पंक्ति छात्र की नहीं है उससे टिक हटाएँ।
page-class-column = कॉलम { $number }
page-class-column-name = नाम
page-class-column-id = छात्र आईडी
page-class-column-unused = इस्तेमाल नहीं
page-class-left-aside = छोड़ी गई पंक्तियाँ: { $count }। हर एक के साथ वजह लिखी है।
page-class-aside = { $why ->
        [heading] शीर्षक
        [no_name] नाम नहीं है
        [long_name] नाम के लिए बहुत लंबा
        [several_names] कई छात्र हो सकते हैं
        [repeated] वही नाम दोबारा
        [known] सूची में पहले से है
       *[no_pupil] छात्र नहीं लगता
    }
page-class-add-ticked = सूची में जोड़ें: { $count }
page-class-undo-paste = पिछला पेस्ट वापस लें ({ $count })
page-class-to-match = कोई ऐसे नाम से जुड़ा है जो सूची में है।
page-class-match = { class-match }
page-class-same-pupil = { button-same-pupil }
page-class-other-pupil = { button-other-pupil }
page-class-other-device = दूसरे डिवाइस पर
page-class-leave-detail = { confirm-leave-class }
page-class-joined = जुड़ चुके
page-class-on-telegram = Telegram पर
page-class-not-joined = अभी नहीं जुड़े
page-class-manage = { $name } के विकल्प
page-class-no-pupils = अभी कोई छात्र नहीं है।
page-class-personal-code = निजी कोड
page-class-personal-codes = निजी कोड
page-class-rename = नाम बदलें
page-class-rename-detail = नाम सिर्फ़ इस कक्षा में बदलेगा।
page-class-extra-time = अतिरिक्त समय
page-class-extra-time-detail = यह समय वाले काम और लाइव खेल में मिलता है। सहपाठियों को नहीं बताया जाता।
page-class-extra-none = नहीं
page-class-extra-percent = { $percent }% ज़्यादा
page-class-reset = कोड रीसेट करें
page-class-reset-detail = खोए या किसी को बता दिए गए कोड के लिए। पुराना बंद हो जाएगा, और अंक बने रहेंगे।
page-class-merge = मिलाएँ
page-class-merge-detail = जब एक छात्र दो बार दर्ज हो। यह पंक्ति हट जाएगी, और इसके अंक दूसरी में चले जाएँगे। जहाँ दोनों के अंक हों, पहले वाले गिने जाएँगे।
page-class-merge-into = इसमें मिलाएँ
page-class-remove = निकालें
page-class-remove-detail = छात्र कक्षा से निकल जाएगा, और उसके अंक हट जाएँगे। यह वापस नहीं होगा।
page-class-codes-about = निजी कोड से छात्र किसी भी कंप्यूटर पर साइन इन कर सकता है। हर एक को उसकी पर्ची दें।
page-class-only-new = सिर्फ़ वे जो अभी नहीं जुड़े
page-class-copy-list = सूची कॉपी करें
page-class-print-elsewhere = Telegram प्रिंट नहीं कर सकता। सूची कॉपी करें, या सेटिंग में कुंजी बनाकर कक्षा ब्राउज़र में खोलें।
page-class-slip = { $address } पर "कक्षाएँ" दबाएँ और यह कोड लिखें। इसे किसी को न बताएँ।
page-class-title = शीर्षक
page-class-due-day = अंतिम तारीख
page-class-due-time = समय
page-class-due-about = टाइम ज़ोन: { $zone }। अंतिम तारीख न रखनी हो तो दिन खाली छोड़ें।
page-class-hold = हल छिपाकर रखें
page-class-hold-about = अंतिम तारीख तक न संकेत, न हल।
page-class-work-kind = क्या काम देना है
page-class-work-hands = सबके लिए एक जैसे सवाल
page-class-stage-about = हर छात्र अपने अगले पड़ाव के पाँच सवाल करता है, बिना घड़ी के। आपको दिखेगा कि पड़ाव कौन-सा था और कितने सितारे मिले।
page-class-preset-about = आपके छात्रों का अभ्यास और सिखाने वाला पहला सवाल इसी के अनुसार होते हैं, और नया काम इसी से शुरू होता है।
page-class-held = हल अंतिम तारीख तक छिपे हैं
page-class-set-it = काम दें
page-class-due = अंतिम तारीख { $time }
page-class-starts = { work-starts }
page-class-when = बाद में शुरू करें, या दोहराएँ
page-class-start-day = शुरू होने की तारीख
page-class-start-time = शुरू होने का समय
page-class-weekly = हर हफ़्ते
page-class-weekly-about = शुरू होने के एक हफ़्ते बाद ऐसा ही काम नए सवालों के साथ दिया जाता है। रोकने के लिए सबसे नया काम बदलें।
page-class-for-whom = किसके लिए
page-class-for-all = पूरी कक्षा
page-class-for-some = कुछ छात्र
page-class-status-not-set = नहीं दिया गया
page-class-hinted = संकेत से: { $count }
page-class-wrong = गलत कोशिश वाले: { $count }
page-class-unaided = बिना मदद हल किए
page-class-with-hints = संकेत से हल किए
page-class-report = अभिभावकों के लिए पेज
page-class-report-about = इस खेल में बच्चा कुछ पत्तों से + − × ÷ की मदद से एक संख्या बनाता है।
page-class-report-done = पूरे किए काम: { $all } में से { $done }।
page-class-then = पहले
page-class-now = अब
page-class-level-unaided = { $level }: बिना मदद हल किए
page-class-whole-class = पूरी कक्षा, बिना मदद
page-class-report-next = आगे इसका अभ्यास करें: { $name }।
page-class-report-note = "पहले" और "अब" पूरे किए काम का पहला और दूसरा आधा हिस्सा हैं। कक्षा का आँकड़ा उसी काम का है, और पाँच से कम छात्रों ने वह किया हो तो नहीं दिखाया जाता।
page-class-was-due = अंतिम तारीख { $time } थी
page-class-no-due = कोई अंतिम तारीख नहीं
page-class-played-live = लाइव खेला गया
page-class-raced = दौड़, कुल में शामिल नहीं
page-class-status-done = पूरा
page-class-status-team = टीम के साथ
page-class-status-late = देर से
page-class-status-started = शुरू किया
page-class-status-missing = नहीं किया
page-class-status-open = शुरू नहीं किया
page-class-status-erased = मिटाया गया
page-class-status-absent = अनुपस्थित
page-class-status-reopened = फिर खोला
page-class-status-count = { $status } { $count }
page-class-hardest-hands = सवाल, सबसे कठिन पहले
page-class-techniques = तरकीबें, सबसे कठिन पहले
page-class-mean-time = हर हल में { $time }
page-class-remind = पूरा न करने वालों को याद दिलाएँ ({ $count })
page-class-remind-question = रिमाइंडर भेजना है?
page-class-remind-detail = हर काम का एक ही रिमाइंडर होता है। Telegram वाले छात्रों को संदेश मिलेगा; बाकी को यह तभी दिखेगा जब यह पेज खुला हो, और काम उन्हें "बाकी काम" में मिलेगा।
page-class-reminded = रिमाइंडर भेज दिया गया है।
page-class-edit = बदलें
page-class-reuse = फिर से दें
page-class-reuse-title = दूसरी कक्षा में दें
page-class-reuse-in = कक्षा
page-class-no-other = आप कोई और कक्षा नहीं पढ़ाते। पहले एक बनाएँ।
page-class-delete-work = हटाएँ
page-class-delete-work-question = यह काम हटाना है?
page-class-delete-work-detail = इसके अंक और जवाब रजिस्टर से हट जाएँगे। यह वापस नहीं होगा।
page-class-answers = जवाब
page-class-erased-note = इस छात्र ने अपना डेटा मिटा दिया, और उसके साथ ये जवाब भी। दूसरा मौका सिर्फ़ आप दे सकते हैं।
page-class-reopen = इस छात्र के लिए फिर खोलें
page-class-reopen-yes = फिर खोलें
page-class-reopen-late = छात्र इसे अब भी कर सकेगा, और इसे देर से किया नहीं माना जाएगा।
page-class-reopen-again = छात्र को उन्हीं सवालों पर एक और मौका मिलेगा। उसके शुरू करने तक ये अंक बने रहेंगे।
page-class-progress = प्रगति
page-class-figure-done = काम पूरे
page-class-figure-time = हर हल में
page-class-chart = हल किए सवालों का हिस्सा
page-class-book-empty = छात्र और काम होने पर अंक रजिस्टर शुरू होगा।
page-class-find = छात्र खोजें
page-class-pupil = छात्र
page-class-total = कुल
page-class-earlier = पहले के काम
page-class-later = बाद के काम
page-class-stretch = { $all } में से काम { $from }–{ $to }
page-class-book-about = संख्या बिना मदद हल किए सवालों की है: जवाब देखने के लिए उसे दबाएँ। कुल यानी दिए गए सभी सवालों में उनका हिस्सा।
page-pick-title = शीर्षक (वैकल्पिक)
page-pick-page = { challenges-page }
page-pick-newer = नए
page-pick-older = पुराने
page-pick-source = कौन-से सवाल
page-pick-drawn = पत्ते बाँटें
page-pick-own = मेरी अपनी सूची
page-pick-technique = ज़रूरी तरकीब
page-pick-any = कोई भी
page-pick-more = और विकल्प
page-pick-changing = बदलता रहे
page-pick-list-target = दूसरा लक्ष्य चाहिए, तो उसे पंक्ति के अंत में लिखें: = 10
page-pick-list = आपके सवाल
page-pick-list-about = हर पंक्ति में एक, 50 तक। लिखें, या स्प्रेडशीट से पेस्ट करें।
page-pick-preview = सवाल देखें
page-pick-again = फिर से बाँटें
page-pick-hands = झलक
page-pick-swap = सवाल { $number } बदलें

## Paper and the whiteboard

page-paper = कागज़ और व्हाइटबोर्ड
page-paper-kind = क्या बनाना है
page-paper-sheet = वर्कशीट
page-paper-cards = काटने के लिए कार्ड
page-paper-whiteboard = व्हाइटबोर्ड
page-paper-levels = हर स्तर की एक शीट
page-paper-levels-about = तीन तक चुनें। शीटें एक जैसी दिखती हैं, और सिर्फ़ बिंदुओं से पहचानी जाती हैं।
page-paper-make = बनाएँ
page-print = प्रिंट करें
page-paper-same = इस पते पर हमेशा यही सवाल मिलेंगे। यह A4 और Letter, दोनों पर आ जाता है।
page-paper-elsewhere = Telegram प्रिंट नहीं कर सकता। लिंक कॉपी करके ब्राउज़र में खोलें।
page-paper-both-sides = हल पीछे छपें, इसके लिए लंबे किनारे से पलटकर दोनों तरफ़ प्रिंट करें।
page-paper-name = नाम
page-paper-rules = गोले में लिखी संख्या बनाइए। हर पत्ता एक बार लें, { $signs } के साथ।
page-paper-whole = { hand-whole }
page-paper-play = ये सवाल खेलें
page-paper-key = उत्तरमाला
page-paper-more-ways = और { $count } अन्य
page-paper-clock = घड़ी
page-paper-solution = हल
page-paper-solution-of = हल { $number }/{ $all }
page-paper-how = किसे तरीका मिला? वे जैसे बताएँ, वैसे दबाते जाएँ।
page-paper-other-hands = दूसरे सवाल

page-room-role = यह स्क्रीन
page-room-role-yes = मुझे भी खेलना है
page-room-role-no = सिर्फ़ प्रोजेक्टर
page-room-scoring = अंक
page-room-scoring-yes = सबको अंक
page-room-scoring-no = पहले को अंक
page-room-sound = आवाज़
page-room-makes-names = खिलाड़ियों के नाम अपने आप बनाएँ
page-room-hand-over = दूसरे डिवाइस पर भेजें
page-room-hand-over-detail = उस खिलाड़ी के लिए जो दूसरे डिवाइस से फिर जुड़ा है। उसे यह नाम और इसके अंक मिलेंगे।
page-room-hand-over-to = अब वह इस नाम से है
room-is-empty = अभी कोई नहीं जुड़ा। बिना डिवाइस खेलने के लिए व्हाइटबोर्ड लें।
page-room-goal = कक्षा का लक्ष्य
page-room-goal-reached = आपने कक्षा का लक्ष्य पा लिया!
page-room-another-way = दूसरा तरीका खोजें
page-room-extend = 30 सेकंड और
page-room-allow-hints = संकेत लेने दें
page-room-who-is-stuck = कौन अटका है?
page-room-who-is-stuck-detail = इससे उनके नाम दिखेंगे। इसे ऐसी स्क्रीन पर खोलें जो दूसरों को न दिखे।
page-room-look-at-ways = यह ऐसे हो सकता है
page-room-together = आप सबने मिलकर { $solved } सवाल हल किए!
page-room-good-ways = आपके खोजे दूसरे तरीके: { $count }।
page-room-good-solves = कक्षा के लिए आपके हल किए सवाल: { $count }।
page-room-good-stayed = आप आख़िर तक डटे रहे।
page-room-pace = अगला सवाल आएगा
page-room-pace-yes = अपने-आप
page-room-pace-no = मेरे कहने पर
page-room-format = खेल
page-room-format-together = साथ-साथ
page-room-format-rush = { page-mode-rush }
page-room-format-knockout = नॉकआउट
page-room-format-together-about = हर सवाल सबको एक साथ मिलता है।
page-room-format-rush-about = तीन मिनट, हर कोई अपनी गति से। छोड़ने पर 10 सेकंड कटते हैं। सबसे ज़्यादा हल करने वाला जीतता है।
page-room-format-knockout-about = हर सवाल समय पर हल करें, वरना बाहर। सब देखते हैं कि कौन बचा है। आख़िरी दो में जो पहले तीन जीते, वह विजेता।
page-room-confirm-skip = "छोड़ें" फिर से दबाएँ। 10 सेकंड कटेंगे।
page-room-rush-done = आपके सारे सवाल हो गए।
page-room-solved-by-all = सबने मिलकर हल किए
page-room-still-in = बचे: { $count }
page-room-went-out = इस सवाल पर बाहर: { $count }
page-room-halves = सबसे तेज़ के लिए जगहें: { $count }
page-room-last-two = हर सवाल तेज़ वाले का। तीन जीतने वाला विजेता।
page-room-you-are-in = आप अब भी खेल में हैं।
page-room-knocked-out = आप बाहर हैं, पर मज़े के लिए हल कर सकते हैं।
page-room-own-place = आपकी रैंक #{ $place }
page-room-teams = टीमें
page-room-team = टीम { $number }
page-room-no-team = कोई टीम नहीं
page-room-team-count = कितनी टीमें
page-room-draw-teams = बिना क्रम बाँटें
page-room-teams-about = 0 से कोई टीम नहीं रहती। ख़ुद चुनने के लिए खिलाड़ी पर टैप करें।
page-room-teams-average = टीम के अंक उसके सदस्यों का औसत हैं।
page-room-share = यह डिवाइस साझा करें
page-room-share-about = इस डिवाइस पर और कौन खेल रहा है? इसका नतीजा सबको टीम के रूप में मिलेगा।
page-room-share-names = हर पंक्ति में एक नाम
page-room-host-code = होस्ट का कोड
page-room-host-code-about = इसे लिख लें। यह डिवाइस बंद हो जाए तो दूसरे पर इस कोड से जुड़ें: आपकी जगह और नियंत्रण लौट आएँगे।
page-room-host-code-detail = इसे वहीं दिखाएँ जहाँ खिलाड़ी न देख सकें।
page-room-of-heat = { $title } का एक दौर। प्रतियोगिता के शिक्षक आपका नाम, कक्षा, हल किए सवालों की गिनती और समय देखते हैं।
page-room-of-final = { $title } का फ़ाइनल। देखने वाले सब लोग खिलाड़ियों के नाम देखते हैं।
page-contests = प्रतियोगिताएँ
page-back-to-contest = प्रतियोगिता पर लौटें
page-contest-pitch = कक्षाएँ अपनी सुविधा से वही सवाल खेलती हैं, और सबसे अच्छे खिलाड़ी नॉकआउट फ़ाइनल में मिलते हैं।
page-contest-make = प्रतियोगिता बनाएँ
page-contest-through = फ़ाइनल में जगहें
page-contest-closing-day = दौर बंद होने की तारीख़
page-contest-closes = दौर बंद होंगे: { $time }
page-contest-closed = दौर बंद हो चुके हैं
page-contest-home = आयोजक
page-contest-home-none = सिर्फ़ मैं
page-contest-home-about = कक्षा चुनने पर उसके सभी शिक्षक, अपने किसी भी डिवाइस से, आयोजक होते हैं।
page-contest-code-about = दूसरे शिक्षकों के लिए, विद्यार्थियों के लिए नहीं।
page-contest-enter = दौर में नाम लिखाएँ
page-contest-who = कौन खेलेगा
page-contest-group = बिना कक्षा का समूह
page-contest-group-name = समूह का नाम
page-contest-who-sees = प्रतियोगिता के दूसरे शिक्षक हर विद्यार्थी का सिर्फ़ नाम, कक्षा, हल किए सवाल और समय देखते हैं।
page-contest-close = दौर बंद करें
page-contest-close-detail = चल रहा दौर अभी ख़त्म होगा। फिर सभी शिक्षक सवाल और पूरी तालिका देखेंगे।
page-contest-heats = दौर
page-contest-no-heats = अभी किसी ने नाम नहीं लिखाया।
page-contest-heat-waiting = खेला नहीं गया
page-contest-heat-playing = कमरा खुला है
page-contest-heat-played = खेला गया
page-contest-heat-void = रद्द
page-contest-void-about = रद्द दौर गिना नहीं जाता। उसके नतीजे रखे रहते हैं।
page-contest-average = औसतन { $solved } हल
page-contest-play-heat = खेलें
page-contest-manage = { $name } के लिए और
page-contest-rerun = दोबारा खेलें
page-contest-remove-heat = दौर हटाएँ
page-contest-results-go = इसके नतीजे मिट जाएँगे और कमरा बंद होगा। सवाल वही रहेंगे।
page-contest-table = तालिका
page-contest-table-about = हल किए सवालों से, फिर समय से; अतिरिक्त समय का हिसाब रखा गया है।
page-contest-table-own = आपके अपने विद्यार्थी। बाक़ी दौर बंद होने पर दिखेंगे।
page-contest-more = और दिखाएँ
page-contest-hands = सवाल
page-contest-final = फ़ाइनल
page-contest-finalist = फ़ाइनल में
page-contest-winner = विजेता
page-contest-replace = बदलें
page-contest-group-about = वे कमरे के कोड से जुड़ते हैं।
page-contest-move-detail = फ़ाइनल में कोड से जुड़ने वाला अगला नया व्यक्ति इसी फ़ाइनलिस्ट के रूप में खेलेगा।
page-contest-in-their-place = इनकी जगह
page-contest-open-final = फ़ाइनल खोलें
page-contest-final-code = फ़ाइनल के खिलाड़ियों को बुला लिया गया है। वे कोड { $code } से भी जुड़ सकते हैं।
page-contest-new-final = फ़ाइनल फिर से करें
page-contest-new-final-detail = इसका कमरा बंद होगा और स्थान नहीं गिने जाएँगे।
page-contest-change = शर्तें बदलें
page-contest-reopens = बाद का समय देने से दौर फिर खुलेंगे। शिक्षक सवाल देख चुके हो सकते हैं।
page-contest-renew = कोड नया करें
page-contest-renew-detail = पुराना कोड काम नहीं करेगा। जिन्होंने नाम लिखा लिया है, वे रहेंगे।
page-contest-delete = प्रतियोगिता मिटाएँ
page-contest-delete-detail = इसकी तालिका और कमरे सभी शिक्षकों के लिए हमेशा को मिट जाएँगे।
page-contest-certificates = प्रमाणपत्र
page-contest-certificate = प्रमाणपत्र
page-contest-print-for = किसके लिए
page-contest-everyone = सभी प्रतिभागी
page-contest-print-elsewhere = Telegram प्रिंट नहीं कर सकता। कक्षा की सेटिंग में कुंजी बनाएँ और प्रतियोगिता ब्राउज़र में खोलें।
page-contest-award-winner = प्रतियोगिता के विजेता
page-contest-award-placed = प्रतियोगिता में स्थान { $place }
page-contest-award-finalist = प्रतियोगिता के फ़ाइनल में पहुँचे
page-contest-award-took-part = प्रतियोगिता में भाग लेने के लिए
page-no-fractions = भिन्न की ज़रूरत नहीं
page-make-room = रूम बनाएँ
page-room-code = रूम का कोड
page-code-about = छह अक्षर और अंक, होस्ट की स्क्रीन से।
page-code-wrong = कोड में छह अक्षर और अंक होते हैं, और 0, 1, I, L या O कभी नहीं।
page-join = जुड़ें
page-another-code = कोड डालें
page-name-question = आपका नाम क्या है?
page-room-name = यह होस्ट और बाकी खिलाड़ियों को दिखेगा।
page-room-title = रूम { $code }
page-lobby = लॉबी
page-join-at = { $address } पर इस कोड से जुड़ें
page-qr = रूम के लिंक का QR कोड
page-invite = बुलाएँ
page-room-invitation = रूम { $code } में मेरे साथ 24 खेलिए।
page-you-are-in = { $name }, आप जुड़ गए
page-wait-for-start = होस्ट के शुरू करने का इंतज़ार है।
page-players-title = खिलाड़ी
page-nobody-yet = लोगों के जुड़ते ही नाम यहाँ दिखेंगे।
page-away = मौजूद नहीं
page-lock = रूम लॉक करें
page-name = नाम
page-rename = नाम बदलें
page-remove = रूम से निकालें
page-remove-detail = इनके अंक भी रूम से हट जाएँगे। आप इन्हें अंकों के साथ वापस ले सकते हैं।
page-removed = निकाला गया
page-let-back-in = वापस लें
page-full-screen = पूरी स्क्रीन
page-have-it = { $present } में से { $have } ने हल किया
page-you-have-it = आपने हल कर लिया!
page-sit-out = आपने इस सवाल का हल देखा था, इसलिए इसमें आप बाहर हैं।
page-pause = रोकें
page-paused = रुका है
page-paused-left = घड़ी में { seconds } बाकी
page-awaits-players = कोई खिलाड़ी जुड़ा नहीं है। किसी के लौटने पर खेल आगे बढ़ेगा।
page-end-hand = यह सवाल खत्म करें
page-next-hand = अगला सवाल
page-next-in = अगला { seconds } में
page-wait-for-host = होस्ट का इंतज़ार है।
page-not-this-time = इस बार नहीं
page-own-place = आपकी रैंक #{ $place }, { points }
page-solvers = { $count ->
        [0] किसी ने हल नहीं किया
       *[other] { $count } ने हल किया
    }
page-first-solver = सबसे पहले: { $name }
page-found-by = { $count } ने खोजा
page-unfound = किसी ने नहीं खोजा
page-no-leaders = अभी कोई आगे नहीं।
page-finish = खत्म करें
page-finish-yes = खेल खत्म करें
page-finish-question = खेल अभी खत्म करना है?
page-finish-detail = अब तक के अंकों से विजेता तय होंगे।
page-podium = विजेता
page-no-winner = खेल खत्म
page-rematch = फिर खेलें
page-earlier-games = पिछले खेल, फ़ाइलों में
page-earlier-game = खेल { $number }
page-stay-for-rematch = फिर खेलने के लिए यहीं रुकें।

## Words that players type

words-plus = जमा, जोड़, प्लस, धन, जोड़कर, जोड़ें, जोड़ो
words-minus = घटा, माइनस, ऋण, घटाओ, घटाएँ, घटाकर
words-times = गुणा, गुना, इनटू
words-divided-by = भाग, बटा, बटे, भागे
words-equals = बराबर, बराबर है
words-grammar = open: कोष्ठक शुरू, close: कोष्ठक बंद, cheer: है/ना/सही
words-numbers =
    0: शून्य/ज़ीरो, 1: एक, 2: दो, 3: तीन, 4: चार, 5: पाँच/पांच, 6: छह/छः/छे/छै, 7: सात, 8: आठ,
    9: नौ, 10: दस, 11: ग्यारह, 12: बारह/दर्जन, 13: तेरह, 14: चौदह, 15: पंद्रह/पन्द्रह, 16: सोलह,
    17: सत्रह, 18: अठारह, 19: उन्नीस, 20: बीस, 21: इक्कीस, 22: बाईस, 23: तेईस, 24: चौबीस,
    25: पच्चीस, 26: छब्बीस, 27: सत्ताईस, 28: अट्ठाईस, 29: उनतीस, 30: तीस, 32: बत्तीस, 35: पैंतीस,
    36: छत्तीस, 40: चालीस, 48: अड़तालीस, 50: पचास, 60: साठ, 72: बहत्तर, 100: सौ, 1000: हज़ार
words-cards = 1: इक्का/इक्के, 11: गुलाम, 12: बेगम/रानी, 13: बादशाह/राजा
words-powers = वर्ग, घन, घात, घातांक, पावर, स्क्वायर, स्क्वेयर, क्यूब, ka square, ka varg
words-other-operations =
    वर्गमूल, घनमूल, रूट, फैक्टोरियल, क्रमगुणित, प्रतिशत, आधा, तिहाई, चौथाई, दुगना, दोगुना, दूना,
    तिगुना, डबल, डेढ़, ढाई
words-units = सेकंड, सेकेंड, सेकण्ड, मिनट, बार, पत्ते, पत्तों, कार्ड, अंक*, संख्या*
words-labels = चरण*, स्टेप, तरीका, तरीके, प्रयास, कोशिश, सवाल, प्रश्न, राउंड, नंबर, उत्तर, जवाब, हल
words-fillers = और, फिर, अब, उसके बाद, इसके बाद
words-also-talk = एक, दो, भाग, धन, डबल, उत्तर, जवाब, हल
words-sayings = एक दम, एक और
words-around-no-solution = मुझे लगता है, शायद, इसका, है
words-no-solution =
    कोई हल नहीं, कोई हल नहीं है, हल नहीं, हल नहीं है, असंभव, नामुमकिन, नहीं हो सकता,
    koi hal nahi
words-hint = संकेत, हिंट, संकेत दो, हिंट दो, इशारा
words-help = मदद, सहायता, नियम, कैसे खेलें, madad
words-again = फिर से, दोबारा, फिर खेलें, एक और, नया खेल, शुरू, phir se
words-skip = छोड़ें, छोड़ो, छोड़ दो, स्किप, अगला, पास
words-stop = रुको, रोको, बस, बंद, बंद करो, खत्म
words-dont-know =
    पता नहीं, नहीं पता, मुझे नहीं पता, नहीं आता, मालूम नहीं, समझ नहीं आया, pata nahi, nahi pata
words-name-column = नाम, पूरा नाम, छात्र का नाम, विद्यार्थी का नाम, छात्र, विद्यार्थी
words-given-name-column = पहला नाम, प्रथम नाम
words-family-name-column = उपनाम, सरनेम, कुलनाम
words-id-column = रोल नंबर, अनुक्रमांक, प्रवेश संख्या
words-other-column = पिता, माता, अभिभावक, शिक्षक, विद्यालय, कक्षा
words-summary-row = कुल, औसत
words-today = आज
words-tomorrow = कल
words-weekdays =
    सोमवार/सोम, मंगलवार/मंगल, बुधवार/बुध, गुरुवार/गुरु/बृहस्पतिवार, शुक्रवार/शुक्र, शनिवार/शनि,
    रविवार/रवि/इतवार
words-months =
    जनवरी, फ़रवरी/फरवरी, मार्च, अप्रैल, मई, जून, जुलाई, अगस्त, सितंबर/सितम्बर, अक्टूबर/अक्तूबर,
    नवंबर/नवम्बर, दिसंबर/दिसम्बर
words-around-a-date = को, तक, बजे
words-zones =
    दिल्ली: Asia/Kolkata, काठमांडू: Asia/Kathmandu, दुबई: Asia/Dubai, लंदन: Europe/London,
    टोरंटो: America/Toronto, न्यूयॉर्क: America/New_York
