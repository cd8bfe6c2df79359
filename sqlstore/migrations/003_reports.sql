-- A finished run's figures for the list of runs. joined is -1 until they are worked out.
ALTER TABLE runs ADD COLUMN joined BIGINT NOT NULL DEFAULT -1;
ALTER TABLE runs ADD COLUMN active BIGINT NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN asked BIGINT NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN questions BIGINT NOT NULL DEFAULT 0;
CREATE INDEX runs_by_end ON runs (ended_at);

-- Leads from a seat's token to its run once the seat is gone.
CREATE TABLE run_people (
  participant VARCHAR(32) NOT NULL,
  run_id VARCHAR(32) NOT NULL,
  PRIMARY KEY (participant, run_id),
  FOREIGN KEY (run_id) REFERENCES runs (id) ON DELETE CASCADE
) {{TABLE}};
CREATE INDEX run_people_by_run ON run_people (run_id);

CREATE TABLE run_shares (
  id VARCHAR(32) NOT NULL PRIMARY KEY,
  run_id VARCHAR(32) NOT NULL,
  withheld BOOLEAN NOT NULL,
  created_at BIGINT NOT NULL,
  FOREIGN KEY (run_id) REFERENCES runs (id) ON DELETE CASCADE
) {{TABLE}};
CREATE INDEX run_shares_by_run ON run_shares (run_id);

-- Apart from the quiz's record, so that a late save cannot undo them.
CREATE TABLE corrections (
  run_id VARCHAR(32) NOT NULL,
  quiz_id VARCHAR(64) NOT NULL,
  question BIGINT NOT NULL,
  data {{TEXT}} NOT NULL,
  PRIMARY KEY (run_id, quiz_id, question),
  FOREIGN KEY (run_id) REFERENCES runs (id) ON DELETE CASCADE
) {{TABLE}};
