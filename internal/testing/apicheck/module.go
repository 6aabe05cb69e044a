package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// module is the compiled packages of a module, and of all that it imports.
type module struct {
	path string
	// public holds the packages that another module may import, in order.
	public   []*types.Package
	files    *token.FileSet
	importer types.Importer
}

func load(folder string) (*module, error) {
	list := exec.Command("go", "list", "-deps", "-export", "-f",
		"{{.ImportPath}}\t{{.Name}}\t{{.Export}}\t{{with .Module}}{{if .Main}}{{.Path}}{{end}}{{end}}", "./...")
	var complaint bytes.Buffer
	list.Dir, list.Stderr = folder, &complaint
	listed, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &complaint)
	}
	m, compiled := &module{files: token.NewFileSet()}, map[string]string{}
	var public []string
	for line := range strings.Lines(string(listed)) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		path, name, file, mainModule := fields[0], fields[1], fields[2], fields[3]
		compiled[path] = file
		if mainModule != "" && name != "main" && file != "" && !isInternal(path) {
			m.path, public = mainModule, append(public, path)
		}
	}
	m.importer = importer.ForCompiler(m.files, "gc", func(path string) (io.ReadCloser, error) {
		if compiled[path] == "" {
			return nil, fmt.Errorf("the module does not import %s", path)
		}
		return os.Open(compiled[path])
	})
	slices.Sort(public)
	for _, path := range public {
		pkg, err := m.importer.Import(path)
		if err != nil {
			return nil, err
		}
		m.public = append(m.public, pkg)
	}
	return m, nil
}

func isInternal(path string) bool { return strings.Contains(path+"/", "/internal/") }

func (m *module) owns(pkg *types.Package) bool {
	return pkg != nil && strings.HasPrefix(pkg.Path()+"/", m.path+"/")
}

// check compiles an outline against the module's dependencies.
func (m *module) check(outline string) (*types.Package, error) {
	file, err := parser.ParseFile(m.files, "outline", outline, 0)
	if err != nil {
		return nil, err
	}
	config := types.Config{Importer: m.importer, IgnoreFuncBodies: true}
	return config.Check("outline", m.files, []*ast.File{file}, nil)
}
