package hub

const (
	// rosterGroups is the most shards that a hall is split into. Any power of two up to it will do.
	rosterGroups = 32
	// neighbours join a group in a row. They lie together in memory, which makes a broadcast a fifth faster.
	neighbours = 64
)

// roster is a feed's members. Each stays in one group, so that no change of shards' sizes has a turn pass them by.
type roster struct {
	groups   [rosterGroups]members
	size     int
	admitted int
}

func (r *roster) add(m *Member) {
	r.size++
	r.admitted++
	m.group = r.admitted / neighbours % rosterGroups
	m.index = len(r.groups[m.group])
	r.groups[m.group] = append(r.groups[m.group], m)
}

func (r *roster) remove(m *Member) {
	if m.index < 0 {
		return
	}
	r.size--
	group := r.groups[m.group]
	last := len(group) - 1
	group[m.index] = group[last]
	group[m.index].index = m.index
	group[last], m.index = nil, -1
	r.groups[m.group] = group[:last]
}

// shard gives a copy of one of so many parts.
func (r *roster) shard(shard, shards int) members {
	part := make(members, 0, r.size/shards+neighbours)
	for group := shard; group < rosterGroups; group += shards {
		part = append(part, r.groups[group]...)
	}
	return part
}

func (r *roster) all() members { return r.shard(0, 1) }
