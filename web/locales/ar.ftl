### Model-written, and unchecked by native speakers. en.ftl has the notes for translators: see docs/languages.md.
###
### Glossary
### Table: table = طاولة; host = المضيف; owner = المالك; regulars = الرواد; match = مباراة; round = جولة; turn = دور; bot = روبوت; stand-in = بديل
### card = ورقة; deck = رزمة; take-back = تراجع; standings = الترتيب; house rules = قواعد الطاولة; game night = سهرة اللعب; whoever runs it = المسؤول
### Uno: Skip = تخطي; Reverse = عكس الاتجاه; Draw Two = اسحب 2; Wild = جوكر; Flip = اقلب; stacking = المراكمة; jump-in = المقاطعة; Caught! = أمسكتك!
### Level 10 = المستوى 10; group = مجموعة; set = طقم; run = سلسلة; set out = تجهيز; lay down = إنزال، نزول; hit = تركيب; discard = رمي; wild = جوكر
### Hearts = القلوب; trick = أكلة; suit = نوع; clubs = السباتي; diamonds = الديناري; spades = البستوني; queen = بنت; jack = ولد; the moon = كبوت
### Conversation = حوار; Journey = الرحلة; trip = سفرة; link = اتصال; sequence = سلسلة; concordance = انسجام; discordance = نشاز; Accord = وفاق
### collapse = ارتداد; anchor = المرساة; Fatigue = تعب; the Fair = المهرجان; inn = نُزل
### Scenarios = مواقف; dilemma = معضلة; read = توقع; option = خيار; runner-up = الاختيار الثاني; twist = المستجد; stand = ثبات; Sync = التناغم
### Campaign = رواية; sitting = جلسة; Panel = اللجنة; Mirror = المرآة; setting = البيئة; profile = ملف; context = النبذة الشخصية; insight = رؤى
### The reader: second person singular, in simple Modern Standard Arabic. Buttons are verbal nouns. Masculine only where gender cannot be avoided.
### Invisible marks: U+200F begins a name made only of blanks, and U+200E keeps signs, flags and the like in order.


## The language itself

language-name = العربية
language-formats = ar-u-nu-latn
language-direction = rtl
language-label = اللغة
language-of = لغة { $name }

## Link previews, and pages that are read without the app

page-title = سهرة لعب على Parlor
page-description = مقعدك بانتظارك. بلا تطبيق ولا حساب.
page-no-script = يحتاج Parlor إلى JavaScript. فعّله من إعدادات المتصفح.
page-not-loaded = تعذر تحميل ملفات Parlor. حاول مجددًا. إن كان يعمل خلف خادم وكيل، فأخبر المسؤول عنه أنه يحتاج إلى اسم نطاق خاص به، لا إلى مسار ضمن نطاق آخر.
page-too-old = هذا المتصفح أقدم من أن يشغّل Parlor. حدّثه أو افتح الرابط على جهاز آخر. يحتاج Parlor إلى iOS أو Safari 15.4 أو Chrome 105 أو Firefox 113 أو ما هو أحدث.
page-missing-tab = لا شيء هنا
page-missing-title = لا يوجد شيء في هذا العنوان
page-missing-advice = تأكد من كتابته. إن كان معك رمز طاولة، فاذهب إلى الصفحة الرئيسية واضغط «انضمام برمز».
page-missing-home = إلى الصفحة الرئيسية
offline-tab = لا اتصال
offline-title = تعذر الوصول إلى Parlor
offline-text = لعبتك محفوظة. ستعود إليها هذه الصفحة تلقائيًا عند عودة الاتصال.

## Notifications

note-your-turn = دورك في { $game }
note-their-turn = دور { $name } في { $game }
note-nudged = وصلك تنبيه من { $name }.
note-one-waits = بانتظارك: { $name }.
note-others-wait = الآخرون بانتظارك.
note-night-at = موعد سهرة اللعب: { $time }.

## Dates

date-weekly = { $start }، وكل أسبوع
date-deleted = تُحذف في { $date } إن لم يعد أحد

## The connection

net-unreachable = تعذر الوصول إلى Parlor. تحقق من اتصالك وحاول مجددًا.
net-old-page = هذه الصفحة قديمة. أعد تحميلها.
net-offline = انقطع الاتصال. حاول بعد قليل.
net-not-seated = لم يعد لك مقعد على هذه الطاولة.
net-held-up = لحظة من فضلك. لعبتك محفوظة.
net-reconnecting = انقطع الاتصال. نحاول مجددًا…
net-replay = هذه إعادة عرض، فلا يمكن اللعب فيها.
net-still-sending = حركتك الأخيرة ما زالت في الطريق. اضغط مجددًا بعد وصولها.
net-no-cookies = يحتاج Parlor إلى ملف تعريف ارتباط واحد لحفظ مقعدك، وهذا المتصفح يحظره. اسمح بملفات تعريف الارتباط لهذا الموقع من الإعدادات، وحاول مجددًا.
former-player =
    { $number ->
        [1] لاعب سابق
       *[other] لاعب سابق { $number }
    }

## Cards

colour-name =
    { $colour ->
        [red] أحمر
        [yellow] أصفر
        [green] أخضر
        [blue] أزرق
        [pink] وردي
        [teal] فيروزي
        [orange] برتقالي
       *[purple] بنفسجي
    }

## Buttons and labels on many screens

ui-cancel = إلغاء
ui-close = إغلاق
ui-dismiss = تجاهل
ui-back = رجوع
ui-not-loaded = تعذر التحميل
ui-try-again = محاولة أخرى
ui-your-name = اسمك
ui-how-to-play = طريقة لعب { $game }
ui-seconds-left = { $seconds } ث
ui-characters-used = { $count } من { $limit }
ui-characters-over = زيادة { $count }

## A banner on a page that was opened from a table

ui-away-your-turn = حان دورك
ui-away-in-call = ما زلت في المكالمة
ui-away-at-table = ما زلت على الطاولة
ui-away-return = عودة

## The card that shows a link, with its QR code

ui-qr-of-invitation = رمز QR للدعوة
ui-qr-of = رمز QR: { $link }
ui-link-invitation = الدعوة
ui-link-cannot-copy = هذا المتصفح لا ينسخ تلقائيًا. الرابط محدد وجاهز للنسخ.
ui-link-local = لا تستطيع الهواتف فتح هذا الرابط. افتح Parlor بعنوان هذا الحاسوب على شبكتك، أو شغّله مع ‎--public-url.
ui-link-share = مشاركة
ui-link-copy = نسخ
ui-link-copied = تم النسخ
ui-link-text = رسالة
ui-link-far-away = دعوة شخص بعيد

## Teams in a card game, which are named after shapes

ui-team-name =
    { $team ->
        [circle] الدوائر
        [triangle] المثلثات
        [diamond] المعيّنات
        [square] المربعات
       *[star] النجوم
    }
ui-team-member =
    { $team ->
        [circle] في فريق الدوائر:
        [triangle] في فريق المثلثات:
        [diamond] في فريق المعيّنات:
        [square] في فريق المربعات:
       *[star] في فريق النجوم:
    }
ui-team-wins =
    { $team ->
        [circle] فاز فريق الدوائر!
        [triangle] فاز فريق المثلثات!
        [diamond] فاز فريق المعيّنات!
        [square] فاز فريق المربعات!
       *[star] فاز فريق النجوم!
    }

## The scores, between rounds and at the end of a match

ui-see-winner = عرض الفائز
ui-see-scores = عرض النقاط
ui-standings = الترتيب
ui-readiness-ready = جاهز
ui-readiness-you = أنت
ui-readiness-not-yet = ليس بعد
ui-readiness-away = غائب
ui-ready-count = الجاهزون: { $count } من { $players }
ui-ready-for-round = هيا إلى الجولة { $round }
ui-ready-for-play-off = هيا إلى الجولة الفاصلة
ui-ready-waiting = بانتظار { $names }
ui-winners =
    { $you ->
        [yes]
            { $count ->
                [one] الفوز لك!
               *[other] فوز مشترك: { $names }!
            }
       *[no] الفوز من نصيب { $names }!
    }
ui-winners-you = أنت
ui-winners-of-team = { $names }.

## The sheet that lets players check that the cards were dealt fairly

ui-deal-about = كل خلط للأوراق ينتج عن بذرة سرية واحدة. تظهر بصمتها هنا من بداية المباراة لتدوينها، وتظهر البذرة نفسها عند النهاية.
ui-deal-commitment = الالتزام (بصمة SHA-256 للبذرة)
ui-deal-seed = البذرة
ui-deal-secret = سرية حتى نهاية المباراة
ui-deal-proof = إن تطابقتا، فالتوزيع كان محددًا قبل اللعب. لكن هذا لا يثبت أن البذرة اختيرت عشوائيًا، ولا أن مسؤول الخادم لم يطّلع عليها.
ui-deal-download = تنزيل المباراة
ui-deal-command = الأمر <b>parlor replay FILE</b> يتحقق من البذرة ومن كل حركة.

## The home page

home-tagline = سهرة لعب على هواتف الجميع
home-good-morning = صباح الخير يا <b>{ $name }</b>
home-good-afternoon = طاب يومك يا <b>{ $name }</b>
home-good-evening = مساء الخير يا <b>{ $name }</b>
home-create = إنشاء
home-join-with-code = انضمام برمز
home-rename = تغيير اسمك
home-rename-save = حفظ
home-who-hosts = من المضيف؟
home-name-next = التالي
home-name-create = إنشاء الطاولة
home-your-tables = طاولاتك
home-tonight = الليلة
home-table-here = هناك الآن: { $names }
home-table-personal = قصتك الخاصة
home-table-night = سهرة اللعب: { $when }
home-table-playing = جارية
home-show-all-tables = عرض الكل ({ $count })
home-teams = الفرق
home-team-members = الأعضاء: { $count }
home-form-team = تكوين فريق
home-private = صفحتك الخاصة
home-private-hint = أرقامك ونبذتك وبياناتك
home-history = السجل
home-history-hint = المباريات المنتهية وإعادة عرضها
home-devices = الأجهزة والإشعارات
home-get-key = إنشاء مفتاحك الشخصي
home-get-key-hint = لنعرفك على أي هاتف
home-sign-in = الدخول بمفتاحك
home-operator = إدارة Parlor
home-operator-hint = دعوة شخص بعيد، أو تسجيل دخول أحد

## The sheet for joining with a code

home-code-label = رمز الطاولة، أو الرابط كاملًا
home-code-missing = اكتب الرمز الذي وصلك من المضيف.
home-code-join = انضمام

## The page that says why a link leads to no table

home-go-home = إلى الصفحة الرئيسية
join-use-tv-link = تحتاج هذه الطاولة الآن إلى رابط التلفاز الخاص. افتح «عرض على التلفاز» من القائمة على أحد الهواتف.

## The invitation that a table’s link opens

join-invites = دعوة من { $name } للعب <b>{ $game }</b>
join-players = على الطاولة: { $names }
join-players-at = على طاولة { $table }: { $names }
join-team = تُحسب اللعبة لفريق <b>{ $team }</b>.
join-regulars-only = هذه الطاولة لروادها فقط
join-waiting = بانتظار أن يسمح لك أحد الحاضرين بالدخول. أبقِ هذه الصفحة مفتوحة.
join-under-way = هناك مباراة جارية.
join-full = اكتمل العدد في هذه اللعبة.
join-meanwhile = انضم للمشاهدة والحديث، ولك الأولوية في المباراة التالية.
join-returning-type = لعبت هنا من قبل؟ اكتب الاسم نفسه لاستعادة مكانك.
join-returning-tap = لعبت هنا من قبل؟ اضغط اسمك.
join-returning = لعبت هنا من قبل؟
join-had-seat = كان لي مقعد هنا
join-sign-in = الدخول بمفتاحك
join-join = انضمام
join-ask = طلب الانضمام
join-watch = مشاهدة

## The page that lists the devices on which the reader is signed in

account-devices = الأجهزة
account-platform =
    { $platform ->
        [ios] iOS
        [android] Android
       *[web] الويب
    }
account-this-device = هذا الجهاز
account-device-added = أُضيف في { $when }
account-device-used = آخر استخدام: { $when } تقريبًا
account-sign-out = خروج
account-sign-out-this = تسجيل الخروج من هذا الجهاز؟
account-sign-out-that = تسجيل الخروج من ذلك الجهاز؟
account-sign-out-last = إنه جهازك الوحيد، فستضيع مقاعدك وفرقك وسجلك نهائيًا.
account-sign-out-effect = يغادر الجهاز طاولاتك فورًا. تبقى مقاعدك محفوظة، ويمكن الدخول منه مجددًا برابط جديد أو بمفتاحك. إن كان قد وقع في يد غيرك، فاستبدل مفتاحك أيضًا.
account-sign-out-confirm = تسجيل الخروج
account-key = المفتاح الشخصي
account-key-hint-has = لديك مفتاح، ويمكنك استبداله
account-key-hint-none = للدخول من أي هاتف
account-use-key = الدخول بمفتاح
account-add-device = إضافة جهاز
account-notifications = الإشعارات
account-push = إشعاري عندما يحين دوري
account-push-on = تشغيل
account-push-on-hint = يصل إشعار إلى هذا الجهاز حين تنتظرك طاولة في غيابك، وبمواعيد سهرات اللعب.
account-push-off = إيقاف
account-push-off-hint = شغّلها للعب مباراة على مدى أيام.
account-push-obstacle =
    { $obstacle ->
        [insecure] لا تسمح المتصفحات بالإشعارات إلا عبر HTTPS، وهذه الصفحة ليست كذلك. اطلب من مسؤول Parlor عنوانًا يبدأ بـ https://‎.
        [unsupported] هذا المتصفح لا يدعم الإشعارات. على iPhone بنظام iOS 16.4 أو أحدث، اضغط «مشاركة» ثم «إضافة إلى الشاشة الرئيسية»، وافتح Parlor من هناك.
        [off] لم يفعّل مسؤول Parlor الإشعارات.
       *[blocked] الإشعارات محظورة. اسمح بها لهذا الموقع من إعدادات المتصفح.
    }
account-push-no-service = تعذر على المتصفح الوصول إلى خدمة الإشعارات. حاول لاحقًا.

## The sheet that makes a personal key

account-key-title = مفتاحك الشخصي
account-key-about = لا يعرفك إلا هذا المتصفح. بالمفتاح يمكنك الدخول من أي هاتف، وعلى أي عنوان ينتقل إليه Parlor، ومعك طاولاتك وفرقك ونتائجك ورحلتك.
account-key-exists = لديك مفتاح. عند إنشاء غيره يتوقف القديم، وتبقى أجهزتك مسجلة الدخول.
account-key-make = إنشاء مفتاحي
account-key-replace = استبدال مفتاحي
account-key-shown = مفتاحك
account-key-copy = نسخ
account-key-copied = تم النسخ
account-key-save = حفظ
account-key-file = مفتاح Parlor
account-key-advice = دوّنه أو التقط صورة للشاشة، فلن يظهر مرة أخرى. لا تعطه لأحد: من يملكه يدخل باسمك.
account-key-kept = احتفظت به

## The page for signing in with a key

account-sign-in-title = تسجيل الدخول
account-sign-in-key = مفتاحك الشخصي
account-sign-in-warning = هذا المتصفح مسجل الآن باسم <b>{ $name }</b>. الدخول باسم آخر يعني ترك مقاعد هذا الملف الشخصي وسجله.
account-sign-in = دخول
account-no-key = ليس معك مفتاح؟
account-no-key-advice = افتح رابط طاولتك واختر اسمك، ويمكن لأي من الحاضرين أن يعيد إليك مكانك. أو اطلب من مسؤول Parlor رابط دخول يعيد إليك كل شيء.

## The sheet with a link that signs another device in

account-carry-title = نقل مقعدي
account-own-link = رابطك الخاص
account-carry-open = افتح هذا على الجهاز الآخر
account-carry-lasts =
    { $minutes ->
        [one] يعمل مرة واحدة خلال دقيقة.
        [two] يعمل مرة واحدة خلال دقيقتين.
        [few] يعمل مرة واحدة خلال { $minutes } دقائق.
        [many] يعمل مرة واحدة خلال { $minutes } دقيقة.
       *[other] يعمل مرة واحدة خلال { $minutes } دقيقة.
    }
account-carry-warning = لا تعطه لأحد. من يفتحه يدخل باسمك إلى كل طاولاتك وفرقك.
account-carry-again = إنشاء رابط جديد

## The page that such a link opens

account-arrive-already = هذا المتصفح مسجل باسمك أصلًا
account-arrive-elsewhere = افتح الرابط على جهازك الآخر.
account-arrive-back = رجوع
account-arrive-as = المتابعة هنا باسم { $name }؟
account-arrive-effect = تصل مقاعدك وفرقك وسجلك إلى هذا المتصفح، وتبقى على أجهزتك الأخرى أيضًا.
account-arrive-warning = <b>لن يبقى مسجلًا باسم { $name }.</b> إن لم يكن لذلك الملف مفتاح أو جهاز آخر، فستضيع مقاعده وسجله نهائيًا.
account-arrive-yes = نعم، هذا أنا
account-arrive-no = لا

## The sheet that moves a player to where voice works: out of a chat app’s browser, or to an HTTPS link

account-move-browser-title = المتابعة في متصفحك
account-move-browser-why = متصفح هذا التطبيق قد ينساك، وقد لا يتيح الميكروفون. سينتقل مقعدك معك.
account-move-browser = فتح متصفحي
account-move-stuck = إن لم يحدث شيء
account-move-stuck-advice = انسخ هذا الرابط إلى Safari أو Chrome، ولا تعطه لأحد.
account-move-secure-title = المتابعة عبر الرابط الآمن
account-move-secure-why = المكالمة تعمل هناك، وسينتقل مقعدك معك.
account-move-secure = انتقال

## The sheet for forming a team

account-team-title = تكوين فريق
account-team-about = يجمع الفريق مبارياته في «مواقف» في مكان واحد، ويبيّن مدى معرفة بعضكم ببعض.
account-team-next = التالي
account-team-form = تكوين الفريق
account-team-name = اسم الفريق

## The page that a welcome link opens

account-welcome = لديك دعوة لاستضافة الألعاب هنا
account-welcome-about = أنشئ طاولاتك وفرقك، وأرسل روابطها إلى من تشاء.
account-welcome-accept = قبول

## The list of finished matches

history-title = السجل
history-empty = ستظهر هنا مبارياتك المنتهية.
history-alone = بمفردك
history-with = مع { $names }
history-won = فوز
history-place = المركز { $place }
history-more = عرض المزيد

## The replay of a finished match

history-replay-title = إعادة عرض { $game }
history-stand-in = لعب بديل عن { $name }
history-check-deal = التحقق من التوزيع
history-deal = التوزيع
history-previous = الخطوة السابقة
history-next = الخطوة التالية
history-play = تشغيل
history-pause = إيقاف
history-step = الخطوة
history-position = { $step } من { $steps }
history-unknown-game = هذه اللعبة غير متاحة في هذه الصفحة.

## The rounds of a finished match of Scenarios

history-round = الجولة { $round }
history-decided = القرار المتخذ
history-chose =
    { $you ->
        [yes] <b>أنت</b>
       *[no] <b>{ $name }</b>
    }
history-chose-because =
    { $you ->
        [yes] <b>أنت</b>: «{ $reason }»
       *[no] <b>{ $name }</b>: «{ $reason }»
    }
history-changed =
    { $you ->
        [yes] <b>أنت</b>، بدلًا من { $letter }
       *[no] <b>{ $name }</b>، بدلًا من { $letter }
    }
history-changed-because =
    { $you ->
        [yes] <b>أنت</b>، بدلًا من { $letter }: «{ $reason }»
       *[no] <b>{ $name }</b>، بدلًا من { $letter }: «{ $reason }»
    }
history-no-rounds = ليست لك مشاركة في أي جولة مكتملة من هذه اللعبة.

## The page of whoever runs this Parlor

operator-title = إدارة Parlor
operator-subtitle = لا يرى هذه الصفحة غيرك
operator-not-answering = لا يستجيب Parlor، فقد تكون هذه المعلومات قديمة.
operator-hosts = من يمكنه إنشاء طاولة
operator-hosts-anyone = كل من يصل إلى Parlor، لأنه شُغّل مع ‎--open.
operator-hosts-known = أنت وكل من انضم إلى طاولة أو فريق هنا. يحتاج الآخرون إلى رابط ترحيب.
operator-hosts-known-or-near = أنت وكل من انضم إلى طاولة أو فريق هنا أو كان على شبكتك. يحتاج الآخرون إلى رابط ترحيب.
operator-welcome-make = إنشاء رابط ترحيب
operator-welcome-withdraw =
    { $count ->
        [one] إلغاء رابط الترحيب
       *[other] إلغاء روابط الترحيب ({ $count })
    }
operator-welcome-withdraw-hint = من استخدم رابطًا يبقى مرحبًا به
operator-welcome-title = رابط ترحيب
operator-welcome-link = رابط الترحيب
operator-welcome-greeting = يمكنك استضافة الألعاب عندي على Parlor:
operator-welcome-send = أرسله إلى من تثق بهم
operator-welcome-lasts = يعمل 30 يومًا لكل من يملكه.
operator-link-local = لا يُفتح إلا على شبكتك. لدعوة شخص بعيد، فعّل مشاركة Parlor أولًا.
operator-link-temporary = ينتهي عنوانه بانتهاء هذه المشاركة.
operator-model = نموذج للعبة «مواقف»
operator-model-hint = اختياري. يكتب مسودات معضلات للفرق
operator-shut-out =
    { $count ->
        [one] إخراج المتصفح الآخر من هذه الصفحة
       *[other] إخراج المتصفحات الأخرى ({ $count }) من هذه الصفحة
    }
operator-stop = إيقاف Parlor
operator-stop-question = إيقاف Parlor؟
operator-stop-effect = ينقطع اتصال الجميع وتنتهي المشاركة. كل الألعاب محفوظة.
operator-stop-confirm = إيقاف
operator-stopped = توقف Parlor. كل الألعاب محفوظة للمرة القادمة.

## On that page: sharing, which gives this Parlor a public link

operator-sharing = المشاركة
operator-sharing-off = الانضمام متاح من شبكتك فقط
operator-sharing-about = يستطيع Parlor الحصول على رابط عام، عبر Tailscale إن كانت خدمة Funnel مستخدمة لديك، وإلا فعبر Cloudflare. وتبقى دعوة طاولتك لازمة للدخول.
operator-share = دعوة شخص بعيد
operator-install = برنامج واحد للتثبيت
operator-install-how = تحتاج المشاركة إلى برنامج Cloudflare المجاني. افتح الوحدة الطرفية (Terminal) على الحاسوب الذي يشغّل Parlor، والصق هذا الأمر، واضغط Enter. بعدها يتابع Parlor وحده.
operator-install-copy = نسخ
operator-install-copied = تم النسخ
operator-sharing-starting = جارٍ إنشاء رابط…
operator-sharing-testing = يجرّبه Parlor قبل توجيه أحد إليه.
operator-sharing-failing = المشاركة لا تعمل
operator-sharing-retrying = يواصل Parlor المحاولة.
operator-sharing-silent = الرابط لا يستجيب
operator-sharing-open = الانضمام متاح لكل من تصله دعوتك
operator-sharing-origin = تبدأ الدعوات ورموز QR الآن بالعنوان <b>{ $address }</b>
operator-sharing-terms =
    { $carrier ->
        [tailscale] تنقل Tailscale البيانات ولا تستطيع قراءتها. هذا العنوان ثابت، فرابط الأسبوع القادم هو نفسه.
       *[cloudflare] تنقل Cloudflare البيانات وتستطيع قراءتها. يتجدد العنوان مع كل مشاركة، وقد يتغير بعد انقطاع طويل، فأرسل الرابط مجددًا حينها. يستعيد اللاعبون أماكنهم بأسمائهم.
    }
operator-sharing-awake = لا تدع هذا الحاسوب يدخل وضع السكون أثناء اللعب.
operator-send-link = إرسال رابط طاولتي
operator-pick-table = اختيار طاولة وإرسال رابطها
operator-sharing-stop = إيقاف المشاركة

## A banner at the table of whoever runs this Parlor, when its public link fails

operator-news =
    { $news ->
        [stopped] توقفت المشاركة
        [down] الرابط العام معطل
       *[changed] تغيّر الرابط. أرسله مجددًا
    }
operator-news-look = عرض

## On the page of whoever runs this Parlor: everyone who has played here

operator-people = الأشخاص
operator-people-which = هل أنت أحد هؤلاء؟
operator-people-find = البحث عن اسم
operator-people-no-match = لا أحد بهذا الاسم.
operator-people-none = لم يلعب أحد هنا بعد.
operator-people-show-more = عرض المزيد أو البحث عن اسم
operator-people-more = هناك المزيد. اكتب جزءًا من الاسم.
operator-person-you = ‏{ $name } (أنت)
operator-person-tables =
    { $count ->
        [0] لا طاولات
        [one] طاولة واحدة
        [two] طاولتان
        [few] { $count } طاولات
        [many] { $count } طاولة
       *[other] { $count } طاولة
    }
operator-person-owns = ملكية { $count } منها
operator-person-teams =
    { $count ->
        [one] فريق واحد
        [two] فريقان
        [few] { $count } فرق
        [many] { $count } فريقًا
       *[other] { $count } فريق
    }
operator-person-seen = آخر ظهور { $when }
operator-person-since = هنا منذ { $when }
operator-person-me = هذا أنا
operator-sign-in-make = إنشاء رابط دخول
operator-sign-in-hint = يعيد إلى هذا الشخص كل ما يخصه
operator-sign-in-link = رابط الدخول
operator-sign-in-greeting = هذا رابط دخولك إلى Parlor:
operator-sign-in-send = أرسله إلى هذا الشخص وحده
operator-sign-in-lasts = يعمل مرة واحدة خلال يوم. من يفتحه يدخل باسم هذا الشخص.
operator-erase = محو هذا الملف الشخصي
operator-erase-question = محو ملف { $name }؟
operator-erase-effect = يُحذف نهائيًا اسم هذا الشخص ونتائجه وسجله ورحلته ونبذته الخاصة. تنتقل طاولاته وفرقه إلى غيره، أو تنتهي إن لم يكن فيها أحد سواه.
operator-erase-confirm = محو الملف

## The sheet for connecting a language model

operator-model-about = يكتب مسودات معضلات للفرق التي تفعّله. يمكن استخدام أي خادم متوافق مع OpenAI، مثل Ollama أو llama.cpp.
operator-model-address = العنوان
operator-model-moving = تغيير العنوان يمسح المفتاح، وتلزم موافقة الجميع مجددًا قبل إرسال أي شيء.
operator-model-name = اسم النموذج
operator-model-key = المفتاح، إن لزم
operator-model-key-saved = محفوظ، ولا يُعرض أبدًا
operator-model-size = حجمه
operator-model-small = صغير
operator-model-small-hint = يكمل قوالب Parlor. يكفي لتشغيله حاسوب محمول.
operator-model-large = كبير
operator-model-large-hint = يكتب معضلات كاملة.
operator-model-from-flags = ضُبط عبر ‎--model-url عند تشغيل Parlor، فغيّره من هناك.
operator-model-usage = الطلبات المستخدمة في آخر 24 ساعة: { $count } من { $budget }.
operator-model-disconnect = فصل النموذج ومسح المفتاح
operator-model-connect = توصيل واختبار
operator-model-test = اختبار
operator-model-waiting = بانتظار النموذج…
operator-model-works = النموذج يعمل، وقد أجاب خلال { $seconds } ث.

## Why the reader is not in a table’s voice call

microphone-not-https = لا تسمح المتصفحات بالميكروفون إلا عبر HTTPS، وهذه الصفحة ليست كذلك. اطلب من مسؤول Parlor أن يضغط «دعوة شخص بعيد» للحصول على رابط يبدأ بـ https://‎.
microphone-no-calls = هذا المتصفح لا يدعم المكالمات. افتح الرابط في Safari أو Chrome أو Firefox.
microphone-denied = رُفض إذن الميكروفون. اسمح به لهذا الموقع من إعدادات المتصفح، وحاول مجددًا.
microphone-missing = لم نجد ميكروفونًا. وصّل واحدًا وحاول مجددًا.
microphone-in-use = تعذر فتح الميكروفون. أغلق أي تطبيق آخر يستخدمه، وحاول مجددًا.
microphone-reload = قد تلزم إعادة تحميل هذه الصفحة.
microphone-stopped = توقف الميكروفون. انضم إلى المكالمة مجددًا.
microphone-elsewhere = انضممت إلى المكالمة من مكان آخر.
microphone-other-phone-left = غادر الهاتف الآخر المكالمة، فصار الصوت على هذا الهاتف. ألغِ الكتم للتحدث.

## Quick reactions in a table’s chat

reaction-applause = أحسنت
reaction-laugh = هاها!
reaction-wow = واو
reaction-oops = أوه
reaction-hmm = همم
reaction-thanks = شكرًا

## The lobby, where a table waits for a match to start

lobby-heading = على الطاولة
lobby-seats-taken = المقاعد: { $taken } من { $count }
lobby-rules = قواعد الطاولة
lobby-tempo = الوقت والمساعدة
lobby-standings = الترتيب
lobby-season = الموسم { $season }
lobby-this-table = هذه الطاولة
lobby-next-night = سهرة اللعب: { $date }
lobby-table-hint = اسمها وموعد السهرة القادمة
lobby-other-games = ألعاب أخرى
lobby-invite-or-add-bot = ادعُ أحدًا أو أضف روبوتًا
lobby-invite-to-start = ادعُ أحدًا للبدء
lobby-pick-up-story = متابعة القصة
lobby-start =
    { $count ->
        [zero] بدء اللعب
        [one] البدء بلاعب واحد
        [two] البدء بلاعبَين
        [few] البدء بـ{ $count } لاعبين
        [many] البدء بـ{ $count } لاعبًا
       *[other] البدء بـ{ $count } لاعب
    }
lobby-waiting-for-host = بانتظار <b>{ $name }</b> لبدء اللعب
lobby-suggest-game = اقتراح لعبة

## The foot of the lobby, for someone who will not be in the next match

lobby-play-instead = ستشاهد المباراة التالية. اضغط لتلعب
lobby-deal-me-in = أريد اللعب
lobby-watching-this-one = تشاهد هذه المباراة، ولك الأولوية في التالية.
lobby-join = الانضمام إلى الطاولة

## The invitation, beside its QR code

lobby-greeting = هيا نلعب { $game } معًا:
lobby-code = رمز الطاولة
lobby-locked = الطاولة مقفلة.
lobby-how-to-invite =
    { $guarded ->
        [yes] امسح الرمز بالكاميرا أو أرسل الرابط، ثم اسمح بالدخول.
       *[no] امسح الرمز بالكاميرا أو أرسل الرابط.
    }

## The lists of who plays and who does not, in the lobby and the menu

lobby-players = اللاعبون
lobby-not-playing = خارج اللعب
lobby-on-phone =
    { $you ->
        [yes] على هاتفك
       *[no] على هاتف { $name }
    }
lobby-seat-you = أنت
lobby-seat-online = هنا الآن
lobby-seat-away = غائب
lobby-seat-left = غادر
lobby-seat-guest = ضيف
lobby-seat-stand-in = بديل
lobby-seat-wins =
    { $count ->
        [zero] بلا فوز
        [one] فوز واحد
        [two] فوزان
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }
lobby-seat-bot = روبوت
lobby-seat-bot-level =
    { $skill ->
        [random] روبوت · عشوائي
        [easy] روبوت · سهل
        [normal] روبوت · عادي
       *[hard] روبوت · صعب
    }
lobby-seat-sent-away = إبعاد لهذه السهرة
lobby-seat-sitting-out = في استراحة
lobby-seat-plays-next = في التالية
lobby-seat-watching = مشاهدة
lobby-seat-removed = تمت الإزالة
lobby-host = المضيف
lobby-pick-picture = اختيار صورة { $name }
lobby-options-for = خيارات { $name }
lobby-level-of = مستوى { $name }
lobby-level =
    { $skill ->
        [easy] سهل
        [normal] عادي
       *[hard] صعب
    }
lobby-on-team = فريق { $name }: { $team }
lobby-remove-bot = إزالة { $name }
lobby-add-bot = إضافة روبوت
lobby-add-companion = إضافة من يشاركك هذا الهاتف
lobby-show-away = عرض الغائبين ({ $count })
lobby-readmit = السماح بالعودة
lobby-readmit-name = السماح بعودة { $name }

## Playing in teams, in the lobby

lobby-teams-switch = اللعب في فرق
lobby-teams-switch-hint = فوز أحدكم فوز للفريق كله.
lobby-teams-on = نعم
lobby-teams-off = لا
lobby-teams-count = الفرق
lobby-teams-change-any = اضغط فريق أي لاعب في القائمة لتغييره.
lobby-teams-change-own = اضغط فريقك في القائمة لتغييره.
lobby-seating = الجلوس
lobby-seating-spread = بالتباعد
lobby-seating-spread-hint = لا يتجاور الشركاء قدر الإمكان.
lobby-seating-random = عشوائي
lobby-seating-random-hint = قد يجلس الشركاء متجاورين.
lobby-teams-split = تقسيم عشوائي بالتساوي

## The sheet of house rules

lobby-rules-fixed = هذه القواعد ثابتة حتى نهاية المباراة.
lobby-rules-by-host = هذه من اختيار المضيف.
lobby-saved-unreachable = تعذر الوصول إلى قواعدك المحفوظة.
lobby-done = تم
lobby-saved = قواعدك المحفوظة
lobby-saved-add = حفظ هذه القواعد لأي طاولة
lobby-saved-name = اسم لهذه القواعد
lobby-saved-name-placeholder = اسم القواعد
lobby-saved-save = حفظ
lobby-saved-replace = استبدال
lobby-saved-delete = حذف { $name }
lobby-saved-delete-confirm = حذف

## The sheet “Timers and help”

lobby-stand-ins = البدلاء
lobby-stand-ins-on = تشغيل
lobby-stand-ins-on-hint = من يغيب وتنتظره الطاولة 30 ثانية يلعب عنه روبوت حتى يعود.
lobby-stand-ins-off = إيقاف
lobby-stand-ins-off-hint = تنتظر المباراة من يغيب، ولو أيامًا.
lobby-timer = مؤقت الدور
lobby-timer-off = بدون
lobby-timer-off-hint = خذوا وقتكم.
lobby-timer-seconds = { $seconds } ث
lobby-timer-hint = عند انتهاء الوقت يلعب روبوت ذلك الدور فقط.
lobby-hints = التلميحات
lobby-hints-on = مسموحة
lobby-hints-on-hint = لكل لاعب أن يسأل في دوره عما كان سيفعله الروبوت الصعب. لا يرى الروبوت إلا ما يراه اللاعب.
lobby-hints-off = إيقاف
lobby-hints-off-hint = كل لاعب يفكر وحده.
lobby-take-backs = التراجع
lobby-take-backs-on = مسموح
lobby-take-backs-on-hint = يمكن التراجع عن حركة بموافقة الجميع، ما لم يرَ أحد ورقة مخفية.
lobby-take-backs-off = إيقاف
lobby-take-backs-off-hint = كل حركة نهائية.

## The line under “Timers and help” in the lobby: “Stand-ins on · no turn timer · hints”

lobby-summary-stand-ins =
    { $on ->
        [yes] مع بدلاء
       *[no] بلا بدلاء
    }
lobby-summary-timer = { $seconds } ث للدور
lobby-summary-no-timer = بلا مؤقت
lobby-summary-hints = تلميحات
lobby-summary-no-take-backs = بلا تراجع

## The sheet for someone whose browser has forgotten them

lobby-claim-title = طلب استعادة مقعدك
lobby-claim-which = أي لاعب أنت؟ تكفي موافقة أحد الحاضرين.
lobby-claim-nobody-away = لا أحد غائب. أغلق صفحة الطاولة على جهازك الآخر.
lobby-claim-asked = طلبت مقعد <b>{ $name }</b>.
lobby-claim-waiting = بانتظار موافقة أحد الحاضرين…
lobby-claim-cancel = إلغاء أو اختيار مقعد آخر
lobby-claim-new-here = أول مرة هنا؟ أغلق هذه النافذة واضغط «انضمام».
lobby-claim-refused = رفض أحد الحاضرين الطلب.
lobby-claim-lapsed = انتهى طلبك: إما أن اللاعب عاد، أو لم يجب أحد خلال خمس دقائق.
lobby-claim-scope = هذا يعيد مكانك ونتائجك على هذه الطاولة فقط. أما مفتاحك الشخصي فيعيد الباقي أيضًا.
lobby-claim-sign-in = الدخول بمفتاحك
lobby-claim-retry = محاولة أخرى

## The host is about to start, and someone has just lost their connection

season-away-title =
    { $count ->
       *[other] انقطع اتصال { $names }
    }
season-away-asleep =
    { $count ->
        [one] ربما انطفأت شاشة الهاتف فقط.
       *[other] ربما انطفأت شاشات الهواتف فقط.
    }
season-away-include =
    { $count ->
       *[other] إشراك من غاب أيضًا
    }
season-away-exclude =
    { $count ->
       *[other] البدء دون من غاب
    }
season-away-all-back = عاد الجميع
season-away-start = بدء

## The sheet of games to play next

season-pick-title = اختيار لعبة
season-suggest-title = اقتراح لعبة
season-games = الألعاب
season-wanted-by = من اقتراح { $names }
season-times-rough = المدد تقريبية، ووفق القواعد المعتادة.
season-end-evening = إنهاء السهرة
season-as-last-time = كالمرة السابقة
season-as-last-time-hint = بما اختارته هذه الطاولة حينها
season-put-down = المؤجلة
season-put-down-hint = رواية محفوظة حيث توقفتم
season-abandon = حذف { $title }
season-abandon-title = حذف { $title }؟
season-abandon-consequence = تنتهي لكل المشاركين فيها، ولا يمكن استعادتها.
season-abandon-confirm = حذف

## On each game in that sheet: whether it suits the number of people

season-fit-too-many-with = المقاعد مع { $needs }: { $seats }، وللمشاهدة: { $watchers }
season-fit-too-many = المقاعد: { $seats }، وللمشاهدة: { $watchers }
season-fit-both = تناسبكما
season-fit-all-with = تتسع لكم جميعًا ({ $count }) مع { $needs }
season-fit-all = تتسع لكم جميعًا ({ $count })
season-fit-with-bots =
    { $count ->
        [one] تناسبكم مع روبوت
        [two] تناسبكم مع روبوتين
        [few] تناسبكم مع { $count } روبوتات
        [many] تناسبكم مع { $count } روبوتًا
       *[other] تناسبكم مع { $count } روبوت
    }
season-fit-too-few =
    { $count ->
        [one] ينقصها لاعب واحد
        [two] ينقصها لاعبان
        [few] ينقصها { $count } لاعبين
        [many] ينقصها { $count } لاعبًا
       *[other] ينقصها { $count } لاعب
    }

## The sheet of options for one person

season-readmit = السماح بالعودة
season-sit-out = استراحة
season-sit-out-hint = مشاهدة وحديث فقط في هذه السهرة
season-deal-in = المشاركة في اللعب
season-deal-in-hint = بدل روبوت، وإلا فبدل من لعب أطول مدة
season-take-out = إخراج من هذه المباراة
season-stop-sharing = إنهاء مشاركة هذا الهاتف
season-stop-sharing-hint = تبقى النتائج محفوظة
season-move = نقل إلى هاتف مستقل
season-rename = تغيير الاسم
season-take-host = تولّي الاستضافة
season-hand-over = نقل الملكية
season-erase = محو الملف الشخصي
season-send-away = إبعاد لهذه السهرة
season-remove = إزالة نهائية
season-in-this-match = أنت في هذه المباراة. خيارات مغادرتها في القائمة.
season-only-if-away = أثناء المباراة لا يمكنك أن تبعد أو تزيل إلا من انقطع اتصاله.
season-owner =
    { $you ->
        [yes] هذه الطاولة ملكك.
       *[no] هذه الطاولة ملك { $name }.
    }

## The questions that those options ask first

season-out-of-match =
    { $replaced ->
        [yes] لا عودة إلى هذه المباراة بعدها. يكمل روبوت اللعب.
       *[no] لا عودة إلى هذه المباراة بعدها.
    }
season-send-away-title = إبعاد { $name }؟
season-send-away-consequence = تصبح العودة ممكنة بعد ست ساعات من هدوء الطاولة، أو قبل ذلك بإذنك.
season-send-away-confirm = إبعاد
season-remove-title = إزالة { $name }؟
season-remove-consequence = لا انضمام بعدها إلا بإذنك. تبقى النتائج محفوظة.
season-remove-confirm = إزالة
season-take-out-title = إخراج { $name } من هذه المباراة؟
season-take-out-consequence = يبقى هذا الشخص على الطاولة للمشاهدة.
season-take-out-confirm = إخراج
season-erase-title = محو ملف { $name }؟
season-erase-consequence = يُحذف الاسم والنتائج والإجابات من كل الطاولات، ولا يمكن استعادتها.
season-erase-confirm = محو
season-hand-over-title = نقل الملكية إلى { $name }؟
season-hand-over-consequence = تبقى من الرواد، وتصبح إزالة الأشخاص وختم الموسم وحذف الطاولة بيد المالك الجديد وحده.
season-hand-over-confirm = نقل الملكية

## Adding someone who shares this phone, renaming them, and moving them to their own

season-share-title = مشاركة هذا الهاتف
season-share-how = يلعب كل شخص باسمه. بين الأدوار تخفي الشاشة الأوراق وتبيّن لمن يُمرر الهاتف.
season-share-returning-hint = هل لعب هذا الشخص هنا من قبل؟ اضغط اسمه.
season-share-returning = لعب هنا من قبل؟
season-their-name = الاسم
season-share-add = إضافة
season-rename-title = تغيير الاسم
season-rename-save = حفظ
season-own-phone-title = هاتف { $name }
season-own-phone-link = رابط هذا الشخص
season-own-phone-open = افتح هذا على ذلك الهاتف
season-own-phone-once = يعمل مرة واحدة.
season-own-phone-carries = ينتقل المقعد والترتيب والسجل، ولو في منتصف المباراة.
season-retry = محاولة أخرى

## Picking the picture that stands for a player

season-look-title =
    { $you ->
        [yes] صورتك
       *[no] صورة { $name }
    }
season-look-faces = الصورة
season-look-tints = اللون
season-look-face =
    { $face ->
        [fox] ثعلب
        [owl] بومة
        [cat] قطة
        [dog] كلب
        [bear] دب
        [rabbit] أرنب
        [frog] ضفدع
        [penguin] بطريق
        [panda] باندا
        [lion] أسد
        [pig] خنزير
        [mouse] فأر
        [koala] كوالا
        [whale] حوت
        [bee] نحلة
        [cactus] صبار
       *[initial] الحرف الأول
    }
season-look-tint =
    { $tint ->
        [peach] خوخي
        [sky] سماوي
        [lime] فستقي
        [lilac] ليلكي
        [butter] ليموني
        [mint] نعناعي
        [rose] وردي
       *[iris] سوسني
    }
season-look-save = حفظ

## The sheet about the table itself

season-table-title = هذه الطاولة
season-table-name = اسمها
season-table-name-example = سهرة الخميس
season-table-save = حفظ
season-table-team = إظهارها في صفحة فريق
season-table-no-team = بلا فريق
season-table-listed = يراها أعضاء { $team } في صفحة فريقهم، ويمكنهم الانضمام من هناك.
season-table-kept = لا تُحذف مهما طال خمولها، لأن فيها رواية.
season-table-deleted = { $sentence }.
season-table-kept-longer = متى أكمل شخصان مباراة هنا، صارت المهلة سنتين.
season-table-guarded = مرّ عليها يوم بلا نشاط منذ صدور رمزها، فلا يدخل قادم جديد إلا بإذن أحد الرواد.
season-table-unguarded = بعد يوم بلا نشاط، لا يدخل قادم جديد إلا بإذن أحد الرواد.

## The next game night, in that sheet

season-night = سهرة اللعب
season-night-next = السهرة القادمة
season-night-none = لم يُحدد موعد للسهرة.
season-night-plan = تحديد السهرة القادمة
season-night-repeat = التكرار
season-night-once = مرة واحدة
season-night-weekly = كل أسبوع
season-night-save = حفظ الموعد
season-night-cancel = إلغاء السهرة
season-night-calendar = إضافة إلى تقويمي

## The sheet of points so far in a match

season-scores = النقاط
season-totals = المجموع

## The standings: who has won most at this table

season-standings = الترتيب
season-period = الفترة
season-period-tonight = الليلة
season-period-season = الموسم { $season }
season-period-all = الكل
season-counting = جارٍ الحساب…
season-filter-game = اللعبة
season-all-games = كل الألعاب
season-no-matches = لم تكتمل أي مباراة في هذه الفترة.
season-past = الموسم { $season }: { $names }
season-past-no-winner = الموسم { $season }: لا فائز
season-past-ended = انتهى في { $date }
season-close = ختم الموسم
season-close-title = ختم الموسم { $season }؟
season-close-consequence = يُتوّج الفائز على كل الشاشات ويُحفظ الترتيب. يبدأ الجميع الموسم التالي من الصفر.
season-close-confirm = ختم الموسم
season-download = تنزيل كل النتائج (CSV)
season-how-counted = طريقة الحساب
season-counted-order = الصدارة للأكثر فوزًا، وعند التساوي للأفضل في متوسط المركز.
season-counted-partners = يُحسب فوز الفريق لكل شريك، ولا تُحسب مواجهات بين الشركاء. والفوز المشترك فوز لكل واحد.
season-counted-cooperative = اللعبة التعاونية فوز للجميع أو لا فوز لأحد. ولا مراكز فيها، كأي مباراة يتعادل فيها الجميع.
season-counted-bots = تشغل الروبوتات مراكز ولا تظهر في الترتيب. وما يلعبه البديل عنك يُحسب لك.
season-counted-leaving = من يغادر مباراة تُحسب عليه بلا فوز، وفي المركز الأخير.
season-counted-campaign = تُحسب الرواية مرة واحدة عند نهايتها. والمباراة الملغاة لا تُحسب لأحد.
season-counted-evening = تنتهي السهرة إذا مرت ست ساعات دون إكمال مباراة.
season-column-wins = فوز
season-column-played = لعب
season-column-average = متوسط المركز
season-has-left = غادر
season-streak = { $count } على التوالي
season-best-streak = أطول سلسلة فوز: { $best }. الآن: { $now }.
season-head-to-head = المواجهات
season-against = ضد { $name }
season-ahead-behind = تقدّم { $ahead }، تأخّر { $behind }
season-ranking-hint = اضغط اسمًا لعرض سلاسل الفوز والمواجهات.
season-chart = مرات الفوز عبر الأسابيع
season-chart-leader = من { $first } إلى { $last }، انتقل رصيد فوز { $name } من { $start } إلى { $wins }.
season-chart-other = انتقل رصيد فوز { $name } من { $start } إلى { $wins }.

## The recap of an evening or a season, on a screen and as a picture

season-recap-wins = فوز في { $wins } من { $played }
season-recap-evening =
    { $count ->
        [one] السهرة من نصيب { $names }
       *[other] صدارة السهرة مشتركة بين { $names }
    }
season-recap-evening-unwon = لم يفز أي شخص بمباراة في السهرة
season-recap-season =
    { $count ->
        [one] الموسم { $season } من نصيب { $names }
       *[other] صدارة الموسم { $season } مشتركة بين { $names }
    }
season-recap-season-unwon = لم يفز أي شخص بمباراة في الموسم { $season }
season-recap-played =
    { $count ->
        [one] مباراة في «{ $game }»
        [two] مباراتان في «{ $game }»
        [few] { $count } مباريات في «{ $game }»
        [many] { $count } مباراة في «{ $game }»
       *[other] { $count } مباراة في «{ $game }»
    }
season-recap = الملخص
season-recap-title = سهرة اللعب
season-recap-next = الموعد القادم: { $date }
season-recap-plan = تحديد السهرة القادمة
season-picture-save = حفظ كصورة
season-picture-failed = لا يستطيع هذا المتصفح إنشاء الصورة.
season-picture-file = ملخص-parlor

## The bar at the top of a table

table-menu = القائمة
table-hide = إخفاء
table-hint = تلميح
table-undo = تراجع
table-no-answer = لا رد بعد
table-passing-phone = تمرير الهاتف
table-waiting-for-everyone = بانتظار الجميع
table-connecting = جارٍ الاتصال…
table-watching = وضع المشاهدة
table-scores = النقاط
table-your-team = فريقك
table-talk =
    { $isCutOff ->
        [yes]
            { $unread ->
                [yes] حديث الطاولة، توجد مشكلة في المكالمة ورسائل جديدة
               *[no] حديث الطاولة، توجد مشكلة في المكالمة
            }
       *[no]
            { $unread ->
                [yes] حديث الطاولة، توجد رسائل جديدة
               *[no] حديث الطاولة
            }
    }
table-sound-on = تشغيل الصوت
table-sound-off = إيقاف الصوت
voice-sharing-phone = هاتف مشترك للمكالمة
voice-microphone-on = تشغيل الميكروفون
voice-microphone-off = إيقاف الميكروفون
voice-others-talking = الآخرون يتحدثون
table-nudge = تنبيه
table-nudge-names = تنبيه { $names }

## The title of the browser’s tab, at a table

table-tab-no-game = سهرة اللعب
table-tab-your-turn = دورك
table-tab-their-turn = دور { $name }

## Banners under the top bar

table-loading = جارٍ التحميل…
table-blocked = يستجيب Parlor، لكن اتصاله المباشر لا يصل. إن لم تكن الطاولة مفتوحة في علامات تبويب كثيرة، فأخبر مسؤول Parlor أن خادمًا وكيلًا أو جدار حماية يحجب WebSockets.
table-host-absent = ما زلنا ننتظر { $name }
table-host-tonight = أستضيف الليلة
table-paused = اللعبة متوقفة مؤقتًا
table-paused-by-host = اللعبة متوقفة مؤقتًا. بإمكان { $name } استئنافها
table-resume = استئناف
table-away = انقطع اتصال { $name }
table-stand-in-now = إدخال بديل
table-offer-browser = قد ينساك هذا التطبيق
table-offer-browser-accept = نقل
table-offer-key = لحفظ مكانك
table-offer-key-accept = إنشاء مفتاح
table-offer-decline = لا، شكرًا

## Asking a regular whether someone may come in

table-asks-to-join = طلب انضمام من { $name }
table-let-in = قبول
table-other-answers = ردود أخرى
table-who-is = مَن { $name }؟
table-pick-regular = إن كان هذا الشخص قد لعب هنا، فاختر اسمه ليستعيد مكانه ونتائجه.
table-let-in-as-new = قبول كشخص جديد
table-turn-away = رفض الطلب
table-is-back = عودة { $regular } من متصفح آخر؟
table-is-back-yes = نعم
table-is-it = هل الطلب من { $regular }؟
table-claim-warning = وصل طلب من شخص يقول إن اسمه <b>{ $name }</b>. سيرى أوراق { $regular } والاختيارات، وستنتقل إليه النتائج هنا، فتأكد أنه الشخص نفسه.
table-claim-not-owner = لن تنتقل إليه ملكية الطاولة، فذلك يتطلب مفتاح { $regular } الشخصي.
table-give-seat = تسليم المقعد
table-is-back-no = لا

## Bubbles that pass over the top of a table

table-said = ‏{ $name }: { $words }
table-no-take-back = تعذر التراجع عن حركة { $name }.
table-nudged-you = تنبيه من { $name }: دورك!
table-nudged =
    { $you ->
        [yes] أرسلت تنبيهًا إلى { $other }
       *[no] تنبيه من { $name } إلى { $other }
    }
table-left = انتهت مشاركة { $name }.
table-left-to-bot = انتهت مشاركة { $name }. يكمل الروبوت { $bot } اللعب.
table-given-up = أُلغيت المباراة، ولا تُحسب لأحد.
table-suggests = اقتراح من { $name }: { $game }.
table-plays-on = مقعد { $name } الآن على هاتف { $other }.
table-new-host =
    { $you ->
        [yes] انتقلت الاستضافة إليك.
       *[no] انتقلت الاستضافة إلى { $name }.
    }

## Asking to take a move back

table-take-back-asks = طلب من { $name } للتراجع عن حركة
table-take-back-undoes = هذا يلغي أيضًا حركات { $names } التي تلتها.
table-take-back-answers-for = هذا الرد باسم { $names }.
table-take-back-deadline = عدم الرد خلال 15 ثانية يعني الرفض.
table-take-back-asking = بانتظار رد { $names }.
table-take-back-asking-many = بانتظار رد { $count } من اللاعبين.
table-take-back-waiting = طلب تراجع من { $name }. بانتظار { $names }
table-take-back-waiting-many = طلب تراجع من { $name }. بانتظار { $count } من اللاعبين
table-take-back-no = لا
table-take-back-agree = موافقة
table-take-back-withdraw = إلغاء الطلب

## What a player missed while they were away

table-your-stand-in = بديلك
table-stood-in = لعب عنك بديل
table-missed-moves = فاتتك بعض الحركات
table-see-missed = عرض
table-played-for-you = ما لعبه بديلك
table-while-away = في غيابك
table-since-then = بعد ذلك
table-latest-moves = هذه أحدث الحركات.
table-missed-close = حسنًا
table-last-match = كيف انتهت آخر مباراة
table-nobody-won = لم يفز أحد.
table-all-won = فزتم جميعًا معًا.
table-on-to-next = إلى التالية

## The foot of the screen once a match is over

table-wins-after =
    { $count ->
        [one] الفائزون بعد مباراة
        [two] الفائزون بعد مباراتين
        [few] الفائزون بعد { $count } مباريات
        [many] الفائزون بعد { $count } مباراة
       *[other] الفائزون بعد { $count } مباراة
    }
table-standings = الترتيب
table-replay = إعادة عرض
table-play-again = اللعب مجددًا
table-another-game = لعبة أخرى
table-players-and-rules = اللاعبون والقواعد
table-suggest-game = اقتراح لعبة
table-home = الرئيسية
table-stay-for-another = ابقَ هنا، فبإمكان <b>{ $name }</b> بدء مباراة أخرى.
table-begin-again = البدء من جديد
table-begin-again-title = بدء رحلة جديدة؟
table-begin-again-consequence = يمكنك قراءة هذه النهاية مجددًا من الخريطة، وتبقى رزمتك الأخيرة محفوظة للعب الثنائي.
table-begin-again-confirm = بدء الرحلة

## A table’s menu

menu-title = القائمة
menu-pause = إيقاف اللعبة مؤقتًا
menu-resume = استئناف اللعبة
menu-take-back = التراجع عن حركتي الأخيرة
menu-how-to-play = طريقة اللعب
menu-house-rules = قواعد الطاولة
menu-tempo = الوقت والمساعدة
menu-players = اللاعبون والدعوة
menu-players-title = اللاعبون
menu-tv = عرض على التلفاز
menu-operator = إدارة Parlor
menu-operator-hint = دعوة شخص بعيد
menu-deal = التحقق من التوزيع
menu-standings = الترتيب
menu-table = هذه الطاولة
menu-table-hint = اسمها وموعد السهرة القادمة
menu-end-evening = إنهاء السهرة
menu-end-evening-hint = يعرض ملخصًا للجميع
menu-take-host = تولّي الاستضافة
menu-notifications = الإشعارات
menu-carry = نقل مقعدي
menu-key = المفتاح الشخصي
menu-claim = كان لي مقعد هنا
menu-name = تغيير اسمك
menu-name-save = حفظ
menu-picture = صورتك
menu-home = الرئيسية
menu-home-hint = يبقى مقعدك محفوظًا
menu-deleted-at = { $sentence }.
menu-deal-title = التوزيع
menu-volume = الصوت
menu-every-sound = كل الأصوات هنا أيضًا
menu-every-sound-on = تشغيل: حين لا يصلك صوت التلفاز
menu-every-sound-off = إيقاف: الأصوات على التلفاز، وهنا ما يخصك فقط

## The foot of a table’s menu

menu-lock = قفل الطاولة
menu-unlock = فتح الطاولة
menu-door =
    { $door ->
        [locked] لا ينضم أحد جديد. رابط التلفاز ما زال يعمل
        [guarded] يمكن لكل من معه الرابط طلب الدخول
       *[open] يمكن لكل من معه الرابط الدخول
    }
menu-new-code = إنشاء رمز جديد
menu-new-code-title = إنشاء رمز جديد؟
menu-new-code-consequence = يتوقف الرمز والرابط القديمان. يبقى كل الرواد، ويستمر رابط التلفاز في العمل.
menu-new-code-confirm = استبدال
menu-delete = حذف الطاولة
menu-delete-title = حذف هذه الطاولة؟
menu-delete-consequence = تُحذف عند الجميع، مع ترتيبها وأي مباراة أو رواية لم تكتمل. لا يمكن استعادتها.
menu-delete-confirm = حذف
menu-abandon =
    { $isCampaign ->
        [yes] حذف الرواية
       *[no] إلغاء المباراة
    }
menu-abandon-title =
    { $isCampaign ->
        [yes] حذف هذه الرواية؟
       *[no] إلغاء هذه المباراة؟
    }
menu-abandon-consequence = تنتهي عند الجميع، ولا تُحسب لأحد، ولا يمكن استعادتها. تبقى الطاولة.
menu-abandon-confirm =
    { $isCampaign ->
        [yes] حذف
       *[no] إلغاء المباراة
    }
menu-start-over = البدء من جديد
menu-start-over-title = البدء من جديد؟
menu-start-over-consequence = تضيع هذه القصة، وتبقى النهايات التي بلغتها محفوظة.
menu-start-over-confirm = البدء من جديد
menu-sit-out = مغادرة هذه المباراة
menu-sit-out-title = مغادرة هذه المباراة؟
menu-sit-out-shared-title = إخراج { $name } من هذه المباراة؟
menu-sit-out-confirm = مغادرة
menu-leave = مغادرة الطاولة
menu-leave-title = مغادرة هذه الطاولة؟
menu-leave-confirm = مغادرة

## What leaving a match or a table will do

menu-leaving-last-player =
    { $isCampaign ->
        [yes] أنت آخر شخص في هذه الرواية، لذا ستُحذف نهائيًا.
       *[no] أنت آخر شخص في هذه المباراة، لذا ستُحذف نهائيًا.
    }
menu-leaving-roster = يُحذف اسمك من قائمة لاعبيها.
menu-leaving-goes-on = تستمر اللعبة من دونك.
menu-leaving-forfeits =
    { $botTakesOver ->
        [yes] لا يمكنك العودة إلى هذه المباراة، ويكمل روبوت مكانك. يُحسب لك المركز الأخير.
       *[no] لا يمكنك العودة إلى هذه المباراة. يُحسب لك المركز الأخير.
    }
menu-leaving-to-watch = يبقى مكانك على الطاولة للمشاهدة.
menu-leaving-last-regular =
    { $hasOthers ->
        [yes] أنت آخر من معه هاتف من روادها، لذا ستُحذف الطاولة بكل ما فيها.
       *[no] أنت آخر روادها، لذا ستُحذف الطاولة بكل ما فيها.
    }
menu-leaving-with-sharers = يغادر معك من أضفتهم إلى هذا الهاتف.
menu-leaving-new-owner = تنتقل ملكيتها إلى أحد الرواد.
menu-leaving-way-back =
    { $door ->
        [locked] تبقى نتائجك محفوظة، ويمكنك العودة بالرابط بعد فتح الطاولة.
        [guarded] تبقى نتائجك محفوظة، ويمكنك العودة بالرابط إن سمح لك أحد.
       *[open] تبقى نتائجك محفوظة، ويمكنك العودة بالرابط.
    }
menu-leaving-or-rest = للاستراحة يكفي إغلاق الصفحة، فمقعدك محفوظ.

## The sheet for talking at a table

chat-title = حديث الطاولة
chat-your-turn = حان دورك
chat-play = لعب
chat-reactions = التفاعلات
chat-empty = لا رسائل بعد. لا يراها إلا رواد الطاولة.
chat-not-kept = ما يُكتب أثناء لعبة أو جلسة يُحذف عند انتهائها.
chat-sending = جارٍ الإرسال…
chat-closed = الدردشة مغلقة الآن.
chat-reactions-only = تفاعلات فقط الآن: الكلام لأوراقك.
chat-message = رسالة
chat-send = إرسال

## The voice call, at the top of that sheet

voice-title = المكالمة
voice-join = دخول المكالمة
voice-mute = كتم
voice-unmute = فك الكتم
voice-leave = ترك المكالمة
voice-callers = في المكالمة
voice-caller-with = مع { $name }
voice-caller-connecting = جارٍ الاتصال…
voice-caller-muted = صوت مكتوم
voice-same-room = نحن في الغرفة نفسها
voice-who-in-room = من معك في الغرفة؟
voice-nobody-in-room = لا أحد
voice-through = هاتف { $name } يتولى الصوت والميكروفون في غرفتكم، حتى لا يصدر صفير من الهاتفين.
voice-use-this-phone = العودة إلى هذا الهاتف
voice-relayed = يمر الصوت مع { $names } عبر Parlor، لعدم وجود مسار مباشر.
voice-turn-refused = رفض خادم TURN الاتصال: قد تكون كلمة سره خاطئة.
voice-direct = المكالمة المباشرة تكشف عنوانك على الإنترنت للمشاركين فيها.
voice-lost = لا يصل الصوت إلى { $names }. ربما انقطع اتصال أحدكم. يواصل Parlor المحاولة.
voice-in-app = متصفح هذا التطبيق لا يتيح الميكروفون.
voice-use-browser = استخدام متصفحي
voice-insecure = تحتاج المكالمة إلى الرابط الآمن.
voice-use-secure-link = الانتقال إلى الرابط الآمن

## A phone that several players share, between their turns

phone-curtain = الستار
phone-pass-to = مرّر الهاتف إلى <b>{ $name }</b>
phone-i-am = أنا { $name }
phone-opening = لحظة…
phone-ready = نحن جاهزون
phone-waiting = بانتظار { $names }
phone-waiting-many = بانتظار { $count } من اللاعبين
phone-pick-up = استلام الهاتف
phone-someone-else = شخص آخر
phone-undo-for = تراجع باسم { $name }
phone-who = مع من الهاتف؟

## The sheet with the link that shows a table on a TV

tv-link-title = عرض على التلفاز
tv-link-open = افتح هذا على شاشة كبيرة
tv-link-about = لا يعرض إلا ما يحق للجميع رؤيته، ويعمل في الأسبوع القادم أيضًا.
tv-link-greeting = تعالوا شاهدوا:
tv-link-label = رابط التلفاز
tv-invitation-choice = الدعوة على التلفاز
tv-invitation-hidden = مخفية
tv-invitation-hidden-hint = رابط التلفاز للمشاهدة فقط.
tv-invitation-shown = ظاهرة
tv-invitation-shown-hint = كل من يرى التلفاز أو معه رابطه يعرف رمز الطاولة.
tv-link-revoke = إلغاء هذا الرابط
tv-link-none = ليس لهذه الطاولة رابط تلفاز.
tv-link-make = إنشاء رابط

## A table on a TV

tv-recap-title = سهرة اللعب
tv-next-time = الموعد القادم: { $night }
tv-players = اللاعبون
tv-watching = المشاهدون: { $names }
tv-waiting-for-host = بانتظار { $name } لبدء اللعب
tv-invitation = الدعوة
tv-totals = المجموع
tv-sound = اضغط أي زر للصوت
tv-join-with-code = انضمام برمز
tv-locked = الطاولة مقفلة.
tv-scan-to-ask = امسح الرمز ليسمح لك أحد الحاضرين بالدخول.
tv-scan-to-queue = امسح الرمز للانضمام، ولك الأولوية في المباراة التالية.
tv-scan-to-watch = امسح الرمز للمشاهدة الآن واللعب في المباراة التالية.
tv-scan-to-sit = امسح الرمز بالكاميرا لحجز مقعد.

## Uno and Uno Flip: their tiles on the home page

game-name-uno = Uno
game-name-uno-flip = Uno Flip
uno-tagline = طابِق وأفرغ يدك
uno-flip-tagline = لكل ورقة وجهان
uno-players = من 2 إلى 10 لاعبين
uno-takes = نحو 5 دقائق

## Uno: the names of cards, in sentences and for screen readers

uno-symbol =
    { $symbol ->
        [skip] تخطي
        [skipall] تخطي الجميع
        [reverse] عكس الاتجاه
        [flip] اقلب
        [draw1] اسحب 1
        [draw2] اسحب 2
        [draw5] اسحب 5
        [wild] جوكر
        [wild-draw2] جوكر اسحب 2
        [wild-draw4] جوكر اسحب 4
        [wild-drawcolor] جوكر اسحب لونًا
       *[number] { $symbol }
    }
uno-card = ‏{ $symbol } { $colour }
uno-a-card =
    { $hue ->
       *[other] «{ $card }»
    }
uno-cards =
    { $count ->
        [zero] لا أوراق
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
uno-call = UNO!‎
uno-catch = أمسكتك!

## Uno: the house rules in one line, in the lobby

uno-brief-scoring =
    { $scoring ->
        [single] جولة واحدة
        [points] بالنقاط
       *[lowest] أقل مجموع
    }
uno-brief-target = حتى { $target }
uno-brief-stacking =
    { $stacking ->
        [upward] مراكمة
        [same] مراكمة بالمثل
       *[off] بلا مراكمة
    }
uno-brief-challenges = تحديات
uno-brief-free-wilds = جوكر السحب في أي وقت
uno-brief-false-catch = الإمساك الخاطئ بورقتين
uno-brief-backs = ظهر الأوراق مكشوف

## Uno: the house rules

uno-preset = القواعد الأساسية
uno-preset-option =
    { $value ->
        [house] منزلية
       *[official] رسمية
    }
uno-preset-hint =
    { $value ->
        [house] جولة واحدة مع المراكمة. الاختيار يعيد ضبط كل ما يلي.
       *[official] حتى 500 نقطة مع التحديات. الاختيار يعيد ضبط كل ما يلي.
    }
uno-rule-scoring = الفوز
uno-rule-scoring-option =
    { $value ->
        [single] بجولة
        [points] بالنقاط
       *[lowest] بالأقل
    }
uno-rule-scoring-hint =
    { $value ->
        [single] أول من ينهي أوراقه يفوز.
        [points] من ينهي أوراقه يكسب نقاط أوراق الآخرين.
       *[lowest] تُحسب عليك أوراقك، والفوز لأقل مجموع.
    }
uno-rule-target = اللعب حتى
uno-rule-target-hint = تنتهي المباراة حين يبلغ مجموع أحدكم { $target }.
uno-rule-stacking = المراكمة
uno-rule-stacking-option =
    { $value ->
        [upward] بالمثل أو بجوكر
        [same] بالمثل فقط
       *[off] إيقاف
    }
uno-rule-stacking-hint =
    { $value ->
        [upward] تُمرر العقوبة بورقة سحب مماثلة أو بجوكر سحب.
        [same] تُمرر العقوبة بورقة من النوع نفسه.
       *[off] لا يمكن تمرير العقوبة.
    }
uno-rule-wild-draw = جوكر السحب
uno-rule-wild-draw-option =
    { $value ->
        [enforced] بلا خداع
        [challenge] بالتحدي
       *[free] في أي وقت
    }
uno-rule-wild-draw-hint =
    { $value ->
        [enforced] فقط حين تخلو يدك من اللون الحالي.
        [challenge] يمكنك الخداع، وللاعب التالي أن يتحداك.
       *[free] يمكنك لعبه في أي وقت.
    }
uno-rule-opening = الورقة الأولى
uno-rule-opening-option =
    { $value ->
        [number] رقم
       *[any] أي ورقة
    }
uno-rule-opening-hint =
    { $value ->
        [number] تُكشف الأوراق حتى يظهر رقم.
       *[any] يسري مفعول الورقة الخاصة فورًا.
    }
uno-rule-catch-window = الإمساك بمن نسي UNO
uno-rule-catch-window-option =
    { $value ->
        [timed] بسرعة
       *[next_action] حتى حركة تالية
    }
uno-rule-catch-window-hint =
    { $value ->
        [timed] مهلة الإمساك نحو ثانيتين.
       *[next_action] المهلة حتى يلعب اللاعب التالي.
    }
uno-rule-false-catch = الإمساك الخاطئ
uno-rule-false-catch-option =
    { $value ->
        [0] انتظار
       *[2] سحب 2
    }
uno-rule-false-catch-hint =
    { $value ->
        [0] يُقفل زرك ثلاث ثوانٍ.
       *[2] يُقفل زرك، وعليك سحب ورقتين.
    }
uno-rule-flip = ورقة «اقلب»
uno-rule-flip-option =
    { $value ->
        [in_place] تقلب نفسها
       *[turn_piles] تقلب الكومتين
    }
uno-rule-flip-hint =
    { $value ->
        [in_place] يستمر اللعب من الوجه الآخر لورقة «اقلب».
       *[turn_piles] تنقلب الكومتان، فتصير أسفل ورقة مرمية في الأعلى.
    }
uno-rule-backs = ظهر الأوراق
uno-rule-backs-option =
    { $value ->
        [hidden] مخفي
       *[shown] مكشوف
    }
uno-rule-backs-hint =
    { $value ->
        [hidden] لا أحد يعرف ما سيظهر عند قلب الأوراق.
       *[shown] يظهر لك الوجه الآخر لأوراق الآخرين.
    }
uno-rule-off = إيقاف
uno-rule-on = تشغيل
uno-rule-jump-in = المقاطعة
uno-rule-jump-in-hint =
    { $on ->
        [yes] معك الورقة نفسها التي لُعبت للتو؟ العبها في غير دورك.
       *[no] كل لاعب ينتظر دوره.
    }
uno-rule-seven-zero =
    { $flip ->
        [yes] التبادل بالسبعة
       *[no] سبعة وصفر
    }
uno-rule-seven-zero-hint =
    { $on ->
        [yes]
            { $flip ->
                [yes] الورقة 7 تبدّل يدك بيد أي لاعب.
               *[no] الورقة 7 تبدّل يدك بيد أي لاعب. والورقة 0 تنقل كل يد إلى اللاعب التالي.
            }
       *[no] الأرقام مجرد أرقام.
    }
uno-rule-draw-until = السحب حتى ورقة مناسبة
uno-rule-draw-until-hint =
    { $on ->
        [yes] يستمر السحب حتى تأتيك ورقة يمكن لعبها.
       *[no] السحب ورقة واحدة فقط.
    }
uno-rule-forced-play = اللعب إجباري
uno-rule-forced-play-hint =
    { $on ->
        [yes] إن أمكنك اللعب وجب عليك.
       *[no] يمكنك السحب حتى لو أمكنك اللعب.
    }

## Uno: under the title in the top bar, such as “Round 2 · dark side · clockwise”. $first is yes for what begins the line.

uno-situation-round = الجولة { $round }
uno-situation-side =
    { $first ->
       *[other]
            { $side ->
                [dark] الوجه الداكن
               *[light] الوجه الفاتح
            }
    }
uno-situation-direction =
    { $first ->
        [yes]
            { $clockwise ->
                [yes] مع عقارب الساعة
               *[no] عكس عقارب الساعة
            }
       *[no]
            { $clockwise ->
                [yes] مع الساعة
               *[no] عكس الساعة
            }
    }
uno-situation-round-over = انتهت الجولة { $round }
uno-situation-final = النتيجة النهائية

## Uno: the menu, and the points so far

uno-tap-twice = اللعب بضغطتين
uno-tap-twice-hint =
    { $on ->
        [yes] تشغيل: الضغطة الأولى ترفع الورقة فقط
       *[no] إيقاف: ضغطة واحدة تلعب الورقة
    }
uno-totals-race = أول من يبلغ { $target } يفوز.
uno-totals-lowest = يفوز الأقل نقاطًا حين يبلغ أحدكم { $target }.

## Uno: the table

uno-table = الطاولة
uno-deck = الرزمة، بقي فيها { $count }
uno-deck-with-back = الرزمة، بقي فيها { $count }، وعلى ظهرها { $card }
uno-deck-count = بقي { $count }
uno-top-card = الورقة العليا: { $card }
uno-no-colour = بلا لون
uno-seat-left = غادر
uno-note-left = غادر
uno-cards-called = الأوراق: { $count }، مع إعلان UNO
uno-backs = على ظهر الأوراق:
uno-cry-caught = أمسكتك!
uno-cry-jumped = مقاطعة!
uno-cry-skipped = تخطي
uno-splash-flip = اقلب!
uno-splash-caught = أمسكتك!
uno-splash-bluff = خدعة!

## Uno: the heading above your hand

uno-prompt-paused = توقف مؤقت
uno-prompt-your-turn = دورك
uno-prompt-draw = دورك: اسحب ورقة
uno-prompt-stuck = دورك: لا شيء للعب أو السحب
uno-prompt-play-drawn =
    { $mayPass ->
        [yes] العب الورقة المسحوبة أو مرّر
       *[no] العب الورقة المسحوبة
    }
uno-prompt-pass = لا تناسب: مرّر الدور
uno-prompt-tap-again = اضغطها ثانية للعبها
uno-prompt-jump-in = يمكنك المقاطعة!
uno-prompt-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] اسحب حتى يظهر لون { $colour }
               *[other] اسحب { $count }، ثم حتى يظهر لون { $colour }
            }
       *[no]
            { $count ->
                [one] اسحب ورقة
                [two] اسحب ورقتين
                [few] اسحب { $count } أوراق
                [many] اسحب { $count } ورقة
               *[other] اسحب { $count } ورقة
            }
    }
uno-prompt-stack =
    { $hunt ->
        [yes]
            { $count ->
                [0] راكِم، أو اسحب حتى يظهر لون { $colour }
               *[other] راكِم، أو اسحب { $count } ثم حتى يظهر لون { $colour }
            }
       *[no]
            { $count ->
                [one] راكِم، أو اسحب ورقة
                [two] راكِم، أو اسحب ورقتين
                [few] راكِم، أو اسحب { $count } أوراق
                [many] راكِم، أو اسحب { $count } ورقة
               *[other] راكِم، أو اسحب { $count } ورقة
            }
    }
uno-prompt-faces =
    { $hunt ->
        [yes]
            { $count ->
                [0] عقوبة { $name }: السحب حتى لون { $colour }
               *[other] عقوبة { $name }: سحب { $count }، ثم حتى لون { $colour }
            }
       *[no]
            { $count ->
                [one] عقوبة { $name }: ورقة
                [two] عقوبة { $name }: ورقتان
                [few] عقوبة { $name }: { $count } أوراق
                [many] عقوبة { $name }: { $count } ورقة
               *[other] عقوبة { $name }: { $count } ورقة
            }
    }
uno-prompt-their-turn = دور { $name }
uno-prompt-picking = بانتظار { $name } لاختيار لون
uno-prompt-stand-in = يلعب بديل عن { $name }
uno-prompt-away = بانتظار عودة { $name }

## Uno: your hand and its buttons

uno-your-hand = أوراقك
uno-can-be-played = يمكن لعبها
uno-new-card = جديد
uno-arrived = الجديد في يدك: { $cards }.
uno-draw = سحب
uno-pass = تمرير
uno-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] سحب حتى { $colour }
               *[other] سحب { $count } ثم حتى { $colour }
            }
       *[no] سحب { $count }
    }
uno-call-made = أعلنت
uno-challenge = التحدي
uno-challenge-hint = هل كان مع { $name } لون { $colour }؟ إن لم يكن، فعليك ورقتان زيادة.
uno-pick-colour = اختر لونًا
uno-keep-card = إبقاء الورقة
uno-swap-title = تبادل الأوراق مع من؟
uno-shown-title = كان في يد { $name }
uno-shown-verdict =
    { $honest ->
        [yes] ليس فيها لون { $colour }، فلا خدعة.
       *[no] فيها لون { $colour }، فهي خدعة.
    }
uno-shown-close = حسنًا

## Uno: what has just happened

uno-dealt = الورقة الأولى: { $card }.
uno-played =
    { $you ->
        [yes] أنت لعبت { $card }.
       *[no] رمية { $name }: { $card }.
    }
uno-jumped-in =
    { $you ->
        [yes] أنت قاطعت بورقة { $card }.
       *[no] مقاطعة من { $name } بورقة { $card }.
    }
uno-chose = اللون الآن { $colour }.
uno-drew =
    { $you ->
        [yes]
            { $count ->
                [zero] لم تبقَ أوراق لسحبها.
                [one] أنت سحبت ورقة.
                [two] أنت سحبت ورقتين.
                [few] أنت سحبت { $count } أوراق.
                [many] أنت سحبت { $count } ورقة.
               *[other] أنت سحبت { $count } ورقة.
            }
       *[no]
            { $count ->
                [zero] سحبة { $name }: لا شيء.
                [one] سحبة { $name }: ورقة واحدة.
                [two] سحبة { $name }: ورقتان.
                [few] سحبة { $name }: { $count } أوراق.
                [many] سحبة { $name }: { $count } ورقة.
               *[other] سحبة { $name }: { $count } ورقة.
            }
    }
uno-drew-for-colour =
    { $you ->
        [yes]
            { $count ->
                [one] أنت سحبت ورقة بحثًا عن اللون.
                [two] أنت سحبت ورقتين بحثًا عن اللون.
                [few] أنت سحبت { $count } أوراق بحثًا عن اللون.
                [many] أنت سحبت { $count } ورقة بحثًا عن اللون.
               *[other] أنت سحبت { $count } ورقة بحثًا عن اللون.
            }
       *[no]
            { $count ->
                [one] سحبة { $name } بحثًا عن اللون: ورقة واحدة.
                [two] سحبة { $name } بحثًا عن اللون: ورقتان.
                [few] سحبة { $name } بحثًا عن اللون: { $count } أوراق.
                [many] سحبة { $name } بحثًا عن اللون: { $count } ورقة.
               *[other] سحبة { $name } بحثًا عن اللون: { $count } ورقة.
            }
    }
uno-passed =
    { $you ->
        [yes] مرّرت دورك.
       *[no] تمرير من { $name }.
    }
uno-drew-and-passed =
    { $you ->
        [yes] أنت سحبت ومرّرت دورك.
       *[no] سحب ثم تمرير من { $name }.
    }
uno-skipped =
    { $you ->
        [yes] فاتك الدور.
       *[no] ضاع دور { $name }.
    }
uno-flipped =
    { $side ->
        [dark] إلى الوجه الداكن!
       *[light] إلى الوجه الفاتح!
    }
uno-swapped =
    { $you ->
        [yes] أنت تبادلت الأوراق مع { $other }.
       *[no]
            { $otherIsYou ->
                [yes] تبادل أوراق بينك وبين { $name }.
               *[no] تبادل أوراق بين { $name } و{ $other }.
            }
    }
uno-rotated = انتقلت كل يد إلى المقعد التالي.
uno-challenged-honest =
    { $you ->
        [yes] تحديت { $other }: لم تكن خدعة.
       *[no]
            { $otherIsYou ->
                [yes] تحدٍّ لك من { $name }: لم تكن خدعة.
               *[no] تحدٍّ من { $name } ضد { $other }: لم تكن خدعة.
            }
    }
uno-challenged-bluff =
    { $you ->
        [yes] تحديت { $other }: كانت خدعة.
       *[no]
            { $otherIsYou ->
                [yes] تحدٍّ لك من { $name }: كانت خدعة.
               *[no] تحدٍّ من { $name } ضد { $other }: كانت خدعة.
            }
    }
uno-called =
    { $you ->
        [yes] أعلنت UNO!‎
       *[no] إعلان من { $name }: UNO!‎
    }
uno-caught =
    { $you ->
        [yes] أمسكت { $other }!
       *[no]
            { $otherIsYou ->
                [yes] وقعت في قبضة { $name }!
               *[no] { $other } في قبضة { $name }!
            }
    }
uno-caught-nobody =
    { $you ->
        [yes] ما أمسكت أحدًا.
       *[no] إمساك خاطئ من { $name }.
    }
uno-too-late = فات وقت الإمساك بقليل.
uno-took-back =
    { $you ->
        [yes] تراجعت عن حركة.
       *[no] تم التراجع عن حركة { $name }.
    }
uno-left =
    { $you ->
        [yes] غادرت اللعبة.
       *[no] انتهت مشاركة { $name } في اللعبة.
    }
uno-took-over =
    { $you ->
        [yes] انتقلت إليك أوراق أحد اللاعبين.
       *[no] انتقلت أوراق أحد اللاعبين إلى { $name }.
    }

## Uno: a hint, for a player who asks for one

uno-advice =
    { $action ->
        [draw] اسحب ورقة.
        [pass] مرّر الدور.
        [take] اسحب الأوراق.
        [challenge] اضغط «التحدي».
        [call] أعلن UNO!‎
        [catch] اضغط «أمسكتك!»
       *[ready] انتقل إلى الجولة التالية.
    }
uno-advice-choose = اختر اللون: { $colour }.
uno-advice-play =
    { $call ->
        [yes] أعلن UNO، ثم العب «{ $card }».
       *[no] العب «{ $card }».
    }
uno-advice-wild =
    { $call ->
        [yes] أعلن UNO، ثم العب «{ $card }» واختر اللون: { $colour }.
       *[no] العب «{ $card }» واختر اللون: { $colour }.
    }
uno-advice-swap =
    { $call ->
        [yes] أعلن UNO، ثم العب «{ $card }» وتبادل الأوراق مع { $name }.
       *[no] العب «{ $card }» وتبادل الأوراق مع { $name }.
    }

## Uno: the end of a round, and the scores

uno-went-out =
    { $you ->
        [yes] أنهيت أوراقك!
       *[no] انتهت أوراق { $name }!
    }
uno-blocked = الجولة مقفلة
uno-verdict-blocked = لم يستطع أحد اللعب أو السحب. الأقل نقاطًا: { $names }.
uno-name-or-you =
    { $you ->
        [yes] أنت
       *[no] { $name }
    }
uno-verdict-single =
    { $team ->
        [yes] بهذا يفوز الفريق كله.
       *[no] أول من ينهي أوراقه يفوز.
    }
uno-verdict-lowest = تُحسب كل يد على صاحبها.
uno-verdict-points =
    { $team ->
        [yes] النقاط المكتسبة للفريق: { $count }.
       *[no] النقاط المكتسبة: { $count }.
    }
uno-legend-single = النقاط الباقية في اليد
uno-legend-race = السباق إلى { $target }
uno-legend-lowest = الأقل حين يبلغ أحدكم { $target }
uno-note-went-out = انتهت الأوراق
uno-ending-rounds =
    { $count ->
        [one] بعد جولة واحدة.
        [two] بعد جولتين.
        [few] بعد { $count } جولات.
        [many] بعد { $count } جولة.
       *[other] بعد { $count } جولة.
    }
uno-ending-alone = غادر كل الآخرين.

## Uno: how to play

uno-how-goal = تخلّص من كل أوراقك قبل الآخرين.
uno-how-turn = في دورك
uno-how-play = <b>العب</b> ورقة تطابق الورقة العليا في اللون أو الرقم أو الرمز. الأوراق التي يمكنك لعبها تظهر مرفوعة.
uno-how-draw = أو <b>اسحب</b> ورقة. إن ناسبت أمكنك لعبها، وإلا فمرّر الدور.
uno-how-calls = «UNO!‎» و«أمسكتك!»
uno-how-calls-text = اضغط <b>UNO!‎</b> حين تبقى معك ورقتان أو ورقة. وإن بقيت مع لاعب ورقة واحدة دون إعلان، فاضغط <b>أمسكتك!</b> بسرعة ليسحب ورقتين. الضغط بلا سبب يقفل الزر ثلاث ثوانٍ.
uno-how-special = الأوراق الخاصة
uno-how-skip = يخسر اللاعب التالي دوره.
uno-how-reverse = ينعكس اتجاه اللعب.
uno-how-wild = يُلعب على أي ورقة، ولك اختيار اللون.
uno-how-draw-one = يسحب اللاعب التالي ورقة ويخسر دوره.
uno-how-draw-two = يسحب اللاعب التالي ورقتين ويخسر دوره.
uno-how-wild-draw-two = اختر اللون. يسحب اللاعب التالي ورقتين ويخسر دوره.
uno-how-wild-draw-four = اختر اللون. يسحب اللاعب التالي أربع أوراق ويخسر دوره.
uno-how-flip = تنقلب كل أوراق اللعبة إلى وجهها الآخر.
uno-how-dark-side = على الوجه الداكن
uno-how-draw-five = يسحب اللاعب التالي خمس أوراق ويخسر دوره.
uno-how-skip-everyone = يعود الدور إليك.
uno-how-wild-draw-colour = اختر لونًا. يسحب اللاعب التالي حتى يجده، ويخسر دوره.
uno-how-penalties = العقوبات
uno-how-stacking = عند تشغيل المراكمة، يمكنك الرد على ورقة سحب بأخرى، فينتقل المجموع إلى اللاعب التالي.
uno-how-bluffing = يُعدّ لعب جوكر السحب خدعة ما دام في يدك اللون الحالي، والخداع ممنوع عادةً. عند تشغيل التحديات، تقع العقوبة على المخادع إن تحداه اللاعب التالي، ويكلّف التحدي الخاطئ ورقتين زيادة.

## Level 10: its tile on the home page

game-name-level10 = المستوى 10
level10-tagline = أطقم وسلاسل وعشرة مستويات
level10-players = من 2 إلى 10 لاعبين
level10-takes = نحو ساعة
level10-crowd-needs = رزمتين

## Level 10: the names of cards and groups, as inside a sentence

level10-card = ‏{ $number } { $colour }
level10-card-wild = جوكر
level10-card-skip = ورقة تخطي
level10-shape-set = طقم الرقم { $number }
level10-shape-run = سلسلة من { $low } إلى { $high }
level10-shape-colour-run = سلسلة بلون { $colour } من { $low } إلى { $high }
level10-shape-colour = أوراق بلون { $colour }
level10-shape-even = أرقام زوجية
level10-shape-odd = أرقام فردية
level10-need =
    { $kind ->
        [set] طقم من { $size }
        [run] سلسلة من { $size }
        [color] { $size } بلون واحد
        [color_run] سلسلة لون من { $size }
        [even] { $size } زوجية
       *[odd] { $size } فردية
    }
level10-need-in-full =
    { $size ->
        [two]
            { $kind ->
                [set] طقم من ورقتين
                [run] سلسلة من ورقتين
                [color] ورقتان بلون واحد
                [color_run] سلسلة لون من ورقتين
                [even] ورقتان زوجيتان
               *[odd] ورقتان فرديتان
            }
       *[other]
            { $kind ->
                [set] طقم من { $size } أوراق
                [run] سلسلة من { $size } أوراق
                [color] { $size } أوراق بلون واحد
                [color_run] سلسلة لون من { $size } أوراق
                [even] { $size } أوراق زوجية
               *[odd] { $size } أوراق فردية
            }
    }
level10-need-in-brief =
    { $kind ->
        [set] طقم { $size }
        [run] سلسلة { $size }
        [color] لون { $size }
        [color_run] سلسلة لون { $size }
        [even] زوجي { $size }
       *[odd] فردي { $size }
    }
level10-level = المستوى { $level }

## Level 10: the lobby, with the house rules in one line

level10-one-deck = الرزمة الواحدة تكفي ستة.
level10-use-two-decks = اللعب برزمتين
level10-brief-length =
    { $length ->
        [all] المستويات العشرة
        [five] أول خمسة مستويات
        [three] أول ثلاثة مستويات
       *[even] المستويات الزوجية
    }
level10-brief-levels =
    { $count ->
        [one] المستوى { $levels }
        [two] المستويان { $levels }
       *[other] المستويات { $levels }
    }
level10-brief-own-levels = مستويات من تصميمك: { $count }
level10-brief-decks = رزمتان
level10-brief-skip-target =
    { $value ->
        [next] التخطي للاعب التالي
       *[choose] التخطي بالاختيار
    }
level10-brief-advance = الجميع يتقدم
level10-brief-go-out = الإنهاء برمية
level10-brief-wild-swap = يمكن استرداد الجوكر
level10-brief-all-wild-groups = مجموعات كلها جوكر
level10-brief-up-card = البدء برقم
level10-brief-tie = التعادل فوز مشترك

## Level 10: the house rules

level10-rule-levels = المستويات
level10-rule-levels-option =
    { $length ->
        [all] الكل
        [five] أول 5
        [three] أول 3
       *[even] زوجية
    }
level10-rule-levels-hint =
    { $length ->
        [all] السباق كاملًا: سهرة طويلة.
        [five] نصف السباق.
        [three] لعبة سريعة.
       *[even] نصف السباق، بكل أنواع المجموعات.
    }
level10-rule-decks = الرزم
level10-rule-decks-option =
    { $value ->
        [1] واحدة
       *[2] اثنتان
    }
level10-rule-decks-hint =
    { $value ->
        [1] حتى ستة لاعبين.
       *[2] حتى عشرة لاعبين.
    }
level10-rule-skip-target = التخطي يصيب
level10-rule-skip-target-option =
    { $value ->
        [next] اللاعب التالي
       *[choose] من تختاره
    }
level10-rule-skip-target-hint =
    { $value ->
        [next] يخسر اللاعب التالي دوره.
       *[choose] لك اختيار من يخسر دوره القادم.
    }
level10-rule-advance = التقدم
level10-rule-advance-option =
    { $value ->
        [earned] لمن نزل
       *[always] كل جولة
    }
level10-rule-advance-hint =
    { $value ->
        [earned] يعيد الآخرون مستواهم.
       *[always] جولة لكل مستوى، والفوز للأقل نقاطًا.
    }
level10-rule-go-out = إنهاء الأوراق
level10-rule-go-out-option =
    { $value ->
        [any] بأي طريقة
       *[discard] برمية
    }
level10-rule-go-out-hint =
    { $value ->
        [any] يمكن وضع ورقتك الأخيرة على الطاولة.
       *[discard] يجب إبقاء ورقة أخيرة للرمي.
    }
level10-rule-wild-swap = الجوكر على الطاولة
level10-rule-wild-swap-option =
    { $value ->
        [off] ثابت
       *[on] يمكن أخذه
    }
level10-rule-wild-swap-hint =
    { $value ->
        [off] يبقى الجوكر حيث وُضع.
       *[on] بعد نزولك، ضع الورقة الحقيقية وخذ الجوكر.
    }
level10-rule-all-wild-groups = مجموعة كلها جوكر
level10-rule-all-wild-groups-option =
    { $value ->
        [off] ممنوعة
       *[on] مسموحة
    }
level10-rule-all-wild-groups-hint =
    { $value ->
        [off] تحتاج كل مجموعة إلى ورقة رقم.
       *[on] لك تحديد ما تمثله أوراق الجوكر.
    }
level10-rule-up-card = أول ورقة مكشوفة
level10-rule-up-card-option =
    { $value ->
        [keep] أي ورقة
       *[number] رقم
    }
level10-rule-up-card-hint =
    { $value ->
        [keep] الجوكر يمكن أخذه. والتخطي يضيّع دور أول لاعب.
       *[number] يُعاد الجوكر أو التخطي إلى الرزمة، وتُكشف ورقة أخرى.
    }
level10-rule-tie = التعادل على الفوز
level10-rule-tie-option =
    { $value ->
        [playoff] جولة فاصلة
       *[shared] فوز مشترك
    }
level10-rule-tie-hint =
    { $value ->
        [playoff] يعيد المتعادلون المستوى الأخير، ويفوز أول من ينهي أوراقه.
       *[shared] يفوزون جميعًا.
    }

## Level 10: the list of levels, under the house rules

level10-own-make = تصميم مستوياتك
level10-own-hint = أي مجموعات، بأي ترتيب
level10-own-see = عرض المستويات
level10-own-title = المستويات
level10-own-lists = البدء من قائمة جاهزة
level10-own-list =
    { $list ->
        [small] أوراق قليلة
        [rainbow] قوس قزح
       *[parity] فردي وزوجي
    }
level10-own-random = عشوائي
level10-own-order = بالترتيب
level10-own-add = مستوى آخر
level10-own-full = الحد الأقصى { $count }
level10-own-back = رجوع

## Level 10: building one level

level10-builder-new = مستوى جديد
level10-builder-change = تعديل المستوى
level10-builder-empty = اضغط مجموعة لإضافتها.
level10-builder-kinds = إضافة مجموعة
level10-builder-kind =
    { $kind ->
        [set] طقم
        [run] سلسلة
        [color] لون
        [color_run] سلسلة لون
        [even] زوجي
       *[odd] فردي
    }
level10-builder-groups = المجموعات
level10-builder-fewer = إنقاص ورقة: { $need }
level10-builder-more = زيادة ورقة: { $need }
level10-builder-size = عدد أوراقه: { $count }، والحد الأقصى 10.
level10-builder-standard = مستوى أساسي
level10-builder-standard-none = بدون
level10-builder-place = الموضع
level10-builder-place-option = { $place } من { $count }
level10-builder-remove = إزالة
level10-builder-save = حفظ
level10-builder-add = إضافة

## Level 10: under the title in the top bar, and the points so far

level10-situation-round = الجولة { $round }
level10-situation-play-off = جولة فاصلة
level10-situation-round-over = انتهت الجولة { $round }
level10-situation-final = النتيجة النهائية
level10-totals-goal =
    { $numbered ->
        [yes] أول من يكمل المستوى { $level } يفوز. النقاط الأقل أفضل.
       *[no] أول من يكمل المستوى الأخير يفوز. النقاط الأقل أفضل.
    }
level10-totals-level = المستوى { $level }

## Level 10: the other players

level10-others = اللاعبون الآخرون
level10-row-cards = في اليد: { $count }
level10-row-level = م{ $level }
level10-row-left = غادر اللعبة
level10-row-sitting-out = خارج الجولة
level10-row-moved-up = إلى التالي
level10-row-stays = إعادة
level10-row-skipped = تخطي
level10-row-stand-in = بديل
level10-row-away = غائب
level10-row-not-down = لا نزول بعد
level10-group =
    { $you ->
        [yes] أمامك: { $group }
       *[no] أمام { $name }: { $group }
    }
level10-group-fits = يمكن تركيب الأوراق المختارة هنا
level10-splash-level = المستوى { $level }!

## Level 10: the piles, and whose turn it is beside them

level10-deck = الرزمة
level10-deck-count = الرزمة { $count }
level10-pile = الكومة
level10-deck-draw = السحب من الرزمة
level10-pile-top = كومة الرمي: { $card }
level10-pile-empty = كومة الرمي فارغة
level10-prompt-paused = توقف مؤقت
level10-prompt-your-turn = دورك
level10-prompt-their-turn = دور <b>{ $name }</b>
level10-step-draw = اسحب ورقة.
level10-step-lay-down = يمكنك إنزال مجموعاتك!
level10-step-add = ركّب على المجموعات، ثم ارمِ.
level10-step-discard = اختر ورقة لرميها.
level10-step-not-drawn = لم يتم السحب بعد.
level10-step-drawn = تم السحب.
level10-step-stand-in = يلعب بديل الآن.
level10-step-away = لا اتصال. المقعد محفوظ.

## Level 10: what has just happened

level10-took-and-discarded =
    { $you ->
        [yes] أنت أخذت { $taken } ورميت { $card }.
       *[no] حركة { $name }: أخذ { $taken } ورمي { $card }.
    }
level10-drew-and-discarded =
    { $you ->
        [yes] أنت سحبت { $drawn } ورميت { $card }.
       *[no] حركة { $name }: سحب { $drawn } ورمي { $card }.
    }
level10-received =
    { $you ->
        [yes] سحبت { $card }.
       *[no] حركة { $name }: سحب { $card }.
    }
level10-drew =
    { $you ->
        [yes] سحبت ورقة.
       *[no] حركة { $name }: سحب ورقة.
    }
level10-took =
    { $you ->
        [yes] أخذت { $card }.
       *[no] حركة { $name }: أخذ { $card }.
    }
level10-deed-laid-down =
    { $you ->
        [yes] أنزلت مجموعاتك.
       *[no] نزلت مجموعات { $name }.
    }
level10-added-one =
    { $you ->
        [yes] ركّبت { $card }.
       *[no] حركة { $name }: تركيب { $card }.
    }
level10-added =
    { $you ->
        [yes]
            { $count ->
                [one] ركّبت ورقة.
                [two] ركّبت ورقتين.
                [few] ركّبت { $count } أوراق.
                [many] ركّبت { $count } ورقة.
               *[other] ركّبت { $count } ورقة.
            }
       *[no]
            { $count ->
                [one] حركة { $name }: تركيب ورقة.
                [two] حركة { $name }: تركيب ورقتين.
                [few] حركة { $name }: تركيب { $count } أوراق.
                [many] حركة { $name }: تركيب { $count } ورقة.
               *[other] حركة { $name }: تركيب { $count } ورقة.
            }
    }
level10-swapped =
    { $you ->
        [yes] أخذت الجوكر مقابل { $card }.
       *[no] حركة { $name }: أخذ الجوكر مقابل { $card }.
    }
level10-discarded =
    { $you ->
        [yes] أنت رميت { $card }.
       *[no] رمية { $name }: { $card }.
    }
level10-dealt = وُزعت الأوراق.
level10-marked =
    { $you ->
        [yes] سيفوتك دور.
       *[no] سيضيع دور { $name }.
    }
level10-skipped =
    { $you ->
        [yes] فاتك الدور.
       *[no] ضاع دور { $name }.
    }
level10-took-back =
    { $you ->
        [yes] تراجعت عن حركة.
       *[no] تم التراجع عن حركة { $name }.
    }
level10-left =
    { $you ->
        [yes] غادرت اللعبة.
       *[no] انتهت مشاركة { $name } في اللعبة.
    }

## Level 10: your level, your hand and its buttons

level10-my-level = مستوى
level10-my-next = التالي
level10-my-skipped = تخطي
level10-slot-filled = تم تجهيز: { $group }
level10-your-hand = أوراقك
level10-card-fits = تناسب مجموعة على الطاولة
level10-sort =
    { $order ->
        [colour] ترتيب باللون
       *[number] ترتيب بالرقم
    }
level10-sort-short =
    { $order ->
        [colour] باللون
       *[number] بالرقم
    }
level10-draw = سحب
level10-take = أخذ { $card }
level10-discard = رمي
level10-place = تجهيز { $need }
level10-add-to = تركيب على { $group }
level10-swap = مبادلة بالجوكر
level10-set-out = تجهيز مستواي
level10-lay-down = إنزال المستوى { $level }
level10-help-pick = اضغط الأوراق لاختيارها.
level10-help-just-one = اختر ورقة واحدة فقط للرمي.
level10-help-discard = إلى كومة الرمي: { $card }.
level10-help-wait = أثناء الانتظار، اختر أوراقًا لتجهيز مستواك.
level10-help-set-out = لا يرى ما جهزته غيرك. اضغط مجموعة لاستعادتها.
level10-help-down = أنزلت مجموعاتك. تخلّص من الباقي في دورك.
level10-no-hand =
    { $status ->
        [left] غادرت هذه المباراة.
        [sitting_out] أنت خارج الجولة الفاصلة.
       *[watching] يمكنك أخذ مقعد بعد هذه المباراة.
    }

## Level 10: a question before a move goes ahead

level10-ask =
    { $kind ->
        [way] بأي طريقة؟
        [target] من يخسر دوره؟
       *[wild] رمي الجوكر؟
    }
level10-ask-take-wild = أخذ الجوكر
level10-ask-target = المستوى { $level } · الأوراق: { $count }
level10-ask-ally = من فريقك
level10-ask-wild-text = يحل محل أي ورقة رقم، ويمكن للاعب التالي أخذه.
level10-ask-wild-discard = رمي الجوكر
level10-ask-wild-keep = إبقاؤه

## Level 10: a hint, for a player who asks for one

level10-advice-draw = اسحب من الرزمة.
level10-advice-take = خذ { $card }.
level10-advice-lay-down = أنزِل هذه الأوراق: { $groups }.
level10-advice-groups = { $earlier }؛ ثم { $next }
level10-advice-hit =
    { $you ->
        [yes]
            { $end ->
                [low] ركّب { $cards } على الطرف الأصغر في { $group } أمامك.
                [high] ركّب { $cards } على الطرف الأكبر في { $group } أمامك.
               *[any] ركّب { $cards } على { $group } أمامك.
            }
       *[no]
            { $end ->
                [low] ركّب { $cards } على الطرف الأصغر في { $group } أمام { $name }.
                [high] ركّب { $cards } على الطرف الأكبر في { $group } أمام { $name }.
               *[any] ركّب { $cards } على { $group } أمام { $name }.
            }
    }
level10-advice-swap =
    { $you ->
        [yes] ضع { $card } مكان الجوكر في { $group } أمامك.
       *[no] ضع { $card } مكان الجوكر في { $group } أمام { $name }.
    }
level10-advice-discard = ارمِ { $card }.
level10-advice-aim = ارمِ { $card } ووجّهها إلى { $name }.
level10-advice-ready = انتقل إلى الجولة التالية.

## Level 10: the end of a round, and the scores

level10-went-out =
    { $you ->
        [yes] أنهيت أوراقك!
       *[no] انتهت أوراق { $name }!
    }
level10-blocked = الجولة مقفلة
level10-verdict-up = أنزلت مجموعاتك، فإلى المستوى التالي.
level10-verdict-stay = عليك إعادة المستوى نفسه.
level10-verdict-everyone = يتقدم الجميع.
level10-verdict-watching = يتقدم كل من نزل.
level10-verdict-blocked = لم يستطع أحد اللعب، فتُحسب أوراق الجميع.
level10-verdict-tie = تعادل، فإلى جولة فاصلة.
level10-verdict-play-off-again = يُعاد توزيع الجولة الفاصلة.
level10-verdict-last = كانت هذه الجولة الأخيرة.
level10-cost = النقاط المحسوبة عليك: { $count }.
level10-next-needs = المطلوب منك بعدها: <b>{ $needs }</b>
level10-legend = النقاط، والأقل أفضل
level10-note-up = إلى المستوى { $level }
level10-note-stays = إعادة المستوى { $level }
level10-note-reached = عند المستوى { $level }
level10-note-finished = اكتملت المستويات
level10-note-left = مغادرة عند المستوى { $level }
level10-left-holding = الباقي في اليد: { $cards }
level10-ending-finished =
    { $numbered ->
        [yes]
            { $count ->
                [one] اجتياز المستوى { $level } في جولة واحدة.
                [two] اجتياز المستوى { $level } في جولتين.
                [few] اجتياز المستوى { $level } في { $count } جولات.
                [many] اجتياز المستوى { $level } في { $count } جولة.
               *[other] اجتياز المستوى { $level } في { $count } جولة.
            }
       *[no]
            { $count ->
                [one] اجتياز المستوى الأخير في جولة واحدة.
                [two] اجتياز المستوى الأخير في جولتين.
                [few] اجتياز المستوى الأخير في { $count } جولات.
                [many] اجتياز المستوى الأخير في { $count } جولة.
               *[other] اجتياز المستوى الأخير في { $count } جولة.
            }
    }
level10-ending-play-off = أول من أنهى أوراقه في الجولة الفاصلة.
level10-ending-alone = غادر كل الآخرين.

## Level 10: how to play

level10-how-goal = أكمل عشرة مستويات قبل الآخرين. في كل جولة، اجمع المجموعات التي يطلبها مستواك، وأنزِلها على الطاولة، ثم تخلّص من بقية أوراقك.
level10-how-turn = في دورك
level10-how-draw = <b>اسحب</b> من الرزمة، أو خذ آخر ورقة مرمية.
level10-how-lay-down = <b>أنزِل</b> مجموعات مستواك إن اكتملت معك. اختر أوراق المجموعة، ثم اضغط خانتها. لا يراها أحد قبل نزولك.
level10-how-hit = <b>ركّب</b> بعد نزولك: اختر أوراقًا واضغط مجموعة أي لاعب لإضافتها إليها.
level10-how-discard = <b>ارمِ</b> ورقة واحدة لإنهاء دورك.
level10-how-groups = المجموعات والأوراق الخاصة
level10-how-set = طقم
level10-how-set-text = الرقم نفسه، بأي ألوان.
level10-how-run = سلسلة
level10-how-run-text = أرقام متتالية، بأي ألوان.
level10-how-colour = لون
level10-how-colour-text = لون واحد، بأي أرقام.
level10-how-wild = جوكر
level10-how-wild-text = أي رقم أو لون. لكن لا بد من ورقة رقم واحدة في المجموعة.
level10-how-skip = تخطي
level10-how-skip-text = عند رميها يخسر اللاعب التالي دوره.
level10-how-levels = المستويات الأساسية (بعدد الأوراق)
level10-how-level =
    { $level ->
        [1] طقمان من 3
        [2] طقم من 3 وسلسلة من 4
        [3] طقم من 4 وسلسلة من 4
        [4] سلسلة من 7
        [5] سلسلة من 8
        [6] سلسلة من 9
        [7] طقمان من 4
        [8] 7 بلون واحد
        [9] طقم من 5 وطقم من 2
       *[10] طقم من 5 وطقم من 3
    }
level10-how-other-levels = يمكن للمضيف وضع مستويات أخرى من «قواعد الطاولة». وقد تطلب <b>سلسلة لون</b>، وهي سلسلة بلون واحد، أو أرقامًا كلها <b>زوجية</b> أو كلها <b>فردية</b>.
level10-how-scoring = حساب النقاط
level10-how-scoring-text = تنتهي الجولة حين تنفد أوراق أحد اللاعبين. كل من نزل يتقدم مستوى. ما بقي في يدك يُحسب عليك: 5 نقاط للأرقام من 1 إلى 9، و10 للأرقام من 10 إلى 12، و15 للتخطي، و25 للجوكر.
level10-how-winning = الفوز لمن يكمل المستوى الأخير. وإن أكمله أكثر من لاعب في الجولة نفسها، فاز الأقل نقاطًا.

## Conversation: its tile on the home page

game-name-conversation = حوار
conversation-tagline = تواصُل بالأوراق
conversation-players = لاعب أو لاعبان
conversation-takes = نحو 10 دقائق
conversation-mode-together = معًا
conversation-mode-together-hint = ثلاثة حوارات مع صديق أو روبوت.
conversation-mode-journey = الرحلة
conversation-mode-journey-hint = قصتك الخاصة. إن كنت قد بدأتها، فالضغط على «إنشاء» يعيدك إليها.

## Conversation: the line under the title, which must be short, and the menu

conversation-situation-deck = اختيار رزمة
conversation-situation-talking = الحوار { $number } من 3
conversation-situation-played = اكتمل { $count } من 3
conversation-situation-fair = مهرجان الفوانيس
conversation-situation-trip = { $town } · سفرة { $trip } من { $trips } · يوم { $day } من { $days }
conversation-music-off = إيقاف الموسيقى
conversation-music-on = تشغيل الموسيقى

## Conversation: the names of cards

conversation-symbol =
    { $symbol ->
        [circle] دائرة
        [triangle] مثلث
        [diamond] معيّن
        [square] مربع
        [wave] موجة
       *[star] نجمة
    }
conversation-side-blank = فراغ
conversation-side-empty = لا شيء
conversation-card = { $from } إلى { $to }
conversation-card-with-effect = ‏{ $card }، { $effect }
conversation-card-fatigue = تعب
conversation-effect =
    { $effect ->
        [accommodate] مجاراة
        [elaborate] إسهاب
        [clarify] توضيح
        [backtrack] استدراك
        [chatter] ثرثرة
        [observe] ملاحظة
        [reconsider] إعادة نظر
        [prepare] تحضير
       *[listen] إصغاء
    }
conversation-effect-meaning =
    { $effect ->
        [accommodate] تعكس الورقة التي قبلها، فتناسب في كل مرة تقريبًا.
        [elaborate] تبدأ بما تنتهي به الورقة التي قبلها.
        [clarify] يمكن وضعها أيضًا بين ورقتين إن اتصلت بكلتيهما.
        [backtrack] ترجع إلى آخر ورقة تتصل بها، ويعود ما بعد تلك الورقة إلى أصحابه.
        [chatter] من يلعبها يلعب مرة أخرى.
        [observe] تكشف أوراق الطرف الآخر لمن يلعبها.
        [reconsider] من يلعبها يعيد أوراقه ويسحب غيرها.
        [prepare] من يلعبها يختار ورقته التالية من رزمته.
       *[listen] إن لم يكن مع الطرف الآخر ما يناسب، حلّت محل ورقته الأولى ورقة مناسبة من رزمته، إن وُجدت.
    }
conversation-effect-explained = ‏{ $effect }: { $meaning }
conversation-fatigue-explained = تعب: لا تتصل بما قبلها ولا بما بعدها.

## Conversation: moves in words, for someone who missed them

conversation-narrate-played =
    { $you ->
        [yes] لعبت «{ $card }».
       *[no] ورقة { $name }: «{ $card }».
    }
conversation-narrate-closed =
    { $concord ->
        [yes] كان ذلك انسجامًا.
       *[no] كان ذلك نشازًا.
    }
conversation-narrate-ended =
    { $success ->
        [yes] نجح الحوار.
       *[no] فشل الحوار.
    }
conversation-narrate-chose =
    { $you ->
        [yes] اخترت أوراق الحوار التالي.
       *[no] أوراق { $name } جاهزة للحوار التالي.
    }

## Conversation: the row of cards, and the progress above it

conversation-row = الصف
conversation-row-anchor = المرساة
conversation-row-mine = أنت
conversation-row-theirs = الشريك
conversation-row-accord = { $card }، مع وفاق
conversation-row-insert = إدراج قبل الورقة { $number }
conversation-row-ended =
    { $kind ->
        [concordance] انسجام
        [discordance] نشاز
       *[collapse] ارتداد
    }
conversation-all-linked = اتصلت كلها
conversation-linked = المتصلة { $count } من { $goal }
conversation-sequence = السلسلة { $number } من { $total }
conversation-discord = نشاز { $count } من { $limit }
conversation-holds = في يد { $name }

## Conversation: the hand of cards

conversation-your-turn = دورك
conversation-thinking = دور { $name }
conversation-paused = توقف مؤقت
conversation-your-hand = أوراقك
conversation-your-deck = رزمتك
conversation-seen = هذه الورقة مكشوفة أمام { $name }
conversation-play = لعب هذه الورقة
conversation-caption =
    { $verdict ->
        [link] تناسب
        [accord] وفاق
        [concordance] تُكمل
       *[other] لا تتصل
    }
conversation-caption-gap = بين ورقتين
conversation-caption-undoes = تلغي { $count }
conversation-forecast-gap =
    { $cost ->
        [accord] تناسب بين ورقتين: اضغط + في الصف. أما في آخره فستستهلك وفاقًا.
        [failure] تناسب بين ورقتين: اضغط + في الصف. أما في آخره فستُفشل الحوار.
        [double] تناسب بين ورقتين: اضغط + في الصف. أما في آخره فستكلّف نشازين، إذ لا شيء يتصل بعدها.
       *[single] تناسب بين ورقتين: اضغط + في الصف. أما في آخره فستكون نشازًا.
    }
conversation-forecast-slip =
    { $cost ->
        [accord] لا تتصل، لكن الوفاق سيتدارك الزلة.
        [failure] لا تتصل، وستُفشل الحوار.
        [double] لا تتصل، وستكلّف نشازين، إذ لا شيء يتصل بعدها.
       *[single] لا تتصل، وستكون نشازًا.
    }
conversation-forecast-undoes =
    { $count ->
        [one] تعيد آخر ورقة في الصف.
        [two] تعيد آخر ورقتين في الصف.
        [few] تعيد آخر { $count } أوراق في الصف.
        [many] تعيد آخر { $count } ورقة في الصف.
       *[other] تعيد آخر { $count } ورقة في الصف.
    }
conversation-forecast-fits =
    { $verdict ->
        [accord] تصنع وفاقًا، وتقود إلى { $next }.
        [concordance] تكمل السلسلة، وتبدأ التالية من { $next }.
       *[link] تتصل، وتقود إلى { $next }.
    }
conversation-forecast-succeeds = تكمل الحوار.
conversation-last-played = ورقة { $name }: «{ $card }».
conversation-last-played-watched = آخر ورقة: «{ $card }».
conversation-last-backtracked =
    { $count ->
        [zero] لم تعد أي ورقة.
        [one] عادت ورقة واحدة.
        [two] عادت ورقتان.
        [few] عادت { $count } أوراق.
        [many] عادت { $count } ورقة.
       *[other] عادت { $count } ورقة.
    }
conversation-last-collapsed = تدارك الوفاق الزلة، وانتهى مفعوله.
conversation-last-helped = جاءتك ورقة «{ $card }»، وعادت «{ $returned }» إلى أسفل رزمتك.
conversation-last-unhelped = لا شيء يناسب في رزمتك أيضًا، فلم تأتك ورقة.
conversation-prepare-title = تحضير: اختر ورقتك التالية
conversation-prepare-hint = هذه أوراق رزمتك.
conversation-prepare-held = في يدك
conversation-prepare-take = أخذها
conversation-understood = تفاهمتما
conversation-misunderstood = كان كل منكما في وادٍ
conversation-continue = متابعة

## Conversation: leaving a talk in the Journey

conversation-walk-away = انصراف
conversation-walk-away-title = الانصراف الآن؟
conversation-walk-away-fails = يُحسب هذا حوارًا فاشلًا.
conversation-walk-away-wears = يُحسب هذا حوارًا فاشلًا، ويستهلك بعض صبر { $name }.
conversation-walk-away-estranges = نفد صبر { $name }، فالفراق نهائي: لا حوار بينكما بعد الآن، ولا لقاء في المهرجان.
conversation-walk-away-break = للاستراحة يكفي إغلاق الصفحة.

## Conversation: the tutorial, with the player's neighbour Tamsin

conversation-lesson-first = ينتهي الصف برمز { $symbol }. اضغط ورقة تحمله على جانبها الأيسر.
conversation-lesson-preview = ها هي تنتظر في آخر الصف. العبها الآن.
conversation-lesson-collapse = لم تتصل ورقتك، لكن الوفاق تدارك الزلة: ارتد الصف إليه فقط، واستمر اللعب.
conversation-lesson-discordance = لم تتصل الورقة: هذا نشاز، فبدأت السلسلة من جديد. يفشل الحوار إذا بلغت مرات النشاز { $limit }.
conversation-lesson-accord = تكرار رمز واحد أربع مرات يصنع وفاقًا، وعلامته الحلقات. وهو يغفر زلة واحدة. ابدأ الآن برمز { $symbol }.
conversation-lesson-concordance = انسجام! تبقى آخر ورقة، ومنها تبدأ السلسلة التالية. أكمل السلسلتين لينجح الحوار.
conversation-lesson-accord-held = الورقة التي تحتها «وفاق» تكرر رمزًا واحدًا أربع مرات، وهذا يغفر زلة لاحقة.
conversation-lesson-link = المطلوب وصل { $count } من الأوراق بالتناوب. اختم برمز موجود مع Tamsin لتستطيع الرد.
conversation-lesson-summary = الورقة التي لا تتصل <b>نشاز</b>، وكثرته تُفشل الحوار. وتكرار رمز واحد أربع مرات يصنع <b>وفاقًا</b> يغفر زلة واحدة.

## Conversation: swapping a card after a talk

conversation-swap-title = استعارة عبارة من { $name }
conversation-swap-why =
    { $shown ->
        [yes] رزمتك هي أسلوبك في الكلام. تلزمها رموز من تودّ لقاءهم، وهي معروضة أدناه.
       *[no] رزمتك هي أسلوبك في الكلام. تلزمها رموز من تودّ لقاءهم.
    }
conversation-swap-symbols = رموزهم
conversation-swap-take = خذ واحدة
conversation-swap-offer = المعروض
conversation-swap-replace = مكان إحدى أوراقك
conversation-swap = تبديل

## Conversation: playing Together

conversation-deck-theirs = في رزمة { $name }
conversation-deck-advice = الرزم التي تشترك في الرموز أكثر تفاهمًا.
conversation-deck-name =
    { $deck ->
        [starting] رزمة البداية
        [journey] رحلتك
        [journey-so-far] رحلتك الجديدة حتى الآن
       *[other] { $name }
    }
conversation-deck-take = أخذ هذه الرزمة
conversation-name-or-you =
    { $you ->
        [yes] أنت
       *[no] { $name }
    }
conversation-choosing = جارٍ الاختيار
conversation-waiting =
    { $count ->
       *[other] بانتظار اختيار { $names }
    }
conversation-score = { $count } من 3
conversation-verdict =
    { $successes ->
        [0] خطان لا يلتقيان
        [1] وجدتما أرضًا مشتركة
        [2] بينكما ألفة
       *[3] تتفاهمان من نصف كلمة
    }
conversation-result =
    { $success ->
        [yes] الحوار { $number }: نجاح
       *[no] الحوار { $number }: فشل
    }
conversation-result-discordances = مرات النشاز: { $count }
conversation-total-discordances = مجموع مرات النشاز: { $count }. عند تساوي النتائج، الأقل أفضل.

## Conversation: meetings on the Journey

conversation-speaker = ‏<b>{ $name }</b>، { $trade }
conversation-upshot-estranged = لا حوار مع { $name } بعد الآن
conversation-upshot-last-chance = صبر { $name } لا يحتمل فشلًا آخر
conversation-upshot-another-try = صبر { $name } يتسع لمحاولة أخرى
conversation-upshot-bond =
    { $bond ->
        [1] كسبت ودّ { $name }
        [2] ضمنت حضور { $name } المهرجان
       *[3] صداقة عمر مع { $name }
    }
conversation-goat-hint = لا يستغرق وقتًا، والحوار الناجح يزيل ورقة تعب أو اثنتين.
conversation-goat-talk = محادثة العنزة
conversation-walk-on = متابعة السير
conversation-copy-hint = يمكنك نسخ تلك الورقة مكان إحدى أوراقك الأخرى.
conversation-copy = نسخها هنا

## Conversation: the Journey's map

conversation-days-left =
    { $count ->
        [zero] انتهت الأيام
        [one] بقي يوم واحد
        [two] بقي يومان
        [few] بقيت { $count } أيام
        [many] بقي { $count } يومًا
       *[other] بقي { $count } يوم
    }
conversation-home-away =
    { $count ->
        [one] البيت على بعد يوم
        [two] البيت على بعد يومين
        [few] البيت على بعد { $count } أيام
        [many] البيت على بعد { $count } يومًا
       *[other] البيت على بعد { $count } يوم
    }
conversation-at-home = في البيت
conversation-tiring-days = أيام z تزيد التعب
conversation-guests =
    { $hard ->
        [yes] <b>الضيوف: { $count }</b>، والمهرجان بعد السفرة { $trip } من الطريق الصعب.
       *[no] <b>الضيوف: { $count }</b>، والمهرجان بعد السفرة { $trip }.
    }
conversation-guests-aim =
    { $talks ->
        [two] الهدف { $goal } أو أكثر، ويلزم لكل ضيف حواران ناجحان.
       *[other] الهدف { $goal } أو أكثر، ويلزم لكل ضيف { $talks } من الحوارات الناجحة.
    }
conversation-deck-with-fatigue = رزمتك + { $count } تعب
conversation-deck-hint = اضغط ورقة أسفلها داكن لمعرفة تأثيرها.
conversation-map = الخريطة
conversation-map-road =
    { $count ->
        [one] بلدة { $town } على بعد يوم.
        [two] بلدة { $town } على بعد يومين.
        [few] بلدة { $town } على بعد { $count } أيام.
        [many] بلدة { $town } على بعد { $count } يومًا.
       *[other] بلدة { $town } على بعد { $count } يوم.
    }
conversation-map-inn = فيها نُزل.
conversation-map-homeward = تقع على طريق العودة.
conversation-map-hint = اضغط بلدة على الخريطة لمعرفة سكانها والسفر إليها.
conversation-town-inn = نُزل
conversation-town-home = البيت، حيث تنتهي كل سفرة.
conversation-person-bond =
    { $bond ->
        [0] لا معرفة
        [1] مودّة
        [2] من الضيوف
       *[3] صداقة وثيقة
    }
conversation-person-patience = الصبر { $count }
conversation-person-estranged = لا حوار بينكما
conversation-person-talk = حوار
conversation-person-talk-with = حوار مع { $name }
conversation-person-talked = تحاورتما
conversation-travel =
    { $count ->
        [one] السفر إليها: يوم واحد
        [two] السفر إليها: يومان
        [few] السفر إليها: { $count } أيام
        [many] السفر إليها: { $count } يومًا
       *[other] السفر إليها: { $count } يوم
    }
conversation-travel-no-road = لا طريق من هنا
conversation-travel-too-far = بعيدة، ولن يكفي الوقت للعودة
conversation-rest = راحة يوم تزيل ورقة تعب أو اثنتين
conversation-no-rest = لا يمكنك الراحة.
conversation-end-trip = إنهاء السفرة
conversation-end-trip-title = إنهاء هذه السفرة؟
conversation-end-trip-confirm = إنهاء
conversation-end-trip-cost =
    { $count ->
        [zero] لم تبقَ لديك أيام.
        [one] بقي لديك يوم واحد، وسيضيع.
        [two] بقي لديك يومان، وسيضيعان.
        [few] بقيت لديك { $count } أيام، وستضيع.
        [many] بقي لديك { $count } يومًا، وستضيع.
       *[other] بقي لديك { $count } يوم، وستضيع.
    }
conversation-hold-fair = إقامة المهرجان
conversation-hold-fair-title = إقامة المهرجان؟
conversation-hold-fair-confirm = إضاءة الفوانيس
conversation-hard = زيادة صعوبة الرحلة
conversation-hard-title = اختيار الطريق الصعب؟
conversation-hard-cost = في بقية هذه الرحلة لن يدلك شيء على الأوراق المناسبة، وينقص صبر كل شخص بمقدار حوار فاشل واحد.
conversation-hard-confirm = هيا بنا

## Conversation: the endings of the Journey's story

conversation-endings-reached = النهايات التي بلغتها
conversation-endings-not-yet = ليس بعد
conversation-endings-read = قراءة نهاياتك مجددًا
conversation-endings-title = نهاياتك

## Conversation: how to play

conversation-how-intro = تتناوب أنت وشريكك على إضافة الأوراق إلى صف واحد يمتد من اليسار إلى اليمين، فتنجحان أو تفشلان معًا. يبدأ الصف بورقة تسمى <b>المرساة</b>.
conversation-how-link = <b>تتصل</b> الورقة حين يشترك جانبها الأيسر في رمز مع الجانب الأيمن للورقة التي قبلها. والنجمة تتصل بأي رمز.
conversation-how-concordance = حين يتصل عدد كافٍ من الأوراق تكتمل سلسلة، وهذا <b>انسجام</b>. ينجح الحوار بإكمال كل السلاسل.
conversation-how-discordance = لا بد من اللعب حتى لو لم تتصل أي ورقة. هذا <b>نشاز</b>، وبعده تبدأ السلسلة من جديد. وكثرة النشاز تُفشل الحوار.
conversation-how-accord = وجود رمز واحد على الجوانب الأربعة لورقتين متجاورتين يصنع <b>وفاقًا</b>. وهو يغفر زلة واحدة، فيرتد الصف إليه فقط.
conversation-how-decks = اختم برمز موجود مع شريكك. تعود الأوراق المستخدمة إلى أسفل رزمة صاحبها، ثم تأتي مجددًا بالترتيب. بعد كل حوار تأخذ ورقة من أوراق شريكك.
conversation-how-journey = أمامك أربع سفرات لجمع ضيوف مهرجان الفوانيس (Lantern Fair). إن نجح حوارك مع شخص مرتين، في سفرتين مختلفتين، فسيحضر. كل فشل يستهلك بعض <b>الصبر</b>، وإن نفد فلن يحاورك ثانية. السفرات الطويلة تضيف إلى رزمتك أوراق تعب لا تتصل بشيء، وتزيلها الراحة في النُّزل، وعلامته مصباح.
conversation-how-together = يختار كل منكما رزمة، ثم تخوضان ثلاثة حوارات تزداد صعوبة. لا يخبر أحدكما الآخر بأوراقه.
conversation-how-effects = التأثيرات

## Scenarios: its tile and modes on the home page

game-name-scenarios = مواقف
scenarios-tagline = اقرأ أفكار أصدقائك
scenarios-players = من 1 إلى 12 لاعبًا
scenarios-takes = من 5 إلى 60 دقيقة
scenarios-mode =
    { $mode ->
        [quick] جولة سريعة
        [story] قصة
       *[campaign] رواية
    }
scenarios-mode-quick-hint = بضع معضلات، لكل منها نحو خمس دقائق.
scenarios-mode-story-hint = نحو 25 دقيقة. اختياراتكم توجّه الأحداث.
scenarios-mode-campaign-hint = فصل في كل جلسة، مع حفظ تلقائي.

## Scenarios: the sheet that sets up a game

scenarios-create-who = من يلعب
scenarios-create-together = معًا
scenarios-create-together-hint = من 2 إلى 12 شخصًا يعرف بعضهم بعضًا.
scenarios-create-solo = فردي
scenarios-create-solo-hint = تتوقع اختيارات لجنة من ثلاث شخصيات خيالية.
scenarios-create-team = الفريق
scenarios-create-which-team = لأي فريق هذه اللعبة؟
scenarios-no-team = بلا فريق
scenarios-create-counts-for = تُحسب لفريقك { $team }.
scenarios-create-members-see = سيرى أعضاؤه الطاولة في صفحة الفريق، ويمكنهم الانضمام.
scenarios-create-keep-off = إخفاؤها
scenarios-create-pace = الإيقاع
scenarios-create-live = بمؤقت
scenarios-create-live-hint = لكل مرحلة مؤقت.
scenarios-create-relaxed = على مهل
scenarios-create-relaxed-hint = بلا مؤقت.
scenarios-create-pick-team = اختيار فريق
scenarios-create-start = بدء
scenarios-create-play-this = لعب هذه
scenarios-create-table = إنشاء الطاولة
scenarios-content = المحتوى
scenarios-content-library = المكتبة
scenarios-content-team = لفريقنا
scenarios-content-me = لي أنا
scenarios-content-library-hint = ما لم يلعبه أحد منكم.
scenarios-content-team-hint = بما يناسب ملف فريقك.
scenarios-content-me-hint = بما يناسب نبذتك الشخصية.
scenarios-content-needs-context = خيار «لي أنا» يحتاج إلى بضعة أسطر عنك.
scenarios-content-fill-context = كتابتها
scenarios-content-ask-owner = خيار «لفريقنا» يحتاج إلى ملف الفريق. اطلب من { $owner } تعبئته.
scenarios-content-needs-profile = خيار «لفريقنا» يحتاج إلى ملف الفريق.
scenarios-content-fill-profile = تعبئته
scenarios-content-needs-pick = خيار «لفريقنا» يحتاج إلى اختيار فريق.
scenarios-content-needs-team = خيار «لفريقنا» يحتاج إلى فريق.
scenarios-form-team = تكوين فريق
scenarios-content-only-together = خيار «لفريقنا» للعب الجماعي.
scenarios-content-only-solo = خيار «لي أنا» للعب الفردي.
scenarios-length = المدة
scenarios-length-option =
    { $minutes ->
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }، { $count ->
        [one] معضلة واحدة
        [two] معضلتان
        [few] { $count } معضلات
        [many] { $count } معضلة
       *[other] { $count } معضلة
    }
scenarios-titles-few-left = المواقف الباقية بعد استبعاد المواضيع المتجنبة: { $count } فقط.
scenarios-titles-few-new = المعضلات الجديدة الباقية في بيئتك: { $count }. البقية ستكون من بيئات أخرى، أو مما سبق لعبه.
scenarios-titles = العنوان
scenarios-titles-none = كل العناوين تمس موضوعًا من المواضيع المتجنبة. اختر المكتبة أو جولة سريعة.
scenarios-telling = السرد
scenarios-telling-original = الأصلي
scenarios-telling-original-hint = كما كتبها مؤلفها.
scenarios-telling-retold = بذكاء اصطناعي
scenarios-telling-retold-hint = الأحداث نفسها. يمكن لأي لاعب العودة إلى الأصل.
scenarios-retell-progress = الأجزاء التي أعاد النموذج سردها: { $count } من { $total }. يمكنك لعب الأصل في الأثناء.
scenarios-retell-for-me = إعادة السرد لي
scenarios-retell-for-us = إعادة السرد لنا
scenarios-retell-hint = يعيد النموذج كتابتها قبل اللعب لتدور في عالمك.

## Scenarios: the lobby

scenarios-lobby-title = ‏{ $mode }: { $title }
scenarios-lobby-length =
    { $count ->
        [one] { $mode }: معضلة واحدة
        [two] { $mode }: معضلتان
        [few] { $mode }: { $count } معضلات
        [many] { $mode }: { $count } معضلة
       *[other] { $mode }: { $count } معضلة
    }
scenarios-summary-library = من المكتبة
scenarios-summary-team = لفريقنا
scenarios-summary-live = بمؤقت
scenarios-summary-relaxed = على مهل، بلا مؤقت
scenarios-team-picker = تُحسب لفريق
scenarios-team-counts = تُحسب لفريق { $team }.
scenarios-team-counts-none = لا تُحسب لأي فريق.
scenarios-team-leave-out = إلا هذه اللعبة
scenarios-team-count-it = احتسابها
scenarios-guests-note =
    { $count ->
       *[other] من خارج الفريق: { $names }. لا يرى الضيوف ملفه أبدًا، لكن المواقف قد تعكس شيئًا منه.
    }

## Scenarios: the host’s preview of the next dilemmas

scenarios-warning-own = معكم ضيوف، وستُطرح معضلات خاصة بفريقك ({ $count } من { $total }).
scenarios-warning-other-settings = معضلات بيئتك توشك أن تنفد، فالقادم من بيئات أخرى: { $count } من { $total }.
scenarios-warning-repeats = المعضلات القادمة التي سبق لبعضكم لعبها: { $count } من { $total }.
scenarios-preview-open = معاينة المعضلات
scenarios-preview-open-hint = استبعاد أو تثبيت أو تغيير المدة
scenarios-own-dilemmas = معضلات فريقك الخاصة
scenarios-own-dilemmas-hint = اكتبوا عن عالمكم
scenarios-own-dilemmas-drafts = مسودات النموذج بانتظار الاعتماد: { $count }
scenarios-preview-title = المعضلات القادمة
scenarios-preview-freshness =
    { $freshness ->
        [other_setting] بيئة أخرى
       *[repeat] سبق لعبها
    }
scenarios-preview-pin = تثبيت
scenarios-preview-strike = استبعاد
scenarios-preview-all-pinned = لكل جولة معضلة مثبتة. ألغِ تثبيت واحدة، أو زد مدة اللعبة.
scenarios-preview-running-out = عند نفاد معضلات بيئتك
scenarios-preview-try-others = تجربة غيرها
scenarios-preview-try-others-hint = معضلات جديدة من بيئات أخرى.
scenarios-preview-repeat = تكرار
scenarios-preview-repeat-hint = أقدم ما لعبتموه.
scenarios-preview-note = لا يرى هذه القائمة غيرك، ولا تظهر فيها المستجدات. قد تتغير إن انضم أحد أو كتب معضلة، لكن المثبت يبقى.
scenarios-preview-dealt = ما سيُطرح
scenarios-preview-spare = أخرى يمكنك تثبيتها
scenarios-preview-spare-list = أخرى
scenarios-preview-struck = المستبعدة
scenarios-preview-put-back = إرجاع
scenarios-preview-retry = محاولة أخرى

## Scenarios: a dilemma’s card, and where it comes from

scenarios-source-library = من المكتبة
scenarios-source-matched = من المكتبة، بما يناسب ملفك: { $matches }
scenarios-source-match =
    { $word ->
        [work] العمل
        [volunteering] التطوع
        [study] الدراسة
        [friends] الأصدقاء
        [family] العائلة
        [remote] العمل عن بعد
        [software] البرمجيات
        [hospitals] المستشفيات
        [schools] المدارس
        [shops] المتاجر
        [trades] الحِرف
        [charities] العمل الخيري
        [deadlines] مواعيد التسليم
        [money] المال
        [quality] الجودة
        [conflict] الخلاف
        [credit] التقدير
        [hiring] التوظيف
        [customers] الزبائن
        [change] التغيير
        [secrets] الأسرار
        [health] الصحة
        [loss] الفقد
       *[other] { $word }
    }
scenarios-source-own = من تأليفكم
scenarios-source-author = بقلم { $author }
scenarios-source-with-ai = كُتبت بمساعدة الذكاء الاصطناعي ({ $model })
scenarios-source-by-ai = كتبها الذكاء الاصطناعي ({ $model }) من ملف تعريفي
scenarios-source-retold = أعاد سردها الذكاء الاصطناعي ({ $model })
scenarios-erased = مُحيت هذه المعضلة مع ملف كاتبها.
scenarios-card-untitled = المعضلة
scenarios-card-twist = المستجد
scenarios-option-case = الحجة:
scenarios-option-catch = الثمن:

## Scenarios: what is in sight through every phase

scenarios-name-or-you =
    { $you ->
        [yes] أنت
       *[no] { $name }
    }
scenarios-round-of = الجولة { $round } من { $rounds }
scenarios-the-end = النهاية
scenarios-chapter-of = { $title } · الفصل { $chapter } من { $chapters }
scenarios-goal =
    { $mode ->
        [quick] الأدق توقعًا هو الأكثر نقاطًا بعد الجولة { $rounds }.
        [story] الأدق توقعًا هو الأكثر نقاطًا عند نهاية القصة.
       *[campaign] الأدق توقعًا هو الأعلى في متوسط نقاط التوقع عند نهاية القصة.
    }
scenarios-back = لقد عدت
scenarios-won-over = هل اقتنعت؟
scenarios-phase =
    { $phase ->
        [prologue] قبل البدء
        [decide] القرار
        [reveal] الكشف
        [discuss] النقاش
        [stand] ثبات أو تغيير
        [result] النتيجة
       *[epilogue] نهاية الفصل
    }
scenarios-paused =
    { $pause ->
        [too_few] توقف مؤقت: لا بد أن يختار لاعبان للمتابعة.
        [deserted] توقفت اللعبة لغياب الجميع.
       *[host] اللعبة متوقفة مؤقتًا.
    }
scenarios-paused-for-host = بانتظار { $name }
scenarios-waiting-for-second = بانتظار لاعب ثانٍ
scenarios-resume = استئناف
scenarios-host-sitting = استضافة جلسة
scenarios-host-controls = أدوات المضيف
scenarios-host-pause = إيقاف مؤقت
scenarios-host-add-time = إضافة 60 ثانية
scenarios-host-end-phase = إنهاء هذه المرحلة
scenarios-host-elsewhere = الأدوات في شاشة المضيف.
scenarios-host-i-am = أنا { $name }
scenarios-host-watching = يدير أحد اللاعبين اللعبة أثناء مشاهدتك.
scenarios-host-needs-two = يمكن متابعة اللعبة عند حضور لاعبَين.
scenarios-stop-for-today = التوقف لهذا اليوم
scenarios-stop-for-today-hint = كل شيء محفوظ. يمكنكم لعب ألعاب أخرى هنا، والمتابعة لاحقًا.
scenarios-dock-away = فاتتك جولتان، فلم يعد الآخرون ينتظرونك.
scenarios-dock-watching = تشاهد هذه الجولة، وتلعب في التالية.
scenarios-dock-paused = بانتظار استئناف اللعبة
scenarios-dock-waiting = بانتظار { $names }
scenarios-dock-waiting-many = بانتظار { $count } من اللاعبين
scenarios-dock-tally =
    { $phase ->
        [decide] التأكيدات: { $count } من { $total }
        [stand] الإجابات: { $count } من { $total }
       *[other] الجاهزون: { $count } من { $total }
    }
scenarios-chat = الدردشة
scenarios-chat-hint = تحدثوا، أو اكتبوا هنا

## Scenarios: for screen readers, and for a player who missed some moves

scenarios-news =
    { $phase ->
        [prologue] تبدأ قصة.
        [decide] ظهرت معضلة جديدة في الصفحة.
        [reveal] يجري كشف الاختيارات.
        [discuss] حان وقت النقاش.
        [stand] حان وقت إجابتك النهائية.
        [result] ظهرت النتيجة.
        [epilogue] انتهى الفصل.
       *[over] انتهت اللعبة.
    }
scenarios-news-twist = المستجد: { $twist }
scenarios-missed-phase =
    { $phase ->
        [decide] طُرحت معضلة جديدة.
        [reveal] كُشفت الاختيارات الأولى.
        [discuss] بدأ النقاش.
        [stand] طُلب من الجميع الثبات أو التغيير.
       *[epilogue] انتهى فصل.
    }
scenarios-missed-skip = تم تخطي معضلة.
scenarios-missed-choice = وقع الاختيار على { $letter }.

## Scenarios: the opening of a story

scenarios-prologue-hint = اختياراتكم تحرك المؤشرات وتوجّه الأحداث. النقاط للتوقعات فقط.
scenarios-to-original = العودة إلى القصة الأصلية
scenarios-prologue-ready = هيا نبدأ

## Scenarios: Decide, where each player picks in secret and reads the others

scenarios-decide-skipped = تم تخطي تلك المعضلة، وهذه غيرها.
scenarios-first-choice = اختيارك الأول
scenarios-runner-up = اختيارك الثاني
scenarios-decide-options = الخيارات
scenarios-decide-first = ما قرارك؟
scenarios-decide-first-hint = اضغط اختيارك الأول. يبقى سرًا الآن.
scenarios-decide-runner-up = وإن لم يكن هذا؟
scenarios-decide-runner-up-hint = اضغط اختيارك الثاني.
scenarios-decide-back = رجوع
scenarios-decide-reads = ماذا اختار الآخرون؟
scenarios-decide-scripted = شخصيات خيالية
scenarios-decide-skip = تخطي المعضلة
scenarios-decide-skip-secretly = تخطي المعضلة (يبقى طلبك سرًا)
scenarios-decide-rethink = تعديل
scenarios-decide-lock-in = تأكيد
scenarios-decide-lock-in-blank = تأكيد ({ $count } بلا توقع)
scenarios-read-of = توقعك لاختيار { $name }
scenarios-read-top-value =
    { $value ->
        [candour] الصراحة أولًا
        [care] المراعاة أولًا
        [speed] السرعة أولًا
        [caution] الحذر أولًا
        [fairness] الإنصاف أولًا
       *[ambition] الطموح أولًا
    }
scenarios-read-option = { $letter }: { $option }
scenarios-confidence =
    { $confidence ->
        [hunch] حدس
        [likely] مرجّح
       *[sure] أكيد
    }
scenarios-confidence-points =
    { $confidence ->
        [hunch] إن أصبت ‎+2، وللاختيار الثاني ‎+1، وإلا 0
        [likely] إن أصبت ‎+3، وللاختيار الثاني 0، وإلا ‎−1
       *[sure] إن أصبت ‎+4، وللاختيار الثاني ‎−3، وإلا ‎−4
    }
scenarios-reason = ما سبب اختيارك؟ (إن شئت)
scenarios-reason-too-long = أقصى عدد لأحرف السبب: { $count }.

## Scenarios: Reveal, which shows how each player was read and what they chose

scenarios-reveal-runner-up = الثاني <b>{ $letter }</b>
scenarios-reveal-expected =
    { $you ->
        [yes] توقعك
       *[no] توقع { $name }
    }
scenarios-reveal-verdict =
    { $verdict ->
        [hit] صائب { $points }
        [close] قريب { $points }
       *[miss] خاطئ { $points }
    }
scenarios-reveal-scripted = هذه شخصيات خيالية: { $names }.
scenarios-mirror = المرآة
scenarios-mirror-right = عرفت المرآة اختيارك
scenarios-mirror-wrong = أخطأت المرآة اختيارك
scenarios-mirror-guess = تخمين من اختياراتك السابقة
scenarios-reveal-round = هذه الجولة
scenarios-surprise-title = المفاجأة
scenarios-surprise =
    { $you ->
        [yes] توقعك لاختيار { $other } كان { $letter }، بدرجة «{ $confidence }».
       *[no]
            { $otherIsYou ->
                [yes] توقع { $name } لاختيارك كان { $letter }، بدرجة «{ $confidence }».
               *[no] توقع { $name } لاختيار { $other } كان { $letter }، بدرجة «{ $confidence }».
            }
    }
scenarios-reveal-hits = التوقعات الصائبة: { $count } من { $total }.
scenarios-reveal-points = نقاطك: { $points }
scenarios-reveal-ready = هيا إلى النقاش
scenarios-reveal-all = عرض الجميع

## Scenarios: Discuss

scenarios-discuss-who = من يتحدث
scenarios-discuss-panel = رأي اللجنة
scenarios-discuss-speakers = المتحدثون
scenarios-cue-case =
    { $you ->
        [yes] ما حجتك أنت؟
       *[no] يا { $name }، ما حجتك؟
    }
scenarios-cue-runner-up =
    { $you ->
        [yes] كلكم متفقون. عليك أنت الدفاع عن اختيارك الثاني.
       *[no] كلكم متفقون. يا { $name }، عليك الدفاع عن اختيارك الثاني.
    }
scenarios-cue-another =
    { $you ->
        [yes] كلكم متفقون. عليك أنت الدفاع عن خيار آخر.
       *[no] كلكم متفقون. يا { $name }، عليك الدفاع عن خيار آخر.
    }
scenarios-panel-quote = ‏{ $name }: «{ $words }»
scenarios-panel-for = هذا اختيار { $name }.
scenarios-panel-against = لدى { $name } شكوك في اختيارك.
scenarios-discuss-side =
    { $side ->
        [catch] ضد <b>{ $letter }</b>
       *[other] مع <b>{ $letter }</b>
    }
scenarios-discuss-hint = اضغط أي خيار آخر ليصبح اختيارك الثاني. لا يراه غيرك.
scenarios-discuss-ready = هيا نقرر
scenarios-discuss-ready-tally = هيا نقرر · { $count } من { $total }

## Scenarios: Stand or change, where each player keeps their first choice or takes their runner-up

scenarios-stand-question = ثبات أم تغيير؟
scenarios-stand-secret = يبقى سرًا حتى يجيب الجميع.
scenarios-stand = ثبات
scenarios-change = تغيير
scenarios-stand-no-option = لم يُحدد اختيار.
scenarios-stand-answer =
    { $stance ->
        [stand] اخترت الثبات.
       *[change] اخترت التغيير.
    }
scenarios-stand-answered = وصلت إجابة: { $names }

## Scenarios: the result of a round

scenarios-result-outcome = العاقبة
scenarios-result-yours = هذا اختيارك.
scenarios-result-groups = هذا اختيار المجموعة.
scenarios-result-decider =
    { $decider ->
        [most] نال أكثر الاختيارات النهائية.
        [other_options] تعادل، حُسم للخيار الذي كان البديل عند عدد أكبر منكم.
        [chair] تعادل في الحالتين، حسمه اختيار لاعب واحد يتغير في كل جولة.
       *[solo] رأي اللجنة للمشورة فقط.
    }
scenarios-result-movers = من غيّر رأيه
scenarios-result-move = من <b>{ $from }</b> إلى <b>{ $to }</b>
scenarios-result-no-movers = ثبت الجميع على رأيهم.
scenarios-result-final = الاختيارات النهائية
scenarios-nobody = لا أحد
scenarios-result-backers = ‏{ $count }: { $names }
scenarios-result-ready-last = هيا إلى النقاط
scenarios-result-ready = هيا نتابع

## Scenarios: a round on a big screen

scenarios-big-answered = من أجاب
scenarios-big-surprise = المفاجأة:
scenarios-big-speakers = أول من يتحدث: <b>{ $names }</b>

## Scenarios: the end of a chapter or of the game

scenarios-ended-early =
    { $you ->
        [yes]
            { $count ->
                [one] انتهت اللعبة مبكرًا لأنك غادرت، وهي تحتاج إلى لاعبَين. تبقى الجولات المكتملة محسوبة.
               *[other] انتهت اللعبة مبكرًا بعد المغادرة ({ $names })، فهي تحتاج إلى لاعبَين. تبقى الجولات المكتملة محسوبة.
            }
       *[no] انتهت اللعبة مبكرًا بعد مغادرة { $names }، فهي تحتاج إلى لاعبَين. تبقى الجولات المكتملة محسوبة.
    }
scenarios-ending = الخاتمة
scenarios-endings-all-seen = رأيتم الآن كل النهايات.
scenarios-endings-unseen = نهايات لم تُكتشف بعد: { $count }
scenarios-next-chapter = الفصل التالي
scenarios-sync = التناغم
scenarios-sync-detail = التوقعات الصائبة: { $count } من { $total }. الحظ وحده يعطي { $chance }.
scenarios-points = النقاط
scenarios-best-reader = الأدق توقعًا
scenarios-points-a-read = <b>{ $points }</b> للتوقع
scenarios-unranked = { $count } من 9 توقعات
scenarios-path = مسار الاختيارات
scenarios-path-round = الجولة { $round }
scenarios-path-closest = أضيق فارق: { $won } مقابل { $rival }
scenarios-path-dissent = رأي مخالف: { $names }
scenarios-again = اللعب مجددًا
scenarios-start-campaign = بدء رواية
scenarios-campaign-start = بدء
scenarios-campaign-start-together = البدء مع هؤلاء اللاعبين
scenarios-stay = ابقَ هنا، فبإمكان <b>{ $host }</b> بدء لعبة أخرى.
scenarios-next-preview-label = معاينة المعضلات القادمة
scenarios-next-preview = معاينة
scenarios-private-page = صفحتك الخاصة
scenarios-another-game = لعبة أخرى
scenarios-suggest-game = اقتراح لعبة
scenarios-standings = الترتيب
scenarios-team-join = الانضمام إلى فريق { $team }
scenarios-team-invite = دعوة هؤلاء اللاعبين إلى الفريق
scenarios-team-invited = دُعي كل الحاضرين إلى فريق { $team }.
scenarios-team-insight = رؤى الفريق
scenarios-home = الرئيسية

## Scenarios: a Campaign between sittings

scenarios-recap = القصة حتى الآن
scenarios-recap-empty = لم يُتخذ أي قرار بعد.
scenarios-recap-saved = كل شيء محفوظ. من يفتح الجلسة التالية يستضيفها.
scenarios-recap-open = فتح جلسة
scenarios-recap-go-on = متابعة القصة
scenarios-recap-waiting =
    { $count ->
       *[other] بانتظار <b>{ $names }</b> للبدء
    }
scenarios-recap-waiting-for-two = بانتظار <b>لاعبَين</b> للبدء

## Scenarios: how to play

scenarios-help-intro = أمامك معضلة ليس لها جواب صحيح، وعليك توقع ما سيختاره الآخرون.
scenarios-help-decide = <b>القرار.</b> حدد سرًا اختيارك الأول والثاني. ثم توقّع اختيارات ثلاثة من الآخرين على الأكثر.
scenarios-help-reveal = <b>الكشف.</b> يظهر اختيار كل لاعب، ومن أصاب في توقعه.
scenarios-help-discuss = <b>النقاش.</b> يظهر الآن مستجد في أغلب المعضلات. تناقشوا، وإن أقنعك أحد فاجعل خياره اختيارك الثاني.
scenarios-help-stand = <b>ثبات أو تغيير.</b> ابقَ على اختيارك الأول، أو انتقل إلى الثاني.
scenarios-help-result = <b>النتيجة.</b> الخيار الذي ينال أكثر الاختيارات النهائية هو قرار المجموعة، ثم تعرفون عاقبته.
scenarios-help-points = النقاط
scenarios-help-only-reads = النقاط للتوقعات فقط: لا نقاط على الاختيار ولا الاتفاق ولا التغيير.
scenarios-help-confidence = { $confidence }:
scenarios-help-sync = اختر «مرجّح» إن زادت ثقتك على النصف، و«أكيد» إن زادت على ثلاثة أرباع. الرقم الأهم هو <b>التناغم</b>: نسبة ما أصاب من توقعات الجميع.
scenarios-help-stories = القصص والروايات
scenarios-help-stories-text = اختيارات المجموعة تحرك ثلاثة مؤشرات وتوجّه الأحداث. تُحفظ الرواية تلقائيًا. يجد كل من روادها طاولتها في «طاولاتك»، ويمكنه فتح الجلسة التالية.
scenarios-help-alone = بمفردك
scenarios-help-alone-text = تتوقع اختيارات لجنة من ثلاث شخصيات خيالية. ترتّب كل شخصية ست قيم، ولا يظهر لك إلا أولاها. بعد خمس جولات تبدأ المرآة تخمين اختياراتك مما اخترته سابقًا.

## The screen that Hearts shares with any game that someone adds

simple-players =
    { $count ->
        [one] بمفردك
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
simple-players-range =
    { $most ->
        [one] من { $fewest } إلى { $most } من اللاعبين
        [two] من { $fewest } إلى { $most } من اللاعبين
        [few] من { $fewest } إلى { $most } لاعبين
        [many] من { $fewest } إلى { $most } لاعبًا
       *[other] من { $fewest } إلى { $most } لاعب
    }
simple-takes =
    { $minutes ->
        [one] نحو دقيقة
        [two] نحو دقيقتين
        [few] نحو { $minutes } دقائق
        [many] نحو { $minutes } دقيقة
       *[other] نحو { $minutes } دقيقة
    }
simple-round = الجولة { $round }
simple-round-is-over = انتهت الجولة { $round }
simple-final-scores = النتيجة النهائية
simple-goal =
    { $lowest ->
        [yes] الفوز للأقل نقاطًا.
       *[no] الفوز للأكثر نقاطًا.
    }
simple-after-rounds =
    { $count ->
        [one] بعد جولة واحدة.
        [two] بعد جولتين.
        [few] بعد { $count } جولات.
        [many] بعد { $count } جولة.
       *[other] بعد { $count } جولة.
    }
simple-paused = توقف مؤقت
simple-round-over = انتهت الجولة
simple-your-turn = دورك
simple-their-turn = دور { $name }
simple-waiting-for = بانتظار { $names }
simple-waiting-for-many = بانتظار { $count } من اللاعبين
simple-your-score = نقاطك: { $score }
simple-tap-a-card = { $action }: اضغط ورقة
simple-pick-more = { $action }: اختر { $count }
simple-action-with = ‏{ $action }: { $details }
simple-does-not-go = هذه لا تناسب ما اخترته. اضغط واحدة لإعادتها.
simple-cannot-play = لا يمكن لعب هذه الآن.
simple-no-rules = من أضاف هذه اللعبة لم يكتب قواعدها. الشاشة تبيّن ما يمكنك فعله.
simple-off = إيقاف
simple-on = تشغيل
simple-rule-is = ‏{ $rule }: { $value }
simple-usual-rules = القواعد المعتادة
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
        [J] ولد
        [Q] بنت
        [K] شايب
        [A] آس
       *[other] { $rank }
    }
simple-suit =
    { $suit ->
        [C] السباتي
        [D] الديناري
        [S] البستوني
       *[H] القلوب
    }
simple-playing-card = ‏{ $rank } { $suit }
simple-coloured-card = ‏{ $text } { $colour }

## The same, for screen readers

simple-table = الطاولة
simple-middle = في الوسط
simple-your-hand = أوراقك
simple-can-be-played = يمكن لعبها
simple-score = النقاط { $score }
simple-dial-previous = السابق
simple-dial-next = التالي
simple-hidden-card = ورقة مخفية
simple-hidden-die = نرد مخفي
simple-die = نرد على الرقم { $pips }
simple-hidden-dice = أحجار النرد المخفية: { $count }
simple-hidden-cards =
    { $count ->
        [zero] لا أوراق
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
simple-card =
    { $marked ->
        [yes] { $card }، مميزة
       *[no] { $card }
    }
simple-card-from =
    { $marked ->
        [yes] { $card }، من { $name }، مميزة
       *[no] { $card }، من { $name }
    }
any-game-round-begins = تبدأ الجولة { $round }.
any-game-took-back =
    { $you ->
        [yes] تراجعت عن حركة.
       *[no] تم التراجع عن حركة { $name }.
    }
any-game-ready = هيا

## Hearts, the trick-taking game

hearts-name = القلوب
hearts-tagline = تجنّب أوراق القلوب
hearts-how-to-play =
    النقاط ضدك. كل ورقة قلوب تأكلها تُحسب عليك نقطة، وبنت البستوني 13 نقطة. حين يبلغ أحدكم 100 يفوز الأقل نقاطًا.
    # التمرير أولًا
    اختر ثلاث أوراق لا تريدها. تذهب إلى لاعب آخر وتأتيك ثلاث غيرها. بعض الجولات بلا تمرير.
    # ثم لعب الأكلات
    يلعب كل لاعب ورقة، بدءًا بمن معه أصغر سباتي. العب من نوع الورقة الأولى إن كان معك، وإلا فالعب ما شئت.
    أكبر ورقة من ذلك النوع تأخذ الأوراق الملعوبة، وهي «الأكلة»، ويبدأ صاحبها الأكلة التالية. الآس هو الأكبر.
    لا يجوز البدء بالقلوب قبل أن تُلعب ورقة منها، ولا لعب أوراق النقاط في الأكلة الأولى، إلا إن لم يكن معك غيرها.
    # الكبوت
    إن أكلت كل القلوب وبنت البستوني في جولة واحدة، فلا شيء عليك، وعلى كل من الآخرين 26 نقطة.
hearts-goal = يفوز الأقل نقاطًا حين يبلغ أحدكم { $target }.
hearts-pass = تمرير
hearts-play = لعب
hearts-passing = تمرير ثلاث أوراق
hearts-pass-to = مرّر ثلاث أوراق إلى { $name }
hearts-passed-to = إلى { $name }
hearts-picked =
    { $you ->
        [yes] اخترت ثلاث أوراق للتمرير.
       *[no] أوراق { $name } الثلاث جاهزة للتمرير.
    }
hearts-passed-you = وصلك من { $name }: { $one } و{ $two } و{ $three }.
hearts-played =
    { $you ->
        [yes] أنت لعبت { $card }.
       *[no] رمية { $name }: { $card }.
    }
hearts-broken = صار البدء بالقلوب مسموحًا.
hearts-took-trick =
    { $you ->
        [yes] الأكلة من نصيبك.
       *[no] الأكلة من نصيب { $name }.
    }
hearts-took-points =
    { $you ->
        [yes] النقاط عليك: { $points }.
       *[no] النقاط على { $name }: { $points }.
    }
hearts-shot-moon = كبوت لصالح { $name }!
hearts-round-over = انتهت الجولة.
hearts-splash-queen = البنت!
hearts-splash-moon = كبوت!
hearts-hint-pass = يحسن التخلص من كبار البستوني والقلوب.
hearts-hint-first = البداية بورقة { $card }.
hearts-hint-lead = ابدأ بأي ورقة.
hearts-hint-no-hearts = ابدأ بغير القلوب، إلى أن تُلعب ورقة منها.
hearts-hint-follow =
    { $suit ->
        [clubs] العب من النوع نفسه: السباتي.
        [diamonds] العب من النوع نفسه: الديناري.
        [spades] العب من النوع نفسه: البستوني.
       *[hearts] العب من النوع نفسه: القلوب.
    }
hearts-hint-void =
    { $suit ->
        [clubs] ليس معك سباتي، فالعب أي ورقة.
        [diamonds] ليس معك ديناري، فالعب أي ورقة.
        [spades] ليس معك بستوني، فالعب أي ورقة.
       *[hearts] ليس معك قلوب، فالعب أي ورقة.
    }
hearts-hint-no-points = لا قلوب ولا بنت البستوني في الأكلة الأولى.
hearts-rule-target = اللعب حتى
hearts-rule-target-hint = تنتهي المباراة حين يبلغ أحدكم هذا العدد من النقاط.
hearts-rule-passing = التمرير
hearts-rule-passing-rotating = بالتناوب
hearts-rule-passing-rotating-hint = إلى كل لاعب بالتناوب، ثم جولة بلا تمرير.
hearts-rule-passing-left = يسارًا
hearts-rule-passing-left-hint = دائمًا إلى اللاعب الذي على يسارك.
hearts-rule-passing-never = بدون
hearts-rule-passing-never-hint = يلعب كل لاعب بالأوراق التي وُزعت عليه.
hearts-rule-moon = الكبوت
hearts-rule-moon-add = للآخرين ‎+26
hearts-rule-moon-add-hint = إن أكلت كل القلوب وبنت البستوني، زادت نقاط كل من الآخرين 26.
hearts-rule-moon-subtract = لك ‎−26
hearts-rule-moon-subtract-hint = إن أكلت كل القلوب وبنت البستوني، نقصت نقاطك 26.
hearts-rule-jack_of_diamonds = ولد الديناري
hearts-rule-jack_of_diamonds-hint = عند التشغيل، تُخصم 10 نقاط ممن يأكله.
hearts-rule-queen_breaks_hearts = البنت تفتح القلوب
hearts-rule-queen_breaks_hearts-hint = عند التشغيل، يجوز البدء بالقلوب بعد لعب بنت البستوني.
hearts-rule-first_trick_points = النقاط في الأكلة الأولى
hearts-rule-first_trick_points-hint = عند التشغيل، يجوز لمن ليس معه سباتي لعب القلوب أو بنت البستوني فورًا.

## What a team’s invitation link opens

team-link-member = أنت في فريق { $team }
team-link-invited = لديك دعوة إلى فريق { $team }
team-link-about = يرى أعضاؤه مدى معرفة بعضهم ببعض في لعبة «مواقف». يمكنك إخفاء نفسك من ذلك، أو المغادرة، في أي وقت.
team-link-open = فتح الفريق
team-link-join = الانضمام للفريق

## A team’s page

team-member-count = الأعضاء: { $count }
team-tables = طاولات الفريق
team-greeting = ندعوك إلى فريقنا { $team } على Parlor:
team-invite = دعوة أشخاص
team-invite-hint = يمكن لكل من معه هذا الرابط الانضمام إلى الفريق.
team-insight = رؤى
team-insight-hint = مدى معرفة بعضكم ببعض
team-dilemmas = معضلاتنا
team-dilemmas-hint = اكتبوا معضلاتكم لتُطرح أولًا
team-profile = ملف الفريق
team-profile-filled = يمكن اختيار مواقف تناسبه
team-profile-empty = لم يُعبأ، فخيار «لفريقنا» مقفل
team-members = الأعضاء
team-campaigns = الروايات
team-campaign-status =
    { $status ->
        [lobby] لم تبدأ
        [playing] جارية
       *[finished] منتهية
    }
team-campaign-delete = حذف { $title }
team-rename = تغيير اسم الفريق
team-rename-save = حفظ
team-renew = إنشاء رابط جديد
team-delete = حذف الفريق
team-delete-hint = لمغادرته بدل حذفه، انقل الملكية إلى غيرك أولًا
team-leave = مغادرة الفريق
team-play = لعب «مواقف»

## A team’s page: what it asks first

team-remove-question = إزالة { $name }؟
team-remove-consequence = يخرج هذا العضو من أرقام الفريق، ويحصل الفريق على رابط جديد. ويُزال أيضًا من أي طاولة فيها لعبة أو رواية للفريق لم تكتمل.
team-remove-confirm = إزالة
team-hand-over-question = نقل الملكية إلى { $name }؟
team-hand-over-consequence = تبقى عضويتك، ويصبح تعديل الملف بيد المالك الجديد وحده.
team-hand-over-confirm = نقل الملكية
team-campaign-delete-question = حذف { $title }؟
team-campaign-delete-consequence = تنتهي لكل المشاركين فيها. تبقى الجولات المكتملة محسوبة.
team-campaign-delete-confirm = حذف
team-renew-question = إنشاء رابط جديد؟
team-renew-consequence = يتوقف الرابط القديم، ويبقى كل الأعضاء.
team-renew-confirm = استبدال
team-leave-question = مغادرة هذا الفريق؟
team-leave-consequence = تُحسب أرقامه بعدها من دونك. تبقى معضلاتك فيه بلا اسمك، وتُحذف مسوداتك.
team-leave-confirm = مغادرة
team-delete-question = حذف هذا الفريق؟
team-delete-consequence = يُحذف ملفه ومعضلاته وصفحة رؤاه نهائيًا. وتستمر رواياته بلا فريق.
team-delete-confirm = حذف

## A team’s page: its members

team-member-you = ‏{ $name } (أنت)
team-owner = المالك
team-hand-over = نقل الملكية
team-hand-over-to = نقل الملكية إلى { $name }
team-remove = إزالة { $name }

## The form in which a team describes itself (its profile) or one player does (a personal context), so that dilemmas can be fitted to it

team-form-title = ملف الفريق
team-form-title-personal = النبذة الشخصية
team-form-description = الوصف
team-form-description-hint = من أنتم، وماذا تواجهون، وفيمَ تختلفون.
team-form-description-hint-personal = من أنت، وما الذي يواجهك، وما الذي يحيّرك.
team-form-setting = البيئة
team-form-setting-name =
    { $setting ->
        [work] العمل
        [volunteering] التطوع
        [study] الدراسة
        [friends] الأصدقاء
       *[family] العائلة
    }
team-form-line = مجال العمل
team-form-line-hint = كل ما ينطبق
team-form-line-name =
    { $line ->
        [remote] عن بعد
        [software] البرمجيات
        [hospitals] المستشفيات
        [schools] المدارس
        [shops] المتاجر
        [trades] الحِرف
       *[charities] العمل الخيري
    }
team-form-wanted = المواضيع المرغوبة
team-form-avoided = المواضيع المتجنبة
team-form-topics-hint = حتى { $count }
team-form-topic-name =
    { $topic ->
        [deadlines] مواعيد التسليم
        [money] المال
        [quality] الجودة
        [conflict] الخلاف
        [credit] التقدير
        [hiring] التوظيف
        [customers] الزبائن
        [change] التغيير
        [secrets] الأسرار
        [health] الصحة
       *[loss] الفقد
    }
team-form-too-many-topics = يمكنك اختيار { $count } على الأكثر.
team-form-words = كلماتنا
team-form-words-personal = كلماتي
team-form-words-hint = اختياري. تُستخدم في المواقف التي من بيئتك.
team-form-group = مجموعتك
team-form-group-example = المناوبة الليلية
team-form-project = مشروعك الحالي
team-form-project-example = قائمة الطعام الجديدة
team-form-audience = لمن هذا المشروع
team-form-audience-example = زبائن المطعم
team-form-milestone = موعدك المهم القادم
team-form-milestone-example = إعادة الافتتاح
team-form-model = استخدام النموذج
team-form-model-off = إيقاف
team-form-model-on = تشغيل
team-form-model-off-hint =
    { $relays ->
        [yes] عند التشغيل، يُرسل هذا النص إلى { $address }، ومنه إلى { $onward } ({ $model }).
       *[no] عند التشغيل، يُرسل هذا النص إلى { $address } ({ $model }).
    }
team-form-model-on-hint =
    { $relays ->
        [yes] يُرسل هذا النص إلى { $address }، ومنه إلى { $onward } ({ $model })، فيكتب منه مسودات تُعرض عليك للاعتماد.
       *[no] يُرسل هذا النص إلى { $address } ({ $model })، فيكتب منه مسودات تُعرض عليك للاعتماد.
    }
team-form-seen-by = يراه الأعضاء. لا يراه الضيوف، لكن المواقف قد تعكس شيئًا منه.
team-form-seen-by-personal = لا يرى هذا أي لاعب آخر.
team-form-stored = يستطيع مسؤول هذا الخادم قراءة ما يُحفظ.
team-form-sent = سيصل هذا إلى نموذج، ولن تصله أبدًا أسماؤكم أو اختياراتكم أو دردشتكم. تغيير الوصف أو المواضيع المتجنبة يستبدل مسوداته غير المعتمدة.
team-form-not-sent = لن يصل هذا إلى أي نموذج.
team-form-read-only = التعديل متاح للمالك فقط: { $name }.
team-form-take-newer = ترك نسختي وعرض الأحدث
team-form-replace-newer = وضع نسختي مكانها
team-form-content = «لفريقنا»
team-form-content-personal = «لي أنا»
team-form-needs-text =
    { $count ->
        [one] بقي حرف واحد لفتح خيار { $content }.
        [two] بقي حرفان لفتح خيار { $content }.
        [few] بقيت { $count } أحرف لفتح خيار { $content }.
        [many] بقي { $count } حرفًا لفتح خيار { $content }.
       *[other] بقي { $count } حرف لفتح خيار { $content }.
    }
team-form-needs-both =
    { $count ->
        [one] بقي حرف واحد وتحديد البيئة لفتح خيار { $content }.
        [two] بقي حرفان وتحديد البيئة لفتح خيار { $content }.
        [few] بقيت { $count } أحرف وتحديد البيئة لفتح خيار { $content }.
        [many] بقي { $count } حرفًا وتحديد البيئة لفتح خيار { $content }.
       *[other] بقي { $count } حرف وتحديد البيئة لفتح خيار { $content }.
    }
team-form-needs-setting = بقي تحديد البيئة لفتح خيار { $content }.
team-form-unlocked = خيار { $content } متاح الآن.
team-form-unsaved = لم يُحفظ بعد.
team-form-saved = تم الحفظ
team-form-save = حفظ

## A player’s private page

team-me-title = صفحتك الخاصة
team-me-context = النبذة الشخصية
team-me-context-filled = يمكن تكييف الألعاب الفردية وفقها
team-me-context-empty = لم تُكتب، فخيار «لي أنا» مقفل
team-me-dilemmas = معضلاتي
team-me-dilemmas-hint = اكتب معضلاتك للألعاب الفردية
team-me-rounds = من جولاتك في «مواقف»، وعددها { $count }. لا يرى هذا غيرك.
team-me-changes = تغيير الرأي
team-me-changes-about = تغيير الرأي ليس في ذاته ضعفًا ولا حكمة.
team-me-changed = غيّرت رأيك
team-me-mirror = المرآة
team-me-mirror-about = في اللعب الفردي، تخمّن من اختياراتك السابقة.
team-me-mirror-right = أصابت
team-me-data = بياناتي
team-me-download = تنزيل بياناتي
team-me-erase = حذف ملفي الشخصي
team-me-expiry = الملف الذي ليس فيه إلا اسم يُحذف بعد 90 يومًا بلا استخدام.
team-me-erase-question = حذف ملفك الشخصي؟
team-me-erase-consequence = يُمحى نهائيًا اسمك ونبذتك ومعضلاتك وأسبابك ودردشتك وترتيبك وقواعدك المحفوظة وألعابك الفردية، ولا تُعرض اختياراتك في «مواقف» بعد ذلك. تبقى مباريات الورق في سجل الآخرين بلا اسمك. ويُمحى أيضًا كل من أضفته إلى هاتفك، إلا من صار له هاتفه الخاص. تنتهي عضويتك في كل الطاولات والفرق، وتنتقل ملكية أي فريق لك إلى أقدم أعضائه.
team-me-erase-confirm = حذف ملفي

## The list of dilemmas that a team has written, or one player for solo games

dilemma-list-title = معضلاتنا
dilemma-list-title-personal = معضلاتي
dilemma-list-about = اكتبوا عن عالمكم. تُطرح هذه أولًا في جولات فريقكم السريعة، ولا تُطرح على مجموعة أخرى.
dilemma-list-about-personal = تُطرح هذه أولًا في جولاتك السريعة الفردية، ولا تُطرح على غيرك.
dilemma-list-proposed = مسودات النموذج
dilemma-list-writing = يكتب النموذج المزيد. لا حاجة إلى الانتظار هنا.
dilemma-list-retry = محاولة أخرى
dilemma-list-drafts = مسوداتي
dilemma-list-ready = جاهزة للطرح
dilemma-list-played = سبق لعبها
dilemma-list-blank = لا موقف بعد
dilemma-list-unsaved = تغييراتك غير محفوظة
dilemma-list-in-tab = محفوظة في هذا التبويب فقط
dilemma-list-private = لا يراها غيرك
dilemma-assistant = سؤال مساعد ذكي
dilemma-assistant-hint = انسخ الطلب، ثم الصق الرد
dilemma-assistant-locked = يحتاج إلى ملف الفريق
dilemma-assistant-locked-personal = يحتاج إلى نبذتك الشخصية
dilemma-files = استيراد وتصدير
dilemma-files-hint = جدول بيانات أو حزمة
dilemma-list-write = كتابة معضلة

## The sheet that shows one dilemma from the list

dilemma-opened-draft = مسودة
dilemma-opened = معضلة
dilemma-discard = حذف
dilemma-withdraw = سحب
dilemma-edit = تعديل
dilemma-approve = اعتماد
dilemma-withdraw-question = سحب هذه المعضلة؟
dilemma-withdraw-consequence = لن تُطرح في أي لعبة قادمة، وتبقى في الألعاب التي بدأت أو انتهت.
dilemma-withdraw-confirm = سحبها
dilemma-sample-more = عرض ما يأتي لاحقًا
dilemma-sample-outcome = <b>بعدها:</b> { $outcome }

## The form for writing a dilemma

dilemma-form-title-edit = تعديل المعضلة
dilemma-form-title-new = كتابة معضلة
dilemma-form-situation = الموقف
dilemma-form-situation-example = موعد التسليم بعد ساعة، واكتشفت عيبًا لن يلاحظه أحد. ما قرارك؟
dilemma-form-advice = المعضلة الجيدة ليس لها جواب صحيح: قد يختار الإنسان النزيه أيًا من خياراتها.
dilemma-form-option = الخيار { $number }
dilemma-form-example-tell = أخبرهم الآن.
dilemma-form-example-fix = أصلحه بهدوء في الليل.
dilemma-form-example-hide = لا أقول شيئًا.
dilemma-form-add-option = إضافة خيار رابع
dilemma-form-remove-option = إزالة الخيار الرابع
dilemma-form-author = الكاتب
dilemma-form-named = باسمي
dilemma-form-named-hint = يظهر اسمك على بطاقتها.
dilemma-form-unnamed = بلا اسم
dilemma-form-unnamed-hint = لا يُكشف كاتبها لأي لاعب، ولا للمالك.
dilemma-form-seen-by = لا يراها إلا فريقك، وضيوفه حين يلعبونها.
dilemma-form-seen-by-personal = لا يراها غيرك، في الألعاب الفردية.
dilemma-form-kept = إن خرجت الآن، بقيت مسودة لديك.
dilemma-form-preview = معاينة
dilemma-form-saving = جارٍ الحفظ…
dilemma-form-save = حفظ
dilemma-form-approve = اعتماد
dilemma-form-add = إضافة
dilemma-preview-title = معاينة
dilemma-discard-question = حذف هذه المسودة؟
dilemma-discard-consequence = ستُحذف نهائيًا.
dilemma-discard-confirm = حذف

## The form for writing a dilemma: its optional parts

dilemma-form-extras = إضافة المزيد، إن شئت
dilemma-form-extras-hint = عنوان، ومستجد، وعاقبة كل خيار
dilemma-form-title = العنوان
dilemma-form-twist = المستجد
dilemma-form-twist-example = معلومة جديدة تظهر بعد أن يختار الجميع
dilemma-form-favours = يرجّح
dilemma-form-favours-none = لا خيار بعينه
dilemma-form-case = الحجة { $number }
dilemma-form-case-example = أقوى ما يؤيده
dilemma-form-catch = الثمن { $number }
dilemma-form-catch-example = ما يكلّفه
dilemma-form-outcome = العاقبة { $number }
dilemma-form-outcome-example = ما ينتج عنه
dilemma-form-value = القيمة { $number }
dilemma-form-value-none = بدون
dilemma-form-value-hint = القيمة هي ما يضعه الخيار أولًا. لا تظهر أثناء اللعب، وتدخل في حساب الرؤى.

## The sheet for having an AI chatbot write dilemmas

dilemma-assistant-warning = يتضمن الطلب ملف فريقك، وسيصل إلى أي مساعد يُلصق فيه.
dilemma-assistant-warning-personal = يتضمن الطلب نبذتك الشخصية، وستصل إلى أي مساعد يُلصق فيه.
dilemma-assistant-prompt = الطلب
dilemma-assistant-copy = نسخ الطلب
dilemma-assistant-copied = تم النسخ
dilemma-assistant-cannot-copy = هذا المتصفح لا ينسخ تلقائيًا. الطلب محدد وجاهز للنسخ.
dilemma-assistant-reply = لصق الرد
dilemma-assistant-reply-hint = كاملًا، كما وصل
dilemma-assistant-add = فحص وإضافة

## The sheet for importing and exporting dilemmas

dilemma-files-about = ضع معضلة في كل صف من جدول بيانات، تحت العناوين <b>situation</b> و<b>option 1</b> و<b>option 2</b> و<b>option 3</b>. احفظه بصيغة CSV. ويمكن أيضًا استيراد حزمة.
dilemma-files-import = استيراد ملف
dilemma-files-importing = جارٍ الاستيراد…
dilemma-files-csv = تصدير بصيغة CSV
dilemma-files-csv-hint = فيه كل العناوين، للبدء منه
dilemma-files-pack = تصدير كحزمة
dilemma-files-note = لا يشمل التصدير المسودات ولا أسماء الكتّاب.

## What came of importing a file, or of pasting a chatbot’s reply

dilemma-import-added = المعضلات المضافة: { $count }.
dilemma-import-known = الموجودة من قبل: { $count }.
dilemma-import-faults = لم تُضف
dilemma-import-place =
    { $unit ->
        [row] الصف { $number }
        [line] السطر { $number }
       *[scenario] المعضلة { $number }
    }
dilemma-import-more = أخطاء أخرى: { $count }.
dilemma-import-advice = صحّح هذه وحاول مجددًا. لن يُضاف شيء مرتين.

## Insight: a team’s figures from Scenarios

insight-title = رؤى
insight-caveat = مدخل للحديث، وليس تقييمًا.
insight-present = عرض أو طباعة
insight-present-hint = صفحة واحدة، لشاشة مشتركة أو للورق
insight-download = تنزيل بصيغة CSV
insight-no-summary = يحتاج الملخص إلى 5 جولات و20 توقعًا.
insight-period = الفترة
insight-period-days =
    { $count ->
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
insight-period-all = منذ البداية
insight-mode = النمط
insight-mode-all = الكل
insight-mode-quick = سريعة
insight-mode-story = قصة
insight-mode-campaign = رواية
insight-rounds = الجولات التي فيها عضوان على الأقل: { $count }. لا يُحسب الضيوف.
insight-me = أنا في هذه الصفحة
insight-me-counted = احتساب
insight-me-counted-hint = يرى كل الأعضاء الأرقام نفسها، والمالك أيضًا.
insight-me-hidden = إخفاء
insight-me-hidden-hint = تُحسب كل الأرقام من دونك.

## Insight: the summary

insight-summary = باختصار
insight-discuss = للنقاش
insight-summary-beats-luck = أصبتم في توقع اختيارات بعضكم في { $share } من المرات، وهذا أعلى بوضوح من نسبة الحظ وحده، وهي { $chance }.
insight-summary-like-luck = أصبتم في توقع اختيارات بعضكم في { $share } من المرات، وهذا ليس أعلى بوضوح من نسبة الحظ وحده، وهي { $chance }.
insight-summary-alike = تطابق اختيار أي اثنين منكم في { $first } من المرات في البداية، وفي { $last } بعد النقاش.
insight-summary-value =
    { $value ->
        [candour] الصراحة أكثر ما يجذبكم: اخترتموها في { $share } من المرات التي أتيحت فيها.
        [care] المراعاة أكثر ما يجذبكم: اخترتموها في { $share } من المرات التي أتيحت فيها.
        [speed] السرعة أكثر ما يجذبكم: اخترتموها في { $share } من المرات التي أتيحت فيها.
        [caution] الحذر أكثر ما يجذبكم: اخترتموه في { $share } من المرات التي أتيح فيها.
        [fairness] الإنصاف أكثر ما يجذبكم: اخترتموه في { $share } من المرات التي أتيح فيها.
       *[ambition] الطموح أكثر ما يجذبكم: اخترتموه في { $share } من المرات التي أتيح فيها.
    }
insight-summary-no-value = لا تبرز قيمة بعينها في اختياراتكم.
insight-question-round = بقيت آراؤكم متباعدة في «{ $title }». متى حدث لكم شيء مشابه في الواقع؟
insight-question-value =
    { $value ->
        [candour] متى دفعتم ثمنًا لتقديم الصراحة على غيرها؟
        [care] متى دفعتم ثمنًا لتقديم المراعاة على غيرها؟
        [speed] متى دفعتم ثمنًا لتقديم السرعة على غيرها؟
        [caution] متى دفعتم ثمنًا لتقديم الحذر على غيره؟
        [fairness] متى دفعتم ثمنًا لتقديم الإنصاف على غيره؟
       *[ambition] متى دفعتم ثمنًا لتقديم الطموح على غيره؟
    }
insight-question-surprise = مَن فاجأكم اختياره أكثر من غيره، وماذا كنتم تتوقعون؟

## Insight: the panels of figures

insight-count =
    { $unit ->
        [read] التوقعات: { $count }
        [round] الجولات: { $count }
        [decision] القرارات: { $count }
        [change] التغييرات: { $count }
       *[offer] مرات الإتاحة: { $count }
    }
insight-too-few = الجولات غير كافية بعد
insight-sync = التناغم
insight-sync-about = نسبة المرات التي عرفتم فيها ما سيختاره بعضكم.
insight-sync-team = فريقك
insight-chance = بالحظ
insight-projection = لو ظن كل واحد أن الآخرين يختارون مثله
insight-alignment = الاتفاق
insight-alignment-about = نسبة المرات التي تطابق فيها اختيار اثنين منكم. الأعلى ليس أفضل: الفريق الذي يختلف ويعرف ذلك اتفاقه منخفض وتناغمه مرتفع.
insight-alignment-first = في البداية
insight-alignment-final = في النهاية
insight-changes = تغيير الرأي
insight-changes-about = تغيير الرأي ليس في ذاته ضعفًا ولا حكمة.
insight-changed = تغيّر الرأي
insight-changed-to-many = منها، إلى خيار أكثر شعبية
insight-blind-spots = النقاط العمياء
insight-blind-spots-about = حين يتوقع أحد اتفاقًا غير موجود، أكثر مما يفسره الحظ. الأوضح أولًا.
insight-blind-spot = مرات الاختلاف بين { $reader } و{ $subject }: { $count }، وكان توقع { $reader } هو الاتفاق في { $expected } منها.
insight-no-blind-spot = لا شيء بارز في التوقعات، وعددها { $count }.
insight-trends = مع الوقت
insight-trends-about = كل عمود يجمع { $count } من الجولات، والأقدم على اليسار.
insight-trend-first = الاتفاق في البداية
insight-trend-final = الاتفاق في النهاية
insight-trend-unit =
    { $unit ->
        [read] الأرقام عدد التوقعات
        [round] الأرقام عدد الجولات
       *[decision] الأرقام عدد القرارات
    }
insight-divisive = تستحق النقاش
insight-divisive-about = الجولات التي انتهت بأكبر خلاف بينكم.
insight-divisive-none = اتفقتم في كل الجولات حتى الآن.
insight-pairs = مَن يفهم مَن
insight-pairs-about = نسبة التوقعات التي أصابت الاختيار الأول.
insight-pairs-absent = لست في أي من هذه الجولات. يظهر جدول الجميع على شاشة أعرض.
insight-pairs-by-you = توقعك لهم
insight-pairs-of-you = توقعهم لك
insight-pairs-caption = صاحب الصف يتوقع اختيار صاحب العمود. الشَّرْطة تعني أن الجولات غير كافية بعد.
insight-pairs-count = من { $count }
insight-values = القيم
insight-values-about = نسبة اختيار كل قيمة أولًا حين كانت متاحة.
insight-value-name =
    { $value ->
        [candour] الصراحة
        [care] المراعاة
        [speed] السرعة
        [caution] الحذر
        [fairness] الإنصاف
       *[ambition] الطموح
    }
insight-calibration = دقة ثقتك
insight-calibration-about = نسبة إصابة توقعاتك عند كل درجة ثقة. لا يرى هذا غيرك.
insight-calibration-level =
    { $confidence ->
        [hunch] حدس، الأنسب تحت 50‎%‎
        [likely] مرجّح، الأنسب من 50‎%‎ إلى 75‎%‎
       *[sure] أكيد، الأنسب فوق 75‎%‎
    }

## Insight: one past round

insight-round = جولة
insight-round-first =
    { $count ->
        [0] <b>في البداية:</b> لا أحد
       *[other] <b>في البداية:</b> { $names }
    }
insight-round-final =
    { $count ->
        [0] <b>في النهاية:</b> لا أحد
       *[other] <b>في النهاية:</b> { $names }
    }

## Insight on one page, for a shared screen or paper

insight-sheet-days =
    { $mode ->
        [quick] آخر { $count } يومًا (الجولات السريعة)
        [story] آخر { $count } يومًا (القصص)
        [campaign] آخر { $count } يومًا (الروايات)
       *[all] آخر { $count } يومًا
    }
insight-sheet-all-time =
    { $mode ->
        [quick] منذ البداية (الجولات السريعة)
        [story] منذ البداية (القصص)
        [campaign] منذ البداية (الروايات)
       *[all] منذ البداية
    }
insight-sheet-covers = { $period }، حتى { $today }. الجولات: { $count }.
insight-sheet-print = طباعة
insight-sheet-close = إغلاق
insight-sheet-figures = الأرقام
insight-sheet-right = توقعات صائبة
insight-sheet-changed = غيّرتم رأيكم
insight-sheet-no-blind-spot = لا شيء يتجاوز المصادفة.

## Why a language model, which can draft dilemmas, has written nothing

model-trouble =
    { $kind ->
        [Unreachable] تعذر الوصول إلى النموذج.
        [Silent] لم يجب النموذج في الوقت المحدد.
        [KeyRefused] رفض خادم النموذج مفتاح Parlor.
        [Busy] خادم النموذج مشغول جدًا.
       *[Failed] حدث خطأ في خادم النموذج.
        [CutOff] وصل رد النموذج ناقصًا.
        [Malformed] رد النموذج فارغ، أو ليس بالصيغة المطلوبة.
        [Rejected] ما كتبه النموذج لم يجتز الفحص.
        [HourlyLimit] استنفد هذا الملف حصته لهذه الساعة، وهي 60 طلبًا.
        [OverBudget] استنفد Parlor كل طلباته إلى النموذج لهذا اليوم.
        [NoOutline] كل القوالب عن مواضيع يتجنبها هذا الملف.
        [NoRoom] لا مكان لمسودة أخرى.
        [Crowded] كثيرون غيرك ينتظرون النموذج.
        [ContextChanged] تغيّر الملف أو النموذج أثناء الكتابة.
        [NotStored] تعذر حفظ ما كتبه النموذج.
    }

## Refusals: why the server has not done something


## Refusals in any game or table

refusal-unknown-rules = هذه القواعد ليست في القائمة.
refusal-bad-settings = قواعد الطاولة هذه غير صالحة.
refusal-unknown-game = هذه اللعبة غير موجودة.
refusal-cannot-take-back-no-move = ليست لديك حركة للتراجع عنها.
refusal-bad-action = هذه الحركة غير موجودة هنا.
refusal-match-over = انتهت هذه المباراة.
refusal-not-playing = لست من لاعبي هذه المباراة.
refusal-not-your-turn = ليس دورك.
refusal-card-not-held = هذه الورقة ليست في يدك.
refusal-no-teams = هذه اللعبة لا تُلعب في فرق.
refusal-match-under-way = هناك مباراة جارية. يمكنك أخذ مقعد بعد انتهائها.
refusal-no-take-backs = لا تراجع في هذه اللعبة.
refusal-cannot-take-back-draw = فات وقت التراجع: رأى أحدهم ورقة من الرزمة.
refusal-cannot-take-back-round = فات وقت التراجع: انتهت الجولة.
refusal-one-team = الجميع في فريق واحد. يلزم فريقان على الأقل.
refusal-table-full = كل مقاعد هذه الطاولة مشغولة.
refusal-cannot-take-back-final = فات وقت التراجع.
refusal-cannot-take-back-departure = فات وقت التراجع: غادر أحدهم المباراة.
refusal-too-few-players = أقل عدد للاعبين في هذه اللعبة: { $fewest }.
refusal-too-many-players = أقصى عدد للاعبين في هذه اللعبة: { $most }.
refusal-not-offered-action = لا يمكنك فعل هذا الآن.

## Refusals in Conversation

refusal-not-now = هذا غير ممكن الآن.
refusal-bad-gap = لا توضع بين ورقتين إلا ورقة «توضيح»، ويجب أن تتصل بكلتيهما.
refusal-pick-first = اختر ورقة من رزمتك أولًا.
refusal-not-in-deck = هذه الورقة ليست في رزمتك.
refusal-not-offered = هذه الورقة ليست معروضة.
refusal-not-ordinary = بدّل إحدى أوراقك العشر العادية. لا يمكن تبديل ورقة التعب.
refusal-same-card = اختر ورقة مختلفة للنسخ مكانها.
refusal-no-such-deck = هذه الرزمة ليست بين خياراتك.
refusal-already-chosen = سبق أن اخترت.
refusal-no-road = لا طريق مفتوح من هنا إلى هناك.
refusal-no-way-home = لن تبقى لك أيام كافية للعودة إلى البيت.
refusal-not-here = لا أحد هنا بهذا الاسم.
refusal-already-talked = تحاورتما في هذه السفرة. موعدكما في التالية.
refusal-estranged = لا حوار بينكما بعد الآن.
refusal-no-inn = لا يوجد نُزل هنا.
refusal-not-tired = ليس لديك تعب يحتاج إلى راحة.
refusal-already-rested = سبق أن أقمت في هذا النُّزل في هذه السفرة.
refusal-not-home = لا تنتهي السفرة إلا في البيت.

## Refusals in Level 10

refusal-draw-first = اسحب ورقة أولًا.
refusal-already-drawn = سبق أن سحبت. ارمِ ورقة لإنهاء دورك.
refusal-empty-pile = كومة الرمي فارغة.
refusal-skip-on-top = لا يمكن أخذ ورقة التخطي. اسحب من الرزمة.
refusal-already-laid-down = سبق أن نزلت في هذه الجولة.
refusal-not-laid-down = أنزِل مجموعات مستواك قبل التركيب.
refusal-must-discard = أبقِ ورقة: الإنهاء على هذه الطاولة يكون برمية.
refusal-no-such-group = هذه المجموعة ليست على الطاولة.
refusal-no-cards = اختر الأوراق أولًا.
refusal-skip-in-group = ورقة التخطي لا تدخل في مجموعة.
refusal-all-wild = تحتاج المجموعة إلى ورقة رقم واحدة على الأقل.
refusal-undeclared = حدد ما تمثله أوراق الجوكر هذه: رقمًا أو لونًا أو أرقامًا متتالية.
refusal-not-a-set = أوراق الطقم تحمل كلها الرقم نفسه.
refusal-not-one-color = يجب أن تكون هذه الأوراق كلها بلون واحد.
refusal-not-even = يجب أن تكون هذه الأوراق كلها زوجية.
refusal-not-odd = يجب أن تكون هذه الأوراق كلها فردية.
refusal-not-a-run-repeat = لا يتكرر رقم في السلسلة.
refusal-not-a-run-gap = لا يجوز أن تكون في السلسلة فجوة.
refusal-bad-range = تبقى السلسلة ضمن الأرقام من 1 إلى 12، وتشمل كل أوراق الأرقام التي فيها.
refusal-does-not-fit-color = هذه المجموعة لا تقبل إلا لونها والجوكر.
refusal-does-not-fit-even = هذه المجموعة لا تقبل إلا الأرقام الزوجية والجوكر.
refusal-does-not-fit-odd = هذه المجموعة لا تقبل إلا الأرقام الفردية والجوكر.
refusal-does-not-fit-color-run = هذه السلسلة لا تقبل إلا الرقم التالي من لونها.
refusal-does-not-fit-complete = هذه السلسلة مكتملة.
refusal-swaps-off = على هذه الطاولة يبقى الجوكر حيث وُضع.
refusal-no-wild-to-swap = لا جوكر في تلك المجموعة يمثل هذه الورقة.
refusal-target-needed = اختر من يخسر دوره.
refusal-bad-target = لا يمكنك تخطي هذا اللاعب الآن.
refusal-group-too-small-set = أقل عدد لأوراق هذا الطقم: { $size }.
refusal-group-too-small-parity = أقل عدد لأوراق هذه المجموعة: { $size }.
refusal-group-too-small-run = أقل عدد لأوراق هذه السلسلة: { $size }.
refusal-group-too-small-color = أقل عدد لأوراق مجموعة اللون هذه: { $size }.
refusal-wrong-groups = يجب إنزال مجموعات المستوى { $level } دفعة واحدة.
refusal-does-not-fit-one-end = تستمر هذه السلسلة بالرقم { $next }.
refusal-does-not-fit-set = هذا الطقم لا يقبل إلا الرقم { $number } والجوكر.
refusal-does-not-fit-run = تستمر هذه السلسلة بالرقم { $below } أو { $above }.

## Refusals in any game or table

refusal-round-over = انتهت هذه الجولة.
refusal-round-not-over = لم تنتهِ الجولة بعد.
refusal-already-ready = سبق أن أعلنت استعدادك.

## Refusals in Scenarios

refusal-too-many-topics = يمكنك اختيار 5 مواضيع مرغوبة و5 متجنبة على الأكثر.
refusal-topics-overlap = لا يكون الموضوع مرغوبًا ومتجنبًا معًا.
refusal-text-overloaded-description = في الوصف حرف عليه علامات تشكيل كثيرة.
refusal-context-too-long-description = عدد أحرف الوصف { $length }، والحد الأقصى { $most }.
refusal-text-overloaded-word = في إحدى كلماتك حرف عليه علامات تشكيل كثيرة.
refusal-context-too-long-word = عدد أحرف إحدى كلماتك { $length }، والحد الأقصى { $most }.
refusal-unknown-title = هذا العنوان غير متاح. اختر غيره.
refusal-too-little-content-titles = كل العناوين تمس موضوعًا من المواضيع المتجنبة.
refusal-too-little-content-scenarios = المواقف الباقية بعد إسقاط المتجنب والمستبعد: { $left } فقط. اختر لعبة أقصر.
refusal-wrong-phase = ليس هذا وقته.
refusal-in-recess = لم تبدأ الجلسة بعد.
refusal-not-in-round = تشاهد هذه الجولة، ويمكنك اللعب في التالية.
refusal-no-such-option = هذا الخيار غير موجود.
refusal-no-first-choice = ابدأ بتحديد اختيارك الأول.
refusal-same-option = يجب أن يختلف اختيارك الثاني عن الأول.
refusal-no-runner-up = لم يُحدد اختيارك الثاني بعد.
refusal-reason-too-long = الحد الأقصى للسبب 140 حرفًا.
refusal-not-assigned = ليس عليك توقع اختيار هذا اللاعب في هذه الجولة.
refusal-already-answered = سبق أن أجبت.
refusal-no-skip = يمكنك التخطي مرة واحدة في الجولة السريعة، ما دام هناك موقف احتياطي.
refusal-not-retold-original = هذا هو الأصل.
refusal-not-away = لم يُسجل عليك غياب.
refusal-not-host = هذا متاح للمضيف فقط.
refusal-paused = اللعبة متوقفة مؤقتًا.
refusal-not-paused = اللعبة ليست متوقفة.
refusal-no-timer = هذه المرحلة بلا مؤقت.
refusal-too-few-players-to-go-on = يلزم لاعبان للمتابعة.
refusal-not-a-campaign = الجلسات للروايات فقط.

## Refusals in Uno

refusal-no-match = هذه الورقة لا تطابق اللون ولا الرقم ولا الرمز.
refusal-holding-color = لا يمكنك لعب هذا الجوكر ومعك ورقة من اللون الحالي.
refusal-cannot-stack = لا يمكن مراكمة هذه الورقة على هذه العقوبة.
refusal-only-drawn-card = بعد السحب لا يمكنك لعب غير الورقة المسحوبة.
refusal-color-needed = اختر لونًا مع الجوكر.
refusal-bad-color-other-side = هذا اللون ليس على هذا الوجه من الأوراق.
refusal-bad-color-not-a-wild = اختيار اللون للجوكر فقط.
refusal-target-needed-swap = اختر لاعبًا لتبادل الأوراق معه.
refusal-bad-target-swap = لا يمكنك التبادل مع هذا اللاعب.
refusal-jump-in-off = لا مقاطعة على هذه الطاولة.
refusal-jump-too-late = فات وقت المقاطعة.
refusal-not-identical = تتطلب المقاطعة ورقة مطابقة تمامًا للتي لُعبت للتو.
refusal-choose-color = اختر لونًا أولًا.
refusal-nothing-to-choose = سبق تحديد اللون.
refusal-penalty-pending = عليك الرد على العقوبة أولًا.
refusal-no-penalty = لا توجد عقوبة لسحبها.
refusal-cannot-challenge = لا يوجد ما يمكنك تحديه.
refusal-already-drawn-play-or-pass = سبق أن سحبت. العب الورقة أو مرّر الدور.
refusal-empty-pile-deck = لم تبقَ أوراق للسحب.
refusal-draw-first-or-play = العب ورقة أو اسحب واحدة.
refusal-must-play = معك ورقة مناسبة، فلا بد من اللعب.
refusal-too-many-cards = أعلن UNO حين تبقى معك ورقة أو ورقتان.
refusal-already-called = سبق أن أعلنت UNO.
refusal-catch-locked = أخطأت في الإمساك. انتظر ثلاث ثوانٍ للمحاولة مجددًا.
refusal-cannot-take-back-flip = فات وقت التراجع: انقلبت الأوراق.
refusal-cannot-take-back-swap = فات وقت التراجع: تم تبادل الأوراق.
refusal-cannot-take-back-challenge = فات وقت التراجع: كشف التحدي أوراق لاعب.

## Refusals in any game or table

refusal-not-invited = استخدام Parlor هنا بالدعوة فقط. اطلب من المسؤول عنه رابط ترحيب، أو انضم إلى طاولة صديق أولًا.
refusal-not-operator = هذه الصفحة لمسؤول Parlor. من حاسوبه، أعد تشغيل Parlor أو نفّذ الأمر `parlor operator-link`.
refusal-not-owner = هذا متاح لمالك الفريق فقط.
refusal-unknown-invitation = هذه الدعوة لا تعمل. اطلب رابطًا جديدًا.
refusal-name-empty = اكتب اسمًا ليعرفك الآخرون.
refusal-name-too-long = الحد الأقصى للاسم 24 حرفًا.
refusal-name-too-long-team = الحد الأقصى لاسم الفريق 40 حرفًا.
refusal-name-too-long-title = الحد الأقصى لهذا الاسم 40 حرفًا.
refusal-name-empty-title = اكتب اسمًا أولًا.
refusal-name-unprintable = لا يجوز أن يحتوي الاسم على فواصل أسطر أو رموز تحكم.
refusal-no-profile = اختر اسمًا أولًا.
refusal-bad-origin = الطلبات من مواقع أخرى مرفوضة. إن كانت هذه صفحة Parlor نفسه، فخادمه الوكيل يخفي عنوانه: أخبر المسؤول عنه.
refusal-not-found = لا يوجد شيء في هذا العنوان.
refusal-text-overloaded = على أحد هذه الأحرف علامات تشكيل كثيرة.
refusal-too-large-request = الحد الأقصى للطلب 64 كيبيبايت.
refusal-too-large-message = الحد الأقصى للرسالة 16 كيبيبايت.
refusal-head-too-large = الحد الأقصى لعنوان الطلب وترويساته 16 كيبيبايت.
refusal-too-slow = يجب أن يصل محتوى الطلب خلال 10 ثوانٍ.
refusal-unavailable = تعذر على الخادم الحفظ أو التحميل. يرجى المحاولة مجددًا.
refusal-unavailable-moved = تنتقل هذه الطاولة إلى خادم آخر. حاول بعد قليل.
refusal-database-away = لا يستطيع الخادم الوصول إلى قاعدة بياناته. يرجى الانتظار، فكل حركة رأيتها محفوظة.
refusal-disk-full = قرص الخادم ممتلئ، فتعذر الحفظ. يمكن متابعة اللعب عند توفر مساحة.
refusal-table-stopped = أوقف خلل في Parlor هذه الطاولة. كل حركة رأيتها محفوظة.
refusal-unknown-table = لا طاولة بهذا الرمز. ربما أُغلقت أو تغيّر رمزها.
refusal-unknown-table-tv = لا طاولة لرابط التلفاز هذا. تحقق منه أو اطلب رابطًا جديدًا.
refusal-not-let-in = يجب أن يسمح لك أحد لاعبي هذه الطاولة بالدخول.
refusal-table-locked = أقفل المضيف هذه الطاولة.
refusal-not-seated = ليس لك مقعد على هذه الطاولة.
refusal-too-many-tabs = هذه الطاولة مفتوحة لديك 8 مرات، وهو الحد الأقصى. أغلق إحداها.
refusal-too-many-spectators = هناك 50 مشاهدًا، وهو الحد الأقصى.
refusal-not-starter = هذا متاح فقط لمن بدأ هذه الرواية.
refusal-not-starter-left-team = هذه الرواية ملك فريقها، وقد انتهت عضويتك فيه.
refusal-no-bots = هذه اللعبة تُلعب بلا روبوتات.
refusal-not-started = لم تبدأ المباراة بعد.
refusal-already-started = هذا غير ممكن بعد بدء المباراة.
refusal-no-such-seat = هذا اللاعب ليس على الطاولة.
refusal-player-present-remove = أثناء المباراة لا يمكنك إزالة غير الغائبين.
refusal-seat-needed = فريق هذا الروبوت يحتاج إليه حتى نهاية المباراة.
refusal-not-personal = البدء من جديد متاح لقصتك الخاصة فقط.
refusal-bad-settings-other-kind = طريقة اللعب هذه تحتاج إلى طاولة خاصة بها.
refusal-stale = سبق أن لعبت.
refusal-moved-on = سبقك اللعب، فلم تُحسب تلك الضغطة.
refusal-table-closed = حذف المالك هذه الطاولة.
refusal-table-closed-by-operator = أغلق مسؤول هذا الخادم الطاولة.
refusal-table-closed-deleted = حُذفت هذه الرواية.
refusal-table-closed-deserted = غادر الجميع هذه الطاولة.
refusal-removed = تمت إزالتك من هذه الطاولة.
refusal-removed-earlier = تمت إزالتك من هذه الطاولة، ولا عودة إلا بإذن مضيفها.
refusal-removed-from-team = تمت إزالتك من الفريق صاحب هذه اللعبة.
refusal-too-many-moves = لعبت آلاف الحركات في هذه المباراة، وهو الحد الأقصى. لم يبقَ متاحًا إلا ما يدفعها إلى الأمام.
refusal-left = غادرت هذه الطاولة.
refusal-signed-out = تم تسجيل خروج هذا الجهاز.
refusal-code-replaced = لهذه الطاولة رمز جديد. اطلبه من المضيف.

## Refusals in Scenarios

refusal-newer-version = حُفظت نسخة أحدث بعد فتحك هذه الصفحة، فلم تُحفظ نسختك.
refusal-model-changed = تغيّر عنوان النموذج بعد فتحك هذه الصفحة. أعد تحميلها لرؤيته، ثم احفظ.
refusal-context-locked = هذا المحتوى مقفل حتى يتضمن ملفه بيئة ووصفًا من 80 حرفًا.
refusal-bad-scenario-same-text = نص { $field } يكرر خيارًا سابقًا.
refusal-bad-scenario-same-value = قيمة { $field } هي نفسها قيمة خيار سابق.
refusal-bad-scenario-favours = المستجد يرجّح خيارًا غير موجود.
refusal-bad-scenario-options = تلزم 3 أو 4 خيارات، والموجود { $count }.
refusal-bad-scenario-empty = يجب كتابة شيء في خانة { $field }.
refusal-text-overloaded-scenario = في { $field } حرف عليه علامات تشكيل كثيرة.
refusal-bad-scenario-too-long = عدد الأحرف في { $field } هو { $length }، والحد الأقصى { $most }.
refusal-bad-file-encoding = هذا الملف ليس نصًا بترميز UTF-8. احفظه مجددًا من برنامج الجداول بصيغة «CSV UTF-8».
refusal-bad-file-workbook = هذا ملف بصيغة برنامج الجداول نفسه. احفظه بصيغة «CSV UTF-8»، ثم استورده.
refusal-bad-file-length = في هذا الملف أكثر بكثير مما يمكن حفظه، وهو 500 موقف.
refusal-bad-scenario-avoided = إنها عن موضوع يتجنبه ملفك.
refusal-bad-file-pack = في الحزمة خطأ: { $cause }.
refusal-too-many-scenarios = هنا 500 موقف محفوظ مع المسودات، وهو الحد الأقصى. اسحب واحدًا أولًا.
refusal-unknown-scenario = لم يعد هذا الموقف موجودًا.
refusal-newer-version-scenario = أُضيف هذا الموقف في الأثناء، ولم يعد مسودة.
refusal-not-author = هذا الموقف لشخص آخر، ولا يعدّله غيره.
refusal-bad-file-reply = لم نجد معضلة في هذا النص. الصق رد المساعد كاملًا، بما فيه JSON.
refusal-bad-scenario-broken = النص ناقص، أو ليس JSON سليمًا. اطلب من المساعد إرساله مجددًا.
refusal-bad-scenario-form = ليس بالصيغة المطلوبة: { $cause }.
refusal-bad-file-headings = لا يوجد صف فيه العناوين «situation» و«option 1» و«option 2» و«option 3». ضعها فوق المعضلة الأولى.
refusal-bad-scenario-cells = يوجد نص ليس تحت أي عنوان. النص الذي فيه فاصلة يجب وضعه بين علامتي تنصيص.
refusal-bad-file-twice = هناك عمودان بعنوان «{ $heading }». أبقِ أحدهما.
refusal-bad-scenario-value = يجب أن تكون القيمة candour أو care أو speed أو caution أو fairness أو ambition.
refusal-team-required = أنت في أكثر من فريق. حدد الفريق الذي تُحسب له هذه اللعبة.
refusal-bad-settings-context = خيار «لفريقنا» للعب الجماعي، وخيار «لي أنا» للعب الفردي.
refusal-not-retold = لم يُعد سرد هذا العنوان بعد.
refusal-unknown-match-scenarios = هذه ليست من مبارياتك المكتملة في «مواقف».
refusal-too-large-file = الحد الأقصى للملف 6 ميغابايت.
refusal-no-model = لا نموذج مفعّل لهذا الملف.
refusal-bad-model-url = يجب أن يبدأ عنوان النموذج بـ http://‎ أو https://‎.
refusal-bad-model-login = عنوان النموذج يظهر للاعبين، فلا يجوز أن يتضمن بيانات دخول أو استعلامًا. أدخل المفتاح منفصلًا.
refusal-bad-model-name = يلزم اسم النموذج، بحد أقصى 200 حرف.
refusal-bad-model-key = هذا ليس مفتاحًا. انسخه مجددًا دون أي زيادة.
refusal-bad-model-flags = ضُبط هذا النموذج عبر ‎--model-url عند تشغيل Parlor. غيّره من هناك.
refusal-no-model-server = لا يوجد نموذج متصل.

## Refusals in any game or table

refusal-unknown-match = هذه ليست من مبارياتك المكتملة.
refusal-no-replay = إعادة العرض لمباريات الورق فقط.
refusal-bad-push-endpoint = لا تُرسل الإشعارات إلا إلى خدمات إشعارات المتصفحات، أو إلى الخوادم التي يحددها المسؤول.
refusal-bad-push-keys = تعذرت قراءة مفاتيح هذا الاشتراك.
refusal-no-such-member = هذا الشخص ليس في الفريق.
refusal-owner-stays = انقل ملكية الفريق قبل المغادرة، أو احذفه.
refusal-team-full = في هذا الفريق 200 عضو، وهو الحد الأقصى.
refusal-too-many-teams = أنت في 20 فريقًا، وهو الحد الأقصى.
refusal-unknown-person-companion = هذا الشخص ليس ممن أضفتهم، أو صار له هاتفه الخاص.
refusal-unknown-device = هذا الجهاز ليس من أجهزتك.
refusal-unknown-transfer = لم يعد هذا الرابط يعمل. أنشئ غيره على جهازك الآخر، أو اسأل من أرسله.
refusal-transfer-used = سبق استخدام هذا الرابط، وهو يعمل مرة واحدة. أنشئ غيره على جهازك الآخر.
refusal-transfer-expired = انتهت صلاحية هذا الرابط. أنشئ غيره على جهازك الآخر.
refusal-rate-limited-shared = طلبات كثيرة دفعة واحدة. انتظر دقيقة. هذا الحد مشترك بين الجميع إلى أن يحدد مسؤول Parlor خادمه الوكيل.
refusal-wrong-key-form = هذا ليس مفتاحًا كاملًا. المفتاح 20 حرفًا ورقمًا، في خمس مجموعات من أربعة.
refusal-wrong-key = لا أحد هنا يملك هذا المفتاح. تحقق منه، أو استخدم الأحدث إن كنت قد أنشأت غيره.
refusal-unknown-invitation-welcome = رابط الترحيب هذا انتهت صلاحيته أو أُلغي. اطلب غيره من مسؤول Parlor.
refusal-not-operator-link = سبق استخدام هذا الرابط، أو مضى عليه أكثر من ساعة. للحصول على غيره، أعد تشغيل Parlor أو نفّذ الأمر `parlor operator-link`.
refusal-not-found-sharing = المشاركة مخصصة لخادم واحد ليس له عنوان عام.
refusal-unknown-person = لا أحد هنا له هذا الملف.
refusal-push-off = لم يفعّل مسؤول Parlor الإشعارات.
refusal-too-many-rule-sets = حفظت 50 مجموعة قواعد، وهو الحد الأقصى. احذف واحدة أولًا.
refusal-not-seated-regular = لا يرى هذا إلا رواد الطاولة.
refusal-not-found-night = لم يُحدد موعد سهرة لهذه الطاولة.
refusal-server-full-tables = هذا الخادم ممتلئ: أقصى عدد للطاولات { $limit }. حاول بعد دقائق.
refusal-server-full-connections = هذا الخادم ممتلئ: أقصى عدد للاتصالات { $limit }. حاول بعد دقائق.
refusal-rate-limited-matches = بدأت مباريات كثيرة. الحد الأقصى 60 في الساعة.
refusal-rate-limited-messages = هذا سريع جدًا. الحد الأقصى 20 رسالة في الثانية.
refusal-rate-limited-codes = رموز خاطئة كثيرة. الحد الأقصى 30 في الدقيقة.
refusal-rate-limited-keys = مفاتيح خاطئة كثيرة. الحد الأقصى 10 في الدقيقة.
refusal-rate-limited-creations = أسماء وطاولات جديدة كثيرة. الحد الأقصى 900 في الدقيقة.
refusal-table-full-chosen = وزعت كل المقاعد. انقل أحدًا إلى الاستراحة أولًا.
refusal-not-a-bot = هذا المقعد يشغله شخص.
refusal-bad-team-count = هذه اللعبة لا تقبل هذا العدد من الفرق.
refusal-no-such-team = هذا الفريق ليس على هذه الطاولة.
refusal-already-seated = لك مقعد على هذه الطاولة أصلًا.
refusal-player-present-claim = هناك من يستخدم هذا المقعد.
refusal-nobody-to-ask = لا أحد غيرك على هذه الطاولة ليؤكد هويتك.
refusal-claim-refused = رفض أحد الحاضرين الطلب.
refusal-rate-limited-claims = طلب 8 أشخاص مقعدًا في آخر 5 دقائق، وهو الحد الأقصى.
refusal-no-such-claim = انتهت صلاحية هذا الطلب.
refusal-too-many-companions = أضفت 20 شخصًا إلى هاتفك، وهو الحد الأقصى. امحُ أحدهم أولًا.
refusal-player-present-share = هذا الشخص حاضر من هاتف آخر.
refusal-not-on-your-phone = هذا الشخص لا يلعب على هاتفك.
refusal-already-started-share = هذا الشخص في المباراة، فلا بد من انتظار نهايتها.
refusal-code-replaced-tv = أُلغي رابط هذا التلفاز. اطلب رابطًا جديدًا من المضيف.
refusal-table-full-regulars = لهذه الطاولة 40 من الرواد، وهو الحد الأقصى. يمكن لمالكها إفساح مكان.
refusal-turned-away = رفض أحد الحاضرين الطلب. اسأل من دعاك.
refusal-rate-limited-newcomers = يطلب 40 شخصًا الدخول، وهو الحد الأقصى. حاول بعد دقائق.
refusal-no-own-phone = يحتاج مالك الطاولة إلى هاتف خاص به.
refusal-too-many-tables = أنت من رواد 200 طاولة، وهو الحد الأقصى. غادر واحدة أو احذفها أولًا.
refusal-too-many-campaigns = أنت في 30 رواية، وهو الحد الأقصى. غادر واحدة أو احذفها أولًا.
refusal-removed-for-evening = أبعدك المضيف عن هذه السهرة. مكانك ونتائجك محفوظة.
refusal-owner-stays-table = لا يمكنك إبعاد نفسك ولا مالك الطاولة.
refusal-not-owner-table = هذا متاح لمالك الطاولة فقط.
refusal-not-a-campaign-not-under-way = الجلسات للروايات الجارية فقط.
refusal-sitting-open = هناك جلسة مفتوحة، ومضيفها حاضر.
refusal-no-hints = لا تلميحات في هذه اللعبة.
refusal-hints-off = لم يسمح المضيف بالتلميحات.
refusal-already-hinted = سبق أن أخذت تلميحًا لهذه الحركة.
refusal-unavailable-hint = لا يوجد تلميح الآن.
refusal-nobody-holds = حدد أولًا من يحمل هذا الهاتف.
refusal-not-awaited = لا أحد ينتظر هذا اللاعب.
refusal-nudge-too-soon = أُرسل تنبيه للتو. الحد الأقصى مرة كل 30 ثانية.
refusal-no-stand-ins = لا بدلاء في هذه اللعبة، ولها توقيتها الخاص.
refusal-bad-timer = مدة مؤقت الدور من 1 إلى 600 ثانية.
refusal-player-present-stand-in = لا يلعب البديل إلا عن غائب.
refusal-too-few-players-people = أدخل شخصًا واحدًا على الأقل في اللعب.
refusal-take-backs-off = أوقف المضيف التراجع.
refusal-take-back-pending = اللعب متوقف حتى يرد اللاعبون على طلب التراجع.
refusal-take-back-refused-earlier = سبق أن طلبت التراجع عن هذه الحركة.
refusal-rate-limited-take-backs = طلبت التراجع 3 مرات في 10 دقائق، وهو الحد الأقصى.
refusal-no-such-take-back = لا أحد ينتظر ردك.
refusal-take-back-refused = رفض أحد اللاعبين الطلب.
refusal-take-back-refused-withdrawn = أُلغي الطلب.
refusal-take-back-refused-silence = لم يرد الجميع في الوقت المحدد.
refusal-too-many-campaigns-set-aside = لهذه الطاولة 10 روايات مؤجلة، وهو الحد الأقصى. احذف واحدة أولًا.
refusal-unknown-match-unfinished = سبق أن انتهت هذه المباراة.
refusal-bad-night-time = أدخل تاريخًا ووقتًا، مثل ‎2027-01-08T19:30.
refusal-bad-night-zone = أدخل اسم منطقة زمنية، مثل Europe/London.
refusal-bad-night-range = اختر موعدًا خلال سنة من الآن.
refusal-no-results-tonight = لم تكتمل أي مباراة في هذه السهرة.
refusal-no-results-season = لم تكتمل أي مباراة في هذا الموسم.
refusal-season-closed = سبق ختم هذا الموسم.
refusal-not-found-season = هذا الموسم ليس من مواسم الطاولة.
refusal-chat-closed = الدردشة مغلقة الآن.
refusal-chat-closed-but-reactions = المسموح الآن التفاعلات فقط.
refusal-rate-limited-reactions = الحد الأقصى تفاعلان في الثانية.
refusal-chat-empty = اكتب رسالة أولًا.
refusal-chat-too-long = الحد الأقصى للرسالة 280 حرفًا.
refusal-chat-too-long-bytes = الحد الأقصى للرسالة 4 كيبيبايت. قلّل الرموز التعبيرية.
refusal-not-in-voice = انضم إلى المكالمة أولًا.
refusal-no-such-peer = لا أحد في مكالمة هذه الطاولة بهذا المعرّف.
refusal-voice-elsewhere = انضممت إلى المكالمة من مكان آخر.
refusal-unknown-team = هذا الفريق ليس من فرقك.

## A part of a dilemma, as the $field of a refusal

refusal-field =
    { $part ->
        [title] العنوان
        [situation] الموقف
        [twist] المستجد
        [case] حجة الخيار { $number }
        [catch] ثمن الخيار { $number }
        [outcome] عاقبة الخيار { $number }
       *[option] الخيار { $number }
    }
