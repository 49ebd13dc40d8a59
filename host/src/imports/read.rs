//! Get, list and discovery.

use std::sync::Arc;

use crate::client::Api;
use crate::client::request::{ApiRequest, ListQuery, Source, Verb};
use crate::cluster::{Key, Object, Resource};
use crate::common::failure::{Failure, Reason};
use crate::common::selector::Selector;
use crate::seam::effect::{Kind, Options, Reply, Target};

/// `beside` is where objects that name no namespace are.
pub async fn get(
    api: &Api,
    beside: &str,
    target: &Target,
    options: &Options,
) -> Result<Reply, Failure> {
    let source =
        if options.only(&["uncached"])?.flag("uncached")? { Source::Server } else { Source::Cache };
    let (resource, key) = api.locate(target, beside).await?;
    Ok(api
        .get(&resource, &key, source)
        .await?
        .map_or(Reply::Nothing, |object| Reply::Object(object.json.get())))
}

pub async fn serves(api: &Api, kind: &Kind) -> Result<Reply, Failure> {
    match api.resolve(kind).await {
        Ok(resource) => api
            .send(&ApiRequest::new(&resource, &Key::default(), Verb::DependOnKind))
            .await
            .map(|_| Reply::Flag(true)),
        Err(failure) if failure.is(Reason::KindNotServed) => Ok(Reply::Flag(false)),
        Err(failure) => Err(failure),
    }
}

pub async fn list(
    api: &Api,
    beside: &str,
    kind: &Kind,
    options: &Options,
) -> Result<Reply, Failure> {
    options.only(&[
        "namespace",
        "label-selector",
        "field-selector",
        "limit",
        "continue",
        "uncached",
    ])?;
    let (resource, page_size) = (api.resolve(kind).await?, api.env.page_size);
    let namespace = Some(options.get("namespace").unwrap_or(beside)).filter(|one| *one != "*");
    let query = ListQuery {
        labels: options.get("label-selector").unwrap_or_default().into(),
        fields: options.get("field-selector").unwrap_or_default().into(),
        limit: options.parsed("limit")?.unwrap_or(page_size).clamp(1, page_size),
        is_uncached: options.flag("uncached")?,
        ..ListQuery::default()
    };
    let (items, next) =
        page(api, &resource, namespace.unwrap_or_default(), query, options.get("continue")).await?;
    Ok(Reply::Page { items: items.iter().map(|object| object.json.get()).collect(), next })
}

/// One page, and the token for the next. With no namespace, of all that the plugin watches.
pub(super) async fn page(
    api: &Api,
    resource: &Arc<Resource>,
    namespace: &str,
    query: ListQuery,
    token: Option<&str>,
) -> Result<(Vec<Arc<Object>>, Option<String>), Failure> {
    let is_one = resource.namespaced && !namespace.is_empty();
    let namespaces = if is_one { vec![namespace] } else { api.env.everywhere(resource) };
    // Our token is the place among the namespaces, then the server's token.
    let token = token.unwrap_or("0:").split_once(':');
    let token = token.and_then(|(at, token)| Some((at.parse::<usize>().ok()?, token)));
    let Some((at, token, namespace)) =
        token.and_then(|(at, token)| Some((at, token, *namespaces.get(at)?)))
    else {
        return Err(Failure::bad_request("`continue` is not from the previous page"));
    };
    let collection = api.collection(resource, namespace)?;
    Selector::parse(&query.labels).map_err(Failure::bad_request)?;
    let (items, next) =
        fitting_page(api, resource, &collection, ListQuery { next: token.into(), ..query }).await?;
    let next = match next.is_empty() {
        true => (at + 1 < namespaces.len()).then(|| format!("{}:", at + 1)),
        false => Some(format!("{at}:{next}")),
    };
    Ok((items, next))
}

/// A page of large objects is asked for again, smaller, until it fits in a host call.
async fn fitting_page(
    api: &Api,
    resource: &Arc<Resource>,
    collection: &Key,
    mut query: ListQuery,
) -> Result<(Vec<Arc<Object>>, String), Failure> {
    loop {
        let (items, next) = api
            .send(&ApiRequest::new(resource, collection, Verb::List(query.clone())))
            .await?
            .into_page();
        if query.limit == 1
            || items.iter().map(|object| object.json.size()).sum::<usize>() <= api.env.largest_reply
        {
            return Ok((items, next));
        }
        query.limit = (query.limit.min(items.len() as u32) / 4).max(1);
    }
}
