// Command rewrite points the code that templ generated under a folder at package
// lean. `make generate` runs it. Code that it has not rewritten works too, but slowly.
package main

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: rewrite FOLDER")
	}
	err := filepath.WalkDir(os.Args[1], func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, "_templ.go") {
			err = rewriteFile(path)
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
}

func rewriteFile(path string) error {
	generated, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	rewritten, err := rewrite(string(generated))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, rewritten, 0o644)
}
