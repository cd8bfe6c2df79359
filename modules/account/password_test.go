package account

import (
	"strings"
	"testing"
)

func TestPasswordsCountInFullHoweverTheyAreComposed(t *testing.T) {
	long := strings.Repeat("x", 100)
	hash, err := hashPassword(t.Context(), long+"é")
	if err != nil {
		t.Fatal(err)
	}
	if !passwordMatches(hash, long+"e\u0301") {
		t.Error("a decomposed accent does not match")
	}
	if passwordMatches(hash, long+"e") {
		t.Error("a difference beyond bcrypt's 72 bytes matches")
	}
}
