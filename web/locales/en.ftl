### Parlor's words, in Fluent: https://projectfluent.org. To correct a language or add one, see docs/languages.md.
### `$you` is `yes` when the person that `$name` names is the reader. `<b>…</b>` marks words that stand out.


## The language itself

# What its speakers call it, in the list of languages.
language-name = English
# The locale for its numbers, lists and plurals.
language-formats = en-GB
# ltr or rtl.
language-direction = ltr
# The label of the switch.
language-label = Language
language-of = Language for { $name }

## Link previews, and pages that are read without the app

page-title = Game night on Parlor
page-description = There is a seat for you. No app, no account.
page-no-script = Parlor needs JavaScript. Turn it on in your browser’s settings.
page-not-loaded = Parlor’s files could not be loaded. Try again. If it is behind a proxy, tell whoever runs it that it needs a host name of its own, not a path under one.
page-too-old = This browser is too old for Parlor. Update it, or open this link on another device. Parlor needs iOS or Safari 15.4, Chrome 105 or Firefox 113, or anything newer.
page-missing-tab = Nothing here
page-missing-title = There is nothing at this address
page-missing-advice = Check it for a slip. If you have a table’s code, go to the home page and tap “Join with code”.
page-missing-home = Go to the home page
offline-tab = No signal
offline-title = Parlor cannot be reached
offline-text = Your game is saved. This page goes back to it by itself once there is a connection.

## Notifications. These can have blanks, but no choices.

note-your-turn = Your turn in { $game }
note-their-turn = { $name }’s turn in { $game }
note-nudged = { $name } nudged you.
note-one-waits = { $name } is waiting for you.
note-others-wait = The others are waiting for you.
# $time is a day and an hour.
note-night-at = Game night is on { $time }.

## Dates

# $start is a day and an hour.
date-weekly = { $start }, and every week
date-deleted = Deleted on { $date } if nobody comes back

## The connection

net-unreachable = Parlor cannot be reached. Check your connection and try again.
net-old-page = This page is out of date. Reload it.
net-offline = The connection is lost. Try again in a moment.
net-not-seated = You no longer have a seat at this table.
# These two are in the top bar, on up to two short lines.
net-held-up = Please wait. Your game is saved.
net-reconnecting = Connection lost. Reconnecting…
net-replay = This is a replay, so nothing can be played.
net-still-sending = Your last move is still on its way. Tap again once it has landed.
net-no-cookies = Parlor needs one cookie to keep your seat, and this browser blocks it. Allow cookies for this site in its settings, and try again.
# In place of the name of someone who has deleted their profile. Several are numbered.
former-player =
    { $number ->
        [1] Former player
       *[other] Former player { $number }
    }

## Cards

# The colour of a card, as it is written inside a sentence.
colour-name =
    { $colour ->
        [red] red
        [yellow] yellow
        [green] green
        [blue] blue
        [pink] pink
        [teal] teal
        [orange] orange
       *[purple] purple
    }

## Buttons and labels on many screens

ui-cancel = Cancel
# A verb, for screen readers: the cross on a sheet.
ui-close = Close
# For screen readers: the cross on an error message.
ui-dismiss = Dismiss
# For screen readers: the arrow that goes to the page before.
ui-back = Back
ui-not-loaded = That did not load
ui-try-again = Try again
ui-your-name = Your name
# The title of a game’s rules, and the link to them.
ui-how-to-play = How to play { $game }
# Seconds left on a timer. Very short.
ui-seconds-left = { $seconds } s
# These two are beside a field, and count the characters typed in it. Very short.
ui-characters-used = { $count } of { $limit }
ui-characters-over = { $count } too many

## A banner on a page that was opened from a table

ui-away-your-turn = It is your turn
ui-away-in-call = You are still in the call
ui-away-at-table = You are still at the table
# A button that goes back to the table. Short.
ui-away-return = Return

## The card that shows a link, with its QR code

ui-qr-of-invitation = QR code of the invitation
# For screen readers. $link is the name of a link, such as “Welcome link” or “your own link”. A colon may stand for “of”.
ui-qr-of = QR code of { $link }
ui-link-invitation = Invitation
ui-link-cannot-copy = This browser cannot copy for you. The link is selected, ready to copy.
# Leave --public-url as it is.
ui-link-local = Phones cannot open this link. Open Parlor by this computer’s address on your network, or start it with --public-url.
# These four are on buttons, two to a row. Short.
ui-link-share = Share
ui-link-copy = Copy link
ui-link-copied = Copied
# A verb: send the link by SMS.
ui-link-text = Text
# The same words as operator-share.
ui-link-far-away = Invite someone far away

## Teams in a card game, which are named after shapes

ui-team-name =
    { $team ->
        [circle] Circles
        [triangle] Triangles
        [diamond] Diamonds
        [square] Squares
       *[star] Stars
    }
# For screen readers, just before a player’s name.
ui-team-member =
    { $team ->
        [circle] On the Circles:
        [triangle] On the Triangles:
        [diamond] On the Diamonds:
        [square] On the Squares:
       *[star] On the Stars:
    }
ui-team-wins =
    { $team ->
        [circle] The Circles win!
        [triangle] The Triangles win!
        [diamond] The Diamonds win!
        [square] The Squares win!
       *[star] The Stars win!
    }

## The scores, between rounds and at the end of a match

ui-see-winner = See who won
ui-see-scores = See the scores
ui-standings = Standings
# These four go under a tick, and say whether a player is ready for the next round. About seven letters fit.
ui-readiness-ready = Ready
# The reader is the one who is not ready.
ui-readiness-you = You
ui-readiness-not-yet = Not yet
# Not connected.
ui-readiness-away = Away
ui-ready-count = { $count } of { $players } are ready
# A button: the reader says that they are ready.
ui-ready-for-round = Ready for round { $round }
# The same, before an extra round that settles a tie.
ui-ready-for-play-off = Ready for the play-off
ui-ready-waiting = Waiting for { $names }
# $names lists the $count winners. If the reader is one of them, it starts with ui-winners-you.
ui-winners =
    { $you ->
        [yes]
            { $count ->
                [one] You win!
               *[other] { $names } win!
            }
       *[no]
            { $count ->
                [one] { $names } wins!
               *[other] { $names } win!
            }
    }
# The first in a list of winners: “You and Ana”.
ui-winners-you = You
# The members of the winning team, as a sentence of its own.
ui-winners-of-team = { $names }.

## The sheet that lets players check that the cards were dealt fairly

# A seed is the number that a random generator starts from.
ui-deal-about = Every shuffle follows from one secret seed. Its fingerprint is here from the start of the match, for you to note, and the seed itself once it ends.
# “Commitment” as in cryptography.
ui-deal-commitment = Commitment (SHA-256 of the seed)
ui-deal-seed = Seed
ui-deal-secret = Secret until the match ends
# “They” are the seed and its fingerprint. “Fixed” means settled, not rigged.
ui-deal-proof = If they agree, the deals were fixed before play. That does not prove that the seed was drawn at random, or that whoever runs the server did not look at it.
ui-deal-download = Download the match
# “parlor replay” is a command, and stays as it is.
ui-deal-command = <b>parlor replay FILE</b> checks the seed and every move.

## The home page

home-tagline = Game night, on everyone’s phone
# From 5:00.
home-good-morning = Good morning, <b>{ $name }</b>
# From 12:00.
home-good-afternoon = Good afternoon, <b>{ $name }</b>
# From 17:00, and through the night.
home-good-evening = Good evening, <b>{ $name }</b>
# The main button. It makes a table for the game that is picked.
home-create = Create
# A button, and the title of the sheet that it opens.
home-join-with-code = Join with code
home-rename = Change your name
home-rename-save = Save
# The title of a sheet that asks for the reader’s name.
home-who-hosts = Who is hosting?
home-name-next = Next
home-name-create = Create the table
home-your-tables = Your tables
# A tag on the game that is picked. Short.
home-tonight = Tonight
# Who is at a table at this moment.
home-table-here = There now: { $names }
# In place of the players, for a table where the reader plays alone.
home-table-personal = Your own story
# $when is a day and an hour.
home-table-night = Game night: { $when }
# A tag on a table whose match has begun. Short.
home-table-playing = Under way
# $count is a number of tables.
home-show-all-tables = Show all { $count }
home-teams = Teams
home-team-members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
home-form-team = Form a team
home-private = Your private page
# Figures are statistics. A context is what someone writes about their life, to get dilemmas that fit it.
home-private-hint = Your figures, your context and your data
# The list of past matches.
home-history = History
home-history-hint = Finished matches and replays
home-devices = Devices and notifications
# The key is a secret code that signs its owner in.
home-get-key = Get your personal key
home-get-key-hint = So that you stay you on any phone
home-sign-in = Sign in with your key
# The page of whoever runs this server.
home-operator = Your Parlor
home-operator-hint = Invite someone far away, or sign someone in

## The sheet for joining with a code

home-code-label = Table code, or the whole link
home-code-missing = Type the code that the host gave you.
home-code-join = Join

## The page that says why a link leads to no table

home-go-home = Go to the home page
# “Show on a TV” is an item of the table’s menu.
join-use-tv-link = This table now needs the TV’s own link. Open “Show on a TV” from the menu on a phone.

## The invitation that a table’s link opens

join-invites = { $name } invites you to play <b>{ $game }</b>
join-players = At the table: { $names }
# $table is the name that its players gave it.
join-players-at = At { $table }: { $names }
# “It” is the game.
join-team = It counts for the team <b>{ $team }</b>.
# Regulars are the people who have joined it before.
join-regulars-only = This table is for its regulars
join-waiting = Waiting for someone at the table to let you in. Keep this page open.
join-under-way = A match is under way.
join-full = This game is full.
# Follows either of those. “First call” is the first claim to a seat.
join-meanwhile = Join to watch and talk, and get first call on the next match.
join-returning-type = Played here before? Give the same name, to get your place back.
join-returning-tap = Played here before? Tap your name.
join-returning = Played here before?
join-had-seat = I had a seat here
join-sign-in = Sign in with your key
# The main button is one of these three.
join-join = Join
join-ask = Ask to join
join-watch = Watch

## The page that lists the devices on which the reader is signed in

account-devices = Devices
account-platform =
    { $platform ->
        [ios] iOS
        [android] Android
       *[web] Web
    }
# Follows the platform: “Web · this device”.
account-this-device = this device
# $when is a date and a time, here and in the next.
account-device-added = Added { $when }
account-device-used = Last used about { $when }
# Beside each device. Short.
account-sign-out = Sign out
account-sign-out-this = Sign this device out?
account-sign-out-that = Sign that device out?
account-sign-out-last = It is your only one, so you would lose your seats, teams and history for good.
account-sign-out-effect = It leaves your tables at once. Your seats are kept, and a new link or your key can sign it in again. If someone else has had it, replace your key too.
account-sign-out-confirm = Sign it out
# A secret code that signs its owner in.
account-key = Personal key
account-key-hint-has = You have one, and can replace it
account-key-hint-none = Signs you in on any phone
account-use-key = Sign in with a key
account-add-device = Add a device
account-notifications = Notifications
account-push = Tell me when it is my turn
# Notifications are on.
account-push-on = On
account-push-on-hint = This device is told when a table waits for you and you are away, and of game nights.
account-push-off = Off
account-push-off-hint = Turn it on to play a match over days.
# For “Share” and “Add to Home Screen”, use the words that an iPhone uses.
account-push-obstacle =
    { $obstacle ->
        [insecure] Browsers allow notifications only on HTTPS, and this page is not. Ask whoever runs Parlor for an https:// address.
        [unsupported] This browser has no notifications. On an iPhone with iOS 16.4 or newer, tap Share and then Add to Home Screen, and open Parlor from there.
        [off] Whoever runs this Parlor has not turned notifications on.
       *[blocked] Notifications are blocked. Allow them for this site in your browser’s settings.
    }
account-push-no-service = The browser could not reach its push service. Try again later.

## The sheet that makes a personal key

account-key-title = Your personal key
# The Journey is the one-player mode of Conversation.
account-key-about = Only this browser knows who you are. A key signs you in on any phone, and at any address that this Parlor moves to, with your tables, teams, results and Journey.
# It is the old key that stops working.
account-key-exists = You have one. If you make another, it stops working, and your devices stay signed in.
account-key-make = Make my key
account-key-replace = Replace my key
account-key-shown = Your key
account-key-copy = Copy
account-key-copied = Copied
# Downloads the key as a file.
account-key-save = Save
# The name of that file.
account-key-file = Parlor key
account-key-advice = Write it down or take a screenshot, since it cannot be shown again. Keep it to yourself: whoever has it becomes you.
account-key-kept = I have kept it

## The page for signing in with a key

account-sign-in-title = Sign in
account-sign-in-key = Your personal key
account-sign-in-warning = This browser is <b>{ $name }</b> now. Signing in as someone else leaves that profile’s seats and history behind.
# The button.
account-sign-in = Sign in
account-no-key = No key?
account-no-key-advice = Open your table’s link and pick your name, and anyone who is there can give you your place back. Or ask whoever runs this Parlor for a sign-in link, which brings back everything.

## The sheet with a link that signs another device in

# Moves the reader’s place at a table to another device.
account-carry-title = Carry my seat
# The link’s name, for screen readers. It also goes into ui-qr-of.
account-own-link = your own link
account-carry-open = Open this on the other device
account-carry-lasts =
    { $minutes ->
        [one] It works once, for { $minutes } minute.
       *[other] It works once, for { $minutes } minutes.
    }
account-carry-warning = Keep it to yourself. Whoever opens it becomes you, at all your tables and teams.
account-carry-again = Make a new link

## The page that such a link opens

account-arrive-already = This browser is yours already
account-arrive-elsewhere = Open the link on your other device.
account-arrive-back = Go back
account-arrive-as = Go on here as { $name }?
account-arrive-effect = This browser gets your seats, teams and history. Your other devices keep them too.
# “It” is this browser, which is signed in as $name.
account-arrive-warning = <b>It stops being { $name }.</b> Unless that profile has a key or another device, its seats and history are out of reach for good.
account-arrive-yes = Yes, that is me
account-arrive-no = No

## The sheet that moves a player to where voice works: out of a chat app’s browser, or to an HTTPS link

account-move-browser-title = Go on in your browser
account-move-browser-why = This app’s own browser may forget you, and may have no microphone. Your seat comes along.
account-move-browser = Open my browser
account-move-stuck = If nothing happens
account-move-stuck-advice = Copy this link into Safari or Chrome. Keep it to yourself.
account-move-secure-title = Go on at the secure link
account-move-secure-why = Voice works there, and your seat comes along.
account-move-secure = Go there

## The sheet for forming a team

account-team-title = Form a team
# Scenarios is a game. To read someone is to guess what they will choose.
account-team-about = A team keeps its games of Scenarios together, and shows how well you read each other.
account-team-next = Next
account-team-form = Form the team
account-team-name = The team’s name

## The page that a welcome link opens

account-welcome = You are invited to host games here
account-welcome-about = Start tables and teams of your own, and send their links to anyone you like.
account-welcome-accept = Accept

## The list of finished matches

history-title = History
history-empty = The matches that you finish will be here.
history-alone = On your own
history-with = With { $names }
# A tag on a match that the reader won. Short.
history-won = Won
# A tag with the reader’s rank in a match: 2 is second. Short.
history-place = Place { $place }
history-more = Show more

## The replay of a finished match

history-replay-title = { $game } replay
# A stand-in is a bot that plays for someone who is away. One short line.
history-stand-in = A stand-in moved for { $name }
# The deal is how the cards were shuffled and dealt.
history-check-deal = Check the deal
history-deal = The deal
history-previous = Previous step
history-next = Next step
# As on a video player.
history-play = Play
history-pause = Pause
# A noun, for screen readers: the slider.
history-step = Step
# Beside the slider. Very short.
history-position = { $step } of { $steps }
history-unknown-game = This page does not have that game.

## The rounds of a finished match of Scenarios

history-round = Round { $round }
# A label on the option that the group took.
history-decided = What was decided
# These four go under an option, and name someone who chose it. $reason is what they typed.
history-chose =
    { $you ->
        [yes] <b>You</b>
       *[no] <b>{ $name }</b>
    }
history-chose-because =
    { $you ->
        [yes] <b>You</b>: “{ $reason }”
       *[no] <b>{ $name }</b>: “{ $reason }”
    }
# They changed their mind: $letter is the option that they chose first.
history-changed =
    { $you ->
        [yes] <b>You</b>, from { $letter }
       *[no] <b>{ $name }</b>, from { $letter }
    }
history-changed-because =
    { $you ->
        [yes] <b>You</b>, from { $letter }: “{ $reason }”
       *[no] <b>{ $name }</b>, from { $letter }: “{ $reason }”
    }
history-no-rounds = You had no part in a finished round of this game.

## The page of whoever runs this Parlor

operator-title = Your Parlor
operator-subtitle = Only you see this page
operator-not-answering = Parlor is not answering, so this may be out of date.
operator-hosts = Who may start a table
# Leave --open as it is.
operator-hosts-anyone = Anyone who can reach this Parlor, since it was started with --open.
operator-hosts-known = You, and anyone who has joined a table or team here. Others need a welcome link.
operator-hosts-known-or-near = You, and anyone who has joined a table or team here or is on your own network. Others need a welcome link.
# Such a link lets someone start tables on this server.
operator-welcome-make = Make a welcome link
operator-welcome-withdraw =
    { $count ->
        [one] Withdraw { $count } welcome link
       *[other] Withdraw { $count } welcome links
    }
operator-welcome-withdraw-hint = Those who have used one stay welcome
operator-welcome-title = A welcome link
# The link’s name, for screen readers. It also goes into ui-qr-of.
operator-welcome-link = Welcome link
# The text that is sent, followed by the link.
operator-welcome-greeting = You can host games on my Parlor:
operator-welcome-send = Send it to people you trust
operator-welcome-lasts = It works for 30 days, for anyone who has it.
# These two go under a link that has just been made.
operator-link-local = It opens only on your own network. For someone far away, share Parlor first.
operator-link-temporary = Its address ends when this sharing does.
# A language model (an AI). Scenarios is a game.
operator-model = A model for Scenarios
operator-model-hint = Optional. It drafts dilemmas for teams
operator-shut-out =
    { $count ->
        [one] Shut { $count } other browser out of this page
       *[other] Shut { $count } other browsers out of this page
    }
operator-stop = Stop Parlor
operator-stop-question = Stop Parlor?
operator-stop-effect = Everyone is disconnected, and sharing ends. Every game is saved.
operator-stop-confirm = Stop it
operator-stopped = Parlor has stopped. Every game is saved for next time.

## On that page: sharing, which gives this Parlor a public link. Tailscale, Funnel and Cloudflare are names.

operator-sharing = Sharing
operator-sharing-off = Only your own network can join
operator-sharing-about = Parlor can get a public link, through Tailscale if you use its Funnel, and otherwise through Cloudflare. People still need your table’s invitation.
# The button that starts sharing.
operator-share = Invite someone far away
operator-install = One thing to install
operator-install-how = Sharing needs Cloudflare’s free program. Open Terminal on the computer that runs Parlor, paste this in, and press Enter. Parlor then carries on by itself.
# “It” is a command.
operator-install-copy = Copy it
operator-install-copied = Copied
operator-sharing-starting = Getting a link…
operator-sharing-testing = Parlor tries it before anyone is sent there.
operator-sharing-failing = Sharing is not working
operator-sharing-retrying = Parlor keeps trying.
operator-sharing-silent = The link is not answering
operator-sharing-open = Anyone you invite can join
operator-sharing-origin = Invitations and QR codes now start with <b>{ $address }</b>
operator-sharing-terms =
    { $carrier ->
        [tailscale] Tailscale carries the traffic, and cannot read it. This address lasts, so next week’s link is the same.
       *[cloudflare] Cloudflare carries the traffic, and can read it. The address is new each time that you share, and can change after a long break, so send the link again then. People get their places back by name.
    }
operator-sharing-awake = Keep this computer awake while you play.
operator-send-link = Send my table’s link
operator-pick-table = Pick a table, and send its link
operator-sharing-stop = Stop sharing

## A banner at the table of whoever runs this Parlor, when its public link fails

operator-news =
    { $news ->
        [stopped] Sharing has stopped
        [down] The public link is down
       *[changed] The link has changed. Send it again
    }
# A button that opens the page about sharing. Short.
operator-news-look = Look

## On the page of whoever runs this Parlor: everyone who has played here

operator-people = People
operator-people-which = Is one of these you?
operator-people-find = Find a name
operator-people-no-match = Nobody has that name.
operator-people-none = Nobody has played here yet.
operator-people-show-more = Show more, or find a name
operator-people-more = There are more. Type part of a name.
operator-person-you = { $name } (you)
# These five are facts in a row: “3 tables, owns 1, 2 teams · seen 8 Jan 2027, 19:30 · here since 1 Jan 2027, 18:00”.
operator-person-tables =
    { $count ->
        [0] No tables
        [one] { $count } table
       *[other] { $count } tables
    }
# How many of those tables the person owns.
operator-person-owns = owns { $count }
operator-person-teams =
    { $count ->
        [one] { $count } team
       *[other] { $count } teams
    }
operator-person-seen = seen { $when }
operator-person-since = here since { $when }
operator-person-me = This is me
operator-sign-in-make = Make a sign-in link
# “Theirs”, “them” and “their”, from here on, are one person’s.
operator-sign-in-hint = It brings back all that is theirs
# The link’s name, for screen readers. It also goes into ui-qr-of.
operator-sign-in-link = Sign-in link
# The text that is sent, followed by the link.
operator-sign-in-greeting = This signs you in to Parlor:
operator-sign-in-send = Send it to them alone
operator-sign-in-lasts = It works once, for a day. Whoever opens it becomes them.
operator-erase = Erase this profile
operator-erase-question = Erase { $name }?
operator-erase-effect = Their name, results, history, Journey and private context are deleted for good. Their tables and teams pass to someone else, or end if nobody else is in them.
operator-erase-confirm = Erase them

## The sheet for connecting a language model. “It” is the model throughout.

operator-model-about = It drafts dilemmas for the teams that switch it on. Any OpenAI-compatible server will do, such as Ollama or llama.cpp.
# A URL.
operator-model-address = Address
operator-model-moving = A new address clears the key, and everyone must agree again before anything is sent.
operator-model-name = Model’s name
# An API key.
operator-model-key = Key, if it needs one
# In the key’s field, in place of the key.
operator-model-key-saved = Saved, and never shown
operator-model-size = Its size
operator-model-small = Small
operator-model-small-hint = It fills in Parlor’s outlines. A laptop can run one.
operator-model-large = Large
operator-model-large-hint = It writes whole dilemmas.
# Leave --model-url as it is.
operator-model-from-flags = It was set by --model-url when Parlor started, so change it there.
operator-model-usage = { $count } of { $budget } requests were used in the last 24 hours.
operator-model-disconnect = Disconnect it, and forget the key
operator-model-connect = Connect and test
operator-model-test = Test it
operator-model-waiting = Waiting for the model…
# $seconds has one decimal place.
operator-model-works = It works, and answered in { $seconds } s.

## Why the reader is not in a table’s voice call

# The quoted words are operator-share.
microphone-not-https = Browsers allow a microphone only on HTTPS, and this page is not. Ask whoever runs Parlor to tap “Invite someone far away”, which gives an https:// link.
microphone-no-calls = This browser cannot make calls. Open the link in Safari, Chrome or Firefox.
microphone-denied = The microphone was refused. Allow it for this site in your browser’s settings, and try again.
microphone-missing = No microphone was found. Connect one, and try again.
microphone-in-use = The microphone could not be opened. Close any other app that is using it, and try again.
# Follows net-unreachable.
microphone-reload = You may need to reload this page.
microphone-stopped = The microphone has stopped. Join the call again.
microphone-elsewhere = You have joined the call somewhere else.
# Two people in one room were using one phone for the call’s sound.
microphone-other-phone-left = The other phone has left the call, so this one plays it now. Unmute to talk.

## Quick reactions in a table’s chat. Each goes with an emoji, and is very short.

# 👏
reaction-applause = Well played
# 😂
reaction-laugh = Ha!
# 😮
reaction-wow = Wow
# 😬
reaction-oops = Oops
# 🤔
reaction-hmm = Hmm
# 🙏
reaction-thanks = Thanks

## The lobby, where a table waits for a match to start

# Over the list of players.
lobby-heading = At the table
lobby-seats-taken = { $taken } of { $count } seats
# The options that a game is played with. A row in the lobby, and the title of its sheet.
lobby-rules = House rules
# A row in the lobby, and the title of its sheet. The help is hints, stand-ins and take-backs.
lobby-tempo = Timers and help
# Who has won most at this table.
lobby-standings = Standings
# A season is a run of game nights, as in a league. $season is its number.
lobby-season = Season { $season }
# In place of the name of a table that has none.
lobby-this-table = This table
lobby-next-night = Game night: { $date }
# Under “This table”: what can be set there.
lobby-table-hint = Its name, and the next game night
# A narrow button: two short words on two lines.
lobby-other-games = Other games
lobby-invite-or-add-bot = Invite someone, or add a bot
# That is, so that the match can start.
lobby-invite-to-start = Invite someone to start
# Button: carry on with a saved Campaign.
lobby-pick-up-story = Pick up the story
lobby-start =
    { $count ->
        [one] Start with { $count } player
       *[other] Start with { $count } players
    }
lobby-waiting-for-host = Waiting for <b>{ $name }</b> to start
lobby-suggest-game = Suggest a game

## The foot of the lobby, for someone who will not be in the next match

# A link. “One” is a match.
lobby-play-instead = You watch the next one. Play instead
# That is, let me play. Not every game has cards.
lobby-deal-me-in = Deal me in
# “One” is a match. The reader is first in line for a seat in the next.
lobby-watching-this-one = You watch this one, and get first call on the next.
lobby-join = Join the table

## The invitation, beside its QR code

# Sent to a friend. The link follows it.
lobby-greeting = Come and play { $game } with me:
lobby-code = Table code
lobby-locked = The table is locked.
# “It” is the QR code. At a guarded table, each newcomer must be let in.
lobby-how-to-invite =
    { $guarded ->
        [yes] Scan it, or send the link. You then let them in.
       *[no] Scan it, or send the link.
    }

## The lists of who plays and who does not, in the lobby and the menu

lobby-players = Players
# Names the list of everyone else.
lobby-not-playing = Not playing
# Under the name of someone who shares a phone. $name is its owner.
lobby-on-phone =
    { $you ->
        [yes] On your phone
       *[no] On { $name }’s phone
    }
# Beside a name. It is the reader’s.
lobby-seat-you = You
lobby-seat-online = Online
# Beside a name. They are not connected.
lobby-seat-away = Away
# Beside a name. They have left the match.
lobby-seat-left = Left
# Beside a name. They are not a member of the table’s team.
lobby-seat-guest = Guest
# Beside a name. A bot is playing for them.
lobby-seat-stand-in = Stand-in
lobby-seat-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
lobby-seat-bot = Bot
# How hard a bot is to beat.
lobby-seat-bot-level =
    { $skill ->
        [random] Bot · random
        [easy] Bot · easy
        [normal] Bot · normal
       *[hard] Bot · hard
    }
lobby-seat-sent-away = Sent away for the evening
# Beside a name. They have chosen to watch.
lobby-seat-sitting-out = Sitting out
# Beside a name. They will be in the next match.
lobby-seat-plays-next = Plays next
lobby-seat-watching = Watching
# Beside a name. They were removed from the table.
lobby-seat-removed = Removed
# Noun: whoever picks the game and starts it. A small tag.
lobby-host = Host
lobby-pick-picture = Pick a picture for { $name }
lobby-options-for = Options for { $name }
# $name is a bot.
lobby-level-of = { $name }’s level
# How hard a bot is to beat. Keep it short.
lobby-level =
    { $skill ->
        [easy] Easy
        [normal] Normal
       *[hard] Hard
    }
# $team is a side’s name, such as Circles or Stars.
lobby-on-team = { $name } is on the { $team }
lobby-remove-bot = Remove { $name }
lobby-add-bot = Add a bot
lobby-add-companion = Add someone who shares this phone
# $count is at least 4.
lobby-show-away = Show the { $count } who are away
# A link beside someone who was removed. Keep it short.
lobby-readmit = Let back in
lobby-readmit-name = Let { $name } back in

## Playing in teams, in the lobby. These teams are the sides in one match.

lobby-teams-switch = Play in teams
lobby-teams-switch-hint = When one of you wins, you all do.
# Beside the switch. Very short.
lobby-teams-on = On
# Beside the switch. Very short.
lobby-teams-off = Off
# Over a choice of how many.
lobby-teams-count = Teams
lobby-teams-change-any = Tap anyone’s team in the list to change it.
lobby-teams-change-own = Tap your team in the list to change it.
# The order in which people sit.
lobby-seating = Seating
lobby-seating-spread = Spread out
lobby-seating-spread-hint = As few partners side by side as possible.
lobby-seating-random = At random
lobby-seating-random-hint = Partners may end up side by side.
# Button: share the players out among the teams.
lobby-teams-split = Split evenly, at random

## The sheet of house rules

lobby-rules-fixed = These are fixed until the match ends.
lobby-rules-by-host = The host chooses these.
lobby-saved-unreachable = Your saved rules cannot be reached.
# Closes this sheet, and “Timers and help”.
lobby-done = Done
lobby-saved = Your saved rules
lobby-saved-add = Save these rules, for any table
lobby-saved-name = A name for these rules
# In an empty, narrow field. “Them” is the rules.
lobby-saved-name-placeholder = Name them
# Keep it short.
lobby-saved-save = Save
# In place of “Save”, when a set has that name already. Keep it short.
lobby-saved-replace = Replace
# $name is what the reader called a set of rules.
lobby-saved-delete = Delete { $name }
# “It” is a set of rules.
lobby-saved-delete-confirm = Delete it

## The sheet “Timers and help”

# Bots that play for people who are away.
lobby-stand-ins = Stand-ins
lobby-stand-ins-on = On
lobby-stand-ins-on-hint = A bot plays for anyone who keeps the table waiting 30 seconds by being away, until they return.
lobby-stand-ins-off = Off
# “Them” is anyone who is away.
lobby-stand-ins-off-hint = The match waits for them, for days if need be.
lobby-timer = Turn timer
# One of five buttons in a row, so very short.
lobby-timer-off = Off
lobby-timer-off-hint = Take as long as you like.
# One of five buttons in a row, so very short.
lobby-timer-seconds = { $seconds } s
lobby-timer-hint = When it runs out, a bot makes that one turn.
lobby-hints = Hints
lobby-hints-on = Allowed
lobby-hints-on-hint = On their turn, anyone can ask what the hard bot would do. It sees only what they see.
lobby-hints-off = Off
lobby-hints-off-hint = Everyone thinks for themselves.
# Undoing a move.
lobby-take-backs = Take-backs
lobby-take-backs-on = Allowed
lobby-take-backs-on-hint = A move can be undone if everyone agrees, until someone sees a hidden card.
lobby-take-backs-off = Off
lobby-take-backs-off-hint = Every move is final.

## The line under “Timers and help” in the lobby: “Stand-ins on · no turn timer · hints”

lobby-summary-stand-ins =
    { $on ->
        [yes] Stand-ins on
       *[no] Stand-ins off
    }
lobby-summary-timer = { $seconds } s a turn
lobby-summary-no-timer = no turn timer
lobby-summary-hints = hints
lobby-summary-no-take-backs = no take-backs

## The sheet for someone whose browser has forgotten them

lobby-claim-title = Ask for your seat back
lobby-claim-which = Which player are you? Anyone at the table can say yes.
# That is, close its page there.
lobby-claim-nobody-away = Nobody is away. Close the table on your other device.
lobby-claim-asked = You have asked for <b>{ $name }</b>’s seat.
lobby-claim-waiting = Waiting for someone at the table to say yes…
lobby-claim-cancel = Cancel, or pick another seat
# “Join” is the button on the invitation’s page.
lobby-claim-new-here = New here? Close this, and tap Join.
lobby-claim-refused = Someone at the table has said no.
lobby-claim-lapsed = Your request has lapsed: that player is back, or nobody answered in five minutes.
# “That” is asking for the seat.
lobby-claim-scope = That brings back your place and results at this table alone. Your personal key brings back the rest too.
lobby-claim-sign-in = Sign in with your key
lobby-claim-retry = Try again

## The host is about to start, and someone has just lost their connection

season-away-title =
    { $count ->
        [one] { $names } is away
       *[other] { $names } are away
    }
# Here and below, $count is how many are away.
season-away-asleep =
    { $count ->
        [one] Their phone may only have gone to sleep.
       *[other] Their phone may only have gone to sleep.
    }
# That is, give them a seat in the match.
season-away-include =
    { $count ->
        [one] Deal them in too
       *[other] Deal them in too
    }
season-away-exclude =
    { $count ->
        [one] Start without them
       *[other] Start without them
    }
season-away-all-back = Everyone is back
# Button: start the match.
season-away-start = Start

## The sheet of games to play next

season-pick-title = Pick a game
season-suggest-title = Suggest a game
season-games = Games
# On a game that these people have suggested.
season-wanted-by = Wanted by { $names }
# About how long each game is said to take.
season-times-rough = Times are rough, and for the usual rules.
season-end-evening = End the evening
season-as-last-time = As last time
season-as-last-time-hint = With the choices that this table made then
# Names the list of Campaigns that were saved for later.
season-put-down = Put down
season-put-down-hint = A Campaign, saved where you put it down
# $title is a Campaign’s.
season-abandon = Delete { $title }
season-abandon-title = Delete { $title }?
# “It” is a Campaign, and its roster is those who play in it.
season-abandon-consequence = It ends for everyone on its roster, and cannot be brought back.
season-abandon-confirm = Delete it

## On each game in that sheet: whether it suits the number of people. $needs is a house rule, such as “two decks”.

# “Seats” is a verb: the game has room for so many.
season-fit-too-many-with = Seats { $seats } with { $needs }, so { $watchers } would watch
season-fit-too-many = Seats { $seats }, so { $watchers } would watch
season-fit-both = Fits you both
season-fit-all-with = Fits all { $count } of you with { $needs }
season-fit-all = Fits all { $count } of you
season-fit-with-bots =
    { $count ->
        [one] Fits, with { $count } bot
       *[other] Fits, with { $count } bots
    }
season-fit-too-few =
    { $count ->
        [one] Needs { $count } more player
       *[other] Needs { $count } more players
    }

## The sheet of options for one person. “They” and “them” are that person.

season-readmit = Let back in
# Verb: they will watch and not play. It may be the reader.
season-sit-out = Sit out
season-sit-out-hint = Watch and talk, for this evening
# Verb: they will play. It may be the reader.
season-deal-in = Deal in
season-deal-in-hint = In place of a bot, or else whoever has played longest
season-take-out = Take out of this match
season-stop-sharing = Stop sharing this phone
season-stop-sharing-hint = Their results are kept
season-move = Move to their own phone
season-rename = Change their name
season-take-host = Take over as host
# Of the table.
season-hand-over = Make them the owner
season-erase = Erase them
season-send-away = Send away for the evening
season-remove = Remove for good
season-in-this-match = You are in this match. The menu has the ways to leave it.
season-only-if-away = During this match you can only send away or remove someone who is not connected.
season-owner =
    { $you ->
        [yes] You own this table.
       *[no] { $name } owns this table.
    }

## The questions that those options ask first. “They” is one person.

# Comes before the other consequences, for someone who is playing.
season-out-of-match =
    { $replaced ->
        [yes] They cannot come back to this match. A bot takes over.
       *[no] They cannot come back to this match.
    }
season-send-away-title = Send { $name } away?
season-send-away-consequence = They can come back once the table has been quiet for six hours, or sooner if you let them.
season-send-away-confirm = Send them away
season-remove-title = Remove { $name }?
season-remove-consequence = They cannot join again until you let them back in. Their results stay.
season-remove-confirm = Remove
season-take-out-title = Take { $name } out of this match?
season-take-out-consequence = They stay at the table, and watch.
season-take-out-confirm = Take them out
season-erase-title = Erase { $name }?
season-erase-consequence = Their name, results and answers go from every table, and cannot be brought back.
season-erase-confirm = Erase
season-hand-over-title = Make { $name } the owner?
# A regular is someone who belongs to a table.
season-hand-over-consequence = You stay a regular. Only they can then remove people, close a season or delete the table.
season-hand-over-confirm = Hand it over

## Adding someone who shares this phone, renaming them, and moving them to their own. “They” is one person.

season-share-title = Share this phone
# “It” is the phone, and a hand is a hand of cards.
season-share-how = They play under their own name. Between turns, the screen says whom to pass it to and shows no hand.
season-share-returning-hint = Played here before? Tap their name.
# About the person who is being added.
season-share-returning = Played here before?
season-their-name = Their name
season-share-add = Add them
season-rename-title = Change their name
season-rename-save = Save
season-own-phone-title = { $name }’s own phone
# For screen readers: names the link and its QR code.
season-own-phone-link = their link
season-own-phone-open = Open this on their phone
# “It” is the link.
season-own-phone-once = It works once.
season-own-phone-carries = Their seat, standings and history go with them, even in the middle of a match.
season-retry = Try again

## Picking the picture that stands for a player

season-look-title =
    { $you ->
        [yes] Your picture
       *[no] { $name }’s picture
    }
season-look-faces = Picture
season-look-tints = Colour
# “Initial” is the first letter of their name, in place of a picture.
season-look-face =
    { $face ->
        [fox] Fox
        [owl] Owl
        [cat] Cat
        [dog] Dog
        [bear] Bear
        [rabbit] Rabbit
        [frog] Frog
        [penguin] Penguin
        [panda] Panda
        [lion] Lion
        [pig] Pig
        [mouse] Mouse
        [koala] Koala
        [whale] Whale
        [bee] Bee
        [cactus] Cactus
       *[initial] Initial
    }
# Pale colours: orange, blue, green, purple, yellow, blue-green, pink and violet-blue.
season-look-tint =
    { $tint ->
        [peach] Peach
        [sky] Sky
        [lime] Lime
        [lilac] Lilac
        [butter] Butter
        [mint] Mint
        [rose] Rose
       *[iris] Iris
    }
season-look-save = Save

## The sheet about the table itself. “It” is the table.

season-table-title = This table
season-table-name = Its name
# An example of a table’s name.
season-table-name-example = Friday night
# Beside the field. Keep it short.
season-table-save = Save
# This team is a lasting group, such as colleagues.
season-table-team = Show it on a team’s page
season-table-no-team = No team
season-table-listed = Members of { $team } see it on their team’s page, and can join from there.
season-table-kept = It is never deleted for being idle, because it holds a Campaign.
# Only puts a full stop after date-deleted.
season-table-deleted = { $sentence }.
# That is, before it is deleted.
season-table-kept-longer = Once two people have finished a match here, it waits two years.
season-table-guarded = It has been idle for a day since it got its code, so a regular lets each newcomer in.
season-table-unguarded = Once it has been idle for a day, a regular lets each newcomer in.

## The next game night, in that sheet

season-night = Game night
season-night-next = Next game night
season-night-none = No game night is set.
season-night-plan = Set the next game night
# Over “Once” and “Every week”.
season-night-repeat = Repeat
season-night-once = Once
season-night-weekly = Every week
# Button: save its date.
season-night-save = Set the night
season-night-cancel = Call it off
season-night-calendar = Add it to my calendar

## The sheet of points so far in a match

season-scores = Scores
season-totals = Totals

## The standings: who has won most at this table. A season is a run of game nights, and $season is its number.

season-standings = Standings
# Over three buttons in a row, which must be short.
season-period = When
season-period-tonight = Tonight
season-period-season = Season { $season }
season-period-all = All time
season-counting = Counting…
# Names the buttons that pick which game is counted.
season-filter-game = Game
season-all-games = All games
season-no-matches = No match has been finished in this time.
# $names won it.
season-past = Season { $season }: { $names }
season-past-no-winner = Season { $season }: no winner
# About a season.
season-past-ended = Ended { $date }
season-close = Close the season
season-close-title = Close season { $season }?
season-close-consequence = Its winner is crowned on every screen, and its standings are kept. Everyone starts the next season from nothing.
season-close-confirm = Close it
season-download = Download all results (CSV)
season-how-counted = How it is counted
season-counted-order = Most wins comes first. Between equals, the better average place does.
season-counted-partners = Partners each get their side’s win, and are not compared head to head. A shared win is a win for each.
# A place is first, second and so on.
season-counted-cooperative = A cooperative game is a win for everyone or for nobody. Like any match in which all finish level, it gives no place.
# A line is a row of the standings.
season-counted-bots = Bots take up places, and have no line. What a stand-in plays for you counts as yours.
season-counted-leaving = Someone who leaves a match has played it, has not won it, and comes last.
season-counted-campaign = A Campaign counts once, when it ends. A match that is given up counts for nobody.
season-counted-evening = An evening is over once six hours pass with no match finished.
# This and the next two head narrow columns. Use short words, or abbreviate.
season-column-wins = Wins
# How many matches.
season-column-played = Played
season-column-average = Average place
# Under the name of someone who is no longer at this table.
season-has-left = Has left
# Wins, under a name.
season-streak = { $count } in a row
season-best-streak =
    { $best ->
        [one] Best streak: { $best } win. Now: { $now }.
       *[other] Best streak: { $best } wins. Now: { $now }.
    }
season-head-to-head = Head to head
season-against = Against { $name }
# In how many matches one person finished above the other, and below.
season-ahead-behind = { $ahead } ahead, { $behind } behind
season-ranking-hint = Tap a name for streaks and head to head.
season-chart = Wins over the weeks
# The chart, for screen readers. $first and $last are dates, and $start is a number of wins.
season-chart-leader =
    { $wins ->
        [one] From { $first } to { $last }, { $name } went from { $start } to { $wins } win.
       *[other] From { $first } to { $last }, { $name } went from { $start } to { $wins } wins.
    }
# Follows that, for each of the others.
season-chart-other =
    { $wins ->
        [one] { $name } went from { $start } to { $wins } win.
       *[other] { $name } went from { $start } to { $wins } wins.
    }

## The recap of an evening or a season, on a screen and as a picture

# Beside a name, so keep it short. $played is how many matches they played.
season-recap-wins =
    { $wins ->
        [one] { $wins } win of { $played }
       *[other] { $wins } wins of { $played }
    }
# The headline. Those who “share” it are joint winners.
season-recap-evening =
    { $count ->
        [one] { $names } wins the evening
       *[other] { $names } share the evening
    }
# Bots may have.
season-recap-evening-unwon = No person won a match in the evening
season-recap-season =
    { $count ->
        [one] { $names } wins season { $season }
       *[other] { $names } share season { $season }
    }
season-recap-season-unwon = No person won a match in season { $season }
# One item in a list of what was played.
season-recap-played =
    { $count ->
        [one] { $count } game of { $game }
       *[other] { $count } games of { $game }
    }
season-recap = Recap
# In place of the name of a table that has none.
season-recap-title = Game night
season-recap-next = Next time: { $date }
season-recap-plan = Plan the next night
season-picture-save = Save as a picture
season-picture-failed = This browser cannot make the picture.
# The name of the file, with hyphens for spaces.
season-picture-file = parlor-recap

## The bar at the top of a table

# The button that opens it.
table-menu = Menu
# A verb: take my hand off a shared phone. One short word, in small letters under an icon.
table-hide = Hide
# Asks for one. One short word, in small letters under an icon.
table-hint = Hint
# Takes my last move back. One short word, in small letters under an icon.
table-undo = Undo
# The server is slow to answer a move. Short.
table-no-answer = No answer yet
# These four go under the game’s name, on one short line.
table-passing-phone = Passing the phone
table-waiting-for-everyone = Waiting for everyone
table-connecting = Connecting…
table-watching = You are watching
# A link beside that line. One short word.
table-scores = Scores
table-your-team = Your team
# For screen readers: the button that opens the sheet called chat-title.
table-talk =
    { $isCutOff ->
        [yes]
            { $unread ->
                [yes] Table talk, where voice has a problem, with new messages
               *[no] Table talk, where voice has a problem
            }
       *[no]
            { $unread ->
                [yes] Table talk, with new messages
               *[no] Table talk
            }
    }
table-sound-on = Turn sound on
table-sound-off = Turn sound off
# For screen readers, as are the next three.
voice-sharing-phone = Sharing a phone for voice
voice-microphone-on = Turn my microphone on
voice-microphone-off = Turn my microphone off
voice-others-talking = Others are talking
# A verb: remind someone that it is their turn. One short word, in small letters under an icon.
table-nudge = Nudge
table-nudge-names = Nudge { $names }

## The title of the browser’s tab, at a table

# Stands for the game’s name until that is known.
table-tab-no-game = Game night
table-tab-your-turn = Your turn
table-tab-their-turn = { $name }’s turn

## Banners under the top bar. Each has a line of news, and perhaps a button of a word or two.

table-loading = Loading…
table-blocked = Parlor answers, but its live connection does not get through. Unless you have this table open in many tabs, tell whoever runs Parlor that a proxy or firewall is blocking WebSockets.
# $name is the host.
table-host-absent = { $name } has not come
# A button: I will be the host.
table-host-tonight = Host tonight
table-paused = The game is paused
# $name is the host.
table-paused-by-host = The game is paused. { $name } can resume it
table-resume = Resume
table-away = { $name } is away
# A button: have a bot play for them until they are back.
table-stand-in-now = Stand in now
# The page is open inside another app, such as a messenger.
table-offer-browser = This app may forget you
# A button: carry my seat to a proper browser.
table-offer-browser-accept = Move
table-offer-key = Never lose your place
# A button. The key is a personal key, which signs someone in again.
table-offer-key-accept = Get a key
table-offer-decline = No, thanks

## Asking a regular whether someone may come in

table-asks-to-join = { $name } asks to join
# A short button.
table-let-in = Let in
table-other-answers = Other answers
table-who-is = Who is { $name }?
# “They” is one person, here and in the rest of this group.
table-pick-regular = If they have played here, pick them, and they get their place and results back.
table-let-in-as-new = Let in as someone new
table-turn-away = Turn them away
# $regular is the name of the regular whose place someone asks for.
table-is-back = Is { $regular } back, on another browser?
table-is-back-yes = Yes
table-is-it = Is it { $regular }?
table-claim-warning = Someone who gives their name as <b>{ $name }</b> is asking. They would see { $regular }’s hand and choices, and get their results here, so make sure that it is them.
table-claim-not-owner = They would not own the table. That takes { $regular }’s personal key.
table-give-seat = Give them the seat
table-is-back-no = No

## Bubbles that pass over the top of a table

# $words is what they wrote in the chat, or a reaction such as “Well played”.
table-said = { $name }: { $words }
# They may not take their move back. The reason follows.
table-no-take-back = No take-back for { $name }.
table-nudged-you = { $name } nudged you. Your turn!
table-nudged =
    { $you ->
        [yes] You nudged { $other }
       *[no] { $name } nudged { $other }
    }
table-left = { $name } has left.
# $bot is the bot’s name.
table-left-to-bot = { $name } has left. { $bot }, a bot, takes over.
table-given-up = The match was given up. It counts for nobody.
table-suggests = { $name } suggests { $game }.
table-plays-on = { $name } plays on { $other }’s phone.
table-new-host =
    { $you ->
        [yes] You are now the host.
       *[no] { $name } is now the host.
    }

## Asking to take a move back

# The title of the question.
table-take-back-asks = { $name } asks to take back a move
# $names is one name or a list.
table-take-back-undoes = That also undoes what { $names } played since.
# One tap answers for all these people, who share the phone.
table-take-back-answers-for = This answers for { $names }.
table-take-back-deadline = No answer in 15 seconds is a no.
# Shown to whoever asked, while they wait.
table-take-back-asking = Asking { $names }.
# $count is 3 or more.
table-take-back-asking-many = Asking { $count } players.
table-take-back-waiting = { $name } asks to take back a move. Waiting for { $names }
# $count is 3 or more.
table-take-back-waiting-many = { $name } asks to take back a move. Waiting for { $count } players
table-take-back-no = No
# A button.
table-take-back-agree = Agree
# A short button: withdraw my request.
table-take-back-withdraw = Never mind

## What a player missed while they were away. A stand-in is a bot that plays for them meanwhile.

# Takes the place of a player’s name in sentences such as “Ana drew a card.”
table-your-stand-in = Your stand-in
table-stood-in = A stand-in played for you
table-missed-moves = You missed some moves
# A short button beside either: see what was played.
table-see-missed = See what
# The title of a list of the stand-in’s moves.
table-played-for-you = Played for you
table-while-away = While you were away
table-since-then = Since then
table-latest-moves = These are the latest moves.
table-missed-close = Got it
table-last-match = How the last match ended
table-nobody-won = Nobody won.
table-all-won = You all won together.
# A button: on to the next match.
table-on-to-next = On to the next

## The foot of the screen once a match is over

# A heading over names, each with its number of wins.
table-wins-after =
    { $count ->
        [one] Wins after { $count } game here
       *[other] Wins after { $count } games here
    }
# A short link.
table-standings = Standings
# A short link: watch the match again.
table-replay = Replay
table-play-again = Play again
# This and the next three are buttons, two to a row.
table-another-game = Another game
table-players-and-rules = Players and rules
table-suggest-game = Suggest a game
# The home page.
table-home = Home
# $name is the host, who can start another match.
table-stay-for-another = Stay here, and <b>{ $name }</b> can deal another.
table-begin-again = Begin again
table-begin-again-title = Begin a new Journey?
table-begin-again-consequence = You can read this ending again from the map, and your finished deck is kept for playing together.
table-begin-again-confirm = Begin it

## A table’s menu

menu-title = Menu
menu-pause = Pause the game
menu-resume = Resume the game
menu-take-back = Take back my last move
menu-how-to-play = How to play
menu-house-rules = House rules
# The help is stand-ins, hints and take-backs.
menu-tempo = Timers and help
menu-players = Players and invitation
menu-players-title = Players
menu-tv = Show on a TV
# The page for whoever runs this server.
menu-operator = Your Parlor
menu-operator-hint = Invite someone far away
# See the proof that the cards were shuffled fairly.
menu-deal = Check the deal
menu-standings = Standings
menu-table = This table
menu-table-hint = Its name, and the next game night
menu-end-evening = End the evening
menu-end-evening-hint = Shows everyone a recap
menu-take-host = Take over as host
menu-notifications = Notifications
# Move it to another device.
menu-carry = Carry my seat
menu-key = Personal key
menu-claim = I had a seat here
menu-name = Change your name
menu-name-save = Save
menu-picture = Your picture
# The home page.
menu-home = Home
menu-home-hint = Your seat is kept
# $sentence is date-deleted. This only gives it a full stop.
menu-deleted-at = { $sentence }.
# How the cards were shuffled and dealt.
menu-deal-title = The deal
menu-volume = Volume
# On this phone, as well as on the TV.
menu-every-sound = Every sound here too
menu-every-sound-on = On: for when you cannot hear the TV
menu-every-sound-off = Off: the TV plays them, and this phone only yours

## The foot of a table’s menu. Most items ask first, with a title, what will happen, and a button to confirm.

menu-lock = Lock the table
menu-unlock = Unlock the table
# Under either of those: how things are now.
menu-door =
    { $door ->
        [locked] Nobody new can join. The TV’s link still works
        [guarded] Anyone with the link can ask to come in
       *[open] Anyone with the link can come in
    }
menu-new-code = Get a new code
menu-new-code-title = Get a new code?
menu-new-code-consequence = The old code and link stop working. Every regular stays, and the TV’s link goes on working.
menu-new-code-confirm = Replace it
menu-delete = Delete the table
menu-delete-title = Delete this table?
menu-delete-consequence = It ends for everyone, with its standings and any unfinished match or Campaign. It cannot be brought back.
menu-delete-confirm = Delete it
menu-abandon =
    { $isCampaign ->
        [yes] Delete the Campaign
       *[no] Give the match up
    }
menu-abandon-title =
    { $isCampaign ->
        [yes] Delete this Campaign?
       *[no] Give this match up?
    }
# “It” is the match or the Campaign.
menu-abandon-consequence = It ends for everyone, counts for nobody, and cannot be brought back. The table stays.
menu-abandon-confirm =
    { $isCampaign ->
        [yes] Delete it
       *[no] Give it up
    }
# Begin the Journey again.
menu-start-over = Start over
menu-start-over-title = Start over?
menu-start-over-consequence = This story is lost. The endings that you have reached are kept.
menu-start-over-confirm = Start over
menu-sit-out = Leave this match
menu-sit-out-title = Leave this match?
# On a shared phone. $name is its owner.
menu-sit-out-shared-title = Take { $name } out of this match?
menu-sit-out-confirm = Leave it
menu-leave = Leave the table
menu-leave-title = Leave this table?
menu-leave-confirm = Leave

## What leaving a match or a table will do. Several of these follow one another.

menu-leaving-last-player =
    { $isCampaign ->
        [yes] You are the last person in this Campaign, so it is gone for good.
       *[no] You are the last person in this match, so it is gone for good.
    }
# The Campaign’s list of players.
menu-leaving-roster = You come off its roster.
menu-leaving-goes-on = The game goes on without you.
menu-leaving-forfeits =
    { $botTakesOver ->
        [yes] You cannot come back to this match, and a bot takes over. It counts as a last place.
       *[no] You cannot come back to this match. It counts as a last place.
    }
menu-leaving-to-watch = You stay at the table, and watch.
menu-leaving-last-regular =
    { $hasOthers ->
        [yes] You are its last regular with a phone, so the table is deleted, with all that it holds.
       *[no] You are its last regular, so the table is deleted, with all that it holds.
    }
menu-leaving-with-sharers = Those whom you added to this phone leave too.
# The table’s owner.
menu-leaving-new-owner = Another regular becomes its owner.
menu-leaving-way-back =
    { $door ->
        [locked] Your results are kept, and you can join again with the link, once the table is unlocked.
        [guarded] Your results are kept, and you can join again with the link, if someone lets you in.
       *[open] Your results are kept, and you can join again with the link.
    }
menu-leaving-or-rest = To take a break, just close the page: your seat is kept.

## The sheet for talking at a table

chat-title = Table talk
chat-your-turn = It is your turn
# A short button: go back to the game.
chat-play = Play
chat-reactions = Reactions
chat-empty = No messages yet. Only the table’s regulars see them.
# A sitting is one session of a Campaign.
chat-not-kept = What is written during a game or sitting is deleted when it ends.
chat-sending = Sending…
chat-closed = The chat is closed just now.
chat-reactions-only = Only reactions for now: your cards do the talking.
# The field to type in.
chat-message = Message
# A short button.
chat-send = Send

## The voice call, at the top of that sheet

voice-title = Voice
voice-join = Join voice
# Turn my own microphone off.
voice-mute = Mute
voice-unmute = Unmute
voice-leave = Leave voice
voice-callers = In the call
# These three follow a caller’s name. This caller is in the same room as $name, and uses their phone.
voice-caller-with = with { $name }
voice-caller-connecting = connecting…
voice-caller-muted = muted
voice-same-room = We are in the same room
voice-who-in-room = Who is in the room with you?
voice-nobody-in-room = Nobody
# The howl is audio feedback between two phones.
voice-through = { $name }’s phone speaks and listens for your room, so that the two do not howl.
voice-use-this-phone = Use this phone again
voice-relayed = Sound with { $names } is relayed through Parlor, since there is no direct route.
# TURN is the name of a protocol.
voice-turn-refused = The TURN server refused us: its secret may be wrong.
voice-direct = A direct call shows your internet address to the others in it.
voice-lost = No sound gets through to { $names }. One of you may have lost the connection. Parlor keeps trying.
# The page is open inside another app, such as a messenger.
voice-in-app = This app’s own browser gives no microphone.
voice-use-browser = Use my browser
voice-insecure = Voice needs the secure link.
voice-use-secure-link = Move to the secure link

## A phone that several players share, between their turns

# For screen readers: the screen that hides every hand.
phone-curtain = Curtain
# What is marked has a line of its own.
phone-pass-to = Pass the phone to <b>{ $name }</b>
# A button, on one line.
phone-i-am = I am { $name }
phone-opening = One moment…
phone-ready = We are ready
phone-waiting = Waiting for { $names }
# $count is 3 or more.
phone-waiting-many = Waiting for { $count } players
# A short link: look at my hand out of turn. Not answering a call.
phone-pick-up = Pick up the phone
# A short link: someone else has the phone.
phone-someone-else = Someone else
# A short link: take their last move back.
phone-undo-for = Undo for { $name }
phone-who = Who has the phone?

## The sheet with the link that shows a table on a TV

tv-link-title = Show on a TV
tv-link-open = Open this on a big screen
tv-link-about = It shows only what everyone may see, and works again next week.
# Begins a text message. The link follows.
tv-link-greeting = Come and watch:
# For screen readers, alone and in “QR code of …”.
tv-link-label = the TV’s link
tv-invitation-choice = The invitation on the TV
# The invitation is.
tv-invitation-hidden = Hidden
tv-invitation-hidden-hint = The TV’s link can only watch.
tv-invitation-shown = Shown
tv-invitation-shown-hint = Anyone who sees the TV, or has its link, gets the table’s code.
tv-link-revoke = Revoke this link
tv-link-none = This table has no link for a TV.
tv-link-make = Make one

## A table on a TV

# Over the evening’s recap, if the table has no name.
tv-recap-title = Game night
# $night is a day and an hour.
tv-next-time = Next time: { $night }
tv-players = Players
# Those who are here but will not play.
tv-watching = Watching: { $names }
tv-waiting-for-host = Waiting for { $name } to start
tv-invitation = Invitation
# Everyone’s points.
tv-totals = Totals
# Short.
tv-sound = Press any key for sound
# Under a QR code, and over the table’s code. The home page has a button with the same words.
tv-join-with-code = Join with code
tv-locked = The table is locked.
tv-scan-to-ask = Scan it, and someone here lets you in.
# Every seat is taken. They would be first in line for one.
tv-scan-to-queue = Scan to join, and get first call on the next match.
tv-scan-to-watch = Scan to watch now and play the next match.
tv-scan-to-sit = Scan to take a seat.

## Uno and Uno Flip: their tiles on the home page

game-name-uno = Uno
game-name-uno-flip = Uno Flip
# Match the top card, and get rid of your own. Short.
uno-tagline = Match and shed
# Its cards have a light side and a dark side. Short.
uno-flip-tagline = Two sides to it
uno-players = 2–10 players
uno-takes = About 5 minutes

## Uno: the names of cards, in sentences and for screen readers. Use the names that players know in your language.

# What is on a card. The last variant is a digit.
uno-symbol =
    { $symbol ->
        [skip] Skip
        [skipall] Skip Everyone
        [reverse] Reverse
        [flip] Flip
        [draw1] Draw One
        [draw2] Draw Two
        [draw5] Draw Five
        [wild] Wild
        [wild-draw2] Wild Draw Two
        [wild-draw4] Wild Draw Four
        [wild-drawcolor] Wild Draw Color
       *[number] { $symbol }
    }
# “red 5”, “teal Skip Everyone”. A wild has no colour, so its name is its symbol alone.
uno-card = { $colour } { $symbol }
# A card as the object of a sentence, such as “Mei played a red 5.” It need not have an article.
# $hue is red, yellow, green, blue, pink, teal, orange, purple, or none for a wild.
uno-a-card =
    { $hue ->
        [orange] an { $card }
       *[other] a { $card }
    }
# How many a player holds.
uno-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
# What a player shouts when down to one card. Keep it as it is.
uno-call = UNO!
# A button, to catch someone who has not called UNO. One short word.
uno-catch = Caught!

## Uno: the house rules in one line, in the lobby. Each is a few words, with “ · ” between them.

uno-brief-scoring =
    { $scoring ->
        [single] One round
        [points] Points
       *[lowest] Lowest total
    }
# Play goes on to this many points.
uno-brief-target = To { $target }
# Stacking is answering a draw card with another, so that the next player takes them both.
uno-brief-stacking =
    { $stacking ->
        [upward] Stacking
        [same] Stacking like on like
       *[off] No stacking
    }
uno-brief-challenges = Challenges
# Wild draw cards may be played at any time.
uno-brief-free-wilds = Wild draws any time
uno-brief-false-catch = False catches draw 2
# The backs of the cards.
uno-brief-backs = Backs shown

## Uno: the house rules. Each has a name, two or three options that share one row, and a hint for the chosen option.

# Which set of rules to begin with: the usual house rules, or the official ones.
uno-preset = Start from
uno-preset-option =
    { $value ->
        [house] House
       *[official] Official
    }
uno-preset-hint =
    { $value ->
        [house] One round, with stacking. Choosing resets everything below.
       *[official] To 500 points, with challenges. Choosing resets everything below.
    }
# To go out is to play your last card.
uno-rule-scoring = Winning
uno-rule-scoring-option =
    { $value ->
        [single] One round
        [points] Points
       *[lowest] Lowest
    }
uno-rule-scoring-hint =
    { $value ->
        [single] The first one out wins.
        [points] Whoever goes out scores the other hands.
       *[lowest] You score your own hand, and the lowest total wins.
    }
# Its options are numbers of points.
uno-rule-target = Play to
uno-rule-target-hint = The match ends when a total reaches { $target }.
uno-rule-stacking = Stacking
uno-rule-stacking-option =
    { $value ->
        [upward] Same or wild
        [same] Same only
       *[off] Off
    }
uno-rule-stacking-hint =
    { $value ->
        [upward] Pass a penalty on with the same draw card, or a wild one.
        [same] Pass a penalty on with the same kind of card.
       *[off] A penalty cannot be passed on.
    }
uno-rule-wild-draw = Wild draw cards
uno-rule-wild-draw-option =
    { $value ->
        [enforced] No bluffing
        [challenge] Challenge
       *[free] Any time
    }
uno-rule-wild-draw-hint =
    { $value ->
        [enforced] Only when you hold none of the colour in play.
        [challenge] You may bluff, and the next player may challenge.
       *[free] Play them whenever you like.
    }
uno-rule-opening = The first card
uno-rule-opening-option =
    { $value ->
        [number] A number
       *[any] Any card
    }
uno-rule-opening-hint =
    { $value ->
        [number] Cards are turned until a number comes.
       *[any] An action card takes effect at once.
    }
uno-rule-catch-window = Catching a missed UNO
uno-rule-catch-window-option =
    { $value ->
        [timed] Be quick
       *[next_action] Until a move
    }
uno-rule-catch-window-hint =
    { $value ->
        [timed] There are about two seconds to catch.
       *[next_action] There is until the next player acts.
    }
# What happens to someone who taps Caught! when there is nobody to catch.
uno-rule-false-catch = A false catch
uno-rule-false-catch-option =
    { $value ->
        [0] Waits
       *[2] Draws 2
    }
uno-rule-false-catch-hint =
    { $value ->
        [0] Your button locks for three seconds.
       *[2] Your button locks, and you draw two cards.
    }
uno-rule-flip = A Flip card
uno-rule-flip-option =
    { $value ->
        [in_place] Turns itself
       *[turn_piles] Turns the piles
    }
uno-rule-flip-hint =
    { $value ->
        [in_place] Play goes on from the other face of the Flip.
       *[turn_piles] Both piles turn over, so the bottom discard comes up.
    }
uno-rule-backs = The backs of cards
uno-rule-backs-option =
    { $value ->
        [hidden] Hidden
       *[shown] Shown
    }
uno-rule-backs-hint =
    { $value ->
        [hidden] Nobody knows what a flip will bring.
       *[shown] You see the far side of everyone else’s hand.
    }
# The two options of each rule below. A rule that is on also has its name in the one-line summary.
uno-rule-off = Off
uno-rule-on = On
uno-rule-jump-in = Jump-in
uno-rule-jump-in-hint =
    { $on ->
        [yes] Hold the very card just played? Play it out of turn.
       *[no] Everyone waits their turn.
    }
# $flip is yes in Uno Flip, which has no zeros.
uno-rule-seven-zero =
    { $flip ->
        [yes] Sevens swap
       *[no] Seven-zero
    }
uno-rule-seven-zero-hint =
    { $on ->
        [yes]
            { $flip ->
                [yes] A 7 swaps your hand with anyone’s.
               *[no] A 7 swaps your hand with anyone’s. A 0 moves every hand on.
            }
       *[no] Numbers are just numbers.
    }
uno-rule-draw-until = Draw until playable
uno-rule-draw-until-hint =
    { $on ->
        [yes] You draw until you get a card that you can play.
       *[no] You draw one card.
    }
uno-rule-forced-play = Forced play
uno-rule-forced-play-hint =
    { $on ->
        [yes] If you can play, you must.
       *[no] You may draw even when you could play.
    }

## Uno: under the title in the top bar, such as “Round 2 · dark side · clockwise”. $first is yes for what begins the line.

uno-situation-round = Round { $round }
uno-situation-side =
    { $first ->
        [yes]
            { $side ->
                [dark] Dark side
               *[light] Light side
            }
       *[no]
            { $side ->
                [dark] dark side
               *[light] light side
            }
    }
uno-situation-direction =
    { $first ->
        [yes]
            { $clockwise ->
                [yes] Clockwise
               *[no] Anticlockwise
            }
       *[no]
            { $clockwise ->
                [yes] clockwise
               *[no] anticlockwise
            }
    }
uno-situation-round-over = Round { $round } is over
uno-situation-final = Final scores

## Uno: the menu, and the points so far

# A setting: playing a card takes two taps.
uno-tap-twice = Tap twice to play
uno-tap-twice-hint =
    { $on ->
        [yes] On: the first tap only lifts a card
       *[no] Off: one tap plays a card
    }
# $target is a number of points.
uno-totals-race = First to { $target } wins.
uno-totals-lowest = Lowest wins once anyone has { $target }.

## Uno: the table

# For screen readers.
uno-table = The table
# For screen readers.
uno-deck = The deck, { $count } left
uno-deck-with-back = The deck, { $count } left, with { $card } on its back
# Cards left, under the deck. Very short.
uno-deck-count = { $count } left
uno-top-card = Top card: { $card }
# Under a wild whose colour is still to be picked. Very short.
uno-no-colour = No colour
# Under the name of someone who has left the game. Very short.
uno-seat-left = Left
# After the name of someone who has left the game. Very short.
uno-note-left = left
# For screen readers, of another player.
uno-cards-called =
    { $count ->
        [one] { $count } card, called UNO
       *[other] { $count } cards, called UNO
    }
# For screen readers, before the far sides of another player’s cards.
uno-backs = On their backs:
# These three flash over a player’s face. One short word each.
uno-cry-caught = Caught!
# They played out of turn.
uno-cry-jumped = Jump!
uno-cry-skipped = Skipped
# These three are splashed over the table in large letters.
uno-splash-flip = Flip!
uno-splash-caught = Caught!
uno-splash-bluff = A bluff!

## Uno: the heading above your hand. One line on a phone, if it can be.

uno-prompt-paused = Paused
uno-prompt-your-turn = Your turn
uno-prompt-draw = Your turn: draw a card
uno-prompt-stuck = Your turn: nothing to play or draw
uno-prompt-play-drawn =
    { $mayPass ->
        [yes] Play the card you drew, or pass
       *[no] Play the card you drew
    }
# The card that you drew cannot be played.
uno-prompt-pass = No luck: pass
# “It” is a card.
uno-prompt-tap-again = Tap it again to play it
# You can play out of turn.
uno-prompt-jump-in = You can jump in!
# A penalty. $hunt is yes after a Wild Draw Color: they draw until they get a card of that colour.
uno-prompt-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] Take cards until { $colour }
               *[other] Take { $count } cards, then more until { $colour }
            }
       *[no]
            { $count ->
                [one] Take { $count } card
               *[other] Take { $count } cards
            }
    }
# To stack is to pass the penalty on with another draw card.
uno-prompt-stack =
    { $hunt ->
        [yes]
            { $count ->
                [0] Stack, or take cards until { $colour }
               *[other] Stack, or take { $count } cards, then more until { $colour }
            }
       *[no]
            { $count ->
                [one] Stack, or take { $count } card
               *[other] Stack, or take { $count } cards
            }
    }
# Another player has the penalty to take or pass on.
uno-prompt-faces =
    { $hunt ->
        [yes]
            { $count ->
                [0] { $name } faces cards until { $colour }
               *[other] { $name } faces { $count } cards, then more until { $colour }
            }
       *[no]
            { $count ->
                [one] { $name } faces { $count } card
               *[other] { $name } faces { $count } cards
            }
    }
uno-prompt-their-turn = { $name }’s turn
uno-prompt-picking = { $name } picks a colour
# A stand-in is a bot that plays while someone is away.
uno-prompt-stand-in = A stand-in plays for { $name }
uno-prompt-away = Waiting for { $name }, who is away

## Uno: your hand and its buttons. Three buttons share a row, so they must be short.

uno-your-hand = Your hand
# For screen readers, of a card.
uno-can-be-played = Can be played
# On the card that you have just drawn. Very short.
uno-new-card = New
# For screen readers. $cards is a list of one or more.
uno-arrived = New in your hand: { $cards }.
# Verb: take a card from the deck.
uno-draw = Draw
# Verb: end your turn.
uno-pass = Pass
# Take a penalty’s cards. $hunt is as in uno-prompt-take.
uno-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] Take until { $colour }
               *[other] Take { $count }, then until { $colour }
            }
       *[no] Take { $count }
    }
# The UNO! button, once you have called.
uno-call-made = Called
# Verb: say that a wild draw card was a bluff.
uno-challenge = Challenge
# Did they hold a card of that colour?
uno-challenge-hint = Did { $name } hold { $colour }? If not, you take 2 more.
uno-pick-colour = Pick a colour
# Closes the choice of colours without playing the wild.
uno-keep-card = Keep the card
uno-swap-title = Swap hands with whom?
# Above the cards of the player whom you challenged.
uno-shown-title = { $name } was holding
# Whether there is a card of that colour among them.
uno-shown-verdict =
    { $honest ->
        [yes] No { $colour }, so it was honest.
       *[no] There is { $colour }, so it was a bluff.
    }
uno-shown-close = Got it

## Uno: what has just happened. $card is uno-a-card. $otherIsYou is yes when $other is the reader.

uno-dealt = The first card is { $card }.
uno-played =
    { $you ->
        [yes] You played { $card }.
       *[no] { $name } played { $card }.
    }
# Played it out of turn.
uno-jumped-in =
    { $you ->
        [yes] You jumped in with { $card }.
       *[no] { $name } jumped in with { $card }.
    }
uno-chose = The colour is { $colour }.
uno-drew =
    { $you ->
        [yes]
            { $count ->
                [one] You drew a card.
               *[other] You drew { $count } cards.
            }
       *[no]
            { $count ->
                [one] { $name } drew a card.
               *[other] { $name } drew { $count } cards.
            }
    }
uno-drew-for-colour =
    { $you ->
        [yes]
            { $count ->
                [one] You drew a card to find the colour.
               *[other] You drew { $count } cards to find the colour.
            }
       *[no]
            { $count ->
                [one] { $name } drew a card to find the colour.
               *[other] { $name } drew { $count } cards to find the colour.
            }
    }
uno-passed =
    { $you ->
        [yes] You passed.
       *[no] { $name } passed.
    }
uno-drew-and-passed =
    { $you ->
        [yes] You drew and passed.
       *[no] { $name } drew and passed.
    }
uno-skipped =
    { $you ->
        [yes] You missed a turn.
       *[no] { $name } missed a turn.
    }
uno-flipped =
    { $side ->
        [dark] Over to the dark side!
       *[light] Over to the light side!
    }
uno-swapped =
    { $you ->
        [yes] You swapped hands with { $other }.
       *[no]
            { $otherIsYou ->
                [yes] { $name } swapped hands with you.
               *[no] { $name } swapped hands with { $other }.
            }
    }
uno-rotated = Every hand moved on one seat.
uno-challenged-honest =
    { $you ->
        [yes] You challenged { $other }: it was honest.
       *[no]
            { $otherIsYou ->
                [yes] { $name } challenged you: it was honest.
               *[no] { $name } challenged { $other }: it was honest.
            }
    }
uno-challenged-bluff =
    { $you ->
        [yes] You challenged { $other }: it was a bluff.
       *[no]
            { $otherIsYou ->
                [yes] { $name } challenged you: it was a bluff.
               *[no] { $name } challenged { $other }: it was a bluff.
            }
    }
uno-called =
    { $you ->
        [yes] You called UNO!
       *[no] { $name } called UNO!
    }
# $other had not called UNO.
uno-caught =
    { $you ->
        [yes] You caught { $other }!
       *[no]
            { $otherIsYou ->
                [yes] { $name } caught you!
               *[no] { $name } caught { $other }!
            }
    }
uno-caught-nobody =
    { $you ->
        [yes] You caught nobody.
       *[no] { $name } caught nobody.
    }
uno-too-late = Just too late to catch.
uno-took-back =
    { $you ->
        [yes] You took back a move.
       *[no] { $name } took back a move.
    }
uno-left =
    { $you ->
        [yes] You left the game.
       *[no] { $name } left the game.
    }
uno-took-over =
    { $you ->
        [yes] You took over a player’s hand.
       *[no] { $name } took over a player’s hand.
    }

## Uno: a hint, for a player who asks for one. $card is a card’s name. $call is yes when they should call UNO first.

uno-advice =
    { $action ->
        [draw] Draw a card.
        [pass] Pass.
        [take] Take the cards.
        [challenge] Challenge it.
        [call] Call UNO!
        [catch] Press Caught!
       *[ready] Go on to the next round.
    }
# Verb: pick this colour.
uno-advice-choose = Name { $colour }.
uno-advice-play =
    { $call ->
        [yes] Call UNO, then play the { $card }.
       *[no] Play the { $card }.
    }
uno-advice-wild =
    { $call ->
        [yes] Call UNO, then play the { $card } and name { $colour }.
       *[no] Play the { $card } and name { $colour }.
    }
# Swap hands.
uno-advice-swap =
    { $call ->
        [yes] Call UNO, then play the { $card } and swap with { $name }.
       *[no] Play the { $card } and swap with { $name }.
    }

## Uno: the end of a round, and the scores

# Played their last card.
uno-went-out =
    { $you ->
        [yes] You went out!
       *[no] { $name } went out!
    }
uno-blocked = The round is blocked
# $names is a list of one or more of uno-name-or-you.
uno-verdict-blocked = Nobody could play or draw. Lowest hand: { $names }.
uno-name-or-you =
    { $you ->
        [yes] You
       *[no] { $name }
    }
uno-verdict-single =
    { $team ->
        [yes] That wins it for the whole team.
       *[no] The first one out wins.
    }
uno-verdict-lowest = Every hand counts against its holder.
uno-verdict-points =
    { $team ->
        [yes]
            { $count ->
                [one] That scores { $count } point for the team.
               *[other] That scores { $count } points for the team.
            }
       *[no]
            { $count ->
                [one] That scores { $count } point.
               *[other] That scores { $count } points.
            }
    }
# These three head the column of points.
uno-legend-single = Points left in hand
uno-legend-race = First to { $target }
uno-legend-lowest = Lowest when anyone has { $target }
# After the name of whoever played their last card.
uno-note-went-out = went out
# Under the winner’s name.
uno-ending-rounds =
    { $count ->
        [one] After { $count } round.
       *[other] After { $count } rounds.
    }
uno-ending-alone = Everyone else has left.

## Uno: how to play

uno-how-goal = Be the first to get rid of all your cards.
uno-how-turn = On your turn
uno-how-play = <b>Play</b> a card that matches the top card’s colour, number or symbol. The cards that you can play are lifted.
uno-how-draw = Or <b>draw</b> one. If it fits you may play it, and if not you pass.
# The names of the two buttons, uno-call and uno-catch.
uno-how-calls = UNO! and Caught!
uno-how-calls-text = Tap <b>UNO!</b> when you have two cards or one. If someone gets down to one card without calling, tap <b>Caught!</b> quickly, and they draw two. Tap it for nothing, and it locks for three seconds.
uno-how-special = Special cards
uno-how-skip = The next player misses a turn.
uno-how-reverse = Play changes direction.
uno-how-wild = Goes on anything. You name the colour.
uno-how-draw-one = The next player draws one and misses a turn.
uno-how-draw-two = The next player draws two and misses a turn.
uno-how-wild-draw-two = Name the colour. The next player draws two and misses a turn.
uno-how-wild-draw-four = Name the colour. The next player draws four and misses a turn.
uno-how-flip = Every card in the game turns over to its other side.
uno-how-dark-side = On the dark side
uno-how-draw-five = The next player draws five and misses a turn.
uno-how-skip-everyone = You go again.
uno-how-wild-draw-colour = Name a colour. The next player draws until they find it, and misses a turn.
uno-how-penalties = Penalties
uno-how-stacking = Where stacking is on, you can answer a draw card with another, and the total passes to the next player.
uno-how-bluffing = A wild draw card is honest only when you hold none of the colour in play. Usually no other is allowed. Where challenges are on, a bluffer who is challenged takes the penalty instead, and a wrong challenge costs two more cards.

## Level 10: its tile on the home page. It is a rummy: each level asks for groups of cards, such as sets and runs.

game-name-level10 = Level 10
# Short.
level10-tagline = Sets, runs, ten levels
level10-players = 2–10 players
level10-takes = About an hour
# What it needs for more than six players, as in “with two decks”.
level10-crowd-needs = two decks

## Level 10: the names of cards and groups, as inside a sentence. One that stands alone is given a capital.
## A set is cards of one number. A run is numbers in a row. A colour run is a run in one colour.

# “red 5”.
level10-card = { $colour } { $number }
# Noun: the card that stands for any other.
level10-card-wild = wild
# Noun: the card that costs someone a turn.
level10-card-skip = skip
# A group on the table. $number is on each of its cards: “set of 7s”.
level10-shape-set = set of { $number }s
level10-shape-run = run { $low }–{ $high }
level10-shape-colour-run = { $colour } run { $low }–{ $high }
level10-shape-colour = { $colour } cards
level10-shape-even = even numbers
level10-shape-odd = odd numbers
# A group that a level asks for. $size is its number of cards, from 2 to 10. Short.
level10-need =
    { $kind ->
        [set] set of { $size }
        [run] run of { $size }
        [color] { $size } of one colour
        [color_run] colour run of { $size }
        [even] { $size } evens
       *[odd] { $size } odds
    }
# The same, in a list: “a set of 3 and a run of 4”.
level10-need-in-full =
    { $kind ->
        [set] a set of { $size }
        [run] a run of { $size }
        [color] { $size } of one colour
        [color_run] a colour run of { $size }
        [even] { $size } evens
       *[odd] { $size } odds
    }
# The same, under a player’s name: “set 3, run 4”. As short as can be.
level10-need-in-brief =
    { $kind ->
        [set] set { $size }
        [run] run { $size }
        [color] colour { $size }
        [color_run] colour run { $size }
        [even] even { $size }
       *[odd] odd { $size }
    }
level10-level = Level { $level }

## Level 10: the lobby, with the house rules in one line. Each is a few words, with “ · ” between them.

# It is enough for six players.
level10-one-deck = One deck seats six.
level10-use-two-decks = Use two decks
level10-brief-length =
    { $length ->
        [all] All ten levels
        [five] First five levels
        [three] First three levels
       *[even] Even levels
    }
# $levels is a list of $count numbers.
level10-brief-levels =
    { $count ->
        [one] Level { $levels }
       *[other] Levels { $levels }
    }
level10-brief-own-levels =
    { $count ->
        [one] { $count } level of your own
       *[other] { $count } levels of your own
    }
level10-brief-decks = Two decks
level10-brief-skip-target =
    { $value ->
        [next] Skips hit the next player
       *[choose] Skips hit anyone you pick
    }
# To the next level, after every round.
level10-brief-advance = Everyone moves up
# To go out is to get rid of your last card.
level10-brief-go-out = Go out with a discard
level10-brief-wild-swap = Wilds can be won back
level10-brief-all-wild-groups = All-wild groups
# The first discard is a number card.
level10-brief-up-card = Start on a number
level10-brief-tie = Ties are shared

## Level 10: the house rules. Each has a name, options that share one row, and a hint for the chosen option.

# Which levels are played. Its four options must be very short.
level10-rule-levels = Levels
level10-rule-levels-option =
    { $length ->
        [all] All ten
        [five] First 5
        [three] First 3
       *[even] Even
    }
level10-rule-levels-hint =
    { $length ->
        [all] The whole race: a long evening.
        [five] Half the race.
        [three] A quick game.
       *[even] Half the race, with every kind of group.
    }
level10-rule-decks = Decks
level10-rule-decks-option =
    { $value ->
        [1] One
       *[2] Two
    }
level10-rule-decks-hint =
    { $value ->
        [1] For up to six players.
       *[2] For up to ten players.
    }
# Who loses a turn when a skip card is discarded.
level10-rule-skip-target = A skip hits
level10-rule-skip-target-option =
    { $value ->
        [next] The next player
       *[choose] Anyone you pick
    }
level10-rule-skip-target-hint =
    { $value ->
        [next] Whoever is next loses a turn.
       *[choose] You name who loses their next turn.
    }
# To the next level. To lay down is to put your level’s groups on the table.
level10-rule-advance = Moving up
level10-rule-advance-option =
    { $value ->
        [earned] If you laid down
       *[always] Every round
    }
level10-rule-advance-hint =
    { $value ->
        [earned] The others try their level again.
       *[always] One round a level, and the fewest points win.
    }
level10-rule-go-out = Going out
level10-rule-go-out-option =
    { $value ->
        [any] Any way
       *[discard] With a discard
    }
level10-rule-go-out-hint =
    { $value ->
        [any] Your last card may go on the table.
       *[discard] You must keep a last card to discard.
    }
# “Down” means having laid down your level.
level10-rule-wild-swap = Wilds on the table
level10-rule-wild-swap-option =
    { $value ->
        [off] Stay put
       *[on] Can be won
    }
level10-rule-wild-swap-hint =
    { $value ->
        [off] A wild stays where it was laid.
       *[on] Once you are down, trade the real card for the wild.
    }
level10-rule-all-wild-groups = A group of only wilds
level10-rule-all-wild-groups-option =
    { $value ->
        [off] Not allowed
       *[on] Allowed
    }
level10-rule-all-wild-groups-hint =
    { $value ->
        [off] Every group needs a number card.
       *[on] You say what the wilds stand for.
    }
# The card that is turned up to start the pile.
level10-rule-up-card = The first discard
level10-rule-up-card-option =
    { $value ->
        [keep] Any card
       *[number] A number
    }
level10-rule-up-card-hint =
    { $value ->
        [keep] A wild can be taken. A skip costs the opener a turn.
       *[number] A wild or skip is buried, and another card is turned.
    }
level10-rule-tie = A tie for the win
level10-rule-tie-option =
    { $value ->
        [playoff] Is played off
       *[shared] Is shared
    }
level10-rule-tie-hint =
    { $value ->
        [playoff] The tied replay the last level. First out wins.
       *[shared] They all win.
    }

## Level 10: the list of levels, under the house rules

level10-own-make = Make your own levels
level10-own-hint = Any groups, in any order
level10-own-see = See the levels
level10-own-title = The levels
# For screen readers, of the ready-made lists.
level10-own-lists = Start from a list
# The names of ready-made lists of levels. Those in the first take few cards.
level10-own-list =
    { $list ->
        [small] Small hands
        [rainbow] Rainbow
       *[parity] Odds and evens
    }
level10-own-random = Random
# For screen readers, of the levels.
level10-own-order = In order
level10-own-add = Add a level
# In place of “Add a level”, once there are $count.
level10-own-full = { $count } at most
# Closes the list.
level10-own-back = Back

## Level 10: building one level

level10-builder-new = A new level
level10-builder-change = Change the level
level10-builder-empty = Tap a group to add it.
level10-builder-kinds = Add a group
# Nouns: the kinds of group.
level10-builder-kind =
    { $kind ->
        [set] Set
        [run] Run
        [color] Colour
        [color_run] Colour run
        [even] Evens
       *[odd] Odds
    }
level10-builder-groups = Groups
# For screen readers: one card fewer in this group. $need is level10-need.
level10-builder-fewer = Fewer in { $need }
level10-builder-more = More in { $need }
level10-builder-size = It takes { $count } cards. A level can take up to ten.
# Labels a list of the ten standard levels.
level10-builder-standard = Standard level
level10-builder-standard-none = None
# Noun: where it comes in the list of levels.
level10-builder-place = Place
level10-builder-place-option = { $place } of { $count }
level10-builder-remove = Remove
level10-builder-save = Save
level10-builder-add = Add it

## Level 10: under the title in the top bar, and the points so far

level10-situation-round = Round { $round }
# An extra round that settles a tie.
level10-situation-play-off = Play-off
level10-situation-round-over = Round { $round } is over
level10-situation-final = Final scores
level10-totals-goal =
    { $numbered ->
        [yes] First to finish level { $level } wins. Low points are good.
       *[no] First to finish the last level wins. Low points are good.
    }
# After a player’s name.
level10-totals-level = level { $level }

## Level 10: the other players. What goes under a name must be very short.

level10-others = Other players
# For screen readers: how many cards they hold.
level10-row-cards = { $count } in hand
# “Level 3”, in a letter or two.
level10-row-level = L{ $level }
level10-row-left = Left the game
# Not in the play-off.
level10-row-sitting-out = Sitting out
# To the next level.
level10-row-moved-up = Moved up
# On the same level.
level10-row-stays = Stays
# They will lose their next turn.
level10-row-skipped = Skipped
# A bot is playing for them.
level10-row-stand-in = Stand-in
level10-row-away = Away
# They have not laid down their level.
level10-row-not-down = Not down yet
# For screen readers. $group is one of level10-shape-….
level10-group =
    { $you ->
        [yes] Your { $group }
       *[no] { $name }’s { $group }
    }
level10-group-fits = The picked cards fit here
# Splashed over the table when someone lays down.
level10-splash-level = Level { $level }!

## Level 10: the piles, and whose turn it is beside them

# These three go under a card. Very short.
level10-deck = Deck
# $count cards are left in it.
level10-deck-count = Deck { $count }
# Noun: the discard pile.
level10-pile = Discard
level10-deck-draw = Draw from the deck
level10-pile-top = Discard pile: { $card }
level10-pile-empty = The discard pile is empty
level10-prompt-paused = Paused
level10-prompt-your-turn = Your turn
# One line, on which the name is cut to fit. Keep the name marked, and the rest to about ten letters.
level10-prompt-their-turn = <b>{ $name }</b>’s turn
level10-step-draw = Draw a card.
level10-step-lay-down = You can lay down your level!
level10-step-add = Add to groups, then discard.
level10-step-discard = Pick a card to discard.
# These four are about the player whose turn it is.
level10-step-not-drawn = Has not drawn yet.
level10-step-drawn = Has drawn.
level10-step-stand-in = A stand-in is playing.
level10-step-away = Away. Their seat is kept.

## Level 10: what has just happened

# To take is from the discard pile, and to draw is from the deck.
level10-took-and-discarded =
    { $you ->
        [yes] You took the { $taken } and discarded a { $card }.
       *[no] { $name } took the { $taken } and discarded a { $card }.
    }
level10-drew-and-discarded =
    { $you ->
        [yes] You drew a { $drawn } and discarded a { $card }.
       *[no] { $name } drew a { $drawn } and discarded a { $card }.
    }
level10-received =
    { $you ->
        [yes] You drew a { $card }.
       *[no] { $name } drew a { $card }.
    }
level10-drew =
    { $you ->
        [yes] You drew a card.
       *[no] { $name } drew a card.
    }
level10-took =
    { $you ->
        [yes] You took the { $card }.
       *[no] { $name } took the { $card }.
    }
# Put their level’s groups on the table.
level10-deed-laid-down =
    { $you ->
        [yes] You laid down.
       *[no] { $name } laid down.
    }
# To a group on the table.
level10-added-one =
    { $you ->
        [yes] You added a { $card }.
       *[no] { $name } added a { $card }.
    }
# Two or more.
level10-added =
    { $you ->
        [yes] You added { $count } cards.
       *[no] { $name } added { $count } cards.
    }
level10-swapped =
    { $you ->
        [yes] You swapped a { $card } for a wild.
       *[no] { $name } swapped a { $card } for a wild.
    }
level10-discarded =
    { $you ->
        [yes] You discarded a { $card }.
       *[no] { $name } discarded a { $card }.
    }
level10-dealt = The cards are dealt.
level10-marked =
    { $you ->
        [yes] You will lose a turn.
       *[no] { $name } will lose a turn.
    }
level10-skipped =
    { $you ->
        [yes] You lost a turn.
       *[no] { $name } lost a turn.
    }
level10-took-back =
    { $you ->
        [yes] You took back a move.
       *[no] { $name } took back a move.
    }
level10-left =
    { $you ->
        [yes] You left the game.
       *[no] { $name } left the game.
    }

## Level 10: your level, your hand and its buttons. To set out is to arrange groups in private, before laying them down.

# These three go above the number of your level. One short word each.
level10-my-level = Level
# The level that you play next.
level10-my-next = Next
# You will lose your next turn.
level10-my-skipped = Skipped
# For screen readers: this group has been set out.
level10-slot-filled = Set out: { $group }
level10-your-hand = Your hand
# For screen readers, of a card.
level10-card-fits = Fits a group on the table
level10-sort =
    { $order ->
        [colour] Sort by colour
       *[number] Sort by number
    }
# On a button as narrow as a card.
level10-sort-short =
    { $order ->
        [colour] By colour
       *[number] By number
    }
# Verb: take a card from the deck.
level10-draw = Draw
# From the discard pile.
level10-take = Take { $card }
# Verb. One short word.
level10-discard = Discard
# Set the picked cards out. $need is level10-need.
level10-place = Place as { $need }
# $group is one of level10-shape-….
level10-add-to = Add to { $group }
level10-swap = Swap for the wild
level10-set-out = Set out my level
level10-lay-down = Lay down level { $level }
level10-help-pick = Tap cards to pick them.
level10-help-just-one = Pick just one card to discard.
level10-help-discard = The { $card } goes on the pile.
level10-help-wait = While you wait, pick cards to set out your level.
level10-help-set-out = Only you see what is set out. Tap a group to take it back.
# You have laid down your level.
level10-help-down = You are down. Get rid of the rest on your turn.
level10-no-hand =
    { $status ->
        [left] You left this match.
        [sitting_out] You are sitting out the play-off.
       *[watching] You can take a seat when this match ends.
    }

## Level 10: a question before a move goes ahead

# Its title. The first asks which of several ways the cards should be used.
level10-ask =
    { $kind ->
        [way] Which way?
        [target] Who loses a turn?
       *[wild] Discard your wild?
    }
level10-ask-take-wild = Take the wild
# Beside a player who could be skipped.
level10-ask-target =
    { $count ->
        [one] Level { $level } · { $count } card
       *[other] Level { $level } · { $count } cards
    }
# Follows that, for a team-mate.
level10-ask-ally = your team
level10-ask-wild-text = It can stand for any number card, and the next player can take it.
level10-ask-wild-discard = Discard the wild
level10-ask-wild-keep = Keep it

## Level 10: a hint, for a player who asks for one. $group is one of level10-shape-…, and belongs to $name.

level10-advice-draw = Draw from the deck.
level10-advice-take = Take the { $card }.
# $groups is a list of cards for each group, joined by the next message.
level10-advice-lay-down = Lay down { $groups }.
# Two lists of cards: “red 3, blue 3; and red 7, green 7”.
level10-advice-groups = { $earlier }; and { $next }
# $cards is a list of one or more. $end is the end of a run where a wild should go.
level10-advice-hit =
    { $you ->
        [yes]
            { $end ->
                [low] Add the { $cards } to the low end of your { $group }.
                [high] Add the { $cards } to the high end of your { $group }.
               *[any] Add the { $cards } to your { $group }.
            }
       *[no]
            { $end ->
                [low] Add the { $cards } to the low end of { $name }’s { $group }.
                [high] Add the { $cards } to the high end of { $name }’s { $group }.
               *[any] Add the { $cards } to { $name }’s { $group }.
            }
    }
level10-advice-swap =
    { $you ->
        [yes] Swap the { $card } for a wild in your { $group }.
       *[no] Swap the { $card } for a wild in { $name }’s { $group }.
    }
level10-advice-discard = Discard the { $card }.
# The card is a skip.
level10-advice-aim = Discard the { $card }, and aim it at { $name }.
level10-advice-ready = Go on to the next round.

## Level 10: the end of a round, and the scores

# Got rid of their last card.
level10-went-out =
    { $you ->
        [yes] You went out!
       *[no] { $name } went out!
    }
level10-blocked = The round is blocked
level10-verdict-up = You laid down, so you move up.
level10-verdict-stay = You try the same level again.
level10-verdict-everyone = Everyone moves up.
level10-verdict-watching = Everyone who laid down moves up.
level10-verdict-blocked = Nobody could play, so every hand counts.
level10-verdict-tie = It is a tie, so there is a play-off.
level10-verdict-play-off-again = The play-off is dealt again.
level10-verdict-last = That was the last round.
# Five or more.
level10-cost = Your hand costs you { $count } points.
# $needs is a list of level10-need-in-full.
level10-next-needs = Next for you: <b>{ $needs }</b>
# Heads the column of points.
level10-legend = Points, low is good
# These five go after a player’s name.
level10-note-up = up to level { $level }
level10-note-stays = stays on level { $level }
level10-note-reached = reached level { $level }
# They got through every level.
level10-note-finished = finished
# They left the game.
level10-note-left = left on level { $level }
# For screen readers: the cards still in a player’s hand.
level10-left-holding = Left holding { $cards }
# These three go under the winner’s name.
level10-ending-finished =
    { $numbered ->
        [yes]
            { $count ->
                [one] Through level { $level } in { $count } round.
               *[other] Through level { $level } in { $count } rounds.
            }
       *[no]
            { $count ->
                [one] Through the last level in { $count } round.
               *[other] Through the last level in { $count } rounds.
            }
    }
level10-ending-play-off = First out in the play-off.
level10-ending-alone = Everyone else has left.

## Level 10: how to play

level10-how-goal = Be the first through ten levels. Each round, collect the groups that your level asks for, lay them down, and get rid of the rest of your hand.
level10-how-turn = On your turn
level10-how-draw = <b>Draw</b> from the deck, or take the top discard.
level10-how-lay-down = <b>Lay down</b> your level if you have all of it. Pick the cards for a group, then tap its slot. Nobody sees them until you lay down.
# To hit is to add cards to a group on the table.
level10-how-hit = <b>Hit</b>, once you are down: pick cards and tap anyone’s group to add them.
level10-how-discard = <b>Discard</b> one card to end your turn.
level10-how-groups = Groups and special cards
# These five names are nouns, each beside a picture.
level10-how-set = Set
level10-how-set-text = The same number, in any colours.
level10-how-run = Run
level10-how-run-text = Numbers in a row, in any colours.
level10-how-colour = Colour
level10-how-colour-text = One colour, any numbers.
level10-how-wild = Wild
level10-how-wild-text = Any number or colour. A group still needs one number card.
level10-how-skip = Skip
level10-how-skip-text = Discard it, and the next player loses a turn.
level10-how-levels = The standard levels
# In two columns. The numbers count cards.
level10-how-level =
    { $level ->
        [1] Two sets of 3
        [2] Set of 3, run of 4
        [3] Set of 4, run of 4
        [4] Run of 7
        [5] Run of 8
        [6] Run of 9
        [7] Two sets of 4
        [8] 7 of one colour
        [9] Set of 5, set of 2
       *[10] Set of 5, set of 3
    }
level10-how-other-levels = The host can list other levels under House rules. Those may also ask for a <b>colour run</b>, which is a run in one colour, or for all <b>evens</b> or all <b>odds</b>.
level10-how-scoring = Scoring
level10-how-scoring-text = The round ends when someone has no cards left. Everyone who laid down moves up a level. Cards in your hand count against you: 5 points for a 1 to 9, 10 for a 10 to 12, 15 for a skip and 25 for a wild.
level10-how-winning = Finish the last level to win. If several do it in the same round, the fewest points win.

## Conversation: its tile on the home page
## In this game two people take turns adding cards to one row. A card has symbols on its left and right sides, and "links" if its left matches the right of the card before.
## A "sequence" is a run of linked cards. Completing one is a "concordance", and breaking one is a "discordance". An "Accord" is a shield that forgives one slip.
## "Fatigue" is a useless card. Give each of these terms one translation, and keep them distinct. The row and its cards run left to right in every language.

game-name-conversation = Conversation
conversation-tagline = Link up together
conversation-players = 1–2 players
conversation-takes = About 10 minutes
# The name of the way to play for two.
conversation-mode-together = Together
conversation-mode-together-hint = Three conversations, with a friend or a bot.
# The name of the story for one player.
conversation-mode-journey = The Journey
# "Create" is the button that makes a table.
conversation-mode-journey-hint = Your own story. If you have begun it, Create takes you back there.

## Conversation: the line under the title, which must be short, and the menu

conversation-situation-deck = Pick a deck
conversation-situation-talking = Conversation { $number } of 3
# Conversations.
conversation-situation-played = { $count } of 3 played
# The festival at the end of the Journey. Elsewhere it is "the Fair".
conversation-situation-fair = The Lantern Fair
# The Journey has four trips, each of which starts and ends at home.
conversation-situation-trip = { $town } · trip { $trip } of { $trips } · day { $day } of { $days }
conversation-music-off = Turn the music off
conversation-music-on = Turn the music on

## Conversation: the names of cards

# As it is written inside a sentence. The page adds a capital where it needs one.
conversation-symbol =
    { $symbol ->
        [circle] circle
        [triangle] triangle
        [diamond] diamond
        [square] square
        [wave] wave
       *[star] star
    }
# In place of a symbol's name, for a side that is filled in when the card is played: "blank to Circle".
conversation-side-blank = blank
# In place of a symbol's name, for a side that has none: "leads to nothing".
conversation-side-empty = nothing
# The symbols on its left and on its right: "Circle to Triangle".
conversation-card = { $from } to { $to }
# "Circle to Triangle, Observe".
conversation-card-with-effect = { $card }, { $effect }
conversation-card-fatigue = Fatigue
# The names of cards' special powers. Each is something that one does in a conversation.
conversation-effect =
    { $effect ->
        [accommodate] Accommodate
        [elaborate] Elaborate
        [clarify] Clarify
        [backtrack] Backtrack
        [chatter] Chatter
        [observe] Observe
        [reconsider] Reconsider
        [prepare] Prepare
       *[listen] Listen
    }
# What a card with that power does. "The other side" is the other player.
conversation-effect-meaning =
    { $effect ->
        [accommodate] Mirrors the card before it, so it nearly always fits.
        [elaborate] Starts from whatever the card before it ends on.
        [clarify] May also go between two cards, if it links to both.
        [backtrack] Goes back to the last card that it links to. Those after that one return.
        [chatter] Whoever plays it goes again.
        [observe] Shows the other side’s hand to whoever plays it.
        [reconsider] Whoever plays it returns their hand and draws a new one.
        [prepare] Whoever plays it picks their next card from their deck.
       *[listen] If the other side has nothing that fits, their first card is swapped for one that does, if their deck has one.
    }
# A power's name, and then the sentence above.
conversation-effect-explained = { $effect }: { $meaning }
conversation-fatigue-explained = Fatigue: nothing links to it, or from it.

## Conversation: moves in words, for someone who missed them

conversation-narrate-played =
    { $you ->
        [yes] You played { $card }.
       *[no] { $name } played { $card }.
    }
conversation-narrate-closed =
    { $concord ->
        [yes] That was a concordance.
       *[no] That was a discordance.
    }
conversation-narrate-ended =
    { $success ->
        [yes] The conversation succeeded.
       *[no] The conversation failed.
    }
conversation-narrate-chose =
    { $you ->
        [yes] You chose cards for the next conversation.
       *[no] { $name } chose cards for the next conversation.
    }

## Conversation: the row of cards, and the progress above it

conversation-row = The row
# Under the row's first card, which the rest hang from. At most 7 letters.
conversation-row-anchor = Anchor
# Under a card that the reader played. At most 7 letters.
conversation-row-mine = You
# Under a card that the other player played. At most 7 letters.
conversation-row-theirs = Them
conversation-row-accord = { $card }, with an Accord
conversation-row-insert = Insert before card { $number }
# Nouns, shown for a moment as a sequence ends. In a collapse, the row falls back to an Accord.
conversation-row-ended =
    { $kind ->
        [concordance] Concordance
        [discordance] Discordance
       *[collapse] Collapse
    }
# Cards.
conversation-all-linked = All linked
# Cards.
conversation-linked = { $count } of { $goal } linked
conversation-sequence = Sequence { $number } of { $total }
# The meter of discordances. Keep it short.
conversation-discord = Discord { $count } of { $limit }
# Pictures of their cards follow.
conversation-holds = { $name } holds

## Conversation: the hand of cards

conversation-your-turn = Your turn
conversation-thinking = { $name } is thinking
conversation-paused = Paused
conversation-your-hand = Your hand
conversation-your-deck = Your deck
conversation-seen = { $name } has seen this card
conversation-play = Play this card
# Under a card, saying what it would do. At most 9 letters.
conversation-caption =
    { $verdict ->
        [link] Fits
        [accord] Accord
        [concordance] Completes
       *[other] No link
    }
# Under a card that can go between two others. At most 10 letters.
conversation-caption-gap = Fits a gap
# Under a card that would take that many off the row. At most 10 letters.
conversation-caption-undoes = Undoes { $count }
# In each forecast, "it" is the card that has been picked. "At the end" is at the end of the row.
conversation-forecast-gap =
    { $cost ->
        [accord] It fits a gap: tap a + in the row. At the end it would use up an Accord.
        [failure] It fits a gap: tap a + in the row. At the end it would fail the conversation.
        [double] It fits a gap: tap a + in the row. At the end it would cost two discordances, as nothing can follow it.
       *[single] It fits a gap: tap a + in the row. At the end it would be a discordance.
    }
conversation-forecast-slip =
    { $cost ->
        [accord] It does not link, but an Accord would catch it.
        [failure] It does not link, and would fail the conversation.
        [double] It does not link, and would cost two discordances, as nothing can follow it.
       *[single] It does not link, and would be a discordance.
    }
conversation-forecast-undoes =
    { $count ->
        [one] It sends the last { $count } card of the row back.
       *[other] It sends the last { $count } cards of the row back.
    }
# $next is the name of a symbol or two, with no article: "Circle".
conversation-forecast-fits =
    { $verdict ->
        [accord] It makes an Accord, and leads to { $next }.
        [concordance] It completes the sequence, and the next starts from { $next }.
       *[link] It links, and leads to { $next }.
    }
conversation-forecast-succeeds = It completes the conversation.
conversation-last-played = { $name } played { $card }.
# For a spectator. "They" is one of the two players.
conversation-last-played-watched = They played { $card }.
# From the row to their owners.
conversation-last-backtracked =
    { $count ->
        [one] { $count } card went back.
       *[other] { $count } cards went back.
    }
conversation-last-collapsed = An Accord caught the slip, and is spent.
# Both are cards' names.
conversation-last-helped = You were given { $card }, and { $returned } went under your deck.
conversation-last-unhelped = Nothing in your deck fits either, so you were given no card.
# "Prepare" is the name of a card's power.
conversation-prepare-title = Prepare: pick your next card
conversation-prepare-hint = These are the cards in your deck.
# Beside small pictures of the reader's cards. One or two short words.
conversation-prepare-held = You hold
# The card. Keep it short.
conversation-prepare-take = Take it
# "You" is both players.
conversation-understood = You understood each other
# "You" is both players.
conversation-misunderstood = You talked past each other
conversation-continue = Continue

## Conversation: leaving a talk in the Journey. A character may be of either sex.

conversation-walk-away = Walk away
conversation-walk-away-title = Walk away?
conversation-walk-away-fails = It counts as a failed conversation.
conversation-walk-away-wears = It counts as a failed conversation, and uses up some of { $name }’s patience.
conversation-walk-away-estranges = { $name } is out of patience, so you lose them for good: they will not talk with you again, or come to the Fair.
conversation-walk-away-break = To take a break, just close the page.

## Conversation: the tutorial, with the player's neighbour Tamsin

# $symbol is "circle" or "triangle".
conversation-lesson-first = The row ends on a { $symbol }. Tap a card that starts with one, on its left.
# "It" is the card that has been picked.
conversation-lesson-preview = See it waiting at the end of the row? Now play it.
conversation-lesson-collapse = Your card did not link, but an Accord caught the slip: the row just collapsed back to it, and went on.
conversation-lesson-discordance = That did not link: a discordance. The sequence began again. With { $limit } of them, a conversation fails.
# $symbol is "circle" or "triangle".
conversation-lesson-accord = One symbol four times over is an Accord, marked with rings. It forgives one slip. Now start from a { $symbol }.
conversation-lesson-concordance = A concordance! Its last card stays, and the next sequence grows from there. Complete both to succeed.
conversation-lesson-accord-held = A card marked Accord repeats one symbol four times over. That would forgive a later slip.
# $count is 3 or more. Keep Tamsin's name as it is.
conversation-lesson-link = Link { $count } cards between you. End on a symbol that Tamsin has, so that she can answer.
# "Discord" is the meter's label.
conversation-lesson-summary = A card that does not link adds a <b>Discord</b>, and too many fail a conversation. One symbol four times over is an <b>Accord</b>, which forgives one slip.

## Conversation: swapping a card after a talk

# A card stands for a turn of phrase.
conversation-swap-title = Borrow a phrase from { $name }
conversation-swap-why =
    { $shown ->
        [yes] Your deck is how you talk. It needs the symbols of those you hope to meet, shown below.
       *[no] Your deck is how you talk. It needs the symbols of those you hope to meet.
    }
# Several people's.
conversation-swap-symbols = Their symbols
# A card.
conversation-swap-take = Take one
conversation-swap-offer = On offer
conversation-swap-replace = In place of one of yours
# A button.
conversation-swap = Swap

## Conversation: playing Together

# Pictures of symbols follow.
conversation-deck-theirs = { $name }’s deck has
conversation-deck-advice = Decks that share symbols get on best.
# A deck to choose. The others have a character's name.
conversation-deck-name =
    { $deck ->
        [starting] The starting deck
        [journey] Your Journey
        [journey-so-far] Your new Journey, so far
       *[other] { $name }
    }
conversation-deck-take = Take this deck
conversation-name-or-you =
    { $you ->
        [yes] You
       *[no] { $name }
    }
# A status beside another player's name, until they have picked a deck.
conversation-choosing = is choosing
# $count is how many $names there are: 1 or 2.
conversation-waiting =
    { $count ->
       *[other] Waiting for { $names } to choose
    }
# Conversations that succeeded, in large type.
conversation-score = { $count } of 3
# How well the two got on, from no successes to three. "You" is both players. Use any idiom that fits.
conversation-verdict =
    { $successes ->
        [0] Like ships in the night
        [1] You found some common ground
        [2] You hit it off
       *[3] You finish each other’s sentences
    }
conversation-result =
    { $success ->
        [yes] Conversation { $number }: success
       *[no] Conversation { $number }: failed
    }
conversation-result-discordances =
    { $count ->
        [one] { $count } discordance
       *[other] { $count } discordances
    }
conversation-total-discordances =
    { $count ->
        [one] { $count } discordance in all. Between equal scores, fewer is better.
       *[other] { $count } discordances in all. Between equal scores, fewer is better.
    }

## Conversation: meetings on the Journey. A character may be of either sex, and so may the player.

# "Bruna, beekeeper".
conversation-speaker = <b>{ $name }</b>, { $trade }
conversation-upshot-estranged = { $name } will not talk with you again
conversation-upshot-last-chance = { $name } has patience for no more failures
conversation-upshot-another-try = { $name } has patience for another try
# After the first, second and third good talk.
conversation-upshot-bond =
    { $bond ->
        [1] { $name } likes you
        [2] { $name } will come to the Fair
       *[3] { $name } is a friend for life
    }
# "It" is talking to a goat. Fatigue is counted in cards.
conversation-goat-hint = It takes no time, and a good talk removes up to 2 Fatigue.
conversation-goat-talk = Talk to the goat
# A button: carry on along the road.
conversation-walk-on = Walk on
conversation-copy-hint = You may copy that card over one of your others.
# The card.
conversation-copy = Copy it here

## Conversation: the Journey's map

conversation-days-left =
    { $count ->
        [one] { $count } day left
       *[other] { $count } days left
    }
conversation-home-away =
    { $count ->
        [one] Home is { $count } day away
       *[other] Home is { $count } days away
    }
conversation-at-home = At home
# The key to a strip of days, some of which are marked with a "z", as for sleep. Keep the z.
conversation-tiring-days = z days add Fatigue
# The Fair is held after the last trip, whose number is $trip. "The hard road" is the harder way to play.
conversation-guests =
    { $hard ->
        [yes]
            { $count ->
                [one] <b>{ $count } guest</b> for the Fair, after trip { $trip } of the hard road.
               *[other] <b>{ $count } guests</b> for the Fair, after trip { $trip } of the hard road.
            }
       *[no]
            { $count ->
                [one] <b>{ $count } guest</b> for the Fair, after trip { $trip }.
               *[other] <b>{ $count } guests</b> for the Fair, after trip { $trip }.
            }
    }
# $goal is a number of guests. $talks is 2.
conversation-guests-aim = Aim for { $goal } or more: { $talks } good talks make a guest.
# A small button. $count is how many Fatigue cards there are.
conversation-deck-with-fatigue = Your deck + { $count } Fatigue
# A card with a power has a dark band at the bottom.
conversation-deck-hint = Tap a card with a dark foot to read what it does.
conversation-map = The map
conversation-map-road =
    { $count ->
        [one] { $town } is { $count } day away.
       *[other] { $town } is { $count } days away.
    }
# "It" is a town.
conversation-map-inn = It has an inn.
# "It" is a town.
conversation-map-homeward = It is on the way home.
conversation-map-hint = Tap a town on the map to see who lives there, and to go.
# After the name of a town that has one.
conversation-town-inn = inn
conversation-town-home = Home, where every trip ends.
# How a character stands with the player, after so many good talks. "Guest" is one for the Fair. Keep these short.
conversation-person-bond =
    { $bond ->
        [0] Stranger
        [1] Likes you
        [2] Guest
       *[3] Close friend
    }
# How many more failed talks would lose them.
conversation-person-patience = patience { $count }
conversation-person-estranged = Will not talk with you
# A small button.
conversation-person-talk = Talk
conversation-person-talk-with = Talk with { $name }
# In place of that button: the player has talked with them on this trip. Keep it short.
conversation-person-talked = Talked
conversation-travel =
    { $count ->
        [one] Travel there: { $count } day
       *[other] Travel there: { $count } days
    }
conversation-travel-no-road = No road from here
conversation-travel-too-far = Too far to get home in time
conversation-rest = Rest a day, and lose up to 2 Fatigue
# The reason follows.
conversation-no-rest = You cannot rest.
conversation-end-trip = End the trip
conversation-end-trip-title = End this trip?
# The trip.
conversation-end-trip-confirm = End it
conversation-end-trip-cost =
    { $count ->
        [one] You have { $count } day left, which will be lost.
       *[other] You have { $count } days left, which will be lost.
    }
conversation-hold-fair = Hold the Fair
conversation-hold-fair-title = Hold the Fair?
conversation-hold-fair-confirm = Light the lanterns
conversation-hard = Make this Journey harder
conversation-hard-title = Take the hard road?
conversation-hard-cost = For the rest of this Journey nothing says which cards fit, and people forgive one failed talk fewer.
# The hard road.
conversation-hard-confirm = Take it

## Conversation: the endings of the Journey's story

conversation-endings-reached = Endings you have reached
# In place of the title of an ending that has not been reached.
conversation-endings-not-yet = Not yet
conversation-endings-read = Read your endings again
conversation-endings-title = Your endings

## Conversation: how to play

conversation-how-intro = You and your partner take turns adding cards to one row, and you succeed or fail together. The row starts from a card called the <b>anchor</b>.
# Left and right are the same in every language.
conversation-how-link = A card <b>links</b> when its left side shares a symbol with the right side of the card before it. A star links to any symbol.
conversation-how-concordance = Link enough cards to complete a sequence: a <b>concordance</b>. Complete every sequence to succeed.
conversation-how-discordance = You must play, even if nothing links. That is a <b>discordance</b>, and the sequence starts again. Too many, and the conversation fails.
# The neighbours are two cards, side by side.
conversation-how-accord = One symbol on all four sides of two neighbours makes an <b>Accord</b>. It forgives one slip: the row just collapses back to it.
conversation-how-decks = End on a symbol that your partner has. Used cards go under their owner’s deck and come round again in order. After each conversation, you take one of your partner’s cards.
conversation-how-journey = You have four trips to find guests for the Lantern Fair. Succeed with someone twice, on different trips, and they will come. Each failure uses up some <b>patience</b>, and with none left they will not talk again. Long trips add Fatigue to your deck, which links to nothing; inns, marked with a lamp, remove it.
conversation-how-together = Pick a deck each, and have three conversations that get harder. Do not tell each other your cards.
# The heading over cards' special powers.
conversation-how-effects = Effects

## Scenarios: its tile and modes on the home page. It is a game of dilemmas, in which players bet on what the others will choose.
## A “read” is one such bet, and to “read” someone is to predict their choice. A “runner-up” is a player’s second choice.

game-name-scenarios = Scenarios
# To read someone is to tell what they will do.
scenarios-tagline = Read your friends
scenarios-players = 1–12 players
scenarios-takes = 5 to 60 minutes
scenarios-mode =
    { $mode ->
        [quick] Quick Round
        [story] Story
       *[campaign] Campaign
    }
scenarios-mode-quick-hint = A few dilemmas, about five minutes each.
scenarios-mode-story-hint = About 25 minutes. Your choices steer the plot.
# A sitting is one meeting of the group to play.
scenarios-mode-campaign-hint = A chapter a sitting, saved as you go.

## Scenarios: the sheet that sets up a game

scenarios-create-who = Who plays
scenarios-create-together = Together
scenarios-create-together-hint = 2 to 12 people who know each other.
scenarios-create-solo = Solo
# The Panel is the three characters who keep a solo player company.
scenarios-create-solo-hint = You read a Panel of three scripted characters.
scenarios-create-team = Team
scenarios-create-which-team = Which team is it for?
scenarios-no-team = No team
# “It” is the game, whose results go into the team’s records.
scenarios-create-counts-for = It counts for your team, { $team }.
scenarios-create-members-see = Its members will see the table on the team’s page, and can join.
# A short link: keep this table off the team’s page.
scenarios-create-keep-off = Keep it off
scenarios-create-pace = Pace
# A pace: played against the clock.
scenarios-create-live = Live
scenarios-create-live-hint = Each phase has a timer.
scenarios-create-relaxed = Relaxed
scenarios-create-relaxed-hint = No timers.
scenarios-create-pick-team = Pick a team
# A button.
scenarios-create-start = Start
scenarios-create-play-this = Play this
scenarios-create-table = Create the table
scenarios-content = Content
# This and the next two choices share one row, so they must be short.
scenarios-content-library = Library
scenarios-content-team = For our team
scenarios-content-me = For me
scenarios-content-library-hint = Whatever none of you has played.
scenarios-content-team-hint = Fitted to your team’s profile.
scenarios-content-me-hint = Fitted to your personal context.
scenarios-content-needs-context = “For me” needs a few lines about you.
# A short link. “Them” is the few lines.
scenarios-content-fill-context = Fill them in
scenarios-content-ask-owner = “For our team” needs the team’s profile. Ask { $owner } to fill it in.
scenarios-content-needs-profile = “For our team” needs the team’s profile.
# A short link. “It” is the profile.
scenarios-content-fill-profile = Fill it in
scenarios-content-needs-pick = “For our team” needs you to pick a team.
scenarios-content-needs-team = “For our team” needs a team.
scenarios-form-team = Form a team
scenarios-content-only-together = “For our team” is for playing together.
scenarios-content-only-solo = “For me” is for playing solo.
# How long the game lasts.
scenarios-length = Length
# $minutes is 5, 10, 15 and so on, up to 60.
scenarios-length-option =
    { $count ->
        [one] { $minutes } minutes, { $count } dilemma
       *[other] { $minutes } minutes, { $count } dilemmas
    }
scenarios-titles-few-left =
    { $count ->
        [one] The topics that you avoid leave only { $count } scenario.
       *[other] The topics that you avoid leave only { $count } scenarios.
    }
# A setting is the kind of group that a dilemma is about: work, study, family and so on.
scenarios-titles-few-new =
    { $count ->
        [one] Your setting has { $count } new dilemma left. The rest will be from other settings, or played before.
       *[other] Your setting has { $count } new dilemmas left. The rest will be from other settings, or played before.
    }
# Names the list of stories to pick from.
scenarios-titles = Title
scenarios-titles-none = Every title touches on a topic that you avoid. Choose the library, or a Quick Round.
# Which version of the story is played.
scenarios-telling = Telling
scenarios-telling-original = Original
scenarios-telling-original-hint = As its author wrote it.
scenarios-telling-retold = Retold by AI
scenarios-telling-retold-hint = The same plot. Anyone can go back to the original.
# The model is an AI language model.
scenarios-retell-progress = The model has retold { $count } of { $total } parts. You can play the original meanwhile.
scenarios-retell-for-me = Retell for me
scenarios-retell-for-us = Retell for us
scenarios-retell-hint = The model rewrites it in your own world, ahead of play.

## Scenarios: the lobby

# $mode is the name of a mode, and $title is a story’s.
scenarios-lobby-title = { $mode }: { $title }
scenarios-lobby-length =
    { $count ->
        [one] { $mode }: { $count } dilemma
       *[other] { $mode }: { $count } dilemmas
    }
# One of these two, then one of the next two, sum up the settings.
scenarios-summary-library = From the library
scenarios-summary-team = For our team
scenarios-summary-live = Live, with timers
scenarios-summary-relaxed = Relaxed, with no timers
# Labels a menu of teams. “It” is the next game, whose results go into that team’s records.
scenarios-team-picker = It counts for
scenarios-team-counts = It counts for the team { $team }.
scenarios-team-counts-none = It counts for no team.
# A short link: do not count this game for the team.
scenarios-team-leave-out = Not this game
# A short link: count this game for the team.
scenarios-team-count-it = Count it
scenarios-guests-note =
    { $count ->
        [one] { $names } is not in the team. Guests never see its profile, but scenarios can echo it.
       *[other] { $names } are not in the team. Guests never see its profile, but scenarios can echo it.
    }

## Scenarios: the host’s preview of the next dilemmas

# In these three, $count and $total are numbers of dilemmas.
scenarios-warning-own =
    { $count ->
        [one] { $count } of the next { $total } is your team’s own, and guests are playing.
       *[other] { $count } of the next { $total } are your team’s own, and guests are playing.
    }
scenarios-warning-other-settings =
    { $count ->
        [one] Your setting is running out, so { $count } of the next { $total } is from other settings.
       *[other] Your setting is running out, so { $count } of the next { $total } are from other settings.
    }
scenarios-warning-repeats =
    { $count ->
        [one] { $count } of the next { $total } is not new to all of you.
       *[other] { $count } of the next { $total } are not new to all of you.
    }
scenarios-preview-open = Preview the dilemmas
scenarios-preview-open-hint = Strike out, pin, or change the length
scenarios-own-dilemmas = Your team’s own dilemmas
scenarios-own-dilemmas-hint = Write about your own world
# An AI model has written drafts, which wait for the team’s approval.
scenarios-own-dilemmas-drafts =
    { $count ->
        [one] The model has { $count } draft to approve
       *[other] The model has { $count } drafts to approve
    }
scenarios-preview-title = The next dilemmas
# A short tag on a dilemma.
scenarios-preview-freshness =
    { $freshness ->
        [other_setting] Another setting
       *[repeat] Played before
    }
# A button: make sure that this dilemma is played.
scenarios-preview-pin = Pin
# A button: keep this dilemma out of the game.
scenarios-preview-strike = Strike out
scenarios-preview-all-pinned = Every round has a pin. Unpin one, or make the game longer.
scenarios-preview-running-out = When your setting runs out
scenarios-preview-try-others = Try others
scenarios-preview-try-others-hint = New dilemmas from other settings.
# A verb: play dilemmas again.
scenarios-preview-repeat = Repeat
scenarios-preview-repeat-hint = Those that you played longest ago.
scenarios-preview-note = Only you see this list, and it leaves out the twists. It can change if someone joins or writes a dilemma, but pins hold.
# Names the list of dilemmas that will be played.
scenarios-preview-dealt = To be dealt
scenarios-preview-spare = Others that you could pin
# Other dilemmas.
scenarios-preview-spare-list = Others
# Heads the list of dilemmas that are kept out.
scenarios-preview-struck = Struck out
scenarios-preview-put-back = Put back
scenarios-preview-retry = Try again

## Scenarios: a dilemma’s card, and where it comes from

scenarios-source-library = From the library
# $matches is a list of the words in the next message, and of the player’s own.
scenarios-source-matched = From the library, matched to your profile: { $matches }
# Kinds of group (work to family), lines of work (remote to charities) and topics. “trades” are manual ones, and “credit” is recognition. Leave [other] as it is.
scenarios-source-match =
    { $word ->
        [work] work
        [volunteering] volunteering
        [study] study
        [friends] friends
        [family] family
        [remote] remote
        [software] software
        [hospitals] hospitals
        [schools] schools
        [shops] shops
        [trades] trades
        [charities] charities
        [deadlines] deadlines
        [money] money
        [quality] quality
        [conflict] conflict
        [credit] credit
        [hiring] hiring
        [customers] customers
        [change] change
        [secrets] secrets
        [health] health
        [loss] loss
       *[other] { $word }
    }
# A dilemma that the group wrote.
scenarios-source-own = One of your own
scenarios-source-author = Written by { $author }
# $model is the name of an AI model.
scenarios-source-with-ai = Written with AI ({ $model })
scenarios-source-by-ai = Written by AI ({ $model }) from a profile
scenarios-source-retold = Retold by AI ({ $model })
scenarios-erased = This dilemma was erased with its author’s profile.
scenarios-card-untitled = The dilemma
# A new fact, which comes out after everyone has chosen.
scenarios-card-twist = The twist
# The best argument for an option follows.
scenarios-option-case = The case:
# An option’s drawback follows.
scenarios-option-catch = The catch:

## Scenarios: what is in sight through every phase

# A player’s name on its own, or in a list of names.
scenarios-name-or-you =
    { $you ->
        [yes] You
       *[no] { $name }
    }
# This and the next two are in the top bar.
scenarios-round-of = Round { $round } of { $rounds }
scenarios-the-end = The end
scenarios-chapter-of = { $title } · chapter { $chapter } of { $chapters }
# Above the scores. A reader is someone who predicts the others’ choices, and “a read” means per prediction.
scenarios-goal =
    { $mode ->
        [quick] The best reader has the most points after round { $rounds }.
        [story] The best reader has the most points when the story ends.
       *[campaign] The best reader has the most points a read when the story ends.
    }
# A button, for a player who has been away.
scenarios-back = I’m back
# Has someone persuaded you?
scenarios-won-over = Won over?
# The name of the phase, beside its timer, so it must be short. To stand is to keep your first choice.
scenarios-phase =
    { $phase ->
        [prologue] Before you begin
        [decide] Decide
        [reveal] Reveal
        [discuss] Discuss
        [stand] Stand or change
        [result] Result
       *[epilogue] The chapter ends
    }
scenarios-paused =
    { $pause ->
        [too_few] Paused: it takes two first choices to go on.
        [deserted] Paused while everyone was away.
       *[host] The game is paused.
    }
scenarios-paused-for-host = Waiting for { $name }
scenarios-waiting-for-second = Waiting for a second player
scenarios-resume = Resume
# A button: become the host of this meeting of a Campaign.
scenarios-host-sitting = Host a sitting
# The controls that the host has.
scenarios-host-controls = Host controls
# A verb.
scenarios-host-pause = Pause
scenarios-host-add-time = Add 60 seconds
scenarios-host-end-phase = End this phase
scenarios-host-elsewhere = The controls are in the host’s own view.
# A button on a shared phone, for the host to tap.
scenarios-host-i-am = I am { $name }
scenarios-host-watching = A player runs the game while you watch.
scenarios-host-needs-two = The game can go on once two players are here.
scenarios-stop-for-today = Stop for today
scenarios-stop-for-today-hint = Everything is saved. You can play other games here, and pick it up later.
scenarios-dock-away = You sat out two rounds, so the others are not waiting for you.
scenarios-dock-watching = You are watching this round, and play in the next.
scenarios-dock-paused = Waiting for the game to go on
scenarios-dock-waiting = Waiting for { $names }
# $count is 4 or more.
scenarios-dock-waiting-many = Waiting for { $count } players
# How many players have finished this phase.
scenarios-dock-tally =
    { $phase ->
        [decide] { $count } of { $total } locked in
        [stand] { $count } of { $total } have answered
       *[other] { $count } of { $total } ready
    }
# A noun.
scenarios-chat = Chat
# On one line.
scenarios-chat-hint = Talk aloud, or chat here

## Scenarios: for screen readers, and for a player who missed some moves

scenarios-news =
    { $phase ->
        [prologue] A story opens.
        [decide] A new dilemma is on the page.
        [reveal] The choices are being revealed.
        [discuss] It is time to discuss.
        [stand] It is time for your final answer.
        [result] The result is in.
        [epilogue] The chapter has ended.
       *[over] The game has ended.
    }
scenarios-news-twist = Twist: { $twist }
scenarios-missed-phase =
    { $phase ->
        [decide] A new dilemma came up.
        [reveal] The first choices were revealed.
        [discuss] The discussion began.
        [stand] Everyone was asked to stand or change.
       *[epilogue] A chapter ended.
    }
scenarios-missed-skip = A dilemma was skipped.
# $letter is an option’s: A, B, C or D, in every language.
scenarios-missed-choice = The choice fell on { $letter }.

## Scenarios: the opening of a story

# The meters are three gauges, such as trust or money.
scenarios-prologue-hint = Your choices move the meters and steer the plot. Only reads win points.
scenarios-to-original = Go back to the original story
scenarios-prologue-ready = Ready to begin

## Scenarios: Decide, where each player picks in secret and reads the others

# “That one” is a dilemma.
scenarios-decide-skipped = That one was skipped. Here is another.
scenarios-first-choice = Your first choice
# Your second choice.
scenarios-runner-up = Your runner-up
# The things that could be done about the dilemma.
scenarios-decide-options = Options
scenarios-decide-first = What would you do?
scenarios-decide-first-hint = Tap your first choice. It stays secret for now.
scenarios-decide-runner-up = And if not that?
scenarios-decide-runner-up-hint = Tap your runner-up.
# A short button: go back a step.
scenarios-decide-back = Back
scenarios-decide-reads = What did they choose?
scenarios-decide-scripted = Scripted characters
scenarios-decide-skip = Skip this one
scenarios-decide-skip-secretly = Skip this one (nobody learns who asked)
# A short button: choose again.
scenarios-decide-rethink = Rethink
# A button: make my answers final.
scenarios-decide-lock-in = Lock in
# $count is how many reads have not been made.
scenarios-decide-lock-in-blank = Lock in, { $count } blank
scenarios-read-of = Your read of { $name }
# Under a character’s name: what they value most. “Care” is for other people.
scenarios-read-top-value =
    { $value ->
        [candour] Puts candour first
        [care] Puts care first
        [speed] Puts speed first
        [caution] Puts caution first
        [fairness] Puts fairness first
       *[ambition] Puts ambition first
    }
scenarios-read-option = { $letter }: { $option }
# How sure a player is of a read. The three share one row, so each must be one short word.
scenarios-confidence =
    { $confidence ->
        [hunch] Hunch
        [likely] Likely
       *[sure] Sure
    }
# The points for a read that names the other player’s first choice, their runner-up, or neither.
scenarios-confidence-points =
    { $confidence ->
        [hunch] +2 if right, +1 for their runner-up, else 0
        [likely] +3 if right, 0 for their runner-up, else −1
       *[sure] +4 if right, −3 for their runner-up, else −4
    }
scenarios-reason = Why did you choose it? (optional)
scenarios-reason-too-long = A reason can have up to { $count } characters.

## Scenarios: Reveal, which shows how each player was read and what they chose

# Keep <b> around the letter alone: it is drawn as a tile.
scenarios-reveal-runner-up = Runner-up <b>{ $letter }</b>
# Begins a row of a table. The next column has the letter of the option that they predicted.
scenarios-reveal-expected =
    { $you ->
        [yes] You expected
       *[no] { $name } expected
    }
# How a read did, in a narrow column. “Close” is nearly right. $points is such as +3.
scenarios-reveal-verdict =
    { $verdict ->
        [hit] Hit { $points }
        [close] Close { $points }
       *[miss] Miss { $points }
    }
# $names is a list of three.
scenarios-reveal-scripted = { $names } are scripted characters.
# In a solo game, the Mirror tries to predict the player’s choice.
scenarios-mirror = The Mirror
scenarios-mirror-right = The Mirror saw you coming
scenarios-mirror-wrong = The Mirror got you wrong
scenarios-mirror-guess = A guess from your past choices
scenarios-reveal-round = This round
# The round’s most confident wrong read.
scenarios-surprise-title = The Surprise
# In the past: $name predicted that $other would choose the option $letter. $confidence is Hunch, Likely or Sure.
scenarios-surprise =
    { $you ->
        [yes] You read { $other } as { $letter }, and said { $confidence }.
       *[no]
            { $otherIsYou ->
                [yes] { $name } read you as { $letter }, and said { $confidence }.
               *[no] { $name } read { $other } as { $letter }, and said { $confidence }.
            }
    }
# So many predictions were right.
scenarios-reveal-hits = { $count } of { $total } reads hit.
scenarios-reveal-points = Your points: { $points }
scenarios-reveal-ready = Ready to discuss
# A button: show every player’s choice at once.
scenarios-reveal-all = Show everyone

## Scenarios: Discuss

scenarios-discuss-who = Who speaks
scenarios-discuss-panel = The Panel says
# The players who speak.
scenarios-discuss-speakers = Speakers
# These three tell one player what to argue for.
scenarios-cue-case =
    { $you ->
        [yes] You: make the case.
       *[no] { $name }: make the case.
    }
scenarios-cue-runner-up =
    { $you ->
        [yes] You all agree. You: argue for your runner-up.
       *[no] You all agree. { $name }: argue for your runner-up.
    }
scenarios-cue-another =
    { $you ->
        [yes] You all agree. You: argue for another option.
       *[no] You all agree. { $name }: argue for another option.
    }
# In these three, $name is a scripted character.
scenarios-panel-quote = { $name }: “{ $words }”
scenarios-panel-for = { $name } would choose this.
scenarios-panel-against = { $name } has doubts about your choice.
# Beside a speaker, and short. Keep <b> around the option’s letter alone: it is drawn as a tile.
scenarios-discuss-side =
    { $side ->
        [catch] against <b>{ $letter }</b>
       *[other] for <b>{ $letter }</b>
    }
scenarios-discuss-hint = Tap any other option to make it your runner-up. It is private.
scenarios-discuss-ready = Ready to decide
# With how many players are ready.
scenarios-discuss-ready-tally = Ready to decide · { $count } of { $total }

## Scenarios: Stand or change, where each player keeps their first choice or takes their runner-up

scenarios-stand-question = Stand or change?
scenarios-stand-secret = Secret until everyone has answered.
# A verb: keep my first choice.
scenarios-stand = Stand
# A verb: take my runner-up.
scenarios-change = Change
# “One” is a first choice or a runner-up.
scenarios-stand-no-option = You did not pick one.
scenarios-stand-answer =
    { $stance ->
        [stand] You stand.
       *[change] You change.
    }
# Those who have answered.
scenarios-stand-answered = Answered: { $names }

## Scenarios: the result of a round

scenarios-result-outcome = The outcome
# One of these two is followed by the next message.
scenarios-result-yours = Your choice.
scenarios-result-groups = The group’s choice.
# Why this option won.
scenarios-result-decider =
    { $decider ->
        [most] It had the most final choices.
        [other_options] A tie, settled by which one more of you held as your other option.
        [chair] A tie on both counts, settled by one player’s choice. It is a different player each round.
       *[solo] The Panel only advises.
    }
# Who changed their choice.
scenarios-result-movers = Who moved
# Beside a name. Keep <b> around each option’s letter alone: it is drawn as a tile.
scenarios-result-move = from <b>{ $from }</b> to <b>{ $to }</b>
# Everyone kept their first choice.
scenarios-result-no-movers = Everyone stood.
scenarios-result-final = Final choices
# Under an option that nobody chose.
scenarios-nobody = Nobody
# How many chose an option, and who.
scenarios-result-backers = { $count }: { $names }
scenarios-result-ready-last = Ready for the scores
scenarios-result-ready = Ready to go on

## Scenarios: a round on a big screen

scenarios-big-answered = Who has answered
# The sentence scenarios-surprise follows.
scenarios-big-surprise = The Surprise:
scenarios-big-speakers = First to speak: <b>{ $names }</b>

## Scenarios: the end of a chapter or of the game

# $count players left, and $you is whether the reader is among them. Then $names begins with “You”.
scenarios-ended-early =
    { $you ->
        [yes]
            { $count ->
                [one] The game ended early, because You left and it takes two. Finished rounds still count.
               *[other] The game ended early, because { $names } left and it takes two. Finished rounds still count.
            }
       *[no]
            { $count ->
                [one] The game ended early, because { $names } left and it takes two. Finished rounds still count.
               *[other] The game ended early, because { $names } left and it takes two. Finished rounds still count.
            }
    }
# How the story ends.
scenarios-ending = The ending
scenarios-endings-all-seen = You have now seen every ending.
scenarios-endings-unseen =
    { $count ->
        [one] { $count } ending still unseen
       *[other] { $count } endings still unseen
    }
scenarios-next-chapter = Next chapter
# The name of the group’s score: the share of its reads that were right, and so how in tune it is.
scenarios-sync = Sync
# $chance is the percentage that guessing at random would get.
scenarios-sync-detail = { $count } of { $total } reads hit. Chance would give { $chance }.
scenarios-points = Points
# A short tag, for whoever predicted the others best.
scenarios-best-reader = Best reader
# Average points per read, such as 1.25. Short.
scenarios-points-a-read = <b>{ $points }</b> a read
# It takes nine reads to be ranked. Short.
scenarios-unranked = { $count } of 9 reads
# The group’s choices so far.
scenarios-path = The path taken
scenarios-path-round = Round { $round }
# A short tag, with the votes for the winner and for its nearest rival.
scenarios-path-closest = Closest vote, { $won }–{ $rival }
scenarios-path-dissent = Chose otherwise: { $names }
scenarios-again = Play again
scenarios-start-campaign = Start a Campaign
# A button.
scenarios-campaign-start = Start
scenarios-campaign-start-together = Start with these players
# Another game.
scenarios-stay = Stay here, and <b>{ $host }</b> can start another.
# For screen readers. It should contain the next message.
scenarios-next-preview-label = Preview the next dilemmas
# A short link.
scenarios-next-preview = Preview
scenarios-private-page = Your private page
scenarios-another-game = Another game
scenarios-suggest-game = Suggest a game
scenarios-standings = Standings
scenarios-team-join = Join the team { $team }
scenarios-team-invite = Invite these players to the team
scenarios-team-invited = Everyone here has been invited to { $team }.
# A button, to the page of what the team’s games say about it.
scenarios-team-insight = Team insight
# A button, to the home page.
scenarios-home = Home

## Scenarios: a Campaign between sittings

scenarios-recap = The story so far
scenarios-recap-empty = Nothing has been decided yet.
scenarios-recap-saved = Everything is saved. Whoever opens the next sitting hosts it.
scenarios-recap-open = Open a sitting
scenarios-recap-go-on = Go on with the story
# $count is how many names there are.
scenarios-recap-waiting =
    { $count ->
        [one] Waiting for <b>{ $names }</b> to begin
       *[other] Waiting for <b>{ $names }</b> to begin
    }
scenarios-recap-waiting-for-two = Waiting for <b>two players</b> to begin

## Scenarios: how to play

scenarios-help-intro = You face a dilemma with no right answer, and bet on what the others will choose.
scenarios-help-decide = <b>Decide.</b> Pick a first choice and a runner-up in secret. Then read up to three others: which did they pick?
scenarios-help-reveal = <b>Reveal.</b> See who chose what, and who saw it coming.
scenarios-help-discuss = <b>Discuss.</b> Most dilemmas now get a twist. Talk it over. If someone wins you over, make their option your runner-up.
scenarios-help-stand = <b>Stand or change.</b> Keep your first choice, or take your runner-up.
scenarios-help-result = <b>Result.</b> The option with most final choices is the group’s, and you learn what came of it.
scenarios-help-points = Points
scenarios-help-only-reads = Only reads win points: none are given for a choice, for agreeing or for changing.
# Hunch, Likely or Sure. Its points follow.
scenarios-help-confidence = { $confidence }:
scenarios-help-sync = Say Likely when you are more than half sure, and Sure above three in four. The headline is <b>Sync</b>: the share of everyone’s reads that hit.
scenarios-help-stories = Stories and Campaigns
# A regular is one of the Campaign’s own players. “Your tables” is a heading on the home page.
scenarios-help-stories-text = The group’s choices move three meters and steer the plot. A Campaign is saved as you go. Any regular finds its table under Your tables, and can open the next sitting.
scenarios-help-alone = Alone
scenarios-help-alone-text = You read a Panel of three scripted characters. Each ranks six values, and you are told only the top one. After five rounds, the Mirror starts guessing your choices from your past ones.

## The screen that Hearts shares with any game that someone adds

simple-players =
    { $count ->
        [one] On your own
       *[other] { $count } players
    }
simple-players-range = { $fewest }–{ $most } players
simple-takes = About { $minutes } minutes
simple-round = Round { $round }
simple-round-is-over = Round { $round } is over
simple-final-scores = Final scores
simple-goal =
    { $lowest ->
        [yes] The lowest score wins.
       *[no] The highest score wins.
    }
simple-after-rounds =
    { $count ->
        [one] After { $count } round.
       *[other] After { $count } rounds.
    }
simple-paused = Paused
simple-round-over = The round is over
simple-your-turn = Your turn
simple-their-turn = { $name }’s turn
simple-waiting-for = Waiting for { $names }
simple-waiting-for-many = Waiting for { $count } players
simple-your-score = Your score: { $score }
# $action is a button's label, such as Play or Pass.
simple-tap-a-card = { $action }: tap a card
simple-pick-more = { $action }: pick { $count }
simple-action-with = { $action }: { $details }
simple-does-not-go = That does not go with what you have picked. Tap one to put it back.
simple-cannot-play = That cannot be played now.
simple-no-rules = Whoever added this game has not written its rules down. The screen says what you can do.
# The two sides of a house rule's switch.
simple-off = Off
simple-on = On
simple-rule-is = { $rule }: { $value }
simple-usual-rules = The usual rules
# What is printed on a playing card: one letter, as on the decks that people know in your language, or its number.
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
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $rank }
    }
simple-suit =
    { $suit ->
        [C] clubs
        [D] diamonds
        [S] spades
       *[H] hearts
    }
# Of the two above. It is the $card of other messages.
simple-playing-card = { $rank } of { $suit }
simple-coloured-card = { $colour } { $text }

## The same, for screen readers

simple-table = The table
simple-middle = In the middle
simple-your-hand = Your hand
simple-can-be-played = Can be played
simple-score = Score { $score }
simple-dial-previous = Previous
simple-dial-next = Next
simple-hidden-card = a hidden card
simple-hidden-die = a hidden die
simple-die = a die showing { $pips }
simple-hidden-dice = { $count } hidden dice
simple-hidden-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
# A marked card is one that stands out, such as the one that is winning a trick.
simple-card =
    { $marked ->
        [yes] { $card }, marked
       *[no] { $card }
    }
simple-card-from =
    { $marked ->
        [yes] { $card }, from { $name }, marked
       *[no] { $card }, from { $name }
    }
any-game-round-begins = Round { $round } begins.
any-game-took-back =
    { $you ->
        [yes] You took back a move.
       *[no] { $name } took back a move.
    }
any-game-ready = Ready

## Hearts, the trick-taking game

hearts-name = Hearts
# Three or four words under its name.
hearts-tagline = Duck the tricks
# Each line is a paragraph, or a heading if it starts with #.
hearts-how-to-play =
    Points are bad. Each heart that you take costs 1, and the queen of spades costs 13. When someone reaches 100, the lowest score wins.
    # First, pass
    Pick three cards that you would rather not have. They go to another player, and you get three back. Some rounds have no passing.
    # Then play tricks
    Everyone plays one card, starting with whoever has the lowest club. Play the suit that was led if you have it. If you have none, play what you like.
    The highest card of that suit takes the trick, and its player leads the next. Aces are high.
    You cannot lead a heart until one has been played, or play points on the first trick, unless you have nothing else.
    # Shoot the moon
    Take every heart and the queen in one round, and you score nothing while everyone else gets 26.
hearts-goal = Lowest wins once anyone has { $target }.
# Buttons: hand three cards to another player; play a card.
hearts-pass = Pass
hearts-play = Play
hearts-passing = Passing three cards
hearts-pass-to = Pass three cards to { $name }
hearts-passed-to = For { $name }
hearts-picked =
    { $you ->
        [yes] You picked three cards to pass.
       *[no] { $name } picked three cards to pass.
    }
hearts-passed-you = { $name } passed you the { $one }, the { $two } and the { $three }.
hearts-played =
    { $you ->
        [yes] You played the { $card }.
       *[no] { $name } played the { $card }.
    }
hearts-broken = Hearts are broken.
hearts-took-trick =
    { $you ->
        [yes] You took the trick.
       *[no] { $name } took the trick.
    }
hearts-took-points =
    { $you ->
        [yes]
            { $points ->
                [one] You took { $points } point.
               *[other] You took { $points } points.
            }
       *[no]
            { $points ->
                [one] { $name } took { $points } point.
               *[other] { $name } took { $points } points.
            }
    }
hearts-shot-moon = { $name } shot the moon!
hearts-round-over = The round is over.
# In big letters over the table.
hearts-splash-queen = The queen!
hearts-splash-moon = The moon!
hearts-hint-pass = High spades and high hearts are good to lose.
hearts-hint-first = The { $card } leads.
hearts-hint-lead = Lead any card.
hearts-hint-no-hearts = Lead anything but a heart, until one has been played.
hearts-hint-follow =
    { $suit ->
        [clubs] Follow suit: clubs.
        [diamonds] Follow suit: diamonds.
        [spades] Follow suit: spades.
       *[hearts] Follow suit: hearts.
    }
hearts-hint-void =
    { $suit ->
        [clubs] You have no clubs, so play any card.
        [diamonds] You have no diamonds, so play any card.
        [spades] You have no spades, so play any card.
       *[hearts] You have no hearts, so play any card.
    }
hearts-hint-no-points = No hearts or queen of spades on the first trick.
hearts-rule-target = Play to
hearts-rule-target-hint = The match ends when someone has this many points.
hearts-rule-passing = Passing
hearts-rule-passing-rotating = Rotating
hearts-rule-passing-rotating-hint = To each other player in turn, and then a round with no passing.
hearts-rule-passing-left = Left
hearts-rule-passing-left-hint = Always to the player on your left.
hearts-rule-passing-never = Never
hearts-rule-passing-never-hint = Everyone plays the hand that they are dealt.
hearts-rule-moon = Shooting the moon
hearts-rule-moon-add = Others +26
hearts-rule-moon-add-hint = Take every heart and the queen, and everyone else gets 26 points.
hearts-rule-moon-subtract = You −26
hearts-rule-moon-subtract-hint = Take every heart and the queen, and you lose 26 points.
hearts-rule-jack_of_diamonds = Jack of diamonds
hearts-rule-jack_of_diamonds-hint = When this is on, whoever takes it scores 10 points fewer.
hearts-rule-queen_breaks_hearts = The queen breaks hearts
hearts-rule-queen_breaks_hearts-hint = When this is on, hearts may be led once the queen of spades has been played.
hearts-rule-first_trick_points = Points on the first trick
hearts-rule-first_trick_points-hint = When this is on, someone with no clubs may play a heart or the queen at once.

## What a team’s invitation link opens. A team is a lasting group that plays the game Scenarios.

team-link-member = You are in the team { $team }
team-link-invited = You are invited to the team { $team }
# To read someone is to guess what they will choose.
team-link-about = Its members see how well they read each other in Scenarios. You can hide yourself from that, or leave, at any time.
team-link-open = Open the team
team-link-join = Join the team

## A team’s page

team-member-count =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
# Above the tables at which the team is playing.
team-tables = Its tables
# Sent in a text message, with the link after it.
team-greeting = Join our team, { $team }, on Parlor:
team-invite = Invite people
team-invite-hint = Anyone with this link can join the team.
# Opens the team’s figures, which have this title.
team-insight = Insight
team-insight-hint = How well you read each other
team-dilemmas = Our dilemmas
team-dilemmas-hint = Write your own. They are dealt first
team-profile = Team profile
# “It” is the team’s profile.
team-profile-filled = Scenarios can be fitted to it
# “For our team” is a choice in the settings of Scenarios.
team-profile-empty = Not filled in, so “For our team” is locked
team-members = Members
# A Campaign is a long game of Scenarios, in chapters.
team-campaigns = Campaigns
# A short tag beside a Campaign.
team-campaign-status =
    { $status ->
        [lobby] Not started
        [playing] Under way
       *[finished] Finished
    }
# $title is a Campaign’s.
team-campaign-delete = Delete { $title }
team-rename = Rename the team
team-rename-save = Save
team-renew = Get a new link
team-delete = Delete the team
team-delete-hint = To leave it instead, first make someone else the owner
team-leave = Leave the team
team-play = Play Scenarios

## A team’s page: what it asks first. Each has a question, what would follow, and the button that goes ahead.

team-remove-question = Remove { $name }?
# “They” is the one member.
team-remove-consequence = They drop out of the team’s figures, and the team gets a new link. They are also removed from any table that holds an unfinished game or Campaign of the team’s.
team-remove-confirm = Remove
team-hand-over-question = Make { $name } the owner?
# “They” is the new owner.
team-hand-over-consequence = You stay a member. Only they can then edit the profile.
team-hand-over-confirm = Hand it over
# $title is a Campaign’s.
team-campaign-delete-question = Delete { $title }?
team-campaign-delete-consequence = It ends for everyone on its roster. Finished rounds still count.
team-campaign-delete-confirm = Delete it
team-renew-question = Get a new link?
team-renew-consequence = The old link stops working. Every member stays.
team-renew-confirm = Replace it
team-leave-question = Leave this team?
team-leave-consequence = Its figures are then worked out without you. Your dilemmas stay with it, without your name, and your drafts are deleted.
team-leave-confirm = Leave
team-delete-question = Delete this team?
team-delete-consequence = Its profile, its own dilemmas and its insight page go for good. Its Campaigns go on without a team.
team-delete-confirm = Delete it

## A team’s page: its members

team-member-you = { $name } (you)
# A short tag beside the member who runs the team.
team-owner = Owner
# A button beside a member. Keep it short.
team-hand-over = Make owner
team-hand-over-to = Make { $name } the owner
team-remove = Remove { $name }

## The form in which a team describes itself (its profile) or one player does (a personal context), so that dilemmas can be fitted to it

team-form-title = Team profile
team-form-title-personal = Personal context
team-form-description = Description
# “You” is the whole team.
team-form-description-hint = Who you are, what you face, and where you disagree.
team-form-description-hint-personal = Who you are, what you face, and where you are torn.
# The part of life that the dilemmas are set in.
team-form-setting = Setting
team-form-setting-name =
    { $setting ->
        [work] Work
        [volunteering] Volunteering
        [study] Study
        [friends] Friends
       *[family] Family
    }
team-form-line = Line of work
team-form-line-hint = Any that fit
# Remote is working from home. Trades are building, plumbing and the like.
team-form-line-name =
    { $line ->
        [remote] Remote
        [software] Software
        [hospitals] Hospitals
        [schools] Schools
        [shops] Shops
        [trades] Trades
       *[charities] Charities
    }
team-form-wanted = Topics wanted
team-form-avoided = Topics to avoid
# How many topics may be picked.
team-form-topics-hint = Up to { $count }
# Credit is recognition for work. Loss is bereavement.
team-form-topic-name =
    { $topic ->
        [deadlines] Deadlines
        [money] Money
        [quality] Quality
        [conflict] Conflict
        [credit] Credit
        [hiring] Hiring
        [customers] Customers
        [change] Change
        [secrets] Secrets
        [health] Health
       *[loss] Loss
    }
team-form-too-many-topics = You can pick up to { $count }.
team-form-words = Our words
team-form-words-personal = My words
team-form-words-hint = Optional. Scenarios from your own setting use them.
team-form-group = Your group
# This and the next three examples are written as they would be inside a sentence.
team-form-group-example = the night shift
team-form-project = What you are working on
team-form-project-example = the new menu
team-form-audience = Who it is for
team-form-audience-example = the regulars
team-form-milestone = Your next big day
team-form-milestone-example = the reopening
# The model is an AI language model.
team-form-model = Use the model
team-form-model-off = Off
team-form-model-on = On
# $address is a server, $onward is where that server passes the text, and $model is the model’s name.
team-form-model-off-hint =
    { $relays ->
        [yes] If on, this text is sent to { $address }, and on to { $onward } ({ $model }).
       *[no] If on, this text is sent to { $address } ({ $model }).
    }
team-form-model-on-hint =
    { $relays ->
        [yes] This text is sent to { $address }, and on to { $onward } ({ $model }), which writes drafts from it for you to approve.
       *[no] This text is sent to { $address } ({ $model }), which writes drafts from it for you to approve.
    }
team-form-seen-by = Members see this. Guests do not, but scenarios can echo it.
team-form-seen-by-personal = No other player sees this.
team-form-stored = Whoever runs this server can read what is stored.
team-form-sent = A model will receive it, but never your names, choices or chat. A new description, or a change to what you avoid, replaces its unapproved drafts.
team-form-not-sent = No model will receive it.
team-form-read-only = Only the owner, { $name }, can edit this.
# This and the next are offered when a newer version has been saved elsewhere.
team-form-take-newer = Drop mine and show the newer one
team-form-replace-newer = Replace it with mine
# This and the next are choices in the settings of Scenarios, in quotes. One of them is $content below.
team-form-content = “For our team”
team-form-content-personal = “For me”
# Characters are letters of the description.
team-form-needs-text =
    { $count ->
        [one] One more character will unlock { $content }.
       *[other] { $count } more characters will unlock { $content }.
    }
team-form-needs-both =
    { $count ->
        [one] One more character and a setting will unlock { $content }.
       *[other] { $count } more characters and a setting will unlock { $content }.
    }
team-form-needs-setting = A setting will unlock { $content }.
team-form-unlocked = { $content } is unlocked.
team-form-unsaved = Not saved yet.
team-form-saved = Saved
team-form-save = Save

## A player’s private page

team-me-title = Your private page
team-me-context = Personal context
# “It” is the personal context.
team-me-context-filled = Solo games can be fitted to it
# “For me” is a choice in the settings of Scenarios.
team-me-context-empty = Not filled in, so “For me” is locked
team-me-dilemmas = My dilemmas
team-me-dilemmas-hint = Write your own, for solo games
team-me-rounds =
    { $count ->
        [one] From your { $count } round of Scenarios. Only you see this.
       *[other] From your { $count } rounds of Scenarios. Only you see this.
    }
# How often the reader changed their mind.
team-me-changes = Mind changes
team-me-changes-about = Changing is neither weak nor wise in itself.
# Labels a share of decisions.
team-me-changed = You changed
# What guesses a solo player’s choices in Scenarios.
team-me-mirror = The Mirror
team-me-mirror-about = In solo play, it guesses from your past choices.
# Labels a share of rounds. “It” is the Mirror.
team-me-mirror-right = It was right
team-me-data = My data
team-me-download = Download my data
team-me-erase = Delete my profile
team-me-expiry = A profile that holds only a name is deleted after 90 days unused.
team-me-erase-question = Delete your profile?
team-me-erase-consequence = Your name, context, dilemmas, reasons, chat, standings, saved rules and solo games are erased for good, and your choices in Scenarios are never shown again. Card matches stay in the others’ history, without your name. Anyone whom you added to your phone is erased too, unless they now have their own. You leave every table and team. A team that you own goes to its longest-standing member.
team-me-erase-confirm = Delete my profile

## The list of dilemmas that a team has written, or one player for solo games. To deal one is to use it in a game, as a card is dealt.

dilemma-list-title = Our dilemmas
dilemma-list-title-personal = My dilemmas
# Quick Rounds is a mode of Scenarios.
dilemma-list-about = Write about your own world. These are dealt first in your team’s Quick Rounds, and to no other group.
dilemma-list-about-personal = These are dealt first in your solo Quick Rounds, and to nobody else.
# The model is an AI language model.
dilemma-list-proposed = Drafts from the model
dilemma-list-writing = The model is writing more. You need not wait here.
dilemma-list-retry = Try again
dilemma-list-drafts = My drafts
# A heading over dilemmas.
dilemma-list-ready = Ready to be dealt
# A heading over dilemmas.
dilemma-list-played = Played
# In place of the title of an empty draft.
dilemma-list-blank = No situation yet
dilemma-list-unsaved = Your changes are not saved
# Under a draft. The tab is the browser’s.
dilemma-list-in-tab = Kept in this tab only
# Under a draft.
dilemma-list-private = Only you see it
# An AI chatbot. A button, and the title of the sheet that it opens.
dilemma-assistant = Ask a chat assistant
dilemma-assistant-hint = Copy a prompt, and paste the reply
dilemma-assistant-locked = It needs the team’s profile
dilemma-assistant-locked-personal = It needs your personal context
# A button, and the title of the sheet that it opens.
dilemma-files = Import and export
# A pack is a file of dilemmas, in Parlor’s own format.
dilemma-files-hint = A spreadsheet, or a pack
dilemma-list-write = Write a dilemma

## The sheet that shows one dilemma from the list. Up to three of its buttons share a row, so keep them short.

dilemma-opened-draft = A draft
dilemma-opened = A dilemma
dilemma-discard = Discard
# To take it out of play.
dilemma-withdraw = Withdraw
dilemma-edit = Edit
dilemma-approve = Approve
dilemma-withdraw-question = Withdraw this dilemma?
dilemma-withdraw-consequence = No later game deals it. Games that have begun or finished keep it.
dilemma-withdraw-confirm = Withdraw it
dilemma-sample-more = Show what comes later
# $outcome is what comes of choosing an option.
dilemma-sample-outcome = <b>Then:</b> { $outcome }

## The form for writing a dilemma

dilemma-form-title-edit = Edit the dilemma
dilemma-form-title-new = Write a dilemma
dilemma-form-situation = The situation
dilemma-form-situation-example = The work is due in an hour, and you find a flaw that nobody would notice. What do you do?
dilemma-form-advice = A good one has no right answer: a decent person could pick any option.
dilemma-form-option = Option { $number }
# This and the next two are options for the example above.
dilemma-form-example-tell = Tell them now.
dilemma-form-example-fix = Fix it quietly overnight.
dilemma-form-example-hide = Say nothing.
dilemma-form-add-option = Add a fourth option
dilemma-form-remove-option = Remove the fourth option
dilemma-form-author = Author
dilemma-form-named = My name
dilemma-form-named-hint = Its card says that you wrote it.
# Anonymous.
dilemma-form-unnamed = Unnamed
dilemma-form-unnamed-hint = No player is told who wrote it, not even the owner.
dilemma-form-seen-by = Only your team sees it, and its guests as they play it.
dilemma-form-seen-by-personal = Only you see it, in solo games.
dilemma-form-kept = If you leave now, it is kept as your draft.
# A button, half of the screen wide, as are the next four.
dilemma-form-preview = Preview
dilemma-form-saving = Saving…
dilemma-form-save = Save
dilemma-form-approve = Approve
dilemma-form-add = Add it
# The title of a sheet.
dilemma-preview-title = Preview
dilemma-discard-question = Discard this draft?
dilemma-discard-consequence = It is deleted for good.
dilemma-discard-confirm = Discard it

## The form for writing a dilemma: its optional parts. $number is an option’s.

dilemma-form-extras = Add more, if you like
dilemma-form-extras-hint = A title, a twist, and what comes of each option
dilemma-form-title = Title
# As in a plot.
dilemma-form-twist = Twist
dilemma-form-twist-example = A new fact, shown once everyone has chosen
# Labels a list of the options, to pick the one that the twist makes more attractive. Keep it short.
dilemma-form-favours = It favours
# No option.
dilemma-form-favours-none = None in particular
# The argument for an option.
dilemma-form-case = Case { $number }
dilemma-form-case-example = The best argument for it
# The drawback of an option.
dilemma-form-catch = Catch { $number }
dilemma-form-catch-example = What it costs
dilemma-form-outcome = Outcome { $number }
dilemma-form-outcome-example = What comes of it
# A moral value, such as fairness.
dilemma-form-value = Value { $number }
# No value.
dilemma-form-value-none = None
dilemma-form-value-hint = A value is what an option puts first. It is not shown in play, and counts towards insight.

## The sheet for having an AI chatbot write dilemmas

dilemma-assistant-warning = The prompt holds your team’s profile. Whichever assistant you paste it into will receive that.
dilemma-assistant-warning-personal = The prompt holds your personal context. Whichever assistant you paste it into will receive that.
dilemma-assistant-prompt = The prompt
dilemma-assistant-copy = Copy a prompt
dilemma-assistant-copied = Copied
dilemma-assistant-cannot-copy = This browser cannot copy for you. The prompt is selected, ready to copy.
dilemma-assistant-reply = Paste the reply
dilemma-assistant-reply-hint = All of it, just as it came
dilemma-assistant-add = Check and add

## The sheet for importing and exporting dilemmas

# Leave the four headings in English: Parlor looks for those very words in the file.
dilemma-files-about = Put one dilemma in each row of a spreadsheet, under the headings <b>situation</b>, <b>option 1</b>, <b>option 2</b> and <b>option 3</b>. Save it as CSV. A pack works too.
dilemma-files-import = Import a file
dilemma-files-importing = Importing…
dilemma-files-csv = Export as CSV
dilemma-files-csv-hint = It has every heading, to start from
dilemma-files-pack = Export as a pack
dilemma-files-note = An export holds no drafts, and no author’s name.

## What came of importing a file, or of pasting a chatbot’s reply

dilemma-import-added =
    { $count ->
        [one] { $count } dilemma added.
       *[other] { $count } dilemmas added.
    }
# Counts dilemmas.
dilemma-import-known =
    { $count ->
        [one] { $count } was here already.
       *[other] { $count } were here already.
    }
# Names the list of dilemmas that had a fault.
dilemma-import-faults = Left out
# Where a fault is: in a row of a spreadsheet, or a line of a file.
dilemma-import-place =
    { $unit ->
        [row] Row { $number }
        [line] Line { $number }
       *[scenario] Dilemma { $number }
    }
# Counts faults.
dilemma-import-more = And { $count } more.
dilemma-import-advice = Mend these and try again. Nothing is added twice.

## Insight: a team’s figures from Scenarios. A read is one player’s guess at what another will choose.

insight-title = Insight
insight-caveat = A conversation starter, not an assessment.
insight-present = Present or print
insight-present-hint = One page, for a shared screen or paper
insight-download = Download as CSV
insight-no-summary = A summary needs 5 rounds and 20 reads.
insight-period = Period
insight-period-days = { $count } days
insight-period-all = All time
insight-mode = Mode
# This and the next three are modes of Scenarios. They share one row, so keep them short.
insight-mode-all = All
insight-mode-quick = Quick
insight-mode-story = Story
insight-mode-campaign = Campaign
insight-rounds =
    { $count ->
        [one] { $count } round with at least two members. Guests are left out.
       *[other] { $count } rounds with at least two members. Guests are left out.
    }
insight-me = Me on this page
# The reader is included in the figures.
insight-me-counted = Counted
insight-me-counted-hint = Every member sees the same figures, the owner too.
insight-me-hidden = Hidden
insight-me-hidden-hint = Every figure is worked out without you.

## Insight: the summary. “You” is the whole team, and $share, $chance, $first and $last are percentages.

insight-summary = In short
# Above a question.
insight-discuss = To discuss
insight-summary-beats-luck = You guessed each other’s choices { $share } of the time, clearly more than the { $chance } that luck would give.
insight-summary-like-luck = You guessed each other’s choices { $share } of the time, which is not clearly more than the { $chance } that luck would give.
insight-summary-alike = Any two of you chose alike { $first } of the time at first, and { $last } after talking.
insight-summary-value =
    { $value ->
        [candour] Candour pulls you most: you chose it { $share } of the times that it was on offer.
        [care] Care pulls you most: you chose it { $share } of the times that it was on offer.
        [speed] Speed pulls you most: you chose it { $share } of the times that it was on offer.
        [caution] Caution pulls you most: you chose it { $share } of the times that it was on offer.
        [fairness] Fairness pulls you most: you chose it { $share } of the times that it was on offer.
       *[ambition] Ambition pulls you most: you chose it { $share } of the times that it was on offer.
    }
insight-summary-no-value = No one value stands out in what you choose.
# $title is a dilemma’s.
insight-question-round = You ended far apart on “{ $title }”. When has something like it really happened to you?
insight-question-value =
    { $value ->
        [candour] When has putting candour first cost you something?
        [care] When has putting care first cost you something?
        [speed] When has putting speed first cost you something?
        [caution] When has putting caution first cost you something?
        [fairness] When has putting fairness first cost you something?
       *[ambition] When has putting ambition first cost you something?
    }
insight-question-surprise = Whose choice has surprised you most, and what had you assumed?

## Insight: the panels of figures. Most labels are above a bar, with its percentage beside them.

# What a figure rests on. A change is a change of mind, and an offer is a time that a value could be chosen.
insight-count =
    { $unit ->
        [read]
            { $count ->
                [one] { $count } read
               *[other] { $count } reads
            }
        [round]
            { $count ->
                [one] { $count } round
               *[other] { $count } rounds
            }
        [decision]
            { $count ->
                [one] { $count } decision
               *[other] { $count } decisions
            }
        [change]
            { $count ->
                [one] { $count } change
               *[other] { $count } changes
            }
       *[offer]
            { $count ->
                [one] { $count } offer
               *[other] { $count } offers
            }
    }
insight-too-few = Not enough rounds yet
# The name of a score, as in “in sync”.
insight-sync = Sync
insight-sync-about = How often you knew what each other would choose.
insight-sync-team = Your team
# What guessing at random would score.
insight-chance = By chance
insight-projection = If everyone assumed others choose as they do
# Agreement.
insight-alignment = Alignment
insight-alignment-about = How often two of you made the same choice. High is not better: a team that disagrees and knows it has low alignment and high Sync.
insight-alignment-first = At first
insight-alignment-final = In the end
# How often people changed their minds.
insight-changes = Mind changes
insight-changes-about = Changing is neither weak nor wise in itself.
# Labels a share of decisions.
insight-changed = Changed
insight-changed-to-many = Of those, to a more popular option
insight-blind-spots = Blind spots
insight-blind-spots-about = Where someone expects agreement that is not there, more often than luck explains. The plainest comes first.
# $reader and $subject are members’ names. $expected is a number.
insight-blind-spot = { $reader } expected { $subject } to agree on { $expected } of the { $count } times that they differed.
# No blind spot.
insight-no-blind-spot =
    { $count ->
        [one] None stands out in { $count } read.
       *[other] None stands out in { $count } reads.
    }
insight-trends = Over time
# The oldest is on the left in every language.
insight-trends-about = In blocks of { $count } rounds, oldest first.
insight-trend-first = Alignment at first
insight-trend-final = Alignment in the end
# Says what the numbers under a chart’s columns are.
insight-trend-unit =
    { $unit ->
        [read] Counts are reads
        [round] Counts are rounds
       *[decision] Counts are decisions
    }
insight-divisive = Worth a conversation
insight-divisive-about = The rounds that you ended furthest apart on.
insight-divisive-none = You have agreed in every round so far.
insight-pairs = Who reads whom
insight-pairs-about = The share of reads that named the first choice.
insight-pairs-absent = You are in none of these rounds. A wider screen shows everyone’s grid.
# Above a list of members: how well the reader guesses each of them.
insight-pairs-by-you = You read
# Above a list of members: how well each of them guesses the reader.
insight-pairs-of-you = Read you
insight-pairs-caption = Each row reads each column. A dash means not enough rounds yet.
# In a small cell, under a percentage: how many reads it rests on.
insight-pairs-count = of { $count }
# Moral values.
insight-values = Values
insight-values-about = How often each was chosen first when it was on offer.
# What an option puts first. Care is for other people.
insight-value-name =
    { $value ->
        [candour] Candour
        [care] Care
        [speed] Speed
        [caution] Caution
        [fairness] Fairness
       *[ambition] Ambition
    }
insight-calibration = Your calibration
insight-calibration-about = How often your reads hit at each confidence. Only you see this.
# A confidence, named as in Scenarios, and the chance of being right at which it scores best.
insight-calibration-level =
    { $confidence ->
        [hunch] Hunch, best under 50%
        [likely] Likely, best 50% to 75%
       *[sure] Sure, best over 75%
    }

## Insight: one past round. $names are the $count members who chose an option.

# In place of a title.
insight-round = A round
insight-round-first =
    { $count ->
        [0] <b>At first:</b> nobody
       *[other] <b>At first:</b> { $names }
    }
insight-round-final =
    { $count ->
        [0] <b>In the end:</b> nobody
       *[other] <b>In the end:</b> { $names }
    }

## Insight on one page, for a shared screen or paper

insight-sheet-days =
    { $mode ->
        [quick] The last { $count } days (quick games)
        [story] The last { $count } days (story games)
        [campaign] The last { $count } days (campaign games)
       *[all] The last { $count } days
    }
insight-sheet-all-time =
    { $mode ->
        [quick] All time (quick games)
        [story] All time (story games)
        [campaign] All time (campaign games)
       *[all] All time
    }
# $period is one of the two messages above, and $today is a date.
insight-sheet-covers =
    { $count ->
        [one] { $period }, to { $today }: { $count } round.
       *[other] { $period }, to { $today }: { $count } rounds.
    }
insight-sheet-print = Print
insight-sheet-close = Close
# Numbers.
insight-sheet-figures = Figures
# Labels a share of reads.
insight-sheet-right = Guessed right
# Labels a share of decisions.
insight-sheet-changed = Changed your minds
# No blind spot.
insight-sheet-no-blind-spot = None stands out from chance.

## Why a language model, which can draft dilemmas, has written nothing

model-trouble =
    { $kind ->
        [Unreachable] The model could not be reached.
        [Silent] The model did not answer in time.
        [KeyRefused] The model's server refused Parlor's key.
        [Busy] The model's server is too busy.
       *[Failed] The model's server gave an error.
        [CutOff] The model's reply was cut off.
        [Malformed] The model's reply was empty, or not in the form asked for.
        [Rejected] What the model wrote did not pass the checks.
        [HourlyLimit] This profile has used its 60 requests for the hour.
        [OverBudget] This Parlor has used all of its requests to the model for the day.
        [NoOutline] Every outline is on a topic that this profile avoids.
        [NoRoom] There is no room for another draft.
        [Crowded] Too many others are waiting for the model.
        [ContextChanged] The profile or the model changed while it was writing.
        [NotStored] What the model wrote could not be saved.
    }

## Refusals: why the server has not done something. They are shown for a few seconds in a red bar.
## In English the server's own sentences are shown, and these are for translating.


## Refusals in any game or table

refusal-unknown-rules = These rules are not in the catalog.
refusal-bad-settings = Those house rules will not do.
refusal-unknown-game = There is no such game.
refusal-cannot-take-back-no-move = You have no move to take back.
refusal-bad-action = That is not a move here.
refusal-match-over = This match is over.
refusal-not-playing = You are not playing in this match.
refusal-not-your-turn = It is not your turn.
refusal-card-not-held = That card is not in your hand.
refusal-no-teams = This game is not played in teams.
refusal-match-under-way = A match is under way. You can take a seat when it ends.
refusal-no-take-backs = This game has no take-backs.
refusal-cannot-take-back-draw = It is too late to take that back: someone has seen a card from the deck.
refusal-cannot-take-back-round = It is too late to take that back: the round has ended.
refusal-one-team = Everyone is on the same team. It takes at least two.
refusal-table-full = Every seat at this table is taken.
refusal-cannot-take-back-final = It is too late to take that back.
refusal-cannot-take-back-departure = It is too late to take that back: someone has left the match.
refusal-too-few-players = This game needs at least { $fewest } players.
refusal-too-many-players = This game takes at most { $most } players.
refusal-not-offered-action = You cannot do that just now.

## Refusals in Conversation

refusal-not-now = That cannot be done just now.
refusal-bad-gap = Only Clarify goes between cards, and it must link to both of them.
refusal-pick-first = Pick a card from your deck first.
refusal-not-in-deck = That card is not in your deck.
refusal-not-offered = That card is not on offer.
refusal-not-ordinary = Replace one of your ten ordinary cards. Fatigue cannot be swapped away.
refusal-same-card = Pick a different card to overwrite.
refusal-no-such-deck = You have no such deck to choose.
refusal-already-chosen = You have chosen already.
refusal-no-road = No open road leads there from here.
refusal-no-way-home = That would not leave you enough days to get home.
refusal-not-here = Nobody of that name is here.
refusal-already-talked = You have talked with them on this trip. Come back on the next.
refusal-estranged = They will not talk with you again.
refusal-no-inn = There is no inn here.
refusal-not-tired = You have no Fatigue to sleep off.
refusal-already-rested = You have stayed at this inn on this trip.
refusal-not-home = A trip ends at home.

## Refusals in Level 10

refusal-draw-first = Draw a card first.
refusal-already-drawn = You have drawn. Discard a card to end your turn.
refusal-empty-pile = The discard pile is empty.
refusal-skip-on-top = A skip cannot be taken. Draw from the deck.
refusal-already-laid-down = You have laid down this round already.
refusal-not-laid-down = Lay down your level before you hit.
refusal-must-discard = Keep one card: at this table you go out by discarding.
refusal-no-such-group = That group is not on the table.
refusal-no-cards = Pick the cards first.
refusal-skip-in-group = A skip cannot go in a group.
refusal-all-wild = A group needs at least one number card.
refusal-undeclared = Say what these wilds stand for: a number, a colour or a range.
refusal-not-a-set = A set's cards all show the same number.
refusal-not-one-color = These cards must all be the same colour.
refusal-not-even = These cards must all be even numbers.
refusal-not-odd = These cards must all be odd numbers.
refusal-not-a-run-repeat = A run has each number only once.
refusal-not-a-run-gap = A run cannot have a gap.
refusal-bad-range = A run stays between 1 and 12, and covers all its number cards.
refusal-does-not-fit-color = That group takes only its own colour and wilds.
refusal-does-not-fit-even = That group takes only even numbers and wilds.
refusal-does-not-fit-odd = That group takes only odd numbers and wilds.
refusal-does-not-fit-color-run = That run goes on only with the next number in its own colour.
refusal-does-not-fit-complete = That run is complete.
refusal-swaps-off = At this table, a wild stays where it was laid.
refusal-no-wild-to-swap = No wild in that group stands for this card.
refusal-target-needed = Choose whom to skip.
refusal-bad-target = You cannot skip that player now.
refusal-group-too-small-set = It takes at least { $size } cards to make a set of { $size }.
refusal-group-too-small-parity = That group takes at least { $size } cards.
refusal-group-too-small-run = It takes at least { $size } cards to make a run of { $size }.
refusal-group-too-small-color = It takes at least { $size } cards to make { $size } of one colour.
refusal-wrong-groups = The groups of level { $level } must be laid down all at once.
refusal-does-not-fit-one-end = That run goes on with { $next }.
refusal-does-not-fit-set = That set takes only { $number }s and wilds.
refusal-does-not-fit-run = That run goes on with { $below } or { $above }.

## Refusals in any game or table

refusal-round-over = This round is over.
refusal-round-not-over = The round is not over yet.
refusal-already-ready = You are ready already.

## Refusals in Scenarios

refusal-too-many-topics = You can pick up to 5 topics to want, and 5 to avoid.
refusal-topics-overlap = A topic cannot be both wanted and avoided.
refusal-text-overloaded-description = The description has a character with too many accents.
refusal-context-too-long-description = The description has { $length } characters, and the limit is { $most }.
refusal-text-overloaded-word = One of your own words has a character with too many accents.
refusal-context-too-long-word = One of your own words has { $length } characters, and the limit is { $most }.
refusal-unknown-title = That title is not on offer. Pick another.
refusal-too-little-content-titles = Every title touches on a topic that you avoid.
refusal-too-little-content-scenarios = Without the topics that you avoid and those struck out, only { $left } scenarios are left. Pick a shorter game.
refusal-wrong-phase = It is not the time for that.
refusal-in-recess = The sitting has not begun.
refusal-not-in-round = You are watching this round, and can play in the next.
refusal-no-such-option = There is no such option.
refusal-no-first-choice = Pick a first choice first.
refusal-same-option = Your runner-up must differ from your first choice.
refusal-no-runner-up = You have not picked a runner-up.
refusal-reason-too-long = A reason can have up to 140 characters.
refusal-not-assigned = You are not reading that player this round.
refusal-already-answered = You have already answered.
refusal-no-skip = You can skip once in a Quick Round, while a spare scenario is left.
refusal-not-retold-original = This is the original.
refusal-not-away = You are not marked as away.
refusal-not-host = Only the host can do that.
refusal-paused = The game is paused.
refusal-not-paused = The game is not paused.
refusal-no-timer = This phase has no timer.
refusal-too-few-players-to-go-on = It takes two players to go on.
refusal-not-a-campaign = Only a Campaign has sittings.

## Refusals in Uno

refusal-no-match = That card does not match the colour, number or symbol.
refusal-holding-color = You cannot play that wild while you hold a card of the colour in play.
refusal-cannot-stack = That card does not stack on this penalty.
refusal-only-drawn-card = After drawing, you may play only the card you drew.
refusal-color-needed = Name a colour with your wild.
refusal-bad-color-other-side = That colour is not on this side of the cards.
refusal-bad-color-not-a-wild = Only a wild can name a colour.
refusal-target-needed-swap = Choose whom to swap hands with.
refusal-bad-target-swap = You cannot swap with that player.
refusal-jump-in-off = There is no jumping in at this table.
refusal-jump-too-late = Too late to jump in.
refusal-not-identical = To jump in, you need exactly the card that was just played.
refusal-choose-color = Name a colour first.
refusal-nothing-to-choose = The colour is set already.
refusal-penalty-pending = Answer the penalty first.
refusal-no-penalty = There is no penalty to take.
refusal-cannot-challenge = There is nothing that you can challenge.
refusal-already-drawn-play-or-pass = You have drawn. Play it or pass.
refusal-empty-pile-deck = There are no cards left to draw.
refusal-draw-first-or-play = Play a card, or draw one.
refusal-must-play = You have a card to play, so you must.
refusal-too-many-cards = Call UNO when you have one or two cards.
refusal-already-called = You have called UNO already.
refusal-catch-locked = You missed a catch. Wait three seconds to try again.
refusal-cannot-take-back-flip = It is too late to take that back: the cards have been flipped.
refusal-cannot-take-back-swap = It is too late to take that back: hands have been swapped.
refusal-cannot-take-back-challenge = It is too late to take that back: a challenge has shown a hand.

## Refusals in any game or table

refusal-not-invited = This Parlor is by invitation. Ask whoever runs it for a welcome link, or join a friend's table first.
refusal-not-operator = This page is for whoever runs this Parlor. On its computer, start Parlor again or run `parlor operator-link`.
refusal-not-owner = Only the team's owner can do that.
refusal-unknown-invitation = This invitation does not work. Ask for a new link.
refusal-name-empty = Type a name, so the others know who you are.
refusal-name-too-long = A name can have up to 24 characters.
refusal-name-too-long-team = A team's name can have up to 40 characters.
refusal-name-too-long-title = That name can have up to 40 characters.
refusal-name-empty-title = Type a name for it.
refusal-name-unprintable = A name cannot have line breaks or control characters.
refusal-no-profile = Choose a name first.
refusal-bad-origin = Requests from other sites are refused. If this is Parlor's own page, its proxy is hiding its address: tell whoever runs it.
refusal-not-found = There is nothing at this address.
refusal-text-overloaded = One of those characters has too many accents.
refusal-too-large-request = A request can be up to 64 KiB.
refusal-too-large-message = A message can be up to 16 KiB.
refusal-head-too-large = A request's address and headers can be up to 16 KiB.
refusal-too-slow = A request's body must arrive within 10 seconds.
refusal-unavailable = The server could not save or load that. Please try again.
refusal-unavailable-moved = This table is moving to another server. Try again in a moment.
refusal-database-away = The server cannot reach its database. Please wait: every move that you saw is saved.
refusal-disk-full = The server's disk is full, so that could not be saved. Play can go on once there is room.
refusal-table-stopped = A fault in Parlor has stopped this table. Every move that you saw is saved.
refusal-unknown-table = No table has that code. It may have closed, or have a new one.
refusal-unknown-table-tv = No table has that TV link. Check it, or ask for a new one.
refusal-not-let-in = Someone who plays at this table has to let you in.
refusal-table-locked = The host has locked this table.
refusal-not-seated = You do not have a seat at this table.
refusal-too-many-tabs = You have this table open 8 times, which is the limit. Close one of them.
refusal-too-many-spectators = 50 people are watching, which is the limit.
refusal-not-starter = Only whoever started this Campaign can do that.
refusal-not-starter-left-team = This Campaign is its team's, and you are no longer in that team.
refusal-no-bots = This game is played without bots.
refusal-not-started = The match has not started yet.
refusal-already-started = That cannot be done once the match has started.
refusal-no-such-seat = That player is not at the table.
refusal-player-present-remove = During a match you can only remove someone who is away.
refusal-seat-needed = That bot's team needs it until the match ends.
refusal-not-personal = Only a story of your own can be started over.
refusal-bad-settings-other-kind = That way of playing needs a table of its own.
refusal-stale = You have already moved.
refusal-moved-on = Play had moved on, so that tap did not count.
refusal-table-closed = Its owner has deleted this table.
refusal-table-closed-by-operator = Whoever runs this server has closed the table.
refusal-table-closed-deleted = This Campaign has been deleted.
refusal-table-closed-deserted = Everyone has left this table.
refusal-removed = You have been removed from this table.
refusal-removed-earlier = You were removed from this table. Only its host can let you back in.
refusal-removed-from-team = You have been removed from the team whose game this is.
refusal-too-many-moves = You have made thousands of moves in this match, which is the limit. Only what takes it forward is left.
refusal-left = You have left this table.
refusal-signed-out = This device has been signed out.
refusal-code-replaced = This table has a new code. Ask the host for it.

## Refusals in Scenarios

refusal-newer-version = A newer version has been saved since you opened this, so yours was not.
refusal-model-changed = The model has a new address since you opened this. Reload the page to see it, and then save.
refusal-context-locked = That content is locked until its profile has a setting and a description of 80 characters.
refusal-bad-scenario-same-text = The same thing is said in { $field } and an earlier option.
refusal-bad-scenario-same-value = The value of { $field } is that of an earlier option.
refusal-bad-scenario-favours = The twist favours an option that is not there.
refusal-bad-scenario-options = It needs 3 or 4 options, and it has { $count }.
refusal-bad-scenario-empty = Something must be written for { $field }.
refusal-text-overloaded-scenario = A character in { $field } has too many accents.
refusal-bad-scenario-too-long = There are { $length } characters in { $field }, and the limit is { $most }.
refusal-bad-file-encoding = This file is not UTF-8 text. In a spreadsheet, save it again as “CSV UTF-8”.
refusal-bad-file-workbook = This is a spreadsheet's own file. Save it as “CSV UTF-8”, and import that.
refusal-bad-file-length = This file holds far more than the 500 scenarios that can be kept.
refusal-bad-scenario-avoided = It is about a topic that your profile avoids.
refusal-bad-file-pack = The pack has a fault: { $cause }.
refusal-too-many-scenarios = There are 500 scenarios saved here, drafts included, which is the limit. Withdraw one first.
refusal-unknown-scenario = That scenario is no longer here.
refusal-newer-version-scenario = That scenario has been added since, and is no longer a draft.
refusal-not-author = That scenario is someone else's, so only they can change it.
refusal-bad-file-reply = No dilemma was found in that. Paste the assistant's whole answer, with its JSON.
refusal-bad-scenario-broken = It is cut off, or is not sound JSON. Ask the assistant to send it again.
refusal-bad-scenario-form = It is not in the form that was asked for: { $cause }.
refusal-bad-file-headings = No row has the headings “situation”, “option 1”, “option 2” and “option 3”. Put them above the first dilemma.
refusal-bad-scenario-cells = It has text under no heading. A text that holds a comma needs quotes around it.
refusal-bad-file-twice = Two columns are headed “{ $heading }”. Keep one.
refusal-bad-scenario-value = A value must be candour, care, speed, caution, fairness or ambition.
refusal-team-required = You are in several teams. Say which one this game is for.
refusal-bad-settings-context = “For our team” is for playing together, and “For me” is for playing solo.
refusal-not-retold = That title has not been retold yet.
refusal-unknown-match-scenarios = You have not finished any such match of Scenarios.
refusal-too-large-file = A file can have up to 6 MB.
refusal-no-model = No model is switched on for this profile.
refusal-bad-model-url = The model's address must start with http:// or https://.
refusal-bad-model-login = Players are shown the model's address, so it cannot hold a login or a query. Give the key by itself.
refusal-bad-model-name = The model needs its name, of up to 200 characters.
refusal-bad-model-key = That is not a key. Copy it again, with nothing around it.
refusal-bad-model-flags = This model was set by --model-url when Parlor started. Change it there.
refusal-no-model-server = No model is connected.

## Refusals in any game or table

refusal-unknown-match = You have not finished any such match.
refusal-no-replay = Only a card match can be replayed.
refusal-bad-push-endpoint = Notifications go only to the browsers' own push services, or to hosts that the operator lists.
refusal-bad-push-keys = That subscription's keys cannot be read.
refusal-no-such-member = That person is not in the team.
refusal-owner-stays = Hand the team over before you leave, or delete it.
refusal-team-full = This team has 200 members, which is the limit.
refusal-too-many-teams = You are in 20 teams, which is the limit.
refusal-unknown-person-companion = You did not add them, or they have a phone of their own now.
refusal-unknown-device = You have no such device.
refusal-unknown-transfer = This link no longer works. Make another on your other device, or ask whoever sent it.
refusal-transfer-used = This link has been used, and works only once. Make another on your other device.
refusal-transfer-expired = This link has expired. Make another on your other device.
refusal-rate-limited-shared = That is too much at once. Wait a minute. Everyone shares that limit until whoever runs this Parlor names its proxy.
refusal-wrong-key-form = That is not a whole key. One has 20 letters and digits, in five groups of four.
refusal-wrong-key = Nobody here has that key. Check it, or use a newer one if you have made one.
refusal-unknown-invitation-welcome = This welcome link has expired or been withdrawn. Ask whoever runs this Parlor for another.
refusal-not-operator-link = This link has been used, or is over an hour old. For another, start Parlor again or run `parlor operator-link`.
refusal-not-found-sharing = Sharing is for one server that has no public address.
refusal-unknown-person = Nobody here has that profile.
refusal-push-off = Whoever runs this Parlor has not turned notifications on.
refusal-too-many-rule-sets = You have saved 50 sets of rules, which is the limit. Delete one first.
refusal-not-seated-regular = Only this table's regulars can see that.
refusal-not-found-night = No game night is set at this table.
refusal-server-full-tables = This server is full: its limit on tables is { $limit }. Try again in a few minutes.
refusal-server-full-connections = This server is full: its limit on connections is { $limit }. Try again in a few minutes.
refusal-rate-limited-matches = You have started too many matches. The limit is 60 an hour.
refusal-rate-limited-messages = That was too fast. The limit is 20 messages a second.
refusal-rate-limited-codes = Too many unknown codes. The limit is 30 a minute.
refusal-rate-limited-keys = Too many wrong keys. The limit is 10 a minute.
refusal-rate-limited-creations = Too many new names and tables. The limit is 900 a minute.
refusal-table-full-chosen = You have given out every seat. Sit someone out first.
refusal-not-a-bot = A person sits there.
refusal-bad-team-count = This game cannot have that many teams.
refusal-no-such-team = There is no such team at this table.
refusal-already-seated = You have a seat at this table already.
refusal-player-present-claim = Someone is using that seat.
refusal-nobody-to-ask = No other person sits at this table, so nobody can say that it is you.
refusal-claim-refused = Someone at the table has said no.
refusal-rate-limited-claims = 8 people have asked for a seat in the last 5 minutes, which is the limit.
refusal-no-such-claim = That request has lapsed.
refusal-too-many-companions = You have added 20 people to your phone, which is the limit. Erase one first.
refusal-player-present-share = They are here on another phone.
refusal-not-on-your-phone = They do not play on your phone.
refusal-already-started-share = They are in this match, so that must wait until it ends.
refusal-code-replaced-tv = This TV's link has been revoked. Ask the host for a new one.
refusal-table-full-regulars = This table has 40 regulars, which is the limit. Its owner can make room.
refusal-turned-away = Someone at the table has said no. Ask whoever invited you.
refusal-rate-limited-newcomers = 40 people are asking to come in, which is the limit. Try again in a few minutes.
refusal-no-own-phone = A table's owner needs a phone of their own.
refusal-too-many-tables = You are a regular at 200 tables, which is the limit. Leave or delete one first.
refusal-too-many-campaigns = You are in 30 Campaigns, which is the limit. Leave or delete one first.
refusal-removed-for-evening = The host has sent you away for this evening. Your place and your results are kept.
refusal-owner-stays-table = Neither you nor the table's owner can be sent away.
refusal-not-owner-table = Only the table's owner can do that.
refusal-not-a-campaign-not-under-way = Only a Campaign that is under way has sittings.
refusal-sitting-open = A sitting is open already, and its host is here.
refusal-no-hints = This game has no hints.
refusal-hints-off = The host has not allowed hints.
refusal-already-hinted = You have had a hint for this move.
refusal-unavailable-hint = There is no hint just now.
refusal-nobody-holds = Say first who is holding this phone.
refusal-not-awaited = Nobody is waiting for that player.
refusal-nudge-too-soon = They have just been nudged. The limit is once in 30 seconds.
refusal-no-stand-ins = This game has no stand-ins, and keeps its own time.
refusal-bad-timer = A turn timer can be from 1 to 600 seconds.
refusal-player-present-stand-in = A stand-in plays only for someone who is away.
refusal-too-few-players-people = Deal at least one person in.
refusal-take-backs-off = The host has turned take-backs off.
refusal-take-back-pending = Play waits while the table answers a request to take a move back.
refusal-take-back-refused-earlier = You have asked about that move already.
refusal-rate-limited-take-backs = You have asked for 3 take-backs in 10 minutes, which is the limit.
refusal-no-such-take-back = Nobody is waiting for your answer.
refusal-take-back-refused = Someone said no.
refusal-take-back-refused-withdrawn = The request was withdrawn.
refusal-take-back-refused-silence = Not everyone answered in time.
refusal-too-many-campaigns-set-aside = This table has put down 10 Campaigns, which is the limit. Delete one first.
refusal-unknown-match-unfinished = That match has ended already.
refusal-bad-night-time = Give a date and a time, such as 2027-01-08T19:30.
refusal-bad-night-zone = Give a time zone by its name, such as Europe/London.
refusal-bad-night-range = Pick a time between now and a year from now.
refusal-no-results-tonight = No match has been finished this evening.
refusal-no-results-season = No match has been finished in this season.
refusal-season-closed = That season has been closed already.
refusal-not-found-season = This table has had no such season.
refusal-chat-closed = The chat is closed just now.
refusal-chat-closed-but-reactions = Only reactions are allowed just now.
refusal-rate-limited-reactions = The limit is two reactions a second.
refusal-chat-empty = Type a message first.
refusal-chat-too-long = A message can have up to 280 characters.
refusal-chat-too-long-bytes = A message can be up to 4 KiB. Use fewer emoji.
refusal-not-in-voice = Join the voice call first.
refusal-no-such-peer = Nobody in this table's voice call has that id.
refusal-voice-elsewhere = You have joined the call somewhere else.
refusal-unknown-team = You are not in any such team.

## A part of a dilemma, as the $field of a refusal

refusal-field =
    { $part ->
        [title] the title
        [situation] the situation
        [twist] the twist
        [case] the case for option { $number }
        [catch] the catch of option { $number }
        [outcome] the outcome of option { $number }
       *[option] option { $number }
    }
