package project

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"helm.sh/helm/v4/pkg/chart/common"
	chart "helm.sh/helm/v4/pkg/chart/v2"
)

// compileSchemas does once what Helm does in every render. Unlike Helm 4, it follows a reference to another file of the chart.
func (c *Chart) compileSchemas(of *chart.Chart) error {
	if len(of.Schema) > 0 {
		const location = "file:///values.schema.json"
		compiler := jsonschema.NewCompiler()
		compiler.UseLoader(chartFiles(of.Files))
		document, err := readSchema(of.Schema)
		if err == nil {
			err = compiler.AddResource(location, document)
		}
		if err == nil {
			c.schemas[string(of.Schema)], err = compiler.Compile(location)
		}
		if err != nil {
			return fmt.Errorf("values.schema.json of %s: %w", of.Name(), err)
		}
	}
	for _, subchart := range of.Dependencies() {
		if err := c.compileSchemas(subchart); err != nil {
			return err
		}
	}
	return nil
}

type chartFiles []*common.File

// Load goes by the end of the URL, which may begin with the chart's place in the operator's image.
func (files chartFiles) Load(url string) (any, error) {
	var best *common.File
	for _, file := range files {
		if strings.HasSuffix(url, "/"+file.Name) && (best == nil || len(file.Name) > len(best.Name)) {
			best = file
		}
	}
	if best == nil {
		return nil, errors.New("the chart has no such file")
	}
	return readSchema(best.Data)
}

func readSchema(text []byte) (any, error) {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if dropped := dropRemoteReferences(document); dropped > 0 {
		slog.Warn("a values schema refers to the network, and values are not checked against those parts", "references", dropped)
	}
	return document, err
}

func dropRemoteReferences(schema any) (dropped int) {
	switch schema := schema.(type) {
	case map[string]any:
		if target, _ := schema["$ref"].(string); strings.HasPrefix(target, "http") || strings.HasPrefix(target, "urn:") {
			delete(schema, "$ref")
			dropped++
		}
		for _, inner := range schema {
			dropped += dropRemoteReferences(inner)
		}
	case []any:
		for _, inner := range schema {
			dropped += dropRemoteReferences(inner)
		}
	}
	return dropped
}

// Validate takes a chart that For has made, and its values with the defaults filled in.
func (c *Chart) Validate(enabled *chart.Chart, values map[string]any) error {
	if schema := c.schemas[string(enabled.Schema)]; schema != nil {
		if err := schema.Validate(values); err != nil {
			var faults *jsonschema.ValidationError
			if errors.As(err, &faults) {
				hideValues(faults)
			}
			// The first line names only the schema's file.
			heading, details, _ := strings.Cut(err.Error(), "\n")
			if details == "" {
				details = heading
			}
			return fmt.Errorf("the values do not fit the schema of %s:\n%s", enabled.Name(), details)
		}
	}
	for _, subchart := range enabled.Dependencies() {
		if own, found := values[subchart.Name()].(map[string]any); found {
			if err := c.Validate(subchart, own); err != nil {
				return err
			}
		}
	}
	return nil
}

// hideValues keeps a password that does not fit its pattern out of the message.
func hideValues(fault *jsonschema.ValidationError) {
	switch problem := fault.ErrorKind.(type) {
	case *kind.Pattern:
		problem.Got = "the value"
	case *kind.Format:
		problem.Got, problem.Err = "the value", errors.New("it has another form")
	}
	for _, cause := range fault.Causes {
		hideValues(cause)
	}
}
