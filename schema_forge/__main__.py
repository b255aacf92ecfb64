from schema_forge.cli import main

main(prog_name="schema-forge")
