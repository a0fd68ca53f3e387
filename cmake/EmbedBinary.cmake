# Writes the bytes of INPUT to OUTPUT as 64-bit numbers, each with its first byte highest and the last one padded with
# zeroes. Run with `cmake -P`.

file(READ "${INPUT}" digits HEX)
string(LENGTH "${digits}" length)
math(EXPR missing "(16 - ${length} % 16) % 16")
string(REPEAT "0" ${missing} padding)
string(REGEX REPLACE "................" "0x\\0,\n" numbers "${digits}${padding}")
file(WRITE "${OUTPUT}" "${numbers}")
