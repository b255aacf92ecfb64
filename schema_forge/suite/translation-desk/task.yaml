name: translation-desk
description: Agency workflow, roughly. Confidential jobs - nobody sees the text without an NDA for that
  job. We do TEP like everyone else.
types:
  job: object
  linguist: object
  language: object
predicates:
  (target ?j - job ?l - language): ''
  (works-into ?p - linguist ?l - language): ''
  (sworn ?p - linguist): ''
  (confidential ?j - job): ''
  (nda ?p - linguist ?j - job): ''
  (quoted ?j - job): ''
  (accepted ?j - job): ''
  (assigned ?j - job ?p - linguist): ?p is the translator
  (busy ?p - linguist): ''
  (translated ?j - job): ''
  (revised ?j - job): ''
  (needs-stamp ?j - job): ''
  (stamped ?j - job): ''
  (delivered ?j - job): ''
actions:
  quote: ''
  get-go-ahead: client says yes
  sign-nda: ''
  assign: Give an accepted job to a translator. One job each, one translator a job. They get the files
    straight away.
  translate: frees them up, their name stays on the job
  revise: second pair of eyes; can be squeezed in alongside other work
  certify: the translator stamps the final text, if they're entitled to
  deliver: ''
problems:
- brochure.pddl
- court-papers.pddl
- busy-week.pddl
