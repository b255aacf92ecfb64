description: A council decides on applications to alter buildings.
predicates:
  lodged application: the council has an open file on the application
  concerns application property: the application is about the property
  notice-up property: a public notice is displayed at the property
  objected application: a neighbour's objection stands
  listed property: the property is a protected historic building
  visited property: an officer has seen the property
  heritage-ok application: the conservation officer agrees
  granted application: permission has been given
actions:
  lodge:
    - not lodged a, not granted a => lodged a
    - Apply to the council.
    - The applicant shall deposit drawings, whereupon a file is opened. An application already open or already permitted cannot be deposited.
  post-notice:
    - lodged a, concerns a p => notice-up p
    - Put up the yellow sign.
    - For each open application, a notice shall be displayed at the premises to which it relates.
  object:
    - lodged a, concerns a p, notice-up p => objected a
    - A neighbour complains.
    - While the file is open and the notice is on display at the premises, any resident may register opposition.
  site-visit:
    - not visited p => visited p
    - An officer comes to look.
    - An officer attends premises that have not previously been inspected and records their condition.
  consult-heritage:
    - concerns a p, listed p, visited p => heritage-ok a
    - Get the conservation officer's blessing.
    - Where the premises are protected and have been inspected, the conservation officer endorses the application.
  grant-by-officer:
    - lodged a, concerns a p, notice-up p, not objected a, not listed p => granted a, not lodged a, not notice-up p
    - Approve a routine application.
    - An unopposed, duly advertised application for an ordinary building is permitted. The file is closed and the notice taken down.
  grant-by-committee:
    - lodged a, concerns a p, notice-up p, heritage-ok a => granted a, not lodged a, not notice-up p, not objected a
    - Councillors approve a historic building's plans.
    - Members permit an open, advertised application having conservation endorsement. Any opposition is overruled, the file is closed and the notice removed.
init: concerns app1 manor, listed manor
goal: granted app1
