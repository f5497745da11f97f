# `chosen` counts the candidates from 1.
format: 1
chosen: 1
candidates:
- You are a student.
- You are a retired teacher.
- You are a busy nurse.
