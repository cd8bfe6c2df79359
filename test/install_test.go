package test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "plenum/test/harness"
)

func TestInstallHelpAndVersion(t *testing.T) {
	t.Parallel()
	for flag, want := range map[string]string{"--help": "--public-url", "help": "--public-url", "--version": "plenum "} {
		if stdout, stderr, code := plenumPrints(t, flag); code != 0 || stderr != "" || !strings.Contains(stdout, want) {
			t.Errorf("%s: exit %d, %q, %q", flag, code, stdout, stderr)
		}
	}
}

func TestInstallMistakesGetOneClearLine(t *testing.T) {
	t.Parallel()
	running := NewServer(t)
	running.Start()
	file, blocked, nobody := filepath.Join(t.TempDir(), "file"), filepath.Join(t.TempDir(), "data"), FreeAddress(t)
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	// A folder in the lock file's place stops root too, whom permissions do not.
	if err := os.MkdirAll(filepath.Join(blocked, "lock"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ name, flag, value, want string }{
		{"taken port", "--listen", running.Address(), "choose another address with --listen"},
		{"only a port", "--listen", "8080", "--listen must look like :8080"},
		{"unwritable database", "--database", "sqlite:" + blocked, "cannot write to the database"},
		{"folder in use", "--data", running.Data, "another Plenum is using the data folder"},
		{"folder is a file", "--data", file, "cannot make the data folder"},
		{"unwritable folder", "--data", blocked, "cannot write to the data folder"},
		{"public URL", "--public-url", "campus.example/polls", "--public-url must look like"},
		{"Redis URL", "--redis", "http://:hunter2@" + nobody, "--redis must look like"},
		{"database URL", "--database", "oracle://me:hunter2@" + nobody, "--database must look like"},
		{"Redis away", "--redis", "redis://:hunter2@" + nobody, nobody},
		{"MySQL away", "--database", "mysql://me:hunter2@" + nobody + "/plenum", nobody},
		{"PostgreSQL away", "--database", "postgres://me:hunter2@" + nobody + "/plenum", nobody},
		{"proxy", "--trusted-proxies", "nginx", "is not an IP address or range"},
		{"unknown flag", "--prot", "80", "see plenum --help"},
	} {
		t.Run(c.name, func(t *testing.T) {
			stdout, stderr, code := plenumPrints(t, append(NewServer(t).Flags, c.flag, c.value)...)
			if code == 0 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.HasPrefix(stderr, "plenum: ") ||
				!strings.Contains(stderr, c.want) || strings.Contains(stderr, "hunter2") {
				t.Errorf("exit %d, printed %q and %q; want one line with %q", code, stdout, stderr, c.want)
			}
		})
	}
}

func TestDataIsPrivateInAFolderThatIsNot(t *testing.T) {
	t.Parallel()
	s := NewServer(t)
	must(t, os.Chmod(s.Data, 0o755))
	s.Start()
	files, _ := filepath.Glob(filepath.Join(s.Data, "*.db*"))
	if len(files) < 4 {
		t.Fatalf("the stores and their logs are not all in %v", files)
	}
	for _, file := range files {
		if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%s: %v, %v", file, info.Mode(), err)
		}
	}
}
