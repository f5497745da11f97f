# What mteval last wrote, by which it tells your edits. Without this file, every file counts as edited.
format: 1
steps:
  example:
    wrote: 58c430478118
    asked: 1f8f2a0e0536
  background:
    wrote: 1b71af25d9f2
    asked: 54cda46b127b
  profile:
    wrote: ce80e0ea1569
    asked: cf299117b377
  scenario:
    wrote: aa6f610d4c35
    asked: 3a6ac5ab5eb6
  flow:
    wrote: c8e70ea5ec3a
    asked: 08bf19c7a871
  agent:
    wrote: cc864f43e31e
    asked: d3e0e20193af
  partner:
    wrote: 535d6e52ed69
    asked: d4f060cdaa19
  checklist:
    wrote: ff2cdb085c63
    asked: d5bf7968f993
questions:
- 6733a9cd491d
- 8adf543d16ee
- 1dc7929a0e49
