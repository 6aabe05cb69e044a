package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"quarterdeck/models"
)

type dataFlag struct {
	Data string `env:"QUARTERDECK_DATA" placeholder:"DIR" help:"Folder that holds quarterdeck.db. By default, the user's data directory."`
}

type dbFlag struct {
	DB string `name:"db" env:"QUARTERDECK_DB" placeholder:"URL" help:"A postgres:// URL, for several servers. By default, SQLite in --data."`
}

func (f dataFlag) folder() (string, error) {
	if f.Data != "" {
		return f.Data, nil
	}
	return thisSystem.dataFolder()
}

type backupCommand struct {
	File string `arg:"" help:"Where to write the copy."`
	dataFlag
	dbFlag
}

func (c *backupCommand) Run(streams Streams) error {
	if c.DB != "" {
		return errors.New("backup copies a SQLite database; for PostgreSQL use pg_dump")
	}
	folder, err := c.folder()
	if err == nil {
		err = models.Backup(folder, c.File)
	}
	if err == nil {
		_, err = fmt.Fprintf(streams.Out, "Wrote %s. To restore it, stop the server and copy it to %s.\n", c.File, filepath.Join(folder, models.FileName))
	}
	return err
}

type moveToPostgresCommand struct {
	dataFlag
	dbFlag
}

func (c *moveToPostgresCommand) Run(streams Streams) (err error) {
	if c.DB == "" {
		return errors.New("name an empty PostgreSQL database with --db")
	}
	folder, err := c.folder()
	if err != nil {
		return err
	}
	switch _, err := os.Stat(filepath.Join(folder, models.FileName)); {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no database in %s; name its folder with --data", folder)
	case err != nil:
		return err
	}
	source, err := models.ClaimSQLite(folder)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	target, err := models.OpenPostgres(c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, target.Close()) }()
	rows, err := source.CopyTo(context.Background(), target)
	if err == nil {
		_, err = fmt.Fprintf(streams.Out, "Copied %d rows. Serve with --db from now on; the SQLite file is kept, and later deletions will not reach it.\n", rows)
	}
	return err
}
