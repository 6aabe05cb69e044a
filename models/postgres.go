package models

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
)

const (
	postgresReaders = 8
	connectPatience = 5 * time.Second
	// A listener that hears nothing for this long checks that its line is alive.
	listenerPing = 15 * time.Second
)

// OpenPostgres opens a database that any number of servers may share.
func OpenPostgres(url string) (*Store, error) {
	config, err := parsePostgres(url)
	if err != nil {
		return nil, err
	}
	store, err := openStore(func(connections int) (*gorm.DB, error) { return connectPostgres(config, connections) }, postgresReaders)
	if err != nil {
		return nil, fmt.Errorf("cannot open the PostgreSQL database %s: %w", config.Database, err)
	}
	store.postgres = config
	return store, nil
}

func parsePostgres(url string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || !strings.HasPrefix(url, "postgres") {
		// The cause would repeat the URL, with its password.
		return nil, errors.New("--db must be a URL such as postgres://user:password@host:5432/database")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectPatience
	}
	return config, nil
}

func connectPostgres(config *pgx.ConnConfig, connections int) (*gorm.DB, error) {
	return connect(postgres.New(postgres.Config{Conn: stdlib.OpenDB(*config)}), connections)
}

func readingPostgres(url string, work func(*gorm.DB) error) error {
	config, err := parsePostgres(url)
	if err != nil {
		return err
	}
	db, err := connectPostgres(config, 1)
	if err != nil {
		return fmt.Errorf("cannot open the PostgreSQL database %s: %w", config.Database, err)
	}
	return errors.Join(work(db), closeDB(db))
}

// Shared reports whether other servers may be using the database too.
func (s *Store) Shared() bool { return s.postgres != nil }

func isPostgres(db *gorm.DB) bool { return db.Name() == "postgres" }

// announced lists the tables whose changes every server hears of. Each has an id and a stamp.
var announced = []string{"matches", "nights"}

// installAnnouncers uses triggers, so that no write can forget to notify.
func installAnnouncers(tx *gorm.DB) error {
	script := `CREATE OR REPLACE FUNCTION announce() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
		PERFORM pg_notify('quarterdeck', TG_TABLE_NAME || ' ' || OLD.id || ' ' || COALESCE(NEW.stamp, OLD.stamp + 1));
		RETURN NULL; END $$;`
	for _, table := range announced {
		script += "CREATE OR REPLACE TRIGGER announce AFTER UPDATE OR DELETE ON " + table + " FOR EACH ROW EXECUTE FUNCTION announce();"
	}
	return tx.Exec(script).Error
}

// Notice says that a row has reached a stamp, or was deleted.
type Notice struct {
	Table, ID string
	Stamp     int
}

// Listen passes on every server's changes until the context ends. Notices are
// lost while the line is down, so it calls catchUp whenever the line comes up.
// On SQLite there are no other servers, and it returns at once.
func (s *Store) Listen(ctx context.Context, heard func(Notice), catchUp func()) {
	for s.Shared() && ctx.Err() == nil {
		if err := s.listenOnce(ctx, heard, catchUp); ctx.Err() == nil {
			slog.Warn("out of touch with PostgreSQL", "error", err)
			time.Sleep(time.Second)
		}
	}
}

func (s *Store) listenOnce(ctx context.Context, heard func(Notice), catchUp func()) error {
	line, err := pgx.ConnectConfig(ctx, s.postgres)
	if err != nil {
		return err
	}
	defer func() { _ = line.Close(ctx) }() // The line has already failed.
	if _, err := line.Exec(ctx, "LISTEN quarterdeck"); err != nil {
		return err
	}
	catchUp()
	for {
		quiet, cancel := context.WithTimeout(ctx, listenerPing)
		notification, err := line.WaitForNotification(quiet)
		cancel()
		if errors.Is(err, context.DeadlineExceeded) {
			pinging, cancel := context.WithTimeout(ctx, connectPatience)
			err = line.Ping(pinging)
			cancel()
		}
		if err != nil {
			return err
		}
		if notification == nil {
			continue
		}
		if words := strings.Fields(notification.Payload); len(words) == 3 {
			stamp, err := strconv.Atoi(words[2])
			if err != nil {
				return fmt.Errorf("reading a notice: %w", err)
			}
			heard(Notice{words[0], words[1], stamp})
		}
	}
}
