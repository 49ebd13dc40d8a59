package main

const (
	prometheus = "github.com/prometheus/client_golang/prometheus"

	// The labels are dto.LabelPairs, a type that not every patched file imports. Older versions of the module lack `any`.
	observe = "metrics.Observe(desc *Desc, labels interface{}, value float64)"
	remove  = "metrics.Remove(desc *Desc, labels Labels, values []string)"
)

var prometheusPatches = []patch{
	{Package: prometheus, Function: "Registry.Register", Prologue: "oarlockRegister($1)", Hook: "metrics.Register(collector Collector)"},
	{Package: prometheus, Function: "counter.Add", Prologue: "oarlockObserve($0.desc, $0.labelPairs, $1)", Hook: observe},
	{Package: prometheus, Function: "counter.Inc", Prologue: "oarlockObserve($0.desc, $0.labelPairs, 1)", Hook: observe},
	{Package: prometheus, Function: "gauge.Set", Prologue: "oarlockObserve($0.desc, $0.labelPairs, $1)", Hook: observe},
	{Package: prometheus, Function: "histogram.observe", Prologue: "oarlockObserve($0.desc, $0.labelPairs, $1)", Hook: observe},
	{
		Package: prometheus, Function: "gauge.Add", Prologue: "oarlockAddToGauge($0.desc, $0.labelPairs, $1)",
		Hook: "metrics.AddToGauge(desc *Desc, labels interface{}, value float64)",
	},
	{Package: prometheus, Function: "MetricVec.DeleteLabelValues", Prologue: "oarlockRemove($0.desc, nil, $1)", Hook: remove},
	{Package: prometheus, Function: "MetricVec.Delete", Prologue: "oarlockRemove($0.desc, $1, nil)", Hook: remove},
	{Package: prometheus, Function: "MetricVec.DeletePartialMatch", Prologue: "oarlockRemove($0.desc, $1, nil)", Hook: remove},
	{Package: prometheus, Function: "MetricVec.Reset", Prologue: "oarlockRemove($0.desc, nil, nil)", Hook: remove},
}
