### Model-written, and unchecked by native speakers. en.ftl has the notes for translators: see docs/languages.md.
###
### Glossary
### Address: vous; buttons are infinitives. No wording needs a gender, and no "de" or "que" comes before a person’s name. U+00A0 before ! ? : ; % and inside « ».
### Table: match = partie; round = manche; host = hôte; owner = propriétaire; regulars = habitués; seat = place; bot = robot; stand-in = remplaçant
### Table: house rules = règles maison; take back = reprendre un coup; hint = conseil; nudge = relancer; standings = classement; chat = tchat; key = clé
### Uno: deck = pioche; draw = piocher; Skip = Passe ton tour; Reverse = Changement de sens; Wild = Joker; Caught! = Contre; catch = contrer
### Uno: stacking = cumul; challenge = défi; jump in = intercepter; go out = finir; light, dark side = côté clair, côté obscur; cards' names are masculine
### Level 10 = Niveau 10; group = combinaison; set = identiques (paire, brelan, carré for 2, 3, 4; série on the table); run = suite; wild = joker; skip = Passe
### Level 10: lay down = poser; set out = préparer; hit = compléter; discard = défausser (jeter when short); pile = défausse; play-off = barrage
### Hearts = Dame de pique; trick = pli; lead = entamer; follow suit = fournir; pass = donner; shoot the moon = grand chelem; broken = ouverts
### Conversation: row = rangée; link = s’enchaîner; anchor = ancre; deck = paquet; Discord = Discorde; collapse = repli; slip = faux pas
### Conversation: the Journey = le Voyage; trip = tournée; the Fair = la fête (des Lanternes); Accord, Fatigue, concordance, discordance stay
### Scenarios = Scénarios; a read = pronostic; to read = deviner; runner-up = second choix; stand = garder; twist = rebondissement; Sync = Synchro
### Scenarios: Quick Round = Partie rapide; sitting = séance; Panel = Comité; Mirror = Miroir; setting = cadre; insight = bilan; Discuss = Débat


## The language itself

language-name = Français
language-formats = fr
language-direction = ltr
language-label = Langue
language-of = Langue pour { $name }

## Link previews, and pages that are read without the app

page-title = Soirée jeux sur Parlor
page-description = Une place vous attend. Sans appli, sans compte.
page-no-script = Parlor a besoin de JavaScript. Activez-le dans les réglages de votre navigateur.
page-not-loaded = Impossible de charger les fichiers de Parlor. Réessayez. S’il est derrière un proxy, dites à la personne qui le gère qu’il lui faut son propre nom d’hôte, et non un sous-chemin.
page-too-old = Ce navigateur est trop ancien pour Parlor. Mettez-le à jour, ou ouvrez ce lien sur un autre appareil. Il faut au moins iOS ou Safari 15.4, Chrome 105 ou Firefox 113.
page-missing-tab = Rien ici
page-missing-title = Il n’y a rien à cette adresse
page-missing-advice = Vérifiez qu’elle est bien écrite. Si vous avez le code d’une table, allez à l’accueil et touchez « Entrer un code ».
page-missing-home = Aller à l’accueil
offline-tab = Pas de réseau
offline-title = Parlor est injoignable
offline-text = Votre partie est enregistrée. Cette page y retournera toute seule dès le retour de la connexion.

## Notifications

note-your-turn = { $game } : à vous de jouer
note-their-turn = { $game } : à { $name } de jouer
note-nudged = { $name } vous relance.
note-one-waits = { $name } vous attend.
note-others-wait = Les autres vous attendent.
note-night-at = Soirée jeux : rendez-vous { $time }.

## Dates

date-weekly = { $start }, puis chaque semaine
date-deleted = Suppression le { $date } si personne ne revient

## The connection

net-unreachable = Parlor est injoignable. Vérifiez votre connexion et réessayez.
net-old-page = Cette page n’est plus à jour. Rechargez-la.
net-offline = La connexion est perdue. Réessayez dans un instant.
net-not-seated = Vous n’avez plus de place à cette table.
net-held-up = Patientez. La partie est enregistrée.
net-reconnecting = Connexion perdue. Reconnexion…
net-replay = C’est une rediffusion : on ne peut pas y jouer.
net-still-sending = Votre dernier coup est encore en route. Réessayez quand il sera arrivé.
net-no-cookies = Parlor a besoin d’un cookie pour garder votre place, et ce navigateur le bloque. Autorisez les cookies de ce site dans ses réglages, puis réessayez.
former-player =
    { $number ->
        [1] Profil supprimé
       *[other] Profil supprimé { $number }
    }

## Cards

colour-name =
    { $colour ->
        [red] rouge
        [yellow] jaune
        [green] vert
        [blue] bleu
        [pink] rose
        [teal] turquoise
        [orange] orange
       *[purple] violet
    }

## Buttons and labels on many screens

ui-cancel = Annuler
ui-close = Fermer
ui-dismiss = Fermer le message
ui-back = Retour
ui-not-loaded = Le chargement a échoué
ui-try-again = Réessayer
ui-your-name = Votre nom
ui-how-to-play = { $game } : comment jouer
ui-seconds-left = { $seconds } s
ui-characters-used = { $count } sur { $limit }
ui-characters-over = { $count } de trop

## A banner on a page that was opened from a table

ui-away-your-turn = C’est à vous
ui-away-in-call = Vous êtes toujours dans l’appel
ui-away-at-table = Vous êtes toujours à la table
ui-away-return = Revenir

## The card that shows a link, with its QR code

ui-qr-of-invitation = QR code de l’invitation
ui-qr-of = QR code : { $link }
ui-link-invitation = Invitation
ui-link-cannot-copy = Ce navigateur ne peut pas copier pour vous. Le lien est sélectionné, prêt à être copié.
ui-link-local = Les téléphones ne peuvent pas ouvrir ce lien. Ouvrez Parlor à l’adresse de cet ordinateur sur votre réseau, ou lancez-le avec --public-url.
ui-link-share = Partager
ui-link-copy = Copier
ui-link-copied = Copié
ui-link-text = SMS
ui-link-far-away = Inviter à distance

## Teams in a card game, which are named after shapes

ui-team-name =
    { $team ->
        [circle] Cercles
        [triangle] Triangles
        [diamond] Losanges
        [square] Carrés
       *[star] Étoiles
    }
ui-team-member =
    { $team ->
        [circle] Chez les Cercles :
        [triangle] Chez les Triangles :
        [diamond] Chez les Losanges :
        [square] Chez les Carrés :
       *[star] Chez les Étoiles :
    }
ui-team-wins =
    { $team ->
        [circle] Les Cercles gagnent !
        [triangle] Les Triangles gagnent !
        [diamond] Les Losanges gagnent !
        [square] Les Carrés gagnent !
       *[star] Les Étoiles gagnent !
    }

## The scores, between rounds and at the end of a match

ui-see-winner = Voir qui a gagné
ui-see-scores = Voir les scores
ui-standings = Classement
ui-readiness-ready = OK
ui-readiness-you = Vous
ui-readiness-not-yet = Attente
ui-readiness-away = Pas là
ui-ready-count = C’est bon pour { $count } sur { $players }
ui-ready-for-round = Passer à la manche { $round }
ui-ready-for-play-off = Passer au barrage
ui-ready-waiting = On attend { $names }
ui-winners =
    { $you ->
        [yes]
            { $count ->
                [one] Vous gagnez !
               *[other] { $names } gagnez !
            }
       *[no]
            { $count ->
                [one] { $names } gagne !
               *[other] { $names } gagnent !
            }
    }
ui-winners-you = Vous
ui-winners-of-team = { $names }.

## The sheet that lets players check that the cards were dealt fairly

ui-deal-about = Chaque mélange découle d’une même graine secrète. Son empreinte figure ici dès le début de la partie, pour que vous puissiez la noter, et la graine elle-même à la fin.
ui-deal-commitment = Engagement (SHA-256 de la graine)
ui-deal-seed = Graine
ui-deal-secret = Secrète jusqu’à la fin de la partie
ui-deal-proof = Si elles concordent, les donnes étaient fixées avant de jouer. Cela ne prouve pas que la graine a été tirée au hasard, ni que la personne qui gère le serveur ne l’a pas regardée.
ui-deal-download = Télécharger la partie
ui-deal-command = <b>parlor replay FILE</b> vérifie la graine et chaque coup.

## The home page

home-tagline = La soirée jeux, sur tous les téléphones
home-good-morning = Bonjour, <b>{ $name }</b>
home-good-afternoon = Bonjour, <b>{ $name }</b>
home-good-evening = Bonsoir, <b>{ $name }</b>
home-create = Créer
home-join-with-code = Entrer un code
home-rename = Changer de nom
home-rename-save = Valider
home-who-hosts = Qui reçoit ?
home-name-next = Suivant
home-name-create = Créer la table
home-your-tables = Vos tables
home-tonight = Ce soir
home-table-here = Déjà là : { $names }
home-table-personal = Votre histoire à vous
home-table-night = Soirée jeux : { $when }
home-table-playing = En cours
home-show-all-tables = Voir les { $count }
home-teams = Équipes
home-team-members =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
home-form-team = Créer une équipe
home-private = Votre page privée
home-private-hint = Vos chiffres, votre contexte et vos données
home-history = Historique
home-history-hint = Parties terminées, à revoir
home-devices = Appareils et notifications
home-get-key = Obtenir votre clé personnelle
home-get-key-hint = Pour retrouver votre profil partout
home-sign-in = Se connecter avec votre clé
home-operator = Votre Parlor
home-operator-hint = Inviter à distance, ou connecter quelqu’un

## The sheet for joining with a code

home-code-label = Code de la table, ou lien complet
home-code-missing = Saisissez le code que l’hôte vous a donné.
home-code-join = Entrer

## The page that says why a link leads to no table

home-go-home = Aller à l’accueil
join-use-tv-link = Pour cette table, il faut maintenant le lien réservé à la télé. Sur un téléphone, ouvrez « Voir sur la télé » dans le menu.

## The invitation that a table’s link opens

join-invites = { $name } vous invite à une partie de <b>{ $game }</b>
join-players = À la table : { $names }
join-players-at = À la table « { $table } » : { $names }
join-team = La partie compte pour l’équipe <b>{ $team }</b>.
join-regulars-only = Cette table est réservée à ses habitués
join-waiting = Quelqu’un à la table doit vous faire entrer. Gardez cette page ouverte.
join-under-way = Une partie est en cours.
join-full = Cette partie est complète.
join-meanwhile = Entrez pour regarder et discuter : vous aurez la priorité à la prochaine partie.
join-returning-type = Déjà joué ici ? Donnez le même nom pour retrouver votre place.
join-returning-tap = Déjà joué ici ? Touchez votre nom.
join-returning = Déjà joué ici ?
join-had-seat = J’avais une place ici
join-sign-in = Se connecter avec votre clé
join-join = Entrer
join-ask = Demander à entrer
join-watch = Regarder

## The page that lists the devices on which the reader is signed in

account-devices = Appareils
account-platform =
    { $platform ->
        [ios] iOS
        [android] Android
       *[web] Web
    }
account-this-device = cet appareil
account-device-added = Ajouté le { $when }
account-device-used = Dernière utilisation vers le { $when }
account-sign-out = Déconnecter
account-sign-out-this = Déconnecter cet appareil ?
account-sign-out-that = Déconnecter cet autre appareil ?
account-sign-out-last = C’est votre seul appareil : vous perdriez pour de bon vos places, vos équipes et votre historique.
account-sign-out-effect = Il quitte aussitôt vos tables. Vos places sont gardées, et un nouveau lien ou votre clé pourra le reconnecter. Si quelqu’un d’autre l’a eu en main, remplacez aussi votre clé.
account-sign-out-confirm = Le déconnecter
account-key = Clé personnelle
account-key-hint-has = Vous en avez une, et pouvez la remplacer
account-key-hint-none = Vous connecte sur tout téléphone
account-use-key = Se connecter avec une clé
account-add-device = Ajouter un appareil
account-notifications = Notifications
account-push = Me prévenir quand c’est mon tour
account-push-on = Oui
account-push-on-hint = Cet appareil vous prévient quand une table vous attend en votre absence, et vous annonce les soirées jeux.
account-push-off = Non
account-push-off-hint = À activer pour jouer une partie sur plusieurs jours.
account-push-obstacle =
    { $obstacle ->
        [insecure] Les navigateurs n’autorisent les notifications qu’en HTTPS, et cette page ne l’est pas. Demandez une adresse en https:// à la personne qui gère Parlor.
        [unsupported] Ce navigateur n’a pas de notifications. Sur un iPhone avec iOS 16.4 ou plus récent, touchez « Partager » puis « Sur l’écran d’accueil », et ouvrez Parlor depuis cet écran.
        [off] La personne qui gère ce Parlor n’a pas activé les notifications.
       *[blocked] Les notifications sont bloquées. Autorisez-les pour ce site dans les réglages de votre navigateur.
    }
account-push-no-service = Le navigateur n’a pas pu joindre son service de notifications. Réessayez plus tard.

## The sheet that makes a personal key

account-key-title = Votre clé personnelle
account-key-about = Seul ce navigateur sait qui vous êtes. Une clé vous connecte sur tout téléphone, même si ce Parlor change d’adresse, avec vos tables, vos équipes, vos résultats et votre Voyage.
account-key-exists = Vous en avez une. Si vous en créez une autre, l’ancienne ne fonctionnera plus, et vos appareils resteront connectés.
account-key-make = Créer ma clé
account-key-replace = Remplacer ma clé
account-key-shown = Votre clé
account-key-copy = Copier
account-key-copied = Copiée
account-key-save = Enregistrer
account-key-file = Clé Parlor
account-key-advice = Notez-la ou faites une capture d’écran, car elle ne pourra plus être affichée. Gardez-la pour vous : quiconque l’a devient vous.
account-key-kept = Je l’ai notée

## The page for signing in with a key

account-sign-in-title = Connexion
account-sign-in-key = Votre clé personnelle
account-sign-in-warning = Ce navigateur est connecté sous le nom <b>{ $name }</b>. En changeant de profil, vous laissez ses places et son historique derrière vous.
account-sign-in = Se connecter
account-no-key = Pas de clé ?
account-no-key-advice = Ouvrez le lien de votre table et choisissez votre nom : toute personne présente pourra vous rendre votre place. Ou demandez à la personne qui gère ce Parlor un lien de connexion, qui vous rendra tout.

## The sheet with a link that signs another device in

account-carry-title = Emporter ma place
account-own-link = votre lien personnel
account-carry-open = Ouvrez ceci sur l’autre appareil
account-carry-lasts =
    { $minutes ->
        [one] Valable une fois, pendant { $minutes } minute.
       *[other] Valable une fois, pendant { $minutes } minutes.
    }
account-carry-warning = Gardez-le pour vous. Quiconque l’ouvre devient vous, à toutes vos tables et dans toutes vos équipes.
account-carry-again = Créer un nouveau lien

## The page that such a link opens

account-arrive-already = Ce navigateur est déjà le vôtre
account-arrive-elsewhere = Ouvrez le lien sur votre autre appareil.
account-arrive-back = Retour
account-arrive-as = Continuer ici sous le nom { $name } ?
account-arrive-effect = Ce navigateur reçoit vos places, vos équipes et votre historique. Vos autres appareils les gardent aussi.
account-arrive-warning = <b>Il ne sera plus { $name }.</b> Si ce profil n’a ni clé ni autre appareil, ses places et son historique seront perdus pour de bon.
account-arrive-yes = Oui, c’est moi
account-arrive-no = Non

## The sheet that moves a player to where voice works: out of a chat app’s browser, or to an HTTPS link

account-move-browser-title = Continuer dans le navigateur
account-move-browser-why = Le navigateur de cette appli risque de vous oublier, et de ne pas avoir de micro. Votre place vous suit.
account-move-browser = Ouvrir mon navigateur
account-move-stuck = Si rien ne se passe
account-move-stuck-advice = Copiez ce lien dans Safari ou Chrome. Gardez-le pour vous.
account-move-secure-title = Continuer sur le lien sécurisé
account-move-secure-why = L’appel vocal y fonctionne, et votre place vous suit.
account-move-secure = Y aller

## The sheet for forming a team

account-team-title = Créer une équipe
account-team-about = Une équipe rassemble ses parties de Scénarios, et montre à quel point vous devinez les choix des autres.
account-team-next = Suivant
account-team-form = Créer l’équipe
account-team-name = Nom de l’équipe

## The page that a welcome link opens

account-welcome = On vous invite à organiser des parties ici
account-welcome-about = Créez vos propres tables et équipes, et envoyez leurs liens à qui vous voulez.
account-welcome-accept = Accepter

## The list of finished matches

history-title = Historique
history-empty = Vos parties terminées apparaîtront ici.
history-alone = En solo
history-with = Avec { $names }
history-won = Gagné
history-place =
    { $place ->
        [1] 1re place
       *[other] { $place }e place
    }
history-more = Voir plus

## The replay of a finished match

history-replay-title = { $game } : rediffusion
history-stand-in = Un remplaçant a joué pour { $name }
history-check-deal = Vérifier la donne
history-deal = La donne
history-previous = Étape précédente
history-next = Étape suivante
history-play = Lecture
history-pause = Pause
history-step = Étape
history-position = { $step } sur { $steps }
history-unknown-game = Cette page ne connaît pas ce jeu.

## The rounds of a finished match of Scenarios

history-round = Manche { $round }
history-decided = La décision
history-chose =
    { $you ->
        [yes] <b>Vous</b>
       *[no] <b>{ $name }</b>
    }
history-chose-because =
    { $you ->
        [yes] <b>Vous</b> : « { $reason } »
       *[no] <b>{ $name }</b> : « { $reason } »
    }
history-changed =
    { $you ->
        [yes] <b>Vous</b>, d’abord pour { $letter }
       *[no] <b>{ $name }</b>, d’abord pour { $letter }
    }
history-changed-because =
    { $you ->
        [yes] <b>Vous</b>, d’abord pour { $letter } : « { $reason } »
       *[no] <b>{ $name }</b>, d’abord pour { $letter } : « { $reason } »
    }
history-no-rounds = Vous n’avez participé à aucune manche terminée de cette partie.

## The page of whoever runs this Parlor

operator-title = Votre Parlor
operator-subtitle = Page visible par vous uniquement
operator-not-answering = Parlor ne répond pas : ceci n’est peut-être plus à jour.
operator-hosts = Qui peut créer une table
operator-hosts-anyone = Toute personne qui peut accéder à ce Parlor, car il a été lancé avec --open.
operator-hosts-known = Vous, et toute personne qui a rejoint une table ou une équipe ici. Les autres ont besoin d’un lien de bienvenue.
operator-hosts-known-or-near = Vous, et toute personne qui a rejoint une table ou une équipe ici, ou qui est sur votre réseau. Les autres ont besoin d’un lien de bienvenue.
operator-welcome-make = Créer un lien de bienvenue
operator-welcome-withdraw =
    { $count ->
        [one] Retirer { $count } lien de bienvenue
       *[other] Retirer { $count } liens de bienvenue
    }
operator-welcome-withdraw-hint = Qui en a utilisé un garde son accès
operator-welcome-title = Un lien de bienvenue
operator-welcome-link = Lien de bienvenue
operator-welcome-greeting = Vous pouvez organiser des parties sur mon Parlor :
operator-welcome-send = À envoyer à des gens de confiance
operator-welcome-lasts = Il est valable 30 jours, pour toute personne qui l’a.
operator-link-local = Il ne s’ouvre que sur votre réseau. Pour une personne à distance, partagez d’abord Parlor.
operator-link-temporary = Son adresse disparaîtra à la fin de ce partage.
operator-model = Un modèle pour Scénarios
operator-model-hint = Facultatif. Il rédige des dilemmes pour les équipes
operator-shut-out =
    { $count ->
        [one] Fermer cette page à { $count } autre navigateur
       *[other] Fermer cette page à { $count } autres navigateurs
    }
operator-stop = Arrêter Parlor
operator-stop-question = Arrêter Parlor ?
operator-stop-effect = Tout le monde est déconnecté, et le partage prend fin. Toutes les parties sont enregistrées.
operator-stop-confirm = L’arrêter
operator-stopped = Parlor est arrêté. Toutes les parties sont enregistrées pour la prochaine fois.

## On that page: sharing, which gives this Parlor a public link

operator-sharing = Partage
operator-sharing-off = Accessible sur votre réseau seulement
operator-sharing-about = Parlor peut obtenir un lien public, par Tailscale si vous utilisez son Funnel, sinon par Cloudflare. Il faudra toujours l’invitation de votre table.
operator-share = Inviter à distance
operator-install = Une chose à installer
operator-install-how = Le partage nécessite le programme gratuit de Cloudflare. Ouvrez le Terminal sur l’ordinateur où tourne Parlor, collez ceci et appuyez sur Entrée. Parlor continue ensuite tout seul.
operator-install-copy = Copier
operator-install-copied = Copié
operator-sharing-starting = Création du lien…
operator-sharing-testing = Parlor le teste avant d’y envoyer qui que ce soit.
operator-sharing-failing = Le partage ne fonctionne pas
operator-sharing-retrying = Parlor continue d’essayer.
operator-sharing-silent = Le lien ne répond pas
operator-sharing-open = Tous vos invités peuvent entrer
operator-sharing-origin = Les invitations et les QR codes commencent désormais par <b>{ $address }</b>
operator-sharing-terms =
    { $carrier ->
        [tailscale] Tailscale achemine les données, sans pouvoir les lire. Cette adresse est durable : le lien sera le même la semaine prochaine.
       *[cloudflare] Cloudflare achemine les données, et peut les lire. L’adresse change à chaque partage, et parfois après une longue pause : renvoyez alors le lien. Chacun retrouve sa place grâce à son nom.
    }
operator-sharing-awake = Ne laissez pas cet ordinateur se mettre en veille pendant le jeu.
operator-send-link = Envoyer le lien de ma table
operator-pick-table = Choisir une table et envoyer son lien
operator-sharing-stop = Arrêter le partage

## A banner at the table of whoever runs this Parlor, when its public link fails

operator-news =
    { $news ->
        [stopped] Le partage s’est arrêté
        [down] Le lien public est en panne
       *[changed] Le lien a changé : il faut le renvoyer
    }
operator-news-look = Voir

## On the page of whoever runs this Parlor: everyone who has played here

operator-people = Personnes
operator-people-which = Êtes-vous dans cette liste ?
operator-people-find = Chercher un nom
operator-people-no-match = Personne ne porte ce nom.
operator-people-none = Personne n’a encore joué ici.
operator-people-show-more = Voir plus, ou chercher un nom
operator-people-more = Il y en a d’autres. Saisissez une partie d’un nom.
operator-person-you = { $name } (vous)
operator-person-tables =
    { $count ->
        [0] Aucune table
        [one] { $count } table
       *[other] { $count } tables
    }
operator-person-owns = dont { $count } comme propriétaire
operator-person-teams =
    { $count ->
        [one] { $count } équipe
       *[other] { $count } équipes
    }
operator-person-seen = dernière visite le { $when }
operator-person-since = ici depuis le { $when }
operator-person-me = C’est moi
operator-sign-in-make = Créer un lien de connexion
operator-sign-in-hint = Il lui rend tout ce qui lui appartient
operator-sign-in-link = Lien de connexion
operator-sign-in-greeting = Ce lien vous connecte à Parlor :
operator-sign-in-send = À n’envoyer qu’à cette personne
operator-sign-in-lasts = Valable une fois, pendant un jour. Quiconque l’ouvre devient cette personne.
operator-erase = Effacer ce profil
operator-erase-question = Effacer { $name } ?
operator-erase-effect = Son nom, ses résultats, son historique, son Voyage et son contexte privé sont supprimés pour de bon. Ses tables et ses équipes passent à quelqu’un d’autre, ou disparaissent s’il n’y reste personne.
operator-erase-confirm = Effacer

## The sheet for connecting a language model

operator-model-about = Il rédige des dilemmes pour les équipes qui l’activent. Tout serveur compatible OpenAI convient, comme Ollama ou llama.cpp.
operator-model-address = Adresse
operator-model-moving = Une nouvelle adresse efface la clé, et tout le monde doit redonner son accord avant le moindre envoi.
operator-model-name = Nom du modèle
operator-model-key = Clé, s’il en faut une
operator-model-key-saved = Enregistrée, jamais affichée
operator-model-size = Sa taille
operator-model-small = Petit
operator-model-small-hint = Il complète les canevas de Parlor. Un ordinateur portable suffit.
operator-model-large = Grand
operator-model-large-hint = Il écrit des dilemmes entiers.
operator-model-from-flags = Il a été défini par --model-url au lancement de Parlor : c’est là qu’il faut le changer.
operator-model-usage = Requêtes utilisées ces dernières 24 heures : { $count } sur { $budget }.
operator-model-disconnect = Le déconnecter et oublier la clé
operator-model-connect = Connecter et tester
operator-model-test = Le tester
operator-model-waiting = En attente du modèle…
operator-model-works = Il fonctionne, et a répondu en { $seconds } s.

## Why the reader is not in a table’s voice call

microphone-not-https = Les navigateurs n’autorisent le micro qu’en HTTPS, et cette page ne l’est pas. Demandez à la personne qui gère Parlor de toucher « Inviter à distance », qui donne un lien en https://.
microphone-no-calls = Ce navigateur ne peut pas passer d’appels. Ouvrez le lien dans Safari, Chrome ou Firefox.
microphone-denied = L’accès au micro a été refusé. Autorisez-le pour ce site dans les réglages de votre navigateur, puis réessayez.
microphone-missing = Aucun micro n’a été trouvé. Branchez-en un, puis réessayez.
microphone-in-use = Impossible d’ouvrir le micro. Fermez les autres applis qui l’utilisent, puis réessayez.
microphone-reload = Il faudra peut-être recharger cette page.
microphone-stopped = Le micro s’est arrêté. Rejoignez l’appel de nouveau.
microphone-elsewhere = Vous avez rejoint l’appel ailleurs.
microphone-other-phone-left = L’autre téléphone a quitté l’appel : celui-ci prend le relais. Activez le micro pour parler.

## Quick reactions in a table’s chat

reaction-applause = Bien joué
reaction-laugh = Ha !
reaction-wow = Waouh
reaction-oops = Oups
reaction-hmm = Hum
reaction-thanks = Merci

## The lobby, where a table waits for a match to start

lobby-heading = À la table
lobby-seats-taken =
    { $taken ->
        [one] { $taken } place sur { $count }
       *[other] { $taken } places sur { $count }
    }
lobby-rules = Règles maison
lobby-tempo = Chrono et aides
lobby-standings = Classement
lobby-season = Saison { $season }
lobby-this-table = Cette table
lobby-next-night = Soirée jeux : { $date }
lobby-table-hint = Son nom, et la prochaine soirée jeux
lobby-other-games = Autres jeux
lobby-invite-or-add-bot = Invitez quelqu’un ou ajoutez un robot
lobby-invite-to-start = Invitez quelqu’un pour jouer
lobby-pick-up-story = Reprendre l’histoire
lobby-start =
    { $count ->
        [one] Commencer en solo
       *[other] Commencer à { $count }
    }
lobby-waiting-for-host = <b>{ $name }</b> va lancer la partie
lobby-suggest-game = Proposer un jeu

## The foot of the lobby, for someone who will not be in the next match

lobby-play-instead = Jouer la prochaine au lieu de regarder
lobby-deal-me-in = Je joue aussi
lobby-watching-this-one = Vous regardez cette partie, et aurez la priorité à la prochaine.
lobby-join = Rejoindre la table

## The invitation, beside its QR code

lobby-greeting = Venez faire une partie de { $game } avec moi :
lobby-code = Code de la table
lobby-locked = La table est verrouillée.
lobby-how-to-invite =
    { $guarded ->
        [yes] Faites-le scanner, ou envoyez le lien. Acceptez ensuite chaque arrivée.
       *[no] Faites-le scanner, ou envoyez le lien.
    }

## The lists of who plays and who does not, in the lobby and the menu

lobby-players = Joueurs
lobby-not-playing = Ne jouent pas
lobby-on-phone =
    { $you ->
        [yes] Sur votre téléphone
       *[no] Téléphone partagé avec { $name }
    }
lobby-seat-you = Vous
lobby-seat-online = En ligne
lobby-seat-away = Hors ligne
lobby-seat-left = Abandon
lobby-seat-guest = Hors équipe
lobby-seat-stand-in = Remplaçant
lobby-seat-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
lobby-seat-bot = Robot
lobby-seat-bot-level =
    { $skill ->
        [random] Robot · au hasard
        [easy] Robot · facile
        [normal] Robot · normal
       *[hard] Robot · fort
    }
lobby-seat-sent-away = Exclusion pour la soirée
lobby-seat-sitting-out = Ne joue pas
lobby-seat-plays-next = Joue ensuite
lobby-seat-watching = Regarde
lobby-seat-removed = Accès retiré
lobby-host = Hôte
lobby-pick-picture = Choisir une image pour { $name }
lobby-options-for = Options pour { $name }
lobby-level-of = Niveau du robot { $name }
lobby-level =
    { $skill ->
        [easy] Facile
        [normal] Normal
       *[hard] Fort
    }
lobby-on-team = { $name } joue chez les { $team }
lobby-remove-bot = Retirer { $name }
lobby-add-bot = Ajouter un robot
lobby-add-companion = Ajouter quelqu’un sur ce téléphone
lobby-show-away = Voir les { $count } personnes hors ligne
lobby-readmit = Réadmettre
lobby-readmit-name = Réadmettre { $name }

## Playing in teams, in the lobby

lobby-teams-switch = Jouer en équipes
lobby-teams-switch-hint = Une victoire vaut pour toute l’équipe.
lobby-teams-on = Oui
lobby-teams-off = Non
lobby-teams-count = Équipes
lobby-teams-change-any = Touchez l’équipe de quelqu’un dans la liste pour la changer.
lobby-teams-change-own = Touchez votre équipe dans la liste pour en changer.
lobby-seating = Placement
lobby-seating-spread = En alternance
lobby-seating-spread-hint = Le moins possible de partenaires côte à côte.
lobby-seating-random = Au hasard
lobby-seating-random-hint = Des partenaires peuvent se retrouver côte à côte.
lobby-teams-split = Équipes égales, au hasard

## The sheet of house rules

lobby-rules-fixed = Elles ne changent plus jusqu’à la fin de la partie.
lobby-rules-by-host = C’est l’hôte qui choisit.
lobby-saved-unreachable = Vos règles enregistrées sont inaccessibles.
lobby-done = OK
lobby-saved = Vos règles enregistrées
lobby-saved-add = Enregistrer ces règles pour toutes vos tables
lobby-saved-name = Un nom pour ces règles
lobby-saved-name-placeholder = Nom des règles
lobby-saved-save = Valider
lobby-saved-replace = Remplacer
lobby-saved-delete = Supprimer { $name }
lobby-saved-delete-confirm = Supprimer

## The sheet “Timers and help”

lobby-stand-ins = Remplaçants
lobby-stand-ins-on = Oui
lobby-stand-ins-on-hint = Si une personne hors ligne fait attendre la table 30 secondes, un robot joue pour elle jusqu’à son retour.
lobby-stand-ins-off = Non
lobby-stand-ins-off-hint = La partie attend les personnes hors ligne, des jours s’il le faut.
lobby-timer = Chrono par tour
lobby-timer-off = Non
lobby-timer-off-hint = Prenez tout votre temps.
lobby-timer-seconds = { $seconds } s
lobby-timer-hint = Une fois le temps écoulé, un robot joue ce tour-là.
lobby-hints = Conseils
lobby-hints-on = Permis
lobby-hints-on-hint = À son tour, chacun peut demander ce que ferait le robot fort. Il ne voit rien de plus que vous.
lobby-hints-off = Non
lobby-hints-off-hint = Chacun se débrouille sans aide.
lobby-take-backs = Reprendre un coup
lobby-take-backs-on = Permis
lobby-take-backs-on-hint = On peut reprendre un coup si tout le monde est d’accord, tant que personne n’a vu de carte cachée.
lobby-take-backs-off = Non
lobby-take-backs-off-hint = Ce qui est joué est joué.

## The line under “Timers and help” in the lobby: “Stand-ins on · no turn timer · hints”

lobby-summary-stand-ins =
    { $on ->
        [yes] Avec remplaçants
       *[no] Sans remplaçants
    }
lobby-summary-timer = { $seconds } s par tour
lobby-summary-no-timer = sans chrono
lobby-summary-hints = conseils
lobby-summary-no-take-backs = coups définitifs

## The sheet for someone whose browser has forgotten them

lobby-claim-title = Retrouver votre place
lobby-claim-which = Qui êtes-vous ? N’importe qui à la table peut accepter.
lobby-claim-nobody-away = Personne n’est hors ligne. Fermez la table sur votre autre appareil.
lobby-claim-asked = Vous avez demandé la place attribuée à <b>{ $name }</b>.
lobby-claim-waiting = On attend que quelqu’un à la table accepte…
lobby-claim-cancel = Annuler, ou changer de place
lobby-claim-new-here = Première visite ? Fermez ceci et touchez « Entrer ».
lobby-claim-refused = Quelqu’un à la table a refusé.
lobby-claim-lapsed = Votre demande a expiré : cette personne est revenue, ou il n’y a pas eu de réponse en cinq minutes.
lobby-claim-scope = Vous ne retrouvez ainsi que votre place et vos résultats à cette table. Votre clé personnelle vous rend aussi le reste.
lobby-claim-sign-in = Se connecter avec votre clé
lobby-claim-retry = Réessayer

## The host is about to start, and someone has just lost their connection

season-away-title =
    { $count ->
        [one] { $names } est hors ligne
       *[other] { $names } sont hors ligne
    }
season-away-asleep =
    { $count ->
        [one] Son téléphone est peut-être juste en veille.
       *[other] Leurs téléphones sont peut-être juste en veille.
    }
season-away-include =
    { $count ->
        [one] Lui garder une place
       *[other] Leur garder une place
    }
season-away-exclude =
    { $count ->
        [one] Jouer sans cette personne
       *[other] Jouer sans ces personnes
    }
season-away-all-back = Tout le monde est de retour
season-away-start = Commencer

## The sheet of games to play next

season-pick-title = Choisir un jeu
season-suggest-title = Proposer un jeu
season-games = Jeux
season-wanted-by = Proposé par { $names }
season-times-rough = Durées approximatives, avec les règles habituelles.
season-end-evening = Terminer la soirée
season-as-last-time = Comme la dernière fois
season-as-last-time-hint = Avec les choix faits alors à cette table
season-put-down = Mises de côté
season-put-down-hint = Une Campagne, enregistrée là où vous l’avez laissée
season-abandon = Supprimer { $title }
season-abandon-title = Supprimer { $title } ?
season-abandon-consequence = Elle prend fin pour tous ses participants, sans retour possible.
season-abandon-confirm = La supprimer

## On each game in that sheet: whether it suits the number of people

season-fit-too-many-with =
    { $watchers ->
        [one] { $seats } places avec { $needs } : { $watchers } personne regarderait
       *[other] { $seats } places avec { $needs } : { $watchers } personnes regarderaient
    }
season-fit-too-many =
    { $watchers ->
        [one] Se joue à { $seats } : { $watchers } personne regarderait
       *[other] Se joue à { $seats } : { $watchers } personnes regarderaient
    }
season-fit-both = Se joue à deux
season-fit-all-with = Se joue à { $count } avec { $needs }
season-fit-all = Se joue à { $count }
season-fit-with-bots =
    { $count ->
        [one] Se joue avec { $count } robot
       *[other] Se joue avec { $count } robots
    }
season-fit-too-few =
    { $count ->
        [one] Il manque { $count } joueur
       *[other] Il manque { $count } joueurs
    }

## The sheet of options for one person

season-readmit = Réadmettre
season-sit-out = Ne pas jouer
season-sit-out-hint = Regarder et discuter, pour ce soir
season-deal-in = Ajouter à la partie
season-deal-in-hint = À la place d’un robot, sinon de qui joue depuis le plus longtemps
season-take-out = Retirer de cette partie
season-stop-sharing = Ne plus partager ce téléphone
season-stop-sharing-hint = Ses résultats sont conservés
season-move = Passer sur son propre téléphone
season-rename = Changer son nom
season-take-host = Devenir l’hôte
season-hand-over = Nommer propriétaire
season-erase = Effacer son profil
season-send-away = Exclure pour la soirée
season-remove = Retirer pour de bon
season-in-this-match = Vous jouez dans cette partie. Pour la quitter, passez par le menu.
season-only-if-away = Pendant cette partie, vous ne pouvez exclure ou retirer qu’une personne hors ligne.
season-owner =
    { $you ->
        [yes] Cette table vous appartient.
       *[no] Cette table appartient à { $name }.
    }

## The questions that those options ask first

season-out-of-match =
    { $replaced ->
        [yes] Cette personne ne pourra pas revenir dans la partie. Un robot prend le relais.
       *[no] Cette personne ne pourra pas revenir dans la partie.
    }
season-send-away-title = Exclure { $name } ?
season-send-away-consequence = Son retour sera possible après six heures de calme à la table, ou plus tôt si vous l’autorisez.
season-send-away-confirm = Exclure
season-remove-title = Retirer { $name } ?
season-remove-consequence = La table lui restera fermée jusqu’à ce que vous l’autorisiez à revenir. Ses résultats sont conservés.
season-remove-confirm = Retirer
season-take-out-title = Retirer { $name } de cette partie ?
season-take-out-consequence = Cette personne reste à la table, et regarde.
season-take-out-confirm = Retirer
season-erase-title = Effacer { $name } ?
season-erase-consequence = Son nom, ses résultats et ses réponses disparaissent de toutes les tables, sans retour possible.
season-erase-confirm = Effacer
season-hand-over-title = Nommer { $name } propriétaire ?
season-hand-over-consequence = Vous restez parmi les habitués. Seule cette personne pourra ensuite retirer quelqu’un, clore une saison ou supprimer la table.
season-hand-over-confirm = Céder la table

## Adding someone who shares this phone, renaming them, and moving them to their own

season-share-title = Partager ce téléphone
season-share-how = Chacun joue sous son nom. Entre les tours, l’écran dit à qui passer le téléphone et ne montre aucune main.
season-share-returning-hint = Cette personne a déjà joué ici ? Touchez son nom.
season-share-returning = A déjà joué ici ?
season-their-name = Son nom
season-share-add = Ajouter
season-rename-title = Changer son nom
season-rename-save = Valider
season-own-phone-title = { $name } sur son téléphone
season-own-phone-link = son lien
season-own-phone-open = Ouvrez ceci sur son téléphone
season-own-phone-once = Ce lien ne sert qu’une fois.
season-own-phone-carries = Sa place, son classement et son historique suivent, même en pleine partie.
season-retry = Réessayer

## Picking the picture that stands for a player

season-look-title =
    { $you ->
        [yes] Votre image
       *[no] Image pour { $name }
    }
season-look-faces = Image
season-look-tints = Couleur
season-look-face =
    { $face ->
        [fox] Renard
        [owl] Hibou
        [cat] Chat
        [dog] Chien
        [bear] Ours
        [rabbit] Lapin
        [frog] Grenouille
        [penguin] Pingouin
        [panda] Panda
        [lion] Lion
        [pig] Cochon
        [mouse] Souris
        [koala] Koala
        [whale] Baleine
        [bee] Abeille
        [cactus] Cactus
       *[initial] Initiale
    }
season-look-tint =
    { $tint ->
        [peach] Pêche
        [sky] Ciel
        [lime] Anis
        [lilac] Lilas
        [butter] Paille
        [mint] Menthe
        [rose] Rose
       *[iris] Iris
    }
season-look-save = Valider

## The sheet about the table itself

season-table-title = Cette table
season-table-name = Nom de la table
season-table-name-example = Vendredi soir
season-table-save = Valider
season-table-team = L’afficher sur la page d’une équipe
season-table-no-team = Aucune équipe
season-table-listed = Les membres de l’équipe { $team } la voient sur leur page, et peuvent la rejoindre de là.
season-table-kept = Elle n’est jamais supprimée pour inactivité, car elle abrite une Campagne.
season-table-deleted = { $sentence }.
season-table-kept-longer = Dès que deux personnes y ont terminé une partie, elle est gardée deux ans.
season-table-guarded = Elle est restée inactive un jour depuis qu’elle a son code : les habitués font donc entrer chaque nouvelle personne.
season-table-unguarded = Après un jour d’inactivité, ce sont les habitués qui font entrer chaque nouvelle personne.

## The next game night, in that sheet

season-night = Soirée jeux
season-night-next = Prochaine soirée jeux
season-night-none = Aucune soirée jeux n’est prévue.
season-night-plan = Prévoir la prochaine soirée
season-night-repeat = Fréquence
season-night-once = Une fois
season-night-weekly = Chaque semaine
season-night-save = Fixer la date
season-night-cancel = L’annuler
season-night-calendar = L’ajouter à mon agenda

## The sheet of points so far in a match

season-scores = Scores
season-totals = Totaux

## The standings: who has won most at this table

season-standings = Classement
season-period = Période
season-period-tonight = Ce soir
season-period-season = Saison { $season }
season-period-all = Tout
season-counting = Calcul…
season-filter-game = Jeu
season-all-games = Tous les jeux
season-no-matches = Aucune partie terminée sur cette période.
season-past = Saison { $season } : { $names }
season-past-no-winner = Saison { $season } : pas de vainqueur
season-past-ended = Terminée le { $date }
season-close = Clore la saison
season-close-title = Clore la saison { $season } ?
season-close-consequence = La victoire est célébrée sur tous les écrans, et le classement est conservé. Tout le monde repart de zéro à la saison suivante.
season-close-confirm = La clore
season-download = Télécharger tous les résultats (CSV)
season-how-counted = Comment on compte
season-counted-order = Le nombre de victoires compte d’abord. À égalité, la meilleure place moyenne l’emporte.
season-counted-partners = Les partenaires reçoivent chacun la victoire de leur camp, et ne sont pas comparés en face-à-face. Une victoire partagée compte pour chacun.
season-counted-cooperative = Un jeu coopératif est une victoire pour tous ou pour personne. Comme toute partie où tout le monde finit à égalité, il ne donne pas de place.
season-counted-bots = Les robots occupent des places, mais n’ont pas de ligne. Ce qu’un remplaçant joue pour vous compte pour vous.
season-counted-leaving = Qui quitte une partie l’a jouée, ne l’a pas gagnée, et prend la dernière place.
season-counted-campaign = Une Campagne compte une fois, à sa fin. Une partie abandonnée ne compte pour personne.
season-counted-evening = Une soirée prend fin après six heures sans partie terminée.
season-column-wins = Vict.
season-column-played = Jouées
season-column-average = Place moy.
season-has-left = A quitté la table
season-streak = { $count } d’affilée
season-best-streak =
    { $best ->
        [one] Meilleure série : { $best } victoire. En cours : { $now }.
       *[other] Meilleure série : { $best } victoires. En cours : { $now }.
    }
season-head-to-head = Face-à-face
season-against = Contre { $name }
season-ahead-behind = { $ahead } fois devant, { $behind } derrière
season-ranking-hint = Touchez un nom pour voir ses séries et ses face-à-face.
season-chart = Victoires au fil des semaines
season-chart-leader =
    { $wins ->
        [one] Du { $first } au { $last }, { $name } passe de { $start } à { $wins } victoire.
       *[other] Du { $first } au { $last }, { $name } passe de { $start } à { $wins } victoires.
    }
season-chart-other =
    { $wins ->
        [one] { $name } passe de { $start } à { $wins } victoire.
       *[other] { $name } passe de { $start } à { $wins } victoires.
    }

## The recap of an evening or a season, on a screen and as a picture

season-recap-wins =
    { $wins ->
        [one] { $wins } victoire sur { $played }
       *[other] { $wins } victoires sur { $played }
    }
season-recap-evening =
    { $count ->
        [one] { $names } remporte la soirée
       *[other] { $names } remportent la soirée
    }
season-recap-evening-unwon = Aucun humain n’a gagné ce soir
season-recap-season =
    { $count ->
        [one] { $names } remporte la saison { $season }
       *[other] { $names } remportent la saison { $season }
    }
season-recap-season-unwon = Aucun humain n’a gagné pendant la saison { $season }
season-recap-played =
    { $count ->
        [one] { $game } ({ $count } partie)
       *[other] { $game } ({ $count } parties)
    }
season-recap = Résumé
season-recap-title = Soirée jeux
season-recap-next = Prochaine fois : { $date }
season-recap-plan = Prévoir la prochaine soirée
season-picture-save = Enregistrer en image
season-picture-failed = Ce navigateur ne peut pas créer l’image.
season-picture-file = parlor-résumé

## The bar at the top of a table

table-menu = Menu
table-hide = Cacher
table-hint = Conseil
table-undo = Annuler
table-no-answer = Pas de réponse
table-passing-phone = Le téléphone circule
table-waiting-for-everyone = On attend tout le monde
table-connecting = Connexion…
table-watching = Vous regardez
table-scores = Scores
table-your-team = Votre équipe
table-talk =
    { $isCutOff ->
        [yes]
            { $unread ->
                [yes] Discussion, avec un problème d’appel vocal et de nouveaux messages
               *[no] Discussion, avec un problème d’appel vocal
            }
       *[no]
            { $unread ->
                [yes] Discussion, avec de nouveaux messages
               *[no] Discussion
            }
    }
table-sound-on = Activer le son
table-sound-off = Couper le son
voice-sharing-phone = Téléphone partagé pour l’appel
voice-microphone-on = Activer mon micro
voice-microphone-off = Couper mon micro
voice-others-talking = D’autres parlent
table-nudge = Relancer
table-nudge-names = Relancer { $names }

## The title of the browser’s tab, at a table

table-tab-no-game = Soirée jeux
table-tab-your-turn = À vous
table-tab-their-turn = À { $name } de jouer

## Banners under the top bar

table-loading = Chargement…
table-blocked = Parlor répond, mais sa connexion en direct ne passe pas. Sauf si cette table est ouverte dans de nombreux onglets, dites à la personne qui gère Parlor qu’un proxy ou un pare-feu bloque les WebSockets.
table-host-absent = { $name } n’est pas là
table-host-tonight = Devenir l’hôte
table-paused = Le jeu est en pause
table-paused-by-host = Le jeu est en pause. { $name } peut le reprendre
table-resume = Reprendre
table-away = { $name } est hors ligne
table-stand-in-now = Faire remplacer
table-offer-browser = Cette appli peut vous oublier
table-offer-browser-accept = En sortir
table-offer-key = Gardez votre place
table-offer-key-accept = Créer une clé
table-offer-decline = Non, merci

## Asking a regular whether someone may come in

table-asks-to-join = { $name } veut entrer
table-let-in = Accepter
table-other-answers = Autres réponses
table-who-is = Qui est { $name } ?
table-pick-regular = Si cette personne a déjà joué ici, choisissez son nom : elle retrouvera sa place et ses résultats.
table-let-in-as-new = Accepter comme nouvelle personne
table-turn-away = Refuser l’entrée
table-is-back = { $regular } revient sur un autre navigateur ?
table-is-back-yes = Oui
table-is-it = Est-ce bien { $regular } ?
table-claim-warning = La demande vient d’une personne qui dit s’appeler <b>{ $name }</b>. Elle verrait la main et les choix qui appartiennent à { $regular }, et récupérerait ses résultats ici : vérifiez bien qui c’est.
table-claim-not-owner = Elle ne serait pas propriétaire de la table. Pour cela, { $regular } doit utiliser sa clé personnelle.
table-give-seat = Lui rendre la place
table-is-back-no = Non

## Bubbles that pass over the top of a table

table-said = { $name } : { $words }
table-no-take-back = { $name } ne reprend pas son coup.
table-nudged-you = { $name } vous relance. À vous !
table-nudged =
    { $you ->
        [yes] Vous avez relancé { $other }
       *[no] { $name } a relancé { $other }
    }
table-left = { $name } a quitté la partie.
table-left-to-bot = { $name } a quitté la partie. Le robot { $bot } prend le relais.
table-given-up = La partie est abandonnée. Elle ne compte pour personne.
table-suggests = { $name } propose { $game }.
table-plays-on = { $other } partage son téléphone avec { $name }.
table-new-host =
    { $you ->
        [yes] Vous êtes maintenant l’hôte.
       *[no] { $name } est maintenant l’hôte.
    }

## Asking to take a move back

table-take-back-asks = { $name } demande à reprendre un coup
table-take-back-undoes = Cela annule aussi les coups joués depuis par { $names }.
table-take-back-answers-for = Cette réponse vaut pour { $names }.
table-take-back-deadline = Sans réponse en 15 secondes, c’est non.
table-take-back-asking = On demande à { $names }.
table-take-back-asking-many = On demande à { $count } joueurs.
table-take-back-waiting = { $name } demande à reprendre un coup. On attend { $names }
table-take-back-waiting-many = { $name } demande à reprendre un coup. On attend { $count } joueurs
table-take-back-no = Non
table-take-back-agree = D’accord
table-take-back-withdraw = Renoncer

## What a player missed while they were away

table-your-stand-in = Votre remplaçant
table-stood-in = Un remplaçant a joué pour vous
table-missed-moves = Vous avez manqué des coups
table-see-missed = Voir
table-played-for-you = Joué pour vous
table-while-away = Pendant votre absence
table-since-then = Depuis
table-latest-moves = Voici les derniers coups.
table-missed-close = Compris
table-last-match = La fin de la dernière partie
table-nobody-won = Personne n’a gagné.
table-all-won = Vous avez gagné ensemble.
table-on-to-next = À la suivante

## The foot of the screen once a match is over

table-wins-after =
    { $count ->
        [one] Victoires ({ $count } partie)
       *[other] Victoires ({ $count } parties)
    }
table-standings = Classement
table-replay = Revoir
table-play-again = Rejouer
table-another-game = Autre jeu
table-players-and-rules = Joueurs et règles
table-suggest-game = Proposer un jeu
table-home = Accueil
table-stay-for-another = Restez : <b>{ $name }</b> peut relancer une partie.
table-begin-again = Recommencer
table-begin-again-title = Commencer un nouveau Voyage ?
table-begin-again-consequence = Vous pourrez relire cette fin depuis la carte, et votre paquet final est conservé pour jouer à deux.
table-begin-again-confirm = Commencer

## A table’s menu

menu-title = Menu
menu-pause = Mettre en pause
menu-resume = Reprendre le jeu
menu-take-back = Reprendre mon dernier coup
menu-how-to-play = Comment jouer
menu-house-rules = Règles maison
menu-tempo = Chrono et aides
menu-players = Joueurs et invitation
menu-players-title = Joueurs
menu-tv = Voir sur la télé
menu-operator = Votre Parlor
menu-operator-hint = Inviter à distance
menu-deal = Vérifier la donne
menu-standings = Classement
menu-table = Cette table
menu-table-hint = Son nom, et la prochaine soirée jeux
menu-end-evening = Terminer la soirée
menu-end-evening-hint = Montre un résumé à tous
menu-take-host = Devenir l’hôte
menu-notifications = Notifications
menu-carry = Emporter ma place
menu-key = Clé personnelle
menu-claim = J’avais une place ici
menu-name = Changer de nom
menu-name-save = Valider
menu-picture = Votre image
menu-home = Accueil
menu-home-hint = Votre place est gardée
menu-deleted-at = { $sentence }.
menu-deal-title = La donne
menu-volume = Volume
menu-every-sound = Tous les sons ici aussi
menu-every-sound-on = Oui : utile si vous n’entendez pas la télé
menu-every-sound-off = Non : la télé les joue, et ce téléphone seulement les vôtres

## The foot of a table’s menu

menu-lock = Verrouiller la table
menu-unlock = Déverrouiller la table
menu-door =
    { $door ->
        [locked] Personne d’autre ne peut entrer. Le lien de la télé reste valable
        [guarded] Avec le lien, on peut demander à entrer
       *[open] Avec le lien, tout le monde peut entrer
    }
menu-new-code = Changer de code
menu-new-code-title = Changer de code ?
menu-new-code-consequence = L’ancien code et l’ancien lien ne fonctionneront plus. Tous les habitués restent, et le lien de la télé reste valable.
menu-new-code-confirm = Le remplacer
menu-delete = Supprimer la table
menu-delete-title = Supprimer cette table ?
menu-delete-consequence = Elle disparaît pour tout le monde, avec son classement et toute partie ou Campagne en cours. C’est définitif.
menu-delete-confirm = La supprimer
menu-abandon =
    { $isCampaign ->
        [yes] Supprimer la Campagne
       *[no] Abandonner la partie
    }
menu-abandon-title =
    { $isCampaign ->
        [yes] Supprimer cette Campagne ?
       *[no] Abandonner cette partie ?
    }
menu-abandon-consequence = Elle prend fin pour tout le monde et ne compte pour personne. C’est définitif. La table reste.
menu-abandon-confirm =
    { $isCampaign ->
        [yes] La supprimer
       *[no] L’abandonner
    }
menu-start-over = Recommencer
menu-start-over-title = Recommencer ?
menu-start-over-consequence = Cette histoire sera perdue. Les fins que vous avez atteintes sont conservées.
menu-start-over-confirm = Recommencer
menu-sit-out = Quitter cette partie
menu-sit-out-title = Quitter cette partie ?
menu-sit-out-shared-title = Retirer { $name } de cette partie ?
menu-sit-out-confirm = La quitter
menu-leave = Quitter la table
menu-leave-title = Quitter cette table ?
menu-leave-confirm = Quitter

## What leaving a match or a table will do

menu-leaving-last-player =
    { $isCampaign ->
        [yes] Vous êtes la dernière personne de cette Campagne : elle disparaît pour de bon.
       *[no] Vous êtes la dernière personne de cette partie : elle disparaît pour de bon.
    }
menu-leaving-roster = Vous ne ferez plus partie de ses participants.
menu-leaving-goes-on = Le jeu continue sans vous.
menu-leaving-forfeits =
    { $botTakesOver ->
        [yes] Vous ne pourrez pas revenir dans cette partie, et un robot prend le relais. Elle compte comme une dernière place.
       *[no] Vous ne pourrez pas revenir dans cette partie. Elle compte comme une dernière place.
    }
menu-leaving-to-watch = Vous restez à la table, et vous regardez.
menu-leaving-last-regular =
    { $hasOthers ->
        [yes] Aucun autre habitué n’a de téléphone : la table est donc supprimée, avec tout ce qu’elle contient.
       *[no] Il n’y a pas d’autre habitué : la table est donc supprimée, avec tout ce qu’elle contient.
    }
menu-leaving-with-sharers = Les personnes ajoutées sur ce téléphone partent aussi.
menu-leaving-new-owner = Quelqu’un d’autre parmi les habitués en devient propriétaire.
menu-leaving-way-back =
    { $door ->
        [locked] Vos résultats sont conservés, et vous pourrez revenir avec le lien, une fois la table déverrouillée.
        [guarded] Vos résultats sont conservés, et vous pourrez revenir avec le lien, si quelqu’un vous fait entrer.
       *[open] Vos résultats sont conservés, et vous pourrez revenir avec le lien.
    }
menu-leaving-or-rest = Pour faire une pause, fermez simplement la page : votre place est gardée.

## The sheet for talking at a table

chat-title = Discussion
chat-your-turn = C’est à vous
chat-play = Jouer
chat-reactions = Réactions
chat-empty = Pas encore de messages. Seuls les habitués de la table les voient.
chat-not-kept = Ce qui est écrit pendant une partie ou une séance est supprimé à la fin.
chat-sending = Envoi…
chat-closed = Le tchat est fermé pour l’instant.
chat-reactions-only = Réactions seulement pour l’instant : vos cartes parlent pour vous.
chat-message = Message
chat-send = Envoyer

## The voice call, at the top of that sheet

voice-title = Appel vocal
voice-join = Rejoindre l’appel
voice-mute = Couper micro
voice-unmute = Activer micro
voice-leave = Raccrocher
voice-callers = Dans l’appel
voice-caller-with = avec { $name }
voice-caller-connecting = connexion…
voice-caller-muted = micro coupé
voice-same-room = Nous sommes dans la même pièce
voice-who-in-room = Qui est dans la pièce avec vous ?
voice-nobody-in-room = Personne
voice-through = { $name } prête son téléphone comme micro et haut-parleur pour la pièce, afin d’éviter les sifflements.
voice-use-this-phone = Réutiliser ce téléphone
voice-relayed = Le son avec { $names } passe par Parlor, faute de liaison directe.
voice-turn-refused = Le serveur TURN a refusé la connexion : son secret est peut-être erroné.
voice-direct = Un appel direct montre votre adresse internet aux autres participants.
voice-lost = Le son ne parvient pas à { $names }. Quelqu’un a peut-être perdu la connexion. Parlor continue d’essayer.
voice-in-app = Le navigateur de cette appli ne donne pas accès au micro.
voice-use-browser = Ouvrir mon navigateur
voice-insecure = L’appel vocal nécessite le lien sécurisé.
voice-use-secure-link = Passer au lien sécurisé

## A phone that several players share, between their turns

phone-curtain = Rideau
phone-pass-to = Passez le téléphone à <b>{ $name }</b>
phone-i-am = Je suis { $name }
phone-opening = Un instant…
phone-ready = On y va
phone-waiting = On attend { $names }
phone-waiting-many = On attend { $count } joueurs
phone-pick-up = Prendre le téléphone
phone-someone-else = Autre personne
phone-undo-for = Annuler pour { $name }
phone-who = Qui a le téléphone ?

## The sheet with the link that shows a table on a TV

tv-link-title = Voir sur la télé
tv-link-open = Ouvrez ceci sur un grand écran
tv-link-about = Il ne montre que ce que tout le monde peut voir, et servira encore la semaine prochaine.
tv-link-greeting = Venez regarder :
tv-link-label = le lien de la télé
tv-invitation-choice = L’invitation sur la télé
tv-invitation-hidden = Masquée
tv-invitation-hidden-hint = Le lien de la télé ne permet que de regarder.
tv-invitation-shown = Visible
tv-invitation-shown-hint = Quiconque voit la télé, ou a son lien, obtient le code de la table.
tv-link-revoke = Désactiver ce lien
tv-link-none = Cette table n’a pas de lien pour la télé.
tv-link-make = En créer un

## A table on a TV

tv-recap-title = Soirée jeux
tv-next-time = Prochaine fois : { $night }
tv-players = Joueurs
tv-watching = Dans le public : { $names }
tv-waiting-for-host = { $name } va lancer la partie
tv-invitation = Invitation
tv-totals = Totaux
tv-sound = Son : pressez une touche
tv-join-with-code = Entrer un code
tv-locked = La table est verrouillée.
tv-scan-to-ask = Scannez, et quelqu’un ici vous fera entrer.
tv-scan-to-queue = Scannez pour entrer, et avoir la priorité à la prochaine partie.
tv-scan-to-watch = Scannez pour regarder, puis jouer la prochaine partie.
tv-scan-to-sit = Scannez pour prendre place.

## Uno and Uno Flip: their tiles on the home page

game-name-uno = Uno
game-name-uno-flip = Uno Flip
uno-tagline = Videz votre main
uno-flip-tagline = À double face
uno-players = 2–10 joueurs
uno-takes = Environ 5 minutes

## Uno: the names of cards, in sentences and for screen readers

uno-symbol =
    { $symbol ->
        [skip] Passe ton tour
        [skipall] Tout le monde passe
        [reverse] Changement de sens
        [flip] Flip
        [draw1] +1
        [draw2] +2
        [draw5] +5
        [wild] Joker
        [wild-draw2] Joker +2
        [wild-draw4] Joker +4
        [wild-drawcolor] Joker Pioche couleur
       *[number] { $symbol }
    }
uno-card = { $symbol } { $colour }
uno-a-card =
    { $hue ->
       *[other] un { $card }
    }
uno-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
uno-call = UNO!
uno-catch = Contre !

## Uno: the house rules in one line, in the lobby

uno-brief-scoring =
    { $scoring ->
        [single] Une manche
        [points] Aux points
       *[lowest] Plus petit total
    }
uno-brief-target = En { $target } points
uno-brief-stacking =
    { $stacking ->
        [upward] Cumul
        [same] Cumul à l’identique
       *[off] Sans cumul
    }
uno-brief-challenges = Défis
uno-brief-free-wilds = Jokers à pénalité libres
uno-brief-false-catch = Contre à tort : 2 cartes
uno-brief-backs = Dos visibles

## Uno: the house rules

uno-preset = Règles de base
uno-preset-option =
    { $value ->
        [house] Maison
       *[official] Officielles
    }
uno-preset-hint =
    { $value ->
        [house] Une manche, avec cumul. Ce choix réinitialise tout ce qui suit.
       *[official] En 500 points, avec défis. Ce choix réinitialise tout ce qui suit.
    }
uno-rule-scoring = Victoire
uno-rule-scoring-option =
    { $value ->
        [single] 1 manche
        [points] Points
       *[lowest] Plus bas
    }
uno-rule-scoring-hint =
    { $value ->
        [single] Qui finit en premier gagne.
        [points] Qui finit marque les points des autres mains.
       *[lowest] Vous marquez votre propre main, et le plus petit total gagne.
    }
uno-rule-target = Score limite
uno-rule-target-hint = La partie s’arrête quand un total atteint { $target }.
uno-rule-stacking = Cumul
uno-rule-stacking-option =
    { $value ->
        [upward] Même ou Joker
        [same] Même carte
       *[off] Non
    }
uno-rule-stacking-hint =
    { $value ->
        [upward] Faites suivre une pénalité avec la même carte, ou un Joker à pénalité.
        [same] Faites suivre une pénalité avec une carte du même type.
       *[off] On ne peut pas faire suivre une pénalité.
    }
uno-rule-wild-draw = Jokers à pénalité
uno-rule-wild-draw-option =
    { $value ->
        [enforced] Sans bluff
        [challenge] Défi
       *[free] Libres
    }
uno-rule-wild-draw-hint =
    { $value ->
        [enforced] Seulement si vous n’avez pas la couleur en jeu.
        [challenge] Vous pouvez bluffer, et le joueur suivant peut vous défier.
       *[free] Jouez-les quand vous voulez.
    }
uno-rule-opening = La première carte
uno-rule-opening-option =
    { $value ->
        [number] Un chiffre
       *[any] Toute carte
    }
uno-rule-opening-hint =
    { $value ->
        [number] On retourne des cartes jusqu’à trouver un chiffre.
       *[any] Une carte Action s’applique aussitôt.
    }
uno-rule-catch-window = Contrer un UNO oublié
uno-rule-catch-window-option =
    { $value ->
        [timed] Vite
       *[next_action] Avant un coup
    }
uno-rule-catch-window-hint =
    { $value ->
        [timed] On a environ deux secondes pour contrer.
       *[next_action] On peut contrer tant que le joueur suivant n’a pas joué.
    }
uno-rule-false-catch = Un contre à tort
uno-rule-false-catch-option =
    { $value ->
        [0] Attente
       *[2] 2 cartes
    }
uno-rule-false-catch-hint =
    { $value ->
        [0] Votre bouton se bloque trois secondes.
       *[2] Votre bouton se bloque, et vous piochez deux cartes.
    }
uno-rule-flip = Une carte Flip
uno-rule-flip-option =
    { $value ->
        [in_place] Se retourne
       *[turn_piles] Retourne les piles
    }
uno-rule-flip-hint =
    { $value ->
        [in_place] Le jeu continue sur l’autre face du Flip.
       *[turn_piles] Les deux piles se retournent : la carte du fond de la défausse passe dessus.
    }
uno-rule-backs = Le dos des cartes
uno-rule-backs-option =
    { $value ->
        [hidden] Caché
       *[shown] Visible
    }
uno-rule-backs-hint =
    { $value ->
        [hidden] Personne ne sait ce que réserve un Flip.
       *[shown] Vous voyez l’autre face des cartes des autres.
    }
uno-rule-off = Non
uno-rule-on = Oui
uno-rule-jump-in = Interception
uno-rule-jump-in-hint =
    { $on ->
        [yes] Vous avez exactement la carte jouée ? Posez-la sans attendre votre tour.
       *[no] Chacun attend son tour.
    }
uno-rule-seven-zero =
    { $flip ->
        [yes] Échange au 7
       *[no] Règle du 7-0
    }
uno-rule-seven-zero-hint =
    { $on ->
        [yes]
            { $flip ->
                [yes] Avec un 7, échangez votre main avec qui vous voulez.
               *[no] Avec un 7, échangez votre main avec qui vous voulez. Un 0 fait tourner toutes les mains.
            }
       *[no] Les chiffres ne sont que des chiffres.
    }
uno-rule-draw-until = Piocher jusqu’à pouvoir jouer
uno-rule-draw-until-hint =
    { $on ->
        [yes] Vous piochez jusqu’à trouver une carte jouable.
       *[no] Vous piochez une carte.
    }
uno-rule-forced-play = Jeu obligatoire
uno-rule-forced-play-hint =
    { $on ->
        [yes] Si vous pouvez jouer, il faut jouer.
       *[no] Vous pouvez piocher même avec une carte jouable.
    }

## Uno: under the title in the top bar, such as “Round 2 · dark side · clockwise”. $first is yes for what begins the line.

uno-situation-round = Manche { $round }
uno-situation-side =
    { $first ->
        [yes]
            { $side ->
                [dark] Côté obscur
               *[light] Côté clair
            }
       *[no]
            { $side ->
                [dark] côté obscur
               *[light] côté clair
            }
    }
uno-situation-direction =
    { $first ->
        [yes]
            { $clockwise ->
                [yes] Sens horaire
               *[no] Sens antihoraire
            }
       *[no]
            { $clockwise ->
                [yes] sens horaire
               *[no] antihoraire
            }
    }
uno-situation-round-over = Fin de la manche { $round }
uno-situation-final = Scores finaux

## Uno: the menu, and the points so far

uno-tap-twice = Toucher 2 fois pour jouer
uno-tap-twice-hint =
    { $on ->
        [yes] Oui : la première fois, la carte se lève seulement
       *[no] Non : une carte touchée est jouée
    }
uno-totals-race = Qui atteint { $target } points en premier gagne.
uno-totals-lowest = Fin à { $target } points : le plus petit total gagne.

## Uno: the table

uno-table = La table
uno-deck = La pioche, il en reste { $count }
uno-deck-with-back = La pioche, il en reste { $count }. Au dos : { $card }
uno-deck-count = Reste { $count }
uno-top-card = Carte du dessus : { $card }
uno-no-colour = Sans couleur
uno-seat-left = Abandon
uno-note-left = a abandonné
uno-cards-called =
    { $count ->
        [one] { $count } carte, a dit UNO
       *[other] { $count } cartes, a dit UNO
    }
uno-backs = Au dos :
uno-cry-caught = Contre !
uno-cry-jumped = Hop !
uno-cry-skipped = Passe
uno-splash-flip = Flip !
uno-splash-caught = Contre !
uno-splash-bluff = Du bluff !

## Uno: the heading above your hand

uno-prompt-paused = En pause
uno-prompt-your-turn = À vous de jouer
uno-prompt-draw = À vous : piochez une carte
uno-prompt-stuck = À vous : rien à jouer ni à piocher
uno-prompt-play-drawn =
    { $mayPass ->
        [yes] Jouez la carte piochée, ou passez
       *[no] Jouez la carte piochée
    }
uno-prompt-pass = Pas de chance : passez
uno-prompt-tap-again = Touchez encore pour la jouer
uno-prompt-jump-in = Vous pouvez intercepter !
uno-prompt-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] Piochez jusqu’à un { $colour }
               *[other] Piochez { $count } cartes, puis jusqu’à un { $colour }
            }
       *[no]
            { $count ->
                [one] Prenez { $count } carte
               *[other] Prenez { $count } cartes
            }
    }
uno-prompt-stack =
    { $hunt ->
        [yes]
            { $count ->
                [0] Cumulez, ou piochez jusqu’à un { $colour }
               *[other] Cumulez, ou piochez { $count } cartes, puis jusqu’à un { $colour }
            }
       *[no]
            { $count ->
                [one] Cumulez, ou prenez { $count } carte
               *[other] Cumulez, ou prenez { $count } cartes
            }
    }
uno-prompt-faces =
    { $hunt ->
        [yes]
            { $count ->
                [0] { $name } risque de piocher jusqu’à un { $colour }
               *[other] { $name } risque de piocher { $count } cartes, puis jusqu’à un { $colour }
            }
       *[no]
            { $count ->
                [one] { $name } risque { $count } carte
               *[other] { $name } risque { $count } cartes
            }
    }
uno-prompt-their-turn = À { $name } de jouer
uno-prompt-picking = { $name } choisit une couleur
uno-prompt-stand-in = Un remplaçant joue pour { $name }
uno-prompt-away = On attend { $name }, hors ligne

## Uno: your hand and its buttons

uno-your-hand = Votre main
uno-can-be-played = Jouable
uno-new-card = Tirée
uno-arrived = Nouveau dans votre main : { $cards }.
uno-draw = Piocher
uno-pass = Passer
uno-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] Jusqu’à un { $colour }
               *[other] { $count }, puis jusqu’à un { $colour }
            }
       *[no] Prendre { $count }
    }
uno-call-made = Annoncé
uno-challenge = Défier
uno-challenge-hint = { $name } avait un { $colour } ? Sinon, 2 cartes de plus pour vous.
uno-pick-colour = Quelle couleur ?
uno-keep-card = Garder la carte
uno-swap-title = Avec qui échanger votre main ?
uno-shown-title = { $name } avait en main
uno-shown-verdict =
    { $honest ->
        [yes] Aucun { $colour } : c’était honnête.
       *[no] Il y a un { $colour } : c’était du bluff.
    }
uno-shown-close = Compris

## Uno: what has just happened

uno-dealt = La première carte est { $card }.
uno-played =
    { $you ->
        [yes] Vous avez joué { $card }.
       *[no] { $name } a joué { $card }.
    }
uno-jumped-in =
    { $you ->
        [yes] Vous avez intercepté avec { $card }.
       *[no] { $name } a intercepté avec { $card }.
    }
uno-chose = Couleur demandée : { $colour }.
uno-drew =
    { $you ->
        [yes]
            { $count ->
                [one] Vous avez pioché { $count } carte.
               *[other] Vous avez pioché { $count } cartes.
            }
       *[no]
            { $count ->
                [one] { $name } a pioché { $count } carte.
               *[other] { $name } a pioché { $count } cartes.
            }
    }
uno-drew-for-colour =
    { $you ->
        [yes]
            { $count ->
                [one] Vous avez pioché { $count } carte pour trouver la couleur.
               *[other] Vous avez pioché { $count } cartes pour trouver la couleur.
            }
       *[no]
            { $count ->
                [one] { $name } a pioché { $count } carte pour trouver la couleur.
               *[other] { $name } a pioché { $count } cartes pour trouver la couleur.
            }
    }
uno-passed =
    { $you ->
        [yes] Vous avez passé.
       *[no] { $name } a passé.
    }
uno-drew-and-passed =
    { $you ->
        [yes] Vous avez pioché et passé.
       *[no] { $name } a pioché et passé.
    }
uno-skipped =
    { $you ->
        [yes] Vous avez passé votre tour.
       *[no] { $name } a passé son tour.
    }
uno-flipped =
    { $side ->
        [dark] On passe du côté obscur !
       *[light] On passe du côté clair !
    }
uno-swapped =
    { $you ->
        [yes] Vous avez échangé votre main avec { $other }.
       *[no]
            { $otherIsYou ->
                [yes] { $name } a échangé sa main avec vous.
               *[no] { $name } a échangé sa main avec { $other }.
            }
    }
uno-rotated = Toutes les mains ont tourné d’une place.
uno-challenged-honest =
    { $you ->
        [yes] Vous avez défié { $other } : c’était honnête.
       *[no]
            { $otherIsYou ->
                [yes] { $name } vous a lancé un défi : c’était honnête.
               *[no] { $name } a défié { $other } : c’était honnête.
            }
    }
uno-challenged-bluff =
    { $you ->
        [yes] Vous avez défié { $other } : c’était du bluff.
       *[no]
            { $otherIsYou ->
                [yes] { $name } vous a lancé un défi : c’était du bluff.
               *[no] { $name } a défié { $other } : c’était du bluff.
            }
    }
uno-called =
    { $you ->
        [yes] Vous avez dit UNO !
       *[no] { $name } a dit UNO !
    }
uno-caught =
    { $you ->
        [yes] Vous avez contré { $other } !
       *[no]
            { $otherIsYou ->
                [yes] { $name } vous a dit contre-UNO !
               *[no] { $name } a contré { $other } !
            }
    }
uno-caught-nobody =
    { $you ->
        [yes] Vous n’avez contré personne.
       *[no] { $name } n’a contré personne.
    }
uno-too-late = Un peu trop tard pour contrer.
uno-took-back =
    { $you ->
        [yes] Vous avez repris un coup.
       *[no] { $name } a repris un coup.
    }
uno-left =
    { $you ->
        [yes] Vous avez quitté la partie.
       *[no] { $name } a quitté la partie.
    }
uno-took-over =
    { $you ->
        [yes] Vous avez repris la main d’un joueur.
       *[no] { $name } a repris la main d’un joueur.
    }

## Uno: a hint, for a player who asks for one

uno-advice =
    { $action ->
        [draw] Piochez une carte.
        [pass] Passez.
        [take] Prenez les cartes.
        [challenge] Lancez un défi.
        [call] Dites UNO !
        [catch] Touchez « Contre ! »
       *[ready] Passez à la manche suivante.
    }
uno-advice-choose = Demandez « { $colour } ».
uno-advice-play =
    { $call ->
        [yes] Dites UNO, puis jouez le { $card }.
       *[no] Jouez le { $card }.
    }
uno-advice-wild =
    { $call ->
        [yes] Dites UNO, puis jouez le { $card } et demandez « { $colour } ».
       *[no] Jouez le { $card } et demandez « { $colour } ».
    }
uno-advice-swap =
    { $call ->
        [yes] Dites UNO, puis jouez le { $card } et échangez avec { $name }.
       *[no] Jouez le { $card } et échangez avec { $name }.
    }

## Uno: the end of a round, and the scores

uno-went-out =
    { $you ->
        [yes] Vous avez fini !
       *[no] { $name } a fini !
    }
uno-blocked = La manche est bloquée
uno-verdict-blocked = Personne ne pouvait jouer ni piocher. Plus petite main : { $names }.
uno-name-or-you =
    { $you ->
        [yes] Vous
       *[no] { $name }
    }
uno-verdict-single =
    { $team ->
        [yes] Toute l’équipe l’emporte.
       *[no] Qui finit en premier gagne.
    }
uno-verdict-lowest = Chacun marque les points de sa main.
uno-verdict-points =
    { $team ->
        [yes]
            { $count ->
                [one] Cela rapporte { $count } point à l’équipe.
               *[other] Cela rapporte { $count } points à l’équipe.
            }
       *[no]
            { $count ->
                [one] Cela rapporte { $count } point.
               *[other] Cela rapporte { $count } points.
            }
    }
uno-legend-single = Points en main
uno-legend-race = Partie en { $target }
uno-legend-lowest = À { $target }, le plus bas gagne
uno-note-went-out = a fini
uno-ending-rounds =
    { $count ->
        [one] Après { $count } manche.
       *[other] Après { $count } manches.
    }
uno-ending-alone = Tous les autres sont partis.

## Uno: how to play

uno-how-goal = Débarrassez-vous de toutes vos cartes avant les autres.
uno-how-turn = À votre tour
uno-how-play = <b>Jouez</b> une carte de la même couleur, du même chiffre ou du même symbole que celle du dessus. Les cartes jouables sont relevées.
uno-how-draw = Ou <b>piochez</b>-en une. Si elle convient, vous pouvez la jouer. Sinon, vous passez.
uno-how-calls = UNO! et Contre !
uno-how-calls-text = Touchez <b>UNO!</b> quand il vous reste une ou deux cartes. Si quelqu’un n’a plus qu’une carte sans l’avoir annoncé, touchez vite <b>Contre !</b> pour lui en faire piocher deux. Si vous le touchez pour rien, il se bloque trois secondes.
uno-how-special = Cartes spéciales
uno-how-skip = Le joueur suivant passe son tour.
uno-how-reverse = Le jeu change de sens.
uno-how-wild = Se pose sur tout. Vous choisissez la couleur.
uno-how-draw-one = Le joueur suivant pioche une carte et passe son tour.
uno-how-draw-two = Le joueur suivant pioche deux cartes et passe son tour.
uno-how-wild-draw-two = Choisissez la couleur. Le joueur suivant pioche deux cartes et passe son tour.
uno-how-wild-draw-four = Choisissez la couleur. Le joueur suivant pioche quatre cartes et passe son tour.
uno-how-flip = Toutes les cartes du jeu se retournent sur leur autre face.
uno-how-dark-side = Du côté obscur
uno-how-draw-five = Le joueur suivant pioche cinq cartes et passe son tour.
uno-how-skip-everyone = Vous rejouez.
uno-how-wild-draw-colour = Choisissez une couleur. Le joueur suivant pioche jusqu’à la trouver, et passe son tour.
uno-how-penalties = Pénalités
uno-how-stacking = Si le cumul est permis, vous pouvez répondre à une carte de pénalité par une autre, et le total passe au joueur suivant.
uno-how-bluffing = Un Joker à pénalité n’est honnête que si vous n’avez pas la couleur en jeu. D’habitude, c’est le seul cas permis. Avec les défis, qui bluffe et se fait défier prend la pénalité, et un défi à tort coûte deux cartes de plus.

## Level 10: its tile on the home page

game-name-level10 = Niveau 10
level10-tagline = Brelans, suites, dix niveaux
level10-players = 2–10 joueurs
level10-takes = Environ une heure
level10-crowd-needs = deux paquets

## Level 10: the names of cards and groups, as inside a sentence

level10-card = { $number } { $colour }
level10-card-wild = joker
level10-card-skip = Passe
level10-shape-set = série de { $number }
level10-shape-run = suite { $low }–{ $high }
level10-shape-colour-run = suite { $low }–{ $high } en { $colour }
level10-shape-colour = série en { $colour }
level10-shape-even = série de pairs
level10-shape-odd = série d’impairs
level10-need =
    { $kind ->
        [set]
            { $size ->
                [2] paire
                [3] brelan
                [4] carré
               *[other] { $size } identiques
            }
        [run] suite de { $size }
        [color] { $size } d’une couleur
        [color_run] suite couleur de { $size }
        [even] { $size } pairs
       *[odd] { $size } impairs
    }
level10-need-in-full =
    { $kind ->
        [set]
            { $size ->
                [2] une paire
                [3] un brelan
                [4] un carré
               *[other] { $size } cartes du même numéro
            }
        [run] une suite de { $size }
        [color] { $size } cartes d’une couleur
        [color_run] une suite couleur de { $size }
        [even] { $size } numéros pairs
       *[odd] { $size } numéros impairs
    }
level10-need-in-brief =
    { $kind ->
        [set]
            { $size ->
                [2] paire
                [3] brelan
                [4] carré
               *[other] { $size } ident.
            }
        [run] suite { $size }
        [color] couleur { $size }
        [color_run] suite coul. { $size }
        [even] { $size } pairs
       *[odd] { $size } impairs
    }
level10-level = Niveau { $level }

## Level 10: the lobby, with the house rules in one line

level10-one-deck = Un paquet : six joueurs max.
level10-use-two-decks = En prendre deux
level10-brief-length =
    { $length ->
        [all] Les dix niveaux
        [five] Cinq premiers niveaux
        [three] Trois premiers niveaux
       *[even] Niveaux pairs
    }
level10-brief-levels =
    { $count ->
        [one] Niveau { $levels }
       *[other] Niveaux { $levels }
    }
level10-brief-own-levels =
    { $count ->
        [one] { $count } niveau maison
       *[other] { $count } niveaux maison
    }
level10-brief-decks = Deux paquets
level10-brief-skip-target =
    { $value ->
        [next] Le Passe vise le suivant
       *[choose] Le Passe vise qui on veut
    }
level10-brief-advance = Tout le monde monte
level10-brief-go-out = Finir en défaussant
level10-brief-wild-swap = Jokers récupérables
level10-brief-all-wild-groups = Combinaisons de jokers
level10-brief-up-card = Départ sur un numéro
level10-brief-tie = Ex æquo permis

## Level 10: the house rules

level10-rule-levels = Niveaux
level10-rule-levels-option =
    { $length ->
        [all] Les dix
        [five] 1 à 5
        [three] 1 à 3
       *[even] Pairs
    }
level10-rule-levels-hint =
    { $length ->
        [all] Toute la course : une longue soirée.
        [five] La moitié de la course.
        [three] Une partie rapide.
       *[even] La moitié de la course, avec tous les types de combinaisons.
    }
level10-rule-decks = Paquets
level10-rule-decks-option =
    { $value ->
        [1] Un
       *[2] Deux
    }
level10-rule-decks-hint =
    { $value ->
        [1] Jusqu’à six joueurs.
       *[2] Jusqu’à dix joueurs.
    }
level10-rule-skip-target = La carte Passe vise
level10-rule-skip-target-option =
    { $value ->
        [next] Le joueur suivant
       *[choose] Qui vous voulez
    }
level10-rule-skip-target-hint =
    { $value ->
        [next] Le joueur suivant passe son tour.
       *[choose] Vous désignez qui passera son prochain tour.
    }
level10-rule-advance = Monter de niveau
level10-rule-advance-option =
    { $value ->
        [earned] Si on a posé
       *[always] Chaque manche
    }
level10-rule-advance-hint =
    { $value ->
        [earned] Les autres retentent leur niveau.
       *[always] Une manche par niveau, et le plus petit score gagne.
    }
level10-rule-go-out = Pour finir
level10-rule-go-out-option =
    { $value ->
        [any] Au choix
       *[discard] En défaussant
    }
level10-rule-go-out-hint =
    { $value ->
        [any] Votre dernière carte peut aller sur la table.
       *[discard] Vous devez garder une dernière carte à défausser.
    }
level10-rule-wild-swap = Les jokers posés
level10-rule-wild-swap-option =
    { $value ->
        [off] Restent
       *[on] Se récupèrent
    }
level10-rule-wild-swap-hint =
    { $value ->
        [off] Un joker reste là où il a été posé.
       *[on] Après avoir posé, échangez la vraie carte contre le joker.
    }
level10-rule-all-wild-groups = Combinaison tout en jokers
level10-rule-all-wild-groups-option =
    { $value ->
        [off] Interdite
       *[on] Permise
    }
level10-rule-all-wild-groups-hint =
    { $value ->
        [off] Il faut une carte numérotée par combinaison.
       *[on] Vous dites ce que les jokers remplacent.
    }
level10-rule-up-card = La première défausse
level10-rule-up-card-option =
    { $value ->
        [keep] Toute carte
       *[number] Un numéro
    }
level10-rule-up-card-hint =
    { $value ->
        [keep] Un joker peut être pris. Un Passe coûte un tour à qui commence.
       *[number] Un joker ou un Passe est remis dans la pioche, et on retourne une autre carte.
    }
level10-rule-tie = Égalité en tête
level10-rule-tie-option =
    { $value ->
        [playoff] Barrage
       *[shared] Ex æquo
    }
level10-rule-tie-hint =
    { $value ->
        [playoff] Les ex æquo rejouent le dernier niveau. Qui finit en premier gagne.
       *[shared] La victoire est partagée.
    }

## Level 10: the list of levels, under the house rules

level10-own-make = Créer vos propres niveaux
level10-own-hint = Combinaisons et ordre au choix
level10-own-see = Voir les niveaux
level10-own-title = Les niveaux
level10-own-lists = Partir d’une liste
level10-own-list =
    { $list ->
        [small] Petites mains
        [rainbow] Arc-en-ciel
       *[parity] Pairs et impairs
    }
level10-own-random = Au hasard
level10-own-order = Dans l’ordre
level10-own-add = Ajouter un niveau
level10-own-full = { $count } au plus
level10-own-back = Retour

## Level 10: building one level

level10-builder-new = Nouveau niveau
level10-builder-change = Modifier le niveau
level10-builder-empty = Touchez une combinaison pour l’ajouter.
level10-builder-kinds = Ajouter une combinaison
level10-builder-kind =
    { $kind ->
        [set] Identiques
        [run] Suite
        [color] Couleur
        [color_run] Suite couleur
        [even] Pairs
       *[odd] Impairs
    }
level10-builder-groups = Combinaisons
level10-builder-fewer = Une carte de moins : { $need }
level10-builder-more = Une carte de plus : { $need }
level10-builder-size =
    { $count ->
        [one] Il demande { $count } carte. Un niveau peut en demander jusqu’à dix.
       *[other] Il demande { $count } cartes. Un niveau peut en demander jusqu’à dix.
    }
level10-builder-standard = Niveau classique
level10-builder-standard-none = Aucun
level10-builder-place = Rang
level10-builder-place-option = { $place } sur { $count }
level10-builder-remove = Retirer
level10-builder-save = Valider
level10-builder-add = Ajouter

## Level 10: under the title in the top bar, and the points so far

level10-situation-round = Manche { $round }
level10-situation-play-off = Barrage
level10-situation-round-over = Fin de la manche { $round }
level10-situation-final = Scores finaux
level10-totals-goal =
    { $numbered ->
        [yes] Qui termine le niveau { $level } en premier gagne. Moins on a de points, mieux c’est.
       *[no] Qui termine le dernier niveau en premier gagne. Moins on a de points, mieux c’est.
    }
level10-totals-level = niveau { $level }

## Level 10: the other players

level10-others = Autres joueurs
level10-row-cards = { $count } en main
level10-row-level = N{ $level }
level10-row-left = A quitté le jeu
level10-row-sitting-out = Ne joue pas
level10-row-moved-up = Monte
level10-row-stays = Reste
level10-row-skipped = Passe
level10-row-stand-in = Remplaçant
level10-row-away = Hors ligne
level10-row-not-down = N’a pas posé
level10-group =
    { $you ->
        [yes] Votre { $group }
       *[no] Chez { $name } : { $group }
    }
level10-group-fits = Les cartes choisies vont ici
level10-splash-level = Niveau { $level } !

## Level 10: the piles, and whose turn it is beside them

level10-deck = Pioche
level10-deck-count = Pioche { $count }
level10-pile = Défausse
level10-deck-draw = Tirer dans la pioche
level10-pile-top = Défausse : { $card }
level10-pile-empty = La défausse est vide
level10-prompt-paused = En pause
level10-prompt-your-turn = À vous
level10-prompt-their-turn = <b>{ $name }</b> joue
level10-step-draw = Piochez une carte.
level10-step-lay-down = Vous pouvez poser votre niveau !
level10-step-add = Complétez, puis défaussez.
level10-step-discard = Choisissez une carte à jeter.
level10-step-not-drawn = N’a pas encore pioché.
level10-step-drawn = A pioché.
level10-step-stand-in = Un remplaçant joue.
level10-step-away = Hors ligne. Sa place est gardée.

## Level 10: what has just happened

level10-took-and-discarded =
    { $you ->
        [yes] Vous avez pris le { $taken } et jeté un { $card }.
       *[no] { $name } a pris le { $taken } et jeté un { $card }.
    }
level10-drew-and-discarded =
    { $you ->
        [yes] Vous avez pioché un { $drawn } et jeté un { $card }.
       *[no] { $name } a pioché un { $drawn } et jeté un { $card }.
    }
level10-received =
    { $you ->
        [yes] Vous avez pioché un { $card }.
       *[no] { $name } a pioché un { $card }.
    }
level10-drew =
    { $you ->
        [yes] Vous avez pioché.
       *[no] { $name } a pioché.
    }
level10-took =
    { $you ->
        [yes] Vous avez pris le { $card }.
       *[no] { $name } a pris le { $card }.
    }
level10-deed-laid-down =
    { $you ->
        [yes] Vous avez posé.
       *[no] { $name } a posé.
    }
level10-added-one =
    { $you ->
        [yes] Vous avez ajouté un { $card }.
       *[no] { $name } a ajouté un { $card }.
    }
level10-added =
    { $you ->
        [yes] Vous avez ajouté { $count } cartes.
       *[no] { $name } a ajouté { $count } cartes.
    }
level10-swapped =
    { $you ->
        [yes] Vous avez échangé un { $card } contre un joker.
       *[no] { $name } a échangé un { $card } contre un joker.
    }
level10-discarded =
    { $you ->
        [yes] Vous avez jeté un { $card }.
       *[no] { $name } a jeté un { $card }.
    }
level10-dealt = Les cartes sont distribuées.
level10-marked =
    { $you ->
        [yes] Vous passerez votre tour.
       *[no] { $name } passera son tour.
    }
level10-skipped =
    { $you ->
        [yes] Vous avez passé votre tour.
       *[no] { $name } a passé son tour.
    }
level10-took-back =
    { $you ->
        [yes] Vous avez repris un coup.
       *[no] { $name } a repris un coup.
    }
level10-left =
    { $you ->
        [yes] Vous avez quitté la partie.
       *[no] { $name } a quitté la partie.
    }

## Level 10: your level, your hand and its buttons

level10-my-level = Niveau
level10-my-next = Suivant
level10-my-skipped = Passe
level10-slot-filled = Combinaison préparée : { $group }
level10-your-hand = Votre main
level10-card-fits = Complète une combinaison sur la table
level10-sort =
    { $order ->
        [colour] Trier par couleur
       *[number] Trier par numéro
    }
level10-sort-short =
    { $order ->
        [colour] Par couleur
       *[number] Par numéro
    }
level10-draw = Piocher
level10-take = Prendre le { $card }
level10-discard = Jeter
level10-place = Placer : { $need }
level10-add-to = Ajouter à la { $group }
level10-swap = Récupérer le joker
level10-set-out = Préparer mon niveau
level10-lay-down = Poser le niveau { $level }
level10-help-pick = Touchez des cartes pour les choisir.
level10-help-just-one = Choisissez une seule carte à jeter.
level10-help-discard = Le { $card } ira à la défausse.
level10-help-wait = En attendant, choisissez des cartes pour préparer votre niveau.
level10-help-set-out = Personne ne voit ce que vous préparez. Touchez une combinaison pour la reprendre.
level10-help-down = Vous avez posé. Écoulez le reste à votre tour.
level10-no-hand =
    { $status ->
        [left] Vous avez quitté cette partie.
        [sitting_out] Vous ne jouez pas le barrage.
       *[watching] Vous pourrez prendre place à la fin de cette partie.
    }

## Level 10: a question before a move goes ahead

level10-ask =
    { $kind ->
        [way] De quelle façon ?
        [target] Qui passe son tour ?
       *[wild] Jeter votre joker ?
    }
level10-ask-take-wild = Prendre le joker
level10-ask-target =
    { $count ->
        [one] Niveau { $level } · { $count } carte
       *[other] Niveau { $level } · { $count } cartes
    }
level10-ask-ally = votre équipe
level10-ask-wild-text = Il remplace n’importe quelle carte numérotée, et le joueur suivant peut le prendre.
level10-ask-wild-discard = Jeter le joker
level10-ask-wild-keep = Le garder

## Level 10: a hint, for a player who asks for one

level10-advice-draw = Tirez dans la pioche.
level10-advice-take = Prenez le { $card }.
level10-advice-lay-down = Posez { $groups }.
level10-advice-groups = { $earlier } ; et { $next }
level10-advice-hit =
    { $you ->
        [yes]
            { $end ->
                [low] Ajoutez { $cards } au début de votre { $group }.
                [high] Ajoutez { $cards } à la fin de votre { $group }.
               *[any] Ajoutez { $cards } à votre { $group }.
            }
       *[no]
            { $end ->
                [low] Ajoutez { $cards } au début de la { $group } chez { $name }.
                [high] Ajoutez { $cards } à la fin de la { $group } chez { $name }.
               *[any] Ajoutez { $cards } à la { $group } chez { $name }.
            }
    }
level10-advice-swap =
    { $you ->
        [yes] Échangez le { $card } contre un joker de votre { $group }.
       *[no] Échangez le { $card } contre un joker de la { $group } chez { $name }.
    }
level10-advice-discard = Jetez le { $card }.
level10-advice-aim = Jetez le { $card }, en visant { $name }.
level10-advice-ready = Passez à la manche suivante.

## Level 10: the end of a round, and the scores

level10-went-out =
    { $you ->
        [yes] Vous avez fini !
       *[no] { $name } a fini !
    }
level10-blocked = La manche est bloquée
level10-verdict-up = Vous avez posé : vous montez d’un niveau.
level10-verdict-stay = Vous retentez le même niveau.
level10-verdict-everyone = Tout le monde monte d’un niveau.
level10-verdict-watching = Qui a posé monte d’un niveau.
level10-verdict-blocked = Personne ne pouvait jouer : toutes les mains comptent.
level10-verdict-tie = Égalité : place au barrage.
level10-verdict-play-off-again = On redistribue pour le barrage.
level10-verdict-last = C’était la dernière manche.
level10-cost = Votre main vous coûte { $count } points.
level10-next-needs = Ensuite, pour vous : <b>{ $needs }</b>
level10-legend = Points de pénalité
level10-note-up = monte au niveau { $level }
level10-note-stays = reste au niveau { $level }
level10-note-reached = a atteint le niveau { $level }
level10-note-finished = a terminé
level10-note-left = a abandonné au niveau { $level }
level10-left-holding = Reste en main : { $cards }
level10-ending-finished =
    { $numbered ->
        [yes]
            { $count ->
                [one] Niveau { $level } terminé en { $count } manche.
               *[other] Niveau { $level } terminé en { $count } manches.
            }
       *[no]
            { $count ->
                [one] Dernier niveau terminé en { $count } manche.
               *[other] Dernier niveau terminé en { $count } manches.
            }
    }
level10-ending-play-off = Victoire au barrage.
level10-ending-alone = Tous les autres sont partis.

## Level 10: how to play

level10-how-goal = Franchissez les dix niveaux avant les autres. À chaque manche, réunissez les combinaisons de votre niveau, posez-les, puis débarrassez-vous du reste de votre main.
level10-how-turn = À votre tour
level10-how-draw = <b>Piochez</b> une carte, ou prenez celle du dessus de la défausse.
level10-how-lay-down = <b>Posez</b> votre niveau s’il est complet. Choisissez les cartes d’une combinaison, puis touchez son emplacement. Personne ne les voit avant que vous posiez.
level10-how-hit = <b>Complétez</b>, après avoir posé : choisissez des cartes et touchez n’importe quelle combinaison pour les y ajouter.
level10-how-discard = <b>Jetez</b> une carte sur la défausse pour finir votre tour.
level10-how-groups = Combinaisons et cartes spéciales
level10-how-set = Identiques
level10-how-set-text = Une série du même numéro, toutes couleurs permises. Deux cartes font une paire, trois un brelan, quatre un carré.
level10-how-run = Suite
level10-how-run-text = Des numéros qui se suivent, toutes couleurs permises.
level10-how-colour = Couleur
level10-how-colour-text = Une seule couleur, peu importe les numéros.
level10-how-wild = Joker
level10-how-wild-text = Remplace tout numéro ou toute couleur. Il faut quand même une carte numérotée par combinaison.
level10-how-skip = Passe
level10-how-skip-text = Jetez-le, et le joueur suivant passe son tour.
level10-how-levels = Les niveaux classiques
level10-how-level =
    { $level ->
        [1] Deux brelans
        [2] Brelan, suite de 4
        [3] Carré, suite de 4
        [4] Suite de 7
        [5] Suite de 8
        [6] Suite de 9
        [7] Deux carrés
        [8] 7 d’une couleur
        [9] 5 identiques, paire
       *[10] 5 identiques, brelan
    }
level10-how-other-levels = L’hôte peut choisir d’autres niveaux dans « Règles maison ». Ils peuvent aussi demander une <b>suite couleur</b>, c’est-à-dire d’une seule couleur, ou des numéros tous <b>pairs</b> ou tous <b>impairs</b>.
level10-how-scoring = Les points
level10-how-scoring-text = La manche s’arrête quand quelqu’un n’a plus de cartes. Qui a posé monte d’un niveau. Les cartes en main vous pénalisent : 5 points de 1 à 9, 10 points de 10 à 12, 15 pour un Passe et 25 pour un joker.
level10-how-winning = Terminez le dernier niveau pour gagner. Si plusieurs y arrivent dans la même manche, le plus petit score gagne.

## Conversation: its tile on the home page

game-name-conversation = Conversation
conversation-tagline = Tissez des liens
conversation-players = 1–2 joueurs
conversation-takes = Environ 10 minutes
conversation-mode-together = À deux
conversation-mode-together-hint = Trois conversations, avec un proche ou un robot.
conversation-mode-journey = Le Voyage
conversation-mode-journey-hint = Votre histoire à vous. Si elle est commencée, « Créer » vous y ramène.

## Conversation: the line under the title, which must be short, and the menu

conversation-situation-deck = Choisissez un paquet
conversation-situation-talking = Conversation { $number } sur 3
conversation-situation-played =
    { $count ->
        [one] { $count } jouée sur 3
       *[other] { $count } jouées sur 3
    }
conversation-situation-fair = La fête des Lanternes
conversation-situation-trip = { $town } · tournée { $trip }/{ $trips } · jour { $day }/{ $days }
conversation-music-off = Couper la musique
conversation-music-on = Activer la musique

## Conversation: the names of cards

conversation-symbol =
    { $symbol ->
        [circle] cercle
        [triangle] triangle
        [diamond] losange
        [square] carré
        [wave] vague
       *[star] étoile
    }
conversation-side-blank = libre
conversation-side-empty = rien
conversation-card = { $from } vers { $to }
conversation-card-with-effect = { $card }, { $effect }
conversation-card-fatigue = Fatigue
conversation-effect =
    { $effect ->
        [accommodate] S’adapter
        [elaborate] Développer
        [clarify] Clarifier
        [backtrack] Revenir
        [chatter] Bavarder
        [observe] Observer
        [reconsider] Se raviser
        [prepare] Préparer
       *[listen] Écouter
    }
conversation-effect-meaning =
    { $effect ->
        [accommodate] Reflète la carte précédente, et s’enchaîne donc presque toujours.
        [elaborate] Commence par ce qui termine la carte précédente.
        [clarify] Peut aussi se glisser entre deux cartes, si elle s’enchaîne avec les deux.
        [backtrack] Remonte à la dernière carte avec laquelle elle s’enchaîne. Les suivantes sont rendues.
        [chatter] Qui la joue rejoue aussitôt.
        [observe] Qui la joue voit la main de l’autre.
        [reconsider] Qui la joue rend sa main et en pioche une nouvelle.
        [prepare] Qui la joue choisit sa prochaine carte dans son paquet.
       *[listen] Si l’autre n’a rien qui s’enchaîne, sa première carte est remplacée par une qui convient, s’il y en a une dans son paquet.
    }
conversation-effect-explained = { $effect } : { $meaning }
conversation-fatigue-explained = Fatigue : rien ne s’y enchaîne, ni avant ni après.

## Conversation: moves in words, for someone who missed them

conversation-narrate-played =
    { $you ->
        [yes] Vous avez joué { $card }.
       *[no] { $name } a joué { $card }.
    }
conversation-narrate-closed =
    { $concord ->
        [yes] C’était une concordance.
       *[no] C’était une discordance.
    }
conversation-narrate-ended =
    { $success ->
        [yes] La conversation a réussi.
       *[no] La conversation a échoué.
    }
conversation-narrate-chose =
    { $you ->
        [yes] Vous avez choisi des cartes pour la prochaine conversation.
       *[no] { $name } a choisi des cartes pour la prochaine conversation.
    }

## Conversation: the row of cards, and the progress above it

conversation-row = La rangée
conversation-row-anchor = Ancre
conversation-row-mine = Vous
conversation-row-theirs = L’autre
conversation-row-accord = { $card }, avec un Accord
conversation-row-insert = Insérer avant la carte { $number }
conversation-row-ended =
    { $kind ->
        [concordance] Concordance
        [discordance] Discordance
       *[collapse] Repli
    }
conversation-all-linked = Tout s’enchaîne
conversation-linked =
    { $count ->
        [one] { $count } carte sur { $goal }
       *[other] { $count } cartes sur { $goal }
    }
conversation-sequence = Séquence { $number } sur { $total }
conversation-discord = Discorde { $count }/{ $limit }
conversation-holds = { $name } a en main

## Conversation: the hand of cards

conversation-your-turn = À vous de jouer
conversation-thinking = { $name } réfléchit
conversation-paused = En pause
conversation-your-hand = Votre main
conversation-your-deck = Votre paquet
conversation-seen = { $name } a vu cette carte
conversation-play = Jouer cette carte
conversation-caption =
    { $verdict ->
        [link] Convient
        [accord] Accord
        [concordance] Termine
       *[other] Sans lien
    }
conversation-caption-gap = S’insère
conversation-caption-undoes = Retire { $count }
conversation-forecast-gap =
    { $cost ->
        [accord] Elle s’insère : touchez un + dans la rangée. Au bout, elle coûterait un Accord.
        [failure] Elle s’insère : touchez un + dans la rangée. Au bout, elle ferait échouer la conversation.
        [double] Elle s’insère : touchez un + dans la rangée. Au bout, elle coûterait deux discordances, car rien ne peut la suivre.
       *[single] Elle s’insère : touchez un + dans la rangée. Au bout, ce serait une discordance.
    }
conversation-forecast-slip =
    { $cost ->
        [accord] Elle ne s’enchaîne pas, mais un Accord la rattraperait.
        [failure] Elle ne s’enchaîne pas, et ferait échouer la conversation.
        [double] Elle ne s’enchaîne pas, et coûterait deux discordances, car rien ne peut la suivre.
       *[single] Elle ne s’enchaîne pas : ce serait une discordance.
    }
conversation-forecast-undoes =
    { $count ->
        [one] Elle renvoie la dernière carte de la rangée.
       *[other] Elle renvoie les { $count } dernières cartes de la rangée.
    }
conversation-forecast-fits =
    { $verdict ->
        [accord] Elle forme un Accord, et mène à { $next }.
        [concordance] Elle termine la séquence, et la suivante commence par { $next }.
       *[link] Elle s’enchaîne, et mène à { $next }.
    }
conversation-forecast-succeeds = Elle mène la conversation à bien.
conversation-last-played = { $name } a joué { $card }.
conversation-last-played-watched = Carte jouée : { $card }.
conversation-last-backtracked =
    { $count ->
        [one] { $count } carte a été rendue.
       *[other] { $count } cartes ont été rendues.
    }
conversation-last-collapsed = Un Accord a rattrapé le faux pas, puis a disparu.
conversation-last-helped = Vous recevez { $card }, et { $returned } passe sous votre paquet.
conversation-last-unhelped = Rien ne convient non plus dans votre paquet : vous ne recevez pas de carte.
conversation-prepare-title = Préparer : votre prochaine carte
conversation-prepare-hint = Choisissez parmi les cartes de votre paquet.
conversation-prepare-held = En main
conversation-prepare-take = La prendre
conversation-understood = Le courant est passé
conversation-misunderstood = Le courant n’est pas passé
conversation-continue = Continuer

## Conversation: leaving a talk in the Journey

conversation-walk-away = S’en aller
conversation-walk-away-title = Vous en aller ?
conversation-walk-away-fails = Cela compte comme une conversation ratée.
conversation-walk-away-wears = Cela compte comme une conversation ratée, et { $name } perd un peu de sa patience.
conversation-walk-away-estranges = { $name } est à bout de patience, ne vous parlera plus jamais et ne viendra pas à la fête.
conversation-walk-away-break = Pour faire une pause, fermez simplement la page.

## Conversation: the tutorial, with the player's neighbour Tamsin

conversation-lesson-first = La rangée finit par un { $symbol }. Touchez une carte qui commence par ce symbole, à gauche.
conversation-lesson-preview = Vous la voyez, au bout de la rangée ? Jouez-la maintenant.
conversation-lesson-collapse = Votre carte ne s’enchaînait pas, mais un Accord a rattrapé le faux pas : la rangée s’est repliée jusqu’à lui, et continue.
conversation-lesson-discordance = Pas d’enchaînement : c’est une discordance. La séquence recommence. Au bout de { $limit }, la conversation échoue.
conversation-lesson-accord = Quatre fois le même symbole, c’est un Accord, marqué d’anneaux. Il pardonne un faux pas. Repartez d’un { $symbol }.
conversation-lesson-concordance = Une concordance ! Sa dernière carte reste, et la séquence suivante part de là. Terminez les deux pour réussir.
conversation-lesson-accord-held = Une carte marquée « Accord » aligne quatre fois le même symbole. Cela pardonnerait un faux pas plus tard.
conversation-lesson-link = Enchaînez { $count } cartes à deux. Finissez par un symbole que Tamsin possède, pour qu’elle puisse répondre.
conversation-lesson-summary = Une carte qui ne s’enchaîne pas ajoute une <b>Discorde</b>, et s’il y en a trop, la conversation échoue. Quatre fois le même symbole, c’est un <b>Accord</b>, qui pardonne un faux pas.

## Conversation: swapping a card after a talk

conversation-swap-title = Empruntez une expression à { $name }
conversation-swap-why =
    { $shown ->
        [yes] Votre paquet, c’est votre façon de parler. Il lui faut les symboles des gens que vous espérez rencontrer, indiqués ci-dessous.
       *[no] Votre paquet, c’est votre façon de parler. Il lui faut les symboles des gens que vous espérez rencontrer.
    }
conversation-swap-symbols = Leurs symboles
conversation-swap-take = Prenez-en une
conversation-swap-offer = Au choix
conversation-swap-replace = À la place d’une des vôtres
conversation-swap = Échanger

## Conversation: playing Together

conversation-deck-theirs = { $name } a dans son paquet
conversation-deck-advice = Les paquets aux symboles communs s’entendent mieux.
conversation-deck-name =
    { $deck ->
        [starting] Le paquet de départ
        [journey] Votre Voyage
        [journey-so-far] Votre Voyage en cours
       *[other] { $name }
    }
conversation-deck-take = Prendre ce paquet
conversation-name-or-you =
    { $you ->
        [yes] Vous
       *[no] { $name }
    }
conversation-choosing = choisit
conversation-waiting =
    { $count ->
        [one] { $names } fait son choix
       *[other] { $names } font leur choix
    }
conversation-score = { $count } sur 3
conversation-verdict =
    { $successes ->
        [0] Un dialogue de sourds
        [1] Vous avez trouvé un terrain d’entente
        [2] Vous avez des atomes crochus
       *[3] Vous vous comprenez à demi-mot
    }
conversation-result =
    { $success ->
        [yes] Conversation { $number } : réussie
       *[no] Conversation { $number } : ratée
    }
conversation-result-discordances =
    { $count ->
        [one] { $count } discordance
       *[other] { $count } discordances
    }
conversation-total-discordances =
    { $count ->
        [one] { $count } discordance en tout. À score égal, moins il y en a, mieux c’est.
       *[other] { $count } discordances en tout. À score égal, moins il y en a, mieux c’est.
    }

## Conversation: meetings on the Journey

conversation-speaker = <b>{ $name }</b>, { $trade }
conversation-upshot-estranged = { $name } ne vous parlera plus
conversation-upshot-last-chance = { $name } ne supportera pas un échec de plus
conversation-upshot-another-try = { $name } veut bien réessayer
conversation-upshot-bond =
    { $bond ->
        [1] { $name } vous apprécie
        [2] { $name } viendra à la fête
       *[3] { $name } et vous, c’est une amitié pour la vie
    }
conversation-goat-hint = Cela ne prend pas de temps, et une bonne conversation retire jusqu’à 2 cartes Fatigue.
conversation-goat-talk = Parler à la chèvre
conversation-walk-on = Repartir
conversation-copy-hint = Vous pouvez copier cette carte à la place d’une autre des vôtres.
conversation-copy = La copier ici

## Conversation: the Journey's map

conversation-days-left =
    { $count ->
        [one] Encore { $count } jour
       *[other] Encore { $count } jours
    }
conversation-home-away =
    { $count ->
        [one] À { $count } jour de chez vous
       *[other] À { $count } jours de chez vous
    }
conversation-at-home = Chez vous
conversation-tiring-days = z = jour de Fatigue
conversation-guests =
    { $hard ->
        [yes]
            { $count ->
                [one] <b>{ $count } convive</b> à la fête, après la tournée { $trip } de la route difficile.
               *[other] <b>{ $count } convives</b> à la fête, après la tournée { $trip } de la route difficile.
            }
       *[no]
            { $count ->
                [one] <b>{ $count } convive</b> à la fête, après la tournée { $trip }.
               *[other] <b>{ $count } convives</b> à la fête, après la tournée { $trip }.
            }
    }
conversation-guests-aim = Visez { $goal } ou plus : { $talks } bonnes conversations par convive.
conversation-deck-with-fatigue = Paquet + { $count } Fatigue
conversation-deck-hint = Touchez une carte à bande sombre pour lire son effet.
conversation-map = La carte du pays
conversation-map-road =
    { $count ->
        [one] { $town } est à { $count } jour de route.
       *[other] { $town } est à { $count } jours de route.
    }
conversation-map-inn = Il y a une auberge.
conversation-map-homeward = C’est sur le chemin du retour.
conversation-map-hint = Touchez une ville pour voir qui y habite, et vous y rendre.
conversation-town-inn = auberge
conversation-town-home = Chez vous, où finit chaque tournée.
conversation-person-bond =
    { $bond ->
        [0] À découvrir
        [1] Vous apprécie
        [2] Convive
       *[3] Proche
    }
conversation-person-patience = patience { $count }
conversation-person-estranged = Ne vous parle plus
conversation-person-talk = Parler
conversation-person-talk-with = Parler avec { $name }
conversation-person-talked = Déjà fait
conversation-travel =
    { $count ->
        [one] Y aller : { $count } jour
       *[other] Y aller : { $count } jours
    }
conversation-travel-no-road = Pas de route depuis ici
conversation-travel-too-far = Trop loin pour rentrer à temps
conversation-rest = Un jour de repos : jusqu’à 2 Fatigue en moins
conversation-no-rest = Vous ne pouvez pas vous reposer.
conversation-end-trip = Finir la tournée
conversation-end-trip-title = Finir cette tournée ?
conversation-end-trip-confirm = La finir
conversation-end-trip-cost =
    { $count ->
        [one] Il vous reste { $count } jour, qui sera perdu.
       *[other] Il vous reste { $count } jours, qui seront perdus.
    }
conversation-hold-fair = Lancer la fête
conversation-hold-fair-title = Lancer la fête ?
conversation-hold-fair-confirm = Allumer les lanternes
conversation-hard = Corser ce Voyage
conversation-hard-title = Prendre la route difficile ?
conversation-hard-cost = Jusqu’à la fin de ce Voyage, rien n’indiquera quelles cartes conviennent, et les gens pardonneront une conversation ratée de moins.
conversation-hard-confirm = La prendre

## Conversation: the endings of the Journey's story

conversation-endings-reached = Les fins que vous avez atteintes
conversation-endings-not-yet = Pas encore
conversation-endings-read = Relire vos fins
conversation-endings-title = Vos fins

## Conversation: how to play

conversation-how-intro = Avec votre partenaire, vous ajoutez tour à tour des cartes à une même rangée, et vous réussissez ou échouez ensemble. La rangée part d’une carte appelée l’<b>ancre</b>.
conversation-how-link = Une carte <b>s’enchaîne</b> quand son côté gauche a un symbole en commun avec le côté droit de la précédente. Une étoile s’enchaîne avec tout symbole.
conversation-how-concordance = Enchaînez assez de cartes pour terminer une séquence : c’est une <b>concordance</b>. Terminez toutes les séquences pour réussir.
conversation-how-discordance = Vous devez jouer, même si rien ne s’enchaîne. C’est alors une <b>discordance</b>, et la séquence recommence. S’il y en a trop, la conversation échoue.
conversation-how-accord = Un même symbole sur les quatre côtés de deux cartes voisines forme un <b>Accord</b>. Il pardonne un faux pas : la rangée se replie simplement jusqu’à lui.
conversation-how-decks = Finissez par un symbole que votre partenaire possède. Les cartes jouées retournent sous leur paquet, et reviennent dans l’ordre. Après chaque conversation, vous prenez une carte de votre partenaire.
conversation-how-journey = Vous avez quatre tournées pour trouver les convives de la fête des Lanternes. Réussissez deux fois avec une personne, lors de tournées différentes, et elle viendra. Chaque échec entame sa <b>patience</b> : à zéro, elle ne vous parle plus. Les longues tournées ajoutent à votre paquet de la Fatigue, qui ne s’enchaîne avec rien ; les auberges, marquées d’une lampe, la retirent.
conversation-how-together = Choisissez chacun un paquet, et menez trois conversations de plus en plus difficiles. Ne vous dites pas vos cartes.
conversation-how-effects = Effets

## Scenarios: its tile and modes on the home page

game-name-scenarios = Scénarios
scenarios-tagline = Cernez vos amis
scenarios-players = 1–12 joueurs
scenarios-takes = 5 à 60 minutes
scenarios-mode =
    { $mode ->
        [quick] Partie rapide
        [story] Histoire
       *[campaign] Campagne
    }
scenarios-mode-quick-hint = Quelques dilemmes, d’environ cinq minutes chacun.
scenarios-mode-story-hint = Environ 25 minutes. Vos choix guident l’intrigue.
scenarios-mode-campaign-hint = Un chapitre par séance, enregistré au fur et à mesure.

## Scenarios: the sheet that sets up a game

scenarios-create-who = Qui joue
scenarios-create-together = Ensemble
scenarios-create-together-hint = 2 à 12 personnes qui se connaissent.
scenarios-create-solo = Solo
scenarios-create-solo-hint = Vous devinez les choix d’un Comité de trois personnages fictifs.
scenarios-create-team = Équipe
scenarios-create-which-team = Pour quelle équipe ?
scenarios-no-team = Aucune équipe
scenarios-create-counts-for = La partie compte pour votre équipe, { $team }.
scenarios-create-members-see = Ses membres verront la table sur la page de l’équipe, et pourront la rejoindre.
scenarios-create-keep-off = Ne pas l’afficher
scenarios-create-pace = Rythme
scenarios-create-live = Chrono
scenarios-create-live-hint = Chaque phase est chronométrée.
scenarios-create-relaxed = Tranquille
scenarios-create-relaxed-hint = Sans chrono.
scenarios-create-pick-team = Choisir l’équipe
scenarios-create-start = Commencer
scenarios-create-play-this = Jouer
scenarios-create-table = Créer la table
scenarios-content = Contenu
scenarios-content-library = Catalogue
scenarios-content-team = Pour l’équipe
scenarios-content-me = Pour moi
scenarios-content-library-hint = Ce que personne parmi vous n’a joué.
scenarios-content-team-hint = Adapté au profil de votre équipe.
scenarios-content-me-hint = Adapté à votre contexte personnel.
scenarios-content-needs-context = « Pour moi » nécessite quelques lignes sur vous.
scenarios-content-fill-context = Les écrire
scenarios-content-ask-owner = « Pour l’équipe » a besoin du profil de l’équipe. Demandez à { $owner } de le remplir.
scenarios-content-needs-profile = « Pour l’équipe » a besoin du profil de l’équipe.
scenarios-content-fill-profile = Le remplir
scenarios-content-needs-pick = « Pour l’équipe » demande de choisir une équipe.
scenarios-content-needs-team = « Pour l’équipe » nécessite une équipe.
scenarios-form-team = Créer une équipe
scenarios-content-only-together = « Pour l’équipe » se joue ensemble.
scenarios-content-only-solo = « Pour moi » se joue en solo.
scenarios-length = Durée
scenarios-length-option =
    { $count ->
        [one] { $minutes } minutes, { $count } dilemme
       *[other] { $minutes } minutes, { $count } dilemmes
    }
scenarios-titles-few-left =
    { $count ->
        [one] Les sujets que vous évitez ne laissent que { $count } scénario.
       *[other] Les sujets que vous évitez ne laissent que { $count } scénarios.
    }
scenarios-titles-few-new =
    { $count ->
        [one] Il reste { $count } dilemme inédit dans votre cadre. Les autres viendront d’autres cadres, ou auront déjà été joués.
       *[other] Il reste { $count } dilemmes inédits dans votre cadre. Les autres viendront d’autres cadres, ou auront déjà été joués.
    }
scenarios-titles = Titre
scenarios-titles-none = Tous les titres touchent à un sujet que vous évitez. Choisissez le catalogue, ou une Partie rapide.
scenarios-telling = Version
scenarios-telling-original = Originale
scenarios-telling-original-hint = Telle qu’elle a été écrite.
scenarios-telling-retold = Réécrite par IA
scenarios-telling-retold-hint = La même intrigue. Chacun peut revenir à l’original.
scenarios-retell-progress =
    { $count ->
        [one] Le modèle a réécrit { $count } passage sur { $total }. En attendant, vous pouvez jouer l’original.
       *[other] Le modèle a réécrit { $count } passages sur { $total }. En attendant, vous pouvez jouer l’original.
    }
scenarios-retell-for-me = Réécrire pour moi
scenarios-retell-for-us = Réécrire pour nous
scenarios-retell-hint = Le modèle la transpose dans votre univers, avant la partie.

## Scenarios: the lobby

scenarios-lobby-title = { $mode } : { $title }
scenarios-lobby-length =
    { $count ->
        [one] { $mode } : { $count } dilemme
       *[other] { $mode } : { $count } dilemmes
    }
scenarios-summary-library = Tiré du catalogue
scenarios-summary-team = Pour l’équipe
scenarios-summary-live = Avec chrono
scenarios-summary-relaxed = Tranquille, sans chrono
scenarios-team-picker = Compte pour
scenarios-team-counts = La partie compte pour l’équipe { $team }.
scenarios-team-counts-none = La partie ne compte pour aucune équipe.
scenarios-team-leave-out = Pas celle-ci
scenarios-team-count-it = La compter
scenarios-guests-note =
    { $count ->
        [one] { $names } n’est pas dans l’équipe. Les invités ne voient jamais son profil, mais les scénarios peuvent y faire écho.
       *[other] { $names } ne sont pas dans l’équipe. Les invités ne voient jamais son profil, mais les scénarios peuvent y faire écho.
    }

## Scenarios: the host’s preview of the next dilemmas

scenarios-warning-own =
    { $count ->
        [one] { $count } dilemme sur { $total } à venir est écrit par votre équipe, et des invités jouent.
       *[other] { $count } dilemmes sur { $total } à venir sont écrits par votre équipe, et des invités jouent.
    }
scenarios-warning-other-settings =
    { $count ->
        [one] Votre cadre s’épuise : { $count } dilemme sur { $total } à venir est tiré d’un autre cadre.
       *[other] Votre cadre s’épuise : { $count } dilemmes sur { $total } à venir sont tirés d’autres cadres.
    }
scenarios-warning-repeats =
    { $count ->
        [one] { $count } dilemme sur { $total } à venir n’est pas inédit pour tout le monde.
       *[other] { $count } dilemmes sur { $total } à venir ne sont pas inédits pour tout le monde.
    }
scenarios-preview-open = Aperçu des dilemmes
scenarios-preview-open-hint = Écarter, épingler ou changer la durée
scenarios-own-dilemmas = Les dilemmes de votre équipe
scenarios-own-dilemmas-hint = Écrivez sur votre propre univers
scenarios-own-dilemmas-drafts =
    { $count ->
        [one] { $count } brouillon du modèle à approuver
       *[other] { $count } brouillons du modèle à approuver
    }
scenarios-preview-title = Les prochains dilemmes
scenarios-preview-freshness =
    { $freshness ->
        [other_setting] Autre cadre
       *[repeat] Déjà joué
    }
scenarios-preview-pin = Épingler
scenarios-preview-strike = Écarter
scenarios-preview-all-pinned = Chaque manche a son dilemme épinglé. Retirez une épingle, ou allongez la partie.
scenarios-preview-running-out = Quand votre cadre est épuisé
scenarios-preview-try-others = En changer
scenarios-preview-try-others-hint = Des dilemmes inédits, tirés d’autres cadres.
scenarios-preview-repeat = Rejouer
scenarios-preview-repeat-hint = Ceux que vous avez joués il y a le plus longtemps.
scenarios-preview-note = Personne d’autre ne voit cette liste, qui ne dévoile pas les rebondissements. Elle peut changer si quelqu’un arrive ou écrit un dilemme, mais les dilemmes épinglés restent.
scenarios-preview-dealt = Au programme
scenarios-preview-spare = D’autres à épingler
scenarios-preview-spare-list = Autres
scenarios-preview-struck = Écartés
scenarios-preview-put-back = Remettre
scenarios-preview-retry = Réessayer

## Scenarios: a dilemma’s card, and where it comes from

scenarios-source-library = Tiré du catalogue
scenarios-source-matched = Tiré du catalogue, d’après votre profil : { $matches }
scenarios-source-match =
    { $word ->
        [work] travail
        [volunteering] bénévolat
        [study] études
        [friends] amis
        [family] famille
        [remote] télétravail
        [software] informatique
        [hospitals] hôpitaux
        [schools] écoles
        [shops] commerces
        [trades] artisanat
        [charities] associations
        [deadlines] délais
        [money] argent
        [quality] qualité
        [conflict] conflits
        [credit] reconnaissance
        [hiring] recrutement
        [customers] clients
        [change] changement
        [secrets] secrets
        [health] santé
        [loss] deuil
       *[other] { $word }
    }
scenarios-source-own = L’un des vôtres
scenarios-source-author = Écrit par { $author }
scenarios-source-with-ai = Écrit avec une IA ({ $model })
scenarios-source-by-ai = Écrit par une IA ({ $model }) d’après un profil
scenarios-source-retold = Réécrit par une IA ({ $model })
scenarios-erased = Ce dilemme a été effacé avec le profil de la personne qui l’a écrit.
scenarios-card-untitled = Le dilemme
scenarios-card-twist = Le rebondissement
scenarios-option-case = L’argument :
scenarios-option-catch = Le hic :

## Scenarios: what is in sight through every phase

scenarios-name-or-you =
    { $you ->
        [yes] Vous
       *[no] { $name }
    }
scenarios-round-of = Manche { $round } sur { $rounds }
scenarios-the-end = Fin
scenarios-chapter-of = { $title } · chapitre { $chapter } sur { $chapters }
scenarios-goal =
    { $mode ->
        [quick] Meilleur flair : qui a le plus de points après la manche { $rounds }.
        [story] Meilleur flair : qui a le plus de points à la fin de l’histoire.
       *[campaign] Meilleur flair : qui a le plus de points par pronostic à la fin de l’histoire.
    }
scenarios-back = Me revoilà
scenarios-won-over = Ça vous convainc ?
scenarios-phase =
    { $phase ->
        [prologue] Avant de commencer
        [decide] Choix
        [reveal] Révélation
        [discuss] Débat
        [stand] Garder ou changer
        [result] Résultat
       *[epilogue] Fin du chapitre
    }
scenarios-paused =
    { $pause ->
        [too_few] En pause : il faut deux premiers choix pour continuer.
        [deserted] Mis en pause quand il n’y avait plus personne.
       *[host] Le jeu est en pause.
    }
scenarios-paused-for-host = On attend { $name }
scenarios-waiting-for-second = On attend un deuxième joueur
scenarios-resume = Reprendre
scenarios-host-sitting = Animer une séance
scenarios-host-controls = Commandes de l’hôte
scenarios-host-pause = Pause
scenarios-host-add-time = Ajouter 60 secondes
scenarios-host-end-phase = Finir cette phase
scenarios-host-elsewhere = Les commandes sont sur l’écran de l’hôte.
scenarios-host-i-am = Je suis { $name }
scenarios-host-watching = Un joueur mène la partie pendant que vous regardez.
scenarios-host-needs-two = Le jeu pourra reprendre quand deux joueurs seront là.
scenarios-stop-for-today = Arrêter pour aujourd’hui
scenarios-stop-for-today-hint = Tout est enregistré. Vous pouvez jouer à d’autres jeux ici, et reprendre plus tard.
scenarios-dock-away = Vous avez manqué deux manches : les autres ne vous attendent plus.
scenarios-dock-watching = Vous regardez cette manche, et jouerez à la suivante.
scenarios-dock-paused = On attend la reprise du jeu
scenarios-dock-waiting = On attend { $names }
scenarios-dock-waiting-many = On attend { $count } joueurs
scenarios-dock-tally =
    { $phase ->
        [decide]
            { $count ->
                [one] { $count } sur { $total } a validé
               *[other] { $count } sur { $total } ont validé
            }
        [stand]
            { $count ->
                [one] { $count } sur { $total } a répondu
               *[other] { $count } sur { $total } ont répondu
            }
       *[other] C’est bon pour { $count } sur { $total }
    }
scenarios-chat = Tchat
scenarios-chat-hint = Parlez, ou écrivez ici

## Scenarios: for screen readers, and for a player who missed some moves

scenarios-news =
    { $phase ->
        [prologue] Une histoire commence.
        [decide] Un nouveau dilemme est affiché.
        [reveal] Les choix sont dévoilés.
        [discuss] Place au débat.
        [stand] C’est le moment de donner votre réponse finale.
        [result] Le résultat est là.
        [epilogue] Le chapitre est terminé.
       *[over] La partie est terminée.
    }
scenarios-news-twist = Rebondissement : { $twist }
scenarios-missed-phase =
    { $phase ->
        [decide] Un nouveau dilemme s’est présenté.
        [reveal] Les premiers choix ont été dévoilés.
        [discuss] Le débat a commencé.
        [stand] Chacun a dû garder son choix ou en changer.
       *[epilogue] Un chapitre s’est terminé.
    }
scenarios-missed-skip = Un dilemme a été passé.
scenarios-missed-choice = Le choix s’est porté sur { $letter }.

## Scenarios: the opening of a story

scenarios-prologue-hint = Vos choix font bouger les jauges et guident l’intrigue. Seuls les pronostics rapportent des points.
scenarios-to-original = Revenir à l’histoire originale
scenarios-prologue-ready = On peut commencer

## Scenarios: Decide, where each player picks in secret and reads the others

scenarios-decide-skipped = Ce dilemme a été passé. En voici un autre.
scenarios-first-choice = Votre premier choix
scenarios-runner-up = Votre second choix
scenarios-decide-options = Options
scenarios-decide-first = Que feriez-vous ?
scenarios-decide-first-hint = Touchez votre premier choix. Il reste secret pour l’instant.
scenarios-decide-runner-up = Et sinon ?
scenarios-decide-runner-up-hint = Touchez votre second choix.
scenarios-decide-back = Retour
scenarios-decide-reads = Qu’ont choisi les autres ?
scenarios-decide-scripted = Personnages fictifs
scenarios-decide-skip = Passer celui-ci
scenarios-decide-skip-secretly = Passer celui-ci (c’est anonyme)
scenarios-decide-rethink = Modifier
scenarios-decide-lock-in = Valider
scenarios-decide-lock-in-blank = Valider, { $count } en blanc
scenarios-read-of = Votre pronostic pour { $name }
scenarios-read-top-value =
    { $value ->
        [candour] La franchise d’abord
        [care] La bienveillance d’abord
        [speed] La rapidité d’abord
        [caution] La prudence d’abord
        [fairness] L’équité d’abord
       *[ambition] L’ambition d’abord
    }
scenarios-read-option = { $letter } : { $option }
scenarios-confidence =
    { $confidence ->
        [hunch] Possible
        [likely] Probable
       *[sure] Certain
    }
scenarios-confidence-points =
    { $confidence ->
        [hunch] +2 si juste, +1 si c’est son second choix, sinon 0
        [likely] +3 si juste, 0 si c’est son second choix, sinon −1
       *[sure] +4 si juste, −3 si c’est son second choix, sinon −4
    }
scenarios-reason = Pourquoi ce choix ? (facultatif)
scenarios-reason-too-long = Une raison peut faire jusqu’à { $count } caractères.

## Scenarios: Reveal, which shows how each player was read and what they chose

scenarios-reveal-runner-up = 2e choix <b>{ $letter }</b>
scenarios-reveal-expected =
    { $you ->
        [yes] Vous pensiez
       *[no] { $name } pensait
    }
scenarios-reveal-verdict =
    { $verdict ->
        [hit] Juste { $points }
        [close] Presque { $points }
       *[miss] Raté { $points }
    }
scenarios-reveal-scripted = { $names } sont des personnages fictifs.
scenarios-mirror = Le Miroir
scenarios-mirror-right = Le Miroir a vu juste
scenarios-mirror-wrong = Le Miroir s’est trompé
scenarios-mirror-guess = D’après vos choix passés
scenarios-reveal-round = Cette manche
scenarios-surprise-title = La Surprise
scenarios-surprise =
    { $you ->
        [yes] Vous aviez prédit { $letter } pour { $other }, en disant « { $confidence } ».
       *[no]
            { $otherIsYou ->
                [yes] { $name } avait prédit { $letter } pour vous, en disant « { $confidence } ».
               *[no] { $name } avait prédit { $letter } pour { $other }, en disant « { $confidence } ».
            }
    }
scenarios-reveal-hits =
    { $count ->
        [one] { $count } pronostic juste sur { $total }.
       *[other] { $count } pronostics justes sur { $total }.
    }
scenarios-reveal-points = Vos points : { $points }
scenarios-reveal-ready = Passer au débat
scenarios-reveal-all = Tout dévoiler

## Scenarios: Discuss

scenarios-discuss-who = Qui parle
scenarios-discuss-panel = L’avis du Comité
scenarios-discuss-speakers = Ont la parole
scenarios-cue-case =
    { $you ->
        [yes] Vous : argumentez.
       *[no] { $name } : argumentez.
    }
scenarios-cue-runner-up =
    { $you ->
        [yes] Tout le monde est d’accord. Vous : défendez votre second choix.
       *[no] Tout le monde est d’accord. { $name } : défendez votre second choix.
    }
scenarios-cue-another =
    { $you ->
        [yes] Tout le monde est d’accord. Vous : défendez une autre option.
       *[no] Tout le monde est d’accord. { $name } : défendez une autre option.
    }
scenarios-panel-quote = { $name } : « { $words } »
scenarios-panel-for = { $name } choisirait ceci.
scenarios-panel-against = { $name } doute de votre choix.
scenarios-discuss-side =
    { $side ->
        [catch] contre <b>{ $letter }</b>
       *[other] pour <b>{ $letter }</b>
    }
scenarios-discuss-hint = Touchez une autre option pour en faire votre second choix. Cela reste privé.
scenarios-discuss-ready = On peut décider
scenarios-discuss-ready-tally = On peut décider · { $count } sur { $total }

## Scenarios: Stand or change, where each player keeps their first choice or takes their runner-up

scenarios-stand-question = Garder ou changer ?
scenarios-stand-secret = Secret jusqu’à ce que tout le monde ait répondu.
scenarios-stand = Garder
scenarios-change = Changer
scenarios-stand-no-option = Vous n’en avez pas choisi.
scenarios-stand-answer =
    { $stance ->
        [stand] Vous gardez votre choix.
       *[change] Vous changez.
    }
scenarios-stand-answered = Réponses reçues : { $names }

## Scenarios: the result of a round

scenarios-result-outcome = Le dénouement
scenarios-result-yours = Votre choix.
scenarios-result-groups = Le choix du groupe.
scenarios-result-decider =
    { $decider ->
        [most] Cette option a réuni le plus de choix finaux.
        [other_options] Égalité, tranchée en faveur de l’option la plus souvent retenue comme autre choix.
        [chair] Double égalité, tranchée par le choix d’une personne, qui change à chaque manche.
       *[solo] Le Comité ne fait que conseiller.
    }
scenarios-result-movers = Qui a changé
scenarios-result-move = <b>{ $from }</b> puis <b>{ $to }</b>
scenarios-result-no-movers = Personne n’a changé.
scenarios-result-final = Choix finaux
scenarios-nobody = Personne
scenarios-result-backers = { $count } : { $names }
scenarios-result-ready-last = Passer aux scores
scenarios-result-ready = On peut continuer

## Scenarios: a round on a big screen

scenarios-big-answered = Qui a répondu
scenarios-big-surprise = La Surprise :
scenarios-big-speakers = La parole est à <b>{ $names }</b>

## Scenarios: the end of a chapter or of the game

scenarios-ended-early =
    { $you ->
        [yes]
            { $count ->
                [one] La partie s’est arrêtée plus tôt : vous l’avez quittée, et il faut être deux. Les manches terminées comptent quand même.
               *[other] La partie s’est arrêtée plus tôt. { $names } l’avez quittée, et il faut être deux. Les manches terminées comptent quand même.
            }
       *[no]
            { $count ->
                [one] La partie s’est arrêtée plus tôt : { $names } l’a quittée, et il faut être deux. Les manches terminées comptent quand même.
               *[other] La partie s’est arrêtée plus tôt : { $names } l’ont quittée, et il faut être deux. Les manches terminées comptent quand même.
            }
    }
scenarios-ending = La fin
scenarios-endings-all-seen = Vous avez maintenant vu toutes les fins.
scenarios-endings-unseen =
    { $count ->
        [one] Encore { $count } fin à découvrir
       *[other] Encore { $count } fins à découvrir
    }
scenarios-next-chapter = Chapitre suivant
scenarios-sync = Synchro
scenarios-sync-detail =
    { $count ->
        [one] { $count } pronostic juste sur { $total }. Le hasard donnerait { $chance }.
       *[other] { $count } pronostics justes sur { $total }. Le hasard donnerait { $chance }.
    }
scenarios-points = Points
scenarios-best-reader = Meilleur flair
scenarios-points-a-read = <b>{ $points }</b> par prono
scenarios-unranked =
    { $count ->
        [one] { $count } prono sur 9
       *[other] { $count } pronos sur 9
    }
scenarios-path = Le chemin suivi
scenarios-path-round = Manche { $round }
scenarios-path-closest = Le plus serré, { $won }–{ $rival }
scenarios-path-dissent = D’un autre avis : { $names }
scenarios-again = Rejouer
scenarios-start-campaign = Lancer une Campagne
scenarios-campaign-start = Commencer
scenarios-campaign-start-together = Commencer avec ces joueurs
scenarios-stay = Restez : <b>{ $host }</b> peut relancer une partie.
scenarios-next-preview-label = Aperçu des prochains dilemmes
scenarios-next-preview = Aperçu
scenarios-private-page = Votre page privée
scenarios-another-game = Autre jeu
scenarios-suggest-game = Proposer un jeu
scenarios-standings = Classement
scenarios-team-join = Rejoindre l’équipe { $team }
scenarios-team-invite = Inviter ces joueurs dans l’équipe
scenarios-team-invited = Tout le monde ici a été invité dans l’équipe { $team }.
scenarios-team-insight = Bilan d’équipe
scenarios-home = Accueil

## Scenarios: a Campaign between sittings

scenarios-recap = L’histoire jusqu’ici
scenarios-recap-empty = Rien n’a encore été décidé.
scenarios-recap-saved = Tout est enregistré. Qui ouvre la prochaine séance en est l’hôte.
scenarios-recap-open = Ouvrir une séance
scenarios-recap-go-on = Continuer l’histoire
scenarios-recap-waiting =
    { $count ->
       *[other] On attend <b>{ $names }</b> pour commencer
    }
scenarios-recap-waiting-for-two = On attend <b>deux joueurs</b> pour commencer

## Scenarios: how to play

scenarios-help-intro = Face à un dilemme sans bonne réponse, vous pariez sur ce que choisiront les autres.
scenarios-help-decide = <b>Choix.</b> Faites en secret un premier et un second choix. Puis donnez votre pronostic pour trois personnes au plus : qu’ont-elles choisi ?
scenarios-help-reveal = <b>Révélation.</b> Découvrez qui a choisi quoi, et qui l’avait vu venir.
scenarios-help-discuss = <b>Débat.</b> La plupart des dilemmes ont alors un rebondissement. Parlez-en. Si quelqu’un vous convainc, faites de son option votre second choix.
scenarios-help-stand = <b>Garder ou changer.</b> Gardez votre premier choix, ou prenez le second.
scenarios-help-result = <b>Résultat.</b> L’option qui réunit le plus de choix finaux est celle du groupe, et vous en découvrez le dénouement.
scenarios-help-points = Points
scenarios-help-only-reads = Seuls les pronostics rapportent des points : on n’en gagne ni pour un choix, ni pour être d’accord, ni pour changer d’avis.
scenarios-help-confidence = { $confidence } :
scenarios-help-sync = Dites « Probable » à plus d’une chance sur deux, et « Certain » à plus de trois sur quatre. Le score principal, c’est la <b>Synchro</b> : la part de pronostics justes de tout le groupe.
scenarios-help-stories = Histoires et Campagnes
scenarios-help-stories-text = Les choix du groupe font bouger trois jauges et guident l’intrigue. Une Campagne est enregistrée au fur et à mesure. Ses habitués retrouvent sa table dans « Vos tables », et chacun peut ouvrir la séance suivante.
scenarios-help-alone = En solo
scenarios-help-alone-text = Vous devinez les choix d’un Comité de trois personnages fictifs. Chacun classe six valeurs, et vous ne connaissez que la première. Après cinq manches, le Miroir se met à deviner vos choix d’après les précédents.

## The screen that Hearts shares with any game that someone adds

simple-players =
    { $count ->
        [one] En solo
       *[other] { $count } joueurs
    }
simple-players-range = { $fewest }–{ $most } joueurs
simple-takes =
    { $minutes ->
        [one] Environ { $minutes } minute
       *[other] Environ { $minutes } minutes
    }
simple-round = Manche { $round }
simple-round-is-over = Fin de la manche { $round }
simple-final-scores = Scores finaux
simple-goal =
    { $lowest ->
        [yes] Le plus petit score gagne.
       *[no] Le plus grand score gagne.
    }
simple-after-rounds =
    { $count ->
        [one] Après { $count } manche.
       *[other] Après { $count } manches.
    }
simple-paused = En pause
simple-round-over = La manche est terminée
simple-your-turn = À vous de jouer
simple-their-turn = À { $name } de jouer
simple-waiting-for = On attend { $names }
simple-waiting-for-many = On attend { $count } joueurs
simple-your-score = Votre score : { $score }
simple-tap-a-card = { $action } : touchez une carte
simple-pick-more = { $action } : choisissez-en { $count }
simple-action-with = { $action } : { $details }
simple-does-not-go = Cela ne va pas avec votre sélection. Touchez un élément pour le remettre.
simple-cannot-play = Impossible de jouer cela maintenant.
simple-no-rules = La personne qui a ajouté ce jeu n’en a pas écrit les règles. L’écran indique ce que vous pouvez faire.
simple-off = Non
simple-on = Oui
simple-rule-is = { $rule } : { $value }
simple-usual-rules = Les règles habituelles
simple-rank-letter =
    { $rank ->
        [J] V
        [Q] D
        [K] R
        [A] A
       *[other] { $rank }
    }
simple-rank =
    { $rank ->
        [J] le valet
        [Q] la dame
        [K] le roi
        [A] l’as
       *[other] le { $rank }
    }
simple-suit =
    { $suit ->
        [C] trèfle
        [D] carreau
        [S] pique
       *[H] cœur
    }
simple-playing-card = { $rank } de { $suit }
simple-coloured-card = { $text } { $colour }

## The same, for screen readers

simple-table = La table
simple-middle = Au centre
simple-your-hand = Votre main
simple-can-be-played = Jouable
simple-score = Score { $score }
simple-dial-previous = Précédent
simple-dial-next = Suivant
simple-hidden-card = une carte cachée
simple-hidden-die = un dé caché
simple-die = un dé qui indique { $pips }
simple-hidden-dice =
    { $count ->
        [one] { $count } dé caché
       *[other] { $count } dés cachés
    }
simple-hidden-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
simple-card =
    { $marked ->
        [yes] { $card }, en évidence
       *[no] { $card }
    }
simple-card-from =
    { $marked ->
        [yes] { $card }, carte jouée par { $name }, en évidence
       *[no] { $card }, carte jouée par { $name }
    }
any-game-round-begins = La manche { $round } commence.
any-game-took-back =
    { $you ->
        [yes] Vous avez repris un coup.
       *[no] { $name } a repris un coup.
    }
any-game-ready = On y va

## Hearts, the trick-taking game

hearts-name = Dame de pique
hearts-tagline = Évitez les plis
hearts-how-to-play =
    Les points sont à éviter. Chaque cœur ramassé en coûte 1, et la dame de pique 13. Quand quelqu’un atteint 100, le plus petit score gagne.
    # D’abord, l’échange
    Choisissez trois cartes dont vous ne voulez pas. Elles vont à un autre joueur, et vous en recevez trois. Certaines manches se jouent sans échange.
    # Ensuite, les plis
    Chacun joue une carte, en commençant par qui a le plus petit trèfle. Fournissez la couleur demandée si vous en avez. Sinon, jouez ce que vous voulez.
    La plus forte carte de cette couleur remporte le pli, et qui l’a jouée entame le suivant. L’as est la carte la plus forte.
    Vous ne pouvez pas entamer à cœur tant qu’aucun n’a été joué, ni jouer de points au premier pli, sauf si vous n’avez rien d’autre.
    # Le grand chelem
    Ramassez tous les cœurs et la dame en une manche : vous ne marquez rien, et tous les autres prennent 26 points.
hearts-goal = Fin à { $target } points : le plus petit score gagne.
hearts-pass = Donner
hearts-play = Jouer
hearts-passing = Échange de trois cartes
hearts-pass-to = Donnez trois cartes à { $name }
hearts-passed-to = Pour { $name }
hearts-picked =
    { $you ->
        [yes] Vous avez choisi trois cartes à donner.
       *[no] { $name } a choisi trois cartes à donner.
    }
hearts-passed-you = { $name } vous a donné { $one }, { $two } et { $three }.
hearts-played =
    { $you ->
        [yes] Vous avez joué { $card }.
       *[no] { $name } a joué { $card }.
    }
hearts-broken = Les cœurs sont ouverts.
hearts-took-trick =
    { $you ->
        [yes] Vous avez fait le pli.
       *[no] { $name } a fait le pli.
    }
hearts-took-points =
    { $you ->
        [yes]
            { $points ->
                [one] Vous avez pris { $points } point.
               *[other] Vous avez pris { $points } points.
            }
       *[no]
            { $points ->
                [one] { $name } a pris { $points } point.
               *[other] { $name } a pris { $points } points.
            }
    }
hearts-shot-moon = Grand chelem pour { $name } !
hearts-round-over = La manche est terminée.
hearts-splash-queen = La dame !
hearts-splash-moon = Chelem !
hearts-hint-pass = Donnez plutôt vos gros piques et cœurs.
hearts-hint-first = On entame avec { $card }.
hearts-hint-lead = Entamez avec la carte de votre choix.
hearts-hint-no-hearts = N’entamez pas à cœur tant qu’aucun n’a été joué.
hearts-hint-follow =
    { $suit ->
        [clubs] Fournissez à trèfle.
        [diamonds] Fournissez à carreau.
        [spades] Fournissez à pique.
       *[hearts] Fournissez à cœur.
    }
hearts-hint-void =
    { $suit ->
        [clubs] Pas de trèfle : jouez ce que vous voulez.
        [diamonds] Pas de carreau : jouez ce que vous voulez.
        [spades] Pas de pique : jouez ce que vous voulez.
       *[hearts] Pas de cœur : jouez ce que vous voulez.
    }
hearts-hint-no-points = Ni cœur ni dame de pique au premier pli.
hearts-rule-target = Score limite
hearts-rule-target-hint = La partie s’arrête quand quelqu’un atteint ce nombre de points.
hearts-rule-passing = Échange
hearts-rule-passing-rotating = Tournant
hearts-rule-passing-rotating-hint = Vers chaque joueur tour à tour, puis une manche sans échange.
hearts-rule-passing-left = Gauche
hearts-rule-passing-left-hint = Toujours vers le joueur à votre gauche.
hearts-rule-passing-never = Jamais
hearts-rule-passing-never-hint = Chacun joue la main reçue.
hearts-rule-moon = Grand chelem
hearts-rule-moon-add = Les autres +26
hearts-rule-moon-add-hint = Ramassez tous les cœurs et la dame, et tous les autres prennent 26 points.
hearts-rule-moon-subtract = Vous −26
hearts-rule-moon-subtract-hint = Ramassez tous les cœurs et la dame, et votre score baisse de 26 points.
hearts-rule-jack_of_diamonds = Valet de carreau
hearts-rule-jack_of_diamonds-hint = Avec cette règle, qui le ramasse marque 10 points de moins.
hearts-rule-queen_breaks_hearts = La dame ouvre les cœurs
hearts-rule-queen_breaks_hearts-hint = Avec cette règle, on peut entamer à cœur dès que la dame de pique a été jouée.
hearts-rule-first_trick_points = Points au premier pli
hearts-rule-first_trick_points-hint = Avec cette règle, qui n’a pas de trèfle peut jouer d’emblée un cœur ou la dame.

## What a team’s invitation link opens

team-link-member = Vous faites partie de l’équipe { $team }
team-link-invited = On vous invite dans l’équipe { $team }
team-link-about = Ses membres voient à quel point ils devinent les choix des autres dans Scénarios. Vous pouvez à tout moment vous retirer de ces chiffres, ou quitter l’équipe.
team-link-open = Voir l’équipe
team-link-join = Rejoindre l’équipe

## A team’s page

team-member-count =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
team-tables = Ses tables
team-greeting = Rejoignez notre équipe, { $team }, sur Parlor :
team-invite = Inviter du monde
team-invite-hint = Avec ce lien, tout le monde peut rejoindre l’équipe.
team-insight = Bilan
team-insight-hint = Devinez-vous les choix des autres ?
team-dilemmas = Nos dilemmes
team-dilemmas-hint = Écrivez les vôtres. Ils sortent en premier
team-profile = Profil d’équipe
team-profile-filled = Les scénarios peuvent s’y adapter
team-profile-empty = Non rempli : « Pour l’équipe » est verrouillé
team-members = Membres
team-campaigns = Campagnes
team-campaign-status =
    { $status ->
        [lobby] À commencer
        [playing] En cours
       *[finished] Terminée
    }
team-campaign-delete = Supprimer { $title }
team-rename = Renommer l’équipe
team-rename-save = Valider
team-renew = Changer de lien
team-delete = Supprimer l’équipe
team-delete-hint = Pour simplement la quitter, nommez d’abord quelqu’un d’autre propriétaire
team-leave = Quitter l’équipe
team-play = Jouer à Scénarios

## A team’s page: what it asks first

team-remove-question = Retirer { $name } ?
team-remove-consequence = Cette personne sort des chiffres de l’équipe, qui reçoit un nouveau lien. Elle est aussi retirée de toute table où une partie ou une Campagne de l’équipe est en cours.
team-remove-confirm = Retirer
team-hand-over-question = Nommer { $name } propriétaire ?
team-hand-over-consequence = Vous restez membre. Seule cette personne pourra ensuite modifier le profil.
team-hand-over-confirm = Céder l’équipe
team-campaign-delete-question = Supprimer { $title } ?
team-campaign-delete-consequence = Elle prend fin pour tous ses participants. Les manches terminées comptent quand même.
team-campaign-delete-confirm = La supprimer
team-renew-question = Changer de lien ?
team-renew-consequence = L’ancien lien ne fonctionnera plus. Tous les membres restent.
team-renew-confirm = Le remplacer
team-leave-question = Quitter cette équipe ?
team-leave-consequence = Ses chiffres seront calculés sans vous. Elle garde vos dilemmes, sans votre nom, et vos brouillons sont supprimés.
team-leave-confirm = Quitter
team-delete-question = Supprimer cette équipe ?
team-delete-consequence = Son profil, ses dilemmes et son bilan disparaissent pour de bon. Ses Campagnes continuent sans équipe.
team-delete-confirm = La supprimer

## A team’s page: its members

team-member-you = { $name } (vous)
team-owner = Propriétaire
team-hand-over = Céder l’équipe
team-hand-over-to = Céder l’équipe à { $name }
team-remove = Retirer { $name }

## The form in which a team describes itself (its profile) or one player does (a personal context), so that dilemmas can be fitted to it

team-form-title = Profil d’équipe
team-form-title-personal = Contexte personnel
team-form-description = Description
team-form-description-hint = Qui vous êtes, ce que vous affrontez, et ce qui vous divise.
team-form-description-hint-personal = Qui vous êtes, ce que vous affrontez, et ce qui vous fait hésiter.
team-form-setting = Cadre
team-form-setting-name =
    { $setting ->
        [work] Travail
        [volunteering] Bénévolat
        [study] Études
        [friends] Amis
       *[family] Famille
    }
team-form-line = Secteur
team-form-line-hint = Un ou plusieurs
team-form-line-name =
    { $line ->
        [remote] Télétravail
        [software] Informatique
        [hospitals] Hôpitaux
        [schools] Écoles
        [shops] Commerces
        [trades] Artisanat
       *[charities] Associations
    }
team-form-wanted = Sujets souhaités
team-form-avoided = Sujets à éviter
team-form-topics-hint = Jusqu’à { $count }
team-form-topic-name =
    { $topic ->
        [deadlines] Délais
        [money] Argent
        [quality] Qualité
        [conflict] Conflits
        [credit] Reconnaissance
        [hiring] Recrutement
        [customers] Clients
        [change] Changement
        [secrets] Secrets
        [health] Santé
       *[loss] Deuil
    }
team-form-too-many-topics = Vous pouvez en choisir jusqu’à { $count }.
team-form-words = Nos mots
team-form-words-personal = Mes mots
team-form-words-hint = Facultatif. Les scénarios de votre cadre les reprennent.
team-form-group = Votre groupe
team-form-group-example = l’équipe de nuit
team-form-project = Ce sur quoi vous travaillez
team-form-project-example = le nouveau menu
team-form-audience = Pour qui
team-form-audience-example = les habitués
team-form-milestone = Votre prochain grand jour
team-form-milestone-example = la réouverture
team-form-model = Utiliser le modèle
team-form-model-off = Non
team-form-model-on = Oui
team-form-model-off-hint =
    { $relays ->
        [yes] Si oui, ce texte est envoyé à { $address }, puis à { $onward } ({ $model }).
       *[no] Si oui, ce texte est envoyé à { $address } ({ $model }).
    }
team-form-model-on-hint =
    { $relays ->
        [yes] Ce texte est envoyé à { $address }, puis à { $onward } ({ $model }), qui en tire des brouillons à vous faire approuver.
       *[no] Ce texte est envoyé à { $address } ({ $model }), qui en tire des brouillons à vous faire approuver.
    }
team-form-seen-by = Les membres voient ceci. Les invités non, mais les scénarios peuvent y faire écho.
team-form-seen-by-personal = Aucun autre joueur ne voit ceci.
team-form-stored = La personne qui gère ce serveur peut lire ce qui est enregistré.
team-form-sent = Un modèle le recevra, mais jamais vos noms, vos choix ni vos messages. Une nouvelle description, ou un changement des sujets à éviter, remplace ses brouillons non approuvés.
team-form-not-sent = Aucun modèle ne le recevra.
team-form-read-only = La modification est réservée à { $name }, propriétaire de l’équipe.
team-form-take-newer = Abandonner la mienne et voir la plus récente
team-form-replace-newer = La remplacer par la mienne
team-form-content = « Pour l’équipe »
team-form-content-personal = « Pour moi »
team-form-needs-text =
    { $count ->
        [one] Encore un caractère pour déverrouiller { $content }.
       *[other] Encore { $count } caractères pour déverrouiller { $content }.
    }
team-form-needs-both =
    { $count ->
        [one] Encore un caractère et un cadre pour déverrouiller { $content }.
       *[other] Encore { $count } caractères et un cadre pour déverrouiller { $content }.
    }
team-form-needs-setting = Choisissez un cadre pour déverrouiller { $content }.
team-form-unlocked = { $content } est déverrouillé.
team-form-unsaved = Pas encore enregistré.
team-form-saved = Enregistré
team-form-save = Enregistrer

## A player’s private page

team-me-title = Votre page privée
team-me-context = Contexte personnel
team-me-context-filled = Les parties en solo peuvent s’y adapter
team-me-context-empty = Non rempli : « Pour moi » est verrouillé
team-me-dilemmas = Mes dilemmes
team-me-dilemmas-hint = Écrivez les vôtres, pour jouer en solo
team-me-rounds =
    { $count ->
        [one] D’après { $count } manche de Scénarios. Personne d’autre ne voit ceci.
       *[other] D’après vos { $count } manches de Scénarios. Personne d’autre ne voit ceci.
    }
team-me-changes = Changements d’avis
team-me-changes-about = Changer d’avis n’est en soi ni faiblesse ni sagesse.
team-me-changed = Vous avez changé
team-me-mirror = Le Miroir
team-me-mirror-about = En solo, il devine d’après vos choix passés.
team-me-mirror-right = Il a vu juste
team-me-data = Mes données
team-me-download = Télécharger mes données
team-me-erase = Supprimer mon profil
team-me-expiry = Un profil qui ne contient qu’un nom est supprimé après 90 jours d’inactivité.
team-me-erase-question = Supprimer votre profil ?
team-me-erase-consequence = Votre nom, votre contexte, vos dilemmes, vos raisons, vos messages, vos classements, vos règles enregistrées et vos parties en solo sont effacés pour de bon, et vos choix dans Scénarios ne seront plus jamais affichés. Les parties de cartes restent dans l’historique des autres, sans votre nom. Les personnes ajoutées sur votre téléphone sont effacées aussi, sauf si elles ont maintenant le leur. Vous quittez toutes vos tables et équipes. Une équipe qui vous appartient passe à son membre le plus ancien.
team-me-erase-confirm = Supprimer mon profil

## The list of dilemmas that a team has written, or one player for solo games

dilemma-list-title = Nos dilemmes
dilemma-list-title-personal = Mes dilemmes
dilemma-list-about = Écrivez sur votre propre univers. Ces dilemmes sortent en premier dans les Parties rapides de votre équipe, et jamais pour un autre groupe.
dilemma-list-about-personal = Ils sortent en premier dans vos Parties rapides en solo, et pour personne d’autre.
dilemma-list-proposed = Brouillons du modèle
dilemma-list-writing = Le modèle en écrit d’autres. Inutile d’attendre ici.
dilemma-list-retry = Réessayer
dilemma-list-drafts = Mes brouillons
dilemma-list-ready = Prêts à jouer
dilemma-list-played = Joués
dilemma-list-blank = Pas encore de situation
dilemma-list-unsaved = Modifications non enregistrées
dilemma-list-in-tab = Gardé dans cet onglet seulement
dilemma-list-private = Rien que pour vous
dilemma-assistant = Demander à un assistant IA
dilemma-assistant-hint = Copiez une consigne, puis collez la réponse
dilemma-assistant-locked = Il faut le profil de l’équipe
dilemma-assistant-locked-personal = Il faut votre contexte personnel
dilemma-files = Importer et exporter
dilemma-files-hint = Une feuille de calcul, ou un pack
dilemma-list-write = Écrire un dilemme

## The sheet that shows one dilemma from the list

dilemma-opened-draft = Un brouillon
dilemma-opened = Un dilemme
dilemma-discard = Jeter
dilemma-withdraw = Retirer
dilemma-edit = Modifier
dilemma-approve = Approuver
dilemma-withdraw-question = Retirer ce dilemme ?
dilemma-withdraw-consequence = Il ne sortira plus dans les prochaines parties. Celles qui sont commencées ou terminées le gardent.
dilemma-withdraw-confirm = Le retirer
dilemma-sample-more = Voir la suite
dilemma-sample-outcome = <b>Ensuite :</b> { $outcome }

## The form for writing a dilemma

dilemma-form-title-edit = Modifier le dilemme
dilemma-form-title-new = Écrire un dilemme
dilemma-form-situation = La situation
dilemma-form-situation-example = Le travail est à rendre dans une heure, et vous trouvez un défaut que personne ne remarquerait. Que faites-vous ?
dilemma-form-advice = Un bon dilemme n’a pas de bonne réponse : quelqu’un de bien pourrait choisir n’importe quelle option.
dilemma-form-option = Option { $number }
dilemma-form-example-tell = Le signaler tout de suite.
dilemma-form-example-fix = Le corriger discrètement dans la nuit.
dilemma-form-example-hide = Ne rien dire.
dilemma-form-add-option = Ajouter une quatrième option
dilemma-form-remove-option = Retirer la quatrième option
dilemma-form-author = Signature
dilemma-form-named = Mon nom
dilemma-form-named-hint = Sa carte indique que vous l’avez écrit.
dilemma-form-unnamed = Anonyme
dilemma-form-unnamed-hint = Aucun joueur ne sait qui l’a écrit, pas même la personne qui possède l’équipe.
dilemma-form-seen-by = Seule votre équipe le voit, ainsi que ses invités quand ils y jouent.
dilemma-form-seen-by-personal = Personne d’autre ne le voit : il sert à vos parties en solo.
dilemma-form-kept = Si vous partez maintenant, il reste dans vos brouillons.
dilemma-form-preview = Aperçu
dilemma-form-saving = Envoi…
dilemma-form-save = Enregistrer
dilemma-form-approve = Approuver
dilemma-form-add = Ajouter
dilemma-preview-title = Aperçu
dilemma-discard-question = Jeter ce brouillon ?
dilemma-discard-consequence = Il sera supprimé pour de bon.
dilemma-discard-confirm = Le jeter

## The form for writing a dilemma: its optional parts

dilemma-form-extras = En dire plus, si vous voulez
dilemma-form-extras-hint = Un titre, un rebondissement, et les suites de chaque option
dilemma-form-title = Titre
dilemma-form-twist = Rebondissement
dilemma-form-twist-example = Un fait nouveau, dévoilé quand tout le monde a choisi
dilemma-form-favours = Il favorise
dilemma-form-favours-none = Aucune en particulier
dilemma-form-case = Argument { $number }
dilemma-form-case-example = La meilleure raison de la choisir
dilemma-form-catch = Hic { $number }
dilemma-form-catch-example = Ce qu’elle coûte
dilemma-form-outcome = Dénouement { $number }
dilemma-form-outcome-example = Ce qui en résulte
dilemma-form-value = Valeur { $number }
dilemma-form-value-none = Aucune
dilemma-form-value-hint = Une valeur, c’est ce qu’une option fait passer en premier. Invisible en jeu, elle compte dans le bilan.

## The sheet for having an AI chatbot write dilemmas

dilemma-assistant-warning = La consigne contient le profil de votre équipe. L’assistant dans lequel vous la collez le recevra.
dilemma-assistant-warning-personal = La consigne contient votre contexte personnel. L’assistant dans lequel vous la collez le recevra.
dilemma-assistant-prompt = La consigne
dilemma-assistant-copy = Copier la consigne
dilemma-assistant-copied = Copiée
dilemma-assistant-cannot-copy = Ce navigateur ne peut pas copier pour vous. La consigne est sélectionnée, prête à être copiée.
dilemma-assistant-reply = Collez la réponse
dilemma-assistant-reply-hint = En entier, telle quelle
dilemma-assistant-add = Vérifier et ajouter

## The sheet for importing and exporting dilemmas

dilemma-files-about = Mettez un dilemme par ligne dans une feuille de calcul, sous les en-têtes <b>situation</b>, <b>option 1</b>, <b>option 2</b> et <b>option 3</b>. Enregistrez-la en CSV. Un pack convient aussi.
dilemma-files-import = Importer un fichier
dilemma-files-importing = Importation…
dilemma-files-csv = Exporter en CSV
dilemma-files-csv-hint = Avec tous les en-têtes, pour servir de base
dilemma-files-pack = Exporter en pack
dilemma-files-note = Un export ne contient ni brouillons ni signatures.

## What came of importing a file, or of pasting a chatbot’s reply

dilemma-import-added =
    { $count ->
        [one] { $count } dilemme ajouté.
       *[other] { $count } dilemmes ajoutés.
    }
dilemma-import-known =
    { $count ->
        [one] { $count } était déjà là.
       *[other] { $count } étaient déjà là.
    }
dilemma-import-faults = Laissés de côté
dilemma-import-place =
    { $unit ->
        [row] Ligne { $number }
        [line] Ligne { $number }
       *[scenario] Dilemme { $number }
    }
dilemma-import-more = Et { $count } de plus.
dilemma-import-advice = Corrigez-les et réessayez. Rien n’est ajouté deux fois.

## Insight: a team’s figures from Scenarios

insight-title = Bilan
insight-caveat = De quoi lancer la discussion, pas une évaluation.
insight-present = Présenter ou imprimer
insight-present-hint = Une page, pour un écran partagé ou du papier
insight-download = Télécharger en CSV
insight-no-summary = Il faut 5 manches et 20 pronostics pour un résumé.
insight-period = Période
insight-period-days = { $count } jours
insight-period-all = Tout
insight-mode = Mode
insight-mode-all = Tous
insight-mode-quick = Rapide
insight-mode-story = Histoire
insight-mode-campaign = Campagne
insight-rounds =
    { $count ->
        [one] { $count } manche avec au moins deux membres. Les invités ne comptent pas.
       *[other] { $count } manches avec au moins deux membres. Les invités ne comptent pas.
    }
insight-me = Moi sur cette page
insight-me-counted = Avec moi
insight-me-counted-hint = Tous les membres voient les mêmes chiffres, propriétaire ou non.
insight-me-hidden = Sans moi
insight-me-hidden-hint = Tous les chiffres sont calculés sans vous.

## Insight: the summary

insight-summary = En bref
insight-discuss = À débattre
insight-summary-beats-luck = Vous avez deviné les choix des autres dans { $share } des cas, nettement plus que les { $chance } du hasard.
insight-summary-like-luck = Vous avez deviné les choix des autres dans { $share } des cas, ce qui n’est pas nettement plus que les { $chance } du hasard.
insight-summary-alike = Deux à deux, vous avez fait le même choix dans { $first } des cas au début, et { $last } après le débat.
insight-summary-value =
    { $value ->
        [candour] La franchise vous attire le plus : vous l’avez choisie { $share } des fois où elle était proposée.
        [care] La bienveillance vous attire le plus : vous l’avez choisie { $share } des fois où elle était proposée.
        [speed] La rapidité vous attire le plus : vous l’avez choisie { $share } des fois où elle était proposée.
        [caution] La prudence vous attire le plus : vous l’avez choisie { $share } des fois où elle était proposée.
        [fairness] L’équité vous attire le plus : vous l’avez choisie { $share } des fois où elle était proposée.
       *[ambition] L’ambition vous attire le plus : vous l’avez choisie { $share } des fois où elle était proposée.
    }
insight-summary-no-value = Aucune valeur ne se détache dans vos choix.
insight-question-round = Vos avis sont restés très partagés sur « { $title } ». Quand avez-vous vraiment vécu quelque chose de semblable ?
insight-question-value =
    { $value ->
        [candour] Quand vous en a-t-il coûté de faire passer la franchise d’abord ?
        [care] Quand vous en a-t-il coûté de faire passer la bienveillance d’abord ?
        [speed] Quand vous en a-t-il coûté de faire passer la rapidité d’abord ?
        [caution] Quand vous en a-t-il coûté de faire passer la prudence d’abord ?
        [fairness] Quand vous en a-t-il coûté de faire passer l’équité d’abord ?
       *[ambition] Quand vous en a-t-il coûté de faire passer l’ambition d’abord ?
    }
insight-question-surprise = Qui a fait le choix le plus surprenant pour vous, et qu’aviez-vous imaginé ?

## Insight: the panels of figures

insight-count =
    { $unit ->
        [read]
            { $count ->
                [one] { $count } pronostic
               *[other] { $count } pronostics
            }
        [round]
            { $count ->
                [one] { $count } manche
               *[other] { $count } manches
            }
        [decision]
            { $count ->
                [one] { $count } décision
               *[other] { $count } décisions
            }
        [change]
            { $count ->
                [one] { $count } changement
               *[other] { $count } changements
            }
       *[offer]
            { $count ->
                [one] { $count } occasion
               *[other] { $count } occasions
            }
    }
insight-too-few = Pas encore assez de manches
insight-sync = Synchro
insight-sync-about = La part des cas où vous saviez ce que choisiraient les autres.
insight-sync-team = Votre équipe
insight-chance = Au hasard
insight-projection = Si chacun prêtait son propre choix aux autres
insight-alignment = Convergence
insight-alignment-about = La part des cas où deux d’entre vous ont fait le même choix. Un chiffre élevé n’est pas un but en soi : une équipe en désaccord, et qui le sait, a une convergence faible et une Synchro élevée.
insight-alignment-first = Au début
insight-alignment-final = À la fin
insight-changes = Changements d’avis
insight-changes-about = Changer d’avis n’est en soi ni faiblesse ni sagesse.
insight-changed = Avis changés
insight-changed-to-many = Dont vers une option plus populaire
insight-blind-spots = Angles morts
insight-blind-spots-about = Quand quelqu’un s’attend à un accord qui n’existe pas, plus souvent que le hasard ne l’explique. Le plus net vient en premier.
insight-blind-spot = { $reader } pensait être d’accord avec { $subject } { $expected } fois sur les { $count } où leurs choix différaient.
insight-no-blind-spot =
    { $count ->
        [one] Aucun ne ressort sur { $count } pronostic.
       *[other] Aucun ne ressort sur { $count } pronostics.
    }
insight-trends = Au fil du temps
insight-trends-about = Par blocs de { $count } manches, du plus ancien au plus récent.
insight-trend-first = Convergence au début
insight-trend-final = Convergence à la fin
insight-trend-unit =
    { $unit ->
        [read] En bas : nb de pronostics
        [round] En bas : nb de manches
       *[decision] En bas : nb de décisions
    }
insight-divisive = Matière à discussion
insight-divisive-about = Les manches où vos avis sont restés les plus partagés.
insight-divisive-none = Jusqu’ici, vous avez été d’accord à chaque manche.
insight-pairs = Qui devine qui
insight-pairs-about = La part des pronostics qui ont trouvé le premier choix.
insight-pairs-absent = Vous n’avez joué aucune de ces manches. Un écran plus large montre la grille de tout le monde.
insight-pairs-by-you = Vous devinez
insight-pairs-of-you = On vous devine
insight-pairs-caption = Chaque ligne devine chaque colonne. Un tiret signifie qu’il n’y a pas encore assez de manches.
insight-pairs-count = sur { $count }
insight-values = Valeurs
insight-values-about = La part des cas où chacune a été choisie en premier quand elle était proposée.
insight-value-name =
    { $value ->
        [candour] Franchise
        [care] Bienveillance
        [speed] Rapidité
        [caution] Prudence
        [fairness] Équité
       *[ambition] Ambition
    }
insight-calibration = Votre justesse
insight-calibration-about = La part de vos pronostics justes à chaque degré de confiance. Personne d’autre ne voit ceci.
insight-calibration-level =
    { $confidence ->
        [hunch] Possible, idéal sous 50 %
        [likely] Probable, idéal de 50 à 75 %
       *[sure] Certain, idéal au-delà de 75 %
    }

## Insight: one past round

insight-round = Une manche
insight-round-first =
    { $count ->
        [0] <b>Au début :</b> personne
       *[other] <b>Au début :</b> { $names }
    }
insight-round-final =
    { $count ->
        [0] <b>À la fin :</b> personne
       *[other] <b>À la fin :</b> { $names }
    }

## Insight on one page, for a shared screen or paper

insight-sheet-days =
    { $mode ->
        [quick] Les { $count } derniers jours (Parties rapides)
        [story] Les { $count } derniers jours (Histoires)
        [campaign] Les { $count } derniers jours (Campagnes)
       *[all] Les { $count } derniers jours
    }
insight-sheet-all-time =
    { $mode ->
        [quick] Depuis le début (Parties rapides)
        [story] Depuis le début (Histoires)
        [campaign] Depuis le début (Campagnes)
       *[all] Depuis le début
    }
insight-sheet-covers =
    { $count ->
        [one] { $period }, jusqu’au { $today } : { $count } manche.
       *[other] { $period }, jusqu’au { $today } : { $count } manches.
    }
insight-sheet-print = Imprimer
insight-sheet-close = Fermer
insight-sheet-figures = Chiffres
insight-sheet-right = Pronostics justes
insight-sheet-changed = Changements d’avis
insight-sheet-no-blind-spot = Aucun ne se distingue du hasard.

## Why a language model, which can draft dilemmas, has written nothing

model-trouble =
    { $kind ->
        [Unreachable] Le modèle est injoignable.
        [Silent] Le modèle n’a pas répondu à temps.
        [KeyRefused] Le serveur du modèle a refusé la clé de Parlor.
        [Busy] Le serveur du modèle est surchargé.
       *[Failed] Le serveur du modèle a renvoyé une erreur.
        [CutOff] La réponse du modèle a été coupée.
        [Malformed] La réponse du modèle était vide, ou n’avait pas la forme demandée.
        [Rejected] Le texte du modèle n’a pas passé les vérifications.
        [HourlyLimit] Ce profil a utilisé ses 60 requêtes de l’heure.
        [OverBudget] Ce Parlor a utilisé toutes ses requêtes au modèle pour la journée.
        [NoOutline] Tous les canevas portent sur un sujet que ce profil évite.
        [NoRoom] Il n’y a plus de place pour un autre brouillon.
        [Crowded] Trop de monde attend déjà le modèle.
        [ContextChanged] Le profil ou le modèle a changé pendant la rédaction.
        [NotStored] Le texte du modèle n’a pas pu être enregistré.
    }

## Refusals: why the server has not done something


## Refusals in any game or table

refusal-unknown-rules = Ces règles ne sont pas au catalogue.
refusal-bad-settings = Ces règles maison ne conviennent pas.
refusal-unknown-game = Ce jeu n’existe pas.
refusal-cannot-take-back-no-move = Vous n’avez aucun coup à reprendre.
refusal-bad-action = Ce coup n’existe pas ici.
refusal-match-over = Cette partie est terminée.
refusal-not-playing = Vous ne jouez pas dans cette partie.
refusal-not-your-turn = Ce n’est pas votre tour.
refusal-card-not-held = Cette carte n’est pas dans votre main.
refusal-no-teams = Ce jeu ne se joue pas en équipes.
refusal-match-under-way = Une partie est en cours. Vous pourrez prendre place à la fin.
refusal-no-take-backs = Dans ce jeu, on ne reprend pas ses coups.
refusal-cannot-take-back-draw = Trop tard pour reprendre ce coup : quelqu’un a vu une carte de la pioche.
refusal-cannot-take-back-round = Trop tard pour reprendre ce coup : la manche est terminée.
refusal-one-team = Tout le monde est dans la même équipe. Il en faut au moins deux.
refusal-table-full = Toutes les places de cette table sont prises.
refusal-cannot-take-back-final = Trop tard pour reprendre ce coup.
refusal-cannot-take-back-departure = Trop tard pour reprendre ce coup : quelqu’un a quitté la partie.
refusal-too-few-players =
    { $fewest ->
        [one] Il faut au moins { $fewest } joueur pour ce jeu.
       *[other] Il faut au moins { $fewest } joueurs pour ce jeu.
    }
refusal-too-many-players = Ce jeu se joue à { $most } au maximum.
refusal-not-offered-action = Vous ne pouvez pas faire cela pour l’instant.

## Refusals in Conversation

refusal-not-now = Ce n’est pas possible pour l’instant.
refusal-bad-gap = Seule une carte Clarifier se glisse entre deux cartes, et elle doit s’enchaîner avec les deux.
refusal-pick-first = Choisissez d’abord une carte dans votre paquet.
refusal-not-in-deck = Cette carte n’est pas dans votre paquet.
refusal-not-offered = Cette carte n’est pas proposée.
refusal-not-ordinary = Remplacez l’une de vos dix cartes ordinaires. La Fatigue ne s’échange pas.
refusal-same-card = Choisissez une autre carte à remplacer.
refusal-no-such-deck = Vous ne disposez pas de ce paquet.
refusal-already-chosen = Vous avez déjà choisi.
refusal-no-road = Aucune route ouverte n’y mène depuis ici.
refusal-no-way-home = Il ne vous resterait pas assez de jours pour rentrer.
refusal-not-here = Il n’y a personne de ce nom ici.
refusal-already-talked = Vous lui avez déjà parlé pendant cette tournée. Revenez à la prochaine.
refusal-estranged = Cette personne ne vous parlera plus.
refusal-no-inn = Il n’y a pas d’auberge ici.
refusal-not-tired = Vous n’avez pas de Fatigue à dissiper.
refusal-already-rested = Vous avez déjà dormi dans cette auberge pendant cette tournée.
refusal-not-home = Une tournée se termine chez vous.

## Refusals in Level 10

refusal-draw-first = Piochez d’abord une carte.
refusal-already-drawn = Vous avez pioché. Jetez une carte pour finir votre tour.
refusal-empty-pile = La défausse est vide.
refusal-skip-on-top = On ne peut pas prendre un Passe. Tirez dans la pioche.
refusal-already-laid-down = Vous avez déjà posé dans cette manche.
refusal-not-laid-down = Posez votre niveau avant de compléter.
refusal-must-discard = Gardez une carte : à cette table, on finit en défaussant.
refusal-no-such-group = Cette combinaison n’est pas sur la table.
refusal-no-cards = Choisissez d’abord les cartes.
refusal-skip-in-group = Un Passe ne peut pas entrer dans une combinaison.
refusal-all-wild = Il faut au moins une carte numérotée dans une combinaison.
refusal-undeclared = Dites ce que ces jokers remplacent : un numéro, une couleur ou une suite.
refusal-not-a-set = Ces cartes doivent toutes porter le même numéro.
refusal-not-one-color = Ces cartes doivent toutes être de la même couleur.
refusal-not-even = Ces cartes doivent toutes porter un numéro pair.
refusal-not-odd = Ces cartes doivent toutes porter un numéro impair.
refusal-not-a-run-repeat = Dans une suite, chaque numéro n’apparaît qu’une fois.
refusal-not-a-run-gap = Une suite ne peut pas avoir de trou.
refusal-bad-range = Une suite reste entre 1 et 12, et englobe toutes ses cartes numérotées.
refusal-does-not-fit-color = Cette combinaison n’accepte que sa couleur et les jokers.
refusal-does-not-fit-even = Cette combinaison n’accepte que les numéros pairs et les jokers.
refusal-does-not-fit-odd = Cette combinaison n’accepte que les numéros impairs et les jokers.
refusal-does-not-fit-color-run = Cette suite ne continue qu’avec le numéro voisin, dans sa couleur.
refusal-does-not-fit-complete = Cette suite est complète.
refusal-swaps-off = À cette table, un joker reste là où il a été posé.
refusal-no-wild-to-swap = Aucun joker de cette combinaison ne remplace cette carte.
refusal-target-needed = Choisissez qui passe son tour.
refusal-bad-target = Vous ne pouvez pas lui faire passer son tour maintenant.
refusal-group-too-small-set = Il faut au moins { $size } cartes du même numéro pour cette combinaison.
refusal-group-too-small-parity = Il faut au moins { $size } cartes pour cette combinaison.
refusal-group-too-small-run = Il faut au moins { $size } cartes pour une suite de { $size }.
refusal-group-too-small-color = Il faut au moins { $size } cartes de la même couleur pour cette combinaison.
refusal-wrong-groups = Les combinaisons du niveau { $level } se posent toutes en même temps.
refusal-does-not-fit-one-end = Cette suite continue avec un { $next }.
refusal-does-not-fit-set = Cette série n’accepte que les { $number } et les jokers.
refusal-does-not-fit-run = Cette suite continue avec un { $below } ou un { $above }.

## Refusals in any game or table

refusal-round-over = Cette manche est terminée.
refusal-round-not-over = La manche n’est pas encore terminée.
refusal-already-ready = Vous avez déjà donné votre feu vert.

## Refusals in Scenarios

refusal-too-many-topics = Vous pouvez choisir jusqu’à 5 sujets souhaités, et 5 à éviter.
refusal-topics-overlap = Un sujet ne peut pas être à la fois souhaité et évité.
refusal-text-overloaded-description = Un caractère de la description porte trop d’accents.
refusal-context-too-long-description = La description fait { $length } caractères, et la limite est de { $most }.
refusal-text-overloaded-word = Un caractère de l’un de vos mots porte trop d’accents.
refusal-context-too-long-word = L’un de vos mots fait { $length } caractères, et la limite est de { $most }.
refusal-unknown-title = Ce titre n’est pas proposé. Choisissez-en un autre.
refusal-too-little-content-titles = Tous les titres touchent à un sujet que vous évitez.
refusal-too-little-content-scenarios =
    { $left ->
        [0] Sans les sujets que vous évitez ni les scénarios écartés, il n’en reste aucun.
       *[other] Sans les sujets que vous évitez ni les scénarios écartés, il n’en reste que { $left }. Choisissez une partie plus courte.
    }
refusal-wrong-phase = Ce n’est pas le moment.
refusal-in-recess = La séance n’a pas commencé.
refusal-not-in-round = Vous regardez cette manche, et pourrez jouer à la suivante.
refusal-no-such-option = Cette option n’existe pas.
refusal-no-first-choice = Faites d’abord un premier choix.
refusal-same-option = Votre second choix doit être différent du premier.
refusal-no-runner-up = Vous n’avez pas fait de second choix.
refusal-reason-too-long = Une raison peut faire jusqu’à 140 caractères.
refusal-not-assigned = Vous n’avez pas de pronostic à faire pour cette personne dans cette manche.
refusal-already-answered = Vous avez déjà répondu.
refusal-no-skip = Vous pouvez passer une fois par Partie rapide, s’il reste un scénario en réserve.
refusal-not-retold-original = C’est déjà l’original.
refusal-not-away = Vous ne figurez pas parmi les absents.
refusal-not-host = Cette action est réservée à l’hôte.
refusal-paused = Le jeu est en pause.
refusal-not-paused = Le jeu n’est pas en pause.
refusal-no-timer = Cette phase n’a pas de chrono.
refusal-too-few-players-to-go-on = Il faut deux joueurs pour continuer.
refusal-not-a-campaign = Seule une Campagne a des séances.

## Refusals in Uno

refusal-no-match = Cette carte n’a ni la bonne couleur, ni le bon chiffre, ni le bon symbole.
refusal-holding-color = Vous ne pouvez pas jouer ce Joker tant que vous avez une carte de la couleur en jeu.
refusal-cannot-stack = Cette carte ne se cumule pas avec cette pénalité.
refusal-only-drawn-card = Après avoir pioché, vous ne pouvez jouer que la carte piochée.
refusal-color-needed = Choisissez une couleur avec votre Joker.
refusal-bad-color-other-side = Cette couleur n’existe pas de ce côté des cartes.
refusal-bad-color-not-a-wild = Seul un Joker permet de choisir une couleur.
refusal-target-needed-swap = Choisissez avec qui échanger votre main.
refusal-bad-target-swap = Vous ne pouvez pas échanger avec cette personne.
refusal-jump-in-off = Il n’y a pas d’interception à cette table.
refusal-jump-too-late = Trop tard pour intercepter.
refusal-not-identical = Pour intercepter, il faut exactement la carte qui vient d’être jouée.
refusal-choose-color = Choisissez d’abord une couleur.
refusal-nothing-to-choose = La couleur est déjà choisie.
refusal-penalty-pending = Répondez d’abord à la pénalité.
refusal-no-penalty = Il n’y a pas de pénalité à prendre.
refusal-cannot-challenge = Vous n’avez aucun défi à lancer.
refusal-already-drawn-play-or-pass = Vous avez pioché. Jouez cette carte ou passez.
refusal-empty-pile-deck = Il n’y a plus de cartes à piocher.
refusal-draw-first-or-play = Jouez une carte, ou piochez.
refusal-must-play = Vous avez une carte jouable : il faut jouer.
refusal-too-many-cards = Dites UNO quand il vous reste une ou deux cartes.
refusal-already-called = Vous avez déjà dit UNO.
refusal-catch-locked = Contre raté. Attendez trois secondes pour réessayer.
refusal-cannot-take-back-flip = Trop tard pour reprendre ce coup : les cartes ont été retournées.
refusal-cannot-take-back-swap = Trop tard pour reprendre ce coup : des mains ont été échangées.
refusal-cannot-take-back-challenge = Trop tard pour reprendre ce coup : un défi a dévoilé une main.

## Refusals in any game or table

refusal-not-invited = Ce Parlor est sur invitation. Demandez un lien de bienvenue à la personne qui le gère, ou rejoignez d’abord la table d’un proche.
refusal-not-operator = Cette page est réservée à la personne qui gère ce Parlor. Sur son ordinateur, relancez Parlor ou exécutez `parlor operator-link`.
refusal-not-owner = Il faut être propriétaire de l’équipe pour faire cela.
refusal-unknown-invitation = Cette invitation ne fonctionne pas. Demandez un nouveau lien.
refusal-name-empty = Saisissez un nom, pour que les autres sachent qui vous êtes.
refusal-name-too-long = Un nom peut faire jusqu’à 24 caractères.
refusal-name-too-long-team = Un nom d’équipe peut faire jusqu’à 40 caractères.
refusal-name-too-long-title = Ce nom peut faire jusqu’à 40 caractères.
refusal-name-empty-title = Saisissez un nom.
refusal-name-unprintable = Un nom ne peut contenir ni saut de ligne ni caractère de contrôle.
refusal-no-profile = Choisissez d’abord un nom.
refusal-bad-origin = Les requêtes d’autres sites sont refusées. Si cette page est bien celle de Parlor, son proxy masque son adresse : prévenez la personne qui le gère.
refusal-not-found = Il n’y a rien à cette adresse.
refusal-text-overloaded = L’un de ces caractères porte trop d’accents.
refusal-too-large-request = Une requête peut faire jusqu’à 64 Kio.
refusal-too-large-message = Un message peut faire jusqu’à 16 Kio.
refusal-head-too-large = L’adresse et les en-têtes d’une requête peuvent faire jusqu’à 16 Kio.
refusal-too-slow = Le corps d’une requête doit arriver en 10 secondes au plus.
refusal-unavailable = Le serveur n’a pas pu enregistrer ou charger cela. Veuillez réessayer.
refusal-unavailable-moved = Cette table change de serveur. Réessayez dans un instant.
refusal-database-away = Le serveur n’arrive pas à joindre sa base de données. Patientez : tous les coups que vous avez vus sont enregistrés.
refusal-disk-full = Le disque du serveur est plein : cela n’a pas pu être enregistré. Le jeu pourra reprendre dès qu’il y aura de la place.
refusal-table-stopped = Une panne de Parlor a arrêté cette table. Tous les coups que vous avez vus sont enregistrés.
refusal-unknown-table = Aucune table n’a ce code. Elle a peut-être fermé, ou changé de code.
refusal-unknown-table-tv = Aucune table n’a ce lien de télé. Vérifiez-le, ou demandez-en un nouveau.
refusal-not-let-in = Quelqu’un qui joue à cette table doit vous faire entrer.
refusal-table-locked = L’hôte a verrouillé cette table.
refusal-not-seated = Vous n’avez pas de place à cette table.
refusal-too-many-tabs = Vous avez ouvert cette table 8 fois, c’est la limite. Fermez l’une des pages.
refusal-too-many-spectators = 50 personnes regardent, c’est la limite.
refusal-not-starter = Seule la personne qui a lancé cette Campagne peut faire cela.
refusal-not-starter-left-team = Cette Campagne appartient à son équipe, dont vous ne faites plus partie.
refusal-no-bots = Ce jeu se joue sans robots.
refusal-not-started = La partie n’a pas encore commencé.
refusal-already-started = Ce n’est plus possible une fois la partie commencée.
refusal-no-such-seat = Cette personne n’est pas à la table.
refusal-player-present-remove = Pendant une partie, vous ne pouvez retirer qu’une personne hors ligne.
refusal-seat-needed = L’équipe de ce robot a besoin de lui jusqu’à la fin de la partie.
refusal-not-personal = Vous ne pouvez recommencer que votre propre histoire.
refusal-bad-settings-other-kind = Cette façon de jouer demande sa propre table.
refusal-stale = Vous avez déjà joué.
refusal-moved-on = Le jeu avait déjà avancé : votre geste n’a pas compté.
refusal-table-closed = Cette table a été supprimée par la personne qui la possédait.
refusal-table-closed-by-operator = La personne qui gère ce serveur a fermé la table.
refusal-table-closed-deleted = Cette Campagne a été supprimée.
refusal-table-closed-deserted = Tout le monde a quitté cette table.
refusal-removed = On vous a retiré l’accès à cette table.
refusal-removed-earlier = On vous a retiré l’accès à cette table. Il n’y a que son hôte qui puisse vous réadmettre.
refusal-removed-from-team = On vous a retiré l’accès à l’équipe qui joue cette partie.
refusal-too-many-moves = Vous avez joué des milliers de coups dans cette partie, c’est la limite. Seuls restent ceux qui la font avancer.
refusal-left = Vous avez quitté cette table.
refusal-signed-out = Cet appareil a été déconnecté.
refusal-code-replaced = Cette table a un nouveau code. Demandez-le à l’hôte.

## Refusals in Scenarios

refusal-newer-version = Une version plus récente a été enregistrée entre-temps : la vôtre ne l’a donc pas été.
refusal-model-changed = Le modèle a changé d’adresse entre-temps. Rechargez la page pour la voir, puis enregistrez.
refusal-context-locked = Ce contenu reste verrouillé tant que son profil n’a pas un cadre et une description de 80 caractères.
refusal-bad-scenario-same-text = Le même texte figure dans { $field } et dans une option précédente.
refusal-bad-scenario-same-value = La valeur choisie pour { $field } est celle d’une option précédente.
refusal-bad-scenario-favours = Le rebondissement favorise une option qui n’existe pas.
refusal-bad-scenario-options = Il faut 3 ou 4 options, et il y en a { $count }.
refusal-bad-scenario-empty = Il faut écrire quelque chose pour { $field }.
refusal-text-overloaded-scenario = Un caractère porte trop d’accents dans { $field }.
refusal-bad-scenario-too-long = Il y a { $length } caractères dans { $field }, et la limite est de { $most }.
refusal-bad-file-encoding = Ce fichier n’est pas du texte UTF-8. Dans un tableur, réenregistrez-le en « CSV UTF-8 ».
refusal-bad-file-workbook = Ce fichier est au format d’un tableur. Enregistrez-le en « CSV UTF-8 », et importez celui-là.
refusal-bad-file-length = Ce fichier contient bien plus que les 500 scénarios qu’on peut conserver.
refusal-bad-scenario-avoided = Il porte sur un sujet que votre profil évite.
refusal-bad-file-pack = Le pack contient une erreur : { $cause }.
refusal-too-many-scenarios = Il y a 500 scénarios enregistrés ici, brouillons compris, c’est la limite. Retirez-en un d’abord.
refusal-unknown-scenario = Ce scénario n’est plus là.
refusal-newer-version-scenario = Ce scénario a été ajouté entre-temps, et n’est plus un brouillon.
refusal-not-author = Ce scénario est celui d’une autre personne, qui seule peut le modifier.
refusal-bad-file-reply = Aucun dilemme n’a été trouvé. Collez toute la réponse de l’assistant, avec son JSON.
refusal-bad-scenario-broken = Il est tronqué, ou son JSON est incorrect. Demandez à l’assistant de le renvoyer.
refusal-bad-scenario-form = Il n’a pas la forme demandée : { $cause }.
refusal-bad-file-headings = Aucune ligne ne porte les en-têtes « situation », « option 1 », « option 2 » et « option 3 ». Mettez-les au-dessus du premier dilemme.
refusal-bad-scenario-cells = Il a du texte sans en-tête. Un texte qui contient une virgule doit être entre guillemets droits.
refusal-bad-file-twice = Deux colonnes ont l’en-tête « { $heading } ». Gardez-en une.
refusal-bad-scenario-value = Une valeur doit être candour, care, speed, caution, fairness ou ambition.
refusal-team-required = Vous êtes dans plusieurs équipes. Indiquez pour laquelle compte cette partie.
refusal-bad-settings-context = « Pour l’équipe » se joue ensemble, et « Pour moi » en solo.
refusal-not-retold = Ce titre n’a pas encore été réécrit.
refusal-unknown-match-scenarios = Cette partie de Scénarios ne figure pas parmi celles que vous avez terminées.
refusal-too-large-file = Un fichier peut faire jusqu’à 6 Mo.
refusal-no-model = Aucun modèle n’est activé pour ce profil.
refusal-bad-model-url = L’adresse du modèle doit commencer par http:// ou https://.
refusal-bad-model-login = Les joueurs voient l’adresse du modèle : elle ne peut contenir ni identifiants ni paramètres. Indiquez la clé à part.
refusal-bad-model-name = Il faut le nom du modèle, de 200 caractères au plus.
refusal-bad-model-key = Ce n’est pas une clé. Copiez-la de nouveau, sans rien autour.
refusal-bad-model-flags = Ce modèle a été défini par --model-url au lancement de Parlor. C’est là qu’il faut le changer.
refusal-no-model-server = Aucun modèle n’est connecté.

## Refusals in any game or table

refusal-unknown-match = Cette partie ne figure pas parmi celles que vous avez terminées.
refusal-no-replay = On ne peut revoir que les parties de cartes.
refusal-bad-push-endpoint = Les notifications ne passent que par les services des navigateurs, ou par les serveurs autorisés par la personne qui gère Parlor.
refusal-bad-push-keys = Les clés de cet abonnement sont illisibles.
refusal-no-such-member = Cette personne n’est pas dans l’équipe.
refusal-owner-stays = Cédez l’équipe avant de la quitter, ou supprimez-la.
refusal-team-full = Cette équipe a 200 membres, c’est la limite.
refusal-too-many-teams = Vous êtes dans 20 équipes, c’est la limite.
refusal-unknown-person-companion = Vous n’avez pas ajouté cette personne, ou elle a maintenant son propre téléphone.
refusal-unknown-device = Cet appareil ne fait pas partie des vôtres.
refusal-unknown-transfer = Ce lien ne fonctionne plus. Créez-en un autre sur votre autre appareil, ou demandez à qui vous l’a envoyé.
refusal-transfer-used = Ce lien a déjà servi, et ne sert qu’une fois. Créez-en un autre sur votre autre appareil.
refusal-transfer-expired = Ce lien a expiré. Créez-en un autre sur votre autre appareil.
refusal-rate-limited-shared = C’est trop à la fois. Attendez une minute. Tout le monde partage cette limite tant que la personne qui gère ce Parlor n’a pas déclaré son proxy.
refusal-wrong-key-form = Cette clé est incomplète. Une clé a 20 lettres et chiffres, en cinq groupes de quatre.
refusal-wrong-key = Personne ici n’a cette clé. Vérifiez-la, ou utilisez la plus récente si vous en avez créé une autre.
refusal-unknown-invitation-welcome = Ce lien de bienvenue a expiré ou a été retiré. Demandez-en un autre à la personne qui gère ce Parlor.
refusal-not-operator-link = Ce lien a déjà servi, ou date de plus d’une heure. Pour en avoir un autre, relancez Parlor ou exécutez `parlor operator-link`.
refusal-not-found-sharing = Le partage est prévu pour un serveur unique, sans adresse publique.
refusal-unknown-person = Personne ici n’a ce profil.
refusal-push-off = La personne qui gère ce Parlor n’a pas activé les notifications.
refusal-too-many-rule-sets = Vous avez enregistré 50 ensembles de règles, c’est la limite. Supprimez-en un d’abord.
refusal-not-seated-regular = Seuls les habitués de cette table peuvent voir cela.
refusal-not-found-night = Aucune soirée jeux n’est prévue à cette table.
refusal-server-full-tables = Ce serveur est plein : son nombre de tables est limité à { $limit }. Réessayez dans quelques minutes.
refusal-server-full-connections = Ce serveur est plein : son nombre de connexions est limité à { $limit }. Réessayez dans quelques minutes.
refusal-rate-limited-matches = Vous avez lancé trop de parties. La limite est de 60 par heure.
refusal-rate-limited-messages = C’était trop rapide. La limite est de 20 messages par seconde.
refusal-rate-limited-codes = Trop de codes inconnus. La limite est de 30 par minute.
refusal-rate-limited-keys = Trop de clés incorrectes. La limite est de 10 par minute.
refusal-rate-limited-creations = Trop de nouveaux noms et de nouvelles tables. La limite est de 900 par minute.
refusal-table-full-chosen = Vous avez attribué toutes les places. Libérez-en une d’abord.
refusal-not-a-bot = Une personne occupe cette place.
refusal-bad-team-count = Ce jeu ne permet pas ce nombre d’équipes.
refusal-no-such-team = Cette équipe n’existe pas à cette table.
refusal-already-seated = Vous avez déjà une place à cette table.
refusal-player-present-claim = Quelqu’un occupe cette place.
refusal-nobody-to-ask = Il n’y a personne d’autre à cette table pour confirmer que c’est vous.
refusal-claim-refused = Quelqu’un à la table a refusé.
refusal-rate-limited-claims = 8 personnes ont demandé une place ces 5 dernières minutes, c’est la limite.
refusal-no-such-claim = Cette demande a expiré.
refusal-too-many-companions = Vous avez ajouté 20 personnes sur votre téléphone, c’est la limite. Effacez-en une d’abord.
refusal-player-present-share = Cette personne est ici sur un autre téléphone.
refusal-not-on-your-phone = Cette personne ne joue pas sur votre téléphone.
refusal-already-started-share = Cette personne joue dans cette partie : il faut en attendre la fin.
refusal-code-replaced-tv = Le lien de cette télé a été désactivé. Demandez-en un nouveau à l’hôte.
refusal-table-full-regulars = Cette table a 40 habitués, c’est la limite. La personne qui la possède peut faire de la place.
refusal-turned-away = Quelqu’un à la table a refusé. Voyez avec la personne qui vous a envoyé l’invitation.
refusal-rate-limited-newcomers = 40 personnes demandent à entrer, c’est la limite. Réessayez dans quelques minutes.
refusal-no-own-phone = Pour être propriétaire d’une table, il faut son propre téléphone.
refusal-too-many-tables = Vous faites partie des habitués de 200 tables, c’est la limite. Quittez-en ou supprimez-en une d’abord.
refusal-too-many-campaigns = Vous participez à 30 Campagnes, c’est la limite. Quittez-en ou supprimez-en une d’abord.
refusal-removed-for-evening = L’hôte vous exclut pour cette soirée. Votre place et vos résultats sont conservés.
refusal-owner-stays-table = Vous ne pouvez exclure ni vous-même ni la personne qui possède la table.
refusal-not-owner-table = Il faut être propriétaire de la table pour faire cela.
refusal-not-a-campaign-not-under-way = Seule une Campagne en cours a des séances.
refusal-sitting-open = Une séance est déjà ouverte, et son hôte est là.
refusal-no-hints = Ce jeu n’a pas de conseils.
refusal-hints-off = L’hôte n’a pas autorisé les conseils.
refusal-already-hinted = Vous avez déjà eu un conseil pour ce coup.
refusal-unavailable-hint = Pas de conseil pour l’instant.
refusal-nobody-holds = Dites d’abord qui a ce téléphone en main.
refusal-not-awaited = On n’attend pas cette personne.
refusal-nudge-too-soon = Cette personne vient d’être relancée. La limite est d’une fois toutes les 30 secondes.
refusal-no-stand-ins = Ce jeu n’a pas de remplaçants, et gère son propre chrono.
refusal-bad-timer = Le chrono d’un tour peut aller de 1 à 600 secondes.
refusal-player-present-stand-in = Un remplaçant ne joue que pour une personne hors ligne.
refusal-too-few-players-people = Faites jouer au moins une personne.
refusal-take-backs-off = L’hôte ne permet pas de reprendre un coup.
refusal-take-back-pending = Le jeu attend que la table réponde à une demande pour reprendre un coup.
refusal-take-back-refused-earlier = Vous avez déjà fait la demande pour ce coup.
refusal-rate-limited-take-backs = Vous avez demandé à reprendre 3 coups en 10 minutes, c’est la limite.
refusal-no-such-take-back = Personne n’attend votre réponse.
refusal-take-back-refused = Quelqu’un a dit non.
refusal-take-back-refused-withdrawn = La demande a été retirée.
refusal-take-back-refused-silence = Tout le monde n’a pas répondu à temps.
refusal-too-many-campaigns-set-aside = Cette table a mis 10 Campagnes de côté, c’est la limite. Supprimez-en une d’abord.
refusal-unknown-match-unfinished = Cette partie est déjà terminée.
refusal-bad-night-time = Indiquez une date et une heure, comme 2027-01-08T19:30.
refusal-bad-night-zone = Indiquez un fuseau horaire par son nom, comme Europe/Paris.
refusal-bad-night-range = Choisissez une date dans les douze prochains mois.
refusal-no-results-tonight = Aucune partie n’a été terminée ce soir.
refusal-no-results-season = Aucune partie n’a été terminée cette saison.
refusal-season-closed = Cette saison est déjà close.
refusal-not-found-season = Cette table n’a pas eu cette saison.
refusal-chat-closed = Le tchat est fermé pour l’instant.
refusal-chat-closed-but-reactions = Seules les réactions sont permises pour l’instant.
refusal-rate-limited-reactions = La limite est de deux réactions par seconde.
refusal-chat-empty = Écrivez d’abord un message.
refusal-chat-too-long = Un message peut faire jusqu’à 280 caractères.
refusal-chat-too-long-bytes = Un message peut faire jusqu’à 4 Kio. Mettez moins d’émojis.
refusal-not-in-voice = Rejoignez d’abord l’appel vocal.
refusal-no-such-peer = Personne n’a cet identifiant dans l’appel vocal de cette table.
refusal-voice-elsewhere = Vous avez rejoint l’appel ailleurs.
refusal-unknown-team = Vous ne faites pas partie de cette équipe.

## A part of a dilemma, as the $field of a refusal

refusal-field =
    { $part ->
        [title] le titre
        [situation] la situation
        [twist] le rebondissement
        [case] l’argument de l’option { $number }
        [catch] le hic de l’option { $number }
        [outcome] le dénouement de l’option { $number }
       *[option] l’option { $number }
    }
