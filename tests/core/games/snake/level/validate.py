"""validate.py SCHEMA: prints each fault of the levels on standard input, which are a JSON array."""
import json
import sys

import jsonschema

with open(sys.argv[1], encoding="utf-8") as file:
    schema = json.load(file)
validator = jsonschema.validators.validator_for(schema)
validator.check_schema(schema)
for level in json.load(sys.stdin.buffer):
    for fault in validator(schema).iter_errors(level):
        print("".join(f"/{step}" for step in fault.absolute_path) + f": {fault.validator}")
