//! Keeps a revision that is being rolled out from deleting what the one before it would keep.

use std::collections::HashSet;
use std::sync::{Arc, Weak};

use futures::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::{Notify, OnceCell, watch};

use super::protected::{is_guarded, is_protected};
use super::trial::{self, Predecessor};
use crate::client::DeleteGuard;
use crate::cluster::ObjectId;
use crate::common::failure::{Failure, Reason};
use crate::controller::Plugin;
use crate::controller::revisions::Guards;

struct Budget {
    plugin: Weak<Plugin>,
    predecessor: Predecessor,
    most: usize,
    /// How many earlier leaders had counted, and those that this one has.
    earlier: usize,
    counted: Mutex<HashSet<ObjectId>>,
    recorded: watch::Receiver<usize>,
    wakeup: Arc<Notify>,
}

/// One revision's guard, as its runner holds it.
pub struct Enforcement {
    budget: Arc<Budget>,
    recorded: watch::Sender<usize>,
}

impl Enforcement {
    pub fn new(
        plugin: &Arc<Plugin>,
        predecessor: Predecessor,
        most: usize,
        earlier: usize,
        wakeup: &Arc<Notify>,
    ) -> Self {
        let (sender, recorded) = watch::channel(earlier);
        let (plugin, counted, wakeup) = (Arc::downgrade(plugin), Mutex::default(), wakeup.clone());
        Self {
            budget: Arc::new(Budget {
                plugin,
                predecessor,
                most,
                earlier,
                counted,
                recorded,
                wakeup,
            }),
            recorded: sender,
        }
    }

    pub fn guards(&self) -> Guards {
        let budget = self.budget.clone();
        Arc::new(move |owner, object| {
            Box::new(ForCall {
                budget: budget.clone(),
                owner: owner.clone(),
                generation: object.map_or(0, |object| object.generation),
                expected: OnceCell::new(),
            })
        })
    }

    pub fn deletes(&self) -> usize {
        self.budget.earlier + self.budget.counted.lock().len()
    }

    /// Lets so many deletes go ahead, now that the Plugin object has counted them.
    pub fn release(&self, recorded: usize) {
        self.recorded.send_replace(recorded);
    }
}

struct ForCall {
    budget: Arc<Budget>,
    owner: ObjectId,
    generation: i64,
    /// What a dry run of the earlier revision deletes for this owner.
    expected: OnceCell<Vec<ObjectId>>,
}

impl ForCall {
    async fn ask_predecessor(&self) -> Result<Vec<ObjectId>, Failure> {
        let Some((plugin, predecessor)) =
            self.budget.plugin.upgrade().zip(self.budget.predecessor.clone().await)
        else {
            return Ok(Vec::new());
        };
        // The call that waits for this holds a worker, so to wait for another could never end.
        let tried = trial::try_now(&plugin, &predecessor, &self.owner, None).await?;
        if tried.as_ref().is_some_and(|tried| tried.generation != self.generation) {
            return Err(Failure::conflict("the object was edited during the call"));
        }
        match tried.as_ref().and_then(|tried| tried.failure.as_ref()) {
            Some(failure) if failure.is_transient() => Err(failure.clone()),
            _ => Ok(tried.map(|tried| tried.deleted()).unwrap_or_default()),
        }
    }

    fn refusal(&self, deleted: &ObjectId, why: &str) -> Failure {
        let plugin =
            self.budget.plugin.upgrade().map(|plugin| plugin.name().to_owned()).unwrap_or_default();
        let message = format!(
            "{deleted} is not deleted, because the revision before this one would keep it, and {why}. \
             To allow it: `oarlock promote {plugin} --accept-deletes`"
        );
        Failure::new(Reason::DeleteRefused, message)
    }
}

impl DeleteGuard for ForCall {
    fn admit<'a>(
        &'a self,
        deleted: &'a ObjectId,
        is_disposable: bool,
    ) -> BoxFuture<'a, Result<(), Failure>> {
        Box::pin(async move {
            if !is_guarded(deleted, is_disposable) {
                return Ok(());
            }
            if self.expected.get_or_try_init(|| self.ask_predecessor()).await?.contains(deleted) {
                return Ok(());
            }
            if is_protected(deleted) {
                return Err(self.refusal(deleted, "it may hold data"));
            }
            let Budget { most, earlier, counted, recorded, wakeup, .. } = &*self.budget;
            let number = {
                let mut counted = counted.lock();
                if !counted.contains(deleted) && earlier + counted.len() >= *most {
                    return Err(self.refusal(deleted, &format!("rollout.maxDeletes is {most}")));
                }
                counted.insert(deleted.clone());
                earlier + counted.len()
            };
            // The count is stored first, so that the limit also holds across a change of leader.
            wakeup.notify_one();
            let stored = recorded.clone().wait_for(|recorded| *recorded >= number).await.map(drop);
            stored.map_err(|_| Failure::conflict("the rollout went on during the call"))
        })
    }
}
