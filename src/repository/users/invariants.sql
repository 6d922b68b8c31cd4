-- check user_customers: a user's own customer exists and has not been erased
SELECT users.tenant, users.id
FROM users LEFT JOIN customers ON (customers.tenant, customers.id) = (users.tenant, users.customer)
WHERE external_id IS NULL;

-- check user_addresses: no two users share an e-mail address
SELECT tenant, address FROM users GROUP BY 1, 2 HAVING count(*) > 1;

-- check memberships: a member is the user whose address was invited
SELECT tenant, id FROM invitations
WHERE status = 'accepted' AND NOT EXISTS (
    SELECT FROM users
    WHERE (users.tenant, users.id, users.address)
        = (invitations.tenant, invitations.user, invitations.address)
);

-- check invitation_addresses: an address is invited to, or a member of, a customer at most once
SELECT tenant, customer FROM invitations WHERE status IN ('open', 'accepted')
GROUP BY tenant, customer, address HAVING count(*) > 1;

-- check invitation_seats: each open or accepted invitation holds a seat, and a seat without an id is one of those
SELECT tenant, customer FROM invitations
WHERE status IN ('open', 'accepted') AND NOT EXISTS (
    SELECT FROM slots
    WHERE (slots.tenant, slots.customer, slots.id) = (invitations.tenant, invitations.customer, address)
)
UNION ALL
SELECT tenant, customer FROM slots
WHERE limit_name = 'seats' AND external_id IS NULL
  AND NOT EXISTS (
      SELECT FROM erasures WHERE (erasures.tenant, erasures.customer) = (slots.tenant, slots.customer)
  )
  AND NOT EXISTS (
      SELECT FROM invitations
      WHERE (invitations.tenant, invitations.customer, address) = (slots.tenant, slots.customer, slots.id)
        AND status IN ('open', 'accepted')
  );

-- check invitation_expiry: an open invitation's customer is due no later than it expires
SELECT invitations.tenant, invitations.id
FROM invitations LEFT JOIN customers
    ON (customers.tenant, customers.id) = (invitations.tenant, invitations.customer)
WHERE status = 'open' AND (customers.due_at <= expires_at) IS NOT TRUE;

-- check vote_tallies: a subject's count and sum are those of its votes
SELECT tenant, id
FROM tallies FULL JOIN (
    SELECT tenant, id, count(*) AS voters, sum(value) AS total FROM votes GROUP BY 1, 2
) AS cast_votes USING (tenant, id)
WHERE (tallies.count, tallies.sum) IS DISTINCT FROM (coalesce(voters, 0), coalesce(total, 0));

-- check erased_notes: nothing is left of the words from before a completed erasure
SELECT tenant, notes.id FROM erasures JOIN notes USING (tenant, customer)
WHERE completed_at IS NOT NULL AND notes.id < erasures.id
  AND num_nonnulls(reference, reason, metadata) > 0;
