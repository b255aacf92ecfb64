description: Patients are admitted to a hospital ward, treated and sent home.
predicates:
  waiting patient: the patient sits in the waiting room
  triaged patient: a nurse has assessed the patient
  contagious patient: the patient has an infectious disease
  in-bed patient bed: the patient occupies the bed
  vacant bed: nobody is in the bed
  isolated bed: the bed is in an isolation room
  soiled bed: the bed needs fresh linen
  on-duty doctor: the doctor is on duty
  treated patient: the patient has been treated
  home patient: the patient has gone home
actions:
  triage:
    - waiting p, not triaged p => triaged p
    - A nurse assesses a waiting patient.
    - Someone in the waiting room who has not been assessed yet is seen by the nurse. They keep waiting, but now count as triaged.
  admit:
    - waiting p, triaged p, not contagious p, vacant b, not soiled b => in-bed p b, not waiting p, not vacant b
    - Give an ordinary patient a free, clean bed.
    - A triaged patient who is not infectious leaves the waiting room and is put in a vacant bed with clean linen. The bed is taken from then on.
  admit-to-isolation:
    - waiting p, triaged p, contagious p, vacant b, isolated b, not soiled b => in-bed p b, not waiting p, not vacant b
    - Put a contagious patient in an isolation bed.
    - Infectious patients who have been assessed may only be admitted to a clean, unoccupied bed in an isolation room. They stop waiting and occupy it.
  treat:
    - in-bed p b, on-duty d => treated p
    - A doctor treats a patient in bed.
    - Any doctor who is on duty can treat a patient, once that patient has a bed.
  discharge:
    - in-bed p b, treated p => home p, vacant b, soiled b, not in-bed p b
    - Send a treated patient home.
    - After treatment the patient gets out of bed and goes home. The bed becomes available, although its linen is now dirty.
  change-linen:
    - vacant b, soiled b => not soiled b
    - Put fresh sheets on a used bed.
    - An orderly strips a soiled bed that nobody is lying in and makes it up, so it is no longer soiled.
init: waiting ann, waiting bo, contagious bo, vacant b1, isolated b1, on-duty grey
goal: home ann, home bo
