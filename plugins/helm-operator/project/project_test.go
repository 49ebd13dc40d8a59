package project

import (
	"strings"
	"testing"
	"time"
)

func load(t *testing.T, watches string, chart map[string]string) (*Watch, error) {
	t.Helper()
	files := Files{"watches.yaml": []byte(watches), "0/Chart.yaml": []byte("apiVersion: v2\nname: c\nversion: 1.0.0")}
	for name, text := range chart {
		files["0/"+name] = []byte(text)
	}
	all, err := Load(files, []string{"manager", "--reconcile-period=2m"})
	if err != nil {
		return nil, err
	}
	return all[0], nil
}

const plain = "- {group: a.example, version: v1, kind: A, chart: c}"

func TestAnOverrideIsExpandedAndIsAlwaysText(t *testing.T) {
	t.Setenv("TAG", "1.2")
	watch, err := load(t, `- {version: v1, kind: A, overrideValues: {image.tag: '{{ "$TAG" | replace "." "-" }}', debug: false}}`, nil)
	if err != nil {
		t.Fatal(err)
	}
	if watch.Overrides["image"].(map[string]any)["tag"] != "1-2" || watch.Overrides["debug"] != "false" || watch.APIVersion != "v1" || watch.Period != 2*time.Minute {
		t.Fatal(watch)
	}
}

func TestIgnoredFilesAreNoPartOfTheChart(t *testing.T) {
	with, err := load(t, plain, map[string]string{".helmignore": "ci/", "ci/values.yaml": "a: 1"})
	without, _ := load(t, plain, map[string]string{".helmignore": "ci/"})
	if err != nil || with.Chart.Digest != without.Chart.Digest {
		t.Fatal(err)
	}
}

func TestAMissingSubchartIsRefused(t *testing.T) {
	_, err := load(t, plain, map[string]string{"Chart.yaml": "apiVersion: v2\nname: c\nversion: 1.0.0\ndependencies: [{name: db, version: 1.0.0}]"})
	if err == nil || !strings.Contains(err.Error(), "helm dependency build") {
		t.Fatal(err)
	}
}

func TestASchemaMayReferToAFileAndNeverShowsAValue(t *testing.T) {
	watch, err := load(t, plain, map[string]string{
		"values.schema.json": `{"properties": {"password": {"$ref": "file://./helm-charts/c/v1/all.json#/definitions/password"}, "far": {"$ref": "https://example.com/a.json"}}}`,
		"v1/all.json":        `{"definitions": {"password": {"pattern": "^[0-9]+$"}}}`,
	})
	if err != nil {
		t.Fatal(err)
	}
	enabled, _ := watch.Chart.For(map[string]any{})
	err = watch.Chart.Validate(enabled, map[string]any{"password": "swordfish", "far": int64(1)})
	if err == nil || !strings.Contains(err.Error(), "/password") || strings.Contains(err.Error(), "swordfish") {
		t.Fatal(err)
	}
}

func TestADamagedBundleIsRefused(t *testing.T) {
	files, err := Unbundle([]byte("a\x002\x00x\x00b\x000\x00"))
	if err != nil || string(files["a"]) != "x\x00" || len(files) != 2 {
		t.Fatal(files, err)
	}
	if _, err := Unbundle([]byte("a\x009\x00x")); err == nil {
		t.Fail()
	}
}
