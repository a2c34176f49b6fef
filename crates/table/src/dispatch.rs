//! Which function each command and message goes to.

use parlor_engine::Refusal;
use parlor_protocol::{Done, ErrorMessage, TeamPick, ToClient, ToServer, json, refusals};
use parlor_store::MatchNumber;
use serde_json::value::RawValue;
use tokio::time::Instant;

use crate::Table;
use crate::command::{Command, Notification, Request};
use crate::connections::{ConnectionId, Microphone};
use crate::people::roles::Sender;
use crate::services::Event;

// Whatever is not a move is boxed, or each move would allocate room for the largest command.
impl Table {
    pub(crate) async fn handle(&mut self, command: Command) {
        if self.evening_is_over() {
            // If this cannot be stored, the next command tries again.
            let _ = Box::pin(self.forget_evening()).await;
        }
        if let Some(refusal) = &self.ended {
            return command.refuse(refusal.clone());
        }
        // A failed reply means that the caller has gone, which changes nothing here.
        match command {
            // A home page that is left open must not keep a table in memory.
            Command::Request(Request::WhoIsHere, reply) => {
                return drop(reply.send(Box::pin(self.grant(Request::WhoIsHere)).await));
            }
            Command::Request(request, reply) => {
                drop(reply.send(Box::pin(self.grant(request)).await))
            }
            Command::Connect(code, entrance, reply) => {
                drop(reply.send(Box::pin(self.connect(&code, entrance)).await));
            }
            Command::RelaySound(id, device, reply) => {
                drop(reply.send(self.relay_sound(id, device)))
            }
            Command::Message(from, mut message, read_at) => {
                self.receive(from, &mut message, read_at).await
            }
            Command::Tell(notification) => Box::pin(self.hear(notification)).await,
        }
        self.last_used = Instant::now();
    }

    async fn grant(&mut self, request: Request) -> Result<Box<RawValue>, Refusal> {
        match request {
            Request::Describe { code, visitor } => {
                return Ok(json::raw(&self.describe(&code, visitor)?));
            }
            Request::Sit { code, profile, device } => {
                return Ok(json::raw(&self.sit(&code, profile, device).await?));
            }
            Request::Claim { code, profile, device, key } => {
                self.claim(&code, profile, device, key)?
            }
            Request::TakePlaceBack { profile, device } => {
                self.take_place_back(profile, device).await?
            }
            Request::WithdrawClaim(asker) => self.withdraw_claim(asker),
            Request::Forget(profile) => self.forget(profile).await?,
            Request::Expel { team, person } => self.expel(team, person).await?,
            Request::DeleteCampaign { team, match_number } => {
                self.delete_campaign(team, match_number.map(MatchNumber)).await?
            }
            Request::WhoIsHere => return Ok(json::raw(&self.names_of_those_here())),
            Request::Remind => self.remind_of_night().await?,
            Request::CloseForOperator => self.close(refusals::CLOSED_BY_OPERATOR).await?,
            Request::CloseIfIdle => self.close_if_idle().await?,
        }
        Ok(json::raw(&Done {}))
    }

    async fn hear(&mut self, notification: Notification) {
        match notification {
            Notification::ProfileChanged(profile) => self.update_profile(profile),
            Notification::SignedOut(device) => self.sign_out(device),
            // A failure has been logged, and the next change or load puts it right.
            Notification::TeamChanged => drop(self.refresh_teams().await),
            Notification::AuthorErased => self.forget_excerpts().await,
        }
    }

    async fn receive(&mut self, from: ConnectionId, message: &mut ToServer, read_at: Instant) {
        let Some(connection) = self.people.viewers.get(from) else { return };
        let outbox = connection.outbox.clone();
        // Anyone may send the first three, and the rest are for regulars.
        let result = match (&*message, self.as_regular(connection)) {
            (ToServer::Ask { id, question }, _) => self
                .answer(connection, question)
                .map(|answer| outbox.send(&ToClient::Answer { id: *id, answer })),
            (ToServer::Sync, _) => return outbox.send(&ToClient::Synced),
            (ToServer::Sounding { on }, _) => return self.set_sounding(from, *on),
            (_, Ok(sender)) => self.serve(sender, message).await,
            (_, Err(refusal)) => Err(refusal),
        };
        if let (Ok(()), ToServer::Act { .. }) = (&result, &message) {
            self.services.observer.observe(Event::MoveAnswered(read_at.elapsed()));
        }
        if let Err(refusal) = result {
            self.services.observer.observe(Event::Refused(&refusal));
            outbox.send(&ToClient::Error(ErrorMessage::answering(Some(message), refusal)));
        }
    }

    async fn serve(&mut self, sender: Sender, message: &mut ToServer) -> Result<(), Refusal> {
        // A page sends these by itself, even if nobody is looking at it.
        let is_use = !matches!(
            message,
            ToServer::Voice { .. }
                | ToServer::Signal { .. }
                | ToServer::Reopen
                | ToServer::Hold { .. }
        );
        if is_use && self.use_is_stale() {
            Box::pin(self.note_use()).await?;
        }
        if is_use && sender.profile == self.record.host && self.record.lasts {
            self.count_host_for(self.services.config.timings.evening);
        }
        match message {
            ToServer::Act { seq, action, exact, seat } => {
                self.act(self.as_player(sender, *seat)?, *seq, action.take(), *exact).await
            }
            _ => Box::pin(self.obey(sender, message)).await,
        }
    }

    async fn obey(&mut self, sender: Sender, message: &ToServer) -> Result<(), Refusal> {
        let Sender { connection, key: own_key, .. } = sender;
        let (host, owner) = (self.as_host(sender), self.as_owner(sender));
        let (evenings_host, host_or_owner) =
            (self.as_evenings_host(sender), self.as_host_or_owner(sender));
        match message {
            // These have been dealt with.
            ToServer::Act { .. }
            | ToServer::Ask { .. }
            | ToServer::Sync
            | ToServer::Sounding { .. }
            | ToServer::Ping => Ok(()),

            ToServer::Hint => self.hint(connection, self.as_player(sender, None)?),
            ToServer::TakeBack { seat } => {
                self.ask_to_take_back(self.as_player(sender, *seat)?).await
            }
            ToServer::AnswerTakeBack { approve, id } => {
                self.answer_take_back(sender, *id, *approve).await
            }
            ToServer::AddCompanion { name } => self.add_companion(sender, name).await,
            ToServer::SharePhone { key, shared } => self.share_phone(sender, *key, *shared).await,
            ToServer::Hold { seat } => self.hold(sender, *seat),
            ToServer::Nudge { key } => self.nudge(sender, *key),
            ToServer::Chat { text } => self.say(sender, text).await,
            ToServer::React { reaction } => self.react(sender, *reaction),
            ToServer::Voice { on, muted, resuming, beside } => {
                let microphone = Microphone { muted: *muted, beside: *beside };
                self.set_voice(connection, on.then_some(microphone), *resuming)
            }
            ToServer::Signal { to, data } => self.signal(connection, *to, data),
            ToServer::Suggest { game } => self.suggest(sender, game.as_deref()).await,
            ToServer::DealIn { key, dealt_in } => self.deal_in(sender, *key, *dealt_in).await,
            ToServer::PickTeam { key, team } => self.pick_partnership(sender, *key, *team).await,
            ToServer::InviteToTeam { team } => self.invite_to_team(sender, team).await,
            ToServer::LetIn { id, approve, key } => self.let_in(sender, *id, *approve, *key).await,
            ToServer::AnswerClaim { id, approve } => self.answer_claim(sender, *id, *approve).await,
            ToServer::MakeTvLink => self.make_tv_link(sender).await,
            ToServer::TakeHost => self.take_host(sender).await,
            ToServer::OpenSitting if self.picks_up() => {
                self.start(evenings_host?, &TeamPick::Usual).await
            }
            ToServer::OpenSitting => self.open_sitting(sender).await,
            ToServer::Leave => self.depart(self.record.clone(), own_key, refusals::LEFT).await,

            ToServer::Start { team } => self.start(evenings_host?, team).await,
            ToServer::SetGame { game, settings, team } => {
                self.set_game(evenings_host?, game, settings.as_ref(), team).await
            }
            ToServer::StartOver => self.start_over(host?).await,
            ToServer::Reopen if self.is_left_over() => self.put_match_away().await,
            ToServer::Reopen => self.reopen(host?).await,
            ToServer::SetRules { settings } => self.set_rules(host?, settings).await,
            ToServer::AddBot { skill } => self.add_bot(host?, *skill).await,
            ToServer::SetSkill { key, skill } => self.set_skill(host?, *key, *skill).await,
            ToServer::AllowHints { allowed } => self.allow_hints(host?, *allowed).await,
            ToServer::AllowTakeBacks { allowed } => self.allow_take_backs(host?, *allowed).await,
            ToServer::SplitTeams { teams } => self.split_partnerships(host?, *teams).await,
            ToServer::SetSeating { seating } => self.set_seating(host?, *seating).await,
            ToServer::SetTempo { stand_ins, turn_seconds } => {
                self.set_tempo(host?, *stand_ins, *turn_seconds).await
            }
            ToServer::Pause { paused } => self.pause(host?, *paused).await,
            ToServer::StandIn { key } => self.stand_in_for(host?, *key),
            ToServer::EndSitting => self.end_sitting_by(host?).await,

            ToServer::HideInvitation { hidden } => {
                self.hide_invitation(host_or_owner?, *hidden).await
            }
            ToServer::Lock { locked } => self.lock(host_or_owner?, *locked).await,
            ToServer::ReplaceCode => self.replace_code(host_or_owner?).await,
            ToServer::RevokeTvLink => self.revoke_tv_link(host_or_owner?).await,
            ToServer::SetName { name } => self.set_name(host_or_owner?, name).await,
            ToServer::ShowRecap { shown } => self.show_recap(host_or_owner?, *shown).await,
            ToServer::Remove { key } => self.remove(host_or_owner?, *key).await,
            ToServer::SendAway { key } => self.send_away(host_or_owner?, *key).await,
            ToServer::Readmit { key } => self.readmit(host_or_owner?, *key).await,

            ToServer::SetKeeper { key } => self.hand_table_to(owner?, *key).await,
            ToServer::SetTeam { team } => self.list_for(owner?, team.as_deref()).await,
            ToServer::SetNight { night } => self.set_night(owner?, night.as_ref()).await,
            ToServer::CloseSeason { season } => self.close_season(owner?, *season).await,

            // Who may send these depends on whether there is a Campaign.
            ToServer::Abandon { match_number } => {
                self.abandon_by(sender, MatchNumber(*match_number)).await
            }
            ToServer::Close => self.close_by(sender).await,
        }
    }
}
