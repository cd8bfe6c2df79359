package sqlstore

import (
	"errors"
	"net/url"
	"strings"

	"github.com/go-sql-driver/mysql"
	"github.com/jackc/pgx/v5/pgconn"
	_ "github.com/jackc/pgx/v5/stdlib" // The "pgx" driver.
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// dialect is all that differs between the three databases.
type dialect struct {
	driver      string
	goose       goose.Dialect
	words       *strings.Replacer // For the words in double braces in migrations.
	isDuplicate func(error) bool
	// lock and unlock keep other nodes from migrating at the same time. SQLite uses a lock file.
	lock, unlock string
}

var sqliteDialect = &dialect{
	driver: "sqlite", goose: goose.DialectSQLite3,
	words: strings.NewReplacer("{{TEXT}}", "TEXT", "{{BLOB}}", "BLOB", "{{TABLE}}", ""),
	isDuplicate: func(err error) bool {
		e, ok := errors.AsType[*sqlite.Error](err)
		return ok && (e.Code() == sqlite3.SQLITE_CONSTRAINT_UNIQUE || e.Code() == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY)
	},
}

var postgresDialect = &dialect{
	driver: "pgx", goose: goose.DialectPostgres,
	lock: "SELECT pg_advisory_lock(7365766)", unlock: "SELECT pg_advisory_unlock(7365766)",
	words: strings.NewReplacer("{{TEXT}}", "TEXT", "{{BLOB}}", "BYTEA", "{{TABLE}}", ""),
	isDuplicate: func(err error) bool {
		e, ok := errors.AsType[*pgconn.PgError](err)
		return ok && e.Code == "23505"
	},
}

var mysqlDialect = &dialect{
	driver: "mysql", goose: goose.DialectMySQL,
	lock: "SELECT GET_LOCK('plenum_migration', 3600)", unlock: "SELECT RELEASE_LOCK('plenum_migration')",
	// The binary collation compares as the other two do: letter case and accents count.
	words: strings.NewReplacer("{{TEXT}}", "LONGTEXT", "{{BLOB}}", "LONGBLOB", "{{TABLE}}", "CHARACTER SET utf8mb4 COLLATE utf8mb4_bin"),
	isDuplicate: func(err error) bool {
		e, ok := errors.AsType[*mysql.MySQLError](err)
		return ok && e.Number == 1062
	},
}

// isAlreadyThere reports a table, column or index that MySQL has. It commits each
// change to the schema at once, so an interrupted migration leaves some behind.
func isAlreadyThere(err error) bool {
	e, ok := errors.AsType[*mysql.MySQLError](err)
	return ok && (e.Number == 1050 || e.Number == 1060 || e.Number == 1061)
}

// errBadURL does not quote the URL, which may hold a password.
var errBadURL = errors.New("--database must look like sqlite:FILE, postgres://user:password@host/name or mysql://user:password@host/name")

func parseURL(address string) (*dialect, string, error) {
	if file, ok := strings.CutPrefix(address, "sqlite:"); ok && file != "" {
		return sqliteDialect, "file:" + url.PathEscape(file) + "?_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)" +
			"&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)", nil
	}
	u, err := url.Parse(address)
	if err != nil {
		return nil, "", errBadURL
	}
	switch u.Scheme {
	case "postgres", "postgresql":
		return postgresDialect, address, nil
	case "mysql":
		config, err := mysql.ParseDSN("tcp(" + u.Host + ")" + u.EscapedPath() + "?" + u.RawQuery)
		if err != nil {
			return nil, "", errBadURL
		}
		config.User = u.User.Username()
		config.Passwd, _ = u.User.Password()
		config.ClientFoundRows = true // Count matched rows, as the other two do.
		return mysqlDialect, config.FormatDSN(), nil
	}
	return nil, "", errBadURL
}
