// Package fault runs lectures on three nodes while it breaks things, and then checks the whole history.
// docs/reliability.md has the commands for the long run and the soak.
package fault
