-- Who made each invitation, so that a deleted administrator cannot come back through one.
CREATE TABLE invitation_makers (
  invitation_id VARCHAR(32) NOT NULL PRIMARY KEY,
  account_id VARCHAR(32) NOT NULL,
  FOREIGN KEY (invitation_id) REFERENCES invitations (id) ON DELETE CASCADE,
  FOREIGN KEY (account_id) REFERENCES accounts (id) ON DELETE CASCADE
) {{TABLE}};

CREATE INDEX invitation_makers_by_account ON invitation_makers (account_id);
