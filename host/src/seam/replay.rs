//! Answers a call from a recording.

use futures::future::BoxFuture;
use parking_lot::Mutex;
use serde_json::Value;

use super::Effects;
use super::effect::{Answer, Blob, Effect, Exchange, Reply};
use super::recording::Recording;
use crate::common::failure::{Failure, Reason};

/// The first place where a call did something other than what was recorded.
#[derive(Debug, Clone)]
pub struct Difference {
    pub step: usize,
    pub recorded: Option<Effect>,
    pub now: Option<Effect>,
}

pub struct Replay {
    redacted: bool,
    state: Mutex<State>,
}

struct State {
    /// Clocks and randomness are kept apart, since a runtime may read them at any point.
    senses: Vec<Exchange>,
    unused: Vec<Exchange>,
    step: usize,
    time: u64,
    difference: Option<Difference>,
}

impl Replay {
    pub fn new(recording: &Recording) -> Self {
        let (senses, unused) =
            recording.exchanges.iter().cloned().partition(|each| each.effect.is_sense());
        let started = recording.started_at.parse::<jiff::Timestamp>().unwrap_or_default();
        let time = started.as_nanosecond().try_into().unwrap_or(0);
        let state = State { senses, unused, step: 0, time, difference: None };
        Self { redacted: recording.redacted, state: Mutex::new(state) }
    }

    /// To be asked once the call has ended, since stopping early is a difference too.
    pub fn difference(&self) -> Option<Difference> {
        let state = self.state.lock();
        let recorded = state.unused.first().map(|each| each.effect.clone());
        let early =
            recorded.is_some().then(|| Difference { step: state.step + 1, recorded, now: None });
        state.difference.clone().or(early)
    }

    fn answer(&self, effect: &Effect) -> Result<Reply, Failure> {
        let mut state = self.state.lock();
        if effect.is_sense() {
            return state.sense(effect);
        }
        state.step += 1;
        let wanted = effect.comparable(self.redacted);
        let at =
            state.unused.iter().position(|each| each.effect.comparable(self.redacted) == wanted);
        if at != Some(0) && state.difference.is_none() {
            let recorded = state.unused.first().map(|each| each.effect.clone());
            state.difference =
                Some(Difference { step: state.step, recorded, now: Some(effect.clone()) });
        }
        match at {
            Some(at) => state.unused.remove(at).answer.result,
            None => state.improvise(effect),
        }
    }
}

impl State {
    fn sense(&mut self, effect: &Effect) -> Result<Reply, Failure> {
        let at = self.senses.iter().position(|each| each.effect == *effect);
        match (at, effect) {
            (Some(at), _) => self.senses.remove(at).answer.result,
            (None, Effect::Random { length }) => Ok(Reply::Bytes(Blob(vec![b'r'; *length].into()))),
            (None, _) => Ok(Reply::Number(self.time)),
        }
    }

    /// A mended build goes on past where the recorded call failed. Its writes are taken to succeed;
    /// what it reads there cannot be known.
    fn improvise(&mut self, effect: &Effect) -> Result<Reply, Failure> {
        match effect {
            Effect::Apply { object, .. } | Effect::Create { object, .. } => {
                let same_object = |each: &Exchange| each.effect.to_string() == effect.to_string();
                let at = self.unused.iter().position(same_object);
                let mut live = match at.map(|at| self.unused.remove(at).answer.result) {
                    Some(Ok(Reply::Object(live))) => {
                        serde_json::from_str(&live).unwrap_or_default()
                    }
                    _ => Value::Null,
                };
                let desired = serde_json::from_str(object).unwrap_or_default();
                json_patch::merge(&mut live, &desired);
                Ok(Reply::Object(live.to_string().into()))
            }
            Effect::Rest(request)
                if ["POST", "PUT"].contains(&&*request.method) && effect.writes() =>
            {
                Ok(Reply::Object(request.body.clone()))
            }
            Effect::Prune { .. } => Ok(Reply::Names(Vec::new())),
            Effect::Scale { .. } | Effect::SaveStatus { .. } => Ok(Reply::Nothing),
            Effect::Delete { .. } | Effect::Evict { .. } => Ok(Reply::Flag(true)),
            _ => Err(Failure::new(
                Reason::NotRecorded,
                format!("the recording has no answer to: {effect}"),
            )),
        }
    }
}

impl Effects for Replay {
    fn perform<'a>(&'a self, effect: &'a Effect) -> BoxFuture<'a, Answer> {
        Box::pin(std::future::ready(self.answer(effect).into()))
    }
}
