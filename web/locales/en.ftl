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
note-night = Game night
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
