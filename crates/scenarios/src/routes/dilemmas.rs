//! A team's own dilemmas. The same routes serve a person's.

use std::sync::Arc;

use aide::OperationInput;
use aide::axum::routing::{get_with, post_with, put_with};
use aide::generate::GenContext;
use aide::openapi::Operation;
use axum::extract::{DefaultBodyLimit, FromRequestParts};
use axum::http::request::Parts;
use axum::{Extension, Json};
use parlor_engine::Refusal;
use parlor_http::identity::Caller;
use parlor_http::input::{Body, Params, Upload};
use parlor_http::openapi::says;
use parlor_http::output::Download;
use parlor_http::permission::Creator;
use parlor_http::teams::path_of;
use parlor_http::{Backend, Failure, Reply};
use parlor_protocol::Done;
use parlor_store::Holder;
use parlor_table::teams;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Routes;
use crate::Service;
use crate::bodies::WritingStatus;
use crate::contexts::{self, FilledContext};
use crate::dilemmas::import::Imported;
use crate::dilemmas::{Editor, ListedDilemma, Own, SavedDilemma, new_id, sheet};
use crate::shelf::NO_MODEL;
use crate::writing::for_a_chat_assistant;

/// Above the largest export in any script but emoji.
const MAX_FILE_BYTES: usize = 6 << 20;

const FILE_TOO_LARGE: Refusal = Refusal::new("too_large.file", "A file can have up to 6 MB.");

pub fn routes(base: &str) -> Routes {
    let at = |rest| format!("{base}/{rest}");
    Routes::new()
        .api_route(
            base,
            get_with(list, says("Lists the scenarios that were written here"))
                .post_with(add, says("Saves a new one")),
        )
        .api_route(
            &at("{item}"),
            put_with(save, says("Saves the one with this id"))
                .delete_with(withdraw, says("Withdraws it")),
        )
        .api_route(
            &at("import"),
            post_with(import, says("Adds those of a pack or a CSV file"))
                .layer(DefaultBodyLimit::max(MAX_FILE_BYTES)),
        )
        .api_route(&at("pack.json"), get_with(as_pack, says("Downloads them as a pack")))
        .api_route(&at("sheet.csv"), get_with(as_csv, says("Downloads them as CSV")))
        .api_route(&at("prompt"), get_with(prompt, says("Gives a prompt for a chat assistant")))
        .api_route(&at("reply"), post_with(paste, says("Adds those of the assistant's reply")))
        .api_route(&at("drafts"), post_with(ask_for_drafts, says("Has the model try again")))
}

/// The caller, as a member of the team that the path names. Without one, it is about their own.
struct Holding {
    editor: Editor,
    /// The dilemma that the path names, if any.
    item: String,
}

impl<B: Backend + ?Sized> FromRequestParts<Arc<B>> for Holding {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, backend: &Arc<B>) -> Result<Self, Failure> {
        let mut path = path_of(parts).await;
        let editor = match path.remove("team") {
            Some(id) => {
                let Caller(caller) = Caller::from_request_parts(parts, backend).await?;
                let team = teams::find(backend.store(), &id, caller.id).await?;
                let group = team.members.iter().map(|member| member.profile.id).collect();
                Editor {
                    holder: Holder::Team(team.id),
                    is_owner: team.owner == caller.id,
                    group,
                    caller,
                }
            }
            None => {
                // A stranger could not play them, and must not be able to fill the disk.
                let Creator(caller) = Creator::from_request_parts(parts, backend).await?;
                Editor {
                    holder: Holder::Person(caller.id),
                    is_owner: true,
                    group: vec![caller.id],
                    caller,
                }
            }
        };
        Ok(Self { editor, item: path.remove("item").unwrap_or_default() })
    }
}

impl OperationInput for Holding {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Caller::operation_input(context, operation);
    }
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
struct DilemmasPage {
    /// Oldest first.
    scenarios: Vec<ListedDilemma>,
    /// Whether the context says enough for a prompt.
    filled_in: bool,
    /// Unless no model writes for it.
    writing: Option<WritingStatus>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
struct ChatText {
    text: String,
}

async fn list(
    Extension(service): Extension<Arc<Service>>,
    Holding { editor, .. }: Holding,
) -> Reply<DilemmasPage> {
    let holder = Some(editor.holder);
    // In this order, the last draft is listed by the time that the model is said to be done.
    let writing = service.writing_status(holder).await?;
    let filled_in = FilledContext::find(&service, holder).await?.is_some();
    Ok(Json(DilemmasPage { scenarios: editor.list(&service).await?, filled_in, writing }))
}

async fn add(
    service: Extension<Arc<Service>>,
    holding: Holding,
    body: Body<SavedDilemma>,
) -> Reply<ListedDilemma> {
    save(service, Holding { item: new_id(), ..holding }, body).await
}

async fn save(
    Extension(service): Extension<Arc<Service>>,
    Holding { editor, item }: Holding,
    Body(dilemma): Body<SavedDilemma>,
) -> Reply<ListedDilemma> {
    let saved = editor.save(&service, item, dilemma).await?;
    service.top_up_drafts(editor.holder).await?;
    Ok(Json(saved))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Withdrawal {
    /// Refuses it if the scenario is no longer a draft.
    #[serde(default)]
    draft: bool,
}

async fn withdraw(
    Extension(service): Extension<Arc<Service>>,
    Holding { editor, item }: Holding,
    Params(Withdrawal { draft }): Params<Withdrawal>,
) -> Reply<Done> {
    editor.withdraw(&service, item, draft).await?;
    service.top_up_drafts(editor.holder).await?;
    Ok(Json(Done {}))
}

async fn import(
    Extension(service): Extension<Arc<Service>>,
    Holding { editor, .. }: Holding,
    file: Result<Upload, Failure>,
) -> Reply<Imported> {
    let named = |Failure(refusal): Failure| {
        if refusal.code == FILE_TOO_LARGE.code { FILE_TOO_LARGE } else { refusal }
    };
    let context = contexts::load(&service, editor.holder).await?.context;
    Ok(Json(editor.import(&service, file.map_err(named)?.0.into(), context).await?))
}

async fn as_pack(
    Extension(service): Extension<Arc<Service>>,
    Holding { editor, .. }: Holding,
) -> Result<Download, Failure> {
    let works: Vec<_> = ready(&service, &editor).await?.map(|own| own.work).collect();
    let text = serde_json::to_string_pretty(&works).expect("a pack serializes") + "\n";
    Ok(Download { name: "dilemmas.json".into(), media_type: "application/json", text })
}

async fn as_csv(
    Extension(service): Extension<Arc<Service>>,
    Holding { editor, .. }: Holding,
) -> Result<Download, Failure> {
    let text = sheet::write(ready(&service, &editor).await?.map(|own| own.work.into()));
    Ok(Download { name: "dilemmas.csv".into(), media_type: "text/csv; charset=utf-8", text })
}

async fn ready(
    service: &Service,
    editor: &Editor,
) -> Result<impl Iterator<Item = Own> + use<>, Refusal> {
    Ok(editor.visible(service).await?.into_iter().filter(|own| !own.stored.draft))
}

async fn prompt(
    Extension(service): Extension<Arc<Service>>,
    Holding { editor, .. }: Holding,
) -> Reply<ChatText> {
    let filled = FilledContext::unlock(&service, Some(editor.holder)).await?;
    Ok(Json(ChatText { text: for_a_chat_assistant(&filled.context) }))
}

async fn paste(
    Extension(service): Extension<Arc<Service>>,
    Holding { editor, .. }: Holding,
    Body(reply): Body<ChatText>,
) -> Reply<Imported> {
    Ok(Json(editor.paste(&service, reply.text).await?))
}

async fn ask_for_drafts(
    Extension(service): Extension<Arc<Service>>,
    Holding { editor, .. }: Holding,
) -> Reply<Done> {
    NO_MODEL.unless(service.ask_for_drafts(editor.holder).await?)?;
    Ok(Json(Done {}))
}
