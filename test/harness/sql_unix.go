//go:build unix

package harness

import (
	"context"
	"crypto/rand"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const sqlPassword = "p@ss/word:2"

// SQL is a PostgreSQL or MariaDB of the test's own.
type SQL struct {
	*Process
	t       testing.TB
	command func() *exec.Cmd
	url     url.URL
	driver  string
	source  func(database string) string
	admin   *sql.DB
	crash   syscall.Signal
	workers []int // PostgreSQL's, while they are frozen.
}

// StartPostgres starts PostgreSQL. It refuses to run as root, so root runs it as nobody.
func StartPostgres(t testing.TB) *SQL {
	t.Helper()
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	initdb, address := Need(t, append([]string{"initdb"}, debian...)...), FreeAddress(t)
	folder, err := os.MkdirTemp("", "plenum-postgres") // Nobody else may enter t.TempDir.
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	var as syscall.SysProcAttr
	if os.Geteuid() == 0 {
		const nobody = 65534
		as.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
		check(t, os.Chown(folder, nobody, nobody))
	}
	command := func(program string, args ...string) *exec.Cmd {
		cmd := exec.Command(filepath.Join(filepath.Dir(initdb), program), append(args, "-D", "data")...)
		cmd.Dir, cmd.SysProcAttr = folder, &as
		return cmd
	}
	check(t, os.WriteFile(filepath.Join(folder, "password"), []byte(sqlPassword), 0o644))
	prepare(t, command("initdb", "--no-sync", "-U", "plenum", "--pwfile", "password", "-A", "scram-sha-256", "-E", "UTF8", "--locale", "C"))
	s := &SQL{t: t, driver: "pgx", crash: syscall.SIGQUIT, url: url.URL{Scheme: "postgres", User: url.UserPassword("plenum", sqlPassword), Host: address}}
	s.source = func(database string) string { return s.url.String() + "/" + database }
	s.command = func() *exec.Cmd {
		// The machine never goes down in a test, so syncing would only cost time.
		return command("postgres", "-h", "127.0.0.1", "-p", portOf(address), "-k", "", "-F", "-N", "300", "-c", "log_min_messages=fatal")
	}
	s.admin = s.connect(t, "postgres")
	s.Start()
	return s
}

// StartMariaDB starts MariaDB with its built-in defaults, which are Latin-1 and blind to letter case.
func StartMariaDB(t testing.TB) *SQL {
	t.Helper()
	program, address, folder := Need(t, "mariadbd", "/usr/sbin/mariadbd"), FreeAddress(t), t.TempDir()
	options := []string{"--no-defaults", "--datadir=" + filepath.Join(folder, "data"), "--tmpdir=" + folder, "--innodb-log-file-size=16M", "--innodb-flush-log-at-trx-commit=2"}
	if os.Geteuid() == 0 {
		options = append(options, "--user=root")
	}
	prepare(t, exec.Command(Need(t, "mariadb-install-db"), append(options, "--skip-test-db", "--skip-name-resolve")...))
	grant := fmt.Sprintf("GRANT ALL ON *.* TO plenum@'127.0.0.1' IDENTIFIED BY '%s';\n", sqlPassword)
	check(t, os.WriteFile(filepath.Join(folder, "grant.sql"), []byte(grant), 0o600))
	s := &SQL{t: t, driver: "mysql", crash: syscall.SIGKILL, url: url.URL{Scheme: "mysql", User: url.UserPassword("plenum", sqlPassword), Host: address}}
	s.source = func(database string) string {
		return fmt.Sprintf("plenum:%s@tcp(%s)/%s", sqlPassword, address, database)
	}
	s.command = func() *exec.Cmd {
		return exec.Command(program, append(options, "--bind-address=127.0.0.1", "--port="+portOf(address), "--socket=socket",
			"--skip-name-resolve", "--log-warnings=0", "--init-file="+filepath.Join(folder, "grant.sql"))...)
	}
	s.admin = s.connect(t, "")
	s.Start()
	return s
}

func prepare(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", cmd.Path, err, output)
	}
}

func (s *SQL) connect(t testing.TB, database string) *sql.DB {
	t.Helper()
	db, err := sql.Open(s.driver, s.source(database))
	check(t, err)
	db.SetMaxIdleConns(0)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// NewDatabase makes an empty database. It gives its URL, and a way in behind Plenum's back.
func (s *SQL) NewDatabase(t testing.TB) (string, *sql.DB) {
	t.Helper()
	name := "d" + strings.ToLower(rand.Text())
	_, err := s.admin.ExecContext(t.Context(), "CREATE DATABASE "+name)
	check(t, err)
	return s.url.String() + "/" + name, s.connect(t, name)
}

// Start starts it again after a Crash.
func (s *SQL) Start() {
	s.t.Helper()
	s.Process = Run(s.t, s.command())
	s.t.Cleanup(s.Crash)
	Eventually(s.t, "the database to start", func() bool { return s.admin.PingContext(context.Background()) == nil })
}

// Crash ends it without a checkpoint.
func (s *SQL) Crash() {
	s.Thaw()
	_ = s.cmd.Process.Signal(s.crash)
	<-s.exited
}

// Freeze is Process.Freeze, also for the process that PostgreSQL has for each connection.
func (s *SQL) Freeze() {
	s.t.Helper()
	if s.driver == "pgx" {
		rows, err := s.admin.QueryContext(s.t.Context(), "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()")
		check(s.t, err)
		defer rows.Close()
		for rows.Next() {
			var pid int
			check(s.t, rows.Scan(&pid))
			s.workers = append(s.workers, pid)
		}
		check(s.t, rows.Err())
	}
	s.Process.Freeze()
	s.signalWorkers(syscall.SIGSTOP)
}

// Thaw undoes Freeze.
func (s *SQL) Thaw() {
	s.signalWorkers(syscall.SIGCONT)
	s.workers = nil
	s.Process.Thaw()
}

func (s *SQL) signalWorkers(signal syscall.Signal) {
	for _, pid := range s.workers {
		_ = syscall.Kill(pid, signal)
	}
}
