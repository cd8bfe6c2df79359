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
		if kept := throttle.buckets.Len(); kept != 100 || throttle.Take("900") {
			t.Fatalf("kept %d buckets, want the last hall's 100, still spent", kept)
		}
	})
}
