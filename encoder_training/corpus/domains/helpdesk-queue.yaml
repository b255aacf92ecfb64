description: Support agents work through users' tickets. An agent works on one ticket at a time, and becomes idle again whenever the ticket leaves their hands.
predicates:
  queued ticket: the ticket is waiting for an agent
  owns agent ticket: the agent is working on the ticket
  idle agent: the agent has no ticket
  senior-to agent agent: the first agent is a tier above the second
  needs-info ticket: details are missing from the ticket
  diagnosed ticket: the cause is known
  closed ticket: the ticket is finished
  same-issue ticket ticket: the first ticket repeats the second
  vip ticket: the ticket comes from an executive
actions:
  claim:
    - queued t, idle a => owns a t, not queued t, not idle a
    - Take a ticket.
    - The agent pulls a waiting request off the queue and puts their name on it.
  phone-user:
    - owns a t, needs-info t => not needs-info t
    - Ask the user for more detail.
    - When the report is too thin, the agent responsible rings the user and fills in the gaps.
  diagnose:
    - owns a t, not needs-info t => diagnosed t
    - Find out what's wrong.
    - Given a complete report, the agent who holds the ticket reads the logs and pins down the cause.
  escalate:
    - owns a t, senior-to b a, idle b => owns b t, idle a, not owns a t, not idle b
    - Pass it up a tier.
    - One agent gives their ticket to a colleague of the next tier up, who owns it from then on.
  resolve:
    - owns a t, diagnosed t => closed t, idle a, not owns a t
    - Fix the problem and close.
    - With the cause understood, the agent on the case applies the remedy and marks the ticket finished.
  close-duplicate:
    - queued t, same-issue t u, owns a u => closed t, not queued t
    - Dismiss a repeat ticket.
    - A waiting ticket that repeats one somebody is already working on is dropped from the queue as finished. Work on the original goes on.
  reopen:
    - closed t => queued t, not closed t, not diagnosed t
    - The problem is back.
    - The user replies to a finished ticket. It rejoins the queue and the earlier explanation is discarded.
init: queued t1, needs-info t1, idle kim
goal: closed t1
