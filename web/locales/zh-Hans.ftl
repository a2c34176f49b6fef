### Model-written, and unchecked by native speakers. en.ftl has the notes for translators: see docs/languages.md.
###
### Glossary
### The reader is 你, and another person is 对方. Full-width punctuation, and a space between Chinese and digits, Latin letters or a name's blank.
### Table: table = 牌桌; host = 主持人; owner = 桌主; regular = 常客; match = 对局, 局; round = 轮; turn = 回合; bot = 机器人; stand-in = 托管; take-back = 悔牌
### Table: house rules = 本桌规则; standings = 排行榜; season = 赛季; game night = 游戏之夜; key = 密钥; profile = 档案; whoever runs it = 管理员; side = 队
### Uno: draw = 摸牌; pass = 过; Skip = 跳过; Reverse = 反转; Wild = 万能牌; Draw Two = +2; Flip = 翻面; light, dark side = 亮面, 暗面; penalty = 罚牌
### Uno: stacking = 叠加; challenge = 质疑; bluff = 诈牌; jump in = 抢出; Caught! = 抓到！; go out = 出完; deck = 牌堆; discard pile = 弃牌堆; no space after a card's colour
### Level 10 = 闯十关: level = 关; group = 组合; set = 同号; run = 顺子; colour run = 同色顺; set out = 摆牌; lay down = 亮牌; hit = 贴牌; discard = 弃牌
### Hearts = 红心大战: trick = 墩; lead = 领出; pass = 传牌; shoot the moon = 全收; suits = 红心, 黑桃, 方块, 梅花; hearts are broken = 红心已破
### Conversation = 对话: link = 接上; row = 牌列; sequence = 段; anchor = 话头; concordance = 合拍; discordance = 分歧; Accord = 共鸣; collapse = 回退
### Conversation: deck = 牌库; Fatigue = 疲劳; the Journey = 旅程; trip = 趟; the Fair = 灯会; guest = 宾客; hard road = 险路
### Scenarios = 情境抉择: dilemma, scenario = 难题; read = 猜测; first choice = 首选; runner-up = 备选; stand = 坚持; change = 改选; twist = 转折; Sync = 默契度
### Scenarios: Quick Round = 快速局; Campaign = 长篇; sitting = 场; Panel = 顾问团; Mirror = 魔镜; team = 团队; its owner = 负责人; its profile = 简介; setting = 场合


## The language itself

language-name = 简体中文
language-formats = zh-Hans
language-direction = ltr
language-label = 语言
language-of = { $name } 的语言

## Link previews, and pages that are read without the app

page-title = Parlor 游戏之夜
page-description = 给你留了座位。不用下载，不用注册。
page-no-script = Parlor 需要 JavaScript，请在浏览器设置中开启。
page-not-loaded = 无法加载 Parlor 的文件，请重试。如果它使用了代理，请告诉管理员：Parlor 需要独立的主机名，不能放在子路径下。
page-too-old = 这个浏览器版本太旧，无法运行 Parlor。请更新浏览器，或换一台设备打开链接。Parlor 需要 iOS 或 Safari 15.4、Chrome 105、Firefox 113 或更新的版本。
page-missing-tab = 页面不存在
page-missing-title = 这个地址没有内容
page-missing-advice = 请看看是不是输错了。如果你有桌号，可以到首页点“输入桌号加入”。
page-missing-home = 前往首页
offline-tab = 没有信号
offline-title = 连不上 Parlor
offline-text = 游戏已保存。网络恢复后，本页会自动回到游戏。

## Notifications

note-your-turn = { $game }：轮到你了
note-their-turn = { $game }：轮到 { $name } 了
note-nudged = { $name } 催了你一下。
note-one-waits = { $name } 在等你。
note-others-wait = 大家都在等你。
note-night-at = 游戏之夜定在 { $time }。

## Dates

date-weekly = { $start }，之后每周一次
date-deleted = 如果没人回来，将于 { $date } 删除

## The connection

net-unreachable = 连不上 Parlor，请检查网络后重试。
net-old-page = 页面已过期，请刷新。
net-offline = 连接已断开，请稍后再试。
net-not-seated = 你在这张牌桌已经没有座位了。
net-held-up = 请稍候，游戏已保存。
net-reconnecting = 连接已断开，正在重连…
net-replay = 这是回放，不能操作。
net-still-sending = 上一步还在发送，请等它送达后再点。
net-no-cookies = Parlor 需要一个 Cookie 来保留你的座位，但被浏览器拦截了。请在浏览器设置中允许本站使用 Cookie，然后重试。
former-player =
    { $number ->
        [1] 已注销玩家
       *[other] 已注销玩家 { $number }
    }

## Cards

colour-name =
    { $colour ->
        [red] 红色
        [yellow] 黄色
        [green] 绿色
        [blue] 蓝色
        [pink] 粉色
        [teal] 青色
        [orange] 橙色
       *[purple] 紫色
    }

## Buttons and labels on many screens

ui-cancel = 取消
ui-close = 关闭
ui-dismiss = 关闭提示
ui-back = 返回
ui-not-loaded = 加载失败
ui-try-again = 重试
ui-your-name = 你的名字
ui-how-to-play = { $game } 玩法
ui-seconds-left = { $seconds } 秒
ui-characters-used = { $count }/{ $limit }
ui-characters-over = 超出 { $count } 字

## A banner on a page that was opened from a table

ui-away-your-turn = 轮到你了
ui-away-in-call = 你还在通话中
ui-away-at-table = 你还在牌桌上
ui-away-return = 返回

## The card that shows a link, with its QR code

ui-qr-of-invitation = 邀请二维码
ui-qr-of = 二维码：{ $link }
ui-link-invitation = 邀请
ui-link-cannot-copy = 这个浏览器无法自动复制。链接已选中，请手动复制。
ui-link-local = 手机打不开这个链接。请用这台电脑的局域网地址打开 Parlor，或在启动时加上 --public-url。
ui-link-share = 分享
ui-link-copy = 复制链接
ui-link-copied = 已复制
ui-link-text = 发短信
ui-link-far-away = 邀请远方的朋友

## Teams in a card game, which are named after shapes

ui-team-name =
    { $team ->
        [circle] 圆形队
        [triangle] 三角队
        [diamond] 菱形队
        [square] 方形队
       *[star] 星星队
    }
ui-team-member =
    { $team ->
        [circle] 圆形队：
        [triangle] 三角队：
        [diamond] 菱形队：
        [square] 方形队：
       *[star] 星星队：
    }
ui-team-wins =
    { $team ->
        [circle] 圆形队赢了！
        [triangle] 三角队赢了！
        [diamond] 菱形队赢了！
        [square] 方形队赢了！
       *[star] 星星队赢了！
    }

## The scores, between rounds and at the end of a match

ui-see-winner = 看看谁赢了
ui-see-scores = 查看比分
ui-standings = 排名
ui-readiness-ready = 已准备
ui-readiness-you = 你
ui-readiness-not-yet = 未准备
ui-readiness-away = 离线
ui-ready-count = { $count }/{ $players } 人已准备
ui-ready-for-round = 准备好了，进入第 { $round } 轮
ui-ready-for-play-off = 准备好了，进入加赛
ui-ready-waiting = 等待 { $names }
ui-winners =
    { $you ->
        [yes]
            { $count ->
                [1] 你赢了！
               *[other] { $names } 赢了！
            }
       *[no] { $names } 赢了！
    }
ui-winners-you = 你
ui-winners-of-team = { $names }。

## The sheet that lets players check that the cards were dealt fairly

ui-deal-about = 每次洗牌都由同一个保密的随机种子决定。它的指纹从开局起就显示在这里，你可以记下来；种子本身在对局结束后公开。
ui-deal-commitment = 承诺值（种子的 SHA-256）
ui-deal-seed = 种子
ui-deal-secret = 对局结束前保密
ui-deal-proof = 如果两者对得上，说明牌序在开局前就已确定。但这不能证明种子是随机选取的，也不能证明服务器管理员没有看过它。
ui-deal-download = 下载对局记录
ui-deal-command = <b>parlor replay FILE</b> 可以核验种子和每一步操作。

## The home page

home-tagline = 人手一部手机，就是游戏之夜
home-good-morning = 早上好，<b>{ $name }</b>
home-good-afternoon = 下午好，<b>{ $name }</b>
home-good-evening = 晚上好，<b>{ $name }</b>
home-create = 开一桌
home-join-with-code = 输入桌号加入
home-rename = 修改名字
home-rename-save = 保存
home-who-hosts = 主持人怎么称呼？
home-name-next = 下一步
home-name-create = 创建牌桌
home-your-tables = 你的牌桌
home-tonight = 今晚
home-table-here = 当前在座：{ $names }
home-table-personal = 你自己的故事
home-table-night = 游戏之夜：{ $when }
home-table-playing = 进行中
home-show-all-tables = 显示全部 { $count } 桌
home-teams = 团队
home-team-members = { $count } 名成员
home-form-team = 组建团队
home-private = 你的私人页面
home-private-hint = 你的统计、个人背景和数据
home-history = 历史记录
home-history-hint = 已结束的对局和回放
home-devices = 设备和通知
home-get-key = 获取个人密钥
home-get-key-hint = 换了手机，你还是你
home-sign-in = 用密钥登录
home-operator = 你的 Parlor
home-operator-hint = 邀请远方的朋友，或帮人登录

## The sheet for joining with a code

home-code-label = 桌号或完整链接
home-code-missing = 请输入主持人给你的桌号。
home-code-join = 加入

## The page that says why a link leads to no table

home-go-home = 前往首页
join-use-tv-link = 这张牌桌现在需要电视专用链接。请在手机的菜单里打开“在电视上显示”。

## The invitation that a table’s link opens

join-invites = { $name } 邀请你玩 <b>{ $game }</b>
join-players = 已入座：{ $names }
join-players-at = 已在“{ $table }”入座：{ $names }
join-team = 本局计入团队 <b>{ $team }</b>。
join-regulars-only = 这张牌桌只对常客开放
join-waiting = 正在等桌上的人同意你加入，请不要关闭本页。
join-under-way = 对局正在进行。
join-full = 这局人已经满了。
join-meanwhile = 加入后可以观战、聊天，下一局优先入座。
join-returning-type = 以前在这儿玩过？填同一个名字，就能找回座位。
join-returning-tap = 以前在这儿玩过？点你的名字。
join-returning = 以前在这儿玩过？
join-had-seat = 找回我的座位
join-sign-in = 用密钥登录
join-join = 加入
join-ask = 申请加入
join-watch = 观战

## The page that lists the devices on which the reader is signed in

account-devices = 设备
account-platform =
    { $platform ->
        [ios] iOS
        [android] Android
       *[web] 网页
    }
account-this-device = 本机
account-device-added = 添加于 { $when }
account-device-used = 上次使用约在 { $when }
account-sign-out = 退出
account-sign-out-this = 在本机退出登录？
account-sign-out-that = 让那台设备退出登录？
account-sign-out-last = 这是你唯一的设备，退出后你的座位、团队和历史记录将永久丢失。
account-sign-out-effect = 该设备会立即离开你的牌桌。座位会保留，用新链接或密钥可以重新登录。如果别人用过这台设备，请把密钥也换掉。
account-sign-out-confirm = 退出登录
account-key = 个人密钥
account-key-hint-has = 已有密钥，可以更换
account-key-hint-none = 在任何手机上都能登录
account-use-key = 用密钥登录
account-add-device = 添加设备
account-notifications = 通知
account-push = 轮到我时通知我
account-push-on = 开
account-push-on-hint = 你不在而牌桌在等你时，本机会收到通知；游戏之夜也会提醒你。
account-push-off = 关
account-push-off-hint = 开启后，一局可以分几天慢慢玩。
account-push-obstacle =
    { $obstacle ->
        [insecure] 浏览器只允许 HTTPS 页面发通知，而本页不是。请向 Parlor 管理员要一个 https:// 地址。
        [unsupported] 这个浏览器不支持通知。如果是 iOS 16.4 或更新版本的 iPhone，请点“共享”，再点“添加到主屏幕”，然后从主屏幕打开 Parlor。
        [off] 这个 Parlor 的管理员没有开启通知。
       *[blocked] 通知被屏蔽了。请在浏览器设置中允许本站发送通知。
    }
account-push-no-service = 浏览器连不上它的推送服务，请稍后再试。

## The sheet that makes a personal key

account-key-title = 你的个人密钥
account-key-about = 现在只有这个浏览器认得你。有了密钥，无论换哪部手机，无论这个 Parlor 搬到哪个地址，你都能登录，牌桌、团队、战绩和“旅程”都还在。
account-key-exists = 你已有密钥。生成新密钥后，旧的会失效，各设备仍保持登录。
account-key-make = 生成密钥
account-key-replace = 更换密钥
account-key-shown = 你的密钥
account-key-copy = 复制
account-key-copied = 已复制
account-key-save = 保存
account-key-file = Parlor 密钥
account-key-advice = 密钥只显示这一次，请抄下来或截图。别告诉别人：谁拿到它，谁就能用你的身份登录。
account-key-kept = 我存好了

## The page for signing in with a key

account-sign-in-title = 登录
account-sign-in-key = 你的个人密钥
account-sign-in-warning = 这个浏览器现在的身份是 <b>{ $name }</b>。换个身份登录，原档案的座位和历史记录不会带过去。
account-sign-in = 登录
account-no-key = 没有密钥？
account-no-key-advice = 打开牌桌链接，选择你的名字，桌上任何人都能把座位还给你。也可以向这个 Parlor 的管理员要登录链接，找回全部内容。

## The sheet with a link that signs another device in

account-carry-title = 换设备继续
account-own-link = 你的专属链接
account-carry-open = 在另一设备打开
account-carry-lasts = 只能用一次，{ $minutes } 分钟内有效。
account-carry-warning = 别发给别人。谁打开它，谁就能以你的身份进入你所有的牌桌和团队。
account-carry-again = 生成新链接

## The page that such a link opens

account-arrive-already = 你已在这个浏览器登录
account-arrive-elsewhere = 请在你的另一台设备上打开链接。
account-arrive-back = 返回
account-arrive-as = 以 { $name } 的身份在这里继续？
account-arrive-effect = 你的座位、团队和历史记录会同步到这个浏览器，其他设备上的也会保留。
account-arrive-warning = <b>这个浏览器的身份将不再是 { $name }。</b>如果该档案没有密钥，也没有其他设备，它的座位和历史记录就再也找不回了。
account-arrive-yes = 对，是我
account-arrive-no = 不是

## The sheet that moves a player to where voice works: out of a chat app’s browser, or to an HTTPS link

account-move-browser-title = 到浏览器里继续
account-move-browser-why = 这个应用的内置浏览器可能记不住你，也可能用不了麦克风。座位会跟着你过去。
account-move-browser = 打开浏览器
account-move-stuck = 如果没有反应
account-move-stuck-advice = 把这个链接复制到 Safari 或 Chrome 里打开。别发给别人。
account-move-secure-title = 改用安全链接继续
account-move-secure-why = 那里可以用语音，座位也会跟着你过去。
account-move-secure = 前往

## The sheet for forming a team

account-team-title = 组建团队
account-team-about = 团队会把大家玩过的“情境抉择”汇总起来，看看你们有多懂彼此。
account-team-next = 下一步
account-team-form = 组建团队
account-team-name = 团队名称

## The page that a welcome link opens

account-welcome = 邀请你来这里主持游戏
account-welcome-about = 创建你自己的牌桌和团队，把链接发给想邀请的人。
account-welcome-accept = 接受

## The list of finished matches

history-title = 历史记录
history-empty = 你玩完的对局会显示在这里。
history-alone = 单人
history-with = 与 { $names } 一起
history-won = 获胜
history-place = 第 { $place } 名
history-more = 显示更多

## The replay of a finished match

history-replay-title = { $game } 回放
history-stand-in = { $name } 的这一步由托管操作
history-check-deal = 核验发牌
history-deal = 发牌
history-previous = 上一步
history-next = 下一步
history-play = 播放
history-pause = 暂停
history-step = 进度
history-position = { $step }/{ $steps }
history-unknown-game = 本页没有这款游戏。

## The rounds of a finished match of Scenarios

history-round = 第 { $round } 轮
history-decided = 最终决定
history-chose =
    { $you ->
        [yes] <b>你</b>
       *[no] <b>{ $name }</b>
    }
history-chose-because =
    { $you ->
        [yes] <b>你</b>：“{ $reason }”
       *[no] <b>{ $name }</b>：“{ $reason }”
    }
history-changed =
    { $you ->
        [yes] <b>你</b>，原选 { $letter }
       *[no] <b>{ $name }</b>，原选 { $letter }
    }
history-changed-because =
    { $you ->
        [yes] <b>你</b>，原选 { $letter }：“{ $reason }”
       *[no] <b>{ $name }</b>，原选 { $letter }：“{ $reason }”
    }
history-no-rounds = 这局已完成的各轮，你都没有参加。

## The page of whoever runs this Parlor

operator-title = 你的 Parlor
operator-subtitle = 本页只有你能看到
operator-not-answering = Parlor 没有响应，这些内容可能不是最新的。
operator-hosts = 谁可以开桌
operator-hosts-anyone = 任何能访问这个 Parlor 的人，因为启动时用了 --open。
operator-hosts-known = 你，以及在这里加入过牌桌或团队的人。其他人需要欢迎链接。
operator-hosts-known-or-near = 你、在这里加入过牌桌或团队的人，以及和你在同一局域网的人。其他人需要欢迎链接。
operator-welcome-make = 生成欢迎链接
operator-welcome-withdraw = 撤销 { $count } 个欢迎链接
operator-welcome-withdraw-hint = 已经用过链接的人不受影响
operator-welcome-title = 欢迎链接
operator-welcome-link = 欢迎链接
operator-welcome-greeting = 欢迎来我的 Parlor 主持游戏：
operator-welcome-send = 发给你信任的人
operator-welcome-lasts = 30 天内有效，拿到的人都能用。
operator-link-local = 它只能在你的局域网内打开。要发给远方的朋友，请先共享 Parlor。
operator-link-temporary = 本次共享结束后，这个地址就会失效。
operator-model = “情境抉择”的 AI 模型
operator-model-hint = 可选，用来为团队起草难题
operator-shut-out = 禁止另外 { $count } 个浏览器访问本页
operator-stop = 停止 Parlor
operator-stop-question = 停止 Parlor？
operator-stop-effect = 所有人都会断开连接，共享也会结束。所有游戏都会保存。
operator-stop-confirm = 停止
operator-stopped = Parlor 已停止。所有游戏都已保存，下次可以接着玩。

## On that page: sharing, which gives this Parlor a public link

operator-sharing = 共享
operator-sharing-off = 只有局域网内的人能加入
operator-sharing-about = Parlor 可以获取一个公网链接：如果你在用 Tailscale 的 Funnel，就通过 Tailscale，否则通过 Cloudflare。别人仍需要你的牌桌邀请才能加入。
operator-share = 邀请远方的朋友
operator-install = 需要安装一个程序
operator-install-how = 共享需要 Cloudflare 的免费程序。在运行 Parlor 的电脑上打开“终端”，粘贴这条命令，按回车键。之后 Parlor 会自动继续。
operator-install-copy = 复制
operator-install-copied = 已复制
operator-sharing-starting = 正在获取链接…
operator-sharing-testing = Parlor 会先试一试，再给大家用。
operator-sharing-failing = 共享出了问题
operator-sharing-retrying = Parlor 会继续尝试。
operator-sharing-silent = 链接没有响应
operator-sharing-open = 你邀请的人都能加入
operator-sharing-origin = 邀请链接和二维码现在以 <b>{ $address }</b> 开头
operator-sharing-terms =
    { $carrier ->
        [tailscale] 流量由 Tailscale 转发，它无法读取内容。这个地址长期有效，下周还是同一个链接。
       *[cloudflare] 流量由 Cloudflare 转发，它可以读取内容。每次共享都会换新地址，中断久了也可能会变，到时请重新发送链接。大家凭名字就能找回座位。
    }
operator-sharing-awake = 玩的时候别让这台电脑休眠。
operator-send-link = 发送我的牌桌链接
operator-pick-table = 选一张牌桌，发送链接
operator-sharing-stop = 停止共享

## A banner at the table of whoever runs this Parlor, when its public link fails

operator-news =
    { $news ->
        [stopped] 共享已停止
        [down] 公网链接断了
       *[changed] 链接变了，请重新发送
    }
operator-news-look = 查看

## On the page of whoever runs this Parlor: everyone who has played here

operator-people = 用户
operator-people-which = 这里面有你吗？
operator-people-find = 搜索名字
operator-people-no-match = 没有叫这个名字的人。
operator-people-none = 还没有人在这里玩过。
operator-people-show-more = 显示更多，或搜索名字
operator-people-more = 还有更多，请输入名字的一部分。
operator-person-you = { $name }（你）
operator-person-tables =
    { $count ->
        [0] 没有牌桌
       *[other] { $count } 张牌桌
    }
operator-person-owns = 其中 { $count } 张任桌主
operator-person-teams = { $count } 个团队
operator-person-seen = 上次在线 { $when }
operator-person-since = 加入于 { $when }
operator-person-me = 这是我
operator-sign-in-make = 生成登录链接
operator-sign-in-hint = 帮对方找回全部内容
operator-sign-in-link = 登录链接
operator-sign-in-greeting = 打开即可登录 Parlor：
operator-sign-in-send = 只发给本人
operator-sign-in-lasts = 只能用一次，一天内有效。谁打开它，谁就会以这个身份登录。
operator-erase = 删除这份档案
operator-erase-question = 删除 { $name } 的档案？
operator-erase-effect = 对方的名字、战绩、历史记录、“旅程”和个人背景将永久删除。其牌桌和团队会转给别人；如果没有其他人，就会解散。
operator-erase-confirm = 删除档案

## The sheet for connecting a language model

operator-model-about = 模型会为启用它的团队起草难题。任何兼容 OpenAI 接口的服务器都可以，比如 Ollama 或 llama.cpp。
operator-model-address = 地址
operator-model-moving = 更换地址会清除密钥，而且要每个人重新同意后才会发送内容。
operator-model-name = 模型名称
operator-model-key = 密钥（如果需要）
operator-model-key-saved = 已保存，不会显示
operator-model-size = 模型大小
operator-model-small = 小
operator-model-small-hint = 按 Parlor 的提纲填写内容，笔记本电脑就能运行。
operator-model-large = 大
operator-model-large-hint = 编写完整的难题。
operator-model-from-flags = 模型是 Parlor 启动时用 --model-url 设置的，请在那里修改。
operator-model-usage = 过去 24 小时用了 { $count } 次请求，额度为 { $budget } 次。
operator-model-disconnect = 断开连接并清除密钥
operator-model-connect = 连接并测试
operator-model-test = 测试
operator-model-waiting = 正在等待模型…
operator-model-works = 运行正常，用时 { $seconds } 秒。

## Why the reader is not in a table’s voice call

microphone-not-https = 浏览器只允许 HTTPS 页面使用麦克风，而本页不是。请让 Parlor 管理员点“邀请远方的朋友”，获取 https:// 链接。
microphone-no-calls = 这个浏览器不支持通话。请用 Safari、Chrome 或 Firefox 打开链接。
microphone-denied = 麦克风权限被拒绝。请在浏览器设置中允许本站使用麦克风，然后重试。
microphone-missing = 没有找到麦克风，请连接后重试。
microphone-in-use = 无法打开麦克风。请关闭正在使用它的其他应用，然后重试。
microphone-reload = 你可能需要刷新本页。
microphone-stopped = 麦克风已停止，请重新加入通话。
microphone-elsewhere = 你已在别处加入通话。
microphone-other-phone-left = 另一部手机已退出通话，现在由本机播放声音。要说话请取消静音。

## Quick reactions in a table’s chat

reaction-applause = 漂亮
reaction-laugh = 哈哈！
reaction-wow = 哇
reaction-oops = 哎呀
reaction-hmm = 嗯…
reaction-thanks = 谢谢

## The lobby, where a table waits for a match to start

lobby-heading = 已入座
lobby-seats-taken = { $taken }/{ $count } 个座位
lobby-rules = 本桌规则
lobby-tempo = 计时与辅助
lobby-standings = 排行榜
lobby-season = 第 { $season } 赛季
lobby-this-table = 本桌
lobby-next-night = 游戏之夜：{ $date }
lobby-table-hint = 桌名和下次游戏之夜
lobby-other-games = 其他游戏
lobby-invite-or-add-bot = 邀请朋友，或添加机器人
lobby-invite-to-start = 邀请朋友后即可开始
lobby-pick-up-story = 继续故事
lobby-start = 开始（{ $count } 人）
lobby-waiting-for-host = 等待 <b>{ $name }</b> 开始
lobby-suggest-game = 推荐游戏

## The foot of the lobby, for someone who will not be in the next match

lobby-play-instead = 下一局你观战，点此改为上场
lobby-deal-me-in = 算我一个
lobby-watching-this-one = 这局你先观战，下一局优先入座。
lobby-join = 加入牌桌

## The invitation, beside its QR code

lobby-greeting = 来和我一起玩 { $game } 吧：
lobby-code = 桌号
lobby-locked = 牌桌已锁定。
lobby-how-to-invite =
    { $guarded ->
        [yes] 扫码或发送链接，再由你同意加入。
       *[no] 扫码或发送链接。
    }

## The lists of who plays and who does not, in the lobby and the menu

lobby-players = 玩家
lobby-not-playing = 未参加
lobby-on-phone =
    { $you ->
        [yes] 用你的手机
       *[no] 用 { $name } 的手机
    }
lobby-seat-you = 你
lobby-seat-online = 在线
lobby-seat-away = 离线
lobby-seat-left = 已退出
lobby-seat-guest = 访客
lobby-seat-stand-in = 托管中
lobby-seat-wins = { $count } 胜
lobby-seat-bot = 机器人
lobby-seat-bot-level =
    { $skill ->
        [random] 机器人 · 随机
        [easy] 机器人 · 简单
        [normal] 机器人 · 普通
       *[hard] 机器人 · 困难
    }
lobby-seat-sent-away = 今晚已被请离
lobby-seat-sitting-out = 休息中
lobby-seat-plays-next = 下局上场
lobby-seat-watching = 观战中
lobby-seat-removed = 已移出
lobby-host = 主持人
lobby-pick-picture = 为 { $name } 选头像
lobby-options-for = { $name } 的选项
lobby-level-of = { $name } 的难度
lobby-level =
    { $skill ->
        [easy] 简单
        [normal] 普通
       *[hard] 困难
    }
lobby-on-team = { $name } 在{ $team }
lobby-remove-bot = 移出 { $name }
lobby-add-bot = 添加机器人
lobby-add-companion = 添加共用这部手机的人
lobby-show-away = 显示 { $count } 位离线玩家
lobby-readmit = 允许回来
lobby-readmit-name = 允许 { $name } 回来

## Playing in teams, in the lobby

lobby-teams-switch = 分队玩
lobby-teams-switch-hint = 一人获胜，全队获胜。
lobby-teams-on = 开
lobby-teams-off = 关
lobby-teams-count = 队数
lobby-teams-change-any = 在列表里点任何人的队伍即可更换。
lobby-teams-change-own = 在列表里点你的队伍即可更换。
lobby-seating = 座次
lobby-seating-spread = 错开坐
lobby-seating-spread-hint = 队友尽量不相邻。
lobby-seating-random = 随机坐
lobby-seating-random-hint = 队友可能相邻。
lobby-teams-split = 随机平均分队

## The sheet of house rules

lobby-rules-fixed = 本局结束前不能修改。
lobby-rules-by-host = 这些由主持人决定。
lobby-saved-unreachable = 无法读取你保存的规则。
lobby-done = 完成
lobby-saved = 你保存的规则
lobby-saved-add = 保存这套规则，各桌都能用
lobby-saved-name = 这套规则的名称
lobby-saved-name-placeholder = 起个名字
lobby-saved-save = 保存
lobby-saved-replace = 替换
lobby-saved-delete = 删除“{ $name }”
lobby-saved-delete-confirm = 删除

## The sheet “Timers and help”

lobby-stand-ins = 托管
lobby-stand-ins-on = 开
lobby-stand-ins-on-hint = 有人离线让大家等了 30 秒，就由机器人代打，直到对方回来。
lobby-stand-ins-off = 关
lobby-stand-ins-off-hint = 对局会一直等对方回来，等几天也行。
lobby-timer = 回合限时
lobby-timer-off = 不限
lobby-timer-off-hint = 想多久都可以。
lobby-timer-seconds = { $seconds } 秒
lobby-timer-hint = 时间一到，机器人代打这一回合。
lobby-hints = 提示
lobby-hints-on = 允许
lobby-hints-on-hint = 轮到自己时，可以问问“困难”级机器人会怎么出。它只看得到你能看到的牌。
lobby-hints-off = 关
lobby-hints-off-hint = 各自动脑筋。
lobby-take-backs = 悔牌
lobby-take-backs-on = 允许
lobby-take-backs-on-hint = 只要还没人看到暗牌，大家都同意就可以撤回一步。
lobby-take-backs-off = 关
lobby-take-backs-off-hint = 落牌无悔。

## The line under “Timers and help” in the lobby: “Stand-ins on · no turn timer · hints”

lobby-summary-stand-ins =
    { $on ->
        [yes] 托管已开
       *[no] 托管已关
    }
lobby-summary-timer = 每回合 { $seconds } 秒
lobby-summary-no-timer = 不限时
lobby-summary-hints = 有提示
lobby-summary-no-take-backs = 不能悔牌

## The sheet for someone whose browser has forgotten them

lobby-claim-title = 申请找回座位
lobby-claim-which = 你是哪位玩家？桌上任何人都可以同意。
lobby-claim-nobody-away = 没有人离线。请先在你的另一台设备上关闭牌桌页面。
lobby-claim-asked = 你已申请 <b>{ $name }</b> 的座位。
lobby-claim-waiting = 正在等桌上的人同意…
lobby-claim-cancel = 取消，或另选座位
lobby-claim-new-here = 第一次来？关掉这个窗口，再点“加入”。
lobby-claim-refused = 桌上有人拒绝了。
lobby-claim-lapsed = 申请已失效：那位玩家回来了，或者五分钟内没人回应。
lobby-claim-scope = 这样只能找回你在这张牌桌的座位和战绩。用个人密钥还能找回其余内容。
lobby-claim-sign-in = 用密钥登录
lobby-claim-retry = 重试

## The host is about to start, and someone has just lost their connection

season-away-title =
    { $count ->
       *[other] { $names } 离线了
    }
season-away-asleep =
    { $count ->
       *[other] 也许只是手机熄屏了。
    }
season-away-include =
    { $count ->
       *[other] 算上离线的人
    }
season-away-exclude =
    { $count ->
       *[other] 不等了，直接开始
    }
season-away-all-back = 大家都回来了
season-away-start = 开始

## The sheet of games to play next

season-pick-title = 选个游戏
season-suggest-title = 推荐游戏
season-games = 游戏
season-wanted-by = { $names } 想玩
season-times-rough = 时长按常用规则估算，仅供参考。
season-end-evening = 今晚到此为止
season-as-last-time = 和上次一样
season-as-last-time-hint = 沿用本桌上次的设置
season-put-down = 已暂存
season-put-down-hint = 长篇，进度停在上次的地方
season-abandon = 删除《{ $title }》
season-abandon-title = 删除《{ $title }》？
season-abandon-consequence = 所有参与者的这部长篇都会结束，且无法恢复。
season-abandon-confirm = 删除

## On each game in that sheet: whether it suits the number of people

season-fit-too-many-with = 用{ $needs }可坐 { $seats } 人，另 { $watchers } 人观战
season-fit-too-many = 可坐 { $seats } 人，另 { $watchers } 人观战
season-fit-both = 你们俩都能玩
season-fit-all-with = 用{ $needs }，{ $count } 人都能玩
season-fit-all = { $count } 人都能玩
season-fit-with-bots = 加 { $count } 个机器人就能玩
season-fit-too-few = 还差 { $count } 人

## The sheet of options for one person

season-readmit = 允许回来
season-sit-out = 下场休息
season-sit-out-hint = 今晚只观战、聊天
season-deal-in = 上场
season-deal-in-hint = 换下机器人，没有就换下玩得最久的人
season-take-out = 移出本局
season-stop-sharing = 不再共用这部手机
season-stop-sharing-hint = 对方的战绩会保留
season-move = 转到对方自己的手机
season-rename = 修改对方的名字
season-take-host = 接任主持人
season-hand-over = 设为桌主
season-erase = 删除对方的档案
season-send-away = 请对方今晚离桌
season-remove = 永久移出
season-in-this-match = 你正在这局里。想退出请打开菜单。
season-only-if-away = 本局进行期间，只能请离或移出离线的人。
season-owner =
    { $you ->
        [yes] 你是桌主。
       *[no] { $name } 是桌主。
    }

## The questions that those options ask first

season-out-of-match =
    { $replaced ->
        [yes] 对方不能再回到本局，将由机器人接手。
       *[no] 对方不能再回到本局。
    }
season-send-away-title = 请 { $name } 离开？
season-send-away-consequence = 牌桌闲置六小时后，对方就能回来；你也可以提前允许。
season-send-away-confirm = 请离
season-remove-title = 移出 { $name }？
season-remove-consequence = 在你允许之前，对方不能再加入。战绩会保留。
season-remove-confirm = 移出
season-take-out-title = 把 { $name } 移出本局？
season-take-out-consequence = 对方会留在牌桌观战。
season-take-out-confirm = 移出本局
season-erase-title = 删除 { $name } 的档案？
season-erase-consequence = 对方的名字、战绩和回答会从所有牌桌删除，且无法恢复。
season-erase-confirm = 删除
season-hand-over-title = 把 { $name } 设为桌主？
season-hand-over-consequence = 你仍是常客。之后只有对方能移出玩家、结束赛季或删除牌桌。
season-hand-over-confirm = 转让

## Adding someone who shares this phone, renaming them, and moving them to their own

season-share-title = 共用这部手机
season-share-how = 对方用自己的名字参加。换人时，屏幕会提示把手机递给谁，不会显示手牌。
season-share-returning-hint = 以前在这儿玩过？点对方的名字。
season-share-returning = 以前在这儿玩过？
season-their-name = 对方的名字
season-share-add = 添加
season-rename-title = 修改对方的名字
season-rename-save = 保存
season-own-phone-title = { $name } 自己的手机
season-own-phone-link = 对方的链接
season-own-phone-open = 用对方手机打开
season-own-phone-once = 只能用一次。
season-own-phone-carries = 座位、排名和历史记录都会跟着过去，对局中途也可以。
season-retry = 重试

## Picking the picture that stands for a player

season-look-title =
    { $you ->
        [yes] 你的头像
       *[no] { $name } 的头像
    }
season-look-faces = 头像
season-look-tints = 颜色
season-look-face =
    { $face ->
        [fox] 狐狸
        [owl] 猫头鹰
        [cat] 猫
        [dog] 狗
        [bear] 熊
        [rabbit] 兔子
        [frog] 青蛙
        [penguin] 企鹅
        [panda] 熊猫
        [lion] 狮子
        [pig] 猪
        [mouse] 老鼠
        [koala] 考拉
        [whale] 鲸鱼
        [bee] 蜜蜂
        [cactus] 仙人掌
       *[initial] 名字首字
    }
season-look-tint =
    { $tint ->
        [peach] 蜜桃橙
        [sky] 天蓝
        [lime] 青柠绿
        [lilac] 丁香紫
        [butter] 奶油黄
        [mint] 薄荷绿
        [rose] 玫瑰粉
       *[iris] 鸢尾蓝
    }
season-look-save = 保存

## The sheet about the table itself

season-table-title = 本桌
season-table-name = 桌名
season-table-name-example = 周五晚上
season-table-save = 保存
season-table-team = 显示在团队页面上
season-table-no-team = 不选团队
season-table-listed = { $team } 的成员能在团队页面看到这张牌桌，并从那里加入。
season-table-kept = 这张牌桌存有长篇，不会因闲置而删除。
season-table-deleted = { $sentence }。
season-table-kept-longer = 只要有两个人在这里玩完一局，牌桌闲置两年才会删除。
season-table-guarded = 生成桌号后，牌桌曾闲置满一天，所以新人加入需要常客同意。
season-table-unguarded = 牌桌闲置满一天后，新人加入需要常客同意。

## The next game night, in that sheet

season-night = 游戏之夜
season-night-next = 下次游戏之夜
season-night-none = 还没有约定游戏之夜。
season-night-plan = 约定下次游戏之夜
season-night-repeat = 重复
season-night-once = 仅一次
season-night-weekly = 每周
season-night-save = 就这么定
season-night-cancel = 取消约定
season-night-calendar = 添加到我的日历

## The sheet of points so far in a match

season-scores = 比分
season-totals = 总分

## The standings: who has won most at this table

season-standings = 排行榜
season-period = 时间
season-period-tonight = 今晚
season-period-season = 第 { $season } 赛季
season-period-all = 全部
season-counting = 正在统计…
season-filter-game = 游戏
season-all-games = 全部游戏
season-no-matches = 这段时间没有玩完的对局。
season-past = 第 { $season } 赛季：{ $names }
season-past-no-winner = 第 { $season } 赛季：没有冠军
season-past-ended = 结束于 { $date }
season-close = 结束赛季
season-close-title = 结束第 { $season } 赛季？
season-close-consequence = 所有屏幕都会揭晓冠军，本赛季的排行榜会保留。下个赛季大家从零开始。
season-close-confirm = 结束
season-download = 下载全部战绩（CSV）
season-how-counted = 排名怎么算
season-counted-order = 胜场多的排在前面；胜场相同，看平均名次。
season-counted-partners = 队伍获胜，队友各记一胜，队友之间不计交手战绩。并列获胜也各记一胜。
season-counted-cooperative = 合作游戏要么全员获胜，要么都不算赢。它和所有人并列的对局一样，不计名次。
season-counted-bots = 机器人占名次，但不上榜。托管替你打出的成绩算你的。
season-counted-leaving = 中途退出算参加了一局，不算获胜，名次垫底。
season-counted-campaign = 长篇只在结束时计一次。放弃的对局不计入任何人的战绩。
season-counted-evening = 连续六小时没有玩完一局，这一晚就算结束。
season-column-wins = 胜场
season-column-played = 局数
season-column-average = 均名次
season-has-left = 已离开
season-streak = { $count } 连胜
season-best-streak = 最高连胜：{ $best } 局。当前：{ $now } 局。
season-head-to-head = 交手战绩
season-against = 对阵 { $name }
season-ahead-behind = { $ahead } 局领先，{ $behind } 局落后
season-ranking-hint = 点名字查看连胜和交手战绩。
season-chart = 各周胜场走势
season-chart-leader = 从 { $first } 到 { $last }，{ $name } 从 { $start } 胜变为 { $wins } 胜。
season-chart-other = { $name } 从 { $start } 胜变为 { $wins } 胜。

## The recap of an evening or a season, on a screen and as a picture

season-recap-wins = { $played } 局 { $wins } 胜
season-recap-evening =
    { $count ->
        [1] { $names } 今晚夺冠
       *[other] { $names } 今晚并列第一
    }
season-recap-evening-unwon = 今晚没有真人玩家获胜
season-recap-season =
    { $count ->
        [1] { $names } 夺得第 { $season } 赛季冠军
       *[other] { $names } 并列第 { $season } 赛季冠军
    }
season-recap-season-unwon = 第 { $season } 赛季没有真人玩家获胜
season-recap-played = { $game }（{ $count } 局）
season-recap = 回顾
season-recap-title = 游戏之夜
season-recap-next = 下次：{ $date }
season-recap-plan = 约下一次
season-picture-save = 保存为图片
season-picture-failed = 这个浏览器无法生成图片。
season-picture-file = parlor-回顾

## The bar at the top of a table

table-menu = 菜单
table-hide = 盖牌
table-hint = 提示
table-undo = 悔牌
table-no-answer = 暂无响应
table-passing-phone = 传递手机
table-waiting-for-everyone = 等大家到齐
table-connecting = 正在连接…
table-watching = 你在观战
table-scores = 比分
table-your-team = 你的队伍
table-talk =
    { $isCutOff ->
        [yes]
            { $unread ->
                [yes] 牌桌聊天，语音有问题，有新消息
               *[no] 牌桌聊天，语音有问题
            }
       *[no]
            { $unread ->
                [yes] 牌桌聊天，有新消息
               *[no] 牌桌聊天
            }
    }
table-sound-on = 打开声音
table-sound-off = 关闭声音
voice-sharing-phone = 正共用一部手机通话
voice-microphone-on = 打开我的麦克风
voice-microphone-off = 关闭我的麦克风
voice-others-talking = 其他人正在通话
table-nudge = 催一下
table-nudge-names = 催一下 { $names }

## The title of the browser’s tab, at a table

table-tab-no-game = 游戏之夜
table-tab-your-turn = 轮到你了
table-tab-their-turn = 轮到 { $name }

## Banners under the top bar

table-loading = 正在加载…
table-blocked = Parlor 有响应，但实时连接不通。如果你没有在很多标签页里打开这张牌桌，请告诉 Parlor 管理员：代理或防火墙拦截了 WebSocket。
table-host-absent = { $name } 还没来
table-host-tonight = 今晚我主持
table-paused = 游戏已暂停
table-paused-by-host = 游戏已暂停，{ $name } 可以继续
table-resume = 继续
table-away = { $name } 离线了
table-stand-in-now = 立即托管
table-offer-browser = 这个应用可能记不住你
table-offer-browser-accept = 换浏览器
table-offer-key = 座位不怕丢
table-offer-key-accept = 获取密钥
table-offer-decline = 不用了，谢谢

## Asking a regular whether someone may come in

table-asks-to-join = { $name } 申请加入
table-let-in = 同意
table-other-answers = 其他选项
table-who-is = { $name } 是谁？
table-pick-regular = 如果对方在这儿玩过，选出名字，就能帮对方找回座位和战绩。
table-let-in-as-new = 同意作为新人加入
table-turn-away = 拒绝加入
table-is-back = 是 { $regular } 换浏览器回来了吗？
table-is-back-yes = 是
table-is-it = 是 { $regular } 吗？
table-claim-warning = 有位自称 <b>{ $name }</b> 的人在申请。对方将看到 { $regular } 的手牌和选择，并获得其在本桌的战绩，请确认是本人。
table-claim-not-owner = 对方不会成为桌主，那需要 { $regular } 的个人密钥。
table-give-seat = 把座位给对方
table-is-back-no = 不是

## Bubbles that pass over the top of a table

table-said = { $name }：{ $words }
table-no-take-back = { $name } 没能悔牌。
table-nudged-you = { $name } 催了你一下，轮到你了！
table-nudged =
    { $you ->
        [yes] 你催了 { $other } 一下
       *[no] { $name } 催了 { $other } 一下
    }
table-left = { $name } 离开了。
table-left-to-bot = { $name } 离开了，由机器人 { $bot } 接手。
table-given-up = 本局已放弃，不计战绩。
table-suggests = { $name } 推荐玩 { $game }。
table-plays-on = { $name } 用 { $other } 的手机玩。
table-new-host =
    { $you ->
        [yes] 现在你是主持人。
       *[no] 现在 { $name } 是主持人。
    }

## Asking to take a move back

table-take-back-asks = { $name } 想悔牌
table-take-back-undoes = { $names } 在那之后的操作也会撤回。
table-take-back-answers-for = 你将代表 { $names } 回答。
table-take-back-deadline = 15 秒内不回答，视为不同意。
table-take-back-asking = 正在询问 { $names }。
table-take-back-asking-many = 正在询问 { $count } 位玩家。
table-take-back-waiting = { $name } 想悔牌，等待 { $names } 同意
table-take-back-waiting-many = { $name } 想悔牌，等待 { $count } 位玩家同意
table-take-back-no = 不同意
table-take-back-agree = 同意
table-take-back-withdraw = 算了

## What a player missed while they were away

table-your-stand-in = 你的托管
table-stood-in = 托管替你玩了一会儿
table-missed-moves = 你错过了几步
table-see-missed = 看看
table-played-for-you = 托管的操作
table-while-away = 你不在的时候
table-since-then = 在那之后
table-latest-moves = 这是最近的几步。
table-missed-close = 知道了
table-last-match = 上一局的结果
table-nobody-won = 没有人获胜。
table-all-won = 你们一起赢了。
table-on-to-next = 进入下一局

## The foot of the screen once a match is over

table-wins-after = 本桌 { $count } 局累计胜场
table-standings = 排行榜
table-replay = 回放
table-play-again = 再来一局
table-another-game = 换个游戏
table-players-and-rules = 玩家和规则
table-suggest-game = 推荐游戏
table-home = 首页
table-stay-for-another = 留在这里，等 <b>{ $name }</b> 再开一局。
table-begin-again = 再次出发
table-begin-again-title = 开始新的旅程？
table-begin-again-consequence = 你可以在地图上重读这个结局。通关时的牌库也会保留，供双人模式使用。
table-begin-again-confirm = 出发

## A table’s menu

menu-title = 菜单
menu-pause = 暂停游戏
menu-resume = 继续游戏
menu-take-back = 悔牌（撤回上一步）
menu-how-to-play = 玩法说明
menu-house-rules = 本桌规则
menu-tempo = 计时与辅助
menu-players = 玩家和邀请
menu-players-title = 玩家
menu-tv = 在电视上显示
menu-operator = 你的 Parlor
menu-operator-hint = 邀请远方的朋友
menu-deal = 核验发牌
menu-standings = 排行榜
menu-table = 本桌
menu-table-hint = 桌名和下次游戏之夜
menu-end-evening = 今晚到此为止
menu-end-evening-hint = 给大家看看今晚的回顾
menu-take-host = 接任主持人
menu-notifications = 通知
menu-carry = 换设备继续
menu-key = 个人密钥
menu-claim = 找回我的座位
menu-name = 修改名字
menu-name-save = 保存
menu-picture = 你的头像
menu-home = 首页
menu-home-hint = 座位会为你保留
menu-deleted-at = { $sentence }。
menu-deal-title = 发牌
menu-volume = 音量
menu-every-sound = 本机也播放全部音效
menu-every-sound-on = 开：适合听不到电视声音的时候
menu-every-sound-off = 关：音效由电视播放，本机只播你的

## The foot of a table’s menu

menu-lock = 锁定牌桌
menu-unlock = 解锁牌桌
menu-door =
    { $door ->
        [locked] 新人不能加入，电视链接仍可用
        [guarded] 有链接的人都可以申请加入
       *[open] 有链接的人都可以加入
    }
menu-new-code = 更换桌号
menu-new-code-title = 更换桌号？
menu-new-code-consequence = 旧桌号和旧链接会失效。常客都会保留，电视链接仍可用。
menu-new-code-confirm = 更换
menu-delete = 删除牌桌
menu-delete-title = 删除这张牌桌？
menu-delete-consequence = 牌桌会解散，排行榜和没玩完的对局或长篇也会一并删除，且无法恢复。
menu-delete-confirm = 删除
menu-abandon =
    { $isCampaign ->
        [yes] 删除长篇
       *[no] 放弃本局
    }
menu-abandon-title =
    { $isCampaign ->
        [yes] 删除这部长篇？
       *[no] 放弃本局？
    }
menu-abandon-consequence = 所有人的游戏都会结束，不计战绩，且无法恢复。牌桌会保留。
menu-abandon-confirm =
    { $isCampaign ->
        [yes] 删除
       *[no] 放弃
    }
menu-start-over = 从头开始
menu-start-over-title = 从头开始？
menu-start-over-consequence = 当前的故事进度会丢失，已达成的结局会保留。
menu-start-over-confirm = 从头开始
menu-sit-out = 退出本局
menu-sit-out-title = 退出本局？
menu-sit-out-shared-title = 让 { $name } 退出本局？
menu-sit-out-confirm = 退出
menu-leave = 离开牌桌
menu-leave-title = 离开这张牌桌？
menu-leave-confirm = 离开

## What leaving a match or a table will do

menu-leaving-last-player =
    { $isCampaign ->
        [yes] 你是这部长篇里的最后一个人，退出后它将永久消失。
       *[no] 你是本局的最后一个人，退出后本局将永久消失。
    }
menu-leaving-roster = 你会从参与名单中移除。
menu-leaving-goes-on = 其他人会继续玩。
menu-leaving-forfeits =
    { $botTakesOver ->
        [yes] 你不能再回到本局，将由机器人接手。你的名次算最后一名。
       *[no] 你不能再回到本局，名次算最后一名。
    }
menu-leaving-to-watch = 你会留在牌桌观战。
menu-leaving-last-regular =
    { $hasOthers ->
        [yes] 你是最后一位用自己手机的常客，离开后牌桌及其全部内容都会删除。
       *[no] 你是最后一位常客，离开后牌桌及其全部内容都会删除。
    }
menu-leaving-with-sharers = 你添加到这部手机上的人也会一起离开。
menu-leaving-new-owner = 另一位常客会成为桌主。
menu-leaving-way-back =
    { $door ->
        [locked] 你的战绩会保留。牌桌解锁后，可以通过链接再次加入。
        [guarded] 你的战绩会保留。只要有人同意，就可以通过链接再次加入。
       *[open] 你的战绩会保留，以后可以通过链接再次加入。
    }
menu-leaving-or-rest = 只想歇一会儿的话，关掉页面就行，座位会为你保留。

## The sheet for talking at a table

chat-title = 牌桌聊天
chat-your-turn = 轮到你了
chat-play = 回游戏
chat-reactions = 表情
chat-empty = 还没有消息。消息只有本桌常客能看到。
chat-not-kept = 一局或一场游戏中的聊天，会在结束时删除。
chat-sending = 正在发送…
chat-closed = 现在不能聊天。
chat-reactions-only = 现在只能发表情：让你的牌来说话吧。
chat-message = 消息
chat-send = 发送

## The voice call, at the top of that sheet

voice-title = 语音
voice-join = 加入语音
voice-mute = 静音
voice-unmute = 取消静音
voice-leave = 退出语音
voice-callers = 通话中
voice-caller-with = 和 { $name } 在一起
voice-caller-connecting = 正在连接…
voice-caller-muted = 已静音
voice-same-room = 我们在同一个房间
voice-who-in-room = 谁和你在同一个房间？
voice-nobody-in-room = 没有人
voice-through = 你们房间由 { $name } 的手机收音和放音，以免两部手机产生啸叫。
voice-use-this-phone = 改回用本机
voice-relayed = 无法直连，你与 { $names } 的语音由 Parlor 中转。
voice-turn-refused = TURN 服务器拒绝了连接，可能是它的密钥有误。
voice-direct = 直连通话时，通话中的其他人能看到你的 IP 地址。
voice-lost = 声音传不到 { $names } 那里，可能有一方断线了。Parlor 会继续尝试。
voice-in-app = 这个应用的内置浏览器用不了麦克风。
voice-use-browser = 用浏览器打开
voice-insecure = 语音需要安全链接。
voice-use-secure-link = 改用安全链接

## A phone that several players share, between their turns

phone-curtain = 遮挡屏
phone-pass-to = 请把手机递给 <b>{ $name }</b>
phone-i-am = 我是 { $name }
phone-opening = 请稍候…
phone-ready = 我们准备好了
phone-waiting = 等待 { $names }
phone-waiting-many = 等待 { $count } 位玩家
phone-pick-up = 拿起手机看看
phone-someone-else = 我是其他人
phone-undo-for = 替 { $name } 悔牌
phone-who = 手机在谁手上？

## The sheet with the link that shows a table on a TV

tv-link-title = 在电视上显示
tv-link-open = 在大屏幕上打开
tv-link-about = 只显示公开的内容。链接下周还能用。
tv-link-greeting = 来观战吧：
tv-link-label = 电视链接
tv-invitation-choice = 电视上的邀请
tv-invitation-hidden = 隐藏
tv-invitation-hidden-hint = 电视链接只能用来观战。
tv-invitation-shown = 显示
tv-invitation-shown-hint = 看到电视或拿到电视链接的人，都会知道桌号。
tv-link-revoke = 撤销这个链接
tv-link-none = 这张牌桌还没有电视链接。
tv-link-make = 生成链接

## A table on a TV

tv-recap-title = 游戏之夜
tv-next-time = 下次：{ $night }
tv-players = 玩家
tv-watching = 观战：{ $names }
tv-waiting-for-host = 等待 { $name } 开始
tv-invitation = 邀请
tv-totals = 总分
tv-sound = 按任意键打开声音
tv-join-with-code = 输入桌号加入
tv-locked = 牌桌已锁定。
tv-scan-to-ask = 扫码后，由桌上的人同意你加入。
tv-scan-to-queue = 扫码排队，下局优先入座。
tv-scan-to-watch = 扫码先观战，下一局上场。
tv-scan-to-sit = 扫码入座。

## Uno and Uno Flip: their tiles on the home page

game-name-uno = Uno
game-name-uno-flip = Uno Flip
uno-tagline = 比比谁先出完
uno-flip-tagline = 一牌两面
uno-players = 2–10 人
uno-takes = 约 5 分钟

## Uno: the names of cards, in sentences and for screen readers

uno-symbol =
    { $symbol ->
        [skip] 跳过
        [skipall] 全员跳过
        [reverse] 反转
        [flip] 翻面
        [draw1] +1
        [draw2] +2
        [draw5] +5
        [wild] 万能牌
        [wild-draw2] 万能 +2
        [wild-draw4] 万能 +4
        [wild-drawcolor] 万能摸色牌
       *[number] { $symbol }
    }
uno-card = { $colour }{ $symbol }
uno-a-card =
    { $hue ->
       *[other] { $card }
    }
uno-cards = { $count } 张牌
uno-call = UNO!
uno-catch = 抓到！

## Uno: the house rules in one line, in the lobby

uno-brief-scoring =
    { $scoring ->
        [single] 一轮定胜负
        [points] 积分制
       *[lowest] 低分获胜
    }
uno-brief-target = 打到 { $target } 分
uno-brief-stacking =
    { $stacking ->
        [upward] 可叠加
        [same] 同类可叠加
       *[off] 不可叠加
    }
uno-brief-challenges = 可质疑
uno-brief-free-wilds = 万能罚牌随时出
uno-brief-false-catch = 抓错罚 2 张
uno-brief-backs = 牌背可见

## Uno: the house rules

uno-preset = 基础规则
uno-preset-option =
    { $value ->
        [house] 常见玩法
       *[official] 官方规则
    }
uno-preset-hint =
    { $value ->
        [house] 一轮定胜负，可叠加。点选会重置以下各项。
       *[official] 打到 500 分，可质疑。点选会重置以下各项。
    }
uno-rule-scoring = 获胜方式
uno-rule-scoring-option =
    { $value ->
        [single] 只打一轮
        [points] 积分制
       *[lowest] 低分获胜
    }
uno-rule-scoring-hint =
    { $value ->
        [single] 最先出完的人获胜。
        [points] 出完的人获得其他人手牌的分数。
       *[lowest] 各记自己剩余手牌的分数，总分最低的获胜。
    }
uno-rule-target = 结束分数
uno-rule-target-hint = 有人总分达到 { $target } 分时，对局结束。
uno-rule-stacking = 叠加
uno-rule-stacking-option =
    { $value ->
        [upward] 同类或万能
        [same] 仅限同类
       *[off] 关
    }
uno-rule-stacking-hint =
    { $value ->
        [upward] 打出同类罚牌或万能罚牌，就能把罚牌转给下家。
        [same] 打出同类罚牌，就能把罚牌转给下家。
       *[off] 罚牌不能转给下家。
    }
uno-rule-wild-draw = 万能罚牌
uno-rule-wild-draw-option =
    { $value ->
        [enforced] 不许诈牌
        [challenge] 可质疑
       *[free] 随时出
    }
uno-rule-wild-draw-hint =
    { $value ->
        [enforced] 手里没有当前颜色的牌时才能出。
        [challenge] 你可以诈牌，下家可以质疑。
       *[free] 想什么时候出都行。
    }
uno-rule-opening = 起始牌
uno-rule-opening-option =
    { $value ->
        [number] 数字牌
       *[any] 任意牌
    }
uno-rule-opening-hint =
    { $value ->
        [number] 一直翻到出现数字牌为止。
       *[any] 翻到功能牌立即生效。
    }
uno-rule-catch-window = 抓漏喊 UNO
uno-rule-catch-window-option =
    { $value ->
        [timed] 手要快
       *[next_action] 下家行动前
    }
uno-rule-catch-window-hint =
    { $value ->
        [timed] 大约有两秒可以抓。
       *[next_action] 下家行动之前都可以抓。
    }
uno-rule-false-catch = 抓错了
uno-rule-false-catch-option =
    { $value ->
        [0] 等一会儿
       *[2] 罚 2 张
    }
uno-rule-false-catch-hint =
    { $value ->
        [0] 你的按钮锁定三秒。
       *[2] 你的按钮锁定，还要摸两张牌。
    }
uno-rule-flip = 翻面牌
uno-rule-flip-option =
    { $value ->
        [in_place] 原地翻
       *[turn_piles] 整堆翻
    }
uno-rule-flip-hint =
    { $value ->
        [in_place] 接着这张翻面牌的另一面继续出。
       *[turn_piles] 两堆牌都整个翻过来，最底下的弃牌到了最上面。
    }
uno-rule-backs = 牌背
uno-rule-backs-option =
    { $value ->
        [hidden] 隐藏
       *[shown] 可见
    }
uno-rule-backs-hint =
    { $value ->
        [hidden] 谁也不知道翻面后是什么。
       *[shown] 你能看到其他人手牌的另一面。
    }
uno-rule-off = 关
uno-rule-on = 开
uno-rule-jump-in = 抢出
uno-rule-jump-in-hint =
    { $on ->
        [yes] 手里有和刚出的一模一样的牌？没轮到你也能出。
       *[no] 大家按顺序出牌。
    }
uno-rule-seven-zero =
    { $flip ->
        [yes] 出 7 换牌
       *[no] 7-0 换牌
    }
uno-rule-seven-zero-hint =
    { $on ->
        [yes]
            { $flip ->
                [yes] 出 7 时任选一人交换手牌。
               *[no] 出 7 时任选一人交换手牌；出 0 时所有人把手牌传给下家。
            }
       *[no] 数字牌没有特殊效果。
    }
uno-rule-draw-until = 摸到能出为止
uno-rule-draw-until-hint =
    { $on ->
        [yes] 一直摸牌，直到摸到能出的牌。
       *[no] 只摸一张牌。
    }
uno-rule-forced-play = 有牌必出
uno-rule-forced-play-hint =
    { $on ->
        [yes] 能出就必须出。
       *[no] 有牌能出时也可以摸牌。
    }

## Uno: under the title in the top bar, such as “Round 2 · dark side · clockwise”. $first is yes for what begins the line.

uno-situation-round = 第 { $round } 轮
uno-situation-side =
    { $first ->
       *[other]
            { $side ->
                [dark] 暗面
               *[light] 亮面
            }
    }
uno-situation-direction =
    { $first ->
       *[other]
            { $clockwise ->
                [yes] 顺时针
               *[no] 逆时针
            }
    }
uno-situation-round-over = 第 { $round } 轮结束
uno-situation-final = 最终比分

## Uno: the menu, and the points so far

uno-tap-twice = 点两下出牌
uno-tap-twice-hint =
    { $on ->
        [yes] 开：点第一下只是选中
       *[no] 关：点一下就出牌
    }
uno-totals-race = 先到 { $target } 分的获胜。
uno-totals-lowest = 有人达到 { $target } 分时，分数最低的获胜。

## Uno: the table

uno-table = 牌桌
uno-deck = 牌堆，剩 { $count } 张
uno-deck-with-back = 牌堆，剩 { $count } 张，牌背是{ $card }
uno-deck-count = 剩 { $count } 张
uno-top-card = 最上面的牌：{ $card }
uno-no-colour = 未选色
uno-seat-left = 已退出
uno-note-left = 已退出
uno-cards-called = { $count } 张牌，已喊 UNO
uno-backs = 牌背：
uno-cry-caught = 被抓！
uno-cry-jumped = 抢出！
uno-cry-skipped = 跳过
uno-splash-flip = 翻面！
uno-splash-caught = 抓到！
uno-splash-bluff = 诈牌！

## Uno: the heading above your hand

uno-prompt-paused = 已暂停
uno-prompt-your-turn = 轮到你了
uno-prompt-draw = 轮到你了：摸一张牌
uno-prompt-stuck = 轮到你了：无牌可出可摸
uno-prompt-play-drawn =
    { $mayPass ->
        [yes] 打出刚摸的牌，或点“过”
       *[no] 打出刚摸的牌
    }
uno-prompt-pass = 没摸到能出的，过吧
uno-prompt-tap-again = 再点一下打出
uno-prompt-jump-in = 你可以抢出！
uno-prompt-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] 摸到{ $colour }为止
               *[other] 摸 { $count } 张，再摸到{ $colour }为止
            }
       *[no] 罚摸 { $count } 张牌
    }
uno-prompt-stack =
    { $hunt ->
        [yes]
            { $count ->
                [0] 叠加，或摸到{ $colour }为止
               *[other] 叠加，或摸 { $count } 张再摸到{ $colour }为止
            }
       *[no] 叠加，或罚摸 { $count } 张
    }
uno-prompt-faces =
    { $hunt ->
        [yes]
            { $count ->
                [0] { $name } 面临罚牌：摸到{ $colour }为止
               *[other] { $name } 面临罚牌：摸 { $count } 张，再摸到{ $colour }为止
            }
       *[no] { $name } 面临 { $count } 张罚牌
    }
uno-prompt-their-turn = 轮到 { $name }
uno-prompt-picking = { $name } 正在选颜色
uno-prompt-stand-in = { $name } 托管中
uno-prompt-away = { $name } 离线了，等待中

## Uno: your hand and its buttons

uno-your-hand = 你的手牌
uno-can-be-played = 可以打出
uno-new-card = 新
uno-arrived = 新到手的牌：{ $cards }。
uno-draw = 摸牌
uno-pass = 过
uno-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] 摸到{ $colour }
               *[other] 摸 { $count } 张，再摸到{ $colour }
            }
       *[no] 摸 { $count } 张
    }
uno-call-made = 已喊
uno-challenge = 质疑
uno-challenge-hint = { $name } 刚才手里有{ $colour }牌吗？如果没有，你要多摸 2 张。
uno-pick-colour = 选一种颜色
uno-keep-card = 先不出
uno-swap-title = 和谁交换手牌？
uno-shown-title = { $name } 当时的手牌
uno-shown-verdict =
    { $honest ->
        [yes] 没有{ $colour }牌，不是诈牌。
       *[no] 有{ $colour }牌，是诈牌。
    }
uno-shown-close = 知道了

## Uno: what has just happened

uno-dealt = 起始牌是{ $card }。
uno-played =
    { $you ->
        [yes] 你打出了{ $card }。
       *[no] { $name } 打出了{ $card }。
    }
uno-jumped-in =
    { $you ->
        [yes] 你抢出了{ $card }。
       *[no] { $name } 抢出了{ $card }。
    }
uno-chose = 现在的颜色是{ $colour }。
uno-drew =
    { $you ->
        [yes] 你摸了 { $count } 张牌。
       *[no] { $name } 摸了 { $count } 张牌。
    }
uno-drew-for-colour =
    { $you ->
        [yes] 你为找指定颜色摸了 { $count } 张牌。
       *[no] { $name } 为找指定颜色摸了 { $count } 张牌。
    }
uno-passed =
    { $you ->
        [yes] 你没有出牌。
       *[no] { $name } 没有出牌。
    }
uno-drew-and-passed =
    { $you ->
        [yes] 你摸了牌，没有出。
       *[no] { $name } 摸了牌，没有出。
    }
uno-skipped =
    { $you ->
        [yes] 你被跳过了。
       *[no] { $name } 被跳过了。
    }
uno-flipped =
    { $side ->
        [dark] 翻到暗面！
       *[light] 翻到亮面！
    }
uno-swapped =
    { $you ->
        [yes] 你和 { $other } 交换了手牌。
       *[no]
            { $otherIsYou ->
                [yes] { $name } 和你交换了手牌。
               *[no] { $name } 和 { $other } 交换了手牌。
            }
    }
uno-rotated = 所有人的手牌都传给了下家。
uno-challenged-honest =
    { $you ->
        [yes] 你质疑了 { $other }：不是诈牌。
       *[no]
            { $otherIsYou ->
                [yes] { $name } 质疑了你：不是诈牌。
               *[no] { $name } 质疑了 { $other }：不是诈牌。
            }
    }
uno-challenged-bluff =
    { $you ->
        [yes] 你质疑了 { $other }：果然是诈牌。
       *[no]
            { $otherIsYou ->
                [yes] { $name } 质疑了你：果然是诈牌。
               *[no] { $name } 质疑了 { $other }：果然是诈牌。
            }
    }
uno-called =
    { $you ->
        [yes] 你喊了 UNO!
       *[no] { $name } 喊了 UNO!
    }
uno-caught =
    { $you ->
        [yes] 你抓到了 { $other }！
       *[no]
            { $otherIsYou ->
                [yes] { $name } 抓到了你！
               *[no] { $name } 抓到了 { $other }！
            }
    }
uno-caught-nobody =
    { $you ->
        [yes] 你抓了个空。
       *[no] { $name } 抓了个空。
    }
uno-too-late = 晚了一步，没抓到。
uno-took-back =
    { $you ->
        [yes] 你撤回了一步。
       *[no] { $name } 撤回了一步。
    }
uno-left =
    { $you ->
        [yes] 你退出了游戏。
       *[no] { $name } 退出了游戏。
    }
uno-took-over =
    { $you ->
        [yes] 你接手了一位玩家的牌。
       *[no] { $name } 接手了一位玩家的牌。
    }

## Uno: a hint, for a player who asks for one

uno-advice =
    { $action ->
        [draw] 摸一张牌。
        [pass] 点“过”。
        [take] 认罚摸牌。
        [challenge] 提出质疑。
        [call] 喊 UNO!
        [catch] 点“抓到！”
       *[ready] 进入下一轮。
    }
uno-advice-choose = 选{ $colour }。
uno-advice-play =
    { $call ->
        [yes] 先喊 UNO，再打出{ $card }。
       *[no] 打出{ $card }。
    }
uno-advice-wild =
    { $call ->
        [yes] 先喊 UNO，再打出{ $card }，选{ $colour }。
       *[no] 打出{ $card }，选{ $colour }。
    }
uno-advice-swap =
    { $call ->
        [yes] 先喊 UNO，再打出{ $card }，和 { $name } 换牌。
       *[no] 打出{ $card }，和 { $name } 换牌。
    }

## Uno: the end of a round, and the scores

uno-went-out =
    { $you ->
        [yes] 你出完了！
       *[no] { $name } 出完了！
    }
uno-blocked = 本轮成了僵局
uno-verdict-blocked = 大家都无牌可出，也无牌可摸。手牌分数最低：{ $names }。
uno-name-or-you =
    { $you ->
        [yes] 你
       *[no] { $name }
    }
uno-verdict-single =
    { $team ->
        [yes] 全队一起获胜。
       *[no] 最先出完的人获胜。
    }
uno-verdict-lowest = 每个人剩余的手牌都计为自己的罚分。
uno-verdict-points =
    { $team ->
        [yes] 为全队赢得 { $count } 分。
       *[no] 赢得 { $count } 分。
    }
uno-legend-single = 剩余手牌分数
uno-legend-race = 先到 { $target } 分获胜
uno-legend-lowest = 有人到 { $target } 分时，最低分获胜
uno-note-went-out = 已出完
uno-ending-rounds = 共打了 { $count } 轮。
uno-ending-alone = 其他人都退出了。

## Uno: how to play

uno-how-goal = 抢先出完手里所有的牌。
uno-how-turn = 轮到你时
uno-how-play = <b>打出</b>一张牌，颜色、数字或符号要和最上面的牌相同。能出的牌会自动抬起。
uno-how-draw = 或者<b>摸</b>一张牌。能出就可以出，不能出就过。
uno-how-calls = “UNO!”和“抓到！”
uno-how-calls-text = 手里剩两张或一张牌时，点 <b>UNO!</b>。如果有人只剩一张却没喊，赶快点<b>抓到！</b>，对方就要摸两张。抓错的话，按钮会锁定三秒。
uno-how-special = 功能牌
uno-how-skip = 下家跳过一回合。
uno-how-reverse = 出牌方向反转。
uno-how-wild = 可以接任何牌，颜色由你指定。
uno-how-draw-one = 下家摸一张牌，并跳过一回合。
uno-how-draw-two = 下家摸两张牌，并跳过一回合。
uno-how-wild-draw-two = 指定颜色。下家摸两张牌，并跳过一回合。
uno-how-wild-draw-four = 指定颜色。下家摸四张牌，并跳过一回合。
uno-how-flip = 场上所有的牌都翻到另一面。
uno-how-dark-side = 在暗面
uno-how-draw-five = 下家摸五张牌，并跳过一回合。
uno-how-skip-everyone = 再次轮到你。
uno-how-wild-draw-colour = 指定颜色。下家一直摸到这种颜色为止，并跳过一回合。
uno-how-penalties = 罚牌
uno-how-stacking = 开启叠加时，被罚的人可以再出一张罚牌，把累计的张数转给下家。
uno-how-bluffing = 手里没有当前颜色的牌时，才能正当地打出万能罚牌，否则就是诈牌，通常不允许。开启质疑时，诈牌一旦被质疑，就由出牌的人受罚；如果质疑错了，质疑的人要多摸两张。

## Level 10: its tile on the home page

game-name-level10 = 闯十关
level10-tagline = 凑同号，连顺子
level10-players = 2–10 人
level10-takes = 约 1 小时
level10-crowd-needs = 两副牌

## Level 10: the names of cards and groups, as inside a sentence

level10-card = { $colour } { $number }
level10-card-wild = 万能牌
level10-card-skip = 跳过牌
level10-shape-set = 同号组 { $number }
level10-shape-run = 顺子 { $low }–{ $high }
level10-shape-colour-run = { $colour }顺子 { $low }–{ $high }
level10-shape-colour = { $colour }组
level10-shape-even = 偶数组
level10-shape-odd = 奇数组
level10-need =
    { $kind ->
        [set] { $size } 张同号
        [run] { $size } 张顺子
        [color] { $size } 张同色
        [color_run] { $size } 张同色顺
        [even] { $size } 张偶数
       *[odd] { $size } 张奇数
    }
level10-need-in-full =
    { $kind ->
        [set] { $size } 张同号
        [run] { $size } 张顺子
        [color] { $size } 张同色
        [color_run] { $size } 张同色顺
        [even] { $size } 张偶数
       *[odd] { $size } 张奇数
    }
level10-need-in-brief =
    { $kind ->
        [set] { $size } 同号
        [run] { $size } 连顺
        [color] { $size } 同色
        [color_run] { $size } 同色顺
        [even] { $size } 偶数
       *[odd] { $size } 奇数
    }
level10-level = 第 { $level } 关

## Level 10: the lobby, with the house rules in one line

level10-one-deck = 一副牌最多六人玩。
level10-use-two-decks = 用两副牌
level10-brief-length =
    { $length ->
        [all] 全部十关
        [five] 前五关
        [three] 前三关
       *[even] 偶数关
    }
level10-brief-levels =
    { $count ->
       *[other] 第 { $levels } 关
    }
level10-brief-own-levels = 自定义 { $count } 关
level10-brief-decks = 两副牌
level10-brief-skip-target =
    { $value ->
        [next] 跳过牌针对下家
       *[choose] 跳过牌可任选对象
    }
level10-brief-advance = 每轮全员过关
level10-brief-go-out = 最后一张须弃掉
level10-brief-wild-swap = 万能牌可换回
level10-brief-all-wild-groups = 组合可全用万能牌
level10-brief-up-card = 数字牌开局
level10-brief-tie = 平局并列获胜

## Level 10: the house rules

level10-rule-levels = 关卡
level10-rule-levels-option =
    { $length ->
        [all] 全十关
        [five] 前五关
        [three] 前三关
       *[even] 偶数关
    }
level10-rule-levels-hint =
    { $length ->
        [all] 闯完全程，够玩一晚上。
        [five] 只闯一半。
        [three] 速战速决。
       *[even] 只闯一半，各种组合都有。
    }
level10-rule-decks = 几副牌
level10-rule-decks-option =
    { $value ->
        [1] 一副
       *[2] 两副
    }
level10-rule-decks-hint =
    { $value ->
        [1] 最多六人。
       *[2] 最多十人。
    }
level10-rule-skip-target = 跳过牌的对象
level10-rule-skip-target-option =
    { $value ->
        [next] 下家
       *[choose] 任选一人
    }
level10-rule-skip-target-hint =
    { $value ->
        [next] 下家跳过一回合。
       *[choose] 由你指定谁跳过下一回合。
    }
level10-rule-advance = 过关条件
level10-rule-advance-option =
    { $value ->
        [earned] 亮牌才过关
       *[always] 每轮都过关
    }
level10-rule-advance-hint =
    { $value ->
        [earned] 没亮牌的人重闯本关。
       *[always] 每关打一轮，分数最低的获胜。
    }
level10-rule-go-out = 最后一张牌
level10-rule-go-out-option =
    { $value ->
        [any] 可贴可弃
       *[discard] 必须弃掉
    }
level10-rule-go-out-hint =
    { $value ->
        [any] 最后一张牌可以放进桌上的组合。
       *[discard] 必须留最后一张用来弃牌。
    }
level10-rule-wild-swap = 桌上的万能牌
level10-rule-wild-swap-option =
    { $value ->
        [off] 不能动
       *[on] 可换回
    }
level10-rule-wild-swap-hint =
    { $value ->
        [off] 万能牌放下后就不能再动。
       *[on] 亮牌后，可以用万能牌所代替的牌把它换回来。
    }
level10-rule-all-wild-groups = 全是万能牌的组合
level10-rule-all-wild-groups-option =
    { $value ->
        [off] 不允许
       *[on] 允许
    }
level10-rule-all-wild-groups-hint =
    { $value ->
        [off] 每个组合至少要有一张数字牌。
       *[on] 万能牌代表什么，由你指定。
    }
level10-rule-up-card = 开局翻开的牌
level10-rule-up-card-option =
    { $value ->
        [keep] 任意牌
       *[number] 数字牌
    }
level10-rule-up-card-hint =
    { $value ->
        [keep] 翻到万能牌可以拿走；翻到跳过牌，先手跳过一回合。
       *[number] 翻到万能牌或跳过牌就塞回去，再翻一张。
    }
level10-rule-tie = 第一名同分时
level10-rule-tie-option =
    { $value ->
        [playoff] 加赛
       *[shared] 并列获胜
    }
level10-rule-tie-hint =
    { $value ->
        [playoff] 打平的人重闯最后一关，先出完的获胜。
       *[shared] 打平的人都算赢。
    }

## Level 10: the list of levels, under the house rules

level10-own-make = 自定义关卡
level10-own-hint = 任意组合，任意顺序
level10-own-see = 查看关卡
level10-own-title = 关卡
level10-own-lists = 从预设开始
level10-own-list =
    { $list ->
        [small] 小牌型
        [rainbow] 彩虹
       *[parity] 奇偶
    }
level10-own-random = 随机
level10-own-order = 关卡顺序
level10-own-add = 添加一关
level10-own-full = 最多 { $count } 关
level10-own-back = 返回

## Level 10: building one level

level10-builder-new = 新关卡
level10-builder-change = 修改关卡
level10-builder-empty = 点一种组合来添加。
level10-builder-kinds = 添加组合
level10-builder-kind =
    { $kind ->
        [set] 同号
        [run] 顺子
        [color] 同色
        [color_run] 同色顺
        [even] 偶数
       *[odd] 奇数
    }
level10-builder-groups = 组合
level10-builder-fewer = { $need }：减一张
level10-builder-more = { $need }：加一张
level10-builder-size = 共需 { $count } 张牌。每关最多十张。
level10-builder-standard = 标准关卡
level10-builder-standard-none = 无
level10-builder-place = 位置
level10-builder-place-option = 第 { $place }/{ $count } 关
level10-builder-remove = 移除
level10-builder-save = 保存
level10-builder-add = 添加

## Level 10: under the title in the top bar, and the points so far

level10-situation-round = 第 { $round } 轮
level10-situation-play-off = 加赛
level10-situation-round-over = 第 { $round } 轮结束
level10-situation-final = 最终比分
level10-totals-goal =
    { $numbered ->
        [yes] 先闯过第 { $level } 关的获胜。分数越低越好。
       *[no] 先闯过最后一关的获胜。分数越低越好。
    }
level10-totals-level = 第 { $level } 关

## Level 10: the other players

level10-others = 其他玩家
level10-row-cards = { $count } 张手牌
level10-row-level = 第 { $level } 关
level10-row-left = 已退出
level10-row-sitting-out = 未进加赛
level10-row-moved-up = 已过关
level10-row-stays = 未过关
level10-row-skipped = 被跳过
level10-row-stand-in = 托管中
level10-row-away = 离线
level10-row-not-down = 未亮牌
level10-group =
    { $you ->
        [yes] 你的{ $group }
       *[no] { $name } 的{ $group }
    }
level10-group-fits = 选中的牌可以贴在这里
level10-splash-level = 第 { $level } 关！

## Level 10: the piles, and whose turn it is beside them

level10-deck = 牌堆
level10-deck-count = 牌堆 { $count }
level10-pile = 弃牌堆
level10-deck-draw = 从牌堆摸牌
level10-pile-top = 弃牌堆：{ $card }
level10-pile-empty = 弃牌堆是空的
level10-prompt-paused = 已暂停
level10-prompt-your-turn = 轮到你了
level10-prompt-their-turn = 轮到 <b>{ $name }</b>
level10-step-draw = 摸一张牌。
level10-step-lay-down = 你可以亮牌了！
level10-step-add = 先贴牌，再弃牌。
level10-step-discard = 选一张牌弃掉。
level10-step-not-drawn = 还没摸牌。
level10-step-drawn = 已摸牌。
level10-step-stand-in = 正在托管。
level10-step-away = 已离线，座位保留。

## Level 10: what has just happened

level10-took-and-discarded =
    { $you ->
        [yes] 你拿了{ $taken }，弃了{ $card }。
       *[no] { $name } 拿了{ $taken }，弃了{ $card }。
    }
level10-drew-and-discarded =
    { $you ->
        [yes] 你摸到{ $drawn }，弃了{ $card }。
       *[no] { $name } 摸到{ $drawn }，弃了{ $card }。
    }
level10-received =
    { $you ->
        [yes] 你摸到了{ $card }。
       *[no] { $name } 摸到了{ $card }。
    }
level10-drew =
    { $you ->
        [yes] 你摸了一张牌。
       *[no] { $name } 摸了一张牌。
    }
level10-took =
    { $you ->
        [yes] 你拿了{ $card }。
       *[no] { $name } 拿了{ $card }。
    }
level10-deed-laid-down =
    { $you ->
        [yes] 你亮牌了。
       *[no] { $name } 亮牌了。
    }
level10-added-one =
    { $you ->
        [yes] 你贴了{ $card }。
       *[no] { $name } 贴了{ $card }。
    }
level10-added =
    { $you ->
        [yes] 你贴了 { $count } 张牌。
       *[no] { $name } 贴了 { $count } 张牌。
    }
level10-swapped =
    { $you ->
        [yes] 你放下{ $card }，换回了万能牌。
       *[no] { $name } 放下{ $card }，换回了万能牌。
    }
level10-discarded =
    { $you ->
        [yes] 你弃了{ $card }。
       *[no] { $name } 弃了{ $card }。
    }
level10-dealt = 牌发好了。
level10-marked =
    { $you ->
        [yes] 你将被跳过一回合。
       *[no] { $name } 将被跳过一回合。
    }
level10-skipped =
    { $you ->
        [yes] 你被跳过了。
       *[no] { $name } 被跳过了。
    }
level10-took-back =
    { $you ->
        [yes] 你撤回了一步。
       *[no] { $name } 撤回了一步。
    }
level10-left =
    { $you ->
        [yes] 你退出了游戏。
       *[no] { $name } 退出了游戏。
    }

## Level 10: your level, your hand and its buttons

level10-my-level = 关卡
level10-my-next = 下一轮
level10-my-skipped = 被跳过
level10-slot-filled = 已摆好：{ $group }
level10-your-hand = 你的手牌
level10-card-fits = 可以贴到桌上的组合
level10-sort =
    { $order ->
        [colour] 按颜色排序
       *[number] 按数字排序
    }
level10-sort-short =
    { $order ->
        [colour] 按颜色
       *[number] 按数字
    }
level10-draw = 摸牌
level10-take = 拿{ $card }
level10-discard = 弃牌
level10-place = 摆成 { $need }
level10-add-to = 贴到{ $group }
level10-swap = 换回万能牌
level10-set-out = 摆好本关的牌
level10-lay-down = 亮出第 { $level } 关
level10-help-pick = 点牌即可选中。
level10-help-just-one = 弃牌只能选一张。
level10-help-discard = 将弃掉{ $card }。
level10-help-wait = 等待时，可以先选牌摆好本关的组合。
level10-help-set-out = 摆好的牌只有你能看到。点组合可以收回。
level10-help-down = 你已亮牌。轮到你时，把剩下的牌出掉吧。
level10-no-hand =
    { $status ->
        [left] 你已退出本局。
        [sitting_out] 你不参加这次加赛。
       *[watching] 本局结束后你就可以入座。
    }

## Level 10: a question before a move goes ahead

level10-ask =
    { $kind ->
        [way] 怎么放？
        [target] 跳过谁？
       *[wild] 要弃掉万能牌吗？
    }
level10-ask-take-wild = 拿回万能牌
level10-ask-target = 第 { $level } 关 · { $count } 张牌
level10-ask-ally = 队友
level10-ask-wild-text = 它可以代替任何数字牌，而且下家可以把它拿走。
level10-ask-wild-discard = 弃掉万能牌
level10-ask-wild-keep = 留着

## Level 10: a hint, for a player who asks for one

level10-advice-draw = 从牌堆摸牌。
level10-advice-take = 拿走{ $card }。
level10-advice-lay-down = 亮出{ $groups }。
level10-advice-groups = { $earlier }；以及{ $next }
level10-advice-hit =
    { $you ->
        [yes]
            { $end ->
                [low] 把“{ $cards }”贴到你的{ $group }，放在小的一端。
                [high] 把“{ $cards }”贴到你的{ $group }，放在大的一端。
               *[any] 把“{ $cards }”贴到你的{ $group }。
            }
       *[no]
            { $end ->
                [low] 把“{ $cards }”贴到 { $name } 的{ $group }，放在小的一端。
                [high] 把“{ $cards }”贴到 { $name } 的{ $group }，放在大的一端。
               *[any] 把“{ $cards }”贴到 { $name } 的{ $group }。
            }
    }
level10-advice-swap =
    { $you ->
        [yes] 把“{ $card }”放进你的{ $group }，换回万能牌。
       *[no] 把“{ $card }”放进 { $name } 的{ $group }，换回万能牌。
    }
level10-advice-discard = 弃掉{ $card }。
level10-advice-aim = 弃掉{ $card }，指定跳过 { $name }。
level10-advice-ready = 进入下一轮。

## Level 10: the end of a round, and the scores

level10-went-out =
    { $you ->
        [yes] 你出完了！
       *[no] { $name } 出完了！
    }
level10-blocked = 本轮成了僵局
level10-verdict-up = 你亮了牌，顺利过关。
level10-verdict-stay = 这一关你要再闯一次。
level10-verdict-everyone = 所有人都进入下一关。
level10-verdict-watching = 亮了牌的人都进入下一关。
level10-verdict-blocked = 大家都无法出牌，所有人的手牌都要计分。
level10-verdict-tie = 打平了，需要加赛。
level10-verdict-play-off-again = 加赛重新发牌。
level10-verdict-last = 这是最后一轮。
level10-cost = 你因剩余手牌被罚 { $count } 分。
level10-next-needs = 你接下来要凑：<b>{ $needs }</b>
level10-legend = 分数，越低越好
level10-note-up = 进入第 { $level } 关
level10-note-stays = 留在第 { $level } 关
level10-note-reached = 闯到第 { $level } 关
level10-note-finished = 已通关
level10-note-left = 在第 { $level } 关退出
level10-left-holding = 剩余手牌：{ $cards }
level10-ending-finished =
    { $numbered ->
        [yes] 用 { $count } 轮闯过了第 { $level } 关。
       *[no] 用 { $count } 轮闯过了最后一关。
    }
level10-ending-play-off = 在加赛中最先出完。
level10-ending-alone = 其他人都退出了。

## Level 10: how to play

level10-how-goal = 抢先闯过十关。每一轮，凑齐本关要求的组合，亮牌，再把剩下的手牌出完。
level10-how-turn = 轮到你时
level10-how-draw = <b>摸牌</b>：从牌堆摸一张，或拿走弃牌堆最上面的一张。
level10-how-lay-down = <b>亮牌</b>：凑齐本关的全部组合就可以亮出。选好一个组合的牌，再点对应的空位。亮牌前别人看不到。
level10-how-hit = <b>贴牌</b>：亮牌之后，选好牌，再点任何人的组合，把牌加上去。
level10-how-discard = <b>弃牌</b>：弃掉一张牌，结束回合。
level10-how-groups = 组合和特殊牌
level10-how-set = 同号
level10-how-set-text = 数字相同，颜色不限。
level10-how-run = 顺子
level10-how-run-text = 数字相连，颜色不限。
level10-how-colour = 同色
level10-how-colour-text = 颜色相同，数字不限。
level10-how-wild = 万能牌
level10-how-wild-text = 可以当任何数字或颜色。每个组合仍需至少一张数字牌。
level10-how-skip = 跳过牌
level10-how-skip-text = 弃掉它，下家就跳过一回合。
level10-how-levels = 标准关卡
level10-how-level =
    { $level ->
        [1] 两组 3 张同号
        [2] 3 张同号、4 张顺子
        [3] 4 张同号、4 张顺子
        [4] 7 张顺子
        [5] 8 张顺子
        [6] 9 张顺子
        [7] 两组 4 张同号
        [8] 7 张同色
        [9] 5 张同号、2 张同号
       *[10] 5 张同号、3 张同号
    }
level10-how-other-levels = 主持人可以在“本桌规则”里设置其他关卡。这些关卡还可能要求<b>同色顺</b>（颜色相同的顺子）、全是<b>偶数</b>或全是<b>奇数</b>。
level10-how-scoring = 计分
level10-how-scoring-text = 有人出完手牌，本轮就结束，亮了牌的人都进入下一关。剩余手牌计为罚分：1 到 9 每张 5 分，10 到 12 每张 10 分，跳过牌 15 分，万能牌 25 分。
level10-how-winning = 闯过最后一关就获胜。如果几个人在同一轮通关，分数最低的获胜。

## Conversation: its tile on the home page

game-name-conversation = 对话
conversation-tagline = 你一张，我一张
conversation-players = 1–2 人
conversation-takes = 约 10 分钟
conversation-mode-together = 双人
conversation-mode-together-hint = 和朋友或机器人进行三次对话。
conversation-mode-journey = 旅程
conversation-mode-journey-hint = 你自己的故事。如果已经开始，点“开一桌”就能接着玩。

## Conversation: the line under the title, which must be short, and the menu

conversation-situation-deck = 选择牌库
conversation-situation-talking = 第 { $number }/3 次对话
conversation-situation-played = 已完成 { $count }/3 次
conversation-situation-fair = 灯会
conversation-situation-trip = { $town } · 第 { $trip }/{ $trips } 趟 · 第 { $day }/{ $days } 天
conversation-music-off = 关闭音乐
conversation-music-on = 打开音乐

## Conversation: the names of cards

conversation-symbol =
    { $symbol ->
        [circle] 圆形
        [triangle] 三角
        [diamond] 菱形
        [square] 方形
        [wave] 波浪
       *[star] 星星
    }
conversation-side-blank = 空白
conversation-side-empty = 无符号
conversation-card = { $from }到{ $to }
conversation-card-with-effect = { $card }（{ $effect }）
conversation-card-fatigue = 疲劳
conversation-effect =
    { $effect ->
        [accommodate] 附和
        [elaborate] 展开
        [clarify] 澄清
        [backtrack] 重提
        [chatter] 闲聊
        [observe] 观察
        [reconsider] 三思
        [prepare] 酝酿
       *[listen] 倾听
    }
conversation-effect-meaning =
    { $effect ->
        [accommodate] 变成前一张牌的镜像，所以几乎总能接上。
        [elaborate] 前一张牌以什么结尾，它就以什么开头。
        [clarify] 如果两边都接得上，也可以插在两张牌之间。
        [backtrack] 回到它能接上的最近一张牌，那之后的牌都退回牌库。
        [chatter] 出牌的人再出一张。
        [observe] 出牌的人可以看到对方的手牌。
        [reconsider] 出牌的人退回手牌，重新摸一手。
        [prepare] 出牌的人从自己的牌库里挑选下一张牌。
       *[listen] 如果对方没有能接上的牌，而对方的牌库里有，就用它换掉对方的第一张手牌。
    }
conversation-effect-explained = { $effect }：{ $meaning }
conversation-fatigue-explained = 疲劳：它接不上任何牌，任何牌也接不上它。

## Conversation: moves in words, for someone who missed them

conversation-narrate-played =
    { $you ->
        [yes] 你打出了“{ $card }”。
       *[no] { $name } 打出了“{ $card }”。
    }
conversation-narrate-closed =
    { $concord ->
        [yes] 这一段合拍了。
       *[no] 出现了一次分歧。
    }
conversation-narrate-ended =
    { $success ->
        [yes] 对话成功了。
       *[no] 对话失败了。
    }
conversation-narrate-chose =
    { $you ->
        [yes] 你为下一次对话选好了牌。
       *[no] { $name } 为下一次对话选好了牌。
    }

## Conversation: the row of cards, and the progress above it

conversation-row = 牌列
conversation-row-anchor = 话头
conversation-row-mine = 你
conversation-row-theirs = 搭档
conversation-row-accord = { $card }，带有共鸣
conversation-row-insert = 插到第 { $number } 张牌前面
conversation-row-ended =
    { $kind ->
        [concordance] 合拍
        [discordance] 分歧
       *[collapse] 回退
    }
conversation-all-linked = 全部接上
conversation-linked = 已接 { $count }/{ $goal } 张
conversation-sequence = 第 { $number }/{ $total } 段
conversation-discord = 分歧 { $count }/{ $limit }
conversation-holds = { $name } 手里有

## Conversation: the hand of cards

conversation-your-turn = 轮到你了
conversation-thinking = { $name } 正在思考
conversation-paused = 已暂停
conversation-your-hand = 你的手牌
conversation-your-deck = 你的牌库
conversation-seen = { $name } 看过这张牌
conversation-play = 打出这张牌
conversation-caption =
    { $verdict ->
        [link] 能接
        [accord] 共鸣
        [concordance] 完成
       *[other] 接不上
    }
conversation-caption-gap = 可插入
conversation-caption-undoes = 退 { $count } 张
conversation-forecast-gap =
    { $cost ->
        [accord] 可以插入：点牌列里的 +。放在末尾会用掉一个共鸣。
        [failure] 可以插入：点牌列里的 +。放在末尾会让对话失败。
        [double] 可以插入：点牌列里的 +。放在末尾会造成两次分歧，因为没有牌能接上它。
       *[single] 可以插入：点牌列里的 +。放在末尾会造成一次分歧。
    }
conversation-forecast-slip =
    { $cost ->
        [accord] 接不上，但有共鸣可以化解。
        [failure] 接不上，会让对话失败。
        [double] 接不上，而且没有牌能接上它，会造成两次分歧。
       *[single] 接不上，会造成一次分歧。
    }
conversation-forecast-undoes = 会把牌列最后 { $count } 张牌退回。
conversation-forecast-fits =
    { $verdict ->
        [accord] 能产生共鸣，接下来是{ $next }。
        [concordance] 能完成这一段，下一段从{ $next }开始。
       *[link] 能接上，接下来是{ $next }。
    }
conversation-forecast-succeeds = 能完成这次对话。
conversation-last-played = { $name } 打出了“{ $card }”。
conversation-last-played-watched = 有人打出了“{ $card }”。
conversation-last-backtracked = 退回了 { $count } 张牌。
conversation-last-collapsed = 用掉一个共鸣，化解了这次失误。
conversation-last-helped = 你得到了“{ $card }”，“{ $returned }”放回了牌库底。
conversation-last-unhelped = 你的牌库里也没有能接上的牌，所以没有换牌。
conversation-prepare-title = 酝酿：挑选下一张牌
conversation-prepare-hint = 这些是你牌库里的牌。
conversation-prepare-held = 你的手牌
conversation-prepare-take = 就要这张
conversation-understood = 你们听懂了彼此
conversation-misunderstood = 你们各说各话了
conversation-continue = 继续

## Conversation: leaving a talk in the Journey

conversation-walk-away = 告辞
conversation-walk-away-title = 就此告辞？
conversation-walk-away-fails = 这会算作一次失败的对话。
conversation-walk-away-wears = 这会算作一次失败的对话，还会消耗 { $name } 的耐心。
conversation-walk-away-estranges = { $name } 已经没有耐心了，你会永远失去这位朋友：对方不会再和你交谈，也不会来灯会。
conversation-walk-away-break = 只想歇一会儿的话，关掉页面就行。

## Conversation: the tutorial, with the player's neighbour Tamsin

conversation-lesson-first = 牌列以{ $symbol }结尾。点一张左边是{ $symbol }的牌。
conversation-lesson-preview = 看到它出现在牌列末尾了吗？现在把它打出去。
conversation-lesson-collapse = 你的牌没接上，但共鸣化解了失误：牌列只是回退到共鸣处，然后继续。
conversation-lesson-discordance = 没接上，这就是一次分歧，这一段要重来。分歧满 { $limit } 次，对话就失败了。
conversation-lesson-accord = 同一个符号连续四次就是共鸣，用圆环标记，能化解一次失误。现在从{ $symbol }接起。
conversation-lesson-concordance = 合拍了！最后一张牌留下，下一段从它接起。两段都完成就成功了。
conversation-lesson-accord-held = 标着“共鸣”的牌能让同一个符号连续出现四次，可以化解之后的一次失误。
conversation-lesson-link = 你们俩一共要接 { $count } 张牌。用 Tamsin 有的符号结尾，她才接得上。
conversation-lesson-summary = 牌接不上就多一次<b>分歧</b>，分歧太多对话就会失败。同一个符号连续四次是<b>共鸣</b>，能化解一次失误。

## Conversation: swapping a card after a talk

conversation-swap-title = 向 { $name } 学一句话
conversation-swap-why =
    { $shown ->
        [yes] 牌库就是你的说话方式。想和谁聊，就得有谁的符号，见下方。
       *[no] 牌库就是你的说话方式。想和谁聊，就得有谁的符号。
    }
conversation-swap-symbols = 大家的符号
conversation-swap-take = 选一张
conversation-swap-offer = 可选的牌
conversation-swap-replace = 换掉你的一张牌
conversation-swap = 换牌

## Conversation: playing Together

conversation-deck-theirs = { $name } 的牌库里有
conversation-deck-advice = 两人牌库的符号越像，越聊得来。
conversation-deck-name =
    { $deck ->
        [starting] 初始牌库
        [journey] 你的旅程牌库
        [journey-so-far] 新旅程的当前牌库
       *[other] { $name }
    }
conversation-deck-take = 就用这个牌库
conversation-name-or-you =
    { $you ->
        [yes] 你
       *[no] { $name }
    }
conversation-choosing = 正在选
conversation-waiting =
    { $count ->
       *[other] 等待 { $names } 选择
    }
conversation-score = { $count }/3
conversation-verdict =
    { $successes ->
        [0] 话不投机
        [1] 有了共同话题
        [2] 一见如故
       *[3] 心有灵犀
    }
conversation-result =
    { $success ->
        [yes] 第 { $number } 次对话：成功
       *[no] 第 { $number } 次对话：失败
    }
conversation-result-discordances = { $count } 次分歧
conversation-total-discordances = 共 { $count } 次分歧。成功次数相同时，分歧越少越好。

## Conversation: meetings on the Journey

conversation-speaker = <b>{ $name }</b>，{ $trade }
conversation-upshot-estranged = { $name } 不会再和你交谈了
conversation-upshot-last-chance = 再失败一次，{ $name } 就没耐心了
conversation-upshot-another-try = { $name } 还有耐心再试一次
conversation-upshot-bond =
    { $bond ->
        [1] { $name } 对你有了好感
        [2] { $name } 会来灯会
       *[3] { $name } 成了你一辈子的朋友
    }
conversation-goat-hint = 不花时间，聊得好最多能消除 2 张疲劳。
conversation-goat-talk = 和山羊聊聊
conversation-walk-on = 继续赶路
conversation-copy-hint = 你可以复制这张牌，替换掉你的另一张牌。
conversation-copy = 复制到这里

## Conversation: the Journey's map

conversation-days-left = 还剩 { $count } 天
conversation-home-away = 回家要 { $count } 天
conversation-at-home = 在家
conversation-tiring-days = 标 z 的日子增加疲劳
conversation-guests =
    { $hard ->
        [yes] 灯会在险路第 { $trip } 趟后举办，已有 <b>{ $count } 位宾客</b>。
       *[no] 灯会在第 { $trip } 趟后举办，已有 <b>{ $count } 位宾客</b>。
    }
conversation-guests-aim = 目标至少 { $goal } 位：和同一人聊成 { $talks } 次就能请到。
conversation-deck-with-fatigue = 牌库 + { $count } 张疲劳
conversation-deck-hint = 点底部是深色的牌，查看它的效果。
conversation-map = 地图
conversation-map-road = 到 { $town } 要 { $count } 天。
conversation-map-inn = 那里有客栈。
conversation-map-homeward = 回家正好顺路。
conversation-map-hint = 点地图上的小镇，看看谁住在那里，然后出发。
conversation-town-inn = 客栈
conversation-town-home = 家，每一趟的终点。
conversation-person-bond =
    { $bond ->
        [0] 陌生人
        [1] 有好感
        [2] 宾客
       *[3] 挚友
    }
conversation-person-patience = 耐心 { $count }
conversation-person-estranged = 不愿和你交谈
conversation-person-talk = 交谈
conversation-person-talk-with = 和 { $name } 交谈
conversation-person-talked = 聊过了
conversation-travel = 前往：{ $count } 天
conversation-travel-no-road = 从这里没有路过去
conversation-travel-too-far = 太远了，来不及回家
conversation-rest = 休息一天，最多消除 2 张疲劳
conversation-no-rest = 现在不能休息。
conversation-end-trip = 结束这一趟
conversation-end-trip-title = 结束这一趟？
conversation-end-trip-confirm = 结束
conversation-end-trip-cost = 你还剩 { $count } 天，结束后就作废了。
conversation-hold-fair = 举办灯会
conversation-hold-fair-title = 举办灯会？
conversation-hold-fair-confirm = 点亮灯笼
conversation-hard = 提高这次旅程的难度
conversation-hard-title = 要走险路吗？
conversation-hard-cost = 这次旅程将不再提示哪些牌能接上，每个人能容忍的失败也少一次。
conversation-hard-confirm = 走险路

## Conversation: the endings of the Journey's story

conversation-endings-reached = 已达成的结局
conversation-endings-not-yet = 尚未达成
conversation-endings-read = 重读你的结局
conversation-endings-title = 你的结局

## Conversation: how to play

conversation-how-intro = 你和搭档轮流往同一个牌列里加牌，成败与共。牌列的第一张牌叫<b>话头</b>。
conversation-how-link = 一张牌的左边和前一张牌的右边有相同的符号，就算<b>接上</b>。星星能接任何符号。
conversation-how-concordance = 接上足够多的牌就完成一段，这叫<b>合拍</b>。每一段都完成，对话就成功了。
conversation-how-discordance = 即使没有能接上的牌，也必须出牌。这叫<b>分歧</b>，这一段要重来。分歧太多，对话就会失败。
conversation-how-accord = 相邻两张牌的左右两边都是同一个符号，就产生<b>共鸣</b>。它能化解一次失误：牌列只会回退到共鸣处。
conversation-how-decks = 尽量用搭档有的符号结尾。用过的牌会放回各自的牌库底，再按顺序摸到。每次对话后，你会从搭档那里得到一张牌。
conversation-how-journey = 你要出门四趟，为灯会邀请宾客。在不同的两趟里和同一个人对话成功，对方就会来。每次失败都会消耗<b>耐心</b>，耐心耗尽，对方就不再和你交谈。出门久了，牌库里会多出什么都接不上的疲劳牌；在标着灯的客栈休息可以消除。
conversation-how-together = 各选一个牌库，进行三次越来越难的对话。不要告诉对方自己有什么牌。
conversation-how-effects = 效果

## Scenarios: its tile and modes on the home page

game-name-scenarios = 情境抉择
scenarios-tagline = 猜猜朋友怎么选
scenarios-players = 1–12 人
scenarios-takes = 5 到 60 分钟
scenarios-mode =
    { $mode ->
        [quick] 快速局
        [story] 故事
       *[campaign] 长篇
    }
scenarios-mode-quick-hint = 几道难题，每道约五分钟。
scenarios-mode-story-hint = 约 25 分钟。你们的选择决定剧情走向。
scenarios-mode-campaign-hint = 每场玩一章，进度随时保存。

## Scenarios: the sheet that sets up a game

scenarios-create-who = 谁来玩
scenarios-create-together = 多人
scenarios-create-together-hint = 2 到 12 个彼此认识的人。
scenarios-create-solo = 单人
scenarios-create-solo-hint = 你来猜顾问团里三位预设角色的选择。
scenarios-create-team = 团队
scenarios-create-which-team = 计入哪个团队？
scenarios-no-team = 不选团队
scenarios-create-counts-for = 本局计入你的团队 { $team }。
scenarios-create-members-see = 成员会在团队页面看到这张牌桌，并且可以加入。
scenarios-create-keep-off = 不要显示
scenarios-create-pace = 节奏
scenarios-create-live = 限时
scenarios-create-live-hint = 每个阶段都有倒计时。
scenarios-create-relaxed = 悠闲
scenarios-create-relaxed-hint = 不计时。
scenarios-create-pick-team = 选择团队
scenarios-create-start = 开始
scenarios-create-play-this = 就玩这个
scenarios-create-table = 创建牌桌
scenarios-content = 内容
scenarios-content-library = 题库
scenarios-content-team = 团队定制
scenarios-content-me = 个人定制
scenarios-content-library-hint = 挑你们都没玩过的。
scenarios-content-team-hint = 根据你们的团队简介来挑。
scenarios-content-me-hint = 根据你的个人背景来挑。
scenarios-content-needs-context = “个人定制”需要你写几句自我介绍。
scenarios-content-fill-context = 去填写
scenarios-content-ask-owner = “团队定制”需要团队简介，请让 { $owner } 填写。
scenarios-content-needs-profile = “团队定制”需要团队简介。
scenarios-content-fill-profile = 去填写
scenarios-content-needs-pick = “团队定制”需要先选择团队。
scenarios-content-needs-team = “团队定制”需要有一个团队。
scenarios-form-team = 组建团队
scenarios-content-only-together = “团队定制”只用于多人游戏。
scenarios-content-only-solo = “个人定制”只用于单人游戏。
scenarios-length = 时长
scenarios-length-option = { $minutes } 分钟，{ $count } 道难题
scenarios-titles-few-left = 去掉要避开的话题后，只剩 { $count } 道难题。
scenarios-titles-few-new = 你所选的场合还剩 { $count } 道新题，其余会来自其他场合，或是玩过的题。
scenarios-titles = 剧目
scenarios-titles-none = 所有剧目都涉及你要避开的话题。请选“题库”或“快速局”。
scenarios-telling = 版本
scenarios-telling-original = 原版
scenarios-telling-original-hint = 作者的原文。
scenarios-telling-retold = AI 改编
scenarios-telling-retold-hint = 剧情不变，任何人都可以换回原版。
scenarios-retell-progress = 模型已改编 { $count }/{ $total } 个部分。你可以先玩原版。
scenarios-retell-for-me = 为我改编
scenarios-retell-for-us = 为我们改编
scenarios-retell-hint = 模型会在开玩前，把故事改写成你身边的事。

## Scenarios: the lobby

scenarios-lobby-title = { $mode }：{ $title }
scenarios-lobby-length = { $mode }：{ $count } 道难题
scenarios-summary-library = 来自题库
scenarios-summary-team = 团队定制
scenarios-summary-live = 每阶段限时
scenarios-summary-relaxed = 悠闲，不计时
scenarios-team-picker = 本局计入
scenarios-team-counts = 本局计入团队 { $team }。
scenarios-team-counts-none = 本局不计入任何团队。
scenarios-team-leave-out = 这局不计入
scenarios-team-count-it = 计入这局
scenarios-guests-note =
    { $count ->
       *[other] { $names } 不是团队成员。访客看不到团队简介，但难题里可能会透露其中的内容。
    }

## Scenarios: the host’s preview of the next dilemmas

scenarios-warning-own = 接下来的 { $total } 道题中有 { $count } 道是团队自编的，而本局有访客参加。
scenarios-warning-other-settings = 所选场合的题快用完了，接下来的 { $total } 道中有 { $count } 道来自其他场合。
scenarios-warning-repeats = 接下来的 { $total } 道题中，{ $count } 道已经有人玩过。
scenarios-preview-open = 预览难题
scenarios-preview-open-hint = 排除、设为必出，或调整时长
scenarios-own-dilemmas = 团队自编的难题
scenarios-own-dilemmas-hint = 写写你们身边的事
scenarios-own-dilemmas-drafts = 模型有 { $count } 份草稿等待采用
scenarios-preview-title = 接下来的难题
scenarios-preview-freshness =
    { $freshness ->
        [other_setting] 其他场合
       *[repeat] 玩过
    }
scenarios-preview-pin = 必出
scenarios-preview-strike = 排除
scenarios-preview-all-pinned = 每一轮都有必出的题了。请取消一道，或延长游戏。
scenarios-preview-running-out = 所选场合的题用完后
scenarios-preview-try-others = 试试别的
scenarios-preview-try-others-hint = 用其他场合的新题。
scenarios-preview-repeat = 重玩旧题
scenarios-preview-repeat-hint = 用最久没玩过的题。
scenarios-preview-note = 这份列表只有你能看到，不含转折。有人加入或写了新题时，列表可能变化，但必出的题不变。
scenarios-preview-dealt = 将要出的题
scenarios-preview-spare = 其他可设为必出的题
scenarios-preview-spare-list = 其他
scenarios-preview-struck = 已排除
scenarios-preview-put-back = 恢复
scenarios-preview-retry = 重试

## Scenarios: a dilemma’s card, and where it comes from

scenarios-source-library = 来自题库
scenarios-source-matched = 来自题库，与你的背景相符：{ $matches }
scenarios-source-match =
    { $word ->
        [work] 工作
        [volunteering] 志愿服务
        [study] 学习
        [friends] 朋友
        [family] 家庭
        [remote] 远程办公
        [software] 软件
        [hospitals] 医院
        [schools] 学校
        [shops] 商店
        [trades] 技术工种
        [charities] 公益
        [deadlines] 截止日期
        [money] 金钱
        [quality] 质量
        [conflict] 冲突
        [credit] 功劳
        [hiring] 招聘
        [customers] 客户
        [change] 变动
        [secrets] 秘密
        [health] 健康
        [loss] 亲友离世
       *[other] { $word }
    }
scenarios-source-own = 自编难题
scenarios-source-author = 作者：{ $author }
scenarios-source-with-ai = 借助 AI（{ $model }）编写
scenarios-source-by-ai = 由 AI（{ $model }）根据简介编写
scenarios-source-retold = 由 AI（{ $model }）改编
scenarios-erased = 这道难题已随作者的档案一起删除。
scenarios-card-untitled = 难题
scenarios-card-twist = 转折
scenarios-option-case = 论据：
scenarios-option-catch = 代价：

## Scenarios: what is in sight through every phase

scenarios-name-or-you =
    { $you ->
        [yes] 你
       *[no] { $name }
    }
scenarios-round-of = 第 { $round }/{ $rounds } 轮
scenarios-the-end = 结束
scenarios-chapter-of = { $title } · 第 { $chapter }/{ $chapters } 章
scenarios-goal =
    { $mode ->
        [quick] 第 { $rounds } 轮结束后，得分最高的就是读心高手。
        [story] 故事结束时，得分最高的就是读心高手。
       *[campaign] 故事结束时，平均每次猜测得分最高的就是读心高手。
    }
scenarios-back = 我回来了
scenarios-won-over = 被说动了？
scenarios-phase =
    { $phase ->
        [prologue] 开始之前
        [decide] 选择
        [reveal] 揭晓
        [discuss] 讨论
        [stand] 坚持或改选
        [result] 结果
       *[epilogue] 本章结束
    }
scenarios-paused =
    { $pause ->
        [too_few] 已暂停：至少两人选出首选才能继续。
        [deserted] 大家都离线了，所以游戏暂停。
       *[host] 游戏已暂停。
    }
scenarios-paused-for-host = 等待 { $name }
scenarios-waiting-for-second = 等待第二位玩家
scenarios-resume = 继续
scenarios-host-sitting = 主持一场
scenarios-host-controls = 主持人操作
scenarios-host-pause = 暂停
scenarios-host-add-time = 加 60 秒
scenarios-host-end-phase = 结束本阶段
scenarios-host-elsewhere = 这些操作在主持人自己的界面里。
scenarios-host-i-am = 我是 { $name }
scenarios-host-watching = 你观战时，由一位玩家来主持。
scenarios-host-needs-two = 有两位玩家在场，游戏才能继续。
scenarios-stop-for-today = 今天先到这里
scenarios-stop-for-today-hint = 进度都已保存。你们可以先在这里玩别的，以后再继续。
scenarios-dock-away = 你连续两轮没参加，大家就先不等你了。
scenarios-dock-watching = 这一轮你先观战，下一轮参加。
scenarios-dock-paused = 等待游戏继续
scenarios-dock-waiting = 等待 { $names }
scenarios-dock-waiting-many = 等待 { $count } 位玩家
scenarios-dock-tally =
    { $phase ->
        [decide] { $count }/{ $total } 人已确定
        [stand] { $count }/{ $total } 人已回答
       *[other] { $count }/{ $total } 人已准备
    }
scenarios-chat = 聊天
scenarios-chat-hint = 直接开口说，或在这里打字

## Scenarios: for screen readers, and for a player who missed some moves

scenarios-news =
    { $phase ->
        [prologue] 故事开始了。
        [decide] 页面上有一道新难题。
        [reveal] 正在揭晓大家的选择。
        [discuss] 该讨论了。
        [stand] 该给出最终答案了。
        [result] 结果出来了。
        [epilogue] 本章结束了。
       *[over] 游戏结束了。
    }
scenarios-news-twist = 转折：{ $twist }
scenarios-missed-phase =
    { $phase ->
        [decide] 出了一道新难题。
        [reveal] 大家的首选揭晓了。
        [discuss] 讨论开始了。
        [stand] 到了决定坚持还是改选的时候。
       *[epilogue] 一章结束了。
    }
scenarios-missed-skip = 跳过了一道难题。
scenarios-missed-choice = 最终选了 { $letter }。

## Scenarios: the opening of a story

scenarios-prologue-hint = 选择会改变各项指标和剧情走向。只有猜别人的选择才能得分。
scenarios-to-original = 换回原版故事
scenarios-prologue-ready = 可以开始了

## Scenarios: Decide, where each player picks in secret and reads the others

scenarios-decide-skipped = 刚才那道跳过了，换一道。
scenarios-first-choice = 你的首选
scenarios-runner-up = 你的备选
scenarios-decide-options = 选项
scenarios-decide-first = 你会怎么做？
scenarios-decide-first-hint = 点一下你的首选，别人暂时看不到。
scenarios-decide-runner-up = 如果不选它呢？
scenarios-decide-runner-up-hint = 点你的备选。
scenarios-decide-back = 返回
scenarios-decide-reads = 别人选了什么？
scenarios-decide-scripted = 预设角色
scenarios-decide-skip = 跳过这道
scenarios-decide-skip-secretly = 跳过这道（没人知道是你）
scenarios-decide-rethink = 重选
scenarios-decide-lock-in = 确定
scenarios-decide-lock-in-blank = 确定（{ $count } 人未猜）
scenarios-read-of = 你对 { $name } 的猜测
scenarios-read-top-value =
    { $value ->
        [candour] 最看重坦诚
        [care] 最看重关怀
        [speed] 最看重速度
        [caution] 最看重谨慎
        [fairness] 最看重公平
       *[ambition] 最看重进取
    }
scenarios-read-option = { $letter }：{ $option }
scenarios-confidence =
    { $confidence ->
        [hunch] 也许
        [likely] 多半
       *[sure] 肯定
    }
scenarios-confidence-points =
    { $confidence ->
        [hunch] 猜中 +2，猜到备选 +1，否则 0
        [likely] 猜中 +3，猜到备选 0，否则 −1
       *[sure] 猜中 +4，猜到备选 −3，否则 −4
    }
scenarios-reason = 为什么这么选？（可不填）
scenarios-reason-too-long = 理由最多 { $count } 个字。

## Scenarios: Reveal, which shows how each player was read and what they chose

scenarios-reveal-runner-up = 备选 <b>{ $letter }</b>
scenarios-reveal-expected =
    { $you ->
        [yes] 你猜的是
       *[no] { $name } 猜的是
    }
scenarios-reveal-verdict =
    { $verdict ->
        [hit] 猜中 { $points }
        [close] 接近 { $points }
       *[miss] 猜错 { $points }
    }
scenarios-reveal-scripted = { $names } 是预设角色。
scenarios-mirror = 魔镜
scenarios-mirror-right = 魔镜看穿了你
scenarios-mirror-wrong = 魔镜猜错了
scenarios-mirror-guess = 根据你以往的选择猜的
scenarios-reveal-round = 本轮
scenarios-surprise-title = 最大意外
scenarios-surprise =
    { $you ->
        [yes] 你猜 { $other }“{ $confidence }”会选 { $letter }。
       *[no]
            { $otherIsYou ->
                [yes] { $name } 猜你“{ $confidence }”会选 { $letter }。
               *[no] { $name } 猜 { $other }“{ $confidence }”会选 { $letter }。
            }
    }
scenarios-reveal-hits = 猜了 { $total } 次，中了 { $count } 次。
scenarios-reveal-points = 你的得分：{ $points }
scenarios-reveal-ready = 可以讨论了
scenarios-reveal-all = 全部揭晓

## Scenarios: Discuss

scenarios-discuss-who = 谁来发言
scenarios-discuss-panel = 顾问团的看法
scenarios-discuss-speakers = 发言人
scenarios-cue-case =
    { $you ->
        [yes] 请你说说理由。
       *[no] 请 { $name } 说说理由。
    }
scenarios-cue-runner-up =
    { $you ->
        [yes] 大家意见一致。请你为自己的备选说几句。
       *[no] 大家意见一致。请 { $name } 为自己的备选说几句。
    }
scenarios-cue-another =
    { $you ->
        [yes] 大家意见一致。请你为另一个选项说几句。
       *[no] 大家意见一致。请 { $name } 为另一个选项说几句。
    }
scenarios-panel-quote = { $name }：“{ $words }”
scenarios-panel-for = { $name } 会选这个。
scenarios-panel-against = { $name } 对你的选择有疑虑。
scenarios-discuss-side =
    { $side ->
        [catch] 反对 <b>{ $letter }</b>
       *[other] 支持 <b>{ $letter }</b>
    }
scenarios-discuss-hint = 点其他选项，可以把它设为备选。别人看不到。
scenarios-discuss-ready = 可以决定了
scenarios-discuss-ready-tally = 可以决定了 · { $count }/{ $total }

## Scenarios: Stand or change, where each player keeps their first choice or takes their runner-up

scenarios-stand-question = 坚持还是改选？
scenarios-stand-secret = 大家都回答后才会公开。
scenarios-stand = 坚持
scenarios-change = 改选
scenarios-stand-no-option = 你没有选。
scenarios-stand-answer =
    { $stance ->
        [stand] 你决定坚持。
       *[change] 你决定改选。
    }
scenarios-stand-answered = 已回答：{ $names }

## Scenarios: the result of a round

scenarios-result-outcome = 后来
scenarios-result-yours = 这是你的选择。
scenarios-result-groups = 这是大家的选择。
scenarios-result-decider =
    { $decider ->
        [most] 最终选它的人最多。
        [other_options] 票数相同，但它是更多人的第二选择，所以胜出。
        [chair] 票数和第二选择都打平，按一位玩家的选择来定，每轮换一人。
       *[solo] 顾问团只提建议。
    }
scenarios-result-movers = 谁改选了
scenarios-result-move = 从 <b>{ $from }</b> 改为 <b>{ $to }</b>
scenarios-result-no-movers = 大家都坚持了首选。
scenarios-result-final = 最终选择
scenarios-nobody = 没人选
scenarios-result-backers = { $count } 人：{ $names }
scenarios-result-ready-last = 可以看得分了
scenarios-result-ready = 可以继续了

## Scenarios: a round on a big screen

scenarios-big-answered = 谁已回答
scenarios-big-surprise = 最大意外：
scenarios-big-speakers = 先发言：<b>{ $names }</b>

## Scenarios: the end of a chapter or of the game

scenarios-ended-early =
    { $you ->
        [yes]
            { $count ->
                [1] 你离开后不足两人，游戏提前结束。已完成的轮次仍然有效。
               *[other] { $names } 离开后不足两人，游戏提前结束。已完成的轮次仍然有效。
            }
       *[no] { $names } 离开后不足两人，游戏提前结束。已完成的轮次仍然有效。
    }
scenarios-ending = 结局
scenarios-endings-all-seen = 所有结局你都看过了。
scenarios-endings-unseen = 还有 { $count } 个结局没看过
scenarios-next-chapter = 下一章
scenarios-sync = 默契度
scenarios-sync-detail = { $total } 次猜中 { $count } 次。随便猜能中 { $chance }。
scenarios-points = 得分
scenarios-best-reader = 读心高手
scenarios-points-a-read = 平均 <b>{ $points }</b> 分
scenarios-unranked = 已猜 { $count }/9 次
scenarios-path = 一路的选择
scenarios-path-round = 第 { $round } 轮
scenarios-path-closest = 票数最接近，{ $won } 比 { $rival }
scenarios-path-dissent = 选了别的：{ $names }
scenarios-again = 再来一局
scenarios-start-campaign = 开始长篇
scenarios-campaign-start = 开始
scenarios-campaign-start-together = 和这些玩家一起开始
scenarios-stay = 留在这里，等 <b>{ $host }</b> 再开一局。
scenarios-next-preview-label = 预览接下来的难题
scenarios-next-preview = 预览
scenarios-private-page = 你的私人页面
scenarios-another-game = 换个游戏
scenarios-suggest-game = 推荐游戏
scenarios-standings = 排行榜
scenarios-team-join = 加入团队 { $team }
scenarios-team-invite = 邀请这些玩家加入团队
scenarios-team-invited = 已邀请在座所有人加入 { $team }。
scenarios-team-insight = 团队洞察
scenarios-home = 首页

## Scenarios: a Campaign between sittings

scenarios-recap = 前情提要
scenarios-recap-empty = 还没有做过任何决定。
scenarios-recap-saved = 进度都已保存。谁开下一场，谁就是主持人。
scenarios-recap-open = 开一场
scenarios-recap-go-on = 继续故事
scenarios-recap-waiting =
    { $count ->
       *[other] 等待 <b>{ $names }</b> 开始
    }
scenarios-recap-waiting-for-two = 有<b>两位玩家</b>到场才能开始

## Scenarios: how to play

scenarios-help-intro = 面对一道没有标准答案的难题，猜猜别人会怎么选。
scenarios-help-decide = <b>选择。</b>悄悄选出首选和备选，再猜猜别人选了什么，最多猜三人。
scenarios-help-reveal = <b>揭晓。</b>看看谁选了什么，又被谁猜中了。
scenarios-help-discuss = <b>讨论。</b>多数难题这时会出现转折。大家聊一聊，如果被谁说动了，就把对方的选项设为你的备选。
scenarios-help-stand = <b>坚持或改选。</b>保留首选，或者改成备选。
scenarios-help-result = <b>结果。</b>最终票数最多的选项就是大家的选择，接着看看后来怎么样了。
scenarios-help-points = 得分
scenarios-help-only-reads = 只有猜别人的选择才能得分：自己选什么、是否和大家一致、是否改选，都不计分。
scenarios-help-confidence = { $confidence }：
scenarios-help-sync = 把握超过一半就选“多半”，超过四分之三就选“肯定”。最重要的成绩是<b>默契度</b>，也就是所有人猜中的比例。
scenarios-help-stories = 故事和长篇
scenarios-help-stories-text = 大家的选择会改变三项指标和剧情走向。长篇的进度随时保存，任何常客都能在“你的牌桌”里找到它，开始下一场。
scenarios-help-alone = 单人
scenarios-help-alone-text = 你来猜顾问团里三位预设角色的选择。每位角色对六种价值观各有排序，你只知道排第一的那种。五轮之后，魔镜会开始根据你以往的选择来猜你。

## The screen that Hearts shares with any game that someone adds

simple-players =
    { $count ->
        [1] 单人
       *[other] { $count } 人
    }
simple-players-range = { $fewest }–{ $most } 人
simple-takes = 约 { $minutes } 分钟
simple-round = 第 { $round } 轮
simple-round-is-over = 第 { $round } 轮结束
simple-final-scores = 最终比分
simple-goal =
    { $lowest ->
        [yes] 分数最低的获胜。
       *[no] 分数最高的获胜。
    }
simple-after-rounds = 共玩了 { $count } 轮。
simple-paused = 已暂停
simple-round-over = 本轮结束
simple-your-turn = 轮到你了
simple-their-turn = 轮到 { $name }
simple-waiting-for = 等待 { $names }
simple-waiting-for-many = 等待 { $count } 位玩家
simple-your-score = 你的分数：{ $score }
simple-tap-a-card = { $action }：点一张牌
simple-pick-more = { $action }：还需选 { $count } 张
simple-action-with = { $action }：{ $details }
simple-does-not-go = 这张不能和已选的一起选。点一张已选的牌可以放回。
simple-cannot-play = 现在不能出这张。
simple-no-rules = 添加这款游戏的人没有写规则，请按屏幕提示操作。
simple-off = 关
simple-on = 开
simple-rule-is = { $rule }：{ $value }
simple-usual-rules = 常用规则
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
        [J] J
        [Q] Q
        [K] K
        [A] A
       *[other] { $rank }
    }
simple-suit =
    { $suit ->
        [C] 梅花
        [D] 方块
        [S] 黑桃
       *[H] 红心
    }
simple-playing-card = { $suit } { $rank }
simple-coloured-card = { $colour } { $text }

## The same, for screen readers

simple-table = 牌桌
simple-middle = 牌桌中央
simple-your-hand = 你的手牌
simple-can-be-played = 可以打出
simple-score = { $score } 分
simple-dial-previous = 上一个
simple-dial-next = 下一个
simple-hidden-card = 一张暗牌
simple-hidden-die = 一颗盖住的骰子
simple-die = 一颗 { $pips } 点的骰子
simple-hidden-dice = { $count } 颗盖住的骰子
simple-hidden-cards = { $count } 张牌
simple-card =
    { $marked ->
        [yes] { $card }，已标记
       *[no] { $card }
    }
simple-card-from =
    { $marked ->
        [yes] { $card }，来自 { $name }，已标记
       *[no] { $card }，来自 { $name }
    }
any-game-round-begins = 第 { $round } 轮开始。
any-game-took-back =
    { $you ->
        [yes] 你撤回了一步。
       *[no] { $name } 撤回了一步。
    }
any-game-ready = 准备好了

## Hearts, the trick-taking game

hearts-name = 红心大战
hearts-tagline = 能躲就躲，别吃分
hearts-how-to-play =
    分数越少越好。每收一张红心记 1 分，黑桃 Q 记 13 分。有人达到 100 分时，分数最低的获胜。
    # 先传牌
    选三张不想要的牌传给另一位玩家，你也会收到三张。有些轮次不传牌。
    # 再一墩一墩地打
    每人出一张牌，由持有最小梅花的人先出。每墩先出牌叫“领出”。手里有领出的花色就必须跟，没有就可以随意出。
    该花色中最大的牌收下这一墩，出这张牌的人领出下一墩。A 最大。
    有人出过红心之前不能领出红心，第一墩也不能出分牌，除非你没有别的牌。
    # 全收
    在一轮里收齐所有红心和黑桃 Q，你不记分，其他人各记 26 分。
hearts-goal = 有人达到 { $target } 分时，分数最低的获胜。
hearts-pass = 传牌
hearts-play = 出牌
hearts-passing = 传三张牌
hearts-pass-to = 传三张牌给 { $name }
hearts-passed-to = 传给 { $name }
hearts-picked =
    { $you ->
        [yes] 你选好了要传的三张牌。
       *[no] { $name } 选好了要传的三张牌。
    }
hearts-passed-you = { $name } 传给你{ $one }、{ $two }、{ $three }。
hearts-played =
    { $you ->
        [yes] 你打出了{ $card }。
       *[no] { $name } 打出了{ $card }。
    }
hearts-broken = 红心已破。
hearts-took-trick =
    { $you ->
        [yes] 你收下了这一墩。
       *[no] { $name } 收下了这一墩。
    }
hearts-took-points =
    { $you ->
        [yes] 你吃了 { $points } 分。
       *[no] { $name } 吃了 { $points } 分。
    }
hearts-shot-moon = { $name } 全收了！
hearts-round-over = 本轮结束。
hearts-splash-queen = 黑桃 Q！
hearts-splash-moon = 全收！
hearts-hint-pass = 大的黑桃和红心最好传走。
hearts-hint-first = 先出{ $card }。
hearts-hint-lead = 可以领出任意一张牌。
hearts-hint-no-hearts = 还没人出过红心，请领出其他花色。
hearts-hint-follow =
    { $suit ->
        [clubs] 请跟出梅花。
        [diamonds] 请跟出方块。
        [spades] 请跟出黑桃。
       *[hearts] 请跟出红心。
    }
hearts-hint-void =
    { $suit ->
        [clubs] 你没有梅花，可以随意出。
        [diamonds] 你没有方块，可以随意出。
        [spades] 你没有黑桃，可以随意出。
       *[hearts] 你没有红心，可以随意出。
    }
hearts-hint-no-points = 第一墩不能出红心或黑桃 Q。
hearts-rule-target = 结束分数
hearts-rule-target-hint = 有人达到这个分数时，对局结束。
hearts-rule-passing = 传牌
hearts-rule-passing-rotating = 轮换
hearts-rule-passing-rotating-hint = 每轮换一个人传，都传过后有一轮不传。
hearts-rule-passing-left = 向左
hearts-rule-passing-left-hint = 总是传给左边的玩家。
hearts-rule-passing-never = 不传
hearts-rule-passing-never-hint = 发到什么牌就打什么牌。
hearts-rule-moon = 全收
hearts-rule-moon-add = 其他人 +26
hearts-rule-moon-add-hint = 收齐所有红心和黑桃 Q，其他人各加 26 分。
hearts-rule-moon-subtract = 自己 −26
hearts-rule-moon-subtract-hint = 收齐所有红心和黑桃 Q，自己减 26 分。
hearts-rule-jack_of_diamonds = 方块 J
hearts-rule-jack_of_diamonds-hint = 开启后，收到它的人减 10 分。
hearts-rule-queen_breaks_hearts = 黑桃 Q 破红心
hearts-rule-queen_breaks_hearts-hint = 开启后，只要黑桃 Q 已经打出，就可以领出红心。
hearts-rule-first_trick_points = 第一墩可出分牌
hearts-rule-first_trick_points-hint = 开启后，没有梅花的人第一墩就可以出红心或黑桃 Q。

## What a team’s invitation link opens

team-link-member = 你已是团队 { $team } 的成员
team-link-invited = 邀请你加入团队 { $team }
team-link-about = 成员能看到大家在“情境抉择”里有多懂彼此。你随时可以不参与统计，或退出团队。
team-link-open = 打开团队
team-link-join = 加入团队

## A team’s page

team-member-count = { $count } 名成员
team-tables = 团队的牌桌
team-greeting = 来 Parlor 加入我们的团队 { $team } 吧：
team-invite = 邀请成员
team-invite-hint = 有这个链接的人都可以加入团队。
team-insight = 洞察
team-insight-hint = 你们有多懂彼此
team-dilemmas = 我们的难题
team-dilemmas-hint = 自己编题，会优先出
team-profile = 团队简介
team-profile-filled = 可以据此定制难题
team-profile-empty = 还没填写，“团队定制”未解锁
team-members = 成员
team-campaigns = 长篇
team-campaign-status =
    { $status ->
        [lobby] 未开始
        [playing] 进行中
       *[finished] 已结束
    }
team-campaign-delete = 删除《{ $title }》
team-rename = 修改团队名称
team-rename-save = 保存
team-renew = 更换链接
team-delete = 删除团队
team-delete-hint = 如果只想退出，请先把别人设为负责人
team-leave = 退出团队
team-play = 玩“情境抉择”

## A team’s page: what it asks first

team-remove-question = 移出 { $name }？
team-remove-consequence = 对方将不再计入团队统计，团队链接也会更换。如果某张牌桌上有团队没玩完的对局或长篇，对方也会被移出那张牌桌。
team-remove-confirm = 移出
team-hand-over-question = 把 { $name } 设为负责人？
team-hand-over-consequence = 你仍是成员。之后只有对方能编辑简介。
team-hand-over-confirm = 转让
team-campaign-delete-question = 删除《{ $title }》？
team-campaign-delete-consequence = 所有参与者的这部长篇都会结束。已完成的轮次仍然有效。
team-campaign-delete-confirm = 删除
team-renew-question = 更换链接？
team-renew-consequence = 旧链接会失效，现有成员都会保留。
team-renew-confirm = 更换
team-leave-question = 退出这个团队？
team-leave-consequence = 团队统计将不再包含你。你编的难题会匿名留在团队里，草稿会删除。
team-leave-confirm = 退出
team-delete-question = 删除这个团队？
team-delete-consequence = 团队简介、自编难题和洞察页面将永久删除。团队的长篇可以继续，但不再属于任何团队。
team-delete-confirm = 删除

## A team’s page: its members

team-member-you = { $name }（你）
team-owner = 负责人
team-hand-over = 设为负责人
team-hand-over-to = 把 { $name } 设为负责人
team-remove = 移出 { $name }

## The form in which a team describes itself (its profile) or one player does (a personal context), so that dilemmas can be fitted to it

team-form-title = 团队简介
team-form-title-personal = 个人背景
team-form-description = 描述
team-form-description-hint = 你们是谁，面临什么，在哪些事上意见不同。
team-form-description-hint-personal = 你是谁，面临什么，在哪些事上左右为难。
team-form-setting = 场合
team-form-setting-name =
    { $setting ->
        [work] 工作
        [volunteering] 志愿服务
        [study] 学习
        [friends] 朋友
       *[family] 家庭
    }
team-form-line = 行业
team-form-line-hint = 可多选
team-form-line-name =
    { $line ->
        [remote] 远程办公
        [software] 软件
        [hospitals] 医院
        [schools] 学校
        [shops] 商店
        [trades] 技术工种
       *[charities] 公益
    }
team-form-wanted = 想聊的话题
team-form-avoided = 要避开的话题
team-form-topics-hint = 最多 { $count } 个
team-form-topic-name =
    { $topic ->
        [deadlines] 截止日期
        [money] 金钱
        [quality] 质量
        [conflict] 冲突
        [credit] 功劳
        [hiring] 招聘
        [customers] 客户
        [change] 变动
        [secrets] 秘密
        [health] 健康
       *[loss] 亲友离世
    }
team-form-too-many-topics = 最多只能选 { $count } 个。
team-form-words = 我们的用词
team-form-words-personal = 我的用词
team-form-words-hint = 可不填。所选场合的难题会用上这些词。
team-form-group = 你所在的集体
team-form-group-example = 夜班组
team-form-project = 正在忙的事
team-form-project-example = 新菜单
team-form-audience = 为谁而做
team-form-audience-example = 老顾客
team-form-milestone = 下一个大日子
team-form-milestone-example = 重新开业
team-form-model = 使用 AI 模型
team-form-model-off = 关
team-form-model-on = 开
team-form-model-off-hint =
    { $relays ->
        [yes] 开启后，这些文字会发送到 { $address }，再转发到 { $onward }（{ $model }）。
       *[no] 开启后，这些文字会发送到 { $address }（{ $model }）。
    }
team-form-model-on-hint =
    { $relays ->
        [yes] 这些文字会发送到 { $address }，再转发到 { $onward }（{ $model }），由它据此写出草稿，供你决定是否采用。
       *[no] 这些文字会发送到 { $address }（{ $model }），由它据此写出草稿，供你决定是否采用。
    }
team-form-seen-by = 成员能看到这些内容。访客看不到，但难题里可能会有所透露。
team-form-seen-by-personal = 其他玩家看不到这些内容。
team-form-stored = 服务器管理员可以读取保存的内容。
team-form-sent = 模型会收到这些内容，但不会收到你们的名字、选择或聊天。修改描述或要避开的话题后，尚未采用的草稿会被替换。
team-form-not-sent = 不会发送给任何模型。
team-form-read-only = 只有负责人 { $name } 可以编辑。
team-form-take-newer = 放弃我的，显示新版本
team-form-replace-newer = 用我的覆盖
team-form-content = “团队定制”
team-form-content-personal = “个人定制”
team-form-needs-text = 再写 { $count } 个字就能解锁{ $content }。
team-form-needs-both = 再写 { $count } 个字并选择场合，就能解锁{ $content }。
team-form-needs-setting = 选择场合就能解锁{ $content }。
team-form-unlocked = { $content }已解锁。
team-form-unsaved = 尚未保存。
team-form-saved = 已保存
team-form-save = 保存

## A player’s private page

team-me-title = 你的私人页面
team-me-context = 个人背景
team-me-context-filled = 可以据此定制单人游戏
team-me-context-empty = 还没填写，“个人定制”未解锁
team-me-dilemmas = 我的难题
team-me-dilemmas-hint = 自己编题，用于单人游戏
team-me-rounds = 根据你玩过的 { $count } 轮“情境抉择”统计，只有你能看到。
team-me-changes = 改变主意
team-me-changes-about = 改主意本身既不代表软弱，也不代表明智。
team-me-changed = 你改选的比例
team-me-mirror = 魔镜
team-me-mirror-about = 单人游戏时，它根据你以往的选择来猜你。
team-me-mirror-right = 它猜中的比例
team-me-data = 我的数据
team-me-download = 下载我的数据
team-me-erase = 删除我的档案
team-me-expiry = 只有名字的档案，90 天未使用就会删除。
team-me-erase-question = 删除你的档案？
team-me-erase-consequence = 你的名字、个人背景、难题、理由、聊天、排名、保存的规则和单人游戏将永久删除，你在“情境抉择”里的选择也不会再显示。纸牌对局会留在其他人的历史记录里，但不显示你的名字。你添加到手机上的人也会被删除，除非对方已改用自己的手机。你会退出所有牌桌和团队。你负责的团队会转给加入最久的成员。
team-me-erase-confirm = 删除我的档案

## The list of dilemmas that a team has written, or one player for solo games

dilemma-list-title = 我们的难题
dilemma-list-title-personal = 我的难题
dilemma-list-about = 写写你们身边的事。这些题会在你们团队的快速局里优先出，不会出给其他人。
dilemma-list-about-personal = 这些题会在你的单人快速局里优先出，不会出给其他人。
dilemma-list-proposed = 模型写的草稿
dilemma-list-writing = 模型还在继续写，你不必在这里等。
dilemma-list-retry = 重试
dilemma-list-drafts = 我的草稿
dilemma-list-ready = 待出的题
dilemma-list-played = 已玩过
dilemma-list-blank = 还没写情境
dilemma-list-unsaved = 你的修改尚未保存
dilemma-list-in-tab = 仅保留在这个标签页里
dilemma-list-private = 只有你能看到
dilemma-assistant = 请 AI 助手帮忙
dilemma-assistant-hint = 复制提示词，再粘贴回复
dilemma-assistant-locked = 需要先填写团队简介
dilemma-assistant-locked-personal = 需要先填写个人背景
dilemma-files = 导入和导出
dilemma-files-hint = 电子表格或题包
dilemma-list-write = 写一道难题

## The sheet that shows one dilemma from the list

dilemma-opened-draft = 草稿
dilemma-opened = 难题
dilemma-discard = 丢弃
dilemma-withdraw = 撤下
dilemma-edit = 编辑
dilemma-approve = 采用
dilemma-withdraw-question = 撤下这道难题？
dilemma-withdraw-consequence = 以后不会再出这道题。已开始或已结束的游戏不受影响。
dilemma-withdraw-confirm = 撤下
dilemma-sample-more = 显示后续内容
dilemma-sample-outcome = <b>后来：</b>{ $outcome }

## The form for writing a dilemma

dilemma-form-title-edit = 编辑难题
dilemma-form-title-new = 写一道难题
dilemma-form-situation = 情境
dilemma-form-situation-example = 还有一小时就要交差，你发现了一个没人会注意到的毛病。你会怎么做？
dilemma-form-advice = 好题没有标准答案：选哪一项都合情合理。
dilemma-form-option = 选项 { $number }
dilemma-form-example-tell = 马上告诉大家。
dilemma-form-example-fix = 连夜悄悄改好。
dilemma-form-example-hide = 什么也不说。
dilemma-form-add-option = 添加第四个选项
dilemma-form-remove-option = 移除第四个选项
dilemma-form-author = 作者
dilemma-form-named = 署名
dilemma-form-named-hint = 题卡上会注明是你写的。
dilemma-form-unnamed = 匿名
dilemma-form-unnamed-hint = 不会告诉任何玩家是谁写的，负责人也不例外。
dilemma-form-seen-by = 只有你的团队能看到，访客玩到这道题时也会看到。
dilemma-form-seen-by-personal = 只有你能在单人游戏里看到。
dilemma-form-kept = 现在离开的话，会存为你的草稿。
dilemma-form-preview = 预览
dilemma-form-saving = 正在保存…
dilemma-form-save = 保存
dilemma-form-approve = 采用
dilemma-form-add = 添加
dilemma-preview-title = 预览
dilemma-discard-question = 丢弃这份草稿？
dilemma-discard-consequence = 草稿将永久删除。
dilemma-discard-confirm = 丢弃

## The form for writing a dilemma: its optional parts

dilemma-form-extras = 还可以多写一些
dilemma-form-extras-hint = 标题、转折，以及每个选项的后果
dilemma-form-title = 标题
dilemma-form-twist = 转折
dilemma-form-twist-example = 大家都选完后才公布的新情况
dilemma-form-favours = 有利于
dilemma-form-favours-none = 没有偏向
dilemma-form-case = 论据 { $number }
dilemma-form-case-example = 支持它的最有力理由
dilemma-form-catch = 代价 { $number }
dilemma-form-catch-example = 选它要付出什么
dilemma-form-outcome = 后果 { $number }
dilemma-form-outcome-example = 选它之后会怎样
dilemma-form-value = 价值观 { $number }
dilemma-form-value-none = 无
dilemma-form-value-hint = 价值观是指一个选项最看重什么。游戏中不会显示，但会计入“洞察”。

## The sheet for having an AI chatbot write dilemmas

dilemma-assistant-warning = 提示词里含有你们的团队简介。粘贴给哪个助手，它就会收到这些内容。
dilemma-assistant-warning-personal = 提示词里含有你的个人背景。粘贴给哪个助手，它就会收到这些内容。
dilemma-assistant-prompt = 提示词
dilemma-assistant-copy = 复制提示词
dilemma-assistant-copied = 已复制
dilemma-assistant-cannot-copy = 这个浏览器无法自动复制。提示词已选中，请手动复制。
dilemma-assistant-reply = 粘贴回复
dilemma-assistant-reply-hint = 原样粘贴全部内容
dilemma-assistant-add = 检查并添加

## The sheet for importing and exporting dilemmas

dilemma-files-about = 在电子表格里每行写一道难题，表头为 <b>situation</b>、<b>option 1</b>、<b>option 2</b> 和 <b>option 3</b>，保存为 CSV。也可以导入题包。
dilemma-files-import = 导入文件
dilemma-files-importing = 正在导入…
dilemma-files-csv = 导出为 CSV
dilemma-files-csv-hint = 包含全部表头，可以当模板
dilemma-files-pack = 导出为题包
dilemma-files-note = 导出的文件不含草稿和作者名字。

## What came of importing a file, or of pasting a chatbot’s reply

dilemma-import-added = 已添加 { $count } 道难题。
dilemma-import-known = 有 { $count } 道已经存在。
dilemma-import-faults = 未导入
dilemma-import-place =
    { $unit ->
        [row] 第 { $number } 行
        [line] 第 { $number } 行
       *[scenario] 第 { $number } 道题
    }
dilemma-import-more = 另有 { $count } 处问题。
dilemma-import-advice = 改好后再试一次，不会重复添加。

## Insight: a team’s figures from Scenarios

insight-title = 洞察
insight-caveat = 只是聊天的话题，不是考评。
insight-present = 展示或打印
insight-present-hint = 汇成一页，方便投屏或打印
insight-download = 下载 CSV
insight-no-summary = 满 5 轮、20 次猜测后才有小结。
insight-period = 时间范围
insight-period-days = { $count } 天
insight-period-all = 全部
insight-mode = 模式
insight-mode-all = 全部
insight-mode-quick = 快速局
insight-mode-story = 故事
insight-mode-campaign = 长篇
insight-rounds = 共 { $count } 轮有至少两名成员参加。访客不计入。
insight-me = 我在本页的数据
insight-me-counted = 计入
insight-me-counted-hint = 所有成员看到的数据都一样，负责人也是。
insight-me-hidden = 隐藏
insight-me-hidden-hint = 所有统计都不包含你。

## Insight: the summary

insight-summary = 小结
insight-discuss = 聊一聊
insight-summary-beats-luck = 你们猜中彼此选择的比例是 { $share }，明显高于随便猜的 { $chance }。
insight-summary-like-luck = 你们猜中彼此选择的比例是 { $share }，并没有明显高于随便猜的 { $chance }。
insight-summary-alike = 你们任意两人选择相同的比例，起初是 { $first }，讨论后是 { $last }。
insight-summary-value =
    { $value ->
        [candour] 你们最看重坦诚：有这类选项时，选它的比例是 { $share }。
        [care] 你们最看重关怀：有这类选项时，选它的比例是 { $share }。
        [speed] 你们最看重速度：有这类选项时，选它的比例是 { $share }。
        [caution] 你们最看重谨慎：有这类选项时，选它的比例是 { $share }。
        [fairness] 你们最看重公平：有这类选项时，选它的比例是 { $share }。
       *[ambition] 你们最看重进取：有这类选项时，选它的比例是 { $share }。
    }
insight-summary-no-value = 你们的选择没有明显偏向哪种价值观。
insight-question-round = 在“{ $title }”这道题上，你们到最后意见仍相差很大。现实中什么时候遇到过类似的事？
insight-question-value =
    { $value ->
        [candour] 你们什么时候因为把坦诚放在第一位而付出过代价？
        [care] 你们什么时候因为把关怀放在第一位而付出过代价？
        [speed] 你们什么时候因为把速度放在第一位而付出过代价？
        [caution] 你们什么时候因为把谨慎放在第一位而付出过代价？
        [fairness] 你们什么时候因为把公平放在第一位而付出过代价？
       *[ambition] 你们什么时候因为把进取放在第一位而付出过代价？
    }
insight-question-surprise = 谁的选择最让你意外？你原本是怎么想的？

## Insight: the panels of figures

insight-count =
    { $unit ->
        [read] { $count } 次猜测
        [round] { $count } 轮
        [decision] { $count } 次决定
        [change] { $count } 次改选
       *[offer] 出现 { $count } 次
    }
insight-too-few = 轮数还不够
insight-sync = 默契度
insight-sync-about = 你们猜中彼此选择的比例。
insight-sync-team = 你们团队
insight-chance = 随便猜
insight-projection = 如果每个人都猜别人和自己选的一样
insight-alignment = 一致度
insight-alignment-about = 你们任意两人选择相同的比例。并非越高越好：意见不同却彼此了解的团队，一致度低，默契度高。
insight-alignment-first = 起初
insight-alignment-final = 最终
insight-changes = 改变主意
insight-changes-about = 改主意本身既不代表软弱，也不代表明智。
insight-changed = 改选的比例
insight-changed-to-many = 其中改投更热门选项的
insight-blind-spots = 盲点
insight-blind-spots-about = 有人总以为对方和自己想的一样，其实不然，而且次数多到不像巧合。最明显的排在最前。
insight-blind-spot = 两人选择不同的 { $count } 次里，{ $reader } 有 { $expected } 次以为 { $subject } 和自己选的一样。
insight-no-blind-spot = { $count } 次猜测中没有明显的盲点。
insight-trends = 变化趋势
insight-trends-about = 每 { $count } 轮为一组，从早到晚排列。
insight-trend-first = 起初的一致度
insight-trend-final = 最终的一致度
insight-trend-unit =
    { $unit ->
        [read] 数字为猜测次数
        [round] 数字为轮数
       *[decision] 数字为决定次数
    }
insight-divisive = 值得聊聊
insight-divisive-about = 你们最终意见相差最大的几轮。
insight-divisive-none = 到目前为止，你们每一轮都意见一致。
insight-pairs = 谁懂谁
insight-pairs-about = 猜中对方首选的比例。
insight-pairs-absent = 这些轮次你都没有参加。用更宽的屏幕可以查看所有人的表格。
insight-pairs-by-you = 你猜别人
insight-pairs-of-you = 别人猜你
insight-pairs-caption = 左侧的人猜上方的人。短横线表示轮数还不够。
insight-pairs-count = 共 { $count } 次
insight-values = 价值观
insight-values-about = 每种价值观出现在选项中时，被选为首选的比例。
insight-value-name =
    { $value ->
        [candour] 坦诚
        [care] 关怀
        [speed] 速度
        [caution] 谨慎
        [fairness] 公平
       *[ambition] 进取
    }
insight-calibration = 你的把握准不准
insight-calibration-about = 你在每档把握下猜中的比例，只有你能看到。
insight-calibration-level =
    { $confidence ->
        [hunch] “也许”，把握低于 50% 时最划算
        [likely] “多半”，把握在 50% 到 75% 时最划算
       *[sure] “肯定”，把握高于 75% 时最划算
    }

## Insight: one past round

insight-round = 某一轮
insight-round-first =
    { $count ->
        [0] <b>起初：</b>没人选
       *[other] <b>起初：</b>{ $names }
    }
insight-round-final =
    { $count ->
        [0] <b>最终：</b>没人选
       *[other] <b>最终：</b>{ $names }
    }

## Insight on one page, for a shared screen or paper

insight-sheet-days =
    { $mode ->
        [quick] 最近 { $count } 天（快速局）
        [story] 最近 { $count } 天（故事）
        [campaign] 最近 { $count } 天（长篇）
       *[all] 最近 { $count } 天
    }
insight-sheet-all-time =
    { $mode ->
        [quick] 全部时间（快速局）
        [story] 全部时间（故事）
        [campaign] 全部时间（长篇）
       *[all] 全部时间
    }
insight-sheet-covers = { $period }，截至 { $today }：共 { $count } 轮。
insight-sheet-print = 打印
insight-sheet-close = 关闭
insight-sheet-figures = 数据
insight-sheet-right = 猜中
insight-sheet-changed = 改了主意
insight-sheet-no-blind-spot = 没有明显超出巧合的盲点。

## Why a language model, which can draft dilemmas, has written nothing

model-trouble =
    { $kind ->
        [Unreachable] 连不上模型。
        [Silent] 模型没有及时回复。
        [KeyRefused] 模型的服务器拒绝了 Parlor 的密钥。
        [Busy] 模型的服务器太忙了。
       *[Failed] 模型的服务器出错了。
        [CutOff] 模型的回复被截断了。
        [Malformed] 模型的回复是空的，或者格式不符合要求。
        [Rejected] 模型写的内容没有通过检查。
        [HourlyLimit] 这份简介本小时的 60 次请求已用完。
        [OverBudget] 这个 Parlor 今天的模型请求次数已用完。
        [NoOutline] 所有提纲都涉及这份简介要避开的话题。
        [NoRoom] 草稿已满，放不下更多了。
        [Crowded] 等着用模型的人太多了。
        [ContextChanged] 编写期间，简介或模型有了变动。
        [NotStored] 无法保存模型写的内容。
    }

## Refusals: why the server has not done something


## Refusals in any game or table

refusal-unknown-rules = 目录里没有这套规则。
refusal-bad-settings = 本桌规则不能这样设置。
refusal-unknown-game = 没有这款游戏。
refusal-cannot-take-back-no-move = 你没有可以撤回的操作。
refusal-bad-action = 这里不能这样操作。
refusal-match-over = 本局已经结束。
refusal-not-playing = 你没有参加本局。
refusal-not-your-turn = 还没轮到你。
refusal-card-not-held = 你手里没有这张牌。
refusal-no-teams = 这款游戏不能分队玩。
refusal-match-under-way = 对局正在进行，结束后你就可以入座。
refusal-no-take-backs = 这款游戏不能悔牌。
refusal-cannot-take-back-draw = 来不及悔牌了：已经有人看到了牌堆里的牌。
refusal-cannot-take-back-round = 来不及悔牌了：本轮已经结束。
refusal-one-team = 所有人都在同一队，至少要分两队。
refusal-table-full = 这张牌桌已经坐满了。
refusal-cannot-take-back-final = 来不及悔牌了。
refusal-cannot-take-back-departure = 来不及悔牌了：有人退出了本局。
refusal-too-few-players = 这款游戏至少需要 { $fewest } 人。
refusal-too-many-players = 这款游戏最多 { $most } 人玩。
refusal-not-offered-action = 你现在不能这样做。

## Refusals in Conversation

refusal-not-now = 现在不能这样做。
refusal-bad-gap = 只有“澄清”能插在两张牌之间，而且两边都要接得上。
refusal-pick-first = 请先从你的牌库里挑一张牌。
refusal-not-in-deck = 你的牌库里没有这张牌。
refusal-not-offered = 这张牌不在可选范围内。
refusal-not-ordinary = 请从你的十张普通牌里换掉一张。疲劳牌不能换走。
refusal-same-card = 请选另一张牌来替换。
refusal-no-such-deck = 你没有这个牌库可选。
refusal-already-chosen = 你已经选过了。
refusal-no-road = 从这里没有通往那里的路。
refusal-no-way-home = 这样的话，剩下的天数就不够回家了。
refusal-not-here = 这里没有叫这个名字的人。
refusal-already-talked = 这一趟你们已经聊过了，下一趟再来吧。
refusal-estranged = 对方不会再和你交谈了。
refusal-no-inn = 这里没有客栈。
refusal-not-tired = 你没有需要消除的疲劳。
refusal-already-rested = 这一趟你已经住过这家客栈了。
refusal-not-home = 回到家才能结束这一趟。

## Refusals in Level 10

refusal-draw-first = 请先摸一张牌。
refusal-already-drawn = 你已经摸过牌了。弃一张牌来结束回合。
refusal-empty-pile = 弃牌堆是空的。
refusal-skip-on-top = 跳过牌不能拿，请从牌堆摸牌。
refusal-already-laid-down = 这一轮你已经亮过牌了。
refusal-not-laid-down = 要先亮牌，才能贴牌。
refusal-must-discard = 请留一张牌：按本桌规则，最后一张必须弃掉。
refusal-no-such-group = 桌上没有这个组合。
refusal-no-cards = 请先选牌。
refusal-skip-in-group = 跳过牌不能放进组合。
refusal-all-wild = 每个组合至少要有一张数字牌。
refusal-undeclared = 请指定这些万能牌代表的数字、颜色或范围。
refusal-not-a-set = 同号组里的牌，数字必须相同。
refusal-not-one-color = 这些牌必须是同一种颜色。
refusal-not-even = 这些牌必须都是偶数。
refusal-not-odd = 这些牌必须都是奇数。
refusal-not-a-run-repeat = 顺子里不能有重复的数字。
refusal-not-a-run-gap = 顺子中间不能断开。
refusal-bad-range = 顺子必须在 1 到 12 之间，而且范围要涵盖所选的每张数字牌。
refusal-does-not-fit-color = 这个组合只能贴同色的牌和万能牌。
refusal-does-not-fit-even = 这个组合只能贴偶数和万能牌。
refusal-does-not-fit-odd = 这个组合只能贴奇数和万能牌。
refusal-does-not-fit-color-run = 这个顺子只能贴同色且相连的数字。
refusal-does-not-fit-complete = 这个顺子已经满了。
refusal-swaps-off = 在本桌，万能牌放下后就不能再动。
refusal-no-wild-to-swap = 这个组合里没有代替这张牌的万能牌。
refusal-target-needed = 请选择要跳过谁。
refusal-bad-target = 现在不能跳过这位玩家。
refusal-group-too-small-set = 这个同号组至少需要 { $size } 张牌。
refusal-group-too-small-parity = 这个组合至少需要 { $size } 张牌。
refusal-group-too-small-run = 这个顺子至少需要 { $size } 张牌。
refusal-group-too-small-color = 这个同色组至少需要 { $size } 张牌。
refusal-wrong-groups = 第 { $level } 关的组合必须一次全部亮出。
refusal-does-not-fit-one-end = 这个顺子只能贴 { $next }。
refusal-does-not-fit-set = 这个同号组只能贴 { $number } 和万能牌。
refusal-does-not-fit-run = 这个顺子只能贴 { $below } 或 { $above }。

## Refusals in any game or table

refusal-round-over = 本轮已经结束。
refusal-round-not-over = 本轮还没结束。
refusal-already-ready = 你已经准备好了。

## Refusals in Scenarios

refusal-too-many-topics = 想聊的和要避开的话题，最多各选 5 个。
refusal-topics-overlap = 同一个话题不能既想聊又要避开。
refusal-text-overloaded-description = 描述里有个字符带了太多附加符号。
refusal-context-too-long-description = 描述有 { $length } 个字，最多只能 { $most } 个。
refusal-text-overloaded-word = 你填的用词里，有个字符带了太多附加符号。
refusal-context-too-long-word = 你填的一个用词有 { $length } 个字，最多只能 { $most } 个。
refusal-unknown-title = 这个剧目不可选，请换一个。
refusal-too-little-content-titles = 所有剧目都涉及你要避开的话题。
refusal-too-little-content-scenarios = 去掉要避开的话题和已排除的题后，只剩 { $left } 道难题。请选短一些的游戏。
refusal-wrong-phase = 现在不是做这件事的时候。
refusal-in-recess = 这一场还没开始。
refusal-not-in-round = 这一轮你先观战，下一轮就可以参加。
refusal-no-such-option = 没有这个选项。
refusal-no-first-choice = 请先选出首选。
refusal-same-option = 备选不能和首选相同。
refusal-no-runner-up = 你还没有选备选。
refusal-reason-too-long = 理由最多 140 个字。
refusal-not-assigned = 这一轮你不用猜这位玩家。
refusal-already-answered = 你已经回答过了。
refusal-no-skip = 快速局里每人可以跳过一次，前提是还有备用的难题。
refusal-not-retold-original = 这就是原版。
refusal-not-away = 你没有被标记为暂离。
refusal-not-host = 只有主持人可以这样做。
refusal-paused = 游戏已暂停。
refusal-not-paused = 游戏没有暂停。
refusal-no-timer = 这个阶段不计时。
refusal-too-few-players-to-go-on = 至少要两位玩家才能继续。
refusal-not-a-campaign = 只有长篇才分场次。

## Refusals in Uno

refusal-no-match = 这张牌的颜色、数字和符号都对不上。
refusal-holding-color = 手里有当前颜色的牌时，不能出这张万能牌。
refusal-cannot-stack = 这张牌不能叠加在这次罚牌上。
refusal-only-drawn-card = 摸牌后，只能出刚摸到的那张。
refusal-color-needed = 出万能牌时要指定颜色。
refusal-bad-color-other-side = 牌的这一面没有这种颜色。
refusal-bad-color-not-a-wild = 只有万能牌能指定颜色。
refusal-target-needed-swap = 请选择和谁交换手牌。
refusal-bad-target-swap = 不能和这位玩家换牌。
refusal-jump-in-off = 本桌不能抢出。
refusal-jump-too-late = 来不及抢出了。
refusal-not-identical = 抢出的牌必须和刚打出的那张一模一样。
refusal-choose-color = 请先指定颜色。
refusal-nothing-to-choose = 颜色已经定了。
refusal-penalty-pending = 请先处理罚牌。
refusal-no-penalty = 现在没有要摸的罚牌。
refusal-cannot-challenge = 现在没有可以质疑的牌。
refusal-already-drawn-play-or-pass = 你已经摸过牌了。打出它，或点“过”。
refusal-empty-pile-deck = 没有牌可摸了。
refusal-draw-first-or-play = 请出一张牌，或摸一张牌。
refusal-must-play = 你有能出的牌，必须出。
refusal-too-many-cards = 剩一张或两张牌时才能喊 UNO。
refusal-already-called = 你已经喊过 UNO 了。
refusal-catch-locked = 你刚才抓错了，请等三秒再试。
refusal-cannot-take-back-flip = 来不及悔牌了：牌已经翻面。
refusal-cannot-take-back-swap = 来不及悔牌了：手牌已经交换。
refusal-cannot-take-back-challenge = 来不及悔牌了：质疑时已经亮过手牌。

## Refusals in any game or table

refusal-not-invited = 这个 Parlor 需要邀请才能使用。请向管理员要一个欢迎链接，或先加入朋友的牌桌。
refusal-not-operator = 本页仅供这个 Parlor 的管理员使用。请在运行它的电脑上再次启动 Parlor，或运行 `parlor operator-link`。
refusal-not-owner = 只有团队负责人可以这样做。
refusal-unknown-invitation = 这个邀请无效，请要一个新链接。
refusal-name-empty = 请输入名字，让大家知道你是谁。
refusal-name-too-long = 名字最多 24 个字。
refusal-name-too-long-team = 团队名称最多 40 个字。
refusal-name-too-long-title = 这个名称最多 40 个字。
refusal-name-empty-title = 请给它起个名字。
refusal-name-unprintable = 名字里不能有换行或控制字符。
refusal-no-profile = 请先起个名字。
refusal-bad-origin = 不接受来自其他网站的请求。如果这就是 Parlor 自己的页面，说明代理隐藏了它的地址，请告诉管理员。
refusal-not-found = 这个地址没有内容。
refusal-text-overloaded = 其中有个字符带了太多附加符号。
refusal-too-large-request = 请求不能超过 64 KiB。
refusal-too-large-message = 消息不能超过 16 KiB。
refusal-head-too-large = 请求的地址和标头不能超过 16 KiB。
refusal-too-slow = 请求正文必须在 10 秒内送达。
refusal-unavailable = 服务器保存或读取失败，请重试。
refusal-unavailable-moved = 这张牌桌正在迁往另一台服务器，请稍后再试。
refusal-database-away = 服务器连不上数据库。请稍候，你看到的每一步都已保存。
refusal-disk-full = 服务器磁盘已满，无法保存。腾出空间后就能继续玩。
refusal-table-stopped = Parlor 出了故障，这张牌桌已停止。你看到的每一步都已保存。
refusal-unknown-table = 找不到这个桌号。牌桌可能已关闭，或换了新桌号。
refusal-unknown-table-tv = 这个电视链接没有对应的牌桌。请检查一下，或要一个新链接。
refusal-not-let-in = 本桌玩家同意后，你才能加入。
refusal-table-locked = 主持人已锁定这张牌桌。
refusal-not-seated = 你在这张牌桌没有座位。
refusal-too-many-tabs = 这张牌桌你已打开 8 个页面，达到上限。请关掉一个。
refusal-too-many-spectators = 已有 50 人观战，达到上限。
refusal-not-starter = 只有这部长篇的发起人可以这样做。
refusal-not-starter-left-team = 这部长篇属于团队，而你已不在该团队中。
refusal-no-bots = 这款游戏没有机器人。
refusal-not-started = 对局还没开始。
refusal-already-started = 对局开始后就不能这样做了。
refusal-no-such-seat = 这位玩家不在牌桌上。
refusal-player-present-remove = 对局期间只能移出离线的人。
refusal-seat-needed = 对局结束前，这个机器人的队伍还需要它。
refusal-not-personal = 只有你自己的故事才能从头开始。
refusal-bad-settings-other-kind = 这种玩法需要单独开一桌。
refusal-stale = 你已经操作过了。
refusal-moved-on = 局面已经变了，刚才那一下不算。
refusal-table-closed = 桌主已删除这张牌桌。
refusal-table-closed-by-operator = 服务器管理员已关闭这张牌桌。
refusal-table-closed-deleted = 这部长篇已被删除。
refusal-table-closed-deserted = 大家都已离开这张牌桌。
refusal-removed = 你已被移出这张牌桌。
refusal-removed-earlier = 你之前被移出了这张牌桌，只有主持人能让你回来。
refusal-removed-from-team = 你已被移出本局所属的团队。
refusal-too-many-moves = 你在本局已操作了数千次，达到上限。现在只能进行推进对局的操作。
refusal-left = 你已离开这张牌桌。
refusal-signed-out = 本机已退出登录。
refusal-code-replaced = 这张牌桌换了新桌号，请问问主持人。

## Refusals in Scenarios

refusal-newer-version = 你打开之后有人保存了新版本，所以你的修改没有保存。
refusal-model-changed = 你打开之后模型换了地址。请刷新页面查看，然后再保存。
refusal-context-locked = 选好场合并写满 80 个字的描述，才能解锁这项内容。
refusal-bad-scenario-same-text = “{ $field }”的内容和前面某个选项重复了。
refusal-bad-scenario-same-value = “{ $field }”的价值观和前面某个选项重复了。
refusal-bad-scenario-favours = 转折偏向的选项不存在。
refusal-bad-scenario-options = 需要 3 或 4 个选项，现在有 { $count } 个。
refusal-bad-scenario-empty = “{ $field }”不能留空。
refusal-text-overloaded-scenario = “{ $field }”里有个字符带了太多附加符号。
refusal-bad-scenario-too-long = “{ $field }”有 { $length } 个字，最多只能 { $most } 个。
refusal-bad-file-encoding = 这个文件不是 UTF-8 文本。请在电子表格软件里另存为“CSV UTF-8”。
refusal-bad-file-workbook = 这是电子表格软件的专用格式。请另存为“CSV UTF-8”后再导入。
refusal-bad-file-length = 最多能保存 500 道难题，这个文件远远超出了。
refusal-bad-scenario-avoided = 这道题涉及你设置为避开的话题。
refusal-bad-file-pack = 题包有问题：{ $cause }。
refusal-too-many-scenarios = 这里已保存 500 道难题（含草稿），达到上限。请先撤下一道。
refusal-unknown-scenario = 这道难题已经不在了。
refusal-newer-version-scenario = 这道难题已经添加，不再是草稿了。
refusal-not-author = 这道难题是别人写的，只有作者能修改。
refusal-bad-file-reply = 里面没有找到难题。请粘贴助手的完整回答，包括其中的 JSON。
refusal-bad-scenario-broken = 内容被截断了，或者不是有效的 JSON。请让助手重新发一遍。
refusal-bad-scenario-form = 格式不符合要求：{ $cause }。
refusal-bad-file-headings = 没有找到表头“situation”“option 1”“option 2”和“option 3”。请把它们加在第一道难题的上方。
refusal-bad-scenario-cells = 有些文字不在任何表头下面。含英文逗号的文字需要用英文双引号括起来。
refusal-bad-file-twice = 有两列的表头都是“{ $heading }”，请只保留一列。
refusal-bad-scenario-value = 价值观必须是 candour、care、speed、caution、fairness 或 ambition。
refusal-team-required = 你加入了多个团队，请选择本局计入哪一个。
refusal-bad-settings-context = “团队定制”用于多人游戏，“个人定制”用于单人游戏。
refusal-not-retold = 这个剧目还没有改编。
refusal-unknown-match-scenarios = 你玩完的“情境抉择”里没有这一局。
refusal-too-large-file = 文件不能超过 6 MB。
refusal-no-model = 这份简介没有启用模型。
refusal-bad-model-url = 模型地址必须以 http:// 或 https:// 开头。
refusal-bad-model-login = 玩家能看到模型地址，所以其中不能有登录信息或查询参数。请单独填写密钥。
refusal-bad-model-name = 请填写模型名称，最多 200 个字符。
refusal-bad-model-key = 这不是密钥。请重新复制，前后不要带别的内容。
refusal-bad-model-flags = 这个模型是 Parlor 启动时用 --model-url 设置的，请在那里修改。
refusal-no-model-server = 还没有连接模型。

## Refusals in any game or table

refusal-unknown-match = 你玩完的对局里没有这一局。
refusal-no-replay = 只有纸牌对局可以回放。
refusal-bad-push-endpoint = 通知只能发往浏览器自己的推送服务，或管理员列出的主机。
refusal-bad-push-keys = 无法读取这项订阅的密钥。
refusal-no-such-member = 这个人不在团队里。
refusal-owner-stays = 退出前请先转让团队，或者删除团队。
refusal-team-full = 这个团队已有 200 名成员，达到上限。
refusal-too-many-teams = 你已加入 20 个团队，达到上限。
refusal-unknown-person-companion = 对方不是你添加的，或者已改用自己的手机。
refusal-unknown-device = 你没有这台设备。
refusal-unknown-transfer = 这个链接已失效。请在你的另一台设备上重新生成，或问问发链接的人。
refusal-transfer-used = 这个链接只能用一次，已经用过了。请在你的另一台设备上重新生成。
refusal-transfer-expired = 这个链接已过期。请在你的另一台设备上重新生成。
refusal-rate-limited-shared = 操作太频繁，请等一分钟。在这个 Parlor 的管理员指定代理之前，所有人共用这个限额。
refusal-wrong-key-form = 密钥不完整。密钥共 20 个字母和数字，分五组，每组四个。
refusal-wrong-key = 这里没有人使用这个密钥。请检查一下；如果生成过新密钥，请用新的。
refusal-unknown-invitation-welcome = 这个欢迎链接已过期或被撤销。请向这个 Parlor 的管理员再要一个。
refusal-not-operator-link = 这个链接已经用过，或已超过一小时。要获取新链接，请再次启动 Parlor，或运行 `parlor operator-link`。
refusal-not-found-sharing = 共享只适用于没有公网地址的单台服务器。
refusal-unknown-person = 这里没有这份档案。
refusal-push-off = 这个 Parlor 的管理员没有开启通知。
refusal-too-many-rule-sets = 你已保存 50 套规则，达到上限。请先删除一套。
refusal-not-seated-regular = 只有本桌常客可以查看。
refusal-not-found-night = 这张牌桌还没有约定游戏之夜。
refusal-server-full-tables = 服务器已满，最多容纳 { $limit } 张牌桌。请过几分钟再试。
refusal-server-full-connections = 服务器已满，最多容纳 { $limit } 个连接。请过几分钟再试。
refusal-rate-limited-matches = 你开局太频繁了，每小时最多 60 局。
refusal-rate-limited-messages = 太快了，每秒最多 20 条消息。
refusal-rate-limited-codes = 桌号输错的次数太多，每分钟最多 30 次。
refusal-rate-limited-keys = 密钥输错的次数太多，每分钟最多 10 次。
refusal-rate-limited-creations = 新建的名字和牌桌太多，每分钟最多 900 个。
refusal-table-full-chosen = 座位都安排满了，请先让一个人下场休息。
refusal-not-a-bot = 这个座位上是真人玩家。
refusal-bad-team-count = 这款游戏不能分成这么多队。
refusal-no-such-team = 本桌没有这支队伍。
refusal-already-seated = 你在这张牌桌已经有座位了。
refusal-player-present-claim = 这个座位正有人在用。
refusal-nobody-to-ask = 这张牌桌没有其他人，没人能确认你的身份。
refusal-claim-refused = 桌上有人拒绝了。
refusal-rate-limited-claims = 过去 5 分钟已有 8 人申请座位，达到上限。
refusal-no-such-claim = 这个申请已失效。
refusal-too-many-companions = 你已在手机上添加 20 人，达到上限。请先删除一人。
refusal-player-present-share = 对方正用另一部手机在线。
refusal-not-on-your-phone = 对方没有用你的手机玩。
refusal-already-started-share = 对方正在本局中，请等本局结束。
refusal-code-replaced-tv = 这个电视链接已被撤销，请向主持人要一个新的。
refusal-table-full-regulars = 这张牌桌已有 40 位常客，达到上限。桌主可以腾出位置。
refusal-turned-away = 桌上有人拒绝了，请问问邀请你的人。
refusal-rate-limited-newcomers = 已有 40 人在申请加入，达到上限。请过几分钟再试。
refusal-no-own-phone = 桌主需要用自己的手机。
refusal-too-many-tables = 你已是 200 张牌桌的常客，达到上限。请先离开或删除一张。
refusal-too-many-campaigns = 你已参加 30 部长篇，达到上限。请先退出或删除一部。
refusal-removed-for-evening = 主持人请你今晚先离开。你的座位和战绩都会保留。
refusal-owner-stays-table = 不能请离你自己，也不能请离桌主。
refusal-not-owner-table = 只有桌主可以这样做。
refusal-not-a-campaign-not-under-way = 只有进行中的长篇才分场次。
refusal-sitting-open = 已经开了一场，主持人也在。
refusal-no-hints = 这款游戏没有提示。
refusal-hints-off = 主持人没有开启提示。
refusal-already-hinted = 这一步你已经看过提示了。
refusal-unavailable-hint = 现在没有提示。
refusal-nobody-holds = 请先选择手机在谁手上。
refusal-not-awaited = 现在没有人在等这位玩家。
refusal-nudge-too-soon = 刚刚有人催过了，每 30 秒只能催一次。
refusal-no-stand-ins = 这款游戏没有托管，计时也由游戏自己安排。
refusal-bad-timer = 回合限时只能是 1 到 600 秒。
refusal-player-present-stand-in = 只能为离线的人托管。
refusal-too-few-players-people = 至少要有一位真人玩家上场。
refusal-take-backs-off = 主持人已关闭悔牌。
refusal-take-back-pending = 有人想悔牌，等大家回答后再继续。
refusal-take-back-refused-earlier = 这一步你已经申请过悔牌了。
refusal-rate-limited-take-backs = 你在 10 分钟内已申请悔牌 3 次，达到上限。
refusal-no-such-take-back = 现在没有人在等你回答。
refusal-take-back-refused = 有人不同意。
refusal-take-back-refused-withdrawn = 申请已取消。
refusal-take-back-refused-silence = 有人没有及时回答。
refusal-too-many-campaigns-set-aside = 这张牌桌已暂存 10 部长篇，达到上限。请先删除一部。
refusal-unknown-match-unfinished = 那一局已经结束了。
refusal-bad-night-time = 请填写日期和时间，例如 2027-01-08T19:30。
refusal-bad-night-zone = 请填写时区名称，例如 Asia/Shanghai。
refusal-bad-night-range = 请选择从现在起一年之内的时间。
refusal-no-results-tonight = 今晚还没有玩完的对局。
refusal-no-results-season = 本赛季还没有玩完的对局。
refusal-season-closed = 这个赛季已经结束了。
refusal-not-found-season = 这张牌桌没有这个赛季。
refusal-chat-closed = 现在不能聊天。
refusal-chat-closed-but-reactions = 现在只能发表情。
refusal-rate-limited-reactions = 每秒最多发两个表情。
refusal-chat-empty = 请先输入消息。
refusal-chat-too-long = 每条消息最多 280 个字。
refusal-chat-too-long-bytes = 每条消息不能超过 4 KiB，请少用一些表情符号。
refusal-not-in-voice = 请先加入语音通话。
refusal-no-such-peer = 本桌的语音通话里没有这个 ID。
refusal-voice-elsewhere = 你已在别处加入通话。
refusal-unknown-team = 你不在这个团队里。

## A part of a dilemma, as the $field of a refusal

refusal-field =
    { $part ->
        [title] 标题
        [situation] 情境
        [twist] 转折
        [case] 选项 { $number } 的论据
        [catch] 选项 { $number } 的代价
        [outcome] 选项 { $number } 的后果
       *[option] 选项 { $number }
    }
