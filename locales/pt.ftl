# Every text in Portuguese, under the same keys as en.ftl.

## Units

points = { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
seconds = { $seconds } s
hours = { $hours ->
        [1] 1 hora
       *[other] { $hours } horas
    }
days = { $days ->
        [1] 1 dia
       *[other] { $days } dias
    }
hands = { $hands ->
        [1] 1 mão
       *[other] { $hands } mãos
    }
level-easy = fácil
level-medium = médio
level-hard = difícil
list-separator = {", "}
list-and = {" e "}
list-or = {" ou "}
sentence-separator = {" "}
no-name = Jogador
nameless = Anônimo
guest-names = Lontra, Falcão, Panda, Tigre, Golfinho, Coruja, Coala, Lince, Pinguim, Castor, Zebra, Girafa, Leopardo, Ouriço, Flamingo, Esquilo
said-to = { $name }: { $text }

## Modes

mode-practice-title = Prática
mode-practice-intro = Sem relógio e sem vidas. Use /stop quando quiser.
mode-practice-over = Fim da prática. Mãos resolvidas: { $solved }.
mode-daily-title = Cinco do dia
mode-work-title = Tarefa
mode-work-over = Mãos resolvidas: { $solved }. Esta tarefa foi excluída, ou você não está mais na turma.
mode-challenge-title = Desafio
mode-duel-title = Duelo
mode-rush-title = Sprint
mode-rush-intro = Quantas mãos você conseguir em três minutos. Sem dicas, e pular custa 10 s.
mode-cup-title = Copa

## A hand

hand-number = Mão { $number }
hand-number-of = Mão { $number }/{ $hands }
hand-play-off = Desempate
hand-rules = Faça { $target }: cada carta uma vez, com { $signs } e parênteses.
hand-whole = Cada passo deve dar um número inteiro, e nenhum pode dar menos que zero.
hand-every-way = Ache todos os jeitos. A mesma conta em outra ordem não vale duas vezes. Pule quando não tiver mais nenhum.
make-target = Faça { $target }
ways-found = Jeitos encontrados: { $found } de { $all }
ways-all = Todos os jeitos:
way-new = ✅ { $sum } é um jeito novo.
way-repeated = Você já tem esse jeito: é o mesmo que { $sum }.
ways-left = { $count ->
        [1] Falta um jeito.
       *[other] Faltam { $count } jeitos.
    }
every-way = Achar todos os jeitos
next-stage = A próxima etapa
hand-letters = { $letters }.
all-letters = A=1, J=11, Q=12, K=13
hand-how = Digite a resposta, ou toque em carta, sinal, carta.
hand-how-group = Toque em carta, sinal, carta, ou responda a esta mensagem.
hand-how-keypad = Responda pelos botões: carta, sinal, carta.
hand-traps = Algumas mãos não têm solução: nesse caso, responda "sem solução".
hand-strict = Um resultado errado custa uma vida.
hand-strict-race = Um resultado errado custa a sua vez.
hand-unranked = Regras personalizadas: esta partida fica fora do ranking mundial.
hand-set = Só uma tentativa. Cada dica é uma penalidade de { seconds }.
hand-untimed = /stop para pausar.
hand-shrinking = Daqui em diante, o tempo diminui a cada mão.
hand-again = Desculpe, a conexão caiu. Nada se perdeu: aqui está a sua mão de novo.
hand-scheduled = ⏰ Hora da corrida!
hand-covered = Toque em Próxima quando quiser continuar.
hand-covered-limit = Se você esperar mais de { $time } minutos, as mãos restantes contam como perdidas.

## How a hand ended

solved = ✅ { $name }: { $answer } em { $time } s
solved-too = ✅ { $name } em { $time } s
with-prize = { $text }, { $prize }
solved-more = …e mais { $count }
solved-no-solution = sem solução mesmo
prize-looked-up = sem pontos, porque a resposta foi consultada
timed-out = ⏰ Acabou o tempo. { $way }
skipped = ⏭ Mão pulada. { $way }
rush-skipped = ⏭ Mão pulada: custou { seconds }. { $way }
looked-up = ✅ Certo, mas sem pontos, porque a resposta foi consultada. Assim como pular, isso custa uma vida.
struck-out = Era a última vida. { $way }
stopped = Jogo encerrado. { $way }
one-way = Um jeito: { $sum }
no-way = Essa mão não tinha solução.

## Verdicts

right = { $sum } dá { $value }.
wrong-value = { $sum } dá { $value }.
breach-sign = Esta mão é jogada sem { $sign }. Tente com { $signs }.
breach-below-zero = { $step } daria menos que zero. Tire o número menor do maior.
breach-fraction = { $step } não é uma divisão exata. Aqui cada passo dá um número inteiro.
false-step = { $sum } dá { $value }, e não { $claimed }.
division-by-zero = { $sum } divide por zero.
cards-missing = Faltou usar { $cards }.
cards-extra = Está sobrando { $numbers }: esta mão { $held ->
        [0] não tem essa carta
        [1] só tem uma carta assim
        [2] só tem duas cartas assim
        [3] só tem três cartas assim
       *[other] só tem quatro cartas assim
    }.
result-used = O { $number } que você obteve já foi usado: cada resultado entra em um só passo.
go-on = Até aqui, certo. Continue com { $numbers } e envie todos os passos em uma só mensagem.
read-as = Eu li assim: { $sum }.
not-an-answer = Isso não é uma conta.
false-claim = Esta mão tem solução, sim.
flaw-unclosed-bracket = Um parêntese ficou aberto em { $near }.
flaw-stray-bracket = Faltou abrir um parêntese em { $near }.
flaw-missing-number = Falta um número em { $near }.
flaw-missing-sign = Falta um sinal em { $near }.
flaw-power = Sem potências ({ $near }): só + − × ÷.
flaw-factorial = Sem fatoriais ({ $near }): só + − × ÷.
flaw-decimal = Decimal ou fração não é carta ({ $near }): escreva a divisão, como <code>8/3</code>.
flaw-unknown-sign = Não consigo ler { $near }: só + − × ÷ e parênteses.
flaw-unclear = Não entendi { $near }. Envie só a conta, com + − × ÷ e parênteses.
flaw-several-sums = Aí tem mais de uma conta. Envie só a que vale.
flaw-too-long = É longo demais para mim: uma conta, com no máximo { $limit } caracteres.
flaw-too-deep = Parênteses demais: no máximo { $limit } níveis.
try-again = Tente de novo. Tempo restante: { seconds }.
try-again-untimed = Tente de novo.
try-again-undo = Ainda dá para desfazer.
life-lost = Isso custa uma vida: { $hearts }
turn-lost = Você fica de fora do resto desta mão.

## Remarks

too-late = Certo, mas tarde demais!
in-time = Você enviou a tempo, e a mensagem chegou atrasada. A resposta vale.
in-time-life = Você enviou a tempo, e a mensagem chegou atrasada. A vida voltou: { $hearts }
looked-up-race = Certo, mas sem pontos, porque a resposta foi consultada. A mão continua aberta para os outros.
cheer = Certo!
nudge = Responda com uma conta que use cada carta uma vez. Travou? /hint ou /skip.
offer-stuck = Tudo bem. /hint dá um empurrãozinho, e /skip mostra um jeito.
offer-skip = /skip desiste desta mão.
offer-costs-life = Pular custa uma vida.
offer-stop = /stop encerra este jogo.
always-solvable = Aqui toda mão tem solução. Tente /hint ou /skip.
hint-last = 💡 Tente chegar a { $last }.
hint-first = 💡 Comece com { $first } e tente chegar a { $last }.
hint-part = 💡 Faça { $value } com { $cards }, para terminar com { $last }.
hint-start = Comece com { $first }.
hint-no-solution = 💡 Esta mão não tem solução.
hint-prize = Esta mão agora vale { points }.
hint-time = Penalidade nesta mão: { seconds }.
no-hints-left = As dicas acabaram: são três por partida.
no-hints = Este jogo não tem dicas.
hint-by-button = Toque em Dica, abaixo da mão: só você vai ver.
working = { $now } · restam: { $others }
working-cleared = Cartas: { $others }
slip-card-first = Toque primeiro em uma carta.
slip-division-by-zero = Isso seria dividir por zero.
slip-nothing-to-undo = Nada para desfazer.
slip-only-undo = Todas as cartas já foram usadas. Toque em Desfazer.
scored = ✅ Certo, { $prize }
opened-window = ⚡ { $name } conseguiu! Os outros têm { seconds } para pontuar também.
window-open = Agora não dá para pular: a próxima mão já vem.
answer-by-keypad = Aqui use os botões: uma resposta digitada entrega o jogo.
already-solved = Esta você já resolveu. Os outros ainda estão tentando.
confirm-skip = Toque em Pular de novo para desistir desta mão.
proposed = Anotado. Falta mais um jogador.
proposed-skip = { $name } quer pular. Basta mais um /skip.
proposed-stop = { $name } quer parar. Basta mais um /stop.
not-allowed-skip = Por enquanto, só quem deu as cartas ou um admin pode pular.
not-allowed-stop = Por enquanto, só quem deu as cartas ou um admin pode parar a corrida.
admins-stop = Só um admin pode encerrar este jogo antes da hora.
for-fun = Certo! Essa foi só por diversão.
stale = Essa mão já acabou.
answer-too-late = Essa resposta chegou depois de o tempo acabar.

## Results

run-over = 🏁 Fim da partida: <b>{ points }</b>, { $solved ->
        [1] 1 mão resolvida
       *[other] { $solved } mãos resolvidas
    }.
run-best = Seu recorde: { $best }
run-new-best = 🎉 Novo recorde: { $best }
run-rank = Posição mundial: { $rank }º
run-unranked = Regras personalizadas: fora do ranking mundial.
run-try-practice = Vai ficando mais fácil. Em /practice não há relógio nem vidas, e as dicas são grátis.
race-over = 🏁 Fim da corrida.
race-nobody = Desta vez ninguém pontuou.
race-alone = Sem vencedor: uma corrida se ganha contra alguém.
race-top = Ranking do grupo: /top
leaders-level = mais { $count } em empate com o terceiro
also-right = 👏 Mais acertos na mão { $number }: { $names }
play-off = ⚖️ Há { $count } empatados na liderança: { $names }. Entre eles, vence quem resolver esta primeiro.
rush-over = 🏁 Fim do sprint. Mãos resolvidas: <b>{ $solved }</b>.
practice-review = { $count ->
        [1] A mão que você não resolveu volta na próxima vez.
       *[other] As { $count } mãos que você não resolveu voltam na próxima vez.
    }
set-daily = 24 do dia · { $day }
set-challenge = Desafio do 24
set-offer = Você tem uma só tentativa. Ela começa quando você tocar no botão.
set-begun = Você já começou este.
set-played = Você já jogou este.
set-score = { $solved } de { $hands } resolvidas
set-rank = { $rank }º lugar
set-streak = 🔥 Sequência: { days }
set-tomorrow = Novas mãos à meia-noite UTC.
set-left = Pausado. Seu progresso está guardado.
set-unfinished = (jogando)
set-has-seen = 👀 viu as mãos
set-nobody = Ninguém jogou ainda.

## The cup

cup-gathers = 🏆 <b>Tem copa aberta!</b> Toque em Entrar em até { seconds }.
cup-rules = Todos recebem cada mão ao mesmo tempo e respondem pelos botões. Resolva a tempo, ou você está fora. As mãos ficam mais difíceis e o tempo diminui. Quando restarem dois, vence quem levar { $wins } mãos primeiro.
cup-again = Desculpe, a conexão caiu. Quem entrou continua na copa.
cup-entered = Você está na copa.
cup-full = Esta copa está lotada.
cup-starter-only = Só quem abriu a copa ou um admin pode fazer isso.
cup-too-few = Uma copa precisa de dois jogadores.
cup-no-longer = A copa não pode esperar mais.
cup-extended = ⏳ A copa espera mais um pouco: { seconds } para entrar.
cup-has-begun = A copa já começou. Você pode resolver junto, por diversão.
cup-no-skipping = Na copa não dá para pular mãos.
cup-out = ❌ Fora ({ $count }): { $names }
cup-all-stay = Ninguém saiu.
cup-left = Na disputa ({ $count }): { $names }
cup-halves = ⚡ Só passam os { $count } mais rápidos.
cup-final = ⚔️ Final, vence quem fizer { $wins }: { $scores }
cup-over = 🏁 Fim da copa.
cup-off = A copa foi cancelada. São precisos dois jogadores: /cup abre outra.
cup-undecided = 🏁 A copa terminou sem vencedor.

## The league

league-title = 🏅 <b>Liga</b> · semana de { $day }
league-empty = Ainda não houve disputa nesta semana. Comece uma com /deal ou /cup.
league-terms = Os pontos vêm das suas posições em corridas e copas em que { $field } ou mais acertam alguma mão; com mais jogadores, mais pontos. Valem seus { $count } melhores resultados. A semana termina: { $time } ({ $zone }).
league-counts = 🏅 Isso conta para a liga desta semana: /league
league-over = 🏅 <b>A liga da semana de { $day } terminou.</b>
league-new-week = Uma nova semana começou: /league
league-champions = 🏅 <b>Campeões</b>
follow-noted = Vou enviar uma única mensagem no privado quando começar a próxima corrida ou copa desse grupo.
follow-race = 🏁 Uma corrida acaba de começar em { $group }.
follow-cup = 🏆 Uma copa acaba de abrir em { $group }. Vá lá e entre agora.

## Boards

top-world = 🏆 Melhores partidas do mundo
top-group = 🏆 Pontos de corrida do grupo
top-week = esta semana
top-all-time = geral
top-season = temporada { $number }
top-own-runs = 🏆 Suas melhores partidas
top-rush = ⚡ Melhores sprints · mãos resolvidas e o tempo da última
top-rush-empty = Ainda não há sprints. Envie /rush no privado para fazer o primeiro.
top-empty = Ainda não há pontuações. Faça a primeira com /deal.
top-own = Sua posição: { $rank }º · { $score }
top-own-named = { $name }: { $rank }º · { $score }
board-runs = Melhores partidas
board-week = Esta semana
board-daily = Cinco do dia
board-rating = Rating
board-rush = Sprint
board-solved = { $solved ->
        [1] 1 resolvida
       *[other] { $solved } resolvidas
    }
board-empty = Ainda não há pontuações.
friends-title = 👥 Amigos
friends-none = Dispute uma corrida com alguém em um grupo ou sala, ou convide para um duelo, e a pessoa aparece aqui.
stats-title = 📊 { $name }
stats-best = Melhor partida: { points } ({ $day })
stats-no-best = Melhor partida: nenhuma ainda
stats-solved = Mãos resolvidas: { $solved }
stats-level = · { $level }: { $solved } de { $played } ({ $percent }%)
stats-typical = , em geral { $time } s
stats-fastest = Solução mais rápida: { $time } s
stats-wins = Corridas vencidas: { $wins }
stats-no-streak = 🔥 Ainda sem sequência: resolva uma das mãos de /daily todo dia.
picture-speed = ⚡ <b>Velocidade:</b> segundos por solução, semana a semana. Ultimamente, { $time } s.
picture-no-speed = ⚡ <b>Velocidade:</b> nenhuma mão resolvida ainda.
picture-rate = ✔ <b>Taxa de acerto,</b> semana a semana. Ultimamente, { $solved } de { $played }.
picture-no-rate = ✔ <b>Taxa de acerto:</b> nenhuma mão ainda.
picture-mastery = ★ <b>Domínio</b> de cada técnica. { coach-counts }
picture-too-few = Nenhuma mão contada ainda
picture-rating = ⚔ <b>Rating,</b> semana a semana.
picture-no-rating = ⚔ <b>Rating:</b> nenhum ainda. Começa com um duelo ranqueado: /duel
picture-since = Os dados começam na semana de { $day }.
picture-empty = Seu histórico começa na próxima mão.
picture-kept = Ficam guardadas as últimas { $weeks } semanas.
too-many-pictures = Chega de gráficos por enquanto. Tente de novo em um minuto.

## Held play, reports, and the operator's list

held-run = ⚠️ Isso foi mais rápido do que uma pessoa consegue jogar. A partida fica guardada para você, mas retida fora do ranking mundial. O operador do bot pode liberá-la.
held-daily = ⚠️ Isso foi mais rápido do que uma pessoa consegue jogar. O resultado fica guardado para você, mas retido fora do ranking do dia. O operador do bot pode liberá-lo.
held-duel = ⚠️ Isso foi mais rápido do que uma pessoa consegue jogar. O resultado fica guardado para você, mas retido fora do rating. O operador do bot pode liberá-lo.
held-for-good = ⚠️ Isso foi mais rápido do que uma pessoa consegue jogar. Fica guardado para você, mas não conta nos rankings públicos nem para o rating.
refunded = ⚔️ Você perdeu para um jogador que depois foi banido. Pontos de rating devolvidos: { $count }.
released-yours = O operador liberou seus resultados retidos: agora eles valem.
report-title = 🚩 Denunciar uma linha
report-how = Alguma parece trapaça? Toque no número dela, e o operador verá como foi jogada. O jogador não fica sabendo quem denunciou.
report-made = 🚩 Obrigado. Esta linha está na lista do operador:
report-no-row = Esse ranking não tem essa linha. /report lista as linhas.
report-moved = O ranking mudou. Abra-o de novo e escolha a linha.
report-own = Essa linha é sua.
reports-unread = Aqui ninguém lê denúncias, então não é possível enviá-las.
report-again = Você já denunciou essa linha.
too-many-reports = Você pode fazer { $most } denúncias em 24 horas. Tente mais tarde.
case-opened = 🚩 Os resultados de um jogador aguardam sua decisão: /reports
cases-title = 🚩 <b>Denunciados e retidos.</b> Segundos por mão resolvida, da mais fácil à mais difícil. Pessoas demoram mais nas difíceis; um script, não.
cases-none = Não há denúncias nem resultados retidos à espera.
case-reported = denúncias: { $count }
case-held = retido por ser rápido demais
case-run = Partida de { points }, { $day }.
case-rush = Sprint de { points }, { $day }.
case-speed = { $solves ->
        [0] Os tempos não foram guardados.
       *[other] Soluções rápidas demais: { $quick } de { $solves }.
    }
case-duels = Últimos duelos ranqueados
case-times = · { $level }: { $times }
case-closed = Esse caso já foi encerrado.
dismissed = O caso do jogador { $id } foi encerrado. Os rankings ficam como estão.
released = Os resultados retidos do jogador { $id } agora valem.
nothing-held = O jogador { $id } não tem nada retido.
release-banned = O jogador { $id } está banido. Desfaça isso primeiro: <code>/unban { $id }</code>
operators-only = Só o operador do bot pode fazer isso, no privado.

## Choosing hands, and reading what is pasted or typed

order-words =
    <b>Jogo:</b> first sums (primeiras contas), times tables (tabuada), junior, target 10 (alvo 10), +-
    <b>Nível:</b> fácil, médio, difícil
    <b>Baralho:</b> 1-9, 1-10, A-K
    <b>Técnica:</b> adding (somar), 3x8, 4x6, 2x12, adjust (ajustar), dividing (dividir), pair (par), fractions (frações)
    <b>Sem frações:</b> whole
    <b>Sem relógio:</b> untimed
    <b>Título:</b> entre "aspas"
    <b>Suas próprias mãos:</b> abaixo, uma por linha, como <code>3 3 8 8</code>
list-or-filter = Com mãos próprias, não indique nível, baralho nem técnica.
every-way-alone = Achar todos os jeitos é para a prática e para as tarefas.
stage-is-work = A próxima etapa pode ser passada como tarefa. A sua está em /coach.
stage-holds-nothing = Na próxima etapa cada aluno tem mãos diferentes, então não há soluções para ocultar.
too-many-ways = Estas mãos têm mais de { $most } jeitos ao todo. Escolha menos mãos.
paper-too-many = Uma folha ou a lousa comporta no máximo { $most } mãos.
too-few-hands = { $count ->
        [0] Nenhuma mão atende a tudo isso. Escolha outro jogo, alvo ou sinais, aqui ou nos ajustes, ou peça menos.
        [1] Só uma mão atende a tudo isso. Peça uma, ou amplie a escolha.
       *[other] Só { $count } mãos atendem a tudo isso. Peça menos, ou amplie a escolha.
    }
preview-title = As mãos
preview-swap = Toque em um número para trocar a mão por outra de dificuldade parecida. Dá para trocar até alguém começar.
swap-too-late = Estas mãos estão fixas: só podem ser trocadas até alguém começar.
no-other-hand = Todas as outras mãos que servem já estão na lista.
bad-lines =
    { $lines }
    { $more ->
        [0] Nada foi salvo. Corrija a lista e tente de novo.
       *[other] …e mais { $more }. Nada foi salvo. Corrija a lista e tente de novo.
    }
line-not-a-hand = A linha { $line } da lista, “{ $text }”, não tem quatro cartas de 1 a 13 ou A, J, Q, K.
line-not-three-cards = A linha { $line } da lista, “{ $text }”, não tem três cartas e um alvo, como 2 3 5 = 10.
line-no-solution = A linha { $line } da lista, “{ $text }”, não tem solução.
line-same-hand = A linha { $line } da lista, “{ $text }”, repete uma mão da linha { $first }.
line-no-name = A linha { $line } da lista, “{ $text }”, não tem nenhum nome.
line-long-name = A linha { $line } da lista, “{ $text }”, tem um nome com mais de { $most } caracteres.
list-too-long = São mais de { $most } KB de texto. Cole só as colunas necessárias.
no-names = Não há nomes aí. Ponha um por linha.
too-many-names = São { $count } nomes, e uma lista pode ter { $most }.
no-hands = Não há mãos aí. Ponha uma por linha, como <code>3 3 8 8</code>.
too-many-hands = São { $count } mãos, e uma lista pode ter { $most }.
due-unreadable = Não consigo ler “{ $text }” como data. Escreva assim: <code>sexta 17:00</code> ou <code>15 de janeiro</code>.
due-no-such-day = “{ $text }” não existe no calendário. Confira o dia e o mês.
due-two-days = “{ $text }” pode ser dois dias diferentes. Escreva o mês, como <code>15 de janeiro</code>.
due-two-times = “{ $text }” pode ser de manhã ou à tarde. Escreva a hora como <code>05:00</code> ou <code>17:00</code>.
due-date-or-time = Em “{ $text }”, um número pode ser a hora ou parte da data. Escreva a hora com dois-pontos e o mês por extenso, como <code>sexta 17:00</code> ou <code>15 de janeiro 17:00</code>.
due-wrong-weekday = Em “{ $text }”, a data cai em outro dia da semana. Informe um ou outro.
due-skipped = Os relógios são adiantados e pulam “{ $text }”. Escolha uma hora mais tarde.
due-past = “{ $text }” já passou no fuso horário da turma. Escolha uma data posterior.
due-too-far = Faltam mais de { $most } dias para “{ $text }”. Confira o ano.
weekday = { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
weekday-and-time = { weekday } { $time }
no-such-zone = Não sei qual é o fuso horário de “{ $text }”. Informe uma cidade grande, como <code>São Paulo</code> ou <code>Lisboa</code>, ou <code>UTC-3</code>.
several-places = Há mais de um lugar chamado “{ $text }”. Se for <code>{ $zone }</code>, escreva assim. Se não, informe uma cidade grande do seu fuso horário.
zone-now = Hora lá agora: { $time }
title-blank = Está em branco. Escreva algumas palavras.
title-too-long = É longo demais para um título: no máximo { $most } caracteres.

## Challenges

challenge-made = Seu desafio está pronto: { $terms }. Envie este link a um amigo ou a uma turma:
challenge-in-group = 🃏 Um desafio para este grupo: { $terms }. Todos recebem as mesmas mãos, no privado, e têm uma só tentativa.
challenge-see = Resultados: /challenges
challenge-in-browser = Em qualquer navegador: { $link }
challenge-clock = { seconds } por mão
challenge-untimed = sem relógio
challenge-whole = sem precisar de frações
challenge-never-due = Um desafio não tem prazo. Para tarefas com prazo, crie uma turma.
challenges-title = Seus desafios
challenges-page = página { $page }
challenges-number = Desafio { $number }
challenges-none = Você ainda não criou nenhum. Experimente /challenge.
csv-rank = Posição
csv-name = Nome
csv-solved = Resolvidas
csv-points = Pontos
csv-hand-seconds = Mão { $number }: segundos
csv-seconds = Segundos
csv-finished = Concluído
csv-yes = sim
csv-no = não
csv-cards = Mão { $number }: cartas
csv-answer = Mão { $number }: resposta
csv-tries = Mão { $number }: tentativas
csv-hints = Mão { $number }: dicas
csv-league-place = Posição na liga
csv-league-points = Pontos na liga
csv-season-place = Posição na temporada
csv-season-points = Pontos na temporada
csv-week-place = Posição na semana
csv-week-points = Pontos na semana

## Inline mode

inline-placeholder = quatro cartas, como 3 3 8 8
inline-help =
    Dá para me usar para jogar em qualquer conversa, mesmo onde eu não estou. Digite lá e escolha na lista:
    <code>@{ $bot }</code> · um duelo, seu resultado do dia ou seu /challenge mais recente
    <code>@{ $bot } 3 3 8 8</code> · quatro cartas quaisquer como um problema, com a resposta oculta. Como em /solve, essa mão não rende nada para você por dez minutos.
inline-duel = ⚔️ Desafiar esta conversa para um duelo
inline-duel-about = Cinco mãos para cada um. Quem aceitar primeiro joga com você.
inline-duel-sent = ⚔️ { $name } desafia você para um duelo de 24: faça 24 com quatro cartas, cinco vezes, contra o relógio. Joga quem aceitar primeiro, na própria conversa com o bot. Vale por { $time }.
inline-result = Enviar seu resultado
inline-challenge = Enviar seu desafio mais recente
inline-challenge-sent = 🃏 Encare meu desafio do 24: { $terms }. Todos recebem as mesmas mãos e têm uma só tentativa.
inline-puzzle = Enviar { $hand } como problema
inline-puzzle-about = A resposta fica oculta. Esta mão não rende nada para você por dez minutos.
inline-puzzle-raced = Vai sem a resposta, porque há uma corrida com esta mão.
inline-puzzle-sent = 🃏 Você consegue fazer 24 com { $hand }? Use cada carta uma vez, com + − × ÷ e parênteses.
inline-puzzle-answer = Resposta: <tg-spoiler>{ $answer }</tg-spoiler>
inline-puzzle-impossible = Não, é impossível.
inline-unreadable = Digite quatro cartas, como 3 3 8 8
inline-live-hand = Não enquanto essa mão estiver em jogo!
inline-not-played = Você ainda não tem esse resultado para enviar
inline-no-challenge = Você ainda não criou nenhum desafio
inline-no-duel = Você não tem esse duelo em aberto
inline-expired = Esse botão expirou. Peça um novo convite.
button-play-challenge = Encarar o desafio
button-play-24 = Jogar 24

## Classes

classes-title = 🏫 Suas turmas
classes-none =
    🏫 As turmas são para professores e seus alunos: tarefas com prazo e um boletim.

    Professores, toquem em Nova turma. Alunos, abram o link do professor ou enviem /class com o código.
classes-taught = você dá aula
classes-to-do = { $count ->
        [0] nada a fazer
       *[other] { $count } a fazer
    }
class-archived = arquivada
class-page = página { $page } de { $pages }
class-pupils = { $count ->
        [1] 1 aluno
       *[other] { $count } alunos
    }
class-zone = Fuso horário: { $zone }
class-teachers = Aulas com { $names }
class-codes-out = Um professor que saiu ainda conhece o código da turma e os códigos pessoais, e poderia voltar como aluno. Se você os renovar, quem entrou com um código pessoal vai precisar do novo. As notas ficam.
class-step-share = Toque em Convidar alunos para ver o link de entrada.
class-step-work = Toque em Passar tarefa para dar as primeiras mãos.
class-tap-pupil = Toque em um aluno para ver o progresso.
class-link =
    Entre na turma { $class }:
    { $link }
    Ou me envie { $command }
class-link-browser =
    Sem Telegram:
    { $link }
class-link-locked = A turma está fechada para novos alunos. Abra-a em Ajustes.
class-teacher-link =
    Envie este link a um só professor. Funciona uma vez, e permite ver e gerenciar { $class }:
    { $link }
class-board-on = Os alunos veem um ranking com as notas da turma.
class-preset = Jogo: { $preset }
class-board-off = Os alunos veem só as próprias notas.
class-locked-on = O link não deixa mais ninguém entrar.
class-locked-off = Qualquer pessoa com o link pode entrar.
class-join-question = 🏫 Entrar na turma { $class }?
class-join-as = 🏫 Entrar na turma { $class } como { $name }?
class-teach-question = 🏫 Dar aula na turma { $class }? Você verá as tarefas dos alunos e poderá passar outras.
class-notice = Os professores verão seu nome e suas tarefas desta turma: respostas, tentativas erradas, tempos e dicas. Não veem mais nada do que você joga. Os colegas só veem suas notas se um professor ativar o ranking. Se você apagar seus dados, seu nome continua na lista, e suas tarefas aparecem como apagadas.
class-own-name = Você está na lista como { $name }.
class-no-work-yet = Ainda não há tarefas. Eu aviso quando houver.
class-board = 🏆 Mãos resolvidas
ask-class-name = Qual é o nome da turma? Envie um nome, como <code>7º B Matemática</code>.
ask-class-zone = Qual é o fuso horário da turma? Envie uma cidade grande, como <code>São Paulo</code>, ou <code>UTC-3</code>. As tarefas já passadas vencem no mesmo instante de antes.
ask-work =
    Descreva a tarefa em uma mensagem, como
    <code>10 fácil "Semana 1" due sexta 17:00</code>
    Todas as partes são opcionais. Você verá as mãos antes dos alunos.
    Acrescente <code>every way</code> para que achem todas as soluções, ou envie <code>next stage</code> para dar a cada aluno a sua próxima etapa da trilha.

    { order-words }
ask-work-due = Qual é o prazo? Toque em um dia para vencer no fim dele, ou envie uma data, como <code>sexta 17:00</code> ou <code>15 de janeiro</code>.
ask-pupil-name = Envie o nome para a lista da turma.
ask-own-name = Qual é o seu nome, como seu professor o conhece? Envie seu nome e sobrenome.
class-to-match = Alguém entrou com um nome que está na lista. Toque em Alunos para dizer se é o mesmo aluno.
class-match = { $name } entrou com um nome que já está na lista. É o mesmo aluno?
button-same-pupil = Mesmo aluno
button-other-pupil = Outra pessoa
usage-class = Envie /class para ver suas turmas, <code>/class new 7B</code> para criar uma, ou /class com um código para entrar.
usage-work = Não consigo ler isso como tarefa. Informe até 50 mãos e ponha o título entre aspas: <code>10 fácil "Semana 1" due sexta</code>
work-untitled = Tarefa de { $day }
work-live = Jogo ao vivo de { $day }
work-starts = Início: { $time }
work-starts-too-late = O prazo terminaria antes do início. Mude uma das duas datas.
work-for-nobody = Escolha pelo menos um aluno, ou passe para a turma toda.
work-too-many-chosen = Uma tarefa que não é para a turma toda pode ir para no máximo { $most } alunos.
work-signs = 💡 resolvida com dica · ✗ tentativa errada
work-due = prazo: { $due }
work-was-due = venceu: { $due }
work-held = Sem dicas nem soluções até o prazo.
work-draft = Seus alunos ainda não a receberam. Toque em um número para trocar a mão por outra de dificuldade parecida.
work-no-pupils = Ninguém entrou na turma ainda. Quem entrar recebe esta tarefa.
work-reminded = 🔔 O lembrete foi enviado a quem não tinha terminado.
work-hardest = Com mais erros: { $cards }
work-techniques = Técnicas, da mais difícil à mais fácil:
work-seconds = { $time } s
work-news-set = 🏫 Você tem uma nova tarefa.
work-news-reminder = 🔔 Seu professor lembra você desta tarefa.
work-news-reopened = 🏫 Seu professor reabriu esta tarefa para você. Ela não contará como atrasada.
work-erased-own = Você já fez sua tentativa e a apagou. Se quiser outra, peça ao professor.
status-to-do = a fazer
status-missing = não entregue
status-started = iniciada
status-late = atrasada
status-done = feita
status-team = em equipe
status-erased = apagada
status-absent = ausente
status-not-set = não atribuída
status-reopened = reaberta
status-count = { $status }: { $count }
confirm-delete-class = Excluir { $class }, com a lista, as tarefas e as notas? Não dá para desfazer. Para guardá-las, arquive a turma.
confirm-leave-class = Sair desta turma? Você não receberá mais tarefas dela. O professor fica com suas notas, e o link da turma leva você de volta a elas enquanto ela aceitar novos alunos.
confirm-delete-work = Excluir esta tarefa, com as notas de todos? Não dá para desfazer.
confirm-remove-pupil = Remover { $name }, com todas as notas? Não dá para desfazer. Renove também o link, se não quiser que a pessoa volte.
hand-held = Uma só tentativa. Sem dicas nem soluções até o prazo.
hints-held = Seu professor desativou as dicas nesta mão.
solution-held = Seu professor só vai mostrar as soluções depois do prazo.
no-such-class = Essa turma não existe mais, ou você não está nela.
no-such-code = Não conheço esse código. Talvez tenha sido renovado: pergunte ao professor.
no-such-pupil = Esse aluno não está mais na lista.
no-such-work = Essa tarefa foi excluída.
class-is-archived = Esta turma está arquivada. Pode ser consultada, e um professor pode reativá-la.
class-is-locked = Esta turma não aceita novos alunos no momento. Peça ao professor para abri-la.
class-teachers-only = Só os professores da turma podem fazer isso.
class-owners-only = Só o professor titular da turma pode fazer isso.
class-pupils-only = Isso é para alunos, e você dá aula nesta turma.
class-last-teacher = Uma turma precisa de professor. Convide outro antes, ou exclua a turma.
class-already-pupil = Você já está nesta turma, como { $name }. Peça ao professor para juntar os dois registros.
class-one-per-code = Você entrou com um código pessoal, que vale para uma só turma. Saia primeiro.
not-for-pupils = Este navegador está conectado como aluno, por isso não tem rankings públicos nem duelos.
class-name-wanted = Informe seu nome, para o professor saber quem é você.
class-merge-same = Escolha dois alunos diferentes.
work-begun-elsewhere = Você começou isto em outra conta. Termine lá, ou peça ao professor para reabrir.
work-not-open-here = Esta tarefa não está mais aberta aqui. Abra sua turma para ver como ela está.
work-done-as-other = Você já fez isto como { $name }. Peça ao professor para juntar os dois registros.
challenge-held = Isto tem uma mão de uma tarefa sua, cujas soluções estão ocultas. Jogue depois do prazo dela.
work-no-draft = Essa tarefa já foi passada ou substituída. Abra a turma para ver as tarefas.
work-draft-overdue = O prazo dela já passou. Comece de novo com outro prazo.
work-hold-needs-due = As soluções ficam ocultas até o prazo, então informe um.
work-reminded-already = O lembrete desta tarefa já foi enviado. É só um.
too-many-classes = Uma pessoa pode ter { $most } turmas. Exclua uma que já acabou.
too-many-teachers = Uma turma pode ter { $most } professores. Remova um antes.
too-many-pupils = Uma turma pode ter { $most } alunos. Crie outra turma para os demais.
too-many-accounts = Um aluno pode entrar por { $most } contas. Um professor pode redefinir o código dele.
too-much-work = Uma turma pode ter { $most } tarefas. Exclua algumas, ou crie outra turma.
too-much-held = Uma turma pode reter as soluções de { $most } tarefas de cada vez. Espere alguma vencer, ou passe esta sem reter.
csv-out-of = De um total de
csv-done = Feitas
csv-late = Atrasadas
csv-missing = Não entregues
csv-work-score = { $title }: resolvidas de { $hands }
csv-work-status = { $title }: situação
csv-work-status-due = { $title }: situação, prazo { $due }
csv-work-hinted = { $title }: dessas, com dica
csv-id = Matrícula
csv-unaided-share = Parcela resolvida sem ajuda
csv-unaided = Resolvidas sem ajuda
csv-hinted = Resolvidas com dica
csv-wrong = Mãos com tentativas erradas
csv-work = Tarefa
csv-set = Passada em
csv-due = Prazo
csv-heat = Bateria
csv-team = Equipe
csv-final-place = Lugar na final
button-new-class = ➕ Nova turma
button-classes = Todas as turmas
button-join-class = Entrar na turma
button-teach = Dar aula na turma
button-back = Voltar
button-cancel = Cancelar
button-leave-class = Sair
button-leave-yes = Sim, sair
button-own-work = Minhas tarefas
button-play-work = ▶️ Começar
button-set-work = ➕ Passar tarefa
button-class-link = Convidar alunos
button-renew = Renovar o link
button-pupils = Alunos
button-gradebook = Boletim
button-class-settings = Ajustes
button-rename = Renomear
button-zone = Fuso horário
button-board-on = Ativar o ranking
button-board-off = Desativar o ranking
button-lock = Fechar para novos alunos
button-unlock = Abrir para novos alunos
button-invite-teacher = Convidar professor
button-remove-teacher = Remover prof. { $name }
button-stop-teaching = Deixar esta turma
button-renew-codes = Renovar os códigos
button-keep-codes = Mantê-los
button-archive = Arquivar
button-unarchive = Reativar
button-delete = Excluir
button-delete-yes = Sim, excluir
button-remove = Remover
button-remove-yes = Sim, remover
button-hold-solutions = Ocultar soluções até o prazo
button-show-solutions = Permitir dicas e soluções
button-start-again = Começar de novo
button-set-draft = ✅ Enviar aos alunos
button-remind = 🔔 Lembrar quem falta
button-work-hands = As mãos
button-due = Prazo
button-reopen = Reabrir para este aluno

## Duels

duel-link =
    ⚔️ Duele com um amigo: cinco mãos para cada um, quando quiserem. Vence quem resolver mais e, no empate, o mais rápido. Envie este link. É para um só amigo e vale por { $time }.
    { $link }
duel-choice =
    ⚔️ <b>Um duelo:</b> as mesmas cinco mãos para cada um, quando você quiser. Vence quem resolver mais; no empate, quem for mais rápido.
    Convide um amigo por link, ou jogue com um desconhecido, valendo rating.
duel-offer = ⚔️ Um duelo com { $other }: as mesmas cinco mãos para cada um. Vence quem resolver mais; no empate, quem for mais rápido.
duel-offer-rated = ⚔️ Um duelo ranqueado com um desconhecido: as mesmas cinco mãos para cada um. Vence quem resolver mais; no empate, quem for mais rápido.
duel-share = Você faz 24 mais rápido que eu? Cinco mãos, uns dois minutos.
duel-challenges-anyone = ⚔️ { $first } desafia qualquer um para um duelo: as mesmas cinco mãos para cada um, no privado comigo. Joga quem aceitar primeiro. Vale por { $time }.
duel-challenges = ⚔️ { $first } desafia { $second } para um duelo: as mesmas cinco mãos para cada um, no privado comigo. Vale por { $time }.
duel-challenges-you = ⚔️ { $other } desafia você para um duelo. Ao aceitar, sua primeira mão sai na hora. Vale por { $time }.
duel-is-on = ⚔️ { $first } contra { $second }: o duelo começou. Os dois têm { $time } para jogar, e o resultado aparece aqui.
duel-is-on-for-you = ⚔️ Seu duelo com { $other } começou. Você tem { $time } para jogar suas mãos.
duel-your-turn = ⚔️ { $other } já jogou. Sua vez: você tem { $time } para começar.
duel-under-way = ⚔️ Seu duelo com { $other } está em andamento. O resultado sai quando os dois terminarem.
duel-waits-for = ⚔️ Esperando { $other }, que tem { $time } para jogar.
duel-waits-link =
    ⚔️ Agora é a vez do seu amigo. O link vale por mais { $time }:
    { $link }
duel-waits-rated = ⚔️ Sua tentativa espera o próximo jogador de rating parecido, por até { $time }. Ela conta para o rating depois que ele jogar.
duel-declined = ⚔️ { $second } recusou o duelo com { $first }.
duel-withdrawn = ⚔️ { $first } retirou o duelo.
duel-expired = ⚔️ O duelo expirou antes de os dois jogarem. Não vale nada.
duel-not-counted = ⚔️ Esta tentativa não espera adversário e não conta para o rating.
duel-your-go = Suas mãos: { $score }
duel-none-fits = ⚔️ Ninguém de rating parecido está esperando. Você joga primeiro, e sua tentativa espera o próximo jogador.
duel-against = ⚔️ Você joga contra { $name }.
duel-they-solved = ⚔️ { $name } levou { $time } s
duel-they-hinted = ⚔️ { $name } levou { $time } s, com dica
duel-they-missed = ⚔️ { $name } não resolveu essa
duel-they-trail = ⚔️ { $name } ainda não terminou essa
duel-you-win = ⚔️ <b>Você venceu!</b>
duel-wins = ⚔️ <b>{ $name } venceu.</b>
duel-draw = ⚔️ <b>Empate.</b>
duel-running-score = Placar até agora: { $first } { $score } { $second }
duel-rating = Seu rating: { $before } → <b>{ $after }</b> ({ $change })
duel-not-rated = Este duelo não altera o rating.
duels-open = ⚔️ Seus duelos em aberto mais recentes:
rating-provisional = O ? indica rating provisório. Ele some depois de mais duelos ranqueados.
stats-rating = ⚔️ Rating: { $rating } · máximo { $peak } · { $duels ->
        [1] 1 duelo ranqueado
       *[other] { $duels } duelos ranqueados
    }
stats-duels = Duelos recentes:
stats-duel-won = · venceu { $name }
stats-duel-lost = · perdeu para { $name }
stats-duel-drawn = · empatou com { $name }
top-rating = ⚔️ Rating dos duelos · jogadores regulares dos últimos 30 dias
top-rating-empty = Ninguém ainda. É preciso cerca de uma dúzia de duelos ranqueados: /duel
top-rating-off = Seu rating é { $rating }. Com mais duelos ranqueados, você entra no ranking.
no-such-duel = Não conheço esse duelo, ou ele acabou faz tempo. Peça um novo link.
duel-taken = Outra pessoa já aceitou esse duelo.
duel-for-another = Esse duelo é para outra pessoa.
duel-over = Esse duelo já acabou.
duel-was-declined = Esse duelo foi recusado.
duel-was-withdrawn = Esse duelo foi retirado.
duel-has-expired = Esse duelo expirou.
duel-your-own = Esse convite é seu. Espere alguém aceitar.
duel-not-invited = Só quem foi desafiado pode recusar.
duel-not-inviter = Só quem desafiou pode retirar.
duel-too-late = Tarde demais: o duelo já foi aceito.
duel-stands = Uma tentativa ranqueada não pode ser retirada.
duel-with-whom = Um duelo precisa de outra pessoa: envie /duel com o @nome dela, em resposta a ela, ou sozinho para desafiar qualquer um.
duel-by-name-in-groups = Só posso desafiar alguém pelo nome em um grupo em que vocês dois estejam. Aqui, /duel dá um link para você enviar.
duel-guests-unrated = Duelos ranqueados exigem uma conta do Telegram. Você pode duelar com um amigo por link.
duel-awaits-operator = Seu último duelo ranqueado foi retido por ser rápido demais. Até o operador analisar, você só pode duelar com amigos.
duel-banned = O operador tirou você dos duelos ranqueados. Você ainda pode duelar com um amigo.
too-many-invitations = Você tem { $most } convites em aberto. Retire um, ou espere um ser respondido ou expirar.
too-many-waiting = Ninguém combina agora, e { $most } tentativas suas já estão esperando. Tente mais tarde, ou duele com um amigo.
rematch-not-yours = Só os dois que jogaram podem pedir revanche.
rematch-no-result = Esse duelo ainda não tem resultado.
rematch-gone = Esse jogador saiu do jogo.

## Rooms

room-invitation =
    🃏 Sua sala está pronta. Envie o link, ou o código { $code }; ninguém precisa de conta.
    { $link }
room-invitation-group =
    🃏 Tem sala aberta! Todos recebem a mesma mão ao mesmo tempo, cada um na sua tela. Os pontos vão para o ranking deste grupo.

    Código { $code }, ou como visitante em qualquer navegador: { $link }
room-entrance = 🃏 A sala { $code } espera por você. No navegador: { $link }
no-table = As salas precisam da mesa, e este bot não tem um endereço web para ela. O operador pode definir MAKE24_WEB_URL. Enquanto isso, jogue aqui com /deal.
room-needs-https = Uma sala criada em uma conversa precisa de um endereço https:// para a mesa, que o operador pode definir em MAKE24_WEB_URL. Enquanto isso, crie a sala na própria mesa: /start no privado tem o link.
no-such-room = Não há sala com esse código. Confira, ou peça um novo.
room-locked = O anfitrião trancou esta sala.
room-no-hints = Não há dicas para esta mão.
room-handed-over = Seu lugar passou para outro aparelho.
room-seat-kept = Aqui você não está mais conectado à sua turma. Seu lugar está guardado: digite seu código pessoal atual e entre de novo.
room-no-way = Esse não é um jeito. Tente outro.
room-same-way = Você já tem esse jeito. Tente outro.
room-name-wanted = Informe seu nome para entrar nesta sala.
room-class-only = Esta sala é de uma turma. Digite antes o código dela ou seu código pessoal.
room-full = Esta sala está cheia.
room-removed = Você não está mais nesta sala.
room-expired = Esta sala foi fechada.
room-needs-two = Um mata-mata precisa de dois jogadores.
room-field-full = Jogadores demais para um mata-mata. O limite é { $most }.
room-too-many-teams = Equipes demais. O limite é { $most }.
room-too-many-sharers = Gente demais em um aparelho. Além do jogador, o limite é { $most }.
room-share-between-games = Diga quem divide um aparelho antes ou depois de uma partida.
room-another-pupil = É outro aluno. Peça que entre com o código pessoal, ou junte os dois em Alunos.
final-another-finalist = É outro finalista.
room-contest-rules = A sala de um torneio tem uma só partida, sem dicas, tempo adicional, aparelhos divididos ou pausa durante uma mão.
no-such-contest = Esse torneio não existe ou você não tem bateria nele.
no-such-contest-code = Nenhum torneio tem esse código. Pergunte a quem o organiza.
contest-organisers-only = Só quem organiza o torneio pode fazer isso.
too-many-contests = Torneios demais. O limite é { $most }.
too-many-heats = Este torneio já tem todas as baterias possíveis: { $most }.
too-many-finalists = Finalistas demais. O limite é { $most }.
heat-is-full = Esta bateria está cheia. O limite é { $most }.
heat-is-played = Esta bateria já foi jogada. Quem organiza pode deixar repeti-la.
heats-are-closed = As baterias deste torneio estão encerradas.
contest-reopen-first = As baterias estão encerradas. Primeiro marque um encerramento mais tarde.
contest-close-first = Primeiro encerre as baterias.
final-is-for-finalists = Esta sala é para os finalistas de um torneio. Entre como entrou na sua bateria.
final-has-you = Você já está nesta final em outro aparelho.
final-invitation = 🏆 Você está na final de { $title }. A sala está aberta.
host-only = Só o anfitrião pode fazer isso.
host-does-not-play = Você está exibindo esta sala, não jogando nela.

## What the table's server says

stored-too-much = Hoje já foi salvo demais a partir da sua rede. Tente amanhã ou de outra rede.
slow-down = Foi muita coisa de uma vez. Espere um minuto e tente de novo.
request-failed = Algo deu errado e isso não foi feito. Tente de novo.
out-of-range = Um desses ajustes está fora do limite.
guests-only = Seu nome e seu acesso vêm do Telegram.
blank-name = Informe um nome que os outros consigam ler.
refused-session = Você precisa entrar de novo.
refused-version = O jogo foi atualizado. Recarregue a página.
refused-signed-out = Você saiu.
refused-malformed = O servidor não conseguiu ler isso. Recarregue a página.
browser-too-old = Este navegador é antigo demais para o jogo. Atualize-o, ou use Safari 15.4, Chrome 100, Firefox 100 ou mais recente.
table-no-such-code = Esse código não abre nada. Confira, ou peça o atual ao professor.
table-work-set = Nova tarefa em { $class }: { $title }
table-work-reminder = Lembrete de { $class }: ainda falta fazer { $title }.
table-work-reopened = { $class }: { $title } foi reaberta para você.
news-duel = Há novidades no seu duelo com { $name }.
table-busy = Termine ou encerre seu jogo primeiro.
table-always-solvable = Aqui toda mão tem solução. Tente uma dica.
table-usage-solve = Informe quatro cartas, como 3 3 8 8 ou A 5 J K.
table-too-many-challenges = Chega de desafios por hoje.
table-stop-to-switch = Há um jogo em andamento. Encerre-o primeiro, para jogar no nível { $level }.
table-report-no-row = Essa linha saiu do ranking.
table-expired = Essa opção não está disponível.

## Solving

solutions = { $hand } { $count ->
        [0] não tem solução.
        [1] tem uma solução:
       *[other] tem { $count } soluções:
    }
solutions-steps = { $count ->
        [1] Passo a passo:
       *[other] A primeira, passo a passo:
    }
explanation = { $hand }, passo a passo:
explanation-all = Em uma linha: { $sum }
explanation-others = Todas as { $count } soluções: <code>/solve { $cards }</code>

## The coach

technique = { $technique ->
        [adding_up] Somar tudo
        [three_times_eight] 3 × 8
        [four_times_six] 4 × 6
        [two_times_twelve] 2 × 12
        [product_then_adjust] Multiplicar e ajustar
        [dividing_down] Reduzir dividindo
        [cancelling_pair] Eliminar um par
       *[fraction] Passar por uma fração
    }
page-technique = { technique }
solutions-technique = Técnica: { technique }
think-card = um { $card }
think-add = Dá para fazer 24 com { $a }, { $b }, { $c } e { $d } só com + e −?
think-add-three = Um 1 pode entrar como × 1. Dá para fazer 24 com { $a }, { $b } e { $c } usando + e −?
think-spare = { $step } já é 24. Dá para fazer 1 ou 0 com { $a } e { $b }?
think-factor = Você tem { think-card }. Dá para fazer { $goal } com { $a }, { $b } e { $c }?
think-hold = Você tem { think-card }, e { $step } é { $result }. Dá para fazer { $goal } com { $a }, { $b } e { $c }?
think-hold-two = Você tem { think-card }, e { $step } é { $result }. Dá para fazer { $goal } com { $a } e { $b }?
think-start = Comece com { $step }, que dá { $result }. Como chegar a { $goal } com { think-card }?
think-shared = Pense em { $step }. Você tem o { $card } duas vezes; distribua: { $sum }.
think-near = { $step } é { $result }, uma diferença de { $goal }. Dá para fazer { $goal } com { $a } e { $b }?
think-split = Pense em { $step }. Dá para fazer { $goal } com { $a } e { $b }, e { $other } com { $c } e { $d }?
coach-title = 🎓 <b>Seu treinador</b>
coach-too-few = Ainda são poucas mãos para saber. Jogue cerca de { $count } a mais, em qualquer modo, e você verá seus pontos fortes e fracos.
coach-even = Nenhuma técnica se destaca até agora. Mais mãos, de todos os tipos, vão dizer.
coach-strongest = 💪 Mais forte: <b>{ technique }</b>
coach-weakest = 🎯 Mais fraca: <b>{ technique }</b>
coach-weighs = Para a mais forte e a mais fraca, contam também o tempo e as dicas.
coach-counts = Mãos resolvidas, das últimas { $most } no máximo de cada técnica.
coach-count = { $solved } de { $played }
coach-unknown = { picture-too-few }: { $list }
coach-offer = Vale treinar: { stage }. Comece com /drill.
path-how = Cada etapa é uma lição curta e cinco mãos, sem relógio. Três resolvidas sem dica valem uma estrela; quatro valem duas, e você passa de etapa; cinco valem três. <code>/coach 2</code> abre a etapa 2.
path-newcomer = Primeira vez aqui? /drill dá algumas mãos para ver por onde você começa.
path-placed = 🎓 Sua trilha começa em: <b>{ stage }</b>. Jogue com /drill.
drills-title = 🎓 Escolha qualquer etapa da trilha.
drill-hands-held = As mãos deste treino estão em uma tarefa ou desafio ainda aberto para você. Tente depois, ou escolha outro.
drill-over = 🏁 Fim do treino: { $count } de { $hands } sem dica.
drill-stopped = Um treino só conta quando é jogado até o fim.
drill-failed = São necessárias { $count } para passar. Tente de novo agora, ou ele volta amanhã.
drill-passed = Passou!
drill-standing = Aprovações: { $passes } de { $all }, { $days ->
        [0] repetir hoje.
        [1] repetir amanhã.
       *[other] repetir em { $days } dias.
    }
drill-holds = Está dominada, e saiu da sua lista.
drill-due = 🎓 Hora de treinar: { stage }. Comece com /drill.
lesson-title = 🎓 <b>{ stage }</b>
stage = { $stage ->
        [adding] Adição
        [taking_away] Subtração
        [up_to_twenty] Até 20
        [times] Tabuada
        [times_and_more] Vezes e mais um passo
        [four_cards] Quatro cartas
        [hardest] As mãos mais difíceis
       *[other] { technique }
    }
stage-idea = { $stage ->
        [adding] Some duas cartas e depois a terceira. Comece pela maior: com 2, 5 e 1, pense 5 + 2 = 7, depois 7 + 1 = 8.
        [taking_away] Se a soma passar do número, tire uma carta. Com 2, 3 e 6, para fazer 5: 6 + 2 = 8, depois 8 − 3 = 5.
        [up_to_twenty] Some as duas cartas maiores e veja quanto passou. Com 3, 8 e 9, para fazer 14: 9 + 8 = 17, depois 17 − 3 = 14.
        [times] Pense em dois números que, multiplicados, dão o alvo. Com 2, 3 e 4, para fazer 20: é 5 × 4, e 2 + 3 dá o 5.
        [times_and_more] Multiplique para chegar perto do alvo e acerte com a última carta. Com 4, 5 e 8, para fazer 36: 8 × 5 = 40, depois 40 − 4 = 36.
        [four_cards] Agora faça 24 com quatro cartas. Junte de duas em duas: 2 + 6 = 8 e 7 − 4 = 3, e 8 × 3 = 24.
        [hardest] Quando os jeitos de sempre falham, guarde uma carta de cada vez e pense quanto as outras três precisam dar. Pode ser um número grande ou uma fração.
       *[other] { lesson-idea }
    }
lesson-idea = { $technique ->
        [adding_up] Some primeiro as quatro. Se passar, subtraia uma delas: o total cai o dobro dessa carta.
        [three_times_eight] 3 × 8 é 24. Guarde um 3 ou um 8 e faça o outro com o resto, ou faça cada um com duas cartas.
        [four_times_six] 4 × 6 é 24. Guarde um 4 ou um 6 e faça o outro com o resto, ou faça cada um com duas cartas.
        [two_times_twelve] 2 × 12 é 24. Guarde um 2 ou um 12 e faça o outro com o resto, ou faça cada um com duas cartas.
        [product_then_adjust] Multiplique para cair perto de 24, em 18, 20, 21, 28 ou 30, e acerte a diferença com o resto.
        [dividing_down] Suba até 48, 72, 96 ou 120 e divida de volta, ou divida uma carta alta até ela caber na soma.
        [cancelling_pair] Duas cartas iguais dão 0 ou 1, e duas vizinhas dão 1. Livre-se delas, e o resto fica fácil.
       *[fraction] Quando os inteiros não bastam, guarde uma carta e pergunte que fração a transformaria em 24.
    }
lesson-example = { $technique ->
        [adding_up] Saiu 3, 8, 9, 10? A soma é 30, então subtraia o 3: <code>10 + 9 + 8 − 3</code>
        [three_times_eight] Saiu 4, 5, 6, 8? Guarde o 8 e faça 3: <code>8 × (4 + 5 − 6)</code>
        [four_times_six] Saiu 2, 5, 6, 11? Guarde o 6 e faça 4: <code>6 × (11 − 5 − 2)</code>
        [two_times_twelve] Saiu 3, 4, 9, 12? Guarde o 12 e faça 2: <code>12 × (9 − 4 − 3)</code>
        [product_then_adjust] Saiu 2, 4, 5, 6? Em 5 × 6 sobram 6: <code>5 × 6 − 4 − 2</code>
        [dividing_down] Saiu 1, 2, 7, 7? Guarde o 2 e faça 48: <code>(7 × 7 − 1) ÷ 2</code>
        [cancelling_pair] Saiu 3, 7, 7, 8? Os setes se anulam: <code>3 × 8 + 7 − 7</code>
       *[fraction] Saiu 1, 5, 5, 5? Guarde um 5 e faça 24/5: <code>5 × (5 − 1 ÷ 5)</code>
    }
mode-drill-title = Treino
mode-placing-title = Descobrindo sua etapa
mode-placing-intro = As mãos vão ficando mais difíceis. Pule a primeira que você não conseguir.
button-drill = Treino: { stage }
button-drills = Todas as etapas
button-place = Achar minha etapa
button-drill-again = Treinar de novo
button-coach = Treinador
button-practice = Prática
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
page-mode-drill = Treino
page-mode-placing = { mode-placing-title }
page-stage = { stage }
page-stage-number = Etapa { $number }
page-stars = Estrelas: { $stars } de 3
page-home-coach = Treinador
page-home-join-live = { page-class-join-live }
page-home-to-do = { page-class-to-do-count }
page-home-coach-about = Avance na trilha
page-drill-clean = sem dica
page-drill-due = Hora de treinar: { stage }
page-coach-strongest = Mais forte
page-coach-weakest = Mais fraca
page-coach-next = Sua próxima etapa
page-coach-offer = Vale treinar
page-coach-start = Começar
page-coach-drill-about = Cinco mãos sem relógio. Três sem dica valem uma estrela; quatro valem duas, e você passa de etapa; cinco valem três.
page-coach-path = Sua trilha
page-coach-place = { button-place }
page-coach-place-about = Algumas mãos mostram por onde você começa. Elas vão ficando mais difíceis: pule a primeira que você não conseguir.
page-coach-placed = Sua trilha começa em
page-coach-go-on = Seguir para: { stage }
page-coach-weighs = { coach-weighs }
page-coach-counts = { coach-counts }
page-coach-count = { coach-count }

## Notices

no-game = Não há jogo em andamento. Comece um com /deal.
busy = Termine seu jogo primeiro, ou encerre-o com /stop.
busy-offered-later = Termine seu jogo primeiro, ou encerre-o com /stop. Depois eu ofereço isto de novo.
deferred = Agora você pode abrir o que ficou esperando:
under-way = Já há um jogo em andamento: veja a mão mais recente.
stop-to-switch = Há um jogo em andamento. Para trocar, encerre-o com /stop e envie <code>/deal { $level }</code>.
file-under-way = Seu arquivo está a caminho.
backlog = Um momento: ainda estou enviando os últimos resultados.
private-only = Isso funciona no privado comigo.
groups-only = Isso funciona em um grupo.
admins-only = Só admins podem mudar os ajustes.
admins-deal = Aqui só admins podem dar as cartas.
rights-unknown = Não consegui confirmar com o Telegram se você é admin. Tente de novo em instantes.
attachment = Só consigo ler texto. Digite sua conta, como (1+2+3)*4, ou toque nas cartas abaixo de uma mão.
wrong-topic = Aqui os jogos ficam em outro tópico.
level-is-set = Um admin fixou o nível deste grupo em { $level }. Envie só /deal.
level-rises = Um admin fixou neste grupo o nível crescente, do fácil ao difícil. Envie só /deal.
cancelled = Cancelado.
takes-no-arguments = { $command } não leva nada depois. Envie só o comando.
live-hand = Não enquanto essa mão estiver em jogo! Tente uma dica.
nothing-to-explain = Nenhuma mão foi jogada aqui ainda. Tente <code>/solve 3 3 8 8</code>.
no-such-challenge = Não conheço esse desafio. Peça o link de novo.
too-many-challenges = Chega de desafios por hoje. Veja /challenges.
saved = Salvo. As regras mudam a partir do próximo jogo.
expired = Esse botão expirou. Envie o comando de novo.
banned = O jogador { $id } está fora dos rankings mundiais e dos duelos ranqueados.{ $refunded ->
        [0] {""}
       *[other] {" "}Adversários que recuperaram pontos de rating: { $refunded }.
    } Para desfazer: <code>/unban { $id }</code>
unbanned = O jogador { $id } voltou aos rankings mundiais.
usage-deal = Envie /deal, ou fixe um nível: <code>/deal fácil</code>, <code>médio</code> ou <code>difícil</code>. Para escolher o jogo: <code>/deal first sums</code>, <code>/deal times tables</code>, <code>/deal junior</code>, <code>/deal target 10 +-</code>.
usage-top = Envie /top, ou diga qual ranking: <code>/top week</code>, <code>daily</code>, <code>rating</code>, <code>rush</code> ou <code>world</code>.
usage-duel = Envie só /duel ou, em um grupo, junte o @nome de quem você desafia.
usage-stats = Envie /stats ou, no privado, <code>/stats picture</code>.
usage-settings = Envie só /settings e toque no que quiser.
usage-language = Envie só /language e toque em um idioma.
usage-challenges = Envie /challenges, ou diga qual página: <code>/challenges 2</code>.
usage-drill = Envie /drill, ou escolha uma técnica de 1 a 8: <code>/drill 2</code>. A trilha completa está em /coach.
usage-coach = Envie /coach, ou escolha uma etapa de 1 a { $most }: <code>/coach 2</code>.
usage-practice = Envie /practice, ou escolha as mãos: <code>/practice first sums</code>, <code>/practice times tables hard</code>, <code>/practice junior every way</code>, <code>/practice target 10 +-</code>.
usage-solve = Me dê quatro cartas, como <code>/solve 3 3 8 8</code>, ou cartas e um alvo: <code>/solve 2 3 5 = 10</code>.
usage-challenge =
    Até { $most } mãos, e qualquer uma destas opções: <code>/challenge 10 fácil untimed "Semana 3"</code>

    { order-words }
usage-friends = Envie /friends, ou diga qual ranking: <code>/friends daily</code>, <code>week</code> ou <code>rating</code>.
usage-report = Envie /report para escolher uma linha, ou diga qual: <code>/report 3</code>, <code>/report daily 1</code>.
usage-ban = Informe o ID do jogador depois do comando. Ele aparece em /top e /reports.
unknown-command = Não conheço esse comando. Veja /help.
unknown-link = Não conheço esse link ou código. Peça um novo a quem o enviou.

## Help

welcome =
    Faça 24 com quatro cartas, usando + − × ÷.
    Com 1, 2, 3, 5: <code>(1 + 2) × (3 + 5)</code>
welcome-private = Envie /deal para começar.
welcome-group = Envie /deal para uma corrida: toque ou responda, e a primeira resposta certa pontua.
help-rules = Faça 24 com quatro cartas, cada uma usada uma vez, com + − × ÷ e parênteses. A=1, J=11, Q=12, K=13. Cada acerto vale 10; estourar o tempo ou pular custa uma vida.
help-private = Digite a resposta, ou toque em carta, sinal, carta.
help-group = Toque em carta, sinal, carta, ou responda à mão. A primeira resposta certa pontua, e as vidas são de todos.
help-group-all = Toque em carta, sinal, carta nos botões. Quem resolver até { seconds } depois do primeiro também pontua, e as vidas são de todos.
help-race = As corridas aqui: { $terms }
help-terminal = Comandos: /hint, /skip, /stop, /deal, /rush, /daily, /practice, /coach, /drill, /solve, /top, /stats, /settings, /quit
terminal-again = /deal joga de novo; /quit sai.
terminal-hand-covered = Aperte Enter quando quiser continuar.
terminal-hand-unranked = Regras personalizadas: esta partida não entra nas suas melhores.
terminal-run-unranked = Regras personalizadas: fora das suas melhores partidas.
terminal-settings-title =
    ⚙️ <b>Ajustes</b>
    <b>Rigoroso:</b> um resultado errado custa uma vida.
    <b>Pegadinhas:</b> algumas mãos não têm solução.
    Só as partidas com as regras padrão entram nas suas melhores.
terminal-expired = Esse ajuste ou esse valor não existe. /settings mostra a lista.
terminal-privacy = Nada sai deste computador. Suas pontuações e ajustes ficam em { $folder }: exclua essa pasta para apagá-los.
terminal-lacks = Isso não funciona no terminal. /help lista o que funciona.
bot-description =
    Faça 24 com quatro cartas, usando + − × ÷.
    Com 1, 2, 3, 5: (1 + 2) × (3 + 5)

    Jogue contra o relógio ou pratique sem ele, resolva as cinco do dia, duele com um amigo ou dispute uma corrida no grupo. Professores podem passar tarefas para uma turma.
bot-short-description = O jogo do 24: quatro cartas, + − × ÷, faça 24. Jogue sozinho, duele com um amigo ou dispute em grupo.
command-deal = Começar um jogo
command-rush = Três minutos, quantas mãos você conseguir
command-cup = Abrir uma copa mata-mata
command-league = A liga desta semana
command-drill = Uma lição curta e cinco mãos
command-friends = Os rankings entre seus amigos
command-hint = Pedir uma dica
command-skip = Desistir desta mão
command-stop = Encerrar o jogo
command-top = Ranking
command-duel = Duelar com um amigo ou buscar adversário
command-room = Jogar ao vivo na mesa, todos juntos
command-daily = As cinco mãos de hoje
command-practice = Sem relógio e sem vidas
command-coach = Sua trilha, das primeiras contas às mãos mais difíceis
command-challenge = Criar um desafio para amigos ou uma turma
command-challenges = Resultados dos seus desafios
command-class = Turmas: passar tarefas ou fazer as suas
command-solve = Explicar a última mão ou resolver quatro cartas
command-stats = Seu histórico
command-settings = Idioma e regras
command-privacy = Seus dados
command-help = Como jogar

## Settings

settings-title =
    ⚙️ <b>Ajustes</b>
    Só as partidas com as regras padrão entram no ranking mundial.
settings-title-group = ⚙️ <b>Ajustes</b> (só admins)
button-preset-classic = Clássico
button-preset-friendly = Amistoso
button-preset-expert = Avançado
about-classic = <b>Clássico:</b> as regras de sempre.
about-friendly = <b>Amistoso:</b> mãos fáceis com cartas 1–10, dois minutos cada, e todos podem pontuar.
about-expert = <b>Avançado:</b> mãos difíceis, 30 s cada, rigoroso e com pegadinhas.
about-clock = <b>Relógio:</b> o tempo para cada mão.
about-lives = <b>Vidas:</b> estourar o tempo ou pular custa uma.
about-level = <b>Nível:</b> o mesmo em todas as mãos, ou crescente, do fácil ao difícil.
about-level-group = <b>Nível:</b> o mesmo em todas as mãos, ou crescente, do fácil ao difícil. Com qualquer nível ele cresce, a menos que quem dá as cartas peça um.
about-deck = <b>Baralho:</b> as cartas que entram no jogo.
about-puzzle = <b>Jogo:</b> Primeiras contas tem três cartas com + e −; Tabuada, três com os quatro sinais; e 24 Júnior, quatro até o 9. Nos três, cada passo dá um número inteiro. Só o 24 vale para o ranking mundial.
about-target = <b>Alvo:</b> o número a fazer.
about-signs = <b>Sinais:</b> os que podem ser usados.
about-traps = <b>Pegadinhas:</b> algumas mãos não têm solução.
about-strict = <b>Rigoroso:</b> um resultado errado custa uma vida.
about-strict-group = <b>Rigoroso:</b> um resultado errado custa a vez do jogador.
about-hands = <b>Mãos:</b> a duração de uma corrida.
about-everyone = <b>Todos pontuam:</b> uma resposta certa pelos botões até { seconds } depois da primeira também pontua.
about-news = <b>Avisos de duelo:</b> uma mensagem quando um adversário joga.
about-admins = <b>Só admins começam:</b> vale para corridas, copas e duelos.
about-quiet = <b>Silencioso:</b> minhas mensagens não fazem som, e de uma corrida só fica o resultado.
about-pause = <b>Pausa:</b> o tempo de espera entre uma corrida e a próxima.
about-home = <b>Tópico:</b> os jogos podem ficar só neste.
about-language = Auto é o seu idioma no Telegram; em um grupo, o de quem deu as cartas primeiro.
button-settings-house = 🏠 Regras da casa
button-settings-time = ⏱ Relógio e vidas
button-settings-cards = 🃏 Cartas
button-settings-puzzle = 🧩 Jogo
button-settings-scoring = 🎯 Pontuação
button-settings-language = 🌐 Idioma
button-back-to-settings = ‹ Voltar
choice-language = { $value ->
        [none] 🌐 Auto
       *[other] { $value }
    }
choice-clock = { $value } s
choice-lives = { $value ->
        [1] 1 vida
       *[other] { $value } vidas
    }
choice-level = { $value ->
        [easy] { level-easy }
        [medium] { level-medium }
        [hard] { level-hard }
       *[none] crescente
    }
choice-level-group = { $value ->
        [none] qualquer nível
       *[other] { choice-level }
    }
choice-deck = { $value ->
        [13] A–K
       *[other] 1–{ $value }
    }
choice-puzzle = { $value ->
        [first_sums] Primeiras contas
        [times_tables] Tabuada
        [junior] 24 Júnior
       *[other] 24
    }
choice-target = { $value ->
        [none] Alvo padrão
       *[other] Faça { $value }
    }
choice-signs = { $value ->
        [none] Sinais padrão
       *[other] { $value }
    }
choice-strict = { $value ->
        [0] Tolerante
       *[1] Rigoroso
    }
choice-traps = { $value ->
        [0] Sem pegadinhas
       *[1] Pegadinhas
    }
choice-hands = { $value } mãos
choice-news = { $value ->
        [0] 🔕 Sem avisos de duelo
       *[1] 🔔 Avisos de duelo
    }
choice-everyone = { $value ->
        [0] Só o primeiro
       *[1] Todos pontuam
    }
choice-admins = { $value ->
        [0] Todos começam
       *[1] Só admins começam
    }
choice-quiet = { $value ->
        [0] 🔔 Com som
       *[1] 🔕 Silencioso
    }
choice-pause = { $value ->
        [0] Sem pausa
       *[other] { $value } min
    }
choice-home = { $value ->
        [none] Qualquer tópico
       *[other] Só este tópico
    }

## A group's players and seasons, and set times

button-settings-players = 🚫 Jogadores
players-title =
    🚫 <b>Jogadores</b>
    Toque em um nome para afastar esse jogador dos jogos e do ranking do grupo. Toque de novo para trazê-lo de volta, com os pontos.
    Se alguém não estiver na lista, responda a uma mensagem da pessoa com /shutout.
shut-out-done = Jogador afastado. Para trazê-lo de volta, vá a Jogadores, em /settings.
let-back = O jogador está de volta.
shut-out = Um admin afastou você dos jogos deste grupo.
too-many-shut-out = Um grupo pode afastar { $most } jogadores. Traga um de volta antes.
resting = Este grupo tem uma pausa entre as corridas. A próxima pode começar em { $minutes } min.
quiet-needs-right = Só consigo apagar minhas próprias mensagens. Para apagar também as respostas, me torne admin com permissão para apagar mensagens.
button-settings-season = 🏆 Temporada
season-title = 🏆 <b>Temporada { $number }</b>
season-question = Em uma nova temporada todos começam do 0, e estes vencedores ficam em /top. Não dá para desfazer.
button-end-season = Começar nova temporada
season-winners = 🏅 Vencedores da temporada { $number }
season-ended = A temporada terminou.
season-begun = A nova temporada começou: /deal
button-settings-schedule = ⏰ Agenda
schedule-title =
    ⏰ <b>Agenda</b>
    Uma corrida ou copa com hora marcada, anunciada cinco minutos antes. <b>Cinco do dia</b> publica as mãos às { $morning }:00, e a tabela do grupo às { $evening }:00. Cada opção é desativada depois de { $count } vezes seguidas em que ninguém joga.
schedule-off = Desativada. Escolha os dias e a hora.
schedule-stopped = Ninguém jogou os últimos { $count } jogos agendados, então eu os desativei. Um admin pode reativá-los em /settings.
call-race = ⏰ A corrida começa em { $minutes } min.
call-cup = ⏰ A copa abre em { $minutes } min.
daily-post = ☀️ As cinco mãos de hoje estão prontas. Jogue no privado, e à noite eu publico a tabela do grupo.
daily-post-stopped = Ninguém jogou as cinco do dia por { $count } dias, então parei de publicá-las. Um admin pode reativá-las em /settings.
button-race = Corrida
button-cup = Copa
button-daily-post = ☀️ Cinco do dia
schedule-needs-right = ⚠️ Não consegui publicar a última. Preciso de permissão para enviar mensagens, em um tópico aberto.
button-settings-reminder = 🔔 Lembrete diário
reminder-title =
    🔔 <b>Lembrete diário</b>
    Uma mensagem nos dias em que você não jogou as cinco do dia. É desativado se você deixar passar { $count } seguidos.
reminder-off = Desativado. Escolha a hora.
reminder = 🔔 As cinco mãos de hoje esperam por você.
reminder-last = Se você deixar passar este também, eu paro de lembrar.
alarm-ask-zone = Qual fuso horário? Toque em uma cidade, ou envie outra assim: <code>/timezone Cuiabá</code> ou <code>/timezone UTC-3</code>
alarm-next = Próxima vez: { $time }
alarm-hour-first = Escolha primeiro a hora.
button-switch-off = Desativar

## The guided first hand

button-guide = Primeira vez? Eu ensino
guide-title = Sua primeira mão
guide-intro = Faça { $target } usando cada carta uma vez. Carta, sinal, carta junta dois números em um. Não há relógio.
guide-first-card = Primeiro uma carta: toque em { $key }
guide-sign = Agora um sinal: toque em { $key }
guide-second-card = Agora o outro número: toque em { $key }
guide-undo = Assim não dá { $target }. Sem problema: toque em Desfazer.
guide-solved = Deu { $target }: { $sum }
guide-next = A prática não tem relógio. Em uma partida de verdade o tempo corre, e perder uma mão custa uma vida.
page-home-guide = { button-guide }
page-guide-title = { guide-title }
page-guide-intro = { guide-intro }
page-guide-first-card = { guide-first-card }
page-guide-sign = { guide-sign }
page-guide-second-card = { guide-second-card }
page-guide-undo = { guide-undo }
page-guide-solved = { guide-solved }
page-guide-next = { guide-next }
page-try-practice = Vai ficando mais fácil. Experimente a Prática: sem relógio e com dicas grátis.
page-deferred = Abrir o link que ficou esperando

## Privacy

privacy =
    Seu ID: <code>{ $id }</code>

    Eu guardo seu ID, nome e idioma; seus ajustes, jogos, pontuações, estatísticas e treinos; suas respostas nas cinco do dia, nos desafios e nos duelos; seus duelos e seu rating; em quais grupos e com quem você jogou; e suas denúncias. As conversas nunca são guardadas. Se um admin afastou você de um grupo, isso continua valendo mesmo que você apague seus dados.

    Quem cria um desafio vê seu nome e suas respostas. O adversário de um duelo vê seu nome e seus tempos, e fica com o resultado sem o seu nome se você apagar seus dados. Os backups mantêm dados apagados por mais sete dias.

    Eu guardo suas turmas e suas tarefas nelas. Os professores de uma turma veem essas tarefas e mais nada seu. Se você apagar seus dados, a lista mantém seu nome, quais tarefas você tentou e um identificador curto que leva você de volta se entrar de novo.
privacy-named = Os rankings mundiais mostram seu nome.
privacy-nameless = Os rankings mundiais mostram você como "{ nameless }". Quem já disputou uma corrida com você, ou duelou por convite, ainda vê seu nome no ranking de amigos.
confirm-erase = Apagar todas as suas pontuações, estatísticas, ajustes e jogos? Uma turma em que só você dá aula também é excluída. Não dá para desfazer.
erased = Todos os seus dados foram apagados. Eles saem dos backups em até sete dias.

## Buttons

button-undo = Desfazer
button-hint = Dica
button-skip = Pular
button-stop = Encerrar o jogo
button-no-solution = Sem solução
button-next = Próxima
button-enter = 🙋 Entrar · { $count }
button-extend = ⏳ Mais um minuto
button-begin = ▶️ Começar já
button-follow = 🔔 Avisar na próxima
button-more = Mais comandos
button-invite-friend = Convidar um amigo
button-deal = Dar as cartas
button-again = Jogar de novo
button-resume = Continuar
button-share = Compartilhar
button-table = Abrir a mesa
button-room = Jogar em uma sala ao vivo
button-join = Entrar na sala
button-play-daily = Jogar as cinco de hoje
button-find-opponent = Buscar adversário
button-play-duel = Jogar minhas mãos
button-open-duel = Abrir o duelo
button-accept = Aceitar
button-decline = Recusar
button-withdraw = Retirar
button-rematch = Revanche
button-ratings = Rating dos duelos
button-runs = Melhores partidas
button-rush-board = Melhores sprints
button-league = Liga
button-last-week = Semana passada
button-champions = Campeões
button-open-private = Abrir conversa privada
button-week = Esta semana
button-all-time = Geral
button-whole-season = Temporada
button-world = Mundo
button-group = Este grupo
button-friends = Amigos
button-report = Denunciar
button-ban = { $number }. Banir
button-release = { $number }. Liberar
button-dismiss = { $number }. Arquivar
button-results = { $number }. Resultados
button-hands = As mãos
button-csv = Arquivo CSV
button-workbook = Planilha (Excel)
button-preview = Ver ou trocar as mãos
button-newer = ‹ Mais novos
button-older = Mais antigos ›
button-picture = 📈 Gráfico do meu progresso
button-hide-name = Ocultar meu nome
button-show-name = Mostrar meu nome
button-erase = Apagar meus dados
button-erase-yes = Sim, apagar tudo
button-erase-no = Manter

## The table's page

page-title = Faça 24
page-tagline = Quatro cartas, quatro sinais, um objetivo.
page-loading = Carregando…
page-offline = Sem conexão. Tentando de novo…
page-crowded = Tentativas demais. Aguardando um pouco…
page-not-sent = Não enviado: ainda não há conexão.
page-load-failed = Esta tela não carregou. Verifique sua conexão.
page-outdated = O jogo foi atualizado.
page-unverified = O acesso pelo Telegram não foi aceito. Feche o jogo e abra de novo, ou jogue como visitante.
page-as-guest = Jogar como visitante
page-start-again = Começar de novo
page-reload = Recarregar
page-retry = Tentar de novo
page-back = Voltar
page-close = Fechar
page-cancel = Cancelar
page-home = Início
page-save = Salvar
page-saved = Salvo.
page-start = Começar
page-share = Compartilhar
page-copy = Copiar
page-copy-link = Copiar link
page-copied = Copiado.
page-copy-by-hand = Copie este texto
page-csv = Baixar CSV
page-workbook = Baixar planilha Excel
page-you = você
page-seconds = { seconds }
page-points = { points }
page-hands = { hands }
page-seconds-a-hand = { seconds } por mão
page-players = { $count ->
        [1] 1 jogador
       *[other] { $count } jogadores
    }
page-level-easy = Fácil
page-level-medium = Médio
page-level-hard = Difícil
page-level-rising = Crescente
page-mode-run = Partida
page-mode-rush = Sprint
page-mode-practice = Prática
page-mode-daily = Cinco do dia
page-mode-challenge = Desafio
page-mode-room = Sala
page-play = Jogar
page-under-way = Continuar: { $mode }, mão { $number }
page-back-to-room = Voltar à sala { $code }
page-home-daily = Cinco do dia
page-home-daily-about = Iguais para todos
page-home-practice = Prática
page-home-practice-about = Sem relógio
page-home-join = Entrar em sala
page-home-join-about = Com um código
page-home-host = Criar sala
page-home-host-about = Amigos ou turma
page-challenges = Desafios
page-top = Rankings
page-stats = Histórico
page-solver = Soluções
page-settings = Ajustes
page-help = Como jogar
page-privacy = Privacidade
page-cards = Cartas
page-rank = { $value ->
        [1] ás
        [11] valete
        [12] dama
        [13] rei
       *[other] { $value }
    }
page-card-spades = { $rank } de espadas
page-card-hearts = { $rank } de copas
page-card-diamonds = { $rank } de ouros
page-card-clubs = { $rank } de paus
page-plus = mais
page-minus = menos
page-times = vezes
page-divide = dividido por
page-undo = Desfazer
page-hint = Dica
page-skip = Pular
page-type = Digitar
page-no-solution = Sem solução
page-next = Próxima
page-stop = Parar
page-send = Enviar
page-your-sum = Expressão
page-hand = Mão { $number }
page-hand-of = Mão { $number } de { $hands }
page-lives = Vidas: { $left } de { $all }
page-how = Faça { $target } com todas as cartas. Toque em carta, sinal, carta.
page-how-every-way = Ache todos os jeitos.
page-how-traps = Algumas mãos não têm solução.
page-how-strict = Um resultado errado custa uma vida.
page-sign-next = { $step }: agora escolha o sinal.
page-card-first = Toque primeiro em uma carta.
page-only-undo = Todas as cartas já foram usadas. Desfaça, ou toque no monte para recomeçar.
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
        [first_sums] Três cartas, + e −, e um alvo até 20. A partir de uns cinco anos.
        [times_tables] Três cartas, os quatro sinais e um alvo da tabuada.
        [junior] Quatro cartas até o 9 para fazer 24, com números inteiros.
       *[other] Quatro cartas de A a K para fazer 24, de qualquer jeito.
    }
page-division-by-zero = Isso seria dividir por zero.
page-not-24 = Isso dá { $value }.
page-will-send = Isso dá { $target }. Será enviado assim que houver conexão.
page-will-send-typed = Sua resposta será enviada assim que houver conexão.
page-confirm-skip = Toque em Pular de novo para desistir desta mão.
page-again = O servidor ficou fora do ar. Nada se perdeu, e o relógio recomeça.
page-face-down = Toque em Próxima quando quiser continuar.
page-solved = Resolvida
page-solved-in = Resolvida em { $time }
page-end-timed-out = Acabou o tempo.
page-end-skipped = Mão pulada.
page-end-looked-up = Certo, mas sem pontos, porque a resposta foi consultada.
page-end-struck-out = Era a última vida.
page-end-stopped = Jogo encerrado.
page-one-way = { $ending } Um jeito era { $sum }
page-no-way = { $ending } { $cards } não tinha solução.
page-stop-question = Encerrar este jogo?
page-stop-run = Os pontos que você já fez vão contar.
page-stop-rush = As mãos que você já resolveu vão contar.
page-stop-set = Não será possível jogar de novo.
page-stop-yes = Encerrar o jogo
page-leave-question = Sair desta mão?
page-leave-detail = O relógio continua correndo. Se o tempo acabar, você perde a mão.
page-leave-yes = Sair
page-busy = Você tem outro jogo em andamento.
page-continue = Voltar a ele
page-busy-stop = Encerrá-lo e começar este
page-in-chat = Este jogo está em andamento no chat.
page-play-here = Jogar aqui
page-resume = Continuar
page-challenge-paused = Pausado. Seu progresso está guardado.
page-challenge-invited = Você recebeu um desafio
page-challenge-name = Quem o criou e os outros jogadores verão seu nome. Você tem uma só tentativa.
page-figure-points = pontos
page-figure-solved = resolvidas
page-figure-best = melhor partida
page-figure-best-rush = melhor sprint
page-figure-rank = posição
page-figure-time = tempo
page-figure-streak = dias seguidos
page-figure-fastest = mais rápida
page-figure-wins = corridas vencidas
page-rank-number = { $rank }º
page-new-best = Novo recorde
page-unranked = Regras personalizadas: fora do ranking.
page-daily-tomorrow = Novas mãos à meia-noite UTC.
page-play-again = Jogar de novo
page-leaders = Líderes
page-review = Revisão
page-your-answer = Você jogou { $sum }
page-has-no-solution = Esta mão não tem solução.
page-square-solved = resolvida
page-square-hinted = resolvida com dica
page-square-missed = não resolvida
page-solved-count = { $solved ->
        [1] 1 resolvida
       *[other] { $solved } resolvidas
    }
page-still-playing = ainda jogando
page-your-name = Seu nome
page-top-runs = Geral
page-top-week = Semana
page-top-daily = Do dia
page-top-rating = Rating
page-top-rush = Sprint
page-top-rushes = Melhores sprints
page-top-previous = Anterior
page-top-next = Próxima
page-top-everyone = Todos
page-top-friends = Amigos
page-top-with-friends = Você e seus amigos
page-top-no-friends = Duele com alguém por convite, ou dispute uma corrida em uma sala ou grupo, e a pessoa aparece aqui.
page-top-ratings = Rating dos duelos
page-top-ratings-about = Jogadores regulares dos últimos 30 dias.
page-top-no-ratings = Ninguém ainda. É preciso cerca de uma dúzia de duelos ranqueados.
page-own-rating = Por enquanto seu rating é { $rating }. Com mais duelos ranqueados, você entra no ranking.
page-report = Denunciar
page-report-row = Denunciar { $name }
page-report-question = Denunciar esta linha?
page-report-detail = Se parece trapaça, o operador verá como foi jogada. O jogador não fica sabendo quem denunciou.
page-report-gone = Essa linha saiu do ranking.
page-reported = Obrigado. A linha está na lista do operador.
page-top-world = As melhores partidas do mundo
page-top-guests = Melhores partidas de visitantes
page-top-made-up = Aqui os visitantes têm nomes inventados.
page-top-daily-world = O mundo em { $day }
page-top-daily-guests = Visitantes em { $day }
page-top-empty = Ainda não há pontuações. Faça a primeira.
page-own-rank = Sua posição: { $rank }º
page-stats-empty = Resolva uma mão, e seu histórico começa aqui.
page-stats-levels = Por nível
page-stats-solved = { $solved } de { $played } resolvidas
page-stats-typical = Em geral { $time }
page-history-weeks = Semana a semana
page-history-since = { picture-since }
page-history-empty = { picture-empty }
page-history-kept = { picture-kept }
page-history-speed = Segundos por solução
page-history-rate = Taxa de acerto
page-history-rating = Rating
page-history-numbers = Os números
page-history-week = Semana de
page-history-time = Tempo
page-history-solved = Resolvidas
page-history-mastery = Domínio
page-history-too-few = { picture-too-few }
page-history-counts = { coach-counts }
page-history-count = { coach-count }
page-history-coach = Ir ao treinador
page-solver-cards = Quatro cartas
page-solver-about = Digite ou toque em quatro cartas quaisquer para ver todas as soluções, passo a passo.
page-solver-rule = Uma mão consultada não rende nada para você por dez minutos.
page-solve = Resolver
page-solutions = { $count ->
        [0] Sem solução
        [1] Uma solução
       *[other] { $count } soluções
    }
page-rules = Regras
page-rules-about = Valem a partir do próximo jogo. Só as partidas com as regras padrão entram nos rankings.
page-setting-language = Idioma
page-setting-clock = Relógio
page-setting-lives = Vidas
page-setting-level = Nível
page-setting-deck = Baralho
page-setting-puzzle = Jogo
page-setting-target = Alvo
page-setting-signs = Sinais
page-setting-strict = Respostas erradas
page-setting-strict-about = Rigoroso: um resultado errado custa uma vida.
page-setting-traps = Pegadinhas
page-setting-traps-about = Com pegadinhas, cerca de uma mão em cinco não tem solução.
page-setting-hands = Mãos
page-setting-news = Avisos de duelo
page-setting-news-about = Uma mensagem no Telegram quando um adversário joga.
page-setting-seconds = Segundos por mão
page-other = Outro
page-other-number = { $label }: outro número
page-guest = Você joga como visitante
page-guest-about = Este navegador se lembra de você. Em um computador compartilhado, saia ao terminar.
page-sign-out = Sair
page-sign-out-question = Sair neste navegador?
page-sign-out-detail = Um visitante não consegue entrar de novo, então você perderá o acesso às suas estatísticas, desafios e salas. Uma turma pode ser reaberta com a chave dela ou com seu código pessoal.
page-privacy-kept = O que é guardado
page-privacy-guest = Você é visitante, identificado só por um segredo neste navegador. Depois de { $days } dias sem visita, seus dados são apagados.
page-privacy-telegram = Você entrou pelo Telegram, como o mesmo jogador da conversa. Seu ID é { $id }.
page-privacy-data = O servidor guarda seu nome e idioma; seus ajustes, jogos, pontuações, estatísticas e treinos; seus duelos e seu rating; com quem você jogou e suas denúncias; e suas respostas nas cinco do dia, nos desafios, duelos e salas.
page-privacy-others = Quem cria um desafio e o anfitrião de uma sala veem seu nome e suas respostas. O adversário de um duelo vê seu nome e seus tempos, e fica com o resultado sem o seu nome se você apagar seus dados. Esta página não tem anúncios nem rastreadores.
page-privacy-classes = Ficam guardadas suas turmas e suas tarefas nelas, e isso é tudo o que os professores veem de você. Um visitante que está em uma turma não é apagado por ausência; uma turma que nenhum professor abre por dois anos é excluída. Se você apagar seus dados, a lista mantém seu nome e quais tarefas você tentou e, para jogadores do Telegram, um identificador curto que leva de volta a esse registro.
page-privacy-contests = Se você joga uma bateria de um torneio, os professores dele veem seu nome, sua turma, quantas resolveu e seu tempo. Isso fica guardado por 400 dias.
page-hide-name = Ocultar meu nome
page-hide-name-about = Os rankings passam a mostrar você como "{ nameless }". Salas, desafios, duelos por convite e rankings de amigos continuam mostrando seu nome.
page-erase-about = Apagar remove suas pontuações, estatísticas, ajustes e jogos. Os backups os mantêm por mais sete dias.
page-erase = Apagar meus dados
page-erase-question = Apagar todos os seus dados?
page-erase-detail = Uma turma em que só você dá aula também é excluída. Não dá para desfazer.
page-erase-yes = Sim, apagar tudo
page-help-rules = Use cada uma das quatro cartas uma vez, com + − × ÷, para fazer 24. A=1, J=11, Q=12, K=13. Valem frações no meio do caminho.
page-help-answering = Como responder
page-help-tap = Tocar
page-help-tap-about = Carta, sinal, carta junta duas em um monte. O terceiro passo envia sua resposta.
page-help-drag = Arrastar
page-help-drag-about = Solte uma carta sobre outra e escolha o sinal.
page-help-type = Digitar
page-help-type-about = Escreva a conta inteira, com parênteses.
page-help-modes = Modos de jogo
page-help-run = Cada acerto vale 10, e estourar o tempo ou pular custa uma vida. Você tem três dicas; a mão vale 5 depois de uma, e 2 depois de duas.
page-help-rush = { mode-rush-intro }
page-has-seen = viu as mãos
page-help-practice = Sem relógio, sem vidas e com dicas grátis. As mãos que você pula voltam.
page-help-drill = Com o treinador: uma lição curta sobre uma técnica, e depois cinco mãos que a pedem.
page-help-daily = As mesmas cinco mãos para todos, uma vez por dia. Cada dica soma 30 s ao seu tempo.
page-help-duel = As mesmas cinco mãos contra um adversário, cada um no seu tempo. Se você sair, as mãos contam como perdidas.
page-help-challenge = Um conjunto de mãos com um link, para amigos ou uma turma jogarem quando quiserem.
page-help-room = Todos recebem a mesma mão ao mesmo tempo, cada um na sua tela.
page-help-keyboard = Teclado
page-key-card = Escolher a carta desse valor
page-key-pile = Escolher um monte
page-key-sign = Escolher um sinal
page-key-move = Andar pelas cartas e escolher uma
page-key-reset = Recomeçar a mão
page-key-type = Digitar a conta
page-days = { days }
page-hours = { hours }
page-mode-duel = Duelo
page-duels = Duelos
page-duel-pitch = Cinco mãos, um rival
page-duel-about = Os dois recebem as mesmas mãos e jogam quando quiserem. Vence quem resolver mais e, no empate, o mais rápido.
page-duel-guests = Duelos ranqueados exigem uma conta do Telegram.
page-duel-name = Seu adversário vai vê-lo.
page-go-on = Continuar
page-find-opponent = Buscar adversário
page-find-another = Outro adversário
page-invite-friend = Convidar um amigo
page-accept = Aceitar e jogar
page-play-hands = Jogar minhas mãos
page-decline = Recusar
page-withdraw = Retirar
page-duels-all = Todos os duelos
page-duels-open = Em andamento
page-duels-recent = Duelos recentes
page-duel-rated = Duelo ranqueado
page-duel-your-link = Seu convite
page-duel-invitation = Você faz 24 mais rápido que eu? Cinco mãos, uns dois minutos.
page-duel-time-left = Expira em { $time }.
page-duel-inviting = Esperando um amigo
page-about-inviting = Envie o link a um amigo. Vocês não precisam jogar ao mesmo tempo.
page-duel-queued = Esperando um adversário
page-about-queued = Sua tentativa espera o próximo jogador de rating parecido, e conta para o rating depois que ele jogar.
page-duel-invited = Desafiaram você
page-about-invited = { $name } desafia você: cinco mãos, uns dois minutos. Vence quem resolver mais e, no empate, o mais rápido.
page-duel-your-turn = Sua vez
page-about-your-turn = Suas cinco mãos contra { $name } estão prontas.
page-duel-playing = Você está jogando
page-about-playing = As mãos que você deixar contam como perdidas.
page-duel-their-turn = Vez do adversário
page-about-their-turn = O resultado sai quando { $name } jogar.
page-duel-they-play = O adversário está jogando
page-about-they-play = O resultado sai quando { $name } terminar.
page-duel-taken = Já aceito
page-about-taken = Este duelo já tem dois jogadores. Comece um seu.
page-duel-declined = Recusado
page-about-declined = Este duelo foi recusado e não vale nada.
page-duel-withdrawn = Retirado
page-about-withdrawn = O convite foi retirado.
page-duel-not-counted = Sem rating
page-about-not-counted = Esta tentativa não espera adversário.
page-duel-expired = Expirado
page-about-expired = O duelo expirou antes de os dois jogarem. Não vale nada.
page-duel-won = Vitória
page-duel-lost = Derrota
page-duel-drawn = Empate
page-duel-you-win = Você venceu!
page-duel-wins = { $name } venceu
page-duel-not-rated = Este duelo não altera o rating.
page-duel-had-rematch = Aquele duelo tem uma só revanche, e é esta.
page-duel-you = Você
page-duel-hand = Mão
page-duel-total = Total
page-duel-hints = Cada dica soma 30 s ao total.
page-duel-face-down = Se você não voltar, as mãos restantes contam como perdidas.
page-stop-duel = As mãos restantes contam como perdidas.
page-pace = As mãos do adversário
page-pace-live = Ao vivo · mão { $number }
page-pace-first = Você joga primeiro: dite o ritmo.
page-pace-queued = Ninguém combina ainda. Sua tentativa vai esperar o próximo jogador.
page-figure-rating = rating
page-figure-change = variação
page-figure-peak = máximo
page-figure-duels = duelos ranqueados
page-figure-rivalry = placar
page-provisional = O ? indica rating provisório: ele some com mais duelos ranqueados.
page-new-challenge = Novo desafio
page-challenge-about = Todos com o link jogam as mesmas mãos, uma vez, quando quiserem. O relógio vem dos seus ajustes.
page-timed = Contra o relógio
page-untimed = Sem relógio
page-make-challenge = Criar o desafio
page-your-challenges = Seus desafios
page-no-challenges = Você ainda não criou nenhum.
page-link = Link para navegador
page-link-telegram = Link para o Telegram
page-challenge-invitation = Você consegue fazer 24? Encare meu desafio.
page-play-it = Jogar também
page-results = Resultados
page-nobody-played = Ninguém jogou ainda. Envie o link a um amigo ou a uma turma.
page-and-more = …e mais { $count }
page-home-classes = Turmas
page-home-classes-about = Professores e alunos
page-mode-work = Tarefa
page-back-to-class = Voltar à turma
page-solution-held = A solução vem depois.
page-too-long = É longo demais para enviar. Cole menos de cada vez.
page-room-for-class = Só a sua turma pode entrar, e cada jogo vai para o boletim. Esta tela é o projetor.
page-room-ranked = Mostrar os líderes aos alunos
page-class-tab-work = Tarefas
page-class-tab-pupils = Alunos
page-class-tab-gradebook = Boletim
page-class-tab-settings = Ajustes
page-class-all = Todas as turmas
page-class-yours = Suas turmas
page-class-archive = Arquivadas
page-class-you-teach = Você dá aula nesta turma
page-class-to-do-count = { $count ->
        [0] Nada a fazer
       *[other] { $count } a fazer
    }
page-class-have-code = Tem um código?
page-class-code = Código
page-class-code-about = O código de uma turma, seu código pessoal ou uma chave de professor.
page-class-for-teachers = Para professores
page-class-pitch = Passe tarefas, veja quem fez e mantenha um boletim. Os alunos não precisam de conta.
page-class-make = Criar uma turma
page-class-make-yes = Criar a turma
page-class-name = Nome da turma
page-class-teacher-name = Seu nome, como os alunos o conhecem
page-class-choose = Escolha…
page-class-joining = Entrar em uma turma
page-class-taught-by = Aulas com { $names }
page-class-between-names = { list-separator }
page-class-code-is-of = Este é o código pessoal de { $name }. Os professores o conhecem, então, no navegador, use-o só para as tarefas.
page-class-pupil-notice = { class-notice }
page-class-teacher-notice = Com este código você passa a dar aula na turma. Verá os alunos e as tarefas deles, e poderá passar outras.
page-class-join = Entrar na turma
page-class-join-teacher = Abrir como professor
page-class-is-me = Sou eu
page-class-stay = Continuar conectado
page-class-stay-about = Só no seu próprio aparelho. Senão, você sai ao fechar esta aba ou depois de meia hora sem usá-la.
page-class-signed-in-as = Você entrou como { $name }
page-class-sign-out-about = Em um computador compartilhado, saia ao terminar.
page-class-sign-out-detail = Suas notas ficam. Para voltar a elas, peça seu código pessoal ao professor. Você perde o acesso a todo o resto que jogou aqui.
page-class-to-do = A fazer
page-class-all-done = Nada a fazer por enquanto.
page-class-your-marks = Suas notas
page-class-board = Ranking da turma
page-class-join-live = Entrar no jogo ao vivo
page-class-times-in = Os prazos estão no fuso horário { $zone }.
page-class-held-note = Seu professor só vai mostrar as soluções depois do prazo desta tarefa.
page-class-pupil-count = { $count ->
        [0] Nenhum aluno ainda
        [1] 1 aluno
       *[other] { $count } alunos
    }
page-class-first-steps = Convide os alunos com este código, ou cole os nomes e imprima um código pessoal para cada um.
page-class-paste-names = Colar nomes
page-class-set-work = Passar tarefa
page-nearby-title = Uma aula neste computador
page-nearby-play-live = Jogar agora com a turma
page-nearby-pupils-go-to = Os alunos entram no mesmo Wi-Fi e leem o código ou digitam:
page-nearby-qr = Código QR do endereço
page-nearby-if-it-fails = Se não abrir
page-nearby-firewall = Permita o make24 no firewall deste computador. Se o Wi-Fi isolar os aparelhos, use o ponto de acesso de um celular.
page-nearby-other-network = Este computador também está em outra rede, onde o endereço dele é { $address }.
page-nearby-not-from-home = Os alunos não conseguem acessar este computador de casa. Só podem fazer as tarefas na rede dele, enquanto o make24 estiver aberto.
page-nearby-no-network = Este computador não está em nenhuma rede que os alunos alcancem. Conecte-o ao Wi-Fi deles e inicie a aula de novo.
page-class-play-live = Jogar ao vivo
page-class-no-work = Nenhuma tarefa foi passada ainda.
page-class-invite = Convidar alunos
page-class-join-at = Em { $address }, toque em Turmas e digite
page-class-qr = QR code do link da turma
page-class-invitation = Entre na turma { $name } no Faça 24.
page-class-locked-note = A turma está fechada, então este código não deixa ninguém entrar. Abra-a em Ajustes.
page-class-archived-note = Esta turma está arquivada. Pode ser consultada, mas não alterada.
page-class-zone = Fuso horário
page-class-change = Alterar
page-class-class-code = Código da turma
page-class-renew = Renovar
page-class-renew-question = Renovar o código da turma?
page-class-renew-detail = O código, o link e o QR code antigos deixam de funcionar. Os alunos que já entraram ficam, e os códigos pessoais não mudam.
page-class-switch-board = Ranking da turma
page-class-switch-board-about = Os alunos veem os nomes e as mãos resolvidas uns dos outros.
page-class-switch-lock = Fechar a turma
page-class-switch-lock-about = O código dela não deixa mais ninguém entrar. Os códigos pessoais continuam valendo.
page-class-switch-archive = Arquivar
page-class-switch-archive-about = Para o fim do período: as notas ficam, e não dá mais para passar nem fazer tarefas.
page-class-teachers = Professores
page-class-owner = Titular
page-class-nameless-teacher = Um professor
page-class-leave = Sair da turma
page-class-remove-name = Remover { $name }
page-class-remove-teacher-detail = Para voltar a dar aula nesta turma, será preciso um novo convite. As tarefas já passadas ficam. Remover outro dono cancela a chave da turma.
page-class-codes-out = { class-codes-out }
page-class-renew-codes = { button-renew-codes }
page-class-keep-codes = { button-keep-codes }
page-class-invite-teacher = Convidar professor
page-class-invite-teacher-detail = Outro professor vê as tarefas de todos os alunos, e pode passar tarefas e alterar a lista. Só um titular pode excluir a turma.
page-class-invite-teacher-about = Dê este código ou o link a um só professor. Funciona uma vez.
page-class-no-key = A chave é do titular. Para abrir a turma em outro aparelho, crie um convite e use-o lá.
page-class-new-key = Nova chave
page-class-new-key-detail = Uma chave abre esta turma como titular, em qualquer aparelho. A nova substitui a anterior.
page-class-key = Sua chave desta turma
page-class-key-shown = Anote-a e não a mostre aos alunos. Digitada em Turmas, ela abre esta turma em outro aparelho, ou se este navegador esquecer você. Ela só aparece agora.
page-class-key-kept = Já guardei
page-class-key-copied = Chave de professor de { $name }: { $key }
page-class-delete = Excluir a turma
page-class-delete-question = Excluir esta turma?
page-class-delete-detail = A lista, as tarefas e as notas são excluídas para todos, e não dá para desfazer. Baixe o boletim antes.
page-class-delete-yes = Sim, excluir
page-class-add-pupils = Adicionar alunos
page-class-names = Nomes
page-class-names-about = Um por linha, ou direto de uma planilha. Cada um recebe um código pessoal.
page-class-added = Adicionados: { $added }.{ $known ->
        [0] {""}
       *[other] {" "}Já estavam na lista: { $known }.
    }
page-class-check = Conferir a lista
page-class-check-about = Nada foi salvo ainda. Diga o que é cada coluna e desmarque as linhas que não são alunos.
page-class-column = Coluna { $number }
page-class-column-name = Nome
page-class-column-id = Matrícula
page-class-column-unused = Não usada
page-class-left-aside = Linhas deixadas de fora: { $count }. Cada uma diz o motivo.
page-class-aside = { $why ->
        [heading] Um cabeçalho
        [no_name] Sem nome
        [long_name] Longo demais para um nome
        [several_names] Podem ser vários alunos
        [repeated] Nome repetido
        [known] Já está na lista
       *[no_pupil] Não parece um aluno
    }
page-class-add-ticked = Adicionar à lista: { $count }
page-class-undo-paste = Desfazer a última colagem ({ $count })
page-class-to-match = Alguém entrou com um nome que está na lista.
page-class-match = { class-match }
page-class-same-pupil = { button-same-pupil }
page-class-other-pupil = { button-other-pupil }
page-class-other-device = Em outro aparelho
page-class-leave-detail = { confirm-leave-class }
page-class-joined = Já entrou
page-class-on-telegram = No Telegram
page-class-not-joined = Ainda não entrou
page-class-manage = Gerenciar { $name }
page-class-no-pupils = Ainda não há alunos.
page-class-personal-code = Código pessoal
page-class-personal-codes = Códigos pessoais
page-class-rename = Renomear
page-class-rename-detail = O nome muda só nesta turma.
page-class-extra-time = Tempo extra
page-class-extra-time-detail = Vale nas tarefas com relógio e nos jogos ao vivo. Os colegas não ficam sabendo.
page-class-extra-none = Nenhum
page-class-extra-percent = { $percent }% a mais
page-class-reset = Redefinir o código
page-class-reset-detail = Para um código perdido ou compartilhado. O antigo deixa de funcionar, e as notas ficam.
page-class-merge = Juntar
page-class-merge-detail = Para um aluno que aparece duas vezes. Este registro some, e as notas passam para o outro. Onde os dois têm nota, vale a mais antiga.
page-class-merge-into = Juntar com
page-class-remove = Remover
page-class-remove-detail = A pessoa sai da turma, e as notas dela são excluídas. Não dá para desfazer.
page-class-codes-about = Com o código pessoal, o aluno entra em qualquer computador. Entregue a cada um a sua tira.
page-class-only-new = Só quem ainda não entrou
page-class-copy-list = Copiar a lista
page-class-print-elsewhere = O Telegram não imprime. Copie a lista, ou crie uma chave em Ajustes e abra a turma em um navegador.
page-class-slip = Em { $address }, toque em Turmas e digite este código. Não o mostre a ninguém.
page-class-title = Título
page-class-due-day = Entregar em
page-class-due-time = Às
page-class-due-about = Fuso horário: { $zone }. Deixe o dia em branco se não houver prazo.
page-class-hold = Ocultar as soluções
page-class-hold-about = Sem dicas nem soluções até o prazo.
page-class-work-kind = O que passar
page-class-work-hands = As mesmas mãos para todos
page-class-stage-about = Cada aluno joga cinco mãos da sua próxima etapa, sem relógio. Você vê qual foi a etapa e as estrelas.
page-class-preset-about = Vale para a prática e a mão guiada dos seus alunos, e é o ponto de partida das novas tarefas.
page-class-held = Soluções ocultas até o prazo
page-class-set-it = Passar a tarefa
page-class-due = Prazo: { $time }
page-class-starts = { work-starts }
page-class-when = Começar depois ou repetir
page-class-start-day = Começa em
page-class-start-time = A partir das
page-class-weekly = Toda semana
page-class-weekly-about = Uma semana após o início, é passada uma tarefa parecida, com mãos novas. Para parar, edite a mais recente.
page-class-for-whom = Para quem
page-class-for-all = A turma toda
page-class-for-some = Alguns alunos
page-class-status-not-set = Não atribuída
page-class-hinted = Com dica: { $count }
page-class-wrong = Com tentativas erradas: { $count }
page-class-unaided = Resolvidas sem ajuda
page-class-with-hints = Resolvidas com dica
page-class-report = Página para os pais
page-class-report-about = Neste jogo, a criança forma um número com algumas cartas, usando + − × ÷.
page-class-report-done = Tarefas concluídas: { $done } de { $all }.
page-class-then = Antes
page-class-now = Agora
page-class-level-unaided = { $level }: resolvidas sem ajuda
page-class-whole-class = A turma como um todo, sem ajuda
page-class-report-next = O que praticar a seguir: { $name }.
page-class-report-note = “Antes” e “Agora” são a primeira e a segunda metade das tarefas concluídas. O número da turma se refere às mesmas tarefas, e é omitido se menos de cinco alunos as fizeram.
page-class-was-due = Venceu: { $time }
page-class-no-due = Sem prazo
page-class-played-live = Jogada ao vivo
page-class-raced = Corrida, fora do total
page-class-status-done = Feita
page-class-status-team = Em equipe
page-class-status-late = Atrasada
page-class-status-started = Iniciada
page-class-status-missing = Não entregue
page-class-status-open = Não iniciada
page-class-status-erased = Apagada
page-class-status-absent = Ausente
page-class-status-reopened = Reaberta
page-class-status-count = { $status } { $count }
page-class-hardest-hands = Mãos, da mais difícil à mais fácil
page-class-techniques = Técnicas, da mais difícil à mais fácil
page-class-mean-time = { $time } por solução
page-class-remind = Lembrar quem não terminou ({ $count })
page-class-remind-question = Enviar o lembrete?
page-class-remind-detail = Cada tarefa tem um só. Alunos no Telegram recebem uma mensagem; os outros só o veem se estiverem com esta página aberta, e encontram a tarefa em A fazer.
page-class-reminded = O lembrete foi enviado.
page-class-edit = Editar
page-class-reuse = Reutilizar
page-class-reuse-title = Passar em outra turma
page-class-reuse-in = Turma
page-class-no-other = Você não dá aula em outra turma. Crie uma antes.
page-class-delete-work = Excluir
page-class-delete-work-question = Excluir esta tarefa?
page-class-delete-work-detail = As notas e respostas dela saem do boletim. Não dá para desfazer.
page-class-answers = Respostas
page-class-erased-note = Este aluno apagou os próprios dados e, com eles, estas respostas. Só você pode dar outra tentativa.
page-class-reopen = Reabrir para este aluno
page-class-reopen-yes = Reabrir
page-class-reopen-late = Ainda poderá fazê-la, e não contará como atrasada.
page-class-reopen-again = Terá outra tentativa com as mesmas mãos. Esta nota vale até que a comece.
page-class-progress = Progresso
page-class-figure-done = tarefas feitas
page-class-figure-time = por solução
page-class-chart = Parcela de mãos resolvidas
page-class-book-empty = O boletim começa quando houver alunos e tarefas.
page-class-find = Buscar aluno
page-class-pupil = Aluno
page-class-total = Total
page-class-earlier = Tarefas anteriores
page-class-later = Tarefas seguintes
page-class-stretch = Tarefas { $from }–{ $to } de { $all }
page-class-book-about = Cada número indica as mãos resolvidas sem ajuda: toque para ver as respostas. O total é a parcela delas entre todas as mãos passadas.
page-pick-title = Título (opcional)
page-pick-page = { challenges-page }
page-pick-newer = Mais novos
page-pick-older = Mais antigos
page-pick-source = Quais mãos
page-pick-drawn = Sortear
page-pick-own = Minha lista
page-pick-technique = Técnica que elas pedem
page-pick-any = Qualquer
page-pick-more = Mais opções
page-pick-changing = Varia
page-pick-list-target = Para outro alvo, escreva-o no fim da linha: = 10
page-pick-list = Suas mãos
page-pick-list-about = Uma por linha, até 50. Digite-as, ou cole de uma planilha.
page-pick-preview = Ver as mãos
page-pick-again = Sortear de novo
page-pick-hands = Prévia
page-pick-swap = Trocar a mão { $number }

## Paper and the whiteboard

page-paper = Papel e lousa
page-paper-kind = O que criar
page-paper-sheet = Folha de atividades
page-paper-cards = Cartões para recortar
page-paper-whiteboard = Lousa
page-paper-levels = Uma folha por nível
page-paper-levels-about = Marque até três. As folhas são parecidas, e só os pontinhos as diferenciam.
page-paper-make = Criar
page-print = Imprimir
page-paper-same = Este endereço dá sempre as mesmas mãos. Cabe em A4 e Carta.
page-paper-elsewhere = O Telegram não imprime. Copie o link e abra-o em um navegador.
page-paper-both-sides = Imprima frente e verso, virando na borda longa, para ter as soluções no verso.
page-paper-name = Nome
page-paper-rules = Faça o número do círculo. Use cada carta uma vez, com { $signs }.
page-paper-whole = { hand-whole }
page-paper-play = Jogue estas mãos
page-paper-key = Gabarito
page-paper-more-ways = e mais { $count }
page-paper-clock = Relógio
page-paper-solution = Solução
page-paper-solution-of = Solução { $number } de { $all }
page-paper-how = Quem achou um jeito? Vá tocando enquanto a pessoa fala.
page-paper-other-hands = Outras mãos

page-room-role = Esta tela
page-room-role-yes = Eu também jogo
page-room-role-no = Só projetor
page-room-scoring = Pontuação
page-room-scoring-yes = Todos pontuam
page-room-scoring-no = Só o primeiro
page-room-sound = Som
page-room-makes-names = Inventar os nomes dos jogadores
page-room-hand-over = Passar para outro aparelho
page-room-hand-over-detail = Para quem entrou de novo em outro aparelho. A pessoa recebe este nome e seus pontos.
page-room-hand-over-to = Agora está aqui como
room-is-empty = Ninguém entrou ainda. Para jogar sem aparelhos, use a lousa.
page-room-goal = A meta da turma
page-room-goal-reached = Vocês alcançaram a meta da turma!
page-room-another-way = Achar outro jeito
page-room-extend = Mais 30 s
page-room-allow-hints = Permitir dicas
page-room-who-is-stuck = Quem empacou?
page-room-who-is-stuck-detail = Isto mostra os nomes. Faça em uma tela que os outros não vejam.
page-room-look-at-ways = Veja como pode ser
page-room-together = Mãos que vocês resolveram juntos: { $solved }!
page-room-good-ways = Outros jeitos que você achou: { $count }.
page-room-good-solves = Mãos que você resolveu pela turma: { $count }.
page-room-good-stayed = Você ficou firme até o fim.
page-room-pace = A próxima mão vem
page-room-pace-yes = Sozinha
page-room-pace-no = Quando eu mandar
page-room-format = Jogo
page-room-format-together = Juntos
page-room-format-rush = { page-mode-rush }
page-room-format-knockout = Mata-mata
page-room-format-together-about = Todos recebem cada mão ao mesmo tempo.
page-room-format-rush-about = Três minutos, cada um no seu ritmo. Pular custa 10 s. Vence quem resolver mais.
page-room-format-knockout-about = Resolva cada mão a tempo ou você sai. Todos veem quem resta. Os dois últimos jogam até três mãos ganhas.
page-room-confirm-skip = Toque em Pular de novo. Custa 10 s.
page-room-rush-done = Você já passou por todas as mãos.
page-room-solved-by-all = resolvidas por todos juntos
page-room-still-in = Restam: { $count }
page-room-went-out = Saíram nesta mão: { $count }
page-room-halves = Vagas para os mais rápidos: { $count }
page-room-last-two = Cada mão é do mais rápido. Vence quem fizer três.
page-room-you-are-in = Você continua no jogo.
page-room-knocked-out = Você saiu, mas pode seguir por diversão.
page-room-own-place = Você ficou em { $place }º
page-room-teams = Equipes
page-room-team = Equipe { $number }
page-room-no-team = Sem equipe
page-room-team-count = Quantas equipes
page-room-draw-teams = Sortear
page-room-teams-about = Com 0 não há equipes. Para escolher, toque em um jogador.
page-room-teams-average = Uma equipe marca a média dos seus membros.
page-room-share = Dividir este aparelho
page-room-share-about = Quem mais joga neste aparelho? O resultado vale para todos, como equipe.
page-room-share-names = Um nome por linha
page-room-host-code = Código de anfitrião
page-room-host-code-about = Anote-o. Se este aparelho falhar, entre com ele em outro e recupere seu lugar e os controles.
page-room-host-code-detail = Mostre-o só onde os jogadores não o vejam.
page-room-of-heat = Uma bateria de { $title }. Os professores do torneio veem seu nome, sua turma, quantas você resolveu e seu tempo.
page-room-of-final = A final de { $title }. Todos que assistem veem os nomes dos finalistas.
page-contests = Torneios
page-back-to-contest = Voltar ao torneio
page-contest-pitch = As turmas jogam as mesmas mãos quando puderem, e os melhores se enfrentam em uma final mata-mata.
page-contest-make = Criar um torneio
page-contest-through = Vagas na final
page-contest-closing-day = As baterias encerram em
page-contest-closes = As baterias encerram: { $time }
page-contest-closed = As baterias estão encerradas
page-contest-home = Organizado por
page-contest-home-none = Só eu
page-contest-home-about = Se escolher uma turma, todos os professores dela organizam, em qualquer aparelho.
page-contest-code-about = Para os outros professores, não para os alunos.
page-contest-enter = Inscrever uma bateria
page-contest-who = Quem joga
page-contest-group = Um grupo sem turma
page-contest-group-name = Nome do grupo
page-contest-who-sees = Os outros professores do torneio veem o nome, a turma, as mãos resolvidas e o tempo de cada aluno, e nada mais.
page-contest-close = Encerrar as baterias
page-contest-close-detail = Uma bateria em andamento termina agora. Depois, todos os professores veem as mãos e a tabela inteira.
page-contest-heats = Baterias
page-contest-no-heats = Ninguém se inscreveu ainda.
page-contest-heat-waiting = Não jogada
page-contest-heat-playing = A sala está aberta
page-contest-heat-played = Jogada
page-contest-heat-void = Anulada
page-contest-void-about = Uma bateria anulada não conta. Os resultados ficam guardados.
page-contest-average = { $solved } resolvidas em média
page-contest-play-heat = Jogar
page-contest-manage = Mais para { $name }
page-contest-rerun = Jogar de novo
page-contest-remove-heat = Remover a bateria
page-contest-results-go = Os resultados são apagados e a sala fecha. As mãos continuam as mesmas.
page-contest-table = Tabela
page-contest-table-about = Por mãos resolvidas e depois por tempo, levando em conta o tempo extra.
page-contest-table-own = Seus alunos. Os outros aparecem quando as baterias encerram.
page-contest-more = Mostrar mais
page-contest-hands = As mãos
page-contest-final = Final
page-contest-finalist = Finalista
page-contest-winner = Campeão
page-contest-replace = Substituir
page-contest-group-about = Eles entram em uma sala pelo código.
page-contest-move-detail = A próxima pessoa nova que entrar na final pelo código joga como este finalista.
page-contest-in-their-place = No lugar
page-contest-open-final = Abrir a final
page-contest-final-code = Os finalistas foram convidados. Também podem entrar com o código { $code }.
page-contest-new-final = Refazer a final
page-contest-new-final-detail = A sala fecha e as colocações deixam de valer.
page-contest-change = Mudar as condições
page-contest-reopens = Um horário mais tarde reabre as baterias. Os professores podem ter visto as mãos.
page-contest-renew = Renovar o código
page-contest-renew-detail = O código antigo deixa de valer. Os inscritos continuam.
page-contest-delete = Apagar o torneio
page-contest-delete-detail = A tabela e as salas somem para sempre, para todos os professores.
page-contest-certificates = Certificados
page-contest-certificate = Certificado
page-contest-print-for = Para quem
page-contest-everyone = Todos os participantes
page-contest-print-elsewhere = O Telegram não imprime. Crie uma chave nos ajustes da turma e abra o torneio em um navegador.
page-contest-award-winner = Campeão do torneio
page-contest-award-placed = { $place }º lugar no torneio
page-contest-award-finalist = Finalista do torneio
page-contest-award-took-part = Pela participação no torneio
page-no-fractions = Sem precisar de frações
page-make-room = Criar a sala
page-room-code = Código da sala
page-code-about = Seis letras e números, que estão na tela do anfitrião.
page-code-wrong = Um código tem seis letras e números, e nunca 0, 1, I, L ou O.
page-join = Entrar
page-another-code = Digitar um código
page-name-question = Qual é o seu nome?
page-room-name = O anfitrião e os outros jogadores vão vê-lo.
page-room-title = Sala { $code }
page-lobby = Sala de espera
page-join-at = Entre em { $address } com o código
page-qr = QR code do link da sala
page-invite = Convidar
page-room-invitation = Jogue 24 comigo na sala { $code }.
page-you-are-in = Você entrou, { $name }
page-wait-for-start = Esperando o anfitrião começar.
page-players-title = Jogadores
page-nobody-yet = Os nomes aparecem aqui conforme as pessoas entram.
page-away = ausente
page-lock = Trancar a sala
page-name = Nome
page-rename = Renomear
page-remove = Remover da sala
page-remove-detail = Os pontos saem da sala junto. Você pode readmitir a pessoa, com os pontos.
page-removed = fora
page-let-back-in = Readmitir
page-full-screen = Tela cheia
page-have-it = { $have ->
        [1] 1 de { $present } conseguiu
       *[other] { $have } de { $present } conseguiram
    }
page-you-have-it = Você conseguiu!
page-sit-out = Você consultou esta mão, então fica de fora dela.
page-pause = Pausar
page-paused = Pausado
page-paused-left = Tempo restante: { seconds }
page-awaits-players = Nenhum jogador está conectado. O jogo continua quando alguém voltar.
page-end-hand = Encerrar esta mão
page-next-hand = Próxima mão
page-next-in = Próxima em { seconds }
page-wait-for-host = Esperando o anfitrião.
page-not-this-time = Desta vez não
page-own-place = Você está em { $place }º, com { points }
page-solvers = { $count ->
        [0] Ninguém resolveu
        [1] 1 resolveu
       *[other] { $count } resolveram
    }
page-first-solver = Em primeiro: { $name }
page-found-by = achada por { $count }
page-unfound = Ninguém achou
page-no-leaders = Ainda não há líderes.
page-finish = Finalizar
page-finish-yes = Encerrar o jogo
page-finish-question = Encerrar o jogo agora?
page-finish-detail = Os pontos feitos até aqui definem o pódio.
page-podium = Pódio
page-no-winner = Fim de jogo
page-rematch = Revanche
page-earlier-games = Partidas anteriores, em arquivos
page-earlier-game = Partida { $number }
page-stay-for-rematch = Fique aqui para a revanche.

## Words that players type

words-plus = mais, somado a, somado com, somando
words-minus = menos,tira, tirando, subtraindo
words-times = vezes, multiplicado por
words-divided-by = dividido por, dividido, sobre, divido, dividir, dividimos, dividi, divida, dividindo
words-equals = igual a, igual, é igual a, é, são, dá
words-grammar = open: abre parênteses, close: fecha parênteses, cheer: né/certo/correto/acho/kk*
words-numbers =
    0: zero, 1: um/uma, 2: dois/duas, 3: três/tres, 4: quatro, 5: cinco, 6: seis, 7: sete, 8: oito,
    9: nove, 10: dez, 11: onze, 12: doze/dúzia, 13: treze, 14: catorze/quatorze, 15: quinze,
    16: dezesseis/dezasseis, 17: dezessete/dezassete, 18: dezoito, 19: dezenove/dezanove,
    20: vinte/vinte e, 30: trinta/trinta e, 40: quarenta/quarenta e, 50: cinquenta/cinquenta e,
    60: sessenta/sessenta e, 70: setenta/setenta e, 80: oitenta/oitenta e, 90: noventa/noventa e,
    100: cem/cento, 1000: mil, 1000000: milhão, 1/2: meio, 200: duzent*, 300: trezent*
words-cards = 1: ás/às/as, 11: valete, 12: dama/rainha, 13: rei
words-powers = quadrado, cubo, elevad*, elevar, potência, potencia, expoente, à quarta, à quinta
words-other-operations =
    raiz, raíz, fatorial, logaritmo, módulo, por cento, porcento, arredond*, metade, terço*, dobro,
    dobrad*, triplo, duplicad*, duplicar, triplicad*, triplicar, e meio, ele mesmo, si mesmo
words-units =
    º, seg, segundo*, minuto*, vez, carta*, números, numeros, ponto*, operações, contas, .º, º)
words-labels =
    passo*, etapa*, opção, opções, tentativa*, jeito*, forma*, maneira*, método*, rodada, mão,
    nível, questão, número, nº, resposta, solução
words-fillers = e, depois, então, entao, aí, daí, agora, isso, tudo, o, outro, resultado
words-also-talk =
    a, q, k, um, uma, as, às, dos, dez, meio, mil, mais, sobre, tira, resposta, solução
words-sayings =
    mais ou menos, pelo menos, ao menos, menos mal, mais uma vez, às vezes, as vezes, p/, d+,
    mais uma:, mais um:
words-around-no-solution = eu acho que, acho que, acho q, acho, essa, esse, isso
words-no-solution =
    sem solução, sem solucao, não tem solução, nao tem solucao, não há solução, impossível,
    impossivel, é impossível, não dá, nao da
words-hint = dica, uma dica, me dá uma dica, me da uma dica, outra dica
words-help = ajuda, regras, como jogar, como se joga
words-again = de novo, outra vez, outra, mais uma, jogar de novo, novamente, novo jogo, jogar
words-skip = pular, pula, passar, passo, próxima, proxima, desisto
words-stop = parar, pare, chega, encerrar, sair, fim
words-dont-know =
    não sei, nao sei, n sei, eu não sei, sei lá, sei la, não faço ideia, não consigo,
    nao consigo
words-name-column = nome completo, nome do aluno, nome do estudante, aluno, aluna, alunos, estudante
words-given-name-column = nome, nomes, primeiro nome, nome próprio
words-family-name-column = sobrenome, sobrenomes, último nome
words-id-column = matrícula, ra, código
words-other-column = pai, mãe, responsável, professor, escola, turma, usuário, telefone, data
words-summary-row = total, média, pontos possíveis, aluno teste
words-today = hoje
words-tomorrow = amanhã, amanha
words-weekdays =
    segunda-feira/segunda/seg, terça-feira/terça/terca/ter, quarta-feira/quarta/qua,
    quinta-feira/quinta/qui, sexta-feira/sexta/sex, sábado/sabado/sáb/sab, domingo/dom
words-months =
    janeiro, fevereiro/fev, março/marco, abril/abr, maio/mai, junho, julho, agosto/ago,
    setembro/set, outubro/out, novembro, dezembro/dez
words-around-a-date = de, às, as, até, ate, na, no, em, dia
words-zones =
    São Paulo: America/Sao_Paulo, Manaus: America/Manaus, Rio Branco: America/Rio_Branco,
    Lisboa: Europe/Lisbon, Luanda: Africa/Luanda, Maputo: Africa/Maputo
