package main

const helm = "helm.sh/helm/v4"

// Helm's `tpl` copies all of a chart's templates and functions in every call, so that what a text defines stays
// its own. That is a large part of a render, and a text that defines nothing needs no copy.
var helmPatches = []patch{{
	Package: helm + "/pkg/engine", File: "engine.go", Function: "Engine.initFunMap",
	Prologue: "defer oarlockShareTemplates($2, $0.Strict)",
	Addition: `func oarlockShareTemplates(root *template.Template, isStrict bool) {
	depths, parsed := map[string]int{}, map[string]*template.Template{}
	onCopy, nested := tplFun(root, depths, isStrict), 0
	tpl := func(text string, values any) (_ string, err error) {
		// A text that runs itself would overflow the stack, which names no template.
		if nested == 50 {
			return "", errors.New("tpl is nested more than 50 deep")
		}
		nested++
		defer func() { nested-- }()
		if strings.Contains(text, "define") || strings.Contains(text, "block") {
			return onCopy(text, values)
		}
		if parsed[text] == nil {
			if parsed[text], err = root.New(root.Name()).Parse(text); err != nil {
				return onCopy(text, values)
			}
		}
		var output strings.Builder
		if err := parsed[text].Execute(&output, values); err != nil {
			return "", fmt.Errorf("tpl of %q: %w", text, err)
		}
		return strings.ReplaceAll(output.String(), "<no value>", ""), nil
	}
	root.Funcs(template.FuncMap{"include": includeFun(root, depths), "tpl": tpl})
}`,
}}
