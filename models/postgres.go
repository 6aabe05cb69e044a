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

	"quarterdeck/models/internal/line"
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
	// A migration may rightly be silent for longer than the line would wait.
	if err := usingPostgres(url, migrate); err != nil {
		return nil, err
	}
	toServer, watched := line.New(&config.Config), config.Copy()
	watched.DialFunc = toServer.Dial
	store, err := openStore(func(connections int) (*gorm.DB, error) {
		return connectPostgres(watched, connections, stdlib.OptionAfterConnect(limitStalls))
	}, postgresReaders)
	if err != nil {
		toServer.Close()
		return nil, cannotOpen(config, err)
	}
	store.postgres, store.line = config, toServer
	return store, nil
}

// limitStalls has PostgreSQL drop a server that stalls with locks held, before the others give up waiting for them.
func limitStalls(ctx context.Context, session *pgx.Conn) error {
	_, err := session.Exec(ctx, fmt.Sprint("SET idle_in_transaction_session_timeout = ", (line.LongestWait-2*time.Second).Milliseconds()))
	return err
}

func cannotOpen(config *pgx.ConnConfig, err error) error {
	return fmt.Errorf("cannot open the PostgreSQL database %s: %w", config.Database, err)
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

func connectPostgres(config *pgx.ConnConfig, connections int, options ...stdlib.OptionOpenDB) (*gorm.DB, error) {
	return connect(postgres.New(postgres.Config{Conn: stdlib.OpenDB(*config, options...)}), connections)
}

func usingPostgres(url string, work func(*gorm.DB) error) error {
	config, err := parsePostgres(url)
	if err != nil {
		return err
	}
	db, err := connectPostgres(config, 1)
	if err == nil {
		err = errors.Join(work(db), closeDB(db))
	}
	if err != nil {
		return cannotOpen(config, err)
	}
	return nil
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
	session, err := pgx.ConnectConfig(ctx, s.postgres)
	if err != nil {
		return err
	}
	defer func() { _ = session.Close(ctx) }() // The line has already failed.
	if _, err := session.Exec(ctx, "LISTEN quarterdeck"); err != nil {
		return err
	}
	catchUp()
	for {
		quiet, cancel := context.WithTimeout(ctx, listenerPing)
		notification, err := session.WaitForNotification(quiet)
		cancel()
		if errors.Is(err, context.DeadlineExceeded) {
			pinging, cancel := context.WithTimeout(ctx, connectPatience)
			err = session.Ping(pinging)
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
