description: Developers get their changes reviewed and merged.
predicates:
  checked_out dev branch: the developer's working copy is on the branch
  dirty dev: the developer has uncommitted edits
  stashed dev: the developer has edits put aside
  unpushed branch: the branch has commits that the server lacks
  pr_open branch: a pull request is open for the branch
  lgtm branch: a reviewer has approved the branch
  behind branch: the branch lacks recent commits from main
  merged branch: the branch is in main
actions:
  edit_files:
    - checked_out d b => dirty d
    - Change some code.
    - Modifies files in the working copy of the developer's current branch. Nothing is committed or sent to the server.
  stash:
    - dirty d, not stashed d => stashed d, not dirty d
    - Set your edits aside.
    - Shelves the uncommitted edits and leaves a clean working copy. Fails if something is already on the shelf.
  switch:
    - checked_out d a, not dirty d, not = a b => checked_out d b, not checked_out d a
    - Go to another branch.
    - Moves the working copy from its present branch to a different one. The tree must be clean.
  commit:
    - checked_out d b, dirty d => unpushed b, not dirty d
    - Save your changes locally.
    - Turns outstanding edits into a commit on the current branch, which the server does not have yet.
  push:
    - unpushed b => pr_open b, not unpushed b, not lgtm b
    - Upload commits for review.
    - Sends local commits to the server and opens a pull request. Any earlier approval is dismissed.
  approve:
    - pr_open b, not checked_out d b => lgtm b
    - A colleague okays the change.
    - A developer who is not on the branch themselves signs off its open pull request.
  rebase:
    - checked_out d b, behind b, not dirty d => unpushed b, not behind b
    - Catch up with main.
    - Replays the current, outdated branch on top of main; requires a clean tree. The rewritten commits still have to be uploaded.
  merge:
    - pr_open b, lgtm b, not behind b => merged b, not pr_open b
    - Land the change.
    - Folds an approved and up-to-date branch into main, closing its pull request.
init: checked_out al feat, behind feat, checked_out bo fix
goal: merged feat
