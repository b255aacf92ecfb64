description: Changes to a program are reviewed, merged and deployed.
predicates:
  drafted change: True if the change has been written
  author developer change: True if the developer wrote the change
  tests_pass change: True if the test suite passes on the change
  approved change: True if a reviewer approved the change
  merged change: True if the change is on the main branch
  running change server: True if the server runs the change
  frozen: True if a release freeze is in force
  is_urgent change: True if the change fixes an outage
  healthy server: True if the server responds
actions:
  run_tests:
    - drafted c => tests_pass c
    - run the test suite on a change
    - Continuous integration picks up a drafted change and marks its tests as passing.
  review:
    - drafted c, tests_pass c, not author d c => approved c
    - a colleague approves a tested change
    - A developer other than the author reads a drafted change whose tests pass, and approves it.
  merge:
    - drafted c, approved c, not frozen => merged c, not drafted c
    - merge an approved change unless there is a freeze
    - An approved draft lands on the main branch and stops being a draft. Merging is blocked during a release freeze.
  merge_hotfix:
    - drafted c, is_urgent c, tests_pass c => merged c, not drafted c
    - merge an urgent fix without review
    - An urgent draft needs no approval and ignores any freeze. Passing tests are enough for it to go from draft to merged.
  deploy:
    - merged c, healthy s => running c s
    - roll a merged change out to a server
    - A change from the main branch is installed on a healthy server, which then runs it.
  roll_back:
    - running c s => frozen, not running c s
    - take a change off a server and freeze releases
    - The server stops running the change, and a release freeze is declared as a precaution.
  lift_freeze:
    - frozen => not frozen
    - end the release freeze
    - The freeze currently in force is called off.
init: drafted fix, author ann fix, author bo other, healthy web, frozen
goal: running fix web
