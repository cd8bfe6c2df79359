// Package nodes tests several Plenum nodes on real Redis, Valkey, PostgreSQL, MariaDB and nginx.
package nodes
