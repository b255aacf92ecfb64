(define (problem late-starter)
  (:domain payroll-run)
  (:objects
    ana joe lee - employee
    pat sam val - clerk)
  (:init
    (timesheet-in ana) (timesheet-in joe) (signed-off ana) (signed-off joe) (on-run ana) (on-run joe)
    (bank-ok ana) (bank-ok joe) (timesheet-in lee) (prepared-by pat) (authoriser pat) (authoriser val)
    (locked) (approved))
  (:goal (and (payslip ana) (payslip joe) (payslip lee))))
