ALTER TABLE card_reports ADD COLUMN proposals TEXT;  -- of a tuning: JSON, with its own format number
