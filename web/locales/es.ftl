### Model-written, and unchecked by native speakers. en.ftl has the notes for translators: see docs/languages.md.
###
### Glossary
### Reader: tú, and ustedes for several; never vosotros or coger. Neutral across Latin America and Spain. No adjective that gives a person's gender.
### Table: table = mesa; match = partida; seat = asiento; host = quien organiza; owner = responsable; regular = habitual; stand-in = suplente
### Table: key = clave; standings = posiciones; hint = pista; take back = deshacer; nudge = avisar; away = ausente; operator = quien administra
### Uno: draw = robar; deck = mazo; Wild = Comodín; Skip = Salto; Reverse = Cambio de sentido; Draw Two = Roba Dos; Caught! = ¡Te vi!
### Uno: catch = atrapar; stack = acumular; penalty = castigo; challenge = desafiar; bluff = engaño; jump in = colarse; dark side = lado oscuro
### Level 10 = Nivel 10; set = iguales; run = escalera; group = grupo; lay down = bajar; set out = preparar; hit = añadir; go out = cerrar
### Hearts = Corazones; trick = baza; suit = palo; lead = salir; queen of spades = reina de picas; shoot the moon = alcanzar la luna
### Conversation = Conversación; link = enlazar; concordance = concordancia; discordance = discordancia; Discord = Discordia; Accord = Acuerdo
### Conversation: collapse = repliegue; anchor = ancla; Fatigue = Fatiga; the Journey = la Travesía; trip = viaje; Lantern Fair = Feria de los Faroles
### Scenarios = Escenarios; a read = pronóstico; to read = adivinar; runner-up = segunda opción; stand = mantener; twist = giro; Sync = Sintonía
### Scenarios: Hunch, Likely, Sure = Quizá, Probable, Seguro; sitting = sesión; setting = ámbito; Insight = Panorama; care = empatía


## The language itself

language-name = Español
language-formats = es
language-direction = ltr
language-label = Idioma
language-of = Idioma de { $name }

## Link previews, and pages that are read without the app

page-title = Noche de juegos en Parlor
page-description = Hay un asiento para ti. Sin app y sin cuenta.
page-no-script = Parlor necesita JavaScript. Actívalo en los ajustes de tu navegador.
page-not-loaded = No se pudieron cargar los archivos de Parlor. Inténtalo de nuevo. Si está detrás de un proxy, dile a quien lo administra que necesita un nombre de host propio, no una ruta dentro de otro.
page-too-old = Este navegador es demasiado antiguo para Parlor. Actualízalo o abre este enlace en otro dispositivo. Parlor necesita iOS o Safari 15.4, Chrome 105, Firefox 113 o una versión posterior.
page-missing-tab = Aquí no hay nada
page-missing-title = No hay nada en esta dirección
page-missing-advice = Revisa que esté bien escrita. Si tienes el código de una mesa, ve al inicio y toca «Entrar con código».
page-missing-home = Ir al inicio
offline-tab = Sin señal
offline-title = No hay conexión con Parlor
offline-text = Tu partida está guardada. Esta página volverá a ella sola en cuanto haya conexión.

## Notifications

note-your-turn = Te toca en { $game }
note-their-turn = Le toca a { $name } en { $game }
note-nudged = { $name } te avisa: ¡es tu turno!
note-one-waits = { $name } te está esperando.
note-others-wait = Los demás te están esperando.
note-night-at = Noche de juegos: { $time }.

## Dates

date-weekly = { $start }, y cada semana
date-deleted = Se eliminará el { $date } si nadie vuelve

## The connection

net-unreachable = No se puede conectar con Parlor. Revisa tu conexión e inténtalo de nuevo.
net-old-page = Esta página está desactualizada. Vuelve a cargarla.
net-offline = Se perdió la conexión. Inténtalo de nuevo en un momento.
net-not-seated = Ya no tienes asiento en esta mesa.
net-held-up = Espera. Tu partida está guardada.
net-reconnecting = Sin conexión. Reconectando…
net-replay = Esto es una repetición, así que no se puede jugar.
net-still-sending = Tu última jugada aún va en camino. Vuelve a tocar cuando llegue.
net-no-cookies = Parlor necesita una cookie para guardar tu asiento, y este navegador la bloquea. Permite las cookies de este sitio en sus ajustes e inténtalo de nuevo.
former-player =
    { $number ->
        [1] Alguien que se fue
       *[other] Alguien que se fue { $number }
    }

## Cards

colour-name =
    { $colour ->
        [red] rojo
        [yellow] amarillo
        [green] verde
        [blue] azul
        [pink] rosa
        [teal] turquesa
        [orange] naranja
       *[purple] morado
    }

## Buttons and labels on many screens

ui-cancel = Cancelar
ui-close = Cerrar
ui-dismiss = Cerrar el aviso
ui-back = Volver
ui-not-loaded = No se pudo cargar
ui-try-again = Reintentar
ui-your-name = Tu nombre
ui-how-to-play = Cómo jugar a { $game }
ui-seconds-left = { $seconds } s
ui-characters-used = { $count } de { $limit }
ui-characters-over = { $count } de más

## A banner on a page that was opened from a table

ui-away-your-turn = Es tu turno
ui-away-in-call = Sigues en la llamada
ui-away-at-table = Sigues en la mesa
ui-away-return = Volver

## The card that shows a link, with its QR code

ui-qr-of-invitation = Código QR de la invitación
ui-qr-of = Código QR: { $link }
ui-link-invitation = Invitación
ui-link-cannot-copy = Este navegador no puede copiar por ti. El enlace está seleccionado, listo para copiar.
ui-link-local = Los teléfonos no pueden abrir este enlace. Abre Parlor con la dirección de esta computadora en tu red, o inícialo con --public-url.
ui-link-share = Compartir
ui-link-copy = Copiar
ui-link-copied = Copiado
ui-link-text = SMS
ui-link-far-away = Invitar a alguien de lejos

## Teams in a card game, which are named after shapes

ui-team-name =
    { $team ->
        [circle] Círculos
        [triangle] Triángulos
        [diamond] Rombos
        [square] Cuadrados
       *[star] Estrellas
    }
ui-team-member =
    { $team ->
        [circle] De los Círculos:
        [triangle] De los Triángulos:
        [diamond] De los Rombos:
        [square] De los Cuadrados:
       *[star] De las Estrellas:
    }
ui-team-wins =
    { $team ->
        [circle] ¡Ganan los Círculos!
        [triangle] ¡Ganan los Triángulos!
        [diamond] ¡Ganan los Rombos!
        [square] ¡Ganan los Cuadrados!
       *[star] ¡Ganan las Estrellas!
    }

## The scores, between rounds and at the end of a match

ui-see-winner = Ver quién ganó
ui-see-scores = Ver los puntos
ui-standings = Posiciones
ui-readiness-ready = Ya está
ui-readiness-you = Tú
ui-readiness-not-yet = Aún no
ui-readiness-away = Ausente
ui-ready-count =
    { $count ->
        [one] Ya está { $count } de { $players }
       *[other] Ya están { $count } de { $players }
    }
ui-ready-for-round = Vamos a la ronda { $round }
ui-ready-for-play-off = Vamos al desempate
ui-ready-waiting = Esperando a { $names }
ui-winners =
    { $you ->
        [yes]
            { $count ->
                [one] ¡Ganaste!
               *[other] ¡{ $names } ganan!
            }
       *[no]
            { $count ->
                [one] ¡Gana { $names }!
               *[other] ¡Ganan { $names }!
            }
    }
ui-winners-you = Tú
ui-winners-of-team = { $names }.

## The sheet that lets players check that the cards were dealt fairly

ui-deal-about = Cada vez que se baraja, el orden sale de una misma semilla secreta. Su huella está aquí desde el inicio de la partida, para que la anotes, y la semilla aparece al terminar.
ui-deal-commitment = Compromiso (SHA-256 de la semilla)
ui-deal-seed = Semilla
ui-deal-secret = Secreta hasta el final de la partida
ui-deal-proof = Si la semilla y la huella concuerdan, los repartos quedaron fijados antes de jugar. Eso no prueba que la semilla se eligiera al azar, ni que quien administra el servidor no la mirara.
ui-deal-download = Descargar la partida
ui-deal-command = <b>parlor replay FILE</b> comprueba la semilla y cada jugada.

## The home page

home-tagline = Noche de juegos en cada teléfono
home-good-morning = Buenos días, <b>{ $name }</b>
home-good-afternoon = Buenas tardes, <b>{ $name }</b>
home-good-evening = Hola, <b>{ $name }</b>
home-create = Crear
home-join-with-code = Entrar con código
home-rename = Cambiar tu nombre
home-rename-save = Guardar
home-who-hosts = ¿Quién organiza?
home-name-next = Seguir
home-name-create = Crear la mesa
home-your-tables = Tus mesas
home-tonight = Hoy
home-table-here = Ahora en la mesa: { $names }
home-table-personal = Tu propia historia
home-table-night = Noche de juegos: { $when }
home-table-playing = En curso
home-show-all-tables = Ver las { $count }
home-teams = Equipos
home-team-members =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
home-form-team = Formar equipo
home-private = Tu página privada
home-private-hint = Tus cifras, tu contexto y tus datos
home-history = Historial
home-history-hint = Partidas terminadas y repeticiones
home-devices = Dispositivos y notificaciones
home-get-key = Obtener tu clave personal
home-get-key-hint = Para seguir siendo tú en cualquier teléfono
home-sign-in = Entrar con tu clave
home-operator = Tu Parlor
home-operator-hint = Invita a alguien de lejos o devuélvele el acceso

## The sheet for joining with a code

home-code-label = Código de la mesa o enlace completo
home-code-missing = Escribe el código que te dio quien organiza.
home-code-join = Entrar

## The page that says why a link leads to no table

home-go-home = Ir al inicio
join-use-tv-link = Esta mesa ahora necesita el enlace propio de la TV. Abre «Mostrar en una TV» en el menú de un teléfono.

## The invitation that a table’s link opens

join-invites = { $name } te invita a jugar a <b>{ $game }</b>
join-players = En la mesa: { $names }
join-players-at = En { $table }: { $names }
join-team = Cuenta para el equipo <b>{ $team }</b>.
join-regulars-only = Esta mesa es para su grupo habitual
join-waiting = Esperando a que alguien de la mesa te deje entrar. No cierres esta página.
join-under-way = Hay una partida en curso.
join-full = Esta partida está llena.
join-meanwhile = Entra para mirar y charlar, y tendrás prioridad en la próxima.
join-returning-type = ¿Ya jugaste aquí? Usa el mismo nombre para recuperar tu lugar.
join-returning-tap = ¿Ya jugaste aquí? Toca tu nombre.
join-returning = ¿Ya jugaste aquí?
join-had-seat = Yo tenía asiento aquí
join-sign-in = Entrar con tu clave
join-join = Entrar
join-ask = Pedir entrar
join-watch = Mirar

## The page that lists the devices on which the reader is signed in

account-devices = Dispositivos
account-platform =
    { $platform ->
        [ios] iOS
        [android] Android
       *[web] Web
    }
account-this-device = este dispositivo
account-device-added = Añadido: { $when }
account-device-used = Último uso aprox.: { $when }
account-sign-out = Desconectar
account-sign-out-this = ¿Cerrar sesión en este dispositivo?
account-sign-out-that = ¿Cerrar sesión en ese dispositivo?
account-sign-out-last = Es el único que tienes, así que perderías tus asientos, equipos e historial para siempre.
account-sign-out-effect = El dispositivo sale de tus mesas al instante. Conservas tus asientos, y puedes volver a conectarlo con un enlace nuevo o con tu clave. Si lo ha tenido otra persona, cambia también tu clave.
account-sign-out-confirm = Cerrar sesión
account-key = Clave personal
account-key-hint-has = Ya tienes una, y puedes cambiarla
account-key-hint-none = Para entrar desde cualquier teléfono
account-use-key = Entrar con una clave
account-add-device = Añadir dispositivo
account-notifications = Notificaciones
account-push = Avisarme cuando me toque
account-push-on = Sí
account-push-on-hint = Este dispositivo te avisa cuando una mesa te espera y no estás, y te recuerda las noches de juegos.
account-push-off = No
account-push-off-hint = Actívalo para jugar una partida a lo largo de varios días.
account-push-obstacle =
    { $obstacle ->
        [insecure] Los navegadores solo permiten notificaciones con HTTPS, y esta página no lo usa. Pide una dirección https:// a quien administra Parlor.
        [unsupported] Este navegador no tiene notificaciones. En un iPhone con iOS 16.4 o posterior, toca Compartir y luego «Agregar a inicio» o «Añadir a pantalla de inicio», y abre Parlor desde ahí.
        [off] Quien administra este Parlor no ha activado las notificaciones.
       *[blocked] Las notificaciones están bloqueadas. Permítelas para este sitio en los ajustes de tu navegador.
    }
account-push-no-service = El navegador no pudo conectar con su servicio de notificaciones. Inténtalo más tarde.

## The sheet that makes a personal key

account-key-title = Tu clave personal
account-key-about = Solo este navegador sabe quién eres. Con una clave entras desde cualquier teléfono, y en cualquier dirección a la que se mude este Parlor, con tus mesas, equipos, resultados y tu Travesía.
account-key-exists = Ya tienes una. Si creas otra, la anterior deja de funcionar, y tus dispositivos mantienen la sesión.
account-key-make = Crear mi clave
account-key-replace = Cambiar mi clave
account-key-shown = Tu clave
account-key-copy = Copiar
account-key-copied = Copiada
account-key-save = Guardar
account-key-file = Clave de Parlor
account-key-advice = Anótala o haz una captura, porque no se puede volver a mostrar. No la compartas: quien la tenga podrá hacerse pasar por ti.
account-key-kept = Ya la guardé

## The page for signing in with a key

account-sign-in-title = Iniciar sesión
account-sign-in-key = Tu clave personal
account-sign-in-warning = Este navegador ahora es de <b>{ $name }</b>. Si entras como otra persona, dejas atrás los asientos y el historial de ese perfil.
account-sign-in = Entrar
account-no-key = ¿No tienes clave?
account-no-key-advice = Abre el enlace de tu mesa y elige tu nombre: cualquiera que esté allí puede devolverte tu lugar. O pide un enlace de acceso a quien administra este Parlor, y lo recuperas todo.

## The sheet with a link that signs another device in

account-carry-title = Llevarme mi asiento
account-own-link = tu propio enlace
account-carry-open = Abre esto en el otro dispositivo
account-carry-lasts =
    { $minutes ->
        [one] Sirve una sola vez y dura { $minutes } minuto.
       *[other] Sirve una sola vez y dura { $minutes } minutos.
    }
account-carry-warning = No lo compartas. Quien lo abra podrá hacerse pasar por ti en todas tus mesas y equipos.
account-carry-again = Crear otro enlace

## The page that such a link opens

account-arrive-already = Este navegador ya es tuyo
account-arrive-elsewhere = Abre el enlace en tu otro dispositivo.
account-arrive-back = Volver
account-arrive-as = ¿Seguir aquí como { $name }?
account-arrive-effect = Este navegador recibe tus asientos, equipos e historial. Tus otros dispositivos también los conservan.
account-arrive-warning = <b>Este navegador dejará de ser de { $name }.</b> Si ese perfil no tiene clave ni otro dispositivo, sus asientos y su historial se pierden para siempre.
account-arrive-yes = Sí, soy yo
account-arrive-no = No

## The sheet that moves a player to where voice works: out of a chat app’s browser, or to an HTTPS link

account-move-browser-title = Sigue en tu navegador
account-move-browser-why = El navegador de esta app puede olvidarte, y quizá no tenga micrófono. Tu asiento va contigo.
account-move-browser = Abrir mi navegador
account-move-stuck = Si no pasa nada
account-move-stuck-advice = Copia este enlace en Safari o Chrome. No lo compartas.
account-move-secure-title = Sigue en el enlace seguro
account-move-secure-why = Allí funciona la voz, y tu asiento va contigo.
account-move-secure = Ir allí

## The sheet for forming a team

account-team-title = Formar un equipo
account-team-about = Un equipo reúne sus partidas de Escenarios y muestra cuánto se conocen sus miembros.
account-team-next = Seguir
account-team-form = Formar el equipo
account-team-name = Nombre del equipo

## The page that a welcome link opens

account-welcome = Te invitan a organizar partidas aquí
account-welcome-about = Crea tus propias mesas y equipos, y envía sus enlaces a quien quieras.
account-welcome-accept = Aceptar

## The list of finished matches

history-title = Historial
history-empty = Aquí aparecerán las partidas que termines.
history-alone = A solas
history-with = Con { $names }
history-won = Ganada
history-place = Puesto { $place }
history-more = Ver más

## The replay of a finished match

history-replay-title = Repetición de { $game }
history-stand-in = Un suplente jugó por { $name }
history-check-deal = Verificar el reparto
history-deal = El reparto
history-previous = Paso anterior
history-next = Paso siguiente
history-play = Reproducir
history-pause = Pausa
history-step = Paso
history-position = { $step } de { $steps }
history-unknown-game = Esta página no tiene ese juego.

## The rounds of a finished match of Scenarios

history-round = Ronda { $round }
history-decided = Lo que se decidió
history-chose =
    { $you ->
        [yes] <b>Tú</b>
       *[no] <b>{ $name }</b>
    }
history-chose-because =
    { $you ->
        [yes] <b>Tú</b>: «{ $reason }»
       *[no] <b>{ $name }</b>: «{ $reason }»
    }
history-changed =
    { $you ->
        [yes] <b>Tú</b>, antes { $letter }
       *[no] <b>{ $name }</b>, antes { $letter }
    }
history-changed-because =
    { $you ->
        [yes] <b>Tú</b>, antes { $letter }: «{ $reason }»
       *[no] <b>{ $name }</b>, antes { $letter }: «{ $reason }»
    }
history-no-rounds = No participaste en ninguna ronda terminada de esta partida.

## The page of whoever runs this Parlor

operator-title = Tu Parlor
operator-subtitle = Solo tú ves esta página
operator-not-answering = Parlor no responde, así que esto puede estar desactualizado.
operator-hosts = Quién puede crear una mesa
operator-hosts-anyone = Cualquiera que llegue a este Parlor, porque se inició con --open.
operator-hosts-known = Tú y quien haya entrado en una mesa o un equipo de aquí. Los demás necesitan un enlace de bienvenida.
operator-hosts-known-or-near = Tú y quien haya entrado en una mesa o un equipo de aquí, o esté en tu red. Los demás necesitan un enlace de bienvenida.
operator-welcome-make = Crear enlace de bienvenida
operator-welcome-withdraw =
    { $count ->
        [one] Anular { $count } enlace de bienvenida
       *[other] Anular { $count } enlaces de bienvenida
    }
operator-welcome-withdraw-hint = Quienes ya usaron uno conservan el acceso
operator-welcome-title = Enlace de bienvenida
operator-welcome-link = Enlace de bienvenida
operator-welcome-greeting = Puedes organizar partidas en mi Parlor:
operator-welcome-send = Envíalo a gente de confianza
operator-welcome-lasts = Sirve durante 30 días, para cualquiera que lo tenga.
operator-link-local = Solo se abre en tu red. Si es para alguien de lejos, primero comparte Parlor.
operator-link-temporary = Su dirección caduca cuando dejes de compartir.
operator-model = Un modelo para Escenarios
operator-model-hint = Opcional. Redacta dilemas para los equipos
operator-shut-out =
    { $count ->
        [one] Cerrar esta página a { $count } navegador más
       *[other] Cerrar esta página a otros { $count } navegadores
    }
operator-stop = Detener Parlor
operator-stop-question = ¿Detener Parlor?
operator-stop-effect = Se desconecta a todo el mundo y se deja de compartir. Todas las partidas quedan guardadas.
operator-stop-confirm = Detener
operator-stopped = Parlor se detuvo. Todas las partidas están guardadas para la próxima vez.

## On that page: sharing, which gives this Parlor a public link

operator-sharing = Compartir
operator-sharing-off = Solo se puede entrar desde tu red
operator-sharing-about = Parlor puede obtener un enlace público: con Tailscale, si usas su Funnel, y si no, con Cloudflare. Aun así, hace falta la invitación de tu mesa.
operator-share = Invitar a alguien de lejos
operator-install = Falta instalar una cosa
operator-install-how = Para compartir hace falta el programa gratuito de Cloudflare. Abre Terminal en la computadora donde funciona Parlor, pega esto y presiona Enter. Después, Parlor sigue solo.
operator-install-copy = Copiar
operator-install-copied = Copiado
operator-sharing-starting = Obteniendo un enlace…
operator-sharing-testing = Parlor lo prueba antes de enviar a nadie allí.
operator-sharing-failing = No se logra compartir
operator-sharing-retrying = Parlor sigue intentándolo.
operator-sharing-silent = El enlace no responde
operator-sharing-open = Puede entrar cualquiera que invites
operator-sharing-origin = Las invitaciones y los códigos QR ahora empiezan por <b>{ $address }</b>
operator-sharing-terms =
    { $carrier ->
        [tailscale] El tráfico pasa por Tailscale, que no puede leerlo. Esta dirección se mantiene, así que la próxima semana el enlace será el mismo.
       *[cloudflare] El tráfico pasa por Cloudflare, que puede leerlo. La dirección es nueva cada vez que compartes y puede cambiar tras una pausa larga; en ese caso, vuelve a enviar el enlace. Cada persona recupera su lugar con su nombre.
    }
operator-sharing-awake = No dejes que esta computadora se suspenda mientras juegan.
operator-send-link = Enviar el enlace de mi mesa
operator-pick-table = Elige una mesa y envía su enlace
operator-sharing-stop = Dejar de compartir

## A banner at the table of whoever runs this Parlor, when its public link fails

operator-news =
    { $news ->
        [stopped] Se dejó de compartir
        [down] El enlace público no funciona
       *[changed] El enlace cambió. Vuelve a enviarlo
    }
operator-news-look = Ver

## On the page of whoever runs this Parlor: everyone who has played here

operator-people = Personas
operator-people-which = ¿Eres alguna de estas personas?
operator-people-find = Buscar nombre
operator-people-no-match = Nadie tiene ese nombre.
operator-people-none = Nadie ha jugado aquí todavía.
operator-people-show-more = Ver más o buscar un nombre
operator-people-more = Hay más. Escribe parte de un nombre.
operator-person-you = { $name } (tú)
operator-person-tables =
    { $count ->
        [0] Sin mesas
        [one] { $count } mesa
       *[other] { $count } mesas
    }
operator-person-owns = responsable de { $count }
operator-person-teams =
    { $count ->
        [one] { $count } equipo
       *[other] { $count } equipos
    }
operator-person-seen = última vez: { $when }
operator-person-since = aquí desde: { $when }
operator-person-me = Soy yo
operator-sign-in-make = Crear enlace de acceso
operator-sign-in-hint = Le devuelve todo lo suyo
operator-sign-in-link = Enlace de acceso
operator-sign-in-greeting = Con esto entras en Parlor:
operator-sign-in-send = Envíalo solo a esa persona
operator-sign-in-lasts = Sirve una sola vez y dura un día. Quien lo abra entrará como esa persona.
operator-erase = Borrar este perfil
operator-erase-question = ¿Borrar a { $name }?
operator-erase-effect = Su nombre, resultados, historial, Travesía y contexto privado se eliminan para siempre. Sus mesas y equipos pasan a otra persona, o desaparecen si no queda nadie.
operator-erase-confirm = Borrar

## The sheet for connecting a language model

operator-model-about = Redacta dilemas para los equipos que lo activen. Sirve cualquier servidor compatible con OpenAI, como Ollama o llama.cpp.
operator-model-address = Dirección
operator-model-moving = Al cambiar la dirección se borra la clave, y todos deben aceptar de nuevo antes de que se envíe nada.
operator-model-name = Nombre del modelo
operator-model-key = Clave, si la necesita
operator-model-key-saved = Guardada; nunca se muestra
operator-model-size = Tamaño
operator-model-small = Pequeño
operator-model-small-hint = Completa los esquemas de Parlor. Funciona en una computadora portátil.
operator-model-large = Grande
operator-model-large-hint = Escribe dilemas enteros.
operator-model-from-flags = Se configuró con --model-url al iniciar Parlor, así que cámbialo allí.
operator-model-usage = Solicitudes usadas en las últimas 24 horas: { $count } de { $budget }.
operator-model-disconnect = Desconectarlo y olvidar la clave
operator-model-connect = Conectar y probar
operator-model-test = Probar
operator-model-waiting = Esperando al modelo…
operator-model-works = Funciona: respondió en { $seconds } s.

## Why the reader is not in a table’s voice call

microphone-not-https = Los navegadores solo permiten el micrófono con HTTPS, y esta página no lo usa. Pide a quien administra Parlor que toque «Invitar a alguien de lejos», que da un enlace https://.
microphone-no-calls = Este navegador no puede hacer llamadas. Abre el enlace en Safari, Chrome o Firefox.
microphone-denied = No hay permiso para el micrófono. Permítelo para este sitio en los ajustes de tu navegador e inténtalo de nuevo.
microphone-missing = No se encontró ningún micrófono. Conecta uno e inténtalo de nuevo.
microphone-in-use = No se pudo abrir el micrófono. Cierra cualquier otra app que lo esté usando e inténtalo de nuevo.
microphone-reload = Quizá tengas que volver a cargar esta página.
microphone-stopped = El micrófono se detuvo. Vuelve a entrar en la llamada.
microphone-elsewhere = Entraste en la llamada desde otro lugar.
microphone-other-phone-left = El otro teléfono salió de la llamada, así que ahora suena en este. Activa el micrófono para hablar.

## Quick reactions in a table’s chat

reaction-applause = Bien jugado
reaction-laugh = ¡Ja!
reaction-wow = Guau
reaction-oops = Uy
reaction-hmm = Mmm
reaction-thanks = Gracias

## The lobby, where a table waits for a match to start

lobby-heading = En la mesa
lobby-seats-taken = { $taken } de { $count } asientos
lobby-rules = Reglas de la casa
lobby-tempo = Tiempos y ayudas
lobby-standings = Posiciones
lobby-season = Temporada { $season }
lobby-this-table = Esta mesa
lobby-next-night = Noche de juegos: { $date }
lobby-table-hint = Su nombre y la próxima noche de juegos
lobby-other-games = Otros juegos
lobby-invite-or-add-bot = Invita a alguien o añade un bot
lobby-invite-to-start = Invita a alguien para empezar
lobby-pick-up-story = Retomar la historia
lobby-start =
    { $count ->
        [one] Empezar ({ $count } jugador)
       *[other] Empezar ({ $count } jugadores)
    }
lobby-waiting-for-host = Esperando a que <b>{ $name }</b> empiece
lobby-suggest-game = Sugerir un juego

## The foot of the lobby, for someone who will not be in the next match

lobby-play-instead = En la próxima solo miras. ¿Prefieres jugar?
lobby-deal-me-in = Quiero jugar
lobby-watching-this-one = Esta vez te toca mirar. Tendrás prioridad en la próxima partida.
lobby-join = Entrar en la mesa

## The invitation, beside its QR code

lobby-greeting = Ven a jugar a { $game } conmigo:
lobby-code = Código de mesa
lobby-locked = La mesa está cerrada.
lobby-how-to-invite =
    { $guarded ->
        [yes] Pide que lo escaneen o envía el enlace. Luego toca «Admitir».
       *[no] Pide que lo escaneen o envía el enlace.
    }

## The lists of who plays and who does not, in the lobby and the menu

lobby-players = Jugadores
lobby-not-playing = No juegan
lobby-on-phone =
    { $you ->
        [yes] En tu teléfono
       *[no] En el teléfono de { $name }
    }
lobby-seat-you = Tú
lobby-seat-online = En línea
lobby-seat-away = Ausente
lobby-seat-left = Salió
lobby-seat-guest = De visita
lobby-seat-stand-in = Suplente
lobby-seat-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
lobby-seat-bot = Bot
lobby-seat-bot-level =
    { $skill ->
        [random] Bot · al azar
        [easy] Bot · fácil
        [normal] Bot · normal
       *[hard] Bot · difícil
    }
lobby-seat-sent-away = Fuera por hoy
lobby-seat-sitting-out = Descansa
lobby-seat-plays-next = Juega después
lobby-seat-watching = Mirando
lobby-seat-removed = Sin acceso
lobby-host = Organiza
lobby-pick-picture = Elegir una imagen para { $name }
lobby-options-for = Opciones para { $name }
lobby-level-of = Nivel de { $name }
lobby-level =
    { $skill ->
        [easy] Fácil
        [normal] Normal
       *[hard] Difícil
    }
lobby-on-team = { $name } está en el equipo { $team }
lobby-remove-bot = Quitar a { $name }
lobby-add-bot = Añadir bot
lobby-add-companion = Añadir a alguien en este teléfono
lobby-show-away = Ver { $count } ausentes
lobby-readmit = Readmitir
lobby-readmit-name = Readmitir a { $name }

## Playing in teams, in the lobby

lobby-teams-switch = Jugar por equipos
lobby-teams-switch-hint = Si alguien gana, gana todo su equipo.
lobby-teams-on = Sí
lobby-teams-off = No
lobby-teams-count = Equipos
lobby-teams-change-any = Toca el equipo de cualquiera en la lista para cambiarlo.
lobby-teams-change-own = Toca tu equipo en la lista para cambiarlo.
lobby-seating = Asientos
lobby-seating-spread = Alternados
lobby-seating-spread-hint = Se evita sentar juntos a los del mismo equipo.
lobby-seating-random = Al azar
lobby-seating-random-hint = Los del mismo equipo pueden quedar juntos.
lobby-teams-split = Repartir por igual, al azar

## The sheet of house rules

lobby-rules-fixed = No se pueden cambiar hasta que termine la partida.
lobby-rules-by-host = Las elige quien organiza.
lobby-saved-unreachable = No se puede acceder a tus reglas guardadas.
lobby-done = Listo
lobby-saved = Tus reglas guardadas
lobby-saved-add = Guardar estas reglas para cualquier mesa
lobby-saved-name = Un nombre para estas reglas
lobby-saved-name-placeholder = Nombre
lobby-saved-save = Guardar
lobby-saved-replace = Sustituir
lobby-saved-delete = Eliminar { $name }
lobby-saved-delete-confirm = Eliminar

## The sheet “Timers and help”

lobby-stand-ins = Suplentes
lobby-stand-ins-on = Sí
lobby-stand-ins-on-hint = Si alguien se ausenta y hace esperar a la mesa 30 segundos, un bot juega en su lugar hasta que vuelva.
lobby-stand-ins-off = No
lobby-stand-ins-off-hint = La partida espera a quien falte, días si hace falta.
lobby-timer = Tiempo por turno
lobby-timer-off = No
lobby-timer-off-hint = Tómate el tiempo que quieras.
lobby-timer-seconds = { $seconds } s
lobby-timer-hint = Si se acaba, un bot juega solo ese turno.
lobby-hints = Pistas
lobby-hints-on = Sí
lobby-hints-on-hint = En tu turno puedes preguntar qué haría el bot difícil. Solo ve lo mismo que tú.
lobby-hints-off = No
lobby-hints-off-hint = Cada cual piensa por su cuenta.
lobby-take-backs = Deshacer
lobby-take-backs-on = Sí
lobby-take-backs-on-hint = Una jugada se puede deshacer si todos aceptan, mientras nadie haya visto una carta oculta.
lobby-take-backs-off = No
lobby-take-backs-off-hint = Cada jugada es definitiva.

## The line under “Timers and help” in the lobby: “Stand-ins on · no turn timer · hints”

lobby-summary-stand-ins =
    { $on ->
        [yes] Con suplentes
       *[no] Sin suplentes
    }
lobby-summary-timer = { $seconds } s por turno
lobby-summary-no-timer = sin reloj
lobby-summary-hints = pistas
lobby-summary-no-take-backs = sin deshacer

## The sheet for someone whose browser has forgotten them

lobby-claim-title = Recupera tu asiento
lobby-claim-which = ¿Quién eres? Cualquiera de la mesa puede confirmarlo.
lobby-claim-nobody-away = No hay nadie ausente. Cierra la página de la mesa en tu otro dispositivo.
lobby-claim-asked = Pediste el asiento de <b>{ $name }</b>.
lobby-claim-waiting = Esperando a que alguien de la mesa diga que sí…
lobby-claim-cancel = Cancelar o elegir otro asiento
lobby-claim-new-here = ¿Es tu primera vez? Cierra esto y toca «Entrar».
lobby-claim-refused = Alguien de la mesa dijo que no.
lobby-claim-lapsed = Tu solicitud caducó: esa persona volvió, o nadie respondió en cinco minutos.
lobby-claim-scope = Al pedir tu asiento, recuperas tu lugar y tus resultados solo en esta mesa. Con tu clave personal recuperas también lo demás.
lobby-claim-sign-in = Entrar con tu clave
lobby-claim-retry = Reintentar

## The host is about to start, and someone has just lost their connection

season-away-title =
    { $count ->
        [one] { $names } está ausente
       *[other] { $names } están ausentes
    }
season-away-asleep =
    { $count ->
        [one] Quizá solo se le apagó la pantalla.
       *[other] Quizá solo se les apagó la pantalla.
    }
season-away-include =
    { $count ->
        [one] Que juegue también
       *[other] Que jueguen también
    }
season-away-exclude =
    { $count ->
        [one] Empezar sin esa persona
       *[other] Empezar sin esas personas
    }
season-away-all-back = Ya volvieron todos
season-away-start = Empezar

## The sheet of games to play next

season-pick-title = Elige un juego
season-suggest-title = Sugiere un juego
season-games = Juegos
season-wanted-by = Sugerido por { $names }
season-times-rough = Los tiempos son aproximados, con las reglas de siempre.
season-end-evening = Terminar la noche
season-as-last-time = Como la última vez
season-as-last-time-hint = Con lo que esta mesa eligió entonces
season-put-down = A medias
season-put-down-hint = Una Campaña, guardada donde la dejaron
season-abandon = Eliminar { $title }
season-abandon-title = ¿Eliminar { $title }?
season-abandon-consequence = Termina para todos sus participantes y no se puede recuperar.
season-abandon-confirm = Eliminar

## On each game in that sheet: whether it suits the number of people

season-fit-too-many-with =
    { $watchers ->
        [one] Caben { $seats } con { $needs }, así que { $watchers } miraría
       *[other] Caben { $seats } con { $needs }, así que { $watchers } mirarían
    }
season-fit-too-many =
    { $watchers ->
        [one] Caben { $seats }, así que { $watchers } miraría
       *[other] Caben { $seats }, así que { $watchers } mirarían
    }
season-fit-both = Caben los dos
season-fit-all-with = Caben los { $count } con { $needs }
season-fit-all = Caben los { $count }
season-fit-with-bots =
    { $count ->
        [one] Se puede, con { $count } bot
       *[other] Se puede, con { $count } bots
    }
season-fit-too-few =
    { $count ->
        [one] Falta { $count } jugador
       *[other] Faltan { $count } jugadores
    }

## The sheet of options for one person

season-readmit = Readmitir
season-sit-out = Solo mirar
season-sit-out-hint = Mirar y charlar, por hoy
season-deal-in = Dar asiento
season-deal-in-hint = En lugar de un bot o, si no hay, de quien lleve más tiempo jugando
season-take-out = Sacar de esta partida
season-stop-sharing = Dejar de compartir teléfono
season-stop-sharing-hint = Sus resultados se conservan
season-move = Pasar a su propio teléfono
season-rename = Cambiar su nombre
season-take-host = Organizar yo
season-hand-over = Nombrar responsable
season-erase = Borrar su perfil
season-send-away = Dejar fuera por hoy
season-remove = Expulsar para siempre
season-in-this-match = Estás en esta partida. Puedes dejarla desde el menú.
season-only-if-away = Durante esta partida solo puedes dejar fuera o expulsar a quien no tenga conexión.
season-owner =
    { $you ->
        [yes] Eres responsable de esta mesa.
       *[no] { $name } es responsable de esta mesa.
    }

## The questions that those options ask first

season-out-of-match =
    { $replaced ->
        [yes] No podrá volver a esta partida. Un bot ocupa su lugar.
       *[no] No podrá volver a esta partida.
    }
season-send-away-title = ¿Dejar fuera a { $name }?
season-send-away-consequence = Podrá volver cuando la mesa lleve seis horas sin actividad, o antes si se lo permites.
season-send-away-confirm = Dejar fuera
season-remove-title = ¿Expulsar a { $name }?
season-remove-consequence = No podrá volver a entrar hasta que se lo permitas. Sus resultados se conservan.
season-remove-confirm = Expulsar
season-take-out-title = ¿Sacar a { $name } de esta partida?
season-take-out-consequence = Se queda en la mesa, mirando.
season-take-out-confirm = Sacar
season-erase-title = ¿Borrar a { $name }?
season-erase-consequence = Su nombre, resultados y respuestas desaparecen de todas las mesas y no se pueden recuperar.
season-erase-confirm = Borrar
season-hand-over-title = ¿Nombrar responsable a { $name }?
season-hand-over-consequence = Tú sigues en la mesa como habitual. Solo esa persona podrá expulsar a alguien, cerrar una temporada o eliminar la mesa.
season-hand-over-confirm = Ceder la mesa

## Adding someone who shares this phone, renaming them, and moving them to their own

season-share-title = Compartir el teléfono
season-share-how = La otra persona juega con su propio nombre. Entre turnos, la pantalla dice a quién pasarle el teléfono y no muestra ninguna mano.
season-share-returning-hint = ¿Ya jugó aquí? Toca su nombre.
season-share-returning = ¿Ya jugó aquí?
season-their-name = Su nombre
season-share-add = Añadir
season-rename-title = Cambiar su nombre
season-rename-save = Guardar
season-own-phone-title = El teléfono de { $name }
season-own-phone-link = su enlace
season-own-phone-open = Abre esto en su teléfono
season-own-phone-once = Sirve una sola vez.
season-own-phone-carries = Se lleva su asiento, su posición y su historial, incluso en plena partida.
season-retry = Reintentar

## Picking the picture that stands for a player

season-look-title =
    { $you ->
        [yes] Tu imagen
       *[no] Imagen de { $name }
    }
season-look-faces = Imagen
season-look-tints = Color
season-look-face =
    { $face ->
        [fox] Zorro
        [owl] Búho
        [cat] Gato
        [dog] Perro
        [bear] Oso
        [rabbit] Conejo
        [frog] Rana
        [penguin] Pingüino
        [panda] Panda
        [lion] León
        [pig] Cerdito
        [mouse] Ratón
        [koala] Koala
        [whale] Ballena
        [bee] Abeja
        [cactus] Cactus
       *[initial] Inicial
    }
season-look-tint =
    { $tint ->
        [peach] Salmón
        [sky] Celeste
        [lime] Lima
        [lilac] Lila
        [butter] Vainilla
        [mint] Menta
        [rose] Rosa
       *[iris] Lavanda
    }
season-look-save = Guardar

## The sheet about the table itself

season-table-title = Esta mesa
season-table-name = Nombre de la mesa
season-table-name-example = Los viernes
season-table-save = Guardar
season-table-team = Mostrarla en la página de un equipo
season-table-no-team = Ninguno
season-table-listed = Los miembros de { $team } la ven en la página de su equipo y pueden entrar desde allí.
season-table-kept = Nunca se elimina por inactividad, porque guarda una Campaña.
season-table-deleted = { $sentence }.
season-table-kept-longer = Cuando dos personas terminen una partida aquí, el plazo será de dos años.
season-table-guarded = Pasó un día sin actividad desde que tiene este código, así que alguien de la mesa debe admitir a cada persona nueva.
season-table-unguarded = Tras un día sin actividad, alguien de la mesa deberá admitir a cada persona nueva.

## The next game night, in that sheet

season-night = Noche de juegos
season-night-next = Próxima noche de juegos
season-night-none = No hay noche de juegos programada.
season-night-plan = Programar una noche de juegos
season-night-repeat = Repetir
season-night-once = Una vez
season-night-weekly = Cada semana
season-night-save = Fijar la fecha
season-night-cancel = Cancelarla
season-night-calendar = Añadir a mi calendario

## The sheet of points so far in a match

season-scores = Puntos
season-totals = Totales

## The standings: who has won most at this table

season-standings = Posiciones
season-period = Cuándo
season-period-tonight = Hoy
season-period-season = Temp. { $season }
season-period-all = Siempre
season-counting = Contando…
season-filter-game = Juego
season-all-games = Todos
season-no-matches = No se terminó ninguna partida en este periodo.
season-past = Temporada { $season }: { $names }
season-past-no-winner = Temporada { $season }: nadie ganó
season-past-ended = Terminó el { $date }
season-close = Cerrar la temporada
season-close-title = ¿Cerrar la temporada { $season }?
season-close-consequence = Todas las pantallas coronan a quien ganó, y se guardan las posiciones. Todos empiezan de cero la próxima temporada.
season-close-confirm = Cerrarla
season-download = Descargar los resultados (CSV)
season-how-counted = Cómo se cuenta
season-counted-order = Va primero quien tiene más victorias. Si hay empate, decide el mejor puesto promedio.
season-counted-partners = La victoria de un equipo cuenta para cada integrante, y no se les compara cara a cara. Una victoria compartida cuenta para cada cual.
season-counted-cooperative = En un juego cooperativo ganan todos o nadie. Como cualquier partida en la que todos empatan, no da puesto.
season-counted-bots = Los bots ocupan puestos, pero no salen en la tabla. Lo que un suplente juega por ti cuenta como tuyo.
season-counted-leaving = Quien deja una partida la ha jugado, no la ha ganado y queda en último lugar.
season-counted-campaign = Una Campaña cuenta una vez, al terminar. Una partida anulada no cuenta para nadie.
season-counted-evening = La noche se da por terminada tras seis horas sin acabar ninguna partida.
season-column-wins = Vict.
season-column-played = Partidas
season-column-average = Puesto medio
season-has-left = Se fue
season-streak =
    { $count ->
        [one] Racha de { $count }
       *[other] { $count } seguidas
    }
season-best-streak =
    { $best ->
        [one] Mejor racha: { $best } victoria. Ahora: { $now }.
       *[other] Mejor racha: { $best } victorias. Ahora: { $now }.
    }
season-head-to-head = Cara a cara
season-against = Contra { $name }
season-ahead-behind = { $ahead } a favor, { $behind } en contra
season-ranking-hint = Toca un nombre para ver rachas y cara a cara.
season-chart = Victorias semana a semana
season-chart-leader =
    { $wins ->
        [one] Del { $first } al { $last }, { $name } pasó de { $start } a { $wins } victoria.
       *[other] Del { $first } al { $last }, { $name } pasó de { $start } a { $wins } victorias.
    }
season-chart-other =
    { $wins ->
        [one] { $name } pasó de { $start } a { $wins } victoria.
       *[other] { $name } pasó de { $start } a { $wins } victorias.
    }

## The recap of an evening or a season, on a screen and as a picture

season-recap-wins = Ganó { $wins } de { $played }
season-recap-evening =
    { $count ->
        [one] La noche es de { $names }
       *[other] { $names } comparten el triunfo de la noche
    }
season-recap-evening-unwon = Ninguna persona ganó una partida en toda la noche
season-recap-season =
    { $count ->
        [one] { $names } gana la temporada { $season }
       *[other] { $names } comparten el título de la temporada { $season }
    }
season-recap-season-unwon = Ninguna persona ganó una partida en la temporada { $season }
season-recap-played =
    { $count ->
        [one] { $count } partida de { $game }
       *[other] { $count } partidas de { $game }
    }
season-recap = Resumen
season-recap-title = Noche de juegos
season-recap-next = La próxima: { $date }
season-recap-plan = Planear la próxima noche
season-picture-save = Guardar como imagen
season-picture-failed = Este navegador no puede crear la imagen.
season-picture-file = parlor-resumen

## The bar at the top of a table

table-menu = Menú
table-hide = Tapar
table-hint = Pista
table-undo = Deshacer
table-no-answer = Sin respuesta
table-passing-phone = Pasando el teléfono
table-waiting-for-everyone = Esperando a todos
table-connecting = Conectando…
table-watching = Estás mirando
table-scores = Puntos
table-your-team = Tu equipo
table-talk =
    { $isCutOff ->
        [yes]
            { $unread ->
                [yes] Charla, con un problema de voz y mensajes nuevos
               *[no] Charla, con un problema de voz
            }
       *[no]
            { $unread ->
                [yes] Charla, con mensajes nuevos
               *[no] Charla
            }
    }
table-sound-on = Activar el sonido
table-sound-off = Quitar el sonido
voice-sharing-phone = Compartiendo un teléfono para la voz
voice-microphone-on = Activar mi micrófono
voice-microphone-off = Silenciar mi micrófono
voice-others-talking = Los demás están hablando
table-nudge = Avisar
table-nudge-names = Avisar a { $names }

## The title of the browser’s tab, at a table

table-tab-no-game = Noche de juegos
table-tab-your-turn = Tu turno
table-tab-their-turn = Turno de { $name }

## Banners under the top bar

table-loading = Cargando…
table-blocked = Parlor responde, pero su conexión en vivo no llega. Si no tienes esta mesa abierta en muchas pestañas, dile a quien administra Parlor que un proxy o un cortafuegos bloquea los WebSockets.
table-host-absent = { $name } no ha llegado
table-host-tonight = Organizo yo
table-paused = El juego está en pausa
table-paused-by-host = Juego en pausa. { $name } puede reanudarlo
table-resume = Reanudar
table-away = { $name } está ausente
table-stand-in-now = Poner suplente
table-offer-browser = Esta app puede olvidarte
table-offer-browser-accept = Cambiar
table-offer-key = No pierdas tu lugar
table-offer-key-accept = Crear clave
table-offer-decline = No, gracias

## Asking a regular whether someone may come in

table-asks-to-join = { $name } pide entrar
table-let-in = Admitir
table-other-answers = Otras respuestas
table-who-is = ¿Quién es { $name }?
table-pick-regular = Si ya jugó aquí, elige su nombre y recuperará su lugar y sus resultados.
table-let-in-as-new = Admitir como persona nueva
table-turn-away = No dejar entrar
table-is-back = ¿Volvió { $regular }, en otro navegador?
table-is-back-yes = Sí
table-is-it = ¿Es { $regular }?
table-claim-warning = Lo pide alguien que dice llamarse <b>{ $name }</b>. Vería la mano y las elecciones de { $regular }, y se quedaría con sus resultados aquí, así que comprueba que sea esa persona.
table-claim-not-owner = No sería responsable de la mesa. Para eso hace falta la clave personal de { $regular }.
table-give-seat = Darle el asiento
table-is-back-no = No

## Bubbles that pass over the top of a table

table-said = { $name }: { $words }
table-no-take-back = { $name } no puede deshacer.
table-nudged-you = { $name } te avisa: ¡es tu turno!
table-nudged =
    { $you ->
        [yes] Avisaste a { $other }
       *[no] { $name } avisó a { $other }
    }
table-left = { $name } se fue.
table-left-to-bot = { $name } se fue. Ocupa su lugar { $bot }, un bot.
table-given-up = Se anuló la partida. No cuenta para nadie.
table-suggests = { $name } sugiere { $game }.
table-plays-on = { $name } juega en el teléfono de { $other }.
table-new-host =
    { $you ->
        [yes] Ahora organizas tú.
       *[no] Ahora organiza { $name }.
    }

## Asking to take a move back

table-take-back-asks = { $name } pide deshacer una jugada
table-take-back-undoes = También se deshacen las jugadas posteriores de { $names }.
table-take-back-answers-for = Esta respuesta vale por { $names }.
table-take-back-deadline = No responder en 15 segundos cuenta como un no.
table-take-back-asking = Preguntando a { $names }.
table-take-back-asking-many = Preguntando a { $count } jugadores.
table-take-back-waiting = { $name } pide deshacer una jugada. Esperando a { $names }
table-take-back-waiting-many = { $name } pide deshacer una jugada. Esperando a { $count } jugadores
table-take-back-no = No
table-take-back-agree = Aceptar
table-take-back-withdraw = Mejor no

## What a player missed while they were away

table-your-stand-in = Tu suplente
table-stood-in = Un suplente jugó por ti
table-missed-moves = Te perdiste unas jugadas
table-see-missed = Ver
table-played-for-you = Lo que jugó por ti
table-while-away = Mientras no estabas
table-since-then = Desde entonces
table-latest-moves = Estas son las últimas jugadas.
table-missed-close = Entendido
table-last-match = Cómo terminó la última partida
table-nobody-won = Nadie ganó.
table-all-won = Ganaron entre todos.
table-on-to-next = A la siguiente

## The foot of the screen once a match is over

table-wins-after =
    { $count ->
        [one] Victorias tras { $count } partida aquí
       *[other] Victorias tras { $count } partidas aquí
    }
table-standings = Posiciones
table-replay = Repetición
table-play-again = Otra partida
table-another-game = Otro juego
table-players-and-rules = Jugadores y reglas
table-suggest-game = Sugerir un juego
table-home = Inicio
table-stay-for-another = Quédate: <b>{ $name }</b> puede empezar otra.
table-begin-again = Jugar de nuevo
table-begin-again-title = ¿Empezar otra Travesía?
table-begin-again-consequence = Podrás releer este final desde el mapa, y tu mazo terminado se guarda para jugar en pareja.
table-begin-again-confirm = Empezar

## A table’s menu

menu-title = Menú
menu-pause = Pausar el juego
menu-resume = Reanudar el juego
menu-take-back = Deshacer mi última jugada
menu-how-to-play = Cómo jugar
menu-house-rules = Reglas de la casa
menu-tempo = Tiempos y ayudas
menu-players = Jugadores e invitación
menu-players-title = Jugadores
menu-tv = Mostrar en una TV
menu-operator = Tu Parlor
menu-operator-hint = Invitar a alguien de lejos
menu-deal = Verificar el reparto
menu-standings = Posiciones
menu-table = Esta mesa
menu-table-hint = Su nombre y la próxima noche de juegos
menu-end-evening = Terminar la noche
menu-end-evening-hint = Muestra un resumen a todos
menu-take-host = Organizar yo
menu-notifications = Notificaciones
menu-carry = Llevarme mi asiento
menu-key = Clave personal
menu-claim = Yo tenía asiento aquí
menu-name = Cambiar tu nombre
menu-name-save = Guardar
menu-picture = Tu imagen
menu-home = Inicio
menu-home-hint = Conservas tu asiento
menu-deleted-at = { $sentence }.
menu-deal-title = El reparto
menu-volume = Volumen
menu-every-sound = Todos los sonidos aquí
menu-every-sound-on = Sí: para cuando no oyes la TV
menu-every-sound-off = No: suenan en la TV, y aquí solo los tuyos

## The foot of a table’s menu

menu-lock = Cerrar la mesa
menu-unlock = Abrir la mesa
menu-door =
    { $door ->
        [locked] No puede entrar nadie nuevo. El enlace de la TV sigue funcionando
        [guarded] Cualquiera con el enlace puede pedir entrar
       *[open] Cualquiera con el enlace puede entrar
    }
menu-new-code = Cambiar el código
menu-new-code-title = ¿Cambiar el código?
menu-new-code-consequence = El código y el enlace anteriores dejan de funcionar. Los habituales se quedan, y el enlace de la TV sigue funcionando.
menu-new-code-confirm = Cambiarlo
menu-delete = Eliminar la mesa
menu-delete-title = ¿Eliminar esta mesa?
menu-delete-consequence = Desaparece para todos, con sus posiciones y cualquier partida o Campaña sin terminar. No se puede recuperar.
menu-delete-confirm = Eliminarla
menu-abandon =
    { $isCampaign ->
        [yes] Eliminar la Campaña
       *[no] Anular la partida
    }
menu-abandon-title =
    { $isCampaign ->
        [yes] ¿Eliminar esta Campaña?
       *[no] ¿Anular esta partida?
    }
menu-abandon-consequence = Termina para todos, no cuenta para nadie y no se puede recuperar. La mesa se conserva.
menu-abandon-confirm =
    { $isCampaign ->
        [yes] Eliminarla
       *[no] Anularla
    }
menu-start-over = Reiniciar
menu-start-over-title = ¿Empezar de cero?
menu-start-over-consequence = Esta historia se pierde. Conservas los finales que ya alcanzaste.
menu-start-over-confirm = Reiniciar
menu-sit-out = Dejar esta partida
menu-sit-out-title = ¿Dejar esta partida?
menu-sit-out-shared-title = ¿Sacar a { $name } de esta partida?
menu-sit-out-confirm = Dejarla
menu-leave = Dejar la mesa
menu-leave-title = ¿Dejar esta mesa?
menu-leave-confirm = Dejarla

## What leaving a match or a table will do

menu-leaving-last-player =
    { $isCampaign ->
        [yes] Eres la última persona de esta Campaña, así que se pierde para siempre.
       *[no] Eres la última persona de esta partida, así que se pierde para siempre.
    }
menu-leaving-roster = Sales de su lista de participantes.
menu-leaving-goes-on = El juego sigue sin ti.
menu-leaving-forfeits =
    { $botTakesOver ->
        [yes] No podrás volver a esta partida, y un bot ocupa tu lugar. Cuenta como último puesto.
       *[no] No podrás volver a esta partida. Cuenta como último puesto.
    }
menu-leaving-to-watch = Te quedas en la mesa, mirando.
menu-leaving-last-regular =
    { $hasOthers ->
        [yes] No quedan más habituales con teléfono, así que la mesa se elimina con todo lo que contiene.
       *[no] No quedan más habituales, así que la mesa se elimina con todo lo que contiene.
    }
menu-leaving-with-sharers = También salen quienes añadiste a este teléfono.
menu-leaving-new-owner = Otra persona de la mesa queda como responsable.
menu-leaving-way-back =
    { $door ->
        [locked] Tus resultados se conservan, y puedes volver con el enlace cuando se abra la mesa.
        [guarded] Tus resultados se conservan, y puedes volver con el enlace si alguien te deja entrar.
       *[open] Tus resultados se conservan, y puedes volver con el enlace.
    }
menu-leaving-or-rest = Para descansar, basta con cerrar la página: conservas tu asiento.

## The sheet for talking at a table

chat-title = Charla
chat-your-turn = Es tu turno
chat-play = Jugar
chat-reactions = Reacciones
chat-empty = Aún no hay mensajes. Solo los ven los habituales de la mesa.
chat-not-kept = Lo que se escribe durante una partida o sesión se borra cuando termina.
chat-sending = Enviando…
chat-closed = El chat está cerrado por ahora.
chat-reactions-only = Por ahora, solo reacciones: que hablen tus cartas.
chat-message = Mensaje
chat-send = Enviar

## The voice call, at the top of that sheet

voice-title = Voz
voice-join = Entrar en la llamada
voice-mute = Silenciar
voice-unmute = Hablar
voice-leave = Colgar
voice-callers = En la llamada
voice-caller-with = con { $name }
voice-caller-connecting = conectando…
voice-caller-muted = en silencio
voice-same-room = Estamos en la misma sala
voice-who-in-room = ¿Quién está en la sala contigo?
voice-nobody-in-room = Nadie
voice-through = El teléfono de { $name } hace de altavoz y micrófono en tu sala, para evitar pitidos entre los dos.
voice-use-this-phone = Volver a usar este teléfono
voice-relayed = El sonido con { $names } pasa por Parlor, porque no hay ruta directa.
voice-turn-refused = El servidor TURN nos rechazó: quizá su secreto sea incorrecto.
voice-direct = En una llamada directa, los demás participantes ven tu dirección de internet.
voice-lost = El sonido no llega a { $names }. Puede que alguien haya perdido la conexión. Parlor sigue intentándolo.
voice-in-app = El navegador de esta app no da acceso al micrófono.
voice-use-browser = Usar mi navegador
voice-insecure = La voz necesita el enlace seguro.
voice-use-secure-link = Pasar al enlace seguro

## A phone that several players share, between their turns

phone-curtain = Cortina
phone-pass-to = Pásale el teléfono a <b>{ $name }</b>
phone-i-am = Soy { $name }
phone-opening = Un momento…
phone-ready = Podemos seguir
phone-waiting = Esperando a { $names }
phone-waiting-many = Esperando a { $count } jugadores
phone-pick-up = Tomar el teléfono
phone-someone-else = Otra persona
phone-undo-for = Deshacer: { $name }
phone-who = ¿Quién tiene el teléfono?

## The sheet with the link that shows a table on a TV

tv-link-title = Mostrar en una TV
tv-link-open = Abre esto en una pantalla grande
tv-link-about = Solo muestra lo que todos pueden ver, y sirve también la próxima semana.
tv-link-greeting = Ven a mirar:
tv-link-label = el enlace de la TV
tv-invitation-choice = La invitación en la TV
tv-invitation-hidden = Oculta
tv-invitation-hidden-hint = El enlace de la TV solo sirve para mirar.
tv-invitation-shown = Visible
tv-invitation-shown-hint = Quien vea la TV o tenga su enlace sabrá el código de la mesa.
tv-link-revoke = Anular este enlace
tv-link-none = Esta mesa no tiene enlace para TV.
tv-link-make = Crear uno

## A table on a TV

tv-recap-title = Noche de juegos
tv-next-time = La próxima: { $night }
tv-players = Jugadores
tv-watching = Mirando: { $names }
tv-waiting-for-host = Esperando a que { $name } empiece
tv-invitation = Invitación
tv-totals = Totales
tv-sound = Sonido: presiona una tecla
tv-join-with-code = Entrar con código
tv-locked = La mesa está cerrada.
tv-scan-to-ask = Escanéalo, y alguien de aquí te dejará entrar.
tv-scan-to-queue = Escanea para entrar y tener prioridad en la próxima partida.
tv-scan-to-watch = Escanea para mirar ahora y jugar la próxima partida.
tv-scan-to-sit = Escanea para tomar asiento.

## Uno and Uno Flip: their tiles on the home page

game-name-uno = Uno
game-name-uno-flip = Uno Flip
uno-tagline = Quédate sin cartas
uno-flip-tagline = Tiene dos caras
uno-players = 2–10 jugadores
uno-takes = Unos 5 minutos

## Uno: the names of cards, in sentences and for screen readers

uno-symbol =
    { $symbol ->
        [skip] Salto
        [skipall] Salta a Todos
        [reverse] Cambio de sentido
        [flip] Flip
        [draw1] Roba Una
        [draw2] Roba Dos
        [draw5] Roba Cinco
        [wild] Comodín
        [wild-draw2] Comodín Roba Dos
        [wild-draw4] Comodín Roba Cuatro
        [wild-drawcolor] Comodín Roba Color
       *[number] { $symbol }
    }
uno-card = { $symbol } { $colour }
uno-a-card =
    { $hue ->
       *[other] un { $card }
    }
uno-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
uno-call = UNO!
uno-catch = ¡Te vi!

## Uno: the house rules in one line, in the lobby

uno-brief-scoring =
    { $scoring ->
        [single] Una ronda
        [points] Puntos
       *[lowest] Menor total
    }
uno-brief-target = Hasta { $target }
uno-brief-stacking =
    { $stacking ->
        [upward] Castigos acumulables
        [same] Solo se acumulan castigos iguales
       *[off] Sin acumular castigos
    }
uno-brief-challenges = Desafíos
uno-brief-free-wilds = Comodines de robo libres
uno-brief-false-catch = Falsa alarma: roba 2
uno-brief-backs = Dorsos visibles

## Uno: the house rules

uno-preset = Reglas base
uno-preset-option =
    { $value ->
        [house] Caseras
       *[official] Oficiales
    }
uno-preset-hint =
    { $value ->
        [house] Una ronda, con castigos acumulables. Al elegir, se restablece todo lo de abajo.
       *[official] A 500 puntos, con desafíos. Al elegir, se restablece todo lo de abajo.
    }
uno-rule-scoring = Cómo ganar
uno-rule-scoring-option =
    { $value ->
        [single] Una ronda
        [points] Puntos
       *[lowest] Menor total
    }
uno-rule-scoring-hint =
    { $value ->
        [single] Gana quien se quede antes sin cartas.
        [points] Quien se queda sin cartas suma las manos de los demás.
       *[lowest] Sumas tu propia mano, y gana el total más bajo.
    }
uno-rule-target = Jugar hasta
uno-rule-target-hint = La partida termina cuando un total llega a { $target }.
uno-rule-stacking = Acumular
uno-rule-stacking-option =
    { $value ->
        [upward] Igual o comodín
        [same] Solo igual
       *[off] No
    }
uno-rule-stacking-hint =
    { $value ->
        [upward] Pasa el castigo con la misma carta de robo o con un comodín de robo.
        [same] Pasa el castigo con una carta del mismo tipo.
       *[off] El castigo no se puede pasar.
    }
uno-rule-wild-draw = Comodines de robo
uno-rule-wild-draw-option =
    { $value ->
        [enforced] Sin engaños
        [challenge] Desafío
       *[free] Libres
    }
uno-rule-wild-draw-hint =
    { $value ->
        [enforced] Solo si no tienes cartas del color en juego.
        [challenge] Puedes engañar, y quien sigue puede desafiarte.
       *[free] Juégalos cuando quieras.
    }
uno-rule-opening = La primera carta
uno-rule-opening-option =
    { $value ->
        [number] Un número
       *[any] Cualquiera
    }
uno-rule-opening-hint =
    { $value ->
        [number] Se destapan cartas hasta que salga un número.
       *[any] Una carta de acción surte efecto de inmediato.
    }
uno-rule-catch-window = Atrapar a quien no dijo UNO
uno-rule-catch-window-option =
    { $value ->
        [timed] Al vuelo
       *[next_action] Hasta otra jugada
    }
uno-rule-catch-window-hint =
    { $value ->
        [timed] Hay unos dos segundos para atrapar.
       *[next_action] Hay tiempo hasta que juegue quien sigue.
    }
uno-rule-false-catch = Un «¡Te vi!» sin motivo
uno-rule-false-catch-option =
    { $value ->
        [0] Espera
       *[2] Roba 2
    }
uno-rule-false-catch-hint =
    { $value ->
        [0] Tu botón se bloquea tres segundos.
       *[2] Tu botón se bloquea y robas dos cartas.
    }
uno-rule-flip = Una carta Flip
uno-rule-flip-option =
    { $value ->
        [in_place] Gira ella sola
       *[turn_piles] Gira las pilas
    }
uno-rule-flip-hint =
    { $value ->
        [in_place] Se sigue jugando sobre la otra cara del Flip.
       *[turn_piles] Se da la vuelta a las dos pilas, y queda arriba el descarte del fondo.
    }
uno-rule-backs = Los dorsos de las cartas
uno-rule-backs-option =
    { $value ->
        [hidden] Ocultos
       *[shown] Visibles
    }
uno-rule-backs-hint =
    { $value ->
        [hidden] Nadie sabe qué traerá un Flip.
       *[shown] Ves la otra cara de las cartas de los demás.
    }
uno-rule-off = No
uno-rule-on = Sí
uno-rule-jump-in = Colarse
uno-rule-jump-in-hint =
    { $on ->
        [yes] ¿Tienes una carta idéntica a la recién jugada? Juégala fuera de turno.
       *[no] Cada cual espera su turno.
    }
uno-rule-seven-zero =
    { $flip ->
        [yes] El 7 intercambia
       *[no] Siete-cero
    }
uno-rule-seven-zero-hint =
    { $on ->
        [yes]
            { $flip ->
                [yes] Con un 7 cambias tu mano con quien quieras.
               *[no] Con un 7 cambias tu mano con quien quieras. Con un 0 rotan todas las manos.
            }
       *[no] Los números son solo números.
    }
uno-rule-draw-until = Robar hasta poder jugar
uno-rule-draw-until-hint =
    { $on ->
        [yes] Robas hasta que te salga una carta que puedas jugar.
       *[no] Robas una sola carta.
    }
uno-rule-forced-play = Jugada obligada
uno-rule-forced-play-hint =
    { $on ->
        [yes] Si puedes jugar, debes hacerlo.
       *[no] Puedes robar aunque tengas jugada.
    }

## Uno: under the title in the top bar, such as “Round 2 · dark side · clockwise”. $first is yes for what begins the line.

uno-situation-round = Ronda { $round }
uno-situation-side =
    { $first ->
        [yes]
            { $side ->
                [dark] Lado oscuro
               *[light] Lado claro
            }
       *[no]
            { $side ->
                [dark] lado oscuro
               *[light] lado claro
            }
    }
uno-situation-direction =
    { $first ->
        [yes]
            { $clockwise ->
                [yes] Giro horario
               *[no] Giro antihorario
            }
       *[no]
            { $clockwise ->
                [yes] giro horario
               *[no] giro antihorario
            }
    }
uno-situation-round-over = Fin de la ronda { $round }
uno-situation-final = Resultado final

## Uno: the menu, and the points so far

uno-tap-twice = Dos toques para jugar
uno-tap-twice-hint =
    { $on ->
        [yes] Sí: el primer toque solo levanta la carta
       *[no] No: un toque juega la carta
    }
uno-totals-race = Gana quien llegue antes a { $target }.
uno-totals-lowest = Cuando alguien llega a { $target }, gana quien tenga menos.

## Uno: the table

uno-table = La mesa
uno-deck =
    { $count ->
        [one] El mazo, queda { $count }
       *[other] El mazo, quedan { $count }
    }
uno-deck-with-back =
    { $count ->
        [one] El mazo, queda { $count }, con { $card } al dorso
       *[other] El mazo, quedan { $count }, con { $card } al dorso
    }
uno-deck-count =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
uno-top-card = Carta de arriba: { $card }
uno-no-colour = Sin color
uno-seat-left = Salió
uno-note-left = salió
uno-cards-called =
    { $count ->
        [one] { $count } carta, dijo UNO
       *[other] { $count } cartas, dijo UNO
    }
uno-backs = Al dorso:
uno-cry-caught = ¡Te vi!
uno-cry-jumped = ¡Se coló!
uno-cry-skipped = Sin turno
uno-splash-flip = ¡Flip!
uno-splash-caught = ¡Te vi!
uno-splash-bluff = ¡Engaño!

## Uno: the heading above your hand

uno-prompt-paused = En pausa
uno-prompt-your-turn = Tu turno
uno-prompt-draw = Tu turno: roba una carta
uno-prompt-stuck = Tu turno: nada que jugar ni robar
uno-prompt-play-drawn =
    { $mayPass ->
        [yes] Juega la que robaste o pasa
       *[no] Juega la que robaste
    }
uno-prompt-pass = No hubo suerte: pasa
uno-prompt-tap-again = Tócala otra vez para jugarla
uno-prompt-jump-in = ¡Puedes colarte!
uno-prompt-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] Roba hasta sacar { $colour }
               *[other] Roba { $count } y sigue hasta sacar { $colour }
            }
       *[no]
            { $count ->
                [one] Roba { $count } carta
               *[other] Roba { $count } cartas
            }
    }
uno-prompt-stack =
    { $hunt ->
        [yes]
            { $count ->
                [0] Acumula o roba hasta sacar { $colour }
               *[other] Acumula, o roba { $count } y sigue hasta sacar { $colour }
            }
       *[no]
            { $count ->
                [one] Acumula o roba { $count } carta
               *[other] Acumula o roba { $count } cartas
            }
    }
uno-prompt-faces =
    { $hunt ->
        [yes]
            { $count ->
                [0] A { $name } le caen cartas hasta sacar { $colour }
               *[other] A { $name } le caen { $count }, y más hasta sacar { $colour }
            }
       *[no]
            { $count ->
                [one] A { $name } le cae { $count } carta
               *[other] A { $name } le caen { $count } cartas
            }
    }
uno-prompt-their-turn = Turno de { $name }
uno-prompt-picking = { $name } elige color
uno-prompt-stand-in = Un suplente juega por { $name }
uno-prompt-away = Esperando a { $name }, que no está

## Uno: your hand and its buttons

uno-your-hand = Tu mano
uno-can-be-played = Se puede jugar
uno-new-card = Nueva
uno-arrived = Nuevo en tu mano: { $cards }.
uno-draw = Robar
uno-pass = Pasar
uno-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] Robar hasta { $colour }
               *[other] Robar { $count } y hasta { $colour }
            }
       *[no] Robar { $count }
    }
uno-call-made = Dicho
uno-challenge = Desafiar
uno-challenge-hint = ¿{ $name } tenía { $colour }? Si no, robas 2 más.
uno-pick-colour = Elige un color
uno-keep-card = Guardar la carta
uno-swap-title = ¿Con quién cambias tu mano?
uno-shown-title = { $name } tenía
uno-shown-verdict =
    { $honest ->
        [yes] No hay { $colour }: jugó limpio.
       *[no] Hay { $colour }: era un engaño.
    }
uno-shown-close = Entendido

## Uno: what has just happened

uno-dealt = La primera carta es { $card }.
uno-played =
    { $you ->
        [yes] Jugaste { $card }.
       *[no] { $name } jugó { $card }.
    }
uno-jumped-in =
    { $you ->
        [yes] Te colaste con { $card }.
       *[no] { $name } se coló con { $card }.
    }
uno-chose = El color es { $colour }.
uno-drew =
    { $you ->
        [yes]
            { $count ->
                [one] Robaste una carta.
               *[other] Robaste { $count } cartas.
            }
       *[no]
            { $count ->
                [one] { $name } robó una carta.
               *[other] { $name } robó { $count } cartas.
            }
    }
uno-drew-for-colour =
    { $you ->
        [yes]
            { $count ->
                [one] Robaste una carta buscando el color.
               *[other] Robaste { $count } cartas buscando el color.
            }
       *[no]
            { $count ->
                [one] { $name } robó una carta buscando el color.
               *[other] { $name } robó { $count } cartas buscando el color.
            }
    }
uno-passed =
    { $you ->
        [yes] Pasaste.
       *[no] { $name } pasó.
    }
uno-drew-and-passed =
    { $you ->
        [yes] Robaste y pasaste.
       *[no] { $name } robó y pasó.
    }
uno-skipped =
    { $you ->
        [yes] Perdiste un turno.
       *[no] { $name } perdió un turno.
    }
uno-flipped =
    { $side ->
        [dark] ¡Al lado oscuro!
       *[light] ¡Al lado claro!
    }
uno-swapped =
    { $you ->
        [yes] Cambiaste tu mano con { $other }.
       *[no]
            { $otherIsYou ->
                [yes] { $name } cambió su mano contigo.
               *[no] { $name } cambió su mano con { $other }.
            }
    }
uno-rotated = Todas las manos rotaron un asiento.
uno-challenged-honest =
    { $you ->
        [yes] Desafiaste a { $other }: la jugada era limpia.
       *[no]
            { $otherIsYou ->
                [yes] { $name } te desafió: la jugada era limpia.
               *[no] { $name } desafió a { $other }: la jugada era limpia.
            }
    }
uno-challenged-bluff =
    { $you ->
        [yes] Desafiaste a { $other }: era un engaño.
       *[no]
            { $otherIsYou ->
                [yes] { $name } te desafió: era un engaño.
               *[no] { $name } desafió a { $other }: era un engaño.
            }
    }
uno-called =
    { $you ->
        [yes] ¡Dijiste UNO!
       *[no] ¡{ $name } dijo UNO!
    }
uno-caught =
    { $you ->
        [yes] ¡Atrapaste a { $other }!
       *[no]
            { $otherIsYou ->
                [yes] ¡{ $name } te atrapó!
               *[no] ¡{ $name } atrapó a { $other }!
            }
    }
uno-caught-nobody =
    { $you ->
        [yes] No atrapaste a nadie.
       *[no] { $name } no atrapó a nadie.
    }
uno-too-late = Se te escapó por poco.
uno-took-back =
    { $you ->
        [yes] Deshiciste una jugada.
       *[no] { $name } deshizo una jugada.
    }
uno-left =
    { $you ->
        [yes] Dejaste la partida.
       *[no] { $name } dejó la partida.
    }
uno-took-over =
    { $you ->
        [yes] Sigues con la mano de otra persona.
       *[no] { $name } sigue con la mano de otra persona.
    }

## Uno: a hint, for a player who asks for one

uno-advice =
    { $action ->
        [draw] Roba una carta.
        [pass] Pasa.
        [take] Roba las cartas.
        [challenge] Desafía la jugada.
        [call] ¡Di UNO!
        [catch] Toca «¡Te vi!».
       *[ready] Pasa a la siguiente ronda.
    }
uno-advice-choose = Elige { $colour }.
uno-advice-play =
    { $call ->
        [yes] Di UNO y juega el { $card }.
       *[no] Juega el { $card }.
    }
uno-advice-wild =
    { $call ->
        [yes] Di UNO, juega el { $card } y elige { $colour }.
       *[no] Juega el { $card } y elige { $colour }.
    }
uno-advice-swap =
    { $call ->
        [yes] Di UNO, juega el { $card } y cambia con { $name }.
       *[no] Juega el { $card } y cambia con { $name }.
    }

## Uno: the end of a round, and the scores

uno-went-out =
    { $you ->
        [yes] ¡Te quedaste sin cartas!
       *[no] ¡{ $name } se quedó sin cartas!
    }
uno-blocked = Ronda bloqueada
uno-verdict-blocked = Nadie podía jugar ni robar. Mano más baja: { $names }.
uno-name-or-you =
    { $you ->
        [yes] Tú
       *[no] { $name }
    }
uno-verdict-single =
    { $team ->
        [yes] Con eso gana todo el equipo.
       *[no] Gana quien se queda antes sin cartas.
    }
uno-verdict-lowest = Cada mano cuenta en contra de quien la tiene.
uno-verdict-points =
    { $team ->
        [yes]
            { $count ->
                [one] Eso suma { $count } punto para el equipo.
               *[other] Eso suma { $count } puntos para el equipo.
            }
       *[no]
            { $count ->
                [one] Eso suma { $count } punto.
               *[other] Eso suma { $count } puntos.
            }
    }
uno-legend-single = Puntos en la mano
uno-legend-race = Meta: { $target }
uno-legend-lowest = Menor total al llegar a { $target }
uno-note-went-out = sin cartas
uno-ending-rounds =
    { $count ->
        [one] Tras { $count } ronda.
       *[other] Tras { $count } rondas.
    }
uno-ending-alone = Todos los demás se fueron.

## Uno: how to play

uno-how-goal = Quédate sin cartas antes que nadie.
uno-how-turn = En tu turno
uno-how-play = <b>Juega</b> una carta que coincida con la de arriba en color, número o símbolo. Las que puedes jugar aparecen levantadas.
uno-how-draw = O <b>roba</b> una. Si sirve, puedes jugarla; si no, pasas.
uno-how-calls = «UNO!» y «¡Te vi!»
uno-how-calls-text = Toca <b>UNO!</b> cuando tengas dos cartas o una. Si alguien se queda con una sin decirlo, toca rápido <b>¡Te vi!</b> y robará dos. Si lo tocas sin motivo, se bloquea tres segundos.
uno-how-special = Cartas especiales
uno-how-skip = Quien sigue pierde su turno.
uno-how-reverse = El juego cambia de sentido.
uno-how-wild = Va sobre cualquier carta. Tú eliges el color.
uno-how-draw-one = Quien sigue roba una y pierde su turno.
uno-how-draw-two = Quien sigue roba dos y pierde su turno.
uno-how-wild-draw-two = Elige el color. Quien sigue roba dos y pierde su turno.
uno-how-wild-draw-four = Elige el color. Quien sigue roba cuatro y pierde su turno.
uno-how-flip = Todas las cartas del juego se dan la vuelta.
uno-how-dark-side = En el lado oscuro
uno-how-draw-five = Quien sigue roba cinco y pierde su turno.
uno-how-skip-everyone = Vuelves a jugar.
uno-how-wild-draw-colour = Elige un color. Quien sigue roba hasta encontrarlo y pierde su turno.
uno-how-penalties = Castigos
uno-how-stacking = Si se permite acumular, puedes responder a una carta de robo con otra, y el total pasa a quien sigue.
uno-how-bluffing = Un comodín de robo solo es jugada limpia si no tienes cartas del color en juego. Normalmente no se permite de otro modo. Si hay desafíos, quien engaña y recibe un desafío se lleva el castigo, y desafiar sin razón cuesta dos cartas más.

## Level 10: its tile on the home page

game-name-level10 = Nivel 10
level10-tagline = Iguales, escaleras, diez niveles
level10-players = 2–10 jugadores
level10-takes = Cerca de una hora
level10-crowd-needs = dos mazos

## Level 10: the names of cards and groups, as inside a sentence

level10-card = { $number } { $colour }
level10-card-wild = comodín
level10-card-skip = salto
level10-shape-set = grupo del { $number }
level10-shape-run = escalera { $low }–{ $high }
level10-shape-colour-run = escalera { $low }–{ $high } en { $colour }
level10-shape-colour = grupo { $colour }
level10-shape-even = grupo de pares
level10-shape-odd = grupo de impares
level10-need =
    { $kind ->
        [set] { $size } iguales
        [run] escalera de { $size }
        [color] { $size } de un color
        [color_run] escalera de color de { $size }
        [even] { $size } pares
       *[odd] { $size } impares
    }
level10-need-in-full =
    { $kind ->
        [set] { $size } cartas iguales
        [run] una escalera de { $size }
        [color] { $size } cartas de un color
        [color_run] una escalera de color de { $size }
        [even] { $size } cartas pares
       *[odd] { $size } cartas impares
    }
level10-need-in-brief =
    { $kind ->
        [set] { $size } iguales
        [run] escalera { $size }
        [color] color { $size }
        [color_run] esc. color { $size }
        [even] { $size } pares
       *[odd] { $size } imp.
    }
level10-level = Nivel { $level }

## Level 10: the lobby, with the house rules in one line

level10-one-deck = Un mazo alcanza para seis.
level10-use-two-decks = Usar dos mazos
level10-brief-length =
    { $length ->
        [all] Los diez niveles
        [five] Primeros cinco niveles
        [three] Primeros tres niveles
       *[even] Niveles pares
    }
level10-brief-levels =
    { $count ->
        [one] Nivel { $levels }
       *[other] Niveles { $levels }
    }
level10-brief-own-levels =
    { $count ->
        [one] { $count } nivel propio
       *[other] { $count } niveles propios
    }
level10-brief-decks = Dos mazos
level10-brief-skip-target =
    { $value ->
        [next] Saltas a quien sigue
       *[choose] Saltas a quien elijas
    }
level10-brief-advance = Todos suben
level10-brief-go-out = Se cierra descartando
level10-brief-wild-swap = Comodines canjeables
level10-brief-all-wild-groups = Grupos de comodines
level10-brief-up-card = Se empieza con número
level10-brief-tie = Sin desempate

## Level 10: the house rules

level10-rule-levels = Niveles
level10-rule-levels-option =
    { $length ->
        [all] Los 10
        [five] 1 a 5
        [three] 1 a 3
       *[even] Pares
    }
level10-rule-levels-hint =
    { $length ->
        [all] La carrera completa: una noche larga.
        [five] Media carrera.
        [three] Una partida rápida.
       *[even] Media carrera, con todos los tipos de grupo.
    }
level10-rule-decks = Mazos
level10-rule-decks-option =
    { $value ->
        [1] Uno
       *[2] Dos
    }
level10-rule-decks-hint =
    { $value ->
        [1] Hasta seis jugadores.
       *[2] Hasta diez jugadores.
    }
level10-rule-skip-target = El salto afecta a
level10-rule-skip-target-option =
    { $value ->
        [next] Quien sigue
       *[choose] Quien elijas
    }
level10-rule-skip-target-hint =
    { $value ->
        [next] Quien sigue pierde un turno.
       *[choose] Tú dices quién pierde su próximo turno.
    }
level10-rule-advance = Subir de nivel
level10-rule-advance-option =
    { $value ->
        [earned] Si bajaste el tuyo
       *[always] Cada ronda
    }
level10-rule-advance-hint =
    { $value ->
        [earned] Los demás repiten su nivel.
       *[always] Una ronda por nivel, y gana quien tenga menos puntos.
    }
level10-rule-go-out = Cerrar
level10-rule-go-out-option =
    { $value ->
        [any] Como sea
       *[discard] Descartando
    }
level10-rule-go-out-hint =
    { $value ->
        [any] Tu última carta puede ir a un grupo de la mesa.
       *[discard] Debes guardar una última carta para descartar.
    }
level10-rule-wild-swap = Comodines en la mesa
level10-rule-wild-swap-option =
    { $value ->
        [off] Se quedan
       *[on] Se canjean
    }
level10-rule-wild-swap-hint =
    { $value ->
        [off] Un comodín se queda donde se puso.
       *[on] Si ya bajaste, canjea la carta real por el comodín.
    }
level10-rule-all-wild-groups = Un grupo solo de comodines
level10-rule-all-wild-groups-option =
    { $value ->
        [off] No vale
       *[on] Vale
    }
level10-rule-all-wild-groups-hint =
    { $value ->
        [off] Cada grupo necesita una carta de número.
       *[on] Tú dices qué representan los comodines.
    }
level10-rule-up-card = El primer descarte
level10-rule-up-card-option =
    { $value ->
        [keep] Cualquiera
       *[number] Un número
    }
level10-rule-up-card-hint =
    { $value ->
        [keep] Un comodín se puede tomar. Un salto le cuesta el turno a quien empieza.
       *[number] Un comodín o un salto vuelve al mazo, y se destapa otra carta.
    }
level10-rule-tie = Empate por la victoria
level10-rule-tie-option =
    { $value ->
        [playoff] Se desempata
       *[shared] Se comparte
    }
level10-rule-tie-hint =
    { $value ->
        [playoff] Quienes empatan repiten el último nivel. Gana quien cierre.
       *[shared] Ganan todos los que empatan.
    }

## Level 10: the list of levels, under the house rules

level10-own-make = Crea tus propios niveles
level10-own-hint = Cualquier grupo, en cualquier orden
level10-own-see = Ver los niveles
level10-own-title = Los niveles
level10-own-lists = Partir de una lista
level10-own-list =
    { $list ->
        [small] Pocas cartas
        [rainbow] Arcoíris
       *[parity] Pares e impares
    }
level10-own-random = Al azar
level10-own-order = En orden
level10-own-add = Añadir nivel
level10-own-full = Máximo { $count }
level10-own-back = Volver

## Level 10: building one level

level10-builder-new = Un nivel nuevo
level10-builder-change = Cambiar el nivel
level10-builder-empty = Toca un grupo para añadirlo.
level10-builder-kinds = Añadir un grupo
level10-builder-kind =
    { $kind ->
        [set] Iguales
        [run] Escalera
        [color] Color
        [color_run] Escalera de color
        [even] Pares
       *[odd] Impares
    }
level10-builder-groups = Grupos
level10-builder-fewer = Una carta menos en { $need }
level10-builder-more = Una carta más en { $need }
level10-builder-size = Lleva { $count } cartas. Un nivel puede llevar hasta diez.
level10-builder-standard = Nivel estándar
level10-builder-standard-none = Ninguno
level10-builder-place = Orden
level10-builder-place-option = { $place } de { $count }
level10-builder-remove = Quitar
level10-builder-save = Guardar
level10-builder-add = Añadir

## Level 10: under the title in the top bar, and the points so far

level10-situation-round = Ronda { $round }
level10-situation-play-off = Desempate
level10-situation-round-over = Fin de la ronda { $round }
level10-situation-final = Resultado final
level10-totals-goal =
    { $numbered ->
        [yes] Gana quien complete antes el nivel { $level }. Cuantos menos puntos, mejor.
       *[no] Gana quien complete antes el último nivel. Cuantos menos puntos, mejor.
    }
level10-totals-level = nivel { $level }

## Level 10: the other players

level10-others = Otros jugadores
level10-row-cards = { $count } en la mano
level10-row-level = N{ $level }
level10-row-left = Dejó la partida
level10-row-sitting-out = No juega
level10-row-moved-up = Subió
level10-row-stays = Repite
level10-row-skipped = Sin turno
level10-row-stand-in = Suplente
level10-row-away = Ausente
level10-row-not-down = Sin bajar
level10-group =
    { $you ->
        [yes] Tu { $group }
       *[no] De { $name }: { $group }
    }
level10-group-fits = Las cartas elegidas encajan aquí
level10-splash-level = ¡Nivel { $level }!

## Level 10: the piles, and whose turn it is beside them

level10-deck = Mazo
level10-deck-count = Mazo { $count }
level10-pile = Descarte
level10-deck-draw = Robar del mazo
level10-pile-top = Pila de descarte: { $card }
level10-pile-empty = La pila de descarte está vacía
level10-prompt-paused = En pausa
level10-prompt-your-turn = Tu turno
level10-prompt-their-turn = Juega <b>{ $name }</b>
level10-step-draw = Roba una carta.
level10-step-lay-down = ¡Puedes bajar tu nivel!
level10-step-add = Añade a los grupos y descarta.
level10-step-discard = Elige qué descartar.
level10-step-not-drawn = Aún no ha robado.
level10-step-drawn = Ya robó.
level10-step-stand-in = Juega un suplente.
level10-step-away = Ausente. Conserva su asiento.

## Level 10: what has just happened

level10-took-and-discarded =
    { $you ->
        [yes] Tomaste el { $taken } y descartaste un { $card }.
       *[no] { $name } tomó el { $taken } y descartó un { $card }.
    }
level10-drew-and-discarded =
    { $you ->
        [yes] Robaste un { $drawn } y descartaste un { $card }.
       *[no] { $name } robó un { $drawn } y descartó un { $card }.
    }
level10-received =
    { $you ->
        [yes] Robaste un { $card }.
       *[no] { $name } robó un { $card }.
    }
level10-drew =
    { $you ->
        [yes] Robaste una carta.
       *[no] { $name } robó una carta.
    }
level10-took =
    { $you ->
        [yes] Tomaste el { $card }.
       *[no] { $name } tomó el { $card }.
    }
level10-deed-laid-down =
    { $you ->
        [yes] Bajaste tu nivel.
       *[no] { $name } bajó su nivel.
    }
level10-added-one =
    { $you ->
        [yes] Añadiste un { $card }.
       *[no] { $name } añadió un { $card }.
    }
level10-added =
    { $you ->
        [yes] Añadiste { $count } cartas.
       *[no] { $name } añadió { $count } cartas.
    }
level10-swapped =
    { $you ->
        [yes] Canjeaste un { $card } por un comodín.
       *[no] { $name } canjeó un { $card } por un comodín.
    }
level10-discarded =
    { $you ->
        [yes] Descartaste un { $card }.
       *[no] { $name } descartó un { $card }.
    }
level10-dealt = Cartas repartidas.
level10-marked =
    { $you ->
        [yes] Perderás un turno.
       *[no] { $name } perderá un turno.
    }
level10-skipped =
    { $you ->
        [yes] Perdiste un turno.
       *[no] { $name } perdió un turno.
    }
level10-took-back =
    { $you ->
        [yes] Deshiciste una jugada.
       *[no] { $name } deshizo una jugada.
    }
level10-left =
    { $you ->
        [yes] Dejaste la partida.
       *[no] { $name } dejó la partida.
    }

## Level 10: your level, your hand and its buttons

level10-my-level = Nivel
level10-my-next = Próximo
level10-my-skipped = Salto
level10-slot-filled = Ya preparaste: { $group }
level10-your-hand = Tu mano
level10-card-fits = Encaja en un grupo de la mesa
level10-sort =
    { $order ->
        [colour] Ordenar por color
       *[number] Ordenar por número
    }
level10-sort-short =
    { $order ->
        [colour] Por color
       *[number] Por número
    }
level10-draw = Robar
level10-take = Tomar { $card }
level10-discard = Descartar
level10-place = Poner como { $need }
level10-add-to = Añadir a { $group }
level10-swap = Canjear por el comodín
level10-set-out = Preparar mi nivel
level10-lay-down = Bajar el nivel { $level }
level10-help-pick = Toca cartas para elegirlas.
level10-help-just-one = Elige solo una para descartar.
level10-help-discard = El { $card } va al descarte.
level10-help-wait = Elige cartas para ir preparando tu nivel.
level10-help-set-out = Solo tú ves lo que preparas. Toca un grupo para recogerlo.
level10-help-down = Ya bajaste. Deshazte del resto en tu turno.
level10-no-hand =
    { $status ->
        [left] Dejaste esta partida.
        [sitting_out] No juegas el desempate.
       *[watching] Podrás tomar asiento cuando termine esta partida.
    }

## Level 10: a question before a move goes ahead

level10-ask =
    { $kind ->
        [way] ¿De qué forma?
        [target] ¿Quién pierde un turno?
       *[wild] ¿Descartar tu comodín?
    }
level10-ask-take-wild = Tomar el comodín
level10-ask-target =
    { $count ->
        [one] Nivel { $level } · { $count } carta
       *[other] Nivel { $level } · { $count } cartas
    }
level10-ask-ally = tu equipo
level10-ask-wild-text = Vale por cualquier carta de número, y quien sigue puede tomarlo.
level10-ask-wild-discard = Descartar el comodín
level10-ask-wild-keep = Guardarlo

## Level 10: a hint, for a player who asks for one

level10-advice-draw = Roba del mazo.
level10-advice-take = Toma el { $card }.
level10-advice-lay-down = Baja { $groups }.
level10-advice-groups = { $earlier }; y { $next }
level10-advice-hit =
    { $you ->
        [yes]
            { $end ->
                [low] Añade { $cards } al principio de tu { $group }.
                [high] Añade { $cards } al final de tu { $group }.
               *[any] Añade { $cards } a tu { $group }.
            }
       *[no]
            { $end ->
                [low] Añade { $cards } a lo que bajó { $name }, al principio de su { $group }.
                [high] Añade { $cards } a lo que bajó { $name }, al final de su { $group }.
               *[any] Añade { $cards } a lo que bajó { $name }, en su { $group }.
            }
    }
level10-advice-swap =
    { $you ->
        [yes] Canjea el { $card } por un comodín de tu { $group }.
       *[no] Canjea el { $card } por un comodín que bajó { $name } en su { $group }.
    }
level10-advice-discard = Descarta el { $card }.
level10-advice-aim = Descarta el { $card } contra { $name }.
level10-advice-ready = Pasa a la siguiente ronda.

## Level 10: the end of a round, and the scores

level10-went-out =
    { $you ->
        [yes] ¡Cerraste!
       *[no] ¡{ $name } cerró!
    }
level10-blocked = Ronda bloqueada
level10-verdict-up = Completaste tu nivel, así que subes al siguiente.
level10-verdict-stay = Repites el mismo nivel.
level10-verdict-everyone = Todos suben de nivel.
level10-verdict-watching = Suben quienes completaron su nivel.
level10-verdict-blocked = Nadie podía jugar, así que cuentan todas las manos.
level10-verdict-tie = Hay empate, así que se juega un desempate.
level10-verdict-play-off-again = Se reparte otra vez el desempate.
level10-verdict-last = Esa fue la última ronda.
level10-cost = Tu mano te cuesta { $count } puntos.
level10-next-needs = Ahora necesitas: <b>{ $needs }</b>
level10-legend = Puntos: menos es mejor
level10-note-up = sube al nivel { $level }
level10-note-stays = repite el nivel { $level }
level10-note-reached = llegó al nivel { $level }
level10-note-finished = terminó
level10-note-left = salió en el nivel { $level }
level10-left-holding = Se quedó con { $cards }
level10-ending-finished =
    { $numbered ->
        [yes]
            { $count ->
                [one] Nivel { $level } superado en { $count } ronda.
               *[other] Nivel { $level } superado en { $count } rondas.
            }
       *[no]
            { $count ->
                [one] Último nivel superado en { $count } ronda.
               *[other] Último nivel superado en { $count } rondas.
            }
    }
level10-ending-play-off = Victoria en el desempate.
level10-ending-alone = Todos los demás se fueron.

## Level 10: how to play

level10-how-goal = Supera los diez niveles antes que nadie. En cada ronda, reúne los grupos que pide tu nivel, bájalos a la mesa y deshazte del resto de tu mano.
level10-how-turn = En tu turno
level10-how-draw = <b>Roba</b> del mazo o toma el último descarte.
level10-how-lay-down = <b>Baja</b> tu nivel si lo tienes completo. Elige las cartas de un grupo y toca su casilla. Nadie las ve hasta que las bajas.
level10-how-hit = <b>Añade</b> cartas, si ya bajaste: elígelas y toca el grupo de cualquiera.
level10-how-discard = <b>Descarta</b> una carta para terminar tu turno.
level10-how-groups = Grupos y cartas especiales
level10-how-set = Iguales
level10-how-set-text = El mismo número, de cualquier color.
level10-how-run = Escalera
level10-how-run-text = Números seguidos, de cualquier color.
level10-how-colour = Color
level10-how-colour-text = Un solo color, con cualquier número.
level10-how-wild = Comodín
level10-how-wild-text = Cualquier número o color. Aun así, cada grupo necesita una carta de número.
level10-how-skip = Salto
level10-how-skip-text = Descártalo, y quien sigue pierde un turno.
level10-how-levels = Los niveles estándar
level10-how-level =
    { $level ->
        [1] 3 iguales, 3 iguales
        [2] 3 iguales, escalera de 4
        [3] 4 iguales, escalera de 4
        [4] Escalera de 7
        [5] Escalera de 8
        [6] Escalera de 9
        [7] 4 iguales, 4 iguales
        [8] 7 de un color
        [9] 5 iguales, 2 iguales
       *[10] 5 iguales, 3 iguales
    }
level10-how-other-levels = Quien organiza puede poner otros niveles en «Reglas de la casa». Pueden pedir también una <b>escalera de color</b>, que es una escalera de un solo color, o solo <b>pares</b> o solo <b>impares</b>.
level10-how-scoring = Puntuación
level10-how-scoring-text = La ronda termina cuando alguien cierra, es decir, se queda sin cartas. Quienes bajaron sus grupos suben de nivel. Las cartas de tu mano cuentan en contra: 5 puntos del 1 al 9, 10 del 10 al 12, 15 un salto y 25 un comodín.
level10-how-winning = Completa el último nivel para ganar. Si varios lo logran en la misma ronda, gana quien tenga menos puntos.

## Conversation: its tile on the home page

game-name-conversation = Conversación
conversation-tagline = Sigan el hilo
conversation-players = 1–2 jugadores
conversation-takes = Unos 10 minutos
conversation-mode-together = En pareja
conversation-mode-together-hint = Tres conversaciones, con otra persona o con un bot.
conversation-mode-journey = La Travesía
conversation-mode-journey-hint = Tu propia historia. Si ya la empezaste, «Crear» te devuelve a ella.

## Conversation: the line under the title, which must be short, and the menu

conversation-situation-deck = Elige un mazo
conversation-situation-talking = Conversación { $number } de 3
conversation-situation-played = { $count } de 3 terminadas
conversation-situation-fair = La Feria de los Faroles
conversation-situation-trip = { $town } · viaje { $trip }/{ $trips } · día { $day }/{ $days }
conversation-music-off = Quitar la música
conversation-music-on = Poner la música

## Conversation: the names of cards

conversation-symbol =
    { $symbol ->
        [circle] círculo
        [triangle] triángulo
        [diamond] rombo
        [square] cuadrado
        [wave] ola
       *[star] estrella
    }
conversation-side-blank = vacío
conversation-side-empty = nada
conversation-card = { $from } a { $to }
conversation-card-with-effect = { $card }, { $effect }
conversation-card-fatigue = Fatiga
conversation-effect =
    { $effect ->
        [accommodate] Adaptarse
        [elaborate] Profundizar
        [clarify] Aclarar
        [backtrack] Retomar
        [chatter] Parlotear
        [observe] Observar
        [reconsider] Repensar
        [prepare] Preparar
       *[listen] Escuchar
    }
conversation-effect-meaning =
    { $effect ->
        [accommodate] Refleja la carta anterior, así que casi siempre encaja.
        [elaborate] Empieza por donde termine la carta anterior.
        [clarify] También puede ir entre dos cartas, si enlaza con ambas.
        [backtrack] Retrocede hasta la última carta con la que enlaza. Las posteriores vuelven a su mazo.
        [chatter] Quien la juega repite turno.
        [observe] Quien la juega ve la mano de su pareja.
        [reconsider] Quien la juega devuelve su mano y roba otra.
        [prepare] Quien la juega elige su próxima carta de su mazo.
       *[listen] Si la otra persona no tiene nada que encaje, su primera carta se cambia por una que sí, si la hay en su mazo.
    }
conversation-effect-explained = { $effect }: { $meaning }
conversation-fatigue-explained = Fatiga: no enlaza con nada, ni antes ni después.

## Conversation: moves in words, for someone who missed them

conversation-narrate-played =
    { $you ->
        [yes] Jugaste { $card }.
       *[no] { $name } jugó { $card }.
    }
conversation-narrate-closed =
    { $concord ->
        [yes] Fue una concordancia.
       *[no] Fue una discordancia.
    }
conversation-narrate-ended =
    { $success ->
        [yes] La conversación salió bien.
       *[no] La conversación fracasó.
    }
conversation-narrate-chose =
    { $you ->
        [yes] Elegiste cartas para la próxima conversación.
       *[no] { $name } eligió cartas para la próxima conversación.
    }

## Conversation: the row of cards, and the progress above it

conversation-row = La fila
conversation-row-anchor = Ancla
conversation-row-mine = Tú
conversation-row-theirs = Pareja
conversation-row-accord = { $card }, con un Acuerdo
conversation-row-insert = Insertar antes de la carta { $number }
conversation-row-ended =
    { $kind ->
        [concordance] Concordancia
        [discordance] Discordancia
       *[collapse] Repliegue
    }
conversation-all-linked = Todas enlazadas
conversation-linked = { $count } de { $goal } enlazadas
conversation-sequence = Secuencia { $number } de { $total }
conversation-discord = Discordia { $count }/{ $limit }
conversation-holds = { $name } tiene

## Conversation: the hand of cards

conversation-your-turn = Tu turno
conversation-thinking = { $name } está pensando
conversation-paused = En pausa
conversation-your-hand = Tu mano
conversation-your-deck = Tu mazo
conversation-seen = { $name } ha visto esta carta
conversation-play = Jugar esta carta
conversation-caption =
    { $verdict ->
        [link] Encaja
        [accord] Acuerdo
        [concordance] Completa
       *[other] No va
    }
conversation-caption-gap = Entre dos
conversation-caption-undoes = Quita { $count }
conversation-forecast-gap =
    { $cost ->
        [accord] Encaja entre dos: toca un + en la fila. Puesta al final, gastaría un Acuerdo.
        [failure] Encaja entre dos: toca un + en la fila. Puesta al final, haría fracasar la conversación.
        [double] Encaja entre dos: toca un + en la fila. Puesta al final, costaría dos discordancias, porque nada puede seguirla.
       *[single] Encaja entre dos: toca un + en la fila. Puesta al final, sería una discordancia.
    }
conversation-forecast-slip =
    { $cost ->
        [accord] No enlaza, pero un Acuerdo perdonaría el desliz.
        [failure] No enlaza, y haría fracasar la conversación.
        [double] No enlaza, y costaría dos discordancias, porque nada puede seguirla.
       *[single] No enlaza, y sería una discordancia.
    }
conversation-forecast-undoes =
    { $count ->
        [one] Devuelve la última carta de la fila.
       *[other] Devuelve las últimas { $count } cartas de la fila.
    }
conversation-forecast-fits =
    { $verdict ->
        [accord] Forma un Acuerdo y lleva a { $next }.
        [concordance] Completa la secuencia, y la siguiente parte de { $next }.
       *[link] Enlaza y lleva a { $next }.
    }
conversation-forecast-succeeds = Completa la conversación.
conversation-last-played = { $name } jugó { $card }.
conversation-last-played-watched = Se jugó { $card }.
conversation-last-backtracked =
    { $count ->
        [one] Se devolvió { $count } carta.
       *[other] Se devolvieron { $count } cartas.
    }
conversation-last-collapsed = Un Acuerdo perdonó el desliz y se gastó.
conversation-last-helped = Recibiste { $card }, y { $returned } fue al fondo de tu mazo.
conversation-last-unhelped = En tu mazo tampoco hay nada que encaje, así que no recibiste carta.
conversation-prepare-title = Preparar: elige tu próxima carta
conversation-prepare-hint = Estas son las cartas de tu mazo.
conversation-prepare-held = Tienes
conversation-prepare-take = Tomarla
conversation-understood = Se entendieron
conversation-misunderstood = No lograron entenderse
conversation-continue = Continuar

## Conversation: leaving a talk in the Journey

conversation-walk-away = Marcharse
conversation-walk-away-title = ¿Te marchas?
conversation-walk-away-fails = Cuenta como una conversación fallida.
conversation-walk-away-wears = Cuenta como una conversación fallida y gasta parte de la paciencia de { $name }.
conversation-walk-away-estranges = A { $name } se le acabó la paciencia, así que es para siempre: no volverá a hablar contigo ni vendrá a la Feria.
conversation-walk-away-break = Para descansar, basta con cerrar la página.

## Conversation: the tutorial, with the player's neighbour Tamsin

conversation-lesson-first = La fila termina en un { $symbol }. Toca una carta que tenga uno en su lado izquierdo.
conversation-lesson-preview = ¿La ves esperando al final de la fila? Ahora juégala.
conversation-lesson-collapse = Tu carta no enlazaba, pero un Acuerdo perdonó el desliz: la fila solo se replegó hasta él y siguió.
conversation-lesson-discordance = No enlazaba: es una discordancia. La secuencia empezó de nuevo. Con { $limit }, la conversación fracasa.
conversation-lesson-accord = Un símbolo cuatro veces seguidas es un Acuerdo, marcado con anillos. Perdona un desliz. Ahora empieza con un { $symbol }.
conversation-lesson-concordance = ¡Una concordancia! Su última carta se queda, y de ahí nace la siguiente secuencia. Completa las dos para lograrlo.
conversation-lesson-accord-held = Una carta que dice «Acuerdo» repite un símbolo cuatro veces seguidas. Eso perdonaría un desliz más adelante.
conversation-lesson-link = Enlacen { $count } cartas por turnos. Termina en un símbolo que tenga Tamsin, para que pueda responder.
conversation-lesson-summary = Una carta que no enlaza suma <b>Discordia</b>, y con demasiada la conversación fracasa. Un símbolo cuatro veces seguidas es un <b>Acuerdo</b>, que perdona un desliz.

## Conversation: swapping a card after a talk

conversation-swap-title = Llévate una frase de { $name }
conversation-swap-why =
    { $shown ->
        [yes] Tu mazo es tu forma de hablar. Necesita los símbolos de quienes esperas visitar, que ves abajo.
       *[no] Tu mazo es tu forma de hablar. Necesita los símbolos de quienes esperas visitar.
    }
conversation-swap-symbols = Sus símbolos
conversation-swap-take = Toma una
conversation-swap-offer = Para elegir
conversation-swap-replace = En lugar de una tuya
conversation-swap = Cambiar

## Conversation: playing Together

conversation-deck-theirs = El mazo de { $name } tiene
conversation-deck-advice = Los mazos que comparten símbolos se entienden mejor.
conversation-deck-name =
    { $deck ->
        [starting] El mazo inicial
        [journey] Tu Travesía
        [journey-so-far] Tu nueva Travesía, hasta ahora
       *[other] { $name }
    }
conversation-deck-take = Elegir este mazo
conversation-name-or-you =
    { $you ->
        [yes] Tú
       *[no] { $name }
    }
conversation-choosing = está eligiendo
conversation-waiting =
    { $count ->
        [one] Esperando a que { $names } elija
       *[other] Esperando a que { $names } elijan
    }
conversation-score = { $count } de 3
conversation-verdict =
    { $successes ->
        [0] Como el agua y el aceite
        [1] Encontraron algo en común
        [2] Hicieron buenas migas
       *[3] Se entienden con solo mirarse
    }
conversation-result =
    { $success ->
        [yes] Conversación { $number }: lograda
       *[no] Conversación { $number }: fallida
    }
conversation-result-discordances =
    { $count ->
        [one] { $count } discordancia
       *[other] { $count } discordancias
    }
conversation-total-discordances =
    { $count ->
        [one] { $count } discordancia en total. A igual resultado, cuantas menos, mejor.
       *[other] { $count } discordancias en total. A igual resultado, cuantas menos, mejor.
    }

## Conversation: meetings on the Journey

conversation-speaker = <b>{ $name }</b>, { $trade }
conversation-upshot-estranged = { $name } no volverá a hablar contigo
conversation-upshot-last-chance = { $name } no aguantará otro fracaso
conversation-upshot-another-try = { $name } tiene paciencia para otro intento
conversation-upshot-bond =
    { $bond ->
        [1] A { $name } le caes bien
        [2] { $name } vendrá a la Feria
       *[3] Con { $name } tienes una amistad para toda la vida
    }
conversation-goat-hint = No lleva tiempo, y una buena charla quita hasta 2 de Fatiga.
conversation-goat-talk = Hablar con la cabra
conversation-walk-on = Seguir
conversation-copy-hint = Puedes copiar esa carta sobre otra de las tuyas.
conversation-copy = Copiarla aquí

## Conversation: the Journey's map

conversation-days-left =
    { $count ->
        [one] Queda { $count } día
       *[other] Quedan { $count } días
    }
conversation-home-away =
    { $count ->
        [one] A { $count } día de casa
       *[other] A { $count } días de casa
    }
conversation-at-home = En casa
conversation-tiring-days = cada z da Fatiga
conversation-guests =
    { $hard ->
        [yes]
            { $count ->
                [one] <b>{ $count } invitado</b> para la Feria (tras el viaje { $trip } del camino difícil).
               *[other] <b>{ $count } invitados</b> para la Feria (tras el viaje { $trip } del camino difícil).
            }
       *[no]
            { $count ->
                [one] <b>{ $count } invitado</b> para la Feria (tras el viaje { $trip }).
               *[other] <b>{ $count } invitados</b> para la Feria (tras el viaje { $trip }).
            }
    }
conversation-guests-aim = Busca { $goal } o más: con { $talks } buenas charlas ganas uno.
conversation-deck-with-fatigue = Tu mazo + { $count } de Fatiga
conversation-deck-hint = Toca una carta con franja oscura para leer qué hace.
conversation-map = El mapa
conversation-map-road =
    { $count ->
        [one] { $town } está a { $count } día.
       *[other] { $town } está a { $count } días.
    }
conversation-map-inn = Tiene posada.
conversation-map-homeward = Está de camino a casa.
conversation-map-hint = Toca un pueblo para ver quién vive allí y viajar.
conversation-town-inn = posada
conversation-town-home = Tu casa, donde termina cada viaje.
conversation-person-bond =
    { $bond ->
        [0] No te conoce
        [1] Le caes bien
        [2] Vendrá
       *[3] Gran amistad
    }
conversation-person-patience = paciencia { $count }
conversation-person-estranged = Ya no te habla
conversation-person-talk = Hablar
conversation-person-talk-with = Hablar con { $name }
conversation-person-talked = Hablaron
conversation-travel =
    { $count ->
        [one] Viajar allí: { $count } día
       *[other] Viajar allí: { $count } días
    }
conversation-travel-no-road = Sin camino desde aquí
conversation-travel-too-far = Muy lejos para volver a tiempo
conversation-rest = Descansar un día (quita hasta 2 de Fatiga)
conversation-no-rest = No puedes descansar.
conversation-end-trip = Terminar el viaje
conversation-end-trip-title = ¿Terminar este viaje?
conversation-end-trip-confirm = Terminar
conversation-end-trip-cost =
    { $count ->
        [one] Te queda { $count } día, que se perderá.
       *[other] Te quedan { $count } días, que se perderán.
    }
conversation-hold-fair = Celebrar la Feria
conversation-hold-fair-title = ¿Celebrar la Feria?
conversation-hold-fair-confirm = Encender los faroles
conversation-hard = Hacer más difícil la Travesía
conversation-hard-title = ¿Tomar el camino difícil?
conversation-hard-cost = En el resto de esta Travesía nada indica qué cartas encajan, y la gente perdona una charla fallida menos.
conversation-hard-confirm = Tomarlo

## Conversation: the endings of the Journey's story

conversation-endings-reached = Finales que alcanzaste
conversation-endings-not-yet = Aún no
conversation-endings-read = Releer tus finales
conversation-endings-title = Tus finales

## Conversation: how to play

conversation-how-intro = Tú y tu pareja de juego se turnan para añadir cartas a una fila, y ganan o pierden a la vez. La fila parte de una carta llamada <b>ancla</b>.
conversation-how-link = Una carta <b>enlaza</b> si su lado izquierdo comparte un símbolo con el lado derecho de la anterior. Una estrella enlaza con cualquier símbolo.
conversation-how-concordance = Enlacen suficientes cartas para completar una secuencia: eso es una <b>concordancia</b>. Si completan todas, la conversación sale bien.
conversation-how-discordance = Hay que jugar aunque nada enlace. Eso es una <b>discordancia</b>, y la secuencia empieza de nuevo. Con demasiadas, la conversación fracasa.
conversation-how-accord = Un mismo símbolo en los cuatro lados de dos cartas vecinas forma un <b>Acuerdo</b>. Perdona un desliz: la fila solo se repliega hasta él.
conversation-how-decks = Termina en un símbolo que tenga tu pareja. Las cartas usadas van al fondo de su mazo y vuelven a salir en orden. Tras cada conversación, te llevas una carta de tu pareja.
conversation-how-journey = Tienes cuatro viajes para conseguir invitados a la Feria de los Faroles. Entiéndete con alguien dos veces, en viajes distintos, y vendrá. Cada fracaso gasta algo de su <b>paciencia</b>, y si se le acaba no volverá a hablarte. Los viajes largos añaden a tu mazo Fatiga, que no enlaza con nada; las posadas, marcadas con una lámpara, la quitan.
conversation-how-together = Elijan un mazo cada cual y tengan tres conversaciones, cada vez más difíciles. No se digan qué cartas tienen.
conversation-how-effects = Efectos

## Scenarios: its tile and modes on the home page

game-name-scenarios = Escenarios
scenarios-tagline = Adivina qué harían
scenarios-players = 1–12 jugadores
scenarios-takes = De 5 a 60 minutos
scenarios-mode =
    { $mode ->
        [quick] Ronda rápida
        [story] Historia
       *[campaign] Campaña
    }
scenarios-mode-quick-hint = Algunos dilemas, de unos cinco minutos cada uno.
scenarios-mode-story-hint = Unos 25 minutos. Lo que elijan guía la trama.
scenarios-mode-campaign-hint = Un capítulo por sesión. Se guarda sola.

## Scenarios: the sheet that sets up a game

scenarios-create-who = Quién juega
scenarios-create-together = En grupo
scenarios-create-together-hint = De 2 a 12 personas que se conocen.
scenarios-create-solo = A solas
scenarios-create-solo-hint = Adivinas qué elige un Panel de tres personajes con guion.
scenarios-create-team = Equipo
scenarios-create-which-team = ¿Para qué equipo es?
scenarios-no-team = Ninguno
scenarios-create-counts-for = Cuenta para tu equipo, { $team }.
scenarios-create-members-see = Sus miembros verán la mesa en la página del equipo y podrán entrar.
scenarios-create-keep-off = No mostrarla
scenarios-create-pace = Ritmo
scenarios-create-live = En vivo
scenarios-create-live-hint = Cada fase tiene un tiempo límite.
scenarios-create-relaxed = Relajado
scenarios-create-relaxed-hint = Sin reloj.
scenarios-create-pick-team = Elige un equipo
scenarios-create-start = Empezar
scenarios-create-play-this = Jugar esto
scenarios-create-table = Crear la mesa
scenarios-content = Contenido
scenarios-content-library = Catálogo
scenarios-content-team = Para el equipo
scenarios-content-me = Para mí
scenarios-content-library-hint = Lo que nadie de ustedes haya jugado.
scenarios-content-team-hint = Adaptado al perfil de tu equipo.
scenarios-content-me-hint = Adaptado a tu contexto personal.
scenarios-content-needs-context = «Para mí» necesita unas líneas sobre ti.
scenarios-content-fill-context = Escribirlas
scenarios-content-ask-owner = «Para el equipo» necesita el perfil del equipo. Pide a { $owner } que lo complete.
scenarios-content-needs-profile = «Para el equipo» necesita el perfil del equipo.
scenarios-content-fill-profile = Completarlo
scenarios-content-needs-pick = «Para el equipo» necesita que elijas un equipo.
scenarios-content-needs-team = «Para el equipo» necesita un equipo.
scenarios-form-team = Formar equipo
scenarios-content-only-together = «Para el equipo» solo se juega en grupo.
scenarios-content-only-solo = «Para mí» solo se juega a solas.
scenarios-length = Duración
scenarios-length-option =
    { $count ->
        [one] { $minutes } minutos, { $count } dilema
       *[other] { $minutes } minutos, { $count } dilemas
    }
scenarios-titles-few-left =
    { $count ->
        [one] Sin los temas que evitas solo queda { $count } escenario.
       *[other] Sin los temas que evitas solo quedan { $count } escenarios.
    }
scenarios-titles-few-new =
    { $count ->
        [one] En tu ámbito queda { $count } dilema nuevo. Los demás serán de otros ámbitos o ya jugados.
       *[other] En tu ámbito quedan { $count } dilemas nuevos. Los demás serán de otros ámbitos o ya jugados.
    }
scenarios-titles = Título
scenarios-titles-none = Todos los títulos tocan algún tema que evitas. Elige el catálogo o una Ronda rápida.
scenarios-telling = Versión
scenarios-telling-original = Original
scenarios-telling-original-hint = Tal como se escribió.
scenarios-telling-retold = Reescrita por IA
scenarios-telling-retold-hint = La misma trama. Cualquiera puede volver a la original.
scenarios-retell-progress = El modelo ha reescrito { $count } de { $total } partes. Mientras tanto, puedes jugar la original.
scenarios-retell-for-me = Reescribir para mí
scenarios-retell-for-us = Reescribirla a medida
scenarios-retell-hint = Antes de jugar, el modelo la reescribe en tu propio mundo.

## Scenarios: the lobby

scenarios-lobby-title = { $mode }: { $title }
scenarios-lobby-length =
    { $count ->
        [one] { $mode }: { $count } dilema
       *[other] { $mode }: { $count } dilemas
    }
scenarios-summary-library = Del catálogo
scenarios-summary-team = Para el equipo
scenarios-summary-live = En vivo, con reloj
scenarios-summary-relaxed = Relajado, sin reloj
scenarios-team-picker = Cuenta para
scenarios-team-counts = Cuenta para el equipo { $team }.
scenarios-team-counts-none = No cuenta para ningún equipo.
scenarios-team-leave-out = Esta vez no
scenarios-team-count-it = Que cuente
scenarios-guests-note =
    { $count ->
        [one] { $names } no es del equipo. Los invitados nunca ven su perfil, pero los escenarios pueden reflejarlo.
       *[other] { $names } no son del equipo. Los invitados nunca ven su perfil, pero los escenarios pueden reflejarlo.
    }

## Scenarios: the host’s preview of the next dilemmas

scenarios-warning-own =
    { $total ->
        [one] El próximo dilema es de tu equipo, y hay invitados jugando.
       *[other]
            { $count ->
                [one] { $count } de los próximos { $total } dilemas es de tu equipo, y hay invitados jugando.
               *[other] { $count } de los próximos { $total } dilemas son de tu equipo, y hay invitados jugando.
            }
    }
scenarios-warning-other-settings =
    { $total ->
        [one] Tu ámbito se está agotando: el próximo dilema es de otro ámbito.
       *[other]
            { $count ->
                [one] Tu ámbito se está agotando: { $count } de los próximos { $total } dilemas es de otro ámbito.
               *[other] Tu ámbito se está agotando: { $count } de los próximos { $total } dilemas son de otros ámbitos.
            }
    }
scenarios-warning-repeats =
    { $total ->
        [one] El próximo dilema no es nuevo para todos.
       *[other]
            { $count ->
                [one] { $count } de los próximos { $total } dilemas no es nuevo para todos.
               *[other] { $count } de los próximos { $total } dilemas no son nuevos para todos.
            }
    }
scenarios-preview-open = Revisar los dilemas
scenarios-preview-open-hint = Táchalos, fíjalos o cambia la duración
scenarios-own-dilemmas = Los dilemas de tu equipo
scenarios-own-dilemmas-hint = Escriban sobre su propio mundo
scenarios-own-dilemmas-drafts =
    { $count ->
        [one] Hay { $count } borrador del modelo por aprobar
       *[other] Hay { $count } borradores del modelo por aprobar
    }
scenarios-preview-title = Los próximos dilemas
scenarios-preview-freshness =
    { $freshness ->
        [other_setting] Otro ámbito
       *[repeat] Ya jugado
    }
scenarios-preview-pin = Fijar
scenarios-preview-strike = Tachar
scenarios-preview-all-pinned = Cada ronda tiene ya un dilema fijado. Suelta uno o alarga la partida.
scenarios-preview-running-out = Cuando se agote tu ámbito
scenarios-preview-try-others = Probar otros
scenarios-preview-try-others-hint = Dilemas nuevos de otros ámbitos.
scenarios-preview-repeat = Repetir
scenarios-preview-repeat-hint = Los que se jugaron hace más tiempo.
scenarios-preview-note = Solo tú ves esta lista, que no incluye los giros. Puede cambiar si alguien entra o escribe un dilema, pero los fijados se mantienen.
scenarios-preview-dealt = Por jugar
scenarios-preview-spare = Otros que puedes fijar
scenarios-preview-spare-list = Otros
scenarios-preview-struck = Tachados
scenarios-preview-put-back = Recuperar
scenarios-preview-retry = Reintentar

## Scenarios: a dilemma’s card, and where it comes from

scenarios-source-library = Del catálogo
scenarios-source-matched = Del catálogo, según tu perfil: { $matches }
scenarios-source-match =
    { $word ->
        [work] trabajo
        [volunteering] voluntariado
        [study] estudios
        [friends] amistades
        [family] familia
        [remote] teletrabajo
        [software] software
        [hospitals] hospitales
        [schools] escuelas
        [shops] tiendas
        [trades] oficios
        [charities] ONG
        [deadlines] plazos
        [money] dinero
        [quality] calidad
        [conflict] conflictos
        [credit] mérito
        [hiring] contratación
        [customers] clientes
        [change] cambios
        [secrets] secretos
        [health] salud
        [loss] duelo
       *[other] { $word }
    }
scenarios-source-own = De cosecha propia
scenarios-source-author = Escrito por { $author }
scenarios-source-with-ai = Escrito con IA ({ $model })
scenarios-source-by-ai = Escrito por IA ({ $model }) a partir de un perfil
scenarios-source-retold = Reescrito por IA ({ $model })
scenarios-erased = Este dilema se borró junto con el perfil de quien lo escribió.
scenarios-card-untitled = El dilema
scenarios-card-twist = El giro
scenarios-option-case = A favor:
scenarios-option-catch = En contra:

## Scenarios: what is in sight through every phase

scenarios-name-or-you =
    { $you ->
        [yes] Tú
       *[no] { $name }
    }
scenarios-round-of = Ronda { $round } de { $rounds }
scenarios-the-end = Fin
scenarios-chapter-of = { $title } · capítulo { $chapter } de { $chapters }
scenarios-goal =
    { $mode ->
        [quick] Tiene mejor ojo quien sume más puntos tras la ronda { $rounds }.
        [story] Tiene mejor ojo quien sume más puntos al final de la historia.
       *[campaign] Tiene mejor ojo quien sume más puntos por pronóstico al final de la historia.
    }
scenarios-back = Ya volví
scenarios-won-over = ¿Te convencen?
scenarios-phase =
    { $phase ->
        [prologue] Antes de empezar
        [decide] Decidir
        [reveal] Revelar
        [discuss] Debatir
        [stand] Mantener o cambiar
        [result] Resultado
       *[epilogue] Fin del capítulo
    }
scenarios-paused =
    { $pause ->
        [too_few] En pausa: para seguir deben elegir al menos dos personas.
        [deserted] Se pausó mientras no había nadie.
       *[host] El juego está en pausa.
    }
scenarios-paused-for-host = Esperando a { $name }
scenarios-waiting-for-second = Esperando a una persona más
scenarios-resume = Reanudar
scenarios-host-sitting = Organizar sesión
scenarios-host-controls = Controles del juego
scenarios-host-pause = Pausar
scenarios-host-add-time = Añadir 60 segundos
scenarios-host-end-phase = Terminar esta fase
scenarios-host-elsewhere = Los controles están en la pantalla de quien organiza.
scenarios-host-i-am = Soy { $name }
scenarios-host-watching = Mientras miras, lleva el juego alguien que participa.
scenarios-host-needs-two = El juego podrá seguir cuando haya dos jugadores.
scenarios-stop-for-today = Dejarlo por hoy
scenarios-stop-for-today-hint = Todo queda guardado. Pueden jugar aquí a otra cosa y retomarlo después.
scenarios-dock-away = No jugaste dos rondas, así que los demás ya no te esperan.
scenarios-dock-watching = En esta ronda te toca mirar. Jugarás en la próxima.
scenarios-dock-paused = Esperando a que siga el juego
scenarios-dock-waiting = Esperando a { $names }
scenarios-dock-waiting-many = Esperando a { $count } jugadores
scenarios-dock-tally =
    { $phase ->
        [decide]
            { $count ->
                [one] Confirmó { $count } de { $total }
               *[other] Confirmaron { $count } de { $total }
            }
        [stand]
            { $count ->
                [one] Respondió { $count } de { $total }
               *[other] Respondieron { $count } de { $total }
            }
       *[other]
            { $count ->
                [one] Ya está { $count } de { $total }
               *[other] Ya están { $count } de { $total }
            }
    }
scenarios-chat = Chat
scenarios-chat-hint = Habla en voz alta o escribe aquí

## Scenarios: for screen readers, and for a player who missed some moves

scenarios-news =
    { $phase ->
        [prologue] Empieza una historia.
        [decide] Hay un dilema nuevo en la página.
        [reveal] Se están revelando las elecciones.
        [discuss] Es hora de debatir.
        [stand] Es hora de tu respuesta final.
        [result] Ya hay resultado.
        [epilogue] El capítulo terminó.
       *[over] La partida terminó.
    }
scenarios-news-twist = Giro: { $twist }
scenarios-missed-phase =
    { $phase ->
        [decide] Salió un dilema nuevo.
        [reveal] Se revelaron las primeras opciones.
        [discuss] Empezó el debate.
        [stand] Tocó mantener o cambiar.
       *[epilogue] Terminó un capítulo.
    }
scenarios-missed-skip = Se saltó un dilema.
scenarios-missed-choice = Se eligió la { $letter }.

## Scenarios: the opening of a story

scenarios-prologue-hint = Las decisiones mueven los indicadores y guían la trama. Solo los pronósticos dan puntos.
scenarios-to-original = Volver a la historia original
scenarios-prologue-ready = Empecemos

## Scenarios: Decide, where each player picks in secret and reads the others

scenarios-decide-skipped = Ese se saltó. Aquí va otro.
scenarios-first-choice = Tu primera opción
scenarios-runner-up = Tu segunda opción
scenarios-decide-options = Opciones
scenarios-decide-first = ¿Qué harías tú?
scenarios-decide-first-hint = Toca tu primera opción. Por ahora es secreta.
scenarios-decide-runner-up = ¿Y si no?
scenarios-decide-runner-up-hint = Toca tu segunda opción.
scenarios-decide-back = Atrás
scenarios-decide-reads = ¿Qué habrán elegido?
scenarios-decide-scripted = Personajes con guion
scenarios-decide-skip = Saltar este
scenarios-decide-skip-secretly = Saltar este (nadie sabrá quién fue)
scenarios-decide-rethink = Repensar
scenarios-decide-lock-in = Confirmar
scenarios-decide-lock-in-blank = Confirmar, { $count } en blanco
scenarios-read-of = Tu pronóstico para { $name }
scenarios-read-top-value =
    { $value ->
        [candour] Ante todo, franqueza
        [care] Ante todo, empatía
        [speed] Ante todo, rapidez
        [caution] Ante todo, prudencia
        [fairness] Ante todo, justicia
       *[ambition] Ante todo, ambición
    }
scenarios-read-option = { $letter }: { $option }
scenarios-confidence =
    { $confidence ->
        [hunch] Quizá
        [likely] Probable
       *[sure] Seguro
    }
scenarios-confidence-points =
    { $confidence ->
        [hunch] +2 si aciertas, +1 si es su segunda opción; si no, 0
        [likely] +3 si aciertas, 0 si es su segunda opción; si no, −1
       *[sure] +4 si aciertas, −3 si es su segunda opción; si no, −4
    }
scenarios-reason = ¿Por qué la elegiste? (opcional)
scenarios-reason-too-long = Un motivo puede tener hasta { $count } caracteres.

## Scenarios: Reveal, which shows how each player was read and what they chose

scenarios-reveal-runner-up = 2.ª opción <b>{ $letter }</b>
scenarios-reveal-expected =
    { $you ->
        [yes] Tú esperabas
       *[no] { $name } esperaba
    }
scenarios-reveal-verdict =
    { $verdict ->
        [hit] Acierto { $points }
        [close] Casi { $points }
       *[miss] Fallo { $points }
    }
scenarios-reveal-scripted = { $names } son personajes con guion.
scenarios-mirror = El Espejo
scenarios-mirror-right = El Espejo te vio venir
scenarios-mirror-wrong = El Espejo se equivocó contigo
scenarios-mirror-guess = Un pronóstico según lo que elegiste antes
scenarios-reveal-round = Esta ronda
scenarios-surprise-title = La Sorpresa
scenarios-surprise =
    { $you ->
        [yes] Creíste que { $other } elegiría la { $letter }, y dijiste «{ $confidence }».
       *[no]
            { $otherIsYou ->
                [yes] { $name } creyó que elegirías la { $letter }, y dijo «{ $confidence }».
               *[no] { $name } creyó que { $other } elegiría la { $letter }, y dijo «{ $confidence }».
            }
    }
scenarios-reveal-hits = Aciertos: { $count } de { $total }.
scenarios-reveal-points = Tus puntos: { $points }
scenarios-reveal-ready = Vamos a debatir
scenarios-reveal-all = Mostrar todo

## Scenarios: Discuss

scenarios-discuss-who = Quién habla
scenarios-discuss-panel = El Panel opina
scenarios-discuss-speakers = Tienen la palabra
scenarios-cue-case =
    { $you ->
        [yes] Te toca: da tus razones.
       *[no] { $name }, da tus razones.
    }
scenarios-cue-runner-up =
    { $you ->
        [yes] Todos coinciden. Defiende tu segunda opción.
       *[no] Todos coinciden. { $name }, defiende tu segunda opción.
    }
scenarios-cue-another =
    { $you ->
        [yes] Todos coinciden. Defiende otra opción.
       *[no] Todos coinciden. { $name }, defiende otra opción.
    }
scenarios-panel-quote = { $name }: «{ $words }»
scenarios-panel-for = { $name } elegiría esta.
scenarios-panel-against = { $name } tiene dudas sobre tu elección.
scenarios-discuss-side =
    { $side ->
        [catch] contra la <b>{ $letter }</b>
       *[other] por la <b>{ $letter }</b>
    }
scenarios-discuss-hint = Toca cualquier otra opción para que sea tu segunda. Nadie lo ve.
scenarios-discuss-ready = Vamos a decidir
scenarios-discuss-ready-tally = Vamos a decidir · { $count } de { $total }

## Scenarios: Stand or change, where each player keeps their first choice or takes their runner-up

scenarios-stand-question = ¿Mantienes o cambias?
scenarios-stand-secret = Es secreto hasta que todos respondan.
scenarios-stand = Mantener
scenarios-change = Cambiar
scenarios-stand-no-option = No elegiste ninguna.
scenarios-stand-answer =
    { $stance ->
        [stand] Te mantienes.
       *[change] Cambias.
    }
scenarios-stand-answered = Hay respuesta de: { $names }

## Scenarios: the result of a round

scenarios-result-outcome = El desenlace
scenarios-result-yours = Tu elección.
scenarios-result-groups = La elección del grupo.
scenarios-result-decider =
    { $decider ->
        [most] Tuvo más votos finales.
        [other_options] Hubo empate, y ganó la que más personas tenían como su otra opción.
        [chair] Hubo doble empate, y decidió el voto de una persona. En cada ronda es una distinta.
       *[solo] El Panel solo aconseja.
    }
scenarios-result-movers = Quién cambió
scenarios-result-move = de <b>{ $from }</b> a <b>{ $to }</b>
scenarios-result-no-movers = Nadie cambió.
scenarios-result-final = Votos finales
scenarios-nobody = Nadie
scenarios-result-backers = { $count }: { $names }
scenarios-result-ready-last = Veamos los puntos
scenarios-result-ready = Sigamos

## Scenarios: a round on a big screen

scenarios-big-answered = Quién ha respondido
scenarios-big-surprise = La Sorpresa:
scenarios-big-speakers = Primer turno de palabra: <b>{ $names }</b>

## Scenarios: the end of a chapter or of the game

scenarios-ended-early =
    { $you ->
        [yes]
            { $count ->
                [one] La partida terminó antes porque te fuiste y hacen falta dos. Las rondas terminadas sí cuentan.
               *[other] La partida terminó antes porque { $names } se fueron y hacen falta dos. Las rondas terminadas sí cuentan.
            }
       *[no]
            { $count ->
                [one] La partida terminó antes porque { $names } se fue y hacen falta dos. Las rondas terminadas sí cuentan.
               *[other] La partida terminó antes porque { $names } se fueron y hacen falta dos. Las rondas terminadas sí cuentan.
            }
    }
scenarios-ending = El final
scenarios-endings-all-seen = Ya has visto todos los finales.
scenarios-endings-unseen =
    { $count ->
        [one] Queda { $count } final por ver
       *[other] Quedan { $count } finales por ver
    }
scenarios-next-chapter = Próximo capítulo
scenarios-sync = Sintonía
scenarios-sync-detail = Aciertos: { $count } de { $total }. El azar daría un { $chance }.
scenarios-points = Puntos
scenarios-best-reader = Mejor ojo
scenarios-points-a-read = <b>{ $points }</b> de media
scenarios-unranked = { $count }/9 pronósticos
scenarios-path = El camino recorrido
scenarios-path-round = Ronda { $round }
scenarios-path-closest = La más reñida, { $won }–{ $rival }
scenarios-path-dissent = En desacuerdo: { $names }
scenarios-again = Otra partida
scenarios-start-campaign = Iniciar Campaña
scenarios-campaign-start = Empezar
scenarios-campaign-start-together = Empezar con este grupo
scenarios-stay = Quédate: <b>{ $host }</b> puede empezar otra.
scenarios-next-preview-label = Próximos dilemas
scenarios-next-preview = Próximos
scenarios-private-page = Tu página privada
scenarios-another-game = Otro juego
scenarios-suggest-game = Sugerir un juego
scenarios-standings = Posiciones
scenarios-team-join = Unirme al equipo { $team }
scenarios-team-invite = Invitar a este grupo al equipo
scenarios-team-invited = Todos aquí tienen ya su invitación a { $team }.
scenarios-team-insight = Panorama
scenarios-home = Inicio

## Scenarios: a Campaign between sittings

scenarios-recap = La historia hasta ahora
scenarios-recap-empty = Aún no se ha decidido nada.
scenarios-recap-saved = Todo está guardado. Quien abra la próxima sesión la organiza.
scenarios-recap-open = Abrir una sesión
scenarios-recap-go-on = Seguir con la historia
scenarios-recap-waiting =
    { $count ->
        [one] Esperando a que <b>{ $names }</b> empiece
       *[other] Esperando a que <b>{ $names }</b> empiecen
    }
scenarios-recap-waiting-for-two = Esperando a <b>dos jugadores</b> para empezar

## Scenarios: how to play

scenarios-help-intro = Te enfrentas a un dilema sin respuesta correcta y pronosticas qué elegirán los demás.
scenarios-help-decide = <b>Decidir.</b> Elige en secreto una primera y una segunda opción. Luego haz tu pronóstico para tres personas como máximo: ¿cuál eligieron?
scenarios-help-reveal = <b>Revelar.</b> Mira qué eligió cada cual y quién lo vio venir.
scenarios-help-discuss = <b>Debatir.</b> Ahora casi todos los dilemas dan un giro. Coméntenlo. Si alguien te convence, marca la suya como tu segunda opción.
scenarios-help-stand = <b>Mantener o cambiar.</b> Quédate con tu primera opción o pásate a la segunda.
scenarios-help-result = <b>Resultado.</b> La opción con más votos finales es la del grupo, y descubren en qué terminó.
scenarios-help-points = Puntos
scenarios-help-only-reads = Solo los pronósticos dan puntos: no se gana ninguno por elegir, coincidir o cambiar.
scenarios-help-confidence = { $confidence }:
scenarios-help-sync = Di «Probable» si crees que acertarías más de la mitad de las veces, y «Seguro» si más de tres de cada cuatro. La cifra principal es la <b>Sintonía</b>: el porcentaje de aciertos de todo el grupo.
scenarios-help-stories = Historias y Campañas
scenarios-help-stories-text = Las decisiones del grupo mueven tres indicadores y guían la trama. Una Campaña se guarda sola. Cualquier habitual encuentra su mesa en «Tus mesas» y puede abrir la próxima sesión.
scenarios-help-alone = A solas
scenarios-help-alone-text = Adivinas qué elige un Panel de tres personajes con guion. Cada uno ordena seis valores, y solo sabes cuál pone primero. Tras cinco rondas, el Espejo empieza a adivinar tus elecciones a partir de las anteriores.

## The screen that Hearts shares with any game that someone adds

simple-players =
    { $count ->
        [one] A solas
       *[other] { $count } jugadores
    }
simple-players-range = { $fewest }–{ $most } jugadores
simple-takes =
    { $minutes ->
        [one] Cerca de { $minutes } minuto
       *[other] Unos { $minutes } minutos
    }
simple-round = Ronda { $round }
simple-round-is-over = Fin de la ronda { $round }
simple-final-scores = Resultado final
simple-goal =
    { $lowest ->
        [yes] Gana quien tenga menos puntos.
       *[no] Gana quien tenga más puntos.
    }
simple-after-rounds =
    { $count ->
        [one] Tras { $count } ronda.
       *[other] Tras { $count } rondas.
    }
simple-paused = En pausa
simple-round-over = Terminó la ronda
simple-your-turn = Tu turno
simple-their-turn = Turno de { $name }
simple-waiting-for = Esperando a { $names }
simple-waiting-for-many = Esperando a { $count } jugadores
simple-your-score = Tus puntos: { $score }
simple-tap-a-card = { $action }: toca una carta
simple-pick-more = { $action }: elige { $count }
simple-action-with = { $action }: { $details }
simple-does-not-go = Eso no va con lo que elegiste. Toca algo ya elegido para soltarlo.
simple-cannot-play = Eso no se puede jugar ahora.
simple-no-rules = Quien añadió este juego no escribió sus reglas. La pantalla te dice qué puedes hacer.
simple-off = No
simple-on = Sí
simple-rule-is = { $rule }: { $value }
simple-usual-rules = Las reglas de siempre
simple-rank-letter =
    { $rank ->
        [J] J
        [Q] Q
        [K] K
        [A] A
       *[other] { $rank }
    }
simple-rank =
    { $rank ->
        [J] jota
        [Q] reina
        [K] rey
        [A] as
       *[other] { $rank }
    }
simple-suit =
    { $suit ->
        [C] tréboles
        [D] diamantes
        [S] picas
       *[H] corazones
    }
simple-playing-card = { $rank } de { $suit }
simple-coloured-card = { $text } { $colour }

## The same, for screen readers

simple-table = La mesa
simple-middle = En el centro
simple-your-hand = Tu mano
simple-can-be-played = Se puede jugar
simple-score = Puntos: { $score }
simple-dial-previous = Anterior
simple-dial-next = Siguiente
simple-hidden-card = una carta oculta
simple-hidden-die = un dado oculto
simple-die = un dado con un { $pips }
simple-hidden-dice =
    { $count ->
        [one] { $count } dado oculto
       *[other] { $count } dados ocultos
    }
simple-hidden-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
simple-card =
    { $marked ->
        [yes] { $card }, carta destacada
       *[no] { $card }
    }
simple-card-from =
    { $marked ->
        [yes] { $card }, de { $name }, carta destacada
       *[no] { $card }, de { $name }
    }
any-game-round-begins = Empieza la ronda { $round }.
any-game-took-back =
    { $you ->
        [yes] Deshiciste una jugada.
       *[no] { $name } deshizo una jugada.
    }
any-game-ready = Vamos

## Hearts, the trick-taking game

hearts-name = Corazones
hearts-tagline = Esquiva las bazas
hearts-how-to-play =
    Los puntos son malos. Cada corazón que te llevas cuesta 1, y la reina de picas, 13. Cuando alguien llega a 100, gana quien tenga menos.
    # Primero, pasa cartas
    Elige tres cartas que prefieras no tener. Van a otra persona, y tú recibes otras tres. En algunas rondas no se pasan cartas.
    # Luego, juega las bazas
    Cada cual juega una carta, empezando por quien tenga el trébol más bajo. Sigue el palo de salida si puedes. Si no tienes, juega lo que quieras.
    La carta más alta de ese palo se lleva la baza, y quien la jugó sale en la siguiente. El as es la más alta.
    No puedes salir con corazones hasta que se haya jugado uno, ni tirar puntos en la primera baza, salvo que no tengas otra cosa.
    # Alcanza la luna
    Si te llevas todos los corazones y la reina en una ronda, no sumas nada y los demás suman 26.
hearts-goal = Cuando alguien llega a { $target }, gana quien tenga menos.
hearts-pass = Pasar
hearts-play = Jugar
hearts-passing = Pasando tres cartas
hearts-pass-to = Pasa tres cartas a { $name }
hearts-passed-to = Para { $name }
hearts-picked =
    { $you ->
        [yes] Elegiste tres cartas para pasar.
       *[no] { $name } eligió tres cartas para pasar.
    }
hearts-passed-you = { $name } te pasó { $one }, { $two } y { $three }.
hearts-played =
    { $you ->
        [yes] Jugaste { $card }.
       *[no] { $name } jugó { $card }.
    }
hearts-broken = Ya se puede salir con corazones.
hearts-took-trick =
    { $you ->
        [yes] Te llevaste la baza.
       *[no] { $name } se llevó la baza.
    }
hearts-took-points =
    { $you ->
        [yes]
            { $points ->
                [one] Te llevaste { $points } punto.
               *[other] Te llevaste { $points } puntos.
            }
       *[no]
            { $points ->
                [one] { $name } se llevó { $points } punto.
               *[other] { $name } se llevó { $points } puntos.
            }
    }
hearts-shot-moon = ¡{ $name } alcanzó la luna!
hearts-round-over = Terminó la ronda.
hearts-splash-queen = ¡La reina!
hearts-splash-moon = ¡La luna!
hearts-hint-pass = Conviene soltar picas y corazones altos.
hearts-hint-first = Se sale con el { $card }.
hearts-hint-lead = Sal con cualquier carta.
hearts-hint-no-hearts = No salgas con corazones hasta que se haya jugado uno.
hearts-hint-follow =
    { $suit ->
        [clubs] Sigue el palo: tréboles.
        [diamonds] Sigue el palo: diamantes.
        [spades] Sigue el palo: picas.
       *[hearts] Sigue el palo: corazones.
    }
hearts-hint-void =
    { $suit ->
        [clubs] No tienes tréboles: juega cualquier carta.
        [diamonds] No tienes diamantes: juega cualquier carta.
        [spades] No tienes picas: juega cualquier carta.
       *[hearts] No tienes corazones: juega cualquier carta.
    }
hearts-hint-no-points = Ni corazones ni reina de picas en la primera baza.
hearts-rule-target = Límite de puntos
hearts-rule-target-hint = La partida termina cuando alguien llega a estos puntos.
hearts-rule-passing = Pasar cartas
hearts-rule-passing-rotating = Rotando
hearts-rule-passing-rotating-hint = Cada ronda a una persona distinta, y luego una ronda sin pasar.
hearts-rule-passing-left = Izquierda
hearts-rule-passing-left-hint = Siempre a quien está a tu izquierda.
hearts-rule-passing-never = Nunca
hearts-rule-passing-never-hint = Cada cual juega la mano que le toca.
hearts-rule-moon = Alcanzar la luna
hearts-rule-moon-add = Los demás +26
hearts-rule-moon-add-hint = Si te llevas todos los corazones y la reina, los demás suman 26 puntos.
hearts-rule-moon-subtract = Tú −26
hearts-rule-moon-subtract-hint = Si te llevas todos los corazones y la reina, restas 26 puntos.
hearts-rule-jack_of_diamonds = Jota de diamantes
hearts-rule-jack_of_diamonds-hint = Si se activa, quien se la lleva resta 10 puntos.
hearts-rule-queen_breaks_hearts = La reina abre corazones
hearts-rule-queen_breaks_hearts-hint = Si se activa, se puede salir con corazones una vez jugada la reina de picas.
hearts-rule-first_trick_points = Puntos en la primera baza
hearts-rule-first_trick_points-hint = Si se activa, quien no tenga tréboles puede tirar un corazón o la reina desde el principio.

## What a team’s invitation link opens

team-link-member = Estás en el equipo { $team }
team-link-invited = Te invitan al equipo { $team }
team-link-about = Sus miembros ven cuánto aciertan al adivinar qué eligen los demás en Escenarios. Puedes ocultarte de esas cifras o salir cuando quieras.
team-link-open = Abrir el equipo
team-link-join = Unirme al equipo

## A team’s page

team-member-count =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
team-tables = Sus mesas
team-greeting = Únete a nuestro equipo, { $team }, en Parlor:
team-invite = Invitar a gente
team-invite-hint = Cualquiera con este enlace puede unirse al equipo.
team-insight = Panorama
team-insight-hint = Cuánto se conocen
team-dilemmas = Nuestros dilemas
team-dilemmas-hint = Escriban los suyos. Salen primero
team-profile = Perfil del equipo
team-profile-filled = Los escenarios se pueden adaptar a él
team-profile-empty = Sin completar, así que «Para el equipo» está bloqueado
team-members = Miembros
team-campaigns = Campañas
team-campaign-status =
    { $status ->
        [lobby] Sin empezar
        [playing] En curso
       *[finished] Terminada
    }
team-campaign-delete = Eliminar { $title }
team-rename = Renombrar el equipo
team-rename-save = Guardar
team-renew = Cambiar el enlace
team-delete = Eliminar el equipo
team-delete-hint = Si solo quieres salir, nombra antes a otra persona responsable
team-leave = Salir del equipo
team-play = Jugar a Escenarios

## A team’s page: what it asks first

team-remove-question = ¿Expulsar a { $name }?
team-remove-consequence = Deja de contar en las cifras del equipo, y el equipo recibe un enlace nuevo. También sale de toda mesa con una partida o Campaña del equipo sin terminar.
team-remove-confirm = Expulsar
team-hand-over-question = ¿Nombrar responsable a { $name }?
team-hand-over-consequence = Tú sigues siendo miembro. Solo esa persona podrá editar el perfil.
team-hand-over-confirm = Ceder el equipo
team-campaign-delete-question = ¿Eliminar { $title }?
team-campaign-delete-consequence = Termina para todos sus participantes. Las rondas terminadas sí cuentan.
team-campaign-delete-confirm = Eliminarla
team-renew-question = ¿Cambiar el enlace?
team-renew-consequence = El enlace anterior deja de funcionar. Todos los miembros se quedan.
team-renew-confirm = Cambiarlo
team-leave-question = ¿Salir de este equipo?
team-leave-consequence = Sus cifras se calcularán sin ti. Tus dilemas se quedan en el equipo, sin tu nombre, y tus borradores se eliminan.
team-leave-confirm = Salir
team-delete-question = ¿Eliminar este equipo?
team-delete-consequence = Su perfil, sus dilemas y su Panorama desaparecen para siempre. Sus Campañas siguen sin equipo.
team-delete-confirm = Eliminarlo

## A team’s page: its members

team-member-you = { $name } (tú)
team-owner = Responsable
team-hand-over = Ceder equipo
team-hand-over-to = Ceder equipo a { $name }
team-remove = Expulsar a { $name }

## The form in which a team describes itself (its profile) or one player does (a personal context), so that dilemmas can be fitted to it

team-form-title = Perfil del equipo
team-form-title-personal = Contexto personal
team-form-description = Descripción
team-form-description-hint = Quiénes son, a qué se enfrentan y en qué no coinciden.
team-form-description-hint-personal = Quién eres, a qué te enfrentas y qué te hace dudar.
team-form-setting = Ámbito
team-form-setting-name =
    { $setting ->
        [work] Trabajo
        [volunteering] Voluntariado
        [study] Estudios
        [friends] Amistades
       *[family] Familia
    }
team-form-line = Sector
team-form-line-hint = Los que encajen
team-form-line-name =
    { $line ->
        [remote] Teletrabajo
        [software] Software
        [hospitals] Hospitales
        [schools] Escuelas
        [shops] Tiendas
        [trades] Oficios
       *[charities] ONG
    }
team-form-wanted = Temas preferidos
team-form-avoided = Temas que evitar
team-form-topics-hint = Hasta { $count }
team-form-topic-name =
    { $topic ->
        [deadlines] Plazos
        [money] Dinero
        [quality] Calidad
        [conflict] Conflictos
        [credit] Mérito
        [hiring] Contratación
        [customers] Clientes
        [change] Cambios
        [secrets] Secretos
        [health] Salud
       *[loss] Duelo
    }
team-form-too-many-topics = Puedes elegir hasta { $count }.
team-form-words = Nuestras palabras
team-form-words-personal = Mis palabras
team-form-words-hint = Opcional. Las usan los escenarios de tu ámbito.
team-form-group = Tu grupo
team-form-group-example = el turno de noche
team-form-project = El proyecto actual
team-form-project-example = el nuevo menú
team-form-audience = Para quién es
team-form-audience-example = los clientes de siempre
team-form-milestone = El próximo gran día
team-form-milestone-example = la reapertura
team-form-model = Usar el modelo
team-form-model-off = No
team-form-model-on = Sí
team-form-model-off-hint =
    { $relays ->
        [yes] Si lo activas, este texto se envía a { $address }, y de ahí a { $onward } ({ $model }).
       *[no] Si lo activas, este texto se envía a { $address } ({ $model }).
    }
team-form-model-on-hint =
    { $relays ->
        [yes] Este texto se envía a { $address }, y de ahí a { $onward } ({ $model }), que escribe con él borradores para que los apruebes.
       *[no] Este texto se envía a { $address } ({ $model }), que escribe con él borradores para que los apruebes.
    }
team-form-seen-by = Los miembros ven esto. Los invitados no, pero los escenarios pueden reflejarlo.
team-form-seen-by-personal = Ningún otro jugador ve esto.
team-form-stored = Quien administra este servidor puede leer lo que se guarda.
team-form-sent = Un modelo lo recibirá, pero nunca los nombres, las elecciones ni el chat. Si cambias la descripción o los temas que evitas, se reemplazan sus borradores sin aprobar.
team-form-not-sent = Ningún modelo lo recibirá.
team-form-read-only = Solo { $name }, responsable del equipo, puede editar esto.
team-form-take-newer = Descartar la mía y ver la más reciente
team-form-replace-newer = Reemplazarla con la mía
team-form-content = «Para el equipo»
team-form-content-personal = «Para mí»
team-form-needs-text =
    { $count ->
        [one] Falta un carácter para desbloquear { $content }.
       *[other] Faltan { $count } caracteres para desbloquear { $content }.
    }
team-form-needs-both =
    { $count ->
        [one] Faltan un carácter y un ámbito para desbloquear { $content }.
       *[other] Faltan { $count } caracteres y un ámbito para desbloquear { $content }.
    }
team-form-needs-setting = Falta un ámbito para desbloquear { $content }.
team-form-unlocked = { $content } ya está disponible.
team-form-unsaved = Aún sin guardar.
team-form-saved = Guardado
team-form-save = Guardar

## A player’s private page

team-me-title = Tu página privada
team-me-context = Contexto personal
team-me-context-filled = Las partidas a solas se pueden adaptar a él
team-me-context-empty = Sin completar, así que «Para mí» está bloqueado
team-me-dilemmas = Mis dilemas
team-me-dilemmas-hint = Escribe los tuyos, para jugar a solas
team-me-rounds =
    { $count ->
        [one] Según tu única ronda de Escenarios. Solo tú ves esto.
       *[other] Según tus { $count } rondas de Escenarios. Solo tú ves esto.
    }
team-me-changes = Cambios de idea
team-me-changes-about = Cambiar no es, en sí, ni debilidad ni sabiduría.
team-me-changed = Cambiaste
team-me-mirror = El Espejo
team-me-mirror-about = Cuando juegas a solas, adivina según lo que elegiste antes.
team-me-mirror-right = Acertó
team-me-data = Mis datos
team-me-download = Descargar mis datos
team-me-erase = Eliminar mi perfil
team-me-expiry = Un perfil que solo tiene un nombre se elimina tras 90 días sin uso.
team-me-erase-question = ¿Eliminar tu perfil?
team-me-erase-consequence = Tu nombre, contexto, dilemas, motivos, chat, posiciones, reglas guardadas y partidas a solas se borran para siempre, y tus elecciones en Escenarios no vuelven a mostrarse. Las partidas de cartas quedan en el historial de los demás, sin tu nombre. También se borra a quienes añadiste a tu teléfono, salvo que ya tengan el suyo. Sales de todas las mesas y equipos. Si eres responsable de un equipo, pasa a su miembro de mayor antigüedad.
team-me-erase-confirm = Eliminar mi perfil

## The list of dilemmas that a team has written, or one player for solo games

dilemma-list-title = Nuestros dilemas
dilemma-list-title-personal = Mis dilemas
dilemma-list-about = Escriban sobre su propio mundo. Estos dilemas salen primero en las Rondas rápidas del equipo, y no le salen a ningún otro grupo.
dilemma-list-about-personal = Estos dilemas salen primero en tus Rondas rápidas a solas, y no le salen a nadie más.
dilemma-list-proposed = Borradores del modelo
dilemma-list-writing = El modelo está escribiendo más. No hace falta que esperes aquí.
dilemma-list-retry = Reintentar
dilemma-list-drafts = Mis borradores
dilemma-list-ready = Listos para jugar
dilemma-list-played = Jugados
dilemma-list-blank = Aún sin situación
dilemma-list-unsaved = Tus cambios no están guardados
dilemma-list-in-tab = Guardado solo en esta pestaña
dilemma-list-private = Solo tú lo ves
dilemma-assistant = Pedirlos a una IA
dilemma-assistant-hint = Copia las instrucciones y pega la respuesta
dilemma-assistant-locked = Necesita el perfil del equipo
dilemma-assistant-locked-personal = Necesita tu contexto personal
dilemma-files = Importar y exportar
dilemma-files-hint = Una hoja de cálculo o un paquete
dilemma-list-write = Escribir un dilema

## The sheet that shows one dilemma from the list

dilemma-opened-draft = Un borrador
dilemma-opened = Un dilema
dilemma-discard = Descartar
dilemma-withdraw = Retirar
dilemma-edit = Editar
dilemma-approve = Aprobar
dilemma-withdraw-question = ¿Retirar este dilema?
dilemma-withdraw-consequence = No saldrá en futuras partidas. Las ya empezadas o terminadas lo conservan.
dilemma-withdraw-confirm = Retirarlo
dilemma-sample-more = Ver lo que viene después
dilemma-sample-outcome = <b>Después:</b> { $outcome }

## The form for writing a dilemma

dilemma-form-title-edit = Editar el dilema
dilemma-form-title-new = Escribir un dilema
dilemma-form-situation = La situación
dilemma-form-situation-example = Hay que entregar el trabajo en una hora y encuentras un error que nadie notaría. ¿Qué haces?
dilemma-form-advice = Un buen dilema no tiene respuesta correcta: una buena persona podría elegir cualquier opción.
dilemma-form-option = Opción { $number }
dilemma-form-example-tell = Avisar ahora.
dilemma-form-example-fix = Arreglarlo por la noche sin avisar.
dilemma-form-example-hide = No decir nada.
dilemma-form-add-option = Añadir una cuarta opción
dilemma-form-remove-option = Quitar la cuarta opción
dilemma-form-author = Autoría
dilemma-form-named = Mi nombre
dilemma-form-named-hint = La tarjeta dirá que lo escribiste tú.
dilemma-form-unnamed = Sin nombre
dilemma-form-unnamed-hint = A ningún jugador se le dice quién lo escribió, ni siquiera a la persona responsable del equipo.
dilemma-form-seen-by = Solo lo ve tu equipo, y sus invitados al jugarlo.
dilemma-form-seen-by-personal = Solo tú lo ves, al jugar a solas.
dilemma-form-kept = Si sales ahora, se guarda como borrador tuyo.
dilemma-form-preview = Vista previa
dilemma-form-saving = Guardando…
dilemma-form-save = Guardar
dilemma-form-approve = Aprobar
dilemma-form-add = Añadir
dilemma-preview-title = Vista previa
dilemma-discard-question = ¿Descartar este borrador?
dilemma-discard-consequence = Se elimina para siempre.
dilemma-discard-confirm = Descartarlo

## The form for writing a dilemma: its optional parts

dilemma-form-extras = Añade más, si quieres
dilemma-form-extras-hint = Un título, un giro y el desenlace de cada opción
dilemma-form-title = Título
dilemma-form-twist = Giro
dilemma-form-twist-example = Un dato nuevo, que aparece cuando todos han elegido
dilemma-form-favours = Favorece a
dilemma-form-favours-none = Ninguna en especial
dilemma-form-case = A favor de la { $number }
dilemma-form-case-example = Su mejor argumento
dilemma-form-catch = En contra de la { $number }
dilemma-form-catch-example = Lo que cuesta
dilemma-form-outcome = Desenlace { $number }
dilemma-form-outcome-example = En qué termina
dilemma-form-value = Valor { $number }
dilemma-form-value-none = Ninguno
dilemma-form-value-hint = El valor es lo que una opción pone por delante. No se muestra al jugar, y cuenta para el Panorama.

## The sheet for having an AI chatbot write dilemmas

dilemma-assistant-warning = Las instrucciones incluyen el perfil de tu equipo. Lo recibirá el asistente en el que las pegues.
dilemma-assistant-warning-personal = Las instrucciones incluyen tu contexto personal. Lo recibirá el asistente en el que las pegues.
dilemma-assistant-prompt = Instrucciones
dilemma-assistant-copy = Copiar instrucciones
dilemma-assistant-copied = Copiadas
dilemma-assistant-cannot-copy = Este navegador no puede copiar por ti. Las instrucciones están seleccionadas, listas para copiar.
dilemma-assistant-reply = Pega la respuesta
dilemma-assistant-reply-hint = Entera, tal como llegó
dilemma-assistant-add = Revisar y añadir

## The sheet for importing and exporting dilemmas

dilemma-files-about = Pon un dilema en cada fila de una hoja de cálculo, bajo los encabezados <b>situation</b>, <b>option 1</b>, <b>option 2</b> y <b>option 3</b>, en inglés. Guárdala como CSV. También sirve un paquete.
dilemma-files-import = Importar archivo
dilemma-files-importing = Importando…
dilemma-files-csv = Exportar como CSV
dilemma-files-csv-hint = Trae todos los encabezados y sirve de plantilla
dilemma-files-pack = Exportar como paquete
dilemma-files-note = La exportación no incluye borradores ni nombres de autores.

## What came of importing a file, or of pasting a chatbot’s reply

dilemma-import-added =
    { $count ->
        [one] Se añadió { $count } dilema.
       *[other] Se añadieron { $count } dilemas.
    }
dilemma-import-known =
    { $count ->
        [one] { $count } ya estaba aquí.
       *[other] { $count } ya estaban aquí.
    }
dilemma-import-faults = Omitidos
dilemma-import-place =
    { $unit ->
        [row] Fila { $number }
        [line] Línea { $number }
       *[scenario] Dilema { $number }
    }
dilemma-import-more = Y { $count } más.
dilemma-import-advice = Corrige los errores e inténtalo de nuevo. Nada se añade dos veces.

## Insight: a team’s figures from Scenarios

insight-title = Panorama
insight-caveat = Es para conversar, no para evaluar.
insight-present = Presentar o imprimir
insight-present-hint = Una página, para pantalla compartida o papel
insight-download = Descargar como CSV
insight-no-summary = Para un resumen hacen falta 5 rondas y 20 pronósticos.
insight-period = Periodo
insight-period-days = { $count } días
insight-period-all = Siempre
insight-mode = Modo
insight-mode-all = Todos
insight-mode-quick = Rápida
insight-mode-story = Historia
insight-mode-campaign = Campaña
insight-rounds =
    { $count ->
        [one] { $count } ronda con al menos dos miembros. Los invitados no cuentan.
       *[other] { $count } rondas con al menos dos miembros. Los invitados no cuentan.
    }
insight-me = Yo en esta página
insight-me-counted = Incluirme
insight-me-counted-hint = Todos los miembros ven las mismas cifras, también la persona responsable del equipo.
insight-me-hidden = Ocultarme
insight-me-hidden-hint = Todas las cifras se calculan sin ti.

## Insight: the summary

insight-summary = En resumen
insight-discuss = Para conversar
insight-summary-beats-luck = Adivinaron qué elegían los demás el { $share } de las veces, claramente más que el { $chance } que daría el azar.
insight-summary-like-luck = Adivinaron qué elegían los demás el { $share } de las veces, lo que no supera claramente el { $chance } que daría el azar.
insight-summary-alike = Comparando de dos en dos, eligieron lo mismo el { $first } de las veces al principio, y el { $last } después de hablar.
insight-summary-value =
    { $value ->
        [candour] Lo que más los mueve es la franqueza: la eligieron el { $share } de las veces que era una opción.
        [care] Lo que más los mueve es la empatía: la eligieron el { $share } de las veces que era una opción.
        [speed] Lo que más los mueve es la rapidez: la eligieron el { $share } de las veces que era una opción.
        [caution] Lo que más los mueve es la prudencia: la eligieron el { $share } de las veces que era una opción.
        [fairness] Lo que más los mueve es la justicia: la eligieron el { $share } de las veces que era una opción.
       *[ambition] Lo que más los mueve es la ambición: la eligieron el { $share } de las veces que era una opción.
    }
insight-summary-no-value = Ningún valor destaca en lo que eligen.
insight-question-round = Terminaron muy en desacuerdo en «{ $title }». ¿Cuándo les ha pasado algo así de verdad?
insight-question-value =
    { $value ->
        [candour] ¿Cuándo pagaron un precio por anteponer la franqueza?
        [care] ¿Cuándo pagaron un precio por anteponer la empatía?
        [speed] ¿Cuándo pagaron un precio por anteponer la rapidez?
        [caution] ¿Cuándo pagaron un precio por anteponer la prudencia?
        [fairness] ¿Cuándo pagaron un precio por anteponer la justicia?
       *[ambition] ¿Cuándo pagaron un precio por anteponer la ambición?
    }
insight-question-surprise = ¿Quién los sorprendió más con su elección, y qué habían supuesto?

## Insight: the panels of figures

insight-count =
    { $unit ->
        [read]
            { $count ->
                [one] { $count } pronóstico
               *[other] { $count } pronósticos
            }
        [round]
            { $count ->
                [one] { $count } ronda
               *[other] { $count } rondas
            }
        [decision]
            { $count ->
                [one] { $count } decisión
               *[other] { $count } decisiones
            }
        [change]
            { $count ->
                [one] { $count } cambio
               *[other] { $count } cambios
            }
       *[offer]
            { $count ->
                [one] { $count } ocasión
               *[other] { $count } ocasiones
            }
    }
insight-too-few = Aún faltan rondas
insight-sync = Sintonía
insight-sync-about = Cuántas veces supieron qué elegirían los demás.
insight-sync-team = Tu equipo
insight-chance = Por azar
insight-projection = Si cada cual supusiera que los demás eligen igual
insight-alignment = Coincidencia
insight-alignment-about = Cuántas veces dos de ustedes eligieron lo mismo. Más no es mejor: un equipo que discrepa y lo sabe tiene poca coincidencia y mucha Sintonía.
insight-alignment-first = Al inicio
insight-alignment-final = Al final
insight-changes = Cambios de idea
insight-changes-about = Cambiar no es, en sí, ni debilidad ni sabiduría.
insight-changed = Cambiaron
insight-changed-to-many = De esas veces, a una opción más votada
insight-blind-spots = Puntos ciegos
insight-blind-spots-about = Cuando alguien espera un acuerdo que no existe, más veces de lo que explica el azar. El caso más claro va primero.
insight-blind-spot = { $reader } esperaba coincidir con { $subject } en { $expected } de las { $count } veces que discreparon.
insight-no-blind-spot =
    { $count ->
        [one] No destaca ninguno en { $count } pronóstico.
       *[other] No destaca ninguno en { $count } pronósticos.
    }
insight-trends = Evolución
insight-trends-about = En bloques de { $count } rondas, del más antiguo al más reciente.
insight-trend-first = Coincidencia al inicio
insight-trend-final = Coincidencia al final
insight-trend-unit =
    { $unit ->
        [read] Se cuentan pronósticos
        [round] Se cuentan rondas
       *[decision] Se cuentan decisiones
    }
insight-divisive = Dan para conversar
insight-divisive-about = Las rondas en las que terminaron más en desacuerdo.
insight-divisive-none = Hasta ahora han coincidido en todas las rondas.
insight-pairs = Quién conoce a quién
insight-pairs-about = El porcentaje de pronósticos que acertaron la primera opción.
insight-pairs-absent = No estás en ninguna de estas rondas. En una pantalla más ancha se ve la tabla de todos.
insight-pairs-by-you = Tú adivinas
insight-pairs-of-you = Te adivinan
insight-pairs-caption = Cada fila adivina qué elige cada columna. Un guion indica que aún faltan rondas.
insight-pairs-count = de { $count }
insight-values = Valores
insight-values-about = Cuántas veces se eligió primero cada uno cuando era una opción.
insight-value-name =
    { $value ->
        [candour] Franqueza
        [care] Empatía
        [speed] Rapidez
        [caution] Prudencia
        [fairness] Justicia
       *[ambition] Ambición
    }
insight-calibration = Tu calibración
insight-calibration-about = Cuánto aciertas con cada grado de confianza. Solo tú ves esto.
insight-calibration-level =
    { $confidence ->
        [hunch] Quizá: ideal con menos del 50 %
        [likely] Probable: ideal del 50 al 75 %
       *[sure] Seguro: ideal con más del 75 %
    }

## Insight: one past round

insight-round = Una ronda
insight-round-first =
    { $count ->
        [0] <b>Al inicio:</b> nadie
       *[other] <b>Al inicio:</b> { $names }
    }
insight-round-final =
    { $count ->
        [0] <b>Al final:</b> nadie
       *[other] <b>Al final:</b> { $names }
    }

## Insight on one page, for a shared screen or paper

insight-sheet-days =
    { $mode ->
        [quick] Los últimos { $count } días (Rondas rápidas)
        [story] Los últimos { $count } días (Historias)
        [campaign] Los últimos { $count } días (Campañas)
       *[all] Los últimos { $count } días
    }
insight-sheet-all-time =
    { $mode ->
        [quick] Desde el principio (Rondas rápidas)
        [story] Desde el principio (Historias)
        [campaign] Desde el principio (Campañas)
       *[all] Desde el principio
    }
insight-sheet-covers =
    { $count ->
        [one] { $period }, hasta el { $today }: { $count } ronda.
       *[other] { $period }, hasta el { $today }: { $count } rondas.
    }
insight-sheet-print = Imprimir
insight-sheet-close = Cerrar
insight-sheet-figures = Cifras
insight-sheet-right = Acertaron
insight-sheet-changed = Cambiaron de idea
insight-sheet-no-blind-spot = Ninguno se distingue del azar.

## Why a language model, which can draft dilemmas, has written nothing

model-trouble =
    { $kind ->
        [Unreachable] No se pudo conectar con el modelo.
        [Silent] El modelo no respondió a tiempo.
        [KeyRefused] El servidor del modelo rechazó la clave de Parlor.
        [Busy] El servidor del modelo está saturado.
       *[Failed] El servidor del modelo dio un error.
        [CutOff] La respuesta del modelo se cortó.
        [Malformed] La respuesta del modelo estaba vacía o no tenía el formato pedido.
        [Rejected] Lo que escribió el modelo no pasó las comprobaciones.
        [HourlyLimit] Este perfil ya usó sus 60 solicitudes de esta hora.
        [OverBudget] Este Parlor ya usó todas sus solicitudes al modelo de hoy.
        [NoOutline] Todos los esquemas tratan algún tema que este perfil evita.
        [NoRoom] No hay espacio para otro borrador.
        [Crowded] Hay demasiada gente esperando al modelo.
        [ContextChanged] El perfil o el modelo cambió mientras escribía.
        [NotStored] No se pudo guardar lo que escribió el modelo.
    }

## Refusals: why the server has not done something


## Refusals in any game or table

refusal-unknown-rules = Estas reglas no están en el catálogo.
refusal-bad-settings = Esas reglas de la casa no son válidas.
refusal-unknown-game = Ese juego no existe.
refusal-cannot-take-back-no-move = No tienes ninguna jugada que deshacer.
refusal-bad-action = Esa jugada no existe aquí.
refusal-match-over = Esta partida ya terminó.
refusal-not-playing = No juegas en esta partida.
refusal-not-your-turn = No es tu turno.
refusal-card-not-held = Esa carta no está en tu mano.
refusal-no-teams = Este juego no se juega por equipos.
refusal-match-under-way = Hay una partida en curso. Podrás tomar asiento cuando termine.
refusal-no-take-backs = En este juego no se deshacen jugadas.
refusal-cannot-take-back-draw = Ya es tarde para deshacer: alguien vio una carta del mazo.
refusal-cannot-take-back-round = Ya es tarde para deshacer: la ronda terminó.
refusal-one-team = Todos están en el mismo equipo. Hacen falta al menos dos.
refusal-table-full = Todos los asientos de esta mesa están ocupados.
refusal-cannot-take-back-final = Ya es tarde para deshacer eso.
refusal-cannot-take-back-departure = Ya es tarde para deshacer: alguien dejó la partida.
refusal-too-few-players =
    { $fewest ->
        [one] Este juego necesita al menos { $fewest } jugador.
       *[other] Este juego necesita al menos { $fewest } jugadores.
    }
refusal-too-many-players =
    { $most ->
        [one] Este juego admite como máximo { $most } jugador.
       *[other] Este juego admite como máximo { $most } jugadores.
    }
refusal-not-offered-action = Ahora no puedes hacer eso.

## Refusals in Conversation

refusal-not-now = Ahora no se puede hacer eso.
refusal-bad-gap = Solo Aclarar va entre dos cartas, y debe enlazar con ambas.
refusal-pick-first = Primero elige una carta de tu mazo.
refusal-not-in-deck = Esa carta no está en tu mazo.
refusal-not-offered = Esa carta no se puede elegir.
refusal-not-ordinary = Reemplaza una de tus diez cartas normales. La Fatiga no se puede cambiar.
refusal-same-card = Elige una carta distinta para reemplazarla.
refusal-no-such-deck = No tienes ese mazo para elegir.
refusal-already-chosen = Ya elegiste.
refusal-no-road = No hay ningún camino abierto de aquí hasta allí.
refusal-no-way-home = No te quedarían días suficientes para volver a casa.
refusal-not-here = Aquí no hay nadie con ese nombre.
refusal-already-talked = Ya hablaron en este viaje. Vuelve en el próximo.
refusal-estranged = No volverá a hablar contigo.
refusal-no-inn = Aquí no hay posada.
refusal-not-tired = No tienes Fatiga que quitarte durmiendo.
refusal-already-rested = Ya dormiste en esta posada en este viaje.
refusal-not-home = Los viajes terminan en casa.

## Refusals in Level 10

refusal-draw-first = Primero roba una carta.
refusal-already-drawn = Ya robaste. Descarta una carta para terminar tu turno.
refusal-empty-pile = La pila de descarte está vacía.
refusal-skip-on-top = Un salto no se puede tomar. Roba del mazo.
refusal-already-laid-down = Ya bajaste tu nivel en esta ronda.
refusal-not-laid-down = Baja tu nivel antes de añadir cartas.
refusal-must-discard = Guarda una carta: en esta mesa se cierra descartando.
refusal-no-such-group = Ese grupo no está en la mesa.
refusal-no-cards = Primero elige las cartas.
refusal-skip-in-group = Un salto no puede ir en un grupo.
refusal-all-wild = Un grupo necesita al menos una carta de número.
refusal-undeclared = Di qué representan estos comodines: un número, un color o un tramo.
refusal-not-a-set = En un grupo de iguales, todas las cartas llevan el mismo número.
refusal-not-one-color = Estas cartas deben ser todas del mismo color.
refusal-not-even = Estas cartas deben ser todas pares.
refusal-not-odd = Estas cartas deben ser todas impares.
refusal-not-a-run-repeat = En una escalera no se repiten números.
refusal-not-a-run-gap = Una escalera no puede tener huecos.
refusal-bad-range = Una escalera debe quedar entre el 1 y el 12, y abarcar todas sus cartas de número.
refusal-does-not-fit-color = Ese grupo solo admite su color y comodines.
refusal-does-not-fit-even = Ese grupo solo admite pares y comodines.
refusal-does-not-fit-odd = Ese grupo solo admite impares y comodines.
refusal-does-not-fit-color-run = Esa escalera solo sigue con el número contiguo de su color.
refusal-does-not-fit-complete = Esa escalera está completa.
refusal-swaps-off = En esta mesa, un comodín se queda donde se puso.
refusal-no-wild-to-swap = Ningún comodín de ese grupo representa esta carta.
refusal-target-needed = Elige a quién saltar.
refusal-bad-target = Ahora no puedes saltar a esa persona.
refusal-group-too-small-set = Para formar { $size } iguales hacen falta al menos { $size } cartas.
refusal-group-too-small-parity = Ese grupo lleva al menos { $size } cartas.
refusal-group-too-small-run = Para una escalera de { $size } hacen falta al menos { $size } cartas.
refusal-group-too-small-color = Para formar { $size } de un color hacen falta al menos { $size } cartas.
refusal-wrong-groups = Los grupos del nivel { $level } se bajan todos a la vez.
refusal-does-not-fit-one-end = Esa escalera sigue con un { $next }.
refusal-does-not-fit-set = Ese grupo solo admite el { $number } y comodines.
refusal-does-not-fit-run = Esa escalera sigue con un { $below } o un { $above }.

## Refusals in any game or table

refusal-round-over = Esta ronda ya terminó.
refusal-round-not-over = La ronda aún no ha terminado.
refusal-already-ready = Ya dijiste que podemos seguir.

## Refusals in Scenarios

refusal-too-many-topics = Puedes elegir hasta 5 temas preferidos y 5 que evitar.
refusal-topics-overlap = No se puede preferir y evitar un mismo tema.
refusal-text-overloaded-description = La descripción tiene un carácter con demasiados acentos.
refusal-context-too-long-description = La descripción tiene { $length } caracteres, y el límite es { $most }.
refusal-text-overloaded-word = Una de tus palabras tiene un carácter con demasiados acentos.
refusal-context-too-long-word = Una de tus palabras tiene { $length } caracteres, y el límite es { $most }.
refusal-unknown-title = Ese título no está disponible. Elige otro.
refusal-too-little-content-titles = Todos los títulos tocan algún tema que evitas.
refusal-too-little-content-scenarios =
    { $left ->
        [one] Sin los temas que evitas ni los dilemas tachados, solo queda { $left } escenario. Elige una partida más corta.
       *[other] Sin los temas que evitas ni los dilemas tachados, solo quedan { $left } escenarios. Elige una partida más corta.
    }
refusal-wrong-phase = No es el momento para eso.
refusal-in-recess = La sesión no ha empezado.
refusal-not-in-round = En esta ronda te toca mirar. Podrás jugar en la próxima.
refusal-no-such-option = Esa opción no existe.
refusal-no-first-choice = Antes elige tu primera opción.
refusal-same-option = Tu segunda opción debe ser distinta de la primera.
refusal-no-runner-up = No has elegido una segunda opción.
refusal-reason-too-long = Un motivo puede tener hasta 140 caracteres.
refusal-not-assigned = En esta ronda no te toca adivinar qué elige esa persona.
refusal-already-answered = Ya respondiste.
refusal-no-skip = Puedes saltar una vez por Ronda rápida, si queda algún escenario de reserva.
refusal-not-retold-original = Esta es la versión original.
refusal-not-away = No figuras como ausente.
refusal-not-host = Solo quien organiza puede hacer eso.
refusal-paused = El juego está en pausa.
refusal-not-paused = El juego no está en pausa.
refusal-no-timer = Esta fase no tiene reloj.
refusal-too-few-players-to-go-on = Hacen falta dos jugadores para seguir.
refusal-not-a-campaign = Solo las Campañas tienen sesiones.

## Refusals in Uno

refusal-no-match = Esa carta no coincide en color, número ni símbolo.
refusal-holding-color = No puedes jugar ese comodín si tienes una carta del color en juego.
refusal-cannot-stack = Esa carta no se acumula sobre este castigo.
refusal-only-drawn-card = Después de robar, solo puedes jugar la carta que robaste.
refusal-color-needed = Elige un color para tu comodín.
refusal-bad-color-other-side = Ese color no está en este lado de las cartas.
refusal-bad-color-not-a-wild = Solo se elige color con un comodín.
refusal-target-needed-swap = Elige con quién cambiar tu mano.
refusal-bad-target-swap = No puedes cambiar con esa persona.
refusal-jump-in-off = En esta mesa no vale colarse.
refusal-jump-too-late = Ya es tarde para colarse.
refusal-not-identical = Para colarte necesitas una carta idéntica a la recién jugada.
refusal-choose-color = Primero elige un color.
refusal-nothing-to-choose = El color ya está elegido.
refusal-penalty-pending = Primero responde al castigo.
refusal-no-penalty = No hay ningún castigo pendiente.
refusal-cannot-challenge = No hay nada que puedas desafiar.
refusal-already-drawn-play-or-pass = Ya robaste. Juega esa carta o pasa.
refusal-empty-pile-deck = No quedan cartas para robar.
refusal-draw-first-or-play = Juega una carta o roba una.
refusal-must-play = Tienes jugada, así que debes jugar.
refusal-too-many-cards = Di UNO cuando tengas una o dos cartas.
refusal-already-called = Ya dijiste UNO.
refusal-catch-locked = Fue una falsa alarma. Espera tres segundos para volver a intentarlo.
refusal-cannot-take-back-flip = Ya es tarde para deshacer: las cartas se dieron la vuelta.
refusal-cannot-take-back-swap = Ya es tarde para deshacer: se cambiaron las manos.
refusal-cannot-take-back-challenge = Ya es tarde para deshacer: un desafío mostró una mano.

## Refusals in any game or table

refusal-not-invited = Este Parlor es por invitación. Pide un enlace de bienvenida a quien lo administra, o entra antes en la mesa de alguien que conozcas.
refusal-not-operator = Esta página es para quien administra este Parlor. En su computadora, vuelve a iniciar Parlor o ejecuta `parlor operator-link`.
refusal-not-owner = Solo la persona responsable del equipo puede hacer eso.
refusal-unknown-invitation = Esta invitación no funciona. Pide un enlace nuevo.
refusal-name-empty = Escribe un nombre, para que los demás sepan quién eres.
refusal-name-too-long = Un nombre puede tener hasta 24 caracteres.
refusal-name-too-long-team = El nombre de un equipo puede tener hasta 40 caracteres.
refusal-name-too-long-title = Ese nombre puede tener hasta 40 caracteres.
refusal-name-empty-title = Escribe un nombre.
refusal-name-unprintable = Un nombre no puede tener saltos de línea ni caracteres de control.
refusal-no-profile = Primero elige un nombre.
refusal-bad-origin = Se rechazan las solicitudes de otros sitios. Si esta es la página de Parlor, su proxy oculta su dirección: avisa a quien lo administra.
refusal-not-found = No hay nada en esta dirección.
refusal-text-overloaded = Uno de esos caracteres tiene demasiados acentos.
refusal-too-large-request = Una solicitud puede ocupar hasta 64 KiB.
refusal-too-large-message = Un mensaje puede ocupar hasta 16 KiB.
refusal-head-too-large = La dirección y los encabezados de una solicitud pueden ocupar hasta 16 KiB.
refusal-too-slow = El cuerpo de una solicitud debe llegar en 10 segundos como máximo.
refusal-unavailable = El servidor no pudo guardar o cargar eso. Inténtalo de nuevo.
refusal-unavailable-moved = Esta mesa se está mudando a otro servidor. Inténtalo de nuevo en un momento.
refusal-database-away = El servidor no conecta con su base de datos. Espera un poco: todas las jugadas que viste están guardadas.
refusal-disk-full = El disco del servidor está lleno, así que eso no se guardó. Se podrá seguir jugando cuando haya espacio.
refusal-table-stopped = Un error de Parlor detuvo esta mesa. Todas las jugadas que viste están guardadas.
refusal-unknown-table = Ninguna mesa tiene ese código. Quizá ya no exista o tenga uno nuevo.
refusal-unknown-table-tv = Ninguna mesa tiene ese enlace de TV. Revísalo o pide uno nuevo.
refusal-not-let-in = Alguien que juegue en esta mesa tiene que dejarte entrar.
refusal-table-locked = Quien organiza cerró esta mesa.
refusal-not-seated = No tienes asiento en esta mesa.
refusal-too-many-tabs = Tienes esta mesa abierta 8 veces, que es el límite. Cierra una.
refusal-too-many-spectators = Hay 50 personas mirando, que es el límite.
refusal-not-starter = Solo quien inició esta Campaña puede hacer eso.
refusal-not-starter-left-team = Esta Campaña es de su equipo, y tú ya no estás en él.
refusal-no-bots = Este juego se juega sin bots.
refusal-not-started = La partida aún no ha empezado.
refusal-already-started = Eso no se puede hacer con la partida empezada.
refusal-no-such-seat = Esa persona no está en la mesa.
refusal-player-present-remove = Durante una partida solo puedes expulsar a quien esté ausente.
refusal-seat-needed = El equipo de ese bot lo necesita hasta el final de la partida.
refusal-not-personal = Solo se puede reiniciar una historia propia.
refusal-bad-settings-other-kind = Esa forma de jugar necesita su propia mesa.
refusal-stale = Ya jugaste.
refusal-moved-on = El juego ya había avanzado, así que ese toque no contó.
refusal-table-closed = La persona responsable eliminó esta mesa.
refusal-table-closed-by-operator = Quien administra este servidor clausuró la mesa.
refusal-table-closed-deleted = Esta Campaña se eliminó.
refusal-table-closed-deserted = Todos dejaron esta mesa.
refusal-removed = Te expulsaron de esta mesa.
refusal-removed-earlier = Te expulsaron de esta mesa. Solo quien la organiza puede readmitirte.
refusal-removed-from-team = Te expulsaron del equipo al que pertenece esta partida.
refusal-too-many-moves = Llevas miles de jugadas en esta partida, que es el límite. Solo puedes hacer las que la hagan avanzar.
refusal-left = Dejaste esta mesa.
refusal-signed-out = Se cerró la sesión en este dispositivo.
refusal-code-replaced = Esta mesa tiene un código nuevo. Pídeselo a quien organiza.

## Refusals in Scenarios

refusal-newer-version = Se guardó una versión más reciente desde que abriste esto, así que la tuya no se guardó.
refusal-model-changed = El modelo cambió de dirección desde que abriste esto. Vuelve a cargar la página para verla, y luego guarda.
refusal-context-locked = Ese contenido está bloqueado hasta que su perfil tenga un ámbito y una descripción de 80 caracteres.
refusal-bad-scenario-same-text = Se dice lo mismo en { $field } y en una opción anterior.
refusal-bad-scenario-same-value = En { $field } se repite el valor de una opción anterior.
refusal-bad-scenario-favours = El giro favorece a una opción que no existe.
refusal-bad-scenario-options = Necesita 3 o 4 opciones, y tiene { $count }.
refusal-bad-scenario-empty = Falta escribir algo en { $field }.
refusal-text-overloaded-scenario = En { $field } hay un carácter con demasiados acentos.
refusal-bad-scenario-too-long = Hay { $length } caracteres en { $field }, y el límite es { $most }.
refusal-bad-file-encoding = Este archivo no es texto UTF-8. En la hoja de cálculo, vuelve a guardarlo como «CSV UTF-8».
refusal-bad-file-workbook = Este archivo tiene el formato propio de una hoja de cálculo. Guárdalo como «CSV UTF-8» e importa ese.
refusal-bad-file-length = Este archivo tiene muchos más de los 500 escenarios que se pueden guardar.
refusal-bad-scenario-avoided = Trata un tema que tu perfil evita.
refusal-bad-file-pack = El paquete tiene un error: { $cause }.
refusal-too-many-scenarios = Aquí hay 500 escenarios guardados, contando borradores, que es el límite. Retira uno primero.
refusal-unknown-scenario = Ese escenario ya no está aquí.
refusal-newer-version-scenario = Ese escenario ya se añadió y dejó de ser un borrador.
refusal-not-author = Ese escenario es de otra persona, y solo ella puede cambiarlo.
refusal-bad-file-reply = Ahí no se encontró ningún dilema. Pega la respuesta completa del asistente, con su JSON.
refusal-bad-scenario-broken = Está cortado o no es JSON válido. Pide al asistente que lo envíe de nuevo.
refusal-bad-scenario-form = No tiene el formato que se pidió: { $cause }.
refusal-bad-file-headings = Ninguna fila tiene los encabezados «situation», «option 1», «option 2» y «option 3». Ponlos encima del primer dilema.
refusal-bad-scenario-cells = Tiene texto sin encabezado. Un texto con comas debe ir entre comillas.
refusal-bad-file-twice = Hay dos columnas con el encabezado «{ $heading }». Deja solo una.
refusal-bad-scenario-value = El valor debe ser candour, care, speed, caution, fairness o ambition, en inglés.
refusal-team-required = Estás en varios equipos. Indica para cuál es esta partida.
refusal-bad-settings-context = «Para el equipo» se juega en grupo, y «Para mí», a solas.
refusal-not-retold = Ese título aún no se ha reescrito.
refusal-unknown-match-scenarios = Esa no es una partida de Escenarios que hayas terminado.
refusal-too-large-file = Un archivo puede ocupar hasta 6 MB.
refusal-no-model = Este perfil no tiene ningún modelo activado.
refusal-bad-model-url = La dirección del modelo debe empezar por http:// o https://.
refusal-bad-model-login = Los jugadores ven la dirección del modelo, así que no puede llevar credenciales ni parámetros. Indica la clave aparte.
refusal-bad-model-name = El modelo necesita su nombre, de hasta 200 caracteres.
refusal-bad-model-key = Eso no es una clave. Cópiala de nuevo, sin nada alrededor.
refusal-bad-model-flags = Este modelo se configuró con --model-url al iniciar Parlor. Cámbialo allí.
refusal-no-model-server = No hay ningún modelo conectado.

## Refusals in any game or table

refusal-unknown-match = Esa no es una partida que hayas terminado.
refusal-no-replay = Solo las partidas de cartas tienen repetición.
refusal-bad-push-endpoint = Las notificaciones solo van a los servicios propios de los navegadores, o a los servidores que indique quien administra.
refusal-bad-push-keys = No se pueden leer las claves de esa suscripción.
refusal-no-such-member = Esa persona no está en el equipo.
refusal-owner-stays = Cede el equipo antes de salir, o elimínalo.
refusal-team-full = Este equipo tiene 200 miembros, que es el límite.
refusal-too-many-teams = Estás en 20 equipos, que es el límite.
refusal-unknown-person-companion = No añadiste tú a esa persona, o ya tiene su propio teléfono.
refusal-unknown-device = No tienes ese dispositivo.
refusal-unknown-transfer = Este enlace ya no funciona. Crea otro en tu otro dispositivo, o pídeselo a quien te lo envió.
refusal-transfer-used = Este enlace ya se usó, y sirve una sola vez. Crea otro en tu otro dispositivo.
refusal-transfer-expired = Este enlace caducó. Crea otro en tu otro dispositivo.
refusal-rate-limited-shared = Es demasiado a la vez. Espera un minuto. Todos comparten ese límite hasta que quien administra este Parlor indique su proxy.
refusal-wrong-key-form = Esa clave no está completa. Debe tener 20 letras y números, en cinco grupos de cuatro.
refusal-wrong-key = Aquí nadie tiene esa clave. Revísala, o usa la más reciente si creaste otra.
refusal-unknown-invitation-welcome = Este enlace de bienvenida caducó o se anuló. Pide otro a quien administra este Parlor.
refusal-not-operator-link = Este enlace ya se usó o tiene más de una hora. Para obtener otro, vuelve a iniciar Parlor o ejecuta `parlor operator-link`.
refusal-not-found-sharing = La opción de compartir solo sirve en un servidor único y sin dirección pública.
refusal-unknown-person = Aquí nadie tiene ese perfil.
refusal-push-off = Quien administra este Parlor no ha activado las notificaciones.
refusal-too-many-rule-sets = Has guardado 50 conjuntos de reglas, que es el límite. Elimina uno primero.
refusal-not-seated-regular = Solo los habituales de esta mesa pueden ver eso.
refusal-not-found-night = Esta mesa no tiene noche de juegos programada.
refusal-server-full-tables = Este servidor está lleno: su límite de mesas es { $limit }. Inténtalo de nuevo en unos minutos.
refusal-server-full-connections = Este servidor está lleno: su límite de conexiones es { $limit }. Inténtalo de nuevo en unos minutos.
refusal-rate-limited-matches = Empezaste demasiadas partidas. El límite es 60 por hora.
refusal-rate-limited-messages = Demasiado rápido. El límite es 20 mensajes por segundo.
refusal-rate-limited-codes = Demasiados códigos desconocidos. El límite es 30 por minuto.
refusal-rate-limited-keys = Demasiadas claves incorrectas. El límite es 10 por minuto.
refusal-rate-limited-creations = Demasiados nombres y mesas nuevos. El límite es 900 por minuto.
refusal-table-full-chosen = Ya diste todos los asientos. Primero pon a alguien en «Solo mirar».
refusal-not-a-bot = Ahí se sienta una persona.
refusal-bad-team-count = Este juego no admite ese número de equipos.
refusal-no-such-team = Ese equipo no existe en esta mesa.
refusal-already-seated = Ya tienes asiento en esta mesa.
refusal-player-present-claim = Alguien está usando ese asiento.
refusal-nobody-to-ask = No hay otra persona en esta mesa, así que nadie puede confirmar que eres tú.
refusal-claim-refused = Alguien de la mesa dijo que no.
refusal-rate-limited-claims = En los últimos 5 minutos pidieron asiento 8 personas, que es el límite.
refusal-no-such-claim = Esa solicitud caducó.
refusal-too-many-companions = Has añadido a 20 personas a tu teléfono, que es el límite. Borra a una primero.
refusal-player-present-share = Esa persona está aquí con otro teléfono.
refusal-not-on-your-phone = Esa persona no juega en tu teléfono.
refusal-already-started-share = Esa persona está en esta partida, así que hay que esperar a que termine.
refusal-code-replaced-tv = El enlace de esta TV se anuló. Pide uno nuevo a quien organiza.
refusal-table-full-regulars = Esta mesa tiene 40 habituales, que es el límite. Su responsable puede hacer espacio.
refusal-turned-away = Alguien de la mesa dijo que no. Pregunta a quien te invitó.
refusal-rate-limited-newcomers = Hay 40 personas pidiendo entrar, que es el límite. Inténtalo de nuevo en unos minutos.
refusal-no-own-phone = Para ser responsable de una mesa hace falta un teléfono propio.
refusal-too-many-tables = Eres habitual de 200 mesas, que es el límite. Deja o elimina una primero.
refusal-too-many-campaigns = Estás en 30 Campañas, que es el límite. Deja o elimina una primero.
refusal-removed-for-evening = Quien organiza te dejó fuera por hoy. Conservas tu lugar y tus resultados.
refusal-owner-stays-table = No puedes dejarte fuera a ti ni dejar fuera a la persona responsable de la mesa.
refusal-not-owner-table = Solo la persona responsable de la mesa puede hacer eso.
refusal-not-a-campaign-not-under-way = Solo una Campaña en curso tiene sesiones.
refusal-sitting-open = Ya hay una sesión abierta, y quien la organiza está aquí.
refusal-no-hints = Este juego no tiene pistas.
refusal-hints-off = Quien organiza no ha permitido las pistas.
refusal-already-hinted = Ya recibiste una pista para esta jugada.
refusal-unavailable-hint = Ahora no hay ninguna pista.
refusal-nobody-holds = Primero indica quién tiene este teléfono.
refusal-not-awaited = Nadie está esperando a esa persona.
refusal-nudge-too-soon = Acaba de recibir un aviso. El límite es uno cada 30 segundos.
refusal-no-stand-ins = Este juego no tiene suplentes y lleva sus propios tiempos.
refusal-bad-timer = El tiempo por turno puede ser de 1 a 600 segundos.
refusal-player-present-stand-in = Un suplente solo juega por quien está ausente.
refusal-too-few-players-people = Da asiento al menos a una persona.
refusal-take-backs-off = Quien organiza no permite deshacer jugadas.
refusal-take-back-pending = El juego espera mientras la mesa decide si se deshace una jugada.
refusal-take-back-refused-earlier = Ya pediste deshacer esa jugada.
refusal-rate-limited-take-backs = Pediste deshacer 3 veces en 10 minutos, que es el límite.
refusal-no-such-take-back = Nadie está esperando tu respuesta.
refusal-take-back-refused = Alguien dijo que no.
refusal-take-back-refused-withdrawn = Se retiró la solicitud.
refusal-take-back-refused-silence = No todos respondieron a tiempo.
refusal-too-many-campaigns-set-aside = Esta mesa tiene 10 Campañas a medias, que es el límite. Elimina una primero.
refusal-unknown-match-unfinished = Esa partida ya terminó.
refusal-bad-night-time = Indica fecha y hora, como 2027-01-08T19:30.
refusal-bad-night-zone = Indica una zona horaria por su nombre, como America/Bogota.
refusal-bad-night-range = Elige un momento entre ahora y dentro de un año.
refusal-no-results-tonight = Hoy no se ha terminado ninguna partida.
refusal-no-results-season = En esta temporada no se ha terminado ninguna partida.
refusal-season-closed = Esa temporada ya se cerró.
refusal-not-found-season = Esta mesa no ha tenido esa temporada.
refusal-chat-closed = El chat está cerrado por ahora.
refusal-chat-closed-but-reactions = Por ahora solo se permiten reacciones.
refusal-rate-limited-reactions = El límite es dos reacciones por segundo.
refusal-chat-empty = Primero escribe un mensaje.
refusal-chat-too-long = Un mensaje puede tener hasta 280 caracteres.
refusal-chat-too-long-bytes = Un mensaje puede ocupar hasta 4 KiB. Usa menos emojis.
refusal-not-in-voice = Primero entra en la llamada de voz.
refusal-no-such-peer = Nadie en la llamada de esta mesa tiene ese identificador.
refusal-voice-elsewhere = Entraste en la llamada desde otro lugar.
refusal-unknown-team = No estás en ese equipo.

## A part of a dilemma, as the $field of a refusal

refusal-field =
    { $part ->
        [title] el título
        [situation] la situación
        [twist] el giro
        [case] el argumento a favor de la opción { $number }
        [catch] el argumento en contra de la opción { $number }
        [outcome] el desenlace de la opción { $number }
       *[option] la opción { $number }
    }
