package room

import (
	"cmp"
	"context"
	"crypto/subtle"
	"fmt"
	"net/http"
	"time"

	"plenum/modules/command"
	"plenum/redisstore"
)

var (
	errWrongCode     = &command.Error{Status: http.StatusNotFound, Code: "room_not_found", Field: "code", Message: "No room has this code."}
	errNeedPasscode  = &command.Error{Status: http.StatusForbidden, Code: "passcode_required", Field: "passcode", Message: "This room needs a passcode."}
	errWrongPasscode = &command.Error{Status: http.StatusForbidden, Code: "wrong_passcode", Field: "passcode", Message: "The passcode is wrong."}
)

// door checks codes and passcodes, and bounds guessing. Nothing tells a guesser from
// their neighbours at one address, so past a limit a right guess must look like a wrong one.
type door struct {
	live           *redisstore.Store
	wrongCodes     *command.Throttle
	wrongPasscodes *command.Throttle
	// mistakes knows the wrong passcodes that have been counted. The same one again is no new guess.
	mistakes *command.Throttle
}

func newDoor(live *redisstore.Store) door {
	return door{
		live:           live,
		wrongCodes:     command.NewThrottle(30, 2*time.Second),
		wrongPasscodes: command.NewThrottle(500, 500*time.Millisecond), // A whole hall's typing mistakes share it.
		mistakes:       command.NewThrottle(1, 10*time.Minute),
	}
}

// check is given the zero Room if the code is wrong.
func (d door) check(ctx context.Context, room Room, who joiner) error {
	if room.ID == "" {
		if !d.wrongCodes.Take(who.address) {
			return command.ErrRateLimited
		}
		return errWrongCode
	}
	// What still works is the QR link, and a code that someone at this address is known to have.
	if who.Room != room.ID && d.wrongCodes.Exhausted(who.address) {
		if known, err := d.live.KnowsAddress(ctx, room.ID, command.Digest(who.address)); err != nil || !known {
			return cmp.Or(err, error(command.ErrRateLimited))
		}
	}
	if room.Passcode == "" {
		return nil
	}
	return d.checkPasscode(room, who)
}

func (d door) checkPasscode(room Room, who joiner) error {
	right, given := command.Fold(string(room.Passcode)), command.Fold(string(who.Passcode))
	// The QR link has a count of its own, and a new passcode starts both afresh.
	guessers := fmt.Sprintln(room.ID, who.address, who.Room == room.ID, right)
	switch {
	case given == "":
		return errNeedPasscode
	case d.wrongPasscodes.Exhausted(guessers):
		return command.ErrRateLimited
	case subtle.ConstantTimeCompare([]byte(given), []byte(right)) == 1:
		return nil
	case d.mistakes.Take(command.Digest(guessers + given)):
		d.wrongPasscodes.Take(guessers)
	}
	return errWrongPasscode
}
