//go:build wasip1 && go1.24

// Package metrics passes changes of the operator's Prometheus metrics to the host, which keeps the values.
package metrics

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	dto "github.com/prometheus/client_model/go"

	"oarlock.dev/guest/host"
)

// Declaration is a metric in the manifest.
type Declaration struct {
	Name    string    `json:"name"`
	Type    string    `json:"type"`
	Help    string    `json:"help"`
	Labels  []string  `json:"labels,omitempty"`
	Buckets []float64 `json:"buckets,omitempty"`
	// variable holds the labels that are not constant, in the order of WithLabelValues.
	variable []string
}

type sample struct {
	desc   *prometheus.Desc
	labels any
	value  float64
}

// These have no initialisers, which would erase the metrics that other packages have registered by then.
var (
	registered []prometheus.Collector
	declared   map[*prometheus.Desc]*Declaration
	// initial holds what main has set, such as the operator's version.
	initial []sample
)

// The host has its own metrics of these names, or they are about a process that no longer exists.
var framework = regexp.MustCompile(`^(controller_runtime|workqueue|process|rest_client|leader_election|go|certwatcher|promhttp)_`)

func Register(collector prometheus.Collector) {
	registered = append(registered, collector)
}

// Declare gives the metrics that the host can keep, and warns of the others.
func Declare() (all []*Declaration) {
	found := map[*prometheus.Desc]*Declaration{}
	for _, collector := range registered {
		descs := make(chan *prometheus.Desc)
		go func() {
			collector.Describe(descs)
			close(descs)
		}()
		for desc := range descs {
			d := &Declaration{}
			if _, err := fmt.Sscanf(desc.String(), "Desc{fqName: %q, help: %q", &d.Name, &d.Help); err != nil || framework.MatchString(d.Name) {
				continue
			}
			if !d.complete(collector) {
				host.Log(host.Warn, "this metric is not served: a plugin has counters, gauges and histograms, and no other collectors", host.Pairs{"metric", d.Name})
			} else if found[desc] = d; !slices.ContainsFunc(all, func(other *Declaration) bool { return other.Name == d.Name }) {
				all = append(all, d)
			}
		}
	}
	declared = found
	initial = slices.DeleteFunc(initial, func(each sample) bool { return declared[each.desc] == nil || declared[each.desc].Type != "gauge" })
	return all
}

// complete learns the type, the labels and the buckets from one series, since a Desc does not tell them.
func (d *Declaration) complete(collector prometheus.Collector) bool {
	const marker = "oarlock-label-"
	var vector *prometheus.MetricVec
	series, _ := collector.(prometheus.Metric)
	switch collector := collector.(type) {
	case *prometheus.CounterVec:
		vector = collector.MetricVec
	case *prometheus.GaugeVec:
		vector = collector.MetricVec
	case *prometheus.HistogramVec:
		vector = collector.MetricVec
	case prometheus.Counter, prometheus.Gauge, prometheus.Histogram:
	default:
		return false
	}
	const mostLabels = 64
	for values := []string{}; series == nil && len(values) < mostLabels; values = append(values, marker+strconv.Itoa(len(values))) {
		series, _ = vector.GetMetricWithLabelValues(values...)
		d.variable = make([]string, len(values))
	}
	var written dto.Metric
	if series == nil || series.Write(&written) != nil {
		return false
	}
	for _, pair := range written.Label {
		d.Labels = append(d.Labels, pair.GetName())
		if at, err := strconv.Atoi(strings.TrimPrefix(pair.GetValue(), marker)); err == nil && strings.HasPrefix(pair.GetValue(), marker) {
			d.variable[at] = pair.GetName()
		}
	}
	switch {
	case written.Counter != nil:
		d.Type = "counter"
	case written.Gauge != nil:
		d.Type = "gauge"
	case written.Histogram != nil:
		d.Type = "histogram"
		for _, bucket := range written.Histogram.Bucket {
			if bound := bucket.GetUpperBound(); !math.IsInf(bound, 0) {
				d.Buckets = append(d.Buckets, bound)
			}
		}
	}
	return d.Type != ""
}

func pairs(labels any) (all host.Pairs) {
	for _, pair := range labels.([]*dto.LabelPair) {
		all = append(all, pair.GetName(), pair.GetValue())
	}
	return all
}

// Observe adds to a counter, sets a gauge or observes a histogram.
func Observe(desc *prometheus.Desc, labels any, value float64) {
	if declared == nil {
		initial = append(initial, sample{desc, labels, value})
	} else if d := declared[desc]; d != nil && host.Current != host.Starting {
		host.Metric(d.Name, pairs(labels), value)
	}
}

// SendInitial is for when the host has just begun to run the operator.
func SendInitial() {
	for _, each := range initial {
		Observe(each.desc, each.labels, each.value)
	}
}

func AddToGauge(desc *prometheus.Desc, labels any, value float64) {
	if d := declared[desc]; d != nil {
		host.AddToGauge(d.Name, pairs(labels), value)
	}
}

// Remove drops the series that have these labels, given by name or in order.
func Remove(desc *prometheus.Desc, labels prometheus.Labels, values []string) {
	d := declared[desc]
	if d == nil || (values != nil && len(values) != len(d.variable)) {
		return
	}
	var matched host.Pairs
	for name, value := range labels {
		matched = append(matched, name, value)
	}
	for at, value := range values {
		matched = append(matched, d.variable[at], value)
	}
	host.RemoveSeries(d.Name, matched)
}
