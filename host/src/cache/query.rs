//! What a list asks for, in a form that the host can test objects against.

use std::cell::OnceCell;
use std::sync::Arc;

use serde_json::Value;

use crate::cluster::{Object, Resource};
use crate::common::names::Namespaces;
use crate::common::selector::{Labels, Selector};

const NAME: &str = "metadata.name";
const NAMESPACE: &str = "metadata.namespace";
/// The API server takes these from another place in the object than their names say.
const ALIASES: [&str; 6] =
    ["name", "reportingComponent", "source", "spec.host", "status.podIPs", "status.successful"];
/// These are selected as `false` where they are absent.
const FLAGS: [&str; 2] = ["spec.hostNetwork", "spec.unschedulable"];

/// Something that objects are selected by.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Facet {
    Label(String),
    Field(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct FieldTerm {
    field: String,
    value: String,
    negated: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Query {
    pub group_kind: Arc<str>,
    /// Empty for all.
    pub namespace: String,
    labels: Selector,
    fields: Vec<FieldTerm>,
    /// The terms that only the API server can judge. Here they match everything.
    opaque: Vec<String>,
}

/// An object's facets, each read when it is first needed.
pub struct Facets<'a> {
    object: &'a Object,
    labels: OnceCell<Labels>,
    value: OnceCell<Value>,
}

impl<'a> Facets<'a> {
    pub fn of(object: &'a Object) -> Self {
        Self { object, labels: OnceCell::new(), value: OnceCell::new() }
    }

    fn labels(&self) -> &Labels {
        self.labels.get_or_init(|| self.object.labels())
    }

    fn field(&self, field: &str) -> String {
        let found = match field {
            NAME => return self.object.key.name().into(),
            NAMESPACE => return self.object.key.namespace().into(),
            _ => field.split('.').fold(
                self.value.get_or_init(|| self.object.value().unwrap_or_default()),
                |at, step| &at[step],
            ),
        };
        match found {
            Value::String(text) => text.clone(),
            Value::Null if FLAGS.contains(&field) => "false".into(),
            Value::Null => String::new(),
            other => other.to_string(),
        }
    }

    pub fn get(&self, facet: &Facet) -> Option<String> {
        match facet {
            Facet::Label(key) => self.labels().get(key).cloned(),
            Facet::Field(field) => Some(self.field(field)),
        }
    }
}

impl FieldTerm {
    /// `None` for a term whose meaning is not sure.
    fn parse(text: &str) -> Option<Self> {
        let (field, value) = text.split_once('=')?;
        let (field, negated) =
            field.strip_suffix('!').map_or((field, false), |field| (field, true));
        let value = value.strip_prefix('=').filter(|_| !negated).unwrap_or(value);
        // Only the kind's own code knows whether an absent field stands for its zero.
        let may_be_absent = ["0", "false"].contains(&value) && !FLAGS.contains(&field);
        let is_plain =
            !text.contains(char::is_whitespace) && !ALIASES.contains(&field) && !may_be_absent;
        is_plain.then(|| Self { field: field.into(), value: value.into(), negated })
    }
}

impl Query {
    /// The terms that leave out the `closed` namespaces are dropped, since no cache has their objects.
    pub fn new(
        resource: &Resource,
        namespace: &str,
        labels: Selector,
        fields: &str,
        closed: &Namespaces,
    ) -> Self {
        let mut query = Self { labels, ..Self::all(resource, namespace) };
        let place = if &*resource.group_kind == "Namespace" { NAME } else { NAMESPACE };
        for text in fields.split(',').filter(|text| !text.is_empty()) {
            match FieldTerm::parse(text).filter(|_| !fields.contains('\\')) {
                Some(term)
                    if term.negated && term.field == place && closed.contains(&term.value) => {}
                Some(term) => query.fields.push(term),
                None => query.opaque.push(text.into()),
            }
        }
        query
    }

    pub fn all(resource: &Resource, namespace: &str) -> Self {
        let (labels, fields, opaque) = Default::default();
        Self {
            group_kind: resource.group_kind.clone(),
            namespace: namespace.into(),
            labels,
            fields,
            opaque,
        }
    }

    pub fn is_exact(&self) -> bool {
        self.opaque.is_empty()
    }

    pub fn selects_all(&self) -> bool {
        self.labels.is_empty() && self.fields.is_empty() && self.is_exact()
    }

    pub fn spans(&self, namespace: &str) -> bool {
        self.namespace.is_empty() || self.namespace == namespace
    }

    pub fn matches(&self, facets: &Facets) -> bool {
        self.spans(facets.object.key.namespace())
            && (self.labels.is_empty() || self.labels.matches(facets.labels()))
            && self
                .fields
                .iter()
                .all(|term| (facets.field(&term.field) == term.value) != term.negated)
    }

    pub fn selects(&self, object: &Object) -> bool {
        self.matches(&Facets::of(object))
    }

    /// The one name that it selects.
    pub fn name(&self) -> Option<&str> {
        self.fields.iter().find(|term| term.field == NAME && !term.negated).map(|term| &*term.value)
    }

    pub fn field_names(&self) -> impl Iterator<Item = &String> {
        self.fields.iter().map(|term| &term.field)
    }

    /// The values that every match must have.
    pub fn anchors(&self) -> impl Iterator<Item = (Facet, &str)> {
        let labels = self.labels.required().map(|(key, value)| (Facet::Label(key.into()), value));
        let fields = self
            .fields
            .iter()
            .filter(|term| !term.negated)
            .map(|term| (Facet::Field(term.field.clone()), &*term.value));
        let namespace = Some(&*self.namespace).filter(|namespace| !namespace.is_empty());
        labels
            .chain(fields)
            .chain(namespace.map(|namespace| (Facet::Field(NAMESPACE.into()), namespace)))
    }
}

#[test]
fn a_field_is_matched_only_where_its_meaning_is_sure() {
    use crate::cluster::resource::CONFIG_MAPS;
    let pod = r#"{"metadata":{"name":"a","namespace":"web"},"spec":{"nodeName":"n1"}}"#;
    let pod = Object::parse(pod, &CONFIG_MAPS, "").unwrap();
    let closed = Namespaces { host: "host".into(), plugins: "plugins".into() };
    let query = |fields| Query::new(&CONFIG_MAPS, "", Selector::default(), fields, &closed);
    for fields in [
        "spec.nodeName=n1",
        "spec.nodeName==n1,metadata.name!=b",
        "status.phase=",
        "spec.hostNetwork=false",
    ] {
        assert!(query(fields).is_exact() && query(fields).matches(&Facets::of(&pod)), "{fields}");
    }
    for fields in
        ["spec.nodeName=n2", "spec.nodeName!=n1", "spec.nodeName=", "metadata.namespace=db"]
    {
        assert!(!query(fields).matches(&Facets::of(&pod)), "{fields}");
    }
    for fields in ["status.successful=1", "status.replicas=0", r"metadata.name=a\,b"] {
        assert!(!query(fields).is_exact() && query(fields).matches(&Facets::of(&pod)), "{fields}");
    }
    assert!(query("metadata.namespace!=host").selects_all());
}
