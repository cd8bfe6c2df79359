package hub

import "plenum/events"

const maxInbox = 4096

// inbox is what has come for a feed since it last looked.
type inbox struct {
	notices []events.Notice
	// suspects are the keys whose access must be checked again. The empty key means all.
	suspects map[string]bool
	joiners  members
	leavers  members
}

// addNotice drops what does not fit. The feed finds the gap and starts afresh.
func (in *inbox) addNotice(notice events.Notice) {
	if len(in.notices) < maxInbox {
		in.notices = append(in.notices, notice)
	}
}

func (in *inbox) addSuspect(key string) {
	if in.suspects == nil {
		in.suspects = map[string]bool{}
	}
	if len(in.suspects) >= maxInbox {
		key = ""
	}
	in.suspects[key] = true
}

func (f *feed) post(add func(*inbox)) {
	f.mu.Lock()
	add(&f.inbox)
	f.mu.Unlock()
	select {
	case f.wake <- struct{}{}:
	default:
	}
}

func (f *feed) takeInbox() inbox {
	f.mu.Lock()
	defer f.mu.Unlock()
	taken := f.inbox
	f.inbox = inbox{}
	return taken
}
