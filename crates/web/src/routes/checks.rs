//! A check, as a stream of server-sent events: its progress, and then its ending.
//!
//! It lasts only as long as somebody listens. So the stop button and a closed tab end it alike.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::{Event as Message, Sse};
use axum::response::{IntoResponse, Response};
use banrye_judge::engine::Event;
use banrye_runner::Cancel;
use banrye_view::words::{progress, workbench};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{mpsc, watch};
use tokio_stream::wrappers::ReceiverStream;

use super::Asked;
use crate::job::{Ending, Job, Task};
use crate::opening::Opening;
use crate::queue::Place;
use crate::refusal::Refusal;
use crate::work::Work;

/// The page is told of progress no more often than this.
const PERIOD: Duration = Duration::from_millis(100);

#[derive(Deserialize)]
pub struct Order {
    task: Task,
    work: Work,
    seed: Option<u64>,
}

type Messages = mpsc::Sender<Result<Message, Infallible>>;
type Latest = Option<(Arc<str>, Event)>;

pub async fn start(asked: Asked<Order>) -> Response {
    let place = match asked.app.queue.join() {
        Ok(place) => place,
        Err(refusal) => return refusal.response(asked.lang),
    };
    let (messages, stream) = mpsc::channel(1);
    tokio::spawn(async move {
        let cancel = Cancel::default();
        tokio::select! {
            () = narrate(asked, place, &cancel, &messages) => {}
            () = messages.closed() => cancel.cancel(),
        }
    });
    Sse::new(ReceiverStream::new(stream)).into_response()
}

async fn narrate(asked: Asked<Order>, mut place: Place, cancel: &Cancel, messages: &Messages) {
    let lang = asked.lang;
    let send = async |data: serde_json::Value| {
        let _ = messages
            .send(Ok(Message::default().data(data.to_string())))
            .await;
    };
    if place.must_wait() {
        send(json!({ "progress": workbench::waiting(lang, true) })).await;
        place.wait_for_turn().await;
    }
    send(json!({ "progress": workbench::waiting(lang, false) })).await;

    let (teller, mut latest) = watch::channel(None);
    let cancel = cancel.clone();
    let mut job = tokio::task::spawn_blocking(move || {
        // A job that is cancelled keeps its place until it has really ended.
        let _place = place;
        carry_out(&asked, &cancel, &teller)
    });
    let ended = loop {
        tokio::select! {
            ended = &mut job => break ended.unwrap_or(Err(Refusal::Panicked)),
            () = tokio::time::sleep(PERIOD) => {}
        }
        let is_new = latest.has_changed().unwrap_or(false);
        let now = latest.borrow_and_update().clone();
        if let Some((label, event)) = now.filter(|_| is_new) {
            send(json!({ "progress": progress::status(lang, &label, event) })).await;
        }
    };
    let ending = ended.unwrap_or_else(|refusal| Ending::refused(refusal.html(lang)));
    send(json!({ "ending": ending })).await;
}

fn carry_out(
    asked: &Asked<Order>,
    cancel: &Cancel,
    teller: &watch::Sender<Latest>,
) -> Result<Ending, Refusal> {
    let Order { task, work, seed } = &asked.body;
    let job = Job {
        opening: Opening {
            app: &asked.app,
            lang: asked.lang,
            work,
        },
        task: *task,
        seed: *seed,
        cancel,
        progress: &|label, event| drop(teller.send_replace(Some((label.clone(), event)))),
    };
    job.run()
}
