CREATE TABLE api_tokens (
  id VARCHAR(32) NOT NULL PRIMARY KEY,
  account_id VARCHAR(32) NOT NULL,
  label VARCHAR(200) NOT NULL,
  password_digest VARCHAR(32) NOT NULL,
  created_at BIGINT NOT NULL,
  used_at BIGINT NOT NULL,
  FOREIGN KEY (account_id) REFERENCES accounts (id) ON DELETE CASCADE
) {{TABLE}};
CREATE INDEX api_tokens_by_account ON api_tokens (account_id);

-- The rooms that are to be deleted, whatever becomes of the node or command that made them.
CREATE TABLE rehearsals (
  room_id VARCHAR(32) NOT NULL PRIMARY KEY,
  FOREIGN KEY (room_id) REFERENCES rooms (id) ON DELETE CASCADE
) {{TABLE}};
