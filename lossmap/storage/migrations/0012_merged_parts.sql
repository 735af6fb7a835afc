-- A merge that a full disk has damaged can be undone only while its source parts are there.
ALTER TABLE stored_spans MODIFY SETTING old_parts_lifetime = 5;
ALTER TABLE stored_logs MODIFY SETTING old_parts_lifetime = 5;
ALTER TABLE stored_claims MODIFY SETTING old_parts_lifetime = 5;
ALTER TABLE stored_conversations MODIFY SETTING old_parts_lifetime = 5;
ALTER TABLE stored_verdicts MODIFY SETTING old_parts_lifetime = 5;
