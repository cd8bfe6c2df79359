-- The links that a co-host made, which are revoked with the co-host's own.
CREATE TABLE grant_makers (
  grant_id VARCHAR(32) NOT NULL PRIMARY KEY,
  maker_id VARCHAR(32) NOT NULL,
  FOREIGN KEY (grant_id) REFERENCES grants (id) ON DELETE CASCADE,
  FOREIGN KEY (maker_id) REFERENCES grants (id) ON DELETE CASCADE
) {{TABLE}};

CREATE INDEX grant_makers_by_maker ON grant_makers (maker_id);
