package tabletest

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"quarterdeck/models"
)

// emptyDatabase is migrated once, because that is slow under the race detector.
var emptyDatabase = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "quarterdeck-empty-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	store, err := models.ClaimSQLite(folder)
	if err != nil {
		return nil, err
	}
	if err := store.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(folder, models.FileName))
})

// Folder is a data folder whose database has every table and no match.
func Folder(t testing.TB) string {
	t.Helper()
	content, err := emptyDatabase()
	Must(t, err)
	folder := t.TempDir()
	Must(t, os.WriteFile(filepath.Join(folder, models.FileName), content, 0o600))
	return folder
}
