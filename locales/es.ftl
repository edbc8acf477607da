# Every text in Spanish, under the same keys as en.ftl.

## Units

points = { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
seconds = { $seconds } s
hours = { $hours ->
        [one] 1 hora
       *[other] { $hours } horas
    }
days = { $days ->
        [one] 1 día
       *[other] { $days } días
    }
hands = { $hands ->
        [one] 1 mano
       *[other] { $hands } manos
    }
level-easy = fácil
level-medium = medio
level-hard = difícil
list-separator = {", "}
list-and = {" y "}
list-or = {" o "}
sentence-separator = {" "}
no-name = Alguien
nameless = Anónimo
guest-names = Nutria, Halcón, Panda, Tigre, Delfín, Búho, Koala, Lince, Pingüino, Castor, Cebra, Jirafa, Leopardo, Erizo, Flamenco, Ardilla
said-to = { $name }: { $text }

## Modes

mode-practice-title = Práctica
mode-practice-intro = Sin reloj ni vidas. Envía /stop cuando quieras.
mode-practice-over = Fin de la práctica. Manos resueltas: { $solved }.
mode-daily-title = Las 5 del día
mode-work-title = Tarea
mode-work-over = Manos resueltas: { $solved }. Esta tarea se eliminó, o ya no estás en su clase.
mode-challenge-title = Reto
mode-duel-title = Duelo
mode-rush-title = Sprint
mode-rush-intro = Todas las manos que puedas en tres minutos. Sin pistas, y saltar cuesta 10 s.
mode-cup-title = Copa

## A hand

hand-number = Mano { $number }
hand-number-of = Mano { $number }/{ $hands }
hand-play-off = Desempate
hand-rules = Forma { $target }: cada carta una vez, con { $signs } y paréntesis.
hand-whole = Cada paso debe dar un número entero, y ninguno puede bajar de cero.
hand-every-way = Encuentra todas las soluciones. La misma operación en otro orden no cuenta dos veces. Salta cuando no tengas más.
make-target = Forma { $target }
ways-found = Soluciones encontradas: { $found } de { $all }
ways-all = Todas las soluciones:
way-new = ✅ { $sum } es una solución nueva.
way-repeated = Esa solución ya la tienes: es la misma que { $sum }.
ways-left = { $count ->
        [1] Queda una solución.
       *[other] Quedan { $count } soluciones.
    }
every-way = Encontrar todas las soluciones
next-stage = La siguiente etapa
hand-letters = { $letters }.
all-letters = A=1, J=11, Q=12, K=13
hand-how = Escribe tu respuesta, o toca carta, signo, carta.
hand-how-group = Toca carta, signo, carta, o responde a este mensaje.
hand-how-keypad = Responde con los botones: carta, signo, carta.
hand-traps = Algunas manos no se pueden resolver: en ese caso, responde "sin solución".
hand-strict = Un resultado incorrecto cuesta una vida.
hand-strict-race = Un resultado incorrecto te cuesta el turno.
hand-unranked = Reglas personalizadas: esta partida no entra en la clasificación mundial.
hand-set = No se puede repetir. Cada pista penaliza { seconds }.
hand-untimed = /stop para hacer una pausa.
hand-shrinking = Desde aquí, hay menos tiempo en cada mano.
hand-again = Perdón, se me cortó la conexión. No se perdió nada: aquí tienes tu mano otra vez.
hand-scheduled = ⏰ ¡Hora de la carrera!
hand-covered = Toca Siguiente cuando quieras.
hand-covered-limit = Si esperas más de { $time } minutos, las manos que queden cuentan como no resueltas.

## How a hand ended

solved = ✅ { $name }: { $answer } en { $time } s
solved-too = ✅ { $name } en { $time } s
with-prize = { $text }, { $prize }
solved-more = …y { $count } más
solved-no-solution = sin solución, bien visto
prize-looked-up = sin puntos, porque se consultó la solución
timed-out = ⏰ Se acabó el tiempo. { $way }
skipped = ⏭ Mano saltada. { $way }
rush-skipped = ⏭ Mano saltada: pierdes { seconds }. { $way }
looked-up = ✅ Correcto, pero sin puntos, porque se consultó la solución. Igual que saltar, cuesta una vida.
struck-out = Era la última vida. { $way }
stopped = Juego detenido. { $way }
one-way = Una solución: { $sum }
no-way = Esa mano no tenía solución.

## Verdicts

right = { $sum } da { $value }.
wrong-value = { $sum } da { $value }.
breach-sign = Esta mano se juega sin { $sign }. Prueba con { $signs }.
breach-below-zero = { $step } daría menos de cero. Resta el número menor al mayor.
breach-fraction = { $step } no es una división exacta. Aquí cada paso da un número entero.
false-step = { $sum } da { $value }, no { $claimed }.
division-by-zero = { $sum } divide entre cero.
cards-missing = Te faltó usar { $cards }.
cards-extra = No queda ningún { $numbers }: esta mano { $held ->
        [0] no tiene ninguno
        [1] solo tiene uno
        [2] solo tiene dos
        [3] solo tiene tres
       *[other] solo tiene cuatro
    }.
result-used = Ya usaste el { $number } que obtuviste: cada resultado sirve para un solo paso.
go-on = Hasta aquí, bien. Sigue con { $numbers } y envía todos los pasos en un solo mensaje.
read-as = Lo leí como { $sum }.
not-an-answer = Eso no es una operación.
false-claim = Esta mano sí tiene solución.
flaw-unclosed-bracket = Hay un paréntesis sin cerrar en { $near }.
flaw-stray-bracket = Hay un paréntesis sin abrir en { $near }.
flaw-missing-number = Falta un número en { $near }.
flaw-missing-sign = Falta un signo en { $near }.
flaw-power = No valen las potencias ({ $near }): solo + − × ÷.
flaw-factorial = No valen los factoriales ({ $near }): solo + − × ÷.
flaw-decimal = Un decimal o una fracción no es una carta ({ $near }): escribe la división, como <code>8/3</code>.
flaw-unknown-sign = No puedo leer { $near }: solo + − × ÷ y paréntesis.
flaw-unclear = No entiendo { $near }. Envía solo la operación, con + − × ÷ y paréntesis.
flaw-several-sums = Ahí hay más de una operación. Envía solo la que quieres dar como respuesta.
flaw-too-long = Es demasiado largo: una sola operación, de { $limit } caracteres como máximo.
flaw-too-deep = Demasiados paréntesis: { $limit } niveles como máximo.
try-again = Prueba otra vez: tienes { seconds }.
try-again-untimed = Prueba otra vez.
try-again-undo = Aún puedes tocar Deshacer.
life-lost = Eso cuesta una vida: { $hearts }
turn-lost = Te quedas fuera el resto de esta mano.

## Remarks

too-late = ¡Correcto, pero demasiado tarde!
in-time = Lo enviaste a tiempo y me llegó tarde. Cuenta.
in-time-life = Lo enviaste a tiempo y me llegó tarde. Recuperas la vida: { $hearts }
looked-up-race = Correcto, pero sin puntos, porque se consultó la solución. La mano sigue abierta para los demás.
cheer = ¡Correcto!
nudge = Responde con una operación que use cada carta una vez. ¿No te sale? /hint o /skip.
offer-stuck = No pasa nada. /hint te da un empujón y /skip te enseña una solución.
offer-skip = /skip salta esta mano.
offer-costs-life = Saltar cuesta una vida.
offer-stop = /stop termina este juego.
always-solvable = Aquí todas las manos tienen solución. Prueba con /hint o /skip.
hint-last = 💡 Intenta llegar a { $last }.
hint-first = 💡 Empieza con { $first } e intenta llegar a { $last }.
hint-part = 💡 Forma { $value } con { $cards }, para terminar con { $last }.
hint-start = Empieza con { $first }.
hint-no-solution = 💡 Esta mano no tiene solución.
hint-prize = Ahora esta mano vale { points }.
hint-time = Penalización en esta mano: { seconds }.
no-hints-left = No quedan pistas: hay tres por partida.
no-hints = En este juego no hay pistas.
hint-by-button = Toca Pista debajo de la mano: solo la verás tú.
working = { $now } · por usar: { $others }
working-cleared = Cartas: { $others }
slip-card-first = Primero toca una carta.
slip-division-by-zero = Eso sería dividir entre cero.
slip-nothing-to-undo = No hay nada que deshacer.
slip-only-undo = Ya usaste todas las cartas. Toca Deshacer.
scored = ✅ Correcto, { $prize }
opened-window = ⚡ ¡{ $name } la tiene! Los demás: { seconds } para puntuar también.
window-open = Ahora no se puede saltar: enseguida llega la siguiente mano.
answer-by-keypad = Aquí usa los botones: si escribes la respuesta, la ven todos.
already-solved = Esta ya la tienes. Los demás siguen pensando.
confirm-skip = Toca Saltar otra vez para renunciar a esta mano.
proposed = Anotado. Hace falta una persona más.
proposed-skip = { $name } quiere saltar la mano. Basta con otro /skip.
proposed-stop = { $name } quiere parar. Basta con otro /stop.
not-allowed-skip = Por ahora, solo puede saltar quien repartió o un admin.
not-allowed-stop = Por ahora, solo puede parar la carrera quien repartió o un admin.
admins-stop = Solo un admin puede terminar este juego antes de tiempo.
for-fun = ¡Correcto! Esa era solo por diversión.
stale = Esa mano ya terminó.
answer-too-late = Esa respuesta llegó cuando ya se había acabado el tiempo.

## Results

run-over = 🏁 Fin de la partida: <b>{ points }</b>, { $solved ->
        [one] 1 mano resuelta.
       *[other] { $solved } manos resueltas.
    }
run-best = Récord personal: { $best }
run-new-best = 🎉 Nuevo récord personal: { $best }
run-rank = Puesto mundial: #{ $rank }
run-unranked = Reglas personalizadas: no entra en la clasificación mundial.
run-try-practice = Con práctica sale. En /practice no hay reloj ni vidas, y las pistas son gratis.
race-over = 🏁 Fin de la carrera.
race-nobody = Esta vez nadie puntuó.
race-alone = No hay ganador: una carrera se le gana a alguien.
race-top = Clasificación del grupo: /top
leaders-level = { $count } más en empate con el tercer puesto
also-right = 👏 Más aciertos en la mano { $number }: { $names }
play-off = ⚖️ Hay { $count } empatados en cabeza: { $names }. De ellos, gana quien resuelva esta primero.
rush-over = 🏁 Fin del sprint. Manos resueltas: <b>{ $solved }</b>.
practice-review = { $count ->
        [one] La mano que no resolviste volverá la próxima vez.
       *[other] Las { $count } manos que no resolviste volverán la próxima vez.
    }
set-daily = 24 del día · { $day }
set-challenge = Reto del 24
set-offer = Tienes un solo intento. Empieza cuando toques el botón.
set-begun = Ya empezaste estas manos.
set-played = Ya jugaste estas manos.
set-score = { $solved } de { $hands } resueltas
set-rank = puesto #{ $rank }
set-streak = 🔥 Racha: { $days ->
        [one] 1 día
       *[other] { $days } días
    }
set-tomorrow = Habrá manos nuevas a medianoche UTC.
set-left = En pausa. Podrás seguir donde lo dejaste.
set-unfinished = (jugando)
set-has-seen = 👀 vio las manos
set-nobody = Nadie ha jugado todavía.

## The cup

cup-gathers = 🏆 <b>¡Hay una copa abierta!</b> Tienes { seconds } para tocar Unirme.
cup-rules = Todos reciben cada mano a la vez y responden con los botones. Resuélvela a tiempo o quedas fuera. Las manos se complican y el tiempo se acorta. Cuando queden dos, gana quien se lleve primero { $wins } manos.
cup-again = Perdón, se me cortó la conexión. Quienes se unieron siguen dentro.
cup-entered = Ya estás en la copa.
cup-full = Esta copa está llena.
cup-starter-only = Eso solo puede hacerlo quien abrió la copa o un admin.
cup-too-few = Una copa necesita dos jugadores.
cup-no-longer = La copa no puede esperar más.
cup-extended = ⏳ La copa espera un poco más: { seconds } para unirse.
cup-has-begun = La copa ya empezó. Puedes resolver las manos por diversión.
cup-no-skipping = En una copa no se pueden saltar manos.
cup-out = ❌ Fuera ({ $count }): { $names }
cup-all-stay = Nadie queda fuera.
cup-left = Siguen dentro ({ $count }): { $names }
cup-halves = ⚡ Solo pasan los { $count } más rápidos.
cup-final = ⚔️ Final, gana quien llegue a { $wins }: { $scores }
cup-over = 🏁 Fin de la copa.
cup-off = Se cancela la copa. Hacen falta dos jugadores: /cup abre otra.
cup-undecided = 🏁 La copa terminó sin ganador.

## The league

league-title = 🏅 <b>Liga</b> · semana del { $day }
league-empty = Esta semana aún no se ha competido. Empieza con /deal o /cup.
league-terms = Los puntos salen de tus puestos en carreras y copas donde { $field } o más aciertan alguna mano; con más jugadores, más puntos. Cuentan tus { $count } mejores resultados. Fin de la semana: { $time } ({ $zone }).
league-counts = 🏅 Esto cuenta para la liga de esta semana: /league
league-over = 🏅 <b>Terminó la liga de la semana del { $day }.</b>
league-new-week = Empieza una nueva semana: /league
league-champions = 🏅 <b>Campeones</b>
follow-noted = Te enviaré un solo mensaje privado cuando empiece la próxima carrera o copa de ese grupo.
follow-race = 🏁 Acaba de empezar una carrera en { $group }.
follow-cup = 🏆 Se acaba de abrir una copa en { $group }. Ve y únete ahora.

## Boards

top-world = 🏆 Mejores partidas del mundo
top-group = 🏆 Puntos de las carreras de este grupo
top-week = esta semana
top-all-time = histórico
top-season = temporada { $number }
top-own-runs = 🏆 Tus mejores partidas
top-rush = ⚡ Mejores sprints · manos resueltas y tiempo de la última
top-rush-empty = Aún no hay sprints. Envíame /rush en privado para hacer el primero.
top-empty = Aún no hay puntuaciones. Consigue la primera con /deal.
top-own = Tu puesto: #{ $rank } · { $score }
top-own-named = { $name }: #{ $rank } · { $score }
board-runs = Mejores partidas
board-week = Esta semana
board-daily = Las 5 del día
board-rating = Rating
board-rush = Sprint
board-solved = { $solved ->
        [one] 1 resuelta
       *[other] { $solved } resueltas
    }
board-empty = Aún no hay puntuaciones.
friends-title = 👥 Amigos
friends-none = Compite con alguien en un grupo o una sala, o envíale una invitación a un duelo, y aparecerá aquí.
stats-title = 📊 { $name }
stats-best = Mejor partida: { points } ({ $day })
stats-no-best = Mejor partida: aún ninguna
stats-solved = Manos resueltas: { $solved }
stats-level = · { $level }: { $solved } de { $played } ({ $percent }%)
stats-typical = , normalmente en { $time } s
stats-fastest = Mano más rápida: { $time } s
stats-wins = Carreras ganadas: { $wins }
stats-no-streak = 🔥 Aún sin racha: resuelve cada día una de las manos de /daily.
picture-speed = ⚡ <b>Velocidad:</b> segundos por mano resuelta, semana a semana. Últimamente, { $time } s.
picture-no-speed = ⚡ <b>Velocidad:</b> aún no hay manos resueltas.
picture-rate = ✔ <b>Aciertos,</b> semana a semana. Últimamente, { $solved } de { $played }.
picture-no-rate = ✔ <b>Aciertos:</b> aún no hay manos.
picture-mastery = ★ <b>Dominio</b> de cada técnica. { coach-counts }
picture-too-few = Aún sin manos contadas
picture-rating = ⚔ <b>Rating,</b> semana a semana.
picture-no-rating = ⚔ <b>Rating:</b> aún no tienes. Empieza con un /duel puntuable.
picture-since = Los datos empiezan en la semana del { $day }.
picture-empty = Tu historial empieza con tu próxima mano.
picture-kept = Se guardan las últimas { $weeks } semanas.
too-many-pictures = Basta de gráficos por ahora. Vuelve a intentarlo en un minuto.

## Held play, reports, and the operator's list

held-run = ⚠️ Eso fue más rápido de lo que puede jugar una persona. Tu partida se guarda, pero queda retenida fuera de la clasificación mundial. El operador del bot puede validarla.
held-daily = ⚠️ Eso fue más rápido de lo que puede jugar una persona. Tu resultado se guarda, pero queda retenido fuera de la clasificación del día. El operador del bot puede validarlo.
held-duel = ⚠️ Eso fue más rápido de lo que puede jugar una persona. Tu resultado se guarda, pero queda retenido y no cuenta para el rating. El operador del bot puede validarlo.
held-for-good = ⚠️ Eso fue más rápido de lo que puede jugar una persona. Se guarda para ti, pero no cuenta en las clasificaciones públicas ni para el rating.
refunded = ⚔️ Perdiste contra una cuenta que después fue expulsada. Puntos de rating devueltos: { $count }.
released-yours = El operador validó tus resultados retenidos: ya cuentan.
report-title = 🚩 Denunciar una fila
report-how = ¿Alguna parece trampa? Toca su número y el operador verá cómo se jugó. Esa persona no sabrá quién la denunció.
report-made = 🚩 Gracias. Esta fila ya está en la lista del operador:
report-no-row = Esa clasificación no tiene esa fila. /report muestra las filas.
report-moved = La clasificación cambió. Ábrela de nuevo y elige la fila.
report-own = Esa fila es la tuya.
reports-unread = Aquí nadie lee las denuncias, así que no se pueden enviar.
report-again = Ya denunciaste esa fila.
too-many-reports = Puedes hacer { $most } denuncias cada 24 horas. Inténtalo más tarde.
case-opened = 🚩 Los resultados de un jugador esperan tu decisión: /reports
cases-title = 🚩 <b>Denuncias y resultados retenidos.</b> Segundos por cada mano resuelta, empezando por las más fáciles. Una persona tarda más en las difíciles; un programa, no.
cases-none = No hay denuncias ni resultados retenidos pendientes.
case-reported = denuncias: { $count }
case-held = retenido por exceso de rapidez
case-run = Partida de { points }, { $day }.
case-rush = Sprint de { points }, { $day }.
case-speed = { $solves ->
        [0] No se guardaron sus tiempos.
       *[other] Manos demasiado rápidas: { $quick } de { $solves }.
    }
case-duels = Últimos duelos puntuables
case-times = · { $level }: { $times }
case-closed = Ese caso ya está cerrado.
dismissed = El caso del jugador { $id } queda cerrado. Las clasificaciones no cambian.
released = Los resultados retenidos del jugador { $id } ya cuentan.
nothing-held = El jugador { $id } no tiene nada retenido.
release-banned = El jugador { $id } está expulsado. Primero anula la expulsión: <code>/unban { $id }</code>
operators-only = Eso solo puede hacerlo el operador del bot, en un chat privado.

## Choosing hands, and reading what is pasted or typed

order-words =
    <b>Juego:</b> first sums (primeras cuentas), times tables (tablas de multiplicar), junior, target 10 (objetivo 10), +-
    <b>Nivel:</b> easy (fácil), medium (medio), hard (difícil)
    <b>Baraja:</b> 1-9, 1-10, A-K
    <b>Técnica:</b> adding (sumar), 3x8, 4x6, 2x12, adjust (ajustar), dividing (dividir), pair (pareja), fractions (fracciones)
    <b>Sin fracciones:</b> whole
    <b>Sin reloj:</b> untimed
    <b>Título:</b> entre "comillas"
    <b>Tus propias manos:</b> debajo, una por línea, como <code>3 3 8 8</code>
list-or-filter = Si pones tus propias manos, no indiques nivel, baraja ni técnica.
every-way-alone = Encontrar todas las soluciones es para la práctica y las tareas.
stage-is-work = La siguiente etapa se puede asignar como tarea. La tuya está en /coach.
stage-holds-nothing = En la siguiente etapa cada alumno tiene manos distintas, así que no hay soluciones que ocultar.
too-many-ways = Estas manos tienen más de { $most } soluciones en total. Elige menos manos.
paper-too-many = Una ficha o la pizarra admite { $most } manos como máximo.
too-few-hands = { $count ->
        [0] Ninguna mano cumple todo eso. Elige otro juego, objetivo o signos, aquí o en los ajustes, o pide menos.
        [one] Solo una mano cumple todo eso. Pide una, o pon menos condiciones.
       *[other] Solo { $count } manos cumplen todo eso. Pide menos, o quita alguna condición.
    }
preview-title = Las manos
preview-swap = Toca un número para cambiar esa mano por otra de dificultad parecida. Puedes hacerlo hasta que alguien empiece.
swap-too-late = Estas manos ya son definitivas: solo se pueden cambiar hasta que alguien empieza.
no-other-hand = Todas las demás manos que sirven ya están en la lista.
bad-lines =
    { $lines }
    { $more ->
        [0] No se guardó nada. Corrige la lista y vuelve a intentarlo.
       *[other] …y { $more } más. No se guardó nada. Corrige la lista y vuelve a intentarlo.
    }
line-not-a-hand = La línea { $line } de la lista, “{ $text }”, no tiene cuatro cartas del 1 al 13 o A, J, Q, K.
line-not-three-cards = La línea { $line } de la lista, “{ $text }”, no tiene tres cartas y un objetivo, como 2 3 5 = 10.
line-no-solution = La línea { $line } de la lista, “{ $text }”, no tiene solución.
line-same-hand = La línea { $line } de la lista, “{ $text }”, repite una mano de la línea { $first }.
line-no-name = La línea { $line } de la lista, “{ $text }”, no tiene ningún nombre.
line-long-name = La línea { $line } de la lista, “{ $text }”, tiene un nombre de más de { $most } caracteres.
list-too-long = Son más de { $most } KB de texto. Pega solo las columnas necesarias.
no-names = Ahí no hay nombres. Pon uno en cada línea.
too-many-names = Son { $count } nombres, y una lista admite { $most }.
no-hands = Ahí no hay manos. Pon una en cada línea, como <code>3 3 8 8</code>.
too-many-hands = Son { $count } manos, y una lista admite { $most }.
due-unreadable = No entiendo “{ $text }” como fecha. Escríbela como <code>viernes 17:00</code> o <code>15 ene</code>.
due-no-such-day = “{ $text }” no está en el calendario. Revisa el día y el mes.
due-two-days = “{ $text }” podría ser dos días distintos. Pon el nombre del mes, como <code>15 ene</code>.
due-two-times = “{ $text }” podría ser de mañana o de tarde. Escribe la hora como <code>5pm</code> o <code>17:00</code>.
due-date-or-time = En «{ $text }», un número podría ser la hora o parte de la fecha. Escribe la hora con dos puntos y el mes con letras, como <code>viernes 17:00</code> o <code>15 ene 17:00</code>.
due-wrong-weekday = En “{ $text }”, la fecha cae en otro día de la semana. Indica solo una de las dos cosas.
due-skipped = “{ $text }” no existe por el cambio de horario. Elige una hora más tarde.
due-past = “{ $text }” ya pasó en la zona horaria de la clase. Elige una fecha posterior.
due-too-far = Para “{ $text }” faltan más de { $most } días. Revisa el año.
weekday = { $weekday ->
        [1] lun
        [2] mart
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
weekday-and-time = { weekday } { $time }
no-such-zone = No sé qué zona horaria es “{ $text }”. Indica una ciudad grande en inglés, como <code>Madrid</code> o <code>Mexico City</code>, o bien <code>UTC-5</code>.
several-places = Hay más de un lugar llamado «{ $text }». Si te refieres a <code>{ $zone }</code>, escríbelo así. Si no, indica una ciudad grande de tu zona horaria.
zone-now = Hora allí ahora: { $time }
title-blank = Está en blanco. Escribe unas palabras.
title-too-long = Es demasiado largo para un título: { $most } caracteres como máximo.

## Challenges

challenge-made = Tu reto está listo: { $terms }. Envía este enlace a tus amigos o a una clase:
challenge-in-group = 🃏 Un reto para este grupo: { $terms }. Las mismas manos para todos, en privado, y un solo intento.
challenge-see = Resultados: /challenges
challenge-in-browser = En cualquier navegador: { $link }
challenge-clock = { seconds } por mano
challenge-untimed = sin reloj
challenge-whole = sin fracciones
challenge-never-due = Un reto no tiene fecha límite. Para poner tareas con fecha, crea una clase.
challenges-title = Tus retos
challenges-page = página { $page }
challenges-number = Reto { $number }
challenges-none = Aún no has creado ninguno. Prueba con /challenge.
csv-rank = Puesto
csv-name = Nombre
csv-solved = Resueltas
csv-points = Puntos
csv-hand-seconds = Mano { $number }: segundos
csv-seconds = Segundos
csv-finished = Terminó
csv-yes = sí
csv-no = no
csv-cards = Mano { $number }: cartas
csv-answer = Mano { $number }: respuesta
csv-tries = Mano { $number }: intentos
csv-hints = Mano { $number }: pistas
csv-league-place = Puesto en la liga
csv-league-points = Puntos de la liga
csv-season-place = Puesto en la temporada
csv-season-points = Puntos de la temporada
csv-week-place = Puesto en la semana
csv-week-points = Puntos de la semana

## Inline mode

inline-placeholder = cuatro cartas, como 3 3 8 8
inline-help =
    Puedes jugar a través de mí en cualquier chat, aunque yo no esté en él. Escribe allí y elige de la lista:
    <code>@{ $bot }</code> · un duelo, tu resultado del día o tu último /challenge
    <code>@{ $bot } 3 3 8 8</code> · cuatro cartas cualesquiera como acertijo, con la respuesta oculta. Igual que con /solve, esa mano no te dará puntos durante diez minutos.
inline-duel = ⚔️ Desafiar a este chat a un duelo
inline-duel-about = Cinco manos por persona. Juega contigo quien acepte primero.
inline-duel-sent = ⚔️ { $name } te desafía a un duelo de 24: forma 24 con cuatro cartas, cinco veces y contra reloj. Juega quien acepte primero, en su propio chat con el bot. Caduca en { $time }.
inline-result = Enviar tu resultado
inline-challenge = Enviar tu último reto
inline-challenge-sent = 🃏 Acepta mi reto del 24: { $terms }. Las mismas manos para todos, y un solo intento.
inline-puzzle = Enviar { $hand } como acertijo
inline-puzzle-about = La respuesta va oculta. Esta mano no te dará puntos durante diez minutos.
inline-puzzle-raced = Va sin la respuesta, porque hay una carrera con esta mano.
inline-puzzle-sent = 🃏 ¿Puedes formar 24 con { $hand }? Usa cada carta una vez, con + − × ÷ y paréntesis.
inline-puzzle-answer = Respuesta: <tg-spoiler>{ $answer }</tg-spoiler>
inline-puzzle-impossible = No, es imposible.
inline-unreadable = Escribe cuatro cartas, como 3 3 8 8
inline-live-hand = ¡No mientras esa mano esté en juego!
inline-not-played = Aún no tienes ese resultado para enviar
inline-no-challenge = Aún no has creado ningún reto
inline-no-duel = No tienes abierto ese duelo
inline-expired = Ese botón caducó. Pide una invitación nueva.
button-play-challenge = Aceptar el reto
button-play-24 = Jugar al 24

## Classes

classes-title = 🏫 Tus clases
classes-none =
    🏫 Las clases son para docentes y sus alumnos: tareas con fecha límite y un registro de notas.

    Si enseñas, toca Nueva clase. Si estudias, abre el enlace de tu docente o envía /class con el código.
classes-taught = eres docente
classes-to-do = { $count ->
        [0] nada pendiente
        [one] 1 pendiente
       *[other] { $count } pendientes
    }
class-archived = archivada
class-page = página { $page } de { $pages }
class-pupils = { $count ->
        [one] 1 alumno
       *[other] { $count } alumnos
    }
class-zone = Zona horaria: { $zone }
class-teachers = A cargo de { $names }
class-codes-out = Un docente que ya no está aún conoce el código de la clase y los códigos personales, y podría volver como estudiante. Si los renuevas, quien entró con un código personal necesitará el nuevo. Las notas se conservan.
class-step-share = Toca Invitar alumnos para obtener el enlace de entrada.
class-step-work = Toca Asignar tarea para darles sus primeras manos.
class-tap-pupil = Toca un nombre para ver su progreso.
class-link =
    Únete a la clase { $class }:
    { $link }
    O envíame { $command }
class-link-browser =
    Sin Telegram:
    { $link }
class-link-locked = La clase está cerrada a nuevos alumnos. Ábrela en Ajustes.
class-teacher-link =
    Envía este enlace a un solo docente. Sirve una vez, y le permite ver y gestionar { $class }:
    { $link }
class-board-on = Los alumnos ven una clasificación con las notas de la clase.
class-preset = Juego: { $preset }
class-board-off = Cada alumno ve solo sus notas.
class-locked-on = El enlace no deja entrar a nadie más.
class-locked-off = Puede unirse cualquiera que tenga el enlace.
class-join-question = 🏫 ¿Quieres unirte a la clase { $class }?
class-join-as = 🏫 ¿Quieres unirte a la clase { $class } como { $name }?
class-teach-question = 🏫 ¿Quieres ser docente de { $class }? Verás las tareas de sus alumnos y podrás asignar más.
class-notice = Sus docentes verán tu nombre y tus tareas de esta clase: respuestas, intentos fallidos, tiempos y pistas. No ven nada más de lo que juegas. El resto de la clase solo ve tus notas si un docente activa la clasificación. Si borras tus datos, tu nombre sigue en la lista de clase y tus tareas aparecen como borradas.
class-own-name = Estás en la lista de clase como { $name }.
class-no-work-yet = Aún no hay tareas. Te avisaré cuando haya alguna.
class-board = 🏆 Manos resueltas
ask-class-name = ¿Cómo se llama la clase? Envía un nombre, como <code>Matemáticas 1B</code>.
ask-class-zone = ¿En qué zona horaria está la clase? Envía una ciudad grande en inglés, como <code>Mexico City</code>, o bien <code>UTC-5</code>. Las tareas ya asignadas siguen venciendo en el mismo instante.
ask-work =
    Describe la tarea en un solo mensaje, como
    <code>10 easy "Semana 1" due viernes 17:00</code>
    Después de due va la fecha límite. Todo es opcional. Verás las manos antes que tus alumnos.
    Añade <code>every way</code> para que encuentren todas las soluciones, o envía <code>next stage</code> para dar a cada alumno su siguiente etapa del camino.

    { order-words }
ask-work-due = ¿Cuál es la fecha límite? Toca un día para que venza al acabar ese día, o envíala como <code>viernes 17:00</code> o <code>15 ene</code>.
ask-pupil-name = Envía el nombre para la lista de clase.
ask-own-name = ¿Cómo te llamas, tal como te conoce tu docente? Envía tu nombre y tu apellido.
class-to-match = Alguien se ha unido con un nombre que está en la lista de clase. Toca Alumnos para indicar si es el mismo alumno.
class-match = { $name } se ha unido con un nombre que ya está en la lista de clase. ¿Es el mismo alumno?
button-same-pupil = Mismo alumno
button-other-pupil = Otra persona
usage-class = Envía /class para ver tus clases, <code>/class new 1B</code> para crear una, o /class con un código para unirte.
usage-work = No entiendo eso como tarea. Pide hasta 50 manos y pon el título entre comillas: <code>10 easy "Semana 1" due viernes</code>
work-untitled = Tarea del { $day }
work-live = Juego en vivo del { $day }
work-starts = Empieza: { $time }
work-starts-too-late = Vencería antes de empezar. Cambia una de las dos fechas.
work-for-nobody = Elige al menos un alumno, o asígnala a toda la clase.
work-too-many-chosen = Una tarea que no es para toda la clase se puede asignar a { $most } alumnos como máximo.
work-signs = 💡 resuelta con pista · ✗ intento fallido
work-due = vence: { $due }
work-was-due = venció: { $due }
work-held = Sin pistas ni soluciones hasta la fecha límite.
work-draft = Tus alumnos aún no la tienen. Toca un número para cambiar esa mano por otra de dificultad parecida.
work-no-pupils = Nadie se ha unido aún a la clase. Quien se una recibirá esta tarea.
work-reminded = 🔔 Se envió el recordatorio a quienes no habían terminado.
work-hardest = Con más errores: { $cards }
work-techniques = Técnicas, de más a menos difícil:
work-seconds = { $time } s
work-news-set = 🏫 Tienes una tarea nueva.
work-news-reminder = 🔔 Tu docente te recuerda esta tarea.
work-news-reopened = 🏫 Tu docente te reabrió esta tarea. No contará como entregada con retraso.
work-erased-own = Ya tuviste tu intento y lo borraste. Si quieres otro, pídeselo a tu docente.
status-to-do = pendiente
status-missing = sin entregar
status-started = empezada
status-late = con retraso
status-done = hecha
status-team = en equipo
status-erased = borrada
status-absent = ausente
status-not-set = sin asignar
status-reopened = reabierta
status-count = { $status }: { $count }
confirm-delete-class = ¿Eliminar { $class }, con su lista, sus tareas y sus notas? No se puede deshacer. Para conservarlas, mejor archívala.
confirm-leave-class = ¿Salir de esta clase? No recibirás más tareas suyas. Tu docente conserva tus notas, y puedes recuperarlas con el enlace de la clase mientras admita nuevos alumnos.
confirm-delete-work = ¿Eliminar esta tarea, con las notas de todos? No se puede deshacer.
confirm-remove-pupil = ¿Quitar a { $name }, con todas sus notas? No se puede deshacer. Renueva también el enlace si no debe volver a unirse.
hand-held = Un solo intento. Sin pistas ni soluciones hasta la fecha límite.
hints-held = Tu docente desactivó las pistas en esta mano.
solution-held = Tu docente mantiene ocultas las soluciones hasta la fecha límite.
no-such-class = Esa clase ya no existe, o no estás en ella.
no-such-code = No conozco ese código. Quizá se renovó: pregunta a tu docente.
no-such-pupil = Esa persona ya no está en la lista de clase.
no-such-work = Esa tarea se eliminó.
class-is-archived = Esta clase está archivada. Se puede consultar, y un docente puede restaurarla.
class-is-locked = Esta clase no admite nuevos alumnos por ahora. Pide a tu docente que la abra.
class-teachers-only = Eso solo pueden hacerlo los docentes de la clase.
class-owners-only = Eso solo puede hacerlo quien es titular de la clase.
class-pupils-only = Eso es para alumnos, y tú eres docente de esta clase.
class-last-teacher = Una clase necesita docente. Invita antes a alguien más, o elimina la clase.
class-already-pupil = Ya estás en esta clase, como { $name }. Pide a tu docente que fusione los dos nombres.
class-one-per-code = Entraste con un código personal, que sirve para una sola clase. Primero cierra la sesión.
not-for-pupils = Este navegador tiene abierta la sesión de un estudiante, así que no tiene clasificaciones públicas ni duelos.
class-name-wanted = Pon tu nombre, para que tu docente te reconozca.
class-merge-same = Elige dos alumnos distintos.
work-begun-elsewhere = Empezaste esta tarea con otra cuenta. Termínala allí, o pide a tu docente que la reabra.
work-not-open-here = Esta tarea ya no está abierta aquí. Abre tu clase para ver cómo va.
work-done-as-other = Ya tuviste tu intento como { $name }. Pide a tu docente que fusione los dos nombres.
challenge-held = Este reto tiene una mano de una tarea tuya con las soluciones ocultas. Juégalo cuando venza esa tarea.
work-no-draft = Esa tarea ya se asignó o se reemplazó. Abre la clase para ver sus tareas.
work-draft-overdue = Su fecha límite ya pasó. Empieza de nuevo con una posterior.
work-hold-needs-due = Las soluciones se ocultan hasta la fecha límite, así que indica una.
work-reminded-already = Ya se envió el recordatorio de esta tarea. Solo hay uno.
too-many-classes = Una persona puede tener { $most } clases. Elimina alguna que haya terminado.
too-many-teachers = Una clase puede tener { $most } docentes. Primero quita a alguno.
too-many-pupils = Una clase puede tener { $most } alumnos. Crea otra para el resto.
too-many-accounts = Cada alumno puede entrar desde { $most } cuentas. Un docente puede restablecer su código.
too-much-work = Una clase puede tener { $most } tareas. Elimina algunas, o crea una clase nueva.
too-much-held = Una clase puede retener a la vez las soluciones de { $most } tareas. Espera a que venza alguna, o asigna esta sin retenerlas.
csv-out-of = De un total de
csv-done = Hechas
csv-late = Con retraso
csv-missing = Sin entregar
csv-work-score = { $title }: resueltas de { $hands }
csv-work-status = { $title }: estado
csv-work-status-due = { $title }: estado, fecha límite { $due }
csv-work-hinted = { $title }: de ellas, con pista
csv-id = N.º de alumno
csv-unaided-share = Porcentaje resuelto sin ayuda
csv-unaided = Resueltas sin ayuda
csv-hinted = Resueltas con pista
csv-wrong = Manos con intentos fallidos
csv-work = Tarea
csv-set = Fecha de asignación
csv-due = Fecha límite
csv-heat = Serie
csv-team = Equipo
csv-final-place = Puesto en la final
button-new-class = ➕ Nueva clase
button-classes = Todas las clases
button-join-class = Unirme a la clase
button-teach = Ser docente
button-back = Volver
button-cancel = Cancelar
button-leave-class = Salir
button-leave-yes = Sí, salir
button-own-work = Mis tareas
button-play-work = ▶️ Empezar
button-set-work = ➕ Asignar tarea
button-class-link = Invitar alumnos
button-renew = Renovar enlace
button-pupils = Alumnos
button-gradebook = Notas
button-class-settings = Ajustes
button-rename = Renombrar
button-zone = Zona horaria
button-board-on = Activar clasificación
button-board-off = Desactivar clasificación
button-lock = Cerrar a nuevos alumnos
button-unlock = Abrir a nuevos alumnos
button-invite-teacher = Invitar docente
button-remove-teacher = Quitar a { $name } como docente
button-stop-teaching = Dejar de dar esta clase
button-renew-codes = Renovar los códigos
button-keep-codes = Conservarlos
button-archive = Archivar
button-unarchive = Restaurar
button-delete = Eliminar
button-delete-yes = Sí, eliminar
button-remove = Quitar
button-remove-yes = Sí, quitar
button-hold-solutions = Ocultar soluciones hasta que venza
button-show-solutions = Permitir pistas y soluciones
button-start-again = Empezar de nuevo
button-set-draft = ✅ Enviar a los alumnos
button-remind = 🔔 Avisar a quienes faltan
button-work-hands = Las manos
button-due = Fecha límite
button-reopen = Reabrir para esta persona

## Duels

duel-link =
    ⚔️ Duelo entre amigos: cinco manos por persona, cuando cada quien pueda. Gana quien resuelva más y, si hay empate, quien tarde menos. Envía este enlace. Es para una sola persona y dura { $time }.
    { $link }
duel-choice =
    ⚔️ <b>Un duelo:</b> las mismas cinco manos para cada uno, cuando quieras. Gana quien resuelva más y, si hay empate, quien tarde menos.
    Invita a alguien con un enlace, o juega por tu rating contra alguien que no conoces.
duel-offer = ⚔️ Un duelo con { $other }: las mismas cinco manos para cada uno. Gana quien resuelva más y, si hay empate, quien tarde menos.
duel-offer-rated = ⚔️ Un duelo puntuable con alguien que no conoces: las mismas cinco manos para cada uno. Gana quien resuelva más y, si hay empate, quien tarde menos.
duel-share = ¿Puedes formar 24 más rápido que yo? Cinco manos, unos dos minutos.
duel-challenges-anyone = ⚔️ { $first } desafía a quien quiera a un duelo: las mismas cinco manos, en un chat privado conmigo. Juega quien acepte primero. Caduca en { $time }.
duel-challenges = ⚔️ { $first } desafía a { $second } a un duelo: las mismas cinco manos, en un chat privado conmigo. Caduca en { $time }.
duel-challenges-you = ⚔️ { $other } te desafía a un duelo. Si aceptas, recibes tu primera mano al instante. Caduca en { $time }.
duel-is-on = ⚔️ { $first } contra { $second }: empieza el duelo. Tienen { $time } para jugar sus manos, y el resultado aparecerá aquí.
duel-is-on-for-you = ⚔️ Empieza tu duelo con { $other }. Tienes { $time } para jugar tus manos.
duel-your-turn = ⚔️ { $other } ya jugó. Te toca: tienes { $time } para empezar.
duel-under-way = ⚔️ Tu duelo con { $other } está en marcha. El resultado llega cuando terminen las dos partes.
duel-waits-for = ⚔️ Esperando a { $other }, que tiene { $time } para jugar.
duel-waits-link =
    ⚔️ Ahora le toca a tu rival. El enlace caduca en { $time }:
    { $link }
duel-waits-rated = ⚔️ Tu intento espera a la próxima persona con un rating parecido, durante { $time } como máximo. Puntuará cuando haya jugado.
duel-declined = ⚔️ { $second } rechazó el duelo con { $first }.
duel-withdrawn = ⚔️ { $first } retiró el duelo.
duel-expired = ⚔️ El duelo caducó antes de que jugaran las dos partes. No cuenta.
duel-not-counted = ⚔️ Este intento no espera rival y no puntúa.
duel-your-go = Tus manos: { $score }
duel-none-fits = ⚔️ No hay nadie esperando con un rating parecido, así que juegas primero y tu intento espera al próximo rival.
duel-against = ⚔️ Juegas contra { $name }.
duel-they-solved = ⚔️ { $name } tardó { $time } s
duel-they-hinted = ⚔️ { $name } tardó { $time } s, con pista
duel-they-missed = ⚔️ { $name } no la resolvió
duel-they-trail = ⚔️ { $name } aún no la ha terminado
duel-you-win = ⚔️ <b>¡Ganaste!</b>
duel-wins = ⚔️ <b>Gana { $name }.</b>
duel-draw = ⚔️ <b>Empate.</b>
duel-running-score = Marcador: { $first } { $score } { $second }
duel-rating = Tu rating: { $before } → <b>{ $after }</b> ({ $change })
duel-not-rated = Este duelo no afecta al rating.
duels-open = ⚔️ Tus últimos duelos abiertos:
rating-provisional = El ? significa provisional. Desaparece tras más duelos puntuables.
stats-rating = ⚔️ Rating: { $rating } · máximo { $peak } · { $duels ->
        [one] 1 duelo puntuable
       *[other] { $duels } duelos puntuables
    }
stats-duels = Duelos recientes:
stats-duel-won = · victoria contra { $name }
stats-duel-lost = · derrota contra { $name }
stats-duel-drawn = · empate con { $name }
top-rating = ⚔️ Rating de duelos · jugadores consolidados de los últimos 30 días
top-rating-empty = Aún no hay nadie. Hacen falta unos doce duelos puntuables: /duel
top-rating-off = Tu rating es { $rating }; con más duelos puntuables entrarás en la clasificación.
no-such-duel = No conozco ese duelo, o terminó hace mucho. Pide un enlace nuevo.
duel-taken = Otra persona ya aceptó ese duelo.
duel-for-another = Ese duelo es para otra persona.
duel-over = Ese duelo ya terminó.
duel-was-declined = Ese duelo se rechazó.
duel-was-withdrawn = Ese duelo se retiró.
duel-has-expired = Ese duelo caducó.
duel-your-own = Ese desafío es tuyo. Espera a que alguien lo acepte.
duel-not-invited = Solo puede rechazarlo quien recibió el desafío.
duel-not-inviter = Solo puede retirarlo quien lanzó el desafío.
duel-too-late = Demasiado tarde: el duelo ya se aceptó.
duel-stands = Un intento puntuable no se puede retirar.
duel-with-whom = Para un duelo hace falta otra persona: envía /duel con su @usuario, en respuesta a un mensaje suyo, o sin más para desafiar a cualquiera.
duel-by-name-in-groups = Solo puedo desafiar a alguien por su nombre en un grupo que tengan en común. Aquí, /duel te da un enlace para enviarle.
duel-guests-unrated = Los duelos puntuables requieren una cuenta de Telegram. Puedes desafiar a tus amigos con un enlace.
duel-awaits-operator = Tu último duelo puntuable quedó retenido por exceso de rapidez. Hasta que lo revise el operador, solo puedes jugar duelos con amigos.
duel-banned = El operador te excluyó de los duelos puntuables. Aún puedes jugar duelos con amigos.
too-many-invitations = Tienes { $most } invitaciones abiertas. Retira una, o espera a que alguna se responda o caduque.
too-many-waiting = Ahora no hay rival para ti, y ya tienes { $most } intentos en espera. Prueba más tarde, o desafía a tus amigos.
rematch-not-yours = Solo pueden pedir la revancha quienes jugaron.
rematch-no-result = Ese duelo aún no tiene resultado.
rematch-gone = Esa persona dejó el juego.

## Rooms

room-invitation =
    🃏 Tu sala está lista. Envía a los demás el enlace o el código { $code }; no necesitan cuenta.
    { $link }
room-invitation-group =
    🃏 ¡Hay una sala abierta! Todos reciben la misma mano a la vez, en su propia pantalla. Los puntos van a la clasificación de este grupo.

    Código { $code }, o sin cuenta en cualquier navegador: { $link }
room-entrance = 🃏 La sala { $code } te espera. En un navegador: { $link }
no-table = Las salas necesitan la mesa, y este bot no tiene una dirección web para ella. Su operador puede definir MAKE24_WEB_URL. Mientras tanto, juega aquí con /deal.
room-needs-https = Una sala creada en un chat necesita una dirección https:// para la mesa, que el operador puede definir en MAKE24_WEB_URL. Mientras tanto, crea la sala en la propia mesa: /start en privado te da el enlace.
no-such-room = No hay ninguna sala con ese código. Revísalo o pide uno nuevo.
room-locked = El anfitrión cerró el acceso a esta sala.
room-no-hints = No hay pistas para esta mano.
room-handed-over = Tu puesto ha pasado a otro dispositivo.
room-seat-kept = Aquí ya no tienes la sesión de tu clase. Tu puesto se conserva: escribe tu código personal actual y vuelve a entrar.
room-no-way = Esa no es una solución. Prueba otra.
room-same-way = Esa solución ya la tienes. Prueba otra.
room-name-wanted = Escribe tu nombre para entrar en esta sala.
room-class-only = Esta sala es para una clase. Primero escribe su código o tu código personal.
room-full = Esta sala está llena.
room-removed = Ya no estás en esta sala.
room-expired = Esta sala ya se cerró.
room-needs-two = Una eliminatoria necesita dos jugadores.
room-field-full = Demasiados jugadores para una eliminatoria. El límite es { $most }.
room-too-many-teams = Demasiados equipos. El límite es { $most }.
room-too-many-sharers = Demasiados en un dispositivo. Además de su jugador, el límite es { $most }.
room-share-between-games = Indica quién comparte un dispositivo antes de una partida o después.
room-another-pupil = Es otro alumno. Pídele que entre con su código personal, o fusiona a los dos en Alumnos.
final-another-finalist = Es otro finalista.
room-contest-rules = La sala de un concurso tiene una sola partida, sin pistas, tiempo añadido, dispositivos compartidos ni pausa durante una mano.
no-such-contest = Ese concurso no existe o no tienes ninguna serie en él.
no-such-contest-code = Ningún concurso tiene ese código. Pregunta a quien lo organiza.
contest-organisers-only = Solo quien organiza el concurso puede hacer eso.
too-many-contests = Demasiados concursos. El límite es { $most }.
too-many-heats = Este concurso ya tiene todas las series posibles: { $most }.
too-many-finalists = Demasiados finalistas. El límite es { $most }.
heat-is-full = Esta serie está llena. El límite es { $most }.
heat-is-played = Esta serie ya se jugó. Quien organiza puede permitir que se repita.
heats-are-closed = Las series de este concurso están cerradas.
contest-reopen-first = Las series están cerradas. Primero pon una hora de cierre posterior.
contest-close-first = Primero cierra las series.
final-is-for-finalists = Esta sala es para los finalistas de un concurso. Entra como en tu serie.
final-has-you = Ya estás en esta final en otro dispositivo.
final-invitation = 🏆 Estás en la final de { $title }. La sala está abierta.
host-only = Eso solo puede hacerlo el anfitrión.
host-does-not-play = Estás proyectando esta sala, no jugando en ella.

## What the table's server says

stored-too-much = Hoy se ha guardado demasiado desde tu red. Inténtalo mañana o desde otra red.
slow-down = Fue demasiado de golpe. Espera un minuto y vuelve a intentarlo.
request-failed = Algo salió mal y no se pudo hacer. Inténtalo de nuevo.
out-of-range = Uno de esos ajustes está fuera de los límites.
guests-only = Tu nombre y tu sesión vienen de Telegram.
blank-name = Pon un nombre que los demás puedan leer.
refused-session = Tienes que volver a iniciar sesión.
refused-version = El juego se actualizó. Recarga la página.
refused-signed-out = Se cerró tu sesión.
refused-malformed = El servidor no pudo leer eso. Recarga la página.
browser-too-old = Este navegador es demasiado antiguo para el juego. Actualízalo, o usa Safari 15.4, Chrome 100, Firefox 100 o posterior.
table-no-such-code = Ese código no abre nada. Revísalo o pide el actual a tu docente.
table-work-set = Nueva tarea en { $class }: { $title }
table-work-reminder = Recordatorio de { $class }: { $title } sigue pendiente.
table-work-reopened = { $class }: ya puedes volver a hacer { $title }.
news-duel = Hay novedades en tu duelo con { $name }.
table-busy = Primero acaba o abandona tu juego.
table-always-solvable = Aquí todas las manos tienen solución. Prueba con una pista.
table-usage-solve = Indica cuatro cartas, como 3 3 8 8 o A 5 J K.
table-too-many-challenges = Ya son suficientes retos por hoy.
table-stop-to-switch = Hay un juego en marcha. Termínalo antes para jugar en nivel { $level }.
table-report-no-row = Esa fila ya no está en la clasificación.
table-expired = Esa opción no está disponible.

## Solving

solutions = { $hand } { $count ->
        [0] no tiene solución.
        [one] tiene una solución:
       *[other] tiene { $count } soluciones:
    }
solutions-steps = { $count ->
        [one] Paso a paso:
       *[other] La primera, paso a paso:
    }
explanation = { $hand }, paso a paso:
explanation-all = En una línea: { $sum }
explanation-others = Las { $count } soluciones: <code>/solve { $cards }</code>

## The coach

technique = { $technique ->
        [adding_up] Sumar
        [three_times_eight] 3 × 8
        [four_times_six] 4 × 6
        [two_times_twelve] 2 × 12
        [product_then_adjust] Multiplicar y ajustar
        [dividing_down] Bajar dividiendo
        [cancelling_pair] Anular una pareja
       *[fraction] Pasar por una fracción
    }
page-technique = { technique }
solutions-technique = Técnica: { technique }
think-card = un { $card }
think-add = ¿Puedes formar 24 con { $a }, { $b }, { $c } y { $d } usando solo + y −?
think-add-three = Un 1 se puede gastar como × 1. ¿Puedes formar 24 con { $a }, { $b } y { $c } usando + y −?
think-spare = { $step } ya es 24. ¿Puedes formar 1 o 0 con { $a } y { $b }?
think-factor = Tienes { think-card }. ¿Puedes formar { $goal } con { $a }, { $b } y { $c }?
think-hold = Tienes { think-card }, y { $step } es { $result }. ¿Puedes formar { $goal } con { $a }, { $b } y { $c }?
think-hold-two = Tienes { think-card }, y { $step } es { $result }. ¿Puedes formar { $goal } con { $a } y { $b }?
think-start = Empieza con { $step }, que da { $result }. ¿Cómo llegas a { $goal } con { think-card }?
think-shared = Piensa en { $step }. Tienes dos veces el { $card }; distribuye: { $sum }.
think-near = { $step } es { $result }: la diferencia es { $goal }. ¿Puedes formar { $goal } con { $a } y { $b }?
think-split = Piensa en { $step }. ¿Puedes formar { $goal } con { $a } y { $b }, y { $other } con { $c } y { $d }?
coach-title = 🎓 <b>Tu entrenador</b>
coach-too-few = Aún hay pocas manos para saberlo. Juega { $count ->
        [one] una más
       *[other] unas { $count } más
    }, en cualquier modo, y verás tus puntos fuertes y débiles.
coach-even = Por ahora no destaca ninguna técnica. Se verá con más manos, de todo tipo.
coach-strongest = 💪 Punto fuerte: <b>{ technique }</b>
coach-weakest = 🎯 Punto débil: <b>{ technique }</b>
coach-weighs = Para la más fuerte y la más débil cuentan también el tiempo y las pistas.
coach-counts = Manos resueltas, de las últimas { $most } como máximo de cada técnica.
coach-count = { $solved } de { $played }
coach-unknown = { picture-too-few }: { $list }
coach-offer = Conviene repasar: { stage }. Empieza con /drill.
path-how = Cada etapa es una lección breve y cinco manos, sin reloj. Con tres resueltas sin pista ganas una estrella; con cuatro, dos, y superas la etapa; con cinco, tres. <code>/coach 2</code> abre la etapa 2.
path-newcomer = ¿Es tu primera vez? /drill reparte unas manos para ver por dónde empiezas.
path-placed = 🎓 Tu camino empieza en: <b>{ stage }</b>. Juega con /drill.
drills-title = 🎓 Elige cualquier etapa del camino.
drill-hands-held = Las manos de este ejercicio están en una tarea o un reto que aún tienes abierto. Hazlo después, o elige otro.
drill-over = 🏁 Fin del ejercicio: { $count } de { $hands } sin pista.
drill-stopped = Un ejercicio solo cuenta si se juega hasta el final.
drill-failed = Hacen falta { $count } para superarlo. Repítelo ahora, o volverá mañana.
drill-passed = ¡Superado!
drill-standing = Superado { $passes } de { $all } veces; { $days ->
        [0] toca hoy.
        [one] vuelve a tocar mañana.
       *[other] vuelve a tocar en { $days } días.
    }
drill-holds = Ya lo dominas, y sale de tu lista.
drill-due = 🎓 Te toca un ejercicio: { stage }. Empiézalo con /drill.
lesson-title = 🎓 <b>{ stage }</b>
stage = { $stage ->
        [adding] Sumas
        [taking_away] Restas
        [up_to_twenty] Hasta 20
        [times] Tablas de multiplicar
        [times_and_more] Multiplicar y un paso más
        [four_cards] Cuatro cartas
        [hardest] Las manos más difíciles
       *[other] { technique }
    }
stage-idea = { $stage ->
        [adding] Suma dos cartas y luego la tercera. Empieza por la mayor: con 2, 5 y 1, piensa 5 + 2 = 7, y luego 7 + 1 = 8.
        [taking_away] Si al sumar te pasas, resta una carta. Con 2, 3 y 6, para formar 5: 6 + 2 = 8, y luego 8 − 3 = 5.
        [up_to_twenty] Suma las dos cartas mayores y mira cuánto te sobra. Con 3, 8 y 9, para formar 14: 9 + 8 = 17, y luego 17 − 3 = 14.
        [times] Piensa qué dos números multiplicados dan el objetivo. Con 2, 3 y 4, para formar 20: es 5 × 4, y el 5 sale de 2 + 3.
        [times_and_more] Multiplica para acercarte al objetivo y ajusta con la última carta. Con 4, 5 y 8, para formar 36: 8 × 5 = 40, y luego 40 − 4 = 36.
        [four_cards] Ahora forma 24 con cuatro cartas. Júntalas de dos en dos: 2 + 6 = 8 y 7 − 4 = 3, y 8 × 3 = 24.
        [hardest] Si lo de siempre no funciona, reserva una carta cada vez y piensa cuánto deben dar las otras tres. Puede ser un número grande o una fracción.
       *[other] { lesson-idea }
    }
lesson-idea = { $technique ->
        [adding_up] Primero suma las cuatro. Si te pasas, resta una en vez de sumarla: el total baja el doble de esa carta.
        [three_times_eight] 3 × 8 es 24. Reserva un 3 o un 8 y forma el otro con el resto, o forma cada uno con dos cartas.
        [four_times_six] 4 × 6 es 24. Reserva un 4 o un 6 y forma el otro con el resto, o forma cada uno con dos cartas.
        [two_times_twelve] 2 × 12 es 24. Reserva un 2 o un 12 y forma el otro con el resto, o forma cada uno con dos cartas.
        [product_then_adjust] Multiplica para quedar cerca de 24, en 18, 20, 21, 28 o 30, y cubre la diferencia con el resto.
        [dividing_down] Sube hasta 48, 72, 96 o 120 y luego divide, o divide una carta alta hasta que encaje en la suma.
        [cancelling_pair] Dos cartas iguales dan 0 o 1, y dos consecutivas dan 1. Deshazte de ellas, y las otras son fáciles.
       *[fraction] Cuando los enteros no bastan, reserva una carta y piensa qué fracción la convertiría en 24.
    }
lesson-example = { $technique ->
        [adding_up] ¿Tienes 3, 8, 9, 10? Suman 30, así que resta el 3: <code>10 + 9 + 8 − 3</code>
        [three_times_eight] ¿Tienes 4, 5, 6, 8? Reserva el 8 y forma 3: <code>8 × (4 + 5 − 6)</code>
        [four_times_six] ¿Tienes 2, 5, 6, 11? Reserva el 6 y forma 4: <code>6 × (11 − 5 − 2)</code>
        [two_times_twelve] ¿Tienes 3, 4, 9, 12? Reserva el 12 y forma 2: <code>12 × (9 − 4 − 3)</code>
        [product_then_adjust] ¿Tienes 2, 4, 5, 6? A 5 × 6 le sobran 6: <code>5 × 6 − 4 − 2</code>
        [dividing_down] ¿Tienes 1, 2, 7, 7? Reserva el 2 y forma 48: <code>(7 × 7 − 1) ÷ 2</code>
        [cancelling_pair] ¿Tienes 3, 7, 7, 8? Los sietes se anulan: <code>3 × 8 + 7 − 7</code>
       *[fraction] ¿Tienes 1, 5, 5, 5? Reserva un 5 y forma 24/5: <code>5 × (5 − 1 ÷ 5)</code>
    }
mode-drill-title = Ejercicio
mode-placing-title = Buscando tu etapa
mode-placing-intro = Las manos son cada vez más difíciles. Salta la primera que no te salga.
button-drill = Ejercicio: { stage }
button-drills = Todas las etapas
button-place = Buscar mi etapa
button-drill-again = Repetir
button-coach = Entrenador
button-practice = Práctica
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
page-mode-drill = Ejercicio
page-mode-placing = { mode-placing-title }
page-stage = { stage }
page-stage-number = Etapa { $number }
page-stars = Estrellas: { $stars } de 3
page-home-coach = Entrenador
page-home-join-live = { page-class-join-live }
page-home-to-do = { page-class-to-do-count }
page-home-coach-about = Avanza por el camino
page-drill-clean = sin pista
page-drill-due = Te toca un ejercicio: { stage }
page-coach-strongest = Punto fuerte
page-coach-weakest = Punto débil
page-coach-next = Tu siguiente etapa
page-coach-offer = Conviene repasar
page-coach-start = Empezar
page-coach-drill-about = Cinco manos sin reloj. Con tres sin pista ganas una estrella; con cuatro, dos, y superas la etapa; con cinco, tres.
page-coach-path = Tu camino
page-coach-place = { button-place }
page-coach-place-about = Unas pocas manos muestran por dónde empiezas. Son cada vez más difíciles: salta la primera que no te salga.
page-coach-placed = Tu camino empieza en
page-coach-go-on = Seguir con: { stage }
page-coach-weighs = { coach-weighs }
page-coach-counts = { coach-counts }
page-coach-count = { coach-count }

## Notices

no-game = No hay ningún juego en marcha. Empieza uno con /deal.
busy = Primero acaba tu juego, o páralo con /stop.
busy-offered-later = Primero acaba tu juego, o páralo con /stop. Después te lo vuelvo a ofrecer.
deferred = Ya puedes abrir lo que quedó pendiente:
under-way = Ya hay un juego en marcha: mira la última mano.
stop-to-switch = Hay un juego en marcha. Para cambiar, páralo con /stop y envía <code>/deal { $level }</code>.
file-under-way = Tu archivo va en camino.
backlog = Un momento: aún estoy enviando los últimos resultados.
private-only = Eso funciona en un chat privado conmigo.
groups-only = Eso funciona en un grupo.
admins-only = Solo los admins pueden cambiar los ajustes.
admins-deal = Aquí solo reparten los admins.
rights-unknown = No pude comprobar con Telegram si eres admin. Inténtalo en un momento.
attachment = Solo sé leer texto. Escribe tu operación, como (1+2+3)*4, o toca las cartas debajo de la mano.
wrong-topic = Aquí se juega en otro tema.
level-is-set = Un admin fijó el nivel de este grupo en { $level }. Envía /deal sin nada más.
level-rises = Un admin fijó un nivel gradual, de fácil a difícil, en este grupo. Envía /deal sin nada más.
cancelled = Cancelado.
takes-no-arguments = { $command } no lleva nada detrás. Envíalo solo.
live-hand = ¡No mientras esa mano esté en juego! Prueba con una pista.
nothing-to-explain = Aquí aún no se ha jugado ninguna mano. Prueba con <code>/solve 3 3 8 8</code>.
no-such-challenge = No conozco ese reto. Vuelve a pedir el enlace.
too-many-challenges = Ya son suficientes retos por hoy. Mira /challenges.
saved = Guardado. Las reglas cambian a partir del próximo juego.
expired = Ese botón caducó. Vuelve a enviar el comando.
banned = El jugador { $id } queda fuera de las clasificaciones mundiales y de los duelos puntuables.{ $refunded ->
        [0] {""}
       *[other] {" "}Rivales que recuperaron puntos de rating: { $refunded }.
    } Para deshacerlo: <code>/unban { $id }</code>
unbanned = El jugador { $id } vuelve a las clasificaciones mundiales.
usage-deal = Envía /deal, o fija un nivel: <code>/deal easy</code> (fácil), <code>medium</code> (medio) o <code>hard</code> (difícil). Para elegir el juego: <code>/deal first sums</code>, <code>/deal times tables</code>, <code>/deal junior</code>, <code>/deal target 10 +-</code>.
usage-top = Envía /top, o indica una clasificación: <code>/top week</code> (semanal), <code>daily</code> (del día), <code>rating</code>, <code>rush</code> (sprint) o <code>world</code> (mundial).
usage-duel = Envía /duel sin nada más o, en un grupo, con el @usuario de la persona a la que desafías.
usage-stats = Envía /stats o, en privado, <code>/stats picture</code> (gráfico).
usage-settings = Envía /settings sin nada más y toca lo que quieras.
usage-language = Envía /language sin nada más y toca un idioma.
usage-challenges = Envía /challenges, o indica una página: <code>/challenges 2</code>.
usage-drill = Envía /drill, o indica una técnica del 1 al 8: <code>/drill 2</code>. El camino completo está en /coach.
usage-coach = Envía /coach, o indica una etapa del 1 al { $most }: <code>/coach 2</code>.
usage-practice = Envía /practice, o elige las manos: <code>/practice first sums</code>, <code>/practice times tables hard</code>, <code>/practice junior every way</code>, <code>/practice target 10 +-</code>.
usage-solve = Dame cuatro cartas, como <code>/solve 3 3 8 8</code>, o cartas y un objetivo: <code>/solve 2 3 5 = 10</code>.
usage-challenge =
    Hasta { $most } manos, con las opciones que quieras: <code>/challenge 10 easy untimed "Semana 3"</code>

    { order-words }
usage-friends = Envía /friends, o indica una clasificación: <code>/friends daily</code> (del día), <code>week</code> (semanal) o <code>rating</code>.
usage-report = Envía /report para elegir una fila, o indícala: <code>/report 3</code>, <code>/report daily 1</code>.
usage-ban = Pon el id del jugador después del comando. Lo verás en /top y /reports.
unknown-command = No conozco ese comando. Mira /help.
unknown-link = No conozco ese enlace o código. Pide uno nuevo a quien te lo envió.

## Help

welcome =
    Forma 24 con cuatro cartas, usando + − × ÷.
    Con 1, 2, 3, 5: <code>(1 + 2) × (3 + 5)</code>
welcome-private = Envía /deal para empezar.
welcome-group = Envía /deal para empezar una carrera: toca o responde, y puntúa el primer acierto.
help-rules = Forma 24 con cuatro cartas, usando cada una una vez, con + − × ÷ y paréntesis. A=1, J=11, Q=12, K=13. Resolver una mano da 10 puntos; agotar el tiempo o saltarla cuesta una vida.
help-private = Escribe tu respuesta, o toca carta, signo, carta.
help-group = Toca carta, signo, carta, o responde a la mano. Puntúa el primer acierto, y las vidas son de todos.
help-group-all = Toca carta, signo, carta en los botones. También puntúa quien acierte hasta { seconds } después del primero, y las vidas son de todos.
help-race = Las carreras aquí: { $terms }
help-terminal = Comandos: /hint, /skip, /stop, /deal, /rush, /daily, /practice, /coach, /drill, /solve, /top, /stats, /settings, /quit
terminal-again = /deal para jugar otra vez; /quit para salir.
terminal-hand-covered = Presiona Enter cuando quieras.
terminal-hand-unranked = Reglas personalizadas: esta partida no contará entre tus mejores.
terminal-run-unranked = Reglas personalizadas: no cuenta entre tus mejores partidas.
terminal-settings-title =
    ⚙️ <b>Ajustes</b>
    <b>Estricto:</b> un resultado incorrecto cuesta una vida.
    <b>Trampas:</b> algunas manos no tienen solución.
    Solo las partidas con las reglas estándar cuentan entre tus mejores.
terminal-expired = Eso no es un ajuste, o no es uno de sus valores. /settings los muestra.
terminal-privacy = Nada sale de este equipo. Tus puntuaciones y ajustes están en { $folder }: elimina esa carpeta para borrarlos.
terminal-lacks = Eso no funciona en la terminal. /help muestra lo que sí.
bot-description =
    Forma 24 con cuatro cartas, usando + − × ÷.
    Con 1, 2, 3, 5: (1 + 2) × (3 + 5)

    Juega contra reloj o practica sin prisa, resuelve las 5 del día, desafía a tus amigos a un duelo o compite en un grupo. Los docentes pueden asignar tareas a su clase.
bot-short-description = El juego del 24: cuatro cartas, + − × ÷ y a formar 24. Juega por tu cuenta, en duelo o en grupo.
command-deal = Empezar a jugar
command-rush = Tres minutos, todas las manos que puedas
command-cup = Abrir una copa eliminatoria
command-league = La liga de esta semana
command-drill = Una lección breve y cinco manos
command-friends = Clasificaciones entre tus amigos
command-hint = Pedir una pista
command-skip = Saltar esta mano
command-stop = Terminar el juego
command-top = Clasificación
command-duel = Duelo con amigos, o buscar rival
command-room = Jugar juntos en vivo, en la mesa
command-daily = Las cinco manos de hoy
command-practice = Sin reloj ni vidas
command-coach = Tu camino, de las primeras cuentas a las manos más difíciles
command-challenge = Crear un reto para amigos o una clase
command-challenges = Resultados de tus retos
command-class = Clases: asigna tareas o haz las tuyas
command-solve = Explicar la última mano, o resolver cuatro cartas
command-stats = Tus estadísticas
command-settings = Idioma y reglas
command-privacy = Tus datos
command-help = Cómo se juega

## Settings

settings-title =
    ⚙️ <b>Ajustes</b>
    Solo las partidas con las reglas estándar entran en la clasificación mundial.
settings-title-group = ⚙️ <b>Ajustes</b> (solo admins)
button-preset-classic = Clásico
button-preset-friendly = Amistoso
button-preset-expert = Experto
about-classic = <b>Clásico:</b> las reglas de siempre.
about-friendly = <b>Amistoso:</b> manos fáciles con cartas 1–10, dos minutos cada una, y todos pueden puntuar.
about-expert = <b>Experto:</b> manos difíciles, 30 s cada una, estricto y con trampas.
about-clock = <b>Reloj:</b> el tiempo para cada mano.
about-lives = <b>Vidas:</b> agotar el tiempo o saltar cuesta una.
about-level = <b>Nivel:</b> el mismo en todas las manos, o gradual, de fácil a difícil.
about-level-group = <b>Nivel:</b> el mismo en todas las manos, o gradual, de fácil a difícil. Con cualquier nivel es gradual, salvo que quien reparte pida uno.
about-deck = <b>Baraja:</b> las cartas que se reparten.
about-puzzle = <b>Juego:</b> Primeras cuentas tiene tres cartas con + y −; Tablas de multiplicar, tres con los cuatro signos; y 24 júnior, cuatro hasta el 9. En los tres, cada paso da un número entero. Solo el 24 cuenta para la clasificación mundial.
about-target = <b>Objetivo:</b> el número que hay que formar.
about-signs = <b>Signos:</b> los que se pueden usar.
about-traps = <b>Trampas:</b> algunas manos no tienen solución.
about-strict = <b>Estricto:</b> un resultado incorrecto cuesta una vida.
about-strict-group = <b>Estricto:</b> quien da un resultado incorrecto pierde el turno.
about-hands = <b>Manos:</b> lo que dura una carrera.
about-everyone = <b>Puntúan todos:</b> también puntúa quien acierte con los botones hasta { seconds } después del primero.
about-news = <b>Avisos de duelos:</b> un mensaje cuando tu rival haya jugado.
about-admins = <b>Reparten admins:</b> solo ellos empiezan carreras, copas y duelos.
about-quiet = <b>En silencio:</b> mis mensajes no suenan, y de una carrera solo queda el resultado.
about-pause = <b>Pausa:</b> cuánto hay que esperar tras una carrera para empezar otra.
about-home = <b>Tema:</b> los juegos se pueden limitar a este.
about-language = «Auto» es tu idioma en Telegram; en un grupo, el de quien repartió primero.
button-settings-house = 🏠 Reglas del grupo
button-settings-time = ⏱ Reloj y vidas
button-settings-cards = 🃏 Cartas
button-settings-puzzle = 🧩 Juego
button-settings-scoring = 🎯 Puntuación
button-settings-language = 🌐 Idioma
button-back-to-settings = ‹ Volver
choice-language = { $value ->
        [none] 🌐 Auto
       *[other] { $value }
    }
choice-clock = { $value } s
choice-lives = { $value ->
        [one] 1 vida
       *[other] { $value } vidas
    }
choice-level = { $value ->
        [easy] { level-easy }
        [medium] { level-medium }
        [hard] { level-hard }
       *[none] gradual
    }
choice-level-group = { $value ->
        [none] cualquier nivel
       *[other] { choice-level }
    }
choice-deck = { $value ->
        [13] A–K
       *[other] 1–{ $value }
    }
choice-puzzle = { $value ->
        [first_sums] Primeras cuentas
        [times_tables] Tablas de multiplicar
        [junior] 24 júnior
       *[other] 24
    }
choice-target = { $value ->
        [none] Objetivo habitual
       *[other] Forma { $value }
    }
choice-signs = { $value ->
        [none] Signos habituales
       *[other] { $value }
    }
choice-strict = { $value ->
        [0] Flexible
       *[1] Estricto
    }
choice-traps = { $value ->
        [0] Sin trampas
       *[1] Trampas
    }
choice-hands = { $value } manos
choice-news = { $value ->
        [0] 🔕 Sin avisos de duelos
       *[1] 🔔 Avisos de duelos
    }
choice-everyone = { $value ->
        [0] Puntúa el primero
       *[1] Puntúan todos
    }
choice-admins = { $value ->
        [0] Reparten todos
       *[1] Reparten admins
    }
choice-quiet = { $value ->
        [0] 🔔 Con sonido
       *[1] 🔕 En silencio
    }
choice-pause = { $value ->
        [0] Sin pausa
       *[other] { $value } min
    }
choice-home = { $value ->
        [none] Cualquier tema
       *[other] Solo este tema
    }

## A group's players and seasons, and set times

button-settings-players = 🚫 Jugadores
players-title =
    🚫 <b>Jugadores</b>
    Toca un nombre para excluir a ese jugador de los juegos y la clasificación del grupo. Tócalo otra vez para readmitirlo, con sus puntos.
    Si alguien no aparece, responde a un mensaje suyo con /shutout.
shut-out-done = Jugador excluido. Puedes readmitirlo en /settings, en Jugadores.
let-back = Jugador readmitido.
shut-out = Un admin te ha excluido de los juegos de este grupo.
too-many-shut-out = Un grupo puede excluir a { $most } jugadores. Readmite antes a uno.
resting = Este grupo tiene una pausa entre carreras. La próxima puede empezar en { $minutes } min.
quiet-needs-right = Solo puedo borrar mis propios mensajes. Para borrar también las respuestas, hazme admin con permiso para eliminar mensajes.
button-settings-season = 🏆 Temporada
season-title = 🏆 <b>Temporada { $number }</b>
season-question = En una temporada nueva todos empiezan de 0, y estos ganadores se quedan en /top. No se puede deshacer.
button-end-season = Empezar otra temporada
season-winners = 🏅 Ganadores de la temporada { $number }
season-ended = Terminó la temporada.
season-begun = Empieza la nueva temporada: /deal
button-settings-schedule = ⏰ Horario
schedule-title =
    ⏰ <b>Horario</b>
    Una carrera o una copa a una hora fija, con aviso cinco minutos antes. <b>Las 5 del día</b> las publica a las { $morning }:00, y la tabla del grupo a las { $evening }:00. Cada opción se desactiva tras { $count } veces seguidas sin que juegue nadie.
schedule-off = Desactivada. Elige los días y la hora.
schedule-stopped = Nadie jugó los últimos { $count } juegos programados, así que los desactivé. Un admin puede reactivarlos en /settings.
call-race = ⏰ La carrera empieza en { $minutes } min.
call-cup = ⏰ La copa se abre en { $minutes } min.
daily-post = ☀️ Ya están las cinco manos de hoy. Juégalas en privado, y esta noche publicaré la tabla del grupo.
daily-post-stopped = Nadie jugó las 5 del día durante { $count } días, así que dejé de publicarlas. Un admin puede reactivarlas en /settings.
button-race = Carrera
button-cup = Copa
button-daily-post = ☀️ Las 5 del día
schedule-needs-right = ⚠️ No pude publicar la última. Necesito permiso para enviar mensajes, en un tema que esté abierto.
button-settings-reminder = 🔔 Recordatorio
reminder-title =
    🔔 <b>Recordatorio diario</b>
    Un mensaje los días en que no hayas jugado las 5 del día. Se desactiva si dejas pasar { $count } seguidos.
reminder-off = Desactivado. Elige la hora.
reminder = 🔔 Las cinco manos de hoy te esperan.
reminder-last = Si también dejas pasar este, no te lo recordaré más.
alarm-ask-zone = ¿Qué zona horaria? Toca una ciudad, o envía otra así: <code>/timezone Caracas</code> o <code>/timezone UTC-4</code>
alarm-next = Próxima vez: { $time }
alarm-hour-first = Elige primero la hora.
button-switch-off = Desactivar

## The guided first hand

button-guide = ¿Primera vez? Te guío
guide-title = Tu primera mano
guide-intro = Forma { $target } usando cada carta una vez. Carta, signo, carta une dos números en uno. No hay reloj.
guide-first-card = Primero una carta: toca { $key }
guide-sign = Ahora un signo: toca { $key }
guide-second-card = Ahora el otro número: toca { $key }
guide-undo = Así no se llega a { $target }. No pasa nada: toca Deshacer.
guide-solved = Eso da { $target }: { $sum }
guide-next = La práctica no tiene reloj. En una partida de verdad corre el tiempo, y fallar una mano cuesta una vida.
page-home-guide = { button-guide }
page-guide-title = { guide-title }
page-guide-intro = { guide-intro }
page-guide-first-card = { guide-first-card }
page-guide-sign = { guide-sign }
page-guide-second-card = { guide-second-card }
page-guide-undo = { guide-undo }
page-guide-solved = { guide-solved }
page-guide-next = { guide-next }
page-try-practice = Con práctica sale. Prueba el modo Práctica: sin reloj y con pistas gratis.
page-deferred = Abrir el enlace pendiente

## Privacy

privacy =
    Tu id: <code>{ $id }</code>

    Guardo tu id, tu nombre y tu idioma; tus ajustes, juegos, puntuaciones, estadísticas y ejercicios; tus respuestas en las 5 del día, los retos y los duelos; tus duelos y tu rating; en qué grupos juegas y con quién has jugado; y tus denuncias. Las conversaciones nunca se guardan. Si un admin te excluye de un grupo, la exclusión sigue aunque borres tus datos.

    Quien crea un reto ve tu nombre y tus respuestas. Tu rival en un duelo ve tu nombre y tus tiempos, y conserva el resultado sin tu nombre si borras tus datos. Las copias de seguridad conservan los datos borrados siete días más.

    Guardo tus clases y tus tareas en ellas. Los docentes de una clase ven esas tareas y nada más de lo tuyo. Si borras tus datos, la lista de clase conserva tu nombre, qué tareas intentaste y un breve identificador que te devuelve a tu lugar si vuelves a unirte.
privacy-named = Las clasificaciones mundiales muestran tu nombre.
privacy-nameless = En las clasificaciones mundiales apareces como "{ nameless }". Quienes jugaron contigo una carrera o un duelo por invitación siguen viendo tu nombre en su clasificación de amigos.
confirm-erase = ¿Borrar todas tus puntuaciones, estadísticas, ajustes y juegos? También se elimina cualquier clase en la que solo enseñes tú. No se puede deshacer.
erased = Se borraron todos tus datos. Desaparecerán de las copias de seguridad en siete días como máximo.

## Buttons

button-undo = Deshacer
button-hint = Pista
button-skip = Saltar
button-stop = Terminar el juego
button-no-solution = Sin solución
button-next = Siguiente
button-enter = 🙋 Unirme · { $count }
button-extend = ⏳ Un minuto más
button-begin = ▶️ Empezar ya
button-follow = 🔔 Avísame la próxima
button-more = Más comandos
button-invite-friend = Invitar a alguien
button-deal = Repartir
button-again = Jugar otra vez
button-resume = Continuar
button-share = Compartir
button-table = Abrir la mesa
button-room = Jugar en una sala
button-join = Entrar en la sala
button-play-daily = Jugar las 5 de hoy
button-find-opponent = Buscar rival
button-play-duel = Jugar mis manos
button-open-duel = Abrir el duelo
button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-rematch = Revancha
button-ratings = Rating de duelos
button-runs = Mejores partidas
button-rush-board = Mejores sprints
button-league = Liga
button-last-week = Semana pasada
button-champions = Campeones
button-open-private = Abrir chat privado
button-week = Esta semana
button-all-time = Histórico
button-whole-season = Temporada
button-world = Mundial
button-group = Este grupo
button-friends = Amigos
button-report = Denunciar
button-ban = { $number }. Expulsar
button-release = { $number }. Validar
button-dismiss = { $number }. Descartar
button-results = { $number }. Resultados
button-hands = Las manos
button-csv = Archivo CSV
button-workbook = Libro de Excel
button-preview = Ver o cambiar las manos
button-newer = ‹ Recientes
button-older = Anteriores ›
button-picture = 📈 Gráfico de mi progreso
button-hide-name = Ocultar mi nombre
button-show-name = Mostrar mi nombre
button-erase = Borrar mis datos
button-erase-yes = Sí, borrar todo
button-erase-no = Conservarlos

## The table's page

page-title = Make 24
page-tagline = Cuatro cartas, cuatro signos, un objetivo.
page-loading = Cargando…
page-offline = Sin conexión. Reintentando…
page-crowded = Demasiados intentos. Esperando un momento…
page-not-sent = No se envió: aún no hay conexión.
page-load-failed = Esta pantalla no se cargó. Revisa tu conexión.
page-outdated = El juego se actualizó.
page-unverified = No se aceptó el inicio de sesión de Telegram. Cierra el juego y vuelve a abrirlo, o juega sin cuenta.
page-as-guest = Jugar sin cuenta
page-start-again = Empezar de nuevo
page-reload = Recargar
page-retry = Reintentar
page-back = Volver
page-close = Cerrar
page-cancel = Cancelar
page-home = Inicio
page-save = Guardar
page-saved = Guardado.
page-start = Empezar
page-share = Compartir
page-copy = Copiar
page-copy-link = Copiar enlace
page-copied = Copiado.
page-copy-by-hand = Copia este texto
page-csv = Descargar CSV
page-workbook = Descargar Excel
page-you = tú
page-seconds = { seconds }
page-points = { points }
page-hands = { hands }
page-seconds-a-hand = { seconds } por mano
page-players = { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
page-level-easy = Fácil
page-level-medium = Medio
page-level-hard = Difícil
page-level-rising = Gradual
page-mode-run = Partida
page-mode-rush = Sprint
page-mode-practice = Práctica
page-mode-daily = Las 5 del día
page-mode-challenge = Reto
page-mode-room = Sala
page-play = Jugar
page-under-way = Continuar: { $mode }, mano { $number }
page-back-to-room = Volver a la sala { $code }
page-home-daily = Las 5 del día
page-home-daily-about = Las mismas para todos
page-home-practice = Práctica
page-home-practice-about = Sin reloj ni vidas
page-home-join = Unirse a una sala
page-home-join-about = Con un código
page-home-host = Crear una sala
page-home-host-about = Para amigos o una clase
page-challenges = Retos
page-top = Clasificación
page-stats = Estadísticas
page-solver = Soluciones
page-settings = Ajustes
page-help = Cómo se juega
page-privacy = Privacidad
page-cards = Cartas
page-rank = { $value ->
        [1] as
        [11] jota
        [12] reina
        [13] rey
       *[other] { $value }
    }
page-card-spades = { $rank } de picas
page-card-hearts = { $rank } de corazones
page-card-diamonds = { $rank } de diamantes
page-card-clubs = { $rank } de tréboles
page-plus = más
page-minus = menos
page-times = por
page-divide = dividido entre
page-undo = Deshacer
page-hint = Pista
page-skip = Saltar
page-type = Escribir
page-no-solution = Sin solución
page-next = Siguiente
page-stop = Parar
page-send = Enviar
page-your-sum = Tu operación
page-hand = Mano { $number }
page-hand-of = Mano { $number } de { $hands }
page-lives = Vidas: { $left } de { $all }
page-how = Forma { $target } con todas las cartas. Toca carta, signo, carta.
page-how-every-way = Encuentra todas las soluciones.
page-how-traps = Algunas manos no tienen solución.
page-how-strict = Un resultado incorrecto cuesta una vida.
page-sign-next = { $step }: ahora elige el signo.
page-card-first = Primero toca una carta.
page-only-undo = Ya usaste todas las cartas. Toca Deshacer, o el montón para empezar de nuevo.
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
        [first_sums] Tres cartas, + y −, y un objetivo de hasta 20. Desde los cinco años, más o menos.
        [times_tables] Tres cartas, los cuatro signos y un objetivo de las tablas de multiplicar.
        [junior] Cuatro cartas hasta el 9 para formar 24, con números enteros.
       *[other] Cuatro cartas de la A a la K para formar 24, como sea.
    }
page-division-by-zero = Eso sería dividir entre cero.
page-not-24 = Eso da { $value }.
page-will-send = Eso da { $target }. Se enviará en cuanto tengas conexión.
page-will-send-typed = Tu respuesta se enviará en cuanto tengas conexión.
page-confirm-skip = Toca Saltar otra vez para renunciar a esta mano.
page-again = El servidor se desconectó. No se perdió nada, y el reloj empieza de nuevo.
page-face-down = Toca Siguiente cuando quieras.
page-solved = Resuelta
page-solved-in = Resuelta en { $time }
page-end-timed-out = Se acabó el tiempo.
page-end-skipped = Mano saltada.
page-end-looked-up = Correcto, pero sin puntos, porque se consultó la solución.
page-end-struck-out = Era la última vida.
page-end-stopped = Juego detenido.
page-one-way = { $ending } Una solución era { $sum }
page-no-way = { $ending } { $cards } no tenía solución.
page-stop-question = ¿Terminar este juego?
page-stop-run = Contarán los puntos que llevas.
page-stop-rush = Contarán las manos que llevas resueltas.
page-stop-set = No se puede volver a jugar.
page-stop-yes = Terminar el juego
page-leave-question = ¿Salir de esta mano?
page-leave-detail = El reloj sigue corriendo. Si se acaba el tiempo, pierdes la mano.
page-leave-yes = Salir
page-busy = Tienes otro juego en marcha.
page-continue = Volver a él
page-busy-stop = Terminarlo y empezar este
page-in-chat = Este juego sigue en el chat.
page-play-here = Jugar aquí
page-resume = Continuar
page-challenge-paused = En pausa. Podrás seguir donde lo dejaste.
page-challenge-invited = Tienes un reto
page-challenge-name = Quien lo creó y los demás jugadores verán tu nombre. Tienes un solo intento.
page-figure-points = puntos
page-figure-solved = resueltas
page-figure-best = mejor partida
page-figure-best-rush = mejor sprint
page-figure-rank = puesto
page-figure-time = tiempo
page-figure-streak = racha de días
page-figure-fastest = mano más rápida
page-figure-wins = carreras ganadas
page-rank-number = #{ $rank }
page-new-best = Nuevo récord personal
page-unranked = Reglas personalizadas: no entra en la clasificación.
page-daily-tomorrow = Habrá manos nuevas a medianoche UTC.
page-play-again = Jugar otra vez
page-leaders = Líderes
page-review = Repaso
page-your-answer = Jugaste { $sum }
page-has-no-solution = Esta mano no tiene solución.
page-square-solved = resuelta
page-square-hinted = resuelta con pista
page-square-missed = no resuelta
page-solved-count = { $solved ->
        [one] 1 resuelta
       *[other] { $solved } resueltas
    }
page-still-playing = sigue jugando
page-your-name = Tu nombre
page-top-runs = Histórico
page-top-week = Semana
page-top-daily = Del día
page-top-rating = Rating
page-top-rush = Sprint
page-top-rushes = Mejores sprints
page-top-previous = Anterior
page-top-next = Siguiente
page-top-everyone = Todos
page-top-friends = Amigos
page-top-with-friends = Tú y tus amigos
page-top-no-friends = Juega con alguien un duelo por invitación, o compite en una sala o un grupo, y aparecerá aquí.
page-top-ratings = Rating de duelos
page-top-ratings-about = Jugadores consolidados de los últimos 30 días.
page-top-no-ratings = Aún no hay nadie. Hacen falta unos doce duelos puntuables.
page-own-rating = Por ahora tu rating es { $rating }. Con más duelos puntuables entrarás en la clasificación.
page-report = Denunciar
page-report-row = Denunciar a { $name }
page-report-question = ¿Denunciar esta fila?
page-report-detail = Si parece trampa, el operador verá cómo se jugó. Esa persona no sabrá quién la denunció.
page-report-gone = Esa fila ya no está en la clasificación.
page-reported = Gracias. La fila ya está en la lista del operador.
page-top-world = Las mejores partidas del mundo
page-top-guests = Las mejores partidas sin cuenta
page-top-made-up = Aquí quienes juegan sin cuenta llevan nombres inventados.
page-top-daily-world = El mundo, { $day }
page-top-daily-guests = Jugadores sin cuenta, { $day }
page-top-empty = Aún no hay puntuaciones. Consigue la primera.
page-own-rank = Tu puesto: #{ $rank }
page-stats-empty = Resuelve una mano y aquí empezarán tus estadísticas.
page-stats-levels = Por nivel
page-stats-solved = { $solved } de { $played } resueltas
page-stats-typical = Normalmente en { $time }
page-history-weeks = Semana a semana
page-history-since = { picture-since }
page-history-empty = { picture-empty }
page-history-kept = { picture-kept }
page-history-speed = Segundos por mano resuelta
page-history-rate = Aciertos
page-history-rating = Rating
page-history-numbers = Las cifras
page-history-week = Semana del
page-history-time = Tiempo
page-history-solved = Resueltas
page-history-mastery = Dominio
page-history-too-few = { picture-too-few }
page-history-counts = { coach-counts }
page-history-count = { coach-count }
page-history-coach = Practicar con el entrenador
page-solver-cards = Cuatro cartas
page-solver-about = Escribe o toca cuatro cartas cualesquiera para ver todas sus soluciones, paso a paso.
page-solver-rule = Una mano que consultes no te dará puntos durante diez minutos.
page-solve = Resolver
page-solutions = { $count ->
        [0] Sin solución
        [one] Una solución
       *[other] { $count } soluciones
    }
page-rules = Reglas
page-rules-about = Se aplican desde tu próximo juego. Solo las partidas con las reglas estándar entran en las clasificaciones.
page-setting-language = Idioma
page-setting-clock = Reloj
page-setting-lives = Vidas
page-setting-level = Nivel
page-setting-deck = Baraja
page-setting-puzzle = Juego
page-setting-target = Objetivo
page-setting-signs = Signos
page-setting-strict = Respuestas incorrectas
page-setting-strict-about = Estricto: un resultado incorrecto cuesta una vida.
page-setting-traps = Trampas
page-setting-traps-about = Con trampas, más o menos una de cada cinco manos no tiene solución.
page-setting-hands = Manos
page-setting-news = Avisos de duelos
page-setting-news-about = Un mensaje en Telegram cuando tu rival haya jugado.
page-setting-seconds = Segundos por mano
page-other = Otro
page-other-number = { $label }: otro número
page-guest = Juegas sin cuenta
page-guest-about = Este navegador te recuerda. En un equipo compartido, cierra la sesión al terminar.
page-sign-out = Cerrar sesión
page-sign-out-question = ¿Cerrar la sesión en este navegador?
page-sign-out-detail = Sin cuenta no se puede volver a iniciar sesión, así que perderás el acceso a tus estadísticas, retos y salas. Una clase se puede volver a abrir con su clave o con tu código personal.
page-privacy-kept = Qué se guarda
page-privacy-guest = Juegas sin cuenta: solo te identifica un secreto guardado en este navegador. Tras { $days } días sin entrar, tus datos se borran.
page-privacy-telegram = Iniciaste sesión con Telegram, con el mismo perfil que en el chat. Tu id es { $id }.
page-privacy-data = El servidor guarda tu nombre y tu idioma; tus ajustes, juegos, puntuaciones, estadísticas y ejercicios; tus duelos y tu rating; con quién has jugado y tus denuncias; y tus respuestas en las 5 del día, los retos, los duelos y las salas.
page-privacy-others = Quien crea un reto o una sala ve tu nombre y tus respuestas. Tu rival en un duelo ve tu nombre y tus tiempos, y conserva el resultado sin tu nombre si borras tus datos. Esta página no tiene anuncios ni rastreadores.
page-privacy-classes = Se guardan tus clases y tus tareas en ellas, que es lo único tuyo que ven sus docentes. Los datos de quien juega sin cuenta y está en una clase no se borran por inactividad; una clase que ningún docente abre en dos años se elimina. Si borras tus datos, la lista de clase conserva tu nombre y qué tareas intentaste y, si juegas con Telegram, un breve identificador que lleva de vuelta a esa fila.
page-privacy-contests = Si juegas una serie de un concurso, sus docentes ven tu nombre, tu clase, cuántas resolviste y tu tiempo. Se guarda 400 días.
page-hide-name = Ocultar mi nombre
page-hide-name-about = En las clasificaciones aparecerás como "{ nameless }". Las salas, los retos, los duelos por invitación y las clasificaciones de amigos siguen mostrando tu nombre.
page-erase-about = Al borrar se eliminan tus puntuaciones, estadísticas, ajustes y juegos. Las copias de seguridad los conservan siete días más.
page-erase = Borrar mis datos
page-erase-question = ¿Borrar todos tus datos?
page-erase-detail = También se elimina cualquier clase en la que solo enseñes tú. No se puede deshacer.
page-erase-yes = Sí, borrar todo
page-help-rules = Usa cada una de las cuatro cartas una vez, con + − × ÷, para formar 24. A=1, J=11, Q=12, K=13. Se puede pasar por fracciones.
page-help-answering = Cómo responder
page-help-tap = Tocar
page-help-tap-about = Carta, signo, carta une dos en un montón. El tercer paso envía tu respuesta.
page-help-drag = Arrastrar
page-help-drag-about = Suelta una carta sobre otra y elige el signo.
page-help-type = Escribir
page-help-type-about = Escribe la operación completa, con paréntesis.
page-help-modes = Modos de juego
page-help-run = Resolver una mano da 10 puntos, y agotar el tiempo o saltarla cuesta una vida. Tienes tres pistas; una mano vale 5 con una, y 2 con dos.
page-help-rush = { mode-rush-intro }
page-has-seen = vio las manos
page-help-practice = Sin reloj ni vidas, y con pistas gratis. Las manos que saltes volverán.
page-help-drill = Del entrenador: una lección breve sobre una técnica y cinco manos para aplicarla.
page-help-daily = Las mismas cinco manos para todos, una vez al día. Cada pista suma 30 s a tu tiempo.
page-help-duel = Las mismas cinco manos contra un rival, cuando cada quien pueda. Si te vas, las que queden cuentan como no resueltas.
page-help-challenge = Una serie de manos con un enlace, para que tus amigos o una clase jueguen cuando puedan.
page-help-room = Todos reciben la misma mano a la vez, en su propia pantalla.
page-help-keyboard = Teclado
page-key-card = Elegir la carta de ese valor
page-key-pile = Elegir un montón
page-key-sign = Elegir un signo
page-key-move = Moverse entre las cartas y elegir una
page-key-reset = Empezar la mano de nuevo
page-key-type = Escribir la operación
page-days = { days }
page-hours = { hours }
page-mode-duel = Duelo
page-duels = Duelos
page-duel-pitch = Cinco manos, un rival
page-duel-about = Las mismas manos para ti y tu rival, cuando cada quien pueda. Gana quien resuelva más y, si hay empate, quien tarde menos.
page-duel-guests = Los duelos puntuables requieren una cuenta de Telegram.
page-duel-name = Tu rival lo verá.
page-go-on = Continuar
page-find-opponent = Buscar rival
page-find-another = Nuevo rival
page-invite-friend = Invitar a alguien
page-accept = Aceptar y jugar
page-play-hands = Jugar mis manos
page-decline = Rechazar
page-withdraw = Retirar
page-duels-all = Todos los duelos
page-duels-open = En marcha
page-duels-recent = Duelos recientes
page-duel-rated = Duelo puntuable
page-duel-your-link = Tu invitación
page-duel-invitation = ¿Puedes formar 24 más rápido que yo? Cinco manos, unos dos minutos.
page-duel-time-left = Caduca en { $time }.
page-duel-inviting = Esperando a que acepten
page-about-inviting = Envía el enlace a una sola persona. No hace falta jugar a la vez.
page-duel-queued = Esperando rival
page-about-queued = Tu intento espera a la próxima persona con un rating parecido, y puntuará cuando haya jugado.
page-duel-invited = Te desafían
page-about-invited = { $name } te desafía a cinco manos, unos dos minutos. Gana quien resuelva más y, si hay empate, quien tarde menos.
page-duel-your-turn = Te toca
page-about-your-turn = Tus cinco manos contra { $name } están listas.
page-duel-playing = Estás jugando
page-about-playing = Las manos que dejes cuentan como no resueltas.
page-duel-their-turn = Le toca a tu rival
page-about-their-turn = El resultado llega cuando { $name } haya jugado.
page-duel-they-play = Tu rival está jugando
page-about-they-play = El resultado llega cuando { $name } haya terminado.
page-duel-taken = Ya aceptado
page-about-taken = Este duelo ya tiene sus dos jugadores. Empieza uno tú.
page-duel-declined = Rechazado
page-about-declined = Este duelo se rechazó y no cuenta.
page-duel-withdrawn = Retirado
page-about-withdrawn = La invitación se retiró.
page-duel-not-counted = No puntúa
page-about-not-counted = Este intento no espera rival.
page-duel-expired = Caducado
page-about-expired = El duelo caducó antes de que jugaran las dos partes. No cuenta.
page-duel-won = Victoria
page-duel-lost = Derrota
page-duel-drawn = Empate
page-duel-you-win = ¡Ganaste!
page-duel-wins = Gana { $name }
page-duel-not-rated = Este duelo no afecta al rating.
page-duel-had-rematch = Ese duelo tiene una sola revancha, y es esta.
page-duel-you = Tú
page-duel-hand = Mano
page-duel-total = Total
page-duel-hints = Cada pista suma 30 s al total.
page-duel-face-down = Si no vuelves, las manos que queden cuentan como no resueltas.
page-stop-duel = Las manos que queden cuentan como no resueltas.
page-pace = Las manos de tu rival
page-pace-live = En vivo · mano { $number }
page-pace-first = Juegas primero: marca el ritmo.
page-pace-queued = Aún no hay rival para ti. Tu intento esperará al próximo.
page-figure-rating = rating
page-figure-change = cambio
page-figure-peak = máximo
page-figure-duels = duelos puntuables
page-figure-rivalry = marcador
page-provisional = El ? significa provisional: desaparece con más duelos puntuables.
page-new-challenge = Nuevo reto
page-challenge-about = Quien tenga el enlace juega las mismas manos, una vez y cuando pueda. El reloj es el de tus ajustes.
page-timed = Contra reloj
page-untimed = Sin reloj
page-make-challenge = Crear el reto
page-your-challenges = Tus retos
page-no-challenges = Aún no has creado ninguno.
page-link = Enlace para el navegador
page-link-telegram = Enlace para Telegram
page-challenge-invitation = ¿Puedes formar 24? Prueba mi reto.
page-play-it = Jugarlo yo
page-results = Resultados
page-nobody-played = Nadie ha jugado todavía. Envía el enlace a tus amigos o a una clase.
page-and-more = …y { $count } más
page-home-classes = Clases
page-home-classes-about = Para docentes y alumnos
page-mode-work = Tarea
page-back-to-class = Volver a la clase
page-solution-held = La solución llegará más tarde.
page-too-long = Es demasiado largo para enviarlo. Pega menos texto cada vez.
page-room-for-class = Solo puede entrar tu clase, y cada juego va a su registro de notas. Esta pantalla es el proyector.
page-room-ranked = Mostrar los líderes a los alumnos
page-class-tab-work = Tareas
page-class-tab-pupils = Alumnos
page-class-tab-gradebook = Notas
page-class-tab-settings = Ajustes
page-class-all = Todas las clases
page-class-yours = Tus clases
page-class-archive = Archivadas
page-class-you-teach = Eres docente de esta clase
page-class-to-do-count = { $count ->
        [0] Nada pendiente
        [one] 1 pendiente
       *[other] { $count } pendientes
    }
page-class-have-code = ¿Tienes un código?
page-class-code = Código
page-class-code-about = El código de una clase, tu código personal o una clave de docente.
page-class-for-teachers = Para docentes
page-class-pitch = Asigna tareas, mira quién las hizo y lleva un registro de notas. Los alumnos no necesitan cuenta.
page-class-make = Crear una clase
page-class-make-yes = Crear la clase
page-class-name = Nombre de la clase
page-class-teacher-name = Tu nombre, como te conocen tus alumnos
page-class-choose = Elige…
page-class-joining = Unirse a una clase
page-class-taught-by = A cargo de { $names }
page-class-between-names = { list-separator }
page-class-code-is-of = Este es el código personal de { $name }. Los docentes lo conocen, así que en un navegador úsalo solo para las tareas.
page-class-pupil-notice = { class-notice }
page-class-teacher-notice = Este código te hace docente de la clase. Verás a sus alumnos y sus tareas, y podrás asignar más.
page-class-join = Unirme a la clase
page-class-join-teacher = Abrirla como docente
page-class-is-me = Soy yo
page-class-stay = Mantener la sesión
page-class-stay-about = Solo en tu propio dispositivo. Si no, la sesión se cierra al cerrar esta pestaña o tras media hora sin usarla.
page-class-signed-in-as = Sesión de { $name }
page-class-sign-out-about = En un equipo compartido, cierra la sesión al terminar.
page-class-sign-out-detail = Tus notas se conservan. Para volver a ellas, pide tu código personal a tu docente. Perderás el acceso a todo lo demás que hayas jugado aquí.
page-class-to-do = Pendientes
page-class-all-done = No hay nada pendiente por ahora.
page-class-your-marks = Tus notas
page-class-board = Clasificación de la clase
page-class-join-live = Unirme al juego en vivo
page-class-times-in = Las fechas límite están en la zona horaria { $zone }.
page-class-held-note = Tu docente mantiene ocultas las soluciones hasta que venza esta tarea.
page-class-pupil-count = { $count ->
        [0] Aún sin alumnos
        [one] 1 alumno
       *[other] { $count } alumnos
    }
page-class-first-steps = Invita a tus alumnos con este código, o pega sus nombres e imprime un código personal para cada uno.
page-class-paste-names = Pegar nombres
page-class-set-work = Asignar tarea
page-nearby-title = Una clase en este ordenador
page-nearby-play-live = Jugar ahora con la clase
page-nearby-pupils-go-to = Los alumnos se conectan al mismo wifi y escanean el código o escriben:
page-nearby-qr = Código QR de la dirección
page-nearby-if-it-fails = Si no se abre
page-nearby-firewall = Permite make24 en el cortafuegos de este ordenador. Si el wifi aísla los dispositivos, usa el punto de acceso de un teléfono.
page-nearby-other-network = Este ordenador también está en otra red, donde su dirección es { $address }.
page-nearby-not-from-home = Los alumnos no pueden conectarse a este ordenador desde casa. Solo pueden hacer las tareas en su red, mientras make24 esté en marcha.
page-nearby-no-network = Este ordenador no está en ninguna red a la que lleguen los alumnos. Conéctalo a su wifi y vuelve a iniciar la clase.
page-class-play-live = Jugar en vivo
page-class-no-work = Aún no se ha asignado ninguna tarea.
page-class-invite = Invitar alumnos
page-class-join-at = En { $address }, toca Clases y escribe
page-class-qr = Código QR del enlace de la clase
page-class-invitation = Únete a la clase { $name } en Make 24.
page-class-locked-note = La clase está cerrada, así que este código no deja entrar a nadie. Ábrela en Ajustes.
page-class-archived-note = Esta clase está archivada. Se puede consultar, pero no modificar.
page-class-zone = Zona horaria
page-class-change = Cambiar
page-class-class-code = Código de la clase
page-class-renew = Renovar
page-class-renew-question = ¿Renovar el código de la clase?
page-class-renew-detail = El código, el enlace y el QR anteriores dejan de funcionar. Los alumnos que ya se unieron se quedan, y los códigos personales no cambian.
page-class-switch-board = Clasificación de la clase
page-class-switch-board-about = Los alumnos ven los nombres y las manos resueltas de los demás.
page-class-switch-lock = Cerrar la clase
page-class-switch-lock-about = Su código no deja entrar a nadie más. Los códigos personales siguen funcionando.
page-class-switch-archive = Archivar
page-class-switch-archive-about = Para el fin de curso: las notas se conservan, y ya no se pueden asignar ni hacer tareas.
page-class-teachers = Docentes
page-class-owner = Titular
page-class-nameless-teacher = Docente
page-class-leave = Salir de la clase
page-class-remove-name = Quitar a { $name }
page-class-remove-teacher-detail = Para volver a dar esta clase hará falta una invitación nueva. Las tareas asignadas se conservan. Quitar a otro propietario anula la clave de la clase.
page-class-codes-out = { class-codes-out }
page-class-renew-codes = { button-renew-codes }
page-class-keep-codes = { button-keep-codes }
page-class-invite-teacher = Invitar docente
page-class-invite-teacher-detail = Otro docente ve las tareas de todos los alumnos, y puede asignar más y cambiar la lista de clase. Solo quien es titular puede eliminar la clase.
page-class-invite-teacher-about = Da este código o su enlace a un solo docente. Sirve una vez.
page-class-no-key = La clave es de quien es titular. Para abrir la clase en otro dispositivo, crea una invitación y úsala allí.
page-class-new-key = Nueva clave
page-class-new-key-detail = Una clave abre esta clase como titular, en cualquier dispositivo. La nueva reemplaza a la anterior.
page-class-key = Tu clave de esta clase
page-class-key-shown = Anótala y que no la vean tus alumnos. Si la escribes en Clases, abre esta clase en otro dispositivo, o en este navegador si te olvida. Solo se muestra ahora.
page-class-key-kept = Ya la guardé
page-class-key-copied = Clave de docente de { $name }: { $key }
page-class-delete = Eliminar la clase
page-class-delete-question = ¿Eliminar esta clase?
page-class-delete-detail = Su lista, sus tareas y sus notas se eliminan para todos, y no se puede deshacer. Descarga antes el registro de notas.
page-class-delete-yes = Sí, eliminar
page-class-add-pupils = Añadir alumnos
page-class-names = Nombres
page-class-names-about = Uno por línea, o directamente de una hoja de cálculo. Cada uno recibe un código personal.
page-class-added = Añadidos: { $added }.{ $known ->
        [0] { "" }
       *[other] { " " }Ya estaban en la lista: { $known }.
    }
page-class-check = Revisar la lista
page-class-check-about = Aún no se ha guardado nada. Indica qué es cada columna y desmarca las filas que no sean alumnos.
page-class-column = Columna { $number }
page-class-column-name = Nombre
page-class-column-id = N.º de alumno
page-class-column-unused = No se usa
page-class-left-aside = Filas descartadas: { $count }. Cada una indica por qué.
page-class-aside = { $why ->
        [heading] Un encabezado
        [no_name] Sin nombre
        [long_name] Demasiado largo para un nombre
        [several_names] Pueden ser varios alumnos
        [repeated] Nombre repetido
        [known] Ya está en la lista
       *[no_pupil] No parece un alumno
    }
page-class-add-ticked = Añadir a la lista: { $count }
page-class-undo-paste = Deshacer el último pegado ({ $count })
page-class-to-match = Alguien se ha unido con un nombre que está en la lista de clase.
page-class-match = { class-match }
page-class-same-pupil = { button-same-pupil }
page-class-other-pupil = { button-other-pupil }
page-class-other-device = En otro dispositivo
page-class-leave-detail = { confirm-leave-class }
page-class-joined = Ya se unió
page-class-on-telegram = En Telegram
page-class-not-joined = Aún no se ha unido
page-class-manage = Opciones de { $name }
page-class-no-pupils = Aún no hay alumnos.
page-class-personal-code = Código personal
page-class-personal-codes = Códigos personales
page-class-rename = Renombrar
page-class-rename-detail = El nombre cambia solo en esta clase.
page-class-extra-time = Tiempo adicional
page-class-extra-time-detail = Vale en las tareas con reloj y en las partidas en vivo. Sus compañeros no lo saben.
page-class-extra-none = Ninguno
page-class-extra-percent = { $percent } % más
page-class-reset = Restablecer el código
page-class-reset-detail = Para un código que se perdió o se compartió. El anterior deja de funcionar, y las notas se conservan.
page-class-merge = Fusionar
page-class-merge-detail = Para quien aparece dos veces en la lista. Esta fila desaparece y sus notas pasan a la otra. Si las dos tienen nota, cuenta la más antigua.
page-class-merge-into = Fusionar con
page-class-remove = Quitar
page-class-remove-detail = Sale de la clase, y se eliminan sus notas en ella. No se puede deshacer.
page-class-codes-about = Con su código personal, cada alumno entra desde cualquier equipo. Da a cada uno su papelito.
page-class-only-new = Solo quienes no se han unido
page-class-copy-list = Copiar la lista
page-class-print-elsewhere = Telegram no puede imprimir. Copia la lista, o crea una clave en Ajustes y abre la clase en un navegador.
page-class-slip = En { $address }, toca Clases y escribe este código. No lo compartas.
page-class-title = Título
page-class-due-day = Fecha límite
page-class-due-time = Hora
page-class-due-about = Zona horaria: { $zone }. Deja el día en blanco si no hay fecha límite.
page-class-hold = Ocultar las soluciones
page-class-hold-about = Sin pistas ni soluciones hasta la fecha límite.
page-class-work-kind = Qué asignar
page-class-work-hands = Las mismas manos para todos
page-class-stage-about = Cada alumno juega cinco manos de su siguiente etapa, sin reloj. Verás qué etapa fue y sus estrellas.
page-class-preset-about = Se aplica a la práctica y a la mano guiada de tus alumnos, y es el punto de partida de las tareas nuevas.
page-class-held = Soluciones ocultas hasta que venza
page-class-set-it = Asignar la tarea
page-class-due = Vence: { $time }
page-class-starts = { work-starts }
page-class-when = Empezar más tarde o repetir
page-class-start-day = Fecha de inicio
page-class-start-time = Desde las
page-class-weekly = Cada semana
page-class-weekly-about = Una semana después de su inicio se asigna una tarea similar con manos nuevas. Para detenerlo, edita la última.
page-class-for-whom = Para quién
page-class-for-all = Toda la clase
page-class-for-some = Algunos alumnos
page-class-status-not-set = Sin asignar
page-class-hinted = Con pista: { $count }
page-class-wrong = Con intentos fallidos: { $count }
page-class-unaided = Resueltas sin ayuda
page-class-with-hints = Resueltas con pista
page-class-report = Página para las familias
page-class-report-about = En este juego, el niño o la niña forma un número con unas pocas cartas, usando + − × ÷.
page-class-report-done = Tareas terminadas: { $done } de { $all }.
page-class-then = Antes
page-class-now = Ahora
page-class-level-unaided = { $level }: resueltas sin ayuda
page-class-whole-class = La clase en conjunto, sin ayuda
page-class-report-next = Lo siguiente que practicar: { $name }.
page-class-report-note = “Antes” y “Ahora” son la primera y la segunda mitad de las tareas terminadas. La cifra de la clase es de las mismas tareas, y se omite si las hicieron menos de cinco alumnos.
page-class-was-due = Venció: { $time }
page-class-no-due = Sin fecha límite
page-class-played-live = Jugada en vivo
page-class-raced = Carrera, no cuenta en el total
page-class-status-done = Hecha
page-class-status-team = En equipo
page-class-status-late = Con retraso
page-class-status-started = Empezada
page-class-status-missing = Sin entregar
page-class-status-open = Sin empezar
page-class-status-erased = Borrada
page-class-status-absent = Ausente
page-class-status-reopened = Reabierta
page-class-status-count = { $status }: { $count }
page-class-hardest-hands = Manos, de más a menos difícil
page-class-techniques = Técnicas, de más a menos difícil
page-class-mean-time = { $time } por mano resuelta
page-class-remind = Avisar a quienes faltan ({ $count })
page-class-remind-question = ¿Enviar el recordatorio?
page-class-remind-detail = Hay uno por tarea. Los alumnos con Telegram reciben un mensaje; los demás solo lo ven si tienen esta página abierta, y encuentran la tarea en Pendientes.
page-class-reminded = Se envió el recordatorio.
page-class-edit = Editar
page-class-reuse = Reutilizar
page-class-reuse-title = Asignarla en otra clase
page-class-reuse-in = Clase
page-class-no-other = No das ninguna otra clase. Primero crea una.
page-class-delete-work = Eliminar
page-class-delete-work-question = ¿Eliminar esta tarea?
page-class-delete-work-detail = Sus notas y respuestas salen del registro de notas. No se puede deshacer.
page-class-answers = Respuestas
page-class-erased-note = Esta persona borró sus datos, y con ellos estas respuestas. Solo tú puedes darle otro intento.
page-class-reopen = Reabrir para esta persona
page-class-reopen-yes = Reabrir
page-class-reopen-late = Aún podrá hacerla, y no contará como entregada con retraso.
page-class-reopen-again = Tendrá otro intento con las mismas manos. Esta nota se mantiene hasta que lo empiece.
page-class-progress = Progreso
page-class-figure-done = tareas hechas
page-class-figure-time = por mano resuelta
page-class-chart = Porcentaje de manos resueltas
page-class-book-empty = El registro de notas empieza cuando hay alumnos y tareas.
page-class-find = Buscar por nombre
page-class-pupil = Alumno
page-class-total = Total
page-class-earlier = Tareas anteriores
page-class-later = Tareas posteriores
page-class-stretch = Tareas { $from }–{ $to } de { $all }
page-class-book-about = Cada número indica las manos resueltas sin ayuda: tócalo para ver las respuestas. El total es su porcentaje sobre todas las manos asignadas.
page-pick-title = Título (opcional)
page-pick-page = { challenges-page }
page-pick-newer = Recientes
page-pick-older = Anteriores
page-pick-source = Qué manos
page-pick-drawn = Al azar
page-pick-own = Mi propia lista
page-pick-technique = Técnica necesaria
page-pick-any = Cualquiera
page-pick-more = Más opciones
page-pick-changing = Varía
page-pick-list-target = Para otro objetivo, ponlo al final de la línea: = 10
page-pick-list = Tus manos
page-pick-list-about = Una por línea, hasta 50. Escríbelas o pégalas de una hoja de cálculo.
page-pick-preview = Ver las manos
page-pick-again = Repartir de nuevo
page-pick-hands = Vista previa
page-pick-swap = Cambiar la mano { $number }

## Paper and the whiteboard

page-paper = Papel y pizarra
page-paper-kind = Qué crear
page-paper-sheet = Ficha de ejercicios
page-paper-cards = Tarjetas para recortar
page-paper-whiteboard = Pizarra
page-paper-levels = Una ficha por nivel
page-paper-levels-about = Marca hasta tres. Las fichas se ven iguales y solo se distinguen por los puntos.
page-paper-make = Crear
page-print = Imprimir
page-paper-same = Esta dirección da siempre las mismas manos. Cabe en A4 y en tamaño carta.
page-paper-elsewhere = Telegram no puede imprimir. Copia el enlace y ábrelo en un navegador.
page-paper-both-sides = Imprime a doble cara, girando por el borde largo, para tener las soluciones al dorso.
page-paper-name = Nombre
page-paper-rules = Forma el número del círculo. Usa cada carta una vez, con { $signs }.
page-paper-whole = { hand-whole }
page-paper-play = Juega estas manos
page-paper-key = Soluciones
page-paper-more-ways = y { $count } más
page-paper-clock = Reloj
page-paper-solution = Solución
page-paper-solution-of = Solución { $number } de { $all }
page-paper-how = ¿Quién tiene una solución? Márcala mientras la dice.
page-paper-other-hands = Otras manos

page-room-role = Esta pantalla
page-room-role-yes = Yo también juego
page-room-role-no = Solo proyector
page-room-scoring = Puntuación
page-room-scoring-yes = Puntúan todos
page-room-scoring-no = Gana el primero
page-room-sound = Sonido
page-room-makes-names = Inventar los nombres de los jugadores
page-room-hand-over = Pasar a otro dispositivo
page-room-hand-over-detail = Para quien ha vuelto a entrar desde otro dispositivo. Recibe este nombre y sus puntos.
page-room-hand-over-to = Ahora está aquí como
room-is-empty = Aún no ha entrado nadie. Para jugar sin dispositivos, usa la pizarra.
page-room-goal = La meta de la clase
page-room-goal-reached = ¡Han alcanzado la meta de la clase!
page-room-another-way = Busca otra solución
page-room-extend = 30 s más
page-room-allow-hints = Permitir pistas
page-room-who-is-stuck = ¿Quién se ha atascado?
page-room-who-is-stuck-detail = Se verán sus nombres. Hazlo en una pantalla que los demás no vean.
page-room-look-at-ways = Así se puede hacer
page-room-together = ¡Manos resueltas entre todos: { $solved }!
page-room-good-ways = Otras soluciones que encontraste: { $count }.
page-room-good-solves = Manos que resolviste para la clase: { $count }.
page-room-good-stayed = Seguiste hasta el final.
page-room-pace = La siguiente mano llega
page-room-pace-yes = Sola
page-room-pace-no = Cuando yo diga
page-room-format = Juego
page-room-format-together = Juntos
page-room-format-rush = { page-mode-rush }
page-room-format-knockout = Eliminatoria
page-room-format-together-about = Todos reciben cada mano a la vez.
page-room-format-rush-about = Tres minutos, cada cual a su ritmo. Saltar cuesta 10 s. Gana quien resuelva más.
page-room-format-knockout-about = Resuelve cada mano a tiempo o quedas fuera. Todos ven quién sigue. Los dos últimos juegan a tres manos ganadas.
page-room-confirm-skip = Toca Saltar otra vez. Cuesta 10 s.
page-room-rush-done = Ya pasaste por todas las manos.
page-room-solved-by-all = resueltas entre todos
page-room-still-in = Siguen: { $count }
page-room-went-out = Fuera en esta mano: { $count }
page-room-halves = Plazas para los más rápidos: { $count }
page-room-last-two = Cada mano es del más rápido. Gana quien logre tres.
page-room-you-are-in = Sigues en juego.
page-room-knocked-out = Estás fuera, pero puedes seguir por diversión.
page-room-own-place = Quedas en el puesto #{ $place }
page-room-teams = Equipos
page-room-team = Equipo { $number }
page-room-no-team = Sin equipo
page-room-team-count = Cuántos equipos
page-room-draw-teams = Sortear
page-room-teams-about = Con 0 no hay equipos. Para elegir tú, toca a un jugador.
page-room-teams-average = Un equipo puntúa la media de sus miembros.
page-room-share = Compartir este dispositivo
page-room-share-about = ¿Quién más juega en este dispositivo? Su resultado cuenta para todos, como equipo.
page-room-share-names = Un nombre por línea
page-room-host-code = Código de anfitrión
page-room-host-code-about = Anótalo. Si este dispositivo falla, entra con él desde otro y recuperas tu lugar y los controles.
page-room-host-code-detail = Muéstralo solo donde los jugadores no lo vean.
page-room-of-heat = Una serie de { $title }. Los docentes del concurso ven tu nombre, tu clase, cuántas resolviste y tu tiempo.
page-room-of-final = La final de { $title }. Todos los que miran ven los nombres de los finalistas.
page-contests = Concursos
page-back-to-contest = Volver al concurso
page-contest-pitch = Las clases juegan las mismas manos cuando les conviene, y los mejores se enfrentan en una final eliminatoria.
page-contest-make = Crear un concurso
page-contest-through = Plazas en la final
page-contest-closing-day = Las series cierran el
page-contest-closes = Las series cierran: { $time }
page-contest-closed = Las series están cerradas
page-contest-home = Lo organiza
page-contest-home-none = Solo yo
page-contest-home-about = Si eliges una clase, lo organizan todos sus docentes, en cualquiera de sus dispositivos.
page-contest-code-about = Para los demás docentes, no para el alumnado.
page-contest-enter = Inscribir una serie
page-contest-who = Quién juega
page-contest-group = Un grupo sin clase
page-contest-group-name = Nombre del grupo
page-contest-who-sees = Los demás docentes del concurso ven el nombre, la clase, las manos resueltas y el tiempo de cada alumno, y nada más.
page-contest-close = Cerrar las series
page-contest-close-detail = Una serie en curso termina ahora. Después, todos los docentes ven las manos y la tabla completa.
page-contest-heats = Series
page-contest-no-heats = Aún no se ha inscrito nadie.
page-contest-heat-waiting = Sin jugar
page-contest-heat-playing = Su sala está abierta
page-contest-heat-played = Jugada
page-contest-heat-void = Anulada
page-contest-void-about = Una serie anulada no cuenta. Sus resultados se conservan.
page-contest-average = { $solved } resueltas de media
page-contest-play-heat = Jugar
page-contest-manage = Más para { $name }
page-contest-rerun = Repetirla
page-contest-remove-heat = Quitar la serie
page-contest-results-go = Se borran sus resultados y se cierra su sala. Las manos siguen siendo las mismas.
page-contest-table = Tabla
page-contest-table-about = Por manos resueltas y luego por tiempo, teniendo en cuenta el tiempo extra.
page-contest-table-own = Tu alumnado. Los demás se ven al cerrar las series.
page-contest-more = Ver más
page-contest-hands = Las manos
page-contest-final = Final
page-contest-finalist = Finalista
page-contest-winner = Campeón
page-contest-replace = Sustituir
page-contest-group-about = Entran en una sala con su código.
page-contest-move-detail = La próxima persona nueva que entre en la final con su código jugará como este finalista.
page-contest-in-their-place = En su lugar
page-contest-open-final = Abrir la final
page-contest-final-code = Se invitó a los finalistas. También pueden entrar con el código { $code }.
page-contest-new-final = Repetir la final
page-contest-new-final-detail = Su sala se cierra y sus puestos dejan de contar.
page-contest-change = Cambiar las condiciones
page-contest-reopens = Una hora posterior reabre las series. Los docentes pueden haber visto las manos.
page-contest-renew = Renovar el código
page-contest-renew-detail = El código anterior deja de servir. Los inscritos se quedan.
page-contest-delete = Borrar el concurso
page-contest-delete-detail = Su tabla y sus salas desaparecen para siempre, para todos los docentes.
page-contest-certificates = Diplomas
page-contest-certificate = Diploma
page-contest-print-for = Para quién
page-contest-everyone = Todos los participantes
page-contest-print-elsewhere = Telegram no puede imprimir. Crea una clave en los ajustes de tu clase y abre el concurso en un navegador.
page-contest-award-winner = Campeón del concurso
page-contest-award-placed = Puesto { $place } en el concurso
page-contest-award-finalist = Finalista del concurso
page-contest-award-took-part = Por participar en el concurso
page-no-fractions = Sin fracciones
page-make-room = Crear la sala
page-room-code = Código de la sala
page-code-about = Seis letras y cifras, en la pantalla del anfitrión.
page-code-wrong = Un código tiene seis letras y cifras, y nunca lleva 0, 1, I, L ni O.
page-join = Entrar
page-another-code = Escribir un código
page-name-question = ¿Cómo te llamas?
page-room-name = El anfitrión y los demás jugadores verán tu nombre.
page-room-title = Sala { $code }
page-lobby = Sala de espera
page-join-at = Entra en { $address } con el código
page-qr = Código QR del enlace de la sala
page-invite = Invitar
page-room-invitation = Juega al 24 conmigo en la sala { $code }.
page-you-are-in = Ya estás dentro, { $name }
page-wait-for-start = Esperando a que el anfitrión empiece.
page-players-title = Jugadores
page-nobody-yet = Los nombres aparecen aquí a medida que entra la gente.
page-away = ausente
page-lock = Cerrar el acceso
page-name = Nombre
page-rename = Renombrar
page-remove = Sacar de la sala
page-remove-detail = Sus puntos salen de la sala también. Puedes readmitir a esta persona, con sus puntos.
page-removed = fuera
page-let-back-in = Readmitir
page-full-screen = Pantalla completa
page-have-it = { $have ->
        [one] 1 de { $present } la tiene
       *[other] { $have } de { $present } la tienen
    }
page-you-have-it = ¡La tienes!
page-sit-out = Consultaste esta mano, así que no la juegas.
page-pause = Pausar
page-paused = En pausa
page-paused-left = Tiempo restante: { seconds }
page-awaits-players = No hay nadie conectado. Seguirá cuando vuelva alguien.
page-end-hand = Terminar esta mano
page-next-hand = Siguiente mano
page-next-in = Siguiente en { seconds }
page-wait-for-host = Esperando al anfitrión.
page-not-this-time = Esta vez no
page-own-place = Vas en el puesto #{ $place }, con { points }
page-solvers = { $count ->
        [0] Nadie la resolvió
        [one] 1 la resolvió
       *[other] { $count } la resolvieron
    }
page-first-solver = En primer lugar: { $name }
page-found-by = encontrada por { $count }
page-unfound = Nadie encontró
page-no-leaders = Aún no hay líderes.
page-finish = Terminar
page-finish-yes = Terminar el juego
page-finish-question = ¿Terminar el juego ahora?
page-finish-detail = El podio se decide con los puntos actuales.
page-podium = Podio
page-no-winner = Fin del juego
page-rematch = Revancha
page-earlier-games = Partidas anteriores, en archivos
page-earlier-game = Partida { $number }
page-stay-for-rematch = Quédate aquí para la revancha.

## Words that players type

words-plus = más,mas,sumado a,sumado con,sumo,sumando
words-minus = menos,resta,resto,restando
words-times = por, multiplicado por, veces
words-divided-by = dividido entre,dividido por,dividido para,dividido,entre,partido por,sobre,divido,dividir,dividimos,dividí,dividiendo,parto,reparto
words-equals = igual a,igual,es igual a,es,son,da,dan
words-grammar =
    open: abre paréntesis/abro paréntesis, close: cierra paréntesis/cierro paréntesis,
    cheer: no/verdad/cierto/correcto/creo/jaja*
words-numbers =
    0: cero, 1: uno/un/una, 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho,
    9: nueve, 10: diez, 11: once, 12: doce/docena, 13: trece, 14: catorce, 15: quince,
    16: dieciséis/dieciseis, 17: diecisiete, 18: dieciocho, 19: diecinueve, 21: veintiuno,
    22: veintidós/veintidos, 23: veintitrés/veintitres, 24: veinticuatro, 25: veinticinco,
    26: veintiséis/veintiseis, 27: veintisiete, 28: veintiocho, 29: veintinueve,
    20: veinte/veinte y, 30: treinta/treinta y, 40: cuarenta/cuarenta y, 50: cincuenta/cincuenta y,
    60: sesenta/sesenta y, 70: setenta/setenta y, 80: ochenta/ochenta y, 90: noventa/noventa y,
    100: cien/ciento, 1000: mil, 1000000: millón/millon, 1/2: medio, 200: doscient*,
    300: trescient*
words-cards = 1: as, 11: jota/sota/caballo, 12: reina/dama, 13: rey
words-powers = cuadrado, cubo, elevad*, elevar, elevo, potencia, exponente, a la cuarta, a la quinta
words-other-operations =
    raíz, raiz, logaritmo, módulo, por ciento, porciento, redonde*, mitad, tercio*, doble de,
    el doble, triple de, el triple, duplicad*, duplicar, triplicad*, triplicar, y medio, sí mismo,
    si mismo
words-units =
    º, seg, segundo*, minuto*, vez, carta*, números, numeros, cifras, punto*, operaciones, er, ro,
    do, .º, º)
words-labels =
    paso*, opción, opcion*, intento*, forma*, manera*, método*, metodo*, ronda, mano, nivel,
    ejercicio, número, numero, nº, respuesta, solución
words-fillers = y, luego, después, despues, entonces, ahora, eso, todo, el, la, otro, resultado
words-also-talk =
    a, q, k, t, un, una, as, medio, mil, por, más, mas, entre, sobre, sumo, resta, resto,
    respuesta, solución
words-sayings =
    menos mal, más o menos, mas o menos, al menos, por lo menos, por un pelo, por un momento, x fin,
    x favor, x fa, x eso, x cierto, x lo, x suerte, x si, x ejemplo
words-around-no-solution = creo que, creo q, creo, esta, este, esto
words-no-solution = sin solución,sin solucion,no tiene solución,no tiene solucion,no hay solución,no hay solucion,imposible,es imposible,no se puede
words-hint = pista,una pista,dame una pista,dame pista,otra pista
words-help = ayuda,reglas,instrucciones,cómo se juega,como se juega,cómo jugar,como jugar
words-again = otra vez,otra,de nuevo,jugar otra vez,jugar de nuevo,otra partida,nueva partida,una más,una mas
words-skip = saltar,salto,pasar,paso,omitir,me rindo
words-stop = parar,alto,basta,terminar,detener,fin
words-dont-know = no sé,no se,nose,no lo sé,no lo se,ni idea,no tengo idea,no me sale,no puedo
words-name-column = nombre completo,nombre y apellido,nombre y apellidos,nombres y apellidos,apellido y nombre,apellidos y nombre,apellidos y nombres,alumno,alumna,alumno/a,alumnos,estudiante,estudiantes,nombre del alumno,nombre del estudiante
words-given-name-column = nombre,nombres,nombre de pila,primer nombre
words-family-name-column = apellido,apellidos,primer apellido,apellido paterno
words-id-column = matrícula,nia,dni,curp,rut,código
words-other-column = padre,madre,tutor,tutora,apoderado,acudiente,profesor,docente,escuela,colegio,grupo,curso,usuario,correo,teléfono,fecha
words-summary-row = total,promedio,media,puntos posibles,estudiante de prueba
words-today = hoy
words-tomorrow = mañana,manana
words-weekdays = lunes/lun,martes/mart,miércoles/miercoles/mié/mie,jueves/jue,viernes/vie,sábado/sabado/sáb/sab,domingo/dom
words-months = enero/ene,febrero/feb,marzo/mar,abril/abr,mayo/may,junio/jun,julio/jul,agosto/ago,septiembre/setiembre/sep/sept/set,octubre/oct,noviembre/nov,diciembre/dic
words-around-a-date = el, de, del, a las, a la, para, hasta, antes del
words-zones =
    Madrid: Europe/Madrid, Ciudad de México: America/Mexico_City, Bogotá: America/Bogota,
    Lima: America/Lima, Santiago de Chile: America/Santiago, Buenos Aires: America/Argentina/Buenos_Aires
