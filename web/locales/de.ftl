### Model-written, and unchecked by native speakers. en.ftl has the notes for translators: see docs/languages.md.
###
### Glossary
### Address: du, and ihr for the group. No genitive -s on a name (von Ana). Colours are nouns, and cards take no article (Rot 5, Pik-Dame).
### Table: table = Tisch; match = Partie; seat = Platz; host = Leitung; owner = Admin; regular = Stammgast; stand-in = Vertretung; key = Schlüssel
### Table: standings = Rangliste; game night = Spieleabend; hint = Tipp; take-back = Rücknahme; away = abwesend; voice = Anruf; sharing = Freigabe
### Uno: wild = Joker; Skip = Aussetzen; Reverse = Retour; Draw Two = Zieh Zwei; wild draw card = Zieh-Joker; play = legen; pass = passen
### Uno: stack = stapeln; challenge = anzweifeln; jump in = reinwerfen; Caught! = Erwischt!; go out = fertig werden; deck = Stapel
### Level 10: Level 10 = Level 10; set = Gleiche (Zwilling, Drilling, Vierling, Fünfling); run = Folge; colour run = Farbfolge; wild = Joker
### Level 10: skip = Aussetzen; lay down = auslegen; hit = anlegen; discard = ablegen; discard pile = Ablage; set out = bereitlegen; play-off = Stechen
### Hearts: Hearts = Hearts; trick = Stich; pass = schieben; lead = ausspielen; follow suit = bedienen; shooting the moon = Durchmarsch
### Conversation: Conversation = Gespräch; link = passen; row = Reihe; sequence = Kette; concordance = Einklang; discordance = Missklang; Accord = Akkord
### Conversation: collapse = Rückfall; Fatigue = Müdigkeit; the Journey = die Reise; trip = Tour; the Fair = das Fest; Lantern Fair and towns stay
### Scenarios: Scenarios = Szenarien; a read = Tipp; to read = einschätzen; runner-up = zweite Wahl; stand = bleiben; twist = Wendung; Sync = Gespür
### Scenarios: Quick Round = Kurzspiel; Campaign = Kampagne; sitting = Treffen; Panel = Rat; setting = Umfeld; context = Steckbrief; Insight = Einblick


## The language itself

language-name = Deutsch
language-formats = de
language-direction = ltr
language-label = Sprache
language-of = Sprache für { $name }

## Link previews, and pages that are read without the app

page-title = Spieleabend bei Parlor
page-description = Ein Platz wartet auf dich. Ohne App, ohne Konto.
page-no-script = Parlor braucht JavaScript. Schalte es in den Einstellungen deines Browsers ein.
page-not-loaded = Die Dateien von Parlor ließen sich nicht laden. Versuch es noch mal. Falls Parlor hinter einem Proxy läuft, sag der Person, die es betreibt: Es braucht einen eigenen Hostnamen, keinen Unterpfad.
page-too-old = Dieser Browser ist zu alt für Parlor. Aktualisiere ihn oder öffne den Link auf einem anderen Gerät. Parlor braucht mindestens iOS oder Safari 15.4, Chrome 105 oder Firefox 113.
page-missing-tab = Hier ist nichts
page-missing-title = Unter dieser Adresse gibt es nichts
page-missing-advice = Prüf sie auf Tippfehler. Wenn du einen Tischcode hast, geh zur Startseite und tippe auf „Mit Code beitreten“.
page-missing-home = Zur Startseite
offline-tab = Kein Netz
offline-title = Parlor ist nicht erreichbar
offline-text = Dein Spiel ist gespeichert. Sobald die Verbindung steht, geht es von selbst weiter.

## Notifications

note-your-turn = { $game }: Du bist dran
note-their-turn = { $game }: { $name } ist dran
note-nudged = { $name } hat dich angestupst.
note-one-waits = { $name } wartet auf dich.
note-others-wait = Die anderen warten auf dich.
note-night-at = Nächster Spieleabend: { $time }.

## Dates

date-weekly = { $start }, dann jede Woche
date-deleted = Wird am { $date } gelöscht, wenn niemand wiederkommt

## The connection

net-unreachable = Parlor ist nicht erreichbar. Prüf deine Verbindung und versuch es noch mal.
net-old-page = Diese Seite ist veraltet. Lade sie neu.
net-offline = Die Verbindung ist weg. Versuch es gleich noch mal.
net-not-seated = Du hast keinen Platz mehr an diesem Tisch.
net-held-up = Bitte warten. Dein Spiel ist gespeichert.
net-reconnecting = Verbindung weg. Neuer Versuch …
net-replay = Das ist eine Aufzeichnung. Hier kannst du nicht spielen.
net-still-sending = Dein letzter Zug ist noch unterwegs. Tippe noch mal, wenn er angekommen ist.
net-no-cookies = Parlor braucht ein Cookie, um sich deinen Platz zu merken, aber dieser Browser blockiert es. Erlaube in den Einstellungen Cookies für diese Seite und versuch es noch mal.
former-player =
    { $number ->
        [1] Gelöschtes Profil
       *[other] Gelöschtes Profil { $number }
    }

## Cards

colour-name =
    { $colour ->
        [red] Rot
        [yellow] Gelb
        [green] Grün
        [blue] Blau
        [pink] Pink
        [teal] Türkis
        [orange] Orange
       *[purple] Lila
    }

## Buttons and labels on many screens

ui-cancel = Abbrechen
ui-close = Schließen
ui-dismiss = Ausblenden
ui-back = Zurück
ui-not-loaded = Das ließ sich nicht laden
ui-try-again = Noch mal
ui-your-name = Dein Name
ui-how-to-play = Anleitung: { $game }
ui-seconds-left = { $seconds } s
ui-characters-used = { $count } von { $limit }
ui-characters-over = { $count } zu viel

## A banner on a page that was opened from a table

ui-away-your-turn = Du bist dran
ui-away-in-call = Du bist noch im Anruf
ui-away-at-table = Du sitzt noch am Tisch
ui-away-return = Zurück

## The card that shows a link, with its QR code

ui-qr-of-invitation = QR-Code der Einladung
ui-qr-of = QR-Code: { $link }
ui-link-invitation = Einladung
ui-link-cannot-copy = Dieser Browser kann nicht für dich kopieren. Der Link ist markiert, kopiere ihn bitte selbst.
ui-link-local = Handys können diesen Link nicht öffnen. Öffne Parlor über die Adresse dieses Computers in deinem Netzwerk oder starte es mit --public-url.
ui-link-share = Teilen
ui-link-copy = Kopieren
ui-link-copied = Kopiert
ui-link-text = SMS
ui-link-far-away = Gäste von weit weg einladen

## Teams in a card game, which are named after shapes

ui-team-name =
    { $team ->
        [circle] Kreise
        [triangle] Dreiecke
        [diamond] Rauten
        [square] Quadrate
       *[star] Sterne
    }
ui-team-member =
    { $team ->
        [circle] Im Team Kreise:
        [triangle] Im Team Dreiecke:
        [diamond] Im Team Rauten:
        [square] Im Team Quadrate:
       *[star] Im Team Sterne:
    }
ui-team-wins =
    { $team ->
        [circle] Die Kreise gewinnen!
        [triangle] Die Dreiecke gewinnen!
        [diamond] Die Rauten gewinnen!
        [square] Die Quadrate gewinnen!
       *[star] Die Sterne gewinnen!
    }

## The scores, between rounds and at the end of a match

ui-see-winner = Wer hat gewonnen?
ui-see-scores = Punkte ansehen
ui-standings = Rangliste
ui-readiness-ready = Bereit
ui-readiness-you = Du
ui-readiness-not-yet = Moment
ui-readiness-away = Weg
ui-ready-count =
    { $count ->
        [one] { $count } von { $players } ist bereit
       *[other] { $count } von { $players } sind bereit
    }
ui-ready-for-round = Bereit für Runde { $round }
ui-ready-for-play-off = Bereit fürs Stechen
ui-ready-waiting = Warten auf { $names }
ui-winners =
    { $you ->
        [yes]
            { $count ->
                [one] Du gewinnst!
               *[other] { $names }, ihr gewinnt!
            }
       *[no]
            { $count ->
                [one] { $names } gewinnt!
               *[other] { $names } gewinnen!
            }
    }
ui-winners-you = Du
ui-winners-of-team = { $names }.

## The sheet that lets players check that the cards were dealt fairly

ui-deal-about = Jedes Mischen ergibt sich aus einem geheimen Startwert. Sein Fingerabdruck steht ab Beginn der Partie zum Notieren hier, der Startwert selbst nach ihrem Ende.
ui-deal-commitment = Commitment (SHA-256 des Startwerts)
ui-deal-seed = Startwert
ui-deal-secret = Geheim bis zum Ende der Partie
ui-deal-proof = Passen beide zusammen, stand die Verteilung vor dem Spiel fest. Das beweist nicht, dass der Startwert zufällig war oder dass ihn niemand auf dem Server angesehen hat.
ui-deal-download = Partie herunterladen
ui-deal-command = <b>parlor replay FILE</b> prüft den Startwert und jeden Zug.

## The home page

home-tagline = Spieleabend auf jedem Handy
home-good-morning = Guten Morgen, <b>{ $name }</b>
home-good-afternoon = Guten Tag, <b>{ $name }</b>
home-good-evening = Guten Abend, <b>{ $name }</b>
home-create = Tisch eröffnen
home-join-with-code = Mit Code beitreten
home-rename = Namen ändern
home-rename-save = Sichern
home-who-hosts = Wer lädt ein?
home-name-next = Weiter
home-name-create = Tisch eröffnen
home-your-tables = Deine Tische
home-tonight = Heute
home-table-here = Gerade da: { $names }
home-table-personal = Deine eigene Geschichte
home-table-night = Spieleabend: { $when }
home-table-playing = Läuft
home-show-all-tables = Alle { $count } zeigen
home-teams = Teams
home-team-members =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
home-form-team = Team gründen
home-private = Deine private Seite
home-private-hint = Deine Zahlen, dein Steckbrief, deine Daten
home-history = Verlauf
home-history-hint = Beendete Partien und Aufzeichnungen
home-devices = Geräte und Mitteilungen
home-get-key = Deinen Schlüssel holen
home-get-key-hint = Damit Parlor dich auf jedem Handy erkennt
home-sign-in = Mit Schlüssel anmelden
home-operator = Dein Parlor
home-operator-hint = Gäste von weit weg einladen oder jemanden anmelden

## The sheet for joining with a code

home-code-label = Tischcode oder der ganze Link
home-code-missing = Gib den Code ein, den du bekommen hast.
home-code-join = Los

## The page that says why a link leads to no table

home-go-home = Zur Startseite
join-use-tv-link = Dieser Tisch braucht jetzt den eigenen TV-Link. Öffne auf einem Handy im Menü „Auf dem TV zeigen“.

## The invitation that a table’s link opens

join-invites = { $name } lädt dich zu <b>{ $game }</b> ein
join-players = Am Tisch: { $names }
join-players-at = Am Tisch „{ $table }“: { $names }
join-team = Das Spiel zählt für das Team <b>{ $team }</b>.
join-regulars-only = Dieser Tisch ist für Stammgäste
join-waiting = Jemand am Tisch muss dich noch hereinlassen. Lass diese Seite offen.
join-under-way = Eine Partie läuft.
join-full = Dieses Spiel ist voll.
join-meanwhile = Komm zum Zuschauen und Reden dazu. Bei der nächsten Partie hast du Vorrang.
join-returning-type = Schon mal hier gespielt? Mit demselben Namen bekommst du deinen Platz zurück.
join-returning-tap = Schon mal hier gespielt? Tippe auf deinen Namen.
join-returning = Schon mal hier gespielt?
join-had-seat = Ich hatte hier einen Platz
join-sign-in = Mit Schlüssel anmelden
join-join = Beitreten
join-ask = Anklopfen
join-watch = Zusehen

## The page that lists the devices on which the reader is signed in

account-devices = Geräte
account-platform =
    { $platform ->
        [ios] iOS
        [android] Android
       *[web] Web
    }
account-this-device = dieses Gerät
account-device-added = Hinzugefügt: { $when }
account-device-used = Zuletzt genutzt: etwa { $when }
account-sign-out = Abmelden
account-sign-out-this = Dieses Gerät abmelden?
account-sign-out-that = Das andere Gerät abmelden?
account-sign-out-last = Es ist dein einziges. Deine Plätze, deine Teams und dein Verlauf wären für immer weg.
account-sign-out-effect = Es verlässt sofort deine Tische. Deine Plätze bleiben, und mit einem neuen Link oder deinem Schlüssel meldest du es wieder an. Falls es in fremden Händen war, ersetze auch deinen Schlüssel.
account-sign-out-confirm = Abmelden
account-key = Dein Schlüssel
account-key-hint-has = Du hast einen und kannst ihn ersetzen
account-key-hint-none = Meldet dich auf jedem Handy an
account-use-key = Mit Schlüssel anmelden
account-add-device = Gerät hinzufügen
account-notifications = Mitteilungen
account-push = Sag mir, wenn ich dran bin
account-push-on = An
account-push-on-hint = Dieses Gerät erinnert dich an Spieleabende und meldet sich, wenn du weg bist und ein Tisch auf dich wartet.
account-push-off = Aus
account-push-off-hint = Schalte sie ein, um eine Partie über Tage zu spielen.
account-push-obstacle =
    { $obstacle ->
        [insecure] Browser erlauben Mitteilungen nur mit HTTPS, und das fehlt dieser Seite. Bitte die Person, die Parlor betreibt, um eine Adresse mit https://.
        [unsupported] Dieser Browser kennt keine Mitteilungen. Tippe auf einem iPhone ab iOS 16.4 auf „Teilen“, dann auf „Zum Home-Bildschirm“, und öffne Parlor von dort.
        [off] Wer dieses Parlor betreibt, hat Mitteilungen nicht eingeschaltet.
       *[blocked] Mitteilungen sind blockiert. Erlaube sie in den Einstellungen deines Browsers für diese Seite.
    }
account-push-no-service = Der Browser konnte seinen Push-Dienst nicht erreichen. Versuch es später noch mal.

## The sheet that makes a personal key

account-key-title = Dein Schlüssel
account-key-about = Nur dieser Browser weiß, wer du bist. Mit einem Schlüssel holst du deine Tische, Teams, Ergebnisse und deine Reise auf jedes Handy, auch wenn dieses Parlor die Adresse wechselt.
account-key-exists = Du hast schon einen. Erstellst du einen neuen, gilt der alte nicht mehr. Deine Geräte bleiben angemeldet.
account-key-make = Schlüssel holen
account-key-replace = Schlüssel ersetzen
account-key-shown = Dein Schlüssel
account-key-copy = Kopieren
account-key-copied = Kopiert
account-key-save = Sichern
account-key-file = Parlor-Schlüssel
account-key-advice = Schreib ihn auf oder mach ein Bildschirmfoto, denn er wird nie wieder angezeigt. Behalte ihn für dich: Wer ihn hat, kann sich in deinem Namen anmelden.
account-key-kept = Ich habe ihn notiert

## The page for signing in with a key

account-sign-in-title = Anmelden
account-sign-in-key = Dein persönlicher Schlüssel
account-sign-in-warning = Dieser Browser ist gerade als <b>{ $name }</b> angemeldet. Meldest du dich anders an, bleiben Plätze und Verlauf dieses Profils zurück.
account-sign-in = Anmelden
account-no-key = Kein Schlüssel?
account-no-key-advice = Öffne den Link deines Tisches und wähle deinen Namen. Wer gerade dort ist, kann dir deinen Platz zurückgeben. Oder bitte die Person, die dieses Parlor betreibt, um einen Anmeldelink. Der bringt alles zurück.

## The sheet with a link that signs another device in

account-carry-title = Platz mitnehmen
account-own-link = dein eigener Link
account-carry-open = Öffne das auf dem anderen Gerät
account-carry-lasts =
    { $minutes ->
        [one] Der Link gilt einmal, { $minutes } Minute lang.
       *[other] Der Link gilt einmal, { $minutes } Minuten lang.
    }
account-carry-warning = Behalte ihn für dich. Wer ihn öffnet, ist in deinem Namen angemeldet, an all deinen Tischen und in all deinen Teams.
account-carry-again = Neuen Link erstellen

## The page that such a link opens

account-arrive-already = Hier bist du schon angemeldet
account-arrive-elsewhere = Öffne den Link auf deinem anderen Gerät.
account-arrive-back = Zurück
account-arrive-as = Hier als { $name } weitermachen?
account-arrive-effect = Dieser Browser bekommt deine Plätze, deine Teams und deinen Verlauf. Deine anderen Geräte behalten sie.
account-arrive-warning = <b>Er ist dann nicht mehr als { $name } angemeldet.</b> Hat dieses Profil keinen Schlüssel und kein anderes Gerät, sind seine Plätze und sein Verlauf für immer verloren.
account-arrive-yes = Ja, das bin ich
account-arrive-no = Nein

## The sheet that moves a player to where voice works: out of a chat app’s browser, or to an HTTPS link

account-move-browser-title = Weiter in deinem Browser
account-move-browser-why = Der Browser dieser App vergisst dich vielleicht und hat womöglich kein Mikrofon. Dein Platz kommt mit.
account-move-browser = Browser öffnen
account-move-stuck = Falls nichts passiert
account-move-stuck-advice = Kopiere diesen Link in Safari oder Chrome. Behalte ihn für dich.
account-move-secure-title = Weiter über den sicheren Link
account-move-secure-why = Dort gehen Anrufe, und dein Platz kommt mit.
account-move-secure = Wechseln

## The sheet for forming a team

account-team-title = Team gründen
account-team-about = Ein Team sammelt seine Szenarien-Partien und zeigt, wie gut ihr einander einschätzt.
account-team-next = Weiter
account-team-form = Team gründen
account-team-name = Name des Teams

## The page that a welcome link opens

account-welcome = Du darfst hier zu Spielen einladen
account-welcome-about = Eröffne eigene Tische, gründe Teams und schick die Links, an wen du willst.
account-welcome-accept = Annehmen

## The list of finished matches

history-title = Verlauf
history-empty = Hier stehen bald deine beendeten Partien.
history-alone = Allein
history-with = Mit { $names }
history-won = Sieg
history-place = Platz { $place }
history-more = Mehr zeigen

## The replay of a finished match

history-replay-title = Aufzeichnung: { $game }
history-stand-in = Zug der Vertretung für { $name }
history-check-deal = Mischen prüfen
history-deal = Das Mischen
history-previous = Schritt zurück
history-next = Schritt vor
history-play = Start
history-pause = Pause
history-step = Schritt
history-position = { $step } von { $steps }
history-unknown-game = Diese Seite kennt das Spiel nicht.

## The rounds of a finished match of Scenarios

history-round = Runde { $round }
history-decided = So wurde entschieden
history-chose =
    { $you ->
        [yes] <b>Du</b>
       *[no] <b>{ $name }</b>
    }
history-chose-because =
    { $you ->
        [yes] <b>Du</b>: „{ $reason }“
       *[no] <b>{ $name }</b>: „{ $reason }“
    }
history-changed =
    { $you ->
        [yes] <b>Du</b>, vorher { $letter }
       *[no] <b>{ $name }</b>, vorher { $letter }
    }
history-changed-because =
    { $you ->
        [yes] <b>Du</b>, vorher { $letter }: „{ $reason }“
       *[no] <b>{ $name }</b>, vorher { $letter }: „{ $reason }“
    }
history-no-rounds = Du warst bei keiner beendeten Runde dieses Spiels dabei.

## The page of whoever runs this Parlor

operator-title = Dein Parlor
operator-subtitle = Nur du siehst diese Seite
operator-not-answering = Parlor antwortet nicht. Die Angaben können veraltet sein.
operator-hosts = Wer einen Tisch eröffnen darf
operator-hosts-anyone = Alle, die dieses Parlor erreichen, denn es wurde mit --open gestartet.
operator-hosts-known = Du und alle, die hier einem Tisch oder Team beigetreten sind. Andere brauchen einen Willkommenslink.
operator-hosts-known-or-near = Du und alle, die hier einem Tisch oder Team beigetreten oder in deinem Netzwerk sind. Andere brauchen einen Willkommenslink.
operator-welcome-make = Willkommenslink erstellen
operator-welcome-withdraw =
    { $count ->
        [one] { $count } Willkommenslink widerrufen
       *[other] { $count } Willkommenslinks widerrufen
    }
operator-welcome-withdraw-hint = Wer schon einen genutzt hat, bleibt willkommen
operator-welcome-title = Willkommenslink
operator-welcome-link = Willkommenslink
operator-welcome-greeting = In meinem Parlor kannst du zu Spielen einladen:
operator-welcome-send = Schick ihn Leuten, denen du vertraust
operator-welcome-lasts = Er gilt 30 Tage, für alle, die ihn haben.
operator-link-local = Er geht nur in deinem Netzwerk. Für Gäste von weit weg musst du Parlor erst freigeben.
operator-link-temporary = Seine Adresse gilt nur bis zum Ende dieser Freigabe.
operator-model = Ein Modell für Szenarien
operator-model-hint = Optional. Es entwirft Dilemmas für Teams
operator-shut-out =
    { $count ->
        [one] { $count } anderen Browser von dieser Seite aussperren
       *[other] { $count } andere Browser von dieser Seite aussperren
    }
operator-stop = Parlor beenden
operator-stop-question = Parlor beenden?
operator-stop-effect = Alle werden getrennt, und die Freigabe endet. Jedes Spiel ist gespeichert.
operator-stop-confirm = Beenden
operator-stopped = Parlor ist beendet. Jedes Spiel ist fürs nächste Mal gespeichert.

## On that page: sharing, which gives this Parlor a public link

operator-sharing = Freigabe
operator-sharing-off = Beitreten geht nur aus deinem Netzwerk
operator-sharing-about = Parlor kann einen öffentlichen Link bekommen: über Tailscale, wenn du dessen Funnel nutzt, sonst über Cloudflare. Deine Gäste brauchen trotzdem die Einladung zum Tisch.
operator-share = Gäste von weit weg einladen
operator-install = Ein Programm fehlt noch
operator-install-how = Die Freigabe braucht das kostenlose Programm von Cloudflare. Öffne das Terminal auf dem Computer, auf dem Parlor läuft, füge dies ein und drücke Enter. Parlor macht dann von selbst weiter.
operator-install-copy = Kopieren
operator-install-copied = Kopiert
operator-sharing-starting = Link wird geholt …
operator-sharing-testing = Parlor testet ihn, bevor ihn jemand bekommt.
operator-sharing-failing = Die Freigabe klappt nicht
operator-sharing-retrying = Parlor versucht es weiter.
operator-sharing-silent = Der Link antwortet nicht
operator-sharing-open = Alle, die du einlädst, können beitreten
operator-sharing-origin = Einladungen und QR-Codes beginnen jetzt mit <b>{ $address }</b>
operator-sharing-terms =
    { $carrier ->
        [tailscale] Tailscale überträgt die Daten und kann sie nicht lesen. Die Adresse bleibt, der Link gilt also auch nächste Woche.
       *[cloudflare] Cloudflare überträgt die Daten und kann sie lesen. Die Adresse ist bei jeder Freigabe neu und kann sich nach einer langen Pause ändern. Schick den Link dann noch mal. Alle bekommen ihren Platz über ihren Namen zurück.
    }
operator-sharing-awake = Solange ihr spielt, darf dieser Computer nicht in den Ruhezustand gehen.
operator-send-link = Link zum Tisch senden
operator-pick-table = Tisch wählen und Link senden
operator-sharing-stop = Freigabe beenden

## A banner at the table of whoever runs this Parlor, when its public link fails

operator-news =
    { $news ->
        [stopped] Die Freigabe ist beendet
        [down] Der öffentliche Link geht nicht
       *[changed] Der Link ist neu. Schick ihn noch mal
    }
operator-news-look = Mehr

## On the page of whoever runs this Parlor: everyone who has played here

operator-people = Personen
operator-people-which = Stehst du in dieser Liste?
operator-people-find = Namen suchen
operator-people-no-match = Niemand heißt so.
operator-people-none = Hier hat noch niemand gespielt.
operator-people-show-more = Mehr zeigen oder Namen suchen
operator-people-more = Es gibt noch mehr. Gib einen Teil des Namens ein.
operator-person-you = { $name } (du)
operator-person-tables =
    { $count ->
        [0] Keine Tische
        [one] { $count } Tisch
       *[other] { $count } Tische
    }
operator-person-owns = davon { $count } als Admin
operator-person-teams =
    { $count ->
        [one] { $count } Team
       *[other] { $count } Teams
    }
operator-person-seen = zuletzt { $when }
operator-person-since = dabei seit { $when }
operator-person-me = Das bin ich
operator-sign-in-make = Anmeldelink erstellen
operator-sign-in-hint = Er bringt der Person alles zurück
operator-sign-in-link = Anmeldelink
operator-sign-in-greeting = Damit meldest du dich bei Parlor an:
operator-sign-in-send = Schick ihn nur dieser Person
operator-sign-in-lasts = Er gilt einmal, einen Tag lang. Wer ihn öffnet, gilt als diese Person.
operator-erase = Dieses Profil löschen
operator-erase-question = { $name } löschen?
operator-erase-effect = Name, Ergebnisse, Verlauf, Reise und privater Steckbrief werden für immer gelöscht. Tische und Teams gehen an jemand anderen oder enden, wenn sonst niemand dabei ist.
operator-erase-confirm = Löschen

## The sheet for connecting a language model

operator-model-about = Es entwirft Dilemmas für Teams, die es einschalten. Jeder OpenAI-kompatible Server geht, etwa Ollama oder llama.cpp.
operator-model-address = Adresse
operator-model-moving = Eine neue Adresse löscht den Schlüssel, und alle müssen neu zustimmen, bevor etwas gesendet wird.
operator-model-name = Name des Modells
operator-model-key = Schlüssel, falls nötig
operator-model-key-saved = Gespeichert, nie sichtbar
operator-model-size = Größe
operator-model-small = Klein
operator-model-small-hint = Es füllt Vorlagen von Parlor aus. Ein Laptop reicht dafür.
operator-model-large = Groß
operator-model-large-hint = Es schreibt ganze Dilemmas.
operator-model-from-flags = Es wurde beim Start von Parlor mit --model-url festgelegt. Ändere es dort.
operator-model-usage = In den letzten 24 Stunden genutzt: { $count } von { $budget } Anfragen.
operator-model-disconnect = Trennen und Schlüssel vergessen
operator-model-connect = Verbinden und testen
operator-model-test = Testen
operator-model-waiting = Warten auf das Modell …
operator-model-works = Es klappt. Die Antwort kam nach { $seconds } s.

## Why the reader is not in a table’s voice call

microphone-not-https = Browser erlauben ein Mikrofon nur mit HTTPS, und das fehlt dieser Seite. Bitte die Person, die Parlor betreibt, auf „Gäste von weit weg einladen“ zu tippen. Das ergibt einen Link mit https://.
microphone-no-calls = Dieser Browser kann keine Anrufe führen. Öffne den Link in Safari, Chrome oder Firefox.
microphone-denied = Das Mikrofon ist gesperrt. Erlaube es in den Einstellungen deines Browsers für diese Seite und versuch es noch mal.
microphone-missing = Kein Mikrofon gefunden. Schließ eins an und versuch es noch mal.
microphone-in-use = Das Mikrofon ließ sich nicht öffnen. Schließ andere Apps, die es nutzen, und versuch es noch mal.
microphone-reload = Vielleicht musst du die Seite neu laden.
microphone-stopped = Das Mikrofon ist ausgefallen. Tritt dem Anruf neu bei.
microphone-elsewhere = Du bist dem Anruf woanders beigetreten.
microphone-other-phone-left = Das andere Handy hat aufgelegt, der Ton kommt jetzt aus diesem. Tippe zum Sprechen auf „Mikro an“.

## Quick reactions in a table’s chat

reaction-applause = Gut gespielt
reaction-laugh = Haha!
reaction-wow = Wow
reaction-oops = Ups
reaction-hmm = Hmm
reaction-thanks = Danke

## The lobby, where a table waits for a match to start

lobby-heading = Am Tisch
lobby-seats-taken = { $taken } von { $count } Plätzen
lobby-rules = Hausregeln
lobby-tempo = Zeit und Hilfen
lobby-standings = Rangliste
lobby-season = Saison { $season }
lobby-this-table = Dieser Tisch
lobby-next-night = Spieleabend: { $date }
lobby-table-hint = Name und nächster Spieleabend
lobby-other-games = Andere Spiele
lobby-invite-or-add-bot = Lade jemanden ein oder hol einen Bot
lobby-invite-to-start = Lade erst jemanden ein
lobby-pick-up-story = Story fortsetzen
lobby-start =
    { $count ->
        [one] Allein starten
        [2] Zu zweit starten
        [3] Zu dritt starten
        [4] Zu viert starten
        [5] Zu fünft starten
        [6] Zu sechst starten
       *[other] Mit allen { $count } starten
    }
lobby-waiting-for-host = Warten, bis <b>{ $name }</b> startet
lobby-suggest-game = Spiel vorschlagen

## The foot of the lobby, for someone who will not be in the next match

lobby-play-instead = Du siehst nächstes Mal zu. Lieber mitspielen
lobby-deal-me-in = Mitspielen
lobby-watching-this-one = Du siehst diesmal zu und hast nächstes Mal Vorrang.
lobby-join = An den Tisch

## The invitation, beside its QR code

lobby-greeting = Komm, spiel { $game } mit mir:
lobby-code = Tischcode
lobby-locked = Der Tisch ist gesperrt.
lobby-how-to-invite =
    { $guarded ->
        [yes] Scannen oder Link senden. Du lässt die Gäste dann herein.
       *[no] Scannen oder Link senden.
    }

## The lists of who plays and who does not, in the lobby and the menu

lobby-players = Wer spielt
lobby-not-playing = Wer nicht spielt
lobby-on-phone =
    { $you ->
        [yes] An deinem Handy
       *[no] Am Handy von { $name }
    }
lobby-seat-you = Du
lobby-seat-online = Online
lobby-seat-away = Abwesend
lobby-seat-left = Raus
lobby-seat-guest = Gast
lobby-seat-stand-in = Vertretung
lobby-seat-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
lobby-seat-bot = Bot
lobby-seat-bot-level =
    { $skill ->
        [random] Bot · zufällig
        [easy] Bot · leicht
        [normal] Bot · normal
       *[hard] Bot · stark
    }
lobby-seat-sent-away = Für heute weggeschickt
lobby-seat-sitting-out = Macht Pause
lobby-seat-plays-next = Gleich dabei
lobby-seat-watching = Sieht zu
lobby-seat-removed = Entfernt
lobby-host = Leitung
lobby-pick-picture = Bild für { $name } wählen
lobby-options-for = Optionen für { $name }
lobby-level-of = Stärke von { $name }
lobby-level =
    { $skill ->
        [easy] Leicht
        [normal] Normal
       *[hard] Stark
    }
lobby-on-team = { $name } ist im Team { $team }
lobby-remove-bot = { $name } entfernen
lobby-add-bot = Bot dazuholen
lobby-add-companion = Person an diesem Handy hinzufügen
lobby-show-away = Die { $count } Abwesenden zeigen
lobby-readmit = Zulassen
lobby-readmit-name = { $name } wieder zulassen

## Playing in teams, in the lobby

lobby-teams-switch = In Teams spielen
lobby-teams-switch-hint = Gewinnt jemand, gewinnt das ganze Team.
lobby-teams-on = An
lobby-teams-off = Aus
lobby-teams-count = Teams
lobby-teams-change-any = Tippe in der Liste auf ein Team, um es zu ändern.
lobby-teams-change-own = Tippe in der Liste auf dein Team, um es zu ändern.
lobby-seating = Sitzfolge
lobby-seating-spread = Verteilt
lobby-seating-spread-hint = Möglichst wenige aus einem Team nebeneinander.
lobby-seating-random = Zufällig
lobby-seating-random-hint = Ein Team kann auch nebeneinandersitzen.
lobby-teams-split = Gleich große Teams auslosen

## The sheet of house rules

lobby-rules-fixed = Sie stehen bis zum Ende der Partie fest.
lobby-rules-by-host = Das bestimmt die Leitung.
lobby-saved-unreachable = Deine gesicherten Regeln sind nicht erreichbar.
lobby-done = Fertig
lobby-saved = Deine gesicherten Regeln
lobby-saved-add = Diese Regeln für jeden Tisch sichern
lobby-saved-name = Ein Name für diese Regeln
lobby-saved-name-placeholder = Name
lobby-saved-save = Sichern
lobby-saved-replace = Ersetzen
lobby-saved-delete = „{ $name }“ löschen
lobby-saved-delete-confirm = Löschen

## The sheet “Timers and help”

lobby-stand-ins = Vertretung
lobby-stand-ins-on = An
lobby-stand-ins-on-hint = Wer abwesend ist und den Tisch 30 Sekunden warten lässt, wird bis zur Rückkehr von einem Bot vertreten.
lobby-stand-ins-off = Aus
lobby-stand-ins-off-hint = Die Partie wartet auf Abwesende, notfalls tagelang.
lobby-timer = Zeit pro Zug
lobby-timer-off = Aus
lobby-timer-off-hint = Lasst euch ruhig Zeit.
lobby-timer-seconds = { $seconds } s
lobby-timer-hint = Ist die Zeit um, macht ein Bot diesen einen Zug.
lobby-hints = Tipps
lobby-hints-on = Erlaubt
lobby-hints-on-hint = Wer dran ist, kann fragen, was der starke Bot tun würde. Er sieht nicht mehr als man selbst.
lobby-hints-off = Aus
lobby-hints-off-hint = Alle denken selbst.
lobby-take-backs = Rücknahmen
lobby-take-backs-on = Erlaubt
lobby-take-backs-on-hint = Ein Zug lässt sich zurücknehmen, wenn alle zustimmen und noch niemand eine verdeckte Karte gesehen hat.
lobby-take-backs-off = Aus
lobby-take-backs-off-hint = Was liegt, das liegt.

## The line under “Timers and help” in the lobby: “Stand-ins on · no turn timer · hints”

lobby-summary-stand-ins =
    { $on ->
        [yes] Vertretung an
       *[no] Vertretung aus
    }
lobby-summary-timer = { $seconds } s pro Zug
lobby-summary-no-timer = kein Zeitlimit
lobby-summary-hints = Tipps
lobby-summary-no-take-backs = keine Rücknahmen

## The sheet for someone whose browser has forgotten them

lobby-claim-title = Platz zurückholen
lobby-claim-which = Wer bist du? Alle am Tisch können es bestätigen.
lobby-claim-nobody-away = Niemand ist abwesend. Schließ den Tisch auf deinem anderen Gerät.
lobby-claim-asked = Du hast um den Platz von <b>{ $name }</b> gebeten.
lobby-claim-waiting = Warten, bis jemand am Tisch Ja sagt …
lobby-claim-cancel = Abbrechen oder neu wählen
lobby-claim-new-here = Neu hier? Schließ das und tippe auf „Beitreten“.
lobby-claim-refused = Jemand am Tisch hat Nein gesagt.
lobby-claim-lapsed = Deine Anfrage ist verfallen: Die Person ist zurück, oder fünf Minuten lang kam keine Antwort.
lobby-claim-scope = Mit der Anfrage bekommst du Platz und Ergebnisse nur an diesem Tisch zurück. Dein Schlüssel bringt auch den Rest zurück.
lobby-claim-sign-in = Mit Schlüssel anmelden
lobby-claim-retry = Noch mal

## The host is about to start, and someone has just lost their connection

season-away-title =
    { $count ->
        [one] { $names } ist abwesend
       *[other] { $names } sind abwesend
    }
season-away-asleep =
    { $count ->
        [one] Vielleicht ist nur das Handy im Ruhezustand.
       *[other] Vielleicht sind nur die Handys im Ruhezustand.
    }
season-away-include =
    { $count ->
       *[other] Mitspielen lassen
    }
season-away-exclude =
    { $count ->
        [one] Ohne die Person starten
       *[other] Ohne sie starten
    }
season-away-all-back = Alle sind zurück
season-away-start = Starten

## The sheet of games to play next

season-pick-title = Spiel wählen
season-suggest-title = Spiel vorschlagen
season-games = Spiele
season-wanted-by = Wunsch von { $names }
season-times-rough = Die Zeiten sind grob geschätzt, bei üblichen Regeln.
season-end-evening = Abend beenden
season-as-last-time = Wie letztes Mal
season-as-last-time-hint = Mit euren Einstellungen von damals
season-put-down = Pausiert
season-put-down-hint = Eine Kampagne, gespeichert, wo ihr aufgehört habt
season-abandon = „{ $title }“ löschen
season-abandon-title = „{ $title }“ löschen?
season-abandon-consequence = Sie endet für alle, die mitspielen, und lässt sich nicht zurückholen.
season-abandon-confirm = Löschen

## On each game in that sheet: whether it suits the number of people

season-fit-too-many-with =
    { $watchers ->
        [one] { $seats } Plätze mit { $needs }, { $watchers } sieht zu
       *[other] { $seats } Plätze mit { $needs }, { $watchers } sehen zu
    }
season-fit-too-many =
    { $watchers ->
        [one] { $seats } Plätze, { $watchers } sieht zu
       *[other] { $seats } Plätze, { $watchers } sehen zu
    }
season-fit-both = Passt für euch beide
season-fit-all-with = Passt für alle { $count } mit { $needs }
season-fit-all = Passt für alle { $count }
season-fit-with-bots =
    { $count ->
        [one] Passt, mit { $count } Bot
       *[other] Passt, mit { $count } Bots
    }
season-fit-too-few =
    { $count ->
        [one] Es fehlt { $count } Person
       *[other] Es fehlen { $count } Personen
    }

## The sheet of options for one person

season-readmit = Wieder zulassen
season-sit-out = Zusehen
season-sit-out-hint = Heute nur zusehen und reden
season-deal-in = Mitspielen
season-deal-in-hint = Statt eines Bots oder der Person, die am längsten spielt
season-take-out = Aus der Partie nehmen
season-stop-sharing = Handy nicht mehr teilen
season-stop-sharing-hint = Die Ergebnisse bleiben
season-move = Aufs eigene Handy umziehen
season-rename = Namen ändern
season-take-host = Leitung übernehmen
season-hand-over = Tisch übergeben
season-erase = Löschen
season-send-away = Für heute wegschicken
season-remove = Dauerhaft entfernen
season-in-this-match = Du spielst in dieser Partie mit. Aussteigen kannst du über das Menü.
season-only-if-away = Während der Partie kannst du nur wegschicken oder entfernen, wer nicht verbunden ist.
season-owner =
    { $you ->
        [yes] Du bist Admin dieses Tisches.
       *[no] { $name } ist Admin dieses Tisches.
    }

## The questions that those options ask first

season-out-of-match =
    { $replaced ->
        [yes] Es gibt kein Zurück in diese Partie. Ein Bot übernimmt.
       *[no] Es gibt kein Zurück in diese Partie.
    }
season-send-away-title = { $name } wegschicken?
season-send-away-consequence = Die Person kann wiederkommen, wenn am Tisch sechs Stunden Ruhe war, oder früher, wenn du es erlaubst.
season-send-away-confirm = Wegschicken
season-remove-title = { $name } entfernen?
season-remove-consequence = Die Person kann erst wieder beitreten, wenn du sie zulässt. Ihre Ergebnisse bleiben.
season-remove-confirm = Entfernen
season-take-out-title = { $name } aus der Partie nehmen?
season-take-out-consequence = Die Person bleibt am Tisch und sieht zu.
season-take-out-confirm = Herausnehmen
season-erase-title = { $name } löschen?
season-erase-consequence = Name, Ergebnisse und Antworten verschwinden von jedem Tisch und lassen sich nicht zurückholen.
season-erase-confirm = Löschen
season-hand-over-title = Tisch an { $name } übergeben?
season-hand-over-consequence = Du bleibst Stammgast. Nur diese Person kann dann als Admin Leute entfernen, eine Saison abschließen oder den Tisch löschen.
season-hand-over-confirm = Übergeben

## Adding someone who shares this phone, renaming them, and moving them to their own

season-share-title = Dieses Handy teilen
season-share-how = Die Person spielt unter eigenem Namen. Zwischen den Zügen sind alle Karten verdeckt, und das Handy zeigt, wer es bekommt.
season-share-returning-hint = Schon mal hier gespielt? Tippe auf den Namen.
season-share-returning = Schon mal hier gespielt?
season-their-name = Name
season-share-add = Hinzufügen
season-rename-title = Namen ändern
season-rename-save = Sichern
season-own-phone-title = Eigenes Handy für { $name }
season-own-phone-link = Link für diese Person
season-own-phone-open = Öffne das auf dem anderen Handy
season-own-phone-once = Der Link gilt nur einmal.
season-own-phone-carries = Platz, Rang und Verlauf ziehen mit um, sogar mitten in der Partie.
season-retry = Noch mal

## Picking the picture that stands for a player

season-look-title =
    { $you ->
        [yes] Dein Bild
       *[no] Bild von { $name }
    }
season-look-faces = Bild
season-look-tints = Farbe
season-look-face =
    { $face ->
        [fox] Fuchs
        [owl] Eule
        [cat] Katze
        [dog] Hund
        [bear] Bär
        [rabbit] Hase
        [frog] Frosch
        [penguin] Pinguin
        [panda] Panda
        [lion] Löwe
        [pig] Schwein
        [mouse] Maus
        [koala] Koala
        [whale] Wal
        [bee] Biene
        [cactus] Kaktus
       *[initial] Buchstabe
    }
season-look-tint =
    { $tint ->
        [peach] Pfirsich
        [sky] Himmel
        [lime] Limette
        [lilac] Flieder
        [butter] Vanille
        [mint] Minze
        [rose] Rosa
       *[iris] Iris
    }
season-look-save = Sichern

## The sheet about the table itself

season-table-title = Dieser Tisch
season-table-name = Name
season-table-name-example = Freitagsrunde
season-table-save = Sichern
season-table-team = Auf einer Teamseite zeigen
season-table-no-team = Kein Team
season-table-listed = Wer im Team { $team } ist, sieht ihn auf der Teamseite und kann von dort beitreten.
season-table-kept = Er wird auch ungenutzt nie gelöscht, weil hier eine Kampagne läuft.
season-table-deleted = { $sentence }.
season-table-kept-longer = Sobald hier zwei Personen eine Partie beendet haben, bleibt er zwei Jahre.
season-table-guarded = Seit er seinen Code hat, war er einen Tag lang ungenutzt. Neue müssen daher von einem Stammgast hereingelassen werden.
season-table-unguarded = Bleibt der Tisch einen Tag lang ungenutzt, müssen Neue danach von einem Stammgast hereingelassen werden.

## The next game night, in that sheet

season-night = Spieleabend
season-night-next = Nächster Spieleabend
season-night-none = Kein Spieleabend geplant.
season-night-plan = Nächsten Spieleabend planen
season-night-repeat = Wie oft
season-night-once = Einmal
season-night-weekly = Jede Woche
season-night-save = Termin festlegen
season-night-cancel = Absagen
season-night-calendar = In meinen Kalender

## The sheet of points so far in a match

season-scores = Punkte
season-totals = Gesamt

## The standings: who has won most at this table

season-standings = Rangliste
season-period = Wann
season-period-tonight = Heute
season-period-season = Saison { $season }
season-period-all = Gesamt
season-counting = Wird gezählt …
season-filter-game = Spiel
season-all-games = Alle Spiele
season-no-matches = In dieser Zeit wurde keine Partie beendet.
season-past = Saison { $season }: { $names }
season-past-no-winner = Saison { $season }: kein Sieg
season-past-ended = Ende: { $date }
season-close = Saison abschließen
season-close-title = Saison { $season } abschließen?
season-close-consequence = Wer gewonnen hat, wird auf jedem Bildschirm gekrönt, und die Rangliste bleibt erhalten. Die nächste Saison beginnen alle bei null.
season-close-confirm = Abschließen
season-download = Alle Ergebnisse laden (CSV)
season-how-counted = So wird gezählt
season-counted-order = Vorn liegt, wer die meisten Siege hat. Bei Gleichstand zählt der bessere Platz im Schnitt.
season-counted-partners = Ein Teamsieg zählt für alle im Team. Innerhalb eines Teams gibt es keinen direkten Vergleich. Auch ein geteilter Sieg zählt jeweils voll.
season-counted-cooperative = Ein kooperatives Spiel gewinnen alle oder niemand. Wie bei jeder Partie, in der alle gleichauf liegen, gibt es keine Platzierung.
season-counted-bots = Bots belegen Plätze, stehen aber nicht in der Liste. Was deine Vertretung spielt, zählt für dich.
season-counted-leaving = Wer aus einer Partie aussteigt, hat sie gespielt, nicht gewonnen und landet auf dem letzten Platz.
season-counted-campaign = Eine Kampagne zählt einmal, an ihrem Ende. Eine abgebrochene Partie zählt für niemanden.
season-counted-evening = Ein Abend ist vorbei, wenn sechs Stunden lang keine Partie beendet wurde.
season-column-wins = Siege
season-column-played = Partien
season-column-average = Ø Platz
season-has-left = Gegangen
season-streak = { $count } in Folge
season-best-streak =
    { $best ->
        [one] Beste Serie: { $best } Sieg. Aktuell: { $now }.
       *[other] Beste Serie: { $best } Siege. Aktuell: { $now }.
    }
season-head-to-head = Im Vergleich
season-against = Gegen { $name }
season-ahead-behind = { $ahead }× vorn, { $behind }× hinten
season-ranking-hint = Tippe auf einen Namen für Serien und Vergleich.
season-chart = Siege im Lauf der Wochen
season-chart-leader =
    { $wins ->
        [one] Von { $first } bis { $last } kam { $name } von { $start } auf { $wins } Sieg.
       *[other] Von { $first } bis { $last } kam { $name } von { $start } auf { $wins } Siege.
    }
season-chart-other =
    { $wins ->
        [one] { $name } kam von { $start } auf { $wins } Sieg.
       *[other] { $name } kam von { $start } auf { $wins } Siege.
    }

## The recap of an evening or a season, on a screen and as a picture

season-recap-wins =
    { $wins ->
        [one] { $wins } Sieg von { $played }
       *[other] { $wins } Siege von { $played }
    }
season-recap-evening =
    { $count ->
        [one] { $names } gewinnt den Abend
       *[other] { $names } gewinnen den Abend
    }
season-recap-evening-unwon = An diesem Abend hat kein Mensch gewonnen
season-recap-season =
    { $count ->
        [one] { $names } gewinnt Saison { $season }
       *[other] { $names } gewinnen Saison { $season }
    }
season-recap-season-unwon = In Saison { $season } hat kein Mensch gewonnen
season-recap-played =
    { $count ->
        [one] { $count } Partie { $game }
       *[other] { $count } Partien { $game }
    }
season-recap = Rückblick
season-recap-title = Spieleabend
season-recap-next = Nächstes Mal: { $date }
season-recap-plan = Nächsten Abend planen
season-picture-save = Als Bild sichern
season-picture-failed = Dieser Browser kann das Bild nicht erstellen.
season-picture-file = parlor-rueckblick

## The bar at the top of a table

table-menu = Menü
table-hide = Zudecken
table-hint = Tipp
table-undo = Zurück
table-no-answer = Noch keine Antwort
table-passing-phone = Handy weitergeben
table-waiting-for-everyone = Warten auf alle
table-connecting = Verbinden …
table-watching = Du siehst zu
table-scores = Punkte
table-your-team = Dein Team
table-talk =
    { $isCutOff ->
        [yes]
            { $unread ->
                [yes] Tischgespräch, Problem mit dem Anruf, neue Nachrichten
               *[no] Tischgespräch, Problem mit dem Anruf
            }
       *[no]
            { $unread ->
                [yes] Tischgespräch, neue Nachrichten
               *[no] Tischgespräch
            }
    }
table-sound-on = Ton einschalten
table-sound-off = Ton ausschalten
voice-sharing-phone = Anruf über ein gemeinsames Handy
voice-microphone-on = Mein Mikrofon einschalten
voice-microphone-off = Mein Mikrofon ausschalten
voice-others-talking = Andere sprechen
table-nudge = Stupsen
table-nudge-names = { $names } anstupsen

## The title of the browser’s tab, at a table

table-tab-no-game = Spieleabend
table-tab-your-turn = Du bist dran
table-tab-their-turn = { $name } ist dran

## Banners under the top bar

table-loading = Lädt …
table-blocked = Parlor antwortet, aber die Live-Verbindung kommt nicht durch. Falls du den Tisch nicht in vielen Tabs offen hast, sag der Person, die Parlor betreibt, dass ein Proxy oder eine Firewall WebSockets blockiert.
table-host-absent = { $name } ist nicht da
table-host-tonight = Heute leiten
table-paused = Das Spiel ist pausiert
table-paused-by-host = Das Spiel ist pausiert. { $name } kann es fortsetzen
table-resume = Weiter
table-away = { $name } ist abwesend
table-stand-in-now = Bot einsetzen
table-offer-browser = Diese App vergisst dich vielleicht
table-offer-browser-accept = Wechseln
table-offer-key = Sichere deinen Platz
table-offer-key-accept = Schlüssel
table-offer-decline = Nein, danke

## Asking a regular whether someone may come in

table-asks-to-join = { $name } klopft an
table-let-in = Herein
table-other-answers = Andere Antworten
table-who-is = Wer ist { $name }?
table-pick-regular = Hat die Person hier schon gespielt? Wähle sie aus, dann bekommt sie Platz und Ergebnisse zurück.
table-let-in-as-new = Als neuen Gast hereinlassen
table-turn-away = Abweisen
table-is-back = Ist { $regular } zurück, in einem anderen Browser?
table-is-back-yes = Ja
table-is-it = Ist es { $regular }?
table-claim-warning = Jemand fragt unter dem Namen <b>{ $name }</b> an. Die Person sähe die Karten und Entscheidungen von { $regular } und bekäme die Ergebnisse hier. Prüf also, ob sie es wirklich ist.
table-claim-not-owner = Admin des Tisches wird sie so nicht. Dazu braucht es den Schlüssel von { $regular }.
table-give-seat = Platz geben
table-is-back-no = Nein

## Bubbles that pass over the top of a table

table-said = { $name }: { $words }
table-no-take-back = Keine Rücknahme für { $name }.
table-nudged-you = { $name } stupst dich an. Du bist dran!
table-nudged =
    { $you ->
        [yes] Du hast { $other } angestupst
       *[no] { $name } hat { $other } angestupst
    }
table-left = { $name } ist gegangen.
table-left-to-bot = { $name } ist gegangen. Bot { $bot } übernimmt.
table-given-up = Die Partie wurde abgebrochen und zählt nicht.
table-suggests = { $name } schlägt { $game } vor.
table-plays-on = { $name } spielt am Handy von { $other }.
table-new-host =
    { $you ->
        [yes] Du hast jetzt die Leitung.
       *[no] { $name } hat jetzt die Leitung.
    }

## Asking to take a move back

table-take-back-asks = { $name } will einen Zug zurücknehmen
table-take-back-undoes = Auch die späteren Züge von { $names } entfallen dann.
table-take-back-answers-for = Deine Antwort gilt für { $names }.
table-take-back-deadline = Keine Antwort in 15 Sekunden gilt als Nein.
table-take-back-asking = Warten auf { $names }.
table-take-back-asking-many = Warten auf { $count } andere.
table-take-back-waiting = { $name } will einen Zug zurücknehmen. Warten auf { $names }
table-take-back-waiting-many = { $name } will einen Zug zurücknehmen. Warten auf { $count } Personen
table-take-back-no = Nein
table-take-back-agree = Ja
table-take-back-withdraw = Doch nicht

## What a player missed while they were away

table-your-stand-in = Deine Vertretung
table-stood-in = Ein Bot hat dich vertreten
table-missed-moves = Du hast Züge verpasst
table-see-missed = Ansehen
table-played-for-you = Für dich gespielt
table-while-away = Während du weg warst
table-since-then = Seitdem
table-latest-moves = Das sind die letzten Züge.
table-missed-close = Alles klar
table-last-match = So endete die letzte Partie
table-nobody-won = Niemand hat gewonnen.
table-all-won = Ihr habt gemeinsam gewonnen.
table-on-to-next = Auf zur nächsten

## The foot of the screen once a match is over

table-wins-after =
    { $count ->
        [one] Siege ({ $count } Partie)
       *[other] Siege ({ $count } Partien)
    }
table-standings = Rangliste
table-replay = Rückschau
table-play-again = Noch mal
table-another-game = Anderes Spiel
table-players-and-rules = Plätze und Regeln
table-suggest-game = Spiel vorschlagen
table-home = Startseite
table-stay-for-another = Bleib hier, dann kann <b>{ $name }</b> neu geben.
table-begin-again = Neu beginnen
table-begin-again-title = Eine neue Reise beginnen?
table-begin-again-consequence = Dieses Ende kannst du über die Landkarte nachlesen. Dein fertiges Deck bleibt fürs Spiel zu zweit erhalten.
table-begin-again-confirm = Beginnen

## A table’s menu

menu-title = Menü
menu-pause = Spiel pausieren
menu-resume = Spiel fortsetzen
menu-take-back = Letzten Zug zurücknehmen
menu-how-to-play = Anleitung
menu-house-rules = Hausregeln
menu-tempo = Zeit und Hilfen
menu-players = Plätze und Einladung
menu-players-title = Plätze
menu-tv = Auf dem TV zeigen
menu-operator = Dein Parlor
menu-operator-hint = Gäste von weit weg einladen
menu-deal = Mischen prüfen
menu-standings = Rangliste
menu-table = Dieser Tisch
menu-table-hint = Name und nächster Spieleabend
menu-end-evening = Abend beenden
menu-end-evening-hint = Zeigt allen einen Rückblick
menu-take-host = Leitung übernehmen
menu-notifications = Mitteilungen
menu-carry = Platz mitnehmen
menu-key = Dein Schlüssel
menu-claim = Ich hatte hier einen Platz
menu-name = Namen ändern
menu-name-save = Sichern
menu-picture = Dein Bild
menu-home = Startseite
menu-home-hint = Du behältst deinen Platz
menu-deleted-at = { $sentence }.
menu-deal-title = Das Mischen
menu-volume = Lautstärke
menu-every-sound = Alle Töne auch hier
menu-every-sound-on = An: falls du den Fernseher nicht hörst
menu-every-sound-off = Aus: Der Fernseher spielt alle, dieses Handy nur deine

## The foot of a table’s menu

menu-lock = Tisch sperren
menu-unlock = Tisch entsperren
menu-door =
    { $door ->
        [locked] Neue können nicht beitreten. Der TV-Link gilt weiter
        [guarded] Wer den Link hat, kann anklopfen
       *[open] Wer den Link hat, kommt herein
    }
menu-new-code = Neuen Code holen
menu-new-code-title = Neuen Code holen?
menu-new-code-consequence = Der alte Code und der alte Link gelten nicht mehr. Alle Stammgäste bleiben, und der TV-Link gilt weiter.
menu-new-code-confirm = Ersetzen
menu-delete = Tisch löschen
menu-delete-title = Diesen Tisch löschen?
menu-delete-consequence = Er verschwindet für alle, samt Rangliste und laufenden Partien oder Kampagnen. Er lässt sich nicht zurückholen.
menu-delete-confirm = Löschen
menu-abandon =
    { $isCampaign ->
        [yes] Kampagne löschen
       *[no] Partie abbrechen
    }
menu-abandon-title =
    { $isCampaign ->
        [yes] Diese Kampagne löschen?
       *[no] Diese Partie abbrechen?
    }
menu-abandon-consequence = Sie endet für alle, zählt für niemanden und lässt sich nicht zurückholen. Der Tisch bleibt.
menu-abandon-confirm =
    { $isCampaign ->
        [yes] Löschen
       *[no] Ja, beenden
    }
menu-start-over = Neu beginnen
menu-start-over-title = Neu beginnen?
menu-start-over-consequence = Diese Geschichte geht verloren. Die Enden, die du erreicht hast, bleiben.
menu-start-over-confirm = Neu beginnen
menu-sit-out = Partie verlassen
menu-sit-out-title = Diese Partie verlassen?
menu-sit-out-shared-title = { $name } aus der Partie nehmen?
menu-sit-out-confirm = Verlassen
menu-leave = Tisch verlassen
menu-leave-title = Diesen Tisch verlassen?
menu-leave-confirm = Verlassen

## What leaving a match or a table will do

menu-leaving-last-player =
    { $isCampaign ->
        [yes] Du bist die letzte Person in dieser Kampagne. Sie ist dann für immer weg.
       *[no] Du bist die letzte Person in dieser Partie. Sie ist dann für immer weg.
    }
menu-leaving-roster = Du gehörst dann nicht mehr zur Kampagne.
menu-leaving-goes-on = Das Spiel geht ohne dich weiter.
menu-leaving-forfeits =
    { $botTakesOver ->
        [yes] Du kannst nicht in diese Partie zurück, und ein Bot übernimmt. Das zählt als letzter Platz.
       *[no] Du kannst nicht in diese Partie zurück. Das zählt als letzter Platz.
    }
menu-leaving-to-watch = Du bleibst am Tisch und siehst zu.
menu-leaving-last-regular =
    { $hasOthers ->
        [yes] Du bist der letzte Stammgast mit Handy. Der Tisch wird daher mit allem gelöscht.
       *[no] Du bist der letzte Stammgast. Der Tisch wird daher mit allem gelöscht.
    }
menu-leaving-with-sharers = Alle, die du an diesem Handy hinzugefügt hast, gehen mit.
menu-leaving-new-owner = Ein anderer Stammgast wird Admin.
menu-leaving-way-back =
    { $door ->
        [locked] Deine Ergebnisse bleiben. Mit dem Link kannst du wiederkommen, sobald der Tisch entsperrt ist.
        [guarded] Deine Ergebnisse bleiben. Mit dem Link kannst du wiederkommen, wenn dich jemand hereinlässt.
       *[open] Deine Ergebnisse bleiben. Mit dem Link kannst du wiederkommen.
    }
menu-leaving-or-rest = Für eine Pause schließ einfach die Seite: Du behältst deinen Platz.

## The sheet for talking at a table

chat-title = Tischgespräch
chat-your-turn = Du bist dran
chat-play = Spielen
chat-reactions = Reaktionen
chat-empty = Noch keine Nachrichten. Nur die Stammgäste des Tisches sehen sie.
chat-not-kept = Was ihr während eines Spiels oder Treffens schreibt, wird danach gelöscht.
chat-sending = Wird gesendet …
chat-closed = Der Chat ist gerade geschlossen.
chat-reactions-only = Vorerst nur Reaktionen: Lasst die Karten sprechen.
chat-message = Nachricht
chat-send = Senden

## The voice call, at the top of that sheet

voice-title = Anruf
voice-join = Mitreden
voice-mute = Stumm
voice-unmute = Mikro an
voice-leave = Auflegen
voice-callers = Im Anruf
voice-caller-with = bei { $name }
voice-caller-connecting = verbindet …
voice-caller-muted = stumm
voice-same-room = Wir sind im selben Raum
voice-who-in-room = Wer ist bei dir im Raum?
voice-nobody-in-room = Niemand
voice-through = Das Handy von { $name } spricht und hört für euren Raum, damit es nicht pfeift.
voice-use-this-phone = Wieder dieses Handy nutzen
voice-relayed = Der Ton mit { $names } läuft über Parlor, weil es keinen direkten Weg gibt.
voice-turn-refused = Der TURN-Server hat uns abgewiesen. Vielleicht stimmt sein Secret nicht.
voice-direct = Bei einem direkten Anruf sehen die anderen deine IP-Adresse.
voice-lost = Zu { $names } kommt kein Ton durch. Vielleicht ist bei jemandem die Verbindung weg. Parlor versucht es weiter.
voice-in-app = Der Browser dieser App hat kein Mikrofon.
voice-use-browser = Browser öffnen
voice-insecure = Anrufe brauchen den sicheren Link.
voice-use-secure-link = Zum sicheren Link wechseln

## A phone that several players share, between their turns

phone-curtain = Vorhang
phone-pass-to = Gib das Handy an <b>{ $name }</b>
phone-i-am = Ich bin { $name }
phone-opening = Einen Moment …
phone-ready = Wir sind bereit
phone-waiting = Warten auf { $names }
phone-waiting-many = Warten auf { $count } andere
phone-pick-up = Handy nehmen
phone-someone-else = Jemand anders
phone-undo-for = Zurück für { $name }
phone-who = Wer hat das Handy?

## The sheet with the link that shows a table on a TV

tv-link-title = Auf dem TV zeigen
tv-link-open = Öffne das auf einem großen Bildschirm
tv-link-about = Der Link zeigt nur, was alle sehen dürfen, und gilt auch nächste Woche.
tv-link-greeting = Komm und sieh zu:
tv-link-label = TV-Link
tv-invitation-choice = Die Einladung auf dem TV
tv-invitation-hidden = Verborgen
tv-invitation-hidden-hint = Mit dem TV-Link kann man nur zusehen.
tv-invitation-shown = Sichtbar
tv-invitation-shown-hint = Wer den Fernseher sieht oder seinen Link hat, kennt den Tischcode.
tv-link-revoke = Link widerrufen
tv-link-none = Dieser Tisch hat keinen TV-Link.
tv-link-make = Erstellen

## A table on a TV

tv-recap-title = Spieleabend
tv-next-time = Nächstes Mal: { $night }
tv-players = Wer spielt
tv-watching = Publikum: { $names }
tv-waiting-for-host = Warten, bis { $name } startet
tv-invitation = Einladung
tv-totals = Gesamt
tv-sound = Für Ton eine Taste drücken
tv-join-with-code = Mit Code beitreten
tv-locked = Der Tisch ist gesperrt.
tv-scan-to-ask = Scannen, dann lässt dich jemand herein.
tv-scan-to-queue = Scanne den Code, dann hast du bei der nächsten Partie Vorrang.
tv-scan-to-watch = Scannen, jetzt zusehen und die nächste Partie mitspielen.
tv-scan-to-sit = Scannen und Platz nehmen.

## Uno and Uno Flip: their tiles on the home page

game-name-uno = Uno
game-name-uno-flip = Uno Flip
uno-tagline = Weg mit den Karten
uno-flip-tagline = Alles hat zwei Seiten
uno-players = 2–10 Personen
uno-takes = Etwa 5 Minuten

## Uno: the names of cards, in sentences and for screen readers

uno-symbol =
    { $symbol ->
        [skip] Aussetzen
        [skipall] Alle aussetzen
        [reverse] Retour
        [flip] Flip
        [draw1] Zieh Eins
        [draw2] Zieh Zwei
        [draw5] Zieh Fünf
        [wild] Joker
        [wild-draw2] Zieh-Zwei-Joker
        [wild-draw4] Zieh-Vier-Joker
        [wild-drawcolor] Zieh-Farbe-Joker
       *[number] { $symbol }
    }
uno-card = { $colour } { $symbol }
uno-a-card =
    { $hue ->
       *[other] { $card }
    }
uno-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
uno-call = UNO!
uno-catch = Erwischt!

## Uno: the house rules in one line, in the lobby

uno-brief-scoring =
    { $scoring ->
        [single] Eine Runde
        [points] Punkte
       *[lowest] Minuspunkte
    }
uno-brief-target = Bis { $target }
uno-brief-stacking =
    { $stacking ->
        [upward] Stapeln
        [same] Nur Gleiches stapeln
       *[off] Kein Stapeln
    }
uno-brief-challenges = Anzweifeln
uno-brief-free-wilds = Zieh-Joker jederzeit
uno-brief-false-catch = Fehlalarm kostet 2
uno-brief-backs = Rückseiten offen

## Uno: the house rules

uno-preset = Vorlage
uno-preset-option =
    { $value ->
        [house] Wie üblich
       *[official] Offiziell
    }
uno-preset-hint =
    { $value ->
        [house] Eine Runde, mit Stapeln. Die Auswahl setzt alles darunter zurück.
       *[official] Bis 500 Punkte, mit Anzweifeln. Die Auswahl setzt alles darunter zurück.
    }
uno-rule-scoring = Wertung
uno-rule-scoring-option =
    { $value ->
        [single] Eine Runde
        [points] Punkte
       *[lowest] Minus
    }
uno-rule-scoring-hint =
    { $value ->
        [single] Wer zuerst fertig ist, gewinnt.
        [points] Wer fertig ist, bekommt die Punkte für die Restkarten der anderen.
       *[lowest] Deine Restkarten zählen gegen dich. Die wenigsten Punkte gewinnen.
    }
uno-rule-target = Spiel bis
uno-rule-target-hint = Die Partie endet, sobald jemand { $target } Punkte hat.
uno-rule-stacking = Stapeln
uno-rule-stacking-option =
    { $value ->
        [upward] Auch Joker
        [same] Nur gleiche
       *[off] Aus
    }
uno-rule-stacking-hint =
    { $value ->
        [upward] Gib eine Strafe mit der gleichen Ziehkarte oder einem Zieh-Joker weiter.
        [same] Gib eine Strafe mit einer Karte der gleichen Art weiter.
       *[off] Eine Strafe lässt sich nicht weitergeben.
    }
uno-rule-wild-draw = Zieh-Joker
uno-rule-wild-draw-option =
    { $value ->
        [enforced] Kein Bluff
        [challenge] Anzweifeln
       *[free] Jederzeit
    }
uno-rule-wild-draw-hint =
    { $value ->
        [enforced] Nur wenn du die aktuelle Farbe nicht hast.
        [challenge] Du darfst bluffen, und wer nach dir kommt, darf anzweifeln.
       *[free] Leg sie, wann du willst.
    }
uno-rule-opening = Die erste Karte
uno-rule-opening-option =
    { $value ->
        [number] Eine Zahl
       *[any] Jede Karte
    }
uno-rule-opening-hint =
    { $value ->
        [number] Es wird aufgedeckt, bis eine Zahl kommt.
       *[any] Eine Aktionskarte wirkt sofort.
    }
uno-rule-catch-window = Zeit zum Erwischen
uno-rule-catch-window-option =
    { $value ->
        [timed] Nur kurz
       *[next_action] Bis zum Zug
    }
uno-rule-catch-window-hint =
    { $value ->
        [timed] Wer UNO vergisst, kann etwa zwei Sekunden lang erwischt werden.
       *[next_action] Wer UNO vergisst, kann bis zum nächsten Zug erwischt werden.
    }
uno-rule-false-catch = Fehlalarm
uno-rule-false-catch-option =
    { $value ->
        [0] Warten
       *[2] 2 ziehen
    }
uno-rule-false-catch-hint =
    { $value ->
        [0] Dein Knopf ist drei Sekunden gesperrt.
       *[2] Dein Knopf wird gesperrt, und du ziehst zwei Karten.
    }
uno-rule-flip = Eine Flip-Karte wendet
uno-rule-flip-option =
    { $value ->
        [in_place] Sich selbst
       *[turn_piles] Beide Stapel
    }
uno-rule-flip-hint =
    { $value ->
        [in_place] Es geht mit der anderen Seite der Flip-Karte weiter.
       *[turn_piles] Beide Stapel werden gewendet. Die unterste Karte der Ablage liegt dann oben.
    }
uno-rule-backs = Rückseiten der Karten
uno-rule-backs-option =
    { $value ->
        [hidden] Verdeckt
       *[shown] Offen
    }
uno-rule-backs-hint =
    { $value ->
        [hidden] Niemand weiß, was ein Flip bringt.
       *[shown] Du siehst die Rückseiten der Karten aller anderen.
    }
uno-rule-off = Aus
uno-rule-on = An
uno-rule-jump-in = Reinwerfen
uno-rule-jump-in-hint =
    { $on ->
        [yes] Du hast genau die Karte, die gerade gelegt wurde? Leg sie außer der Reihe.
       *[no] Alle warten, bis sie dran sind.
    }
uno-rule-seven-zero =
    { $flip ->
        [yes] Sieben tauscht
       *[no] Sieben-Null
    }
uno-rule-seven-zero-hint =
    { $on ->
        [yes]
            { $flip ->
                [yes] Bei einer 7 tauschst du deine Karten, mit wem du willst.
               *[no] Bei einer 7 tauschst du deine Karten, mit wem du willst. Bei einer 0 geben alle ihre Karten weiter.
            }
       *[no] Zahlen sind nur Zahlen.
    }
uno-rule-draw-until = Ziehen, bis es passt
uno-rule-draw-until-hint =
    { $on ->
        [yes] Du ziehst, bis du eine Karte legen kannst.
       *[no] Du ziehst eine Karte.
    }
uno-rule-forced-play = Legepflicht
uno-rule-forced-play-hint =
    { $on ->
        [yes] Wer legen kann, muss legen.
       *[no] Du darfst auch ziehen, wenn du legen könntest.
    }

## Uno: under the title in the top bar, such as “Round 2 · dark side · clockwise”. $first is yes for what begins the line.

uno-situation-round = Runde { $round }
uno-situation-side =
    { $first ->
        [yes]
            { $side ->
                [dark] Dunkle Seite
               *[light] Helle Seite
            }
       *[no]
            { $side ->
                [dark] dunkle Seite
               *[light] helle Seite
            }
    }
uno-situation-direction =
    { $first ->
        [yes]
            { $clockwise ->
                [yes] Rechtsherum
               *[no] Linksherum
            }
       *[no]
            { $clockwise ->
                [yes] rechtsherum
               *[no] linksherum
            }
    }
uno-situation-round-over = Runde { $round } ist vorbei
uno-situation-final = Endstand

## Uno: the menu, and the points so far

uno-tap-twice = Zum Legen zweimal tippen
uno-tap-twice-hint =
    { $on ->
        [yes] An: Das erste Tippen hebt die Karte nur an
       *[no] Aus: Einmal tippen legt die Karte
    }
uno-totals-race = Wer zuerst { $target } hat, gewinnt.
uno-totals-lowest = Ende bei { $target }. Die wenigsten Punkte gewinnen.

## Uno: the table

uno-table = Der Tisch
uno-deck = Der Stapel, noch { $count }
uno-deck-with-back = Der Stapel, noch { $count }, auf der Rückseite { $card }
uno-deck-count = noch { $count }
uno-top-card = Oberste Karte: { $card }
uno-no-colour = Farbe offen
uno-seat-left = Raus
uno-note-left = raus
uno-cards-called =
    { $count ->
        [one] { $count } Karte, hat UNO gerufen
       *[other] { $count } Karten, hat UNO gerufen
    }
uno-backs = Auf den Rückseiten:
uno-cry-caught = Erwischt!
uno-cry-jumped = Zack!
uno-cry-skipped = Setzt aus
uno-splash-flip = Flip!
uno-splash-caught = Erwischt!
uno-splash-bluff = Geblufft!

## Uno: the heading above your hand

uno-prompt-paused = Pause
uno-prompt-your-turn = Du bist dran
uno-prompt-draw = Du bist dran: Karte ziehen
uno-prompt-stuck = Du bist dran, aber nichts geht
uno-prompt-play-drawn =
    { $mayPass ->
        [yes] Leg die neue Karte oder passe
       *[no] Leg die neue Karte
    }
uno-prompt-pass = Pech: Du musst passen
uno-prompt-tap-again = Zum Legen noch mal tippen
uno-prompt-jump-in = Du kannst reinwerfen!
uno-prompt-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] Zieh, bis { $colour } kommt
               *[other] Zieh { $count }, dann weiter bis { $colour }
            }
       *[no]
            { $count ->
                [one] Zieh { $count } Karte
               *[other] Zieh { $count } Karten
            }
    }
uno-prompt-stack =
    { $hunt ->
        [yes]
            { $count ->
                [0] Stapeln oder bis { $colour } ziehen
               *[other] Stapeln oder { $count } ziehen, dann weiter bis { $colour }
            }
       *[no]
            { $count ->
                [one] Stapeln oder { $count } Karte ziehen
               *[other] Stapeln oder { $count } Karten ziehen
            }
    }
uno-prompt-faces =
    { $hunt ->
        [yes]
            { $count ->
                [0] { $name } soll bis { $colour } ziehen
               *[other] { $name } soll { $count } ziehen, dann weiter bis { $colour }
            }
       *[no]
            { $count ->
                [one] { $name } soll { $count } Karte ziehen
               *[other] { $name } soll { $count } Karten ziehen
            }
    }
uno-prompt-their-turn = { $name } ist dran
uno-prompt-picking = { $name } wählt eine Farbe
uno-prompt-stand-in = Ein Bot vertritt { $name }
uno-prompt-away = Warten auf { $name } (abwesend)

## Uno: your hand and its buttons

uno-your-hand = Deine Karten
uno-can-be-played = Kann gelegt werden
uno-new-card = Neu
uno-arrived = Neu auf deiner Hand: { $cards }.
uno-draw = Ziehen
uno-pass = Passen
uno-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] Bis { $colour } ziehen
               *[other] { $count } ziehen, dann bis { $colour }
            }
       *[no] { $count } ziehen
    }
uno-call-made = Gerufen
uno-challenge = Anzweifeln
uno-challenge-hint = Hatte { $name } { $colour }? Wenn nicht, ziehst du 2 mehr.
uno-pick-colour = Wähle eine Farbe
uno-keep-card = Karte behalten
uno-swap-title = Mit wem Karten tauschen?
uno-shown-title = Das hatte { $name }
uno-shown-verdict =
    { $honest ->
        [yes] Kein { $colour }, also war es ehrlich.
       *[no] { $colour } ist dabei, also war es ein Bluff.
    }
uno-shown-close = Alles klar

## Uno: what has just happened

uno-dealt = Die erste Karte ist { $card }.
uno-played =
    { $you ->
        [yes] Du hast { $card } gelegt.
       *[no] { $name } hat { $card } gelegt.
    }
uno-jumped-in =
    { $you ->
        [yes] Du hast { $card } reingeworfen.
       *[no] { $name } hat { $card } reingeworfen.
    }
uno-chose = Die Farbe ist { $colour }.
uno-drew =
    { $you ->
        [yes]
            { $count ->
                [one] Du hast eine Karte gezogen.
               *[other] Du hast { $count } Karten gezogen.
            }
       *[no]
            { $count ->
                [one] { $name } hat eine Karte gezogen.
               *[other] { $name } hat { $count } Karten gezogen.
            }
    }
uno-drew-for-colour =
    { $you ->
        [yes]
            { $count ->
                [one] Du hast eine Karte gezogen, bis die Farbe kam.
               *[other] Du hast { $count } Karten gezogen, bis die Farbe kam.
            }
       *[no]
            { $count ->
                [one] { $name } hat eine Karte gezogen, bis die Farbe kam.
               *[other] { $name } hat { $count } Karten gezogen, bis die Farbe kam.
            }
    }
uno-passed =
    { $you ->
        [yes] Du hast gepasst.
       *[no] { $name } hat gepasst.
    }
uno-drew-and-passed =
    { $you ->
        [yes] Du hast gezogen und gepasst.
       *[no] { $name } hat gezogen und gepasst.
    }
uno-skipped =
    { $you ->
        [yes] Du hast ausgesetzt.
       *[no] { $name } hat ausgesetzt.
    }
uno-flipped =
    { $side ->
        [dark] Auf zur dunklen Seite!
       *[light] Auf zur hellen Seite!
    }
uno-swapped =
    { $you ->
        [yes] Du hast mit { $other } die Karten getauscht.
       *[no]
            { $otherIsYou ->
                [yes] { $name } hat mit dir die Karten getauscht.
               *[no] { $name } hat mit { $other } die Karten getauscht.
            }
    }
uno-rotated = Alle haben ihre Karten weitergegeben.
uno-challenged-honest =
    { $you ->
        [yes] Du hast gezweifelt, aber { $other } war ehrlich.
       *[no]
            { $otherIsYou ->
                [yes] { $name } hat gezweifelt, aber du warst ehrlich.
               *[no] { $name } hat gezweifelt, aber { $other } war ehrlich.
            }
    }
uno-challenged-bluff =
    { $you ->
        [yes] Du hast zu Recht gezweifelt: { $other } hat geblufft.
       *[no]
            { $otherIsYou ->
                [yes] { $name } hat zu Recht gezweifelt: Du hast geblufft.
               *[no] { $name } hat zu Recht gezweifelt: { $other } hat geblufft.
            }
    }
uno-called =
    { $you ->
        [yes] Du hast UNO gerufen!
       *[no] { $name } hat UNO gerufen!
    }
uno-caught =
    { $you ->
        [yes] Du hast { $other } erwischt!
       *[no]
            { $otherIsYou ->
                [yes] { $name } hat dich erwischt!
               *[no] { $name } hat { $other } erwischt!
            }
    }
uno-caught-nobody =
    { $you ->
        [yes] Du hast niemanden erwischt.
       *[no] { $name } hat niemanden erwischt.
    }
uno-too-late = Knapp zu spät zum Erwischen.
uno-took-back =
    { $you ->
        [yes] Du hast einen Zug zurückgenommen.
       *[no] { $name } hat einen Zug zurückgenommen.
    }
uno-left =
    { $you ->
        [yes] Du hast das Spiel verlassen.
       *[no] { $name } hat das Spiel verlassen.
    }
uno-took-over =
    { $you ->
        [yes] Du hast die Karten von jemandem übernommen.
       *[no] { $name } hat die Karten von jemandem übernommen.
    }

## Uno: a hint, for a player who asks for one

uno-advice =
    { $action ->
        [draw] Zieh eine Karte.
        [pass] Passe.
        [take] Zieh die Karten.
        [challenge] Zweifle es an.
        [call] Ruf UNO!
        [catch] Tippe auf „Erwischt!“
       *[ready] Geh zur nächsten Runde.
    }
uno-advice-choose = Wünsch dir { $colour }.
uno-advice-play =
    { $call ->
        [yes] Ruf UNO und leg dann { $card }.
       *[no] Leg { $card }.
    }
uno-advice-wild =
    { $call ->
        [yes] Ruf UNO, leg dann den { $card } und wünsch dir { $colour }.
       *[no] Leg den { $card } und wünsch dir { $colour }.
    }
uno-advice-swap =
    { $call ->
        [yes] Ruf UNO, leg dann { $card } und tausche mit { $name }.
       *[no] Leg { $card } und tausche mit { $name }.
    }

## Uno: the end of a round, and the scores

uno-went-out =
    { $you ->
        [yes] Du bist fertig!
       *[no] { $name } ist fertig!
    }
uno-blocked = Nichts geht mehr
uno-verdict-blocked = Niemand konnte legen oder ziehen. Die wenigsten Punkte: { $names }.
uno-name-or-you =
    { $you ->
        [yes] Du
       *[no] { $name }
    }
uno-verdict-single =
    { $team ->
        [yes] Damit gewinnt das ganze Team.
       *[no] Wer zuerst fertig ist, gewinnt.
    }
uno-verdict-lowest = Restkarten zählen als Minuspunkte.
uno-verdict-points =
    { $team ->
        [yes]
            { $count ->
                [one] Das gibt { $count } Punkt fürs Team.
               *[other] Das gibt { $count } Punkte fürs Team.
            }
       *[no]
            { $count ->
                [one] Das gibt { $count } Punkt.
               *[other] Das gibt { $count } Punkte.
            }
    }
uno-legend-single = Punkte auf der Hand
uno-legend-race = Sieg bei { $target }
uno-legend-lowest = Wenig ist gut, Ende bei { $target }
uno-note-went-out = fertig
uno-ending-rounds =
    { $count ->
        [one] Nach { $count } Runde.
       *[other] Nach { $count } Runden.
    }
uno-ending-alone = Alle anderen sind gegangen.

## Uno: how to play

uno-how-goal = Werde vor den anderen alle deine Karten los.
uno-how-turn = Wenn du dran bist
uno-how-play = <b>Leg</b> eine Karte, die in Farbe, Zahl oder Symbol zur obersten passt. Passende Karten sind angehoben.
uno-how-draw = Oder <b>zieh</b> eine. Passt sie, darfst du sie legen. Sonst musst du passen.
uno-how-calls = UNO! und Erwischt!
uno-how-calls-text = Tippe auf <b>UNO!</b>, wenn du noch zwei Karten oder eine hast. Hat jemand nur noch eine Karte und nicht gerufen, tippe schnell auf <b>Erwischt!</b> Das kostet die Person zwei Karten. Bei Fehlalarm ist dein Knopf drei Sekunden gesperrt.
uno-how-special = Aktionskarten
uno-how-skip = Wer nach dir kommt, setzt aus.
uno-how-reverse = Die Richtung wechselt.
uno-how-wild = Passt auf alles. Du wünschst dir eine Farbe.
uno-how-draw-one = Wer nach dir kommt, zieht eine Karte und setzt aus.
uno-how-draw-two = Wer nach dir kommt, zieht zwei und setzt aus.
uno-how-wild-draw-two = Wünsch dir eine Farbe. Wer nach dir kommt, zieht zwei und setzt aus.
uno-how-wild-draw-four = Wünsch dir eine Farbe. Wer nach dir kommt, zieht vier und setzt aus.
uno-how-flip = Alle Karten im Spiel werden auf die andere Seite gedreht.
uno-how-dark-side = Auf der dunklen Seite
uno-how-draw-five = Wer nach dir kommt, zieht fünf und setzt aus.
uno-how-skip-everyone = Du bist noch mal dran.
uno-how-wild-draw-colour = Wünsch dir eine Farbe. Wer nach dir kommt, zieht, bis sie auftaucht, und setzt aus.
uno-how-penalties = Strafen
uno-how-stacking = Ist Stapeln erlaubt, kannst du auf eine Ziehkarte eine weitere legen. Die Summe trifft dann die nächste Person.
uno-how-bluffing = Ein Zieh-Joker ist nur ehrlich, wenn du die aktuelle Farbe nicht hast. Meist ist er nur dann erlaubt. Spielt ihr mit Anzweifeln, gilt: Wer beim Bluffen auffliegt, zieht die Strafe selbst. Wer zu Unrecht zweifelt, zieht zwei Karten mehr.

## Level 10: its tile on the home page

game-name-level10 = Level 10
level10-tagline = Drillinge, Folgen, zehn Level
level10-players = 2–10 Personen
level10-takes = Etwa 1 Stunde
level10-crowd-needs = zwei Decks

## Level 10: the names of cards and groups, as inside a sentence

level10-card = { $colour } { $number }
level10-card-wild = Joker
level10-card-skip = Aussetzen
level10-shape-set = lauter { $number }er
level10-shape-run = Folge { $low }–{ $high }
level10-shape-colour-run = Folge { $colour } { $low }–{ $high }
level10-shape-colour = Farbe { $colour }
level10-shape-even = gerade Zahlen
level10-shape-odd = ungerade Zahlen
level10-need =
    { $kind ->
        [set]
            { $size ->
                [2] Zwilling
                [3] Drilling
                [4] Vierling
                [5] Fünfling
               *[other] { $size } Gleiche
            }
        [run] { $size }er-Folge
        [color] { $size } einer Farbe
        [color_run] { $size }er-Farbfolge
        [even] { $size } Gerade
       *[odd] { $size } Ungerade
    }
level10-need-in-full =
    { $kind ->
        [set]
            { $size ->
                [2] ein Zwilling
                [3] ein Drilling
                [4] ein Vierling
                [5] ein Fünfling
               *[other] { $size } Gleiche
            }
        [run] eine { $size }er-Folge
        [color] { $size } Karten einer Farbe
        [color_run] eine { $size }er-Farbfolge
        [even] { $size } Gerade
       *[odd] { $size } Ungerade
    }
level10-need-in-brief =
    { $kind ->
        [set]
            { $size ->
                [2] Zwilling
                [3] Drilling
                [4] Vierling
                [5] Fünfling
               *[other] { $size } Gleiche
            }
        [run] { $size }er-Folge
        [color] { $size } einer Farbe
        [color_run] { $size }er-Farbfolge
        [even] { $size } Gerade
       *[odd] { $size } Ungerade
    }
level10-level = Level { $level }

## Level 10: the lobby, with the house rules in one line

level10-one-deck = Ein Deck reicht für sechs.
level10-use-two-decks = Zwei Decks nehmen
level10-brief-length =
    { $length ->
        [all] Alle zehn Level
        [five] Die ersten fünf Level
        [three] Die ersten drei Level
       *[even] Gerade Level
    }
level10-brief-levels =
    { $count ->
       *[other] Level { $levels }
    }
level10-brief-own-levels =
    { $count ->
        [one] { $count } eigenes Level
       *[other] { $count } eigene Level
    }
level10-brief-decks = Zwei Decks
level10-brief-skip-target =
    { $value ->
        [next] Aussetzen trifft die nächste Person
       *[choose] Aussetzen trifft, wen du willst
    }
level10-brief-advance = Alle steigen auf
level10-brief-go-out = Letzte Karte ablegen
level10-brief-wild-swap = Joker sind tauschbar
level10-brief-all-wild-groups = Reine Jokergruppen
level10-brief-up-card = Start mit einer Zahl
level10-brief-tie = Kein Stechen

## Level 10: the house rules

level10-rule-levels = Level
level10-rule-levels-option =
    { $length ->
        [all] Alle 10
        [five] Erste 5
        [three] Erste 3
       *[even] Gerade
    }
level10-rule-levels-hint =
    { $length ->
        [all] Die ganze Strecke: ein langer Abend.
        [five] Die halbe Strecke.
        [three] Ein kurzes Spiel.
       *[even] Die halbe Strecke, mit jeder Art von Gruppe.
    }
level10-rule-decks = Decks
level10-rule-decks-option =
    { $value ->
        [1] Eins
       *[2] Zwei
    }
level10-rule-decks-hint =
    { $value ->
        [1] Für bis zu sechs Personen.
       *[2] Für bis zu zehn Personen.
    }
level10-rule-skip-target = Wer aussetzt
level10-rule-skip-target-option =
    { $value ->
        [next] Nächste Person
       *[choose] Freie Wahl
    }
level10-rule-skip-target-hint =
    { $value ->
        [next] Wer nach dir kommt, setzt aus.
       *[choose] Du bestimmst, wer aussetzt.
    }
level10-rule-advance = Aufsteigen
level10-rule-advance-option =
    { $value ->
        [earned] Wer ausgelegt hat
       *[always] Jede Runde
    }
level10-rule-advance-hint =
    { $value ->
        [earned] Die anderen wiederholen ihr Level.
       *[always] Eine Runde pro Level. Die wenigsten Punkte gewinnen.
    }
level10-rule-go-out = Fertig werden
level10-rule-go-out-option =
    { $value ->
        [any] Egal wie
       *[discard] Mit Ablegen
    }
level10-rule-go-out-hint =
    { $value ->
        [any] Du darfst auch deine letzte Karte aus- oder anlegen.
       *[discard] Du musst eine letzte Karte zum Ablegen behalten.
    }
level10-rule-wild-swap = Joker auf dem Tisch
level10-rule-wild-swap-option =
    { $value ->
        [off] Bleiben
       *[on] Tauschbar
    }
level10-rule-wild-swap-hint =
    { $value ->
        [off] Ein Joker bleibt, wo er liegt.
       *[on] Hast du ausgelegt, darfst du die echte Karte gegen den Joker tauschen.
    }
level10-rule-all-wild-groups = Gruppe nur aus Jokern
level10-rule-all-wild-groups-option =
    { $value ->
        [off] Nicht erlaubt
       *[on] Erlaubt
    }
level10-rule-all-wild-groups-hint =
    { $value ->
        [off] Jede Gruppe braucht eine Zahlenkarte.
       *[on] Du sagst, wofür die Joker stehen.
    }
level10-rule-up-card = Die erste offene Karte
level10-rule-up-card-option =
    { $value ->
        [keep] Jede Karte
       *[number] Eine Zahl
    }
level10-rule-up-card-hint =
    { $value ->
        [keep] Einen Joker darf man nehmen. Liegt dort „Aussetzen“, setzt die erste Person aus.
       *[number] Joker und Aussetzen kommen zurück in den Stapel, und es wird neu aufgedeckt.
    }
level10-rule-tie = Gleichstand am Ende
level10-rule-tie-option =
    { $value ->
        [playoff] Stechen
       *[shared] Sieg teilen
    }
level10-rule-tie-hint =
    { $value ->
        [playoff] Wer gleichauf liegt, spielt das letzte Level noch mal. Wer zuerst fertig ist, gewinnt.
       *[shared] Sie gewinnen alle.
    }

## Level 10: the list of levels, under the house rules

level10-own-make = Eigene Level bauen
level10-own-hint = Gruppen und Reihenfolge nach Wahl
level10-own-see = Level ansehen
level10-own-title = Die Level
level10-own-lists = Mit einer Liste beginnen
level10-own-list =
    { $list ->
        [small] Wenige Karten
        [rainbow] Regenbogen
       *[parity] Gerade, ungerade
    }
level10-own-random = Zufall
level10-own-order = Der Reihe nach
level10-own-add = Neues Level
level10-own-full = Höchstens { $count }
level10-own-back = Zurück

## Level 10: building one level

level10-builder-new = Ein neues Level
level10-builder-change = Level ändern
level10-builder-empty = Tippe auf eine Gruppe, um sie hinzuzufügen.
level10-builder-kinds = Gruppe hinzufügen
level10-builder-kind =
    { $kind ->
        [set] Gleiche
        [run] Folge
        [color] Farbe
        [color_run] Farbfolge
        [even] Gerade
       *[odd] Ungerade
    }
level10-builder-groups = Gruppen
level10-builder-fewer = { $need }: eine Karte weniger
level10-builder-more = { $need }: eine Karte mehr
level10-builder-size = Es braucht { $count } Karten. Bis zu zehn sind möglich.
level10-builder-standard = Standardlevel
level10-builder-standard-none = Keins
level10-builder-place = Position
level10-builder-place-option = { $place } von { $count }
level10-builder-remove = Löschen
level10-builder-save = Sichern
level10-builder-add = Einfügen

## Level 10: under the title in the top bar, and the points so far

level10-situation-round = Runde { $round }
level10-situation-play-off = Stechen
level10-situation-round-over = Runde { $round } ist vorbei
level10-situation-final = Endstand
level10-totals-goal =
    { $numbered ->
        [yes] Wer zuerst Level { $level } schafft, gewinnt. Wenige Punkte sind gut.
       *[no] Wer zuerst das letzte Level schafft, gewinnt. Wenige Punkte sind gut.
    }
level10-totals-level = Level { $level }

## Level 10: the other players

level10-others = Die anderen
level10-row-cards = { $count } auf der Hand
level10-row-level = L{ $level }
level10-row-left = Ausgestiegen
level10-row-sitting-out = Sieht zu
level10-row-moved-up = Steigt auf
level10-row-stays = Bleibt
level10-row-skipped = Setzt aus
level10-row-stand-in = Vertretung
level10-row-away = Weg
level10-row-not-down = Sammelt noch
level10-group =
    { $you ->
        [yes] Bei dir: { $group }
       *[no] Bei { $name }: { $group }
    }
level10-group-fits = Die gewählten Karten passen hier
level10-splash-level = Level { $level }!

## Level 10: the piles, and whose turn it is beside them

level10-deck = Stapel
level10-deck-count = Stapel { $count }
level10-pile = Ablage
level10-deck-draw = Vom Stapel ziehen
level10-pile-top = Ablage: { $card }
level10-pile-empty = Die Ablage ist leer
level10-prompt-paused = Pause
level10-prompt-your-turn = Du bist dran
level10-prompt-their-turn = <b>{ $name }</b> ist dran
level10-step-draw = Zieh eine Karte.
level10-step-lay-down = Du kannst dein Level auslegen!
level10-step-add = Anlegen, dann ablegen.
level10-step-discard = Leg eine Karte ab.
level10-step-not-drawn = Muss noch ziehen.
level10-step-drawn = Hat gezogen.
level10-step-stand-in = Die Vertretung spielt.
level10-step-away = Abwesend. Der Platz bleibt.

## Level 10: what has just happened

level10-took-and-discarded =
    { $you ->
        [yes] Du hast { $taken } genommen, { $card } abgelegt.
       *[no] { $name } hat { $taken } genommen, { $card } abgelegt.
    }
level10-drew-and-discarded =
    { $you ->
        [yes] Du hast { $drawn } gezogen, { $card } abgelegt.
       *[no] { $name } hat { $drawn } gezogen, { $card } abgelegt.
    }
level10-received =
    { $you ->
        [yes] Du hast { $card } gezogen.
       *[no] { $name } hat { $card } gezogen.
    }
level10-drew =
    { $you ->
        [yes] Du hast gezogen.
       *[no] { $name } hat gezogen.
    }
level10-took =
    { $you ->
        [yes] Du hast { $card } genommen.
       *[no] { $name } hat { $card } genommen.
    }
level10-deed-laid-down =
    { $you ->
        [yes] Du hast ausgelegt.
       *[no] { $name } hat ausgelegt.
    }
level10-added-one =
    { $you ->
        [yes] Du hast { $card } angelegt.
       *[no] { $name } hat { $card } angelegt.
    }
level10-added =
    { $you ->
        [yes] Du hast { $count } Karten angelegt.
       *[no] { $name } hat { $count } Karten angelegt.
    }
level10-swapped =
    { $you ->
        [yes] Du hast { $card } gegen einen Joker getauscht.
       *[no] { $name } hat { $card } gegen einen Joker getauscht.
    }
level10-discarded =
    { $you ->
        [yes] Du hast { $card } abgelegt.
       *[no] { $name } hat { $card } abgelegt.
    }
level10-dealt = Die Karten sind verteilt.
level10-marked =
    { $you ->
        [yes] Du musst aussetzen.
       *[no] { $name } muss aussetzen.
    }
level10-skipped =
    { $you ->
        [yes] Du hast ausgesetzt.
       *[no] { $name } hat ausgesetzt.
    }
level10-took-back =
    { $you ->
        [yes] Du hast einen Zug zurückgenommen.
       *[no] { $name } hat einen Zug zurückgenommen.
    }
level10-left =
    { $you ->
        [yes] Du hast das Spiel verlassen.
       *[no] { $name } hat das Spiel verlassen.
    }

## Level 10: your level, your hand and its buttons

level10-my-level = Level
level10-my-next = Dann
level10-my-skipped = Setzt aus
level10-slot-filled = Bereitgelegt: { $group }
level10-your-hand = Deine Karten
level10-card-fits = Passt an eine Gruppe auf dem Tisch
level10-sort =
    { $order ->
        [colour] Nach Farbe ordnen
       *[number] Nach Zahl ordnen
    }
level10-sort-short =
    { $order ->
        [colour] Nach Farbe
       *[number] Nach Zahl
    }
level10-draw = Ziehen
level10-take = Nimm { $card }
level10-discard = Ablegen
level10-place = Als { $need } legen
level10-add-to = Anlegen: { $group }
level10-swap = Gegen Joker tauschen
level10-set-out = Level bereitlegen
level10-lay-down = Level { $level } auslegen
level10-help-pick = Zum Wählen Karten antippen.
level10-help-just-one = Wähle nur eine Karte zum Ablegen.
level10-help-discard = { $card } kommt auf die Ablage.
level10-help-wait = Beim Warten kannst du schon dein Level bereitlegen.
level10-help-set-out = Nur du siehst, was bereitliegt. Antippen nimmt eine Gruppe zurück.
level10-help-down = Du hast ausgelegt. Werde den Rest los, wenn du dran bist.
level10-no-hand =
    { $status ->
        [left] Du hast diese Partie verlassen.
        [sitting_out] Beim Stechen siehst du zu.
       *[watching] Nach dieser Partie kannst du Platz nehmen.
    }

## Level 10: a question before a move goes ahead

level10-ask =
    { $kind ->
        [way] Wie genau?
        [target] Wer setzt aus?
       *[wild] Joker ablegen?
    }
level10-ask-take-wild = Joker nehmen
level10-ask-target =
    { $count ->
        [one] Level { $level } · { $count } Karte
       *[other] Level { $level } · { $count } Karten
    }
level10-ask-ally = dein Team
level10-ask-wild-text = Er ersetzt jede Zahlenkarte, und wer nach dir kommt, kann ihn nehmen.
level10-ask-wild-discard = Joker ablegen
level10-ask-wild-keep = Behalten

## Level 10: a hint, for a player who asks for one

level10-advice-draw = Zieh vom Stapel.
level10-advice-take = Nimm { $card }.
level10-advice-lay-down = Leg aus: { $groups }.
level10-advice-groups = { $earlier }; dazu { $next }
level10-advice-hit =
    { $you ->
        [yes]
            { $end ->
                [low] Leg { $cards } bei dir am unteren Ende an ({ $group }).
                [high] Leg { $cards } bei dir am oberen Ende an ({ $group }).
               *[any] Leg { $cards } bei dir an ({ $group }).
            }
       *[no]
            { $end ->
                [low] Leg { $cards } bei { $name } am unteren Ende an ({ $group }).
                [high] Leg { $cards } bei { $name } am oberen Ende an ({ $group }).
               *[any] Leg { $cards } bei { $name } an ({ $group }).
            }
    }
level10-advice-swap =
    { $you ->
        [yes] Tausche { $card } gegen einen Joker bei dir ({ $group }).
       *[no] Tausche { $card } gegen einen Joker bei { $name } ({ $group }).
    }
level10-advice-discard = Leg { $card } ab.
level10-advice-aim = Leg { $card } ab und wähle { $name }.
level10-advice-ready = Geh zur nächsten Runde.

## Level 10: the end of a round, and the scores

level10-went-out =
    { $you ->
        [yes] Du bist fertig!
       *[no] { $name } ist fertig!
    }
level10-blocked = Nichts geht mehr
level10-verdict-up = Du hast ausgelegt und steigst auf.
level10-verdict-stay = Du wiederholst dein Level.
level10-verdict-everyone = Alle steigen auf.
level10-verdict-watching = Wer ausgelegt hat, steigt auf.
level10-verdict-blocked = Niemand konnte spielen, also zählt jede Hand.
level10-verdict-tie = Gleichstand, also gibt es ein Stechen.
level10-verdict-play-off-again = Das Stechen wird neu gegeben.
level10-verdict-last = Das war die letzte Runde.
level10-cost = Deine Karten kosten dich { $count } Punkte.
level10-next-needs = Als Nächstes: <b>{ $needs }</b>
level10-legend = Minuspunkte
level10-note-up = steigt auf Level { $level }
level10-note-stays = bleibt auf Level { $level }
level10-note-reached = kam bis Level { $level }
level10-note-finished = am Ziel
level10-note-left = bei Level { $level } ausgestiegen
level10-left-holding = Noch auf der Hand: { $cards }
level10-ending-finished =
    { $numbered ->
        [yes]
            { $count ->
                [one] Level { $level } nach { $count } Runde geschafft.
               *[other] Level { $level } nach { $count } Runden geschafft.
            }
       *[no]
            { $count ->
                [one] Das letzte Level nach { $count } Runde geschafft.
               *[other] Das letzte Level nach { $count } Runden geschafft.
            }
    }
level10-ending-play-off = Im Stechen zuerst fertig.
level10-ending-alone = Alle anderen sind gegangen.

## Level 10: how to play

level10-how-goal = Schaffe vor den anderen zehn Level. Sammle in jeder Runde die Gruppen für dein Level, leg sie aus und werde deine restlichen Karten los.
level10-how-turn = Wenn du dran bist
level10-how-draw = <b>Ziehen:</b> vom Stapel oder die oberste Karte der Ablage.
level10-how-lay-down = <b>Auslegen</b>, wenn dein Level komplett ist: Wähle die Karten einer Gruppe und tippe auf ihr Feld. Bis du auslegst, sieht sie niemand.
level10-how-hit = <b>Anlegen</b>, wenn du ausgelegt hast: Wähle Karten und tippe auf eine eigene oder fremde Gruppe.
level10-how-discard = <b>Ablegen:</b> Leg eine Karte ab. Damit endet dein Zug.
level10-how-groups = Gruppen und Sonderkarten
level10-how-set = Gleiche
level10-how-set-text = Dieselbe Zahl, Farben egal. Drei sind ein Drilling.
level10-how-run = Folge
level10-how-run-text = Zahlen der Reihe nach, Farben egal.
level10-how-colour = Farbe
level10-how-colour-text = Eine Farbe, Zahlen egal.
level10-how-wild = Joker
level10-how-wild-text = Jede Zahl oder Farbe. Eine Gruppe braucht trotzdem eine Zahlenkarte.
level10-how-skip = Aussetzen
level10-how-skip-text = Leg die Karte ab, und wer nach dir kommt, setzt aus.
level10-how-levels = Die Standardlevel
level10-how-level =
    { $level ->
        [1] 2 Drillinge
        [2] Drilling, 4er-Folge
        [3] Vierling, 4er-Folge
        [4] 7er-Folge
        [5] 8er-Folge
        [6] 9er-Folge
        [7] 2 Vierlinge
        [8] 7 einer Farbe
        [9] Fünfling, Zwilling
       *[10] Fünfling, Drilling
    }
level10-how-other-levels = Die Leitung kann unter „Hausregeln“ andere Level festlegen. Die können auch eine <b>Farbfolge</b> verlangen, also eine Folge in einer Farbe, oder nur <b>gerade</b> oder nur <b>ungerade</b> Zahlen.
level10-how-scoring = Wertung
level10-how-scoring-text = Die Runde endet, wenn jemand keine Karten mehr hat. Wer ausgelegt hat, steigt ein Level auf. Karten auf der Hand geben Minuspunkte: 5 für 1 bis 9, 10 für 10 bis 12, 15 für Aussetzen und 25 für einen Joker.
level10-how-winning = Wer das letzte Level schafft, gewinnt. Schaffen es mehrere in derselben Runde, gewinnen die wenigsten Punkte.

## Conversation: its tile on the home page

game-name-conversation = Gespräch
conversation-tagline = Findet zueinander
conversation-players = 1–2 Personen
conversation-takes = Etwa 10 Minuten
conversation-mode-together = Zu zweit
conversation-mode-together-hint = Drei Gespräche, mit einem Menschen oder einem Bot.
conversation-mode-journey = Die Reise
conversation-mode-journey-hint = Deine eigene Geschichte. Hast du schon begonnen, bringt dich „Tisch eröffnen“ dorthin zurück.

## Conversation: the line under the title, which must be short, and the menu

conversation-situation-deck = Wähle ein Deck
conversation-situation-talking = Gespräch { $number } von 3
conversation-situation-played = { $count } von 3 gespielt
conversation-situation-fair = Das Fest: Lantern Fair
conversation-situation-trip = { $town } · Tour { $trip }/{ $trips } · Tag { $day }/{ $days }
conversation-music-off = Musik ausschalten
conversation-music-on = Musik einschalten

## Conversation: the names of cards

conversation-symbol =
    { $symbol ->
        [circle] Kreis
        [triangle] Dreieck
        [diamond] Raute
        [square] Quadrat
        [wave] Welle
       *[star] Stern
    }
conversation-side-blank = Blanko
conversation-side-empty = nichts
conversation-card = { $from } zu { $to }
conversation-card-with-effect = { $card } ({ $effect })
conversation-card-fatigue = Müdigkeit
conversation-effect =
    { $effect ->
        [accommodate] Anpassen
        [elaborate] Vertiefen
        [clarify] Klären
        [backtrack] Zurückrudern
        [chatter] Plaudern
        [observe] Beobachten
        [reconsider] Umdenken
        [prepare] Vorbereiten
       *[listen] Zuhören
    }
conversation-effect-meaning =
    { $effect ->
        [accommodate] Spiegelt die Karte davor und passt so fast immer.
        [elaborate] Beginnt mit dem, womit die Karte davor endet.
        [clarify] Darf auch zwischen zwei Karten, wenn sie zu beiden passt.
        [backtrack] Geht zurück zur letzten Karte, an die sie passt. Die Karten danach kommen zurück ins Deck.
        [chatter] Wer sie legt, ist noch mal dran.
        [observe] Wer sie legt, sieht die Karten des Gegenübers.
        [reconsider] Wer sie legt, gibt alle Handkarten zurück und zieht neue.
        [prepare] Wer sie legt, sucht sich die nächste Karte aus dem eigenen Deck aus.
       *[listen] Hat das Gegenüber nichts Passendes, wird seine erste Karte gegen eine passende getauscht, falls sein Deck eine hat.
    }
conversation-effect-explained = { $effect }: { $meaning }
conversation-fatigue-explained = Müdigkeit: Nichts passt davor, nichts dahinter.

## Conversation: moves in words, for someone who missed them

conversation-narrate-played =
    { $you ->
        [yes] Du hast { $card } gelegt.
       *[no] { $name } hat { $card } gelegt.
    }
conversation-narrate-closed =
    { $concord ->
        [yes] Das war ein Einklang.
       *[no] Das war ein Missklang.
    }
conversation-narrate-ended =
    { $success ->
        [yes] Das Gespräch ist gelungen.
       *[no] Das Gespräch ist gescheitert.
    }
conversation-narrate-chose =
    { $you ->
        [yes] Du hast Karten fürs nächste Gespräch gewählt.
       *[no] { $name } hat Karten fürs nächste Gespräch gewählt.
    }

## Conversation: the row of cards, and the progress above it

conversation-row = Die Reihe
conversation-row-anchor = Anker
conversation-row-mine = Du
conversation-row-theirs = Partner
conversation-row-accord = { $card }, mit Akkord
conversation-row-insert = Vor Karte { $number } einfügen
conversation-row-ended =
    { $kind ->
        [concordance] Einklang
        [discordance] Missklang
       *[collapse] Rückfall
    }
conversation-all-linked = Alle verbunden
conversation-linked = { $count }/{ $goal } verbunden
conversation-sequence = Kette { $number } von { $total }
conversation-discord = Missklang { $count }/{ $limit }
conversation-holds = { $name } hat

## Conversation: the hand of cards

conversation-your-turn = Du bist dran
conversation-thinking = { $name } überlegt
conversation-paused = Pause
conversation-your-hand = Deine Karten
conversation-your-deck = Dein Deck
conversation-seen = { $name } hat diese Karte gesehen
conversation-play = Diese Karte legen
conversation-caption =
    { $verdict ->
        [link] Passt
        [accord] Akkord
        [concordance] Einklang
       *[other] Patzer
    }
conversation-caption-gap = In Lücke
conversation-caption-undoes = { $count } zurück
conversation-forecast-gap =
    { $cost ->
        [accord] Sie passt in eine Lücke: Tippe auf ein + in der Reihe. Hinten angelegt kostet sie einen Akkord.
        [failure] Sie passt in eine Lücke: Tippe auf ein + in der Reihe. Hinten angelegt lässt sie das Gespräch scheitern.
        [double] Sie passt in eine Lücke: Tippe auf ein + in der Reihe. Hinten angelegt gäbe sie zwei Missklänge, weil nichts folgen kann.
       *[single] Sie passt in eine Lücke: Tippe auf ein + in der Reihe. Hinten angelegt wäre sie ein Missklang.
    }
conversation-forecast-slip =
    { $cost ->
        [accord] Sie passt nicht, aber ein Akkord fängt das auf.
        [failure] Sie passt nicht, und das Gespräch würde scheitern.
        [double] Sie passt nicht und gäbe zwei Missklänge, weil nichts folgen kann.
       *[single] Sie passt nicht und wäre ein Missklang.
    }
conversation-forecast-undoes =
    { $count ->
        [one] Sie schickt die letzte Karte der Reihe zurück.
       *[other] Sie schickt die letzten { $count } Karten der Reihe zurück.
    }
conversation-forecast-fits =
    { $verdict ->
        [accord] Sie bildet einen Akkord und führt zu { $next }.
        [concordance] Sie vollendet die Kette. Die nächste beginnt mit { $next }.
       *[link] Sie passt und führt zu { $next }.
    }
conversation-forecast-succeeds = Sie vollendet das Gespräch.
conversation-last-played = { $name } hat { $card } gelegt.
conversation-last-played-watched = Gelegt wurde { $card }.
conversation-last-backtracked =
    { $count ->
        [one] { $count } Karte ging zurück.
       *[other] { $count } Karten gingen zurück.
    }
conversation-last-collapsed = Ein Akkord hat den Patzer aufgefangen und ist verbraucht.
conversation-last-helped = Du hast { $card } bekommen, { $returned } ging unter dein Deck.
conversation-last-unhelped = Auch in deinem Deck passt nichts, also gab es keine Karte.
conversation-prepare-title = Vorbereiten: Wähle deine nächste Karte
conversation-prepare-hint = Das sind die Karten in deinem Deck.
conversation-prepare-held = Du hast
conversation-prepare-take = Nehmen
conversation-understood = Ihr habt euch verstanden
conversation-misunderstood = Ihr habt aneinander vorbeigeredet
conversation-continue = Weiter

## Conversation: leaving a talk in the Journey

conversation-walk-away = Weggehen
conversation-walk-away-title = Weggehen?
conversation-walk-away-fails = Das zählt als gescheitertes Gespräch.
conversation-walk-away-wears = Das zählt als gescheitertes Gespräch und kostet { $name } etwas Geduld.
conversation-walk-away-estranges = { $name } ist mit der Geduld am Ende, redet dann nie wieder mit dir und kommt nicht zum Fest.
conversation-walk-away-break = Für eine Pause schließ einfach die Seite.

## Conversation: the tutorial, with the player's neighbour Tamsin

conversation-lesson-first = Die Reihe endet mit { $symbol }. Tippe auf eine Karte, die links damit beginnt.
conversation-lesson-preview = Siehst du sie am Ende der Reihe warten? Leg sie jetzt.
conversation-lesson-collapse = Deine Karte passte nicht, aber ein Akkord fing den Patzer auf: Die Reihe fiel nur bis zu ihm zurück.
conversation-lesson-discordance = Das passte nicht: ein Missklang. Die Kette beginnt neu. Bei { $limit } davon scheitert ein Gespräch.
conversation-lesson-accord = Viermal dasselbe Symbol ist ein Akkord, mit Ringen markiert. Er verzeiht einen Patzer. Beginne jetzt mit { $symbol }.
conversation-lesson-concordance = Ein Einklang! Die letzte Karte bleibt, und dort beginnt die nächste Kette. Vollendet beide, dann gelingt das Gespräch.
conversation-lesson-accord-held = Eine Karte mit dem Hinweis „Akkord“ ergibt viermal dasselbe Symbol. Das verzeiht später einen Patzer.
conversation-lesson-link = Verbindet zusammen { $count } Karten. Hör mit einem Symbol auf, das Tamsin hat, damit sie antworten kann.
conversation-lesson-summary = Eine Karte, die nicht passt, gibt einen <b>Missklang</b>. Bei zu vielen scheitert das Gespräch. Viermal dasselbe Symbol ist ein <b>Akkord</b>, der einen Patzer verzeiht.

## Conversation: swapping a card after a talk

conversation-swap-title = Übernimm eine Redensart von { $name }
conversation-swap-why =
    { $shown ->
        [yes] Dein Deck ist deine Art zu reden. Es braucht die Symbole derer, die du treffen willst. Du siehst sie unten.
       *[no] Dein Deck ist deine Art zu reden. Es braucht die Symbole derer, die du treffen willst.
    }
conversation-swap-symbols = Symbole der anderen
conversation-swap-take = Nimm eine
conversation-swap-offer = Zur Wahl
conversation-swap-replace = Statt einer von deinen
conversation-swap = Tauschen

## Conversation: playing Together

conversation-deck-theirs = Das Deck von { $name } hat
conversation-deck-advice = Decks mit gleichen Symbolen verstehen sich am besten.
conversation-deck-name =
    { $deck ->
        [starting] Das Startdeck
        [journey] Deine Reise
        [journey-so-far] Deine neue Reise, bisher
       *[other] { $name }
    }
conversation-deck-take = Dieses Deck nehmen
conversation-name-or-you =
    { $you ->
        [yes] Du
       *[no] { $name }
    }
conversation-choosing = wählt noch
conversation-waiting =
    { $count ->
        [one] { $names } wählt noch
       *[other] { $names } wählen noch
    }
conversation-score = { $count } von 3
conversation-verdict =
    { $successes ->
        [0] Ihr versteht nur Bahnhof
        [1] Ihr habt einen gemeinsamen Nenner
        [2] Ihr liegt auf einer Wellenlänge
       *[3] Ihr versteht euch blind
    }
conversation-result =
    { $success ->
        [yes] Gespräch { $number }: gelungen
       *[no] Gespräch { $number }: gescheitert
    }
conversation-result-discordances =
    { $count ->
        [one] { $count } Missklang
       *[other] { $count } Missklänge
    }
conversation-total-discordances =
    { $count ->
        [one] Insgesamt { $count } Missklang. Bei gleichem Ergebnis ist weniger besser.
       *[other] Insgesamt { $count } Missklänge. Bei gleichem Ergebnis ist weniger besser.
    }

## Conversation: meetings on the Journey

conversation-speaker = <b>{ $name }</b>, { $trade }
conversation-upshot-estranged = { $name } redet nicht mehr mit dir
conversation-upshot-last-chance = { $name } verzeiht kein weiteres Scheitern
conversation-upshot-another-try = { $name } hat Geduld für noch einen Versuch
conversation-upshot-bond =
    { $bond ->
        [1] { $name } mag dich
        [2] { $name } kommt zum Fest
       *[3] { $name } und du: Freundschaft fürs Leben
    }
conversation-goat-hint = Das kostet keine Zeit, und ein gutes Gespräch nimmt dir bis zu 2 Müdigkeit.
conversation-goat-talk = Mit der Ziege reden
conversation-walk-on = Weiter
conversation-copy-hint = Du darfst eine deiner anderen Karten durch eine Kopie davon ersetzen.
conversation-copy = Hierhin kopieren

## Conversation: the Journey's map

conversation-days-left =
    { $count ->
        [one] Noch { $count } Tag
       *[other] Noch { $count } Tage
    }
conversation-home-away =
    { $count ->
        [one] Heimweg: { $count } Tag
       *[other] Heimweg: { $count } Tage
    }
conversation-at-home = Daheim
conversation-tiring-days = Tage mit z ermüden
conversation-guests =
    { $hard ->
        [yes]
            { $count ->
                [one] <b>{ $count } Gast</b> fürs Fest nach Tour { $trip } des steinigen Wegs.
               *[other] <b>{ $count } Gäste</b> fürs Fest nach Tour { $trip } des steinigen Wegs.
            }
       *[no]
            { $count ->
                [one] <b>{ $count } Gast</b> fürs Fest nach Tour { $trip }.
               *[other] <b>{ $count } Gäste</b> fürs Fest nach Tour { $trip }.
            }
    }
conversation-guests-aim = Ziel: { $goal } oder mehr. { $talks } gute Gespräche bringen einen Gast.
conversation-deck-with-fatigue = Deck + { $count } Müdigkeit
conversation-deck-hint = Tippe auf eine Karte mit dunklem Streifen, um ihre Wirkung zu lesen.
conversation-map = Die Landkarte
conversation-map-road =
    { $count ->
        [one] { $town } ist { $count } Tag entfernt.
       *[other] { $town } ist { $count } Tage entfernt.
    }
conversation-map-inn = Dort gibt es einen Gasthof.
conversation-map-homeward = Der Ort liegt auf dem Heimweg.
conversation-map-hint = Tippe auf einen Ort: Dann siehst du, wer dort lebt, und kannst hinreisen.
conversation-town-inn = Gasthof
conversation-town-home = Dein Zuhause, wo jede Tour endet.
conversation-person-bond =
    { $bond ->
        [0] Fremd
        [1] Mag dich
        [2] Gast
       *[3] Eng befreundet
    }
conversation-person-patience = Geduld { $count }
conversation-person-estranged = Redet nicht mit dir
conversation-person-talk = Reden
conversation-person-talk-with = Mit { $name } reden
conversation-person-talked = Geredet
conversation-travel =
    { $count ->
        [one] Hinreisen: { $count } Tag
       *[other] Hinreisen: { $count } Tage
    }
conversation-travel-no-road = Kein Weg von hier
conversation-travel-too-far = Zu weit für den Heimweg
conversation-rest = Einen Tag rasten: bis zu 2 Müdigkeit weniger
conversation-no-rest = Du kannst nicht rasten.
conversation-end-trip = Tour beenden
conversation-end-trip-title = Diese Tour beenden?
conversation-end-trip-confirm = Beenden
conversation-end-trip-cost =
    { $count ->
        [one] Du hast noch { $count } Tag, der dann verfällt.
       *[other] Du hast noch { $count } Tage, die dann verfallen.
    }
conversation-hold-fair = Das Fest feiern
conversation-hold-fair-title = Das Fest feiern?
conversation-hold-fair-confirm = Laternen anzünden
conversation-hard = Diese Reise schwerer machen
conversation-hard-title = Den steinigen Weg gehen?
conversation-hard-cost = Für den Rest dieser Reise wird nicht angezeigt, welche Karten passen, und die Leute verzeihen ein gescheitertes Gespräch weniger.
conversation-hard-confirm = Ja, los

## Conversation: the endings of the Journey's story

conversation-endings-reached = Erreichte Enden
conversation-endings-not-yet = Noch nicht
conversation-endings-read = Deine Enden nachlesen
conversation-endings-title = Deine Enden

## Conversation: how to play

conversation-how-intro = Ihr legt zu zweit abwechselnd Karten in eine Reihe. Ihr gewinnt oder scheitert gemeinsam. Die erste Karte der Reihe heißt <b>Anker</b>.
conversation-how-link = Eine Karte <b>passt</b>, wenn sie links ein Symbol zeigt, das die Karte davor rechts hat. Ein Stern passt zu jedem Symbol.
conversation-how-concordance = Verbindet genug Karten, dann ist eine Kette vollendet: ein <b>Einklang</b>. Vollendet alle Ketten, und das Gespräch gelingt.
conversation-how-discordance = Du musst legen, auch wenn nichts passt. Das ist ein <b>Missklang</b>, und die Kette beginnt neu. Bei zu vielen scheitert das Gespräch.
conversation-how-accord = Dasselbe Symbol auf allen vier Seiten zweier Nachbarkarten ergibt einen <b>Akkord</b>. Er verzeiht einen Patzer: Die Reihe fällt nur bis zu ihm zurück.
conversation-how-decks = Hör mit einem Symbol auf, das dein Gegenüber hat. Gespielte Karten wandern unters eigene Deck und kommen der Reihe nach wieder. Nach jedem Gespräch übernimmst du eine Karte deines Gegenübers.
conversation-how-journey = Du hast vier Touren, um Gäste für das Fest „Lantern Fair“ zu finden. Wer mit dir auf verschiedenen Touren zwei gute Gespräche hatte, kommt. Jedes Scheitern kostet <b>Geduld</b>, und wer keine mehr hat, redet nicht mehr mit dir. Lange Touren bringen Müdigkeit in dein Deck, die zu nichts passt. In Gasthöfen, markiert mit einer Lampe, wirst du sie los.
conversation-how-together = Wählt je ein Deck und führt drei Gespräche, die immer schwerer werden. Verratet einander eure Karten nicht.
conversation-how-effects = Wirkungen

## Scenarios: its tile and modes on the home page

game-name-scenarios = Szenarien
scenarios-tagline = Wer kennt wen am besten?
scenarios-players = 1–12 Personen
scenarios-takes = 5 bis 60 Minuten
scenarios-mode =
    { $mode ->
        [quick] Kurzspiel
        [story] Story
       *[campaign] Kampagne
    }
scenarios-mode-quick-hint = Ein paar Dilemmas, je etwa fünf Minuten.
scenarios-mode-story-hint = Etwa 25 Minuten. Eure Wahl lenkt die Handlung.
scenarios-mode-campaign-hint = Ein Kapitel pro Treffen, laufend gespeichert.

## Scenarios: the sheet that sets up a game

scenarios-create-who = Wer spielt
scenarios-create-together = Zusammen
scenarios-create-together-hint = 2 bis 12 Personen, die sich kennen.
scenarios-create-solo = Allein
scenarios-create-solo-hint = Du schätzt einen Rat aus drei erfundenen Figuren ein.
scenarios-create-team = Team
scenarios-create-which-team = Für welches Team?
scenarios-no-team = Kein Team
scenarios-create-counts-for = Das Spiel zählt für dein Team { $team }.
scenarios-create-members-see = Die Mitglieder sehen den Tisch auf der Teamseite und können beitreten.
scenarios-create-keep-off = Nicht zeigen
scenarios-create-pace = Tempo
scenarios-create-live = Zügig
scenarios-create-live-hint = Jede Phase hat ein Zeitlimit.
scenarios-create-relaxed = In Ruhe
scenarios-create-relaxed-hint = Kein Zeitlimit.
scenarios-create-pick-team = Team wählen
scenarios-create-start = Starten
scenarios-create-play-this = Das spielen
scenarios-create-table = Tisch eröffnen
scenarios-content = Inhalt
scenarios-content-library = Sammlung
scenarios-content-team = Fürs Team
scenarios-content-me = Für mich
scenarios-content-library-hint = Was noch niemand von euch gespielt hat.
scenarios-content-team-hint = Passend zu eurem Teamprofil.
scenarios-content-me-hint = Passend zu deinem Steckbrief.
scenarios-content-needs-context = „Für mich“ braucht ein paar Zeilen über dich.
scenarios-content-fill-context = Ausfüllen
scenarios-content-ask-owner = „Fürs Team“ braucht das Teamprofil. Bitte { $owner }, es auszufüllen.
scenarios-content-needs-profile = „Fürs Team“ braucht das Teamprofil.
scenarios-content-fill-profile = Ausfüllen
scenarios-content-needs-pick = „Fürs Team“ geht erst, wenn du ein Team wählst.
scenarios-content-needs-team = „Fürs Team“ braucht ein Team.
scenarios-form-team = Team gründen
scenarios-content-only-together = „Fürs Team“ geht nur, wenn ihr zusammen spielt.
scenarios-content-only-solo = „Für mich“ geht nur, wenn du allein spielst.
scenarios-length = Dauer
scenarios-length-option =
    { $count ->
        [one] { $minutes } Minuten, { $count } Dilemma
       *[other] { $minutes } Minuten, { $count } Dilemmas
    }
scenarios-titles-few-left =
    { $count ->
        [one] Ohne die gemiedenen Themen bleibt nur { $count } Szenario.
       *[other] Ohne die gemiedenen Themen bleiben nur { $count } Szenarien.
    }
scenarios-titles-few-new =
    { $count ->
        [one] Dieses Umfeld hat noch { $count } neues Dilemma. Der Rest kommt aus anderen Umfeldern oder wurde schon gespielt.
       *[other] Dieses Umfeld hat noch { $count } neue Dilemmas. Der Rest kommt aus anderen Umfeldern oder wurde schon gespielt.
    }
scenarios-titles = Titel
scenarios-titles-none = Jeder Titel berührt ein gemiedenes Thema. Wähle die Sammlung oder ein Kurzspiel.
scenarios-telling = Fassung
scenarios-telling-original = Original
scenarios-telling-original-hint = So, wie es geschrieben wurde.
scenarios-telling-retold = KI-Fassung
scenarios-telling-retold-hint = Dieselbe Handlung. Alle können zurück zum Original.
scenarios-retell-progress = Das Modell hat { $count } von { $total } Teilen neu erzählt. Solange lässt sich das Original spielen.
scenarios-retell-for-me = Für mich umschreiben
scenarios-retell-for-us = Für uns umschreiben
scenarios-retell-hint = Das Modell verlegt die Story vor dem Spiel in die eigene Welt.

## Scenarios: the lobby

scenarios-lobby-title = { $mode }: { $title }
scenarios-lobby-length =
    { $count ->
        [one] { $mode }: { $count } Dilemma
       *[other] { $mode }: { $count } Dilemmas
    }
scenarios-summary-library = Aus der Sammlung
scenarios-summary-team = Fürs Team
scenarios-summary-live = Zügig, mit Zeitlimit
scenarios-summary-relaxed = In Ruhe, ohne Zeitlimit
scenarios-team-picker = Zählt für
scenarios-team-counts = Zählt für das Team { $team }.
scenarios-team-counts-none = Zählt für kein Team.
scenarios-team-leave-out = Diesmal nicht
scenarios-team-count-it = Mitzählen
scenarios-guests-note =
    { $count ->
        [one] { $names } ist nicht im Team. Gäste sehen das Profil nie, aber es kann in Szenarien anklingen.
       *[other] { $names } sind nicht im Team. Gäste sehen das Profil nie, aber es kann in Szenarien anklingen.
    }

## Scenarios: the host’s preview of the next dilemmas

scenarios-warning-own =
    { $count ->
        [one] { $count } der nächsten { $total } Dilemmas stammt von eurem Team, und Gäste spielen mit.
       *[other] { $count } der nächsten { $total } Dilemmas stammen von eurem Team, und Gäste spielen mit.
    }
scenarios-warning-other-settings =
    { $count ->
        [one] Eurem Umfeld gehen die Dilemmas aus. Daher kommt { $count } der nächsten { $total } aus einem anderen.
       *[other] Eurem Umfeld gehen die Dilemmas aus. Daher kommen { $count } der nächsten { $total } aus anderen.
    }
scenarios-warning-repeats =
    { $count ->
        [one] { $count } der nächsten { $total } Dilemmas ist nicht für alle neu.
       *[other] { $count } der nächsten { $total } Dilemmas sind nicht für alle neu.
    }
scenarios-preview-open = Vorschau der Dilemmas
scenarios-preview-open-hint = Streichen, anheften oder die Dauer ändern
scenarios-own-dilemmas = Eure eigenen Dilemmas
scenarios-own-dilemmas-hint = Schreibt über eure eigene Welt
scenarios-own-dilemmas-drafts =
    { $count ->
        [one] Das Modell hat { $count } Entwurf zum Prüfen
       *[other] Das Modell hat { $count } Entwürfe zum Prüfen
    }
scenarios-preview-title = Die nächsten Dilemmas
scenarios-preview-freshness =
    { $freshness ->
        [other_setting] Anderes Umfeld
       *[repeat] Schon gespielt
    }
scenarios-preview-pin = Anheften
scenarios-preview-strike = Streichen
scenarios-preview-all-pinned = Für jede Runde ist eins angeheftet. Löse eins oder verlängere das Spiel.
scenarios-preview-running-out = Wenn die Dilemmas ausgehen
scenarios-preview-try-others = Andere
scenarios-preview-try-others-hint = Neue Dilemmas aus anderen Umfeldern.
scenarios-preview-repeat = Von vorn
scenarios-preview-repeat-hint = Zuerst die, die am längsten zurückliegen.
scenarios-preview-note = Nur du siehst diese Liste, und die Wendungen fehlen darin. Sie kann sich ändern, wenn jemand beitritt oder ein Dilemma schreibt. Angeheftetes bleibt.
scenarios-preview-dealt = Kommt dran
scenarios-preview-spare = Weitere zum Anheften
scenarios-preview-spare-list = Weitere
scenarios-preview-struck = Gestrichen
scenarios-preview-put-back = Zurückholen
scenarios-preview-retry = Noch mal

## Scenarios: a dilemma’s card, and where it comes from

scenarios-source-library = Aus der Sammlung
scenarios-source-matched = Aus der Sammlung, passend zu deinem Profil: { $matches }
scenarios-source-match =
    { $word ->
        [work] Arbeit
        [volunteering] Ehrenamt
        [study] Studium
        [friends] Freunde
        [family] Familie
        [remote] Homeoffice
        [software] Software
        [hospitals] Klinik
        [schools] Schule
        [shops] Handel
        [trades] Handwerk
        [charities] Soziales
        [deadlines] Fristen
        [money] Geld
        [quality] Qualität
        [conflict] Streit
        [credit] Anerkennung
        [hiring] Personal
        [customers] Kundschaft
        [change] Wandel
        [secrets] Geheimnisse
        [health] Gesundheit
        [loss] Trauer
       *[other] { $word }
    }
scenarios-source-own = Selbst geschrieben
scenarios-source-author = Von { $author }
scenarios-source-with-ai = Mit KI geschrieben ({ $model })
scenarios-source-by-ai = Von KI ({ $model }) nach einem Profil geschrieben
scenarios-source-retold = Von KI neu erzählt ({ $model })
scenarios-erased = Dieses Dilemma wurde mit dem Profil gelöscht, von dem es stammte.
scenarios-card-untitled = Das Dilemma
scenarios-card-twist = Die Wendung
scenarios-option-case = Dafür spricht:
scenarios-option-catch = Der Haken:

## Scenarios: what is in sight through every phase

scenarios-name-or-you =
    { $you ->
        [yes] Du
       *[no] { $name }
    }
scenarios-round-of = Runde { $round } von { $rounds }
scenarios-the-end = Ende
scenarios-chapter-of = { $title } · Kapitel { $chapter } von { $chapters }
scenarios-goal =
    { $mode ->
        [quick] Den besten Riecher hat, wer nach Runde { $rounds } die meisten Punkte hat.
        [story] Den besten Riecher hat, wer am Ende der Story die meisten Punkte hat.
       *[campaign] Den besten Riecher hat, wer am Ende der Story die meisten Punkte pro Tipp hat.
    }
scenarios-back = Wieder da
scenarios-won-over = Überzeugt?
scenarios-phase =
    { $phase ->
        [prologue] Bevor es losgeht
        [decide] Wählen
        [reveal] Auflösen
        [discuss] Reden
        [stand] Letztes Wort
        [result] Ergebnis
       *[epilogue] Das Kapitel endet
    }
scenarios-paused =
    { $pause ->
        [too_few] Pause: Mindestens zwei müssen eine erste Wahl treffen.
        [deserted] Pausiert, weil alle abwesend waren.
       *[host] Das Spiel ist pausiert.
    }
scenarios-paused-for-host = Warten auf { $name }
scenarios-waiting-for-second = Warten auf eine zweite Person
scenarios-resume = Weiter
scenarios-host-sitting = Treffen leiten
scenarios-host-controls = Spiel steuern
scenarios-host-pause = Pause
scenarios-host-add-time = 60 Sekunden mehr
scenarios-host-end-phase = Phase beenden
scenarios-host-elsewhere = Steuern kann die Leitung in ihrer eigenen Ansicht.
scenarios-host-i-am = Ich bin { $name }
scenarios-host-watching = Solange du zusiehst, leitet jemand, der mitspielt.
scenarios-host-needs-two = Es geht weiter, sobald zwei Personen da sind.
scenarios-stop-for-today = Schluss für heute
scenarios-stop-for-today-hint = Alles ist gespeichert. Ihr könnt hier anderes spielen und später weitermachen.
scenarios-dock-away = Du hast zwei Runden ausgesetzt, daher warten die anderen nicht auf dich.
scenarios-dock-watching = Du siehst diese Runde zu und spielst in der nächsten mit.
scenarios-dock-paused = Warten, bis es weitergeht
scenarios-dock-waiting = Warten auf { $names }
scenarios-dock-waiting-many = Warten auf { $count } Personen
scenarios-dock-tally =
    { $phase ->
        [decide] { $count } von { $total } festgelegt
        [stand] { $count } von { $total } Antworten
       *[other] { $count } von { $total } bereit
    }
scenarios-chat = Chat
scenarios-chat-hint = Redet laut oder schreibt hier

## Scenarios: for screen readers, and for a player who missed some moves

scenarios-news =
    { $phase ->
        [prologue] Eine Story beginnt.
        [decide] Ein neues Dilemma ist da.
        [reveal] Es wird aufgelöst, wer was gewählt hat.
        [discuss] Jetzt wird geredet.
        [stand] Zeit für dein letztes Wort.
        [result] Das Ergebnis ist da.
        [epilogue] Das Kapitel ist zu Ende.
       *[over] Das Spiel ist zu Ende.
    }
scenarios-news-twist = Wendung: { $twist }
scenarios-missed-phase =
    { $phase ->
        [decide] Ein neues Dilemma kam dran.
        [reveal] Die erste Wahl aller wurde gezeigt.
        [discuss] Die Diskussion hat begonnen.
        [stand] Alle wurden gefragt: bleiben oder wechseln?
       *[epilogue] Ein Kapitel ging zu Ende.
    }
scenarios-missed-skip = Ein Dilemma wurde übersprungen.
scenarios-missed-choice = Die Wahl fiel auf { $letter }.

## Scenarios: the opening of a story

scenarios-prologue-hint = Eure Wahl bewegt die Anzeigen und lenkt die Handlung. Punkte gibt es nur für Tipps.
scenarios-to-original = Zurück zum Original
scenarios-prologue-ready = Es kann losgehen

## Scenarios: Decide, where each player picks in secret and reads the others

scenarios-decide-skipped = Das wurde übersprungen. Hier ist ein anderes.
scenarios-first-choice = Deine erste Wahl
scenarios-runner-up = Deine zweite Wahl
scenarios-decide-options = Optionen
scenarios-decide-first = Was würdest du tun?
scenarios-decide-first-hint = Tippe auf deine erste Wahl (vorerst geheim).
scenarios-decide-runner-up = Und wenn nicht das?
scenarios-decide-runner-up-hint = Tippe auf deine zweite Wahl.
scenarios-decide-back = Zurück
scenarios-decide-reads = Was wählen die anderen?
scenarios-decide-scripted = Erfundene Figuren
scenarios-decide-skip = Überspringen
scenarios-decide-skip-secretly = Überspringen (bleibt anonym)
scenarios-decide-rethink = Ändern
scenarios-decide-lock-in = Festlegen
scenarios-decide-lock-in-blank = Festlegen, { $count } offen
scenarios-read-of = Dein Tipp: Was wählt { $name }?
scenarios-read-top-value =
    { $value ->
        [candour] Offenheit geht vor
        [care] Fürsorge geht vor
        [speed] Tempo geht vor
        [caution] Vorsicht geht vor
        [fairness] Fairness geht vor
       *[ambition] Ehrgeiz geht vor
    }
scenarios-read-option = { $letter }: { $option }
scenarios-confidence =
    { $confidence ->
        [hunch] Ahnung
        [likely] Eher ja
       *[sure] Sicher
    }
scenarios-confidence-points =
    { $confidence ->
        [hunch] +2 bei Treffer, +1 bei zweiter Wahl, sonst 0
        [likely] +3 bei Treffer, 0 bei zweiter Wahl, sonst −1
       *[sure] +4 bei Treffer, −3 bei zweiter Wahl, sonst −4
    }
scenarios-reason = Warum diese Wahl? (freiwillig)
scenarios-reason-too-long = Ein Grund darf bis zu { $count } Zeichen haben.

## Scenarios: Reveal, which shows how each player was read and what they chose

scenarios-reveal-runner-up = 2. Wahl <b>{ $letter }</b>
scenarios-reveal-expected =
    { $you ->
        [yes] Dein Tipp
       *[no] { $name } tippte
    }
scenarios-reveal-verdict =
    { $verdict ->
        [hit] Treffer { $points }
        [close] Knapp { $points }
       *[miss] Falsch { $points }
    }
scenarios-reveal-scripted = { $names } sind erfundene Figuren.
scenarios-mirror = Der Spiegel
scenarios-mirror-right = Der Spiegel hat dich durchschaut
scenarios-mirror-wrong = Der Spiegel lag daneben
scenarios-mirror-guess = Geraten nach deinen bisherigen Entscheidungen
scenarios-reveal-round = Diese Runde
scenarios-surprise-title = Die Überraschung
scenarios-surprise =
    { $you ->
        [yes] Du hast bei { $other } auf { $letter } getippt, mit „{ $confidence }“.
       *[no]
            { $otherIsYou ->
                [yes] { $name } hat bei dir auf { $letter } getippt, mit „{ $confidence }“.
               *[no] { $name } hat bei { $other } auf { $letter } getippt, mit „{ $confidence }“.
            }
    }
scenarios-reveal-hits = { $count } von { $total } Tipps richtig.
scenarios-reveal-points = Deine Punkte: { $points }
scenarios-reveal-ready = Bereit zum Reden
scenarios-reveal-all = Alle zeigen

## Scenarios: Discuss

scenarios-discuss-who = Wer spricht
scenarios-discuss-panel = Der Rat sagt
scenarios-discuss-speakers = Wer spricht
scenarios-cue-case =
    { $you ->
        [yes] Du: Sag, warum.
       *[no] { $name }: Sag, warum.
    }
scenarios-cue-runner-up =
    { $you ->
        [yes] Ihr seid euch einig. Du: Sprich für deine zweite Wahl.
       *[no] Ihr seid euch einig. { $name }: Sprich für deine zweite Wahl.
    }
scenarios-cue-another =
    { $you ->
        [yes] Ihr seid euch einig. Du: Sprich für eine andere Option.
       *[no] Ihr seid euch einig. { $name }: Sprich für eine andere Option.
    }
scenarios-panel-quote = { $name }: „{ $words }“
scenarios-panel-for = { $name } würde das wählen.
scenarios-panel-against = { $name } zweifelt an deiner Wahl.
scenarios-discuss-side =
    { $side ->
        [catch] gegen <b>{ $letter }</b>
       *[other] für <b>{ $letter }</b>
    }
scenarios-discuss-hint = Tippe auf eine andere Option, dann ist sie deine zweite Wahl. Das siehst nur du.
scenarios-discuss-ready = Bereit zur Wahl
scenarios-discuss-ready-tally = Bereit zur Wahl · { $count } von { $total }

## Scenarios: Stand or change, where each player keeps their first choice or takes their runner-up

scenarios-stand-question = Bleiben oder wechseln?
scenarios-stand-secret = Geheim, bis alle geantwortet haben.
scenarios-stand = Bleiben
scenarios-change = Wechseln
scenarios-stand-no-option = Du hast keine gewählt.
scenarios-stand-answer =
    { $stance ->
        [stand] Du bleibst dabei.
       *[change] Du wechselst.
    }
scenarios-stand-answered = Geantwortet: { $names }

## Scenarios: the result of a round

scenarios-result-outcome = Die Folgen
scenarios-result-yours = Deine Wahl.
scenarios-result-groups = Die Wahl der Gruppe.
scenarios-result-decider =
    { $decider ->
        [most] Sie hatte am Ende die meisten Stimmen.
        [other_options] Gleichstand. Den Ausschlag gab, was mehr von euch als andere Option hatten.
        [chair] Doppelter Gleichstand. Den Ausschlag gab die Wahl einer Person, die jede Runde wechselt.
       *[solo] Der Rat berät nur.
    }
scenarios-result-movers = Wer gewechselt hat
scenarios-result-move = von <b>{ $from }</b> zu <b>{ $to }</b>
scenarios-result-no-movers = Niemand hat gewechselt.
scenarios-result-final = Endgültige Wahl
scenarios-nobody = Niemand
scenarios-result-backers = { $count }: { $names }
scenarios-result-ready-last = Bereit für die Punkte
scenarios-result-ready = Es kann weitergehen

## Scenarios: a round on a big screen

scenarios-big-answered = Wer geantwortet hat
scenarios-big-surprise = Die Überraschung:
scenarios-big-speakers = Zuerst am Wort: <b>{ $names }</b>

## Scenarios: the end of a chapter or of the game

scenarios-ended-early =
    { $you ->
        [yes]
            { $count ->
                [one] Das Spiel endete früher, weil du gegangen bist und es zwei braucht. Beendete Runden zählen trotzdem.
               *[other] { $names }, ihr seid gegangen. Das Spiel endete früher, weil es zwei braucht. Beendete Runden zählen trotzdem.
            }
       *[no]
            { $count ->
                [one] Das Spiel endete früher, weil { $names } gegangen ist und es zwei braucht. Beendete Runden zählen trotzdem.
               *[other] Das Spiel endete früher, weil { $names } gegangen sind und es zwei braucht. Beendete Runden zählen trotzdem.
            }
    }
scenarios-ending = Das Ende
scenarios-endings-all-seen = Damit ist jedes Ende entdeckt.
scenarios-endings-unseen =
    { $count ->
        [one] Noch { $count } Ende zu entdecken
       *[other] Noch { $count } Enden zu entdecken
    }
scenarios-next-chapter = Nächstes Kapitel
scenarios-sync = Gespür
scenarios-sync-detail = { $count } von { $total } Tipps richtig. Per Zufall wären es { $chance }.
scenarios-points = Punkte
scenarios-best-reader = Bester Riecher
scenarios-points-a-read = <b>{ $points }</b> pro Tipp
scenarios-unranked = { $count } von 9 Tipps
scenarios-path = Der gewählte Weg
scenarios-path-round = Runde { $round }
scenarios-path-closest = Am knappsten, { $won }:{ $rival }
scenarios-path-dissent = Anders gewählt: { $names }
scenarios-again = Noch mal
scenarios-start-campaign = Kampagne starten
scenarios-campaign-start = Starten
scenarios-campaign-start-together = Mit dieser Gruppe starten
scenarios-stay = Bleib hier, dann kann <b>{ $host }</b> ein neues Spiel starten.
scenarios-next-preview-label = Vorschau der nächsten Dilemmas
scenarios-next-preview = Vorschau
scenarios-private-page = Deine private Seite
scenarios-another-game = Anderes Spiel
scenarios-suggest-game = Spiel vorschlagen
scenarios-standings = Rangliste
scenarios-team-join = Dem Team { $team } beitreten
scenarios-team-invite = Alle hier ins Team einladen
scenarios-team-invited = Alle hier sind ins Team { $team } eingeladen.
scenarios-team-insight = Team-Einblick
scenarios-home = Startseite

## Scenarios: a Campaign between sittings

scenarios-recap = Was bisher geschah
scenarios-recap-empty = Noch ist nichts entschieden.
scenarios-recap-saved = Alles ist gespeichert. Wer das nächste Treffen eröffnet, leitet es.
scenarios-recap-open = Treffen eröffnen
scenarios-recap-go-on = Story fortsetzen
scenarios-recap-waiting =
    { $count ->
        [one] Warten, bis <b>{ $names }</b> beginnt
       *[other] Warten, bis <b>{ $names }</b> beginnen
    }
scenarios-recap-waiting-for-two = Zum Start braucht es <b>zwei Personen</b>

## Scenarios: how to play

scenarios-help-intro = Du stehst vor einem Dilemma ohne richtige Antwort und wettest, was die anderen wählen.
scenarios-help-decide = <b>Wählen.</b> Triff geheim eine erste und eine zweite Wahl. Gib dann für bis zu drei andere einen Tipp ab: Was haben sie gewählt?
scenarios-help-reveal = <b>Auflösen.</b> Seht, wer was gewählt hat und wer es geahnt hat.
scenarios-help-discuss = <b>Reden.</b> Die meisten Dilemmas bekommen jetzt eine Wendung. Sprecht darüber. Überzeugt dich jemand, mach diese Option zu deiner zweiten Wahl.
scenarios-help-stand = <b>Letztes Wort.</b> Bleib bei deiner ersten Wahl oder wechsle zur zweiten.
scenarios-help-result = <b>Ergebnis.</b> Die Option mit den meisten Stimmen gilt für die Gruppe, und ihr erfahrt die Folgen.
scenarios-help-points = Punkte
scenarios-help-only-reads = Punkte gibt es nur für Tipps, nicht für eine Wahl, fürs Zustimmen oder fürs Wechseln.
scenarios-help-confidence = { $confidence }:
scenarios-help-sync = Sag „Eher ja“, wenn du zu mehr als 50 % sicher bist, und „Sicher“ bei mehr als 75 %. Ganz oben steht euer <b>Gespür</b>: der Anteil der Treffer an allen Tipps.
scenarios-help-stories = Storys und Kampagnen
scenarios-help-stories-text = Die Wahl der Gruppe bewegt drei Anzeigen und lenkt die Handlung. Eine Kampagne wird laufend gespeichert. Jeder Stammgast findet sie unter „Deine Tische“ und kann das nächste Treffen eröffnen.
scenarios-help-alone = Allein
scenarios-help-alone-text = Du schätzt einen Rat aus drei erfundenen Figuren ein. Jede ordnet sechs Werte nach Rang, und du erfährst nur den obersten. Nach fünf Runden beginnt der Spiegel, deine Wahl aus den früheren zu erraten.

## The screen that Hearts shares with any game that someone adds

simple-players =
    { $count ->
        [one] Allein
       *[other] { $count } Personen
    }
simple-players-range = { $fewest }–{ $most } Personen
simple-takes = Etwa { $minutes } Minuten
simple-round = Runde { $round }
simple-round-is-over = Runde { $round } ist vorbei
simple-final-scores = Endstand
simple-goal =
    { $lowest ->
        [yes] Die wenigsten Punkte gewinnen.
       *[no] Die meisten Punkte gewinnen.
    }
simple-after-rounds =
    { $count ->
        [one] Nach { $count } Runde.
       *[other] Nach { $count } Runden.
    }
simple-paused = Pause
simple-round-over = Die Runde ist vorbei
simple-your-turn = Du bist dran
simple-their-turn = { $name } ist dran
simple-waiting-for = Warten auf { $names }
simple-waiting-for-many = Warten auf { $count } andere
simple-your-score = Deine Punkte: { $score }
simple-tap-a-card = { $action }: Karte antippen
simple-pick-more = { $action }: { $count } wählen
simple-action-with = { $action }: { $details }
simple-does-not-go = Das passt nicht zu deiner Auswahl. Tippe auf eine Karte, um sie zurückzustecken.
simple-cannot-play = Das kannst du jetzt nicht spielen.
simple-no-rules = Wer dieses Spiel hinzugefügt hat, hat keine Regeln aufgeschrieben. Der Bildschirm zeigt, was du tun kannst.
simple-off = Aus
simple-on = An
simple-rule-is = { $rule }: { $value }
simple-usual-rules = Die üblichen Regeln
simple-rank-letter =
    { $rank ->
        [J] B
        [Q] D
        [K] K
        [A] A
       *[other] { $rank }
    }
simple-rank =
    { $rank ->
        [J] Bube
        [Q] Dame
        [K] König
        [A] Ass
       *[other] { $rank }
    }
simple-suit =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [S] Pik
       *[H] Herz
    }
simple-playing-card = { $suit }-{ $rank }
simple-coloured-card = { $colour } { $text }

## The same, for screen readers

simple-table = Der Tisch
simple-middle = In der Mitte
simple-your-hand = Deine Karten
simple-can-be-played = Kann gespielt werden
simple-score = Punkte: { $score }
simple-dial-previous = Zurück
simple-dial-next = Weiter
simple-hidden-card = eine verdeckte Karte
simple-hidden-die = ein verdeckter Würfel
simple-die = ein Würfel mit einer { $pips }
simple-hidden-dice =
    { $count ->
        [one] { $count } verdeckter Würfel
       *[other] { $count } verdeckte Würfel
    }
simple-hidden-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
simple-card =
    { $marked ->
        [yes] { $card }, markiert
       *[no] { $card }
    }
simple-card-from =
    { $marked ->
        [yes] { $card }, von { $name }, markiert
       *[no] { $card }, von { $name }
    }
any-game-round-begins = Runde { $round } beginnt.
any-game-took-back =
    { $you ->
        [yes] Du hast einen Zug zurückgenommen.
       *[no] { $name } hat einen Zug zurückgenommen.
    }
any-game-ready = Bereit

## Hearts, the trick-taking game

hearts-name = Hearts
hearts-tagline = Bloß keine Stiche
hearts-how-to-play =
    Punkte sind schlecht. Jedes Herz in deinen Stichen kostet 1, die Pik-Dame kostet 13. Sobald jemand 100 erreicht, gewinnen die wenigsten Punkte.
    # Erst schieben
    Wähle drei Karten, die du lieber los wärst. Sie gehen an jemand anderen, und du bekommst drei neue. In manchen Runden wird nicht geschoben.
    # Dann Stiche spielen
    Alle spielen eine Karte. Es beginnt, wer das niedrigste Kreuz hat. Bediene die ausgespielte Farbe, wenn du kannst. Sonst spiel, was du willst.
    Die höchste Karte dieser Farbe macht den Stich, und wer ihn bekommt, spielt neu aus. Das Ass ist am höchsten.
    Herz darfst du erst ausspielen, wenn schon eins gefallen ist, und in den ersten Stich dürfen keine Punkte. Es sei denn, du hast nichts anderes.
    # Der Durchmarsch
    Holst du in einer Runde alle Herzen und die Pik-Dame, bekommst du nichts und alle anderen 26 Punkte.
hearts-goal = Ende bei { $target }. Die wenigsten Punkte gewinnen.
hearts-pass = Schieben
hearts-play = Spielen
hearts-passing = Drei Karten schieben
hearts-pass-to = Schieb drei Karten zu { $name }
hearts-passed-to = Für { $name }
hearts-picked =
    { $you ->
        [yes] Du hast drei Karten zum Schieben gewählt.
       *[no] { $name } hat drei Karten zum Schieben gewählt.
    }
hearts-passed-you = { $name } hat dir { $one }, { $two } und { $three } geschoben.
hearts-played =
    { $you ->
        [yes] Du hast { $card } gespielt.
       *[no] { $name } hat { $card } gespielt.
    }
hearts-broken = Herz ist gebrochen.
hearts-took-trick =
    { $you ->
        [yes] Der Stich geht an dich.
       *[no] Der Stich geht an { $name }.
    }
hearts-took-points =
    { $you ->
        [yes]
            { $points ->
                [one] Du bekommst { $points } Punkt.
               *[other] Du bekommst { $points } Punkte.
            }
       *[no]
            { $points ->
                [one] { $name } bekommt { $points } Punkt.
               *[other] { $name } bekommt { $points } Punkte.
            }
    }
hearts-shot-moon = Durchmarsch für { $name }!
hearts-round-over = Die Runde ist vorbei.
hearts-splash-queen = Die Dame!
hearts-splash-moon = Durchmarsch!
hearts-hint-pass = Hohe Pik- und Herzkarten gibst du besser ab.
hearts-hint-first = { $card } beginnt.
hearts-hint-lead = Spiel eine beliebige Karte aus.
hearts-hint-no-hearts = Spiel kein Herz aus, bis eins gefallen ist.
hearts-hint-follow =
    { $suit ->
        [clubs] Bediene Kreuz.
        [diamonds] Bediene Karo.
        [spades] Bediene Pik.
       *[hearts] Bediene Herz.
    }
hearts-hint-void =
    { $suit ->
        [clubs] Du hast kein Kreuz. Spiel, was du willst.
        [diamonds] Du hast kein Karo. Spiel, was du willst.
        [spades] Du hast kein Pik. Spiel, was du willst.
       *[hearts] Du hast kein Herz. Spiel, was du willst.
    }
hearts-hint-no-points = Kein Herz und keine Pik-Dame im ersten Stich.
hearts-rule-target = Spiel bis
hearts-rule-target-hint = Die Partie endet, sobald jemand so viele Punkte hat.
hearts-rule-passing = Schieben
hearts-rule-passing-rotating = Reihum
hearts-rule-passing-rotating-hint = Der Reihe nach zu allen anderen, dann eine Runde ohne Schieben.
hearts-rule-passing-left = Links
hearts-rule-passing-left-hint = Immer zur Person links von dir.
hearts-rule-passing-never = Nie
hearts-rule-passing-never-hint = Alle spielen die Karten, die sie bekommen haben.
hearts-rule-moon = Durchmarsch
hearts-rule-moon-add = Andere +26
hearts-rule-moon-add-hint = Holst du alle Herzen und die Pik-Dame, bekommen alle anderen 26 Punkte.
hearts-rule-moon-subtract = Du −26
hearts-rule-moon-subtract-hint = Holst du alle Herzen und die Pik-Dame, wirst du 26 Punkte los.
hearts-rule-jack_of_diamonds = Karo-Bube
hearts-rule-jack_of_diamonds-hint = Mit dieser Regel gilt: Wer ihn holt, wird 10 Punkte los.
hearts-rule-queen_breaks_hearts = Die Dame bricht Herz
hearts-rule-queen_breaks_hearts-hint = Mit dieser Regel darf Herz ausgespielt werden, sobald die Pik-Dame gefallen ist.
hearts-rule-first_trick_points = Punkte im ersten Stich
hearts-rule-first_trick_points-hint = Mit dieser Regel gilt: Wer kein Kreuz hat, darf sofort Herz oder die Pik-Dame abwerfen.

## What a team’s invitation link opens

team-link-member = Du bist im Team { $team }
team-link-invited = Du bist ins Team { $team } eingeladen
team-link-about = Die Mitglieder sehen, wie gut sie einander im Spiel Szenarien einschätzen. Du kannst dich dort jederzeit ausblenden oder austreten.
team-link-open = Team öffnen
team-link-join = Team beitreten

## A team’s page

team-member-count =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
team-tables = Eure Tische
team-greeting = Komm in unser Team { $team } bei Parlor:
team-invite = Leute einladen
team-invite-hint = Wer diesen Link hat, kann dem Team beitreten.
team-insight = Einblick
team-insight-hint = Wie gut ihr einander einschätzt
team-dilemmas = Unsere Dilemmas
team-dilemmas-hint = Schreibt eigene. Sie kommen zuerst dran
team-profile = Teamprofil
team-profile-filled = Szenarien lassen sich darauf abstimmen
team-profile-empty = Nicht ausgefüllt, daher ist „Fürs Team“ gesperrt
team-members = Mitglieder
team-campaigns = Kampagnen
team-campaign-status =
    { $status ->
        [lobby] Nicht begonnen
        [playing] Läuft
       *[finished] Beendet
    }
team-campaign-delete = „{ $title }“ löschen
team-rename = Team umbenennen
team-rename-save = Sichern
team-renew = Neuen Link holen
team-delete = Team löschen
team-delete-hint = Willst du nur austreten, übergib es erst an jemand anderen
team-leave = Team verlassen
team-play = Szenarien spielen

## A team’s page: what it asks first

team-remove-question = { $name } entfernen?
team-remove-consequence = Die Person fällt aus den Zahlen des Teams, und das Team bekommt einen neuen Link. Sie wird auch von jedem Tisch entfernt, an dem ein Spiel oder eine Kampagne des Teams noch läuft.
team-remove-confirm = Entfernen
team-hand-over-question = Team an { $name } übergeben?
team-hand-over-consequence = Du bleibst Mitglied. Nur diese Person kann dann als Admin das Profil ändern.
team-hand-over-confirm = Übergeben
team-campaign-delete-question = „{ $title }“ löschen?
team-campaign-delete-consequence = Sie endet für alle, die mitspielen. Beendete Runden zählen trotzdem.
team-campaign-delete-confirm = Löschen
team-renew-question = Neuen Link holen?
team-renew-consequence = Der alte Link gilt nicht mehr. Alle Mitglieder bleiben.
team-renew-confirm = Ersetzen
team-leave-question = Dieses Team verlassen?
team-leave-consequence = Die Zahlen werden dann ohne dich berechnet. Deine Dilemmas bleiben ohne deinen Namen im Team, deine Entwürfe werden gelöscht.
team-leave-confirm = Verlassen
team-delete-question = Dieses Team löschen?
team-delete-consequence = Profil, eigene Dilemmas und Einblick sind dann für immer weg. Die Kampagnen laufen ohne Team weiter.
team-delete-confirm = Löschen

## A team’s page: its members

team-member-you = { $name } (du)
team-owner = Admin
team-hand-over = Übergeben
team-hand-over-to = Team an { $name } übergeben
team-remove = { $name } entfernen

## The form in which a team describes itself (its profile) or one player does (a personal context), so that dilemmas can be fitted to it

team-form-title = Teamprofil
team-form-title-personal = Dein Steckbrief
team-form-description = Beschreibung
team-form-description-hint = Wer ihr seid, was ansteht und wo ihr uneins seid.
team-form-description-hint-personal = Wer du bist, was ansteht und wo du schwankst.
team-form-setting = Umfeld
team-form-setting-name =
    { $setting ->
        [work] Arbeit
        [volunteering] Ehrenamt
        [study] Studium
        [friends] Freunde
       *[family] Familie
    }
team-form-line = Branche
team-form-line-hint = Alle, die passen
team-form-line-name =
    { $line ->
        [remote] Homeoffice
        [software] Software
        [hospitals] Klinik
        [schools] Schule
        [shops] Handel
        [trades] Handwerk
       *[charities] Soziales
    }
team-form-wanted = Gewünschte Themen
team-form-avoided = Gemiedene Themen
team-form-topics-hint = Bis zu { $count }
team-form-topic-name =
    { $topic ->
        [deadlines] Fristen
        [money] Geld
        [quality] Qualität
        [conflict] Streit
        [credit] Anerkennung
        [hiring] Personal
        [customers] Kundschaft
        [change] Wandel
        [secrets] Geheimnisse
        [health] Gesundheit
       *[loss] Trauer
    }
team-form-too-many-topics = Du kannst bis zu { $count } wählen.
team-form-words = Unsere Wörter
team-form-words-personal = Meine Wörter
team-form-words-hint = Freiwillig. Szenarien aus dem eigenen Umfeld verwenden sie.
team-form-group = Die Gruppe
team-form-group-example = die Nachtschicht
team-form-project = Woran gearbeitet wird
team-form-project-example = die neue Speisekarte
team-form-audience = Für wen es ist
team-form-audience-example = die Stammkundschaft
team-form-milestone = Der nächste große Tag
team-form-milestone-example = die Wiedereröffnung
team-form-model = Das Modell nutzen
team-form-model-off = Aus
team-form-model-on = An
team-form-model-off-hint =
    { $relays ->
        [yes] Bei „An“ geht dieser Text an { $address } und weiter an { $onward } ({ $model }).
       *[no] Bei „An“ geht dieser Text an { $address } ({ $model }).
    }
team-form-model-on-hint =
    { $relays ->
        [yes] Dieser Text geht an { $address } und weiter an { $onward } ({ $model }). Dort entstehen daraus Entwürfe, die du annehmen kannst.
       *[no] Dieser Text geht an { $address } ({ $model }). Dort entstehen daraus Entwürfe, die du annehmen kannst.
    }
team-form-seen-by = Mitglieder sehen das. Gäste nicht, aber es kann in Szenarien anklingen.
team-form-seen-by-personal = Niemand, der mitspielt, sieht das.
team-form-stored = Wer diesen Server betreibt, kann lesen, was gespeichert ist.
team-form-sent = Ein Modell erhält diesen Text, aber nie Namen, Entscheidungen oder den Chat. Ändern sich die Beschreibung oder die gemiedenen Themen, werden seine offenen Entwürfe ersetzt.
team-form-not-sent = Kein Modell erhält diesen Text.
team-form-read-only = Nur { $name } kann das als Admin ändern.
team-form-take-newer = Meine Fassung verwerfen, neuere zeigen
team-form-replace-newer = Durch meine ersetzen
team-form-content = „Fürs Team“
team-form-content-personal = „Für mich“
team-form-needs-text =
    { $count ->
        [one] Noch ein Zeichen, dann ist { $content } frei.
       *[other] Noch { $count } Zeichen, dann ist { $content } frei.
    }
team-form-needs-both =
    { $count ->
        [one] Noch ein Zeichen und ein Umfeld, dann ist { $content } frei.
       *[other] Noch { $count } Zeichen und ein Umfeld, dann ist { $content } frei.
    }
team-form-needs-setting = Noch ein Umfeld, dann ist { $content } frei.
team-form-unlocked = { $content } ist freigeschaltet.
team-form-unsaved = Noch nicht gesichert.
team-form-saved = Gesichert
team-form-save = Sichern

## A player’s private page

team-me-title = Deine private Seite
team-me-context = Dein Steckbrief
team-me-context-filled = Solospiele lassen sich darauf abstimmen
team-me-context-empty = Nicht ausgefüllt, daher ist „Für mich“ gesperrt
team-me-dilemmas = Meine Dilemmas
team-me-dilemmas-hint = Schreib eigene, für Solospiele
team-me-rounds =
    { $count ->
        [one] Aus { $count } Runde Szenarien. Das siehst nur du.
       *[other] Aus deinen { $count } Runden Szenarien. Das siehst nur du.
    }
team-me-changes = Meinungswechsel
team-me-changes-about = Wechseln ist an sich weder schwach noch klug.
team-me-changed = Gewechselt
team-me-mirror = Der Spiegel
team-me-mirror-about = Spielst du allein, rät er nach deinen bisherigen Entscheidungen.
team-me-mirror-right = Er lag richtig
team-me-data = Meine Daten
team-me-download = Daten herunterladen
team-me-erase = Mein Profil löschen
team-me-expiry = Ein Profil, das nur einen Namen enthält, wird nach 90 Tagen ohne Nutzung gelöscht.
team-me-erase-question = Dein Profil löschen?
team-me-erase-consequence = Name, Steckbrief, Dilemmas, Gründe, Chat, Rang, gesicherte Regeln und Solospiele werden für immer gelöscht, und was du im Spiel Szenarien gewählt hast, wird nie wieder gezeigt. Kartenpartien bleiben ohne deinen Namen im Verlauf der anderen. Auch Personen, die du an deinem Handy hinzugefügt hast, werden gelöscht, außer sie haben inzwischen ein eigenes. Du verlässt alle Tische und Teams. Ein Team, in dem du Admin bist, geht an das Mitglied, das am längsten dabei ist.
team-me-erase-confirm = Mein Profil löschen

## The list of dilemmas that a team has written, or one player for solo games

dilemma-list-title = Unsere Dilemmas
dilemma-list-title-personal = Meine Dilemmas
dilemma-list-about = Schreibt über eure eigene Welt. Diese Dilemmas kommen in euren Kurzspielen zuerst dran und bei keiner anderen Gruppe.
dilemma-list-about-personal = Sie kommen in deinen Solo-Kurzspielen zuerst dran und bei niemandem sonst.
dilemma-list-proposed = Entwürfe des Modells
dilemma-list-writing = Das Modell schreibt weiter. Du musst hier nicht warten.
dilemma-list-retry = Noch mal
dilemma-list-drafts = Meine Entwürfe
dilemma-list-ready = Bereit zum Spielen
dilemma-list-played = Gespielt
dilemma-list-blank = Noch keine Situation
dilemma-list-unsaved = Deine Änderungen sind nicht gesichert
dilemma-list-in-tab = Nur in diesem Tab gemerkt
dilemma-list-private = Das siehst nur du
dilemma-assistant = Einen KI-Chat fragen
dilemma-assistant-hint = Prompt kopieren, Antwort einfügen
dilemma-assistant-locked = Dafür fehlt das Teamprofil
dilemma-assistant-locked-personal = Dafür fehlt dein Steckbrief
dilemma-files = Import und Export
dilemma-files-hint = Eine Tabelle oder ein Paket
dilemma-list-write = Dilemma schreiben

## The sheet that shows one dilemma from the list

dilemma-opened-draft = Ein Entwurf
dilemma-opened = Ein Dilemma
dilemma-discard = Verwerfen
dilemma-withdraw = Entfernen
dilemma-edit = Ändern
dilemma-approve = Annehmen
dilemma-withdraw-question = Dieses Dilemma entfernen?
dilemma-withdraw-consequence = In neuen Spielen kommt es nicht mehr dran. Laufende und beendete Spiele behalten es.
dilemma-withdraw-confirm = Entfernen
dilemma-sample-more = Zeigen, was später kommt
dilemma-sample-outcome = <b>Dann:</b> { $outcome }

## The form for writing a dilemma

dilemma-form-title-edit = Dilemma ändern
dilemma-form-title-new = Dilemma schreiben
dilemma-form-situation = Die Situation
dilemma-form-situation-example = In einer Stunde ist Abgabe, und du findest einen Fehler, den niemand bemerken würde. Was tust du?
dilemma-form-advice = Ein gutes Dilemma hat keine richtige Antwort: Ein anständiger Mensch könnte jede Option wählen.
dilemma-form-option = Option { $number }
dilemma-form-example-tell = Sofort Bescheid sagen.
dilemma-form-example-fix = Ihn über Nacht still beheben.
dilemma-form-example-hide = Nichts sagen.
dilemma-form-add-option = Vierte Option hinzufügen
dilemma-form-remove-option = Vierte Option entfernen
dilemma-form-author = Von wem
dilemma-form-named = Mein Name
dilemma-form-named-hint = Auf der Karte steht, dass es von dir ist.
dilemma-form-unnamed = Anonym
dilemma-form-unnamed-hint = Niemand im Spiel erfährt, von wem es ist, ob Admin oder nicht.
dilemma-form-seen-by = Nur dein Team sieht es, und seine Gäste beim Spielen.
dilemma-form-seen-by-personal = Nur du siehst es, in Solospielen.
dilemma-form-kept = Wenn du jetzt gehst, bleibt es als dein Entwurf erhalten.
dilemma-form-preview = Vorschau
dilemma-form-saving = Sichern …
dilemma-form-save = Sichern
dilemma-form-approve = Annehmen
dilemma-form-add = Hinzufügen
dilemma-preview-title = Vorschau
dilemma-discard-question = Diesen Entwurf verwerfen?
dilemma-discard-consequence = Er wird für immer gelöscht.
dilemma-discard-confirm = Verwerfen

## The form for writing a dilemma: its optional parts

dilemma-form-extras = Mehr, wenn du magst
dilemma-form-extras-hint = Ein Titel, eine Wendung und die Folgen jeder Option
dilemma-form-title = Titel
dilemma-form-twist = Wendung
dilemma-form-twist-example = Etwas Neues, das herauskommt, wenn alle gewählt haben
dilemma-form-favours = Spricht für
dilemma-form-favours-none = Keine bestimmte
dilemma-form-case = Argument { $number }
dilemma-form-case-example = Was am meisten dafür spricht
dilemma-form-catch = Haken { $number }
dilemma-form-catch-example = Was es kostet
dilemma-form-outcome = Folgen { $number }
dilemma-form-outcome-example = Was dabei herauskommt
dilemma-form-value = Wert { $number }
dilemma-form-value-none = Keiner
dilemma-form-value-hint = Ein Wert ist das, was bei einer Option vorgeht. Er wird im Spiel nicht gezeigt und fließt in den Einblick ein.

## The sheet for having an AI chatbot write dilemmas

dilemma-assistant-warning = Der Prompt enthält euer Teamprofil. Jeder KI-Chat, in den du ihn einfügst, erhält es.
dilemma-assistant-warning-personal = Der Prompt enthält deinen Steckbrief. Jeder KI-Chat, in den du den Prompt einfügst, erhält ihn.
dilemma-assistant-prompt = Der Prompt
dilemma-assistant-copy = Prompt kopieren
dilemma-assistant-copied = Kopiert
dilemma-assistant-cannot-copy = Dieser Browser kann nicht für dich kopieren. Der Prompt ist markiert, kopiere ihn bitte selbst.
dilemma-assistant-reply = Antwort einfügen
dilemma-assistant-reply-hint = Die ganze Antwort, unverändert
dilemma-assistant-add = Prüfen, hinzufügen

## The sheet for importing and exporting dilemmas

dilemma-files-about = Schreib in jede Zeile einer Tabelle ein Dilemma, unter den Überschriften <b>situation</b>, <b>option 1</b>, <b>option 2</b> und <b>option 3</b>. Speichere sie als CSV. Ein Paket geht auch.
dilemma-files-import = Datei importieren
dilemma-files-importing = Import läuft …
dilemma-files-csv = Export als CSV
dilemma-files-csv-hint = Mit allen Überschriften, als Vorlage
dilemma-files-pack = Export als Paket
dilemma-files-note = Ein Export enthält keine Entwürfe und verrät nicht, wer was geschrieben hat.

## What came of importing a file, or of pasting a chatbot’s reply

dilemma-import-added =
    { $count ->
        [one] { $count } Dilemma hinzugefügt.
       *[other] { $count } Dilemmas hinzugefügt.
    }
dilemma-import-known =
    { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
dilemma-import-faults = Ausgelassen
dilemma-import-place =
    { $unit ->
        [row] Zeile { $number }
        [line] Zeile { $number }
       *[scenario] Dilemma { $number }
    }
dilemma-import-more = Und noch { $count }.
dilemma-import-advice = Behebe das und versuch es noch mal. Nichts wird doppelt hinzugefügt.

## Insight: a team’s figures from Scenarios

insight-title = Einblick
insight-caveat = Stoff für Gespräche, keine Bewertung.
insight-present = Zeigen oder drucken
insight-present-hint = Eine Seite, für Bildschirm oder Papier
insight-download = Als CSV herunterladen
insight-no-summary = Ein Überblick braucht 5 Runden und 20 Tipps.
insight-period = Zeitraum
insight-period-days = { $count } Tage
insight-period-all = Gesamt
insight-mode = Modus
insight-mode-all = Alle
insight-mode-quick = Kurz
insight-mode-story = Story
insight-mode-campaign = Kampagne
insight-rounds =
    { $count ->
        [one] { $count } Runde mit mindestens zwei Mitgliedern. Gäste zählen nicht.
       *[other] { $count } Runden mit mindestens zwei Mitgliedern. Gäste zählen nicht.
    }
insight-me = Ich auf dieser Seite
insight-me-counted = Gezählt
insight-me-counted-hint = Alle Mitglieder sehen dieselben Zahlen, ob Admin oder nicht.
insight-me-hidden = Verborgen
insight-me-hidden-hint = Alle Zahlen werden ohne dich berechnet.

## Insight: the summary

insight-summary = Kurz gesagt
insight-discuss = Zum Besprechen
insight-summary-beats-luck = Ihr habt die Wahl der anderen in { $share } der Fälle erraten, deutlich öfter als die { $chance }, die der Zufall ergäbe.
insight-summary-like-luck = Ihr habt die Wahl der anderen in { $share } der Fälle erraten. Das ist nicht deutlich mehr als die { $chance }, die der Zufall ergäbe.
insight-summary-alike = Je zwei von euch wählten anfangs in { $first } der Fälle gleich, nach dem Reden in { $last }.
insight-summary-value =
    { $value ->
        [candour] Offenheit zieht euch am meisten an: Stand sie zur Wahl, habt ihr sie in { $share } der Fälle gewählt.
        [care] Fürsorge zieht euch am meisten an: Stand sie zur Wahl, habt ihr sie in { $share } der Fälle gewählt.
        [speed] Tempo zieht euch am meisten an: Stand es zur Wahl, habt ihr es in { $share } der Fälle gewählt.
        [caution] Vorsicht zieht euch am meisten an: Stand sie zur Wahl, habt ihr sie in { $share } der Fälle gewählt.
        [fairness] Fairness zieht euch am meisten an: Stand sie zur Wahl, habt ihr sie in { $share } der Fälle gewählt.
       *[ambition] Ehrgeiz zieht euch am meisten an: Stand er zur Wahl, habt ihr ihn in { $share } der Fälle gewählt.
    }
insight-summary-no-value = Kein Wert sticht in euren Entscheidungen heraus.
insight-question-round = Bei „{ $title }“ lagt ihr am Ende weit auseinander. Wann ist euch so etwas wirklich passiert?
insight-question-value =
    { $value ->
        [candour] Wann hat es euch etwas gekostet, dass Offenheit vorging?
        [care] Wann hat es euch etwas gekostet, dass Fürsorge vorging?
        [speed] Wann hat es euch etwas gekostet, dass Tempo vorging?
        [caution] Wann hat es euch etwas gekostet, dass Vorsicht vorging?
        [fairness] Wann hat es euch etwas gekostet, dass Fairness vorging?
       *[ambition] Wann hat es euch etwas gekostet, dass Ehrgeiz vorging?
    }
insight-question-surprise = Wessen Wahl hat euch am meisten überrascht, und was hattet ihr erwartet?

## Insight: the panels of figures

insight-count =
    { $unit ->
        [read]
            { $count ->
                [one] { $count } Tipp
               *[other] { $count } Tipps
            }
        [round]
            { $count ->
                [one] { $count } Runde
               *[other] { $count } Runden
            }
        [decision]
            { $count ->
                [one] { $count } Entscheidung
               *[other] { $count } Entscheidungen
            }
        [change] { $count } Wechsel
       *[offer] { $count }× zur Wahl
    }
insight-too-few = Noch zu wenige Runden
insight-sync = Gespür
insight-sync-about = Wie oft ihr wusstet, was die anderen wählen.
insight-sync-team = Euer Team
insight-chance = Per Zufall
insight-projection = Wenn alle von sich auf andere schließen würden
insight-alignment = Einigkeit
insight-alignment-about = Wie oft zwei von euch gleich gewählt haben. Hoch ist nicht besser: Ein Team, das uneins ist und es weiß, hat wenig Einigkeit und viel Gespür.
insight-alignment-first = Anfangs
insight-alignment-final = Am Ende
insight-changes = Meinungswechsel
insight-changes-about = Wechseln ist an sich weder schwach noch klug.
insight-changed = Gewechselt
insight-changed-to-many = Davon zu einer beliebteren Option
insight-blind-spots = Blinde Flecken
insight-blind-spots-about = Wo jemand Einigkeit erwartet, die es nicht gibt, und zwar öfter, als der Zufall erklärt. Das Deutlichste steht oben.
insight-blind-spot = { $reader } und { $subject } waren { $count }-mal uneins. { $expected }-mal davon hatte { $reader } Einigkeit erwartet.
insight-no-blind-spot =
    { $count ->
        [one] Bei { $count } Tipp fällt keiner auf.
       *[other] Bei { $count } Tipps fällt keiner auf.
    }
insight-trends = Entwicklung
insight-trends-about = In Blöcken zu { $count } Runden, die ältesten zuerst.
insight-trend-first = Einigkeit anfangs
insight-trend-final = Einigkeit am Ende
insight-trend-unit =
    { $unit ->
        [read] Gezählt sind Tipps
        [round] Gezählt sind Runden
       *[decision] Gezählt sind Entscheidungen
    }
insight-divisive = Ein Gespräch wert
insight-divisive-about = Die Runden, in denen ihr am Ende am weitesten auseinanderlagt.
insight-divisive-none = Bisher wart ihr euch in jeder Runde einig.
insight-pairs = Wer kennt wen
insight-pairs-about = Der Anteil der Tipps, die die erste Wahl trafen.
insight-pairs-absent = Du warst in keiner dieser Runden dabei. Ein breiterer Bildschirm zeigt die Tabelle für alle.
insight-pairs-by-you = Du über die anderen
insight-pairs-of-you = Die anderen über dich
insight-pairs-caption = Jede Zeile schätzt jede Spalte ein. Ein Strich heißt: noch zu wenige Runden.
insight-pairs-count = von { $count }
insight-values = Werte
insight-values-about = Wie oft ein Wert erste Wahl war, wenn er zur Wahl stand.
insight-value-name =
    { $value ->
        [candour] Offenheit
        [care] Fürsorge
        [speed] Tempo
        [caution] Vorsicht
        [fairness] Fairness
       *[ambition] Ehrgeiz
    }
insight-calibration = Deine Trefferquote
insight-calibration-about = Wie oft deine Tipps treffen, je nachdem, wie sicher du warst. Das siehst nur du.
insight-calibration-level =
    { $confidence ->
        [hunch] Ahnung, ideal unter 50 %
        [likely] Eher ja, ideal bei 50–75 %
       *[sure] Sicher, ideal über 75 %
    }

## Insight: one past round

insight-round = Eine Runde
insight-round-first =
    { $count ->
        [0] <b>Anfangs:</b> niemand
       *[other] <b>Anfangs:</b> { $names }
    }
insight-round-final =
    { $count ->
        [0] <b>Am Ende:</b> niemand
       *[other] <b>Am Ende:</b> { $names }
    }

## Insight on one page, for a shared screen or paper

insight-sheet-days =
    { $mode ->
        [quick] Die letzten { $count } Tage (Kurzspiele)
        [story] Die letzten { $count } Tage (Storys)
        [campaign] Die letzten { $count } Tage (Kampagnen)
       *[all] Die letzten { $count } Tage
    }
insight-sheet-all-time =
    { $mode ->
        [quick] Gesamte Zeit (Kurzspiele)
        [story] Gesamte Zeit (Storys)
        [campaign] Gesamte Zeit (Kampagnen)
       *[all] Gesamte Zeit
    }
insight-sheet-covers =
    { $count ->
        [one] { $period }, bis { $today }: { $count } Runde.
       *[other] { $period }, bis { $today }: { $count } Runden.
    }
insight-sheet-print = Drucken
insight-sheet-close = Schließen
insight-sheet-figures = Zahlen
insight-sheet-right = Richtig getippt
insight-sheet-changed = Meinung gewechselt
insight-sheet-no-blind-spot = Keiner hebt sich vom Zufall ab.

## Why a language model, which can draft dilemmas, has written nothing

model-trouble =
    { $kind ->
        [Unreachable] Das Modell war nicht erreichbar.
        [Silent] Das Modell hat nicht rechtzeitig geantwortet.
        [KeyRefused] Der Server des Modells hat den Schlüssel von Parlor abgelehnt.
        [Busy] Der Server des Modells ist überlastet.
       *[Failed] Der Server des Modells hat einen Fehler gemeldet.
        [CutOff] Die Antwort des Modells war abgeschnitten.
        [Malformed] Die Antwort des Modells war leer oder nicht in der verlangten Form.
        [Rejected] Der Text des Modells hat die Prüfung nicht bestanden.
        [HourlyLimit] Dieses Profil hat seine 60 Anfragen für diese Stunde verbraucht.
        [OverBudget] Dieses Parlor hat für heute alle Anfragen an das Modell verbraucht.
        [NoOutline] Jede Vorlage hat ein Thema, das dieses Profil meidet.
        [NoRoom] Für einen weiteren Entwurf ist kein Platz.
        [Crowded] Zu viele andere warten auf das Modell.
        [ContextChanged] Das Profil oder das Modell hat sich während des Schreibens geändert.
        [NotStored] Der Text des Modells ließ sich nicht speichern.
    }

## Refusals: why the server has not done something


## Refusals in any game or table

refusal-unknown-rules = Diese Regeln stehen nicht im Katalog.
refusal-bad-settings = Diese Hausregeln gehen so nicht.
refusal-unknown-game = Dieses Spiel gibt es nicht.
refusal-cannot-take-back-no-move = Du hast keinen Zug zum Zurücknehmen.
refusal-bad-action = Diesen Zug gibt es hier nicht.
refusal-match-over = Diese Partie ist vorbei.
refusal-not-playing = Du spielst in dieser Partie nicht mit.
refusal-not-your-turn = Du bist nicht dran.
refusal-card-not-held = Diese Karte hast du nicht auf der Hand.
refusal-no-teams = Dieses Spiel wird nicht in Teams gespielt.
refusal-match-under-way = Eine Partie läuft. Danach kannst du Platz nehmen.
refusal-no-take-backs = In diesem Spiel gibt es keine Rücknahmen.
refusal-cannot-take-back-draw = Zu spät zum Zurücknehmen: Jemand hat eine Karte vom Stapel gesehen.
refusal-cannot-take-back-round = Zu spät zum Zurücknehmen: Die Runde ist vorbei.
refusal-one-team = Alle sind im selben Team. Es braucht mindestens zwei.
refusal-table-full = An diesem Tisch ist jeder Platz besetzt.
refusal-cannot-take-back-final = Zu spät zum Zurücknehmen.
refusal-cannot-take-back-departure = Zu spät zum Zurücknehmen: Jemand hat die Partie verlassen.
refusal-too-few-players = Für dieses Spiel müsst ihr mindestens { $fewest } sein.
refusal-too-many-players = Für dieses Spiel dürft ihr höchstens { $most } sein.
refusal-not-offered-action = Das kannst du gerade nicht tun.

## Refusals in Conversation

refusal-not-now = Das geht gerade nicht.
refusal-bad-gap = Nur „Klären“ darf zwischen zwei Karten und muss zu beiden passen.
refusal-pick-first = Wähle erst eine Karte aus deinem Deck.
refusal-not-in-deck = Diese Karte ist nicht in deinem Deck.
refusal-not-offered = Diese Karte steht nicht zur Wahl.
refusal-not-ordinary = Ersetze eine deiner zehn normalen Karten. Müdigkeit lässt sich nicht wegtauschen.
refusal-same-card = Wähle eine andere Karte zum Ersetzen.
refusal-no-such-deck = Dieses Deck steht dir nicht zur Wahl.
refusal-already-chosen = Du hast schon gewählt.
refusal-no-road = Von hier führt kein offener Weg dorthin.
refusal-no-way-home = Dann blieben dir nicht genug Tage für den Heimweg.
refusal-not-here = Hier ist niemand mit diesem Namen.
refusal-already-talked = Ihr habt auf dieser Tour schon geredet. Komm auf der nächsten wieder.
refusal-estranged = Diese Person redet nicht mehr mit dir.
refusal-no-inn = Hier gibt es keinen Gasthof.
refusal-not-tired = Du hast keine Müdigkeit zum Ausschlafen.
refusal-already-rested = In diesem Gasthof warst du auf dieser Tour schon.
refusal-not-home = Eine Tour endet daheim.

## Refusals in Level 10

refusal-draw-first = Zieh erst eine Karte.
refusal-already-drawn = Du hast schon gezogen. Leg eine Karte ab, um deinen Zug zu beenden.
refusal-empty-pile = Die Ablage ist leer.
refusal-skip-on-top = Eine Aussetzen-Karte darfst du nicht nehmen. Zieh vom Stapel.
refusal-already-laid-down = Du hast in dieser Runde schon ausgelegt.
refusal-not-laid-down = Leg erst dein Level aus, bevor du anlegst.
refusal-must-discard = Behalte eine Karte: An diesem Tisch muss die letzte abgelegt werden.
refusal-no-such-group = Diese Gruppe liegt nicht auf dem Tisch.
refusal-no-cards = Wähle erst die Karten.
refusal-skip-in-group = Eine Aussetzen-Karte darf in keine Gruppe.
refusal-all-wild = Eine Gruppe braucht mindestens eine Zahlenkarte.
refusal-undeclared = Sag, wofür diese Joker stehen: eine Zahl, eine Farbe oder eine Folge.
refusal-not-a-set = Diese Karten müssen alle dieselbe Zahl zeigen.
refusal-not-one-color = Diese Karten müssen alle dieselbe Farbe haben.
refusal-not-even = Diese Karten müssen alle gerade Zahlen sein.
refusal-not-odd = Diese Karten müssen alle ungerade Zahlen sein.
refusal-not-a-run-repeat = In einer Folge kommt jede Zahl nur einmal vor.
refusal-not-a-run-gap = Eine Folge darf keine Lücke haben.
refusal-bad-range = Eine Folge bleibt zwischen 1 und 12 und umfasst all ihre Zahlenkarten.
refusal-does-not-fit-color = An diese Gruppe passen nur ihre Farbe und Joker.
refusal-does-not-fit-even = An diese Gruppe passen nur gerade Zahlen und Joker.
refusal-does-not-fit-odd = An diese Gruppe passen nur ungerade Zahlen und Joker.
refusal-does-not-fit-color-run = Diese Folge geht nur mit der nächsten Zahl in ihrer Farbe weiter.
refusal-does-not-fit-complete = Diese Folge ist komplett.
refusal-swaps-off = An diesem Tisch bleibt ein Joker, wo er liegt.
refusal-no-wild-to-swap = Kein Joker in dieser Gruppe steht für diese Karte.
refusal-target-needed = Wähle, wer aussetzt.
refusal-bad-target = Diese Person kannst du jetzt nicht aussetzen lassen.
refusal-group-too-small-set = Dafür brauchst du mindestens { $size } Karten mit derselben Zahl.
refusal-group-too-small-parity = Diese Gruppe braucht mindestens { $size } Karten.
refusal-group-too-small-run = Eine { $size }er-Folge braucht mindestens { $size } Karten.
refusal-group-too-small-color = Dafür brauchst du mindestens { $size } Karten einer Farbe.
refusal-wrong-groups = Die Gruppen von Level { $level } musst du alle auf einmal auslegen.
refusal-does-not-fit-one-end = Diese Folge geht mit { $next } weiter.
refusal-does-not-fit-set = An diese Gruppe passen nur { $number }er und Joker.
refusal-does-not-fit-run = Diese Folge geht mit { $below } oder { $above } weiter.

## Refusals in any game or table

refusal-round-over = Diese Runde ist vorbei.
refusal-round-not-over = Die Runde ist noch nicht vorbei.
refusal-already-ready = Du bist schon bereit.

## Refusals in Scenarios

refusal-too-many-topics = Du kannst bis zu 5 Themen wünschen und 5 meiden.
refusal-topics-overlap = Ein Thema kann nicht zugleich gewünscht und gemieden sein.
refusal-text-overloaded-description = In der Beschreibung hat ein Zeichen zu viele Akzente.
refusal-context-too-long-description = Die Beschreibung hat { $length } Zeichen, erlaubt sind { $most }.
refusal-text-overloaded-word = In einem der eigenen Wörter hat ein Zeichen zu viele Akzente.
refusal-context-too-long-word = Eins der eigenen Wörter hat { $length } Zeichen, erlaubt sind { $most }.
refusal-unknown-title = Dieser Titel steht nicht zur Wahl. Nimm einen anderen.
refusal-too-little-content-titles = Jeder Titel berührt ein gemiedenes Thema.
refusal-too-little-content-scenarios =
    { $left ->
        [one] Ohne gemiedene Themen und Gestrichenes bleibt nur { $left } Szenario. Wähle ein kürzeres Spiel.
       *[other] Ohne gemiedene Themen und Gestrichenes bleiben nur { $left } Szenarien. Wähle ein kürzeres Spiel.
    }
refusal-wrong-phase = Das ist gerade nicht dran.
refusal-in-recess = Das Treffen hat noch nicht begonnen.
refusal-not-in-round = Du siehst diese Runde zu und kannst in der nächsten mitspielen.
refusal-no-such-option = Diese Option gibt es nicht.
refusal-no-first-choice = Triff zuerst deine erste Wahl.
refusal-same-option = Deine zweite Wahl muss eine andere sein als die erste.
refusal-no-runner-up = Du hast keine zweite Wahl getroffen.
refusal-reason-too-long = Ein Grund darf bis zu 140 Zeichen haben.
refusal-not-assigned = Diese Person schätzt du in dieser Runde nicht ein.
refusal-already-answered = Du hast schon geantwortet.
refusal-no-skip = Du kannst pro Kurzspiel einmal überspringen, solange ein Szenario übrig ist.
refusal-not-retold-original = Das ist das Original.
refusal-not-away = Du giltst nicht als abwesend.
refusal-not-host = Das kann nur die Leitung.
refusal-paused = Das Spiel ist pausiert.
refusal-not-paused = Das Spiel ist nicht pausiert.
refusal-no-timer = Diese Phase hat kein Zeitlimit.
refusal-too-few-players-to-go-on = Zum Weiterspielen braucht es zwei.
refusal-not-a-campaign = Nur eine Kampagne hat Treffen.

## Refusals in Uno

refusal-no-match = Diese Karte passt weder in Farbe noch in Zahl oder Symbol.
refusal-holding-color = Diesen Joker darfst du nicht legen, solange du die aktuelle Farbe hast.
refusal-cannot-stack = Diese Karte lässt sich nicht auf diese Strafe stapeln.
refusal-only-drawn-card = Nach dem Ziehen darfst du nur die gezogene Karte legen.
refusal-color-needed = Wünsch dir zu deinem Joker eine Farbe.
refusal-bad-color-other-side = Diese Farbe gibt es auf dieser Seite der Karten nicht.
refusal-bad-color-not-a-wild = Nur mit einem Joker kannst du dir eine Farbe wünschen.
refusal-target-needed-swap = Wähle, mit wem du die Karten tauschst.
refusal-bad-target-swap = Mit dieser Person kannst du nicht tauschen.
refusal-jump-in-off = An diesem Tisch gibt es kein Reinwerfen.
refusal-jump-too-late = Zu spät zum Reinwerfen.
refusal-not-identical = Zum Reinwerfen brauchst du genau die Karte, die gerade gelegt wurde.
refusal-choose-color = Wünsch dir erst eine Farbe.
refusal-nothing-to-choose = Die Farbe steht schon fest.
refusal-penalty-pending = Kümmere dich erst um die Strafe.
refusal-no-penalty = Es gibt keine Strafe zu ziehen.
refusal-cannot-challenge = Es gibt nichts anzuzweifeln.
refusal-already-drawn-play-or-pass = Du hast schon gezogen. Leg die Karte oder passe.
refusal-empty-pile-deck = Es gibt keine Karten mehr zu ziehen.
refusal-draw-first-or-play = Leg eine Karte oder zieh eine.
refusal-must-play = Du kannst legen, also musst du.
refusal-too-many-cards = Ruf UNO, wenn du noch eine oder zwei Karten hast.
refusal-already-called = Du hast schon UNO gerufen.
refusal-catch-locked = Das war ein Fehlalarm. Warte drei Sekunden.
refusal-cannot-take-back-flip = Zu spät zum Zurücknehmen: Die Karten wurden gewendet.
refusal-cannot-take-back-swap = Zu spät zum Zurücknehmen: Karten wurden getauscht.
refusal-cannot-take-back-challenge = Zu spät zum Zurücknehmen: Beim Anzweifeln wurden Karten gezeigt.

## Refusals in any game or table

refusal-not-invited = In dieses Parlor geht es nur mit Einladung. Bitte die Person, die es betreibt, um einen Willkommenslink, oder tritt erst einem Tisch von Bekannten bei.
refusal-not-operator = Diese Seite ist für die Person, die dieses Parlor betreibt. Starte es auf dem Computer, auf dem es läuft, neu oder führe dort `parlor operator-link` aus.
refusal-not-owner = Das geht nur als Admin des Teams.
refusal-unknown-invitation = Diese Einladung gilt nicht. Bitte um einen neuen Link.
refusal-name-empty = Gib einen Namen ein, damit die anderen wissen, wer du bist.
refusal-name-too-long = Ein Name darf bis zu 24 Zeichen haben.
refusal-name-too-long-team = Ein Teamname darf bis zu 40 Zeichen haben.
refusal-name-too-long-title = Dieser Name darf bis zu 40 Zeichen haben.
refusal-name-empty-title = Gib einen Namen dafür ein.
refusal-name-unprintable = Ein Name darf keine Zeilenumbrüche oder Steuerzeichen enthalten.
refusal-no-profile = Wähle erst einen Namen.
refusal-bad-origin = Anfragen von anderen Websites werden abgelehnt. Ist das die eigene Seite von Parlor, verbirgt sein Proxy die Adresse. Sag es der Person, die es betreibt.
refusal-not-found = Unter dieser Adresse gibt es nichts.
refusal-text-overloaded = Eins dieser Zeichen hat zu viele Akzente.
refusal-too-large-request = Eine Anfrage darf bis zu 64 KiB groß sein.
refusal-too-large-message = Eine Nachricht darf bis zu 16 KiB groß sein.
refusal-head-too-large = Adresse und Header einer Anfrage dürfen bis zu 16 KiB groß sein.
refusal-too-slow = Der Inhalt einer Anfrage muss innerhalb von 10 Sekunden ankommen.
refusal-unavailable = Der Server konnte das nicht speichern oder laden. Bitte versuch es noch mal.
refusal-unavailable-moved = Dieser Tisch zieht auf einen anderen Server um. Versuch es gleich noch mal.
refusal-database-away = Der Server erreicht seine Datenbank nicht. Bitte warte: Jeder Zug, den du gesehen hast, ist gespeichert.
refusal-disk-full = Der Speicher des Servers ist voll, daher ließ sich das nicht speichern. Es geht weiter, sobald Platz ist.
refusal-table-stopped = Ein Fehler in Parlor hat diesen Tisch angehalten. Jeder Zug, den du gesehen hast, ist gespeichert.
refusal-unknown-table = Kein Tisch hat diesen Code. Vielleicht ist er geschlossen oder hat einen neuen.
refusal-unknown-table-tv = Kein Tisch hat diesen TV-Link. Prüf ihn oder bitte um einen neuen.
refusal-not-let-in = Jemand von diesem Tisch muss dich hereinlassen.
refusal-table-locked = Die Leitung hat diesen Tisch gesperrt.
refusal-not-seated = Du hast keinen Platz an diesem Tisch.
refusal-too-many-tabs = Du hast diesen Tisch 8-mal offen, mehr geht nicht. Schließ einen der Tabs.
refusal-too-many-spectators = 50 Personen sehen zu, mehr geht nicht.
refusal-not-starter = Das kann nur, wer diese Kampagne gestartet hat.
refusal-not-starter-left-team = Diese Kampagne gehört ihrem Team, und du bist nicht mehr darin.
refusal-no-bots = Dieses Spiel wird ohne Bots gespielt.
refusal-not-started = Die Partie hat noch nicht begonnen.
refusal-already-started = Das geht nach Beginn der Partie nicht mehr.
refusal-no-such-seat = Diese Person sitzt nicht am Tisch.
refusal-player-present-remove = Während einer Partie kannst du nur Abwesende entfernen.
refusal-seat-needed = Sein Team braucht diesen Bot bis zum Ende der Partie.
refusal-not-personal = Nur deine eigene Geschichte kannst du neu beginnen.
refusal-bad-settings-other-kind = Diese Spielart braucht einen eigenen Tisch.
refusal-stale = Du hast deinen Zug schon gemacht.
refusal-moved-on = Das Spiel war schon weiter, daher zählte das Tippen nicht.
refusal-table-closed = Dieser Tisch wurde gelöscht.
refusal-table-closed-by-operator = Wer diesen Server betreibt, hat den Tisch geschlossen.
refusal-table-closed-deleted = Diese Kampagne wurde gelöscht.
refusal-table-closed-deserted = Alle haben diesen Tisch verlassen.
refusal-removed = Du wurdest von diesem Tisch entfernt.
refusal-removed-earlier = Du wurdest von diesem Tisch entfernt. Nur die Leitung kann dich wieder zulassen.
refusal-removed-from-team = Du wurdest aus dem Team entfernt, zu dem dieses Spiel gehört.
refusal-too-many-moves = Du hast in dieser Partie Tausende Züge gemacht, mehr geht nicht. Erlaubt ist nur noch, was sie voranbringt.
refusal-left = Du hast diesen Tisch verlassen.
refusal-signed-out = Dieses Gerät wurde abgemeldet.
refusal-code-replaced = Dieser Tisch hat einen neuen Code. Frag die Leitung danach.

## Refusals in Scenarios

refusal-newer-version = Inzwischen wurde eine neuere Fassung gesichert, deine daher nicht.
refusal-model-changed = Das Modell hat inzwischen eine neue Adresse. Lade die Seite neu, sieh sie dir an und sichere dann.
refusal-context-locked = Dieser Inhalt ist gesperrt, bis das Profil ein Umfeld und eine Beschreibung mit 80 Zeichen hat.
refusal-bad-scenario-same-text = Bei „{ $field }“ steht dasselbe wie bei einer früheren Option.
refusal-bad-scenario-same-value = „{ $field }“ hat denselben Wert wie eine frühere Option.
refusal-bad-scenario-favours = Die Wendung spricht für eine Option, die es nicht gibt.
refusal-bad-scenario-options = Es braucht 3 oder 4 Optionen, hat aber { $count }.
refusal-bad-scenario-empty = Bei „{ $field }“ muss etwas stehen.
refusal-text-overloaded-scenario = Bei „{ $field }“ hat ein Zeichen zu viele Akzente.
refusal-bad-scenario-too-long = Bei „{ $field }“ stehen { $length } Zeichen, erlaubt sind { $most }.
refusal-bad-file-encoding = Diese Datei ist kein UTF-8-Text. Speichere die Tabelle noch mal als „CSV UTF-8“.
refusal-bad-file-workbook = Das ist das eigene Format eines Tabellenprogramms. Speichere die Datei als „CSV UTF-8“ und importiere diese.
refusal-bad-file-length = Diese Datei enthält weit mehr als die 500 Szenarien, für die Platz ist.
refusal-bad-scenario-avoided = Es geht um ein Thema, das dieses Profil meidet.
refusal-bad-file-pack = Das Paket hat einen Fehler: { $cause }.
refusal-too-many-scenarios = Hier sind samt Entwürfen 500 Szenarien gespeichert, mehr geht nicht. Entferne erst eins.
refusal-unknown-scenario = Dieses Szenario gibt es nicht mehr.
refusal-newer-version-scenario = Dieses Szenario wurde inzwischen hinzugefügt und ist kein Entwurf mehr.
refusal-not-author = Dieses Szenario kann nur ändern, wer es geschrieben hat.
refusal-bad-file-reply = Darin war kein Dilemma zu finden. Füge die ganze Antwort des KI-Chats ein, samt JSON.
refusal-bad-scenario-broken = Es ist abgeschnitten oder kein gültiges JSON. Bitte den KI-Chat, es noch mal zu schicken.
refusal-bad-scenario-form = Es hat nicht die verlangte Form: { $cause }.
refusal-bad-file-headings = Keine Zeile hat die Überschriften „situation“, „option 1“, „option 2“ und „option 3“. Setz sie über das erste Dilemma.
refusal-bad-scenario-cells = Es hat Text ohne Überschrift. Ein Text mit Komma muss in Anführungszeichen stehen.
refusal-bad-file-twice = Zwei Spalten heißen „{ $heading }“. Behalte eine.
refusal-bad-scenario-value = Ein Wert muss candour, care, speed, caution, fairness oder ambition sein.
refusal-team-required = Du bist in mehreren Teams. Sag, für welches dieses Spiel zählt.
refusal-bad-settings-context = „Fürs Team“ geht nur zusammen, „Für mich“ nur allein.
refusal-not-retold = Dieser Titel wurde noch nicht neu erzählt.
refusal-unknown-match-scenarios = Eine solche Partie Szenarien hast du nicht beendet.
refusal-too-large-file = Eine Datei darf bis zu 6 MB groß sein.
refusal-no-model = Für dieses Profil ist kein Modell eingeschaltet.
refusal-bad-model-url = Die Adresse des Modells muss mit http:// oder https:// beginnen.
refusal-bad-model-login = Wer mitspielt, sieht die Adresse des Modells. Sie darf daher keine Zugangsdaten oder Parameter enthalten. Gib den Schlüssel getrennt an.
refusal-bad-model-name = Das Modell braucht seinen Namen, mit bis zu 200 Zeichen.
refusal-bad-model-key = Das ist kein Schlüssel. Kopiere ihn noch mal, ohne etwas davor oder dahinter.
refusal-bad-model-flags = Dieses Modell wurde beim Start von Parlor mit --model-url festgelegt. Ändere es dort.
refusal-no-model-server = Es ist kein Modell verbunden.

## Refusals in any game or table

refusal-unknown-match = Eine solche Partie hast du nicht beendet.
refusal-no-replay = Nur von Kartenpartien gibt es eine Aufzeichnung.
refusal-bad-push-endpoint = Mitteilungen gehen nur an die Push-Dienste der Browser oder an Hosts, die auf dem Server zugelassen sind.
refusal-bad-push-keys = Die Schlüssel dieses Abos sind nicht lesbar.
refusal-no-such-member = Diese Person ist nicht im Team.
refusal-owner-stays = Übergib das Team, bevor du gehst, oder lösche es.
refusal-team-full = Dieses Team hat 200 Mitglieder, mehr geht nicht.
refusal-too-many-teams = Du bist in 20 Teams, mehr geht nicht.
refusal-unknown-person-companion = Du hast diese Person nicht hinzugefügt, oder sie hat jetzt ein eigenes Handy.
refusal-unknown-device = Ein solches Gerät hast du nicht.
refusal-unknown-transfer = Dieser Link gilt nicht mehr. Erstelle auf deinem anderen Gerät einen neuen oder frag die Person, die ihn geschickt hat.
refusal-transfer-used = Dieser Link wurde schon genutzt und gilt nur einmal. Erstelle auf deinem anderen Gerät einen neuen.
refusal-transfer-expired = Dieser Link ist abgelaufen. Erstelle auf deinem anderen Gerät einen neuen.
refusal-rate-limited-shared = Das ist zu viel auf einmal. Warte eine Minute. Alle teilen sich dieses Limit, bis die Person, die dieses Parlor betreibt, seinen Proxy angibt.
refusal-wrong-key-form = Das ist kein ganzer Schlüssel. Er hat 20 Buchstaben und Ziffern, in fünf Vierergruppen.
refusal-wrong-key = Niemand hier hat diesen Schlüssel. Prüf ihn oder nimm den neueren, falls du einen erstellt hast.
refusal-unknown-invitation-welcome = Dieser Willkommenslink ist abgelaufen oder widerrufen. Bitte die Person, die dieses Parlor betreibt, um einen neuen.
refusal-not-operator-link = Dieser Link wurde schon genutzt oder ist älter als eine Stunde. Für einen neuen starte Parlor neu oder führe `parlor operator-link` aus.
refusal-not-found-sharing = Die Freigabe ist für einen einzelnen Server ohne öffentliche Adresse gedacht.
refusal-unknown-person = Niemand hier hat dieses Profil.
refusal-push-off = Wer dieses Parlor betreibt, hat Mitteilungen nicht eingeschaltet.
refusal-too-many-rule-sets = Du hast 50 Regelsätze gesichert, mehr geht nicht. Lösche erst einen.
refusal-not-seated-regular = Das sehen nur die Stammgäste dieses Tisches.
refusal-not-found-night = An diesem Tisch ist kein Spieleabend geplant.
refusal-server-full-tables = Dieser Server ist voll: Sein Limit für Tische ist { $limit }. Versuch es in ein paar Minuten noch mal.
refusal-server-full-connections = Dieser Server ist voll: Sein Limit für Verbindungen ist { $limit }. Versuch es in ein paar Minuten noch mal.
refusal-rate-limited-matches = Du hast zu viele Partien gestartet. Erlaubt sind 60 pro Stunde.
refusal-rate-limited-messages = Das war zu schnell. Erlaubt sind 20 Nachrichten pro Sekunde.
refusal-rate-limited-codes = Zu viele unbekannte Codes. Erlaubt sind 30 pro Minute.
refusal-rate-limited-keys = Zu viele falsche Schlüssel. Erlaubt sind 10 pro Minute.
refusal-rate-limited-creations = Zu viele neue Namen und Tische. Erlaubt sind 900 pro Minute.
refusal-table-full-chosen = Du hast alle Plätze vergeben. Lass erst jemanden zusehen.
refusal-not-a-bot = Dort sitzt ein Mensch.
refusal-bad-team-count = So viele Teams gehen in diesem Spiel nicht.
refusal-no-such-team = Dieses Team gibt es an diesem Tisch nicht.
refusal-already-seated = Du hast schon einen Platz an diesem Tisch.
refusal-player-present-claim = Dieser Platz wird gerade genutzt.
refusal-nobody-to-ask = Sonst sitzt niemand an diesem Tisch, also kann niemand bestätigen, dass du es bist.
refusal-claim-refused = Jemand am Tisch hat Nein gesagt.
refusal-rate-limited-claims = In den letzten 5 Minuten haben 8 Personen um einen Platz gebeten, mehr geht nicht.
refusal-no-such-claim = Diese Anfrage ist verfallen.
refusal-too-many-companions = Du hast an deinem Handy 20 Personen hinzugefügt, mehr geht nicht. Lösche erst eine.
refusal-player-present-share = Die Person ist mit einem anderen Handy hier.
refusal-not-on-your-phone = Die Person spielt nicht an deinem Handy.
refusal-already-started-share = Die Person spielt in dieser Partie mit. Das geht erst danach.
refusal-code-replaced-tv = Dieser TV-Link wurde widerrufen. Bitte die Leitung um einen neuen.
refusal-table-full-regulars = Dieser Tisch hat 40 Stammgäste, mehr geht nicht. Wer Admin ist, kann Platz schaffen.
refusal-turned-away = Jemand am Tisch hat Nein gesagt. Frag die Person, die dich eingeladen hat.
refusal-rate-limited-newcomers = 40 Personen klopfen gerade an, mehr geht nicht. Versuch es in ein paar Minuten noch mal.
refusal-no-own-phone = Wer Admin eines Tisches ist, braucht ein eigenes Handy.
refusal-too-many-tables = Du bist an 200 Tischen Stammgast, mehr geht nicht. Verlass oder lösche erst einen.
refusal-too-many-campaigns = Du bist in 30 Kampagnen, mehr geht nicht. Verlass oder lösche erst eine.
refusal-removed-for-evening = Die Leitung hat dich für heute weggeschickt. Dein Platz und deine Ergebnisse bleiben.
refusal-owner-stays-table = Du kannst weder dich selbst wegschicken noch die Person, die hier Admin ist.
refusal-not-owner-table = Das geht nur als Admin des Tisches.
refusal-not-a-campaign-not-under-way = Nur eine laufende Kampagne hat Treffen.
refusal-sitting-open = Es läuft schon ein Treffen, und die Leitung ist da.
refusal-no-hints = In diesem Spiel gibt es keine Tipps vom Bot.
refusal-hints-off = Die Leitung hat Tipps nicht erlaubt.
refusal-already-hinted = Für diesen Zug hattest du schon einen Tipp.
refusal-unavailable-hint = Gerade gibt es keinen Tipp.
refusal-nobody-holds = Sag erst, wer dieses Handy hat.
refusal-not-awaited = Auf diese Person wartet niemand.
refusal-nudge-too-soon = Die Person wurde gerade angestupst. Das geht nur alle 30 Sekunden.
refusal-no-stand-ins = Dieses Spiel hat keine Vertretung. Es hat seine eigenen Zeitlimits.
refusal-bad-timer = Die Zeit pro Zug kann 1 bis 600 Sekunden betragen.
refusal-player-present-stand-in = Eine Vertretung spielt nur für Abwesende.
refusal-too-few-players-people = Lass mindestens einen Menschen mitspielen.
refusal-take-backs-off = Die Leitung hat Rücknahmen ausgeschaltet.
refusal-take-back-pending = Das Spiel wartet, bis der Tisch über eine Rücknahme entschieden hat.
refusal-take-back-refused-earlier = Für diesen Zug hast du schon gefragt.
refusal-rate-limited-take-backs = Du hast in 10 Minuten um 3 Rücknahmen gebeten, mehr geht nicht.
refusal-no-such-take-back = Niemand wartet auf deine Antwort.
refusal-take-back-refused = Jemand hat Nein gesagt.
refusal-take-back-refused-withdrawn = Die Anfrage wurde zurückgezogen.
refusal-take-back-refused-silence = Nicht alle haben rechtzeitig geantwortet.
refusal-too-many-campaigns-set-aside = An diesem Tisch pausieren 10 Kampagnen, mehr geht nicht. Lösche erst eine.
refusal-unknown-match-unfinished = Diese Partie ist schon vorbei.
refusal-bad-night-time = Gib Datum und Uhrzeit an, etwa 2027-01-08T19:30.
refusal-bad-night-zone = Gib eine Zeitzone mit ihrem Namen an, etwa Europe/Berlin.
refusal-bad-night-range = Wähle einen Termin innerhalb der nächsten zwölf Monate.
refusal-no-results-tonight = Heute Abend wurde noch keine Partie beendet.
refusal-no-results-season = In dieser Saison wurde noch keine Partie beendet.
refusal-season-closed = Diese Saison ist schon abgeschlossen.
refusal-not-found-season = Diese Saison gab es an diesem Tisch nicht.
refusal-chat-closed = Der Chat ist gerade geschlossen.
refusal-chat-closed-but-reactions = Gerade sind nur Reaktionen erlaubt.
refusal-rate-limited-reactions = Erlaubt sind zwei Reaktionen pro Sekunde.
refusal-chat-empty = Schreib erst eine Nachricht.
refusal-chat-too-long = Eine Nachricht darf bis zu 280 Zeichen haben.
refusal-chat-too-long-bytes = Eine Nachricht darf bis zu 4 KiB groß sein. Nimm weniger Emojis.
refusal-not-in-voice = Tritt erst dem Anruf bei.
refusal-no-such-peer = Niemand im Anruf dieses Tisches hat diese ID.
refusal-voice-elsewhere = Du bist dem Anruf woanders beigetreten.
refusal-unknown-team = In einem solchen Team bist du nicht.

## A part of a dilemma, as the $field of a refusal

refusal-field =
    { $part ->
        [title] Titel
        [situation] Situation
        [twist] Wendung
        [case] Argument { $number }
        [catch] Haken { $number }
        [outcome] Folgen { $number }
       *[option] Option { $number }
    }
