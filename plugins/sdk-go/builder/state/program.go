package state

import (
	"go/ast"
	"go/types"
	"maps"
	"strings"
)

// program indexes the operator's own packages.
type program struct {
	info       *types.Info
	own        map[*types.Package]bool
	files      []*ast.File
	functions  []*function // The declared functions, in source order.
	declared   map[*types.Func]*function
	fieldNames map[types.Object]string
	methods    map[string][]implementation
	dispatched map[dispatch][]implementation
	sources    map[types.Object][]source
	setup      *setup
}

// function is a declared function or a literal.
type function struct {
	node      ast.Node
	body      *ast.BlockStmt
	signature *types.Signature
	object    *types.Func // A literal has none.
}

func newProgram(packages []Package) *program {
	p := &program{
		info: &types.Info{
			Types:      map[ast.Expr]types.TypeAndValue{},
			Defs:       map[*ast.Ident]types.Object{},
			Uses:       map[*ast.Ident]types.Object{},
			Selections: map[*ast.SelectorExpr]*types.Selection{},
		},
		own:        map[*types.Package]bool{},
		declared:   map[*types.Func]*function{},
		fieldNames: map[types.Object]string{},
		methods:    map[string][]implementation{},
		dispatched: map[dispatch][]implementation{},
		sources:    map[types.Object][]source{},
	}
	merged := map[*types.Info]bool{}
	for _, pkg := range packages {
		p.own[pkg.Types] = true
		p.files = append(p.files, pkg.Files...)
		if !merged[pkg.Info] {
			merged[pkg.Info] = true
			maps.Copy(p.info.Types, pkg.Info.Types)
			maps.Copy(p.info.Defs, pkg.Info.Defs)
			maps.Copy(p.info.Uses, pkg.Info.Uses)
			maps.Copy(p.info.Selections, pkg.Info.Selections)
		}
	}
	p.inspect(func(node ast.Node, _ *function) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			p.addFunction(node)
		case *ast.TypeSpec:
			p.addType(node)
		}
	})
	p.inspect(p.addSources)
	p.setup = p.findSetup()
	return p
}

// inspect visits every node, with the declared function around it if there is one.
func (p *program) inspect(visit func(node ast.Node, within *function)) {
	for _, file := range p.files {
		for _, declaration := range file.Decls {
			var within *function
			if f, ok := declaration.(*ast.FuncDecl); ok {
				// Generated copying touches every field, yet keeps and uses nothing.
				if f.Recv != nil && strings.HasPrefix(f.Name.Name, "DeepCopy") {
					continue
				}
				object, _ := p.info.Defs[f.Name].(*types.Func)
				within = p.declared[object]
			}
			ast.Inspect(declaration, func(node ast.Node) bool {
				if node == nil || isAssertion(node) {
					return false
				}
				visit(node, within)
				return true
			})
		}
	}
}

// isAssertion recognises `var _ Interface = &T{}`, which makes nothing that is used.
func isAssertion(node ast.Node) bool {
	spec, ok := node.(*ast.ValueSpec)
	return ok && spec.Type != nil && len(spec.Names) == 1 && spec.Names[0].Name == "_"
}

func (p *program) addFunction(declaration *ast.FuncDecl) {
	object, ok := p.info.Defs[declaration.Name].(*types.Func)
	if !ok || declaration.Body == nil {
		return
	}
	f := &function{declaration, declaration.Body, object.Signature(), object}
	p.functions = append(p.functions, f)
	p.declared[object] = f
}

func (p *program) addType(spec *ast.TypeSpec) {
	name, ok := p.info.Defs[spec.Name].(*types.TypeName)
	if !ok || name.IsAlias() {
		return
	}
	p.addMethods(name)
	_, declaresFields := spec.Type.(*ast.StructType)
	if fields, ok := name.Type().Underlying().(*types.Struct); ok && declaresFields {
		for field := range fields.Fields() {
			p.fieldNames[field] = name.Pkg().Name() + "." + name.Name() + "." + field.Name()
		}
	}
}

func (p *program) literal(node *ast.FuncLit) *function {
	signature, _ := p.typeOf(node).(*types.Signature)
	return &function{node: node, body: node.Body, signature: signature}
}

func (p *program) typeOf(e ast.Expr) types.Type {
	if t := p.info.TypeOf(e); t != nil {
		return t
	}
	return types.Typ[types.Invalid]
}

// named returns what a name or a selector refers to, apart from type arguments.
func (p *program) named(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		switch object := p.info.ObjectOf(e).(type) {
		case *types.Var:
			return object.Origin()
		case *types.Func:
			return object.Origin()
		default:
			return object
		}
	case *ast.SelectorExpr:
		return p.named(e.Sel)
	case *ast.IndexListExpr:
		return p.named(e.X)
	case *ast.IndexExpr:
		if p.info.Types[e.Index].IsType() {
			return p.named(e.X)
		}
	}
	return nil
}

func (p *program) variable(e ast.Expr) *types.Var {
	v, _ := p.named(e).(*types.Var)
	return v
}

// builtin returns the name of the built-in function that is called, if it is one.
func (p *program) builtin(call *ast.CallExpr) string {
	if b, ok := p.named(call.Fun).(*types.Builtin); ok {
		return b.Name()
	}
	return ""
}
