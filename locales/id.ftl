# Every text in Indonesian, under the same keys as en.ftl.

## Units

points = { $points } poin
seconds = { $seconds } dtk
hours = { $hours } jam
days = { $days } hari
hands = { $hands } soal
level-easy = mudah
level-medium = sedang
level-hard = sulit
list-separator = {", "}
list-and = {" dan "}
list-or = {" atau "}
sentence-separator = {" "}
no-name = Pemain
nameless = Anonim
guest-names = Kancil, Elang, Panda, Harimau, Lumba-lumba, Merak, Koala, Singa, Penguin, Rusa, Zebra, Jerapah, Macan, Landak, Flamingo, Tupai
said-to = { $name }: { $text }

## Modes

mode-practice-title = Latihan
mode-practice-intro = Tanpa waktu, tanpa nyawa. /stop kapan saja.
mode-practice-over = Latihan selesai: { $solved } terjawab.
mode-daily-title = Harian
mode-work-title = Tugas kelas
mode-work-over = { $solved } terjawab. Tugas ini sudah dihapus, atau kamu tidak lagi di kelasnya.
mode-challenge-title = Tantangan
mode-duel-title = Duel
mode-rush-title = Sprint
mode-rush-intro = Jawab soal sebanyak mungkin dalam tiga menit. Tanpa petunjuk, dan melewati soal memotong 10 dtk.
mode-cup-title = Piala

## A hand

hand-number = Soal { $number }
hand-number-of = Soal { $number }/{ $hands }
hand-play-off = Penentuan
hand-rules = Buat { $target }: tiap kartu sekali, dengan { $signs } dan kurung.
hand-whole = Hasil tiap langkah harus bilangan bulat, dan tidak boleh kurang dari nol.
hand-every-way = Temukan semua cara. Hitungan yang sama dengan urutan lain tidak dihitung dua kali. Lewati kalau sudah tidak ada lagi.
make-target = Buat { $target }
ways-found = Cara yang ditemukan: { $found } dari { $all }
ways-all = Semua cara:
way-new = ✅ { $sum } adalah cara baru.
way-repeated = Cara itu sudah kamu temukan: sama dengan { $sum }.
ways-left = { $count ->
        [1] Tinggal satu cara lagi.
       *[other] Masih ada { $count } cara lagi.
    }
every-way = Temukan semua cara
next-stage = Tahap berikutnya
hand-letters = { $letters }.
all-letters = A=1, J=11, Q=12, K=13
hand-how = Ketik jawabanmu, atau ketuk kartu, tanda, kartu.
hand-how-group = Ketuk kartu, tanda, kartu, atau balas pesan ini.
hand-how-keypad = Jawab dengan tombol: kartu, tanda, kartu.
hand-traps = Ada soal yang tanpa solusi: kalau begitu, jawab "tidak ada solusi".
hand-strict = Hasil yang salah mengurangi satu nyawa.
hand-strict-race = Hasil yang salah membuat giliranmu hangus.
hand-unranked = Aturan khusus: permainan ini tidak masuk peringkat dunia.
hand-set = Tidak bisa diulang. Tiap petunjuk kena penalti { seconds }.
hand-untimed = /stop untuk jeda.
hand-shrinking = Mulai sekarang waktunya makin pendek di tiap soal.
hand-again = Maaf, koneksiku terputus. Tidak ada yang hilang: ini soalmu lagi.
hand-scheduled = ⏰ Waktunya lomba!
hand-covered = Ketuk Lanjut kalau sudah siap.
hand-covered-limit = Kalau menunggu lebih dari { $time } menit, sisanya dihitung tidak terjawab.

## How a hand ended

solved = ✅ { $name }: { $answer } dalam { $time } dtk
solved-too = ✅ { $name } dalam { $time } dtk
with-prize = { $text }, { $prize }
solved-more = …dan { $count } lagi
solved-no-solution = memang tidak ada solusi
prize-looked-up = tanpa poin, karena jawabannya sudah dilihat
timed-out = ⏰ Waktu habis. { $way }
skipped = ⏭ Dilewati. { $way }
rush-skipped = ⏭ Dilewati, waktu dipotong { seconds }. { $way }
looked-up = ✅ Benar, tapi tanpa poin, karena jawabannya sudah dilihat. Seperti melewati soal, nyawa berkurang satu.
struck-out = Itu nyawa terakhir. { $way }
stopped = Dihentikan. { $way }
one-way = Salah satu cara: { $sum }
no-way = Soal itu tidak punya solusi.

## Verdicts

right = { $sum } hasilnya { $value }.
wrong-value = { $sum } hasilnya { $value }.
breach-sign = Soal ini dimainkan tanpa { $sign }. Coba dengan { $signs }.
breach-below-zero = { $step } hasilnya kurang dari nol. Kurangi bilangan yang besar dengan yang kecil.
breach-fraction = { $step } tidak habis dibagi. Di sini hasil tiap langkah harus bilangan bulat.
false-step = { $sum } hasilnya { $value }, bukan { $claimed }.
division-by-zero = { $sum } membagi dengan nol.
cards-missing = Kamu belum memakai { $cards }.
cards-extra = Kelebihan { $numbers }: di soal ini { $held ->
        [0] kartu itu tidak ada
        [1] hanya ada satu
        [2] hanya ada dua
        [3] hanya ada tiga
       *[other] hanya ada empat
    }.
result-used = Hasil { $number } tadi sudah dipakai: tiap hasil hanya untuk satu langkah.
go-on = Sejauh ini benar. Lanjutkan dengan { $numbers }, lalu kirim semua langkah dalam satu pesan.
read-as = Aku membacanya sebagai { $sum }.
not-an-answer = Itu bukan hitungan.
false-claim = Soal ini punya solusi.
flaw-unclosed-bracket = Ada kurung yang belum ditutup di { $near }.
flaw-stray-bracket = Ada kurung yang belum dibuka di { $near }.
flaw-missing-number = Ada angka yang kurang di { $near }.
flaw-missing-sign = Ada tanda yang kurang di { $near }.
flaw-power = Tidak boleh pangkat ({ $near }): hanya + − × ÷.
flaw-factorial = Tidak boleh faktorial ({ $near }): hanya + − × ÷.
flaw-decimal = Desimal atau pecahan bukan kartu ({ $near }): tulis pembagiannya, seperti <code>8/3</code>.
flaw-unknown-sign = Aku tidak bisa membaca { $near }: hanya + − × ÷ dan kurung.
flaw-unclear = Aku tidak paham { $near }. Kirim hitungannya saja, dengan + − × ÷ dan kurung.
flaw-several-sums = Itu lebih dari satu hitungan. Kirim yang kamu maksud saja.
flaw-too-long = Terlalu panjang buatku: satu hitungan, paling banyak { $limit } karakter.
flaw-too-deep = Kurungnya terlalu banyak: paling dalam { $limit } tingkat.
try-again = Coba lagi: sisa { seconds }.
try-again-untimed = Coba lagi.
try-again-undo = Tombol Urungkan masih bisa dipakai.
life-lost = Nyawa berkurang satu: { $hearts }
turn-lost = Kamu tidak bisa menjawab lagi di soal ini.

## Remarks

too-late = Benar, tapi terlambat!
in-time = Kamu mengirimnya tepat waktu, hanya sampainya terlambat. Tetap dihitung.
in-time-life = Kamu mengirimnya tepat waktu, hanya sampainya terlambat. Nyawanya kembali: { $hearts }
looked-up-race = Benar, tapi tanpa poin, karena jawabannya sudah dilihat. Soal tetap terbuka untuk yang lain.
cheer = Benar!
nudge = Jawab dengan hitungan yang memakai tiap kartu sekali. Buntu? /hint atau /skip.
offer-stuck = Tidak apa-apa. /hint memberi petunjuk, dan /skip menunjukkan caranya.
offer-skip = /skip melewati soal ini.
offer-costs-life = Melewati soal mengurangi satu nyawa.
offer-stop = /stop mengakhiri permainan ini.
always-solvable = Semua soal di sini punya solusi. Coba /hint atau /skip.
hint-last = 💡 Usahakan sampai ke { $last }.
hint-first = 💡 Mulai dengan { $first }, lalu usahakan sampai ke { $last }.
hint-part = 💡 Buat { $value } dari { $cards }, lalu akhiri dengan { $last }.
hint-start = Mulai dengan { $first }.
hint-no-solution = 💡 Soal ini tidak punya solusi.
hint-prize = Soal ini sekarang bernilai { points }.
hint-time = Penalti di soal ini: { seconds }.
no-hints-left = Petunjuk habis: satu permainan dapat tiga.
no-hints = Permainan ini tanpa petunjuk.
hint-by-button = Ketuk Petunjuk di bawah soal: hanya kamu yang melihatnya.
working = { $now } · sisa: { $others }
working-cleared = Kartu: { $others }
slip-card-first = Ketuk kartu dulu.
slip-division-by-zero = Itu jadi pembagian dengan nol.
slip-nothing-to-undo = Tidak ada yang bisa diurungkan.
slip-only-undo = Semua kartu sudah dipakai. Ketuk Urungkan.
scored = ✅ Benar, { $prize }
opened-window = ⚡ { $name } berhasil! Yang lain punya { seconds } untuk ikut dapat poin.
window-open = Sekarang tidak bisa dilewati: soal berikutnya segera muncul.
answer-by-keypad = Di sini pakai tombol: jawaban yang diketik akan terlihat orang lain.
already-solved = Kamu sudah menjawab yang ini. Yang lain masih mencoba.
confirm-skip = Ketuk Lewati sekali lagi untuk menyerah di soal ini.
proposed = Dicatat. Perlu satu pemain lagi.
proposed-skip = { $name } ingin melewati soal ini. Perlu satu /skip lagi.
proposed-stop = { $name } ingin berhenti. Perlu satu /stop lagi.
not-allowed-skip = Untuk saat ini, hanya yang memulai atau admin yang bisa melewati soal.
not-allowed-stop = Untuk saat ini, hanya yang memulai atau admin yang bisa menghentikan lomba.
admins-stop = Hanya admin yang bisa mengakhiri permainan ini lebih awal.
for-fun = Benar! Yang itu hanya untuk seru-seruan.
stale = Soal itu sudah selesai.
answer-too-late = Jawaban itu datang setelah waktunya habis.

## Results

run-over = 🏁 Permainan selesai: <b>{ points }</b>, { $solved } terjawab.
run-best = Rekor pribadi: { $best }
run-new-best = 🎉 Rekor pribadi baru: { $best }
run-rank = Peringkat dunia: #{ $rank }
run-unranked = Aturan khusus: tidak masuk peringkat dunia.
run-try-practice = Lama-lama jadi mudah. /practice tanpa waktu dan tanpa nyawa, petunjuknya pun gratis.
race-over = 🏁 Lomba selesai.
race-nobody = Kali ini tidak ada yang dapat poin.
race-alone = Tidak ada pemenang: untuk menang lomba harus ada lawan.
race-top = Peringkat grup: /top
leaders-level = { $count } lagi seri dengan peringkat ketiga
also-right = 👏 Juga benar di soal { $number }: { $names }
play-off = ⚖️ { $count } pemain seri di puncak: { $names }. Yang pertama menjawab soal ini di antara mereka menang.
rush-over = 🏁 Sprint selesai: <b>{ $solved }</b> terjawab.
practice-review = { $count } soal yang belum terjawab akan muncul lagi lain kali.
set-daily = 24 Harian · { $day }
set-challenge = Tantangan 24
set-offer = Kamu punya satu kesempatan. Permainan dimulai saat kamu mengetuk tombolnya.
set-begun = Kamu sudah memulai yang ini.
set-played = Kamu sudah memainkan yang ini.
set-score = { $solved } dari { $hands } terjawab
set-rank = peringkat #{ $rank }
set-streak = 🔥 Beruntun: { $days } hari
set-tomorrow = Soal baru tiap tengah malam UTC (07.00 WIB).
set-left = Dijeda. Kemajuanmu tersimpan.
set-unfinished = (sedang main)
set-has-seen = 👀 sudah melihat soal
set-nobody = Belum ada yang main.

## The cup

cup-gathers = 🏆 <b>Piala dibuka!</b> Ketuk Ikut dalam { seconds }.
cup-rules = Semua dapat tiap soal bersamaan, dan menjawab dengan tombol. Jawab sebelum waktu habis, atau kamu gugur. Soal makin sulit dan waktu makin pendek. Saat tersisa dua pemain, yang lebih dulu merebut { $wins } soal menang.
cup-again = Maaf, koneksiku terputus. Yang sudah ikut tetap terdaftar.
cup-entered = Kamu sudah ikut piala ini.
cup-full = Piala ini sudah penuh.
cup-starter-only = Hanya yang membuka piala atau admin yang bisa melakukannya.
cup-too-few = Piala perlu dua pemain.
cup-no-longer = Piala tidak bisa menunggu lebih lama.
cup-extended = ⏳ Piala menunggu sebentar lagi: { seconds } untuk ikut.
cup-has-begun = Piala sudah dimulai. Kamu boleh ikut menjawab untuk seru-seruan.
cup-no-skipping = Soal piala tidak bisa dilewati.
cup-out = ❌ Gugur ({ $count }): { $names }
cup-all-stay = Tidak ada yang gugur.
cup-left = Masih bertahan ({ $count }): { $names }
cup-halves = ⚡ Hanya { $count } tercepat yang lolos.
cup-final = ⚔️ Final, siapa lebih dulu mencapai { $wins }: { $scores }
cup-over = 🏁 Piala selesai.
cup-off = Piala batal. Perlu dua pemain: /cup membuka yang baru.
cup-undecided = 🏁 Piala berakhir tanpa pemenang.

## The league

league-title = 🏅 <b>Liga</b> · pekan { $day }
league-empty = Belum ada pertandingan minggu ini. Mulai dengan /deal atau /cup.
league-terms = Poin berasal dari peringkatmu di lomba dan piala dengan { $field } pemain atau lebih yang menjawab benar; makin banyak peserta, makin besar poinnya. Yang dihitung { $count } hasil terbaikmu. Pekan ini berakhir { $time } ({ $zone }).
league-counts = 🏅 Itu dihitung untuk liga minggu ini: /league
league-over = 🏅 <b>Liga pekan { $day } sudah selesai.</b>
league-new-week = Pekan baru dimulai: /league
league-champions = 🏅 <b>Para juara</b>
follow-noted = Aku akan mengirimimu satu pesan pribadi saat lomba atau piala berikutnya di grup itu dimulai.
follow-race = 🏁 Lomba baru saja dimulai di { $group }.
follow-cup = 🏆 Piala baru saja dibuka di { $group }. Ayo ikut di sana sekarang.

## Boards

top-world = 🏆 Permainan terbaik sedunia
top-group = 🏆 Poin lomba grup ini
top-week = minggu ini
top-all-time = sepanjang masa
top-season = musim { $number }
top-own-runs = 🏆 Permainan terbaikmu
top-rush = ⚡ Sprint terbaik · soal terjawab, dan waktu jawaban terakhir
top-rush-empty = Belum ada sprint. Kirim /rush di chat pribadi untuk jadi yang pertama.
top-empty = Belum ada skor. Jadilah yang pertama dengan /deal.
top-own = Peringkatmu: #{ $rank } · { $score }
top-own-named = { $name }: #{ $rank } · { $score }
board-runs = Permainan terbaik
board-week = Minggu ini
board-daily = Lima harian
board-rating = Rating
board-rush = Sprint
board-solved = { $solved } terjawab
board-empty = Belum ada skor.
friends-title = 👥 Teman
friends-none = Berlombalah dengan seseorang di grup atau ruang, atau ajak duel, dan dia akan muncul di sini.
stats-title = 📊 { $name }
stats-best = Permainan terbaik: { points } ({ $day })
stats-no-best = Permainan terbaik: belum ada
stats-solved = Soal terjawab: { $solved }
stats-level = · { $level }: { $solved } dari { $played } ({ $percent }%)
stats-typical = , biasanya { $time } dtk
stats-fastest = Jawaban tercepat: { $time } dtk
stats-wins = Menang lomba: { $wins }
stats-no-streak = 🔥 Belum ada hari beruntun: jawab satu soal /daily tiap hari.
picture-speed = ⚡ <b>Kecepatan:</b> detik per jawaban, tiap minggu. Belakangan { $time } dtk.
picture-no-speed = ⚡ <b>Kecepatan:</b> belum ada soal terjawab.
picture-rate = ✔ <b>Tingkat keberhasilan,</b> tiap minggu. Belakangan { $solved } dari { $played }.
picture-no-rate = ✔ <b>Tingkat keberhasilan:</b> belum ada soal.
picture-mastery = ★ <b>Penguasaan</b> tiap teknik. { coach-counts }
picture-too-few = Belum ada yang dihitung
picture-rating = ⚔ <b>Rating,</b> tiap minggu.
picture-no-rating = ⚔ <b>Rating:</b> belum ada. Dimulai dari /duel berperingkat.
picture-since = Data dimulai dari pekan { $day }.
picture-empty = Riwayatmu dimulai dari soal berikutnya.
picture-kept = Yang disimpan adalah { $weeks } minggu terakhir.
too-many-pictures = Cukup dulu gambarnya. Coba lagi dalam satu menit.

## Held play, reports, and the operator's list

held-run = ⚠️ Itu lebih cepat daripada kemampuan manusia. Permainannya tetap tersimpan untukmu, tapi ditahan dari peringkat dunia. Operator bot bisa meloloskannya.
held-daily = ⚠️ Itu lebih cepat daripada kemampuan manusia. Hasilnya tetap tersimpan untukmu, tapi ditahan dari peringkat harian. Operator bot bisa meloloskannya.
held-duel = ⚠️ Itu lebih cepat daripada kemampuan manusia. Hasilnya tetap tersimpan untukmu, tapi ditahan dari rating. Operator bot bisa meloloskannya.
held-for-good = ⚠️ Itu lebih cepat daripada kemampuan manusia. Hasilnya tetap tersimpan untukmu, tapi tidak dihitung di peringkat umum maupun rating.
refunded = ⚔️ Kamu pernah kalah dari pemain yang kini diblokir. Poin rating yang dikembalikan: { $count }.
released-yours = Operator sudah meloloskan hasilmu yang ditahan: sekarang dihitung.
report-title = 🚩 Laporkan baris
report-how = Ada yang tampak curang? Ketuk nomornya, dan operator akan melihat cara mainnya. Pemainnya tidak diberi tahu siapa yang melapor.
report-made = 🚩 Terima kasih. Baris ini masuk daftar operator:
report-no-row = Baris itu tidak ada di papan. /report menampilkan daftarnya.
report-moved = Papannya sudah berubah. Buka lagi, lalu pilih barisnya.
report-own = Itu barismu sendiri.
reports-unread = Di sini tidak ada yang membaca laporan, jadi laporan tidak bisa dibuat.
report-again = Kamu sudah melaporkan baris itu.
too-many-reports = Kamu bisa membuat { $most } laporan dalam 24 jam. Coba lagi nanti.
case-opened = 🚩 Hasil seorang pemain menunggu keputusanmu: /reports
cases-title = 🚩 <b>Dilaporkan dan ditahan.</b> Detik untuk tiap soal terjawab, dari yang termudah. Manusia melambat di soal sulit; skrip tidak.
cases-none = Tidak ada laporan atau hasil tertahan yang menunggu.
case-reported = dilaporkan { $count } orang
case-held = ditahan karena terlalu cepat
case-run = Permainan { points }, { $day }.
case-rush = Sprint { points }, { $day }.
case-speed = { $solves ->
        [0] Waktunya tidak tersimpan.
       *[other] Terlalu cepat: { $quick } dari { $solves } jawaban.
    }
case-duels = Duel berperingkat terbaru
case-times = · { $level }: { $times }
case-closed = Kasus itu sudah ditutup.
dismissed = Kasus pemain { $id } ditutup. Papan peringkat tidak berubah.
released = Hasil tertahan pemain { $id } sekarang dihitung.
nothing-held = Tidak ada hasil pemain { $id } yang ditahan.
release-banned = Pemain { $id } diblokir. Buka blokirnya dulu: <code>/unban { $id }</code>
operators-only = Hanya operator bot yang bisa melakukannya, di chat pribadi.

## Choosing hands, and reading what is pasted or typed

order-words =
    <b>Jenis soal:</b> first sums (hitungan awal), times tables (tabel perkalian), junior, target 10, +-
    <b>Tingkat:</b> mudah, sedang, sulit
    <b>Kartu:</b> 1-9, 1-10, A-K
    <b>Teknik:</b> adding (menjumlah), 3x8, 4x6, 2x12, adjust (menyesuaikan), dividing (membagi), pair (pasangan), fractions (pecahan)
    <b>Tanpa pecahan:</b> whole
    <b>Tanpa waktu:</b> untimed
    <b>Judul:</b> dalam "tanda kutip"
    <b>Soal buatan sendiri:</b> di bawahnya, satu per baris, seperti <code>3 3 8 8</code>
list-or-filter = Untuk soal buatan sendiri, jangan sebut tingkat, kartu, dan teknik.
every-way-alone = Menemukan semua cara hanya untuk latihan dan tugas kelas.
stage-is-work = Tahap berikutnya bisa diberikan sebagai tugas kelas. Tahapmu sendiri ada di /coach.
stage-holds-nothing = Di tahap berikutnya soal tiap siswa berbeda, jadi tidak ada solusi yang perlu disembunyikan.
too-many-ways = Soal-soal ini seluruhnya punya lebih dari { $most } cara. Kurangi soalnya.
paper-too-many = Satu lembar atau papan tulis memuat paling banyak { $most } soal.
too-few-hands = { $count ->
        [0] Tidak ada soal yang memenuhi semuanya. Pilih jenis soal, target, atau tanda lain, di sini atau di setelan, atau kurangi syaratnya.
       *[other] Hanya { $count } soal yang memenuhi semuanya. Minta lebih sedikit, atau longgarkan pilihannya.
    }
preview-title = Daftar soal
preview-swap = Ketuk nomor untuk menukar soal itu dengan yang setara. Bisa selama belum ada yang mulai.
swap-too-late = Soal-soal ini sudah tetap: hanya bisa ditukar selama belum ada yang mulai.
no-other-hand = Semua soal lain yang cocok sudah ada di daftar.
bad-lines =
    { $lines }
    { $more ->
        [0] Tidak ada yang disimpan. Perbaiki daftarnya, lalu coba lagi.
       *[other] …dan { $more } lagi. Tidak ada yang disimpan. Perbaiki daftarnya, lalu coba lagi.
    }
line-not-a-hand = Baris { $line } di daftar, “{ $text }”, bukan empat kartu dari 1 sampai 13 atau A, J, Q, K.
line-not-three-cards = Baris { $line } di daftar, “{ $text }”, bukan tiga kartu dan satu target, seperti 2 3 5 = 10.
line-no-solution = Baris { $line } di daftar, “{ $text }”, tidak punya solusi.
line-same-hand = Baris { $line } di daftar, “{ $text }”, mengulang soal di baris { $first }.
line-no-name = Baris { $line } di daftar, “{ $text }”, tidak berisi nama.
line-long-name = Baris { $line } di daftar, “{ $text }”, berisi nama lebih dari { $most } karakter.
list-too-long = Teksnya lebih dari { $most } KB. Tempel kolom yang diperlukan saja.
no-names = Tidak ada nama di situ. Tulis satu per baris.
too-many-names = Ada { $count } nama, sedangkan satu daftar paling banyak { $most }.
no-hands = Tidak ada soal di situ. Tulis satu per baris, seperti <code>3 3 8 8</code>.
too-many-hands = Ada { $count } soal, sedangkan satu daftar paling banyak { $most }.
due-unreadable = “{ $text }” tidak terbaca sebagai tanggal. Tulis seperti <code>jumat 17:00</code> atau <code>15 Januari</code>.
due-no-such-day = “{ $text }” tidak ada di kalender. Periksa tanggal dan bulannya.
due-two-days = “{ $text }” bisa berarti dua hari yang berbeda. Tulis nama bulannya, seperti <code>15 Januari</code>.
due-two-times = “{ $text }” bisa pagi atau sore. Tulis jamnya seperti <code>05:00</code> atau <code>17:00</code>.
due-date-or-time = Dalam “{ $text }”, ada angka yang bisa berarti jam atau bagian dari tanggal. Tulis jam dengan titik dua dan sebut nama bulannya, seperti <code>jumat 17:00</code> atau <code>15 Januari 17:00</code>.
due-wrong-weekday = Di “{ $text }”, tanggalnya jatuh pada hari lain. Sebut salah satu saja.
due-skipped = “{ $text }” terlewati saat jam dimajukan. Pilih satu jam setelahnya.
due-past = “{ $text }” sudah lewat di zona waktu kelas. Pilih tanggal setelahnya.
due-too-far = “{ $text }” lebih dari { $most } hari lagi. Periksa tahunnya.
weekday = { $weekday ->
        [1] Sen
        [2] Sel
        [3] Rab
        [4] Kam
        [5] Jum
        [6] Sab
       *[7] Min
    }
weekday-and-time = { weekday } { $time }
no-such-zone = Zona waktu “{ $text }” tidak dikenali. Sebut kota besar, seperti <code>Jakarta</code> atau <code>Makassar</code>, atau <code>UTC+7</code>.
several-places = Ada lebih dari satu tempat bernama “{ $text }”. Jika maksudnya <code>{ $zone }</code>, tulis seperti itu. Jika bukan, sebut kota besar di zona waktu yang sama.
zone-now = Waktu di sana sekarang: { $time }
title-blank = Masih kosong. Tulis beberapa kata.
title-too-long = Terlalu panjang untuk judul: paling banyak { $most } karakter.

## Challenges

challenge-made = Tantanganmu siap: { $terms }. Kirim tautan ini ke teman atau kelas:
challenge-in-group = 🃏 Tantangan untuk grup ini: { $terms }. Semua dapat soal yang sama, di chat pribadi, dan satu kesempatan.
challenge-see = Hasil: /challenges
challenge-in-browser = Di browser mana pun: { $link }
challenge-clock = { seconds } per soal
challenge-untimed = tanpa waktu
challenge-whole = tidak perlu pecahan
challenge-never-due = Tantangan tidak punya tenggat. Untuk tugas bertenggat, buat kelas.
challenges-title = Tantanganmu
challenges-page = halaman { $page }
challenges-number = Tantangan { $number }
challenges-none = Kamu belum membuat satu pun. Coba /challenge.
csv-rank = Peringkat
csv-name = Nama
csv-solved = Terjawab
csv-points = Poin
csv-hand-seconds = Soal { $number }: detik
csv-seconds = Detik
csv-finished = Selesai
csv-yes = ya
csv-no = tidak
csv-cards = Soal { $number }: kartu
csv-answer = Soal { $number }: jawaban
csv-tries = Soal { $number }: percobaan
csv-hints = Soal { $number }: petunjuk
csv-league-place = Peringkat liga
csv-league-points = Poin liga
csv-season-place = Peringkat musim
csv-season-points = Poin musim
csv-week-place = Peringkat mingguan
csv-week-points = Poin mingguan

## Inline mode

inline-placeholder = empat kartu, seperti 3 3 8 8
inline-help =
    Kamu bisa main lewat aku di chat mana pun, meski aku bukan anggotanya. Ketik di sana, lalu pilih dari daftar:
    <code>@{ $bot }</code> · duel, hasil harianmu, atau /challenge terbarumu
    <code>@{ $bot } 3 3 8 8</code> · empat kartu apa pun sebagai teka-teki, dengan jawaban tersembunyi. Seperti /solve, soal itu lalu tidak memberimu apa-apa selama sepuluh menit.
inline-duel = ⚔️ Tantang chat ini berduel
inline-duel-about = Masing-masing lima soal. Yang pertama menerima jadi lawanmu.
inline-duel-sent = ⚔️ { $name } menantangmu duel 24: buat 24 dari empat kartu, lima kali, melawan waktu. Yang pertama menerima akan main, di chat pribadinya dengan bot. Berlaku { $time }.
inline-result = Kirim hasilmu
inline-challenge = Kirim tantangan terbarumu
inline-challenge-sent = 🃏 Coba tantangan 24 dariku: { $terms }. Semua dapat soal yang sama, dan satu kesempatan.
inline-puzzle = Kirim { $hand } sebagai teka-teki
inline-puzzle-about = Jawabannya tersembunyi. Soal ini tidak memberimu apa-apa selama sepuluh menit.
inline-puzzle-raced = Dikirim tanpa jawaban, karena soal ini sedang dilombakan.
inline-puzzle-sent = 🃏 Bisakah kamu membuat 24 dari { $hand }? Pakai tiap kartu sekali, dengan + − × ÷ dan kurung.
inline-puzzle-answer = Jawaban: <tg-spoiler>{ $answer }</tg-spoiler>
inline-puzzle-impossible = Tidak, itu mustahil.
inline-unreadable = Ketik empat kartu, seperti 3 3 8 8
inline-live-hand = Tidak bisa selama soal itu dimainkan!
inline-not-played = Kamu belum punya hasil itu untuk dikirim
inline-no-challenge = Kamu belum membuat tantangan
inline-no-duel = Kamu tidak punya duel terbuka seperti itu
inline-expired = Tombol itu kedaluwarsa. Minta undangan baru.
button-play-challenge = Terima tantangan
button-play-24 = Main 24

## Classes

classes-title = 🏫 Kelasmu
classes-none =
    🏫 Kelas ditujukan untuk guru dan siswanya: tugas bertenggat, dan buku nilai.

    Guru, ketuk Kelas baru. Siswa, buka tautan dari gurumu, atau kirim /class beserta kodenya.
classes-taught = kamu gurunya
classes-to-do = { $count ->
        [0] tidak ada tugas
       *[other] { $count } belum dikerjakan
    }
class-archived = diarsipkan
class-page = halaman { $page } dari { $pages }
class-pupils = { $count } siswa
class-zone = Zona waktu: { $zone }
class-teachers = Diajar oleh { $names }
class-codes-out = Guru yang sudah keluar masih tahu kode kelas dan kode pribadi siswa, dan bisa kembali sebagai siswa. Kalau kodenya diperbarui, yang masuk dengan kode pribadi perlu kode barunya. Nilai tetap ada.
class-step-share = Ketuk Undang siswa untuk mendapat tautan masuknya.
class-step-work = Ketuk Beri tugas untuk memberi soal pertama.
class-tap-pupil = Ketuk seorang siswa untuk melihat kemajuannya.
class-link =
    Gabung ke kelas { $class }:
    { $link }
    Atau kirimi aku { $command }
class-link-browser =
    Tanpa Telegram:
    { $link }
class-link-locked = Kelas ditutup untuk siswa baru. Buka di Setelan.
class-teacher-link =
    Kirim tautan ini ke satu guru lain. Berlaku sekali, dan membuatnya bisa melihat dan mengelola { $class }:
    { $link }
class-board-on = Siswa melihat papan nilai kelas.
class-preset = Jenis soal: { $preset }
class-board-off = Siswa hanya melihat nilainya sendiri.
class-locked-on = Tautannya tidak menerima orang baru.
class-locked-off = Siapa pun yang punya tautannya bisa bergabung.
class-join-question = 🏫 Gabung ke kelas { $class }?
class-join-as = 🏫 Gabung ke kelas { $class } sebagai { $name }?
class-teach-question = 🏫 Jadi guru di { $class }? Kamu akan melihat hasil kerja siswanya, dan bisa memberi tugas.
class-notice = Gurunya akan melihat namamu dan tugasmu di kelas ini: jawaban, percobaan yang salah, waktu, dan petunjuk. Permainanmu yang lain tidak terlihat. Teman sekelas hanya melihat nilaimu kalau guru menyalakan papan. Kalau kamu menghapus datamu, namamu tetap di daftar, dan tugasmu ditandai terhapus.
class-own-name = Di daftar, namamu { $name }.
class-no-work-yet = Belum ada tugas. Nanti kukabari kalau ada.
class-board = 🏆 Soal terjawab
ask-class-name = Apa nama kelasnya? Kirim nama, seperti <code>Matematika 7B</code>.
ask-class-zone = Kelas ini di zona waktu mana? Kirim kota besar, seperti <code>Jakarta</code>, atau <code>UTC+7</code>. Tugas yang sudah diberikan tetap jatuh tempo pada saat yang sama.
ask-work =
    Jelaskan tugasnya dalam satu pesan, seperti
    <code>10 mudah "Pekan 1" due jumat 17:00</code>
    Tiap bagian boleh dikosongkan. Kamu akan melihat soalnya sebelum siswa.
    Tambahkan <code>every way</code> agar siswa mencari semua solusi, atau kirim <code>next stage</code> untuk memberi tiap siswa tahap berikutnya di jalurnya sendiri.

    { order-words }
ask-work-due = Kapan tenggatnya? Ketuk satu hari untuk akhir hari itu, atau kirim tanggal, seperti <code>jumat 17:00</code> atau <code>15 Januari</code>.
ask-pupil-name = Kirim nama untuk daftar siswa.
ask-own-name = Siapa namamu, seperti yang dikenal gurumu? Kirim nama lengkapmu.
class-to-match = Ada yang bergabung dengan nama yang ada di daftar. Ketuk Siswa untuk memastikan apakah itu siswa yang sama.
class-match = { $name } bergabung dengan nama yang sudah ada di daftar. Apakah ini siswa yang sama?
button-same-pupil = Siswa yang sama
button-other-pupil = Orang lain
usage-class = Kirim /class untuk melihat kelasmu, <code>/class new 7B</code> untuk membuat kelas, atau /class beserta kode untuk bergabung.
usage-work = Itu tidak terbaca sebagai tugas. Sebut paling banyak 50 soal, dan tulis judul dalam tanda kutip: <code>10 mudah "Pekan 1" due jumat</code>
work-untitled = Tugas { $day }
work-live = Permainan langsung { $day }
work-starts = Mulai { $time }
work-starts-too-late = Tenggatnya jatuh sebelum tugas dimulai. Ubah salah satu tanggalnya.
work-for-nobody = Pilih setidaknya satu siswa, atau berikan untuk seluruh kelas.
work-too-many-chosen = Tugas yang bukan untuk seluruh kelas bisa diberikan kepada paling banyak { $most } siswa.
work-signs = 💡 terjawab dengan petunjuk · ✗ dicoba tapi salah
work-due = tenggat { $due }
work-was-due = tenggat lewat { $due }
work-held = Tanpa petunjuk dan solusi sampai tenggat.
work-draft = Siswamu belum menerimanya. Ketuk nomor untuk menukar soal itu dengan yang setara.
work-no-pupils = Belum ada yang bergabung ke kelas. Siapa pun yang bergabung akan mendapat tugas ini.
work-reminded = 🔔 Pengingat sudah dikirim ke yang belum selesai.
work-hardest = Paling sering gagal: { $cards }
work-techniques = Teknik, dari yang tersulit:
work-seconds = { $time } dtk
work-news-set = 🏫 Ada tugas baru untukmu.
work-news-reminder = 🔔 Gurumu mengingatkan tugas ini.
work-news-reopened = 🏫 Gurumu membuka lagi tugas ini untukmu. Tidak akan dihitung terlambat.
work-erased-own = Kamu sudah mengerjakannya, lalu menghapusnya. Minta gurumu kalau ingin mencoba lagi.
status-to-do = belum dikerjakan
status-missing = tidak dikerjakan
status-started = dimulai
status-late = terlambat
status-done = selesai
status-team = sebagai tim
status-erased = terhapus
status-absent = tidak hadir
status-not-set = tidak ditugaskan
status-reopened = dibuka lagi
status-count = { $count } { $status }
confirm-delete-class = Hapus { $class }, beserta daftar siswa, tugas, dan nilainya? Ini tidak bisa dibatalkan. Untuk menyimpannya, arsipkan saja.
confirm-leave-class = Keluar dari kelas ini? Kamu tidak akan mendapat tugasnya lagi. Gurumu tetap menyimpan nilaimu, dan tautan kelas membawamu kembali selama kelas menerima siswa baru.
confirm-delete-work = Hapus tugas ini, beserta nilai semua siswa? Ini tidak bisa dibatalkan.
confirm-remove-pupil = Keluarkan { $name }, beserta semua nilainya? Ini tidak bisa dibatalkan. Perbarui juga tautannya, kalau dia tidak boleh bergabung lagi.
hand-held = Satu kesempatan. Tanpa petunjuk dan solusi sampai tenggat.
hints-held = Gurumu mematikan petunjuk untuk soal ini.
solution-held = Gurumu menyembunyikan solusinya sampai tenggat tugas.
no-such-class = Kelas itu sudah tidak ada, atau kamu bukan anggotanya.
no-such-code = Kode itu tidak dikenal. Mungkin sudah diperbarui: tanyakan ke gurumu.
no-such-pupil = Siswa itu tidak ada lagi di daftar.
no-such-work = Tugas itu sudah dihapus.
class-is-archived = Kelas ini diarsipkan. Masih bisa dilihat, dan guru bisa memulihkannya.
class-is-locked = Kelas ini sedang tidak menerima siswa baru. Minta gurumu membukanya.
class-teachers-only = Hanya guru kelas ini yang bisa melakukannya.
class-owners-only = Hanya guru pemilik kelas yang bisa melakukannya.
class-pupils-only = Itu untuk siswa, sedangkan kamu guru kelas ini.
class-last-teacher = Kelas butuh guru. Undang guru lain dulu, atau hapus kelasnya.
class-already-pupil = Kamu sudah ada di kelas ini, sebagai { $name }. Minta gurumu menggabungkan keduanya.
class-one-per-code = Kamu masuk dengan kode pribadi, yang hanya untuk satu kelas. Keluar dulu.
not-for-pupils = Browser ini masuk sebagai siswa, jadi tidak ada papan peringkat umum dan duel.
class-name-wanted = Isi namamu, agar gurumu mengenalimu.
class-merge-same = Pilih dua siswa yang berbeda.
work-begun-elsewhere = Kamu memulainya di akun lain. Selesaikan di sana, atau minta gurumu membukanya lagi.
work-not-open-here = Tugas ini tidak lagi terbuka di sini. Buka kelasmu untuk melihat keadaannya.
work-done-as-other = Kamu sudah mengerjakannya sebagai { $name }. Minta gurumu menggabungkan keduanya.
challenge-held = Di sini ada soal dari tugas kelasmu, yang solusinya masih disembunyikan. Mainkan setelah tenggat tugas itu.
work-no-draft = Tugas itu sudah diberikan atau diganti. Buka kelasnya untuk melihat tugasnya.
work-draft-overdue = Tenggatnya sudah lewat. Mulai lagi dengan tenggat baru.
work-hold-needs-due = Solusi disembunyikan sampai tenggat, jadi tentukan tenggatnya.
work-reminded-already = Pengingat tugas ini sudah dikirim. Hanya ada satu.
too-many-classes = Satu orang bisa punya { $most } kelas. Hapus yang sudah selesai.
too-many-teachers = Satu kelas bisa punya { $most } guru. Keluarkan satu dulu.
too-many-pupils = Satu kelas bisa punya { $most } siswa. Buat kelas kedua untuk sisanya.
too-many-accounts = Satu siswa bisa masuk dari { $most } akun. Guru bisa mengatur ulang kodenya.
too-much-work = Satu kelas bisa punya { $most } tugas. Hapus sebagian, atau buat kelas baru.
too-much-held = Satu kelas bisa menahan solusi { $most } tugas sekaligus. Tunggu sampai ada yang jatuh tempo, atau berikan tugas ini tanpa menahannya.
csv-out-of = Dari
csv-done = Selesai
csv-late = Terlambat
csv-missing = Tidak dikerjakan
csv-work-score = { $title }: terjawab dari { $hands }
csv-work-status = { $title }: status
csv-work-status-due = { $title }: status, tenggat { $due }
csv-work-hinted = { $title }: di antaranya, dengan petunjuk
csv-id = Nomor induk
csv-unaided-share = Porsi terjawab tanpa bantuan
csv-unaided = Terjawab tanpa bantuan
csv-hinted = Terjawab dengan petunjuk
csv-wrong = Soal yang dicoba tapi salah
csv-work = Tugas
csv-set = Tanggal diberikan
csv-due = Tenggat
csv-heat = Penyisihan
csv-team = Tim
csv-final-place = Peringkat di final
button-new-class = ➕ Kelas baru
button-classes = Semua kelas
button-join-class = Gabung ke kelas
button-teach = Ajar kelas ini
button-back = Kembali
button-cancel = Batal
button-leave-class = Keluar
button-leave-yes = Ya, keluar
button-own-work = Semua tugasku
button-play-work = ▶️ Mulai
button-set-work = ➕ Beri tugas
button-class-link = Undang siswa
button-renew = Perbarui tautan
button-pupils = Siswa
button-gradebook = Buku nilai
button-class-settings = Setelan
button-rename = Ganti nama
button-zone = Zona waktu
button-board-on = Nyalakan papan
button-board-off = Matikan papan
button-lock = Tutup untuk siswa baru
button-unlock = Buka untuk siswa baru
button-invite-teacher = Undang guru
button-remove-teacher = Keluarkan guru { $name }
button-stop-teaching = Berhenti mengajar kelas ini
button-renew-codes = Perbarui semua kode
button-keep-codes = Biarkan
button-archive = Arsipkan
button-unarchive = Pulihkan
button-delete = Hapus
button-delete-yes = Ya, hapus
button-remove = Keluarkan
button-remove-yes = Ya, keluarkan
button-hold-solutions = Sembunyikan solusi sampai tenggat
button-show-solutions = Izinkan petunjuk dan solusi
button-start-again = Mulai lagi
button-set-draft = ✅ Kirim ke siswa
button-remind = 🔔 Ingatkan yang belum
button-work-hands = Daftar soal
button-due = Tenggat
button-reopen = Buka lagi untuk siswa ini

## Duels

duel-link =
    ⚔️ Duel dengan teman: masing-masing lima soal, kapan pun sempat. Yang menjawab terbanyak menang; kalau sama, yang tercepat. Kirim tautan ini. Untuk satu teman, berlaku { $time }.
    { $link }
duel-choice =
    ⚔️ <b>Duel:</b> masing-masing lima soal yang sama, kapan pun sempat. Yang paling banyak menjawab menang; kalau seri, yang tercepat.
    Ajak teman lewat tautan, atau lawan orang lain demi rating.
duel-offer = ⚔️ Duel dengan { $other }: masing-masing lima soal yang sama. Yang paling banyak menjawab menang; kalau seri, yang tercepat.
duel-offer-rated = ⚔️ Duel berperingkat dengan orang lain: masing-masing lima soal yang sama. Yang paling banyak menjawab menang; kalau seri, yang tercepat.
duel-share = Bisa bikin 24 lebih cepat dariku? Lima soal, sekitar dua menit.
duel-challenges-anyone = ⚔️ { $first } menantang siapa saja berduel: masing-masing lima soal yang sama, di chat pribadi denganku. Yang pertama menerima akan main. Berlaku { $time }.
duel-challenges = ⚔️ { $first } menantang { $second } berduel: masing-masing lima soal yang sama, di chat pribadi denganku. Berlaku { $time }.
duel-challenges-you = ⚔️ { $other } menantangmu berduel. Begitu diterima, soal pertamamu langsung muncul. Berlaku { $time }.
duel-is-on = ⚔️ { $first } lawan { $second }: duel dimulai. Keduanya punya { $time } untuk main, dan hasilnya muncul di sini.
duel-is-on-for-you = ⚔️ Duelmu dengan { $other } dimulai. Kamu punya { $time } untuk main.
duel-your-turn = ⚔️ { $other } sudah main. Giliranmu: kamu punya { $time } untuk mulai.
duel-under-way = ⚔️ Duelmu dengan { $other } sedang berlangsung. Hasilnya keluar setelah kalian berdua selesai.
duel-waits-for = ⚔️ Menunggu { $other }, yang punya { $time } untuk main.
duel-waits-link =
    ⚔️ Sekarang giliran temanmu. Tautannya berlaku { $time } lagi:
    { $link }
duel-waits-rated = ⚔️ Hasilmu menunggu pemain berikutnya yang ratingnya dekat, paling lama { $time }. Rating dihitung setelah dia main.
duel-declined = ⚔️ { $second } menolak duel dengan { $first }.
duel-withdrawn = ⚔️ { $first } menarik ajakan duelnya.
duel-expired = ⚔️ Duel kedaluwarsa sebelum keduanya main. Tidak dihitung.
duel-not-counted = ⚔️ Hasil ini tidak menunggu lawan, dan tidak masuk rating.
duel-your-go = Soalmu: { $score }
duel-none-fits = ⚔️ Tidak ada pemain dengan rating setara yang menunggu, jadi kamu main duluan, dan hasilmu menunggu pemain berikutnya.
duel-against = ⚔️ Lawanmu { $name }.
duel-they-solved = ⚔️ { $name } butuh { $time } dtk
duel-they-hinted = ⚔️ { $name } butuh { $time } dtk, dengan petunjuk
duel-they-missed = ⚔️ { $name } gagal di soal itu
duel-they-trail = ⚔️ { $name } belum menyelesaikan soal itu
duel-you-win = ⚔️ <b>Kamu menang!</b>
duel-wins = ⚔️ <b>{ $name } menang.</b>
duel-draw = ⚔️ <b>Seri.</b>
duel-running-score = Skor sejauh ini: { $first } { $score } { $second }
duel-rating = Ratingmu: { $before } → <b>{ $after }</b> ({ $change })
duel-not-rated = Duel ini tidak mengubah rating.
duels-open = ⚔️ Duel terbukamu yang terbaru:
rating-provisional = Tanda ? berarti sementara. Tanda itu hilang setelah lebih banyak duel berperingkat.
stats-rating = ⚔️ Rating: { $rating } · tertinggi { $peak } · { $duels } duel berperingkat
stats-duels = Duel terbaru:
stats-duel-won = · menang atas { $name }
stats-duel-lost = · kalah dari { $name }
stats-duel-drawn = · seri dengan { $name }
top-rating = ⚔️ Rating duel · pemain tetap dalam 30 hari terakhir
top-rating-empty = Belum ada. Perlu sekitar selusin duel berperingkat: /duel
top-rating-off = Ratingmu { $rating }. Dengan lebih banyak duel berperingkat, kamu masuk papan.
no-such-duel = Duel itu tidak dikenal, atau sudah lama selesai. Minta tautan baru.
duel-taken = Duel itu sudah diterima orang lain.
duel-for-another = Duel itu untuk orang lain.
duel-over = Duel itu sudah selesai.
duel-was-declined = Duel itu ditolak.
duel-was-withdrawn = Duel itu ditarik.
duel-has-expired = Duel itu kedaluwarsa.
duel-your-own = Itu ajakanmu sendiri. Tunggu sampai ada yang menerima.
duel-not-invited = Hanya yang ditantang yang bisa menolak.
duel-not-inviter = Hanya penantang yang bisa menariknya.
duel-too-late = Terlambat: duelnya sudah diterima.
duel-stands = Percobaan berperingkat tidak bisa ditarik.
duel-with-whom = Duel perlu orang lain: kirim /duel dengan @nama orang itu, sebagai balasan ke pesannya, atau begitu saja untuk menantang siapa pun.
duel-by-name-in-groups = Aku hanya bisa menantang seseorang lewat namanya di grup yang kalian berdua ikuti. Di sini, /duel memberimu tautan untuk dikirim kepadanya.
duel-guests-unrated = Duel berperingkat butuh akun Telegram. Kamu bisa duel dengan teman lewat tautan.
duel-awaits-operator = Duel berperingkat terakhirmu ditahan karena terlalu cepat. Sampai operator memeriksanya, kamu hanya bisa duel dengan teman.
duel-banned = Operator mengeluarkanmu dari duel berperingkat. Kamu masih bisa duel dengan teman.
too-many-invitations = Kamu punya { $most } undangan terbuka. Tarik satu, atau tunggu sampai ada yang dijawab atau kedaluwarsa.
too-many-waiting = Belum ada lawan yang cocok, dan { $most } hasilmu sudah menunggu. Coba nanti, atau duel dengan teman.
rematch-not-yours = Hanya kedua pemainnya yang bisa minta tanding ulang.
rematch-no-result = Duel itu belum ada hasilnya.
rematch-gone = Pemain itu sudah meninggalkan permainan.

## Rooms

room-invitation =
    🃏 Ruangmu siap. Kirim tautannya, atau kodenya { $code }; mereka tidak perlu akun.
    { $link }
room-invitation-group =
    🃏 Ruang dibuka! Semua mendapat soal yang sama serentak, di layar masing-masing. Poinnya masuk peringkat grup ini.

    Kode { $code }, atau sebagai tamu di browser mana pun: { $link }
room-entrance = 🃏 Ruang { $code } menunggumu. Di browser: { $link }
no-table = Ruang butuh meja, dan bot ini belum punya alamat web untuknya. Operatornya bisa mengisi MAKE24_WEB_URL. Sementara itu, main di sini dengan /deal.
room-needs-https = Ruang yang dibuat di chat butuh alamat https:// untuk mejanya, yang bisa diisi operator di MAKE24_WEB_URL. Sementara itu, buat ruang langsung di meja: tautannya ada di /start lewat chat pribadi.
no-such-room = Tidak ada ruang dengan kode itu. Periksa lagi, atau minta kode baru.
room-locked = Tuan rumah mengunci ruang ini.
room-no-hints = Tidak ada petunjuk untuk soal ini.
room-handed-over = Tempatmu sudah pindah ke perangkat lain.
room-seat-kept = Di sini kamu tidak lagi masuk ke kelasmu. Tempatmu tetap disimpan: masukkan kode pribadimu yang terbaru, lalu gabung lagi.
room-no-way = Itu bukan caranya. Coba yang lain.
room-same-way = Cara itu sudah kamu temukan. Coba yang lain.
room-name-wanted = Tulis namamu untuk masuk ke ruang ini.
room-class-only = Ruang ini khusus satu kelas. Masukkan dulu kode kelas atau kode pribadimu.
room-full = Ruang ini penuh.
room-removed = Kamu tidak lagi di ruang ini.
room-expired = Ruang ini sudah ditutup.
room-needs-two = Sistem gugur butuh dua pemain.
room-field-full = Pemain terlalu banyak untuk sistem gugur. Batasnya { $most }.
room-too-many-teams = Tim terlalu banyak. Batasnya { $most }.
room-too-many-sharers = Terlalu banyak orang di satu perangkat. Selain pemainnya, batasnya { $most }.
room-share-between-games = Tentukan siapa yang berbagi perangkat sebelum atau sesudah permainan.
room-another-pupil = Itu murid lain. Minta dia masuk dengan kode pribadinya, atau gabungkan keduanya di daftar murid.
final-another-finalist = Itu finalis lain.
room-contest-rules = Ruang lomba hanya punya satu permainan, tanpa petunjuk, tambahan waktu, perangkat bersama, atau jeda di tengah soal.
no-such-contest = Lomba itu tidak ada, atau kamu tidak punya babak penyisihan di sana.
no-such-contest-code = Tidak ada lomba dengan kode itu. Tanyakan kepada penyelenggaranya.
contest-organisers-only = Hanya penyelenggara lomba yang bisa melakukannya.
too-many-contests = Lomba terlalu banyak. Batasnya { $most }.
too-many-heats = Babak penyisihan lomba ini sudah penuh: { $most }.
too-many-finalists = Finalis terlalu banyak. Batasnya { $most }.
heat-is-full = Babak penyisihan ini penuh. Batasnya { $most }.
heat-is-played = Babak ini sudah dimainkan. Penyelenggara bisa mengizinkannya diulang.
heats-are-closed = Babak penyisihan lomba ini sudah ditutup.
contest-reopen-first = Penyisihan sudah ditutup. Undurkan dulu waktu penutupannya.
contest-close-first = Tutup dulu penyisihannya.
final-is-for-finalists = Ruang ini untuk finalis lomba. Masuklah seperti saat penyisihan.
final-has-you = Kamu sudah ada di final ini dari perangkat lain.
final-invitation = 🏆 Kamu masuk final { $title }. Ruangnya sudah dibuka.
host-only = Hanya tuan rumah yang bisa melakukannya.
host-does-not-play = Kamu menayangkan ruang ini, bukan ikut main.

## What the table's server says

stored-too-much = Hari ini terlalu banyak yang disimpan dari jaringanmu. Coba lagi besok, atau dari jaringan lain.
slow-down = Terlalu banyak sekaligus. Tunggu satu menit, lalu coba lagi.
request-failed = Ada yang salah, jadi itu belum dilakukan. Coba lagi.
out-of-range = Salah satu setelan itu di luar batas.
guests-only = Nama dan akunmu berasal dari Telegram.
blank-name = Isi nama yang bisa dibaca orang lain.
refused-session = Kamu perlu masuk lagi.
refused-version = Permainan sudah diperbarui. Muat ulang halamannya.
refused-signed-out = Kamu sudah keluar.
refused-malformed = Server tidak bisa membacanya. Muat ulang halamannya.
browser-too-old = Browser ini terlalu lama untuk permainan ini. Perbarui, atau pakai Safari 15.4, Chrome 100, Firefox 100, atau yang lebih baru.
table-no-such-code = Kode itu tidak membuka apa pun. Periksa lagi, atau minta kode terbaru ke gurumu.
table-work-set = Ada tugas baru di { $class }: { $title }
table-work-reminder = Pengingat dari { $class }: { $title } belum dikerjakan.
table-work-reopened = { $class }: { $title } dibuka lagi untukmu.
news-duel = Ada kabar tentang duelmu dengan { $name }.
table-busy = Selesaikan atau akhiri permainanmu dulu.
table-always-solvable = Semua soal di sini punya solusi. Coba petunjuk.
table-usage-solve = Sebut empat kartu, seperti 3 3 8 8 atau A 5 J K.
table-too-many-challenges = Cukup tantangannya untuk hari ini.
table-stop-to-switch = Ada permainan yang berlangsung. Akhiri dulu, untuk main soal { $level }.
table-report-no-row = Baris itu sudah tidak ada di papan.
table-expired = Pilihan itu tidak tersedia.

## Solving

solutions = { $hand } { $count ->
        [0] tidak punya solusi.
       *[other] punya { $count } solusi:
    }
solutions-steps = { $count ->
        [1] Langkah demi langkah:
       *[other] Yang pertama, langkah demi langkah:
    }
explanation = { $hand }, langkah demi langkah:
explanation-all = Dalam satu baris: { $sum }
explanation-others = Semua { $count } solusi: <code>/solve { $cards }</code>

## The coach

technique = { $technique ->
        [adding_up] Menjumlahkan
        [three_times_eight] 3 × 8
        [four_times_six] 4 × 6
        [two_times_twelve] 2 × 12
        [product_then_adjust] Kalikan, lalu sesuaikan
        [dividing_down] Perkecil dengan membagi
        [cancelling_pair] Menyingkirkan pasangan
       *[fraction] Lewat pecahan
    }
page-technique = { technique }
solutions-technique = Teknik: { technique }
think-card = kartu { $card }
think-add = Bisakah { $a }, { $b }, { $c }, dan { $d } menjadi 24 hanya dengan + dan −?
think-add-three = Kartu 1 bisa dipakai sebagai × 1. Bisakah { $a }, { $b }, dan { $c } menjadi 24 dengan + dan −?
think-spare = { $step } sudah 24. Bisakah { $a } dan { $b } menjadi 1 atau 0?
think-factor = Kamu punya { think-card }. Bisakah { $a }, { $b }, dan { $c } menjadi { $goal }?
think-hold = Kamu punya { think-card }, dan { $step } adalah { $result }. Bisakah { $a }, { $b }, dan { $c } menjadi { $goal }?
think-hold-two = Kamu punya { think-card }, dan { $step } adalah { $result }. Bisakah { $a } dan { $b } menjadi { $goal }?
think-start = Mulai dengan { $step }, hasilnya { $result }. Bagaimana { think-card } menjadikannya { $goal }?
think-shared = Pikirkan { $step }. Ada dua kartu { $card }, jadi jabarkan: { $sum }.
think-near = { $step } adalah { $result }, selisihnya { $goal }. Bisakah { $a } dan { $b } menjadi { $goal }?
think-split = Pikirkan { $step }. Bisakah { $a } dan { $b } menjadi { $goal }, lalu { $c } dan { $d } menjadi { $other }?
coach-title = 🎓 <b>Pelatihmu</b>
coach-too-few = Soalnya masih terlalu sedikit. Mainkan sekitar { $count } lagi, di mode apa pun, dan kamu akan tahu kekuatan dan kelemahanmu.
coach-even = Sejauh ini belum ada teknik yang menonjol. Mainkan lebih banyak soal dari segala jenis.
coach-strongest = 💪 Terkuat: <b>{ technique }</b>
coach-weakest = 🎯 Terlemah: <b>{ technique }</b>
coach-weighs = Yang terkuat dan terlemah juga ditentukan oleh waktu dan petunjuk.
coach-counts = Soal yang terpecahkan, dari paling banyak { $most } soal terakhir tiap teknik.
coach-count = { $solved } dari { $played }
coach-unknown = { picture-too-few }: { $list }
coach-offer = Perlu diasah: { stage }. Mulai dengan /drill.
path-how = Tiap tahap berisi pelajaran singkat dan lima soal, tanpa waktu. Tiga terjawab tanpa petunjuk dapat satu bintang, empat dapat dua dan lulus tahap itu, lima dapat tiga. <code>/coach 2</code> memainkan tahap 2.
path-newcomer = Baru di sini? /drill memberi beberapa soal untuk menentukan tahap awalmu.
path-placed = 🎓 Jalurmu dimulai dari: <b>{ stage }</b>. Mainkan dengan /drill.
drills-title = 🎓 Pilih tahap mana saja di jalur ini.
drill-hands-held = Soal sesi ini ada di tugas atau tantangan yang masih terbuka untukmu. Coba setelah itu, atau pilih yang lain.
drill-over = 🏁 Sesi asah selesai: { $count } dari { $hands } tanpa petunjuk.
drill-stopped = Sesi asah hanya dihitung kalau dimainkan sampai akhir.
drill-failed = Perlu { $count } untuk lulus. Coba lagi sekarang, atau sesi ini kembali besok.
drill-passed = Lulus!
drill-standing = Lulus { $passes } dari { $all } kali, { $days ->
        [0] jadwalnya hari ini.
        [1] diulang besok.
       *[other] diulang { $days } hari lagi.
    }
drill-holds = Sudah dikuasai, dan dicoret dari daftarmu.
drill-due = 🎓 Waktunya mengasah: { stage }. Mulai dengan /drill.
lesson-title = 🎓 <b>{ stage }</b>
stage = { $stage ->
        [adding] Penjumlahan
        [taking_away] Pengurangan
        [up_to_twenty] Sampai 20
        [times] Tabel perkalian
        [times_and_more] Kali, lalu satu langkah lagi
        [four_cards] Empat kartu
        [hardest] Soal tersulit
       *[other] { technique }
    }
stage-idea = { $stage ->
        [adding] Jumlahkan dua kartu, lalu tambah kartu ketiga. Mulai dari yang terbesar: untuk 2, 5, dan 1, hitung 5 + 2 = 7, lalu 7 + 1 = 8.
        [taking_away] Kalau jumlahnya terlalu besar, kurangi dengan satu kartu. Dari 2, 3, dan 6, untuk membuat 5: 6 + 2 = 8, lalu 8 − 3 = 5.
        [up_to_twenty] Jumlahkan dua kartu terbesar, lalu lihat berapa lebihnya. Dari 3, 8, dan 9, untuk membuat 14: 9 + 8 = 17, lalu 17 − 3 = 14.
        [times] Cari dua bilangan yang hasil kalinya sama dengan target. Dari 2, 3, dan 4, untuk membuat 20: itu 5 × 4, dan 5 didapat dari 2 + 3.
        [times_and_more] Kalikan supaya dekat dengan target, lalu paskan dengan kartu terakhir. Dari 4, 5, dan 8, untuk membuat 36: 8 × 5 = 40, lalu 40 − 4 = 36.
        [four_cards] Sekarang buat 24 dari empat kartu. Gabungkan dua-dua: 2 + 6 = 8 dan 7 − 4 = 3, lalu 8 × 3 = 24.
        [hardest] Kalau cara biasa gagal, simpan tiap kartu bergantian dan cari berapa yang harus dibuat tiga kartu lainnya. Bisa bilangan besar, bisa juga pecahan.
       *[other] { lesson-idea }
    }
lesson-idea = { $technique ->
        [adding_up] Jumlahkan dulu keempatnya. Kalau kelebihan, jadikan satu kartu pengurang: totalnya turun dua kali nilai kartu itu.
        [three_times_eight] 3 × 8 adalah 24. Simpan 3 atau 8 dan buat pasangannya dari sisanya, atau buat masing-masing dari dua kartu.
        [four_times_six] 4 × 6 adalah 24. Simpan 4 atau 6 dan buat pasangannya dari sisanya, atau buat masing-masing dari dua kartu.
        [two_times_twelve] 2 × 12 adalah 24. Simpan 2 atau 12 dan buat pasangannya dari sisanya, atau buat masing-masing dari dua kartu.
        [product_then_adjust] Kalikan sampai dekat 24, misalnya 18, 20, 21, 28, atau 30, lalu tutup selisihnya dengan sisanya.
        [dividing_down] Naik ke 48, 72, 96, atau 120 lalu bagi kembali, atau bagi kartu besar sampai pas untuk dijumlahkan.
        [cancelling_pair] Dua kartu yang sama menjadi 0 atau 1, dan dua yang berurutan menjadi 1. Singkirkan keduanya, dan sisanya mudah.
       *[fraction] Kalau bilangan bulat tidak berhasil, simpan satu kartu dan cari pecahan yang mengubahnya menjadi 24.
    }
lesson-example = { $technique ->
        [adding_up] Dapat 3, 8, 9, 10? Jumlahnya 30, jadi kurangkan 3: <code>10 + 9 + 8 − 3</code>
        [three_times_eight] Dapat 4, 5, 6, 8? Simpan 8, lalu buat 3: <code>8 × (4 + 5 − 6)</code>
        [four_times_six] Dapat 2, 5, 6, 11? Simpan 6, lalu buat 4: <code>6 × (11 − 5 − 2)</code>
        [two_times_twelve] Dapat 3, 4, 9, 12? Simpan 12, lalu buat 2: <code>12 × (9 − 4 − 3)</code>
        [product_then_adjust] Dapat 2, 4, 5, 6? 5 × 6 kelebihan 6: <code>5 × 6 − 4 − 2</code>
        [dividing_down] Dapat 1, 2, 7, 7? Simpan 2, lalu buat 48: <code>(7 × 7 − 1) ÷ 2</code>
        [cancelling_pair] Dapat 3, 7, 7, 8? Kedua 7 saling menghapus: <code>3 × 8 + 7 − 7</code>
       *[fraction] Dapat 1, 5, 5, 5? Simpan satu 5, lalu buat 24/5: <code>5 × (5 − 1 ÷ 5)</code>
    }
mode-drill-title = Asah teknik
mode-placing-title = Mencari tahapmu
mode-placing-intro = Soalnya makin sulit. Lewati soal pertama yang tidak bisa kamu jawab.
button-drill = Asah: { stage }
button-drills = Semua tahap
button-place = Cari tahapku
button-drill-again = Asah lagi
button-coach = Pelatih
button-practice = Latihan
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
page-mode-drill = Asah teknik
page-mode-placing = { mode-placing-title }
page-stage = { stage }
page-stage-number = Tahap { $number }
page-stars = Bintang: { $stars } dari 3
page-home-coach = Pelatih
page-home-join-live = { page-class-join-live }
page-home-to-do = { page-class-to-do-count }
page-home-coach-about = Naik tahap demi tahap
page-drill-clean = tanpa petunjuk
page-drill-due = Waktunya mengasah: { stage }
page-coach-strongest = Terkuat
page-coach-weakest = Terlemah
page-coach-next = Tahapmu berikutnya
page-coach-offer = Perlu diasah
page-coach-start = Mulai
page-coach-drill-about = Lima soal tanpa waktu. Tiga tanpa petunjuk dapat satu bintang, empat dapat dua dan lulus tahap ini, lima dapat tiga.
page-coach-path = Jalurmu
page-coach-place = { button-place }
page-coach-place-about = Beberapa soal menentukan tahap awalmu. Soalnya makin sulit: lewati soal pertama yang tidak bisa kamu jawab.
page-coach-placed = Jalurmu dimulai dari
page-coach-go-on = Lanjut ke: { stage }
page-coach-weighs = { coach-weighs }
page-coach-counts = { coach-counts }
page-coach-count = { coach-count }

## Notices

no-game = Tidak ada permainan. Mulai dengan /deal.
busy = Selesaikan permainanmu dulu, atau akhiri dengan /stop.
busy-offered-later = Selesaikan permainanmu dulu, atau akhiri dengan /stop. Setelah itu ini kutawarkan lagi.
deferred = Sekarang kamu bisa membuka yang tadi tertunda:
under-way = Permainan sudah berlangsung: lihat soal terbaru.
stop-to-switch = Ada permainan yang berlangsung. Untuk ganti, /stop dulu, lalu kirim <code>/deal { $level }</code>.
file-under-way = Filemu sedang dikirim.
backlog = Sebentar: aku masih mengirim hasil sebelumnya.
private-only = Itu hanya bisa di chat pribadi denganku.
groups-only = Itu hanya bisa di grup.
admins-only = Hanya admin yang bisa mengubah setelan.
admins-deal = Di sini hanya admin yang bisa memulai.
rights-unknown = Aku gagal menanyakan ke Telegram apakah kamu admin. Coba sebentar lagi.
attachment = Aku hanya bisa membaca teks. Ketik hitunganmu, seperti (1+2+3)*4, atau ketuk kartu di bawah soal.
wrong-topic = Di sini permainan hanya ada di topik lain.
level-is-set = Admin sudah menetapkan tingkat grup ini: { $level }. Kirim /deal saja.
level-rises = Admin sudah menetapkan tingkat grup ini meningkat dari mudah ke sulit. Kirim /deal saja.
cancelled = Dibatalkan.
takes-no-arguments = { $command } tidak perlu tambahan apa pun. Kirim perintahnya saja.
live-hand = Tidak bisa selama soal itu dimainkan! Coba petunjuk.
nothing-to-explain = Belum ada soal yang dimainkan di sini. Coba <code>/solve 3 3 8 8</code>.
no-such-challenge = Tantangan itu tidak dikenal. Minta tautannya lagi.
too-many-challenges = Cukup tantangannya untuk hari ini. Lihat /challenges.
saved = Tersimpan. Aturan berubah mulai permainan berikutnya.
expired = Tombol itu kedaluwarsa. Kirim perintahnya lagi.
banned = Pemain { $id } dikeluarkan dari peringkat dunia dan duel berperingkat.{ $refunded ->
        [0] {""}
       *[other] {" "}Lawan yang poin ratingnya dikembalikan: { $refunded }.
    } Untuk membatalkan: <code>/unban { $id }</code>
unbanned = Pemain { $id } kembali ke peringkat dunia.
usage-deal = Kirim /deal, atau pilih satu tingkat: <code>/deal mudah</code>, <code>sedang</code>, atau <code>sulit</code>. Untuk memilih jenis soal: <code>/deal first sums</code>, <code>/deal times tables</code>, <code>/deal junior</code>, <code>/deal target 10 +-</code>.
usage-top = Kirim /top, atau sebut papannya: <code>/top week</code>, <code>daily</code>, <code>rating</code>, <code>rush</code>, atau <code>world</code>.
usage-duel = Kirim /duel saja, atau di grup dengan @nama orang yang kamu tantang.
usage-stats = Kirim /stats, atau <code>/stats picture</code> di chat pribadi.
usage-settings = Kirim /settings saja, lalu ketuk yang kamu mau.
usage-language = Kirim /language saja, lalu ketuk salah satu.
usage-challenges = Kirim /challenges, atau sebut halamannya: <code>/challenges 2</code>.
usage-drill = Kirim /drill, atau sebut nomor teknik, 1 sampai 8: <code>/drill 2</code>. Jalur lengkapnya ada di /coach.
usage-coach = Kirim /coach, atau sebut nomor tahap, 1 sampai { $most }: <code>/coach 2</code>.
usage-practice = Kirim /practice, atau pilih soalnya: <code>/practice first sums</code>, <code>/practice times tables hard</code>, <code>/practice junior every way</code>, <code>/practice target 10 +-</code>.
usage-solve = Beri aku empat kartu, seperti <code>/solve 3 3 8 8</code>, atau kartu dan target: <code>/solve 2 3 5 = 10</code>.
usage-challenge =
    Paling banyak { $most } soal, dan pilihan mana pun berikut ini: <code>/challenge 10 mudah untimed "Pekan 3"</code>

    { order-words }
usage-friends = Kirim /friends, atau sebut papannya: <code>/friends daily</code>, <code>week</code>, atau <code>rating</code>.
usage-report = Kirim /report untuk memilih baris, atau sebut barisnya: <code>/report 3</code>, <code>/report daily 1</code>.
usage-ban = Tulis ID pemain setelah perintah. ID-nya terlihat di /top dan /reports.
unknown-command = Perintah itu tidak dikenal. Lihat /help.
unknown-link = Aku tidak mengenal tautan atau kode itu. Minta yang baru kepada pengirimnya.

## Help

welcome =
    Buat 24 dari empat kartu, dengan + − × ÷.
    Untuk 1, 2, 3, 5: <code>(1 + 2) × (3 + 5)</code>
welcome-private = Kirim /deal untuk mulai.
welcome-group = Kirim /deal untuk berlomba: ketuk atau balas, dan jawaban benar pertama dapat poin.
help-rules = Buat 24 dari empat kartu, masing-masing dipakai sekali, dengan + − × ÷ dan kurung. A=1, J=11, Q=12, K=13. Jawaban benar bernilai 10; waktu habis atau melewati soal mengurangi satu nyawa.
help-private = Ketik jawabanmu, atau ketuk kartu, tanda, kartu.
help-group = Ketuk kartu, tanda, kartu, atau balas soalnya. Jawaban benar pertama dapat poin, dan nyawa dipakai bersama.
help-group-all = Ketuk tombol kartu, tanda, kartu. Yang menjawab benar dalam { seconds } setelah yang pertama juga dapat poin, dan nyawa dipakai bersama.
help-race = Lomba di sini: { $terms }
help-terminal = Perintah: /hint, /skip, /stop, /deal, /rush, /daily, /practice, /coach, /drill, /solve, /top, /stats, /settings, /quit
terminal-again = /deal untuk main lagi; /quit untuk keluar.
terminal-hand-covered = Tekan Enter kalau sudah siap.
terminal-hand-unranked = Aturan khusus: permainan ini tidak masuk daftar terbaikmu.
terminal-run-unranked = Aturan khusus: tidak masuk daftar terbaikmu.
terminal-settings-title =
    ⚙️ <b>Setelan</b>
    <b>Ketat:</b> hasil yang salah mengurangi satu nyawa.
    <b>Jebakan:</b> ada soal yang tanpa solusi.
    Hanya permainan dengan aturan standar yang masuk daftar terbaikmu.
terminal-expired = Setelan atau nilainya tidak ada. Daftarnya di /settings.
terminal-privacy = Tidak ada yang keluar dari komputer ini. Skor dan setelanmu ada di { $folder }: hapus folder itu untuk menghapusnya.
terminal-lacks = Itu tidak bisa di terminal. Yang bisa ada di /help.
bot-description =
    Buat 24 dari empat kartu, dengan + − × ÷.
    Untuk 1, 2, 3, 5: (1 + 2) × (3 + 5)

    Main melawan waktu atau berlatih santai, pecahkan lima soal harian, duel dengan teman, atau berlomba di grup. Guru bisa memberi tugas untuk kelasnya.
bot-short-description = Permainan kartu 24: empat kartu, + − × ÷, buat 24. Main sendiri, duel dengan teman, atau lomba di grup.
command-deal = Mulai permainan
command-rush = Tiga menit, soal sebanyak mungkin
command-cup = Buka piala sistem gugur
command-league = Liga minggu ini
command-drill = Pelajaran singkat, dan lima soal
command-friends = Peringkat di antara temanmu
command-hint = Minta petunjuk
command-skip = Lewati soal ini
command-stop = Akhiri permainan
command-top = Papan peringkat
command-duel = Duel dengan teman, atau cari lawan
command-room = Main bareng langsung di meja
command-daily = Lima soal hari ini
command-practice = Tanpa waktu, tanpa nyawa
command-coach = Jalurmu, dari hitungan awal sampai soal tersulit
command-challenge = Buat paket soal untuk teman atau kelas
command-challenges = Hasil tantanganmu
command-class = Kelas: beri tugas, atau kerjakan tugasmu
command-solve = Jelaskan soal terakhir, atau pecahkan empat kartu
command-stats = Catatanmu
command-settings = Bahasa dan aturan
command-privacy = Datamu
command-help = Cara bermain

## Settings

settings-title =
    ⚙️ <b>Setelan</b>
    Hanya permainan dengan aturan standar yang masuk peringkat dunia.
settings-title-group = ⚙️ <b>Setelan</b> (khusus admin)
button-preset-classic = Klasik
button-preset-friendly = Ramah
button-preset-expert = Ahli
about-classic = <b>Klasik:</b> aturan biasa.
about-friendly = <b>Ramah:</b> soal mudah dari kartu 1–10, masing-masing dua menit, dan semua bisa dapat poin.
about-expert = <b>Ahli:</b> soal sulit, masing-masing 30 dtk, ketat, dengan jebakan.
about-clock = <b>Waktu:</b> batas waktu tiap soal.
about-lives = <b>Nyawa:</b> berkurang satu kalau waktu habis atau soal dilewati.
about-level = <b>Tingkat:</b> sama untuk semua soal, atau meningkat dari mudah ke sulit.
about-level-group = <b>Tingkat:</b> sama untuk semua soal, atau meningkat dari mudah ke sulit. Jika bebas, tingkatnya meningkat kecuali pembagi kartu meminta satu.
about-deck = <b>Kartu:</b> kartu mana saja yang dibagikan.
about-puzzle = <b>Jenis soal:</b> Hitungan awal memakai tiga kartu dengan + dan −, Tabel perkalian tiga kartu dengan keempat tanda, dan 24 Junior empat kartu sampai 9. Pada ketiganya, hasil tiap langkah bilangan bulat. Hanya 24 yang masuk peringkat dunia.
about-target = <b>Target:</b> bilangan yang harus dibuat.
about-signs = <b>Tanda:</b> tanda yang boleh dipakai.
about-traps = <b>Jebakan:</b> ada soal yang tanpa solusi.
about-strict = <b>Ketat:</b> hasil yang salah mengurangi satu nyawa.
about-strict-group = <b>Ketat:</b> hasil yang salah membuat giliran pemain itu hangus.
about-hands = <b>Soal:</b> panjang satu lomba.
about-everyone = <b>Semua dapat poin:</b> jawaban benar lewat tombol dalam { seconds } setelah yang pertama juga dapat poin.
about-news = <b>Kabar duel:</b> pesan saat lawan sudah main.
about-admins = <b>Hanya admin:</b> lomba, piala, dan duel hanya bisa dimulai admin.
about-quiet = <b>Senyap:</b> pesanku tidak berbunyi, dan lomba hanya menyisakan hasilnya.
about-pause = <b>Jeda:</b> waktu tunggu setelah lomba sebelum lomba berikutnya.
about-home = <b>Topik:</b> permainan bisa dibatasi di topik ini saja.
about-language = Otomatis mengikuti bahasamu di Telegram; di grup, bahasa orang yang pertama memulai permainan.
button-settings-house = 🏠 Aturan grup
button-settings-time = ⏱ Waktu dan nyawa
button-settings-cards = 🃏 Kartu
button-settings-puzzle = 🧩 Jenis soal
button-settings-scoring = 🎯 Penilaian
button-settings-language = 🌐 Bahasa
button-back-to-settings = ‹ Kembali
choice-language = { $value ->
        [none] 🌐 Otomatis
       *[other] { $value }
    }
choice-clock = { $value } dtk
choice-lives = { $value } nyawa
choice-level = { $value ->
        [easy] { level-easy }
        [medium] { level-medium }
        [hard] { level-hard }
       *[none] meningkat
    }
choice-level-group = { $value ->
        [none] bebas
       *[other] { choice-level }
    }
choice-deck = { $value ->
        [13] A–K
       *[other] 1–{ $value }
    }
choice-puzzle = { $value ->
        [first_sums] Hitungan awal
        [times_tables] Tabel perkalian
        [junior] 24 Junior
       *[other] 24
    }
choice-target = { $value ->
        [none] Target biasa
       *[other] Buat { $value }
    }
choice-signs = { $value ->
        [none] Tanda biasa
       *[other] { $value }
    }
choice-strict = { $value ->
        [0] Santai
       *[1] Ketat
    }
choice-traps = { $value ->
        [0] Tanpa jebakan
       *[1] Jebakan
    }
choice-hands = { $value } soal
choice-news = { $value ->
        [0] 🔕 Tanpa kabar duel
       *[1] 🔔 Kabar duel
    }
choice-everyone = { $value ->
        [0] Hanya yang pertama
       *[1] Semua dapat poin
    }
choice-admins = { $value ->
        [0] Semua boleh mulai
       *[1] Hanya admin
    }
choice-quiet = { $value ->
        [0] 🔔 Bersuara
       *[1] 🔕 Senyap
    }
choice-pause = { $value ->
        [0] Tanpa jeda
       *[other] { $value } mnt
    }
choice-home = { $value ->
        [none] Topik mana pun
       *[other] Hanya topik ini
    }

## A group's players and seasons, and set times

button-settings-players = 🚫 Pemain
players-title =
    🚫 <b>Pemain</b>
    Ketuk nama untuk melarang pemain itu ikut permainan dan peringkat grup ini. Ketuk lagi untuk mengizinkannya kembali, beserta poinnya.
    Untuk yang tidak ada di daftar, balas pesannya dengan /shutout.
shut-out-done = Pemain itu dilarang ikut. Izinkan kembali lewat Pemain di /settings.
let-back = Pemain itu boleh ikut lagi.
shut-out = Admin melarangmu ikut permainan di grup ini.
too-many-shut-out = Satu grup bisa melarang { $most } pemain. Izinkan satu kembali dulu.
resting = Grup ini memakai jeda antarlomba. Lomba berikutnya bisa dimulai { $minutes } menit lagi.
quiet-needs-right = Aku hanya bisa membereskan pesanku sendiri. Agar jawaban pemain ikut terhapus, jadikan aku admin yang boleh menghapus pesan.
button-settings-season = 🏆 Musim
season-title = 🏆 <b>Musim { $number }</b>
season-question = Di musim baru semua mulai dari 0, dan para pemenang ini tetap tampil di /top. Ini tidak bisa dibatalkan.
button-end-season = Mulai musim baru
season-winners = 🏅 Pemenang musim { $number }
season-ended = Musim sudah berakhir.
season-begun = Musim baru dimulai: /deal
button-settings-schedule = ⏰ Jadwal
schedule-title =
    ⏰ <b>Jadwal</b>
    Lomba atau piala pada jam tertentu, diumumkan lima menit sebelumnya. <b>Lima harian</b> mengirim soalnya pukul { $morning }:00, dan klasemen grup pukul { $evening }:00. Masing-masing berhenti setelah { $count } kali berturut-turut tidak ada yang main.
schedule-off = Mati. Pilih hari dan jamnya.
schedule-stopped = Tidak ada yang main di { $count } permainan terjadwal terakhir, jadi kuhentikan. Admin bisa menyalakannya lagi di /settings.
call-race = ⏰ Lomba dimulai { $minutes } menit lagi.
call-cup = ⏰ Piala dibuka { $minutes } menit lagi.
daily-post = ☀️ Lima soal hari ini sudah siap. Mainkan di chat pribadi, dan klasemen grup kukirim nanti malam.
daily-post-stopped = Tidak ada yang main lima harian selama { $count } hari, jadi aku berhenti mengirimnya. Admin bisa menyalakannya lagi di /settings.
button-race = Lomba
button-cup = Piala
button-daily-post = ☀️ Lima harian
schedule-needs-right = ⚠️ Lomba terakhir gagal kukirim. Aku perlu izin mengirim pesan, di topik yang terbuka.
button-settings-reminder = 🔔 Pengingat harian
reminder-title =
    🔔 <b>Pengingat harian</b>
    Satu pesan pada hari kamu belum main lima harian. Berhenti setelah { $count } kali kamu abaikan.
reminder-off = Mati. Pilih jamnya.
reminder = 🔔 Lima soal hari ini menunggumu.
reminder-last = Kalau yang ini juga terlewat, aku berhenti mengingatkan.
alarm-ask-zone = Zona waktu mana? Ketuk kota, atau kirim yang lain seperti ini: <code>/timezone Tokyo</code> atau <code>/timezone UTC+7</code>
alarm-next = Berikutnya: { $time }
alarm-hour-first = Pilih jamnya dulu.
button-switch-off = Matikan

## The guided first hand

button-guide = Baru kenal 24? Coba dipandu
guide-title = Soal pertamamu
guide-intro = Buat { $target }, tiap kartu dipakai sekali. Kartu, tanda, kartu menggabungkan dua angka jadi satu. Tidak ada batas waktu.
guide-first-card = Kartu dulu: ketuk { $key }
guide-sign = Sekarang tanda: ketuk { $key }
guide-second-card = Sekarang angka satunya: ketuk { $key }
guide-undo = Itu tidak menuju { $target }. Tidak apa-apa: ketuk Urungkan.
guide-solved = Hasilnya { $target }: { $sum }
guide-next = Latihan tidak dibatasi waktu. Di permainan sungguhan kamu melawan waktu, dan soal yang gagal mengurangi satu nyawa.
page-home-guide = { button-guide }
page-guide-title = { guide-title }
page-guide-intro = { guide-intro }
page-guide-first-card = { guide-first-card }
page-guide-sign = { guide-sign }
page-guide-second-card = { guide-second-card }
page-guide-undo = { guide-undo }
page-guide-solved = { guide-solved }
page-guide-next = { guide-next }
page-try-practice = Lama-lama jadi mudah. Coba Latihan: tanpa waktu, petunjuk gratis.
page-deferred = Buka tautan yang tadi tertunda

## Privacy

privacy =
    ID-mu: <code>{ $id }</code>

    Aku menyimpan ID, nama, dan bahasamu; setelan, permainan, skor, statistik, dan sesi asahmu; jawabanmu di harian, tantangan, dan duel; duel dan ratingmu; di grup mana dan dengan siapa kamu main; serta laporanmu. Obrolan tidak pernah disimpan. Kalau admin grup melarangmu ikut, larangan itu tetap berlaku setelah data dihapus.

    Pembuat tantangan melihat nama dan jawabanmu. Lawan duel melihat nama dan waktumu, dan tetap menyimpan hasilnya tanpa namamu kalau kamu menghapus data. Data yang dihapus masih tersimpan di cadangan selama tujuh hari.

    Aku menyimpan kelasmu, dan tugasmu di dalamnya. Guru kelas hanya melihat tugas itu. Kalau kamu menghapus data, daftar siswa tetap menyimpan namamu, tugas mana yang pernah kamu kerjakan, dan penanda pendek yang membawamu kembali ke sana kalau bergabung lagi.
privacy-named = Peringkat dunia menampilkan namamu.
privacy-nameless = Peringkat dunia menampilkanmu sebagai "{ nameless }". Yang pernah berlomba atau berduel lewat undangan denganmu tetap melihat namamu di papan temannya.
confirm-erase = Hapus semua skor, statistik, setelan, dan permainanmu? Kelas yang gurunya hanya kamu ikut terhapus. Ini tidak bisa dibatalkan.
erased = Semua datamu sudah dihapus. Dalam tujuh hari data itu hilang dari cadangan.

## Buttons

button-undo = Urungkan
button-hint = Petunjuk
button-skip = Lewati
button-stop = Akhiri permainan
button-no-solution = Tidak ada solusi
button-next = Lanjut
button-enter = 🙋 Ikut · { $count }
button-extend = ⏳ Semenit lagi
button-begin = ▶️ Mulai sekarang
button-follow = 🔔 Kabari lain kali
button-more = Perintah lain
button-invite-friend = Ajak teman
button-deal = Bagi kartu
button-again = Main lagi
button-resume = Lanjutkan
button-share = Bagikan
button-table = Buka meja
button-room = Main langsung di ruang
button-join = Masuk ruang
button-play-daily = Main lima soal hari ini
button-find-opponent = Cari lawan
button-play-duel = Mainkan soalku
button-open-duel = Buka duel
button-accept = Terima
button-decline = Tolak
button-withdraw = Tarik
button-rematch = Tanding ulang
button-ratings = Rating duel
button-runs = Permainan terbaik
button-rush-board = Sprint terbaik
button-league = Liga
button-last-week = Minggu lalu
button-champions = Para juara
button-open-private = Buka chat pribadi
button-week = Minggu ini
button-all-time = Sepanjang masa
button-whole-season = Semusim
button-world = Dunia
button-group = Grup ini
button-friends = Teman
button-report = Laporkan
button-ban = { $number }. Blokir
button-release = { $number }. Loloskan
button-dismiss = { $number }. Tutup
button-results = { $number }. Hasil
button-hands = Daftar soal
button-csv = File CSV
button-workbook = File Excel
button-preview = Lihat atau tukar soal
button-newer = ‹ Lebih baru
button-older = Lebih lama ›
button-picture = 📈 Grafik kemajuanku
button-hide-name = Sembunyikan namaku
button-show-name = Tampilkan namaku
button-erase = Hapus dataku
button-erase-yes = Ya, hapus semua
button-erase-no = Jangan hapus

## The table's page

page-title = Buat 24
page-tagline = Empat kartu, empat tanda, satu target.
page-loading = Memuat…
page-offline = Tidak ada koneksi. Mencoba lagi…
page-crowded = Terlalu banyak percobaan. Menunggu sebentar…
page-not-sent = Tidak terkirim: belum ada koneksi.
page-load-failed = Layar ini gagal dimuat. Periksa koneksimu.
page-outdated = Permainan sudah diperbarui.
page-unverified = Masuk lewat Telegram ditolak. Tutup permainan lalu buka lagi, atau main sebagai tamu.
page-as-guest = Main sebagai tamu
page-start-again = Mulai lagi
page-reload = Muat ulang
page-retry = Coba lagi
page-back = Kembali
page-close = Tutup
page-cancel = Batal
page-home = Beranda
page-save = Simpan
page-saved = Tersimpan.
page-start = Mulai
page-share = Bagikan
page-copy = Salin
page-copy-link = Salin tautan
page-copied = Tersalin.
page-copy-by-hand = Salin teks ini
page-csv = Unduh CSV
page-workbook = Unduh file Excel
page-you = kamu
page-seconds = { seconds }
page-points = { points }
page-hands = { hands }
page-seconds-a-hand = { seconds } per soal
page-players = { $count } pemain
page-level-easy = Mudah
page-level-medium = Sedang
page-level-hard = Sulit
page-level-rising = Meningkat
page-mode-run = Permainan
page-mode-rush = Sprint
page-mode-practice = Latihan
page-mode-daily = Lima harian
page-mode-challenge = Tantangan
page-mode-room = Ruang
page-play = Main
page-under-way = Lanjutkan: { $mode }, soal { $number }
page-back-to-room = Kembali ke ruang { $code }
page-home-daily = Lima harian
page-home-daily-about = Sama untuk semua
page-home-practice = Latihan
page-home-practice-about = Tanpa waktu
page-home-join = Masuk ruang
page-home-join-about = Dengan kode
page-home-host = Buat ruang
page-home-host-about = Untuk teman, kelas
page-challenges = Tantangan
page-top = Peringkat
page-stats = Statistik
page-solver = Solusi
page-settings = Setelan
page-help = Cara bermain
page-privacy = Privasi
page-cards = Kartu
page-rank = { $value ->
        [1] As
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $value }
    }
page-card-spades = { $rank } sekop
page-card-hearts = { $rank } hati
page-card-diamonds = { $rank } wajik
page-card-clubs = { $rank } keriting
page-plus = tambah
page-minus = kurang
page-times = kali
page-divide = bagi
page-undo = Urungkan
page-hint = Petunjuk
page-skip = Lewati
page-type = Ketik
page-no-solution = Tidak ada solusi
page-next = Lanjut
page-stop = Berhenti
page-send = Kirim
page-your-sum = Hitunganmu
page-hand = Soal { $number }
page-hand-of = Soal { $number } dari { $hands }
page-lives = Nyawa: { $left } dari { $all }
page-how = Buat { $target } dengan semua kartu. Ketuk kartu, tanda, kartu.
page-how-every-way = Temukan semua cara.
page-how-traps = Ada soal yang tanpa solusi.
page-how-strict = Hasil yang salah mengurangi satu nyawa.
page-sign-next = { $step }: sekarang pilih tandanya.
page-card-first = Ketuk kartu dulu.
page-only-undo = Semua kartu sudah dipakai. Urungkan, atau ketuk tumpukannya untuk mengulang.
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
        [first_sums] Tiga kartu, + dan −, dan target sampai 20. Mulai usia sekitar lima tahun.
        [times_tables] Tiga kartu, keempat tanda, dan target dari tabel perkalian.
        [junior] Empat kartu sampai 9 dibuat menjadi 24, dengan bilangan bulat.
       *[other] Empat kartu dari A sampai K dibuat menjadi 24, dengan cara apa saja.
    }
page-division-by-zero = Itu jadi pembagian dengan nol.
page-not-24 = Hasilnya { $value }.
page-will-send = Hasilnya { $target }. Akan dikirim begitu kamu tersambung.
page-will-send-typed = Jawabanmu akan dikirim begitu kamu tersambung.
page-confirm-skip = Ketuk Lewati sekali lagi untuk menyerah di soal ini.
page-again = Server sempat mati. Tidak ada yang hilang, dan waktunya dimulai lagi.
page-face-down = Ketuk Lanjut kalau sudah siap.
page-solved = Terjawab
page-solved-in = Terjawab dalam { $time }
page-end-timed-out = Waktu habis.
page-end-skipped = Dilewati.
page-end-looked-up = Benar, tapi tanpa poin, karena jawabannya sudah dilihat.
page-end-struck-out = Itu nyawa terakhir.
page-end-stopped = Dihentikan.
page-one-way = { $ending } Salah satu caranya { $sum }
page-no-way = { $ending } { $cards } tidak punya solusi.
page-stop-question = Akhiri permainan ini?
page-stop-run = Poinmu sejauh ini tetap dihitung.
page-stop-rush = Soal yang sudah kamu jawab tetap dihitung.
page-stop-set = Tidak bisa dimainkan lagi.
page-stop-yes = Akhiri permainan
page-leave-question = Tinggalkan soal ini?
page-leave-detail = Waktu terus berjalan. Jika habis, soal ini dianggap gagal.
page-leave-yes = Tinggalkan
page-busy = Kamu punya permainan lain yang berlangsung.
page-continue = Kembali ke sana
page-busy-stop = Akhiri, lalu mulai yang ini
page-in-chat = Permainan ini sedang berlangsung di chat.
page-play-here = Main di sini
page-resume = Lanjutkan
page-challenge-paused = Dijeda. Kemajuanmu tersimpan.
page-challenge-invited = Ada tantangan untukmu
page-challenge-name = Pembuatnya dan pemain lain akan melihat namamu. Kesempatanmu satu kali.
page-figure-points = poin
page-figure-solved = terjawab
page-figure-best = rekor
page-figure-best-rush = rekor sprint
page-figure-rank = peringkat
page-figure-time = waktu
page-figure-streak = hari beruntun
page-figure-fastest = tercepat
page-figure-wins = menang lomba
page-rank-number = #{ $rank }
page-new-best = Rekor pribadi baru
page-unranked = Aturan khusus: tidak masuk peringkat.
page-daily-tomorrow = Soal baru tiap tengah malam UTC (07.00 WIB).
page-play-again = Main lagi
page-leaders = Teratas
page-review = Ulasan
page-your-answer = Jawabanmu { $sum }
page-has-no-solution = Soal ini tidak punya solusi.
page-square-solved = terjawab
page-square-hinted = terjawab dengan petunjuk
page-square-missed = tidak terjawab
page-solved-count = { $solved } terjawab
page-still-playing = masih main
page-your-name = Namamu
page-top-runs = Semua
page-top-week = Mingguan
page-top-daily = Harian
page-top-rating = Rating
page-top-rush = Sprint
page-top-rushes = Sprint terbaik
page-top-previous = Sebelumnya
page-top-next = Berikutnya
page-top-everyone = Semua orang
page-top-friends = Teman
page-top-with-friends = Kamu dan temanmu
page-top-no-friends = Ajak seseorang duel, atau berlombalah di ruang atau grup, dan dia akan muncul di sini.
page-top-ratings = Rating duel
page-top-ratings-about = Pemain tetap dalam 30 hari terakhir.
page-top-no-ratings = Belum ada. Perlu sekitar selusin duel berperingkat.
page-own-rating = Untuk sementara ratingmu { $rating }. Dengan lebih banyak duel berperingkat, kamu masuk papan.
page-report = Laporkan
page-report-row = Laporkan { $name }
page-report-question = Laporkan baris ini?
page-report-detail = Kalau tampak curang, operator akan melihat cara mainnya. Pemainnya tidak diberi tahu siapa yang melapor.
page-report-gone = Baris itu sudah tidak ada di papan.
page-reported = Terima kasih. Baris itu masuk daftar operator.
page-top-world = Permainan terbaik sedunia
page-top-guests = Permainan terbaik para tamu
page-top-made-up = Di sini para tamu memakai nama rekaan.
page-top-daily-world = Dunia pada { $day }
page-top-daily-guests = Tamu pada { $day }
page-top-empty = Belum ada skor. Jadilah yang pertama.
page-own-rank = Peringkatmu: #{ $rank }
page-stats-empty = Jawab satu soal, dan catatanmu dimulai di sini.
page-stats-levels = Per tingkat
page-stats-solved = { $solved } dari { $played } terjawab
page-stats-typical = Biasanya { $time }
page-history-weeks = Tiap minggu
page-history-since = { picture-since }
page-history-empty = { picture-empty }
page-history-kept = { picture-kept }
page-history-speed = Detik per jawaban
page-history-rate = Tingkat keberhasilan
page-history-rating = Rating
page-history-numbers = Angkanya
page-history-week = Awal minggu
page-history-time = Waktu
page-history-solved = Terjawab
page-history-mastery = Penguasaan
page-history-too-few = { picture-too-few }
page-history-counts = { coach-counts }
page-history-count = { coach-count }
page-history-coach = Berlatih dengan pelatih
page-solver-cards = Empat kartu
page-solver-about = Ketik atau ketuk empat kartu apa pun untuk melihat semua solusinya, langkah demi langkah.
page-solver-rule = Soal yang kamu lihat jawabannya tidak memberimu apa-apa selama sepuluh menit.
page-solve = Pecahkan
page-solutions = { $count ->
        [0] Tidak ada solusi
       *[other] { $count } solusi
    }
page-rules = Aturan
page-rules-about = Berlaku mulai permainan berikutnya. Hanya permainan dengan aturan standar yang masuk peringkat.
page-setting-language = Bahasa
page-setting-clock = Waktu
page-setting-lives = Nyawa
page-setting-level = Tingkat
page-setting-deck = Kartu
page-setting-puzzle = Jenis soal
page-setting-target = Target
page-setting-signs = Tanda
page-setting-strict = Jawaban salah
page-setting-strict-about = Ketat: hasil yang salah mengurangi satu nyawa.
page-setting-traps = Jebakan
page-setting-traps-about = Dengan jebakan, sekitar satu dari lima soal tidak punya solusi.
page-setting-hands = Soal
page-setting-news = Kabar duel
page-setting-news-about = Pesan di Telegram saat lawan sudah main.
page-setting-seconds = Detik per soal
page-other = Lainnya
page-other-number = { $label }: angka lain
page-guest = Kamu main sebagai tamu
page-guest-about = Browser ini mengingatmu. Di komputer bersama, keluarlah setelah selesai.
page-sign-out = Keluar
page-sign-out-question = Keluar dari browser ini?
page-sign-out-detail = Tamu tidak bisa masuk lagi, jadi kamu akan kehilangan akses ke statistik, tantangan, dan ruangmu. Kelas bisa dibuka lagi dengan kuncinya, atau dengan kode pribadimu.
page-privacy-kept = Yang disimpan
page-privacy-guest = Kamu tamu, yang hanya dikenali lewat kode rahasia di browser ini. Setelah { $days } hari tanpa kunjungan, datamu dihapus.
page-privacy-telegram = Kamu masuk lewat Telegram, sebagai pemain yang sama dengan di chat. ID-mu { $id }.
page-privacy-data = Server menyimpan nama dan bahasamu; setelan, permainan, skor, statistik, dan sesi asahmu; duel dan ratingmu; dengan siapa kamu main, dan laporanmu; serta jawabanmu di lima harian, tantangan, duel, dan ruang.
page-privacy-others = Pembuat tantangan dan tuan rumah ruang melihat nama dan jawabanmu. Lawan duel melihat nama dan waktumu, dan tetap menyimpan hasilnya tanpa namamu kalau kamu menghapus data. Halaman ini tanpa iklan dan tanpa pelacak.
page-privacy-classes = Kelasmu disimpan, begitu juga tugasmu di dalamnya, dan hanya itu yang dilihat gurunya. Tamu yang ada di kelas tidak dihapus karena lama tidak datang; kelas yang dua tahun tidak dibuka guru akan dihapus. Kalau kamu menghapus data, daftar siswa tetap menyimpan namamu dan tugas mana yang pernah kamu kerjakan, serta untuk pemain Telegram, penanda pendek yang mengarah kembali ke baris itu.
page-privacy-contests = Jika kamu ikut penyisihan lomba, para gurunya melihat nama, kelas, jumlah soal selesai, dan waktumu. Itu disimpan 400 hari.
page-hide-name = Sembunyikan namaku
page-hide-name-about = Papan peringkat lalu menampilkanmu sebagai "{ nameless }". Ruang, tantangan, duel lewat undangan, dan papan teman tetap menampilkan namamu.
page-erase-about = Skor, statistik, setelan, dan permainanmu akan dihapus. Cadangan masih menyimpannya selama tujuh hari.
page-erase = Hapus dataku
page-erase-question = Hapus semua datamu?
page-erase-detail = Kelas yang gurunya hanya kamu ikut terhapus. Ini tidak bisa dibatalkan.
page-erase-yes = Ya, hapus semua
page-help-rules = Pakai keempat kartu masing-masing sekali, dengan + − × ÷, untuk membuat 24. A=1, J=11, Q=12, K=13. Pecahan di tengah jalan boleh.
page-help-answering = Cara menjawab
page-help-tap = Ketuk
page-help-tap-about = Kartu, tanda, kartu menggabungkan dua kartu jadi satu tumpukan. Langkah ketiga mengirim jawabanmu.
page-help-drag = Seret
page-help-drag-about = Jatuhkan satu kartu di atas kartu lain, lalu pilih tandanya.
page-help-type = Ketik
page-help-type-about = Tulis seluruh hitungannya, dengan kurung.
page-help-modes = Mode permainan
page-help-run = Jawaban benar bernilai 10, dan waktu habis atau melewati soal mengurangi satu nyawa. Kamu punya tiga petunjuk; soal bernilai 5 setelah satu petunjuk, dan 2 setelah dua.
page-help-rush = { mode-rush-intro }
page-has-seen = sudah melihat soal
page-help-practice = Tanpa waktu, tanpa nyawa, dan petunjuk gratis. Soal yang kamu lewati akan kembali.
page-help-drill = Dari pelatih: pelajaran singkat satu teknik, lalu lima soal yang memerlukannya.
page-help-daily = Lima soal yang sama untuk semua, sekali sehari. Tiap petunjuk menambah 30 dtk pada waktumu.
page-help-duel = Lima soal yang sama melawan satu orang, masing-masing kapan pun sempat. Kalau pergi, soalnya dihitung tidak terjawab.
page-help-challenge = Paket soal dengan tautan, untuk dimainkan teman atau kelas kapan pun sempat.
page-help-room = Semua mendapat soal yang sama pada saat yang sama, di layar masing-masing.
page-help-keyboard = Keyboard
page-key-card = Pilih kartu bernilai itu
page-key-pile = Pilih tumpukan
page-key-sign = Pilih tanda
page-key-move = Pindah antarkartu, dan pilih satu
page-key-reset = Ulangi soal dari awal
page-key-type = Ketik hitungannya
page-days = { days }
page-hours = { hours }
page-mode-duel = Duel
page-duels = Duel
page-duel-pitch = Lima soal, satu lawan
page-duel-about = Kalian mendapat soal yang sama, kapan pun sempat. Yang menjawab terbanyak menang; kalau sama, yang tercepat.
page-duel-guests = Duel berperingkat butuh akun Telegram.
page-duel-name = Lawanmu akan melihatnya.
page-go-on = Lanjutkan
page-find-opponent = Cari lawan
page-find-another = Lawan baru
page-invite-friend = Ajak teman
page-accept = Terima dan main
page-play-hands = Mainkan soalku
page-decline = Tolak
page-withdraw = Tarik
page-duels-all = Semua duel
page-duels-open = Berlangsung
page-duels-recent = Duel terbaru
page-duel-rated = Duel berperingkat
page-duel-your-link = Undanganmu
page-duel-invitation = Bisa bikin 24 lebih cepat dariku? Lima soal, sekitar dua menit.
page-duel-time-left = Kedaluwarsa dalam { $time }.
page-duel-inviting = Menunggu teman
page-about-inviting = Kirim tautannya ke satu teman. Kalian tidak harus main bersamaan.
page-duel-queued = Menunggu lawan
page-about-queued = Hasilmu menunggu pemain berikutnya yang ratingnya dekat, dan rating dihitung setelah dia main.
page-duel-invited = Kamu ditantang
page-about-invited = { $name } menantangmu berduel lima soal, sekitar dua menit. Yang menjawab terbanyak menang; kalau sama, yang tercepat.
page-duel-your-turn = Giliranmu
page-about-your-turn = Lima soalmu melawan { $name } sudah siap.
page-duel-playing = Kamu sedang main
page-about-playing = Soal yang kamu tinggalkan dihitung tidak terjawab.
page-duel-their-turn = Giliran lawan
page-about-their-turn = Hasilnya keluar setelah { $name } main.
page-duel-they-play = Lawan sedang main
page-about-they-play = Hasilnya keluar setelah { $name } selesai.
page-duel-taken = Sudah terisi
page-about-taken = Duel ini sudah punya dua pemain. Mulai duelmu sendiri.
page-duel-declined = Ditolak
page-about-declined = Duel ini ditolak, dan tidak dihitung.
page-duel-withdrawn = Ditarik
page-about-withdrawn = Undangannya ditarik.
page-duel-not-counted = Tanpa rating
page-about-not-counted = Hasil ini tidak menunggu lawan.
page-duel-expired = Kedaluwarsa
page-about-expired = Duel kedaluwarsa sebelum keduanya main. Tidak dihitung.
page-duel-won = Menang
page-duel-lost = Kalah
page-duel-drawn = Seri
page-duel-you-win = Kamu menang!
page-duel-wins = { $name } menang
page-duel-not-rated = Duel ini tidak mengubah rating.
page-duel-had-rematch = Duel itu hanya punya satu tanding ulang, yaitu yang ini.
page-duel-you = Kamu
page-duel-hand = Soal
page-duel-total = Total
page-duel-hints = Tiap petunjuk menambah 30 dtk pada total.
page-duel-face-down = Kalau kamu tidak kembali, sisanya dihitung tidak terjawab.
page-stop-duel = Soal yang tersisa dihitung tidak terjawab.
page-pace = Soal lawanmu
page-pace-live = Langsung · soal { $number }
page-pace-first = Kamu main duluan: tentukan temponya.
page-pace-queued = Belum ada yang cocok. Hasilmu akan menunggu pemain berikutnya.
page-figure-rating = rating
page-figure-change = perubahan
page-figure-peak = tertinggi
page-figure-duels = duel berperingkat
page-figure-rivalry = skor sejauh ini
page-provisional = Tanda ? berarti sementara: hilang setelah lebih banyak duel berperingkat.
page-new-challenge = Tantangan baru
page-challenge-about = Semua yang punya tautannya memainkan soal yang sama, sekali, kapan pun sempat. Batas waktunya mengikuti setelanmu.
page-timed = Melawan waktu
page-untimed = Tanpa waktu
page-make-challenge = Buat tantangan
page-your-challenges = Tantanganmu
page-no-challenges = Kamu belum membuat satu pun.
page-link = Tautan untuk browser
page-link-telegram = Tautan untuk Telegram
page-challenge-invitation = Bisa bikin 24? Coba tantanganku.
page-play-it = Mainkan sendiri
page-results = Hasil
page-nobody-played = Belum ada yang main. Kirim tautannya ke teman atau kelas.
page-and-more = …dan { $count } lagi
page-home-classes = Kelas
page-home-classes-about = Untuk guru dan siswa
page-mode-work = Tugas kelas
page-back-to-class = Kembali ke kelas
page-solution-held = Solusinya menyusul.
page-too-long = Terlalu panjang untuk dikirim. Tempel sedikit demi sedikit.
page-room-for-class = Hanya kelasmu yang bisa masuk, dan tiap permainan dicatat di buku nilainya. Layar ini untuk proyektor.
page-room-ranked = Tampilkan yang teratas ke siswa
page-class-tab-work = Tugas
page-class-tab-pupils = Siswa
page-class-tab-gradebook = Nilai
page-class-tab-settings = Setelan
page-class-all = Semua kelas
page-class-yours = Kelasmu
page-class-archive = Arsip
page-class-you-teach = Kamu mengajar kelas ini
page-class-to-do-count = { $count ->
        [0] Tidak ada tugas
       *[other] { $count } belum dikerjakan
    }
page-class-have-code = Punya kode?
page-class-code = Kode
page-class-code-about = Kode kelas, kode pribadimu, atau kunci guru.
page-class-for-teachers = Untuk guru
page-class-pitch = Beri tugas, lihat siapa yang sudah mengerjakan, dan kelola buku nilai. Siswa tidak perlu akun.
page-class-make = Buat kelas
page-class-make-yes = Buat kelasnya
page-class-name = Nama kelas
page-class-teacher-name = Namamu, seperti yang dikenal siswa
page-class-choose = Pilih…
page-class-joining = Gabung ke kelas
page-class-taught-by = Diajar oleh { $names }
page-class-between-names = { list-separator }
page-class-code-is-of = Ini kode pribadi { $name }. Guru mengetahuinya, jadi di browser pakailah hanya untuk tugas kelas.
page-class-pupil-notice = { class-notice }
page-class-teacher-notice = Kode ini menjadikanmu guru kelas ini. Kamu akan melihat siswa dan hasil kerjanya, dan bisa memberi tugas.
page-class-join = Gabung ke kelas
page-class-join-teacher = Buka sebagai guru
page-class-is-me = Itu aku
page-class-stay = Tetap masuk
page-class-stay-about = Hanya di perangkatmu sendiri. Jika tidak, kamu keluar saat tab ini ditutup atau didiamkan setengah jam.
page-class-signed-in-as = Masuk sebagai { $name }
page-class-sign-out-about = Di komputer bersama, keluarlah setelah selesai.
page-class-sign-out-detail = Nilaimu tetap ada. Untuk membukanya lagi, minta kode pribadimu ke guru. Kamu kehilangan akses ke semua permainanmu yang lain di sini.
page-class-to-do = Belum dikerjakan
page-class-all-done = Tidak ada tugas saat ini.
page-class-your-marks = Nilaimu
page-class-board = Papan kelas
page-class-join-live = Ikut permainan langsung
page-class-times-in = Tenggat memakai zona waktu { $zone }.
page-class-held-note = Gurumu menyembunyikan solusinya sampai tenggat tugas ini.
page-class-pupil-count = { $count ->
        [0] Belum ada siswa
       *[other] { $count } siswa
    }
page-class-first-steps = Undang siswa dengan kode ini, atau tempel nama mereka dan cetak kode pribadi masing-masing.
page-class-paste-names = Tempel nama
page-class-set-work = Beri tugas
page-nearby-title = Pelajaran di komputer ini
page-nearby-play-live = Main bersama kelas sekarang
page-nearby-pupils-go-to = Murid tersambung ke Wi-Fi yang sama, lalu memindai kode atau mengetik:
page-nearby-qr = Kode QR alamatnya
page-nearby-if-it-fails = Jika tidak terbuka
page-nearby-firewall = Izinkan make24 di firewall komputer ini. Jika Wi-Fi memisahkan perangkat, pakai hotspot ponsel.
page-nearby-other-network = Komputer ini juga ada di jaringan lain, dengan alamat { $address }.
page-nearby-not-from-home = Murid tidak bisa menjangkau komputer ini dari rumah. Tugas hanya bisa dikerjakan di jaringannya, selama make24 berjalan.
page-nearby-no-network = Komputer ini tidak ada di jaringan yang bisa dijangkau murid. Sambungkan ke Wi-Fi mereka, lalu mulai lagi pelajarannya.
page-class-play-live = Main langsung
page-class-no-work = Belum ada tugas yang diberikan.
page-class-invite = Undang siswa
page-class-join-at = Di { $address }, ketuk Kelas lalu ketik
page-class-qr = Kode QR tautan kelas
page-class-invitation = Gabung ke kelas { $name } di Buat 24.
page-class-locked-note = Kelas ditutup, jadi tidak ada yang bisa bergabung dengan kode ini. Buka di Setelan.
page-class-archived-note = Kelas ini diarsipkan. Bisa dilihat, tapi tidak bisa diubah.
page-class-zone = Zona waktu
page-class-change = Ubah
page-class-class-code = Kode kelas
page-class-renew = Perbarui
page-class-renew-question = Perbarui kode kelas?
page-class-renew-detail = Kode, tautan, dan kode QR lama tidak berlaku lagi. Siswa yang sudah bergabung tetap ada, dan kode pribadi tidak berubah.
page-class-switch-board = Papan kelas
page-class-switch-board-about = Siswa saling melihat nama dan jumlah soal terjawab.
page-class-switch-lock = Tutup kelas
page-class-switch-lock-about = Kodenya tidak menerima orang baru. Kode pribadi tetap berlaku.
page-class-switch-archive = Arsipkan
page-class-switch-archive-about = Untuk akhir semester: nilai tetap ada, dan tugas tidak bisa lagi diberikan atau dikerjakan.
page-class-teachers = Guru
page-class-owner = Pemilik
page-class-nameless-teacher = Seorang guru
page-class-leave = Keluar dari kelas
page-class-remove-name = Keluarkan { $name }
page-class-remove-teacher-detail = Perlu undangan baru untuk mengajar kelas ini lagi. Tugas yang sudah diberikan tetap ada. Mengeluarkan pemilik lain membatalkan kunci kelas.
page-class-codes-out = { class-codes-out }
page-class-renew-codes = { button-renew-codes }
page-class-keep-codes = { button-keep-codes }
page-class-invite-teacher = Undang guru
page-class-invite-teacher-detail = Guru lain melihat hasil kerja semua siswa, dan bisa memberi tugas serta mengubah daftar siswa. Hanya pemilik yang bisa menghapus kelas.
page-class-invite-teacher-about = Berikan kode ini atau tautannya ke satu guru. Berlaku sekali.
page-class-no-key = Kuncinya milik pemilik kelas. Untuk membuka kelas di perangkat lain, buat undangan dan pakai di sana.
page-class-new-key = Kunci baru
page-class-new-key-detail = Kunci membuka kelas ini sebagai pemiliknya, di perangkat mana pun. Kunci baru menggantikan yang lama.
page-class-key = Kuncimu untuk kelas ini
page-class-key-shown = Catat, dan jangan perlihatkan ke siswa. Kalau diketik di Kelas, kunci ini membuka kelas di perangkat lain, atau saat browser ini melupakanmu. Hanya ditampilkan sekarang.
page-class-key-kept = Sudah kucatat
page-class-key-copied = Kunci guru untuk { $name }: { $key }
page-class-delete = Hapus kelas
page-class-delete-question = Hapus kelas ini?
page-class-delete-detail = Daftar siswa, tugas, dan nilainya terhapus untuk semua orang, dan ini tidak bisa dibatalkan. Unduh buku nilainya dulu.
page-class-delete-yes = Ya, hapus
page-class-add-pupils = Tambah siswa
page-class-names = Nama
page-class-names-about = Satu per baris, atau langsung dari spreadsheet. Masing-masing mendapat kode pribadi.
page-class-added = { $added } ditambahkan.{ $known ->
        [0] {""}
       *[other] {" "}Sudah ada di daftar: { $known }.
    }
page-class-check = Periksa daftar
page-class-check-about = Belum ada yang disimpan. Tentukan isi tiap kolom, dan hapus centang pada baris yang bukan siswa.
page-class-column = Kolom { $number }
page-class-column-name = Nama
page-class-column-id = Nomor induk
page-class-column-unused = Tidak dipakai
page-class-left-aside = Baris yang disisihkan: { $count }. Alasannya tertera di tiap baris.
page-class-aside = { $why ->
        [heading] Judul kolom
        [no_name] Tidak ada nama
        [long_name] Terlalu panjang untuk nama
        [several_names] Mungkin beberapa siswa
        [repeated] Nama yang sama lagi
        [known] Sudah ada di daftar
       *[no_pupil] Sepertinya bukan siswa
    }
page-class-add-ticked = Tambahkan ke daftar: { $count }
page-class-undo-paste = Urungkan tempelan terakhir ({ $count })
page-class-to-match = Ada yang bergabung dengan nama yang ada di daftar.
page-class-match = { class-match }
page-class-same-pupil = { button-same-pupil }
page-class-other-pupil = { button-other-pupil }
page-class-other-device = Di perangkat lain
page-class-leave-detail = { confirm-leave-class }
page-class-joined = Sudah bergabung
page-class-on-telegram = Di Telegram
page-class-not-joined = Belum bergabung
page-class-manage = Kelola { $name }
page-class-no-pupils = Belum ada siswa.
page-class-personal-code = Kode pribadi
page-class-personal-codes = Kode pribadi
page-class-rename = Ganti nama
page-class-rename-detail = Nama hanya berubah di kelas ini.
page-class-extra-time = Waktu tambahan
page-class-extra-time-detail = Berlaku di tugas berwaktu dan permainan langsung. Teman sekelas tidak diberi tahu.
page-class-extra-none = Tidak ada
page-class-extra-percent = { $percent }% lebih lama
page-class-reset = Atur ulang kode
page-class-reset-detail = Untuk kode yang hilang atau tersebar. Kode lama tidak berlaku lagi, dan nilai tetap ada.
page-class-merge = Gabungkan
page-class-merge-detail = Untuk satu siswa yang tercatat dua kali. Baris ini hilang, dan nilainya pindah ke yang lain. Kalau keduanya punya nilai, yang lebih awal dihitung.
page-class-merge-into = Gabungkan ke
page-class-remove = Keluarkan
page-class-remove-detail = Dia keluar dari kelas, dan nilainya di sini dihapus. Ini tidak bisa dibatalkan.
page-class-codes-about = Dengan kode pribadi, siswa bisa masuk di komputer mana pun. Berikan slip masing-masing.
page-class-only-new = Hanya yang belum bergabung
page-class-copy-list = Salin daftar
page-class-print-elsewhere = Telegram tidak bisa mencetak. Salin daftarnya, atau buat kunci di Setelan dan buka kelas di browser.
page-class-slip = Di { $address }, ketuk Kelas lalu ketik kode ini. Jangan beri tahu siapa pun.
page-class-title = Judul
page-class-due-day = Tanggal tenggat
page-class-due-time = Pukul
page-class-due-about = Zona waktu: { $zone }. Kosongkan tanggalnya kalau tanpa tenggat.
page-class-hold = Sembunyikan solusi
page-class-hold-about = Tanpa petunjuk dan solusi sampai tenggat.
page-class-work-kind = Jenis tugas
page-class-work-hands = Soal yang sama untuk semua
page-class-stage-about = Tiap siswa mengerjakan lima soal dari tahap berikutnya masing-masing, tanpa waktu. Kamu bisa melihat tahapnya dan bintangnya.
page-class-preset-about = Latihan dan soal terpandu siswamu mengikutinya, dan tugas baru dimulai dari pilihan ini.
page-class-held = Solusi disembunyikan sampai tenggat
page-class-set-it = Berikan tugas
page-class-due = Tenggat { $time }
page-class-starts = { work-starts }
page-class-when = Mulai nanti, atau ulangi
page-class-start-day = Tanggal mulai
page-class-start-time = Mulai pukul
page-class-weekly = Setiap minggu
page-class-weekly-about = Seminggu setelah dimulai, tugas serupa diberikan dengan soal baru. Edit yang terbaru untuk menghentikannya.
page-class-for-whom = Untuk siapa
page-class-for-all = Seluruh kelas
page-class-for-some = Sebagian siswa
page-class-status-not-set = Tidak ditugaskan
page-class-hinted = Dengan petunjuk: { $count }
page-class-wrong = Dicoba tapi salah: { $count }
page-class-unaided = Terjawab tanpa bantuan
page-class-with-hints = Terjawab dengan petunjuk
page-class-report = Halaman untuk orang tua
page-class-report-about = Dalam permainan ini, anak membentuk sebuah bilangan dari beberapa kartu, dengan + − × ÷.
page-class-report-done = Tugas selesai: { $done } dari { $all }.
page-class-then = Dulu
page-class-now = Sekarang
page-class-level-unaided = { $level }: terjawab tanpa bantuan
page-class-whole-class = Seluruh kelas, tanpa bantuan
page-class-report-next = Yang perlu dilatih berikutnya: { $name }.
page-class-report-note = Dulu dan Sekarang adalah paruh awal dan paruh akhir dari tugas yang selesai. Angka kelas berasal dari tugas yang sama, dan tidak ditampilkan kalau yang mengerjakannya kurang dari lima siswa.
page-class-was-due = Tenggat lewat { $time }
page-class-no-due = Tanpa tenggat
page-class-played-live = Dimainkan langsung
page-class-raced = Balapan, tidak masuk total
page-class-status-done = Selesai
page-class-status-team = Sebagai tim
page-class-status-late = Terlambat
page-class-status-started = Dimulai
page-class-status-missing = Tidak dikerjakan
page-class-status-open = Belum dimulai
page-class-status-erased = Terhapus
page-class-status-absent = Tidak hadir
page-class-status-reopened = Dibuka lagi
page-class-status-count = { $status } { $count }
page-class-hardest-hands = Soal, dari yang tersulit
page-class-techniques = Teknik, dari yang tersulit
page-class-mean-time = { $time } per jawaban
page-class-remind = Ingatkan { $count } yang belum selesai
page-class-remind-question = Kirim pengingat?
page-class-remind-detail = Tiap tugas punya satu. Siswa di Telegram mendapat pesan; yang lain hanya melihatnya kalau halaman ini sedang terbuka, dan menemukan tugasnya di Belum dikerjakan.
page-class-reminded = Pengingat sudah dikirim.
page-class-edit = Edit
page-class-reuse = Pakai lagi
page-class-reuse-title = Berikan di kelas lain
page-class-reuse-in = Kelas
page-class-no-other = Kamu tidak mengajar kelas lain. Buat dulu satu.
page-class-delete-work = Hapus
page-class-delete-work-question = Hapus tugas ini?
page-class-delete-work-detail = Nilai dan jawabannya hilang dari buku nilai. Ini tidak bisa dibatalkan.
page-class-answers = Jawaban
page-class-erased-note = Siswa ini menghapus datanya, termasuk jawaban ini. Hanya kamu yang bisa memberinya kesempatan lagi.
page-class-reopen = Buka lagi untuk siswa ini
page-class-reopen-yes = Buka lagi
page-class-reopen-late = Dia masih bisa mengerjakannya, dan tidak dihitung terlambat.
page-class-reopen-again = Dia mendapat kesempatan lagi dengan soal yang sama. Nilai ini berlaku sampai dia memulainya.
page-class-progress = Kemajuan
page-class-figure-done = tugas selesai
page-class-figure-time = per jawaban
page-class-chart = Porsi soal terjawab
page-class-book-empty = Buku nilai dimulai setelah ada siswa dan tugas.
page-class-find = Cari siswa
page-class-pupil = Siswa
page-class-total = Total
page-class-earlier = Tugas sebelumnya
page-class-later = Tugas berikutnya
page-class-stretch = Tugas { $from }–{ $to } dari { $all }
page-class-book-about = Angka adalah jumlah soal yang terjawab tanpa bantuan: ketuk untuk melihat jawabannya. Total adalah porsinya dari semua soal yang diberikan.
page-pick-title = Judul (opsional)
page-pick-page = { challenges-page }
page-pick-newer = Lebih baru
page-pick-older = Lebih lama
page-pick-source = Soal yang mana
page-pick-drawn = Acak
page-pick-own = Daftarku sendiri
page-pick-technique = Teknik yang diperlukan
page-pick-any = Apa saja
page-pick-more = Pilihan lain
page-pick-changing = Berganti-ganti
page-pick-list-target = Untuk target lain, tulis di akhir baris: = 10
page-pick-list = Soalmu
page-pick-list-about = Satu per baris, paling banyak 50. Ketik, atau tempel dari spreadsheet.
page-pick-preview = Lihat soalnya
page-pick-again = Acak ulang
page-pick-hands = Pratinjau
page-pick-swap = Tukar soal { $number }

## Paper and the whiteboard

page-paper = Kertas dan papan tulis
page-paper-kind = Yang akan dibuat
page-paper-sheet = Lembar kerja
page-paper-cards = Kartu untuk digunting
page-paper-whiteboard = Papan tulis
page-paper-levels = Satu lembar tiap tingkat
page-paper-levels-about = Centang paling banyak tiga. Lembarnya tampak sama, dan hanya titik-titiknya yang membedakan.
page-paper-make = Buat
page-print = Cetak
page-paper-same = Alamat ini selalu memberi soal yang sama. Muat di kertas A4 dan Letter.
page-paper-elsewhere = Telegram tidak bisa mencetak. Salin tautannya, lalu buka di peramban.
page-paper-both-sides = Cetak bolak-balik, dibalik pada sisi panjang, agar solusinya ada di belakang.
page-paper-name = Nama
page-paper-rules = Buat bilangan yang ada di lingkaran. Pakai tiap kartu sekali, dengan { $signs }.
page-paper-whole = { hand-whole }
page-paper-play = Mainkan soal-soal ini
page-paper-key = Kunci jawaban
page-paper-more-ways = dan { $count } lagi
page-paper-clock = Waktu
page-paper-solution = Solusi
page-paper-solution-of = Solusi { $number } dari { $all }
page-paper-how = Siapa yang punya cara? Ketuk sesuai yang ia sebutkan.
page-paper-other-hands = Soal lain

page-room-role = Layar ini
page-room-role-yes = Aku ikut main
page-room-role-no = Hanya proyektor
page-room-scoring = Penilaian
page-room-scoring-yes = Semua dapat poin
page-room-scoring-no = Yang pertama saja
page-room-sound = Suara
page-room-makes-names = Buatkan nama untuk pemain
page-room-hand-over = Pindahkan ke perangkat lain
page-room-hand-over-detail = Untuk pemain yang masuk lagi dari perangkat lain. Ia mendapat nama ini beserta poinnya.
page-room-hand-over-to = Sekarang ia ada sebagai
room-is-empty = Belum ada yang bergabung. Untuk bermain tanpa perangkat, pakai papan tulis.
page-room-goal = Target kelas
page-room-goal-reached = Kalian mencapai target kelas!
page-room-another-way = Cari cara lain
page-room-extend = Tambah 30 dtk
page-room-allow-hints = Izinkan petunjuk
page-room-who-is-stuck = Siapa yang buntu?
page-room-who-is-stuck-detail = Nama mereka akan tampil. Lakukan di layar yang tidak dilihat yang lain.
page-room-look-at-ways = Begini caranya
page-room-together = Bersama-sama kalian memecahkan { $solved } soal!
page-room-good-ways = Kamu menemukan { $count } cara lain.
page-room-good-solves = Kamu memecahkan { $count } soal untuk kelas.
page-room-good-stayed = Kamu bertahan sampai akhir.
page-room-pace = Soal berikutnya muncul
page-room-pace-yes = Otomatis
page-room-pace-no = Saat kuminta
page-room-format = Permainan
page-room-format-together = Bersama
page-room-format-rush = { page-mode-rush }
page-room-format-knockout = Sistem gugur
page-room-format-together-about = Semua mendapat tiap soal bersamaan.
page-room-format-rush-about = Tiga menit, masing-masing dengan lajunya. Melewati soal memotong 10 detik. Yang terbanyak menang.
page-room-format-knockout-about = Selesaikan tiap soal tepat waktu, atau gugur. Semua melihat siapa yang tersisa. Dua terakhir berebut tiga soal.
page-room-confirm-skip = Ketuk Lewati sekali lagi. Waktu dipotong 10 detik.
page-room-rush-done = Semua soal sudah kamu lalui.
page-room-solved-by-all = diselesaikan bersama
page-room-still-in = Tersisa: { $count }
page-room-went-out = Gugur di soal ini: { $count }
page-room-halves = Tempat untuk yang tercepat: { $count }
page-room-last-two = Yang lebih cepat merebut tiap soal. Tiga soal menang.
page-room-you-are-in = Kamu masih bertahan.
page-room-knocked-out = Kamu gugur, tapi boleh ikut untuk senang-senang.
page-room-own-place = Kamu di #{ $place }
page-room-teams = Tim
page-room-team = Tim { $number }
page-room-no-team = Tanpa tim
page-room-team-count = Jumlah tim
page-room-draw-teams = Bagi secara acak
page-room-teams-about = 0 berarti tanpa tim. Untuk memilih sendiri, ketuk pemain.
page-room-teams-average = Skor tim adalah rata-rata anggotanya.
page-room-share = Berbagi perangkat ini
page-room-share-about = Siapa lagi yang bermain di perangkat ini? Hasilnya berlaku untuk semua, sebagai tim.
page-room-share-names = Satu nama per baris
page-room-host-code = Kode tuan rumah
page-room-host-code-about = Catat kode ini. Jika perangkat ini mati, masuklah dengannya di perangkat lain, dan tempat serta kendalimu kembali.
page-room-host-code-detail = Tampilkan hanya di tempat yang tidak terlihat pemain.
page-room-of-heat = Penyisihan { $title }. Para guru lomba melihat nama, kelas, jumlah soal yang kamu selesaikan, dan waktumu.
page-room-of-final = Final { $title }. Semua penonton melihat nama para finalis.
page-contests = Lomba
page-back-to-contest = Kembali ke lomba
page-contest-pitch = Tiap kelas memainkan soal yang sama kapan pun sempat, dan yang terbaik bertemu di final sistem gugur.
page-contest-make = Buat lomba
page-contest-through = Tempat di final
page-contest-closing-day = Penyisihan ditutup pada
page-contest-closes = Penyisihan ditutup { $time }
page-contest-closed = Penyisihan sudah ditutup
page-contest-home = Diselenggarakan oleh
page-contest-home-none = Hanya saya
page-contest-home-about = Jika memilih kelas, semua gurunya ikut menyelenggarakan, dari perangkat mana pun.
page-contest-code-about = Untuk guru lain, bukan untuk murid.
page-contest-enter = Daftar penyisihan
page-contest-who = Siapa yang bermain
page-contest-group = Kelompok tanpa kelas
page-contest-group-name = Nama kelompok
page-contest-who-sees = Guru lain dalam lomba hanya melihat nama, kelas, jumlah soal selesai, dan waktu tiap murid.
page-contest-close = Tutup penyisihan
page-contest-close-detail = Penyisihan yang sedang berjalan berakhir sekarang. Semua guru lalu melihat soal dan seluruh tabel.
page-contest-heats = Penyisihan
page-contest-no-heats = Belum ada yang mendaftar.
page-contest-heat-waiting = Belum dimainkan
page-contest-heat-playing = Ruangnya terbuka
page-contest-heat-played = Sudah dimainkan
page-contest-heat-void = Dibatalkan
page-contest-void-about = Penyisihan yang dibatalkan tidak dihitung. Hasilnya tetap disimpan.
page-contest-average = rata-rata { $solved } selesai
page-contest-play-heat = Main
page-contest-manage = Lainnya untuk { $name }
page-contest-rerun = Mainkan ulang
page-contest-remove-heat = Hapus penyisihan
page-contest-results-go = Hasilnya dihapus dan ruangnya ditutup. Soalnya tetap sama.
page-contest-table = Tabel
page-contest-table-about = Menurut soal selesai, lalu waktu, dengan memperhitungkan waktu tambahan.
page-contest-table-own = Muridmu sendiri. Yang lain tampil setelah penyisihan ditutup.
page-contest-more = Tampilkan lagi
page-contest-hands = Soal
page-contest-final = Final
page-contest-finalist = Finalis
page-contest-winner = Juara
page-contest-replace = Ganti
page-contest-group-about = Mereka masuk ke ruang dengan kodenya.
page-contest-move-detail = Pendatang berikutnya yang masuk ke final dengan kodenya bermain sebagai finalis ini.
page-contest-in-their-place = Penggantinya
page-contest-open-final = Buka final
page-contest-final-code = Finalis sudah diundang. Mereka juga bisa masuk dengan kode { $code }.
page-contest-new-final = Ulangi final
page-contest-new-final-detail = Ruangnya ditutup dan peringkatnya tidak berlaku lagi.
page-contest-change = Ubah ketentuan
page-contest-reopens = Waktu yang lebih lambat membuka penyisihan lagi. Para guru mungkin sudah melihat soalnya.
page-contest-renew = Perbarui kode
page-contest-renew-detail = Kode lama tidak berlaku lagi. Yang sudah mendaftar tetap ikut.
page-contest-delete = Hapus lomba
page-contest-delete-detail = Tabel dan ruangnya hilang selamanya, untuk semua guru.
page-contest-certificates = Sertifikat
page-contest-certificate = Sertifikat
page-contest-print-for = Untuk siapa
page-contest-everyone = Semua peserta
page-contest-print-elsewhere = Telegram tidak bisa mencetak. Buat kunci di pengaturan kelasmu, lalu buka lomba di peramban.
page-contest-award-winner = Juara lomba
page-contest-award-placed = Juara { $place } lomba
page-contest-award-finalist = Finalis lomba
page-contest-award-took-part = Atas keikutsertaan dalam lomba
page-no-fractions = Tidak perlu pecahan
page-make-room = Buat ruang
page-room-code = Kode ruang
page-code-about = Enam huruf dan angka, dari layar tuan rumah.
page-code-wrong = Kode terdiri atas enam huruf dan angka, dan tidak pernah 0, 1, I, L, atau O.
page-join = Masuk
page-another-code = Masukkan kode
page-name-question = Siapa namamu?
page-room-name = Tuan rumah dan pemain lain akan melihatnya.
page-room-title = Ruang { $code }
page-lobby = Lobi
page-join-at = Masuk di { $address } dengan kode
page-qr = Kode QR tautan ruang
page-invite = Undang
page-room-invitation = Main 24 denganku di ruang { $code }.
page-you-are-in = Kamu sudah masuk, { $name }
page-wait-for-start = Menunggu tuan rumah memulai.
page-players-title = Pemain
page-nobody-yet = Nama muncul di sini saat orang bergabung.
page-away = pergi
page-lock = Kunci ruang
page-name = Nama
page-rename = Ganti nama
page-remove = Keluarkan dari ruang
page-remove-detail = Poinnya ikut keluar dari ruang. Kamu bisa menerimanya kembali, beserta poinnya.
page-removed = dikeluarkan
page-let-back-in = Terima kembali
page-full-screen = Layar penuh
page-have-it = { $have } dari { $present } berhasil
page-you-have-it = Kamu berhasil!
page-sit-out = Kamu sudah melihat jawaban soal ini, jadi tidak ikut.
page-pause = Jeda
page-paused = Dijeda
page-paused-left = Sisa waktu { seconds }
page-awaits-players = Tidak ada pemain yang terhubung. Permainan berlanjut saat ada yang kembali.
page-end-hand = Akhiri soal ini
page-next-hand = Soal berikutnya
page-next-in = Lanjut dalam { seconds }
page-wait-for-host = Menunggu tuan rumah.
page-not-this-time = Belum berhasil
page-own-place = Kamu di #{ $place }, dengan { points }
page-solvers = { $count ->
        [0] Tidak ada yang berhasil
       *[other] { $count } berhasil
    }
page-first-solver = Pertama: { $name }
page-found-by = ditemukan { $count } orang
page-unfound = Tidak ada yang menemukan
page-no-leaders = Belum ada yang teratas.
page-finish = Selesai
page-finish-yes = Akhiri permainan
page-finish-question = Akhiri permainan sekarang?
page-finish-detail = Poin sejauh ini menentukan podium.
page-podium = Podium
page-no-winner = Permainan selesai
page-rematch = Tanding ulang
page-earlier-games = Permainan sebelumnya, dalam file
page-earlier-game = Permainan { $number }
page-stay-for-rematch = Tetap di sini untuk tanding ulang.

## Words that players type

words-plus = tambah, ditambah, ditambah dengan, ditambahkan
words-minus = kurang, kurangi, dikurang, dikurangi, dikurangi dengan
words-times = kali, dikali, dikalikan, dikali dengan, dikalikan dengan
words-divided-by = bagi, dibagi, dibagi dengan
words-equals = sama dengan, hasilnya, jadi, menjadi
words-grammar =
    open: buka kurung/kurung buka, close: tutup kurung/kurung tutup,
    cheer: ya/kan/dong/benar/bener/betul/wkwk*
words-numbers =
    0: nol, 1: satu, 2: dua, 3: tiga, 4: empat, 5: lima, 6: enam, 7: tujuh, 8: delapan, 9: sembilan,
    10: sepuluh, 11: sebelas, 12: dua belas/duabelas/selusin, 13: tiga belas/tigabelas,
    14: empat belas, 15: lima belas, 16: enam belas, 17: tujuh belas, 18: delapan belas,
    19: sembilan belas, 20: dua puluh/duapuluh, 30: tiga puluh, 40: empat puluh, 50: lima puluh,
    60: enam puluh, 70: tujuh puluh, 80: delapan puluh, 90: sembilan puluh, 100: seratus/ratus,
    1000: seribu/ribu, 1000000: sejuta/juta
words-cards = 1: as, 11: jek, 12: ratu, 13: raja
words-powers = pangkat*, dipangkat*, kuadrat*, dikuadrat*, kwadrat, kubik
words-other-operations =
    akar*, diakar*, faktorial, logaritma, persen, dibulatkan, setengah*, separuh*, sepertiga*,
    seperempat*, lipat, digandakan
words-units = detik, dtk, menit, mnt, kartu*, angka*, bilangan, poin
words-labels =
    langkah, cara, percobaan, soal, ronde, babak, nomor, tahap, opsi, ke-, jawaban, solusi
words-fillers = dan, lalu, kemudian, terus, trus, lagi, itu, semua, semuanya
words-also-talk = satu, as, kali, bagi, kurang, tambah, jawaban, solusi
words-sayings = kurang lebih, salah satu, bener2, benar2, betul2, lagi2
words-around-no-solution = kayaknya, sepertinya, menurutku, ini
words-no-solution =
    tidak ada solusi, tanpa solusi, gak ada solusi, nggak ada solusi, tidak ada jawaban,
    mustahil, tidak mungkin
words-hint = petunjuk, minta petunjuk, bocoran, kasih petunjuk
words-help = bantuan, tolong, aturan, cara main, cara bermain
words-again = lagi, main lagi, sekali lagi, ulang, ulangi, mulai, main
words-skip = lewati, lewat, menyerah, nyerah, ganti soal
words-stop = berhenti, selesai, sudah, udahan, cukup, keluar
words-dont-know =
    tidak tahu, tidak tau, gak tau, ga tau, nggak tahu, nggak tau, entah, bingung, buntu,
    tidak bisa, gak bisa
words-name-column = nama, nama lengkap, nama siswa, nama murid, nama peserta didik, siswa, murid
words-given-name-column = nama depan
words-family-name-column = nama belakang, nama keluarga
words-id-column = nis, nisn, nipd, nomor induk, no induk
words-other-column = ayah, ibu, wali, orang tua, guru, sekolah, kelas, pengguna, alamat, tanggal
words-summary-row = jumlah, total, rata-rata
words-today = hari ini
words-tomorrow = besok, esok
words-weekdays = senin/sen, selasa/sel, rabu/rab, kamis/kam, jumat/jum, sabtu/sab, minggu/ahad
words-months =
    januari, februari, maret, april, mei, juni, juli, agustus/agu, september, oktober/okt,
    november, desember/des
words-around-a-date = hari, tanggal, tgl, pukul, jam, pada, sampai, sebelum
words-zones =
    Jakarta: Asia/Jakarta, Makassar: Asia/Makassar, Jayapura: Asia/Jayapura,
    Kuala Lumpur: Asia/Kuala_Lumpur, Taipei: Asia/Taipei, Riyadh: Asia/Riyadh
