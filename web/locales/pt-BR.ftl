### Model-written, and unchecked by native speakers. en.ftl has the notes for translators: see docs/languages.md.
###
### Glossary
### Address: você, and vocês for a group. No word about a person shows gender: quem comanda, responsável, visitante, seu par, essa pessoa.
### Table: table = mesa; seat = lugar; match = partida; host = quem comanda (tag: Líder); owner = responsável; regulars = a turma; bot = robô; stand-in = substituto
### Table: standings = ranking; scores = placar; take back = desfazer; nudge = cutucar; key = chave; team = time (cards), equipe (lasting group)
### Uno: draw = comprar; deck = monte; Skip = Bloqueio; Reverse = Inverter; Wild = Curinga; Draw Two = +2; stack = acumular; challenge = desafiar
### Uno: jump in = cortar; go out = bater; Caught! = Peguei!; penalty = punição; light, dark side = lado claro, escuro. Every card's name is masculine.
### Level 10 = Nível 10; group = grupo; set of 3 = 3 iguais; run = sequência; lay down = baixar; set out = montar; hit = encaixar; skip = bloqueio
### Hearts = Copas; trick = vaza; lead = abrir; suit = naipe; queen = dama; jack = valete; shoot the moon = acertar a lua; broken = liberadas
### Conversation = Conversa; the Journey = a Jornada; row = fileira; link = ligar; concordance = concordância; discordance = discordância
### Conversation: Accord = Acordo; collapse = recuo; Fatigue = Cansaço; trip = viagem; guest = presença; the Fair = a festa (in full, Festa das Lanternas)
### Scenarios = Cenários; read = leitura; runner-up = segunda escolha; twist = reviravolta; stand, change = manter, mudar; Sync = Sintonia
### Scenarios: Hunch, Likely, Sure = Palpite, Provável, Certeza; Panel = Conselho; sitting = sessão; setting = ambiente; Insight = Panorama


## The language itself

language-name = Português
language-formats = pt-BR
language-direction = ltr
language-label = Idioma
language-of = Idioma de { $name }

## Link previews, and pages that are read without the app

page-title = Noite de jogos no Parlor
page-description = Tem um lugar para você. Sem app, sem cadastro.
page-no-script = O Parlor precisa de JavaScript. Ative-o nas configurações do navegador.
page-not-loaded = Não foi possível carregar os arquivos do Parlor. Tente de novo. Se ele estiver atrás de um proxy, avise quem o administra de que ele precisa de um nome de host próprio, e não de um caminho dentro de outro.
page-too-old = Este navegador é antigo demais para o Parlor. Atualize-o ou abra este link em outro aparelho. O Parlor precisa de iOS ou Safari 15.4, Chrome 105, Firefox 113 ou versões mais novas.
page-missing-tab = Nada por aqui
page-missing-title = Não há nada neste endereço
page-missing-advice = Veja se digitou certo. Se você tem o código de uma mesa, vá para a página inicial e toque em “Entrar com código”.
page-missing-home = Ir para a página inicial
offline-tab = Sem sinal
offline-title = Sem conexão com o Parlor
offline-text = Seu jogo está salvo. Esta página volta a ele sozinha assim que houver conexão.

## Notifications

note-your-turn = Sua vez em { $game }
note-their-turn = Vez de { $name } em { $game }
note-nudged = { $name } cutucou você.
note-one-waits = { $name } está esperando você.
note-others-wait = O pessoal está esperando você.
note-night-at = Noite de jogos marcada para { $time }.

## Dates

date-weekly = { $start }, e toda semana
date-deleted = Será excluída em { $date } se ninguém voltar

## The connection

net-unreachable = Não foi possível acessar o Parlor. Confira sua conexão e tente de novo.
net-old-page = Esta página está desatualizada. Recarregue-a.
net-offline = A conexão caiu. Tente de novo daqui a pouco.
net-not-seated = Você não tem mais lugar nesta mesa.
net-held-up = Aguarde. Seu jogo está salvo.
net-reconnecting = A conexão caiu. Reconectando…
net-replay = Isto é um replay, então não dá para jogar.
net-still-sending = Sua última jogada ainda está a caminho. Toque de novo quando ela chegar.
net-no-cookies = O Parlor precisa de um cookie para guardar seu lugar, e este navegador o bloqueia. Permita cookies para este site nas configurações e tente de novo.
former-player =
    { $number ->
        [1] Alguém que saiu
       *[other] Alguém que saiu { $number }
    }

## Cards

colour-name =
    { $colour ->
        [red] vermelho
        [yellow] amarelo
        [green] verde
        [blue] azul
        [pink] rosa
        [teal] turquesa
        [orange] laranja
       *[purple] roxo
    }

## Buttons and labels on many screens

ui-cancel = Cancelar
ui-close = Fechar
ui-dismiss = Fechar aviso
ui-back = Voltar
ui-not-loaded = Não carregou
ui-try-again = Tentar de novo
ui-your-name = Seu nome
ui-how-to-play = Como jogar { $game }
ui-seconds-left = { $seconds } s
ui-characters-used = { $count } de { $limit }
ui-characters-over = { $count } a mais

## A banner on a page that was opened from a table

ui-away-your-turn = É a sua vez
ui-away-in-call = Você ainda está na chamada
ui-away-at-table = Você ainda está na mesa
ui-away-return = Voltar

## The card that shows a link, with its QR code

ui-qr-of-invitation = QR code do convite
ui-qr-of = QR code: { $link }
ui-link-invitation = Convite
ui-link-cannot-copy = Este navegador não copia sozinho. O link está selecionado: é só copiar.
ui-link-local = Celulares não conseguem abrir este link. Abra o Parlor pelo endereço deste computador na sua rede ou inicie-o com --public-url.
ui-link-share = Enviar
ui-link-copy = Copiar
ui-link-copied = Copiado
ui-link-text = SMS
ui-link-far-away = Convidar alguém de longe

## Teams in a card game, which are named after shapes

ui-team-name =
    { $team ->
        [circle] Círculos
        [triangle] Triângulos
        [diamond] Losangos
        [square] Quadrados
       *[star] Estrelas
    }
ui-team-member =
    { $team ->
        [circle] No time dos Círculos:
        [triangle] No time dos Triângulos:
        [diamond] No time dos Losangos:
        [square] No time dos Quadrados:
       *[star] No time das Estrelas:
    }
ui-team-wins =
    { $team ->
        [circle] Vitória dos Círculos!
        [triangle] Vitória dos Triângulos!
        [diamond] Vitória dos Losangos!
        [square] Vitória dos Quadrados!
       *[star] Vitória das Estrelas!
    }

## The scores, between rounds and at the end of a match

ui-see-winner = Ver quem venceu
ui-see-scores = Ver o placar
ui-standings = Ranking
ui-readiness-ready = OK
ui-readiness-you = Você
ui-readiness-not-yet = Falta
ui-readiness-away = Ausente
ui-ready-count =
    { $count ->
        [0] { $count } de { $players } confirmaram
        [one] { $count } de { $players } confirmou
       *[other] { $count } de { $players } confirmaram
    }
ui-ready-for-round = Vamos à rodada { $round }
ui-ready-for-play-off = Vamos ao desempate
ui-ready-waiting = Esperando { $names }
ui-winners =
    { $you ->
        [yes]
            { $count ->
                [one] Você venceu!
               *[other] { $names } venceram!
            }
       *[no]
            { $count ->
                [one] { $names } venceu!
               *[other] { $names } venceram!
            }
    }
ui-winners-you = Você
ui-winners-of-team = { $names }.

## The sheet that lets players check that the cards were dealt fairly

ui-deal-about = Todo embaralhamento vem de uma única semente secreta. A impressão digital dela fica aqui desde o início da partida, para você anotar, e a própria semente aparece no fim.
ui-deal-commitment = Compromisso (SHA-256 da semente)
ui-deal-seed = Semente
ui-deal-secret = Secreta até o fim da partida
ui-deal-proof = Se as duas conferem, a distribuição das cartas foi definida antes do jogo. Isso não prova que a semente foi sorteada, nem que quem administra o servidor não a viu.
ui-deal-download = Baixar a partida
ui-deal-command = <b>parlor replay ARQUIVO</b> confere a semente e todas as jogadas.

## The home page

home-tagline = Noite de jogos, no celular de todo mundo
home-good-morning = Bom dia, <b>{ $name }</b>
home-good-afternoon = Boa tarde, <b>{ $name }</b>
home-good-evening = Boa noite, <b>{ $name }</b>
home-create = Criar
home-join-with-code = Entrar com código
home-rename = Mudar seu nome
home-rename-save = Salvar
home-who-hosts = Quem vai comandar?
home-name-next = Continuar
home-name-create = Criar a mesa
home-your-tables = Suas mesas
home-tonight = Hoje
home-table-here = Lá agora: { $names }
home-table-personal = Sua própria história
home-table-night = Noite de jogos: { $when }
home-table-playing = Em jogo
home-show-all-tables = Ver todas as { $count }
home-teams = Equipes
home-team-members =
    { $count ->
        [one] { $count } membro
       *[other] { $count } membros
    }
home-form-team = Criar equipe
home-private = Sua página privada
home-private-hint = Seus números, seu contexto e seus dados
home-history = Histórico
home-history-hint = Partidas encerradas e replays
home-devices = Aparelhos e notificações
home-get-key = Criar sua chave pessoal
home-get-key-hint = Para usar seu perfil em qualquer celular
home-sign-in = Entrar com sua chave
home-operator = Seu Parlor
home-operator-hint = Convide alguém de longe ou devolva um acesso

## The sheet for joining with a code

home-code-label = Código da mesa ou link completo
home-code-missing = Digite o código que você recebeu.
home-code-join = Entrar

## The page that says why a link leads to no table

home-go-home = Ir para a página inicial
join-use-tv-link = Esta mesa agora exige o link próprio da TV. Abra “Mostrar na TV” no menu de um celular.

## The invitation that a table’s link opens

join-invites = { $name } convida você para jogar <b>{ $game }</b>
join-players = Na mesa: { $names }
join-players-at = Na mesa { $table }: { $names }
join-team = Vale para a equipe <b>{ $team }</b>.
join-regulars-only = Esta mesa é só para quem já é da turma
join-waiting = Esperando alguém da mesa deixar você entrar. Mantenha esta página aberta.
join-under-way = Há uma partida em andamento.
join-full = Este jogo está lotado.
join-meanwhile = Entre para assistir, conversar e ter prioridade na próxima partida.
join-returning-type = Já jogou aqui? Use o mesmo nome para recuperar seu lugar.
join-returning-tap = Já jogou aqui? Toque no seu nome.
join-returning = Já jogou aqui?
join-had-seat = Eu tinha lugar aqui
join-sign-in = Entrar com sua chave
join-join = Entrar
join-ask = Pedir para entrar
join-watch = Assistir

## The page that lists the devices on which the reader is signed in

account-devices = Aparelhos
account-platform =
    { $platform ->
        [ios] iOS
        [android] Android
       *[web] Web
    }
account-this-device = este aparelho
account-device-added = Adicionado em { $when }
account-device-used = Último uso por volta de { $when }
account-sign-out = Desconectar
account-sign-out-this = Desconectar este aparelho?
account-sign-out-that = Desconectar aquele aparelho?
account-sign-out-last = É o seu único, então você perderia de vez seus lugares, equipes e histórico.
account-sign-out-effect = Ele sai das suas mesas na hora. Seus lugares ficam guardados, e um link novo ou sua chave podem conectá-lo outra vez. Se outra pessoa esteve com ele, troque também a chave.
account-sign-out-confirm = Desconectar
account-key = Chave pessoal
account-key-hint-has = Você já tem uma e pode trocá-la
account-key-hint-none = Para entrar em qualquer celular
account-use-key = Entrar com uma chave
account-add-device = Incluir aparelho
account-notifications = Notificações
account-push = Avisar quando for minha vez
account-push-on = Sim
account-push-on-hint = Este aparelho avisa quando você está ausente e uma mesa espera sua jogada, e lembra as noites de jogos.
account-push-off = Não
account-push-off-hint = Ative para jogar uma partida ao longo de dias.
account-push-obstacle =
    { $obstacle ->
        [insecure] Os navegadores só permitem notificações com HTTPS, que esta página não usa. Peça um endereço https:// a quem administra o Parlor.
        [unsupported] Este navegador não tem notificações. Em um iPhone com iOS 16.4 ou mais novo, toque em Compartilhar, depois em Adicionar à Tela de Início, e abra o Parlor por lá.
        [off] Quem administra este Parlor não ativou as notificações.
       *[blocked] As notificações estão bloqueadas. Permita-as para este site nas configurações do navegador.
    }
account-push-no-service = O navegador não conseguiu acessar o serviço de notificações. Tente mais tarde.

## The sheet that makes a personal key

account-key-title = Sua chave pessoal
account-key-about = Só este navegador sabe quem você é. Com uma chave, você leva suas mesas, equipes, resultados e Jornada para qualquer celular, mesmo que este Parlor mude de endereço.
account-key-exists = Você já tem uma. Se criar outra, a antiga para de funcionar, e seus aparelhos continuam conectados.
account-key-make = Criar a chave
account-key-replace = Trocar minha chave
account-key-shown = Sua chave
account-key-copy = Copiar
account-key-copied = Copiada
account-key-save = Salvar
account-key-file = Chave do Parlor
account-key-advice = Anote ou tire um print, pois ela não aparece de novo. Não mostre a ninguém: quem tiver a chave passa a ser você.
account-key-kept = Já guardei

## The page for signing in with a key

account-sign-in-title = Entrar
account-sign-in-key = Sua chave pessoal
account-sign-in-warning = Este navegador está como <b>{ $name }</b>. Ao entrar como outra pessoa, os lugares e o histórico desse perfil ficam para trás.
account-sign-in = Entrar
account-no-key = Sem chave?
account-no-key-advice = Abra o link da sua mesa e escolha seu nome: quem estiver lá pode devolver seu lugar. Ou peça a quem administra este Parlor um link de acesso, que recupera tudo.

## The sheet with a link that signs another device in

account-carry-title = Levar meu lugar
account-own-link = seu link pessoal
account-carry-open = Abra isto no outro aparelho
account-carry-lasts =
    { $minutes ->
        [one] Funciona uma vez e vale por { $minutes } minuto.
       *[other] Funciona uma vez e vale por { $minutes } minutos.
    }
account-carry-warning = Não mostre a ninguém. Quem o abrir passa a ser você, em todas as suas mesas e equipes.
account-carry-again = Criar outro link

## The page that such a link opens

account-arrive-already = Este navegador já é seu
account-arrive-elsewhere = Abra o link no seu outro aparelho.
account-arrive-back = Voltar
account-arrive-as = Continuar aqui como { $name }?
account-arrive-effect = Este navegador recebe seus lugares, equipes e histórico. Tudo continua também nos seus outros aparelhos.
account-arrive-warning = <b>Este navegador deixa de ser { $name }.</b> Se esse perfil não tiver uma chave ou outro aparelho, os lugares e o histórico dele se perdem de vez.
account-arrive-yes = Sim, sou eu
account-arrive-no = Não

## The sheet that moves a player to where voice works: out of a chat app’s browser, or to an HTTPS link

account-move-browser-title = Continue no seu navegador
account-move-browser-why = O navegador deste app pode esquecer você e talvez não tenha microfone. Seu lugar vai junto.
account-move-browser = Abrir meu navegador
account-move-stuck = Se nada acontecer
account-move-stuck-advice = Copie este link para o Safari ou o Chrome. Não mostre a ninguém.
account-move-secure-title = Continue pelo link seguro
account-move-secure-why = Lá a chamada de voz funciona, e seu lugar vai junto.
account-move-secure = Ir para lá

## The sheet for forming a team

account-team-title = Criar equipe
account-team-about = Uma equipe reúne suas partidas de Cenários e mostra o quanto vocês se conhecem.
account-team-next = Continuar
account-team-form = Criar a equipe
account-team-name = Nome da equipe

## The page that a welcome link opens

account-welcome = Um convite para você organizar jogos aqui
account-welcome-about = Crie suas próprias mesas e equipes e mande os links para quem quiser.
account-welcome-accept = Aceitar

## The list of finished matches

history-title = Histórico
history-empty = As partidas que você terminar aparecem aqui.
history-alone = Só você
history-with = Com { $names }
history-won = Venceu
history-place = { $place }º lugar
history-more = Ver mais

## The replay of a finished match

history-replay-title = Replay de { $game }
history-stand-in = Um substituto jogou por { $name }
history-check-deal = Conferir o sorteio
history-deal = Sorteio das cartas
history-previous = Passo anterior
history-next = Próximo passo
history-play = Reproduzir
history-pause = Pausar
history-step = Passo
history-position = { $step } de { $steps }
history-unknown-game = Esta página não tem esse jogo.

## The rounds of a finished match of Scenarios

history-round = Rodada { $round }
history-decided = O que foi decidido
history-chose =
    { $you ->
        [yes] <b>Você</b>
       *[no] <b>{ $name }</b>
    }
history-chose-because =
    { $you ->
        [yes] <b>Você</b>: “{ $reason }”
       *[no] <b>{ $name }</b>: “{ $reason }”
    }
history-changed =
    { $you ->
        [yes] <b>Você</b>, antes { $letter }
       *[no] <b>{ $name }</b>, antes { $letter }
    }
history-changed-because =
    { $you ->
        [yes] <b>Você</b>, antes { $letter }: “{ $reason }”
       *[no] <b>{ $name }</b>, antes { $letter }: “{ $reason }”
    }
history-no-rounds = Você não participou de nenhuma rodada concluída desta partida.

## The page of whoever runs this Parlor

operator-title = Seu Parlor
operator-subtitle = Só você vê esta página
operator-not-answering = O Parlor não responde, então isto pode estar desatualizado.
operator-hosts = Quem pode criar mesas
operator-hosts-anyone = Qualquer pessoa que acesse este Parlor, pois ele foi iniciado com --open.
operator-hosts-known = Você e quem já entrou em uma mesa ou equipe aqui. As outras pessoas precisam de um link de boas-vindas.
operator-hosts-known-or-near = Você, quem já entrou em uma mesa ou equipe aqui e quem está na sua rede. As outras pessoas precisam de um link de boas-vindas.
operator-welcome-make = Criar link de boas-vindas
operator-welcome-withdraw =
    { $count ->
        [one] Cancelar { $count } link de boas-vindas
       *[other] Cancelar { $count } links de boas-vindas
    }
operator-welcome-withdraw-hint = Quem já usou um continua com acesso
operator-welcome-title = Link de boas-vindas
operator-welcome-link = Link de boas-vindas
operator-welcome-greeting = Você pode organizar jogos no meu Parlor:
operator-welcome-send = Envie a pessoas de confiança
operator-welcome-lasts = Vale por 30 dias, para qualquer pessoa que o tiver.
operator-link-local = Só abre na sua rede. Para alguém de longe, compartilhe o Parlor primeiro.
operator-link-temporary = O endereço só vale enquanto durar este compartilhamento.
operator-model = Modelo de IA para Cenários
operator-model-hint = Opcional. Rascunha dilemas para as equipes
operator-shut-out =
    { $count ->
        [one] Tirar de { $count } outro navegador o acesso a esta página
       *[other] Tirar de { $count } outros navegadores o acesso a esta página
    }
operator-stop = Parar o Parlor
operator-stop-question = Parar o Parlor?
operator-stop-effect = Todo mundo é desconectado e o compartilhamento termina. Todos os jogos ficam salvos.
operator-stop-confirm = Parar
operator-stopped = O Parlor parou. Todos os jogos estão salvos para a próxima vez.

## On that page: sharing, which gives this Parlor a public link

operator-sharing = Compartilhamento
operator-sharing-off = Só entra quem está na sua rede
operator-sharing-about = O Parlor pode ter um link público: pelo Tailscale, se você usa o Funnel, ou então pela Cloudflare. As pessoas ainda precisam do convite da sua mesa.
operator-share = Convidar alguém de longe
operator-install = Falta instalar uma coisa
operator-install-how = Para compartilhar, é preciso o programa gratuito da Cloudflare. Abra o Terminal no computador que roda o Parlor, cole isto e aperte Enter. Depois o Parlor continua sozinho.
operator-install-copy = Copiar
operator-install-copied = Copiado
operator-sharing-starting = Obtendo um link…
operator-sharing-testing = O Parlor testa o link antes de mandar alguém para lá.
operator-sharing-failing = O compartilhamento falhou
operator-sharing-retrying = O Parlor continua tentando.
operator-sharing-silent = O link não responde
operator-sharing-open = Quem você convidar pode entrar
operator-sharing-origin = Convites e QR codes agora começam com <b>{ $address }</b>
operator-sharing-terms =
    { $carrier ->
        [tailscale] O Tailscale transporta os dados e não consegue lê-los. Este endereço é fixo, então o link será o mesmo na semana que vem.
       *[cloudflare] A Cloudflare transporta os dados e consegue lê-los. O endereço é novo a cada vez que você compartilha e pode mudar após uma pausa longa; nesses casos, envie o link de novo. As pessoas recuperam seus lugares pelo nome.
    }
operator-sharing-awake = Não deixe este computador entrar em repouso durante o jogo.
operator-send-link = Enviar o link da minha mesa
operator-pick-table = Escolha uma mesa e envie o link
operator-sharing-stop = Parar de compartilhar

## A banner at the table of whoever runs this Parlor, when its public link fails

operator-news =
    { $news ->
        [stopped] O compartilhamento parou
        [down] O link público está fora do ar
       *[changed] O link mudou. Envie de novo
    }
operator-news-look = Ver

## On the page of whoever runs this Parlor: everyone who has played here

operator-people = Pessoas
operator-people-which = Você é uma destas pessoas?
operator-people-find = Buscar um nome
operator-people-no-match = Ninguém tem esse nome.
operator-people-none = Ninguém jogou aqui ainda.
operator-people-show-more = Ver mais ou buscar um nome
operator-people-more = Há mais pessoas. Digite parte de um nome.
operator-person-you = { $name } (você)
operator-person-tables =
    { $count ->
        [0] Nenhuma mesa
        [one] { $count } mesa
       *[other] { $count } mesas
    }
operator-person-owns = responsável por { $count }
operator-person-teams =
    { $count ->
        [0] nenhuma equipe
        [one] { $count } equipe
       *[other] { $count } equipes
    }
operator-person-seen = último acesso em { $when }
operator-person-since = aqui desde { $when }
operator-person-me = Sou eu
operator-sign-in-make = Criar link de acesso
operator-sign-in-hint = Recupera tudo o que é dessa pessoa
operator-sign-in-link = Link de acesso
operator-sign-in-greeting = Use isto para entrar no Parlor:
operator-sign-in-send = Envie só para essa pessoa
operator-sign-in-lasts = Funciona uma vez e vale por um dia. Quem o abrir passa a ser essa pessoa.
operator-erase = Apagar este perfil
operator-erase-question = Apagar { $name }?
operator-erase-effect = O nome, os resultados, o histórico, a Jornada e o contexto privado dessa pessoa são excluídos de vez. As mesas e equipes dela passam para outra pessoa, ou acabam se não houver mais ninguém.
operator-erase-confirm = Apagar

## The sheet for connecting a language model

operator-model-about = Ele rascunha dilemas para as equipes que o ativarem. Serve qualquer servidor compatível com a OpenAI, como Ollama ou llama.cpp.
operator-model-address = Endereço
operator-model-moving = Um endereço novo apaga a chave, e todo mundo precisa concordar de novo antes de qualquer envio.
operator-model-name = Nome do modelo
operator-model-key = Chave, se precisar
operator-model-key-saved = Salva, e nunca exibida
operator-model-size = Tamanho
operator-model-small = Pequeno
operator-model-small-hint = Preenche os esboços do Parlor. Roda em um notebook.
operator-model-large = Grande
operator-model-large-hint = Escreve dilemas inteiros.
operator-model-from-flags = Foi definido por --model-url ao iniciar o Parlor, então altere-o por lá.
operator-model-usage = Solicitações usadas nas últimas 24 horas: { $count } de { $budget }.
operator-model-disconnect = Desconectar e esquecer a chave
operator-model-connect = Conectar e testar
operator-model-test = Testar
operator-model-waiting = Esperando o modelo…
operator-model-works = Funciona, e respondeu em { $seconds } s.

## Why the reader is not in a table’s voice call

microphone-not-https = Os navegadores só permitem o microfone com HTTPS, que esta página não usa. Peça a quem administra o Parlor para tocar em “Convidar alguém de longe”, que gera um link https://.
microphone-no-calls = Este navegador não faz chamadas. Abra o link no Safari, no Chrome ou no Firefox.
microphone-denied = O acesso ao microfone foi negado. Permita-o para este site nas configurações do navegador e tente de novo.
microphone-missing = Nenhum microfone encontrado. Conecte um e tente de novo.
microphone-in-use = Não foi possível abrir o microfone. Feche outros apps que o estejam usando e tente de novo.
microphone-reload = Talvez seja preciso recarregar esta página.
microphone-stopped = O microfone parou. Entre na chamada de novo.
microphone-elsewhere = Você entrou na chamada em outro lugar.
microphone-other-phone-left = O outro celular saiu da chamada, então o som agora sai por este. Ative o microfone para falar.

## Quick reactions in a table’s chat

reaction-applause = Mandou bem
reaction-laugh = Haha!
reaction-wow = Uau
reaction-oops = Ops
reaction-hmm = Hum
reaction-thanks = Valeu

## The lobby, where a table waits for a match to start

lobby-heading = Na mesa
lobby-seats-taken = { $taken } de { $count } lugares
lobby-rules = Regras da casa
lobby-tempo = Tempo e ajuda
lobby-standings = Ranking
lobby-season = Temporada { $season }
lobby-this-table = Esta mesa
lobby-next-night = Noite de jogos: { $date }
lobby-table-hint = O nome e a próxima noite de jogos
lobby-other-games = Outros jogos
lobby-invite-or-add-bot = Convide alguém ou inclua um robô
lobby-invite-to-start = Convide alguém para começar
lobby-pick-up-story = Retomar a história
lobby-start =
    { $count ->
        [one] Começar com { $count }
       *[other] Começar com { $count }
    }
lobby-waiting-for-host = Esperando <b>{ $name }</b> começar
lobby-suggest-game = Sugerir um jogo

## The foot of the lobby, for someone who will not be in the next match

lobby-play-instead = Você vai assistir à próxima partida. Prefere jogar?
lobby-deal-me-in = Quero jogar
lobby-watching-this-one = Você assiste a esta partida e tem prioridade na próxima.
lobby-join = Entrar na mesa

## The invitation, beside its QR code

lobby-greeting = Vem jogar { $game } comigo:
lobby-code = Código da mesa
lobby-locked = A mesa está trancada.
lobby-how-to-invite =
    { $guarded ->
        [yes] Escaneie ou envie o link. Depois, libere a entrada.
       *[no] Escaneie ou envie o link.
    }

## The lists of who plays and who does not, in the lobby and the menu

lobby-players = Jogadores
lobby-not-playing = Fora do jogo
lobby-on-phone =
    { $you ->
        [yes] No seu celular
       *[no] No celular de { $name }
    }
lobby-seat-you = Você
lobby-seat-online = Online
lobby-seat-away = Ausente
lobby-seat-left = Saiu
lobby-seat-guest = Visitante
lobby-seat-stand-in = Substituto
lobby-seat-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
lobby-seat-bot = Robô
lobby-seat-bot-level =
    { $skill ->
        [random] Robô · aleatório
        [easy] Robô · fácil
        [normal] Robô · normal
       *[hard] Robô · difícil
    }
lobby-seat-sent-away = Fora da mesa por hoje
lobby-seat-sitting-out = De fora
lobby-seat-plays-next = Joga a próxima
lobby-seat-watching = Assistindo
lobby-seat-removed = Sem acesso
lobby-host = Líder
lobby-pick-picture = Escolher a imagem de { $name }
lobby-options-for = Opções para { $name }
lobby-level-of = Nível de { $name }
lobby-level =
    { $skill ->
        [easy] Fácil
        [normal] Normal
       *[hard] Difícil
    }
lobby-on-team = { $name } está no time { $team }
lobby-remove-bot = Remover { $name }
lobby-add-bot = Incluir robô
lobby-add-companion = Incluir alguém que divide este celular
lobby-show-away = Mostrar { $count } ausentes
lobby-readmit = Deixar voltar
lobby-readmit-name = Deixar { $name } voltar

## Playing in teams, in the lobby

lobby-teams-switch = Jogar em times
lobby-teams-switch-hint = Se alguém vence, o time todo vence.
lobby-teams-on = Sim
lobby-teams-off = Não
lobby-teams-count = Times
lobby-teams-change-any = Toque no time de alguém na lista para mudá-lo.
lobby-teams-change-own = Toque no seu time na lista para mudá-lo.
lobby-seating = Lugares
lobby-seating-spread = Alternados
lobby-seating-spread-hint = O mínimo de colegas de time lado a lado.
lobby-seating-random = Sorteados
lobby-seating-random-hint = Colegas de time podem ficar lado a lado.
lobby-teams-split = Sortear e dividir por igual

## The sheet of house rules

lobby-rules-fixed = Elas não mudam até o fim da partida.
lobby-rules-by-host = Quem comanda é que escolhe.
lobby-saved-unreachable = Não foi possível acessar suas regras salvas.
lobby-done = Pronto
lobby-saved = Suas regras salvas
lobby-saved-add = Salvar para outras mesas
lobby-saved-name = Um nome para estas regras
lobby-saved-name-placeholder = Dê um nome
lobby-saved-save = Salvar
lobby-saved-replace = Trocar
lobby-saved-delete = Excluir { $name }
lobby-saved-delete-confirm = Excluir

## The sheet “Timers and help”

lobby-stand-ins = Substitutos
lobby-stand-ins-on = Sim
lobby-stand-ins-on-hint = Se alguém se ausenta e deixa a mesa esperando 30 segundos, um robô joga no lugar até a pessoa voltar.
lobby-stand-ins-off = Não
lobby-stand-ins-off-hint = A partida espera a pessoa, por dias se for preciso.
lobby-timer = Tempo por jogada
lobby-timer-off = Livre
lobby-timer-off-hint = Leve o tempo que quiser.
lobby-timer-seconds = { $seconds } s
lobby-timer-hint = Quando o tempo acaba, um robô joga só aquela vez.
lobby-hints = Dicas
lobby-hints-on = Sim
lobby-hints-on-hint = Quem está na vez pode perguntar o que o robô difícil faria. Ele só vê o que essa pessoa vê.
lobby-hints-off = Não
lobby-hints-off-hint = Cada pessoa pensa por si.
lobby-take-backs = Desfazer
lobby-take-backs-on = Sim
lobby-take-backs-on-hint = Dá para desfazer uma jogada se todo mundo concordar, desde que ninguém tenha visto uma carta oculta.
lobby-take-backs-off = Não
lobby-take-backs-off-hint = Jogou, está jogado.

## The line under “Timers and help” in the lobby: “Stand-ins on · no turn timer · hints”

lobby-summary-stand-ins =
    { $on ->
        [yes] Com substitutos
       *[no] Sem substitutos
    }
lobby-summary-timer = { $seconds } s por jogada
lobby-summary-no-timer = tempo livre
lobby-summary-hints = dicas
lobby-summary-no-take-backs = sem desfazer

## The sheet for someone whose browser has forgotten them

lobby-claim-title = Recupere seu lugar
lobby-claim-which = Quem é você? Qualquer pessoa da mesa pode confirmar.
lobby-claim-nobody-away = Ninguém está ausente. Feche a mesa no seu outro aparelho.
lobby-claim-asked = Você pediu o lugar de <b>{ $name }</b>.
lobby-claim-waiting = Esperando alguém da mesa confirmar…
lobby-claim-cancel = Cancelar ou escolher outro lugar
lobby-claim-new-here = Primeira vez aqui? Feche isto e toque em “Entrar”.
lobby-claim-refused = Alguém da mesa disse não.
lobby-claim-lapsed = Seu pedido expirou: a pessoa voltou ou ninguém respondeu em cinco minutos.
lobby-claim-scope = O pedido recupera seu lugar e seus resultados só nesta mesa. Sua chave pessoal recupera o resto também.
lobby-claim-sign-in = Entrar com sua chave
lobby-claim-retry = Tentar de novo

## The host is about to start, and someone has just lost their connection

season-away-title =
    { $count ->
        [one] { $names } está ausente
       *[other] { $names } estão ausentes
    }
season-away-asleep =
    { $count ->
        [one] Talvez a tela do celular só tenha apagado.
       *[other] Talvez a tela dos celulares só tenha apagado.
    }
season-away-include =
    { $count ->
       *[other] Incluir mesmo assim
    }
season-away-exclude =
    { $count ->
        [one] Começar sem essa pessoa
       *[other] Começar sem essas pessoas
    }
season-away-all-back = Todo mundo voltou
season-away-start = Começar

## The sheet of games to play next

season-pick-title = Escolha um jogo
season-suggest-title = Sugira um jogo
season-games = Jogos
season-wanted-by = Pedido por { $names }
season-times-rough = Tempos aproximados, com as regras de sempre.
season-end-evening = Encerrar a noite
season-as-last-time = Como da última vez
season-as-last-time-hint = Com as escolhas que esta mesa fez
season-put-down = Guardadas
season-put-down-hint = Uma Campanha, salva onde vocês pararam
season-abandon = Excluir { $title }
season-abandon-title = Excluir { $title }?
season-abandon-consequence = Ela acaba para todo mundo que participa e não pode ser recuperada.
season-abandon-confirm = Excluir

## On each game in that sheet: whether it suits the number of people

season-fit-too-many-with =
    { $watchers ->
        [one] Cabem { $seats } com { $needs }; { $watchers } só assiste
       *[other] Cabem { $seats } com { $needs }; { $watchers } só assistem
    }
season-fit-too-many =
    { $watchers ->
        [one] Cabem { $seats }; { $watchers } só assiste
       *[other] Cabem { $seats }; { $watchers } só assistem
    }
season-fit-both = Dá para vocês 2
season-fit-all-with = Dá para vocês { $count } com { $needs }
season-fit-all = Dá para vocês { $count }
season-fit-with-bots =
    { $count ->
        [one] Dá, com { $count } robô
       *[other] Dá, com { $count } robôs
    }
season-fit-too-few =
    { $count ->
        [one] Falta { $count } jogador
       *[other] Faltam { $count } jogadores
    }

## The sheet of options for one person

season-readmit = Deixar voltar
season-sit-out = Só assistir
season-sit-out-hint = Assistir e conversar, por hoje
season-deal-in = Pôr no jogo
season-deal-in-hint = No lugar de um robô ou de quem joga há mais tempo
season-take-out = Tirar desta partida
season-stop-sharing = Parar de dividir este celular
season-stop-sharing-hint = Os resultados ficam guardados
season-move = Mudar para o celular da pessoa
season-rename = Mudar o nome
season-take-host = Assumir o comando
season-hand-over = Tornar responsável
season-erase = Apagar pessoa
season-send-away = Afastar por hoje
season-remove = Remover de vez
season-in-this-match = Você está nesta partida. Para sair dela, use o menu.
season-only-if-away = Durante esta partida, só dá para afastar ou remover quem está sem conexão.
season-owner =
    { $you ->
        [yes] Você é responsável por esta mesa.
       *[no] { $name } é responsável por esta mesa.
    }

## The questions that those options ask first

season-out-of-match =
    { $replaced ->
        [yes] A pessoa não poderá voltar a esta partida. Um robô assume.
       *[no] A pessoa não poderá voltar a esta partida.
    }
season-send-away-title = Afastar { $name }?
season-send-away-consequence = A pessoa poderá voltar quando a mesa ficar seis horas parada, ou antes, se você deixar.
season-send-away-confirm = Afastar
season-remove-title = Remover { $name }?
season-remove-consequence = A pessoa só entra de novo se você deixar. Os resultados dela ficam.
season-remove-confirm = Remover
season-take-out-title = Tirar { $name } desta partida?
season-take-out-consequence = A pessoa continua na mesa, assistindo.
season-take-out-confirm = Tirar
season-erase-title = Apagar { $name }?
season-erase-consequence = O nome, os resultados e as respostas dessa pessoa somem de todas as mesas e não podem ser recuperados.
season-erase-confirm = Apagar
season-hand-over-title = Tornar { $name } responsável?
season-hand-over-consequence = Você continua na turma. Só essa pessoa poderá remover alguém, encerrar uma temporada ou excluir a mesa.
season-hand-over-confirm = Passar a mesa

## Adding someone who shares this phone, renaming them, and moving them to their own

season-share-title = Dividir este celular
season-share-how = A pessoa joga com o próprio nome. Entre as jogadas, a tela diz para quem passar o celular e esconde as cartas.
season-share-returning-hint = A pessoa já jogou aqui? Toque no nome dela.
season-share-returning = Já jogou aqui?
season-their-name = Nome da pessoa
season-share-add = Incluir
season-rename-title = Mudar o nome
season-rename-save = Salvar
season-own-phone-title = Celular de { $name }
season-own-phone-link = link da pessoa
season-own-phone-open = Abra isto no celular da pessoa
season-own-phone-once = Funciona uma vez.
season-own-phone-carries = O lugar, o ranking e o histórico vão junto, mesmo no meio de uma partida.
season-retry = Tentar de novo

## Picking the picture that stands for a player

season-look-title =
    { $you ->
        [yes] Sua imagem
       *[no] Imagem de { $name }
    }
season-look-faces = Imagem
season-look-tints = Cor
season-look-face =
    { $face ->
        [fox] Raposa
        [owl] Coruja
        [cat] Gato
        [dog] Cachorro
        [bear] Urso
        [rabbit] Coelho
        [frog] Sapo
        [penguin] Pinguim
        [panda] Panda
        [lion] Leão
        [pig] Porco
        [mouse] Rato
        [koala] Coala
        [whale] Baleia
        [bee] Abelha
        [cactus] Cacto
       *[initial] Inicial
    }
season-look-tint =
    { $tint ->
        [peach] Pêssego
        [sky] Céu
        [lime] Limão
        [lilac] Lilás
        [butter] Manteiga
        [mint] Menta
        [rose] Rosa
       *[iris] Lavanda
    }
season-look-save = Salvar

## The sheet about the table itself

season-table-title = Esta mesa
season-table-name = Nome
season-table-name-example = Sexta à noite
season-table-save = Salvar
season-table-team = Mostrar na página de uma equipe
season-table-no-team = Sem equipe
season-table-listed = Os membros de { $team } veem a mesa na página da equipe e podem entrar por lá.
season-table-kept = Ela nunca é excluída por ficar parada, porque guarda uma Campanha.
season-table-deleted = { $sentence }.
season-table-kept-longer = Depois que duas pessoas terminam uma partida aqui, o prazo passa a dois anos.
season-table-guarded = Ela já ficou um dia parada desde que ganhou este código, então alguém da turma libera a entrada de cada pessoa nova.
season-table-unguarded = Depois que ela fica um dia parada, alguém da turma libera a entrada de cada pessoa nova.

## The next game night, in that sheet

season-night = Noite de jogos
season-night-next = Próxima noite de jogos
season-night-none = Nenhuma noite de jogos marcada.
season-night-plan = Marcar a próxima noite de jogos
season-night-repeat = Repetir
season-night-once = Uma vez
season-night-weekly = Toda semana
season-night-save = Marcar a noite
season-night-cancel = Desmarcar
season-night-calendar = Adicionar à minha agenda

## The sheet of points so far in a match

season-scores = Placar
season-totals = Totais

## The standings: who has won most at this table

season-standings = Ranking
season-period = Quando
season-period-tonight = Hoje
season-period-season = Temp. { $season }
season-period-all = Geral
season-counting = Contando…
season-filter-game = Jogo
season-all-games = Todos
season-no-matches = Nenhuma partida terminou neste período.
season-past = Temporada { $season }: { $names }
season-past-no-winner = Temporada { $season }: ninguém venceu
season-past-ended = Encerrada em { $date }
season-close = Encerrar a temporada
season-close-title = Encerrar a temporada { $season }?
season-close-consequence = Quem venceu ganha a coroa em todas as telas, e o ranking fica guardado. Todo mundo começa a próxima temporada do zero.
season-close-confirm = Encerrar
season-download = Baixar todos os resultados (CSV)
season-how-counted = Como é a contagem
season-counted-order = Quem tem mais vitórias fica na frente. No empate, vale a melhor posição média.
season-counted-partners = A vitória de um time conta para cada integrante, e não há confronto direto entre colegas de time. Vitória dividida conta para cada pessoa.
season-counted-cooperative = Em um jogo cooperativo, todo mundo vence ou ninguém vence. Como em toda partida com empate geral, não há posições.
season-counted-bots = Robôs ocupam posições, mas não aparecem no ranking. O que um substituto joga por você conta como seu.
season-counted-leaving = Quem sai de uma partida soma um jogo, sem vitória, e fica em último lugar.
season-counted-campaign = Uma Campanha conta uma vez, quando termina. Partida cancelada não conta para ninguém.
season-counted-evening = A noite acaba quando se passam seis horas sem nenhuma partida terminar.
season-column-wins = Vit.
season-column-played = Jogos
season-column-average = Posição média
season-has-left = Saiu
season-streak = { $count } seguidas
season-best-streak =
    { $best ->
        [0] Melhor série: { $best } vitórias. Atual: { $now }.
        [one] Melhor série: { $best } vitória. Atual: { $now }.
       *[other] Melhor série: { $best } vitórias. Atual: { $now }.
    }
season-head-to-head = Confronto direto
season-against = Contra { $name }
season-ahead-behind = { $ahead } à frente, { $behind } atrás
season-ranking-hint = Toque em um nome para ver séries e confrontos diretos.
season-chart = Vitórias semana a semana
season-chart-leader =
    { $wins ->
        [one] De { $first } a { $last }, { $name } foi de { $start } a { $wins } vitória.
       *[other] De { $first } a { $last }, { $name } foi de { $start } a { $wins } vitórias.
    }
season-chart-other =
    { $wins ->
        [0] { $name } foi de { $start } a { $wins } vitórias.
        [one] { $name } foi de { $start } a { $wins } vitória.
       *[other] { $name } foi de { $start } a { $wins } vitórias.
    }

## The recap of an evening or a season, on a screen and as a picture

season-recap-wins = Venceu { $wins } de { $played }
season-recap-evening =
    { $count ->
        [one] A noite é de { $names }
       *[other] { $names } dividem a vitória da noite
    }
season-recap-evening-unwon = Nenhuma pessoa venceu uma partida na noite
season-recap-season =
    { $count ->
        [one] { $names } vence a temporada { $season }
       *[other] { $names } dividem o título da temporada { $season }
    }
season-recap-season-unwon = Nenhuma pessoa venceu uma partida na temporada { $season }
season-recap-played =
    { $count ->
        [one] { $count } partida de { $game }
       *[other] { $count } partidas de { $game }
    }
season-recap = Resumo
season-recap-title = Noite de jogos
season-recap-next = Próxima: { $date }
season-recap-plan = Marcar a próxima noite
season-picture-save = Salvar como imagem
season-picture-failed = Este navegador não consegue gerar a imagem.
season-picture-file = parlor-resumo

## The bar at the top of a table

table-menu = Menu
table-hide = Ocultar
table-hint = Dica
table-undo = Desfazer
table-no-answer = Sem resposta
table-passing-phone = Passando o celular
table-waiting-for-everyone = Esperando o pessoal
table-connecting = Conectando…
table-watching = Você está assistindo
table-scores = Placar
table-your-team = Seu time
table-talk =
    { $isCutOff ->
        [yes]
            { $unread ->
                [yes] Papo da mesa, com problema na voz e novas mensagens
               *[no] Papo da mesa, com problema na voz
            }
       *[no]
            { $unread ->
                [yes] Papo da mesa, com novas mensagens
               *[no] Papo da mesa
            }
    }
table-sound-on = Ligar o som
table-sound-off = Desligar o som
voice-sharing-phone = Dividindo um celular na chamada
voice-microphone-on = Ligar meu microfone
voice-microphone-off = Desligar meu microfone
voice-others-talking = Há gente conversando
table-nudge = Cutucar
table-nudge-names = Cutucar { $names }

## The title of the browser’s tab, at a table

table-tab-no-game = Noite de jogos
table-tab-your-turn = Sua vez
table-tab-their-turn = Vez de { $name }

## Banners under the top bar

table-loading = Carregando…
table-blocked = O Parlor responde, mas a conexão em tempo real não passa. Se esta mesa não estiver aberta em muitas abas, avise quem administra o Parlor de que um proxy ou firewall está bloqueando WebSockets.
table-host-absent = { $name } não veio
table-host-tonight = Comandar hoje
table-paused = O jogo está pausado
table-paused-by-host = O jogo está pausado. { $name } pode retomá-lo
table-resume = Retomar
table-away = { $name } está ausente
table-stand-in-now = Pôr substituto
table-offer-browser = Este app pode esquecer você
table-offer-browser-accept = Mudar
table-offer-key = Nunca perca seu lugar
table-offer-key-accept = Criar chave
table-offer-decline = Agora não

## Asking a regular whether someone may come in

table-asks-to-join = { $name } quer entrar
table-let-in = Aceitar
table-other-answers = Outras respostas
table-who-is = Quem é { $name }?
table-pick-regular = Se a pessoa já jogou aqui, escolha o nome dela para devolver o lugar e os resultados.
table-let-in-as-new = Aceitar como pessoa nova
table-turn-away = Recusar
table-is-back = { $regular } voltou, em outro navegador?
table-is-back-yes = Sim
table-is-it = É mesmo { $regular }?
table-claim-warning = O pedido é de alguém que diz ser <b>{ $name }</b>. Essa pessoa veria as cartas e as escolhas de { $regular } e ficaria com os resultados desse lugar, então confirme que é mesmo { $regular }.
table-claim-not-owner = Ela não seria responsável pela mesa. Para isso, é preciso a chave pessoal de { $regular }.
table-give-seat = Dar o lugar
table-is-back-no = Não

## Bubbles that pass over the top of a table

table-said = { $name }: { $words }
table-no-take-back = A jogada de { $name } não foi desfeita.
table-nudged-you = { $name } cutucou você. Sua vez!
table-nudged =
    { $you ->
        [yes] Você cutucou { $other }
       *[no] { $name } cutucou { $other }
    }
table-left = { $name } saiu.
table-left-to-bot = { $name } saiu. { $bot }, um robô, assume.
table-given-up = A partida foi cancelada. Não conta para ninguém.
table-suggests = { $name } sugere { $game }.
table-plays-on = { $name } joga no celular de { $other }.
table-new-host =
    { $you ->
        [yes] Agora você comanda a mesa.
       *[no] Agora { $name } comanda a mesa.
    }

## Asking to take a move back

table-take-back-asks = { $name } quer desfazer uma jogada
table-take-back-undoes = Isso também desfaz as jogadas de { $names } que vieram depois.
table-take-back-answers-for = A resposta vale por { $names }.
table-take-back-deadline = Não responder em 15 segundos conta como “Não”.
table-take-back-asking = Perguntando a { $names }.
table-take-back-asking-many = Perguntando a { $count } pessoas.
table-take-back-waiting = { $name } quer desfazer uma jogada. Esperando { $names }
table-take-back-waiting-many = { $name } quer desfazer uma jogada. Esperando { $count } pessoas
table-take-back-no = Não
table-take-back-agree = Aceitar
table-take-back-withdraw = Deixa pra lá

## What a player missed while they were away

table-your-stand-in = Seu substituto
table-stood-in = Um substituto jogou por você
table-missed-moves = Você perdeu algumas jogadas
table-see-missed = Ver
table-played-for-you = Jogadas no seu lugar
table-while-away = Na sua ausência
table-since-then = Desde então
table-latest-moves = Estas são as últimas jogadas.
table-missed-close = Entendi
table-last-match = Como acabou a última partida
table-nobody-won = Ninguém venceu.
table-all-won = Todo mundo venceu junto.
table-on-to-next = Vamos à próxima

## The foot of the screen once a match is over

table-wins-after =
    { $count ->
        [one] Vitórias em { $count } partida
       *[other] Vitórias em { $count } partidas
    }
table-standings = Ranking
table-replay = Replay
table-play-again = Jogar de novo
table-another-game = Outro jogo
table-players-and-rules = Pessoas e regras
table-suggest-game = Sugerir um jogo
table-home = Início
table-stay-for-another = Fique aqui: <b>{ $name }</b> pode abrir outra partida.
table-begin-again = Nova Jornada
table-begin-again-title = Começar uma nova Jornada?
table-begin-again-consequence = Você pode reler este final pelo mapa, e seu baralho final fica guardado para jogar em dupla.
table-begin-again-confirm = Começar

## A table’s menu

menu-title = Menu
menu-pause = Pausar o jogo
menu-resume = Retomar o jogo
menu-take-back = Desfazer minha última jogada
menu-how-to-play = Como jogar
menu-house-rules = Regras da casa
menu-tempo = Tempo e ajuda
menu-players = Jogadores e convite
menu-players-title = Jogadores
menu-tv = Mostrar na TV
menu-operator = Seu Parlor
menu-operator-hint = Convidar alguém de longe
menu-deal = Conferir o sorteio
menu-standings = Ranking
menu-table = Esta mesa
menu-table-hint = O nome e a próxima noite de jogos
menu-end-evening = Encerrar a noite
menu-end-evening-hint = Mostra um resumo a todo mundo
menu-take-host = Assumir o comando
menu-notifications = Notificações
menu-carry = Levar meu lugar
menu-key = Chave pessoal
menu-claim = Eu tinha lugar aqui
menu-name = Mudar seu nome
menu-name-save = Salvar
menu-picture = Sua imagem
menu-home = Início
menu-home-hint = Seu lugar fica guardado
menu-deleted-at = { $sentence }.
menu-deal-title = Sorteio das cartas
menu-volume = Volume
menu-every-sound = Todos os sons aqui também
menu-every-sound-on = Ligado: para quando não dá para ouvir a TV
menu-every-sound-off = Desligado: a TV toca todos; este celular, só os seus

## The foot of a table’s menu

menu-lock = Trancar a mesa
menu-unlock = Destrancar a mesa
menu-door =
    { $door ->
        [locked] Nenhuma pessoa nova entra. O link da TV ainda funciona
        [guarded] Quem tiver o link pode pedir para entrar
       *[open] Quem tiver o link pode entrar
    }
menu-new-code = Gerar novo código
menu-new-code-title = Gerar um novo código?
menu-new-code-consequence = O código e o link antigos param de funcionar. A turma toda fica, e o link da TV continua valendo.
menu-new-code-confirm = Trocar
menu-delete = Excluir a mesa
menu-delete-title = Excluir esta mesa?
menu-delete-consequence = Ela acaba para todo mundo, junto com o ranking e qualquer partida ou Campanha em andamento. Não dá para recuperar.
menu-delete-confirm = Excluir
menu-abandon =
    { $isCampaign ->
        [yes] Excluir a Campanha
       *[no] Cancelar a partida
    }
menu-abandon-title =
    { $isCampaign ->
        [yes] Excluir esta Campanha?
       *[no] Cancelar esta partida?
    }
menu-abandon-consequence = Ela acaba para todo mundo, não conta para ninguém e não pode ser recuperada. A mesa continua.
menu-abandon-confirm =
    { $isCampaign ->
        [yes] Excluir
       *[no] Sim, cancelar
    }
menu-start-over = Recomeçar
menu-start-over-title = Recomeçar?
menu-start-over-consequence = Esta história se perde. Os finais que você já alcançou ficam guardados.
menu-start-over-confirm = Recomeçar
menu-sit-out = Sair desta partida
menu-sit-out-title = Sair desta partida?
menu-sit-out-shared-title = Tirar { $name } desta partida?
menu-sit-out-confirm = Sair
menu-leave = Sair da mesa
menu-leave-title = Sair desta mesa?
menu-leave-confirm = Sair

## What leaving a match or a table will do

menu-leaving-last-player =
    { $isCampaign ->
        [yes] Você é a última pessoa nesta Campanha, então ela acaba de vez.
       *[no] Você é a última pessoa nesta partida, então ela acaba de vez.
    }
menu-leaving-roster = Você sai da lista de participantes.
menu-leaving-goes-on = O jogo continua sem você.
menu-leaving-forfeits =
    { $botTakesOver ->
        [yes] Você não poderá voltar a esta partida, e um robô assume. Conta como último lugar.
       *[no] Você não poderá voltar a esta partida. Conta como último lugar.
    }
menu-leaving-to-watch = Você continua na mesa, assistindo.
menu-leaving-last-regular =
    { $hasOthers ->
        [yes] Você é a última pessoa da turma com celular, então a mesa será excluída, com tudo o que há nela.
       *[no] Você é a última pessoa da turma, então a mesa será excluída, com tudo o que há nela.
    }
menu-leaving-with-sharers = Quem você incluiu neste celular sai também.
menu-leaving-new-owner = Outra pessoa da turma fica responsável pela mesa.
menu-leaving-way-back =
    { $door ->
        [locked] Seus resultados ficam guardados, e você pode voltar pelo link quando a mesa for destrancada.
        [guarded] Seus resultados ficam guardados, e você pode voltar pelo link se alguém liberar sua entrada.
       *[open] Seus resultados ficam guardados, e você pode voltar pelo link.
    }
menu-leaving-or-rest = Para fazer uma pausa, é só fechar a página: seu lugar fica guardado.

## The sheet for talking at a table

chat-title = Papo da mesa
chat-your-turn = É a sua vez
chat-play = Jogar
chat-reactions = Reações
chat-empty = Nenhuma mensagem ainda. Só a turma da mesa pode vê-las.
chat-not-kept = O que se escreve durante uma partida ou sessão é apagado quando ela termina.
chat-sending = Enviando…
chat-closed = O chat está fechado agora.
chat-reactions-only = Só reações por enquanto: suas cartas falam por você.
chat-message = Mensagem
chat-send = Enviar

## The voice call, at the top of that sheet

voice-title = Voz
voice-join = Entrar na chamada
voice-mute = Silenciar
voice-unmute = Falar
voice-leave = Sair
voice-callers = Na chamada
voice-caller-with = com { $name }
voice-caller-connecting = conectando…
voice-caller-muted = no mudo
voice-same-room = Estamos na mesma sala
voice-who-in-room = Quem está na sala com você?
voice-nobody-in-room = Ninguém
voice-through = O celular de { $name } fala e ouve pela sala toda, para não dar microfonia.
voice-use-this-phone = Voltar a usar este celular
voice-relayed = O som com { $names } passa pelo Parlor, pois não há caminho direto.
voice-turn-refused = O servidor TURN recusou a conexão: o segredo pode estar errado.
voice-direct = Uma chamada direta mostra seu endereço de internet a quem está nela.
voice-lost = O som não chega a { $names }. A conexão de alguém pode ter caído. O Parlor continua tentando.
voice-in-app = O navegador deste app não dá acesso ao microfone.
voice-use-browser = Usar meu navegador
voice-insecure = A chamada precisa do link seguro.
voice-use-secure-link = Ir para o link seguro

## A phone that several players share, between their turns

phone-curtain = Cortina
phone-pass-to = Passe o celular para <b>{ $name }</b>
phone-i-am = Sou { $name }
phone-opening = Um momento…
phone-ready = Podemos seguir
phone-waiting = Esperando { $names }
phone-waiting-many = Esperando { $count } jogadores
phone-pick-up = Pegar o celular
phone-someone-else = Outra pessoa
phone-undo-for = Desfazer por { $name }
phone-who = Quem está com o celular?

## The sheet with the link that shows a table on a TV

tv-link-title = Mostrar na TV
tv-link-open = Abra isto em uma tela grande
tv-link-about = Mostra só o que todo mundo pode ver, e continua valendo na semana que vem.
tv-link-greeting = Vem assistir:
tv-link-label = link da TV
tv-invitation-choice = O convite na TV
tv-invitation-hidden = Oculto
tv-invitation-hidden-hint = O link da TV serve só para assistir.
tv-invitation-shown = Visível
tv-invitation-shown-hint = Quem vê a TV, ou tem o link dela, fica sabendo o código da mesa.
tv-link-revoke = Desativar este link
tv-link-none = Esta mesa não tem link para TV.
tv-link-make = Criar um

## A table on a TV

tv-recap-title = Noite de jogos
tv-next-time = Próxima: { $night }
tv-players = Jogadores
tv-watching = Assistindo: { $names }
tv-waiting-for-host = Esperando { $name } começar
tv-invitation = Convite
tv-totals = Totais
tv-sound = Som: aperte qualquer tecla
tv-join-with-code = Entrar com código
tv-locked = A mesa está trancada.
tv-scan-to-ask = Escaneie, e alguém daqui libera sua entrada.
tv-scan-to-queue = Escaneie para entrar e ter prioridade na próxima partida.
tv-scan-to-watch = Escaneie para assistir agora e jogar a próxima partida.
tv-scan-to-sit = Escaneie para pegar um lugar.

## Uno and Uno Flip: their tiles on the home page

game-name-uno = Uno
game-name-uno-flip = Uno Flip
uno-tagline = Combine e descarte
uno-flip-tagline = Tudo tem dois lados
uno-players = 2–10 jogadores
uno-takes = Uns 5 minutos

## Uno: the names of cards, in sentences and for screen readers

uno-symbol =
    { $symbol ->
        [skip] Bloqueio
        [skipall] Bloqueio Geral
        [reverse] Inverter
        [flip] Flip
        [draw1] +1
        [draw2] +2
        [draw5] +5
        [wild] Curinga
        [wild-draw2] Curinga +2
        [wild-draw4] Curinga +4
        [wild-drawcolor] Curinga Comprar Cor
       *[number] { $symbol }
    }
uno-card = { $symbol } { $colour }
uno-a-card =
    { $hue ->
       *[other] um { $card }
    }
uno-cards =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
uno-call = UNO!
uno-catch = Peguei!

## Uno: the house rules in one line, in the lobby

uno-brief-scoring =
    { $scoring ->
        [single] Uma rodada
        [points] Pontos
       *[lowest] Menor total
    }
uno-brief-target = Até { $target }
uno-brief-stacking =
    { $stacking ->
        [upward] Vale acumular
        [same] Acumula só com igual
       *[off] Sem acumular
    }
uno-brief-challenges = Desafios
uno-brief-free-wilds = Curingas de compra livres
uno-brief-false-catch = Alarme falso compra 2
uno-brief-backs = Versos à vista

## Uno: the house rules

uno-preset = Regras de base
uno-preset-option =
    { $value ->
        [house] Da casa
       *[official] Oficiais
    }
uno-preset-hint =
    { $value ->
        [house] Uma rodada, acumulando compras. A escolha redefine as regras abaixo.
       *[official] Até 500 pontos, com desafios. A escolha redefine as regras abaixo.
    }
uno-rule-scoring = Vitória
uno-rule-scoring-option =
    { $value ->
        [single] 1 rodada
        [points] Pontos
       *[lowest] Menor total
    }
uno-rule-scoring-hint =
    { $value ->
        [single] Vence quem bater primeiro.
        [points] Quem bate ganha os pontos das outras mãos.
       *[lowest] Você soma os pontos da sua mão, e o menor total vence.
    }
uno-rule-target = Jogar até
uno-rule-target-hint = A partida acaba quando alguém chega a { $target }.
uno-rule-stacking = Acumular
uno-rule-stacking-option =
    { $value ->
        [upward] Igual ou curinga
        [same] Só igual
       *[off] Não
    }
uno-rule-stacking-hint =
    { $value ->
        [upward] Passe a punição adiante com uma carta de compra igual ou um curinga de compra.
        [same] Passe a punição adiante com o mesmo tipo de carta.
       *[off] Não dá para passar a punição adiante.
    }
uno-rule-wild-draw = Curingas de compra
uno-rule-wild-draw-option =
    { $value ->
        [enforced] Sem blefe
        [challenge] Desafio
       *[free] Livres
    }
uno-rule-wild-draw-hint =
    { $value ->
        [enforced] Só quando você não tem a cor em jogo.
        [challenge] Você pode blefar, e quem vem depois pode desafiar.
       *[free] Jogue quando quiser.
    }
uno-rule-opening = A primeira carta
uno-rule-opening-option =
    { $value ->
        [number] Um número
       *[any] Qualquer
    }
uno-rule-opening-hint =
    { $value ->
        [number] As cartas são viradas até sair um número.
       *[any] Uma carta de ação vale na hora.
    }
uno-rule-catch-window = Pegar quem não disse UNO
uno-rule-catch-window-option =
    { $value ->
        [timed] Na hora
       *[next_action] Até a jogada
    }
uno-rule-catch-window-hint =
    { $value ->
        [timed] Você tem uns dois segundos para pegar.
       *[next_action] Vale até a próxima pessoa jogar ou comprar.
    }
uno-rule-false-catch = Alarme falso
uno-rule-false-catch-option =
    { $value ->
        [0] Espera
       *[2] Compra 2
    }
uno-rule-false-catch-hint =
    { $value ->
        [0] Seu botão trava por três segundos.
       *[2] Seu botão trava, e você compra duas cartas.
    }
uno-rule-flip = A carta Flip
uno-rule-flip-option =
    { $value ->
        [in_place] Vira só ela
       *[turn_piles] Vira as pilhas
    }
uno-rule-flip-hint =
    { $value ->
        [in_place] O jogo segue a partir da outra face do Flip.
       *[turn_piles] As duas pilhas viram, e a carta do fundo do descarte fica por cima.
    }
uno-rule-backs = O verso das cartas
uno-rule-backs-option =
    { $value ->
        [hidden] Oculto
       *[shown] À vista
    }
uno-rule-backs-hint =
    { $value ->
        [hidden] Ninguém sabe o que a virada vai trazer.
       *[shown] Você vê o outro lado das cartas das outras pessoas.
    }
uno-rule-off = Não
uno-rule-on = Sim
uno-rule-jump-in = Corte
uno-rule-jump-in-hint =
    { $on ->
        [yes] Tem uma carta idêntica à última? Jogue fora da sua vez.
       *[no] Cada pessoa espera sua vez.
    }
uno-rule-seven-zero =
    { $flip ->
        [yes] Troca no 7
       *[no] Sete-zero
    }
uno-rule-seven-zero-hint =
    { $on ->
        [yes]
            { $flip ->
                [yes] Com um 7, você troca de mão com quem quiser.
               *[no] Com um 7, você troca de mão com quem quiser. Com um 0, todas as mãos giram.
            }
       *[no] Números são só números.
    }
uno-rule-draw-until = Comprar até servir
uno-rule-draw-until-hint =
    { $on ->
        [yes] Você compra até vir uma carta que possa jogar.
       *[no] Você compra uma carta.
    }
uno-rule-forced-play = Jogada forçada
uno-rule-forced-play-hint =
    { $on ->
        [yes] Se pode jogar, tem que jogar.
       *[no] Você pode comprar mesmo tendo o que jogar.
    }

## Uno: under the title in the top bar, such as “Round 2 · dark side · clockwise”. $first is yes for what begins the line.

uno-situation-round = Rodada { $round }
uno-situation-side =
    { $first ->
        [yes]
            { $side ->
                [dark] Lado escuro
               *[light] Lado claro
            }
       *[no]
            { $side ->
                [dark] lado escuro
               *[light] lado claro
            }
    }
uno-situation-direction =
    { $first ->
        [yes]
            { $clockwise ->
                [yes] Sentido horário
               *[no] Anti-horário
            }
       *[no]
            { $clockwise ->
                [yes] sentido horário
               *[no] anti-horário
            }
    }
uno-situation-round-over = Fim da rodada { $round }
uno-situation-final = Placar final

## Uno: the menu, and the points so far

uno-tap-twice = Dois toques para jogar
uno-tap-twice-hint =
    { $on ->
        [yes] Ligado: o primeiro toque só levanta a carta
       *[no] Desligado: um toque joga a carta
    }
uno-totals-race = Vence quem chegar primeiro a { $target }.
uno-totals-lowest = Quando alguém chega a { $target }, o menor total vence.

## Uno: the table

uno-table = A mesa
uno-deck = Monte, cartas restantes: { $count }
uno-deck-with-back = Monte, cartas restantes: { $count }, com { $card } no verso
uno-deck-count =
    { $count ->
        [0] Restam { $count }
        [one] Resta { $count }
       *[other] Restam { $count }
    }
uno-top-card = Carta de cima: { $card }
uno-no-colour = Sem cor
uno-seat-left = Saiu
uno-note-left = saiu
uno-cards-called =
    { $count ->
        [one] { $count } carta, disse UNO
       *[other] { $count } cartas, disse UNO
    }
uno-backs = No verso:
uno-cry-caught = Peguei!
uno-cry-jumped = Corte!
uno-cry-skipped = Bloqueio
uno-splash-flip = Flip!
uno-splash-caught = Peguei!
uno-splash-bluff = Blefe!

## Uno: the heading above your hand

uno-prompt-paused = Em pausa
uno-prompt-your-turn = Sua vez
uno-prompt-draw = Sua vez: compre uma carta
uno-prompt-stuck = Sua vez: nada para jogar ou comprar
uno-prompt-play-drawn =
    { $mayPass ->
        [yes] Jogue a carta nova ou passe
       *[no] Jogue a carta que comprou
    }
uno-prompt-pass = Não serviu: passe
uno-prompt-tap-again = Toque de novo para jogar
uno-prompt-jump-in = Você pode cortar!
uno-prompt-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] Compre até sair { $colour }
               *[other] Compre { $count } e siga até sair { $colour }
            }
       *[no]
            { $count ->
                [one] Compre { $count } carta
               *[other] Compre { $count } cartas
            }
    }
uno-prompt-stack =
    { $hunt ->
        [yes]
            { $count ->
                [0] Acumule ou compre até sair { $colour }
               *[other] Acumule, ou compre { $count } e siga até sair { $colour }
            }
       *[no]
            { $count ->
                [one] Acumule ou compre { $count } carta
               *[other] Acumule ou compre { $count } cartas
            }
    }
uno-prompt-faces =
    { $hunt ->
        [yes]
            { $count ->
                [0] Para { $name }: comprar até sair { $colour }
               *[other] Para { $name }: comprar { $count } e seguir até sair { $colour }
            }
       *[no]
            { $count ->
                [one] { $count } carta para { $name }
               *[other] { $count } cartas para { $name }
            }
    }
uno-prompt-their-turn = Vez de { $name }
uno-prompt-picking = { $name } escolhe a cor
uno-prompt-stand-in = Um substituto joga por { $name }
uno-prompt-away = Esperando { $name }, ausente

## Uno: your hand and its buttons

uno-your-hand = Sua mão
uno-can-be-played = Pode ser jogada
uno-new-card = Nova
uno-arrived = Novidade na sua mão: { $cards }.
uno-draw = Comprar
uno-pass = Passar
uno-take =
    { $hunt ->
        [yes]
            { $count ->
                [0] Comprar até { $colour }
               *[other] Comprar { $count } e até { $colour }
            }
       *[no] Comprar { $count }
    }
uno-call-made = Já disse
uno-challenge = Desafiar
uno-challenge-hint = { $name } tinha { $colour }? Se não tinha, você compra mais 2.
uno-pick-colour = Escolha a cor
uno-keep-card = Guardar a carta
uno-swap-title = Trocar de mão com quem?
uno-shown-title = { $name } tinha
uno-shown-verdict =
    { $honest ->
        [yes] Nada de { $colour }: não era blefe.
       *[no] Tinha { $colour }: era blefe.
    }
uno-shown-close = Entendi

## Uno: what has just happened

uno-dealt = A primeira carta é { $card }.
uno-played =
    { $you ->
        [yes] Você jogou { $card }.
       *[no] { $name } jogou { $card }.
    }
uno-jumped-in =
    { $you ->
        [yes] Você cortou com { $card }.
       *[no] { $name } cortou com { $card }.
    }
uno-chose = A cor é { $colour }.
uno-drew =
    { $you ->
        [yes]
            { $count ->
                [0] Você não tinha o que comprar.
                [one] Você comprou uma carta.
               *[other] Você comprou { $count } cartas.
            }
       *[no]
            { $count ->
                [0] { $name } não tinha o que comprar.
                [one] { $name } comprou uma carta.
               *[other] { $name } comprou { $count } cartas.
            }
    }
uno-drew-for-colour =
    { $you ->
        [yes]
            { $count ->
                [one] Você comprou { $count } carta até achar a cor.
               *[other] Você comprou { $count } cartas até achar a cor.
            }
       *[no]
            { $count ->
                [one] { $name } comprou { $count } carta até achar a cor.
               *[other] { $name } comprou { $count } cartas até achar a cor.
            }
    }
uno-passed =
    { $you ->
        [yes] Você passou.
       *[no] { $name } passou.
    }
uno-drew-and-passed =
    { $you ->
        [yes] Você comprou e passou.
       *[no] { $name } comprou e passou.
    }
uno-skipped =
    { $you ->
        [yes] Você perdeu a vez.
       *[no] { $name } perdeu a vez.
    }
uno-flipped =
    { $side ->
        [dark] Virou para o lado escuro!
       *[light] Virou para o lado claro!
    }
uno-swapped =
    { $you ->
        [yes] Você trocou de mão com { $other }.
       *[no]
            { $otherIsYou ->
                [yes] { $name } trocou de mão com você.
               *[no] { $name } trocou de mão com { $other }.
            }
    }
uno-rotated = Todas as mãos giraram um lugar.
uno-challenged-honest =
    { $you ->
        [yes] Você desafiou { $other }: não era blefe.
       *[no]
            { $otherIsYou ->
                [yes] { $name } desafiou você: não era blefe.
               *[no] { $name } desafiou { $other }: não era blefe.
            }
    }
uno-challenged-bluff =
    { $you ->
        [yes] Você desafiou { $other }: era blefe.
       *[no]
            { $otherIsYou ->
                [yes] { $name } desafiou você: era blefe.
               *[no] { $name } desafiou { $other }: era blefe.
            }
    }
uno-called =
    { $you ->
        [yes] Você disse UNO!
       *[no] { $name } disse UNO!
    }
uno-caught =
    { $you ->
        [yes] Você pegou { $other } no flagra!
       *[no]
            { $otherIsYou ->
                [yes] { $name } pegou você no flagra!
               *[no] { $name } pegou { $other } no flagra!
            }
    }
uno-caught-nobody =
    { $you ->
        [yes] Você deu alarme falso.
       *[no] { $name } deu alarme falso.
    }
uno-too-late = Por pouco! Não deu tempo de pegar.
uno-took-back =
    { $you ->
        [yes] Você desfez uma jogada.
       *[no] { $name } desfez uma jogada.
    }
uno-left =
    { $you ->
        [yes] Você saiu do jogo.
       *[no] { $name } saiu do jogo.
    }
uno-took-over =
    { $you ->
        [yes] Você assumiu as cartas de alguém.
       *[no] { $name } assumiu as cartas de alguém.
    }

## Uno: a hint, for a player who asks for one

uno-advice =
    { $action ->
        [draw] Compre uma carta.
        [pass] Passe.
        [take] Compre as cartas.
        [challenge] Desafie.
        [call] Diga UNO!
        [catch] Toque em “Peguei!”
       *[ready] Siga para a próxima rodada.
    }
uno-advice-choose = Escolha { $colour }.
uno-advice-play =
    { $call ->
        [yes] Diga UNO e jogue o { $card }.
       *[no] Jogue o { $card }.
    }
uno-advice-wild =
    { $call ->
        [yes] Diga UNO, jogue o { $card } e escolha { $colour }.
       *[no] Jogue o { $card } e escolha { $colour }.
    }
uno-advice-swap =
    { $call ->
        [yes] Diga UNO, jogue o { $card } e troque com { $name }.
       *[no] Jogue o { $card } e troque com { $name }.
    }

## Uno: the end of a round, and the scores

uno-went-out =
    { $you ->
        [yes] Você bateu!
       *[no] { $name } bateu!
    }
uno-blocked = A rodada travou
uno-verdict-blocked = Ninguém podia jogar nem comprar. Mão mais baixa: { $names }.
uno-name-or-you =
    { $you ->
        [yes] Você
       *[no] { $name }
    }
uno-verdict-single =
    { $team ->
        [yes] A vitória é do time todo.
       *[no] Vence quem bate primeiro.
    }
uno-verdict-lowest = Cada mão conta contra quem ficou com ela.
uno-verdict-points =
    { $team ->
        [yes]
            { $count ->
                [0] Isso não rende pontos para o time.
                [one] Isso rende { $count } ponto para o time.
               *[other] Isso rende { $count } pontos para o time.
            }
       *[no]
            { $count ->
                [0] Isso não rende pontos.
                [one] Isso rende { $count } ponto.
               *[other] Isso rende { $count } pontos.
            }
    }
uno-legend-single = Pontos na mão
uno-legend-race = Vence quem fizer { $target }
uno-legend-lowest = Até { $target }: menor total vence
uno-note-went-out = bateu
uno-ending-rounds =
    { $count ->
        [one] Após { $count } rodada.
       *[other] Após { $count } rodadas.
    }
uno-ending-alone = O resto da mesa saiu.

## Uno: how to play

uno-how-goal = Livre-se de todas as suas cartas antes de todo mundo.
uno-how-turn = Na sua vez
uno-how-play = <b>Jogue</b> uma carta com a mesma cor, número ou símbolo da carta de cima. As que você pode jogar ficam levantadas.
uno-how-draw = Ou <b>compre</b> uma. Se servir, você pode jogá-la; se não, passa a vez.
uno-how-calls = UNO! e Peguei!
uno-how-calls-text = Toque em <b>UNO!</b> quando tiver duas cartas ou uma. Se alguém ficar com uma carta sem avisar, toque logo em <b>Peguei!</b> e a pessoa compra duas. Se você tocar à toa, o botão trava por três segundos.
uno-how-special = Cartas especiais
uno-how-skip = A próxima pessoa perde a vez.
uno-how-reverse = O jogo muda de sentido.
uno-how-wild = Vai sobre qualquer carta. Você escolhe a cor.
uno-how-draw-one = A próxima pessoa compra uma e perde a vez.
uno-how-draw-two = A próxima pessoa compra duas e perde a vez.
uno-how-wild-draw-two = Escolha a cor. A próxima pessoa compra duas e perde a vez.
uno-how-wild-draw-four = Escolha a cor. A próxima pessoa compra quatro e perde a vez.
uno-how-flip = Todas as cartas do jogo viram para o outro lado.
uno-how-dark-side = No lado escuro
uno-how-draw-five = A próxima pessoa compra cinco e perde a vez.
uno-how-skip-everyone = Você joga de novo.
uno-how-wild-draw-colour = Escolha uma cor. A próxima pessoa compra até achá-la e perde a vez.
uno-how-penalties = Punições
uno-how-stacking = Quando vale acumular, você pode responder a uma carta de compra com outra, e o total passa para a próxima pessoa.
uno-how-bluffing = Jogar um curinga de compra quando você tem carta da cor em jogo é blefe, e normalmente não é permitido. Quando vale desafiar, quem blefa e leva um desafio fica com a punição, e quem desafia errado compra mais duas cartas.

## Level 10: its tile on the home page

game-name-level10 = Nível 10
level10-tagline = Trincas e sequências
level10-players = 2–10 jogadores
level10-takes = Cerca de 1 hora
level10-crowd-needs = dois baralhos

## Level 10: the names of cards and groups, as inside a sentence

level10-card = { $number } { $colour }
level10-card-wild = curinga
level10-card-skip = bloqueio
level10-shape-set = cartas nº { $number }
level10-shape-run = sequência { $low }–{ $high }
level10-shape-colour-run = sequência { $low }–{ $high } em { $colour }
level10-shape-colour = cartas em { $colour }
level10-shape-even = números pares
level10-shape-odd = números ímpares
level10-need =
    { $kind ->
        [set] { $size } iguais
        [run] sequência de { $size }
        [color] { $size } da mesma cor
        [color_run] seq. de cor de { $size }
        [even] { $size } nºs pares
       *[odd] { $size } ímpares
    }
level10-need-in-full =
    { $kind ->
        [set] { $size } números iguais
        [run] uma sequência de { $size }
        [color] { $size } da mesma cor
        [color_run] uma sequência de { $size } da mesma cor
        [even] { $size } números pares
       *[odd] { $size } números ímpares
    }
level10-need-in-brief =
    { $kind ->
        [set] { $size } iguais
        [run] seq. { $size }
        [color] { $size } da cor
        [color_run] seq. cor { $size }
        [even] { $size } nºs pares
       *[odd] { $size } ímp.
    }
level10-level = Nível { $level }

## Level 10: the lobby, with the house rules in one line

level10-one-deck = Um baralho dá para seis.
level10-use-two-decks = Usar dois baralhos
level10-brief-length =
    { $length ->
        [all] Os dez níveis
        [five] Cinco primeiros níveis
        [three] Três primeiros níveis
       *[even] Níveis pares
    }
level10-brief-levels =
    { $count ->
        [one] Nível { $levels }
       *[other] Níveis { $levels }
    }
level10-brief-own-levels =
    { $count ->
        [one] { $count } nível próprio
       *[other] { $count } níveis próprios
    }
level10-brief-decks = Dois baralhos
level10-brief-skip-target =
    { $value ->
        [next] Bloqueio em quem vem depois
       *[choose] Bloqueio em quem você quiser
    }
level10-brief-advance = Todo mundo sobe
level10-brief-go-out = Bater com descarte
level10-brief-wild-swap = Vale resgatar curingas
level10-brief-all-wild-groups = Grupos só de curingas
level10-brief-up-card = Começa com número
level10-brief-tie = Sem desempate

## Level 10: the house rules

level10-rule-levels = Níveis
level10-rule-levels-option =
    { $length ->
        [all] Todos
        [five] 1 a 5
        [three] 1 a 3
       *[even] Pares
    }
level10-rule-levels-hint =
    { $length ->
        [all] A corrida inteira: uma noite longa.
        [five] Metade da corrida.
        [three] Um jogo rápido.
       *[even] Metade da corrida, com todos os tipos de grupo.
    }
level10-rule-decks = Baralhos
level10-rule-decks-option =
    { $value ->
        [1] Um
       *[2] Dois
    }
level10-rule-decks-hint =
    { $value ->
        [1] Para até seis jogadores.
       *[2] Para até dez jogadores.
    }
level10-rule-skip-target = O bloqueio atinge
level10-rule-skip-target-option =
    { $value ->
        [next] Quem vem depois
       *[choose] Quem você quiser
    }
level10-rule-skip-target-hint =
    { $value ->
        [next] A próxima pessoa perde a vez.
       *[choose] Você diz quem perde a próxima vez.
    }
level10-rule-advance = Subir de nível
level10-rule-advance-option =
    { $value ->
        [earned] Só quem baixou
       *[always] Toda rodada
    }
level10-rule-advance-hint =
    { $value ->
        [earned] Quem não baixou repete o nível.
       *[always] Uma rodada por nível, e vence quem tiver menos pontos.
    }
level10-rule-go-out = Bater
level10-rule-go-out-option =
    { $value ->
        [any] Como quiser
       *[discard] Com descarte
    }
level10-rule-go-out-hint =
    { $value ->
        [any] Sua última carta pode ir para um grupo.
       *[discard] Você precisa guardar uma carta para descartar.
    }
level10-rule-wild-swap = Curingas na mesa
level10-rule-wild-swap-option =
    { $value ->
        [off] Ficam lá
       *[on] Vale resgatar
    }
level10-rule-wild-swap-hint =
    { $value ->
        [off] O curinga fica onde foi baixado.
       *[on] Depois de baixar, troque a carta de verdade pelo curinga.
    }
level10-rule-all-wild-groups = Grupo só de curingas
level10-rule-all-wild-groups-option =
    { $value ->
        [off] Não vale
       *[on] Vale
    }
level10-rule-all-wild-groups-hint =
    { $value ->
        [off] Todo grupo precisa de uma carta de número.
       *[on] Você diz o que os curingas representam.
    }
level10-rule-up-card = O primeiro descarte
level10-rule-up-card-option =
    { $value ->
        [keep] Qualquer
       *[number] Um número
    }
level10-rule-up-card-hint =
    { $value ->
        [keep] Dá para pegar um curinga. Um bloqueio tira a vez de quem começa.
       *[number] Curinga ou bloqueio volta ao monte, e outra carta é virada.
    }
level10-rule-tie = Empate em 1º lugar
level10-rule-tie-option =
    { $value ->
        [playoff] Desempatar
       *[shared] Dividir
    }
level10-rule-tie-hint =
    { $value ->
        [playoff] Quem empatou repete o último nível. Vence quem bater primeiro.
       *[shared] Todo mundo que empatou vence.
    }

## Level 10: the list of levels, under the house rules

level10-own-make = Criar seus próprios níveis
level10-own-hint = Os grupos e a ordem que quiser
level10-own-see = Ver os níveis
level10-own-title = Os níveis
level10-own-lists = Partir de uma lista
level10-own-list =
    { $list ->
        [small] Mãos pequenas
        [rainbow] Arco-íris
       *[parity] Par ou ímpar
    }
level10-own-random = Sortear
level10-own-order = Em ordem
level10-own-add = Incluir nível
level10-own-full = No máximo { $count }
level10-own-back = Voltar

## Level 10: building one level

level10-builder-new = Novo nível
level10-builder-change = Alterar o nível
level10-builder-empty = Toque em um grupo para incluí-lo.
level10-builder-kinds = Incluir grupo
level10-builder-kind =
    { $kind ->
        [set] Iguais
        [run] Sequência
        [color] Cor
        [color_run] Seq. de cor
        [even] Pares
       *[odd] Ímpares
    }
level10-builder-groups = Grupos
level10-builder-fewer = Uma carta a menos: { $need }
level10-builder-more = Uma carta a mais: { $need }
level10-builder-size = Usa { $count } cartas. Um nível pode usar até dez.
level10-builder-standard = Nível padrão
level10-builder-standard-none = Nenhum
level10-builder-place = Posição
level10-builder-place-option = { $place } de { $count }
level10-builder-remove = Remover
level10-builder-save = Salvar
level10-builder-add = Incluir

## Level 10: under the title in the top bar, and the points so far

level10-situation-round = Rodada { $round }
level10-situation-play-off = Desempate
level10-situation-round-over = Fim da rodada { $round }
level10-situation-final = Placar final
level10-totals-goal =
    { $numbered ->
        [yes] Vence quem completar primeiro o nível { $level }. Quanto menos pontos, melhor.
       *[no] Vence quem completar primeiro o último nível. Quanto menos pontos, melhor.
    }
level10-totals-level = nível { $level }

## Level 10: the other players

level10-others = Outros jogadores
level10-row-cards = { $count } na mão
level10-row-level = N{ $level }
level10-row-left = Saiu do jogo
level10-row-sitting-out = De fora
level10-row-moved-up = Subiu
level10-row-stays = Repete
level10-row-skipped = Perde a vez
level10-row-stand-in = Substituto
level10-row-away = Ausente
level10-row-not-down = Não baixou
level10-group =
    { $you ->
        [yes] Seu grupo: { $group }
       *[no] Grupo de { $name }: { $group }
    }
level10-group-fits = As cartas escolhidas encaixam aqui
level10-splash-level = Nível { $level }!

## Level 10: the piles, and whose turn it is beside them

level10-deck = Monte
level10-deck-count = Monte { $count }
level10-pile = Descarte
level10-deck-draw = Comprar do monte
level10-pile-top = Pilha de descarte: { $card }
level10-pile-empty = A pilha de descarte está vazia
level10-prompt-paused = Em pausa
level10-prompt-your-turn = Sua vez
level10-prompt-their-turn = Vez de <b>{ $name }</b>
level10-step-draw = Compre uma carta.
level10-step-lay-down = Você pode baixar seu nível!
level10-step-add = Encaixe nos grupos e descarte.
level10-step-discard = Descarte uma carta.
level10-step-not-drawn = Ainda não comprou.
level10-step-drawn = Já comprou.
level10-step-stand-in = Um substituto está jogando.
level10-step-away = Ausente. O lugar está guardado.

## Level 10: what has just happened

level10-took-and-discarded =
    { $you ->
        [yes] Você pegou o { $taken } e descartou um { $card }.
       *[no] { $name } pegou o { $taken } e descartou um { $card }.
    }
level10-drew-and-discarded =
    { $you ->
        [yes] Você comprou um { $drawn } e descartou um { $card }.
       *[no] { $name } comprou um { $drawn } e descartou um { $card }.
    }
level10-received =
    { $you ->
        [yes] Você comprou um { $card }.
       *[no] { $name } comprou um { $card }.
    }
level10-drew =
    { $you ->
        [yes] Você comprou uma carta.
       *[no] { $name } comprou uma carta.
    }
level10-took =
    { $you ->
        [yes] Você pegou o { $card }.
       *[no] { $name } pegou o { $card }.
    }
level10-deed-laid-down =
    { $you ->
        [yes] Você baixou.
       *[no] { $name } baixou.
    }
level10-added-one =
    { $you ->
        [yes] Você encaixou um { $card }.
       *[no] { $name } encaixou um { $card }.
    }
level10-added =
    { $you ->
        [yes] Você encaixou { $count } cartas.
       *[no] { $name } encaixou { $count } cartas.
    }
level10-swapped =
    { $you ->
        [yes] Você trocou um { $card } por um curinga.
       *[no] { $name } trocou um { $card } por um curinga.
    }
level10-discarded =
    { $you ->
        [yes] Você descartou um { $card }.
       *[no] { $name } descartou um { $card }.
    }
level10-dealt = As cartas foram dadas.
level10-marked =
    { $you ->
        [yes] Você vai perder a vez.
       *[no] { $name } vai perder a vez.
    }
level10-skipped =
    { $you ->
        [yes] Você perdeu a vez.
       *[no] { $name } perdeu a vez.
    }
level10-took-back =
    { $you ->
        [yes] Você desfez uma jogada.
       *[no] { $name } desfez uma jogada.
    }
level10-left =
    { $you ->
        [yes] Você saiu do jogo.
       *[no] { $name } saiu do jogo.
    }

## Level 10: your level, your hand and its buttons

level10-my-level = Nível
level10-my-next = Próx.
level10-my-skipped = Bloqueio
level10-slot-filled = Grupo montado: { $group }
level10-your-hand = Sua mão
level10-card-fits = Encaixa em um grupo da mesa
level10-sort =
    { $order ->
        [colour] Ordenar por cor
       *[number] Ordenar por número
    }
level10-sort-short =
    { $order ->
        [colour] Por cor
       *[number] Por número
    }
level10-draw = Comprar
level10-take = Pegar { $card }
level10-discard = Descartar
level10-place = Montar { $need }
level10-add-to = Encaixar: { $group }
level10-swap = Trocar pelo curinga
level10-set-out = Montar meu nível
level10-lay-down = Baixar o nível { $level }
level10-help-pick = Toque nas cartas para escolher.
level10-help-just-one = Escolha só uma carta para descartar.
level10-help-discard = O { $card } vai para o descarte.
level10-help-wait = Enquanto espera, vá montando seu nível.
level10-help-set-out = Só você vê o que montou. Toque em um grupo para desmontá-lo.
level10-help-down = Você já baixou. Livre-se do resto na sua vez.
level10-no-hand =
    { $status ->
        [left] Você saiu desta partida.
        [sitting_out] Você está fora do desempate.
       *[watching] Você pode pegar um lugar quando esta partida acabar.
    }

## Level 10: a question before a move goes ahead

level10-ask =
    { $kind ->
        [way] De que jeito?
        [target] Quem perde a vez?
       *[wild] Descartar o curinga?
    }
level10-ask-take-wild = Pegar o curinga
level10-ask-target =
    { $count ->
        [one] Nível { $level } · { $count } carta
       *[other] Nível { $level } · { $count } cartas
    }
level10-ask-ally = seu time
level10-ask-wild-text = Ele vale por qualquer carta de número, e a próxima pessoa pode pegá-lo.
level10-ask-wild-discard = Descartar o curinga
level10-ask-wild-keep = Guardar

## Level 10: a hint, for a player who asks for one

level10-advice-draw = Compre do monte.
level10-advice-take = Pegue o { $card }.
level10-advice-lay-down = Baixe { $groups }.
level10-advice-groups = { $earlier }; e { $next }
level10-advice-hit =
    { $you ->
        [yes]
            { $end ->
                [low] Encaixe { $cards } no começo do seu grupo ({ $group }).
                [high] Encaixe { $cards } no fim do seu grupo ({ $group }).
               *[any] Encaixe { $cards } no seu grupo ({ $group }).
            }
       *[no]
            { $end ->
                [low] Encaixe { $cards } no começo do grupo de { $name } ({ $group }).
                [high] Encaixe { $cards } no fim do grupo de { $name } ({ $group }).
               *[any] Encaixe { $cards } no grupo de { $name } ({ $group }).
            }
    }
level10-advice-swap =
    { $you ->
        [yes] Troque o { $card } por um curinga do seu grupo ({ $group }).
       *[no] Troque o { $card } por um curinga do grupo de { $name } ({ $group }).
    }
level10-advice-discard = Descarte o { $card }.
level10-advice-aim = Descarte o { $card } e mire em { $name }.
level10-advice-ready = Siga para a próxima rodada.

## Level 10: the end of a round, and the scores

level10-went-out =
    { $you ->
        [yes] Você bateu!
       *[no] { $name } bateu!
    }
level10-blocked = A rodada travou
level10-verdict-up = Você baixou, então sobe de nível.
level10-verdict-stay = Você repete o nível.
level10-verdict-everyone = Todo mundo sobe de nível.
level10-verdict-watching = Quem baixou sobe de nível.
level10-verdict-blocked = Ninguém podia jogar, então todas as mãos contam.
level10-verdict-tie = Empatou, então vai ter desempate.
level10-verdict-play-off-again = O desempate recomeça com novas cartas.
level10-verdict-last = Essa foi a última rodada.
level10-cost = Sua mão custa { $count } pontos.
level10-next-needs = Seu próximo objetivo: <b>{ $needs }</b>
level10-legend = Pontos: menos é melhor
level10-note-up = sobe ao nível { $level }
level10-note-stays = fica no nível { $level }
level10-note-reached = chegou ao nível { $level }
level10-note-finished = terminou
level10-note-left = saiu no nível { $level }
level10-left-holding = Ficou com { $cards }
level10-ending-finished =
    { $numbered ->
        [yes]
            { $count ->
                [one] Completou o nível { $level } em { $count } rodada.
               *[other] Completou o nível { $level } em { $count } rodadas.
            }
       *[no]
            { $count ->
                [one] Completou o último nível em { $count } rodada.
               *[other] Completou o último nível em { $count } rodadas.
            }
    }
level10-ending-play-off = Bateu primeiro no desempate.
level10-ending-alone = O resto da mesa saiu.

## Level 10: how to play

level10-how-goal = Complete os dez níveis antes de todo mundo. A cada rodada, junte os grupos que seu nível pede, baixe-os e livre-se do resto da mão.
level10-how-turn = Na sua vez
level10-how-draw = <b>Compre</b> do monte ou pegue a carta de cima do descarte.
level10-how-lay-down = <b>Baixe</b> seu nível, se estiver completo. Escolha as cartas de um grupo e toque no espaço dele. Ninguém as vê até você baixar.
level10-how-hit = <b>Encaixe</b>, depois de baixar: escolha cartas e toque no grupo de qualquer pessoa para colocá-las lá.
level10-how-discard = <b>Descarte</b> uma carta para encerrar sua vez.
level10-how-groups = Grupos e cartas especiais
level10-how-set = Iguais
level10-how-set-text = O mesmo número, de qualquer cor, como em uma trinca.
level10-how-run = Sequência
level10-how-run-text = Números seguidos, de qualquer cor.
level10-how-colour = Cor
level10-how-colour-text = Uma só cor, com quaisquer números.
level10-how-wild = Curinga
level10-how-wild-text = Qualquer número ou cor. O grupo ainda precisa de uma carta de número.
level10-how-skip = Bloqueio
level10-how-skip-text = Descarte-o, e a próxima pessoa perde a vez.
level10-how-levels = Os níveis padrão
level10-how-level =
    { $level ->
        [1] 2 grupos de 3 iguais
        [2] 3 iguais e sequência de 4
        [3] 4 iguais e sequência de 4
        [4] Sequência de 7
        [5] Sequência de 8
        [6] Sequência de 9
        [7] 2 grupos de 4 iguais
        [8] 7 da mesma cor
        [9] 5 iguais e 2 iguais
       *[10] 5 iguais e 3 iguais
    }
level10-how-other-levels = Quem comanda pode definir outros níveis em “Regras da casa”. Eles também podem pedir uma <b>sequência de cor</b>, que é toda da mesma cor, ou só números <b>pares</b> ou só <b>ímpares</b>.
level10-how-scoring = Pontuação
level10-how-scoring-text = A rodada acaba quando alguém fica sem cartas. Quem baixou sobe um nível. As cartas na mão contam contra você: 5 pontos pelas de 1 a 9, 10 pelas de 10 a 12, 15 por bloqueio e 25 por curinga.
level10-how-winning = Complete o último nível para vencer. Se mais gente conseguir na mesma rodada, vence quem tiver menos pontos.

## Conversation: its tile on the home page

game-name-conversation = Conversa
conversation-tagline = Uma carta puxa a outra
conversation-players = 1–2 jogadores
conversation-takes = Uns 10 minutos
conversation-mode-together = Em dupla
conversation-mode-together-hint = Três conversas, com alguém ou com um robô.
conversation-mode-journey = A Jornada
conversation-mode-journey-hint = Sua própria história. Se você já começou, “Criar” leva de volta a ela.

## Conversation: the line under the title, which must be short, and the menu

conversation-situation-deck = Escolha o baralho
conversation-situation-talking = Conversa { $number } de 3
conversation-situation-played = Conversas: { $count } de 3
conversation-situation-fair = Festa das Lanternas
conversation-situation-trip = { $town } · viagem { $trip }/{ $trips } · dia { $day }/{ $days }
conversation-music-off = Desligar a música
conversation-music-on = Ligar a música

## Conversation: the names of cards

conversation-symbol =
    { $symbol ->
        [circle] círculo
        [triangle] triângulo
        [diamond] losango
        [square] quadrado
        [wave] onda
       *[star] estrela
    }
conversation-side-blank = lado em branco
conversation-side-empty = nada
conversation-card = { $from } para { $to }
conversation-card-with-effect = { $card }, { $effect }
conversation-card-fatigue = Cansaço
conversation-effect =
    { $effect ->
        [accommodate] Ceder
        [elaborate] Detalhar
        [clarify] Esclarecer
        [backtrack] Retomar
        [chatter] Tagarelar
        [observe] Observar
        [reconsider] Repensar
        [prepare] Preparar
       *[listen] Escutar
    }
conversation-effect-meaning =
    { $effect ->
        [accommodate] Espelha a carta anterior, então quase sempre serve.
        [elaborate] Começa com o símbolo em que a carta anterior termina.
        [clarify] Também pode entrar entre duas cartas, se ligar com ambas.
        [backtrack] Volta até a última carta com que liga. As seguintes são devolvidas.
        [chatter] Quem a usa joga de novo.
        [observe] Mostra a quem a usa as cartas da outra pessoa.
        [reconsider] Quem a usa devolve a mão e compra outra.
        [prepare] Quem a usa escolhe a próxima carta no próprio baralho.
       *[listen] Se a outra pessoa não tem nada que sirva, a primeira carta dela é trocada por uma que sirva, se houver no baralho dela.
    }
conversation-effect-explained = { $effect }: { $meaning }
conversation-fatigue-explained = Cansaço: não liga com nada, nem antes nem depois.

## Conversation: moves in words, for someone who missed them

conversation-narrate-played =
    { $you ->
        [yes] Você jogou { $card }.
       *[no] { $name } jogou { $card }.
    }
conversation-narrate-closed =
    { $concord ->
        [yes] Foi uma concordância.
       *[no] Foi uma discordância.
    }
conversation-narrate-ended =
    { $success ->
        [yes] A conversa deu certo.
       *[no] A conversa deu errado.
    }
conversation-narrate-chose =
    { $you ->
        [yes] Você escolheu cartas para a próxima conversa.
       *[no] { $name } escolheu cartas para a próxima conversa.
    }

## Conversation: the row of cards, and the progress above it

conversation-row = A fileira
conversation-row-anchor = Âncora
conversation-row-mine = Você
conversation-row-theirs = Seu par
conversation-row-accord = { $card }, com um Acordo
conversation-row-insert = Inserir antes da carta { $number }
conversation-row-ended =
    { $kind ->
        [concordance] Concordância
        [discordance] Discordância
       *[collapse] Recuo
    }
conversation-all-linked = Todas ligadas
conversation-linked = { $count } de { $goal } ligadas
conversation-sequence = Sequência { $number } de { $total }
conversation-discord = Discórdia { $count }/{ $limit }
conversation-holds = { $name } tem

## Conversation: the hand of cards

conversation-your-turn = Sua vez
conversation-thinking = { $name } está pensando
conversation-paused = Em pausa
conversation-your-hand = Sua mão
conversation-your-deck = Seu baralho
conversation-seen = { $name } viu esta carta
conversation-play = Jogar esta carta
conversation-caption =
    { $verdict ->
        [link] Liga
        [accord] Acordo
        [concordance] Completa
       *[other] Não liga
    }
conversation-caption-gap = No meio
conversation-caption-undoes = Desfaz { $count }
conversation-forecast-gap =
    { $cost ->
        [accord] Ela cabe no meio: toque em um + da fileira. No fim, gastaria um Acordo.
        [failure] Ela cabe no meio: toque em um + da fileira. No fim, faria a conversa dar errado.
        [double] Ela cabe no meio: toque em um + da fileira. No fim, custaria duas discordâncias, pois nada pode vir depois dela.
       *[single] Ela cabe no meio: toque em um + da fileira. No fim, seria uma discordância.
    }
conversation-forecast-slip =
    { $cost ->
        [accord] Não liga, mas um Acordo perdoaria o deslize.
        [failure] Não liga, e faria a conversa dar errado.
        [double] Não liga, e custaria duas discordâncias, pois nada pode vir depois dela.
       *[single] Não liga, e seria uma discordância.
    }
conversation-forecast-undoes =
    { $count ->
        [one] Devolve { $count } carta do fim da fileira.
       *[other] Devolve { $count } cartas do fim da fileira.
    }
conversation-forecast-fits =
    { $verdict ->
        [accord] Faz um Acordo e termina em { $next }.
        [concordance] Completa a sequência, e a próxima começa com { $next }.
       *[link] Liga e termina em { $next }.
    }
conversation-forecast-succeeds = Completa a conversa.
conversation-last-played = { $name } jogou { $card }.
conversation-last-played-watched = A carta jogada foi { $card }.
conversation-last-backtracked =
    { $count ->
        [one] { $count } carta foi devolvida.
       *[other] { $count } cartas foram devolvidas.
    }
conversation-last-collapsed = Um Acordo perdoou o deslize e foi gasto.
conversation-last-helped = Você recebeu { $card }, e { $returned } foi para o fundo do seu baralho.
conversation-last-unhelped = No seu baralho também não há nada que sirva, então você não recebeu carta.
conversation-prepare-title = Preparar: escolha sua próxima carta
conversation-prepare-hint = Estas são as cartas do seu baralho.
conversation-prepare-held = Você tem
conversation-prepare-take = Pegar
conversation-understood = Vocês se entenderam
conversation-misunderstood = Vocês não se entenderam
conversation-continue = Continuar

## Conversation: leaving a talk in the Journey

conversation-walk-away = Ir embora
conversation-walk-away-title = Ir embora?
conversation-walk-away-fails = Conta como uma conversa que deu errado.
conversation-walk-away-wears = Conta como uma conversa que deu errado e gasta um pouco da paciência de { $name }.
conversation-walk-away-estranges = { $name } já está sem paciência, então é para sempre: não vai mais falar com você nem ir à festa.
conversation-walk-away-break = Para fazer uma pausa, é só fechar a página.

## Conversation: the tutorial, with the player's neighbour Tamsin

conversation-lesson-first = A fileira termina em um { $symbol }. Toque em uma carta com esse símbolo à esquerda.
conversation-lesson-preview = Viu a carta esperando no fim da fileira? Agora jogue.
conversation-lesson-collapse = Sua carta não ligou, mas um Acordo perdoou o deslize: a fileira só recuou até ele e seguiu em frente.
conversation-lesson-discordance = Não ligou: é uma discordância. A sequência recomeçou. Com { $limit } delas, a conversa dá errado.
conversation-lesson-accord = O mesmo símbolo quatro vezes é um Acordo, marcado com anéis. Ele perdoa um deslize. Agora comece com um { $symbol }.
conversation-lesson-concordance = Uma concordância! A última carta fica, e a próxima sequência parte dela. Complete as duas para dar certo.
conversation-lesson-accord-held = A carta marcada com “Acordo” faz o mesmo símbolo aparecer quatro vezes. Isso perdoaria um deslize mais tarde.
conversation-lesson-link = Ligue { $count } cartas com Tamsin. Termine em um símbolo que ela tenha, para que possa responder.
conversation-lesson-summary = Uma carta que não liga aumenta a <b>Discórdia</b>, e discórdia demais estraga a conversa. O mesmo símbolo quatro vezes é um <b>Acordo</b>, que perdoa um deslize.

## Conversation: swapping a card after a talk

conversation-swap-title = Aprenda uma expressão com { $name }
conversation-swap-why =
    { $shown ->
        [yes] Seu baralho é seu jeito de falar. Ele precisa dos símbolos de quem você quer encontrar, mostrados abaixo.
       *[no] Seu baralho é seu jeito de falar. Ele precisa dos símbolos de quem você quer encontrar.
    }
conversation-swap-symbols = Símbolos do pessoal
conversation-swap-take = Pegue uma
conversation-swap-offer = Disponíveis
conversation-swap-replace = No lugar de uma das suas
conversation-swap = Trocar

## Conversation: playing Together

conversation-deck-theirs = O baralho de { $name } tem
conversation-deck-advice = Baralhos com símbolos em comum se dão melhor.
conversation-deck-name =
    { $deck ->
        [starting] O baralho inicial
        [journey] Sua Jornada
        [journey-so-far] Sua nova Jornada, até aqui
       *[other] { $name }
    }
conversation-deck-take = Usar este baralho
conversation-name-or-you =
    { $you ->
        [yes] Você
       *[no] { $name }
    }
conversation-choosing = escolhendo
conversation-waiting =
    { $count ->
        [one] Esperando { $names } escolher
       *[other] Esperando { $names } escolherem
    }
conversation-score = { $count } de 3
conversation-verdict =
    { $successes ->
        [0] Parece que falaram grego
        [1] Vocês acharam algo em comum
        [2] O santo bateu
       *[3] Vocês se entendem só de olhar
    }
conversation-result =
    { $success ->
        [yes] Conversa { $number }: sucesso
       *[no] Conversa { $number }: falhou
    }
conversation-result-discordances =
    { $count ->
        [0] { $count } discordâncias
        [one] { $count } discordância
       *[other] { $count } discordâncias
    }
conversation-total-discordances =
    { $count ->
        [0] Nenhuma discordância. No empate, quanto menos, melhor.
        [one] { $count } discordância no total. No empate, quanto menos, melhor.
       *[other] { $count } discordâncias no total. No empate, quanto menos, melhor.
    }

## Conversation: meetings on the Journey

conversation-speaker = <b>{ $name }</b>, { $trade }
conversation-upshot-estranged = { $name } não vai mais falar com você
conversation-upshot-last-chance = { $name } não tem paciência para mais uma conversa ruim
conversation-upshot-another-try = { $name } tem paciência para outra tentativa
conversation-upshot-bond =
    { $bond ->
        [1] { $name } gosta de você
        [2] { $name } vai à festa
       *[3] Você e { $name }: amizade para a vida toda
    }
conversation-goat-hint = Não gasta tempo, e uma boa conversa tira até 2 de Cansaço.
conversation-goat-talk = Falar com a cabra
conversation-walk-on = Seguir
conversation-copy-hint = Você pode pôr uma cópia dessa carta no lugar de outra sua.
conversation-copy = Copiar aqui

## Conversation: the Journey's map

conversation-days-left =
    { $count ->
        [0] Restam { $count } dias
        [one] Resta { $count } dia
       *[other] Restam { $count } dias
    }
conversation-home-away =
    { $count ->
        [one] A { $count } dia de casa
       *[other] A { $count } dias de casa
    }
conversation-at-home = Em casa
conversation-tiring-days = dias com z dão Cansaço
conversation-guests =
    { $hard ->
        [yes]
            { $count ->
                [0] <b>{ $count } presenças</b> na festa, após a viagem { $trip } do caminho difícil.
                [one] <b>{ $count } presença</b> na festa, após a viagem { $trip } do caminho difícil.
               *[other] <b>{ $count } presenças</b> na festa, após a viagem { $trip } do caminho difícil.
            }
       *[no]
            { $count ->
                [0] <b>{ $count } presenças</b> na festa, após a viagem { $trip }.
                [one] <b>{ $count } presença</b> na festa, após a viagem { $trip }.
               *[other] <b>{ $count } presenças</b> na festa, após a viagem { $trip }.
            }
    }
conversation-guests-aim = Meta: { $goal } ou mais. Cada uma exige { $talks } boas conversas.
conversation-deck-with-fatigue = Baralho + { $count } de Cansaço
conversation-deck-hint = Toque em uma carta de faixa escura para ler o que ela faz.
conversation-map = O mapa
conversation-map-road =
    { $count ->
        [one] { $town } fica a { $count } dia daqui.
       *[other] { $town } fica a { $count } dias daqui.
    }
conversation-map-inn = Tem pousada.
conversation-map-homeward = Fica no caminho de casa.
conversation-map-hint = Toque em uma cidade no mapa para ver quem mora lá e viajar.
conversation-town-inn = pousada
conversation-town-home = Sua casa, onde toda viagem termina.
conversation-person-bond =
    { $bond ->
        [0] Sem vínculo
        [1] Gosta de você
        [2] Vai à festa
       *[3] Grande amizade
    }
conversation-person-patience = paciência { $count }
conversation-person-estranged = Não fala mais com você
conversation-person-talk = Falar
conversation-person-talk-with = Falar com { $name }
conversation-person-talked = Já falou
conversation-travel =
    { $count ->
        [one] Viajar para lá: { $count } dia
       *[other] Viajar para lá: { $count } dias
    }
conversation-travel-no-road = Não há estrada daqui
conversation-travel-too-far = Longe demais para voltar a tempo
conversation-rest = Descansar um dia e tirar até 2 de Cansaço
conversation-no-rest = Não dá para descansar.
conversation-end-trip = Encerrar viagem
conversation-end-trip-title = Encerrar esta viagem?
conversation-end-trip-confirm = Encerrar
conversation-end-trip-cost =
    { $count ->
        [0] Não resta nenhum dia.
        [one] Ainda resta { $count } dia, que será perdido.
       *[other] Ainda restam { $count } dias, que serão perdidos.
    }
conversation-hold-fair = Fazer a festa
conversation-hold-fair-title = Fazer a festa?
conversation-hold-fair-confirm = Acender as lanternas
conversation-hard = Deixar esta Jornada mais difícil
conversation-hard-title = Pegar o caminho difícil?
conversation-hard-cost = Até o fim desta Jornada, nada indica quais cartas servem, e as pessoas perdoam uma conversa ruim a menos.
conversation-hard-confirm = Encarar

## Conversation: the endings of the Journey's story

conversation-endings-reached = Finais que você alcançou
conversation-endings-not-yet = Ainda não
conversation-endings-read = Reler seus finais
conversation-endings-title = Seus finais

## Conversation: how to play

conversation-how-intro = Você e seu par se revezam pondo cartas em uma fileira, e ganham ou perdem em dupla. A fileira começa com uma carta chamada <b>âncora</b>.
conversation-how-link = Uma carta <b>liga</b> quando seu lado esquerdo tem um símbolo em comum com o lado direito da carta anterior. A estrela liga com qualquer símbolo.
conversation-how-concordance = Ligue cartas até completar uma sequência: é uma <b>concordância</b>. Complete todas as sequências para a conversa dar certo.
conversation-how-discordance = Você tem que jogar, mesmo que nada ligue. Isso é uma <b>discordância</b>, e a sequência recomeça. Com discordâncias demais, a conversa dá errado.
conversation-how-accord = O mesmo símbolo nos quatro lados de duas cartas vizinhas faz um <b>Acordo</b>. Ele perdoa um deslize: a fileira só recua até ele.
conversation-how-decks = Termine em um símbolo que seu par tenha. As cartas usadas vão para o fundo do baralho de origem e voltam na mesma ordem. Depois de cada conversa, você pega uma carta do seu par.
conversation-how-journey = Você tem quatro viagens para convidar gente para a Festa das Lanternas. Tenha duas boas conversas com alguém, em viagens diferentes, e a pessoa vai. Cada conversa ruim gasta <b>paciência</b> e, quando ela acaba, a pessoa não fala mais com você. Viagens longas põem no seu baralho cartas de Cansaço, que não ligam com nada; as pousadas, marcadas com um lampião, tiram o Cansaço.
conversation-how-together = Cada pessoa escolhe um baralho, e vocês têm três conversas, cada vez mais difíceis. Não revelem suas cartas.
conversation-how-effects = Efeitos

## Scenarios: its tile and modes on the home page

game-name-scenarios = Cenários
scenarios-tagline = Decifre sua turma
scenarios-players = 1–12 jogadores
scenarios-takes = 5 a 60 minutos
scenarios-mode =
    { $mode ->
        [quick] Jogo Rápido
        [story] História
       *[campaign] Campanha
    }
scenarios-mode-quick-hint = Alguns dilemas, de uns cinco minutos cada.
scenarios-mode-story-hint = Uns 25 minutos. Suas escolhas guiam a trama.
scenarios-mode-campaign-hint = Um capítulo por sessão, e tudo fica salvo.

## Scenarios: the sheet that sets up a game

scenarios-create-who = Quem joga
scenarios-create-together = Em grupo
scenarios-create-together-hint = De 2 a 12 pessoas que se conhecem.
scenarios-create-solo = Solo
scenarios-create-solo-hint = Você tenta prever as escolhas de um Conselho de três personagens do jogo.
scenarios-create-team = Equipe
scenarios-create-which-team = Para qual equipe?
scenarios-no-team = Sem equipe
scenarios-create-counts-for = Vale para sua equipe, { $team }.
scenarios-create-members-see = Os membros verão a mesa na página da equipe e poderão entrar.
scenarios-create-keep-off = Não mostrar
scenarios-create-pace = Ritmo
scenarios-create-live = Com relógio
scenarios-create-live-hint = Cada fase tem tempo marcado.
scenarios-create-relaxed = Sem pressa
scenarios-create-relaxed-hint = Sem limite de tempo.
scenarios-create-pick-team = Escolha a equipe
scenarios-create-start = Começar
scenarios-create-play-this = Jogar este
scenarios-create-table = Criar a mesa
scenarios-content = Conteúdo
scenarios-content-library = Acervo
scenarios-content-team = Para a equipe
scenarios-content-me = Para mim
scenarios-content-library-hint = O que ninguém de vocês jogou ainda.
scenarios-content-team-hint = Sob medida para o perfil da equipe.
scenarios-content-me-hint = Sob medida para seu contexto pessoal.
scenarios-content-needs-context = “Para mim” precisa de algumas linhas sobre você.
scenarios-content-fill-context = Preencher
scenarios-content-ask-owner = “Para a equipe” precisa do perfil da equipe. Peça para { $owner } preencher.
scenarios-content-needs-profile = “Para a equipe” precisa do perfil da equipe.
scenarios-content-fill-profile = Preencher
scenarios-content-needs-pick = “Para a equipe” precisa que você escolha uma equipe.
scenarios-content-needs-team = “Para a equipe” precisa de uma equipe.
scenarios-form-team = Criar equipe
scenarios-content-only-together = “Para a equipe” é para jogar em grupo.
scenarios-content-only-solo = “Para mim” é para jogar solo.
scenarios-length = Duração
scenarios-length-option =
    { $count ->
        [one] { $minutes } minutos, { $count } dilema
       *[other] { $minutes } minutos, { $count } dilemas
    }
scenarios-titles-few-left =
    { $count ->
        [0] Sem os temas que você evita, não sobra nenhum cenário.
        [one] Sem os temas que você evita, sobra só { $count } cenário.
       *[other] Sem os temas que você evita, sobram só { $count } cenários.
    }
scenarios-titles-few-new =
    { $count ->
        [0] Seu ambiente não tem mais dilemas novos. Eles serão de outros ambientes ou repetidos.
        [one] Seu ambiente ainda tem { $count } dilema novo. Os demais serão de outros ambientes ou repetidos.
       *[other] Seu ambiente ainda tem { $count } dilemas novos. Os demais serão de outros ambientes ou repetidos.
    }
scenarios-titles = Título
scenarios-titles-none = Todos os títulos tocam em um tema que você evita. Escolha o acervo ou um Jogo Rápido.
scenarios-telling = Versão
scenarios-telling-original = Original
scenarios-telling-original-hint = Do jeito que foi escrita.
scenarios-telling-retold = Recontada por IA
scenarios-telling-retold-hint = A mesma trama. Qualquer pessoa pode voltar à original.
scenarios-retell-progress = O modelo recontou { $count } de { $total } partes. Enquanto isso, dá para jogar a original.
scenarios-retell-for-me = Recontar para mim
scenarios-retell-for-us = Recontar para nós
scenarios-retell-hint = O modelo adapta a história ao seu mundo, antes do jogo.

## Scenarios: the lobby

scenarios-lobby-title = { $mode }: { $title }
scenarios-lobby-length =
    { $count ->
        [one] { $mode }: { $count } dilema
       *[other] { $mode }: { $count } dilemas
    }
scenarios-summary-library = Do acervo
scenarios-summary-team = Para a equipe
scenarios-summary-live = Com relógio
scenarios-summary-relaxed = Sem pressa, com tempo livre
scenarios-team-picker = Vale para
scenarios-team-counts = Vale para a equipe { $team }.
scenarios-team-counts-none = Não vale para nenhuma equipe.
scenarios-team-leave-out = Não desta vez
scenarios-team-count-it = Contar este
scenarios-guests-note =
    { $count ->
        [one] { $names } não é da equipe. Visitantes nunca veem o perfil dela, mas os cenários podem refleti-lo.
       *[other] { $names } não são da equipe. Visitantes nunca veem o perfil dela, mas os cenários podem refleti-lo.
    }

## Scenarios: the host’s preview of the next dilemmas

scenarios-warning-own =
    { $count ->
        [one] Dos próximos dilemas, { $count } de { $total } é da sua equipe, e há visitantes jogando.
       *[other] Dos próximos dilemas, { $count } de { $total } são da sua equipe, e há visitantes jogando.
    }
scenarios-warning-other-settings =
    { $count ->
        [one] Os dilemas do seu ambiente estão acabando, então { $count } de { $total } virá de outros ambientes.
       *[other] Os dilemas do seu ambiente estão acabando, então { $count } de { $total } virão de outros ambientes.
    }
scenarios-warning-repeats =
    { $count ->
        [one] Dos próximos dilemas, { $count } de { $total } já foi jogado por alguém daqui.
       *[other] Dos próximos dilemas, { $count } de { $total } já foram jogados por alguém daqui.
    }
scenarios-preview-open = Prévia dos dilemas
scenarios-preview-open-hint = Risque, fixe ou mude a duração
scenarios-own-dilemmas = Os dilemas da sua equipe
scenarios-own-dilemmas-hint = Escreva sobre o seu mundo
scenarios-own-dilemmas-drafts =
    { $count ->
        [one] Há { $count } rascunho do modelo para aprovar
       *[other] Há { $count } rascunhos do modelo para aprovar
    }
scenarios-preview-title = Os próximos dilemas
scenarios-preview-freshness =
    { $freshness ->
        [other_setting] Outro ambiente
       *[repeat] Já jogado
    }
scenarios-preview-pin = Fixar
scenarios-preview-strike = Riscar
scenarios-preview-all-pinned = Todas as rodadas têm um dilema fixado. Solte um ou aumente a duração.
scenarios-preview-running-out = Quando os do seu ambiente acabarem
scenarios-preview-try-others = Tentar outros
scenarios-preview-try-others-hint = Dilemas novos de outros ambientes.
scenarios-preview-repeat = Repetir
scenarios-preview-repeat-hint = Os que vocês jogaram há mais tempo.
scenarios-preview-note = Só você vê esta lista, e ela não mostra as reviravoltas. Pode mudar se alguém entrar ou escrever um dilema, mas os fixados ficam.
scenarios-preview-dealt = Vão entrar
scenarios-preview-spare = Outros que você pode fixar
scenarios-preview-spare-list = Outros
scenarios-preview-struck = Riscados
scenarios-preview-put-back = Restaurar
scenarios-preview-retry = Tentar de novo

## Scenarios: a dilemma’s card, and where it comes from

scenarios-source-library = Do acervo
scenarios-source-matched = Do acervo, conforme seu perfil: { $matches }
scenarios-source-match =
    { $word ->
        [work] trabalho
        [volunteering] voluntariado
        [study] estudos
        [friends] amizades
        [family] família
        [remote] trabalho remoto
        [software] software
        [hospitals] hospitais
        [schools] escolas
        [shops] comércio
        [trades] obras e reparos
        [charities] ONGs
        [deadlines] prazos
        [money] dinheiro
        [quality] qualidade
        [conflict] conflito
        [credit] reconhecimento
        [hiring] contratação
        [customers] clientes
        [change] mudança
        [secrets] segredos
        [health] saúde
        [loss] luto
       *[other] { $word }
    }
scenarios-source-own = Criação própria
scenarios-source-author = Escrito por { $author }
scenarios-source-with-ai = Escrito com IA ({ $model })
scenarios-source-by-ai = Escrito por IA ({ $model }) a partir de um perfil
scenarios-source-retold = Recontado por IA ({ $model })
scenarios-erased = Este dilema foi apagado junto com o perfil de quem o escreveu.
scenarios-card-untitled = O dilema
scenarios-card-twist = A reviravolta
scenarios-option-case = A favor:
scenarios-option-catch = O porém:

## Scenarios: what is in sight through every phase

scenarios-name-or-you =
    { $you ->
        [yes] Você
       *[no] { $name }
    }
scenarios-round-of = Rodada { $round } de { $rounds }
scenarios-the-end = Fim
scenarios-chapter-of = { $title } · capítulo { $chapter } de { $chapters }
scenarios-goal =
    { $mode ->
        [quick] A melhor leitura é de quem tiver mais pontos após a rodada { $rounds }.
        [story] A melhor leitura é de quem tiver mais pontos no fim da história.
       *[campaign] A melhor leitura é de quem tiver a maior média de pontos por leitura no fim da história.
    }
scenarios-back = Voltei
scenarios-won-over = Mudou de ideia?
scenarios-phase =
    { $phase ->
        [prologue] Antes de começar
        [decide] Decisão
        [reveal] Revelação
        [discuss] Debate
        [stand] Manter ou mudar
        [result] Resultado
       *[epilogue] Fim do capítulo
    }
scenarios-paused =
    { $pause ->
        [too_few] Em pausa: duas pessoas precisam escolher para o jogo seguir.
        [deserted] Pausado enquanto todo mundo estava ausente.
       *[host] O jogo está pausado.
    }
scenarios-paused-for-host = Esperando { $name }
scenarios-waiting-for-second = Esperando mais uma pessoa
scenarios-resume = Retomar
scenarios-host-sitting = Comandar a sessão
scenarios-host-controls = Controles do jogo
scenarios-host-pause = Pausar
scenarios-host-add-time = Mais 60 segundos
scenarios-host-end-phase = Encerrar esta fase
scenarios-host-elsewhere = Os controles ficam na tela de quem comanda.
scenarios-host-i-am = Sou { $name }
scenarios-host-watching = Alguém que joga comanda enquanto você assiste.
scenarios-host-needs-two = O jogo pode seguir quando houver duas pessoas aqui.
scenarios-stop-for-today = Parar por hoje
scenarios-stop-for-today-hint = Tudo fica salvo. Dá para jogar outros jogos aqui e retomar depois.
scenarios-dock-away = Você ficou duas rodadas de fora, então o pessoal não está esperando você.
scenarios-dock-watching = Você assiste a esta rodada e joga a próxima.
scenarios-dock-paused = Esperando o jogo continuar
scenarios-dock-waiting = Esperando { $names }
scenarios-dock-waiting-many = Esperando { $count } pessoas
scenarios-dock-tally =
    { $phase ->
        [decide] Confirmaram: { $count } de { $total }
        [stand] Responderam: { $count } de { $total }
       *[other] Podem seguir: { $count } de { $total }
    }
scenarios-chat = Chat
scenarios-chat-hint = Fale em voz alta ou escreva aqui

## Scenarios: for screen readers, and for a player who missed some moves

scenarios-news =
    { $phase ->
        [prologue] Começa uma história.
        [decide] Há um novo dilema na página.
        [reveal] As escolhas estão sendo reveladas.
        [discuss] É hora de debater.
        [stand] É hora da sua resposta final.
        [result] Saiu o resultado.
        [epilogue] O capítulo terminou.
       *[over] O jogo terminou.
    }
scenarios-news-twist = Reviravolta: { $twist }
scenarios-missed-phase =
    { $phase ->
        [decide] Surgiu um novo dilema.
        [reveal] As primeiras escolhas foram reveladas.
        [discuss] O debate começou.
        [stand] Chegou a hora de manter ou mudar a escolha.
       *[epilogue] Um capítulo terminou.
    }
scenarios-missed-skip = Um dilema foi pulado.
scenarios-missed-choice = A opção escolhida foi a { $letter }.

## Scenarios: the opening of a story

scenarios-prologue-hint = Suas escolhas mexem nos medidores e guiam a trama. Só as leituras dão pontos.
scenarios-to-original = Voltar à história original
scenarios-prologue-ready = Vamos começar

## Scenarios: Decide, where each player picks in secret and reads the others

scenarios-decide-skipped = Aquele foi pulado. Aqui vai outro.
scenarios-first-choice = Sua 1ª escolha
scenarios-runner-up = Sua 2ª escolha
scenarios-decide-options = Opções
scenarios-decide-first = O que você faria?
scenarios-decide-first-hint = Toque na sua primeira escolha. Por ora, é segredo.
scenarios-decide-runner-up = E se não fosse isso?
scenarios-decide-runner-up-hint = Toque na sua segunda escolha.
scenarios-decide-back = Voltar
scenarios-decide-reads = O que o pessoal escolheu?
scenarios-decide-scripted = Personagens do jogo
scenarios-decide-skip = Pular este
scenarios-decide-skip-secretly = Pular este (ninguém saberá quem foi)
scenarios-decide-rethink = Repensar
scenarios-decide-lock-in = Confirmar
scenarios-decide-lock-in-blank = Confirmar, { $count } em branco
scenarios-read-of = Sua leitura de { $name }
scenarios-read-top-value =
    { $value ->
        [candour] Prioriza a franqueza
        [care] Prioriza o cuidado
        [speed] Prioriza a rapidez
        [caution] Prioriza a cautela
        [fairness] Prioriza a justiça
       *[ambition] Prioriza a ambição
    }
scenarios-read-option = { $letter }: { $option }
scenarios-confidence =
    { $confidence ->
        [hunch] Palpite
        [likely] Provável
       *[sure] Certeza
    }
scenarios-confidence-points =
    { $confidence ->
        [hunch] +2 se acertar, +1 se for a 2ª escolha, senão 0
        [likely] +3 se acertar, 0 se for a 2ª escolha, senão −1
       *[sure] +4 se acertar, −3 se for a 2ª escolha, senão −4
    }
scenarios-reason = Por que essa escolha? (opcional)
scenarios-reason-too-long = O motivo pode ter até { $count } caracteres.

## Scenarios: Reveal, which shows how each player was read and what they chose

scenarios-reveal-runner-up = 2ª escolha <b>{ $letter }</b>
scenarios-reveal-expected =
    { $you ->
        [yes] Você esperava
       *[no] { $name } esperava
    }
scenarios-reveal-verdict =
    { $verdict ->
        [hit] Acerto { $points }
        [close] Quase { $points }
       *[miss] Erro { $points }
    }
scenarios-reveal-scripted = { $names } são personagens do jogo.
scenarios-mirror = O Espelho
scenarios-mirror-right = O Espelho já sabia
scenarios-mirror-wrong = O Espelho se enganou
scenarios-mirror-guess = Um palpite com base no que você já escolheu
scenarios-reveal-round = Esta rodada
scenarios-surprise-title = A Surpresa
scenarios-surprise =
    { $you ->
        [yes] Você achou que { $other } escolheria { $letter } e marcou “{ $confidence }”.
       *[no]
            { $otherIsYou ->
                [yes] { $name } achou que você escolheria { $letter } e marcou “{ $confidence }”.
               *[no] { $name } achou que { $other } escolheria { $letter } e marcou “{ $confidence }”.
            }
    }
scenarios-reveal-hits = Leituras certas: { $count } de { $total }.
scenarios-reveal-points = Seus pontos: { $points }
scenarios-reveal-ready = Vamos debater
scenarios-reveal-all = Mostrar tudo

## Scenarios: Discuss

scenarios-discuss-who = Quem fala
scenarios-discuss-panel = O Conselho diz
scenarios-discuss-speakers = Com a palavra
scenarios-cue-case =
    { $you ->
        [yes] Você: defenda a opção.
       *[no] { $name }: defenda a opção.
    }
scenarios-cue-runner-up =
    { $you ->
        [yes] Todo mundo concorda. Você: defenda sua segunda escolha.
       *[no] Todo mundo concorda. { $name }: defenda sua segunda escolha.
    }
scenarios-cue-another =
    { $you ->
        [yes] Todo mundo concorda. Você: defenda outra opção.
       *[no] Todo mundo concorda. { $name }: defenda outra opção.
    }
scenarios-panel-quote = { $name }: “{ $words }”
scenarios-panel-for = { $name } escolheria esta.
scenarios-panel-against = { $name } tem dúvidas sobre sua escolha.
scenarios-discuss-side =
    { $side ->
        [catch] contra <b>{ $letter }</b>
       *[other] pró <b>{ $letter }</b>
    }
scenarios-discuss-hint = Toque em outra opção para torná-la sua segunda escolha. Ninguém vê.
scenarios-discuss-ready = Vamos decidir
scenarios-discuss-ready-tally = Vamos decidir · { $count } de { $total }

## Scenarios: Stand or change, where each player keeps their first choice or takes their runner-up

scenarios-stand-question = Manter ou mudar?
scenarios-stand-secret = É segredo até todo mundo responder.
scenarios-stand = Manter
scenarios-change = Mudar
scenarios-stand-no-option = Você não escolheu.
scenarios-stand-answer =
    { $stance ->
        [stand] Você mantém.
       *[change] Você muda.
    }
scenarios-stand-answered = Quem respondeu: { $names }

## Scenarios: the result of a round

scenarios-result-outcome = O desfecho
scenarios-result-yours = Sua escolha.
scenarios-result-groups = A escolha do grupo.
scenarios-result-decider =
    { $decider ->
        [most] Foi a mais escolhida no final.
        [other_options] Deu empate, e venceu a que mais gente tinha como outra opção.
        [chair] Deu empate nos dois critérios, e valeu a escolha de uma pessoa, que muda a cada rodada.
       *[solo] O Conselho só opina.
    }
scenarios-result-movers = Quem mudou
scenarios-result-move = de <b>{ $from }</b> para <b>{ $to }</b>
scenarios-result-no-movers = Ninguém mudou.
scenarios-result-final = Escolhas finais
scenarios-nobody = Ninguém
scenarios-result-backers = { $count }: { $names }
scenarios-result-ready-last = Vamos ao placar
scenarios-result-ready = Vamos seguir

## Scenarios: a round on a big screen

scenarios-big-answered = Quem já respondeu
scenarios-big-surprise = A Surpresa:
scenarios-big-speakers = Quem fala primeiro: <b>{ $names }</b>

## Scenarios: the end of a chapter or of the game

scenarios-ended-early =
    { $you ->
        [yes]
            { $count ->
                [one] Você saiu, e o jogo acabou antes da hora, pois precisa de duas pessoas. As rodadas concluídas ainda contam.
               *[other] { $names } saíram, e o jogo acabou antes da hora, pois precisa de duas pessoas. As rodadas concluídas ainda contam.
            }
       *[no]
            { $count ->
                [one] { $names } saiu, e o jogo acabou antes da hora, pois precisa de duas pessoas. As rodadas concluídas ainda contam.
               *[other] { $names } saíram, e o jogo acabou antes da hora, pois precisa de duas pessoas. As rodadas concluídas ainda contam.
            }
    }
scenarios-ending = O final
scenarios-endings-all-seen = Agora você já viu todos os finais.
scenarios-endings-unseen =
    { $count ->
        [one] Ainda há { $count } final para ver
       *[other] Ainda há { $count } finais para ver
    }
scenarios-next-chapter = Próximo capítulo
scenarios-sync = Sintonia
scenarios-sync-detail = Leituras certas: { $count } de { $total }. No chute, seria { $chance }.
scenarios-points = Pontos
scenarios-best-reader = Melhor leitura
scenarios-points-a-read = média <b>{ $points }</b>
scenarios-unranked = { $count } de 9 leituras
scenarios-path = O caminho seguido
scenarios-path-round = Rodada { $round }
scenarios-path-closest = Mais disputada: { $won } a { $rival }
scenarios-path-dissent = Quem escolheu outra: { $names }
scenarios-again = Jogar de novo
scenarios-start-campaign = Nova Campanha
scenarios-campaign-start = Começar
scenarios-campaign-start-together = Começar com estas pessoas
scenarios-stay = Fique aqui: <b>{ $host }</b> pode abrir outra partida.
scenarios-next-preview-label = Prévia dos próximos dilemas
scenarios-next-preview = Prévia
scenarios-private-page = Sua página privada
scenarios-another-game = Outro jogo
scenarios-suggest-game = Sugerir um jogo
scenarios-standings = Ranking
scenarios-team-join = Entrar na equipe { $team }
scenarios-team-invite = Convidar o pessoal para a equipe
scenarios-team-invited = Todo mundo aqui recebeu um convite para { $team }.
scenarios-team-insight = Ver o Panorama
scenarios-home = Início

## Scenarios: a Campaign between sittings

scenarios-recap = A história até aqui
scenarios-recap-empty = Nada foi decidido ainda.
scenarios-recap-saved = Tudo está salvo. Quem abrir a próxima sessão fica no comando.
scenarios-recap-open = Abrir uma sessão
scenarios-recap-go-on = Continuar a história
scenarios-recap-waiting =
    { $count ->
        [one] Esperando <b>{ $names }</b> começar
       *[other] Esperando <b>{ $names }</b> começarem
    }
scenarios-recap-waiting-for-two = Esperando <b>duas pessoas</b> para começar

## Scenarios: how to play

scenarios-help-intro = Você encara um dilema sem resposta certa e aposta no que as outras pessoas vão escolher.
scenarios-help-decide = <b>Decisão.</b> Faça em segredo uma primeira e uma segunda escolha. Depois, faça a leitura de até três pessoas: adivinhe o que elas escolheram.
scenarios-help-reveal = <b>Revelação.</b> Veja quem escolheu o quê, e quem adivinhou.
scenarios-help-discuss = <b>Debate.</b> A maioria dos dilemas ganha agora uma reviravolta. Conversem. Se alguém convencer você, faça dessa opção sua segunda escolha.
scenarios-help-stand = <b>Manter ou mudar.</b> Fique com sua primeira escolha ou passe para a segunda.
scenarios-help-result = <b>Resultado.</b> A opção mais escolhida no final é a do grupo, e vocês descobrem no que deu.
scenarios-help-points = Pontos
scenarios-help-only-reads = Só as leituras dão pontos: escolher, concordar ou mudar não dá nenhum.
scenarios-help-confidence = { $confidence }:
scenarios-help-sync = Marque “Provável” quando achar que a chance passa da metade, e “Certeza” acima de três em quatro. O destaque é a <b>Sintonia</b>: a porcentagem de leituras certas do grupo todo.
scenarios-help-stories = Histórias e Campanhas
scenarios-help-stories-text = As escolhas do grupo mexem em três medidores e guiam a trama. A Campanha é salva conforme avança. Qualquer pessoa da turma encontra a mesa em “Suas mesas” e pode abrir a próxima sessão.
scenarios-help-alone = Solo
scenarios-help-alone-text = Você tenta prever as escolhas de um Conselho de três personagens do jogo. Cada personagem põe seis valores em ordem, e você só conhece o primeiro. Depois de cinco rodadas, o Espelho passa a adivinhar suas escolhas com base nas anteriores.

## The screen that Hearts shares with any game that someone adds

simple-players =
    { $count ->
        [one] Só você
       *[other] { $count } jogadores
    }
simple-players-range = { $fewest }–{ $most } jogadores
simple-takes = Uns { $minutes } minutos
simple-round = Rodada { $round }
simple-round-is-over = Fim da rodada { $round }
simple-final-scores = Placar final
simple-goal =
    { $lowest ->
        [yes] Vence quem tiver menos pontos.
       *[no] Vence quem tiver mais pontos.
    }
simple-after-rounds =
    { $count ->
        [one] Após { $count } rodada.
       *[other] Após { $count } rodadas.
    }
simple-paused = Em pausa
simple-round-over = A rodada acabou
simple-your-turn = Sua vez
simple-their-turn = Vez de { $name }
simple-waiting-for = Esperando { $names }
simple-waiting-for-many = Esperando { $count } jogadores
simple-your-score = Seus pontos: { $score }
simple-tap-a-card = { $action }: toque em uma carta
simple-pick-more = { $action }: escolha { $count }
simple-action-with = { $action }: { $details }
simple-does-not-go = Isso não combina com o que você escolheu. Toque em algo escolhido para desmarcar.
simple-cannot-play = Não dá para jogar isso agora.
simple-no-rules = Quem incluiu este jogo não escreveu as regras. A tela diz o que você pode fazer.
simple-off = Não
simple-on = Sim
simple-rule-is = { $rule }: { $value }
simple-usual-rules = As regras de sempre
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
        [J] valete
        [Q] dama
        [K] rei
        [A] ás
       *[other] { $rank }
    }
simple-suit =
    { $suit ->
        [C] paus
        [D] ouros
        [S] espadas
       *[H] copas
    }
simple-playing-card = { $rank } de { $suit }
simple-coloured-card = { $text } { $colour }

## The same, for screen readers

simple-table = A mesa
simple-middle = No centro
simple-your-hand = Sua mão
simple-can-be-played = Pode ser jogada
simple-score = Pontos: { $score }
simple-dial-previous = Anterior
simple-dial-next = Próximo
simple-hidden-card = uma carta oculta
simple-hidden-die = um dado oculto
simple-die = um dado marcando { $pips }
simple-hidden-dice = { $count } dados ocultos
simple-hidden-cards =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
simple-card =
    { $marked ->
        [yes] { $card }, em destaque
       *[no] { $card }
    }
simple-card-from =
    { $marked ->
        [yes] { $card }, de { $name }, em destaque
       *[no] { $card }, de { $name }
    }
any-game-round-begins = Começa a rodada { $round }.
any-game-took-back =
    { $you ->
        [yes] Você desfez uma jogada.
       *[no] { $name } desfez uma jogada.
    }
any-game-ready = Vamos

## Hearts, the trick-taking game

hearts-name = Copas
hearts-tagline = Fuja das vazas
hearts-how-to-play =
    Pontos são ruins. Cada carta de copas que você leva custa 1, e a dama de espadas custa 13. Quando alguém chega a 100, vence quem tiver menos pontos.
    # Primeiro, passe
    Escolha três cartas que você prefere não ter. Elas vão para outra pessoa, e você recebe três. Em algumas rodadas ninguém passa cartas.
    # Depois, jogue as vazas
    Cada pessoa joga uma carta, a começar por quem tem a menor de paus. Siga o naipe que abriu a vaza, se tiver. Se não tiver, jogue o que quiser.
    A maior carta desse naipe leva a vaza, e quem a jogou abre a próxima. O ás é a carta mais alta.
    Você não pode abrir com copas antes de alguma ter saído, nem jogar pontos na primeira vaza, a menos que não tenha outra opção.
    # Acerte a lua
    Leve todas as copas e a dama de espadas na mesma rodada: você não marca nada, e as outras pessoas levam 26 pontos.
hearts-goal = Quando alguém chega a { $target }, o menor total vence.
hearts-pass = Passar
hearts-play = Jogar
hearts-passing = Passando três cartas
hearts-pass-to = Passe três cartas para { $name }
hearts-passed-to = Para { $name }
hearts-picked =
    { $you ->
        [yes] Você escolheu três cartas para passar.
       *[no] { $name } escolheu três cartas para passar.
    }
hearts-passed-you = { $name } passou para você: { $one }, { $two } e { $three }.
hearts-played =
    { $you ->
        [yes] Você jogou { $card }.
       *[no] { $name } jogou { $card }.
    }
hearts-broken = As copas estão liberadas.
hearts-took-trick =
    { $you ->
        [yes] Você levou a vaza.
       *[no] { $name } levou a vaza.
    }
hearts-took-points =
    { $you ->
        [yes]
            { $points ->
                [one] Você levou { $points } ponto.
               *[other] Você levou { $points } pontos.
            }
       *[no]
            { $points ->
                [one] { $name } levou { $points } ponto.
               *[other] { $name } levou { $points } pontos.
            }
    }
hearts-shot-moon = { $name } acertou a lua!
hearts-round-over = A rodada acabou.
hearts-splash-queen = A dama!
hearts-splash-moon = A lua!
hearts-hint-pass = É bom se livrar de espadas e copas altas.
hearts-hint-first = Abra com { $card }.
hearts-hint-lead = Abra com qualquer carta.
hearts-hint-no-hearts = Não abra com copas até alguma ter saído.
hearts-hint-follow =
    { $suit ->
        [clubs] Siga o naipe: paus.
        [diamonds] Siga o naipe: ouros.
        [spades] Siga o naipe: espadas.
       *[hearts] Siga o naipe: copas.
    }
hearts-hint-void =
    { $suit ->
        [clubs] Você não tem paus: jogue qualquer carta.
        [diamonds] Você não tem ouros: jogue qualquer carta.
        [spades] Você não tem espadas: jogue qualquer carta.
       *[hearts] Você não tem copas: jogue qualquer carta.
    }
hearts-hint-no-points = Nada de copas nem dama de espadas na primeira vaza.
hearts-rule-target = Jogar até
hearts-rule-target-hint = A partida acaba quando alguém chega a essa pontuação.
hearts-rule-passing = Passar cartas
hearts-rule-passing-rotating = Rodízio
hearts-rule-passing-rotating-hint = A cada rodada, para uma pessoa diferente. Depois, uma rodada sem passar.
hearts-rule-passing-left = Esquerda
hearts-rule-passing-left-hint = Sempre para quem está à sua esquerda.
hearts-rule-passing-never = Nunca
hearts-rule-passing-never-hint = Cada pessoa joga com as cartas que recebeu.
hearts-rule-moon = Acertar a lua
hearts-rule-moon-add = Outros +26
hearts-rule-moon-add-hint = Leve todas as copas e a dama de espadas, e as outras pessoas somam 26 pontos.
hearts-rule-moon-subtract = Você −26
hearts-rule-moon-subtract-hint = Leve todas as copas e a dama de espadas para tirar 26 pontos do seu total.
hearts-rule-jack_of_diamonds = Valete de ouros
hearts-rule-jack_of_diamonds-hint = Com esta regra, quem o leva marca 10 pontos a menos.
hearts-rule-queen_breaks_hearts = A dama libera as copas
hearts-rule-queen_breaks_hearts-hint = Com esta regra, vale abrir com copas depois que a dama de espadas sair.
hearts-rule-first_trick_points = Pontos na primeira vaza
hearts-rule-first_trick_points-hint = Com esta regra, quem não tem paus pode jogar copas ou a dama de espadas logo de cara.

## What a team’s invitation link opens

team-link-member = Você está na equipe { $team }
team-link-invited = Você recebeu um convite para a equipe { $team }
team-link-about = Os membros veem o quanto acertam as escolhas uns dos outros em Cenários. Você pode ficar fora desses números, ou sair da equipe, quando quiser.
team-link-open = Abrir a equipe
team-link-join = Entrar na equipe

## A team’s page

team-member-count =
    { $count ->
        [one] { $count } membro
       *[other] { $count } membros
    }
team-tables = Mesas
team-greeting = Entre na nossa equipe, { $team }, no Parlor:
team-invite = Convidar pessoas
team-invite-hint = Quem tiver este link pode entrar na equipe.
team-insight = Panorama
team-insight-hint = O quanto vocês se conhecem
team-dilemmas = Nossos dilemas
team-dilemmas-hint = Escreva os seus. Eles saem primeiro
team-profile = Perfil da equipe
team-profile-filled = Os cenários podem ser adaptados a ele
team-profile-empty = Não preenchido, então “Para a equipe” está bloqueado
team-members = Membros
team-campaigns = Campanhas
team-campaign-status =
    { $status ->
        [lobby] Não iniciada
        [playing] Em jogo
       *[finished] Concluída
    }
team-campaign-delete = Excluir { $title }
team-rename = Renomear a equipe
team-rename-save = Salvar
team-renew = Gerar novo link
team-delete = Excluir a equipe
team-delete-hint = Para só sair dela, primeiro torne outra pessoa responsável
team-leave = Sair da equipe
team-play = Jogar Cenários

## A team’s page: what it asks first

team-remove-question = Remover { $name }?
team-remove-consequence = A pessoa sai dos números da equipe, e a equipe ganha um link novo. Ela também é removida de toda mesa que tenha uma partida ou Campanha da equipe em andamento.
team-remove-confirm = Remover
team-hand-over-question = Tornar { $name } responsável?
team-hand-over-consequence = Você continua na equipe. Só essa pessoa poderá editar o perfil.
team-hand-over-confirm = Passar a equipe
team-campaign-delete-question = Excluir { $title }?
team-campaign-delete-consequence = Ela acaba para todo mundo que participa. As rodadas concluídas ainda contam.
team-campaign-delete-confirm = Excluir
team-renew-question = Gerar um novo link?
team-renew-consequence = O link antigo para de funcionar. Todos os membros ficam.
team-renew-confirm = Trocar
team-leave-question = Sair desta equipe?
team-leave-consequence = Os números dela passam a ser calculados sem você. Seus dilemas ficam com ela, sem seu nome, e seus rascunhos são excluídos.
team-leave-confirm = Sair
team-delete-question = Excluir esta equipe?
team-delete-consequence = O perfil, os dilemas próprios e o Panorama somem de vez. As Campanhas continuam, sem equipe.
team-delete-confirm = Excluir

## A team’s page: its members

team-member-you = { $name } (você)
team-owner = Responsável
team-hand-over = Passar equipe
team-hand-over-to = Passar equipe para { $name }
team-remove = Remover { $name }

## The form in which a team describes itself (its profile) or one player does (a personal context), so that dilemmas can be fitted to it

team-form-title = Perfil da equipe
team-form-title-personal = Contexto pessoal
team-form-description = Descrição
team-form-description-hint = Quem são vocês, o que enfrentam e em que discordam.
team-form-description-hint-personal = Quem é você, o que enfrenta e em que fica na dúvida.
team-form-setting = Ambiente
team-form-setting-name =
    { $setting ->
        [work] Trabalho
        [volunteering] Voluntariado
        [study] Estudos
        [friends] Amizades
       *[family] Família
    }
team-form-line = Área de atuação
team-form-line-hint = Uma ou mais
team-form-line-name =
    { $line ->
        [remote] Remoto
        [software] Software
        [hospitals] Hospitais
        [schools] Escolas
        [shops] Comércio
        [trades] Obras e reparos
       *[charities] ONGs
    }
team-form-wanted = Temas desejados
team-form-avoided = Temas a evitar
team-form-topics-hint = Até { $count }
team-form-topic-name =
    { $topic ->
        [deadlines] Prazos
        [money] Dinheiro
        [quality] Qualidade
        [conflict] Conflito
        [credit] Reconhecimento
        [hiring] Contratação
        [customers] Clientes
        [change] Mudança
        [secrets] Segredos
        [health] Saúde
       *[loss] Luto
    }
team-form-too-many-topics = Você pode escolher até { $count }.
team-form-words = Nossos termos
team-form-words-personal = Meus termos
team-form-words-hint = Opcional. Aparecem nos cenários do seu ambiente.
team-form-group = Seu grupo
team-form-group-example = o turno da noite
team-form-project = O projeto do momento
team-form-project-example = o novo cardápio
team-form-audience = Para quem é
team-form-audience-example = a freguesia
team-form-milestone = O próximo grande dia
team-form-milestone-example = a reinauguração
team-form-model = Usar o modelo
team-form-model-off = Não
team-form-model-on = Sim
team-form-model-off-hint =
    { $relays ->
        [yes] Se você ativar, este texto é enviado para { $address } e, de lá, para { $onward } ({ $model }).
       *[no] Se você ativar, este texto é enviado para { $address } ({ $model }).
    }
team-form-model-on-hint =
    { $relays ->
        [yes] Este texto é enviado para { $address } e, de lá, para { $onward } ({ $model }), que o usa para escrever rascunhos para você aprovar.
       *[no] Este texto é enviado para { $address } ({ $model }), que o usa para escrever rascunhos para você aprovar.
    }
team-form-seen-by = Os membros veem isto. Visitantes não, mas os cenários podem refleti-lo.
team-form-seen-by-personal = Ninguém mais que joga vê isto.
team-form-stored = Quem administra este servidor pode ler o que fica guardado.
team-form-sent = Um modelo vai receber o texto, mas nunca nomes, escolhas ou o chat. Mudar a descrição ou os temas a evitar substitui os rascunhos não aprovados.
team-form-not-sent = Nenhum modelo vai receber o texto.
team-form-read-only = Só { $name }, responsável pela equipe, pode editar isto.
team-form-take-newer = Descartar a minha e ver a mais nova
team-form-replace-newer = Substituir pela minha
team-form-content = “Para a equipe”
team-form-content-personal = “Para mim”
team-form-needs-text =
    { $count ->
        [one] Falta um caractere para liberar { $content }.
       *[other] Faltam { $count } caracteres para liberar { $content }.
    }
team-form-needs-both =
    { $count ->
        [one] Faltam um caractere e um ambiente para liberar { $content }.
       *[other] Faltam { $count } caracteres e um ambiente para liberar { $content }.
    }
team-form-needs-setting = Falta um ambiente para liberar { $content }.
team-form-unlocked = A opção { $content } está liberada.
team-form-unsaved = Ainda não foi salvo.
team-form-saved = Salvo
team-form-save = Salvar

## A player’s private page

team-me-title = Sua página privada
team-me-context = Contexto pessoal
team-me-context-filled = Os jogos solo podem ser adaptados a ele
team-me-context-empty = Não preenchido, então “Para mim” está bloqueado
team-me-dilemmas = Meus dilemas
team-me-dilemmas-hint = Escreva os seus, para jogar solo
team-me-rounds =
    { $count ->
        [0] Você ainda não tem rodadas de Cenários. Só você vê isto.
        [one] Com base em { $count } rodada sua de Cenários. Só você vê isto.
       *[other] Com base em { $count } rodadas suas de Cenários. Só você vê isto.
    }
team-me-changes = Mudanças de ideia
team-me-changes-about = Mudar, por si só, não é fraqueza nem sabedoria.
team-me-changed = Você mudou
team-me-mirror = O Espelho
team-me-mirror-about = No jogo solo, ele adivinha com base no que você já escolheu.
team-me-mirror-right = Ele acertou
team-me-data = Meus dados
team-me-download = Baixar meus dados
team-me-erase = Excluir meu perfil
team-me-expiry = Um perfil que só tem o nome é excluído após 90 dias sem uso.
team-me-erase-question = Excluir seu perfil?
team-me-erase-consequence = Seu nome, contexto, dilemas, motivos, chat, ranking, regras salvas e jogos solo são apagados de vez, e suas escolhas em Cenários nunca mais aparecem. As partidas de cartas ficam no histórico das outras pessoas, sem seu nome. Quem você incluiu no seu celular também tem o perfil apagado, a menos que já tenha um celular próprio. Você sai de todas as mesas e equipes. Se você é responsável por uma equipe, ela passa para o membro mais antigo.
team-me-erase-confirm = Excluir meu perfil

## The list of dilemmas that a team has written, or one player for solo games

dilemma-list-title = Nossos dilemas
dilemma-list-title-personal = Meus dilemas
dilemma-list-about = Escreva sobre o seu mundo. Estes saem primeiro nos Jogos Rápidos da sua equipe, e não vão para nenhum outro grupo.
dilemma-list-about-personal = Estes saem primeiro nos seus Jogos Rápidos solo, e não vão para mais ninguém.
dilemma-list-proposed = Rascunhos do modelo
dilemma-list-writing = O modelo está escrevendo mais. Não precisa esperar aqui.
dilemma-list-retry = Tentar de novo
dilemma-list-drafts = Meus rascunhos
dilemma-list-ready = Prontos para jogar
dilemma-list-played = Jogados
dilemma-list-blank = Ainda sem situação
dilemma-list-unsaved = Suas alterações não foram salvas
dilemma-list-in-tab = Guardado só nesta aba
dilemma-list-private = Só você vê
dilemma-assistant = Pedir a uma IA
dilemma-assistant-hint = Copie um pedido e cole a resposta
dilemma-assistant-locked = Precisa do perfil da equipe
dilemma-assistant-locked-personal = Precisa do seu contexto pessoal
dilemma-files = Importar e exportar
dilemma-files-hint = Uma planilha ou um pacote
dilemma-list-write = Escrever um dilema

## The sheet that shows one dilemma from the list

dilemma-opened-draft = Um rascunho
dilemma-opened = Um dilema
dilemma-discard = Descartar
dilemma-withdraw = Retirar
dilemma-edit = Editar
dilemma-approve = Aprovar
dilemma-withdraw-question = Retirar este dilema?
dilemma-withdraw-consequence = Ele não sai mais em novas partidas. Continua nas que já começaram ou terminaram.
dilemma-withdraw-confirm = Retirar
dilemma-sample-more = Mostrar o que vem depois
dilemma-sample-outcome = <b>E então:</b> { $outcome }

## The form for writing a dilemma

dilemma-form-title-edit = Editar o dilema
dilemma-form-title-new = Escrever um dilema
dilemma-form-situation = A situação
dilemma-form-situation-example = A entrega é daqui a uma hora, e você acha uma falha que ninguém notaria. O que você faz?
dilemma-form-advice = Um bom dilema não tem resposta certa: uma pessoa decente poderia escolher qualquer opção.
dilemma-form-option = Opção { $number }
dilemma-form-example-tell = Avisar agora.
dilemma-form-example-fix = Corrigir à noite, sem alarde.
dilemma-form-example-hide = Não dizer nada.
dilemma-form-add-option = Incluir uma quarta opção
dilemma-form-remove-option = Remover a quarta opção
dilemma-form-author = Autoria
dilemma-form-named = Meu nome
dilemma-form-named-hint = A carta diz que foi você quem escreveu.
dilemma-form-unnamed = Anônima
dilemma-form-unnamed-hint = Ninguém que joga fica sabendo quem escreveu, nem mesmo quem é responsável pela equipe.
dilemma-form-seen-by = Só sua equipe vê o dilema. Visitantes, só na hora de jogar.
dilemma-form-seen-by-personal = Só você vê, nos jogos solo.
dilemma-form-kept = Se você sair agora, ele fica como rascunho.
dilemma-form-preview = Prévia
dilemma-form-saving = Salvando…
dilemma-form-save = Salvar
dilemma-form-approve = Aprovar
dilemma-form-add = Incluir
dilemma-preview-title = Prévia
dilemma-discard-question = Descartar este rascunho?
dilemma-discard-consequence = Ele é excluído de vez.
dilemma-discard-confirm = Descartar

## The form for writing a dilemma: its optional parts

dilemma-form-extras = Acrescente mais, se quiser
dilemma-form-extras-hint = Um título, uma reviravolta e o desfecho de cada opção
dilemma-form-title = Título
dilemma-form-twist = Reviravolta
dilemma-form-twist-example = Um fato novo, revelado depois das escolhas
dilemma-form-favours = Favorece
dilemma-form-favours-none = Nenhuma em especial
dilemma-form-case = Defesa { $number }
dilemma-form-case-example = O melhor argumento a favor
dilemma-form-catch = Porém { $number }
dilemma-form-catch-example = O preço a pagar
dilemma-form-outcome = Desfecho { $number }
dilemma-form-outcome-example = O que acontece depois
dilemma-form-value = Valor { $number }
dilemma-form-value-none = Nenhum
dilemma-form-value-hint = O valor é o que uma opção prioriza. Não aparece no jogo e conta para o Panorama.

## The sheet for having an AI chatbot write dilemmas

dilemma-assistant-warning = O pedido contém o perfil da sua equipe. O assistente em que você o colar vai receber esse perfil.
dilemma-assistant-warning-personal = O pedido contém seu contexto pessoal. O assistente em que você o colar vai receber esse contexto.
dilemma-assistant-prompt = O pedido
dilemma-assistant-copy = Copiar um pedido
dilemma-assistant-copied = Copiado
dilemma-assistant-cannot-copy = Este navegador não copia sozinho. O pedido está selecionado: é só copiar.
dilemma-assistant-reply = Cole a resposta
dilemma-assistant-reply-hint = Inteira, do jeito que veio
dilemma-assistant-add = Conferir e incluir

## The sheet for importing and exporting dilemmas

dilemma-files-about = Ponha um dilema em cada linha de uma planilha, sob os cabeçalhos <b>situation</b>, <b>option 1</b>, <b>option 2</b> e <b>option 3</b>. Salve como CSV. Um pacote também serve.
dilemma-files-import = Importar arquivo
dilemma-files-importing = Importando…
dilemma-files-csv = Exportar como CSV
dilemma-files-csv-hint = Tem todos os cabeçalhos, para servir de base
dilemma-files-pack = Exportar como pacote
dilemma-files-note = A exportação não inclui rascunhos nem o nome de quem escreveu.

## What came of importing a file, or of pasting a chatbot’s reply

dilemma-import-added =
    { $count ->
        [0] Nenhum dilema incluído.
        [one] { $count } dilema incluído.
       *[other] { $count } dilemas incluídos.
    }
dilemma-import-known =
    { $count ->
        [one] { $count } já estava aqui.
       *[other] { $count } já estavam aqui.
    }
dilemma-import-faults = Ficaram de fora
dilemma-import-place =
    { $unit ->
        [row] Linha { $number }
        [line] Linha { $number }
       *[scenario] Dilema { $number }
    }
dilemma-import-more = E mais { $count }.
dilemma-import-advice = Corrija estes e tente de novo. Nada é incluído duas vezes.

## Insight: a team’s figures from Scenarios

insight-title = Panorama
insight-caveat = É para puxar conversa, não para avaliar.
insight-present = Apresentar ou imprimir
insight-present-hint = Uma página, para o telão ou o papel
insight-download = Baixar como CSV
insight-no-summary = O resumo precisa de 5 rodadas e 20 leituras.
insight-period = Período
insight-period-days = { $count } dias
insight-period-all = Tudo
insight-mode = Modo
insight-mode-all = Todos
insight-mode-quick = Rápido
insight-mode-story = História
insight-mode-campaign = Campanha
insight-rounds =
    { $count ->
        [0] Nenhuma rodada com pelo menos dois membros. Visitantes não contam.
        [one] { $count } rodada com pelo menos dois membros. Visitantes não contam.
       *[other] { $count } rodadas com pelo menos dois membros. Visitantes não contam.
    }
insight-me = Eu nesta página
insight-me-counted = Incluir
insight-me-counted-hint = A equipe toda vê os mesmos números, inclusive quem é responsável por ela.
insight-me-hidden = Ocultar
insight-me-hidden-hint = Todos os números são calculados sem você.

## Insight: the summary

insight-summary = Em resumo
insight-discuss = Para conversar
insight-summary-beats-luck = Vocês acertaram as escolhas da equipe em { $share } das vezes, claramente acima dos { $chance } que a sorte daria.
insight-summary-like-luck = Vocês acertaram as escolhas da equipe em { $share } das vezes, o que não fica claramente acima dos { $chance } que a sorte daria.
insight-summary-alike = Comparando de duas em duas pessoas, a escolha foi a mesma em { $first } das vezes no início, e em { $last } depois de conversar.
insight-summary-value =
    { $value ->
        [candour] A franqueza é o que mais pesa: vocês a escolheram em { $share } das vezes em que era uma opção.
        [care] O cuidado é o que mais pesa: vocês o escolheram em { $share } das vezes em que era uma opção.
        [speed] A rapidez é o que mais pesa: vocês a escolheram em { $share } das vezes em que era uma opção.
        [caution] A cautela é o que mais pesa: vocês a escolheram em { $share } das vezes em que era uma opção.
        [fairness] A justiça é o que mais pesa: vocês a escolheram em { $share } das vezes em que era uma opção.
       *[ambition] A ambição é o que mais pesa: vocês a escolheram em { $share } das vezes em que era uma opção.
    }
insight-summary-no-value = Nenhum valor se destaca nas escolhas de vocês.
insight-question-round = Vocês discordaram bastante em “{ $title }”. Quando algo assim aconteceu de verdade com vocês?
insight-question-value =
    { $value ->
        [candour] Quando priorizar a franqueza custou algo a vocês?
        [care] Quando priorizar o cuidado custou algo a vocês?
        [speed] Quando priorizar a rapidez custou algo a vocês?
        [caution] Quando priorizar a cautela custou algo a vocês?
        [fairness] Quando priorizar a justiça custou algo a vocês?
       *[ambition] Quando priorizar a ambição custou algo a vocês?
    }
insight-question-surprise = De quem foi a escolha que mais surpreendeu, e o que vocês esperavam?

## Insight: the panels of figures

insight-count =
    { $unit ->
        [read]
            { $count ->
                [0] { $count } leituras
                [one] { $count } leitura
               *[other] { $count } leituras
            }
        [round]
            { $count ->
                [0] { $count } rodadas
                [one] { $count } rodada
               *[other] { $count } rodadas
            }
        [decision]
            { $count ->
                [0] { $count } decisões
                [one] { $count } decisão
               *[other] { $count } decisões
            }
        [change]
            { $count ->
                [0] { $count } mudanças
                [one] { $count } mudança
               *[other] { $count } mudanças
            }
       *[offer]
            { $count ->
                [0] { $count } ocasiões
                [one] { $count } ocasião
               *[other] { $count } ocasiões
            }
    }
insight-too-few = Ainda faltam rodadas
insight-sync = Sintonia
insight-sync-about = Com que frequência vocês sabiam o que cada pessoa ia escolher.
insight-sync-team = Sua equipe
insight-chance = No chute
insight-projection = Se cada pessoa achasse que as outras escolhem como ela
insight-alignment = Alinhamento
insight-alignment-about = Com que frequência duas pessoas fizeram a mesma escolha. Mais não é melhor: uma equipe que discorda e sabe disso tem alinhamento baixo e Sintonia alta.
insight-alignment-first = No início
insight-alignment-final = No fim
insight-changes = Mudanças de ideia
insight-changes-about = Mudar, por si só, não é fraqueza nem sabedoria.
insight-changed = Mudaram
insight-changed-to-many = Dessas, para uma opção mais popular
insight-blind-spots = Pontos cegos
insight-blind-spots-about = Quando alguém espera uma concordância que não existe, mais vezes do que o acaso explica. O caso mais claro vem primeiro.
insight-blind-spot = { $reader } esperava que { $subject } concordasse em { $expected } das { $count } vezes em que discordaram.
insight-no-blind-spot =
    { $count ->
        [0] Nenhum se destaca em { $count } leituras.
        [one] Nenhum se destaca em { $count } leitura.
       *[other] Nenhum se destaca em { $count } leituras.
    }
insight-trends = Evolução
insight-trends-about = Em blocos de { $count } rodadas, a partir do mais antigo.
insight-trend-first = Alinhamento no início
insight-trend-final = Alinhamento no fim
insight-trend-unit =
    { $unit ->
        [read] Contagem em leituras
        [round] Contagem em rodadas
       *[decision] Contagem em decisões
    }
insight-divisive = Vale uma conversa
insight-divisive-about = As rodadas em que vocês mais discordaram no fim.
insight-divisive-none = Até agora, vocês concordaram em todas as rodadas.
insight-pairs = Quem lê quem
insight-pairs-about = A porcentagem de leituras que acertaram a primeira escolha.
insight-pairs-absent = Você não está em nenhuma destas rodadas. Uma tela mais larga mostra a tabela de todo mundo.
insight-pairs-by-you = Você lê
insight-pairs-of-you = Leem você
insight-pairs-caption = Cada linha lê cada coluna. Um traço indica que ainda faltam rodadas.
insight-pairs-count = de { $count }
insight-values = Valores
insight-values-about = Com que frequência cada um foi a primeira escolha quando era uma opção.
insight-value-name =
    { $value ->
        [candour] Franqueza
        [care] Cuidado
        [speed] Rapidez
        [caution] Cautela
        [fairness] Justiça
       *[ambition] Ambição
    }
insight-calibration = Sua calibragem
insight-calibration-about = Com que frequência suas leituras acertam em cada grau de confiança. Só você vê isto.
insight-calibration-level =
    { $confidence ->
        [hunch] Palpite, ideal abaixo de 50%
        [likely] Provável, ideal de 50% a 75%
       *[sure] Certeza, ideal acima de 75%
    }

## Insight: one past round

insight-round = Uma rodada
insight-round-first =
    { $count ->
        [0] <b>No início:</b> ninguém
       *[other] <b>No início:</b> { $names }
    }
insight-round-final =
    { $count ->
        [0] <b>No fim:</b> ninguém
       *[other] <b>No fim:</b> { $names }
    }

## Insight on one page, for a shared screen or paper

insight-sheet-days =
    { $mode ->
        [quick] Últimos { $count } dias (Jogos Rápidos)
        [story] Últimos { $count } dias (Histórias)
        [campaign] Últimos { $count } dias (Campanhas)
       *[all] Últimos { $count } dias
    }
insight-sheet-all-time =
    { $mode ->
        [quick] Desde o início (Jogos Rápidos)
        [story] Desde o início (Histórias)
        [campaign] Desde o início (Campanhas)
       *[all] Desde o início
    }
insight-sheet-covers =
    { $count ->
        [0] { $period }, até { $today }: nenhuma rodada.
        [one] { $period }, até { $today }: { $count } rodada.
       *[other] { $period }, até { $today }: { $count } rodadas.
    }
insight-sheet-print = Imprimir
insight-sheet-close = Fechar
insight-sheet-figures = Números
insight-sheet-right = Acertaram
insight-sheet-changed = Mudaram de ideia
insight-sheet-no-blind-spot = Nenhum além do que o acaso explica.

## Why a language model, which can draft dilemmas, has written nothing

model-trouble =
    { $kind ->
        [Unreachable] Não foi possível acessar o modelo.
        [Silent] O modelo não respondeu a tempo.
        [KeyRefused] O servidor do modelo recusou a chave do Parlor.
        [Busy] O servidor do modelo está ocupado demais.
       *[Failed] O servidor do modelo deu erro.
        [CutOff] A resposta do modelo veio cortada.
        [Malformed] A resposta do modelo veio vazia ou fora do formato pedido.
        [Rejected] O que o modelo escreveu não passou nas verificações.
        [HourlyLimit] Este perfil já usou as 60 solicitações desta hora.
        [OverBudget] Este Parlor já usou todas as solicitações ao modelo de hoje.
        [NoOutline] Todos os esboços tratam de um tema que este perfil evita.
        [NoRoom] Não há espaço para outro rascunho.
        [Crowded] Há gente demais esperando o modelo.
        [ContextChanged] O perfil ou o modelo mudou durante a escrita.
        [NotStored] Não foi possível salvar o que o modelo escreveu.
    }

## Refusals: why the server has not done something


## Refusals in any game or table

refusal-unknown-rules = Essas regras não estão no catálogo.
refusal-bad-settings = Essas regras da casa não servem.
refusal-unknown-game = Esse jogo não existe.
refusal-cannot-take-back-no-move = Você não tem jogada para desfazer.
refusal-bad-action = Essa jogada não existe aqui.
refusal-match-over = Esta partida acabou.
refusal-not-playing = Você não está jogando esta partida.
refusal-not-your-turn = Não é a sua vez.
refusal-card-not-held = Essa carta não está na sua mão.
refusal-no-teams = Este jogo não é jogado em times.
refusal-match-under-way = Há uma partida em andamento. Você pode pegar um lugar quando ela acabar.
refusal-no-take-backs = Neste jogo não dá para desfazer jogadas.
refusal-cannot-take-back-draw = Tarde demais para desfazer: alguém viu uma carta do monte.
refusal-cannot-take-back-round = Tarde demais para desfazer: a rodada acabou.
refusal-one-team = Todo mundo está no mesmo time. É preciso ter pelo menos dois.
refusal-table-full = Todos os lugares desta mesa estão ocupados.
refusal-cannot-take-back-final = Tarde demais para desfazer.
refusal-cannot-take-back-departure = Tarde demais para desfazer: alguém saiu da partida.
refusal-too-few-players = Este jogo precisa de pelo menos { $fewest } jogadores.
refusal-too-many-players =
    { $most ->
        [one] Este jogo aceita no máximo { $most } jogador.
       *[other] Este jogo aceita no máximo { $most } jogadores.
    }
refusal-not-offered-action = Você não pode fazer isso agora.

## Refusals in Conversation

refusal-not-now = Não dá para fazer isso agora.
refusal-bad-gap = Só Esclarecer entra entre duas cartas, e precisa ligar com ambas.
refusal-pick-first = Primeiro escolha uma carta do seu baralho.
refusal-not-in-deck = Essa carta não está no seu baralho.
refusal-not-offered = Essa carta não está disponível.
refusal-not-ordinary = Substitua uma das suas dez cartas comuns. Não dá para trocar Cansaço.
refusal-same-card = Escolha uma carta diferente para substituir.
refusal-no-such-deck = Esse baralho não está disponível para você.
refusal-already-chosen = Você já escolheu.
refusal-no-road = Nenhuma estrada aberta vai daqui até lá.
refusal-no-way-home = Assim não sobrariam dias para voltar para casa.
refusal-not-here = Não há ninguém com esse nome aqui.
refusal-already-talked = Você já falou com essa pessoa nesta viagem. Volte na próxima.
refusal-estranged = Essa pessoa não vai mais falar com você.
refusal-no-inn = Não há pousada aqui.
refusal-not-tired = Você não tem Cansaço para tirar.
refusal-already-rested = Você já ficou nesta pousada nesta viagem.
refusal-not-home = A viagem termina em casa.

## Refusals in Level 10

refusal-draw-first = Primeiro compre uma carta.
refusal-already-drawn = Você já comprou. Descarte uma carta para encerrar sua vez.
refusal-empty-pile = A pilha de descarte está vazia.
refusal-skip-on-top = Não dá para pegar um bloqueio. Compre do monte.
refusal-already-laid-down = Você já baixou nesta rodada.
refusal-not-laid-down = Baixe seu nível antes de encaixar cartas.
refusal-must-discard = Guarde uma carta: nesta mesa, só se bate descartando.
refusal-no-such-group = Esse grupo não está na mesa.
refusal-no-cards = Primeiro escolha as cartas.
refusal-skip-in-group = Bloqueio não entra em grupo.
refusal-all-wild = Um grupo precisa de pelo menos uma carta de número.
refusal-undeclared = Diga o que estes curingas representam: um número, uma cor ou uma sequência.
refusal-not-a-set = Em um grupo de iguais, todas as cartas têm o mesmo número.
refusal-not-one-color = Estas cartas precisam ser todas da mesma cor.
refusal-not-even = Estas cartas precisam ser todas pares.
refusal-not-odd = Estas cartas precisam ser todas ímpares.
refusal-not-a-run-repeat = Uma sequência não repete números.
refusal-not-a-run-gap = Uma sequência não pode pular números.
refusal-bad-range = Uma sequência fica entre 1 e 12 e abrange todas as suas cartas de número.
refusal-does-not-fit-color = Esse grupo só aceita a própria cor e curingas.
refusal-does-not-fit-even = Esse grupo só aceita números pares e curingas.
refusal-does-not-fit-odd = Esse grupo só aceita números ímpares e curingas.
refusal-does-not-fit-color-run = Essa sequência só continua com o próximo número da mesma cor.
refusal-does-not-fit-complete = Essa sequência está completa.
refusal-swaps-off = Nesta mesa, o curinga fica onde foi baixado.
refusal-no-wild-to-swap = Nenhum curinga desse grupo representa esta carta.
refusal-target-needed = Escolha quem bloquear.
refusal-bad-target = Você não pode bloquear essa pessoa agora.
refusal-group-too-small-set = Um grupo de { $size } iguais precisa de pelo menos { $size } cartas.
refusal-group-too-small-parity = Esse grupo precisa de pelo menos { $size } cartas.
refusal-group-too-small-run = Uma sequência de { $size } precisa de pelo menos { $size } cartas.
refusal-group-too-small-color = Um grupo de { $size } da mesma cor precisa de pelo menos { $size } cartas.
refusal-wrong-groups = Os grupos do nível { $level } precisam ser baixados de uma só vez.
refusal-does-not-fit-one-end = Essa sequência continua com { $next }.
refusal-does-not-fit-set = Esse grupo só aceita o número { $number } e curingas.
refusal-does-not-fit-run = Essa sequência continua com { $below } ou { $above }.

## Refusals in any game or table

refusal-round-over = Esta rodada acabou.
refusal-round-not-over = A rodada ainda não acabou.
refusal-already-ready = Você já confirmou.

## Refusals in Scenarios

refusal-too-many-topics = Você pode escolher até 5 temas desejados e 5 a evitar.
refusal-topics-overlap = Um tema não pode ser desejado e evitado ao mesmo tempo.
refusal-text-overloaded-description = A descrição tem um caractere com acentos demais.
refusal-context-too-long-description = A descrição tem { $length } caracteres, e o limite é { $most }.
refusal-text-overloaded-word = Um dos seus termos tem um caractere com acentos demais.
refusal-context-too-long-word = Um dos seus termos tem { $length } caracteres, e o limite é { $most }.
refusal-unknown-title = Esse título não está disponível. Escolha outro.
refusal-too-little-content-titles = Todos os títulos tocam em um tema que você evita.
refusal-too-little-content-scenarios =
    { $left ->
        [0] Sem os temas que você evita e os cenários riscados, não sobra nenhum.
        [one] Sem os temas que você evita e os cenários riscados, sobra só { $left }. Escolha um jogo mais curto.
       *[other] Sem os temas que você evita e os cenários riscados, sobram só { $left }. Escolha um jogo mais curto.
    }
refusal-wrong-phase = Não é hora disso.
refusal-in-recess = A sessão não começou.
refusal-not-in-round = Você assiste a esta rodada e pode jogar a próxima.
refusal-no-such-option = Essa opção não existe.
refusal-no-first-choice = Antes, faça sua primeira escolha.
refusal-same-option = A segunda escolha precisa ser diferente da primeira.
refusal-no-runner-up = Você não fez uma segunda escolha.
refusal-reason-too-long = O motivo pode ter até 140 caracteres.
refusal-not-assigned = Você não faz a leitura dessa pessoa nesta rodada.
refusal-already-answered = Você já respondeu.
refusal-no-skip = Você pode pular uma vez por Jogo Rápido, se houver cenário de reserva.
refusal-not-retold-original = Esta é a original.
refusal-not-away = Você não está como ausente.
refusal-not-host = Só quem comanda a mesa pode fazer isso.
refusal-paused = O jogo está pausado.
refusal-not-paused = O jogo não está pausado.
refusal-no-timer = Esta fase não tem tempo marcado.
refusal-too-few-players-to-go-on = É preciso ter duas pessoas para continuar.
refusal-not-a-campaign = Só uma Campanha tem sessões.

## Refusals in Uno

refusal-no-match = Essa carta não combina em cor, número nem símbolo.
refusal-holding-color = Você não pode jogar esse curinga enquanto tiver uma carta da cor em jogo.
refusal-cannot-stack = Essa carta não acumula com esta punição.
refusal-only-drawn-card = Depois de comprar, você só pode jogar a carta comprada.
refusal-color-needed = Escolha uma cor para o curinga.
refusal-bad-color-other-side = Essa cor não existe deste lado das cartas.
refusal-bad-color-not-a-wild = Só o curinga permite escolher a cor.
refusal-target-needed-swap = Escolha com quem trocar de mão.
refusal-bad-target-swap = Você não pode trocar com essa pessoa.
refusal-jump-in-off = Nesta mesa não vale cortar.
refusal-jump-too-late = Tarde demais para cortar.
refusal-not-identical = Para cortar, você precisa de uma carta idêntica à que acabou de ser jogada.
refusal-choose-color = Primeiro escolha uma cor.
refusal-nothing-to-choose = A cor já foi escolhida.
refusal-penalty-pending = Primeiro responda à punição.
refusal-no-penalty = Não há punição a cumprir.
refusal-cannot-challenge = Não há nada para desafiar.
refusal-already-drawn-play-or-pass = Você já comprou. Jogue a carta ou passe.
refusal-empty-pile-deck = Não há mais cartas para comprar.
refusal-draw-first-or-play = Jogue ou compre uma carta.
refusal-must-play = Você tem carta que serve, então tem que jogar.
refusal-too-many-cards = Diga UNO quando tiver uma ou duas cartas.
refusal-already-called = Você já disse UNO.
refusal-catch-locked = Foi alarme falso. Espere três segundos para tentar de novo.
refusal-cannot-take-back-flip = Tarde demais para desfazer: as cartas foram viradas.
refusal-cannot-take-back-swap = Tarde demais para desfazer: as mãos foram trocadas.
refusal-cannot-take-back-challenge = Tarde demais para desfazer: um desafio revelou uma mão.

## Refusals in any game or table

refusal-not-invited = Este Parlor exige convite. Peça um link de boas-vindas a quem o administra ou entre antes na mesa de alguém.
refusal-not-operator = Esta página é para quem administra este Parlor. No computador em que o Parlor roda, inicie-o de novo ou execute `parlor operator-link`.
refusal-not-owner = Só quem é responsável pela equipe pode fazer isso.
refusal-unknown-invitation = Este convite não funciona. Peça um link novo.
refusal-name-empty = Digite um nome, para o pessoal saber quem é você.
refusal-name-too-long = Um nome pode ter até 24 caracteres.
refusal-name-too-long-team = O nome da equipe pode ter até 40 caracteres.
refusal-name-too-long-title = Esse nome pode ter até 40 caracteres.
refusal-name-empty-title = Digite um nome.
refusal-name-unprintable = Um nome não pode ter quebras de linha nem caracteres de controle.
refusal-no-profile = Primeiro escolha um nome.
refusal-bad-origin = Solicitações de outros sites são recusadas. Se esta página é do próprio Parlor, o proxy está escondendo o endereço dele: avise quem o administra.
refusal-not-found = Não há nada neste endereço.
refusal-text-overloaded = Um desses caracteres tem acentos demais.
refusal-too-large-request = Uma solicitação pode ter até 64 KiB.
refusal-too-large-message = Uma mensagem pode ter até 16 KiB.
refusal-head-too-large = O endereço e os cabeçalhos de uma solicitação podem ter até 16 KiB.
refusal-too-slow = O corpo da solicitação precisa chegar em até 10 segundos.
refusal-unavailable = O servidor não conseguiu salvar ou carregar isso. Tente de novo.
refusal-unavailable-moved = Esta mesa está mudando de servidor. Tente de novo daqui a pouco.
refusal-database-away = O servidor não consegue acessar o banco de dados. Aguarde: todas as jogadas que você viu estão salvas.
refusal-disk-full = O disco do servidor está cheio, então não deu para salvar. O jogo pode seguir quando houver espaço.
refusal-table-stopped = Uma falha no Parlor parou esta mesa. Todas as jogadas que você viu estão salvas.
refusal-unknown-table = Nenhuma mesa tem esse código. Ela pode ter fechado ou mudado de código.
refusal-unknown-table-tv = Nenhuma mesa tem esse link de TV. Confira ou peça um novo.
refusal-not-let-in = Alguém que joga nesta mesa precisa liberar sua entrada.
refusal-table-locked = Quem comanda trancou esta mesa.
refusal-not-seated = Você não tem lugar nesta mesa.
refusal-too-many-tabs = Você está com esta mesa aberta em 8 abas, que é o limite. Feche uma delas.
refusal-too-many-spectators = Há 50 pessoas assistindo, que é o limite.
refusal-not-starter = Só quem iniciou esta Campanha pode fazer isso.
refusal-not-starter-left-team = Esta Campanha é de uma equipe da qual você não faz mais parte.
refusal-no-bots = Este jogo é jogado sem robôs.
refusal-not-started = A partida ainda não começou.
refusal-already-started = Não dá para fazer isso depois que a partida começa.
refusal-no-such-seat = Essa pessoa não está na mesa.
refusal-player-present-remove = Durante a partida, só dá para remover quem está ausente.
refusal-seat-needed = O time desse robô precisa dele até o fim da partida.
refusal-not-personal = Só dá para recomeçar uma história que seja sua.
refusal-bad-settings-other-kind = Esse modo de jogo precisa de uma mesa própria.
refusal-stale = Você já jogou.
refusal-moved-on = O jogo já tinha avançado, então esse toque não valeu.
refusal-table-closed = A pessoa responsável excluiu esta mesa.
refusal-table-closed-by-operator = Quem administra este servidor fechou a mesa.
refusal-table-closed-deleted = Esta Campanha foi excluída.
refusal-table-closed-deserted = Todo mundo saiu desta mesa.
refusal-removed = Removeram você desta mesa.
refusal-removed-earlier = Removeram você desta mesa. Só quem a comanda pode deixar você voltar.
refusal-removed-from-team = Removeram você da equipe a que este jogo pertence.
refusal-too-many-moves = Você fez milhares de jogadas nesta partida e chegou ao limite. Agora só vale o que a faz avançar.
refusal-left = Você saiu desta mesa.
refusal-signed-out = Este aparelho foi desconectado.
refusal-code-replaced = Esta mesa tem um código novo. Peça a quem a comanda.

## Refusals in Scenarios

refusal-newer-version = Uma versão mais nova foi salva depois que você abriu isto, então a sua não foi.
refusal-model-changed = O modelo mudou de endereço depois que você abriu isto. Recarregue a página para vê-lo e então salve.
refusal-context-locked = Esse conteúdo fica bloqueado até o perfil ter um ambiente e uma descrição de 80 caracteres.
refusal-bad-scenario-same-text = O campo “{ $field }” diz o mesmo que uma opção anterior.
refusal-bad-scenario-same-value = O valor de “{ $field }” é igual ao de uma opção anterior.
refusal-bad-scenario-favours = A reviravolta favorece uma opção que não existe.
refusal-bad-scenario-options = O dilema precisa de 3 ou 4 opções, e tem { $count }.
refusal-bad-scenario-empty = Falta preencher o campo “{ $field }”.
refusal-text-overloaded-scenario = Um caractere do campo “{ $field }” tem acentos demais.
refusal-bad-scenario-too-long = O campo “{ $field }” tem { $length } caracteres, e o limite é { $most }.
refusal-bad-file-encoding = Este arquivo não é texto UTF-8. Na planilha, salve-o de novo como “CSV UTF-8”.
refusal-bad-file-workbook = Este arquivo está no formato próprio da planilha. Salve-o como “CSV UTF-8” e importe o novo.
refusal-bad-file-length = Este arquivo tem muito mais que os 500 cenários que dá para guardar.
refusal-bad-scenario-avoided = Ele trata de um tema que seu perfil evita.
refusal-bad-file-pack = O pacote tem um erro: { $cause }.
refusal-too-many-scenarios = Há 500 cenários salvos aqui, contando os rascunhos, que é o limite. Retire um primeiro.
refusal-unknown-scenario = Esse cenário não está mais aqui.
refusal-newer-version-scenario = Esse cenário já foi incluído e não é mais um rascunho.
refusal-not-author = Esse cenário é de outra pessoa, e só ela pode alterá-lo.
refusal-bad-file-reply = Nenhum dilema foi encontrado aí. Cole a resposta inteira do assistente, com o JSON.
refusal-bad-scenario-broken = Está cortado ou não é um JSON válido. Peça ao assistente para enviar de novo.
refusal-bad-scenario-form = Não está no formato pedido: { $cause }.
refusal-bad-file-headings = Nenhuma linha tem os cabeçalhos “situation”, “option 1”, “option 2” e “option 3”. Ponha-os acima do primeiro dilema.
refusal-bad-scenario-cells = Há texto em uma coluna sem cabeçalho. Um texto com vírgula precisa ficar entre aspas.
refusal-bad-file-twice = Duas colunas têm o cabeçalho “{ $heading }”. Deixe só uma.
refusal-bad-scenario-value = O valor precisa ser candour, care, speed, caution, fairness ou ambition.
refusal-team-required = Você está em várias equipes. Diga para qual é este jogo.
refusal-bad-settings-context = “Para a equipe” é para jogar em grupo, e “Para mim” é para jogar solo.
refusal-not-retold = Esse título ainda não foi recontado.
refusal-unknown-match-scenarios = Essa partida de Cenários não está entre as que você terminou.
refusal-too-large-file = Um arquivo pode ter até 6 MB.
refusal-no-model = Nenhum modelo está ativado para este perfil.
refusal-bad-model-url = O endereço do modelo precisa começar com http:// ou https://.
refusal-bad-model-login = Quem joga vê o endereço do modelo, então ele não pode conter login nem parâmetros. Informe a chave à parte.
refusal-bad-model-name = O modelo precisa de um nome, de até 200 caracteres.
refusal-bad-model-key = Isso não é uma chave. Copie de novo, sem nada em volta.
refusal-bad-model-flags = Este modelo foi definido por --model-url ao iniciar o Parlor. Altere-o por lá.
refusal-no-model-server = Nenhum modelo está conectado.

## Refusals in any game or table

refusal-unknown-match = Essa partida não está entre as que você terminou.
refusal-no-replay = Só partidas de cartas têm replay.
refusal-bad-push-endpoint = As notificações só vão para os serviços dos próprios navegadores ou para hosts listados por quem administra.
refusal-bad-push-keys = Não foi possível ler as chaves dessa inscrição.
refusal-no-such-member = Essa pessoa não está na equipe.
refusal-owner-stays = Passe a equipe para alguém antes de sair, ou exclua-a.
refusal-team-full = Esta equipe tem 200 membros, que é o limite.
refusal-too-many-teams = Você está em 20 equipes, que é o limite.
refusal-unknown-person-companion = Você não incluiu essa pessoa, ou ela já usa o próprio celular.
refusal-unknown-device = Você não tem esse aparelho.
refusal-unknown-transfer = Este link não funciona mais. Crie outro no seu outro aparelho ou peça a quem o enviou.
refusal-transfer-used = Este link já foi usado e só funciona uma vez. Crie outro no seu outro aparelho.
refusal-transfer-expired = Este link expirou. Crie outro no seu outro aparelho.
refusal-rate-limited-shared = É muita coisa de uma vez. Espere um minuto. Todo mundo divide esse limite até quem administra este Parlor informar o proxy.
refusal-wrong-key-form = Essa chave não está completa. São 20 letras e números, em cinco grupos de quatro.
refusal-wrong-key = Ninguém aqui tem essa chave. Confira ou use a mais nova, se você criou outra.
refusal-unknown-invitation-welcome = Este link de boas-vindas expirou ou foi cancelado. Peça outro a quem administra este Parlor.
refusal-not-operator-link = Este link já foi usado ou tem mais de uma hora. Para obter outro, inicie o Parlor de novo ou execute `parlor operator-link`.
refusal-not-found-sharing = O compartilhamento é para um servidor único, sem endereço público.
refusal-unknown-person = Ninguém aqui tem esse perfil.
refusal-push-off = Quem administra este Parlor não ativou as notificações.
refusal-too-many-rule-sets = Você salvou 50 conjuntos de regras, que é o limite. Exclua um primeiro.
refusal-not-seated-regular = Só a turma desta mesa pode ver isso.
refusal-not-found-night = Nenhuma noite de jogos está marcada nesta mesa.
refusal-server-full-tables = Este servidor está lotado: o limite de mesas é { $limit }. Tente de novo em alguns minutos.
refusal-server-full-connections = Este servidor está lotado: o limite de conexões é { $limit }. Tente de novo em alguns minutos.
refusal-rate-limited-matches = Você começou partidas demais. O limite é de 60 por hora.
refusal-rate-limited-messages = Foi rápido demais. O limite é de 20 mensagens por segundo.
refusal-rate-limited-codes = Muitos códigos desconhecidos. O limite é de 30 por minuto.
refusal-rate-limited-keys = Muitas chaves erradas. O limite é de 10 por minuto.
refusal-rate-limited-creations = Muitos nomes e mesas novos. O limite é de 900 por minuto.
refusal-table-full-chosen = Você já distribuiu todos os lugares. Primeiro deixe alguém de fora.
refusal-not-a-bot = Há uma pessoa nesse lugar.
refusal-bad-team-count = Este jogo não aceita esse número de times.
refusal-no-such-team = Esse time não existe nesta mesa.
refusal-already-seated = Você já tem lugar nesta mesa.
refusal-player-present-claim = Alguém está usando esse lugar.
refusal-nobody-to-ask = Não há outra pessoa nesta mesa, então ninguém pode confirmar que é você.
refusal-claim-refused = Alguém da mesa disse não.
refusal-rate-limited-claims = 8 pessoas pediram um lugar nos últimos 5 minutos, que é o limite.
refusal-no-such-claim = Esse pedido expirou.
refusal-too-many-companions = Você incluiu 20 pessoas no seu celular, que é o limite. Apague uma primeiro.
refusal-player-present-share = Essa pessoa está aqui em outro celular.
refusal-not-on-your-phone = Essa pessoa não joga no seu celular.
refusal-already-started-share = Essa pessoa está nesta partida, então é preciso esperar acabar.
refusal-code-replaced-tv = O link desta TV foi desativado. Peça um novo a quem comanda a mesa.
refusal-table-full-regulars = Esta mesa tem 40 pessoas na turma, que é o limite. Quem é responsável pode abrir espaço.
refusal-turned-away = Alguém da mesa disse não. Fale com quem convidou você.
refusal-rate-limited-newcomers = Há 40 pessoas pedindo para entrar, que é o limite. Tente de novo em alguns minutos.
refusal-no-own-phone = Para ser responsável pela mesa, é preciso usar o próprio celular.
refusal-too-many-tables = Você faz parte de 200 mesas, que é o limite. Primeiro saia de alguma ou exclua uma.
refusal-too-many-campaigns = Você está em 30 Campanhas, que é o limite. Primeiro saia de alguma ou exclua uma.
refusal-removed-for-evening = Quem comanda a mesa afastou você por hoje. Seu lugar e seus resultados ficam guardados.
refusal-owner-stays-table = Você não pode se afastar nem afastar quem é responsável pela mesa.
refusal-not-owner-table = Só quem é responsável pela mesa pode fazer isso.
refusal-not-a-campaign-not-under-way = Só uma Campanha em andamento tem sessões.
refusal-sitting-open = Já há uma sessão aberta, e quem a comanda está aqui.
refusal-no-hints = Este jogo não tem dicas.
refusal-hints-off = Quem comanda a mesa não liberou as dicas.
refusal-already-hinted = Você já recebeu uma dica para esta jogada.
refusal-unavailable-hint = Não há dica agora.
refusal-nobody-holds = Primeiro diga quem está com este celular.
refusal-not-awaited = Ninguém está esperando essa pessoa.
refusal-nudge-too-soon = Acabaram de cutucar essa pessoa. O limite é uma vez a cada 30 segundos.
refusal-no-stand-ins = Este jogo não tem substitutos e controla o próprio tempo.
refusal-bad-timer = O tempo por jogada pode ser de 1 a 600 segundos.
refusal-player-present-stand-in = Um substituto só joga por quem está ausente.
refusal-too-few-players-people = Ponha pelo menos uma pessoa no jogo.
refusal-take-backs-off = Quem comanda a mesa desativou a opção de desfazer.
refusal-take-back-pending = O jogo espera enquanto a mesa responde a um pedido para desfazer uma jogada.
refusal-take-back-refused-earlier = Você já pediu para desfazer essa jogada.
refusal-rate-limited-take-backs = Você pediu para desfazer 3 vezes em 10 minutos, que é o limite.
refusal-no-such-take-back = Ninguém está esperando sua resposta.
refusal-take-back-refused = Alguém disse não.
refusal-take-back-refused-withdrawn = O pedido foi retirado.
refusal-take-back-refused-silence = Nem todo mundo respondeu a tempo.
refusal-too-many-campaigns-set-aside = Esta mesa tem 10 Campanhas guardadas, que é o limite. Exclua uma primeiro.
refusal-unknown-match-unfinished = Essa partida já acabou.
refusal-bad-night-time = Informe data e hora, como 2027-01-08T19:30.
refusal-bad-night-zone = Informe o fuso horário pelo nome, como America/Sao_Paulo.
refusal-bad-night-range = Escolha um horário entre agora e daqui a um ano.
refusal-no-results-tonight = Nenhuma partida terminou nesta noite.
refusal-no-results-season = Nenhuma partida terminou nesta temporada.
refusal-season-closed = Essa temporada já foi encerrada.
refusal-not-found-season = Esta mesa não teve essa temporada.
refusal-chat-closed = O chat está fechado agora.
refusal-chat-closed-but-reactions = Agora só valem reações.
refusal-rate-limited-reactions = O limite é de duas reações por segundo.
refusal-chat-empty = Primeiro digite uma mensagem.
refusal-chat-too-long = Uma mensagem pode ter até 280 caracteres.
refusal-chat-too-long-bytes = Uma mensagem pode ter até 4 KiB. Use menos emojis.
refusal-not-in-voice = Primeiro entre na chamada de voz.
refusal-no-such-peer = Ninguém na chamada de voz desta mesa tem esse identificador.
refusal-voice-elsewhere = Você entrou na chamada em outro lugar.
refusal-unknown-team = Você não faz parte dessa equipe.

## A part of a dilemma, as the $field of a refusal

refusal-field =
    { $part ->
        [title] Título
        [situation] A situação
        [twist] Reviravolta
        [case] Defesa { $number }
        [catch] Porém { $number }
        [outcome] Desfecho { $number }
       *[option] Opção { $number }
    }
