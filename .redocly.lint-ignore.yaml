openapi.yaml:
  # Any value, or null. That says nothing more than "any value", but without it a generated Java client drops a null.
  no-illogical-composition-keywords:
    - '#/components/schemas/OptionValueLabel/properties/value/anyOf/0'
