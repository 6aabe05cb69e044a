package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"quarterdeck/models"
)

// dataFolder is where the database is kept unless --data says otherwise.
func (s system) dataFolder() (string, error) {
	var folder string
	switch s.os {
	case "windows":
		// Earlier versions used %AppData%. In schools that is often a network share, where SQLite's log does not work.
		folder = s.folderIn("LocalAppData")
		if roaming := s.folderIn("AppData"); folder == "" || (!holdsData(folder) && holdsData(roaming)) {
			folder = roaming
		}
	case "darwin":
		folder = s.folderIn("HOME", "Library", "Application Support")
	default:
		if folder = s.folderIn("XDG_DATA_HOME"); folder == "" {
			folder = s.folderIn("HOME", ".local", "share")
		}
	}
	if folder == "" {
		return "", errors.New("cannot find a home folder for the database; name one with --data")
	}
	return folder, nil
}

// folderIn is our folder below the one that a variable names, or "" if that is not set.
func (s system) folderIn(variable string, below ...string) string {
	parent := s.getenv(variable)
	if parent == "" {
		return ""
	}
	return filepath.Join(parent, filepath.Join(below...), "quarterdeck")
}

// holdsData passes over the empty file that a failed first start leaves. A folder
// that cannot be read counts, so that its error is shown and not an empty site.
func holdsData(folder string) bool {
	if folder == "" {
		return false
	}
	file, err := os.Stat(filepath.Join(folder, models.FileName))
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	return file.Size() > 0
}
