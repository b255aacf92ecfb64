(define (problem changed-account)
  (:domain payroll-run)
  (:objects
    ana joe lee max - employee
    pat sam - clerk)
  (:init
    (timesheet-in ana) (timesheet-in joe) (timesheet-in lee) (signed-off ana) (signed-off joe)
    (on-run joe) (bank-ok ana) (bank-ok max) (prepared-by sam) (authoriser pat) (authoriser sam))
  (:goal (and (payslip ana) (payslip lee))))
