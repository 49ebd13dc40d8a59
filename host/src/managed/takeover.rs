//! Makes the fields of an object that someone else wrote the plugin's.
//!
//! Without this, what the plugin does not set would stay for ever, and some changes would be refused
//! even with force.

use std::sync::Arc;

use serde_json::{Value, json};

use super::child::Child;
use super::managers::Managers;
use super::ownership::Claim;
use super::subject::Subject;
use crate::client::request::{ApiRequest, PatchType, Precondition, Source, Verb};
use crate::cluster::Object;
use crate::cluster::field_set::{self, members};
use crate::cluster::object::Part;
use crate::cluster::owner::Binding;
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::common::names::RETAIN_ANNOTATION;

const MOST_ATTEMPTS: usize = 8;

/// What people add to a workload that is not theirs.
const ADDITIONS: [&str; 2] = ["f:containers", "f:initContainers"];

/// Takes out of `fields` the containers that run beside all of the plugin's, and the pod's volumes
/// with them. Whoever added them may have used the same tool that made the workload.
fn leave_sidecars(fields: &mut Value, desired: &Value) {
    let names = |set: &Value| Vec::from_iter(members(set, "k:").map(|(key, _)| format!("k:{key}")));
    let (wanted, present) = (desired["containers"].items(), names(&fields["f:containers"]));
    let matched =
        present.iter().filter(|member| field_set::position(wanted, member).is_some()).count();
    let Value::Object(all) = fields else { return };
    if wanted.is_empty() {
        all.iter_mut().for_each(|(member, inner)| {
            field_set::child(desired, member)
                .into_iter()
                .for_each(|desired| leave_sidecars(inner, desired));
        });
    } else if matched == wanted.len() {
        let covered = field_set::covered(&Value::Object(all.clone()), desired);
        let has_extra =
            |list: &&str| all.get(*list).is_some_and(|set| names(set) != names(&covered[*list]));
        if ADDITIONS.iter().any(has_extra) {
            let is_list = |member: &str| ADDITIONS.contains(&member) || member == "f:volumes";
            for (list, items) in all.iter_mut().filter(|(member, _)| is_list(member)) {
                if let Value::Object(items) = items {
                    items.retain(|member, _| covered[list].get(member).is_some());
                }
            }
            all.retain(|member, inner| *inner != json!({}) || !is_list(member));
        }
    }
}

/// Comes before the first apply, and gives the plugin what the object's maker set. Those that only
/// patched, annotated or scaled it, and controllers that fill in other fields, keep theirs.
pub async fn hand_over(
    subject: &Subject,
    child: &Child,
    live: &Arc<Object>,
    claim: Claim,
) -> Result<Arc<Object>, Failure> {
    let Some(mut managers) = Managers::of(subject, &child.resource, live).await? else {
        return Ok(live.clone());
    };
    let (desired, uid) = (child.desired(subject, Some(live)), &*subject.object.uid);
    let content = child.content();
    let shared =
        |(_, fields): &(&str, &Value)| field_set::count(&field_set::covered(fields, &content));
    let set_the_owner = |(_, fields): &(&str, &Value)| {
        fields["f:metadata"]["f:ownerReferences"].get(format!(r#"k:{{"uid":"{uid}"}}"#)).is_some()
    };
    let maker = match claim {
        Claim::Own | Claim::Restored => Some(&*subject.api.env.manager),
        Claim::Inherited | Claim::Adopted => {
            let main = || managers.others().filter(|each| shared(each) > 0).max_by_key(shared);
            managers
                .others()
                .find(|each| set_the_owner(each) && shared(each) > 0)
                .or_else(main)
                .map(|(name, _)| name)
        }
    };
    let (maker, mut fields) = (maker.unwrap_or_default().to_owned(), json!({}));
    // What the plugin only patched onto the object is not the plugin's to drop by an apply.
    let made = managers
        .others()
        .filter(|each| each.0 == maker && (shared(each) > 0 || set_the_owner(each)));
    made.for_each(|(_, theirs)| json_patch::merge(&mut fields, theirs));
    if claim == Claim::Adopted {
        leave_sidecars(&mut fields, &desired);
    }
    if let Some(metadata) =
        fields.get_mut("f:metadata").filter(|_| maker != subject.api.env.manager)
    {
        // An earlier operator is gone, and would never remove its finalizers. Another maker still may.
        if claim == Claim::Adopted {
            metadata.remove("f:finalizers");
        }
        if let Some(Value::Object(references)) = metadata.get_mut("f:ownerReferences") {
            references.retain(|member, _| member == "." || member.contains(uid));
        }
    }
    managers.take_from(&fields, |name| name == maker);
    json_patch::merge(managers.own(), &fields);

    let (mut metadata, references) =
        (Value::Null, managers.whole["metadata"]["ownerReferences"].items());
    let annotations = &desired["metadata"]["annotations"];
    if annotations[RETAIN_ANNOTATION].is_string()
        && references.iter().any(|each| each["uid"] == uid)
    {
        // The reference goes in one step with the mark, so that the child is at no time nobody's.
        let others: Vec<_> = references.iter().filter(|each| each["uid"] != uid).collect();
        metadata = json!({ "ownerReferences": others, "annotations": annotations });
    }
    managers.store(metadata, format!("take over {}", child.id())).await
}

/// An apply cannot drop a retained child's owner reference if another manager has set it too.
pub async fn cut_loose(
    subject: &Subject,
    child: &Child,
    live: Arc<Object>,
) -> Result<Arc<Object>, Failure> {
    let refers = live.owner.as_ref().is_some_and(|owner| {
        owner.binding == Binding::Reference && owner.uid == subject.object.uid
    });
    if !refers || child.binding(subject, Some(&live)) != Binding::Retained {
        return Ok(live);
    }
    let mut references = live.value()?["metadata"]["ownerReferences"].items().to_vec();
    references.retain(|each| each["uid"] != *subject.object.uid);
    let patch =
        Verb::Patch(PatchType::Merge, json!({ "metadata": { "ownerReferences": references } }));
    let request = ApiRequest::change(&child.resource, &live, Precondition::Version, patch);
    subject.write(&request.in_order_to(format!("retain {}", child.id()))).await
}

/// Gives up what was handed over and is not wanted, for when some of it cannot be dropped.
pub async fn keep_the_rest(
    subject: &Subject,
    child: &Child,
    live: &Arc<Object>,
) -> Result<Arc<Object>, Failure> {
    let Some(mut managers) = Managers::of(subject, &child.resource, live).await? else {
        return Ok(live.clone());
    };
    let own = managers.own();
    *own = field_set::covered(own, &child.desired(subject, Some(live)));
    managers.store(Value::Null, format!("keep the other fields of {}", child.id())).await
}

/// Comes after the first apply to a restored child. The tool that restored it owns every field, also
/// those that controllers and people had set, so it loses only those that the plugin sets.
pub async fn take_back(
    subject: &Subject,
    child: &Child,
    applied: &Arc<Object>,
) -> Result<Arc<Object>, Failure> {
    let mut attempts = 0;
    let mut live = applied.clone();
    loop {
        let taken = async {
            let Some(mut managers) = Managers::of(subject, &child.resource, &live).await? else {
                return Ok(live.clone());
            };
            managers.take_from(&live.owned_fields(Part::Main).unwrap_or_default(), |_| true);
            managers.store(Value::Null, format!("take back {}", child.id())).await
        };
        match taken.await {
            // The apply has woken the child's own controller, and no later pass would come back to this.
            Err(failure) if failure.is(Reason::Conflict) && attempts < MOST_ATTEMPTS => {
                attempts += 1
            }
            result => return result,
        }
        live = subject
            .api
            .get(&child.resource, &child.key, Source::Server)
            .await?
            .ok_or_else(|| Failure::not_found(child.id()))?;
    }
}
