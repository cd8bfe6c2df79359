package command

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

func TestAThrottleRemembersOnlyThoseWhoHaveSpent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		throttle := NewThrottle(1, time.Minute)
		for hall := range 10 {
			time.Sleep(time.Hour)
			for phone := range 100 {
				throttle.Take(strconv.Itoa(100*hall + phone))
			}
		}
		if kept := throttle.loose.Len(); kept != 100 || throttle.Take("900") {
			t.Fatalf("kept %d buckets, want the last hall's 100, still spent", kept)
		}
	})
}

func TestAKeyHasOneBucketHoweverItIsUsed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		throttle := NewThrottle(3, time.Hour)
		throttle.Take("phone")
		first, second := throttle.Hold("phone"), throttle.Hold("phone")
		first.Release()
		if !second.Allow() || !throttle.Take("phone") || second.Allow() {
			t.Fatal("want three uses in all")
		}
		if second.Release(); throttle.Take("phone") || len(throttle.held) > 0 {
			t.Fatal("a release must neither refill the bucket nor keep it held")
		}
	})
}
