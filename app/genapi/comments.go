package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"reflect"
	"strings"
)

// comments maps "plenum/modules/poll.View" and "plenum/modules/poll.View.Counts" to their doc comments.
type comments map[string]string

func readComments(root string) (comments, error) {
	found := comments{}
	err := filepath.WalkDir(root, func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && file != root && (entry.Name() == "node_modules" || strings.HasPrefix(entry.Name(), ".")) {
			return fs.SkipDir
		}
		if !strings.HasSuffix(file, ".go") {
			return nil
		}
		source, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ParseComments)
		if err != nil {
			return err
		}
		folder, err := filepath.Rel(root, filepath.Dir(file))
		for _, declaration := range source.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.TYPE {
				found.addType(path.Join("plenum", filepath.ToSlash(folder)), group)
			}
		}
		return err
	})
	return found, err
}

func (c comments) addType(pkg string, group *ast.GenDecl) {
	oneLine := func(doc *ast.CommentGroup) string { return strings.Join(strings.Fields(doc.Text()), " ") }
	spec := group.Specs[0].(*ast.TypeSpec)
	name := pkg + "." + spec.Name.Name
	c[name] = oneLine(group.Doc)
	if body, ok := spec.Type.(*ast.StructType); ok {
		for _, field := range body.Fields.List {
			for _, ident := range field.Names {
				c[name+"."+ident.Name] = oneLine(field.Doc)
			}
		}
	}
}

func commentKey(t reflect.Type) string {
	name, _, _ := strings.Cut(t.Name(), "[")
	return t.PkgPath() + "." + name
}
