-- check job_endings: a job has a finishing time once it has ended, and a completed one has nothing left to do
SELECT tenant, id FROM jobs
WHERE (status IN ('queued', 'running', 'cancelling')) <> (finished_at IS NULL)
   OR (status = 'completed' AND progress->>'done' IS DISTINCT FROM progress->>'total');

-- check job_results: until it expires, a job's result has every part that the job wrote, and no other
SELECT tenant, id
FROM jobs, json_to_record(progress) AS file(result_from bigint, parts bigint), LATERAL (
    SELECT count(*) AS stored, count(*) FILTER (WHERE id >= part_id(parts)) AS beyond
    FROM job_file_parts WHERE (tenant, job) = (jobs.tenant, jobs.id) AND id >= part_id(result_from)
) AS found
WHERE expires_at > now() AND (stored <> parts - result_from OR beyond > 0);

-- check imported_grants: an import has put no more grants in the ledger than it says it applied
SELECT tenant, id
FROM jobs JOIN (
    SELECT tenant, actor AS id, count(*) AS made FROM entries
    WHERE kind = 'grant' AND actor_kind = 'job' AND note IS NOT NULL GROUP BY 1, 2
) AS ledger USING (tenant, id)
WHERE made > coalesce((progress->'counts'->>'applied')::bigint, 0) + (
    SELECT coalesce(sum((report.progress->'counts'->>'applied')::bigint), 0)
    FROM partition_reports AS report WHERE (report.tenant, job) = (jobs.tenant, jobs.id)
);
