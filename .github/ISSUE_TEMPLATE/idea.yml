name: Idea / Sugestão
description: Something that would help you study
body:
  - type: textarea
    id: need
    attributes:
      label: What are you trying to do, and what gets in the way?
      description: Pode escrever em português. An example of what you would ask your assistant helps.
    validations:
      required: true
