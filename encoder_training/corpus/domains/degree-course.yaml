description: A student works through the courses of a degree.
predicates:
  registered student: the student is registered at the university
  fees-paid student: the student has paid the fees
  introductory course: the course has no prerequisite
  builds-on course course: the first course requires the second
  enrolled student course: the student attends the course
  prepared student course: the student has revised for the course
  passed student course: the student has passed the course
  capstone course: the course is the final project
  graduated student: the student holds the degree
actions:
  register:
    - fees-paid s, not registered s => registered s
    - Sign up at the university after paying.
    - Somebody who has paid the fees and is not on the register yet becomes a registered student.
  enrol-introductory:
    - registered s, introductory c, not passed s c => enrolled s c
    - Join a beginners' course.
    - A registered student may join any introductory course that they have not already passed.
  enrol-advanced:
    - registered s, builds-on c d, passed s d, not passed s c => enrolled s c
    - Join a course whose prerequisite is passed.
    - To attend an advanced course, a registered student must have passed the course that it builds on, and must not have passed the advanced one itself.
  revise:
    - enrolled s c => prepared s c
    - Study for a course.
    - The student goes over the notes of a course they attend and is then prepared for its exam.
  sit-exam:
    - enrolled s c, prepared s c => passed s c, not enrolled s c
    - Take and pass the exam.
    - An enrolled student who has revised passes the course and stops attending it.
  drop-course:
    - enrolled s c => not enrolled s c, not prepared s c
    - Withdraw from a course.
    - The student quits a course that they are enrolled in and forgets whatever they had revised for it.
  graduate:
    - registered s, passed s c, capstone c => graduated s, not registered s
    - Receive the degree.
    - Having passed the final project, a registered student graduates and is taken off the register.
init: fees-paid eva, introductory algebra, builds-on thesis algebra, capstone thesis
goal: graduated eva
