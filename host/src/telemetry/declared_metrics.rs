//! The metrics that a plugin declares and feeds itself.

use std::collections::{BTreeMap, HashMap, HashSet};

use parking_lot::Mutex;
use prometheus::core::Collector;
use prometheus::proto::MetricFamily;
use prometheus::{CounterVec, GaugeVec, HistogramOpts, HistogramVec, Opts};

use crate::contract::manifest::{Metric, MetricKind};

const LONGEST_LABEL: usize = 256;
/// Past this, the series of a gauge that all objects share stay for good.
const MOST_PAIRS: usize = 100_000;

/// The namespace, name and kind of the object that a series goes with.
type Subject = Option<[String; 3]>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change {
    /// Adds to a counter, sets a gauge or observes a histogram.
    Record(f64),
    AddToGauge(f64),
    /// Drops every series that has the labels.
    Remove,
}

/// A metric's name, its labels and what happens to it.
pub type Sample<'a> = (&'a str, &'a [(String, String)], Change);

enum Vector {
    Counter(CounterVec),
    Gauge(GaugeVec),
    Histogram(HistogramVec),
}

struct Family {
    declared: Metric,
    /// Objects of two kinds may have one name, so a plugin with several controllers needs the kind.
    names_kind: bool,
    vector: Vector,
    /// By object, the series that go with it: its own, and those that it has set of a gauge.
    series: HashMap<Subject, HashSet<Vec<String>>>,
    /// For each series, how many objects it goes with, and the sum of those.
    setters: HashMap<Vec<String>, usize>,
    pairs: usize,
}

pub struct DeclaredMetrics {
    plugin: String,
    families: Mutex<BTreeMap<String, Family>>,
}

impl Family {
    fn new(plugin: &str, declared: &Metric, names_kind: bool) -> prometheus::Result<Self> {
        let mut labels: Vec<&str> = declared.labels.iter().map(String::as_str).collect();
        if declared.per_object {
            // The plugin may have a label of that name itself.
            let kind = if labels.contains(&"object_kind") { "oarlock_kind" } else { "object_kind" };
            labels.extend(["namespace", "name"].into_iter().chain(names_kind.then_some(kind)));
        }
        let help = if declared.help.is_empty() { &declared.name } else { &declared.help };
        let options = Opts::new(&declared.name, help).const_label("plugin", plugin);
        let vector = match declared.kind {
            MetricKind::Counter => Vector::Counter(CounterVec::new(options, &labels)?),
            MetricKind::Gauge => Vector::Gauge(GaugeVec::new(options, &labels)?),
            MetricKind::Histogram => {
                let options = HistogramOpts::from(options).buckets(declared.buckets.clone());
                Vector::Histogram(HistogramVec::new(options, &labels)?)
            }
        };
        Ok(Self {
            declared: declared.clone(),
            names_kind,
            vector,
            series: HashMap::new(),
            setters: HashMap::new(),
            pairs: 0,
        })
    }

    /// Drops the series of this object that `is_kept` refuses.
    fn retain(&mut self, subject: &Subject, is_kept: impl Fn(&Vec<String>) -> bool) {
        let (kept, dropped): (HashSet<_>, HashSet<_>) =
            self.series.remove(subject).unwrap_or_default().into_iter().partition(is_kept);
        for values in dropped {
            self.pairs -= 1;
            if let Some(setters @ 2..) = self.setters.get_mut(&values) {
                *setters -= 1;
                continue;
            }
            self.setters.remove(&values);
            let _already_gone = match &self.vector {
                Vector::Counter(vector) => vector.remove_label_values(&values),
                Vector::Gauge(vector) => vector.remove_label_values(&values),
                Vector::Histogram(vector) => vector.remove_label_values(&values),
            };
        }
        self.series.extend((!kept.is_empty()).then(|| (subject.clone(), kept)));
    }

    /// The values of all its labels. `None` for a sample that is malformed.
    fn values(&self, (_, labels, change): Sample, object: &Subject) -> Option<Vec<String>> {
        let declared = &self.declared;
        let value = match change {
            Change::Record(value) => value,
            Change::AddToGauge(value) => (declared.kind == MetricKind::Gauge).then_some(value)?,
            Change::Remove => 0.0,
        };
        let sound =
            labels.iter().all(|(k, v)| declared.labels.contains(k) && v.len() <= LONGEST_LABEL);
        if !sound || !value.is_finite() || (declared.kind == MetricKind::Counter && value < 0.0) {
            return None;
        }
        let given = |label| labels.iter().find(|(k, _)| k == label).map(|(_, v)| v.clone());
        let mut values: Vec<String> =
            declared.labels.iter().map(|l| given(l).unwrap_or_default()).collect();
        if declared.per_object {
            values.extend_from_slice(&object.as_ref()?[..2 + usize::from(self.names_kind)]);
        }
        Some(values)
    }

    fn remove(&mut self, labels: &[(String, String)]) {
        let place = |name| self.declared.labels.iter().position(|each| each == name);
        let wanted =
            Vec::from_iter(labels.iter().filter_map(|(name, value)| Some((place(name)?, value))));
        for subject in Vec::from_iter(self.series.keys().cloned()) {
            self.retain(&subject, |values| wanted.iter().any(|(at, value)| values[*at] != **value));
        }
    }

    /// `None` if the series would be one too many.
    fn record(
        &mut self,
        values: &[String],
        (value, is_added): (f64, bool),
        object: &Subject,
        has_room: bool,
    ) -> Option<()> {
        if !has_room && !self.setters.contains_key(values) {
            return None;
        }
        let is_followed = self.declared.kind == MetricKind::Gauge
            && !values.is_empty()
            && self.pairs < MOST_PAIRS;
        let is_known = self.series.get(object).is_some_and(|known| known.contains(values));
        let subject = object.clone().filter(|_| self.declared.per_object || is_followed);
        if !is_known && self.series.entry(subject).or_default().insert(values.into()) {
            *self.setters.entry(values.into()).or_default() += 1;
            self.pairs += 1;
        }
        match &self.vector {
            Vector::Counter(vector) => {
                vector.get_metric_with_label_values(values).ok()?.inc_by(value)
            }
            Vector::Gauge(vector) if is_added => {
                vector.get_metric_with_label_values(values).ok()?.add(value)
            }
            Vector::Gauge(vector) => vector.get_metric_with_label_values(values).ok()?.set(value),
            Vector::Histogram(vector) => {
                vector.get_metric_with_label_values(values).ok()?.observe(value)
            }
        }
        Some(())
    }
}

impl DeclaredMetrics {
    pub fn new(plugin: &str) -> Self {
        Self { plugin: plugin.into(), families: Mutex::default() }
    }

    /// Metrics that are declared as before keep their values.
    pub fn declare(&self, metrics: &[Metric], names_kind: bool) {
        let mut families = self.families.lock();
        families.retain(|_, family| {
            metrics.contains(&family.declared) && family.names_kind == names_kind
        });
        for metric in metrics {
            if let (false, Ok(family)) =
                (families.contains_key(&metric.name), Family::new(&self.plugin, metric, names_kind))
            {
                families.insert(metric.name.clone(), family);
            }
        }
    }

    /// Takes all of one call's samples, and says how many were dropped: as undeclared, malformed, or
    /// one series too many. A gauge loses the series that the object set before and does not set now.
    pub fn record(
        &self,
        samples: &[Sample],
        object: Option<[&str; 3]>,
        most_series: usize,
    ) -> usize {
        if samples.is_empty() {
            return 0;
        }
        let (mut families, object) =
            (self.families.lock(), object.map(|each| each.map(String::from)));
        let sound = Vec::from_iter(samples.iter().filter_map(|sample| {
            Some((sample.0, families.get(sample.0)?.values(*sample, &object)?, sample))
        }));
        let mut set_now = HashMap::<_, HashSet<_>>::new();
        sound
            .iter()
            .for_each(|(name, values, _)| _ = set_now.entry(*name).or_default().insert(values));
        for (name, series) in set_now.iter().filter(|_| object.is_some()) {
            let gauge =
                families.get_mut(*name).filter(|each| each.declared.kind == MetricKind::Gauge);
            gauge.into_iter().for_each(|gauge| gauge.retain(&object, |each| series.contains(each)));
        }
        let recorded = sound.iter().filter_map(|(name, values, (_, labels, change))| {
            let count: usize = families.values().map(|family| family.setters.len()).sum();
            let family = families.get_mut(*name)?;
            let value = match *change {
                Change::Record(value) => (value, false),
                Change::AddToGauge(value) => (value, true),
                Change::Remove => {
                    family.remove(labels);
                    return Some(());
                }
            };
            family.record(values, value, &object, count < most_series)
        });
        samples.len() - recorded.count()
    }

    pub fn forget_object(&self, object: [&str; 3]) {
        let subject = Some(object.map(String::from));
        for family in self.families.lock().values_mut() {
            family.retain(&subject, |_| false);
        }
    }

    /// For a host that stops reconciling, whose values would go stale.
    pub fn reset(&self) {
        let families = std::mem::take(&mut *self.families.lock());
        let names_kind = families.values().any(|family| family.names_kind);
        self.declare(
            &families.into_values().map(|family| family.declared).collect::<Vec<_>>(),
            names_kind,
        );
    }

    pub fn families(&self) -> Vec<MetricFamily> {
        let collect = |family: &Family| match &family.vector {
            Vector::Counter(vector) => vector.collect(),
            Vector::Gauge(vector) => vector.collect(),
            Vector::Histogram(vector) => vector.collect(),
        };
        self.families.lock().values().flat_map(collect).collect()
    }
}
