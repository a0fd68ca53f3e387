# Writes the text of INPUT to OUTPUT as one C++ raw string literal. Run with `cmake -P`.

file(READ "${INPUT}" text)
file(WRITE "${OUTPUT}" "R\"embedded(${text})embedded\"\n")
