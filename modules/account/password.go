package account

import (
	"context"
	"crypto/rand"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/crypto/bcrypt"
	"golang.org/x/sync/semaphore"
	"golang.org/x/text/unicode/norm"

	"plenum/sqlstore"
)

// hashers leaves half of the cores to the halls, however many people are guessing.
var hashers = semaphore.NewWeighted(int64(max(1, runtime.GOMAXPROCS(0)/2)))

// decoyHash is checked for an unknown email, so that the time taken does not say which emails exist.
var decoyHash = sync.OnceValue(func() string {
	hash, _ := hashPassword(context.Background(), rand.Text())
	return hash
})

// bcryptInput fits any password into bcrypt's 72 bytes, whichever way a keyboard composed it.
func bcryptInput(password string) []byte {
	sum := sha512.Sum384([]byte("plenum " + norm.NFKC.String(password)))
	return base64.StdEncoding.AppendEncode(nil, sum[:])
}

// inTurn runs slow once a hasher is free.
func inTurn(ctx context.Context, slow func() error) error {
	if err := hashers.Acquire(ctx, 1); err != nil {
		return err
	}
	defer hashers.Release(1)
	return slow()
}

func hashPassword(ctx context.Context, password string) (string, error) {
	var hash []byte
	err := inTurn(ctx, func() (err error) {
		hash, err = bcrypt.GenerateFromPassword(bcryptInput(password), bcrypt.DefaultCost)
		return err
	})
	return string(hash), err
}

func passwordMatches(hash, password string) bool {
	return bcrypt.CompareHashAndPassword([]byte(hash), bcryptInput(password)) == nil
}

// ResetPassword gives an account a new random password, which ends its logins.
// It needs only SQL, so it works beside a running server.
func ResetPassword(ctx context.Context, sql *sqlstore.Store, address string) (string, error) {
	account, err := sql.AccountByEmail(ctx, string(foldEmail(address)))
	if errors.Is(err, sqlstore.ErrNotFound) {
		return "", fmt.Errorf("no account has the email %q", address)
	} else if err != nil {
		return "", err
	}
	password := strings.ToLower(rand.Text()[:16])
	hash, err := hashPassword(ctx, password)
	if err != nil {
		return "", err
	}
	return password, sql.SetPassword(ctx, account.ID, hash)
}
