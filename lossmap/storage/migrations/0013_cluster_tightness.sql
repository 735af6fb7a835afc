ALTER TABLE stored_clusters ADD COLUMN IF NOT EXISTS tightness Float32;
