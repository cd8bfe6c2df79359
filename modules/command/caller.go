package command

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

// Role is a set of the things that a caller is.
type Role uint8

// Roles in one room, then roles on the server.
const (
	Participant Role = 1 << iota
	Display
	Moderator
	// Host runs the room: its owner, or a co-host.
	Host
	Owner

	Account
	Admin
	// Login is an account's holder in person, and not an API token of theirs.
	Login

	// Anyone is the access of a command that needs no token.
	Anyone Role = 0
	// Staff run or show a room. They are told of changes sooner than phones.
	Staff = Display | Moderators
	// Moderators decide what the audience's words may reach.
	Moderators = Moderator | Host
	// Everyone is all who are in a room.
	Everyone = Participant | Staff
)

// Is reports whether r includes any of roles.
func (r Role) Is(roles Role) bool { return r&roles != 0 }

// RoleNames are the roles' names in the API, the strongest room role first.
var RoleNames = []struct {
	Role Role
	Name string
}{
	{Host, "host"}, {Moderator, "moderator"}, {Display, "display"}, {Participant, "participant"},
	{Owner, "owner"}, {Admin, "admin"}, {Account, "account"}, {Login, "login"},
}

func (r Role) String() string {
	for _, named := range RoleNames {
		if r.Is(named.Role) {
			return named.Name
		}
	}
	return ""
}

// TokenKind is a token's first letter.
type TokenKind string

// The kinds of token.
const (
	LoginToken      TokenKind = "a"
	APIToken        TokenKind = "k"
	SeatToken       TokenKind = "p"
	GrantToken      TokenKind = "g"
	InvitationToken TokenKind = "i"
)

// Credential is what a token claims, before anyone has checked it.
type Credential struct {
	Kind TokenKind
	// Room is the one room that a seat or grant is good for.
	Room string
	// Key is the token's hash, under which it is stored. It is also a participant's ID.
	Key string
}

// NewToken makes a token, "<kind>.<room>.<secret>", which is shown once and never stored.
func NewToken(kind TokenKind, room string) (string, Credential) {
	return TokenFrom(kind, room, rand.Text())
}

// TokenFrom is NewToken with a given secret.
func TokenFrom(kind TokenKind, room, secret string) (string, Credential) {
	token := string(kind) + "." + room + "." + secret
	return token, ParseToken(token)
}

// ParseToken gives the zero Credential for anything that is not shaped like a token.
func ParseToken(token string) Credential {
	kind, rest, _ := strings.Cut(token, ".")
	room, _, ok := strings.Cut(rest, ".")
	if !ok || room != "" && !IsID(room) {
		return Credential{}
	}
	// Clones let go of the secret, which a connection would otherwise keep in memory.
	return Credential{Kind: TokenKind(strings.Clone(kind)), Room: strings.Clone(room), Key: Digest(token)}
}

// Digest is a 120-bit hash that is safe in a key or a URL.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:15])
}

// Caller is who sent a request.
type Caller struct {
	Credential
	// Role is empty until the credential has been checked.
	Role Role
	// ID is an account's ID, or else the credential's key.
	ID string
	// Address is the network address. A whole hall may share one.
	Address string
	// Site is the URL at which the caller reaches this server, with no final slash.
	Site string
}

// NewID makes the ID of a room, run or account.
func NewID() string { return strings.ToLower(rand.Text()[:12]) }

// NewItemID makes the ID of something in a room.
func NewItemID(room string) string { return room + "." + NewID()[:8] }

// IsID reports whether text could be an ID, and so is safe in a key.
func IsID(text string) bool {
	return text != "" && len(text) <= 32 && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
}
