package wording

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
)

var project = os.DirFS("../../..")

// forTests names each folder in full, so that a game such as "contest" is still read.
var forTests = regexp.MustCompile(`^(testing|testdata|gametest|pgtest)$`)

// filesEnding lists the product's files, without those of tests and their helpers.
func filesEnding(t *testing.T, suffix string) (names []string) {
	t.Helper()
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || forTests.MatchString(entry.Name())):
			return fs.SkipDir
		case strings.HasSuffix(name, suffix) && !strings.HasSuffix(name, "_test.go"):
			names = append(names, name)
		}
		return nil
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d files ending in %s: %v", len(names), suffix, err)
	}
	return names
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	content, err := fs.ReadFile(project, name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// literal is a string in Go source.
type literal struct {
	text  string
	place token.Position
	// within lists the nodes around it, the innermost last.
	within []ast.Node
	// excused is set by a comment that says "for programs".
	excused bool
}

var (
	parseOnce   sync.Once
	allLiterals []literal
)

func literals(t *testing.T) []literal {
	t.Helper()
	parseOnce.Do(func() {
		for _, name := range filesEnding(t, ".go") {
			allLiterals = append(allLiterals, literalsIn(t, name, read(t, name))...)
		}
	})
	return allLiterals
}

func literalsIn(t *testing.T, name string, source []byte) (found []literal) {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	excusedLines := map[int]bool{}
	for _, comment := range file.Comments {
		if line := files.Position(comment.End()).Line; strings.Contains(strings.ToLower(comment.Text()), "for programs") {
			excusedLines[line], excusedLines[line+1] = true, true
		}
	}
	ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
		if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
			text, err := strconv.Unquote(lit.Value)
			if err != nil {
				t.Fatal(err)
			}
			place := files.Position(lit.Pos())
			found = append(found, literal{text, place, append(stack[:len(stack):len(stack)], node), excusedLines[place.Line]})
		}
		_, isImport := node.(*ast.ImportSpec)
		return !isImport
	})
	return found
}

// call is the call of which the literal is itself an argument, and its place among them.
func (l literal) call() (call *ast.CallExpr, index int) {
	if call, ok := l.within[len(l.within)-2].(*ast.CallExpr); ok {
		for i, arg := range call.Args {
			if arg == l.within[len(l.within)-1] {
				return call, i
			}
		}
	}
	return nil, 0
}

// callee names a call as it is written, such as "msg.New". A longer chain keeps its last two names.
func callee(call *ast.CallExpr) string {
	switch fun := call.Fun.(type) {
	case *ast.Ident:
		return fun.Name
	case *ast.SelectorExpr:
		owner := ""
		switch x := fun.X.(type) {
		case *ast.Ident:
			owner = x.Name
		case *ast.SelectorExpr:
			owner = x.Sel.Name
		}
		return owner + "." + fun.Sel.Name
	}
	return ""
}

func (l literal) folder() string { return path.Dir(l.place.Filename) }
