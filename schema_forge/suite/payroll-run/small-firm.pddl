(define (problem small-firm)
  (:domain payroll-run)
  (:objects
    ana joe - employee
    pat sam - clerk)
  (:init
    (timesheet-in ana) (bank-ok ana) (authoriser pat))
  (:goal (and (payslip ana) (payslip joe))))
