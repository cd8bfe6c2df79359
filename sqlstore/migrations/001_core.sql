-- Times are Unix milliseconds. migrate.go fills in the words in double braces.

CREATE TABLE accounts (
  id VARCHAR(32) NOT NULL PRIMARY KEY,
  email VARCHAR(254) NOT NULL UNIQUE,
  name VARCHAR(200) NOT NULL,
  password_hash VARCHAR(200) NOT NULL,
  admin BOOLEAN NOT NULL,
  created_at BIGINT NOT NULL
) {{TABLE}};

CREATE TABLE invitations (
  id VARCHAR(32) NOT NULL PRIMARY KEY,
  admin BOOLEAN NOT NULL,
  for_first_account BOOLEAN NOT NULL,
  expires_at BIGINT NOT NULL
) {{TABLE}};

CREATE TABLE rooms (
  id VARCHAR(32) NOT NULL PRIMARY KEY,
  owner_id VARCHAR(32) NOT NULL,
  code VARCHAR(8) NOT NULL UNIQUE,
  settings {{TEXT}} NOT NULL,
  public BOOLEAN NOT NULL,
  version BIGINT NOT NULL,
  status VARCHAR(16) NOT NULL,
  run_id VARCHAR(32) NOT NULL,
  loaded BOOLEAN NOT NULL,
  created_at BIGINT NOT NULL,
  FOREIGN KEY (owner_id) REFERENCES accounts (id) ON DELETE CASCADE
) {{TABLE}};
CREATE INDEX rooms_by_owner ON rooms (owner_id, created_at);
CREATE INDEX rooms_in_public ON rooms (public, status, created_at);

CREATE TABLE agendas (
  room_id VARCHAR(32) NOT NULL PRIMARY KEY,
  version BIGINT NOT NULL,
  drafts {{TEXT}} NOT NULL,
  FOREIGN KEY (room_id) REFERENCES rooms (id) ON DELETE CASCADE
) {{TABLE}};

CREATE TABLE grants (
  id VARCHAR(32) NOT NULL PRIMARY KEY,
  room_id VARCHAR(32) NOT NULL,
  role VARCHAR(16) NOT NULL,
  label VARCHAR(200) NOT NULL,
  created_at BIGINT NOT NULL,
  FOREIGN KEY (room_id) REFERENCES rooms (id) ON DELETE CASCADE
) {{TABLE}};
CREATE INDEX grants_by_room ON grants (room_id);

CREATE TABLE runs (
  id VARCHAR(32) NOT NULL PRIMARY KEY,
  room_id VARCHAR(32) NOT NULL,
  started_at BIGINT NOT NULL,
  ended_at BIGINT NOT NULL,
  FOREIGN KEY (room_id) REFERENCES rooms (id) ON DELETE CASCADE
) {{TABLE}};
CREATE INDEX runs_by_room ON runs (room_id, started_at);

CREATE TABLE records (
  run_id VARCHAR(32) NOT NULL,
  kind VARCHAR(32) NOT NULL,
  id VARCHAR(64) NOT NULL,
  version BIGINT NOT NULL,
  data {{TEXT}} NOT NULL,
  PRIMARY KEY (run_id, kind, id),
  FOREIGN KEY (run_id) REFERENCES runs (id) ON DELETE CASCADE
) {{TABLE}};
