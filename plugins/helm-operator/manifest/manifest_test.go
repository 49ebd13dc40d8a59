package manifest

import (
	"slices"
	"strings"
	"testing"
)

var sample = Document("c/templates/a.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  file: |\n    text") +
	Document("c/templates/empty.yaml", "# Nothing.") +
	Document("c/templates/b.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: b}\ndata: {password: aHVudGVyMg==}\nstringData: {user: ada}")

func TestABlockAtTheEndOfADocumentKeepsItsLineBreak(t *testing.T) {
	objects, err := Objects(sample, "web")
	if err != nil || len(objects) != 2 || objects[0].Text("data", "file") != "text\n" || objects[1].Ref().Namespace != "web" {
		t.Fatal(objects, err)
	}
}

func TestAnObjectWithNoNameIsRefusedWithItsTemplate(t *testing.T) {
	_, err := Objects(Document("c/templates/a.yaml", "apiVersion: v1\nkind: Secret"), "")
	if err == nil || !strings.Contains(err.Error(), "c/templates/a.yaml") {
		t.Fatal(err)
	}
}

func TestOnlyADocumentThatChangesIsWrittenAgain(t *testing.T) {
	if same := Rewrite(sample, func(_, value string) string { return value }); same != sample {
		t.Fatal(same)
	}
	changed := Rewrite(sample, func(_, value string) string { return strings.ReplaceAll(value, "hunter2", "swordfish") })
	values := SecretValues(changed)
	if slices.Sort(values); !slices.Equal(values, []string{"ada", "swordfish"}) || !strings.Contains(changed, "# Source: c/templates/b.yaml") {
		t.Fatal(changed)
	}
}

func TestCommentsAndOrderMakeNoDifference(t *testing.T) {
	a, b := "apiVersion: v1\nkind: Secret\nmetadata: {name: a}", "kind: Secret\napiVersion: v1\nmetadata: {name: b}"
	if !Same(Document("1", a)+Document("2", b), Document("3", b)+Document("4", a), "web") || Same(Document("1", a), Document("1", b), "web") {
		t.Fail()
	}
}
